cues: [hunt, slay, kill, track, monster, beast, creature, dragon, wolf, demon, giant, bounty, terrorises, stalks, lair, eating, catch, destroy, defeat]
prize: the beast
outline:
  id: premise
  title: Hunt
  opening: There is a price on $prize. $villain, $villain_role, is paying it, and wants no questions.
  start: first
  people:
    friend:
      name: $friend
      template: ordinary
      stays: true
      description: $friend, $friend_role, has seen it and lived, and is tired of being bought drinks.
      want: one night's sleep
      lines:
        - {says: "It came right through here. It looked at me, and moved me out of the way. It was searching for something.", about: [happened, $prize], asks: ["what happened?", "what did you see?", "tell me about $prize", "has it killed anyone?"]}
        - {says: "It goes back through $second, every time. They say it lies up in $last.", about: [where, lair], asks: ["where is it?", "where did it go?", "where does it live?"]}
        - {says: "Never a bit of trouble until a month ago. About when $villain came into money.", about: [when, $villain], asks: ["when did it start?", "why is it attacking?", "who is $villain?"]}
        - {says: "It can't abide $token. Don't ask how I found out.", about: [weakness, $token], asks: ["does it have a weakness?", "how do I kill it?", "what is $token for?"]}
    villain:
      name: $villain
      template: leader
      stays: true
      description: $villain, $villain_role, has new clothes, and has had every window barred.
      want: it dead before anyone wonders why it comes
      lines:
        - {says: "The money is for $prize, dead. Not studied, not understood. Dead.", about: [reward, job], asks: ["what's the job?", "what's the reward?", "what do you want done?", "hello"]}
        - {says: "Why my door? I have no idea. I was told that you didn't ask questions.", about: [why], asks: ["why is it attacking?", "what is it looking for?", "what are you hiding?"]}
        - {says: "I sent $guard and $insider last week. If you meet them, they are dismissed.", about: [others], asks: ["has anyone else tried?", "who else is hunting it?"]}
    insider:
      name: $insider
      template: ordinary
      stays: true
      description: $insider, $insider_role, went on the last hunt, and has come about halfway back.
      want: to make it right from a safe distance
      secret: {text: "$insider owns up. A month ago they robbed $last for $villain, and took the one thing that $prize cares about. $guard has it still, in a sack.", words: [robbed]}
      lines:
        - {says: "It had me, and it sniffed my hands, and it let me go. I'd washed, you see.", about: [happened], asks: ["what happened to you?", "did you see it?", "are you hurt?"]}
        - {says: "$guard is up in $third with a trap, and bait that can't fail. I wouldn't ask what. Not for free.", about: [$guard, bait], asks: ["where is $guard?", "what's ahead?", "what does it want?", "what aren't you telling me?"]}
    guard:
      name: $guard
      template: muscle
      stays: true
      description: $guard, $guard_role, means to have the reward, and does not mean to share it.
      want: the reward
      lines:
        - {says: "My trap, my kill, my money. Go and be eaten somewhere else.", about: [trap], asks: ["what are you doing?", "can we work together?", "hello"]}
        - {says: "The sack's my business. It comes for the sack. It always comes for the sack.", about: [sack, bait], asks: ["what's in the sack?", "what's the bait?"]}
    quarry:
      name: $Prize
      template: beast
      side: foe
      pronoun: it
      aliases: [beast, monster, creature, thing]
      stays: true
      description: $Prize is bigger than the stories, and much thinner. It has not been eating.
      shrugs: ["Hrrrr."]
  scenes:
    first:
      title: $FIRST
      text: Last night $prize came through $first, and it shows. $friend, $friend_role, is sweeping up round $token. $villain wants to know why you are still here. The trail leads to $second.
      people: [friend, villain]
      things:
        token: {name: $token, text: "It is the only thing here that was not touched. The tracks go round it.", portable: true}
        wreckage: {name: the wreckage, aliases: [damage, tracks], text: "Every box and cupboard has been opened. The food has been left."}
      exits:
        - {to: second, name: $second, aliases: [trail, onward]}
      hints:
        - {text: "Pick up $token.", needs: ["here:token"]}
        - {text: "Go to $second."}
        - {text: "Ask $friend what happened."}
    second:
      title: $SECOND
      text: The tracks of $prize cross $second many times over, always by the same line. $insider, $insider_role, is hiding well to one side of it, among the remains of an expedition. The line runs on to $third.
      people: [insider]
      things:
        gear: {name: the abandoned gear, aliases: [gear, remains, expedition], text: "Nets, spikes, and a crate lined with straw. It was built to carry something out, and it is a month old."}
      exits:
        - {to: third, name: $third, aliases: [trail, onward]}
        - {to: first, name: $first}
      beats:
        - {moves: [roll], at: [insider], reveals: insider}
      hints:
        - {text: "Offer $insider a bribe for the truth.", unless: ["secret:insider"]}
        - {text: "Go to $third."}
    third:
      title: $THIRD
      text: $guard, $guard_role, has filled $third with a trap for $prize, and is sitting on the bait, which is in a sack. From $last, just beyond, comes a long, low noise that is not quite a growl.
      people: [guard]
      things:
        trap: {name: the trap, text: "It would annoy $prize considerably."}
        bait: {name: the bait, aliases: [sack], text: "Whatever is in the sack is warm, and now and then it moves."}
      exits:
        - {to: last, name: $last, aliases: [onward, lair]}
        - {to: second, name: $second}
      beats:
        - {moves: [roll], unless: [sacked], sets: [sacked], gives: [young], text: "The sack changes hands. Something inside looks out: it is $prize again, very small."}
        - {fallen: [guard], unless: [sacked], sets: [sacked], gives: [young], text: "The sack rolls free. Something inside looks out: it is $prize again, very small."}
      troubles:
        - {text: "{actor} finds part of the trap.", harm: 1}
      hints:
        - {text: "Threaten $guard and demand the sack.", unless: [sacked]}
        - {text: "Go to $last."}
    last:
      title: $LAST
      safe: true
      text: $Prize is at home in $last, curled round a hollow with nothing in it. It lifts its head, and goes on lifting it for some time.
      people: [quarry]
      things:
        hollow: {name: the hollow, aliases: [nest], text: "It is lined with soft things, and has been kept warm for a month."}
      exits:
        - {to: third, name: $third}
      beats:
        - {needs: ["has:token"], text: "It smells $token, and keeps its distance for now."}
        - {moves: [give], at: [young], ending: returned}
        - {fallen: [quarry], ending: slain}
        - {moves: [roll], needs: ["has:young"], ending: returned}
        - {moves: [roll], ending: driven}
        - {cleared: true, ending: driven}
      hints:
        - {text: "Give the young one to $prize.", needs: ["has:young"]}
        - {text: "Attack $prize."}
  items: {young: the young one}
  clocks:
    night:
      title: It comes again
      steps:
        - text: The shadows are getting long. It comes at night.
        - text: Every small animal within earshot stops what it is doing.
        - text: Back at $first, they are lighting fires.
        - text: A cry goes up from $last, and there is no patience left in it.
        - text: Something very large is getting ready to move.
        - {text: It goes by you in the dark., ending: late}
  endings:
    slain: {title: The Bounty, text: "$Prize is dead, and $first is safe. $villain pays in full, and does not meet your eye."}
    returned: {title: What It Came For, text: "$Prize goes over the young one from end to end, twice, and forgets that you exist. It never comes to $first again. You go back to have a word with $villain."}
    driven: {title: Driven Off, text: "$Prize backs out of $last and goes away over the edge of the map, still calling. $villain pays half."}
    late: {title: The Last Visit, text: "By morning there is not much left of $first, and nothing at all of $villain's house."}
