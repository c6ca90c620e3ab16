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
    shrugs:
      - "I'd tell you, but that's the side I was hit on."
      - "I didn't see. I was mostly facing the floor."
      - "I don't know. Should I? Is that my fault too?"
    lines:
      - {says: "$friend, $friend_role. I was supposed to be keeping an eye on $prize. This is the eye.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "hey", "what do I call you?", "were you the one on watch?", "how do you know $prize?"]}
      - {says: "They came while it was dark, and went straight for $prize. I got hit with something. I think it was the floor.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "are you hurt?", "when was this?", "what did you see?", "tell me everything", "who hit you?", "how did they take $prize?"]}
      - {says: "Through $second, and on to $third. $villain has a place beyond it, $last. Nobody goes there twice.", about: [way, next, $last], asks: ["where do I go next?", "what's in $last?", "which way do we go?", "where did they go?", "where is $prize?", "which way did they run?", "where are they holding $prize?", "how do I get there?", "where's their hideout?"]}
      - {says: "There's been no ransom note. That's what frightens me. $villain always wants something.", unless: ["secret:insider"], about: [$villain, $villain_role], asks: ["tell me about $villain", "who did this?", "why take $prize?", "is there a ransom?", "why would anyone do this?", "have they made demands?", "who took $prize?", "what does $villain want?"]}
      - {says: "Take $token. Show it, and you'll be known for a friend.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "anything I should take?", "can I take this?", "what is this clue?", "whose is this?", "I found $token"]}
      - {says: "Two, besides $villain. One was $guard. The other kept saying sorry.", about: [many], asks: ["how many were there?", "were they armed?", "how many kidnappers?", "who else was there?", "what are we up against?", "did you see their faces?", "how many am I facing?", "describe the attackers", "who was with $villain?"]}
      - {says: "Sharp-tongued, never wrong, and the one everybody sends for when it's serious. I'd give anything to be told off right now.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?", "what is $prize like?", "describe $prize", "how will I recognise $prize?", "who am I rescuing?"]}
      - {says: "Big. Did exactly what $villain said, one thing at a time, and had to be told to stop.", about: [$guard, $guard_role], asks: ["tell me about $guard", "what do you think of $guard?", "do you know $guard_role?", "can I trust $guard?", "who was the big one?", "is $guard dangerous?", "who's the muscle?", "how tough is $guard?"]}
      - {says: "That'll be the one who kept saying sorry. Put something soft under my head on the way out.", about: [$insider, $insider_role], asks: ["tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?", "who kept saying sorry?", "whose handkerchief is that?", "who's the sorry one?", "whose initials are these?"]}
      - {says: "You'll get through $second easily enough. $Third is where I'd put somebody, if I didn't want visitors.", about: [$second, $third], asks: ["what's in $second?", "what's in $third?", "tell me about $second", "tell me about $third", "what is $second like?", "is the way guarded?", "where would they post a sentry?", "is $second safe?", "will there be an ambush?"]}
      - {says: "$villain did call, three times last week, and was told to make an appointment. Looked dreadful. I thought it was temper.", about: [visits, before, letters], asks: ["has $villain been here before?", "did $prize have enemies?", "was there any warning?", "anything odd lately?", "what are these cards?", "why did $villain visit?", "did you see this coming?", "why does this card say please?"]}
      - {says: "$villain never stops anywhere past first light. After that they could be anywhere, and I'll have ducked for nothing.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "what's the deadline?", "when will they move?", "what happens at first light?", "am I too late?"]}
      - {says: "$Prize, back here, telling me what I should have done.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?", "what do you need from me?", "what's the job?", "why do you care?", "what are you hoping for?"]}
      - {says: "Find the one who was sorry. And go quietly near the end, they had a horn.", about: [advice, tips], asks: ["any advice?", "what should I do?", "what would you do?", "what should I watch out for?", "got any tips?", "how should I go about it?", "any weak links?", "what horn?", "where do I start?"]}
      - {says: "I stood up just now, and there were two of you. I'd only be something else to rescue.", about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side", "come along", "can you walk?", "show me the way yourself", "I need backup"]}
      - {says: "I ducked. All right? There was a moment when I could have been in the way, and I ducked. That's all I've been hiding.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "I don't trust you", "why didn't you stop them?", "were you in on it?", "why is the lump on the back?", "did you even fight?"]}
      - {says: "Somebody dying? And we said to make an appointment. Oh, dear. It's still no way to ask.", needs: [sickbed], about: [twist, dying, ill], asks: ["$villain has someone dying", "somebody is ill", "I know why they did it", "$villain needs help", "it's for a sick child", "$villain is desperate", "it was never about money", "they need $prize to save someone"]}
      - {says: "Bring $prize home. And if it comes up, say I put up a fight.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "I'll bring $prize back", "leave it to me", "I'm off", "wish me luck"]}
      - {says: "Tonight, just here, going backwards between two of them and giving instructions. That's a few hours ago now.", about: ["last saw", "seen"], asks: ["when did you last see $prize?", "when did you last see them?", "how long ago was it?", "how much of a head start do they have?", "where was $prize standing?", "what was $prize doing?"]}
      - {says: "Alive, and not a scratch, when they left. They were being ever so careful. All the damage was going the other way.", about: ["alive", "harmed"], asks: ["is $prize alive?", "was $prize hurt?", "will they kill $prize?", "is there any blood?", "were they rough?", "do you think $prize is okay?"]}
      - {says: "$villain said “I did ask.” One said “Mind your head,” one said sorry, and I won't repeat what came from $prize.", about: ["said", "heard"], asks: ["did they say anything?", "what did you hear?", "did $prize say anything?", "any last words?", "did they leave a message?", "did you overhear their plans?"]}
      - {says: "They knocked, and I opened up. One of them held the door for the others. It was all very well brought up.", about: ["entered", "door"], asks: ["how did they get in?", "did they break in?", "who let them in?", "wasn't it locked?", "did they have a key?", "did you open the door?"]}
      - {says: "The mess is all from $prize, throwing things. They took nothing else. One of them even stood a chair back up.", about: ["wreckage", "stolen"], asks: ["who made this mess?", "was anything stolen?", "who threw all this?", "why is that chair upright?", "was it a robbery?", "was there a fight?"]}
      - {says: "Those are $prize, not cooperating. They go to $second, and you could follow them with your eyes shut.", about: ["marks", "trail"], asks: ["what are these drag marks?", "whose tracks are these?", "where does the trail lead?", "can I follow the tracks?", "were they on foot?", "did they have transport?"]}
      - {says: "That was no accident. $Prize never dropped a thing without meaning something by it. It's pointing at $second.", about: ["dropped", "purpose"], asks: ["why was $token left here?", "was it dropped on purpose?", "is it a message?", "why is it pointing that way?", "did $prize leave a sign?", "how did this get here?"]}
      - {says: "Show $token to $prize, of course. And to the sorry one, if you meet. I don't think that one could look at it and keep quiet.", about: ["show", "who"], asks: ["who do I show it to?", "known for a friend by whom", "how will $prize know to trust me?", "will $token help with the kidnappers?", "when should I use it?", "why would I need it?"]}
      - {says: "I never asked what it was about. We were very busy, and I said there was a gap next month. I was rather proud of how I said it.", about: ["appointment", "asked"], asks: ["what was the appointment for?", "why turn $villain away?", "what did $villain ask for?", "why didn't $prize see $villain?", "what was so urgent?", "did you ask why?"]}
      - {says: "I've sent for help, and it'll be here by noon. They'll be gone at first light. So there's you.", about: ["help", "authorities"], asks: ["have you called for help?", "where are the authorities?", "can anyone else help?", "why me?", "should we get the police?", "are there reinforcements?"]}
      - {says: "If I had a weapon I'd have ducked with it. There's only $token, and you're welcome to that.", about: ["borrow", "weapon"], asks: ["can I borrow a weapon?", "got any supplies?", "lend me a light", "do you have a map?", "can I borrow a ride?", "have you got any rope?"]}
      - {says: "Whatever I've got, and it isn't much. $Prize will tell you what you did wrong for free.", about: ["reward", "pay"], asks: ["what's in it for me?", "is there a reward?", "what does it pay?", "why should I help?", "who's paying?", "I don't work for free"]}
      - {says: "Quietly, I should think. They'll have the big one out in front at $third, and that one only looks one way at a time.", about: ["in", "sneak"], asks: ["how do I get in?", "is there a back way?", "how do I get past $guard?", "can I sneak in?", "is there a shortcut?", "how do I get into $last?"]}
      - {says: "Try talking. $villain used to be perfectly reasonable. If there's a fight, $prize will be in the middle of it, commenting.", about: ["talk", "force"], asks: ["can $villain be reasoned with?", "should I fight or talk?", "should I kill them?", "could we negotiate?", "is $villain violent?", "should I offer money?"]}
      - {says: "That's kind. I don't believe it, but I'll keep it by me for later.", about: ["forgive", "fault"], asks: ["it's not your fault", "anyone would have ducked", "I forgive you", "you did your best", "don't blame yourself", "it'll be all right"]}
      - {says: "It's only a lump. The cloth helps. Don't spend time on me, I'll still be stupid when you get back.", about: ["head", "lump"], asks: ["let me see your head", "do you need a doctor?", "how's the lump?", "let me patch you up", "does it hurt?", "you should lie down"]}
      - {says: "I'm sure of the faces and the way they went. After that it's mostly floor.", about: ["sure", "remember"], asks: ["are you sure?", "do you remember anything else?", "think harder", "could you be mistaken?", "go on", "anything else I should know?"]}
      - {says: "I'll be right here at $first, with something hot on. It's the one job I feel equal to.", about: ["wait", "stay"], asks: ["wait here", "stay put", "keep watch", "where will you be?", "where do I bring $prize?", "get things ready for us"]}
      - {says: "$villain took $prize, and hasn't said why or asked for a penny. One of the gang stopped at $second, and might know.", about: ["taken", "why"], asks: ["why did they take her?", "why him?", "what do they want with my sister?", "who has my brother?", "who took my daughter?", "why are they keeping $prize?"]}
      - {says: "Alive, and unhurt when I last saw. $villain is keeping $prize in $last, until first light.", about: ["alive", "safe", "where"], asks: ["is she alive?", "is he still alive?", "where is she?", "where is he?", "do you know anything about my sister?", "is my son all right?", "have you seen my wife?", "what have you done with my father?", "is $prize still alive?"]}
      - {says: "Follow the marks through $second, and get past $guard in $third. Then you're at $last, and it's talk, fight, or cut the rope and run.", about: ["free", "out", "save"], asks: ["how do I get her out?", "how do I get him back?", "how do I free $prize?", "how do I save my sister?", "how do I reach my brother?", "what will it take to let her go?", "can my mother be saved?"]}
      - {says: "$villain is $villain_role, and the one who took $prize.", about: ["who", "$villain"], asks: ["who is $villain?", "who's $villain?", "who is $villain_role?", "what does $villain do?", "what has $villain got to do with this?"]}
      - {says: "$guard is $guard_role, and does $villain's lifting. The big one.", about: ["who", "$guard"], asks: ["who is $guard?", "who's $guard?", "who is $guard_role?", "what does $guard do?", "what has $guard got to do with this?"]}
      - {says: "$insider is $insider_role, and came with the kidnappers. The sorry one.", about: ["who", "$insider"], asks: ["who is $insider?", "who's $insider?", "who is $insider_role?", "what does $insider do?", "what has $insider got to do with this?"]}
    reactions:
      cowed:
        - "$friend ducks. It is the same duck as last time, and $friend knows it. “All right. All right.”"
        - "“Not the head,” says $friend quickly, and is ready to agree to anything else."
      defiant:
        - "“I've ducked once,” says $friend, swaying, “and I didn't care for it. Do your worst.”"
        - "$friend points helpfully to the lump. “Somebody's already done that. It didn't improve me.”"
      fooled:
        - "$friend nods, regrets the nodding, and believes every word. “That must have been while I was out.”"
        - "It sounds right to $friend, to whom a good many things are still sounding double."
      unfooled:
        - "“I was hit on the head,” says $friend, “but not as hard as that.”"
        - "$friend shuts the bad eye, looks at {actor} with the good one, and is not having it."
      persuaded:
        - "“Yes,” says $friend, before {actor} has quite finished. “Anything, if it's some use.”"
        - "$friend has been longing for somebody to say what to do, and agrees with painful gratitude."
      unmoved:
        - "“No,” says $friend. “I've made one bad decision lately, and that feels just like it.”"
        - "$friend holds the lump, thinks as hard as it allows, and will not be moved."
  insider:
    name: $insider
    template: ordinary
    stays: true
    description: $insider, $insider_role, helped to do it, and has been sick twice since.
    want: to undo it without being seen to
    secret: {text: "“It isn't for money,” says $insider. “$villain has someone dying, and nobody else who can help. And there's a back way round $third. I never said. Sorry.”", words: [dying]}
    shrugs:
      - "They didn't tell me that. I was only the door."
      - "I don't know. Sorry. Sorry."
      - "I had my eyes shut for a lot of it."
    lines:
      - {says: "$insider. I'm $insider_role, really. I'm not a kidnapper. I've only done the one.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "hey you", "are you one of them?", "are you a kidnapper?", "what's your job?"]}
      - {says: "I only held the door. I was told nobody would be hurt. I did say sorry.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "were you part of it?", "what did you do?", "what was your part?", "did you help take $prize?", "you were there", "start talking"]}
      - {says: "Alive, and complaining, an hour ago. They move on at first light.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "is $prize alive?", "where is $prize?", "when did you last see $prize?", "when did you last see them?", "is $prize okay?", "how long ago did they leave?"]}
      - {says: "$guard has $third, and doesn't get bored. There's more I could tell you, if I thought I'd live through it.", unless: ["secret:insider", "has:token"], about: [$guard, $guard_role, $third], asks: ["what's in $third?", "tell me about $guard", "tell me about $third", "is there another way in?", "who's on guard?", "how do I get in?", "what else could you tell me?", "how do I get past $guard?"]}
      - {says: "$guard faces the front, because nobody said anything about the back. Keep to the edge of $third, and you'll come out behind.", needs: ["secret:insider"], about: [$guard, $guard_role, $third], asks: ["who is $guard?", "what's in $third?", "tell me about $guard", "tell me about $third", "is there another way in?", "where's the back way?", "how do I get in?", "how do I get past $guard?", "how do I sneak round?"]}
      - {says: "$guard has $third, and a horn, and doesn't get bored. What's that you've got there? Oh, no.", needs: ["has:token"], unless: ["secret:insider"], about: [$guard, $guard_role, $third], asks: ["who is $guard?", "what's in $third?", "tell me about $guard", "tell me about $third", "is there another way in?", "who's on guard?", "how do I get in?", "who's keeping watch?", "how do I get past $guard?"]}
      - {says: "I've worked for $villain for years, and never been asked to do a wrong thing till now. Hasn't been to bed in a week.", unless: ["secret:insider"], about: [$villain, $villain_role], asks: ["tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?", "who's your boss?", "who planned this?", "why isn't $villain sleeping?", "is $villain cruel?"]}
      - {says: "It's $villain's only child. Nine days, and worse each one. That's why I held the door. You would have, too.", needs: ["secret:insider"], about: [twist, dying, why], asks: ["who is dying?", "why did they take $prize?", "tell me about $villain", "what does $villain want?", "why did you do it?", "who is sick?", "tell me about the child", "how long has the child been ill?", "why go along with it?"]}
      - {says: "Is $friend all right? It made such a noise. I've been hearing it ever since.", about: [$friend, $friend_role], asks: ["tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?", "you hurt $friend", "who hit $friend?", "$friend sent me", "$friend has a nasty lump"]}
      - {says: "That's $prize's. I saw it dropped, and I didn't say. It's the only good thing I've done all night.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?", "I found this at $first", "seen this before", "what is this clue?", "why are you staring at this?"]}
      - {says: "It was too tight, so $villain had it cut and done again. Then I was sick, and they said I'd better stay here.", about: [rope, cut], asks: ["why is the rope cut?", "why were you left behind?", "what's this rope?", "did they hurt $prize?", "who cut the rope?", "why are you sitting here?", "why did they stop here?", "why aren't you with them?"]}
      - {says: "On through $third, and $last is just behind. There's only $villain in there on guard, and not really looking outwards.", about: [way, next, $last], asks: ["where do I go next?", "what's in $last?", "which way do we go?", "tell me about $last", "what's ahead?", "where did they go?", "where's the hideout?", "how do I find them?", "who's inside?"]}
      - {says: "They move on at first light, or sooner if the horn goes. I wasn't told where. I think they could tell I'd say.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "where will they go next?", "when do they leave?", "what's the deadline?", "am I too late?"]}
      - {says: "I want it not to have happened. Failing that, I'd like nobody to get killed putting it right.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?", "do you regret it?", "do you want to make it right?", "what are you hoping for?", "what do you need?"]}
      - {says: "Talk before you hit anybody. If that doesn't work, the knots are mine, and they're not very good.", about: [advice, tips], asks: ["any advice?", "what should I do?", "what would you do?", "what should I watch out for?", "got any tips?", "should I fight them?", "who tied the knots?", "how would you handle it?"]}
      - {says: "I couldn't face them. Either of them. I'll stay in $second and be arrested, if you'll send somebody.", about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side", "lead the way", "take me to them", "you're coming with me", "talk to $villain for me"]}
      - {says: "Yes. I know. I've been saying it to myself, but it's better coming from somebody else.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "I don't trust you", "shame on you", "this is your fault", "you're pathetic", "sorry isn't good enough"]}
      - {says: "Please don't. Tell $prize I'm sorry. I did say, but there was a sack in the way.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "I'm going after them", "cheers", "you've been a help", "any message for $prize?"]}
      - {says: "Nothing. $villain offered me a year's wages, and I couldn't take it. I did it for nothing, which I think is worse.", needs: ["secret:insider"], about: [paid, price], asks: ["what were you paid?", "how much did you get?", "what did they promise you?", "what was in it for you?", "did $villain pay you?", "did you do it for money?", "what's your cut?", "were you bribed?"]}
      - {says: "$guard in $third, with a horn, facing the front. Then $villain in $last, by a curtain. Offer help for what's behind it, and there needn't be a fight.", needs: ["secret:insider"], about: [ahead, waiting], asks: ["what lies ahead?", "what's waiting for us?", "what happens next?", "what should I expect?", "what am I walking into?", "give me the layout", "how do I end this peacefully?", "what should I offer $villain?"]}
      - {says: "It isn't mine to tell. I gave my word. If somebody offered me a way to put it right, I don't think I'd hold out long.", unless: ["secret:insider"], about: ["why", "reason"], asks: ["why did they take $prize?", "why did you do it?", "what does $villain want?", "what's the real reason?", "what would make you talk?", "is it for ransom?"]}
      - {says: "That fell out of $villain's coat. It isn't for any of us. Please don't ask me who, I'm no good at not saying.", unless: ["secret:insider"], about: ["bottle", "medicine"], asks: ["what's this bottle?", "whose medicine is this?", "is somebody ill?", "did you drug $prize?", "what was in the bottle?", "who is the medicine for?"]}
      - {says: "That was the child's, the last thing left to try. It did nothing. That's when $villain went for the rope.", needs: ["secret:insider"], about: ["bottle", "medicine"], asks: ["what's this bottle?", "whose medicine is this?", "did the medicine work?", "did you drug $prize?", "what was in the bottle?", "have they tried a doctor?"]}
      - {says: "We went to $first in the dark. I held the door, $friend fell over, and $prize threw things until $guard got the sack on.", about: ["saw", "taking"], asks: ["what did you see?", "how did you take $prize?", "walk me through it", "what happened at $first?", "was there a fight?", "what sack?"]}
      - {says: "Two, now: $guard and $villain. Neither came meaning to fight, but $guard doesn't need to mean it.", about: ["many", "armed"], asks: ["how many are there?", "are they armed?", "who else is involved?", "any more guards?", "what am I up against?", "are there traps?"]}
      - {says: "No! Nobody's to harm $prize. That was the first rule, and the second was to bring a cushion.", about: ["harm", "kill"], asks: ["will they kill $prize?", "is $prize in danger?", "would $villain hurt $prize?", "are they torturing $prize?", "what will they do to $prize?", "what if I'm too late?"]}
      - {says: "It's for $guard to blow if anybody comes, and then they pack and go. It's on a hook. You could get to it first.", about: ["horn"], asks: ["what's the horn for?", "how do I stop the alarm?", "where is the horn?", "what if the horn blows?", "will they know I'm coming?", "is there a signal?"]}
      - {says: "There's no password, $guard couldn't have kept it. But say that $villain has sent new orders, and say it short.", about: ["password", "orders"], asks: ["is there a password?", "can $guard be tricked?", "what's $guard's weakness?", "what do I say to $guard?", "could I pretend to be one of you?", "will $guard listen to me?"]}
      - {says: "The handkerchief's mine, and I picked up the chair. It seemed so rude to leave it like that.", about: ["handkerchief", "chair"], asks: ["is this your handkerchief?", "are these your initials?", "did you leave the cloth?", "who picked up the chair?", "you helped $friend", "why tidy up?"]}
      - {says: "Take the rope, I never want to see it again. I've nothing else. I left my handkerchief.", about: ["borrow", "rope"], asks: ["can I take the rope?", "can I borrow your coat?", "give me your weapon", "do you have a key?", "got anything useful?", "empty your pockets"]}
      - {says: "It's only conscience. It comes on about every half hour. I'd stand a bit to the left.", about: ["sick", "ill"], asks: ["are you all right?", "why were you sick?", "are you hurt?", "you look awful", "do you need water?", "take a deep breath"]}
      - {says: "I'll stay just here, and I shan't warn anybody. I couldn't run if I wanted to.", about: ["stay", "warn"], asks: ["stay here", "don't warn them", "don't move", "will you raise the alarm?", "why didn't you run?", "do I need to tie you up?"]}
      - {says: "I expect I'll be locked up, and I think I'd like that. Would you say I came quietly?", about: ["arrest", "punish"], asks: ["what happens to you now?", "you'll go to prison", "turn yourself in", "you're under arrest", "will you confess?", "should I hand you over?"]}
      - {says: "Oh, don't be nice. I was just about managing.", about: ["forgive", "kind"], asks: ["I forgive you", "I won't hurt you", "you're not a bad person", "it's okay", "stop apologising", "calm down"]}
      - {says: "It's true, all I've said. I can't lie, I go blotchy. That's partly why they left me.", about: ["trust", "trap"], asks: ["is this a trap?", "why should I trust you?", "are you sure?", "are you stalling me?", "whose side are you on?", "how do I know that's true?"]}
      - {says: "$guard carried $prize from here. It was quicker than dragging, though there was more kicking.", about: ["carried", "trail"], asks: ["why do the drag marks stop?", "who carried $prize?", "whose footprints are these?", "can $prize walk?", "did $prize fight back?", "how did they move $prize?"]}
      - {says: "Everybody else has been tried. $Prize might manage it, and $villain has to believe so. Nobody's said please since the sack.", needs: ["secret:insider"], about: ["cure", "only"], asks: ["can $prize save the child?", "why $prize?", "why does it have to be $prize?", "is there a cure?", "what's wrong with the child?", "could I heal the child?"]}
      - {says: "$villain did ask, three times, and was told to make an appointment. There wasn't going to be a next month.", needs: ["secret:insider"], about: ["asked", "appointment"], asks: ["why not just ask?", "why kidnap anyone?", "did $villain ask first?", "wasn't there another way?", "why was $villain refused?", "what about the calling cards?"]}
      - {says: "$villain needs $prize for something, and it isn't to do harm. I'm not to say what. I might, if I were pressed. Sorry.", about: ["taken", "why"], asks: ["why did they take her?", "why him?", "what do they want with my sister?", "who has my brother?", "who took my daughter?", "why are they keeping $prize?"]}
      - {says: "Alive! Not a scratch, I promise. $Prize is in $last, tied to a chair. I found a cushion.", about: ["alive", "safe", "where"], asks: ["is she alive?", "is he still alive?", "where is she?", "where is he?", "do you know anything about my sister?", "is my son all right?", "have you seen my wife?", "what have you done with my father?", "is $prize still alive?"]}
      - {says: "Get by $guard in $third, and you're at $last. The knots are mine, so they won't hold. Or talk to $villain. Nobody's tried.", about: ["free", "out", "save"], asks: ["how do I get her out?", "how do I get him back?", "how do I free $prize?", "how do I save my sister?", "how do I reach my brother?", "what will it take to let her go?", "can my mother be saved?"]}
      - {says: "$villain is $villain_role, who has $prize. It was $villain's idea, and I went along.", about: ["who", "$villain"], asks: ["who is $villain?", "who's $villain?", "who is $villain_role?", "what does $villain do?", "what has $villain got to do with this?"]}
      - {says: "$guard is $guard_role, who did the carrying, and is on watch in $third.", about: ["who", "$guard"], asks: ["who is $guard?", "who's $guard?", "who is $guard_role?", "what does $guard do?", "what has $guard got to do with this?"]}
      - {says: "$friend is $friend_role, who was minding $prize. Is the head any better?", about: ["who", "$friend"], asks: ["who is $friend?", "who's $friend?", "who is $friend_role?", "what does $friend do?", "what has $friend got to do with this?"]}
    reactions:
      cowed:
        - "$insider turns a colour that has already meant trouble twice tonight. “Yes. Sorry. Whatever you want.”"
        - "$insider gives in so fast that {actor} is left with most of the threat unused."
      defiant:
        - "“I deserve it,” says $insider, with shut eyes, and waits. It is no use at all."
        - "$insider has been imagining much worse for hours, and finds {actor}'s version almost restful."
      fooled:
        - "$insider believes it, and apologises for it, without stopping to ask whose fault it was."
        - "“Oh, no,” says $insider, swallowing it whole. “Oh, I knew it would be something like that.”"
      unfooled:
        - "“Sorry,” says $insider, “but that isn't true. Sorry. I wish it were.”"
        - "$insider was told that nobody would be hurt, and has since gone off being told things."
      persuaded:
        - "$insider looks at {actor} like someone in a well being shown a rope. “Yes. Please.”"
        - "“Would it help?” says $insider. “Would it count?” and agrees without waiting to hear."
      unmoved:
        - "“The last time somebody made it sound reasonable, I held a door,” says $insider. “No. Sorry.”"
        - "$insider's head shakes, miserably, and goes on shaking for as long as {actor} talks."
  guard:
    name: $guard
    template: muscle
    side: foe
    description: $guard, $guard_role, was told that nobody gets by, and liked how simple that was.
    want: clear orders
    shrugs:
      - "Wasn't told that."
      - "That's a thinking question."
      - "Ask me one about getting by."
    lines:
      - {says: "Nobody gets by. It's not personal. I don't know you well enough.", about: [hello, greeting], asks: ["hello", "hi there", "good evening", "let me through", "can I pass?", "step aside", "move", "out of my way", "I need to get past"]}
      - {says: "$villain says, and I do. I'd only move if $villain sent for me.", about: [$villain, $villain_role], asks: ["tell me about $villain", "what do you think of $villain?", "who do you work for?", "what would make you leave?", "who gave the order?", "who's your boss?", "what would make you move?", "how do I get in?"]}
      - {says: "$guard. $Guard_Role. I'm who you don't get by.", about: [name, yourself], asks: ["who are you?", "what's your name?", "what do you do?", "tell me about yourself", "what are you doing here?", "what do they call you?", "are you the guard?", "what's your job?", "you must be $guard"]}
      - {says: "I carried somebody here, and now I'm standing. It's been a full night.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "what do you know?", "what did you do tonight?", "did you take $prize?", "were you at $first?", "what did you see?"]}
      - {says: "In $last. Called me a wardrobe. Four miles, over my shoulder, and never used the same word twice.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "where is $prize?", "is $prize alive?", "when did you last see $prize?", "who's that shouting?", "did $prize give you trouble?", "is $prize in there?"]}
      - {says: "Got left in $second. Kept leaking.", about: [$insider, $insider_role], asks: ["tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?", "where's the other one?", "$insider talked", "why leave $insider behind?", "$insider sent me"]}
      - {says: "I never touched that one. Went down before I got there, and hit the floor on the way.", about: [$friend, $friend_role], asks: ["tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?", "did you hit $friend?", "you hurt my friend", "who gave $friend that lump?", "why attack $friend?"]}
      - {says: "$Last is behind me. So it's by me. So you can't.", about: [way, next, $last], asks: ["where do I go next?", "what's in $last?", "which way do we go?", "tell me about $last", "what's ahead?", "what's behind you?", "what are you guarding?", "where does that lead?", "what's in there?"]}
      - {says: "I was told to watch the front. If there was a back, somebody would have said.", about: [back, another way], asks: ["is there another way in?", "is there a back way?", "who's watching the back?", "can I go round?", "what about the back?", "what's in the shadows?", "do you ever turn round?", "is this the only entrance?"]}
      - {says: "If anyone comes, I blow it. You haven't come, yet. You're still arriving.", about: [horn], asks: ["what's the horn for?", "don't blow the horn", "will you raise the alarm?", "give me the horn", "why haven't you blown it?", "are you going to call for help?", "nice horn", "can I borrow the horn?"]}
      - {says: "That's not orders. Orders is when $villain says it.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?", "I have $token", "does this get me in?", "see this", "this is my pass"]}
      - {says: "We go at first light. I'm to be told when that is.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "when do you leave?", "how long will you stand there?", "when does your shift end?", "when are they moving $prize?"]}
      - {says: "I like being told one thing. Two things, and they get in each other's way.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?", "do you like your job?", "what do you like?", "need anything", "what do you get out of this?"]}
      - {says: "Can't come. I'm here. You should go back, it's all clear that way.", about: [advice, tips, come, join], asks: ["any advice?", "come with us", "what should I do?", "will you come with me?", "what would you do?", "switch sides", "help me out", "take me to $villain", "walk me in"]}
      - {says: "That's all right. You can call me things. It's only getting by that you can't.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "I don't trust you", "you big oaf", "you're stupid", "you're a thug", "out of the way, wardrobe"]}
      - {says: "I know. I made the little one a boat. That's why nobody gets by.", needs: [sickbed], about: [twist, dying, ill], asks: ["$villain has someone dying", "I know about the sick one", "I've come to help", "I know why you did it", "the child is ill", "I'm here about the child", "is the boat for the child?", "you care about that kid"]}
      - {says: "Goodbye is fine. Goodbye's the other way.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "fine, I'm leaving", "never mind", "cheers", "I'll be back"]}
      - {says: "“Stand there. Watch the front. Nobody gets by.” It's three things, but they all point the same way.", about: ["orders", "exactly"], asks: ["what are your orders?", "what exactly were you told?", "repeat your orders", "are there any exceptions?", "who is allowed past?", "what did $villain say?"]}
      - {says: "Because $villain said. There was a reason as well, but I wasn't given it to carry.", about: ["why", "reason"], asks: ["why can't I pass?", "why did you take $prize?", "why are you doing this?", "what does $villain want?", "what's it all for?", "why guard this place?"]}
      - {says: "You're not Nobody. I was warned about that one.", about: ["nobody", "trick"], asks: ["I'm nobody", "my name is Nobody", "nobody gets by, so I can", "call me Nobody", "I'm nobody, let me by", "what if I'm nobody?"]}
      - {says: "There isn't a password. There was, but I kept saying it.", about: ["password"], asks: ["what's the password?", "is there a password?", "I know the password", "give me a hint", "is there a secret word?", "open sesame"]}
      - {says: "If $villain sent you, that'd be different. You'd have to tell me so I believed it. Short words.", about: ["sent", "message"], asks: ["what if $villain sent me?", "what if there are new orders?", "would you move for a message?", "what if I'm expected?", "how do you get new orders?", "what if your boss needs you?"]}
      - {says: "Can't fetch $villain. I'd have to go by me.", about: ["fetch", "call"], asks: ["go get $villain", "call your boss out", "can I speak to $villain?", "tell $villain I'm here", "take a message in", "ask if I can come in"]}
      - {says: "I wasn't told about money. You could offer, but it'd be a second thing.", about: ["money", "bribe"], asks: ["how much to let me by?", "do you take bribes?", "what's your price?", "are you being paid?", "what if I paid you?", "would gold help?"]}
      - {says: "If you try to get by, I hit you. Then I stop, if somebody says. I'd sooner not, it's noisy.", about: ["fight", "strong"], asks: ["what if I fight you?", "are you going to hit me?", "I could take you", "are you armed?", "how strong are you?", "what if I just walk past?"]}
      - {says: "Nobody's hurt $prize. I was told gently. I'm the one with bruises.", about: ["harm", "safe"], asks: ["did you hurt $prize?", "is $prize okay?", "will you kill $prize?", "have you fed $prize?", "is $prize tied up?", "what are they doing to $prize?"]}
      - {says: "It's a boat. I made it. It's for somebody, for when they're up.", unless: ["sickbed"], about: ["boat", "toy"], asks: ["what's that you're carving?", "who is the boat for?", "is that a toy?", "nice boat", "did you make that?", "what are you whittling?"]}
      - {says: "No. It's not finished, and it's spoken for. I need the knife for the other end.", about: ["borrow", "boat"], asks: ["can I have the boat?", "can I borrow your knife?", "let me hold the boat", "give me the toy", "lend me your weapon", "can I help carve it?"]}
      - {says: "There's me, out here. Then $villain, in there. I don't count the ones who aren't standing up.", about: ["many", "inside"], asks: ["how many of you are there?", "who else is inside?", "are you alone?", "any other guards?", "do you have backup?", "who's in there with $prize?"]}
      - {says: "It felt a bit wrong. But $villain was crying, and I'd already got the sack open.", about: ["wrong", "crime"], asks: ["don't you know this is wrong?", "kidnapping is a crime", "do you feel bad?", "think for yourself", "you'll go to prison", "why obey $villain?"]}
      - {says: "I'm not tired. I'm only standing. I'll eat when I'm told.", about: ["tired", "rest"], asks: ["aren't you tired?", "take a break", "are you hungry?", "go to sleep", "want a drink", "I'll take over your watch"]}
      - {says: "No. Behind isn't the front.", about: ["behind", "look"], asks: ["look behind you", "what's that over there?", "did you hear that?", "turn around", "your lace is undone", "someone's sneaking round"]}
      - {says: "That's nice. I like you too. You can be liked from there.", about: ["nice", "friend"], asks: ["I like you", "you seem nice", "let's be friends", "you're good at this", "I mean no harm", "I just want to talk"]}
      - {says: "Hot. Doesn't want the boat yet. If you can really help, say it simple, and I'll think about moving.", needs: ["sickbed"], about: ["child", "worse"], asks: ["how is the child?", "will the child live?", "what's wrong with the little one?", "I could be a doctor", "can I see the child?", "is it getting worse?"]}
      - {says: "I'm not sure you're my job any more. If you go in, go soft.", needs: ["past:third"], about: ["aside", "through"], asks: ["can I go in now?", "so I can pass", "are we good?", "will you follow me?", "you won't stop me", "stay out here"]}
      - {says: "$villain said fetch $prize. So I fetched. Why wasn't in it.", about: ["taken", "why"], asks: ["why did they take her?", "why him?", "what do they want with my sister?", "who has my brother?", "who took my daughter?", "why are they keeping $prize?"]}
      - {says: "Alive. In $last, behind me. That's the shouting.", about: ["alive", "safe", "where"], asks: ["is she alive?", "is he still alive?", "where is she?", "where is he?", "do you know anything about my sister?", "is my son all right?", "have you seen my wife?", "what have you done with my father?", "is $prize still alive?"]}
      - {says: "You'd have to get by me. Then ask $villain. But nobody gets by, so that's that.", about: ["free", "out", "save"], asks: ["how do I get her out?", "how do I get him back?", "how do I free $prize?", "how do I save my sister?", "how do I reach my brother?", "what will it take to let her go?", "can my mother be saved?"]}
      - {says: "$villain is $villain_role, and the boss. In $last.", about: ["who", "$villain"], asks: ["who is $villain?", "who's $villain?", "who is $villain_role?", "what does $villain do?", "what has $villain got to do with this?"]}
      - {says: "$insider is $insider_role, and one of ours. Got left at $second.", about: ["who", "$insider"], asks: ["who is $insider?", "who's $insider?", "who is $insider_role?", "what does $insider do?", "what has $insider got to do with this?"]}
      - {says: "$friend is $friend_role, from $first. Fell over.", about: ["who", "$friend"], asks: ["who is $friend?", "who's $friend?", "who is $friend_role?", "what does $friend do?", "what has $friend got to do with this?"]}
    reactions:
      cowed:
        - "It takes a while to reach $guard, but it gets there. “Nobody said there'd be you.”"
        - "$guard looks at {actor}, and has a new feeling, and does not like it at all."
      defiant:
        - "$guard thinks it over, from the beginning. “No,” and then, to be helpful, “I'm bigger.”"
        - "The threat goes into $guard like a stone into a bog, and nothing comes back up."
      fooled:
        - "$guard's brow clears. It was said firmly, in short words, and so it must be true."
        - "“Oh,” says $guard, entirely convinced. “That's different, then. You should have said.”"
      unfooled:
        - "“That's got too many parts,” says $guard. “True things have one part.”"
        - "$guard does not follow the story far enough to be taken in by it."
      persuaded:
        - "$guard goes through the orders, lips moving, and finds nothing against it. “All right.”"
        - "“That's kind,” says $guard slowly. “I wasn't told not to be kind.” It seems to be a yes."
      unmoved:
        - "“That's a good reason,” says $guard. “But I've already got a reason.”"
        - "$guard waits until the noise stops, and is still of the same opinion, having only the one."
  villain:
    name: $villain
    template: leader
    stays: true
    description: $villain, $villain_role, has the red eyes of someone who has sat up for many nights.
    want: one life saved, at any price
    shrugs:
      - "I don't know. I don't know what day it is."
      - "Does that matter? Tonight?"
      - "Ask me when this is over."
    lines:
      - {says: "$villain. I was $villain_role until about nine days ago. Keep your voice down.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "you must be $villain", "are you the one in charge?", "so you're the kidnapper", "what happened nine days ago?"]}
      - {says: "Turn round. You can have $prize back when I've finished, and not before.", about: [release, free], asks: ["let them go", "give me $prize", "release the prisoner", "I've come for $prize", "untie $prize", "hand over the captive", "I'm taking $prize home", "step away from the chair"]}
      - {says: "I asked nicely first. Did they tell you that? I asked three times.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "why did you do it?", "why not just ask?", "I saw your cards", "why kidnap anyone?", "explain yourself"]}
      - {says: "My child. Nine days. Everybody else I sent for shook their heads and sent a bill. So you know, and now tell me what you would have done.", needs: [sickbed], about: [twist, dying, child], asks: ["who is dying?", "I know why you did it", "who is behind the curtain?", "what's wrong with them?", "tell me about your child", "is that your child?", "how long has it been?", "have you tried doctors?", "who's in the bed?"]}
      - {says: "Stay away from the curtain. It's nothing to do with you. It's a draught.", unless: [sickbed], about: [curtain, breathing], asks: ["who is behind the curtain?", "what's that breathing?", "who else is here?", "is somebody ill?", "what's behind the curtain?", "open the curtain", "what are you standing in front of?", "I can hear someone"]}
      - {says: "Has had the best chair, and the last of the food, and won't lift a finger while tied up. And I daren't undo the knots. So here we sit.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?", "have you hurt $prize?", "why the ropes?", "why won't $prize help?", "is $prize all right?"]}
      - {says: "Money! I've been trying to give people money all week.", about: [ransom, money], asks: ["is there a ransom?", "how much do you want?", "can I pay you?", "name your price", "is this about money?", "I'll pay for $prize", "what's the ransom?", "take my gold"]}
      - {says: "$guard only did as I said. If there's a reckoning, leave $guard out of it, and explain slowly.", about: [$guard, $guard_role], asks: ["tell me about $guard", "what do you think of $guard?", "do you know $guard_role?", "can I trust $guard?", "I got past your guard", "what about the big one?", "your guard is down", "did $guard know why?"]}
      - {says: "I shouldn't have brought $insider. I needed somebody for the door, and I wasn't choosing well.", about: [$insider, $insider_role], asks: ["tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?", "$insider told me everything", "you left $insider behind", "$insider feels terrible", "why drag $insider into it?"]}
      - {says: "Was that the one at $first? I'm sorry about that. I'll be properly sorry later, when I have time.", about: [$friend, $friend_role], asks: ["tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?", "you hurt $friend", "$friend sent me", "$friend has a lump thanks to you", "apologise to $friend"]}
      - {says: "So that's how you found us. I saw it fall, and I was too tired to go back.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?", "I found this", "you left a trail", "$prize dropped this", "this led me to you"]}
      - {says: "$Last was near, and quiet, and nobody comes. There's another place after this, further off. I don't think we'd all get there.", about: [$last, way, next], asks: ["what's in $last?", "where do I go next?", "tell me about $last", "which way do we go?", "what is $last like?", "why here?", "where will you go?", "why this place?", "where are you taking $prize?"]}
      - {says: "We leave at first light. If there's still any reason to.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "when are you leaving?", "what happens at dawn?", "what's your plan?", "are you going to run?"]}
      - {says: "One night's help. After that you can take $prize, and me, and do as you like with either.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?", "what are your demands?", "what do you need from $prize?", "what are your terms?", "when will you let $prize go?"]}
      - {says: "I am not leaving this spot. If you have a better way, then make me an offer, and make it quickly.", about: [advice, tips, come, join], asks: ["any advice?", "come with us", "what should I do?", "can we help?", "can we make a deal?", "let's negotiate", "there's a better way", "step outside with me", "how can we settle this?"]}
      - {says: "Yes, very likely. I'd do it again, and bring more rope.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "I don't trust you", "you're a monster", "this is wrong", "you're a criminal", "shame on you"]}
      - {says: "If you're going, go quietly. If you're coming back with others, I shan't be here.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "I'm leaving", "I'll be back with help", "I'll fetch the law", "we're done here"]}
      - {says: "Nobody is paying me. I have sold everything I had, and it went into those bottles.", needs: [sickbed], about: [paid, price], asks: ["what were you paid?", "how much did you get?", "what did they promise you?", "what was in it for you?", "who put you up to this?", "who are you working for?", "what are all these bottles?", "what has this cost you?"]}
      - {says: "With help, a long night. Without it, a short one.", needs: [sickbed], about: [ahead, waiting], asks: ["what lies ahead?", "what's waiting for us?", "what happens next?", "what should I expect?", "will the child live?", "how long has the child got?", "what if $prize refuses?", "is there any hope?"]}
      - {says: "I need something done, and only $prize can do it. Press me, if you must know more. I haven't much left to hold out with.", unless: ["sickbed"], about: ["why", "need"], asks: ["why $prize?", "what do you need done?", "what's the real reason?", "finished with what", "why do you look so tired?", "why keep my voice down?"]}
      - {says: "Because everybody else has failed, and they all said the same name on the way out. If it isn't $prize, it's nobody.", needs: ["sickbed"], about: ["only", "cure"], asks: ["why $prize?", "can $prize really cure this?", "why not someone else?", "what makes you so sure?", "what can $prize do?", "is there no other cure?"]}
      - {says: "A fever. It began as nothing, at supper, and it has climbed every night since. Nobody can even tell me its name.", needs: ["sickbed"], about: ["fever", "began"], asks: ["what's the illness?", "what are the symptoms?", "how did it start?", "is it catching?", "was it poison?", "when did the child fall ill?"]}
      - {says: "Six. Likes boats, and being carried. I can't say the name just now, if you don't mind.", needs: ["sickbed"], about: ["child", "age"], asks: ["what's the child's name?", "how old is the child?", "boy or girl", "what's the little one like?", "is it your only child?", "where's the rest of the family?"]}
      - {says: "Look, if you like. Gently. If you have any help to offer, yours or anybody's, then offer it, and I'll listen.", needs: ["sickbed"], about: ["heal", "look"], asks: ["can I see the child?", "let me take a look", "I know some medicine", "maybe I can heal them", "I have a potion", "what can I do for the child?"]}
      - {says: "Please? I wrote it on a card. I don't think I have said it since the sack. Do you think it would be as simple as that?", needs: ["sickbed"], about: ["please", "ask"], asks: ["have you said please?", "try asking nicely", "apologise to $prize", "$prize just wants to be asked", "say you're sorry", "ask properly"]}
      - {says: "Another journey would finish it. I know that. And if I stay, they'll come for me, and who sits up then?", needs: ["sickbed"], about: ["move", "journey"], asks: ["let's take the child to a doctor", "you can't move the child", "bring the child with us", "the journey will kill them", "why not stay put?", "come back to $first"]}
      - {says: "Don't. If you're kind to me I shall sit down, and I don't think I'd get up.", needs: ["sickbed"], about: ["sorry", "understand"], asks: ["I'm so sorry", "I understand", "I'd have done the same", "that must be awful", "you love that child", "you're not alone"]}
      - {says: "If I undo the knots, $prize walks out, and I've nothing. Give me a promise I can believe, and I'll cut them myself.", about: ["untie", "trust"], asks: ["why not untie the ropes?", "nobody can work tied up", "what if $prize promises to stay?", "what would it take?", "you have to trust someone", "what guarantee do you need?"]}
      - {says: "Harm $prize? I need $prize well, and rested, and if possible quiet. I've managed one of the three.", about: ["harm", "kill"], asks: ["are you going to kill $prize?", "would you hurt $prize?", "is $prize a hostage?", "don't do anything stupid", "is $prize in danger?", "promise you won't harm anyone"]}
      - {says: "I'll fight if you make me, and badly, and I won't stop. Only not near the curtain.", about: ["fight", "armed"], asks: ["will you fight me?", "are you armed?", "I don't want to hurt you", "you can't win", "what if I use force?", "put your weapon down"]}
      - {says: "Afterwards. I'll walk to the cell myself, and hold the door. Not tonight.", about: ["surrender", "law"], asks: ["give yourself up", "you're under arrest", "you'll hang for this", "it's over", "surrender", "what happens to you after?"]}
      - {says: "It's handsome of you, but you're no use to me. It has to be $prize.", about: ["swap", "instead"], asks: ["take me instead", "let's swap", "I'll be your hostage", "trade $prize for me", "keep me and let them go", "would someone else do?"]}
      - {says: "Talk to $prize by all means, from there. You may have better luck. I only get the answers.", about: ["speak", "captive"], asks: ["can I talk to $prize?", "let me check on $prize", "let me speak to the prisoner", "maybe I can persuade $prize", "can I come closer?", "I'll ask for you"]}
      - {says: "Some days ago, by accident. I'll sleep when it's settled, one way or the other.", about: ["sleep", "tired"], asks: ["when did you last sleep?", "you look exhausted", "sit down", "are you all right?", "have you eaten?", "get some rest"]}
      - {says: "There's $guard outside, and that is my whole army. I had $insider, but not for long.", about: ["alone", "others"], asks: ["how many of you are there?", "are you alone?", "who else is helping you?", "any more guards?", "is this an ambush?", "who came with you?"]}
      - {says: "No. You'll have nothing sharp from me until we've agreed, and there's nothing else left to lend.", about: ["borrow", "knife"], asks: ["can I borrow a knife?", "give me the key", "hand me something to cut with", "lend me a light", "got any water?", "give me your weapon"]}
      - {says: "Then stand there, keep your hands still, and talk. You're the first who has come without a bill.", about: ["peace", "listen"], asks: ["I just want to talk", "I come in peace", "calm down", "hear me out", "I'm not your enemy", "nobody needs to get hurt"]}
      - {says: "I took $prize because I need help, and asking had not worked. Look behind the curtain, if you must.", about: ["taken", "why"], asks: ["why did they take her?", "why him?", "what do they want with my sister?", "who has my brother?", "who took my daughter?", "why are they keeping $prize?"]}
      - {says: "Alive, unhurt, and in that chair. I have not laid a finger on $prize, and have been provoked.", about: ["alive", "safe", "where"], asks: ["is she alive?", "is he still alive?", "where is she?", "where is he?", "do you know anything about my sister?", "is my son all right?", "have you seen my wife?", "what have you done with my father?", "is $prize still alive?"]}
      - {says: "Get me the help I need, and you may both walk out. I'll undo the knots myself.", about: ["free", "out", "save"], asks: ["how do I get her out?", "how do I get him back?", "how do I free $prize?", "how do I save my sister?", "how do I reach my brother?", "what will it take to let her go?", "can my mother be saved?"]}
      - {says: "$guard is $guard_role, and works for me. Was meant to keep you out.", about: ["who", "$guard"], asks: ["who is $guard?", "who's $guard?", "who is $guard_role?", "what does $guard do?", "what has $guard got to do with this?"]}
      - {says: "$insider is $insider_role, who helped me, as far as $second.", about: ["who", "$insider"], asks: ["who is $insider?", "who's $insider?", "who is $insider_role?", "what does $insider do?", "what has $insider got to do with this?"]}
      - {says: "$friend is $friend_role, who told me to make an appointment.", about: ["who", "$friend"], asks: ["who is $friend?", "who's $friend?", "who is $friend_role?", "what does $friend do?", "what has $friend got to do with this?"]}
    reactions:
      cowed:
        - "$villain glances over one shoulder, and the fight goes out like a candle. “Not here. Please.”"
        - "$villain has been running on nerve for days, and {actor} has just found the end of it."
      defiant:
        - "“Do you think that's the worst thing that could happen to me tonight?” says $villain, and does not blink."
        - "$villain looks at {actor} out of red eyes, a long way past being frightened by people."
      fooled:
        - "$villain is too tired to test it, and needs something to be true. “You're sure?”"
        - "It gets in under $villain's guard, where a rested mind would have stopped it, and is believed."
      unfooled:
        - "“I have been lied to all week, by specialists,” says $villain. “They were kinder about it.”"
        - "$villain has learned lately what a comforting voice is worth, and does not believe a word."
      persuaded:
        - "$villain's shoulders come down, for what may be the first time in days. “Yes. Yes, all right.”"
        - "$villain tries to answer, cannot, and nods instead, several times, looking at nothing."
      unmoved:
        - "“That's what a reasonable person would do,” says $villain. “I tried being one. No.”"
        - "$villain is listening to something else the whole time, and says no without turning round."
  captive:
    name: $Prize
    template: ordinary
    aliases: [captive, prisoner, hostage]
    stays: true
    description: $Prize is tied up, unhurt, and thoroughly out of patience.
    voice: tart
    shrugs:
      - "I have been in a sack. I am not well informed."
      - "Is this really the moment?"
      - "I couldn't say. I'd shrug, but you see how it is."
    lines:
      - {says: "I am what you came for, I hope. If you're here about something else, I shall be very short with you.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "are you $prize?", "is that you?", "found you", "hey, it's me"]}
      - {says: "I'm not hurt. I'm cold, and I've been kidnapped by amateurs.", about: [hurt], asks: ["are you all right?", "are you hurt?", "can you walk?", "did they hurt you?", "how are you?", "are you okay?", "any injuries?", "have they fed you?", "you look cold"]}
      - {says: "There's somebody very ill behind that curtain. I'd have come if I'd been asked properly. Probably.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "why did they take you?", "who is behind the curtain?", "why are you here?", "what do they want with you?", "who's that breathing?", "is this about ransom?"]}
      - {says: "So I gathered. Is this all of it, or is there more rescue outside?", about: [rescue, save], asks: ["we're here to rescue you", "I've come to get you out", "you're safe now", "$friend sent us", "I'm getting you out", "help is here", "I came for you", "don't worry"]}
      - {says: "They're dreadful knots. I've been holding one of them together out of embarrassment. Get $villain to look away, and pull.", about: [knots, ropes, untie], asks: ["can you get free?", "hold still", "how tight are the ropes?", "shall I untie you?", "how do I free you?", "can you slip the ropes?", "are the knots tight?", "can you wriggle out?"]}
      - {says: "Not wicked. Just at the end of a rope, and so, as a result, am I.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?", "is $villain dangerous?", "has $villain been cruel?", "do you hate $villain?", "is $villain mad?"]}
      - {says: "Carried me the whole way like a roll of carpet, and said “mind your head” after each thing.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "what do you think of $guard?", "do you know $guard_role?", "can I trust $guard?", "who carried you?", "did the big one hurt you?", "how did you get here?", "what about the guard?"]}
      - {says: "If that one says sorry to me again, I shall give it some grounds.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?", "$insider says sorry", "$insider feels awful", "do you forgive $insider?", "I met the sorry one"]}
      - {says: "Ducked, I noticed. Very sensible. You may say that I was asking after the lump, but not that I was worried.", about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?", "$friend is worried about you", "$friend put up a fight", "do you forgive $friend?", "$friend got hurt"]}
      - {says: "You found it! I dropped that with great precision. Don't put it in a pocket with keys.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?", "I found $token", "is this yours?", "did you drop this on purpose?", "I brought this for you"]}
      - {says: "I might be able to. I'm not doing it tied to a chair, and I'm not doing it until somebody says please.", about: [help, cure, dying], asks: ["can you help the sick one?", "can you save them?", "will you help $villain?", "how ill are they?", "why won't you help?", "can you cure the child?", "could you heal them?", "what would make you help?", "is it something you can fix?"]}
      - {says: "They mean to move me at first light. Whoever's behind that curtain won't stand the journey, and nor will my temper.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "when are they moving you?", "where are they taking you?", "what happens at dawn?", "do we have time?"]}
      - {says: "My hands, a hot drink and an apology, in any order.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?", "do you need anything?", "what are your terms?", "can I get you something?", "what would satisfy you?"]}
      - {says: "You might try talking. $villain hasn't been offered a way out by anyone, and would jump at it. Otherwise, hit hard and mind the curtain.", about: [advice, tips], asks: ["any advice?", "what should I do?", "what would you do?", "what should I watch out for?", "got any tips?", "how do we get out of this?", "should I fight?", "what's $villain's weakness?", "got a plan?"]}
      - {says: "Gladly. Home to $first, by any way but the one I came. The chair seems to be coming too.", about: [come, join, way, next], asks: ["come with us", "where do I go next?", "will you come with me?", "which way do we go?", "want to join us?", "let's go home", "ready to leave", "follow me", "let's get out of here"]}
      - {says: "I've had a long look at $last, and I could give you a list.", about: [$last], asks: ["what's in $last?", "tell me about $last", "what is $last like?", "have you been to $last?", "what's this place like?", "noticed anything in here", "how's the accommodation?", "where are we?"]}
      - {says: "I told a caller to make an appointment. Three times. I have had leisure to think about that, thank you.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "I don't trust you", "why did you turn $villain away?", "you ignored the cards", "this is partly your fault", "why the appointment?"]}
      - {says: "You are not leaving without me. I want that clearly understood.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "wait here", "I'll be back", "I'll go for help", "sit tight"]}
      - {says: "I saw three people at $first, then everything I could throw, then a sack. The rest was bumps.", about: ["saw", "taken"], asks: ["what did you see?", "how did they catch you?", "what do you remember?", "did you fight back?", "who took you?", "tell me about the kidnapping"]}
      - {says: "An hour ago, when the curtain was moved. A child, with a high fever, badly nursed by somebody trying very hard.", about: ["last saw", "patient"], asks: ["when did you last see the child?", "have you seen the patient?", "what's wrong with the child?", "is it a child?", "what's the illness?", "have you had a look?"]}
      - {says: "That is nearer the mark. Now get it from $villain, with the knots undone, and I shall see what can be done.", about: ["please"], asks: ["please help them", "please, for me", "I'm asking nicely", "I'm begging you", "do it for the child", "will you if I say please?"]}
      - {says: "Because I am who people send for when it's serious. They don't usually send a sack.", about: ["chosen", "only"], asks: ["why you?", "what makes you special?", "are you a healer?", "why do they think you can help?", "can't someone else do it?", "what can you do?"]}
      - {says: "Both hands, clean water, and everybody to stop hovering. It would take until morning.", about: ["need", "treat"], asks: ["what do you need to treat it?", "how long would it take?", "do you need medicine?", "how would you cure it?", "can I assist?", "what should I fetch?"]}
      - {says: "Rubbish, all twelve, and two of them cancel out. I've been reading the labels, for want of a book.", about: ["bottles", "remedies"], asks: ["what are those bottles?", "did the medicine work?", "what have they tried?", "are the remedies any good?", "were you drugged?", "what's all that medicine?"]}
      - {says: "We could. I should be home by breakfast, and I don't suppose I'd ever enjoy it again.", about: ["leave", "abandon"], asks: ["let's just leave them", "it's not our problem", "what if we just run?", "would the child die?", "forget the child", "do you want to stay?"]}
      - {says: "I am not letting anybody die. I have been listening to every breath, and if it changes I shall go over there with the chair on.", about: ["pride", "cruel"], asks: ["you'd let a child die", "you're being stubborn", "swallow your pride", "that's heartless", "don't you care?", "is an apology worth a life?"]}
      - {says: "I can hold $villain's attention for as long as you like. I have a list. But you must do the pulling.", about: ["distract", "signal"], asks: ["can you distract $villain?", "make a scene", "get ready to run", "on my signal", "keep $villain talking", "pretend to faint"]}
      - {says: "Back through $third, the way you came. I didn't see another, but I was upside down.", about: ["exit", "way out"], asks: ["is there another way out?", "where's the exit?", "is there a back door?", "how do we escape?", "which way is out?", "is there a window?"]}
      - {says: "$villain in here and the large one outside. Neither is any good at it, which is what makes them dangerous.", about: ["many", "armed"], asks: ["how many are there?", "is $villain armed?", "any other guards?", "are there traps?", "who else is here?", "will they fight?"]}
      - {says: "I don't want anybody killed. I want them spoken to, and I shall do it myself.", about: ["punish", "spare"], asks: ["should I kill $villain?", "do you want revenge?", "should they be arrested?", "what should happen to them?", "will you press charges?", "shall I spare $villain?"]}
      - {says: "You took your time, but you did come. I shall say that once, so I hope you were listening.", about: ["late", "sorry"], asks: ["sorry I'm late", "I came as fast as I could", "you could say thank you", "aren't you glad to see me?", "I missed you", "a little gratitude would be nice"]}
      - {says: "I am being quiet. This is what it's like.", about: ["quiet", "hush"], asks: ["be quiet", "shh", "stop complaining", "keep your voice down", "do you ever stop?", "calm down"]}
      - {says: "You'll be thanked, and fed, and have your mistakes explained. See me about anything further when I have pockets.", about: ["reward", "pay"], asks: ["is there a reward?", "what's in it for me?", "will you pay me?", "you owe me", "what do I get?", "who's covering my fee?"]}
      - {says: "If I had anything sharp, other than the obvious, I should not be sitting here.", about: ["borrow", "knife"], asks: ["do you have a knife?", "can I borrow something?", "got anything sharp?", "anything in your pockets?", "can you reach anything?", "do you have a weapon?"]}
      - {says: "It's their best chair, and there's a cushion. It is very hard to stay properly furious on a cushion, but I'm managing.", about: ["chair", "cushion"], asks: ["are you comfortable?", "why the cushion?", "how have they treated you?", "nice chair", "how long have you been tied up?", "were they kind to you?"]}
      - {says: "If I give my word to stay, I'll stay. Put that to $villain as an offer. It won't be heard from me, I've been too accurate.", about: ["deal", "word"], asks: ["would you stay if untied?", "will you give your word?", "would you agree to a deal?", "can I promise your help?", "you won't run off", "help them and then go free"]}
      - {says: "I was taken to help whoever is behind that curtain. It seems I'm the only one who can.", about: ["taken", "why"], asks: ["why did they take her?", "why him?", "what do they want with my sister?", "who has my brother?", "who took my daughter?", "why are they keeping $prize?"]}
      - {says: "I'm here, I'm alive, and I can hear you. You took your time. I'm glad, and we'll say no more about it.", about: ["alive", "safe", "where"], asks: ["is she alive?", "is he still alive?", "where is she?", "where is he?", "do you know anything about my sister?", "is my son all right?", "have you seen my wife?", "what have you done with my father?", "is $prize still alive?"]}
      - {says: "Undo the knots, or make terms with $villain. Either will do. Today would be nice.", about: ["free", "out", "save"], asks: ["how do I get her out?", "how do I get him back?", "how do I free $prize?", "how do I save my sister?", "how do I reach my brother?", "what will it take to let her go?", "can my mother be saved?"]}
    reactions:
      cowed:
        - "$Prize goes quiet, which is new. “Very well. I see that I have changed kidnappers.”"
        - "$Prize looks at {actor}, thinks of a remark, and for once in a lifetime keeps it in."
      defiant:
        - "“I have been threatened all night,” says $prize, “and you are not even in the top two.”"
        - "$Prize corrects a small error in the wording of the threat, and is otherwise unaffected."
      fooled:
        - "“Well, why did nobody say so?” snaps $prize, believing it, and blaming {actor} for the delay."
        - "$Prize takes it as fact, and has an opinion ready on it within the second."
      unfooled:
        - "“No,” says $prize. “Try again, and this time don't watch me to see how it's going.”"
        - "$Prize raises one eyebrow at {actor}, and the story dies where it stands."
      persuaded:
        - "$Prize sniffs. “That is the first time anybody has asked me properly. Very well.”"
        - "$Prize looks for something to object to, at length, and is obliged to agree."
      unmoved:
        - "“Certainly not,” says $prize, in the voice that has been wearing down kidnappers all night."
        - "$Prize hears {actor} out, awards it a low mark, and declines."
scenes:
  first:
    title: $FIRST
    text: There has been a struggle at $first, and $token lies where it fell. $friend, $friend_role, is holding a wet cloth to a lump. Drag marks lead off towards $second.
    details: [signs of a struggle, drag marks]
    people: [friend]
    things:
      token: {name: $token, text: "It was never far from $prize. It was dropped on purpose, pointing the way.", portable: true}
      marks: {name: the drag marks, aliases: [marks, tracks, trail], text: "Two heels, digging in the whole way. Whoever it was did not go quietly."}
      struggle: {name: the wreckage, aliases: [struggle, mess, damage], text: "Everything within reach of $prize has been thrown, accurately. Nothing has been stolen, and somebody has set one chair upright again."}
      cloth: {name: the wet cloth, aliases: [cloth], text: "It is a good handkerchief, with $insider's initials. One of the kidnappers left it under $friend's head."}
      cards: {name: three calling cards, aliases: [cards, card, notes], text: "All three are $villain's. The first says “At your convenience”, the second “Urgent”, and the third only “Please”."}
      lump: {name: "the lump", aliases: ["bruise", "eye", "head"], text: "It is on the back of $friend's head, just where it would be on somebody who was getting under something."}
      chair: {name: "the upright chair", aliases: ["chair"], text: "Everything else is on its side. One of them stopped, in the middle of a kidnapping, to tidy."}
    exits:
      - {to: second, name: $second, aliases: [trail, onward], glimpse: "The drag marks run on into $second. Somebody is sitting there, quite still, and swallowing a lot."}
    beats:
      - {moves: [look, roll], at: [cards], clue: "$villain asked for $prize three times before resorting to this."}
      - {moves: [look, roll], at: [marks], clue: "Three took $prize. One of them kept stopping, and got no further than $second."}
      - {moves: [look], at: [cloth, chair, struggle], clue: "One of the kidnappers was sorry, and might talk."}
      - {moves: [look], at: [lump], clue: "$friend ducked."}
    snags:
      - {text: "It takes a while to sort one set of feet from another, and $prize is further off with every minute.", clock: moving}
      - {text: "$friend tries to help, stands up too fast, and has to be caught and propped against something.", needs: ["here:friend"]}
    troubles:
      - {text: "{actor} kneels on something that $prize threw.", harm: 1}
      - {text: "The likeliest trail goes twice round $first, and turns out to be $friend's.", clock: moving}
    hints:
      - {text: "Pick up $token.", needs: ["here:token"]}
      - {text: "Go to $second."}
      - {text: "Ask $friend what happened."}
    answers:
      - {says: "Hear what $friend saw, pick up anything useful, and follow the drag marks to $second.", about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "Not now. Everyone dangerous left with $prize.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "The drag marks go through $second, and nothing bars the way. There is no quicker one.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
      - {says: "Three people came to $first in the dark, and left with $prize, who objected. They took nothing else.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
      - {says: "It happened tonight, a few hours ago. They were slowed by $prize all the way, and can be caught before first light.", about: ["when", "start"], asks: ["how long ago was it?", "how far ahead are they?", "when was $prize last seen?", "how fresh is the trail?", "can I catch up?", "when did it happen?"]}
      - {says: "There is no blood. Everything suggests that $prize left alive, unhurt and furious.", about: ["blood", "alive"], asks: ["is there any blood?", "was $prize hurt?", "is $prize alive?", "was anyone killed?", "was it violent?", "did they use weapons?"]}
      - {says: "There is no ransom note. There are three calling cards from $villain, all left before tonight.", about: ["note", "ransom"], asks: ["is there a note?", "did they leave a message?", "any demands?", "did they leave anything behind?", "what clues are there?", "is anything written down?"]}
      - {says: "$friend is bruised and ashamed, and will mend. The shame does not look like the kind that takes a share.", about: ["$friend", "trust"], asks: ["can I trust $friend?", "is $friend lying?", "is $friend badly hurt?", "was $friend in on it?", "what do I know about $friend?", "can $friend travel?"]}
    tries:
      - {says: "{actor} picks up a few of the thrown things. Each has a dent at about the height of a kidnapper.", about: ["tidy", "wreckage"], asks: ["I tidy up", "pick up the mess", "clear the wreckage", "put things back", "straighten the place up", "gather the broken bits"]}
      - {says: "{actor} turns the cloth to its cool side and puts it back. “I don't deserve that,” says $friend, leaning into it.", needs: ["here:friend"], about: ["cloth", "lump"], asks: ["I dab the lump", "wet the cloth", "press the cloth to the bruise", "tend to $friend", "pat $friend on the shoulder", "comfort $friend"]}
      - {says: "{actor} calls out for $prize. Nothing comes back, not even a correction.", about: ["shout", "call"], asks: ["I call for $prize", "shout their name", "yell into the dark", "call out", "shout after them", "whistle loudly"]}
      - {says: "{actor} sits on the one upright chair. It is the only place at $first that nothing was thrown from.", about: ["chair", "sit"], asks: ["I sit on the chair", "sit down", "take a seat", "rest a moment", "sit and think", "try the chair"]}
  second:
    title: $SECOND
    text: They brought $prize through $second, and left one of their own behind. $insider, $insider_role, is sitting by a heap of cut rope, and does not run. The trail goes on to $third.
    details: ["a heap of cut rope", somebody sitting beside it]
    people: [insider]
    things:
      rope: {name: the cut rope, aliases: [rope], text: "It was cut off and tied again more loosely. Somebody wants $prize in good condition.", portable: true}
      trail: {name: the trail, aliases: [tracks, marks], text: "The drag marks stop here. From $second onwards $prize was carried, by somebody large, who was being kicked."}
      bottle: {name: an empty bottle, aliases: [bottle, medicine], text: "It fell out of somebody's coat. It held medicine, of the kind that is tried last."}
    exits:
      - {to: third, name: $third, aliases: [trail, onward], glimpse: "Heavy feet go four steps across $third, turn, and go four steps back. Further off, a voice is complaining."}
      - {to: first, name: $first}
    beats:
      - {moves: [roll], at: [insider], reveals: insider}
      - {moves: [talk], at: [insider], needs: ["has:token"], unless: ["secret:insider"], text: "$insider sees $token, and cannot stop looking at it.", reveals: insider}
      - {moves: [look], at: [bottle], clue: "One of the kidnappers has been buying strong medicine."}
      - {moves: [look], at: [rope], clue: "The kidnappers need $prize unharmed."}
    snags:
      - {text: "$insider has to be sick again before going on, and cannot be hurried.", needs: ["here:insider"], clock: moving}
      - {text: "The noise carries across $second, and in $third somebody large stands up."}
    troubles:
      - {text: "$insider gets in the way, and apologises, and gets in the way again. Meanwhile $prize is no nearer.", needs: ["here:insider"], clock: moving}
      - {text: "{actor} puts a foot in a loop of the cut rope, and sees $second from a new angle.", harm: 1}
    hints:
      - {text: "Ask $insider what happened.", needs: ["has:token"], unless: ["secret:insider"]}
      - {text: "Go to $third."}
      - {text: "Offer $insider a chance to put it right.", unless: ["secret:insider"]}
    answers:
      - {says: "$insider knows what is ahead, and why. Get it told, or press on to $third without.", unless: ["secret:insider"], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "You know of a back way now. Go on to $third.", needs: ["secret:insider"], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "No. $insider is unarmed, and could be overpowered by a firm tone.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "Nothing bars the way to $third. $insider would talk for a promise or a threat, or at the sight of $token.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
      - {says: "The kidnappers stopped in $second to make $prize more comfortable, and left behind the one who could not go on.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
      - {says: "$insider is no danger, and no liar either. This is somebody waiting to be given a reason to tell.", about: ["$insider", "trust"], asks: ["is $insider lying?", "can I trust $insider?", "is $insider armed?", "is this a trap?", "will $insider run?", "what do I know about $insider?"]}
      - {says: "They went on to $third about an hour ago, with $prize being carried. The trail is easy to follow.", about: ["trail", "ahead"], asks: ["how far ahead are they?", "how fresh are the tracks?", "which way did they go?", "can I follow the trail?", "why do the drag marks stop?", "how many went on?"]}
      - {says: "The rope is in short lengths, and could be taken along. It was cut to make $prize more comfortable, not in an escape.", about: ["rope", "use"], asks: ["is the rope any use?", "did $prize escape?", "can I take the rope?", "who cut the rope?", "is there blood on the rope?", "how long is the rope?"]}
      - {says: "$insider can safely be left. There will be no running and no warning, only more sitting.", about: ["leave", "behind"], asks: ["can I leave $insider here?", "will $insider warn them?", "should I tie $insider up?", "can I bring $insider along?", "what do I do with $insider?", "is it safe to move on?"]}
    tries:
      - {says: "{actor} sits down by $insider, who apologises for the ground.", needs: ["here:insider"], about: ["sit"], asks: ["I sit next to $insider", "crouch beside them", "sit down", "kneel by $insider", "sit by the rope", "take a seat"]}
      - {says: "{actor} pats $insider on the back. It is a risk, but nothing comes of it except a sorry.", needs: ["here:insider"], about: ["comfort", "pat"], asks: ["I pat $insider on the back", "comfort $insider", "hug $insider", "put a hand on their shoulder", "rub their back", "hold their hair back"]}
      - {says: "{actor} takes one sniff of the bottle, and can see why it is tried last.", about: ["bottle", "sniff"], asks: ["I sniff the bottle", "smell the medicine", "taste the dregs", "lick the bottle", "shake the bottle", "tip the bottle up"]}
      - {says: "{actor} stands still and listens. From well beyond $third, very faintly, somebody is being told how to do something.", about: ["listen"], asks: ["I listen", "stop and listen", "cup my ear", "listen for voices", "put my ear to the ground", "listen for $prize"]}
  third:
    title: $THIRD
    text: $guard, $guard_role, has taken up a position in $third, with a horn to blow if anyone comes. Beyond is $last, and from it comes the sound of $prize objecting to something.
    details: [one large sentry, "a horn on a hook"]
    people: [guard]
    things:
      horn: {name: the horn, text: "One blast would tell $villain everything. It hangs just out of $guard's reach, and not out of yours.", portable: true}
      edge: {name: the shadows, aliases: [edge, side, cover], text: "They run all down one side of $third. $guard was told to watch the front, and is watching it very hard."}
      boat: {name: a toy boat, aliases: [boat, toy], text: "$guard has been whittling it, with great care and no talent. It is not for $guard."}
      back: {name: "the back way", aliases: ["back", "back path"], text: "The back way runs down the dark side of $third, and comes out at $guard's back. Nobody has said anything to $guard about it."}
    exits:
      - {to: last, name: $last, aliases: [inside, onward, back way], glimpse: "A chair creaks in $last, and a voice is going through its grievances in order. In the gaps, somebody can be heard breathing badly."}
      - {to: second, name: $second}
    beats:
      - {moves: [roll], at: [guard], unless: ["past:third"], sets: ["past:third"], text: "$guard now has two things to think about, and stands aside to do it. The way to $last is open."}
      - {needs: ["secret:insider"], sets: ["past:third"], text: "The back way is just where $insider said, and $guard is facing the front.", unless: ["out:guard"]}
      - {moves: [roll], unless: ["past:third"], sets: ["past:third"], text: "For a moment, the way to $last is nobody's job."}
      - {needs: ["has:horn", "here:guard"], text: "$guard looks at the place where the horn was. There were no orders about this."}
      - {moves: [look], at: [back], unless: ["past:third"], sets: ["past:third"], text: "It is wide enough, and the way to $last is open."}
      - {moves: [look], at: [boat], clue: "There is a child in $last, and $guard is fond of it."}
      - {moves: [look], at: [edge], clue: "$guard is watching only the front. There is a back way."}
    snags:
      - {text: "Something clatters, in $third. In $last a voice says “Start packing.”", clock: moving}
      - {text: "$guard puts out an arm, on general principles, and {actor} walks into it.", needs: ["here:guard"], harm: 1}
    troubles:
      - {text: "The horn goes off like a cow in a well.", needs: ["here:horn", "here:guard"], clock: moving}
      - {text: "$Prize hears something, and calls out “About time!” for everyone in $last to hear.", clock: moving}
    hints:
      - {text: "Sneak past $guard.", unless: ["past:third", "out:guard"]}
      - {text: "Go to $last."}
      - {text: "Bluff $guard with a lie about new orders from $villain.", unless: ["past:third", "out:guard"]}
    answers:
      - {says: "Get by $guard and into $last, if possible without the horn being blown.", about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "$guard is strong, and will fight anybody who tries to get by. The horn would set $villain packing.", unless: ["out:guard"], about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "Not any more. What is left to worry about is in $last.", needs: ["out:guard"], about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "Sneak along the shadows, say that $villain has sent for $guard, or fight. $insider may know of something easier.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
      - {says: "They carried $prize through $third an hour ago, and put $guard down behind them like a lid.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
      - {says: "Yes. The horn is on a hook, nearer to you than to $guard, and can simply be taken.", needs: ["here:horn", "here:guard"], about: ["horn", "reach"], asks: ["can I reach the horn?", "could I grab the horn first?", "how far is the horn?", "can I stop the alarm?", "where is the horn?", "can $guard reach it?"]}
      - {says: "It could well work. The shadows run all down one side, and $guard watches only the front.", needs: ["here:guard"], about: ["sneak", "shadows"], asks: ["could I sneak past?", "is there any cover?", "where is $guard looking?", "would I be seen?", "how dark is it?", "is there a blind spot?"]}
      - {says: "$guard is very strong and takes one idea at a time. A short lie about orders from $villain has a better chance than a fist.", needs: ["here:guard"], about: ["trick", "$guard"], asks: ["can $guard be fooled?", "could I win a fight?", "how tough is $guard?", "what's $guard's weakness?", "would a bluff work?", "is $guard clever?"]}
      - {says: "From $last comes $prize, objecting, in good health. A lower voice answers now and then, and sounds very tired.", about: ["hear", "inside"], asks: ["what can I hear?", "is $prize okay?", "what is $prize saying?", "how many are inside?", "who's talking in there?", "does $prize sound hurt?"]}
    tries:
      - {says: "{actor} waves. $guard checks this against the orders, and waves back.", needs: ["here:guard"], about: ["wave"], asks: ["I wave at $guard", "give a friendly wave", "salute the sentry", "nod to the guard", "smile at $guard", "bow to the guard"]}
      - {says: "{actor} tries staring $guard out. $guard does not know that it is a contest, and wins.", needs: ["here:guard"], about: ["stare", "faces"], asks: ["I stare at $guard", "glare at the guard", "pull a face", "stare the sentry down", "stick my tongue out", "square up to $guard"]}
      - {says: "{actor} listens towards $last. “And another thing,” says $prize.", about: ["listen"], asks: ["I listen", "listen to the voices", "eavesdrop", "cup my ear", "listen for $prize", "try to hear inside"]}
      - {says: "{actor} settles down where there is no getting by. $guard looks on with real approval.", needs: ["here:guard"], about: ["sit", "wait"], asks: ["I sit down", "sit and wait", "lean on the wall", "make myself comfortable", "take a seat", "stand here quietly"]}
  last:
    title: $LAST
    safe: true
    text: $Prize is tied to a chair in $last, beside a drawn curtain. Somebody behind the curtain is breathing badly. $villain, $villain_role, gets up and stands in front of them both.
    details: ["a chair with somebody tied to it", a drawn curtain]
    people: [villain, captive]
    things:
      curtain: {name: the curtain, text: "Behind it is a sickbed, and in it someone small, with $villain's chin.", aliases: [drape]}
      bonds: {name: the knots, aliases: [ropes, rope, bonds], text: "The knots would take a quick hand about three seconds, if $villain looked away.", portable: true}
      bottles: {name: the bottles, aliases: [medicine, bottle, remedies], text: "A dozen remedies, from a dozen different hands, each dearer than the last. All are empty."}
      bed: {name: "the sickbed", aliases: ["bed", "child", "patient", "breathing"], text: "Behind the curtain a child is burning with fever, and has $villain's chin. Another journey would be the end of it."}
      chair: {name: "the chair", aliases: [], text: "The chair is the best one in $last, and has been given a cushion. Nobody does that for a ransom."}
    exits:
      - {to: third, name: $third}
    beats:
      - {fallen: [captive], ending: lost}
      - {fallen: [villain], ending: force}
      - {moves: [roll], at: [villain], unless: [sickbed], sets: [sickbed], text: "$villain pulls back the curtain. “My child. Dying, and only $prize can help. That is all it ever was. Now make me an offer.”", clue: "$villain took $prize to save somebody who is very ill."}
      - {moves: [roll], at: [villain], text: "“You know why I did it,” says $villain. “Then help me.”", ending: terms}
      - {moves: [roll], ending: snatched}
      - {cleared: true, needs: [fighting], ending: terms}
      - {moves: [look], at: [curtain, bed, bottles], unless: [sickbed], sets: [sickbed], clue: "$villain took $prize to save somebody who is very ill."}
      - {moves: [talk], at: [captive], unless: [sickbed], sets: [sickbed], text: "$Prize nods towards the curtain. It has fallen open a little, on a sickbed."}
      - {moves: [look], at: [curtain, bed], needs: ["secret:insider"], text: "It is just as $insider told you, only smaller."}
      - {moves: [take], at: [bonds], needs: [sickbed], text: "$villain watches you do it, and says one word, which is “Please.”", ending: terms}
      - {moves: [take], at: [bonds], text: "There is a cough behind the curtain, and $villain looks away. They were dreadful knots.", ending: snatched}
      - {moves: [talk, give, pause], needs: [offered], text: "$villain takes that for a yes, turns to $prize, and says please.", ending: terms}
      - {moves: [look], at: [bonds], needs: [offered], text: "Nobody stops you. $villain is busy saying please.", ending: terms}
      - {moves: [talk, give, pause], needs: [sickbed, "here:villain"], unless: [offered], sets: [offered], text: "$villain sags. “Undo the knots, then. Only let $prize look at my child before you go. Will you?”"}
      - {moves: [give], at: [token], unless: [sickbed], text: "$Prize knows $token, and knows a cue. While $villain is looking at it, the knots turn out to have been undone for some time.", ending: snatched}
      - {moves: [talk, pause], needs: ["here:villain"], unless: [sickbed], sets: [sickbed], text: "There is a cough, and $villain has the curtain open before thinking. Behind it is a child, very ill.", clue: "$villain took $prize to save somebody who is very ill."}
    snags:
      - {text: "In the confusion the chair goes over, with $prize in it and {actor} under it.", harm: 1}
    troubles:
      - {text: "The breathing behind the curtain stops, and starts again, worse. $villain will not stay here much longer.", clock: moving}
      - {text: "$villain takes it for a move towards the curtain, and lashes out at {actor} without thinking.", harm: 1, sets: [fighting], sides: {villain: foe}, needs: ["here:villain"]}
    hints:
      - {text: "Offer $villain a deal: help for the sick one, and the captive goes free."}
      - {text: "Cut the knots and run."}
    answers:
      - {says: "Get $prize out of $last, alive. What becomes of the others is up to you.", about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "$villain is exhausted and has nothing to lose. A fight here would be very close to $prize, and to the curtain.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "Strike a bargain with $villain, frighten or fool $villain, slip the knots and run, or fight.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
      - {says: "$villain wants something of $prize, who will not do it tied up. They have been at this point for an hour.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
      - {says: "The knots are poor, and would take three seconds. The difficulty is $villain, who is standing in the way and would have to be distracted or dodged.", about: ["knots", "reach"], asks: ["can I reach $prize?", "could I cut the ropes?", "how tight are the knots?", "can I free $prize quickly?", "could we make a run for it?", "is $villain in the way?"]}
      - {says: "$villain is worn out and frightened, and wants a way out more than a fight. A fair offer would be listened to.", needs: ["here:villain"], about: ["$villain", "reason"], asks: ["can $villain be reasoned with?", "is $villain bluffing?", "would a deal work?", "is $villain armed?", "how does $villain look?", "will $villain attack?"]}
      - {says: "The child has a high fever and cannot be moved. $Prize may be able to help, if untied and asked properly.", needs: ["sickbed"], about: ["child", "save"], asks: ["can the child be saved?", "how sick is the child?", "can I heal the child?", "could we move the child?", "what's the illness?", "can $prize cure it?"]}
      - {says: "$Prize is cold and cross, has not been harmed, and could leave the moment that the knots were off.", needs: ["here:captive"], about: ["$prize", "hurt"], asks: ["is $prize hurt?", "can $prize walk?", "how does $prize look?", "has $prize been mistreated?", "is $prize awake?", "is $prize fit to travel?"]}
    tries:
      - {says: "{actor} shows two open hands. $villain's shoulders come down by about half an inch.", needs: ["here:villain"], about: ["hands", "peace"], asks: ["I raise my hands", "show my empty hands", "hold my palms up", "lower my weapon", "step back slowly", "make a calming gesture"]}
      - {says: "{actor} gives $prize a reassuring sign. “Is something the matter with you?” says $prize.", needs: ["here:captive"], about: ["wink", "wave"], asks: ["I wink at $prize", "give a thumbs up", "smile at the captive", "nod to $prize", "wave at $prize", "signal to the prisoner"]}
      - {says: "{actor} keeps still and listens. A breath comes from behind the curtain, and everyone in $last waits for the next.", about: ["listen", "breathing"], asks: ["I listen to the breathing", "keep still and listen", "stay silent", "hold my breath", "wait quietly", "listen closely"]}
      - {says: "{actor} murmurs something gentle towards the curtain. For a little while nobody in $last has a remark to make.", needs: ["sickbed"], about: ["pray", "lullaby"], asks: ["I pray for the child", "hum a lullaby", "sing softly", "say a prayer", "whisper something soothing", "bow my head"]}
beats:
  - {needs: ["secret:insider"], sets: [sickbed]}
answers:
  - {says: "They move $prize at first light. There is time, but each blunder or long delay has them packing sooner.", unless: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
  - {says: "Hardly any. They are putting out the lights in $last, and a blunder or two more will leave it empty.", needs: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
  - {says: "$villain has $prize in $last. The way there from $first is through $second, and then $third.", about: [where, $prize], asks: ["where is $prize?", "where did they take the captive?", "where do I need to go?", "how far is it?"]}
  - {says: "Nobody has asked for a ransom. Somebody who was there might know why.", unless: [sickbed], about: [why, motive], asks: ["why was $prize taken?", "what does $villain want?", "is there a ransom?", "what's the motive?"]}
  - {says: "$villain has somebody dying, and believes that only $prize can help.", needs: [sickbed], about: [why, motive], asks: ["why was $prize taken?", "what does $villain want?", "is there a ransom?", "what's the motive?"]}
hearsay:
  - {says: "They've taken $prize, from $first, and not quietly. It was $villain's people.", about: [news], asks: ["what's going on?", "what's happening here?", "any news?", "what happened?", "what's all the fuss?"]}
  - {says: "$villain used to pass the time of day like anybody. Hardly been seen lately, and looked dreadful when it happened.", about: [$villain], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "what's $villain like?", "do you know $villain_role?"]}
  - {says: "$friend tried to stop them. Mostly with the head, by the look of it.", about: [$friend], asks: ["who is $friend?", "tell me about $friend", "can I trust $friend?", "what's $friend like?", "do you know $friend_role?"]}
  - {says: "Works for $villain. Can hold one order at a time, but you'll never get it away again.", about: [$guard], asks: ["who is $guard?", "tell me about $guard", "how do I deal with $guard?", "what's $guard like?", "do you know $guard_role?"]}
  - {says: "$insider went along with them, and didn't look well on it. Not cut out for the work, I'd say.", about: [$insider], asks: ["who is $insider?", "tell me about $insider", "have you seen $insider?", "what's $insider like?", "do you know $insider_role?"]}
  - {says: "Alive when last heard, and that was from some way off. I learned two new words.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "have you seen $prize?", "what's so special about $prize?", "what about $prize?"]}
  - {says: "The drag marks go through $second and on to $third. After that there's only $last.", about: [way, $last], asks: ["how do I get to $last?", "where is $last?", "which way should I go?", "can you give me directions?", "tell me about $last"]}
  - {says: "$friend was nearest. And I hear one of them got no further than $second, and is still sitting there.", about: [advice], asks: ["who would know more?", "who should I talk to?", "where should I start?", "any advice?", "who can help me?"]}
  - {says: "There's been a light in $last all night, night after night. Somebody isn't sleeping.", about: [rumours], asks: ["heard any rumours?", "any gossip?", "what are people saying?", "seen anything strange?", "noticed anything odd?"]}
  - {says: "Until first light, they say. After that $villain moves on, and takes $prize along.", about: [time], asks: ["how long have we got?", "how much time is there?", "is there any hurry?", "when will it happen?", "am I too late?"]}
  - {says: "Shaken. I nearly did something, you know. It was very close.", about: [health], asks: ["are you all right?", "how are you?", "are you okay?", "how are you holding up?", "are you scared?"]}
  - {says: "Dead. Nobody likes to stand still out here, in case they're collected.", about: [business], asks: ["how's business?", "how is trade?", "are you busy?", "how's work?", "getting many customers?"]}
  - {says: "No. I've seen what happened to $friend, and $friend is braver than me and has a thicker skull.", about: [help], asks: ["come with me", "will you help me?", "join us", "want to come along?", "I could use a hand"]}
  - {says: "Thank me by bringing back $prize. It's horribly quiet.", about: [thanks], asks: ["thanks", "thank you", "that's very helpful", "much obliged", "cheers for that"]}
  - {says: "Go carefully. Duck sooner than $friend did.", about: [goodbye], asks: ["goodbye", "see you later", "I'll be off", "farewell", "I have to go"]}
  - {says: "Nobody's had a note, that I've heard. You'd think they would say what they wanted, after all that trouble.", about: [ransom], asks: ["is there a ransom?", "why did they do it?", "what do they want?", "have they made demands?", "what's the motive?"]}
clocks:
  moving:
    title: They move the captive
    steps:
      - {text: "The night is getting on, and $prize is to be moved at first light."}
      - {text: "Another hour has gone, and $prize is still not free."}
      - {text: "Something on wheels is being brought round to the back of $last."}
      - {text: "The lights in $last start going out. It is nearly time.", sets: [pressed]}
      - {text: "The sky is turning grey. There are only minutes left to get $prize away."}
      - {text: "First light comes, with wheels and a good deal of confusion, and you are on the wrong side of it.", ending: late}
endings:
  force: {won: true, title: Cut Loose, text: "You bring $prize home to $first, where $friend is told off, and is very happy. Nobody asks what was behind the curtain, and you think about it more than you expected to. $Prize is free, unhurt, and home to stay."}
  terms: {won: true, title: Asked Properly, text: "The knots are undone, and $prize, asked properly, goes behind the curtain after all. You all come home late, and nobody has died. $friend is forgiven for ducking, at some length. $Prize is free, and back at $first unharmed."}
  snatched: {won: true, title: Out the Back, text: "By the time $villain turns round there is a chair, and some rope. $Prize criticises your route all the way to $first, and then starts on $friend, who weeps for joy. $Prize is home, free and unhurt, and nobody comes after you."}
  lost: {title: What You Came For, text: "$Prize will not be coming home. It is a long way back to $first, and $friend is waiting at the end of it. $Prize died in $last, and you will have to say so."}
  late: {title: Gone by Morning, text: "$Last is empty but for a chair, and $prize has scratched on it the name of another place, a long way off. $friend is packing before you have finished telling it. $Prize is alive, but still a prisoner, and $villain has a long start."}
