# Four scenes that fit any premise: a lead, a trail, a threshold and a reckoning.
# A cast names each $person, and everyone gets the game's most ordinary template.

casts:
  - {witness: Marrow, thug: Skell, deserter: Odile, rival: Corvin}
  - {witness: Tamsin, thug: Grull, deserter: Ferro, rival: Vashti}
  - {witness: Ibbet, thug: Roake, deserter: Sunniva, rival: Malachar}
  - {witness: Pell, thug: Dagan, deserter: Yevane, rival: Thessaly}

outline:
  id: premise
  title: Untitled
  start: start
  people:
    witness:
      name: $witness
      template: ordinary
      aliases: [witness, local, stranger]
      description: $witness saw how it began, and keeps glancing at the way out.
      want: to see it put right, by somebody else
      voice: quick and low
      stays: true
      lines:
        - says: It's all true, and $rival is behind it.
          about: [who, happen]
        - says: They left a trail. Go while it's fresh.
          about: [where, way]
        - says: $thug is paid to stand there. Not paid much.
          about: [$thug]
    thug:
      name: $thug
      template: ordinary
      side: foe
      aliases: [thug, guard, enemy]
      description: $thug was left behind to discourage questions.
      want: to be paid
      voice: blunt
      lines:
        - says: Nothing happened here. Turn round.
    deserter:
      name: $deserter
      template: ordinary
      aliases: [deserter, traveller, stranger]
      description: $deserter is muddy to the knees, with a badge torn off one sleeve.
      want: a way out, and a clean name
      voice: wary, and bitterly funny
      lines:
        - says: I worked for $rival until this morning. What's it worth to you?
        - says: There's a way in that nobody watches.
          needs: ['secret:deserter']
      secret:
        text: $rival acts only to pay off a debt, and would welcome a way out.
        words: [debt]
    rival:
      name: $rival
      template: ordinary
      side: foe
      aliases: [rival, leader, boss, villain]
      description: $rival has not slept since this began, and will not stop now.
      want: to finish what was started
      voice: calm and reasonable
      stays: true
      lines:
        - says: You have come a long way to be too late.
        - says: Do you think that I wanted this?
          about: [why, debt]
  scenes:
    start:
      title: Where It Begins
      text: This is where it starts. $witness saw everything, and wants to talk. $thug is here
        to see that nobody does, and stands across a fresh trail. Something strange has been
        dropped on the ground.
      details: [a crowd keeping its distance, scuffed ground, a door left swinging]
      people: [thug, witness]
      things:
        token:
          name: the strange token
          aliases: [token, something strange, object]
          text: It is warm, it hums, and it bears the mark of $rival.
          portable: true
      exits:
        - to: trail
          name: the trail
          aliases: ['on', onward, ahead, forward, follow]
      beats:
        - cleared: true
          text: The trail lies open.
          clue: $rival is behind it.
      hints:
        - text: Ask $witness what happened.
    trail:
      title: The Trail
      text: The trail runs through places that honest people avoid. $deserter sits by the remains
        of a camp, and plainly knows something. Ahead stands a stronghold.
      details: ['ashes, still warm', deep tracks, failing light, a rising wind]
      people: [deserter]
      things:
        camp:
          name: the camp
          text: It was left in a hurry.
      exits:
        - to: threshold
          name: the stronghold
          aliases: ['on', onward, ahead, forward, follow]
        - to: start
          name: the start of the trail
      beats:
        - moves: [roll]
          reveals: deserter
      hints:
        - text: Get the truth out of $deserter.
          unless: ['secret:deserter']
    threshold:
      title: The Threshold
      text: $rival's stronghold has one gate, barred from within, and a high wall. Getting in
        will take wit, strength or nerve.
      details: [a light in one high window, 'cold, wet walls', footsteps overhead]
      things:
        gate:
          name: the gate
          text: The bar is strong. The hinges are not.
        wall:
          name: the wall
          text: It could be climbed, by the brave.
      exits:
        - to: heart
          name: the way in
          aliases: ['on', onward, ahead, forward, follow, inside, gate]
          needs: [way-in]
          blocked: The gate is barred. Climb, force or scheme a way in.
        - to: trail
          name: the trail
      beats:
        - moves: [roll]
          text: The way in is open.
          sets: [way-in]
        - needs: ['secret:deserter']
          text: There is an unwatched door, just where $deserter's tracks began.
          sets: [way-in]
      troubles:
        - text: Something heavy drops from the wall on {actor}.
          harm: 1
      hints:
        - text: Climb the wall, or force the gate.
          unless: [way-in]
    heart:
      title: The Heart of It
      text: Everything has led here. $rival stands over work that is all but finished, and turns
        round. It can be ended by force, by words, or by wrecking the work itself.
      details: [long shadows, air that tastes of metal, a tremor in the floor]
      people: [rival]
      safe: true
      things:
        work:
          name: the work
          text: One bold stroke would undo it.
      exits:
        - to: threshold
          name: the way out
      beats:
        - fallen: [rival]
          ending: force
        - cleared: true
          ending: words
        - moves: [roll]
          at: [rival]
          ending: words
        - moves: [roll]
          ending: wits
      hints:
        - text: Fight $rival, or talk them down.
        - text: Wreck the work.
  snags:
    - text: '{actor} is seen, by someone who hurries off to tell.'
    - text: A strap breaks, and {actor} must go on with one hand full.
  clocks:
    time:
      title: Time runs out
      steps:
        - text: A signal goes up in the distance. The other side knows that it is hunted.
        - text: The rumours grow worse. People have begun to bar their doors.
        - text: Those who can are leaving. The other side is ahead, and gaining.
        - text: A dull light grows on the horizon. The work is more than half done.
        - text: Everything goes very still. There is time for one more try.
        - text: The moment passes.
          ending: late
  endings:
    force:
      title: By Force
      text: $rival is beaten, and it is over at last.
    words:
      title: By Words
      text: $rival stands aside, and lets it be put right.
    wits:
      title: By Wits
      text: The work comes apart, and $rival's hopes with it.
    late:
      title: Too Late
      text: $rival has won. What comes next is another story.
