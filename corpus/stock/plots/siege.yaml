cues: [siege, defend, hold, protect, besieged, attack, invasion, invaders, raiders, horde, army, until dawn, last stand, surrounded, guard, repel, war]
prize: the place
outline:
  id: premise
  title: Siege
  opening: $villain, $villain_role, is coming for $prize, and help is a night away.
  start: first
  people:
    friend:
      name: $friend
      template: ordinary
      stays: true
      description: $friend, $friend_role, is in charge because everyone senior has left.
      want: for somebody else to give an order
      lines:
        - {says: "$Second is where they'll hit first. If that holds, look at $third, because nobody else has. We fall back on $last.", about: [plan, defences], asks: ["what's the plan?", "where do you need me?", "where will they attack?", "what are our weak points?"]}
        - {says: "Lots. I counted to forty, and then I thought it was bad for morale.", about: [many, enemy], asks: ["how many are there?", "what are we up against?", "what happened?"]}
        - {says: "$villain has promised them $prize. They follow $villain and nothing else, so if that one stops, they all do.", about: [$villain], asks: ["who leads them?", "what do they want?", "who is $villain?", "can we negotiate?"]}
        - {says: "Morning, they said. They didn't say which.", about: [help], asks: ["when is help coming?", "how long must we hold?"]}
        - {says: "Eleven of us, and $insider, who keeps slipping off. They'd follow anyone who had $token and sounded sure.", about: [defenders, $token], asks: ["who have we got?", "can your people fight?", "what is $token for?"]}
    guard:
      name: $guard
      template: muscle
      side: foe
      description: $guard, $guard_role, always goes in first, and is beginning to wonder why.
      want: to live to spend the loot
      lines:
        - {says: "Open up, and it'll be quick. We're getting in either way. It's been arranged.", about: [terms], asks: ["what do you want?", "go away", "what are your terms?"]}
        - {says: "Me? I'm the noise. It's not me you should be watching.", about: [plan], asks: ["what's been arranged?", "where is $villain?", "what's your plan?"]}
    insider:
      name: $insider
      template: ordinary
      stays: true
      description: $insider, $insider_role, has one hand behind their back, and is sweating.
      want: a brother back
      secret: {text: "$insider sits down on the floor. $villain has $insider's brother, and the price of him is this door, left open. $villain will come through it in person, and alone.", words: [brother]}
      lines:
        - {says: "Checking the bolt. It's fine. You can go.", unless: ["secret:insider"], about: [doing, door], asks: ["what are you doing here?", "why is the door open?", "what's behind your back?"]}
        - {says: "Some of us have more out there to lose than in here. That's all I'm saying.", unless: ["secret:insider"], about: [why], asks: ["are you working for them?", "what's wrong?", "why are you scared?"]}
        - {says: "He's twelve. Stop $villain, and they'll have no reason to keep him.", needs: ["secret:insider"], about: [brother], asks: ["tell me about your brother", "how can I help?", "why did you do it?"]}
    villain:
      name: $villain
      template: leader
      side: foe
      stays: true
      description: $villain, $villain_role, has promised a great many people a victory, and can hear them waiting.
      want: not to be seen to lose
      lines:
        - {says: "Stand aside from $prize, and you can all walk away. I'm told that I sometimes mean it.", about: [terms], asks: ["what do you want?", "what are your terms?", "leave"]}
        - {says: "They haven't eaten for a week. If I go back with nothing, it's me they'll start on.", about: [why], asks: ["why are you doing this?", "what would make you go?"]}
  scenes:
    first:
      title: $FIRST
      text: The defenders have gathered at $first, and they fit easily. $friend, $friend_role, has put $token on a table in the hope that someone will pick it up. There is shouting from $second.
      people: [friend]
      things:
        token: {name: $token, text: "Whoever holds it is in charge. That is why it is on the table.", portable: true}
        stores: {name: the stores, aliases: [supplies, barricade, furniture], text: "Oil, rope, nails and a great deal of furniture. Something nasty could be made of it."}
      exits:
        - {to: second, name: $second, aliases: [onward, shouting]}
      beats:
        - {needs: ["has:token"], text: "Eleven people stand a little straighter, and look at {actor}."}
        - {moves: [roll], sets: [ready], text: "The defenders set to work. It is remarkable what can be done with furniture."}
      hints:
        - {text: "Pick up $token.", needs: ["here:token"]}
        - {text: "Go to $second."}
        - {text: "Build a barricade out of the stores.", unless: [ready]}
    second:
      title: $SECOND
      text: The attack on $prize begins at $second. $guard, $guard_role, is first over, with more on a ladder behind. It is all very loud, and nobody at all is watching $third.
      people: [guard]
      things:
        ladder: {name: the ladder, text: "It is overloaded, and a good shove would do it."}
      exits:
        - {to: third, name: $third, aliases: [onward]}
        - {to: first, name: $first}
      beats:
        - {needs: [ready], text: "The second attacker over meets the furniture, and goes back down by the quick way."}
        - {moves: [roll], unless: [held], sets: [held], leave: [guard], text: "The attack folds up, and $guard goes with it. That was too easy. Over in $third, a bolt scrapes."}
        - {cleared: true, unless: [held], sets: [held], text: "The rest think better of it. That was too easy. Over in $third, a bolt scrapes."}
      troubles:
        - {text: "Something thrown from below finds {actor}.", harm: 1}
      hints:
        - {text: "Shove the ladder over.", unless: [held]}
        - {text: "Go to $third.", needs: [held]}
    third:
      title: $THIRD
      text: There is a small door in $third, which leads from the outside straight to $prize. Its bolt is drawn. $insider, $insider_role, is standing next to it. Behind you, everyone is falling back on $last.
      people: [insider]
      things:
        door: {name: the small door, aliases: [door, bolt], text: "The bolt has been freshly oiled. Whoever comes through will have to stoop, and come one at a time."}
      exits:
        - {to: last, name: $last, aliases: [onward]}
        - {to: second, name: $second}
      beats:
        - {moves: [roll], at: [insider], reveals: insider}
        - {moves: [roll], sets: [trapped], text: "The door will let one person in, now, and nobody after."}
      hints:
        - {text: "Threaten $insider and demand the truth.", unless: ["secret:insider"]}
        - {text: "Go to $last."}
    last:
      title: $LAST
      safe: true
      text: It comes down to $last. $villain, $villain_role, has got in, and stands looking at $prize like someone who has already spent it. Outside, the whole host has gone quiet, to hear how it goes.
      people: [villain]
      exits:
        - {to: third, name: $third}
      beats:
        - {needs: [trapped], text: "Far off, the small door slams. $villain listens for the others, and there are no others."}
        - {fallen: [villain], ending: force}
        - {moves: [roll], at: [villain], ending: terms}
        - {moves: [roll], ending: dawn}
        - {cleared: true, ending: terms}
      hints:
        - {text: "Offer $villain a deal: food for the host, and they leave."}
        - {text: "Attack $villain."}
  clocks:
    walls:
      title: The defences fail
      steps:
        - text: Drums start up outside, on more sides than you had hoped.
        - text: Something is on fire near $first.
        - text: Two of the defenders are no longer at their posts, or anywhere.
        - text: A long crack runs through $second.
        - text: The defenders are down to throwing the cutlery.
        - {text: $Second gives way., ending: late}
  endings:
    force: {title: Held, text: "Word of $villain's fall goes through the host like cold water. They leave their prisoners and their ladders. Help arrives at noon, and asks what the fuss was."}
    terms: {title: Terms, text: "$villain goes out and announces a great victory, the terms of which are that everybody leaves. The prisoners are sent in. You still have $prize."}
    dawn: {title: Morning, text: "It buys a minute, and the minute buys another. Then there is light on $first, and horns, and $villain is suddenly a long way off."}
    late: {title: Overrun, text: "You get the defenders out through $third. From a distance, you watch $villain take $prize."}
