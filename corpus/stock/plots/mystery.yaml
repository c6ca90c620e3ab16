cues: [mystery, murder, killed, killer, poisoned, investigate, solve, find out, who, why, detective, missing, vanished, disappeared, stolen, haunted, haunting, curse, traitor, secret, strange]
prize: the whole affair
outline:
  id: premise
  title: Mystery
  opening: Everybody has an opinion about $prize, and they have all settled on the same easy answer.
  start: first
  people:
    friend:
      name: $friend
      template: ordinary
      stays: true
      description: $friend, $friend_role, sent for you, and has not slept since.
      want: the truth, even an inconvenient one
      lines:
        - {says: "It happened here, in the night. By morning they had blamed $insider, and everyone was very relieved. I wasn't.", about: [happened, $prize], asks: ["what happened?", "tell me about $prize", "why did you send for me?", "when was it?"]}
        - {says: "$insider was seen running away, and won't say from what. They're holding the poor soul at $second.", about: [$insider, suspect], asks: ["who did it?", "who do you suspect?", "why do they blame $insider?", "where is $insider?", "any witnesses?"]}
        - {says: "$villain has been wonderful. Took charge at once, and had the whole place tidied.", about: [$villain], asks: ["who is $villain?", "who is in charge?", "has anything been moved?", "who was here first?"]}
        - {says: "I've never seen $token before. It wasn't here the evening before, I'd swear to that.", about: [$token], asks: ["whose is $token?", "do you recognise this?", "did you find anything?"]}
        - {says: "In bed, and no, nobody can vouch for it. I see why you ask.", about: [alibi], asks: ["where were you?", "did you do it?"]}
    guard:
      name: $guard
      template: muscle
      stays: true
      description: $guard, $guard_role, has a culprit and does not want another.
      want: a quiet life
      lines:
        - {says: "Seen running, won't say why. That's as good as a confession, and less to write down.", about: [evidence, $insider], asks: ["what's the evidence?", "why are you holding $insider?", "what happened?", "can I talk to the prisoner?"]}
        - {says: "It was $villain who saw the running. From $third, at dead of night. Marvellous eyesight.", about: [witness, $villain], asks: ["who saw it?", "who is the witness?", "who accused $insider?"]}
        - {says: "Sentence is at dawn. Bring me something better by then, and I'll be very annoyed, but I'll look at it.", about: [sentence, time], asks: ["what will happen to $insider?", "how long do I have?", "will you let them go?"]}
    insider:
      name: $insider
      template: ordinary
      stays: true
      description: $insider, $insider_role, is more frightened of talking than of the sentence.
      want: to keep a family safe
      secret: {text: "It comes out in a whisper. $insider saw $villain at $first that night, and was told what would happen to the family if anyone heard of it.", words: [threatened, blackmail]}
      lines:
        - {says: "I didn't do it. I ran, that's all. You'd have run.", about: [innocent, $prize], asks: ["did you do it?", "what happened?", "why did you run?"]}
        - {says: "I can't. There are people at home, and it's known where they live. Could you keep them safe? Could you swear it?", unless: ["secret:insider"], about: [saw, afraid], asks: ["what did you see?", "who are you afraid of?", "who did it?", "who are you protecting?"]}
        - {says: "$villain. As near as I am to you, and perfectly calm. Look in $third, where the things get burned.", needs: ["secret:insider"], about: [saw, $villain], asks: ["what did you see?", "who did it?", "where is the proof?"]}
        - {says: "Put that away! It isn't mine. You only get $token from $third.", about: [$token], asks: ["whose is $token?", "do you recognise this?"]}
    villain:
      name: $villain
      template: leader
      stays: true
      description: $villain, $villain_role, is being a tower of strength to everyone.
      want: for dawn to come
      secret: {text: "Half a page has escaped the fire, in $villain's writing. It is years of debts, and a plan to clear them that ends with $prize.", words: [debts]}
      lines:
        - {says: "A dreadful business. One comfort is that it will all be over at dawn.", about: [$prize], asks: ["what happened?", "what do you know about $prize?", "hello"]}
        - {says: "At $third, all night, quite alone. I saw $insider from the window. It faces the other way? Then I must have been outside.", about: [alibi], asks: ["where were you that night?", "what did you see?", "how could you see from there?"]}
        - {says: "What an imagination. Say it louder, if you dare, and we shall see whom they believe.", about: [accuse], asks: ["did you do it?", "it was you", "why did you do it?", "is this yours?"]}
  scenes:
    first:
      title: $FIRST
      text: Somebody has tidied $first very thoroughly, and missed $token. $friend, $friend_role, is waiting for you to say something clever. The accused is being held at $second.
      people: [friend]
      things:
        token: {name: $token, aliases: [clue], text: "It was kicked out of sight in a hurry. There is soot on it, of a kind that you get in $third.", portable: true}
        marks: {name: the marks on the floor, aliases: [marks, floor, tracks, footprints], text: "Two people were here. One ran. The other walked out, in no hurry, in good shoes."}
      exits:
        - {to: second, name: $second, aliases: [onward]}
      beats:
        - {moves: [look, roll], at: [marks], clue: "Two people were at $first. One ran, and one walked away in good shoes."}
        - {moves: [look, take], at: [token], clue: "$Token came from $third."}
      hints:
        - {text: "Pick up $token.", needs: ["here:token"]}
        - {text: "Go to $second."}
        - {text: "Ask $friend what happened."}
    second:
      title: $SECOND
      text: $insider, $insider_role, sits in a corner of $second, blamed for $prize and wearing shoes with holes in them. $guard, $guard_role, is already writing up the verdict. From here a way runs on to $third.
      people: [insider, guard]
      things:
        verdict: {name: the verdict, aliases: [report, paper], text: "It names one witness, $villain, and was begun before the witness was heard."}
      exits:
        - {to: third, name: $third, aliases: [onward]}
        - {to: first, name: $first}
      beats:
        - {moves: [roll], at: [insider], reveals: insider}
        - {moves: [roll], at: [guard], sets: [doubt], text: "$guard blots the verdict, and sighs. “All right. Accuse somebody, and I'll be listening at the door.”"}
      troubles:
        - {text: "$guard decides that {actor} is upsetting the prisoner, and sends word to $villain.", clock: dawn}
      hints:
        - {text: "Offer $insider protection in return for the truth.", unless: ["secret:insider"]}
        - {text: "Go to $third."}
    third:
      title: $THIRD
      text: Nobody is in $third, but somebody has just been burning papers here. $villain has the use of the place, and a locked box. Voices carry from $last, where people are gathering to hear the last word on $prize.
      things:
        ashes: {name: the ashes, aliases: [papers, fire, grate], text: "They are still warm, and whoever it was did not stay to stir them."}
        box: {name: the locked box, aliases: [box], text: "It is $villain's, and far too light for someone so well dressed."}
        shoes: {name: a pair of good shoes, aliases: [shoes], text: "They have been scrubbed, but not in the stitching.", portable: true}
      exits:
        - {to: last, name: $last, aliases: [onward, voices]}
        - {to: second, name: $second}
      beats:
        - {moves: [look, roll], at: [ashes, box], reveals: villain}
        - {moves: [roll], unless: ["secret:villain"], reveals: villain}
      troubles:
        - {text: "The ashes flare up in {actor}'s face.", harm: 1}
      hints:
        - {text: "Look at the ashes.", unless: ["secret:villain"]}
        - {text: "Go to $last."}
    last:
      title: $LAST
      safe: true
      text: Everyone has come to $last. $villain, $villain_role, is explaining $prize to them, more in sorrow than in anger, and pauses on seeing you. It is now or never.
      people: [villain]
      exits:
        - {to: third, name: $third}
      beats:
        - {fallen: [villain], needs: ["secret:villain"], ending: rough}
        - {fallen: [villain], ending: wrong}
        - {moves: [roll, talk], needs: ["secret:villain", "secret:insider"], ending: proved}
        - {moves: [roll], needs: ["secret:villain"], ending: proved}
        - {moves: [roll], ending: doubted}
      troubles:
        - {text: "The crowd mutters, and not at $villain, who is edging towards something heavy.", sides: {villain: foe}}
      hints:
        - {text: "Threaten $villain with exposure, and demand a confession."}
  clocks:
    dawn:
      title: Dawn, and the sentence
      steps:
        - text: A lamp goes out. The night is getting on.
        - text: Somebody has started hammering, over by $second.
        - text: The story has reached the far side of town, and improved on the way.
        - text: The first birds start up.
        - text: There is a grey line along the bottom of the sky.
        - {text: It is morning., ending: late}
  endings:
    proved: {title: The Last Word, text: "$villain begins an explanation, and hears how it sounds. In the silence somebody goes to let $insider out. By noon everyone has always had their doubts."}
    doubted: {title: Not Proven, text: "You have no proof, but you have spoiled the easy answer. $insider is let go. $villain leaves that night, for the good of $villain's health, and is still out there."}
    rough: {title: Rough Justice, text: "It is not how these things are meant to be done. But the half-burned page goes from hand to hand, and nobody stops you leaving, or $insider either."}
    wrong: {title: No Proof, text: "$villain goes down in front of everybody, and you have nothing to show them why. You may well have been right. You leave by a window."}
    late: {title: The Easy Answer, text: "$insider is sentenced for $prize. $villain sends the family a basket."}
