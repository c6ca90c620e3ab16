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
    shrugs:
      - "I had my eyes shut for that part."
      - "I couldn't tell you. I've not been sleeping."
      - "Ask somebody who was further away. They saw more."
    lines:
      - {says: "$friend, $friend_role. Yes, the one who saw it. No, I don't want a drink.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "are you the witness", "hey there", "can I buy you a drink", "and you are?"]}
      - {says: "It came right through here. It looked at me, and moved me out of the way. It was searching for something.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "what did you see?", "tell me about last night", "what did it do", "walk me through the attack", "you saw it up close?"]}
      - {says: "Big, and thinner than it ought to be. It makes a noise, over and over, and then it stops as if it's listening for an answer.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?", "what does it look like?", "describe it", "how big is it", "what am I hunting", "what kind of thing is it"]}
      - {says: "It goes back through $second, every time. They say it lies up in $last.", about: [way, next, $second], asks: ["where do I go next?", "what's in $second?", "which way do we go?", "where is it?", "where does it live?", "which way did it go", "where's its lair", "how do I find it", "where does the trail lead"]}
      - {says: "Never a bit of trouble until a month ago. About when $villain came into money.", unless: ["secret:insider"], about: [$villain, $villain_role], asks: ["tell me about $villain", "what do you think of $villain?", "when did it start?", "why is it attacking?", "how long has this been going on", "was it always like this", "what changed", "when was the first attack"]}
      - {says: "It can't abide $token. Don't ask how I found out.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "does it have a weakness?", "how do I kill it?", "what scares it", "what keeps it away", "why didn't it touch $token", "is there anything it hates"]}
      - {says: "Nobody's dead, yet. Some broken bones, from standing in front of things. It's getting less careful, though.", about: [killed, hurt, victims], asks: ["has it killed anyone?", "was anyone hurt?", "does it eat people?", "are you hurt?", "any casualties", "how many has it killed", "is it a man-eater", "did it injure anybody"]}
      - {says: "$guard went off after it last week with a great deal of equipment, and a sack that nobody was allowed to carry.", about: [$guard, $guard_role], asks: ["tell me about $guard", "what do you think of $guard?", "do you know $guard_role?", "can I trust $guard?", "has anyone else gone after it", "are there other hunters", "when did you last see $guard", "do I have competition"]}
      - {says: "$insider used to be cheerful. Did one job for $villain, and has been washing both hands ever since.", about: [$insider, $insider_role], asks: ["tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?", "what's up with $insider", "who else should I talk to", "has anyone been acting strange", "why the hand washing"]}
      - {says: "$Third is as far as anyone sensible goes. $Last belongs to $prize, and always has. We left each other alone, and it worked very well.", about: [$third, $last], asks: ["what's in $third?", "what's in $last?", "tell me about $third", "tell me about $last", "what is $third like?", "what's out past $second", "has it always lived there", "what's its territory", "does anyone go to $last"]}
      - {says: "It comes after dark, and each time it's worse. I don't think $first has another visit in it.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "when will it come back", "does it only come at night", "will it attack tonight", "when does it show up"]}
      - {says: "To go to bed, and have the next thing that happens be morning.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?", "what do you need", "what do you get out of this", "you look exhausted", "what are you hoping for"]}
      - {says: "Look at what it broke and what it didn't. And if it wants you out of the way, be out of the way.", about: [advice, tips], asks: ["any advice?", "what should I do?", "what would you do?", "what should I watch out for?", "got any tips?", "where should I start", "anything I should know", "how do I survive it", "what should I look at first"]}
      - {says: "I've met it. I feel it's somebody else's turn.", about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side", "show me the way", "be my guide", "help me hunt it", "come along"]}
      - {says: "I've told it forty times, and it hasn't got any bigger. That's how you know it's true.", about: [liar, lying, hiding], asks: ["you're lying", "what are you hiding?", "I don't trust you", "you're in on it, aren't you?", "what aren't you telling me?", "are you making this up", "are you sure that's what you saw", "sounds like a tall tale", "were you drunk"]}
      - {says: "Took it from $last? For money? And I've been sweeping up after that for a month. Take it back, and leave $villain to me and this broom.", needs: ["secret:insider"], about: [twist, stolen, young], asks: ["$villain stole from it", "they robbed its lair", "it's looking for its young", "this is all $villain's fault", "who is $villain?", "$villain had its baby taken", "I know why it keeps coming", "they stole its child", "$villain caused all this"]}
      - {says: "Oh, look at it. Oh, no. Get it away from $first before dark, and take it home.", needs: ["has:young"], about: [young, baby], asks: ["look what was in the sack", "I found its baby", "look at the young one", "what do I do with this little one?", "see what I've got", "this is what it wants", "isn't it cute", "can you mind the baby"]}
      - {says: "Come back and tell me how it ends. If I'm asleep, don't.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "cheers", "I'm off", "get some sleep", "wish me luck"]}
      - {says: "Last night, a bit after midnight, about where you're standing. It stayed an hour, and went off towards $second, slowly.", about: ["last saw", "night"], asks: ["when did you last see it", "what time did it come", "where were you when it came", "how long did it stay", "when was the last attack", "where did you see it"]}
      - {says: "Something small. It opens cupboards and boxes, and it looks under things, very gently, and then it knocks the wall down going to the next.", about: ["searching", "looking"], asks: ["what was it searching for", "what is it looking for", "what does it want", "why open the cupboards", "searching for what", "why did it wreck the place"]}
      - {says: "Long and low, and it goes up at the end, like a question. Then it waits. The waiting's what keeps me awake.", about: ["noise", "sound"], asks: ["what noise does it make", "what does it sound like", "what's it listening for", "is it calling to something", "can you do the noise", "does it roar"]}
      - {says: "Picked me up, and put me down a yard to the left. The way you would a chair. It even looked to see that I'd stay up.", about: ["moved", "spared"], asks: ["how did you survive", "why didn't it kill you", "it moved you?", "did it touch you", "how close did you get", "did it attack you"]}
      - {says: "Sad. I know how that sounds. It looked at me as if I might be something, and then I wasn't.", about: ["sad", "eyes"], asks: ["how did it look at you", "did it seem angry", "you said it looked sad", "do you feel sorry for it", "is it evil", "what were its eyes like"]}
      - {says: "It doesn't. It went through every larder in $first, and left the lot. That's why it's so thin.", about: ["eat", "thin"], asks: ["what does it eat", "why is it so thin", "did it take any food", "is it hungry", "could I lure it with meat", "is it sick"]}
      - {says: "A cushion, a kettle, somebody's hat. Nothing worth having, and all about so big. It carries them off as if they'd break.", about: ["taken", "missing"], asks: ["did it take anything", "is anything missing", "what did it carry off", "has it stolen stuff", "what did you lose", "does it take things home"]}
      - {says: "Take it, and welcome. I've only been sweeping round it. You'll be nearer to the thing than I mean to be.", about: ["borrow", "$token"], asks: ["can I take $token", "can I borrow $token", "mind if I have this", "is $token yours", "do you need $token", "lend me $token"]}
      - {says: "I've a broom, and I'm using it. Anything sharper went off with $guard, and I hear that most of it's lying about in $second.", about: ["weapon", "gear"], asks: ["can I borrow a weapon", "got any gear for me", "where can I get supplies", "lend me your broom", "do you have a net", "anything I can use against it"]}
      - {says: "I threw it. I was aiming to throw anything, and that's what came to hand. It went back like a cat from a bath.", about: ["found out", "threw"], asks: ["how did you find out", "how do I use $token", "what happened with $token", "why does it hate $token", "are you sure $token works", "will $token protect me"]}
      - {says: "An aunt, we're told. Nobody ever heard of her while she was alive. It was new clothes on the Monday, and bars on the Tuesday.", unless: ["secret:insider"], about: ["money", "aunt"], asks: ["where did $villain get the money", "how did $villain get rich", "what's the money got to do with it", "is $villain hiding something", "I think $villain is behind this", "can I trust $villain"]}
      - {says: "Only $villain has them, and they were ordered before we'd had any trouble. I call that lucky. I call it that in public.", unless: ["secret:insider"], about: ["bars", "windows"], asks: ["why the barred windows", "when did the bars go up", "did $villain know it was coming", "whose house is that", "why is it heading for $villain's door", "does anyone else have bars"]}
      - {says: "I never saw inside. It had holes in, and $guard carried it level, and wouldn't put it down near the fire.", unless: ["secret:insider", "sacked"], about: ["sack"], asks: ["what sack", "what was in the sack", "why couldn't anyone carry it", "did you see inside the sack", "what was $guard carrying", "where did the sack come from"]}
      - {says: "Nobody would say. It was a month back, with $guard, and they went out by night with a crate. They were careful with it coming home.", unless: ["secret:insider"], about: ["job", "crate"], asks: ["what job did $insider do", "what did $villain hire them for", "what happened a month ago", "what was the one job", "did you see them leave", "who went on that job"]}
      - {says: "It's $villain's money, so ask there, and get it in writing. The rest of us could run to a dinner.", about: ["reward", "pay"], asks: ["what's the reward", "what's in it for me", "who's paying", "will $villain really pay", "how much is the bounty", "can you pay me"]}
      - {says: "I want it to stop. I don't know that I want it dead. If there's another way, I'd sleep better on that.", about: ["kill", "spare"], asks: ["should I kill it", "do you want it dead", "is there a peaceful way", "could we just drive it off", "can it be captured", "does it deserve to die"]}
      - {says: "Not to answer. But it knows a quiet voice from a loud one, and it looks at your hands first.", about: ["talk", "understand"], asks: ["can it talk", "can I reason with it", "is it intelligent", "did you try talking to it", "does it understand people", "could it be tamed"]}
      - {says: "You just walk in, they say. There's no door on $last. It's never needed one.", about: ["enter", "$last"], asks: ["how do I get in", "how do I get into its lair", "is the lair guarded", "can I sneak up on it", "is there a back way in", "how far is the lair"]}
      - {says: "Where to? It's home. Half of them sleep wherever they can hide now, and come back mornings to see what they've got left.", about: ["leave", "others"], asks: ["why don't you leave", "where is everyone", "can you evacuate", "did anyone else see it", "why stay here", "where do people hide"]}
      - {says: "Then I'm sorry, and you've more right to go than most. Only have a good look at it before you do anything. I wish I hadn't, and I'm glad I did.", about: ["personal", "revenge"], asks: ["this is personal", "I want revenge", "it hurt someone I love", "I've got a score to settle", "it took everything from me", "I've been after it for years"]}
      - {says: "The last one said that. But you've asked more questions, so I'll believe it a bit.", about: ["promise", "reassure"], asks: ["I'll take care of it", "don't worry", "you'll sleep tonight", "leave it to me", "I'm sorry this happened to you", "I've hunted worse"]}
      - {says: "It's $prize, and it's been breaking into $first every night for a month. It's broken some bones, and most of the furniture.", about: ["monster", "creature"], asks: ["what is it?", "what is $prize?", "what is this monster?", "what has it done?", "is that what attacked my family?", "what is she, or he?"]}
      - {says: "Alive, and lying up in $last, past $second and $third. It'll be back after dark.", about: ["where", "lair"], asks: ["where is it now?", "where is $prize?", "where does he sleep?", "where is she hiding?", "is it still alive?"]}
      - {says: "Kill it, if you're able. Or drive it off with $token, which it can't abide. Or find out what it's looking for.", about: ["stop", "beat"], asks: ["how do I stop it?", "how do I beat $prize?", "can it be killed?", "how do I kill him?", "how do I catch her?", "how do I keep it from my family?"]}
      - {says: "$villain is $villain_role, and the one who put up the reward.", about: ["who", "$villain"], asks: ["who is $villain?", "who's $villain?", "who is $villain_role?", "what does $villain do?", "what has $villain got to do with this?"]}
      - {says: "$guard is $guard_role, and is after the same reward as you. Camped in $third, I hear.", about: ["who", "$guard"], asks: ["who is $guard?", "who's $guard?", "who is $guard_role?", "what does $guard do?", "what has $guard got to do with this?"]}
      - {says: "$insider is $insider_role, and went out with the last hunt. Got back as far as $second.", about: ["who", "$insider"], asks: ["who is $insider?", "who's $insider?", "who is $insider_role?", "what does $insider do?", "what has $insider got to do with this?"]}
    reactions:
      cowed:
        - "$friend has no nerve left to lose, and loses it anyway. “All right! All right. Not so loud.”"
        - "$friend flinches, from habit, and then again on {actor}'s account. “Whatever you say.”"
      defiant:
        - "“I've been looked at by $prize,” says $friend. “You're very good, but no.”"
        - "$friend yawns in the middle of the threat, apologises, and asks {actor} to go on."
      fooled:
        - "$friend nods slowly. After the last few weeks, there is nothing that does not sound likely."
        - "“That'd be it,” says $friend, too tired to go looking for the hole in it."
      unfooled:
        - "“I'm tired,” says $friend, “but I'm not that tired. Try it on someone else.”"
        - "$friend has heard every tall story going lately, and opens one red eye at this one. “No.”"
      persuaded:
        - "$friend rubs both eyes with the heel of a hand. “If it gets this over with, yes.”"
        - "“That's the first sense I've heard in a month,” says $friend, and nearly weeps."
      unmoved:
        - "“No,” says $friend. “I've been brave once, by accident, and I'm still getting over it.”"
        - "$friend seems to be considering it deeply, but has only dozed off. On waking, the answer is no."
  villain:
    name: $villain
    template: leader
    stays: true
    description: $villain, $villain_role, has new clothes, and has had every window barred.
    want: it dead before anyone wonders why it comes
    shrugs:
      - "I am not paying you to be curious."
      - "I have no idea, and I resent the question."
      - "Is that going to be on the bill?"
    lines:
      - {says: "$villain, $villain_role, and the only person in $first doing anything about this. You are what I am doing.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "are you the one paying", "I'm here about the bounty", "and you are?", "you the client?"]}
      - {says: "The money is for $prize, dead. Not studied, not understood. Dead.", unless: ["secret:insider"], about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "what's the job?", "what's the reward?", "what do you need done", "give me the details", "what am I hired for", "what's the contract"]}
      - {says: "Why my door? I have no idea. I was told that you didn't ask questions.", unless: ["secret:insider"], about: [why], asks: ["why is it attacking?", "what is it looking for?", "why does it come here?", "what does it want from you?", "why is it after you", "why your house", "what did you do to it", "what set it off"]}
      - {says: "A mindless brute, with no feelings of any kind. I want that understood. Whatever noise it makes, it doesn't mean anything.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?", "what kind of creature is it", "what's that noise it makes", "describe it", "is it intelligent"]}
      - {says: "I sent $guard and $insider last week. If you meet them, they are dismissed.", about: [$guard, $guard_role, $insider, $insider_role], asks: ["tell me about $guard", "tell me about $insider", "has anyone else tried?", "who did you send before", "am I the first", "what happened to the last hunters", "do I have competition"]}
      - {says: "$friend goes about saying that it looked sad. I have offered to pay for a long holiday.", about: [$friend, $friend_role], asks: ["tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?", "$friend says it looked sad", "is the witness reliable", "do you believe $friend", "what about the one who saw it"]}
      - {says: "Through $second, past $third, and it's in $last, at the back, on the left. So I am told.", about: [way, next, $last], asks: ["where do I go next?", "what's in $last?", "which way do we go?", "tell me about $last", "what's ahead?", "where's its lair", "how do I find it", "where does it live", "how do I get in"]}
      - {says: "An aunt died. The bars are decorative. Is there anything else of mine you'd like to look at?", unless: ["secret:insider"], about: [money, clothes, windows], asks: ["where did your money come from?", "why are your windows barred?", "nice clothes", "how did you get so rich?", "what's with the bars", "is that a new coat", "you came into money?", "where did the reward money come from"]}
      - {says: "On completion, and in full. Half if it merely leaves. Nothing in advance, since I should only have to go and look for it.", about: [pay, advance], asks: ["can I be paid in advance?", "how much will you pay?", "I want more money", "what if I drive it off?", "what's in it for me", "half up front", "double the fee", "when do I get paid"]}
      - {says: "Some local superstition. Take it, by all means. I have ordered twelve for the house.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?", "can I take $token", "does $token work", "why does it avoid $token", "can I borrow $token"]}
      - {says: "Tonight. It gets one door nearer to mine each time, and there is one door left.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "when will it come back", "what's the deadline", "why the rush", "when do you need it done"]}
      - {says: "I want it dead. Strike first, don't look it in the face, and don't go opening any luggage you may find.", about: [want, need, advice, tips], asks: ["what do you want?", "any advice?", "what are you after?", "what should I do?", "what's in it for you?", "how do I kill it", "any special instructions", "what's the best approach", "anything I should know"]}
      - {says: "I am the money. The money stays here.", about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side", "come and hunt it yourself", "show me the way", "why don't you go", "you're coming too"]}
      - {says: "I am a victim, and a leading one. Repeat that in public and you'll hear from somebody I employ.", unless: ["secret:insider"], about: [liar, lying, hiding], asks: ["you're lying", "what are you hiding?", "I don't trust you", "you're in on it, aren't you?", "what aren't you telling me?", "you know more than you're saying", "this smells fishy", "I think you caused this", "you're behind this"]}
      - {says: "Collected. The word is collected. A buyer paid me half in advance, and then $guard went off with the goods. If anything, I've been robbed.", needs: ["secret:insider"], about: [twist, robbed, stole], asks: ["you robbed its lair", "$insider told me everything", "this is your fault", "you're lying", "why is it attacking?", "you stole its baby", "I know what you did", "you took its young", "admit it"]}
      - {says: "Don't bring that here! It can smell it! Take it away, take it anywhere, I'll pay you to have never come.", needs: ["has:young"], about: [young, back], asks: ["look what was in the sack", "I found its baby", "I'm giving it back", "is this what it wants?", "recognise this little one?", "here's your merchandise", "shall I leave it with you", "this is what you stole"]}
      - {says: "Yes, yes. You are still here, I notice.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "I'm on my way", "fine, I'm going", "consider it done", "I'll take the job"]}
      - {says: "Because there are people who will pay anything for a small one. I had expenses. I have more now.", needs: ["secret:insider"], about: [why, reason], asks: ["why did you do it?", "why would you do that?", "how could you?", "what made you do it?", "what did you want with a baby", "why take its young", "was it just greed", "what were you thinking"]}
      - {says: "Half in advance. I am wearing some of it, and the rest is on the windows.", needs: ["secret:insider"], about: [paid, price], asks: ["what were you paid?", "how much did you get?", "what did they promise you?", "what was in it for you?", "how much did you sell it for", "where's the money now", "what did the buyer pay", "did you spend it all"]}
      - {says: "$insider, hiding in $second. $guard, in $third, with my sack. Then $prize, in a mood.", needs: ["secret:insider"], about: [ahead, waiting], asks: ["what lies ahead?", "what's waiting for us?", "what happens next?", "what should I expect?", "who's out there", "where's the young one now", "who has the sack", "who will I run into"]}
      - {says: "Last night, through a shutter, for as long as it took to get under the bed. It was looking at my house. I thought it impertinent.", about: ["last saw", "night"], asks: ["when did you last see it", "what did you see", "have you seen it yourself", "where were you last night", "did you get a look at it", "what did it do last night"]}
      - {says: "Because alive it goes on making that noise, and people start to wonder what it means. I mean, it keeps them awake.", unless: ["secret:insider"], about: ["dead", "alive"], asks: ["why does it have to be dead", "why not alive", "can I capture it instead", "why scrape off or alive", "what if I spare it", "why do you hate it so much"]}
      - {says: "Questions take time, and I'm paying by the result. There's no other reason, and I'd like to know who said there was.", unless: ["secret:insider"], about: ["questions"], asks: ["why no questions", "what don't you want me asking", "why so secretive", "I like to know what I'm getting into", "why so defensive", "what's the catch"]}
      - {says: "Foresight. I ordered them the day before, on a feeling. Successful people often have feelings.", unless: ["secret:insider"], about: ["bars", "before"], asks: ["you ordered the bars before it came", "how did you know it was coming", "why are you the only one with bars", "you were expecting it", "when did you order the bars", "explain the timing"]}
      - {says: "On my mother's side. She lived a long way off, and had no name that you would know. It was very sudden, and just the right amount.", unless: ["secret:insider"], about: ["aunt"], asks: ["what aunt", "what was your aunt's name", "when did she die", "sorry about your aunt", "how much did she leave you", "I don't believe in this aunt"]}
      - {says: "Any luggage. Bags, sacks, things of that kind. If you should come across one, it's mine, and any noise it makes is the hinges.", unless: ["secret:insider", "sacked"], about: ["luggage", "sack"], asks: ["what luggage", "why shouldn't I open it", "what's in the sack", "did you lose something", "what would I find", "what was $guard carrying"]}
      - {says: "I'm told a great many things. I have never been to $last in my life. I may have seen a sketch.", unless: ["secret:insider"], about: ["told", "left"], asks: ["how do you know where it sleeps", "told by who", "at the back on the left?", "have you been to $last", "how do you know so much about the lair", "do you have a map"]}
      - {says: "I have crates sent to me constantly. I can't be expected to know what has air holes in it.", unless: ["secret:insider"], about: ["crate", "label"], asks: ["your name is on the crate", "what was the crate for", "why did the crate have air holes", "what were you shipping", "explain this label", "I found a crate addressed to you"]}
      - {says: "An errand. Some light carrying. If $insider has been washing a good deal since, I can only approve.", unless: ["secret:insider"], about: ["job", "errand"], asks: ["what job did $insider do for you", "what happened a month ago", "why is $insider so upset", "what did you hire them for before", "it started when you got rich", "what was the earlier job"]}
      - {says: "For taking a week over it, and for keeping things that aren't theirs. Expenses, I mean. Equipment.", about: ["dismissed"], asks: ["why are they dismissed", "what did $guard do wrong", "have you heard from them", "when did you last see $guard", "are they still alive", "why fire them"]}
      - {says: "Two hundred, as on the notice. It is a great deal more than you look as if you're used to.", about: ["sum", "amount"], asks: ["how much exactly", "what's the figure", "how big is the bounty", "is the notice right", "give me a number", "what's it worth dead"]}
      - {says: "The head will do. Or a full night's quiet, and I'll send somebody to look. Bring nothing that's still moving.", about: ["proof", "head"], asks: ["what proof do you need", "do you want its head", "how will you know it's dead", "should I bring the body", "can I keep the carcass", "what do I bring back"]}
      - {says: "Whoever kills it is paid, and only once. If $guard gets there first, you will have had a walk.", about: ["share", "rival"], asks: ["what if $guard kills it first", "do I have to split the reward", "is the bounty open to anyone", "who gets paid if we team up", "how do I know you'll pay", "can I have that in writing"]}
      - {says: "I equipped the last lot, and it's all lying about in $second. Help yourself, and I'll take it off the total.", about: ["equipment", "borrow"], asks: ["can I borrow a weapon", "will you supply equipment", "I need gear", "can you lend me some men", "cover my expenses", "got any traps"]}
      - {says: "No. Nobody comes into the house. There's nothing in it, and there never was, whatever anything may think it can smell.", unless: ["secret:insider"], about: ["house", "inside"], asks: ["can I look in your house", "let me inside", "what's in your house", "can I search the place", "can I wait for it indoors", "are you keeping something in there"]}
      - {says: "And leave the house? I've just had it done. Besides, I tried a night away, and it came and stood outside where I was staying.", about: ["leave", "flee"], asks: ["why don't you just leave", "why not move away", "go hide somewhere else", "can I use you as bait", "are you scared", "have you tried running"]}
      - {says: "Very sad, and I shall be getting up a subscription. The real tragedy is what it's doing to property.", about: ["neighbours", "damage"], asks: ["what about your neighbours", "do you care about the damage", "people are getting hurt", "will you pay for repairs", "has it killed anyone", "look at this mess"]}
      - {says: "Then you won't be paid, and tonight it will flatten $first, and I shall tell everyone whose fault that was.", about: ["refuse", "quit"], asks: ["what if I say no", "I quit", "find someone else", "what if I fail", "I don't like this job", "why should I help you"]}
      - {says: "A collector, a long way off, who deals by letter. The letters have been getting shorter.", needs: ["secret:insider"], about: ["buyer"], asks: ["who's the buyer", "who wanted it", "what does the buyer want it for", "where's the buyer now", "give me the buyer's name", "is the buyer still waiting"]}
      - {says: "It was in my house for three weeks, and the smell lingers. Then $guard took it for bait, and it hasn't occurred to the brute that I no longer have it.", needs: ["secret:insider"], about: ["smell", "kept"], asks: ["why does it still come to your house", "where did you keep it", "why not just give it back", "how did $guard get it", "does it think you still have it", "how long did you have the baby"]}
      - {says: "Give it back if you must. I should have to refund the buyer, so don't look to me for the reward. I'd be ruined, and merely alive.", needs: ["secret:insider"], about: ["return", "refund"], asks: ["I'm going to return its young", "what if I give the baby back", "do I still get paid if I return it", "I won't kill it", "I'm taking it home", "wouldn't returning it fix this"]}
      - {says: "There's no need for anybody else to hear. They're simple people, and $friend has a broom. What would you call a reasonable silence?", needs: ["secret:insider"], about: ["expose", "confess"], asks: ["I'm telling everyone", "you should confess", "pay me to keep quiet", "the town should know", "you'll answer for this", "does anyone else know"]}
      - {says: "It is $prize, it is wrecking $first, and I am paying to have it dead. That is all the natural history you need.", about: ["monster", "creature"], asks: ["what is it?", "what is $prize?", "what is this monster?", "what has it done?", "is that what attacked my family?", "what is she, or he?"]}
      - {says: "In $last, and alive, which is my complaint. Follow the trail through $second.", about: ["where", "lair"], asks: ["where is it now?", "where is $prize?", "where does he sleep?", "where is she hiding?", "is it still alive?"]}
      - {says: "Go to $last and hit it until it stops. I understood that you were a professional.", about: ["stop", "beat"], asks: ["how do I stop it?", "how do I beat $prize?", "can it be killed?", "how do I kill him?", "how do I catch her?", "how do I keep it from my family?"]}
      - {says: "$friend is $friend_role, and our witness. Saw it once, and has made a career of it.", about: ["who", "$friend"], asks: ["who is $friend?", "who's $friend?", "who is $friend_role?", "what does $friend do?", "what has $friend got to do with this?"]}
      - {says: "$guard is $guard_role, and your competition. I pay whoever finishes.", about: ["who", "$guard"], asks: ["who is $guard?", "who's $guard?", "who is $guard_role?", "what does $guard do?", "what has $guard got to do with this?"]}
      - {says: "$insider is $insider_role, who went on the last hunt. Nervous, and not to be listened to.", about: ["who", "$insider"], asks: ["who is $insider?", "who's $insider?", "who is $insider_role?", "what does $insider do?", "what has $insider got to do with this?"]}
    reactions:
      cowed:
        - "$villain sweats right through the new clothes. “There's no need for that. I'm sure we understand each other.”"
        - "$villain had thought there was only one thing to be afraid of, and hastily makes room for two."
      defiant:
        - "“Something a great deal larger than you is ahead of you in the queue,” says $villain, unshaken."
        - "$villain looks {actor} up and down. “I can get another of you by Thursday.”"
      fooled:
        - "$villain wants so badly for it to be true that {actor} need hardly have troubled."
        - "“Is that so?” says $villain, believing it, and visibly starts working out what it will cost."
      unfooled:
        - "“I know what a lie sounds like,” says $villain. “I'm in business. That was one.”"
        - "$villain brushes a speck from a new cuff, and {actor}'s story along with it."
      persuaded:
        - "$villain agrees, with the expression of someone having a tooth drawn through the purse."
        - "“Very well, very well,” says $villain. “So long as it's quick, and nothing is written down.”"
      unmoved:
        - "“I don't recall hiring an opinion,” says $villain, and that is the end of it."
        - "$villain listens for a figure, does not hear one worth having, and says no."
  insider:
    name: $insider
    template: ordinary
    stays: true
    description: $insider, $insider_role, went on the last hunt, and has come about halfway back.
    want: to make it right from a safe distance
    secret: {text: "A month ago $last was robbed for $villain, of the one thing that $prize cares about. It was carried off in a crate, and $guard kept it, in a sack.", words: [robbed]}
    shrugs:
      - "I don't know. I was behind something at the time."
      - "Sorry, I thought I heard it. What? No. No idea."
      - "I only carried things."
    lines:
      - {says: "Get down! $insider, $insider_role. I was with the expedition. I suppose I am the expedition.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "hey, you behind there", "come out, I can see you", "and you are?", "it's ok, I'm friendly"]}
      - {says: "It had me, and it sniffed my hands, and it let me go. I'd washed, you see.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "what happened to you?", "are you hurt?", "did it attack you", "how did you survive", "what did you see", "why did it let you go"]}
      - {says: "$guard is up in $third with a trap, and bait that can't fail. I wouldn't ask what. Not for free.", unless: ["secret:insider"], about: [$guard, $guard_role], asks: ["tell me about $guard", "what do you think of $guard?", "do you know $guard_role?", "what's the bait?", "where's $guard now", "where's your partner", "what's $guard planning", "who else was with you"]}
      - {says: "$guard kept the sack back from $villain, to collect the reward as well. Sits on it. Get it away by any means you like, only don't drop it.", needs: ["secret:insider"], unless: [sacked], about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "what do you think of $guard?", "what's the bait?", "what's in the sack?", "why does $guard have it", "who has the baby", "how do I get the sack", "did $guard double-cross $villain"]}
      - {says: "It isn't angry. I could stand angry. It goes up and down $second all night, turning over the same stones.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?", "what does it want?", "what's it like", "is it angry", "how does it behave", "what's it doing out here"]}
      - {says: "$villain pays well, and afterwards you find out what for.", about: [$villain, $villain_role], asks: ["tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?", "did $villain hire you", "who sent you", "is $villain honest", "who do you work for"]}
      - {says: "$friend never did anybody any harm, and gets it through the wall every night. I've been meaning to send something.", about: [$friend, $friend_role], asks: ["tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?", "$friend is worried", "have you seen the damage at $first", "$friend mentioned you", "do you know the witness"]}
      - {says: "Follow the tracks to $third, and keep to the edge when you get there. $guard has put something sharp in all the obvious places.", about: [way, next, $third], asks: ["where do I go next?", "what's in $third?", "which way do we go?", "tell me about $third", "what's ahead?", "how do I get to $third", "are there traps ahead", "where do the tracks lead", "which way did it go"]}
      - {says: "It's warm in $last. Tidy, too. You don't expect that. I mean, I should imagine you don't.", about: [$last], asks: ["what's in $last?", "tell me about $last", "what is $last like?", "have you been to $last?", "what's the lair like", "you've been inside?", "how do you know it's warm", "describe its den"]}
      - {says: "The crate? That was for, ah, sandwiches. The air holes keep them fresh.", unless: ["secret:insider"], about: [crate, gear], asks: ["what was the crate for?", "whose gear is this?", "why is there straw in the crate?", "what were you carrying?", "why the air holes", "what's in the box", "what scratched the crate", "explain this crate"]}
      - {says: "It goes round $token, I've seen it. Throw that down in front of it and it'll back off. It won't solve anything.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?", "how do I use $token", "what scares it", "does it have a weakness", "will $token protect me"]}
      - {says: "It comes by here as soon as it's dark. I could set a clock by it, if I could hold one still.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "when does it come through", "when will it be back", "how long till dark", "does it come every night"]}
      - {says: "I want it to be five weeks ago. Go slowly, keep your hands where it can smell them, and don't start anything.", about: [want, need, advice, tips], asks: ["what do you want?", "any advice?", "what are you after?", "what should I do?", "what's in it for you?", "how do I approach it", "how do I not get killed", "anything I should know", "what do you need"]}
      - {says: "It knows my smell. I'll be with you in spirit, from behind this.", about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side", "show me the way", "come and face it", "guide me to the lair", "get up, you're coming too"]}
      - {says: "Hiding? Only myself. Please don't press me. I'm told I go to pieces if I'm pressed, or paid.", unless: ["secret:insider"], about: [liar, lying, hiding], asks: ["you're lying", "what are you hiding?", "I don't trust you", "you're in on it, aren't you?", "what aren't you telling me?", "you look guilty", "spit it out", "tell me the truth", "what did you do"]}
      - {says: "We waited till it went out. I held the crate. I thought it wouldn't notice, you see. I thought, it's only a monster.", needs: ["secret:insider"], about: [twist, robbed, why], asks: ["why did you do it?", "you robbed it", "this is your fault", "what did you take?", "how do I put it right?", "how could you", "how did you take it", "you stole its baby", "what were you thinking"]}
      - {says: "You've got it! Is it eating? Hold it out in front of you, in $last, and let go. And say I'm sorry.", needs: ["has:young"], about: [young, baby], asks: ["look what was in the sack", "I found its baby", "I have the young one", "what do I do with this little one?", "I got the sack", "look who I've got", "how do I give it back", "the little one's safe"]}
      - {says: "Don't thank me. Really, don't. Go quietly.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "cheers", "stay hidden", "I'm off", "take care"]}
      - {says: "Twelve coins, and a new pair of gloves. I can't wear the gloves.", needs: ["secret:insider"], about: [paid, price], asks: ["what were you paid?", "how much did you get?", "what did they promise you?", "what was in it for you?", "what did $villain pay you", "was it worth it", "what was your cut", "did you do it for money"]}
      - {says: "$guard, in $third, sitting on the sack in the middle of a trap. Keep to the edge. After that it's $prize, and you'll want the sack with you.", needs: ["secret:insider"], about: [ahead, waiting], asks: ["what lies ahead?", "what's waiting for us?", "what happens next?", "what should I expect?", "what am I walking into", "who's up ahead", "what's the plan from here", "what do I do now"]}
      - {says: "At dawn, going home. It passed about as far off as you are, dragging its feet, with somebody's cushion.", about: ["last saw", "dawn"], asks: ["when did you last see it", "has it been past today", "how close did it get", "was it carrying anything", "where is it right now", "have you seen it lately"]}
      - {says: "Two of us, and a great deal of kit. It came by in the night, and I dropped everything. $guard went on, and I got as far as here.", about: ["expedition"], asks: ["what expedition", "how many of you were there", "what went wrong on the hunt", "where's the rest of your party", "did anyone die", "why did you split up"]}
      - {says: "I can't go on, because it's there, and I can't go home, because they'd be nice to me. This is about the middle.", about: ["hiding", "home"], asks: ["why are you hiding", "why don't you go home", "how long have you been here", "what are you waiting for", "why stay out here", "why not run"]}
      - {says: "They don't feel clean. It's a skin complaint. It came on about a month ago, quite suddenly.", unless: ["secret:insider"], about: ["washing", "hands"], asks: ["why do you keep washing", "what's wrong with your hands", "why did it sniff your hands", "what did you wash off", "why does washing matter", "what was it smelling for"]}
      - {says: "That? I shut it in something. Something with a lot of very small teeth. A drawer.", unless: ["secret:insider"], about: ["bite", "thumb"], asks: ["what bit you", "what happened to your thumb", "is that a bite mark", "those are tiny teeth", "how did you get that cut", "let me see that thumb"]}
      - {says: "Nothing. Nothing happened. It was just a nice week, and I didn't know it at the time.", unless: ["secret:insider"], about: ["weeks", "month"], asks: ["what happened five weeks ago", "why five weeks", "what happened a month ago", "what job did you do for $villain", "what are you so sorry about", "what did $villain pay you for"]}
      - {says: "I couldn't say. Something that might be under a stone, that it wouldn't want to drop the stone on. Oh, don't.", unless: ["secret:insider"], about: ["stones", "looking"], asks: ["what's it looking for", "why does it turn over stones", "has it lost something", "why does it go to $first", "what's with the stones", "why is it so gentle"]}
      - {says: "They're a bit fine, yes. We must have been sent the wrong size. For the, for what we were after.", unless: ["secret:insider"], about: ["nets", "mesh"], asks: ["why are the nets so small", "what were these nets for", "these wouldn't hold it", "what were you really hunting", "were you catching something smaller", "why such fine mesh"]}
      - {says: "Not much. Almost anything, really, if you made it an offer. I only need to be able to say that I was got at.", unless: ["secret:insider"], about: ["price", "free"], asks: ["not for free?", "what's your price", "how much to talk", "would money help", "what would loosen your tongue", "what does the truth cost"]}
      - {says: "Have any of it. Mind the nets, some are still set. None of it's any good against something that size.", about: ["borrow", "gear"], asks: ["can I borrow your gear", "can I take a net", "anything useful here", "got a weapon", "mind if I go through this stuff", "can I have the spikes"]}
      - {says: "It runs going out, because it thinks that tonight's the night. It doesn't run coming back.", about: ["tracks", "rut"], asks: ["why do the tracks drag", "what do these tracks mean", "why always the same line", "why does it run one way", "did it make this rut", "is it limping"]}
      - {says: "It's starved, so I suppose you could. It would take you with it, most likely. I wish you wouldn't.", about: ["kill", "fight"], asks: ["can it be killed", "could I beat it", "how do I kill it", "how strong is it", "should I kill it", "where do I hit it"]}
      - {says: "There's one way in, straight on from $third, and nothing across it. Cough first. It doesn't care for surprises.", about: ["enter", "entrance"], asks: ["how do I get in", "where's the entrance to the lair", "can I sneak in", "is there a back way into $last", "does it sleep in the day", "will it hear me coming"]}
      - {says: "It all hangs on one cord, next to where $guard sits. One pull and the lot comes down. I did say, but I was only there to carry.", unless: ["sacked"], about: ["trap", "cord"], asks: ["how does $guard's trap work", "how do I disarm the trap", "how do I get past $guard", "will the trap work", "what's $guard's weakness", "can I distract $guard"]}
      - {says: "Well off the line, and keep low. It's never once stepped out of its way for anybody. That's what's so awful, it isn't interested.", about: ["safe", "hide"], asks: ["is it safe here", "where should I hide", "can I hide with you", "will it find us", "can I ambush it here", "why should I get down"]}
      - {says: "About like a loaf, and warm. Just the same as the big one, only it hasn't grown into its feet. It went to sleep on my arm.", needs: ["secret:insider"], about: ["young", "little"], asks: ["what's the young one like", "how big is the baby", "how old is it", "is the baby dangerous", "what does the little one look like", "was there only one"]}
      - {says: "It was when I left. $guard feeds it out of a glove, and pretends that it's to keep the bait fresh.", needs: ["secret:insider"], unless: ["sacked"], about: ["alive", "fed"], asks: ["is the baby still alive", "is it being fed", "has $guard hurt it", "is the young one ok", "when did you last see the baby", "who's looking after it"]}
      - {says: "It bit me as I put the lid on, and quite right. I had the smell on me for days. That's what the big one was sniffing for.", needs: ["secret:insider"], about: ["bite", "smell"], asks: ["is that what bit you", "so that's why you wash", "what bit you", "why did it sniff your hands", "what happened to your thumb", "can it smell the baby on you"]}
      - {says: "To sell. Somebody wanted a small one, and $villain knew where there was one. Now it's wanted dead, before anybody works out what it's asking for.", needs: ["secret:insider"], about: ["sell", "buyer"], asks: ["why did $villain want it", "who was it for", "why does $villain want the big one dead", "was there a buyer", "what was $villain going to do with it", "so the bounty is a cover-up"]}
      - {says: "I think so. It's never wanted anything else. Walk in with it held out, and I don't believe it'll even see you.", needs: ["secret:insider"], about: ["return", "stop"], asks: ["will it stop if I give it back", "will it attack me if I bring the baby", "would returning it work", "is that all it wants", "will it forgive us", "are you sure that'll end it"]}
      - {says: "I'll say it to anybody you like, once it's put right. I'd like to be shouted at. It'd be a sort of rest.", needs: ["secret:insider"], about: ["confess", "forgive"], asks: ["will you testify", "tell the town what you did", "I forgive you", "you did right to tell me", "you owe them an apology", "will you speak against $villain"]}
      - {says: "It's $prize. It never bothered anyone until a month ago, and now it goes to $first every night. It isn't hunting. I wish it were.", about: ["monster", "creature"], asks: ["what is it?", "what is $prize?", "what is this monster?", "what has it done?", "is that what attacked my family?", "what is she, or he?"]}
      - {says: "In $last, just past $third. It's alive. You can hear it from here, if you can't help it.", about: ["where", "lair"], asks: ["where is it now?", "where is $prize?", "where does he sleep?", "where is she hiding?", "is it still alive?"]}
      - {says: "You could fight it. We had nets, and look at us. I'd see what $guard has in that sack first.", about: ["stop", "beat"], asks: ["how do I stop it?", "how do I beat $prize?", "can it be killed?", "how do I kill him?", "how do I catch her?", "how do I keep it from my family?"]}
      - {says: "$villain is $villain_role, who's paying the reward. Pays for all sorts of things.", about: ["who", "$villain"], asks: ["who is $villain?", "who's $villain?", "who is $villain_role?", "what does $villain do?", "what has $villain got to do with this?"]}
      - {says: "$guard is $guard_role, and led our hunt. Went on to $third without me.", about: ["who", "$guard"], asks: ["who is $guard?", "who's $guard?", "who is $guard_role?", "what does $guard do?", "what has $guard got to do with this?"]}
      - {says: "$friend is $friend_role, back at $first. The one who saw it close to.", about: ["who", "$friend"], asks: ["who is $friend?", "who's $friend?", "who is $friend_role?", "what does $friend do?", "what has $friend got to do with this?"]}
    reactions:
      cowed:
        - "$insider was frightened already, and has only to turn round and face the new direction. “Yes! Anything!”"
        - "$insider folds like a camp stool. “I was hoping somebody would make me.”"
      defiant:
        - "“Go ahead,” says $insider bleakly. “It'd make a change from waiting for it.”"
        - "$insider is listening so hard for something else that {actor}'s threat goes by unused."
      fooled:
        - "$insider clutches at it with both well-scrubbed hands. “Really? Oh. Oh, I see.”"
        - "$insider believes it instantly, and adds it to the things to lie awake about."
      unfooled:
        - "“That's the voice they used to get me out here,” says $insider, believing none of it."
        - "$insider gives {actor} a wretched little smile. “No. It's kind of you to make it up, though.”"
      persuaded:
        - "$insider lets out a breath that seems to have been held for days. “Yes. All right. Yes.”"
        - "$insider nods, and goes on nodding, in case stopping should lead to second thoughts."
      unmoved:
        - "“You're right,” says $insider, “you're completely right, and I'm not going to.”"
        - "$insider gets as far as opening a mouth to agree, hears a noise somewhere, and refuses."
  guard:
    name: $guard
    template: muscle
    stays: true
    description: $guard, $guard_role, means to have the reward, and does not mean to share it.
    want: the reward
    shrugs:
      - "Don't know. Is there money in it?"
      - "I trap things. I don't interview them."
      - "Ask somebody who isn't working."
    lines:
      - {says: "My trap, my kill, my money. Go and be eaten somewhere else.", about: [hello, greeting], asks: ["hello", "hi there", "good evening", "excuse me", "what are you doing?", "hey there", "mind if I join you", "I'm here for the bounty too", "nice spot"]}
      - {says: "$guard, $guard_role. You'll see it on a plaque one day, under a head.", about: [name, yourself], asks: ["who are you?", "what's your name?", "what do you do?", "tell me about yourself", "what are you doing here?", "and you are?", "are you the hunter", "you must be $guard", "what's your trade"]}
      - {says: "I'm waiting. It comes out of $last, it smells the bait, it walks into all this, and I retire.", unless: [sacked], about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "what do you know?", "what's your plan", "what are you waiting for", "how will you catch it", "why sit there"]}
      - {says: "The sack's my business. It comes for the sack. It always comes for the sack.", unless: [sacked], about: [sack, bait], asks: ["what's in the sack?", "what's the bait?", "can I have the sack?", "why is the sack moving?", "what are you sitting on", "open the sack", "let me see inside", "what are you using as a lure"]}
      - {says: "That's my bait you've got. It bites, it wants feeding every two hours, and it likes being scratched behind the, never mind.", needs: [sacked], about: [sack, bait], asks: ["what's in the sack?", "what's the bait?", "I'm keeping the young one", "how do I look after it?", "what does it eat", "how do I feed it", "does it bite", "I've got your bait"]}
      - {says: "So much a pound, and losing weight daily. That's my money it's wasting.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?", "does it have a weakness?", "what's it worth", "why is it so thin", "what do you make of it", "what's it to you"]}
      - {says: "$villain wants it dead before it can be asked any questions. Suits me. I've put my price up twice.", about: [$villain, $villain_role], asks: ["tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?", "did $villain hire you", "why does $villain want it dead", "who's paying you", "is $villain good for the money"]}
      - {says: "Still behind that heap in $second? Started giving things names. You can't do that in this trade.", about: [$insider, $insider_role], asks: ["tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?", "I met your partner", "why did you leave $insider", "what happened with $insider", "$insider is a wreck"]}
      - {says: "Had it at arm's length, and didn't so much as get a tuft. Amateurs get all the luck.", about: [$friend, $friend_role], asks: ["tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?", "$friend saw it up close", "heard about the witness?", "$friend says it's sad", "did you talk to $friend"]}
      - {says: "$Last is straight on, and there's one way in. I don't go. It has the advantage there, of being at home.", about: [way, next, $last], asks: ["where do I go next?", "what's in $last?", "which way do we go?", "tell me about $last", "what's ahead?", "how do I get in", "where's the lair", "why not go in after it", "is there a back way in"]}
      - {says: "Nets, spikes, a deadfall and a thing of my own. Stay on the left. Or was that facing the other way?", about: [trap], asks: ["how does the trap work?", "will the trap hold it?", "where is it safe to step?", "did you build this?", "nice trap", "what's all this rigging", "how do I get through safely", "which side do I walk on"]}
      - {says: "Keeps it off, they say. What would I want to keep it off for? I'm paid when it arrives.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?", "I've got $token", "does $token work", "want to borrow $token", "why don't you carry $token"]}
      - {says: "It moves at dark. If it doesn't stop for me, it'll go on to $first, and tonight I think it means it.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "when does it come out", "how long till dark", "when do you expect it", "will it come tonight"]}
      - {says: "The reward, undivided. I had a partner once, and it came to half.", about: [want, need, come, join], asks: ["what do you want?", "come with us", "what are you after?", "will you come with me?", "what's in it for you?", "let's team up", "split it fifty-fifty", "want a partner", "help me fight it"]}
      - {says: "Go for the soft parts. If you find any, shout and tell me where.", about: [advice, tips], asks: ["any advice?", "what should I do?", "what would you do?", "what should I watch out for?", "got any tips?", "how do I kill it", "where do I hit it", "how would you fight it", "anything I should know"]}
      - {says: "So somebody's been talking. Yes, we took it. It was lying about in $last with only one monster looking after it.", needs: ["secret:insider"], about: [twist, stolen, robbed], asks: ["you robbed its lair", "I know what you took", "$insider told me everything", "give it back", "you stole its baby", "you're a kidnapper", "you started all this", "that's its child"]}
      - {says: "Cruel? I put air holes in. People never mention the air holes.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "I don't trust you", "that's cruel", "you're heartless", "you should be ashamed", "how can you treat it like that"]}
      - {says: "If it eats you, try to be heavy. It'll slow it down for me.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "I'm off", "good luck with that", "I'm going in", "see you"]}
      - {says: "Twenty for the lifting. The reward's two hundred, so I kept the goods. That's why, and that's all the why there is.", needs: ["secret:insider"], about: [why, reason, paid], asks: ["why did you do it?", "why would you do that?", "what were you paid?", "how much did you get?", "what did they promise you?", "what did $villain pay you", "why keep it", "why double-cross $villain", "was it just for money"]}
      - {says: "This morning, going in. It stopped at the edge of my trap, looked at me for a long time, and went round. I didn't care for the look.", about: ["last saw", "morning"], asks: ["when did you last see it", "what did you see", "has it been past", "have you seen it up close", "is it in there now", "is it home"]}
      - {says: "A week. It's gone round every night so far, but it's getting tired, and tired things cut corners.", about: ["week", "failed"], asks: ["how long have you been here", "why haven't you caught it yet", "has the trap ever worked", "it keeps going round doesn't it", "caught anything", "any luck so far"]}
      - {says: "Trade secret. Everything wants something, and I found out what. That's all that trapping is.", unless: ["secret:insider", "sacked"], about: ["why", "comes"], asks: ["why does it come for the sack", "what's so special about the bait", "where did you get the bait", "why can't the bait fail", "why does it want that", "how do you know it'll come"]}
      - {says: "That was me. I've a squeaky stomach. And the holes are for ventilation, it's a very good sack.", unless: ["secret:insider", "sacked"], about: ["squeak", "holes"], asks: ["did that sack just squeak", "is something alive in there", "why does it have air holes", "what was that squeak", "is the bait breathing", "I heard something in the sack"]}
      - {says: "It's a glove. I've a use for a glove with a hole in. If it's got milk in it, that's how I like my gloves.", unless: ["secret:insider", "sacked"], about: ["glove", "bottle"], asks: ["what's the bottle for", "why is there milk in a glove", "what are you feeding", "is that a feeding bottle", "why is the glove warm", "who's the bottle for"]}
      - {says: "More than you've got. It's worth two hundred to me where it is. Beat that, or frighten me, and I don't frighten.", unless: ["sacked"], about: ["buy", "price"], asks: ["how much for the sack", "sell me the bait", "can I borrow the sack", "I'll trade you for it", "name your price", "what would you take for it"]}
      - {says: "Don't touch the cord. Don't look at the cord. That's a week's work on the end of it, and it only goes off once.", unless: ["sacked"], about: ["cord", "pull"], asks: ["what's this cord", "what if I pull this", "what sets it off", "can I touch the rope", "is that the trigger", "what happens if it goes off early"]}
      - {says: "It's got a spring, and a sort of a scoop. I don't know what it does yet. I've not liked to stand near it.", about: ["invention", "own"], asks: ["what thing of your own", "what did you invent", "what's that contraption", "what does the last bit do", "what's your secret weapon", "tell me about your invention"]}
      - {says: "It'll slow it down, and then I go in with something long. If it doesn't, I've picked out a place to be.", unless: ["sacked"], about: ["backup", "fails"], asks: ["what if the trap fails", "have you got a backup plan", "that'll only make it angry", "can those nets really stop it", "how will you finish it off", "what if it breaks free"]}
      - {says: "That's it, in $last. It does that all day. You stop hearing it. I'm expecting to any time now.", about: ["noise", "calling"], asks: ["what's that noise", "is that it growling", "why is it crying", "does it always sound like that", "doesn't that sound bother you", "what's it calling for"]}
      - {says: "Everything I own is holding up something else. There's a heap of spares in $second, with $insider behind it.", about: ["borrow", "gear"], asks: ["can I borrow a weapon", "lend me a net", "got any spare gear", "can I have a spike", "got any food", "can I use your camp"]}
      - {says: "Go on through, I shan't stop you. Keep to the edge. If it chases you out, run down the middle.", about: ["pass", "through"], asks: ["can I get past", "let me through", "will you stop me", "mind if I go on to $last", "are you blocking the way", "can I go in first"]}
      - {says: "Then I'll say that I softened it up, and we'll discuss it. I discuss things with a mallet.", about: ["rival", "first"], asks: ["what if I kill it first", "the bounty's mine", "I'll beat you to it", "would you fight me for the reward", "$villain hired me too", "race you for it"]}
      - {says: "Dismissed, am I? The notice says whoever brings it in. It doesn't say whoever's still liked.", about: ["dismissed", "fired"], asks: ["$villain says you're dismissed", "you've been fired", "$villain won't pay you", "I'm your replacement", "$villain wants you gone", "you're off the job"]}
      - {says: "That's their lookout. I didn't tell them to build on its way. They'll be glad enough of me when it's stuffed.", about: ["$first", "people"], asks: ["what about the people at $first", "it's wrecking their homes", "don't you care who gets hurt", "people could die tonight", "you're making it worse", "think of the town"]}
      - {says: "Somewhere with no animals. I'll have a chair, and a door, and nothing will need feeding at four in the morning.", about: ["retire", "money"], asks: ["what will you do with the money", "retire where", "why do you need the reward", "what's your dream", "what then", "why is the money so important"]}
      - {says: "Rabbits, chiefly. A badger, once, by arrangement. It's the same principle, with more string.", about: ["experience", "caught"], asks: ["what else have you hunted", "are you any good", "ever caught anything this big", "how long have you been trapping", "what's your best kill", "done this before?"]}
      - {says: "Waited for it to go out, walked in, and walked out quicker. $insider held the crate and apologised. Ten minutes, all told.", needs: ["secret:insider"], about: ["lifting", "crate"], asks: ["how did you take it", "how did you get into the nest", "whose idea was it", "when did you steal it", "what did $insider do", "tell me about that night"]}
      - {says: "There's a buyer, afterwards. Or I might hang on to it a bit. Just till it's stronger. For the price.", needs: ["secret:insider"], unless: ["sacked"], about: ["afterwards", "keep"], asks: ["what happens to the baby after", "will you sell the young one", "are you going to kill the little one", "is the baby all right", "you'd orphan it?", "what will you do with it"]}
      - {says: "I am not fond of it. I get up in the night to protect an investment. It hasn't got a name, and it doesn't answer to it.", needs: ["sacked"], about: ["fond", "name"], asks: ["you care about it don't you", "did you name it", "you'll miss it", "you've gone soft", "want to say goodbye to it", "scratched behind the what"]}
      - {says: "Then it'll stop coming, and there's no reward for that, and we'll both have been fools. Hold its head up. Not like that. Like that.", needs: ["sacked"], about: ["return", "home"], asks: ["I'm taking it home", "I'm giving it back to its parent", "what happens if I return it", "no hard feelings", "what will you do now", "are you going to follow me"]}
      - {says: "It's $prize, it smashes up $first, and it's worth a year's money. I don't need to know its birthday.", about: ["monster", "creature"], asks: ["what is it?", "what is $prize?", "what is this monster?", "what has it done?", "is that what attacked my family?", "what is she, or he?"]}
      - {says: "In $last, right there. That's it making the noise.", about: ["where", "lair"], asks: ["where is it now?", "where is $prize?", "where does he sleep?", "where is she hiding?", "is it still alive?"]}
      - {says: "Bait, net, weight. That's how I'm doing it. You can walk into $last and try manners.", about: ["stop", "beat"], asks: ["how do I stop it?", "how do I beat $prize?", "can it be killed?", "how do I kill him?", "how do I catch her?", "how do I keep it from my family?"]}
      - {says: "$villain is $villain_role, and the money. Wants it dead.", about: ["who", "$villain"], asks: ["who is $villain?", "who's $villain?", "who is $villain_role?", "what does $villain do?", "what has $villain got to do with this?"]}
      - {says: "$insider is $insider_role, and was my help, as far as $second.", about: ["who", "$insider"], asks: ["who is $insider?", "who's $insider?", "who is $insider_role?", "what does $insider do?", "what has $insider got to do with this?"]}
      - {says: "$friend is $friend_role, at $first. Saw it, and did nothing profitable.", about: ["who", "$friend"], asks: ["who is $friend?", "who's $friend?", "who is $friend_role?", "what does $friend do?", "what has $friend got to do with this?"]}
    reactions:
      cowed:
        - "$guard knows a dangerous animal on sight, and belatedly recognises {actor}. “Easy, now. Easy.”"
        - "$guard works out the cost of the stitches, and stops looking {actor} in the eye. “Have it your way.”"
      defiant:
        - "“I've been roared at by professionals,” says $guard, and picks something out of a tooth."
        - "$guard looks {actor} over without alarm, as if judging where the head would go on a wall."
      fooled:
        - "$guard takes the bait, hook and all, with never a thought for who else might know the trade."
        - "“Nobody told me that,” says $guard, swearing, and plainly believes every word of it."
      unfooled:
        - "“I lay bait for a living,” says $guard. “I can see the string on that from here.”"
        - "$guard walks all round the story, sniffs it, and declines to step in."
      persuaded:
        - "$guard spits, thinks, and spits again. “All right. But I'm not splitting anything.”"
        - "$guard looks for the catch, as one expert to another, and is put out to find none. “Done.”"
      unmoved:
        - "“Can I spend it?” says $guard. “Then I don't want to hear it again.”"
        - "$guard has sat three days in the wet for a rabbit, and can certainly outlast {actor}."
  quarry:
    name: $Prize
    template: beast
    side: foe
    pronoun: it
    aliases: [beast, monster, creature, thing]
    stays: true
    description: $Prize is bigger than the stories, and much thinner. It has not been eating.
    shrugs:
      - "Hrrrr."
      - "Hhhhaaa."
      - "Rrrh? Rrrrh."
    reactions:
      cowed:
        - "$Prize draws in on itself and gives ground, watching {actor} sidelong. It has learned what people can do."
        - "Something in {actor}'s manner gets through. $Prize sinks lower, and the noise in it dies away."
      defiant:
        - "$Prize answers with a sound that {actor} feels in the back teeth. It is much the better threat."
        - "$Prize rises to its full size, which it had been keeping in reserve, and is not afraid."
      fooled:
        - "$Prize swings round after the wrong thing, all at once, with a terrible eagerness."
        - "$Prize has never been lied to by an expert. It hesitates, and is taken in."
      unfooled:
        - "$Prize attends to the trick for one moment, and then to {actor}, for a good deal longer."
        - "$Prize has met people before. It does not so much as twitch in the direction intended."
      persuaded:
        - "$Prize goes still, and attends. Whatever it makes of the words, it has understood the voice."
        - "Slowly, a part at a time, $prize stops bristling, and lets {actor} go on existing."
      unmoved:
        - "$Prize lets the sounds run out, and is exactly as it was, only closer to the end of its patience."
        - "Nothing that {actor} has to say is any use to $prize, which makes that plain at some volume."
      hurt:
        - "The {blow} goes home, and $prize makes a noise far too high for the size of it."
        - "$Prize shudders from end to end under the {blow}, and gathers itself up again more slowly."
        - "The {blow} finds a place where $prize has worn thin. It turns, and takes {actor} seriously."
        - "$Prize takes the {blow} and lurches. There is less of it, underneath, than there looked."
      dodges:
        - "The {blow} glances off $prize, which does not appear to have been told about it."
        - "Nothing that size should be able to move like that. $Prize is elsewhere when the {blow} arrives."
        - "$Prize flows round the {blow} without a mark, and without taking its attention off {actor}."
      strikes:
        - "All of $prize arrives at once, and {actor} is what it arrives at."
        - "One sweep from $prize, hardly even aimed, rattles every bone that {actor} owns."
        - "{actor} is watching the wrong end of $prize, and is hit by the other."
        - "With no warning at all, $prize lashes out, and {actor} learns how the stories got started."
      misses:
        - "A great deal of $prize goes by, very fast, just where {actor} was."
        - "Hunger has made $prize slow by a hair, and a hair is what {actor} gets away by."
        - "Down comes $prize with its whole weight, on nothing, and {actor} feels the wind of it."
      dies:
        - "$Prize comes down by stages, makes its long, low noise once more, and is dead before the end of it."
      downed:
        - "$Prize tries to rise, tries again, and lies where it is, beaten and still alive."
scenes:
  first:
    title: $FIRST
    text: Last night $prize came through $first, and it shows. $friend, $friend_role, is sweeping up round $token. $villain wants to know why you are still here. The trail leads to $second.
    details: [wreckage, a trail leading off]
    people: [friend, villain]
    things:
      token: {name: $token, text: "It is the only thing here that was not touched. The tracks go round it.", portable: true}
      wreckage: {name: the wreckage, aliases: [damage, mess, what it broke], text: "Every box and cupboard has been opened. The food has been left."}
      windows: {name: the barred windows, aliases: [windows, window, bars], text: "The bars are new, and only $villain has any. They were ordered the day before $prize first came."}
      notice: {name: the notice, aliases: [reward, poster, bounty], text: "It offers a large sum for $prize, dead. “Dead” is underlined, and “or alive” has been scraped off."}
      trail: {name: the trail, aliases: [prints, tracks, footprints], text: "$Prize came from $second in a straight line, went round and round $first, and left more slowly."}
      clothes: {name: "the new clothes", aliases: ["clothes", "cuff", "cuffs", "coat"], text: "The tailor's ticket is still in $villain's cuff. It is dated a month ago, and marked paid."}
      cupboards: {name: "the cupboards", aliases: ["cupboard", "boxes"], text: "Only the ones that would hold a loaf have been opened. The loaves are still in them."}
      house: {name: "the house", aliases: ["door"], text: "It is $villain's. Each night's damage stops one door nearer to it."}
    exits:
      - {to: second, name: $second, aliases: [trail, onward], glimpse: "Huge tracks run on into $second, past a scatter of dropped gear. Off to one side, somebody is trying not to sneeze."}
    beats:
      - {moves: [look, roll], at: [wreckage, cupboards], clue: "$Prize is searching $first for something, and it is not food."}
      - {moves: [roll], at: [villain], needs: ["here:villain"], unless: ["secret:insider"], text: "“Very well! I had its young collected,” says $villain. “There was a buyer. Nobody told me that it would mind.”", reveals: insider}
      - {moves: [roll], at: [villain], needs: ["here:villain", "secret:insider"], unless: ["beat:first:1"], text: "“So you know,” says $villain. “Yes, I ordered it. Must you stand where people can hear?”"}
      - {moves: [look], at: [windows, house], clue: "$villain expected $prize before it ever came."}
      - {moves: [look], at: [clothes], clue: "$villain came into money just as the raids began."}
      - {moves: [look], at: [token, trail], clue: "$Prize will not go near $token."}
      - {moves: [look], at: [notice], clue: "$villain does not want $prize taken alive."}
    snags:
      - {text: "The neighbours gather to tell {actor} how big it was. Each needs a turn, and the day wears on.", clock: night}
      - {text: "$villain makes a note, and says that it will be coming out of the reward.", needs: ["here:villain"]}
    troubles:
      - {text: "Something that $prize left leaning finishes falling, on {actor}.", harm: 1}
      - {text: "A witness leads {actor} all round $first to see a footprint, which turns out to be a puddle.", clock: night}
    hints:
      - {text: "Pick up $token.", needs: ["here:token"]}
      - {text: "Go to $second."}
      - {text: "Ask $friend what happened."}
    answers:
      - {says: "Learn what you can about $prize, take anything useful, and follow the trail to $second.", about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "Not until dark. $Prize has gone home, and what it left standing is mostly still standing.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "The trail through $second is the only one, and nothing bars it. You could wait for $prize here, but $first would not survive the meeting.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
      - {says: "$Prize came in the night and opened everything that could be opened. It ate nothing, and it went round $token.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
      - {says: "It has lived in $last for as long as anyone knows, and kept to itself until a month ago. It is very large, comes by night, and has lately grown thin.", about: ["$prize", "lore"], asks: ["what do I know about $prize", "have I heard of this creature", "what are the stories about it", "how big is it", "what are its habits", "is this normal for it"]}
      - {says: "It goes out of its way to avoid $token. Apart from that, it is underfed and distracted, which is as near to a weakness as it has.", about: ["weakness"], asks: ["does it have a weakness", "what works against it", "would $token help", "how do I fight something like that", "what should I bring", "what is it afraid of"]}
      - {says: "$villain has been rich for about a month, and frightened for about as long. The money is real. The calm is not.", unless: ["secret:insider"], about: ["$villain"], asks: ["what do I know about $villain", "is $villain lying", "what's my read on $villain", "is the reward real", "does $villain seem nervous", "can I trust the client"]}
      - {says: "There is no blood, and nothing has been eaten. The damage is what something very large does by turning round indoors, while looking for something else.", about: ["blood", "damage"], asks: ["is there any blood", "are there bodies", "was anyone killed", "is there a pattern to the damage", "was it attacking or searching", "did it eat anything"]}
    tries:
      - {says: "{actor} stands in one of the prints, with both feet. There is room for a friend.", about: ["prints", "trail"], asks: ["i stand in a footprint", "step into the print", "measure the footprint", "compare my foot to it", "put my hand in the track", "lie down in the print"]}
      - {says: "{actor} helps to tidy up for a minute. $friend points out that that was the tidy pile.", needs: ["here:friend"], about: ["sweep", "broom"], asks: ["i help sweep", "tidy up a bit", "help clear the mess", "lend a hand cleaning", "stack some debris", "sweep the floor"]}
      - {says: "{actor} rattles the bars. They are first class, and $villain says that breakages will be charged for.", needs: ["here:villain"], about: ["bars", "windows"], asks: ["i rattle the bars", "tug on the bars", "shake the window bars", "tap the bars", "test the bars", "knock on the window"]}
      - {says: "{actor} lets out a trial roar. All over $first there is the sound of people getting under things, and then of people being annoyed.", about: ["roar", "shout"], asks: ["i roar", "imitate the monster", "shout for the beast", "howl", "make monster noises", "yell a challenge"]}
  second:
    title: $SECOND
    text: The tracks of $prize cross $second many times over, always by the same line. $insider, $insider_role, is hiding well to one side of it, among the remains of an expedition. The line runs on to $third.
    details: ["a rut worn by $prize", "a heap of abandoned gear"]
    people: [insider]
    things:
      gear: {name: the abandoned gear, aliases: [gear, remains, expedition], text: "Nets, spikes, and a crate lined with straw. It was built to carry something out, and it is a month old."}
      tracks: {name: the tracks, aliases: [line, trail, rut], text: "$Prize has worn a rut across $second. The tracks going out are far apart, as if it ran. The ones going home drag."}
      crate: {name: the crate, aliases: [box], text: "The crate holds only chewed straw. It has air holes, and small scratches on the inside. The label is addressed to $villain."}
      hands: {name: "the scrubbed hands", aliases: ["hands", "fingers"], text: "$insider has washed them raw. One thumb has a month-old bite in it, from a very small mouth."}
      straw: {name: "the straw", aliases: [], text: "It is pressed into a hollow the size of a loaf. Something slept here, and chewed the edges."}
      stones: {name: "the stones", aliases: ["stone"], text: "Each stone has been turned over many times, and put back gently."}
      nets: {name: "the nets", aliases: ["net", "spikes"], text: "The mesh is far too fine for $prize. These were for something small."}
    exits:
      - {to: third, name: $third, aliases: [trail, onward], glimpse: "Rope creaks in $third, under a good deal of strain. Somebody there is whistling through their teeth, and waiting."}
      - {to: first, name: $first}
    beats:
      - {moves: [roll], at: [insider], sets: [told], text: "“It was us,” says $insider. “$guard and me. We went into $last while it was out, and took its young. I held the crate.”", reveals: insider}
      - {moves: [look, roll], at: [crate, gear, straw, nets], clue: "A month ago, something was carried away from $last in a crate."}
      - {moves: [look, roll], at: [tracks], text: "The tracks show where $prize swerves to miss something sharp in $third. You can do the same.", sets: [wary]}
      - {moves: [look], at: [hands], clue: "$insider was bitten a month ago, by something very young."}
      - {moves: [look], at: [stones], clue: "$Prize is looking for something small, and is afraid of hurting it."}
    snags:
      - {text: "It takes time, and the light in $second is not what it was.", clock: night}
      - {text: "$insider lets out a yelp that carries. Far off in $last, something stops to listen.", needs: ["here:insider"]}
    troubles:
      - {text: "One of the expedition's nets turns out to be still set. It is a good net, and {actor} is some time getting out.", clock: night}
      - {text: "{actor} steps into the rut that $prize has worn, and it is deeper than it looks.", harm: 1}
    hints:
      - {text: "Offer $insider a bribe for the truth.", unless: ["secret:insider"]}
      - {text: "Go to $third."}
    answers:
      - {says: "Find out what $insider is so sorry about, and follow the tracks on to $third.", unless: ["secret:insider"], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "Go on to $third. What $prize wants is in $guard's sack.", needs: ["secret:insider"], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "Only if you are standing in the tracks after dark. Some of the abandoned gear is still set.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "Nothing bars the way to $third. $insider would open up for money, kindness or a hard word, and the crate tells part of it for nothing.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
      - {says: "An expedition came back through $second in a hurry, and dropped everything. $Prize has crossed here every night since.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
      - {says: "The newest are from dawn, and lead towards $third. Under them are a month of others, out and back, once a night.", about: ["fresh", "tracks"], asks: ["how fresh are the tracks", "which way do the tracks go", "how often does it pass", "when did it last come through", "how old is the trail", "can I follow the tracks"]}
      - {says: "There is one, and it is always the same one. Nothing walks with it, and nothing else has cared to use the path.", about: ["many", "alone"], asks: ["is there more than one", "how many creatures are there", "are there other tracks", "is it alone", "does it hunt in a pack", "are there other animals about"]}
      - {says: "It comes this way after dark, at a run, and would not stop for anything that could be built by then. It is easier met at home.", about: ["ambush", "wait"], asks: ["could I ambush it here", "can I set a trap here", "should we wait for it", "would the nets hold it", "is there good cover", "could I dig a pit"]}
      - {says: "$insider is unhurt, unarmed, and badly in want of being made to talk. It looks less like fright than like conscience.", needs: ["here:insider"], unless: ["secret:insider"], about: ["$insider"], asks: ["is $insider hurt", "what's my read on $insider", "is $insider lying", "what do I know about $insider", "is $insider dangerous", "does $insider look guilty"]}
    tries:
      - {says: "{actor} steps down into the rut, and walks a few yards of it. It is worn as smooth as a stair.", about: ["rut", "tracks"], asks: ["i step into the rut", "walk in the tracks", "stand in the trail", "feel the rut", "pace along the line", "measure the rut"]}
      - {says: "{actor} turns over a stone, and puts it back. The things underneath have the look of being used to it.", about: ["stones"], asks: ["i turn over a stone", "lift a rock", "flip a stone", "kick a stone", "poke under the stones", "roll a rock over"]}
      - {says: "{actor} calls out across $second. $insider makes frantic flattening movements with both hands.", needs: ["here:insider"], about: ["shout", "call"], asks: ["i shout", "call out for the beast", "yell hello", "whistle loudly", "make some noise", "sing a song"]}
      - {says: "{actor} crouches behind the gear. $insider moves up to make room, and points out the comfortable bit.", needs: ["here:insider"], about: ["gear", "crouch"], asks: ["i get down", "crouch next to $insider", "duck behind the gear", "sit with $insider", "keep low", "squat by the heap"]}
  third:
    title: $THIRD
    text: $guard, $guard_role, has filled $third with a trap for $prize, and is sitting on the bait, which is in a sack. From $last, just beyond, comes a long, low noise that is not quite a growl.
    details: [an enormous trap, "somebody sitting on a sack"]
    people: [guard]
    things:
      trap: {name: the trap, text: "Nets, spikes and a hanging weight, all on one cord, which runs close by where $guard sits. It would annoy $prize considerably.", aliases: [snare]}
      bait: {name: the bait, aliases: [sack], text: "The sack has air holes. Something alive is inside, about the size of a loaf, and an eye comes to one of the holes."}
      camp: {name: the camp, aliases: [campsite], text: "One bedroll, one cup, and a feeding bottle made out of a glove."}
      bottle: {name: "the feeding bottle", aliases: ["bottle", "glove"], text: "It is a glove with a hole in one finger, and it is still warm. Whatever is in the sack is not weaned.", portable: true}
      cord: {name: "the cord", aliases: ["rope"], text: "One pull would set off the whole trap, and give $guard something else to look at."}
      nets: {name: "the nets", aliases: ["net", "spikes", "weight", "deadfall"], text: "They cover the middle of $third, and all hang from one cord. The edge is clear."}
    exits:
      - {to: last, name: $last, aliases: [onward, lair], glimpse: "Warm, rank air comes out of $last, stops, and comes again. With it comes one long, low note."}
      - {to: second, name: $second}
    beats:
      - {moves: [roll], at: [guard], needs: ["here:guard"], unless: [sacked, "secret:insider"], sets: [sacked], gives: [young], reveals: insider, text: "“Have it, then,” says $guard. “It's the thing's young. We lifted it for $villain.” Something in the sack looks out: it is $prize again, very small."}
      - {moves: [roll], at: [trap, cord, nets], needs: ["here:guard"], unless: [sacked], sets: [sacked], gives: [young], text: "The whole trap goes off at once, at nothing, and $guard can only stare. The sack is easily had. Something inside looks out: it is $prize again, very small."}
      - {moves: [roll], needs: ["secret:insider"], unless: [sacked], sets: [sacked], gives: [young], text: "The sack changes hands. Inside is $prize again, very small."}
      - {moves: [roll], unless: [sacked], sets: [sacked], gives: [young], text: "The sack changes hands. Something inside looks out: it is $prize again, very small."}
      - {fallen: [guard], unless: [sacked], sets: [sacked], gives: [young], text: "The sack rolls free. Something inside looks out: it is $prize again, very small."}
      - {moves: [look], at: [bait, bottle, camp], clue: "The bait is alive, and very young."}
    snags:
      - {text: "A cord twangs, and a small part of the trap, meant for $prize, gets {actor} by the ankle.", harm: 1}
      - {text: "The sack squeaks. In $last, the low noise stops dead.", unless: [sacked], clock: night}
    troubles:
      - {text: "{actor} finds part of the trap.", harm: 1, unless: [wary]}
      - {text: "$guard bangs two pans together, to bring $prize on early and be rid of the competition.", needs: ["here:guard"], clock: night}
    hints:
      - {text: "Threaten $guard and demand the sack.", unless: [sacked]}
      - {text: "Go to $last."}
      - {text: "Sabotage the trap, and snatch the sack.", unless: [sacked]}
    answers:
      - {says: "You can go straight on to $last. But $prize always comes for that sack, and it may be worth knowing why.", unless: [sacked], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "Take the young one on to $last, and decide there what kind of hunt this is.", needs: [sacked], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "The trap is all over $third, and does not know you from $prize. $guard will fight for the reward, if pushed.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "$guard will not stop you going on to $last. The sack can be had by threat, bargain, stealth or force, or by setting off the trap.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
      - {says: "$guard has spent a week turning $third into a machine for killing $prize, which has so far gone round it.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
      - {says: "It would hurt $prize, and not stop it. What came out of the far side would be bleeding, and on its way to $first.", unless: ["sacked"], about: ["trap", "work"], asks: ["would the trap work", "could the trap kill it", "is the trap any good", "can I use the trap myself", "should I let $guard try", "would the nets hold"]}
      - {says: "The edge is clear all the way along. It is the middle, and anywhere that looks convenient, that has something over it.", about: ["edge", "path"], asks: ["where is it safe to walk", "can I get round the trap", "is there a clear path", "which side is safe", "how do I avoid the spikes", "can I slip past to $last"]}
      - {says: "$guard is strong, short of sleep, and thinks in money. A better offer would be heard, and so would a convincing threat.", needs: ["here:guard"], about: ["$guard"], asks: ["what's my read on $guard", "could I take $guard in a fight", "would $guard take a bribe", "is $guard armed", "what do I know about $guard", "can $guard be reasoned with"]}
      - {says: "It is $prize, at home in $last. It is one long note, then a silence, and then the same again. It does not sound like a threat.", about: ["noise", "growl"], asks: ["what's that noise", "where is the sound coming from", "does it sound angry", "how close is it", "is it hurt", "what does the noise mean"]}
    tries:
      - {says: "{actor} stands still and listens. The noise from $last rises, stops, and leaves a space just long enough for an answer.", about: ["noise", "listen"], asks: ["i listen to the noise", "stop and listen", "cup my ear", "listen towards $last", "strain to hear it", "hush and listen"]}
      - {says: "{actor} has a go at the noise. There is a silence from $last, and then the real thing again, a little more slowly, as if for a beginner.", about: ["noise", "imitate"], asks: ["i imitate the noise", "call back to it", "answer the cry", "howl back", "mimic the sound", "growl back"]}
      - {says: "{actor} says a soft word to the sack. The sack leans that way, and $guard leans it back.", needs: ["here:guard"], unless: ["sacked"], about: ["sack", "bait"], asks: ["i whisper to the sack", "coo at the sack", "talk to the bait", "say hello to the sack", "click my tongue at the sack", "hum to the sack"]}
      - {says: "{actor} scratches the young one behind what is probably an ear. One back foot goes round and round.", needs: ["has:young"], about: ["young", "baby"], asks: ["i pet the young one", "stroke the baby", "scratch its ears", "cuddle the little one", "comfort the baby", "tickle it"]}
  last:
    title: $LAST
    safe: true
    text: $Prize is at home in $last, bent over a hollow with nothing in it. It notices you, and gets up, and goes on getting up for some time.
    details: ["a hollow, carefully lined", "a heap of small things"]
    people: [quarry]
    things:
      hollow: {name: the hollow, aliases: [nest], text: "It is lined with soft things, and has been kept warm for a month."}
      heap: {name: the heap, aliases: [pile, hoard], text: "Cushions, a kettle, a loaf, a hat: things from $first, all of about one size. Each was carried home, looked at, and put aside."}
      prints: {name: the old bootprints, aliases: [bootprints, prints, tracks], text: "Two people came into $last a month ago, carrying something light, and left carrying something heavier."}
    exits:
      - {to: third, name: $third}
    beats:
      - {needs: ["has:token"], text: "It smells $token, and keeps its distance for now."}
      - {moves: [give], at: [young], ending: returned}
      - {fallen: [quarry], ending: slain}
      - {moves: [roll], needs: ["has:young"], ending: returned}
      - {moves: [roll], ending: driven}
      - {cleared: true, ending: driven}
      - {moves: [give], at: [token], text: "$Token lands between you, and $prize cannot get far enough from it.", ending: driven}
      - {moves: [look], at: [hollow, heap, prints], clue: "$Prize has lost its young, and has been searching $first for it."}
      - {moves: [talk, pause], needs: ["has:young", "here:quarry"], text: "The young one squeaks, and is out of your arms and across $last before anyone has decided anything.", ending: returned}
      - {moves: [look], at: [young], needs: ["has:young", "here:quarry"], text: "You hold the young one up, and $prize sees it.", ending: returned}
      - {moves: [look], at: [token], needs: ["has:token", "here:quarry"], unless: ["has:young"], text: "You bring out $token, and $prize cannot get far enough from it.", ending: driven}
      - {moves: [talk, pause], needs: ["has:token", "here:quarry", backing], text: "$Prize has had all of $token that it can bear.", ending: driven}
      - {moves: [talk, pause], needs: ["has:token", "here:quarry"], sets: [backing], text: "$Prize gives a step, with its eyes on $token. A little more, and it would go."}
    snags:
      - {text: "$Prize shifts its weight, and {actor} is between it and the side of $last.", harm: 1}
    troubles:
      - {text: "{actor} has come too near the hollow. $Prize explains this.", unless: ["has:token"], harm: 2}
      - {text: "$Prize cries out, and all of $last rings with it. It is working itself up to go.", clock: night}
    hints:
      - {text: "Give the young one to $prize.", needs: ["has:young"]}
      - {text: "Attack $prize."}
      - {text: "Drop $token in front of $prize.", needs: ["has:token"]}
    answers:
      - {says: "Put an end to the raids: kill $prize, or drive it off. Or go back to $third, and see what is in that sack.", unless: ["has:young"], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "Give $prize its young back, and it has no more reason to come. The reward is only for killing it.", needs: ["has:young"], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "Very. $Prize is starved, cornered and at home, and it will hit hard.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "It need not be a fight. $Prize can be frightened or coaxed away, it will flee if $token is thrown down, and it would stop for what it has lost.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
      - {says: "Something was kept in that hollow, and somebody in boots took it. $Prize has been bringing home the wrong things ever since.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
      - {says: "If $prize has any words, it is past using them. It understands a tone of voice, and what is in your hands.", about: [speech, talk], asks: ["can it talk?", "does it understand me?", "is it intelligent?", "can I reason with it?"]}
      - {says: "It is starved and has not slept, and is still much the strongest thing here. It keeps itself between you and the hollow.", needs: ["here:quarry"], about: ["condition", "strong"], asks: ["how does it look", "is it wounded", "how strong is it", "could I beat it", "is it about to attack", "what is it guarding"]}
      - {says: "Only the way you came, and it is not blocking that. It would let you leave. It would let almost anything leave.", about: ["exit", "retreat"], asks: ["is there another exit", "can I back out", "could I run", "would it chase me", "are we trapped in here", "can I still leave"]}
      - {says: "Yes. It has already smelled what you are carrying, and has begun to shake. Hand the young one over, and it will want nothing else.", needs: ["has:young"], about: ["young", "return"], asks: ["would giving it the baby work", "does it know I have its young", "has it noticed the little one", "is it safe to hand it over", "will it attack if I put the baby down", "can it smell the young one"]}
      - {says: "Nothing here would hold it, and nobody would pay for it alive. It can be killed, or driven off, or given a reason to stop.", about: ["capture", "alive"], asks: ["could I capture it", "can I take it alive", "could I tame it", "would a net work", "can I tie it up", "do I have to kill it"]}
    tries:
      - {says: "{actor} holds out both hands. $Prize smells each one, thoroughly, and then looks behind them.", needs: ["here:quarry"], unless: ["has:young"], about: ["hands"], asks: ["i hold out my hands", "let it sniff me", "show it my palms", "raise my hands", "offer my hand", "reach out slowly"]}
      - {says: "{actor} gets down low, and keeps still. $Prize, which had finished getting up, seems unsure what to do with it all.", needs: ["here:quarry"], about: ["kneel", "crouch"], asks: ["i kneel", "crouch down", "sit on the ground", "make myself small", "bow to it", "keep very still"]}
      - {says: "{actor} hums a few bars. $Prize stops to listen right to the end, in case it turns into the other sound.", needs: ["here:quarry"], about: ["hum", "sing"], asks: ["i hum a lullaby", "sing to it", "whistle softly", "hum a tune", "croon at it", "play some music"]}
      - {says: "{actor} lifts the hat from the heap, and puts it back. It has been carried a long way in a very large mouth, and is not even dented.", about: ["heap", "hat"], asks: ["i pick up the hat", "poke the heap", "touch the pile", "lift a cushion", "try on the hat", "nudge the kettle"]}
items: {young: the young one}
answers:
  - {says: "Until dark, when $prize comes again. There is time to ask questions, but each mishap or long delay uses some of it.", unless: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
  - {says: "Hardly any. It is nearly dark, and $prize is stirring. A mishap or two more, and it will be on its way to $first.", needs: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
  - {says: "$Prize lies up in $last. The trail goes from $first through $second, and then $third.", about: [lair, where], asks: ["where is $prize?", "where is its lair?", "where do I need to go?", "how far is it?"]}
  - {says: "It is $prize in small, and weighs about as much as a loaf. It keeps turning towards $last.", needs: ["has:young"], about: [young, baby], asks: ["what is the young one?", "is the baby all right?", "what was in the sack?", "what does the little one want?"]}
hearsay:
  - {says: "We had $prize through here last night. You're standing in some of what used to be my view.", about: [news], asks: ["what's going on?", "what's happening here?", "any news?", "what happened?", "what's all the fuss?"]}
  - {says: "$villain is putting up the reward, and has had every window barred. Very public-spirited, from indoors.", about: [$villain], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "what's $villain like?", "do you know $villain_role?"]}
  - {says: "$friend saw it close to, and lived. Ask, but don't offer a drink. There have been enough drinks.", about: [$friend], asks: ["who is $friend?", "tell me about $friend", "can I trust $friend?", "what's $friend like?", "do you know $friend_role?"]}
  - {says: "A hunter, after the same money as you. Went off towards $third with a great deal of equipment and no goodbyes.", about: [$guard], asks: ["who is $guard?", "tell me about $guard", "how do I deal with $guard?", "what's $guard like?", "do you know $guard_role?"]}
  - {says: "Went out with the last hunt. Somebody saw what might have been $insider near $second, keeping very low.", about: [$insider], asks: ["who is $insider?", "tell me about $insider", "have you seen $insider?", "what's $insider like?", "do you know $insider_role?"]}
  - {says: "Big. I only saw a part, going past, and it took a while.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "have you seen $prize?", "what's so special about $prize?", "what about $prize?"]}
  - {says: "Follow the tracks through $second and $third. You can't miss them. I fell in one.", about: [way, $last], asks: ["how do I get to $last?", "where is $last?", "which way should I go?", "can you give me directions?", "tell me about $last"]}
  - {says: "$friend had the best look at it. After that, try whoever is left of the last lot, out at $second.", about: [advice], asks: ["who would know more?", "who should I talk to?", "where should I start?", "any advice?", "who can help me?"]}
  - {says: "My neighbour says it has nine heads. Last week she said three, but she's had more listeners since.", about: [rumours], asks: ["heard any rumours?", "any gossip?", "what are people saying?", "seen anything strange?", "noticed anything odd?"]}
  - {says: "Until dark. That's when it comes, and I mean to be under something.", about: [time], asks: ["how long have we got?", "how much time is there?", "is there any hurry?", "when will it happen?", "am I too late?"]}
  - {says: "I'm in one piece. I keep checking.", about: [health], asks: ["are you all right?", "how are you?", "are you okay?", "how are you holding up?", "are you scared?"]}
  - {says: "Anyone with planks and nails is doing nicely. The rest of us are buying planks and nails.", about: [business], asks: ["how's business?", "how is trade?", "are you busy?", "how's work?", "getting many customers?"]}
  - {says: "No, thank you. I saw the last hunt set off, and I've been watching for it to come back ever since.", about: [help], asks: ["come with me", "will you help me?", "join us", "want to come along?", "I could use a hand"]}
  - {says: "You're welcome. If it asks, you didn't get it from me.", about: [thanks], asks: ["thanks", "thank you", "that's very helpful", "much obliged", "cheers for that"]}
  - {says: "Good luck. Is there anyone you'd like told?", about: [goodbye], asks: ["goodbye", "see you later", "I'll be off", "farewell", "I have to go"]}
  - {says: "$villain is paying, so ask there. Only ask the once. Questions seem to bring it down.", about: [reward], asks: ["what's the reward?", "who is paying?", "how much is the bounty?", "is there a price on it?", "will I get paid?"]}
clocks:
  night:
    title: It comes again
    steps:
      - {text: "The day is wearing on, and $prize does its damage by night."}
      - {text: "Every small animal within earshot stops what it is doing."}
      - {text: "The light is going. At $first it will be time for the watch fires."}
      - {text: "$Prize gives a cry that carries for miles, and there is no patience left in it.", sets: [pressed]}
      - {text: "It is all but dark. Nothing will keep $prize from $first much longer."}
      - {text: "Night falls, and there is no holding $prize.", ending: late}
endings:
  slain: {won: true, title: The Bounty, text: "$Prize is dead, by your hand, and $first is safe. $villain pays in full, and does not meet your eye. $friend sleeps at last, and dreams of the noise it made."}
  returned: {won: true, title: What It Came For, text: "$Prize goes over the young one from end to end, twice. The two of them live on in $last, in peace, and never come to $first again. $friend sleeps for two days, and then goes to see $villain, with the broom."}
  driven: {won: true, title: Driven Off, text: "$Prize backs out of $last alive, and goes away for good over the edge of the map, still calling. $villain pays half. $friend sleeps, with a lamp lit."}
  late: {title: The Last Visit, text: "By morning $prize has come and gone, and is still alive and at large. There is not much left of $first, and nothing at all of $villain's house. $friend is dug out unhurt, and starts sweeping."}
