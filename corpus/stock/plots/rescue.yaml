cues: [rescue, save, free, kidnapped, captured, captive, hostage, prisoner, abducted, ransom, jailbreak, prison, taken, trapped, lost child, bring home]
prize: the captive
outline:
  id: premise
  title: Rescue
  opening: $villain, $villain_role, has $prize shut up in $last, and will not be there for long.
  start: first
  people:
    friend:
      name: $friend
      template: ordinary
      stays: true
      description: $friend, $friend_role, tried to stop it, and has the bruise to show.
      want: to be forgiven for ducking
      lines:
        - {says: "They came while it was dark, and went straight for $prize. I got hit with something. I think it was the floor.", about: [happened], asks: ["what happened?", "what did you see?", "are you hurt?", "when was this?"]}
        - {says: "Through $second, and on to $third. $villain has a place beyond it, $last. Nobody goes there twice.", about: [where, way], asks: ["where did they go?", "where is $prize?", "which way?"]}
        - {says: "There's been no ransom note. That's what frightens me. $villain always wants something.", about: [ransom, $villain], asks: ["what do they want?", "who is $villain?", "why take $prize?", "who did this?"]}
        - {says: "Take $token. Show it, and you'll be known for a friend.", about: [$token, help], asks: ["what is $token?", "can you help?", "anything I should take?"]}
        - {says: "Two, besides $villain. One was $guard. The other kept saying sorry.", about: [many], asks: ["how many were there?", "were they armed?"]}
    insider:
      name: $insider
      template: ordinary
      stays: true
      description: $insider, $insider_role, helped to do it, and has been sick twice since.
      want: to undo it without being seen to
      secret: {text: "$insider gives it up. There is a back way round $third. And the captive was not picked at random: $villain has someone dying, and nobody else who can help.", words: [dying]}
      lines:
        - {says: "I only held the door. I was told nobody would be hurt. I did say sorry.", about: [involved], asks: ["were you part of it?", "who are you?", "what did you do?", "what happened?"]}
        - {says: "Alive, and complaining, an hour ago. They move on at first light.", about: [$prize], asks: ["is $prize alive?", "where is $prize?", "have you seen them?", "how long do I have?"]}
        - {says: "$guard has $third, and doesn't get bored. There's more I could tell you, if I thought I'd live through it.", about: [$guard, guards], asks: ["who is on guard?", "is there another way in?", "what does $villain want?", "what's ahead?"]}
    guard:
      name: $guard
      template: muscle
      side: foe
      description: $guard, $guard_role, was told that nobody gets by, and liked how simple that was.
      want: clear orders
      lines:
        - {says: "Nobody gets by. It's not personal. I don't know you well enough.", about: [pass], asks: ["let me through", "can I pass?", "where is $prize?"]}
        - {says: "$villain says, and I do. I'd only move if $villain sent for me.", about: [orders, $villain], asks: ["who do you work for?", "what would make you leave?", "why are you doing this?"]}
    villain:
      name: $villain
      template: leader
      side: foe
      stays: true
      description: $villain, $villain_role, has the red eyes of someone who has sat up for many nights.
      want: one life saved, at any price
      lines:
        - {says: "Turn round. You can have $prize back when I've finished, and not before.", about: [release], asks: ["let them go", "give me $prize", "hello"]}
        - {says: "I asked nicely first. Did they tell you that? I asked three times.", about: [why], asks: ["why did you do it?", "what do you want?"]}
        - {says: "So you know. Then tell me what you would have done.", needs: ["secret:insider"], about: [dying], asks: ["who is dying?", "I know why you did it", "can we help?"]}
    captive:
      name: $Prize
      template: ordinary
      aliases: [captive, prisoner, hostage]
      stays: true
      description: $Prize is tied up, unhurt, and thoroughly out of patience.
      voice: tart
      lines:
        - {says: "I'm not hurt. I'm cold, and I've been kidnapped by amateurs.", about: [hurt], asks: ["are you all right?", "are you hurt?", "can you walk?"]}
        - {says: "There's somebody very ill behind that curtain. I'd have come if I'd been asked properly. Probably.", about: [why], asks: ["why did they take you?", "what does $villain want?", "what's going on?"]}
  scenes:
    first:
      title: $FIRST
      text: There has been a struggle at $first, and $token lies where it fell. $friend, $friend_role, is holding a wet cloth to a lump. Drag marks lead off towards $second.
      people: [friend]
      things:
        token: {name: $token, text: "It was never far from $prize. It was dropped on purpose, pointing the way.", portable: true}
        marks: {name: the drag marks, aliases: [marks, tracks, trail], text: "Two heels, digging in the whole way. Whoever it was did not go quietly."}
      exits:
        - {to: second, name: $second, aliases: [trail, onward]}
      hints:
        - {text: "Pick up $token.", needs: ["here:token"]}
        - {text: "Go to $second."}
        - {text: "Ask $friend what happened."}
    second:
      title: $SECOND
      text: They brought $prize through $second, and left one of their own behind. $insider, $insider_role, is sitting by a heap of cut rope, and does not run. The trail goes on to $third.
      people: [insider]
      things:
        rope: {name: the cut rope, aliases: [rope], text: "It was cut off and tied again more loosely. Somebody wants $prize in good condition.", portable: true}
      exits:
        - {to: third, name: $third, aliases: [trail, onward]}
        - {to: first, name: $first}
      beats:
        - {moves: [roll], at: [insider], reveals: insider}
        - {moves: [talk], at: [insider], needs: ["has:token"], unless: ["secret:insider"], text: "$insider sees $token, and cannot stop looking at it.", reveals: insider}
      hints:
        - {text: "Ask $insider what happened.", unless: ["secret:insider"]}
        - {text: "Go to $third."}
    third:
      title: $THIRD
      text: $guard, $guard_role, has taken up a position in $third, with a horn to blow if anyone comes. Beyond is $last, and from it comes the sound of $prize objecting to something.
      people: [guard]
      things:
        horn: {name: the horn, text: "One blast would tell $villain everything. It hangs just out of $guard's reach.", portable: true}
      exits:
        - {to: last, name: $last, aliases: [inside, onward, back way]}
        - {to: second, name: $second}
      beats:
        - {needs: ["secret:insider"], sets: ["past:third"], text: "The back way is just where $insider said, and $guard is facing the front."}
        - {moves: [roll], unless: ["past:third"], sets: ["past:third"], text: "For a moment, the way to $last is nobody's job."}
      troubles:
        - {text: "The horn goes off like a cow in a well.", needs: ["here:horn"], clock: moving}
      hints:
        - {text: "Sneak past $guard.", unless: ["past:third", "out:guard"]}
        - {text: "Go to $last."}
    last:
      title: $LAST
      safe: true
      text: $Prize is tied to a chair in $last, beside a drawn curtain. Somebody behind the curtain is breathing badly. $villain, $villain_role, gets up and stands in front of them both.
      people: [villain, captive]
      things:
        curtain: {name: the curtain, text: "Behind it is a sickbed, and in it someone with $villain's chin."}
        bonds: {name: the knots, aliases: [ropes, bonds, chair], text: "They would take a quick hand about three seconds, if $villain looked away."}
      exits:
        - {to: third, name: $third}
      beats:
        - {fallen: [captive], ending: lost}
        - {fallen: [villain], ending: force}
        - {moves: [roll], at: [villain], ending: terms}
        - {moves: [roll], ending: snatched}
        - {cleared: true, ending: terms}
      hints:
        - {text: "Offer $villain a deal: help for the sick one, and the captive goes free."}
        - {text: "Cut the knots and run."}
  clocks:
    moving:
      title: They move the captive
      steps:
        - text: Far ahead, somebody is being told to hurry.
        - text: The trail is going cold.
        - text: There is a noise of packing from the direction of $last.
        - text: The lights in $last go out, one at a time.
        - text: $Prize shouts something, and is cut short.
        - {text: Then there is no sound at all., ending: late}
  endings:
    force: {title: Cut Loose, text: "You bring $prize home to $first. Nobody asks what was behind the curtain, and you think about it more than you expected to."}
    terms: {title: Asked Properly, text: "The knots are undone. $Prize stands, says several things to $villain, and then goes behind the curtain after all. You all come home late, and nobody has died."}
    snatched: {title: Out the Back, text: "By the time $villain turns round there is a chair, and some rope. $Prize criticises your route all the way to $first."}
    lost: {title: What You Came For, text: "It is a long way back to $first, and $friend is waiting at the end of it."}
    late: {title: Gone by Morning, text: "$Last is empty, but for a chair. Scratched on it is the name of another place, a long way off."}
