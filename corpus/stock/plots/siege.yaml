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
      - {says: "$friend. I'm $friend_role, and since about four o'clock I've been the commander. Have you had any experience? Of anything?", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "who's in charge here", "are you the commander", "hey, I'm here to help", "and you are?"]}
      - {says: "$Second is where they'll hit first. If that holds, look at $third, because nobody else has. We fall back on $last.", unless: [held], about: [way, next, happening, situation], asks: ["where do I go next?", "what's going on?", "which way do we go?", "what's the plan?", "where do you need me?", "where will they attack", "where should I be", "brief me", "what's the situation"]}
      - {says: "$Second held! I'm as surprised as you are. Somebody ought to look at $third, and then it's everyone to $last.", needs: [held], about: [way, next, happening, situation], asks: ["where do I go next?", "what's going on?", "which way do we go?", "what's the plan?", "where do you need me?", "we beat them back", "what now", "we held $second", "where to next"]}
      - {says: "Lots. I counted to forty, and then I thought it was bad for morale.", about: [many, enemy], asks: ["how many are there?", "what are we up against?", "what happened?", "how big is their army?", "who is attacking?", "how many are out there", "are we outnumbered", "what are their numbers", "how bad are the odds"]}
      - {says: "$villain has promised them $prize. They follow $villain and nothing else, so if that one stops, they all do.", about: [$villain, $villain_role], asks: ["tell me about $villain", "what do you think of $villain?", "who leads them?", "can we negotiate?", "how do we beat them", "what if we take out the leader", "who's their boss", "do they have a weak spot"]}
      - {says: "Morning, they said. They didn't say which.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "when is help coming?", "how long must we hold?", "are reinforcements coming", "when do we get relieved", "how long till dawn", "when does help arrive"]}
      - {says: "Eleven of us, and $insider, who keeps slipping off. They'd follow anyone who had $token and sounded sure.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "who have we got?", "can your people fight?", "how many defenders do we have", "who's on our side", "will they listen to me", "how do I get them to follow me"]}
      - {says: "It's all we've got, and most of us have never been anywhere else. I did suggest handing over $prize. I was looked at.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?", "why not just give them $prize", "what are we defending", "is $prize worth dying for", "why not surrender"]}
      - {says: "$guard is the one they send in first. Very loud. I don't think it's a job you apply for.", about: [$guard, $guard_role], asks: ["tell me about $guard", "what do you think of $guard?", "do you know $guard_role?", "can I trust $guard?", "who's leading the first wave", "who's that shouting", "is $guard dangerous", "who comes over first"]}
      - {says: "Steady as a rock, until this week. Went outside on an errand with somebody, came back alone, and hasn't eaten since.", unless: ["secret:insider"], about: [$insider, $insider_role], asks: ["tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?", "is anyone acting strange", "what's up with $insider", "has $insider been ok lately", "anyone I should keep an eye on"]}
      - {says: "$Second has the best defences, so I can't think why they'd pick it. $Third has a little door, but that's bolted. $insider has been checking it.", about: [$second, $third], asks: ["what's in $second?", "what's in $third?", "tell me about $second", "tell me about $third", "what is $second like?", "is there a back door", "any other way in", "where are the weak points", "how could they get in"]}
      - {says: "$Last is where we go when there's nowhere else. I've put out some chairs.", about: [$last], asks: ["what's in $last?", "tell me about $last", "what is $last like?", "have you been to $last?", "where do we fall back to", "what if they break through", "where's the last stand", "where do we retreat"]}
      - {says: "Food for a year, that's the joke of it. No weapons, but we've any amount of furniture.", about: [stores, supplies, food], asks: ["what supplies do we have?", "are there any weapons?", "how much food is there?", "what's in the stores?", "what have we got to work with", "got any gear", "is there an armoury", "will we starve"]}
      - {says: "I want somebody to say “right” and clap their hands. If it were me, and it is, I'd build something out of the stores first.", about: [want, need, advice, tips], asks: ["what do you want?", "any advice?", "what are you after?", "what should I do?", "what's in it for you?", "where do I start", "what do you need from me", "how can I help", "what would you do"]}
      - {says: "I'd better stay at $first. If I move they all follow me, and then there's nobody anywhere.", about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side", "come to $second with me", "fight beside me", "follow me", "get out there and lead"]}
      - {says: "If I were a traitor I'd have a plan. Look at me.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "I don't trust you", "are you the traitor", "you're useless", "some commander you are", "are you working for them"]}
      - {says: "The little brother? Oh, the poor fool, why didn't $insider say? No, I know why. I'd have made a list.", needs: ["secret:insider"], about: [twist, brother, door], asks: ["$insider opened the door", "$insider is a traitor", "they have $insider's brother", "I found the traitor", "$insider drew the bolt", "they took a hostage", "$insider was blackmailed", "$insider has confessed"]}
      - {says: "Carry on. Is that right? I've always wanted to hear how it sounds.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "cheers", "right, I'm off", "wish me luck", "hold the fort"]}
      - {says: "They went to fetch help, at about four o'clock. All of them, with luggage. I was holding the door, and somebody said I'd better hang on to things.", about: ["senior", "left"], asks: ["where did everyone senior go", "why are you in charge", "what happened at four o'clock", "who was in command before", "where are the officers", "did the leaders run away"]}
      - {says: "Whoever the senior people can find. They did promise. I'd feel better if they hadn't taken the good spoons.", about: ["help", "message"], asks: ["who is coming to help", "are you sure help is coming", "can we send a message", "did anyone call for help", "who said morning", "what if nobody comes"]}
      - {says: "They're hungry, I think. $villain told them that everything would be all right once they had $prize, and they've walked a long way on that.", about: ["why", "attack"], asks: ["why are they attacking", "what do they want", "why us", "what did we do to them", "why do they want $prize", "what started all this"]}
      - {says: "I had a look over at dusk. A great many people, very thin, and not one cooking fire. I didn't see $villain, and I didn't like not seeing.", about: ["saw", "scouted"], asks: ["what did you see out there", "when did you last see $villain", "have you scouted them", "what do they look like", "where are they camped", "where is $villain now"]}
      - {says: "In $last, which is as far in as we go. I looked in an hour ago, and all was well. I said something encouraging.", about: ["where", "safe"], asks: ["where is $prize", "when did you last see $prize", "is $prize safe", "who's guarding $prize", "can I see $prize", "have you checked on $prize"]}
      - {says: "There's nowhere to go that they aren't, and no getting $prize past them if there were. I've been through it with the cutlery.", about: ["escape", "evacuate"], asks: ["can we escape", "why not evacuate", "can we move $prize", "is there a secret way out", "let's just run", "can we hide $prize somewhere"]}
      - {says: "Yes. Oh, yes, please. Whoever has $token is in charge, and you needn't give it back.", about: ["command", "charge"], asks: ["can I take $token", "I'm taking command", "put me in charge", "can I borrow $token", "want me to take over", "I'll give the orders from now on"]}
      - {says: "Take anything. There's oil, rope, nails and furniture, and nobody left to sign for it to.", about: ["borrow", "take"], asks: ["can I borrow some rope", "can I use the stores", "mind if I take the oil", "can I have some nails", "may I help myself", "do you have any tools"]}
      - {says: "Stack it at $second, where the ladder will come. They'll carry it if somebody tells them to in the right voice. I've tried mine.", unless: ["ready"], about: ["furniture", "barricade"], asks: ["what do we do with the furniture", "how do we build a barricade", "can we make traps", "how do I get them ready", "what should we build", "should I give a speech"]}
      - {says: "They're carrying things! In the same direction! I don't know what you did, but I've written it down.", needs: ["ready"], about: ["ready", "morale"], asks: ["are we ready", "how's morale", "is the barricade up", "how are they doing now", "did that work", "are the defenders in position"]}
      - {says: "It was for something we'd run out of, a few days ago, with a basket. I didn't notice who else went. I was counting blankets, and I wish I'd looked up.", unless: ["secret:insider"], about: ["errand"], asks: ["what errand", "who did $insider go out with", "who didn't come back", "when did $insider go outside", "why hasn't $insider eaten", "is anyone missing"]}
      - {says: "Off towards $third, about an hour ago, with the oil. To check the bolt again. It's nice to have one person who's thorough.", unless: ["secret:insider"], about: ["slipping", "whereabouts"], asks: ["where is $insider", "when did you last see $insider", "where does $insider slip off to", "who's watching $third", "who has the key to the little door", "are you sure it's bolted"]}
      - {says: "That's us. $Second is the fork, and the knives are everybody. I'd have put $third in, but we ran out of spoons.", about: ["cutlery", "table"], asks: ["what's with the cutlery", "what's on the table", "explain this plan", "why isn't $third on here", "what's the fork", "do you have a map"]}
      - {says: "Do you think so? It would explain why they've picked the one place we're good at. Oh dear. Would you look at $third?", about: ["diversion", "feint"], asks: ["I think it's a diversion", "this is a feint", "that was too easy", "the real attack is somewhere else", "why would they hit the strongest side", "they're just making noise"]}
      - {says: "We could spare it. We'd never get through it all. But it would have to be put to $villain, and by somebody who doesn't apologise first.", about: ["feed", "offer"], asks: ["what if we feed them", "can we offer them food", "they're starving out there", "could we buy them off", "can we spare the food", "would they leave for supplies"]}
      - {says: "They sent in a demand, and I wrote back to say sorry for the delay. Then I asked if another day would suit. I thought it was worth a try.", about: ["note", "demand"], asks: ["have you talked to them", "did they send terms", "what was in your note", "what did they demand", "have you tried asking them to leave", "you wrote to them?"]}
      - {says: "Came with a parcel at half past three, and still wants a signature. Very good with a chair leg, as it turns out.", about: ["delivery", "defenders"], asks: ["who's the one making a delivery", "who are these people", "are any of them soldiers", "who's your best fighter", "has anyone here been trained", "tell me about the defenders"]}
      - {says: "There's no money, that went to fetch help. You can have all you can eat, and any wardrobe you like.", about: ["pay", "reward"], asks: ["what's in it for me", "do I get paid", "is there a reward", "why should I help you", "what can you offer me", "I don't work for free"]}
      - {says: "Nothing. I mean, nothing is going to be done to $insider. We get the child back, and then somebody makes $insider eat something.", needs: ["secret:insider"], about: ["punish", "child"], asks: ["what will you do to $insider", "should we lock $insider up", "go easy on $insider", "how do we get the child back", "will you punish $insider", "can we rescue the brother"]}
      - {says: "Do you think so? Say it again, a bit louder, and facing them. I'm frightened out of my wits, but I've been keeping it for later.", about: ["scared", "reassure"], asks: ["we're going to be fine", "you're doing great", "are you scared", "I won't let them in", "don't panic", "are you ok", "my family is in here too"]}
      - {says: "They're $villain's host, and they've come to take $prize. They've been told that it will solve everything.", about: ["attackers", "want"], asks: ["who are they?", "what do they want with it?", "why are they after $prize?", "what do they want with her?", "why are they coming for my home?"]}
      - {says: "Everyone who can't fight is in $last, with $prize, and safe for as long as we keep them out. So, for now.", about: ["family", "safe"], asks: ["is my family safe?", "is she safe?", "where is he?", "where are the children?", "is $prize still safe?", "what happens to us if they get in?"]}
      - {says: "Throw them back at $second, see to $third, and then stop $villain or last until morning. It sounds quite easy in that order.", about: ["stop", "defend"], asks: ["how do we stop them?", "how do I defend $prize?", "how do I keep her safe?", "can we hold it?", "how does this end?", "what would make them leave?"]}
      - {says: "$villain is $villain_role, and leads the people outside. The enemy, I suppose I should say.", about: ["who", "$villain"], asks: ["who is $villain?", "who's $villain?", "who is $villain_role?", "what does $villain do?", "what has $villain got to do with this?"]}
      - {says: "$guard is $guard_role, and one of theirs. Leads the charge.", about: ["who", "$guard"], asks: ["who is $guard?", "who's $guard?", "who is $guard_role?", "what does $guard do?", "what has $guard got to do with this?"]}
      - {says: "$insider is $insider_role, and one of ours. Looks after the door in $third.", about: ["who", "$insider"], asks: ["who is $insider?", "who's $insider?", "who is $insider_role?", "what does $insider do?", "what has $insider got to do with this?"]}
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
      - {says: "Open up, and it'll be quick. We're getting in either way. It's been arranged.", about: [hello, greeting], asks: ["hello", "hi there", "good evening", "go away", "what are your terms?", "halt", "not one more step", "turn back now", "you're not getting in"]}
      - {says: "Me? I'm the noise. It's not me you should be watching.", about: [plan], asks: ["what's been arranged?", "where is $villain?", "what's your plan?", "is this a diversion?", "what do you mean, arranged?", "arranged by who", "who should I be watching", "what do you mean, the noise", "is this the real attack"]}
      - {says: "$guard, $guard_role! First in, eleven times running! It's an honour. They keep telling me.", about: [name, yourself], asks: ["who are you?", "what's your name?", "what do you do?", "tell me about yourself", "what are you doing here?", "who the hell are you", "and you are?", "are you their champion", "name yourself"]}
      - {says: "It's an assault! You stand there, I come up here, and we both shout. Have you not done one before?", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "what do you know?", "what do you think you're doing", "what's all the shouting", "is this an attack", "why all the racket"]}
      - {says: "A great leader. Always right behind us. Tonight I looked round, and not even that.", about: [$villain, $villain_role], asks: ["tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?", "where's your boss", "why isn't $villain here", "who's your leader", "is $villain any good"]}
      - {says: "We've been promised $prize, a share each. I worked mine out, and I think it's a doorknob.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?", "what were you promised", "what's your cut", "what do you want with $prize", "is the loot worth it"]}
      - {says: "Hundreds. Only twenty on this side, mind, and we were told to sound like more.", about: [many, army, host], asks: ["how many of you are there?", "how big is your army?", "where are the rest?", "who is behind you?", "is this all of you", "how many are on the ladder", "what are your numbers", "you don't look like hundreds"]}
      - {says: "Is that who's in charge? We sent in a demand, and got back a note saying sorry for the delay.", about: [$friend, $friend_role], asks: ["tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?", "did you get our reply", "heard of our commander?", "did you send a demand", "do you know who leads us"]}
      - {says: "Never heard of any $insider. And I was told particularly not to have.", about: [$insider, $insider_role], asks: ["tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?", "who's your inside man", "is one of ours helping you", "is there a traitor", "have you got a spy in here"]}
      - {says: "I'm to keep you looking at $second. I'm not to mention $third. So that's gone well.", about: [way, next, $third], asks: ["where do I go next?", "what's in $third?", "which way do we go?", "tell me about $third", "what's ahead?", "what's happening at $third", "where's the real attack", "what aren't you meant to mention", "where else are you attacking"]}
      - {says: "That's where it finishes, they say. I never see the finish. I'm generally lying down by then.", about: [$last], asks: ["what's in $last?", "tell me about $last", "what is $last like?", "have you been to $last?", "where does this end", "where is $villain headed", "what happens at $last", "where's the final push"]}
      - {says: "Don't touch the ladder. It's not tied to anything. I did raise it at the time.", about: [ladder], asks: ["is that ladder safe?", "what if I push the ladder?", "get off the ladder", "who is holding the ladder?", "that ladder looks wobbly", "I'll tip you off", "long way down isn't it", "is that thing tied on"]}
      - {says: "It has to be tonight. We ate the last of the drum this morning. The spare drum.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "why tonight", "can't you come back tomorrow", "you ate a drum?", "what's the rush"]}
      - {says: "A dinner, and to go in second. Just once, to see what it's like.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?", "what would make you stop", "what do you really want", "what's your price", "anything you need"]}
      - {says: "Change sides? In the middle? What are you having for supper? No. No, don't tell me.", about: [advice, tips, come, join], asks: ["any advice?", "come with us", "what should I do?", "will you come with me?", "what would you do?", "switch sides", "fight for us instead", "why not desert", "we'd treat you better"]}
      - {says: "Say what you like, so long as it's loud. It all helps.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "I don't trust you", "you're pathetic", "is that all you've got", "come on then, idiot", "my gran hits harder"]}
      - {says: "The kid? Nobody's hurt the kid. Gets more to eat than I do. I never liked that part.", needs: ["secret:insider"], about: [twist, hostage, brother], asks: ["you're holding a child hostage", "where is $insider's brother?", "I know about the door", "let the child go", "is the boy alive", "have you hurt the kid", "you kidnapped a child", "is the hostage safe"]}
      - {says: "Don't go! I'm supposed to be keeping you busy!", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "I'm leaving", "got to go", "I'm off to $third", "enough talk"]}
      - {says: "Because we're hungry and you're indoors. There was a longer reason, with destiny in it, but that's the part I remember.", about: ["why", "attack"], asks: ["why are you attacking us", "what did we ever do to you", "why are you doing this", "why pick this place", "what's this war about", "what are you fighting for"]}
      - {says: "I asked once what the plan was, and $villain said that showed initiative, and I should lead from the front. That was eleven times ago.", about: ["first", "honour"], asks: ["why do you always go first", "did you volunteer", "eleven times?", "who picked you for this", "is it really an honour", "why not let someone else lead"]}
      - {says: "I land well. It's the only thing I've been taught, and I picked it up on the way down.", about: ["survive", "hurt"], asks: ["how are you still alive", "doesn't it hurt", "aren't you scared of dying", "what happened the other times", "have you ever won", "how do you survive this"]}
      - {says: "A week ago, not counting the drum. Why? What have you got? Don't describe it.", about: ["hungry", "eaten"], asks: ["when did you last eat", "are you hungry", "you look starved", "don't they feed you", "where are your supplies", "is everyone that thin"]}
      - {says: "A year's? Indoors, just sitting there? Make me a proper offer and I might lose my grip. But it's $villain you'd have to square, for the rest.", about: ["food", "offer"], asks: ["we have plenty of food", "want something to eat", "would you leave for a meal", "we've got a year's supplies", "what if we feed you all", "there's supper in here"]}
      - {says: "At dusk, going off round the side with the quiet ones. Said to start without them, and to be sure and enjoy ourselves.", about: ["last saw", "dusk"], asks: ["when did you last see $villain", "which way did $villain go", "what did you see on the way here", "who went with $villain", "what did $villain say to you", "where's the main force gone"]}
      - {says: "Go up, make a row, and keep it going until somebody says stop. Nobody's ever had to say stop.", about: ["orders"], asks: ["what are your orders", "what were you told to do", "how long do you keep this up", "what's the signal", "when do you stop", "what's your job in all this"]}
      - {says: "They don't tell me how. I only know that we didn't bring a ram, and $villain isn't worried.", about: ["how", "ram"], asks: ["how are you getting in", "how will you break through", "do you have siege engines", "got a battering ram?", "how does $villain plan to get inside", "why so sure you'll win"]}
      - {says: "Half have got weapons and half have got pans. The pans are the ones doing the real work.", about: ["weapons", "pans"], asks: ["what weapons have you got", "why are they banging things", "are those saucepans", "who's that behind you", "are your lot any good", "what's making that noise"]}
      - {says: "Can't stand to look a fool in front of us. Give $villain something to call a victory, and we'd all be marching home behind it.", about: ["weakness"], asks: ["what's $villain's weakness", "how do I beat $villain", "what's $villain afraid of", "would $villain make a deal", "how do I end this", "how do I get $villain to leave"]}
      - {says: "We'd go home. There's no second in command. There was one, but $villain let them go in first.", about: ["leader", "falls"], asks: ["what if $villain dies", "who's second in command", "would you fight on without $villain", "what if I capture your leader", "are they loyal", "would the army mutiny"]}
      - {says: "I can't go down, there's nineteen people on the way up. You'd have to give me a really good reason, to pass along.", unless: ["held"], about: ["retreat", "surrender"], asks: ["just go home", "why don't you surrender", "climb back down", "call off the attack", "drop your weapon", "tell your lot to retreat"]}
      - {says: "Not to me! I've nowhere to put you. Nobody's ever covered what to do if it works.", about: ["yield"], asks: ["we surrender", "what if we give up", "will you spare us", "what happens to us if you win", "do you take prisoners", "please don't hurt anyone"]}
      - {says: "I don't do messages, I'm only issued with the one direction. You'll meet $villain soon enough, and nearer than you'd like.", about: ["message", "parley"], asks: ["take me to your leader", "I want to talk to $villain", "pass on a message", "can I get into your camp", "I demand a parley", "fetch $villain"]}
      - {says: "No! I'm using it! It's the only thing I own, and I'm still paying for the handle.", about: ["borrow", "weapon"], asks: ["can I borrow your weapon", "give me that", "hand over your blade", "lend me your ladder", "let me see that weapon", "can I have your helmet"]}
      - {says: "I worked it out by weight, among six hundred, after $villain's half. It might be a hinge.", about: ["doorknob", "share"], asks: ["a doorknob?", "how did you work out your share", "that's all you get?", "what does $villain get", "you're being ripped off", "what will you do with your share"]}
      - {says: "Same as the rest. I had a bit of a living, and it stopped, and $villain came by with a speech. It was a lovely speech. You could almost chew it.", about: ["home", "joined"], asks: ["where are you from", "why did you join up", "what did you do before this", "do you have a family", "why follow $villain", "how did you end up here"]}
      - {says: "What rubble? Oh, that rubble. I'd take it kindly if you didn't, but I see how it looks from your side.", unless: ["held"], about: ["rubble", "drop"], asks: ["see this rubble", "what if I drop this on you", "mind your head", "I've got rocks up here", "look what's above you", "want a brick in the face"]}
      - {says: "In the tents, at the back, with a blanket. You'd never get through to there. Settle with $villain, and the kid walks home.", needs: ["secret:insider"], about: ["tents", "rescue"], asks: ["where are they keeping the kid", "how do I rescue the boy", "who's guarding the hostage", "can you get the child out", "which tent is he in", "how do I get the brother back"]}
      - {says: "Nobody's ever asked. Tired, mostly, and my throat's going. Don't be nice, I'll lose the rhythm.", about: ["sorry", "kind"], asks: ["are you all right", "you deserve better", "I feel sorry for you", "I don't want to hurt you", "nothing personal", "you're pretty brave"]}
      - {says: "We're $villain's lot, and we've come for $prize. We were told there'd be dinner after.", about: ["attackers", "want"], asks: ["who are they?", "what do they want with it?", "why are they after $prize?", "what do they want with her?", "why are they coming for my home?"]}
      - {says: "Nobody's touched any of yours yet. We're not in. I don't think anyone wants to hurt people, so much as sit down.", about: ["family", "safe"], asks: ["is my family safe?", "is she safe?", "where is he?", "where are the children?", "is $prize still safe?", "what happens to us if they get in?"]}
      - {says: "Stop $villain, and we all go home. Or feed us. I shouldn't be telling you this from a ladder.", about: ["stop", "defend"], asks: ["how do we stop them?", "how do I defend $prize?", "how do I keep her safe?", "can we hold it?", "how does this end?", "what would make them leave?"]}
      - {says: "$villain is $villain_role, and our leader. Does the promising.", about: ["who", "$villain"], asks: ["who is $villain?", "who's $villain?", "who is $villain_role?", "what does $villain do?", "what has $villain got to do with this?"]}
      - {says: "$friend is $friend_role, and your commander. Sent us a very nice note.", about: ["who", "$friend"], asks: ["who is $friend?", "who's $friend?", "who is $friend_role?", "what does $friend do?", "what has $friend got to do with this?"]}
      - {says: "$insider is $insider_role, and one of yours. I just do ladders.", about: ["who", "$insider"], asks: ["who is $insider?", "who's $insider?", "who is $insider_role?", "what does $insider do?", "what has $insider got to do with this?"]}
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
      - {says: "$insider, $insider_role. You shouldn't be in $third. Nobody should. I mean, there's no need.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "hey, you there", "and you are?", "who's there", "what's your job here"]}
      - {says: "Checking the bolt. It's fine. You can go.", unless: ["secret:insider", oiled], about: [doing, door], asks: ["what are you doing here?", "why is the door open?", "what's behind your back?", "what's going on?", "why aren't you with the others", "what are you up to", "everything ok down here", "why are you by that door"]}
      - {says: "Some of us have more out there to lose than in here. That's all I'm saying.", unless: ["secret:insider", oiled], about: [why], asks: ["are you working for them?", "what's wrong?", "why are you scared?", "you're lying", "what are you hiding?", "you look terrified", "is someone threatening you", "what have you got to lose", "tell me the truth"]}
      - {says: "Twelve years old, and went out with me to carry the basket. Stop $villain, and they'll have no reason to keep a child.", needs: ["secret:insider"], about: [twist, brother], asks: ["tell me about your brother", "how can I help?", "why did you do it?", "you're a traitor", "how old is your brother?", "who did they take", "how could you", "how did they get him", "what's the boy like"]}
      - {says: "I was to draw the bolt when the shouting started, and stand here. I've done both. I thought I'd feel it less.", needs: ["secret:insider"], about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "what do you know?", "what were you told to do", "what was the plan", "when did you draw the bolt", "what was your part"]}
      - {says: "It'll take one at a time, stooping. If it were rigged to slam behind the first one through, that'd be $villain, all alone.", needs: ["secret:insider"], about: [door, bolt], asks: ["can we bar the door?", "can we set a trap?", "who is coming through the door?", "why is the door open?", "how do we stop them getting in", "can we use the door against them", "how many fit through", "how do we catch $villain"]}
      - {says: "Nothing. A rag. I like things not to squeak.", unless: ["secret:insider", oiled], about: [hand, back], asks: ["what's in your hand?", "show me your hands", "why are you sweating?", "who oiled the bolt?", "what are you holding", "what's with the rag", "turn out your hands", "what have you got there"]}
      - {says: "You've seen it, haven't you? I meant to wipe it. I've never done anything like this.", unless: ["secret:insider"], needs: [oiled], about: [oil, bolt, door], asks: ["who oiled the bolt?", "why is the door open?", "is this your oil can?", "what are you hiding?", "are you working for them?", "your name's on the can", "I saw the oil", "you filed the bolt", "explain this rag"]}
      - {says: "I've never met $villain. I expect it's a quiet sort of voice. I expect it sounds quite reasonable.", unless: ["secret:insider", oiled], about: [$villain, $villain_role], asks: ["tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?", "have you met $villain", "has $villain talked to you", "ever spoken to the enemy", "what's $villain like"]}
      - {says: "Hungry, like all of them, and more scared of that army than we are. Offer food and a way to call it a win, and I think it'd be taken.", needs: ["secret:insider"], about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?", "what's $villain's weakness", "would $villain take a deal", "how do I beat $villain", "what's $villain like"]}
      - {says: "$friend gave me this job because I'm reliable. Said so, in front of everyone.", about: [$friend, $friend_role], asks: ["tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?", "does $friend know you're here", "who posted you here", "did $friend send you", "$friend trusts you"]}
      - {says: "All that at $second is very loud, isn't it? You'd think they wanted us to listen.", about: [$guard, $guard_role, $second], asks: ["what's in $second?", "tell me about $guard", "tell me about $second", "what do you think of $guard?", "hear that racket", "is that attack a diversion", "what's all the noise", "why are they hitting $second"]}
      - {says: "I was born in sight of $prize. I'd never do anything to hurt it, if it was only me.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?", "don't you care about $prize", "are you loyal", "would you betray this place", "what's $prize to you"]}
      - {says: "So you're in charge now. Don't give me an order. Please. I'd hate to find out what I'd do.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?", "I'm in command now", "I've got $token", "that's an order", "see this? I'm in charge"]}
      - {says: "Everybody's going to $last. You should be there. It's where it'll be settled.", about: [way, next, $last], asks: ["where do I go next?", "what's in $last?", "which way do we go?", "tell me about $last", "what's ahead?", "where is everyone", "where should I be", "where are they falling back to", "where to now"]}
      - {says: "Not long. Whenever the noise stops. I keep wanting it to go on.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "when are they coming", "how soon", "when will they get here", "have I got a minute"]}
      - {says: "I want everyone who was at my table last week to be at it next week. Go to $last, and don't look back here.", unless: ["secret:insider", oiled], about: [want, need, advice, tips], asks: ["what do you want?", "any advice?", "what are you after?", "what should I do?", "what's in it for you?", "what do you need", "can I do anything for you", "what are you hoping for", "what would you do"]}
      - {says: "I want my brother back. See to the door, and then stop $villain, any way that leaves somebody to give the order.", needs: ["secret:insider"], about: [want, need, advice, tips], asks: ["what do you want?", "any advice?", "what are you after?", "what should I do?", "what's in it for you?", "what do you need from me", "what now", "how do we fix this", "what would you do"]}
      - {says: "I'll stop here. Somebody ought to be by this door, and it ought to be me.", about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side", "fall back with me", "get away from that door", "follow me to $last", "you can't stay here"]}
      - {says: "Don't thank me. Whatever happens, remember that I asked you not to.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "cheers", "I'm off", "stay safe", "you've been a help"]}
      - {says: "No money. I wouldn't have, for money. One child, returned in the morning, and I've only $villain's word for that.", needs: ["secret:insider"], about: [paid, price], asks: ["what were you paid?", "how much did you get?", "what did they promise you?", "what was in it for you?", "did they bribe you", "did you do it for money", "what was the deal", "what do you get for this"]}
      - {says: "$villain, through here and on to $last, with the rest behind. Prop the beam, and there won't be any rest. They're starving, so talk about food.", needs: ["secret:insider"], about: [ahead, waiting], asks: ["what lies ahead?", "what's waiting for us?", "what happens next?", "what should I expect?", "what's $villain's plan", "where will $villain go", "who comes in after", "tell me everything they're planning"]}
      - {says: "Out, the back way. We use it for errands, and hardly anybody knows it's there.", about: ["leads", "outside"], asks: ["where does this door go", "what's on the other side", "what's this door for", "who knows about this door", "is it the only back way", "can I get out this way"]}
      - {says: "No. Nobody's come through. I'd have seen, I haven't taken my eyes off it.", unless: ["trapped"], about: ["anyone", "seen"], asks: ["has anyone come in", "what did you see", "did anybody get through", "seen any of the enemy", "is anyone else down here", "who's been through here"]}
      - {says: "Did I say a knock? It'll be the pipes. Or my chest. It does that.", unless: ["secret:insider"], about: ["knock"], asks: ["what knock", "who's knocking", "are you expecting someone", "what are you listening for", "is someone out there", "who are you waiting for"]}
      - {says: "It was only an errand. I went out, and I came back. Please don't ask me to count.", unless: ["secret:insider"], about: ["errand", "alone"], asks: ["what happened on your errand", "who did you go out with", "why did you come back alone", "when were you last outside", "what happened out there", "who's missing from your table"]}
      - {says: "I'm not hungry. There's a place laid that I don't like to look at. It's nothing.", unless: ["secret:insider"], about: ["eating", "ill"], asks: ["why aren't you eating", "are you ill", "you look awful", "when did you last sleep", "have something to eat", "$friend is worried about you"]}
      - {says: "I've people, like anybody. I'd rather not talk about them tonight. I'd rather not think where they are.", unless: ["secret:insider"], about: ["family"], asks: ["do you have family", "who's out there", "is someone you love outside", "who are you worried about", "do you live alone", "anyone waiting for you"]}
      - {says: "It won't stay. It's, ah, worn. You can push it across all you like, and it just slides back.", unless: ["secret:insider"], about: ["lock", "shut"], asks: ["lock the door", "shut that bolt", "can you bolt it again", "why won't the bolt hold", "is the lock broken", "close it now"]}
      - {says: "Don't be kind. I could manage if you weren't. If you really mean it, go on and make me believe you.", unless: ["secret:insider"], about: ["trust", "kind"], asks: ["you can trust me", "whatever it is, I can help", "I won't be angry", "calm down", "it's going to be ok", "you can tell me"]}
      - {says: "It's for propping things. It's heavy, and it falls over if you look at it. Stood by the door just so, I suppose it would fall across.", unless: ["trapped"], about: ["beam", "prop"], asks: ["what's the beam for", "can I borrow that beam", "could we block it with the beam", "how do I prop the beam", "is there anything to barricade with", "help me move this timber"]}
      - {says: "Since before the shouting. It feels like about a year.", about: ["how long", "since"], asks: ["how long have you been here", "when did you come down here", "have you been here all night", "when did your watch start", "did you ever leave the door", "how long have you stood there"]}
      - {says: "Take the rag, if you want it. The oil's about gone. I shan't be needing either again.", about: ["borrow", "rag"], asks: ["can I borrow the oil", "can I have that rag", "lend me your tools", "got anything I can use", "mind if I take the can", "do you have a weapon"]}
      - {says: "Because it's cold, and it's a long way from everyone. That's all I meant. I say things.", unless: ["secret:insider"], about: ["mean", "should"], asks: ["why shouldn't I be here", "what do you mean, no need", "why do you want me gone", "are you trying to get rid of me", "why shouldn't I look back", "what's wrong with $third"]}
      - {says: "Three days ago, on the path, with a hand on his shoulder. He was still holding the basket. He told me not to worry.", needs: ["secret:insider"], about: ["last saw", "basket"], asks: ["when did you last see your brother", "what happened on the errand", "where was he taken", "how long have they had him", "what did he say", "what was the basket for"]}
      - {says: "In the tents, somewhere behind six hundred people. You'd never reach him. It has to be $villain that's stopped.", needs: ["secret:insider"], about: ["where", "rescue"], asks: ["where is your brother now", "can we rescue him", "I'll sneak out and get him", "where are they holding him", "how do I get into their camp", "can we get to him first"]}
      - {says: "I don't know. They sent in his cap, to show that they had him, and it had been brushed. I've been living on that.", needs: ["secret:insider"], about: ["alive", "proof"], asks: ["is he still alive", "have they hurt him", "do you have proof they've got him", "is your brother ok", "have you heard from him", "how do you know he's safe"]}
      - {says: "$villain said that if I told, they'd know. And $friend would have been so nice about it, and doubled the guard.", needs: ["secret:insider"], about: ["tell", "secret"], asks: ["why didn't you tell anyone", "you should have come to us", "why not tell $friend", "does anyone else know", "why keep it secret", "why did you lie to me"]}
      - {says: "Two knocks, and I'm to say nothing and stand back. $villain wants to be first in, so as to have been.", needs: ["secret:insider"], about: ["signal", "knock"], asks: ["what's the signal", "how will you know it's them", "who's knocking", "why is $villain coming first", "is there a password", "what happens when they knock"]}
      - {says: "No. I filed it so that I couldn't change my mind. I knew I would, you see. It'll have to be the beam.", needs: ["secret:insider"], about: ["file", "undo"], asks: ["can you fix the bolt", "lock it again", "why did you file it", "can you undo it", "shut the door now", "what's the file for"]}
      - {says: "No. But if I didn't, I knew what would happen, and if I did, I only thought I knew. That's all the choice there was.", needs: ["secret:insider"], about: ["word", "believe"], asks: ["do you trust $villain's word", "you really think they'll give him back", "$villain is lying to you", "what if they keep him anyway", "what about the rest of us", "was it worth it"]}
      - {says: "Don't promise. No, do. Bring him back, and you can tell them all what I did, and I'll stand there for it.", needs: ["secret:insider"], about: ["promise", "forgive"], asks: ["I'll get your brother back", "I forgive you", "I'd have done the same", "I won't tell the others", "it's not your fault", "you'll answer for this later"]}
      - {says: "One in, and nobody after. I'll stand well clear and look as I've looked all week. Go on to $last, and be there first.", needs: ["trapped"], about: ["trap", "rigged"], asks: ["the door's rigged", "will the trap work", "don't touch the beam", "act natural", "is the trap set", "don't warn them"]}
      - {says: "They follow $villain, and they want $prize. They'll do anything to get in. Anything, to anybody.", about: ["attackers", "want"], asks: ["who are they?", "what do they want with it?", "why are they after $prize?", "what do they want with her?", "why are they coming for my home?"]}
      - {says: "Yours are in $last, with $prize. They're safe while this door's shut. Oh, don't look at me.", about: ["family", "safe"], asks: ["is my family safe?", "is she safe?", "where is he?", "where are the children?", "is $prize still safe?", "what happens to us if they get in?"]}
      - {says: "It's $villain you have to stop. If that beam fell behind the first one through here, the rest would be left outside.", about: ["stop", "defend"], asks: ["how do we stop them?", "how do I defend $prize?", "how do I keep her safe?", "can we hold it?", "how does this end?", "what would make them leave?"]}
      - {says: "$villain is $villain_role, and leads them. Everything out there happens because $villain says.", about: ["who", "$villain"], asks: ["who is $villain?", "who's $villain?", "who is $villain_role?", "what does $villain do?", "what has $villain got to do with this?"]}
      - {says: "$guard is $guard_role, and one of theirs. First up the ladder at $second.", about: ["who", "$guard"], asks: ["who is $guard?", "who's $guard?", "who is $guard_role?", "what does $guard do?", "what has $guard got to do with this?"]}
      - {says: "$friend is $friend_role, and our commander, since four o'clock.", about: ["who", "$friend"], asks: ["who is $friend?", "who's $friend?", "who is $friend_role?", "what does $friend do?", "what has $friend got to do with this?"]}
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
      - {says: "Stand aside from $prize, and you can all walk away. I'm told that I sometimes mean it.", about: [hello, greeting], asks: ["hello", "hi there", "good evening", "what are your terms?", "leave", "get out", "so you're $villain", "state your demands", "you're not welcome here"]}
      - {says: "They haven't eaten for a week. If I go back with nothing, it's me they'll start on.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "why are you doing this?", "what would make you go?", "why attack us", "what's this really about", "why not just go home", "what are you afraid of"]}
      - {says: "$villain, $villain_role. Outside I'm called a number of longer things, but I made those up.", about: [name, yourself], asks: ["who are you?", "what's your name?", "what do you do?", "tell me about yourself", "what are you doing here?", "and you are?", "are you their leader", "what do they call you", "name yourself"]}
      - {says: "I told them that $prize would be the end of all their troubles. It was late, and they were looking at me. It's smaller than I said.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?", "what do you want with $prize", "what did you promise them", "is $prize what you expected", "why $prize"]}
      - {says: "To walk out of here with something I can hold over my head. It hardly matters what, if it can be eaten.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?", "what would satisfy you", "what do you need", "name your price", "what would count as a win"]}
      - {says: "Six hundred, and every one of them listening. You think it's you that's surrounded.", about: [many, army, host], asks: ["how many of you are there?", "how big is your army?", "will they follow you?", "why did you come alone?", "how many are outside", "what are your numbers", "you've got us surrounded?", "are they listening"]}
      - {says: "$Second was to give you something to do. Did $guard live? Remarkable. I keep trying.", about: [$guard, $guard_role, $second], asks: ["what's in $second?", "tell me about $guard", "tell me about $second", "what do you think of $guard?", "we beat your first wave", "that attack was a decoy", "you sent $guard to die", "your ladder trick failed"]}
      - {says: "There's always a small door, and always somebody who's fond of somebody. I have never had to knock down a wall in my life.", about: [$insider, $insider_role, $third], asks: ["what's in $third?", "tell me about $insider", "tell me about $third", "what do you think of $insider?", "how did you get in", "who let you in", "who's your spy", "how did you know about the door"]}
      - {says: "The child is well, and has beaten me twice at draughts. Goes home when I have what I came for, or something I can say was it.", needs: ["secret:insider"], about: [twist, brother, hostage], asks: ["release $insider's brother", "you took a child hostage", "where is the brother?", "I know about your deal with $insider", "give the boy back", "is the kid alive", "have you hurt the child", "let the hostage go"]}
      - {says: "Your commander sent me a note asking if I could come another day. I've kept it.", about: [$friend, $friend_role], asks: ["tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?", "did you get our note", "have you met our commander", "what did $friend write", "talk to $friend instead"]}
      - {says: "So you're the one holding that. Heavy, isn't it? And they all keep looking at you.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?", "I'm in command here", "I hold $token", "you deal with me now", "see this? I'm in charge"]}
      - {says: "Your help comes in the morning, and my people stop being mine at about the same time. So neither of us has all night.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "help is on the way", "we only have to last till dawn", "you're running out of time", "what happens at sunrise"]}
      - {says: "How much food? No, don't say it loudly. If that's an offer, make it properly, and make it sound like tribute.", about: [food, deal, truce], asks: ["we have food", "can we make a deal?", "would you take supplies instead?", "can we call a truce?", "your people are starving", "take some food and go", "we can feed your army", "let's negotiate", "how about we share the stores"]}
      - {says: "There's nowhere after $last. That's what I like about it. Either I go out and wave, or you do.", about: [$last, way, next], asks: ["what's in $last?", "where do I go next?", "tell me about $last", "which way do we go?", "what is $last like?", "so this is it", "where does this end", "there's nowhere left to run", "what happens now"]}
      - {says: "Join you? They'd have this place down by hand to get at me. Never promise anything to a crowd, that's my advice.", about: [advice, tips, come, join], asks: ["any advice?", "come with us", "what should I do?", "will you come with me?", "what would you do?", "switch sides", "stay here with us", "leave your army", "ask us for sanctuary"]}
      - {says: "Louder, please. It does me good with the troops.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "I don't trust you", "you're a monster", "you're pathetic", "shame on you", "you're nothing but a bandit"]}
      - {says: "Nobody is leaving yet. But I was well brought up too, and I note it.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "we're done talking", "see you around", "good night", "I'm walking away"]}
      - {says: "You were next. I've been telling them that it's just over the hill for two months, and you were over the hill.", about: ["why here", "chose"], asks: ["why this place", "what did we do to you", "why not attack someone else", "is this personal", "how did you hear about us", "where did you come from"]}
      - {says: "It was a bad year, and I stood on something and said that it was somebody's fault. When I got down there were six hundred of them.", about: ["began", "leader"], asks: ["how did you become their leader", "how did this start", "where did you get an army", "why do they follow you", "who are those people", "what were you before this"]}
      - {says: "We ate what we brought, and then what we brought it in. I was told that there would be things on the way.", about: ["supplies", "hungry"], asks: ["why is your army starving", "what happened to your supplies", "when did you last eat", "are you hungry", "didn't you bring food", "you keep looking at the food"]}
      - {says: "It means that you bring it out looking sorry, and I stand on it. You'd know it was a present. So would I. Nobody else need.", about: ["tribute"], asks: ["what do you mean, tribute", "how do I make it sound like tribute", "you want us to pretend we lost", "how would this deal work", "what would you tell them", "how do you save face"]}
      - {says: "Enough to walk six hundred people home. Call it a month of what you have, and I'll call it everything.", about: ["amount", "enough"], asks: ["how much food do you need", "would half do", "how many sacks", "will you leave us enough", "how much is enough", "you can't have all of it"]}
      - {says: "You have my word, which is worth little, and my feet, which hurt. Fed, they'll want to go home, and I couldn't turn them round if I tried.", about: ["word", "guarantee"], asks: ["how do I know you'll leave", "will you keep your word", "why should I trust you", "won't you just come back", "swear it", "what guarantee do I get"]}
      - {says: "You'd walk out past them with what you stand in, and I'd have $prize. Then they'd find that it doesn't go round, and I'd need somewhere else to promise.", about: ["surrender", "spare"], asks: ["what if we surrender", "will you spare us", "what happens if you win", "what will you do with $prize", "what's in it for me", "will you let the others go"]}
      - {says: "I can't. They'd hear. I can be bought off, or carried out, but I can't be seen to put my hands up.", about: ["yield"], asks: ["surrender", "give up", "drop your weapon", "you're under arrest", "put your hands up", "you've lost"]}
      - {says: "Because then we'd have to fight, and one of us would lose, and I've given that a lot of thought. I'm good, though. Don't mistake me.", unless: ["fighting"], about: ["weapon", "duel"], asks: ["why haven't you drawn", "are you armed", "want to settle it one on one", "are you going to fight me", "can you even fight", "are you scared of me"]}
      - {says: "They'd go home. They'd be gone by breakfast, and each would say that they'd never cared for me. I mention it only because you'd worked it out.", about: ["kill", "dies"], asks: ["what if I kill you", "what happens if you fall", "who takes over from you", "would they avenge you", "what if I take you hostage", "will they fight on without you"]}
      - {says: "Yes, I heard it shut. That was neatly done. I'd be obliged if we both went on behaving as though I had people behind me.", needs: ["trapped"], about: ["alone", "trapped"], asks: ["you're all alone", "nobody's coming to help you", "the door's shut behind you", "you walked into my trap", "where are your men now", "you're trapped in here"]}
      - {says: "On their way, one at a time, stooping. It isn't a grand entrance, but it adds up.", unless: ["trapped"], about: ["others", "behind"], asks: ["where are your men", "is anyone with you", "are more coming", "did you come in by yourself", "who's behind you", "where's your bodyguard"]}
      - {says: "It has to be me that they see come out. If I sent somebody else and it went well, they'd have somebody else.", about: ["person", "first"], asks: ["why come in person", "why did you come in first", "why not send a soldier", "why risk yourself", "why not just storm the place", "what are they waiting for"]}
      - {says: "Please don't. They'd tear me to pieces, and then they'd still be hungry, and then there's you.", about: ["expose", "truth"], asks: ["I'll tell them you lied", "what if they learn the truth", "what if I talk to your army", "I'll shout that you've lost", "what if they see how small it is", "can I speak to them"]}
      - {says: "Never, until tonight. I had it from a pedlar. I may have added some gold.", about: ["seen", "before"], asks: ["have you seen $prize before", "when did you last see $prize", "who told you about $prize", "have you been here before", "what did you think you'd find", "what did you tell them it was like"]}
      - {says: "The Unfed. The Scourge of Several Places. There was one about thunder, but it didn't scan.", about: ["titles", "names"], asks: ["what longer things", "what are your titles", "you made them up?", "should I have heard of you", "what's your reputation", "got a nickname"]}
      - {says: "No. I wouldn't have. But $insider couldn't know that, and it got me a door without anybody dead. I've done worse things more respectably.", needs: ["secret:insider"], about: ["harm", "child"], asks: ["would you really hurt a child", "why take a kid", "how could you do that to $insider", "what kind of person takes hostages", "what if $insider had refused", "was the threat real"]}
      - {says: "In my own tent, with my blanket. First thing in, once we've agreed. Not before. It's the only card I have that isn't hungry.", needs: ["secret:insider"], about: ["tent", "exchange"], asks: ["where are you keeping the boy", "send the child in first", "take me instead", "no deal without the kid", "when do we get him back", "can we trade for the boy"]}
      - {says: "I will, for a moment. Is that one mine, set apart? That's thoughtful. Nobody has put out a chair for me in months.", unless: ["fighting"], about: ["chair", "sit"], asks: ["have a seat", "let's sit down and talk", "take a chair", "want a drink", "you look tired", "let's be civil about this"]}
      - {says: "I've nothing to lend. The cloak's borrowed, and the army's only on approval.", about: ["borrow", "loot"], asks: ["can I borrow your army", "give me your weapon", "what can you pay me", "got anything to trade", "can I join you", "cut me in on the loot"]}
      - {says: "Yes, that's what I'd say. It's a good line. But I can't go back without something, so we had better both keep thinking.", about: ["refuse", "never"], asks: ["you'll never take $prize", "over my dead body", "no deal", "we're not moving", "I won't stand aside", "you'll have to go through me"]}
      - {says: "They are my people, and I promised them $prize. It was that or tell them the truth about supper.", about: ["attackers", "want"], asks: ["who are they?", "what do they want with it?", "why are they after $prize?", "what do they want with her?", "why are they coming for my home?"]}
      - {says: "Nobody in here has been harmed, and nobody need be. I came for $prize, not for a massacre.", about: ["family", "safe"], asks: ["is my family safe?", "is she safe?", "where is he?", "where are the children?", "is $prize still safe?", "what happens to us if they get in?"]}
      - {says: "Beat me, outlast me, or give me something that I can carry out there and call a victory.", about: ["stop", "defend"], asks: ["how do we stop them?", "how do I defend $prize?", "how do I keep her safe?", "can we hold it?", "how does this end?", "what would make them leave?"]}
      - {says: "$guard is $guard_role, and my first over the wall. Reliably loud.", about: ["who", "$guard"], asks: ["who is $guard?", "who's $guard?", "who is $guard_role?", "what does $guard do?", "what has $guard got to do with this?"]}
      - {says: "$friend is $friend_role, and your commander. I have the note of apology.", about: ["who", "$friend"], asks: ["who is $friend?", "who's $friend?", "who is $friend_role?", "what does $friend do?", "what has $friend got to do with this?"]}
      - {says: "$insider is $insider_role, and one of your own people. Keeps a door, I believe.", about: ["who", "$insider"], asks: ["who is $insider?", "who's $insider?", "who is $insider_role?", "what does $insider do?", "what has $insider got to do with this?"]}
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
      - {to: second, name: $second, aliases: [onward, shouting], glimpse: "Shouting comes from $second, and the clack of a ladder being put up against something. One voice is well ahead of the others."}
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
      - {says: "None is trained, and all are willing. Given an order and something heavy, they would do. Without one they will go on standing here.", unless: ["ready"], about: ["defenders", "fight"], asks: ["can the defenders fight", "are they any good", "what are they armed with", "how's morale", "would a speech help", "will they follow orders"]}
      - {says: "A barricade, chiefly, and things to drop from behind it. Whatever is built here can be carried to $second in time to matter.", about: ["build", "stores"], asks: ["what could we build", "can I make traps from the stores", "would a barricade help", "can we make weapons", "what's the oil good for", "is there time to fortify"]}
      - {says: "$villain, $villain_role, has gathered a great many hungry people by promising them $prize. Nothing else holds them together.", about: ["$villain", "enemy"], asks: ["what do I know about $villain", "who is attacking us", "why are they attacking", "what does the enemy want", "have I heard of $villain", "how big is the enemy force"]}
      - {says: "The way to $prize lies through $last, behind everything else that can be defended. There is no getting out past the host, and no better place to be.", about: ["$prize", "move"], asks: ["where is $prize", "can we move $prize", "is $prize safe for now", "could we hide $prize", "can we evacuate", "how would they reach $prize"]}
    tries:
      - {says: "{actor} moves a knife a little to the left. One of the defenders, watching, moves a little to the left.", unless: ["ready"], about: ["cutlery", "table"], asks: ["i move the cutlery", "rearrange the plan", "fiddle with the fork", "push a knife across the table", "play with the spoons", "adjust the battle plan"]}
      - {says: "{actor} has a bite from the stores. There is now a year's food, less one bite, and somebody writes it down.", about: ["food", "stores"], asks: ["i eat something", "grab a snack", "taste the food", "have a quick meal", "help myself to the provisions", "take a drink"]}
      - {says: "{actor} thumps a wardrobe. It gives the deep, calm note of something that has been waiting all its life to be in the way.", about: ["furniture", "wardrobe"], asks: ["i knock on the wardrobe", "thump the furniture", "kick a cupboard", "test how solid the furniture is", "open the wardrobe", "sit on the furniture"]}
      - {says: "{actor} claps once, and says “Right.” $friend's eyes close, as at a favourite piece of music.", needs: ["here:friend"], about: ["clap"], asks: ["i clap my hands", "clap and say right", "rub my hands together", "roll up my sleeves", "crack my knuckles", "strike a commanding pose"]}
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
      - {to: third, name: $third, aliases: [onward], glimpse: "It is oddly quiet in $third. A cold draught comes from there, and the sound of somebody shifting from foot to foot."}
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
      - {text: "With nothing to hide behind, {actor} stops a thrown pot personally.", unless: [ready], harm: 1}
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
      - {says: "Very likely. It is top-heavy and tied to nothing, and everybody in the attack is on it or holding it.", unless: ["held"], about: ["ladder", "push"], asks: ["could I push the ladder off", "would dropping rubble work", "is the ladder secured", "how many are on the ladder", "can I reach the ladder", "could I burn the ladder"]}
      - {says: "It does not look like one. There are twenty here out of hundreds, no ram, no leader, and far more noise than they need.", about: ["diversion", "feint"], asks: ["is this the main attack", "is this a diversion", "does this seem too easy", "why so much noise", "where's the rest of the army", "can I see $villain"]}
      - {says: "$guard is big, hoarse and underfed, and would take almost any good excuse to stop. Dinner would be one.", needs: ["here:guard"], about: ["$guard"], asks: ["how tough is $guard", "what do I know about $guard", "could $guard be talked down", "would a bribe work", "what's my read on $guard", "does $guard want to be here"]}
      - {says: "Beyond the noise there is a dark spread of tents, with no cooking fires. Very few people seem to be in them.", about: ["view", "camp"], asks: ["what can I see outside", "what does their camp look like", "what's beyond the defences", "can I see their tents", "any sign of help coming", "what's out there"]}
    tries:
      - {says: "{actor} shouts something unforgivable at the enemy. It is taken up gratefully, as they were running short.", unless: ["held"], about: ["shout", "taunt"], asks: ["i shout insults", "taunt the attackers", "yell back at them", "give a war cry", "jeer at the enemy", "make a rude gesture"]}
      - {says: "{actor} leans out for a look, and a pan lid sails by. It has been licked very clean.", unless: ["held"], about: ["defences", "edge"], asks: ["i peek over the wall", "lean over the edge", "stick my head out", "peer down at them", "glance over the parapet", "poke my head up"]}
      - {says: "{actor} hefts a piece of the rubble, and puts it back. It has the comfortable weight of a last word.", about: ["rubble"], asks: ["i heft a stone", "weigh a rock in my hand", "test the rubble", "juggle some debris", "feel how heavy the stones are", "poke the rubble"]}
      - {says: "{actor} slaps the defences. They are excellent, and it is a pity that they only go part of the way round.", about: ["defences", "wall"], asks: ["i pat the wall", "slap the defences", "kick the parapet", "knock on the wall", "lean on the wall", "test the defences"]}
  third:
    title: $THIRD
    text: There is a small door in $third, which leads from the outside straight to $prize. Its bolt is drawn. $insider, $insider_role, is standing next to it. Behind you, everyone is falling back on $last.
    details: ["a small door, unbolted", somebody standing by it]
    people: [insider]
    things:
      door: {name: the small door, aliases: [door], text: "The bolt has been freshly oiled, and filed so that it will not bite again. Whoever comes through will have to stoop, and come one at a time."}
      oil: {name: an oil can, aliases: [can, oil], text: "It is nearly empty, and has $insider's name scratched on the bottom."}
      beam: {name: a heavy beam, aliases: [beam, timber, prop], text: "It is leaning by the small door. Propped just so, it would let one person through and then fall across behind."}
      bolt: {name: "the bolt", aliases: ["latch"], text: "The bolt is wet with oil, and has been filed so that it will not bite. Both jobs were done from this side."}
      hand: {name: "the hidden hand", aliases: ["hand", "hands", "back", "$insider's hand", "behind their back"], text: "$insider's fingers are black with oil, and have a file in them."}
      rag: {name: "the rag", aliases: ["cloth"], text: "It is soaked in oil, and has iron filings in it.", portable: true}
    exits:
      - {to: last, name: $last, aliases: [onward], glimpse: "Hurrying feet are all going one way, into $last. Heavy things are being dragged about there."}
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
      - {says: "Not for long. A blocked door would be found out at once, and broken in. One that lets the first through and then shuts would be worth more.", unless: ["trapped"], about: ["block", "door"], asks: ["can I just block the door", "could we nail it shut", "would a barricade hold here", "can the bolt be fixed", "can I lock it again", "what's the best thing to do with the door"]}
      - {says: "It is chest high and one person wide. Anybody using it comes in bent double, with no room for a friend or a swing.", about: ["size", "door"], asks: ["how big is the door", "how many can get through at once", "could an army fit through", "is it a good choke point", "how wide is the doorway", "could I hold it alone"]}
      - {says: "$insider is not dangerous, only very frightened, and not of you. A hard word or a kind one would probably do it.", needs: ["here:insider"], unless: ["secret:insider"], about: ["$insider"], asks: ["is $insider lying", "does $insider look guilty", "what's my read on $insider", "is $insider armed", "what do I know about $insider", "why is $insider sweating"]}
      - {says: "A narrow path, and past that the whole host. One person might get out by it, and would then be outside with them.", about: ["outside", "path"], asks: ["what's outside the door", "where does the door lead", "could I sneak out this way", "could we escape through here", "can I reach their camp from here", "is anyone out there"]}
    tries:
      - {says: "{actor} puts an ear to the small door. Outside, a number of people are being quiet, and one of them has a rumbling stomach.", about: ["door", "listen"], asks: ["i listen at the door", "put my ear to the door", "listen for footsteps", "eavesdrop on the outside", "hold my breath and listen", "press an ear against it"]}
      - {says: "{actor} raps on the small door. $insider leaves the ground entirely.", needs: ["here:insider"], about: ["door", "knock"], asks: ["i knock on the door", "rap on the little door", "tap the door twice", "bang on the door", "give the door a knock", "drum my fingers on the door"]}
      - {says: "{actor} gives the beam a pat. It sways, considers falling, and decides to wait for somebody more important.", unless: ["trapped"], about: ["beam"], asks: ["i pat the beam", "nudge the beam", "lean on the timber", "test the beam's weight", "wobble the beam", "tap the prop"]}
      - {says: "{actor} calls out into $third. The only answer is somebody, not far off, saying “Sh.”", about: ["call", "shout"], asks: ["i call out", "shout who's there", "yell hello", "whistle", "holler into the dark", "make some noise"]}
  last:
    title: $LAST
    safe: true
    text: It comes down to $last. $villain, $villain_role, has got in, and stands looking at $prize like someone who has already spent it, but has not drawn a weapon. Outside, the whole host has gone quiet, to hear how it goes.
    details: ["the last of the defenders", one visitor]
    people: [villain]
    things:
      prize: {name: $prize, aliases: [prize], text: "After all this, $prize is still in one piece. $villain has described it to the host as a good deal larger."}
      host: {name: the host, aliases: [army, enemy, horde, crowd], text: "Hundreds of them, out in the dark, and not a cooking fire among them. They are listening for who comes out."}
      food: {name: the food, aliases: [stores, supplies, sacks], text: "The defenders have dragged a year's provisions back to $last. $villain is trying not to look at them.", portable: true}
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
      - {moves: [give], needs: [parley, "here:villain"], text: "It is taken as a first instalment. $villain looks at the food, and asks how soon the rest could be carried out.", ending: terms}
      - {moves: [give], at: [token], needs: ["here:villain"], text: "$villain weighs $token. Held up in a poor light, it would look very like a victory.", ending: terms}
      - {moves: [take], at: [food], needs: ["here:villain"], text: "The host can smell it from outside. $villain hears them smelling it, and asks what you would accept.", ending: terms}
      - {moves: [talk], needs: [parley, offered], text: "$villain listens to the hungry quiet outside, and settles for the food.", ending: terms}
      - {moves: [talk], needs: [parley, "here:villain"], sets: [offered], text: "“Suppose that we were fed,” says $villain, not quite to you. “I could call that winning. Say the word.”"}
      - {moves: [talk], needs: ["here:villain"], unless: [parley], sets: [parley], text: "$villain's eyes keep sliding off to the food.", clue: "The host is starving, and there is food enough in $last to send it home."}
      - {moves: [pause], needs: [holding], text: "Nobody gives an inch, and it takes all night.", ending: dawn}
      - {moves: [pause], needs: [trapped], unless: [holding], sets: [holding], text: "No help can reach $villain, and time is on your side. You have only to go on standing here."}
      - {moves: [pause], needs: [ready], unless: [holding], sets: [holding], text: "The defenders close up behind the last of the furniture. You have only to go on standing here."}
    snags:
      - {text: "$villain gets in one blow first, for the look of the thing, and {actor} is what it looks like.", harm: 1, needs: ["here:villain"]}
    troubles:
      - {text: "More of the host come stooping in by the small door, and the defenders are pushed back towards $prize.", unless: [trapped], clock: walls}
      - {text: "$villain shouts “Nearly done!” to the host, and the roar brings part of $last down on {actor}.", harm: 1, sets: [fighting], sides: {villain: foe}, needs: ["here:villain"]}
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
      - {says: "Very likely. There is enough to feed the whole host home and hardly miss it, but $villain would need to be able to call it a victory.", about: ["food", "deal"], asks: ["would offering food work", "is there enough food to share", "would $villain take a deal", "can we afford to feed them", "could we buy them off", "what does $villain really want"]}
      - {says: "$villain is armed, capable and very tired, and keeps listening to the quiet outside. A fight could be won, but not for nothing.", needs: ["here:villain"], about: ["$villain", "armed"], asks: ["is $villain armed", "could I beat $villain in a fight", "how does $villain look", "is $villain bluffing", "what's my read on $villain", "is $villain scared"]}
      - {says: "They would go home. They came for a promise, and nobody else made it.", about: ["host", "falls"], asks: ["what happens if $villain falls", "will the army attack if I kill $villain", "why has the host gone quiet", "can the army hear us", "is the host loyal", "what are they waiting for outside"]}
      - {says: "It could be done, with the chairs, the sacks and some obstinacy. The host will not outlast the night, and neither will $villain's hold on it.", about: ["hold", "morning"], asks: ["could we hold out till morning", "can we barricade in here", "would stalling work", "can the defenders still fight", "can we keep $villain away from $prize", "is this place defensible"]}
    tries:
      - {says: "{actor} tries one of the chairs. It has a short leg, and has been saved for a siege.", about: ["chair"], asks: ["i sit down", "take a seat", "pull up a chair", "sit in the thirteenth chair", "put my feet up", "straddle a chair"]}
      - {says: "{actor} eats something, slowly. $villain loses the thread of a thought, and follows every mouthful down.", needs: ["here:villain"], about: ["food", "eat"], asks: ["i eat in front of $villain", "take a bite of something", "munch an apple", "have a snack", "chew loudly", "taste the food"]}
      - {says: "{actor} goes and stands in front of $prize. The defenders shuffle up on either side, in order of nerve.", about: ["$prize"], asks: ["i stand in front of $prize", "put myself in the way", "plant my feet", "fold my arms", "step between $villain and $prize", "stay close to $prize"]}
      - {says: "{actor} stops to listen to the host. It is the sound of several hundred people not coughing.", about: ["host", "listen"], asks: ["i listen to the army", "listen to the silence", "cock an ear outside", "strain to hear the host", "hush everyone and listen", "peek outside"]}
answers:
  - {says: "Help comes in the morning. The defences will last until then if little goes wrong, and each blunder or long delay weakens them.", unless: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
  - {says: "Morning is still a way off, and the defences are nearly gone. A blunder or two more, and $prize is lost.", needs: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
  - {says: "The defenders muster at $first. $Second faces the enemy, $third is round the back, and $last is where it ends.", about: [layout, defences], asks: ["what's the layout?", "what are our defences?", "where do I need to go?", "where are the weak points?"]}
hearsay:
  - {says: "$villain is coming for $prize, with a great many friends. We've got $friend, and now you.", about: [news], asks: ["what's going on?", "what's happening here?", "any news?", "what happened?", "what's all the fuss?"]}
  - {says: "$villain has promised that whole crowd a victory. I shouldn't like to go back to them without one.", about: [$villain], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "what's $villain like?", "do you know $villain_role?"]}
  - {says: "$friend is in charge. There were several people ahead in the line, but they all remembered appointments.", about: [$friend], asks: ["who is $friend?", "tell me about $friend", "can I trust $friend?", "what's $friend like?", "do you know $friend_role?"]}
  - {says: "$guard is always first over. If you meet anybody tonight, it'll be $guard, from below.", about: [$guard], asks: ["who is $guard?", "tell me about $guard", "how do I deal with $guard?", "what's $guard like?", "do you know $guard_role?"]}
  - {says: "One of ours. I saw $insider going off towards $third, looking as sick as the rest of us.", about: [$insider], asks: ["who is $insider?", "tell me about $insider", "have you seen $insider?", "what's $insider like?", "do you know $insider_role?"]}
  - {says: "It's what they've come for, and it's what we've got. I never gave $prize much thought until this week.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "have you seen $prize?", "what's so special about $prize?", "what about $prize?"]}
  - {says: "Through $second and $third. If it goes badly we all end up at $last, so you could just wait.", about: [way, $last], asks: ["how do I get to $last?", "where is $last?", "which way should I go?", "can you give me directions?", "tell me about $last"]}
  - {says: "Ask $friend, at $first. It's a comfort to $friend to be asked things.", about: [advice], asks: ["who would know more?", "who should I talk to?", "where should I start?", "any advice?", "who can help me?"]}
  - {says: "I've heard there are hundreds of them, and I've heard thousands. I'm sticking with the one who said hundreds.", about: [rumours], asks: ["heard any rumours?", "any gossip?", "what are people saying?", "seen anything strange?", "noticed anything odd?"]}
  - {says: "Help comes in the morning. It's only the one night, as people keep telling me.", about: [time], asks: ["how long have we got?", "how much time is there?", "is there any hurry?", "when will it happen?", "am I too late?"]}
  - {says: "Terrified, thank you. It's keeping me warm.", about: [health], asks: ["are you all right?", "how are you?", "are you okay?", "how are you holding up?", "are you scared?"]}
  - {says: "I'm giving no credit until tomorrow. Otherwise much as usual.", about: [business], asks: ["how's business?", "how is trade?", "are you busy?", "how's work?", "getting many customers?"]}
  - {says: "I'm more use here. I've been given a bucket, and told that I'll know when.", about: [help], asks: ["come with me", "will you help me?", "join us", "want to come along?", "I could use a hand"]}
  - {says: "Thank you for staying. You are staying?", about: [thanks], asks: ["thanks", "thank you", "that's very helpful", "much obliged", "cheers for that"]}
  - {says: "See you in the morning. I'm saying that to everybody, it sounds so nice.", about: [goodbye], asks: ["goodbye", "see you later", "I'll be off", "farewell", "I have to go"]}
  - {says: "The noise is all at $second, so that's where everyone is looking. There aren't enough of us to look at two things.", about: [defences], asks: ["can we hold?", "how many defenders are there?", "where will they attack?", "what are the defences like?", "where's the weak point?"]}
clocks:
  walls:
    title: The defences fail
    steps:
      - {text: "Drums start up outside, on more sides than you had hoped."}
      - {text: "There is a smell of burning, and it is something of yours."}
      - {text: "Two of the defenders are no longer at their posts, or anywhere."}
      - {text: "Something gives in the defences, with a crack that is felt everywhere.", sets: [pressed]}
      - {text: "The defenders have run out of things to throw, and are starting on the cutlery."}
      - {text: "The defences give way, everywhere at once.", ending: late}
endings:
  force: {won: true, title: Held, text: "Word of $villain's fall goes through the host like cold water, and they leave their ladders, and everyone they had taken. You have kept $prize safe, and nobody comes to try again. Help arrives at noon, and asks what the fuss was. $friend hands over command before they have sat down."}
  terms: {won: true, title: Terms, text: "$villain goes out and announces a great victory, the terms of which are that everybody leaves. Everyone they had taken is sent in, and you still have $prize, safe and untouched. $friend is confirmed in command, despite an appeal."}
  dawn: {won: true, title: Morning, text: "You hold a minute, and then another, until there is light on $first and $villain is suddenly a long way off. You have brought $prize through the night unharmed, and everyone they had taken is found among the tents. $friend says “Right”, and falls asleep."}
  late: {title: Overrun, text: "You get the defenders out through $third, and $friend comes last, counting them. From a distance, you watch $villain take $prize. Help arrives in the morning, too late to get $prize back."}
