id: month-of-thursdays
title: A Month of Thursdays
follows: lantern-street
summary: A hospital is collecting a child's debt one weekday at a time. Get her days back before midnight takes the last.
opening: >-
  The letter is in crayon. It is from Wren, whose father kept the anchor on Lantern Street, and it
  says that the medicine worked, and that she has not had a Thursday since. Then the Fridays went.
  Now she has only Wednesdays, and would somebody please come to Saint Almanac's Hospital before
  this one is over.
start: ward

items:
  chit: visitor's chit
  account: Wren's account
  hours: purse of given hours
  thursday: jar of days
  prescription: prescription

people:
  wren:
    name: Wren
    stays: true
    template: bystander
    pronoun: she
    aliases: [girl, child, kid, patient]
    description: Wren is eight, with a rust-red plait. The pattern of the pillow shows through her.
    grudge: A second letter comes from Wren, in black crayon. It is mostly a drawing, and it is very like.
    want: to have a birthday, which falls on a Thursday
    voice: matter-of-fact, and scornful of being pitied
    life: Wren draws anchors, hates tapioca, and is teaching a spider to count. She can whistle through a gap in her teeth, and means to be a tram.
    lines:
      - says: "You came. I go to sleep on Wednesday and I wake up on Wednesday, and everyone else has had a week."
        about: [hello, days, letter]
        asks: ["What happened to you?", "Hello, I got your letter.", "What is wrong?", "What's it like?", "What's going on?", "Hello, Wren.", "your letter reached me", "tell me what happened", "i came as fast as i could"]
      - says: "I'm Wren, from Lantern Street. I had the glass fever and now I'm cured. This is what cured looks like."
        about: [who, name, ill, fever]
        asks: ["Who are you?", "What's your name?", "Are you Wren?", "Why are you in hospital?", "Are you still ill?"]
      - says: "It doesn't hurt. It's like when you think there's one more stair."
        about: [hurt, feel, see-through]
        asks: ["Are you all right?", "Does it hurt?", "How do you feel?", "Why can I see through you?", "Are you scared?"]
      - says: "The man with the spoon comes at midnight. He takes it out through your ear, and then it goes to the Dispensary in a jar."
        about: [collector, spoon, days]
        asks: ["Who takes your days?", "Where do the days go?", "How do they take them?", "Who did this?", "Who is that man?", "who comes for them", "what are the jars for", "how does he get them out"]
      - says: "After Wednesday there isn't anything left to take. They've already asked if I want the bed by the window given to anyone."
        about: [midnight, how long, last]
        asks: ["What happens at midnight?", "How long do we have?", "What if they take Wednesday?", "Are you going to die?", "what if we're too late", "when do they take the last one", "what comes after wednesday"]
      - says: "Dad paid for the bottle. Nobody said the cork was on credit."
        about: [debt, medicine, owe]
        asks: ["Why do you owe them?", "Wasn't the medicine paid for?", "What is the debt?", "How much do you owe?", "has anyone shown you a bill", "i thought your dad paid", "what do you mean the cork"]
        unless: ["secret:dram"]
      - says: "Paid? Five weeks ago? That's thirty days I was good for nothing. I want that page after, I'm going to show it to people."
        about: [account, paid, page, debt]
        asks: ["Your debt is already paid.", "Look at this account.", "They cheated you.", "You don't owe them anything.", "What is the debt?"]
        needs: ["secret:dram"]
      - says: "I don't know where Dad is. They only allow visitors on Sundays, and I haven't got any."
        about: [father, tobit, family]
        asks: ["Where is your father?", "Has Tobit visited?", "Does your dad know?", "Do you have a family?", "Where's your mother?", "why isnt your dad here", "does anyone visit you", "wheres tobit"]
        unless: ["after:lantern-street:dead:tobit"]
      - says: "They told me about Dad on a Monday, so I wasn't there. I got it from the note. I don't want to do that one now."
        about: [father, tobit, family]
        asks: ["Where is your father?", "Has Tobit visited?", "I'm sorry about your dad.", "Do you have a family?"]
        needs: ["after:lantern-street:dead:tobit"]
      - says: "Matron tucks us in herself. She smells of cut grass, and there isn't any grass for miles."
        about: [matron, in charge, odd]
        asks: ["Who runs the hospital?", "What is Matron like?", "Who is in charge?", "Have you noticed anything odd?"]
        unless: ["secret:matron"]
      - says: "So somebody's been having my Thursdays, and they'd die without. That's not fair, because now I can't just be cross. Is there a way where it's everybody?"
        about: [twelve, tower, matron, why]
        asks: ["Matron is giving your days to other children.", "There are twelve children in the tower.", "They will die on Friday.", "What should we do about Ward One?", "What is Matron like?"]
        needs: ["secret:matron"]
      - says: "Scrimp says ‘we’ when it's only me it's happening to. He's frightened of anyone who's standing up."
        about: [scrimp, orderly, deal with]
        asks: ["How do we stop the orderly?", "Is Scrimp dangerous?", "What is Scrimp like?", "Is he bothering you?"]
        needs: ["here:scrimp"]
        unless: [ward-clear]
      - says: "That was the best thing that's happened all Wednesday. They'll only send another one, though. They've got a drawer of spoons."
        about: [scrimp, orderly, safe]
        asks: ["We dealt with the orderly.", "Are you safe now?", "He won't bother you again.", "Will Scrimp be back?"]
        needs: [ward-clear]
      - says: "Go down and see the heron, Mister Dram. He does the sums, and he can't look at me. I think that's a clue."
        about: [next, advice, dram, dispensary]
        asks: ["What should we do?", "Where do we go next?", "Any advice?", "Who is Mister Dram?", "Where is the Dispensary?", "who should i talk to", "where do i start", "who does the accounts"]
        unless: ["secret:dram"]
      - says: "Go up the clock tower, obviously. And go past the Waiting Room, because they've got more time than they know what to do with. I've seen them make hats of it."
        about: [next, advice, tower]
        asks: ["What should we do?", "Where do we go next?", "Any advice?", "What now?"]
        needs: ["secret:dram"]
        unless: [given, settled]
      - says: "All those people gave that? It's no good giving it to me, it'd go straight through. Take it up to Matron, and don't run with it."
        about: [purse, hours, next]
        asks: ["Look at this purse.", "The Waiting Room gave us their hours.", "These hours are for you.", "What should we do?", "Where do we go next?"]
        needs: ["has:hours"]
      - says: "That's Osric, who's Mondays, and Pia, who's weekends. I've never met them. We leave each other notes."
        about: [beds, other children, friends]
        asks: ["Who is in the other beds?", "Where are the other children?", "Do you have any friends here?", "Are you the only one?"]
      - says: "I got as far as the Waiting Room once, and a lady called Dot waved. There's a man in a suit there who looks at you like you're a bun."
        about: [dot, lull, waiting room]
        asks: ["Do you know Dot?", "What's in the Waiting Room?", "Who is Mister Lull?", "Have you seen a doctor?"]
      - says: "There's a clock with arms that stops you going up the tower. At night you can hear a ball being hit up there, and it isn't night."
        about: [tower, porter, upstairs]
        asks: ["What's in the tower?", "Who is the Night Porter?", "What's upstairs?", "Have you heard anything at night?"]
      - says: "He's called Mister Legs, and he can do up to eight. He's had trouble seeing why you'd go on."
        about: [spider, pet]
        asks: ["Is that your spider?", "What's the spider called?", "Can it really count?", "What do you do all day?", "did you teach him yourself", "tell me about the spider", "whos your little friend"]
      - says: "That's my party, and that's you. I had to go by what people said. You can keep it, I can do another with you smaller."
        about: [drawing, crayon, picture]
        asks: ["Did you draw this?", "Is that me?", "Can I have the drawing?", "Look at this picture.", "Here is your drawing.", "is the one with muscles meant to be me", "nice drawing", "whose party is that"]
      - says: "I'm nine tomorrow. I've been nine tomorrow for ages."
        about: [age, birthday, want]
        asks: ["How old are you?", "When is your birthday?", "What do you want?", "What would you like for your birthday?"]
      - says: "I can't go past the door any more. The bracelet brings me back to bed, and it isn't gentle."
        about: [leave, come along, bracelet]
        asks: ["Come with me.", "Can you leave?", "Why not run away?", "What's that bracelet?", "Can I carry you out?"]
      - says: "I wrote to you because of the anchor. I know it was pawned for me, so you needn't be tactful. It's all anybody's been, for weeks."
        about: [anchor, lantern street, why us]
        asks: ["Why did you write to us?", "Do you remember me?", "Do you know about the anchor?", "Do you miss Lantern Street?"]
      - says: "I'm not making it up, and I'm not a poor little thing. You can see the pillow, can't you?"
        about: [accuse, pity, insult]
        asks: ["You're making this up.", "You poor little thing.", "This is your fault.", "You're a brat."]
      - says: "People always promise. You can, if you like. I'll write it down."
        about: [promise]
        asks: ["I promise I'll fix this.", "I'll get them back.", "Don't worry.", "It's going to be all right.", "ill save you", "you will get your birthday", "i wont let them take it"]
      - says: "Go on, then. If I'm not here when you get back, it's not because I was rude."
        about: [thanks, goodbye]
        asks: ["Thank you.", "Goodbye, Wren.", "We'll be back soon.", "Hang on.", "stay put, ill be back", "see you soon", "sit tight"]
      - says: "He used to bring the medicine up himself, and do a voice. Then one Wednesday he started talking to my locker instead."
        about: [heron, dram, look]
        asks: ["since when cant he look at you", "why wont the heron look at you", "when did dram start acting odd", "what do you mean a clue", "did he use to be different"]
      - says: "Thursdays went first, then Fridays, then they worked round. I wasn't sorry about Mondays. I'd like that not to get back to Osric."
        about: [order, first, days]
        asks: ["which day went first", "when did it start", "how many days have they taken", "which day do you miss most", "why is it wednesday thats left"]
      - says: "Osric says that Mondays are mince. Pia says that nobody comes on Sundays anyway. I tell them what the spider's done."
        about: [notes, osric, pia]
        asks: ["what do the notes say", "what do you write to each other", "what does osric say", "is pia nice", "do the others know anything"]
      - says: "It's tapioca. I hide it in the locker, and by the time they find it I'm not here. It's the only good thing about the arrangement."
        about: [tapioca, food, locker]
        asks: ["are you hungry", "why is there tapioca in your locker", "do they feed you", "can i have your tapioca", "whats the food like"]
      - says: "The frock's for my party. They keep letting it down, because I grow on the days I'm not here. I think that's cheek."
        about: [frock, party, dress]
        asks: ["whats the dress for", "is that your party frock", "why have you never worn it", "can i come to your party", "will there be cake"]
      - says: "I'm going to be a tram. People say you can't, but they said you couldn't run out of Thursdays."
        about: [grow up, tram, future]
        asks: ["what do you want to be when you grow up", "what will you do when you get out", "any plans", "why a tram", "what do you like"]
      - says: "I know who you are, I wrote to you. You're smaller than I drew, but you've come, so it evens out."
        about: [introduce, name]
        asks: ["im vesper", "my name is okoro", "do you know who i am", "nice to meet you", "let me introduce myself"]
      - says: "I'm not brave, I'm just in bed. But you can say it again if you want."
        about: [brave, compliment]
        asks: ["youre very brave", "youre a clever kid", "good letter", "im proud of you", "i like your plait"]
      - says: "You needn't be sorry. Everybody's sorry, and it takes up a lot of my Wednesday."
        about: [sorry, apology, late]
        asks: ["im sorry", "sorry i took so long", "forgive me", "i should have come sooner", "i didnt mean to upset you"]
      - says: "I'm not shutting my eyes. I only get one day, and I'm not missing the good part."
        about: [eyes, hide, look away]
        asks: ["shut your eyes", "dont look", "hide under the covers", "get behind me", "cover your ears"]
      - says: "I'm sure. I've had a lot of time to think about it. Well, I haven't, but you know what I mean."
        about: [sure, certain]
        asks: ["are you sure", "really?", "is that true", "are you certain thats what happened", "could you be wrong"]
      - says: "I can watch. I'm good at it, because nobody can see me doing it. I can't stop anyone, but I can bite a spoon."
        about: [keep watch, stall]
        asks: ["keep an eye on him", "keep an eye on her for me", "stand guard here", "stall them for me", "keep them busy", "watch the door"]
    shrugs:
      - "That must have been on one of my other days."
      - "Nobody tells you things when you're eight."
      - "I don't know. I've missed a lot of school."
    reactions:
      hurt:
        - "Wren makes a very small noise, and goes fainter. She stares at {actor}, and will not cry."
      dodges:
        - "There is so little of Wren that the {blow} goes through, and troubles only the pillow."
      dies:
        - "Wren dies, aged eight. The dent in the pillow slowly fills."
      downed:
        - "Wren drops back on the pillow with her eyes shut. It is just possible to see that she is breathing."
      cowed:
        - "Wren pulls the sheet up to her nose. “All right,” she says, in a much younger voice."
        - "Wren goes so pale that she is hard to find. She nods, and does not look at {actor} again."
      defiant:
        - "“I have a spoon put in my ear,” says Wren, with scorn. “You'll have to do better than that.”"
        - "Wren folds her see-through arms, and stares until it is {actor} who feels eight."
      fooled:
        - "“Really?” says Wren, forgetting to be scornful. She passes it on to the spider."
        - "Wren thinks it over, chewing her plait, and believes it. It must have happened on a Monday."
      unfooled:
        - "“That's the voice they use for tapioca,” says Wren, and does not believe a word."
        - "Wren sighs at {actor}. “You can see through me, and I can see through you.”"
      persuaded:
        - "Wren considers it sternly, and then gives one nod. “All right, but I'm writing it down.”"
        - "Wren tries not to look pleased, but it shows right through. “I suppose so,” she says."
      unmoved:
        - "“No, thank you,” says Wren, as she has been taught, and then, as she has not, “That's stupid.”"
        - "Wren shakes her plait. She has been coaxed by experts, with jam."
  scrimp:
    name: Orderly Scrimp
    template: mook
    side: foe
    pronoun: he
    aliases: [scrimp, orderly, collector, man]
    description: Orderly Scrimp has rubber boots, a rack of empty jars and a very long spoon.
    want: to finish his round early
    voice: cosy and relentless, and says "we" to patients
    life: Orderly Scrimp makes chutney, in jars that he swears are different jars. He sings in the sluice room, and has never had a day off of his own.
    lines:
      - says: "Just getting ahead with the round. She won't miss it. That's the beauty of it, she won't be there to."
        about: [doing, going on, stop]
        asks: ["What are you doing?", "What's going on here?", "Get away from her.", "Leave her alone.", "Why are you early?", "put that spoon down", "back off", "its not midnight yet"]
        unless: [ward-clear]
      - says: "Visitors, at this hour? We'll just stand by the wall, shall we, and not get in the way of the spoon."
        about: [hello, greeting, pass]
        asks: ["Hello.", "Good evening.", "Hey, you!", "Let us past.", "Excuse me."]
        unless: [ward-clear]
      - says: "We've put our spoon away, haven't we? We're having a little rest. It'll be the midnight man who does her now, and he doesn't warm it."
        about: [beaten, now, pass, hello]
        asks: ["Are you going to try again?", "Had enough?", "Can we get past?", "Is she safe now?", "What are you doing?"]
        needs: [ward-clear]
      - says: "Orderly Scrimp, Collections and Bedpans. Nineteen years, and never had a complaint that anyone was there to finish."
        about: [who, name, job]
        asks: ["Who are you?", "What's your name?", "What is your job?", "Are you a nurse?", "How long have you worked here?"]
      - says: "In at the ear, a little twist, and out it comes like a winkle. It only takes out, mind. We've never been issued the other end."
        about: [spoon, how, put back]
        asks: ["What is the spoon for?", "How do you take a day?", "Can you put them back?", "Does it hurt?", "Can I have the spoon?", "how does the spoon work", "can you reverse it", "what do you do with that thing"]
      - says: "Full jars go down to Mister Dram in the Dispensary. We only do the scooping."
        about: [jars, days, work for]
        asks: ["Where do the jars go?", "Who do you work for?", "Who sent you?", "Where are her days?", "What's in the rack?", "where do you take them", "who gets the jars", "who gives you your orders"]
      - says: "With no days left she's discharged. Very clean. We don't even change the sheets."
        about: [midnight, discharge, how long]
        asks: ["What happens at midnight?", "What happens to her?", "Will she die?", "How long do we have?"]
      - says: "Forty-one children on the book, and all behind with their payments. Shocking, at that age."
        about: [others, children, beds]
        asks: ["How many others are there?", "Is she the only one?", "Where are the other children?", "Why are the beds empty?"]
      - says: "We had our nice medicine, didn't we, and now we pay for it. The sums are Mister Dram's. We just get a list, with ears on it."
        about: [debt, owe, pay, why]
        asks: ["What does she owe?", "Why are you taking her days?", "Can I pay instead?", "Is this legal?", "Take one of my days.", "read me the balance", "how much is the bill", "take mine instead"]
        unless: ["secret:dram"]
      - says: "Paid up? Well, it's not on our list. Ooh, we do hope that nobody's going to look at who held the spoon."
        about: [account, paid, page]
        asks: ["Her debt is paid.", "Look at this account.", "The books were fiddled.", "Did you know she owed nothing?"]
        needs: ["secret:dram"]
      - says: "Bed six is a little madam. She bit the spoon in April, and you can still see the place."
        about: [wren, girl, bed six]
        asks: ["What do you think of Wren?", "Do you even know her name?", "She's only eight.", "Is she a good patient?"]
      - says: "We don't discuss Matron, we just stand up straighter. She's up the tower most of the time, and we're not asked."
        about: [matron, boss, tower]
        asks: ["Who is Matron?", "Who is in charge here?", "Where is Matron?", "Can I speak to your superior?", "What's in the tower?"]
      - says: "Mister Dram's a martyr to his nerves. Say boo to him and he'd lay an egg, and he's not even the sort that does."
        about: [dram, dispensary, next]
        asks: ["Who is Mister Dram?", "Where is the Dispensary?", "Where should we go?", "Any advice?", "Who keeps the accounts?"]
      - says: "A chit's for showing to the Night Porter, if we want to keep our arms the way they bend now. Hand it over nicely, and wait for the bong."
        about: [chit, porter]
        asks: ["What is this chit for?", "Who is the Night Porter?", "How do we get up the tower?", "Look at this chit.", "whats this pink card", "what do i do with a chit", "who guards the tower"]
      - says: "There's a doctor, past the Waiting Room. We saw him go in when we were new. And there's that Mister Lull, who tips."
        about: [doctor, lull, waiting room]
        asks: ["Is there a doctor?", "Who is Mister Lull?", "What's in the Waiting Room?", "Who else works here?"]
      - says: "Twelve of them, up there, all this time? We thought that she was selling it. Well, now we feel almost respectable."
        about: [twelve, ward one, secret]
        asks: ["The days go to twelve children in the tower.", "Do you know about Ward One?", "Did you know what Matron was doing?", "They will die on Friday."]
        needs: ["secret:matron"]
      - says: "We'd like to be done by ten, and get our boots off. And one day we'd like a Saturday, just to see what the fuss is."
        about: [want, bribe, deal]
        asks: ["What do you want?", "Can you be bribed?", "What's your price?", "What would make you stop?", "what would it take to skip her", "how about an early night", "name your price"]
      - says: "Now, that's a nasty word, and we don't know where we picked it up. Somebody has to do it, and at least we warm the spoon."
        about: [insult, shame, accuse]
        asks: ["How can you do this to children?", "You're a monster.", "You're a thief.", "Have you no shame?", "How do you sleep at night?"]
      - says: "We mustn't grumble. It's the wrist, mostly, and the way that they look at us."
        about: [all right, feeling]
        asks: ["Are you all right?", "How are you?", "Are you hurt?", "Do you like your job?"]
      - says: "We can't leave the ward, can we? And we don't help visitors, it only makes them come again."
        about: [come along, help]
        asks: ["Will you help us?", "Come with us.", "Show us the way.", "Why don't you quit?"]
      - says: "Night night, then. Mind how we go on the stairs, or we'll be seeing us professionally."
        about: [thanks, goodbye]
        asks: ["Thank you.", "Goodbye.", "We're going now.", "Good night."]
      - says: "There's only the one of us, but it's friendlier, isn't it? And when it comes to the inquiry, it'll sound like more people."
        about: [we, talk]
        asks: ["who is we", "why do you keep saying we", "theres only one of you", "stop saying we", "why do you talk like that"]
      - says: "Nobody has the other end, we just like to say it. Days go back by themselves, if the jar's opened by the right bed. Not that we've ever seen it done."
        about: [other end, put back, return]
        asks: ["who has the other end", "whats the other end", "is there a spoon that puts them back", "so how do days go back in", "who can undo it"]
      - says: "The midnight man's whoever's on. There's forty of us and a drawer of spoons, so we shouldn't get ideas about hitting them all."
        about: [midnight man, orderlies]
        asks: ["who is the midnight man", "how many orderlies are there", "who comes after you", "what if i stop him too", "will they send someone else"]
      - says: "Our chit stays in our rack, for as long as we're on our round. We're shocking for dropping things when we're upset, mind."
        about: [chit, give, rack]
        asks: ["give me your chit", "do you have a pass", "can i borrow a chit", "hand over the visitor's card", "whats tucked in your rack"]
        unless: [ward-clear]
      - says: "We can't skip a bed, can we? It's on the list. We'd need to be given a very good reason, or a nasty turn."
        about: [skip, wait, later]
        asks: ["cant you skip her", "come back later", "do someone else first", "give her one more day", "just wait until midnight"]
        unless: [ward-clear]
      - says: "That's nice of us to say. We do take a pride. There's some that go in cold, you know, and don't even twist."
        about: [compliment, sorry, kind]
        asks: ["youre good at your job", "sorry about that", "no hard feelings", "nice boots", "at least you warm it"]
      - says: "We keep an eye on everybody, don't we? But we don't take our orders from visitors."
        about: [keep watch, stall]
        asks: ["keep an eye on him", "keep an eye on her for me", "stand guard here", "stall them for me", "keep them busy", "watch the door"]
    shrugs:
      - "That's above our pay, isn't it?"
      - "We don't know, and we shan't fret about it."
      - "Aren't we full of questions? We couldn't say."
    reactions:
      hurt:
        - "The {blow} sets every jar in Orderly Scrimp's rack chattering. “Now that,” he gasps, “wasn't very nice of us.”"
        - "Orderly Scrimp squeals, and so do his boots. He has always told people that it would only be a scratch."
        - "The {blow} sinks into Orderly Scrimp, and the cosy look curdles. “We're bleeding,” he says, and for once means himself."
        - "Orderly Scrimp hops about, clutching the hurt. He is going to be a very bad patient."
      dodges:
        - "Orderly Scrimp squeaks aside on his rubber boots, and the {blow} misses. “Who's a fidget, then?”"
        - "Orderly Scrimp catches the {blow} in the bowl of his spoon, and tips it away."
        - "Years of flung bedpans have made Orderly Scrimp nimble. The {blow} does not even chip a jar."
      strikes:
        - "“Little sting coming,” says Orderly Scrimp, and cracks {actor} with four feet of spoon."
        - "The long spoon comes down on {actor} as if on a boiled egg. Orderly Scrimp asks if that isn't better."
        - "With a practised turn of the wrist, Orderly Scrimp digs the spoon in under {actor}'s ribs. He has warmed it."
        - "{actor} takes the flat of the spoon across the ear. “There's a brave soldier,” says Orderly Scrimp."
      misses:
        - "The spoon whistles past {actor} and scoops only air. “We must keep still, mustn't we?” pants Orderly Scrimp."
        - "One rubber boot sticks, and Orderly Scrimp's lunge ends a good foot short of {actor}."
        - "“Here comes the tram,” coos Orderly Scrimp, but the spoon goes by {actor} without stopping."
      dies:
        - "Orderly Scrimp says, “We don't feel at all well,” and dies in his rubber boots."
      downed:
        - "Orderly Scrimp subsides with a long squeak, out cold. His condition is comfortable."
      cowed:
        - "Orderly Scrimp's jars begin to tinkle, and he cannot make them stop. “We don't want any upset, do we?”"
        - "Orderly Scrimp shrinks into his boots. He is used to people who are smaller, and lying down."
      defiant:
        - "“Somebody's overtired,” says Orderly Scrimp comfortably, and is not frightened in the least."
        - "Orderly Scrimp breathes on his spoon and polishes it. “We get a lot of that at bedtime.”"
      fooled:
        - "Orderly Scrimp's face falls, and he believes it all. “Well, nobody put it on our rota.”"
        - "“Ooh, is that right?” says Orderly Scrimp. He takes it like a lamb, in one swallow."
      unfooled:
        - "Orderly Scrimp wags the spoon at {actor}. “We're telling stories, aren't we?”"
        - "Orderly Scrimp has heard every tummy ache there is. “And I expect we're too poorly for school, too.”"
      persuaded:
        - "Orderly Scrimp sucks his teeth, and sees an early night in it. “Well, just this once, and we won't tell.”"
        - "A wistful look comes over Orderly Scrimp, who is seldom asked nicely. “Go on, then, we've twisted our arm.”"
      unmoved:
        - "“Bless,” says Orderly Scrimp, with his head on one side. “But we can't always have what we want, can we?”"
        - "Orderly Scrimp makes soothing noises all the way through, and has not listened to any of it. It is no."
  dram:
    name: Mister Dram
    stays: true
    template: tough
    pronoun: he
    aliases: [dram, apothecary, heron, pharmacist, clerk, bird]
    description: Mister Dram is a heron in a brown shop coat. He has plucked himself bald in one small, tidy patch.
    grudge: A bill arrives from Mister Dram, for distress, itemised.
    want: for somebody else to notice the books
    voice: precise, nervous, and fond of small print
    life: Mister Dram stands on one leg to do sums, and keeps a goldfish as a test of character. He reads labels for pleasure, and has written to the authors.
    lines:
      - says: "Good evening. The Dispensary is open, subject to availability, and nothing is the matter. Who said that anything was?"
        about: [hello, greeting]
        asks: ["Hello.", "Good evening.", "Excuse me.", "Are you open?"]
        unless: ["secret:dram"]
      - says: "Dram, apothecary and keeper of accounts. I have been thirty years behind this counter, fifteen on each leg."
        about: [who, name, heron]
        asks: ["Who are you?", "What's your name?", "Are you a heron?", "What do you do here?", "How long have you worked here?"]
      - says: "Tinctures on the left, time on the right. We lend at one part in seven, which is to say a day a week. Rates may go up as well as up."
        about: [dispensary, sell, lend]
        asks: ["What is this place?", "What do you sell?", "How does the lending work?", "What's going on here?", "Why do you take days?"]
      - says: "Accounts are confidential. Hers especially. I would be most upset if anybody pressed me, and it would not take much."
        about: [account, wren, debt]
        asks: ["How much does Wren owe?", "Can I see her account?", "Can I pay the debt?", "What are you hiding?", "Can I see the ledger?", "show me her bill", "whats her balance", "i want to see the books"]
        unless: ["secret:dram"]
      - says: "Paid in full, five weeks ago. I moved a decimal point. It weighed more than you would think."
        about: [account, wren, debt]
        asks: ["How much does Wren owe?", "What did you do?", "Can I pay the debt?", "Look at this account.", "What about the other children's debts?", "so she owes nothing", "you cooked the books", "what did you change"]
        needs: ["secret:dram"]
      - says: "My foot is resting. It is a recognised posture. It has nothing to do with the bottom of page six, to which I do not draw your attention."
        about: [foot, ledger, nervous]
        asks: ["Why is your foot on the book?", "Would you move your foot?", "Why are you shaking?", "What's in the ledger?"]
        unless: ["secret:dram"]
      - says: "Matron asked me to, and she said please. I had never heard it from her before, and I was so frightened that I did all forty-one."
        about: [why, orders, blame]
        asks: ["Why did you do it?", "Who told you to?", "How could you?", "Why didn't you tell anyone?", "who told you to keep collecting", "give me a name", "on whose orders"]
        needs: ["secret:dram"]
      - says: "Carry the page up to Matron, and let her see that you have it. She cannot abide an error, even her own. It will not get you the jar, but it will get you the truth."
        about: [page, use, proof]
        asks: ["What do I do with this page?", "How do we use the account?", "Will this stop them?", "Can you cancel the debt?"]
        needs: ["has:account"]
        unless: ["secret:matron"]
      - says: "The jars go up the dumb waiter to the clock tower. They come down empty, with grass seed on them."
        about: [jars, days, where]
        asks: ["Where are her days?", "Where do the jars go?", "Can I have them back?", "Where do I go next?", "What should we do?", "i need wrens days back", "do you have her days or not", "what happens to the full jars"]
        unless: [settled]
      - says: "The dumb waiter is rated for forty jars or one fool. It is on a catch, which would yield to a plan, or to meddling. I am obliged to say that it must not be attempted."
        about: [dumb waiter, hatch, ride]
        asks: ["Can I ride the dumb waiter?", "Where does the hatch go?", "Is there another way up?", "Is the lift safe?"]
      - says: "Those are bankrupt stock, wet Mondays and the like. They would not take in a child. It has to be her own days, or she will come out in somebody else's dentist."
        about: [shelves, spare, buy]
        asks: ["Can I buy some days?", "Can't she have one of these?", "What's in these jars?", "Can I take a jar?"]
      - says: "Matron has run this hospital for ninety years and never lost a patient. I invite you to think about that."
        about: [matron, in charge]
        asks: ["Who is Matron?", "Who is in charge?", "Where is Matron?", "Who gives the orders?", "What does she want the days for?", "tell me about your boss", "who runs this hospital", "whats matron like"]
        unless: ["secret:matron"]
      - says: "So that is what the grass seed was. I have been sending up three weeks of the same tincture every spring, and it has been coming back unopened. Oh, the poor woman."
        about: [twelve, ward one, cure]
        asks: ["Matron is keeping twelve children alive.", "Do you know about Ward One?", "They will die on Friday.", "Is there a cure?", "Who is Matron?"]
        needs: ["secret:matron"]
        unless: [cured]
      - says: "The tower stair is past the Escapement. The Night Porter admits anyone with a chit, and folds up anyone without."
        about: [tower, porter, escapement]
        asks: ["How do I get to the tower?", "Is it guarded?", "What is the Escapement?", "Who is the Night Porter?"]
        unless: ["out:porter"]
      - says: "I do not stock chits. The orderlies carry them, the doctor can do better, and Mister Lull has a whole roll that he did not get from me."
        about: [chit, pass]
        asks: ["How do I get a chit?", "Can you give me a chit?", "Look at this chit.", "What is a chit?", "whos the closest person with a chit", "i need a pass for the tower", "where can i find a chit"]
      - says: "Time that is taken leaks, and a jarful hardly lasts till tea. Time freely given keeps, and goes twice as far. Nobody gives, so it is of purely academic interest."
        about: [given, hours, donate]
        asks: ["Is there another way?", "Can time be donated?", "Can I give her my own days?", "Who has time to spare?", "whats the difference with given time", "could people donate", "why does it leak"]
        unless: [given]
      - says: "Given? All of it? I have only ever seen it in diagrams. Take it to the top of the tower, and do not shake it."
        about: [purse, hours, given]
        asks: ["Look at this purse.", "The Waiting Room gave us their hours.", "What do we do with the hours?", "Is this enough?"]
        needs: ["has:hours"]
      - says: "That is Doctor Presently's hand. It is perfectly in order, and I have not three weeks in the house. Try it on somebody with time to spare, such as Mrs Meanwhile."
        about: [prescription, fill]
        asks: ["Can you fill this prescription?", "Look at this prescription.", "The doctor wrote this.", "Do you have three weeks?"]
        needs: ["has:prescription"]
        unless: [given]
      - says: "That is the jar itself. Kindly do not show it to me, or to Mister Lull. Get it to her bedside, keep it upright, and do not exceed one birthday."
        about: [jar, got, bedside]
        asks: ["We have the jar.", "Look at this jar.", "How do we give the days back?", "Where do I go next?", "What should we do?", "how do i give it to her", "is this the right jar", "whats the dose"]
        needs: ["has:thursday"]
      - says: "Mister Lull is from the Meridian Trust, and buys our spoiled Sundays. Lately he has been asking after the good stuff. Mrs Meanwhile will not give him tea."
        about: [lull, dot, waiting room]
        asks: ["Who is Mister Lull?", "What's in the Waiting Room?", "Who is Dot?", "Is the Trust behind this?"]
      - says: "Doctor Presently is beyond the Waiting Room, with a patient. He is the best physician in the City, if you have the constitution to hear him out."
        about: [doctor, presently]
        asks: ["Is there a doctor?", "Who is Doctor Presently?", "Who else could help?", "Where are the doctors?"]
      - says: "Her Wednesday falls due at midnight exactly. If it is not Scrimp, it will be another. I cannot stop it from here, I can only spell it correctly."
        about: [midnight, scrimp, how long]
        asks: ["How long do we have?", "Can you stop the collection?", "What happens at midnight?", "Call off Scrimp."]
      - says: "I should like to be audited. I lie awake and imagine it: a firm step, a cold eye, somebody saying, ‘What is this, Dram?’"
        about: [want, all right, feathers]
        asks: ["What do you want?", "Are you all right?", "Why are you bald there?", "What are you afraid of?"]
        unless: ["secret:dram"]
      - says: "I feel very much better, thank you, and expect to be dismissed. I believe that I can feel a feather coming."
        about: [want, all right, hello]
        asks: ["What do you want?", "Are you all right?", "What will you do now?", "Hello again."]
        needs: ["secret:dram"]
      - says: "Yes. Quite so. I have put it more strongly myself, to the goldfish."
        about: [insult, accuse, coward]
        asks: ["You're a coward.", "You're robbing children.", "You should be ashamed.", "You're a crook."]
      - says: "I may not leave the counter while there are poisons on the premises. Besides, I do not do stairs. The knees go the other way."
        about: [come along, help]
        asks: ["Will you come with us?", "Can you help us?", "Will you face Matron with us?", "Show us the way."]
      - says: "Not at all. Keep out of the reach of Matron, and if symptoms persist, so should you."
        about: [thanks, goodbye]
        asks: ["Thank you.", "Goodbye.", "You've been a help.", "We must go."]
      - says: "It would take a threat, a fib or an offer, of any strength. An inspector would be ideal. I should not ask to see credentials."
        about: [press, take, talk]
        asks: ["so what does it take", "how do i press you", "what would make you talk", "you want to tell me dont you", "what do you mean it wouldnt take much"]
        unless: ["secret:dram"]
      - says: "Grass seed, of a lawn mixture, two hundred feet above the nearest soil. The jars are also warm. I record these things, and take care not to add them up."
        about: [grass seed, lawn, warm]
        asks: ["grass seed in a clock tower?", "why grass seed", "is there a garden up there", "explain the grass", "whats at the top of the shaft"]
      - says: "I mean that none has died, and that I have never seen some of them leave. The two statements ought to cancel, and I have tried it on both legs."
        about: [never lost, patient, ninety]
        asks: ["never lost a patient?", "where does she keep them", "what are you hinting at", "how is that possible", "nobody has died in ninety years?"]
        unless: ["secret:matron"]
      - says: "We have been together six years. I keep him as a test of character, and so far we have both passed. He is not for sale, or for lunch."
        about: [goldfish, fish]
        asks: ["nice goldfish", "why does a heron keep a fish", "are you going to eat him", "whats the fish called", "can i have the goldfish"]
      - says: "You may take the bottle. It is the Mixture, as before, and does no harm to speak of. The cork is charged separately, which is how these things begin."
        about: [tincture, bottle, cork]
        asks: ["can i have this bottle", "whats in the tincture", "how much is the medicine", "why is the cork separate", "will this help wren"]
      - says: "I cannot close an account, only misstate one. Collection stops when Matron says so, and the days come back when somebody fetches the jar."
        about: [cancel, correct, refund]
        asks: ["put the decimal point back", "fix the books", "cant you just mark it paid", "give her a refund", "undo what you did"]
        needs: ["secret:dram"]
        unless: [settled]
      - says: "That is more than the stated dose of kindness, and I may have to sit down. It takes some time, with these legs."
        about: [brave, reassure, kind]
        asks: ["youve been brave", "you did the right thing", "i wont tell on you", "calm down, its all right", "i forgive you", "its not your fault"]
      - says: "How do you do. Is that an official name? You would not be from the auditors? No. One hopes."
        about: [introduce, name]
        asks: ["im vesper", "my name is okoro", "im a friend of wren's", "let me introduce myself", "pleased to meet you"]
      - says: "I am certain, errors and omissions excepted. Anything further must be asked for by name, as it is kept behind the counter."
        about: [sure, more, go on]
        asks: ["are you sure", "go on", "tell me more", "is that everything", "what else"]
      - says: "Matron cannot be frightened, and I should not try force. She has never refused a patient anything. If you came with something in place of what you mean to take, she might listen."
        about: [matron, handle, weakness]
        asks: ["how do i deal with matron", "does matron have a weakness", "will she give them back", "what should i say to her", "can she be reasoned with"]
        unless: [settled]
      - says: "I cannot leave the counter. If anyone comes I could read them the terms and conditions, but I make no warranty."
        about: [keep watch, stall]
        asks: ["keep an eye on him", "keep an eye on her for me", "stand guard here", "stall them for me", "keep them busy", "watch the door"]
    shrugs:
      - "That is not on the label."
      - "I dispense. I do not speculate."
      - "I do not know, and accept no liability for not knowing."
    secret:
      text: Wren's debt was paid off five weeks ago. Mister Dram has been altering the accounts on Matron's orders.
      words: [altering, overpaid, forged]
    reactions:
      hurt:
        - "The {blow} knocks a cloud of grey feathers out of Mister Dram. “That exceeds the stated dose!” he croaks."
        - "Mister Dram shrieks, and has to put his other foot down. A stain spreads on the brown shop coat."
      dodges:
        - "Mister Dram folds his neck like a carpenter's rule, and the {blow} passes over him."
        - "Most of Mister Dram turns out to be coat. The {blow} finds nothing in it to hurt."
      strikes:
        - "From under one wing comes a small dispensary pistol, and Mister Dram administers it to {actor}, once."
        - "“May cause discomfort,” gabbles Mister Dram, and fires his pistol. It does, and {actor} has it."
      misses:
        - "The pistol shakes so much in Mister Dram's grip that the shot misses {actor} by a clear yard."
        - "Having stopped to read the warning on his pistol, Mister Dram fires late, and {actor} is untouched."
      dies:
        - "Mister Dram folds up, joint by joint, like a deck chair, and is dead."
      downed:
        - "Mister Dram's neck goes slack, and he faints full length, which takes some room. His beak whistles as he breathes."
      cowed:
        - "Every feather on Mister Dram lies flat. “I yield,” he says, “without prejudice, and at once.”"
        - "Mister Dram puts his head under his wing. From there, muffled, he agrees to everything."
      defiant:
        - "Mister Dram trembles all over, and stands his ground. “Threats must be submitted in writing, with the prescription.”"
        - "Mister Dram looks at {actor} down the whole length of his beak. “I work for Matron, and you are not frightening.”"
      fooled:
        - "Mister Dram gulps, and the story can be seen going all the way down his neck. He believes it entirely."
        - "“Oh dear, that will be in the small print,” says Mister Dram, quite convinced. “It always is.”"
      unfooled:
        - "Mister Dram examines the story with one eye, and then the other. “Coloured water,” he says."
        - "“That does not add up,” says Mister Dram, who has done it on one leg, and checked."
      persuaded:
        - "Mister Dram goes through it twice for hidden clauses, and is shaken to find none. “Then I accept.”"
        - "Mister Dram's neck slowly comes out of its kink. “Terms and conditions apply,” he says, “but yes.”"
      unmoved:
        - "Mister Dram plucks one small feather, and looks at it. “I regret that I cannot fill that.”"
        - "“It is a kind thought,” says Mister Dram, “and contraindicated.” His beak shuts with a click."
  dot:
    name: Dot Meanwhile
    stays: true
    template: bystander
    pronoun: she
    aliases: [dot, woman, old woman, knitter, mrs meanwhile]
    description: Dot Meanwhile holds ticket number two. She has raised a family on that bench.
    grudge: Word comes that Dot Meanwhile has told the Waiting Room how she was treated. It will be gone over for years.
    want: to be some use while she waits
    voice: comfortable and gossipy, and calls everyone "pet"
    life: Dot Meanwhile came in with a splinter sixty years ago. She married number five, runs the tea urn, and has read the magazine.
    lines:
      - says: "Take a ticket, pet. They're on number one, but he's been in a good while, so it can't be long."
        about: [hello, waiting, ticket]
        asks: ["Hello.", "Good evening.", "What is this place?", "What's going on here?", "Is this the queue?", "do i need a ticket", "how long is the wait", "whats everyone waiting for"]
      - says: "Dot Meanwhile, pet, number two. I came in sixty years ago with a splinter. It worked itself out the first winter, but I'm not losing my place."
        about: [who, name, splinter]
        asks: ["Who are you?", "What are you waiting for?", "How long have you been here?", "What's wrong with you?", "Why don't you go home?", "sixty years for a splinter?", "you must be next", "whats your story"]
      - says: "I married number five, pet, and we've had nine hundred and six, and the twins. He passed on last spring. We've kept his ticket, in case it's anything they can help with."
        about: [family, husband]
        asks: ["Do you have a family?", "Are you married?", "Do you live here?", "Tell me about yourself."]
      - says: "Time? We've nothing else. There's three thousand of us, and not one has been asked for a minute. Make me a proper offer, pet, and I'll bang the urn."
        about: [time, hours, spare]
        asks: ["Can you spare some time?", "Would people help?", "How many are waiting?", "Who are all these people?", "Could everyone give an hour?", "we need spare hours", "would you ask the room", "could you lot donate some time"]
        unless: [given]
      - says: "An hour apiece, pet, and they've not stopped talking about it. It's the first thing we've done since the sponsored sit. You get that purse up the tower."
        about: [time, purse, next]
        asks: ["What do we do with the hours?", "Can you spare some more?", "Look at this purse.", "What should I do?", "Where do we go next?"]
        needs: [given]
        unless: [cured]
      - says: "Matron had a ward of her own once, Ward One. Twelve little ones, ever so poorly. That's before my time, and nobody ever saw them come out, either way."
        about: [matron, ward one, gossip]
        asks: ["What do you know about Matron?", "Heard any gossip?", "What is in the tower?", "Why is she doing this?", "What is Ward One?", "whats the rumour about matron", "who runs this hospital", "what happened to the twelve"]
        unless: ["secret:matron"]
      - says: "Ninety years, and all on her own? And us sat down here with time coming out of our ears. Oh, I could shake her, pet."
        about: [matron, twelve, friday]
        asks: ["Matron is keeping twelve children alive.", "They will die on Friday.", "We found Ward One.", "What do you know about Matron?", "They need three weeks."]
        needs: ["secret:matron"]
      - says: "The Porter's all right. Hand him a chit, or tell him a good story, and he'll let you by just to end the conversation."
        about: [porter, upstairs, chit]
        asks: ["How do I get past the Porter?", "How do I get upstairs?", "What is this chit for?", "What is the Escapement?"]
        unless: [porter-clear]
      - says: "That's the little one with the plait? She waved at me once. Somebody should stand on a bench and tell this lot."
        about: [wren, advice]
        asks: ["Do you know Wren?", "A girl is losing her days.", "What should I do?", "Any advice?", "Look at this drawing.", "a little girl is about to vanish", "im here for the child in ward nine", "theyre taking a kid's last day"]
        unless: [given]
      - says: "Paid, and they kept on scooping? Well, I shall tell everybody, pet. It'll be at the far benches by spring."
        about: [account, paid, page]
        asks: ["Wren's debt was already paid.", "Look at this account.", "Dram fiddled the books.", "The hospital is cheating."]
        needs: ["secret:dram"]
      - says: "Mister Dram's been pulling his feathers out since the summer, pet. That's a bird who wants asking twice, and sharply."
        about: [dram, heron, scrimp]
        asks: ["What do you know about Mister Dram?", "Can we trust the heron?", "Who keeps the accounts?", "Do you know the orderly?"]
        unless: ["secret:dram"]
      - says: "That one's from the Trust, pet, and he's never taken a ticket. He offered me a fortune for my afternoons. Whatever he wants, don't you hand it to him."
        about: [lull, suit, trust]
        asks: ["Who is the man in the suit?", "Can we trust Mister Lull?", "What does he want?", "Should we sell him the jar?", "whos the posh one", "is lull bad news", "why isnt he queueing"]
        needs: ["here:lull"]
      - says: "Doctor Presently's through that door, pet. You can pop your head in, so long as it's only a question and not a turn. He's the only one that Matron ever listened to."
        about: [doctor, consulting room]
        asks: ["Where is the doctor?", "Who is Doctor Presently?", "Can we see the doctor?", "What's behind that door?", "Can we jump the queue?", "can i pop in on the doctor", "its only a question, not a turn", "is the doctor in"]
      - says: "Number one went in as a little lad, pet, with a ball. He wasn't even ill, they say. He only wanted to ask something."
        about: [number one, first]
        asks: ["Who is number one?", "What is taking so long?", "Who is in with the doctor?", "Has anyone ever been seen?"]
      - says: "Is that the doctor's own writing? Give it here, pet. If it's doctor's orders, there's not a soul on these benches would say no."
        about: [prescription, "doctor's orders"]
        asks: ["The doctor wrote this.", "Look at this prescription.", "We need three weeks.", "What do I do with the prescription?", "ive got doctor's orders", "heres a note from the doctor", "can you fill this"]
        needs: ["has:prescription"]
        unless: [given]
      - says: "Is that them, all those little days? Put your coat over it, pet, there's some here have no shame. Get along to that child's bed."
        about: [jar, days]
        asks: ["We have the jar.", "Look at this jar.", "We got the days back.", "What should I do?"]
        needs: ["has:thursday"]
      - says: "It's the same tea, pet, we just keep topping it up. Have a cup. There was a biscuit, but that was in the old king's time."
        about: [tea, urn, biscuit]
        asks: ["Can I have some tea?", "What's in the urn?", "Is there anything to eat?", "What are you knitting?"]
      - says: "Midnight's when they do the collecting, pet. It's the only thing in this place that's ever been on time."
        about: [midnight, how long]
        asks: ["How long do we have?", "What happens at midnight?", "What time is it?", "Is there still time?"]
      - says: "I'm grand, pet. I'd only like to be some use to somebody, while I'm sat here. You can't knit for ever, though I'm giving it a go."
        about: [want, all right]
        asks: ["What do you want?", "Are you all right?", "How are you?", "Aren't you bored?", "What can we do for you?"]
      - says: "Oh, I couldn't, pet. The minute I stand up, that's when they'll call it."
        about: [come along, leave]
        asks: ["Will you come with us?", "Can you show us the way?", "Why not stretch your legs?", "Come and talk to Matron."]
      - says: "You'll be overtired, pet. We get a lot of that in the first ten years."
        about: [insult, rude, accuse]
        asks: ["You've wasted your life.", "You're a silly old woman.", "You just sit there while children suffer.", "You're lying."]
      - says: "You're welcome, pet. Off you go, and I'll tell anyone who asks that you were here first."
        about: [thanks, goodbye]
        asks: ["Thank you.", "Goodbye.", "Thanks for the tea.", "We must be going."]
      - says: "He wanted to ask about his sister, pet, so the story goes. It can't have been a yes or no."
        about: [number one, ask, sister]
        asks: ["what did he want to ask", "what was his question", "why did he go in if he wasnt ill", "whats the ball about", "why is number one taking so long"]
      - says: "Knock? Oh, we couldn't, pet. He might lose his place and start again."
        about: [knock, complain]
        asks: ["why has nobody knocked", "has anyone complained", "just bang on the door", "why do you put up with it", "you should make a fuss"]
      - says: "It needn't be much, pet. Promise to put in a word with the doctor, or bring us a new magazine. It's the being asked properly that people like."
        about: [offer, favour, proper]
        asks: ["what kind of offer", "what do you want in return", "whats a proper offer", "what would it take to bang the urn", "how do i ask them"]
        unless: [given]
      - says: "They listen to me, pet, because I've got the urn. Nobody's in charge, as such. There was a receptionist, but she took a ticket."
        about: [in charge, listen, reception]
        asks: ["whos in charge here", "who do people listen to", "is there a receptionist", "do they do what you say", "who speaks for this lot"]
      - says: "I'm a Recipe, pet. We hold that the missing page was a flan. My late husband was a Knitting Pattern, but we brought the children up to choose."
        about: [magazine, religions, page]
        asks: ["which religion are you", "what was on the missing page", "tell me about the magazine", "two religions?", "can i read the magazine"]
      - says: "We shan't miss an hour, pet, it comes off the waiting. It's like having your hair thinned."
        about: [hour, miss, hurt]
        asks: ["does giving an hour hurt", "wont you miss the time", "is it safe to donate", "what does it cost you", "do you want the hours back"]
      - says: "I'll tell them, pet, and they'll be that pleased. It'll reach the far benches about Easter."
        about: [thank, everyone, tell]
        asks: ["thank them all for me", "tell everyone im grateful", "youve all been so generous", "you saved her", "pass on my thanks"]
        needs: [given]
      - says: "That's kind, pet. He went very peacefully, between two coughs. He always said that he'd be seen one way or another."
        about: [husband, condolence]
        asks: ["im sorry about your husband", "my condolences", "how did he die", "do you miss him", "i hope they can do something for him"]
      - says: "Lovely to meet you, pet. I'll have it round the near benches in a minute, with a bit added."
        about: [introduce, name]
        asks: ["im vesper", "my name is okoro", "nice to meet you", "let me introduce myself", "im new here"]
      - says: "It's a scarf, pet. I started it for the splinter to go home in, and it's keeping four benches warm."
        about: [knitting, scarf, needles]
        asks: ["what are you making", "nice knitting", "how long is that scarf", "can i borrow your needles", "will you knit me something"]
      - says: "I've an eye on everyone already, pet. Anyone you want kept, send them to me, and I'll ask after their mother."
        about: [keep watch, stall]
        asks: ["keep an eye on him", "keep an eye on her for me", "stand guard here", "stall them for me", "keep them busy", "watch the door"]
    shrugs:
      - "Couldn't say, pet. I might have been at the urn."
      - "That's not reached this bench, pet."
      - "I don't know, pet, but if you sit down it may come round."
    reactions:
      hurt:
        - "Dot Meanwhile cries out, and holds the place. “Oh, pet, now I'll need another ticket.”"
      dodges:
        - "Dot Meanwhile bends down after her wool, and the {blow} goes over her."
      dies:
        - "Dot Meanwhile dies with ticket number two in her hand. She was next."
      downed:
        - "Dot Meanwhile slides sideways, out cold and breathing. Somebody puts a coat on her place, to keep it."
      cowed:
        - "Dot Meanwhile's needles stop, and her chin wobbles. “There's no need for that, pet, I'll do it.”"
        - "Dot Meanwhile holds her ticket tight against her cardigan, and nods very fast."
      defiant:
        - "“I've sat through sixty years of this place, pet,” says Dot Meanwhile. “I can sit through you.”"
        - "Dot Meanwhile counts stitches until {actor} has finished. She has seen bigger tantrums over the biscuits."
      fooled:
        - "“Never!” says Dot Meanwhile, thrilled, and believes all of it. She is already looking round for someone to tell."
        - "Dot Meanwhile nods comfortably. She always thought as much, pet, and has said so for years."
      unfooled:
        - "Dot Meanwhile pats {actor}'s hand, and is not taken in. “I've been told that the doctor's just coming, pet.”"
        - "“That's a nice one, pet,” says Dot Meanwhile. “Number eighty tells it with a limp.”"
      persuaded:
        - "Dot Meanwhile goes pink, and sticks her needles in the wool. “Well, pet, you'd only to ask.”"
        - "“Do you know, pet, I will,” says Dot Meanwhile. “It's not as if I'm in the middle of anything.”"
      unmoved:
        - "Dot Meanwhile shakes her head, kindly enough. “Not just now, pet, they might call me.”"
        - "“We'll wait and see, pet,” says Dot Meanwhile, and from her that is a very long no."
  lull:
    name: Mister Lull
    template: gunman
    pronoun: he
    aliases: [lull, buyer, broker, man in the suit, man]
    description: Mister Lull buys for the Meridian Trust. He has the rested look of a man with nine-day weeks.
    want: the jar, for clients who would like longer weekends
    voice: unhurried and friendly
    life: Mister Lull has four hobbies and is good at all of them. He grows oaks from seed, for the shade, and has finished every book that he ever began.
    lines:
      - says: "Good evening. You look like people in a hurry. I remember it well, it was like having a stone in one's shoe."
        about: [hello, greeting]
        asks: ["Hello.", "Good evening.", "Excuse me.", "Can I have a word?"]
      - says: "Lull, of Leisure Acquisitions. I find time for people who cannot find it themselves."
        about: [who, name, job]
        asks: ["Who are you?", "What's your name?", "What do you do?", "Are you a patient?"]
      - says: "There is a jar upstairs with forty-one childhoods in it. Bring it to me, and you need never hurry again."
        about: [offer, want, jar]
        asks: ["What do you want?", "What are you offering?", "Why are you here?", "Where are Wren's days?", "What's going on here?", "whats your angle", "what do you want from us", "what jar"]
        unless: [settled]
      - says: "And there it is. Simply hand it to me, and the thing is done, for good. Do take a moment. Take several, I have plenty."
        about: [offer, jar, sell]
        asks: ["We have the jar.", "Look at this jar.", "What do you want?", "What are you offering?", "Do you still want it?"]
        needs: ["has:thursday"]
      - says: "Nine days to the week for life, with the two new ones placed wherever you like. Most people put them after Sunday."
        about: [price, pay, terms]
        asks: ["How much will you pay?", "What's in it for us?", "What are the terms?", "What is a nine-day week?", "what would you pay", "name your price", "what do i get out of it"]
      - says: "If I have the jar, then she does not. I never mislead anyone, it takes so little time that it is hardly worth doing."
        about: [wren, catch, consequence]
        asks: ["What happens to Wren if we sell?", "What's the catch?", "Can we keep Wren's days out of it?", "Do you know Wren?", "and what about the girl", "would she survive", "is there a downside"]
      - says: "The Trust remembers Lantern Street. We bear no grudges. We sell them on."
        about: [trust, street, work for]
        asks: ["Who do you work for?", "Do you know who I am?", "Is this about the anchor?", "What is the Meridian Trust?"]
      - says: "Factor Ilvane was in Streets, on another floor. She cared about something, I understand. It plays havoc with a career."
        about: [ilvane, factor, vane]
        asks: ["Do you know Factor Ilvane?", "Did Ilvane send you?", "What happened to Ilvane?", "Do you know Captain Vane?"]
      - says: "Children waste them so. Have you ever watched one spend an afternoon?"
        about: [children, conscience]
        asks: ["What about the children?", "How can you live with it?", "They're only children.", "Don't you care?"]
      - says: "They go to busy people, who would like to have been young. A snow day will fetch the price of a house."
        about: [clients, days, use]
        asks: ["What do you do with the days?", "Who are your clients?", "Who buys a childhood?", "What is a day worth?", "what does the trust do with a childhood", "who would buy that", "where do the days end up"]
      - says: "I wish that I could take the credit. The hospital thought of it all by itself, and will not sell me a drop of the best."
        about: [behind, blame, hospital]
        asks: ["Are you behind this?", "Did you take her days?", "Does the hospital work for you?", "Is this the Trust's doing?"]
      - says: "I have asked Matron to lunch every year for eleven years. She takes all that time upstairs, and spends none of it on herself. I find that rather sinister."
        about: [matron, tower]
        asks: ["What do you know about Matron?", "What is in the tower?", "Why does she want the days?", "Have you met Matron?"]
        unless: ["secret:matron"]
      - says: "Twelve of them, and ninety years on the one afternoon? What a shocking way to treat a commodity. My offer stands."
        about: [twelve, ward one]
        asks: ["Matron is keeping twelve children alive.", "They will die on Friday.", "Do you know about Ward One?", "What do you know about Matron?"]
        needs: ["secret:matron"]
      - says: "I have chits by the roll, and could be talked out of one. But the Porter has been shown my picture, and so I need somebody with legs."
        about: [chit, porter, fetch]
        asks: ["Why don't you get it yourself?", "How do we get past the Porter?", "Do you have a chit?", "How do I get upstairs?", "Any advice?", "can i have one of your chits", "get me up the tower", "why do you need us"]
        unless: [settled, porter-clear]
      - says: "Waiting-room time is very low grade, all grit and magazines. It is worth nothing unless they give it away, and where is the business in that?"
        about: [waiting room, dot, hours]
        asks: ["Why not buy time from these people?", "What do you think of Dot?", "Is their time worth anything?", "Look at this purse."]
      - says: "Dram's arithmetic? I noticed it weeks ago, and thought it had promise. I should not bother showing me paper. I only read for pleasure."
        about: [dram, account, paper]
        asks: ["Look at this account.", "The debt was already paid.", "What do you know about Mister Dram?", "Look at this prescription."]
        needs: ["secret:dram"]
      - says: "Give some of mine? What an original idea. No."
        about: [donate, give, own time]
        asks: ["Could you spare some time?", "Give Wren some of your days.", "You have plenty, why not share?", "Will you donate an hour?"]
      - says: "Midnight, I believe. I find that deadlines look quite small, from far enough away."
        about: [midnight, how long]
        asks: ["How long do we have?", "What happens at midnight?", "What time is it?", "Is there still time?"]
      - says: "Wonderfully well. I had a fortnight off this morning."
        about: [all right, feeling]
        asks: ["How are you?", "Are you all right?", "Why do you look so rested?", "Nice suit."]
      - says: "I shall wait here, if it is all the same. I am not waiting in their sense, you understand. I am merely being in no hurry."
        about: [come along, help]
        asks: ["Will you come with us?", "Can you help us?", "Why don't you leave?", "What are you waiting for?"]
      - says: "Very likely. I shall set aside a month to feel bad about it, somewhere with a beach."
        about: [insult, accuse]
        asks: ["You're a vulture.", "You're a monster.", "We'll never sell to you.", "You disgust me.", "no deal", "the answer is no", "its not for sale"]
      - says: "Not at all. Take your time, or somebody's."
        about: [thanks, goodbye]
        asks: ["Thank you.", "Goodbye.", "We'll think about it.", "We're leaving."]
      - says: "The whole jar, I am afraid. The days stick together, and my clients can tell when a box has been picked over."
        about: [part, half, haggle]
        asks: ["can i sell you half", "what about just a few days", "would you take a different jar", "how about some wet mondays", "can we haggle"]
      - says: "On delivery only. I have found that people who are given time in advance use it to think."
        about: [advance, up front]
        asks: ["pay me up front", "can i get an advance", "give me a sample first", "lend me an hour", "how about a deposit"]
      - says: "They are called Lullday and Second Lullday, but you may choose your own. Nobody else is about, and the shops are open."
        about: [nine days, extra]
        asks: ["what are the extra days like", "what are the two new days called", "how do you get nine days", "what do you do with all that time", "got any hobbies"]
      - says: "Nothing at all will happen if you refuse. I shall be disappointed, at my leisure, and somebody else will bring me something else."
        about: [refuse, threat, pistol]
        asks: ["what if we refuse", "will you try to stop us", "are you going to take it by force", "is that a threat", "why do you carry a pistol"]
      - says: "Quite sure, and you may rely on it. I have never cheated anyone. It has always been enough to tell them the terms."
        about: [trust, sure, honest]
        asks: ["can i trust you", "are you sure", "how do i know youll pay", "are you lying", "is this a scam"]
      - says: "A pleasure. I shall learn the name properly, with its history, over the weekend."
        about: [introduce, name]
        asks: ["im vesper", "my name is okoro", "pleased to meet you", "let me introduce myself", "we havent met"]
      - says: "I notice most things, having the leisure. But I never do it on anyone else's behalf."
        about: [keep watch, stall]
        asks: ["keep an eye on him", "keep an eye on her for me", "stand guard here", "stall them for me", "keep them busy", "watch the door"]
    shrugs:
      - "I pay people to know that."
      - "I have been meaning to find out, one of these decades."
      - "No idea. It sounds like work."
    reactions:
      hurt:
        - "The {blow} spoils Mister Lull's beautiful suit, and some of what is in it. He looks, for an instant, his age."
        - "Mister Lull hisses, and presses a silk handkerchief to the wound. “There goes the tennis.”"
        - "Mister Lull is hurt, and it takes him a moment to place the feeling. He has people for this."
        - "The {blow} makes Mister Lull stumble. It is the first sudden movement that he has made in years."
      dodges:
        - "Mister Lull has all the time in the world, and uses a little of it to stroll out of the way."
        - "Mister Lull watches the {blow} come, finishes a thought, and is elsewhere when it arrives."
        - "The {blow} does not so much as crease Mister Lull. “Fencing,” he explains, “on my second Saturdays.”"
      strikes:
        - "At his leisure, Mister Lull produces a slim pistol and shoots {actor}. It is one of his hobbies."
        - "The slim pistol coughs, and {actor} is hit. “No rush,” says Mister Lull, “get your breath.”"
        - "With the ease of long, long practice, Mister Lull lays a bullet along {actor}'s arm."
        - "{actor} feels the sting of a very expensive bullet. Mister Lull has hardly raised the pistol."
      misses:
        - "So long does Mister Lull spend on his aim that {actor} has moved by the time the pistol fires."
        - "The slim pistol coughs, and misses {actor}. Mister Lull resolves to take a year or two of lessons."
        - "A yawn spoils Mister Lull's shot, and the bullet ambles past {actor}."
      dies:
        - "Mister Lull looks at his watch in real surprise, and dies with a great deal of time left."
      downed:
        - "Mister Lull reclines, unconscious, without a crease. It is his third nap of the day."
      cowed:
        - "Mister Lull thinks of how much life he has to lose, and sweats. “Let us not be hasty, I give in.”"
        - "The rested look goes from Mister Lull all at once. “Of course,” he says, and he says it quickly."
      defiant:
        - "Mister Lull smiles, quite untroubled. “I can wait until you are ninety, you know, and take it up then.”"
        - "Mister Lull gives the threat a friendly hearing, and stifles a yawn with a beautiful cuff."
      fooled:
        - "“Is that so?” says Mister Lull, and believes it. He has been away for a long weekend, and misses things."
        - "Mister Lull nods slowly, and buys the whole story without asking the price."
      unfooled:
        - "“I took up lying one winter,” says Mister Lull pleasantly. “You are rushing the middle.”"
        - "Mister Lull has time to go over the story eleven times while {actor} tells it once. It does not survive."
      persuaded:
        - "Mister Lull turns it over at his ease, and likes it from every side. “Why not? Done.”"
        - "“How pleasant to meet somebody reasonable,” says Mister Lull, and agrees as if sinking into a bath."
      unmoved:
        - "“I shall sleep on it,” says Mister Lull, “for some years.” It is a very friendly no."
        - "Mister Lull smiles, and shakes his head, and is in no hurry to finish doing either."
  presently:
    name: Doctor Presently
    stays: true
    template: bystander
    pronoun: he
    aliases: [presently, doctor, tortoise, physician, consultant]
    description: Doctor Presently is a tortoise in a white coat. His stethoscope has worn a groove in his shell.
    grudge: A stiff note arrives from Doctor Presently. He has got as far as “Sir or Madam”, and the rest is to follow.
    want: to give his first patient a proper answer
    voice: slow, kind and thorough, and begins with "now then"
    life: Doctor Presently has a lettuce every spring. He qualified three hundred years ago, and still thinks of himself as the new man.
    lines:
      - says: "Now then. I am with a patient, but he is having a nap. Come in, and do not trouble to say ah."
        about: [hello, greeting]
        asks: ["Hello.", "Good evening.", "Excuse me, Doctor.", "Can we have a word?", "Is it our turn?", "have you a moment", "sorry to barge in", "im not a patient"]
      - says: "Presently, physician to the hospital. There were others, but they would rush about, and wore out."
        about: [who, name, tortoise]
        asks: ["Who are you?", "What's your name?", "Are you the doctor?", "Are you a tortoise?", "What is this place?"]
      - says: "That is Master Albie Fenn, number one. He was eight when he came in, and asked when his sister could come home. I do not like to answer until I am sure."
        about: [number one, patient, old man]
        asks: ["Who is that old man?", "Who is number one?", "What is wrong with him?", "What did he ask you?", "Whose ball is that?", "whos the sleeping man", "why is he in a child's chair", "how long has he sat there"]
      - says: "I see one patient at a time, and I finish. Is there anybody waiting? I thought that I heard a cough, some years ago."
        about: [queue, waiting, slow]
        asks: ["Why is it taking so long?", "There are three thousand people waiting.", "When will you see Dot?", "Can't you go any faster?", "talk faster", "theres a huge queue outside", "hurry up doc"]
      - says: "The little girl with the glass fever? That is my own recipe, and I am told that it did very well. She will be at home by now. Will she not?"
        about: [wren, days, cured]
        asks: ["Do you know Wren?", "They are taking Wren's days.", "Can you help Wren?", "What's going on here?", "Look at this drawing.", "ive come about some thursdays", "wren is still in ward nine", "your patient is vanishing"]
      - says: "Days cannot be grown back, only returned. Get her own to her bedside before midnight, and take off the lid. They know the way."
        about: [treatment, midnight, put back]
        asks: ["How do we put her days back?", "How long do we have?", "What happens at midnight?", "Can you cure her?"]
      - says: "Ward One is a confidence between Matron and myself. I should need a good reason, put to me firmly. Or I suppose that one might read my notes, while I was turning round."
        about: [ward one, sister, tower]
        asks: ["What is Ward One?", "What happened to his sister?", "What is in the tower?", "What are you hiding?", "Can I see your notes?", "what are you writing", "whats the big case", "tell me about the twelve test tubes"]
        unless: ["secret:matron"]
      - says: "The finest nurse that I ever knew. I once asked her to keep some patients comfortable until I had thought of something. I have sometimes wondered how she managed."
        about: [matron, in charge]
        asks: ["What do you know about Matron?", "Who is in charge?", "Why does Matron want the days?", "Where is Matron?"]
        unless: ["secret:matron"]
      - says: "The grey fever, twelve cases, and none would see Friday. I asked Matron to hold on while I looked into it. I did not ask how, and that was not slowness. That was cowardice."
        about: [ward one, twelve, matron]
        asks: ["What is Ward One?", "What happened to his sister?", "Did you know what Matron was doing?", "There are twelve children in the tower.", "They will die on Friday."]
        needs: ["secret:matron"]
      - says: "I found the cure eleven years ago. It is a spoonful a day for three weeks, and there is the difficulty. They have until teatime."
        about: [cure, three weeks]
        asks: ["Is there a cure?", "Can the twelve be saved?", "What would it take?", "Why haven't you cured them?", "how does the cure work", "why not just give them the medicine", "how long does treatment take"]
        needs: ["secret:matron"]
        unless: [cured]
      - says: "It must be given time, you see. Taken time leaks. Hand my prescription to whoever runs things in the Waiting Room, and carry what you get to the sundial."
        about: [prescription, next, advice]
        asks: ["What do I do with the prescription?", "Look at this prescription.", "What should we do?", "Where do we go next?", "Where do we find three weeks?", "who do i take this to", "why must it be freely given", "where does the time go"]
        needs: ["has:prescription"]
        unless: [given]
      - says: "Now then. My advice is always the same: find out who is ill, and who has not been asked. You might begin by getting round me."
        about: [advice, next, help]
        asks: ["What should we do?", "Any advice?", "Where do we go next?", "Can you help us?"]
        unless: [signed, cured]
      - says: "Three thousand hours, at double strength, among twelve. That is three weeks, all but a boiled sweet. Take it up to Matron. Run, if you know how it is done."
        about: [purse, hours, enough]
        asks: ["Look at this purse.", "Is this enough?", "The Waiting Room gave us their hours.", "What should we do?", "Where do we go next?", "will this be enough", "check my arithmetic", "we got the hours"]
        needs: ["has:hours"]
      - says: "Under treatment, all twelve? Then I can tell him three weeks on Saturday. I shall let him have his sleep out first."
        about: [cured, news]
        asks: ["The children will be cured.", "We gave Matron the time.", "His sister is coming home.", "Can the twelve be saved?"]
        needs: [cured]
      - says: "That is their afternoon that you have there. It is Wren's by right, and I shall not say otherwise. But if any given time could be got to that sundial first, I should be obliged."
        about: [jar, days]
        asks: ["We have the jar.", "Look at this jar.", "Did we do the right thing?", "What happens to the twelve now?"]
        needs: ["has:thursday"]
        unless: [cured]
      - says: "The ramp is my own way up the tower, and is for medical staff. I could make you medical staff, if I were persuaded."
        about: [ramp, tower, way up]
        asks: ["Where does the ramp go?", "Is there another way up?", "How do we get past the Porter?", "Can you give us a chit?"]
        unless: [signed]
      - says: "The ramp comes out on the lawn, and the Porter does not know of it. It takes me four years, but I am told that it is about two minutes."
        about: [ramp, tower, way up]
        asks: ["Where does the ramp go?", "Is there another way up?", "How do we get past the Porter?", "Can you give us a chit?"]
        needs: [signed]
      - says: "Paid, and still collected? Dear me. That is what comes of not asking how. Poor Dram, he has not the neck for it."
        about: [account, dram, page]
        asks: ["Look at this account.", "Wren's debt was already paid.", "Dram fiddled the books.", "What do you know about Mister Dram?"]
        needs: ["secret:dram"]
      - says: "Mister Lull looked in once, and offered to buy my lunch hour. I would not give that man a cold."
        about: [lull, trust]
        asks: ["Who is Mister Lull?", "Can we trust Lull?", "Should we sell the jar?", "Is the Trust behind this?"]
      - says: "You will live, on the whole. Plenty of rest, and come back if it is no better in forty years."
        about: [examine, heal, hurt]
        asks: ["Can you heal me?", "I'm hurt.", "Will you examine me?", "Do you have any medicine?"]
      - says: "I should like to finish a case. One does, you know. Otherwise I am very well, and only a little tired in the shell."
        about: [want, all right]
        asks: ["What do you want?", "Are you all right?", "How are you?", "What can we do for you?"]
      - says: "By all means. You go on ahead, and I shall be with you by the spring after next."
        about: [come along]
        asks: ["Will you come with us?", "Come and talk to Matron.", "Can you see Wren now?", "Follow us."]
      - says: "That is a fair diagnosis. I shall want to run some tests, but I expect that you are right."
        about: [insult, accuse]
        asks: ["You're useless.", "This is your fault.", "You let this happen.", "You're too slow."]
      - says: "Not at all. Shut the door gently, and tell the next one that I shall not be a moment."
        about: [thanks, goodbye]
        asks: ["Thank you, Doctor.", "Goodbye.", "We must hurry.", "You've been a help."]
      - says: "Elsie Fenn is his sister, and a patient of this hospital. She asked him to mind her ball. He is a most reliable boy."
        about: [elsie, ball, sister]
        asks: ["who is elsie fenn", "why has he got her ball", "whos his sister", "whose name is on the ball", "who is he waiting for"]
      - says: "I sent Matron the tincture and the directions. She sent back a note, which said, “With what?” I have been composing my reply."
        about: [tell, matron, cure]
        asks: ["did you tell matron about the cure", "what did she say", "does matron know theres a cure", "why wait eleven years", "what have you done since"]
        needs: ["secret:matron"]
      - says: "They need only be willing. It does no harm to say what it is for, and I find that it brings the colour to their cheeks. Given time goes twice as far, you know."
        about: [freely, willing, double]
        asks: ["must they know what its for", "what counts as freely given", "can i trick them into giving", "why double strength", "could i give my own time"]
        needs: ["secret:matron"]
      - says: "The grey fever is not catching, at this date. It begins at the fingertips, and takes a week to reach the heart. They are on the sixth day."
        about: [grey fever, catching, symptoms]
        asks: ["what is the grey fever", "is it contagious", "what are the symptoms", "why are their fingers grey", "could i catch it"]
        needs: ["secret:matron"]
      - says: "The glass fever makes a child clear, and then brittle. It is quite cured by one bottle. If she is still transparent, then it is not the fever."
        about: [glass fever, transparent]
        asks: ["what is glass fever", "why is she still see through", "did your medicine do this", "could the fever come back", "is it a side effect"]
      - says: "Let him sleep, if you would. He will only ask, and I should like to have it ready."
        about: [wake, albie, sleep]
        asks: ["can i wake him", "shall we wake him up", "can i talk to albie", "let me ask the old man", "shouldnt he go home"]
      - says: "The lollipop is for afterwards, but you may have it. There has not been an afterwards for some time."
        about: [lollipop, sweet]
        asks: ["can i have the lollipop", "do i get a sweet", "whos the lolly for", "may i take this", "how old is that lollipop"]
      - says: "Now then. I could write you something, if I were pressed, or persuaded, or told a sufficiently good story. I have had one started since the winter."
        about: [prescription, write, sign]
        asks: ["write me a prescription", "can you sign a note", "order them to stop", "give me something in writing", "cant you overrule matron"]
        unless: [signed, cured]
      - says: "That is kind. I shall take it three times a day, and see whether it helps."
        about: [kind, reassure, compliment]
        asks: ["you did your best", "youre a good doctor", "dont blame yourself", "we'll finish the case for you", "leave it to me"]
      - says: "Quite sure. It is the one advantage of my method."
        about: [sure, certain]
        asks: ["are you sure", "are you certain", "really?", "could you be wrong", "do you want to double check"]
      - says: "Now then. I can certainly keep somebody waiting. I am told that I have a gift."
        about: [keep watch, stall]
        asks: ["keep an eye on him", "keep an eye on her for me", "stand guard here", "stall them for me", "keep them busy", "watch the door"]
    shrugs:
      - "Now then. I do not know, but I could look into it, if you are young."
      - "That is outside my field, and I seldom get as far as the hedge."
      - "I should not like to say without tests."
    reactions:
      hurt:
        - "The {blow} cracks the edge of Doctor Presently's shell. “Now then,” he says, some time later, “ow.”"
      dodges:
        - "The {blow} glances off Doctor Presently's shell. He asks whoever knocked to come in."
      dies:
        - "Doctor Presently lowers his chin to the blotter, and dies. It is the only thing that he ever did suddenly."
      downed:
        - "Doctor Presently tips over on his back, out cold and breathing, and revolves gently."
      cowed:
        - "Doctor Presently's head goes in, at what is for him a terrific speed. “Just as you like,” says the shell."
        - "The threat reaches Doctor Presently by degrees, and he turns a paler green. “I should not survive that, so yes.”"
      defiant:
        - "Doctor Presently blinks, which takes a while. “I have outlived everyone who ever said that.”"
        - "Doctor Presently listens to the threat through his stethoscope. “Wind,” he says, quite unalarmed."
      fooled:
        - "“Bless my soul,” says Doctor Presently, believing every word. “One does get behind with the journals.”"
        - "Doctor Presently nods his way slowly down into the story, and settles there for good."
      unfooled:
        - "Doctor Presently peers at {actor} over his spectacles. “Now then, and how long have you had these fibs?”"
        - "Doctor Presently has been told for three centuries that people hardly drink at all. He is not deceived."
      persuaded:
        - "Doctor Presently chews it over like a lettuce, right down to the stalk. “I concur.”"
        - "“Now then,” says Doctor Presently, and a long way behind it, gathering speed, comes a yes."
      unmoved:
        - "Doctor Presently's head goes to the left. In due course it goes to the right, and it is clear that he is shaking it."
        - "“I think not,” says Doctor Presently kindly. “Let us see how it looks in a decade.”"
  porter:
    name: The Night Porter
    stays: true
    template: soldier
    side: foe
    pronoun: it
    aliases: [porter, guard, automaton, grandfather clock]
    description: The Night Porter is a grandfather clock with arms. It carries its own pendulum like an axe.
    want: to see a chit
    voice: one word to each tick
    life: The Night Porter is wound on Sundays and waxed at midwinter. It has a mouse, which runs up it, and it pretends not to look forward to this.
    lines:
      - says: "Visiting. Hours. Are. Over. Show. A. Chit."
        about: [chit, pass, hello]
        asks: ["Let me through.", "Hello.", "What do you want?", "Can I go up?", "Stand aside.", "i need to get upstairs", "move please", "we're visitors"]
        unless: [porter-clear]
      - says: "Pass. Visitor. Wipe. Your. Feet. It. Is. A. Lawn."
        about: [pass, hello, go up]
        asks: ["Let me through.", "Hello.", "Can I go up?", "Are we free to go?"]
        needs: [porter-clear]
      - says: "Night. Porter. Walnut. Eight. Day. Movement."
        about: [who, name, clock]
        asks: ["Who are you?", "What are you?", "What's your name?", "Are you a clock?"]
      - says: "Small. Pink. Says. Visitor. Orderlies. Have. Them. So. Does. The. Suit."
        about: [chit, get]
        asks: ["What is a chit?", "Where do I get a chit?", "What if I have no chit?", "I lost my chit.", "where am i supposed to find a chit", "i dont have one", "who hands out chits"]
        unless: ["has:chit", porter-clear]
      - says: "Do. Not. Wave. It. Hand. It. Over."
        about: [chit, have, show]
        asks: ["I have a chit.", "Look at this chit.", "Is this what you want?", "Will this do?", "heres my chit", "got one right here", "see, a visitor's pass"]
        needs: ["has:chit"]
        unless: [porter-clear]
      - says: "Matron. Goes. Up. Starched. Comes. Down. Damp. Round. The. Eyes."
        about: [matron, guard]
        asks: ["Is Matron up there?", "What is Matron like?", "Who do you work for?", "Who gave you your orders?"]
      - says: "Upstairs. Is. Thursday. Has. Been. For. Some. Time."
        about: [upstairs, tower, daylight]
        asks: ["What is upstairs?", "What are you guarding?", "Why is there daylight?", "Who is laughing?", "What's going on here?", "whats at the top", "wheres that sunlight from", "whats up the stair"]
      - says: "The. Escapement. Nothing. Does."
        about: [escapement, place, wheels]
        asks: ["What is this place?", "Where are we?", "What do the wheels do?", "Why is it called the Escapement?"]
      - says: "Friday. Is. Resting. Do. Not. Touch. The. Bandage."
        about: [friday, bandage, tooth]
        asks: ["Why is that tooth bandaged?", "What happened to Friday?", "What's wrong with the wheel?", "Can I take the bandage off?"]
      - says: "Later. Than. You. Would. Like. Midnight. Is. Never. Late."
        about: [time, midnight, how long]
        asks: ["What time is it?", "How long do we have?", "What happens at midnight?", "Is there still time?"]
      - says: "Stop. The. Clock. And. Midnight. Comes. By. Hand."
        about: [stop, clock, delay]
        asks: ["Can you stop the clock?", "Can you delay midnight?", "What if I break the wheels?", "Can you turn the time back?"]
      - says: "Bed. Six. Drew. Me. Once. Gave. Me. A. Hat. Rules. Are. Rules."
        about: [wren, child, emergency]
        asks: ["Do you know Wren?", "A child is going to vanish.", "This is an emergency.", "Look at this drawing.", "a little girl will be gone by midnight", "have a heart", "do it for wren"]
      - says: "Jars. Go. Up. By. Hatch. Not. Past. Me. I. Only. Hear. Them. Clink."
        about: [jars, days, dram]
        asks: ["Where are the days?", "Have you seen the jars?", "Do you know Mister Dram?", "Is there another way up?"]
      - says: "The. Suit. Offered. Me. A. Thirteenth. Hour. I. Struck. Him."
        about: [lull, bribe]
        asks: ["Do you know Mister Lull?", "Can you be bribed?", "What's your price?", "Has anyone else tried to get up?"]
      - says: "Very. Nice. Not. A. Chit."
        about: [paper, account, purse]
        asks: ["Look at this account.", "Look at this prescription.", "Look at this purse.", "The doctor sent us.", "Her debt is paid."]
        unless: [porter-clear]
      - says: "I. Know. I. Count. Their. Runs. Somebody. Should."
        about: [twelve, ward one]
        asks: ["There are twelve children up there.", "They will die on Friday.", "Do you know what Matron is doing?", "Do you know about Ward One?", "youre fond of them", "how long have they been up there", "you know about the children"]
        needs: ["secret:matron"]
      - says: "That. Is. Hers. Go. Quickly. I. Shall. Be. Slow. Tonight."
        about: [jar, got]
        asks: ["We have the jar.", "Look at this jar.", "We're taking the days back.", "Will you stop us leaving?"]
        needs: ["has:thursday"]
      - says: "It. Is. For. Keeping. Time. And. Visitors. Out."
        about: [pendulum, axe, fight]
        asks: ["What's the pendulum for?", "Are you going to hit me?", "Is that an axe?", "Put that down."]
      - says: "Gaining. Slightly. Would. Like. To. See. A. Morning."
        about: [all right, wish]
        asks: ["Are you all right?", "How are you?", "Do you like your job?", "Don't you ever rest?"]
      - says: "Cannot. Leave. Post. Screwed. To. It."
        about: [come along, help]
        asks: ["Will you come with us?", "Can you help us?", "Why don't you leave?", "Show us the way."]
      - says: "Sticks. And. Stones. Mainly. Woodworm."
        about: [insult, accuse]
        asks: ["You stupid clock.", "You're just furniture.", "You should be ashamed.", "You're helping her rob children."]
      - says: "Good. Night. It. Always. Is."
        about: [thanks, goodbye]
        asks: ["Thank you.", "Goodbye.", "Good night.", "We'll be back."]
      - says: "One. Word. Per. Tick. You. Should. Hear. Me. Overwound."
        about: [talk, tick, slow]
        asks: ["why do you talk like that", "can you talk faster", "why. do. you. talk. like. that", "speak normally", "whats with the pauses"]
      - says: "Two. Till. Four. Sundays. Nobody. Told. The. Children. Without. Sundays."
        about: [visiting hours, when]
        asks: ["when are visiting hours", "when can i come back", "why are visiting hours over", "what are the rules", "when is the tower open"]
      - says: "Matron's. Orders. No. Chit. No. Stair. Have. Been. Talked. Round. Before. Not. Proud."
        about: [why, exception, rule]
        asks: ["why do i need a chit", "cant you make an exception", "who would know", "just this once", "has anyone got by without one"]
        unless: [porter-clear]
      - says: "There. Is. A. Mouse. It. Runs. Up. I. Do. Not. Look. Forward. To. It. Due. At. One."
        about: [mouse, lonely, friend]
        asks: ["are you lonely", "is that a mouse", "do you have any friends", "does anyone keep you company", "who winds you"]
      - says: "Thank. You. It. Is. The. Beeswax."
        about: [compliment, handsome, oil]
        asks: ["youre a handsome clock", "lovely walnut", "you keep good time", "nice finish", "youre doing a fine job"]
      - says: "Noted. Time. Of. Apology. Recorded. No. Harm. To. The. Veneer."
        about: [sorry, apology]
        asks: ["sorry", "i apologise", "no hard feelings", "didnt mean to be rude", "sorry to bother you"]
      - says: "I. Guard. The. Stair. Only. The. Stair."
        about: [keep watch, stall]
        asks: ["keep an eye on him", "keep an eye on her for me", "stand guard here", "stall them for me", "keep them busy", "watch the door"]
    shrugs:
      - "Not. My. Department."
      - "Ask. The. Day. Porter."
      - "Only. Time. Will. Tell. And. I. Shan't."
    reactions:
      hurt:
        - "The {blow} splits the Night Porter's walnut case, and it strikes thirteen with the pain."
        - "Something goes twang inside the Night Porter, and its tick develops a limp. “That. Was. Original.”"
        - "The {blow} stars the glass of the Night Porter's face. Both hands fly up to ten to two."
        - "The Night Porter rocks on its little bun feet, coughing sawdust and small screws."
      dodges:
        - "The Night Porter swings aside on the tick, and back on the tock. The {blow} falls in between."
        - "The {blow} skids off two centuries of beeswax. “Not. A. Scratch,” says the Night Porter."
        - "The Night Porter meets the {blow} with the flat of its pendulum, and chimes the quarter, unharmed."
      strikes:
        - "The pendulum comes round exactly when it was due, and {actor} is in the way. “Tock,” says the Night Porter."
        - "With a whirr of weights the Night Porter strikes one, and the one is {actor}."
        - "{actor} ducks the pendulum going, and is caught by it coming back. The Night Porter has always counted on that."
        - "“Time. To. Go,” says the Night Porter, and on the last word its brass pendulum bites into {actor}."
      misses:
        - "The pendulum is nothing if not regular, and {actor} is out of its way. The Night Porter ticks crossly."
        - "Running a little slow, the Night Porter swings its pendulum through the place where {actor} was."
        - "Brass whistles past {actor} and touches nothing. “Stand. Still. Please,” says the Night Porter."
      dies:
        - "The Night Porter's mainspring bursts out through its chest. It stops short, never to go again."
      downed:
        - "The Night Porter topples like a wardrobe, and lies run down. Deep inside, something still ticks about once a minute."
      cowed:
        - "The Night Porter's tick speeds up to a rattle, and its hands droop to half past six. “No. Need. For. That.”"
        - "The Night Porter thinks of firewood, and misses a beat. “As. You. Say.”"
      defiant:
        - "The Night Porter lets a full, level minute go by. “Is. That. All.”"
        - "The Night Porter draws itself up to the last finial, not a second out. “You. Do. Not. Alarm. Me.”"
      fooled:
        - "Wheels turn behind the Night Porter's face, and arrive at the wrong answer. “That. Seems. In. Order.”"
        - "The Night Porter sets itself by {actor}, and is now wrong with complete confidence. “Beg. Your. Pardon.”"
      unfooled:
        - "A little door opens in the Night Porter's forehead, and a wooden bird looks at {actor}. “Cuckoo,” it says."
        - "“You. Are. Winding. Me. Up,” says the Night Porter, and it knows the feeling."
      persuaded:
        - "The Night Porter ticks it over, and gives a soft, mellow chime. “Just. This. Once.”"
        - "The Night Porter's hands creep up to ten past ten, which is how it smiles. “Very. Well.”"
      unmoved:
        - "The Night Porter's pendulum goes from side to side, and so does its answer. “No. No. No. No.”"
        - "The Night Porter hears {actor} out, and gives the exact time that it took. “Rules. Are. Rules.”"
  matron:
    name: Matron Almanac
    stays: true
    template: boss
    pronoun: she
    aliases: [matron, nurse, almanac, woman]
    description: Matron Almanac is tall, starched and grey with tiredness. The watch on her apron has no hands.
    grudge: A note comes from Matron Almanac. It says that she is not angry, and it is some time before anyone feels warm again.
    want: never to lose a patient
    voice: calm, firm, and used to being obeyed
    life: Matron Almanac can make a bed with someone in it. She believes in open windows and boiled fish, and can hear a dirty fingernail.
    lines:
      - says: "Lower your voice. They are having a lovely afternoon, and they are going to go on having it."
        about: [hello, here, doing]
        asks: ["What is this place?", "What are you doing?", "Hello.", "What's going on here?", "Why is it daytime?"]
        unless: [settled]
      - says: "I am Matron. The hospital is named after a saint, and people suppose that we are related. I have not corrected them."
        about: [who, name, in charge]
        asks: ["Who are you?", "Are you Matron?", "Are you in charge?", "How long have you been here?"]
      - says: "The days are needed. I do not discuss one patient with the friends of another. You have eyes, and may use them."
        about: [why, days, hiding]
        asks: ["Why are you taking their days?", "What are you hiding?", "What is the jar for?", "Why are you doing this?", "what do you need the days for", "explain yourself", "whats really going on"]
        unless: ["secret:matron"]
      - says: "They are Ward One, and they are convalescing. You may look, if you can do it without pulling a face."
        about: [children, ward one]
        asks: ["Who are these children?", "What is Ward One?", "Are they ill?", "Why are they dressed like that?"]
        unless: ["secret:matron"]
      - says: "I told them that they would all be better by the weekend. I have never lied to a patient. So there has not been one."
        about: [why, friday, how long]
        asks: ["Why did you do it?", "What happens on Friday?", "How long has this gone on?", "Why are you taking their days?", "Why are you doing this?", "why is it always thursday", "ninety years of this?", "what did you promise them"]
        needs: ["secret:matron"]
      - says: "Ward One, with the grey fever. Elsie Fenn is bowling. They think that it has been rather a long game, and they are not to be told otherwise."
        about: [children, ward one, know]
        asks: ["Who are these children?", "Do they know?", "What is wrong with them?", "What is Ward One?", "Is Albie's sister here?", "which one is elsie", "do they know how long its been", "what have they got"]
        needs: ["secret:matron"]
      - says: "If that jar leaves the sundial, the afternoon ends. Bring me something to put in its place, or a better argument than I have had from myself."
        about: [give back, jar, deal]
        asks: ["Give Wren her days back.", "Give us the jar.", "Can we take just Wren's days?", "What do you want?", "What would change your mind?", "ive come on behalf of bed six", "those are wren's birthdays", "hand over the jar"]
        unless: [settled]
      - says: "Wren. Bed six, hates tapioca. Do you imagine that I do not know their names?"
        about: [wren, ward nine]
        asks: ["Do you know what this does to Wren?", "Wren is disappearing.", "What about the others?", "Look at this drawing.", "shes only eight", "do you even know her name", "youre erasing a little girl"]
      - says: "I began with an hour here and there, from children who were asleep. It leaks, you see, and it takes more every year. I have never taken a last day before tonight."
        about: [midnight, last day, leak]
        asks: ["What happens at midnight?", "Would you really take her last day?", "Why do you need so many?", "Can you call off the collection?"]
        needs: ["secret:matron"]
        unless: [settled]
      - says: "There is a cure now. It takes three weeks, and I have never been able to get more than a day ahead."
        about: [cure, another way]
        asks: ["Is there a cure?", "What would it take?", "Is there another way?", "How can I help?", "What should we do?", "so why not use the cure", "what are the bottles for", "how much time do you need"]
        needs: ["secret:matron"]
        unless: [cured]
      - says: "Ask? One does not ask the waiting room. One tells it to wait."
        about: [ask, given, waiting room]
        asks: ["Why not ask for time?", "People would give it freely.", "Have you tried asking?", "Do you know Dot Meanwhile?", "all you had to do was ask", "theres three thousand people downstairs with time", "why not ask for volunteers"]
        unless: [given]
      - says: "What have you there? That is given time, I can hear it from here. Do not show it to me unless you mean to hand it over."
        about: [purse, hours]
        asks: ["Look at this purse.", "The Waiting Room gave us their hours.", "We brought you some time.", "Would this be enough?", "three thousand hours, all given", "i have something to put in its place", "see what the waiting room sent"]
        needs: ["has:hours"]
      - says: "The sundial takes whatever it is offered, and it is not gentle with meddlers. I gave it my own years first. That is why there are no hands on my watch."
        about: [sundial, watch, own time]
        asks: ["How does the sundial work?", "Can I give my own time?", "Why has your watch no hands?", "Why not use your own days?"]
        needs: ["secret:matron"]
      - says: "Yes, it was paid. They were all paid. Mister Dram did as he was told, and you will leave him out of it."
        about: [account, debt, dram]
        asks: ["Wren's debt was paid.", "Look at this account.", "You made Dram fiddle the books.", "She owes you nothing.", "heres the torn page", "i know about the books", "dram confessed"]
        needs: ["secret:dram"]
      - says: "Doctor Presently asked me to keep them comfortable until he had thought of something. I have had no further instructions that I could afford."
        about: [doctor, prescription]
        asks: ["Does the doctor know?", "Look at this prescription.", "Doctor Presently sent us.", "Who told you to do this?", "here are your further instructions", "the doctor has written a prescription", "did presently put you up to this"]
        needs: ["secret:matron"]
      - says: "Mister Lull would spend them on golf. Whatever you think of me, not one minute has been wasted."
        about: [lull, trust, sell]
        asks: ["Do you know Mister Lull?", "Are you selling the days?", "Do you work for the Trust?", "Lull wants the jar."]
      - says: "The orderlies do as I say, and so does the Porter. If either has been rough with you, it was on my authority."
        about: [scrimp, porter, staff]
        asks: ["Did you send Scrimp?", "Your porter attacked us.", "Who gives the orderlies their orders?", "Look at this chit."]
      - says: "It is ten past three. I do not get tired until the evening."
        about: [all right, tired]
        asks: ["Are you all right?", "You look tired.", "When did you last sleep?", "Why don't you sit down?"]
        unless: [settled]
      - says: "Three weeks, and some over. I shall have to think what they are to have for breakfast. I have not had to think of a breakfast for ninety years."
        about: [cured, now, all right]
        asks: ["Will they be all right?", "What will you do now?", "Are you all right?", "Is it enough?", "Hello."]
        needs: [cured]
      - says: "They will have their tea, and a story, and I shall sit with them. If you know of any given time, the sundial will take it until dusk. If not, go."
        about: [now, twelve, too late]
        asks: ["What happens to them now?", "What will you do now?", "Is it too late to save them?", "I'm sorry.", "Are you all right?"]
        needs: [settled]
        unless: [cured]
      - says: "Take it down the fire escape to the Bedside, and unscrew it. They will find their own children. Tell Wren that I shall come and be shouted at."
        about: [jar, next, bedside]
        asks: ["What do we do with the jar?", "Where do we go next?", "How do we give the days back?", "How do we get down?"]
        needs: ["has:thursday"]
      - says: "Yes. I have had ninety years to think of the word, and that is the one that I chose too."
        about: [insult, monster, accuse]
        asks: ["You're a monster.", "You're a thief.", "How could you?", "You're killing children."]
      - says: "I do not leave my ward during an afternoon."
        about: [come along, leave]
        asks: ["Will you come with us?", "Come and face Wren.", "Why don't you leave?", "Can the children come downstairs?"]
      - says: "There is no need for that. Walk, please, and keep off the pitch."
        about: [thanks, goodbye]
        asks: ["Thank you.", "Goodbye.", "We're leaving.", "Good afternoon, Matron."]
      - says: "I gave it forty years, all that I had coming. They lasted until the second winter. I have been going on since out of habit, and starch."
        about: [own years, how many, watch]
        asks: ["how many years did you give", "how long did your own years last", "how are you still alive", "how old are you", "what did it cost you"]
        needs: ["secret:matron"]
      - says: "Peter Ames, bed two, an hour of a wet Sunday. He never missed it. I can give you all of them, in order, if you have the afternoon."
        about: [first, name, remember]
        asks: ["who was the first child you took from", "do you remember them all", "what was the first one's name", "how many children have you robbed", "how did it start"]
        needs: ["secret:matron"]
      - says: "Albie? I told him to sit by the doctor's desk like a good boy. Do you mean to say that he still is? Do not let Elsie hear you."
        about: [albie, number one, brother]
        asks: ["elsie's brother is still waiting", "number one is an old man now", "albie still has her ball", "do you know about number one", "hes been asking for his sister"]
        needs: ["secret:matron"]
      - says: "I can hold this afternoon until midnight, and so can Wren. If you know where time is to be had, go and fetch it. Walk quickly."
        about: [hold, wait, fetch]
        asks: ["can you hold out twenty minutes", "wait for me", "ill find you the time", "give me until midnight", "ill be back with help"]
        needs: ["secret:matron"]
        unless: [settled, "has:hours"]
      - says: "No, it is not fair. It is twelve against forty-one, and I have done the sum every day. But the twelve are in front of me."
        about: [fair, choose, worth]
        asks: ["its not fair", "why are they worth more than wren", "you cant choose who lives", "twelve against forty one", "you have to let them go"]
        needs: ["secret:matron"]
        unless: [settled]
      - says: "You may field, if you are clean. You may have lemonade. You will not touch the cake, which is for four o'clock, or the sundial at all."
        about: [play, lemonade, may]
        asks: ["can i join the game", "may i have some lemonade", "can i have some cake", "may i talk to the children", "can i touch the sundial"]
        unless: [settled]
      - says: "I shall sit when it is convenient. But it was properly said, and I am obliged to you."
        about: [rest, kind, forgive]
        asks: ["you can rest now", "ill carry it from here", "you did your best", "youre a good nurse", "i forgive you", "you dont have to do it alone"]
      - says: "There will be no more spoons. The forty-one shall have their days, and the books shall be put right. After that, anyone who wishes may dismiss me, if they dare."
        about: [collections, after, books]
        asks: ["will the collections stop", "what about the other forty", "promise it wont happen again", "will you own up", "what happens to the debts"]
        needs: [cured]
      - says: "You may stay for the story, if you sit at the back and do not sniff. But there is a child downstairs with less time than these."
        about: [story, stay, tea]
        asks: ["may i stay for the story", "can i sit with them", "let me stay for tea", "what story will you read", "can i say goodbye to them"]
        needs: [settled]
        unless: [cured]
      - says: "I know who you are. Wren has told the whole ward, with gestures. You have not wiped your feet."
        about: [introduce, name]
        asks: ["im vesper", "my name is okoro", "wren sent me", "let me introduce myself", "do you know who i am"]
      - says: "I am quite sure, and I do not repeat myself. It encourages people not to listen."
        about: [sure, mean]
        asks: ["are you sure", "really?", "do you mean that", "say that again", "is that your final word"]
      - says: "I have twelve to watch, and a jar. I cannot take on another."
        about: [keep watch, stall]
        asks: ["keep an eye on him", "keep an eye on her for me", "stand guard here", "stall them for me", "keep them busy", "watch the door"]
    shrugs:
      - "That is not a medical question."
      - "I do not know, and I do not encourage guessing."
      - "I have been on duty, and may have missed it."
    secret:
      text: The twelve children of Ward One will die on Friday. For ninety years Matron has fed them other children's days, so that it stays Thursday.
      words: [dying, grey fever, die on Friday]
    reactions:
      hurt:
        - "Red spreads through the starch of Matron Almanac's apron. She notes the amount, and stays on her feet."
        - "The {blow} rocks Matron Almanac, and she bites off the cry. “Not in front of the children.”"
        - "Matron Almanac takes the {blow}, and her own pulse. She does not care for either."
        - "The {blow} goes home, and for a moment Matron Almanac looks every one of her years."
      dodges:
        - "The {blow} meets ninety years of starch, and gets no further. Matron Almanac does not glance down."
        - "“No,” says Matron Almanac, and the {blow} thinks better of it."
        - "Matron Almanac steps round the {blow} as she would a dropped tray, quite untouched."
      strikes:
        - "One tap on the handless watch, and a whole wet November breaks over {actor}, lightning and all. Matron Almanac sniffs."
        - "“This will hurt,” says Matron Almanac, who does not lie, and a bolt of summer lightning proves it on {actor}."
        - "Out of Matron Almanac's watch comes the hail of some long-gone Tuesday, and {actor} takes the full dose."
        - "{actor} is struck by a short, sharp thunderstorm, shaken down like a thermometer from Matron Almanac's wrist."
      misses:
        - "Lightning snaps from the handless watch, and only scorches the lawn. Matron Almanac tells {actor} not to wriggle."
        - "Her eye strays to the children, and Matron Almanac's thunderbolt goes wide of {actor}."
        - "A squall leaves Matron Almanac's hand, and blows itself out before it reaches {actor}. She has been on duty too long."
      dies:
        - "Matron Almanac dies on her feet, and the starch holds her there a moment before she falls."
      downed:
        - "Matron Almanac goes down full length on the grass, senseless and breathing. Her shoes are worn right through."
      cowed:
        - "Matron Almanac looks at {actor}, and then at the children, and the starch goes out of her. “Not here. I shall do it.”"
        - "Matron Almanac's hands begin to shake, and she puts them behind her apron. “Very well, you have made yourself clear.”"
      defiant:
        - "“Have you quite finished?” says Matron Almanac. {actor} has a strong urge to go and wash."
        - "Matron Almanac has been threatened by surgeons. She looks at {actor} until the threat is sorry that it came."
      fooled:
        - "Matron Almanac frowns, and accepts it. Nobody has dared lie to her for so long that she has lost the ear."
        - "“I ought to have been informed,” says Matron Almanac, and takes {actor}'s word as if it were on a chart."
      unfooled:
        - "“Put out your tongue,” says Matron Almanac. “Yes, I thought so, a fib.”"
        - "Matron Almanac knows a warmed thermometer when she is handed one. She does not believe {actor} for a moment."
      persuaded:
        - "Matron Almanac is silent for a long time. “I am not used to second opinions,” she says, “but you are right.”"
        - "Matron Almanac lets out a breath that she seems to have been holding for years, and nods."
      unmoved:
        - "“I am sure that you mean well,” says Matron Almanac. “Visitors generally do, and the answer is no.”"
        - "Matron Almanac hears {actor} out, smooths her apron, and is of precisely the same opinion."

