premises:
  - defend the village from raiders
  - hold the bridge until dawn
  - the castle is under siege
  - zombies are coming and we are barricaded in a mall
  - a last stand at the mission
  - aliens invade our space station
  - protect the temple from an army
  - survive the night in a cabin with things outside
  - developers want to bulldoze our pub and we will not leave
  - pirates are about to attack the port
  - keep the orphanage safe from the gang
  - the horde reaches the wall tomorrow
  - guard the egg until it hatches while they storm the farm
  - rebels hold a barricade against the emperor's troops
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
      shrugs:
        - "That'll have been in the handover. There wasn't a handover."
        - "I don't know. Do you want to be in charge of finding out?"
        - "Somebody senior would know."
      lines:
        - {says: "$friend. I'm $friend_role, and since about four o'clock I've been the commander. Have you had any experience? Of anything?", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?"]}
        - {says: "$Second is where they'll hit first. If that holds, look at $third, because nobody else has. We fall back on $last.", unless: [held], about: [way, next, happening, situation], asks: ["where do I go next?", "what's going on?", "which way do we go?", "what's the plan?", "where do you need me?"]}
        - {says: "$Second held! I'm as surprised as you are. Somebody ought to look at $third, and then it's everyone to $last.", needs: [held], about: [way, next, happening, situation], asks: ["where do I go next?", "what's going on?", "which way do we go?", "what's the plan?", "where do you need me?"]}
        - {says: "Lots. I counted to forty, and then I thought it was bad for morale.", about: [many, enemy], asks: ["how many are there?", "what are we up against?", "what happened?", "how big is their army?", "who is attacking?"]}
        - {says: "$villain has promised them $prize. They follow $villain and nothing else, so if that one stops, they all do.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "who leads them?", "can we negotiate?"]}
        - {says: "Morning, they said. They didn't say which.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "when is help coming?", "how long must we hold?"]}
        - {says: "Eleven of us, and $insider, who keeps slipping off. They'd follow anyone who had $token and sounded sure.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "who have we got?", "can your people fight?"]}
        - {says: "It's all we've got, and most of us have never been anywhere else. I did suggest handing over $prize. I was looked at.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?"]}
        - {says: "$guard is the one they send in first. Very loud. I don't think it's a job you apply for.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "what do you think of $guard?", "do you know $guard_role?", "can I trust $guard?"]}
        - {says: "Steady as a rock, until this week. Went outside on an errand with somebody, came back alone, and hasn't eaten since.", unless: ["secret:insider"], about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?"]}
        - {says: "$Second has the best defences, so I can't think why they'd pick it. $Third has a little door, but that's bolted. $insider has been checking it.", about: [$second, $third], asks: ["what's in $second?", "what's in $third?", "tell me about $second", "tell me about $third", "what is $second like?"]}
        - {says: "$Last is where we go when there's nowhere else. I've put out some chairs.", about: [$last], asks: ["what's in $last?", "tell me about $last", "what is $last like?", "have you been to $last?"]}
        - {says: "Food for a year, that's the joke of it. No weapons, but we've any amount of furniture.", about: [stores, supplies, food], asks: ["what supplies do we have?", "are there any weapons?", "how much food is there?", "what's in the stores?"]}
        - {says: "I want somebody to say “right” and clap their hands. If it were me, and it is, I'd build something out of the stores first.", about: [want, need, advice, tips], asks: ["what do you want?", "any advice?", "what are you after?", "what should I do?", "what's in it for you?"]}
        - {says: "I'd better stay at $first. If I move they all follow me, and then there's nobody anywhere.", about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side"]}
        - {says: "If I were a traitor I'd have a plan. Look at me.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "I don't trust you"]}
        - {says: "The little brother? Oh, the poor fool, why didn't $insider say? No, I know why. I'd have made a list.", needs: ["secret:insider"], about: [twist, brother, door], asks: ["$insider opened the door", "$insider is a traitor", "they have $insider's brother", "I found the traitor"]}
        - {says: "Carry on. Is that right? I've always wanted to hear how it sounds.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
      reactions:
        cowed:
          - "$friend caves in with something like joy. It is an order, more or less, and somebody else gave it."
          - "“Yes, absolutely,” says $friend, at attention, and only afterwards remembers to be frightened."
        defiant:
          - "“There are hundreds of people outside who want to do that,” says $friend. “You'll have to wait.”"
          - "$friend discovers, to general surprise, a small hard core of authority. “No. And stand up straight.”"
        fooled:
          - "“Nobody told me,” says $friend, believing it at once, since nobody has told $friend anything."
          - "$friend accepts it gratefully. It is the first definite piece of information all day."
        unfooled:
          - "“That's what I've been telling the others,” says $friend, “so I know it isn't true.”"
          - "$friend would give a great deal to believe {actor}, has a good try, and cannot."
        persuaded:
          - "“Right,” says $friend, and then, liking the sound of it, “Right. Yes. We'll do that.”"
          - "$friend agrees, and looks ten years younger for having been asked something with an answer."
        unmoved:
          - "“I can't,” says $friend. “If it goes wrong it'll have been a decision.”"
          - "$friend dithers so long that it hardens, and sets, and turns out to be a no."
    guard:
      name: $guard
      template: muscle
      side: foe
      description: $guard, $guard_role, always goes in first, and is beginning to wonder why.
      want: to live to spend the loot
      shrugs:
        - "They don't tell the front anything."
        - "Ask somebody further back. They're all further back."
        - "No idea. I just go up things."
      lines:
        - {says: "Open up, and it'll be quick. We're getting in either way. It's been arranged.", about: [hello, greeting], asks: ["hello", "hi there", "good evening", "go away", "what are your terms?"]}
        - {says: "Me? I'm the noise. It's not me you should be watching.", about: [plan], asks: ["what's been arranged?", "where is $villain?", "what's your plan?", "is this a diversion?", "what do you mean, arranged?"]}
        - {says: "$guard, $guard_role! First in, eleven times running! It's an honour. They keep telling me.", about: [name, yourself], asks: ["who are you?", "what's your name?", "what do you do?", "tell me about yourself", "what are you doing here?"]}
        - {says: "It's an assault! You stand there, I come up here, and we both shout. Have you not done one before?", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "what do you know?"]}
        - {says: "A great leader. Always right behind us. Tonight I looked round, and not even that.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?"]}
        - {says: "We've been promised $prize, a share each. I worked mine out, and I think it's a doorknob.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?"]}
        - {says: "Hundreds. Only twenty on this side, mind, and we were told to sound like more.", about: [many, army, host], asks: ["how many of you are there?", "how big is your army?", "where are the rest?", "who is behind you?"]}
        - {says: "Is that who's in charge? We sent in a demand, and got back a note saying sorry for the delay.", about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?"]}
        - {says: "Never heard of any $insider. And I was told particularly not to have.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?"]}
        - {says: "I'm to keep you looking at $second. I'm not to mention $third. So that's gone well.", about: [way, next, $third], asks: ["where do I go next?", "what's in $third?", "which way do we go?", "tell me about $third", "what's ahead?"]}
        - {says: "That's where it finishes, they say. I never see the finish. I'm generally lying down by then.", about: [$last], asks: ["what's in $last?", "tell me about $last", "what is $last like?", "have you been to $last?"]}
        - {says: "Don't touch the ladder. It's not tied to anything. I did raise it at the time.", about: [ladder], asks: ["is that ladder safe?", "what if I push the ladder?", "get off the ladder", "who is holding the ladder?"]}
        - {says: "It has to be tonight. We ate the last of the drum this morning. The spare drum.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?"]}
        - {says: "A dinner, and to go in second. Just once, to see what it's like.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?"]}
        - {says: "Change sides? In the middle? What are you having for supper? No. No, don't tell me.", about: [advice, tips, come, join], asks: ["any advice?", "come with us", "what should I do?", "will you come with me?", "what would you do?"]}
        - {says: "Say what you like, so long as it's loud. It all helps.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "I don't trust you"]}
        - {says: "The kid? Nobody's hurt the kid. Gets more to eat than I do. I never liked that part.", needs: ["secret:insider"], about: [twist, hostage, brother], asks: ["you're holding a child hostage", "where is $insider's brother?", "I know about the door", "let the child go"]}
        - {says: "Don't go! I'm supposed to be keeping you busy!", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
      reactions:
        cowed:
          - "$guard looks round for support, and as usual it is some way back. “Now, hang on.”"
          - "The war cry dies in $guard's throat, and comes out as a sort of cough. “Fair enough.”"
        defiant:
          - "“I get that every time,” bawls $guard, “and generally with boiling oil!” and is not put off."
          - "$guard has gone in first too often to have any fright left over for {actor}."
        fooled:
          - "“I knew it,” says $guard bitterly, believing every word. “They never tell the front.”"
          - "It is exactly what $guard has always suspected, and so needs no evidence at all."
        unfooled:
          - "“I get lied to before every attack,” says $guard, “by somebody with a much better voice.”"
          - "$guard laughs out loud. It is the same story that was used to get $guard to volunteer."
        persuaded:
          - "$guard stops shouting, and in the quiet has an idea of $guard's own. “You know, you're right.”"
          - "“Nobody's ever put it to me as a question,” says $guard, and finds that the answer is yes."
        unmoved:
          - "“Very likely,” says $guard, “but they're behind me, and you're only in front.”"
          - "$guard wavers, thinks of the share of the loot, and starts shouting again."
    insider:
      name: $insider
      template: ordinary
      stays: true
      description: $insider, $insider_role, has one hand behind their back, and is sweating.
      want: a brother back
      secret: {text: "$insider sits down on the floor. “I drew the bolt. $villain has my little brother, and this door is the price. $villain is coming through it in person, and first.”", words: [brother]}
      shrugs:
        - "I don't know. I've been down here."
        - "I can't think. Don't ask me to think."
        - "What? No. I wasn't listening, I thought I heard a knock."
      lines:
        - {says: "$insider, $insider_role. You shouldn't be in $third. Nobody should. I mean, there's no need.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?"]}
        - {says: "Checking the bolt. It's fine. You can go.", unless: ["secret:insider", oiled], about: [doing, door], asks: ["what are you doing here?", "why is the door open?", "what's behind your back?", "what's going on?"]}
        - {says: "Some of us have more out there to lose than in here. That's all I'm saying.", unless: ["secret:insider", oiled], about: [why], asks: ["are you working for them?", "what's wrong?", "why are you scared?", "you're lying", "what are you hiding?"]}
        - {says: "Twelve years old, and went out with me to carry the basket. Stop $villain, and they'll have no reason to keep a child.", needs: ["secret:insider"], about: [twist, brother], asks: ["tell me about your brother", "how can I help?", "why did you do it?", "you're a traitor", "how old is your brother?"]}
        - {says: "I was to draw the bolt when the shouting started, and stand here. I've done both. I thought I'd feel it less.", needs: ["secret:insider"], about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "what do you know?"]}
        - {says: "It'll take one at a time, stooping. If it were rigged to slam behind the first one through, that'd be $villain, all alone.", needs: ["secret:insider"], about: [door, bolt], asks: ["can we bar the door?", "can we set a trap?", "who is coming through the door?", "why is the door open?"]}
        - {says: "Nothing. A rag. I like things not to squeak.", unless: ["secret:insider", oiled], about: [hand, back], asks: ["what's in your hand?", "show me your hands", "why are you sweating?", "who oiled the bolt?"]}
        - {says: "You've seen it, haven't you? I meant to wipe it. I've never done anything like this.", unless: ["secret:insider"], needs: [oiled], about: [oil, bolt, door], asks: ["who oiled the bolt?", "why is the door open?", "is this your oil can?", "what are you hiding?", "are you working for them?"]}
        - {says: "I've never met $villain. I expect it's a quiet sort of voice. I expect it sounds quite reasonable.", unless: ["secret:insider", oiled], about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?"]}
        - {says: "Hungry, like all of them, and more scared of that army than we are. Offer food and a way to call it a win, and I think it'd be taken.", needs: ["secret:insider"], about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?"]}
        - {says: "$friend gave me this job because I'm reliable. Said so, in front of everyone.", about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?"]}
        - {says: "All that at $second is very loud, isn't it? You'd think they wanted us to listen.", about: [$guard, $guard_role, $second], asks: ["who is $guard?", "what's in $second?", "tell me about $guard", "tell me about $second", "what do you think of $guard?"]}
        - {says: "I was born in sight of $prize. I'd never do anything to hurt it, if it was only me.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?"]}
        - {says: "So you're in charge now. Don't give me an order. Please. I'd hate to find out what I'd do.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?"]}
        - {says: "Everybody's going to $last. You should be there. It's where it'll be settled.", about: [way, next, $last], asks: ["where do I go next?", "what's in $last?", "which way do we go?", "tell me about $last", "what's ahead?"]}
        - {says: "Not long. Whenever the noise stops. I keep wanting it to go on.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?"]}
        - {says: "I want everyone who was at my table last week to be at it next week. Go to $last, and don't look back here.", unless: ["secret:insider", oiled], about: [want, need, advice, tips], asks: ["what do you want?", "any advice?", "what are you after?", "what should I do?", "what's in it for you?"]}
        - {says: "I want my brother back. See to the door, and then stop $villain, any way that leaves somebody to give the order.", needs: ["secret:insider"], about: [want, need, advice, tips], asks: ["what do you want?", "any advice?", "what are you after?", "what should I do?", "what's in it for you?"]}
        - {says: "I'll stop here. Somebody ought to be by this door, and it ought to be me.", about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side"]}
        - {says: "Don't thank me. Whatever happens, remember that I asked you not to.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
        - {says: "No money. I wouldn't have, for money. One child, returned in the morning, and I've only $villain's word for that.", needs: ["secret:insider"], about: [paid, price], asks: ["what were you paid?", "how much did you get?", "what did they promise you?", "what was in it for you?"]}
        - {says: "$villain, through here and on to $last, with the rest behind. Prop the beam, and there won't be any rest. They're starving, so talk about food.", needs: ["secret:insider"], about: [ahead, waiting], asks: ["what lies ahead?", "what's waiting for us?", "what happens next?", "what should I expect?"]}
      reactions:
        cowed:
          - "$insider has been holding together by the fingernails, and {actor} is one thing too many. “Stop. All right.”"
          - "$insider's knees go. “Don't. I'm no use to anybody dead,” and there is no more fight than that."
        defiant:
          - "“Go on, then,” says $insider, white as lard. “It'd be out of my hands.”"
          - "$insider sweats, and shakes, and holds. {actor} is not the worst thing $insider has to think about."
        fooled:
          - "$insider stares at {actor}, believing it, and trying desperately to work out what it changes."
          - "“When?” says $insider. “Who told you?” It has not crossed $insider's mind to doubt it."
        unfooled:
          - "“No,” says $insider. “I'd know. I've been listening harder than anyone here.”"
          - "$insider has lately found out what lying feels like, and can see {actor} feeling it."
        persuaded:
          - "Something in $insider that has been clenched for days lets go. “Yes. Oh, yes, all right.”"
          - "$insider looks at {actor} as though help had come a night early, and nods."
        unmoved:
          - "“You can't promise that,” says $insider. “I wish you could. No.”"
          - "$insider listens with brimming eyes, agrees with every word, and does not budge."
    villain:
      name: $villain
      template: leader
      stays: true
      description: $villain, $villain_role, has promised a great many people a victory, and can hear them waiting.
      want: not to be seen to lose
      shrugs:
        - "I have an army for that sort of thing."
        - "I didn't come here to be examined."
        - "Ask me when I've won."
      lines:
        - {says: "Stand aside from $prize, and you can all walk away. I'm told that I sometimes mean it.", about: [hello, greeting], asks: ["hello", "hi there", "good evening", "what are your terms?", "leave"]}
        - {says: "They haven't eaten for a week. If I go back with nothing, it's me they'll start on.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "why are you doing this?", "what would make you go?"]}
        - {says: "$villain, $villain_role. Outside I'm called a number of longer things, but I made those up.", about: [name, yourself], asks: ["who are you?", "what's your name?", "what do you do?", "tell me about yourself", "what are you doing here?"]}
        - {says: "I told them that $prize would be the end of all their troubles. It was late, and they were looking at me. It's smaller than I said.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?"]}
        - {says: "To walk out of here with something I can hold over my head. It hardly matters what, if it can be eaten.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?"]}
        - {says: "Six hundred, and every one of them listening. You think it's you that's surrounded.", about: [many, army, host], asks: ["how many of you are there?", "how big is your army?", "will they follow you?", "why did you come alone?"]}
        - {says: "$Second was to give you something to do. Did $guard live? Remarkable. I keep trying.", about: [$guard, $guard_role, $second], asks: ["who is $guard?", "what's in $second?", "tell me about $guard", "tell me about $second", "what do you think of $guard?"]}
        - {says: "There's always a small door, and always somebody who's fond of somebody. I have never had to knock down a wall in my life.", about: [$insider, $insider_role, $third], asks: ["who is $insider?", "what's in $third?", "tell me about $insider", "tell me about $third", "what do you think of $insider?"]}
        - {says: "The child is well, and has beaten me twice at draughts. Goes home when I have what I came for, or something I can say was it.", needs: ["secret:insider"], about: [twist, brother, hostage], asks: ["release $insider's brother", "you took a child hostage", "where is the brother?", "I know about your deal with $insider"]}
        - {says: "Your commander sent me a note asking if I could come another day. I've kept it.", about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?"]}
        - {says: "So you're the one holding that. Heavy, isn't it? And they all keep looking at you.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?"]}
        - {says: "Your help comes in the morning, and my people stop being mine at about the same time. So neither of us has all night.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?"]}
        - {says: "How much food? No, don't say it loudly. If that's an offer, make it properly, and make it sound like tribute.", about: [food, deal, truce], asks: ["we have food", "can we make a deal?", "would you take supplies instead?", "can we call a truce?", "your people are starving"]}
        - {says: "There's nowhere after $last. That's what I like about it. Either I go out and wave, or you do.", about: [$last, way, next], asks: ["what's in $last?", "where do I go next?", "tell me about $last", "which way do we go?", "what is $last like?"]}
        - {says: "Join you? They'd have this place down by hand to get at me. Never promise anything to a crowd, that's my advice.", about: [advice, tips, come, join], asks: ["any advice?", "come with us", "what should I do?", "will you come with me?", "what would you do?"]}
        - {says: "Louder, please. It does me good with the troops.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "I don't trust you"]}
        - {says: "Nobody is leaving yet. But I was well brought up too, and I note it.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
      reactions:
        cowed:
          - "$villain's voice drops, so as not to carry. “All right. All right. But don't let it show.”"
          - "$villain measures {actor}, and for a moment looks like somebody a long way from any friends."
        defiant:
          - "“I have hundreds behind me who'll do worse if I flinch,” says $villain, and does not."
          - "$villain laughs, loudly, for the benefit of anyone listening, and turns out to mean it."
        fooled:
          - "$villain goes very still, believing it, and can be seen counting how many others know."
          - "“Since when?” says $villain sharply. It is just what $villain has been dreading, and goes in unexamined."
        unfooled:
          - "“I feed an army on that sort of thing,” says $villain. “Don't offer it to the cook.”"
          - "$villain admires the bluff, as a piece of work, and does not believe it for a moment."
        persuaded:
          - "$villain tries it over silently, as it would sound in a speech, and it sounds well. “Agreed.”"
          - "“It would have to have been my idea,” says $villain slowly, and it already is."
        unmoved:
          - "“I could never sell that outside,” says $villain, with some regret. “No.”"
          - "$villain hears {actor} out with folded arms. There is nothing in it that a crowd would cheer."
  scenes:
    first:
      title: $FIRST
      text: The defenders have gathered at $first, and they fit easily. $friend, $friend_role, has put $token on a table in the hope that someone will pick it up. There is shouting from $second.
      details: [eleven defenders, "a great deal of furniture"]
      people: [friend]
      things:
        token: {name: $token, text: "Whoever holds it is in charge. That is why it is on the table.", portable: true}
        stores: {name: the stores, aliases: [supplies, provisions], text: "Oil, rope, nails, a year's food and a great deal of furniture. Something nasty could be made of it."}
        defenders: {name: the defenders, aliases: [people, troops, crowd, garrison], text: "There are eleven, counting one who only came to deliver something. They would die for $prize, and are hoping to be told how not to."}
        table: {name: the table, aliases: [plan], text: "The defence of $prize has been laid out on it in cutlery. $Second is a fork. $Third has been left off, as they ran out of spoons."}
        furniture: {name: "the furniture", aliases: ["barricade", "wardrobe"], text: "It is solid, ugly and plentiful. Stacked at $second, it would stop a ladder party."}
        food: {name: "the food", aliases: [], text: "There is a year of it. The people outside have had none for a week."}
        cutlery: {name: "the cutlery", aliases: ["fork", "spoons"], text: "All the knives face $second. Nothing at all has been put by $third."}
      exits:
        - {to: second, name: $second, aliases: [onward, shouting]}
      beats:
        - {moves: [roll], at: [defenders, friend], unless: [ready], sets: [ready], text: "It is not much of a speech, but it is the first they have had. The defenders go off to $second with the furniture, almost briskly."}
        - {needs: ["has:token"], text: "Eleven people stand a little straighter, and look at {actor}."}
        - {moves: [roll], sets: [ready], text: "The defenders set to work. It is remarkable what can be done with furniture.", unless: [ready]}
        - {moves: [talk], needs: ["has:token"], unless: [ready], sets: [ready], text: "Coming from the holder of $token, it sounds like an order. The defenders start carrying furniture to $second."}
        - {moves: [look], at: [stores, food], clue: "There is a year's food in the stores."}
        - {moves: [look], at: [table, cutlery], clue: "Nobody has planned a defence for $third."}
      snags:
        - {text: "Everybody has a suggestion, and the shouting from $second gets louder while they make them.", clock: walls}
        - {text: "A wardrobe is let go of at the wrong end, which is {actor}'s.", harm: 1}
      troubles:
        - {text: "Somebody asks what happens if it doesn't work, and {actor} pauses for slightly too long.", clock: walls}
        - {text: "Something burning comes over from outside, and lands on $first, and partly on {actor}.", harm: 1}
      hints:
        - {text: "Pick up $token.", needs: ["here:token"]}
        - {text: "Go to $second."}
        - {text: "Build a barricade out of the stores.", unless: [ready]}
      answers:
        - {says: "Take charge, get the defenders doing something, and meet the attack at $second.", unless: [held], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "$Second has held. Look at $third, and then make your stand at $last.", needs: [held], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "Not yet, apart from what is lobbed in. $First is as far from the enemy as it is possible to get.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "There is no way out, and no leaving $prize. The defenders can be readied with a speech, with work on the stores, or by a word from whoever holds $token.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
        - {says: "Word came that $villain was on the way, and everyone senior went to fetch help, with their luggage.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
    second:
      title: $SECOND
      text: The attack on $prize begins at $second. $guard, $guard_role, is first over, with more on a ladder behind. It is all very loud, and nobody at all is watching $third.
      details: ["a ladder full of attackers", "a great deal of noise"]
      people: [guard]
      things:
        ladder: {name: the ladder, text: "It is overloaded, and a good shove would do it."}
        attackers: {name: the attackers, aliases: [enemy, host, army, raiders], text: "There are about twenty, thin as rakes, and half of them are only banging things. It is not enough to take $prize, and they seem to know it."}
        defences: {name: the defences, aliases: [wall, walls, parapet], text: "They are the best that $prize has. Nobody who had looked would choose to attack here."}
        rubble: {name: the loose rubble, aliases: [rubble, stones, debris], text: "It is heavy, it is plentiful, and it is directly above the ladder."}
      exits:
        - {to: third, name: $third, aliases: [onward]}
        - {to: first, name: $first}
      beats:
        - {moves: [roll], at: [guard], unless: [held], sets: [held], leave: [guard], text: "“We're only the noise!” says $guard. “$villain's going in by $third. Somebody of yours is seeing to the door.” $guard goes back down, and the rest have to, being on the same ladder.", clue: "The real attack is at $third, with help from inside."}
        - {moves: [roll], at: [ladder], unless: [held], sets: [held], leave: [guard], text: "The ladder stands straight up, thinks, and goes, with $guard grabbing for it. That was too easy. Over in $third, a bolt scrapes."}
        - {needs: [ready], text: "The second attacker over meets the furniture, and goes back down by the quick way.", unless: [held]}
        - {moves: [roll], unless: [held], sets: [held], leave: [guard], text: "The attack folds up, and $guard goes with it. That was too easy. Over in $third, a bolt scrapes."}
        - {cleared: true, unless: [held], sets: [held], text: "The rest think better of it. That was too easy. Over in $third, a bolt scrapes."}
        - {moves: [look], at: [attackers, defences], clue: "The attack on $second is too small to be the real one."}
        - {moves: [look], at: [ladder, rubble], clue: "The ladder is not tied to anything."}
      snags:
        - {text: "With nothing built to hide behind, {actor} stops a thrown pot personally.", unless: [ready], harm: 1}
        - {text: "A piece of $second goes down with them, and it was a piece that was holding up others.", clock: walls}
      troubles:
        - {text: "Something thrown from below finds {actor}.", harm: 1}
        - {text: "A second ladder bumps up against $second, and the defenders have to be spread thinner.", unless: [held], clock: walls}
      hints:
        - {text: "Shove the ladder over.", unless: [held]}
        - {text: "Go to $third.", needs: [held]}
        - {text: "Threaten $guard with the long way down.", unless: [held]}
      answers:
        - {says: "Throw back the attack on $second.", unless: [held], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "This is over. Somebody has drawn a bolt in $third.", needs: [held], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "Yes. $guard means to fight, and things are being thrown. Still, it is a small attack for so much noise.", unless: [held], about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "Not here, now. The quiet from $third is more worrying.", needs: [held], about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "Shove the ladder, drop the rubble, talk or frighten $guard back down, or fight.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
        - {says: "$villain has sent a few people against the strongest part of the defences, with orders to be loud.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
    third:
      title: $THIRD
      text: There is a small door in $third, which leads from the outside straight to $prize. Its bolt is drawn. $insider, $insider_role, is standing next to it. Behind you, everyone is falling back on $last.
      details: ["a small door, unbolted", somebody standing by it]
      people: [insider]
      things:
        door: {name: the small door, aliases: [door], text: "The bolt has been freshly oiled, and filed so that it will not bite again. Whoever comes through will have to stoop, and come one at a time."}
        oil: {name: an oil can, aliases: [can, oil], text: "It is nearly empty, and has $insider's name scratched on the bottom."}
        beam: {name: a heavy beam, aliases: [beam, timber, prop], text: "It is leaning by the small door. Propped just so, it would let one person through and then fall across behind."}
        bolt: {name: "the bolt", aliases: ["latch"], text: "It is wet with oil, and has been filed so that it will not bite. Both jobs were done from this side."}
        hand: {name: "the hidden hand", aliases: ["hand", "hands", "back", "$insider's hand", "behind their back"], text: "$insider's fingers are black with oil, and have a file in them."}
        rag: {name: "the rag", aliases: ["cloth"], text: "It is soaked in oil, and has iron filings in it.", portable: true}
      exits:
        - {to: last, name: $last, aliases: [onward]}
        - {to: second, name: $second}
      beats:
        - {moves: [look], at: [hand], needs: ["here:insider"], unless: ["secret:insider"], sets: [oiled], reveals: insider, text: "The file drops."}
        - {moves: [roll], at: [insider], reveals: insider}
        - {moves: [roll], sets: [trapped], text: "The door will let one person in, now, and nobody after.", unless: [trapped]}
        - {moves: [talk], at: [insider], needs: [oiled], unless: ["secret:insider"], text: "$insider sees that you have seen the oil, and stops trying.", reveals: insider}
        - {moves: [look], at: [oil, door, bolt, rag], sets: [oiled], clue: "The small door was oiled and unbolted from inside."}
        - {moves: [look], at: [beam], clue: "The beam could be rigged to fall behind the first one through the door."}
      snags:
        - {text: "It takes time, and from the sound of it $second could have used you.", clock: walls}
        - {text: "The small door swings without a sound, as it has been oiled to, and takes {actor} in the ear.", harm: 1}
      troubles:
        - {text: "Somebody outside knocks twice, hears the wrong voice, and goes away to tell $villain to hurry.", clock: walls}
        - {text: "The beam comes down early, on {actor}.", harm: 1}
      hints:
        - {text: "Threaten $insider and demand the truth.", unless: ["secret:insider"]}
        - {text: "Go to $last."}
        - {text: "Rig the small door to slam shut.", unless: [trapped]}
      answers:
        - {says: "Find out why the bolt is drawn, and do something about the door before going to $last.", unless: [trapped], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "The door is seen to. Go to $last, and meet whoever it lets in.", needs: [trapped], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "Not this minute. But that door leads straight to $prize, and somebody outside is expecting it to be open.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "The bolt will no longer bite, so the door cannot simply be shut. It can be rigged to fall closed behind the first one in. $insider may talk if pressed, reassured, or faced with the evidence.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
        - {says: "While everyone was watching $second, somebody on the inside oiled this bolt and drew it.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
    last:
      title: $LAST
      safe: true
      text: It comes down to $last. $villain, $villain_role, has got in, and stands looking at $prize like someone who has already spent it, but has not drawn a weapon. Outside, the whole host has gone quiet, to hear how it goes.
      details: ["the last of the defenders", one visitor]
      people: [villain]
      things:
        prize: {name: $prize, aliases: [prize], text: "After all this, $prize is still in one piece. $villain has described it to the host as a good deal larger."}
        host: {name: the host, aliases: [army, enemy, horde, crowd], text: "Hundreds of them, out in the dark, and not a cooking fire among them. They are listening for who comes out."}
        food: {name: the food, aliases: [stores, supplies, sacks], text: "The defenders have dragged a year's provisions back to $last. $villain is trying not to look at them."}
        chairs: {name: "the chairs", aliases: ["chair"], text: "$friend has put out twelve, and a thirteenth a little apart, in case $villain would rather talk."}
      exits:
        - {to: third, name: $third}
      beats:
        - {moves: [talk], at: [villain], needs: [trapped, "secret:insider", parley], text: "Alone, shut in and found out, $villain has run out of things to be bold with, and asks what you would accept.", ending: terms}
        - {needs: [trapped], text: "Far off, the small door slams. $villain listens for the others, and there are no others."}
        - {fallen: [villain], ending: force}
        - {moves: [roll], at: [villain], ending: terms}
        - {moves: [roll], ending: dawn}
        - {cleared: true, needs: [fighting], ending: terms}
        - {moves: [look], at: [food, host], sets: [parley], clue: "The host is starving, and there is food enough in $last to send it home."}
        - {needs: ["secret:insider", "here:villain"], text: "$villain starts to explain about the small door, and sees that you have had it all from $insider. “Ah. Then we can go straight to terms.”"}
      snags:
        - {text: "$villain gets in one blow first, for the look of the thing, and {actor} is what it looks like.", harm: 1}
      troubles:
        - {text: "More of the host come stooping in by the small door, and the defenders are pushed back towards $prize.", unless: [trapped], clock: walls}
        - {text: "$villain shouts “Nearly done!” to the host, and the roar brings part of $last down on {actor}.", harm: 1, sets: [fighting], sides: {villain: foe}}
      hints:
        - {text: "Offer $villain a deal: food for the host, and they leave."}
        - {text: "Attack $villain."}
        - {text: "Hold out behind a barricade until morning."}
      answers:
        - {says: "Stop $villain, and the host stops too. Or keep $prize out of reach until morning.", about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "Yes. $villain cannot afford to lose, and there are more behind.", unless: [trapped], about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "$villain is dangerous, but alone, and has just found that out.", needs: [trapped], about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "Offer food and a way to save face, frighten or fool $villain, hold out until it is light, or fight.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
        - {says: "The attack on $second was for show. $villain came in by the small door in $third.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
  answers:
    - {says: "Help comes in the morning. The defences will last until then if little goes wrong, and each blunder or long delay weakens them.", unless: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
    - {says: "Morning is still a way off, and the defences are nearly gone. A blunder or two more, and $prize is lost.", needs: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
    - {says: "The defenders muster at $first. $Second faces the enemy, $third is round the back, and $last is where it ends.", about: [layout, defences], asks: ["what's the layout?", "what are our defences?", "where do I need to go?", "where are the weak points?"]}
  clocks:
    walls:
      title: The defences fail
      steps:
        - {text: "Drums start up outside, on more sides than you had hoped."}
        - {text: "Something is on fire near $first."}
        - {text: "Two of the defenders are no longer at their posts, or anywhere."}
        - {text: "A long crack runs through $second.", sets: [pressed]}
        - {text: "The defenders are down to throwing the cutlery."}
        - {text: "$Second gives way.", ending: late}
  endings:
    force: {title: Held, text: "Word of $villain's fall goes through the host like cold water, and they leave their prisoners, their ladders and $prize. Help arrives at noon, and asks what the fuss was. $friend hands over command before they have sat down."}
    terms: {title: Terms, text: "$villain goes out and announces a great victory, the terms of which are that everybody leaves. The prisoners are sent in, and you still have $prize. $friend is confirmed in command, despite an appeal."}
    dawn: {title: Morning, text: "You hold a minute, and then another, until there is light on $first and $villain is suddenly a long way off. $Prize is safe, and the prisoners are found among the tents. $friend says “Right”, and falls asleep."}
    late: {title: Overrun, text: "You get the defenders out through $third, and $friend comes last, counting them. From a distance, you watch $villain take $prize."}
