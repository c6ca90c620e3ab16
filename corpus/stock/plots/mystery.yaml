premises:
  - a murder at the country house
  - who poisoned the queen?
  - someone stole the festival bell and I am getting the blame
  - I have been framed and must clear my name
  - people keep vanishing from the village and nobody knows why
  - a noir detective story with a dead jazz singer
  - find out why the lighthouse is haunted
  - one of the crew is a traitor and I have to work out which
  - strange things are happening at my boarding school
  - somebody is sabotaging the bakery, cozy whodunit
  - investigate a cult in a sleepy fishing town
  - I woke up with no memory and blood on my hands
  - the trial is tomorrow and I must prove that my client is innocent
  - the colony went silent and we are sent to learn what happened
  - the prize marrow went missing the night before the fair
  - the town is cursed and everyone is hiding something
  - the same day keeps repeating and I want to know who is behind it
prize: the whole affair
outline:
  id: premise
  title: Mystery
  opening: Everybody has an opinion about $prize, and the blame has gone wherever was handiest. $insider is locked up, and anyone else under suspicion will share the sentence.
  start: first
  people:
    friend:
      name: $friend
      template: ordinary
      stays: true
      description: $friend, $friend_role, sent for you, and has not slept since.
      want: the truth, even an inconvenient one
      shrugs:
        - "I don't know. That's why I sent for somebody."
        - "I've been over and over it, and that isn't in there."
        - "Is that important? It sounds important. I've no idea."
      lines:
        - {says: "You came. I'm $friend, $friend_role. I'm the one who keeps saying “but”, and I'm not being asked to things any more.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?"]}
        - {says: "It happened here, in the night. By morning they had handed out the blame and locked up $insider, and everyone was very relieved. I wasn't.", about: [happening, situation, $prize], asks: ["what's going on?", "tell me about $prize", "what happened?", "why did you send for me?", "when was it?"]}
        - {says: "$insider was seen running away, and won't say from what. They're holding the poor soul at $second.", unless: ["secret:insider", "secret:villain"], about: [suspect, $insider], asks: ["who do you suspect?", "why do they blame $insider?", "who did it?", "where is $insider?", "any witnesses?"]}
        - {says: "$insider has a family, one pair of shoes, and no more cunning than a spoon. Once walked two miles to give me back some change.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?"]}
        - {says: "$villain has been wonderful. Took charge at once, and had the whole place tidied.", unless: ["secret:insider", "secret:villain"], about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "who is in charge?", "has anything been moved?"]}
        - {says: "I've never seen $token before. It wasn't here the evening before, I'd swear to that.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "did you find anything?"]}
        - {says: "In bed, and no, nobody can vouch for it. I see why you ask.", about: [alibi], asks: ["where were you?", "did you do it?", "do you have an alibi?", "you're lying", "what are you hiding?"]}
        - {says: "$guard runs $second, and isn't wicked. Just likes a thing to be finished. You'd get a hearing, if you made it more trouble not to.", about: [$guard, $guard_role, $second], asks: ["who is $guard?", "what's in $second?", "tell me about $guard", "tell me about $second", "what do you think of $guard?"]}
        - {says: "$villain has the use of $third, for paperwork. There's been smoke from it all day, and it isn't cold.", about: [$third], asks: ["what's in $third?", "tell me about $third", "what is $third like?", "have you been to $third?"]}
        - {says: "See $insider first, at $second. They're all meeting at $last to hear it settled, and whatever you've got by then will have to do.", about: [way, next, $last], asks: ["where do I go next?", "what's in $last?", "which way do we go?", "tell me about $last", "what's ahead?"]}
        - {says: "That's what I keep asking. $insider isn't a penny better off. Somebody must be, or why go to the trouble?", about: [motive, gain], asks: ["who stood to gain?", "what's the motive?", "why would anyone do it?", "were there any enemies?"]}
        - {says: "The sentence is at dawn. After that it will have been true all along.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?"]}
        - {says: "I want to know what happened. If the gossip turns out to be right after all, I'll apologise to everyone and go to bed.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?"]}
        - {says: "Look at the marks before somebody sweeps again. And be gentle with $insider. That isn't guilt, it's fright.", about: [advice, tips], asks: ["any advice?", "what should I do?", "what would you do?", "what should I watch out for?", "got any tips?"]}
        - {says: "I'll stay. Every time I leave $first, somebody cleans it.", about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side"]}
        - {says: "$villain? Who tidied up. Who I thanked for tidying up. Oh, I'm a fool. But they won't take $insider's word, you'll need something on paper.", needs: ["secret:insider"], about: [twist, $villain], asks: ["$villain did it", "$insider saw $villain", "$villain threatened the family", "who did it?", "I know who it was"]}
        - {says: "That's $villain's writing. All that owing, and I lent the wretch a ladder. Take it to $last, and read it out loudly.", needs: [page], about: [proof, page, debts], asks: ["look at this page", "I have proof", "$villain is in debt", "I found the burned papers", "I have the evidence"]}
        - {says: "Go on. And if it's an answer I won't like, I still want it.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
      reactions:
        cowed:
          - "$friend steps back, more disappointed than afraid, but afraid as well. “Yes. All right. I did send for you.”"
          - "$friend has not slept enough to stand up to anything, and gives way with a shaking lip."
        defiant:
          - "“Everybody has been telling me to be quiet,” says $friend. “You can see how well it's worked.”"
          - "$friend's chin comes up. Being leaned on has only ever made $friend more certain of being on to something."
        fooled:
          - "$friend seizes on it. “I knew there was something!” It is almost too easy."
          - "$friend believes {actor} entirely, and starts rearranging the whole case to make room."
        unfooled:
          - "“But,” says $friend, and puts a finger straight on the part that does not fit."
          - "“I have had enough easy answers,” says $friend. “I didn't expect one from you.”"
        persuaded:
          - "$friend tries to think of a “but”, and for once there is none. “Yes. Do that.”"
          - "“If it gets us nearer the truth,” says $friend, and nods like someone signing something."
        unmoved:
          - "“I want to agree,” says $friend. “That's how I know I mustn't. It's how they all started.”"
          - "$friend turns it over, finds a loose end, and will not be parted from it. The answer is no."
    guard:
      name: $guard
      template: muscle
      stays: true
      description: $guard, $guard_role, has a culprit and does not want another.
      want: a quiet life
      shrugs:
        - "It's not in the report, so it didn't happen."
        - "I didn't ask. It only leads to answers."
        - "That sounds like a line of inquiry. I don't do those."
      lines:
        - {says: "$guard, $guard_role. If it's about $prize, it's solved. If it's about anything else, I'm busy.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?"]}
        - {says: "Something happened at $first, somebody ran away from it, and I caught them. It's the best case I ever had. It's got no middle, and room for an accomplice.", about: [happening, situation, $prize], asks: ["what's going on?", "tell me about $prize", "what happened?", "what do you know about $prize?", "what is all this about?"]}
        - {says: "Seen running, won't say why. That's as good as a confession, and less to write down.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "what do you think of $insider?", "what's the evidence?", "why are you holding $insider?"]}
        - {says: "It was $villain who saw the running. From $third, at dead of night. Marvellous eyesight.", about: [witness, $villain], asks: ["who saw it?", "who is the witness?", "who accused $insider?", "are there any witnesses?"]}
        - {says: "Sentence is at dawn. Bring me something better by then, and I'll be very annoyed, but I'll look at it.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "what will happen to $insider?"]}
        - {says: "Talk all you like, it's more than I could get. But nobody leaves $second without somebody else coming in. I've a form with one space on it.", about: [prisoner, release], asks: ["can I talk to the prisoner?", "let $insider go", "will you release the prisoner?", "can I pay bail?"]}
        - {says: "A great help. Brought me the name, the time and the wording. I wish they were all like that.", unless: ["secret:villain"], about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?"]}
        - {says: "$friend has been in four times with a theory. I've started going out the back.", about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?"]}
        - {says: "That's not evidence. I've got the evidence, it's all in here, and that isn't in it. Is that soot?", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?"]}
        - {says: "$Third is through there. It's $villain's, so I haven't searched it. You can't see $first from it, now I think. I try not to think.", about: [way, next, $third], asks: ["where do I go next?", "what's in $third?", "which way do we go?", "tell me about $third", "what's ahead?"]}
        - {says: "They're gathering at $last, and $villain is saying a few words. Anything said there in front of everybody, I'm stuck with.", about: [$last], asks: ["what's in $last?", "tell me about $last", "what is $last like?", "have you been to $last?"]}
        - {says: "Good shoes? Well, that's not this one, you can see the toes. I wish you hadn't told me that.", about: [shoes, footprints], asks: ["the footprints don't match", "look at the prisoner's shoes", "there were two people there", "who wears good shoes?"]}
        - {says: "I want my supper. If you must accuse somebody, have it in writing, and pick one who won't run.", about: [want, need, advice, tips], asks: ["what do you want?", "any advice?", "what are you after?", "what should I do?", "what's in it for you?"]}
        - {says: "And leave a perfectly good prisoner? Give me one real reason to, and I might get my hat.", unless: [doubt], about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side"]}
        - {says: "I've said I'll be at the door of $last. I shall be passing, by chance, with handcuffs.", needs: [doubt], about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side"]}
        - {says: "I'm not crooked. Crooked is work. I just stopped when I got to somebody.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "I don't trust you"]}
        - {says: "One says one thing and one says another, and one of them has had me to dinner. Get me something on paper.", needs: ["secret:insider"], unless: ["secret:villain"], about: [twist, saw], asks: ["$villain did it", "$insider saw $villain", "arrest $villain", "you have the wrong person"]}
        - {says: "Oh, no. That's the same handwriting as my witness statement. Go and say it at $last, in front of people, and I'll start again.", needs: [page], about: [twist, proof, page], asks: ["$villain did it", "look at this page", "arrest $villain", "I have proof", "you have the wrong person"]}
        - {says: "Shut the door after you. And try not to find anything.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
      reactions:
        cowed:
          - "$guard sees a long, noisy night opening up, and takes the short way out. “Have it how you like.”"
          - "$guard sits very still. “I'm going to not write that down,” and the voice wobbles."
        defiant:
          - "“That's an offence, that is,” says $guard, unshaken, “and one I know how to spell.”"
          - "$guard has been threatened by every drunk in the district, and waits for {actor} to get to the singing."
        fooled:
          - "It is simple, and needs no checking. $guard has never asked more of the truth than that."
          - "“That's good enough for me,” says $guard, for whom most things are."
        unfooled:
          - "“I don't look into things,” says $guard, “but I can see the bottom of that from here.”"
          - "Even $guard cannot manage to believe it, and is cross with {actor} for the wasted effort."
        persuaded:
          - "$guard works out that agreeing will be over sooner, and groans. “All right. All right.”"
          - "Somewhere a long way down in $guard, a conscience turns over and asks what time it is. “Oh, very well.”"
        unmoved:
          - "“That would mean starting again,” says $guard, as if {actor} had suggested arson. “No.”"
          - "$guard nods all the way through, and at the end is exactly where $guard began."
    insider:
      name: $insider
      template: ordinary
      stays: true
      description: $insider, $insider_role, is more frightened of talking than of the sentence.
      want: to keep a family safe
      secret: {text: "“I saw $villain at $first that night,” whispers $insider. “And $villain saw me, and told me what would happen to my family if I said so. Nobody else had any part in it.”", words: [threatened, blackmail]}
      shrugs:
        - "I don't know. I really don't know that one."
        - "Please, I've been asked so many things."
        - "Nobody tells me anything. They just tell me what I did."
      lines:
        - {says: "$insider. I'm $insider_role, or I was. Are you the one who does the sentence?", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?"]}
        - {says: "I didn't do it. I ran, that's all. You'd have run.", unless: ["secret:insider"], about: [happening, situation, $prize], asks: ["what's going on?", "tell me about $prize", "what happened?", "did you do it?", "why did you run?"]}
        - {says: "I only went back to $first for my dinner tin. It was already over, and there was $villain, putting things straight. So I ran.", needs: ["secret:insider"], about: [happening, situation, $prize], asks: ["what's going on?", "tell me about $prize", "what happened?", "did you do it?", "why did you run?"]}
        - {says: "I can't. There are people at home, and it's known where they live. Could you keep them safe? Could you swear it?", unless: ["secret:insider", "secret:villain"], about: [saw, afraid], asks: ["what did you see?", "who are you afraid of?", "who did it?", "who are you protecting?"]}
        - {says: "$villain. As near as I am to you, and perfectly calm. Look in $third, where the things get burned.", needs: ["secret:insider"], about: [saw, $villain], asks: ["what did you see?", "who did it?", "where is the proof?", "who are you afraid of?"]}
        - {says: "Put that away! It isn't mine. You only get $token from $third.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?"]}
        - {says: "A very respected person. Very good to my family. Knows all their names. Can we talk about something else?", unless: ["secret:insider", "secret:villain"], about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?"]}
        - {says: "Told me my children's names, one after another, and which window was whose. Then said goodnight.", needs: ["secret:insider"], about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "$villain threatened you?"]}
        - {says: "$friend came and shouted for me. It didn't help, but I heard it, and it was nice.", about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?"]}
        - {says: "$guard gave me a blanket, and asked if I'd mind confessing before supper. It's not bad in $second. It's drier than home.", about: [$guard, $guard_role, $second], asks: ["who is $guard?", "what's in $second?", "tell me about $guard", "tell me about $second", "what do you think of $guard?"]}
        - {says: "Three, and my mother. They think I'm working late. Don't tell them different until you have to.", about: [family, children], asks: ["do you have a family?", "who is at home?", "is your family in danger?", "can I take them a message?"]}
        - {says: "These are the only ones I've got. You can tell where I've been, it's mostly foot.", about: [shoes, footprints], asks: ["are those your only shoes?", "were those your footprints?", "show me your shoes", "who wears good shoes?"]}
        - {says: "I don't know about clues. I only know that I'm sent to empty the grate in $third, and this week it's been full.", about: [way, next, $third], asks: ["where do I go next?", "what's in $third?", "which way do we go?", "tell me about $third", "what's ahead?"]}
        - {says: "They decide it at $last, and it's done at dawn. I keep hoping it'll be cloudy.", about: [$last, time, long, hurry], asks: ["what's in $last?", "how long do we have?", "tell me about $last", "how much time is left?", "what is $last like?"]}
        - {says: "I want them safe at home. If you can only manage one thing, manage that, and never mind me.", about: [want, need, advice, tips], asks: ["what do you want?", "any advice?", "what are you after?", "what should I do?", "what's in it for you?"]}
        - {says: "If I run again, it's twice as true. And it wouldn't be me that paid for it.", about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side"]}
        - {says: "I haven't told one lie. I've been ever so careful. I've just stopped early.", unless: ["secret:insider", "secret:villain"], about: [liar, lying, hiding], asks: ["you're lying", "what are you hiding?", "I don't trust you", "you're in on it, aren't you?", "what aren't you telling me?"]}
        - {says: "On paper? Then it needn't be me that says it. Oh, take it to $last, quickly, before it gets tidied.", needs: [page], about: [proof, page], asks: ["I have proof", "look at this page", "I found the burned papers", "I can clear your name", "$villain is in debt"]}
        - {says: "You'll come back? People say they will, and then it's only $guard.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
        - {says: "Why did I keep quiet? There are four at home, and $villain knows which window is whose.", needs: ["secret:insider"], about: [why, reason], asks: ["why didn't you say?", "why did you keep quiet?", "why take the blame?", "why did you do it?"]}
        - {says: "Paid? No. I was told the family would get a basket.", needs: ["secret:insider"], about: [paid, price], asks: ["what were you paid?", "how much did you get?", "what did they promise you?", "what was in it for you?"]}
        - {says: "$villain is burning papers in $third, and then speaking at $last. Get to the grate before it's stirred.", needs: ["secret:insider"], about: [ahead, waiting], asks: ["what lies ahead?", "what's waiting for us?", "what happens next?", "what should I expect?"]}
      reactions:
        cowed:
          - "$insider has been frightened by an expert, and has nothing left to hold out with. “Don't. Please. All right.”"
          - "$insider flinches, arms up, and gives in. It is no harder than pushing an open door."
        defiant:
          - "“There's nothing you can do to me that isn't down for the morning,” says $insider, quite steadily."
          - "$insider shakes from head to foot, and does not give an inch. Something else is more frightening than {actor}."
        fooled:
          - "$insider looks up, believing it, with a face that makes {actor} feel none too proud."
          - "“Is that right?” whispers $insider, who has never thought that an educated person might lie."
        unfooled:
          - "“That's what they do,” says $insider. “They say a thing's so, to see what I'll say. It isn't so.”"
          - "$insider has heard a lot of lies lately, mostly about $insider, and knows the sound."
        persuaded:
          - "$insider searches {actor}'s face for a long time, and finds enough there. “All right. I'll trust you.”"
          - "$insider takes a breath, like someone about to go under cold water, and nods."
        unmoved:
          - "“You mean it kindly,” says $insider. “But you'll be gone next week, and we live here.”"
          - "$insider's mouth opens, trembles, and shuts again harder than before. It is no."
    villain:
      name: $villain
      template: leader
      stays: true
      description: $villain, $villain_role, is being a tower of strength to everyone.
      want: for dawn to come
      secret: {text: "It was $villain's doing from the start, to clear years of debts, and the blame was planned along with the rest.", words: [debts]}
      shrugs:
        - "I wish I could help you. I wish it constantly."
        - "That is hardly the question tonight."
        - "I think we have all had enough of details."
      lines:
        - {says: "$villain, $villain_role. Somebody had to take charge, and I happened to be up. You must be $friend's little idea.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?"]}
        - {says: "A dreadful business. One comfort is that it will all be over at dawn.", unless: [confessed], about: [happening, situation, $prize], asks: ["what's going on?", "tell me about $prize", "what happened?", "what do you know about $prize?", "what is all this about?"]}
        - {says: "At $third, all night, quite alone. I saw $insider from the window. It faces the other way? Then I must have been outside.", unless: [confessed], about: [alibi], asks: ["where were you that night?", "what did you see?", "how could you see from there?", "do you have an alibi?", "where were you?"]}
        - {says: "What an imagination. Say it louder, if you dare, and we shall see whom they believe.", unless: ["secret:villain"], about: [accuse, guilty], asks: ["I accuse you", "you're lying", "did you do it?", "it was you", "why did you do it?"]}
        - {says: "That was burned. I mean that it is a forgery, and that it was burned. Everybody owes something. Do you know what it costs, to be looked up to?", needs: [page], unless: [confessed], about: [twist, debts, page], asks: ["look at this page", "I know about your debts", "you did it", "why did you do it?", "I have proof"]}
        - {says: "I asked after the children. Is that a crime? I asked after each of them, by name. Why is everybody so quiet?", needs: ["secret:insider"], unless: [confessed], about: [threat, family, witness], asks: ["you threatened $insider", "$insider saw you", "you were there that night", "I have a witness"]}
        - {says: "One doesn't blame $insider. One blames the upbringing. I have asked that it be quick, for everyone concerned in it.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?"]}
        - {says: "Poor $friend hasn't slept, and sees things. I've recommended somewhere quiet, with a wall round it.", about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?"]}
        - {says: "A model officer. One tells $guard a thing once, and it stays told.", about: [$guard, $guard_role, $second], asks: ["who is $guard?", "what's in $second?", "tell me about $guard", "tell me about $second", "what do you think of $guard?"]}
        - {says: "I have never seen it before, and I've been looking for it everywhere. On behalf of the inquiry.", unless: [confessed], about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?"]}
        - {says: "I had $first put straight out of respect. People were looking at it, and drawing conclusions.", unless: [confessed], about: [tidy, cleaned, $first], asks: ["why did you tidy $first?", "why clean up the scene?", "did you move anything?", "you destroyed the evidence"]}
        - {says: "I do a little paperwork in $third. I feel the cold, so I keep a good fire.", unless: [confessed], about: [$third], asks: ["what's in $third?", "tell me about $third", "what is $third like?", "have you been to $third?", "what were you burning?"]}
        - {says: "Half the people here have good shoes. Well, I do. Somebody has to set an example.", about: [shoes], asks: ["are these your shoes?", "why did you scrub your shoes?", "your shoes match the footprints", "nice shoes"]}
        - {says: "Dawn. I've called everyone to $last so that we can all agree beforehand. It's so much kinder than a trial.", about: [time, long, hurry, $last], asks: ["how long do we have?", "what's in $last?", "how much time is left?", "tell me about $last", "is there any hurry?"]}
        - {says: "Healing. For everybody to put this behind them, as far behind as possible, and not turn round.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?"]}
        - {says: "My place is with these good people. Yours, I think, is on the early road, and I'd be glad to help with the fare.", about: [advice, tips, come, join], asks: ["any advice?", "come with us", "what should I do?", "will you come with me?", "what would you do?"]}
        - {says: "You are upset. We are all upset. I forgive you, and I hope everyone heard me.", about: [coward, fool, ashamed], asks: ["you coward", "you're a fool", "you should be ashamed", "you disgust me", "you won't get away with this"]}
        - {says: "So good of you to take an interest. Do stop now.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
        - {says: "I owed everybody, and they all looked up to me. I could not see how to stop either.", needs: [confessed], about: [why, reason], asks: ["why did you do it?", "why would you do that?", "how could you?", "what made you do it?"]}
        - {says: "Enough to be clear by spring. I have not touched any of it. It can all be put back that can be.", needs: [confessed], about: [paid, price], asks: ["what were you paid?", "how much did you get?", "what did they promise you?", "what was in it for you?"]}
        - {says: "They are waiting for you to tell them what they heard. After that, I suppose, I get $insider's blanket.", needs: [confessed], about: [ahead, waiting], asks: ["what lies ahead?", "what's waiting for us?", "what happens next?", "what should I expect?"]}
      reactions:
        cowed:
          - "The sorrow slides off $villain's face, and what is under it is badly frightened."
          - "$villain's beautiful voice cracks down the middle. “Now, wait. Wait. There's no need for that.”"
        defiant:
          - "“You see what we are up against,” says $villain, to the world at large, not shaken at all."
          - "$villain bears {actor}'s threat nobly, and turns a little so that the bearing of it shows."
        fooled:
          - "$villain believes it, and for one second forgets to look sad. “Who told you that?”"
          - "It goes straight in. $villain's lips move, going back over everything, looking for the slip."
        unfooled:
          - "“I think not,” says $villain gently, with the assurance of someone who knows exactly what is so."
          - "$villain gives {actor} a small, private look, as of a master to a promising beginner, and believes nothing."
        persuaded:
          - "$villain looks for a high-minded reason to refuse, and for once the cupboard is bare. “Very well.”"
          - "$villain sags, all at once, like someone putting down heavy luggage. “Yes. I suppose so.”"
        unmoved:
          - "“How well you put it,” says $villain, “and how I wish that I could.”"
          - "$villain lays a hand on the heart, finds nothing the matter with it, and declines."
  scenes:
    first:
      title: $FIRST
      text: Somebody has tidied $first very thoroughly, and missed $token. $friend, $friend_role, is waiting for you to say something clever. $insider, who was seen running, is being held at $second.
      details: [a very clean patch, "some marks that the broom missed"]
      people: [friend]
      things:
        token: {name: $token, aliases: [clue], text: "It was kicked out of sight in a hurry. There is soot on it, of a kind that you get in $third.", portable: true}
        marks: {name: the marks underfoot, aliases: [marks, floor, ground, tracks, footprints], text: "Two people were here. One ran. The other walked out, in no hurry, in good shoes."}
        patch: {name: the clean patch, aliases: [patch, clean spot], text: "Whatever happened, it happened here. It has been scrubbed by someone who knew just how far it went."}
        broom: {name: the broom, aliases: [brush], text: "It is new, and was bought the day before it was needed."}
        soot: {name: "the soot", aliases: ["smuts"], text: "It is on $token and nowhere else here. Only one fire has been lit lately, and that is in $third."}
      exits:
        - {to: second, name: $second, aliases: [onward]}
      beats:
        - {moves: [look, roll], at: [marks], clue: "Two people were at $first. One ran, and one walked away in good shoes."}
        - {moves: [look, take], at: [token], clue: "$Token came from $third."}
        - {moves: [look, roll], at: [patch, broom], clue: "The tidying of $first was planned before there was anything to tidy."}
        - {moves: [roll], unless: ["beat:first:0"], clue: "Two people were at $first. One ran, and one walked away in good shoes.", text: "The tidying stopped short of the edges. Two people were here: one ran, and one walked away in good shoes."}
        - {moves: [look], at: [soot], clue: "$Token came from $third."}
      snags:
        - {text: "It means going over $first on hands and knees, and the night does not wait.", clock: dawn}
        - {text: "A neighbour watches the whole thing, and goes off to tell everyone that {actor} is stirring it all up again."}
      troubles:
        - {text: "Two volunteers arrive with mops, to do $first again, and have to be argued with.", clock: dawn}
        - {text: "$First has been polished as well as swept. {actor} finds this out all at once.", harm: 1}
      hints:
        - {text: "Pick up $token.", needs: ["here:token"]}
        - {text: "Go to $second."}
        - {text: "Ask $friend what happened."}
        - {text: "Look at the marks underfoot."}
      answers:
        - {says: "Find what the tidying missed, hear what $friend knows of $prize, and then see $insider at $second.", about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "Not until dawn. Then it goes hard with $insider, and with anyone else who is being blamed.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "Nothing bars the way to $second. If nobody will talk, things will: the marks, the clean patch and $token all have something to say.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
        - {says: "That is the question. Whatever lies behind $prize happened here in the night, and somebody has worked hard since to make it look like nowhere in particular.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
    second:
      title: $SECOND
      text: $insider, $insider_role, sits in a corner of $second, under arrest and wearing shoes with holes in them. $guard, $guard_role, is already writing up the verdict. From here a way runs on to $third.
      details: ["a prisoner in a corner", "a verdict, drying"]
      people: [insider, guard]
      things:
        verdict: {name: the verdict, aliases: [report, paper], text: "It names one witness, $villain, and was begun before the witness was heard."}
        soles: {name: "the prisoner's shoes", aliases: [shoes, holes, feet], text: "They are more hole than shoe. Whoever walked calmly away from $first was not wearing these."}
        belongings: {name: "the prisoner's belongings", aliases: [belongings, evidence], text: "A dinner tin, two small coins and a child's drawing. Nothing here has anything to do with $prize, and it has all been labelled as if it had."}
        tin: {name: "the dinner tin", aliases: ["tin"], text: "It still has that night's dinner in it. Nobody takes sandwiches to a crime."}
        drawing: {name: "the drawing", aliases: ["child's drawing", "picture"], text: "It shows a house and a family. Somebody has ticked each window, in a very good pen."}
      exits:
        - {to: third, name: $third, aliases: [onward]}
        - {to: first, name: $first}
      beats:
        - {moves: [roll], at: [insider], reveals: insider}
        - {moves: [roll], at: [guard], sets: [doubt], text: "$guard blots the verdict, and sighs. “All right. Accuse somebody, and I'll be listening at the door.”", needs: ["here:guard"]}
        - {moves: [look], at: [verdict], clue: "The only witness against $insider is $villain."}
        - {moves: [look], at: [soles], clue: "$insider does not own a pair of good shoes."}
        - {moves: [talk], at: [insider], needs: [page], unless: ["secret:insider"], text: "$insider sees the half-burned page, and understands that it is safe to speak.", reveals: insider}
        - {moves: [look], at: [drawing, belongings], clue: "Somebody with a good pen has been frightening $insider about the family."}
      snags:
        - {text: "$guard has {actor} sign the visitors' book, in three places, and then goes to look for the blotter.", needs: ["here:guard"], clock: dawn}
        - {text: "Voices carry in $second. Somebody outside the door has heard enough, and leaves in good shoes."}
      troubles:
        - {text: "$guard decides that {actor} is upsetting the prisoner, and sends word to $villain.", clock: dawn}
        - {text: "$insider starts to cry, quietly and thoroughly, and it is a long time before anything else can be done.", needs: ["here:insider"], clock: dawn}
      hints:
        - {text: "Offer $insider protection in return for the truth.", unless: ["secret:insider"]}
        - {text: "Go to $third."}
        - {text: "Persuade $guard to think again.", unless: [doubt]}
      answers:
        - {says: "Find out what $insider saw. It would also help to put a doubt in $guard's head.", unless: ["secret:insider"], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "You have a witness, whom nobody will believe. Look for proof in $third.", needs: ["secret:insider"], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "$guard is no threat unless attacked. The risk in $second is of using up the night.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "$insider might speak for a promise of safety, under pressure, or on seeing proof. You can also go on to $third without a word from anyone.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
        - {says: "$insider was brought to $second and charged, in that order, and has said almost nothing since.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
    third:
      title: $THIRD
      text: Nobody is in $third, but somebody has just been burning papers here. $villain has the use of the place, and a locked box. Voices carry from $last, where people are gathering to hear the last word on $prize.
      details: [warm ashes, a locked box]
      things:
        ashes: {name: the ashes, aliases: [ash, fire, grate], text: "They are still warm, and whoever it was did not stay to stir them."}
        box: {name: the locked box, aliases: [box], text: "It is $villain's, and far too light for someone so well dressed."}
        shoes: {name: "a pair of good shoes", aliases: [shoes], text: "They have been scrubbed, but not in the stitching.", portable: true}
        window: {name: the window, aliases: [view], text: "It faces away from $first. Nobody standing here saw anybody run anywhere."}
        soot: {name: the soot, aliases: [smuts], text: "It is on everything in $third, and it is the same as the soot on $token."}
        page: {name: "the burned papers", aliases: ["papers", "page", "paper", "paperwork"], text: "Most are past reading. One was at the edge of the fire.", portable: true}
        stitching: {name: "the stitching", aliases: ["stitches"], text: "It is packed with dirt from $first."}
      exits:
        - {to: last, name: $last, aliases: [onward, voices]}
        - {to: second, name: $second}
      beats:
        - {moves: [look, roll, take], at: [ashes, box, page], unless: [page], sets: [page], text: "Half a page has escaped the fire, in $villain's writing. It is a column of sums owed, and a plan that names $first and the night.", reveals: villain}
        - {moves: [roll], unless: [page], sets: [page], text: "Half a page has escaped the fire, in $villain's writing. It is a column of sums owed, and a plan that names $first and the night.", reveals: villain}
        - {moves: [look], at: [window], clue: "$First cannot be seen from $third, where $villain claims to have been."}
        - {moves: [look, take], at: [shoes, stitching], clue: "The good shoes that walked away from $first are kept in $third."}
        - {moves: [look], at: [soot], clue: "$Token came from $third."}
      snags:
        - {text: "It takes a long time to sift, and the voices from $last are beginning to sound agreed.", clock: dawn}
        - {text: "{actor} picks up the one piece that is still alight.", harm: 1}
      troubles:
        - {text: "The ashes flare up in {actor}'s face.", harm: 1}
        - {text: "Somebody comes into $third for more chairs, and {actor} spends a long while behind the door.", clock: dawn}
      hints:
        - {text: "Look at the ashes.", unless: ["secret:villain"]}
        - {text: "Go to $last."}
      answers:
        - {says: "Find what somebody was so anxious to burn. An accusation at $last will go much better with proof.", unless: ["secret:villain"], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "You have the proof. Take it to $last, and say it to $villain's face.", needs: ["secret:villain"], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "The ashes are hot, and you have no business in $third. But everyone who would mind is at $last.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "The locked box can be forced or picked, but the ashes are open to anyone. Nothing bars the way to $last.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
        - {says: "Somebody burned a great many papers about $prize, and was called away before the job was done.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
    last:
      title: $LAST
      safe: true
      text: Everyone has come to $last. $villain, $villain_role, is explaining whose fault it all was, more in sorrow than in anger, and pauses on seeing you. It is now or never.
      details: ["a crowd that wants to go to bed", one speaker]
      people: [villain]
      things:
        crowd: {name: the crowd, aliases: [everyone, people, audience], text: "They want it all to be over, and do not much mind how. They would turn on anybody, given a reason short enough to shout."}
        heavy: {name: something heavy, aliases: [heavy thing, weight], text: "It is there for calling the meeting to order. $villain has been standing nearer to it since you came in."}
        notes: {name: the speech, aliases: [notes], text: "$villain's remarks on $prize are beautifully written, and hardly corrected at all. They have had longer than a day's work."}
        feet: {name: "the speaker's shoes", aliases: ["shoes", "feet", "$villain's shoes"], text: "They are $villain's second-best pair, and pinch. The best are somewhere else, drying."}
      exits:
        - {to: third, name: $third}
      beats:
        - {needs: [doubt], text: "$guard has turned up at the door of $last after all, and is listening with an air of great reluctance."}
        - {fallen: [villain], needs: ["secret:villain"], ending: rough}
        - {fallen: [villain], ending: wrong}
        - {moves: [roll], at: [villain], needs: [page], text: "$villain knows the page by its burnt edge. “You have read it, then. Yes, I did it, and chose who would be blamed. I owed so much, and it would have paid it all.”", ending: proved}
        - {moves: [roll], at: [villain], needs: ["secret:insider"], unless: [confessed], sets: [confessed], text: "“So $insider talked,” says $villain. “Yes. It was I, just as you were told.” The crowd has not quite taken it in, and looks to you.", reveals: villain}
        - {moves: [roll], at: [villain], unless: [confessed], sets: [confessed], text: "“It was I,” says $villain, in a much smaller voice. “I owed so much. Somebody had to be blamed.” The crowd has not quite taken it in, and looks to you.", reveals: villain}
        - {moves: [talk], needs: [confessed, heard], text: "By now even the back of $last has understood.", ending: proved}
        - {moves: [talk], needs: [confessed, asked], sets: [heard]}
        - {moves: [talk], needs: [confessed], sets: [asked]}
        - {moves: [talk], at: [villain], needs: [page, "secret:insider"], text: "$villain looks at the page, and at the faces. “Yes. It was I. I owed so much.”", ending: proved}
        - {moves: [roll], needs: ["secret:villain"], ending: proved}
        - {moves: [roll], needs: [doubt, "secret:insider"], text: "$guard comes in from the door, and repeats what $insider saw. From $guard it sounds like a fact.", ending: proved}
        - {moves: [roll], ending: doubted}
        - {moves: [look], at: [feet], clue: "$villain has changed shoes since that night."}
        - {moves: [look], at: [notes], clue: "$villain's speech was written before there was anything to explain."}
      snags:
        - {text: "Somebody at the back of $last throws something, on behalf of the easy answer, and it finds {actor}.", harm: 1}
      troubles:
        - {text: "The crowd mutters, and not at $villain, who is edging towards something heavy.", sides: {villain: foe}}
        - {text: "$villain calls for a minute's quiet reflection, and makes it last for ten.", clock: dawn}
      hints:
        - {text: "Threaten $villain with exposure, and demand a confession.", unless: [confessed]}
        - {text: "Appeal to the crowd, and lay out the evidence."}
      answers:
        - {says: "Make them doubt the easy answer before dawn. Name somebody else, and be convincing.", about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "The crowd is only sleepy. Somebody with everything to lose might be worse, and there is something heavy to hand.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "You can accuse, bluff a confession, or win over the crowd. Proof from $third makes it stick, and so would a witness with $guard behind you. Force proves nothing.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
        - {says: "$villain called everyone to $last to settle the blame, and had very nearly finished.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
  answers:
    - {says: "Until dawn, when $insider is sentenced. There is time to look and ask, but each blunder or long delay uses up the night.", unless: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
    - {says: "Very little. It is nearly light, and a blunder or two more will see $insider sentenced.", needs: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
    - {says: "$insider is locked up for it, and gossip has room for more names than one. Nobody has been shown to have done anything.", unless: ["secret:insider", "secret:villain"], about: [culprit, guilty], asks: ["who did it?", "who is the culprit?", "who are the suspects?", "is $insider guilty?"]}
    - {says: "$insider says that it was $villain. So far you have only a prisoner's word for it.", needs: ["secret:insider"], unless: ["secret:villain"], about: [culprit, guilty], asks: ["who did it?", "who is the culprit?", "who are the suspects?", "do I have enough proof?"]}
    - {says: "$villain, to clear years of debts. You have it in $villain's own words.", needs: ["secret:villain"], about: [culprit, guilty], asks: ["who did it?", "who is the culprit?", "what was the motive?", "do I have enough proof?"]}
  clocks:
    dawn:
      title: Dawn, and the sentence
      steps:
        - {text: "A lamp goes out. The night is getting on."}
        - {text: "Somebody has started hammering, over by $second."}
        - {text: "The story of $prize has been all the way round, and improved on the way."}
        - {text: "The first birds start up.", sets: [pressed]}
        - {text: "There is a grey line along the bottom of the sky."}
        - {text: "It is morning.", ending: late}
  endings:
    proved: {title: The Last Word, text: "$villain is led away, and whatever can be given back is given back. $insider is let out, and every other name is cleared with it. $friend says “I told you so” once, and goes to bed."}
    doubted: {title: Not Proven, text: "You have no proof, but you have spoiled the easy answer, and $insider and everyone else is let off. $villain leaves that night, with whatever was gained by it. $friend is still saying “but”."}
    rough: {title: Rough Justice, text: "It is not how these things are meant to be done, but the truth about $villain goes round, and whatever can be put right is. Nobody stops you leaving, or $insider either. $friend thanks you from a little way off."}
    wrong: {title: No Proof, text: "$villain goes down in front of everybody, and you have nothing to show them why. The blame stays where it was, with some over for you, and you leave by a window. $friend goes on asking questions alone."}
    late: {title: The Easy Answer, text: "The sentence falls on $insider, and on everyone else who was blamed, and nothing is put right. $villain sends the family a basket. $friend does not stop saying “but”."}