scenes:
  ward:
    title: Ward Nine
    text: >-
      Forty-one iron beds, and in most of them only a dent. Wren sits up in the sixth, faint as a
      watermark. Orderly Scrimp has come early, and is warming a long spoon in his hands. Stairs go
      down to the Dispensary.
    view: "From up here the forty-one beds lie in rows like the squares of a calendar, with the lino worn pale from each to the next. Through the fanlight the hospital's wet roofs go up, wing behind wing, to the foot of the clock tower."
    details:
      - the smell of carbolic and tapioca
      - blankets rising and falling over nobody
      - a night light in a saucer
      - empty jars chinking together
      - forty-one pairs of slippers, hardly worn
      - a spider pacing out a sum
    people: [wren, scrimp]
    things:
      chart:
        name: the chart
        aliases: [notes, clipboard, calendar]
        text: It is a calendar with six columns cut out by scissors. Under Condition it says CURED, and under Discharge, MIDNIGHT.
      beds:
        name: the row of beds
        aliases: [beds, bed, dents, dent, pillow]
        text: Each dent is warm, and breathing. Their owners are not due until Monday.
      drawing:
        name: the drawing
        aliases: [crayon, picture]
        portable: true
        text: It is a birthday party, in crayon. One guest has been drawn from hearsay, and has enormous muscles.
      spoon:
        name: the long spoon
        aliases: [spoon]
        text: It is four feet of hospital silver, with a bowl no bigger than an ear. There are small tooth marks in the handle.
      rack:
        name: the rack of jars
        aliases: [rack, jars, jar, labels]
        text: The jars are empty, and already labelled. The first says BED SIX, WEDNESDAY, and under that, LAST ONE, RETURN BED TO STORES.
      locker:
        name: the locker
        aliases: [cupboard, cards, tapioca, postcard, noodles]
        text: It holds a party frock, let down twice and never worn. Behind that are five bowls of tapioca, hidden.
      spider:
        name: the spider
        aliases: [web, mister legs]
        text: It taps out one to eight, a leg at a time. Then it stands there, with the air of having been asked for too much.
      bracelet:
        name: the bracelet
        aliases: [wristband, band]
        text: It is a paper band that says PROPERTY OF WARD NINE UNTIL SETTLED. It is the solidest thing about her.
      pane:
        name: the window
        aliases: [view, outside, tower]
        text: It is night all over the City, except at the top of the hospital's clock tower, where the sun is shining.
    exits:
      - {to: dispensary, name: the Dispensary, aliases: [stairs, downstairs, down, out], glimpse: "There is a smell of cloves, and the patter of a great deal of very small rain. Somebody with a beak is adding up under his breath."}
    beats:
      - {needs: ["after:lantern-street:ending:moored"], text: "A bowl of noodles from Lantern Street steams on the locker. Auntie Sen sends one every day, and Wren gets one in seven."}
      - {needs: ["after:lantern-street:ending:two-streets"], text: "The locker is crowded with cards from two streets. The biggest is from Halcyon Row, where they know about being kept waiting."}
      - {needs: ["after:lantern-street:ending:voyage"], text: "A postcard of some stars leans on the locker. Lantern Street is having a wonderful time, and is turning round to fetch her."}
      - {needs: ["after:lantern-street:ending:sold"], text: "Wren looks at {actor}'s good new coat. She knows what paid for it. She had nobody else to write to."}
      - {needs: ["after:lantern-street:ending:adrift"], text: "Wren's bed faces the window, and the place where Lantern Street used to be. She is all that is left of it."}
      - cleared: true
        unless: [settled]
        text: A visitor's chit has fluttered out of the orderly's rack, among labels addressed to the Dispensary. Wren is safe only until midnight, when somebody else will bring a spoon.
        clue: The children's days go to the Dispensary in jars.
        gives: [chit]
        sets: [ward-clear]
      - {fallen: [wren], ending: struck-off}
      - {needs: ["has:thursday"], goes: bedside}
      - {moves: [look], at: [pane], clue: It is daytime at the top of the clock tower.}
      - moves: [give]
        at: [hours]
        unless: ["has:hours", "here:hours"]
        text: The purse sinks through the bedclothes, and Wren fishes it out. “It has to be my own ones,” she says. “Try it on Matron.”
        gives: [hours]
    snags:
      - {text: "{actor} puts a hand down in a bowl of tapioca. It has been there since Wren's last Wednesday."}
      - {text: "One of the dents wakes up and starts to cry. It will not be there to be comforted until Monday."}
    troubles:
      - {text: "The spoon flicks out, and {actor} loses a quarter of an hour that had been going to be useful.", clock: midnight, needs: ["here:scrimp"], unless: [ward-clear]}
      - {text: "A bed takes {actor} for a patient, and does hospital corners. Getting out costs some skin.", harm: 1}
    hints:
      - {text: "Threaten Orderly Scrimp, lie to him, or fight him.", unless: [ward-clear]}
      - {text: Ask Wren who takes her days., unless: ["secret:dram"]}
      - {text: Look at the window., unless: [seen-tower]}
      - {text: Go to the Dispensary.}
    answers:
      - says: "Ward Nine is one long room, forty paces from end to end, with beds down both sides. Wren's is a few strides from the stairs."
        about: [layout, size, distance]
        asks: ["How big is the ward?", "What's the layout?", "How far away is Wren?", "Where am I standing?"]
      - says: "The orderly has only the spoon, but it is four feet long and he is good with it. He has no armor, and is used to people who are lying down."
        about: [armed, weapon, scrimp]
        asks: ["Is he armed?", "Does the orderly have a weapon?", "Could I take him in a fight?", "Is Scrimp dangerous?", "what is the orderly carrying", "how tough is he", "is the spoon a weapon"]
        needs: ["here:scrimp"]
      - says: "Orderly Scrimp is between the party and the stairs. He could be frightened, fooled, bought or fought. Slipping past would leave him alone with Wren, though he may not scoop before midnight."
        about: [past, blocked, sneak]
        asks: ["Can I sneak past him?", "Is the way blocked?", "How do we get by?", "Can we just leave?"]
        needs: ["here:scrimp"]
        unless: [ward-clear]
      - says: "The other beds belong to children who have no Wednesdays. They will be back on whatever days they have left."
        about: [patients, beds]
        asks: ["Where are the other patients?", "Why are the beds empty?", "What are the dents?", "Who else is here?", "whos in the other beds", "why are the blankets moving", "are the dents people"]
      - says: "Wren is cured, and is only running out of days to be cured on. No medicine or spell will help. She needs her own days back."
        about: [wren, heal, ill]
        asks: ["What's wrong with Wren?", "Can I heal her?", "Why is she transparent?", "Is she in pain?", "would a healing spell work", "why is she fading", "can i give her medicine"]
      - says: "The bracelet returns her to bed from anywhere past the door, and cannot be cut. It will drop off when she has her days."
        about: [carry, bracelet, escape]
        asks: ["Can we take Wren with us?", "Can I cut the bracelet?", "Could we hide her?", "Can I carry her out?"]
      - says: "Standing guard would not do it. There are a great many orderlies, and at midnight the day falls due whether or not anyone brings a spoon."
        about: [guard, stay, wait]
        asks: ["Can we just guard her?", "What if we wait here?", "Can we barricade the door?", "What if I break the spoon?", "would smashing the spoon fix it", "can i stand watch all night", "does stopping him save her"]
      - says: "The stairs to the Dispensary are the only way on. There is a fire escape outside the window, but its ladder lets down only from the top."
        about: [exits, way out, fire escape]
        asks: ["What are the exits?", "Is there another way out?", "Can I climb out of the window?", "Where can we go from here?", "where do the stairs go", "which way now", "can i use the fire escape"]
      - says: "A night light burns by each bed, and no nurse is on duty. The beds and a folding screen give cover."
        about: [light, cover, watching]
        asks: ["How dark is it?", "Is there any cover?", "Is anyone watching?", "Are there any nurses?"]
      - says: "There are bedpans, pillows, a screen on castors, and tapioca. The tapioca would stop a door."
        about: [use, improvise, loot]
        asks: ["Is there anything I can use?", "What could I throw?", "Is there anything worth taking?", "Any loot?"]
      - says: "The glass fever turns a child clear, and is fatal without a costly medicine. Wren's father paid three hundred crowns for it, and it worked."
        about: [glass fever, treatment, cost]
        asks: ["what do i know about glass fever", "what does the treatment cost", "is it catching", "did the medicine work", "what was she ill with"]
      - says: "The jars in the rack are all empty. Wren's other days have already gone downstairs, to the Dispensary."
        about: [rack, jars, empty]
        asks: ["are her days in the rack", "is there anything in the jars", "has he taken any tonight", "would smashing the jars help", "where do the labels say they go"]
        unless: [settled]
      - says: "The spoon only takes out, and only for an orderly. In other hands it is a long way of eating tapioca."
        about: [spoon, use, reverse]
        asks: ["could i use the spoon", "can the spoon put days back", "would it work on him", "is the spoon magic", "is it safe to touch the spoon"]
      - says: "Nobody else's days will take in Wren, however kindly they are meant. It has to be her own."
        about: [own days, donate, swap]
        asks: ["can i give her one of my days", "could i take her place", "would any day do", "can i pay the debt myself", "could she borrow a thursday"]
    tries:
      - says: "{actor} opens the locker, and five bowls of tapioca look back. The party frock has been hung well away from them."
        about: [locker, cupboard]
        asks: ["i open the locker", "search the cupboard", "look through her things", "rummage in the locker", "search the room"]
      - says: "{actor} tries a spoonful of the tapioca. It lets go of the spoon in its own time, and Wren watches with real respect."
        about: [tapioca, eat]
        asks: ["i eat the tapioca", "taste the pudding", "try a spoonful", "poke the tapioca", "eat one of the hidden bowls"]
        needs: ["here:wren"]
      - says: "{actor} tucks the blanket in, going by the plait. “I'm not a baby,” says Wren, and moves so that the other side can be done."
        about: [blanket, tuck, wren]
        asks: ["i tuck her in", "straighten her blanket", "plump her pillow", "sit on the edge of her bed", "pull the covers up"]
        needs: ["here:wren"]
      - says: "{actor} takes Wren's hand. It is like holding the warm place where a hand has been, and it holds on hard."
        about: [hand, hug, wren]
        asks: ["i hold her hand", "hug wren", "pat her head", "squeeze her hand", "give the kid a hug"]
        needs: ["here:wren"]
      - says: "{actor} holds up nine fingers to the spider. It counts eight of them, and regards the last as showing off."
        about: [spider, count]
        asks: ["i teach the spider nine", "count with the spider", "pet the spider", "say hello to mister legs", "hold out a finger to the spider"]
      - says: "{actor} sings something quiet. All down the ward, the dents in the pillows turn to listen."
        about: [sing, lullaby]
        asks: ["i sing a lullaby", "hum a song", "sing to the ward", "whistle softly", "tell a bedtime story"]
      - says: "{actor} lays a hand in one of the dents. It is warm, and somebody who is not there until Monday shoves over."
        about: [dent, beds]
        asks: ["i touch a dent", "feel one of the empty beds", "lie down on a bed", "pull back a blanket", "check under the beds"]
      - says: "{actor} picks at the paper bracelet. It would be easier to tear a railing, and a line of small print appears to say so."
        about: [bracelet, band]
        asks: ["i tear the bracelet", "pull at the wristband", "cut the band off", "slip the bracelet off her", "pick at the paper band"]
    stunts:
      - asks: ["hit him with his own spoon", "grab the spoon and whack him", "twist the spoon back on scrimp", "snatch his spoon", "disarm the orderly"]
        blow: true
        at: [scrimp]
        works: "{actor} gets the far end of the spoon and walks it smartly round. {target} hangs on, and is given a dose of the handle."
        fails: "{target} has had spoons grabbed by experts, aged six. He lifts it out of reach and says that we mustn't snatch."
      - asks: ["throw tapioca at him", "fling the bowl in scrimp's face", "dump tapioca on his head", "splat him with pudding", "pour tapioca down his boots"]
        blow: true
        at: [scrimp]
        works: "{actor} lets {target} have a bowl from the locker. It stays on his face in one piece, and then the bowl arrives."
        fails: "The tapioca declines to leave the bowl. {target} watches {actor} shake it."
      - asks: ["ram him with a bed", "shove the bed into scrimp", "push a bed at the orderly", "roll a bed at him", "kick the bed into his legs"]
        blow: true
        at: [scrimp]
        works: "{actor} sends an iron bed across the ward on its castors, and it takes {target} just above the boots. The dent in it sleeps on."
        fails: "The bed has a castor that only goes left. It tours the ward and parks."
      - asks: ["throw a blanket over him", "tangle scrimp in a sheet", "hit him with a pillow", "wrap him in the bedclothes", "smother him with a pillow"]
        blow: true
        at: [scrimp]
        works: "{actor} gets the bedding over {target}, and it does hospital corners on him. He fights his way out with a crick in his neck."
        fails: "{target} catches the bedding, and has folded it before it has stopped moving."
      - asks: ["smash a jar on him", "throw jars at scrimp", "shove him into his rack", "tip the rack on him", "hit him with a jar"]
        blow: true
        at: [scrimp]
        works: "{actor} brings {target} and his own glassware together, with a noise like a milk cart going downstairs."
        fails: "{target} fields the jar, checks it for chips, and puts it back in order."
      - asks: ["trip the orderly", "sweep his legs", "tackle scrimp", "stamp on his boots", "pull his boots off"]
        blow: true
        at: [scrimp]
        works: "{actor} takes the rubber boots out from under {target}. He goes a bed's length on the polish, squeaking, and hauls himself up by the rail."
        fails: "The boots grip like limpets. {actor} bounces off, and is told that we are getting overtired."
      - asks: ["swap the labels on the jars", "steal the jars", "hide the rack", "sabotage the jars", "knock over the rack"]
        at: [rack]
        works: "{actor} gets at the rack, and leaves no jar where it was. Orderly Scrimp has to go along them with a finger, moving his lips."
        fails: "The jars chink at the first touch. The long spoon comes round and raps {actor}'s knuckles."
        needs: ["here:scrimp"]
      - asks: ["sneak past scrimp", "crawl under the beds", "hide in a bed", "pretend to be a dent", "creep behind him"]
        works: "{actor} goes down the ward under the iron beds, through pair after pair of slippers. The rubber boots never turn."
        fails: "{actor} makes far too convincing a lump. Orderly Scrimp tucks it in."
        needs: ["here:scrimp"]
      - asks: ["hide wren", "smuggle wren out", "stuff pillows in her bed as a decoy", "swap her into another bed", "carry her away"]
        works: "{actor} gets Wren as far as the bracelet allows, and leaves a pillow in charge. The pillow is the more noticeable of the two."
        fails: "Wren slips through {actor}'s arms like bathwater. “I could have told you that,” she says."
        needs: ["here:wren"]
      - asks: ["cut the bracelet", "rip off her bracelet", "tear the paper band", "burn the bracelet", "pry the band off"]
        at: [bracelet]
        works: "{actor} gets the band to part. It has joined up again before the ends have fallen, but Wren has had one good scratch underneath."
        fails: "The paper turns its edge, and gives {actor} a cut with small print in it."
        needs: ["here:wren"]

  dispensary:
    title: The Dispensary
    text: >-
      Shelves of jars go up into the dark, each with a little weather in it. Mister Dram, a heron,
      stands behind the counter with one foot on a ledger. A dumb waiter rattles in the wall. One
      door says Waiting Room, and another says Escapement, Staff Only.
    view: "From up here the jars make one grey weather front, rolling away along the top shelves with a little lightning in it. Over one partition lie benches as far as the eye can see, and over the other, the rim of an enormous wheel."
    details:
      - drizzle pattering inside a hundred jars
      - the smell of cloves and Sunday evening
      - brass scales, trembling
      - small grey feathers swept into a neat pile
      - a goldfish that never takes its eyes off the heron
      - grass seed in the cracks of the floor
    people: [dram]
    things:
      ledger:
        name: the ledger
        aliases: [book, books, accounts, totals]
        text: There are forty-one accounts, in a beautiful hand. Around the totals the paper has been rubbed as thin as a moth's wing.
      jars:
        name: the stock of jars
        aliases: [jars, shelves, shelf, weather]
        text: They are wet Mondays, mostly, and a few Sunday evenings that nobody wanted. The children's shelf is bare.
      hatch:
        name: the dumb waiter
        aliases: [hatch, lift, catch]
        text: It would hold a person who did not mind their knees. Warm air comes down it, smelling of cut grass.
      counter:
        name: the counter
        aliases: [scales, sign, small print]
        text: A card says PLEASE DO NOT ASK FOR CREDIT, AS IT IS ALWAYS GIVEN. On the scales, an afternoon is being weighed against a cough drop.
      goldfish:
        name: the goldfish
        aliases: [fish, bowl]
        text: It has lived for six years at the level of a heron's beak. It is the calmest thing in the hospital, having used everything else up.
      tincture:
        name: a bottle of tincture
        aliases: [bottle, tincture, tinctures, medicine]
        portable: true
        text: The label says THE MIXTURE, AS BEFORE. In much smaller letters, the cork says that it is sold separately.
    exits:
      - {to: waiting-room, name: the Waiting Room, aliases: [waiting, benches], glimpse: "Knitting needles click, thousands of them, a long way back. A cough sets out from near the door, and goes off into the distance."}
      - {to: escapement, name: the Escapement, aliases: [staff door, tower], glimpse: "The tick is strong enough here to move the dust. Among the big ticks is a smaller one, pacing up and down."}
      - {to: ward, name: Ward Nine, aliases: [ward, upstairs, wren]}
      - {to: thursday, name: the shaft, aliases: [shaft, dumb waiter], needs: [hatch-free], blocked: "The dumb waiter is on a catch. A plan might free it, and so might meddling.", glimpse: "Warm air comes down, smelling of cut grass. Far above there is the knock of a bat, and children cheering."}
    beats:
      - moves: [bully, network, trick]
        at: [dram]
        unless: ["secret:dram"]
        text: Mister Dram lifts his foot with a sob of relief, and tears out the page himself.
        reveals: dram
        gives: [account]
        rewards: {xp: 1}
      - moves: [plan, improv]
        unless: ["secret:dram"]
        text: For a moment the ledger is unguarded, and a page comes away in {actor}'s hand. A decimal point slides off it and rolls under the counter.
        reveals: dram
        gives: [account]
        rewards: {xp: 1}
      - moves: [risk]
        at: [hatch]
        text: "{actor} rides up through the works, folded like a napkin."
        sets: [stair-open, hatch-free]
        goes: thursday
      - moves: [risk]
        unless: ["secret:dram"]
        text: A lid pops, and the Dispensary has an old Tuesday over again. In it a heron is weeping over a page, which stays behind when the day clears.
        reveals: dram
        gives: [account]
        rewards: {xp: 1}
      - moves: [plan, improv, risk]
        unless: [hatch-free]
        text: The catch of the dumb waiter springs back. The shaft is open, for anyone who cares to ride up it to the tower.
        sets: [hatch-free]
      - fallen: [dram]
        unless: ["secret:dram"]
        text: With no foot on it, the ledger falls open at Wren's page. It has been marked with a feather, in hope.
        reveals: dram
        gives: [account]
      - {moves: [look], at: [hatch], clue: "The jars go up the dumb waiter, to somewhere that smells of cut grass."}
    snags:
      - {text: "A jar topples and bursts. For a moment it is a wet Monday, and everybody feels it."}
      - {text: "A label sticks to {actor}'s back. It says SHAKE WELL, and people will."}
    troubles:
      - {text: "A jar of February comes off the top shelf, and all of it lands on {actor}.", harm: 1}
      - {text: "Mister Dram panics, and reads out the terms and conditions. There is no way to skip them.", clock: midnight, unless: ["secret:dram"]}
    hints:
      - {text: "Bluff Mister Dram into showing the account, or press him.", unless: ["secret:dram"]}
      - {text: Ask Mister Dram where the jars go., unless: [seen-tower]}
      - {text: Take the jar up to Ward Nine., needs: ["has:thursday"]}
      - {text: Go to the Waiting Room., unless: [given]}
      - {text: Go to the Escapement., unless: [settled]}
      - {text: Meddle with the dumb waiter., unless: [hatch-free, settled]}
    answers:
      - says: "The Dispensary is six paces square and has no ceiling that anyone has found. The counter runs across it, with the dumb waiter at one end."
        about: [layout, size, distance]
        asks: ["How big is the room?", "What's the layout?", "How high do the shelves go?", "Can I reach the dumb waiter?"]
      - says: "Stairs go up to Ward Nine. One door leads to the Waiting Room, and the other to the Escapement and the tower stair. Neither is locked."
        about: [exits, doors]
        asks: ["What are the exits?", "Is the staff door locked?", "Where can we go from here?", "Which way is the tower?", "which door gets me to the tower fastest", "where does the staff door go", "which way to the waiting room"]
      - says: "Mister Dram is six feet tall, with a beak like a bayonet and a small pistol for the poisons cupboard. He would very much prefer to be found out."
        about: [dram, armed, dangerous]
        asks: ["Is Dram armed?", "Is the heron dangerous?", "Could we fight him?", "What is Mister Dram?"]
        needs: ["here:dram"]
      - says: "Mister Dram keeps glancing from the party to the ledger and back, like someone with a bad hand at charades. A threat, a bluff or an offer would do it."
        about: [dram, lying, nervous]
        asks: ["Is he hiding something?", "Does he seem nervous?", "Is Dram lying?", "What would make him talk?", "why is he so twitchy", "does he want to be caught", "would a bluff work on him"]
        needs: ["here:dram"]
        unless: ["secret:dram"]
      - says: "The totals are under the heron's foot. A distraction or a good plan would uncover them."
        about: [ledger, read, steal]
        asks: ["Can I read the ledger?", "Could I grab the book?", "Could I distract him?", "Can I see Wren's account?"]
        needs: ["here:dram"]
        unless: ["secret:dram"]
      - says: "The page shows that Wren owes nothing, and has not for five weeks. The other forty accounts have the same rubbed look."
        about: [ledger, account, page]
        asks: ["What does the account say?", "Can I read the ledger?", "Are the other debts false too?", "What does the page prove?", "where was the decimal point supposed to be", "how much was she overcharged", "is the page proof"]
        needs: ["secret:dram"]
      - says: "Wren's days are not here. The children's shelf is bare, and a trail of sticky rings leads from it to the dumb waiter."
        about: [days, here, search]
        asks: ["Are Wren's days here?", "Can I find her jar?", "Would another jar do?", "Can I search the shelves?", "is her jar on the shelves", "where have the children's jars gone", "whats on the children's shelf"]
        unless: [settled]
      - says: "The dumb waiter goes to the top of the clock tower, and has room for one. It is on a catch, which a plan or some meddling could free."
        about: [dumb waiter, ride, fit]
        asks: ["Can I fit in the dumb waiter?", "Where does the hatch go?", "Is it safe to ride?", "Is there another way up?", "would the lift take my weight", "how do i free the catch", "whats up the shaft"]
        unless: [hatch-free]
      - says: "The catch is off, and the shaft goes straight to the top of the tower. It is hard on the knees, and passes no porter."
        about: [dumb waiter, ride, shaft]
        asks: ["Can I fit in the dumb waiter?", "Where does the hatch go?", "Is it safe to ride?", "Is there another way up?"]
        needs: [hatch-free]
      - says: "The only light is from the jars, and is mostly overcast. The counter gives cover, and nobody is watching but the goldfish."
        about: [light, cover, watching]
        asks: ["How dark is it?", "Is there any cover?", "Is anyone watching?", "Can I hide somewhere?"]
      - says: "A bottle of tincture is in reach. The jars are all days that somebody was glad to be rid of, though one would make a fine distraction."
        about: [loot, use, take]
        asks: ["Is there anything worth taking?", "Is there anything I can use?", "Any loot?", "What happens if I open a jar?"]
        needs: ["here:tincture"]
      - says: "Each jar holds one day, with its weather. These are the ones that nobody wanted, and none would do for Wren."
        about: [jars, weather, days]
        asks: ["whats in the jars", "why is there weather in them", "whose days are these", "are any of them good days", "could wren use one of these"]
      - says: "The grass seed is fresh, and thickest under the dumb waiter. Somewhere at the top of the shaft there is a lawn."
        about: [grass seed, floor]
        asks: ["where is the grass seed from", "why is there grass seed", "why does it smell of grass", "is the seed a clue", "whats in the cracks of the floor"]
      - says: "The feathers are Mister Dram's own. He has been pulling them out one at a time since the summer, and sweeping up after himself."
        about: [feathers, bald, patch]
        asks: ["whose feathers are those", "why is he bald", "is the heron ill", "why the pile of feathers", "has there been a fight"]
      - says: "The tincture is a general mixture, brown and harmless. It heals nothing, and would not give Wren a minute."
        about: [tincture, heal, bottle]
        asks: ["is the tincture a healing potion", "would the tincture help wren", "is it safe to drink", "what does the mixture do", "is it poison"]
    tries:
      - says: "{actor} sprinkles a crumb on the goldfish's water. It eats sideways, so as not to take its eyes off the heron."
        about: [goldfish, fish, feed]
        asks: ["i feed the fish", "tap the fishbowl", "pet the goldfish", "wave at the fish", "put a finger in the bowl"]
      - says: "{actor} gropes under the counter and finds the decimal point. It is far too heavy to lift, and rolls a little further in."
        about: [decimal point, counter]
        asks: ["i look for the decimal point", "reach under the counter", "pick up the decimal point", "find the dot", "crawl under the counter"]
        needs: ["secret:dram"]
      - says: "{actor} goes along the shelves, label by label. It is wet Mondays all the way, and where the children's jars stood there are only sticky rings."
        about: [shelves, jars, search]
        asks: ["i search the shelves", "look for wren's jar", "read the jar labels", "search the room", "go through the stock"]
      - says: "{actor} gives a jar a shake. The drizzle inside turns to sleet, and a very small figure misses a very small tram."
        about: [jar, shake]
        asks: ["i shake a jar", "hold a jar to the light", "listen to a jar", "tap one of the jars", "peer into a monday"]
      - says: "{actor} puts a finger on the scales. It comes to about twenty minutes, and the cough drop still wins."
        about: [scales, weigh]
        asks: ["i touch the scales", "weigh my hand", "put my thumb on the scales", "play with the scales", "weigh something"]
      - says: "{actor} takes a sip of the Mixture. It tastes exactly as before."
        about: [tincture, sip, mixture]
        asks: ["i drink the tincture", "taste the mixture", "sniff the bottle", "take a swig of medicine", "sip the tincture"]
        needs: ["here:tincture"]
      - says: "{actor} calls up the shaft. Warm air comes down, with a far-off knock of wood on leather."
        about: [shaft, dumb waiter, shout]
        asks: ["i shout up the shaft", "listen at the hatch", "yell into the dumb waiter", "sniff the shaft", "knock on the hatch"]
      - says: "{actor} raps on the counter. Mister Dram goes a foot into the air, and comes down on the same leg."
        about: [counter, knock, bell]
        asks: ["i knock on the counter", "ring for service", "slap the counter", "clear my throat loudly", "drum on the counter"]
        needs: ["here:dram"]
    stunts:
      - asks: ["snatch the ledger", "pull the ledger from under his foot", "steal the book", "sneak a look at the accounts", "tickle his foot"]
        at: [ledger]
        works: "{actor} waits for Mister Dram to change legs. It takes half a second, and {actor} is ready, though an elbow catches a jar."
        fails: "The foot has toes a good deal longer than they looked, and they close."
        needs: ["here:dram"]
        unless: ["secret:dram"]
      - asks: ["climb into the dumb waiter", "ride the dumb waiter", "force the catch", "squeeze into the hatch", "climb the shaft"]
        at: [hatch]
        works: "{actor} gets in knees first, and gives the catch a thump. Somewhere overhead a counterweight makes up its mind."
        fails: "{actor} gets everything in but one elbow. The shutter finds it."
      - asks: ["smash a jar", "open a jar of days", "throw a jar", "climb the shelves", "knock over the jars"]
        at: [jars]
        works: "{actor} sets a whole shelf rocking. Small weathers slop against the glass, and one lid begins to work loose."
        fails: "{actor} gets a Sunday evening full in the face, and for a moment cannot see the point of anything."
      - asks: ["distract dram with the goldfish", "dangle the fish at the heron", "slide the fishbowl toward him", "create a diversion", "vault the counter"]
        works: "{actor} makes a sudden move by the goldfish bowl. Six years of self-control leave Mister Dram's neck, and the rest of him teeters after it into the shelves."
        fails: "Mister Dram shuts his eyes and recites the dosages. The goldfish gives {actor} a long look."
        needs: ["here:dram"]
      - asks: ["grab the heron by the neck", "kick his leg out", "throw a jar at dram", "hit him with the scales", "trip the heron"]
        blow: true
        at: [dram]
        works: "{actor} catches {target} with only the one leg down. He goes into the shelves like a dropped deckchair, and unfolds again by stages."
        fails: "{target} is mostly neck and gaps. {actor} finds a gap."

  waiting-room:
    title: The Waiting Room
    safe: true
    text: >-
      Benches run to the horizon, with washing strung between them. Three thousand people look up,
      in case it is their turn. Dot Meanwhile presides over a tea urn, outside the Consulting Room.
      By the door Mister Lull, in a beautiful suit, is the only one who is not waiting for anything.
    view: "From up here the benches have parishes, with lanes between, smoke rising and what looks like a cricket pitch. Every path in the whole country has been worn toward the door of the Consulting Room, and stops a polite yard short."
    details:
      - a cough, passed along the benches like a bucket
      - runner beans growing up a crutch
      - spare minutes drifting like fluff
      - the click of a great many knitting needles
      - a school for those born in the queue
      - a sign that says NOW SEEING 1
    people: [dot, lull]
    things:
      urn:
        name: the tea urn
        aliases: [urn, tea, ladle]
        text: It has not been empty in sixty years. Banged with a ladle, it can be heard on the farthest bench.
      crowd:
        name: the crowd
        aliases: [benches, bench, people, everyone, patients]
        text: Spare time lies about them in drifts. Some have knitted it into blankets.
      washing:
        name: the washing
        aliases: [laundry, line, clothes]
        text: There are christening gowns, school shirts, a wedding dress and a shroud. They all belong to the same bench.
      dispenser:
        name: the ticket machine
        aliases: [ticket, tickets, machine, number, sign, bell]
        text: The next ticket is number 3,002. Above it is the bell that calls the next patient, with a swallow's nest in it.
      magazine:
        name: the magazine
        aliases: [magazines, paper, crossword]
        portable: true
        text: There is only the one. It has been read as soft as flannel, and there are two religions about the missing page.
    exits:
      - {to: dispensary, name: the Dispensary, glimpse: "There is a smell of cloves, and the patter of a great deal of very small rain. Somebody with a beak is adding up under his breath."}
      - {to: consulting-room, name: the Consulting Room, aliases: [doctor, surgery, consulting, office], glimpse: "There is a smell of lettuce, and a very small snore. A page is being turned, and goes on being turned."}
      - {to: escapement, name: the Escapement, aliases: [tower], glimpse: "The tick is strong enough here to move the dust. Among the big ticks is a smaller one, pacing up and down."}
    beats:
      - moves: [network, trick, bully]
        at: [dot]
        unless: [given]
        text: Dot bangs the urn, and her handbag goes along the benches. It comes back with three thousand hours in it, all freely given, and a boiled sweet.
        clue: Time that is freely given keeps, and goes twice as far.
        gives: [hours]
        sets: [given]
        rewards: {xp: 1}
      - moves: [plan, improv, risk]
        unless: [given]
        text: Word of Ward Nine goes along the benches, and there is a long silence. Then an old man turns out his pockets, and the hours come forward from hand to hand until they fill a purse.
        clue: Time that is freely given keeps, and goes twice as far.
        gives: [hours]
        sets: [given]
        rewards: {xp: 1}
      - moves: [give]
        at: [thursday]
        needs: ["here:lull"]
        unless: ["has:thursday", "here:thursday"]
        text: Mister Lull has both arms round the jar before anyone has seen him hurry.
        ending: sold
      - moves: [give]
        at: [prescription]
        unless: [given, "has:prescription"]
        text: “It's from the doctor,” says somebody, and three thousand people stand up. Each puts an hour in a purse, gladly, with a boiled sweet on top. It is the first that they have heard from him.
        clue: Time that is freely given keeps, and goes twice as far.
        gives: [hours]
        sets: [given]
        rewards: {xp: 1}
      - moves: [network, trick, bully]
        at: [lull]
        unless: ["has:chit", porter-clear, settled]
        text: Mister Lull peels a visitor's chit from a thick roll. It suits him, after all, that somebody should get upstairs.
        gives: [chit]
      - needs: ["has:thursday", "here:lull"]
        text: Mister Lull sees the jar, and holds out his arms. To hand it over here would be to sell forty-one childhoods, for good.
    snags:
      - {text: "Somebody presses ticket number 3,002 on {actor}, and a family moves up to make room. They will be hurt if it is not used."}
      - {text: "Number nine hundred starts telling {actor} about his leg, and follows along to finish."}
    troubles:
      - {text: "A bell pings, and the whole room surges to its feet. It was a bicycle. It takes an age to get everybody sat down again.", clock: midnight}
      - {text: "The word goes round that {actor} is pushing in. An umbrella gets there first.", harm: 1}
    hints:
      - {text: Take the jar to Ward Nine by way of the Dispensary., needs: ["has:thursday"]}
      - {text: Hand over the prescription., needs: ["has:prescription"], unless: [given]}
      - {text: Promise Dot Meanwhile a favour if she will ask the room for time., unless: [given]}
      - {text: Plan an appeal to the whole room., needs: ["out:dot"], unless: [given]}
      - {text: Ask Dot Meanwhile about Matron., unless: ["secret:matron"]}
      - {text: Go to the Consulting Room., unless: [signed, cured]}
      - {text: Go to the Escapement.}
    answers:
      - says: "The Waiting Room is about four miles long, and has its own weather at the far end. The urn and all three doors are within a few paces of each other."
        about: [layout, size, distance]
        asks: ["How big is the room?", "What's the layout?", "How far do the benches go?", "Where is the doctor's door?"]
      - says: "The doors lead to the Dispensary, the Escapement and the Consulting Room. None is locked, and nobody minds a visitor looking in on the doctor, so long as it is not a turn."
        about: [exits, doors, queue]
        asks: ["What are the exits?", "Can we see the doctor?", "Do we have to queue?", "Where can we go from here?", "which door is the doctor's", "can i just walk in on the doctor", "how do i get to the tower from here"]
      - says: "They are three thousand outpatients, with minor complaints and nothing to do. They are kindly, on the whole, and no one has ever asked them for anything."
        about: [crowd, people, help]
        asks: ["Who are these people?", "Would the crowd help?", "What are they waiting for?", "Are they friendly?", "why are there so many people", "are they all ill", "would they give us anything"]
        unless: [given]
      - says: "Spare time cannot be swept up or stolen, since it leaks away at once. It has to be given. Dot Meanwhile could ask the room, or a good speech from a bench might."
        about: [time, collect, ask]
        asks: ["Can I gather up the spare time?", "How do we get their time?", "Could I make a speech?", "Can I take a blanket?", "could i scoop up the minutes", "would an appeal work", "how do i ask the whole room"]
        unless: [given]
      - says: "Everyone has given an hour, and is sitting a little straighter. The purse will do most good at the top of the tower."
        about: [purse, hours, crowd]
        asks: ["What do we do with the purse?", "Can we get more time?", "How is the crowd taking it?", "Would the crowd help?"]
        needs: [given]
        unless: [cured]
      - says: "Dot Meanwhile is unarmed, apart from the needles, and entirely what she seems. The room does whatever she says."
        about: [dot, trust]
        asks: ["Who is Dot?", "Can we trust her?", "Is the old woman in charge?", "Is Dot hiding anything?"]
        needs: ["here:dot"]
      - says: "Mister Lull has a slim pistol, no armor, and no intention of exerting himself. His offer is quite real."
        about: [lull, armed, lying]
        asks: ["Is Lull armed?", "Is he lying?", "Could we fight the man in the suit?", "Can we trust Mister Lull?", "is the suit dangerous", "is his offer genuine", "does he have a tell"]
        needs: ["here:lull"]
      - says: "Handing over the jar of days in this room sells it to Mister Lull. The party would be rich in time, Wren would be gone at midnight, and the story would end."
        about: [sell, jar, deal]
        asks: ["What happens if we sell the jar?", "Is his offer a trap?", "Can we cheat him?", "Should we take the deal?", "what if i give lull the jar", "is selling a bad idea", "could we sell and still save her"]
        needs: ["here:lull"]
      - says: "The light is that of four o'clock on a dull day. Everybody is watching, as there is nothing else to do, but the washing gives cover."
        about: [light, cover, watching]
        asks: ["Is anyone watching?", "Is there any cover?", "How dark is it?", "Can I hide somewhere?"]
      - says: "There is the urn, which makes a fine gong, and the magazine. Everything else is somebody's home."
        about: [use, loot, take]
        asks: ["Is there anything I can use?", "Is there anything worth taking?", "Any loot?", "How could I get their attention?"]
        needs: ["here:magazine"]
      - says: "There is no reception desk. There was one, but a family lives in it now. Questions go to whoever has the urn."
        about: [reception, desk, staff]
        asks: ["is there a reception desk", "are there any staff", "who do i check in with", "is there a nurse", "where do i sign in"]
      - says: "Time that is taken leaks away within the day. Time that is freely given keeps, and goes twice as far. Everybody in the City knows this, in the way that they know about vegetables."
        about: [given, taken, time]
        asks: ["how is given time different from taken time", "why does it have to be given", "what do i know about donating time", "does given time last longer", "is spare time worth anything"]
      - says: "Mister Lull can hear anything said at the urn, and does not trouble to hide it. He will not interfere. It would mean getting up."
        about: [lull, overhear, interfere]
        asks: ["can lull overhear me", "is the suit listening", "will lull interfere", "can i talk to dot privately", "will he grab the jar"]
        needs: ["here:lull"]
      - says: "The sign has said NOW SEEING 1 for ninety years. A new ticket would be number 3,002, and is not the quick way to anything."
        about: [sign, ticket, number]
        asks: ["what number are they on", "should i take a ticket", "how long would the wait be", "has the sign ever changed", "what number would i get"]
    tries:
      - says: "{actor} pulls at the ticket machine, and reads 3,002. A whole bench smiles and starts to move up, and {actor} feeds it hastily back in."
        about: [ticket, machine, number]
        asks: ["i take a number", "pull a ticket", "get a ticket from the machine", "join the queue", "grab a ticket"]
      - says: "{actor} drinks a cup from the urn. Some of it is sixty years old, and it is the first thing tonight that has not been in a hurry."
        about: [tea, urn, cup]
        asks: ["i drink some tea", "have a cup of tea", "pour myself a cuppa", "taste the tea", "help myself from the urn"]
      - says: "{actor} gives the urn a tap with the ladle. Three thousand faces turn, ready for anything that {actor} might care to ask of them."
        about: [urn, ladle, bang]
        asks: ["i bang the urn", "hit the urn with the ladle", "tap the urn", "ring the urn like a gong", "clang the ladle"]
      - says: "{actor} leafs through the magazine. The crossword has been done, rubbed out and done again so often that it is now a hole."
        about: [magazine, crossword]
        asks: ["i read the magazine", "flip through the magazine", "do the crossword", "look for the missing page", "browse the mag"]
        needs: ["here:magazine"]
      - says: "{actor} sits on a bench. Within a minute there is a blanket, a baby to hold and a place on a committee, and it takes some firmness to stand up."
        about: [bench, sit]
        asks: ["i sit down", "take a seat on a bench", "wait my turn", "sit with the patients", "rest on a bench"]
      - says: "{actor} catches a spare minute as it drifts by. Nobody gave it, so it leaks away through the fingers in about four seconds."
        about: [minutes, fluff, time]
        asks: ["i catch a spare minute", "grab some fluff", "scoop up the drifting time", "pocket some minutes", "sweep up the spare time"]
      - says: "{actor} coughs. It is taken up by the next bench, and can be heard going away toward the horizon, in good hands."
        about: [cough, noise]
        asks: ["i cough", "clear my throat", "sneeze", "fake a cough", "cough loudly"]
      - says: "{actor} reaches for the bell, and three thousand people breathe in. The swallow gives {actor} such a look that it goes unrung."
        about: [bell, nest, swallow]
        asks: ["i ring the bell", "ding the bell", "reach for the bell", "peek in the swallow's nest", "call the next patient"]
    stunts:
      - asks: ["bang the urn and make a speech", "climb on a bench and address the room", "rally the crowd", "shout for everyone's attention", "appeal to the whole room"]
        at: [urn]
        works: "{actor} gets the attention of the nearest bench, and it spreads to the horizon. The knitting stops, and {actor} tells them about the children upstairs."
        fails: "{actor} begins well, but the cough comes by just then, and everybody has to take their turn."
      - asks: ["steal some spare time", "scoop up the minutes", "pick their pockets", "swipe a blanket", "gather the loose hours"]
        at: [crowd]
        works: "{actor} scoops up an armful, and it runs out like sand. A woman who saw asks what it was wanted for, and {actor} tells her."
        fails: "{actor} reaches for a drift of minutes, and a knitting needle comes down between two fingers."
        unless: ["given"]
      - asks: ["ring the bell", "rig the ticket machine", "forge a ticket", "jump the queue", "change the sign to two"]
        at: [dispenser]
        works: "{actor} gets one small ping out of the works. Three thousand people are suddenly listening, and {actor} has to tell them something."
        fails: "The swallow comes off its nest like a thrown fork."
      - asks: ["pick lull's pocket", "steal from mister lull", "pickpocket the man in the suit", "swipe his wallet", "go through his coat"]
        works: "{actor} gets two fingers into the beautiful suit. They come out with a whiff of other people's birthdays, and the nearest bench smells it too."
        fails: "Mister Lull has all the time in the world to see it coming. He holds the pocket open, to show that it is the wrong one."
        needs: ["here:lull"]
      - asks: ["throw tea at lull", "tip the urn on him", "shove him into the crowd", "strangle him with the washing", "hit him with a crutch"]
        blow: true
        at: [lull]
        works: "{actor} goes for {target} with what the Waiting Room provides, and the suit will never be the same. For a moment he is seen to hurry."
        fails: "{target} spends a spare minute stepping aside, and has most of it left over."

  consulting-room:
    title: The Consulting Room
    safe: true
    text: >-
      Doctor Presently, a tortoise, is part of the way through turning a page of his notes. Across
      the desk a very old man sleeps in a child's chair, with ticket number one in his buttonhole
      and a ball in his lap. Behind a screen, a shallow ramp winds up into the wall.
    view: "From up here the dust is a map of the doctor's career, with one track from the door to the desk and the beginnings of another toward the kettle. Beyond the screen the ramp winds up and up, at a slope that would not spill soup."
    details:
      - dust settling on dust
      - the smell of lettuce and old ink
      - a very small, regular snore
      - ivy growing over the eye chart
      - twelve test tubes in a toast rack
      - a kettle that was put on some years ago
    people: [presently]
    things:
      casebook:
        name: the casebook
        aliases: [notes, page, book, desk, papers]
        text: It is ninety years of one case, headed WARD ONE. The writing is a doctor's, and would take a plan, or something stronger, to make out.
      sleeper:
        name: the old man
        aliases: [sleeper, number one, patient, albie, chair, ticket]
        text: He is ninety-eight, in short trousers, and has been told to sit there like a good boy. Someone has kept a blanket over him, and changed it as he grew.
      ball:
        name: the rounders ball
        aliases: [ball]
        text: It is inked ELSIE FENN HER BALL. He has been minding it for her, and does not let go even in his sleep.
      screen:
        name: the screen
        aliases: [curtain, gate]
        text: It hides the foot of the ramp, and a gate marked MEDICAL STAFF. A warm draught comes down, with a far-off shout of “Rounder!”
      eyechart:
        name: the eye chart
        aliases: [chart, ivy, letters]
        text: From the top it reads I, WI, LLB, EWIT, HYOUS, HORTLY.
      lollipop:
        name: a lollipop
        aliases: [sweet, lolly]
        portable: true
        text: It is for afterwards. It has turned to something like amber.
    exits:
      - {to: waiting-room, name: the Waiting Room, aliases: [out, door, waiting], glimpse: "Knitting needles click, thousands of them, a long way back. A cough sets out from near the door, and goes off into the distance."}
      - {to: thursday, name: the ramp, aliases: [ramp, up, tower], needs: [signed], blocked: "The gate on the ramp opens only to medical staff. Win over the doctor, or get at his notes and his pad.", glimpse: "Warm air comes down, smelling of cut grass. Far above there is the knock of a bat, and children cheering."}
    beats:
      - moves: [bully, network, trick]
        at: [presently]
        unless: [signed, cured]
        text: "Doctor Presently tells it from the beginning, and unlatches the ramp. Then he tears off a prescription that he began last winter: “Three weeks, freely given. Ask the Waiting Room.”"
        reveals: matron
        clue: The twelve could be cured in three weeks of freely given time. The Waiting Room would honour the doctor's prescription.
        gives: [prescription]
        sets: [signed]
        rewards: {xp: 1}
      - moves: [plan, improv, risk]
        unless: [signed, cured]
        text: "The casebook gives up its sense all at once. The key to the ramp marks the place, with a prescription that was never sent: “Three weeks, freely given. Ask the Waiting Room.”"
        reveals: matron
        clue: The twelve could be cured in three weeks of freely given time. The Waiting Room would honour the doctor's prescription.
        gives: [prescription]
        sets: [signed]
        rewards: {xp: 1}
      - fallen: [presently]
        unless: [signed, cured]
        text: "The page falls over at last. Under it are the key to the ramp, a summary of the case, and a prescription: “Three weeks, freely given. Ask the Waiting Room.”"
        reveals: matron
        clue: The twelve could be cured in three weeks of freely given time. The Waiting Room would honour the doctor's prescription.
        gives: [prescription]
        sets: [signed]
      - {needs: [cured], unless: [signed], sets: [signed], text: "The news has come down the ramp ahead of {actor}, and left the gate swinging."}
    snags:
      - {text: "The old man half wakes, and asks {actor} whether she is coming now. It is not a thing that is easily put down again."}
    troubles:
      - {text: "Doctor Presently does not like {actor}'s colour, and takes a pulse. He likes to count a good many.", clock: midnight}
      - {text: "Ninety years of medical journals slide off a shelf, and {actor} catches up with the literature.", harm: 1}
    hints:
      - {text: "Promise Doctor Presently help with his case, or bluff him.", unless: [signed, cured]}
      - {text: Plan a way to read the casebook., unless: [signed, cured]}
      - {text: Ask Doctor Presently about the old man., unless: [signed, cured]}
      - {text: Take the prescription to the Waiting Room., needs: ["has:prescription"], unless: [given]}
      - {text: Go up the ramp., needs: [signed]}
    answers:
      - says: "The room is five paces each way, with a desk in the middle and the screen in one corner. The floor has one smooth track worn in it, about as wide as a tortoise."
        about: [layout, size]
        asks: ["How big is the room?", "What's the layout?", "Where is the ramp?", "What's behind the screen?"]
      - says: "The door goes back to the Waiting Room. The ramp climbs to the top of the tower, behind a gate that the doctor could open. He keeps the key in his notes."
        about: [exits, ramp, gate]
        asks: ["What are the exits?", "Where does the ramp go?", "Is the gate locked?", "Is there another way up?", "is the gate locked or just shut", "where is the key to the ramp", "could i climb the gate"]
        unless: [signed]
      - says: "The ramp is open, and goes to the top of the tower without passing the Night Porter. The door goes back to the Waiting Room."
        about: [exits, ramp, gate]
        asks: ["What are the exits?", "Where does the ramp go?", "Is the gate locked?", "Is there another way up?"]
        needs: [signed]
      - says: "Doctor Presently is unarmed, and could be escaped from at a stroll. He seems honest, very clever, and ashamed of something."
        about: [doctor, armed, trust]
        asks: ["Is the doctor dangerous?", "Can we trust him?", "Is he hiding something?", "Is he a real doctor?", "is the tortoise honest", "why does he look guilty", "is he senile"]
        needs: ["here:presently"]
      - says: "The old man is the first patient, and is in good health for ninety-eight. He has been waiting for an answer since he was eight, and it would be a pity to wake him without one."
        about: [old man, wake, number one]
        asks: ["Who is the old man?", "Is he alive?", "Can I wake him?", "Can I talk to number one?", "whos the sleeper", "is the old man dead", "why is he in short trousers"]
      - says: "The casebook is open for anyone to read, and is protected only by the handwriting. It would take a plan, or some meddling."
        about: [notes, read, casebook]
        asks: ["Can I read the notes?", "What's in the casebook?", "Could I steal the notes?", "Can I forge a prescription?", "can i make out the handwriting", "what is he reading", "whats on the page"]
        unless: [signed]
      - says: "The notes say that the twelve have the grey fever, and that the cure takes three weeks. The time must be freely given, and put into the sundial at the top of the tower."
        about: [notes, cure, casebook]
        asks: ["Can I read the notes?", "What's in the casebook?", "What is the cure?", "What does the prescription say?"]
        needs: [signed]
      - says: "A reading lamp lights the desk, and the screen gives cover. Nobody outside would dream of listening, in case it slowed things down."
        about: [light, cover, watching]
        asks: ["How dark is it?", "Is there any cover?", "Is anyone watching?", "Can anyone overhear us?"]
      - says: "The instruments are antiques, and the drugs have turned to stone. There is a lollipop."
        about: [loot, use, take]
        asks: ["Is there anything worth taking?", "Is there anything I can use?", "Any loot?", "Is there any medicine here?"]
        needs: ["here:lollipop"]
      - says: "The twelve test tubes each have a child's initials on them. They are the only things in the room that have been dusted."
        about: [test tubes, rack]
        asks: ["what are the test tubes", "why twelve tubes", "whats in the toast rack", "are the tubes labelled", "is there medicine in the tubes"]
      - says: "The ball is inked ELSIE FENN HER BALL, and the old man is minding it. It could not be got from him without waking him, and is of no use to anyone else."
        about: [ball, elsie]
        asks: ["whose ball is it", "who is elsie fenn", "could i take the ball", "whats written on the ball", "do we need the ball"]
      - says: "The eye chart reads I WILL BE WITH YOU SHORTLY, for anyone with good enough sight and no expectations."
        about: [eye chart, letters]
        asks: ["what does the eye chart say", "is the chart a code", "what do the letters spell", "is the eye chart a clue", "whats under the ivy"]
      - says: "Doctor Presently moves slowly, and cannot be hurried, but his mind is quite quick. He will answer a plain question in the time that anyone else would."
        about: [slow, hurry, doctor]
        asks: ["can we speed him up", "will talking to him take all night", "why is he so slow", "how old is the doctor", "does he understand us"]
        needs: ["here:presently"]
    tries:
      - says: "{actor} lifts the page a helpful inch. “Thank you,” says Doctor Presently, taking it back to where it was, “but I had not finished that side.”"
        about: [page, notes, turn]
        asks: ["i turn the page for him", "help him turn the page", "flip the page", "finish turning it", "nudge the page over"]
        needs: ["here:presently"]
      - says: "{actor} licks the lollipop. It is like licking a doorknob, with a distant memory of lemon."
        about: [lollipop, lick]
        asks: ["i lick the lollipop", "eat the lolly", "suck the sweet", "bite the lollipop", "taste the lolly"]
        needs: ["here:lollipop"]
      - says: "{actor} draws the blanket over the old man's knees. He murmurs that he is being good, and sleeps on."
        about: [blanket, old man]
        asks: ["i tuck the old man in", "pull up his blanket", "cover his knees", "pat the sleeper's shoulder", "make him comfortable"]
      - says: "{actor} touches the ball. The old fingers tighten, and a small, clear voice says, “It's Elsie's,” without waking."
        about: [ball, rounders]
        asks: ["i take the ball", "touch the ball", "ease the ball from his lap", "borrow the ball", "reach for the rounders ball"]
      - says: "{actor} covers one eye and reads the chart aloud, down to HORTLY. The line below that is a beetle."
        about: [eye chart, read]
        asks: ["i read the eye chart", "test my eyesight", "cover one eye and read", "pull the ivy aside", "do the eye test"]
      - says: "{actor} feels the kettle. It is very nearly warm, and should be ready about the spring."
        about: [kettle, tea]
        asks: ["i check the kettle", "make tea", "touch the kettle", "pour a cup", "watch the kettle"]
      - says: "{actor} knocks on the doctor's shell. “Come in,” says Doctor Presently, and then, after some thought, “No, do not.”"
        about: [shell, knock, tortoise]
        asks: ["i knock on his shell", "pat the tortoise", "tap the doctor's shell", "stroke his shell", "dust him off"]
        needs: ["here:presently"]
    stunts:
      - asks: ["snatch the casebook", "decipher his notes", "read over his shoulder", "steal the notes", "hold the book upside down"]
        at: [casebook]
        works: "{actor} gets the casebook at arm's length and squints. The handwriting starts to come apart into letters."
        fails: "{actor} follows one sentence for some time, and it turns out to be ivy."
        unless: ["signed"]
      - asks: ["climb over the gate", "pick the gate lock", "sneak behind the screen", "force the gate", "squeeze past the gate"]
        at: [screen]
        works: "{actor} gives the gate such a rattling that the desk shakes, and the casebook slides off it, open."
        fails: "The gate asks for {actor}'s qualifications, by way of a spring."
        unless: ["signed"]
      - asks: ["steal his prescription pad", "forge a prescription", "swipe the doctor's key", "pick the tortoise's pocket", "rifle the desk"]
        works: "{actor} has been through the whole desk before Doctor Presently has finished looking up. Everything leads back to the casebook."
        fails: "Doctor Presently began closing that drawer last spring. It arrives just as {actor}'s fingers do."
        needs: ["here:presently"]
        unless: ["signed"]
      - asks: ["flip the tortoise", "tip the doctor on his back", "kick his shell", "shove him off his chair", "spin him round"]
        blow: true
        at: [presently]
        works: "{actor} gets under the rim and heaves. {target} goes round like a dropped plate, and rattles to a stop the right way up."
        fails: "{target} has one quick movement in him, and it is inward. {actor} meets the shell."

  escapement:
    title: The Escapement
    text: >-
      The inside of the hospital clock is as big as a railway station. A catwalk runs between brass
      wheels to the foot of a stair, and daylight spills down the steps. The Night Porter stands on
      the catwalk, unhooking its pendulum.
    view: "From up here the wheels go down for storeys, driving rods that run off to every clock in the hospital. Through a gap in the dial the whole City lies in the dark, getting on with Wednesday free of charge."
    details:
      - a tick that is felt in the fillings
      - warm oil dripping from a great height
      - the backs of enormous numerals
      - dust turning in a shaft of sun
      - weights as big as cottages, sinking
      - a dandelion seed, a long way from home
    people: [porter]
    things:
      wheels:
        name: the clockwork
        aliases: [wheels, wheel, gears, cogs, works, clock, bandage, tooth]
        text: One wheel has seven teeth. Six are shiny with use, and Friday is wrapped in a bandage.
      catwalk:
        name: the catwalk
        aliases: [walkway, rail, bridge]
        text: It is iron, one porter wide, and moves on a notch at every tick. A path has been worn down the middle by sensible shoes.
      daylight:
        name: the daylight
        aliases: [light, sun, sunlight]
        text: It is real, and about three in the afternoon. It has lain so long on the same steps that it has faded them.
      pendulum:
        name: the pendulum
        aliases: [axe, bob]
        text: It is five feet of brass, ground to an edge. It swings once a second, whatever else is going on, which a person might count on.
      oilcan:
        name: an oil can
        aliases: [oil, can]
        portable: true
        text: It is labelled NIGHT PORTER, ONE SPOONFUL AT BEDTIME. There is enough in it to make a catwalk very interesting.
    exits:
      - {to: thursday, name: the stair, aliases: [up, daylight, tower, steps, stairs, upstairs], glimpse: "Warm air comes down, smelling of cut grass. Far above there is the knock of a bat, and children cheering."}
      - {to: dispensary, name: the Dispensary, glimpse: "There is a smell of cloves, and the patter of a great deal of very small rain. Somebody with a beak is adding up under his breath."}
      - {to: waiting-room, name: the Waiting Room, glimpse: "Knitting needles click, thousands of them, a long way back. A cough sets out from near the door, and goes off into the distance."}
    beats:
      - moves: [give]
        at: [chit]
        needs: ["here:porter"]
        unless: ["has:chit", porter-clear]
        text: The Night Porter reads the chit for eleven ticks, strikes one, and stands aside.
        sides: {porter: neutral}
      - cleared: true
        text: The way to the stair is clear. Somewhere above, a ball is struck, and there is cheering.
        sets: [stair-open, porter-clear]
        rewards: {xp: 1}
      - {moves: [look], at: [wheels], clue: Somebody has stopped the hospital clock from ever reaching Friday upstairs.}
      - moves: [plan, improv, risk]
        needs: ["here:porter"]
        unless: [porter-clear]
        text: The great clock skips a beat. The Night Porter, which has always gone by it, concludes that it is off duty, and hangs up its pendulum.
        sides: {porter: neutral}
    snags:
      - {text: "A cog takes hold of {actor}'s hem, and keeps it. It will be round again on Tuesday."}
      - {text: "The quarter strikes, from the inside. For a while {actor} hears everything with a slight bong."}
    troubles:
      - {text: "The catwalk jerks on a notch, and a brass tooth takes a bite out of {actor}.", harm: 1}
      - {text: "{actor} stumbles against a lever, and the great hands jump forward.", clock: midnight}
    hints:
      - {text: Hand over the visitor's chit., needs: ["has:chit"], unless: [porter-clear]}
      - {text: "Bluff the Night Porter, or plan a dash between its swings.", unless: [porter-clear]}
      - {text: Go up the stair., needs: [stair-open]}
      - {text: Look at the clockwork., unless: ["secret:matron"]}
    answers:
      - says: "The catwalk is thirty paces long and one wide, with wheels turning on both sides and underneath. The stair is at the far end."
        about: [layout, size, distance]
        asks: ["How long is the catwalk?", "What's the layout?", "How far is the stair?", "How big is this place?"]
      - says: "The stair goes up to the top of the tower. Doors at the near end lead to the Dispensary and the Waiting Room."
        about: [exits, way out]
        asks: ["What are the exits?", "Where does the stair go?", "Can we go back?", "Where can we go from here?"]
      - says: "The Night Porter is eight feet of seasoned walnut, as good as armor, and its pendulum would fell a tree. It is a hard fight, and a rather simple mind."
        about: [porter, armed, dangerous]
        asks: ["Is the Porter dangerous?", "Could we fight it?", "Is it armored?", "Does it have a weakness?", "how hard does it hit", "could i burn it", "how tough is the clock"]
        needs: ["here:porter"]
      - says: "The party has a visitor's chit. Handing it over should be all that it takes."
        about: [chit, past]
        asks: ["How do we get past?", "Do we have a chit?", "Will the chit work?", "Can I sneak past it?", "do i just give it the chit", "is our pass valid", "what do i show it"]
        needs: ["has:chit"]
        unless: [porter-clear]
      - says: "With no chit, the Night Porter must be bluffed, bullied, bargained with or dodged between swings. The dumb waiter in the Dispensary goes up too, and the doctor is said to have a way of his own."
        about: [chit, past, another way]
        asks: ["How do we get past?", "Do we have a chit?", "Is there another way up?", "Can I sneak past it?", "is there any other route to the stair", "can i go over the wheels", "could i dodge the pendulum"]
        unless: ["has:chit", porter-clear]
      - says: "Jamming the clock would not put off midnight, which comes whether or not it is announced. It might well confuse the staff."
        about: [stop, jam, clock]
        asks: ["Can I stop the clock?", "Could we turn back time?", "What if I jam the gears?", "Can I move the hands?", "would breaking the clock buy time", "can i wind it backward", "what if i stop the wheels"]
      - says: "The bandage is a nurse's work, and has been changed every day. It keeps Friday from engaging with the shaft that goes upstairs. The wheel is well out of reach."
        about: [bandage, friday]
        asks: ["Why is Friday bandaged?", "Can I take off the bandage?", "Who tied the bandage?", "What does that wheel do?", "whats the bandage for", "why is one tooth wrapped", "whats wrong with friday"]
      - says: "Anyone who fell would land in the works, and be returned a few minutes later, somewhat creased."
        about: [fall, climb, below]
        asks: ["What happens if I fall?", "Can I climb on the wheels?", "What's below us?", "Is the catwalk safe?"]
      - says: "Daylight from the stair gleams on all the brass. The wheels give cover, a second at a time."
        about: [light, cover, hide]
        asks: ["How dark is it?", "Is there any cover?", "Can I hide somewhere?", "Is anyone else watching?"]
      - says: "An oil can stands on a ledge. Everything else is turning."
        about: [use, loot]
        asks: ["Is there anything I can use?", "Is there anything worth taking?", "Any loot?", "What could I throw?"]
        needs: ["here:oilcan"]
      - says: "An escapement is the part of a clock that lets time out, a tick at a time. This one serves the whole hospital, and keeps some back."
        about: [escapement, clock, word]
        asks: ["what is an escapement", "are we inside the clock", "what is this place for", "what does all this machinery do", "what makes the ticking"]
      - says: "The daylight is real afternoon sun, coming down from the top of the tower, though it is night everywhere else. It is perfectly safe, and rather nice."
        about: [daylight, sun, night]
        asks: ["why is there daylight at night", "is the sunlight real", "is the light dangerous", "where is the sun coming from", "where did the dandelion seed come from"]
      - says: "The path was worn by one pair of nurse's shoes, going up and down for a very long time. It runs dead straight, and has never stepped aside for anything."
        about: [path, shoes, worn]
        asks: ["who wore the path", "whose footprints are those", "is there a safe spot on the catwalk", "who comes this way", "does the path show a way round"]
      - says: "Oil on the catwalk would be hard on anything with small wooden feet. Offered politely, it might also be taken as a kindness."
        about: [oil, catwalk, slip]
        asks: ["would oil make it slip", "could i oil the catwalk", "would it like to be oiled", "whats the oil can for", "is the oil flammable"]
        needs: ["here:oilcan", "here:porter"]
        unless: [porter-clear]
    tries:
      - says: "{actor} wipes both feet, thoroughly. The Night Porter gives a small, surprised chime."
        about: [feet, wipe]
        asks: ["i wipe my feet", "clean my boots", "scrape my shoes", "wipe my feet as told", "tidy myself up"]
        needs: ["here:porter"]
      - says: "{actor} puts a drop of oil on the nearest bearing. A squeak stops that had been going on so long that everyone took it for silence."
        about: [oil, gears]
        asks: ["i oil the gears", "squirt some oil on a cog", "grease the wheel", "use the oil can on the works", "oil the squeak"]
        needs: ["here:oilcan"]
      - says: "{actor} touches a passing cog. It is warm, and takes the finger along for one second, as it does everybody."
        about: [cog, wheel, gear]
        asks: ["i touch a cog", "feel the gears", "pat the big wheel", "put a hand on the clockwork", "tap the brass"]
      - says: "{actor} shouts, and the tick chops it into equal lengths. They come back one at a time."
        about: [shout, echo, sing]
        asks: ["i shout", "yell up the stairs", "call hello", "sing in time with the tick", "say tick tock"]
      - says: "{actor} catches the dandelion seed and blows. It goes straight back toward the stair, where it is still three o'clock."
        about: [dandelion, seed]
        asks: ["i catch the dandelion seed", "blow the seed", "make a wish", "grab the floating seed", "follow the seed"]
      - says: "{actor} looks over the rail. Wheels go down and down, and far below a cottage-sized weight is lowering the evening."
        about: [rail, catwalk, below]
        asks: ["i look over the rail", "peer down into the works", "lean over the catwalk", "spit over the side", "search below the walkway"]
      - says: "{actor} sets a watch by the Night Porter's face. “Rude. To. Stare,” it says, but holds its hands where they can be seen."
        about: [face, time, watch]
        asks: ["i check the time on its face", "set my watch by it", "read the porter's dial", "stare at its face", "see what time it shows"]
        needs: ["here:porter"]
    stunts:
      - asks: ["dash between the swings", "time the pendulum and run", "duck under the pendulum", "slip past the porter", "roll past it"]
        works: "{actor} lets a tick go by, and goes on the tock. The pendulum, following too late, clips a wheel."
        fails: "{actor} goes on the tick. The pendulum is there already, and {actor} comes back faster, short of a button."
        needs: ["here:porter"]
      - asks: ["jam the clockwork", "wedge something in the gears", "sabotage the clock", "shoot the gears", "stop the wheels", "pull the bandage off friday"]
        at: [wheels]
        works: "{actor} picks the place where two wheels meet, and spoils it. A shudder goes up through all that brass."
        fails: "The wheels have been getting through Mondays for centuries. They get through this, and nip {actor} in passing."
      - asks: ["climb the gears", "ride a cog over it", "swing on the weights", "jump across the wheels", "crawl under the catwalk"]
        at: [wheels]
        works: "{actor} steps on to a rising tooth, and is carried up and over. The wheel was not expecting a passenger, and labours."
        fails: "{actor} picks a wheel that is going the other way, and is delivered back to the start."
      - asks: ["set the porter's hands forward", "wind its key", "open its case", "give it a spoonful of oil", "change the time on its face"]
        works: "{actor} gets in under the swing, and moves the Night Porter on toward bedtime. It turns to check itself against the great clock, and jogs it."
        fails: "The little door in the Night Porter's case shuts on {actor}'s fingers, on the second."
        needs: ["here:porter"]
      - asks: ["pour oil on the catwalk", "oil the floor under it", "throw the oil can at the porter", "squirt oil in its face", "make it slip"]
        blow: true
        at: [porter]
        works: "{actor} lets fly with the oil. {target} runs on the spot for several ticks, and meets the rail face first, striking thirteen."
        fails: "The catwalk moves on a notch, and takes the oil with it. {target} advances on dry iron."
        needs: ["here:oilcan"]
      - asks: ["shove it into the gears", "push the porter off the catwalk", "topple the clock", "tackle it", "kick it over the rail"]
        blow: true
        at: [porter]
        works: "{actor} hits {target} high, where it is all face. It tips into the wheels, and is handed back with a strip of veneer gone."
        fails: "{target} keeps its weights low. It is like charging a wardrobe, and {actor} gets a chime for it."
      - asks: ["grab the pendulum", "turn its pendulum on it", "catch the pendulum and swing it back", "wrench the axe away", "disarm the porter"]
        blow: true
        at: [porter]
        works: "{actor} meets the pendulum at the top of its swing, and sends it home early. {target} takes it in the case, with a twang."
        fails: "The pendulum swings once a second, whoever is holding it. {actor} goes there and back."
      - asks: ["smash its face", "bend its hands", "shoot the dial", "stab its works", "punch the clock"]
        blow: true
        at: [porter]
        works: "{actor} gets {target} squarely between the ten and the two. Springs jangle all the way down."
        fails: "{target} puts both hands in front of its face, at about noon."

  thursday:
    title: Thursday
    text: >-
      At the top of the tower it is ten past three on a summer afternoon. Twelve children in
      old-fashioned nightshirts are playing rounders on a lawn. On a sundial stands a great jar of
      days, dripping, and Matron Almanac stands beside it, watching the level. A fire escape leads
      straight down to the Bedside.
    view: "From up here the afternoon is a gold coin, an acre across, dropped on a City where it is night to every horizon. The fire escape zigzags down the dark side of the tower to one window with a night light in it."
    details:
      - the smell of cut grass
      - one small cloud that never gets anywhere
      - the knock of a bat, and cheering
      - a bee that has been at the same flower for years
      - lemonade sweating in a jug
      - night standing all round the parapet, like a wall
    people: [matron]
    things:
      jar:
        name: the great jar
        aliases: [jar, days, level]
        text: It holds birthdays, snow days and last days of term, packed like peaches. Wren's are near the top.
      sundial:
        name: the sundial
        aliases: [dial, slot, shadow]
        text: The shadow has worn a groove at ten past three. There is a slot in the base, of a size for a purse.
      children:
        name: the game of rounders
        aliases: [children, child, kids, game, rounders, nightshirts]
        text: The score is four million and six to four million and two. All twelve players have grey fingertips.
      lawn:
        name: the lawn
        aliases: [grass, parapet, edge]
        text: It was mown this morning, ninety years ago. Between the bases the children have worn a trench, and are visible from the waist up.
      tea:
        name: the tea table
        aliases: [table, lemonade, jug, sandwiches, cake]
        text: It is laid for twelve, under a net, for four o'clock. Beside each plate is an unopened bottle of tincture, and a spoon.
      bat:
        name: a spare bat
        aliases: [bat]
        portable: true
        text: It has been worn down to about the size of a wooden spoon. Twelve sets of initials are cut in the handle.
    exits:
      - {to: bedside, name: the Bedside, aliases: [fire escape, Wren, ward], needs: [settled], blocked: "There is nothing yet to bring her.", glimpse: "At the foot of the iron steps a night light is burning in a saucer. It is very quiet down there."}
      - {to: escapement, name: the Escapement, aliases: [stair, stairs], glimpse: "The tick is strong enough here to move the dust. Among the big ticks is a smaller one, pacing up and down."}
      - {to: consulting-room, name: the Consulting Room, aliases: [ramp, doctor], needs: [signed], blocked: "There is a ramp, but its gate is latched from below.", glimpse: "There is a smell of lettuce, and a very small snore. A page is being turned, and goes on being turned."}
      - {to: dispensary, name: the Dispensary, aliases: [dumb waiter, shaft, hatch], glimpse: "There is a smell of cloves, and the patter of a great deal of very small rain. Somebody with a beak is adding up under his breath."}
    beats:
      - {sets: [seen-tower]}
      - moves: [look]
        at: [children]
        needs: ["here:matron"]
        unless: [settled]
        text: One of them asks {actor} whether it is nearly the weekend. Matron shuts her eyes.
        reveals: matron
      - needs: ["has:account", "here:matron"]
        unless: [settled]
        text: Matron sees the torn page, and does not pretend. She has been waiting ninety years for somebody to be cross with her.
        reveals: matron
      - moves: [give]
        at: [hours]
        unless: ["has:hours", settled]
        text: The given hours pour into the sundial, and the afternoon stretches out, weeks deep. Matron counts it twice. Then she hands {actor} the jar, and sits down on the grass.
        reveals: matron
        gives: [thursday]
        sets: [settled, cured]
        sides: {matron: neutral}
        rewards: {xp: 2}
      - moves: [network, trick, bully]
        at: [matron]
        needs: ["has:hours"]
        unless: [settled]
        text: Matron weighs the purse, and her lips move. It is enough. She lifts down the jar herself.
        reveals: matron
        takes: [hours]
        gives: [thursday]
        sets: [settled, cured]
        sides: {matron: neutral}
        rewards: {xp: 2}
      - moves: [network, trick, bully]
        at: [matron]
        unless: [settled]
        text: Matron lifts down the jar. Then she straightens her cap, and looks toward the tea table. Unless the sundial gets other time, the afternoon is nearly over.
        reveals: matron
        gives: [thursday]
        sets: [settled]
        sides: {matron: neutral}
        rewards: {xp: 1}
      - moves: [plan, improv, risk]
        needs: ["has:hours"]
        unless: [settled]
        text: The purse goes into the slot as the jar comes off the dial, and not a second is spilt. The afternoon stretches out, weeks deep. Matron opens her mouth, and for once has nothing to say.
        reveals: matron
        takes: [hours]
        gives: [thursday]
        sets: [settled, cured]
        sides: {matron: neutral}
        rewards: {xp: 2}
      - moves: [risk]
        unless: [settled]
        text: The sundial finds something better than the jar. It takes a year from the far end of {actor}'s life, and since it is not refused, it counts as given.
        reveals: matron
        gives: [thursday]
        sets: [settled, cured, own-years]
        sides: {matron: neutral}
        harm: 1
        rewards: {xp: 2}
      - moves: [plan, improv]
        unless: [settled]
        text: "{actor} has the jar. The shadow on the sundial trembles, and moves. Unless it gets other time, the afternoon is nearly over."
        reveals: matron
        gives: [thursday]
        sets: [settled]
        rewards: {xp: 1}
      - {moves: [combat], at: [matron], results: [success, partial, failure], unless: [settled], sides: {matron: foe}}
      - fallen: [matron]
        unless: [settled]
        text: The game stops. Nobody prevents {actor} from taking the jar.
        reveals: matron
        gives: [thursday]
        sets: [settled]
      - moves: [give]
        at: [hours]
        needs: [settled]
        unless: ["has:hours", cured]
        text: The given hours pour into the sundial, with the shadow already on its way to four. It stops. Somebody picks up the bat, and asks whose turn it was.
        sets: [cured]
        rewards: {xp: 1}
      - moves: [roll]
        needs: [settled, "has:hours"]
        unless: [cured]
        text: The purse fits the slot in the sundial, and empties with a long sigh. The shadow stops just short of four, with three weeks in hand.
        takes: [hours]
        sets: [cured]
        rewards: {xp: 1}
      - moves: [risk]
        needs: [settled]
        unless: [cured]
        text: The empty sundial feels about for something to run on. It takes a year from the far end of {actor}'s life, and since it is not refused, it counts as given.
        sets: [cured, own-years]
        harm: 1
        rewards: {xp: 1}
      - {needs: [settled], sets: ["past:thursday"]}
    snags:
      - {text: "The ball drops into {actor}'s hands, and a small girl is out for the first time in eleven years. She will not forget that face."}
      - {text: "A drip from the jar lands on {actor}, who now remembers somebody else's sixth birthday, and the pony."}
    troubles:
      - {text: "Matron takes {actor}'s pulse, and keeps some of it.", harm: 1, needs: ["here:matron"], unless: [settled]}
      - {text: "It is so pleasant here that {actor} stands a moment in the sun. Downstairs, it is an hour.", clock: midnight}
    hints:
      - {text: Hand over the purse of given hours., needs: ["has:hours"], unless: [cured]}
      - {text: Look at the game of rounders., unless: ["secret:matron"]}
      - {text: Go down and ask the Waiting Room for time., needs: ["secret:matron"], unless: [given, cured]}
      - {text: Offer Matron Almanac a deal for the jar., unless: [settled]}
      - {text: Go to the Bedside., needs: [settled]}
      - {text: "Meddle with the sundial, and pay for it yourself.", needs: ["secret:matron"], unless: [cured, "has:hours"]}
    answers:
      - says: "The lawn is fifty paces across, with a low parapet and night beyond it. The sundial is in the middle, ten paces from the stair."
        about: [layout, size, distance]
        asks: ["How big is the lawn?", "What's the layout?", "How far away is the jar?", "How high up are we?"]
      - says: "The stair goes down to the Escapement, and the dumb waiter to the Dispensary. The fire escape is the quick way to Wren, once there is something to bring her."
        about: [exits, way down]
        asks: ["What are the exits?", "How do we get down?", "Where does the fire escape go?", "Can we go back?"]
      - says: "Matron Almanac has ninety years of other people's bad weather in her watch, and would be a terrible fight. She would much prefer to be given a way out."
        about: [matron, armed, dangerous]
        asks: ["Is Matron armed?", "How dangerous is she?", "Could we beat her in a fight?", "Can she be reasoned with?", "what can matron do in a fight", "is the watch a weapon", "would threatening her work"]
        needs: ["here:matron"]
        unless: [settled]
      - says: "Matron does not look like a thief enjoying the proceeds. Her eyes go from the jar to the children and back, and the children would repay a closer look."
        about: [matron, motive, children]
        asks: ["Is she hiding something?", "What does Matron seem to want?", "Who are the children?", "Why is it daytime here?"]
        needs: ["here:matron"]
        unless: ["secret:matron"]
      - says: "The children are Ward One. They are happy, and know nothing. They cannot leave the lawn, since it is Friday for them as soon as they do."
        about: [children, rescue, know]
        asks: ["Who are the children?", "Can we take them downstairs?", "Do the children know?", "Can I heal them?", "could the kids just leave", "are the children ghosts", "do they know theyre ill"]
        needs: ["secret:matron"]
        unless: [cured]
      - says: "The jar can be carried in both arms. It might be bargained for, fought for, or snatched with a good plan. The days are all stuck together, so it is the whole jar or none."
        about: [jar, take, steal]
        asks: ["Can I grab the jar?", "How heavy is the jar?", "Can we take only Wren's days?", "How do we get the jar?", "can i fish out just hers", "could i snatch it and run", "is the jar fixed down"]
        unless: [settled]
      - says: "Without the jar, the afternoon ends and Friday comes for the twelve. They need three weeks of freely given time in its place. The Waiting Room has plenty, or the sundial would take it from a meddler."
        about: [both, save, consequence]
        asks: ["What happens if we take the jar?", "Can we save them all?", "What are our options?", "Is it too late for the twelve?", "what happens to the twelve if the jar leaves", "what are the stakes here", "is there a way to save everybody"]
        needs: ["secret:matron"]
        unless: [cured]
      - says: "The sundial turns time into this one afternoon. It has a slot for more. Anyone who meddles with it empty-handed may find that it helps itself to a year of theirs."
        about: [sundial, slot, meddle]
        asks: ["What does the sundial do?", "What is the slot for?", "Is the sundial dangerous?", "Can I give my own time?", "what goes in the slot", "what would meddling cost me", "how does the dial work"]
        unless: [cured]
      - says: "The twelve have their three weeks, and will be cured. Nothing is left to do here but carry the jar down to Wren."
        about: [cured, done]
        asks: ["Will the children be all right?", "Is it safe to take the jar?", "What are our options?", "Is there anything left to do here?"]
        needs: [cured]
      - says: "It is broad day, with no cover but the tea table. The children would not interfere, except to ask for the ball back."
        about: [light, cover, watching]
        asks: ["Is there any cover?", "Can I hide somewhere?", "Is anyone watching?", "Will the children interfere?"]
      - says: "There is a spare bat, and a jug of lemonade. A ball hit over the parapet would turn every head."
        about: [use, loot, distraction]
        asks: ["Is there anything I can use?", "How could we cause a distraction?", "Is there anything worth taking?", "Any loot?"]
        needs: ["here:bat"]
      - says: "The grey fever is an old children's illness, not seen for ninety years. It starts at the fingertips, and is no longer catching."
        about: [grey fever, catching]
        asks: ["have i heard of the grey fever", "is it catching", "what disease do they have", "why are their fingertips grey", "am i in danger of infection"]
        needs: ["secret:matron"]
      - says: "The bottles are the cure, a spoonful a day for three weeks. They are unopened because there has never been a second day."
        about: [bottles, tincture, cure]
        asks: ["what are the bottles on the table", "why are they unopened", "can we just give them the medicine", "is that the cure", "could they take it all at once"]
        needs: ["secret:matron"]
        unless: [cured]
      - says: "Matron Almanac does not lie, to patients or to anyone. What she will not tell, she refuses to, out loud."
        about: [matron, lying, honest]
        asks: ["is matron lying", "can i trust her", "is she holding something back", "will she keep her word", "is she bluffing"]
        needs: ["here:matron"]
      - says: "It is ten past three only on the lawn. Downstairs the night is going on as usual, and midnight is no further off for standing in the sun."
        about: [time, midnight, downstairs]
        asks: ["does time pass while we're here", "is midnight still coming", "could we bring wren up here", "is time frozen", "are we safe to linger"]
    tries:
      - says: "{actor} takes a turn at the bat, and is bowled first ball by a girl with ninety years' practice. She says kindly that it was a good try."
        about: [rounders, bat, play]
        asks: ["i play rounders", "join the game", "take a turn batting", "have a swing", "ask for a go"]
      - says: "{actor} pours a glass of lemonade. It is perfectly cold, and the jug is as full as it was."
        about: [lemonade, jug, drink]
        asks: ["i drink some lemonade", "pour a glass", "have a drink", "taste the lemonade", "sip from the jug"]
      - says: "{actor} lifts a corner of the net. “Four o'clock,” says Matron Almanac, without turning round, and the net goes down again by itself."
        about: [cake, sandwiches, net]
        asks: ["i eat a sandwich", "take some cake", "lift the net", "sneak a bite from the tea table", "help myself to tea"]
        needs: ["here:matron"]
      - says: "{actor} lies down on the warm grass. The one small cloud is shaped like nothing, having been everything already."
        about: [grass, lawn, lie]
        asks: ["i lie on the grass", "sit on the lawn", "bask in the sun", "watch the cloud", "take my shoes off"]
      - says: "{actor} puts an arm over the parapet. It goes into Wednesday night up to the elbow, and comes back with rain on it."
        about: [parapet, night, edge]
        asks: ["i reach over the parapet", "touch the wall of night", "look over the edge", "stick my hand in the dark", "lean out"]
      - says: "{actor} offers the bee a different flower. It is obliged, but it has nearly finished this one."
        about: [bee, flower]
        asks: ["i poke the bee", "move the bee to another flower", "smell the flower", "watch the bee", "shoo the bee"]
      - says: "{actor} cheers the next hit. Twelve heads turn, astonished, for they have never had a crowd."
        about: [cheer, clap, game]
        asks: ["i cheer them on", "clap for the batter", "shout well played", "applaud", "wave at the kids"]
      - says: "{actor} puts an ear to the great jar. It is all paper hats and sledges, and near the top somebody is being told to make a wish."
        about: [jar, listen]
        asks: ["i listen to the jar", "put my ear to the glass", "sniff the jar", "tap the jar gently", "press my nose to the jar"]
        unless: [settled]
    stunts:
      - asks: ["grab the jar", "steal the great jar", "snatch the jar and run", "sneak up to the jar", "lift it off the sundial"]
        at: [jar]
        works: "{actor} gets both arms round the great jar. It is as warm as a cake, and the sundial under it stirs."
        fails: "“Hands,” says Matron Almanac, and {actor} is holding them out for inspection before there is time to think."
        needs: ["here:matron"]
        unless: ["settled"]
      - asks: ["meddle with the sundial", "put my hand in the slot", "turn the sundial", "move the shadow", "feed the dial my own time", "smash the sundial"]
        at: [sundial]
        works: "{actor} goes at the sundial, and it takes hold like a baby taking a finger. It is very hungry."
        fails: "The sundial gives {actor} ninety years of ten past three, all in one go. It leaves a sunburn."
      - asks: ["distract matron", "hit the ball at the tea table", "shout that it's teatime", "get the children to distract her", "knock over the lemonade"]
        works: "{actor} starts an uproar on the lawn, and twelve children join in with joy. Matron Almanac looks away from the level, and {actor} is beside the sundial."
        fails: "Matron Almanac says “No,” in a general way, without turning round. Everything stops."
        needs: ["here:matron"]
        unless: ["settled"]
      - asks: ["hit matron with the bat", "throw the ball at her", "throw lemonade in her face", "shove her off the sundial", "tackle matron"]
        blow: true
        at: [matron]
        works: "{actor} catches {target} off her guard, and the starch cracks like ice. Out on the lawn, the cheering falters."
        fails: "{target} has been dodging rounders balls for ninety years. She leans an inch, with her eye still on the jar."

  bedside:
    title: The Bedside
    safe: true
    text: It is a minute to midnight in Ward Nine, and there is hardly anything in the sixth bed but a plait.
    view: "From up here the ward is forty grey oblongs and one with a thread of red in it. Through the top of the window the hands of the great clock can be seen, with just room between them for a cat."
    details:
      - the clock drawing breath to strike
      - rubber boots, a long way down the corridor
      - a spider holding very still
    things:
      plait:
        name: the plait
        aliases: [hair, bed, sixth bed]
        text: It is rust red, and tied with a bit of anchor twine. It is still, just, attached to somebody.
    exits:
      - {to: thursday, name: the fire escape, glimpse: "Warm air comes down, smelling of cut grass. Far above there is the knock of a bat, and children cheering."}
    beats:
      - unless: ["has:thursday"]
        text: The jar was left behind, but it has a ward and a bed number on it. It arrives on a trolley, with nobody pushing.
        gives: [thursday]
      - {needs: ["has:thursday"], text: "The lid turns easily. “You took your time,” says the plait. “No, wait, that's mine.”"}
      - {needs: [cured, signed], unless: ["out:presently"], text: "Far below, a tortoise clears his throat, and gently wakes an old man to tell him three weeks on Saturday."}
      - {needs: ["has:thursday", own-years], ending: year}
      - {needs: ["has:thursday", cured], ending: weekend}
      - {needs: ["has:thursday"], ending: friday}
    answers:
      - says: "The jar has only to be opened. The days know whose they are."
        about: [jar, open]
        asks: ["How do we give the days back?", "What do I do with the jar?", "Are we in time?", "Is Wren still here?", "do i just take the lid off", "will opening it be enough", "is it too late"]
      - says: "All forty-one children's days are in the jar, and all of them go home when it is opened."
        about: [others, forty-one, children]
        asks: ["do the other children get theirs back", "what about the other forty", "is it only wren's days", "will osric and pia come back", "does everyone get their days"]
      - says: "Wren is still there, just. She will fill in as the days reach her, beginning with Thursday."
        about: [wren, solid, fade]
        asks: ["is she getting more solid", "is she alive", "can she hear me", "will she be all right", "how much of her is left"]
      - says: "The boots are the midnight orderly's, and he is still a corridor away. He will arrive to find nothing owing."
        about: [boots, orderly, corridor]
        asks: ["whose boots are those", "is someone coming", "will the orderly get here first", "do we need to bar the door", "is it the midnight man"]
    tries:
      - says: "{actor} touches the end of the plait. It gives a small, impatient tug."
        about: [plait, hair]
        asks: ["i touch the plait", "stroke her hair", "hold the plait", "tug the braid", "feel for her hand"]
      - says: "{actor} sits on the edge of the sixth bed. “That's my foot,” says nobody."
        about: [bed, sit]
        asks: ["i sit on the bed", "sit beside her", "perch on the mattress", "kneel by the bed", "pull up a chair"]
      - says: "{actor} nods to the spider. It has one leg in the air, and is ready for what comes after eight."
        about: [spider]
        asks: ["i nod to the spider", "greet mister legs", "pet the spider", "count with the spider", "check on the spider"]
      - says: "{actor} starts on Happy Birthday. “Not yet,” says the plait. “It's bad luck.”"
        about: [sing, birthday]
        asks: ["i sing happy birthday", "hum a lullaby", "sing to her", "start the birthday song", "wish her happy birthday"]
      - says: "{actor} smooths the pillow. There is just enough of a dent in it to smooth round."
        about: [pillow, blanket]
        asks: ["i smooth the pillow", "tuck her in", "straighten the blanket", "plump the pillow", "pull up the covers"]

answers:
  - says: "Wren has one day of the week left, and the hospital takes it at midnight. Find where her days went, and get them back."
    about: [goal, quest]
    asks: ["What are we supposed to do?", "Why am I here?", "What's the job?", "What is going on?", "How do we win?"]
  - says: "It is Wednesday evening. Every clock in the hospital is heading for midnight, some of them eagerly. The hours strike as time is wasted or things go badly."
    about: [time, midnight, deadline]
    asks: ["What time is it?", "How long do we have?", "What day is it?", "Is there a time limit?"]
  - says: "At midnight Wren's last day is collected. She will not die, exactly. There will just be no day on which she is anywhere, and people will stop having known her."
    about: [stakes, fail]
    asks: ["What's at stake?", "What happens if we fail?", "What happens at midnight?", "What does discharged mean?"]
  - says: "Wren wrote to whoever went after Lantern Street's anchor. She has heard the story, and it is the only one that she knows in which somebody came."
    about: [party, who, why us]
    asks: ["Who are we?", "Why did she write to us?", "Do I know Wren?", "Why is this our problem?"]
  - says: "Wren is the daughter of Tobit, keeper of Lantern Street's anchor. She had the glass fever, and he pawned the anchor to buy her medicine."
    about: [wren, tobit, anchor]
    asks: ["Who is Wren?", "Who is Tobit?", "What happened on Lantern Street?", "What was the medicine for?"]
  - says: "The letter says: “I am better. I have not had a Thursday since, then Fridays, now it is only Wednesdays. Please come before this one is over. I am not making a fuss.” There is an anchor on it."
    about: [letter, crayon]
    asks: ["What does the letter say?", "Can I read the letter again?", "Who sent the letter?", "What did Wren write?"]
  - says: "Saint Almanac's is the best hospital in the City, and has never lost a patient. It treats anyone, and takes payment in time."
    about: [hospital, almanac]
    asks: ["What is Saint Almanac's?", "Where are we?", "What do I know about the hospital?", "Is this a real hospital?"]
  - says: "In the City a day can be taken out of a person and kept in a jar. Whoever loses their Thursdays goes straight from Wednesday to Friday. Opened near their owner, the days go home."
    about: [days, jar, how]
    asks: ["How can you take a day?", "What does it mean to lose a day?", "Can days be given back?", "How does time work here?"]
  - says: "The Infinite City is stitched together from the streets of countless worlds. Magic, psychic powers and alien machines all work here, and a heron may be a chemist."
    about: [city, setting]
    asks: ["What is the Infinite City?", "What kind of world is this?", "Is magic normal here?", "Why are there talking animals?"]
  - says: "The Meridian Trust is the moneylender that tried to repossess Lantern Street. It does not own the hospital, but it turns up wherever something is going cheap."
    about: [meridian, trust]
    asks: ["What is the Meridian Trust?", "Is the Trust behind this?", "What do I know about the Trust?", "Does the Trust own the hospital?"]
  - says: "No help is coming. The Watch stays out of matters of debt, and the Drowned Registry could hear the case in forty years."
    about: [police, watch, law]
    asks: ["Can we call the police?", "Is this legal?", "Can we go to the Registry?", "Is anyone else going to help?"]
  - says: "Matron Almanac has run the hospital for longer than anyone can remember. She is feared, admired, and usually up the clock tower."
    about: [matron, in charge]
    asks: ["Who is Matron?", "Who runs the hospital?", "Where is Matron?", "What do I know about Matron?"]
    unless: ["secret:matron"]
  - says: "Wren's days are being collected for a debt, and leave the ward in jars. The Dispensary keeps the accounts."
    about: [so far, days, where]
    asks: ["What do we know so far?", "Where are Wren's days?", "Who has her days?", "What is left to do?"]
    unless: ["secret:dram", "secret:matron", seen-tower]
  - says: "Wren's debt was paid weeks ago, and Matron had the books altered. The days go up to the clock tower."
    about: [so far, days, where]
    asks: ["What do we know so far?", "Where are Wren's days?", "Who has her days?", "What is left to do?"]
    needs: ["secret:dram"]
    unless: ["secret:matron"]
  - says: "Wren's days are in the great jar at the top of the tower. Matron uses them to keep twelve dying children from reaching Friday. Freely given time would do instead."
    about: [so far, matron, ward one]
    asks: ["What do we know so far?", "Where are Wren's days?", "Who is Matron?", "What is Ward One?", "What is left to do?"]
    needs: ["secret:matron"]
    unless: [settled]
  - says: "The jar is off the sundial, and has only to reach Wren's bedside. The twelve upstairs will meet their Friday, unless the sundial is given other time first."
    about: [so far, left, jar]
    asks: ["What do we know so far?", "What is left to do?", "Where do we take the jar?", "What about the twelve?"]
    needs: [settled]
    unless: [cured]
  - says: "The twelve are provided for. All that remains is to carry the jar to Wren's bedside."
    about: [so far, left, jar]
    asks: ["What do we know so far?", "What is left to do?", "Where do we take the jar?", "What about the twelve?"]
    needs: [cured]
  - says: "The chit is a small pink card that admits one party of visitors to the tower. It is for handing to the Night Porter."
    about: [chit]
    asks: ["What is the chit?", "What does the chit say?", "What is the chit for?", "How do we use the chit?"]
    needs: ["has:chit"]
  - says: "The page shows Wren's debt paid in full, and then, after a smudge, not. Matron could hardly look at it and go on pretending."
    about: [account, page]
    asks: ["What is the account?", "What does the page say?", "What do we do with the account?", "Who should see the page?"]
    needs: ["has:account"]
  - says: "The purse holds three thousand hours, freely given, and a boiled sweet. It is for handing over at the top of the tower."
    about: [purse, hours]
    asks: ["What is in the purse?", "What do we do with the hours?", "Can we give the hours to Wren?", "Can I use the hours myself?"]
    needs: ["has:hours"]
  - says: "The prescription is for three weeks, freely given. Handed over in the Waiting Room, it would be obeyed at once."
    about: [prescription]
    asks: ["What does the prescription say?", "What do we do with the prescription?", "Who can fill it?", "What is the prescription for?"]
    needs: ["has:prescription"]
    unless: [given]

beats:
  - moves: [give]
    at: [hours]
    unless: ["has:hours", "here:hours", cured]
    text: The hours were given for the children, and will not stay with anyone else. The purse is back in {actor}'s pocket, looking reproachful.
    gives: [hours]
  - moves: [give]
    at: [thursday]
    unless: ["has:thursday", "here:thursday"]
    text: The jar starts to cry, in forty-one voices, and is handed back to {actor} in some haste.
    gives: [thursday]

hearsay:
  - says: "The children in Ward Nine are paying for their medicine in days. They're all cured, and there's less of them every week."
    asks: ["what's going on", "what is happening here", "what's wrong with this place", "what's the trouble", "what's the news"]
    unless: ["settled"]
  - says: "Longer than I've been here. Nothing at Saint Almanac's is new, including the magazine."
    asks: ["how long has this been going on", "when did this start", "since when", "has it always been like this", "is this new"]
  - says: "This is Saint Almanac's. They can cure nearly anything, and then they bring the bill."
    asks: ["what is this hospital", "tell me about saint almanac's", "where am i", "is it a good hospital", "what is this place"]
  - says: "She's the little one with the plait, in Ward Nine. You have to catch her on a Wednesday."
    asks: ["who is wren", "do you know wren", "the girl in bed six", "have you seen tobit's daughter", "how is wren"]
  - says: "Ward Nine is the children. They're all in their beds, only not today."
    asks: ["what is ward nine", "where are the children", "why are the beds empty", "what are the dents", "who's in the ward"]
  - says: "It's done with a spoon, and goes in a jar. You go to bed on Wednesday, and the week carries on without you."
    asks: ["how do they take days", "how can you lose a thursday", "what's the spoon for", "does it hurt", "what's in the jars"]
  - says: "The jars go to the Dispensary. After that you'd have to ask Mister Dram."
    asks: ["where do the days go", "who gets the jars", "where are her days", "what do they do with the time", "who takes the days"]
  - says: "They collect at midnight. Anyone with no days left is discharged, and I never saw one leave by the door."
    asks: ["what happens at midnight", "how long do we have", "what does discharged mean", "what if she runs out", "how much time is left"]
  - says: "Orderly Scrimp does the collecting. He warms the spoon first, and thinks that that makes it all right."
    asks: ["who is scrimp", "tell me about the orderly", "who's the man with the spoon", "is scrimp dangerous", "who wears the rubber boots"]
  - says: "Mister Dram keeps the accounts, in the Dispensary. For a bird with a steady job, he's losing a lot of feathers."
    asks: ["who is dram", "tell me about the heron", "who keeps the accounts", "who runs the dispensary", "who do i see about the bill"]
  - says: "Matron Almanac runs the place, from somewhere upstairs. I've only ever heard her shoes."
    asks: ["who is matron", "who's in charge", "tell me about matron almanac", "where is matron", "who do i complain to"]
  - says: "Try Dot Meanwhile, at the urn in the Waiting Room. She's number two, and has had time to hear everything."
    asks: ["who is dot", "tell me about dot meanwhile", "who would know more", "who should i ask", "who's been here longest"]
  - says: "Doctor Presently is in the Consulting Room, past the benches. He's with a patient."
    asks: ["is there a doctor", "who is doctor presently", "where's the doctor", "can i see a doctor", "tell me about the tortoise"]
  - says: "Mister Lull buys for the Meridian Trust. I don't like anyone who looks that well in a hospital."
    asks: ["who is lull", "who's the man in the suit", "is the trust here", "tell me about mister lull", "can i trust lull"]
  - says: "The stair is through the Escapement, and the Night Porter has the catwalk. It likes to see a visitor's chit."
    asks: ["what is the night porter", "what's in the escapement", "how do i get upstairs", "how do i get past the porter", "what's a chit for"]
  - says: "They say that the sun never goes off the top of the clock tower. A window cleaner once came down with a tan, at two in the morning."
    asks: ["why is it sunny on the tower", "what's up the tower", "heard any rumours", "any gossip", "heard anything strange"]
  - says: "They're seeing number one. I should bring something to do, such as a family."
    asks: ["how long is the wait", "why is the queue so long", "what number are they on", "what's the waiting room", "when is my turn"]
  - says: "I wouldn't know how it's done. Ask at the Dispensary about the bill, and in the Waiting Room about time, where they've more than they can use."
    asks: ["can i pay her bill", "can i give her my days", "can you spare some time", "can time be bought", "how do i help"]
  - says: "Mustn't grumble. They charge for it."
    asks: ["are you all right", "are you ill", "how are you", "are you ok", "are you a patient"]
  - says: "Steady. Nobody here is going anywhere."
    asks: ["how is business", "busy tonight", "how's work", "had many customers", "how's trade"]
  - says: "I only came in to ask the way. That was some time ago."
    asks: ["how long have you been here", "do you work here", "do you live here", "why are you here", "where are you from"]
  - says: "Only what you see, and for ordinary money. If anyone here offers you easy terms, count your weekends."
    asks: ["what do you sell", "anything for sale", "what does it cost", "how much", "can i buy something"]
  - says: "I'd better not. I'd lose my place."
    asks: ["come with me", "will you help", "join us", "come along", "i could use a hand"]
  - says: "That's all right. It passed a minute."
    asks: ["thank you", "thanks", "that helps", "much obliged", "cheers"]
  - says: "Good night. I hope that you get your tomorrow."
    asks: ["goodbye", "see you later", "i have to go", "good night", "take care"]

  - says: "Good evening. Not so loud, or they'll think that you're well enough to be billed."
    asks: ["hello", "good evening", "hi there", "hey", "greetings", "excuse me"]
  - says: "I had my tonsils out here, and I've not seen a Tuesday afternoon since. They say that I'm not missing much."
    asks: ["how has it affected you", "have they taken your days", "have you lost any days", "do you owe the hospital", "did you pay in time", "what did they take from you"]
  - says: "It's tapioca. There was a rumour of a prune once, but it came to nothing."
    asks: ["i'm hungry", "what's the food like", "where can i eat", "got anything to eat", "what's for supper", "is there a canteen"]
  - says: "There's tea at the urn, in the Waiting Room. It's been topped up for sixty years, so some of it is a very good age."
    asks: ["where can i get a drink", "i'm thirsty", "is there any tea", "got any water", "i need a coffee", "anything stronger"]
  - says: "I shouldn't lie down in here. You'd wake up cured of something, and owing a fortnight."
    asks: ["where can i sleep", "i need a bed", "can i stay the night", "is there somewhere to rest", "any spare beds", "where can i lie down"]
  - says: "It's a wet Wednesday night, out of doors. The Dispensary has other weather, but it's all spoken for."
    asks: ["how's the weather", "is it raining", "what's it like outside", "nice night", "is it cold out", "will it clear up"]
  - says: "They're all at home, keeping my dinner warm. I hope that somebody's thought to change it."
    asks: ["do you have family", "are you married", "any children", "who are you visiting", "does anyone visit you", "tell me about your family"]
  - says: "The doctor says, I give you six months. And the almoner says, we'll take four."
    asks: ["tell me a joke", "know any jokes", "make me laugh", "say something funny", "cheer me up", "heard any good ones"]
  - says: "Sit tight, and try not to look as though I've any time on my hands. It's got me this far."
    asks: ["what will you do", "what's your plan", "why don't you leave", "what now for you", "will you go home", "what will you do tomorrow"]
  - says: "I never see it done. There's a squeak of boots and a chink of glass, and then it's quieter than it was."
    asks: ["did you see what happened", "have you seen them collect", "what did you see", "were you there", "did you hear anything", "did you witness it"]
  - says: "I'd rather not be left holding anything. The last thing that I minded for somebody turned out to be a bill."
    asks: ["watch this for me", "hold this", "mind my things", "help me carry this", "look after my bag", "can i leave this with you"]
  - says: "You can ring for somebody, but it's orderlies that come. I'd manage without."
    asks: ["fetch help", "go and get help", "call a nurse", "raise the alarm", "get someone", "call the watch"]
  - says: "I've only my tram fare, and I like to take it out and look at it."
    asks: ["lend me money", "can you spare a coin", "can i borrow a few crowns", "give me some money", "got any change", "i need a loan"]
  - says: "I'm as safe here as anywhere. They take great care of anyone who still owes."
    asks: ["get to safety", "take cover", "hide somewhere", "stay out of the way", "it's not safe here", "run while you can"]
  - says: "Crayon's all that they're allowed in Ward Nine. If one of them has got a letter as far as the post, I should take it seriously."
    asks: ["i got a letter", "do you know about this letter", "why is it in crayon", "who sent the letter", "wren wrote to me", "can the children write home"]
byways:
  - names: ["corridor", "hallway", "passage", "landing", "hall"]
    text: "The hospital corridor is green to shoulder height and cream thereafter, and goes on for about twenty minutes. The clocks along it have wire cages over them, like the sweets in a rough shop."
  - names: ["outside", "entrance", "forecourt", "street", "pavement", "front steps"]
    text: "Saint Almanac's goes up into the wet night, in soot-black wings, with the clock tower over all. Above the porch is carved TIME HEALS, and in smaller letters, TERMS ON APPLICATION."
    keeper: "doorman"
  - names: ["reception", "front desk", "admissions", "lobby", "foyer"]
    text: "Admissions is a mahogany counter with a bell, a pen and a form that is mostly the back. Patients are asked for their name, their date of birth, and whether they are using their weekends."
    keeper: "receptionist"
  - names: ["kitchen", "canteen", "cafeteria", "scullery", "dining room"]
    text: "The hospital kitchen is built round one copper of tapioca, with a ladder up the side. The week's menu is chalked on the wall, and consists of a word and six pairs of ditto marks."
    keeper: "cook"
  - names: ["nurses' station", "staff room", "sister's room", "break room", "duty room"]
    text: "The nurses have a desk, a shaded lamp and a tin of toffees from a grateful patient, invoiced. The duty rota has been cut about so much that it is used as a doily."
    keeper: "night nurse"
  - names: ["chapel", "church", "shrine", "prayer room", "temple"]
    text: "The hospital chapel has six pews and a harmonium. The leaflet on eternity is kept chained to the lectern, since the accounts department took an interest."
    keeper: "chaplain"
  - names: ["mortuary", "morgue", "dead house", "cold room"]
    text: "The mortuary is white, cold and as good as new, for Saint Almanac's has never lost a patient. The attendant keeps his sandwiches in the first drawer, and his bicycle in the second."
    keeper: "attendant"
  - names: ["laundry", "linen room", "linen cupboard", "wash house", "sluice room"]
    text: "The laundry is all steam and mangles, with sheets going by on a rail. Those from Ward Nine have to be put through twice, to get the dents out."
    keeper: "laundress"
  - names: ["garden", "grounds", "courtyard", "yard", "quadrangle"]
    text: "The grounds are a square of wet gravel, with a monkey puzzle and a row of bath chairs under a tarpaulin. The floral clock has been dug up by somebody who hoped that it would count."
    keeper: "gardener"
  - names: ["gift shop", "shop", "kiosk", "flower stall", "hospital shop"]
    text: "The hospital shop is a hatch, with grapes on one side and chrysanthemums on the other. The cards say GET WELL SOON, and, for those who have seen the bill, GET WELL SOONER."
    keeper: "shop assistant"
  - names: ["home", "own room", "lodgings", "flat"]
    text: "Home is as you left it, with the lamp burning and a supper going cold. The envelope is still on the table, addressed in crayon, with the stamp drawn on."
snags:
  - {text: "A nurse appears, takes {actor}'s temperature, and writes down something that will be used later."}
  - {text: "A porter's trolley clips {actor} on the ankle. There is nobody pushing it until Saturday."}
  - {text: "A party of students stops to look at {actor}, and is told that it is a classic case."}

troubles:
  - {text: "A form has to be filled in. It is in triplicate, and the copies disagree.", clock: midnight}
  - {text: "{actor} steps in a spilt Tuesday, and has to do the last minute over again. It goes no better."}

clocks:
  midnight:
    title: Midnight comes
    steps:
      - {text: "The hospital clock strikes seven. A smell of tapioca goes through the building."}
      - {text: "Eight strikes. The lamps are turned down in the corridors."}
      - {text: "Nine strikes. Somewhere a trolley of empty jars sets out."}
      - {text: "Ten strikes. The crayon is fading from Wren's letter."}
      - {text: "Eleven strikes. It takes a moment to remember whom all this is for."}
      - {ending: discharged}

endings:
  weekend:
    title: Better by the Weekend
    text: >-
      The days go home like starlings, and forty-one beds creak. Wren is nine in the morning, and
      sick from cake by noon. Three weeks later twelve children in old-fashioned nightshirts come
      down the tower stair into a Saturday. In the Waiting Room a bell pings, and it is number
      two.
  year:
    title: A Year Well Spent
    text: >-
      Forty-one beds creak, and Wren is nine in the morning. Twelve more children come down the
      tower in time for autumn. Somewhere far ahead there is a year that will not be there, and
      every Thursday a drawing comes in the post, on account.
  friday:
    title: Friday
    text: >-
      The days go home, and forty-one children wake up hungry. Wren has her birthday. Upstairs the
      shadows lengthen at last, and twelve children who have had the longest afternoon there ever
      was are put to bed, tired out, and not at all afraid.
  sold:
    title: The Long Weekend
    text: >-
      Mister Lull is as good as his word. There is time for everything now: languages, the cello,
      long walks. It is all other people's, and now and then, in the middle of a fine morning,
      there is a distinct taste of birthday cake.
  discharged:
    title: Discharged
    text: >-
      Midnight strikes. The sixth bed is made, and has been for some time. There is a sheet of
      blank paper in a pocket, worn soft with carrying, and a spider on the ward who can count to
      eight and is waiting to be told what comes next.
  struck-off:
    title: Visiting Is Over
    text: >-
      Every bell in the hospital rings, and there turn out to be a great many orderlies. The
      pavement outside is cold. High up, a night light goes out in the sixth window, and the
      letter, when it is looked at again, still says please.
