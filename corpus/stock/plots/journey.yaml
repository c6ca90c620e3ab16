cues: [journey, escort, deliver, carry, cross, travel, voyage, caravan, road, escape, flee, get to, reach, race, smuggle, pilgrimage, expedition, explore, across, survive]
prize: the cargo
outline:
  id: premise
  title: Journey
  opening: You have to get $prize as far as $last. $villain, $villain_role, would much prefer that you did not.
  start: first
  people:
    friend:
      name: $friend
      template: ordinary
      side: ally
      description: $friend, $friend_role, knows the way, and keeps looking back along it.
      want: to get there, and be out of debt
      secret: {text: "$friend's sleeve is full of chalk. $friend has been marking the route for $villain, to pay off a debt, and has hated every step.", words: [chalk, debt]}
      lines:
        - {says: "$Second, then $third, then $last. It's easy, apart from those.", about: [route, way], asks: ["which way do we go?", "how far is it?", "what's the route?", "what's ahead?"]}
        - {says: "There are people at $last counting the hours until $prize gets there. Don't make me think about it.", about: [$prize], asks: ["why does it matter?", "tell me about $prize", "who is waiting for us?"]}
        - {says: "$villain does very nicely out of things as they are. No, we've never met. Why do you ask?", unless: ["secret:friend"], about: [$villain], asks: ["who is after us?", "who is $villain?", "are we being followed?", "why do you keep looking back?"]}
        - {says: "I owed more than I'll ever earn. I've put the last three marks on the wrong turning, if that's worth anything.", needs: ["secret:friend"], about: [debt, chalk], asks: ["why did you do it?", "can I trust you?", "are we being followed?"]}
        - {says: "$Token gets us past $guard. That, or a very good story.", about: [$token], asks: ["what is $token for?", "do we need anything?"]}
    guard:
      name: $guard
      template: muscle
      stays: true
      description: $guard, $guard_role, has had orders to look out for exactly you.
      want: not to be blamed
      lines:
        - {says: "Closed, to anyone travelling with $prize. Orders came an hour ago. Funny, them knowing you'd come this way.", about: [closed, orders], asks: ["can we pass?", "why is it closed?", "who gave the order?", "hello"]}
        - {says: "If you had $token, now, it'd be out of my hands. I love it when things are out of my hands.", about: [toll, $token], asks: ["what would it take?", "is there a toll?", "is there another way?"]}
    insider:
      name: $insider
      template: ordinary
      stays: true
      description: $insider, $insider_role, has been stuck here for two days and has noticed things.
      want: company
      lines:
        - {says: "It can be crossed. Keep left, go slowly, and don't trust anything that looks firm.", about: [cross, way], asks: ["how do we get across?", "is it safe?", "what happened here?", "what's ahead?"]}
        - {says: "$villain went through at a run, to be at $last before you. Kept stopping to read little white marks. Has anyone looked at your friend's cuffs?", about: [$villain, marks], asks: ["has anyone come this way?", "have you seen $villain?", "noticed anything odd?"]}
        - {says: "I got halfway and thought about it. That's the mistake.", about: [stuck], asks: ["why are you here?", "who are you?", "do you need help?"]}
    villain:
      name: $villain
      template: leader
      side: foe
      stays: true
      description: $villain, $villain_role, has come a long way round to be standing here looking rested.
      want: for nothing to arrive
      lines:
        - {says: "Leave $prize with me, and say that you lost your way. People do.", about: [deal], asks: ["what do you want?", "let us through", "get out of the way"]}
        - {says: "They need it, and so long as they need it, they need me. You're about to ruin a very good arrangement.", about: [why], asks: ["why are you doing this?", "what's it to you?"]}
        - {says: "How did I find you? Ask $friend.", about: [found], asks: ["how did you find us?", "who told you?"]}
  scenes:
    first:
      title: $FIRST
      text: Everything is ready at $first, including $prize. $friend, $friend_role, wants to be off, and has nearly left $token behind. The way lies through $second.
      people: [friend]
      things:
        token: {name: $token, text: "It is known all along the route, and opens more gates than money does.", portable: true}
        prize: {name: $prize, aliases: [cargo], text: "So far, so good. It will not stand much rough handling, or much delay."}
      exits:
        - {to: second, name: $second, aliases: [onward, road, set off]}
      hints:
        - {text: "Pick up $token.", needs: ["here:token"]}
        - {text: "Go to $second."}
        - {text: "Ask $friend about the route."}
    second:
      title: $SECOND
      text: A barrier has been put across $second, so lately that the paint is wet. $guard, $guard_role, looks at $prize, and then at a piece of paper. On the far side lies $third.
      people: [guard]
      things:
        barrier: {name: the barrier, aliases: [gate], text: "It was put up in a hurry, and does not quite reach the far side. There is a small white mark on the post."}
      exits:
        - {to: third, name: $third, aliases: [onward], needs: [through], blocked: "The barrier is down. Talk, sneak or fight your way through."}
        - {to: first, name: $first}
      beats:
        - {moves: [talk, give], needs: ["has:token"], unless: [through], sets: [through], text: "$guard catches sight of $token, brightens, and lifts the barrier."}
        - {moves: [roll], unless: [through], sets: [through], text: "The barrier is no longer a problem. $Third lies ahead."}
        - {fallen: [guard], unless: [through], sets: [through], text: "Nobody is left to hold the barrier down."}
      troubles:
        - {text: "$guard insists on inspecting everything, twice.", clock: time}
      hints:
        - {text: "Ask $guard what it would take to pass.", needs: ["has:token"], unless: [through]}
        - {text: "Bluff $guard with a lie about new orders.", unless: [through]}
    third:
      title: $THIRD
      text: The way through $third has given out, leaving a gap that would be bad enough without $prize. $insider, $insider_role, is camped on this side of it. You can see $last from here.
      people: [insider]
      things:
        gap: {name: the gap, aliases: [crossing], text: "It was helped to collapse. What is left along one side might take a careful weight."}
        marks: {name: a white mark, aliases: [mark, marks, cuffs], text: "It is an arrow, at the height of a hand, and it was not there when you arrived."}
      exits:
        - {to: last, name: $last, aliases: [onward], needs: [across], blocked: "The gap is in the way. Climb, rig or leap a way across."}
        - {to: second, name: $second}
      beats:
        - {moves: [look], at: [marks], needs: ["here:friend"], reveals: friend}
        - {moves: [roll], unless: [across], sets: [across], text: "There is a way over now, and $prize will just about go along it. $insider applauds."}
      troubles:
        - {text: "The edge gives way, and {actor} stops the fall mostly by face.", harm: 1}
      hints:
        - {text: "Climb across the gap.", unless: [across]}
        - {text: "Look at the white mark.", unless: ["secret:friend"]}
    last:
      title: $LAST
      safe: true
      text: People are coming out of $last to watch for $prize. Between them and you stands $villain, $villain_role, who should not have known which way you would come.
      people: [villain]
      exits:
        - {to: third, name: $third}
      beats:
        - {needs: ["here:friend"], unless: ["secret:friend"], text: "$villain tosses $friend a purse. $friend lets it fall.", reveals: friend}
        - {fallen: [villain], ending: force}
        - {moves: [roll], at: [villain], ending: words}
        - {moves: [roll], ending: dash}
        - {cleared: true, ending: words}
      hints:
        - {text: "Threaten $villain with the watching crowd."}
        - {text: "Make a dash past $villain."}
  clocks:
    time:
      title: Time on the road
      steps:
        - text: The light is going, and you are not as far on as you should be.
        - text: The weather turns, and it turns towards you.
        - text: $Prize is not travelling well.
        - text: A signal goes up from $last. They are asking where you are.
        - text: The signal goes up again, lower.
        - {text: There is no third signal., ending: late}
  endings:
    force: {title: Delivered, text: "You step over $villain, and bring $prize into $last. Somebody asks if you had a good trip."}
    words: {title: Right of Way, text: "$villain counts the faces watching from $last, and discovers business elsewhere. $Prize goes in to a cheer."}
    dash: {title: The Last Few Yards, text: "$Prize reaches $last at a speed that nobody intended, with $villain a poor second. The gate shuts between them."}
    late: {title: Overdue, text: "$Prize will get to $last in the end, and it will no longer matter. $villain has put the prices up."}
