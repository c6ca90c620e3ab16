id: saint-orras-kettle
title: Saint Orra's Kettle
summary: A spa town's holy springs are coming to the boil, and something underneath them is grieving.
opening: >-
  For three hundred years the springs of Saint Orra ran exactly as warm as a bath. Six days ago
  they began to heat. Now the gutters steam, the carp have cooked in their pond, and the town will
  pay anyone who can stop it before the great dome bursts.
start: pump-room

items:
  egg: dragon's egg
  ham: smoked ham
  key: brass key
  soap: cake of holy soap
  letter: Pellam's letter
  soup-bowl: bowl of onion soup
  dumpling: dumpling
  ticket: laundry ticket
  card: visiting card
  tap: cold tap
  candle-end: candle end
  hot-towel: hot towel
  hobnail: hobnail
  frond: fern frond
  glove: grey glove

people:
  nib:
    name: Nib
    template: goblin
    side: foe
    pronoun: he
    aliases: [looter, thief, creature]
    description: A goblin in a stolen bathing cap, with a sack of brass taps and a wrench as long as his leg.
    want: to get out with his sack of taps
    voice: shrill, aggrieved, talks of everything as salvage
    life: "He is the ninth of fourteen brothers, can tell brass from bronze by licking it, and has never had a bath. He thinks that the cap suits him."
    lines:
      - {says: "It's salvage! It's not stealing if the building's about to explode!", about: [tap, sack, steal, doing, stop], asks: ["What are you doing?", "Are you stealing those taps?", "Put that sack down, thief.", "Do those belong to you?", "Why are you looting the place?", "that's not yours to take", "what are you up to with that wrench", "you're robbing the place", "leave the taps alone", "whatcha doing", "why are you taking the taps", "what are you doing in here", "are those your taps", "how did you come by all those", "are you a looter", "did you nick those"]}
      - {says: "Go bother the tall ones in the Duke's Bath. They've got a crate that ticks.", about: [who, other, seen, know, where], asks: ["Who else is here?", "Have you seen anyone else?", "Seen anything suspicious?", "What do you know?", "Where should we look?", "notice anything odd round here", "got any leads for me", "heard anything useful", "anyone else sneaking about"], unless: [egg-taken]}
      - {says: "The drains are crying, longshanks. Put your ear down and tell me they're not.", about: [water, heat, hot, boil, why, spring], asks: ["Why is the water so hot?", "What's going on here?", "What is wrong with the springs?", "What happened to this place?", "What's causing it?", "why's everything steaming", "any idea why it's boiling", "what's up with the fountain", "what's wrong with the water", "whats happening", "what happened here", "why is it boiling", "whats going on with the baths", "know anything about the hot water", "why are the springs heating up", "whats making it so hot", "tell me about the water"]}
      - {says: "Clear off, longshanks! This room's taken, and so is everything in it.", about: [hello, greeting], asks: ["Hello there.", "Good day, goblin.", "Hey, you!", "Can we talk?", "Easy now, we come in peace.", "hi little guy", "oi goblin", "morning", "mind if i come in", "hey", "hello goblin", "yo", "good afternoon", "hey there buddy", "can i ask you something"], unless: [sack-open]}
      - {says: "Oh, it's you. Come to watch a poor goblin count what he's got left?", about: [hello, greeting], asks: ["Hello there.", "Hello again, Nib.", "Hey, you!", "Can we talk?", "No hard feelings?", "hi again", "me again", "still here then", "i'm back"], needs: [sack-open], unless: [nib-along]}
      - {says: "Nib's the name, sole proprietor of Nib's Salvage. Taps, plugs and hinges, removed while you're out.", about: [name, yourself, trade], asks: ["Who are you?", "What's your name?", "What do you do for a living?", "Tell me about yourself.", "Do you work here?", "what do they call you", "and you are", "what's your line of work", "got a name", "who r u", "whats ur name", "who the hell are you", "name and occupation", "who might you be"]}
      - {says: "I'm scalded in nine places, and the taps keep coming off hot. Does anyone ask how the goblin's doing? Well, you did, but you were late.", about: [hurt, feeling, scalded], asks: ["Are you all right?", "Are you hurt?", "How are you?", "Are you scared?", "you look like you've had a rough day", "you ok there", "those burns look sore", "how's it going", "are you injured", "what happened to you", "how are you doing", "you alright mate"]}
      - {says: "I want me and thirty taps on the outside of this building, while it's still got an outside. Is that so much?", about: [want, need, wish], asks: ["What do you want?", "What are you after?", "What do you need?", "What are you going to do now?", "what's your plan", "what would make you happy", "what are you hoping to get out of this", "where will you go after", "what do u want", "so what is it you want", "fine, what are you after then", "what do you actually want", "what is it you need", "tell me what you want", "what do you want from me", "whats in it for you"]}
      - {says: "Nobody gets by me for nothing! You'd be round behind me and into my sack, I know your sort. Make me an offer, or meet the wrench.", about: [pass, move, deal, offer], asks: ["Let us pass.", "Will you get out of the way?", "Why are you blocking the arch?", "What would it take to let us through?", "Can we make a deal?", "Do we have to fight?", "move please", "i just need to get by", "name your price", "what do you want for letting me through", "step aside", "let me through", "get out of my way", "can i get past", "why wont you let me by", "move it goblin", "are you guarding the arch", "why do you want to fight", "can i just go to the laundry"], unless: [sack-open]}
      - {says: "Go where you like! I'm not stopping anyone. I'm a bystander now, I've retrained.", about: [pass, move, surrender], asks: ["Let us pass.", "Will you get out of the way?", "Do you give up?", "Are you going to give us any more trouble?", "Had enough?", "can i go through now", "are we done fighting", "you going to behave", "so you won't stop me"], needs: [sack-open], unless: [nib-along]}
      - {says: "Thirty taps is what's in the sack, and nothing else. Nothing red, nothing in a bottle, and stop looking at it.", about: [sack, bottle, potion, red], asks: ["What's in the sack?", "What's that red thing?", "Is that a potion?", "What have you got there?", "Show me what's in it.", "what's in the bag", "something's glinting in there", "what are you hiding in that sack", "open the bag", "whats in there", "what you got in the sack", "what else is in the bag", "what have you stolen", "how many taps have you got", "can i look in your sack"], unless: [sack-open]}
      - {says: "That potion came out of the spa shop, and it mends you, honest. I was saving it for when the roof fell on me.", about: [sack, bottle, potion, red], asks: ["What's in the sack?", "Where did you get the potion?", "Is it safe to drink?", "What does the red bottle do?", "what's this potion do", "is this stuff poison", "will this heal me"], needs: [sack-open]}
      - {says: "The taps go to a tinker over the pass, a penny each. Twopence if it says HOT, and this week they all ought to. I don't do retail, and I don't lend.", about: [sell, buy, worth, borrow], asks: ["What are the taps worth?", "Who do you sell them to?", "Can I buy a tap?", "Have you got anything for sale?", "Can I borrow your wrench?", "how much for a tap", "who buys old taps", "what do you get for all that brass", "sell me something"]}
      - {says: "The drains are crying, like a big thing sobbing a long way down. It stops to breathe, and then the fountain jumps. I didn't go and ask its name.", about: [crying, sobbing, drains, fountain], asks: ["What do you mean, crying?", "Who is crying?", "What's down in the drains?", "What did you hear?", "Is there a monster under here?", "drains don't cry", "crying how", "what's making that sobbing", "what does it sound like", "whos crying down there", "youre right, it sounds like sobbing", "whats down there", "is something alive down there", "what do you think is crying", "whats that noise in the pipes"]}
      - {says: "The crate's behind the gold door off the Long Bath, and I've only had an ear to the keyhole. Tick, tick, knock, it goes. I don't salvage anything that knocks back.", about: [crate, ticks, duke], asks: ["What crate?", "What's in the crate?", "Why does it tick?", "Where is the Duke's Bath?", "How do we get to the crate?", "a ticking crate?", "is the crate a bomb", "did you see the crate yourself", "why didn't you nick the crate", "whats in the dukes bath", "whats ticking", "tell me about this crate", "wheres the crate", "whats behind the gold door"], unless: [egg-taken]}
      - {says: "The tall ones in the Duke's Bath were a woman who counts and a big lad who sings, when I listened. Paid to sit there, they were. Imagine being paid!", about: [tall, guards, mercenaries], asks: ["Who are the tall ones?", "How many of them are there?", "Who is guarding it?", "Are they dangerous?", "what tall ones", "what do the guards look like", "tell me about the people with the crate", "who's in the duke's bath"]}
      - {says: "The Long Bath's through the arch, and it's Harrak's pitch: a big orc, with my cousin Snick. They can't hear a thing over the bubbles, and he'd sell his own tusks for coin.", about: [long bath, arch, ahead, harrak, snick], asks: ["What's through the arch?", "What's in the Long Bath?", "Are you working alone?", "Who is Harrak?", "Who is Snick?", "What should we watch out for ahead?", "what's in the next room", "how many has harrak got with him", "any more of you up ahead", "got any friends here", "tell me about the orc", "whats past the arch", "whats waiting through there", "whats behind you", "is it dangerous ahead", "who is this harrak", "are there more goblins", "are you on your own"], unless: [bath-clear, "out:harrak", "out:snick"]}
      - {says: "Harrak and my cousin Snick had the Long Bath, and I hear you've been through it. Good! They called me small-time.", about: [long bath, harrak, snick], asks: ["What's through the arch?", "Are you working alone?", "Who is Harrak?", "Who is Snick?", "We dealt with your friends.", "i ran into your cousin", "the orc's been dealt with", "harrak won't be a problem now"], needs: [bath-clear]}
      - {says: "The townsfolk are all in the laundry, off the Pump Room, having soup. Ask the old woman if you want things explained. She got me with a wet towel from eleven feet.", about: [laundry, townsfolk, sedge, side door], asks: ["Where is everybody?", "What's through the side door?", "Who can tell us more?", "Where should we go first?", "Who is in charge here?", "where did all the people go", "whose voices are those", "which way's the laundry", "anyone round here i can ask", "where are the townspeople", "whats in the laundry", "where does that door go", "who should i talk to", "is anyone still in town", "whos through there"], unless: ["out:sedge"]}
      - {says: "It wasn't me! I only took the taps off, and it was boiling before that. Try asking the bathmaster, he's got shiftier eyes than I have.", about: [blame, fault, bathmaster, pellam], asks: ["Did you do this?", "Is this your fault?", "Who is behind it?", "Did you break the pipes?", "What do you know about the bathmaster?", "did you make it boil", "i bet you broke something", "who do you reckon did it", "taking the taps caused this didn't it", "who did this", "whos responsible", "was it you", "who caused it", "whose fault is it", "did you mess with the pipes", "know who started it", "who should i suspect"], unless: ["secret:pellam", "out:pellam"]}
      - {says: "Six days the water's been heating, and I give the roof till tonight. I know buildings, longshanks. They make that noise just before they become salvage.", about: [time, explode, roof, dome], asks: ["How long have we got?", "When did it start?", "Is the building really going to explode?", "How long have you been here?", "when's it going to blow", "will the roof hold", "how many days has it been like this", "how much time is left", "explode?", "what do you mean explode", "how long till it blows", "how long has this been going on"]}
      - {says: "Go with you, toward the noise? I've got a bad back and a good future. My advice is to run, and take a doorknob with you.", about: [help, join, guide, advice], asks: ["Will you come with us?", "Can you help us?", "Want to join us?", "Will you show us the way?", "Any advice?", "come along with me", "i could use a guide", "fancy teaming up", "lend me a hand", "wanna come with", "be my guide", "help me out here", "i could use someone who knows pipes", "want to be my sidekick"], unless: [nib-won]}
      - {says: "The cap was abandoned! On a head, yes, but the head was running away.", about: [cap, hat, wearing], asks: ["Where did you get that cap?", "Nice hat.", "Why are you wearing a bathing cap?", "Is that cap stolen too?", "love the cap", "what's that on your head", "that hat suits you", "whose hat is that"]}
      - {says: "Thirteen brothers I've got, in a culvert, and a mum who says why can't I be more like any of them. These taps were going to show her.", about: [family, home, mother], asks: ["Do you have a family?", "Where do you live?", "Where are you from?", "How did you end up doing this?", "got any brothers", "does your mum know you do this", "anyone waiting at home", "tell me about your family"]}
      - {says: "The lady on the wall's their saint, poking a lizard. It's only paint, I checked. I don't hold with any religion you can't unscrew.", about: [saint, orra, mural, dragon], asks: ["Who is Saint Orra?", "What's that mural about?", "Is there a dragon here?", "Do you know about the lance?", "who's the woman in the painting", "what's that picture on the wall", "are you religious", "know anything about the saint"]}
      - {says: "That's slander, that is! I'm a tradesman, and I've got a wrench and feelings, in that order.", about: [insult, liar, coward], asks: ["You're a filthy little thief.", "You're lying.", "You ugly little runt.", "You're a coward.", "You don't scare me.", "you're pathetic", "shut up you little rat", "i don't believe a word", "stupid goblin", "youre full of it", "liar", "you little creep"]}
      - {says: "Thanks, is it? Can't melt that down, can I?", about: [thanks, grateful], asks: ["Thank you.", "Thanks, Nib.", "You've been a great help.", "Much obliged.", "cheers", "ok thanks", "ta mate", "that's helpful", "thx", "thanks for the tip", "good to know"]}
      - {says: "Off you go, then. If you get boiled, I'm having your buckles.", about: [goodbye, farewell], asks: ["Goodbye.", "We'll be going.", "See you around.", "Take care of yourself.", "bye", "stay safe", "i'm off", "good luck with the taps"], unless: [nib-along]}
      - {says: "A dragon's egg? The bathmaster? And they call me a thief! I never took anything that had a mother.", about: [news, pellam, egg, dragon], asks: ["Pellam stole a dragon's egg.", "The bathmaster is behind it.", "There's a dragon under the town.", "We know what's in the crate.", "it was the bathmaster, he took an egg", "turns out it's a dragon crying", "the crate had an egg in it"], needs: ["secret:pellam"]}
      - {says: "So it was an egg that ticked. Get it away from me, longshanks! It's the only thing in this building that somebody's coming back for.", about: [egg], asks: ["Look at this egg.", "We have the egg.", "This was in the crate.", "What's this egg worth?", "this is what you heard ticking", "guess what was in the crate", "want to hold the egg"], needs: ["has:egg"]}
      - {says: "I don't read, it only slows you down. Nice paper on that letter, though. Somebody's got more money than taps.", about: [letter], asks: ["Look at this letter.", "Read this.", "Do you know who wrote this letter?", "We found a letter."], needs: ["has:letter"]}
      - {says: "Brass, that key is, solid, I can taste it from here. That'll be for the gold door. I'll have it when you've done.", about: [key], asks: ["Look at this key.", "We have the brass key.", "What does this key open?", "Do you recognise this key?"], needs: ["has:key"]}
      - {says: "That lance never came out of any mine. Put it away, it's making my teeth cold!", about: [lance], asks: ["Look at this lance.", "We have the saint's lance.", "What's this lance worth?", "Do you know what star-iron is?"], needs: ["has:star-lance"]}
      - {says: "Is that soap? Keep it off me! I've got this far without.", about: [soap], asks: ["Look at this soap.", "Want some soap?", "You need a wash.", "We have the holy soap."], needs: ["has:soap"]}
      - {says: "That ham's got somebody's name on, and it's a big somebody, by the ham. I'd deliver it.", about: [ham], asks: ["Look at this ham.", "Want some ham?", "We have a ham.", "Do you know whose ham this is?"], needs: ["has:ham"]}
      - says: "Sorry, is it? Nobody's ever said that to me, I don't know where to put it. All right, but I'm keeping the grievance, it's a good one."
        about: [sorry, apology]
        asks: ["sorry about that", "i apologise", "we got off on the wrong foot", "didn't mean to upset you", "no offence meant", "sorry i hit you"]
      - says: "Pleased to meet you, I'm sure. I shan't keep the name, there's no scrap in it. You're longshanks."
        about: [introduction, name]
        asks: ["i'm vesper", "my name is tom", "nice to meet you", "let me introduce myself", "call me ash", "we're adventurers", "im brannoch", "the names wick", "im a paladin"]
      - says: "You're going to fix it? Good! Only take your time, I've still got the hinges to do."
        about: [fix, promise, springs]
        asks: ["i'll sort it out", "i'm here to fix the springs", "we're going to stop the boiling", "the town sent us", "leave it to me", "i'm only here about the water", "im here about the boiling", "i was hired to stop this", "im trying to save the town"]
      - says: "You say you don't want my sack. That's just what I say, before I have somebody's sack! If you mean it, put it to me as a proper deal."
        about: [calm, reassure, trust]
        asks: ["i don't want your taps", "calm down", "i'm not going to hurt you", "keep the sack, i don't care", "put the wrench down", "you can trust me", "im not here to fight", "not here for your taps", "easy there", "i mean you no harm", "i wont tell anyone about the taps", "i dont care what you steal", "lower the wrench and we can talk"]
        unless: [sack-open]
      - says: "I am calm! This is what it looks like on a goblin. You keep your hands where they are, and I'll go on being it."
        about: [calm, reassure, trust]
        asks: ["relax, it's over", "calm down", "i'm not going to hurt you", "don't be scared", "it'll be all right", "you can trust me"]
        needs: [sack-open]
      - says: "I take coin, brass, or your solemn word that me and the taps walk out together. Say which, and say it like you mean it. No cheques, I've eaten those before."
        about: [offer, price, coin]
        asks: ["what kind of offer", "how much do you want", "would you take money", "what would you trade for", "do you take coin", "what counts as a good offer", "how much to let me pass", "whats your price", "will gold do", "what sort of deal", "can i pay you"]
        unless: [sack-open]
      - says: "You can't have the potion, and there isn't one! It stays in the sack till you and me have settled who's standing in this arch."
        about: [potion, bottle, give]
        asks: ["give me the potion", "can i have the red bottle", "sell me that potion", "i need that potion", "how much for the bottle", "hand over the red thing"]
        unless: [sack-open]
      - says: "The wrench is mine, and it's the only thing here I paid for. Nobody holds it but me. It does taps, nuts and kneecaps, all the one size."
        about: [wrench, weapon]
        asks: ["nice wrench", "where'd you get the wrench", "give me the wrench", "can i hold your spanner", "isn't that too big for you", "what's the wrench for"]
      - says: "I wasn't here the night it started, so I saw nobody. I came after, when everyone was running out. It's the only time they hold the door for a goblin."
        about: [night, witness, alibi]
        asks: ["where were you the night it started", "who was here that night", "did you see it begin", "when did you start on the taps", "did you see anyone six nights ago", "how did you get in", "did you see who did it", "were you here when it started", "see anybody that night", "did you see what happened", "did you see anyone go down there", "witness anything"]
      - says: "The arch is the only way further in, and the side door's only the laundry. I've tried the pipes, and that's four of my nine places."
        about: [way, shortcut, arch]
        asks: ["is there another way round", "is the arch the only way down", "know any shortcuts", "any secret passages", "could i get through the pipes", "is there a back way to the long bath"]
      - says: "The dome goes first, over the Long Bath, and then the rest comes down to see where it went. Don't stand under glass, or by that fountain. Best place to stand is the next valley."
        about: [collapse, safe, building]
        asks: ["which bit falls down first", "where's safe to stand", "where shouldn't i stand", "what's the weakest part of the building", "is this room safe", "how do you know about buildings"]
      - says: "The thumb's worst, and then there's one I'm not showing you. Keep your ointments. They'd only leave a clean patch."
        about: [burns, scalds, bandage]
        asks: ["which burn is worst", "nine places?", "let me see your hands", "want a bandage", "can i heal you", "how did you get scalded"]
      - says: "Salvage is when they've stopped wanting it, and stealing's when they haven't yet. It's all a matter of timing, longshanks."
        about: [salvage, law, difference]
        asks: ["what's salvage", "how is that not stealing", "what's the difference", "is that even legal", "who said you could salvage it", "what if the building doesn't explode"]
      - says: "Put the taps back? They'd only get blown up! I'm rescuing these taps, and I don't hear anybody else offering."
        about: [return, taps]
        asks: ["put the taps back", "you should return those", "give them back to the town", "screw them back on", "the town needs those taps"]
      - says: "Longshanks is you. It's anybody whose knees I have to talk to."
        about: [longshanks, nickname]
        asks: ["why do you call me longshanks", "what's a longshanks", "stop calling me that", "who's longshanks", "i'm not even tall"]
      - says: "Harrak's weak spots are his knees and his purse, and the purse is quicker. Shift him, and Snick goes too. She's never had an idea that he hadn't finished with."
        about: [harrak, weakness, snick]
        asks: ["how do i get past harrak", "has the orc got a weak spot", "can harrak be bribed", "will your cousin fight", "how do i beat the orc", "put in a word with your cousin for me"]
        unless: [bath-clear, "out:harrak", "out:snick"]
      - says: "Snick's my cousin on the damp side. She went into gold, and now she doesn't know me at funerals. You needn't carry any messages."
        about: [snick, cousin, message]
        asks: ["do you get on with your cousin", "why aren't you working with snick", "any message for your cousin", "what's your cousin like", "snick says hello"]
        unless: ["out:snick"]
      - says: "The bathmaster's the one in plum velvet, sat in the laundry on a packed trunk. I know a man who's leaving with something, longshanks. It's professional."
        about: [bathmaster, shifty, pellam]
        asks: ["why do you say he's shifty", "where's the bathmaster", "what does the bathmaster look like", "you think the bathmaster did it", "why should i ask him", "who's pellam", "tell me about the bathmaster", "does the bathmaster have a name", "when did you last see the bathmaster", "shifty eyes?", "who runs the baths"]
        unless: ["out:pellam"]
      - says: "The old woman's Mother Sedge, and she runs the laundry and everybody in it. I only went in to look at the mangle. Be polite, and stay twelve feet off."
        about: [old woman, towel, sedge]
        asks: ["what old woman", "why did she hit you with a towel", "who's mother sedge", "are you scared of her", "why don't you shelter in the laundry", "go and get some soup"]
        unless: ["out:sedge"]
      - says: "The gold door's locked, and the bathmaster's the one for keys. Its hinges are all rust, mind, I wouldn't have them as a gift. Somebody your size could just fall on it."
        about: [door, key, lock, hinges]
        asks: ["how do i open the gold door", "who has the key", "can you pick the lock", "is the gold door locked", "could you take that door off its hinges"]
        unless: [door-open, "has:key"]
      - says: "Course I'm sure! I've told you what I know, and there's no more in the pipe. Ask me about something particular."
        about: [sure, more, explain]
        asks: ["are you sure", "go on", "what do you mean", "really?", "tell me more", "anything else"]
      - says: "Well. It's nice to have it noticed. Thirty taps and not one thread crossed, and do they put that on the wanted poster?"
        about: [compliment, praise]
        asks: ["you're good at this", "i like you", "you're a clever goblin", "that's impressive work", "you're braver than you look", "your mum would be proud"]
      - says: "I'll be about as long as there's brass and a roof, and I'm not minding anything for anybody. Things I mind tend to end up in the sack."
        about: [wait, stay, watch]
        asks: ["wait here", "stay put", "keep watch for me", "don't leave town", "guard this room", "mind my stuff"]
        unless: [nib-along]
      - says: "Leave? I've been leaving for days! Only every time I get to the door, there's another tap."
        about: [leave, escape, run]
        asks: ["you should get out of here", "why haven't you left", "run while you can", "go home", "it's not safe for you here", "just take your sack and go", "get lost", "scram", "why are you still here if its going to explode"]
        unless: [nib-along]
      - says: "Never had a bath, and never will. I've seen what it's done to this building."
        about: [bath, wash, smell]
        asks: ["have you ever had a bath", "you smell", "do goblins wash", "tried the waters", "fancy a swim"]
      - says: "You don't stop the boiling from up here, I've had every tap off and it made no odds. Find what's crying at the bottom of the pipes, and cheer it up. Ask in the laundry first, they're great ones for knowing things."
        about: [stop, fix, cool]
        asks: ["how do we stop it", "how do i fix this", "can it be stopped", "any idea how to cool it down", "how do i stop the boiling", "is there a way to turn it off", "cant you just shut the water off", "what would fix the springs", "youre the plumber, how would you fix it", "is there a valve somewhere"]
      - says: "Laundry first, by the side door, for somebody who knows what happened. After that it's the arch, the Long Bath, and down. Trouble's always at the bottom, that's plumbing."
        unless: ["secret:pellam"]
        about: [where, next, way]
        asks: ["where do i go", "where next", "which way should i go", "what should i do now", "where do i start", "which door do i take", "wheres the heat coming from", "how do i get to the source", "how do i get down there", "point me in the right direction"]
      - says: "I don't know why the drains are crying, I only know that something's miserable. You cry like that when somebody's had something off you. I've heard it a lot, generally from behind me."
        about: [why, crying, sad]
        asks: ["why is it crying", "why would the drains cry", "whats it so upset about", "why is it sad", "why did it start", "why now", "whats it sobbing for", "why would anyone do this", "is it hurt"]
        unless: ["secret:pellam"]
      - says: "The dragon's crying because the bathmaster's had her egg, by your account. I'd boil too, and I've only got taps. Take it back to her, longshanks, it's the one time you'll hear me say so."
        about: [why, dragon, egg]
        asks: ["why is she crying", "so thats why its boiling", "why would the dragon do this", "what should i do with the egg", "should i give it back", "will returning the egg stop it", "whats she so upset about", "so the crying is the dragon"]
        needs: ["secret:pellam"]
      - says: "I've seen the whole town go by, at a run, and most of them fetched up in the laundry. An orc and my cousin came for the gold, and I've heard two tall ones behind the gold door. Nobody's come to mend anything but you."
        about: [seen, anyone, anybody]
        asks: ["did you see anyone", "seen anybody", "has anyone come through here", "who have you seen", "anyone been past", "did anybody go through the arch", "have others come to help", "am i the first one here", "who else has been in"]
      - says: "You can tell the roof's going by the rivets. First they ticked, yesterday they creaked, and this morning one went by my ear. There's nothing comes after that but the roof."
        about: [tonight, rivets]
        asks: ["how do you know its tonight", "tonight?", "why tonight", "what makes you think its going to blow", "how can you tell", "what noise do buildings make"]
      - says: "The fountain used to dribble, very genteel, into teacups. The spitting's all this week's. It's got me twice, and it aims."
        about: [fountain, always]
        asks: ["has it always done that", "is the fountain meant to spit", "is that normal", "does it usually do that", "was it always this hot", "has this happened before"]
      - says: "Both doors are mine! I can be at either in two hops, and I've practised. You don't get the laundry till you've settled with me."
        about: [door, laundry, blocking]
        asks: ["why cant i use the side door", "youre not even guarding that door", "im only going to the laundry", "why are you blocking the laundry too", "you cant block both doors", "i dont even want the arch"]
        unless: [sack-open]
      - says: "I don't want to fight! I want you to think I do, and be reasonable. But I'll swing it if you come near the sack, and I'm just the height for knees."
        about: [fight, attack]
        asks: ["do you want to fight", "are you going to attack me", "you really want to do this", "think you can beat me", "are you going to hit me with that", "are you dangerous", "you dont look like a fighter"]
        unless: [sack-open]
      - says: "Gold? Where? No. No, I'm not looking, I've had every tap in this room and I'd have tasted gold. I'm only looking a bit."
        about: [gold, behind]
        asks: ["is that a gold tap", "look behind you", "you missed a tap", "theres a solid gold one over there", "whats that over there", "theres better loot next door"]
      - says: "Nobody sent me, I'm self-employed! I saw the steam from the culvert and thought, there's a building in need of relieving."
        about: [boss, work, sent]
        asks: ["who do you work for", "who sent you", "whos your boss", "did someone hire you", "who put you up to this", "why did you come here"]
      - says: "It's the Pump Room, where rich folk came to drink warm sulphur and say it did them good. The baths are through the arch. It had lovely fittings, till recently."
        about: [place, room]
        asks: ["what is this place", "where am i", "whats this room", "is this the spa", "what was this place for", "tell me about this place"]
        unless: [nib-along]
      - says: "Tell who? The mayor's over the pass, and the watch overtook him. You'd have to arrest me yourself, and then you'd have me all day."
        about: [arrest, guards, watch]
        asks: ["youre under arrest", "ill call the guards", "im going to report you", "ill turn you in", "where are the town guards", "you could go to jail for this"]
      - says: "Food? I had a candle on Tuesday, thanks, I'm not a charity. Though I wouldn't stop you leaving some about."
        about: [hungry, food]
        asks: ["are you hungry", "want some food", "when did you last eat", "fancy a ration", "what do goblins eat", "want a bite"]
      - says: "No hard feelings? I've got nothing but, they're all I've been left with. Still, you're better than the towel."
        about: [feelings, friends]
        asks: ["no hard feelings yeah", "are we good", "friends?", "we cool", "youre not still cross are you", "shake on it"]
        needs: [sack-open]
      - {says: "Go on, then, I'll come, as a consultant. I walk behind, I don't get wet, and anything that falls off the building is mine.", about: [join, come, guide], asks: ["come with me", "show me the way", "you coming?", "will you come with us", "want to join us", "be my guide", "i could use someone who knows pipes", "fancy teaming up", "want to be my sidekick", "let's go, nib"], needs: [nib-won], unless: [nib-along], joins: true}
      - {says: "I'm coming, aren't I? This is me coming. It only looks like hanging back because of the legs.", about: [come, follow, hello], asks: ["come with me", "you coming?", "keep up", "follow me", "let's go", "you still with me", "hello nib"], needs: [nib-along]}
      - {says: "Wait here, on my own, with the noises? No fear. I'll be just behind you, where the falling things have already fallen.", about: [wait, stay], asks: ["wait here", "stay put", "stay behind", "don't follow me", "you should get out of here", "goodbye"], needs: [nib-along]}
      - {says: "I'll watch your back, it's where I was going to be anyway. If you hear a scream going away very fast, that's the signal.", about: [watch, back, cover], asks: ["watch my back", "cover me", "keep watch for me", "keep a lookout", "warn me if anything comes"], needs: [nib-along]}
      - {says: "I think it's all coming from underneath, so we go down, and we're polite to it. That's a professional opinion, and there's a call-out charge.", about: [think, opinion, advice], asks: ["what do you think", "any ideas", "any advice", "what would you do", "what now, nib", "thoughts?"], needs: [nib-along]}
      - {says: "I'll fight if it's knees. Anything higher up is your department.", about: [fight, help], asks: ["can you fight", "will you fight for me", "help me in the fight", "are you any good in a scrap", "get ready to fight"], needs: [nib-along]}
      - {says: "I think the velvet one's sat on something, and the old woman knows it. You ask. I'm stopping behind you, she's got a towel.", about: [laundry, room, crowd], asks: ["what do you make of this place", "what do you think of these people", "what do you make of pellam", "why are you hiding behind me", "notice anything here"], needs: [nib-along, "here:trunk", "here:sedge", "here:pellam"], unless: ["secret:pellam"]}
      - {says: "This is the Long Bath: gold door, tomb stair, and the hatch for going down. Keep off the edge, and don't look up, it only encourages it.", about: [here, place, pool], asks: ["what do you make of this place", "where are we", "what is this place", "which way from here", "notice anything here"], needs: [nib-along, "here:pool"]}
      - {says: "Offer Harrak coin, and do it yourself. If it comes from me he'll charge extra, and Snick'll say it twice.", about: [harrak, talk, cousin], asks: ["can you talk to them for me", "put in a word with your cousin", "you talk to the orc", "will they listen to you", "get us past harrak"], needs: [nib-along, "here:harrak"], unless: [bath-clear]}
      - {says: "It's the Duke's own tub, and look at the taps on it! Don't let me near them, longshanks. Or do, and look at the ceiling.", about: [here, place, tub], asks: ["what do you make of this place", "where are we", "what is this place", "seen the size of that tub", "notice anything here"], needs: [nib-along, "here:cherubs"]}
      - {says: "It's the saint's tomb, and the staff want you washed. Nobody said about washing! I'm luggage, if it asks.", about: [here, tomb, skeleton, wash], asks: ["what do you make of this place", "where are we", "what does the skeleton want", "you wash first", "notice anything here"], needs: [nib-along, "here:tomb"]}
      - {says: "That red wheel's the biggest tap I ever saw, and I wouldn't touch it. It's got a lake on the other end. Take your hat off, longshanks, that's craftsmanship.", about: [here, wheel, sluice], asks: ["what do you make of this place", "where are we", "should we turn the wheel", "what do you think of the machinery", "notice anything here"], needs: [nib-along, "here:wheel"]}
      - {says: "Feed the ogre, and quick. You're a dinner, but I'm the thing they bring round first on a stick.", about: [ogre, gudrun], asks: ["what do we do about the ogre", "what do you think of gudrun", "how do we get past her", "are you scared of the ogre", "you distract her"], needs: [nib-along, "here:gudrun"], unless: [fed]}
      - {says: "That geyser's only a pipe with no tap on. Count nine and run, or find something big to bung it with.", about: [here, geyser, bridge], asks: ["what do you make of this place", "how do we get across", "can you fix the geyser", "you go first", "notice anything here"], needs: [nib-along, "here:bridge"], unless: [crossing]}
      - {says: "So that's the boiler. Give her whatever she wants, longshanks, and if she asks, I'm a plumber.", about: [here, dragon], asks: ["what do you make of this place", "what do you think of the dragon", "are you scared of her", "say hello to the dragon", "what should i say to her"], needs: [nib-along, "here:maugrith"]}
      - {says: "That one's in my trade, only she has it delivered. I'd not sell her a washer. Look at the collar in that cage.", about: [here, lady, coach], asks: ["what do you make of this place", "what do you think of the lady", "should we trust her", "should i sell it to her", "can you open the strongbox"], needs: [nib-along, "here:corvane"]}
      - {says: "Have one, then. It says COLD, so there's no call for it. I'm still calling it thirty.", about: [tap, keepsake, gift], asks: ["can i have a tap", "give me a tap", "spare me one tap", "something to remember you by", "one tap for the townsfolk", "can i take one back to mother sedge"], needs: [nib-won], gives: [tap]}
      - {says: "The tinker's called Sir, to me, and I never got further. He asks no questions, and he's got a thumb on the scales that weighs four taps.", about: [tinker], asks: ["who's the tinker", "what's the tinker's name", "tell me about your buyer", "where do i find this tinker", "does the tinker pay fair"]}
      - {says: "You lick it. Brass is sharp and bronze is more of an autumn flavour. Don't try it this week, that's one of my nine places.", about: [lick, brass, bronze], asks: ["how can you tell it's brass", "you can taste brass?", "do you lick the taps", "what does brass taste like", "how do you know brass from bronze"]}
      - {says: "There's Nob, Nab, Neb, Nub, and after that Mum went over to numbers. They're all in drains, and all doing very well.", about: [brothers, names, culvert], asks: ["what are your brothers called", "name your brothers", "what do your brothers do", "what's the culvert like", "thirteen brothers?"]}
      - {says: "The wanted poster says GOBLIN, and there's a drawing of somebody's dog. No reward, either. It just says they'd be obliged.", about: [poster, wanted], asks: ["what wanted poster", "are you wanted", "is there a price on your head", "what does the poster say", "is there a reward for you"]}
      - {says: "You can't have a doorknob, I was speaking generally! Find your own, they're on doors.", about: [doorknob], asks: ["give me a doorknob then", "which doorknob", "why a doorknob", "got a spare doorknob", "can i have a doorknob"]}
      - {says: "The head was a lady's, in a hurry, and I never got the name. She left one slipper as well, but I'm not a man who breaks up a pair.", about: [head, slipper, owner], asks: ["whose head was it", "who owned the cap", "whose slipper is that", "who was running away", "did you know the lady with the cap"]}
      - {says: "She got me for looking at the mangle with a spanner. Wet towel, one flick, right behind the ear. I can still hear it in damp weather.", about: [towel, mangle], asks: ["why did she hit you", "she hit you with a towel?", "what did you do to the mangle", "did the towel hurt", "what happened with the towel"]}
      - {says: "Your buckles are brass, and I can't have them till you're done with them. I'm only putting my name down.", about: [buckles], asks: ["you want my buckles?", "you can have my buckles", "hands off my buckles", "what would you do with my buckles", "what are my buckles worth"]}
    shrugs: ["How should I know? I do taps!", "Is it made of brass? Then don't ask me.", "No idea, longshanks, and I resent the question."]
    reactions:
      hurt:
        - "The {blow} spins Nib right round inside his bathing cap. “Ow! That's assault on a tradesman, that is!”"
        - "Nib yelps, finds blood on his fingers, and holds them up for {actor} to see what has been done."
        - "A noise like a stuck tap comes out of Nib. He hops in a small circle, hurt and deeply wronged."
        - "“I was using that bit!” shrieks Nib, doubled over where the {blow} caught him."
      dodges:
        - "Nib pulls his head in like a tortoise, and the {blow} finds nothing. “Missed, longshanks!”"
        - "The weight of his own wrench swings Nib clear of the {blow}. He lets on that he meant it."
        - "There is less of Nib than {actor} allowed for. He checks himself over, and finds all the fittings present."
      strikes:
        - "Swinging from the heels, Nib brings the wrench round into {actor}'s shin. It rings like a pipe."
        - "The wrench comes down on {actor}'s foot with the whole of Nib behind it. “That's the call-out charge!”"
        - "With a screech, Nib gets the jaws of his wrench on a piece of {actor}, and gives it a turn to the left."
        - "{actor} takes the wrench in the ribs, from below. Nib looks as startled as anyone, and then unbearably proud."
      misses:
        - "The wrench goes by {actor} and keeps going, and takes Nib round with it."
        - "Just as Nib swings, the bathing cap slides over his eyes, and he gives the air beside {actor} a dreadful beating."
        - "“Hold still!” Nib heaves the wrench up so slowly that {actor} is elsewhere when it comes down."
      dies:
        - "Nib opens his mouth to complain, and nothing comes. He is dead, in somebody else's bathing cap."
      downed:
        - "Nib sits down hard and tips over, with the cap across his nose. He is breathing, and even that sounds aggrieved."
      cowed:
        - "Nib's ears go flat under the bathing cap. “All right! All right! There's no call to be like that about it!”"
        - "Nib tries to get behind his own wrench, and very nearly fits. “You win, longshanks. I bruise, you know.”"
      defiant:
        - "“I've been threatened by landlords!” Nib spits on his palms, and takes a fresh grip on the wrench."
        - "Nib draws himself up to the height of {actor}'s belt. “Say that down here, longshanks!”"
      fooled:
        - "Nib's eyes go round. “Never! And nobody thought to tell the goblin?” He has swallowed it whole."
        - "“I knew that,” says Nib, who believes every word. “It's common knowledge, in the trade.”"
      unfooled:
        - "Nib runs his tongue over his teeth. “That's plate, that is. I know solid when I hear it, longshanks.”"
        - "“Don't you lie to me!” shrills Nib. “I do it for a living, and it's painful to watch!”"
      persuaded:
        - "Nib sucks his teeth, like a plumber shown a boiler. “Go on, then. But I'm robbing myself.”"
        - "Nib hunts all through it for the catch, and is put out to find none. “Done! Under protest!”"
      unmoved:
        - "“And what's that fetch, melted down?” Nib folds his arms over the wrench. “No sale, longshanks.”"
        - "Nib pulls the bathing cap down over both ears. “No! Can't hear you! Closed for stocktaking!”"
  sedge:
    name: Mother Sedge
    template: commoner
    stays: true
    pronoun: she
    aliases: [sedge, laundress, soup lady, old woman, woman, washerwoman]
    description: The head laundress, red to the elbows, folding towels as though that were holding the roof up.
    grudge: >-
      Word comes that Mother Sedge has told the whole laundry how she was treated. There will be no more soup.
    want: to keep four hundred people alive
    voice: brisk and dry, calls everyone "duck"
    life: "She has run the laundry for thirty-one years, and judges people by their collars. She is a widow, keeps bees, and believes that onion soup cures most things."
    lines:
      - {says: "The heat began the night Master Pellam had the old drain opened. He came up without his eyebrows, duck.", about: [happen, began, start, why, when, pellam, water, heat], asks: ["What happened here?", "How did it start?", "Why is the water so hot?", "What's going on?", "When did it begin?", "Who is behind this?", "tell me what happened from the start", "what set it off", "what do you know about the boiling", "anything odd happen six days ago", "what happened six days ago", "whats happening", "whats going on with the springs", "why is everything boiling", "what caused this", "fill me in", "whats the problem here", "do you know why its so hot", "what went wrong"]}
      - {says: "Gudrun works the sluice, below the Long Bath. Nobody has taken her dinner down in six days. Bring the ham.", about: [ogre, gudrun, sluice, ham, below, danger], asks: ["Who is Gudrun?", "What's the ham for?", "What's down below?", "Is there anything dangerous down there?", "Can we take the ham?", "How do we get past the ogre?", "whose ham is that", "mind if i take that ham down", "tell me about the ogre", "shall i bring gudrun her dinner", "why does the ham have a label", "whos gudrun", "can i have the ham", "what about that ham", "whats waiting down there", "what will i run into below", "is the ham spare"], unless: [fed, ogre-beaten]}
      - {says: "The old attendants still keep the saint's tomb. They never let anyone by unwashed, and dying hasn't softened them.", about: [saint, tomb, crypt, lance, weapon, soap, skeleton], asks: ["What's in the saint's tomb?", "What's the soap for?", "Is there a weapon we could use?", "Where is the lance?", "Who are the attendants?", "Can we take some soap?", "may i have a bar of soap", "what's special about the soap", "how do i get into the tomb", "dead attendants?", "why's there a lance on the soap", "what do the attendants want", "why would i need soap", "can i grab some soap", "whats in the crypt", "what attendants"], unless: [lance-taken]}
      - {says: "Sleep here if you must. The water won't wait for you.", about: [rest, sleep, heal, hurt, bed], asks: ["Can we rest here?", "Is there somewhere to sleep?", "Is it safe in here?", "I'm hurt, can you patch me up?", "Have you got a bed?", "i need a lie down", "mind if i take a nap", "wake me in an hour", "got a dry corner for me", "can i sleep here", "can i rest a bit", "i need to recover"]}
      - {says: "Pellam took the dragon's child, and sat here eating my soup? Carry it home to her, duck. I'll see to him.", about: [egg, dragon, pellam, stole], asks: ["Pellam stole a dragon's egg.", "What should we do with the egg?", "Did you know what he did?", "What will happen to Pellam?", "We found the egg.", "Who should get it?", "it was pellam, he took her egg", "your bathmaster robbed a dragon", "pellam confessed", "what'll you do to him", "the bathmaster stole an egg and hid it", "he stole a dragons egg", "did you hear that, he admitted it", "it was pellam all along"], unless: ["out:pellam"], needs: ["secret:pellam"]}
      - {says: "Come in, duck, and mind the babies. If you're here about the water you're welcome, and if you're here about a shirt it'll be late.", about: [hello, greeting], asks: ["Hello.", "Good day, mother.", "Excuse me, can we talk?", "We're here to help.", "We're back.", "hi there", "evening ma'am", "i've come about the springs", "got a minute", "hey", "hello mother", "good evening", "hi im here to help", "can i ask you something"], unless: ["out:pellam"]}
      - {says: "I'm Sedge, head laundress, and Mother to anyone I've had to scrub. The mayor left on the first day, so I seem to be the government as well.", about: [name, yourself, charge, mayor], asks: ["Who are you?", "What do you do here?", "Who is in charge?", "Where is the mayor?", "What's your name?", "are you the boss here", "who runs this place", "why do they call you mother", "what happened to the mayor", "who r u", "whats ur name", "you in charge?", "you must be mother sedge"]}
      - {says: "Four hundred of us, duck, all scalded somewhere and none boiled yet. I'll be all right as long as nobody makes me sit down.", about: [people, hurt, holding up], asks: ["Are you all right?", "How is everyone holding up?", "Has anyone died?", "How many people are here?", "Is anybody missing?", "you look worn out", "how are you coping", "how many have you got sheltering", "anyone badly hurt", "how are you", "is everyone ok", "how are the people doing"], unless: ["out:pellam"]}
      - {says: "Get under the baths and put right whatever's wrong, duck, that's all I want. Go by the Pump Room arch to the Long Bath, then down the iron hatch, and keep going down.", about: [way, directions, job, next], asks: ["Where should we go?", "What do you need us to do?", "How do we get to the source?", "How can we stop it?", "Where is the sluice?", "How can we help?", "what exactly do you need from me", "what next", "which way is down", "where do i start", "point me the right way", "where do i go", "what should i do now", "what do you want me to do", "what do you want", "how do i get down there", "how do i get under the baths", "where to now", "how do i get to the long bath", "what can i do to help"]}
      - {says: "We've hours, duck, not days. The dome's been ticking like a cooling stove, only it isn't cooling.", about: [time, dome, burst], asks: ["How long do we have?", "When will the dome burst?", "How bad is it?", "Is there much time?", "when's it going to blow", "have we got till morning", "should i hurry", "is it getting worse", "how long till it blows", "how much time have i got", "is it urgent"]}
      - {says: "The town will pay when there's a town to pay you, and I'll see that it does. I can't name a figure, duck. The treasurer's in that basket, and he's only just dropped off.", about: [pay, reward, money], asks: ["What's the reward?", "How much will you pay us?", "What's in it for us?", "Can we have something up front?", "Who is paying?", "do i get paid for this", "let's talk money", "how about an advance", "is there gold in it", "whats the pay", "how much is the reward", "what do i get for this"]}
      - {says: "Half of them can't walk as far as the pass, duck, it's a spa. I've the laundry boats ready on the lake, and they'll hold most of us. I don't care for that word, most.", about: [evacuate, boats, flee, lake], asks: ["Why don't you all leave?", "Can't you evacuate?", "What happens if we fail?", "Is there a way to get everyone out?", "Why is everyone in the laundry?", "can these people be moved", "get everyone out of town", "have you got an escape plan", "why stay here"]}
      - {says: "Pellam's been bathmaster nine years, and he's never once scrubbed a tile. Now he's sat on that trunk like a hen. Lean on him, duck, or have a good look at what he's sitting on.", about: [pellam, bathmaster, trunk, eyebrows], asks: ["Tell me about Pellam.", "Do you trust him?", "Is the bathmaster hiding something?", "Why has he packed a trunk?", "What happened to his eyebrows?", "Why did he open the drain?", "what's the deal with the man on the trunk", "i think pellam did it", "he looks guilty", "how do i get him to talk", "what's the bathmaster like", "whos pellam", "whos that man", "whats up with him", "why is he so nervous", "is he going somewhere", "without his eyebrows?", "whats in his trunk", "has he ever been in the water"], unless: ["secret:pellam", "out:pellam"]}
      - {says: "Pellam's past my seeing to now, and I wish the children hadn't been by. What he started still wants finishing, duck, and it's downstairs.", about: [pellam, bathmaster, egg], asks: ["Tell me about Pellam.", "What will happen to Pellam?", "Pellam stole a dragon's egg.", "What should we do with the egg?", "He had it coming."], needs: ["out:pellam"]}
      - {says: "The old drain's in the floor of the Long Bath, and it goes down further than drains need to. It's under boiling water now, duck, so you'll take the hatch like a sensible person.", about: [drain, shaft, rope], asks: ["What is the old drain?", "Where is the drain?", "Can we go down it?", "Where does it lead?", "what old drain", "how deep does that drain go", "could i climb down the way he did", "wheres the old drain", "tell me about the drain", "whats down the drain", "what is that drain for"]}
      - {says: "What warms the water is laundry business, duck, and I don't air it for strangers. Find out what Pellam did down that drain, then come and tell me, and we'll see.", about: [source, dragon, secret, warms], asks: ["What heats the springs?", "Is there a dragon?", "What aren't you telling us?", "What lives under the town?", "Do you know more than you're saying?", "where does the heat come from", "you're hiding something", "i think there's something alive down there", "what's crying in the drains"], unless: ["secret:sedge", "secret:pellam"]}
      - {says: "We've always known about the dragon, duck. Every midwinter we lower her a sheep and sing, and she's never been anything but a good neighbour. It didn't seem a thing to put in the brochure.", about: [dragon, sheep, midwinter, sing], asks: ["What heats the springs?", "Is there a dragon?", "You knew all along?", "Why the sheep?", "Why keep it a secret?", "What do you sing to her?", "you knew about the dragon and said nothing", "how long have you known about her", "a dragon under the town this whole time?", "you feed her sheep?"], needs: ["secret:sedge"]}
      - {says: "Manners, duck, that's the way with the dragon. Wipe your feet, put your sword up, and give her what's hers before you ask for anything. Kill her, and you've saved a spa with no hot water.", about: [manners, approach, kill, advice], asks: ["How should we approach the dragon?", "Will she attack us?", "Should we kill her?", "How do we calm her down?", "Any advice?", "what do i say to her", "is the dragon dangerous", "how do i not get eaten", "what if i have to fight her", "how do i talk to the dragon", "any tips for not getting roasted", "how do i approach her", "will she listen to me"], needs: ["secret:sedge"]}
      - {says: "Take the ham, take the soap, and be civil to anything bigger than you are. That's got me through sixty years, duck.", about: [advice, supplies, prepare], asks: ["Any advice?", "What should we bring?", "How should we prepare?", "Any tips before we go?", "anything i should take with me", "what will i need down there", "any last words of wisdom"], unless: ["secret:sedge", fed, ogre-beaten]}
      - {says: "Gudrun's had some attention, then, and not before time. Forty years she's kept that sluice, and the boy who took her dinners ran off with the first steam. That's on my conscience, duck.", about: [gudrun, ogre, dinner], asks: ["Who is Gudrun?", "We've seen to Gudrun.", "Why did nobody feed her?", "What's the ham for?", "gudrun's been fed", "i sorted out the ogre's dinner", "gudrun let us through"], needs: [fed], unless: [ogre-beaten]}
      - {says: "Gudrun was only hungry, duck. Forty years she kept the lake off us, and it was me that let her dinners slide. I'll not say more, or I'll spoil a towel.", about: [gudrun, ogre, dinner], asks: ["Who is Gudrun?", "We had to fight the ogre.", "Why did nobody feed her?", "Gudrun is dead."], needs: [ogre-beaten]}
      - {says: "Leave the red wheel alone, duck. It lets the lake in, and that would cool things, right up to the bedroom windows of the low town. These people live there.", about: [wheel, flood, low town], asks: ["Could we cool it with the lake?", "What does the sluice do?", "What about the red wheel?", "Why not just flood it?", "can't we let the lake in", "should i turn the big wheel", "why not pour cold water on it"]}
      - {says: "Orra founded the baths, three hundred years back. The hymns say she slew a dragon to do it, but hymns are written by people who weren't there. Have a proper look at that mural, duck.", about: [orra, saint, hymns, history], asks: ["Who was Saint Orra?", "Did she really slay a dragon?", "What's the history of this place?", "What does the mural mean?", "tell me about the saint", "who built the baths", "is the legend true", "whats in the mural", "why should i look at the mural", "whos orra"]}
      - {says: "So the old attendants have parted with the lance. Three hundred years it's gone without being used, duck, and I'd think well of you if you kept that up.", about: [lance, tomb, attendants], asks: ["We have the lance.", "Should we use the lance?", "What's in the saint's tomb?", "Do you want it back?"], needs: [lance-taken]}
      - {says: "The Duke's Bath is the gilt door off the Long Bath, and no duke's been near it in years. Pellam locked it last week and took the only key. Then he sent for forty hot towels, duck, for an empty room.", about: [duke, door, key, crate], asks: ["What's in the Duke's Bath?", "Who has the key?", "Do you know about a crate?", "How do we open the gilded door?", "Who is the Duke?", "what's behind the gold door", "why did he want hot towels", "who's singing in the locked room", "got a spare key", "whats in there, the dukes bath", "wheres the dukes bath", "how do i get to the dukes bath", "whats the safest way to the dukes bath", "the goblin mentioned a ticking crate"]}
      - {says: "There's a black coach been up on the road since Tuesday, out by the yard gate. Some lady, watching us through little glasses. She's not sent down so much as a blanket.", about: [coach, gate, road, corvane], asks: ["What's through the yard gate?", "Who is in the coach?", "Seen any strangers about?", "Who is the buyer?", "Who is Lady Corvane?", "whose coach is that", "what's he looking at out the gate", "do you know a lady corvane", "where does that gate go", "whats out the gate", "whats outside", "why does he keep looking at the gate", "whos the lady in the coach"], unless: ["out:corvane"]}
      - {says: "I can't come and I can't spare a soul, duck. If I stop folding, they'll all know it's serious. There's soup for anyone, but I've no shop and no swords.", about: [come, soup, buy, borrow], asks: ["Will you come with us?", "Can you send someone with us?", "Can I have some soup?", "Do you have anything to sell?", "Can we borrow some gear?", "come down with me", "can anyone here fight", "got any weapons", "i need supplies"]}
      - {says: "I was born over that copper, like my mother and hers. I buried Mr Sedge eleven years ago, duck, in the whitest shirt this town has seen.", about: [family, husband, past], asks: ["Do you have a family?", "Are you married?", "How long have you worked here?", "Did you grow up here?", "tell me about your husband", "got children of your own", "have you always been a laundress"]}
      - {says: "I've been called worse by better, duck, and washed their drawers after. Save your breath for the stairs.", about: [insult, liar, blame], asks: ["You're lying.", "This is your fault.", "Out of my way, old hag.", "You're useless.", "shut up old woman", "i don't trust you", "you should have stopped him"]}
      - {says: "Thank me when it's lukewarm. Off you go, duck, and come back with all your skin.", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye.", "We'll be back.", "Wish us luck.", "You've been very kind.", "cheers", "i'm off then", "see you soon", "thanks for the soup", "ta for the soup", "thanks mother", "thx", "bye for now", "right, ill get going"]}
      - {says: "So you've found Pellam out. Come round behind this sheet, duck. There's something that we don't tell visitors.", about: [source, dragon, secret, warms], asks: ["What heats the springs?", "Is there a dragon?", "What aren't you telling us?", "What lives under the town?", "Do you know more than you're saying?", "go on, what don't you tell visitors", "tell me the secret now", "i found him out, your turn"], needs: ["secret:pellam"], unless: ["secret:sedge"]}
      - {says: "Oh, the lamb. Is that egg warm enough? Don't stand there showing it to me, duck, there's somebody downstairs who's been asking for six days.", about: [egg], asks: ["Look at this egg.", "Here is the egg.", "We have the egg.", "We got it out of the crate.", "i got the egg back", "it's safe, look", "this is what he took"], needs: ["has:egg"]}
      - {says: "Must arrive warm, says the letter. I've ironed Pellam's shirts for nine years, duck, and I wish I'd left the pins in.", about: [letter], asks: ["Look at this letter.", "Read this.", "We found this letter in his trunk.", "Pellam was going to sell it.", "see what he was up to", "here's the proof", "what do you make of this letter"], needs: ["has:letter"]}
      - {says: "That's the key of the Duke's Bath, the gilt door off the Long Bath. So that's what Pellam was sitting on.", about: [key], asks: ["Look at this key.", "We have the brass key.", "What does this key open?", "Do you recognise this key?", "where does this key go", "what's this key for", "i got this key off pellam"], needs: ["has:key"]}
      - {says: "That ham is Gudrun's Tuesday, and I'm obliged to you. Hold it out well in front, duck, and let go in good time.", about: [ham], asks: ["We have the ham.", "Look at this ham.", "We're taking the ham down.", "I've got Gudrun's dinner.", "i'll see gudrun gets it", "i've picked up the ham", "how do i give her the ham"], needs: ["has:ham"], unless: [fed, ogre-beaten]}
      - {says: "That's the saint's own soap. Just have it about you on the tomb stair, duck, and the old attendants will know you're respectable.", about: [soap], asks: ["We have the soap.", "Look at this soap.", "How do I use the soap?", "I took a cake of soap."], needs: ["has:soap"], unless: [lance-taken]}
      - {says: "You've seen the dragon? Thirty-one years I've sung down that drain, and never once. Don't tell me how she looks, duck, not till she's looking better.", about: [maugrith, met], asks: ["We've met the dragon.", "We spoke to Maugrith.", "She's crying for her child.", "We've been down to the Kettle."], needs: [met-dragon, "secret:sedge"]}
      - {says: "No, I'm not all right, duck. That was in front of the children. Don't be sorry at me, go and be sorry downstairs, where it's some use.", about: [sorry, okay, violence], asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice.", "Hello."], needs: ["out:pellam"]}
      - {says: "Pellam's letter came down from the black coach, duck, with a tooth mark in it. He read it and went to pack.", about: [letter, corner], asks: ["What's the letter in his trunk?", "Who wrote to Pellam?", "Have you seen that letter?", "Did Pellam get any post?"], unless: ["secret:pellam"]}
      - {says: "Our midwinter song goes, “Lie warm, old neighbour, lie warm and lie deep. Here's thanks for the water, and here is a sheep.” There are nine more verses, duck, and we're flat in all of them.", about: [song, words], asks: ["How does the song go?", "Sing it for me.", "What are the words?", "Can you teach me the song?", "sing me the midwinter song", "what's the song you sing her", "i want to learn that song", "can u teach me the song", "teach me that song you sing to her", "what song", "hows the tune go"], needs: ["secret:sedge"]}
      - {says: "That peg's meant for Pellam, duck. He had eyebrows like two ferrets until six nights ago, and children notice.", about: [peg, face], asks: ["Whose face is on the peg?", "Why are the eyebrows crossed out?", "Look at this peg.", "Who drew on the peg?"]}
      - says: "Help yourself, duck, it's onion. It cures most things, though nothing that was done with a sword. Take it from the top, there's a collar stud at the bottom."
        about: [soup, hungry, onion]
        asks: ["what kind of soup is it", "i'm starving", "that smells good", "a bowl for me please", "what's in the soup", "will the soup heal me", "got a bowl spare", "any soup left", "could i get something to eat", "soup please", "is there enough for me"]
        gives: [soup-bowl]
      - says: "The boats will take three hundred or so, duck, if nobody breathes out. I've made the list of who goes first. I haven't put myself on it, so there's one saved."
        about: [boats, most, room]
        asks: ["how many won't fit in the boats", "what do you mean most", "who gets left behind", "how many boats are there", "is there room in the boats for you", "can you make two trips", "how many get left on the shore", "give me a number for the boats", "how many do the boats hold"]
      - says: "The dinner boy ran off with the first steam, duck, and he's twelve, so I'll not give you his name to be cross at. He'd nothing to do with it. I should have sent another, and I was counting babies."
        about: [boy, dinner]
        asks: ["who's the boy who took the dinners", "where did the dinner boy go", "what's the boy's name", "was the boy involved", "why didn't you send someone else with the ham"]
      - says: "Gudrun's a good girl when she's fed, duck, and she's not been fed. Let her see the ham before she sees you. There's no call for swords."
        about: [gudrun, ogre, safe]
        asks: ["will the ogre eat me", "is gudrun friendly", "do i have to fight gudrun", "can the ogre be reasoned with", "is gudrun dangerous", "why does the town keep an ogre"]
        unless: [fed, ogre-beaten]
      - says: "I'll keep an eye on Pellam, duck, I've had one on him for nine years. He'll not get that trunk through four hundred people without my hearing of it."
        about: [watch, pellam, gate]
        asks: ["watch him for me", "don't let pellam leave", "keep him away from the gate", "make sure he stays put", "lock him up", "keep an eye on the bathmaster"]
        unless: ["out:pellam"]
      - says: "Pellam shakes hands, duck, and he has lunch. In between he follows the horses, at a distance, and so do the ones he bets on."
        about: [pellam, job, money]
        asks: ["what does the bathmaster do all day", "is pellam any good at his job", "does pellam have money troubles", "does he gamble", "what's a bathmaster for", "does he have debts", "does he owe anyone money", "does pellam have friends in town"]
        unless: ["out:pellam"]
      - says: "I saw Pellam go in with a rope that night, duck, and I saw his collar next morning, scorched right round. What he did in between you must get from him. I only ever see the washing."
        about: [proof, night, saw]
        asks: ["did you see him go down", "how do you know it was him", "did he bring anything up", "have you got proof", "why didn't you ask him about it", "was he alone that night"]
        unless: ["secret:pellam"]
      - says: "The egg is the dragon's, duck, her that's under us. She's not doing this out of spite. She's crying, and it's got nowhere to go but our pipes."
        about: [mother, whose, boiling]
        asks: ["whose egg was it", "who's the mother", "why does that make the water boil", "is she doing it on purpose", "is the dragon angry with the town", "who's been asking for six days"]
        needs: ["secret:pellam"]
      - says: "I believe the water will cool, duck. Put that child back where it came from, and the dragon will have nothing to cry about. It's worked on every mother I've met."
        about: [return, work, stop]
        asks: ["will giving it back stop the boiling", "will that fix it", "what if she doesn't calm down", "is returning the egg enough", "are you sure she'll stop"]
        needs: ["secret:pellam"]
      - says: "You were a stranger with a weapon, duck, and strangers with weapons hear dragon and get ideas. I wanted to see what sort you were. I'm sorry for the walk."
        about: [secret, earlier, trust]
        asks: ["why didn't you tell me sooner", "you could have said so earlier", "you let me wander about for nothing", "why did you lie to me", "you wasted my time"]
        needs: ["secret:sedge"]
      - says: "Only the laundresses know about the dragon, duck, mother to daughter, and now you. The mayor thinks we lose a sheep every midwinter through carelessness. I'd be obliged if he went on thinking it."
        about: [secret, knows, mayor]
        asks: ["who else knows about her", "does the mayor know", "your secret's safe with me", "i won't tell anyone", "should the town be told", "how did you find out about her"]
        needs: ["secret:sedge"]
      - says: "I've no sheep to give you, duck, and it's not a sheep the dragon's calling for. Sing if you like, she'll know you came from us. Only take the child."
        about: [sheep, gift, sing]
        asks: ["should i bring her a sheep", "would the song calm her", "have you got a spare sheep", "have you tried singing to her", "should i take her a present"]
        needs: ["secret:sedge"]
      - says: "I can't spare a line or a sheet, duck, they're people's walls. There's the ham, the soap and a peg, and you're welcome to any that's still there."
        about: [borrow, rope, sheet, towel]
        asks: ["can i have a clothesline", "got any rope", "lend me a sheet", "can i take a towel", "i need a bucket", "can i have a peg"]
      - says: "That's kind, duck, but I've hands enough up here, and none that'll go downstairs. Keep your coin and your dinner. Stop the water, and I'll call it the best turn anybody did me."
        about: [help, donate, fold]
        asks: ["can i help with the folding", "let me tend the wounded", "take some coin for the children", "want some of my rations", "can i do anything up here", "let me serve the soup"]
      - says: "I'll hold you to that, duck. You're the only ones who came, so I'd made up my mind to believe you anyway."
        about: [promise, reassure]
        asks: ["i'll sort it out", "don't worry, we'll fix this", "leave it with me", "it's going to be all right", "i promise i'll save the town", "i'll take it back to her"]
      - says: "Pleased to know you, duck. I'll not keep the name, I've four hundred in already, but I never forget a collar. Yours wants a soak."
        about: [introduction, name]
        asks: ["i'm vesper", "my name is tom", "pleased to meet you", "we're the adventurers you sent for", "i'm new in town", "allow me to introduce myself"]
      - says: "Get along with you, duck. I'm only folding things and telling people where to sit. It turns out that's most of government."
        about: [compliment, praise]
        asks: ["you're doing a wonderful job", "they're lucky to have you", "you're amazing", "you should be mayor", "this soup is lovely", "i admire you"]
      - says: "That's all right, duck. Nobody's at their best this week. It'll come out in the wash."
        about: [sorry, apology]
        asks: ["sorry, that was rude of me", "i apologise", "didn't mean it", "forgive me", "sorry to bother you", "sorry this happened to you"]
        unless: ["out:pellam"]
      - says: "I'm sure, duck. I don't say a thing until I've had it through the mangle twice. Tell me which part you want, and I'll go over it."
        about: [sure, more, explain]
        asks: ["are you sure", "go on", "what do you mean", "really?", "anything else i should know", "say that again"]
      - says: "Everybody's duck, duck. It saves learning the visitors."
        about: [duck, nickname]
        asks: ["why do you call me duck", "i'm not a duck", "stop calling me duck", "what's with the duck thing", "do you call everyone that"]
      - says: "The children think it's a holiday, duck, and I'll thank you not to tell them different. They're ticketed and they're fed. I've only had one go back to the wrong mother, and she said he'd do."
        about: [children, baskets, tickets]
        asks: ["are the kids ok", "why are the babies in baskets", "what are the tickets for", "whose children are these", "are the little ones frightened"]
      - says: "That's the pond keeper, duck, and that was Bishop. Forty-one years they had together. Say something kind if you must, and don't mention lemon."
        about: [carp, old man, bishop]
        asks: ["who's the old man with the fish", "why's he praying to a carp", "is that man all right", "can i eat the fish", "what happened to the carp", "who's bishop"]
      - says: "There's a goblin been at the taps, duck, and an orc and another at the saint's tiles. They came after the trouble, so they didn't start it. Pay them or scare them, but don't spend the day on it."
        unless: ["bath-clear"]
        about: [looters, goblin, orc]
        asks: ["there's a goblin stealing your taps", "know anything about the looters", "did the goblins cause this", "did you hit nib with a towel", "who's the orc", "i dealt with the goblin", "theres a goblin in the pump room", "who is nib", "whos in the long bath", "i met a goblin on the way in"]
      - says: "This room's fed from the lake, duck, not the springs, so it stays cool while the rest stews. That'll be no help if the dome goes. But it's nice to be comfortable while you wait."
        about: [laundry, cool, lake]
        asks: ["why isn't it boiling in here", "how come this room's cooler", "where does your water come from", "will the laundry survive the blast", "is this water ok to drink"]
      - says: "Past Gudrun there's a tunnel to the Mud Baths, duck, and an old troll who came about his back. He's harmless, and he knows a lot if you've time to wait for it. I've never been further."
        unless: ["out:marl"]
        about: [mud baths, troll, beyond]
        asks: ["what's past the sluice", "what comes after gudrun", "who's old marl", "anyone else living down there", "have you been down there yourself", "what are the mud baths"]
      - says: "The boiling won't be stopped from up here, duck. Something was upset the night that drain was opened, and it wants putting back as it was. Get out of Pellam what he did, and you'll know what to undo."
        about: [stop, fix, cool]
        asks: ["how do we stop it", "how do i fix this", "can it be stopped", "how do i cool the water", "is there a way to fix the springs", "what will stop the boiling", "any idea how to end this", "whats the solution", "how do i save the town"]
        unless: ["secret:pellam", "out:pellam"]
      - says: "Fetch the egg from the Duke's Bath, duck, and carry it down to its mother. That's the gilt door off the Long Bath first, and then the iron hatch. Take Gudrun's dinner as you go, if she's not had it."
        about: [stop, fix, next, egg]
        asks: ["how do we stop it", "how do i fix this", "so what do i do now", "whats the plan now", "where do i get the egg", "wheres the egg", "where do i go now that we know", "how do i put it right", "so i just bring the egg back"]
        needs: ["secret:pellam"]
        unless: [egg-taken]
      - says: "Take the egg down to its mother, duck, and don't stop to chat. Through the Long Bath, down the iron hatch, past the sluice and the mud, and she's at the bottom."
        about: [stop, egg, take]
        asks: ["how do we stop it", "how do i fix this", "so what do i do now", "where do i take the egg", "how do i get it to her", "which way with the egg", "where does it go now", "who do i give it to"]
        needs: [egg-taken, "secret:pellam"]
      - says: "Pellam, duck, if you want my guess. He had the old drain opened, and by morning the water was climbing. I can't prove what he did down there, but he's sat ten feet off and he doesn't like being asked."
        about: [who, blame, fault]
        asks: ["who did this", "who did it", "whose fault is it", "whos responsible", "who do you suspect", "who caused it", "do you think it was pellam", "who do you blame", "was it sabotage"]
        unless: ["secret:pellam", "out:pellam"]
      - says: "It was Pellam, duck, and that lady on the road who put the price on it. Nobody else in this town had a hand in it. Nobody else would have had the shoes."
        about: [who, blame, fault]
        asks: ["who did this", "who did it", "whose fault is it", "whos responsible", "was anyone else involved", "who caused it", "was it just pellam", "who do you blame"]
        needs: ["secret:pellam"]
      - says: "Money, duck, it's the only thing that ever got Pellam out of a chair. He's lost a deal on horses, and he's not one to go down a drain for his health."
        unless: ["out:pellam"]
        about: [why, money, motive]
        asks: ["why would he do that", "why did he do it", "why would pellam go down there", "what was he after", "what did he want down the drain", "why did he have it opened", "whats his motive", "what did he stand to gain"]
      - says: "I saw Pellam go in with a rope that night, duck, and nobody with him. Since then it's been looters, two hired swords that he took in with him after, and a black coach on the road. We're having quite a season."
        about: [seen, anyone, strangers]
        asks: ["did you see anyone", "seen anybody suspicious", "did you see anything that night", "anyone been acting strange", "any visitors lately", "has anyone come through", "noticed anything unusual", "who else has been around", "any new faces in town"]
      - says: "There's looters been in the Long Bath, duck, and two hired swords behind the gilt door. Neither looked the murdering sort, going by the collars. Try talking first, it's quicker to get out of the linen."
        about: [guards, guarded, nasty]
        asks: ["anything nasty in there", "is the dukes bath guarded", "are there guards", "who will i meet on the way to the dukes bath", "should i expect a fight", "who are the hired swords", "is it dangerous in there"]
        unless: [egg-taken]
      - says: "The ham's Gudrun's, duck, and she's on your way, so take it by all means. It's no use to the dragon, further down. There's only the one thing that she wants."
        about: [ham, dragon]
        asks: ["can i take the ham for the dragon", "would the dragon like the ham", "should i bring the dragon food", "can i feed her the ham", "do dragons eat ham", "will ham calm her down"]
        needs: ["secret:pellam"]
        unless: [fed, ogre-beaten]
      - says: "Gudrun eats anything, duck, in quantity. Ham for choice, dumplings for love, and she'll go a long way on the promise of a pudding."
        about: [eat, ogre, pudding]
        asks: ["what else does an ogre eat", "what does gudrun like", "will rations do for the ogre", "would she take soup", "what if i dont bring the ham", "whats her favourite food"]
        unless: [ogre-beaten]
      - says: "The dragon's at the very bottom, duck, under the lot of us. It's the iron hatch in the Long Bath, then Gudrun's tunnel, then the mud, and after that you follow the noise."
        about: [where, dragon]
        asks: ["where is the dragon", "how do i get to the dragon", "where does she live", "wheres her lair", "how far down is she", "how do i find the mother"]
        needs: ["secret:pellam"]
      - says: "I never had the dragon's name, duck, we just say neighbour. I've not seen her, only heard her humming up the drain. She's kept us warm three hundred years and never sent a bill."
        about: [name, dragon]
        asks: ["whats the dragons name", "what is she like", "have you ever seen her", "tell me about the dragon", "how big is she", "what do i call her"]
        needs: ["secret:sedge"]
      - says: "I've heard the crying, duck. It comes up the pipes at night, and I've told the children it's air. Get the truth out of Pellam, and then you and I can talk about it."
        about: [crying, sobbing, drains]
        asks: ["the goblin says the drains are crying", "have you heard the sobbing", "the fountain sounds like its crying", "whats that noise in the pipes", "something is weeping down there", "did you hear that wailing"]
        unless: ["secret:pellam", "secret:sedge", "out:pellam"]
      - says: "That's the best offer I've had since the funeral, duck. Ask me again when the town's cooled, and do something about that collar."
        about: [marry, love]
        asks: ["marry me", "i think i love you", "are you single", "fancy a drink after this", "give us a kiss", "youre a handsome woman"]
      - says: "I've no potions, duck, and the spa shop's been gone through by a goblin. A lie down among the sheets is the best I've got, if you think that you can spare the time."
        about: [potion, heal, healer]
        asks: ["got any potions", "can you heal me", "is there a healer here", "any medicine", "got any bandages", "where can i buy a potion", "im badly scalded"]
      - says: "I'll keep the townsfolk by the boats, duck, smallest first. You see to your end, and I'll see to mine."
        about: [boats, safe, ready]
        asks: ["keep the children near the boats", "get the boats ready", "keep everyone safe", "if im not back get them out", "look after these people", "be ready to leave"]
      - {says: "Take a bowl down for them, duck, and keep your thumb out of it. Nobody goes without in this town if I know where they are.", about: [soup, carry, somebody], asks: ["can i take some soup to the guards", "soup for my friend", "can i have a bowl to take away", "some soup for gudrun", "the guards haven't eaten", "a bowl for the goblin", "can i take soup to someone"], gives: [soup-bowl]}
      - {says: "Here's a dumpling, duck, I've been keeping it back. It's no dinner for an ogre, but she'll know who it's from.", about: [dumpling, pudding], asks: ["got any dumplings", "can i have a dumpling", "gudrun wants dumplings", "a dumpling for gudrun please", "i promised the ogre a pudding", "anything else for gudrun"], unless: [ogre-beaten], gives: [dumpling]}
      - {says: "Have a ticket, duck, and pin it where it shows. Then if you come back boiled we'll know whose you are.", about: [ticket, keepsake], asks: ["can i have a laundry ticket", "do i get a ticket", "give me a ticket too", "something for luck", "something to remember you by"], gives: [ticket]}
      - {says: "The mayor's over the pass, duck, seeing about help. He took his own pillow, so I don't look for it soon.", about: [mayor, watch], asks: ["where's the mayor", "who's the mayor", "why did the mayor leave", "is the mayor coming back", "where's the town watch"]}
      - {says: "The treasurer's in the basket because it's the only place he'd stop adding up, duck. He's eighty-four and he fits. Wake him and you can get him off again.", about: [treasurer], asks: ["why is the treasurer in a basket", "who's the treasurer", "can i wake the treasurer", "let me talk to the treasurer", "is the treasurer a baby"]}
      - {says: "Mr Sedge did the boilers, duck, and went of his chest, quite quietly. A good man, and very hard on cuffs.", about: [husband, widow], asks: ["who was mr sedge", "how did your husband die", "tell me about your husband", "do you miss him", "what did your husband do"]}
      - {says: "The bees left on the second day, duck, all together, without a word. I thought it showed sense.", about: [bees, honey], asks: ["how are your bees", "you keep bees?", "got any honey", "where are the bees", "what happened to the hives"]}
      - {says: "Your collar says that you sleep in it, duck, and that you turn round quickly a good deal. Cold water and a night's soak. Not now.", about: [collar, wash], asks: ["what's wrong with my collar", "what does my collar say about me", "will you wash my collar", "can you do my shirt", "how do you judge people by collars"]}
      - {says: "The stud's the mayor's, duck, it was in the copper when we started. Whoever gets it has a wish, and puts it back.", about: [stud], asks: ["whose collar stud is it", "why is there a stud in the soup", "i found the collar stud", "can i keep the stud", "there's something in my soup"]}
      - {says: "The old attendants are the saint's own bath staff, duck, dead these centuries and never handed in their notice. Have the soap about you, and they're no trouble.", about: [attendants, dead, skeletons], asks: ["who are the old attendants", "what do you mean dying hasn't softened them", "are they undead", "are there skeletons in the tomb", "how are they still working"]}
      - {says: "The troll's Mr Marl, duck. He booked an hour in the mud before I was born, and we've still got his towel warming.", about: [troll, marl], asks: ["what's the troll's name", "who's the troll", "tell me about the old troll", "who is marl", "how long has the troll been there"], unless: ["out:marl"]}
      - {says: "Under the top coat of that mural the lance is against the wall, duck, and the pair of them are laughing. Some committee thought a fight would bring more visitors.", about: [mural, paint], asks: ["what about the mural", "what's wrong with the mural", "who painted over the mural", "why are they laughing in the painting", "what should i see in the mural"]}
      - {says: "Forty towels, duck, hot, and fresh ones every day, for a room with nobody in it. You don't do that for grout. Something in there's being kept warm.", about: [towels, forty], asks: ["why forty towels", "what were the towels for", "why would an empty room need towels", "who wanted hot towels", "what's he doing with the towels"], unless: ["secret:pellam"]}
    shrugs: ["I couldn't tell you, duck. It's never come through the wash.", "You've got me there, duck.", "I don't know, and I've towels to fold."]
    reactions:
      hurt:
        - "Mother Sedge staggers, and looks at the blood on her apron. “Cold water and salt,” she says, not quite steadily."
      dodges:
        - "Mother Sedge leans out of the way, as she would from a wet sheet in a wind. “Have you quite finished, duck?”"
      dies:
        - "Mother Sedge goes down among the clean towels, and is dead. Her red hands are still, for the first time that anyone can remember."
      downed:
        - "Mother Sedge sits down at last, and then lies down. She is breathing, and her fingers go on folding something."
      cowed:
        - "Mother Sedge looks at {actor}, and then at all the people behind her. “Have it your way, duck. Only keep it away from them.”"
        - "The towel in Mother Sedge's hands comes out crooked. “Very well,” she says quietly, and does not say duck."
      defiant:
        - "“I've had my arms in boiling lye since I was a girl, duck.” Mother Sedge goes on folding. “Try somebody softer.”"
        - "Mother Sedge looks {actor} over, and stops at the collar. “Not in my laundry, and not with that neck.”"
      fooled:
        - "“Well, I never did,” says Mother Sedge. She is too tired to hold it up to the light, and takes it as true."
        - "Mother Sedge nods, and puts it away with the things that she knows. “If you say so, duck. You've an honest collar.”"
      unfooled:
        - "“I do people's sheets, duck. There's not a story I haven't heard.” Mother Sedge does not believe a word."
        - "Mother Sedge shakes out a towel with a crack. “That one's got a hole in it, duck. Take it home and darn it.”"
      persuaded:
        - "Mother Sedge hears it out, and squares a corner. “That's sense, duck, and I've not had much this week. All right.”"
        - "“Oh, go on, then.” Mother Sedge pushes back her hair with a wet wrist. “You'd talk the starch out of a bishop.”"
      unmoved:
        - "“No, duck,” says Mother Sedge, kindly enough, in the voice that gets children into baths."
        - "Mother Sedge folds a whole towel while {actor} talks, and starts on the next. “It's still no, duck.”"
    secret:
      text: Every midwinter the laundresses lower a sheep down the old drain and sing. They have always known who warms the water, and that she answers to good manners.
      words: [sheep, midwinter]
  pellam:
    name: Master Pellam
    template: commoner
    stays: true
    pronoun: he
    aliases: [pellam, bathmaster, master, man]
    description: The bathmaster, in plum velvet, with a packed trunk beside him and his eyebrows drawn on in charcoal.
    want: to be on the coach road by dark, and rich
    voice: oily and hurried, never finishes a denial
    life: "He collects waistcoats, follows the horses, and once shook hands with a duke. He dislikes getting wet, and has never learned to swim."
    lines:
      - {says: "A seasonal fluctuation. Whatever you find down there, kill it, and on no account let it talk.", about: [happen, water, heat, why, job, pay, reward], asks: ["What happened here?", "Why is the water so hot?", "What's going on?", "What do you want us to do?", "What's causing this?", "explain the boiling", "what's wrong with your springs", "walk me through what happened", "what's the job", "whats happening", "why is it boiling", "whats going on with the springs", "what happened six days ago", "any idea whats causing it", "what went wrong", "why are the baths overheating", "what do you know about this"], unless: ["secret:pellam"]}
      - {says: "The Duke's Bath is closed for regrouting. There is nothing in it. Why, who said there was?", about: [duke, crate, key, door, bath], asks: ["What's in the Duke's Bath?", "Do you know about a crate?", "Why is the gilded door locked?", "Can we have the key?", "Who are the guards working for?", "what's behind the gold door", "why's the duke's bath shut", "i need the key to the gilded door", "what were the hot towels for", "whats in there, the dukes bath", "whats ticking in the dukes bath", "the goblin says theres a crate", "whats in the crate", "who are the people in the dukes bath"], unless: ["secret:pellam"]}
      - {says: "My eyebrows? A shaving matter. I really don't see what that has to...", about: [eyebrow, face, drain, trunk], asks: ["What happened to your eyebrows?", "Are those drawn on?", "How did you get burned?", "What's wrong with your face?", "nice eyebrows", "is that charcoal", "your eyebrows are running", "where did your eyebrows go", "you shave your eyebrows?", "why have you got no eyebrows", "a shaving matter, really", "how did you lose your eyebrows", "who burned your eyebrows off"], unless: ["secret:pellam"]}
      - {says: "I had debts! Take the egg to the lady on the coach road, and you may keep half. Think of it!", about: [debts, why, half], asks: ["Why did you do it?", "What have you got to say for yourself?", "How could you?", "What do you want us to do?", "What was the plan?", "what were you thinking", "you did all this for money", "was it worth it", "explain yourself", "why", "why would you steal it", "why take her egg", "what did you want it for", "what made you do it", "why would you do something so stupid"], needs: ["secret:pellam"]}
      - {says: "Ah, the help, splendid! The baths are that way, and I mustn't keep you.", about: [hello, greeting], asks: ["Hello.", "Good day, sir.", "Master Pellam?", "May we have a word?", "hi", "oi you in the velvet", "excuse me sir", "got a moment", "hey", "hello there", "you there", "hey bathmaster"], unless: ["secret:pellam", "out:sedge"]}
      - {says: "Oh, it's you again. Do keep your voice down, some of these women have mangles.", about: [hello, greeting], asks: ["Hello.", "Master Pellam?", "May we have a word?", "We're back.", "me again", "hi", "i want another word with you"], needs: ["secret:pellam"], unless: ["out:sedge"]}
      - {says: "Lucan Pellam, Master of the Baths these nine years. I am responsible for everything here. That is, not responsible, I would never say responsible...", about: [name, yourself, bathmaster], asks: ["Who are you?", "What do you do here?", "Are you in charge?", "What's your name?", "How long have you run the baths?", "are you the bathmaster", "what's your job here", "and you are", "do you run this place", "who r u", "whats ur name", "you must be pellam", "so youre in charge of the baths"]}
      - {says: "I am perfectly well, it's only the warmth. Everyone is perspiring. I am not perspiring any more than an innocent... than anyone.", about: [nervous, sweating, well], asks: ["Are you all right?", "Why are you so nervous?", "You're sweating.", "How are you holding up?", "you seem jumpy", "you don't look well", "something worrying you", "why so sweaty", "why are you so jumpy", "calm down man", "you seem scared"], unless: ["out:sedge"]}
      - {says: "The trunk holds a few towels, for the needy. I am not going anywhere, and if I look at the gate, it is because I admire the... it's a very fine gate.", about: [trunk, leaving, gate, packed], asks: ["What's in the trunk?", "Are you going somewhere?", "Why are you packed?", "Why do you keep looking at the gate?", "Who are you waiting for?", "Open the trunk.", "going on a trip", "what's with the luggage", "planning to run", "got somewhere to be", "get off the trunk", "nice trunk", "off on holiday", "going somewhere", "whats in there", "leaving town?", "why the suitcase", "what are you sitting on", "whats out the gate"], unless: ["secret:pellam"]}
      - {says: "That letter is private, a laundry list. Kindly don't look so closely at it. I never could bear being looked at closely, or pressed, I go all to...", about: [letter, paper], asks: ["What's that letter?", "Can I read the letter?", "Who wrote to you?", "What's that sticking out of the lid?", "show me that letter", "what's that bit of paper", "what must arrive warm", "who's been writing to you"], unless: ["secret:pellam"]}
      - {says: "The drain was a routine inspection. I barely put my head in, and I certainly didn't bring anything... Who has been talking, was it that laundress?", about: [drain, rope, velvet, night], asks: ["Why did you open the old drain?", "What did you find down there?", "Mother Sedge says you went down the drain.", "We found your velvet on a rope.", "Where were you six nights ago?", "what were you doing the night it started", "how did you tear your coat", "you went down that drain didn't you", "this scrap of velvet is yours", "what did you do down that drain", "tell me about the drain", "why did you go down there", "what did you bring up", "sedge says you opened the drain", "what happened in the drain"], unless: ["secret:pellam"]}
      - {says: "There is nothing down there, and it tells the most dreadful lies. Or would, I imagine, if there were... Just strike first, that's all I ask.", about: [monster, talk, dragon, below], asks: ["What's down there?", "Why shouldn't we let it talk?", "Kill what?", "Is there a dragon?", "How do you know it can talk?", "what am i meant to be killing", "it talks?", "what would it tell me", "what sort of creature is it", "kill what exactly", "why cant it talk", "what do you mean dont let it talk", "is there a monster", "whats living down there", "why do you want it dead"], unless: ["secret:pellam"]}
      - {says: "Hiding something, I? I have never in all my... You wouldn't threaten a man, would you, because I am no good at all under threats.", about: [hiding, lying, accuse, truth], asks: ["What are you hiding?", "You're lying.", "Did you cause this?", "Who is behind this?", "What aren't you telling us?", "i think you did this", "i don't believe you", "you know more than you're saying", "you look guilty to me", "youre hiding something", "liar", "was it you", "is this your fault", "you did this didnt you", "something here stinks", "youre acting suspicious"], unless: ["secret:pellam"]}
      - {says: "The town will pay handsomely, any figure you like. Apply at my office tomorrow. I shall certainly be... somebody will be there.", about: [pay, reward, money], asks: ["What's the reward?", "How much are you paying?", "Can we have it in advance?", "Who pays us?", "what do i get out of it", "let's discuss my fee", "pay me now", "how much gold"], unless: ["secret:pellam"]}
      - {says: "The dome is perfectly sound, and will stand for a century. At any rate until dark. Do you happen to have the time?", about: [dome, time, burst], asks: ["How long do we have?", "Will the dome hold?", "When is it going to blow?", "Are these people in danger?", "is the roof going to come down", "how much time is left", "is the dome safe"]}
      - {says: "Go through the Pump Room to the Long Bath, and down the iron hatch. After that there's a sluice, some mud, and so on, downward. One can't miss it, one feels it on the face.", about: [way, directions, hatch], asks: ["Where should we go?", "How do we get down there?", "Which way to the source?", "How do we reach the nest?", "which way do i go", "give me directions", "how do i get under the baths", "where next", "where do i go", "where do i start", "wheres the source", "how do i get to the long bath"]}
      - {says: "Accompany you? With my chest? I am needed here, to keep up morale.", about: [come, guide, help], asks: ["Will you come with us?", "Show us the way.", "Can you help us?", "You should go down there yourself.", "you're coming with me", "lead the way", "come and show me", "get up, we're going downstairs", "come with me", "youre coming too", "wanna come along"]}
      - {says: "Gudrun is the ogre at the sluice, and is paid in dinners. I may have let the dinners slip, what with one thing and... I should take her something, if I were you.", about: [gudrun, ogre, ham, sluice], asks: ["Who is Gudrun?", "What's the ham for?", "Who works the sluice?", "Is anything guarding the way?", "why hasn't the ogre been fed", "whose ham is that", "tell me about the ogre"], unless: [fed, ogre-beaten]}
      - {says: "Saint Orra is our founder, and a great draw. She killed a dragon with the lance on her tomb, and it would do for another, if there were such a... One needs soap to get in.", about: [orra, lance, tomb, weapon], asks: ["Who was Saint Orra?", "Is there a weapon we could use?", "What's in the tomb?", "Tell me about the lance.", "where can i get a decent weapon", "what's the soap for", "tell me about the saint", "where's the lance"], unless: ["lance-taken"]}
      - {says: "The laundress is an admirable woman, and quite unreliable. The steam gets into them, you know. Whatever she has said, I didn't.", about: [sedge, laundress], asks: ["What do you think of Mother Sedge?", "Can we trust the laundress?", "Does she know anything?", "Sedge doesn't like you.", "sedge says you're to blame", "the old woman's been talking about you", "is the laundress lying"], unless: ["secret:pellam", "out:sedge"]}
      - {says: "Looters, in my baths? Disgraceful, taking what doesn't belong to... They haven't been near the gilded door, have they?", about: [looters, goblin, orc], asks: ["Do you know about the looters?", "A goblin is stealing your taps.", "Who is the orc?", "Did you hire the goblins?", "there's an orc stripping your mosaic", "you're being robbed", "goblins are in the baths"], unless: ["door-open"]}
      - {says: "I took the egg while the dragon slept, down the old drain on a rope. She only snored, and there went my eyebrows. How was I to know that she would take on so?", about: [egg, drain, eyebrows, stole], asks: ["How did you steal the egg?", "What happened to your eyebrows?", "What happened here?", "Why is the water so hot?", "What did you find down there?", "Did you cause this?", "how did you get it out", "tell me the whole story", "what did you do that night", "how did you get past the dragon", "you stole a dragons egg?", "you robbed a dragon", "so you took the egg", "so thats why its boiling", "whats happening", "what did you do"], needs: ["secret:pellam"]}
      - {says: "The egg is in the Duke's Bath, through the gilded door off the Long Bath, in a crate of hot towels. The brass key fits the door. Do be careful, it's worth more than you are.", about: [egg, crate, key, duke], asks: ["Where is the egg?", "Where is it now?", "What's in the Duke's Bath?", "What does the key open?", "Who has it now?", "where did you hide it", "what's this key open", "where's the crate", "what have you done with the egg", "wheres the egg", "whats in there, the dukes bath", "where do i find it", "how do i get to the egg", "which door is the key for"], needs: ["secret:pellam"], unless: [egg-taken]}
      - {says: "You got the egg out of the crate? Then it's only a step, through the yard gate and up the road. You can't mean to give it back, it's practically money!", about: [egg, return, give back], asks: ["We have the egg.", "Where is the egg?", "We're taking it back to her.", "Is this what you stole?", "i've got your egg", "it's going back to its mother", "recognise this egg"], needs: [egg-taken]}
      - {says: "I hired two guards, a Captain Vash and a sort of large boy. I told them it was porcelain. Their wages are a little... they may mention their wages.", about: [guards, vash, dobbs, wages], asks: ["Who is guarding it?", "Who is Captain Vash?", "How many guards are there?", "How do we get past them?", "Did you pay your guards?", "who's watching the crate", "tell me about your guards", "do the guards know what it is", "is it guarded", "anything nasty in there", "will your guards attack me", "who did you hire"], needs: ["secret:pellam"]}
      - {says: "The buyer is Lady Corvane, who came in the black coach beyond the yard gate. She collects things. She offered enough to clear eleven years of slow horses, with a villa left over.", about: [buyer, corvane, price, letter], asks: ["Who is the buyer?", "Who is the lady on the coach road?", "How much is she paying?", "Who wrote the letter?", "What debts?", "What does she want it for?", "who put you up to this", "how much was she paying you", "who's corvane", "who were you selling it to", "whos the buyer", "whos buying it", "who is this lady", "who wanted the egg", "what lady"], needs: ["secret:pellam"]}
      - {says: "The dragon is green, and the size of a chapel, and I only saw her asleep. I suppose that she might stop if she had the egg back. But she has my scent, you see, so I'd much rather that you killed her.", about: [dragon, mother, stop], asks: ["Tell me about the dragon.", "What's down there?", "How do we stop the boiling?", "Will she stop if we return it?", "Why did you want her dead?", "how big is she", "why did you tell me to kill it", "what's the mother like", "how do i fix this", "how do we stop it", "can it be stopped", "will she calm down if she gets it back", "is the dragon dangerous", "what does the dragon look like"], needs: ["secret:pellam"]}
      - {says: "Don't hand me to them, I beg you! I am sorry, I'm extremely sorry, I have been sorry ever since it began to go wrong. I haven't a penny, or I'd offer it.", about: [sorry, justice, pay, mercy], asks: ["Are you even sorry?", "You'll hang for this.", "We're going to tell everyone.", "You coward.", "What's the reward?", "You owe this town.", "you should be ashamed", "you horrible little man", "i'm turning you in", "i ought to tell these people what you did", "you idiot", "you disgust me", "youve doomed the whole town", "you greedy little worm", "people could die because of you"], needs: ["secret:pellam"]}
      - {says: "The Pellams are a very old family, and I am the last that is out of prison. A misunderstanding, in every case.", about: [family, past], asks: ["Do you have a family?", "Where are you from?", "How did you get this job?", "Are you married?"]}
      - {says: "Not at all, not at all. Do hurry along, and if I'm not here when you get back, I shall be just... nearby.", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye.", "We'll be back.", "Don't go anywhere.", "stay right there", "i'm watching you", "bye", "i'm not finished with you"]}
      - {says: "Ah. That letter. It is capable of more than one... No, it isn't, is it? I ought to have eaten it.", about: [letter], asks: ["Look at this letter.", "Explain this letter.", "We found your letter.", "Is this letter yours?", "care to explain this", "must arrive warm, it says", "i've read your letter", "im reading your letter out", "whos this corvane in your letter", "recognise this letter", "what does price as agreed mean"], needs: ["has:letter"]}
      - {says: "The lance! Oh, well done. One good push, I understand, and then nobody need ever... It is sharp at that end, yes.", about: [lance], asks: ["Look at this lance.", "We have the saint's lance.", "We got the lance from the tomb.", "Should we use this lance?"], needs: ["has:star-lance"]}
      - {says: "You've spoken to the creature? To the dragon? I shouldn't place any reliance on... Did she mention me?", about: [met, dragon], asks: ["We've met the dragon.", "We spoke to Maugrith.", "She found your footprint.", "She wants her child back."], needs: [met-dragon]}
      - {says: "The laundress! In front of everybody! I saw nothing, I shall say that she slipped... Please stay over there.", about: [sorry, okay, violence], asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice.", "Hello."], needs: ["out:sedge"]}
      - {says: "The letter is from Lady Corvane. She waits on the coach road, the price is as agreed, and it must arrive warm. She did ask me to burn it.", about: [letter], asks: ["What's that letter?", "What does the letter say?", "Can I read the letter?", "What's sticking out of the trunk?"], needs: ["secret:pellam"], unless: ["has:letter"]}
      - says: "Delighted, delighted, I have heard so much about... no, I haven't, but I shall. I would get up, only the trunk gets lonely."
        about: [introduction, name]
        asks: ["i'm vesper", "my name is tom", "pleased to meet you", "we're here about the springs", "i'm the one the town hired", "allow me to introduce myself"]
      - says: "It happens every year, the fluctuation. Not so that anyone has ever noticed, or in any previous... It is a very long season."
        about: [seasonal, fluctuation]
        asks: ["what's a seasonal fluctuation", "has this happened before", "what season boils fish", "you call this seasonal", "it's been steady for three hundred years"]
        unless: ["secret:pellam"]
      - says: "Did I say that? I'm sure I never mentioned any... One says things, in this heat. Kindly strike it out."
        about: [slip, said, finish]
        asks: ["i never mentioned a gilded door", "finish your sentence", "you didn't bring anything what", "who said anything about that", "you just contradicted yourself", "an innocent what", "i never said you brought anything up", "nobody mentioned that but you", "who said anything about a door", "why would looters care about that door", "you just slipped up", "you were saying?"]
        unless: ["secret:pellam"]
      - says: "Grout is the stuff between tiles, and it has to be kept very warm, and guarded, and sometimes it makes a noise. It is a technical matter. You wouldn't... I hardly do myself."
        about: [regrouting, grout, noise]
        asks: ["regrouting?", "why would grout need guards", "why is someone singing in there", "who regrouts during a disaster", "why is it ticking then", "why forty towels for an empty room"]
        unless: ["secret:pellam"]
      - says: "The dust? I packed a week ago, as I do every... Before the trouble, yes, if you insist on putting the days in order. I am a man who likes to be ready."
        about: [dust, packed, week]
        asks: ["why is the trunk dusty", "you packed before it started", "when did you pack", "how did you know to pack", "you knew this was coming"]
        unless: ["secret:pellam"]
      - says: "A lady? A coach? I know no lady, in no black... You didn't say black, did you?"
        about: [coach, lady, corvane]
        asks: ["whose coach is that", "who's the lady on the road", "do you know lady corvane", "is that coach waiting for you", "are you meeting someone"]
        unless: ["secret:pellam"]
      - says: "Quite sure, perfectly sure, there is nothing further to... I shouldn't press me, if I were you. Things come out."
        about: [sure, more, explain]
        asks: ["are you sure", "go on", "what do you mean", "really?", "is that all", "anything you want to add"]
        unless: ["secret:pellam"]
      - says: "That is all of it, I swear, every... There is a matter of some spoons, but it has no bearing."
        about: [sure, more, explain]
        asks: ["are you sure", "go on", "what do you mean", "is that everything", "what else are you hiding", "you're still lying"]
        needs: ["secret:pellam"]
      - says: "I owe money in four counties, all of it on horses. They were very well spoken of. One of them is, I believe, still running."
        about: [debts, horses, owe]
        asks: ["how much do you owe", "who do you owe money to", "how did you get into debt", "you gambled it away", "slow horses?", "who do you owe", "how big are your debts", "what debts are these"]
        needs: ["secret:pellam"]
      - says: "Put the egg back? I did think of it, on the second day. But the dragon was awake by then, and the drain was boiling, and I had already chosen the villa."
        about: [return, back, undo]
        asks: ["why didn't you put it back", "you could have stopped this", "why not return it when the water boiled", "you let the town cook", "didn't you care about these people"]
        needs: ["secret:pellam"]
      - says: "Say sorry to the dragon's face? It's mostly teeth! She has my scent, I should never get past the first... I could write a note."
        about: [apologise, dragon, face]
        asks: ["you're going to apologise to her", "say sorry to the dragon in person", "take it back yourself", "i should feed you to her", "you can explain it to its mother"]
        needs: ["secret:pellam"]
      - says: "Lady Corvane mentioned a wish, and a sum, and I knew that something must be heating the... One has only to think about it, and nobody ever had. I am not proud of having been clever."
        about: [knew, idea, plan]
        asks: ["how did you know there was an egg", "whose idea was it", "how did you know about the dragon", "who told you where to look", "how did corvane find you"]
        needs: ["secret:pellam"]
      - says: "Nobody helped me, I took the egg quite alone. The guards came afterward, and the laundress knew nothing. I did look for somebody to blame, but it was all so rushed."
        about: [accomplice, alone]
        asks: ["who helped you", "did you act alone", "was sedge in on it", "who else is involved", "did anyone hold the rope"]
        needs: ["secret:pellam"]
      - says: "The egg was to go up to the coach once the streets were empty. Then there were looters in the Long Bath, and four hundred people between me and the gate, all saying good morning."
        about: [deliver, delay, waiting]
        asks: ["why haven't you delivered it", "why are you still here", "why didn't you run", "when was the handover", "why leave it in the bath"]
        needs: ["secret:pellam"]
      - says: "Half would keep you in comfort for life. One simply carries the egg through the yard gate and up the road, and she pays on... The town? Well, yes, the town would burst."
        about: [half, sell, share]
        asks: ["half of what", "what's my cut", "what happens if i sell it", "tell me more about keeping half", "what about the town if we sell"]
        needs: ["secret:pellam"]
      - says: "No? No, of course not, how very fine of you. Take the egg down to its mother, then, by the iron hatch. You needn't say who had it."
        about: [refuse, bribe]
        asks: ["i don't want your money", "keep your half", "i won't be bribed", "no deal", "i'm not selling a baby", "it's a child, not goods", "its a baby", "its not money, its a baby", "im not selling it", "im not taking it to your buyer"]
        needs: ["secret:pellam"]
      - says: "The guards are owed thirty coin, and I haven't thirty buttons. You might offer it yourself, the captain is very reasonable. I should be glad to owe it to you instead."
        about: [wages, guards, pay]
        asks: ["give me the guards' wages", "pay your guards", "how much do you owe vash", "call off your guards", "write me a note for the captain"]
        needs: ["secret:pellam"]
        unless: [egg-taken]
      - says: "The egg is perfectly well, I had it packed in forty hot towels. It knocks, which I'm told is a good... I never wished it any harm. It's worth nothing cold."
        about: [egg, safe, warm]
        asks: ["is the egg hurt", "is it still alive", "did you damage it", "how are you keeping it warm", "is it about to hatch"]
        needs: ["secret:pellam"]
        unless: [egg-taken]
      - says: "Keys? A bathmaster never parts with his... and I haven't one, and it isn't in the trunk. You would have to be extremely firm with me."
        about: [key, give]
        asks: ["give me your keys", "where do you keep the key", "lend me the key", "have you got a master key", "hand it over"]
        unless: ["has:key", door-open]
      - says: "The coat is plum velvet, and the only one in town, I am proud to... That is, there must be dozens. It isn't for lending, nor are the rings. They aren't strictly paid for."
        about: [coat, velvet, rings]
        asks: ["nice coat", "is that plum velvet", "who else wears velvet here", "give me your rings", "where'd you get those clothes", "that outfit looks expensive"]
      - says: "Splendid, that's the spirit! Do it quickly, and don't feel that you need come back and tell me what you... or anybody."
        about: [promise, fix]
        asks: ["i'll sort it out", "leave it to me", "we'll get to the bottom of this", "i'm going down there", "don't worry, i'll stop it", "i'll find out who did this"]
      - says: "How kind. People so seldom are, once they've... Think nothing of it. I don't suppose that you could lend me five coin?"
        about: [sorry, kind, compliment]
        asks: ["sorry, i was too harsh", "no offence", "you seem a decent man", "i believe you", "i forgive you", "i won't hurt you"]
        unless: ["out:sedge"]
      - says: "The Duke is a close friend, we once shook hands. He hasn't come in years, but I keep his bath exactly as he... very nearly as he left it."
        about: [duke, patron]
        asks: ["who's the duke", "do you know the duke", "is the duke coming", "does the duke know about this", "when was the duke last here"]
      - says: "The carp are a great loss, and the people too, naturally, if it should come to... I am helping. I have been keeping this trunk out of everybody's way."
        about: [townsfolk, carp, helping]
        asks: ["why aren't you helping", "what are you doing for these people", "that old man lost his fish", "do something useful", "you're just sitting there"]
      - says: "The red wheel lets in the lake, and would certainly put out whatever is... It would drown the low town, too. I live in the high town, myself."
        about: [wheel, lake, flood]
        asks: ["can't we let the lake in", "what does the red wheel do", "is there a shutoff valve", "can't you turn the heat off", "could we flood it"]
      - says: "One goes down, and one kills whatever is there, promptly, before it can... That should settle it. There is a lance in the saint's tomb, and there is no need for any inquiry."
        about: [stop, fix, cool]
        asks: ["how do we stop it", "how do i fix this", "can it be stopped", "how do i cool the water", "whats your plan to fix it", "what will stop the boiling", "how do i save the town", "what do you suggest", "is there a way to end this"]
        unless: ["secret:pellam"]
      - says: "Nobody caused the heat, it simply occurred. Or the goblins! Yes, I should look very hard at the goblins, and not at... at anyone seated."
        about: [who, blame, fault]
        asks: ["who did this", "who did it", "whose fault is it", "whos responsible", "who do you suspect", "who caused it", "was it sabotage", "who do you blame", "does the spa have enemies"]
        unless: ["secret:pellam"]
      - says: "I took the egg. There, I have said it, and finished the sentence. Though Lady Corvane did put the idea, and the horses must take their share."
        about: [who, blame, fault]
        asks: ["who did this", "who did it", "whose fault is it", "whos responsible", "so it was you", "admit it was you", "say it out loud", "this is all your fault"]
        needs: ["secret:pellam"]
      - says: "I saw nobody, and nobody saw me. That is, there was nobody to see, as I was in bed, with a... I sleep very soundly, and alone, so it can't be checked."
        about: [seen, anyone, night]
        asks: ["did you see anyone", "see anything that night", "seen anybody suspicious", "any strangers in town", "did anyone else go down there", "noticed anything unusual", "have you got an alibi", "can anyone vouch for you", "any witnesses"]
        unless: ["secret:pellam"]
      - says: "Only the dragon, and she had her eyes shut. I met nobody going down, and coming up I was on fire and not attending."
        about: [seen, anyone, night]
        asks: ["did you see anyone", "see anything that night", "did anyone see you", "who else was down there", "any witnesses", "did she see you", "were you followed", "did you meet anybody on the way"]
        needs: ["secret:pellam"]
      - says: "I? Nothing, only the good of the town, and a clear path to that gate. For the air. And I should like you to go downstairs and be violent."
        about: [want, need]
        asks: ["what do you want", "what are you after", "what do you need", "what is it you want from me", "whats in it for you", "what are you waiting for", "what are you hoping for", "what would make you happy"]
        unless: ["secret:pellam"]
      - says: "I want to be somewhere else by dark, with nobody cross with me. I did want a villa. At present I would settle for not being left with the laundresses."
        about: [want, need]
        asks: ["what do you want", "what are you after", "what do you need", "what is it you want from me", "what will you do now", "what are you hoping for", "what happens to you now", "where will you go"]
        needs: ["secret:pellam"]
      - says: "Why? There is no why, it is geology. It merely happened to begin on the very night that I... on a night. There are so many of them."
        about: [why, coincidence]
        asks: ["why now", "why did it start", "why six days ago", "why after three hundred years", "what changed", "why that night", "bit of a coincidence isnt it", "why would the springs suddenly heat up"]
        unless: ["secret:pellam"]
      - says: "To the Duke's Bath, by the gilded door off the Long Bath, for the egg. Then down the iron hatch to its mother, if you must. Or there is the yard gate, which is so much less... No. The hatch."
        about: [next, now]
        asks: ["so what do i do now", "where do i go now", "what next", "where to first", "whats the quickest way to put this right", "how do i get to the dukes bath", "how do i get it back to her", "talk me through the route"]
        needs: ["secret:pellam"]
        unless: [egg-taken]
      - says: "Only waistcoats, now. Eleven of them, and my best stockings, and some spoons that I am minding. You have had everything that matters out of me."
        about: [trunk, luggage]
        asks: ["whats in the trunk", "open the trunk", "what else is in there", "any money in that trunk", "were you going to run", "what did you pack", "empty your luggage", "anything else in the trunk"]
        needs: ["secret:pellam"]
      - says: "Crying? Air in the pipes, that's all, it often sounds as though its heart would... I have taken to sleeping with a pillow over my head."
        about: [crying, sobbing, noise]
        asks: ["the drains are crying", "have you heard the sobbing", "whats that noise in the pipes", "why does the fountain sound like crying", "whos crying down there", "something is weeping under the baths"]
        unless: ["secret:pellam"]
      - says: "Debts? A gentleman has arrangements. Mine are all on the point of being settled, quite suddenly, by a... an aunt."
        about: [debts, owe, money]
        asks: ["do you have debts", "who do you owe", "are you short of money", "do you gamble", "i hear you like the horses", "how can you afford those rings"]
        unless: ["secret:pellam"]
      - says: "Not aloud! Oh, they're all looking, and that one has put down her baby to get a better grip on the... I would so much rather have been hit."
        about: [aloud, everyone, crowd]
        asks: ["everyone, this man did it", "listen up everybody, it was him", "shall i read this to the whole room", "tell them what you did", "let them all hear it", "confess to the town"]
        needs: ["secret:pellam"]
      - says: "Keep watch? Certainly. I shall take the yard gate. I have been, as it happens, not that there's anything to..."
        about: ["guard", "watch", "stall"]
        asks: ["keep watch for me", "guard this place", "keep an eye on them", "stall them for me", "watch the way in", "make sure nobody follows me"]
      - {says: "The spoons are the spa's, and I am minding them. In a trunk, yes, where they can't be... One can't be too careful, with so many people eating soup.", about: [spoons], asks: ["what spoons", "what about the spoons", "did you steal the spoons", "whose spoons are they", "give back the spoons"], needs: ["secret:pellam"]}
      - {says: "The villa is on the coast, with a terrace, and no water nearer than the view. I have only seen a drawing. I had begun to think of the drawing as home.", about: [villa], asks: ["what villa", "where's the villa", "tell me about the villa", "you picked out a villa?", "was the villa worth it"], needs: ["secret:pellam"]}
      - {says: "The horse is called Sure Thing, and I am told that he was last seen going well. Not toward the post, but...", about: [horse, racing], asks: ["which horse", "what's the horse called", "got any racing tips", "do you bet on horses", "which horse is still running"]}
      - {says: "My aunt is a Mrs... She lives at some distance. She is very rich and extremely ill, or will be.", about: [aunt], asks: ["what aunt", "who's your aunt", "what's your aunt's name", "tell me about this aunt", "you don't have an aunt"], unless: ["secret:pellam"]}
      - {says: "A note, yes! “Dear Madam, it has come to my attention...” No. I find that the pen shakes. You might just tell her that I was passing.", about: [note, apology], asks: ["write the note then", "write her an apology", "give me the note", "what would the note say", "put it in writing"], needs: ["secret:pellam"]}
      - {says: "My card, by all means. The office hours are on the back, and I have never been known to... They are more of a guide.", about: [card, office], asks: ["can i have your card", "where's your office", "give me that in writing", "how do i apply for the reward", "can i have a form", "a card for my friend"], gives: [card]}
      - {says: "My chest is delicate, and has been since anyone first asked me to lift something. Three physicians have been unable to find it.", about: [chest, health], asks: ["what's wrong with your chest", "are you ill", "your chest?", "is your chest really bad", "have you seen a doctor"]}
      - {says: "Father is in for a canal, and my brother for a silver mine. Neither existed, which you would think made it less of a...", about: [family, prison], asks: ["why is your family in prison", "what did your family do", "what misunderstanding", "who's in prison", "what did your father do"]}
      - {says: "It is oil of violets, for the hair, and the shoes are made for me. Very small, yes, and quite distinctive, I... Why do you ask?", about: [hair, oil, shoes], asks: ["is that hair oil", "nice shoes", "what size are your feet", "show me your shoes", "what's that smell on your hair"], unless: ["secret:pellam"]}
      - {says: "The hem? I caught it on a... on a door. Velvet gets everywhere, it blows about. It could easily blow down a drain.", about: [hem, velvet, rope], asks: ["how did you tear your coat", "i found velvet on the rope", "is this your velvet", "your hem is torn", "whose rope is in the drain"], unless: ["secret:pellam"]}
    shrugs: ["I really couldn't say. That is hardly my department.", "I have no idea, and I was elsewhere at the time.", "You would have to ask someone who... someone else."]
    reactions:
      hurt:
        - "Master Pellam shrieks, and clutches at the spreading stain. “I am bleeding! On the velvet!”"
      dodges:
        - "Master Pellam cringes so suddenly and so low that the {blow} misses him altogether. “There has been some mistake!”"
      dies:
        - "“I never,” says Master Pellam, and does not finish that one either. He is dead, with his eyebrows still raised."
      downed:
        - "Master Pellam subsides in a heap of plum velvet, senseless. His breath comes in small, apologetic puffs."
      cowed:
        - "Master Pellam turns the colour of lard. “There is no need for... I have always been most willing to... Please don't.”"
        - "All the starch goes out of Master Pellam at once. “Anything! Anything you like! I have a chest, you know!”"
      defiant:
        - "Master Pellam looks round at all the witnesses, and takes heart. “You wouldn't dare. I have shaken hands with a duke!”"
        - "“I have been menaced by bookmakers,” says Master Pellam, tugging his waistcoat straight, “and you are really not in the same... No.”"
      fooled:
        - "Master Pellam's mouth falls open. “Is that so? Oh dear. Oh, I had no...” It never occurs to him to doubt it."
        - "Master Pellam believes it at once, as he has believed every tip on every horse. “Quite so. Naturally. Good heavens.”"
      unfooled:
        - "“Oh, come,” says Master Pellam, with a small damp smile. “One does recognise a... Not that I have ever told one.”"
        - "Master Pellam listens with his head on one side, like a tailor feeling cheap cloth. “No, I really don't think that's true.”"
      persuaded:
        - "Master Pellam mops his neck, and looks for a way round it, and there is none. “Well, since you put it so... Yes. Very well.”"
        - "“You are the first person to be civil to me all week,” says Master Pellam, and gives in with something like relief."
      unmoved:
        - "“I should love to oblige, nothing would give me more...” Master Pellam consults his watch. “But no.”"
        - "Master Pellam smiles, and spreads his ringed hands. “Quite impossible. Do put it in writing, and leave it at my office.”"
    secret:
      text: Pellam crept down the old drain and stole the egg of the dragon who warms the springs. He had it crated in the Duke's Bath, meaning to sell it to a buyer on the coach road.
      words: [stole the egg, dragon's egg, stolen egg]
  snick:
    name: Snick
    template: goblin
    side: foe
    pronoun: she
    aliases: [small one]
    description: A goblin wearing nine towels, who is levering the gold tiles out of a mosaic saint.
    want: the gold tiles
    voice: giggles, and echoes whatever Harrak says
    life: "She owns nine towels and has named them all. She likes shiny things, eating candle ends, and the echo that her giggle makes."
    lines:
      - {says: "Ours! We licked them!", about: [tiles, gold, stealing], asks: ["What are you doing?", "Are those tiles yours?", "Put the gold back.", "Can I have a tile?", "Why are you stealing them?", "hands off the mosaic", "those belong to the saint", "what are you doing to that wall", "give me some of that gold"]}
      - {says: "Hello, hello! Hee hee! You've gone all shiny in the face!", about: [hello, greeting], asks: ["Hello.", "Hey, little one.", "Can we talk?", "Good day to you.", "hi there", "hey goblin", "hiya", "oi you in the towels"], unless: ["out:harrak"]}
      - {says: "Snick! Snick does the low tiles. Snick's a junior partner!", about: [name, yourself], asks: ["Who are you?", "What's your name?", "What's your job?", "Are you in charge?", "what do they call you", "and who might you be", "what do you do here"]}
      - {says: "Toll, toll, five coin or one ear! Ask Harrak, he does the deals. Snick holds the ears!", about: [toll, pass, deal], asks: ["Can we pass?", "Let us through.", "How much is the toll?", "What do you want?", "Can we make a deal?", "can i get by", "what's it cost to pass", "move please"], unless: ["out:harrak", bath-clear]}
      - {says: "No toll, no toll! Snick never liked the toll! Snick's only here for the towels!", about: [toll, pass, surrender], asks: ["Can we pass?", "Do you give up?", "How much is the toll?", "Had enough?"], needs: [bath-clear]}
      - {says: "Harrak's the boss! He's cross because his knees are cooked. Hee hee, don't say knees!", about: [harrak, orc, boss], asks: ["Who is the orc?", "Is he your boss?", "Why is Harrak so angry?", "Does he treat you well?", "tell me about your boss", "who's the big guy", "what's wrong with his legs"], unless: ["out:harrak"]}
      - {says: "Harrak was the boss. Now Snick's got nobody to say things after.", about: [harrak, orc, boss], asks: ["Who is the orc?", "Is he your boss?", "Where is Harrak?", "What will you do without him?"], needs: ["out:harrak"]}
      - {says: "Nine towels, all Snick's! It's ever so hot in here. Snick can't think why!", about: [towels, wearing, hot], asks: ["Why are you wearing all those towels?", "Aren't you hot?", "Are you all right?", "Can I have a towel?", "maybe take a towel off", "what's with the towels", "you must be boiling in those", "lend me a towel", "maybe youre hot because of the towels", "take some towels off", "why so many towels"], unless: ["out:harrak"]}
      - {says: "The water's got the hiccups! Boo hoo, it goes, blub blub, all night. Wasn't us!", about: [water, boiling, cause], asks: ["Why is the water boiling?", "What's going on?", "Did you do this?", "Who is behind it?", "what's wrong with the water", "what's that noise in the pool", "know why it's so hot", "wasnt us? i never accused you", "why is the water boiling then", "did you do this to the water"]}
      - {says: "The gold door sings! Hush-a-bye, it goes, and then something goes knock. The velvet man locked it all up!", about: [door, duke, singing], asks: ["What's behind the gilded door?", "Who is singing?", "Who has the key?", "Have you seen anyone else?", "the door sings?", "what's that knocking", "what's in the locked room", "who locked that door"], unless: [door-open]}
      - {says: "Bones down the stair, and a big hungry belly down the hatch, that's what Snick heard! Snick's not going. You go, hee hee!", about: [stair, hatch, below, come], asks: ["What's down the hatch?", "Where does the stair go?", "Which way should we go?", "Will you come with us?", "what's downstairs", "come along with me", "where do i go next", "what's down those steps", "whats down the stairs", "where does the hatch go", "whats down there"]}
      - {says: "Nib's Snick's cousin! He does taps. Taps, hee hee, when there's gold!", about: [nib, cousin, family], asks: ["Do you know Nib?", "Is the other goblin with you?", "Do you have a family?", "We met a goblin with a sack.", "your cousin says hello", "i met nib", "nib told me about you"]}
      - {says: "Rude! Rude, rude, rude! Snick bites ankles, you know!", about: [insult, thief], asks: ["You little thief.", "You're an idiot.", "Stop giggling.", "You're lying.", "shut up", "stupid goblin", "you're annoying"]}
      - {says: "Bye-bye! Don't get poached!", about: [goodbye, thanks], asks: ["Goodbye.", "Thank you.", "We're leaving.", "See you later.", "cheers", "bye then", "ok thanks"]}
      - {says: "Velvet man took a dragon's baby? Naughty, naughty! Snick only takes things off walls!", about: [news, pellam, dragon], asks: ["Pellam stole a dragon's egg.", "The bathmaster is behind it.", "There's a dragon under the town.", "We know why it's boiling."], needs: ["secret:pellam"]}
      - {says: "Ooh, shiny, shiny! It kicked! Snick's not licking that one. Does it want a towel?", about: [egg], asks: ["Look at this egg.", "We have the egg.", "This was behind the door.", "Keep away from the egg."], needs: ["has:egg"]}
      - {says: "Ooh, what's that? Is it for Snick? Snick can't read it, eat it or wear it, so no thank you!", about: [letter, key, lance], asks: ["Look at this letter.", "Look at this key.", "Look at this lance.", "Do you know what this is?"]}
      - {says: "Not all right! Not all right! That was Snick's Harrak! Snick's being ever so small now.", about: [sorry, okay, violence], asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice.", "Hello."], needs: ["out:harrak"]}
      - says: "It's a man that sings, a big slow one! Goose, goose, goose, all day. Then one knock, then two knocks, and Snick claps!"
        about: [voice, singing, knocks]
        asks: ["is it a man or a woman singing", "what's the song about", "how many knocks", "what does the voice sound like", "how long has it been singing"]
        unless: [door-open]
      - says: "Velvet man's the bath boss! All purple, with his eyebrows drawn on! He locked the gold door and ran off to the laundry, and Snick's not seen him since."
        about: [velvet man, bathmaster]
        asks: ["who's the velvet man", "what did the velvet man look like", "how often did he go in", "where did the velvet man go", "have you seen the bathmaster"]
      - says: "They've all got names! Big Towel, Wet Towel, Other Wet Towel, Margaret... Snick can't take one off, the rest would talk!"
        about: [towels, names]
        asks: ["do the towels have names", "which towel's your favourite", "name your towels", "where did you get the towels", "why nine"]
      - says: "No ears yet! Everybody's run away with theirs. Snick's got a towel all ready, hee hee!"
        about: [ears]
        asks: ["how many ears have you got", "what do you do with the ears", "show me the ears", "why do you want ears", "has anyone paid with an ear"]
      - says: "One in ten, Snick gets! It's ever such a lot. Harrak does the counting, and he says it's nearly ten!"
        about: [share, partner, cheat]
        asks: ["what's your cut", "he's cheating you", "what's a junior partner", "does he pay you", "you deserve a bigger share", "you should ditch the orc"]
        unless: ["out:harrak"]
      - says: "Snick doesn't decide things! Harrak decides, and Snick says it again. He likes coin, he likes coin, and he doesn't like frights!"
        about: [harrak, persuade, weakness]
        asks: ["talk to your boss for me", "how do i get round harrak", "what's his weak spot", "can you let me off the toll", "whose side are you on", "are you going to fight me"]
        unless: ["out:harrak", bath-clear]
      - says: "Hee hee! Nice, nice, you're being nice! Do it again, Snick wasn't ready!"
        about: [compliment, kind, sorry]
        asks: ["you're adorable", "i like your towels", "i like you", "i won't hurt you", "sorry i scared you", "good job"]
        unless: ["out:harrak"]
      - says: "Hello, Thing-you-said! Snick's forgotten it already! It was a lovely one!"
        about: [introduction, name]
        asks: ["i'm vesper", "my name is tom", "nice to meet you", "call me ash", "we're adventurers"]
      - says: "Sure, sure, sure! Snick's always sure! What did Snick say?"
        about: [sure, more, explain]
        asks: ["are you sure", "go on", "what do you mean", "really?", "tell me more"]
      - says: "Snick's staying by the shiny! Snick will watch, too. Watch, watch, watch, ooh, a tile!"
        about: [wait, stay, watch]
        asks: ["stay here", "wait where i can find you", "keep a lookout", "watch the door for me", "don't move"]
      - says: "Boom, is it? Hee hee, boom! You go and stop it, then, and Snick will do the low tiles till you have."
        about: [danger, dome, fix]
        asks: ["this place is going to explode", "you should get out", "aren't you scared of the roof", "i'm going to fix the water", "i'll sort it out"]
      - says: "Candle ends, Snick likes! And shiny, and the echo. Listen: hee hee! That's the other Snick, she lives in the roof."
        about: [likes, food, giggle]
        asks: ["what's so funny", "why do you keep laughing", "what do you like to eat", "are you hungry", "what do you do for fun"]
        unless: ["out:harrak"]
      - says: "Snick's not coming out! Snick's a pile of towels. Towels don't get hurt, do they? Promise?"
        about: [hurt, come out]
        asks: ["come out, i wont hurt you", "dont be scared", "its safe now", "im not going to hurt you", "you can stop hiding"]
        needs: ["out:harrak"]
      - {says: "Have a candle end! Snick's only had the one side of it!", about: [candle, snack], asks: ["can i have a candle end", "got anything to eat", "share your candles", "give me a candle", "a candle for the ogre", "can i have one for my friend"], unless: ["out:harrak"], gives: [candle-end]}
      - {says: "Margaret's the one next to Snick! She's the oldest, and she doesn't get on with Gerald. Nobody gets on with Gerald!", about: [margaret, gerald], asks: ["who's margaret", "which one is margaret", "who's gerald", "why margaret", "say hello to margaret"]}
      - {says: "Licked is owned! It's the law, Harrak said! You can have any that Snick's not licked, and there aren't any!", about: [lick, tiles], asks: ["why did you lick them", "you licked the tiles?", "what if i lick one", "does licking make it yours", "what do the tiles taste like"]}
      - {says: "Knees! Hee hee, you said it! He dropped a tile and went in after it, and now they're pink!", about: [knees], asks: ["knees", "why can't i say knees", "what happened to his knees", "how did he cook his knees", "knees knees knees"], unless: ["out:harrak"]}
      - {says: "The other Snick's up in the dome! She only ever says what Snick says. Snick thinks she's a bit simple.", about: [echo, roof], asks: ["who's the other snick", "who lives in the roof", "is that an echo", "can i meet the other snick", "what does the other snick say"]}
    shrugs: ["Dunno! Hee hee! Dunno!", "Ask a bigger person!", "Snick wasn't listening!"]
    reactions:
      hurt:
        - "The {blow} gets through every one of Snick's towels. The giggle stops dead, and comes back as a wail."
        - "Snick squeals, and a red patch spreads through the outermost towel. “That was Gerald! You've spoiled Gerald!”"
        - "“Ow, ow, ow!” Snick reels about in her towels, bleeding, and listens for the echo even now."
        - "Somewhere deep in all that linen, the {blow} finds Snick. “Not funny! Not funny!”"
      dodges:
        - "The {blow} goes into towel, and more towel, and never arrives at Snick. “Hee hee! Nobody home!”"
        - "Snick bobs down inside her towels, and pops up again without a scratch. “Again! Do it again!”"
        - "Snick skips aside from the {blow}, trailing linen. “Missed, missed, missed!” she sings, in case {actor} had not noticed."
      strikes:
        - "A thin arm shoots out of the towels, and Snick's chisel goes into {actor}'s calf. “Hee hee! Got a bit!”"
        - "Giggling, Snick sets her chisel to {actor}'s knee and tries to lever it off. It stays on, but it bleeds."
        - "{actor} feels the chisel before seeing it. Snick dances from foot to foot, crying, “Snick! That's why it's Snick!”"
        - "Low and quick, Snick rakes her chisel across {actor}'s ankle, and licks it afterward to make it hers."
      misses:
        - "Halfway through her lunge, Snick treads on her own hem, and the chisel stabs nothing at all."
        - "The giggle gives Snick away, and {actor} is well clear by the time that the chisel comes."
        - "A towel flops over Snick's face. She jabs fiercely in several directions, and {actor} is in none of them."
      dies:
        - "Snick folds up in the middle of her towels, dead. The last of her giggle comes back as an echo."
      downed:
        - "Snick goes over like a dropped load of washing. The heap rises and falls, and presently it snores."
      cowed:
        - "Snick sinks into her towels until only the ears show. “Snick's good! Snick's ever so good! Snick's doing it!”"
        - "The giggle goes up very high, and turns into hiccups. Snick nods, and goes on nodding."
      defiant:
        - "Snick says the whole threat back in a squeaky voice, and likes it so much that she does it again."
        - "“Ooh, scary, scary!” Snick puts out a long grey tongue at {actor}. “Snick's got towels on!”"
      fooled:
        - "“Ooooh,” says Snick, with eyes like saucers. She repeats it to her favourite towel, as a fact."
        - "Snick believes it instantly, and all over. “It's true! It's true! Snick heard it from somebody!”"
      unfooled:
        - "“Fibber, fibber, fibber!” Snick points at {actor}, delighted. “Even Snick knows that, and Snick eats candles!”"
        - "Snick laughs until she has to hold her towels up. “Hee hee! No, it isn't! Do another!”"
      persuaded:
        - "Snick consults her towels in a whisper, each by name. “We all say yes!”"
        - "“Deal, deal, deal!” Snick claps her hands, thrilled that anybody has asked her."
      unmoved:
        - "“No, no, no, no, no,” sings Snick, to a little tune of her own."
        - "Snick waits to see whether there is anything shiny at the end of it. There is not. “Shan't!”"
  harrak:
    name: Harrak
    template: orc
    side: foe
    pronoun: he
    aliases: [big one, leader]
    description: An orc with a boathook, boiled pink to the knees and in a vile temper about it.
    want: to be paid, by anyone
    voice: few words, all of them prices
    life: "He used to work a river ferry, and knows the price of everything. He hates hot weather, and is saving up for an eel stall."
    lines:
      - {says: "Toll. Five coin, or one ear.", about: [pass, toll, want, let], asks: ["Can we pass?", "Let us through.", "What do you want?", "How much is the toll?", "Get out of our way.", "i need to get by", "what's it cost to pass", "step aside", "there's a toll?", "let me pass", "how much", "can i get through", "move", "i just want to get to the hatch", "whats the toll"], unless: [bath-clear]}
      - {says: "Velvet man hired swords to sit behind the gilt door. Didn't hire me. His mistake.", about: [who, door, duke, know, pellam], asks: ["What's behind the gilded door?", "Who else is here?", "What do you know?", "Have you seen the bathmaster?", "Who is singing?", "what's in the locked room", "got any information", "seen anything odd", "who's that behind the door", "whats in there", "whats through the gold door", "what do you know about that door", "heard anything useful"], unless: [egg-taken]}
      - {says: "Hello's free. Rest costs.", about: [hello, greeting], asks: ["Hello.", "Hey, you there!", "Can we talk?", "Good day to you.", "hi", "oi orc", "excuse me gentlemen", "a moment of your time", "hey", "hello there", "yo", "afternoon lads", "oi you two"]}
      - {says: "Harrak. Lifting, two coin, breaking, three. Standing behind you looking like this, one.", about: [name, yourself, trade], asks: ["Who are you?", "What's your name?", "What do you do?", "Are you in charge here?", "what do they call you", "what's your trade", "and you are", "what are your rates", "who r u", "whats ur name", "you must be harrak", "who are you two"]}
      - {says: "Tiles. Gold, two coin each, four for a bit of halo. Saint's not using them.", about: [tiles, gold, looting], asks: ["What are you doing?", "Why are you stealing the tiles?", "What are they worth?", "Those aren't yours.", "Stop looting.", "that's not your wall", "leave the mosaic alone", "how much is a tile", "you're robbing a saint", "what are you two up to", "whatcha doing", "are you stealing those", "why are you pulling off the tiles", "thats a saint you are stripping", "do you have permission for that"]}
      - {says: "Knees are boiled. Dropped a tile, went in after it. Two coin saved, so don't laugh.", about: [knees, hurt, angry], asks: ["What happened to your knees?", "Are you all right?", "Why are you so angry?", "Why are your legs pink?", "those legs look sore", "did you fall in", "why are you limping", "you look like a boiled ham"]}
      - {says: "Water's hot, town ran, tiles are free. Don't know why. Nobody's paying me to wonder.", about: [water, boiling, cause], asks: ["Why is the water boiling?", "What's going on?", "Did you do this?", "Who is behind it?", "know why it's so hot", "what's wrong with the springs", "did you lot cause this", "what happened here", "whats happening", "why is it so hot", "any idea whats causing this", "whats up with the pool", "why did it start", "know anything about the boiling", "why is the town cooking"]}
      - {says: "Toll's because I'm here and I've got a boathook. Ear's for customers with no coin. Left or right, you pick.", about: [ear, why, coin], asks: ["Why should we pay you?", "Why an ear?", "What if we have no money?", "What gives you the right?", "toll for what", "it's not even your bath", "what do you do with the ears", "i'm broke", "who put you in charge", "a toll for what", "you dont even own the place", "why would i pay you", "an ear?", "you cant charge a toll here"], unless: [bath-clear]}
      - {says: "Everything's got a price, me leaving included. Put a real offer on the table. Coin's best, a good fright's been known to work.", about: [deal, haggle, leave], asks: ["Can we make a deal?", "What would it take for you to leave?", "Can you go lower?", "Do we have to fight?", "five's too steep", "any discount", "what'll make you go away", "let's haggle", "is there another way to settle this", "how about three coin", "can you do it cheaper", "thats robbery", "what would it take"], unless: [bath-clear]}
      - {says: "Toll's off. Closing down. Bad pitch.", about: [toll, surrender, pass], asks: ["Can we pass?", "Do you give up?", "Had enough?", "How much is the toll?", "can i go by now", "still want that toll", "are we done here"], needs: [bath-clear]}
      - {says: "Going downstairs, a thousand coin, in advance. You haven't got it. That's why it's a thousand.", about: [hire, join, help], asks: ["Can we hire you?", "Will you come with us?", "Will you help us?", "Want a job?", "i could use some muscle", "what would you charge to come along", "work for me", "join us", "how much to hire u", "wanna come with", "be my bodyguard", "help me and ill pay you"]}
      - {says: "Velvet man's the bathmaster. Rings, forty coin, coat, twelve. Word, nothing.", about: [velvet, pellam, bathmaster], asks: ["Who is the velvet man?", "Tell me about Pellam.", "Can he be trusted?", "Why didn't he hire you?", "what velvet man", "what's the bathmaster like", "who's the man in velvet"]}
      - {says: "Two swords, he hired. Woman's worth ten a day, lad's worth three. Heard them through the door: not been paid.", about: [swords, guards, vash], asks: ["How many guards are there?", "Who are the hired swords?", "Are they any good?", "What are they guarding?", "tell me about the guards", "who's behind that door with swords", "are the guards tough", "have the guards been paid"], unless: ["egg-taken"]}
      - {says: "Velvet man locked the gilt door, so ask who's got his key. Hinges are rust, one good shoulder. Mine's six coin and not for hire today.", about: [key, lock, hinges], asks: ["How do we open the door?", "Do you have the key?", "Can you break it down?", "Why haven't you gone in there?", "is that door locked", "who's got the key", "open that door for me", "could i force the door"], unless: [door-open]}
      - {says: "Hatch goes to the sluice. Heard an ogre's belly down there, louder than the pool. Wouldn't go for fifty.", about: [hatch, sluice, ogre], asks: ["What's down the hatch?", "How do we get below?", "Which way should we go?", "What's in the sluice?", "where does the hatch lead", "what's under us", "how do i get further down", "anything nasty below", "whats down there", "wheres that hatch go", "whats below"], unless: [fed, ogre-beaten]}
      - {says: "Stair goes to the tomb. Black lance, five hundred coin, easy. Dead thing wanted me to wash, so no sale.", about: [stair, tomb, lance], asks: ["Where does the stair go?", "What's in the tomb?", "Is there any treasure here?", "Have you seen the lance?", "what's down those steps", "been in the tomb", "why didn't you take the lance", "what dead thing", "whats down the stairs", "whats in the crypt"], unless: [lance-taken]}
      - {says: "Rope was here before us. Goes down the drain, burnt, velvet on it. Worth nothing.", about: [rope, drain, pool], asks: ["Whose rope is that?", "Did you go down the drain?", "What's in the pool?", "Who climbed down there?", "is that your rope", "what's the rope for", "who burnt the rope"]}
      - {says: "Snick does low tiles, for one in ten. Can't count to ten. Good partner.", about: [snick, goblin, partner], asks: ["Who is the goblin?", "Is she your friend?", "Who is Snick?", "What's her share?", "who's your little friend", "what does the goblin get", "why work with a goblin"], unless: ["out:snick"]}
      - {says: "Snick was cheap, and laughed at my jokes. Can't price that. Don't like it.", about: [snick, goblin, partner], asks: ["Who is the goblin?", "Who is Snick?", "Sorry about your friend.", "Where is Snick?"], needs: ["out:snick"]}
      - {says: "Nib does taps. Penny a tap. No ambition.", about: [nib, taps], asks: ["Do you know Nib?", "Is the other goblin with you?", "We met a goblin with a sack.", "Is Nib one of yours?", "nib sent me", "i met the goblin with the taps", "what do you think of nib"], unless: ["out:nib"]}
      - {says: "Dome's good for a few hours. Ten more tiles, I'm gone. Said that ten tiles ago.", about: [dome, time, danger], asks: ["How long will the dome hold?", "Aren't you afraid?", "This place is going to blow.", "Why are you still here?", "the roof's coming down", "you should get out", "gold's no use if you're dead", "how much time is left", "its about to explode", "you know this place is going to blow right", "how long have we got"]}
      - {says: "Had a ferry, one coin a head. Then they built a bridge. Free.", about: [past, family, home], asks: ["Where are you from?", "Do you have a family?", "How did you become a looter?", "What did you do before?", "what's your story", "always been a thief", "tell me about the ferry"]}
      - {says: "Insults, two coin each. You're running a tab.", about: [insult, liar], asks: ["You're an ugly brute.", "You're lying.", "You don't scare me.", "You're just a thief.", "you're an idiot", "get lost pig face", "you stink", "big dumb orc"]}
      - {says: "Can't spend thanks. Go.", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye.", "Pleasure doing business.", "We'll be on our way.", "cheers", "bye", "see you around"]}
      - {says: "Dragon's egg. Velvet man. Should've guessed. Big money, and you spend it running.", about: [news, pellam, dragon], asks: ["Pellam stole a dragon's egg.", "The bathmaster is behind it.", "There's a dragon under the town.", "We know why it's boiling.", "the bathmaster took an egg", "it's a dragon doing this", "there was an egg in that room"], needs: ["secret:pellam"]}
      - {says: "That egg, ten thousand, to the right buyer. Less one mother. Comes out negative. Keep it.", about: [egg], asks: ["Look at this egg.", "We have the egg.", "What's the egg worth?", "This was behind the door."], needs: ["has:egg"]}
      - {says: "Price as agreed, letter says. Doesn't say the price. Worst letter I ever read.", about: [letter], asks: ["Look at this letter.", "Read this.", "We found a letter.", "Do you know who wrote this letter?", "have a look at this note", "what do you make of this letter", "this was in pellam's trunk", "ever heard of this lady corvane", "know the name on this letter"], needs: ["has:letter"]}
      - {says: "That's the gilt door's. Key, one coin. What's behind it, ask the swords.", about: [key], asks: ["Look at this key.", "We have the brass key.", "What does this key open?", "Do you recognise this key?"], needs: ["has:key"]}
      - {says: "Got the lance. Washed, did you. Five hundred coin, and I still wouldn't.", about: [lance], asks: ["Look at this lance.", "We have the saint's lance.", "What's this lance worth?", "We got past the skeleton.", "check out this lance", "i got the lance you wanted", "want to buy a lance"], needs: ["has:star-lance"]}
      - {says: "Sorry's worth nothing. Snick was worth more than I paid.", about: [sorry, okay, violence], asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice."], needs: ["out:snick"]}
      - says: "Trouble's extra. Not ordered any, good. Here about the water, here for a swim, still five coin."
        about: [peace, trouble, water]
        asks: ["i don't want any trouble", "i'm just here about the water", "i'm not here for you", "i don't care about the tiles", "calm down", "we come in peace", "keep the tiles, i never saw you", "im not here to fight", "im just passing through", "carry on, dont mind me", "i wont tell anyone"]
        unless: [bath-clear]
      - says: "Five's for the lot of you, both ways. No receipt. Hold it out and say it's a deal, then it's a deal."
        about: [toll, each, pay]
        asks: ["is that five each", "does that cover all of us", "do i pay again on the way back", "what do i get for five coin", "how do i pay", "do i get a receipt"]
        unless: [bath-clear]
      - says: "No credit. Gave credit once, on the ferry. He got off the other side."
        about: [credit, later, owe]
        asks: ["can i pay later", "can i owe you", "put it on my tab", "do you take an iou", "can i pay on the way back"]
        unless: [bath-clear]
      - says: "Goods considered. Coin's better, share of the town's reward, maybe. Make it a proper offer, I'll make it a proper answer."
        about: [barter, trade, goods]
        asks: ["would you take something else", "do you accept food", "can i trade instead", "what else would you take", "interested in a cut of the reward"]
        unless: [bath-clear]
      - says: "Fighting's free to start. Gets dear after. Boathook's nine feet, and you're not."
        about: [fight, boathook, threat]
        asks: ["are you going to attack me", "what if i don't pay", "think you can take me", "what if i just walk past", "what happens if i say no", "im not paying", "no", "make me", "you want a fight"]
        unless: [bath-clear]
      - says: "Boathook's from the ferry. Pulls off tiles, pulls in customers. Not for sale, not for lending."
        about: [boathook, weapon, borrow]
        asks: ["nice boathook", "lend me that hook", "what's the pole for", "how much for the boathook", "can you hook the rope for me", "fish that chair out for me"]
      - says: "Listened at the gilt door. Never met the guards, never saw in. Woman says the same sum every hour, and it goes up."
        unless: ["egg-taken"]
        about: [listened, guards, know]
        asks: ["how do you know that", "did you talk to the guards", "did you see inside", "were you listening at the door", "how do you know they're unpaid"]
      - says: "Don't know what they've got behind the gilt door. Knocks. Gets sung to. Nobody sings to anything under a hundred coin."
        about: [guarding, crate, knocks]
        asks: ["did they say what they're guarding", "what's in the crate", "what's knocking in there", "is it valuable", "why's he singing"]
        unless: [egg-taken, "secret:pellam"]
      - says: "Unpaid swords. Cheapest thing there is. Offer the wages, save the bandages."
        about: [guards, past, advice]
        asks: ["how do i get past the guards", "can the guards be bought", "should i fight the swords", "what's their weak spot", "any tips for the two in there"]
        unless: [egg-taken]
      - says: "Ogre's hungry. Bring dinner or be it. That's two coin of advice, and I'm a fool to myself."
        about: [ogre, advice, hungry]
        asks: ["how do i get past the ogre", "is the ogre dangerous", "what ogre", "could you beat the ogre", "what does the ogre want"]
        unless: [fed, ogre-beaten]
      - says: "Dead thing wants clean hands. Soap's in the laundry, free. Never trusted free."
        about: [tomb, wash, soap]
        asks: ["how do i get past the skeleton", "why did it want you to wash", "why not just wash", "is the dead thing dangerous", "where do i get soap"]
        unless: [lance-taken]
      - says: "Came after the town ran. Missed the start, saw nobody go down. Can have seen somebody, for three coin."
        about: [witness, night, arrived]
        asks: ["when did you get here", "were you here the night it began", "did you see anyone go down the drain", "how long have you been at this", "where were you six nights ago", "did you see who did it", "did you see it start", "see anything that night"]
      - says: "Velvet on the rope, velvet on the bathmaster. Adds up. Do the sum at him, he's in the laundry."
        about: [theory, velvet, bathmaster]
        asks: ["i think the bathmaster did it", "is that pellam's velvet", "so the velvet man went down the drain", "you reckon he's behind it", "where's the velvet man now"]
        unless: ["secret:pellam", "out:pellam"]
      - says: "Eel stall. Ninety coin, with the awning. Cold river, cold eels, nobody's knees in anything."
        about: [eels, saving, money]
        asks: ["what do you need the money for", "what are you saving up for", "what will you do with the gold", "got any dreams", "what will you do after this"]
      - says: "Healer wanted four coin. Knees are only worth three. Keep your hands off them, they'll cool."
        about: [heal, knees, bandage]
        asks: ["let me heal your knees", "want a bandage", "i could treat those burns", "you should see a healer", "put something cold on that"]
      - says: "Arrows are spares. No bow, long story, lost money on it. Not watching them."
        about: [arrows, ammo]
        asks: ["can i have those arrows", "whose arrows are those", "how much for the arrows", "got anything for sale", "where's your bow"]
      - says: "Tiles stay with me. Want some, there's a wall. Takes hours, and you've not got hours."
        about: [tiles, share, return]
        asks: ["give me a share of the gold", "hand over the tiles", "can i take some tiles", "put them back on the wall", "cut me in"]
      - says: "Names are free. Remembering's a coin."
        about: [introduction, name]
        asks: ["i'm vesper", "my name is tom", "nice to meet you", "the town hired us", "let me introduce myself"]
      - says: "Fix the water, town comes back, tiles stop being free. Don't fix it, I'm soup. Go on, fix it."
        about: [fix, promise, town]
        asks: ["i'll sort it out", "i'm trying to save the town", "i'm going to stop the boiling", "four hundred people could die", "don't you care about the town", "im here to fix the water", "the whole town will die"]
      - says: "Sure. Said it once. Saying it longer's two coin."
        about: [sure, more, explain]
        asks: ["are you sure", "go on", "what do you mean", "really?", "tell me more", "anything else"]
      - says: "Flattery. Had it valued once. Nothing off, but carry on."
        about: [compliment, praise]
        asks: ["you look strong", "you're a shrewd businessman", "i like your style", "you drive a hard bargain", "you're smarter than you look"]
      - says: "Apology. Worth nothing, takes no room. I'll have it."
        about: [sorry, apology]
        asks: ["sorry, no offence", "i take that back", "i apologise", "didn't mean to startle you", "my mistake"]
        unless: ["out:snick"]
      - says: "Waiting, one coin an hour. Watching, two. Not taking bookings, look at the roof."
        about: [wait, watch, guard]
        asks: ["wait here", "watch my back", "guard the hatch for me", "stay put", "keep an eye on that door"]
      - says: "Everything's got a price. People who don't say it are charging more."
        about: [prices, money, free]
        asks: ["is everything about money with you", "why do you price everything", "do you do anything for free", "you're so greedy", "do you ever talk about anything else"]
      - says: "You? Boots, two coin. Gear, ten. Prospects, going by the dome, nothing."
        about: [worth, appraise]
        asks: ["what am i worth", "price me", "how much would you give for my sword", "value my gear", "what do you make of me"]
      - says: "Can't fix the water from here. Heat comes from below, so fix is below. Hatch. That's three coin of engineering."
        about: [stop, fix, cool]
        asks: ["how do we stop it", "how do i fix this", "can it be stopped", "any idea how to cool it down", "what will stop the boiling", "is there a way to shut it off", "how would you fix it", "how do i save the town"]
      - says: "Heat's not our doing. Burnt rope in the drain, velvet on it. Only one man in town can afford velvet, and he can't."
        about: [who, blame, fault]
        asks: ["who did this", "who did it", "whose fault is it", "whos responsible", "who do you suspect", "who caused it", "who do you reckon started it", "who should i be looking for"]
        unless: ["secret:pellam"]
      - says: "Velvet man, you say. Believe it. Why's easy. Money. Only why there is."
        about: [who, why, blame]
        asks: ["who did this", "who did it", "whose fault is it", "whos responsible", "why did he do it", "why would he steal it", "why would pellam do that", "what was he after"]
        needs: ["secret:pellam"]
      - says: "Money. Nobody goes down a drain for love. Something's down there worth more than a coat."
        about: [why, motive]
        asks: ["why would he go down there", "why would anyone do this", "why did he do it", "what was he after", "whats his motive", "why climb down a drain", "what did he want down there", "why would the bathmaster do that"]
        unless: ["secret:pellam", "secret:pellam"]
      - says: "Gilt door, for what's being hidden. Stair, for the tomb. Hatch, for the heat. That order, if it was me, and it won't be."
        about: [where, next, way]
        asks: ["where do i go", "where next", "which way", "which door should i take", "what should i do first", "where do these exits lead", "which way to the source", "wheres the heat coming from", "give me directions"]
        unless: [egg-taken]
      - says: "Hatch. Then down, till it's too hot, then more down. Directions are a coin, owe me."
        about: [where, next, way]
        asks: ["where do i go", "where next", "which way", "where do i take this", "what now", "which way to the source", "wheres the heat coming from", "give me directions"]
        needs: [egg-taken]
      - says: "Coin. Ninety, all told, and out before the roof. Five of it from you would be a start."
        about: [want, need]
        asks: ["what do u want", "what are you after", "what is it you want", "what do you need", "what do you want from me", "whats in it for you", "so what do you actually want", "what would make you happy"]
        unless: [bath-clear]
      - says: "Out. With both knees and what tiles I've got. Wanted more, earlier."
        about: [want, need]
        asks: ["what do you want", "what are you after", "what is it you want", "what do you need", "what do you want from me", "what now for you", "so what do you actually want", "what would make you happy"]
        needs: [bath-clear]
      - says: "Saw a goblin with taps. Heard two swords through the door. Saw you. Thin week for trade."
        about: [seen, anyone, anybody]
        asks: ["did you see anyone", "seen anybody", "has anyone come through", "who else has been here", "anyone go down the hatch", "anybody been past", "who have you seen", "am i the first to come by"]
      - says: "Never seen a dragon. If there is one, it's down. Everything dear is down."
        about: [dragon, monster]
        asks: ["wheres the dragon", "is there a dragon", "seen a dragon", "is there a monster down there", "know anything about a dragon", "whats crying down there"]
      - says: "Read prices. Rest is padding."
        about: [read]
        asks: ["can you read", "do you know your letters", "did you read the notice", "can orcs read", "are you literate"]
      - says: "Black coach, on the road. Springs alone, two hundred coin. Don't know her. That sort doesn't rob, it orders."
        about: [lady, coach, corvane]
        asks: ["know the lady in the coach", "who is lady corvane", "seen a black coach", "heard of a rich collector", "do you know the buyer", "do you work for the lady"]
      - says: "Toes are gone. Toes went first, everybody wants a toe. Got shin, two coin. Not selling here, no change."
        about: [toe, buy, souvenir]
        asks: ["got any with a bit of toe on", "can i buy a tile", "sell me a bit of halo", "ill take one tile", "which bit of the saint is that", "got a souvenir"]
      - says: "Nobody. Own boss. Pay's bad, but I can't be sacked."
        about: [boss, work, sent]
        asks: ["who do you work for", "who sent you", "did pellam hire you", "whos your boss", "are you with the bathmaster", "are you the guards"]
      - {says: "Eels. Jellied, one coin. Stewed, two. Live, half, and you do the arguing.", about: [eels], asks: ["why eels", "what kind of eels", "how much for an eel", "do you like eels", "i'll buy an eel when you open"]}
      - {says: "Ears, nothing. No market. It's to make five coin look cheap.", about: [ears], asks: ["what do you do with the ears", "why an ear", "what's an ear worth", "take my ear then", "have you ever taken an ear"]}
      - {says: "Bow was a bet. Said I could hit the bridge. Hit the toll man. Bow paid the fine.", about: [bow, story], asks: ["what happened to the bow", "tell me the long story", "why arrows and no bow", "how did you lose the bow", "where's your bow"]}
      - {says: "Bridge is stone, three arches. Duke opened it. Cross it sometimes, for the spite. Doesn't wear out.", about: [bridge, ferry], asks: ["who built the bridge", "what happened to the ferry", "do you miss the ferry", "which river", "why not charge on the bridge"]}
      - {says: "One joke. Man gets on a ferry. Pays. That's it, that's the good bit.", about: [joke], asks: ["tell me a joke", "what jokes", "you tell jokes?", "say something funny", "what does snick laugh at"]}
      - {says: "Tab's what you owe for talk. Stands at more than you've got. Writing it off, roof's coming down.", about: [tab, bill], asks: ["what's my tab", "how much do i owe you", "put it on my tab", "i'm not paying for directions", "send me the bill"]}
      - {says: "Dead thing's a skeleton. Towel on its arm. Pointed at my hands and clicked. Been thrown out of better tombs.", about: [skeleton, dead], asks: ["what dead thing", "what's in the tomb", "tell me about the skeleton", "did the dead thing attack you", "why didn't you wash"]}
      - {says: "Halo's twenty feet up. Four coin a bit, ladder's nine. Done the sum. Saint keeps it.", about: [halo], asks: ["why not take the halo", "how do you reach the halo", "how much is the halo worth", "how many tiles have you got", "what about the top tiles"]}
    shrugs: ["Don't know. That's free.", "No idea. Guessing costs extra.", "Not in stock."]
    reactions:
      hurt:
        - "Harrak grunts, and looks at where the {blow} went in. “Stitches. That's going on your bill.”"
        - "The {blow} rocks Harrak back on his boiled legs. He says a short word from the ferry trade."
        - "Blood runs down Harrak's hide. He wipes it off with a thumb, and seems to be pricing it."
        - "Harrak bellows through his tusks, properly hurt. “Right. Rates have gone up.”"
      dodges:
        - "Harrak sways, like a man standing in a boat, and the {blow} goes by. “Cheap.”"
        - "The {blow} does nothing to Harrak but get his attention. “That one's free. Next one costs.”"
        - "Harrak fends off the {blow} with his boathook, as he might a floating log, and is not even scratched."
      strikes:
        - "The boathook comes round flat and cracks across {actor}'s ribs. “Deposit,” says Harrak."
        - "With a ferryman's twist, Harrak gaffs {actor} by the shoulder, hauls, and rips the boathook free."
        - "Butt first, Harrak drives the boathook into {actor}'s stomach, as though shoving off from a bank."
        - "{actor} watches the spike of the boathook, and gets the hook. Harrak looks at the blood. “Paid in part.”"
      misses:
        - "His scalded knees catch Harrak in mid-swing, and the boathook wavers wide. He glares at {actor}, daring any remark."
        - "The boathook hums over {actor}'s head. Harrak scowls at so much effort given away for nothing."
        - "{actor} twists, and the boathook comes back empty. “Owe you one,” says Harrak."
      dies:
        - "Harrak goes down full length, with the boathook under him. “Not worth it,” he says, and dies."
      downed:
        - "Harrak's pink knees give way, and the rest of him follows. He lies breathing through his tusks, closed for business."
      cowed:
        - "Harrak looks at {actor}, and works out the cost of a surgeon. “Can't afford you. Fine.”"
        - "Something small and worried shows behind Harrak's tusks. “No margin in dying. Have it your way.”"
      defiant:
        - "“Heard better from passengers.” Harrak scratches his neck with the boathook, not frightened in the least."
        - "Harrak leans toward {actor}, and breathes eel. “Threats. Worth nothing. Got plenty of my own.”"
      fooled:
        - "Harrak's lips move as he adds it up. It comes out right, and he believes it. “Huh. Changes the price.”"
        - "“Didn't know that,” says Harrak, taking it for gospel. He is pleased to have got it free."
      unfooled:
        - "Harrak seems to bite the story, like a coin. “Lead. Try passing it somewhere else.”"
        - "“Every fare-dodger on the river told me that.” Harrak does not even blink. “Told it better.”"
      persuaded:
        - "Harrak thinks it over, and spits in his palm. “Fair price. Done. No refunds.”"
        - "A long breath whistles out between Harrak's tusks. “Had worse offers. Taken them, too. Deal.”"
      unmoved:
        - "Harrak rubs finger and thumb together, and shows {actor} how little is between them. “Not enough.”"
        - "“Talk,” says Harrak. “Can't eat it, can't sell it. No.” He does not shift an inch."
  vash:
    name: Captain Vash
    template: bandit
    pronoun: she
    aliases: [vash, captain, mercenary, woman]
    description: A hired sword in shirtsleeves, who has stopped sitting on the crate since it began to knock.
    want: her wages, and to be far away from that crate
    voice: tired, courteous, counts things aloud
    life: "She has served in eleven campaigns and kept the receipts. She counts stairs, likes cold weather, and means to retire somewhere with pear trees."
    lines:
      - {says: "Three days, two guards, no wages. Nobody touches the crate until one of those numbers changes.", about: [crate, want, pay, guard, who], asks: ["What are you doing here?", "Step away from the crate.", "Can we have the crate?", "What are you guarding?", "What do you want?", "hand over the box", "why are you guarding that", "i need that crate", "move aside please", "give me the crate", "im here for the crate", "step aside", "what are you two doing in here", "let me at that box", "im taking that"], unless: [egg-taken]}
      - {says: "Pellam told us the crate held porcelain. Porcelain does not hiccup.", about: [inside, what, egg, pellam, knock], asks: ["What's in the crate?", "Why is it knocking?", "What did he tell you it was?", "Is it alive?", "what's in the box", "is your crate supposed to do that", "porcelain doesn't knock", "what do you think is in it", "what's making that noise", "whats in there", "that crates knocking", "do you know whats in it", "why is the box moving", "whats inside"], unless: ["secret:pellam"]}
      - {says: "Good day. That's close enough, if you would: four paces is conversation, and three is work.", about: [hello, greeting], asks: ["Hello.", "Good day, Captain.", "We just want to talk.", "We come in peace.", "hi", "evening", "easy, i'm not here to fight", "mind if i come closer", "hey", "hello there", "whoa, easy", "hands off the swords, i just want a word", "i dont want trouble"], unless: [egg-taken, guards-roused, "out:dobbs"]}
      - {says: "Good day again. No crate to speak of, no wages, no employer. I have seldom felt so rested.", about: [hello, greeting, now], asks: ["Hello.", "What will you do now?", "What are you doing here?", "No hard feelings?", "hello again", "so what now for you", "you're free to go"], needs: [egg-taken], unless: [vash-along, "out:dobbs"]}
      - {says: "Vash, captain of the Free Company of the Ash. We were sixty once. At the last count, I could do it on one hand and hold a cup.", about: [name, yourself, company], asks: ["Who are you?", "What's your name?", "Captain of what?", "Are you mercenaries?", "what do they call you", "what company are you with", "and you are", "what happened to your company", "who r u", "whats ur name", "who are you two", "you must be the guards"]}
      - {says: "I've had five hours' sleep in three days, in a room like a kettle. Thank you for asking. You're the first.", about: [tired, well, sleep], asks: ["Are you all right?", "You look exhausted.", "How long have you been in here?", "How are you holding up?", "you ok", "when did you last sleep", "rough few days?", "it's roasting in here"], unless: ["out:dobbs"]}
      - {says: "Pellam hired us, the bathmaster, in the plum velvet. He made three promises and locked one door. We haven't seen him since.", about: [pellam, employer, hired], asks: ["Who hired you?", "Who do you work for?", "Where is Pellam?", "Who is behind this?", "Who locked you in?", "who engaged you", "who's your boss", "whose crate is it", "when did you last see pellam", "whos paying you", "who pays you", "whos your employer", "are you working for pellam", "who put you here"]}
      - {says: "We're owed thirty coin: two guards, three days, at five. I would listen to any serious offer, and that includes a good reason.", about: [wages, owed, offer, price], asks: ["How much are you owed?", "What would it take?", "What's your price?", "Can we make a deal?", "How much is he paying you?", "what are your wages", "how much to walk away", "what does he owe you", "name a figure", "how much do you want", "how much is he paying", "what would it cost me", "can i buy you off", "has he paid you"], unless: [egg-taken]}
      - {says: "I stay because I've finished nineteen contracts out of nineteen. It's the only thing I own. I admit that I've begun to wonder about twenty.", about: [stay, contract, loyal], asks: ["Why don't you just leave?", "Why stay if he hasn't paid?", "Why are you loyal to him?", "Is this worth dying for?", "he's never going to pay you", "just quit", "you don't owe him anything", "why do you care about the contract", "why are you still here", "hes broke you know", "youll never see that money", "why guard it for free"], unless: [egg-taken]}
      - {says: "I am paid not to open the crate, or would be. The slats are an inch apart, however, and I can't be responsible for where you point your eyes.", about: [look, open, slats], asks: ["Can we look inside?", "Have you opened it?", "Is it an egg?", "Haven't you been curious?", "let me have a peek", "open it up", "haven't you looked", "can i see what's in there"], unless: ["secret:pellam"]}
      - {says: "One egg, then, of one dragon. I sat on it for two days. I should like that not to get about.", about: [egg, dragon, inside], asks: ["What's in the crate?", "Did you know it was an egg?", "It's a dragon's egg.", "Is it alive?", "Pellam stole it.", "you're guarding a baby dragon", "that's an egg, not porcelain", "there's a dragon in that box", "that crates knocking, you know whats in it", "do you know what youre guarding", "whats in there", "you know thats a dragon egg right", "do you realise what that is"], needs: ["secret:pellam"]}
      - {says: "I don't know plumbing, but I can count. Whenever that parcel cried out, the floor shook four seconds later. Thirty-one times out of thirty-one.", about: [water, boiling, cause], asks: ["Why is the water boiling?", "What's going on?", "Is the crate causing this?", "What has it got to do with the springs?", "i think that crate is why it's boiling", "does the shaking have to do with it", "what's wrong with the springs", "why does the floor shake", "whats happening", "why is it so hot", "why is this happening", "do you know why the springs are boiling", "what happened to the town", "whats causing all this"]}
      - {says: "The crate was to go up to the coach road, to a lady with a black coach, once the streets were empty. That's one more lady than I was told about at the start.", about: [buyer, coach, delivery], asks: ["Who is it for?", "Where was he taking it?", "Who is the buyer?", "What was the plan?", "where's it being delivered", "who's collecting it", "what happens to it next", "whos buying it", "who wants it", "where is it going"]}
      - {says: "Dobbs is nineteen, and has hit two people, and wrote to both afterward. I promised his mother that I'd bring him home.", about: [dobbs, lad, singing], asks: ["Who is your friend?", "Tell me about Dobbs.", "Why is he singing?", "Is he any good in a fight?", "who's the big lad", "is your man all right in the head", "what's with the singing"], unless: ["out:dobbs"]}
      - {says: "I made one promise about Dobbs, to his mother. Please don't say his name again.", about: [dobbs, lad], asks: ["Who is your friend?", "Tell me about Dobbs.", "Sorry about Dobbs.", "Where is Dobbs?"], needs: ["out:dobbs"]}
      - {says: "I would rather not fight. I've done it two hundred and six times, and it was never once the cheap way. But I count to three only the once.", about: [fight, threat, sword], asks: ["Are you going to fight us?", "Do we have to fight?", "What if we just take it?", "Could you really stop us?", "are you going to attack", "i don't want to hurt you", "would you kill me for it", "what if i grab it", "do you want to fight", "will you stop me", "can we do this without a fight"], unless: [guards-roused, egg-taken]}
      - {says: "Swords are out, and I make that one mistake each. If you have terms, say them quickly. I can listen and parry.", about: [fight, truce, surrender], asks: ["Can we stop fighting?", "Do you surrender?", "Truce?", "Had enough?", "stop, let's talk", "put the sword down", "i didn't want this", "can we call it off"], needs: [guards-roused], unless: [egg-taken]}
      - {says: "I've counted nine cracks from that dome since breakfast, and the gaps are getting shorter. I should finish whatever you're doing today.", about: [dome, time, town], asks: ["How long do we have?", "The town is about to blow up.", "Will the dome hold?", "People are going to die.", "the roof's about to come down", "you'll die if you stay here", "how much time is left"]}
      - {says: "There's one way down that I know of, the iron hatch in the Long Bath. If I were holding somebody's child, I'd take it there by the shortest road and apologise.", about: [advice, way, hatch], asks: ["What should we do with it?", "How do we get to the mother?", "Where should we go next?", "Any advice?", "where do i take the egg", "which way to the dragon", "what would you do", "where next", "where do i go now", "wheres its mother", "how do i get down to her", "what do i do with the egg", "which way from here"], needs: ["secret:pellam"]}
      - {says: "I must decline to come along. I take one contract at a time, and the next will be somewhere with snow.", about: [join, hire, help], asks: ["Will you come with us?", "Can we hire you?", "Will you help us?", "Fight for us instead.", "join us", "i could use a good sword", "want a new job", "escort me downstairs", "would you both come with me", "wanna come with", "im scared to go alone", "come help me return it"], unless: [guards-won]}
      - {says: "The crossbow came with the room, and is the Duke's. I was engaged to guard one item, and that isn't it. My own sword I don't lend.", about: [crossbow, borrow, duke], asks: ["Whose crossbow is that?", "Can we take the crossbow?", "Can I borrow your sword?", "Where is the Duke?", "mind if i take that crossbow", "is the crossbow yours", "lend me a weapon"]}
      - {says: "One sister, two nieces, and a farm that I've seen three times. I send money, when people pay me.", about: [family, past, home], asks: ["Do you have a family?", "Where are you from?", "Why did you become a mercenary?", "Is anyone waiting for you?", "what's your story", "got anyone at home", "any children"]}
      - {says: "That's one. I allow people two.", about: [insult, liar, accuse], asks: ["You're a thief.", "You're lying.", "You're a fool.", "You should be ashamed.", "you're pathetic", "you're just a hired thug", "shut up"]}
      - {says: "You're welcome, and good luck. Mind the step going out, there are two.", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye, Captain.", "We'll be going.", "Good luck to you.", "cheers", "bye", "take care captain"], unless: [vash-along]}
      - {says: "I see a buyer, a price and a delivery. I have read it twice, and I don't see two guards anywhere. He never meant to pay us, did he?", about: [letter], asks: ["Look at this letter.", "Read this.", "Pellam was going to sell it.", "We found this in his trunk.", "here's proof he was cheating you", "have a look at this note", "this letter says it all", "here read this", "look what your boss wrote", "you should see this letter"], needs: ["has:letter"]}
      - {says: "That is Pellam's key, and he didn't part with it for pleasure. So I have no employer, or one who is having a bad day.", about: [key], asks: ["Look at this key.", "We have Pellam's key.", "Pellam has confessed.", "Pellam sent us.", "recognise this key", "i got this off your boss", "your employer gave me his key", "i have his key", "see this key", "pellam gave me the key"], needs: ["has:key"]}
      - {says: "Yes, that's the egg. Kindly don't hand it back, I've already counted it out.", about: [egg], asks: ["Look at this egg.", "We have the egg.", "Do you want it back?", "We're taking it to its mother."], needs: ["has:egg"]}
      - {says: "That lance is a weapon for one particular job. I hope that you're carrying it the way I carry a will.", about: [lance], asks: ["Look at this lance.", "We have the saint's lance.", "Could this kill a dragon?", "What do you think of this lance?"], needs: ["has:star-lance"]}
      - {says: "I had one man, and I can still count that far. Keep your apology. I have a letter to write to his mother.", about: [sorry, okay, violence], asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice.", "Hello."], needs: ["out:dobbs"]}
      - says: "The wording was, “Guard this porcelain until called for.” Six words. If it could be shown not to be porcelain, and somebody put that to me properly, I should have to think very hard."
        about: [contract, wording, terms]
        asks: ["what exactly does your contract say", "were you hired to guard the crate or the porcelain", "is there a loophole", "what were your orders", "isn't the contract void if he lied"]
        unless: [egg-taken]
      - says: "A good reason would be lives, a child, or proof that I've been cheated. Any one of the three. Make the case to me in earnest, and I shall try to lose the argument."
        about: [reason, convince]
        asks: ["what kind of reason", "what would convince you", "what if i can't pay", "what counts as a serious offer", "i haven't got thirty coin", "would you take less"]
        unless: [egg-taken]
      - says: "I'll be here, having nowhere else that I'm paid not to be. If you mean to find the thirty, do. I have heard “back shortly” once already this week."
        about: [wait, back, money]
        asks: ["i'll be back with your money", "wait here", "don't go anywhere", "i'll get your wages from pellam", "keep it safe till i'm back", "stay put", "brb", "back in a minute", "let me go and get the money"]
        unless: [egg-taken]
      - says: "I never had the lady's name, only the coach. Pellam mentioned her twice, and mopped his face both times. She is on the road beyond the laundry yard, I gather."
        about: [lady, coach, name]
        asks: ["what's the lady's name", "did you meet the buyer", "was pellam scared of her", "where's the black coach", "what does she want with it", "do you know lady corvane", "did you meet the lady", "tell me about the lady with the coach", "who is this lady"]
      - says: "Pellam promised wages daily, relief at midnight, and sandwiches. I could have forgiven two of the three."
        about: [promises, pellam]
        asks: ["what three promises", "what did he promise you", "did he say when he'd be back", "have you had anything to eat", "why did you trust him"]
      - says: "I count because numbers stay where they're put. It began with arrows and spread. You have blinked eleven times since you asked."
        about: [counting, numbers]
        asks: ["why do you count everything", "what's with the numbers", "do you always count", "are you counting right now", "dobbs says you count when you're worried"]
      - says: "At two I stop being courteous, and at three I draw. Most people find that they have somewhere to be at two and a half."
        about: [three, count, paces]
        asks: ["what happens at three", "what if i come closer", "is that a threat", "what happens after two", "what do you mean three is work"]
        unless: [guards-roused, egg-taken]
      - says: "The sum on the mirror is our wages, and I redo it whenever it runs. The goose is not mine."
        about: [mirror, tally, goose]
        asks: ["is that your arithmetic", "what's written on the mirror", "who drew the goose", "what's the tally for", "what's that sum"]
      - says: "The dice are honest, and Dobbs is simply the unluckiest man I have met. I shan't collect the eleven thousand. I do sometimes think about the horse."
        about: [dice, debt, horse]
        asks: ["eleven thousand and a horse?", "are the dice loaded", "will you make him pay", "who's winning at dice", "did you cheat him"]
        unless: ["out:dobbs"]
      - says: "No game, thank you. I have had three days of dice, and I don't stake what I'm guarding. Take them, if they're lying there, and you'd be doing the lad a kindness."
        about: [dice, game, wager]
        asks: ["fancy a game of dice", "play you for the crate", "can i have the dice", "let's gamble for it", "double or nothing"]
        unless: ["out:dobbs"]
      - says: "We could have had that door down in one try. But we were engaged to stay in this room, so the lock was only an insult, and I don't leave a post for those."
        about: [locked, door, escape]
        asks: ["why didn't you break out", "were you trapped in here", "why did he lock you in", "couldn't you force the door", "sorry about the door"]
      - says: "I had no part in getting the goods. It was crated and stencilled when we came, three days ago, and I asked two questions too few."
        about: [involved, took, origin]
        asks: ["did you help him take it", "where did the crate come from", "were you in on it", "how did it get here", "when were you hired"]
      - says: "What we are guarding could be snatched, by somebody very quick. I make it one chance in three, and I would rather that you talked. It shouldn't be dropped."
        about: [touch, snatch, crate]
        asks: ["can i touch the crate", "could i outrun you", "may i knock on it", "can i hold it for a second", "what if it gets broken"]
        unless: [egg-taken]
      - says: "I had worked out that somebody misses that egg. I have been not thinking about it for two days, which is harder than it sounds. If that is your argument, make it an offer, and I'll hear it."
        about: [mother, child, conscience]
        asks: ["its mother wants it back", "that's somebody's child", "doesn't it bother you", "there's a mother crying down there", "do you feel bad about this", "it belongs with its mother", "youre keeping a baby from its mum", "she just wants her baby back"]
        needs: ["secret:pellam"]
        unless: [egg-taken]
      - says: "I have fought in eleven campaigns and against no dragons, which is how I came to fight in eleven. Don't draw on this one. Go in with your hands full of what she wants."
        about: [dragon, fight, odds]
        asks: ["ever fought a dragon", "could i beat the dragon", "what are my odds against her", "will the mother kill me", "should i go in armed"]
        needs: ["secret:pellam"]
      - says: "I shall call it nineteen out of nineteen, and one void. There was no porcelain, so none was lost. I have been over it four times, and it holds."
        about: [record, contract, twenty]
        asks: ["sorry about your record", "does this count as a failure", "what about contract twenty", "do you regret it", "you did the right thing"]
        needs: [egg-taken]
      - says: "I mean to have one conversation with Pellam, of about thirty coin in length. If he is in the laundry, that is convenient. They'll have something for the stains."
        about: [pellam, wages, collect]
        asks: ["pellam's in the laundry", "will you go after pellam", "go and get your money from him", "what will you do to him", "pellam's packed to run"]
        unless: ["out:pellam"]
      - says: "No receipt, I'm afraid, as the paper has turned to porridge. I shall remember the figure. I remember all of them."
        about: [receipt, writing]
        asks: ["i'll want a receipt", "can i have that in writing", "sign for it", "give me your word", "can i see the contract"]
      - says: "How do you do. That makes one more name than my employer troubled to ask for."
        about: [introduction, name]
        asks: ["i'm vesper", "my name is tom", "pleased to meet you", "the town hired me", "allow me to introduce myself"]
      - says: "Thank you. That is the second kind thing said to me this year, and the first was by a man trying to get past me."
        about: [compliment, praise]
        asks: ["you're a true professional", "i respect that", "you seem honourable", "you deserve better", "you're a good captain", "i like you"]
      - says: "Accepted. I have had four apologies in my career, and three were last words, so this is a pleasant change."
        about: [sorry, apology]
        asks: ["i apologise", "sorry to barge in", "no offence meant", "i take that back", "sorry, that was rude"]
        unless: ["out:dobbs"]
      - says: "I am sure, I checked it twice. I have told you what I counted, and anything more would be guessing. Ask for a particular figure, and you may have it."
        about: [sure, more, explain]
        asks: ["are you sure", "go on", "what do you mean", "really?", "tell me more", "anything else i should know"]
      - says: "I hope that you do. I make the odds about nine to one against, and I have seen worse come in. Twice."
        about: [promise, fix]
        asks: ["i'll sort it out", "i'm going to save the town", "leave it to me", "trust me", "it'll be all right", "i'll put this right"]
      - says: "I mean to retire somewhere cold, with pear trees. Twelve, in three rows of four. I shall never take another bath."
        about: [retire, future, pears]
        asks: ["what will you do when you retire", "why snow", "ever think of giving this up", "where will you go after this", "what do you want out of life"]
      - says: "I know of two looters in the Long Bath, by ear, and I have not been further. One breathes at our keyhole, and one giggles. What is under the hatch I couldn't tell you."
        unless: ["bath-clear"]
        about: [looters, outside, below]
        asks: ["did you know about the looters", "there's an orc outside", "what's down the hatch", "do you know harrak", "seen anyone else", "what's in the tomb"]
      - says: "An egg, and its mother is about to take the roof off with all of us under it. Yes, I had got that far. It is a very good reason, and I am waiting for somebody to put it to me as an offer."
        about: [mother, mum, roof]
        asks: ["its mum is about to blow the roof off", "the mother is boiling the town for it", "that egg is why the town is cooking", "if she doesnt get it back we all die", "theres an angry dragon looking for that", "the dragon will kill everyone over that crate", "that thing is the cause of all this"]
        needs: ["secret:pellam"]
        unless: [egg-taken]
      - says: "I should begin with the parcel. It cries, and something below answers, and the water gets hotter. Bring the two together, and I expect that the sum comes out."
        about: [stop, fix, cool]
        asks: ["how do we stop it", "how do i fix this", "can it be stopped", "any idea how to cool it down", "what will stop the boiling", "how do i save the town", "how would you fix it", "whats the answer to all this"]
        unless: ["secret:pellam"]
      - says: "Return the egg to its mother. I have looked for a second method, having had the leisure, and they all end with fewer of us."
        about: [stop, fix, cool]
        asks: ["how do we stop it", "how do i fix this", "can it be stopped", "will giving it back work", "what will stop the boiling", "how do i save the town", "how would you fix it", "is there another way to end this"]
        needs: ["secret:pellam"]
      - says: "Pellam is behind this, I should say. He had the crate, he locked the door, and he had no eyebrows at the time. That is three, and I have seen men hanged on two."
        unless: ["secret:pellam"]
        about: [who, blame, fault]
        asks: ["who did this", "who did it", "whose fault is it", "whos responsible", "who stole it", "who caused all this", "who took it", "do you think it was pellam", "who do you blame"]
      - says: "Pellam did it for money. He didn't say so, but he said “when I am paid” four times in a quarter of an hour. He had the look of a man who owes it already."
        about: [why, motive]
        asks: ["why did he do it", "why would pellam do this", "why did he take it", "whats in it for him", "why does he want it", "whats his motive", "why is it worth guarding", "why hide it here"]
      - says: "Thirty coin, eight hours' sleep, and a good many miles between me and that crate. I would settle for an honest reason to walk away from it."
        about: [want, need]
        asks: ["what do u want", "what are you after", "what is it you want", "what do you need", "what do you want from me", "so what do you actually want", "what would make you happy", "what can i do for you"]
        unless: [egg-taken]
      - says: "A bed, and then a word with Pellam. From you I want nothing, except that you shouldn't drop the egg."
        unless: ["out:pellam"]
        about: [want, need]
        asks: ["what do you want", "what are you after", "what is it you want", "what do you need", "what do you want from me", "do i owe you anything", "what would make you happy", "what can i do for you"]
        needs: [egg-taken]
      - says: "I have seen Pellam, once, three days ago, and now you. Somebody breathes at the keyhole from time to time. It has not been a social engagement."
        about: [seen, anyone, anybody]
        asks: ["did you see anyone", "has anyone else come", "has anybody been in here", "who else has been by", "has pellam been back", "had any visitors", "did the buyer come", "am i the first one through that door"]
      - says: "The iron hatch in the Long Bath, for the heat, or the laundry, for Pellam. But I should have a look at this crate first, if I were you. I am not suggesting it."
        about: [where, next, way]
        asks: ["where do i go", "where next", "which way should i go", "what should i do now", "wheres the heat coming from", "how do i get to the source", "where should i look", "what would you do in my place"]
        unless: ["secret:pellam"]
      - says: "Pellam is paying, in principle, and the sum is thirty coin. In practice the figures are nobody and nothing."
        about: [paying, pays]
        asks: ["whos paying you and how much", "who hired you and for what pay", "who are you working for and what does he owe", "whos the client and whats the fee", "who owes you and how much"]
        unless: [egg-taken]
      - says: "So Pellam stole the egg. Then I am guarding stolen goods for a man with no money, which is two faults in one contract. Make me a proposal on that footing, and I shall be very easy to talk to."
        about: [confessed, broke]
        asks: ["pellam told me everything", "your boss has confessed", "he admitted he stole it", "pellam is finished", "he gave you up", "the deal is off, hes been caught"]
        needs: ["secret:pellam"]
        unless: [egg-taken]
      - says: "Breakfast was at six, and consisted of mentioning it. We finished the biscuit on the second day."
        about: [breakfast, eat, hungry]
        asks: ["when was breakfast", "when did you last eat", "are you hungry", "want some food", "what have you been eating", "want a ration"]
      - says: "Thank you. You should see what I can do for five a day."
        about: [fight, free]
        asks: ["you fight well for someone working for free", "youre good with that sword", "not bad for unpaid", "nice swordwork", "where did you learn to fight", "is that all youve got"]
        needs: [guards-roused]
      - says: "I never saw the lady in the coach, so I have no figures. A coach that size means one driver at least. People who buy through Pellam generally keep somebody for the biting."
        about: [escort, coach]
        asks: ["how many has the lady got with her", "does the buyer have guards", "is the lady dangerous", "will she come after me", "who is with the coach", "should i worry about the buyer"]
      - says: "I'm engaged to stand in this room, and I'm three days behind on being paid for that. Whatever comes through the door, I'll count it for you."
        about: ["guard", "watch", "stall"]
        asks: ["keep watch for me", "guard this place", "keep an eye on them", "stall them for me", "watch the way in", "make sure nobody follows me"]
        unless: [vash-along]
      - {says: "I accept. Contract twenty: one egg, to be seen home, fee to be argued afterward. I shall walk on your left, and count the stairs.", about: [join, hire, come], asks: ["come with me", "you coming?", "show me the way", "will you come with us", "can we hire you", "join us", "escort me downstairs", "i could use a good sword", "would you both come with me", "come help me return it"], needs: [guards-won], unless: [vash-along, "out:dobbs"], joins: true}
      - {says: "No. I had two people to bring home, and I have miscounted. Go on without me.", about: [join, come], asks: ["come with me", "you coming?", "will you come with us", "can we hire you", "join us"], needs: [guards-won, "out:dobbs"], unless: [vash-along]}
      - {says: "Present, and two paces behind you. You needn't keep checking, though I notice that it's four times now.", about: [come, follow, hello], asks: ["come with me", "you coming?", "follow me", "let's go", "you still with me", "hello captain"], needs: [vash-along]}
      - {says: "I would rather not. I have just done three days of waiting where I was put, and the contract says escort. I'll stand back a pace, if that helps.", about: [wait, stay], asks: ["wait here", "stay put", "stay behind", "hold this position", "don't follow me", "goodbye"], needs: [vash-along]}
      - {says: "I have your back. If I say three, get down, and don't ask what happened to one and two.", about: [watch, back, cover], asks: ["watch my back", "cover me", "keep watch for me", "guard the rear", "make sure nobody follows me"], needs: [vash-along]}
      - {says: "I think that we take the egg down, by the shortest road, and draw on nobody. I make it even odds, which is the best figure that I've had all week.", about: [think, opinion, advice], asks: ["what do you think", "any ideas", "any advice", "what would you do", "what are our odds", "what's the plan"], needs: [vash-along]}
      - {says: "I'll fight if you do, and I shall think less of us both. Try one sentence first.", about: [fight, sword], asks: ["will you fight for me", "get ready to fight", "can we take them", "draw your sword", "help me in the fight"], needs: [vash-along]}
      - {says: "The Long Bath. The hatch is our way, the stair is a detour, and I count eleven more feet of crack than I should like. Walk by the pillars.", about: [here, place, pool], asks: ["what do you make of this place", "where are we", "which way from here", "is this room safe", "notice anything here"], needs: [vash-along, "here:pool"]}
      - {says: "A tomb, with one way out and staff who have gone unpaid for three centuries. I feel that I ought to say something to them. Do as they ask.", about: [here, tomb, skeleton], asks: ["what do you make of this place", "what about the skeleton", "where are we", "should we take the lance", "notice anything here"], needs: [vash-along, "here:tomb"]}
      - {says: "Six days at her post with no wages. I know that look, I have had it in the mirror. Pay the ogre, in dinner, and don't draw.", about: [ogre, gudrun], asks: ["what do we do about the ogre", "what do you think of gudrun", "can you beat the ogre", "how do we get past her", "what do you make of this place"], needs: [vash-along, "here:gudrun"], unless: [fed]}
      - {says: "The geyser comes on nine, and the rib is ten paces. It can be done, by somebody who doesn't stop to check my arithmetic.", about: [here, geyser, bridge], asks: ["what do you make of this place", "how do we get across", "count the geyser for me", "you go first", "can we make it"], needs: [vash-along, "here:bridge"], unless: [crossing]}
      - {says: "Give her the child, and say very little. I began on the teeth, and for the first time in my life I have stopped counting.", about: [here, dragon], asks: ["what do you make of this place", "what do you think of the dragon", "can we fight her", "what should i say to her", "are you scared of her"], needs: [vash-along, "here:maugrith"]}
      - {says: "That is the buyer, and she would pay. I have worked for three like her, and I don't care to remember what for. I shouldn't.", about: [here, lady, coach], asks: ["what do you make of this place", "what do you think of the lady", "should we trust her", "should i sell it to her", "is that the buyer"], needs: [vash-along, "here:corvane"]}
      - {says: "There is my employer, and he hasn't thirty coin on him. I shall stand where he can see me. It is a kind of interest.", about: [pellam, wages], asks: ["there's pellam", "go get your wages", "want a word with pellam", "what do you make of this place", "what will you do to him"], needs: [vash-along, "here:pellam"]}
      - {says: "The other fifty-eight married, retired, or stood in the wrong place. Mostly they married. I have the figures, and it was the worse for the company.", about: [company, sixty], asks: ["what happened to the company", "where are the other fifty eight", "what's the company of the ash", "how did you lose sixty men", "why only two of you"]}
      - {says: "Nineteen contracts: eleven wars, five caravans, two weddings and a bishop. The weddings cost me the most men.", about: [contracts, nineteen], asks: ["what were the nineteen contracts", "what jobs have you done", "what was your worst job", "tell me about your campaigns", "what's your record"]}
      - {says: "I promised his mother three things: dry feet, no swearing, and home in one piece. I am down to two.", about: [promise, mother], asks: ["what did you promise his mother", "what did his mum make you promise", "why did you take dobbs on", "do you know his mother", "how's the promise going"], unless: ["out:dobbs"]}
      - {says: "I was promised cheese and pickle. I have thought about those sandwiches more than about any man.", about: [sandwiches], asks: ["what kind of sandwiches", "you never got the sandwiches?", "shall i get you a sandwich", "why the sandwiches", "can i bring you some food"]}
      - {says: "The nieces are seven and nine, and believe that I am in insurance. It is not far wrong.", about: [nieces, sister], asks: ["tell me about your nieces", "what are your nieces called", "how old are your nieces", "does your sister know what you do", "where's the farm"]}
    shrugs: ["I don't know. That makes four things today.", "I couldn't say, I'm afraid.", "Nobody told me. Nobody has told me very much."]
    reactions:
      hurt:
        - "Captain Vash takes the {blow} with a hiss, and red spreads through her shirt. “Noted. That was my last clean one.”"
        - "The {blow} gets past Vash's guard. She counts under her breath until the pain is a manageable size."
        - "Vash presses a hand to the wound, and looks at it. “Competently done. I do wish that it hadn't been.”"
        - "Vash's breath goes out through her teeth. She adds the {blow} to a long column of others, and straightens up, bleeding."
      dodges:
        - "Vash moves exactly as far as she has to, and the {blow} goes by. She is too tired to move further."
        - "“You look where you're going to aim,” says Vash, untouched. “I mention it as a courtesy.”"
        - "Vash has seen that {blow} in several campaigns, and is not where it arrives."
      strikes:
        - "With no flourish at all, Vash puts her sword through {actor}'s guard and draws blood. “I beg your pardon.”"
        - "The plain sword goes out and back, like a clerk's pen. {actor} is bleeding, and Vash is already counting again."
        - "Counting softly, Vash feints on the beat and cuts off it, and her sword opens {actor}'s sleeve and the arm inside."
        - "{actor} stops the blade, and gets the pommel of Vash's sword instead. “Everybody forgets that end,” she says."
      misses:
        - "For want of a night's sleep, Vash is a hair late, and her sword slides past {actor}."
        - "The sword whispers by {actor}'s ear. “Miscounted,” says Vash, and seems more troubled by that than by the fight."
        - "{actor} gets clear of the sword, barely. Vash gives a small nod, as between colleagues."
      dies:
        - "Captain Vash kneels, then lies down, tidily. Her lips are counting something, and then she is dead."
      downed:
        - "“I make that enough,” says Captain Vash, and slides to the floor. She is alive, and asleep for the first time in days."
      cowed:
        - "Vash reckons up {actor}, and then her own side, and checks the sum. “No, I don't care for those odds. As you say.”"
        - "“I believe that you would,” says Vash, and lifts her hand well away from her hilt. “I didn't get this old by finding out.”"
      defiant:
        - "Vash hears it out politely. “I keep a list of the people who have said that to me. I send flowers.”"
        - "“Thank you, that was very clear,” says Vash. Her feet shift a little, and she gives no ground at all."
      fooled:
        - "Vash shuts her eyes for a moment. “Naturally. And nobody told me.” It is so like the rest of her week that she believes it."
        - "Vash goes over it for errors, and is too tired to find them. “Yes. That adds up.”"
      unfooled:
        - "“I counted the mistakes in that,” says Vash, “and ran out of fingers. Would you like to start again?”"
        - "Vash gives {actor} a weary, courteous look. “I have been lied to by generals. They brought maps.”"
      persuaded:
        - "Vash counts it off on her fingers, and for once has something left over. “That is reasonable. I had forgotten what it sounded like.”"
        - "Vash lets out a breath that she seems to have been holding for days. “Very well. I accept, and I should like a receipt.”"
      unmoved:
        - "“It's nicely put,” says Vash, “and I have added it up both ways, and it comes to no.”"
        - "Vash shakes her head, with real regret. “I have a drawer full of fine words at home. I must decline.”"
  dobbs:
    name: Dobbs
    template: bandit
    pronoun: he
    aliases: [guard, lad, man]
    description: A large, damp young man with a cudgel, who has been singing lullabies to the crate.
    want: for nobody to hurt what is in the crate
    voice: slow and earnest
    life: "He grew up on a goose farm, the eldest of seven. He knows four lullabies, writes home on Sundays, and always loses at dice."
    lines:
      - {says: "The little one in the crate goes quiet when I sing. I think it wants its mum.", about: [sing, lullaby, crate], asks: ["Why are you singing?", "What's in the crate?", "Why is it knocking?", "What does it want?", "Is it alive?", "was that you singing", "who's the lullaby for", "you sing to a box?", "does the singing help", "whats in there", "whats in the box", "whats knocking", "why sing to a crate", "what are you singing to"], unless: [egg-taken]}
      - {says: "Hello. Could you talk a bit soft, please? I've got into the way of it.", about: [hello, greeting], asks: ["Hello.", "Hey there, big fellow.", "Can we talk?", "Good day.", "hi", "hey big guy", "hello lad", "evening", "hello there", "yo", "hi there big man"], unless: ["out:vash"]}
      - {says: "I'm Dobbs. I'm a mercenary. I was in geese before.", about: [name, yourself, past], asks: ["Who are you?", "What's your name?", "What do you do?", "Where are you from?", "what do they call you", "and you are", "are you a soldier", "who r u", "whats ur name", "whos this then"]}
      - {says: "I'm all right, only damp. I've not slept much, what with the towels needing changing every hour.", about: [well, tired, towels], asks: ["Are you all right?", "You look tired.", "What are the towels for?", "Are you scared?", "you ok", "how are you holding up", "why so many towels", "you're soaked", "how are you", "you alright mate", "are you tired"], unless: ["out:vash"]}
      - {says: "I can't let you have the little one just for asking. I'd have to be sure you'd be kind, and take it where it belongs. You'd have to really talk me round.", about: [give, take, hand over], asks: ["Can we have it?", "Will you let us take the crate?", "Step aside.", "What do you want?", "What would it take?", "please give it to me", "can i take it", "hand it over", "how can i convince you", "can i have the egg", "let me take it", "give me the crate", "will you let me have it"], unless: [egg-taken]}
      - {says: "I'm not to say what I think is in the crate. But you can see a bit between the slats, if you look. It's ever such a nice green.", about: [egg, look, inside], asks: ["Is it an egg?", "Have you looked inside?", "Can I see it?", "What do you think it is?", "what's your guess", "let me have a peek", "you know what it is, don't you"], unless: ["secret:pellam"]}
      - {says: "The egg's a baby dragon, only not yet. I've been calling it Pudding. I expect its mum's got a better name picked.", about: [egg, dragon, baby], asks: ["Is it an egg?", "Did you know it was a dragon?", "Have you named it?", "What do you think it is?", "does it have a name", "what do you call it", "so it's a baby dragon", "you know its a dragon right", "whats in there really", "do you know what it is", "you know thats an egg"], needs: ["secret:pellam"]}
      - {says: "I think the little one's mum is downstairs. Something calls, ever so low, and it always used to knock back. I'd try the hatch in the Long Bath.", about: [mum, mother, below, water], asks: ["Where is its mum?", "Who is its mother?", "Where should we take it?", "Why is the water boiling?", "What's going on?", "its mum?", "where do i find the mother", "what's calling down there", "which way should i go", "wheres its mum", "where next", "where do i go now", "where do i take it", "how do i get to its mum", "which way is the mother"]}
      - {says: "Keep the egg warm, big end up, and don't jiggle. If it kicks, do the one about the little grey goose. You'll tell me how it gets on, won't you?", about: [carry, hold, care], asks: ["How do I carry it?", "How do we look after it?", "What do you sing to it?", "Any advice?", "Will you miss it?", "which way up does it go", "what if it kicks", "how do i keep it safe", "anything i should know about carrying it", "how do i keep it alive", "how do i look after the egg", "how do i keep it warm", "you seem to know eggs, any tips", "how should i hold it", "what does it need", "what if it cries"], needs: [egg-taken], unless: [dobbs-along]}
      - {says: "Mister Pellam hired us. He said the crate was plates. I don't think it's right, telling lies about a baby.", about: [pellam, hired, wages], asks: ["Who hired you?", "Who do you work for?", "Have you been paid?", "Who put it here?", "who's your boss", "what did he say was in it", "who gave you this job", "whos paying you", "who do you answer to", "did pellam hire you"]}
      - {says: "The Captain's the cleverest person I know, and she only counts when she's worried. I go where she goes, so I can't come with you.", about: [captain, vash, come], asks: ["Who is the captain?", "What's she like?", "Will you come with us?", "Can you help us?", "come along with us", "you could sing on the way", "do you like the captain", "help me carry it down", "wanna come with", "want to come and meet its mum", "you can carry it if you come"], unless: [guards-won, "out:vash"]}
      - {says: "The Captain always said what to do next. I think I'd best just go home to Mum.", about: [captain, vash, come], asks: ["Who is the captain?", "What will you do now?", "Will you come with us?", "Do you give up?"], needs: ["out:vash"], unless: [dobbs-along]}
      - {says: "I don't like hitting people, and I don't like being called things. But I'll put up with both, for the little one.", about: [fight, insult], asks: ["Are you going to fight us?", "You're an idiot.", "You big oaf.", "You're a kidnapper.", "would you really hit me", "stay out of this goose boy", "you're thick", "out of the way you lump"], unless: ["egg-taken"]}
      - {says: "That's all right. Mind how you go, and don't slam the door.", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye, Dobbs.", "You did well.", "We'll be going.", "cheers", "thanks, you're a legend", "bye", "take care of yourself"], unless: [dobbs-along]}
      - {says: "Mister Pellam took the egg off its mum? While she was asleep? I've been calling him sir.", about: [news, pellam, stole], asks: ["Pellam stole it from its mother.", "The bathmaster is a thief.", "Its mother is crying for it.", "Pellam has confessed.", "he took it from the nest while she slept", "your boss kidnapped it", "pellam robbed a dragon"], needs: ["secret:pellam"]}
      - {says: "I'm slow with joined-up. The letter says goods, there. That's never Pudding, is it? He's not goods.", about: [letter], asks: ["Look at this letter.", "Read this.", "Pellam was going to sell it.", "We found this in his trunk."], needs: ["has:letter"]}
      - {says: "That's Mister Pellam's key. He locked us in with it. He said it was so we'd feel secure.", about: [key], asks: ["Look at this key.", "We have Pellam's key.", "Do you recognise this key?", "Pellam sent us."], needs: ["has:key"]}
      - {says: "That lance isn't for the little one's mum, is it? Promise it's not. You could just lean it somewhere.", about: [lance], asks: ["Look at this lance.", "We have the saint's lance.", "Could this kill a dragon?", "What do you think of this lance?"], needs: ["has:star-lance"]}
      - {says: "I'm not all right. That was the Captain. You can say sorry, but I don't think it goes anywhere.", about: [sorry, okay, violence], asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice.", "Hello."], needs: ["out:vash"]}
      - {says: "The lullaby goes, “Hush, little grey goose, the fox is in bed. There's straw for your feet and a wing for your head.” Mum did it for the goslings.", about: [lullaby, song, goose], asks: ["What were you singing?", "How does the lullaby go?", "Teach me the song.", "What's the one about the grey goose?", "sing it again", "i want to learn the words", "sing me the whole thing", "give us a song", "whats that song", "how does the goose song go", "what lullaby is that"]}
      - says: "Geese. We've a farm, with two hundred of them. It's a lot like being a mercenary, only you get bitten more."
        about: [geese, farm]
        asks: ["you were in what before", "geese?", "tell me about the geese", "what's goose farming like", "do you miss the farm", "geese are honest work"]
      - says: "I'm the eldest of seven, and there wasn't enough goose to go round. The Captain came by wanting somebody big. Mum made her promise things."
        about: [mercenary, why, joined]
        asks: ["why did you become a mercenary", "how did you meet the captain", "you don't seem like a fighter", "why leave the farm", "aren't you young for this"]
      - says: "Mum's at home with the six little ones. I write on Sundays. I've told her I'm in the hotel trade."
        about: [mum, family, letters]
        asks: ["tell me about your mum", "got any family", "does your mother know you're here", "any brothers or sisters", "do you write home"]
      - says: "The little one stopped knocking back at its mum yesterday, or the day before. It's not poorly, it still knocks for me. I think it's got tired of answering and nobody coming."
        about: [knock, answering, stopped]
        asks: ["when did it stop answering", "it used to knock back?", "why did it stop knocking back", "is it getting weaker", "is it sick"]
        unless: [egg-taken]
      - says: "Two knocks from the little one is cold, and one's just turning over. The hiccups don't mean anything. I've not worked out three, but I say sorry in case."
        about: [knocks, meaning]
        asks: ["what do the knocks mean", "can you understand it", "is it trying to talk", "why does it knock twice", "does it really hiccup", "tell me about the knocking", "whats the knocking about", "what does one knock mean"]
      - says: "I think the egg will hatch in days, or less. Goslings get knocky just the same, right before. Its mum ought to be the first thing it sees, or it'll go about thinking it's me."
        about: [hatch, soon]
        asks: ["when will it hatch", "is it close to hatching", "what if it hatches here", "how do you know about eggs", "what if it hatches on the way"]
        needs: ["secret:pellam"]
      - says: "I call the egg Pudding because it's round and it's steamed. I say he, but I don't really know. You needn't tell its mum."
        about: [pudding, name]
        asks: ["why pudding", "pudding's a lovely name", "is it a boy or a girl", "you named it pudding?", "who's pudding"]
        needs: ["secret:pellam"]
      - says: "You sound as if you mean it. Say it properly, like a bargain, that you'll take the little one home and not sell it. Then I think I could let go."
        about: [promise, kind, home]
        asks: ["i'd be kind to it", "i'd take good care of it", "you can trust me with it", "i'd never hurt it", "i only want to help it"]
        unless: [egg-taken]
      - says: "Thank you. I'll hold you to it, only not hard. If its mum asks, say it was no trouble."
        about: [promise, home, mum]
        asks: ["i'll get it home safe", "i promise i'll look after it", "i'm taking it to its mum", "i'll tell you how it gets on", "don't worry, it's safe with me", "i'll sort it out", "big end up, got it", "ill remember", "ill keep it warm", "i wont drop it"]
        needs: [egg-taken]
        unless: [dobbs-along]
      - says: "Oh, good. I didn't think you looked the sort. You might carry the lance point down, so the little one's mum knows too."
        about: [lance, promise]
        asks: ["it's not for the mum, i promise", "i won't use the lance", "i'm not going to kill her", "the lance is just in case", "i won't hurt its mother"]
        needs: ["has:star-lance"]
      - says: "You can say hello from there, if you do it soft. I can't have you lifting the lid. The little one doesn't like draughts."
        about: [touch, hold, hello]
        asks: ["can i touch it", "can i hold it", "may i say hello to it", "can i sing to it", "can i help with the towels"]
        unless: [egg-taken]
      - says: "Don't sell the little one. Please. I've seen geese go to market, and they think it's an outing."
        about: [sell, buyer, lady]
        asks: ["what if i sold it", "it must be worth a fortune", "some lady wants to buy it", "do you know who the buyer is", "we could split the money"]
      - says: "I do owe it, the eleven thousand and the horse. I don't think it's the dice, because we swapped and it was the same. I'm going to start with the horse."
        about: [dice, debt, horse]
        asks: ["eleven thousand and a horse?", "have you had those dice checked", "how did you lose so much", "is she cheating you", "how will you pay her", "fancy a game of dice"]
        unless: ["out:vash"]
      - says: "I did the goose. That's Gertie, from home. She's crosser than that really, but the steam runs."
        about: [goose, mirror, drawing]
        asks: ["did you draw that goose", "nice goose", "who drew on the mirror", "does the goose have a name", "i drew you a goose"]
      - says: "It's my sock. That one kept looking at me when I was trying to sleep. I've got the other on."
        about: [sock, cherub]
        asks: ["whose sock is that", "why's there a sock on the statue", "did you cover that cherub", "what's with the sock", "do the cherubs creep you out"]
      - says: "I've hit two people, and they're both better now. One writes back. I'd not like to lend the cudgel, it's only borrowed."
        about: [cudgel, hit]
        asks: ["have you ever hit anyone", "ever killed someone", "can i borrow your club", "do you know how to use that", "you wrote to them afterward?"]
      - says: "I've not been paid, but I'd not know what to do about it. The Captain does the money. If you've an offer, she's the one, and I'll nod."
        about: [money, wages, offer]
        asks: ["do you want money", "how much are you owed", "can i bribe you", "talk to your captain for me", "can you get her to agree"]
        unless: ["out:vash", egg-taken]
      - says: "Oh. Thank you. Mum says I've a good heart and it's a pity it's so far from my head."
        about: [compliment, kind]
        asks: ["you've got a lovely voice", "you're a good lad", "you've taken great care of it", "you're very kind", "your mum would be proud", "you'd make a good dad", "youre a sweetheart", "you did a good job with it", "thats sweet of you"]
      - says: "That's all right. I expect you didn't mean it, or not much. I say sorry a lot myself, so I know how it comes on."
        about: [sorry, apology]
        asks: ["sorry sorry", "forgive me", "didn't mean to shout", "i apologise", "sorry i called you that", "sorry, i'll whisper"]
        unless: ["out:vash"]
      - says: "How do you do. I'll say it over a few times, so it stays in."
        about: [introduction, name]
        asks: ["i'm vesper", "my name is tom", "nice to meet you", "call me ash", "we're here to help the town"]
      - says: "I think so. I'm not often sure, but I've had three days to go over it. That's all I've got, unless you ask me a different bit."
        about: [sure, more, explain]
        asks: ["are you sure", "go on", "what do you mean", "really?", "tell me more", "anything else"]
      - says: "I'll stop here. I'm good at stopping where I'm put. It's the part of the job I picked up quickest."
        about: [wait, stay, watch]
        asks: ["wait here", "stay put", "keep watch", "don't go anywhere", "keep singing till i'm back"]
        unless: [dobbs-along]
      - says: "I know it's not safe, I can hear the roof. But you can't run off and leave a little one in a box. You just can't."
        about: [danger, leave, roof]
        asks: ["you should get out of here", "this place is going to blow", "why don't you run", "go home to your mum", "it's not safe here"]
        unless: [egg-taken]
      - says: "I'll be all right. My arms keep wanting to change a towel, that's all. I expect I'll go home for a bit and look at the geese."
        about: [sad, after, home]
        asks: ["don't cry", "will you be ok", "what will you do after this", "you should go home now", "cheer up"]
        needs: [egg-taken]
        unless: [dobbs-along, "out:vash"]
      - says: "I know four lullabies. There's the grey goose, the one about the moon, the one about the turnip, and one that's mostly humming. The little one only likes the goose."
        about: [songs, lullabies]
        asks: ["know any other songs", "how many lullabies do you know", "who taught you to sing", "does it have a favourite", "do you take requests"]
      - says: "The water's got hot because somebody downstairs is crying, I think. She calls, and the little one hears, and then the floor goes. It's been like that since we came."
        about: [happening, water, hot]
        asks: ["whats happening", "why is it so hot", "what happened here", "why is this happening", "whats wrong with the springs", "why does the floor shake", "do you know whats causing it", "why is the town boiling"]
      - says: "I think the little one only wants taking back to its mum. When a goose loses one she goes on and on, and when you put it back she stops. I don't see why bigger would be different."
        about: [stop, fix]
        asks: ["how do we stop it", "how do i fix this", "can it be stopped", "what will stop the boiling", "how do i save the town", "what do you think we should do", "will giving it back work", "how do we calm her down"]
      - says: "Mister Pellam's the one who had the crate. I don't like to say he did anything. But he'd no eyebrows, and he wouldn't look at the box."
        about: [who, blame, fault]
        asks: ["who did this", "who did it", "whose fault is it", "whos responsible", "who took it", "who brought it here", "who caused all this", "do you think it was pellam"]
        unless: ["secret:pellam"]
      - says: "Mister Pellam took the egg. It wasn't us, we only came after. I'd have put it back."
        about: [who, blame, fault]
        asks: ["who did this", "who did it", "whose fault is it", "whos responsible", "who took it", "did you steal it", "who caused all this", "were you in on it"]
        needs: ["secret:pellam"]
      - says: "Mister Pellam did it for money, the Captain says. I've thought and thought, and I can't make it come out to enough."
        about: [why, money]
        asks: ["why did he do it", "why would he take it", "why would anyone do that", "what does he want it for", "why is it in a crate", "why is it here", "whats in it for him", "why keep it from its mum"]
      - says: "I only want nobody to hurt the little one, and for it to get home. And a dry sock, after."
        about: [want, need]
        asks: ["what do u want", "what are you after", "what is it you want", "what do you need", "what would make you happy", "what do you want to happen", "what can i do for you", "what are you hoping for"]
      - says: "Only Mister Pellam, when he locked us in. Somebody giggles at the keyhole sometimes. I said hello, and it said it back."
        about: [seen, anyone, anybody]
        asks: ["did you see anyone", "has anyone else come", "has anybody been in here", "who else has been by", "has pellam been back", "had any visitors", "seen anybody", "did anyone come for it"]
      - says: "The egg likes to be as warm as the inside of your elbow, and then a good bit more. I do a fresh towel every hour, and a quarter turn, and always big end up. It'll knock twice if you've got it wrong."
        about: [warm, turn, care]
        asks: ["how warm do you keep it", "how often do you turn it", "how have you kept it alive", "does it need to stay hot", "how long can it go without towels", "can it get too hot", "should i take extra towels"]
        needs: ["secret:pellam"]
      - says: "I last ate the day before yesterday, I think. It was half a biscuit. The Captain said she'd had hers, but I counted, and she hadn't."
        about: [eat, hungry, food]
        asks: ["when did you last eat", "are you hungry", "want some food", "have you had anything to eat", "fancy a ration", "did he feed you"]
        unless: ["out:vash"]
      - says: "I'm a bit sad. The egg's going where it should. It's only that it's the sort of happy that makes your nose run."
        about: [happy, glad]
        asks: ["happy?", "are you happy now", "feel better", "glad its going home", "is that ok with you", "are you pleased"]
        needs: [egg-taken]
        unless: ["out:vash"]
      - {says: "Can I? The Captain says I can, she did it with her eyebrow. I'll come and see Pudding home, and I'll do the singing.", about: [join, come], asks: ["come with me", "you coming?", "show me the way", "will you come with us", "come along with us", "you could sing on the way", "help me carry it down", "want to come and meet its mum", "join us", "would you both come with me"], needs: [guards-won], unless: [dobbs-along, "out:vash"], joins: true}
      - {says: "The Captain's the cleverest person I know, and she only counts when she's worried. She's been doing it less since you came.", about: [captain, vash], asks: ["who is the captain", "what's she like", "do you like the captain", "tell me about vash", "is she a good boss"], needs: [guards-won], unless: ["out:vash"]}
      - {says: "I'm coming. I'm just behind. I'm the big thing, if you turn round.", about: [come, follow, hello], asks: ["come with me", "you coming?", "follow me", "let's go", "you still with me", "hello dobbs"], needs: [dobbs-along]}
      - {says: "I'd rather keep up, if it's all the same. Pudding frets if the singing goes far off. I'll stand very still when you stop.", about: [wait, stay], asks: ["wait here", "stay put", "stay behind", "don't follow me", "go home dobbs", "goodbye"], needs: [dobbs-along]}
      - {says: "I'll watch it. Is it the whole back, or is there a bit you're worried about?", about: [watch, back, cover], asks: ["watch my back", "cover me", "keep watch", "keep a lookout", "guard the rear"], needs: [dobbs-along]}
      - {says: "I think we should go down to its mum, and not stop for things. I've only had the one thought, but I've had it a lot.", about: [think, opinion, advice], asks: ["what do you think", "any ideas", "any advice", "what would you do", "what now, dobbs"], needs: [dobbs-along]}
      - {says: "You'd best carry Pudding. If I had him again I'd have to let go again. Big end up, and I'll walk on the draughty side.", about: [carry, egg], asks: ["do you want to carry it", "you hold the egg", "how do i carry it", "am i holding it right", "take the egg for me"], needs: [dobbs-along, "has:egg"]}
      - {says: "Hush, little grey goose, the fox is in bed... There, he's gone heavy. That means he likes it.", about: [sing, lullaby], asks: ["sing to it", "sing the lullaby", "calm the egg down", "it's kicking, do something", "give us a song"], needs: [dobbs-along, "has:egg"]}
      - {says: "It's a very big bath, and it's the hatch we want. It says no singing. I'll hum.", about: [here, place, pool], asks: ["what do you make of this place", "where are we", "which way from here", "is this room safe", "notice anything here"], needs: [dobbs-along, "here:pool"]}
      - {says: "It's a tomb, and I think they only want us to wash. Mum's the same. She's got more on her, though.", about: [here, tomb, skeleton], asks: ["what do you make of this place", "what about the skeleton", "where are we", "are you scared of skeletons", "notice anything here"], needs: [dobbs-along, "here:tomb"]}
      - {says: "She's only hungry. Everything's horrible when it's hungry, even goslings. Have we got anything for her?", about: [ogre, gudrun], asks: ["what do we do about the ogre", "what do you think of gudrun", "can you beat the ogre", "how do we get past her", "what do you make of this place"], needs: [dobbs-along, "here:gudrun"], unless: [fed]}
      - {says: "I think we go just after it spouts. I'm wider than that bridge, so I'll not look at it. That's its mum calling, isn't it?", about: [here, geyser, bridge], asks: ["what do you make of this place", "how do we get across", "you go first", "are you scared of heights", "can we make it"], needs: [dobbs-along, "here:bridge"], unless: [crossing]}
      - {says: "That's its mum. She's the same green. Go on, you do it, I've got something in both my eyes.", about: [here, dragon], asks: ["what do you make of this place", "what do you think of the dragon", "are you scared of her", "say hello to its mum", "what should i say to her"], needs: [dobbs-along, "here:maugrith"]}
      - {says: "I don't like it here. That cage has got a collar in it, and it's Pudding's size. Can we go back down, please?", about: [here, lady, cage], asks: ["what do you make of this place", "what do you think of the lady", "should we trust her", "should i sell it to her", "look at that cage"], needs: [dobbs-along, "here:cage"]}
      - {says: "Have this one, it's the hottest. I've been keeping it down my shirt.", about: [towel, spare], asks: ["can i have a towel", "got a spare towel", "a towel for the egg", "give me a hot towel", "something to keep it warm", "a towel for my friend"], unless: [guards-roused], gives: [hot-towel]}
      - {says: "Gertie's the head goose. She's bitten the vicar, and a cart. I miss her, but I can still see where she's been.", about: [gertie], asks: ["who's gertie", "tell me about gertie", "is gertie your goose", "why is gertie cross", "do you miss your geese"]}
      - {says: "One was a man at a gate, and one was the same man's brother, who came to ask about it. It's the brother who writes. He's got a shop now.", about: [hit, writes], asks: ["who did you hit", "who writes back", "what does he write", "why did you hit them", "who were the two people"]}
      - {says: "It goes, “Turnip, turnip, under the ground, nobody's looking, so grow nice and round.” It's more for harvest, really.", about: [turnip, moon, song], asks: ["sing the turnip one", "how does the turnip song go", "sing the one about the moon", "do the humming one", "sing a different lullaby"]}
      - {says: "The cudgel's my uncle's. It's for banging in posts. He'll want it back by lambing.", about: [cudgel], asks: ["whose cudgel is it", "who did you borrow it from", "nice cudgel", "where did you get that club", "why is it borrowed"]}
    shrugs: ["I don't know. Sorry.", "Nobody's told me that one.", "I'd have to have a think, and it takes me a while."]
    reactions:
      hurt:
        - "Dobbs looks down at the blood, and up at {actor}. “That really hurt,” he says, in case it was an accident."
        - "The {blow} lands, and Dobbs bites his lip hard so as not to shout. His eyes fill up."
        - "Dobbs staggers under the {blow}, big and bewildered. “I'll have to leave this out of my letter.”"
        - "It takes a moment for the {blow} to reach all of Dobbs. Then he goes white, and says, “Oh. Ow.”"
      dodges:
        - "Dobbs hops back from the {blow} with surprising speed. “Geese,” he explains. “You learn.”"
        - "Dobbs flinches the right way by pure luck, and opens his eyes to find himself whole."
        - "The {blow} does Dobbs no harm at all. “Never mind,” he says. “You were ever so close.”"
      strikes:
        - "With both eyes shut, Dobbs swings the cudgel, and it thuds into {actor} like a gate. “Sorry!”"
        - "The cudgel catches {actor} across the shoulder, with a whole farm behind it. Dobbs winces more than {actor} does."
        - "“Mind out,” says Dobbs, too late, and his cudgel knocks the wind out of {actor}."
        - "Meaning only to shoo, Dobbs fetches {actor} a crack with the cudgel that would stun a bullock."
      misses:
        - "The cudgel swishes well wide of {actor}. Dobbs cannot quite hide his relief."
        - "Before he swings, Dobbs says, “Ready?” and so {actor} is, and the cudgel hits nothing."
        - "Damp hands let Dobbs down, and the cudgel wobbles harmlessly past {actor}."
      dies:
        - "Dobbs goes down slowly, trying not to make a noise. “Somebody tell Mum,” he says, and dies."
      downed:
        - "Dobbs topples like a hayrick, and lies with his cheek on his hand. He is out cold, and humming faintly."
      cowed:
        - "Dobbs's chin begins to wobble. “All right. Please don't. I'm not really this sort of mercenary.”"
        - "Dobbs tries to make himself small, and there is too much of him. “I'll do as you say,” he whispers."
      defiant:
        - "Dobbs is shaking all over, and stays exactly where he is. “I'm very frightened, and it's still no.”"
        - "“I've been gone for by ganders,” says Dobbs slowly, setting his big feet. “You're not worse than ganders.”"
      fooled:
        - "“Really?” says Dobbs. “Well, I'm glad you said.” It has not crossed his mind that anyone would make a thing up."
        - "Dobbs follows it with his lips, all the way to the end, and believes it with his whole face."
      unfooled:
        - "Dobbs has a long think. “That's not true,” he says, sadly. “My little brother does that with his eyes.”"
        - "“I don't think you should tell stories,” says Dobbs, going red on {actor}'s behalf."
      persuaded:
        - "Dobbs thinks it through, and a slow smile comes up like the sun on a pond. “Yes. That'd be the right thing.”"
        - "Dobbs wipes his nose on his wrist, and nods. “You've got a kind way of putting it. All right.”"
      unmoved:
        - "Dobbs shakes his big damp head. “I'm sorry. It sounds nice, but I don't feel it in my stomach.”"
        - "“I'd like to,” says Dobbs, wretchedly, “only I don't think I ought. So I won't.”"
  usher:
    name: The Usher
    template: skeleton
    stays: true
    pronoun: it
    aliases: [usher, attendant, bones]
    description: A skeleton furred white with lime, holding out a towel that turned to stone a century ago.
    want: that nobody approach the saint unwashed
    voice: silent, and points
    lines:
      - {says: "Tk. (It bows from the waist, and taps the attendant's badge on its rags.)", about: [hello, name], asks: ["Hello.", "Who are you?", "Can you speak?", "Can you understand me?", "good evening old chap", "im a pilgrim", "click once for yes", "how long have you been standing here", "did you know the saint"]}
      - {says: "Tsk, tsk, tsk. (It bars the way with one arm, and points to the basin.)", about: [pass, lance, saint], asks: ["May we pass?", "Can we have the lance?", "Let us see the saint.", "Step aside.", "let me by please", "i only want to borrow the lance", "the town needs that lance", "can i go up to the tomb", "make an exception just this once"], unless: [lance-taken]}
      - {says: "Tsk. (It mimes a thorough scrubbing, and points to the empty soap dish.)", about: [wash, hands, clean], asks: ["Do I have to wash?", "My hands are clean.", "What do you want?", "Why are you pointing at the basin?", "is this clean enough", "is this what you want", "the water is too hot to wash in", "i dont have any soap", "i had a bath this morning"], unless: [lance-taken]}
      - {says: "Tk-tk-tk-tk-tk! (It rattles with outrage, and wags one white finger.)", about: [insult, threat], asks: ["You're just a pile of bones.", "Move or I'll smash you.", "Your towel is filthy.", "I refuse to wash.", "out of my way bonehead", "wash your own hands", "you cant make me", "youre dead, give it up"]}
      - {says: "Tk… tk. (It lays a hand where its heart was, and bows.)", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye.", "Rest in peace.", "We'll take good care of it.", "much obliged mr skeleton", "ill bring it back unused", "keep up the good work", "you can rest now", "sorry to have bothered you"]}
      - {says: "Tk. (It points to the inscription on the tomb: I BROUGHT THIS IN CASE SHE WOULD NOT LISTEN. SHE LISTENED.)", about: [dragon, kill, inscription], asks: ["Did Orra kill the dragon?", "What happened between the saint and the dragon?", "What does the inscription mean?", "was the lance ever used", "should i kill the dragon", "are the hymns true"]}
      - {says: "Tk, tk. (It mimes a cake of soap, points up the stair, and pegs out an invisible sheet.)", about: [soap, laundry], asks: ["Where can I find soap?", "Is there any soap?", "Where do they keep the soap?", "the soap dish is empty", "how do i get clean"], unless: [lance-taken, "has:soap"]}
      - {says: "Tk. (It points to the figure on the tomb, and bows its skull for a long moment.)", about: [saint, orra, tomb], asks: ["Who is buried here?", "Whose tomb is this?", "Is that Saint Orra?", "tell me about the saint", "what was she like", "what is this place"]}
      - {says: "Tk… (It points down through the floor, and draws one finger from its eye socket like a tear.)", about: [water, hot, boil, spring], asks: ["Why is the water so hot?", "What is wrong with the springs?", "What is down there?", "whats causing the heat", "who is crying"]}
      - {says: "Tk. (It points up the stair, mimes hauling open a hatch, and then points straight down.)", about: [way, down, exit], asks: ["Which way do we go?", "How do we get further down?", "Where is the dragon?", "is there another way out", "where next"]}
      - {says: "Tsk. (It mimes a lance thrust and shakes its skull. Then it cups a hand where its ear was, and nods.)", about: [lance, use, advice], asks: ["What is the lance for?", "What does the lance do?", "Should we use the lance?", "any advice", "how do i stop the boiling"]}
      - {says: "Tk, tk. (It points to the shapes in the walls, then to itself, and holds up its towel.)", about: [shapes, walls, attendants], asks: ["Who are those in the walls?", "What are those shapes?", "Are there more of you?", "are you alone here", "are they your friends"]}
      - {says: "Tk. (It touches its empty sockets, points to the stair, and shrugs. It knows nothing of what goes on up there.)", about: [pellam, seen, egg], asks: ["Have you seen Pellam?", "Do you know the bathmaster?", "Who did this?", "have you seen an egg", "seen anything suspicious"]}
      - {says: "Tk. (It holds up three fingers, then makes two noughts with finger and thumb. It has not had a day off.)", about: [long, years], asks: ["how long have you been here", "how old are you", "when did you die", "do you ever get a break", "how long have you worked here"]}
      - {says: "Tk, tk. (It offers the towel. The arm comes too, so it takes both back.)", about: [towel], asks: ["can i have the towel", "give me your towel", "what's the towel for", "is that towel stone", "nice towel"]}
      - {says: "Tk. (It points to the crutches, hobbles two steps, and then skips one. A toe comes off.)", about: [crutches], asks: ["whose crutches are those", "why all the crutches", "were the pilgrims cured", "does the water really heal", "who left the crutches"]}
      - {says: "Tsk. (It points to the stair, shakes its skull, and plants its feet. Somebody has to be on the desk.)", about: [come, join], asks: ["come with me", "will you join us", "show me the way", "you coming?", "why don't you leave"]}
    shrugs: ["… (It spreads its bony hands.)", "Tk? (It tilts its skull, at a loss.)", "Tk, tk. (It shrugs, shedding lime, and points to the inscription.)"]
    reactions:
      hurt:
        - "The {blow} knocks a crust of lime off the Usher, and cracks the bone beneath. It points at the mess."
        - "The Usher rattles from skull to heel, and stands a little more crooked than before. “Tsk.”"
        - "Splinters fly from the Usher. It looks down at the damage, and then at {actor}, as at a guest who has been sick."
        - "A long crack runs through the Usher's white fur of lime. It smooths its rags over the place."
      dodges:
        - "The Usher inclines from the waist, as to a dowager, and the {blow} passes over it."
        - "The {blow} finds only the gaps in the Usher, of which there are plenty. “Tk.”"
        - "Up comes the stone towel, and the {blow} is wasted on it. The Usher brushes off a speck, unharmed."
      strikes:
        - "With a turn of the wrist learned in the changing rooms, the Usher flicks {actor} with the stone towel. It is like being kicked."
        - "The stone towel comes down across {actor}'s knuckles. The Usher points to the nails, by way of explanation."
        - "Stiffly, the Usher sets about drying {actor} with the stone towel, and takes off a good deal of skin."
        - "{actor} gets the stone towel behind the ear, just where the Usher has noticed some dirt."
      misses:
        - "Lime has got into the Usher's elbow, and the stone towel grinds to a stop just short of {actor}."
        - "The stone towel sweeps through the place where a better guest would have stood still. “Tsk, tsk,” goes the Usher."
        - "{actor} ducks, and the Usher's towel passes overhead, shedding grit."
      dies:
        - "The Usher comes apart from the top down, and is only bones. One arm is still holding out the towel."
      downed:
        - "The Usher folds up at every joint, like a deckchair, and stays so. A finger goes on twitching in reproach."
      cowed:
        - "A fine rattle starts in the Usher's knees. It lowers its pointing finger, and bows its skull to {actor}."
        - "The Usher shrinks behind its stone towel, shedding lime. “Tk,” it says, very small."
      defiant:
        - "The Usher has been dead too long to be threatened with anything. It goes on pointing."
        - "The Usher draws itself up with a creak, and looks at {actor} down the place where its nose was."
      fooled:
        - "The Usher tilts its skull, and then bows, as to a guest whose name was on the list after all."
        - "“Tk!” The Usher taps its own forehead in apology. It has evidently been misinformed, and believes {actor} entirely."
      unfooled:
        - "The Usher has heard that from generations of small boys. It wags one white finger slowly from side to side."
        - "The Usher's empty sockets rest on {actor} until the story has quite dried up. “Tsk.”"
      persuaded:
        - "The Usher considers, with a sound like a pestle. Then it gives the short nod of a servant making an exception."
        - "The Usher lays a hand where its heart was, and inclines its skull. {actor} has put it very properly."
      unmoved:
        - "The Usher waits until {actor} has finished, and then points again, exactly as before."
        - "The Usher's skull grinds to the left, and then to the right. Rules are rules."
  scrubber:
    name: The Scrubber
    template: skeleton
    stays: true
    side: foe
    pronoun: it
    aliases: [scrubber, second skeleton]
    description: A skeleton with a long bronze scraper, worn as sharp as a sickle.
    want: to scrape the unwashed clean
    voice: silent but for the rasp of bronze
    lines:
      - {says: "Skrrrk.", about: [hello, name], asks: ["Hello.", "Who are you?", "Can you speak?", "What do you want?", "where did you come from", "whats your job", "do you understand me", "good day to you too"]}
      - {says: "Skrrk, skrrk, skrrk.", about: [stop, mercy], asks: ["Stop!", "Can we talk about this?", "Put that scraper down.", "Leave us alone.", "get off me", "i surrender", "wait wait wait", "that hurts, back off", "sorry, can we start over"]}
      - {says: "Skrrrrrrrk.", about: [clean, wash], asks: ["I'm already clean.", "I washed this morning.", "I promise to wash.", "What's the scraper for?", "i have been washed thank you", "look, i have soap", "i dont need scrubbing", "my nails are spotless"]}
      - {says: "Skrk!", about: [insult, threat], asks: ["You're just a pile of bones.", "I'll smash you to bits.", "Get back in your wall.", "You missed a spot.", "come and get me bonehead", "go scrub yourself", "ill grind you to powder", "youre filthier than i am"]}
      - {says: "Skrrk… skrrk.", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye.", "Rest in peace.", "We're leaving.", "thats enough for today", "go back to sleep", "cheers for the scrub", "we will see ourselves out"]}
    shrugs: ["…", "Skrrk?", "Skrrk."]
    reactions:
      hurt:
        - "The {blow} sends chips of the Scrubber flying. It jerks upright again, with a new rattle in it."
        - "Bone cracks, and the Scrubber lurches sideways. “Skrrk!” It rubs furiously at the mark."
        - "The Scrubber shudders under the {blow}, and white dust pours out of it like flour from a split sack."
        - "A split opens in the Scrubber, right down to the old brown marrow. Its rasping misses a stroke."
      dodges:
        - "The Scrubber stoops, as if to a stubborn heel, and the {blow} goes over its back."
        - "The {blow} passes clean between the Scrubber's bones. Clean is how it likes things."
        - "Bronze flashes, and the Scrubber wipes the {blow} out of the air like a smear."
      strikes:
        - "In one long, professional stroke, the Scrubber's bronze scraper takes the dirt off {actor}'s arm, and the skin with it."
        - "The scraper rasps down {actor}'s back. The Scrubber inspects what has come away, and is appalled."
        - "Catching {actor} by the collar, the Scrubber gets its scraper in behind the ears. It draws blood."
        - "{actor} is left with a stripe, very clean and very red. The Scrubber wipes its scraper on its thighbone."
      misses:
        - "The scraper hisses past {actor}, and the Scrubber gives the air a thorough going-over."
        - "{actor} squirms away like a child on bath night, and the Scrubber's bronze scrapes nothing."
        - "With a screech of bronze, the Scrubber takes a curl of grime off {actor}'s gear, and gets no deeper."
      dies:
        - "The Scrubber bursts into a scatter of very clean bones. The rasping has stopped for good."
      downed:
        - "The Scrubber clatters down in a heap, and cannot find which bits to get up with. One hand goes on feebly polishing."
      cowed:
        - "The rasping falters. The Scrubber puts its scraper behind its back, and stands like a servant caught at the sherry."
        - "The Scrubber's ribs chatter together, and it cringes from {actor}. Here is a stain that it dares not tackle."
      defiant:
        - "The Scrubber answers by stropping its scraper slowly along its own forearm. “Skrrrrk.”"
        - "The Scrubber is not listening to the threat. It is looking at {actor}'s neck, and planning where to start."
      fooled:
        - "The Scrubber stops, scratches its skull with the scraper, and nods. It had not been told that."
        - "“Skrrk?” The Scrubber peers at {actor}, and takes it on trust, having nothing left to doubt with."
      unfooled:
        - "The Scrubber draws a finger through the air, and holds up the tip. That story is filthy, and it knows."
        - "“Skrk.” The Scrubber has been told all sorts of things by the unwashed, and it believes this one least."
      persuaded:
        - "The Scrubber's rasping slows, and stops. It gives {actor} the grudging nod of an attendant whose shift is nearly over."
        - "The Scrubber turns its scraper over, thinking, and then dips its skull. “Skrrk.” That will do."
      unmoved:
        - "The Scrubber waits out the speech, tapping bronze on bone. Nothing that {actor} has said was soap."
        - "“Skrrk, skrrk.” The Scrubber shakes its skull. They all plead, and they are all the better for it afterward."
  gudrun:
    name: Gudrun
    template: ogre
    stays: true
    side: foe
    pronoun: she
    aliases: [stoker, giant, brute, sluice keeper]
    description: An ogre in a leather apron, with a sluice bar for a club. She has eaten her candles and one of her boots.
    want: her dinner, which is six days late
    voice: slow, wounded, speaks of herself by name
    life: "She greases every chain by hand and has a name for each. She remembers forty years of dinners in order, and likes dumplings best."
    lines:
      - {says: "Forty years Gudrun turns wheel. Six days, no dinner. Now dinner walks in by itself.", about: [who, want, hungry, pass, why], asks: ["What do you want?", "Why are you looking at us like that?", "Are you going to eat us?", "Why are you angry?", "Are you hungry?", "please dont eat me", "im not your dinner", "stop staring at me like that", "whats the matter with you", "dont eat me", "what do u want", "what is it you want", "what do you need", "you look hungry", "why are you drooling", "what are you after", "are you going to attack"], unless: [fed]}
      - {says: "Big wheel lets in the lake. Puts out the Lady. Puts out the low town too. Gudrun never turns big wheel.", about: [wheel, sluice, lake, flood], asks: ["What does the big wheel do?", "Can we turn the wheel?", "Why not let the lake in?", "Would flooding it stop the heat?", "What's the red wheel for?", "what happens if someone turns the big wheel", "why does it say never", "have you ever opened the big one", "just let the lake in", "would the lake put the heat out", "could the wheel cool the baths", "tell me about the wheel", "whats that big wheel", "can the red wheel stop it", "why never"]}
      - {says: "Lady downstairs used to hum. Now she only calls and calls.", about: [lady, dragon, below, down, heat], asks: ["What's down below?", "Why is the water so hot?", "What's that noise?", "What's going on?", "Is there a dragon?", "whats making the springs boil", "whats that wailing from the tunnel", "whats wrong down there", "do you know why its so hot", "whats happening", "whats down there", "whats causing the heat", "whats that crying", "what happened here", "whos calling"]}
      - {says: "Hello, small ones. Small ones smell of gravy.", about: [hello, greeting], asks: ["Hello.", "Good day, Gudrun.", "Easy, we're friends.", "Can we talk?", "easy big girl", "hi there", "we dont want any trouble", "good afternoon miss", "hey", "hello there", "whoa, easy", "nice ogre", "i come in peace"], unless: [fed]}
      - {says: "Hello, small ones. Gudrun is sorry about the looking. Gudrun was not herself.", about: [hello, greeting], asks: ["Hello.", "Good day, Gudrun.", "Are you going to eat us?", "Are we friends now?", "hi again", "no hard feelings", "are we good now", "you scared me back there"], needs: [fed]}
      - {says: "Gudrun is Gudrun, and keeps the sluice. Little wheels, every day, so baths are just right. Nobody says thank you, but there was dinner.", about: [name, yourself, job], asks: ["Who are you?", "What do you do here?", "What's your name?", "How long have you worked here?", "whats your job", "are you the sluice keeper", "you must be the ogre", "do you work for the town", "who r u", "whats ur name", "are you gudrun", "gudrun right?"]}
      - {says: "Gudrun is not all right. Gudrun ate candles, and Gudrun ate boot. Gudrun is saving other boot for Sunday.", about: [well, boot, candles], asks: ["Are you all right?", "What happened to your boot?", "What have you been eating?", "How are you feeling?", "how was the boot", "you look starving", "you poor thing", "did you really eat your candles", "are you ok"], unless: [fed]}
      - {says: "Gudrun is better, now that somebody has thought of Gudrun. There is always room for more dinner. But Gudrun can be polite about it.", about: [well, hungry, better], asks: ["Are you all right?", "Are you hungry?", "How are you feeling?", "Feeling better?", "What do you want?", "hows your stomach now", "still hungry", "you look happier", "do you want any more"], needs: [fed]}
      - {says: "Nobody goes by until Gudrun has dinner. Or proper promise of dinner, with pudding in it. Gudrun can tell if promise is thin.", about: [pass, tunnel, deal], asks: ["Can we pass?", "Let us through.", "What would it take?", "Can we make a deal?", "Will you move?", "please move aside", "i need to get down that tunnel", "how do i get past you", "what do you want for letting us by", "youre in the way", "let me through", "move", "can i get by", "why are you blocking the tunnel"], unless: [fed]}
      - {says: "Small ones may go by. Tunnel is there. Mind head, Gudrun never does.", about: [pass, tunnel], asks: ["Can we pass?", "Let us through.", "May we go down now?", "Is the way clear?", "mind if i go through", "so we can go now", "ok if we head down", "you wont stop us"], needs: [fed]}
      - {says: "Tuesday is ham. Ham hangs in laundry, with Gudrun's name on. Gudrun thinks about it hanging there.", about: [ham, food, dinner], asks: ["What do you like to eat?", "Where is your dinner?", "What can we bring you?", "Would you like some ham?", "Would rations do?", "whats your favourite food", "where do i find you something to eat", "what should i fetch", "where do they keep your ham"], unless: [fed, "has:ham"]}
      - {says: "Gudrun smells ham. Small ones have Gudrun's ham. Small ones should hand it over now, while Gudrun is still asking.", about: [ham, food, dinner], asks: ["What do you like to eat?", "Where is your dinner?", "Would you like some ham?", "Guess what we brought you.", "i brought your dinner", "can you smell this", "look what ive got for you", "this has your name on it", "i have your ham", "sedge sent your dinner", "got your dinner right here", "its tuesday", "want this ham", "dinner time"], needs: ["has:ham"], unless: [fed]}
      - {says: "Boy brings dinner, every day, down ladder. Then steam came, and boy did not. Gudrun does not think that anybody noticed.", about: [boy, forgot, fed], asks: ["Why has nobody fed you?", "Who brings your dinner?", "Did they forget you?", "When did you last eat?", "when did the last dinner arrive", "what boy", "why did the food stop", "i hear you havent been fed"]}
      - {says: "Gudrun does not go from post. If Gudrun goes, nobody holds lake. Also, hatch got smaller since Gudrun came.", about: [leave, come, help], asks: ["Why don't you go upstairs?", "Will you come with us?", "Can you help us?", "Why not get your own food?", "come along with me", "go up and get it yourself", "why do you stay here", "we could use someone your size", "cant you climb the ladder", "wanna come with", "would you care to join us", "come and help me"]}
      - {says: "Lady is Lady, and lives at bottom, where warm comes from. Gudrun never saw her. Gudrun used to knock on pipe for goodnight, and Lady knocked back.", about: [lady, calling, who], asks: ["Who is the Lady?", "Have you seen her?", "Is she dangerous?", "What is she calling for?", "Is she your friend?", "have you ever met her", "what is the lady like", "what lady", "you used to knock on the pipe", "whats she calling for", "who is lady", "whos this lady", "tell me about the lady", "is the lady a dragon", "do you know the dragon"]}
      - {says: "Tunnel goes to mud, where Old Marl soaks. Marl is troll, and knows everything, slowly. Then there is thin bridge with spout, so ask him nicely about spout.", about: [tunnel, marl, mud, bridge], asks: ["Where does the tunnel go?", "What's ahead?", "Who is Old Marl?", "How do we reach the Lady?", "Any advice?", "where do i go next", "whats further down", "anything dangerous ahead", "whos the troll", "what spout", "whats down that tunnel", "where next", "which way now", "whats in there, the tunnel", "how do i get to the dragon", "which way to the lady", "how far is it"], unless: ["out:marl"]}
      - {says: "Six nights ago, something small went down old drain, squeaking. Came up slower, and smelled of burnt hair. Then Lady started.", about: [drain, night, pellam], asks: ["Who did this?", "Did you see anyone go down?", "When did it start?", "Do you know Pellam?", "Has anyone else come through?", "what happened six nights ago", "did you hear anything that night", "who went down the drain", "any idea who started this", "did you see anyone", "who did it", "whos responsible", "did anyone come past", "seen anybody down here", "see anything six days ago"]}
      - {says: "Soup woman is good, and puts extra dumpling. Gudrun does not think soup woman forgot on purpose. Gudrun thinks about it a lot.", about: [sedge, laundress], asks: ["Do you know Mother Sedge?", "Mother Sedge sent us.", "Do you like the townsfolk?", "Sedge is worried about you.", "whos the soup woman", "the laundress says hello", "she didnt mean to forget you", "sedge feels awful about it"]}
      - {says: "That egg is Lady's, and Gudrun would not eat that, not even on day six. Carry it down. Both hands.", about: [egg, child], asks: ["Do you know what this egg is?", "We have the egg.", "Don't eat the egg.", "Where should we take this?", "its an egg not a snack", "look what i found", "is this the ladys", "im taking her baby home", "im taking the egg back", "this is her baby", "i have the ladys egg"], needs: ["has:egg"]}
      - {says: "Pipes never sang like this before. Gudrun opened all little wheels, and it is not enough. Gudrun thinks today.", about: [time, pipes, burst], asks: ["How long do we have?", "Can't you cool it down?", "Will the dome burst?", "Can you let off the pressure?", "can you bleed off more pressure", "is there any other way to cool it", "how bad are the pipes", "when is it going to blow"]}
      - {says: "Gudrun had mother, in mountains, who ate travellers. Gudrun wanted steady job.", about: [family, past, home], asks: ["Do you have a family?", "Where are you from?", "How did you get this job?", "Have you ever eaten anyone?", "tell me about your mother", "why work down here", "do ogres eat people", "where did you grow up"]}
      - {says: "That is unkind. Gudrun is big, so people think it does not go in. It goes in.", about: [insult, monster], asks: ["You stupid ogre.", "You're a monster.", "You're fat enough already.", "You don't scare us.", "you big ugly lump", "greedy brute", "youre thick", "you stink"]}
      - {says: "Nobody says nice things to Gudrun. Go carefully, small ones. Come back with pie.", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye, Gudrun.", "You do a good job.", "We'll be back.", "cheers big girl", "see you later", "thanks for your help", "take care of yourself", "cheers", "thanks big girl", "bye", "thx"]}
      - {says: "Velvet man took Lady's baby. And velvet man stopped Gudrun's dinner. Gudrun sees way to fix both.", about: [news, pellam, stole], asks: ["Pellam stole the Lady's egg.", "The bathmaster is behind it.", "Somebody took her child.", "We know why she's calling.", "it was the man in velvet", "pellam took her baby", "thats the man who stopped your dinners", "i found out who did it"], needs: ["secret:pellam"]}
      - {says: "Gudrun does not read. Gudrun knows own name, and HAM. Is either in it?", about: [letter], asks: ["Look at this letter.", "Read this.", "We found a letter.", "Do you know who wrote this letter?", "can you read this", "recognise this handwriting", "heres pellams letter", "let me read you this letter", "listen to this letter", "this is pellams letter"], needs: ["has:letter"]}
      - {says: "That is cold stick from tomb. Gudrun does not like it going downstairs. Lady never did anything but be warm.", about: [lance], asks: ["Look at this lance.", "We have the saint's lance.", "Could this kill the Lady?", "Do you know this lance?", "seen this spear before", "i got this from the tomb", "should i use this on her"], needs: ["has:star-lance"]}
      - {says: "Gudrun tried soap on day four. Gudrun does not recommend.", about: [soap], asks: ["Look at this soap.", "Want some soap?", "We have the holy soap.", "Can you eat soap?", "you ate soap", "how did the soap taste", "fancy a bite of soap"], needs: ["has:soap"]}
      - says: "Gudrun will wait for dinner. Gudrun has had practice. Small one should walk fast, and not eat any on way."
        unless: ["ham-eaten"]
        about: [wait, fetch, back]
        asks: ["wait here ill get it", "i know where your ham is", "ill be right back", "sit tight, ill fetch your dinner", "stay there", "give me ten minutes", "i know where your dinner is", "dont eat the other boot, ill be back", "hang on, ill get you food"]
      - says: "Proper promise says what dinner is, and who brings it. Then it says pudding. Small one should put it to Gudrun properly, and mean it."
        about: [promise, pudding, thin]
        asks: ["what counts as a proper promise", "how do i convince you", "what do you mean thin", "would you take my word", "what should i promise"]
        unless: [fed]
      - says: "Any pudding, so long as it is size of bucket. Gudrun likes dumplings best, and pie next. Gudrun is making note of who asked."
        about: [pudding, pie, dumplings]
        asks: ["what kind of pudding", "what sort of pie do you like", "pie, i promise", "do you like dumplings", "ill bring you a pie", "what do you want for dessert", "pie it is", "ill bring pie next time"]
      - says: "Small food is better than no food. Hand it over, and Gudrun will be busy for moment. But it is not dinner."
        about: [ration, snack, bread]
        asks: ["i have some rations", "want a snack", "its not ham but its food", "will bread and cheese do", "i only have a little food"]
        unless: [fed]
      - says: "Then small one should look in laundry, where ham is. Or make good promise. Gudrun would rather not eat anybody who talks."
        about: [nothing, food, taste]
        asks: ["i dont have any food", "ive got nothing to give you", "i taste terrible", "im all gristle", "you wouldnt really eat a person", "im mostly chainmail", "im all bones", "im too small to be a meal"]
        unless: [fed, "has:ham"]
      - says: "Gudrun does every link by hand. Forty years, and small one is first to look. Gudrun has something in eye."
        about: [compliment, gears, rust]
        asks: ["you keep the gears beautifully", "not a speck of rust", "this is lovely work", "you should be proud", "the town is lucky to have you", "youre amazing"]
      - says: "That is Big Anna, that is Little Anna, and that is Clank. Gudrun loves all chains same. Clank is trouble."
        about: [chains, names]
        asks: ["do the chains have names", "what are the chains for", "tell me about your machinery", "which chain is your favourite", "what do you call that one"]
      - says: "Little wheels let in little bit of lake, so bath is not soup. All are open now, right to end. It is like spitting in stove."
        about: [little wheels, valves]
        asks: ["what are the little wheels", "what do the small wheels do", "can i help with the little wheels", "are they all open", "how does the sluice work"]
      - says: "No. Gudrun will not turn big wheel, and will not touch pin. Low town is where people keep their beds."
        about: [pin, refuse, turn]
        asks: ["help me turn the wheel", "pull the pin out for me", "you turn it, youre strong", "i order you to open the gate", "give me a hand with this pin"]
      - says: "Low town is houses under level of lake. Washing people live there, and baker. Big wheel makes it pond, for always."
        about: [low town, houses]
        asks: ["whats the low town", "who lives in the low town", "how bad would the flood be", "would people lose their homes", "could the water be drained after"]
      - says: "Good. Everybody looks at big wheel, because it is red. Gudrun likes small one who only looks."
        about: [wheel, leave alone]
        asks: ["i wont touch the wheel", "im not going to turn it", "dont worry, no flooding", "just asking about the wheel", "your wheel is safe with me"]
      - says: "Gudrun only heard climber in old drain, through pipe. It went down light, and came up puffing, like with shopping. Gudrun thinks Marl might have seen."
        about: [carrying, squeaking, burnt hair]
        asks: ["was it carrying anything", "what was squeaking", "did you see its face", "why burnt hair", "was it a man or a goblin", "why did it come up slower", "was it carrying anything when it came up", "squeaking?", "what came back up"]
      - says: "Velvet man is master of baths, and signs for dinners. He came down once, with handkerchief on nose. He called Gudrun Gertrude."
        about: [boss, velvet man, bathmaster]
        asks: ["whos your boss", "who is the velvet man", "what do you think of the bathmaster", "who signs your dinner orders", "does the master ever visit"]
      - says: "Gudrun is paid one dinner, every day. Gudrun was offered money once. It was hard, and there was not much taste."
        about: [wages, money, coin]
        asks: ["do they pay you", "can i pay you instead", "would you take gold", "what are your wages", "you should ask for a raise"]
      - says: "Gudrun needs bar, for gates. Also bar is heavier than small one. It would be bar borrowing you."
        about: [bar, club, borrow]
        asks: ["can i borrow your club", "lend me that bar", "whats the iron bar for", "put the club down", "got anything i could use"]
      - says: "Small one did not forget Gudrun. Small one did not know there was Gudrun. But it is nice to hear sorry from somebody."
        about: [sorry, apology]
        asks: ["im sorry they forgot you", "thats a rotten way to treat you", "sorry its so late", "you deserve better", "i apologise"]
      - says: "Gudrun did not like that. But Gudrun has also done things this week, to boot. Gudrun will say no more if small one does not."
        about: [sorry, rude, hit]
        asks: ["sorry i hit you", "i didnt mean to be rude", "can we start again", "i take that back", "forgive me for shouting"]
      - says: "Tell soup woman Gudrun is still here. Say it is not complaint. Say dumplings."
        about: [message, upstairs, dinners]
        asks: ["ill have a word upstairs", "any message for the town", "ill make sure you get fed from now on", "ill tell them about you", "ill get your dinners started again"]
      - says: "Gudrun hopes so. Small one is very small for it. If Lady hums again, Gudrun will know it was you."
        about: [reassure, fix]
        asks: ["ill sort it out", "im here to stop the boiling", "dont worry, ill help the lady", "leave it to me", "its going to be ok", "im trying to save the town"]
      - says: "Gudrun will try to keep name. Gudrun is better with names of chains. If Gudrun says small one, it is meant kindly."
        about: [introduce, call me]
        asks: ["im vesper", "my name is odo", "let me introduce myself", "pleased to meet you", "you can call me fen"]
      - says: "Gudrun is sure. Gudrun does not say many things, so Gudrun checks them first."
        about: [sure, "true"]
        asks: ["are you sure", "really", "is that true", "you certain about that", "honestly"]
      - says: "That is all Gudrun has. Gudrun knows wheels, dinner, and Lady downstairs. Small one can pick."
        about: [more, explain]
        asks: ["go on", "tell me more", "what do you mean", "anything else i should know", "and then what"]
      - says: "Gudrun does not know how to hurt Lady, and would not say. Go quietly, and say goodnight from Gudrun."
        about: [weakness, kill, lady]
        asks: ["how do i kill the lady", "does she have a weak spot", "could you beat her", "how do i fight whats down there", "should i attack her"]
      - says: "Lady remembers knocking? Gudrun thought maybe it was only pipe. Gudrun is going to look at gears for bit."
        about: [lady, news, remembers]
        asks: ["ive met the lady", "she remembers your knocking", "the dragon spoke well of you", "i talked to her downstairs", "she says you were a good neighbour"]
        needs: [met-dragon]
      - says: "That is key for little door. Gudrun has no little doors. Try upstairs, where things are gold."
        about: [key]
        asks: ["look at this key", "what does this key open", "seen this key before", "i have the brass key", "is this key for the sluice"]
        needs: ["has:key"]
      - says: "Go slow, up middle, where Lady can see. Put sword away, and say who you are, and say sorry. Lady likes quiet and manners, and Gudrun always got on with her by knocking softly."
        about: [talk, tips, manners, roasted]
        asks: ["any tips for talking to the lady", "how do i talk to the dragon", "how do i not get roasted", "what should i say to her", "how do i approach her", "will she attack me", "how do i stay on her good side", "will the lady listen to me", "how do i calm her down"]
      - says: "Wheels cannot stop boiling. Gudrun tried all but big one, and big one is never. Somebody must go down, and find what Lady is calling for, and give it."
        about: [stop, fix]
        asks: ["how do we stop it", "how do i fix this", "can it be stopped", "what will stop the boiling", "how do i save the town", "what should i do about the heat", "how would you fix it", "whats the answer"]
        unless: ["secret:pellam"]
      - says: "Give Lady back her baby. Then Lady stops crying, and water stops. It is like dinner: thing goes back where it should be, and everybody is nicer."
        about: [stop, fix]
        asks: ["how do we stop it", "how do i fix this", "can it be stopped", "what will stop the boiling", "how do i save the town", "will giving the egg back work", "how would you fix it", "whats the answer"]
        needs: ["secret:pellam"]
      - says: "Gudrun thinks Lady lost something. It is same two notes, like calling in for supper, and nobody comes. Gudrun knows about nobody coming."
        about: [why, calling, crying]
        asks: ["why is she crying", "why is the lady calling", "why did she stop humming", "why is she upset", "whats wrong with her", "why is this happening", "why did it start", "is she hurt"]
        unless: ["secret:pellam"]
      - says: "Lady is crying for baby, and crying makes water hot. Lady does not mean it. Gudrun did not mean boot."
        about: [why, calling, crying]
        asks: ["why is she crying", "why is the lady calling", "why did she stop humming", "why is she upset", "is she doing it on purpose", "why is this happening", "why does that boil the water", "is she angry"]
        needs: ["secret:pellam"]
      - says: "Nobody touches wheel. Gudrun has not let anybody for forty years, and was hungry for only six days of it."
        about: [guard, mind, wheel]
        asks: ["dont let anybody touch that wheel", "mind the wheel for us", "guard the wheel", "keep the lake shut", "hold the gate while im gone", "stay at your post"]
      - says: "Pipes burst today, as in before supper. If there was supper. Small one should not sit down."
        about: [today]
        asks: ["today as in today", "today?", "you mean right now", "how many hours", "that soon?", "have i got time to rest"]
      - says: "It is enough to be going on with. Gudrun has stopped seeing small one with gravy on."
        about: [enough, full]
        asks: ["is that enough", "happy now", "will that do", "are you full", "satisfied?", "does that settle it"]
        needs: [fed]
      - says: "Gudrun would rather have ham. Small ones are mostly buckles, and they ask not to be. But it is day six, so small one should think of something."
        about: [eat, eaten]
        asks: ["would you really eat me", "do you eat people", "am i on the menu", "you dont want to eat me", "what happens if i dont feed you", "will you eat me if i try to pass"]
        unless: [fed]
      - says: "Gudrun wants dinner every day, like before, and Lady humming. That is all. Gudrun is not greedy, only large."
        about: [want, need]
        asks: ["what are you after", "what is it you want", "what do you need", "anything else you want", "what can i do for you", "what would make you happy", "can i get you anything", "what do you want from me"]
        needs: [fed]
      - {says: "Monday is pie, Tuesday is ham, Wednesday is other pie. Then mutton, fish, dumplings, and Sunday is all of it again, fried. Gudrun should not have started.", about: [menu, week], asks: ["what's for dinner the other days", "what do you get on wednesday", "what's the weekly menu", "what was your best dinner", "what do you have on sunday"]}
      - {says: "Boot was like hard beef that has been for long walk. Laces were best part.", about: [boot, taste], asks: ["what did the boot taste like", "how was the boot", "you ate your boot?", "why eat a boot", "is the other boot still there"]}
      - {says: "Clank jumps off wheel when Gudrun is not looking. Then Clank lies there. Gudrun thinks Clank wants attention.", about: [clank], asks: ["why is clank trouble", "what does clank do", "which one is clank", "tell me about clank", "what's wrong with clank"]}
      - {says: "Gudrun drew ham on day three. It is good likeness. Gudrun has only licked it twice.", about: [drawing, chalk], asks: ["did you draw that ham", "nice drawing", "what are the marks on the wall", "where did the chalk go", "who bit the wall"]}
      - {says: "Gudrun has been eating grease, little bit, from where chains do not need it. Gudrun said sorry to them.", about: [grease, candles], asks: ["who ate the grease", "have you been eating the grease", "what happened to the candles", "why is it so dark", "who bit the plate"]}
      - {says: "Hatch was big enough forty years ago. Then there were forty years of dinners. Gudrun thinks it is damp that shrinks it.", about: [hatch, smaller], asks: ["how did the hatch get smaller", "can't you fit through the hatch", "are you stuck down here", "when did you last go outside", "did you get bigger"]}
      - {says: "Gudrun cannot come. Somebody must hold lake. Small one can tell Gudrun about it after, over food.", about: [come, join], asks: ["come with me", "you coming?", "show me the way", "join us", "will you help me downstairs"]}
      - {says: "Small one may have hobnail. It is only part of boot that Gudrun could not finish. It is lucky, because it was not eaten.", about: [hobnail, keepsake], asks: ["can i have a hobnail", "something to remember you by", "give me something for luck", "can i take a nail", "anything i can show mother sedge"], needs: [fed], gives: [hobnail]}
      - {says: "Gudrun never knew boy's name. Gudrun called him Dinner. Gudrun sees now that this may have been why he ran.", about: [boy, name], asks: ["what's the boy's name", "who is the dinner boy", "why did the boy run", "did you eat the boy", "do you miss the boy"]}
    shrugs: ["Gudrun does not know. Gudrun knows wheels.", "Nobody tells Gudrun.", "That is upstairs question."]
    reactions:
      hurt:
        - "Gudrun looks at the blood for some time. “Gudrun was already having bad week.”"
        - "The {blow} goes through the leather apron, and Gudrun's howl sets all the chains swinging."
        - "Gudrun rocks back on her bare foot, wounded in every sense. “Dinner is not supposed to do that.”"
        - "“Ow,” says Gudrun, when the {blow} has had time to travel. A tear the size of a plum runs down her nose."
      dodges:
        - "The {blow} is lost on Gudrun's leather apron. “Gudrun has had worse from gears.”"
        - "Gudrun puts the sluice bar in the way, as if shutting a gate, and the {blow} comes to nothing."
        - "Gudrun does not notice the {blow} at all. Her stomach was talking at the time."
      strikes:
        - "The sluice bar comes round like a mill sail, and {actor} is in the way of it. “Tender now,” says Gudrun."
        - "With a grunt, Gudrun jabs the sluice bar into {actor}, as she would into a blocked drain."
        - "{actor} hears the sluice bar coming, and then hears bells. Gudrun looks sorry, but not very."
        - "Down comes Gudrun's iron bar, and even the edge of it jars {actor} from teeth to heels."
      misses:
        - "The sluice bar booms on the floor beside {actor}. “Small ones should keep still,” says Gudrun. “Gudrun is tired.”"
        - "Lopsided for want of a boot, Gudrun swings high, and the bar only parts {actor}'s hair."
        - "The wind of the sluice bar tugs at {actor}'s clothes. Gudrun peers at the end of it, and finds nothing stuck there."
      dies:
        - "“Who will do wheels?” asks Gudrun. She goes over like a chimney, and is dead before anyone can tell her."
      downed:
        - "Gudrun's eyes cross, and down she goes, all of her. She is alive, and chewing in her sleep."
      cowed:
        - "Gudrun's lip comes out, and trembles. “No need to shout at Gudrun. Gudrun will be good.”"
        - "Gudrun hunches behind the sluice bar, which hides very little. “Small one is horrible. Small one can have own way.”"
      defiant:
        - "Gudrun looks a long way down at {actor}. “Gudrun holds back whole lake. Small one is not lake.”"
        - "“Gudrun ate boot,” says Gudrun, unshaken. “Boot was tougher than you.”"
      fooled:
        - "Gudrun's brow slowly clears. “Oh. Nobody told Gudrun that.” She believes it, and is grateful to be told."
        - "Gudrun turns it over, and swallows it whole, as she does most things. “That is all right, then.”"
      unfooled:
        - "Gudrun sniffs, long and wetly. “That is thin. Gudrun can see bottom of bowl through that.”"
        - "“Gudrun is slow,” says Gudrun, hurt. “Slow is not same as stupid. That was lie.”"
      persuaded:
        - "Gudrun thinks, and it can be heard, like gears. “Small one asked nicely. Nobody asks nicely. Yes.”"
        - "A great sigh comes out of Gudrun, smelling of candles. “All right. Gudrun will trust small one.”"
      unmoved:
        - "“Words,” says Gudrun heavily. “Gudrun has tried chewing those. No.”"
        - "Gudrun shakes her head, and the draught stirs {actor}'s hair. “Gudrun has been reasonable for years. Gudrun has stopped.”"
  marl:
    name: Old Marl
    template: troll
    stays: true
    pronoun: he
    aliases: [marl, bather, boulder]
    description: A troll sunk to the nostrils in hot mud, with a slice of turnip over each eye. Ferns grow on his shoulders.
    want: to finish his bath, begun ninety years ago
    voice: very slow, fond, and easily sidetracked
    life: "He is fond of his ferns, and of a newt that lived in his ear for a decade. He holds strong views on turnips and grades of mud."
    lines:
      - {says: "Maugrith, her name is. Three hundred years she sat on one egg, and then a little man in velvet came by.", about: [dragon, lady, who, why, heat, happen, below], asks: ["Who is calling?", "What's that noise?", "Why is the water so hot?", "What's going on?", "Who is the dragon?", "What's down there?", "whos that crying", "why are the springs boiling", "what is that awful wailing", "whats the matter over there", "who lives across the chasm"]}
      - {says: "Orra never slew her, you know. Brought the lance, had a chat, and went into business.", about: [saint, orra, lance, kill, slay], asks: ["Did Saint Orra kill the dragon?", "Did you know Orra?", "Who was Saint Orra?", "Are the hymns true?", "How did the baths begin?", "i thought the saint killed her", "so the legend is wrong", "what really happened with orra", "wasnt the dragon slain"]}
      - {says: "Steel won't mark her. Star-iron would. One bite would have you in halves, mind.", about: [fight, weak, armor, scale, hurt], asks: ["How do we kill her?", "Does she have a weakness?", "Can we fight the dragon?", "Will a sword hurt her?", "How dangerous is she?", "where is she vulnerable", "what gets through her scales", "do i stand a chance against her", "what weapon do i need"]}
      - {says: "Put it down in front of her, gently, and step back. Don't make a speech.", about: [egg, give, return], asks: ["We have the egg.", "How do we give it back?", "What do we do with the egg?", "What should we say to her?", "ive got her baby here", "look what im carrying", "how should i hand it over", "is this what shes missing"], needs: ["has:egg"]}
      - {says: "Hello, little ones. Is it time to get out already? I've only just got my shoulders under.", about: [hello, greeting], asks: ["Hello.", "Excuse me.", "Are you awake?", "Sorry to disturb you.", "Good day, troll.", "hello in there", "wakey wakey", "hi big man", "anybody home", "afternoon mr troll", "oi troll", "you awake", "sorry to disturb you sir"]}
      - {says: "Marl, they call me, and lately Old Marl. I used to be under a bridge, professionally. Then I came here about my back.", about: [name, yourself, past], asks: ["Who are you?", "What's your name?", "What do you do?", "Where are you from?", "are you a troll", "what did you do before this", "what brought you here", "you lived under a bridge"]}
      - {says: "Ninety years I've been in, come the spring. They said to stay until the back eased, and I think that it may be starting to.", about: [bath, soak, long], asks: ["How long have you been here?", "What are you doing?", "Why don't you get out?", "When will you finish your bath?", "hows the back", "ninety years in one bath", "when did you get in", "is the mud helping", "arent you wrinkly by now", "how old are you", "how long have you been soaking"]}
      - {says: "I'm very comfortable, thank you, though it's a touch warm for the ferns. All I want is to finish my bath, and for that poor girl to stop crying.", about: [well, want, heat], asks: ["Are you all right?", "Isn't it too hot for you?", "What do you want?", "Can we do anything for you?", "are you ok in there", "isnt the mud scalding", "comfy", "do you need anything"]}
      - {says: "The turnip is for the puffiness. It ought to be cucumber, but cucumber's gone in a week. You can get years out of a turnip.", about: [turnip, eyes, ferns], asks: ["Why the turnips?", "What's on your eyes?", "Can you see us?", "Can I have a slice?", "whats with the vegetables", "why not cucumber", "do the turnips help", "whats that on your face"]}
      - {says: "Eat you? Oh, no, not in the bath. I gave all that up, it was the buttons.", about: [eat, harm, friendly], asks: ["Are you going to eat us?", "Are you friendly?", "Will you hurt us?", "Don't trolls eat people?", "should i be scared of you", "please dont eat me", "what buttons", "do you still eat people"]}
      - {says: "The geyser comes on a count of nine, and a quick little thing might run it. I have been known to put my heel in it, as a favour. But I'd want persuading, I've just got that leg warm.", about: [geyser, cross, bridge, favour], asks: ["How do we get across?", "Can you stop the geyser?", "How often does it blow?", "Can you help us?", "Is there another way over?", "whats the trick to the geyser", "could you block the spout", "how do i get over the bridge", "whats the timing", "what do you mean your heel"], unless: [crossing]}
      - {says: "You've the way of the crossing now. Straight over the rib, and don't look down, there's nothing there but more down.", about: [geyser, cross, bridge], asks: ["How do we get across?", "Is it safe to cross now?", "Can you help us?", "Which way now?", "so i can just walk over", "is the bridge ok now", "where next", "do i go straight across"], needs: [crossing]}
      - {says: "I'd do a good deal for a nice manner and a reason. Or the promise of a fresh turnip. Put it to me properly, and don't rush.", about: [persuade, offer, price], asks: ["What would persuade you?", "What do you want in return?", "Can we make a deal?", "What's your price?", "what do i have to do for it", "how can i talk you into it", "do you take bribes", "whats it going to cost me"], unless: [crossing]}
      - {says: "The Kettle's just over the rib: a lake, with an island, and her on it. There's a causeway. Walk up the middle, slowly, where she can see your hands.", about: [kettle, across, lake], asks: ["What's on the other side?", "What is the Kettle?", "Where is she?", "How far is it?", "What should we expect?", "whats past the bridge", "how should i approach her", "where do i find the dragon", "what am i walking into"]}
      - {says: "The little man came down the old drain, I believe, six nights back. I lifted a turnip and saw plum velvet going up a rope, with something round. I did mean to say something, and I'd nearly got it ready.", about: [velvet, thief, pellam], asks: ["Who is the man in velvet?", "Who took the egg?", "Did you see the thief?", "Why didn't you stop him?", "When did it happen?", "what did you see that night", "describe the little man", "what was he carrying", "why didnt you raise the alarm", "who robbed her", "were you here six nights ago", "did you see anyone", "who did it"]}
      - {says: "It went up, that's all I know, and he'd have to keep it warm. I should ask whoever wears velvet up there. Or listen for knocking, they do knock, toward the end.", about: [egg, where, find], asks: ["Where is the egg?", "Where did he take it?", "Who has it now?", "How do we find it?", "where should i look for it", "where did the egg end up", "any idea where he hid it", "how do i get it back"], unless: [egg-taken]}
      - {says: "Give her back her child, and she'll be humming by morning. It's only grief, you know, and she hasn't anywhere to put it but the water.", about: [stop, calm, advice], asks: ["How do we stop the boiling?", "How do we calm her down?", "What does she want?", "Any advice?", "Can we save the town?", "how do i fix this", "what should i do", "how do we make her stop crying", "is there a peaceful way", "how do we stop it", "why is she crying", "whats that noise over there"]}
      - {says: "She's a dear, really, and very correct. She'll talk if you're civil. Only don't be clever, and don't ask twice, she's not been sleeping.", about: [maugrith, temper, talk], asks: ["What is Maugrith like?", "Will she talk to us?", "Will she attack us?", "Can she be reasoned with?", "is she friendly", "will she listen to me", "how do i talk to her", "whats her temper like", "anything i shouldnt say to her", "will she be angry with me", "how do i talk to her without getting roasted", "will she let me get near"]}
      - {says: "Why she doesn't go and look is her own affair, and I've never liked to ask. You might notice, if you studied her. I shouldn't stare.", about: [search, stay, fetch], asks: ["Why doesn't she go and get it herself?", "Why hasn't she come up?", "Why does she stay down there?", "Can't she fly?", "why doesnt she go looking", "whats keeping her there", "couldnt she just fly up", "why not chase the thief herself"], unless: ["secret:maugrith"]}
      - {says: "So you saw about the lime. It happens, if you keep still, I've a touch of it myself. Don't let on that I know.", about: [lime, stuck, legs], asks: ["Why doesn't she go and get it herself?", "Did you know she was stuck?", "Can we free her?", "What happened to her legs?", "shes stuck in the lime", "i saw her legs", "she cant move can she"], needs: ["secret:maugrith"]}
      - {says: "Three hundred years is about right for an egg, so it's due any day. That's the pity of it. All that sitting, and she may miss the hatching.", about: [hatch, due, baby], asks: ["When will it hatch?", "Why so long on one egg?", "Is the baby alive?", "Where is the father?", "is it about to hatch", "three hundred years for one egg", "when is the baby due", "how long do dragon eggs take"]}
      - {says: "The star-iron's in Orra's lance, and that was laid on her tomb, down the little stair from the Long Bath. Cold, nasty thing. If you did use it, there'd be no more hot water, ever.", about: [star-iron, lance, tomb], asks: ["Where do we get star-iron?", "What is star-iron?", "Where is the lance?", "What happens if she dies?", "where would i find star iron", "what if i did kill her", "where did the lance end up", "whats so special about star iron"]}
      - {says: "Maugrith was to warm the water, and Orra was to keep people from bothering her. That was the business. They shook on it, which took some arranging.", about: [bargain, business, deal], asks: ["What business?", "What was the bargain?", "Why does she heat the springs?", "What did they agree?", "went into business how", "what was the deal between them", "what does the dragon get out of it", "they shook hands", "went into business on what terms", "who got what out of it"]}
      - {says: "Not long now, I'd say, by the mud. I mean your sort of not long, not mine. You might nap on the ledge, but it won't stop for you.", about: [time, rest, ledge], asks: ["How long do we have?", "Can we rest here?", "Is it safe to camp?", "Is there time to sleep?", "how much time is left", "mind if i sleep on your ledge", "is it going to blow soon", "can i take a nap here"]}
      - {says: "Gudrun's the little girl at the sluice. Only been there forty years. Tell anyone who asks to leave that big wheel alone, it would ruin the mud, and drown everybody.", about: [gudrun, wheel, ogre], asks: ["Do you know Gudrun?", "What about the ogre?", "Should we turn the red wheel?", "Could we flood the caves?", "ever met the ogre upstairs", "gudrun sent me", "what if i let the lake in", "should i use the sluice"]}
      - {says: "I'd love to come, when I've had my soak. Shall we say forty years?", about: [come, join], asks: ["Will you come with us?", "Can you talk to her for us?", "Will you fight with us?", "Get up and join us.", "come along with me", "get out and help", "introduce me to her", "you go and speak to her"]}
      - {says: "I expect that was rude. I'll have a think about it, and be hurt in the autumn.", about: [insult, lazy], asks: ["You lazy lump.", "You're useless.", "Hurry up!", "You're lying.", "you fat old rock", "get on with it", "youre so slow", "stupid troll"]}
      - {says: "Not at all, it's nice to have callers. Mind the ferns as you go.", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye, Marl.", "Enjoy your bath.", "We must be going.", "ty big man", "sleep well", "hope the back eases", "cheers, im off", "bye then"]}
      - {says: "Pellam, is it? I shall remember that. It'll take a while to go in, but then it'll be there for good.", about: [news, pellam], asks: ["Pellam stole the egg.", "It was the bathmaster.", "We know who the thief is.", "Pellam has confessed.", "the thief is called pellam", "the velvet man is the bathmaster", "i found out who took it"], needs: ["secret:pellam"]}
      - {says: "You'll have to read it to me, I've the turnips in. Arrive warm? Oh dear. There's always somebody who wants one for a mantelpiece.", about: [letter, buyer], asks: ["Look at this letter.", "Read this.", "Somebody wants to buy the egg.", "We found a letter.", "a collector wants to buy it", "let me read you this letter", "he was going to sell it"], needs: ["has:letter"]}
      - {says: "I thought that I felt a draught. That's Orra's, isn't it? Do as she did, little one, and find a wall for it.", about: [lance], asks: ["Look at this lance.", "We have the saint's lance.", "Do you recognise this lance?", "Should we use the lance?", "i got this from the tomb", "feel how cold this spear is", "should i take the lance in with me"], needs: ["has:star-lance"]}
      - says: "Nobody's been over the rib in my time, little one. It's a very restful bridge. The only caller she's had came in by the roof."
        about: [witness, crossed, lately]
        asks: ["who has crossed the bridge lately", "has anyone come past you", "did the thief come this way", "am i the first one through", "seen anybody else down here"]
      - says: "I only had Orra from Maugrith, through the wall, on long evenings. A short woman, with a cold, who listened to the end of a sentence. They make you a saint for that."
        about: [orra, person, like]
        asks: ["what was orra like", "did you ever meet the saint yourself", "how do you know all this", "were you there at the time", "who told you about orra"]
      - says: "They came up by themselves, about the twentieth year. The tall one's Mabel. You may stroke them, but I'd rather you didn't pick."
        about: [ferns, shoulders]
        asks: ["nice ferns", "why are there plants on you", "can i pick a fern", "do the ferns have names", "how did the ferns get there"]
      - says: "There was a newt, in my left ear, for ten years. We never had a cross word. Then he met somebody."
        about: [newt, lonely, company]
        asks: ["do you get lonely", "tell me about the newt", "do you have any friends", "dont you get bored", "ever had a pet"]
      - says: "It's a number three grey, very fine, with a bit of a tingle. I'd ask you in, but you'd be done in about four minutes."
        about: [mud, join, grade]
        asks: ["can i get in with you", "is the mud nice", "room for one more", "what kind of mud is it", "would it cure me"]
      - says: "Is it really? I thought that it had gone quickly. Tell them five more minutes, would you, and that I'll settle up at the desk."
        about: [hour, card, surcharge]
        asks: ["your hour is up", "theres a card here for you", "i think there may be a surcharge", "youve overstayed", "have you paid for this bath", "time to get out", "i have some news about your hour", "the card says your time is up"]
      - says: "Do have the spare, if it's still about, it's steamed past all use. A fresh one, now, with the purple still on. I think about that a good deal."
        about: [spare turnip, fresh]
        asks: ["can i take the spare turnip", "may i eat your turnip", "is that turnip going spare", "what kind of turnip do you like", "where do i get a fresh turnip"]
      - says: "Oh, it doesn't hurt. It's rather good for the hard skin. It's only that one has to move a leg, and then it's never quite where it was."
        about: [heel, hurt, leg]
        asks: ["wont the geyser burn you", "does it hurt your foot", "is your heel ok", "how long can you hold it", "why not just move your leg"]
      - says: "I don't throw people any more, little one, and I'd have to stand up to carry you. The rib's the way. It's wider than it looks, by nearly an inch."
        about: [carry, throw, lift]
        asks: ["throw me across", "can you carry me over", "give me a lift", "could i walk along your arm", "toss me to the other side"]
      - says: "Nine of yours, counted steadily. It takes a breath in just before, you'll hear it. Go when it's finished, and not when it's thinking."
        about: [count, nine, sure]
        asks: ["nine seconds", "when exactly should i run", "is it always nine", "count it for me", "is there a warning before it blows"]
      - says: "It isn't a word, quite. It's what she used to hum to the shell, with the tune worn off. I put my ears under, mostly."
        about: [call, words, hum]
        asks: ["what is she saying", "is she calling a name", "what does the call mean", "what did she used to hum", "how do you stand the noise"]
      - says: "Money, I expect. It generally is, when they're that small and that well dressed. He didn't look as if he wanted to bring it up himself."
        about: [motive, why take]
        asks: ["why would anyone take it", "what did he want with an egg", "whats an egg worth", "why steal from a dragon", "was he going to eat it"]
      - says: "It'll keep, so long as it's warm. They're tougher than they look, and if it's knocking it's well. I shouldn't bowl it."
        about: [egg, cold, fragile]
        asks: ["will the egg survive", "what if it gets cold", "can it break", "is the baby in danger", "how do i look after it"]
      - says: "You may go in with empty hands, if they're civil ones. She'll only ask where it is, though, and it's a long way to walk to say that you don't know."
        about: [empty handed, visit]
        asks: ["should i go in without the egg", "can i just talk to her first", "is it worth seeing her now", "what if i dont have it", "should i go back up first"]
        unless: [egg-taken]
      - says: "Oh, I wouldn't. She'd know, she can hear a heart from across the lake. And you'd be so sorry, for such a short time."
        about: [trick, lie, fake]
        asks: ["could i trick her", "what if i lie to her", "would a fake egg work", "can i sneak up on her", "could i pass a turnip off as the egg"]
      - says: "How did she look? No, don't tell me, I can hear how she looked. You came back in one piece, so you must have nice manners."
        about: [met, news]
        asks: ["ive just been to see her", "i spoke with maugrith", "i met the dragon", "she didnt eat me", "shes in a bad way"]
        needs: [met-dragon]
      - says: "I've nothing on me, little one. I'm in the bath."
        about: [lend, give, gear]
        asks: ["can you lend me anything", "got anything useful", "do you have a weapon", "any potions", "have you any treasure"]
      - says: "I dare say I'd be blown somewhere. I expect that there'd be mud there too, in time. It's you quick ones that I'd be sorry about."
        about: [danger, blow, flee]
        asks: ["arent you worried", "what happens to you if it blows", "you should get out of here", "the whole place is going to explode", "doesnt the town matter to you"]
      - says: "What a nice name. I shall say it over to myself, and have it by heart for your grandchildren."
        about: [introduce, name]
        asks: ["im vesper", "my name is odo", "let me introduce myself", "pleased to meet you", "call me fen"]
      - says: "Oh, quite sure. I've had a long while to go over it, and nothing else on."
        about: [sure, "true"]
        asks: ["are you sure", "really", "is that true", "how can you be certain", "you promise"]
      - says: "Where had I got to? It was either Maugrith, the geyser or turnips. You pick one, and I'll catch you up."
        about: [more, explain]
        asks: ["go on", "tell me more", "what do you mean", "you were saying", "anything else i should know"]
      - says: "I believe that you will, you've a brisk sort of voice. Go gently, and I'll listen out for the humming."
        about: [reassure, promise]
        asks: ["ill sort it out", "ill get her child back", "leave it to me", "ill be civil, i promise", "ill do my best", "dont worry"]
      - says: "That's all right, little one. I hadn't got round to minding."
        about: [sorry, apology]
        asks: ["im sorry", "i didnt mean that", "forgive me for rushing you", "no offence", "sorry i was rude", "beg pardon, i took you for a rock", "just testing your reflexes"]
      - says: "That's kind. It's the mud, you know, it takes centuries off."
        about: [compliment, wise]
        asks: ["you look great for your age", "youre very wise", "i like you", "youre the nicest troll ive met", "lovely skin"]
      - says: "Is that a key? It sounds like one. There's not a door down here, so I should try it on something upstairs that knocks."
        about: [key]
        asks: ["look at this key", "what does this key open", "i have the brass key", "i got a key off the bathmaster", "know what this key is for"]
        needs: ["has:key"]
        unless: [egg-taken]
      - says: "Madam will do, or Maugrith, if she offers it. She has a good many titles, but she's not using them this week."
        about: [title, address]
        asks: ["does she have a title", "what do i call her", "how should i address her", "is it my lady or your majesty", "what does she like to be called"]
      - says: "Soap? That's thoughtful, though it would only get muddy. It's the asking nicely that I go by, little one, more than the present."
        about: [soap, present]
        asks: ["want some soap", "ill trade you this soap", "would you like holy soap", "i brought you a present", "soap for your bath"]
        needs: ["has:soap"]
      - says: "I'll keep an eye out, little one. It will be under the turnip, but it will be out."
        about: ["guard", "watch", "stall"]
        asks: ["keep watch for me", "guard this place", "keep an eye on them", "stall them for me", "watch the way in", "make sure nobody follows me"]
      - {says: "Mabel's the tall fern, on the left. She was only a frond when I met her. She doesn't say much, but she leans.", about: [mabel], asks: ["who's mabel", "which one is mabel", "why mabel", "hello mabel", "do the other ferns have names"]}
      - {says: "The newt was called Clement, or answered to it as much as to anything. She was from the third pool along. They sent a tadpole to see me, once.", about: [newt], asks: ["what was the newt called", "who did the newt meet", "where's the newt now", "do you miss the newt", "tell me about the newt"]}
      - {says: "It was the goats that did my back, little one. All that trip-trapping overhead, and then being butted into a river. It was a nice bridge, though.", about: [back, goats, bridge], asks: ["what happened to your back", "which bridge did you live under", "what did you do under the bridge", "what goat", "how's your back"]}
      - {says: "The buttons, little one. They go down well enough, and then one hears them at night.", about: [buttons], asks: ["what about the buttons", "why did you stop eating people", "you used to eat people?", "what's wrong with buttons", "how many people did you eat"]}
      - {says: "Number one's gritty, and number two's for show. Three has the tingle. There's said to be a four, abroad, but I don't believe in it.", about: [grades, mud], asks: ["what are the grades of mud", "what's number three grey", "what's the best mud", "is there a number four", "tell me about mud"]}
      - {says: "Ninety years at fourpence the hour. I've been meaning to work it out, but I'm told that I mustn't have shocks.", about: [bill, desk], asks: ["how much do you owe", "what's your bill", "who's paying for your bath", "will you settle up", "what does the mud cost"]}
      - {says: "The slippers are mine. Do leave them pointing this way, I shall want to step straight into them.", about: [slippers], asks: ["whose slippers are those", "are those your slippers", "can i borrow your slippers", "big slippers", "can i use a slipper as a boat"]}
      - {says: "Have a frond, this one's come off by itself. It's one of Mabel's, so keep it out of the sun.", about: [frond, keepsake], asks: ["can i have a fern", "give me a frond", "something to remember you by", "a fern for gudrun", "can i take a cutting"], gives: [frond]}
    shrugs: ["Now, I did know that once. No, that was something else.", "I couldn't say, little one. I've had my eyes shut.", "Ask me again in a year or two. It may come."]
    reactions:
      hurt:
        - "The {blow} takes a piece out of Old Marl, ferns and all. “Oh,” he says, by and by. “That was me.”"
        - "Dark blood wells up through the mud on Old Marl's hide. “Now, that's not part of the treatment.”"
        - "Old Marl groans like a barn door, and the whole pool slops. “And I was just getting comfortable.”"
        - "A slow wince crosses Old Marl from one side to the other. The {blow} has gone in deep."
      dodges:
        - "The {blow} is lost in the mud that coats Old Marl. “Lower down, if you would, and a bit to the left.”"
        - "Old Marl happens to sink a little, with a sigh, and the {blow} goes by."
        - "Not a fern stirs on Old Marl. “Is it raining?” he asks, quite unharmed."
      strikes:
        - "A hand like a millstone comes up out of the mud, and Old Marl swats {actor} with it. “Do stop, little one.”"
        - "Without disturbing his turnips, Old Marl finds {actor} with the back of his fist."
        - "{actor} is raked by claws that have not been cut in a lifetime. “There,” says Old Marl sadly. “Now I'm all stirred up.”"
        - "Slowly, and then all at once, Old Marl's muddy fist arrives, and {actor}'s ribs creak."
      misses:
        - "Old Marl's fist comes down where {actor} was some time ago. Mud goes everywhere."
        - "Blind behind his turnips, Old Marl gropes for {actor}, and closes his claws on steam."
        - "A vast arm rises, dripping, well wide of {actor}. Old Marl has forgotten what he wanted it for."
      dies:
        - "Old Marl heaves up out of the mud at last, and sways. “I hadn't finished,” he says, and dies."
      downed:
        - "Old Marl rears up, reels, and goes over senseless. A snore begins, somewhere a long way inside."
      cowed:
        - "The ferns on Old Marl's shoulders quiver. “Oh dear. Not the ferns. I'll do as you like, little one.”"
        - "“I came here to get away from that sort of thing,” says Old Marl unhappily. “Very well, very well.”"
      defiant:
        - "Old Marl chuckles, and bubbles come up all round him. “A goat said that to me once. No, little one.”"
        - "“That's nice,” says Old Marl, not alarmed in the least. “You go ahead, and wake me when you've done.”"
      fooled:
        - "“Is that so?” says Old Marl, believing it comfortably. “Well, well. One does lose touch, in the bath.”"
        - "Old Marl lets it soak in, like everything else. “Fancy that. I'd never have known if you hadn't said.”"
      unfooled:
        - "“No,” says Old Marl fondly. “I heard that one under the bridge. It had a bigger brother in it, then.”"
        - "Old Marl lifts the edge of a turnip slice, and looks at {actor}. “Oh, I don't think so, do you?”"
      persuaded:
        - "Old Marl is quiet for so long that he may have dropped off. “Yes,” he says. “You've a nice manner. Why not?”"
        - "A slow smile cracks the mud on Old Marl's face. “Well, since it's you, and since you didn't rush.”"
      unmoved:
        - "“I think not, little one.” Old Marl settles a little deeper. “Ask me again when the ferns have seeded.”"
        - "Old Marl blows a long, thoughtful bubble. “No. It was nicely said, but I've just got comfortable.”"
  maugrith:
    name: Maugrith
    template: dragon
    stays: true
    pronoun: she
    aliases: [wyrm, lady, beast, mother]
    description: A dragon the green of old copper, coiled around an empty hollow. Her tears boil away before they fall.
    want: her child back
    voice: vast, formal and hoarse from calling
    life: "She remembers when the mountains were sharper. She values quiet and correct grammar, and used to hum through the long nights."
    lines:
      - {says: "Three hundred years I warmed your water, and asked only for quiet. Where is my child?", about: [who, why, stop, heat, want, hello], asks: ["What do you want?", "Why are you crying?", "What have you lost?", "What's wrong?", "Why is the water boiling?", "whats the matter", "why all the tears", "who are you calling for", "what is it you need", "whats missing from the nest"], unless: [egg-taken]}
      - {says: "You smell of my child. Set it down before me, and be very careful how.", about: [egg, child, have, brought, stop], asks: ["We have your egg.", "We brought your child back.", "Is this yours?", "What do you want?", "Where should I put it?", "your child, madam", "i have your baby right here", "look what i brought you", "i think this belongs to you", "special delivery"], needs: ["has:egg"]}
      - {says: "I am not boiling your town in anger, small one. This is only weeping. You have not seen anger.", about: [town, people, boil, mercy, please], asks: ["Please stop boiling the town.", "People are going to die.", "Why are you punishing them?", "Are you angry?", "Have mercy on the town.", "youre cooking the town", "there are children up there", "the townsfolk didnt do it", "is this revenge", "you are hurting innocent people"]}
      - {says: "You have touched my child, for I smell it on you, and yet your arms are empty. Go back to wherever you set it down. Run.", about: [egg, child, left], asks: ["We found your egg.", "What do you want?", "We had it, but we left it.", "Your child is safe.", "i put it down on the way", "i left it upstairs", "i dont have it on me", "i had it a minute ago"], needs: [egg-taken], unless: ["has:egg"]}
      - {says: "You may approach as far as you have, and you may speak. Be brief. While you talk, I am not listening for my child.", about: [hello, greeting], asks: ["Hello.", "Greetings, great one.", "May we speak with you?", "We come in peace.", "We mean no harm.", "good evening madam", "may i come closer", "i only want to talk", "forgive the intrusion", "hi"]}
      - {says: "I am Maugrith, who was old when this mountain was a shore. I have had eleven titles. I was about to have another, and it was the only one I wanted.", about: [name, yourself, age], asks: ["Who are you?", "What is your name?", "How old are you?", "Are you Maugrith?", "what should i call you", "so youre the dragon", "how long have you lived here", "what title were you about to have"]}
      - {says: "I am not well, small one. I have not slept in six days, and I have called until I taste blood. It is long since anyone asked.", about: [well, sorry, grief], asks: ["Are you all right?", "Are you hurt?", "I'm sorry for your loss.", "How are you?", "are you okay", "you look exhausted", "when did you last sleep", "im so sorry for your trouble", "that must be awful"]}
      - {says: "I slept one hour, in three hundred years. When I woke the hollow was cold, and there was a smell of hair oil and fear. That was six nights ago.", about: [happened, night, taken], asks: ["What happened?", "When was it taken?", "How did they get past you?", "How did you lose it?", "when did you last see the egg", "tell me about that night", "how was it stolen", "didnt you wake up", "walk me through it"]}
      - {says: "I did not see the thief. He left one print, of a small and costly shoe, beside the nest. Find the foot, and bring me its name.", about: [thief, shoe, who], asks: ["Who took it?", "Did you see the thief?", "Do you have any clues?", "Where should we look?", "any idea who did it", "what did the thief look like", "did he leave anything behind", "whose footprint is that"], unless: ["secret:pellam"]}
      - {says: "So the thief has a name, and you know it. I shall think about him when I have leisure, and I have a great deal of leisure. My child comes first.", about: [thief, pellam, revenge], asks: ["Who took it?", "It was Pellam, the bathmaster.", "We know who the thief is.", "Do you want revenge?", "What will you do to him?", "it was the bath guy", "the thief is called pellam", "i have the name you wanted", "shall i bring him to you", "what should happen to the thief"], needs: ["secret:pellam"]}
      - {says: "My child is in a shell of copper green, about the weight of a lamb. It knocks twice when it is cold. It was to hatch this week.", about: [shell, hatch, looks], asks: ["What does your child look like?", "How big is the egg?", "When will it hatch?", "How will we know it?", "Tell me about your child.", "what am i looking for", "describe the egg", "what colour is it", "how heavy is it", "is it close to hatching"]}
      - {says: "I cannot stop. Could you, if it were asked of you politely? Put my child in this hollow, and the water will be mild by morning.", about: [stop, cool, calm], asks: ["Can you stop crying?", "Can you cool the water?", "Will it stop if we bring it back?", "How do we end this?", "Please calm down.", "pull yourself together", "could you turn the heat down", "try to stop weeping", "just hold it in for an hour", "what would make you stop", "can you turn the heat down", "cool the water please"]}
      - {says: "I remain here because I choose to. A queen does not go from door to door. You will oblige me by not looking so closely.", about: [search, stay, fly], asks: ["Why don't you look for it yourself?", "Why stay down here?", "Will you come with us?", "Can't you fly?", "Are you hiding something?", "why cant you fetch it yourself", "go up and get it", "come and help me search", "whats keeping you here"], unless: ["secret:maugrith"]}
      - {says: "The lime has set around my hind legs, for I would not shift and chill the egg. I have pulled until the island cracked, and no tool of yours will do better. You will not speak of this above.", about: [lime, legs, stuck, free], asks: ["Why don't you look for it yourself?", "Are you stuck?", "Can we free you?", "Will you come with us?", "What happened to your legs?", "let me chip you free", "how did you get stuck", "does the lime hurt", "can i dig you out"], needs: ["secret:maugrith"]}
      - {says: "Orra came to kill me, and had the manners to ask first whether it was a bad time. We talked for nine days. I have missed her for rather longer than she lived.", about: [orra, saint, hymns], asks: ["Did you know Saint Orra?", "They say Orra slew you.", "What was she like?", "Was she your friend?", "tell me about orra", "were you two friends", "do you miss her", "why didnt she kill you"]}
      - {says: "The bargain was warmth for quiet. I should have been warm in any case, and Orra swore that none would come down to trouble my nest. I have kept my half.", about: [bargain, springs, warm], asks: ["What was the bargain?", "Why do you warm the springs?", "What do you get out of it?", "Do you heat the water?", "what did orra promise you", "why heat their baths", "what was the deal", "what does the town owe you"]}
      - {says: "I know that lance, for I can feel the cold of it from here. The last who carried it had the sense to lean it on a wall. There are walls here still.", about: [lance, star-iron], asks: ["Do you recognise this lance?", "We have Orra's lance.", "Are you afraid of star-iron?", "This could kill you.", "i have the star iron", "does this spear scare you", "know what this is", "i took this from her tomb"], needs: ["has:star-lance"]}
      - {says: "I have no wish to kill you, and it would take no time. Do not draw steel, do not lie, and do not make me say a thing twice.", about: [kill, eat, fight], asks: ["Are you going to kill us?", "Will you eat us?", "Are we safe?", "What if we fight you?", "please dont eat me", "are you going to burn me", "am i in danger", "what are the rules here"]}
      - {says: "I have no hoard. I had one treasure, and I lay around it. If you must be paid, your town will still be standing, and you may apply to that.", about: [hoard, reward, treasure], asks: ["What's our reward?", "Do you have any treasure?", "What will you give us?", "Can I have a scale?", "any chance of a reward", "whats in it for me", "wheres your gold", "will you pay me", "do i get a reward"]}
      - {says: "The bells came with gifts, from neighbours who know how to behave. If they have not told you of it, I shall not.", about: [bells, gifts], asks: ["What are those bells?", "Why do you keep them?", "Who gave you the bells?", "Does anyone know you're here?", "whats with the little bells", "where did the bells come from", "who sends you gifts"], unless: ["secret:sedge"]}
      - {says: "The bells are from the sheep that the washerwomen send at midwinter. They sing flat, and I would not miss it for the world. I have kept every bell.", about: [bells, sheep, laundresses], asks: ["What are those bells?", "Why do you keep them?", "Do you know Mother Sedge?", "Do you like the singing?", "Does anyone know you're here?", "you kept all the bells", "sedge told me about the sheep", "the laundresses sent me"], needs: ["secret:sedge"]}
      - {says: "The troll has been my neighbour for a short while, and the ogre used to knock on the pipe at night. They were quiet. I have no higher praise.", about: [marl, gudrun, neighbours], asks: ["Do you know Old Marl?", "Do you know Gudrun?", "The troll sent us.", "Do you have any friends?", "gudrun says goodnight", "marl sends his regards", "what do you think of the troll", "the ogre misses your knocking"]}
      - {says: "The father flew north before your town had a name, to look at a glacier. There will not be another egg. There are not enough of us left to be careless.", about: [father, family, dragons], asks: ["Where is the father?", "Are there other dragons?", "Can't you lay another?", "Do you have a family?", "wheres the dad", "just have another one", "are you the last dragon", "do you have a mate", "could the father have taken it"]}
      - {says: "The rock above us will bear a few hours more. I hear it straining, and I am sorry for it, distantly.", about: [time, dome], asks: ["How long do we have?", "Will the dome hold?", "How much time is left?", "When will it burst?", "how long has the town got", "is the roof going to hold", "when does it all blow"]}
      - {says: "I shall suppose that the heat has made you foolish. I shall suppose it once.", about: [insult, monster], asks: ["You're a monster.", "You selfish old lizard.", "You're lying.", "This is all your fault.", "stupid lizard", "stop whining", "you overgrown newt", "some mother you are"]}
      - {says: "Go and search, then, and do not promise me anything. I shall be listening for your feet, and for whether they are carrying more.", about: [goodbye, promise, thanks], asks: ["We'll find your child.", "Goodbye.", "We'll be back.", "Thank you.", "How can we help?", "ill get it back, sit tight", "i promise ill find it", "back in ten minutes", "leave it to me", "i will sort it out"], unless: ["has:egg"]}
      - {says: "You will not turn your back on me with that in your arms. Set it down, and then you may have all the courtesies there are.", about: [goodbye, keep, thanks], asks: ["Goodbye.", "We'll be back.", "Thank you.", "What if we keep it?", "im keeping it", "maybe ill take it somewhere else", "i have to go now", "i might sell it instead"], needs: ["has:egg"]}
      - {says: "Hold it nearer. Goods, this person writes. I have learned a new use for a word, and I shall learn the hand that wrote it.", about: [letter, buyer], asks: ["Look at this letter.", "Read this.", "Somebody wanted to buy your child.", "Lady Corvane ordered the theft.", "here is the buyer", "this letter proves it", "he was going to sell your baby"], needs: ["has:letter"]}
      - {says: "That key smells of hair oil and fear. Whatever door it opens, why are you showing it to me, and not to the door?", about: [key], asks: ["Look at this key.", "We have the thief's key.", "We know where your child is.", "Your child is in the Duke's Bath.", "i took this key off the thief", "this opens the room its in", "i have the key to the door"], needs: ["has:key"], unless: [egg-taken]}
      - {says: "It is kindly meant, I suppose. I have not eaten since it happened, and I shall not.", about: [ham, food], asks: ["Would you like some ham?", "We brought you food.", "Look at this ham.", "Are you hungry?", "you should eat something", "have a bite of this", "can i get you some food"]}
      - {says: "Lie warm, old neighbour. Yes, I know it. You are flat in the same place that they are. It is kindly done, and it is not my child.", about: [song, sing], asks: ["Do you know the laundresses' song?", "Can I sing to you?", "Lie warm, old neighbour.", "Do you like the singing?", "the washerwomen taught me their song", "do you know this tune", "shall i sing the midwinter song"], needs: ["secret:sedge"]}
      - says: "Alive. Say nothing else for a moment. Now go, and bring it to me, and let whoever has kept it warm know that I shall remember."
        about: [alive, safe, news]
        asks: ["your child is alive", "i know where it is", "its warm and being looked after", "a young man has been singing to it", "its in a crate upstairs", "the egg is unharmed"]
        needs: ["secret:pellam"]
        unless: [egg-taken]
      - says: "It lives. I have heard it cry, twice or thrice, a long way up through the rock. I answered, and I believe that a roof came off."
        about: [alive, hear, sense]
        asks: ["is it still alive", "can you sense it", "can you hear your child", "what if its dead", "do you know if its ok"]
        unless: [egg-taken]
      - says: "Warden of the Deep Fire, Queen Under the Shore, and Terror of the Nine Valleys, which was a misunderstanding. The other eight are in languages that have been discontinued."
        about: [titles, queen]
        asks: ["what were the eleven titles", "list your titles", "queen of what", "are you really a queen", "tell me one of your titles"]
      - says: "You may stay, if you stand well back and do not say that it has my eyes. But first it must be in the hollow."
        about: [watch, hatch, stay]
        asks: ["can i stay and watch it hatch", "may i see the baby come out", "can i be there when it hatches", "can i meet the little one", "could i be godparent"]
      - says: "It has a name, and shall be the first to hear it. Whatever it may have been called upstairs, it is not that."
        about: [baby name]
        asks: ["whats the babys name", "have you picked a name", "is it a boy or a girl", "what will you call it", "the guard calls it pudding"]
      - says: "You will have the water mild by morning, and you will leave with all your limbs. I do not haggle over my child, small one. Set it down."
        about: [terms, ransom, bargain]
        asks: ["promise to cool the water first", "what do i get if i hand it over", "swear you wont hurt us", "i have conditions", "will you keep your word"]
        needs: ["has:egg"]
      - says: "Two knocks. It is cold, and it is cross, and it is whole. Whatever else you have done today, you have carried it the right way up."
        about: [whole, kicking, unharmed]
        asks: ["its not hurt", "its kicking", "i kept it warm for you", "is it all right", "i was careful with it", "i think it knows you"]
        needs: ["has:egg"]
      - says: "I do not suppose that you did. The thief smelled of hair oil, and you smell of effort."
        about: [innocent, not me]
        asks: ["it wasnt me", "i didnt take it", "im not the thief", "dont blame me", "i had nothing to do with it"]
      - says: "It was one hour. Nobody has told me before that it was not my fault, and I find that I do not believe it. But you may say it again."
        about: [fault, blame, comfort]
        asks: ["its not your fault", "dont blame yourself", "anyone would have slept", "youre a good mother", "you couldnt have known"]
      - says: "By the drain in the roof, on a string, like a spider. I believe that I breathed on him in my sleep. I wish that I had been dreaming of something larger."
        about: [drain, rope, way in]
        asks: ["how did the thief get in", "whats that rope up there", "did he come over the causeway", "how did he get out again", "did you burn him", "you nearly had him", "how did he get in"]
      - says: "Somebody who oils his hair, and pays too much for his shoes. That is nobody who lives below ground. Ask in the town, and see who perspires."
        about: [hair oil, shoe, suspect]
        asks: ["hair oil", "what kind of shoe", "could it have been the goblins", "do you suspect anyone", "was it somebody from the town", "could the troll have done it"]
        unless: ["secret:pellam"]
      - says: "I shall not harm the town. It has been a good neighbour, but for one. Of that one I make no undertaking."
        about: [spare, forgive, afterward]
        asks: ["will you forgive the town", "will you take revenge afterwards", "promise not to burn the town", "will you still warm the springs", "what happens when you have it back", "will you spare the town", "it was one greedy man, not the town", "dont blame the townsfolk"]
      - says: "You may look at the hollow, and at the mark beside it. Touch nothing. It is just as it was left."
        about: [nest, examine]
        asks: ["may i look at the nest", "can i search for clues", "mind if i examine the hollow", "can i come onto the island", "let me see the footprint"]
      - says: "You may not. I am as hot as a kiln, and I am not a pony. It was kindly thought of."
        about: [touch, hug, ride]
        asks: ["can i touch you", "do you want a hug", "can i pet you", "can i ride you", "let me dry your tears"]
      - says: "No. I have counted them each night since the first, and I cannot bear for another thing to be missing."
        about: [bell, take, keepsake]
        asks: ["can i have a bell", "may i take one of these bells", "could i borrow a bell", "give me a keepsake", "will you sell the bells"]
      - says: "Let in the lake, and I shall be put out, and so will a great many kitchens. I do not plead, small one. I observe that my child would then have nobody."
        about: [flood, sluice, threat]
        asks: ["i could flood this cave", "what if we open the sluice", "the lake would drown you", "what about the red wheel", "would cold water kill you"]
      - says: "I have one, and it has been found. You are standing beside the place where it was."
        about: [weakness, kill]
        asks: ["do you have a weakness", "can you be killed", "where are you vulnerable", "can anything hurt you", "what are you afraid of"]
      - says: "We may begin again. Stand up straight, and use whole sentences."
        about: [sorry, apology]
        asks: ["sorry, can we start again", "i apologise", "i didnt mean that", "forgive my rudeness", "that came out wrong"]
      - says: "I was thought handsome, when there was anybody to think it. It is of no use to me today, but it was correctly said."
        about: [compliment, beautiful]
        asks: ["youre magnificent", "what beautiful scales", "its an honour to meet you", "ive never seen anything so grand", "so do you come here often"]
      - says: "I have heard your name, and I do not lose things. I did not lose things."
        about: [introduce, name]
        asks: ["im vesper", "my name is odo", "allow me to introduce myself", "i am a knight from the town", "the town sent me"]
      - says: "I have said it, and it is therefore so. I do not say things twice."
        about: [sure, repeat]
        asks: ["are you sure", "say that again", "really", "what do you mean", "can you repeat that"]
      - says: "There is no more. There was a child in this hollow, and there is not. All the rest is plumbing."
        about: [more, go on]
        asks: ["go on", "tell me more", "is there anything else", "what else should i know", "im listening"]
      - says: "It is a good wish. Let me have it in the hollow first, and then you may wish it anything, even noise."
        about: [blessing, congratulations]
        asks: ["congratulations", "may it have a long and happy life", "bless you both", "youll be a wonderful mother", "i wish you joy"]
      - says: "That is Orra's soap. She smelled of it for nine days. Put it away, small one, I have only room to miss one person."
        about: [soap]
        asks: ["look at this soap", "i have the holy soap", "recognise this smell", "want some soap", "i washed before i came"]
        needs: ["has:soap"]
      - says: "Mother. It is not a rare title, I am told. I had not minded that."
        about: [twelfth, title]
        asks: ["what was the twelfth title", "which title did you want", "what was the other title to be", "was it mother", "and the twelfth"]
      - says: "A cage. Let her keep it, and let her wait beside it until she is old. My child first, small one, and then I shall consider who else is in the world."
        about: [cage, buyer, woman]
        asks: ["theres a woman with a cage for your child", "a collector wanted to buy it", "want me to deal with the buyer", "lady corvane paid for it", "someone was going to keep it as a pet"]
        needs: ["secret:pellam"]
      - says: "I have watched every stone of this place for six days. I closed my eyes once, small one, and you need not ask me to keep them open."
        about: ["guard", "watch", "stall"]
        asks: ["keep watch for me", "guard this place", "keep an eye on them", "stall them for me", "watch the way in", "make sure nobody follows me"]
      - {says: "The Nine Valleys were on fire when I arrived. I stayed to ask whether I could help, and was seen.", about: [valleys, misunderstanding], asks: ["what was the misunderstanding", "why terror of the nine valleys", "what happened in the nine valleys", "did you burn the valleys", "were you really a terror"]}
      - {says: "For two days we discussed whether she should kill me, and for seven, drains. She had a gift for making them seem a noble subject.", about: [nine, days, talked], asks: ["what did you talk about for nine days", "what did orra say", "what did you and orra discuss", "how did she persuade you", "what was orra like"]}
      - {says: "We were laughing at the lance. She had carried it four hundred miles, and then could find nowhere to put it down.", about: [laughing, mural], asks: ["why were you laughing in the mural", "what was the joke", "have you seen the mural", "what did you and orra laugh at", "the painting shows you laughing"]}
      - {says: "He has not come back. It was a large glacier, and he was always thorough. I do not say his name until he does.", about: [father, glacier], asks: ["what was the father's name", "did he ever come back", "why a glacier", "do you miss him", "does the father know"]}
      - {says: "It has no words. It goes down for two notes and up for one, and lasts until spring. I cannot do it now.", about: [hum, tune], asks: ["what did you hum", "will you hum for me", "how does the tune go", "what are the two notes", "what are you calling"]}
      - {says: "It is “whom,” more often than you suppose, and “fewer” of anything that can be counted. Today I am letting a great deal pass.", about: [grammar], asks: ["what's wrong with my grammar", "why do you care about grammar", "correct my grammar", "am i speaking properly", "how should i address you"]}
      - {says: "The marks are mine. I knew that my child was not under those stones. I looked, and then I thought that I might have looked badly.", about: [marks, search], asks: ["did you make those claw marks", "why did you dig up the ground", "where have you searched", "what are those gouges", "why turn over the stones"]}
      - {says: "I shall teach it to be quiet, and it will not be. I have been looking forward to that for three hundred years.", about: [after, raise, future], asks: ["what will you do when it hatches", "will you raise it here", "what happens after", "will the baby be dangerous", "what will you teach it"]}
      - {says: "The one who sang to my child may come as near as he likes. I shall want the words, and the business of the goose explained.", about: [dobbs, sang, goose], asks: ["dobbs kept it warm", "this is dobbs", "he sang to your egg", "a guard looked after it", "he calls it pudding"], needs: [egg-taken, "here:dobbs"]}
    shrugs: ["That I do not know, and I have no room left to wonder.", "Such things do not reach me here.", "I cannot tell you, small one."]
    reactions:
      hurt:
        - "The {blow} goes in between the copper scales, and Maugrith's blood smokes on the stone. “So. You are in earnest.”"
        - "Maugrith cries out, and every spire in the roof rings with it. She had thought that nothing more could hurt."
        - "A shudder runs the whole length of Maugrith. She turns her eye on the wound, and then on {actor}."
        - "“That,” says Maugrith hoarsely, bleeding, “has not been done since the mountains were sharp.”"
      dodges:
        - "The {blow} skids off Maugrith's scales, and leaves a small bright place in the green. She does not look at it."
        - "Maugrith lowers one eyelid, and the {blow} is spent on that. “Was there anything further?”"
        - "Maugrith shifts a wing, as one might for a draught, and the {blow} comes to nothing."
      strikes:
        - "Maugrith's head crosses the distance like a falling tower. Her teeth barely close on {actor}, and barely is terrible."
        - "One claw, as long as a plough, opens {actor}'s side. “I did ask for quiet,” says Maugrith."
        - "The jaws take {actor}, shake once, and let go. Maugrith has not yet begun to try."
        - "{actor} sees copper, then teeth, then a good deal of blood. Maugrith's breath goes over like an opened furnace."
      misses:
        - "Maugrith's jaws slam shut beside {actor}, with a noise like a cathedral door."
        - "Blind with boiling tears, Maugrith strikes wide, and her claws plough the stone short of {actor}."
        - "{actor} drops flat, and a street's length of Maugrith's neck goes by overhead."
      dies:
        - "Maugrith draws breath to call once more, and does not use it. The fire goes out behind her teeth, and she is dead."
      downed:
        - "Maugrith's neck sways, and can hold itself up no longer. She is beaten, and her breath comes thin and slow."
      cowed:
        - "Maugrith's great eye flinches. “I cannot afford to die just now, small one. It shall be as you say.”"
        - "Slowly, the spines lie down along Maugrith's neck. “I had not thought that I had any fear left over. Very well.”"
      defiant:
        - "“The worst has been done to me already,” says Maugrith. “With what, precisely, do you propose to follow it?”"
        - "Maugrith regards {actor} through the steam. “I have been threatened by glaciers. They also took a long time about it.”"
      fooled:
        - "Maugrith searches {actor}'s face, and wants so badly to believe that she does. “Then it is so.”"
        - "“I had not known that,” says Maugrith, and bows her head to it. She is too weary to look for the seam."
      unfooled:
        - "“I can hear your heart, small one,” says Maugrith. “It does not agree with you.”"
        - "Smoke threads from Maugrith's nostrils. “That was false, and it was also ungrammatical.”"
      persuaded:
        - "Maugrith is silent, and for a moment the lake only simmers. “That was properly said. I consent.”"
        - "The great eye closes, and opens a little gentler. “You have manners, small one,” says Maugrith. “Let it be so.”"
      unmoved:
        - "“I have heard you,” says Maugrith, “and the answer is no. Do not oblige me to repeat it.”"
        - "Maugrith's gaze has already gone past {actor}, listening for something else. “No,” she says, from a long way off."
    secret:
      text: Maugrith has lain so long that the lime has set around her hind legs. She cannot leave the Kettle to search, and is too proud to say so.
      words: [hind legs, cannot leave, trapped]
  corvane:
    name: Lady Corvane
    template: commoner
    stays: true
    pronoun: she
    aliases: [corvane, lady, buyer, collector, woman]
    description: A collector in grey gloves, watching the dome through opera glasses from a safe distance.
    want: a dragon small enough to keep in a cage
    voice: soft, amused, never says a price twice
    life: "She winters on the coast, never misses the opera, and owns ninety pairs of grey gloves. She finds the countryside overdone."
    lines:
      - {says: "I am waiting for a parcel from the bathmaster. I do not much mind who brings it.", about: [who, wait, doing, want, pellam], asks: ["What are you doing here?", "What are you waiting for?", "What do you want?", "Do you know Pellam?", "Who are you meeting?", "waiting for someone", "why are you parked up here", "what brings you to town", "are you here for the spa", "who are you expecting"], unless: [egg-taken]}
      - {says: "Put it in my hands, and you will never work again. The town? There are other towns.", about: [egg, sell, offer], asks: ["We have the egg.", "What will you give us for it?", "Do you want this?", "What do you want?", "Why should we sell it to you?", "i have your parcel", "is this what youre after", "make me an offer", "interested in this", "what happens to the town if i sell"], needs: ["has:egg"]}
      - {says: "The parcel has left its crate, I gather, and yet I don't see it. Do go and remember where you put it.", about: [parcel, waiting], asks: ["What are you waiting for?", "What do you want?", "We found your parcel.", "What are you doing here?", "i had it but put it down", "i got it out of the crate", "i dont have it with me"], needs: [egg-taken], unless: ["has:egg"]}
      - {says: "Good afternoon. Do stand a little to the left, you are in front of the dome.", about: [hello, greeting], asks: ["Hello.", "Good day, my lady.", "May we have a word?", "Excuse me, madam.", "fine view my lady", "afternoon", "hello in the coach", "hi there"]}
      - {says: "I am Lady Corvane, and I collect. Only things of which there is one, or shortly will be.", about: [name, yourself, collector], asks: ["Who are you?", "What's your name?", "What do you do?", "Why are you called a collector?", "sorry who are you", "are you the buyer", "who am i speaking to", "you must be corvane"]}
      - {says: "The parcel is an ornament, rather fragile. Ask the bathmaster, if you are curious. He tells everything to anyone who frowns at him.", about: [parcel, inside], asks: ["What's in the parcel?", "What are you buying?", "Is it alive?", "What did he promise you?", "Is it an egg?", "what parcel", "what sort of ornament", "whats he bringing you", "what did you order"], unless: ["secret:pellam"]}
      - {says: "A dragon's egg, since you know already. If one has them from the shell and is sparing with meals, they need never grow larger than a spaniel.", about: [egg, dragon, pet], asks: ["What's in the parcel?", "Why do you want a dragon?", "What will you do with it?", "What happens when it grows?", "Is it an egg?", "what do you want with a baby dragon", "itll grow too big", "how would you keep it", "you would starve it"], needs: ["secret:pellam"]}
      - {says: "The cage is for a bird. A warm sort of bird.", about: [cage, collar], asks: ["What's the cage for?", "Why is the cage so big?", "Why is it fireproof?", "What's the collar for?", "thats a big birdcage", "what kind of bird", "whats going in the cage", "why the chain"], unless: ["secret:pellam"]}
      - {says: "The cage is for the hatchling, naturally. There is a swing. I don't see how anyone could call it cruel, when there is a swing.", about: [cage, collar, cruel], asks: ["What's the cage for?", "Isn't that cruel?", "You'd keep a baby in that?", "What's the collar for?", "that cage is for the baby", "you cant chain up a child", "its a cruel little prison"], needs: ["secret:pellam"]}
      - {says: "I named the figure once, to the bathmaster, and I never repeat one. You may judge it by my springs. It is paid on delivery, and not a moment sooner.", about: [price, pay, strongbox], asks: ["How much are you paying?", "What's in the strongbox?", "Can you go higher?", "Can we have some in advance?", "How do we know you'll pay?", "name your price", "how much was pellam getting", "double it", "pay me half now", "what is it worth to you"]}
      - {says: "I have done nothing at all. I mentioned a wish, and a sum, to a man with debts. What people do after that is so very much their own affair.", about: [blame, fault, behind], asks: ["Did you cause this?", "Are you behind this?", "This is your fault.", "Did you put him up to it?", "Why is the water boiling?", "you started all this", "you hired the thief", "youre responsible", "youre as guilty as he is"]}
      - {says: "The town is a pity, I suppose. But I have seen a volcano and two sieges, and never a spa go up. One must take what the season offers.", about: [town, people, care], asks: ["Don't you care about the town?", "People are going to die.", "Why are you just watching?", "How can you be so cold?", "there are four hundred people down there", "have you no heart", "are you enjoying the show", "children will be boiled"]}
      - {says: "Before dark, my engineer thought. He also told me where to park.", about: [time, dome, safe], asks: ["How long until it blows?", "Are we safe up here?", "How long will you wait?", "When will the dome burst?", "when does it go up", "is this far enough away", "how long has the town got", "what time are you leaving"]}
      - {says: "Pellam is a damp little man who owes money in four counties. I have never had to wait so long for anyone so cheap.", about: [pellam, bathmaster], asks: ["What do you think of the bathmaster?", "How did you meet Pellam?", "Pellam isn't coming.", "Do you trust him?", "how do you know the bathmaster", "why use pellam", "hes not going to show", "is he a friend of yours"]}
      - {says: "He wrote that it was under lock in the best bathroom. I don't go into places, my dear. Things are brought out to me.", about: [where, fetch], asks: ["Where is the parcel?", "Where do we find it?", "Why not get it yourself?", "Who has it now?", "where is he keeping it", "go and fetch it yourself", "where do i pick it up", "whats the best bathroom"], unless: [egg-taken]}
      - {says: "The mother is not my concern. I understand that they get over it, in a century or so.", about: [mother, return], asks: ["What about its mother?", "We're giving it back.", "Aren't you afraid of the dragon?", "It belongs with her.", "its mother is crying for it", "im taking it home to her", "she will come after you", "think of the mother"], needs: ["secret:pellam"]}
      - {says: "Yellowtooth drives, and sees to people. I had him from a menagerie, and he is devoted. I shouldn't make any sudden movements.", about: [yellowtooth, gnoll, coachman], asks: ["Who is the gnoll?", "Is your driver dangerous?", "Are you travelling alone?", "What if we just rob you?", "whos your driver", "call off your dog", "does he bite", "where did you get the gnoll"], unless: ["out:yip"]}
      - {says: "You have cost me a coachman, and I shall have to hold the reins myself. I am not frightened, my dear. I am adding it up.", about: [yellowtooth, gnoll, frightened], asks: ["Who is the gnoll?", "Who will protect you now?", "Are you frightened now?", "Do you give up?", "your guard is down", "youre all alone now", "not so smug now"], needs: ["out:yip"]}
      - {says: "I have a phoenix in a snuffbox, the last blue bear, and a mermaid who has stopped singing. I hardly look at them. It is the having that is restful.", about: [collection, menagerie], asks: ["What do you collect?", "What else do you own?", "Why collect such things?", "Tell me about your collection.", "whats the rarest thing you own", "you have a phoenix", "why do you need all that", "what else is in your collection"]}
      - {says: "I don't lend, give or take passengers. It only encourages need. Seats are for people who have brought me something.", about: [help, ride, lend], asks: ["Will you help us?", "Can we have a ride?", "Could you take the children to safety?", "Can I borrow your glasses?", "Can you spare some money?", "could we borrow your coach for the sick", "give me a lift", "can i try the opera glasses", "send some blankets down", "lend us your horses"]}
      - {says: "The road goes over the pass, to everywhere else. Do take it, if you like. Nobody who does will be back in time to matter.", about: [road, pass, leave], asks: ["Where does this road go?", "What's over the pass?", "Should we just leave?", "Which way did you come?", "whats up the road", "how far is the next town", "could i go for help"]}
      - {says: "There was a Lord Corvane. He was not rare.", about: [husband, family, home], asks: ["Are you married?", "Do you have a family?", "Where is your husband?", "Where does your money come from?", "is there a lord corvane", "wheres the husband", "are you a widow"]}
      - {says: "How vivid. I was called that by a bishop once, and now I have his mitre.", about: [insult, monster], asks: ["You're a monster.", "You're lying.", "You disgust me.", "You won't get away with this.", "you evil witch", "youre vile", "heartless snob", "you should be locked up"]}
      - {says: "Charmed. Do come back with your arms full.", about: [thanks, goodbye], asks: ["Goodbye.", "Thank you.", "We'll think about it.", "Good day to you, then.", "good day to you", "ill be back", "im off", "thanks for your time"]}
      - {says: "My hand, and my paper. I asked him to burn it, but I suppose that he thought it might be worth something. Who were you thinking of showing, the mayor?", about: [letter], asks: ["Look at this letter.", "Did you write this letter?", "We have your letter.", "We have proof.", "your handwriting i believe", "this has your name on it", "explain this letter", "ill show this to everyone"], needs: ["has:letter"]}
      - {says: "So the bathmaster has been confiding. How tiring for you. It alters nothing but who gets paid.", about: [news, pellam, confessed], asks: ["Pellam has confessed.", "We know about the egg.", "You had Pellam steal a dragon's egg.", "We know everything.", "the bathmaster told me everything", "i know what youre buying", "the game is up"], needs: ["secret:pellam"]}
      - {says: "Star-iron, and the only one. On any other day I should make you an offer. Do point it at the scenery.", about: [lance], asks: ["Look at this lance.", "We have the saint's lance.", "Would you buy this lance instead?", "What's this lance worth?", "would you take the lance instead", "this is one of a kind too", "want to buy a holy relic"], needs: ["has:star-lance"]}
      - {says: "I am perfectly well, and you have marked the paint. Do not apologise, my dear. I shall send a bill.", about: [sorry, okay, violence], asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice.", "sorry about your coachman", "he started it", "i didnt want to hurt him"], needs: ["out:yip"]}
      - says: "When it is in my hands, my dear, and not when it is merely in the neighbourhood. Hand it through the window, and you shall be paid to the penny."
        about: [pay, first, trust]
        asks: ["pay up", "money first", "show me the gold", "open the strongbox", "how do i know you wont cheat me"]
        needs: ["has:egg"]
      - says: "For what? You have brought me nothing but conversation, and I can get that at home."
        about: [money, demand]
        asks: ["money, now", "pay up", "give me your gold", "hand over the strongbox", "pay me to keep quiet"]
        unless: ["has:egg"]
      - says: "As you like. People so often say no, on the way to saying how much. I shall be here until the dome isn't."
        about: [refuse, no deal]
        asks: ["no i think not", "its not for sale", "no deal", "youll never have it", "keep your money", "ive changed my mind"]
      - says: "How sensible. Bring it up warm, and do not let it be sentimental at you on the way."
        about: [accept, fetch]
        asks: ["ill get it for you", "you have a deal", "ill bring you your parcel", "i could deliver it instead of pellam", "consider me hired"]
        unless: ["has:egg"]
      - says: "Of a chill, at the opera, during the second act. I stayed for the third. He would have wished it, or at any rate he did not say."
        about: [lord, died]
        asks: ["what did your husband die of", "what happened to lord corvane", "did you kill him", "what do you mean was", "do you miss him"]
      - says: "You are one of a kind, my dear, but so is every potato. I require that somebody else should want it."
        about: [rare, collect me]
        asks: ["im quite rare myself", "would you collect me", "theres only one of me", "am i worth anything", "what would you pay for me"]
      - says: "No, thank you. I came for one thing, and I have never in my life come home from the shops with something else."
        about: [instead, substitute, sell]
        asks: ["would you buy something else", "want to buy a ham", "ill sell you this instead", "take a teacup instead", "would anything else do"]
      - says: "By whom? The mayor passed me on the first day, going at a very fair speed. And I know all the judges. I have one."
        about: [arrest, law, report]
        asks: ["youre under arrest", "ill report you", "ill tell the authorities", "youll hang for this", "this is illegal"]
      - says: "I think not. I have an excellent place, and I have been keeping it since Tuesday."
        about: [leave, go home]
        asks: ["go home", "leave this town", "call the deal off", "get out of here", "drive away and dont come back", "how long have you been parked here"]
      - says: "Down there? In these gloves? I do not go to see things, my dear, until they have been put in order and labelled."
        about: [come, town, face]
        asks: ["come down with me", "come and face the townsfolk", "get out of the coach", "go and see what youve done", "come and apologise"]
      - says: "A clever man, with a great many instruments. He took one reading on Tuesday, told me where to stop, and asked to be paid that afternoon."
        about: [engineer]
        asks: ["what engineer", "where is your engineer", "how did he know", "could your engineer fix it", "you knew it would blow"]
      - says: "She had only the one song, and I suppose that she finished it. The bear sleeps, and the phoenix goes off every so often and spoils the snuff."
        about: [mermaid, bear, phoenix]
        asks: ["why did the mermaid stop singing", "how does a phoenix fit in a snuffbox", "tell me about the blue bear", "are your animals happy", "you should set them free"]
      - says: "I had it painted out. One does not wear one's name to go shopping, it puts up the prices."
        about: [crest, paint]
        asks: ["why is your crest painted over", "why hide your coat of arms", "travelling in secret", "whose coach is this", "nice coach"]
      - says: "A previous purchase, which did not travel well. I have since had the luggage door lined."
        about: [scratches, luggage]
        asks: ["what made those scratches", "whats in the luggage compartment", "have you got something locked in there", "why is the door clawed", "can i look in the back"]
      - says: "The keys are my affair. It opens for a delivery, and for nothing else."
        about: [keys, locks]
        asks: ["where are the strongbox keys", "why three locks", "give me the keys", "who can open the chest", "do you carry the key"]
      - says: "Because things die of a chill, my dear. It is very tiresome, and one does what one can about it."
        about: [warm, why]
        asks: ["why must it arrive warm", "why does it need to be warm", "what if it gets cold", "why a warm one", "whats the warmth for"]
      - says: "I have my reasons, and one does not tell the public. Say that I am spoiled. It saves so much time."
        about: [reason, really]
        asks: ["why do you really want it", "what arent you telling me", "is it for someone else", "theres more to this", "why does it matter so much to you"]
      - says: "I expect that it would stop, if she had it back. That is what makes it so very much a seller's market."
        about: [stop, springs, return]
        asks: ["would giving it back save the town", "how do i stop the boiling", "can i sell it and save the town too", "you know why the springs are boiling", "is there a way we both win"]
        needs: ["secret:pellam"]
      - says: "Has she a name? I wish that you had not told me. I never care to know who had a thing before."
        about: [maugrith, met]
        asks: ["ive met the mother", "her name is maugrith", "i spoke to the dragon", "ive seen her weeping", "the dragon knows about you"]
        needs: [met-dragon, "secret:pellam"]
      - says: "So he has given up his key. Then you are the bathmaster now, for my purposes, and a distinct improvement."
        about: [key]
        asks: ["i have pellams key", "look at this key", "i took this off the bathmaster", "recognise this key", "ive got the key to the dukes bath"]
        needs: ["has:key"]
      - says: "How nice for you. I shan't remember it, but do not let that stop you using it."
        about: [introduce, name]
        asks: ["im vesper", "my name is odo", "allow me to introduce myself", "do you know who i am", "the town hired me"]
      - says: "Thank you. They are the only pair of their kind, as are the other eighty-nine."
        about: [compliment, gloves]
        asks: ["lovely gloves", "you look very elegant", "you have excellent taste", "i like your style", "youre a beautiful woman"]
      - says: "I am always sure. It is the chief thing that money is for."
        about: [sure, "true"]
        asks: ["are you sure", "really", "you cant be serious", "is that the truth", "do you mean that"]
      - says: "I have said all that I meant to, and a little over. If you want more, ask me something with a noun in it."
        about: [more, explain]
        asks: ["go on", "tell me more", "what do you mean", "explain yourself", "anything else"]
      - says: "Do try. I have a good view, and I always think that it is better with a hero in the foreground."
        about: [save, stop you]
        asks: ["im going to save the town", "ill stop this", "i will sort it out", "that dome is not going to blow", "youll be waiting a long time"]
      - says: "I am watching already. It is what I came for. But I don't do it on other people's behalf."
        about: ["guard", "watch", "stall"]
        asks: ["keep watch for me", "guard this place", "keep an eye on them", "stall them for me", "watch the way in", "make sure nobody follows me"]
      - says: "Come with you? On foot? How original. No, things are brought to me."
        about: ["come", "join"]
        asks: ["will you come with us", "come with me", "join me", "come along", "help me stop this"]
      - {says: "The judge is in the east wing, in very good condition. I take him out for assizes.", about: [judge], asks: ["you have a judge?", "which judge", "what do you mean you have one", "did you bribe a judge", "where do you keep the judge"]}
      - {says: "The bishop called me a whited sepulchre, and then his roof wanted mending. I keep gloves in the mitre.", about: [bishop, mitre], asks: ["what bishop", "how did you get his mitre", "what did the bishop call you", "what happened to the bishop", "why do you have a mitre"]}
      - {says: "The bear is quite blue, and there was another until I had made sure of this one. He sleeps in the library.", about: [bear], asks: ["what blue bear", "is the bear really blue", "why is it the last bear", "where do you keep the bear", "tell me about the bear"]}
      - {says: "No, you may not see the phoenix. It is at the ash stage, and one sneeze would cost me a fortune.", about: [phoenix, snuffbox], asks: ["show me the phoenix", "can i see the snuffbox", "how does a phoenix fit in a snuffbox", "is the phoenix here", "let the phoenix go"]}
      - {says: "The volcano was overrated, and the second siege merely repeated the first. I have hopes of this.", about: [volcano, sieges], asks: ["what volcano", "which sieges", "how was the volcano", "do you always watch disasters", "what was the siege like"]}
      - {says: "You may not borrow the glasses. One sees the little people running about, and you would only want to do something.", about: [glasses], asks: ["can i borrow your opera glasses", "let me look through those", "what can you see", "what are you watching", "lend me the glasses"]}
      - {says: "It was a sort of winged hare, and the only one. So there is now a vacancy in nature, and in my luggage.", about: [purchase, previous], asks: ["what was the previous purchase", "what didn't travel well", "what was in the luggage", "what happened to the last one", "did it die"]}
      - {says: "The collar is so that it shall know it is wanted. The chain is so that it shall know where.", about: [collar, chain], asks: ["why is there a collar", "what's the chain for", "the chain doesn't reach the swing", "you'd chain it up?", "who is the collar for"]}
      - {says: "Take a glove. It has touched the window frame, so I had finished with it.", about: [glove, keepsake], asks: ["can i have a glove", "give me one of your gloves", "something to remember you by", "give me a token", "a glove for mother sedge", "spare something for the townsfolk"], gives: [glove]}
    shrugs: ["I haven't the least idea. How refreshing.", "I keep people to know that sort of thing.", "I couldn't say, my dear."]
    reactions:
      hurt:
        - "Lady Corvane touches the place, and studies the red on her grey glove. “Do you know, nobody has ever done that.”"
      dodges:
        - "Lady Corvane leans back a little, as from a dull remark, and the {blow} misses her. “How provincial.”"
      dies:
        - "Lady Corvane looks faintly surprised that there is something she cannot send back. She dies with her gloves on."
      downed:
        - "Lady Corvane's eyes roll up, and she sinks sideways in a rustle of grey silk. She is breathing, expensively."
      cowed:
        - "The opera glasses tremble, very slightly. “There is only one of me,” says Lady Corvane. “As you wish, then.”"
        - "Lady Corvane's smile stays where it is, but she has gone from behind it. “You need not go on. I yield the point.”"
      defiant:
        - "Lady Corvane turns her opera glasses round, and views {actor} through the wrong end. “There. That is much better.”"
        - "“Oh, do it again,” says Lady Corvane, quite unafraid. “The tenor did it just like that, last season.”"
      fooled:
        - "Lady Corvane's brows rise a fraction. “Indeed? I shall have to dismiss somebody for not telling me.” She believes it."
        - "“How very interesting,” says Lady Corvane, and for once she means it. She has bought the story at the asking price."
      unfooled:
        - "“A reproduction, my dear,” says Lady Corvane, “and not a good one. I am offered them daily.”"
        - "Lady Corvane pats her gloves together, without a sound. “Charming. Not a word of it true, of course.”"
      persuaded:
        - "Lady Corvane taps her fan against her chin. “I am so seldom talked into anything. I believe that I shall, for the rarity.”"
        - "“Very well,” says Lady Corvane, amused at herself. “You may tell people that I agreed. They will not believe you.”"
      unmoved:
        - "Lady Corvane hides a small yawn behind her fan. “No, my dear. I already have one of those.”"
        - "“How earnest you are,” murmurs Lady Corvane. “No.” She has gone back to the view."
  yip:
    name: Yellowtooth
    template: gnoll
    pronoun: he
    aliases: [coachman, driver]
    description: A gnoll in a coachman's cape, whose nose keeps swinging toward the town.
    want: whatever his mistress wants, and then supper
    voice: a wet chuckle
    life: "He is vain about his cape, and has promised not to eat the horses. He can tell what anyone had for breakfast last week."
    lines:
      - {says: "Smells like soup, your town. Nearly ready.", about: [town, smell, boiling], asks: ["What do you smell?", "What's happening to the town?", "Why are you sniffing?", "How long until it blows?", "What's so funny?", "what are you laughing at", "whats that nose picking up", "smell anything", "why do you keep looking at the town"]}
      - {says: "Heh. Afternoon. You've been lightly steamed.", about: [hello, greeting], asks: ["Hello.", "Good day, driver.", "Hey, you up there.", "Can we talk?", "hi doggy", "afternoon coachman", "oi you on the box", "hello there"]}
      - {says: "Yellowtooth, coachman. I do the horses, the luggage, and anyone who touches the paint.", about: [name, yourself, job], asks: ["Who are you?", "What's your name?", "What do you do?", "Are you her bodyguard?", "what do they call you", "whats your job", "are you the driver", "are you a gnoll"]}
      - {says: "Her ladyship feeds me twice a day, heh. You'd have to be very big to be a better offer.", about: [mistress, corvane, loyal], asks: ["Who do you work for?", "Why do you serve her?", "Can we bribe you?", "Will you help us?", "Does she treat you well?", "come work for me instead", "is she a good boss", "what does she pay you", "ill pay you to look away"], unless: ["out:corvane"]}
      - {says: "No mistress, no supper. I'll be wanting one or the other before long, heh.", about: [mistress, corvane], asks: ["Who do you work for?", "What will you do now?", "Will you help us?", "Your mistress is finished.", "your boss is done for", "youre free now", "where will you go"], needs: ["out:corvane"]}
      - {says: "Waiting on a parcel. I don't ask what. I was told to pack oven gloves, heh heh.", about: [parcel, waiting, cage], asks: ["What are you waiting for?", "What's the cage for?", "What's in the parcel?", "Why are you here?", "what are you here to collect", "whats going in the cage", "what parcel", "what is she buying"], unless: ["has:egg"]}
      - {says: "I can smell what you're carrying. Hot copper and baby. Came a long way for that, we did.", about: [egg, parcel], asks: ["What are you waiting for?", "Do you know what this is?", "What are you staring at?", "Stay away from the egg.", "quit sniffing my bag", "can you smell this", "eyes off the egg"], needs: ["has:egg"]}
      - {says: "The strongbox is heavy, locked, and not yours. Last one who tried it, I've still got his hat. Rest of him didn't keep.", about: [strongbox, money, rob], asks: ["What's in the strongbox?", "How much money is there?", "Can I look in the coach?", "What if we rob you?", "tell me about the strongbox", "whats in the chest", "open that box for me", "whose hat"]}
      - {says: "No rides. The horses are nervous enough, with me sat behind them.", about: [ride, horses, road], asks: ["Can we have a ride?", "Can we borrow a horse?", "Will you drive us over the pass?", "What's wrong with the horses?", "give us a lift", "why are the horses scared", "let me drive", "take the sick people out of town"]}
      - {says: "Supper's what I want. Anything that's stopped moving, or is about to.", about: [want, supper, hungry], asks: ["What do you want?", "Are you hungry?", "Are you going to eat us?", "Are you all right?", "whats for supper", "do you eat people", "you look hungry", "dont look at me like that"]}
      - {says: "Heh heh. Go on, say another. It makes the meat pink.", about: [insult, dog], asks: ["You mangy dog.", "You stink.", "You don't scare me.", "Stop laughing.", "ugly mutt", "fleabag", "your breath reeks", "wipe that grin off"]}
      - {says: "Mind how you go. Don't overcook.", about: [thanks, goodbye], asks: ["Goodbye.", "Thank you.", "We're leaving.", "See you later.", "cheers", "bye then", "stay, good dog"]}
      - {says: "Dragon, is it? Heh. That'd be the oven gloves. Nobody said there was a mother.", about: [news, dragon], asks: ["It's a dragon's egg.", "Pellam stole a dragon's egg.", "Its mother wants it back.", "Do you know what she's buying?", "youre here for a baby dragon", "theres an angry mother down there", "that parcel is an egg"], needs: ["secret:pellam"]}
      - {says: "I carried that letter, heh. That's my tooth in the corner. Never read it.", about: [letter], asks: ["Look at this letter.", "Read this.", "Did you deliver this?", "We have her letter.", "is this your tooth mark", "seen this letter before", "who gave you this to carry"], needs: ["has:letter"]}
      - {says: "That's ham. That's a lot of ham. I'm on duty, heh, but I'd like you to stand there a bit longer.", about: [ham], asks: ["Want some ham?", "Look at this ham.", "We have food.", "Would a ham change your mind?", "smell this ham", "fancy a bite", "ill trade you a ham"], needs: ["has:ham"]}
      - {says: "That was my two meals a day. Sorry, are you? Heh. You will be.", about: [sorry, okay, violence], asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice."], needs: ["out:corvane"]}
      - says: "Me. It's me. Heh. Don't do that in front of her ladyship, it sets the tail off."
        about: [good boy, pet]
        asks: ["whos a good boy", "can i scratch your ears", "good doggy", "can i pet you", "want a belly rub", "sit"]
      - says: "Her ladyship bought them, before we set out. Big ones, up to the elbow. I thought it was going to be a pie, heh."
        about: [oven gloves]
        asks: ["oven gloves", "who bought oven gloves", "why would you need oven gloves", "when were you told to pack them", "is the parcel hot"]
      - says: "Eleven capes in one, this is, and real horn buttons. Heh. Look all you like. Touch it, and I'll have the finger for a toggle."
        about: [cape, compliment]
        asks: ["nice cape", "can i try on your cape", "you look very smart", "where did you get the coat", "lend me your cloak"]
      - says: "Years, I did, between the lion and the ices. Children with sticks, heh. She walked by and said, I'll take that one, and have it washed."
        about: [menagerie, past]
        asks: ["you were in a menagerie", "how did you meet her", "where are you from", "were you kept in a cage", "how did you get this job"]
      - says: "Promised I wouldn't. Heh. Never promised not to think about it, and they can tell."
        about: [horses, eat]
        asks: ["do you eat the horses", "would you eat a horse", "have you been nibbling the team", "ever tempted by the horses", "do the horses like you"]
      - says: "Bread, a week last Monday. Porridge since. And you've been frightened twice today, heh, once quite badly."
        about: [nose, breakfast]
        asks: ["what do i smell like", "what did i have for breakfast", "how good is your nose", "sniff me", "can you smell fear"]
      - says: "Hair oil and panic, that one. Read her letter and went the colour of tripe. Wouldn't eat him, heh, he'd repeat."
        about: [pellam, bathmaster]
        asks: ["what do you make of the bathmaster", "have you met pellam", "who did you take the letter to", "seen a man in velvet", "is pellam coming"]
      - says: "Not unless she taps the roof, or you start it. Heh. I do listen out for that tap."
        about: [attack, fight, bite]
        asks: ["are you going to attack me", "do you bite", "do we have to fight", "am i safe", "put the whip down"]
        unless: ["out:corvane"]
      - says: "Last parcel did that. Went quiet about the third day. Heh. I don't ask, I just do the luggage."
        about: [scratches, luggage]
        asks: ["what made the scratches", "whats in the luggage", "what did you carry last time", "is something locked in the back", "who clawed the door"]
      - says: "Can't. Horses, luggage, paint. And it's all baths down there, heh, I've heard about those."
        about: [come, help, town]
        asks: ["come with me", "help me save the town", "could you sniff something out for me", "lend a hand", "guard my back"]
      - says: "Don't need a name, I've got your smell. Heh. Know you anywhere now, in the dark, from behind."
        about: [introduce, name]
        asks: ["im vesper", "my name is odo", "pleased to meet you", "do you know who i am", "let me introduce myself"]
      - says: "Sure as meat. Heh. That's all there is, I only get told things through the roof."
        about: [sure, more]
        asks: ["are you sure", "go on", "what do you mean", "really", "tell me more"]
      - {says: "Brown hat, with a feather. Too small for me, heh. I keep it for the smell.", about: [hat], asks: ["whose hat", "what hat", "show me the hat", "who tried the strongbox", "what happened to the rest of him"]}
      - {says: "Lion was all right. Kept himself to himself. It was the ices I couldn't stand, heh, going by all day just out of reach.", about: [lion, ices], asks: ["what was the lion like", "what ices", "did you get on with the lion", "do you miss the menagerie", "which menagerie"]}
      - {says: "Mutton at noon, mutton at six. Heh. Never asked what it was before it was mutton.", about: [meals, feed], asks: ["what does she feed you", "what's for supper", "what do you eat", "two meals of what", "are you hungry"]}
      - {says: "Left to right, that's Starter, Fish, Joint and Afters. Heh. Just names.", about: [horses, names], asks: ["what are the horses called", "do the horses have names", "name the horses", "which horse is your favourite", "nice horses"]}
    shrugs: ["Heh. Can't smell that from here.", "Don't know. I only drive.", "No idea, heh heh. Is it edible?"]
    reactions:
      hurt:
        - "Yellowtooth yelps like a trodden dog, and twists round to see whether it has marked the cape."
        - "The {blow} goes home, and Yellowtooth's chuckle turns to a wet cough. “Heh. That'll want licking.”"
        - "Blood mats Yellowtooth's spotted fur. He tastes it, out of habit, and does not enjoy the joke."
        - "Yellowtooth folds round the {blow}, snarling, with his ears flat and every yellow tooth on show."
      dodges:
        - "Yellowtooth swirls his cape, and the {blow} finds nobody in it. “Heh heh. Mind the cloth.”"
        - "Yellowtooth's nose twitches, and he is out of the way before the {blow} has properly started. “Smelled that coming.”"
        - "Yellowtooth drops to all fours, and lets the {blow} go over. He comes up grinning."
      strikes:
        - "The coach whip cracks, and lays a hot line across {actor}'s cheek. “Walk on,” chuckles Yellowtooth."
        - "Out of the cape come Yellowtooth's jaws, and meet in {actor}'s arm. “Heh. Wants salt.”"
        - "With a flick that could take a fly off a horse's ear, Yellowtooth's whip takes some skin off {actor}."
        - "{actor} is watching the teeth, and so Yellowtooth uses the loaded butt of the whip."
      misses:
        - "The whip cracks beside {actor}'s ear, all noise. Yellowtooth laughs anyway."
        - "Yellowtooth's jaws clop shut on nothing, and {actor} gets only the breath, which is bad enough."
        - "Careful of his cape, Yellowtooth swings short, and the lash curls harmlessly past {actor}."
      dies:
        - "Yellowtooth's chuckle runs down like water in a drain. He lies dead in his cape, still grinning."
      downed:
        - "Yellowtooth turns round once and drops, with his tongue out. One leg kicks, so he is alive, and dreaming of supper."
      cowed:
        - "Yellowtooth's tail goes in under the cape. “Heh. Only joking. Good dog, me. Whatever you say.”"
        - "Yellowtooth sniffs {actor} for a bluff, and smells none. The chuckle dries up, and he shows his throat."
      defiant:
        - "“Heh heh heh.” Yellowtooth licks his chops, all the way round. “I like it when supper talks.”"
        - "Yellowtooth yawns at {actor}, so that the back teeth can be seen too. “Been in a menagerie. Had worse from children.”"
      fooled:
        - "Yellowtooth's ears prick up. “That right? Heh. Never caught a whiff of it.” He believes every word."
        - "Yellowtooth cocks his head like a puppy, and gulps the story down without chewing. “Well, there's a thing.”"
      unfooled:
        - "Yellowtooth takes a long, wet sniff. “People sweat different when they lie. Heh. Sort of oniony.”"
        - "“Heh. No.” Yellowtooth taps his nose. “That story's been dead a week, and I'd know.”"
      persuaded:
        - "Yellowtooth scratches behind an ear, and thinks. “Heh. Go on, then. Never heard it from me.”"
        - "Something thumps under Yellowtooth's cape, and it is his tail. “All right. You smell like you mean it.”"
      unmoved:
        - "“Can I eat it?” asks Yellowtooth. He waits. “Then no. Heh.”"
        - "Yellowtooth picks his teeth with a claw until {actor} has done. “Lovely. No.”"

scenes:
  pump-room:
    title: The Pump Room
    view: >-
      From up here, the top windows show the whole town going down in steps to the lake, with a
      thread of steam from every gutter and none from any chimney. The other way, beyond the arch,
      the great dome shivers like the lid of a pan.
    text: >-
      Steam rolls across a marble hall where the rich once sipped the waters. The fountain spits
      like a pan. Nib, a goblin with a sack of stolen taps, plants himself before the arch to the
      Long Bath and hefts his wrench, ready for a fight. A side door leads to the laundry.
    details:
      - wallpaper sliding off the walls in long wet tongues
      - a reek of sulphur and lavender
      - abandoned teacups rattling on their saucers
      - pipes knocking under the marble floor
    people: [nib]
    things:
      fountain: {name: the fountain, aliases: [fountain, water, drain, spring], text: "The water comes in surges, with a long shudder after each. It has the rhythm of sobbing."}
      sack: {name: the sack of taps, aliases: [sack, taps, bag, loot], portable: true, text: "Thirty brass taps, still warm, in a sack with lumps enough to hide something else."}
      tap: {name: a dropped tap, aliases: [tap, one of the taps, one of the fallen taps], portable: true, text: "It is marked COLD, and is too hot to hold for long."}
      mural: {name: the mural, aliases: [mural, painting, saint], text: "Saint Orra faces a dragon with a black lance. Under the later paint, the lance is leaning on a wall, and both of them are laughing."}
      teacups: {name: a teacup, aliases: [teacup, teacups, cup, cups, saucer, saucers], portable: true, text: "Gilt-rimmed, and lettered A PRESENT FROM SAINT ORRA'S. It was left six days ago, and the tea is hotter now than when it was poured."}
      wallpaper: {name: the wallpaper, aliases: [wallpaper, paper], text: "Nymphs and bulrushes, coming down a yard at a time. Behind it, a plasterer has written what he thought of the pay."}
      pipes: {name: the knocking pipes, aliases: [pipes, pipe, plumbing, grating], text: "They show through a grating, too hot to touch. Each knock starts a long way down, somewhere beyond the arch, and climbs."}
      guest-book: {name: the visitors' book, aliases: [book, guestbook, register], text: "Three centuries of \"Most refreshing.\" The last entries read \"Bracing,\" then \"Rather too bracing,\" then a long skid of ink."}
    exits:
      - {to: laundry, name: the laundry, aliases: [laundry, side door, door, mother sedge, sedge, pellam, townsfolk], glimpse: "Cooler air comes round the side door, with starch and onions on it. A great many people are being quiet, and one old woman is telling them how."}
      - {to: long-bath, name: the arch to the Long Bath, aliases: [arch, long bath, bath, onward, deeper, harrak, duke's bath, sluice, tomb], glimpse: "Beyond the arch, something very long is simmering under a glass roof. Through the bubbling come the chink of a chisel, a grunt, and a giggle."}
    beats:
      - {sets: ["wary:nib"]}
      - cleared: true
        unless: [sack-open, "here:nib"]
        text: A seam of the sack gives way. Out from among the taps rolls a healing potion from the spa's own shop. Voices come from the laundry.
        gives: [potion]
        sets: [sack-open]
      - {needs: ["seized:nib"], unless: [sack-open], text: "The sack gapes in the struggle, and a few taps go ringing over the floor."}
      - {moves: [look, discern_realities], at: [fountain], clue: The springs surge in the rhythm of sobbing.}
      - {moves: [spout_lore], text: "The hymns say that Orra slew a dragon here with a lance of star-iron. No hymn says what has kept the water warm ever since.", clue: Saint Orra had a lance of star-iron.}
      - {cleared: true, needs: ["here:nib"], unless: [sack-open], text: "Nib plunges an arm into the sack, and comes up with a healing potion from the spa's own shop. “Have that, and ask no questions.” Voices come from the laundry.", gives: [potion], sets: [sack-open]}
      - {needs: ["has:sack", "here:nib"], text: "“That's stealing, that is!” shrieks Nib. “I salvaged those!”"}
      - {moves: [parley], at: [nib], unless: [nib-won], sets: [nib-won]}
      - {moves: [cast_a_spell], at: [nib], needs: ["cast:pump-room:charm-person"], unless: [nib-won], sets: [nib-won]}
    snags:
      - text: A pipe splits overhead, and the room goes white with steam.
    troubles:
      - {text: "The fountain coughs, and flings a sheet of scalding water over {actor}.", harm: 1}
    hints:
      - {text: "Attack Nib, or offer him a deal.", unless: [sack-open]}
      - {text: Look at the fountain or the mural.}
      - {text: Go to the laundry and ask what happened.}
    answers:
      - {says: "The Pump Room is a marble hall some twenty paces across, with the fountain in the middle and a mural down one wall. The arch is at the far end, and the side door is close at hand.", about: [layout, size, distance], asks: ["How big is the room?", "What does this place look like?", "Where are we?", "How far away is the arch?", "What's the layout?", "describe the room", "what's around me", "what do i see here"]}
      - {says: "There are two ways on: the arch to the Long Bath, which leads deeper in, and the side door to the laundry.", about: [exits, doors, ways], asks: ["What are the exits?", "Is there another way out?", "Where does the arch lead?", "Where does the side door go?", "Are there any windows?", "where can i go from here", "which doors are there", "how do i get further in", "what are my options for exits"]}
      - {says: "The fountain's basin is wide enough to crouch behind, though it spits. The steam hides anyone for a breath or two, and then rolls on.", about: [cover, hide, steam], asks: ["Is there any cover?", "Can I hide anywhere?", "Could the steam conceal me?", "Is there anything to get behind?"]}
      - {says: "Grey daylight comes down from high skylights. Between billows of steam, the whole hall can be seen.", about: [light, dark, visibility], asks: ["How is the light?", "Is it dark in here?", "How well can I see?", "Do I need a torch?"]}
      - {says: "Nib is waist high, with no armor but a bathing cap, and a wrench that he needs both hands to swing. He could break a kneecap, but he looks more aggrieved than brave.", about: [nib, goblin, weapon, dangerous], asks: ["How dangerous does the goblin look?", "What is he armed with?", "Is Nib wearing armor?", "Could we take him?", "How big is he?", "does the goblin look tough", "what weapon has he got", "can i beat him", "does the goblin actually want to fight", "is he just scared", "could i take him"], needs: ["here:nib"]}
      - {says: "Nib is alone, and watching every move, so there is no taking him by surprise. His eyes keep going back to his sack.", about: [alone, watching, surprise], asks: ["Has the goblin seen us?", "Is he alone?", "Are there more goblins?", "Can I sneak up on him?", "Is anyone watching?"], needs: ["here:nib"], unless: [sack-open]}
      - {says: "Nib cares about his sack far more than about the arch. A threat or a bargain might shift him, and someone quick might dodge past. Until then, he is in the way of both doors.", about: [deal, past, options], asks: ["Do we have to fight him?", "Does he look like he'd bargain?", "Can we get past him?", "What does the goblin want?", "Can we reach the side door?", "can i talk my way past", "would he take a bribe", "could i run past him", "how do i get past the goblin", "can i just walk round him"], needs: ["here:nib"], unless: [sack-open]}
      - {says: "Nobody holds the Pump Room now. There is only the knocking of the pipes, and a murmur of voices from the laundry.", about: [empty, safe, voices], asks: ["Is anyone else here?", "Is it safe now?", "Is anyone watching?", "Whose voices are those?"], needs: [sack-open], unless: ["here:nib"]}
      - {says: "Something of red glass glints under the taps in the goblin's sack. Otherwise there are only teacups, for Nib has been thorough.", about: [loot, valuable, sack], asks: ["Is there anything worth taking?", "What's in the sack?", "Any loot here?", "What is the red glass?", "what's the red thing", "anything good in his bag", "what's glinting in the sack"], unless: [sack-open]}
      - {says: "The potion was the prize here. What is left is teacups, and more brass taps than anyone would care to carry.", about: [loot, valuable, taps], asks: ["Is there anything worth taking?", "What's in the sack?", "Any loot here?", "Are the taps worth anything?", "anything left to grab", "should i take the taps", "what else was in the bag"], needs: [sack-open]}
      - {says: "The water is hot enough to scald, and smells of sulphur. It comes in surges, and whoever stands by the fountain is likely to wear some.", about: [water, hot, drink], asks: ["How hot is the water?", "Can I drink from the fountain?", "Is the fountain dangerous?", "Is the water safe to touch?", "would the water burn me", "is the water drinkable", "will i get hurt if i touch the fountain"]}
      - {says: "The marble is wet and slippery, the fountain is scalding, and there is no shortage of crockery to throw.", about: [use, throw, floor], asks: ["Is there anything I can use?", "Is there something to throw?", "Is the floor slippery?", "Could I use the room against him?", "anything to use as a weapon", "could i throw a teacup", "could i trip him on the wet floor"]}
      - {says: "A pump room is where a spa's guests drink the waters, and are seen doing it. The bathing is done further in.", about: [pump room, purpose], asks: ["What is a pump room?", "What was this room for?", "Is there a pump?", "Why are there teacups?"]}
      - {says: "The sulphur is the springs' own smell, far stronger than it should be. The lavender is the management's long war against it.", about: [smell, sulphur, air], asks: ["What's that smell?", "Is the air safe to breathe?", "Is the steam poisonous?", "Why does it smell of lavender?", "what stinks", "why the sulphur", "are these fumes harmful"]}
      - {says: "The plasterer wrote: FOURPENCE A DAY, AND THEY CHARGE FOR THE WATER.", about: [plasterer, writing], asks: ["What did the plasterer write?", "What's written behind the wallpaper?", "What does the writing say?", "What did he think of the pay?", "what's under the wallpaper", "what's the graffiti say", "can i read the plasterer's note"]}
      - says: "Goblins are no wickeder than anyone else, only shorter of money. They scavenge, haggle and complain, and they seldom fight on once it has stopped paying."
        about: [goblins, lore]
        asks: ["what do i know about goblins", "are goblins always evil", "can goblins be reasoned with", "are goblins cowards", "what are goblins like here"]
      - says: "Nib lies about his sack, and does it badly. On everything else he seems truthful, since the truth gives him more to complain of."
        about: [nib, lying, honest]
        asks: ["is the goblin lying", "can i trust nib", "does he seem honest", "is he telling the truth", "did the goblin cause all this"]
        needs: ["here:nib"]
      - says: "The cap is a lady's, frilled, and two sizes too large. The wrench is plain iron, and the only thing about Nib that has ever been cleaned."
        about: [cap, wrench, nib]
        asks: ["what's he wearing", "what does the cap look like", "is the wrench special", "what's on his head", "is the bathing cap magic"]
        needs: ["here:nib"]
      - says: "The mural has been painted twice. On top, Saint Orra points a black lance at a dragon, but underneath the lance leans on a wall and both are laughing. The steam is lifting the newer coat."
        about: [mural, paint]
        asks: ["what does the mural show", "has the painting been altered", "what's under the paint", "why are they laughing", "what's the dragon doing in the picture"]
      - says: "The knocking starts a long way down, beyond the arch, and climbs. It is no code, only hot water arriving faster than the pipes would like."
        about: [pipes, knocking]
        asks: ["where's the knocking coming from", "is the knocking a code", "where do the pipes go", "why are the pipes banging", "is someone in the pipes", "is there a pattern to the knocking"]
      - says: "Nothing in this room would shut off the water or cool it. The heat comes from far below, and the taps only ever decided where it came out."
        about: [valve, taps, shut off]
        asks: ["is there a shutoff valve", "can i turn the water off", "would putting the taps back help", "could i block the fountain", "can it be fixed from here"]
      - says: "The grating is bolted down, and the pipes under it are no wider than an arm and too hot to touch. The way down is through the arch."
        about: [grating, pipes, drain]
        asks: ["can i get under the floor", "does the grating open", "could i fit down the drain", "can i crawl through the pipes", "is there a way down from this room"]
      - says: "The visitors' book stops six days ago, with “Rather too bracing” and a skid of ink. The names are all colonels and aunts, and none is suspicious."
        about: [book, visitors, names]
        asks: ["who signed the book last", "any suspicious names in the guestbook", "what's the last entry", "any clues in the register", "when does the book stop", "does any name come up twice in the book", "who signed last"]
      - says: "The teacups are gilt-rimmed souvenirs, worth about a penny, and anyone may have one. The tea is six days old and hotter than when it was poured, which is the worst that can be said of it."
        about: [teacups, tea]
        asks: ["is the tea safe to drink", "are the cups worth anything", "what's written on the cups", "can i keep a teacup", "why is the tea still hot"]
      - says: "The guests left in a hurry, on their own feet. There are no bodies and no signs of a fight, only pushed-back chairs and one slipper pointing at the door."
        about: [guests, bodies, tracks]
        asks: ["what happened to the guests", "are there any bodies", "any signs of a struggle", "are there footprints", "did people leave in a hurry"]
      - says: "The laundry, by the side door, is the place to learn what happened. The arch leads toward the heat, and will still be there afterward."
        about: [way, first]
        asks: ["which way am i supposed to go", "where should i go first", "laundry or arch", "whats the best way to start", "where am i meant to be heading"]
        unless: ["secret:pellam"]
      - says: "The arch and the side door are only a few steps apart, and Nib scuttles between them. Until he is talked round, dodged or beaten, he is in front of whichever is wanted."
        about: [side door, blocking]
        asks: ["why cant i use the side door", "how is he blocking both doors", "isnt he standing at the arch", "is the laundry door clear", "can i reach the side door without passing him"]
        needs: ["here:nib"]
        unless: [sack-open]
      - says: "Nib is about ten paces off, across wet marble. The fountain stands between, and is the only cover worth the name."
        about: [far, distance]
        asks: ["how far away is the goblin", "is he in range", "can i reach him", "how close is nib", "whats between me and him"]
        needs: ["here:nib"]
      - says: "Nib is very small, and one good blow from a weapon could well kill him. A threat or an offer is the surer way to leave him breathing."
        about: [kill, knock out]
        asks: ["would hitting him kill him", "how much can the goblin take", "can i beat him without killing him", "is he fragile", "whats the gentlest way past him"]
        needs: ["here:nib"]
      - says: "The spa's shop was a counter by the entrance, and Nib has been through it. Nothing is left but a card, asking customers not to touch."
        about: [shop, gift]
        asks: ["is there a gift shop", "where is the spa shop", "can i buy anything here", "is there a store", "anything left in the shop"]
      - says: "The hymns say that Saint Orra slew a dragon on this spot, three hundred years ago, and founded the baths. The mural is meant to show it."
        about: [saint, story, legend]
        asks: ["do i know the story of this saint", "what have i read about orra", "how were the springs founded", "whats the local legend", "what do the books say about this place"]
    tries:
      - says: "{actor} makes a wish and flips a coin into the fountain. The next surge hands it back, hot."
        about: [fountain, wish]
        asks: ["i make a wish at the fountain", "toss a coin in the fountain", "flip a penny in for luck", "throw something in the water", "wish on the fountain"]
      - says: "{actor} holds a fingertip near the spray, and has it back before it is quite done. The fountain shudders, and gulps like a child between sobs."
        about: [fountain, water]
        asks: ["i touch the water", "dip a finger in the fountain", "test the water", "feel how hot the spray is", "put my hand near the fountain"]
      - says: "{actor} sips the six-day-old tea, little finger out. It tastes of matches and old pennies, exactly as it did when fresh."
        about: [tea, teacup, cup]
        asks: ["i drink the tea", "sip the tea like a duchess", "taste what's in the cup", "have a cup of tea", "take the waters"]
        needs: ["here:teacups"]
      - says: "{actor} lays a finger on a rattling teacup, and it stops. The one beside it takes over."
        about: [teacups, saucers]
        asks: ["i stop the cups rattling", "steady a teacup", "stack the saucers", "tidy the teacups", "tap a cup with a spoon"]
        needs: ["here:teacups"]
      - says: "{actor} pulls at the wallpaper, and a yard of nymph comes away like the skin off a custard. Behind it are wet plaster and one plasterer's opinion of the pay."
        about: [wallpaper, wall]
        asks: ["i peel the wallpaper", "pull off a strip of paper", "check behind the wallpaper", "tear the wallpaper down", "look for something hidden behind the paper"]
      - says: "{actor} presses a tongue of wallpaper back into place. It waits politely, and then slides down again, nymphs first."
        about: [wallpaper]
        asks: ["i stick the wallpaper back up", "smooth the paper down", "fix the wallpaper", "press it back on the wall", "try to rehang the paper"]
      - says: "{actor} raps a jaunty five beats on the pipe. After a pause the pipe returns one enormous knock, which is not how the tune goes."
        about: [pipes, grating]
        asks: ["i knock on the pipes", "tap a rhythm on the pipe", "knock back", "bang the pipe with my pommel", "rap on the grating"]
      - says: "{actor} lowers an ear toward the grating. Under the knocking is a long, low sound, which catches, and breathes in, and goes on."
        about: [grating, pipes, floor]
        asks: ["i put my ear to the floor", "listen to the pipes", "listen at the grating", "put my ear down like he said", "listen for the crying"]
      - says: "{actor} signs the visitors' book, under the skid of ink. The damp page spreads it into something very like “Most refreshing.”"
        about: [book, guestbook]
        asks: ["i sign the guestbook", "write my name in the book", "leave a review", "add a comment to the visitors book", "doodle in the register"]
      - says: "{actor} leafs back through three centuries of refreshment. One colonel came every June for thirty years, and wrote “No better” each time."
        about: [book, pages]
        asks: ["i flip through the book", "leaf back through the old entries", "turn to the first page", "browse the guestbook", "page through the register"]
      - says: "{actor} rubs at the mural with a thumb. Under the dragon's snarl is an older mouth, and it has plainly just heard a good one."
        about: [mural, paint]
        asks: ["i scratch at the paint", "rub the mural", "touch the painting", "wipe the steam off the mural", "pick at the top layer of paint"]
      - says: "{actor} bows to the painted saint and offers a short prayer. A drop runs down her nose, hangs there, and is not a sign."
        about: [saint, mural, pray]
        asks: ["i pray to saint orra", "bow to the mural", "kneel before the saint", "say a prayer", "salute the painting"]
      - says: "{actor} calls out, and the marble makes it sound like an archbishop. Beyond the side door a baby wakes, and several people say shush."
        about: [shout, sing, echo]
        asks: ["i shout hello", "yell is anyone there", "sing a song", "test the echo", "whistle loudly", "call out"]
      - says: "{actor} sits down on a marble bench, and learns how a kipper feels. It is a short sit."
        about: [sit, bench]
        asks: ["i sit down", "take a seat", "sit on the edge of the fountain", "rest on a bench for a second", "lounge like a rich guest"]
      - says: "{actor} takes two steps and slides, gliding a good way over the wet marble with some dignity. The stop has less."
        about: [floor, marble, slide]
        asks: ["i slide across the floor", "skate on the wet marble", "do a little dance", "twirl in the steam", "skid about"]
      - says: "{actor} flicks the frill of the bathing cap. “That's handling the goods!” shrills Nib, and sets it back at the angle he thinks suits him."
        about: [cap, nib]
        asks: ["i pat the goblin on the head", "flick his cap", "straighten nib's hat", "boop the goblin", "tug the bathing cap"]
        needs: ["here:nib"]
      - says: "{actor} turns to the last pages of the visitors' book and adds a frank opinion. The ink runs at once, and improves it."
        about: [book, guestbook]
        asks: ["i write damp in the visitors book", "leave a review in the book", "write a rude comment in the guestbook", "i add a remark to the book", "scribble in the register"]
      - says: "{actor} goes along the bare plaster, rapping for hollows. It is solid all the way, and one knuckle comes back cooked."
        about: [plaster, wall]
        asks: ["check the walls for hidden doors", "tap the plaster for hollow spots", "look for a secret passage behind the wallpaper", "i knock along the wall", "feel the wall for a hidden panel"]
      - says: "{actor} shows two empty hands. Nib counts the fingers, in case of brass, and lowers the wrench by about an inch."
        about: [hands]
        asks: ["i raise my hands", "hold up my hands to show im unarmed", "i keep my sword sheathed and raise a hand", "show him my empty palms", "i make a calming gesture"]
        needs: ["here:nib"]
        unless: [sack-open]
      - says: "{actor} crouches to goblin height. Nib, who has never been looked at from the front, does not know what to do with his face."
        about: [crouch, kneel]
        asks: ["i crouch down to his level", "kneel so im eye to eye with him", "i squat next to the goblin", "get down to his height", "bend down to the goblin"]
        needs: ["here:nib"]
      - {says: "{actor} holds up a buckle and turns it to catch the light. Nib's tongue comes out a little way by itself, and he puts it back.", about: [buckle, brass, shiny], asks: ["i dangle something shiny", "show him my brass buckle", "wave a coin at the goblin", "tempt him with brass", "jingle my buckles"], needs: ["here:nib"]}
      - {says: "{actor} says “There, there” down the grating. The knocking misses a beat, and then goes on, like somebody who thought that it was the door.", about: [drain, comfort, sing], asks: ["i call down the drain", "i sing to the pipes", "comfort the crying", "say there there to the fountain", "ask the drain what's wrong"]}
      - {says: "{actor} finds the stump where a tap was, and turns it. It does what it was doing, but now at {actor}'s boots.", about: [tap, turn], asks: ["i turn off the tap", "try to shut off the water", "screw a tap back on", "turn a valve", "plug the pipe"]}
    stunts:
      - asks: ["i shove him into the fountain", "push nib in the water", "kick him into the basin", "dunk the goblin", "knock him backwards into the fountain", "throw him in the fountain"]
        blow: true
        at: ["nib"]
        works: "{actor} gets under {target}'s guard and heaves. {target} sits down in the fountain, and leaves it again faster than anything has ever left anywhere."
        fails: "{actor} charges, and {target} is simply shorter than expected. The only thing that goes in the fountain is {actor}'s sleeve."
      - asks: ["pull his cap over his eyes and hit him", "yank the bathing cap down", "snap his cap", "tug nib's hat over his face and punch him", "blind him with his own cap"]
        blow: true
        at: ["nib"]
        works: "{actor} hauls the bathing cap down to {target}'s chin, lets it go with a snap, and hits the bulge where the nose is."
        fails: "The cap is wet rubber, and squeaks out of {actor}'s fingers. {target} sets it straight with some dignity."
      - asks: ["throw a teacup at him", "fling hot tea in his face", "smash a cup on his head", "hurl a saucer at nib", "pelt the goblin with crockery", "chuck the teacup at him"]
        blow: true
        at: ["nib"]
        works: "A PRESENT FROM SAINT ORRA'S arrives between {target}'s eyes, with six days' stewed tea close behind it."
        fails: "The china sails past {target}'s ear and tinkles away into the steam. He listens to it land, and prices it."
      - asks: ["hit him with his own sack", "swing the sack of taps at him", "bash nib with the bag", "whack him with the sack", "slam the sack into him"]
        blow: true
        at: ["nib"]
        needs: ["here:sack"]
        works: "{actor} gets a fist in the sacking and swings. Thirty taps reach {target} one after another, like a bad peal of bells."
        fails: "Thirty taps weigh a good deal more than they look. The sack travels four inches, and {target} watches it the whole way."
      - asks: ["hit him with his own wrench", "grab the wrench and whack him", "twist the wrench out of his hands", "disarm the goblin", "wrestle the wrench off nib", "kick the wrench into his face"]
        blow: true
        at: ["nib"]
        works: "{actor} hauls on the far end of the wrench, waits until {target} is hauling too, and lets him have it. It gets him under the chin."
        fails: "{actor} gets hold of the wrench and lifts. {target} comes up with it, dangling, and bites at fingers until he is put down."
      - asks: ["splash boiling water at him", "kick the fountain water in his face", "scoop hot water over nib", "scald the goblin", "spray him with the fountain"]
        blow: true
        at: ["nib"]
        works: "{actor} waits for the fountain to spit, and helps it along. {target} gets the first wash of his life, all down one side, at the boil."
        fails: "The fountain picks that moment to draw breath. {actor} sends about a spoonful at {target}, and it falls short."
      - asks: ["throw wallpaper over him", "wrap him in the wallpaper", "rip down the wallpaper onto nib", "slap wet paper in his face", "tangle him in the wallpaper"]
        blow: true
        at: ["nib"]
        works: "{actor} brings down three yards of scalding nymphs on {target}. A goblin-shaped lump blunders into the wall, hard, and claws its way out."
        fails: "The paper comes away like porridge. {actor} is left threatening {target} with a handful of bulrush."
      - asks: ["hit him with the visitors book", "throw the guestbook at him", "slam the book on his head", "whack nib with the register", "smack the goblin with the book"]
        blow: true
        at: ["nib"]
        works: "Three centuries of “Most refreshing” come down flat on the bathing cap. {target}'s knees sign for it."
        fails: "The damp book falls open in mid-air and flaps down short. {target} has a quick look at the clasps."
      - asks: ["trip the goblin", "sweep his legs", "slide across the wet floor into him", "tackle nib", "kick his feet out from under him"]
        blow: true
        at: ["nib"]
        works: "Wet marble does most of the work. {actor} takes {target}'s feet away, and he lands on the wrench before he can find them."
        fails: "{target} hops, and {actor} goes by underneath on the wet marble, with leisure to admire the ceiling."
      - asks: ["slam him against the hot pipes", "press his face to the grating", "shove nib onto the pipes", "pick him up and throw him at the wall", "ram the goblin into the wall"]
        blow: true
        at: ["nib"]
        works: "{actor} runs {target} backward into the hot plumbing. There is a clang and a hiss, and he comes off it printed like a waffle."
        fails: "Six days of steam have left {target} as slippery as a pip. He shoots out of {actor}'s grip and lands a yard away, bristling."
      - asks: ["kick him", "punt the goblin", "boot nib in the stomach", "knee him in the face", "stomp on his foot", "headbutt him"]
        blow: true
        at: ["nib"]
        works: "{target} is at a most convenient height for it. {actor} connects, and several small brass items shoot out of his pockets."
        fails: "{target} gets the wrench up, and {actor} connects with that instead. It rings for some time."
      - asks: ["smash the pipe", "burst a pipe to make steam", "shoot the pipes", "kick the grating in", "break the pipe next to him", "bash the plumbing"]
        at: ["pipes"]
        works: "{actor} catches the pipe on a joint. A white jet screams across the room at hat height, and dwindles to a whistle as the lime chokes it."
        fails: "The pipe knocks back, harder, and spits a thread of steam at {actor}'s wrist."
      - asks: ["slash the sack open", "cut his bag", "shoot the sack", "rip the bottom of the sack", "kick the sack over"]
        at: ["sack"]
        needs: ["here:nib", "here:sack"]
        unless: ["sack-open"]
        works: "{actor} opens a corner of the sack, and three taps ring away over the marble. Nib stamps on each in turn, howling, with half an eye left for the fight."
        fails: "Nib throws himself across the sack like a mother in a melodrama. {actor} gets nowhere near it."
      - asks: ["sneak past the goblin", "slip by him in the steam", "creep along the wall to the arch", "dash past nib", "vault over him", "dodge around him"]
        needs: ["here:nib"]
        unless: ["sack-open"]
        works: "{actor} waits for the fountain to cough, and moves with the steam. Nib goes on menacing the place where {actor} was."
        fails: "The steam parts like a theatre curtain, with {actor} in the middle of it on tiptoe. “I can see you, longshanks!”"
      - asks: ["throw a coin to distract him", "toss something shiny across the room", "roll a tap along the floor", "distract the goblin", "lure him away from the arch"]
        needs: ["here:nib"]
        unless: ["sack-open"]
        works: "Something goes tink at the far end of the room. Nib's ears swing round to it, and drag the rest of his head after them."
        fails: "Nib listens to it land without turning his head. “That's not even brass,” he says."
      - asks: ["climb the fountain", "jump onto the fountain", "block the spout", "plug the fountain", "leap over the fountain"]
        at: ["fountain"]
        works: "{actor} counts the surges, and does it in the long shudder between two. The marble heaves like somebody's shoulders."
        fails: "{actor} is one surge out. The fountain clears its throat, and {actor} retires, steaming."
      - {asks: ["yell that there's a brass tap behind him", "tell him he missed a tap", "point at a tap and run past", "lure him away with brass", "roll a tap across the floor"], works: "“You've missed one,” says {actor}, and points. No tradesman could bear it, and Nib is halfway up the wall before he thinks to ask where.", fails: "“I have not,” says Nib, without turning round. He has never been so insulted.", needs: ["here:nib"], unless: [sack-open]}
      - {asks: ["threaten him with a bath", "chase him with soap", "wave a wet sponge at him", "pretend i'm going to wash him", "advance on him with a flannel"], works: "{actor} advances, making small circular washing motions. Nib gives ground like a man before cavalry.", fails: "Nib has been threatened with baths by experts. He pulls the cap down, and stands on his dirt.", needs: ["here:nib"], unless: [sack-open]}
      - {asks: ["leapfrog the goblin", "jump over him", "vault over nib", "slide between his legs", "slide past him on the wet floor"], works: "{actor} takes a run, and the wet marble does the rest. Nib is left addressing a wake.", fails: "{actor} sets off splendidly, in a direction chosen by the floor. Nib waits for it to be over.", needs: ["here:nib"], unless: [sack-open]}

  laundry:
    title: The Laundry
    view: >-
      From up here the sheets make streets, and four hundred people have settled in them next to
      their usual neighbours. A skylight shows the laundry boats on the cold lake, and the coach
      road climbing out of the cloud toward the pass.
    safe: true
    text: >-
      Half the town shelters here among the drying sheets, because the laundry draws its water from
      the lake. Mother Sedge hands out soup. Master Pellam, the bathmaster, sits on a packed trunk
      and keeps glancing at the yard gate. A ham hangs from a beam, above a shelf of soap.
    details:
      - children asleep in the linen baskets
      - wet sheets stirring like sails
      - the smell of starch and onion soup
      - an old man praying over a cooked carp
    people: [sedge, pellam]
    things:
      ham: {name: the smoked ham, aliases: [ham, meat, food, dinner], portable: true, text: "A ham the size of a toddler. Its label says GUDRUN, TUESDAY."}
      soap: {name: the holy soap, aliases: [soap, cake], portable: true, text: "Grey soap stamped with a lance. Pilgrims once had to use it before visiting the saint."}
      trunk: {name: Pellam's trunk, aliases: [trunk, luggage, chest, corner], text: "It was packed a week ago, by the dust, and in a hurry, by the lid."}
      soup: {name: the soup pot, aliases: [soup, pot, cauldron], text: "Onion, made in a copper meant for shirts. It has been stretched for six days, and is now mostly encouragement."}
      sheets: {name: the drying sheets, aliases: [sheets, sheet, washing], text: "Families have pegged them into rooms. One has a house number on it, in soot."}
      baskets: {name: the linen baskets, aliases: [baskets, basket, children], text: "Two children to a basket, top to toe. Each has a laundry ticket pinned on, so that nobody gets the wrong one back."}
      carp: {name: the cooked carp, aliases: [carp, fish], text: "He was called Bishop, and he was forty-one. His owner has been offered lemon twice, and is no longer speaking to anyone."}
      peg: {name: a clothes peg, aliases: [peg, pegs], portable: true, text: "Ash wood, with a face inked on by some bored child. It has enormous eyebrows, crossed out."}
    exits:
      - {to: pump-room, name: the Pump Room, aliases: [pump room, hall, baths, long bath, nib]}
      - {to: coach-road, name: the yard gate to the coach road, aliases: [gate, road, yard, outside, coach, lady corvane, corvane, buyer], glimpse: "A cold wind comes through the bars of the gate. Far up the road stands a black coach, and something at its window flashes like a pair of lenses."}
    beats:
      - {moves: [parley, cast_a_spell], at: [pellam], needs: ["here:pellam"], unless: ["has:key"], text: "Pellam's charcoal eyebrows begin to run. “All right! I only meant to... It was just lying there, and I had debts!” He gives up a brass key, and then the rest.", reveals: pellam, gives: [key], sets: [pellam-pressed], rewards: {xp: 1}}
      - {moves: [discern_realities, defy_danger], at: [trunk, pellam], unless: ["has:key"], text: "A grey letter slips to the floor by the trunk, and unfolds from around a brass key. “Pellam. I shall wait on the coach road. The price is as agreed. Keep the dragon's egg warm in the Duke's Bath until then. Burn this. Corvane.”", reveals: pellam, gives: [key, letter], rewards: {xp: 1}}
      - {needs: ["asked:laundry:seems"], text: "Pellam packed before the trouble began, and his eyebrows are drawn on. He has been very close to something very hot.", clue: Pellam knew that this was coming.}
      - {fallen: [pellam], unless: ["has:key"], text: "The laundry goes silent. On the floor by the trunk lie a letter and a brass key, shaken out of the velvet coat. The letter has fallen open. “Pellam. I shall wait on the coach road. The price is as agreed. Keep the dragon's egg warm in the Duke's Bath until then. Burn this. Corvane.”", reveals: pellam, gives: [key, letter]}
      - {moves: [talk], at: [sedge], needs: ["secret:pellam"], text: "Mother Sedge presses a roll of clean linen on {actor}, and lowers her voice. “You know his half, duck, so you'd best have ours. It's not for visitors.”", reveals: sedge, gives: [bandage]}
      - {moves: [discern_realities, defy_danger], at: [trunk, pellam], needs: [pellam-pressed], unless: ["has:letter"], text: "A letter slides out of the trunk. It is the one thing that Pellam forgot to give up. “Pellam. I shall wait on the coach road. The price is as agreed. Keep the dragon's egg warm in the Duke's Bath until then. Burn this. Corvane.”", gives: [letter]}
      - {moves: [look], at: [trunk], unless: ["has:letter", "beat:laundry:1", "beat:laundry:3", "beat:laundry:5"], text: "The corner of a letter is caught under the lid."}
      - {moves: [give], at: [tap], to: [sedge], needs: ["here:sedge"], unless: ["has:tap"], text: "Mother Sedge reads the tap, and puts it in her apron. “Cold,” she says. “It's something to work toward, duck.”"}
      - {moves: [give], at: [hobnail], to: [sedge], needs: ["here:sedge"], unless: ["has:hobnail"], text: "Mother Sedge knows whose hobnail it is, and sees the tooth marks. She says nothing, and starts on some dumplings."}
      - {moves: [give], at: [glove], to: [sedge], needs: ["here:sedge"], unless: ["has:glove"], text: "“So she's sent something down at last,” says Mother Sedge, and uses the glove to lift the lid of the copper."}
    snags:
      - text: A child wakes and starts to wail, and every face in the laundry turns to {actor}.
    troubles:
      - text: Master Pellam announces loudly that the town's hired help is wasting time. People begin to mutter.
    hints:
      - {text: Ask Mother Sedge how it began.}
      - {text: "Study Master Pellam closely, or lean on him for the truth.", unless: ["secret:pellam"]}
      - {text: Take the ham., unless: ["has:ham", fed]}
      - {text: Take the soap., unless: ["has:soap"]}
      - {text: "Go back through the Pump Room, and on to the Long Bath."}
    answers:
      - {says: "The laundry is a long, low hall of coppers and washing lines, on the shore of the lake. Sheets divide it into alleys, and every alley is full of people.", about: [layout, size], asks: ["How big is the laundry?", "What does this place look like?", "Where are we?", "What's the layout?", "describe the room", "what's around me", "what do i see here"]}
      - {says: "One door leads to the Pump Room and the baths. The yard gate opens on the coach road, above the town.", about: [exits, gate, door], asks: ["What are the exits?", "Where does the yard gate go?", "Is there another way out?", "How do we get back to the baths?", "where can i go from here", "what's outside the gate", "which way to the long bath"]}
      - {says: "This is the safest room in town, because its water comes from the cold lake. Anyone could rest here, but the springs will go on heating.", about: [safe, rest, cool], asks: ["Is it safe here?", "Can we rest here?", "Why is it cooler in here?", "Why is everyone sheltering here?", "could i sleep here", "will anything attack us here", "does resting cost time"]}
      - {says: "About four hundred townsfolk are here: bath attendants, shopkeepers, invalids and children. They are tired and frightened, and none is a fighter.", about: [crowd, townsfolk, guards], asks: ["Who is here?", "How many people are there?", "Are there any guards?", "Could any of them help us fight?", "Is anyone armed?", "who's in this room again", "what sort of people are they", "can i recruit anyone"]}
      - {says: "Hardly anything happens here unseen, for the crowd has nothing to do but watch strangers. The hanging sheets give a little privacy, for anyone who whispers.", about: [watching, privacy, hide], asks: ["Is anyone watching?", "Can we talk in private?", "Is there somewhere to hide?", "Could I do it without being seen?"]}
      - {says: "Pellam is unarmed, soft and sweating, and he is the only person here with luggage. He looks as if he would not stand much pressing, or much close study.", about: [pellam, nervous, suspicious], asks: ["Does Pellam seem nervous?", "Is the bathmaster armed?", "Does he look suspicious?", "Is he lying?", "Why does he keep looking at the gate?", "has pellam got a weapon", "does he seem shifty", "can i trust the bathmaster"], needs: ["here:pellam"], unless: ["secret:pellam"]}
      - {says: "Pellam has wilted. He is no danger to anyone now, and he will not get far with that trunk.", about: [pellam, escape], asks: ["Does Pellam seem nervous?", "Is the bathmaster armed?", "Will he run?", "How is he taking it?"], needs: ["here:pellam", "secret:pellam"]}
      - {says: "Mother Sedge has no office, and everyone does as she says. She looks honest, worn out, and well informed.", about: [sedge, charge, trust], asks: ["Who is in charge here?", "Can we trust Mother Sedge?", "Who should we talk to?", "Does she seem honest?", "is the laundress telling the truth", "what's sedge like", "who's the woman with the soup"], needs: ["here:sedge"]}
      - {says: "The ham hangs within easy reach, labelled for someone called Gudrun. Nobody would object to its being taken down to her.", about: [ham, label], asks: ["Can I take the ham?", "Whose ham is it?", "Would anyone mind if we took the food?", "Can I reach the ham?", "is the ham free to take", "would taking the ham be stealing", "who's the ham meant for"], needs: ["here:ham"]}
      - {says: "The soap is the holy kind that pilgrims used before visiting the saint. It sits on an open shelf, free to anyone.", about: [soap, holy], asks: ["Can I take the soap?", "What's special about the soap?", "Is the soap magic?", "What is holy soap for?", "is the soap useful", "would taking soap be stealing", "why is the soap holy", "why would i need soap", "what is the soap good for"], needs: ["here:soap"]}
      - {says: "The trunk is buckled shut, with the corner of a letter caught under the lid. Getting at it would take a sharp eye or quick fingers.", about: [trunk, letter], asks: ["Is the trunk locked?", "Can I get at the letter?", "What's in the trunk?", "Could I search his luggage?", "could i open the trunk", "can i sneak the letter out", "does the trunk have a lock"], unless: ["has:letter"]}
      - {says: "Nothing is for sale, and these people have saved little but their bedding. There is soup for anyone who holds out a bowl.", about: [shop, buy, valuable], asks: ["Can we buy supplies?", "Is there a shop?", "Is there anything worth taking?", "Is there a healer here?", "Are there any weapons?", "anything good here", "can i get potions here", "does anyone sell gear"]}
      - {says: "The old man kept the ornamental pond, and the carp was his favorite. He is past conversation.", about: [old man, carp, praying], asks: ["Who is the old man?", "Why is he praying over a fish?", "What happened to the carp?", "Can I talk to the praying man?", "what's with the fish", "who's the guy praying", "whose carp is it"]}
      - {says: "Lanterns hang along the washing lines, and daylight comes in from the yard. The light is soft, but good enough to read by.", about: [light, dark], asks: ["How is the light?", "Is it dark in here?", "How well can I see?", "Do I need a torch?"]}
      - {says: "The corner is thick grey paper, and shows the words “must arrive warm.” The rest is under the lid, and would take a close study of the trunk, or some pressing of its owner.", about: [letter, corner], asks: ["What does the corner of the letter say?", "Can I read the letter?", "Can I pull the letter out?", "What's sticking out of the trunk?"], unless: ["has:key", "secret:pellam"]}
      - says: "The soup is hot, thin and kindly meant. It mends no wounds, though a proper rest here would."
        about: [soup, heal]
        asks: ["does the soup heal me", "is the soup any good", "is the soup safe", "what's in the pot", "do i get anything from eating soup"]
      - says: "Ogres are huge, slow and ruled by their stomachs. A fed one can be reasoned with and will keep a bargain for life, and a hungry one regards the other party as the bargain."
        about: [ogres, lore]
        asks: ["what do i know about ogres", "can ogres be reasoned with", "what do ogres eat", "are ogres bad tempered", "would a ham calm an ogre"]
      - says: "The way down is back through the Pump Room, under the arch to the Long Bath, and down the iron hatch. The ham and the soap are both worth having along, and the bathmaster is worth a hard look first."
        about: [downstairs, next]
        asks: ["what does downstairs mean", "how do i get downstairs", "what should i do before leaving here", "have i missed anything in this room", "where do i go after the laundry"]
        unless: ["secret:pellam", "out:pellam"]
      - says: "The way down is back through the Pump Room to the Long Bath, where the gilded door and the iron hatch both are. The egg's mother is at the very bottom, and the ham and the soap are both worth having along."
        about: [downstairs, next]
        asks: ["what does downstairs mean", "how do i get downstairs", "what should i do before leaving here", "have i missed anything in this room", "where do i go after the laundry"]
        needs: ["secret:pellam"]
      - says: "Pellam wears plum velvet, several rings, and small, costly shoes. The coat has lost a shred at the hem, and his eyebrows are charcoal, over skin that is pink and new."
        about: [pellam, coat, eyebrows]
        asks: ["what's pellam wearing", "is his coat torn", "what's wrong with his eyebrows", "does his velvet match the rope", "what shoes does he have on"]
        needs: ["here:pellam"]
      - says: "The children are unhurt, and mostly asleep. Each wears a laundry ticket, and they are taking it all much better than the adults."
        about: [children, baskets]
        asks: ["are the children ok", "why are kids in the baskets", "what's on the tickets", "are any babies hurt", "how many children are there"]
      - says: "The laundry boats are broad, flat things, tied up on the lake outside. They would hold most of the town, and go nowhere that helps with the springs."
        about: [boats, lake]
        asks: ["where are the boats", "could we take a boat", "would everyone fit in the boats", "can i see the lake", "could the town escape by water"]
      - says: "The townsfolk know that it began six days ago, and each blames something different, mostly the mayor. Those worth asking are the laundress and the bathmaster."
        about: [townsfolk, rumours]
        asks: ["what are people saying", "any rumours going round", "do the townsfolk know anything", "did anyone here see something", "what's the mood of the crowd", "who should i talk to here"]
      - says: "The yard gate is only latched, and nobody guards it. Beyond it the road climbs half a mile, to where something black is parked."
        about: [gate, yard, road]
        asks: ["is the gate locked", "what can i see through the gate", "is anyone guarding the gate", "is there something on the road", "can i come back if i go out"]
      - says: "Most of the hurts are small scalds, already dressed in clean linen. Nobody here is dying, and the best medicine would be cooler water."
        about: [injured, scalds]
        asks: ["is anyone injured", "does anyone need healing", "how bad are the burns", "are there sick people", "could i help the wounded"]
      - says: "Pellam is still on his trunk, a dozen steps from the yard gate. He will not go without the trunk, and cannot go quickly with it, so anyone could head him off."
        about: [pellam, gate, escape]
        asks: ["is pellam still here", "did he leave", "whos closer to the gate, me or pellam", "could he make a run for it", "can i stop him leaving", "will he get away"]
        needs: ["here:pellam"]
      - says: "The crowd has no love for Pellam, who has not offered anyone his seat in six days. They would watch him being leaned on with interest, but bloodshed among the children would be another matter."
        about: [crowd, back]
        asks: ["would the crowd back me up", "what if i grab him in front of everyone", "do the people like pellam", "would anyone defend him", "can i get away with threatening him"]
        needs: ["here:pellam"]
      - says: "Dragons are very old, very proud, and hot right through. They talk, they remember everything, and common steel does little but introduce the owner."
        about: [dragons]
        asks: ["what does my guy know about dragons", "what do i know about dragons", "are dragons intelligent", "can dragons be reasoned with", "can a sword hurt a dragon"]
      - says: "Mother Sedge is the one with the soup, at the copper in the middle of the room. Everybody else is either queueing for her or doing as she said."
        about: [soup lady]
        asks: ["whos the soup lady", "who is handing out soup", "which one is sedge", "who looks in charge here", "whos the woman with the ladle"]
        needs: ["here:sedge"]
    tries:
      - says: "{actor} holds out a bowl and drinks what lands in it. It is hot, it has met an onion, and it leaves a faint finish of starch."
        about: [soup, pot, bowl]
        asks: ["i eat some soup", "have a bowl of soup", "taste the soup", "help myself to the pot", "slurp the soup"]
      - says: "{actor} gives the copper a stir. A piece of onion comes up, is recognised by several people, and goes down again."
        about: [soup, pot, ladle]
        asks: ["i stir the soup", "help serve the soup", "ladle out some bowls", "stir the pot", "hand soup round"]
      - says: "{actor} folds a sheet, and then another. Mother Sedge says “Lovely, duck,” and refolds both without looking."
        about: [sheets, towels, fold]
        asks: ["i help fold sheets", "fold some towels", "help with the laundry", "hang up some washing", "lend sedge a hand folding"]
        needs: ["here:sedge"]
      - says: "{actor} draws a sheet aside, on a family of five at dinner. The father asks whether people don't knock, where {actor} comes from."
        about: [sheets, washing]
        asks: ["i peek behind the sheets", "pull a sheet aside", "wander between the sheets", "poke about in the washing", "look behind the hanging laundry"]
      - says: "{actor} stands a moment with bowed head, and says a few words for Bishop. The old man does not look up, but he moves over a little."
        about: [carp, bishop, old man]
        asks: ["i pay my respects to the carp", "say a few words for bishop", "pray with the old man", "comfort the old man", "take my hat off to the fish"]
      - says: "{actor} reaches toward the carp, which is done to a turn. The old man raises his eyes, and the hand finds that it was only stretching."
        about: [carp, fish]
        asks: ["i eat the carp", "poke the fish", "try a bit of the fish", "offer him lemon", "sniff the carp"]
      - says: "{actor} tucks a pillowcase round a sleeping child. The ticket says ONE BOY, SMALL, NO STARCH."
        about: [baskets, children]
        asks: ["i tuck in the children", "check on the kids", "rock a basket", "read a child's ticket", "sing the babies a lullaby"]
      - says: "{actor} pulls a face for the nearest wakeful child. The child studies it gravely, and asks if the water did that."
        about: [children, play]
        asks: ["i make faces at the kids", "entertain the children", "play with the kids", "tell the children a story", "do a trick for the little ones"]
      - says: "{actor} tries the peg on for size. The onion, the starch and four hundred people all go away, and it is almost worth the pain."
        about: [peg, nose]
        asks: ["i put the peg on my nose", "clip the peg on", "wear the clothes peg", "peg my ear", "pinch my nose with the peg"]
        needs: ["here:peg"]
      - says: "{actor} tries a corner of the holy soap. It tastes of three hundred years of being good for people, and the next word comes out in a bubble."
        about: [soap, bite]
        asks: ["i bite the soap", "lick the soap", "taste the holy soap", "eat some soap", "sniff the soap"]
        needs: ["here:soap"]
      - says: "{actor} gives the ham a sniff and a pat. It turns slowly on its string until the label comes round, like a hand held up: GUDRUN."
        about: [ham]
        asks: ["i sniff the ham", "poke the ham", "pat the ham", "give the ham a spin", "smell the meat"]
        needs: ["here:ham"]
      - says: "{actor} sits down on the end of the trunk. Pellam spreads his coat over as much of the lid as he can, and remarks that there are some excellent baskets."
        about: [trunk, sit]
        asks: ["i sit on the trunk", "sit next to pellam", "put my foot on his trunk", "lean on the luggage", "squeeze in beside the bathmaster"]
        needs: ["here:pellam"]
      - says: "{actor} dabs a wet thumb at one charcoal eyebrow. Pellam repairs it by feel, and now looks as if he doubts something."
        about: [eyebrows, pellam]
        asks: ["i wipe off his eyebrow", "smudge pellam's eyebrows", "lick my thumb and rub his brow", "touch the charcoal", "redraw his eyebrows"]
        needs: ["here:pellam"]
      - says: "{actor} tells the laundry that all will be well. There is a thin cheer, and a voice from behind a sheet says that the mayor said so too."
        about: [speech, crowd]
        asks: ["i give a speech", "reassure the crowd", "tell everyone it'll be ok", "rally the townsfolk", "announce that help has arrived"]
      - says: "{actor} splashes on some water from the rinsing trough. It is lake water, and cold, and the best thing that has happened all day."
        about: [wash, water, trough]
        asks: ["i wash my face", "splash cold water on myself", "drink some lake water", "cool off", "wash my hands"]
      - says: "{actor} gives the mangle a turn. It delivers one very flat sock, and a woman who has been missing it bursts into tears."
        about: [mangle]
        asks: ["i turn the mangle", "try the mangle", "crank the wringer", "put something through the mangle", "play with the laundry gear"]
      - says: "{actor} joins the soup queue, and is passed up it like a bucket at a fire. Mother Sedge looks up from the ladle, and waits to be asked something."
        about: [soup lady, queue]
        asks: ["go up to the soup lady", "i walk over to mother sedge", "approach the woman with the soup", "i join the soup queue", "head over to the laundress"]
        needs: ["here:sedge"]
      - says: "{actor} strolls over and stands between Pellam and the yard gate. Pellam leans out to one side, so as to go on not looking at it."
        about: [gate, pellam]
        asks: ["i stand between him and the gate", "block the yard gate", "i get in front of pellam", "cut off his escape", "i loom over the bathmaster"]
        needs: ["here:pellam"]
      - says: "{actor} says the whole office for the dead over the carp, with a straight face. At the words about still waters, the old man has to be given a pillowcase."
        about: [carp, fish]
        asks: ["say last rites over the carp", "i bless the dead fish", "hold a funeral for the carp", "i say the office for the dead over it", "give the fish a eulogy"]
      - says: "{actor} unfolds the grey paper. “Pellam. I shall wait on the coach road. The price is as agreed. Keep the dragon's egg warm in the Duke's Bath until then. Burn this. Corvane.”"
        about: ["letter"]
        asks: ["read the letter", "open the letter", "unfold pellam's letter", "read the letter aloud", "look at the letter"]
        needs: ["has:letter"]
      - {says: "{actor} calls out that the favourite has fallen at the last. Pellam says “Naturally,” and tears up something in his pocket.", about: [horse, race], asks: ["i shout a racing result", "pretend to be a bookmaker", "give pellam a racing tip", "make horse noises", "talk about horses loudly"], needs: ["here:pellam"]}
      - {says: "{actor} starts a song, and the laundresses take it up over the mangles. They are all flat in the same place, like a worn step.", about: [sing, song], asks: ["i sing a song", "start a singalong", "sing to the children", "cheer up the crowd with a song", "sing a lullaby"]}
      - {says: "{actor} gets under a sheet, and moans. A woman says that it is her bedroom wall, and that she would like it back by night.", about: [sheet, ghost], asks: ["i pretend to be a ghost", "wear a sheet", "put a sheet over my head", "dress up in the laundry", "make a toga"]}
      - {says: "{actor} tries the brass key in the trunk. It is much too grand for the lock, and will not go in.", about: [key, trunk], asks: ["try the key on the trunk", "unlock the trunk with the key", "use the brass key on the chest", "does the key fit the trunk", "put the key in the trunk lock"], needs: ["has:key"]}
    stunts:
      - asks: ["steal the letter", "slip the letter out of the trunk", "pull the corner of the letter", "snatch the paper", "sneak the letter from under him", "tug the letter free"]
        at: ["trunk"]
        needs: ["here:pellam"]
        unless: ["has:letter"]
        works: "{actor} waits for Pellam's next glance at the yard gate, and gets two fingernails to the grey corner."
        fails: "Pellam feels the tug through the seat of his breeches, and spreads his coat tails over the place. “Laundry lists. I have never in my life...”"
      - asks: ["force the trunk open", "pick the lock on the trunk", "pry the lid up", "break open his trunk", "kick the trunk open", "flip the trunk over"]
        at: ["trunk"]
        needs: ["here:pellam"]
        unless: ["has:letter"]
        works: "The lid jumps an inch, with Pellam on it. He comes down again with a squeak, a moment too late."
        fails: "Pellam makes himself astonishingly heavy. The trunk stays shut, and a row of grandmothers turns round to watch {actor} try."
      - asks: ["pick his pocket", "pickpocket pellam", "frisk the bathmaster", "steal his key", "bump into him and lift his keys", "rifle his coat"]
        at: ["pellam"]
        needs: ["here:pellam"]
        unless: ["has:key"]
        works: "{actor} brushes by in the crush for soup. The plum velvet holds eleven betting slips, all losers, and something stiffer that catches on the way out."
        fails: "{actor}'s hand meets Pellam's, already in the pocket and very damp. They both pretend that it is a handshake."
      - asks: ["shove him off the trunk", "drag pellam off his trunk", "slap the bathmaster", "grab him by the collar and shake him", "punch pellam", "slam him against the wall"]
        blow: true
        at: ["pellam"]
        works: "{target} is rattled until his rings click. One charcoal eyebrow comes off on {actor}, and every spoon in the laundry stops."
        fails: "{target} has been dodging creditors for years. {actor} gets a handful of scent, in front of four hundred witnesses."
      - asks: ["throw soup at him", "dunk his head in the soup", "hit him with the ladle", "tip the pot over him", "fling hot soup in his face"]
        blow: true
        works: "{target} gets it hot, and wears the only piece of onion. A groan goes up from the queue."
        fails: "The soup goes over a clean sheet instead. It was somebody's front wall."
      - asks: ["hide behind the sheets", "sneak through the washing", "creep up behind pellam", "eavesdrop from behind a sheet", "slip between the sheets"]
        at: ["sheets"]
        works: "{actor} goes through three families' parlours, one sheet at a time. Nobody looks up but a baby, who can keep a secret."
        fails: "The lamp is behind {actor}, and the sheet is wet. Half the town enjoys the shadow play."
      - asks: ["climb onto the beam", "swing on the washing line", "scramble up to the rafters", "clamber onto the copper", "jump up to the beam"]
        works: "{actor} goes up among the drips. From here the town is four hundred partings, and the yard gate is the only thing that nobody leans on."
        fails: "A line twangs, and a whole street of sheets bows to the floor. Its residents peg it up again, looking at {actor}."
      - {asks: ["shout that the coach is leaving", "tell him his creditors are here", "distract pellam and grab the letter", "yell fire so he gets up", "get him off the trunk with a trick"], works: "Pellam is on his feet and three steps toward the gate before he remembers what he was sitting on.", fails: "Pellam has been told that sort of thing by professionals. He takes hold of both handles, and sits harder.", at: [trunk], needs: ["here:pellam"], unless: ["has:letter"]}

  long-bath:
    title: The Long Bath
    view: >-
      From up here the whole hundred paces of the pool can be seen to heave at once, like a blanket
      with somebody under it. Through the streaming panes the town lies packed close on every side,
      and none of it is far enough away.
    text: >-
      A pool a hundred paces long simmers under the great dome. Harrak the orc and Snick the goblin
      are prying gold tiles from the wall, their backs turned, deafened by the bubbling. Beyond them
      are a gilded door, a narrow stair marked with a lance, and an iron hatch that leads down to
      the sluice.
    details:
      - hot drops falling from the dome like slow rain
      - a wicker bath chair turning in the current
      - tiles slick with soap and lime
      - a crack ticking its way across the dome
    people: [harrak, snick]
    things:
      door: {name: the gilded door, aliases: [door, lock, gilt door], text: "THE DUKE'S BATH: CLOSED. The lock is brass and the hinges are weak with rust."}
      pool: {name: the pool, aliases: [pool, water, rope, drain, shred of velvet], text: "Hot enough to poach an egg. A scorched rope runs down into the old drain, with a shred of plum velvet on it."}
      ammo: {name: a bundle of arrows, aliases: [arrows, quiver, ammo], portable: true, text: "The looters' spare arrows, wrapped in a towel to keep them dry."}
      mosaic: {name: the gold mosaic, aliases: [mosaic, tiles, tile], text: "Saint Orra, twenty feet tall, testing the water with her elbow. She has been robbed of everything up to the knees."}
      dome: {name: the great dome, aliases: [dome, crack, ceiling, roof], text: "Iron ribs and four thousand panes, with all the steam in town pushing up against them. The crack gains a finger's length at every tick."}
      bath-chair: {name: the wicker chair, aliases: [chair, wheelchair], text: "It sails by, well out of reach, with a rug still folded on the seat. Its owner had not walked in eleven years, and was first out of the building."}
      rules-board: {name: the painted notice, aliases: [notice, sign], text: "NO RUNNING. NO DIVING. NO SINGING. GUESTS WHO FIND THE WATER TOO COOL SHOULD INFORM AN ATTENDANT."}
      cork-duck: {name: a cork duck, aliases: [duck, toy], portable: true, text: "A child's bath toy, thrown clear by the boil. Its paint has blistered, but it is bearing up."}
    exits:
      - {to: pump-room, name: the Pump Room, aliases: [pump room, arch, laundry, mother sedge, sedge, pellam]}
      - {to: dukes-bath, name: the Duke's Bath, aliases: [gilded door, door, duke, crate, gold door, gilt door, vash], needs: [door-open], blocked: "The gilded door is locked. It would take a key, a lockpick or a shoulder.", glimpse: "There is pink marble in there, and a smell of stewed roses. Two people are shifting their feet, and something wooden goes knock."}
      - {to: crypt, name: the stair to the saint's tomb, aliases: [stair, stairs, tomb, crypt, saint's tomb, orra's tomb], glimpse: "The stair winds down into white stone and a slow drip. At the bottom something clicks, like a person tapping a very thin foot."}
      - {to: sluice, name: the hatch to the sluice, aliases: [hatch, sluice, down, deeper, gudrun, gudrun's, ogre], glimpse: "Chains clank under the hatch, and cold air comes up round the rim. There is also a long growl, not quite regular enough for machinery."}
    beats:
      - {sets: ["unaware:harrak", "unaware:snick"]}
      - {moves: [talk], at: [harrak, snick], sets: ["wary:harrak", "wary:snick"]}
      - {moves: [parley], at: [harrak], unless: ["out:snick"], text: "Harrak shoulders his boathook, tucks the goblin under one arm, and wades off to rob somewhere cooler.", leave: [harrak, snick]}
      - {fallen: [harrak], unless: [bath-clear], leave: [snick], text: "With the orc out of it, the looting is over, and no goblin stays to argue."}
      - {cleared: true, sets: [bath-clear], rewards: {xp: 1}}
      - {needs: ["has:key"], unless: [door-open], text: "The lock of the gilded door has a coronet on it, and so has Pellam's brass key.", sets: [door-open, key-fits]}
      - {moves: [defy_danger], at: [door], unless: [door-open], text: "The gilded door swings inward, and the lullaby stops.", sets: [door-open, "wary:vash", "wary:dobbs"]}
      - {moves: [look, discern_realities], at: [pool], clue: Someone in plum velvet climbed down the old drain.}
      - {moves: [parley], at: [harrak], needs: ["out:snick"], text: "Harrak shoulders his boathook, and wades off alone to rob somewhere cooler.", leave: [harrak]}
      - {moves: [look], at: [door], unless: [door-open], text: "Behind the door, a man is singing a lullaby."}
    snags:
      - text: "{actor} skids on the soapy tiles, and stops with one heel over the simmering pool."
      - text: An iron rib of the dome shifts, with a groan like a cow in a well. Everything in the building has heard that.
    troubles:
      - {text: "The pool heaves, and a boiling wave slops over {actor}'s boots.", harm: 1}
    hints:
      - {text: "Strike while their backs are turned, sneak past, or buy Harrak off.", unless: [bath-clear]}
      - {text: Force the gilded door., unless: [door-open]}
      - {text: Go into the Duke's Bath., needs: [door-open], unless: [egg-taken]}
      - {text: "Take the stair to the tomb, or the hatch to the sluice."}
    answers:
      - {says: "The pool is a hundred paces long, with a tiled walk and a row of pillars on each side. The mosaic is halfway along, and the door, the stair and the hatch are all beyond it.", about: [layout, size, distance], asks: ["How big is the room?", "What's the layout?", "How far away are they?", "What does this place look like?", "Can we walk around the pool?", "describe the room", "what's around me", "how far is the hatch"]}
      - {says: "The gilded door is the Duke's Bath, the narrow stair goes to the saint's tomb, and the iron hatch leads down to the sluice. The arch goes back to the Pump Room.", about: [exits, stair, hatch], asks: ["What are the exits?", "Where does the stair go?", "Where does the hatch lead?", "Which way is down?", "Is the hatch locked?", "where can i go from here", "what are my ways on", "will the hatch open", "list the exits again", "what are the three exits", "where do the doors go"]}
      - {says: "The pillars are thick enough to hide behind, and steam drifts off the pool in banks. The bubbling covers any ordinary footstep.", about: [cover, hide, sneak], asks: ["Is there any cover?", "Can I hide anywhere?", "Could we sneak past?", "How noisy is it?", "can i get by without being noticed", "anything to duck behind", "would they hear me"]}
      - {says: "Daylight falls through the glass of the dome, white with steam. There is plenty to aim by.", about: [light, visibility], asks: ["How is the light?", "Is it dark in here?", "How well can I see?", "Do I have a clear shot?"]}
      - {says: "Harrak is a big orc with a long boathook and no armor to speak of, and he moves as if his knees hurt. He looks a real danger, but one who would rather be paid.", about: [harrak, orc, weapon, dangerous], asks: ["How dangerous is the orc?", "What is Harrak armed with?", "Could we take them?", "Could he be bribed?", "Is he wearing armor?", "does the orc look tough", "can i beat the orc", "would he take money", "hows the orc looking", "how tough is the orc"], needs: ["here:harrak"]}
      - {says: "Snick has something sharp for levering tiles, and nine towels for armor. She does whatever the orc does, and would hardly stay without him.", about: [snick, goblin, weapon], asks: ["How dangerous is the goblin?", "What is Snick armed with?", "Would she run?", "Why is she wearing towels?"], needs: ["here:snick"]}
      - {says: "The looters have their backs turned and cannot hear a thing over the pool. A first blow would catch them unready, but a word would spoil that.", about: [noticed, surprise, watching], asks: ["Have they seen us?", "Can we surprise them?", "Is anyone watching?", "Do they know we're here?", "have they noticed me", "could i get the drop on them", "are they looking this way"], needs: ["here:harrak"], unless: ["wary:harrak", bath-clear, "seized:harrak", "seized:snick", "out:snick"]}
      - {says: "The looting is over, and nobody bars the way. The worst dangers left here are the pool and the roof.", about: [safe, clear, watching], asks: ["Is it safe now?", "Is anyone watching?", "Are there more looters?", "Is the way clear?"], needs: [bath-clear], unless: ["here:harrak", "here:snick"]}
      - {says: "The pool is close to boiling, and nobody could swim in it. The tiles at its edge are slick, for friend and foe alike.", about: [pool, swim, slippery], asks: ["How hot is the pool?", "Can I swim across?", "Could I push someone in?", "Is the floor slippery?", "How deep is it?", "would the water kill me", "is it safe to get in", "could i wade across", "what if someone fell in the pool", "could i push him in the water"]}
      - {says: "The old drain opens in the bottom of the pool, with a scorched rope running into it. It is under simmering water, and no way down for anyone now.", about: [drain, rope], asks: ["Can we go down the drain?", "Where does the rope go?", "Can I climb the rope?", "What is the old drain?", "could i fit down the old drain", "is the drain a shortcut", "would i survive the drain"]}
      - {says: "The gilded door is locked. It would open to its key, to a lockpick, or to a hard shoulder, for the hinges are rusty.", about: [door, locked, hinges], asks: ["Is the gilded door locked?", "Can I pick the lock?", "Could we break it down?", "How do we open the door?", "how strong is the door", "would a kick open it", "do i need a key"], unless: [door-open]}
      - {says: "The gilded door is no obstacle now, and the Duke's Bath is just beyond it.", about: [door, open], asks: ["Is the gilded door locked?", "Can we go through the door?", "What's behind the gilded door?", "Is it open now?"], needs: [door-open]}
      - {says: "The looters' spare arrows lie wrapped in a towel, and are worth having. The gold tiles would take hours to pry off, and they belong to the saint.", about: [loot, arrows, gold], asks: ["Is there anything worth taking?", "Any loot here?", "Can we take the gold tiles?", "Is there anything I can use?", "are the arrows any good", "is the gold worth prying off", "anything to pick up"], needs: ["here:ammo"]}
      - {says: "The dome is holding, but the crack is growing, and now and then a pane lets go. It is far too high to reach, and past mending.", about: [dome, crack, collapse], asks: ["Is the dome about to fall?", "How bad is the crack?", "Can we fix the dome?", "Could we break it to let the steam out?", "how long has the dome got", "will the roof hold", "can i climb up to the crack"]}
      - {says: "It is a young man's voice, slow and careful: “Hush, little grey goose, the fox is in bed.” Something knocks in time with it.", about: [lullaby, singing], asks: ["Who is singing?", "What is the lullaby?", "What are the words of the song?", "What can I hear behind the door?", "can i make out the words", "whose voice is that", "what's that singing"], unless: [door-open]}
      - {says: "The rope is tied to a pillar, and scorched through some way down the old drain. The shred on it is plum velvet, from an expensive coat.", about: [rope, velvet], asks: ["Whose velvet is that?", "Where does the rope go?", "Why is the rope scorched?", "Who wears plum velvet?", "who left the rope", "what's caught on the rope", "is the velvet a clue"]}
      - says: "The lance over the stair is Saint Orra's sign, and marks the way to her tomb. Pilgrims went down it washed, and carrying her soap."
        about: [stair, lance, sign]
        asks: ["what does the lance mark mean", "why is there a lance over the stairs", "is the symbol religious", "is the stair safe", "what do i know about that sign"]
      - says: "The elbow is the best-loved part of the legend. Orra is said to have tried the first spring as one would for a baby, and pronounced the holy words, “That'll do.”"
        about: [mosaic, elbow, legend]
        asks: ["why is she using her elbow", "is the elbow part of the legend", "what does the mosaic show", "who's in the mosaic", "how much of the mosaic is gone"]
      - says: "The hatch is iron, unlocked, and warm to the hand. A ladder goes down from it, toward the clank of gears."
        about: [hatch, ladder]
        asks: ["is the hatch hot", "how heavy is the hatch", "is there a ladder", "is it safe to go down the hatch", "can i come back up the hatch"]
      - says: "Orcs are strong, blunt, and more often in business than the songs allow. One who has named a price will generally stick to it."
        about: [orcs, lore]
        asks: ["what do i know about orcs", "do orcs keep their word", "are orcs always hostile", "would an orc honour a deal", "what are orcs like"]
      - says: "The wicker chair is empty but for a folded rug, and far out of reach. It would carry nobody across, and its owner left on foot, at speed."
        about: [chair, rug]
        asks: ["is anyone in the chair", "can i reach the wheelchair", "could i use the chair as a boat", "whose chair was that", "what's on the chair"]
      - says: "The notice forbids running, diving and singing, and invites complaints if the water is too cool. Nobody is left to enforce it, and the part about diving is sound."
        about: [notice, rules]
        asks: ["what are the pool rules", "what does the sign say", "does the notice matter", "why no singing", "what happens if i break the rules"]
      - says: "The duck is cork, blistered, and in no way magical. It floats, which is more than can be promised for anyone else here."
        about: [duck, toy]
        asks: ["is the duck magic", "is the duck important", "whose duck is it", "can i keep the duck", "what's the toy for"]
      - says: "The pool cannot be drained or cooled from here. It fills from below faster than it could be emptied, and any frost would be gone in a breath."
        about: [pool, cool, plug]
        asks: ["can i drain the pool", "is there a plug", "could i cool the water", "would an ice spell work", "can i block the inflow"]
      - says: "The looters came for the gold after the town had fled. Nothing about them suggests that they started the trouble, or have thought about it."
        about: [looters, blame]
        asks: ["did the looters cause this", "are they working for pellam", "why are they here", "is the rope theirs", "are they with the other goblin"]
      - says: "Harrak is the danger: big, with nine feet of boathook, though his knees are bad. Snick is small and wrapped in towels, and would not stay without him. They could be beaten, above all by surprise, and could be bought for less."
        about: [two, both, looters]
        asks: ["how tough do those two look", "could i take them both", "size up the looters", "can i win this fight", "which of them is the bigger threat", "what are they armed with"]
        needs: ["here:harrak", "here:snick"]
        unless: [bath-clear]
      - says: "The arch back to the Pump Room is on this side. The gilded door, the stair and the hatch all lie beyond the mosaic, so each means passing the looters, openly or behind the pillars."
        about: [exits, side, passing]
        asks: ["which exits are on my side", "do i have to pass the looters", "can i reach the hatch without them seeing", "is the door past the orc", "which ways mean going by them"]
        needs: ["here:harrak"]
        unless: [bath-clear]
      - says: "The looters have nothing worth carrying but their spare arrows. The loose tiles are the saint's, and weigh like paving, and everyone in town would know where they came from."
        about: [loot, tiles, pockets]
        asks: ["did the orc have anything on him", "is there any loot", "can i keep the gold tiles", "whats in his pockets", "what did they leave behind", "are the tiles worth taking"]
        needs: [bath-clear]
    tries:
      - says: "{actor} knocks softly on the gilded door. The lullaby falters, a tired woman's voice says “Three,” and something smaller knocks back."
        about: [door, knock]
        asks: ["i knock on the gilded door", "knock three times", "tap on the door", "rap on the gold door", "knock and wait"]
        unless: [door-open]
      - says: "{actor} puts an ear to the keyhole. A young man is singing about a goose, and a woman is adding something up and not liking it."
        about: [door, keyhole]
        asks: ["i listen at the door", "put my ear to the keyhole", "eavesdrop on the locked room", "peek through the keyhole", "listen to the lullaby"]
        unless: [door-open]
      - says: "{actor} sings a verse, directly under NO SINGING. The dome gives it back with bubbles in, and no attendant comes."
        about: [sing, notice]
        asks: ["i sing", "sing loudly", "hum a tune", "break the no singing rule", "belt out a song"]
      - says: "{actor} informs the empty air that the water is too cool. The pool lets go a bubble the size of a cow."
        about: [notice, attendant]
        asks: ["i call for an attendant", "complain the water's too cool", "ring for service", "shout for the staff", "inform an attendant"]
      - says: "{actor} tries the pool with an elbow, as the saint does, from a hand's breadth above. That is near enough to know."
        about: [pool, water, elbow]
        asks: ["i test the water with my elbow", "dip a toe in", "touch the water", "copy the saint's pose", "stick a finger in the pool"]
      - says: "{actor} tosses a chip of lime into the pool. It goes down, comes up, and goes round after the wicker chair."
        about: [pool, stone]
        asks: ["i throw something in the pool", "skip a stone", "toss a pebble in", "drop a tile in the water", "spit in the pool"]
      - says: "{actor} hauls on the rope, and a few yards come up steaming, burnt through at the end. The knot at the pillar is a bow, such as one ties on a cravat."
        about: [rope, knot]
        asks: ["i pull the rope", "tug on the rope", "fish the rope out", "haul up the scorched rope", "check the knot"]
      - says: "{actor} sets the cork duck on the water. It goes bravely out, thinks again, and is thrown back on the tiles by the next bubble."
        about: [duck, float]
        asks: ["i float the duck", "put the duck in the pool", "throw the duck in", "sail the toy duck", "give the duck a swim"]
        needs: ["here:cork-duck"]
      - says: "{actor} squeezes the duck, which is cork, and has to supply the quack. The duck bears this too."
        about: [duck, quack]
        asks: ["i squeeze the duck", "quack at the duck", "pat the duck", "play with the duck", "talk to the duck"]
        needs: ["here:cork-duck"]
      - says: "{actor} presses and taps along the mosaic, as high as an arm will go. There is no catch and no panel, only a great deal of shin."
        about: [mosaic, tiles]
        asks: ["i press the tiles", "check the mosaic for a secret panel", "tap the wall for hollow spots", "touch the mosaic", "feel for a hidden catch"]
      - says: "{actor} works a fingernail under a gold tile. The tile has been there three hundred years, and the fingernail gives in first."
        about: [tiles, gold]
        asks: ["i pry off a tile", "pick at the gold", "try to loosen a tile", "pocket a gold tile", "scratch at the gold tiles"]
      - says: "{actor} bows to twenty feet of saint, less the shins. She keeps her eyes on her elbow, like a woman who has had a long week."
        about: [saint, pray]
        asks: ["i pray to the saint", "bow to the mosaic", "kneel to orra", "ask the saint for a blessing", "apologise to the saint"]
      - says: "{actor} makes a long reach for the wicker chair as it comes round. It sails by a good yard off, with the air of not having been introduced."
        about: [chair]
        asks: ["i reach for the chair", "try to grab the wheelchair", "hook the wicker chair", "wave at the chair", "try to snag the rug"]
      - says: "{actor} raps on the iron hatch and listens. From below come the clank of gears and a long rumble, which is not gears."
        about: [hatch, knock]
        asks: ["i knock on the hatch", "listen at the hatch", "bang on the iron hatch", "put my ear to the hatch", "stamp on the hatch"]
        unless: [fed, ogre-beaten]
      - says: "{actor} calls down the narrow stair. A cool breath comes up it, and one small, dry, disapproving click."
        about: [stair, call]
        asks: ["i call down the stairs", "shout hello down the stair", "listen at the stairway", "peer down the steps", "drop a pebble down the stairs"]
        unless: [lance-taken]
      - says: "{actor} breaks into a trot, in defiance of the notice. Three steps on the soapy tiles are enough to explain the notice."
        about: [run, tiles, notice]
        asks: ["i run by the pool", "break the no running rule", "slide on the tiles", "jog along the poolside", "do a dance on the wet floor"]
      - says: "{actor} adds NO LOOTING to the foot of the notice. It is obeyed exactly as well as the rest, until the steam takes it off."
        about: [notice, sign]
        asks: ["i add no looting to the notice", "write on the sign", "graffiti the notice", "i add a rule to the board", "scribble on the notice in charcoal"]
      - says: "{actor} dangles a scrap of food in the pool, and counts twenty. It comes up cooked through, and tasting of other people's rheumatism."
        about: [cook, pool]
        asks: ["cook some food in the pool", "dangle a ration in the water", "i boil my lunch in the bath", "poach something in the pool", "dip some bread in the pool"]
      - says: "{actor} makes a cast at the wicker chair, and catches one arm of it. The chair turns round once, politely, and slips the hook."
        about: [chair]
        asks: ["hook the chair in", "lasso the wicker chair", "fish for the chair with my rope", "i try to pull the chair over", "snag the bath chair"]
      - says: "{actor} hefts a loose gold tile, which has part of a holy toe on it. It is heavy, hot and unmistakable, and goes back at the foot of the wall."
        about: [tile, tiles]
        asks: ["pocket some gold tiles", "i pick up a loose tile", "grab the looters tiles", "take a gold tile", "scoop up the fallen tiles"]
        needs: [bath-clear]
      - says: "The brass key turns sweetly in the gilded door. On the other side, a man is singing a lullaby, and has not noticed."
        about: ["key", "door"]
        asks: ["unlock the door", "use the key on the gilded door", "try the brass key", "turn the key in the lock", "put the key in the door"]
        needs: ["key-fits", "has:key"]
        unless: ["key-turned"]
      - {says: "{actor} sings the next line through the keyhole. There is a silence, and then a young man's voice says, “It's goose, not moose, but thank you.”", about: [sing, lullaby, door], asks: ["sing along with the lullaby", "sing through the door", "join in the song behind the door", "hum at the keyhole", "sing back to him"], unless: [door-open]}
      - {says: "{actor} calls down toward the old drain. The whole pool holds still for a moment, and then heaves, as if it had hoped for somebody else.", about: [drain, call], asks: ["call down the drain", "shout into the pool", "sing to the water", "yell hello down the old drain", "answer the crying"]}
      - {says: "{actor} soaps the hinges of the gilded door. They are now the cleanest rust in town, and still want a shoulder.", about: [soap, hinges], asks: ["soap the hinges", "use the soap on the lock", "grease the door with soap", "rub soap on the hinges", "lubricate the lock"], needs: ["has:soap"], unless: [door-open]}
    stunts:
      - asks: ["shove him into the pool", "push her in the water", "kick harrak into the bath", "throw the goblin in the pool", "knock the orc into the boiling water", "tackle him into the pool", "sneak up behind him and boot him into the pool", "creep up and shove him into the simmering pool", "shield bash him into the pool", "barge him into the water with my shield"]
        blow: true
        works: "{actor} sends {target} off the edge and onto the top step, shin deep in the simmer. {target} is back on the tiles in one bound, and a new colour."
        fails: "{target} teeters on the brim, arms going like a mill, and comes down on the dry side. {actor} very nearly does not."
      - asks: ["grab his boathook and hit him", "yank the boathook", "hook his leg with his own boathook", "disarm the orc", "twist the pole into his face", "wrestle the boathook off him"]
        blow: true
        at: ["harrak"]
        works: "{actor} bears down on the hook end, and the butt end comes up between {target}'s tusks with a clop."
        fails: "{actor} takes hold of the boathook, and is punted slowly backward over the tiles like a barge."
      - asks: ["kick his scalded knees", "hit the orc in the shins", "stomp on his boiled feet", "go for his knees", "slash at his pink legs"]
        blow: true
        at: ["harrak"]
        works: "{actor} picks the pinkest part of the knee. {target} discovers a note that no orc has reached before."
        fails: "{target} has been guarding those knees all day. They are out of the way before {actor} has finished thinking of it."
      - asks: ["grab her towels and spin her", "yank the goblin's towel", "whip her with a wet towel", "pull the towel over her head", "swing snick by her towels"]
        blow: true
        at: ["snick"]
        works: "{actor} finds a loose end and pulls. {target} unwinds through four towels like a top, and is stopped by the wall."
        fails: "{actor} pulls, and gets a towel. There is another under it, giggling."
      - asks: ["throw the goblin at the orc", "bang their heads together", "shove snick into harrak", "swing her into him", "knock them into each other"]
        blow: true
        needs: ["here:harrak", "here:snick"]
        works: "Orc and goblin meet with a noise like a coconut on a door. {target} has much the worse of it."
        fails: "Snick ducks and Harrak does not budge. {actor} is left between them, like somebody making introductions."
      - asks: ["sneak up and stab him in the back", "backstab the orc", "creep up behind them and strike", "ambush them", "jump him from behind", "hit him while his back is turned"]
        blow: true
        needs: ["unaware:harrak"]
        works: "The bubbling would cover a brass band. {actor} walks up, waits for {target} to get a tile nicely started, and strikes."
        fails: "At the last step a tile pings off the wall, and {target} bends to pick it up. {actor}'s blow goes through the place just vacated."
      - asks: ["throw a tile at him", "smash his face into the mosaic", "slam her against the wall", "hurl gold tiles at them", "ram his head into the tiles"]
        blow: true
        works: "{target} and the saint's gold are brought together sharply. One tile stays on the forehead for a moment, like a price."
        fails: "There is a clatter of gold, and none of it touches {target}, who marks where it fell for later."
      - asks: ["splash boiling water at them", "kick hot water in his face", "scoop the pool at her", "scald the orc", "fling water from the pool at him"]
        blow: true
        works: "{actor} sends a long sheet of the Long Bath over {target}. It lands with the sound of bacon."
        fails: "The water fans out prettily, and arrives at {target} as a warm mist. People used to pay for that."
      - asks: ["trip him on the soapy tiles", "slide into his legs", "sweep her feet", "skid across the floor and kick him", "throw soap under his feet"]
        blow: true
        works: "The tiles have three hundred years of soap on them. {target} runs very fast in one place, and then meets the floor chin first."
        fails: "The soap takes no sides. {actor} glides past {target} at a stately pace, revolving."
      - asks: ["hit him with the sign", "smash the notice over his head", "throw the sign at the orc", "swing the notice board at her", "whack them with the sign"]
        blow: true
        works: "{actor} brings the notice round flat. For a moment NO DIVING can be read on {target}, backward."
        fails: "The board catches the steam like a sail, and takes {actor} two steps to the left of {target}."
      - asks: ["shoulder the door", "kick the gilded door in", "force the door", "break down the gold door", "ram the door", "pry the hinges off"]
        at: ["door"]
        unless: ["door-open"]
        works: "{actor} goes for the hinge side. The gilt is a hair thick, and what is under it has been rusting since the Duke was thin."
        fails: "The door booms, and sheds a little gold on {actor}. Behind it the lullaby wavers, and goes back to the start of the verse."
      - asks: ["pick the lock", "lockpick the gilded door", "jimmy the lock", "work the lock open", "unlock the door with my picks"]
        at: ["door"]
        unless: ["door-open"]
        works: "The lock was built to look expensive. {actor} finds two tumblers in it, and one is ornamental."
        fails: "The brass is hot and the steam gets in everything. {actor} has the last tumbler on tiptoe when a drop from the dome goes down the neck."
      - asks: ["sneak past them", "creep along the pool", "slip by while their backs are turned", "tiptoe to the hatch", "crawl past the looters", "hide in the steam"]
        needs: ["here:harrak"]
        unless: ["bath-clear"]
        works: "{actor} goes along the brim, a step to each bubble. Harrak is counting tiles, and Snick is saying the numbers after him."
        fails: "{actor}'s heel finds the soap. The squeak goes up into the dome, and comes down again much improved."
      - asks: ["shoot the dome", "throw something at the crack", "drop the glass on them", "break a pane above the orc", "fire at the ceiling"]
        at: ["dome"]
        works: "One pane in four thousand comes down, turning over, and bursts on the tiles like a shell. The crack stops ticking to listen, and then goes on."
        fails: "The shot is lost in the steam. Some time later it comes back, hot, quite close to {actor}."
      - asks: ["jump across the pool", "leap onto the wicker chair", "reach for the rope", "fish the rope out", "swing over the water", "lean out over the pool"]
        at: ["pool"]
        works: "{actor} goes out over the simmer as far as anyone could, and gets back to the tiles with nothing cooked but a cuff."
        fails: "The pool sends up one fat bubble, exactly underneath. {actor} regains the edge in a sitting position."
      - asks: ["throw the duck to distract them", "toss a coin across the room", "distract the looters", "make a noise at the far end", "lure them away from the wall"]
        needs: ["here:harrak"]
        unless: ["bath-clear"]
        works: "Something skitters away down the tiles, sounding valuable. Harrak's head turns after it, and half a second later so does Snick's."
        fails: "It drops in the pool with one more plop among ten thousand. The only thing that draws attention is {actor}'s arm."
      - {asks: ["roll a coin past the orc", "throw a coin to lure harrak", "toss gold down the hall", "distract him with money", "drop some coins and slip by"], works: "Something chinks, and rolls. Harrak has priced it before it stops, and goes after it with Snick saying “Mine” behind him.", fails: "Harrak listens to it roll. “Not worth the bend,” he says, and looks round for who is throwing money away.", needs: ["here:harrak", "here:snick"], unless: [bath-clear]}
      - {asks: ["lever the door with my weapon", "pry the hinges off", "jam my blade in the door", "use the wrench on the hinges", "knock out the hinge pins"], works: "{actor} finds the gap by the top hinge, and leans. The pin comes out like a bad tooth.", fails: "The lever skids, and takes a long curl of gilt with it. The Duke's door now has a parting.", at: [door], unless: [door-open]}
      - {asks: ["ride the wicker chair across", "jump onto the floating chair", "use the chair as a boat", "sail across the pool", "surf on the bath chair"], works: "{actor} catches the chair as it comes by, and makes a short, stately voyage with both feet held high.", fails: "The chair takes one foot's weight, and begins to go down with all hands. {actor} resigns the command.", at: [bath-chair]}
      - {asks: ["climb the pillars", "climb up the mosaic", "climb the saint", "go over their heads along the wall", "scale the wall"], works: "{actor} goes up where the lime gives a grip, and edges along above the steam. From here the saint's elbow is the size of a pig.", fails: "The wall has been soaped by three centuries of steam. {actor} gets to about the height of the saint's knee, and is returned."}

  dukes-bath:
    title: The Duke's Bath
    view: >-
      From up here the tub turns out to be the shape of the duchy, with a soap dish on the disputed
      part. The cherubs have been left rough on top, where the mason has scratched what he is still
      owed.
    text: >-
      Pink marble cherubs smirk down on a tub the size of a barge. In the tub is a crate packed with
      hot towels, and the crate is knocking. Captain Vash and her man Dobbs stand in front of it,
      sweating, with their hands near their weapons.
    details:
      - a heap of spent towels, folded with care
      - mirrors blind with steam
      - rose petals stewed brown in the tub
      - a dice game abandoned on a gilt stool
    people: [vash, dobbs]
    things:
      crate: {name: the crate, aliases: [crate, box, towels], text: "Stencilled PORCELAIN, and lined with towels. The slats are an inch apart, and have been kicked a good deal from the inside."}
      crossbow: {name: the Duke's crossbow, aliases: [crossbow], portable: true, text: "Inlaid with pearl. The Duke liked to shoot ducks without leaving the bath."}
      cherubs: {name: the marble cherubs, aliases: [cherubs, cherub, statues], text: "There are twelve, and all have the Duke's nose. Somebody has hung a sock over the one that stared most."}
      mirrors: {name: the mirrors, aliases: [mirrors, mirror], text: "Three days are tallied in the steam on one, with a sum owing. On the next, a large finger has drawn a goose."}
      bone-dice: {name: a pair of dice, aliases: [dice], portable: true, text: "Bone, and honest. By the score chalked on the stool, Dobbs owes the captain eleven thousand coin and a horse."}
      petals: {name: the rose petals, aliases: [petals, roses], text: "They were strewn fresh every morning, in case the Duke should come. They have now made a sort of jam."}
    exits:
      - {to: long-bath, name: the Long Bath, aliases: [long bath, door, out]}
    beats:
      - {moves: [look, discern_realities], at: [crate], unless: [egg-taken], text: "Between the slats shows a curve of copper-green shell, and a shadow turning over inside it.", reveals: pellam}
      - &hand-over
        moves: [parley]
        at: [vash, dobbs]
        unless: [egg-taken, guards-roused, "out:vash", "out:dobbs"]
        text: "“Three days unpaid,” says Vash. “I find that I can't see a thing. It was never porcelain, you know.” Dobbs wraps the egg in a towel for {actor}. “Big end up,” he says."
        reveals: pellam
        gives: [egg]
        sets: [egg-taken, guards-won]
        rewards: {xp: 2}
      - {<<: *hand-over, moves: [cast_a_spell], needs: ["cast:dukes-bath:charm-person"], text: "“Three days unpaid,” says Vash. “I find that I can't see a thing. It was never porcelain, you know.” Dobbs wraps the egg in a towel for {actor}. “Big end up,” he says."}
      - {moves: [melee, volley, cast_a_spell], at: [vash, dobbs], results: [success, partial, failure], sides: {vash: foe, dobbs: foe}, sets: [guards-roused]}
      - {<<: *hand-over, moves: [parley], unless: [egg-taken, "out:vash", "out:dobbs"], text: "Vash puts up her sword, and Dobbs lowers his cudgel. They stand away from the crate, and {actor} lifts out the egg.", sides: {vash: neutral, dobbs: neutral}}
      - {moves: [defy_danger], at: [crate], unless: [egg-taken], text: "In one moment of steam and confusion, {actor} has the egg out of the crate. It is as heavy as a lamb, and it kicks.", reveals: pellam, gives: [egg], sets: [egg-taken], rewards: {xp: 2}}
      - {needs: ["seized:vash"], unless: [egg-taken], text: "{actor} barges through to the crate, and comes up with the egg.", reveals: pellam, gives: [egg], sets: [egg-taken], rewards: {xp: 2}}
      - {needs: ["seized:dobbs"], unless: [egg-taken], text: "{actor} barges through to the crate, and comes up with the egg.", reveals: pellam, gives: [egg], sets: [egg-taken], rewards: {xp: 2}}
      - {fallen: [vash, dobbs], unless: [egg-taken], text: "Nobody guards the crate now. The egg is as heavy as a lamb, and it kicks.", reveals: pellam, gives: [egg], sets: [egg-taken], rewards: {xp: 2}}
      - {<<: *hand-over, moves: [parley], at: [vash], needs: ["out:dobbs"], unless: [egg-taken], text: "Vash stands away from the crate. “Take it. It has cost enough.” {actor} lifts out the egg.", sets: [egg-taken]}
      - {<<: *hand-over, moves: [parley], at: [dobbs], needs: ["out:vash"], unless: [egg-taken], text: "With no captain to ask, Dobbs makes up his own mind. He wraps the egg in a towel for {actor}. “Big end up,” he says.", sets: [egg-taken]}
      - {needs: [key-fits], sets: [key-turned], text: "The brass key turned so sweetly that the lullaby ran on for half a line."}
      - {moves: [parley], at: [vash, dobbs], needs: [egg-taken], unless: [guards-won, "out:vash", "out:dobbs"], text: "“Nothing left to guard,” says Vash, “so nothing to quarrel over. We appear to be at liberty.” Dobbs asks whether it is being kept big end up.", sides: {vash: neutral, dobbs: neutral}, sets: [guards-won]}
      - {moves: [give], at: [soup-bowl], to: [vash, dobbs], needs: ["here:vash", "here:dobbs"], text: "The guards share the soup. Vash makes it eleven mouthfuls each, and miscounts, for once, in Dobbs's favour.", takes: [soup-bowl]}
    snags:
      - {text: "A thin, piping cry comes from the crate. Far below, something enormous stops to listen.", unless: [egg-taken]}
      - {text: "The egg lets out a thin, piping cry. Far below, something enormous stops to listen.", needs: ["has:egg"], unless: ["snag:dukes-bath:0"]}
    troubles:
      - {text: "Captain Vash sighs, counts to three, and draws her sword.", sides: {vash: foe, dobbs: foe}, sets: [guards-roused], unless: [egg-taken, guards-roused]}
    hints:
      - {text: "Offer Captain Vash her wages, or snatch what is in the crate.", unless: [egg-taken]}
      - {text: "Carry the egg down through the sluice, or out to the coach road.", needs: ["has:egg"]}
    answers:
      - {says: "The room is ten paces across, and the sunken tub takes up half of it. The crate sits in the tub, about five paces from the door.", about: [layout, size, distance], asks: ["How big is the room?", "What's the layout?", "How far away is the crate?", "What does this place look like?", "describe the room", "what's around me", "how big is the tub"]}
      - {says: "The gilded door is the only way in or out. The Duke did not care to be overlooked, so there are no windows.", about: [exits, windows], asks: ["What are the exits?", "Is there another way out?", "Are there any windows?", "Is there a secret door?", "any other doors", "is there a back way out", "any hidden passages"]}
      - {says: "The rim of the tub and the cherubs' plinths would each shelter one person. The steam is thick enough to confuse things for a moment.", about: [cover, hide, steam], asks: ["Is there any cover?", "Can I hide anywhere?", "Is there anything I can use?", "Could the steam conceal me?"]}
      - {says: "Lamps in pink glass shades light the room. Everyone looks flushed, and can be seen perfectly well.", about: [light, dark], asks: ["How is the light?", "Is it dark in here?", "How well can I see?", "Do I need a torch?"]}
      - {says: "Vash has a plain, well-kept sword, and stands like someone who has used it often. She is in shirtsleeves, very tired, and would plainly rather talk.", about: [vash, captain, dangerous], asks: ["How dangerous is the captain?", "What is Vash armed with?", "Could we take them?", "Could she be bribed?", "Are they wearing armor?", "what's she armed with", "has she got armour under the shirt", "does the captain look tough", "can i beat her"], needs: ["here:vash"]}
      - {says: "Dobbs is large and has a cudgel, which he holds like something borrowed. He seems more worried about hurting someone than about being hurt.", about: [dobbs, cudgel, dangerous], asks: ["How dangerous is Dobbs?", "What is the big man armed with?", "Does he want to fight?", "Who was singing?", "what's the boy carrying", "is the lad wearing armour", "does the big one look like a fighter"], needs: ["here:dobbs"]}
      - {says: "The guards are watching closely, but have not drawn. They look open to an offer, and a blow at either would bring in both.", about: [hostile, watching, mood], asks: ["Are they hostile?", "Have they seen us?", "Will they attack?", "Do we have to fight?", "do they look friendly", "can i talk them round", "are their weapons out"], needs: ["here:vash", "here:dobbs"], unless: [guards-roused, egg-taken]}
      - {says: "Something in the crate is alive, and knocking. The slats are far enough apart for a close look to show what.", about: [crate, knocking, inside], asks: ["is there an egg in the crate", "What's in the crate?", "What is knocking?", "Can I see inside?", "Is it a bomb?", "what's making that noise", "is something alive in there", "is the box dangerous"], unless: ["secret:pellam"]}
      - {says: "The crate holds the dragon's egg, bedded in hot towels. It is whole, and very much alive.", about: [crate, egg], asks: ["look at the egg", "is the egg all right", "What's in the crate?", "What is knocking?", "Is the egg all right?", "Is the egg here?", "is the egg damaged", "is the baby alive", "is it still in the box"], needs: ["secret:pellam"], unless: [egg-taken]}
      - {says: "The crate is too bulky to run with, but its lid is only tied on. Someone quick or strong could get past a guard and snatch what is inside, at a risk.", about: [snatch, lid, carry], asks: ["Could I grab it and run?", "How heavy is the crate?", "Is the crate locked?", "Can I get past the guards?", "could one person carry the crate", "can i snatch it", "is the lid nailed down"], unless: [egg-taken]}
      - {says: "Nothing is left in the crate but cooling towels.", about: [crate, empty], asks: ["What's in the crate?", "Is there anything else in it?", "Is there a second egg?", "What's under the towels?"], needs: [egg-taken]}
      - {says: "The Duke's pearl-inlaid crossbow is in working order, and nobody is guarding it. The rest of the splendor is marble, and fixed to the walls.", about: [loot, crossbow, valuable], asks: ["Is there anything worth taking?", "Does the crossbow work?", "Any loot here?", "Can I take the crossbow?", "is the crossbow loaded", "would they mind if i took the crossbow", "anything valuable here"], needs: ["here:crossbow"]}
      - says: "The sum on the mirror is thirty coin: two guards, three days, at five a day. It has been gone over several times, with increasing pressure."
        about: [wages, sum, mirror]
        asks: ["how much are they owed", "what's the sum on the mirror", "what would it cost to pay them off", "what does the tally say", "how much are their wages"]
      - says: "Coin is not the only way. The guards are unpaid, lied to and uneasy, so an honest reason, proof against their employer, or a promise to be kind might each do it."
        about: [persuade, guards, leverage]
        asks: ["what if i can't afford it", "what would persuade them", "do i have to pay", "would telling the truth work", "what leverage have i got", "how can i get them to stand down", "do i have to pay them"]
        needs: ["here:vash"]
        unless: [egg-taken]
      - says: "Vash seems entirely honest, being too tired to keep two stories going. She has the look of someone who wants to be given a reason."
        about: [vash, honest]
        asks: ["is the captain lying", "can i trust vash", "will she keep her word", "is she bluffing", "does she want to be here", "is she wavering", "does she believe what shes saying"]
        needs: ["here:vash"]
      - says: "Dobbs could not lie if it were written out for him. He is fond of what he has been singing to, and afraid for it."
        about: [dobbs, honest]
        asks: ["is dobbs lying", "can i trust the big lad", "does he really care about it", "is he putting it on", "how does dobbs seem"]
        needs: ["here:dobbs"]
      - says: "The Free Company of the Ash was once sixty strong, and known for finishing its contracts and keeping the receipts. Others in the trade found it rather a strain."
        about: [company, mercenaries]
        asks: ["have i heard of captain vash", "what do i know about the free company", "are they famous mercenaries", "what's her reputation", "what's the company of the ash"]
      - says: "The twelve cherubs are solid pink marble, and hide no levers or spyholes. All have the Duke's nose, and the one in the sock is no different, except in expression."
        about: [cherubs, sock]
        asks: ["are the cherubs magic", "will the statues come alive", "why is one wearing a sock", "are the cherubs hiding anything", "whose face do the cherubs have"]
      - says: "The tub holds a few inches of hot water and stewed petals, enough to keep the towels steaming. It is safe to stand in, though not pleasant."
        about: [tub, water]
        asks: ["is there water in the tub", "is the tub safe to step in", "how hot is the bath", "why is the crate in the tub", "could i have a bath here"]
      - says: "The dice are bone, and perfectly honest. The score on the stool, eleven thousand coin and a horse, is all Dobbs's own work."
        about: [dice, score]
        asks: ["are the dice loaded", "who's winning the game", "what's chalked on the stool", "what were they playing", "are the dice worth anything"]
      - says: "A fight here would be at close quarters, on wet marble, against one real swordswoman. The crate would probably come through it, but talk is a good deal cheaper."
        about: [fight, risk, crate]
        asks: ["would a fight damage the crate", "is it risky to fight in here", "could a stray shot hit the box", "is attacking a bad idea", "would a spell hurt what's inside"]
        needs: ["here:vash"]
        unless: [egg-taken]
      - says: "The towels are hot, damp, and marked with a coronet. They are there to keep something warm, and have been changed every hour with great care."
        about: [towels]
        asks: ["why is it packed in towels", "how hot are the towels", "whose towels are they", "do i need the towels", "how many towels are there"]
      - says: "A dragon's egg wants to be kept hotter than a hand can bear, and will stand a few hours of less. Knocking means that it is alive and near its time. Hot towels will do as far as the bottom of the baths."
        about: [egg, warm, hatching]
        asks: ["what do i know about dragon eggs", "how warm must it be kept", "how long can it be away from the nest", "does knocking mean its hatching", "will it survive the trip"]
        needs: ["secret:pellam"]
      - says: "The egg weighs about as much as a lamb, and is as easy to carry, being just as inclined to kick. One arm will do, and two are better."
        about: [heavy, weigh, carry]
        asks: ["how heavy is egg", "can i carry it", "how big is the egg", "will it fit in my pack", "can i fight while holding it"]
        needs: ["secret:pellam"]
      - says: "The iron hatch is back out in the Long Bath, a few steps from the gilded door. It leads down to the sluice."
        about: [hatch]
        asks: ["have i been past that hatch already", "wheres the hatch", "how do i get to the hatch from here", "which hatch do they mean", "is the hatch far"]
    tries:
      - says: "{actor} reaches out and knocks twice, gently, on the side of the crate. There is an astonished pause, and then a perfect flurry."
        about: [crate, knock]
        asks: ["i knock on the crate", "knock back", "tap gently on the box", "answer the knocking", "rap a rhythm on the crate"]
        unless: [egg-taken]
      - says: "{actor} leans toward the crate and listens. There is a slither, a small tick, and beyond all doubt a hiccup."
        about: [crate, listen]
        asks: ["i listen to the crate", "put my ear to the box", "listen to the knocking", "lean in and listen", "listen for breathing"]
        unless: [egg-taken]
      - says: "{actor} takes up the lullaby, and Dobbs slides gratefully onto the low part. The knocking slows, and falls into time."
        about: [sing, lullaby]
        asks: ["i join in the lullaby", "sing to the crate", "hum along", "sing harmony with dobbs", "sing the goose song"]
        needs: ["here:dobbs"]
        unless: [egg-taken, guards-roused, "out:vash"]
      - says: "{actor} tucks a hot towel closer round the egg, big end up. It gives one kick, and settles like a sleeper who has won the blanket."
        about: [egg, towels]
        asks: ["i wrap the egg in towels", "keep the egg warm", "bundle it up", "swaddle the egg", "tuck a towel round it"]
        needs: ["has:egg"]
      - says: "{actor} rocks the egg and hums to it. Something inside leans toward the noise, and the whole weight shifts."
        about: [egg, rock]
        asks: ["i rock the egg", "cuddle the egg", "sing to the egg", "stroke the shell", "whisper to the egg"]
        needs: ["has:egg"]
      - says: "{actor} draws in the steam on a spare mirror. It is a fine likeness for a moment, and then its legs run."
        about: [mirror, draw]
        asks: ["i draw on the mirror", "draw a goose in the steam", "write my name on the mirror", "doodle on the glass", "draw a face in the fog"]
      - says: "{actor} wipes a mirror, and is confronted by something pink, wet and armed. The steam tactfully closes over it."
        about: [mirror, wipe]
        asks: ["i wipe the mirror", "look at my reflection", "check my hair", "clear the steam off the glass", "admire myself"]
      - says: "{actor} lifts the sock. The cherub underneath has a look of such knowing that the sock goes straight back on."
        about: [sock, cherub]
        asks: ["i take the sock off the cherub", "peek under the sock", "lift the sock", "pull the sock off the statue", "sniff the sock"]
      - says: "{actor} goes round all twelve cherubs, pressing and twisting. Nothing clicks or swings open, and twelve ducal noses are now slightly shinier."
        about: [cherubs, statues]
        asks: ["i check the cherubs for levers", "twist a cherub", "press the statues' noses", "search the cherubs for spyholes", "boop a cherub"]
      - says: "{actor} rolls the dice on the gilt stool, and gets two sixes. Dobbs gazes at them, never having seen that side."
        about: [dice, roll]
        asks: ["i roll the dice", "throw the dice", "have a go with the dice", "try my luck", "toss the bones"]
        needs: ["here:bone-dice", "here:dobbs"]
      - says: "{actor} tries a fingerful of stewed petals. It tastes like being kissed by an aunt."
        about: [petals, jam]
        asks: ["i taste the petals", "eat the rose jam", "sniff the roses", "poke the petals", "scoop up some petals"]
      - says: "{actor} perches on the rim of the tub, and for a moment has the Duke's view of things. It is mostly cherubs' bottoms."
        about: [tub, sit, stool]
        asks: ["i sit on the edge of the tub", "sit down", "lounge like a duke", "take a seat on the stool", "dangle my feet in the bath"]
      - says: "{actor} runs a thumb along the crossbow's pearl inlay. There is a tally of ducks on the stock, and a rather longer one of footmen."
        about: [crossbow]
        asks: ["i touch the crossbow", "admire the crossbow", "run my hand over the pearl", "stroke the inlay", "pluck the crossbow string"]
        needs: ["here:crossbow"]
      - says: "{actor} salutes. Vash returns it before she can stop herself, and murmurs, “First since the spring.”"
        about: [salute, vash]
        asks: ["i salute the captain", "bow to vash", "tip my hat to her", "stand to attention", "give her a respectful nod"]
        needs: ["here:vash"]
        unless: [guards-roused, "out:dobbs"]
      - says: "{actor} holds up both hands, empty. “Ten fingers,” says Vash. “Thank you, that is a help.”"
        about: [hands, peace]
        asks: ["i raise my hands", "show my empty hands", "hold my hands up", "keep my hands where she can see them", "spread my palms"]
        needs: ["here:vash"]
        unless: [guards-roused, "out:dobbs"]
      - says: "{actor} packs another hot towel round the egg, and then one more. It now looks like a pudding going on a journey, and knocks once, comfortably."
        about: [towels, egg]
        asks: ["stuff extra hot towels round the egg", "wrap the egg in more towels", "i bundle it up warm", "pad the egg with towels", "swaddle the egg for the trip"]
        needs: ["has:egg"]
      - {says: "{actor} mutters “Seventeen, four, ninety” while Vash is counting. She shuts her eyes, and begins again from one.", about: [count, numbers], asks: ["shout random numbers", "make her lose count", "count along with her", "mess up her counting", "say numbers at the captain"], needs: ["here:vash"]}
      - {says: "{actor} honks like a goose. Dobbs's head comes round with such hope that it seems a shame.", about: [goose, honk], asks: ["honk like a goose", "make goose noises", "do a goose impression", "flap and hiss at dobbs", "quack at him"], needs: ["here:dobbs"]}
      - {says: "{actor} adds a nought to the sum on the mirror. Vash looks at it for a while, as at a view, and then rubs it out.", about: [sum, mirror], asks: ["change the sum on the mirror", "add a zero to her wages", "write paid on the mirror", "correct her arithmetic", "rub out the tally"], needs: ["here:vash"]}
    stunts:
      - asks: ["snatch the egg", "grab the egg and run", "dash past them to the crate", "dive for the crate", "vault into the tub", "lunge for the box"]
        at: ["crate"]
        unless: ["egg-taken"]
        works: "{actor} goes over the side of the tub, skates the length of it on stewed petals, and arrives at the crate up to the shoulders in hot towels."
        fails: "The tub is pink marble, and buttered with petals. {actor} slides up to the crate, past it, and round again to the plughole."
      - asks: ["sneak to the crate", "steal the egg", "creep round behind the tub", "slip the egg out while they aren't looking", "swap the egg for something"]
        at: ["crate"]
        unless: ["egg-taken"]
        works: "{actor} lets the steam thicken, and goes round by the taps. One slat is loose, where something has been kicking it."
        fails: "{actor} has a hand on the slats when the crate knocks, loudly, like somebody answering a door."
      - asks: ["pry the crate open", "smash the crate", "break the slats", "force the lid", "kick the box open"]
        at: ["crate"]
        unless: ["egg-taken"]
        works: "Six days of hot towels have left the wood as soft as cake. PORCELAIN parts in the middle."
        fails: "The nails shriek, and hold. Something inside knocks back twice, crossly."
      - asks: ["shove her into the tub", "push dobbs in the bath", "knock vash into the tub", "kick him over the edge", "tip him into the bath", "tackle her"]
        blow: true
        works: "The rim of the tub takes {target} behind the knees. There is a long marble boom, and {target} climbs out wearing rose jam."
        fails: "{target} has had three days to learn where the floor is slippery, and lets {actor} find it."
      - asks: ["throw a hot towel in her face", "whip him with a towel", "snap a wet towel at vash", "wrap a towel round his head", "smother him with a towel"]
        blow: true
        works: "{actor} serves {target} a towel straight off the boil, full in the face, without the usual tongs."
        fails: "The towel opens out in the air and settles on a cherub. It is an improvement."
      - asks: ["hit him with the stool", "throw the stool at her", "smash the gilt stool over dobbs", "kick the stool into her shins", "swing the stool"]
        blow: true
        works: "The gilt stool has never done a day's work, and takes to it at once. {target} gets all three legs."
        fails: "The stool bounces off the tub beside {target}, and some of the score is rubbed out."
      - asks: ["topple a cherub on them", "throw a cherub at her", "slam his head into a statue", "push the statue onto dobbs", "bash her against the cherub"]
        blow: true
        works: "{target} and a marble cherub meet head to head. The cherub goes on smirking."
        fails: "The cherub is better fixed than it looks. {actor} is left embracing it, while {target} politely waits."
      - asks: ["slam her into the mirror", "smash the mirror over him", "throw him against the mirrors", "shove vash into the glass", "ram dobbs into the wall"]
        blow: true
        works: "{target} hits the mirror and squeaks down it, wiping the first clear streak that it has had in days."
        fails: "In the steam there are two of {target}, and {actor} picks the one made of glass."
      - asks: ["throw petals in his eyes", "fling the rose muck at her", "flick the dice at his face", "scatter the dice under her feet", "trip him", "sweep her legs"]
        blow: true
        works: "{target} is busy with that for one second, and spends it stepping on a wet patch. The side of the tub is waiting."
        fails: "It all goes by to the left. {target} watches it, and then looks back at {actor}, more tired than before."
      - asks: ["disarm the captain", "twist her sword arm", "strike while she is counting", "knock the sword out of her hand", "hit vash before she gets to three"]
        blow: true
        at: ["vash"]
        works: "{target} is a woman who goes on three. {actor} goes on two, and cracks her across the wrist."
        fails: "{target} has met that one. She turns her wrist over, and {actor} is addressing the air."
      - asks: ["hit him with his own cudgel", "grab his cudgel", "punch dobbs while he is singing", "wrestle the club off him", "headbutt the big lad"]
        blow: true
        at: ["dobbs"]
        works: "{actor} gets inside the cudgel, and knocks it back the way that it came. {target} has been holding it very conscientiously, just in front of his nose."
        fails: "It is like laying hands on a wet haystack. {target} moves {actor} gently to one side."
      - asks: ["distract the guards", "turn on the taps to make steam", "throw the dice across the room", "make a diversion", "knock the stool over"]
        needs: ["here:vash", "here:dobbs"]
        unless: ["egg-taken"]
        works: "The racket goes round the marble three times, and the steam rolls after it. Dobbs hushes the crate, and for a count of four Vash is looking the wrong way."
        fails: "Dobbs looks. Vash goes on looking at {actor}. “That's one,” she says."
      - {asks: ["sing dobbs to sleep and grab it", "lull the guards to sleep", "sing a lullaby and sneak to the crate", "yawn until they nod off", "wait for them to doze and take it"], works: "Neither guard has slept for three days. By the second verse both are swaying, and {actor} steps between them on the chorus.", fails: "It works on {actor} first. “Nice try,” says Vash, through a yawn. “That's one.”", at: [crate], needs: ["here:vash", "here:dobbs"], unless: [egg-taken]}
      - {asks: ["turn on the taps for steam and grab it", "fill the room with steam", "make a steam cloud and snatch it", "open the hot tap", "use the steam as cover"], works: "{actor} kicks the Duke's hot tap, and the room turns to pink wool. The crate is easy to find, as it is knocking.", fails: "The tap coughs up one rose petal. Everybody watches it go down the side of the tub.", at: [crate], unless: [egg-taken]}

  crypt:
    title: The Saint's Tomb
    view: >-
      From up here the chapel looks like the inside of a kettle, furred white from end to end. The
      floor dips along one line, worn by three centuries of pilgrims, who came in short steps and
      left in longer ones.
    text: >-
      Centuries of dripping have coated this chapel in white stone. Saint Orra lies on her tomb
      with a black lance in her arms. The Usher, a skeleton in the rags of a bath attendant, bars
      the way and points to a basin. Other shapes stand sealed in the walls.
    details:
      - rows of pilgrims' crutches, turned to stone
      - a steady drip, loud as a clock
      - a line of frost down the tomb, even in this heat
      - tiny bare footprints worn into the floor
    people: [usher]
    things:
      basin: {name: the basin, aliases: [basin, water, wash, hands], text: "NONE COME TO HER UNWASHED, says the rim. The water is scalding, and the soap dish is empty. It would take soap, or great endurance."}
      tomb: {name: the tomb, aliases: [tomb, saint, orra, inscription], text: "The saint's stone arms were carved to hold a lance that she never used. The inscription reads: I BROUGHT THIS IN CASE SHE WOULD NOT LISTEN. SHE LISTENED."}
      crutches: {name: the stone crutches, aliases: [crutches, crutch], text: "Hundreds, left by pilgrims who walked out cured. One pair has a note: BACK FOR THESE IF IT WEARS OFF."}
      sealed-shapes: {name: the sealed shapes, aliases: [shapes, figures, niches], text: "Bath attendants, standing at their posts under a foot of lime. Each has a towel over one arm. The crust on the nearest looks thin."}
      footprints: {name: the tiny footprints, aliases: [footprints, prints, tracks], text: "Three centuries of children, brought to be blessed. The prints go to the basin first, dragging, and then to the saint."}
      lime-pearl: {name: a cave pearl, aliases: [pearl, pebble], portable: true, text: "The drip has rolled a bead of lime as round as a pea. It took a hundred years, and is worth nothing at all."}
    exits:
      - {to: long-bath, name: the stair to the Long Bath, aliases: [stair, stairs, up, long bath]}
    beats:
      - {sets: ["wary:usher"]}
      - {needs: ["has:soap"], unless: [lance-taken, unwashed, "out:usher"], text: "The Usher catches the scent of the holy soap, and bows so low that its jaw falls off. It lifts the star-iron lance from the tomb and presents it like a fresh towel.", gives: [star-lance], sets: [lance-taken], rewards: {xp: 1}}
      - {moves: [defy_danger], unless: [lance-taken], text: "The old attendants fall still, and the saint's stone fingers let the star-iron lance slide free.", gives: [star-lance], sets: [lance-taken], sides: {usher: neutral, scrubber: neutral}, rewards: {xp: 1}}
      - {moves: [melee, volley, cast_a_spell], at: [usher], results: [success, partial, failure], unless: [unwashed], text: "The wall cracks open, and a second attendant steps out with a bronze scraper.", arrive: [scrubber], sets: [unwashed]}
      - {fallen: [usher], cleared: true, unless: [lance-taken], text: "The last bone stops rolling. The star-iron lance comes away from the tomb, cold as a winter key.", gives: [star-lance], sets: [lance-taken], rewards: {xp: 1}}
      - {moves: [spout_lore], text: "Star-iron falls from the sky already forged, and parts dragon scale like wet paper. Common steel barely scratches it.", clue: The star-iron lance pierces dragon scale.}
      - {moves: [look, discern_realities], at: [tomb], clue: Saint Orra never fought the dragon. She talked to her.}
    snags:
      - text: A stone crutch topples, and takes the whole row with it.
    troubles:
      - {text: "The Usher inspects {actor}'s fingernails, and raps twice on the wall. A second attendant breaks out of the lime with a bronze scraper.", arrive: [scrubber], sides: {usher: foe}, sets: [unwashed], unless: [unwashed, lance-taken]}
    hints:
      - {text: "Endure the scalding basin, fight the Usher, or come back with soap.", unless: [lance-taken]}
      - {text: Read the tomb.}
      - {text: Ready the lance before going deeper., needs: [lance-taken]}
    answers:
      - {says: "The chapel is about twelve paces long and four wide. The basin stands by the foot of the stair, and the tomb is at the far end.", about: [layout, size, distance], asks: ["How big is the chapel?", "What's the layout?", "How far away is the tomb?", "What does this place look like?", "how big is this place", "describe the tomb room", "where is the basin"]}
      - {says: "The stair to the Long Bath is the only way out. Any other door was sealed by the lime long ago.", about: [exits, passage], asks: ["What are the exits?", "Is there another way out?", "Is there a secret passage?", "Can we go deeper from here?", "any other way out of the tomb", "are there hidden doors", "is this a dead end"]}
      - {says: "A little light comes down the stair, and the white stone makes the most of it. It is dim, but enough to read an inscription.", about: [light, dark], asks: ["How is the light?", "Is it dark in here?", "How well can I see?", "Do I need a torch?"]}
      - {says: "The rows of stone crutches make a brittle sort of cover, and the tomb a solid one. There is no crossing the floor unseen.", about: [cover, hide, sneak], asks: ["Is there any cover?", "Can I hide anywhere?", "Can I sneak past?", "Is anyone watching?", "could i creep round it", "can i get to the tomb unseen", "anywhere to take cover"]}
      - {says: "The Usher wants hands washed before anyone goes near the saint. It points to the basin, then to the hands, and then to the empty soap dish.", about: [usher, pointing, wash], asks: ["What does the skeleton want?", "Why is it pointing?", "What is it trying to tell us?", "What are we supposed to do here?", "what does he want me to do with the basin", "i dont get it", "why wont it let me by", "what is it gesturing at"], needs: ["here:usher"], unless: [lance-taken]}
      - {says: "The Usher cannot speak, and answers only with clicks and gestures. It is keeping the last order it was given, and is not open to argument.", about: [speak, reason], asks: ["Can the skeleton talk?", "Does it understand us?", "Can we reason with it?", "What does the clicking mean?", "can i persuade it", "does it speak", "would talking work"], needs: ["here:usher"]}
      - {says: "The Usher is brittle, and has only a stone towel to hit with. It offers no violence to the well behaved, but it may not be the only attendant on duty.", about: [usher, dangerous, hostile], asks: ["Is the skeleton hostile?", "How dangerous is it?", "What is the Usher armed with?", "Are there more of them?", "is it going to attack me", "is the skeleton friendly", "could i beat it", "how tough is the usher"], needs: ["here:usher"], unless: [unwashed]}
      - {says: "The Scrubber's bronze scraper is as sharp as a sickle, and it does not stop at the dirt. It is only old bone, and can be broken.", about: [scrubber, scraper, dangerous], asks: ["How dangerous is the Scrubber?", "What is it armed with?", "What does the second skeleton want?", "Can they be destroyed?", "how tough is the second one", "how do i stop the scrubber", "is that scraper sharp"], needs: ["here:scrubber"]}
      - {says: "The basin is scalding, and washing in it would be a test of endurance. The soap dish is stamped with a lance, and the laundry is the place for soap.", about: [basin, soap, scalding], asks: ["How hot is the basin?", "Can I just wash my hands?", "Where can we get soap?", "Will washing hurt?", "is the basin safe", "do i need soap", "can i wash without soap", "would it burn me"], unless: [lance-taken]}
      - {says: "The lance is held fast in the saint's stone arms. It is for those who have washed, or who get the better of her attendants.", about: [lance, take], asks: ["Can I take the lance?", "Is the lance stuck?", "How do we get the lance?", "Is there anything worth taking?", "can i just grab it", "will the lance come loose", "what do i have to do for the lance"], unless: [lance-taken]}
      - {says: "The saint's arms are empty now, and she looks rather relieved. Nothing else here is of any use to the living.", about: [lance, loot], asks: ["Is there anything worth taking?", "Is there anything else here?", "Does the saint mind?", "Are we done here?", "anything left to find", "any other treasure", "is it ok that i took it"], needs: [lance-taken]}
      - {says: "The lance is black from end to end, without a scratch, and so cold that it gathers frost. It is no common iron, and someone versed in lore might know more.", about: [frost, metal, magic], asks: ["look at the lance", "examine the lance", "Is the lance magic?", "Why is it frosty?", "What is it made of?", "What does the lance do?", "why is the lance so cold", "is it enchanted", "what metal is that"]}
      - {says: "The white stone is lime, left by centuries of dripping spring water. It slowly covers anything that keeps still.", about: [lime, stone, white], asks: ["What is the white stone?", "Why is everything turned to stone?", "Will we be petrified?", "What's coating the walls?", "whats all this white stuff", "why are the crutches stone", "is the dripping dangerous"]}
      - says: "The attendants are the saint's own bath staff, who died in service and saw no reason to stop. It is habit that holds them up, more than any curse, and a hard knock undoes it."
        about: [skeletons, undead, attendants]
        asks: ["what do i know about these skeletons", "are they evil undead", "who were they", "why are they still moving", "is this necromancy"]
      - says: "A dozen or so stand in the walls, under a foot of lime. All but the nearest are sealed in for good."
        about: [shapes, walls, how many]
        asks: ["how many are in the walls", "how many are left", "will the others wake up", "what are the shapes", "are they going to break out"]
      - says: "None of the prints is fresh. They were worn by children over centuries, and nobody in shoes has been up to the tomb in years."
        about: [footprints, fresh]
        asks: ["are any of the footprints fresh", "whose footprints are they", "has anyone been here lately", "any adult prints", "why are the prints so small"]
      - says: "The crutches were left by pilgrims who walked out cured. They are stone right through now, and would snap if leaned on."
        about: [crutches, pilgrims]
        asks: ["why are there crutches", "could i use a crutch as a weapon", "who left the crutches", "are the crutches worth anything", "did the cures work"]
      - says: "The pearl is only lime, rolled round by the drip. It is neither magic nor valuable, and nobody would miss it."
        about: [pearl, worth]
        asks: ["is the pearl worth anything", "is it a real pearl", "can i take the pearl", "is the pebble magic", "what is a cave pearl"]
      - says: "Orra lies under a smooth coat of lime, a short, comfortable woman with her sleeves rolled up. She is entirely dead, and the only one here who has taken it as a reason to lie down."
        about: [saint, body]
        asks: ["is that her real body", "what does the saint look like", "is orra undead too", "will she wake up", "is it a statue"]
      - says: "There is not a nick or a stain on the lance from end to end. Whatever the hymns say, it has never hit anything."
        about: [lance, nicks, used]
        asks: ["are there any nicks on the lance", "is there blood on it", "has it seen battle", "what condition is the lance in", "is it still sharp"]
      - says: "There are no traps, and no curse. The tomb has always relied on its staff."
        about: [traps, curse]
        asks: ["is the tomb trapped", "are there any traps", "is the lance cursed", "is it safe to walk on the floor", "any pressure plates"]
      - says: "The towel was linen once, and has been held out under the drip for a century. It is now about as absorbent as a paving stone."
        about: [towel]
        asks: ["what is the skeleton holding", "why is the towel stone", "can i use the towel", "whats the towel for", "is that a weapon"]
    tries:
      - says: "{actor} kneels and prays to Saint Orra. No voice answers, but there comes a strong feeling of having missed a bit behind the ears."
        about: [saint, orra, tomb]
        asks: ["i pray to orra", "kneel and pray", "say a prayer at the tomb", "ask the saint for guidance", "pay my respects"]
      - says: "{actor} sets the Usher's jaw straight, with a click. It bows its thanks, and the jaw drops off."
        about: [jaw, usher]
        asks: ["i put its jaw back on", "pick up the jaw", "click the jaw into place", "fix the skeletons jaw", "hand it back its jaw"]
        needs: ["here:usher", lance-taken, "has:soap"]
      - says: "{actor} works the holy soap into a grey lather, and washes to the elbow. It smells of lavender and duty, and uncovers a freckle not seen since childhood."
        about: [soap, basin, hands]
        asks: ["wash my hands with the soap", "i lather up", "scrub up with the holy soap", "use the soap at the basin", "soap my arms"]
        needs: ["has:soap"]
      - says: "{actor} bows. The Usher returns it to the exact inch, shedding a little lime, and takes the chance to look at the back of {actor}'s neck."
        about: [usher, bow]
        asks: ["i bow to the skeleton", "curtsey to the usher", "salute it", "nod politely", "tip my hat"]
        needs: ["here:usher"]
        unless: [unwashed]
      - says: "{actor} holds out both hands. The Usher turns them over, lingers on one thumbnail, and has to look away for a moment."
        about: [hands, usher]
        asks: ["show it my hands", "hold out my hands for inspection", "let it check my nails", "present my palms", "shake its hand"]
        needs: ["here:usher"]
        unless: [lance-taken, unwashed]
      - says: "{actor} dabs at the stone towel, for form's sake. It is like drying on a doorstep, and the Usher is deeply gratified."
        about: [towel, usher]
        asks: ["dry my hands on the towel", "i touch the stone towel", "use its towel", "wipe my face on the towel", "accept the towel"]
        needs: ["here:usher"]
        unless: [unwashed]
      - says: "{actor} holds one finger just above the basin, and takes it back pink. The steam alone has cleaned the nail."
        about: [basin, water]
        asks: ["test the water with a finger", "feel how hot the basin is", "hold my hand over the basin", "sniff the basin", "touch the rim"]
      - says: "{actor} goes along the crutches, tapping for a hollow one. All are solid stone, and one is a good foot shorter than its partner, which explains the pilgrim."
        about: [crutches]
        asks: ["search the crutches", "sort through the crutches", "check for a sword cane", "tap the crutches", "look for a hollow crutch"]
      - says: "{actor} tucks an arm over a stone crutch, and leans a little. It is a perfect fit, which is not a comfortable thought."
        about: [crutch]
        asks: ["try a crutch", "lean on a crutch", "hobble about on the crutches", "pretend to be a pilgrim", "test a crutch for size"]
      - says: "{actor} knocks softly on one of the sealed shapes. From deep in the lime comes a very faint “Tk,” as of someone who will be with the customer shortly."
        about: [shapes, walls]
        asks: ["knock on the shapes", "tap the figures in the wall", "listen at the wall", "touch a sealed attendant", "wave at the shapes"]
      - says: "{actor} goes over the footprints one by one. All are small, bare and old, and one set makes a break for the stair before being brought back."
        about: [footprints]
        asks: ["follow the footprints", "search the prints for a shoe", "put my foot in a footprint", "track the little prints", "go through the footprints carefully"]
      - says: "{actor} rolls the cave pearl between finger and thumb, and tries it on a tooth. It tastes like the inside of a kettle."
        about: [pearl]
        asks: ["bite the pearl", "roll the pearl around", "polish the pearl", "lick the pebble", "hold the pearl up to the light"]
        needs: ["here:lime-pearl"]
      - says: "{actor} catches a drip on the tongue. It is warm and chalky, and in a few hundred years would make a lovely statue of it."
        about: [drip]
        asks: ["catch a drip", "taste the dripping water", "stand under the drip", "hold my hand under the drip", "drink the drips"]
      - says: "{actor} sings out, and the chapel hands it back a moment later, rinsed."
        about: [chapel, echo]
        asks: ["i sing a hymn", "shout hello", "test the echo", "whistle", "call out"]
      - says: "{actor} feels along the walls and into every corner. It is the only crypt in the world without a cobweb, and has nothing to hide."
        about: [chapel, walls]
        asks: ["search the room", "look for secret doors", "check the walls for a lever", "search the crypt for loot", "feel around the corners"]
      - says: "{actor} breathes on the black lance, and the breath falls off it as a pinch of snow."
        about: [lance, frost]
        asks: ["breathe on the lance", "touch the frost", "feel how cold the lance is", "cool my face on the lance", "run a finger down the lance"]
        needs: ["has:star-lance"]
      - {says: "{actor} clicks back, twice. The Usher stiffens, for it was evidently something about its mother.", about: [click, tk], asks: ["i click back at it", "say tk tk", "talk to it in clicks", "rattle my teeth", "mime at the skeleton"], needs: ["here:usher"]}
      - {says: "{actor} holds out a coin. The Usher looks at the hand under it, and points to the basin.", about: [tip, coin], asks: ["tip the attendant", "slip the skeleton a coin", "put a coin in the soap dish", "leave a tip", "hold out a coin"], needs: ["here:usher"], unless: [lance-taken]}
    stunts:
      - asks: ["plunge my hands in the basin", "wash in the scalding water", "endure the heat and scrub", "dip my hands in", "grit my teeth and wash", "splash my face"]
        at: ["basin"]
        unless: ["lance-taken"]
        works: "{actor} goes in to the wrists and stays there, and does between the fingers. They come out as red as a laundress's, and cleaner than they have ever been."
        fails: "{actor} lasts for about as long as a cat would. The backs have not even been wetted."
      - asks: ["snatch the lance", "pull the lance from her arms", "pry the lance loose", "steal the lance", "grab the lance and run", "lasso the lance"]
        at: ["tomb"]
        unless: ["lance-taken"]
        works: "{actor} gets a grip on the black shaft, and keeps it, though the frost bites like a dog. Three hundred years of lime crackle along the saint's sleeves."
        fails: "The cold of the lance goes up {actor}'s arm to the back teeth, and the hand opens by itself."
      - asks: ["sneak past the skeleton", "dodge around the usher", "duck under its arm", "dash to the tomb", "vault over the basin", "creep along the wall"]
        needs: ["here:usher"]
        unless: ["lance-taken"]
        works: "{actor} goes under the stone towel, by the road that small boys have always taken, and fetches up against the tomb."
        fails: "The Usher has been stopping that for three centuries. The towel is there first, at the height of {actor}'s nose."
      - asks: ["pretend to wash", "fake washing my hands", "mime scrubbing", "cool the basin with my waterskin", "trick it by wetting my fingertips"]
        at: ["basin"]
        unless: ["lance-taken"]
        works: "{actor} makes a great business of it, with splashing and elbows, and suffers hardly at all. It would satisfy anyone without eyes."
        fails: "It is a fine performance, and leaves a tidemark on each wrist that can be seen from the stair."
      - asks: ["hit it with a crutch", "throw a stone crutch at the skeleton", "swing a crutch at its legs", "club the usher with a crutch", "trip it with a crutch"]
        blow: true
        works: "The stone crutch comes round like a gate, and {target} rings from skull to heel. Lime falls off it in plates."
        fails: "The crutch has grown to the floor. By the time that {actor} has it loose, {target} is standing somewhere else."
      - asks: ["shove its head in the basin", "dunk the skeleton", "push it into the basin", "splash scalding water on it", "slam its skull on the basin"]
        blow: true
        works: "{target} meets the basin with a clonk and a hiss. It comes up with a clean patch, and a crack across the clean patch."
        fails: "The water goes in at {target}'s ribs and out at the back. It points to a bit that {actor} has missed."
      - asks: ["hit it with its own towel", "grab the stone towel", "snap its arm", "yank the towel away", "twist its pointing finger"]
        blow: true
        at: ["usher"]
        works: "{actor} forces the stone towel up and back, and {target} is served with it, under the jaw."
        fails: "Arm and towel have been one piece for a century. {actor} swings from them, and is carried a little nearer to the basin."
      - asks: ["knock its skull off", "punch its jaw", "pull its head off", "headbutt the skeleton", "twist its skull round"]
        blow: true
        works: "{target}'s skull goes twice round on its peg, shedding chalk, and stops nearly facing the front."
        fails: "The jaw drops, and {actor}'s blow goes through the gap. The jaw shuts again with a tut."
      - asks: ["kick its knees out", "sweep its legs", "tackle the skeleton", "slam it into the wall", "throw it against the tomb", "pull out a rib"]
        blow: true
        works: "{target} hits the stonework like a drawer of cutlery. It gathers itself up with several things in the wrong order."
        fails: "Under the lime {target} is as solid as a bollard. {actor} comes away white all down one side."
      - asks: ["turn its scraper on it", "grab the scraper", "disarm the scrubber", "kick the scraper into its ribs", "wrench the blade away"]
        blow: true
        at: ["scrubber"]
        works: "{actor} turns the bronze inward, and it runs down {target}'s own ribs like a stick along railings."
        fails: "The scraper slides out of {actor}'s reach with a neat turn, and takes a curl of sleeve with it."
      - {asks: ["point out some dirt to distract it", "throw dirt on the floor", "make a mess so it cleans", "track mud across the floor", "smear the wall and slip past"], works: "{actor} leaves one dirty mark on the white stone. No attendant could leave it there, and the way to the tomb is clear for as long as the scrubbing lasts.", fails: "The Usher looks at the mark, and then, slowly, at where it came from.", needs: ["here:usher"], unless: [lance-taken]}
      - {asks: ["lasso the lance", "hook the lance with a crutch", "fish for the lance with a rope", "pull the lance over with my rope", "reach the lance from here"], works: "{actor} gets a purchase on the black shaft at the second cast, and takes up the strain. Frost comes creeping along toward the hands.", fails: "{actor} catches the saint by the nose. There is a terrible silence until it slips off.", at: [tomb], unless: [lance-taken]}
      - {asks: ["cool the basin and wash", "pour my waterskin in the basin", "wash with my own water", "wrap my hands and wash", "wash in the drips"], works: "{actor} gets the water down from boiling to merely unkind, and does both hands, and the wrists.", fails: "The basin takes no notice. {actor} gets one finger clean, and it shows up the others.", at: [basin], unless: [lance-taken]}

  sluice:
    title: The Sluice
    view: >-
      From up here the chains and gears sort themselves into one machine, all of it leaning against
      one sweating wall. The lake is on the other side, and its damp mark runs a good way overhead.
    text: >-
      Chains and dripping gears fill a vault as tall as a church. A great red wheel holds back the
      lake. Gudrun, the ogre who tends it, has had no dinner for six days. She rises from a heap of
      licked plates, blocks the tunnel down, and looks her visitor over like a menu.
    details:
      - cold lake water needling through the gate
      - a stomach growling louder than the gears
      - six days chalked on the wall, the last in tooth marks
      - chains as thick as a thigh, swaying
    people: [gudrun]
    things:
      wheel: {name: the great red wheel, aliases: [wheel, gate, sluice gate], text: "NEVER, says the plate on the hub. Turning it would pour the lake into the caverns, and then through the low town. A locking pin as long as a man holds it still."}
      plates: {name: the licked plates, aliases: [plates, plate, dishes], text: "Licked until the pattern came off. One has a bite out of it, taken more in sorrow than in hope."}
      gears: {name: the gears and chains, aliases: [gears, gear, chains, chain, machinery, counterweight], text: "Forty years of care, and not a speck of rust. Lately somebody has been eating the grease."}
      tally: {name: the chalk tally, aliases: [tally, chalk, marks], text: "Five strokes and a bite. Beside them is a drawing of a ham, done from memory, with love."}
      lone-boot: {name: the remains of a boot, aliases: [boot, hobnails], text: "The hobnails have been left in a neat row, like cherry stones."}
    exits:
      - {to: long-bath, name: the hatch to the Long Bath, aliases: [hatch, up, long bath]}
      - {to: mud-baths, name: the tunnel down, aliases: [tunnel, down, deeper, onward, mud, old marl, marl, troll, mud baths], glimpse: "The tunnel breathes out struck matches and wet fern. Something plops, something roars every few breaths, and in between somebody large sighs with contentment."}
    beats:
      - {sets: ["wary:gudrun"]}
      - {moves: [give], at: [ham], unless: [fed, ogre-beaten, "has:ham"], text: "The ham lasts two bites. Gudrun wipes her eyes, and moves her feet out of the way. “Somebody remembered Gudrun. Small one may pass, any time.”", sides: {gudrun: neutral}, sets: [fed, ham-eaten], rewards: {xp: 2}}
      - {moves: [parley], at: [gudrun], needs: ["has:ham"], unless: [fed], text: "Gudrun has smelled the ham. She breathes it in for some time, and makes do with a promise. “Dinner later, then. Gudrun will remember. Small one may go by.”", sets: [fed], rewards: {xp: 1}}
      - {moves: [parley], at: [gudrun], unless: [fed], text: "“With pudding,” says Gudrun. “Gudrun will remember.” She sits down again to wait for it.", sets: [fed], rewards: {xp: 1}}
      - {moves: [give], at: [ration], unless: [fed, ogre-beaten], text: "Gudrun swallows it like a pill. “Was that it? Gudrun thinks some fell.” While she hunts for crumbs, the tunnel is unwatched.", sets: ["past:sluice"]}
      - {fallen: [gudrun], text: "No ogre bars the tunnel now. Behind the plates is her medicine for bad backs: a healing potion.", gives: [potion], sets: [ogre-beaten], rewards: {xp: 2}}
      - {moves: [defy_danger], at: [wheel], cleared: true, needs: [pin-out], text: "The wheel shrieks, turns, and then spins by itself.", ending: flood}
      - {moves: [defy_danger], at: [wheel], cleared: true, text: "The locking pin clangs to the floor. One more heave on the wheel will drown whatever lies below, and the low town with it. There will be no undoing that.", sets: [pin-out]}
      - {moves: [give], at: [ham], needs: [fed], unless: [ogre-beaten, "has:ham"], text: "The ham lasts two bites. Gudrun wipes her eyes. “That was Tuesday. Small ones keep promises.”", sets: [ham-eaten], sides: {gudrun: neutral}}
      - {moves: [give], at: [dumpling], to: [gudrun], needs: ["here:gudrun"], unless: ["has:dumpling"], text: "Gudrun holds the dumpling for some time before it goes. “Soup woman did not forget. It is not dinner, but Gudrun is glad to know.”"}
      - {moves: [give], at: [soup-bowl], to: [gudrun], needs: ["here:gudrun"], unless: ["has:soup-bowl"], text: "The soup goes down like a raindrop down a well. “That was nice smell,” says Gudrun."}
      - {moves: [give], at: [candle-end], to: [gudrun], needs: ["here:gudrun"], unless: ["has:candle-end"], text: "“Gudrun thought there were no more,” says the ogre, and makes the candle end last for nearly a second."}
      - {moves: [give], at: [frond], to: [gudrun], needs: ["here:gudrun"], unless: ["has:frond"], text: "“Nobody ever brought Gudrun flowers,” says Gudrun, and eats it."}
    snags:
      - text: A chain snatches at {actor}'s pack, and the gears chew a strap off it.
    troubles:
      - {text: "A counterweight swings out of the dark, straight at {actor}.", harm: 2}
    hints:
      - {text: Give Gudrun the ham., needs: ["has:ham"], unless: [fed, ogre-beaten]}
      - {text: "Promise Gudrun a dinner, dodge past her, or fight. Her club breaks bones.", unless: [fed, ogre-beaten]}
      - {text: "Look at the red wheel, or take the tunnel down."}
    answers:
      - {says: "The vault is thirty paces across and as tall as a church. The ladder from the hatch comes down at one end, the tunnel opens at the other, and the red wheel is on the lake wall between.", about: [layout, size, distance], asks: ["How big is the vault?", "What's the layout?", "How far is the tunnel?", "What does this place look like?", "describe this room", "how far away is the ogre", "where is the wheel"]}
      - {says: "The hatch leads back up to the Long Bath, and the tunnel leads down toward the heat. There is no other way.", about: [exits, tunnel, hatch], asks: ["What are the exits?", "Where does the tunnel go?", "Is there another way down?", "Can we go back up?", "how do i get out of here", "is the tunnel the only way", "whats down the tunnel"]}
      - {says: "The gear housings give good cover, with gaps too narrow for an ogre. The machinery is moving, and catches at straps and fingers.", about: [cover, hide, climb], asks: ["Is there any cover?", "Can I hide anywhere?", "Can I climb the chains?", "Is there anything I can use?", "could i hide in the gears", "is there a gap she cant reach", "could i swing on a chain"]}
      - {says: "The candles have been eaten. Grey light falls from the hatch, and a dull red glow comes up the tunnel, which is enough to move by.", about: [light, dark], asks: ["How is the light?", "Is it dark in here?", "How well can I see?", "Do I need a torch?", "can i see in here", "where is the light coming from", "whats that red glow"]}
      - {says: "Gudrun is ten feet tall, and her iron sluice bar would break bones through a shield. She is slow, and it would take a great deal to bring her down.", about: [gudrun, ogre, dangerous], asks: ["How dangerous is the ogre?", "What is she armed with?", "Could we take her?", "How big is Gudrun?", "could i beat her in a fight", "how tough is she", "how hard does she hit", "whats that club", "how strong is she compared to me", "could i beat the ogre"], needs: ["here:gudrun"]}
      - {says: "Gudrun is starving rather than wicked. A real dinner would win her over, a convincing promise of one might, and even a ration would distract her.", about: [hungry, food, peace], asks: ["Do we have to fight her?", "What does she want?", "Would food work?", "Can she be reasoned with?", "Could I give her a ration?", "how do i calm her down", "is she evil", "would the ham work", "can i bribe her with food"], needs: ["here:gudrun"], unless: [fed]}
      - {says: "Gudrun has seen her visitor, and is planted in front of the tunnel. Someone nimble might dodge past her, at the risk of that club.", about: [past, dodge, watching], asks: ["Can we sneak past her?", "Has she seen us?", "Can I run for the tunnel?", "Is anyone watching?", "could i slip between her legs", "can i dash round her", "is she blocking the way"], needs: ["here:gudrun"], unless: [fed]}
      - {says: "Gudrun has lost interest in eating callers. She leaves the tunnel to anyone who wants it.", about: [friendly, pass], asks: ["Is she friendly now?", "Will she let us pass?", "Is it safe now?", "Do we have to fight her?", "can i go past now", "is she still going to eat me", "are we ok with her"], needs: ["here:gudrun", fed]}
      - {says: "The red wheel lets the lake into the caverns. That would quench whatever is below and save the dome, but it would drown the low town, and could not be undone.", about: [wheel, flood, lake], asks: ["What does the wheel do?", "What happens if we turn it?", "Would flooding stop the boiling?", "Is the wheel a solution?", "would turning it fix everything", "why does it say never", "whats the catch with the wheel", "should i open the sluice", "can the wheel be turned", "what happens if i turn it"]}
      - {says: "A locking pin as long as a man holds the wheel, so it cannot turn by accident. Drawing it would be a feat of strength, and turning the wheel another, with no foe at one's back.", about: [pin, turn, locked], asks: ["Can I turn the wheel?", "Is the wheel locked?", "How do we remove the pin?", "Could it turn by accident?", "how hard is it to turn", "whats holding the wheel", "am i strong enough to pull the pin"], unless: [pin-out]}
      - {says: "The pin is out. One more heave on the wheel lets in the lake, for good, but left alone it holds.", about: [pin, turn], asks: ["Can I turn the wheel?", "Is the wheel locked?", "Is it too late to stop?", "Could it turn by accident?", "can i still back out", "what happens now the pin is out", "will it hold without the pin"], needs: [pin-out]}
      - {says: "The sluice gate weeps cold lake water at the seams, as it always has. It is the best-kept thing in town, and in no danger of giving way.", about: [gate, leak, sluice], asks: ["Is the gate going to break?", "Why is it leaking?", "What is a sluice?", "Is the water here cold?", "is that leak dangerous", "where is the cold water coming from", "will the gate hold"]}
      - {says: "Nothing in sight is worth carrying, and nothing edible is left at all.", about: [loot, valuable], asks: ["Is there anything worth taking?", "Any loot here?", "Is there any food?", "Does she have any treasure?", "anything good here", "is there anything to eat", "any supplies lying around"]}
      - says: "Most of the low town's people are sheltering in the laundry, but all that they own is down there. The flood would leave it under nine feet of water, for good."
        about: [low town, people, stakes]
        asks: ["does the low town still have people in it", "who would the flood hurt", "is the low town evacuated", "how deep would it flood", "what would be lost"]
      - says: "Ogres are strong, slow and nearly always hungry, and they see well in the dark. They take a promise very seriously, above all if it can be eaten."
        about: [ogres, lore]
        asks: ["what do i know about ogres", "do ogres see in the dark", "do ogres eat people", "are ogres clever", "do ogres have a weakness"]
      - says: "The little wheels let in lake water by the bucket, to temper the baths. Every one is already wide open, and it is not nearly enough."
        about: [little wheels, valves]
        asks: ["what do the little wheels do", "are there any other valves", "can i open the small wheels further", "is there a safer way to cool it", "what are the gears for"]
      - says: "The red wheel has no halfway. Once it moves, the weight of the lake takes it the rest of the way round."
        about: [partly, little, close]
        asks: ["can i open it just a little", "could i turn it halfway", "can we shut it again after", "could i let in a trickle", "is the flood controllable"]
      - says: "The tally counts the days since the last dinner. Five are in chalk, and by the sixth there was no chalk."
        about: [tally, marks]
        asks: ["what do the chalk marks mean", "what is she counting", "why are there tooth marks", "whats the drawing on the wall", "how long since she ate"]
      - says: "It was Gudrun's left boot, and about the size of a coal scuttle. She has eaten all but the hobnails."
        about: [boot]
        asks: ["what happened to the boot", "whose boot is that", "why has she only one boot", "what are those nails", "did she eat her shoe"]
      - says: "Gudrun has never had the energy for a lie. What she says is so, as far as it can be known from the bottom of a ladder."
        about: [honest, trust]
        asks: ["is she telling the truth", "is she holding anything back", "can i trust the ogre", "will she keep her word", "is she lying"]
        needs: ["here:gudrun"]
      - says: "The ham meant for Gudrun was hung in the laundry, off the Pump Room. It is back up the hatch, and through the Long Bath."
        about: [ham, where]
        asks: ["where can i get food for her", "where is the ham", "how far back is her dinner", "should i go back for the ham", "where do i find a real dinner"]
        unless: ["has:ham", fed, ogre-beaten]
      - says: "The machinery is safe enough to anyone who keeps clear of it. The gears take straps and fingers, and a counterweight goes by in the dark now and then."
        about: [machinery, safe, counterweight]
        asks: ["is the machinery dangerous", "is it safe to touch the gears", "could i jam the gears", "are there any traps", "whats swinging up there"]
      - says: "The tunnel at the far end leads down toward the heat, and the calling comes up it. Gudrun's Lady is at the bottom, beyond the Mud Baths."
        about: [lady, tunnel, way]
        asks: ["which way is the lady", "which way is dragon", "where is the calling coming from", "where does the tunnel lead", "which way is down"]
      - says: "Gudrun has her iron sluice bar, as she always does. It is a tool first, and a club only when she is given a reason."
        about: [club, bar]
        asks: ["she still got the club", "is she armed", "what is she holding", "has she put the bar down", "what weapon does the ogre have"]
        needs: ["here:gudrun"]
      - says: "Nothing here has been tampered with. The machinery is in perfect order, and the trouble comes from further down."
        about: [sabotage, tampered]
        asks: ["has the machinery been tampered with", "any sign of sabotage", "is the sluice broken", "is the fault in here", "did someone mess with the gears"]
    tries:
      - says: "{actor} raps a friendly rhythm on the biggest pipe. It goes down a long way, and for one breath the whole pipe seems to listen."
        about: [pipe]
        asks: ["knock on the pipe", "tap goodnight on the pipe", "bang on the pipes", "tap a rhythm with a hobnail", "signal down the pipe"]
      - says: "{actor} puts an ear near the pipe. Under the hiss is a long, low voice, saying the same two notes."
        about: [pipe, tunnel]
        asks: ["listen to the pipe", "put my ear to the pipe", "listen down the tunnel", "i stop and listen", "listen for the lady"]
      - says: "{actor} tries the little wheels, one after another. Every one is hard open already, and one has been bent by somebody hoping for more."
        about: [little wheels]
        asks: ["check the little wheels", "give the small wheels a turn", "open all the little valves", "tighten the small wheels", "try a little wheel"]
      - says: "{actor} lays a palm on the red wheel, and no more than that. The whole lake can be felt through it, leaning."
        about: [red wheel]
        asks: ["touch the red wheel", "pat the big wheel", "rest my hand on the wheel", "feel the wheel", "tap the never sign"]
      - says: "{actor} goes through the heap, plate by plate. There is not a crumb, and they are the cleanest things in the spa."
        about: [plates]
        asks: ["look under the plates", "search the plates", "rummage in the dishes", "check the heap for crumbs", "dig through the plates"]
      - says: "{actor} stacks a few plates by size. Gudrun watches with dawning hope, in case a table is being laid."
        about: [plates, gudrun]
        asks: ["stack the plates", "tidy up the dishes", "do the washing up", "lay a place for her", "set the table"]
        needs: ["here:gudrun"]
      - says: "{actor} gives a chain a small tug. It runs up into the dark without a squeak, and comes back like a well-trained dog."
        about: [chain]
        asks: ["pull a chain", "rattle the chains", "tug on the chain", "give a chain a push", "jingle the chains"]
      - says: "{actor} runs a finger round a gear, and tastes the grease. It is mostly mutton, and a good deal is explained."
        about: [gears, grease]
        asks: ["taste the grease", "touch the gears", "wipe a finger on the gear", "lick the machinery", "sniff the grease"]
      - says: "{actor} stands in the needle of lake water at the gate. It is the first cold thing all day, and it goes straight down the collar."
        about: [lake water, leak]
        asks: ["cool off in the leak", "splash my face with lake water", "drink the cold water", "stand under the spray", "wet my hair at the gate"]
      - says: "{actor} traces a pudding in the damp beside the chalk ham. It is thinner than the ham, and lacks its conviction, and soon dries."
        about: [tally, drawing]
        asks: ["draw on the wall", "draw a pudding next to the ham", "add to the tally", "doodle a pie", "sign my name on the wall"]
      - says: "{actor} counts off the hobnails like cherry stones. It comes out at beggarman."
        about: [hobnails, boot]
        asks: ["count the hobnails", "poke the boot", "play with the nails", "sniff the boot", "line up the hobnails"]
      - says: "{actor} pats Gudrun on the knee, which is as high as patting goes. “Gudrun is not used to that,” she says, and keeps the knee very still."
        about: [gudrun]
        asks: ["pat her on the arm", "hug the ogre", "comfort gudrun", "shake her hand", "give her a pat"]
        needs: ["here:gudrun", fed]
      - says: "{actor} waves the ham, and keeps hold of it. Gudrun's whole head follows it from side to side, and something drips on the floor."
        about: [ham, gudrun]
        asks: ["wave the ham where she can see it", "dangle the ham", "waft the ham at her", "let her smell the ham", "hold the ham up but keep it"]
        needs: ["here:gudrun", "has:ham"]
        unless: [fed]
      - says: "{actor} shouts, and the vault booms with it. The gears chew up the echo, and pass it along."
        about: [vault, echo]
        asks: ["shout hello", "yell down the tunnel", "i sing", "whistle", "test the echo"]
      - says: "{actor} searches along the walls, and finds a row of candlesticks, each with a tooth mark where the candle stopped."
        about: [vault]
        asks: ["search the room", "look around for supplies", "check the corners", "search for hidden doors", "hunt for candles"]
      - says: "{actor} sits down on a gear housing. It is cool and clean, and ticks underneath like a large, patient watch."
        about: [housing, sit]
        asks: ["sit down", "take a breather", "sit on the machinery", "lean against the wall", "catch my breath"]
      - says: "{actor} goes over the gears and chains, link by link, for signs of meddling. There is not a scratch, apart from where the grease has been licked."
        about: [gears, chains]
        asks: ["check the gears for sabotage", "i inspect each chain for damage", "look for tampering in the machinery", "test the chains for cut links", "i go over the mechanism carefully"]
      - {says: "{actor} describes a steak pudding, slowly, from the crust in. Gudrun shuts her eyes, and asks for the gravy again.", about: [describe, food], asks: ["describe a delicious meal", "talk about food", "recite a menu", "mime eating", "tell her about pies"], needs: ["here:gudrun"]}
      - {says: "{actor} knocks goodnight on the big pipe, and sings a little after it. Far down, the two notes wait until the verse is over.", about: [pipe, sing], asks: ["sing down the pipe", "knock goodnight on the pipe", "call to the lady", "sing down the tunnel", "answer the calling"]}
      - {says: "{actor} offers the brass key to the locking pin, which is as long as a man. They have nothing in common.", about: [key, pin], asks: ["use the key on the wheel", "try the key in the pin", "unlock the wheel", "use the brass key on the sluice", "put the key in the gate"], needs: ["has:key"]}
    stunts:
      - asks: ["throw a plate at her", "smash a plate on her head", "hurl the dishes at the ogre", "frisbee a plate at gudrun", "pelt her with plates"]
        blow: true
        at: ["gudrun"]
        works: "The plate skims the length of the vault, and bursts on {target}'s brow. It is the emptiness of it that hurts most."
        fails: "{target} catches the plate, looks at both sides of it, and puts it on the heap."
      - asks: ["stomp on her bare foot", "stab her foot", "hit her toes", "attack the foot with no boot", "drop something on her foot"]
        blow: true
        at: ["gudrun"]
        works: "{target} has eaten the boot that would have stopped it. {actor} has five toes to choose from, each like a loaf."
        fails: "{actor} goes for the wrong foot, and meets the boot that she is saving for Sunday."
      - asks: ["swing on a chain and kick her", "swing a chain at her", "whip the ogre with the chain", "ride the chain into her", "jump from the chains onto her"]
        blow: true
        at: ["gudrun"]
        works: "The chain goes out over the plates, hangs a moment, and comes back with a ton of iron behind it. {target} takes the delivery in the apron."
        fails: "The chain goes by {target} with a slow clank, and comes back by the same route. She follows it with her eyes, like a sausage."
      - asks: ["drop the counterweight on her", "push the counterweight at the ogre", "release the weight over her head", "shove the weight into gudrun", "swing the counterweight"]
        blow: true
        at: ["gudrun"]
        works: "{actor} sets the counterweight going. It arrives behind {target}'s ear with the note of a cathedral bell."
        fails: "{target} has worked beside that weight for forty years, and ducks without knowing that she has."
      - asks: ["shove her into the gears", "catch her apron in the gears", "push the ogre into the machinery", "jam her club in the cogs", "lure her into the chains"]
        blow: true
        at: ["gudrun"]
        works: "The gears get a corner of {target}'s apron, and wind her in with a thump. She tears loose, minus the pocket."
        fails: "The gears know who oils them. They tick past {target} by an inch, and snap at {actor}."
      - asks: ["climb on her back", "jump on the ogre and stab her", "leap onto her shoulders", "run up her club", "choke her from behind"]
        blow: true
        at: ["gudrun"]
        works: "{actor} goes up by the apron strings, gets in one good blow at the top, and is shrugged off onto the plates."
        fails: "The apron is thick with gear grease. {actor} runs up it for some time without gaining height."
      - asks: ["punch her in the stomach", "headbutt her belly", "kick her in the gut", "charge into her stomach", "ram the ogre"]
        blow: true
        at: ["gudrun"]
        works: "{target} booms like an empty cistern. Somewhere inside, a candle rolls over."
        fails: "The stomach growls, at point-blank range, and {actor} loses the thread."
      - asks: ["trip her with a chain", "slide between her legs and slash", "hamstring the ogre", "sweep her legs", "kick plates under her feet"]
        blow: true
        at: ["gudrun"]
        works: "{target}'s heel goes out from under her, and comes down on a licked plate. She travels four yards on it, and is stopped by the wall."
        fails: "{actor} applies a good deal of force to an ankle like a gatepost. {target} looks down to see what it wants."
      - asks: ["sneak past the ogre", "dash between her legs", "dodge around gudrun", "run for the tunnel", "slip past her", "crawl behind the plates"]
        needs: ["here:gudrun"]
        unless: ["fed"]
        works: "{actor} moves on the growl of her stomach, when nothing else can be heard. Gudrun is left peering under the wrong arm."
        fails: "A plate turns under {actor}'s foot. Gudrun knows that sound from any distance, and the sluice bar comes down across the way."
      - asks: ["bang a plate like a dinner gong", "distract her", "throw a plate to the far corner", "lure her away from the tunnel", "ring the chains like a dinner bell"]
        needs: ["here:gudrun"]
        unless: ["fed"]
        works: "It sounds very like dinner arriving. Gudrun's whole face turns toward it, with a hope that is hard to watch."
        fails: "“Gudrun has been hearing that since Tuesday,” says the ogre, and does not turn round."
      - asks: ["climb the chains", "swing across on a chain", "scramble up the gears", "jam the gears", "ride the counterweight"]
        at: ["gears"]
        works: "{actor} catches the machinery between one tooth and the next. The whole vault groans, hesitates, and takes up the load again."
        fails: "Somebody has not eaten all the grease. {actor} finds the rest, and the gears take a nip at a passing cuff."
      - asks: ["turn the red wheel", "pull the locking pin", "heave on the wheel", "knock the pin out", "force the wheel", "open the sluice gate"]
        at: ["wheel"]
        unless: ["pin-out"]
        works: "{actor} sets both feet against the word NEVER, and strains. Something as long as a man begins to slide."
        fails: "The wheel does not notice. A needle of lake comes through the gate, and gets {actor} in the ear."
      - asks: ["turn the red wheel", "heave on the wheel", "spin the wheel", "force the wheel", "open the sluice gate"]
        at: ["wheel"]
        needs: ["pin-out"]
        works: "{actor} hangs from the topmost spoke, with the whole lake leaning on the other side."
        fails: "The wheel gives an inch, thinks of the low town, and takes it back."
      - {asks: ["shout dinner's here and run past", "yell that the dinner boy is coming", "point at the hatch and say ham", "pretend i smell pie", "call dinner time"], works: "“Dinner!” calls {actor}, looking at the hatch. Gudrun has a plate in each hand and her back to the tunnel before the echo stops.", fails: "Gudrun sniffs once. “No, it is not,” she says, and {actor} feels about an inch high.", needs: ["here:gudrun"], unless: [fed]}
      - {asks: ["swing over her on a chain", "ride the counterweight past her", "swing across to the tunnel", "go over her head on the chains", "grab a chain and swing past"], works: "{actor} goes by overhead on a well-greased chain, like a dish being carried to another table.", fails: "The chain runs out a yard short. {actor} hangs in front of Gudrun, turning slowly, very like a ham.", needs: ["here:gudrun"], unless: [fed]}
      - {asks: ["dive between her legs", "slide under the ogre", "slide past on a plate", "duck under her apron", "squeeze through the gears past her"], works: "{actor} goes low, on the side with no boot. Gudrun bends to look, and it takes her some time.", fails: "Gudrun closes her knees. It is like being shut out of a barn.", needs: ["here:gudrun"], unless: [fed]}

  mud-baths:
    title: The Mud Baths
    view: >-
      From up here the pools lie in dozens among the ferns, like porridge set out for a school. The
      chasm splits the cavern from wall to wall, and the stone rib looks no wider than a bootlace.
    text: >-
      Grey pools plop in a cavern hung with ferns. One boulder is a troll: Old Marl, soaking, with
      turnip slices on his eyes. Past him, a rib of wet stone crosses a chasm where a geyser
      roars up every few breaths. From the far side comes a long, cracked call, over and over.
    details:
      - mud bubbles bursting with a smell of struck matches
      - glow-worms going out one by one in the heat
      - the geyser's indrawn breath
      - a dry ledge, wide enough to camp on
    people: [marl]
    things:
      bridge: {name: the stone rib, aliases: [bridge, rib, chasm, geyser, gap], text: "Two feet wide and slick. The geyser comes on a count of nine, so it can be run, timed or simply endured."}
      mud-pools: {name: the grey pools, aliases: [pools, pool, mud], text: "A sign recommends them for gout, nerves and disappointment. All but the troll's are now too hot for anything with skin."}
      ferns: {name: the ferns, aliases: [ferns, fern, plants], text: "They have never seen the sun, and are as pale as lace. Since the heat began, they have been curling up from the tips."}
      glow-worms: {name: the glow-worms, aliases: [glow-worms, glowworms, worms], text: "Thousands of green sparks on the roof. They are inching away from the far side, all together, as fast as worms can."}
      ledge: {name: the dry ledge, aliases: [ledge, shelf], text: "Flat, dry and out of the geyser's reach. An attendant has left a card on it: MR MARL, YOUR HOUR IS UP. It is ninety years old."}
      turnip: {name: a spare turnip, aliases: [turnip, vegetable], portable: true, text: "Laid by for the next decade. It has been steamed right through."}
    exits:
      - {to: sluice, name: the tunnel to the sluice, aliases: [tunnel, up, sluice, gudrun, ogre]}
      - {to: kettle, name: the way across to the Kettle, aliases: [bridge, across, kettle, onward, deeper, rib, maugrith, dragon], needs: [crossing], blocked: "The geyser sweeps the stone rib. Crossing means defying it, or persuading Old Marl to help.", glimpse: "Between blasts, red light shows on a far roof of spires. The call comes from there, out of a throat that has nearly worn through."}
    beats:
      - {moves: [defy_danger], unless: [crossing], text: "The geyser falls back, and {actor} is over the chasm with the knack of it learned.", sets: [crossing], goes: kettle}
      - {moves: [parley], at: [marl], unless: [crossing], text: "Without getting up, Old Marl stretches out one leg and plugs the geyser with his heel. The way across is clear.", sets: [crossing]}
      - {fallen: [marl], text: "The bank that the troll has leaned on for ninety years gives way. It slides into the chasm, and the geyser is stopped for good.", sets: [crossing], rewards: {xp: 2}}
      - {moves: [talk], at: [marl], clue: The dragon Maugrith warms the springs. She has lost her egg.}
      - {moves: [give], at: [hot-towel], to: [marl], needs: ["here:marl"], unless: ["has:hot-towel"], text: "Old Marl drapes the towel on top of his head. “That's for when I get out,” he says. “I like to be ready.”"}
    snags:
      - {text: "The tail of the geyser catches {actor} across the back.", harm: 1, unless: [crossing]}
    troubles:
      - {text: "A hundredweight of boiling mud, thrown up some time ago, comes down on {actor}.", harm: 2}
      - {text: "A slab drops from the roof and lands on Old Marl. He removes one slice of turnip, looks at {actor}, and slowly puts it back."}
    hints:
      - {text: Ask Old Marl who is calling.}
      - {text: "Run across between blasts, or ask a favor of Old Marl.", unless: [crossing]}
      - {text: Make camp here if you are hurt.}
    answers:
      - {says: "The cavern is about forty paces across, with firm paths between the pools. The chasm cuts off the far side, and the stone rib over it is some ten paces long.", about: [layout, size, distance], asks: ["How big is the cavern?", "What's the layout?", "How wide is the chasm?", "How long is the bridge?", "how wide is the gap", "how far is it across", "describe this cave"]}
      - {says: "The tunnel goes back up to the sluice, and the stone rib is the only way on. The walls of the chasm are sheer and streaming.", about: [exits, around, climb], asks: ["What are the exits?", "Is there another way across?", "Can we climb around?", "What's on the other side?", "is there a way round the chasm", "could i climb down and up", "is the bridge the only way", "is there another way round", "is there a second route"]}
      - {says: "The geyser sweeps the rib on a count of nine. It can be run, timed or endured, each at some risk, or the troll might be talked into helping.", about: [geyser, cross, timing], asks: ["How do we get across?", "How often does the geyser blow?", "Can I time it?", "Can we block the geyser?", "Is it safe to cross?", "whats the pattern of the geyser", "how risky is the bridge", "could i run between blasts", "how do i get past the spout"], needs: ["here:marl"], unless: [crossing]}
      - {says: "The crossing is mastered, and the rib can be crossed either way at will.", about: [geyser, cross], asks: ["How do we get across?", "Is it safe to cross?", "Do we need to roll again?", "Can we get back over?", "is the geyser still a problem", "can i just walk across now", "is the way open"], needs: [crossing]}
      - {says: "The bottom of the chasm is lost in steam. A dropped stone makes no sound, and comes back up with the geyser.", about: [chasm, deep, fall], asks: ["How deep is the chasm?", "What's at the bottom?", "What if I fall?", "Can I see the bottom?", "would a fall kill me", "whats down the hole", "how far down does it go"]}
      - {says: "Glow-worms give a faint green light, and a red glare comes from beyond the chasm. It is enough to see the path.", about: [light, dark], asks: ["How is the light?", "Is it dark in here?", "How well can I see?", "Do I need a torch?", "can i see in here", "whats glowing", "whats the red light over there"]}
      - {says: "Old Marl is the size of a hay wagon, unarmed, and entirely peaceful. A troll takes a great deal of killing, and this one has given no cause.", about: [marl, troll, dangerous], asks: ["Is the troll hostile?", "How dangerous is he?", "Could we take him?", "How big is Old Marl?", "is the troll friendly", "will he attack", "could i beat him"], needs: ["here:marl"]}
      - {says: "Old Marl cannot see through the turnip, but he is awake, and hears well enough. He seems the sort who likes a chat.", about: [awake, watching], asks: ["Has he seen us?", "Is the troll asleep?", "Is anyone watching?", "Would he talk to us?", "is he awake", "does he know im here", "can he see through those"], needs: ["here:marl"]}
      - {says: "The dry ledge is a good place to camp, and the last before the source. The springs will go on heating through any sleep.", about: [camp, rest, ledge], asks: ["Can we rest here?", "Is it safe to camp?", "Is there somewhere dry?", "Would resting cost us time?", "is this a good place to sleep", "can i heal up on the ledge", "will i lose time if i camp"]}
      - {says: "The call comes from beyond the chasm, out of a very large throat. It is the same two notes each time, like someone calling a child in at dusk.", about: [call, sound, voice], asks: ["What is that call?", "What's making that noise?", "Where is the sound coming from?", "Does it sound angry?", "whos crying", "what am i hearing", "is that an animal"]}
      - {says: "Boulders and curtains of fern give plenty of cover on this side. There is none at all on the rib.", about: [cover, hide], asks: ["Is there any cover?", "Can I hide anywhere?", "Is there shelter on the bridge?", "Is there anything to get behind?"]}
      - {says: "The mud is too hot to bathe in, and cures nothing that a sword can do. There is no treasure here, unless one is fond of turnips.", about: [mud, heal, loot], asks: ["Does the mud heal?", "Can I get in the mud?", "Is there anything worth taking?", "Any loot here?", "is the mud safe", "would a mud bath help my wounds", "any treasure here"]}
      - says: "Trolls live for centuries, heal from most things, and dislike fire. The young ones lurk under bridges, and the old ones are often built into them by mistake."
        about: [trolls, lore, regenerate]
        asks: ["what do i know about trolls", "trolls regenerate right", "are trolls weak to fire", "how long do trolls live", "do trolls turn to stone"]
      - says: "The chasm is ten paces across, which is too far for any jump. The rib is the only thing that spans it."
        about: [jump, leap]
        asks: ["cant i just jump it", "could i leap the gap", "is it too far to jump", "could i vault across", "can i swing over"]
      - says: "A rope or a shield would be a comfort, but the rib must still be crossed between blasts. Nothing that a traveller carries would stop the geyser."
        about: [rope, shield, plug]
        asks: ["would a rope help", "could my shield block the steam", "can i plug the geyser with a rock", "would a coat of mud protect me", "could i crawl across"]
        unless: [crossing]
      - says: "The rib is solid stone, two feet wide, and would bear a cart if a cart could balance. It is wet, and has no rail."
        about: [rib, sturdy]
        asks: ["will the bridge hold", "how wide is the bridge", "is the rib slippery", "is there a handrail", "is it a real rib", "does the bridge hold"]
      - says: "The glow-worms are harmless, and are leaving because of the heat. Animals do the same before a fire or an earthquake, and are seldom wrong."
        about: [glow-worms, animals]
        asks: ["why are the glow worms moving", "have i seen animals act like that", "are the worms dangerous", "why are they going out", "what are the worms running from", "why are the worms all moving", "where are the glow worms going"]
      - says: "The ferns are common cave ferns, pale from never seeing the sun. They are no use as food or physic, and the heat is killing them from the tips."
        about: [ferns, herbs]
        asks: ["are the ferns medicinal", "can i eat the ferns", "what kind of plants are these", "any useful herbs", "why are the ferns curling"]
      - says: "The spare turnip is an ordinary one, steamed right through. It is safe to eat, and nobody could call it fresh."
        about: [turnip, edible]
        asks: ["is the turnip edible", "can i take the turnip", "would the spare turnip count as fresh", "is the turnip magic", "whats the turnip for"]
      - says: "Old Marl has no reason to lie, and would never get to the end of one. He has lain next door to the trouble for ninety years, and is worth asking."
        about: [honest, trust]
        asks: ["is the troll telling the truth", "can i trust him", "does he know anything", "is he hiding something", "is he worth talking to"]
        needs: ["here:marl"]
      - says: "The egg was made for worse heat than this, and would enjoy the geyser. It is the carrier who should be careful."
        about: [egg, geyser]
        asks: ["will the geyser hurt the egg", "is it safe to carry the egg across", "could i drop the egg", "will the steam cook it", "is the egg ok in this heat"]
        needs: ["has:egg"]
      - says: "A slip on the rib means a scalding and a scramble, at the very least. The geyser is the real danger, and it keeps good time."
        about: [fall, slip]
        asks: ["what happens if i fall", "what if i slip", "how risky is the crossing", "what if the geyser hits me", "could i die on the bridge"]
    tries:
      - says: "{actor} lifts one slice of turnip, very gently. A small, mild eye looks out. “Occupied,” says Old Marl, and the slice goes back."
        about: [turnip slice, marl]
        asks: ["lift a turnip slice", "peek under the turnip", "take the turnip off his eye", "look him in the eye", "raise one slice gently"]
        needs: ["here:marl"]
      - says: "{actor} knocks on Old Marl, as on a door. Some time later, he says, “Come in.”"
        about: [marl, boulder]
        asks: ["poke the troll", "knock on the boulder", "tap him on the shoulder", "prod him with a stick", "nudge him"]
        needs: ["here:marl"]
      - says: "{actor} scratches Old Marl's back, between two ferns. A groan of bliss comes up through the mud, in bubbles."
        about: [marl, back]
        asks: ["scratch his back", "rub the trolls shoulders", "give him a massage", "pat the troll", "scrub his back"]
        needs: ["here:marl"]
      - says: "{actor} nibbles the edge of the spare turnip. It tastes of struck matches, and, a long way behind them, of turnip."
        about: [turnip]
        asks: ["eat the turnip", "take a bite of turnip", "taste the turnip", "nibble the vegetable", "sniff the turnip"]
        needs: ["here:turnip"]
      - says: "{actor} lies back with a paring of turnip on each eye. It is warm, dark and ridiculous, and the puffiness does go down."
        about: [turnip, eyes]
        asks: ["put turnip on my eyes", "copy the troll", "lie back with turnip slices", "have a spa treatment", "wear the turnip like he does"]
        needs: ["here:turnip"]
      - says: "{actor} tries the nearest pool with one toe, very briefly. It does nothing for the disappointment."
        about: [mud, pool]
        asks: ["dip a toe in the mud", "test the pool", "stick a finger in the mud", "touch the mud", "try the mud bath"]
      - says: "{actor} lets a dab of mud cool, and smears it on. It dries tight, cracks at the first expression, and takes a week off {actor}'s age."
        about: [mud, face]
        asks: ["smear mud on my face", "make a mud mask", "rub mud on my arms", "put on mud war paint", "cover myself in mud"]
      - says: "{actor} prods a swelling bubble. It bursts with a noise that no one present will admit to."
        about: [bubble, mud]
        asks: ["pop a mud bubble", "poke the bubbles", "stir the mud", "throw a pebble in the mud", "prod the pool with a stick"]
      - says: "{actor} drops a pebble into the chasm. On the count of nine it comes back, much cleaner."
        about: [chasm, pebble]
        asks: ["drop a stone in the chasm", "throw a rock into the geyser", "toss a pebble over the edge", "kick a stone down the hole", "spit in the chasm"]
      - says: "{actor} calls across the chasm. The far voice stops dead, listens, finds that it is the wrong person, and begins again."
        about: [call, chasm]
        asks: ["shout across the chasm", "answer the call", "yell hello", "copy the two notes", "sing back to the voice"]
      - says: "{actor} coaxes a glow-worm onto one finger. It walks to the side furthest from the heat, and waits there to be put back."
        about: [glow-worms]
        asks: ["catch a glow worm", "touch the glowworms", "let a worm crawl on my hand", "poke a glow worm", "use a worm as a lamp"]
      - says: "{actor} strokes a fern, and flicks some water over it. It uncurls by an inch, thinks better of it, and curls up again."
        about: [ferns]
        asks: ["touch the ferns", "water the ferns", "smell a fern", "stroke the plants", "fan myself with a fern"]
      - says: "{actor} combs the ledge and the near end of the rib. There is ninety years of undisturbed dust, and a pair of slippers like two rowing boats."
        about: [ledge, cavern]
        asks: ["search the ledge", "look for tracks by the bridge", "search the cave", "comb the ground for clues", "check for dropped belongings"]
      - says: "{actor} turns the attendant's card over. The back says SECOND NOTICE."
        about: [card]
        asks: ["turn the card over", "flip the card", "check the back of the card", "dust off the card", "fiddle with the attendants note"]
      - says: "{actor} sits on the ledge, with both feet dangling. Between roars of the geyser, it is almost like a holiday."
        about: [ledge, sit]
        asks: ["sit on the ledge", "take a seat", "put my feet up", "sit and watch the geyser", "catch my breath"]
      - says: "{actor} parts the ferns all along the wall, looking for another way. There is rock, more rock, and a great deal more fern."
        about: [ferns, wall]
        asks: ["check behind the ferns for another way", "search the wall for a second route", "look for a side tunnel", "i hunt for a way round the chasm", "push through the ferns"]
      - says: "{actor} sings a verse down the cavern. The far voice misses one call to listen, and Old Marl joins in some time after the end."
        about: [sing, song]
        asks: ["i sing as i walk", "sing lie warm old neighbour", "hum the lullaby", "i sing the laundry song", "sing a song in the cavern"]
        needs: ["here:marl"]
      - says: "{actor} plasters on mud from the cool edge of a pool, from hair to heels. It would not stop the geyser, but it does wonders for the pores."
        about: [mud]
        asks: ["cover myself in mud for protection", "smear mud all over me", "i coat my armor in mud", "use mud as heat protection", "roll in the cooler mud"]
      - {says: "{actor} sings the two notes back across the chasm. There is a long silence, and then they come again, much more quietly.", about: [notes, call], asks: ["copy the call", "sing the two notes back", "answer the call", "imitate the voice", "hum back at her"]}
      - {says: "{actor} holds the egg toward the far side, and it pipes. The call breaks off in the middle, and every fern in the cavern leans that way.", about: [egg, call], asks: ["hold up the egg", "let the egg answer her", "shout that i have the egg", "show the egg across the chasm", "let her hear the egg"], needs: ["has:egg"]}
      - {says: "{actor} says “Fresh turnips” in a carrying voice. One of Old Marl's ears comes up out of the mud, looks about, and goes down again.", about: [turnips, tempt], asks: ["shout fresh turnips", "wave the turnip at him", "tempt the troll with a turnip", "dangle a turnip", "pretend to sell turnips"], needs: ["here:marl"]}
    stunts:
      - asks: ["run across the bridge", "sprint over the rib", "dash across between blasts", "race the geyser", "charge across"]
        at: ["bridge"]
        unless: ["crossing"]
        works: "{actor} goes while the last of the spray is still coming down. The rib is two feet wide, and there is no time to need more."
        fails: "{actor} is three strides out when the chasm draws breath, and makes the three strides back in one."
      - asks: ["count to nine and cross", "time the geyser", "wait for the gap and go", "walk across after it blows", "cross on the count"]
        at: ["bridge"]
        unless: ["crossing"]
        works: "{actor} lets it blow twice to be sure, and steps out on one. At eight the stone has begun to hum."
        fails: "{actor} makes it nine, and the geyser makes it seven. There is just time to withdraw."
      - asks: ["crawl across the rib", "shimmy over on my belly", "inch along the bridge", "climb along the underside", "straddle the bridge"]
        at: ["bridge"]
        unless: ["crossing"]
        works: "{actor} hugs the wet stone and goes along it like a caterpillar, lying flat while the world turns white and roars."
        fails: "The rib is as slick as a tongue. {actor} gains a yard, loses four feet, and ends where the crawl began."
      - asks: ["jump the chasm", "leap over the gap", "swing across on a rope", "vault across", "ride the geyser over"]
        at: ["bridge"]
        unless: ["crossing"]
        works: "{actor} leaves the edge with nothing below but a rising noise. The first puff of steam arrives from behind, and helps."
        fails: "{actor} gets to the brink at full speed, sees down it, and stops with a great deal of arm work."
      - asks: ["cover myself in mud and cross", "coat myself in mud and run", "shield myself and walk through", "endure the steam", "push through the geyser"]
        at: ["bridge"]
        unless: ["crossing"]
        works: "{actor} covers up and walks into it. The blast comes like a dropped wardrobe, and takes off only the outer layer."
        fails: "The first breath of steam finds the one place that {actor} has not covered. It is a short expedition."
      - asks: ["block the geyser with a rock", "plug the vent", "roll a boulder into the chasm", "throw a slab down the geyser", "stuff the hole with mud"]
        at: ["bridge"]
        unless: ["crossing"]
        works: "It goes down, and lodges with a gulp. The geyser takes a good while to cough it up, and {actor} does not stay to watch."
        fails: "It goes down, and on the count of nine it comes back, warmer, to almost the same spot."
      - asks: ["throw hot mud at the troll", "fling mud in his face", "splash him with boiling mud", "stuff mud up his nose", "sling muck at marl"]
        blow: true
        at: ["marl"]
        works: "{actor} scoops from the hottest pool, and gets it up a nostril. That is the one part of {target} that was not used to it."
        fails: "It lands on {target}'s shoulder, and he works it in."
      - asks: ["stab him through the turnip", "poke the troll in the eye", "rip off the turnip and hit him", "punch him in the eye", "throw the turnip at him"]
        blow: true
        at: ["marl"]
        works: "The turnip marks the spot. {actor} hits the middle of the slice, and {target} finds out about it a little later."
        fails: "{actor} hits an eyebrow, and it is granite."
      - asks: ["jump on his head", "drop a rock on the troll", "stomp on marl", "push his head under the mud", "rip the ferns off his shoulders"]
        blow: true
        at: ["marl"]
        works: "{target} goes down a foot, and ninety years of fern are badly shaken. A very large bubble comes up."
        fails: "{actor} attacks with great spirit, and it turns out to be a boulder. The troll is the next one along."
      - {asks: ["rope myself and cross", "throw a rope across the chasm", "swing across on a rope", "tie a line and go over", "use a grappling hook"], works: "{actor} gets a line round a knob of rock on the far side, and goes out along it with the steam coming up behind.", fails: "The line goes out beautifully. The geyser hands it back, boiled.", at: [bridge], unless: [crossing]}
      - {asks: ["climb along the wall", "climb round the chasm", "go across the ceiling", "climb over using the ferns", "traverse the cave wall"], works: "{actor} goes out along the wall from fern to fern, among glow-worms who are all going the other way.", fails: "The third fern comes out by the roots. {actor} returns it to the near bank, in person.", at: [bridge], unless: [crossing]}
      - {asks: ["ride the geyser on my shield", "surf the geyser", "let the geyser throw me across", "sit on a slipper and ride the spout", "use the blast to fly over"], works: "{actor} steps off on the count of nine, with something flat underneath. It is brief, loud, and in roughly the right direction.", fails: "{actor} goes straight up, sees a good deal of the roof, and is put back on the same side.", at: [bridge], unless: [crossing]}

  kettle:
    title: The Kettle
    view: >-
      From up here the lake is as round as a pot, and the causeway is its handle. Steam goes up by a
      hundred holes in the roof, and the whole of Saint Orra's is sitting on the lid.
    text: >-
      Every spring in town begins in this lake, and the lake is boiling. On an island of white stone
      lies Maugrith, a dragon as green as old copper, curled around a hollow the size of a cradle. She
      stops calling. An eye as wide as a cartwheel opens, and fixes on the causeway.
    details:
      - tears hissing to steam on copper scales
      - claw marks where she has searched the same ground again and again
      - a roof of dripping spires, lit red from below
      - a heap of sheep's bells, carefully kept
    people: [maugrith]
    things:
      nest: {name: the empty nest, aliases: [nest, hollow, cradle], text: "Worn smooth by three hundred years of turning one egg. Beside it is the print of a small, expensive shoe."}
      bells: {name: the heap of bells, aliases: [bells, bell], text: "Some three hundred little bells, such as a flock wears, set out from the oldest to the newest. Each has been polished with the tip of an enormous tongue."}
      claw-marks: {name: the claw marks, aliases: [marks, scratches, gouges], text: "A foot deep, and crossing each other a thousand times. Every pebble in reach has been turned over, and then turned back."}
      causeway: {name: the causeway, aliases: [causeway, path], text: "White stone, a cart wide, and a hand above the boil. Nobody has worn it down. Only one visitor ever came by the front way."}
      boiling-lake: {name: the boiling lake, aliases: [lake, water], text: "It heaves each time she breathes. Round the shore, a hundred stone throats gulp it up toward the town."}
      spires: {name: the dripping spires, aliases: [spires, stalactites, roof], text: "They hang as thick as organ pipes, and ring when she calls. Among them is the black mouth of a drain, with a burnt end of rope."}
    exits:
      - {to: mud-baths, name: the way back to the Mud Baths, aliases: [mud baths, bridge, out, up, old marl, troll]}
    beats:
      - {sets: ["wary:maugrith", met-dragon]}
      - {moves: [give], at: [egg], unless: ["has:egg"], text: "The egg rocks on the warm stone, and pipes. “There you are,” says Maugrith, and then makes a sound that nobody has heard from a dragon before.", ending: hatching}
      - {moves: [parley], at: [maugrith], needs: ["has:egg"], text: "Maugrith lowers her head to the ground. “It is agreed, small one. Now give me my child.”", rewards: {xp: 1}}
      - {moves: [parley], at: [maugrith], needs: ["secret:pellam"], unless: [egg-taken], text: "Maugrith hears the thief's name, and holds back her tears. “Bring my child from the Duke's Bath, and quickly. I would go myself. Come closer, and I shall say once why I do not.”", reveals: maugrith}
      - {moves: [discern_realities], at: [maugrith], reveals: maugrith}
      - {moves: [look, discern_realities], at: [nest], clue: Someone in expensive shoes has robbed the dragon's nest.}
      - {fallen: [maugrith], ending: cold, text: "Maugrith's fire goes out. It was lit once, and will not light again."}
    snags:
      - text: The causeway cracks behind {actor}, and boiling water wells up through the gap.
    troubles:
      - text: Maugrith's tail comes down across the causeway, and fire gathers behind her teeth. She will not warn anyone twice.
      - {text: "Maugrith screams, and the lake leaps over the causeway.", harm: 3}
      - {text: "Maugrith's patience is at an end. Her wings open, and fill the cavern.", sides: {maugrith: foe}}
    hints:
      - {text: Give Maugrith the egg., needs: ["has:egg"]}
      - {text: "Ask Maugrith what she has lost, then go back and find it.", unless: [egg-taken]}
      - {text: Attack with the star-iron lance. One bite can be mortal., needs: [lance-taken]}
    answers:
      - {says: "The cavern could hold the whole town. A causeway fifty paces long runs from the entrance to the island, with boiling water on both sides.", about: [layout, size, distance], asks: ["How big is the cavern?", "What's the layout?", "How far away is the dragon?", "How do we reach the island?", "how far is the island", "describe the cavern", "how close is she"]}
      - {says: "The only way out is back toward the Mud Baths. The old drain opens in the roof, far out of reach.", about: [exits, retreat, drain], asks: ["What are the exits?", "Is there another way out?", "Can we retreat?", "Can we climb up the drain?", "can i run away", "how do i get out", "could i reach the drain"]}
      - {says: "There is no cover on the causeway, and none on the island that is not dragon.", about: [cover, hide], asks: ["Is there any cover?", "Can I hide anywhere?", "Is there anything to get behind?", "Is there anything I can use?", "anywhere to duck if she breathes fire", "could i hide behind something", "is there any shelter"]}
      - {says: "The lake is lit red from below, like a forge. Everything can be seen, including whoever is on the causeway.", about: [light, dark], asks: ["How is the light?", "Is it dark in here?", "How well can I see?", "Do I need a torch?"]}
      - {says: "Maugrith is as long as a street, and one bite could kill anyone here. Plain steel would skid off her scales.", about: [dragon, dangerous, scales], asks: ["How dangerous is she?", "Could we take her?", "How big is the dragon?", "Can she breathe fire?", "Will my sword hurt her?", "do i have any chance against her in a fight", "how tough is she", "would arrows work", "how big is she"], needs: ["here:maugrith"]}
      - {says: "Maugrith is grieving, not hunting, and she will hear someone who speaks with care. Her patience looks very thin.", about: [hostile, mood, talk], asks: ["Is she hostile?", "Will she attack?", "Can we talk to her?", "Does she look angry?", "is she going to eat me", "what mood is she in", "is it safe to speak", "can she be reasoned with"], needs: ["here:maugrith"]}
      - {says: "Maugrith has seen her visitor, and her eye follows every step. There is no creeping up on her.", about: [watching, sneak, surprise], asks: ["Has she seen us?", "Can I sneak up on her?", "Is she asleep?", "Is anyone watching?", "does she know im here", "could i creep round behind her", "is she looking at me", "has she noticed me"], needs: ["here:maugrith"]}
      - {says: "No gap shows in her scales. For all her searching she has not left the island, and a close study of her might tell why.", about: [weakness, study, island], asks: ["Does she have a weak spot?", "Why doesn't she leave?", "Is there something odd about her?", "Can she chase us?", "any gap in her armour", "why hasnt she gone looking", "is something wrong with her"], needs: ["here:maugrith"], unless: ["secret:maugrith"]}
      - {says: "Lime has set around her hind legs, so she cannot leave the island, and no tool here would free her. Her neck, her tail and her fire still reach the causeway.", about: [weakness, lime, legs], asks: ["Does she have a weak spot?", "Why doesn't she leave?", "Can we free her?", "Can she chase us?", "could i chip the lime off", "can she reach me from there", "can she follow me out"], needs: ["here:maugrith", "secret:maugrith"]}
      - {says: "The star-iron lance would go through her scales. Whoever used it would have to stand within reach of her teeth, and the springs have no other fire.", about: [lance, kill], asks: ["Would the lance work on her?", "Can we kill her with the lance?", "Is star-iron enough?", "What happens if she dies?", "will star iron pierce her", "what if i kill her", "should i use the lance"], needs: ["has:star-lance"]}
      - {says: "The hollow is a nest, and whatever lay in it is gone. There is a mark on the stone beside it that is worth a closer look.", about: [hollow, nest, empty], asks: ["What is the hollow?", "What was in the nest?", "What is she curled around?", "Are there any tracks?", "whats missing from the hollow", "why is she lying like that", "any clues here"]}
      - {says: "The egg is kicking hard, and she has heard it. It only needs to be given to her, and no roll stands in the way.", about: [egg, give], asks: ["How do we give her the egg?", "Does she know we have it?", "Is it safe to hand it over?", "Is the egg reacting?", "what do i do with the egg now", "do i need to roll to give it back", "where do i put it down"], needs: ["has:egg"]}
      - {says: "There is no hoard, and not one coin. The only thing that she has kept is a heap of little bells.", about: [hoard, treasure, loot], asks: ["Is there a hoard?", "Is there anything worth taking?", "Where is her treasure?", "Any loot here?", "any treasure round here", "wheres the gold", "dont dragons have hoards"]}
      - {says: "The lake is at a rolling boil. Nobody who went in would come out.", about: [lake, swim], asks: ["Can I swim to the island?", "How hot is the lake?", "What if I fall in?", "Is there a boat?", "is the water safe", "could i wade across", "would the lake kill me"]}
      - says: "The lake is boiling as hard as ever. It will not begin to cool until Maugrith has her child, or has no fire left."
        about: [cooling, water]
        asks: ["is the water cooling down", "is it working", "has the boiling stopped", "so is that it", "is it getting any better"]
      - says: "She is no kind in the bestiaries, only very old, and green as a copper roof is green. Her breath is fire, and dragons of her age prize manners above gold."
        about: [dragons, lore, breath]
        asks: ["is she a green dragon or a copper one", "what do i know about dragons", "whats her breath weapon", "what kind of dragon is she", "are dragons like her evil"]
      - says: "The causeway is a cart wide and sound, though the lake slops at its edges. The middle is dry, and in full view of the island."
        about: [causeway, safe]
        asks: ["is the causeway safe", "will the path hold", "can i walk up to her", "how wide is the causeway", "is the causeway slippery"]
      - says: "The marks are where she has searched, as far as her claws will go. It is the same ground each time, because she keeps hoping to have missed it."
        about: [claw marks]
        asks: ["what made the claw marks", "was there a fight here", "why is the ground torn up", "what was she digging for", "are the scratches fresh"]
      - says: "The black mouth in the roof is the old drain from the Long Bath. Somebody came down it on a rope, and went back up with the end alight."
        about: [drain, rope]
        asks: ["whats that hole in the roof", "why is there a rope up there", "where does the drain lead", "how did the thief get in", "why is the rope burnt"]
      - says: "There are about three hundred bells, of the kind that a flock wears, and no two are the same age. Somebody has sent her one a year, and she has minded."
        about: [bells]
        asks: ["what are the bells", "how many bells are there", "why would a dragon keep bells", "are the bells magic", "are the bells valuable"]
      - says: "Her tears boil off before they land, and the lake takes the heat of them. The town is being cooked by nothing worse than crying."
        about: [tears, heat]
        asks: ["why is the lake boiling", "is she doing it on purpose", "are her tears causing this", "can i collect a dragon tear", "is she crying"]
        needs: ["here:maugrith"]
      - says: "Maugrith does not lie, which she would think a kind of bad grammar. If she says that the water will cool, it will."
        about: [honest, word]
        asks: ["is she telling the truth", "can i trust her", "will she keep her word", "will she kill me afterwards", "would the springs really cool"]
        needs: ["here:maugrith"]
      - says: "Nothing else will do in place of her child. She has turned that one shell for three hundred years, and would know a fake from across the lake."
        about: [fake, trick]
        asks: ["would a fake egg work", "could i fool her with a rock", "can i give her something else", "would an illusion work", "could i trick her"]
      - says: "The old drain comes out in the floor of the Long Bath, under boiling water. It is far overhead, with no rope left, and is no shortcut for anyone."
        about: [drain, climb, shortcut]
        asks: ["could i climb the drain", "is the drain a shortcut", "where does that hole come out", "can i get out by the roof", "could a person go up that way"]
      - says: "No tale gives her name. The hymns only say “the worm”, and she has evidently not been consulted about the hymns."
        about: [tales, name]
        asks: ["have i heard the name maugrith", "is she in any old tales", "is she famous", "do the legends name her", "what stories are there about her"]
    tries:
      - says: "{actor} bows low. Maugrith inclines her head by about a yard, and the draught of it flattens the steam."
        about: [maugrith, bow]
        asks: ["i bow to the dragon", "kneel before her", "curtsey", "take off my hat", "salute her"]
        needs: ["here:maugrith"]
      - says: "{actor} sings a lullaby, softly. Maugrith's breathing slows to keep time with it, and for one verse the lake only simmers."
        about: [lullaby, song]
        asks: ["i sing the goose lullaby", "sing to her softly", "hum a lullaby", "sing the little grey goose", "play her a gentle tune"]
        needs: ["here:maugrith"]
      - says: "{actor} stands with both hands open and well away from any weapon. The great eye checks one, and then the other."
        about: [hands, weapon]
        asks: ["show her my empty hands", "raise my hands", "keep my hands where she can see them", "lower my weapon", "hold out my palms"]
        needs: ["here:maugrith"]
      - says: "{actor} wipes both feet on the end of the causeway. “Somebody has been properly brought up,” says Maugrith."
        about: [feet, causeway]
        asks: ["wipe my feet", "clean my boots first", "scrape the mud off my shoes", "brush myself down", "tidy myself up"]
        needs: ["here:maugrith"]
      - says: "{actor} reaches toward one copper scale, and stops an inch short, where the heat begins. Maugrith sees it, and lets the inch stand."
        about: [scale, maugrith]
        asks: ["pat the dragon", "touch her scales", "stroke her nose", "hug her", "put a hand on her claw"]
        needs: ["here:maugrith"]
      - says: "{actor} holds up a handkerchief. It is dry, then brown, and Maugrith says that the thought is noted."
        about: [handkerchief, tears]
        asks: ["offer her a handkerchief", "dry her tears", "hold out a hanky", "wipe her eye", "catch a tear"]
        needs: ["here:maugrith"]
      - says: "{actor} holds the egg up high. It pipes, and every spire in the roof rings with Maugrith's indrawn breath. “Lower,” she says. “Both hands.”"
        about: [egg]
        asks: ["hold the egg over my head", "lift the egg up lion king style", "raise the egg high", "hold the egg aloft", "wave the egg about"]
        needs: ["has:egg", "here:maugrith"]
      - says: "{actor} taps twice on the shell. Something inside taps back, and then kicks hard in the direction of the island."
        about: [egg, shell]
        asks: ["knock on the egg", "listen to the egg", "pat the shell", "whisper goodbye to the egg", "put my ear to the egg"]
        needs: ["has:egg"]
      - says: "{actor} touches one little bell, and it goes tink. A claw as long as a plough comes over, and moves it back a quarter of an inch."
        about: [bells]
        asks: ["ring a bell", "jingle the bells", "touch the bells", "tap one of the bells", "shake a little bell"]
        needs: ["here:maugrith"]
      - says: "{actor} scoops a little of the lake, at arm's length, and lets it cool. It would make excellent tea, if it were not so salt."
        about: [lake, tea]
        asks: ["dip my teacup in the lake", "make a brew", "taste the lake water", "make tea", "scoop up some water"]
      - says: "{actor} tosses a pebble into the lake. It skips twice, and is carried off toward the town by the boil."
        about: [lake, pebble]
        asks: ["throw a stone in the lake", "skim a pebble", "toss a rock in the water", "drop something in the lake", "kick a stone off the causeway"]
      - says: "{actor} puts an arm into one of the claw marks. It goes in to the elbow, and the stone at the bottom is still warm."
        about: [claw marks]
        asks: ["feel the claw marks", "put my hand in a gouge", "measure the scratches", "trace the marks", "step into a claw mark"]
      - says: "{actor} calls out, and the spires take it up like an organ. “I asked for quiet,” says Maugrith, when they have finished."
        about: [spires, shout]
        asks: ["shout", "yell hello", "test the echo", "whistle at the stalactites", "clap my hands"]
        needs: ["here:maugrith"]
      - says: "{actor} sits down on the warm stone, and says nothing for a while. It is the first thing that anybody has done for Maugrith that she did not have to answer."
        about: [sit, company]
        asks: ["sit with her", "keep her company", "sit down on the causeway", "wait quietly", "grieve with her in silence"]
        needs: ["here:maugrith"]
      - says: "{actor} says a prayer to Saint Orra. “She could never hear one without correcting it,” says Maugrith, not unkindly."
        about: [pray, orra]
        asks: ["i pray", "pray to saint orra", "say a blessing", "ask my god for help", "mutter a prayer"]
        needs: ["here:maugrith"]
      - {says: "{actor} sings the laundresses' verse, flat in the proper place. Maugrith shuts her eye until it is over, and the lake drops by a hand.", about: [song, laundresses], asks: ["sing the laundresses' song", "sing lie warm old neighbour", "sing the midwinter song", "sing what sedge taught me", "sing the sheep song"], needs: ["here:maugrith", "secret:sedge"]}
      - {says: "{actor} leans the lance against the wall for a moment, and shows both hands. “That is the very spot,” says Maugrith.", about: [lance, wall], asks: ["lean the lance on the wall", "rest the lance against the rock", "do what orra did", "point the lance at the ground", "lower the lance"], needs: ["here:maugrith", "has:star-lance"]}
      - {says: "{actor} tells the one about the bishop and the plughole. “Orra told it better,” says Maugrith, “and it was new then.”", about: [joke], asks: ["tell her a joke", "try to make her laugh", "do a funny dance", "cheer her up", "tell the dragon a story"], needs: ["here:maugrith"]}
      - {says: "{actor} sets a foot beside the print by the nest. It is a good deal larger, and Maugrith, who had already checked, nods.", about: [print, shoe], asks: ["compare my foot to the print", "measure the footprint", "show her my shoes", "put my boot by the print", "prove it isn't my footprint"], needs: ["here:maugrith"]}
    stunts:
      - asks: ["stab her in the eye", "shoot her eye", "throw something at her eye", "aim for the dragon's eye", "strike at her eye"]
        blow: true
        at: ["maugrith"]
        works: "It is as wide as a cartwheel, and already sore with weeping. {actor} catches the corner of it, and every spire in the roof rings."
        fails: "An eyelid comes down like a portcullis. When it goes up again, the eye has not moved from {actor}."
      - asks: ["charge her with the lance", "drive the lance into her", "throw the lance at the dragon", "thrust the star-iron at her heart", "stab her with the lance"]
        blow: true
        at: ["maugrith"]
        needs: ["has:star-lance"]
        works: "The star-iron goes through copper scale without a sound. Frost runs out from the place, a yard each way."
        fails: "{target} turns the point aside with one claw. She knows that lance, and looks at it for longer than at {actor}."
      - asks: ["shoot a stalactite down on her", "drop a spire on the dragon", "knock the spires onto her head", "bring the roof down on her", "break off a stalactite above her"]
        blow: true
        at: ["maugrith"]
        works: "A spire as long as a mast lets go, sounding its note all the way down, and breaks across {target}'s neck."
        fails: "The spire rings, and stays. {target} waits for the note to finish."
      - asks: ["climb on her back", "jump onto the dragon's neck", "run up her tail", "leap on her head and stab", "ride the dragon"]
        blow: true
        at: ["maugrith"]
        works: "The scales are as hot as stove lids. {actor} goes up them without lingering, strikes where two overlap, and is poured off again."
        fails: "{target} breathes in, and the slope that {actor} was climbing becomes an overhang."
      - asks: ["stab her belly", "slide under her and strike", "aim for a gap in the scales", "slash her throat", "cut at her wing"]
        blow: true
        at: ["maugrith"]
        works: "Three hundred years of turning one thing over have worn her thin in places. {actor} finds one."
        fails: "{actor} finds a gap in the scales, and under it another scale."
      - asks: ["shoot into her mouth", "throw something down her throat", "stab her tongue", "strike when she opens her jaws", "punch her on the nose"]
        blow: true
        at: ["maugrith"]
        works: "{actor} waits for the jaws to part. Six days of calling have left everything there raw, and the blow goes home."
        fails: "The teeth shut, a good while early. The draught sits {actor} down on the causeway."
      - asks: ["sneak up on the dragon", "creep along the causeway", "hide in the steam", "slip round behind her", "crawl toward the nest"]
        needs: ["here:maugrith"]
        works: "{actor} moves when the lake heaves, inside the steam of her own tears. For several yards the great eye is searching the wrong stones."
        fails: "{actor} creeps a long way, very well, and looks up. The eye has come along too."
      - asks: ["steal a bell", "swipe one of the bells", "pocket a bell", "throw a bell to distract her", "kick the bells over"]
        at: ["bells"]
        needs: ["here:maugrith"]
        works: "One small bell goes tinkling off across the stone. Maugrith's whole head follows it, and she does nothing else until it is back in its place."
        fails: "It is a bell. {actor} has hardly touched it when a claw comes down alongside, and waits."
      - asks: ["jump to the island", "leap across the lake", "hop over the boiling water", "run down the causeway", "dash to the nest"]
        at: ["boiling-lake"]
        works: "{actor} goes between one heave of the lake and the next, and the water closes over the footprints."
        fails: "The lake comes over the stone ahead like milk over a pan, and {actor} dances back."
      - asks: ["climb the wall to the drain", "scale the spires", "jump for the burnt rope", "swing from a stalactite", "clamber up to the roof"]
        at: ["spires"]
        works: "{actor} gets high enough to see the whole island, scored all over like a chopping board. The drain is as far again, with nothing to hold, and that leaves down."
        fails: "The stone is wet, hot and shaped like a carrot. {actor} comes off the thin end."

  coach-road:
    title: The Coach Road
    view: >-
      From up here Saint Orra's is a saucer of cloud, with the dome in it like a dumpling. The low
      town huddles under the rim of the cold lake, and the road to the pass is dotted with luggage
      that got heavy.
    text: >-
      Above the town the air is suddenly cold and clean. A black coach waits by the milestone, with
      a gnoll on the box and an empty birdcage, very large, strapped to the roof. Lady Corvane
      lowers the window. Behind, the dome trembles in its cloud. Ahead, the road runs over the pass.
    details:
      - horses stamping at each thud from below
      - rooks leaving the valley in a long line
      - a strongbox that makes the coach sag
    people: [corvane, yip]
    things:
      cage: {name: the birdcage, aliases: [cage], text: "Fireproof, with a little swing, and a collar on a short chain."}
      carriage: {name: the black coach, aliases: [coach, carriage], text: "Lacquered like a piano, with the crest painted out. There are scratches on the inside of the luggage door."}
      strongbox: {name: the strongbox, aliases: [strongbox, chest], text: "Iron, with three locks, and bolted through the floor. The springs on that side have given up."}
      horses: {name: the horses, aliases: [horses, horse, team], text: "Four matched blacks, already facing the pass. They cannot decide whether to be more afraid of the town or of the driver."}
      milestone: {name: the milestone, aliases: [milestone, marker], text: "SAINT ORRA'S, HALF A MILE. YOU WILL LEAVE A NEW PERSON. The other side just says ELSEWHERE, 19."}
      rook-feather: {name: a rook's feather, aliases: [feather], portable: true, text: "Dropped from the long line going over. The rooks have nested on the dome for three centuries, and they are taking their twigs."}
    exits:
      - {to: laundry, name: the gate to the laundry, aliases: [laundry, gate, town, mother sedge, sedge, pellam]}
      - {to: pass, name: the road over the pass (leave for good), aliases: [pass, leave town, abandon], glimpse: "The road goes up into quiet pines, with the ruts of everyone who has left. None of the tracks comes back."}
    beats:
      - {moves: [give], at: [egg], needs: ["here:corvane"], unless: ["has:egg"], ending: sold, text: "“Still warm,” says Lady Corvane. “How clever of you. Do get in, we ought not to be downwind.”"}
      - {moves: [melee, volley], results: [success, partial, failure], sides: {yip: foe}}
      - {moves: [talk, look], at: [corvane, cage], clue: A collector is waiting for something alive from Pellam.}
    troubles:
      - {text: "Lady Corvane taps the roof with her fan, and Yellowtooth shakes out his whip, grinning.", sides: {yip: foe}}
    hints:
      - {text: Ask Lady Corvane what she is waiting for.}
      - {text: "Hand her the egg, if you can live with it.", needs: ["has:egg", "here:corvane"]}
      - {text: Go back to the laundry.}
    answers:
      - {says: "The road runs along an open hillside, half a mile above the town. The coach stands by the milestone, ten paces off, facing the pass.", about: [layout, distance], asks: ["What's the layout?", "How far away is the coach?", "How far is the town?", "Where are we?", "describe the road", "how close is the coach", "what is this place"]}
      - {says: "The gate to the laundry is back down the hill. The other way is the pass, and taking it abandons the town for good.", about: [exits, pass, leave], asks: ["What are the exits?", "Where does the road go?", "What happens if we leave?", "Can we come back from the pass?", "Could we go for help?", "can i come back if i go over the pass", "how do i get back to town", "whats up the road"]}
      - {says: "There is a ditch, the milestone, and the coach itself. The hillside is otherwise bare, and the driver's box overlooks all of it.", about: [cover, hide, sneak], asks: ["Is there any cover?", "Can I hide anywhere?", "Can I sneak up on the coach?", "Is there anything I can use?", "could i creep round the back", "can i hide in the ditch", "could i get under the coach"]}
      - {says: "It is clear afternoon up here, with a cold wind. The whole valley is in view, with the dome shaking in the middle of it.", about: [light, weather, view], asks: ["How is the light?", "What's the weather like?", "What can I see from here?", "How does the town look?", "how much worse has it got", "what does the dome look like from here", "what time of day is it"]}
      - {says: "Yellowtooth is seven feet of gnoll, with a coach whip and jaws that could crack a thighbone. He looks quick, and as if he hopes for an excuse.", about: [gnoll, coachman, dangerous], asks: ["How dangerous is the gnoll?", "What is he armed with?", "Could we take him?", "Will the driver attack?", "could i beat the gnoll", "how tough is the coachman", "is the driver armed"], needs: ["here:yip"]}
      - {says: "Lady Corvane carries nothing but a fan and opera glasses. She has the calm of someone who has always had other people for that.", about: [corvane, armed, lady], asks: ["Is the lady armed?", "Does she look dangerous?", "Does she seem worried?", "Can we trust her?", "is she a threat", "does she have a weapon", "is she a witch"], needs: ["here:corvane"]}
      - {says: "Lady Corvane has had her glasses on the road all the way from the yard gate. She brought no escort but her coachman, and the road is otherwise empty.", about: [watching, guards, escort], asks: ["Have they seen us?", "Is anyone watching?", "Are there more guards?", "Is anyone else in the coach?", "does she have more men", "is it an ambush", "who else is around"], needs: ["here:corvane"]}
      - {says: "The strongbox has three locks, is bolted to the coach, and weighs as much as a pony. There is no getting it open or away in the time that the town has left.", about: [strongbox, steal, loot], asks: ["Can we steal the strongbox?", "Is there anything worth taking?", "Can I pick the locks?", "How much money is in it?", "could i rob her", "can i break the chest open", "how heavy is the strongbox"]}
      - {says: "The cage is big enough for a calf, and built to stand fire. Whatever it is meant for, it is not a bird.", about: [cage, purpose], asks: ["What is the cage for?", "How big is the cage?", "Is there anything in the cage?", "Why would a cage be fireproof?", "whats the birdcage for", "what would fit in that cage", "why the collar"], unless: ["secret:pellam"]}
      - {says: "The cage is meant for the dragon's hatchling. It leaves no room to grow.", about: [cage, hatchling], asks: ["What is the cage for?", "How big is the cage?", "Is there anything in the cage?", "Is it for the baby dragon?", "is the cage for the egg", "would a dragon fit in it", "what will she do with the baby"], needs: ["secret:pellam"]}
      - {says: "Handing Lady Corvane the egg would bring a fortune, and there would be no going back. Nothing would then stop the springs.", about: [sell, egg], asks: ["What happens if we sell the egg?", "Would she really pay?", "Can we sell it and still save the town?", "Should we give it to her?", "what if i take her money", "is the offer real", "would selling it end the game"], needs: ["has:egg", "here:corvane"]}
      - {says: "The horses are half mad with fright, and would bolt for the pass under any strange hand. They are no use for getting about the town.", about: [horses, ride], asks: ["Can we take the horses?", "Could we steal the coach?", "Can I ride one?", "Could the coach evacuate people?", "do the horses bolt", "could i drive the coach", "can i cut the horses loose"]}
      - says: "Lady Corvane is known as a very rich collector of things of which there is only one. There is no scandal about her, since she is thought to have bought it."
        about: [corvane, reputation]
        asks: ["have i heard of this corvane woman", "do i know that name", "what do i know about her", "any gossip about her", "is she famous"]
      - says: "A gnoll is a hyena that walks upright, with a keen nose and jaws made for bone. They follow whoever feeds them, and laugh at things that are not funny."
        about: [gnoll, lore]
        asks: ["whats a gnoll", "is that the dog thing", "what do i know about gnolls", "why does he keep laughing", "are gnolls loyal"]
      - says: "The crest has been covered with one coat of black, and only a bump in the lacquer is left. The owner does not care to be seen shopping."
        about: [crest, heraldry]
        asks: ["whose crest is it", "can i make out the coat of arms", "why is the crest painted out", "do i recognise the heraldry", "whose coach is this"]
      - says: "The scratches are old, and were made from inside by something that wanted very much to get out. The compartment is quiet now."
        about: [scratches, luggage]
        asks: ["what made the scratches", "is something in the luggage compartment", "are the scratches fresh", "is anything alive in the coach", "whats behind the luggage door"]
      - says: "Lady Corvane does not trouble to lie about money, and would pay. Her calm is very good, though her eyes go back to the yard gate more often than a bored woman's would."
        about: [lying, performance]
        asks: ["is she lying", "does she really not care", "is it an act", "is she bluffing", "is she hiding something"]
        needs: ["here:corvane"]
      - says: "The rooks have nested on the dome for three centuries, and have decided against a fourth. Birds generally know."
        about: [rooks, birds]
        asks: ["why are the birds leaving", "where are the rooks going", "is that an omen", "what birds are those", "what do the rooks mean"]
      - says: "The road is high and far enough to be safe if the dome goes. Nobody in the laundry is."
        about: [safe, blast]
        asks: ["are we safe up here", "would the blast reach us", "is this far enough away", "could the town shelter here", "would i survive up here"]
      - says: "The next town is nineteen miles off, over the pass. No help could be fetched from it before the dome goes."
        about: [next town, help]
        asks: ["how far is the next town", "what is elsewhere", "could i fetch help in time", "what does the milestone mean", "is there anyone nearby"]
      - says: "The egg does not like the wind up here. It is knocking twice, over and over, and leaning toward the town."
        about: [egg, cold]
        asks: ["is the egg ok up here", "is the egg getting cold", "how is the egg doing", "is the egg reacting to her", "will the cold hurt it"]
        needs: ["has:egg"]
    tries:
      - says: "{actor} strokes the nearest horse, and tells it that all will be well. It leans its whole wet forehead on {actor}, and shakes."
        about: [horses]
        asks: ["pet the horses", "calm the horses", "stroke a horses nose", "tell the horses its ok", "pat the horse"]
      - says: "{actor} holds out a handful of roadside grass. The horse takes it without once looking away from the driver's box."
        about: [horses, grass]
        asks: ["feed the horses", "give a horse some grass", "offer the horse a snack", "give them a treat", "let the horse eat from my hand"]
      - says: "{actor} tries a thumbnail on the painted-out crest, and gets nowhere. “Paint,” says Yellowtooth from above, hopefully."
        about: [crest, paint]
        asks: ["scrape the paint off the crest", "scratch the coach", "pick at the lacquer", "rub the crest", "touch the paint"]
        needs: ["here:yip"]
      - says: "{actor} walks round the coach, and peers in at what can be peered into. There is a travelling rug, a box of grey gloves, and a very large pair of oven gloves."
        about: [coach, luggage]
        asks: ["search the coach", "look through the luggage", "peek in the window", "check under the coach", "snoop around the carriage"]
      - says: "{actor} knocks on the coach door. Lady Corvane, a foot away at the open window, says that she will see whether she is in."
        about: [coach, door]
        asks: ["knock on the coach", "rap on the door", "tap on the window", "bang on the carriage", "knock politely"]
        needs: ["here:corvane"]
      - says: "{actor} reaches up and flicks the little swing. It goes to and fro, and the collar on its chain does not reach it."
        about: [cage, swing]
        asks: ["push the swing", "rattle the cage", "poke the birdcage", "tap the bars", "jingle the collar"]
      - says: "{actor} raps on the strongbox. It makes no more sound than a hill, being entirely full."
        about: [strongbox]
        asks: ["knock on the strongbox", "tap the chest", "rattle the locks", "shake the strongbox", "feel the weight of the box"]
      - says: "{actor} sits on the milestone, with the town on one hand and ELSEWHERE on the other. It is not a comfortable seat."
        about: [milestone]
        asks: ["sit on the milestone", "lean on the marker", "sit down by the road", "take a breather", "climb on the milestone"]
      - says: "{actor} lets the rook's feather go. It makes a yard or two toward the pass, like everything else, and settles."
        about: [feather]
        asks: ["blow the feather", "toss the feather in the air", "twirl the feather", "test the wind with the feather", "play with the feather"]
        needs: ["here:rook-feather"]
      - says: "{actor} caws at the rooks. The last in the line looks back, as at somebody who has not heard the news."
        about: [rooks]
        asks: ["caw at the rooks", "wave at the birds", "shout at the rooks", "whistle to the birds", "call a rook down"]
      - says: "{actor} bows. Lady Corvane looks it over through the opera glasses, and puts it at about third-rate, but genuine."
        about: [bow, corvane]
        asks: ["bow to the lady", "curtsey", "tip my hat to her", "kiss her hand", "salute her"]
        needs: ["here:corvane"]
      - says: "{actor} stands squarely in front of the view. Lady Corvane waits, as she would for a large hat at the opera."
        about: [view, corvane]
        asks: ["block her view", "stand in front of the dome", "wave in front of her glasses", "pull a face at her", "make a rude gesture"]
        needs: ["here:corvane"]
      - says: "{actor} throws a stick. Yellowtooth stays exactly where he is, with a terrible effort, and watches it all the way down."
        about: [stick, yellowtooth]
        asks: ["throw a stick for the gnoll", "play fetch", "toss him a stick", "wave a stick at the driver", "whistle for him like a dog"]
        needs: ["here:yip"]
      - says: "{actor} takes a long breath of cold, clean air. Steam rises off {actor}'s clothes, as from a pudding turned out."
        about: [air, wind]
        asks: ["breathe the fresh air", "cool off in the wind", "take a deep breath", "dry my clothes", "stretch and enjoy the cold"]
      - says: "{actor} shouts down at the town. The dome answers with a thud, and all four horses take a step toward the pass."
        about: [town, shout]
        asks: ["shout at the town", "yell for help", "call down the valley", "scream", "sing into the wind"]
      - says: "{actor} pokes along the ditch, and finds a chain of office, dropped at a run on the first day. It is only tin, and stays where it is."
        about: [ditch, road]
        asks: ["search the ditch", "look around the roadside", "search the area", "check the road for tracks", "poke about in the grass"]
      - {says: "{actor} scratches Yellowtooth behind the ear. One boot begins to drum on the woodwork, and he looks at it with hatred.", about: [scratch, ear], asks: ["scratch the gnoll's ears", "pet the gnoll", "rub his belly", "pat yellowtooth", "give him a scratch"], needs: ["here:yip"]}
      - {says: "{actor} tries the brass key in each of the three locks. They were made by somebody who was taking it seriously.", about: [key, strongbox], asks: ["try the key on the strongbox", "use the brass key on the chest", "unlock the strongbox with pellam's key", "try my key in the cage", "does the key fit"], needs: ["has:key"]}
      - {says: "{actor} holds up a pebble, as the only one of its kind. Lady Corvane points her fan at the road, which is made of them.", about: [pebble, fake, rare], asks: ["show her a rock and say it's rare", "wave a fake egg", "hold up a pebble", "pass off a stone as the parcel", "show her something unique"], needs: ["here:corvane"]}
    stunts:
      - asks: ["drag him off the box", "pull the gnoll off the coach", "yank his cape", "throw the coachman to the ground", "tackle the driver"]
        blow: true
        at: ["yip"]
        works: "{actor} gets two fistfuls of cape and sits down. All seven feet of {target} meet the road, in instalments."
        fails: "The cape has three tiers, and {actor} has hold of one that is not attached to much. {target} chuckles."
      - asks: ["grab his whip and pull", "catch the whip", "strangle him with his own whip", "disarm the gnoll", "lash him with his whip"]
        blow: true
        at: ["yip"]
        works: "{actor} takes a turn of the lash and hauls. {target} comes along with it, nose first, into the coach lamp."
        fails: "The lash runs out through {actor}'s fingers like a hot wire, and curls up again by its master."
      - asks: ["punch him on the nose", "hit the gnoll's snout", "throw dirt in his face", "kick him in the muzzle", "smack his nose"]
        blow: true
        at: ["yip"]
        works: "The nose is the best thing that {target} has, and it sticks out a long way. {actor} gets all of it."
        fails: "{target} smelled that coming. His jaws clop shut just behind {actor}'s knuckles."
      - asks: ["slam the coach door on him", "kick the door into her", "smash his head against the coach", "shove him into the wheel", "bash him on the milestone"]
        blow: true
        works: "{target} is introduced to the nearest hard edge, and the whole coach rocks on its good springs."
        fails: "{target} is not there, and {actor} leaves a long scratch on the lacquer. It is the first thing today to cause real offence."
      - asks: ["drop the cage on him", "push the birdcage onto the gnoll", "swing the cage at him", "knock the cage into his head", "kick the cage at him"]
        blow: true
        works: "The cage lurches to the end of its straps, and catches {target} with a corner. The little swing goes right over the top."
        fails: "The straps are the best that money can buy. The cage tolls once, well clear of {target}."
      - asks: ["slap her", "drag her out through the window", "punch lady corvane", "shove the opera glasses in her face", "grab her by the throat"]
        blow: true
        at: ["corvane"]
        works: "{actor} reaches {target} before anybody has announced it. The opera glasses swing on their ribbon."
        fails: "{target} puts the window up. {actor} is left with a close view of very good glass."
      - asks: ["spook the horses", "slap the horse's rump", "cut the traces", "stampede the team", "scare the horses"]
        at: ["horses"]
        works: "All four go straight up. The coach leaps a yard against its brake, and everything in it changes seats."
        fails: "The horses have a gnoll behind them and a volcano below. They have no fright left over for {actor}."
      - asks: ["pick the strongbox locks", "pry the chest open", "steal the strongbox", "smash the locks", "force the strongbox"]
        at: ["strongbox"]
        works: "{actor} gets the better of the first lock. Behind it is a small enamel plate, recommending the other two."
        fails: "The strongbox takes it like a hill. Something in the second lock nips {actor}'s finger, in a well-bred way."
      - asks: ["sneak up on the coach", "crawl under the carriage", "creep along the ditch", "climb onto the roof", "hide behind the coach"]
        at: ["carriage"]
        works: "The dome thuds, and every head turns to the valley. When they turn back, {actor} is flat against the lacquer on the blind side."
        fails: "The coach is polished like a piano, and shows {actor} creeping up on it from three directions."
      - asks: ["sabotage the wheel", "loosen the linchpin", "jam the spokes", "saw at the axle", "wedge a rock under the wheel"]
        at: ["carriage"]
        works: "{actor} does something quiet to the back wheel. The coach settles half an inch, with a creak that will worry somebody all the way over the pass."
        fails: "The strongbox has the whole weight of the coach on that wheel. It rolls an inch, toward {actor}'s fingers."
      - asks: ["smash the cage", "bend the bars", "break the birdcage", "cut the cage loose", "rip the collar out"]
        at: ["cage"]
        works: "The cage was built to stand fire, and nobody thought of {actor}. It rings like an anvil, and the little swing ties itself in a knot."
        fails: "The cage was built for something much angrier. {actor}'s arm hums to the shoulder."
      - {asks: ["distract the gnoll with the ham", "waft the ham at him", "lure yellowtooth with meat", "tempt the coachman with food", "lead him away with the ham"], works: "{actor} carries the ham slowly upwind. Yellowtooth stays on duty, but his nose does not, and the rest of him has to go and fetch it.", fails: "Yellowtooth breathes it all in, free of charge, and does not move. “Heh. Again.”", needs: ["here:yip", "has:ham"]}
      - {asks: ["shout that the dome is going", "point at a rare bird", "yell look a unicorn", "make her look the other way", "distract the lady"], works: "{actor} points, with a gasp. The opera glasses swing round, for Lady Corvane could not bear somebody else to have seen it first.", fails: "“I have one,” says Lady Corvane, without looking.", needs: ["here:corvane"]}
      - {asks: ["climb onto the coach", "get on the roof", "climb up to the cage", "jump on the back of the carriage", "scramble up the luggage"], works: "{actor} goes up by the back wheel and the luggage straps. From the roof, the collar in the cage looks smaller still.", fails: "Eleven coats of lacquer offer nothing to hold. {actor} comes down the side with a long squeak.", at: [carriage]}

  pass:
    title: The Pass
    view: >-
      From up here the town is one white thread, rising out of the pines. On the other side lie
      nineteen miles of country where nothing is the matter.
    text: The road climbs into the pines, and the town drops out of sight.
    beats:
      - {ending: away}
    answers:
      - says: "The town is out of sight behind the pines, with nobody left to stop the boil. The news will come on the wind, toward evening."
        about: [town, fate]
        asks: ["so what happened to the town", "did the dome burst", "what becomes of saint orras", "can i see the town", "did anyone else save it"]
      - says: "Mother Sedge has the laundry boats ready on the lake. They will hold most."
        about: [townsfolk, boats]
        asks: ["did the people survive", "what happens to sedge", "does anyone get out", "what about the children", "did they reach the boats"]
      - says: "There is no going back. By the time that anyone had walked down again, it would be over."
        about: [back, return]
        asks: ["can i go back", "is it too late", "can i change my mind", "could i still save them", "can we turn round"]
      - says: "The road goes over the pass and down to the next town, nineteen miles from the milestone. It has no baths."
        about: [road, ahead]
        asks: ["where does this road go", "whats ahead", "how far to the next town", "where am i going", "whats over the pass"]
      - says: "Nobody follows, and nothing is paid. The town had only the one offer of help."
        about: [reward, followed]
        asks: ["do i get paid", "is anyone following me", "will anyone blame me", "whats my reward", "did anyone see me go"]
    tries:
      - says: "{actor} sits on a stump. It is cold, dry and perfectly still, and somehow no rest at all."
        about: [stump, sit]
        asks: ["sit on a stump", "sit down", "take a break", "rest by the road", "put my feet up"]
      - says: "{actor} has a slice of the ham. It is excellent, and the label keeps turning face up."
        about: [ham]
        asks: ["eat gudruns ham", "have some ham", "carve the ham", "take a bite of ham", "picnic on the ham"]
        needs: ["has:ham"]
      - says: "{actor} looks back. There are only pines, and over them one tall white cloud that is not moving with the others."
        about: [look back]
        asks: ["look back", "turn for a last look", "glance over my shoulder", "watch the valley", "try to see the dome"]
      - says: "{actor} stops to listen. The wind is in the pines, and under it, very small, is a note like a kettle's."
        about: [listen]
        asks: ["listen", "stop and listen", "listen for the blast", "cup my ear", "wait for the bang"]
      - says: "{actor} says a prayer for the town. It comes out sounding like an excuse."
        about: [pray]
        asks: ["pray for the town", "say a prayer", "ask orra to forgive me", "kneel by the road", "bless them"]
      - says: "{actor} whistles a walking tune, and it lasts about as far as the next bend."
        about: [whistle, song]
        asks: ["whistle", "sing a song", "hum as i walk", "sing a marching tune", "whistle innocently"]

answers:
  - {says: "The town sent out a call for any travelling adventurer. You are a stranger here, and nobody else came.", about: [party, here, hired], asks: ["Who are we?", "Why are we here?", "Who hired us?", "How did we get here?", "Do we know anyone in town?"]}
  - {says: "The task is to find out why the springs are boiling, and stop it before the great dome bursts. The townsfolk in the laundry may know how it began, and the heat comes from under the baths.", about: [goal, quest, task], asks: ["What's our goal?", "What are we supposed to do?", "What is the quest?", "How do we win?", "What's going on?"], unless: ["secret:pellam"]}
  - {says: "The springs boil because a dragon is grieving for her egg, which Pellam crated up in the Duke's Bath. Carrying it down to her would end the trouble, though harsher ways exist.", about: [goal, quest, egg], asks: ["What's our goal?", "What are we supposed to do?", "Where is the egg?", "How do we win?", "What's going on?"], needs: ["secret:pellam"], unless: [egg-taken]}
  - {says: "The egg is out of its crate, and its mother is at the very bottom, past the sluice. What remains is to take it to her, or to choose something worse.", about: [goal, quest, egg], asks: ["What's our goal?", "What are we supposed to do?", "Where do we take the egg?", "How do we win?", "What's going on?"], needs: [egg-taken]}
  - {says: "If the dome bursts, the town goes with it. Some four hundred people are still sheltering in its laundry.", about: [stakes, fail, burst], asks: ["What's at stake?", "What happens if we fail?", "What if the dome bursts?", "How many people are in danger?"]}
  - {says: "There are hours left, not days. Sleeping, dawdling and bad blunders all bring the boil nearer, and the town gives plain signs as it comes.", about: [time, deadline, clock], asks: ["How much time do we have?", "Is there a time limit?", "When will the dome burst?", "Do we have time to rest?", "Are we in a hurry?"]}
  - {says: "The town has promised to pay whoever stops the boiling, and has been too frightened to fix a sum. Nothing is paid in advance.", about: [pay, reward], asks: ["What's the reward?", "How much are we being paid?", "What's in it for us?", "Did we get an advance?"]}
  - {says: "Saint Orra's is a spa town in a mountain valley, beside a cold lake. It lives on visitors to its holy springs, and its baths stand under a great glass dome. The low town, where the working people live, lies below the level of the lake.", about: [town, setting, low town], asks: ["What is this town?", "Tell me about the setting.", "What is the great dome?", "What is the low town?", "What is this place known for?"]}
  - {says: "For three hundred years the springs ran exactly as warm as a bath. They began to heat six days ago, and have been hotter every hour since.", about: [springs, history, began], asks: ["When did the trouble start?", "Has this happened before?", "What do we know about the springs?", "How long has it been heating?"]}
  - {says: "Saint Orra founded the baths three hundred years ago, and is the patron of the stiff and the grubby. In her pictures she faces a dragon with a black lance, and her tomb is under the baths.", about: [orra, saint], asks: ["Who is Saint Orra?", "What do I know about the saint?", "Where is she buried?", "What is she the saint of?"]}
  - {says: "Master Pellam is the bathmaster, who manages the spa and keeps its keys. He is known for fine coats and slow payment.", about: [pellam, bathmaster], asks: ["Who is Pellam?", "Who runs the baths?", "What is a bathmaster?", "What do we know about the bathmaster?"]}
  - {says: "Mother Sedge is the head laundress. Since the town's officers fled, she has been keeping everyone fed and counted in the laundry.", about: [sedge, laundress], asks: ["Who is Mother Sedge?", "Who leads the townsfolk?", "Where did everyone go?", "What do we know about the laundress?"]}
  - {says: "The Duke is the spa's grandest patron, and has not visited in years. A private bath is kept for him, behind a gilded door in the Long Bath.", about: [duke, patron], asks: ["Who is the Duke?", "What is the Duke's Bath?", "Is the Duke here?", "Where is the Duke's Bath?"]}
  - {says: "Gudrun is the ogre who has tended the town's sluice for forty years, for a dinner a day. The dinners stopped when the trouble began.", about: [gudrun, ogre], asks: ["Who is Gudrun?", "What do we know about the ogre?", "Why does an ogre work here?", "Who keeps the sluice?"], needs: ["wary:gudrun"]}
  - {says: "Maugrith is the dragon under the town, whose warmth has always heated the springs. She lies in the Kettle, the lake where they all begin.", about: [maugrith, dragon, kettle], asks: ["Who is Maugrith?", "What is the Kettle?", "What heats the springs?", "What do we know about the dragon?"], needs: [met-dragon]}
  - {says: "The egg is copper green, as heavy as a lamb, and close to hatching. Its shell is tough enough for the journey, and it kicks.", about: [egg, carry, hatch], asks: ["What does the egg look like?", "How heavy is the egg?", "Is the egg fragile?", "Is it going to hatch?"], needs: ["has:egg"]}
  - {says: "The letter is on grey paper, and says: “Pellam. I shall wait on the coach road. The price is as agreed. Keep the dragon's egg warm in the Duke's Bath until then. Burn this. Corvane.”", about: [letter, corvane, buyer], asks: ["What does the letter say?", "Who wrote the letter?", "Who is the buyer?", "Who is Corvane?"], needs: ["has:letter"]}
  - {says: "The brass key is Pellam's, and opens the gilded door of the Duke's Bath. That is off the Long Bath, through the arch from the Pump Room.", about: [key, door], asks: ["What does the key open?", "What is the brass key for?", "Where do we use the key?", "Whose key is this?"], needs: ["has:key"]}
  - {says: "The letter reads: “Pellam. I shall wait on the coach road. The price is as agreed. Keep the dragon's egg warm in the Duke's Bath until then. Burn this. Corvane.” There is a tooth mark in one corner.", about: [letter, words], asks: ["Read the letter.", "What are the letter's exact words?", "What does the letter look like?", "What is the letter for?"], needs: ["has:letter"]}
  - {says: "The laundresses sing: “Lie warm, old neighbour, lie warm and lie deep. Here's thanks for the water, and here is a sheep.” It is no spell, only good manners.", about: [song, midwinter], asks: ["What do the laundresses sing?", "What are the words of the song?", "Do I know the midwinter song?", "Would singing help?"], needs: ["secret:sedge"]}
  - {says: "The hymn goes: “Orra came down with the star in her hand, and the worm was heard no more in the land.” It is thought to mean a slaying, though it does not quite say so.", about: [hymn, hymns], asks: ["What do the hymns say?", "How does the hymn go?", "What are the words of the hymn?", "What do people sing about Orra?"]}
  - {says: "The key is brass, as long as a finger, with a coronet on the bow and a tag that says DUKE'S BATH. NO ADMITTANCE.", about: [key, tag], asks: ["What does the key look like?", "Is anything written on the key?", "Does the key have a label?", "Describe the brass key."], needs: ["has:key"]}
  - {says: "The ham is the size of a toddler, and its label says GUDRUN, TUESDAY. It is the dinner of whoever keeps the sluice, down the hatch in the Long Bath.", about: [ham, label], asks: ["What does the ham's label say?", "What is the ham for?", "What does the ham look like?", "Who gets the ham?"], needs: ["has:ham"]}
  - {says: "The soap is grey, stamped with a lance and the words COME CLEAN. Pilgrims carried it to the saint's tomb, down the narrow stair from the Long Bath.", about: [soap, stamp], asks: ["What does the soap look like?", "What is the soap for?", "Is anything written on the soap?", "Where do we use the soap?"], needs: ["has:soap"]}
  - {says: "The lance is black star-iron, seven feet long and furred with frost. It bears no writing and not one scratch. It was made to go through dragon scale, and has never been asked to.", about: [lance], asks: ["What does the lance look like?", "What is the lance for?", "Is anything written on the lance?", "Has the lance been used?"], needs: ["has:star-lance"]}
  - {says: "The egg belongs with its mother, past the sluice and the Mud Baths. It knocks twice when it is cold, and pipes when it hears her.", about: [egg, piping], asks: ["What is the egg for?", "Why is the egg crying?", "Why does the egg knock?", "Who do we give the egg to?"], needs: ["has:egg"]}
  - {says: "The cry comes from far under the baths, out of a very large throat. It sounds less like anger than like somebody calling.", about: [cry, below], asks: ["What was that cry?", "What noticed me?", "What is listening down there?", "What made that noise below?"], unless: [met-dragon]}
  - {says: "The laundry is through the side door of the Pump Room. From below, climb to the Long Bath and go back through the arch.", about: [laundry, route], asks: ["Where is the laundry?", "How do I get to the laundry from here?", "Where is Mother Sedge?", "How do I get back to the Pump Room?"]}
  - {says: "The Long Bath is through the arch from the Pump Room, or up from anywhere below. The Duke's Bath is behind its gilded door.", about: [long bath, route], asks: ["Where is the Long Bath?", "How do I get to the Long Bath from here?", "How do I get to the Duke's Bath from here?", "Where is the gilded door?"]}
  - {says: "The saint's tomb is down the narrow stair marked with a lance, in the Long Bath. The Long Bath is through the arch from the Pump Room.", about: [tomb, route], asks: ["Where is the tomb?", "How do I get to the tomb from here?", "Which way is the crypt?", "Where is the saint's stair?"]}
  - {says: "The sluice is down the iron hatch in the Long Bath, through the arch from the Pump Room. Its tunnel goes on down to the Mud Baths.", about: [sluice, route], asks: ["Where is the sluice?", "How do I get to the sluice from here?", "Where is Gudrun?", "How do I get to the Mud Baths?"]}
  - {says: "The dragon is at the very bottom. From the Long Bath, go down the hatch to the sluice, down the tunnel to the Mud Baths, and over the stone rib.", about: [dragon, kettle, route], asks: ["Where is the dragon?", "How do I get to the dragon from here?", "How do I get to the Kettle?", "Which way is the nest?"], needs: ["secret:pellam"]}
  - {says: "The coach road is out by the laundry's yard gate, and half a mile uphill. The laundry is off the Pump Room.", about: [coach road, route], asks: ["Where is the coach road?", "How do I get to the coach road from here?", "Where is the black coach?", "Where is the yard gate?"]}
  - {says: "The egg is well. It is warm in its towel, without a crack, and it kicks whenever it is carried downhill.", about: [egg, condition], asks: ["is the egg ok", "is the egg all right", "is the egg still warm", "is it cracked", "check on the egg", "how is the egg doing"], needs: ["has:egg"]}
  - {says: "The egg is out of its crate and being carried: copper green, smooth, and bigger at one end. Nothing is written on it, and a shadow turns over inside.", about: [egg, shell], asks: ["look at the egg", "where is the egg", "do i have the egg", "examine the egg", "is anything written on the egg", "can i see inside the egg"], needs: ["has:egg"]}
  - {says: "The egg has no words yet. One knock is turning over, two is cold, and the rest is hiccups.", about: [egg, knock], asks: ["what is the egg saying", "what do the knocks mean", "is the egg making a noise", "listen to the egg", "is it still knocking"], needs: ["has:egg"]}
  - {says: "The letter is limp with steam, but every word can still be read. It is thick grey paper, with a tooth mark in one corner and nothing on the back.", about: [letter, condition], asks: ["is the letter ok", "did the letter get wet", "do i still have the letter", "is there anything on the back of the letter", "is the letter still readable"], needs: ["has:letter"]}
  - {says: "The key is safe, unbent, and a little warm, like everything else. It still smells of Pellam.", about: [key, condition], asks: ["is the key ok", "do i still have the key", "where is the key", "is the key damaged", "check the key"], needs: ["has:key"]}
  - {says: "The ham is whole, and sweating a little. It was smoked to last a winter, and can stand an afternoon.", about: [ham, condition], asks: ["is the ham ok", "has the ham gone off", "do i still have the ham", "is the ham still good", "check the ham"], needs: ["has:ham"]}
  - {says: "The soap has gone soft at the corners, and is otherwise as holy as ever. The stamp can still be read.", about: [soap, condition], asks: ["is the soap ok", "has the soap melted", "do i still have the soap", "is there any soap left", "check the soap"], needs: ["has:soap"]}
  - {says: "The lance is off the tomb and being carried, and is perfectly sound. The heat has not so much as thinned its frost.", about: [lance, condition], asks: ["is the lance ok", "is the lance still cold", "do i still have the lance", "where is the lance", "look at the lance", "is the lance damaged"], needs: ["has:star-lance"]}
  - {says: "The soup is onion, thin, and still in the bowl. In this town there is no danger of its going cold.", about: [bowl, soup], asks: ["is the soup still warm", "look at my bowl of soup", "did i spill the soup", "who wants this soup", "what's in the bowl"], needs: ["has:soup-bowl"]}
  - {says: "The dumpling is grey, dense and unharmed, and it is hard to think what could harm it. It is meant for Gudrun, at the sluice.", about: [dumpling], asks: ["look at the dumpling", "is the dumpling ok", "who is the dumpling for", "what's in the dumpling", "do i still have the dumpling"], needs: ["has:dumpling"]}
  - {says: "The laundry ticket says ONE HERO, SOILED. NOT RESPONSIBLE FOR SHRINKAGE.", about: [ticket], asks: ["what does my ticket say", "read the ticket", "look at the laundry ticket", "what is the ticket for", "is the ticket ok"], needs: ["has:ticket"]}
  - {says: "The card says LUCAN PELLAM, MASTER OF THE BATHS, in gold. The hours on the back are eleven to a quarter past.", about: [card], asks: ["what does pellam's card say", "read the visiting card", "look at the card", "what's on the back of the card", "what are his office hours"], needs: ["has:card"]}
  - {says: "The tap is brass, well licked, and says COLD. It is the only thing in town that does.", about: [tap], asks: ["look at my tap", "what does the tap say", "what is the tap for", "is the tap worth anything", "is the tap ok"], needs: ["has:tap"]}

hearsay:
  - says: "The springs are coming to the boil, and nobody knows why. I came down on Tuesday and the pump had made tea."
    asks: ["what's going on", "what happened here", "why is it so hot", "what's wrong with the springs", "why is everything steaming"]
  - says: "Six days ago, in the night. We all said how nice, for about an hour."
    asks: ["when did it start", "how long has this been going on", "how many days has it been", "when did the water heat up", "since when"]
  - says: "Never. Three hundred years as warm as a bath, and you could set your elbow by it."
    asks: ["has this happened before", "is this normal", "was it always this hot", "are the springs usually like this", "what were the springs like"]
  - says: "Hours, they say. I've stopped buying anything that needs to ripen."
    asks: ["how long have we got", "when will the dome burst", "is it going to explode", "how much time is left", "will the roof hold"]
  - says: "Try Mother Sedge, in the laundry, off the Pump Room. Nothing happens here that doesn't end up on a collar."
    asks: ["who should i talk to", "who knows more", "where should i start", "where do i go", "any advice", "what should i do"]
  - says: "Head laundress, and the nearest thing we've got to a government. Wipe your feet."
    asks: ["who is mother sedge", "tell me about sedge", "do you know the laundress", "can i trust sedge", "who is the old woman"]
  - says: "Master Pellam's the bathmaster, in the plum velvet. Lovely coats, and you'll wait a year to be paid for one."
    asks: ["who is pellam", "tell me about the bathmaster", "who runs the baths", "can i trust pellam", "where is the bathmaster"]
  - says: "I couldn't tell you who. But the bathmaster's been looking very surprised all week, and I think it's drawn on."
    asks: ["who did this", "whose fault is it", "who do you suspect", "did you see anything suspicious", "who is behind it"]
  - says: "The mayor went over the pass on the first day, to see about help. The watch overtook him."
    asks: ["who is in charge", "where is the mayor", "where are the guards", "call the watch", "where are the authorities"]
  - says: "In the laundry, by the side door of the Pump Room. It draws from the lake, so it's the one place where you can sit down."
    asks: ["where is everyone", "where did the people go", "where is it safe", "where can i shelter", "where is the laundry"]
  - says: "There's a goblin having the taps off the Pump Room, and bigger ones further in. They're the only trade we've had all week."
    asks: ["who is the goblin", "do you know nib", "seen any looters", "who is stealing the taps", "is anyone robbing the baths"]
  - says: "Orra founded the baths, three hundred years back, and she's buried under them. Patron of the stiff and the grubby, so that's everybody."
    asks: ["who is saint orra", "tell me about the saint", "who founded the town", "what's the legend", "what's the history here"]
  - says: "The hymn says that Orra saw to a dragon, and the water's been warm ever since. I never liked to ask how the one led to the other."
    asks: ["is there a dragon", "did orra kill a dragon", "is there a monster", "what heats the springs", "what's under the town"]
  - says: "It's in all the drains, worst at night. I'd say it was crying, if plumbing did."
    asks: ["what's that noise", "who is crying", "why are the pipes knocking", "did you hear that", "what's that sobbing"]
  - says: "Gudrun's the ogre who minds the sluice, down the hatch in the Long Bath. Quiet as a lamb so long as she's had her dinner. I suppose somebody's been taking it."
    asks: ["who is gudrun", "tell me about the ogre", "what is the sluice", "who keeps the sluice", "is there an ogre"]
  - says: "There's a black coach up on the road, out by the laundry yard. It's the only thing that's come toward us all week."
    asks: ["whose is the black coach", "seen any strangers", "who is on the road", "who is the lady in the coach", "anyone new in town"]
  - says: "The Duke keeps a bath behind the gilt door, and hasn't been in it for years. Keys are the bathmaster's business."
    asks: ["who is the duke", "what is the duke's bath", "what's behind the gilded door", "is the duke here", "who has the key"]
  - says: "Make for the big glass dome, the one that's shaking. It's the Pump Room first, then the arch to the Long Bath, and all the ways down start there."
    asks: ["what is the dome", "where are the baths", "how do i get to the long bath", "where is the pump room", "how do i get underground"]
  - says: "They say that the rooks are leaving, and the hens by the bathhouse are laying them boiled. I can vouch for the rooks."
    asks: ["heard any rumours", "what's the gossip", "any news", "what are people saying", "anything strange lately"]
  - says: "Lightly poached, thank you. My chest has never been so clear."
    asks: ["are you all right", "are you hurt", "how are you", "are you scared", "do you need help"]
  - says: "Dreadful. People come here to be told that they're not ill enough to die, and we can't promise it."
    asks: ["how's business", "how is trade", "getting many customers", "is the shop doing well", "been busy"]
  - says: "I've been here all my life, on and off the waters. I'd always assumed that the town would outlast me."
    asks: ["how long have you been here", "do you live here", "were you born here", "who are you", "what do you do"]
  - says: "Name what you're after, and I'll say if it's to be had. Anything made of wax is now sold by the pint."
    asks: ["what do you sell", "got anything for sale", "can i buy supplies", "show me your wares", "where can i buy gear"]
  - says: "The usual price, and coin down. I'm not giving credit past teatime."
    asks: ["how much is it", "what does it cost", "what's your price", "can i get a discount", "is that your best price"]
  - says: "The town will pay whoever stops it. Nobody's named a sum, but I never saw people in a better mood to be overcharged."
    asks: ["what's the reward", "who is paying", "will i get paid", "how much will the town pay", "what's in it for me"]
  - says: "Under the baths? No. I'll think of you, from somewhere with a draught."
    asks: ["come with me", "will you help me", "join me", "show me the way", "can you fight"]
  - says: "It's nineteen miles to anywhere, and half of us came here for our legs. There's the laundry boats, if it comes to it."
    asks: ["why don't you leave", "you should run", "get out of town", "why are you still here", "can you evacuate"]
  - says: "There's soup and floor at the laundry. Anywhere else you can have what you like, so long as you like it hot."
    asks: ["can i get a drink", "anything to eat", "where can i sleep", "got a room", "is there cold water"]
  - says: "Nobody's dead but the carp. They went on the second day, and it was hard to grieve properly with that smell of dinner."
    asks: ["what happened to the carp", "what about the fish", "is the pond boiling", "has anyone died", "anyone been killed"]
  - says: "Good day. Don't lean on that, it's hot. Don't lean on anything."
    asks: ["hello", "good day", "excuse me", "hi there", "can i ask you something"]
  - says: "You're welcome. Stop the water, and we'll say no more about it."
    asks: ["thanks", "thank you", "cheers", "much obliged", "that's helpful"]
  - says: "Mind how you go, and step over the drains."
    asks: ["goodbye", "see you later", "i'll be going", "farewell", "stay safe"]
  - says: "Is it? I can't tell morning from evening in this. We've been going by how tired we are."
    asks: ["good morning", "good evening", "good afternoon", "morning to you", "what time is it", "is it getting late"]
  - says: "Call me neighbour. We're all the same shade of pink now, and names only lead to mistakes."
    asks: ["what's your name", "what do they call you", "what should i call you", "have you got a name", "tell me your name", "and you are"]
  - says: "You'll be the help, then. I'd shake hands, but we'd slide off."
    asks: ["i'm an adventurer", "i'm here to help", "nice to meet you", "let me introduce myself", "do you know who i am", "i've come about the springs"]
  - says: "My door's swollen, my bread's wet, and my good wool coat would now fit a cat."
    asks: ["how has it affected you", "have you lost anything", "how are you coping", "has it been hard on you", "what has the heat done to you", "is your house all right"]
  - says: "Standing on the coolest stone that I could find. It took me two days, and I'm not giving it up."
    asks: ["why are you here", "what are you doing here", "what are you up to", "what brings you here", "are you waiting for someone", "why aren't you in the laundry"]
  - says: "The low town, third row from the lake. My people came for a fortnight's cure, and it hasn't taken yet."
    asks: ["where are you from", "where do you live", "where is your home", "are you local", "where did you grow up", "where do your people come from"]
  - says: "Boiled egg, boiled ham and boiled lettuce. I lie awake thinking about toast."
    asks: ["what do you eat", "what's the food like", "have you eaten", "what's for dinner", "are you hungry", "what's the local dish"]
  - says: "The beer's hot and the milk's cheese. For anything cold, go and put your face in the lake."
    asks: ["is there any beer", "i'm thirsty", "got any ale", "fancy a drink", "can i buy you a drink", "where can i get wine"]
  - says: "Let it cool first. It tastes of eggs and old pennies, which is how you know that it's doing you good."
    asks: ["can i drink the water", "is the water safe", "what does the water taste like", "is it poisoned", "should i try the waters", "is the spring drinkable"]
  - says: "Take your pick, the visitors have all gone. Ask for a top floor, and don't get under the blanket."
    asks: ["which inn is best", "can you recommend an inn", "are there any rooms free", "i need a bed", "where should i stay", "can i stay with you"]
  - says: "Fans are up ninefold, and you can't give firewood away. Somebody got a crown for a cold spoon."
    asks: ["have prices gone up", "is it expensive here", "why is everything so dear", "is anything cheap", "what's in short supply", "are people profiteering"]
  - says: "Close, with rain from below. I'm told that it's quite fresh half a mile up."
    asks: ["how's the weather", "nice weather", "hot isn't it", "will it rain", "warm enough for you", "is it always this foggy"]
  - says: "All safe, thank you, and all under one sheet at the laundry. We haven't been so close in years, and it's beginning to tell."
    asks: ["do you have a family", "is your family safe", "are you married", "do you have children", "where is your family", "got any relatives here"]
  - says: "A man comes here with one bad leg, and asks them to make it like the other. He's got two now. It went better last week."
    asks: ["tell me a joke", "know any jokes", "say something funny", "make me laugh", "cheer me up", "got a funny story"]
  - says: "If it stops, have a cold wash. If it doesn't, I expect that I'll be travelling, quite suddenly."
    asks: ["what will you do", "what are your plans", "what if the dome bursts", "where will you go", "what will you do afterwards", "what's next for you"]
  - says: "I was asleep. I woke up thinking that somebody had put a warming pan in the bed, and it was the floor."
    asks: ["did you see what happened", "where were you when it started", "what did you see", "were you there that night", "did you witness it", "what do you remember"]
  - says: "They've been steaming since the second day. Step well over, and don't go in after anything that you drop."
    asks: ["why do the gutters steam", "what's wrong with the gutters", "tell me about the gutters", "are the streets safe", "is the steam dangerous", "what's that in the gutter"]
  - says: "Four thousand panes, and the pride of the town. We all subscribed, and I expect to have mine back shortly."
    asks: ["who built the dome", "how big is the dome", "how old is the dome", "what is the dome made of", "why is there a dome", "tell me about the glass roof"]
  - says: "Nobody's had the heart. They all had names, and some of them had been to weddings."
    asks: ["can i eat the carp", "did anyone eat the fish", "are the carp edible", "whose carp were they", "how did the carp taste", "were the fish pets"]
  - says: "Cold as a bailiff, and very deep. We've been rude about it for three hundred years, and now we all go and visit."
    asks: ["tell me about the lake", "is the lake hot too", "how deep is the lake", "can i swim in the lake", "is the lake safe", "why is the lake cold"]
  - says: "That's where the gentry sipped the waters and compared insides. The fountain used to tinkle."
    asks: ["what is the pump room for", "tell me about the pump room", "what's wrong with the fountain", "why is the fountain spitting", "what's that marble building", "who used the pump room"]
  - says: "Gout, stiffness and having too much money. It's never been known to fail with the third."
    asks: ["what do the waters cure", "do the springs really heal", "are the springs holy", "does the cure work", "why do people come here", "are the waters magic"]
  - says: "You could, once. Allow twenty minutes to the pound."
    asks: ["can i take a bath", "can i bathe here", "are the baths open", "i'd like a soak", "can i get in the water", "is it too hot to bathe"]
  - says: "Gone by the second morning. People who hadn't walked in years were seen running for the coach, and we're counting them as cures."
    asks: ["where are the visitors", "where are the rich folk", "any guests left", "where did the patients go", "did the tourists leave", "what happened to the invalids"]
  - says: "That's sulphur, wet wool and everybody. You stop noticing at about the time that your nose peels."
    asks: ["what's that smell", "why does it stink", "it smells of eggs", "do you smell that", "is that sulphur", "how do you stand the smell"]
  - says: "We've tried praying, blowing on it and a committee. Blowing did the most."
    asks: ["has anyone tried to stop it", "what have you tried", "have you tried praying", "has anyone else come to help", "why has nobody fixed it", "am i the first to try"]
  - says: "I'll watch it, but I won't hold it, and if the ground jumps it's on its own. You'd do better to keep it by you."
    asks: ["watch this for me", "can you mind my things", "hold this", "look after my bag", "guard my stuff", "keep an eye on this"]
  - says: "We did send for help. I don't like to be the one to tell you, but you're it."
    asks: ["fetch help", "go and get help", "find someone to help", "send for reinforcements", "raise the alarm", "run and tell someone"]
  - says: "Not with these hands. They've been six days in the steam, and I dropped a sandwich this morning."
    asks: ["help me carry this", "give me a hand", "can you lift this", "take the other end", "carry my bag", "help me move this"]
  - says: "Lend, to somebody who's going under the baths? I like you, but I don't like the security."
    asks: ["lend me some money", "can you spare a coin", "can i borrow some gold", "give me money", "i need a loan", "could i have an advance"]
  - says: "I'll go when my feet tell me to. They've been right so far, and they're nearest."
    asks: ["get to safety", "take cover", "go somewhere safe", "you should hide", "it's not safe here", "get indoors"]
  - says: "That's kind. Say it again when you've been here an hour, and I'll believe it."
    asks: ["don't worry", "it'll be all right", "i'll save the town", "i'll fix it", "stay calm", "leave it to me"]
  - says: "Good luck, and I mean it. If you do turn red, try to do it evenly."
    asks: ["wish me luck", "do you think i can do it", "what are my chances", "any last words for me", "give me your blessing", "do you believe in me"]
  - says: "Never mind. Everybody's short-tempered, it's like living in a sleeve."
    asks: ["sorry", "i apologise", "pardon me", "i didn't mean it", "forgive me", "sorry to bother you"]
  - says: "The dogs are carried everywhere, and have got used to it. The cats think that it's the best thing that ever happened."
    asks: ["are the animals all right", "do you have a pet", "what about the dogs", "seen any cats", "how are the animals coping", "have you got a dog"]

byways:
  - names: ["pond", "carp pond", "fish pond", "ornamental pond", "duck pond"]
    text: "The carp pond simmers inside its marble kerb, and the lily pads have gone like spinach. A notice asks visitors not to feed the fish, and somebody has added a bay leaf."
  - names: ["lake", "lakeside", "shore", "lake shore", "beach", "waterfront"]
    text: "The lake lies grey and cold behind its embankment, taking no interest. The shingle is lined with the prints of people who have come to stand in it and sigh."
  - names: ["jetty", "dock", "boathouse", "pier", "harbour", "landing stage"]
    text: "The laundry boats knock along a plank jetty, as broad and slow as cows. Each has been chalked with the number that it will hold, and then with a larger number."
    keeper: "boatman"
  - names: ["low town", "lower town", "slums", "poor quarter", "back streets"]
    text: "Narrow cottages crowd below the level of the lake, housing everybody who carries a towel for somebody else. It is the first week that they have ever had hot water."
    keeper: "water carrier"
  - names: ["street", "high street", "main street", "next street", "parade", "outside", "town"]
    text: "The street runs between shuttered bow windows, with a steaming gutter on either hand. Doormats have been laid across the cobbles, a long stride apart."
    keeper: "street sweeper"
  - names: ["square", "town square", "market", "marketplace", "plaza"]
    text: "Empty stalls stand round a statue of Health, who is running with sweat. The cabbages left out on the first day are now thoroughly done."
    keeper: "stallholder"
  - names: ["inn", "hotel", "lodging house", "boarding house", "guest house"]
    text: "The inn has thirty beds, and the wallpaper has come down and got into most of them. The board in the porch still boasts HOT WATER IN EVERY ROOM."
    keeper: "innkeeper"
  - names: ["tavern", "pub", "alehouse", "bar", "taproom"]
    text: "The Crutch and Bucket is where invalids come to recover from the cure. All the beer is now mulled, and the bungs go off in the cellar at intervals."
    keeper: "barkeep"
  - names: ["chapel", "church", "temple", "shrine", "chapel porch"]
    text: "The town chapel has cushioned pews and a handrail to everything. The candles have all bowed to the altar, and the font has a ladle in it."
    keeper: "verger"
  - names: ["roof", "rooftop", "roofs", "chimney stack", "gutter"]
    text: "Wet slates slope away into the steam, and the lead between them takes a thumbprint. The weathercock has given up on the wind, and is trying to point upward."
  - names: ["town hall", "mayor's office", "council chamber", "guildhall", "mayor's house"]
    text: "The council chamber has twelve chairs, all pushed back at the same angle. The minutes record a motion to remain calm, carried on the way out."
    keeper: "beadle"
  - names: ["watch house", "guardhouse", "barracks", "police station", "guard post"]
    text: "The watch house stands open, with six pegs and no helmets. The slate says BACK IN FIVE MINUTES, in writing that gets faster."
  - names: ["infirmary", "doctor's", "hospital", "surgery", "clinic", "sanatorium"]
    text: "A row of couches faces a shelf of case books, in which every case ends with a hot bath. The leeches have climbed to the top of their jar, and are looking at the lid."
    keeper: "physician"
  - names: ["bakery", "baker's", "bakehouse", "cake shop"]
    text: "The bakery ovens are out, and the loaves are coming along nicely on the floor. Yesterday's dough has got as far as the step."
    keeper: "baker"
  - names: ["shop", "general store", "chandler's", "grocer's", "store"]
    text: "The shop's labels have all steamed off, and lie in a drift below the shelves. The candles are in a bucket, with the wicks sold separately."
    keeper: "shopkeeper"
  - names: ["tea room", "cafe", "tea shop", "coffee house", "restaurant"]
    text: "Little tables stand laid for tea, each with a slump where the sugar was. The kettle has been put away, as being in poor taste."
    keeper: "serving maid"
  - names: ["promenade", "park", "gardens", "bandstand", "pleasure gardens"]
    text: "A level gravel walk goes round the bandstand, with a bench every six feet. The roses came out, went over and were jam, all by Thursday."
    keeper: "gardener"
  - names: ["edge of town", "outskirts", "town limits", "fields", "meadow", "hillside"]
    text: "The last houses give way to sheep pasture, and the steam stops at about the second wall. The sheep stand along the line, warming one end at a time."
    keeper: "shepherd"
  - names: ["woods", "forest", "pines", "pinewood", "trees"]
    text: "Pines climb the valley side, dripping warm on the side toward the town. The rooks' nests are all to let."
    keeper: "woodcutter"
  - names: ["graveyard", "cemetery", "churchyard", "burial ground"]
    text: "The graveyard is tucked behind a tall hedge, where it will not discourage visitors. Steam curls round a row of headstones, most of which say MUCH IMPROVED."
    keeper: "gravedigger"
  - names: ["stable", "stables", "livery stable", "coach house", "barn"]
    text: "Every stall is empty, the horses having left with the better class of invalid. A bath chair stands in the end one, and somebody has given it hay."
    keeper: "ostler"
  - names: ["well", "town well", "village well", "water pump", "horse trough"]
    text: "The town well breathes out like a horse on a cold morning. The bucket comes up cleaner than it has ever been, and a size smaller."

# Each number is the position of that person's `joins` line.
beats:
  - {needs: ["line:nib:75"], sets: [nib-along]}
  - {needs: ["line:vash:69"], sets: [vash-along]}
  - {needs: ["line:dobbs:55"], sets: [dobbs-along]}

snags:
  - text: A bank of hot steam rolls in from somewhere, and for a long minute there is nothing to see but white.
  - text: The ground jumps. Somewhere, a great deal of glass comes down.
  - text: Sweat and steam soak {actor}'s gear, and every grip is a little less sure.
  - text: From far below comes a cry so low that it is felt in the teeth. Whatever made it has noticed {actor}.

troubles:
  - {text: "A crack opens underfoot, no wider than a finger, and lets out a jet of steam right beside {actor}.", harm: 1}
  - text: A row of thuds comes through the ground, like a giant falling downstairs. Somewhere, a whole street has lost its plumbing.

clocks:
  boil:
    title: The springs come to the boil
    steps:
      - text: One thin note comes from everywhere at once. The pipes of the town have begun to sing.
      - text: Far off, every dog in town starts to complain. The cobbles have grown too hot for them.
      - text: Faint and out of time, the chapel bell starts ringing by itself, shaken from below.
      - text: There is a distant boom, and then a long clatter. Some building has gone up on a geyser, and come down in instalments.
      - text: A smell of hot lead creeps in on the air. The roofs of the town have begun to run like candle wax.
      - text: A noise like a cannon shakes the whole valley, over ground and under it. Only the great dome could crack so loudly.
      - text: The thin note of the pipes stops, everywhere at once. There is time for one more try, and no more.
      - {ending: boiled}

endings:
  hatching:
    title: Exactly as Warm as a Bath
    text: >-
      The shell splits before the hour is out, and something wet and furious climbs onto its
      mother's nose. By morning the springs are exactly as warm as a bath. The mural in the
      Pump Room is repainted, with saint and dragon laughing, and one more figure holding a towel.
  cold:
    title: The Cold Springs
    text: >-
      Maugrith's head comes to rest beside the empty hollow, and the lake slowly stops moving. The
      town is saved, and there is a feast. By winter the springs are as cold as any well, the
      visitors are gone, and the laundresses will not sing the dragonslayer's song.
  flood:
    title: The Lake Comes In
    text: >-
      The lake goes down the tunnel like a fist. There is one scream of steam, and then quiet. The
      dome stands, but the low town lies under nine feet of lukewarm water. On still nights,
      boatmen say, something down there is calling yet.
  sold:
    title: A Fair Price
    text: >-
      Lady Corvane pays in full, and does not count it. The coach is at the top of the pass when
      the dome goes up, a white tree a mile high. It is a great deal of money. It is never quite
      enough to make a hot bath pleasant again.
  away:
    title: Somebody Else's Trouble
    text: >-
      Toward evening there is a thud from behind, and a little later a warm rain that smells of
      lavender. In the next town they ask for news of Saint Orra's. It is easiest to say that the
      road did not go that way.
  boiled:
    title: The Kettle Boils
    text: >-
      The dome lifts off like a lid. Most of the town gets away in the laundry boats, and
      from the lake they watch three hundred years go up in steam. In the crater, something huge is
      still turning over the stones, one by one, looking.
