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
      - {says: "It's salvage! It's not stealing if the building's about to explode!", about: [tap, sack, steal, doing, stop], asks: ["What are you doing?", "Are you stealing those taps?", "Put that sack down, thief.", "Do those belong to you?", "Why are you looting the place?"]}
      - {says: "Go bother the tall ones in the Duke's Bath. They've got a crate that ticks.", about: [who, other, seen, know, where], asks: ["Who else is here?", "Have you seen anyone else?", "Seen anything suspicious?", "What do you know?", "Where should we look?"], unless: [egg-taken]}
      - {says: "The drains are crying, longshanks. Put your ear down and tell me they're not.", about: [water, heat, hot, boil, why, spring], asks: ["Why is the water so hot?", "What's going on here?", "What is wrong with the springs?", "What happened to this place?", "What's causing it?"]}
      - {says: "Clear off, longshanks! This room's taken, and so is everything in it.", about: [hello, greeting], asks: ["Hello there.", "Good day, goblin.", "Hey, you!", "Can we talk?", "Easy now, we come in peace."], unless: [sack-open]}
      - {says: "Oh, it's you. Come to watch a poor goblin count what he's got left?", about: [hello, greeting], asks: ["Hello there.", "Hello again, Nib.", "Hey, you!", "Can we talk?", "No hard feelings?"], needs: [sack-open]}
      - {says: "Nib's the name, sole proprietor of Nib's Salvage. Taps, plugs and hinges, removed while you're out.", about: [name, yourself, trade], asks: ["Who are you?", "What's your name?", "What do you do for a living?", "Tell me about yourself.", "Do you work here?"]}
      - {says: "I'm scalded in nine places, and the taps keep coming off hot. Does anyone ask how the goblin's doing? Well, you did, but you were late.", about: [hurt, feeling, scalded], asks: ["Are you all right?", "Are you hurt?", "How are you?", "Are you scared?"]}
      - {says: "I want me and thirty taps on the outside of this building, while it's still got an outside. Is that so much?", about: [want, need, wish], asks: ["What do you want?", "What are you after?", "What do you need?", "What are you going to do now?"]}
      - {says: "Nobody gets by me for nothing! You'd be round behind me and into my sack, I know your sort. Make me an offer, or meet the wrench.", about: [pass, move, deal, offer], asks: ["Let us pass.", "Will you get out of the way?", "Why are you blocking the arch?", "What would it take to let us through?", "Can we make a deal?", "Do we have to fight?"], unless: [sack-open]}
      - {says: "Go where you like! I'm not stopping anyone. I'm a bystander now, I've retrained.", about: [pass, move, surrender], asks: ["Let us pass.", "Will you get out of the way?", "Do you give up?", "Are you going to give us any more trouble?", "Had enough?"], needs: [sack-open]}
      - {says: "Thirty taps is what's in the sack, and nothing else. Nothing red, nothing in a bottle, and stop looking at it.", about: [sack, bottle, potion, red], asks: ["What's in the sack?", "What's that red thing?", "Is that a potion?", "What have you got there?", "Show me what's in it."], unless: [sack-open]}
      - {says: "That potion came out of the spa shop, and it mends you, honest. I was saving it for when the roof fell on me.", about: [sack, bottle, potion, red], asks: ["What's in the sack?", "Where did you get the potion?", "Is it safe to drink?", "What does the red bottle do?"], needs: [sack-open]}
      - {says: "The taps go to a tinker over the pass, a penny each. Twopence if it says HOT, and this week they all ought to. I don't do retail, and I don't lend.", about: [sell, buy, worth, borrow], asks: ["What are the taps worth?", "Who do you sell them to?", "Can I buy a tap?", "Have you got anything for sale?", "Can I borrow your wrench?"]}
      - {says: "Crying, I said, like a big thing sobbing a long way down. It stops to breathe, and then the fountain jumps. I didn't go and ask its name.", about: [crying, sobbing, drains, fountain], asks: ["What do you mean, crying?", "Who is crying?", "What's down in the drains?", "What did you hear?", "Is there a monster under here?"]}
      - {says: "The crate's behind the gold door off the Long Bath, and I've only had an ear to the keyhole. Tick, tick, knock, it goes. I don't salvage anything that knocks back.", about: [crate, ticks, duke], asks: ["What crate?", "What's in the crate?", "Why does it tick?", "Where is the Duke's Bath?", "How do we get to the crate?"], unless: [egg-taken]}
      - {says: "The tall ones were a woman who counts and a big lad who sings, when I listened. Paid to sit there, they were. Imagine being paid!", about: [tall, guards, mercenaries], asks: ["Who are the tall ones?", "How many of them are there?", "Who is guarding it?", "Are they dangerous?"]}
      - {says: "The Long Bath's through the arch, and it's Harrak's pitch: a big orc, with my cousin Snick. They can't hear a thing over the bubbles, and he'd sell his own tusks for coin.", about: [long bath, arch, ahead, harrak, snick], asks: ["What's through the arch?", "What's in the Long Bath?", "Are you working alone?", "Who is Harrak?", "Who is Snick?", "What should we watch out for ahead?"], unless: [bath-clear, "out:harrak", "out:snick"]}
      - {says: "Harrak and my cousin Snick had the Long Bath, and I hear you've been through it. Good! They called me small-time.", about: [long bath, harrak, snick], asks: ["What's through the arch?", "Are you working alone?", "Who is Harrak?", "Who is Snick?", "We dealt with your friends."], needs: [bath-clear]}
      - {says: "The townsfolk are all in the laundry, off the Pump Room, having soup. Ask the old woman if you want things explained. She got me with a wet towel from eleven feet.", about: [laundry, townsfolk, sedge, side door], asks: ["Where is everybody?", "What's through the side door?", "Who can tell us more?", "Where should we go first?", "Who is in charge here?"]}
      - {says: "It wasn't me! I only took the taps off, and it was boiling before that. Try asking the bathmaster, he's got shiftier eyes than I have.", about: [blame, fault, bathmaster, pellam], asks: ["Did you do this?", "Is this your fault?", "Who is behind it?", "Did you break the pipes?", "What do you know about the bathmaster?"]}
      - {says: "Six days it's been heating, and I give the roof till tonight. I know buildings, longshanks. They make that noise just before they become salvage.", about: [time, explode, roof, dome], asks: ["How long have we got?", "When did it start?", "Is the building really going to explode?", "How long have you been here?"]}
      - {says: "Go with you, toward the noise? I've got a bad back and a good future. My advice is to run, and take a doorknob with you.", about: [help, join, guide, advice], asks: ["Will you come with us?", "Can you help us?", "Want to join us?", "Will you show us the way?", "Any advice?"]}
      - {says: "The cap was abandoned! On a head, yes, but the head was running away.", about: [cap, hat, wearing], asks: ["Where did you get that cap?", "Nice hat.", "Why are you wearing a bathing cap?", "Is that cap stolen too?"]}
      - {says: "Thirteen brothers I've got, in a culvert, and a mum who says why can't I be more like any of them. These taps were going to show her.", about: [family, home, mother], asks: ["Do you have a family?", "Where do you live?", "Where are you from?", "How did you end up doing this?"]}
      - {says: "The lady on the wall's their saint, poking a lizard. It's only paint, I checked. I don't hold with any religion you can't unscrew.", about: [saint, orra, mural, dragon], asks: ["Who is Saint Orra?", "What's that mural about?", "Is there a dragon here?", "Do you know about the lance?"]}
      - {says: "That's slander, that is! I'm a tradesman, and I've got a wrench and feelings, in that order.", about: [insult, liar, coward], asks: ["You're a filthy little thief.", "You're lying.", "You ugly little runt.", "You're a coward.", "You don't scare me."]}
      - {says: "Thanks, is it? Can't melt that down, can I?", about: [thanks, grateful], asks: ["Thank you.", "Thanks, Nib.", "You've been a great help.", "Much obliged."]}
      - {says: "Off you go, then. If you get boiled, I'm having your buckles.", about: [goodbye, farewell], asks: ["Goodbye.", "We'll be going.", "See you around.", "Take care of yourself."]}
      - {says: "A dragon's egg? The bathmaster? And they call me a thief! I never took anything that had a mother.", about: [news, pellam, egg, dragon], asks: ["Pellam stole a dragon's egg.", "The bathmaster is behind it.", "There's a dragon under the town.", "We know what's in the crate."], needs: ["secret:pellam"]}
      - {says: "So that's what ticked. Get it away from me, longshanks! It's the only thing in this building that somebody's coming back for.", about: [egg], asks: ["Look at this egg.", "We have the egg.", "This was in the crate.", "What's this egg worth?"], needs: ["has:egg"]}
      - {says: "I don't read, it only slows you down. Nice paper, though. Somebody's got more money than taps.", about: [letter], asks: ["Look at this letter.", "Read this.", "Do you know who wrote this letter?", "We found a letter."], needs: ["has:letter"]}
      - {says: "Brass, that is, solid, I can taste it from here. That'll be for the gold door. I'll have it when you've done.", about: [key], asks: ["Look at this key.", "We have the brass key.", "What does this key open?", "Do you recognise this key?"], needs: ["has:key"]}
      - {says: "That never came out of any mine. Put it away, it's making my teeth cold!", about: [lance], asks: ["Look at this lance.", "We have the saint's lance.", "What's this lance worth?", "Do you know what star-iron is?"], needs: ["has:star-lance"]}
      - {says: "Is that soap? Keep it off me! I've got this far without.", about: [soap], asks: ["Look at this soap.", "Want some soap?", "You need a wash.", "We have the holy soap."], needs: ["has:soap"]}
      - {says: "That ham's got somebody's name on, and it's a big somebody, by the ham. I'd deliver it.", about: [ham], asks: ["Look at this ham.", "Want some ham?", "We have a ham.", "Do you know whose ham this is?"], needs: ["has:ham"]}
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
    aliases: [sedge, laundress, old woman, woman, washerwoman]
    description: The head laundress, red to the elbows, folding towels as though that were holding the roof up.
    grudge: >-
      Word comes that Mother Sedge has told the whole laundry how she was treated. There will be no more soup.
    want: to keep four hundred people alive
    voice: brisk and dry, calls everyone "duck"
    life: "She has run the laundry for thirty-one years, and judges people by their collars. She is a widow, keeps bees, and believes that onion soup cures most things."
    lines:
      - {says: "It began the night Master Pellam had the old drain opened. He came up without his eyebrows, duck.", about: [happen, began, start, why, when, pellam, water, heat], asks: ["What happened here?", "How did it start?", "Why is the water so hot?", "What's going on?", "When did it begin?", "Who is behind this?"]}
      - {says: "Gudrun works the sluice, below the Long Bath. Nobody has taken her dinner down in six days. Bring the ham.", about: [ogre, gudrun, sluice, ham, below, danger], asks: ["Who is Gudrun?", "What's the ham for?", "What's down below?", "Is there anything dangerous down there?", "Can we take the ham?", "How do we get past the ogre?"], unless: [fed, ogre-beaten]}
      - {says: "The old attendants still keep the saint's tomb. They never let anyone by unwashed, and dying hasn't softened them.", about: [saint, tomb, crypt, lance, weapon, soap, skeleton], asks: ["What's in the saint's tomb?", "What's the soap for?", "Is there a weapon we could use?", "Where is the lance?", "Who are the attendants?", "Can we take some soap?"], unless: [lance-taken]}
      - {says: "Sleep here if you must. The water won't wait for you.", about: [rest, sleep, heal, hurt, bed], asks: ["Can we rest here?", "Is there somewhere to sleep?", "Is it safe in here?", "I'm hurt, can you patch me up?", "Have you got a bed?"]}
      - {says: "He took her child, and sat here eating my soup? Carry it home to her, duck. I'll see to him.", about: [egg, dragon, pellam, stole], asks: ["Pellam stole a dragon's egg.", "What should we do with the egg?", "Did you know what he did?", "What will happen to Pellam?", "We found the egg.", "Who should get it?"], unless: ["out:pellam"], needs: ["secret:pellam"]}
      - {says: "Come in, duck, and mind the babies. If you're here about the water you're welcome, and if you're here about a shirt it'll be late.", about: [hello, greeting], asks: ["Hello.", "Good day, mother.", "Excuse me, can we talk?", "We're here to help.", "We're back."], unless: ["out:pellam"]}
      - {says: "I'm Sedge, head laundress, and Mother to anyone I've had to scrub. The mayor left on the first day, so I seem to be the government as well.", about: [name, yourself, charge, mayor], asks: ["Who are you?", "What do you do here?", "Who is in charge?", "Where is the mayor?", "What's your name?"]}
      - {says: "Four hundred of us, duck, all scalded somewhere and none boiled yet. I'll be all right as long as nobody makes me sit down.", about: [people, hurt, holding up], asks: ["Are you all right?", "How is everyone holding up?", "Has anyone died?", "How many people are here?", "Is anybody missing?"], unless: ["out:pellam"]}
      - {says: "Get under the baths and put right whatever's wrong, duck, that's all I want. Go by the Pump Room arch to the Long Bath, then down the iron hatch, and keep going down.", about: [way, directions, job, next], asks: ["Where should we go?", "What do you need us to do?", "How do we get to the source?", "How can we stop it?", "Where is the sluice?", "How can we help?"]}
      - {says: "We've hours, duck, not days. The dome's been ticking like a cooling stove, only it isn't cooling.", about: [time, dome, burst], asks: ["How long do we have?", "When will the dome burst?", "How bad is it?", "Is there much time?"]}
      - {says: "The town will pay when there's a town to pay you, and I'll see that it does. I can't name a figure, duck. The treasurer's in that basket, and he's only just dropped off.", about: [pay, reward, money], asks: ["What's the reward?", "How much will you pay us?", "What's in it for us?", "Can we have something up front?", "Who is paying?"]}
      - {says: "Half of them can't walk as far as the pass, duck, it's a spa. I've the laundry boats ready on the lake, and they'll hold most of us. I don't care for that word, most.", about: [evacuate, boats, flee, lake], asks: ["Why don't you all leave?", "Can't you evacuate?", "What happens if we fail?", "Is there a way to get everyone out?", "Why is everyone in the laundry?"]}
      - {says: "Pellam's been bathmaster nine years, and he's never once been wet. Now he's sat on that trunk like a hen. Lean on him, duck, or have a good look at what he's sitting on.", about: [pellam, bathmaster, trunk, eyebrows], asks: ["Tell me about Pellam.", "Do you trust him?", "Is the bathmaster hiding something?", "Why has he packed a trunk?", "What happened to his eyebrows?", "Why did he open the drain?"], unless: ["secret:pellam", "out:pellam"]}
      - {says: "Pellam's past my seeing to now, and I wish the children hadn't been by. What he started still wants finishing, duck, and it's downstairs.", about: [pellam, bathmaster, egg], asks: ["Tell me about Pellam.", "What will happen to Pellam?", "Pellam stole a dragon's egg.", "What should we do with the egg?", "He had it coming."], needs: ["out:pellam"]}
      - {says: "The old drain's in the floor of the Long Bath, and it goes down further than drains need to. It's under boiling water now, duck, so you'll take the hatch like a sensible person.", about: [drain, shaft, rope], asks: ["What is the old drain?", "Where is the drain?", "Can we go down it?", "Where does it lead?"]}
      - {says: "What warms the water is laundry business, duck, and I don't air it for strangers. Find out what Pellam did down that drain, then come and tell me, and we'll see.", about: [source, dragon, secret, warms], asks: ["What heats the springs?", "Is there a dragon?", "What aren't you telling us?", "What lives under the town?", "Do you know more than you're saying?"], unless: ["secret:sedge", "secret:pellam"]}
      - {says: "We've always known about the dragon, duck. Every midwinter we lower her a sheep and sing, and she's never been anything but a good neighbour. It didn't seem a thing to put in the brochure.", about: [dragon, sheep, midwinter, sing], asks: ["What heats the springs?", "Is there a dragon?", "You knew all along?", "Why the sheep?", "Why keep it a secret?", "What do you sing to her?"], needs: ["secret:sedge"]}
      - {says: "Manners, duck, that's the way with her. Wipe your feet, put your sword up, and give her what's hers before you ask for anything. Kill her, and you've saved a spa with no hot water.", about: [manners, approach, kill, advice], asks: ["How should we approach the dragon?", "Will she attack us?", "Should we kill her?", "How do we calm her down?", "Any advice?"], needs: ["secret:sedge"]}
      - {says: "Take the ham, take the soap, and be civil to anything bigger than you are. That's got me through sixty years, duck.", about: [advice, supplies, prepare], asks: ["Any advice?", "What should we bring?", "How should we prepare?", "Any tips before we go?"], unless: ["secret:sedge", fed, ogre-beaten]}
      - {says: "Gudrun's had some attention, then, and not before time. Forty years she's kept that sluice, and the boy who took her dinners ran off with the first steam. That's on my conscience, duck.", about: [gudrun, ogre, dinner], asks: ["Who is Gudrun?", "We've seen to Gudrun.", "Why did nobody feed her?", "What's the ham for?"], needs: [fed], unless: [ogre-beaten]}
      - {says: "Gudrun was only hungry, duck. Forty years she kept the lake off us, and it was me that let her dinners slide. I'll not say more, or I'll spoil a towel.", about: [gudrun, ogre, dinner], asks: ["Who is Gudrun?", "We had to fight the ogre.", "Why did nobody feed her?", "Gudrun is dead."], needs: [ogre-beaten]}
      - {says: "Leave the red wheel alone, duck. It lets the lake in, and that would cool things, right up to the bedroom windows of the low town. These people live there.", about: [wheel, flood, low town], asks: ["Could we cool it with the lake?", "What does the sluice do?", "What about the red wheel?", "Why not just flood it?"]}
      - {says: "Orra founded the baths, three hundred years back. The hymns say she slew a dragon to do it, but hymns are written by people who weren't there. Have a proper look at that mural, duck.", about: [orra, saint, hymns, history], asks: ["Who was Saint Orra?", "Did she really slay a dragon?", "What's the history of this place?", "What does the mural mean?"]}
      - {says: "So the old attendants have parted with the lance. Three hundred years it's gone without being used, duck, and I'd think well of you if you kept that up.", about: [lance, tomb, attendants], asks: ["We have the lance.", "Should we use the lance?", "What's in the saint's tomb?", "Do you want it back?"], needs: [lance-taken]}
      - {says: "The Duke's Bath is the gilt door off the Long Bath, and no duke's been near it in years. Pellam locked it last week and took the only key. Then he sent for forty hot towels, duck, for an empty room.", about: [duke, door, key, crate], asks: ["What's in the Duke's Bath?", "Who has the key?", "Do you know about a crate?", "How do we open the gilded door?", "Who is the Duke?"]}
      - {says: "There's a black coach been up on the road since Tuesday, out by the yard gate. Some lady, watching us through little glasses. She's not sent down so much as a blanket.", about: [coach, gate, road, corvane], asks: ["What's through the yard gate?", "Who is in the coach?", "Seen any strangers about?", "Who is the buyer?", "Who is Lady Corvane?"], unless: ["out:corvane"]}
      - {says: "I can't come and I can't spare a soul, duck. If I stop folding, they'll all know it's serious. There's soup for anyone, but I've no shop and no swords.", about: [come, soup, buy, borrow], asks: ["Will you come with us?", "Can you send someone with us?", "Can I have some soup?", "Do you have anything to sell?", "Can we borrow some gear?"]}
      - {says: "I was born over that copper, like my mother and hers. I buried Mr Sedge eleven years ago, duck, in the whitest shirt this town has seen.", about: [family, husband, past], asks: ["Do you have a family?", "Are you married?", "How long have you worked here?", "Did you grow up here?"]}
      - {says: "I've been called worse by better, duck, and washed their drawers after. Save your breath for the stairs.", about: [insult, liar, blame], asks: ["You're lying.", "This is your fault.", "Out of my way, old hag.", "You're useless."]}
      - {says: "Thank me when it's lukewarm. Off you go, duck, and come back with all your skin.", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye.", "We'll be back.", "Wish us luck.", "You've been very kind."]}
      - {says: "So you've found him out. Come round behind this sheet, duck. There's something that we don't tell visitors.", about: [source, dragon, secret, warms], asks: ["What heats the springs?", "Is there a dragon?", "What aren't you telling us?", "What lives under the town?", "Do you know more than you're saying?"], needs: ["secret:pellam"], unless: ["secret:sedge"]}
      - {says: "Oh, the lamb. Is it warm enough? Don't stand there showing it to me, duck, there's somebody downstairs who's been asking for six days.", about: [egg], asks: ["Look at this egg.", "Here is the egg.", "We have the egg.", "We got it out of the crate."], needs: ["has:egg"]}
      - {says: "Must arrive warm. I've ironed that man's shirts for nine years, duck, and I wish I'd left the pins in.", about: [letter], asks: ["Look at this letter.", "Read this.", "We found this letter in his trunk.", "Pellam was going to sell it."], needs: ["has:letter"]}
      - {says: "That's the key of the Duke's Bath, the gilt door off the Long Bath. I've never seen it off his watch chain.", about: [key], asks: ["Look at this key.", "We have the brass key.", "What does this key open?", "Do you recognise this key?"], needs: ["has:key"]}
      - {says: "That's Gudrun's Tuesday, and I'm obliged to you. Hold it out well in front, duck, and let go in good time.", about: [ham], asks: ["We have the ham.", "Look at this ham.", "We're taking the ham down.", "I've got Gudrun's dinner."], needs: ["has:ham"], unless: [fed, ogre-beaten]}
      - {says: "That's the saint's own soap. Just have it about you on the tomb stair, duck, and the old attendants will know you're respectable.", about: [soap], asks: ["We have the soap.", "Look at this soap.", "How do I use the soap?", "I took a cake of soap."], needs: ["has:soap"], unless: [lance-taken]}
      - {says: "You've seen her? Thirty-one years I've sung down that drain, and never once. Don't tell me how she looks, duck, not till she's looking better.", about: [maugrith, met], asks: ["We've met the dragon.", "We spoke to Maugrith.", "She's crying for her child.", "We've been down to the Kettle."], needs: [met-dragon]}
      - {says: "No, I'm not all right, duck. That was in front of the children. Don't be sorry at me, go and be sorry downstairs, where it's some use.", about: [sorry, okay, violence], asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice.", "Hello."], needs: ["out:pellam"]}
      - {says: "That letter came down from the black coach, duck, with a tooth mark in it. He read it and went to pack.", about: [letter, corner], asks: ["What's the letter in his trunk?", "Who wrote to Pellam?", "Have you seen that letter?", "Did Pellam get any post?"], unless: ["secret:pellam"]}
      - {says: "It goes, “Lie warm, old neighbour, lie warm and lie deep. Here's thanks for the water, and here is a sheep.” There are nine more verses, duck, and we're flat in all of them.", about: [song, words], asks: ["How does the song go?", "Sing it for me.", "What are the words?", "Can you teach me the song?"], needs: ["secret:sedge"]}
      - {says: "That peg's meant for Pellam, duck. He had eyebrows like two ferrets until six nights ago, and children notice.", about: [peg, face], asks: ["Whose face is on the peg?", "Why are the eyebrows crossed out?", "Look at this peg.", "Who drew on the peg?"]}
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
      - {says: "A seasonal fluctuation. Whatever you find down there, kill it, and on no account let it talk.", about: [happen, water, heat, why, job, pay, reward], asks: ["What happened here?", "Why is the water so hot?", "What's going on?", "What do you want us to do?", "What's causing this?"], unless: ["secret:pellam"]}
      - {says: "The Duke's Bath is closed for regrouting. There is nothing in it. Why, who said there was?", about: [duke, crate, key, door, bath], asks: ["What's in the Duke's Bath?", "Do you know about a crate?", "Why is the gilded door locked?", "Can we have the key?", "Who are the guards working for?"], unless: ["secret:pellam"]}
      - {says: "My eyebrows? A shaving matter. I really don't see what that has to...", about: [eyebrow, face, drain, trunk], asks: ["What happened to your eyebrows?", "Are those drawn on?", "How did you get burned?", "What's wrong with your face?"], unless: ["secret:pellam"]}
      - {says: "I had debts! Take it to the lady on the coach road, and you may keep half. Think of it!", about: [debts, why, half], asks: ["Why did you do it?", "What have you got to say for yourself?", "How could you?", "What do you want us to do?", "What was the plan?"], needs: ["secret:pellam"]}
      - {says: "Ah, the help, splendid! The baths are that way, and I mustn't keep you.", about: [hello, greeting], asks: ["Hello.", "Good day, sir.", "Master Pellam?", "May we have a word?"], unless: ["secret:pellam", "out:sedge"]}
      - {says: "Oh, it's you again. Do keep your voice down, some of these women have mangles.", about: [hello, greeting], asks: ["Hello.", "Master Pellam?", "May we have a word?", "We're back."], needs: ["secret:pellam"], unless: ["out:sedge"]}
      - {says: "Lucan Pellam, Master of the Baths these nine years. I am responsible for everything here. That is, not responsible, I would never say responsible...", about: [name, yourself, bathmaster], asks: ["Who are you?", "What do you do here?", "Are you in charge?", "What's your name?", "How long have you run the baths?"]}
      - {says: "I am perfectly well, it's only the warmth. Everyone is perspiring. I am not perspiring any more than an innocent... than anyone.", about: [nervous, sweating, well], asks: ["Are you all right?", "Why are you so nervous?", "You're sweating.", "How are you holding up?"], unless: ["out:sedge"]}
      - {says: "The trunk holds a few towels, for the needy. I am not going anywhere, and if I look at the gate, it is because I admire the... it's a very fine gate.", about: [trunk, leaving, gate, packed], asks: ["What's in the trunk?", "Are you going somewhere?", "Why are you packed?", "Why do you keep looking at the gate?", "Who are you waiting for?", "Open the trunk."], unless: ["secret:pellam"]}
      - {says: "That letter is private, a laundry list. Kindly don't look so closely at it. I never could bear being looked at closely, or pressed, I go all to...", about: [letter, paper], asks: ["What's that letter?", "Can I read the letter?", "Who wrote to you?", "What's that sticking out of the lid?"], unless: ["secret:pellam"]}
      - {says: "The drain was a routine inspection. I barely put my head in, and I certainly didn't bring anything... Who has been talking, was it that laundress?", about: [drain, rope, velvet, night], asks: ["Why did you open the old drain?", "What did you find down there?", "Mother Sedge says you went down the drain.", "We found your velvet on a rope.", "Where were you six nights ago?"], unless: ["secret:pellam"]}
      - {says: "There is nothing down there, and it tells the most dreadful lies. Or would, I imagine, if there were... Just strike first, that's all I ask.", about: [monster, talk, dragon, below], asks: ["What's down there?", "Why shouldn't we let it talk?", "Kill what?", "Is there a dragon?", "How do you know it can talk?"], unless: ["secret:pellam"]}
      - {says: "Hiding something, I? I have never in all my... You wouldn't threaten a man, would you, because I am no good at all under threats.", about: [hiding, lying, accuse, truth], asks: ["What are you hiding?", "You're lying.", "Did you cause this?", "Who is behind this?", "What aren't you telling us?"], unless: ["secret:pellam"]}
      - {says: "The town will pay handsomely, any figure you like. Apply at my office tomorrow. I shall certainly be... somebody will be there.", about: [pay, reward, money], asks: ["What's the reward?", "How much are you paying?", "Can we have it in advance?", "Who pays us?"], unless: ["secret:pellam"]}
      - {says: "The dome is perfectly sound, and will stand for a century. At any rate until dark. Do you happen to have the time?", about: [dome, time, burst], asks: ["How long do we have?", "Will the dome hold?", "When is it going to blow?", "Are these people in danger?"]}
      - {says: "Go through the Pump Room to the Long Bath, and down the iron hatch. After that there's a sluice, some mud, and so on, downward. One can't miss it, one feels it on the face.", about: [way, directions, hatch], asks: ["Where should we go?", "How do we get down there?", "Which way to the source?", "How do we reach the nest?"]}
      - {says: "Accompany you? With my chest? I am needed here, to keep up morale.", about: [come, guide, help], asks: ["Will you come with us?", "Show us the way.", "Can you help us?", "You should go down there yourself."]}
      - {says: "Gudrun is the ogre at the sluice, and is paid in dinners. I may have let the dinners slip, what with one thing and... I should take her something, if I were you.", about: [gudrun, ogre, ham, sluice], asks: ["Who is Gudrun?", "What's the ham for?", "Who works the sluice?", "Is anything guarding the way?"], unless: [fed, ogre-beaten]}
      - {says: "Saint Orra is our founder, and a great draw. She killed a dragon with the lance on her tomb, and it would do for another, if there were such a... One needs soap to get in.", about: [orra, lance, tomb, weapon], asks: ["Who was Saint Orra?", "Is there a weapon we could use?", "What's in the tomb?", "Tell me about the lance."]}
      - {says: "The laundress is an admirable woman, and quite unreliable. The steam gets into them, you know. Whatever she has said, I didn't.", about: [sedge, laundress], asks: ["What do you think of Mother Sedge?", "Can we trust the laundress?", "Does she know anything?", "Sedge doesn't like you."]}
      - {says: "Looters, in my baths? Disgraceful, taking what doesn't belong to... They haven't been near the gilded door, have they?", about: [looters, goblin, orc], asks: ["Do you know about the looters?", "A goblin is stealing your taps.", "Who is the orc?", "Did you hire the goblins?"]}
      - {says: "I took the egg while she slept, down the old drain on a rope. She only snored, and there went my eyebrows. How was I to know that she would take on so?", about: [egg, drain, eyebrows, stole], asks: ["How did you steal the egg?", "What happened to your eyebrows?", "What happened here?", "Why is the water so hot?", "What did you find down there?", "Did you cause this?"], needs: ["secret:pellam"]}
      - {says: "The egg is in the Duke's Bath, through the gilded door off the Long Bath, in a crate of hot towels. The brass key fits the door. Do be careful, it's worth more than you are.", about: [egg, crate, key, duke], asks: ["Where is the egg?", "Where is it now?", "What's in the Duke's Bath?", "What does the key open?", "Who has it now?"], needs: ["secret:pellam"], unless: [egg-taken]}
      - {says: "You got it out of the crate? Then it's only a step, through the yard gate and up the road. You can't mean to give it back, it's practically money!", about: [egg, return, give back], asks: ["We have the egg.", "Where is the egg?", "We're taking it back to her.", "Is this what you stole?"], needs: [egg-taken]}
      - {says: "I hired two guards, a Captain Vash and a sort of large boy. I told them it was porcelain. Their wages are a little... they may mention their wages.", about: [guards, vash, dobbs, wages], asks: ["Who is guarding it?", "Who is Captain Vash?", "How many guards are there?", "How do we get past them?", "Did you pay your guards?"], needs: ["secret:pellam"]}
      - {says: "The buyer is Lady Corvane, who came in the black coach beyond the yard gate. She collects things. She offered enough to clear eleven years of slow horses, with a villa left over.", about: [buyer, corvane, price, letter], asks: ["Who is the buyer?", "Who is the lady on the coach road?", "How much is she paying?", "Who wrote the letter?", "What debts?", "What does she want it for?"], needs: ["secret:pellam"]}
      - {says: "The dragon is green, and the size of a chapel, and I only saw her asleep. I suppose that she might stop if she had it back. But she has my scent, you see, so I'd much rather that you killed her.", about: [dragon, mother, stop], asks: ["Tell me about the dragon.", "What's down there?", "How do we stop the boiling?", "Will she stop if we return it?", "Why did you want her dead?"], needs: ["secret:pellam"]}
      - {says: "Don't hand me to them, I beg you! I am sorry, I'm extremely sorry, I have been sorry ever since it began to go wrong. I haven't a penny, or I'd offer it.", about: [sorry, justice, pay, mercy], asks: ["Are you even sorry?", "You'll hang for this.", "We're going to tell everyone.", "You coward.", "What's the reward?", "You owe this town."], needs: ["secret:pellam"]}
      - {says: "The Pellams are a very old family, and I am the last that is out of prison. A misunderstanding, in every case.", about: [family, past], asks: ["Do you have a family?", "Where are you from?", "How did you get this job?", "Are you married?"]}
      - {says: "Not at all, not at all. Do hurry along, and if I'm not here when you get back, I shall be just... nearby.", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye.", "We'll be back.", "Don't go anywhere."]}
      - {says: "Ah. That letter. It is capable of more than one... No, it isn't, is it? I ought to have eaten it.", about: [letter], asks: ["Look at this letter.", "Explain this letter.", "We found your letter.", "Is this letter yours?"], needs: ["has:letter"]}
      - {says: "The lance! Oh, well done. One good push, I understand, and then nobody need ever... It is sharp at that end, yes.", about: [lance], asks: ["Look at this lance.", "We have the saint's lance.", "We got the lance from the tomb.", "Should we use this lance?"], needs: ["has:star-lance"]}
      - {says: "You've spoken to it? To her? I shouldn't place any reliance on... Did she mention me?", about: [met, dragon], asks: ["We've met the dragon.", "We spoke to Maugrith.", "She found your footprint.", "She wants her child back."], needs: [met-dragon]}
      - {says: "The laundress! In front of everybody! I saw nothing, I shall say that she slipped... Please stay over there.", about: [sorry, okay, violence], asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice.", "Hello."], needs: ["out:sedge"]}
      - {says: "The letter is from Lady Corvane. She waits on the coach road, the price is as agreed, and it must arrive warm. She did ask me to burn it.", about: [letter], asks: ["What's that letter?", "What does the letter say?", "Can I read the letter?", "What's sticking out of the trunk?"], needs: ["secret:pellam"], unless: ["has:letter"]}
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
      text: Pellam crept down the old drain and stole the egg of the dragon who warms the springs. It is crated in the Duke's Bath, waiting for a buyer on the coach road.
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
      - {says: "Ours! We licked them!", about: [tiles, gold, stealing], asks: ["What are you doing?", "Are those tiles yours?", "Put the gold back.", "Can I have a tile?", "Why are you stealing them?"]}
      - {says: "Hello, hello! Hee hee! You've gone all shiny in the face!", about: [hello, greeting], asks: ["Hello.", "Hey, little one.", "Can we talk?", "Good day to you."], unless: ["out:harrak"]}
      - {says: "Snick! Snick does the low tiles. Snick's a junior partner!", about: [name, yourself], asks: ["Who are you?", "What's your name?", "What's your job?", "Are you in charge?"]}
      - {says: "Toll, toll, five coin or one ear! Ask Harrak, he does the deals. Snick holds the ears!", about: [toll, pass, deal], asks: ["Can we pass?", "Let us through.", "How much is the toll?", "What do you want?", "Can we make a deal?"], unless: ["out:harrak", bath-clear]}
      - {says: "No toll, no toll! Snick never liked the toll! Snick's only here for the towels!", about: [toll, pass, surrender], asks: ["Can we pass?", "Do you give up?", "How much is the toll?", "Had enough?"], needs: [bath-clear]}
      - {says: "Harrak's the boss! He's cross because his knees are cooked. Hee hee, don't say knees!", about: [harrak, orc, boss], asks: ["Who is the orc?", "Is he your boss?", "Why is Harrak so angry?", "Does he treat you well?"], unless: ["out:harrak"]}
      - {says: "Harrak was the boss. Now Snick's got nobody to say things after.", about: [harrak, orc, boss], asks: ["Who is the orc?", "Is he your boss?", "Where is Harrak?", "What will you do without him?"], needs: ["out:harrak"]}
      - {says: "Nine towels, all Snick's! It's ever so hot in here. Snick can't think why!", about: [towels, wearing, hot], asks: ["Why are you wearing all those towels?", "Aren't you hot?", "Are you all right?", "Can I have a towel?"], unless: ["out:harrak"]}
      - {says: "The water's got the hiccups! Boo hoo, it goes, blub blub, all night. Wasn't us!", about: [water, boiling, cause], asks: ["Why is the water boiling?", "What's going on?", "Did you do this?", "Who is behind it?"]}
      - {says: "The gold door sings! Hush-a-bye, it goes, and then something goes knock. The velvet man locked it all up!", about: [door, duke, singing], asks: ["What's behind the gilded door?", "Who is singing?", "Who has the key?", "Have you seen anyone else?"], unless: [door-open]}
      - {says: "Bones down the stair, and a big hungry belly down the hatch, that's what Snick heard! Snick's not going. You go, hee hee!", about: [stair, hatch, below, come], asks: ["What's down the hatch?", "Where does the stair go?", "Which way should we go?", "Will you come with us?"]}
      - {says: "Nib's Snick's cousin! He does taps. Taps, hee hee, when there's gold!", about: [nib, cousin, family], asks: ["Do you know Nib?", "Is the other goblin with you?", "Do you have a family?", "We met a goblin with a sack."]}
      - {says: "Rude! Rude, rude, rude! Snick bites ankles, you know!", about: [insult, thief], asks: ["You little thief.", "You're an idiot.", "Stop giggling.", "You're lying."]}
      - {says: "Bye-bye! Don't get poached!", about: [goodbye, thanks], asks: ["Goodbye.", "Thank you.", "We're leaving.", "See you later."]}
      - {says: "Velvet man took a dragon's baby? Naughty, naughty! Snick only takes things off walls!", about: [news, pellam, dragon], asks: ["Pellam stole a dragon's egg.", "The bathmaster is behind it.", "There's a dragon under the town.", "We know why it's boiling."], needs: ["secret:pellam"]}
      - {says: "Ooh, shiny, shiny! It kicked! Snick's not licking that one. Does it want a towel?", about: [egg], asks: ["Look at this egg.", "We have the egg.", "This was behind the door.", "Keep away from the egg."], needs: ["has:egg"]}
      - {says: "Ooh, what's that? Is it for Snick? Snick can't read it, eat it or wear it, so no thank you!", about: [letter, key, lance], asks: ["Look at this letter.", "Look at this key.", "Look at this lance.", "Do you know what this is?"]}
      - {says: "Not all right! Not all right! That was Snick's Harrak! Snick's being ever so small now.", about: [sorry, okay, violence], asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice.", "Hello."], needs: ["out:harrak"]}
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
      - {says: "Toll. Five coin, or one ear.", about: [pass, toll, want, let], asks: ["Can we pass?", "Let us through.", "What do you want?", "How much is the toll?", "Get out of our way."], unless: [bath-clear]}
      - {says: "Velvet man hired swords to sit behind the gilt door. Didn't hire me. His mistake.", about: [who, door, duke, know, pellam], asks: ["What's behind the gilded door?", "Who else is here?", "What do you know?", "Have you seen the bathmaster?", "Who is singing?"], unless: [egg-taken]}
      - {says: "Hello's free. Rest costs.", about: [hello, greeting], asks: ["Hello.", "Hey, you there!", "Can we talk?", "Good day to you."]}
      - {says: "Harrak. Lifting, two coin, breaking, three. Standing behind you looking like this, one.", about: [name, yourself, trade], asks: ["Who are you?", "What's your name?", "What do you do?", "Are you in charge here?"]}
      - {says: "Tiles. Gold, two coin each, four for a bit of halo. Saint's not using them.", about: [tiles, gold, looting], asks: ["What are you doing?", "Why are you stealing the tiles?", "What are they worth?", "Those aren't yours.", "Stop looting."]}
      - {says: "Knees are boiled. Dropped a tile, went in after it. Two coin saved, so don't laugh.", about: [knees, hurt, angry], asks: ["What happened to your knees?", "Are you all right?", "Why are you so angry?", "Why are your legs pink?"]}
      - {says: "Water's hot, town ran, tiles are free. Don't know why. Nobody's paying me to wonder.", about: [water, boiling, cause], asks: ["Why is the water boiling?", "What's going on?", "Did you do this?", "Who is behind it?"]}
      - {says: "Toll's because I'm here and I've got a boathook. Ear's for customers with no coin. Left or right, you pick.", about: [ear, why, coin], asks: ["Why should we pay you?", "Why an ear?", "What if we have no money?", "What gives you the right?"], unless: [bath-clear]}
      - {says: "Everything's got a price, me leaving included. Put a real offer on the table. Coin's best, a good fright's been known to work.", about: [deal, haggle, leave], asks: ["Can we make a deal?", "What would it take for you to leave?", "Can you go lower?", "Do we have to fight?"], unless: [bath-clear]}
      - {says: "Toll's off. Closing down. Bad pitch.", about: [toll, surrender, pass], asks: ["Can we pass?", "Do you give up?", "Had enough?", "How much is the toll?"], needs: [bath-clear]}
      - {says: "Going downstairs, a thousand coin, in advance. You haven't got it. That's why it's a thousand.", about: [hire, join, help], asks: ["Can we hire you?", "Will you come with us?", "Will you help us?", "Want a job?"]}
      - {says: "Velvet man's the bathmaster. Rings, forty coin, coat, twelve. Word, nothing.", about: [velvet, pellam, bathmaster], asks: ["Who is the velvet man?", "Tell me about Pellam.", "Can he be trusted?", "Why didn't he hire you?"]}
      - {says: "Two swords, he hired. Woman's worth ten a day, lad's worth three. Heard them through the door: not been paid.", about: [swords, guards, vash], asks: ["How many guards are there?", "Who are the hired swords?", "Are they any good?", "What are they guarding?"]}
      - {says: "Velvet man locked it, so ask who's got his key. Hinges are rust, one good shoulder. Mine's six coin and not for hire today.", about: [key, lock, hinges], asks: ["How do we open the door?", "Do you have the key?", "Can you break it down?", "Why haven't you gone in there?"], unless: [door-open]}
      - {says: "Hatch goes to the sluice. Heard an ogre's belly down there, louder than the pool. Wouldn't go for fifty.", about: [hatch, sluice, ogre], asks: ["What's down the hatch?", "How do we get below?", "Which way should we go?", "What's in the sluice?"], unless: [fed, ogre-beaten]}
      - {says: "Stair goes to the tomb. Black lance, five hundred coin, easy. Dead thing wanted me to wash, so no sale.", about: [stair, tomb, lance], asks: ["Where does the stair go?", "What's in the tomb?", "Is there any treasure here?", "Have you seen the lance?"], unless: [lance-taken]}
      - {says: "Rope was here before us. Goes down the drain, burnt, velvet on it. Worth nothing.", about: [rope, drain, pool], asks: ["Whose rope is that?", "Did you go down the drain?", "What's in the pool?", "Who climbed down there?"]}
      - {says: "Snick does low tiles, for one in ten. Can't count to ten. Good partner.", about: [snick, goblin, partner], asks: ["Who is the goblin?", "Is she your friend?", "Who is Snick?", "What's her share?"], unless: ["out:snick"]}
      - {says: "Snick was cheap, and laughed at my jokes. Can't price that. Don't like it.", about: [snick, goblin, partner], asks: ["Who is the goblin?", "Who is Snick?", "Sorry about your friend.", "Where is Snick?"], needs: ["out:snick"]}
      - {says: "Nib does taps. Penny a tap. No ambition.", about: [nib, taps], asks: ["Do you know Nib?", "Is the other goblin with you?", "We met a goblin with a sack.", "Is Nib one of yours?"]}
      - {says: "Dome's good for a few hours. Ten more tiles, I'm gone. Said that ten tiles ago.", about: [dome, time, danger], asks: ["How long will the dome hold?", "Aren't you afraid?", "This place is going to blow.", "Why are you still here?"]}
      - {says: "Had a ferry, one coin a head. Then they built a bridge. Free.", about: [past, family, home], asks: ["Where are you from?", "Do you have a family?", "How did you become a looter?", "What did you do before?"]}
      - {says: "Insults, two coin each. You're running a tab.", about: [insult, liar], asks: ["You're an ugly brute.", "You're lying.", "You don't scare me.", "You're just a thief."]}
      - {says: "Can't spend thanks. Go.", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye.", "Pleasure doing business.", "We'll be on our way."]}
      - {says: "Dragon's egg. Velvet man. Should've guessed. Big money, and you spend it running.", about: [news, pellam, dragon], asks: ["Pellam stole a dragon's egg.", "The bathmaster is behind it.", "There's a dragon under the town.", "We know why it's boiling."], needs: ["secret:pellam"]}
      - {says: "Ten thousand, to the right buyer. Less one mother. Comes out negative. Keep it.", about: [egg], asks: ["Look at this egg.", "We have the egg.", "What's the egg worth?", "This was behind the door."], needs: ["has:egg"]}
      - {says: "Price as agreed, it says. Doesn't say the price. Worst letter I ever read.", about: [letter], asks: ["Look at this letter.", "Read this.", "We found a letter.", "Do you know who wrote this letter?"], needs: ["has:letter"]}
      - {says: "That's the gilt door's. Key, one coin. What's behind it, ask the swords.", about: [key], asks: ["Look at this key.", "We have the brass key.", "What does this key open?", "Do you recognise this key?"], needs: ["has:key"]}
      - {says: "Got the lance. Washed, did you. Five hundred coin, and I still wouldn't.", about: [lance], asks: ["Look at this lance.", "We have the saint's lance.", "What's this lance worth?", "We got past the skeleton."], needs: ["has:star-lance"]}
      - {says: "Sorry's worth nothing. She was worth more than I paid.", about: [sorry, okay, violence], asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice."], needs: ["out:snick"]}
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
      - {says: "Three days, two guards, no wages. Nobody touches the crate until one of those numbers changes.", about: [crate, want, pay, guard, who], asks: ["What are you doing here?", "Step away from the crate.", "Can we have the crate?", "What are you guarding?", "What do you want?"], unless: [egg-taken]}
      - {says: "He told us it was porcelain. Porcelain does not hiccup.", about: [inside, what, egg, pellam, knock], asks: ["What's in the crate?", "Why is it knocking?", "What did he tell you it was?", "Is it alive?"], unless: ["secret:pellam"]}
      - {says: "Good day. That's close enough, if you would: four paces is conversation, and three is work.", about: [hello, greeting], asks: ["Hello.", "Good day, Captain.", "We just want to talk.", "We come in peace."], unless: [egg-taken, guards-roused, "out:dobbs"]}
      - {says: "Good day again. No crate to speak of, no wages, no employer. I have seldom felt so rested.", about: [hello, greeting, now], asks: ["Hello.", "What will you do now?", "What are you doing here?", "No hard feelings?"], needs: [egg-taken], unless: ["out:dobbs"]}
      - {says: "Vash, captain of the Free Company of the Ash. We were sixty once. At the last count, I could do it on one hand and hold a cup.", about: [name, yourself, company], asks: ["Who are you?", "What's your name?", "Captain of what?", "Are you mercenaries?"]}
      - {says: "I've had five hours' sleep in three days, in a room like a kettle. Thank you for asking. You're the first.", about: [tired, well, sleep], asks: ["Are you all right?", "You look exhausted.", "How long have you been in here?", "How are you holding up?"], unless: ["out:dobbs"]}
      - {says: "Pellam hired us, the bathmaster, in the plum velvet. He made three promises and locked one door. We haven't seen him since.", about: [pellam, employer, hired], asks: ["Who hired you?", "Who do you work for?", "Where is Pellam?", "Who is behind this?", "Who locked you in?"]}
      - {says: "We're owed thirty coin: two guards, three days, at five. I would listen to any serious offer, and that includes a good reason.", about: [wages, owed, offer, price], asks: ["How much are you owed?", "What would it take?", "What's your price?", "Can we make a deal?", "How much is he paying you?"], unless: [egg-taken]}
      - {says: "I stay because I've finished nineteen contracts out of nineteen. It's the only thing I own. I admit that I've begun to wonder about twenty.", about: [stay, contract, loyal], asks: ["Why don't you just leave?", "Why stay if he hasn't paid?", "Why are you loyal to him?", "Is this worth dying for?"], unless: [egg-taken]}
      - {says: "I am paid not to open it, or would be. The slats are an inch apart, however, and I can't be responsible for where you point your eyes.", about: [look, open, slats], asks: ["Can we look inside?", "Have you opened it?", "Is it an egg?", "Haven't you been curious?"], unless: ["secret:pellam"]}
      - {says: "One egg, then, of one dragon. I sat on it for two days. I should like that not to get about.", about: [egg, dragon, inside], asks: ["What's in the crate?", "Did you know it was an egg?", "It's a dragon's egg.", "Is it alive?", "Pellam stole it."], needs: ["secret:pellam"]}
      - {says: "I don't know plumbing, but I can count. Whenever that parcel cried out, the floor shook four seconds later. Thirty-one times out of thirty-one.", about: [water, boiling, cause], asks: ["Why is the water boiling?", "What's going on?", "Is the crate causing this?", "What has it got to do with the springs?"]}
      - {says: "It was to go up to the coach road, to a lady with a black coach, once the streets were empty. That's one more lady than I was told about at the start.", about: [buyer, coach, delivery], asks: ["Who is it for?", "Where was he taking it?", "Who is the buyer?", "What was the plan?"]}
      - {says: "Dobbs is nineteen, and has hit two people, and wrote to both afterward. I promised his mother that I'd bring him home.", about: [dobbs, lad, singing], asks: ["Who is your friend?", "Tell me about Dobbs.", "Why is he singing?", "Is he any good in a fight?"], unless: ["out:dobbs"]}
      - {says: "I made one promise about Dobbs, to his mother. Please don't say his name again.", about: [dobbs, lad], asks: ["Who is your friend?", "Tell me about Dobbs.", "Sorry about Dobbs.", "Where is Dobbs?"], needs: ["out:dobbs"]}
      - {says: "I would rather not fight. I've done it two hundred and six times, and it was never once the cheap way. But I count to three only the once.", about: [fight, threat, sword], asks: ["Are you going to fight us?", "Do we have to fight?", "What if we just take it?", "Could you really stop us?"], unless: [guards-roused, egg-taken]}
      - {says: "Swords are out, and I make that one mistake each. If you have terms, say them quickly. I can listen and parry.", about: [fight, truce, surrender], asks: ["Can we stop fighting?", "Do you surrender?", "Truce?", "Had enough?"], needs: [guards-roused], unless: [egg-taken]}
      - {says: "I've counted nine cracks from that dome since breakfast, and the gaps are getting shorter. I should finish whatever you're doing today.", about: [dome, time, town], asks: ["How long do we have?", "The town is about to blow up.", "Will the dome hold?", "People are going to die."]}
      - {says: "There's one way down that I know of, the iron hatch in the Long Bath. If I were holding somebody's child, I'd take it there by the shortest road and apologise.", about: [advice, way, hatch], asks: ["What should we do with it?", "How do we get to the mother?", "Where should we go next?", "Any advice?"], needs: ["secret:pellam"]}
      - {says: "I must decline to come along. I take one contract at a time, and the next will be somewhere with snow.", about: [join, hire, help], asks: ["Will you come with us?", "Can we hire you?", "Will you help us?", "Fight for us instead."]}
      - {says: "The crossbow came with the room, and is the Duke's. I was engaged to guard one item, and that isn't it. My own sword I don't lend.", about: [crossbow, borrow, duke], asks: ["Whose crossbow is that?", "Can we take the crossbow?", "Can I borrow your sword?", "Where is the Duke?"]}
      - {says: "One sister, two nieces, and a farm that I've seen three times. I send money, when people pay me.", about: [family, past, home], asks: ["Do you have a family?", "Where are you from?", "Why did you become a mercenary?", "Is anyone waiting for you?"]}
      - {says: "That's one. I allow people two.", about: [insult, liar, accuse], asks: ["You're a thief.", "You're lying.", "You're a fool.", "You should be ashamed."]}
      - {says: "You're welcome, and good luck. Mind the step going out, there are two.", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye, Captain.", "We'll be going.", "Good luck to you."]}
      - {says: "I see a buyer, a price and a delivery. I have read it twice, and I don't see two guards anywhere. He never meant to pay us, did he?", about: [letter], asks: ["Look at this letter.", "Read this.", "Pellam was going to sell it.", "We found this in his trunk."], needs: ["has:letter"]}
      - {says: "That is Pellam's key, and he didn't part with it for pleasure. So I have no employer, or one who is having a bad day.", about: [key], asks: ["Look at this key.", "We have Pellam's key.", "Pellam has confessed.", "Pellam sent us."], needs: ["has:key"]}
      - {says: "Yes, that's the one. Kindly don't hand it back, I've already counted it out.", about: [egg], asks: ["Look at this egg.", "We have the egg.", "Do you want it back?", "We're taking it to its mother."], needs: ["has:egg"]}
      - {says: "That is a weapon for one particular job. I hope that you're carrying it the way I carry a will.", about: [lance], asks: ["Look at this lance.", "We have the saint's lance.", "Could this kill a dragon?", "What do you think of this lance?"], needs: ["has:star-lance"]}
      - {says: "I had one man, and I can still count that far. Keep your apology. I have a letter to write to his mother.", about: [sorry, okay, violence], asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice.", "Hello."], needs: ["out:dobbs"]}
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
      - {says: "It goes quiet when I sing. I think it wants its mum.", about: [sing, lullaby, crate], asks: ["Why are you singing?", "What's in the crate?", "Why is it knocking?", "What does it want?", "Is it alive?"], unless: [egg-taken]}
      - {says: "Hello. Could you talk a bit soft, please? I've got into the way of it.", about: [hello, greeting], asks: ["Hello.", "Hey there, big fellow.", "Can we talk?", "Good day."], unless: ["out:vash"]}
      - {says: "I'm Dobbs. I'm a mercenary. I was in geese before.", about: [name, yourself, past], asks: ["Who are you?", "What's your name?", "What do you do?", "Where are you from?"]}
      - {says: "I'm all right, only damp. I've not slept much, what with the towels needing changing every hour.", about: [well, tired, towels], asks: ["Are you all right?", "You look tired.", "What are the towels for?", "Are you scared?"], unless: ["out:vash"]}
      - {says: "I can't let you have it just for asking. I'd have to be sure you'd be kind, and take it where it belongs. You'd have to really talk me round.", about: [give, take, hand over], asks: ["Can we have it?", "Will you let us take the crate?", "Step aside.", "What do you want?", "What would it take?"], unless: [egg-taken]}
      - {says: "I'm not to say what I think it is. But you can see a bit between the slats, if you look. It's ever such a nice green.", about: [egg, look, inside], asks: ["Is it an egg?", "Have you looked inside?", "Can I see it?", "What do you think it is?"], unless: ["secret:pellam"]}
      - {says: "It's a baby dragon, only not yet. I've been calling it Pudding. I expect its mum's got a better name picked.", about: [egg, dragon, baby], asks: ["Is it an egg?", "Did you know it was a dragon?", "Have you named it?", "What do you think it is?"], needs: ["secret:pellam"]}
      - {says: "I think its mum's downstairs. Something calls, ever so low, and it always used to knock back. I'd try the hatch in the Long Bath.", about: [mum, mother, below, water], asks: ["Where is its mum?", "Who is its mother?", "Where should we take it?", "Why is the water boiling?", "What's going on?"]}
      - {says: "Keep it warm, big end up, and don't jiggle. If it kicks, do the one about the little grey goose. You'll tell me how it gets on, won't you?", about: [carry, hold, care], asks: ["How do I carry it?", "How do we look after it?", "What do you sing to it?", "Any advice?", "Will you miss it?"], needs: [egg-taken]}
      - {says: "Mister Pellam hired us. He said it was plates. I don't think it's right, telling lies about a baby.", about: [pellam, hired, wages], asks: ["Who hired you?", "Who do you work for?", "Have you been paid?", "Who put it here?"]}
      - {says: "The Captain's the cleverest person I know, and she only counts when she's worried. I go where she goes, so I can't come with you.", about: [captain, vash, come], asks: ["Who is the captain?", "What's she like?", "Will you come with us?", "Can you help us?"], unless: ["out:vash"]}
      - {says: "The Captain always said what to do next. I think I'd best just go home to Mum.", about: [captain, vash, come], asks: ["Who is the captain?", "What will you do now?", "Will you come with us?", "Do you give up?"], needs: ["out:vash"]}
      - {says: "I don't like hitting people, and I don't like being called things. But I'll put up with both, for the little one.", about: [fight, insult], asks: ["Are you going to fight us?", "You're an idiot.", "You big oaf.", "You're a kidnapper."]}
      - {says: "That's all right. Mind how you go, and don't slam the door.", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye, Dobbs.", "You did well.", "We'll be going."]}
      - {says: "He took it off its mum? While she was asleep? I've been calling him sir.", about: [news, pellam, stole], asks: ["Pellam stole it from its mother.", "The bathmaster is a thief.", "Its mother is crying for it.", "Pellam has confessed."], needs: ["secret:pellam"]}
      - {says: "I'm slow with joined-up. It says goods, there. That's never Pudding, is it? He's not goods.", about: [letter], asks: ["Look at this letter.", "Read this.", "Pellam was going to sell it.", "We found this in his trunk."], needs: ["has:letter"]}
      - {says: "That's Mister Pellam's key. He locked us in with it. He said it was so we'd feel secure.", about: [key], asks: ["Look at this key.", "We have Pellam's key.", "Do you recognise this key?", "Pellam sent us."], needs: ["has:key"]}
      - {says: "That's not for its mum, is it? Promise it's not. You could just lean it somewhere.", about: [lance], asks: ["Look at this lance.", "We have the saint's lance.", "Could this kill a dragon?", "What do you think of this lance?"], needs: ["has:star-lance"]}
      - {says: "No, I'm not. That was the Captain. You can say sorry, but I don't think it goes anywhere.", about: [sorry, okay, violence], asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice.", "Hello."], needs: ["out:vash"]}
      - {says: "It goes, “Hush, little grey goose, the fox is in bed. There's straw for your feet and a wing for your head.” Mum did it for the goslings.", about: [lullaby, song, goose], asks: ["What were you singing?", "How does the lullaby go?", "Teach me the song.", "What's the one about the grey goose?"]}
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
      - {says: "Tk.", about: [hello, name], asks: ["Hello.", "Who are you?", "Can you speak?", "Can you understand me?"]}
      - {says: "Tsk, tsk, tsk.", about: [pass, lance, saint], asks: ["May we pass?", "Can we have the lance?", "Let us see the saint.", "Step aside."], unless: [lance-taken]}
      - {says: "Tsk.", about: [wash, hands, clean], asks: ["Do I have to wash?", "My hands are clean.", "What do you want?", "Why are you pointing at the basin?"], unless: [lance-taken]}
      - {says: "Tk-tk-tk-tk-tk!", about: [insult, threat], asks: ["You're just a pile of bones.", "Move or I'll smash you.", "Your towel is filthy.", "I refuse to wash."]}
      - {says: "Tk… tk.", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye.", "Rest in peace.", "We'll take good care of it."]}
    shrugs: ["…", "Tk?", "Tk, tk."]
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
      - {says: "Skrrrk.", about: [hello, name], asks: ["Hello.", "Who are you?", "Can you speak?", "What do you want?"]}
      - {says: "Skrrk, skrrk, skrrk.", about: [stop, mercy], asks: ["Stop!", "Can we talk about this?", "Put that scraper down.", "Leave us alone."]}
      - {says: "Skrrrrrrrk.", about: [clean, wash], asks: ["I'm already clean.", "I washed this morning.", "I promise to wash.", "What's the scraper for?"]}
      - {says: "Skrk!", about: [insult, threat], asks: ["You're just a pile of bones.", "I'll smash you to bits.", "Get back in your wall.", "You missed a spot."]}
      - {says: "Skrrk… skrrk.", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye.", "Rest in peace.", "We're leaving."]}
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
      - {says: "Forty years Gudrun turns wheel. Six days, no dinner. Now dinner walks in by itself.", about: [who, want, hungry, pass, why], asks: ["What do you want?", "Why are you looking at us like that?", "Are you going to eat us?", "Why are you angry?", "Are you hungry?"], unless: [fed]}
      - {says: "Big wheel lets in the lake. Puts out the Lady. Puts out the low town too. Gudrun never turns big wheel.", about: [wheel, sluice, lake, flood], asks: ["What does the big wheel do?", "Can we turn the wheel?", "Why not let the lake in?", "Would flooding it stop the heat?", "What's the red wheel for?"]}
      - {says: "Lady downstairs used to hum. Now she only calls and calls.", about: [lady, dragon, below, down, heat], asks: ["What's down below?", "Why is the water so hot?", "What's that noise?", "What's going on?", "Is there a dragon?"]}
      - {says: "Hello, small ones. Small ones smell of gravy.", about: [hello, greeting], asks: ["Hello.", "Good day, Gudrun.", "Easy, we're friends.", "Can we talk?"], unless: [fed]}
      - {says: "Hello, small ones. Gudrun is sorry about the looking. Gudrun was not herself.", about: [hello, greeting], asks: ["Hello.", "Good day, Gudrun.", "Are you going to eat us?", "Are we friends now?"], needs: [fed]}
      - {says: "Gudrun is Gudrun, and keeps the sluice. Little wheels, every day, so baths are just right. Nobody says thank you, but there was dinner.", about: [name, yourself, job], asks: ["Who are you?", "What do you do here?", "What's your name?", "How long have you worked here?"]}
      - {says: "Gudrun is not all right. Gudrun ate candles, and Gudrun ate boot. Gudrun is saving other boot for Sunday.", about: [well, boot, candles], asks: ["Are you all right?", "What happened to your boot?", "What have you been eating?", "How are you feeling?"], unless: [fed]}
      - {says: "Gudrun is better, now that somebody has thought of Gudrun. There is always room for more dinner. But Gudrun can be polite about it.", about: [well, hungry, better], asks: ["Are you all right?", "Are you hungry?", "How are you feeling?", "Feeling better?", "What do you want?"], needs: [fed]}
      - {says: "Nobody goes by until Gudrun has dinner. Or proper promise of dinner, with pudding in it. Gudrun can tell if promise is thin.", about: [pass, tunnel, deal], asks: ["Can we pass?", "Let us through.", "What would it take?", "Can we make a deal?", "Will you move?"], unless: [fed]}
      - {says: "Small ones may go by. Tunnel is there. Mind head, Gudrun never does.", about: [pass, tunnel], asks: ["Can we pass?", "Let us through.", "May we go down now?", "Is the way clear?"], needs: [fed]}
      - {says: "Tuesday is ham. Ham hangs in laundry, with Gudrun's name on. Gudrun thinks about it hanging there.", about: [ham, food, dinner], asks: ["What do you like to eat?", "Where is your dinner?", "What can we bring you?", "Would you like some ham?", "Would rations do?"], unless: [fed, "has:ham"]}
      - {says: "Gudrun smells ham. Small ones have Gudrun's ham. Small ones should hand it over now, while Gudrun is still asking.", about: [ham, food, dinner], asks: ["What do you like to eat?", "Where is your dinner?", "Would you like some ham?", "Guess what we brought you."], needs: ["has:ham"], unless: [fed]}
      - {says: "Boy brings dinner, every day, down ladder. Then steam came, and boy did not. Gudrun does not think that anybody noticed.", about: [boy, forgot, fed], asks: ["Why has nobody fed you?", "Who brings your dinner?", "Did they forget you?", "When did you last eat?"]}
      - {says: "Gudrun does not go from post. If Gudrun goes, nobody holds lake. Also, hatch got smaller since Gudrun came.", about: [leave, come, help], asks: ["Why don't you go upstairs?", "Will you come with us?", "Can you help us?", "Why not get your own food?"]}
      - {says: "Lady is Lady, and lives at bottom, where warm comes from. Gudrun never saw her. Gudrun used to knock on pipe for goodnight, and Lady knocked back.", about: [lady, calling, who], asks: ["Who is the Lady?", "Have you seen her?", "Is she dangerous?", "What is she calling for?", "Is she your friend?"]}
      - {says: "Tunnel goes to mud, where Old Marl soaks. Marl is troll, and knows everything, slowly. Then there is thin bridge with spout, so ask him nicely about spout.", about: [tunnel, marl, mud, bridge], asks: ["Where does the tunnel go?", "What's ahead?", "Who is Old Marl?", "How do we reach the Lady?", "Any advice?"], unless: ["out:marl"]}
      - {says: "Six nights ago, something small went down old drain, squeaking. Came up slower, and smelled of burnt hair. Then Lady started.", about: [drain, night, pellam], asks: ["Who did this?", "Did you see anyone go down?", "When did it start?", "Do you know Pellam?", "Has anyone else come through?"]}
      - {says: "Soup woman is good, and puts extra dumpling. Gudrun does not think soup woman forgot on purpose. Gudrun thinks about it a lot.", about: [sedge, laundress], asks: ["Do you know Mother Sedge?", "Mother Sedge sent us.", "Do you like the townsfolk?", "Sedge is worried about you."]}
      - {says: "That is Lady's, and Gudrun would not eat that, not even on day six. Carry it down. Both hands.", about: [egg, child], asks: ["Do you know what this egg is?", "We have the egg.", "Don't eat the egg.", "Where should we take this?"], needs: ["has:egg"]}
      - {says: "Pipes never sang like this before. Gudrun opened all little wheels, and it is not enough. Gudrun thinks today.", about: [time, pipes, burst], asks: ["How long do we have?", "Can't you cool it down?", "Will the dome burst?", "Can you let off the pressure?"]}
      - {says: "Gudrun had mother, in mountains, who ate travellers. Gudrun wanted steady job.", about: [family, past, home], asks: ["Do you have a family?", "Where are you from?", "How did you get this job?", "Have you ever eaten anyone?"]}
      - {says: "That is unkind. Gudrun is big, so people think it does not go in. It goes in.", about: [insult, monster], asks: ["You stupid ogre.", "You're a monster.", "You're fat enough already.", "You don't scare us."]}
      - {says: "Nobody says nice things to Gudrun. Go carefully, small ones. Come back with pie.", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye, Gudrun.", "You do a good job.", "We'll be back."]}
      - {says: "Velvet man took Lady's baby. And velvet man stopped Gudrun's dinner. Gudrun sees way to fix both.", about: [news, pellam, stole], asks: ["Pellam stole the Lady's egg.", "The bathmaster is behind it.", "Somebody took her child.", "We know why she's calling."], needs: ["secret:pellam"]}
      - {says: "Gudrun does not read. Gudrun knows own name, and HAM. Is either in it?", about: [letter], asks: ["Look at this letter.", "Read this.", "We found a letter.", "Do you know who wrote this letter?"], needs: ["has:letter"]}
      - {says: "That is cold stick from tomb. Gudrun does not like it going downstairs. Lady never did anything but be warm.", about: [lance], asks: ["Look at this lance.", "We have the saint's lance.", "Could this kill the Lady?", "Do you know this lance?"], needs: ["has:star-lance"]}
      - {says: "Gudrun tried soap on day four. Gudrun does not recommend.", about: [soap], asks: ["Look at this soap.", "Want some soap?", "We have the holy soap.", "Can you eat soap?"], needs: ["has:soap"]}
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
      - {says: "Maugrith, her name is. Three hundred years she sat on one egg, and then a little man in velvet came by.", about: [dragon, lady, who, why, heat, happen, below], asks: ["Who is calling?", "What's that noise?", "Why is the water so hot?", "What's going on?", "Who is the dragon?", "What's down there?"]}
      - {says: "Orra never slew her, you know. Brought the lance, had a chat, and went into business.", about: [saint, orra, lance, kill, slay], asks: ["Did Saint Orra kill the dragon?", "Did you know Orra?", "Who was Saint Orra?", "Are the hymns true?", "How did the baths begin?"]}
      - {says: "Steel won't mark her. Star-iron would. One bite would have you in halves, mind.", about: [fight, weak, armor, scale, hurt], asks: ["How do we kill her?", "Does she have a weakness?", "Can we fight the dragon?", "Will a sword hurt her?", "How dangerous is she?"]}
      - {says: "Put it down in front of her, gently, and step back. Don't make a speech.", about: [egg, give, return], asks: ["We have the egg.", "How do we give it back?", "What do we do with the egg?", "What should we say to her?"], needs: ["has:egg"]}
      - {says: "Hello, little ones. Is it time to get out already? I've only just got my shoulders under.", about: [hello, greeting], asks: ["Hello.", "Excuse me.", "Are you awake?", "Sorry to disturb you.", "Good day, troll."]}
      - {says: "Marl, they call me, and lately Old Marl. I used to be under a bridge, professionally. Then I came here about my back.", about: [name, yourself, past], asks: ["Who are you?", "What's your name?", "What do you do?", "Where are you from?"]}
      - {says: "Ninety years I've been in, come the spring. They said to stay until the back eased, and I think that it may be starting to.", about: [bath, soak, long], asks: ["How long have you been here?", "What are you doing?", "Why don't you get out?", "When will you finish your bath?"]}
      - {says: "I'm very comfortable, thank you, though it's a touch warm for the ferns. All I want is to finish my bath, and for that poor girl to stop crying.", about: [well, want, heat], asks: ["Are you all right?", "Isn't it too hot for you?", "What do you want?", "Can we do anything for you?"]}
      - {says: "The turnip is for the puffiness. It ought to be cucumber, but cucumber's gone in a week. You can get years out of a turnip.", about: [turnip, eyes, ferns], asks: ["Why the turnips?", "What's on your eyes?", "Can you see us?", "Can I have a slice?"]}
      - {says: "Eat you? Oh, no, not in the bath. I gave all that up, it was the buttons.", about: [eat, harm, friendly], asks: ["Are you going to eat us?", "Are you friendly?", "Will you hurt us?", "Don't trolls eat people?"]}
      - {says: "The geyser comes on a count of nine, and a quick little thing might run it. I have been known to put my heel in it, as a favour. But I'd want persuading, I've just got that leg warm.", about: [geyser, cross, bridge, favour], asks: ["How do we get across?", "Can you stop the geyser?", "How often does it blow?", "Can you help us?", "Is there another way over?"], unless: [crossing]}
      - {says: "You've the way of the crossing now. Straight over the rib, and don't look down, there's nothing there but more down.", about: [geyser, cross, bridge], asks: ["How do we get across?", "Is it safe to cross now?", "Can you help us?", "Which way now?"], needs: [crossing]}
      - {says: "I'd do a good deal for a nice manner and a reason. Or the promise of a fresh turnip. Put it to me properly, and don't rush.", about: [persuade, offer, price], asks: ["What would persuade you?", "What do you want in return?", "Can we make a deal?", "What's your price?"], unless: [crossing]}
      - {says: "The Kettle's just over the rib: a lake, with an island, and her on it. There's a causeway. Walk up the middle, slowly, where she can see your hands.", about: [kettle, across, lake], asks: ["What's on the other side?", "What is the Kettle?", "Where is she?", "How far is it?", "What should we expect?"]}
      - {says: "The little man came down the old drain, I believe, six nights back. I lifted a turnip and saw plum velvet going up a rope, with something round. I did mean to say something, and I'd nearly got it ready.", about: [velvet, thief, pellam], asks: ["Who is the man in velvet?", "Who took the egg?", "Did you see the thief?", "Why didn't you stop him?", "When did it happen?"]}
      - {says: "It went up, that's all I know, and he'd have to keep it warm. I should ask whoever wears velvet up there. Or listen for knocking, they do knock, toward the end.", about: [egg, where, find], asks: ["Where is the egg?", "Where did he take it?", "Who has it now?", "How do we find it?"], unless: [egg-taken]}
      - {says: "Give her back her child, and she'll be humming by morning. It's only grief, you know, and she hasn't anywhere to put it but the water.", about: [stop, calm, advice], asks: ["How do we stop the boiling?", "How do we calm her down?", "What does she want?", "Any advice?", "Can we save the town?"]}
      - {says: "She's a dear, really, and very correct. She'll talk if you're civil. Only don't be clever, and don't ask twice, she's not been sleeping.", about: [maugrith, temper, talk], asks: ["What is Maugrith like?", "Will she talk to us?", "Will she attack us?", "Can she be reasoned with?"]}
      - {says: "Why she doesn't go and look is her own affair, and I've never liked to ask. You might notice, if you studied her. I shouldn't stare.", about: [search, stay, fetch], asks: ["Why doesn't she go and get it herself?", "Why hasn't she come up?", "Why does she stay down there?", "Can't she fly?"], unless: ["secret:maugrith"]}
      - {says: "So you saw about the lime. It happens, if you keep still, I've a touch of it myself. Don't let on that I know.", about: [lime, stuck, legs], asks: ["Why doesn't she go and get it herself?", "Did you know she was stuck?", "Can we free her?", "What happened to her legs?"], needs: ["secret:maugrith"]}
      - {says: "Three hundred years is about right for an egg, so it's due any day. That's the pity of it. All that sitting, and she may miss the hatching.", about: [hatch, due, baby], asks: ["When will it hatch?", "Why so long on one egg?", "Is the baby alive?", "Where is the father?"]}
      - {says: "The star-iron's in Orra's lance, and that was laid on her tomb, down the little stair from the Long Bath. Cold, nasty thing. If you did use it, there'd be no more hot water, ever.", about: [star-iron, lance, tomb], asks: ["Where do we get star-iron?", "What is star-iron?", "Where is the lance?", "What happens if she dies?"]}
      - {says: "Maugrith was to warm the water, and Orra was to keep people from bothering her. That was the business. They shook on it, which took some arranging.", about: [bargain, business, deal], asks: ["What business?", "What was the bargain?", "Why does she heat the springs?", "What did they agree?"]}
      - {says: "Not long now, I'd say, by the mud. I mean your sort of not long, not mine. You might nap on the ledge, but it won't stop for you.", about: [time, rest, ledge], asks: ["How long do we have?", "Can we rest here?", "Is it safe to camp?", "Is there time to sleep?"]}
      - {says: "Gudrun's the little girl at the sluice. Only been there forty years. Tell anyone who asks to leave that big wheel alone, it would ruin the mud, and drown everybody.", about: [gudrun, wheel, ogre], asks: ["Do you know Gudrun?", "What about the ogre?", "Should we turn the red wheel?", "Could we flood the caves?"]}
      - {says: "I'd love to come, when I've had my soak. Shall we say forty years?", about: [come, join], asks: ["Will you come with us?", "Can you talk to her for us?", "Will you fight with us?", "Get up and join us."]}
      - {says: "I expect that was rude. I'll have a think about it, and be hurt in the autumn.", about: [insult, lazy], asks: ["You lazy lump.", "You're useless.", "Hurry up!", "You're lying."]}
      - {says: "Not at all, it's nice to have callers. Mind the ferns as you go.", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye, Marl.", "Enjoy your bath.", "We must be going."]}
      - {says: "Pellam, is it? I shall remember that. It'll take a while to go in, but then it'll be there for good.", about: [news, pellam], asks: ["Pellam stole the egg.", "It was the bathmaster.", "We know who the thief is.", "Pellam has confessed."], needs: ["secret:pellam"]}
      - {says: "You'll have to read it to me, I've the turnips in. Arrive warm? Oh dear. There's always somebody who wants one for a mantelpiece.", about: [letter, buyer], asks: ["Look at this letter.", "Read this.", "Somebody wants to buy the egg.", "We found a letter."], needs: ["has:letter"]}
      - {says: "I thought that I felt a draught. That's Orra's, isn't it? Do as she did, little one, and find a wall for it.", about: [lance], asks: ["Look at this lance.", "We have the saint's lance.", "Do you recognise this lance?", "Should we use the lance?"], needs: ["has:star-lance"]}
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
      - {says: "Three hundred years I warmed your water, and asked only for quiet. Where is my child?", about: [who, why, stop, heat, want, hello], asks: ["What do you want?", "Why are you crying?", "What have you lost?", "What's wrong?", "Why is the water boiling?"], unless: [egg-taken]}
      - {says: "You smell of my child. Set it down before me, and be very careful how.", about: [egg, child, have, brought, stop], asks: ["We have your egg.", "We brought your child back.", "Is this yours?", "What do you want?", "Where should I put it?"], needs: ["has:egg"]}
      - {says: "I am not boiling your town in anger, small one. This is only weeping. You have not seen anger.", about: [town, people, boil, mercy, please], asks: ["Please stop boiling the town.", "People are going to die.", "Why are you punishing them?", "Are you angry?", "Have mercy on the town."]}
      - {says: "You have touched my child, for I smell it on you, and yet your arms are empty. Go back to wherever you set it down. Run.", about: [egg, child, left], asks: ["We found your egg.", "What do you want?", "We had it, but we left it.", "Your child is safe."], needs: [egg-taken], unless: ["has:egg"]}
      - {says: "You may approach as far as you have, and you may speak. Be brief. While you talk, I am not listening for my child.", about: [hello, greeting], asks: ["Hello.", "Greetings, great one.", "May we speak with you?", "We come in peace.", "We mean no harm."]}
      - {says: "I am Maugrith, who was old when this mountain was a shore. I have had eleven titles. I was about to have another, and it was the only one I wanted.", about: [name, yourself, age], asks: ["Who are you?", "What is your name?", "How old are you?", "Are you Maugrith?"]}
      - {says: "I am not well, small one. I have not slept in six days, and I have called until I taste blood. It is long since anyone asked.", about: [well, sorry, grief], asks: ["Are you all right?", "Are you hurt?", "I'm sorry for your loss.", "How are you?"]}
      - {says: "I slept one hour, in three hundred years. When I woke the hollow was cold, and there was a smell of hair oil and fear. That was six nights ago.", about: [happened, night, taken], asks: ["What happened?", "When was it taken?", "How did they get past you?", "How did you lose it?"]}
      - {says: "I did not see the thief. He left one print, of a small and costly shoe, beside the nest. Find the foot, and bring me its name.", about: [thief, shoe, who], asks: ["Who took it?", "Did you see the thief?", "Do you have any clues?", "Where should we look?"], unless: ["secret:pellam"]}
      - {says: "So the thief has a name, and you know it. I shall think about him when I have leisure, and I have a great deal of leisure. My child comes first.", about: [thief, pellam, revenge], asks: ["Who took it?", "It was Pellam, the bathmaster.", "We know who the thief is.", "Do you want revenge?", "What will you do to him?"], needs: ["secret:pellam"]}
      - {says: "My child is in a shell of copper green, about the weight of a lamb. It knocks twice when it is cold. It was to hatch this week.", about: [shell, hatch, looks], asks: ["What does your child look like?", "How big is the egg?", "When will it hatch?", "How will we know it?", "Tell me about your child."]}
      - {says: "I cannot stop. Could you, if it were asked of you politely? Put my child in this hollow, and the water will be mild by morning.", about: [stop, cool, calm], asks: ["Can you stop crying?", "Can you cool the water?", "Will it stop if we bring it back?", "How do we end this?", "Please calm down."]}
      - {says: "I remain here because I choose to. A queen does not go from door to door. You will oblige me by not looking so closely.", about: [search, stay, fly], asks: ["Why don't you look for it yourself?", "Why stay down here?", "Will you come with us?", "Can't you fly?", "Are you hiding something?"], unless: ["secret:maugrith"]}
      - {says: "The lime has set around my hind legs, for I would not shift and chill the egg. I have pulled until the island cracked, and no tool of yours will do better. You will not speak of this above.", about: [lime, legs, stuck, free], asks: ["Why don't you look for it yourself?", "Are you stuck?", "Can we free you?", "Will you come with us?", "What happened to your legs?"], needs: ["secret:maugrith"]}
      - {says: "Orra came to kill me, and had the manners to ask first whether it was a bad time. We talked for nine days. I have missed her for rather longer than she lived.", about: [orra, saint, hymns], asks: ["Did you know Saint Orra?", "They say Orra slew you.", "What was she like?", "Was she your friend?"]}
      - {says: "The bargain was warmth for quiet. I should have been warm in any case, and Orra swore that none would come down to trouble my nest. I have kept my half.", about: [bargain, springs, warm], asks: ["What was the bargain?", "Why do you warm the springs?", "What do you get out of it?", "Do you heat the water?"]}
      - {says: "I know that lance, for I can feel the cold of it from here. The last who carried it had the sense to lean it on a wall. There are walls here still.", about: [lance, star-iron], asks: ["Do you recognise this lance?", "We have Orra's lance.", "Are you afraid of star-iron?", "This could kill you."], needs: ["has:star-lance"]}
      - {says: "I have no wish to kill you, and it would take no time. Do not draw steel, do not lie, and do not make me say a thing twice.", about: [kill, eat, fight], asks: ["Are you going to kill us?", "Will you eat us?", "Are we safe?", "What if we fight you?"]}
      - {says: "I have no hoard. I had one treasure, and I lay around it. If you must be paid, your town will still be standing, and you may apply to that.", about: [hoard, reward, treasure], asks: ["What's our reward?", "Do you have any treasure?", "What will you give us?", "Can I have a scale?"]}
      - {says: "The bells came with gifts, from neighbours who know how to behave. If they have not told you of it, I shall not.", about: [bells, gifts], asks: ["What are those bells?", "Why do you keep them?", "Who gave you the bells?", "Does anyone know you're here?"], unless: ["secret:sedge"]}
      - {says: "The bells are from the sheep that the washerwomen send at midwinter. They sing flat, and I would not miss it for the world. I have kept every bell.", about: [bells, sheep, laundresses], asks: ["What are those bells?", "Why do you keep them?", "Do you know Mother Sedge?", "Do you like the singing?", "Does anyone know you're here?"], needs: ["secret:sedge"]}
      - {says: "The troll has been my neighbour for a short while, and the ogre used to knock on the pipe at night. They were quiet. I have no higher praise.", about: [marl, gudrun, neighbours], asks: ["Do you know Old Marl?", "Do you know Gudrun?", "The troll sent us.", "Do you have any friends?"]}
      - {says: "The father flew north before your town had a name, to look at a glacier. There will not be another egg. There are not enough of us left to be careless.", about: [father, family, dragons], asks: ["Where is the father?", "Are there other dragons?", "Can't you lay another?", "Do you have a family?"]}
      - {says: "The rock above us will bear a few hours more. I hear it straining, and I am sorry for it, distantly.", about: [time, dome], asks: ["How long do we have?", "Will the dome hold?", "How much time is left?", "When will it burst?"]}
      - {says: "I shall suppose that the heat has made you foolish. I shall suppose it once.", about: [insult, monster], asks: ["You're a monster.", "You selfish old lizard.", "You're lying.", "This is all your fault."]}
      - {says: "Go and search, then, and do not promise me anything. I shall be listening for your feet, and for whether they are carrying more.", about: [goodbye, promise, thanks], asks: ["We'll find your child.", "Goodbye.", "We'll be back.", "Thank you.", "How can we help?"], unless: ["has:egg"]}
      - {says: "You will not turn your back on me with that in your arms. Set it down, and then you may have all the courtesies there are.", about: [goodbye, keep, thanks], asks: ["Goodbye.", "We'll be back.", "Thank you.", "What if we keep it?"], needs: ["has:egg"]}
      - {says: "Hold it nearer. Goods, this person writes. I have learned a new use for a word, and I shall learn the hand that wrote it.", about: [letter, buyer], asks: ["Look at this letter.", "Read this.", "Somebody wanted to buy your child.", "Lady Corvane ordered the theft."], needs: ["has:letter"]}
      - {says: "That key smells of hair oil and fear. Whatever door it opens, why are you showing it to me, and not to the door?", about: [key], asks: ["Look at this key.", "We have the thief's key.", "We know where your child is.", "Your child is in the Duke's Bath."], needs: ["has:key"], unless: [egg-taken]}
      - {says: "It is kindly meant, I suppose. I have not eaten since it happened, and I shall not.", about: [ham, food], asks: ["Would you like some ham?", "We brought you food.", "Look at this ham.", "Are you hungry?"]}
      - {says: "Lie warm, old neighbour. Yes, I know it. You are flat in the same place that they are. It is kindly done, and it is not my child.", about: [song, sing], asks: ["Do you know the laundresses' song?", "Can I sing to you?", "Lie warm, old neighbour.", "Do you like the singing?"], needs: ["secret:sedge"]}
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
      - {says: "I am waiting for a parcel from the bathmaster. I do not much mind who brings it.", about: [who, wait, doing, want, pellam], asks: ["What are you doing here?", "What are you waiting for?", "What do you want?", "Do you know Pellam?", "Who are you meeting?"], unless: [egg-taken]}
      - {says: "Put it in my hands, and you will never work again. The town? There are other towns.", about: [egg, sell, offer], asks: ["We have the egg.", "What will you give us for it?", "Do you want this?", "What do you want?", "Why should we sell it to you?"], needs: ["has:egg"]}
      - {says: "The parcel has left its crate, I gather, and yet I don't see it. Do go and remember where you put it.", about: [parcel, waiting], asks: ["What are you waiting for?", "What do you want?", "We found your parcel.", "What are you doing here?"], needs: [egg-taken], unless: ["has:egg"]}
      - {says: "Good afternoon. Do stand a little to the left, you are in front of the dome.", about: [hello, greeting], asks: ["Hello.", "Good day, my lady.", "May we have a word?", "Excuse me, madam."]}
      - {says: "I am Lady Corvane, and I collect. Only things of which there is one, or shortly will be.", about: [name, yourself, collector], asks: ["Who are you?", "What's your name?", "What do you do?", "Why are you called a collector?"]}
      - {says: "The parcel is an ornament, rather fragile. Ask the bathmaster, if you are curious. He tells everything to anyone who frowns at him.", about: [parcel, inside], asks: ["What's in the parcel?", "What are you buying?", "Is it alive?", "What did he promise you?", "Is it an egg?"], unless: ["secret:pellam"]}
      - {says: "A dragon's egg, since you know already. If one has them from the shell and is sparing with meals, they need never grow larger than a spaniel.", about: [egg, dragon, pet], asks: ["What's in the parcel?", "Why do you want a dragon?", "What will you do with it?", "What happens when it grows?", "Is it an egg?"], needs: ["secret:pellam"]}
      - {says: "The cage is for a bird. A warm sort of bird.", about: [cage, collar], asks: ["What's the cage for?", "Why is the cage so big?", "Why is it fireproof?", "What's the collar for?"], unless: ["secret:pellam"]}
      - {says: "The cage is for the hatchling, naturally. There is a swing. I don't see how anyone could call it cruel, when there is a swing.", about: [cage, collar, cruel], asks: ["What's the cage for?", "Isn't that cruel?", "You'd keep a baby in that?", "What's the collar for?"], needs: ["secret:pellam"]}
      - {says: "I named the figure once, to the bathmaster, and I never repeat one. You may judge it by my springs. It is paid on delivery, and not a moment sooner.", about: [price, pay, strongbox], asks: ["How much are you paying?", "What's in the strongbox?", "Can you go higher?", "Can we have some in advance?", "How do we know you'll pay?"]}
      - {says: "I have done nothing at all. I mentioned a wish, and a sum, to a man with debts. What people do after that is so very much their own affair.", about: [blame, fault, behind], asks: ["Did you cause this?", "Are you behind this?", "This is your fault.", "Did you put him up to it?", "Why is the water boiling?"]}
      - {says: "The town is a pity, I suppose. But I have seen a volcano and two sieges, and never a spa go up. One must take what the season offers.", about: [town, people, care], asks: ["Don't you care about the town?", "People are going to die.", "Why are you just watching?", "How can you be so cold?"]}
      - {says: "Before dark, my engineer thought. He also told me where to park.", about: [time, dome, safe], asks: ["How long until it blows?", "Are we safe up here?", "How long will you wait?", "When will the dome burst?"]}
      - {says: "Pellam is a damp little man who owes money in four counties. I have never had to wait so long for anyone so cheap.", about: [pellam, bathmaster], asks: ["What do you think of the bathmaster?", "How did you meet Pellam?", "Pellam isn't coming.", "Do you trust him?"]}
      - {says: "He wrote that it was under lock in the best bathroom. I don't go into places, my dear. Things are brought out to me.", about: [where, fetch], asks: ["Where is the parcel?", "Where do we find it?", "Why not get it yourself?", "Who has it now?"], unless: [egg-taken]}
      - {says: "The mother is not my concern. I understand that they get over it, in a century or so.", about: [mother, return], asks: ["What about its mother?", "We're giving it back.", "Aren't you afraid of the dragon?", "It belongs with her."], needs: ["secret:pellam"]}
      - {says: "Yellowtooth drives, and sees to people. I had him from a menagerie, and he is devoted. I shouldn't make any sudden movements.", about: [yellowtooth, gnoll, coachman], asks: ["Who is the gnoll?", "Is your driver dangerous?", "Are you travelling alone?", "What if we just rob you?"], unless: ["out:yip"]}
      - {says: "You have cost me a coachman, and I shall have to hold the reins myself. I am not frightened, my dear. I am adding it up.", about: [yellowtooth, gnoll, frightened], asks: ["Who is the gnoll?", "Who will protect you now?", "Are you frightened now?", "Do you give up?"], needs: ["out:yip"]}
      - {says: "I have a phoenix in a snuffbox, the last blue bear, and a mermaid who has stopped singing. I hardly look at them. It is the having that is restful.", about: [collection, menagerie], asks: ["What do you collect?", "What else do you own?", "Why collect such things?", "Tell me about your collection."]}
      - {says: "I don't lend, give or take passengers. It only encourages need. Seats are for people who have brought me something.", about: [help, ride, lend], asks: ["Will you help us?", "Can we have a ride?", "Could you take the children to safety?", "Can I borrow your glasses?", "Can you spare some money?"]}
      - {says: "The road goes over the pass, to everywhere else. Do take it, if you like. Nobody who does will be back in time to matter.", about: [road, pass, leave], asks: ["Where does this road go?", "What's over the pass?", "Should we just leave?", "Which way did you come?"]}
      - {says: "There was a Lord Corvane. He was not rare.", about: [husband, family, home], asks: ["Are you married?", "Do you have a family?", "Where is your husband?", "Where does your money come from?"]}
      - {says: "How vivid. I was called that by a bishop once, and now I have his mitre.", about: [insult, monster], asks: ["You're a monster.", "You're lying.", "You disgust me.", "You won't get away with this."]}
      - {says: "Charmed. Do come back with your arms full.", about: [thanks, goodbye], asks: ["Goodbye.", "Thank you.", "We'll think about it.", "Good day to you, then."]}
      - {says: "My hand, and my paper. I asked him to burn it, but I suppose that he thought it might be worth something. Who were you thinking of showing, the mayor?", about: [letter], asks: ["Look at this letter.", "Did you write this letter?", "We have your letter.", "We have proof."], needs: ["has:letter"]}
      - {says: "So the bathmaster has been confiding. How tiring for you. It alters nothing but who gets paid.", about: [news, pellam, confessed], asks: ["Pellam has confessed.", "We know about the egg.", "You had Pellam steal a dragon's egg.", "We know everything."], needs: ["secret:pellam"]}
      - {says: "Star-iron, and the only one. On any other day I should make you an offer. Do point it at the scenery.", about: [lance], asks: ["Look at this lance.", "We have the saint's lance.", "Would you buy this lance instead?", "What's this lance worth?"], needs: ["has:star-lance"]}
      - {says: "I am perfectly well, and you have marked the paint. Do not apologise, my dear. I shall send a bill.", about: [sorry, okay, violence], asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice."], needs: ["out:yip"]}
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
      - {says: "Smells like soup, your town. Nearly ready.", about: [town, smell, boiling], asks: ["What do you smell?", "What's happening to the town?", "Why are you sniffing?", "How long until it blows?", "What's so funny?"]}
      - {says: "Heh. Afternoon. You've been lightly steamed.", about: [hello, greeting], asks: ["Hello.", "Good day, driver.", "Hey, you up there.", "Can we talk?"]}
      - {says: "Yellowtooth, coachman. I do the horses, the luggage, and anyone who touches the paint.", about: [name, yourself, job], asks: ["Who are you?", "What's your name?", "What do you do?", "Are you her bodyguard?"]}
      - {says: "Her ladyship feeds me twice a day, heh. You'd have to be very big to be a better offer.", about: [mistress, corvane, loyal], asks: ["Who do you work for?", "Why do you serve her?", "Can we bribe you?", "Will you help us?", "Does she treat you well?"], unless: ["out:corvane"]}
      - {says: "No mistress, no supper. I'll be wanting one or the other before long, heh.", about: [mistress, corvane], asks: ["Who do you work for?", "What will you do now?", "Will you help us?", "Your mistress is finished."], needs: ["out:corvane"]}
      - {says: "Waiting on a parcel. I don't ask what. I was told to pack oven gloves, heh heh.", about: [parcel, waiting, cage], asks: ["What are you waiting for?", "What's the cage for?", "What's in the parcel?", "Why are you here?"], unless: ["has:egg"]}
      - {says: "I can smell what you're carrying. Hot copper and baby. Came a long way for that, we did.", about: [egg, parcel], asks: ["What are you waiting for?", "Do you know what this is?", "What are you staring at?", "Stay away from the egg."], needs: ["has:egg"]}
      - {says: "The strongbox is heavy, locked, and not yours. Last one who tried it, I've still got his hat. Rest of him didn't keep.", about: [strongbox, money, rob], asks: ["What's in the strongbox?", "How much money is there?", "Can I look in the coach?", "What if we rob you?"]}
      - {says: "No rides. The horses are nervous enough, with me sat behind them.", about: [ride, horses, road], asks: ["Can we have a ride?", "Can we borrow a horse?", "Will you drive us over the pass?", "What's wrong with the horses?"]}
      - {says: "Supper's what I want. Anything that's stopped moving, or is about to.", about: [want, supper, hungry], asks: ["What do you want?", "Are you hungry?", "Are you going to eat us?", "Are you all right?"]}
      - {says: "Heh heh. Go on, say another. It makes the meat pink.", about: [insult, dog], asks: ["You mangy dog.", "You stink.", "You don't scare me.", "Stop laughing."]}
      - {says: "Mind how you go. Don't overcook.", about: [thanks, goodbye], asks: ["Goodbye.", "Thank you.", "We're leaving.", "See you later."]}
      - {says: "Dragon, is it? Heh. That'd be the oven gloves. Nobody said there was a mother.", about: [news, dragon], asks: ["It's a dragon's egg.", "Pellam stole a dragon's egg.", "Its mother wants it back.", "Do you know what she's buying?"], needs: ["secret:pellam"]}
      - {says: "I carried that letter, heh. That's my tooth in the corner. Never read it.", about: [letter], asks: ["Look at this letter.", "Read this.", "Did you deliver this?", "We have her letter."], needs: ["has:letter"]}
      - {says: "That's ham. That's a lot of ham. I'm on duty, heh, but I'd like you to stand there a bit longer.", about: [ham], asks: ["Want some ham?", "Look at this ham.", "We have food.", "Would a ham change your mind?"], needs: ["has:ham"]}
      - {says: "That was my two meals a day. Sorry, are you? Heh. You will be.", about: [sorry, okay, violence], asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice."], needs: ["out:corvane"]}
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
      sack: {name: the sack of taps, aliases: [sack, taps, bag, loot], text: "Thirty brass taps, and something made of red glass underneath."}
      mural: {name: the mural, aliases: [mural, painting, saint], text: "Saint Orra faces a dragon with a black lance. Under the later paint, the lance is leaning on a wall, and both of them are laughing."}
      teacups: {name: a teacup, aliases: [teacup, teacups, cup, cups, saucer, saucers], portable: true, text: "Gilt-rimmed, and lettered A PRESENT FROM SAINT ORRA'S. It was left six days ago, and the tea is hotter now than when it was poured."}
      wallpaper: {name: the wallpaper, aliases: [wallpaper, paper], text: "Nymphs and bulrushes, coming down a yard at a time. Behind it, a plasterer has written what he thought of the pay."}
      pipes: {name: the knocking pipes, aliases: [pipes, pipe, plumbing, grating], text: "They show through a grating, too hot to touch. Each knock starts a long way down, somewhere beyond the arch, and climbs."}
      guest-book: {name: the visitors' book, aliases: [book, guestbook, register], text: "Three centuries of \"Most refreshing.\" The last entries read \"Bracing,\" then \"Rather too bracing,\" then a long skid of ink."}
    exits:
      - {to: laundry, name: the laundry, aliases: [laundry, side door, door, mother sedge, sedge, pellam, townsfolk]}
      - {to: long-bath, name: the arch to the Long Bath, aliases: [arch, long bath, bath, onward, deeper, harrak, duke's bath, sluice, tomb]}
    beats:
      - {sets: ["wary:nib"]}
      - cleared: true
        text: The sack lies split on the marble. Among the taps is a healing potion from the spa's own shop. Voices come from the laundry.
        gives: [potion]
        sets: [sack-open]
      - {needs: ["seized:nib"], unless: [sack-open], text: "The sack tears loose in the struggle, and taps go ringing over the floor."}
      - {moves: [look, discern_realities], at: [fountain], clue: The springs surge in the rhythm of sobbing.}
      - {moves: [spout_lore], text: "The hymns say that Orra slew a dragon here with a lance of star-iron. No hymn says what has kept the water warm ever since.", clue: Saint Orra had a lance of star-iron.}
    snags:
      - text: A pipe splits overhead, and the room goes white with steam.
    troubles:
      - {text: "The fountain coughs, and flings a sheet of scalding water over {actor}.", harm: 1}
    hints:
      - {text: "Attack Nib, or offer him a deal.", unless: [sack-open]}
      - {text: Look at the fountain or the mural.}
      - {text: Go to the laundry and ask what happened.}
    answers:
      - {says: "The Pump Room is a marble hall some twenty paces across, with the fountain in the middle and a mural down one wall. The arch is at the far end, and the side door is close at hand.", about: [layout, size, distance], asks: ["How big is the room?", "What does this place look like?", "Where are we?", "How far away is the arch?", "What's the layout?"]}
      - {says: "There are two ways on: the arch to the Long Bath, which leads deeper in, and the side door to the laundry.", about: [exits, doors, ways], asks: ["What are the exits?", "Is there another way out?", "Where does the arch lead?", "Where does the side door go?", "Are there any windows?"]}
      - {says: "The fountain's basin is wide enough to crouch behind, though it spits. The steam hides anyone for a breath or two, and then rolls on.", about: [cover, hide, steam], asks: ["Is there any cover?", "Can I hide anywhere?", "Could the steam conceal me?", "Is there anything to get behind?"]}
      - {says: "Grey daylight comes down from high skylights. Between billows of steam, the whole hall can be seen.", about: [light, dark, visibility], asks: ["How is the light?", "Is it dark in here?", "How well can I see?", "Do I need a torch?"]}
      - {says: "Nib is waist high, with no armor but a bathing cap, and a wrench that he needs both hands to swing. He could break a kneecap, but he looks more aggrieved than brave.", about: [nib, goblin, weapon, dangerous], asks: ["How dangerous does the goblin look?", "What is he armed with?", "Is Nib wearing armor?", "Could we take him?", "How big is he?"], needs: ["here:nib"]}
      - {says: "Nib is alone, and watching the party's every move, so there is no taking him by surprise. His eyes keep going back to his sack.", about: [alone, watching, surprise], asks: ["Has the goblin seen us?", "Is he alone?", "Are there more goblins?", "Can I sneak up on him?", "Is anyone watching?"], needs: ["here:nib"], unless: [sack-open]}
      - {says: "Nib cares about his sack far more than about the arch. A threat or a bargain might shift him, and someone quick might dodge past. Until then, he is in the way of both doors.", about: [deal, past, options], asks: ["Do we have to fight him?", "Does he look like he'd bargain?", "Can we get past him?", "What does the goblin want?", "Can we reach the side door?"], needs: ["here:nib"], unless: [sack-open]}
      - {says: "Nobody holds the Pump Room now. There is only the knocking of the pipes, and a murmur of voices from the laundry.", about: [empty, safe, voices], asks: ["Is anyone else here?", "Is it safe now?", "Is anyone watching?", "Whose voices are those?"], needs: [sack-open], unless: ["here:nib"]}
      - {says: "Something of red glass glints under the taps in the goblin's sack. Otherwise there are only teacups, for Nib has been thorough.", about: [loot, valuable, sack], asks: ["Is there anything worth taking?", "What's in the sack?", "Any loot here?", "What is the red glass?"], unless: [sack-open]}
      - {says: "The potion was the prize here. What is left is teacups, and more brass taps than anyone would care to carry.", about: [loot, valuable, taps], asks: ["Is there anything worth taking?", "What's in the sack?", "Any loot here?", "Are the taps worth anything?"], needs: [sack-open]}
      - {says: "The water is hot enough to scald, and smells of sulphur. It comes in surges, and whoever stands by the fountain is likely to wear some.", about: [water, hot, drink], asks: ["How hot is the water?", "Can I drink from the fountain?", "Is the fountain dangerous?", "Is the water safe to touch?"]}
      - {says: "The marble is wet and slippery, the fountain is scalding, and there is no shortage of crockery to throw.", about: [use, throw, floor], asks: ["Is there anything I can use?", "Is there something to throw?", "Is the floor slippery?", "Could I use the room against him?"]}
      - {says: "A pump room is where a spa's guests drink the waters, and are seen doing it. The bathing is done further in.", about: [pump room, purpose], asks: ["What is a pump room?", "What was this room for?", "Is there a pump?", "Why are there teacups?"]}
      - {says: "The sulphur is the springs' own smell, far stronger than it should be. The lavender is the management's long war against it.", about: [smell, sulphur, air], asks: ["What's that smell?", "Is the air safe to breathe?", "Is the steam poisonous?", "Why does it smell of lavender?"]}
      - {says: "The plasterer wrote: FOURPENCE A DAY, AND THEY CHARGE FOR THE WATER.", about: [plasterer, writing], asks: ["What did the plasterer write?", "What's written behind the wallpaper?", "What does the writing say?", "What did he think of the pay?"]}

  laundry:
    title: The Laundry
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
      trunk: {name: Pellam's trunk, aliases: [trunk, luggage, chest, corner, corner of the letter], text: "It was packed a week ago, by the dust. The corner of a letter is caught under the lid."}
      soup: {name: the soup pot, aliases: [soup, pot, cauldron], text: "Onion, made in a copper meant for shirts. It has been stretched for six days, and is now mostly encouragement."}
      sheets: {name: the drying sheets, aliases: [sheets, sheet, washing], text: "Families have pegged them into rooms. One has a house number on it, in soot."}
      baskets: {name: the linen baskets, aliases: [baskets, basket, children], text: "Two children to a basket, top to toe. Each has a laundry ticket pinned on, so that nobody gets the wrong one back."}
      carp: {name: the cooked carp, aliases: [carp, fish], text: "He was called Bishop, and he was forty-one. His owner has been offered lemon twice, and is no longer speaking to anyone."}
      peg: {name: a clothes peg, aliases: [peg, pegs], portable: true, text: "Ash wood, with a face inked on by some bored child. It has enormous eyebrows, crossed out."}
    exits:
      - {to: pump-room, name: the Pump Room, aliases: [pump room, hall, baths, long bath, nib]}
      - {to: coach-road, name: the yard gate to the coach road, aliases: [gate, road, yard, outside, coach, lady corvane, corvane, buyer]}
    beats:
      - {moves: [parley, cast_a_spell], at: [pellam], needs: ["here:pellam"], unless: ["has:key"], text: "Pellam's charcoal eyebrows begin to run. “All right! I only meant to... It was just lying there, and I had debts!” He gives up a brass key, and then the rest.", reveals: pellam, gives: [key], rewards: {xp: 1}}
      - {moves: [discern_realities, defy_danger], at: [trunk, pellam], unless: ["has:key"], text: "A letter slides out of the trunk, wrapped around a brass key.", reveals: pellam, gives: [key, letter], rewards: {xp: 1}}
      - {needs: ["asked:laundry:seems"], text: "Pellam packed before the trouble began, and his eyebrows are drawn on. He has been very close to something very hot.", clue: Pellam knew that this was coming.}
      - {fallen: [pellam], unless: ["has:key"], text: "The laundry goes silent. On the floor by the trunk lie a letter and a brass key, shaken out of the velvet coat.", reveals: pellam, gives: [key, letter]}
      - {moves: [talk], at: [sedge], needs: ["secret:pellam"], text: "Mother Sedge presses a roll of clean linen on {actor}, and lowers her voice. “You know his half, duck, so you'd best have ours. It's not for visitors.”", reveals: sedge, gives: [bandage]}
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
      - {says: "The laundry is a long, low hall of coppers and washing lines, on the shore of the lake. Sheets divide it into alleys, and every alley is full of people.", about: [layout, size], asks: ["How big is the laundry?", "What does this place look like?", "Where are we?", "What's the layout?"]}
      - {says: "One door leads to the Pump Room and the baths. The yard gate opens on the coach road, above the town.", about: [exits, gate, door], asks: ["What are the exits?", "Where does the yard gate go?", "Is there another way out?", "How do we get back to the baths?"]}
      - {says: "This is the safest room in town, because its water comes from the cold lake. The party could rest here, but the springs will go on heating.", about: [safe, rest, cool], asks: ["Is it safe here?", "Can we rest here?", "Why is it cooler in here?", "Why is everyone sheltering here?"]}
      - {says: "About four hundred townsfolk are here: bath attendants, shopkeepers, invalids and children. They are tired and frightened, and none is a fighter.", about: [crowd, townsfolk, guards], asks: ["Who is here?", "How many people are there?", "Are there any guards?", "Could any of them help us fight?", "Is anyone armed?"]}
      - {says: "Hardly anything happens here unseen, for the crowd has nothing to do but watch the party. The hanging sheets give a little privacy, for anyone who whispers.", about: [watching, privacy, hide], asks: ["Is anyone watching?", "Can we talk in private?", "Is there somewhere to hide?", "Could I do it without being seen?"]}
      - {says: "Pellam is unarmed, soft and sweating, and he is the only person here with luggage. He looks as if he would not stand much pressing, or much close study.", about: [pellam, nervous, suspicious], asks: ["Does Pellam seem nervous?", "Is the bathmaster armed?", "Does he look suspicious?", "Is he lying?", "Why does he keep looking at the gate?"], needs: ["here:pellam"], unless: ["secret:pellam"]}
      - {says: "Pellam has wilted. He is no danger to anyone now, and he will not get far with that trunk.", about: [pellam, escape], asks: ["Does Pellam seem nervous?", "Is the bathmaster armed?", "Will he run?", "How is he taking it?"], needs: ["here:pellam", "secret:pellam"]}
      - {says: "Mother Sedge has no office, and everyone does as she says. She looks honest, worn out, and well informed.", about: [sedge, charge, trust], asks: ["Who is in charge here?", "Can we trust Mother Sedge?", "Who should we talk to?", "Does she seem honest?"], needs: ["here:sedge"]}
      - {says: "The ham hangs within easy reach, labelled for someone called Gudrun. Nobody would object to its being taken down to her.", about: [ham, label], asks: ["Can I take the ham?", "Whose ham is it?", "Would anyone mind if we took the food?", "Can I reach the ham?"], needs: ["here:ham"]}
      - {says: "The soap is the holy kind that pilgrims used before visiting the saint. It sits on an open shelf, free to anyone.", about: [soap, holy], asks: ["Can I take the soap?", "What's special about the soap?", "Is the soap magic?", "What is holy soap for?"], needs: ["here:soap"]}
      - {says: "The trunk is buckled shut, with the corner of a letter caught under the lid. Getting at it would take a sharp eye or quick fingers.", about: [trunk, letter], asks: ["Is the trunk locked?", "Can I get at the letter?", "What's in the trunk?", "Could I search his luggage?"], unless: ["secret:pellam"]}
      - {says: "Nothing is for sale, and these people have saved little but their bedding. There is soup for anyone who holds out a bowl.", about: [shop, buy, valuable], asks: ["Can we buy supplies?", "Is there a shop?", "Is there anything worth taking?", "Is there a healer here?", "Are there any weapons?"]}
      - {says: "The old man kept the ornamental pond, and the carp was his favorite. He is past conversation.", about: [old man, carp, praying], asks: ["Who is the old man?", "Why is he praying over a fish?", "What happened to the carp?", "Can I talk to the praying man?"]}
      - {says: "Lanterns hang along the washing lines, and daylight comes in from the yard. The light is soft, but good enough to read by.", about: [light, dark], asks: ["How is the light?", "Is it dark in here?", "How well can I see?", "Do I need a torch?"]}
      - {says: "The corner is thick grey paper, and shows the words “must arrive warm.” The rest is under the lid, and would take a close study of the trunk, or some pressing of its owner.", about: [letter, corner], asks: ["What does the corner of the letter say?", "Can I read the letter?", "Can I pull the letter out?", "What's sticking out of the trunk?"], unless: ["has:key", "secret:pellam"]}

  long-bath:
    title: The Long Bath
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
      door: {name: the gilded door, aliases: [door, lock, gilt door], text: "THE DUKE'S BATH: CLOSED. The lock is brass and the hinges are weak with rust. Behind it, a man is singing a lullaby."}
      pool: {name: the pool, aliases: [pool, water, rope, drain, shred of velvet], text: "Hot enough to poach an egg. A scorched rope runs down into the old drain, with a shred of plum velvet on it."}
      ammo: {name: a bundle of arrows, aliases: [arrows, quiver, ammo], portable: true, text: "The looters' spare arrows, wrapped in a towel to keep them dry."}
      mosaic: {name: the gold mosaic, aliases: [mosaic, tiles, tile], text: "Saint Orra, twenty feet tall, testing the water with her elbow. She has been robbed of everything up to the knees."}
      dome: {name: the great dome, aliases: [dome, crack, ceiling, roof], text: "Iron ribs and four thousand panes, with all the steam in town pushing up against them. The crack gains a finger's length at every tick."}
      bath-chair: {name: the wicker chair, aliases: [chair, wheelchair], text: "It sails by, well out of reach, with a rug still folded on the seat. Its owner had not walked in eleven years, and was first out of the building."}
      rules-board: {name: the painted notice, aliases: [notice, sign], text: "NO RUNNING. NO DIVING. NO SINGING. GUESTS WHO FIND THE WATER TOO COOL SHOULD INFORM AN ATTENDANT."}
      cork-duck: {name: a cork duck, aliases: [duck, toy], portable: true, text: "A child's bath toy, thrown clear by the boil. Its paint has blistered, but it is bearing up."}
    exits:
      - {to: pump-room, name: the Pump Room, aliases: [pump room, arch, laundry, mother sedge, sedge, pellam]}
      - {to: dukes-bath, name: the Duke's Bath, aliases: [gilded door, door, duke, crate, gold door, gilt door, vash], needs: [door-open], blocked: "The gilded door is locked. It would take a key, a lockpick or a shoulder."}
      - {to: crypt, name: the stair to the saint's tomb, aliases: [stair, stairs, tomb, crypt, saint's tomb, orra's tomb]}
      - {to: sluice, name: the hatch to the sluice, aliases: [hatch, sluice, down, deeper, gudrun, gudrun's, ogre]}
    beats:
      - {sets: ["unaware:harrak", "unaware:snick"]}
      - {moves: [talk], at: [harrak, snick], sets: ["wary:harrak", "wary:snick"]}
      - {moves: [parley], at: [harrak], text: "Harrak shoulders his boathook, tucks the goblin under one arm, and wades off to rob somewhere cooler.", leave: [harrak, snick]}
      - {fallen: [harrak], unless: [bath-clear], leave: [snick], text: "With the orc out of it, the looting is over, and no goblin stays to argue."}
      - {cleared: true, sets: [bath-clear], rewards: {xp: 1}}
      - {cleared: true, needs: ["has:key"], unless: [door-open], text: "Pellam's brass key turns sweetly in the gilded door.", sets: [door-open]}
      - {moves: [defy_danger], at: [door], unless: [door-open], text: "The gilded door gives way, and the lullaby stops.", sets: [door-open, "wary:vash", "wary:dobbs"]}
      - {moves: [look, discern_realities], at: [pool], clue: Someone in plum velvet climbed down the old drain.}
    snags:
      - text: "{actor} skids on the soapy tiles, and stops with one heel over the simmering pool."
      - text: A pane drops out of the dome and bursts on the floor. Everything in the building has heard that.
    troubles:
      - {text: "The pool heaves, and a boiling wave slops over {actor}'s boots.", harm: 1}
    hints:
      - {text: "Strike while their backs are turned, sneak past, or buy Harrak off.", unless: [bath-clear]}
      - {text: Force the gilded door., unless: [door-open]}
      - {text: Go into the Duke's Bath., needs: [door-open], unless: [egg-taken]}
      - {text: "Take the stair to the tomb, or the hatch to the sluice."}
    answers:
      - {says: "The pool is a hundred paces long, with a tiled walk and a row of pillars on each side. The mosaic is halfway along, and the door, the stair and the hatch are all beyond it.", about: [layout, size, distance], asks: ["How big is the room?", "What's the layout?", "How far away are they?", "What does this place look like?", "Can we walk around the pool?"]}
      - {says: "The gilded door is the Duke's Bath, the narrow stair goes to the saint's tomb, and the iron hatch leads down to the sluice. The arch goes back to the Pump Room.", about: [exits, stair, hatch], asks: ["What are the exits?", "Where does the stair go?", "Where does the hatch lead?", "Which way is down?", "Is the hatch locked?"]}
      - {says: "The pillars are thick enough to hide behind, and steam drifts off the pool in banks. The bubbling covers any ordinary footstep.", about: [cover, hide, sneak], asks: ["Is there any cover?", "Can I hide anywhere?", "Could we sneak past?", "How noisy is it?"]}
      - {says: "Daylight falls through the glass of the dome, white with steam. There is plenty to aim by.", about: [light, visibility], asks: ["How is the light?", "Is it dark in here?", "How well can I see?", "Do I have a clear shot?"]}
      - {says: "Harrak is a big orc with a long boathook and no armor to speak of, and he moves as if his knees hurt. He looks a real danger, but one who would rather be paid.", about: [harrak, orc, weapon, dangerous], asks: ["How dangerous is the orc?", "What is Harrak armed with?", "Could we take them?", "Could he be bribed?", "Is he wearing armor?"], needs: ["here:harrak"]}
      - {says: "Snick has something sharp for levering tiles, and nine towels for armor. She does whatever the orc does, and would hardly stay without him.", about: [snick, goblin, weapon], asks: ["How dangerous is the goblin?", "What is Snick armed with?", "Would she run?", "Why is she wearing towels?"], needs: ["here:snick"]}
      - {says: "The looters have their backs turned and cannot hear a thing over the pool. A first blow would catch them unready, but a word would spoil that.", about: [noticed, surprise, watching], asks: ["Have they seen us?", "Can we surprise them?", "Is anyone watching?", "Do they know we're here?"], needs: ["here:harrak"], unless: ["wary:harrak", bath-clear, "seized:harrak", "seized:snick", "out:snick"]}
      - {says: "The looting is over, and nobody bars the way. The worst dangers left here are the pool and the roof.", about: [safe, clear, watching], asks: ["Is it safe now?", "Is anyone watching?", "Are there more looters?", "Is the way clear?"], needs: [bath-clear], unless: ["here:harrak", "here:snick"]}
      - {says: "The pool is close to boiling, and nobody could swim in it. The tiles at its edge are slick, for friend and foe alike.", about: [pool, swim, slippery], asks: ["How hot is the pool?", "Can I swim across?", "Could I push someone in?", "Is the floor slippery?", "How deep is it?"]}
      - {says: "The old drain opens in the bottom of the pool, with a scorched rope running into it. It is under simmering water, and no way down for anyone now.", about: [drain, rope], asks: ["Can we go down the drain?", "Where does the rope go?", "Can I climb the rope?", "What is the old drain?"]}
      - {says: "The gilded door is locked. It would open to its key, to a lockpick, or to a hard shoulder, for the hinges are rusty.", about: [door, locked, hinges], asks: ["Is the gilded door locked?", "Can I pick the lock?", "Could we break it down?", "How do we open the door?"], unless: [door-open]}
      - {says: "The gilded door stands open, and the Duke's Bath is just beyond it.", about: [door, open], asks: ["Is the gilded door locked?", "Can we go through the door?", "What's behind the gilded door?", "Is it open now?"], needs: [door-open]}
      - {says: "The looters' spare arrows lie wrapped in a towel, and are worth having. The gold tiles would take hours to pry off, and they belong to the saint.", about: [loot, arrows, gold], asks: ["Is there anything worth taking?", "Any loot here?", "Can we take the gold tiles?", "Is there anything I can use?"], needs: ["here:ammo"]}
      - {says: "The dome is holding, but the crack is growing, and now and then a pane lets go. It is far too high to reach, and past mending.", about: [dome, crack, collapse], asks: ["Is the dome about to fall?", "How bad is the crack?", "Can we fix the dome?", "Could we break it to let the steam out?"]}
      - {says: "It is a young man's voice, slow and careful: “Hush, little grey goose, the fox is in bed.” Something knocks in time with it.", about: [lullaby, singing], asks: ["Who is singing?", "What is the lullaby?", "What are the words of the song?", "What can I hear behind the door?"], unless: [door-open]}
      - {says: "The rope is tied to a pillar, and scorched through some way down the old drain. The shred on it is plum velvet, from an expensive coat.", about: [rope, velvet], asks: ["Whose velvet is that?", "Where does the rope go?", "Why is the rope scorched?", "Who wears plum velvet?"]}

  dukes-bath:
    title: The Duke's Bath
    text: >-
      Pink marble cherubs smirk down on a tub the size of a barge. In the tub is a crate packed with
      hot towels, and the crate is knocking. Captain Vash and her man Dobbs stand in front of it,
      sweating, with their hands near their weapons.
    details:
      - a knock from the crate, then two more
      - mirrors blind with steam
      - rose petals stewed brown in the tub
      - a dice game abandoned on a gilt stool
    people: [vash, dobbs]
    things:
      crate: {name: the crate, aliases: [crate, box, towels, egg], text: "Stencilled PORCELAIN. Between the slats shows a curve of copper-green shell, and a shadow turning over inside it."}
      crossbow: {name: the Duke's crossbow, aliases: [crossbow], portable: true, text: "Inlaid with pearl. The Duke liked to shoot ducks without leaving the bath."}
      cherubs: {name: the marble cherubs, aliases: [cherubs, cherub, statues], text: "There are twelve, and all have the Duke's nose. Somebody has hung a sock over the one that stared most."}
      mirrors: {name: the mirrors, aliases: [mirrors, mirror], text: "Three days are tallied in the steam on one, with a sum owing. On the next, a large finger has drawn a goose."}
      bone-dice: {name: a pair of dice, aliases: [dice], portable: true, text: "Bone, and honest. By the score chalked on the stool, Dobbs owes the captain eleven thousand coin and a horse."}
      petals: {name: the rose petals, aliases: [petals, roses], text: "They were strewn fresh every morning, in case the Duke should come. They have now made a sort of jam."}
    exits:
      - {to: long-bath, name: the Long Bath, aliases: [long bath, door, out]}
    beats:
      - {moves: [look, discern_realities], at: [crate], reveals: pellam}
      - &hand-over
        moves: [parley]
        at: [vash, dobbs]
        unless: [egg-taken, guards-roused]
        text: "“Three days unpaid,” says Vash. “I find that I can't see a thing. It was never porcelain, you know.” Dobbs wraps the egg in a towel for {actor}. “Big end up,” he says."
        reveals: pellam
        gives: [egg]
        sets: [egg-taken]
        rewards: {xp: 2}
      - {<<: *hand-over, moves: [cast_a_spell], needs: ["cast:dukes-bath:charm-person"], text: "“Three days unpaid,” says Vash. “I find that I can't see a thing. It was never porcelain, you know.” Dobbs wraps the egg in a towel for {actor}. “Big end up,” he says."}
      - {moves: [melee, volley, cast_a_spell], at: [vash, dobbs], results: [success, partial, failure], sides: {vash: foe, dobbs: foe}, sets: [guards-roused]}
      - {<<: *hand-over, moves: [parley], unless: [egg-taken], text: "The guards have had enough. They leave the egg with {actor}, and go to find other work.", leave: [vash, dobbs]}
      - {moves: [defy_danger], unless: [egg-taken], text: "In one moment of steam and confusion, {actor} has the egg out of the crate. It is as heavy as a lamb, and it kicks.", reveals: pellam, gives: [egg], sets: [egg-taken], rewards: {xp: 2}}
      - {needs: ["seized:vash"], unless: [egg-taken], text: "{actor} barges through to the crate, and comes up with the egg.", reveals: pellam, gives: [egg], sets: [egg-taken], rewards: {xp: 2}}
      - {needs: ["seized:dobbs"], unless: [egg-taken], text: "{actor} barges through to the crate, and comes up with the egg.", reveals: pellam, gives: [egg], sets: [egg-taken], rewards: {xp: 2}}
      - {fallen: [vash, dobbs], unless: [egg-taken], text: "Nobody guards the crate now. The egg is as heavy as a lamb, and it kicks.", reveals: pellam, gives: [egg], sets: [egg-taken], rewards: {xp: 2}}
    snags:
      - text: The egg lets out a thin, piping cry. Far below, something enormous stops to listen.
    troubles:
      - {text: "Captain Vash sighs, counts to three, and draws her sword.", sides: {vash: foe, dobbs: foe}, sets: [guards-roused], unless: [egg-taken, guards-roused]}
    hints:
      - {text: "Offer Captain Vash her wages, or snatch what is in the crate.", unless: [egg-taken]}
      - {text: "Carry the egg down through the sluice, or out to the coach road.", needs: ["has:egg"]}
    answers:
      - {says: "The room is ten paces across, and the sunken tub takes up half of it. The crate sits in the tub, about five paces from the door.", about: [layout, size, distance], asks: ["How big is the room?", "What's the layout?", "How far away is the crate?", "What does this place look like?"]}
      - {says: "The gilded door is the only way in or out. The Duke did not care to be overlooked, so there are no windows.", about: [exits, windows], asks: ["What are the exits?", "Is there another way out?", "Are there any windows?", "Is there a secret door?"]}
      - {says: "The rim of the tub and the cherubs' plinths would each shelter one person. The steam is thick enough to confuse things for a moment.", about: [cover, hide, steam], asks: ["Is there any cover?", "Can I hide anywhere?", "Is there anything I can use?", "Could the steam conceal me?"]}
      - {says: "Lamps in pink glass shades light the room. Everyone looks flushed, and can be seen perfectly well.", about: [light, dark], asks: ["How is the light?", "Is it dark in here?", "How well can I see?", "Do I need a torch?"]}
      - {says: "Vash has a plain, well-kept sword, and stands like someone who has used it often. She is in shirtsleeves, very tired, and would plainly rather talk.", about: [vash, captain, dangerous], asks: ["How dangerous is the captain?", "What is Vash armed with?", "Could we take them?", "Could she be bribed?", "Are they wearing armor?"], needs: ["here:vash"]}
      - {says: "Dobbs is large and has a cudgel, which he holds like something borrowed. He seems more worried about hurting someone than about being hurt.", about: [dobbs, cudgel, dangerous], asks: ["How dangerous is Dobbs?", "What is the big man armed with?", "Does he want to fight?", "Who was singing?"], needs: ["here:dobbs"]}
      - {says: "The guards are watching the party closely, but have not drawn. They look open to an offer, and a blow at either would bring in both.", about: [hostile, watching, mood], asks: ["Are they hostile?", "Have they seen us?", "Will they attack?", "Do we have to fight?"], needs: ["here:vash", "here:dobbs"], unless: [guards-roused, egg-taken]}
      - {says: "Something in the crate is alive, and knocking. The slats are far enough apart for a close look to show what.", about: [crate, knocking, inside], asks: ["What's in the crate?", "What is knocking?", "Can I see inside?", "Is it a bomb?"], unless: ["secret:pellam"]}
      - {says: "The crate holds the dragon's egg, bedded in hot towels. It is whole, and very much alive.", about: [crate, egg], asks: ["What's in the crate?", "What is knocking?", "Is the egg all right?", "Is the egg here?"], needs: ["secret:pellam"], unless: [egg-taken]}
      - {says: "The crate is too bulky to run with, but its lid is only tied on. Someone quick or strong could get past a guard and snatch what is inside, at a risk.", about: [snatch, lid, carry], asks: ["Could I grab it and run?", "How heavy is the crate?", "Is the crate locked?", "Can I get past the guards?"], unless: [egg-taken]}
      - {says: "Nothing is left in the crate but cooling towels.", about: [crate, empty], asks: ["What's in the crate?", "Is there anything else in it?", "Is there a second egg?", "What's under the towels?"], needs: [egg-taken]}
      - {says: "The Duke's pearl-inlaid crossbow is in working order, and nobody is guarding it. The rest of the splendor is marble, and fixed to the walls.", about: [loot, crossbow, valuable], asks: ["Is there anything worth taking?", "Does the crossbow work?", "Any loot here?", "Can I take the crossbow?"], needs: ["here:crossbow"]}

  crypt:
    title: The Saint's Tomb
    text: >-
      Centuries of dripping have coated this chapel in white stone. Saint Orra lies on her tomb
      with a black lance in her arms. The Usher, a skeleton in the rags of a bath attendant, bars
      the way and points to a basin. Other shapes stand sealed in the walls.
    details:
      - rows of pilgrims' crutches, turned to stone
      - a steady drip, loud as a clock
      - frost on the black lance, even in this heat
      - tiny bare footprints worn into the floor
    people: [usher]
    things:
      basin: {name: the basin, aliases: [basin, water, wash, hands], text: "NONE COME TO HER UNWASHED, says the rim. The water is scalding, and the soap dish is empty. It would take soap, or great endurance."}
      tomb: {name: the tomb, aliases: [tomb, saint, orra, lance, inscription], text: "The lance has never been used. The inscription reads: I BROUGHT THIS IN CASE SHE WOULD NOT LISTEN. SHE LISTENED."}
      crutches: {name: the stone crutches, aliases: [crutches, crutch], text: "Hundreds, left by pilgrims who walked out cured. One pair has a note: BACK FOR THESE IF IT WEARS OFF."}
      sealed-shapes: {name: the sealed shapes, aliases: [shapes, figures, niches], text: "Bath attendants, standing at their posts under a foot of lime. Each has a towel over one arm. The crust on the nearest looks thin."}
      footprints: {name: the tiny footprints, aliases: [footprints, prints, tracks], text: "Three centuries of children, brought to be blessed. The prints go to the basin first, dragging, and then to the saint."}
      lime-pearl: {name: a cave pearl, aliases: [pearl, pebble], portable: true, text: "The drip has rolled a bead of lime as round as a pea. It took a hundred years, and is worth nothing at all."}
    exits:
      - {to: long-bath, name: the stair to the Long Bath, aliases: [stair, stairs, up, long bath]}
    beats:
      - {sets: ["wary:usher"]}
      - {needs: ["has:soap"], unless: [lance-taken, unwashed], text: "The Usher catches the scent of the holy soap, and bows so low that its jaw falls off. It lifts the star-iron lance from the tomb and presents it like a fresh towel.", gives: [star-lance], sets: [lance-taken], rewards: {xp: 1}}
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
      - {says: "The chapel is about twelve paces long and four wide. The basin stands by the foot of the stair, and the tomb is at the far end.", about: [layout, size, distance], asks: ["How big is the chapel?", "What's the layout?", "How far away is the tomb?", "What does this place look like?"]}
      - {says: "The stair to the Long Bath is the only way out. Any other door was sealed by the lime long ago.", about: [exits, passage], asks: ["What are the exits?", "Is there another way out?", "Is there a secret passage?", "Can we go deeper from here?"]}
      - {says: "A little light comes down the stair, and the white stone makes the most of it. It is dim, but enough to read an inscription.", about: [light, dark], asks: ["How is the light?", "Is it dark in here?", "How well can I see?", "Do I need a torch?"]}
      - {says: "The rows of stone crutches make a brittle sort of cover, and the tomb a solid one. There is no crossing the floor unseen.", about: [cover, hide, sneak], asks: ["Is there any cover?", "Can I hide anywhere?", "Can I sneak past?", "Is anyone watching?"]}
      - {says: "The Usher wants the visitors to wash before they go near the saint. It points to the basin, then to their hands, and then to the empty soap dish.", about: [usher, pointing, wash], asks: ["What does the skeleton want?", "Why is it pointing?", "What is it trying to tell us?", "What are we supposed to do here?"], needs: ["here:usher"], unless: [lance-taken]}
      - {says: "The Usher cannot speak, and answers only with clicks and gestures. It is keeping the last order it was given, and is not open to argument.", about: [speak, reason], asks: ["Can the skeleton talk?", "Does it understand us?", "Can we reason with it?", "What does the clicking mean?"], needs: ["here:usher"]}
      - {says: "The Usher is brittle, and has only a stone towel to hit with. It offers no violence to the well behaved, but it may not be the only attendant on duty.", about: [usher, dangerous, hostile], asks: ["Is the skeleton hostile?", "How dangerous is it?", "What is the Usher armed with?", "Are there more of them?"], needs: ["here:usher"], unless: [unwashed]}
      - {says: "The Scrubber's bronze scraper is as sharp as a sickle, and it does not stop at the dirt. It is only old bone, and can be broken.", about: [scrubber, scraper, dangerous], asks: ["How dangerous is the Scrubber?", "What is it armed with?", "What does the second skeleton want?", "Can they be destroyed?"], needs: ["here:scrubber"]}
      - {says: "The basin is scalding, and washing in it would be a test of endurance. The soap dish is stamped with a lance, and the laundry is the place for soap.", about: [basin, soap, scalding], asks: ["How hot is the basin?", "Can I just wash my hands?", "Where can we get soap?", "Will washing hurt?"], unless: [lance-taken]}
      - {says: "The lance is held fast in the saint's stone arms. It is for those who have washed, or who get the better of her attendants.", about: [lance, take], asks: ["Can I take the lance?", "Is the lance stuck?", "How do we get the lance?", "Is there anything worth taking?"], unless: [lance-taken]}
      - {says: "The saint's arms are empty now, and she looks rather relieved. Nothing else here is of any use to the living.", about: [lance, loot], asks: ["Is there anything worth taking?", "Is there anything else here?", "Does the saint mind?", "Are we done here?"], needs: [lance-taken]}
      - {says: "The lance is black from end to end, without a scratch, and so cold that it gathers frost. It is no common iron, and someone versed in lore might know more.", about: [frost, metal, magic], asks: ["Is the lance magic?", "Why is it frosty?", "What is it made of?", "What does the lance do?"]}
      - {says: "The white stone is lime, left by centuries of dripping spring water. It slowly covers anything that keeps still.", about: [lime, stone, white], asks: ["What is the white stone?", "Why is everything turned to stone?", "Will we be petrified?", "What's coating the walls?"]}

  sluice:
    title: The Sluice
    text: >-
      Chains and dripping gears fill a vault as tall as a church. A great red wheel holds back the
      lake. Gudrun, the ogre who tends it, has had no dinner for six days. She rises from a heap of
      licked plates, blocks the tunnel down, and looks the visitors over like a menu.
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
      - {to: mud-baths, name: the tunnel down, aliases: [tunnel, down, deeper, onward, mud, old marl, marl, troll, mud baths]}
    beats:
      - {sets: ["wary:gudrun"]}
      - {moves: [give], at: [ham], unless: [ogre-beaten, "has:ham"], text: "The ham lasts two bites. Gudrun wipes her eyes, and moves her feet out of the way. “Somebody remembered Gudrun. Small ones may pass whenever they like.”", sides: {gudrun: neutral}, sets: [fed], rewards: {xp: 2}}
      - {moves: [parley], at: [gudrun], needs: ["has:ham"], unless: [fed], text: "Gudrun has smelled the ham. She eats it, label and all, and weeps a little. “That was Tuesday. Small ones may go by.”", takes: [ham], sets: [fed], rewards: {xp: 2}}
      - {moves: [parley], at: [gudrun], unless: [fed], text: "“With pudding,” says Gudrun. “Gudrun will remember.” She sits down again to wait for it.", sets: [fed], rewards: {xp: 1}}
      - {moves: [give], at: [ration], unless: [fed, ogre-beaten], text: "Gudrun swallows it like a pill. “Was that it? Gudrun thinks some fell.” While she hunts for crumbs, the tunnel is unwatched.", sets: ["past:sluice"]}
      - {fallen: [gudrun], text: "No ogre bars the tunnel now. Behind the plates is her medicine for bad backs: a healing potion.", gives: [potion], sets: [ogre-beaten], rewards: {xp: 2}}
      - {moves: [defy_danger], at: [wheel], cleared: true, needs: [pin-out], text: "The wheel shrieks, turns, and then spins by itself.", ending: flood}
      - {moves: [defy_danger], at: [wheel], cleared: true, text: "The locking pin clangs to the floor. One more heave on the wheel will drown whatever lies below, and the low town with it. There will be no undoing that.", sets: [pin-out]}
    snags:
      - text: A chain snatches at {actor}'s pack, and the gears chew a strap off it.
    troubles:
      - {text: "A counterweight swings out of the dark, straight at {actor}.", harm: 2}
    hints:
      - {text: Give Gudrun the ham., needs: ["has:ham"], unless: [fed, ogre-beaten]}
      - {text: "Promise Gudrun a dinner, dodge past her, or fight. Her club breaks bones.", unless: [fed, ogre-beaten]}
      - {text: "Look at the red wheel, or take the tunnel down."}
    answers:
      - {says: "The vault is thirty paces across and as tall as a church. The ladder from the hatch comes down at one end, the tunnel opens at the other, and the red wheel is on the lake wall between.", about: [layout, size, distance], asks: ["How big is the vault?", "What's the layout?", "How far is the tunnel?", "What does this place look like?"]}
      - {says: "The hatch leads back up to the Long Bath, and the tunnel leads down toward the heat. There is no other way.", about: [exits, tunnel, hatch], asks: ["What are the exits?", "Where does the tunnel go?", "Is there another way down?", "Can we go back up?"]}
      - {says: "The gear housings give good cover, with gaps too narrow for an ogre. The machinery is moving, and catches at straps and fingers.", about: [cover, hide, climb], asks: ["Is there any cover?", "Can I hide anywhere?", "Can I climb the chains?", "Is there anything I can use?"]}
      - {says: "The candles have been eaten. Grey light falls from the hatch, and a dull red glow comes up the tunnel, which is enough to move by.", about: [light, dark], asks: ["How is the light?", "Is it dark in here?", "How well can I see?", "Do I need a torch?"]}
      - {says: "Gudrun is ten feet tall, and her iron sluice bar would break bones through a shield. She is slow, and it would take a great deal to bring her down.", about: [gudrun, ogre, dangerous], asks: ["How dangerous is the ogre?", "What is she armed with?", "Could we take her?", "How big is Gudrun?"], needs: ["here:gudrun"]}
      - {says: "Gudrun is starving rather than wicked. A real dinner would win her over, a convincing promise of one might, and even a ration would distract her.", about: [hungry, food, peace], asks: ["Do we have to fight her?", "What does she want?", "Would food work?", "Can she be reasoned with?", "Could I give her a ration?"], needs: ["here:gudrun"], unless: [fed]}
      - {says: "Gudrun has seen the party, and is planted in front of the tunnel. Someone nimble might dodge past her, at the risk of that club.", about: [past, dodge, watching], asks: ["Can we sneak past her?", "Has she seen us?", "Can I run for the tunnel?", "Is anyone watching?"], needs: ["here:gudrun"], unless: [fed]}
      - {says: "Gudrun has lost interest in eating the visitors. She leaves the tunnel to anyone who wants it.", about: [friendly, pass], asks: ["Is she friendly now?", "Will she let us pass?", "Is it safe now?", "Do we have to fight her?"], needs: ["here:gudrun", fed]}
      - {says: "The red wheel lets the lake into the caverns. That would quench whatever is below and save the dome, but it would drown the low town, and could not be undone.", about: [wheel, flood, lake], asks: ["What does the wheel do?", "What happens if we turn it?", "Would flooding stop the boiling?", "Is the wheel a solution?"]}
      - {says: "A locking pin as long as a man holds the wheel, so it cannot turn by accident. Drawing it would be a feat of strength, and turning the wheel another, with no foe at one's back.", about: [pin, turn, locked], asks: ["Can I turn the wheel?", "Is the wheel locked?", "How do we remove the pin?", "Could it turn by accident?"], unless: [pin-out]}
      - {says: "The pin is out. One more heave on the wheel lets in the lake, for good, but left alone it holds.", about: [pin, turn], asks: ["Can I turn the wheel?", "Is the wheel locked?", "Is it too late to stop?", "Could it turn by accident?"], needs: [pin-out]}
      - {says: "The sluice gate weeps cold lake water at the seams, as it always has. It is the best-kept thing in town, and in no danger of giving way.", about: [gate, leak, sluice], asks: ["Is the gate going to break?", "Why is it leaking?", "What is a sluice?", "Is the water here cold?"]}
      - {says: "Nothing in sight is worth carrying, and nothing edible is left at all.", about: [loot, valuable], asks: ["Is there anything worth taking?", "Any loot here?", "Is there any food?", "Does she have any treasure?"]}

  mud-baths:
    title: The Mud Baths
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
      - {to: kettle, name: the way across to the Kettle, aliases: [bridge, across, kettle, onward, deeper, rib, maugrith, dragon], needs: [crossing], blocked: "The geyser sweeps the stone rib. Crossing means defying it, or persuading Old Marl to help."}
    beats:
      - {moves: [defy_danger], unless: [crossing], text: "The geyser falls back, and {actor} is over the chasm with the knack of it learned.", sets: [crossing], goes: kettle}
      - {moves: [parley], at: [marl], unless: [crossing], text: "Without getting up, Old Marl stretches out one leg and plugs the geyser with his heel. The way across is clear.", sets: [crossing]}
      - {fallen: [marl], text: "The bank that the troll has leaned on for ninety years gives way. It slides into the chasm, and the geyser is stopped for good.", sets: [crossing], rewards: {xp: 2}}
      - {moves: [talk], at: [marl], clue: The dragon Maugrith warms the springs. She has lost her egg.}
    snags:
      - {text: "The tail of the geyser catches {actor} across the back.", harm: 1}
    troubles:
      - {text: "The geyser comes early, and hurls {actor} back into the mud.", harm: 2}
      - {text: "A slab drops from the roof and lands on Old Marl. He removes one slice of turnip, looks at {actor}, and slowly puts it back."}
    hints:
      - {text: Ask Old Marl who is calling.}
      - {text: "Run across between blasts, or ask a favor of Old Marl.", unless: [crossing]}
      - {text: Make camp here if you are hurt.}
    answers:
      - {says: "The cavern is about forty paces across, with firm paths between the pools. The chasm cuts off the far side, and the stone rib over it is some ten paces long.", about: [layout, size, distance], asks: ["How big is the cavern?", "What's the layout?", "How wide is the chasm?", "How long is the bridge?"]}
      - {says: "The tunnel goes back up to the sluice, and the stone rib is the only way on. The walls of the chasm are sheer and streaming.", about: [exits, around, climb], asks: ["What are the exits?", "Is there another way across?", "Can we climb around?", "What's on the other side?"]}
      - {says: "The geyser sweeps the rib on a count of nine. It can be run, timed or endured, each at some risk, or the troll might be talked into helping.", about: [geyser, cross, timing], asks: ["How do we get across?", "How often does the geyser blow?", "Can I time it?", "Can we block the geyser?", "Is it safe to cross?"], needs: ["here:marl"], unless: [crossing]}
      - {says: "The crossing is mastered, and the party can go over the rib and back as they please.", about: [geyser, cross], asks: ["How do we get across?", "Is it safe to cross?", "Do we need to roll again?", "Can we get back over?"], needs: [crossing]}
      - {says: "The bottom of the chasm is lost in steam. A dropped stone makes no sound, and comes back up with the geyser.", about: [chasm, deep, fall], asks: ["How deep is the chasm?", "What's at the bottom?", "What if I fall?", "Can I see the bottom?"]}
      - {says: "Glow-worms give a faint green light, and a red glare comes from beyond the chasm. It is enough to see the path.", about: [light, dark], asks: ["How is the light?", "Is it dark in here?", "How well can I see?", "Do I need a torch?"]}
      - {says: "Old Marl is the size of a hay wagon, unarmed, and entirely peaceful. A troll takes a great deal of killing, and this one has given no cause.", about: [marl, troll, dangerous], asks: ["Is the troll hostile?", "How dangerous is he?", "Could we take him?", "How big is Old Marl?"], needs: ["here:marl"]}
      - {says: "Old Marl cannot see through the turnip, but he is awake, and hears well enough. He seems the sort who likes a chat.", about: [awake, watching], asks: ["Has he seen us?", "Is the troll asleep?", "Is anyone watching?", "Would he talk to us?"], needs: ["here:marl"]}
      - {says: "The dry ledge is a good place to camp, and the last before the source. The springs will go on heating while the party sleeps.", about: [camp, rest, ledge], asks: ["Can we rest here?", "Is it safe to camp?", "Is there somewhere dry?", "Would resting cost us time?"]}
      - {says: "The call comes from beyond the chasm, out of a very large throat. It is the same two notes each time, like someone calling a child in at dusk.", about: [call, sound, voice], asks: ["What is that call?", "What's making that noise?", "Where is the sound coming from?", "Does it sound angry?"]}
      - {says: "Boulders and curtains of fern give plenty of cover on this side. There is none at all on the rib.", about: [cover, hide], asks: ["Is there any cover?", "Can I hide anywhere?", "Is there shelter on the bridge?", "Is there anything to get behind?"]}
      - {says: "The mud is too hot to bathe in, and cures nothing that a sword can do. There is no treasure here, unless one is fond of turnips.", about: [mud, heal, loot], asks: ["Does the mud heal?", "Can I get in the mud?", "Is there anything worth taking?", "Any loot here?"]}

  kettle:
    title: The Kettle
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
      - {says: "The cavern could hold the whole town. A causeway fifty paces long runs from the entrance to the island, with boiling water on both sides.", about: [layout, size, distance], asks: ["How big is the cavern?", "What's the layout?", "How far away is the dragon?", "How do we reach the island?"]}
      - {says: "The only way out is back toward the Mud Baths. The old drain opens in the roof, far out of reach.", about: [exits, retreat, drain], asks: ["What are the exits?", "Is there another way out?", "Can we retreat?", "Can we climb up the drain?"]}
      - {says: "There is no cover on the causeway, and none on the island that is not dragon.", about: [cover, hide], asks: ["Is there any cover?", "Can I hide anywhere?", "Is there anything to get behind?", "Is there anything I can use?"]}
      - {says: "The lake is lit red from below, like a forge. Everything can be seen, including the party.", about: [light, dark], asks: ["How is the light?", "Is it dark in here?", "How well can I see?", "Do I need a torch?"]}
      - {says: "Maugrith is as long as a street, and one bite could kill anyone here. Plain steel would skid off her scales.", about: [dragon, dangerous, scales], asks: ["How dangerous is she?", "Could we take her?", "How big is the dragon?", "Can she breathe fire?", "Will my sword hurt her?"], needs: ["here:maugrith"]}
      - {says: "Maugrith is grieving, not hunting, and she will hear someone who speaks with care. Her patience looks very thin.", about: [hostile, mood, talk], asks: ["Is she hostile?", "Will she attack?", "Can we talk to her?", "Does she look angry?"], needs: ["here:maugrith"]}
      - {says: "Maugrith has seen the party, and her eye follows every step. There is no creeping up on her.", about: [watching, sneak, surprise], asks: ["Has she seen us?", "Can I sneak up on her?", "Is she asleep?", "Is anyone watching?"], needs: ["here:maugrith"]}
      - {says: "No gap shows in her scales. For all her searching she has not left the island, and a close study of her might tell why.", about: [weakness, study, island], asks: ["Does she have a weak spot?", "Why doesn't she leave?", "Is there something odd about her?", "Can she chase us?"], needs: ["here:maugrith"], unless: ["secret:maugrith"]}
      - {says: "Lime has set around her hind legs, so she cannot leave the island, and no tool here would free her. Her neck, her tail and her fire still reach the causeway.", about: [weakness, lime, legs], asks: ["Does she have a weak spot?", "Why doesn't she leave?", "Can we free her?", "Can she chase us?"], needs: ["here:maugrith", "secret:maugrith"]}
      - {says: "The star-iron lance would go through her scales. Whoever used it would have to stand within reach of her teeth, and the springs have no other fire.", about: [lance, kill], asks: ["Would the lance work on her?", "Can we kill her with the lance?", "Is star-iron enough?", "What happens if she dies?"], needs: ["has:star-lance"]}
      - {says: "The hollow is a nest, and whatever lay in it is gone. There is a mark on the stone beside it that is worth a closer look.", about: [hollow, nest, empty], asks: ["What is the hollow?", "What was in the nest?", "What is she curled around?", "Are there any tracks?"]}
      - {says: "The egg is kicking hard, and she has heard it. It only needs to be given to her, and no roll stands in the way.", about: [egg, give], asks: ["How do we give her the egg?", "Does she know we have it?", "Is it safe to hand it over?", "Is the egg reacting?"], needs: ["has:egg"]}
      - {says: "There is no hoard, and not one coin. The only thing that she has kept is a heap of little bells.", about: [hoard, treasure, loot], asks: ["Is there a hoard?", "Is there anything worth taking?", "Where is her treasure?", "Any loot here?"]}
      - {says: "The lake is at a rolling boil. Nobody who went in would come out.", about: [lake, swim], asks: ["Can I swim to the island?", "How hot is the lake?", "What if I fall in?", "Is there a boat?"]}

  coach-road:
    title: The Coach Road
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
      - {to: pass, name: the road over the pass (leave for good), aliases: [pass, leave town, abandon]}
    beats:
      - {moves: [give], at: [egg], needs: ["here:corvane"], unless: ["has:egg"], ending: sold, text: "“Still warm,” says Lady Corvane. “How clever of you. Do get in, we ought not to be downwind.”"}
      - {moves: [melee, volley], results: [success, partial, failure], sides: {yip: foe}}
      - {moves: [talk, look], at: [corvane, cage], clue: A collector is waiting for something alive from Pellam.}
    troubles:
      - {text: "Lady Corvane taps the roof with her fan, and Yellowtooth climbs down from the box, grinning.", sides: {yip: foe}}
    hints:
      - {text: Ask Lady Corvane what she is waiting for.}
      - {text: "Hand her the egg, if you can live with it.", needs: ["has:egg", "here:corvane"]}
      - {text: Go back to the laundry.}
    answers:
      - {says: "The road runs along an open hillside, half a mile above the town. The coach stands by the milestone, ten paces off, facing the pass.", about: [layout, distance], asks: ["What's the layout?", "How far away is the coach?", "How far is the town?", "Where are we?"]}
      - {says: "The gate to the laundry is back down the hill. The other way is the pass, and taking it abandons the town and ends the adventure.", about: [exits, pass, leave], asks: ["What are the exits?", "Where does the road go?", "What happens if we leave?", "Can we come back from the pass?", "Could we go for help?"]}
      - {says: "There is a ditch, the milestone, and the coach itself. The hillside is otherwise bare, and the driver's box overlooks all of it.", about: [cover, hide, sneak], asks: ["Is there any cover?", "Can I hide anywhere?", "Can I sneak up on the coach?", "Is there anything I can use?"]}
      - {says: "It is clear afternoon up here, with a cold wind. The whole valley is in view, with the dome shaking in the middle of it.", about: [light, weather, view], asks: ["How is the light?", "What's the weather like?", "What can I see from here?", "How does the town look?"]}
      - {says: "Yellowtooth is seven feet of gnoll, with a coach whip and jaws that could crack a thighbone. He looks quick, and as if he hopes for an excuse.", about: [gnoll, coachman, dangerous], asks: ["How dangerous is the gnoll?", "What is he armed with?", "Could we take him?", "Will the driver attack?"], needs: ["here:yip"]}
      - {says: "Lady Corvane carries nothing but a fan and opera glasses. She has the calm of someone who has always had other people for that.", about: [corvane, armed, lady], asks: ["Is the lady armed?", "Does she look dangerous?", "Does she seem worried?", "Can we trust her?"], needs: ["here:corvane"]}
      - {says: "Lady Corvane has had her glasses on the party since the yard gate. She brought no escort but her coachman, and the road is otherwise empty.", about: [watching, guards, escort], asks: ["Have they seen us?", "Is anyone watching?", "Are there more guards?", "Is anyone else in the coach?"], needs: ["here:corvane"]}
      - {says: "The strongbox has three locks, is bolted to the coach, and weighs as much as a pony. There is no getting it open or away in the time that the town has left.", about: [strongbox, steal, loot], asks: ["Can we steal the strongbox?", "Is there anything worth taking?", "Can I pick the locks?", "How much money is in it?"]}
      - {says: "The cage is big enough for a calf, and built to stand fire. Whatever it is meant for, it is not a bird.", about: [cage, purpose], asks: ["What is the cage for?", "How big is the cage?", "Is there anything in the cage?", "Why would a cage be fireproof?"], unless: ["secret:pellam"]}
      - {says: "The cage is meant for the dragon's hatchling. It leaves no room to grow.", about: [cage, hatchling], asks: ["What is the cage for?", "How big is the cage?", "Is there anything in the cage?", "Is it for the baby dragon?"], needs: ["secret:pellam"]}
      - {says: "Handing Lady Corvane the egg would make the party rich, and end the adventure. Nothing would then stop the springs.", about: [sell, egg], asks: ["What happens if we sell the egg?", "Would she really pay?", "Can we sell it and still save the town?", "Should we give it to her?"], needs: ["has:egg", "here:corvane"]}
      - {says: "The horses are half mad with fright, and would bolt for the pass under any strange hand. They are no use for getting about the town.", about: [horses, ride], asks: ["Can we take the horses?", "Could we steal the coach?", "Can I ride one?", "Could the coach evacuate people?"]}

  pass:
    title: The Pass
    text: The road climbs into the pines, and the town drops out of sight.
    beats:
      - {ending: away}

answers:
  - {says: "The party are travelling adventurers, who have answered the town's call for help. They are strangers here, and the only ones who came.", about: [party, here, hired], asks: ["Who are we?", "Why are we here?", "Who hired us?", "How did we get here?", "Do we know anyone in town?"]}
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
  - {says: "The letter is on grey paper, and signed Corvane. It says that she will wait on the coach road, that the price is as agreed, and that the goods must arrive warm.", about: [letter, corvane, buyer], asks: ["What does the letter say?", "Who wrote the letter?", "Who is the buyer?", "Who is Corvane?"], needs: ["has:letter"]}
  - {says: "The brass key is Pellam's, and opens the gilded door of the Duke's Bath. That is off the Long Bath, through the arch from the Pump Room.", about: [key, door], asks: ["What does the key open?", "What is the brass key for?", "Where do we use the key?", "Whose key is this?"], needs: ["has:key"]}
  - {says: "The letter reads: “Pellam. I shall wait on the coach road. The price is as agreed. The goods must arrive warm. Burn this. Corvane.” There is a tooth mark in one corner.", about: [letter, words], asks: ["Read the letter.", "What are the letter's exact words?", "What does the letter look like?", "What is the letter for?"], needs: ["has:letter"]}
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

snags:
  - text: A seam bursts in the nearest pipe, and the way back is a wall of steam for a long minute.
  - text: The floor jumps. Somewhere overhead, a great deal of glass comes down.
  - text: Sweat and steam soak {actor}'s gear, and every grip is a little less sure.
  - text: From far below comes a cry so low that it is felt in the teeth. Whatever made it has noticed {actor}.

troubles:
  - {text: "A drain cover blows out of the floor on a column of steam, right beside {actor}.", harm: 1}
  - text: A boy runs past with a bucket, shouting that the bakers' street is under boiling water, and that everyone is asking where {actor} is.

clocks:
  boil:
    title: The springs come to the boil
    steps:
      - text: The pipes begin to sing, one thin note all over town.
      - text: Up in the streets, the cobbles grow too hot for the dogs.
      - text: The chapel bell starts ringing by itself, shaken from below.
      - text: A geyser bursts up through the market square, and carries off the weighing house.
      - text: Lead runs from the roofs like candle wax. The townsfolk start soaking blankets.
      - text: A crack runs from the top of the great dome to the bottom, with a noise like a cannon.
      - text: Every pipe in town falls silent at once. There is time for one more try, and no more.
      - {ending: boiled}

endings:
  hatching:
    title: Exactly as Warm as a Bath
    text: >-
      The shell splits before the hour is out, and something wet and furious climbs onto its
      mother's nose. By morning the springs are exactly as warm as a bath. Mother Sedge has the
      mural repainted the old way, with one more figure in it, holding a towel.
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
      Lady Corvane pays in full, and even offers a seat. The coach is at the top of the pass when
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
      The dome lifts off like a lid. Mother Sedge gets most of the town into the laundry boats, and
      from the lake they watch three hundred years go up in steam. In the crater, something huge is
      still turning over the stones, one by one, looking.
