id: last-train
title: The Last Train
summary: >-
  One train leaves the dying universe for the next, and somebody has stolen the star that fires its
  engine. Four kind deeds make an angel of you, and four cruel ones a demon.
opening: >-
  The universe is closing. Its stars have been put out one by one, and the last of the dead come to
  Terminus, a railway station at the edge of the Nexus, to wait for the only train to whatever comes
  next. The train is eleven years late.
start: arrivals

items:
  warrant: a first-class warrant
  oven-gloves: a pair of oven gloves
  scarf: a knitted scarf
  toast: a slice of toast
  tea: a mug of tea
  sugar: a sugar lump
  form: a complaint form
  label: a luggage label
  odd-boot: an odd boot

people:
  grubb:
    name: Grubb
    template: thug
    side: foe
    pronoun: he
    aliases: [thug, thief, robber, scavenger, boot thief]
    description: A wide, damp man wearing five stolen overcoats, with a string of boots around his neck.
    want: To own enough coats to outlast the cold.
    voice: Wheedling and aggrieved, as if he were the one being robbed.
    life: Grubb has had a head cold since before he died. He names his overcoats, dislikes herring, and has never found two boots that match.
    shrugs:
      - How should I know? Nobody tells me anything.
      - Search me. No, don't.
      - Oh, that's right, ask Grubb, as if he hadn't enough to carry.
    reactions:
      hurt:
        - The {blow} goes through coat after coat and finds Grubb at the bottom. “That was the bishop's!” he howls.
        - Grubb yelps, and a stain spreads outward through the layers. “Oh, lovely. Now there's a draught.”
        - Wadding bursts from Grubb's seams, some of it red. He stares at {actor} like a man who has been short-changed.
        - Grubb folds around the {blow} with a wet wheeze, and all his boots swing and knock together.
      dodges:
        - The {blow} gets lost somewhere in Grubb's overcoats, and never reaches the man himself.
        - A sneeze doubles Grubb over at just the right moment, and the {blow} misses. “And me with a cold,” he says.
        - Grubb shuffles aside unhurt, surprisingly quick for so much laundry. “What did I ever do to you? That you were awake for?”
      strikes:
        - Round comes the crowbar, with all Grubb's damp weight behind it, and catches {actor} hard. “Now look what you made me do.”
        - Grubb hooks the crowbar in low and hurts {actor} badly enough to sound sorry for himself about it.
        - “Lie down, can't you? You were doing it before,” says Grubb, and the crowbar lands on {actor} with a thud.
        - With a long sniff, Grubb brings the crowbar down on {actor}. It is very cold iron, and it hurts.
      misses:
        - "Grubb swings his crowbar at {actor}, but there is too much sleeve for it, and he falls well short."
        - "Grubb takes a swipe at {actor}, and the crowbar snags in his string of boots. He spends a moment being kicked by his own stock."
        - "Grubb lashes out with the crowbar, and it whistles past {actor}. “Keep still!” he complains. “It's a simple enough thing to ask.”"
      dies:
        - Grubb settles into his overcoats like a tent coming down, and is dead. For the first time in years, he stops shivering.
      downed:
        - Grubb goes over in a soft heap, out cold. From deep inside the coats comes a blocked, resentful snore.
      cowed:
        - Grubb's head sinks into his collars until only the eyes are left. “All right! All right. Picking on a man with a chest.”
        - The colour drains out of Grubb, all but the nose. “No call for that,” he whimpers. “I was just about to agree with you.”
      defiant:
        - Grubb wipes his nose on an admiral's cuff, not frightened in the least. “I've had worse than that off the weather.”
        - “Threats, now, from the stock,” says Grubb, and squares every one of his shoulders at {actor}.
      fooled:
        - Grubb's mouth falls open, and he believes every word. “Well, nobody told me. Nobody ever tells me.”
        - “Is that right?” Grubb pulls his coats tighter, quite taken in. “Typical. That would happen to me.”
      unfooled:
        - Grubb gives {actor} a long, wounded sniff. “Lying to a working man. I know second-hand when I hear it.”
        - “Pull the other one,” says Grubb, not believing a word. “It's got somebody else's boot on.”
      persuaded:
        - Grubb looks for the catch, and is put out to find none. “Oh, have it your way. Everybody else does.”
        - A sigh works its way up through Grubb's overcoats. “Go on, then. But I want it known that I'm the loser by it.”
      unmoved:
        - “Very nice,” says Grubb. “Has it got a lining? Does it button up? Then no.”
        - Grubb hears {actor} out, dripping, and shakes his head. “It's all very well for them with circulation.”
    lines:
      - says: You were dead. It's not stealing if they're dead. It's only awkward if they sit up.
        about: [boots, stealing, robbing]
        asks: ["what are you doing?", "why are you stealing our boots?", "get your hands off my boots",
          "were you robbing me?", "you're a thief", "what do you think you're doing with my laces?", "those are my boots", "oi get off my feet", "leave my laces alone", "you rob corpses?", "i'm still using those", "hey what the hell", "why are you untying my shoes", "stop doing that please", "get off me", "these boots are taken", "were you trying to nick my shoes", "that's stealing", "hands off"]
      - says: No fire in the engine, no train. No train, it's coats that count.
        about: [train, why, coat, cold, engine]
        asks: ["why do you need so many coats?", "why are you doing this?", "what's with the overcoats?",
          "why is the train late?", "is the train ever coming?", "when's the train due", "what's holding the train up", "why bother hoarding clothes", "what good are all those layers"]
      - says: Star? I saw a light go over the yard, low down. About the height of a dog. Or a kid.
        about: [star, light, who, seen]
        asks: ["have you seen the star?", "who took the star?", "where is the star?",
          "did you see anything that night?", "who has it now?", "know anything about a missing star", "tell me what you saw", "any idea where the star went", "i'm looking for a star"]
      - says: Oh, good evening, is it? It was, till the stock started talking.
        about: [hello, greeting, evening]
        asks: ["hello", "hi there", "good evening", "hey, you", "excuse me", "hey", "yo", "evening mate", "um hi"]
        unless: ["out:tolliver"]
      - says: Grubb. I'm in second-hand footwear, and it's a hard enough living without the suppliers getting up and walking off in it.
        about: [name, yourself, job]
        asks: ["who are you?", "what's your name?", "what do you do here?", "do you work here?",
          "tell me about yourself", "and you are?", "what do they call you", "who the hell are you", "what's your line of work"]
      - says: Terminus, this is. You're dead, I'm dead, everything's shut, and it's sleeting. Don't look at me, I didn't pick it.
        about: [terminus, place, dead, happening]
        asks: ["where are we?", "what is this place?", "am I dead?", "what's going on?",
          "how did I get here?", "what just happened", "is this the afterlife", "where have i woken up", "is this hell", "where am i", "where the hell am i", "what station is this", "is this a dream", "what is terminus", "why am i lying on a platform"]
      - says: That porter walked into my crowbar. Twice. He would keep saying the boots belonged to the passengers.
        about: [porter, tolliver, hit, old man]
        asks: ["did you hit the porter?", "what did you do to the old man?", "why did you hurt Tolliver?",
          "what happened to him?", "who is that on the ground?", "you beat up an old man", "why's that guy bleeding", "was it you who split his head", "what did the porter ever do to you", "why'd you hit him", "what have you done to that poor man", "did you do that to his head", "you could have killed him"]
      - says: I want to be warm. Once, all over, at the same time. I reckon it's about nine coats.
        about: [want, warm, need]
        asks: ["what do you want?", "what are you after?", "what do you want from us?",
          "what would make you happy?", "are you cold?", "how many coats is enough", "you look freezing", "what do you get out of this", "isn't five enough", "what do you want from me", "what is it you need", "what's your problem", "why are you picking on me"]
      - says: "Put the crowbar down? And me outnumbered by my own stock? You'd have to give me a very good reason, or a very nasty one."
        about: [crowbar, stop, surrender, fight]
        asks: ["put the crowbar down", "can we talk about this?", "do we have to fight?",
          "what would it take to make you stop?", "will you let us pass?", "drop the weapon", "i don't want any trouble", "no need for violence", "get out of my way", "drop the crowbar", "put that thing down", "easy now, calm down", "let's just talk", "whoa, take it easy"]
        unless: [platform-clear]
      - says: I've stopped, haven't I? Look at me, stopped. I only hang on to the crowbar for leaning.
        about: [crowbar, stop, surrender, fight]
        asks: ["put the crowbar down", "are you going to behave?", "have you had enough?", "do you give up?",
          "will you attack us again?", "don't try that again", "are we done here", "no more funny business", "why are you still holding that", "behave yourself", "are you going to hit me again", "truce?", "so we're good now"]
        needs: [platform-clear]
      - says: Nothing's for sale. What would I do with money, wear it?
        about: [buy, sell, borrow, trade]
        asks: ["can I buy a coat?", "can I have one of your coats?", "will you sell me some boots?",
          "can I borrow the crowbar?", "got anything to trade?", "lend me a coat", "how much for a pair", "give me the crowbar", "i'll pay you", "spare an overcoat, i'm freezing", "can i have a coat", "may i borrow that crowbar", "hand over the crowbar", "i'll swap you something for it", "sell me one"]
      - says: "These coats all came off people who weren't using them. A bishop, two admirals, a dentist, and something with four sleeves."
        about: [overcoats, stolen, owners]
        asks: ["where did you get those coats?", "whose coats are those?", "whose boots are those?",
          "how many people have you robbed?", "will you give them back?", "who did you take those off", "nice coats", "where's all that footwear from", "who else have you stripped", "where are the men who owned those coats", "who did all those belong to", "are those coats stolen", "how many coats have you got on"]
      - says: The yard's out past the Concourse, all frost and wagons. There's a constable with a pistol and a dog that's on fire, and they won't even let you stand near the dog.
        about: [yard, constable, hound, danger]
        asks: ["what's in the yard?", "where is the yard?", "how do we get to the yard?",
          "is it dangerous out there?", "why didn't you follow the light?"]
        unless: ["yard-clear", "out:marl"]
      - says: A light's all I saw. Gold, bobbing along, going away from me, like everything else. That's eleven years back, and I had my collars up.
        about: [kid, dog, gold, light]
        asks: ["what kid?", "was it a dog or a child?", "what did the light look like?",
          "when did you see it?", "tell me more about that light", "kid or dog, which was it", "how long ago was this", "did you get a look at who carried it", "what colour was the light"]
      - says: Up the stairs is the Concourse. There's an angel who takes your name and a demon who takes the rest, and they call me a thief.
        about: [concourse, stairs, angel, demon]
        asks: ["where should we go?", "what's up the stairs?", "how do we get out of here?",
          "who else is around?", "what's in the Concourse?", "which way is out", "where do those steps lead", "who should i talk to next", "point me somewhere", "where next", "where do i go now", "how do i get off this platform", "what do i do now", "is there anyone else here"]
        unless: ["oriel-dead", "sallow-dead"]
      - says: The Stationmaster runs the place. All that braid, and a lovely long coat under it, and I've never had the nerve.
        about: [stationmaster, charge, boss]
        asks: ["who's in charge here?", "who is the Stationmaster?", "who do you work for?",
          "who runs this station?", "did someone put you up to this?", "who's the boss round here", "who's in charge of this place", "is there a manager", "who's that on the speaker"]
        unless: ["out:stationmaster"]
      - says: I never touched that star. If I had a star, would I be dressed like this?
        about: [accuse, stole, liar]
        asks: ["did you steal the star?", "was it you?", "you're lying", "I bet you took it",
          "are you hiding the star in those coats?", "you've got the star haven't you", "turn out your pockets", "i think you know more than you say", "you nicked it", "did you take it", "are you the one who stole it", "you're a thief, so it was you"]
      - says: That watch is no good to me. Silver's cold, and it only tells you how long you've been shivering.
        about: [watch, silver]
        asks: ["were you after his watch?", "whose watch is that?", "is the watch worth anything?",
          "why didn't you take the watch?"]
      - says: I've not been through the luggage, bar the coats. That cello rattles, but you can't wear a cello.
        about: [luggage, cello, bags]
        asks: ["what's in the luggage?", "have you searched the bags?", "anything good in those trunks?",
          "is that your luggage?"]
        unless: [searched]
      - says: I had a ticket. I swapped it for a muffler, and then somebody pinched the muffler. There's no honesty anywhere.
        about: [ticket, muffler, passenger]
        asks: ["do you have a ticket?", "are you getting on the train?", "are you a passenger?",
          "how do I get a ticket?"]
      - says: I was the youngest of nine, with one blanket. I died in a heatwave, and I still think about how nice it was.
        about: [family, past, alive, died]
        asks: ["do you have a family?", "how did you die?", "what were you before?", "where are you from?",
          "how did you end up like this?", "what did you do when you were alive", "what killed you", "were you always a thief", "what's your story", "how did you get here", "how come you're dead", "got any family"]
      - says: Come with you? With my chest? I'll stop here, where it's only freezing.
        about: [come, join, help]
        asks: ["will you come with us?", "want to join us?", "can you help us?", "will you show us the way?",
          "how about working for me?", "tag along with us", "i could use a man with a crowbar", "be my guide", "team up with me"]
      - says: My advice is sleep in your boots, and double the knot. That's against my own interest, so I hope you're grateful.
        about: [advice, tips]
        asks: ["any advice?", "what should we do?", "got any tips?", "what should we watch out for?", "anything i should know", "what would you do in my place", "give me a tip"]
      - says: That's it, call me names. Damp, cold, put upon, and now remarks.
        about: [insult, coward, disgusting, ashamed]
        asks: ["you're disgusting", "you coward", "you should be ashamed", "you stink",
          "you pathetic little man", "you're scum", "damp old creep", "what a loser", "you're a disgrace", "you look ridiculous", "you look like a walking laundry pile", "you're an idiot", "screw you", "ugly little rat"]
      - says: Thanks, is it? Can't put that on my feet.
        about: [thanks, thank, sorry]
        asks: ["thanks", "thank you", "that's helpful", "sorry about that", "cheers", "ty", "ok thanks mate"]
      - says: Go on, then, walk off. In those.
        about: [goodbye, bye, leaving]
        asks: ["goodbye", "we're leaving", "see you around", "stay out of trouble", "bye", "later", "i'm off", "ok i'm going now"]
      - says: "That's the star? Bring it here a minute. Oh, my knees. Oh, I'd forgotten I had a back."
        about: [found, star, warm]
        asks: ["we found the star", "look at this star", "look what we've got",
          "do you want to feel the star?"]
        needs: ["has:star"]
      - says: "The Stationmaster? With that coat? All these years I've been perishing, and he did it in a lining."
        about: [stationmaster, firebox, news]
        asks: ["the Stationmaster unlocked the firebox", "Tolliver saw the Stationmaster do it",
          "the Stationmaster is behind it", "did you know it was Crale?"]
        needs: ["secret:tolliver"]
      - says: "Pip's the kid from the Siding who went off with the star, is she? I said a kid. Or a dog. And she's had oven gloves all this time, and me with nothing but mittens."
        about: [pip, ledger, child]
        asks: ["a child took the star", "we read the ledger", "who is Pip?", "a girl has the star"]
        needs: [read-ledger]
      - says: Don't wave paper at me. Is it thick? Would it go down a trouser leg? Then I've not seen it.
        about: [warrant, paper]
        asks: ["look at this warrant", "we have a warrant", "the Inspector sent us",
          "do you know what this is?"]
        needs: ["has:warrant"]
      - says: "That coin's the demon's. It's the only warm coin in the place, and even I never picked it up."
        about: [coin, demon]
        asks: ["look at this coin", "I took the demon's coin", "do you want this coin?",
          "what is this coin worth?"]
        needs: ["has:coin"]
      - says: Moths! Get them away! Have you any idea what I'm wearing?
        about: [jar, moths]
        asks: ["look at this jar", "I have the moths", "do you want this jar?", "we freed the names"]
        needs: ["has:jar"]
      - says: "The porter! I only tapped him, and now look. Don't you sorry me. You keep over there."
        about: [sorry, okay, violence]
        asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice.", "Hello."]
        needs: ["out:tolliver"]
      - says: "Because I'm wet through, that's why. Sleet gets in at the top coat and works its way down, and by the time it reaches me it's made up its mind."
        about: [still cold, shivering, damp]
        asks: ["why are you still cold", "don't the coats work", "how can you be cold in five coats", "why are you so damp", "why are you shivering"]
      - says: "I only wear the two boots. The rest are in case I find a pair, and I never have. You'd think people would die in matching ones."
        about: [boots, pair, match, neck]
        asks: ["why so many boots", "what do you need boots for", "you've only got two feet", "why are they round your neck", "do any of them fit", "why my boots in particular"]
      - says: "No, you can't have your boots back, you've still got them on. I'd only done the laces. That's labour, that is, and I've not charged."
        about: [give back, laces, taken]
        asks: ["give me my boots back", "what did you take from me", "hand back my stuff", "did you go through my pockets", "do my laces back up"]
      - says: "I'm sorry the porter was in the way. There, that's as far as I can go with a cold."
        about: [apologise, remorse, porter]
        asks: ["apologise to him", "say sorry to the porter", "don't you feel bad", "are you even sorry", "you owe that man an apology"]
      - says: "Me, nurse the porter? I've nothing clean, and he flinches. He wants a bandage, and somebody with warm hands."
        about: [nurse, bandage, porter]
        asks: ["help the old man", "patch him up", "give the porter a coat", "look after him for me", "have you got a bandage"]
        needs: ["here:tolliver"]
        unless: [tended]
      - says: "I'll be here, I'm always here. I'll not promise to watch anything but people's feet."
        about: [wait, stay, guard]
        asks: ["wait here", "stay where you are", "keep an eye on things", "don't move from that spot", "guard the platform"]
      - says: "I'll not touch the porter again. There's nothing on him in my size."
        about: [leave alone, porter, promise]
        asks: ["leave the porter alone", "promise you won't hurt him", "don't touch him again", "stay away from the old man", "if you hit him again i'll be back"]
        needs: [platform-clear, "here:tolliver"]
      - says: "Everybody knows about the star. It's what goes in the engine, it's been gone eleven years, and it was the only decent heating we had."
        about: [star, engine, know]
        asks: ["what star", "how do you know about the star", "i never said anything about a star", "what's a star got to do with it", "what fire in the engine"]
        unless: ["star-taken"]
      - says: "Over the yard and off toward the far end, is the way that light went. I didn't go after it. It was a long way, and I was in somebody else's shoes."
        about: [direction, light, follow]
        asks: ["which way did the light go", "where was it heading", "did you go after it", "where did the kid go", "why not chase it"]
      - says: "Sure as I am of anything. I know warm when it's leaving."
        about: [sure, certain, swear]
        asks: ["are you sure", "is that the truth", "do you swear", "really?", "you expect me to believe that"]
      - says: "That's the lot. I'm a man of few words and most of them are about the damp."
        about: [more, go on, mean]
        asks: ["go on", "what else", "tell me more", "what do you mean", "is that all you know"]
      - says: "I've been here since before the fire went out. It was a nice little platform then, you could feel your ears."
        about: [how long, years]
        asks: ["how long have you been here", "when did you arrive", "been at this long", "how many years have you been doing this", "were you here when the fire went out"]
      - says: "Stock is what's lying down with boots on. It's a trade term. You were a very promising line till you sat up."
        about: [stock, suppliers]
        asks: ["what do you mean stock", "did you call me stock", "i'm not your stock", "what suppliers", "who are you calling merchandise"]
      - says: "I never saw what wore the coat with four sleeves. It's a good coat, mind, only I keep finding I've put my head down an arm."
        about: [four sleeves, bishop, admiral]
        asks: ["what has four sleeves", "something with four sleeves?", "which coat is the best", "what wore that one", "show me the four armed coat"]
      - says: "Course my coats have got names. That's His Grace, those are Port and Starboard, that's Mr. Pullen, and the last one I just call Sir."
        about: [coat names, bishop, dentist]
        asks: ["do your coats have names", "which one is the bishop's", "you robbed a bishop?", "tell me about the dentist's coat", "what do you call your coats"]
      - says: "It's a head cold. I had it when I died and it came with me, which is more than the family did."
        about: [sneeze, chest, ill]
        asks: ["bless you", "what's wrong with your chest", "are you ill", "do you need a hanky", "you sound bunged up"]
      - says: "I don't ask names, it only makes it personal. What size are you?"
        about: [introduction, name]
        asks: ["im Vesper", "my name is Sam", "call me Jo", "nice to meet you", "let me introduce myself", "do you know who i am", "who am i", "don't you want my name"]
      - says: "You get that fire lit, and I'll never touch another boot. Not that you will. But I'll be sat here not believing it, if you want me."
        about: [promise, fix, warm]
        asks: ["i'll get the train running", "i will sort it out", "i'll find you somewhere warm", "we're going to get the star back", "it'll be all right"]
      - says: "Don't go being nice. It makes my eyes run, and then they freeze."
        about: [pity, kind, forgive]
        asks: ["i feel sorry for you", "you poor man", "i forgive you", "no hard feelings", "you're not so bad", "that sounds miserable"]
      - says: "Give it here. No, hang on, what's wrong with it? Nobody gives a man anything warm unless it's catching. Keep it."
        about: [gift, offer, scarf]
        asks: ["have my coat", "you can have my boots", "take my scarf", "want my jacket", "i'll give you something warm"]
        unless: ["has:scarf"]
      - says: "Go indoors? It's one big draught up there, with an angel in it asking where I got things."
        about: [indoors, shelter]
        asks: ["why not go inside", "why stay out in the sleet", "go and warm up upstairs", "isn't it warmer in the station", "why don't you find shelter"]
        unless: ["oriel-dead"]
      - says: "That constable's asleep on his feet. Tell him he can go home and sound as if you mean it. The dog I can't help you with, I only ever admired it."
        about: [constable, weakness, past]
        asks: ["how do i get past the constable", "does the guard have a weak spot", "how do i deal with the burning dog", "will the policeman shoot me", "any trick to crossing the yard"]
        unless: ["yard-clear", "out:marl"]
      - says: "Dead as mutton, the same as me. You turned up flat on your back with your eyes shut, like they all do. It's the getting up again I object to."
        about: [dead, died, alive]
        asks: ["so am i really dead", "what do you mean dead", "wait, i died?", "i'm not dead", "do i look dead to you", "i'm alive, you idiot", "are you saying i'm a corpse", "are you dead too", "i can't be dead, i'm talking", "are we both dead"]
      - says: "How should I know what you died of? I start at the other end. It wasn't your feet, I'll say that."
        about: [died, killed]
        asks: ["how did i die", "what killed me", "what did i die of", "did you kill me", "i don't remember dying", "do you know what happened to me"]
      - says: "The train's late because the fire's out, and the fire's out because the star it burns went missing. Eleven years, that's been. Not so much as a replacement bus."
        about: [train, late, delay]
        asks: ["why's the train so late", "what's wrong with the train", "why hasn't the train gone", "why is it delayed", "how late is the train", "when does the train leave", "why's there no fire in the engine", "eleven years late, how come", "what happened to the train"]
      - says: "There's one train, out to the next world, and it's stood at Platform One, right over the far side. Start up the stairs and keep going. I hope it's somewhere with a summer."
        about: [train, platform one]
        asks: ["what train", "where's the train", "where does the train go", "how do i get to the train", "which platform do i want", "does the train stop here", "is there a way out of this place", "how do i catch it"]
      - says: "Who took the star, I couldn't tell you, nor why. Somebody short had a light in the yard that night, and that's all I've got. Ask the porter, he notices faces."
        about: [thief, culprit]
        asks: ["who did it", "who stole it", "who's the thief", "who do you reckon took it", "why would anyone steal a star", "why was it taken", "who's behind all this", "do you suspect anybody"]
        unless: ["read-ledger", "secret:tolliver", "star-taken", "tolliver-dead", "secret:pip"]
      - says: "The Stationmaster's out at the Turntable, beyond the yard and then some. He doesn't come down this end. He sends his voice, and stops in the dry."
        about: [stationmaster, turntable]
        asks: ["where's the stationmaster", "where do i find the stationmaster", "where is crale", "where's the boss now", "how do i get to the stationmaster", "does the stationmaster come down here", "where's his office", "take me to whoever's in charge"]
        unless: ["out:stationmaster", spared]
      - says: "Shut. The universe. They've put the stars out and stacked the chairs, and this station's the last bit with a light on."
        about: [shut, universe, closing]
        asks: ["what do you mean everything's shut", "what's shut", "is the world ending", "what happened to the universe", "why is the sky empty", "where did all the stars go", "why is it closing"]
      - says: "That's Tolliver, the porter. Carries things, calls you passenger, gets in the way of honest work. One coat, and thin at that."
        about: [porter, tolliver]
        asks: ["who's the old man", "who's that guy behind you", "what's the porter's name", "do you know him", "who is tolliver", "is he a friend of yours"]
        unless: ["tolliver-dead"]
      - says: "Course it hurts. Being dead doesn't stop anything hurting, it only stops you getting sympathy. And don't come at me with bandages, I'm not undoing all these buttons."
        about: [hurt, bandage, wound]
        asks: ["are you hurt", "you're bleeding", "let me patch you up", "i'm a medic, let me look at you", "did that hurt", "do you need first aid", "sorry i shot you", "can the dead even get hurt"]
      - says: "No, I'm not happy. I was nearly happy once, next to a bakery, and they moved me on."
        about: [happy]
        asks: ["happy now?", "there, satisfied?", "are you pleased with yourself", "how are you", "cheer up", "do you ever stop moaning"]
      - says: "Rough, is it? I've been threatened by admirals, and look who's wearing the coat. If you want me scared you'll have to put your back into it."
        about: [threat, warning]
        asks: ["i'll kill you", "you'll regret this", "do you want to get shot", "i'm armed, you know", "you picked the wrong corpse", "aren't you scared of me", "you want a fight?"]
        unless: [platform-clear]
      - says: "Who'd I hand the boots to? The owners have gone upstairs barefoot and never wrote. I look on it as keeping them aired."
        about: [boots, owners]
        asks: ["return those boots to their owners", "you should give it all back", "stop robbing people", "get an honest job", "doesn't anyone come back for them", "where did the owners go"]
      - says: "Have this one. It's a left, and it's never got on with any of the others. Don't say I never gave you anything, it'll get about."
        about: ["boot", "spare"]
        asks: ["can i have a boot", "give me one of those boots", "got a spare boot", "can i have a boot for someone", "give me a souvenir", "i'll take an odd one"]
        needs: ["platform-clear"]
        gives: ["odd-boot"]
      - says: "It was a brown muffler, and it went round twice. I never saw who had it off me. I was lying down with my eyes shut, and some people will take advantage of that."
        about: ["muffler"]
        asks: ["who pinched your muffler", "what muffler", "what was the muffler like", "you swapped your ticket for a scarf?", "want me to find your muffler"]
      - says: "A man going upstairs had my ticket, and I never got his name. He'll be sat at Platform One on it now, with a cold neck."
        about: ["ticket", "swap"]
        asks: ["who has your ticket now", "who did you swap with", "can you get your ticket back", "why give away your ticket", "do you regret the swap"]
      - says: "Knitted? For me? Well, hand it over, then, don't stand there letting the warm out of it."
        about: ["scarf", "gift"]
        asks: ["i brought you a scarf", "want this scarf", "take my scarf", "i have something warm for you", "this is for you"]
        needs: ["has:scarf"]
      - says: "Four more coats, I make it. I did the sum on my fingers, back when I could feel them."
        about: ["nine", "coats"]
        asks: ["why nine coats", "how many more do you need", "what happens at nine", "how did you work that out", "will nine be enough"]
      - says: "The crowbar came out of the luggage. It's for trunks, by rights. It's only people that keep getting between it and them."
        about: ["crowbar"]
        asks: ["where did you get the crowbar", "why do you carry a crowbar", "what's the crowbar for", "whose crowbar is that", "nice crowbar"]
      - says: "Mr. Pullen was the dentist. It's on the tape in his collar. He's the third one in, and he still smells of rinse."
        about: ["pullen", "dentist"]
        asks: ["who's mr pullen", "why mr pullen", "who is his grace", "why port and starboard", "why do you call that one sir"]
      - says: "The bakery had a grating, and the warm came up it, with buns in. Three nights I had there. I don't like to talk about it, it brings on my chest."
        about: ["bakery"]
        asks: ["what bakery", "tell me about the bakery", "who moved you on", "when were you nearly happy", "what was so good about the bakery"]
      - says: "The other eight had the blanket, that's what became of them. I had the hem on Sundays. They'll be up at the train, in a heap, warm."
        about: ["brothers", "blanket"]
        asks: ["where are your brothers and sisters", "what happened to the other eight", "who got the blanket", "is your family here", "youngest of nine?"]
  tolliver:
    name: Tolliver
    template: casualty
    pronoun: he
    aliases: [porter, old man, wounded man, old porter]
    description: An old porter with a split scalp, still holding somebody's hatbox off the wet ground.
    want: To see every passenger aboard, ticket or no.
    voice: Courteous and breathless. Calls everyone "passenger".
    life: Tolliver can guess the weight of any bag by its owner's walk. He grew sweet peas once, and takes his tea with two sugars.
    shrugs:
      - I couldn't say, passenger, and I'm sorry for it.
      - That's beyond a porter, passenger.
      - I only carry things, passenger. They're seldom explained to me.
    reactions:
      hurt:
        - Tolliver takes the {blow} with a small gasp, and curls himself around the hatbox. “Was I in the way, passenger?”
        - The {blow} hurts Tolliver badly. He blinks at {actor}, and tries to think what he can have done wrong.
      dodges:
        - The {blow} misses Tolliver, who had bent to see that the hatbox was dry. “I think that was meant for me, passenger.”
      dies:
        - Tolliver says, “Mind how you go,” and dies. His arm has locked, and the hatbox does not touch the ground.
      downed:
        - Tolliver's eyes roll up, and he lies senseless, breathing in small polite sips. The hatbox rests safely on his chest.
      cowed:
        - Tolliver flinches, and his hand creeps up to his cap. “Just as you say, passenger. There's no need for any more of that.”
        - “Yes, passenger. At once, passenger,” says Tolliver, and the ribbon on the hatbox trembles.
      defiant:
        - Tolliver lifts his chin, unafraid. “I've been shouted at by duchesses, passenger. I'm sorry, but it won't do.”
        - “I dare say you could, passenger,” says Tolliver steadily. “The answer would be the same, only fainter.”
      fooled:
        - It does not cross Tolliver's mind that a passenger would lie. “Is that so? Well I never. Thank you for telling me.”
        - Tolliver nods along, believing all of it, and apologises to {actor} for not having known.
      unfooled:
        - Tolliver looks tactfully past {actor}. “I can tell an empty case by how it's carried, passenger.”
        - “I think you may be mistaken, passenger,” says Tolliver, which is the nearest he has ever come to calling anyone a liar.
      persuaded:
        - Tolliver thinks it over, and nods carefully, on account of his head. “Since you put it so nicely, passenger, yes.”
        - “Very good, passenger,” says Tolliver, quite won over. He is not used to being given reasons.
      unmoved:
        - Tolliver shakes his head, with real distress. “I'd like to oblige, passenger, but it wouldn't be proper.”
        - “It's handsomely put, passenger,” Tolliver says, “and I'm afraid that I must leave it where it is.”
    lines:
      - says: Welcome to Terminus, passenger. Mind the gap. It goes all the way down.
        about: [hello, welcome, greeting]
        asks: ["hello", "hi there", "good evening", "excuse me, sir", "greetings", "hey", "hiya", "evening", "hey old man"]
      - says: "The engine burns a star, passenger, the last there is. It went from her firebox eleven years ago."
        about: [train, star, late, engine, why]
        asks: ["why is the train late?", "what's wrong with the train?", "what happened to the star?",
          "what is the star?", "what's going on here?", "how long has it been delayed?", "what's the hold up", "why hasn't it left", "what does the engine run on", "tell me about the missing star", "a train that burns a star?", "what star", "why's the train so late", "when does the train leave", "what's a star got to do with a train", "what do you mean she burns a star", "when did it go missing", "why is everyone stuck here"]
      - says: Only my head, passenger. A bandage would be a kindness, but I don't like to ask.
        about: [hurt, wound, all right, okay, help, head]
        asks: ["are you all right?", "are you hurt?", "how can I help you?", "do you need a bandage?",
          "how's your head?", "you're bleeding", "u ok", "that cut looks nasty", "let me see that wound", "what can i do for you", "hold still", "let me help you", "that's a lot of blood", "are you going to make it", "stay still, i'm a medic", "are you okay sir"]
        unless: [tended]
      - says: Forty years' service, that watch. It's the only thing I was ever given.
        about: [watch]
        asks: ["is that your watch?", "tell me about the watch", "where did you get that watch?",
          "what does the engraving mean?", "can I have your watch?", "nice watch", "what's written on the lid", "that timepiece looks important", "does the watch mean a lot to you", "is this yours", "what's the inscription about", "forty years of carrying?", "look at this engraving"]
        unless: [robbed]
      - says: The dead don't stay dead here, not the new ones. It costs you, though. It always costs.
        about: [dead, die, death, where, nexus]
        asks: ["am I dead?", "can we die again?", "what happens if I die here?", "do the dead stay dead?",
          "are we all dead?", "am i a ghost", "can i be killed twice", "is death permanent here", "so i died"]
      - says: Tolliver, passenger. Porter, Arrivals. I meet the dead as they come in, and take whatever they're still holding on to, and give it back at the other end.
        about: [name, porter, job, yourself]
        asks: ["who are you?", "what's your name?", "what do you do here?", "do you work here?",
          "tell me about yourself", "and you are?", "what do they call you", "what's your job", "are you the porter", "who r u", "what's your name, sir", "what does a porter do here"]
      - says: This is Terminus, passenger, the last station in the universe. Everybody comes here when they've finished, and there's one train out, to the next world.
        about: [terminus, place, station, next world]
        asks: ["where are we?", "what is this place?", "what is Terminus?", "how did I get here?",
          "where does the train go?", "is this the afterlife", "what station is this", "where have i ended up", "what's the train for", "where am i", "where the hell am i", "what's this station", "is this heaven or hell", "why am i here", "what's happening"]
      - says: Much better, passenger, thank you. I keep touching the bandage. Somebody did that on purpose, I think to myself.
        about: [hurt, head, better, all right]
        asks: ["are you all right?", "how's your head?", "feeling better?", "does it still hurt?",
          "do you need anything else?", "is the bandage holding", "how do you feel now", "you look better", "has the bleeding stopped", "there, is that better", "how's that feel", "all patched up", "how many fingers am i holding up", "are you dizzy"]
        needs: [tended]
      - says: "Mr. Grubb split my head, passenger, with the crowbar. I asked him to leave your boots alone, and I may have been abrupt."
        about: [attacked, hit, crowbar, scalp]
        asks: ["who did this to you?", "what happened to you?", "who hit you?", "why did he attack you?",
          "why are you on the ground?", "how did you get that cut", "who beat you up", "did he do that to you", "how were you injured", "what happened here", "who hurt you", "what happened to your head"]
      - says: Mr. Grubb is only cold, passenger, and it's gone to his character. He swings hard, but he's been known to give way to a firm voice.
        about: [grubb, thief, boots]
        asks: ["who is Grubb?", "who's the man with the crowbar?", "why is he stealing boots?",
          "how do we stop him?", "is he dangerous?"]
        unless: [platform-clear]
      - says: Mr. Grubb was a passenger like any other, before the cold got into him. I carried his bag in. He had just the one coat then.
        about: [grubb, thief, boots]
        asks: ["who is Grubb?", "who was that man?", "why was he stealing boots?", "did you know him?",
          "did he deserve it?"]
        needs: [platform-clear]
      - says: "I shouldn't like to say who took the star, passenger. I was on duty that night, but it's hard to think what's proper with my head running like this. Perhaps if it were seen to."
        about: [stole, who took, saw, night, culprit]
        asks: ["who took the star?", "who stole it?", "did you see anything that night?",
          "who is behind this?", "what aren't you telling me?", "do you suspect anyone?", "who's the thief", "were you there when it vanished", "you know something, don't you", "any idea who did it", "who did it", "who do you think took it", "who was on duty that night", "did you see the thief", "tell me what you know", "what happened that night"]
        unless: ["secret:tolliver"]
      - says: It was the Stationmaster, passenger. I saw him unlock the firebox, and I saw him walk away whistling, with nothing in his hands. What came between I missed, being under a trunk.
        about: [stole, who took, saw, night, culprit]
        asks: ["who took the star?", "who stole it?", "did you see anything that night?",
          "who is behind this?", "what exactly did you see?", "did the Stationmaster take it?", "tell me the whole story", "start from the beginning", "so who did it", "what happened that night", "did he carry it off himself", "who did it", "who was on duty that night", "say again who you saw", "tell me what you know", "wait, the stationmaster?", "your own boss did it?"]
        needs: ["secret:tolliver"]
      - says: "I can't think why the Stationmaster unlocked the firebox, passenger. He loves this station more than anything. I never told, because he's the one I'd have had to report it to."
        about: [motive, report, told, reason]
        asks: ["why would he do that?", "why did the Stationmaster unlock it?", "why didn't you tell anyone?",
          "did you report him?", "are you sure it was him?", "what's his motive", "why keep quiet for eleven years", "you should have spoken up", "what does he gain by it", "why would the stationmaster steal it", "why did he do it", "why would he stop his own train", "what did he want with it", "why tho", "that makes no sense, why him"]
        needs: ["secret:tolliver"]
        unless: ["secret:stationmaster"]
      - says: Stationmaster Crale is in charge, passenger. Nine feet tall, and a clock for a face. He keeps to the Turntable these days, and does the announcements.
        about: [stationmaster, crale, charge, loudspeaker]
        asks: ["who's in charge here?", "who is the Stationmaster?", "where can I find the Stationmaster?",
          "who do you work for?", "who's that on the loudspeaker?", "who runs this place", "what does your boss look like", "who makes the announcements", "tell me about Crale", "who's your boss", "who's the stationmaster", "what's the stationmaster like"]
        unless: ["out:stationmaster"]
      - says: Where the star's got to I don't know, passenger. But there's a ledger at Lost Property, off the Concourse, and most things turn up in that.
        about: [find, search, lost property, ledger]
        asks: ["where is the star now?", "who has it now?", "how do we find the star?",
          "where should we start looking?", "what's at Lost Property?", "where do i look for it", "any leads", "where could the star be hidden", "what ledger", "just tell me where the star is", "where's the star", "where did he put it", "does he still have it", "where would you look first", "where's lost property"]
        unless: ["star-taken", "read-ledger", "here:pip"]
      - says: "You've found the star, passenger! Oh, I can feel it on my face. Platform One, by way of the Siding and the Turntable, and please don't run."
        about: [found, star, platform one]
        asks: ["we found the star", "look what we've got", "where do we take it?",
          "what do we do with the star now?"]
        needs: ["has:star"]
      - says: Up the stairs to the Concourse, passenger, where the lamps are. Lost Property and the Yard both lead off it, and it's all signposted.
        about: [concourse, stairs, way, next]
        asks: ["where should we go?", "how do we get out of here?", "what's up the stairs?",
          "which way is the Concourse?", "what do we do now?", "where next", "which way do i go", "how do i get into the station", "point me to the exit", "where do i go now", "what should i do next", "which way out", "where to", "so what now"]
        unless: ["tolliver-along"]
      - says: Inspector Oriel sees to the tickets, passenger, up on the Concourse. An angel, and perfectly fair. I've often wished she were a little less.
        about: [oriel, inspector, angel]
        asks: ["who is the Inspector?", "tell me about Oriel", "who should we talk to?",
          "is there anyone who can help?", "can we trust the angel?", "who can i trust", "who checks the tickets", "there's an angel here?", "who should i ask upstairs"]
        unless: [oriel-dead]
      - says: Mr. Sallow has the tea trolley, passenger. A demon, and always most friendly. I shouldn't pick up anything that he's left lying about.
        about: [sallow, demon, tea]
        asks: ["who is Mr. Sallow?", "can we trust the demon?", "is there anywhere to get a drink?",
          "is there a shop?", "who else is in the station?", "there's a demon here?", "anyone i should avoid", "who's sallow"]
        unless: [sallow-dead]
      - says: Don't fret about your ticket, passenger, I'd see you aboard with or without. There were nine hundred who hadn't one, and they were shunted off beyond the Yard. I carried their bags, and I wish I hadn't.
        about: [ticket, fare, nine hundred]
        asks: ["do I need a ticket?", "where do I get a ticket?", "I don't have a ticket",
          "what happens to people without tickets?", "where are the other passengers?", "i haven't got a fare", "will they let me on", "who are the nine hundred", "can i board without paying", "how do i get a ticket", "how do i get on the train", "how much is the fare"]
      - says: Until the lamps go out, passenger. There were eight lit over the Concourse when I came on, and when the last goes, we close. I shouldn't take many naps.
        about: [time, lamps, closing, long]
        asks: ["how long do we have?", "when does the station close?", "is there a hurry?",
          "what happens if the train never leaves?", "do we have time to rest?", "how much time is left", "what lamps", "is there a deadline", "what happens at closing"]
      - says: The gap is where the rest of everything used to be, passenger. I dropped a trunk down it in my first week, and I'm still listening.
        about: [gap, edge, rails, fall]
        asks: ["what's the gap?", "what's down there?", "what happens if I fall?", "where do the rails go?",
          "what's over the edge?", "all the way down to where", "how deep does it go", "why mind the gap", "did the trunk ever land"]
      - says: The hatbox is a lady's, passenger. She asked me to hold it for a moment, and went to see about the train. I've not looked inside, and I'd rather not let go.
        about: [hatbox, hat, holding]
        asks: ["what's in the hatbox?", "whose hatbox is that?", "why are you holding that box?",
          "can I take that for you?", "why don't you put it down?", "shall i hold that box", "what's with the box", "can i peek in the hatbox", "let me carry that", "give me the hatbox"]
      - says: The luggage is past claiming, passenger, so look through it and welcome. I've nothing of my own to lend but the cap, and that's the Company's.
        about: [luggage, bags, borrow, supplies]
        asks: ["whose luggage is this?", "can we search the bags?", "do you have any supplies?",
          "can I borrow something?", "is any of this mine?"]
        unless: ["tolliver-along"]
      - says: "I'd not get far with my head running like this, passenger, though I'd like to. All I want is to see everyone aboard. Ask me again when it's been bandaged."
        about: [come, join, want, aboard]
        asks: ["will you come with us?", "can you show us the way?", "what do you want?",
          "will you get on the train?", "why do you stay here?", "come along with us", "come in out of the wet", "you can't stay out here", "join me", "walk me to the train", "come with me", "can you be my guide", "want to come upstairs", "let me get you indoors"]
        unless: ["tended"]
      - says: I had forty years on a branch line, passenger, and a wife named Enid, and sweet peas. Then I woke up here, and somebody handed me a suitcase.
        about: [family, wife, past, alive]
        asks: ["do you have a family?", "how did you die?", "how long have you worked here?",
          "what did you do before?", "were you ever married?", "tell me about your life", "what was it like when you were alive", "is there a mrs tolliver", "where did you work before"]
      - says: Be kind where you can, passenger, it's all weighed here. And go carefully in the Yard. The constable has his orders, and the dogs haven't even those.
        about: [advice, yard, danger, careful]
        asks: ["any advice?", "what should we watch out for?", "is it dangerous here?", "what's in the Yard?",
          "anything else we should know?", "any tips for a newcomer", "what should i be careful of", "got a word of warning", "what dangers are ahead", "anything i should watch out for", "what's it like up there", "is it safe inside"]
        unless: ["yard-clear", "out:marl"]
      - says: We'll say no more about the watch, passenger. I expect you needed to know the time.
        about: [watch, sorry, stolen]
        asks: ["I took your watch", "sorry about the watch", "do you want your watch back?",
          "are you angry with me?", "is that your watch?"]
        needs: [robbed]
      - says: Very good, passenger. I'm sorry to have given that impression. I never took a thing in my life that I didn't put down again where I was told.
        about: [insult, liar, useless, accuse]
        asks: ["you're useless", "you're lying", "did you steal the star?", "you old fool",
          "this is your fault", "you're no help", "stupid old man", "are you the thief", "i don't believe you"]
      - says: No need for thanks, passenger, and we're not allowed tips. But it's noted, and I shall think about it later.
        about: [thanks, thank, tip]
        asks: ["thank you", "thanks for your help", "you've been very kind", "much obliged", "thanks", "ty", "cheers mate", "you've been most helpful"]
      - says: Safe onward journey, passenger. The stairs are slippery, and the ninth one isn't there.
        about: [goodbye, bye, farewell]
        asks: ["goodbye", "we have to go", "take care of yourself", "we'll be back", "see you later", "bye", "ok thanks bye", "gotta go", "stay safe", "see ya", "look after yourself"]
        unless: ["tolliver-along"]
      - says: "Pip is the little girl in the ledger, passenger, who lives out on the Siding, in all that cold. I carried her bag. It had a doll's leg in it, and half a bun."
        about: [pip, child, ledger]
        asks: ["a child took the star", "we read the ledger", "who is Pip?", "a girl has the star"]
        needs: [read-ledger]
        unless: ["here:pip"]
      - says: "All nine hundred, passenger? Tickets or no? I shall need a bigger barrow. Excuse me, it's the sleet."
        about: [lever, points, coupled]
        asks: ["we pulled the red lever", "we set the points", "the nine hundred are coming too",
          "everyone can board now"]
        needs: [coupled]
      - says: "A first-class warrant, passenger, and in the Inspector's own hand. That's for the constable. I feel I ought to take my cap off."
        about: [warrant, paper]
        asks: ["look at this warrant", "we have a warrant", "the Inspector gave us this",
          "what is this warrant for?"]
        needs: ["has:warrant"]
        unless: ["yard-clear", "out:marl"]
      - says: "Oh, passenger. I did hope that you wouldn't take Mr. Sallow's coin. It's the heaviest thing I ever saw anybody carry."
        about: [coin, sold]
        asks: ["look at this coin", "I took the demon's coin", "we sold the nine hundred",
          "what is this coin?"]
        needs: [retained]
      - says: Those are passengers' names, passenger. They're not meant to travel separately.
        about: [jar, moths, names]
        asks: ["look at this jar", "I have the moths", "what are these moths?", "I took the jar"]
        needs: ["has:jar"]
        unless: [names-freed]
      - says: "So that's all it was, passenger. The Stationmaster wanted a ticket, and he'd only to say. I'd have put him in with the parcels, and welcome."
        about: [stationmaster, news]
        asks: ["the Stationmaster never had a ticket", "we beat the Stationmaster",
          "Crale let the star be taken", "the Stationmaster is gone"]
        needs: ["secret:stationmaster"]
      - says: "I could do with a sit down, passenger, and I wish it hadn't come to that with Mr. Grubb. He was only cold."
        about: [sorry, okay, violence]
        asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice."]
        needs: ["out:grubb"]
      - says: "The Stationmaster was whistling the tune before the announcements, passenger. Three notes, going up. I'd never heard him cheerful, and I didn't care for it."
        about: [whistling, tune]
        asks: ["What was he whistling?", "What tune was it?", "Why was he whistling?", "Did he seem happy?"]
        needs: ["secret:tolliver"]
      - says: "The firebox is where the engine keeps her fire, passenger, up on the Footplate at Platform One. It has a good lock, and it's been very clean for eleven years."
        about: [firebox, engine, footplate]
        asks: ["what firebox", "where is the firebox", "what's a firebox", "was it kept locked", "where was the star kept"]
      - says: "No, passenger, only the star will do. We tried coal, and benches, and a very dry sermon. She didn't so much as cough."
        about: [coal, fuel, instead]
        asks: ["can't it burn coal", "is there no other fuel", "why not use another star", "could we push the train", "is there another train"]
      - says: "I don't rightly know what dying again costs, passenger. The Nexus hands you back, and keeps a little something. People come round patting their pockets."
        about: [cost, dying, price]
        asks: ["what does it cost", "what do you mean it costs", "what do i lose if i die", "what's the price of coming back", "costs me what"]
      - says: "Deeds, passenger. Four kind ones make an angel of a person, and four cruel ones a demon. I've never seen the scales, but I know when a thing's being weighed."
        about: [weighed, kind, cruel, deeds]
        asks: ["what do you mean weighed", "who does the weighing", "am i being judged", "why does kindness matter", "what happens if i'm cruel"]
      - says: "The lady who left the hatbox was tall, passenger, in a hurry, and with nothing on her head. She went up the stairs, and I've not seen her since. But she did say a moment."
        about: [lady, hatbox, owner]
        asks: ["what lady", "describe the woman who left it", "which way did the lady go", "is she coming back", "how long have you held that box", "what was her name"]
      - says: "The Company gave me the watch, passenger. The Stationmaster made the presentation, and the Inspector came. There was a plate of biscuits, and I handed them round."
        about: [presented, presentation, watch]
        asks: ["who gave you the watch", "who presented it", "was there a ceremony", "who had it engraved", "who awarded you that"]
      - says: "If you'd just put the watch in my hand, passenger, I'd be obliged. I don't need the time, there's hardly any. I only like the weight."
        about: [watch, return, dropped]
        asks: ["you dropped your watch", "shall i get your watch for you", "want me to pass you that", "can you reach your watch", "should i hand this back"]
        unless: ["robbed", "has:watch", "tolliver-along"]
      - says: "Enid went on ahead, passenger, and I expect she's at Platform One with a flask. She always did like to be early for a train."
        about: [enid, wife]
        asks: ["who's Enid", "where is your wife now", "do you miss her", "is Enid here", "shall i take a message to your wife"]
      - says: "The ninth stair went one night, passenger, the way things do now. Count eight and take a long step, and you'll come to no harm."
        about: [ninth, stair, missing]
        asks: ["what happened to the ninth stair", "which step is missing", "are the stairs safe", "ninth stair, got it", "what do you mean it isn't there"]
      - says: "Only tea, passenger, at Mr. Sallow's trolley, and I should ask the price of the cup. Nobody's hungry here, exactly. It's more that one misses the sitting down."
        about: [food, eat, hungry]
        asks: ["is there anything to eat", "where can i get a hot meal", "i'm starving", "do the dead eat", "got any food"]
        unless: [sallow-dead]
      - says: "With Mr. Sallow, passenger, picking a thing up counts as agreeing to it. There was a gentleman who only moved a teaspoon, and he's still paying."
        about: [sallow, pick up, warning]
        asks: ["why shouldn't i pick things up", "what does he leave lying about", "what happens if i touch the demon's things", "why warn me about him", "what happened to the last one who did"]
        unless: [sallow-dead]
      - says: "Quite sure, passenger. I may leave a thing out, from manners, but I never put one in."
        about: [sure, certain, truth]
        asks: ["are you sure", "is that true", "really?", "do you swear to it", "could you be mistaken"]
      - says: "I've no more to add, passenger, unless you ask me something particular. I'm better with one bag at a time."
        about: [more, go on, mean]
        asks: ["go on", "tell me more", "what do you mean", "and then?", "i don't follow"]
      - says: "Very pleased to meet you, passenger. I shall go on saying passenger, if it's all the same. It's not that I don't remember."
        about: [introduction, passenger]
        asks: ["im Vesper", "my name is Sam", "call me Jo", "pleased to meet you", "why do you call me passenger", "stop calling me passenger"]
      - says: "I believe you will, passenger. You've the walk of somebody who can carry a thing to the end. I'll have the barrow ready."
        about: [promise, find, reassure]
        asks: ["i'll find the star", "i will sort it out", "leave it to me", "we'll get that train moving", "don't worry, it'll be fine"]
        unless: [star-taken]
      - says: "That's handsome of you, passenger. I shan't know where to put it, with my hands full."
        about: [compliment, brave, good man]
        asks: ["you're a good man", "that was brave of you", "you're the best porter ever", "i like you", "you deserve better", "you stood up for us"]
      - says: "It's no fault of yours, passenger. You'd only just died, and nobody's at their best."
        about: [sorry, fault, apology]
        asks: ["sorry you got hurt for my boots", "this is my fault", "i should have woken sooner", "forgive me", "i feel awful about your head"]
      - says: "I'll stop just here, passenger, and gladly. Staying put is the part of the job I've kept up best."
        about: [wait, rest, stay]
        asks: ["wait here", "stay down", "don't try to get up", "sit tight and rest", "hang on, i'll be right with you", "don't leave the station", "don't go anywhere", "stay here, i'll be back", "take it easy for a bit"]
        unless: ["tolliver-along"]
      - says: "I'm no use in a fight, passenger, I keep holding things for the other side. But I'll call out if he gets behind you."
        about: [fight, help, grubb]
        asks: ["help me fight him", "can you distract him", "grab his legs", "back me up here", "throw something at him"]
        needs: ["here:grubb"]
        unless: [platform-clear]
      - says: "I'd let Mr. Grubb be, passenger, if you're asking. I'll keep an eye on him. It's hard to bear a grudge against anybody so wet."
        about: [grubb, mercy, spare]
        asks: ["what should i do with him", "should i spare the thief", "keep an eye on Grubb", "do you forgive him", "do you want him punished"]
        needs: ["here:grubb", platform-clear]
      - says: "Mr. Grubb tells the truth as a rule, passenger, since it's generally something to complain of. And he never had the star. We'd have seen him steaming."
        about: [grubb, believe, suspect]
        asks: ["is Grubb telling the truth", "can i believe the boot thief", "did Grubb steal the star", "was he here that night", "he says he saw a light"]
        unless: ["out:grubb"]
      - says: "I haven't a bandage, passenger, or I'd have offered it round. A first-aid kit would do, or a potion, and there's no knowing what's in the luggage."
        about: [bandage, where, kit]
        asks: ["where do i find a bandage", "i don't have any bandages", "is there a first aid kit about", "what can i patch you up with", "would a potion work"]
        unless: [tended, searched]
      - says: "Constable Marl's a decent man, passenger, only nobody's told him to go home. He thinks the world of a bit of paper. I shouldn't try anything on the dogs."
        about: [constable, marl, dogs]
        asks: ["what constable", "how do i get past the constable", "what dogs", "tell me about Marl", "does the guard have a weak spot"]
        unless: ["yard-clear", "out:marl"]
      - says: "You'll find the Stationmaster at the Turntable, passenger, and he's nine feet, so do be careful. I'd ask him why before anything else. He was always very good to the hanging baskets."
        about: [confront, stationmaster, careful]
        asks: ["i'll make the Stationmaster pay", "should i confront him", "what do we do about Crale", "i'm going to have a word with your boss", "how do i handle the Stationmaster"]
        needs: ["secret:tolliver"]
        unless: ["out:stationmaster", "spared", "here:stationmaster"]
      - says: "A trunk slid off the barrow onto me, passenger, just as the Stationmaster got the firebox open. By the time I'd apologised to it and crawled out, the fire was gone. I can't swear who else was there."
        about: [trunk, missed, accomplice]
        asks: ["why were you under a trunk", "what trunk", "was anyone with him", "did he have an accomplice", "if his hands were empty who carried it"]
        needs: ["secret:tolliver"]
      - says: "Yes, passenger, I'm afraid you are dead. Everybody here is, myself included. You're taking it very nicely."
        about: [dead, died]
        asks: ["wait, am i actually dead", "so i'm dead then", "did i die", "i don't feel dead", "i can't be dead", "are you dead too", "tell me i'm not dead", "is everyone here dead", "what do you mean, the dead", "am i alive or not"]
      - says: "I couldn't say how you died, passenger, we're not told. It's thought best not to ask, like a lady's age. You arrived very tidily."
        about: [died, killed]
        asks: ["how did i die", "what killed me", "do you know how i died", "i can't remember dying", "what happened to me", "do you know who i am"]
      - says: "There's no going back, passenger, I'm sorry. It's all been closed behind you. There's only on, and I'm told on may be very nice."
        about: [back, home]
        asks: ["can i go back", "i want to go home", "how do i get back to life", "there's been a mistake", "can i be alive again", "is there a return train", "send me back"]
      - says: "The Stationmaster's at the Turntable, passenger. That's up to the Concourse, across the Yard, through the Tunnel and past the Siding. He never leaves it now."
        about: [stationmaster, turntable]
        asks: ["where's the stationmaster", "where do i find him", "where is he now", "how do i get to the turntable", "where's crale", "where's his office", "take me to the stationmaster", "how do i reach your boss", "is he still here"]
        unless: ["out:stationmaster", "spared", "here:stationmaster"]
      - says: "The train's at Platform One, passenger, at the very far end. It's the Concourse, the Yard, the Tunnel, the Siding and the Turntable, in that order. She won't go without you, she won't go at all."
        about: [train, platform one]
        asks: ["where's the train", "how do i get to the train", "which platform is it", "where's platform one", "is the train far", "does the train stop here", "have i missed the train", "what train"]
      - says: "I'd like to see everybody aboard, passenger, that's all I want. If you could find the star and get it to the engine, I'd be obliged. There's no hurry, apart from the end of everything."
        about: [want, help]
        asks: ["what do you want from me", "what do you need me to do", "how do i get the train going", "what am i supposed to do here", "how can i fix this", "do you want me to find the star", "what's my quest", "is there a job for me", "what would make you happy"]
        unless: [star-taken]
      - says: "The keys are the Stationmaster's department, passenger. I was never given one. Porters are trusted with everything but doors."
        about: [key, keys, access]
        asks: ["who had a key", "who had access to the engine", "who could open the firebox", "do you have a key", "who was allowed near the engine", "how many keys are there", "who keeps the keys"]
      - says: "The star's about the size of a plum, passenger, and gold, and far too hot for the hand. It's to be the next world's sun. I'd have thought it would want a bigger box."
        about: [star, size]
        asks: ["what does the star look like", "how big is the star", "how does a star fit in an engine", "how would i carry a star", "an actual star?", "how will i know it when i see it"]
      - says: "The universe is closing, passenger. It's nobody's fault, it had a good run. They've put out the stars, and we're what's left to be swept round."
        about: [universe, closing, sky]
        asks: ["why is the universe ending", "what happened to the sky", "where did the stars go", "what do you mean the last station", "is the world over", "who's closing it", "what happened to everything"]
      - says: "Nobody knows what the next world's like, passenger, it hasn't been settled. I should like there to be a bit of garden, but I've not put it in writing."
        about: [next world]
        asks: ["what's the next world like", "what's at the other end", "does the train go to heaven", "what happens when we arrive", "is it nice where we're going", "what comes after this"]
      - says: "I'd sooner not lend the watch, passenger, if I'm allowed a preference. I couldn't stop you, and I shouldn't make a fuss. I'd only keep looking at where it was."
        about: [watch, borrow]
        asks: ["may i borrow your watch", "can i keep this watch", "mind if i take the watch", "lend me your watch", "i'll bring the watch back later", "could i hang on to this for a bit", "will you sell the watch", "give me your watch"]
        unless: [robbed]
      - says: "That's good of you, passenger, but tell whoever you need to. I've kept quiet about the Stationmaster eleven years, and it's not improved. The Inspector might like to know."
        about: [secret, tell]
        asks: ["i won't tell anyone", "your secret's safe with me", "can i tell the inspector", "this stays between us", "should i keep it quiet", "will you get in trouble for telling me", "would you testify"]
        needs: ["secret:tolliver"]
        unless: [oriel-dead]
      - says: "You can speak freely to me, passenger, and I'd like to do the same. It's only that a person needs a little encouraging, after so long. A kind turn, or a good reason."
        about: [trust, afraid]
        asks: ["you can trust me", "i won't tell anyone", "your secret's safe with me", "what are you afraid of", "why won't you say", "what would make you tell me"]
        unless: ["secret:tolliver"]
      - says: "I dare say I could stand, passenger, but the platform keeps leaning. I'm comfortable against the luggage. It's nice to be the one put down for a change."
        about: [stand, walk]
        asks: ["can you stand", "can you walk", "let me help you up", "take my arm", "up you get", "do you want to sit somewhere dry"]
        unless: ["tolliver-along"]
      - says: "You're the last, passenger. All the rest went up the stairs, and those with tickets are sitting on their trunks at Platform One. If you've anybody of your own, I should look for them at the other end."
        about: [others, family]
        asks: ["where is everybody", "is anyone else coming", "am i the only one here", "is my family here", "have you seen my wife", "why is it so empty", "are my friends here"]
      - says: "The Tunnel is the railway's way from the Yard to the Siding, passenger. It's brick, and the roof's not what it was."
        about: ["tunnel"]
        asks: ["what is the Tunnel?", "what tunnel", "tell me about the tunnel", "where does the tunnel go"]
      - says: "I'll keep an eye out, passenger, the one that isn't running. If anybody comes I shall offer to take their bags, and that generally holds them."
        asks: ["keep watch for me", "guard the platform", "watch the stairs", "stall anyone who comes", "stay here and look out"]
        unless: ["tolliver-along"]
      - says: "I will, passenger, and gladly. You were the last to arrive, so there's nobody left to meet. I'll bring the hatbox, if it's all the same, and I'd best be kept behind you in any unpleasantness."
        about: ["come", "join", "guide"]
        asks: ["come with me", "will you come with us?", "you coming?", "show me the way", "join us", "be my guide", "walk me to the train", "come along, tolliver", "let's go together", "come in out of the wet", "follow me", "i could use a porter"]
        needs: ["tended", "platform-clear"]
        unless: ["robbed", "tolliver-along"]
        joins: true
      - says: "Not past Mr. Grubb, passenger, I've tried it twice. Ask me again when he's been seen to."
        about: ["come", "join"]
        asks: ["come with me", "will you come with us?", "you coming?", "show me the way", "join us", "follow me"]
        needs: ["tended"]
        unless: ["platform-clear"]
      - says: "I think I'd better not, passenger. I shouldn't know what time we were setting off."
        about: ["come", "join"]
        asks: ["come with me", "will you come with us?", "you coming?", "show me the way", "join us", "follow me"]
        needs: ["tended", "robbed"]
        unless: ["tolliver-along"]
      - says: "Right behind you, passenger. It's where I do my best work."
        about: ["come", "follow", "ready"]
        asks: ["come on", "you coming?", "keep up", "follow me", "ready to go?", "stay close", "let's go"]
        needs: ["tolliver-along"]
      - says: "I'll wait as long as you do, passenger, but when you go on I shall come too. I was once asked to wait a moment with a hatbox, and I've learned from it."
        about: ["wait", "stay"]
        asks: ["wait here", "stay put", "don't move", "go back to your platform", "stay behind, it's not safe", "goodbye"]
        needs: ["tolliver-along"]
      - says: "I'll watch your back, passenger, I've had forty years of looking at them. I'm no fighter, mind, and it wouldn't take much to put me down again."
        about: ["back", "fight", "guard"]
        asks: ["watch my back", "cover me", "keep watch", "can you fight", "help me fight", "back me up", "keep an eye out"]
        needs: ["tolliver-along"]
      - says: "I'd sooner you carried the important things, passenger. I've the hatbox, and I've a way of ending up underneath the rest."
        about: ["carry", "bags"]
        asks: ["carry this for me", "will you take my bags", "can you carry the star", "hold my stuff", "isn't carrying your job"]
        needs: ["tolliver-along"]
      - says: "Bearing up nicely, passenger. It's years since I went anywhere without having to come back for the other end of it."
        about: ["holding up", "tired"]
        asks: ["how are you holding up", "tired yet?", "need a rest", "glad you came?", "enjoying the walk"]
        needs: ["tolliver-along"]
      - says: "This is the Concourse, passenger. I'd be civil to the Inspector, and keep my hands in my pockets near the trolley. Then Lost Property, for the ledger, and the Yard after."
        about: ["think", "concourse"]
        asks: ["what do you think", "what should we do here", "any ideas", "where are we now", "where next", "what do you make of these two"]
        needs: ["tolliver-along", "here:board"]
        unless: ["oriel-dead", "sallow-dead", "star-taken"]
      - says: "This is Lost Property, passenger, and I'd read that ledger. Those names ought to be let out, too, if they haven't been. I never like to see a thing kept from its owner."
        about: ["think", "office"]
        asks: ["what do you think", "what should we do here", "any ideas", "where are we now", "what do you make of this place"]
        needs: ["tolliver-along", "here:ledger"]
      - says: "I think Constable Marl wants sending to bed, passenger, by somebody who sounds sure. It can't be me. I'd only ask if he'd mind."
        about: ["think", "marl"]
        asks: ["what do you think", "what should we do here", "any ideas", "can you talk to him", "tell him to let us through", "you know this constable"]
        needs: ["tolliver-along", "here:marl"]
      - says: "This is the Signal Box, passenger, and I'd pull the red one. I carried nine hundred people's bags out to that Siding, and I should like to carry them back."
        about: ["think", "lever"]
        asks: ["what do you think", "what should we do here", "any ideas", "where are we now", "should i pull the lever"]
        needs: ["tolliver-along", "here:lever"]
        unless: ["coupled"]
      - says: "It's over the heap or through it, passenger, and whoever has the thickest hat should go first. I'd offer the lady's, but it isn't mine."
        about: ["think", "rockfall"]
        asks: ["what do you think", "what should we do here", "any ideas", "how do we get through", "help me dig"]
        needs: ["tolliver-along", "here:rockfall"]
        unless: ["dug"]
      - says: "I'd ask her nicely, passenger, and I'd not promise anything that I couldn't carry. She's had that tin a long while for such small arms."
        about: ["think", "pip"]
        asks: ["what do you think", "what should we do here", "any ideas", "can you talk to her", "should i just take it"]
        needs: ["tolliver-along", "here:pip"]
        unless: ["star-taken"]
      - says: "I'd try talking to him, passenger. I've never known the Stationmaster unkind to anybody who was stopping. It's departures that he takes badly."
        about: ["think", "stationmaster"]
        asks: ["what do you think", "what should we do here", "any ideas", "say something to him", "tell him what you saw", "that's your boss"]
        needs: ["tolliver-along", "here:stationmaster"]
      - says: "The engine, passenger, since you ask. It's the only door of the three where nobody's been told how many."
        about: ["think", "doors", "choose"]
        asks: ["what do you think", "which door", "who should get the star", "what would you do", "any ideas", "where next"]
        needs: ["tolliver-along", "has:star", "out:stationmaster"]
      - says: "We'll look for Enid and the hatbox lady at Platform One, passenger, once the fire's in. I shouldn't like to be seen by either with the job half done."
        about: ["enid", "lady", "look"]
        asks: ["is enid here", "shall we find your wife", "can you see the hatbox lady", "go and find her", "do you want to look for enid"]
        needs: ["tolliver-along"]
      - says: "On, passenger. The line runs Concourse, Yard, Tunnel, Siding, Turntable, Platform One, and we want whichever comes after this."
        about: ["route", "next"]
        asks: ["which way now", "lead the way", "where to", "how far is it", "are we nearly there", "what's waiting up ahead"]
        needs: ["tolliver-along"]
      - says: "Two sugars, passenger, if there's any going. Only not from the trolley, I couldn't afford the cup. The signaller keeps a kettle."
        about: ["tea", "sugar"]
        asks: ["want a cup of tea", "how do you take your tea", "can i get you anything", "fancy a drink", "shall i fetch you something hot"]
        unless: ["vey-dead"]
      - says: "The Company is the railway, passenger. I've never met it. It sends the caps."
        about: ["company"]
        asks: ["what's the company", "who is the company", "who owns the railway", "who pays you", "who gave you that cap"]
      - says: "Sweet peas, passenger, up strings, behind the lamp room. The more you cut, the more they come. I've not found anything else that works that way."
        about: ["sweet peas", "garden"]
        asks: ["tell me about the sweet peas", "did you have a garden", "what did you grow", "do you like flowers", "what are sweet peas"]
      - says: "About two stone, passenger, and most of it things that you meant to say. I go by the walk."
        about: ["weight", "guess"]
        asks: ["guess the weight of my bag", "how heavy is my pack", "what am i carrying", "can you really tell by the walk", "weigh me up"]
    secret:
      text: >-
        Tolliver lowers his voice. On the night that the star vanished, he saw the Stationmaster
        unlock the firebox and walk away whistling.
      words: [whistling, unlocked the firebox]
  oriel:
    name: Inspector Oriel
    template: angel
    pronoun: she
    aliases: [oriel, inspector, angel, ticket inspector]
    description: An angel in a conductor's cap, her wings folded as sharply as a timetable.
    want: A next world with nobody in it who does not deserve to be.
    voice: Exact and tired. Quotes bylaws by number.
    life: Oriel irons her own wings and reads old timetables for pleasure. She has not sat down in eleven years, and privately feeds the pigeons.
    shrugs:
      - The bylaws are silent on that, and so am I.
      - That is not my department.
      - I have no record of it. Next question.
    reactions:
      hurt:
        - The {blow} finds a gap in Inspector Oriel's plate, and she bleeds a thin, straight line of light. She notes the time.
        - Inspector Oriel rocks back, wounded, with a wing badly creased. “That,” she says, “was ironed.”
        - A hiss of pain escapes Inspector Oriel. “Assault upon an officer of the railway,” she tells {actor}. “There is a whole chapter.”
        - The {blow} goes home, and Inspector Oriel's halo flickers under her cap. She looks, if possible, more tired.
      dodges:
        - The {blow} rings on the plate under Inspector Oriel's uniform, and does nothing. “Not valid,” she says.
        - Inspector Oriel moves exactly as far as is necessary, and the {blow} goes by like a train that does not stop here.
        - A wing snaps open, turns the {blow} aside, and refolds along its creases. Inspector Oriel has not looked up.
      strikes:
        - Down comes Inspector Oriel's hand, white with holy fire, and smites {actor} like a stamp on a form.
        - “Penalty fare,” says Inspector Oriel, and smites. The light goes through {actor}, finding fault all the way.
        - Without any anger at all, Inspector Oriel smites {actor}. It burns, and leaves a smell of starch.
        - There is a click like a ticket punch, and Inspector Oriel's holy fire sears {actor} in one small, perfectly round place.
      misses:
        - "Inspector Oriel calls down holy fire exactly where {actor} ought to have been standing. She frowns at the irregularity."
        - "Inspector Oriel raises a hand to smite {actor}, but recites the caution first, and by the end of it {actor} is elsewhere."
        - "Inspector Oriel smites at {actor}, and the white glare goes harmlessly by. “Delayed,” she says. “Not cancelled.”"
      dies:
        - The light goes out of Inspector Oriel from the wingtips inward. She sits down, at long last, and is dead.
      downed:
        - Inspector Oriel begins to cite something, loses her place, and falls senseless with her wings anyhow. She is still breathing, at regular intervals.
      cowed:
        - Inspector Oriel's feathers flatten, and for once she cannot think of the number. “Under duress, then. There is provision for duress.”
        - The ticket punch stops clicking. Inspector Oriel looks at {actor}, swallows, and says, “I shall comply, and I shall be writing it down.”
      defiant:
        - “Menaces are to be submitted in writing,” says Inspector Oriel, and not a feather stirs.
        - Inspector Oriel waits until {actor} has quite finished. “I have been threatened by Leviathan. It also had to queue.”
      fooled:
        - Inspector Oriel checks the story for errors, and finds none. “Then the record is at fault,” she says, shaken, and believes it.
        - “That appears to be in order,” says Inspector Oriel. She has been deceived, and has initialled it.
      unfooled:
        - Inspector Oriel holds the story up to the light, briefly. “A forgery, and not a careful one.”
        - “False declaration,” says Inspector Oriel, before {actor} has reached the end. “I have heard every excuse there is, and yours twice.”
      persuaded:
        - Inspector Oriel shuts her eyes for a moment. “That is, unfortunately, a reasonable point. Very well.”
        - Something in Inspector Oriel's wings unfolds by about an inch. “Allowed,” she tells {actor}. “It is not to be taken as a precedent.”
      unmoved:
        - “Your representations have been considered,” says Inspector Oriel, “and are refused. There is no appeal, for I am it.”
        - Inspector Oriel listens to all of it, with perfect fairness, and says no.
    lines:
      - says: Bylaw one. No fire, no departure. Find the star, and bring it to my carriage.
        about: [departure, task, job, fire]
        asks: ["what do you need us to do?", "how do we get the train moving?", "when does the train leave?",
          "why is the train late?", "what's going on here?", "how can we help?", "what's the hold up", "what's my task", "what's stopping the departure", "give me something to do", "why's the train so late", "why is it delayed", "what's wrong with the train", "what do you want me to do", "how do i fix this", "is the train ever leaving"]
        unless: [star-taken]
      - says: Nine hundred souls have no tickets. They were shunted beyond the tunnel. It was all quite proper.
        about: [ticket, souls, unclaimed, tunnel, siding, passengers]
        asks: ["who are the nine hundred?", "what happens to people without tickets?",
          "where are the other passengers?", "who is on the siding?", "what's beyond the tunnel?", "what did you do with the ticketless", "nine hundred who?", "who got shunted", "what became of the ones who couldn't pay", "what nine hundred", "who are these people he's buying", "what's the siding"]
      - says: "In my keeping the star would light a world without one cruel thing in it. A small world, naturally."
        about: [star, why, world, next]
        asks: ["why do you want the star?", "what would you do with it?", "what will the next world be like?",
          "what do you want?", "why should we give it to you?", "what's your plan for it", "what kind of world would you make", "why should you be the one to have it", "describe your heaven", "what do you want out of this", "what's in it for you", "why you and not the demon"]
      - says: Mr. Sallow is licensed to sell tea. Whatever else he offers you, count your fingers after.
        about: [sallow, demon, tea, coin]
        asks: ["who is Mr. Sallow?", "can we trust the demon?", "what do you think of him?",
          "is the tea safe?", "why do you put up with him?", "do you trust him", "is he always like this", "what's the tea man's game", "should i listen to the demon", "is that a real demon", "who's the guy with the trolley", "who's your friend with the tea", "what's his deal"]
        unless: [sallow-dead]
      - says: Start at Lost Property. Everything does.
        about: [where, find, look, help]
        asks: ["where should we start?", "where is the star?", "where do we go next?",
          "do you have any leads?", "who has it now?", "where do i begin", "point me in a direction", "any clue where to look", "what's my first step", "where next", "where would you start looking", "where should i go first", "so where do i look", "any idea where it is"]
        unless: [read-ledger, star-taken]
      - says: Good evening. Stand behind the line, have your questions ready, and do not lean on anything.
        about: [hello, greeting, evening]
        asks: ["hello", "good evening", "excuse me", "hi there", "may I have a word?", "hi", "hey", "hi, i'm new", "scuse me officer", "evening ma'am"]
        unless: ["out:sallow"]
      - says: Oriel, Inspector of Tickets, and an angel of the second tier. I determine who may travel. I have been ready to do so for eleven years.
        about: [name, yourself, inspector, angel]
        asks: ["who are you?", "what's your name?", "what do you do here?", "are you really an angel?",
          "tell me about yourself", "are you in charge", "what's your job", "and you are?", "are those wings real", "who r u", "are you an angel", "do you work here", "what does an inspector do"]
      - says: You are dead, and this is Terminus. The universe is being closed, and one train goes on to the next. There was a leaflet, but we have run out.
        about: [terminus, dead, place, heaven]
        asks: ["where are we?", "what is this place?", "am I dead?", "is this heaven?",
          "why is the universe ending?", "where am i", "what station is this", "is this the afterlife", "what's terminus", "why am i here", "is this purgatory"]
      - says: The star is the last one burning, and the engine's only fuel. It is the size of a plum, and on arrival it becomes the next world's sun. Bylaw nine forbids touching it with bare hands.
        about: [star, size, fuel, sun]
        asks: ["what is the star?", "what does it look like?", "how big is it?", "how do we carry a star?",
          "can't the train burn something else?", "what am i looking for exactly", "why does a train need a star", "is it hot", "how would i recognise it", "what star", "what fuel", "a train that runs on a star?", "what do you mean no fire", "tell me about the star"]
      - says: "I do not speculate as to who the thief is. The star left a locked firebox eleven years ago, and the lock was not forced. I have sent the Stationmaster four thousand memoranda."
        about: [stole, thief, suspect, culprit]
        asks: ["who took the star?", "who stole it?", "do you suspect anyone?", "when did it go missing?",
          "how was it stolen?", "who's your main suspect", "was the lock broken", "tell me about the theft", "what do you know about that night", "who did it", "who do you think took it", "any suspects", "what happened to the star", "how did it get stolen"]
        unless: ["secret:tolliver", "secret:pip", "secret:stationmaster"]
      - says: If the Stationmaster opened that firebox, it is a breach of bylaws one to sixty inclusive. It would also explain why he never answered my memoranda.
        about: [stationmaster, firebox, culprit, witness]
        asks: ["who took the star?", "the Stationmaster unlocked the firebox",
          "Tolliver saw the Stationmaster do it", "did you know he was behind it?", "will you arrest him?", "the porter says your boss opened the firebox", "it was the stationmaster, there's a witness", "who did it", "did you know crale did it", "tolliver told me what he saw", "what will you do about the stationmaster"]
        needs: ["secret:tolliver"]
      - says: Stationmaster Crale governs the premises, and I the passengers. He is to be found at the Turntable, regretting things. He outranks me everywhere but on the train.
        about: [stationmaster, crale, charge]
        asks: ["who is the Stationmaster?", "who's in charge here?", "where is the Stationmaster?",
          "who do you report to?", "tell me about Crale"]
        unless: ["out:stationmaster"]
      - says: Bylaw thirty. Whoever carries the fuel travels with it, and needs no ticket. That is your fare and your reward, and I advise you not to ask for another.
        about: [fare, reward, my ticket, pay]
        asks: ["do we need tickets?", "can I have a ticket?", "what's in it for us?", "is there a reward?",
          "can we get on the train?", "i don't have a ticket", "i just died and have no fare", "what do i get paid", "will you let me board", "is having no ticket a problem", "how do i get a ticket", "where do i buy a ticket", "one ticket please", "how much is a ticket", "can i get on without one"]
      - says: Until the last lamp goes out. There were eight, and they are not relit. Bylaw fifty-two notes that they go fastest for those who sleep or loiter.
        about: [lamps, time, closing, deadline]
        asks: ["how long do we have?", "what are the lamps for?", "what happens at closing?",
          "is there a deadline?", "can we rest first?", "how much time is left", "when do you close", "what if the lamps go out", "is it urgent"]
      - says: I am not permitted to go looking, or to accompany those who do. Bylaw seventeen, an inspector remains where she can be found. I drafted it myself, in a happier time.
        about: [come, join, accompany, yourself]
        asks: ["will you come with us?", "why don't you find it yourself?", "can you fly us there?",
          "will you fight for us?", "why haven't you done anything?", "come along with me", "you've got wings, go look", "help me search", "you wrote the rule that stops you helping?", "come with me", "come and arrest him with me", "you're an angel, do something", "can't you just fly over there"]
      - says: The Yard is closed by order, and Constable Marl is posted there with a pistol and hounds. He respects paper. I can issue a warrant, if I am convinced that I should.
        about: [yard, constable, marl, warrant]
        asks: ["what's in the Yard?", "how do we get past the constable?", "can you give us a pass?",
          "can we have a warrant?", "is it dangerous out there?", "write me a warrant", "i need papers for the yard", "who's guarding the yard", "can you authorise me to cross", "can i get a pass for the cop", "i need a warrant", "can i have something to show the guard", "warrant please", "why is the yard closed", "will anything in the yard shoot at me"]
        unless: ["beat:concourse:4", "yard-clear", "out:marl"]
      - says: Hand the warrant to Constable Marl, and he is bound to stand down. It has no effect on dogs, but he has.
        about: [warrant, constable, marl, yard]
        asks: ["what does the warrant do?", "how do we use this?", "who do we show it to?",
          "how do we get past the constable?", "what's in the Yard?"]
        needs: ["has:warrant"]
        unless: ["yard-clear", "out:marl"]
      - says: The Siding is reached by the Yard and then the Tunnel, which is falling down. The Turntable lies beyond it, and Platform One beyond that. There was a footbridge, but it has been discontinued.
        about: [route, directions, platform one, carriage]
        asks: ["how do we get to the Siding?", "where is the train?", "where is your carriage?",
          "how do I reach Platform One?", "which way is the Tunnel?", "wheres the train", "give me directions", "how do i get to first class", "is there a quicker route"]
      - says: "It is not a question of fair. The nine hundred had no tickets, and bylaw six is perfectly clear. I have reread it most nights, to be sure."
        about: [fair, cruel, abandon, conscience]
        asks: ["that's not fair", "how can you leave them behind?", "why don't they have tickets?",
          "can't you make an exception?", "don't you feel guilty?", "that's cruel", "you left them to freeze", "just give them tickets", "that's monstrous", "how do you sleep at night"]
      - says: No bylaw forbids taking the Siding along. It is merely that nobody has set the points, which is a matter for the Signal Box. I have not told you this, I have only failed to deny it.
        about: [points, signal box, save, rescue]
        asks: ["can we save the nine hundred?", "is there a way to bring everyone?", "how do we help them?",
          "what's in the Signal Box?", "could the train take them too?"]
        unless: [coupled]
      - says: The points have been set for the Siding. I have searched all night for a bylaw against it, and I find that I am not searching very hard.
        about: [points, lever, coupled, save]
        asks: ["we pulled the red lever", "we set the points", "the nine hundred are coming too",
          "can we save the nine hundred?", "are you going to stop them?"]
        needs: [coupled]
      - says: Twelve qualify for my world. I have been through the whole of history twice, and I was being generous. I am not among them, I merely see them to their seats.
        about: [twelve, small, deserve, qualify]
        asks: ["how small a world?", "how many people would get in?", "who deserves to go?",
          "is it true your heaven seats twelve?", "would I get in?", "what about everyone else?", "only twelve seats?", "twelve people is nothing", "who are the twelve", "are you one of the chosen", "who are these people on the cards", "who gets a seat in your world"]
      - says: The black coin is a contract, binding on whoever picks it up. It sells nine hundred people. I have had it tested, and it is, regrettably, legal.
        about: [coin, contract, retainer]
        asks: ["what's that coin?", "should I take the coin?", "is his deal legal?",
          "what happens if I pick it up?", "he's trying to buy souls, is that allowed", "is the coin a trap", "can't you ban that coin", "what's on his saucer", "is he allowed to do that", "isn't there a bylaw against buying people", "is that coin cursed", "is it safe to touch the coin"]
        unless: ["retained", "sallow-dead"]
      - says: "You picked up Mr. Sallow's coin. The sale stands for as long as there is a buyer, and I have no bylaw to undo it. I have entered it in the book."
        about: [coin, contract, sold, undo]
        asks: ["I took the coin", "can the sale be undone?", "how do I get out of the deal?",
          "did I do something wrong?", "what's that coin?", "he tricked me", "isn't there a bylaw against buying passengers", "i picked it up by accident", "can you cancel the sale", "help, i sold nine hundred people", "make him take it back"]
        needs: [retained]
        unless: [sallow-dead]
      - says: Mr. Sallow's licence has lapsed, and all his contracts with it. I ought to be pleased. I keep leaving room for the trolley.
        about: [sallow, demon, dead, contract]
        asks: ["who was Mr. Sallow?", "we killed the demon", "is the deal off now?", "do you miss him?"]
        needs: [sallow-dead]
      - says: This ticket is a specimen. I punch it to keep my hand in. It has been entirely hole for some years.
        about: [punch, specimen, hole]
        asks: ["why do you keep punching that ticket?", "whose ticket is that?", "what are you doing?",
          "can I see that ticket?"]
      - says: Lost Property is kept by a clerk named Hesper, just off the Concourse. Read her ledger. A commuter went in some years ago to complain, and I should go armed.
        about: [lost property, hesper, clerk, equipment]
        asks: ["what's in Lost Property?", "who works at Lost Property?", "where can we get equipment?",
          "do you have any weapons for us?", "any advice?", "where's lost property", "where can i get a weapon", "what's through that door"]
        unless: ["office-clear", "hesper-dead", "hesper-along"]
      - says: "Pip is a child, on the Siding, with no ticket. That would account for the oven gloves, and for the grass reported there. Bylaw twelve makes no allowance for age, and I wish that it did."
        about: [pip, child, girl, ledger]
        asks: ["who is Pip?", "a child took the star", "we read the ledger", "what will happen to the girl?",
          "where do we go next?", "what do you know about a girl called pip", "a kid has the star", "a little girl borrowed oven gloves", "have you heard of pip"]
        needs: [read-ledger]
        unless: ["star-taken"]
      - says: That is the star. It belongs in the lantern in First Class, on Platform One, where it can be locked. The firebox would take it too, but then it would shine on simply anybody.
        about: [found, lantern, deliver, first class]
        asks: ["we found the star", "where do we take it?", "what is the lantern for?",
          "what happens if I put it in the firebox?", "what do you need us to do?", "got your star", "here it is", "i brought it back", "now can we go"]
        needs: ["has:star"]
      - says: Tolliver is a good porter, and would let anyone aboard. I have written him up for it nine times. I have never sent the forms.
        about: [tolliver, porter, grubb, arrivals]
        asks: ["do you know Tolliver?", "the porter was attacked", "what about the old man on the platform?",
          "I want to report a thief", "your porter's been assaulted", "did nobody hear the fight downstairs", "a man tried to steal my boots", "the porter's hurt"]
        unless: ["tolliver-dead"]
      - says: I am tired, which is not against the bylaws. I was a magistrate once, and let a man off because he wept, and he did it again. I have been exact ever since.
        about: [tired, past, family, all right]
        asks: ["are you all right?", "how did you become an angel?", "what were you before?",
          "do you have a family?", "why are you so strict?", "you look exhausted", "were you ever human", "do you ever sit down", "what made you like this"]
        unless: ["out:sallow"]
      - says: Bylaw forty, abuse of staff. I have never taken so much as a pencil, and your remark has been noted with the time.
        about: [insult, accuse, liar, heartless]
        asks: ["did you steal the star?", "you're lying", "you're a heartless bureaucrat",
          "to hell with your bylaws", "you're no better than the demon", "you're useless", "what a jobsworth", "some angel you are", "stuff your rules"]
      - says: Thanks are not required. They are, however, permitted.
        about: [thanks, thank]
        asks: ["thank you", "thanks for the help", "much obliged", "you've been helpful", "thanks", "ty", "cheers", "thank you, sister"]
      - says: You may proceed. Keep to the left, and do not die in the doorways.
        about: [goodbye, bye, leaving]
        asks: ["goodbye", "we'll be going", "we'll be back", "see you later", "bye", "gotta go", "coming through", "i'll be off then"]
      - says: "The Stationmaster held the firebox open for a child, and let her take the blame. I shall need a larger book."
        about: [stationmaster, pip, helped]
        asks: ["the Stationmaster helped Pip", "Pip told us everything", "he held the firebox open for her",
          "who took the star?"]
        needs: ["secret:pip"]
      - says: "The Stationmaster had no ticket. One is issued by the Stationmaster on application to the Stationmaster, and staff may not apply. I have read that page a hundred times, and never saw it."
        about: [stationmaster, ticket, news]
        asks: ["the Stationmaster never had a ticket", "we beat the Stationmaster",
          "Crale let the star be taken", "why did he do it?"]
        needs: ["secret:stationmaster"]
      - says: "The names in that jar are confiscated articles, and belong on a shelf. I signed for every one. I did not know that they glowed."
        about: [jar, moths, names]
        asks: ["look at this jar", "I have the moths", "why did you take their names?", "I took the jar", "are these yours", "recognise these moths", "explain this jar"]
        needs: ["has:jar"]
        unless: [names-freed]
      - says: "I saw the names go over. A name that has gone back to its owner cannot be confiscated twice. I looked it up at once, and with some relief."
        about: [names, freed, moths]
        asks: ["we freed the names", "we opened the jar", "did you see the moths?",
          "the nine hundred have their names back"]
        needs: [names-freed]
      - says: That is the porter's watch. I was at the presentation. I shall not ask how you came by it, because you would tell me.
        about: [watch]
        asks: ["look at this watch", "I have Tolliver's watch", "do you know this watch?",
          "I took the porter's watch", "recognise this watch", "read the inscription on this"]
        needs: ["has:watch"]
        unless: ["watch-home"]
      - says: "I witnessed that, and have noted the time. Mr. Sallow was a demon, and he was licensed. Apologies are to be made to the party concerned."
        about: [sorry, okay, violence]
        asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice.", "Hello.", "sorry about your demon", "sorry i killed him"]
        needs: ["out:sallow"]
      - says: "The book is for persons who have been irregular. Underlining means that I noticed. Nothing follows from it before departure."
        about: [book, underlined]
        asks: ["Why did you write my name down?", "What's that little book?", "Am I in trouble?", "Why did you underline it?"]
      - says: "In my carriage the star can be locked up, and made to shine only on the deserving. The engine's firebox would also move the train. I am obliged to tell you that, and I have now done so."
        about: [carriage, engine, why]
        asks: ["why your carriage", "why not put it in the engine", "shouldn't it go in the firebox", "the engine's at the front", "why bring it to you and not the train"]
      - says: "If my world is chosen, all but the twelve are left behind, and end when Terminus does, ticket or no ticket. It will not hurt. I have checked that more often than was necessary."
        about: [left behind, rest, others]
        asks: ["what becomes of everybody else", "so the rest just die", "what happens to those who don't qualify", "say plainly what happens to the others", "do the ticket holders get left too", "what happens to the girl and the rest if you get it", "and the people on the siding, in your world?"]
      - says: "You are not one of the twelve. Whoever brings me the star has a folding seat, behind the door. It is quite a good one."
        about: [seat, folding, me]
        asks: ["do i get a seat", "where would i sit", "is there room for me", "am i one of the twelve", "what about my place"]
      - says: "There would be trees in my world. They would be evenly spaced, and would not drop anything."
        about: [trees, animals, perfect]
        asks: ["would there be trees", "any animals in your world", "would there be music and flowers", "wouldn't it be boring", "what would it look like there"]
      - says: "I found the firebox empty, on my rounds, and raised the alarm within the minute. I saw nobody. The dent in the ashpan was still warm, and I have that in writing."
        about: [discovered, alarm, night]
        asks: ["who found the firebox empty", "who raised the alarm", "who last saw the star", "where were you that night", "were there any witnesses"]
      - says: "Keys are premises, and premises are the Stationmaster's department. I have asked him for a list of holders. That was memorandum two."
        about: [key, lock, access]
        asks: ["who had a key", "who could open the firebox", "so it was an inside job", "how many keys are there", "do you have a key to it"]
        unless: ["out:stationmaster"]
      - says: "My memoranda ask what is being done about the star. The Stationmaster has not answered one. Lately they have also asked what is being done about the memoranda."
        about: [memoranda, reply]
        asks: ["what memoranda", "did he ever reply", "what did you write to him", "four thousand memos?", "why doesn't he answer"]
        unless: ["out:stationmaster"]
      - says: "That is an allegation, and I cannot act without a witness. Bring me one, and I shall sharpen a pencil."
        about: [theory, allegation, stationmaster]
        asks: ["i think the Stationmaster did it", "Crale is your thief", "i bet your boss is behind it", "isn't the Stationmaster suspicious", "arrest the Stationmaster"]
        unless: ["secret:tolliver", "secret:pip", "secret:stationmaster"]
      - says: "Mr. Sallow did not take the star. I have had him in view for eleven years, and he could not have owned it for a minute without advertising."
        about: [sallow, suspect, alibi]
        asks: ["did the demon steal it", "i think Sallow took the star", "does he have an alibi", "have you searched his trolley", "could it be the tea seller"]
        unless: ["sallow-dead"]
      - says: "Mr. Sallow is parked at the legal minimum, and everything he does is within the bylaws. I measure daily. It is the nearest thing I have to a hobby."
        about: [parked, arrest, trolley]
        asks: ["look where he's parked", "can't you arrest him", "make him move his trolley", "why not smite the demon", "isn't he too close"]
        needs: ["here:sallow"]
      - says: "Mr. Sallow and I are not friends, and we are certainly not anything else. We are adjacent."
        about: [couple, married, friends]
        asks: ["are you two a couple", "you fancy him don't you", "you bicker like you're married", "are you friends with him", "just kiss already"]
        needs: ["here:sallow"]
      - says: "I can answer questions, and I can issue a warrant for the Yard. For the warrant I require a reason. Give me a good one, and I shall find a bylaw to fit."
        about: [convince, reason, powers]
        asks: ["so what can you do", "what would convince you", "what use are you", "how do i earn a warrant", "what help can you offer"]
        unless: ["beat:concourse:4", "yard-clear", "out:marl"]
      - says: "There are four hundred and six bylaws. I wrote most, and may alter none, under bylaw three. That one I regret."
        about: [bylaws, rules, change]
        asks: ["how many bylaws are there", "who wrote the rules", "can't you change the rules", "can you bend a bylaw", "is there a loophole"]
      - says: "Bylaw thirty covers the carrier and the carrier's immediate party. It does not stretch to nine hundred. I have tried it, on paper, with everybody holding a corner."
        about: [bylaw thirty, carriers, loophole]
        asks: ["how many can carry the fuel", "could all nine hundred carry it", "does bylaw thirty cover my friends", "what if everyone holds the star", "does my whole party get on"]
      - says: "A passenger without a ticket cannot be listed, and a name that is not on a list is litter. I had them put in a jar at Lost Property. It seemed tidy at the time."
        about: [names, confiscated]
        asks: ["why confiscate their names", "you took their names away?", "who signed for the names", "what happened to their names", "how do you take a name"]
        unless: [names-freed, jar-stolen]
      - says: "No. The cap, the punch and the wings are Company issue, and I do not heal, lend or bless. Equipment is at Lost Property."
        about: [lend, heal, bless]
        asks: ["can you heal me", "bless me", "lend me your punch", "can i wear your cap", "may i have a feather", "can i touch your wings"]
      - says: "Your name is noted, and your time of arrival. Both appear to be in order, which is more than I usually get."
        about: [introduction, name]
        asks: ["im Vesper", "my name is Sam", "call me Jo", "pleased to meet you", "let me introduce myself"]
      - says: "Good. I shall enter the star as in hand. It has been entered as in hand before, but never with anybody's hand in mind."
        about: [accept, promise, find]
        asks: ["ok i'll find it", "i will sort it out", "leave it to me", "you can count on us", "i'll take the case", "okay i'll help", "sure, i'm on it", "fine, i'll get your star"]
        unless: [star-taken]
      - says: "That is your right. I shall not take the star from you, as there is a bylaw. I ask only that you look at whoever you give it to for as long as I have."
        about: [refuse, keep, "no"]
        asks: ["i won't give it to you", "you're not getting the star", "no deal, inspector", "it's going in the engine", "what if i refuse", "i choose everybody", "i'm keeping the star", "sorry, i don't think i can", "i can't hand it over", "you can look but you can't have it"]
      - says: "I am certain of the facts. Whether I am right is a different form, and I have not been able to finish it."
        about: [sure, right, doubt]
        asks: ["are you sure", "do you ever doubt", "i hope we're right", "what if you're wrong", "can i trust you"]
      - says: "I meant precisely what I said, and it was complete. If you require more, ask about something by name."
        about: [mean, more, explain]
        asks: ["what do you mean", "go on", "explain that", "tell me more", "i don't understand"]
      - says: "Compliments to staff are not provided for. The wings are ironed nightly, since you notice."
        about: [compliment, wings]
        asks: ["nice wings", "you're beautiful", "your feathers are so neat", "you look very smart", "i love your wings"]
      - says: "Your apology is accepted, and filed. It does not cancel anything, but they are kept in the same drawer."
        about: [apology, pardon]
        asks: ["i apologise", "sorry for being rude", "i take that back", "pardon me, i spoke out of turn", "forgive me"]
        unless: ["out:sallow"]
      - says: "I see everything that occurs in front of me, and I write it down. I cannot unwrite it. There is no form."
        about: [saw, overlook, bribe]
        asks: ["you saw nothing", "pretend you didn't see that", "can we keep this between us", "can i bribe you", "cross my name out"]
      - says: "The hounds are Company property, and are meant to be alight. They answer to the constable and to nobody else. Send him off duty, and they go with him."
        about: [hounds, dog, fire]
        asks: ["there's a dog on fire", "call off the hounds", "how do i stop the dogs", "does the hound have a weakness", "help, the dog's after me"]
        unless: ["yard-clear", "out:marl"]
      - says: "You are dead. It has been checked, and there is no error. Appeals were heard by the universe, which has closed."
        about: [dead, died]
        asks: ["am i really dead", "so i died?", "i'm not dead", "there's been a mistake, i'm alive", "can i go back", "i want to appeal my death", "is everyone here dead", "i shouldn't be here", "send me home"]
      - says: "The train leaves when the star is back in its firebox, and not before. The star was removed eleven years ago, and the engine burns nothing else. It goes to the next world, calling nowhere."
        about: [train, departure]
        asks: ["what time is the train", "when's the next train", "how long has it been delayed", "where does the train go", "why eleven years", "what does delayed mean on the board", "how long is the wait", "where are we all going"]
        unless: [star-taken]
      - says: "The Stationmaster is at the Turntable. Go by the Yard, the Tunnel and the Siding. He does not see people without an appointment, and does not make appointments."
        about: [stationmaster, turntable]
        asks: ["where do i find the stationmaster", "where's crale", "where is he now", "how do i get to the turntable", "where's his office", "i want to speak to your manager", "take me to your boss", "can i see the stationmaster"]
        unless: ["out:stationmaster", spared]
      - says: "I do not know why the star was taken. The form has a box for motive, and I have left it blank for eleven years. Everybody here needs that train, or so I have always assumed."
        about: [motive]
        asks: ["why would anyone steal it", "why was it taken", "what's the motive", "why would he do that", "why would the stationmaster want it gone", "who gains if the train stays", "why did he open it", "who'd want to stop the train"]
        unless: ["secret:stationmaster"]
      - says: "I cannot arrest the Stationmaster. He outranks me everywhere but on the train, and I may not leave my post. You are under neither disadvantage."
        about: [arrest, stationmaster]
        asks: ["so arrest him", "go and arrest the stationmaster", "why not have him sacked", "can you punish him", "can i arrest him for you", "are you just going to let him get away with it"]
        needs: ["secret:tolliver"]
        unless: ["out:stationmaster", spared]
      - says: "You may not see the book, nor borrow it. It would not help you. On the night in question, nobody was irregular in front of me."
        about: [book]
        asks: ["can i see your book", "let me read that notebook", "may i borrow your book", "who's in your book from that night", "who was irregular eleven years ago", "show me your records", "is the thief in your book", "hand me the book"]
      - says: "There is a bylaw for that. There is a bylaw for everything, and I do not recite them for amusement, forwards or otherwise. They are on the wall, framed."
        about: [bylaw]
        asks: ["is there a bylaw for that", "recite a bylaw", "what's bylaw two hundred", "bet you can't say them backwards", "what's your favourite bylaw", "is that against the rules", "did i just break a rule", "what's bylaw seven"]
      - says: "The punch is for tickets. You are not a ticket, nor is any part of your clothing. I admit that I was tempted."
        about: [punch]
        asks: ["punch my sleeve", "do me next", "punch this for me", "can i have a go with the clicker", "will you clip my hat", "stamp my hand"]
      - says: "I chose the twelve, on the complete record of everything that everybody ever did. One unkindness disqualified. It went quite quickly, after the first morning."
        about: [twelve, chosen]
        asks: ["who chose the twelve", "on what evidence", "how did you pick them", "what's the test to get in", "who are you to judge", "what disqualifies someone", "how do you decide who deserves it"]
      - says: "I have no record of a child at large. A child with a ticket is on Platform One, and a child without one is on the Siding. Lost Property may have more."
        about: [child, girl, kid]
        asks: ["have you seen a kid", "grubb saw a child with a light", "are there children here", "did a little girl come through", "could a child have taken it", "someone saw a light cross the yard"]
        unless: [read-ledger, star-taken, "secret:pip"]
      - says: "I have not met the proprietor. My instructions came by post, and the post has stopped. I continue to follow them, in case it is a test."
        about: [god]
        asks: ["where's god", "is there a god", "did god send you", "do you work for god", "have you met the almighty", "who made you inspector"]
      - says: "It is not a matter of opinion. The star is very beautiful, and I have entered it as fuel. Kindly hold it level."
        about: [star, pretty]
        asks: ["isn't it pretty", "isn't it beautiful", "look how it shines", "don't you like it", "feel how warm it is", "what do you think of it"]
        needs: ["has:star"]
      - says: "The Tunnel is the brick passage from the far side of the Yard to the Siding. Its roof is falling in, without permission."
        about: ["tunnel"]
        asks: ["what is the Tunnel?", "what tunnel", "tell me about the tunnel", "where does the tunnel go"]
      - says: "I keep my post, and everything in sight of it is under observation. That is not a favour to you. It is Bylaw Two."
        asks: ["keep an eye on sallow", "watch the demon for me", "guard the concourse", "stall him for me", "don't let anyone follow us"]
      - says: "You may have a form. It is Form Nine, Complaints, and covers everything. Complete it in ink, and keep it, as there is nowhere to hand it in."
        about: ["form", "complaint"]
        asks: ["can i have a form", "i want to make a complaint", "give me a complaint form", "is there any paperwork", "can i have a form for someone else", "i'd like that in writing"]
        gives: ["form"]
      - says: "The pigeons are not fed. Crumbs are occasionally deposited, at six, by an officer of the railway. There is no connection."
        about: ["pigeons", "feed"]
        asks: ["do you feed the pigeons", "who feeds the birds", "i saw you with those crumbs", "do you like pigeons", "are the pigeons yours"]
      - says: "The man that I let off had stolen a horse. The second time it had somebody on it. I do not give his name, as he has been punished by my remembering it."
        about: ["magistrate", "wept"]
        asks: ["who was the man you let off", "what did he do", "what did he do again", "tell me about the man who wept", "what happened when you were a magistrate"]
      - says: "Bylaw six. No person shall travel without a ticket. It is the shortest, and I have not been able to find anywhere in it to stand."
        about: ["bylaw six"]
        asks: ["what's bylaw six", "what does bylaw six say", "read me bylaw six", "which bylaw keeps them off", "who wrote bylaw six"]
      - says: "The leaflet was called So You Have Died. It had a map, and a picture of a family pointing. You have not missed a great deal."
        about: ["leaflet"]
        asks: ["what leaflet", "what did the leaflet say", "can i have a leaflet", "is there a guidebook", "will there be more leaflets"]
      - says: "The footbridge ran from the Concourse to Platform One. It was discontinued from the middle outwards. Nothing is left that you could stand on."
        about: ["footbridge"]
        asks: ["what footbridge", "what happened to the footbridge", "can we use the bridge", "where was the footbridge", "why was it discontinued"]
      - says: "The second tier is above the first. It carries plate armor, and more paperwork."
        about: ["tier", "rank"]
        asks: ["what's the second tier", "how many tiers are there", "is that a high rank", "what's a first tier angel", "will you be promoted"]
      - says: "I shall sit when the train has left. If I did it sooner, I am not confident of the outcome."
        about: ["sit", "rest"]
        asks: ["why don't you sit down", "have a seat", "take a break", "when will you rest", "put your feet up"]
      - says: "Leviathan wished to travel as one passenger. I found that it was four hundred carriages, and it went to the back."
        about: ["leviathan"]
        asks: ["who's leviathan", "you met leviathan?", "what happened with leviathan", "who's the worst passenger you've had", "did leviathan really queue"]
      - says: "The porter is away from his platform. I shall write him up for it, and put it with the other nine."
        about: ["tolliver", "along"]
        asks: ["tolliver's with me", "is the porter allowed here", "i brought the porter", "don't punish tolliver", "say hello to tolliver"]
        needs: ["tolliver-along", "here:tolliver"]
  sallow:
    name: Mr. Sallow
    template: demon
    pronoun: he
    aliases: [sallow, demon, tea seller, vendor]
    description: A slender demon behind a tea trolley, with sugar tongs for fingers.
    want: To hold the mortgage on the next sun.
    voice: Warm, confiding, and always halfway through a sale.
    life: Mr. Sallow polishes his fingers nightly and collects unpaid bills from famous people. He bakes his own rock cakes, and has never tasted tea.
    shrugs:
      - Not a line I carry, dear heart.
      - If I knew that, I'd have put a price on it.
      - Out of stock, I'm afraid. Ask me something else.
    reactions:
      hurt:
        - The {blow} bites through Mr. Sallow's apron, and he bleeds something like treacle. “Breakages must be paid for, dear heart.”
        - Mr. Sallow gasps, and his fingers clatter together. The smile stays up, but it is hanging by one corner.
        - “Oh, that's going to be expensive,” says Mr. Sallow, examining the wound that {actor} has made.
        - The {blow} lands, and Mr. Sallow lets out a shriek like a kettle. There is a strong smell of burnt sugar.
      dodges:
        - The {blow} jingles off the chainmail under Mr. Sallow's apron. “No charge for trying,” he says.
        - Mr. Sallow slips aside like a man avoiding a refund, and the {blow} touches nothing.
        - Mr. Sallow bows to {actor}, and the {blow} passes over him. “Was there anything else today?”
      strikes:
        - “One lump or two?” Mr. Sallow's tongs dart in, and take a sharp little piece out of {actor}.
        - The sugar tongs flash, and {actor} is bleeding. Mr. Sallow wipes each finger on his apron.
        - Still smiling warmly, Mr. Sallow rakes {actor} with a handful of silver tongs. “Just a small deduction.”
        - A nip, a twist, and Mr. Sallow's tongs have drawn blood from {actor}. He seems to be estimating its value.
      misses:
        - "Mr. Sallow darts his tongs at {actor}, and they click shut on air. “I'll put that one on account,” he says."
        - Mr. Sallow snatches at {actor} with all his tongs at once, and gets only a noise like a cutlery drawer.
        - "Mr. Sallow grabs for {actor}, and his fingers close well short. “Do hold still, dear heart, it's a fitting.”"
      dies:
        - Mr. Sallow says, “Let's not be hasty,” and dies, going brown and brittle from the edges like sugar left on the stove.
      downed:
        - Mr. Sallow folds up with a tinkle, alive and senseless. His fingers go on faintly counting.
      cowed:
        - Mr. Sallow's fingers chatter against each other. “The customer,” he says, a little shrilly, “is always right.”
        - The smile slides off Mr. Sallow, and there is a frightened shopkeeper behind it. “No need for that, dear heart. Whatever you say.”
      defiant:
        - “Oh, that's good,” says Mr. Sallow, delighted and not at all afraid. “Mother used to sing me that one.”
        - Mr. Sallow weighs the threat in his tongs, and finds it light. “I sell bigger ones than that, dear heart, in boxes.”
      fooled:
        - Mr. Sallow's eyes go round and greedy. He has bought the whole story, and not even asked for a receipt.
        - “No! Really?” Mr. Sallow leans in, believing every word, and visibly begins working out his percentage.
      unfooled:
        - “Dear heart,” says Mr. Sallow fondly, “never try to sell one of those to the wholesaler.”
        - Mr. Sallow turns the story over, and shows {actor} where the stitching has gone. “Nice try, though. Did you make it yourself?”
      persuaded:
        - Mr. Sallow does the sum, does it again, and it still comes out in {actor}'s favour. “Done,” he says faintly.
        - “You're robbing me,” says Mr. Sallow, with something like tenderness. “Very well, dear heart. Just this once.”
      unmoved:
        - “I feel for you, dear heart, I truly do,” says Mr. Sallow. “Feeling is complimentary. The answer's no.”
        - Mr. Sallow nods warmly all the way through, and has not come down by a penny at the end of it.
    lines:
      - says: Tea? It's free. The cup is where I make my money.
        about: [hello, tea, cup, greeting]
        asks: ["hello", "good evening", "can I have some tea?", "how much is the tea?", "I'd like a cup",
          "hi there", "pour me one", "i could murder a cuppa", "milk and two sugars", "evening, what's brewing", "hi", "hey", "tea please", "i'll have a cup of tea", "two sugars", "just the tea, thanks", "got any coffee"]
        unless: ["out:oriel"]
      - says: That coin is a retainer. Pick it up, and you've sold me the nine hundred on the siding. They'll hardly notice.
        about: [coin, deal, offer, money, job, price]
        asks: ["what's that coin?", "what's the deal?", "what happens if I take the coin?",
          "what are you offering?", "do you have a job for us?", "is that coin for me?", "what's on the saucer", "why's the coin black", "what's a retainer", "what's the money for", "what's with the black coin", "tell me about the coin", "ok what's the deal here", "can i have that coin", "may i borrow the coin", "is the coin free"]
        unless: [retained]
      - says: Bring the star to my dining car, dear heart, and you'll never queue again.
        about: [star, train, want]
        asks: ["what do you want?", "what's in it for us?", "why should we give it to you?",
          "what do you want us to do?", "is there a reward?", "whats in it 4 me", "make your pitch", "what do i get out of it", "what are you after", "what do you want from me", "what's your angle", "what are you selling me", "so what's your offer"]
      - says: The Inspector's heaven seats twelve. I've seen the plans.
        about: [oriel, angel, inspector]
        asks: ["what do you think of the Inspector?", "can we trust the angel?", "who is Oriel?",
          "why not give it to her?", "what does she want?", "do you trust her", "what's wrong with the angel's offer", "is she as good as she looks", "give me the dirt on the Inspector", "what's the angel's deal", "who's the lady with wings", "should i give it to her instead"]
        unless: [oriel-dead]
      - says: Sallow, dear heart. Refreshments, small loans and eternal arrangements. A demon, yes, but think of me as a friend with a trolley.
        about: [name, yourself, demon]
        asks: ["who are you?", "what's your name?", "are you a demon?", "what do you do here?",
          "tell me about yourself", "and you are?", "what's your line of business", "what are you exactly", "are you the devil", "who r u", "you're a demon, right", "what's a demon doing selling tea", "do you work here"]
      - says: It's a closing-down sale, dear heart. You're dead, the universe is going, and the one train out has mislaid the star that it runs on. I've never known such a market.
        about: [terminus, happening, dead, late]
        asks: ["what's going on?", "where are we?", "why is the train late?", "am I dead?",
          "what is this place?", "where am i", "what station is this", "what's happening here", "is this hell", "why is the universe closing", "what's terminus"]
      - says: "I'd hang the star over the next world, good and bright, with a little slot in the side. Nobody values daylight until it's itemised. You'd be junior partner."
        about: [sun, plan, mortgage, partner]
        asks: ["what would you do with the star?", "why do you want it?", "what would your world be like?",
          "what's the catch?", "what happens if I give it to you?", "you'd charge for sunlight?", "what's your plan for it", "describe your next world", "what does a demon need a sun for"]
      - says: "Who took the star, I truly don't know, and it keeps me up at night. Somebody has had the only star in existence for eleven years, and hasn't once tried to sell it."
        about: [stole, thief, culprit]
        asks: ["who took the star?", "who stole it?", "who has it now?", "do you suspect anyone?",
          "who is behind this?", "who did it", "who do you think took it", "any suspects", "do you know the thief", "heard any gossip about the theft"]
        unless: ["read-ledger", "star-taken", "secret:tolliver", "secret:pip", "secret:stationmaster"]
      - says: Try the ledger at Lost Property, and then the Yard. Odd, isn't it, to post a constable over a lot of empty wagons? That's a free sample.
        about: [search, lead, lost property, next]
        asks: ["where is the star?", "where should we look?", "where do we go next?", "got any leads?",
          "what's at Lost Property?", "tell me something useful", "give me a hint", "where do i begin", "point me the right way", "so where's this star", "where next", "where should i go first", "know anything about the star"]
        unless: ["star-taken", "read-ledger"]
      - says: The nine hundred are the ones with no tickets, parked on a siding beyond the Tunnel. Nobody wants them but me. I call that a kind of love.
        about: [nine hundred, souls, siding]
        asks: ["who are the nine hundred?", "what siding?", "where are these souls?",
          "why are they on the siding?", "who would I be selling?", "nine hundred what", "nine hundred people?", "what nine hundred", "what's the siding"]
      - says: "Light work for the nine hundred, dear heart. A new world wants digging, and somebody has to hold the other end of things. They'd have every second century off."
        about: [slaves, work, use, harm]
        asks: ["what would you do with the souls?", "what do you want them for?", "will they be hurt?",
          "would they be slaves?", "what happens to them if I take it?", "why buy nine hundred people", "what use are they to you", "would you treat them well", "what sort of work"]
      - says: "The nine hundred belong to nobody, so anybody may sell them. It's a beautiful bit of law. I only need a hand that isn't mine."
        about: [legal, own, mine, sell]
        asks: ["how can I sell people I don't own?", "is that legal?", "why do you need me?",
          "why not take them yourself?", "how do you come to own them", "they're not mine to sell", "who gave you the right", "how can a coin sell people"]
        unless: ["retained"]
      - says: The coin's yours and the nine hundred are mine, on delivery. No refunds, dear heart, not while I live. Do try not to think of them as having faces.
        about: [coin, refund, deal, undo]
        asks: ["can I give the coin back?", "I want out of the deal", "what did I just agree to?",
          "can I have a refund?", "what's that coin?", "i've changed my mind, take it back", "cancel the sale", "i didn't know what it meant", "you tricked me", "i'm so sorry, i didn't know what it did", "deal's off", "take your coin back", "i only wanted tea", "i didn't mean to pick it up", "undo it"]
        needs: [retained]
      - says: Ah, the Stationmaster. I do know one small, sad thing about him, and it might save you a whipping. But I never give anything away, unless I'm talked into it very well.
        about: [stationmaster, crale, secret, weakness]
        asks: ["what do you know about the Stationmaster?", "who's in charge here?",
          "does Crale have a weakness?", "know any secrets?", "what aren't you telling us?", "tell me about the stationmaster", "what's the dirt on crale", "what's the sad thing", "what would it take to tell me"]
        unless: ["normal:stationmaster", "out:stationmaster"]
      - says: Nobody has ever asked the Stationmaster along. All those departures announced, and not one little won't you join us. Try it on him, and don't tell a soul I didn't charge.
        about: [stationmaster, crale, secret, weakness]
        asks: ["what do you know about the Stationmaster?", "how do we get past him?",
          "does Crale have a weakness?", "what do you mean, asked along?", "what should we say to him?", "tell me about the stationmaster", "so i just invite him?", "say that again about crale"]
        needs: ["normal:stationmaster"]
        unless: ["out:stationmaster"]
      - says: Only tea on the trolley, dear heart, and the buns are for display. For hardware you want Lost Property, where they let it go for nothing. It makes me quite faint.
        about: [buy, sell, shop, weapons, potion]
        asks: ["what do you sell?", "can I buy a potion?", "do you have any weapons?",
          "can I borrow some money?", "got anything to eat?", "show me your wares", "can i have a bun", "got any healing", "what else is on the trolley"]
      - says: The cup is a penny for the first minute, doubling. There's an emperor who has been meaning to bring his back since Tuesday. Do just enjoy the steam.
        about: [cup, cost, poison]
        asks: ["how much is the cup?", "what does the cup cost?", "is the tea poisoned?",
          "what's in the tea?", "what if I bring my own cup?", "will a penny cover it", "what's the catch with the tea", "why is the cup so expensive", "is the tea really free"]
      - says: Your own soul? Sweet of you, but it's been dropped, hasn't it? I'm only buying in bulk just now.
        about: [my soul, bargain, haggle]
        asks: ["do you want my soul?", "take my soul instead", "what's my soul worth?",
          "can we make a different deal?", "can you make a better offer?"]
      - says: Tickets are the one thing I can't get you, and I have tried, with a potato and some ink. Turn up with the star, and nobody will ask to see one.
        about: [ticket, forge, fare]
        asks: ["can you get me a ticket?", "do you sell tickets?", "do we need tickets?",
          "can you forge one?", "how do i get a ticket", "i need a ticket"]
      - says: Out in the Yard there's a constable who'd give anything to be sent to bed, and a dog made of coal. Then a tunnel, coming down. I'd offer you insurance, but I've seen the odds.
        about: [yard, constable, tunnel, danger]
        asks: ["what's in the Yard?", "is it dangerous?", "how do we get past the constable?",
          "what should we expect?", "any advice?"]
        unless: ["yard-clear", "out:marl"]
      - says: My dining car is on the train, at Platform One. Yard, Tunnel, Siding, Turntable, and follow the smell of burnt sugar. I'll be there before you, I know a man with a door.
        about: [dining car, platform one, route]
        asks: ["where is your dining car?", "how do we get to the train?", "where do we meet you?",
          "how do I get to the Siding?"]
      - says: You have until the lamps run out, and one goes whenever you nap or dawdle. I do love a limited offer.
        about: [time, lamps, closing]
        asks: ["how long do we have?", "what happens when the lamps go out?", "is there a hurry?",
          "when does the station close?"]
      - says: Leave the trolley? Dear heart, I'm what's called a sleeping partner. You have the adventure, and I'll have it afterwards.
        about: [come, join, help]
        asks: ["will you come with us?", "can you help us?", "why don't you get it yourself?",
          "will you fight for us?", "come along with me", "tag along", "do your own dirty work", "what's a sleeping partner"]
      - says: You can trust me to the letter. I've never told a lie, they're so bad for repeat business. Just do read the letter.
        about: [trust, honest, lying]
        asks: ["can we trust you?", "are you lying?", "why should I believe you?", "is this a trick?", "you seem shifty", "do demons lie", "is this a scam", "are you being straight with me", "why would i trust a demon", "you're conning me", "sounds dodgy"]
      - says: Me, steal it? If I had the star, you'd be paying to see me.
        about: [accuse, took, hiding]
        asks: ["did you steal the star?", "was it you?", "I think you took it",
          "are you hiding it in the urn?"]
      - says: Wicked, grasping, vile, yes, yes. It's all on the side of the trolley. You've a lovely turn of phrase, have you thought of selling it?
        about: [insult, evil, monster]
        asks: ["you're evil", "you disgust me", "go to hell", "you're a crook", "I'd never deal with you", "that's slavery", "you're a monster", "that's sick", "screw you"]
      - says: I started with one lemonade stall, in a drought that I'd arranged. Mother was so proud. I got a very good price for her.
        about: [family, past, mother]
        asks: ["do you have a family?", "how did you become a demon?", "where are you from?",
          "were you ever human?", "how did you get into this business?"]
      - says: Never better, dear heart. The tongs? I had fingers once, but they kept letting go of things.
        about: [fingers, tongs, all right]
        asks: ["how are you?", "are you all right?", "what happened to your hands?",
          "why are your fingers tongs?"]
        unless: ["out:oriel"]
      - says: "Pip is a child on the Siding, with a lunch tin! And she's been giving the light away? Do hurry, dear heart, before it catches on."
        about: [pip, child, girl, ledger]
        asks: ["who is Pip?", "a child took the star", "who has it now?", "we read the ledger",
          "what about the girl?"]
        needs: [read-ledger]
        unless: [star-taken]
      - says: "Oh, there's the star. The egg cup in my dining car is just its size, and the contract signs itself. Don't go dropping it in the firebox, where just anyone could get a tan."
        about: [found, contract, egg cup, firebox]
        asks: ["we found the star", "where do we take it?", "what does the contract say?",
          "what's the egg cup for?", "what if I put it in the firebox?"]
        needs: ["has:star"]
      - says: Names, dear heart, nine hundred in a jar, and you carried them off! Hold on to them, they'll only go up. I knew you had a head for it.
        about: [jar, moths, names]
        asks: ["do you want to buy this jar?", "what are these names worth?", "I have the moths",
          "how much for the jar?"]
        needs: ["has:jar"]
        unless: [names-freed]
      - says: Poor Oriel. Eleven years I parked beside her, and she never bought a thing. I'm sure it's very good for business, and I feel dreadful.
        about: [oriel, inspector, angel]
        asks: ["what do you think of the Inspector?", "we killed the angel", "do you miss her?",
          "who was Oriel?"]
        needs: [oriel-dead]
      - says: Don't thank me, dear heart. Owe me.
        about: [thanks, thank]
        asks: ["thank you", "thanks for the tip", "much obliged", "that's kind of you", "cheers", "ta very much", "appreciate it"]
      - says: Off you pop. The offer stays open, it's the only thing here that will.
        about: [goodbye, bye, refuse]
        asks: ["goodbye", "no thanks", "not interested", "we'll think about it", "see you later", "dont want it", "no thank you", "i'll pass", "keep your coin", "no deal", "no ty", "lol no", "nope", "nah i'm good", "that will be all", "i came to tell you no", "no way am i touching that", "bye"]
      - says: The Stationmaster! And not a penny in it for him? I shall never understand amateurs.
        about: [stationmaster, firebox, news]
        asks: ["the Stationmaster unlocked the firebox", "Tolliver saw the Stationmaster do it",
          "the Stationmaster is behind it", "did you know it was Crale?"]
        needs: ["secret:tolliver"]
      - says: "You've hitched the nine hundred on? How thoughtful, dear heart. Whoever they turn out to belong to, it's free delivery."
        about: [lever, points, coupled]
        asks: ["we pulled the red lever", "we set the points", "the nine hundred are coming too",
          "everyone can board now"]
        needs: [coupled]
      - says: "Let the names out? For nothing? Nine hundred, mint, in the original jar? Talk among yourselves a moment."
        about: [names, freed, moths]
        asks: ["we freed the names", "we opened the jar", "did you see the moths?",
          "the nine hundred have their names back"]
        needs: [names-freed]
      - says: "A warrant with the Inspector's own signature, and freely given. Do let me have it when you've finished, dear heart. I'd only want the bottom inch."
        about: [warrant, paper]
        asks: ["look at this warrant", "we have a warrant", "the Inspector gave us this",
          "what is this warrant worth?"]
        needs: ["has:warrant"]
      - says: "Forty years of carrying, and you got the porter's watch in one bend of the knee. I don't buy silver, dear heart, but I do admire the margin."
        about: [watch]
        asks: ["look at this watch", "do you want to buy this watch?", "what is this watch worth?",
          "I took the porter's watch"]
        needs: ["has:watch"]
        unless: ["watch-home"]
      - says: "Eleven years I parked beside the Inspector. No, dear heart, I'm not quite all right. Do keep your hands where I can price them."
        about: [sorry, okay, violence]
        asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice.", "Hello."]
        needs: ["out:oriel"]
      - says: "Your bill is my running tally of what you owe me. Sundries, dear heart. Standing, listening, wear on the air. Nothing's due until there's a world to collect it in."
        about: [bill]
        asks: ["What's that bill?", "What do I owe you?", "What did you just add?", "Why am I being charged?", "i didn't order anything", "what bill", "i'm not paying that", "since when do i have a tab", "what bill, i haven't ordered anything", "what are you writing down", "how much is my tab"]
      - says: "A share of every sunrise, dear heart, and the front of every queue. You'd be rich for ever, and you'd hardly have to look at anyone."
        about: [junior partner, share, cut]
        asks: ["what does a junior partner get", "what's my cut", "how rich would i be", "what are the perks", "what would my duties be"]
      - says: "Junior is the only vacancy, dear heart, and the terms don't move. I'd love to haggle, but I've had it all engraved."
        about: [senior, equal, terms]
        asks: ["make me an equal partner", "fifty fifty", "i want to be senior", "i want a bigger share", "can we change the terms"]
      - says: "My last partner was bought out, dear heart, on very fair terms. He's the urn."
        about: [last partner, previous]
        asks: ["what happened to your last partner", "have you had partners before", "who had the job before me", "where's your old associate", "what becomes of your partners"]
      - says: "Arrears is what you're in when you haven't paid, dear heart, and in my world it's dark. Everyone pays by the hour. Those who can't get a lovely lot of sleep."
        about: [arrears, night, clause ninety]
        asks: ["what's arrears", "explain clause ninety", "what if people can't pay", "who pays and how often", "what about the poor", "what clause", "what's that clause about", "which clause says that"]
      - says: "The night the star went I was at my trolley, dear heart, eleven feet from an angel. It's the finest alibi in creation, and it kills her to give it."
        about: [alibi, night, vouch]
        asks: ["where were you that night", "do you have an alibi", "can anyone vouch for you", "what were you doing when it vanished", "did you see anything that night"]
        unless: ["oriel-dead"]
      - says: "Everybody knows the size of the star, dear heart. It left a dent in the ashpan, and I went round with a tape. One likes to be ready for a customer."
        about: [size, measure, egg cup]
        asks: ["how did you know its size", "why does the egg cup fit", "have you seen the star before", "made to measure?", "how big is the star"]
      - says: "The bottom inch of a warrant is where the Inspector signs, dear heart. One can always find something to go above it."
        about: [bottom inch, signature]
        asks: ["why the bottom inch", "what would you do with her signature", "what do you want the warrant for", "are you going to forge something", "why only an inch"]
        needs: ["has:warrant"]
      - says: "I drew the contract up myself, dear heart. One sun to me, one partnership to you, and the rest is adjectives. There isn't a loophole, I had them all filled."
        about: [contract, small print, letter]
        asks: ["who drew up the contract", "what's in the small print", "is there a loophole", "read what letter", "any hidden clauses"]
      - says: "You get the coin, dear heart, and I throw in a little something for the road, red, in a vial. Nine hundred strangers against your own good health. People find it does itself."
        about: [coin, payment, worth]
        asks: ["what do i get for taking the coin", "what's the coin worth", "why would i pick it up", "is one coin all you're paying", "sweeten the deal"]
        unless: [retained]
      - says: "Look at the coin all you like, dear heart, looking's free. It's lifting that binds, and that includes gloves, sleeves and getting a friend to do it."
        about: [touch, look, gloves]
        asks: ["can i just look at it", "what if i only touch it", "what if i use gloves", "can i hold it without agreeing", "what if someone else picks it up"]
        needs: ["here:coin"]
        unless: [retained]
      - says: "No, dear heart, I don't sell the nine hundred back or let them go. What would I tell the shelf I've cleared?"
        about: [release, buy back, mercy]
        asks: ["let them go", "can i buy them back", "release the nine hundred", "have a heart", "how much to free them"]
        needs: [retained]
      - says: "Hesper? We don't speak. She has everything in creation on those shelves and wants to give it back. I can't go in, it brings me out in receipts."
        about: [hesper, clerk]
        asks: ["do you know the clerk", "is Hesper a friend of yours", "who runs lost property", "can i trust the clerk", "what do you think of Hesper"]
        unless: ["hesper-dead"]
      - says: "Dear old Tolliver won't take a tip, and Grubb won't take money. That whole platform is a wilderness to me."
        about: [tolliver, grubb, porter]
        asks: ["do you know the porter", "what about Grubb", "a man tried to steal my boots", "the porter warned me about you", "does the boot thief work for you"]
        unless: ["tolliver-dead", "out:grubb"]
      - says: "Fond of the Inspector? Dear heart, I park as close as the law allows. Make of that what you like, and send me ten per cent."
        about: [couple, fond, parked]
        asks: ["are you two a couple", "do you fancy her", "why park so close", "are you friends with the angel", "you love her really"]
        needs: ["here:oriel"]
      - says: "The door's for staff of a certain temperature, dear heart, and the man doesn't do passengers. You'll enjoy the walk."
        about: [door, shortcut]
        asks: ["what man with a door", "can i use your door", "take me the quick way", "how did you get here first", "sell me a shortcut"]
      - says: "Not for sale, dear heart, nor for loan. The trolley, the urn and the apron are the business, and the tongs are me."
        about: [lend, trolley, tongs]
        asks: ["can i borrow your tongs", "how much for the trolley", "give me your apron", "can i ride the trolley", "lend me the urn"]
      - says: "The one with my cup is a very minor emperor. By now he owes me more than there has ever been. He sends such nice notes."
        about: [emperor, debt]
        asks: ["what emperor", "how much does the emperor owe", "what happened to him and his cup", "who else owes you", "since tuesday?"]
      - says: "Mother went to a collector, dear heart, and she'd have thought less of me if I hadn't. She held out for another five per cent herself."
        about: [mother, sold]
        asks: ["you sold your mother?", "who bought your mum", "how much did you get for her", "do you miss your mother", "how could you sell your own mother"]
      - says: "Charmed, dear heart. I shan't use your name, I call everybody dear heart. It saves altering the paperwork."
        about: [introduction, dear heart]
        asks: ["im Vesper", "my name is Sam", "pleased to meet you", "stop calling me dear heart", "why dear heart"]
      - says: "Of course I was expecting you, dear heart. I expect everybody. It costs nothing, and now and then one of them turns up."
        about: [expecting, arrived]
        asks: ["were you expecting me", "here i am", "did you know i'd come", "miss me?", "been waiting long"]
      - says: "Flattery! And you're just handing it out. Do go on, dear heart, I can sell it to the next customer."
        about: [compliment, flattery]
        asks: ["i like your style", "you're very charming", "nice apron", "lovely table", "you're good at this"]
      - says: "That's the spirit, dear heart. Bring me the star and it's done, no signing, no fuss. Until then it's only two friends being warm at each other."
        about: [agree, deal, promise]
        asks: ["you've got a deal", "i'll bring it to you", "count me in", "i will sort it out", "sounds good, partner"]
      - says: "Perfectly sure, dear heart, and I meant every word. If you'd like it explained, name the part. The first explanation is free."
        about: [sure, mean, more]
        asks: ["are you sure", "what do you mean", "go on", "tell me more", "explain that"]
      - says: "The Inspector, steal the star? She couldn't, dear heart, there's no form for it. I'd look for somebody who doesn't want anything, though I can't picture such a person."
        about: [theory, oriel, suspect]
        asks: ["did the angel steal it", "i think Oriel took the star", "could the Inspector be the thief", "maybe she hid it herself", "is the angel a suspect"]
        unless: ["read-ledger", "star-taken", "secret:tolliver", "secret:pip", "secret:stationmaster"]
      - says: "No, I shan't snatch, dear heart. Stolen goods give no title. I shall just stand here being a wonderful opportunity."
        about: [snatch, refuse, force]
        asks: ["will you take it by force", "what if i say no", "you're not getting the star", "are you going to stop me", "what if i give it to someone else"]
      - says: "Dead as a doornail, dear heart, and it suits you. Think of it as having no further outgoings."
        about: [dead, died]
        asks: ["am i really dead", "so i died?", "i'm not dead", "i don't feel dead", "is everyone here dead", "are you dead too", "am i damned", "did i end up in hell for something"]
      - says: "Bring you back? There's no back, dear heart, it's been cleared out to the fixtures. If there were, I'd have sold you two."
        about: [life, back]
        asks: ["can you bring me back to life", "i want to be alive again", "how much to go home", "can i buy my life back", "can you grant wishes", "get me out of here"]
      - says: "The engine burns a star, dear heart, the last one going, and eleven years ago it vanished from the firebox. No star, no steam. It's been marvellous for tea."
        about: [train, late, star]
        asks: ["why's the train so late", "what's wrong with the train", "why is it delayed", "when does the train leave", "what star", "what happened to the star", "what's the hold up", "why does a train need a star", "how long have people been waiting"]
      - says: "The Stationmaster's out on the Turntable, dear heart, past the Yard, the Tunnel and the Siding. Where he is comes free. It's what he's like that costs."
        about: [stationmaster, turntable]
        asks: ["where's the stationmaster", "where do i find crale", "where is he now", "how do i get to the turntable", "where's his office", "where's the boss", "how do i reach the stationmaster", "does he ever come here"]
        unless: ["out:stationmaster", spared]
      - says: "Why was the star taken, dear heart? Not for money, or I'd have heard. That leaves love or fright, and I've never been able to get a price on either."
        about: [motive]
        asks: ["why would anyone steal it", "why was it taken", "what's the motive", "why would he do that", "why did he do it", "who gains from the delay", "why would someone stop the train", "what would the thief want with it"]
        unless: ["secret:stationmaster"]
      - says: "Tea without a cup? Dear heart, that's a spillage, and spillages are extra. The steam is free, and very like it."
        about: [cup, pour]
        asks: ["pour it straight in my mouth", "skip the cup", "can i drink from the urn", "tea without the cup please", "pour it in my hands", "put it in my boot instead"]
      - says: "Money's sweet of you, dear heart, but put it away. A penny buys one minute of cup, and nobody has ever finished in a minute. I serve it very hot."
        about: [penny, money]
        asks: ["i've got a penny", "here's a penny for the tea", "i don't have any money", "do you take cash", "what currency do you use", "what will a penny get me", "how do i pay"]
      - says: "I don't lend, dear heart, I advance, and you've nothing left to put up. Lost Property lends things for nothing, if you can bear to watch."
        about: [borrow, loan]
        asks: ["can i borrow something", "may i borrow a cup", "lend me a few coins", "can i get a loan", "you said small loans", "can i have it on credit", "could you spare anything", "can i owe you for it"]
      - says: "Leave the coin on the saucer and nothing happens at all, dear heart. Nobody's sold, nobody's cross, and you may still have tea. I shall simply look wistful."
        about: [coin, refuse]
        asks: ["what if i don't take the coin", "do i have to pick it up", "can i have tea without the coin", "keep the coin, i only want tea", "will you be angry if i leave it", "is the coin part of the tea", "what if i just leave it there"]
        needs: ["here:coin"]
        unless: [retained]
      - says: "A child, dear heart? I don't follow them, they've no credit. But the clerk at Lost Property writes down absolutely anybody."
        about: [child, girl, kid]
        asks: ["have you seen a kid", "grubb saw a child with a light", "did a little girl come by", "could a child have it", "any children about", "someone saw a light in the yard"]
        unless: ["read-ledger", "star-taken", "hesper-dead"]
      - says: "The sale of the nine hundred holds only while I live, dear heart, that's ordinary contract law. I mention it because I never lie. I also mention the chainmail."
        about: [kill, contract]
        asks: ["what if i kill you", "not while you live, you say", "does the deal die with you", "is there any way to break the contract", "i could just shoot you", "what happens to the sale if you die"]
        needs: [retained]
      - says: "The Tunnel is the long brick hole between the Yard and the Siding, dear heart. The roof's coming down, and that part's free."
        about: ["tunnel"]
        asks: ["what is the Tunnel?", "what tunnel", "tell me about the tunnel", "where does the tunnel go"]
      - says: "The bill of sale is the black coin, dear heart. Its rim says that whoever picks it up has sold me the nine hundred souls on the Siding."
        about: ["bill of sale"]
        asks: ["what is the bill of sale?", "what bill of sale", "explain the bill of sale"]
      - says: "Watching's by the hour, dear heart, and stalling's by the minute. I do both already, for my own account, and I couldn't possibly act for two parties."
        asks: ["keep an eye on the angel", "stall the inspector for me", "guard this for me", "watch my back", "distract her for me"]
      - says: "One lump, dear heart, and not a word about payment. It goes on the bill, where it won't bother anybody. No souls attached, it's only sugar."
        about: ["sugar", "lump"]
        asks: ["can i have a sugar lump", "give me some sugar", "got any sweets", "a sugar lump for the porter", "something sweet for a child", "any free samples", "one lump please"]
        gives: ["sugar"]
      - says: "The buns are rock cakes, dear heart, and I baked them myself, in the first year. They're holding their value wonderfully."
        about: ["buns", "cakes"]
        asks: ["why are the buns for display", "did you bake those", "what's wrong with the buns", "are those rock cakes", "how old are those buns"]
      - says: "Never touched a drop, dear heart. One doesn't drink the stock, and I've seen what I charge."
        about: ["taste", "tea"]
        asks: ["do you drink tea", "have you ever tasted it", "have a cup yourself", "is your tea any good", "join me for a cup"]
      - says: "The urn doesn't talk, dear heart, he only sighs. He read the contract afterwards. So many people do it in that order."
        about: ["urn", "partner"]
        asks: ["your partner is the urn?", "why does the urn sigh", "can the urn talk", "who was the urn", "is there a person in the urn", "can we free him"]
      - says: "The potato ticket got as far as the Inspector, dear heart. She punched it, out of respect, and then had it confiscated."
        about: ["potato", "forgery"]
        asks: ["what potato", "what happened with the potato", "did the forged ticket work", "you forged a ticket with a potato?", "can i see the potato"]
      - says: "Insurance? Certainly, dear heart. It covers everything but falling, biting, shooting and the end of the universe. I can't in conscience take your money, and I do resent that."
        about: ["insurance"]
        asks: ["i'll take the insurance", "sell me insurance", "what are the odds", "how much is a policy", "insure me anyway"]
      - says: "The price list says MORE, dear heart. The rest is how much more."
        about: ["price list"]
        asks: ["what does the price list say", "why is the print so small", "read me the prices", "why is the list shrinking", "got a magnifying glass"]
      - says: "It was a very small drought, dear heart, three counties. I'd bought the river first, so it was only a matter of keeping it indoors."
        about: ["drought", "lemonade"]
        asks: ["you arranged a drought?", "how do you arrange a drought", "tell me about the lemonade stall", "how much was the lemonade", "did people die in the drought"]
      - says: "Eternal arrangements are like small loans, dear heart, without the last page. I'm not writing any just now. Eternity's looking rather short."
        about: ["eternal", "arrangements"]
        asks: ["what are eternal arrangements", "i'd like an eternal arrangement", "what kind of arrangements", "do you do pacts", "what else do you offer"]
  hesper:
    name: Hesper
    template: bystander
    pronoun: she
    aliases: [clerk, woman, old woman]
    description: A tiny clerk on a tall ladder, with luggage labels tied in her hair.
    want: To return one thing, just once, to its owner.
    voice: Brisk. Speaks in catalogue entries.
    life: Hesper files her lunch under L and sleeps on the ninth shelf. She has a favourite umbrella, and has been looking for her pencil for years.
    shrugs:
      - Answer, one. Not handed in.
      - Nothing under that heading. Try another.
      - Query, unclassified. I'll put a label on it.
    reactions:
      hurt:
        - Hesper cries out, and the labels shake in her hair. “Clerk, one, damaged. Cause, customer.”
      dodges:
        - There is very little of Hesper to hit, and the {blow} misses all of it. “Aim, yours, lost. I'll keep an eye out.”
      dies:
        - Hesper drops, with no more noise than a glove, and is dead. One of the labels in her hair says IF FOUND.
      downed:
        - “Consciousness,” says Hesper, “mislaid,” and she crumples into a small, breathing bundle of labels.
      cowed:
        - Hesper shrinks behind her spectacles. “Nerve, mine, lost just now. Have it your way.”
        - Every label in Hesper's hair is quivering. “Threat, one, received in good order. Clerk, cooperating.”
      defiant:
        - Hesper looks at {actor} over her spectacles, quite unafraid. “Threats, empty. We have a bin for those.”
        - “Voice, raised, one,” says Hesper, with no sign of alarm. “Effect, none. Next.”
      fooled:
        - Hesper writes it on a label, just as {actor} tells it. “Fact, one, new. Well, I never.”
        - “Story, one, complete with all its parts,” says Hesper, and files it under true.
      unfooled:
        - “Story, tall, one,” says Hesper. “Not yours. I've had the same one handed in before.”
        - Hesper peers at {actor}, and is not taken in. “Truth, the, missing. Where did you last have it?”
      persuaded:
        - Hesper sucks her teeth, and gives a short nod. “Point, one, taken. I don't usually take things.”
        - “Request, one, irregular,” says Hesper, and her face softens by a size. “Granted.”
      unmoved:
        - “Appeal, one, heartfelt, some wear,” says Hesper. “Declined.” She does not even make out a label.
        - Hesper shakes her head until the labels rustle. “Answer, no. Further answers, see previous.”
    lines:
      - says: Umbrellas, left. Religions, right. Stars, none handed in. Try the ledger.
        about: [star, lost, missing, handed in]
        asks: ["have you seen the star?", "has anyone handed in a star?", "we're looking for the star",
          "where is it?", "do you have a star here?", "a star, seen one?", "i've lost a star", "was a star turned in", "anything bright come in", "anybody hand in a star", "a star, actually", "i'm after the missing star", "do you know where the star is", "seen a star about eleven years ago"]
        unless: ["star-taken", "here:pip"]
      - says: Suit, Juggernaut, one. Good against falling masonry. Weighs forty-five, so leave your other armor with me.
        about: [suit, juggernaut, armor, armour, tunnel]
        asks: ["what's that suit?", "tell me about the Juggernaut", "can I take the armor?",
          "is the armor any good?", "how heavy is it?", "will that big suit fit me", "what's the armour in the corner", "what's the diving suit for", "should i wear the juggernaut", "what does the armor do", "is that suit bulletproof", "will the armor slow me down", "do i have to take my jacket off for it"]
        needs: ["here:ledger"]
      - says: Names, assorted, nine hundred. Confiscated for want of tickets. Open the jar and they'll fly home. Or they fetch a good price.
        about: [jar, names, moths]
        asks: ["what's in the jar?", "what are the moths?", "whose names are they?", "should we open it?",
          "is the jar worth anything?", "why do they glow", "would the names find their owners", "what happens if i let them out", "tell me about the jar", "what's with the moths", "why are there bugs in a jar", "what are those glowing things"]
        unless: [names-freed, jar-stolen]
      - says: Child, female, one. Borrowed a lunch tin and a pair of oven gloves. Never came back.
        about: [star, child, girl, who, tin, ledger]
        asks: ["who took the star?", "has anyone been in here?", "did anyone borrow anything?",
          "who wrote in the ledger?", "have you seen a child?", "who has it now?", "who borrowed the tin", "any odd customers", "who made the last entry", "any suspects", "who did it", "who stole the star", "who do you think took it", "anyone suspicious come in", "did a kid come in here"]
        unless: ["here:pip"]
      - says: Customer, live, or near enough. Good evening. State what you've lost, and where you last had it.
        about: [hello, greeting, evening]
        asks: ["hello", "good evening", "excuse me", "hi there", "is anyone serving?", "shop!", "hi", "hey", "anyone there", "service please"]
        unless: ["hesper-along"]
      - says: Hesper, clerk, one. Small, some wear. In charge of everything that anybody ever put down for a second.
        about: [name, yourself, clerk]
        asks: ["who are you?", "what's your name?", "what do you do here?", "do you work here?",
          "tell me about yourself", "who r u", "are you the clerk", "and you are?", "are you in charge here"]
      - says: Clerk, one, up a ladder, undamaged. Staying up until that commuter is dealt with. In your own time, but sooner.
        about: [all right, ladder, help, safe]
        asks: ["are you all right?", "do you need help?", "why are you up there?", "can you come down?",
          "are you hurt?", "stay up there", "hang on, i'll save you", "don't come down yet", "u ok up there", "stay up there miss, i've got him", "hold on, i'm coming", "keep out of its reach", "don't worry, i'll handle it"]
        needs: ["here:husk"]
      - says: Clerk, one, shaken, otherwise as new. Three years up that ladder. I got a great deal of top-shelf filing done.
        about: [all right, ladder, safe]
        asks: ["are you all right?", "it's safe now", "how long were you up there?", "are you hurt?",
          "did it get you?", "you can come down now", "how long had it been down there", "that thing's dealt with", "feeling better", "you may come down", "it's dead, come on down", "all clear", "he's gone now", "you okay"]
        needs: ["out:husk"]
      - says: Commuter, one, hollow. Came in about a briefcase, waited, and went on waiting until there was nobody in it. It's what happens here, if you do nothing else.
        about: [pinstripe, husk, commuter]
        asks: ["what is that thing?", "who is Pinstripe?", "what happened to the commuter?", "what's a husk?",
          "could that happen to us?", "did you know the deceased", "who was the man in the suit", "what did it come in for", "why was it attacking you", "what the hell was that", "what's wrong with him", "is that a zombie", "why is the suit empty"]
      - says: "Commuter, one. Ears, none, so don't reason with it. Fists, two. Hit it until it's laundry."
        about: [fight, kill, weakness, reason]
        asks: ["how do we stop it?", "can it be reasoned with?", "does it have a weakness?",
          "how do I kill the husk?", "is it dangerous?", "how do i beat it", "where do i hit it", "can i talk it down", "any tips for this fight"]
        needs: ["here:husk"]
      - says: Lost Property, the. Socks, empires, trains of thought, the other glove. Everything comes here in the end, and lately it's all been the end.
        about: [office, shelves, place]
        asks: ["what is this place?", "what do you keep here?", "what's on the shelves?",
          "how much stuff is there?", "where does it all come from?", "where am i", "what's this room", "is this the lost and found", "what's all this stuff", "what is lost property for"]
        needs: ["here:ledger"]
      - says: Ledger, one, on the counter. Everything in and everything out. Read the last entry yourself, I don't do crayon.
        about: [ledger, book, entry]
        asks: ["what's in the ledger?", "can I read the ledger?", "what does the last entry say?",
          "where is the ledger?", "mind if i look at your book", "do you keep records", "show me the register", "what's the crayon writing"]
        needs: ["here:ledger"]
      - says: "Child who borrowed the tin. Age, nine. Plaits, two. Manner, fierce."
        about: [girl, describe, plaits]
        asks: ["what did the girl look like?", "how old was she?", "describe the child", "what was she like?", "how old is she", "is she just a little kid", "would i recognise her"]
      - says: "Child's name and address, see ledger, last entry. Date, eleven years ago, the night the fire went out. I draw no conclusions, I only file them."
        about: [name, address, when, went]
        asks: ["what was her name?", "where did she go?", "when was this?", "where does the girl live?",
          "who is Pip?"]
        unless: [read-ledger]
      - says: Pip, of the Siding. Route, Concourse, Yard, Tunnel, straight on. Tell her there's no fine.
        about: [pip, siding, route, went]
        asks: ["who is Pip?", "where did she go?", "where is the Siding?", "how do we get there?",
          "where do we go next?", "whos pip", "which way is the siding", "where do i find the kid", "how do i reach her", "where is she now", "where does pip live", "where next", "how do i get to the siding"]
        needs: [read-ledger]
        unless: ["star-taken", "here:pip"]
      - says: Gloves, oven, for holding something hot. Tin, lunch, for something plum-sized. I did think it a lot of fuss for a potato.
        about: [gloves, oven, lunch tin]
        asks: ["why did she want oven gloves?", "what was the tin for?", "why did you lend them to her?",
          "didn't you find that suspicious?", "what would a child want with those", "you must have wondered", "was she carrying something hot", "do you think she had the star in it"]
      - says: Shotgun, one, left at a wedding. Unclaimed, and the marriage is over. If it's in the stand, it's anybody's.
        about: [shotgun, gun, weapon]
        asks: ["can I take the shotgun?", "do you have any weapons?", "whose gun is that?",
          "does the shotgun work?", "lend me the gun", "i need a weapon", "is the shotgun spoken for", "who brings a gun to a wedding", "may i borrow the shotgun", "is it ok if i take the gun", "i don't want to steal the shotgun", "mind if i grab that gun", "can i keep the shotgun"]
        needs: ["here:ledger"]
      - says: Available, the big suit, the shotgun and any umbrella, no charge. Potions, none. Everything else is being kept for somebody.
        about: [buy, borrow, supplies, potion]
        asks: ["can we buy anything?", "can I borrow something?", "do you have any potions?",
          "got anything useful?", "how much does it cost?", "got any meds", "what can i take", "anything for healing", "can i have an umbrella", "is it free", "what am i allowed to take", "can i help myself", "got any gear for me", "may i borrow an umbrella", "anything i could use"]
        needs: ["here:ledger"]
      - says: Lid, one, stiff. Wants forcing, and I haven't the wrists. Open it where it stands, because carried off is stolen.
        about: [lid, open, force, free]
        asks: ["how do I open the jar?", "why haven't you freed them?", "can we take the jar?",
          "will you open it for us?"]
        unless: [names-freed, jar-stolen]
      - says: Names, confiscated by Inspector's order, from all persons without tickets. Persons, shunted to the Siding. They get by on you there and dear.
        about: [confiscated, tickets, souls, nine hundred]
        asks: ["who took their names?", "why were the names confiscated?", "who are the nine hundred?",
          "what happens to someone with no name?", "who brought the moths in", "who signed for the names", "how did the names end up here", "why put names in a jar"]
        unless: ["names-freed"]
      - says: Names, nine hundred, returned. Returned! Excuse me, I have something in my spectacles.
        about: [jar, moths, returned, freed]
        asks: ["we opened the jar", "where did the moths go?", "did the names get home?",
          "are you happy now?", "what's in the jar?"]
        needs: [names-freed]
      - says: Jar, one, stolen. Thief, one, present. I have nothing further under that heading.
        about: [jar, moths, stolen]
        asks: ["I took the jar", "are you angry about the jar?", "do you want it back?", "what's in the jar?",
          "who would buy these names?"]
        needs: [jar-stolen]
        unless: ["names-freed", "jar-returned"]
      - says: Wish, one, small. To hand something back to whoever lost it. Items received, all of them, items returned, nil.
        about: [want, wish, return]
        asks: ["what do you want?", "can we do anything for you?", "has anyone ever claimed anything?",
          "do you like your job?", "what would make you happy", "have you ever returned anything", "is there anything you wish for", "does nobody collect", "what do you want from me", "do you need anything", "how can i help you"]
        unless: [names-freed]
      - says: Life, yours, one. Handed in this evening, and not returnable. You'd left a good deal of it unused.
        about: [my life, mine, belongings]
        asks: ["do you have anything of mine?", "I've lost my life", "can I get my things back?",
          "do you have my memories?", "can you find something I lost?", "is my stuff here", "was anything of mine handed in", "i want my life back", "anything under my name", "can i be alive again", "return my life please", "i'm here to claim my life", "i'm returned, can i live again"]
      - says: Tickets, none. It's the one thing nobody here ever lets go of.
        about: [ticket, spare, fare]
        asks: ["do you have any lost tickets?", "can I have a ticket?", "has anyone handed in a ticket?",
          "I need a ticket for the train"]
      - says: Stationmaster, one, outsize. Used to come in of an evening and ask if anything had been left for him. Nothing had.
        about: [stationmaster, crale, charge]
        asks: ["what do you know about the Stationmaster?", "who's in charge here?", "who is Crale?",
          "does the Stationmaster come here?", "tell me about the stationmaster", "what's crale like", "do you know the stationmaster"]
      - says: Angel, one, lost her sense of proportion, shelf ninety. Demon, one, lost his shame, shelf ninety-one. Neither ever came to ask.
        about: [oriel, sallow, angel, demon]
        asks: ["what do you think of the Inspector?", "can we trust Mr. Sallow?", "who should get the star?",
          "angel or demon"]
      - says: Hazards, Yard, constable and hounds. Hazards, Tunnel, the roof. Lamps, dwindling, so wear something thick and don't dawdle.
        about: [advice, yard, danger, time]
        asks: ["any advice?", "what's in the Yard?", "what should we expect?", "is the Tunnel dangerous?",
          "how long do we have?"]
        unless: ["yard-clear"]
      - says: Tempers, lost, in the drawer. Don't open it. Religions, on the right, mostly found behind sofas.
        about: [tempers, drawer, religions, umbrellas]
        asks: ["what's in that drawer?", "why is the drawer rattling?", "you have religions",
          "why so many umbrellas?"]
        needs: ["here:ledger"]
      - says: "Counter, one, not to be left. Somebody might come in for something. I'd want one thing returned first, or a very good reason."
        about: [come, join, leave]
        asks: ["will you come with us?", "can you show us the way?", "why don't you leave?",
          "are you getting on the train?", "come with me", "want to get out of here", "come and catch the train"]
        unless: ["hesper-won"]
      - says: Family, mislaid. I was handed in myself, aged four, in a good coat. Nobody came, so I made myself useful.
        about: [family, past, labels]
        asks: ["do you have a family?", "how did you end up here?", "how long have you worked here?",
          "why are there labels in your hair?", "how did you die?"]
      - says: Manners, yours, lost. Shelf twelve, with the others. I have never kept a thing that wasn't labelled.
        about: [insult, accuse, manners]
        asks: ["you're useless", "did you steal the star?", "you're lying", "you old bat",
          "you're hiding something"]
      - says: Thanks, received with. I'll put them somewhere safe.
        about: [thanks, thank]
        asks: ["thank you", "thanks for your help", "much obliged", "you've been very helpful", "ty", "cheers", "appreciate it"]
      - says: Customer, departing. Check that you have everything you came in with. Nobody ever has.
        about: [goodbye, bye, leaving]
        asks: ["goodbye", "we have to go", "see you later", "we'll be back", "bye", "gotta go", "see ya", "i'm off"]
        unless: ["hesper-along"]
      - says: Star, one, found. Found! And tin, lunch, ours, but keep it for now. Platform One, and don't put it down anywhere.
        about: [found, star, tin]
        asks: ["we found the star", "look at this star", "look what we've got", "we have your lunch tin"]
        needs: ["has:star"]
      - says: Stationmaster, one. Character, good, lost. I wondered whose that was. It's been on shelf four for eleven years.
        about: [stationmaster, firebox, news]
        asks: ["the Stationmaster unlocked the firebox", "Tolliver saw the Stationmaster do it",
          "the Stationmaster is behind it", "did you know it was Crale?"]
        needs: ["secret:tolliver"]
      - says: Persons, nine hundred, unclaimed. Claimed. I shall have to start a new column.
        about: [lever, points, coupled]
        asks: ["we pulled the red lever", "we set the points", "the nine hundred are coming too",
          "everyone can board now"]
        needs: [coupled]
      - says: Watch, silver, one. Owner, Tolliver, known. That isn't lost, that's taken, and I don't shelve it.
        about: [watch]
        asks: ["look at this watch", "I want to hand in this watch", "do you know this watch?",
          "I found a watch"]
        needs: ["has:watch"]
        unless: ["watch-home"]
      - says: Coin, black, one. Not accepted. It eats through the labels.
        about: [coin]
        asks: ["look at this coin", "I want to hand in this coin", "I took the demon's coin",
          "can I leave the coin here?"]
        needs: ["has:coin"]
      - says: Warrant, one, first class. For the constable, not for me. Don't lose it, or I'll have to keep it.
        about: [warrant]
        asks: ["look at this warrant", "we have a warrant", "the Inspector sent us",
          "what is this warrant for?"]
        needs: ["has:warrant"]
        unless: ["out:marl"]
      - says: "Label, one, UNCLAIMED. Harmless. Comes off when somebody comes for you. I've had mine since I was four."
        about: [label, unclaimed]
        asks: ["Get this label off me.", "What does unclaimed mean?", "Why is there a label on my wrist?", "Will this label come off?"]
      - says: "Child, one, unaccompanied, as far as the counter. Beyond the door I can't say. I only see what comes in."
        about: [alone, accompanied, door]
        asks: ["was the child alone", "was anybody with her", "did someone wait by the door", "did an adult bring her", "were you at the counter when she came"]
      - says: "Enquiries, received, none. Nobody asked me, and the ledger's been lying open for eleven years. I file, I don't pursue."
        about: [report, tell, constable]
        asks: ["why didn't you tell anyone", "did you tell the constable", "why not report the girl", "does the Inspector know about this", "you've known for eleven years?"]
        unless: ["read-ledger"]
      - says: "Theory, one, plausible. Something hot went missing, and something for carrying hot things went out. I'd put them on the same shelf."
        about: [theory, pip, star]
        asks: ["i think the girl has the star", "so Pip took it", "the star's in the lunch tin", "she's the thief then", "that kid must have stolen it"]
        needs: [read-ledger]
        unless: [star-taken]
      - says: "Child's reason, not stated. Fingers, blue. She asked if the tin kept things warm, and I said it was a tin."
        about: [motive, said, child]
        asks: ["why would a child take it", "did she say why", "what did the girl say to you", "did she seem frightened", "what did she want it for"]
      - says: "Tin and gloves, on loan, in good standing. If they came back I should have to sit down. But see to the child first."
        about: [bring back, loan, gloves]
        asks: ["i'll bring your tin back", "do you want the gloves returned", "shall i fetch them for you", "is she in trouble", "is there a fine"]
        unless: [star-taken]
      - says: "Gloves, oven, only pair, out. Tins, lunch, likewise. You'll have to apply to the borrower."
        about: [spare gloves, carry]
        asks: ["can i borrow oven gloves", "got another lunch tin", "i need something to carry a star in", "any heatproof gloves", "do you have a second pair"]
        unless: [star-taken]
      - says: "Pip, not in the jar. She signed for the tin, so she still had hers. I don't know where she hid it."
        about: [pip, name, jar]
        asks: ["is there a Pip among these", "is the girl's name in the jar", "how did she keep her name", "was her name confiscated", "which moth is Pip"]
        needs: [read-ledger]
      - says: "Yours, still on you. The jar's for persons shunted, and you've not been. Keep it somewhere inside."
        about: [my name, jar]
        asks: ["is my name in there", "will they take my name", "am i one of the moths", "could i lose my name", "is my name safe"]
      - says: "Buyer for the jar, likely, one, with a trolley. Price, high. Opinion of seller, mine, available on request."
        about: [price, buyer, names]
        asks: ["who'd pay for names", "what price would they fetch", "should i sell the jar", "would the demon buy them", "how much are the moths worth"]
        unless: [names-freed, jar-stolen, sallow-dead]
      - says: "Ammunition, loose, none. Nobody loses it, they know exactly where it went. The shotgun works as it stands."
        about: [ammo, shells, loaded]
        asks: ["got any ammo", "any shells for this", "is the gun loaded", "i need bullets", "spare cartridges?"]
      - says: "Receipt, none needed. It goes in the ledger. The last one I wrote was handed in again within the hour."
        about: [receipt, sign]
        asks: ["i'd like a receipt", "do i need to sign for it", "is there a form to fill in", "should i write it in the book", "any paperwork", "i'll sign for it", "where do i sign", "put it down under my name"]
      - says: "Very likely here. Shelf, unknown, and the search takes about a century. Leave a description and try not to need it."
        about: [keys, dignity, lost]
        asks: ["i've lost my keys", "i lost my dignity", "have you got my phone", "i've lost my marbles", "i'm missing a sock", "i lost my mind", "i lost a forest", "would my old house be here", "i lost my dog once", "i lost my wedding ring", "have you got my teddy", "i've lost my way"]
      - says: "Life, yours, unused parts. Afternoons, mostly. Also some evenings, a language you meant to learn, and a good many things to say. It's about the usual amount."
        about: [unused, life, how much]
        asks: ["how much was unused", "what do you mean unused", "did i waste my life", "what did i leave undone", "can i see my life", "can i at least look at my life", "what was left in my life"]
      - says: "Briefcase, one, brown. Never handed in. I told the commuter so daily, and he said that he'd wait."
        about: [briefcase, commuter]
        asks: ["what briefcase", "did you ever find his case", "why not give him the briefcase", "what was in the briefcase", "would the briefcase calm it"]
      - says: "Clerk, four foot two, unarmed. I can offer encouragement and an inventory. Shotgun, see umbrella stand."
        about: [help, fight, throw]
        asks: ["help me fight it", "throw something at it", "distract it", "do something", "give me a hand down here"]
        needs: ["here:husk", "here:shotgun"]
      - says: "Apology, one, accepted. Nothing else was to be done, the commuter had been gone for years. Suit, pinstripe, I'll find it a hanger."
        about: [sorry, commuter, killed]
        asks: ["sorry, i had to", "sorry about the mess", "i didn't want to kill it", "could he have been saved", "did i do the right thing"]
        needs: ["out:husk"]
      - says: "Visits, Stationmaster's, regular, evenings. He never said what he was expecting. He always thanked me, and ducked for the door."
        about: [stationmaster, visits, expecting]
        asks: ["what was he hoping for", "what was the Stationmaster waiting for", "why did he keep coming in", "what did he think would be left for him", "how often did he visit"]
      - says: "Same night. Stationmaster's character in, gloves out, an hour apart. I draw no conclusions, but I've had to sit on my hands."
        about: [character, same night, shelf four]
        asks: ["was that the same night", "when did his character come in", "is that connected to the gloves", "can i see shelf four", "can i take his character back to him"]
        needs: ["secret:tolliver"]
      - says: "Owner to collect, in person. I can't send a shame or a sense of proportion by hand. They'd only say it wasn't theirs."
        about: [shame, proportion, deliver]
        asks: ["can i take her sense of proportion to her", "give me the demon's shame", "i could deliver them", "what's on shelf ninety", "let me return those for you"]
      - says: "Name, yours, noted. Spelling, guessed. Hold on to it, we get a lot of them in."
        about: [introduction, name]
        asks: ["im Vesper", "my name is Sam", "call me Jo", "pleased to meet you", "let me introduce myself"]
      - says: "Habit, one, incurable. Noun first, so that it can be found again. I tried a whole sentence once, and lost the end."
        about: [speech, catalogue]
        asks: ["why do you talk like that", "can you speak normally", "why is everything a list", "you talk like a catalogue", "why do you keep saying one", "just talk in normal sentences", "speak properly please", "why do you say everything backwards"]
      - says: "Compliment, one. No owner given. If it isn't claimed in a month, I may keep it."
        about: [compliment, praise]
        asks: ["you're wonderful", "you'd make a fine witness", "i like your hair", "you keep this place beautifully", "you're very organised"]
      - says: "Somebody coming for me. No, that's not been said before. I'll put it on the low shelf, where I can see it."
        about: [claim, comfort, come back]
        asks: ["i'll claim you", "i'm sorry nobody came for you", "we won't leave you behind", "i'll come back for you", "that's so sad, you were only four"]
      - says: "Statement, previous, correct and complete. For anything further, give me a heading."
        about: [sure, more, mean]
        asks: ["are you sure", "what do you mean", "go on", "tell me more", "anything else"]
      - says: "Promise, one, received. We have a great many, mostly broken. I'll put yours with the whole ones."
        about: [promise, sort out]
        asks: ["i will sort it out", "i'll find the star", "leave it to me", "we'll get the train going", "i'll put things right"]
        unless: [star-taken]
      - says: "Yes. Suit, Juggernaut, yours for the lifting, no charge and no signature. Weight, forty-five, so take off any other armor and put down what you can spare."
        about: [armor, armour, juggernaut, borrow]
        asks: ["may i borrow the armor", "can i borrow that big suit", "mind if i take the juggernaut", "is it ok if i wear the armour", "is the suit free to take", "lend me the armor", "would taking the suit be stealing", "can i have the armour and the gun", "how much for the armor"]
        needs: ["here:juggernaut"]
      - says: "No. Jar, not for loan, and carried off is stolen. Lid, however, may be forced where it stands, and I should be looking the other way with pleasure."
        about: [jar, moths, borrow]
        asks: ["may i borrow the jar", "can i borrow the moths", "can i have the moth jar", "lend me the jar", "mind if i take the jar with me", "i'll carry the names to their owners", "can i sign out the jar", "would taking the jar be stealing"]
        needs: ["here:jar"]
        unless: [names-freed, jar-stolen]
      - says: "Permission, granted. Names, theirs, not mine. Force the lid, and they'll find their own way."
        about: [jar, open]
        asks: ["can i open the jar", "may i let the moths out", "is it ok to free them", "do you mind if i unscrew it", "will you get in trouble if i open it", "am i allowed to release the names"]
        needs: ["here:jar"]
        unless: [names-freed, jar-stolen]
      - says: "Ledger, not for loan. Reading, free, at the counter. It's the one thing here that has never been lost, and I mean to keep it so."
        about: [ledger, borrow]
        asks: ["may i borrow the ledger", "can i take the book with me", "can i tear out that page", "i need the ledger as evidence", "lend me the register", "can i have a copy of the entry"]
        needs: ["here:ledger"]
      - says: "Pip, child, one, aged nine. Came in the night the fire went out, and borrowed a lunch tin and oven gloves. Address, the Siding."
        about: [pip, child]
        asks: ["is pip a kid", "who's pip, a child?", "tell me about pip", "what do you know about pip", "who's this pip in the ledger", "do you remember pip", "is pip a boy or a girl", "pip who"]
        needs: [read-ledger]
      - says: "Child's luggage, not noted. Hands, two, cold. Went out with a lunch tin and oven gloves, and no other goods of mine."
        about: [bag, carrying]
        asks: ["did she have a bag with her", "what was she carrying", "did she bring anything in", "did she take anything else", "did she leave anything behind", "was she holding something"]
      - says: "Customer, one, deceased. Yes. Clerk, likewise, and everybody else on the premises."
        about: [dead, died]
        asks: ["am i dead", "am i really dead", "so i died", "are you dead too", "is this the afterlife", "i don't feel dead", "is everyone here dead", "what do you mean live or near enough"]
      - says: "Train, one, late by eleven years. Cause, star, missing from the firebox. Substitutes, none, and I have been through everything."
        about: [train, late]
        asks: ["why is the train late", "what's wrong with the train", "when does the train leave", "why's it delayed", "what happened to the star", "what's the hold up", "is the train ever going", "why does the train need a star"]
      - says: "Stationmaster, see Turntable. Route, Concourse, Yard, Tunnel, Siding, straight on. Nine feet, so hard to mislay."
        about: [stationmaster, turntable]
        asks: ["where's the stationmaster", "where do i find crale", "where is he now", "how do i get to the turntable", "where's his office", "where's the boss", "how do i reach the stationmaster", "which way to the stationmaster"]
        unless: ["out:stationmaster", "spared", "here:stationmaster"]
      - says: "First, ledger, last entry. Second, anything you want from the corner. Third, the Yard, by way of the Concourse."
        about: [next]
        asks: ["where next", "where should i go now", "what should i do now", "where do i look", "any leads", "what's my next step", "point me somewhere", "so what now"]
        unless: [read-ledger, star-taken]
        needs: ["here:ledger"]
      - says: "Motive, Stationmaster's, not handed in. I only get what people lose, and he's kept hold of that. Apply to the owner."
        about: [motive, stationmaster]
        asks: ["why would he do it", "why did the stationmaster do that", "what's his motive", "why would crale want the star gone", "why stop his own train", "what does he get out of it", "do you know why he did it", "why would the boss steal it"]
        needs: ["secret:tolliver"]
        unless: ["secret:stationmaster"]
      - says: "Key, temper drawer, one, lost, on purpose. Whereabouts, in here, like everything. Drawer to stay shut, as I've only just got them all down."
        about: [key, drawer]
        asks: ["where's the key to the drawer", "can i open the drawer", "have you got the key", "can i have my temper back", "unlock that drawer for me", "may i borrow a temper"]
      - says: "Tunnel, one, railway, brick. Runs from the Yard to the Siding. Roof, being lost by instalments."
        about: ["tunnel"]
        asks: ["what is the Tunnel?", "what tunnel", "tell me about the tunnel", "where does the tunnel go"]
      - says: "Jar, one, taken and brought back. Entry, struck out. Lid, still stiff, and may be forced once the jar is set down here."
        about: ["jar", "moths", "returned"]
        asks: ["i put the jar back", "what about the jar now", "can i still free the names", "am i still a thief"]
        needs: ["jar-returned"]
        unless: ["names-freed", "jar-retaken"]
      - says: "Watch, one, kept. I don't do guarding, I do shelving. Anything left here stays left, I can promise you that."
        asks: ["keep an eye on this", "guard the door", "watch my things", "stall anyone who comes", "keep watch for me"]
        unless: ["hesper-along"]
      - says: "Clerk, one, out on loan. Yes. Nobody has ever come in for anything, so I may as well try going to them."
        about: ["come", "join", "guide"]
        asks: ["come with me", "will you come with us?", "you coming?", "show me the way", "join us", "come and catch the train", "want to get out of here", "come along, hesper", "let's go together", "be my guide", "follow me"]
        needs: ["hesper-won", "office-clear"]
        unless: ["hesper-along"]
        joins: true
      - says: "Clerk, one, following. Legs, short, so allow for them."
        about: ["come", "follow", "ready"]
        asks: ["come on", "you coming?", "keep up", "follow me", "ready to go?", "stay close", "let's go"]
        needs: ["hesper-along"]
      - says: "No. I was left somewhere once, in a good coat. I'll stand while you stand, and go when you go."
        about: ["wait", "stay"]
        asks: ["wait here", "stay put", "don't move", "go back to your office", "stay behind, it's not safe", "goodbye"]
        needs: ["hesper-along"]
      - says: "Back, yours, one, watched. Clerk, four foot two and breakable, so don't count on much below the shouting."
        about: ["back", "fight", "guard"]
        asks: ["watch my back", "cover me", "keep watch", "can you fight", "help me fight", "back me up", "keep an eye out"]
        needs: ["hesper-along"]
      - says: "Clerk, as described. Outdoors, larger than catalogued, and nothing in it is in order."
        about: ["holding up", "outside"]
        asks: ["how are you holding up", "tired yet?", "glad you came?", "how do you like it outside", "do you miss your office"]
        needs: ["hesper-along"]
      - says: "Counter, unattended. I've left a label on it. If anybody comes in now, after all this time, I shall scream."
        about: ["counter", "shop"]
        asks: ["who's minding the office", "what about your counter", "what if a customer comes", "did you lock up", "will you go back"]
        needs: ["hesper-along"]
      - says: "Route, Concourse, Yard, Tunnel, Siding, Turntable, Platform One. Tick off as used."
        about: ["route", "next"]
        asks: ["which way now", "lead the way", "where to", "how far is it", "are we nearly there", "what's waiting up ahead"]
        needs: ["hesper-along"]
      - says: "Concourse, one, draughty. Warrant, from the angel, worth asking for. Anything from the demon, worth leaving."
        about: ["think", "concourse"]
        asks: ["what do you think", "what should we do here", "any ideas", "where are we now", "what do you make of these two"]
        needs: ["hesper-along", "here:board"]
        unless: ["oriel-dead", "sallow-dead", "yard-clear"]
      - says: "Constable, one, overtired. Sleep, his, eleven years of, shelf six hundred. Tell him firmly that he may go and collect it."
        about: ["think", "marl"]
        asks: ["what do you think", "what should we do here", "any ideas", "can you talk to him", "how do we get past him"]
        needs: ["hesper-along", "here:marl"]
      - says: "Lever, red, one, unused. Persons, nine hundred, unclaimed. I should apply the one to the other."
        about: ["think", "lever"]
        asks: ["what do you think", "what should we do here", "any ideas", "where are we now", "should i pull the lever"]
        needs: ["hesper-along", "here:lever"]
        unless: ["coupled"]
      - says: "Bricks, loose, a quantity. Dig or climb, and send whoever is best wrapped. I've had some of this sky handed in."
        about: ["think", "rockfall"]
        asks: ["what do you think", "what should we do here", "any ideas", "how do we get through", "help me dig"]
        needs: ["hesper-along", "here:rockfall"]
        unless: ["dug"]
      - says: "Borrower, one, overdue, and no fine. Ask, don't grab. She's the only person who ever wrote that she'd bring it back."
        about: ["think", "pip"]
        asks: ["what do you think", "what should we do here", "any ideas", "is that the girl", "can you talk to her", "should i just take it"]
        needs: ["hesper-along", "here:pip"]
        unless: ["star-taken"]
      - says: "Stationmaster, one, in the way. Try words first. I know the look of somebody who hasn't been called for."
        about: ["think", "stationmaster"]
        asks: ["what do you think", "what should we do here", "any ideas", "say something to him", "how do we get past him"]
        needs: ["hesper-along", "here:stationmaster"]
      - says: "Star, one. Last known address, the firebox. I'm for putting things back where they came from."
        about: ["think", "doors", "choose"]
        asks: ["what do you think", "which door", "who should get the star", "what would you do", "any ideas", "where next"]
        needs: ["hesper-along", "has:star", "out:stationmaster"]
      - says: "Label, one, blank. Yours. Tie it to whatever you'd least like to lose, and spell it properly."
        about: ["label", "keepsake"]
        asks: ["can i have a label", "give me one of those tags", "got a spare luggage label", "can i have a label for a friend", "something to remember you by"]
        gives: ["label"]
      - says: "Umbrella, one, black. No charge, whoever it's for. Dry on the outside, at least."
        about: ["umbrella", "porter"]
        asks: ["can i have an umbrella for the porter", "tolliver needs an umbrella", "give me a brolly", "pass me an umbrella", "something to keep the sleet off the old man"]
        needs: ["here:ledger"]
        unless: ["has:umbrella"]
        gives: ["umbrella"]
      - says: "Pencil, mine, one. Last seen behind my ear, some years ago. I've looked everywhere but the other ear."
        about: ["pencil"]
        asks: ["where's your pencil", "have you lost anything yourself", "what are you looking for", "did you ever lose something", "what do you write with"]
      - says: "Wedding, one, hurried. Shotgun, the bride's father's, put down for the photographs. Names, not supplied."
        about: ["wedding", "shotgun"]
        asks: ["whose wedding", "who left the gun at a wedding", "what happened at the wedding", "why was there a shotgun at a wedding", "what about the marriage"]
      - says: "Atlantis, one, damp. Bottom shelf, on a tray. Not to be taken down, it goes everywhere."
        about: ["atlantis"]
        asks: ["is that atlantis", "you have atlantis?", "can i see atlantis", "who lost atlantis", "what's the biggest thing here"]
      - says: "Three years, on the top shelves. Lunch, filed under L, within reach. Commuter, no good on ladders."
        about: ["ladder", "years"]
        asks: ["how did you survive up there", "what did you eat up the ladder", "three years on a ladder?", "why didn't it climb up", "why didn't you call for help"]
      - says: "Coat, child's, good, blue. Shelf one. It's the first thing that I ever labelled."
        about: ["coat", "four"]
        asks: ["what happened to the good coat", "do you still have the coat", "who handed you in", "who lost you", "what was the coat like"]
  husk:
    name: Pinstripe
    template: husk
    side: foe
    pronoun: it
    aliases: [commuter, creature, monster]
    description: A commuter who waited too long. There is nothing left in the suit but the waiting.
    life: Pinstripe sways as if holding a strap, and glances now and then at a wrist that is not there.
    shrugs:
      - Any minute now.
      - Mustn't grumble.
      - Typical.
    reactions:
      hurt:
        - The {blow} tears Pinstripe's suit, and stale air sighs out, smelling of wet newspaper. The husk sags a little.
        - Pinstripe caves in where the {blow} lands, and does not fill out again. “Typical,” it says.
        - A seam gives, and Pinstripe leaks grey dust and old season tickets. It tuts at {actor}.
        - The {blow} knocks Pinstripe badly out of shape. It hangs crooked from its invisible strap, murmuring, “Mustn't grumble.”
      dodges:
        - Pinstripe sways, as for a bend in the line, and the {blow} goes by.
        - The {blow} finds only slack cloth. Pinstripe, unharmed, goes on carefully not making eye contact.
        - Pinstripe turns sideways, with a lifetime's practice at crowded carriages, and is not touched at all.
      strikes:
        - An empty cuff swings round and hits {actor} like a slammed door. “Excuse me,” says Pinstripe.
        - Pinstripe drives a cuff into {actor}, hard, in the manner of one who means to get a seat.
        - “There is a queue,” says Pinstripe, and both cuffs come down on {actor} with the weight of all that waiting.
        - Stiff with old starch, Pinstripe's cuff cracks across {actor}. There is no hand in it, and it hurts just the same.
      misses:
        - "Pinstripe swings a cuff at {actor}, but stops halfway to look at its wrist."
        - "Pinstripe lashes out at {actor}, and its cuff flaps past a moment too late. “Missed it,” it says. “Missed it again.”"
        - "Pinstripe lunges at {actor} with both sleeves, which close like carriage doors. {actor} is standing clear of them."
      dies:
        - The waiting goes out of Pinstripe in one long breath, and it is finished. The suit drops, empty, and keeps its crease.
      downed:
        - Pinstripe slumps with its collar on its chest, twitching faintly, like someone who has slept past their stop.
      cowed:
        - Pinstripe shrinks into its collar, and makes itself narrow. “Sorry. Sorry. Was this your seat?”
        - A shiver runs down Pinstripe's stripes. “Don't want a scene,” it whispers. “Don't want a scene.”
      defiant:
        - Pinstripe treats the threat as it would a busker, and stares straight through {actor}.
        - “Heard it,” says Pinstripe, not in the least alarmed. “Heard all the announcements.”
      fooled:
        - Pinstripe's collar lifts, full of dreadful hope. It believes {actor}, as it has believed every announcement.
        - “Ah,” says Pinstripe, taken in to the last button. “Revised service. Nobody said.”
      unfooled:
        - “That's what they said yesterday,” says Pinstripe, and does not believe it today.
        - The empty collar turns slowly from side to side. Pinstripe has been lied to by professionals, over loudspeakers.
      persuaded:
        - Something reaches whatever is left in Pinstripe. The collar dips, stiffly, and it says, “After you.”
        - Pinstripe stops swaying, and seems for a moment to have heard. “Fair enough,” it says, from a long way down.
      unmoved:
        - The words go in at Pinstripe's collar and out at the cuffs. “Any minute now,” it says.
        - Pinstripe raises a newspaper that is not there, and waits behind it until {actor} has stopped talking.
    lines:
      - says: Due. It's due. It's due.
        about: [hello, train, waiting]
        asks: ["hello", "what are you waiting for?", "what do you want?", "when is the train?",
          "why are you here?", "is the train coming", "what's due", "how long have you waited", "hey you in the suit"]
      - says: Season ticket. Window seat. Had a name on it.
        about: [name, yourself, remember]
        asks: ["who are you?", "what are you?", "what's your name?", "is anyone in there?",
          "what happened to you?", "do you remember your name", "were you a person once", "got a ticket", "who were you"]
      - says: I was here first. There is a queue. There is a queue.
        about: [stop, calm, fight, queue]
        asks: ["stop", "calm down", "leave her alone", "we don't want to fight", "let us past", "you go first", "i'm not pushing in", "get away from the ladder", "back off", "fine, you're first"]
      - says: No information. No information at this time.
        about: [star, information, way]
        asks: ["where is the star?", "who took it?", "have you seen a child?", "where should we go?", "seen a star", "what do you know", "which way to the siding", "tell me something useful"]
      - says: Late. So late. They'll have started without me.
        about: [help, family, all right]
        asks: ["are you all right?", "can we help you?", "do you have a family?", "where were you going?", "what are you late for", "who's expecting you", "i feel sorry for you", "where do you work"]
      - says: "Briefcase. Brown. Put it down for one second. One second."
        about: [briefcase, lost]
        asks: ["what did you lose", "are you looking for your briefcase", "what was in the case", "what does it look like", "i'll find your briefcase"]
      - says: "Not cancelled. Delayed. They'd have said. They'd have said."
        about: [cancelled, not coming]
        asks: ["the train isn't coming", "your train is cancelled", "you can stop waiting", "there is no train", "give up and go home"]
      - says: "Heard that before. Platform One. Then it's Platform Four. Not losing my place."
        about: [announcement, boarding, platform]
        asks: ["your train is here", "now boarding at platform one", "all aboard", "mind the gap", "quick, you'll miss it"]
      - says: "Wish to complain. Wish to see somebody. She went up."
        about: [clerk, complain, ladder]
        asks: ["why are you after the clerk", "what did she do to you", "why chase her up the ladder", "what's your complaint", "what do you want with Hesper"]
      - says: "Not dead. Just resting my eyes. Had eyes."
        about: [dead, empty, hollow]
        asks: ["you're dead", "there's nobody in your suit", "you're just an empty suit", "where's your head", "do you know you're a husk"]
      - says: "Don't talk. Quiet carriage. One doesn't talk."
        about: [talk, chat, introduction]
        asks: ["can we talk", "im Vesper", "let's be friends", "nice suit", "listen to me"]
      - says: "Sorry. Sorry. Apologise for any inconvenience. Still in my way."
        about: [sorry, apology]
        asks: ["sorry", "i didn't mean it", "excuse me", "pardon me", "i apologise for the delay"]
      - says: "Can't leave. Lose my place. Lose my place."
        about: [come, leave, move]
        asks: ["come with us", "follow me", "wait outside", "why don't you leave", "go and sit down"]
      - says: "Shall write a letter. Strongly worded. Had a pen."
        about: [insult, threat]
        asks: ["i'll tear you to rags", "you're just laundry", "ugly thing", "i'm going to kill you", "get lost, freak"]
  cinder:
    name: Cinder
    template: hound
    side: foe
    pronoun: it
    aliases: [black hound, black dog]
    description: A black yard hound made of clinker, with a draught glowing between its ribs.
    life: Cinder sleeps in ashpits, chases sparks, and scorches whatever it is fond of.
    shrugs:
      - Grrrm.
      - Hhhuff.
      - Rrr?
    reactions:
      hurt:
        - The {blow} cracks Cinder's crust, and orange heat shows through. The hound yelps like a shovel on a grate.
        - Sparks burst from Cinder, and the glow between its ribs gutters. It snarls at {actor} through the smoke.
        - Chips of hot clinker fly where the {blow} lands. Cinder staggers, coughing soot.
        - Cinder howls like wind in a flue, and a patch of its hide goes dead and grey.
      dodges:
        - Cinder springs aside, and the {blow} goes through a dog-shaped patch of smoke.
        - The {blow} skids off Cinder's clinker hide, and does no more than poke the fire.
        - Cinder drops flat under the {blow}, and comes up unhurt, with a bright red grin.
      strikes:
        - Jaws like fire tongs close on {actor}, and Cinder hangs on until there is a smell of scorching.
        - Cinder comes in low, trailing sparks, and bites. It is hard for {actor} to tell the teeth from the burn.
        - With a roar like an opened furnace, Cinder sinks its black teeth into {actor}.
        - A rush of heat, a rattle of coals, and Cinder has bitten {actor} and left soot in the wound.
      misses:
        - "Cinder leaps at {actor}, and its teeth clash just short, striking a spark."
        - "Cinder goes for {actor}, but one of its own sparks drifts by, and it snaps at that instead."
        - "Cinder springs at {actor}, and hurtles past. It scrabbles round, smoking with embarrassment."
      dies:
        - The draught between Cinder's ribs goes out. The hound slumps into a heap of dead clinker, ticking as it cools.
      downed:
        - Cinder keels over and lies banked, with one dull ember rising and falling in its chest.
      cowed:
        - Cinder's glow sinks to a dull red, and its tail goes between its legs with a scrape.
        - Cinder whines like a damp log, and cannot meet {actor}'s eye.
      defiant:
        - The threat only fans Cinder. Small blue flames stand up all along its back.
        - Cinder shows {actor} every tooth it has, and the furnace behind them.
      fooled:
        - Cinder's ears go up in two puffs of smoke. It has fallen for it completely.
        - Cinder tilts its head, believing, and its tail gives one sooty thump.
      unfooled:
        - Cinder takes one hot sniff of {actor}, smells the trick, and growls.
        - Cinder snorts ash. It has had sticks not thrown for it before.
      persuaded:
        - Cinder's growl dies down to a crackle, and it regards {actor} with something like a hearthside manner.
        - The flames along Cinder's back lie flat. It huffs a smoke ring, and seems to agree.
      unmoved:
        - Cinder listens to {actor} as a fire listens, and goes on burning.
        - None of it means anything to Cinder, whose growl goes steadily on like a boiler.
    lines:
      - says: Grrrrrrr.
        about: [hello, greeting, name]
        asks: ["hello", "here, boy", "who are you?", "what's your name?", "hey dog", "hi puppy", "what are you", "easy, it's only me"]
      - says: Hrrrr. Hrrrrrr.
        about: [good dog, pet, friend]
        asks: ["good dog", "who's a good boy?", "can I pet you?", "easy now", "nice doggy", "good boy", "i won't hurt you", "aren't you lovely", "let's be friends"]
      - says: Rowf! Rowf! Rowf!
        about: [sit, stay, down]
        asks: ["sit", "stay", "get back", "bad dog", "let us past", "down boy", "heel", "go away", "don't bite me", "shoo"]
      - says: Snff. Snff-snff. Rrrrr.
        about: [food, treat, fetch]
        asks: ["are you hungry?", "want a treat?", "fetch", "do you want some coal?", "want a sandwich", "here's a bone", "go get the stick", "dinner time"]
      - says: Hrooooo.
        about: [star, scent, child]
        asks: ["where is the star?", "can you track the girl?", "where do the footprints go?",
          "what do you smell?", "find the trail", "seen a little girl", "sniff out the star", "follow the scent"]
  slag:
    name: Slag
    template: hound
    side: foe
    pronoun: it
    aliases: [grey hound, grey dog, gray dog]
    description: A grey yard hound that drips hot iron when it pants.
    life: Slag lies under wagons, dribbling iron, and buries bolts that it never finds again.
    shrugs:
      - Hah-hah-hah.
      - Tsss.
      - Urrr?
    reactions:
      hurt:
        - The {blow} splits Slag's grey skin, and bright iron runs out. The hound gives a bubbling yelp.
        - Slag clangs like a dropped pan, and lurches on with a deep dent in it.
        - Hot gobbets spatter from Slag where the {blow} lands. It hisses at {actor}, somewhat smaller than it was.
        - A crack runs across Slag, glowing. The hound whimpers, and tries to lick itself back into shape.
      dodges:
        - Slag slops to one side, lets the {blow} go by, and runs together again.
        - The {blow} glances off a part of Slag that has already set. The hound goes on panting.
        - Slag sags out of the way, mostly by accident, and dribbles at {actor}, unhurt.
      strikes:
        - Slag's jaws shut on {actor} like a mould, and the drool is worse than the teeth.
        - Heavy as an anvil, Slag barges in and bites, and {actor} hears the sizzle before feeling it.
        - Iron teeth, still soft from the heat, sink into {actor}. Slag worries at the mouthful, gurgling.
        - With a wet, ringing bark, Slag fastens on {actor} and leaves a row of scalding dents.
      misses:
        - "Slag snaps at {actor}, bites only air, and finds its jaws briefly welded shut."
        - "Slag charges {actor} teeth first, swinging a rope of molten drool. Neither connects."
        - "Slag lunges at {actor}, but its front goes before its back is ready, and the bite falls short."
      dies:
        - Slag spreads out, dulls, and sets. What is left is a dead grey puddle of iron with an ear in it.
      downed:
        - Slag goes down with a clank, senseless. A bubble of hot iron swells and shrinks at its nose.
      cowed:
        - Slag goes soft all over, and its ears run down the sides of its head. It whimpers at {actor}.
        - Slag cringes low before {actor}, and makes a small puddle of iron.
      defiant:
        - Slag hardens. It stares at {actor}, dripping, with a growl like a girder being dragged.
        - The threat rings off Slag like a spanner off a boiler, and the hound only barks back.
      fooled:
        - Slag believes it at once, with its whole face. Hot drops fly from its wagging tail.
        - Slag looks eagerly one way, and then the other, and is entirely taken in.
      unfooled:
        - Even Slag is not as thick as that. It blows a slow, scornful bubble at {actor}.
        - Slag sniffs, finds nothing in it, and curls a dripping lip.
      persuaded:
        - Slag cools by a shade or two. Its tongue rolls out, steaming, and it seems willing.
        - Slag heaves a sigh like a quenched horseshoe, and gives {actor} the benefit of the doubt.
      unmoved:
        - Slag pants at {actor}, and drips. Nothing has gone in.
        - Kind words and hard ones are all the same to Slag, which gurgles low in its throat and does not soften.
    lines:
      - says: Urrrrrgh.
        about: [hello, greeting, name]
        asks: ["hello", "here, boy", "who are you?", "where did you come from?", "hey doggy", "what are you", "oh no not another one", "hi pup"]
      - says: Hah-hah-hah. Tssss. Grrr.
        about: [good dog, pet, friend]
        asks: ["good dog", "who's a good boy?", "can I pet you?", "easy now", "nice doggy", "there there", "im not going to hurt you", "aww look at you"]
      - says: Gruff! Gruff!
        about: [sit, stay, down]
        asks: ["sit", "stay", "get back", "bad dog", "let us past", "down boy", "heel", "go away", "shoo", "leave us alone"]
      - says: Shlop. Tsssss.
        about: [food, treat, fetch]
        asks: ["are you hungry?", "want a treat?", "fetch", "do you want a bone?", "dinner time", "go get the stick", "have a sandwich", "i bet you're starving"]
      - says: Awrrrooo.
        about: [star, scent, master]
        asks: ["where is the star?", "can you track the girl?", "where's your master?", "what do you smell?", "find the kid", "go find the constable", "follow the scent", "seek"]
  marl:
    name: Constable Marl
    template: gunman
    side: foe
    pronoun: he
    aliases: [marl, constable, policeman, cop, gunman, guard]
    description: A railway constable with frost in his moustache, eleven years into a night shift.
    want: To be told that he can go off duty.
    voice: Hoarse and literal.
    life: Marl thinks mostly about his bed, which has a bolster. His sandwiches froze years ago, and his boots pinch.
    shrugs:
      - I don't get told that.
      - Not in my orders.
      - Couldn't say. I'm nights.
    reactions:
      hurt:
        - The {blow} goes through Constable Marl's leather coat, and he grunts. “That's an injury on duty. That's a form.”
        - Constable Marl sways, bleeding, and the frost jumps from his moustache. It is the widest awake he has been in years.
        - “Ow,” says Constable Marl hoarsely, for the record. The {blow} has hurt him a good deal.
        - Constable Marl looks at the wound, and then at {actor}. “I don't get sick leave,” he says, and stays up.
      dodges:
        - Constable Marl nods off for an instant, and the {blow} goes through the place where he had been upright.
        - The {blow} skates off Constable Marl's coat, which froze solid some years ago. “Attempted,” he notes.
        - Constable Marl takes one regulation pace to the side, untouched. “That's resisting,” he tells {actor}.
      strikes:
        - The pistol cracks, and the bullet stings {actor} like a hot wire. “That was the warning,” says Constable Marl.
        - “Stop or I fire,” says Constable Marl, having fired. The bullet has already hurt {actor}.
        - With one eye shut, and the other nearly, Constable Marl puts a pistol shot into {actor}.
        - A flat bang, a puff of frost, and {actor} is hit. Constable Marl takes no pleasure in it, not having been told to.
      misses:
        - "Constable Marl fires at {actor} in the middle of a yawn, and his bullet goes nowhere near."
        - "Constable Marl takes aim at {actor}, sees two after eleven years without sleep, and shoots the wrong one."
        - "Constable Marl fires at {actor}, and his bullet whines off past. “That comes out of my wages,” he says."
      dies:
        - Constable Marl lies down full length, puts a hand under his cheek, and dies. His shift is over.
      downed:
        - Constable Marl topples like a plank, and is snoring before he lands. Nothing is going to wake him for some time.
      cowed:
        - Constable Marl's moustache droops, and the pistol with it. “I'm not paid for that,” he says. “I've checked.”
        - The voice goes straight to Constable Marl's knees. “Yes, sergeant,” he croaks, before he can stop himself.
      defiant:
        - “That's threatening behaviour,” says Constable Marl. “I'm too tired to be frightened, so it's wasted.”
        - Constable Marl does not so much as blink, in case he cannot get them open again. “No,” he says.
      fooled:
        - Constable Marl takes it literally, as he takes everything. “Nobody informed me,” he says. “But then they don't.”
        - It sounds official, and Constable Marl believes it. His heels come together with a crunch of ice.
      unfooled:
        - “That's a false statement,” says Constable Marl. “I've been awake a long time, but not that long.”
        - Constable Marl goes through the story slowly, with his lips moving, and arrives at the hole in it. “No, it isn't.”
      persuaded:
        - Constable Marl's shoulders come down, shedding ice. “That's been put properly,” he says. “I can't say it hasn't.”
        - A drip forms on Constable Marl's moustache, the first of the thaw. “Right you are,” he tells {actor} hoarsely.
      unmoved:
        - “I'd like to,” says Constable Marl. “Liking's not orders.” He stays exactly as he is.
        - Constable Marl hears {actor} out, swaying, and shakes his head. “You didn't sound sure.”
    lines:
      - says: Nobody crosses the yard. Stationmaster's orders. I don't get told why.
        about: [halt, cross, pass, hello]
        asks: ["hello", "can we pass?", "why can't we cross?", "who gave the order?", "what's going on here?",
          "why are you stopping us?", "let me through", "we need to get to the tunnel", "evening officer", "why is the yard closed", "on whose authority", "just passing through", "who gave you that order", "can i get by", "move aside please", "why can't i go this way", "hi", "who says i can't", "i just need to cross"]
      - says: Search for the star? My orders are to see that nobody does.
        about: [star, why, orders, search]
        asks: ["where is the star?", "are you looking for the star?", "we're searching for the star",
          "who took it?", "what are your orders?", "aren't you meant to find the star", "know anything about the theft", "why isn't anyone investigating", "we're after the missing star", "tell me about your orders", "what exactly were you told to do", "have you seen the star", "i'm here to find the star", "what star are you not looking for"]
        unless: ["star-taken"]
      - says: Marl. Constable, Railway Police, number one. There isn't a number two.
        about: [name, yourself, constable]
        asks: ["who are you?", "what's your name?", "what do you do here?", "are you the police?", "identify yourself", "what's your badge number", "are you a cop", "any other officers here", "name and number, officer", "who r u", "who the hell are you", "are you railway police"]
      - says: "Eleven years I've been on. The Stationmaster said stay there till you're relieved. Nobody's said it yet, not so I believed them."
        about: [shift, tired, duty, relieved]
        asks: ["how long have you been here?", "are you tired?", "when does your shift end?",
          "are you all right?", "don't you ever get a break?", "you look exhausted", "when did you last sleep", "not even one break?", "that's a long night shift", "has nobody relieved you", "how long have you been standing there", "you look dead on your feet", "eleven years without sleep?", "you okay officer"]
      - says: I want to go off duty. It has to be put to me properly, by somebody who sounds sure. Wanting doesn't count.
        about: [want, bed, convince]
        asks: ["what do you want?", "what would it take to let us through?", "wouldn't you like to go home?",
          "how can we settle this?", "do we have to fight?", "how do i get you to stand down", "what would make you leave", "who can relieve you", "don't you want some sleep", "what do you want from me", "what do i have to say to you", "how do you get relieved", "what would it take"]
      - says: That's a first-class warrant. I'm bound to respect it, and I do. If it means I'm to stand down, somebody'll have to tell me so, firmly.
        about: [warrant, inspector, papers]
        asks: ["we have a warrant", "the Inspector sent us", "look at this", "our papers are in order", "read this warrant", "you'll know the signature", "here's my pass", "it's signed by Oriel", "i've got papers", "i have a warrant right here", "look at the warrant again", "i already showed you the warrant", "here, read it", "the angel gave me this", "this says i can cross"]
        needs: ["has:warrant"]
      - says: No papers, no crossing. The Inspector on the Concourse does warrants. I'd have to look at one of those.
        about: [warrant, inspector, papers]
        asks: ["do we need a permit?", "the Inspector sent us", "where do we get papers?",
          "what if we had a warrant?", "what papers do i need", "i haven't got a pass", "who can authorise it", "how do i get permission", "i'll go and get it in writing", "would a note from the angel do", "i don't have any papers", "who do i get a pass from"]
        unless: ["has:warrant", oriel-dead]
      - says: The hounds are Company property. Black one's Cinder, grey one's Slag. They go off when I go off, and not before.
        about: [hound, dog, cinder, slag]
        asks: ["call off your dog", "what is that thing?", "is that your dog?", "are there more hounds?",
          "does it bite?", "put that thing on a lead", "where's the other hound", "what's the dog called", "control your animal", "where's Slag", "call him off, man", "get your dog off me", "down boy, tell him", "why is your dog on fire", "leash that thing"]
        unless: ["out:cinder", "out:slag"]
      - says: You've damaged a hound. That's a form. I'll have to stay on and fill it in.
        about: [hound, dog, cinder]
        asks: ["your dog is dead", "sorry about the dog", "was that your dog?", "you're on your own now"]
        needs: ["out:cinder"]
      - says: I've been ordered not to have noticed any footprints. They go to the Tunnel. I haven't noticed that either.
        about: [footprints, child, girl, tunnel]
        asks: ["whose footprints are those?", "did a child come this way?", "have you seen a girl?",
          "what's in the Tunnel?", "what are you guarding?", "i'm looking for a little girl", "who made those scorch marks", "did anyone cross that night", "where does that trail lead", "seen a kid with a lunch tin", "did a girl called pip come through", "what are these little footprints", "where did the child go"]
      - says: The Stationmaster gives the orders. Tall gentleman, clock. I don't have views on him, I'm not issued any.
        about: [stationmaster, crale, boss]
        asks: ["who is the Stationmaster?", "where is Crale?", "do you trust him?",
          "the Stationmaster is behind this", "why do you obey him?", "who's your boss", "what do you make of the Stationmaster", "who do you answer to", "what's he like", "who's the stationmaster", "is your boss a clock", "do you like working for him"]
        unless: ["out:stationmaster"]
      - says: That's the Signal Box. Vey's in it, knitting. There's a cot up there, and I think about it.
        about: [signal box, vey, wagons]
        asks: ["what's that building?", "who's in the Signal Box?", "is anyone else here?",
          "where can we rest?", "who's up in that box", "what's that hut on stilts", "who's that knitting", "whose window is that"]
        unless: [vey-dead]
      - says: That's bribery, or else it's abuse. Either way I have to shoot you, and I had to anyway.
        about: [bribe, insult, money]
        asks: ["can we pay you?", "would a bribe help?", "you're an idiot", "you're just a lackey",
          "you coward", "i'll make it worth your while", "here's some money, look away", "name your price", "stupid plod"]
      - says: There's a Mrs. Marl. I said I'd be in by six. I didn't say which.
        about: [family, wife, home]
        asks: ["do you have a family?", "is anyone waiting for you?", "where do you live?",
          "will you come with us?", "are you married", "won't your wife be worried", "who's at home", "tell me about your missus"]
      - says: Move along. Backwards.
        about: [goodbye, thanks, leaving]
        asks: ["goodbye", "thanks", "we're leaving", "sorry to bother you", "bye", "ok i'm going", "fine, i'll turn back", "see you"]
      - says: That's the star. I've orders that nobody's to look for it. There's nothing about having it. I'll need to think, and I can't.
        about: [found, star]
        asks: ["we found the star", "look at this star", "look what we've got", "the search is over"]
        needs: ["has:star"]
      - says: "If the Stationmaster opened that firebox himself, then I've stood here eleven years guarding him from being found out. I'd be angry, if I'd had any sleep."
        about: [stationmaster, firebox, news]
        asks: ["the Stationmaster unlocked the firebox", "Tolliver saw the Stationmaster do it",
          "the Stationmaster let the star go", "your boss is the thief", "your boss opened the firebox himself", "you're guarding the man who stranded you", "crale did it, there's a witness", "you've been set up", "he posted you here to cover it up"]
        needs: ["secret:tolliver"]
      - says: That'll be stolen property. I'd take a statement, but the pencil's frozen to the other one.
        about: [watch, jar, coin]
        asks: ["look at this watch", "look at this jar", "look at this coin", "I want to confess"]
      - says: "I'd rather not shoot. It's loud, and I've a head. But it's that or be relieved, and nobody's relieved me."
        about: [shoot, pistol, peace]
        asks: ["please don't shoot", "put the gun down", "i'm unarmed", "would you really shoot me", "i come in peace", "lower your weapon", "don't shoot", "hold your fire", "stop shooting at me", "why are you shooting", "i don't want to fight you", "whoa, easy officer"]
        unless: [yard-clear]
      - says: "I asked the Stationmaster why, once. He said the question had been noted. I've been waiting to hear back."
        about: [asked, question, orders]
        asks: ["have you never asked why", "didn't you question the order", "aren't you curious", "doesn't that seem odd to you", "those orders make no sense"]
      - says: "I came on the night the fire went out. I was posted before I'd heard anything was missing. I thought that was efficient."
        about: [when, order, posted]
        asks: ["when did you get the order", "was that before the star went missing", "when were you posted here", "what happened the night it vanished", "where were you that night"]
      - says: "The other footprints are large. Polished. I've been ordered not to have noticed those most of all."
        about: [large prints, shoes]
        asks: ["whose are the big prints", "who wears the polished shoes", "did an adult walk with her", "what about the large footprints", "who has feet that size", "hypothetically, who wears shoes that size", "if you had noticed them, whose would they be"]
      - says: "I don't get fed. I brought sandwiches, but they're for my break. Fish paste, they were."
        about: [sandwiches, food, hungry]
        asks: ["do they feed you", "are those your sandwiches", "can i have a sandwich", "when did you last eat", "are you hungry", "what's in the sandwiches"]
      - says: "The brazier's for when I'm stood easy, and so's the stool. I've not been stood easy."
        about: [brazier, stool, sit]
        asks: ["why not light the brazier", "why don't you sit down", "aren't you cold", "is that your stool", "can i use your fire", "have a sit down", "take the weight off", "go and warm yourself"]
      - says: "The moustache is my own. The frost is the Company's."
        about: [moustache, frost]
        asks: ["nice moustache", "is that moustache regulation", "there's ice on your face", "did you grow that yourself", "your whiskers are frozen"]
      - says: "No. My kit's signed for. Pistol, coat and two hounds, and I've to hand them all back the shape I got them."
        about: [lend, pistol, coat]
        asks: ["give me your gun", "can i borrow the pistol", "lend me your coat", "can i have the dog", "hand over your weapon", "may i borrow your gun", "lend me a hound"]
      - says: "The guard's van. Medical stores, and the door's jammed. Forcing it would be an offence, if I was facing that way."
        about: [van, red cross, medical]
        asks: ["what's in the van", "what's the red cross for", "got any first aid", "can i open the guard's van", "i need a medic"]
        unless: [van-open]
      - says: "The wagons are full of stars. Used ones. I count them every night, and it doesn't help me stay awake."
        about: [wagons, cargo, constellations]
        asks: ["what's in the wagons", "what's all this freight", "are those constellations", "what's packed in the straw", "do any of those stars still work"]
      - says: "Tunnel, then the Siding. The Tunnel's falling in, so you'd want a hat. Not that you're going."
        about: [siding, beyond, route]
        asks: ["what's past the tunnel", "which way is the siding", "is the tunnel safe", "how do i reach the train", "what's on the other side", "where next", "where does the tunnel go", "which way to the train", "where do i go from here"]
      - says: "Nine hundred went through on a shunt. I counted them in. I've had no orders about counting them out."
        about: [nine hundred, ticketless]
        asks: ["what about the nine hundred", "there are people freezing out there", "did you see the ticketless go by", "do you know who's on the siding", "don't you care about them"]
      - says: "If the lamps go out, I suppose that's the end of the shift. I try not to look forward to it."
        about: [lamps, closing, end]
        asks: ["the lamps are going out", "the universe is ending", "everyone dies if we don't cross", "we're running out of time", "the train can't leave without us"]
      - says: "I've not taken a statement off anybody. That would be enquiring, and enquiring's a kind of searching."
        about: [statement, witness, enquiry]
        asks: ["have you questioned anyone", "did you take a statement from Vey", "were there witnesses", "did you interview the signaller", "what kind of policeman are you"]
      - says: "That's not my beat. My beat's from this rail to that one. Tell the Inspector, she's got a book."
        about: [report, crime, grubb]
        asks: ["i want to report a crime", "a man attacked the porter", "go and arrest Grubb", "someone's stealing boots", "the demon is buying souls"]
        unless: [oriel-dead]
      - says: "You're not under arrest. There's nowhere to put you, and I'd have to walk there."
        about: [arrest, charge, trouble]
        asks: ["am i under arrest", "what's the charge", "i've done nothing wrong", "are you going to lock me up", "i surrender"]
      - says: "Name noted. It'll be gone in a minute, they don't stay in."
        about: [introduction, name]
        asks: ["im Vesper", "my name is Sam", "call me Jo", "pleased to meet you", "let me introduce myself"]
      - says: "That's kind. Don't. If I get comfortable I go over."
        about: [sympathy, compliment]
        asks: ["you've done a fine job", "you poor man", "i know what nights are like", "you deserve a medal", "that's not fair on you"]
      - says: "I'm sure. It's all I've got, being sure. There's no more to it, I only get the one sentence at a time."
        about: [sure, more, mean]
        asks: ["are you sure", "go on", "what do you mean", "is that all", "tell me more"]
      - says: "Can't have an exception. If I let one across, that's somebody, and the order says nobody."
        about: [exception, look away, escort]
        asks: ["just this once", "can't you look the other way", "nobody would know", "you could escort us across", "we'll only be a minute"]
        unless: [yard-clear]
      - says: "I've a good bed at home. It's got a bolster. I go over it in my mind, a corner at a time."
        about: [bed, bolster, dream]
        asks: ["tell me about your bed", "what will you do when you're off", "what do you dream about", "what do you miss most", "what are you thinking about"]
      - says: "This is the Yard, Terminus. It's closed. You're standing in it, which is the difficulty."
        about: [yard, place]
        asks: ["where am i", "what is this place", "what's this yard", "is this the rail yard", "where are we", "what's out here", "what are all these tracks", "is this still the station"]
      - says: "You're dead. So am I. It's not been accepted as grounds for going off duty."
        about: [dead]
        asks: ["am i dead", "are you dead too", "you can't kill me, i'm already dead", "what's the point of shooting a dead person", "we're all dead anyway", "you know you're dead, right", "is this the afterlife", "can i even die again"]
      - says: "The train's late because there's no star in it. There's no star because nobody's found it. Nobody's found it because I'm good at my job."
        about: [train, late]
        asks: ["why is the train late", "what's wrong with the train", "when does the train leave", "why's it delayed", "what's the hold up", "is the train ever going", "why hasn't it left", "why are we all stuck here"]
        unless: ["star-taken"]
      - says: "I don't know who took the star, or why. Knowing would come under searching. I've been very careful."
        about: [thief, culprit]
        asks: ["who did it", "who stole the star", "who's the thief", "do you have a suspect", "why was it stolen", "why would anyone take it", "who do you think it was", "what's the motive"]
        unless: ["secret:tolliver", "secret:pip", "secret:stationmaster", "read-ledger", "star-taken"]
      - says: "I don't get told why. The Stationmaster gave the order, and that was the conversation. If you see him, ask, and ask if I can go home."
        about: [motive, stationmaster]
        asks: ["why would he do it", "why did your boss do that", "why doesn't he want it found", "why would the stationmaster close the yard", "what's he hiding", "what's his motive", "why would he order that", "why stop people searching"]
        unless: ["out:stationmaster", spared]
      - says: "The Stationmaster's at the Turntable. Through the Tunnel, past the Siding. That's for information, it's not directions."
        about: [stationmaster, turntable]
        asks: ["where's the stationmaster", "where is he now", "where do i find your boss", "how do i get to the turntable", "take me to crale", "i want to speak to your superior", "where's his office", "which way to the stationmaster"]
        unless: ["out:stationmaster", spared]
      - says: "I've no note of any barking. I've been ordered not to have noticed who went by, and I took that to cover the dog."
        about: [bark, hound]
        asks: ["did the hound bark that night", "did the dog bark when they went by", "why didn't the dogs stop her", "how did a child get past you", "did the hounds pick up a scent", "how did anyone get across"]
      - says: "Goodnight. No. That's only manners, that's not an order. Tell me I'm relieved, and mean it."
        about: [goodnight, sleep]
        asks: ["goodnight constable", "sleep well", "sweet dreams", "night night", "get some rest", "hope you get to bed soon"]
      - says: "That's not a warrant. A warrant's white and stiff and has the Inspector on the bottom. I've been shown a lot of things."
        about: [badge, papers]
        asks: ["i'm with the police too", "i'm on official business", "i work here", "here's my badge", "i'm the new inspector", "i've got permission, honest"]
        unless: ["has:warrant"]
      - says: "Cinder's a dog made of coal. You can pat it if you've a hand you've finished with. It doesn't fetch, except people."
        about: [dog, hound, pat]
        asks: ["can i pet your dog", "is he friendly", "does he fetch", "what does the dog eat", "can i give him a treat", "who's a good boy"]
        needs: ["here:cinder"]
      - says: "The Tunnel's the brick passage at the far side of this Yard. It takes the line through to the Siding, and the roof's bad."
        about: ["tunnel"]
        asks: ["what is the Tunnel?", "what tunnel", "tell me about the tunnel", "where does the tunnel go"]
      - says: "The Stationmaster let a child take the star, and posted me here so nobody would find out. That's not an order, that's an alibi."
        about: ["stationmaster", "guilt"]
        asks: ["the Stationmaster is behind it", "the Stationmaster let Pip take the star", "your boss did it", "he opened the firebox himself"]
        needs: ["secret:pip"]
        unless: ["secret:tolliver"]
      - says: "I am guarding. It's you I'm guarding against. I can't take on another lot without being relieved of the first."
        asks: ["guard the yard for us", "watch our backs", "keep an eye out for me", "stall the stationmaster", "stand guard here"]
      - says: "Mrs. Marl's name is Doreen. She'll have kept my dinner. I try not to think what it's like by now."
        about: ["wife", "name"]
        asks: ["what's your wife's name", "where is mrs marl", "is she still waiting", "shall i take her a message", "which six did you mean"]
      - says: "There was going to be a number two. He was to relieve me. The post's still being advertised."
        about: ["number two", "relief"]
        asks: ["why isn't there a number two", "who was meant to relieve you", "where's your backup", "can i be number two", "are you the whole police force"]
      - says: "Slag's the grey one. It's under a wagon, dribbling. It comes out for noise, so I'd have the fight quietly."
        about: ["slag", "second hound"]
        asks: ["where's the grey one", "you said hounds", "where's the second dog", "what's slag like", "what's under that wagon"]
        unless: ["here:slag", "out:slag"]
      - says: "It's a bolster. Long pillow, goes right across. Cool at both ends. Don't make me go on."
        about: ["bolster"]
        asks: ["what's a bolster", "tell me about the bolster", "is it a comfy bed", "describe your pillow", "what's so good about a bolster"]
      - says: "My boots are Company issue, and they pinch. It's all that's kept me awake since the fourth year."
        about: ["boots", "awake"]
        asks: ["how do you stay awake", "do your feet hurt", "are those boots comfortable", "why don't you fall asleep", "what keeps you going"]
      - says: "The signal's at danger. That's not about you. It was like that when you came."
        about: ["signal", "red"]
        asks: ["what's that red light", "why is the signal red", "what's the red eye", "is that signal for us", "what does the signal mean"]
      - says: "The chain's melted. It does that. I let go of it for the look of the thing."
        about: ["chain"]
        asks: ["why did you let the dog go", "what happened to the chain", "chain it up again", "why is the chain melted", "why set the dog on us"]
      - says: "You're not nobody. I can see you. I've had that one from emperors."
        about: ["nobody", "loophole"]
        asks: ["i'm nobody", "my name is nobody", "you said nobody crosses, that's me", "then nobody can cross", "what if we're nobody"]
        unless: ["yard-clear"]
      - says: "I can't take refreshment on duty. Hold it near me, though. No, further off, I'm going."
        about: ["tea", "refreshment"]
        asks: ["want a cup of tea", "i brought you tea", "have something to eat", "want some toast", "have a hot drink"]
  vey:
    name: Vey
    template: transcendent
    pronoun: they
    aliases: [signaller, signalman, signalwoman, transcendent]
    description: A signaller who is slightly in several places, all of them knitting.
    want: To see somebody choose a track that is not on the diagram.
    voice: Dreamy. Answers the question that is about to be asked.
    life: Vey knits things for people who have not arrived yet, drinks tea before pouring it, and is fond of next Thursday.
    shrugs:
      - I don't know. I won't when you ask later, either.
      - One of me might know, but not one who's here.
      - Oh, I dropped that stitch. Sorry.
    reactions:
      hurt:
        - “Ow,” says Vey, and then the {blow} lands. All of them bleed a little.
        - The {blow} catches Vey in one of the places where they are. The others wince, and drop a stitch.
        - Vey flickers, wounded, and for a moment there is only one of them, looking small. “I did hope that I'd misheard.”
        - Red soaks into Vey's knitting, a row ahead of the wound. “That's not the colour I was using,” they tell {actor}.
      dodges:
        - The {blow} goes through a Vey who is not, just then, the one in use.
        - Vey ducked some time ago, and is already counting stitches again when the {blow} goes by.
        - “Missed,” says Vey kindly, and a moment later {actor} does.
      strikes:
        - One of Vey's needles turns out to be a rapier, and has already been in and out of {actor}.
        - “Sorry about this,” says Vey, and {actor} feels the sting, and then sees the lunge.
        - From slightly several directions, Vey's rapier pricks {actor} as neatly as a stitch.
        - The pain reaches {actor} first. Vey follows it up with the rapier, so as to keep things tidy.
      misses:
        - "Vey lunges at {actor}, and runs the rapier through the place where {actor} will be on Thursday."
        - "Vey thrusts at {actor}, but each Vey thinks that one of the others is doing it, and the point never arrives."
        - "Vey stabs at {actor}, and the point flickers past, trailing wool. “Oh, too early,” they say."
      dies:
        - Vey goes out, one place after another, until there is a single dead signaller. The needles tick on for a second more.
      downed:
        - All of Vey run together into one, who faints. They are breathing, a little ahead of themselves.
      cowed:
        - Vey hears how that would go, and all of them turn pale. “Oh, no, not that one. We'll do it your way.”
        - The needles stop. Vey has flinched already, and is now only waiting to give in.
      defiant:
        - “No, you don't,” says Vey comfortably. “I've listened ahead.” The knitting does not slow.
        - Vey smiles at {actor} from several directions, unafraid. “Which of me were you thinking of doing it to?”
      fooled:
        - “Oh! I didn't hear that coming,” says Vey, delighted, and believes it in every place at once.
        - Vey unpicks a row, to make room for what {actor} has said. They plainly take it for the truth.
      unfooled:
        - “That isn't true,” says Vey dreamily. “Sorry, do go on, you hadn't got to it.”
        - Vey shakes one head after another. “You tell it better the next time, but I don't believe it then, either.”
      persuaded:
        - “Yes,” says Vey, halfway through, and then waits politely for {actor} to finish convincing them.
        - Vey confers with themselves, and it is unanimous. “All right. I was going to have agreed.”
      unmoved:
        - “No,” says Vey gently. “And no to the next bit, though it's nicely put.”
        - One of Vey looks tempted, but is outvoted. The needles tick on.
    lines:
      - says: "Yes, the star's beyond the tunnel. Sorry. You hadn't asked yet."
        about: [hello, star, where]
        asks: ["hello", "where is the star?", "we're looking for the star", "do you know where it is?",
          "hi there", "hey", "good evening", "any idea where the star went", "im after the missing star", "hi", "where's the star", "what's beyond the tunnel", "is the star near here", "do you know where it went"]
        unless: [star-taken]
      - says: The red lever sets the points for the siding. Pull it, and the train takes the nine hundred with it. Nobody has, because nobody was told to.
        about: [lever, points, siding, souls, help, how]
        asks: ["what does the red lever do?", "how do we save the nine hundred?", "can we bring everyone?",
          "why has nobody pulled it?", "what's that rusty lever?", "tell me about the lever", "why is that one red", "is there a way to get the ticketless on the train", "what are the points", "what does the red one do", "what's the red lever for", "what's that big red handle", "what happens if i pull it", "what's this lever"]
        unless: [coupled]
      - says: The angel wants a clean world and the demon an owned one. I'd settle for a surprising one.
        about: [oriel, sallow, angel, demon, world, should]
        asks: ["who should get the star?", "what do you think of the angel and the demon?",
          "can we trust Oriel?", "can we trust Sallow?", "what do you want?", "whose side are you on", "angel or demon", "which of those two is right", "whats your take on the inspector and the tea man", "what do you want out of this", "who do you support", "what are you hoping for"]
      - says: Sleep here if you like. It will cost a lamp, but you'll need your breath for the turntable.
        about: [rest, sleep, tired, stationmaster]
        asks: ["can we rest here?", "can I use the cot?", "is it safe to sleep?", "we're exhausted",
          "what does resting cost?", "mind if i lie down", "i need a nap", "can i crash here", "is that bed free", "may i borrow your bed", "can i sleep here", "i need to heal up", "is it ok if i rest a bit"]
      - says: Vey. I work the signals, and I'm a transcendent, which is what happens if you won't pick a side for long enough. Pleased to have been going to meet you.
        about: [name, yourself, transcendent, signaller]
        asks: ["who are you?", "what's your name?", "what do you do here?", "what's a transcendent?",
          "tell me about yourself", "and you are", "are you the signaller", "whats your job", "who am i talking to", "who r u", "what are you", "do you work here", "what's your deal"]
      - says: "I'm in several places only because I couldn't decide which chair, and after a while I didn't have to. It doesn't hurt. It's a nuisance with trousers."
        about: [chairs, places, blurry, all right]
        asks: ["why are you in several places?", "why are there three of you?", "are you all right?",
          "which one is really you?", "what's wrong with you?", "does it bother you being spread out like that", "why do you look blurry", "how many of you are there", "how do you sit in three chairs"]
      - says: Only about a sentence ahead. It's like hearing a train in the rails. I can't see how it ends, which is why I'm still interested.
        about: [future, know, predict]
        asks: ["can you see the future?", "how did you know what I'd ask?", "how does this end?",
          "will we succeed?", "are you reading my mind?", "are you psychic", "you answered before i asked", "tell my fortune", "how do you do that", "stop answering before i ask", "let me finish my question", "i didn't say anything yet", "how did you know that", "that's creepy"]
      - says: "The knitting's a scarf, so far. It's for somebody who is going to have had a nap."
        about: [knitting, scarf, wool]
        asks: ["what are you knitting?", "who is the scarf for?", "can I have a scarf?", "why do you knit?", "whats that you're making", "nice knitting", "is that going to be a jumper", "knit me something", "hello, what are you knitting", "is that a scarf", "who's that for"]
      - says: "Take hold of the red lever and haul, that's all. It's rust, not destiny. It may kick you first."
        about: [haul, pull, rust, stuck]
        asks: ["how do I pull the lever?", "it's stuck", "can it be moved?", "is there a trick to it?",
          "is pulling it dangerous?", "it wont budge", "do i need oil", "how do i shift this thing", "its rusted solid"]
        unless: [coupled]
      - says: "I can't pull the red lever for you. There's not enough of me in any one place. Besides, I'm on the diagram, and it wants somebody who isn't."
        about: [pull, yourself, signaller]
        asks: ["why don't you pull it?", "can you pull the lever for us?", "will you help me with it?",
          "isn't that your job?", "give me a hand with this lever", "help me pull", "you do it", "lets heave together", "you've got six arms, you pull it", "there's three of you, surely you can manage", "why haven't you done it yourself"]
        unless: [coupled]
      - says: "There's no catch to the red lever. The train will be heavier and the next world noisier. It only works if the star goes in the firebox, mind."
        about: [catch, downside, heavier]
        asks: ["is there a catch?", "what's the downside?", "should we pull it?",
          "can the train take the weight?", "will they really be saved?", "can the engine pull nine hundred more", "will anything bad happen if i pull it", "this sounds too easy", "wont it slow the train down", "should i pull it", "is it safe to pull", "is this a trap", "any reason not to"]
      - says: It's done, the points are set. Look, a line I've never seen! Now the siding goes wherever the train goes, if the star goes in the firebox.
        about: [lever, points, done, coupled]
        asks: ["did it work?", "what did the lever do?", "are the points set?", "what does the red lever do?",
          "what happens now?", "what was that clunk", "i pulled it", "so are they attached now", "is that all it took", "that it?", "done, now what", "did that do anything", "are they saved now"]
        needs: [coupled]
      - says: "The other sixty levers go to places that have been switched off. I pull them on Sundays, so they don't feel it."
        about: [levers, sixty, others]
        asks: ["what do the other levers do?", "can I pull another lever?", "why are there so many levers?",
          "do the signals still work?"]
      - says: "The diagram is every track there has ever been. Yours goes Tunnel, Siding, Turntable, Platform One. After that it's just paper."
        about: [diagram, map, route, next]
        asks: ["what's the diagram?", "where do we go next?", "how do we get to the train?",
          "how do we reach the Siding?", "which way now?", "where to from here", "explain the map", "give me directions", "whats the quickest way to the platform", "where next", "where do i go now", "how do i get to the siding", "what's the route"]
      - says: "Somebody small has the star, and not for herself. You'll want to shout, and it'll go better if you ask."
        about: [who has, child, pip, thief]
        asks: ["who took the star?", "who has it now?", "who is Pip?", "why did she take it?",
          "whose footprints are those?", "whos got the star", "do you know the thief", "have you seen a little girl", "whos hiding it", "tell me about the girl", "who is her", "who do you mean, somebody small", "who did it", "did you see a kid with a lunch tin", "why would a child take it", "who stole it"]
        unless: [star-taken]
      - says: "Tell the child on the Siding she's coming too. It helps enormously if it's true."
        about: [convince, girl, persuade]
        asks: ["how do we get her to give it up?", "what should we say to the girl?",
          "will she hand it over?", "should we just take it?", "how do i win the kid over", "what if she says no", "any tips for talking to her"]
        unless: [trusted, star-taken]
      - says: The Tunnel is falling in, and there's a heap to dig through or climb. Ouch. Sorry, that was you, in a bit.
        about: [tunnel, rockfall, bricks]
        asks: ["what's in the Tunnel?", "is the Tunnel safe?", "how do we get through?",
          "is there another way round?", "whats wrong with the tunnel", "will the roof hold", "is the way ahead blocked", "what do you mean ouch", "is the tunnel dangerous", "do i need armor for the tunnel"]
        unless: [dug]
      - says: The nine hundred came without tickets. Some lost them, some gave them away, and some were never told there was a train. They've been on the siding ever since.
        about: [nine hundred, souls, tickets]
        asks: ["who are the nine hundred?", "why don't they have tickets?", "who's on the siding?",
          "why were they left there?", "tell me about the people on the siding", "how did they end up with no tickets", "which nine hundred"]
      - says: The Stationmaster will be on the Turntable, with a whip and a cuckoo. You can go through him. People forget that you can also talk to a clock.
        about: [stationmaster, crale, turntable]
        asks: ["who is the Stationmaster?", "what's at the Turntable?", "how do we beat him?",
          "why will we need our breath?", "what should we expect?", "whats waiting for us at the turntable", "tell me about crale", "does he have a weak spot", "will we have to fight the boss"]
        unless: ["out:stationmaster"]
      - says: I was counting stitches that night, in all my chairs. It's for those who were there to tell. They will, to somebody who has been kind to them.
        about: [night, saw, behind, secret]
        asks: ["did you see what happened that night?", "who is really behind this?",
          "did the Stationmaster do it?", "what aren't you telling us?", "you must have seen something from up here", "who crossed the yard that night", "you know more than you're saying", "where were you when it vanished", "did you see who walked her to the tunnel", "whose are the big footprints", "who helped her"]
        unless: ["secret:tolliver", "secret:pip", "secret:stationmaster"]
      - says: There's a third door, you know, at the front. Put the star in the firebox and it's nobody's. I've no idea what happens then, isn't that lovely?
        about: [firebox, third, choice, advice]
        asks: ["is there another option?", "what should we do with the star?", "any advice?",
          "what if we give it to neither?", "what would be surprising?", "what would you do with it", "what third door", "do i have to pick one of them", "can nobody have it"]
      - says: Until the last lamp. They go when you sleep, and when you stand about. No, this doesn't count yet.
        about: [time, lamps, closing]
        asks: ["how long do we have?", "how many lamps are left?", "what happens when the lamps go out?",
          "are we running out of time?", "is there a rush", "whens closing time", "can we afford to hang about"]
      - says: Poor Marl. Eleven years under my window, and all he ever needed was for somebody to say goodnight. I did, but I said it too early.
        about: [marl, constable, hounds]
        asks: ["do you know the constable?", "who is Marl?", "why was he guarding the Yard?",
          "what about the hounds?", "what's with the cop outside", "that constable shot at me", "why didn't you send marl home"]
        unless: ["out:marl"]
      - says: You took the coin. I heard it in the wires. Then whoever you bring along from the siding is his, for as long as he's there to collect.
        about: [coin, sold, deal]
        asks: ["I took Sallow's coin", "can the deal be undone?", "we sold the nine hundred",
          "does the coin matter?", "look at this black coin", "i picked up the demon's coin", "how do i get out of sallow's deal", "recognise this coin"]
        needs: [retained]
        unless: [sallow-dead]
      - says: "Oh, you've got the star. I'd forgotten about shadows. Back through the Siding and on to the Turntable, and hum as you go."
        about: [found, star, carry]
        asks: ["we found the star", "hello", "where do we take it?", "look what we have"]
        needs: ["has:star"]
      - says: I'll stay with the signals, thank you. Somebody has to give the train its green. A little of me may come along by accident.
        about: [come, join, stay]
        asks: ["will you come with us?", "can you help us fight?", "are you getting on the train?",
          "why do you stay here?", "come on the train with us", "join us", "theres room for you too", "wont you be left behind", "come with me", "want to come along", "walk me to the tunnel"]
      - says: I've nothing to sell, only wool and a warm room. There's a guard's van in the Yard with a red cross on it, if nobody's forced the door.
        about: [buy, supplies, heal, potion]
        asks: ["do you have any supplies?", "can you heal us?", "got any potions?", "can I borrow something?",
          "can we have some tea?", "got any bandages", "im hurt can you patch me up", "anything for sale", "have you a weapon i could use"]
        unless: ["van-open"]
      - says: I was a twin, I think, or it may have been starting even then. We had a level crossing, and hens.
        about: [family, past, born]
        asks: ["do you have a family?", "where are you from?", "how long have you been here?",
          "were you ever mortal?"]
      - says: I forgave you for that a moment ago. You were much ruder in the version I heard.
        about: [insult, mad, accuse]
        asks: ["you're mad", "you're useless", "stop talking in riddles", "did you steal the star?",
          "you're lying"]
      - says: You're welcome. There, now it's in the right order.
        about: [thanks, thank]
        asks: ["thank you", "thanks for the help", "much obliged", "that's kind of you", "cheers", "ta", "you've been a big help", "thanks", "ty", "thanks a lot"]
      - says: Mind the ladder. Hello. No, the other one.
        about: [goodbye, bye, leaving]
        asks: ["goodbye", "we should go", "see you later", "we'll be back", "bye", "no time, sorry", "gotta run", "can't stop", "see ya"]
      - says: "Yes, the Stationmaster unlocked the firebox. It's a relief to have it said. I've been not hearing it for years."
        about: [stationmaster, firebox, news]
        asks: ["the Stationmaster unlocked the firebox", "Tolliver saw the Stationmaster do it",
          "did the Stationmaster do it?", "who is really behind this?"]
        needs: ["secret:tolliver"]
      - says: "The names came past the window, all nine hundred, and I waved before they got here. One of them was a Clarence."
        about: [names, freed, moths]
        asks: ["we freed the names", "we opened the jar", "did you see the moths?",
          "the nine hundred have their names back"]
        needs: [names-freed]
      - says: "Poor things, those names are all trying to be said. It's heavier the further you take it, had you noticed? You will."
        about: [jar, moths]
        asks: ["look at this jar", "I have the moths", "what are these moths?", "I took the jar"]
        needs: ["has:jar"]
        unless: [names-freed]
      - says: "The warrant's for the constable. I don't need one, I've already let you in."
        about: [warrant]
        asks: ["look at this warrant", "we have a warrant", "the Inspector sent us",
          "what is this warrant for?"]
        needs: ["has:warrant"]
        unless: ["out:marl"]
      - says: "That watch is still keeping Tolliver's time, you know. It thinks that he's just put it down for a minute."
        about: [watch]
        asks: ["look at this watch", "I have Tolliver's watch", "do you know this watch?",
          "I took the porter's watch"]
        needs: ["has:watch"]
        unless: ["watch-home"]
      - says: "That wire runs to the Siding. Somebody there sings every night, about a little light, and it comes up the line. No, I don't mind it."
        about: [wire, lullaby]
        asks: ["Why is that wire humming?", "What's the lullaby?", "Who is singing in the wires?", "Where does that wire go?", "whats that humming under the floor", "i can hear singing", "one of these wires is making a tune"]
        unless: [star-taken]
      - says: "The bell tells the Stationmaster that somebody has touched the red lever. He won't come. He'll only be expecting you."
        about: [bell]
        asks: ["What was that bell?", "Does the Stationmaster know?", "Will he come here?", "Did I set off an alarm?"]
        unless: ["out:stationmaster"]
      - says: "It would have been the Stationmaster's job to have the points set. Orders come down the wire from him, and that one never has. I keep a space for it."
        about: [told, orders, job]
        asks: ["who was supposed to tell you", "whose job was it to give the order", "nobody was told by whom", "why did nobody order it", "who gives you your orders", "do you need permission"]
        unless: ["coupled"]
      - says: "The nine hundred would belong to themselves. The lever only says where people go, not whose they are. I'd keep clear of black coins, though."
        about: [belong, owner, passengers]
        asks: ["who would the passengers belong to", "who owns the nine hundred", "will they be free", "does pulling it hand them to anyone", "could the demon claim them"]
        unless: [retained, sallow-dead]
      - says: "Leave the red lever, and the train goes without the nine hundred, and they watch it. It's allowed. It's the way that's already drawn."
        about: [leave, refuse, lever]
        asks: ["what if i dont pull it", "do we have to pull the lever", "what if we leave it alone", "why should i bother", "what happens to them otherwise", "im not touching that lever"]
        unless: [coupled]
      - says: "No, the red lever won't go back. Points like to be asked once. I shouldn't think you'll have wanted to."
        about: [undo, back, lever]
        asks: ["can i push it back", "can it be undone", "could someone reset the points", "what if i change my mind", "can the stationmaster switch it back"]
        needs: [coupled]
      - says: "Nobody did anything to the red lever. That's how you get rust. It only takes being left alone by everybody."
        about: [rust, sabotage]
        asks: ["why is it so rusty", "did someone sabotage the lever", "has it been tampered with", "why didnt you oil it", "how did it get stuck"]
        unless: ["coupled"]
      - says: "The scarf's yours, for having a sleep here, whichever comes first. I take the size from the snoring. It suits you, I've already seen it on."
        about: [scarf, gift, vial]
        asks: ["thanks for the scarf", "is this for me", "you made this for me", "how did you know my size", "can i keep the scarf", "i love the scarf"]
      - says: "The vial that goes with the scarf is a potion, for when you've been hurt. I put them in early, to save time."
        about: [vial, potion]
        asks: ["whats in the vial", "what's this little bottle", "is the vial safe to drink", "why is there a vial in the scarf", "what does the potion do"]
      - says: "I'll wake you, but a long sleep costs its lamp all the same. I'll keep watch, too. I've the eyes for it, at the moment."
        about: [wake, watch]
        asks: ["wake me in a bit", "will you keep watch", "wake me before the lamp goes out", "watch over us while we sleep", "dont let me oversleep"]
      - says: "Do, the kettle's just boiled. It won't mend anything, but it's hot. I've had mine, so I'll pour it presently."
        about: [tea, kettle, stove]
        asks: ["is the kettle on", "any chance of a cuppa", "may i use your stove", "can i warm up here", "shall i make the tea", "got anything hot to drink"]
      - says: "Take the loose ball, if it's there. It's no use for anything, but it's nice to have by you. The needles I need, and one of them is a rapier."
        about: [wool, needles, rapier]
        asks: ["can i have the wool", "may i borrow a needle", "is that a sword in your knitting", "lend me the rapier", "why do you have a rapier", "can i take some yarn"]
      - says: "The diagram stays, I'm afraid. It's holding the wall up, and I'm on it. There's only the one way left, so you can't get lost."
        about: [diagram, borrow]
        asks: ["can i take the map", "may i borrow the diagram", "can i have a copy", "give me the chart", "can i take that off the wall"]
      - says: "Any chair you like. If it's warm and says sorry, try the next."
        about: [sit, chair, lap]
        asks: ["can i sit down", "is this seat taken", "am i sitting on you", "which chair is free", "sorry is this your lap", "mind if i join you"]
      - says: "I don't get thoughts, only what's about to be said. If you were going to tell me, I'd know. You weren't, so well done."
        about: [number, test, guess]
        asks: ["what number am i thinking of", "guess what im thinking", "prove you're psychic", "what am i about to say", "how many fingers am i holding up", "guess my name"]
      - says: "I know, you were about to say. It's a good name, and it suits the way you came up the ladder."
        about: [introduction, my name]
        asks: ["im Vesper", "my name is Tom", "call me Ash", "let me introduce myself", "nice to meet you", "we're new here"]
      - says: "I've known the Stationmaster since the ribbon was cut, down the wire mostly. He rings every night to ask if there's anybody still in the station. I say yes before he's finished, and he seems to like that."
        about: [stationmaster, known, friend]
        asks: ["how long have you known the stationmaster", "are you friends with crale", "do you two get on", "does he ever visit", "whats he like to work for"]
        unless: ["out:stationmaster"]
      - says: "The cuckoo is Tock, who lives in the Stationmaster's forehead. It's brass, and quick, and goes for the eyes. It won't stay once he's stopped, one way or the other."
        about: [cuckoo, tock, whip]
        asks: ["what cuckoo", "he has a bird", "how do we deal with the cuckoo", "what do you mean a whip and a cuckoo", "does he have any helpers"]
        unless: ["out:stationmaster"]
      - says: "Say to the Stationmaster the thing that you'd say to anybody left standing on a platform. He's had plenty of complaints. I don't believe that he's had much else."
        about: [talk, clock]
        asks: ["how do you talk to a clock", "what should i say to the stationmaster", "can he be talked round", "how do we avoid fighting him", "would he listen to us"]
        unless: ["out:stationmaster"]
      - says: "The diagram is everything that's been done before. You're not on it, being new, so you can still do something else. I do hope that you will."
        about: [diagram, surprise, choose]
        asks: ["what do you mean you're on the diagram", "why am i not on the diagram", "why does it have to be me", "why do you want to be surprised", "whats so special about us"]
      - says: "Quite sure, as far as the end of this sentence. After that I'm guessing like anybody."
        about: [sure, certain]
        asks: ["are you sure", "really", "is that true", "can i trust you on that", "you promise", "how can you be certain"]
      - says: "Sorry, I do start in the middle. The star goes in the engine, and the red lever is how the siding comes too. The rest is knitting."
        about: [meaning, explain]
        asks: ["what do you mean", "i dont follow", "say that in plain words", "go on", "can you explain", "huh"]
        unless: ["coupled"]
      - says: "You will, I think. That isn't foresight, I just like the look of you."
        about: [promise, reassure]
        asks: ["ill sort it out", "leave it to us", "we'll save them all", "dont worry", "i wont let you down", "we'll get the train moving"]
      - says: "That's all right. I'd got over it before you began."
        about: [sorry, apology]
        asks: ["im sorry", "i didnt mean that", "sorry to barge in", "forgive me", "that was rude of me", "sorry for what i was about to say", "sorry to interrupt", "sorry about the noise outside"]
      - says: "Oh, thank you. I blushed a moment ago, you may have missed it."
        about: [compliment, cosy]
        asks: ["its lovely in here", "you're wonderful", "i like you", "what a cosy room", "you're very clever"]
      - says: "Yes, Pip is a child on the Siding, with a lunch tin. She's been up a long time past her bedtime. Go gently, and go by the Tunnel."
        about: [pip, ledger, news]
        asks: ["we read the ledger", "a girl called pip has it", "the thief is a child", "she borrowed oven gloves", "i think a kid took it", "did a kid with a lunch tin go by", "have you seen pip", "is pip the one who has it"]
        needs: [read-ledger]
        unless: [star-taken]
      - says: "I know. The wire from the siding has been coughing. The kindest thing left is to have the points set, and be quick."
        about: [snatched, confess]
        asks: ["i took it from the girl", "we snatched the star", "i made pip cry", "did i do the wrong thing", "i feel bad about the kid"]
        needs: [snatched]
      - says: "This is the Signal Box, over the Yard, at Terminus. It's where the tracks are told where to go. You're on the warm side of the door, which is the main thing."
        about: [signal box, place]
        asks: ["where am i", "what is this place", "what's this room", "is this the signal box", "what's a signal box for", "where are we", "what goes on up here", "is it safe in here"]
      - says: "Yes, quite dead. You asked it very bravely. It doesn't seem to have stopped you getting up a ladder."
        about: [dead]
        asks: ["am i dead", "am i really dead", "so i died", "are you dead too", "is this the afterlife", "i don't feel dead", "are we all dead", "are you a ghost"]
      - says: "The train's late because the star went out of the firebox, eleven years ago, and she won't burn anything else. I've had the green ready the whole time. I dust it."
        about: [train, late]
        asks: ["why is the train late", "what's wrong with the train", "when does the train leave", "why's it delayed", "what's the hold up", "what happened to the star", "can't you just signal it to go", "why hasn't it left"]
      - says: "The Stationmaster's at the Turntable, after the Tunnel and the Siding. You needn't look for him. He'll be in the way."
        about: [stationmaster, turntable]
        asks: ["where's the stationmaster", "where is he now", "where do i find crale", "how do i get to the turntable", "where's his office", "where's the boss", "how do i reach the stationmaster", "is he close by"]
        unless: ["out:stationmaster", spared]
      - says: "Why he did it is the Stationmaster's to say, and he hasn't been about to, yet. I don't think it was greed. Ask him, and leave a gap afterwards."
        about: [motive, stationmaster]
        asks: ["why did he do it", "why would the stationmaster do that", "what's his motive", "why would he stop his own train", "why would crale want the star gone", "what does he get out of it", "do you know why"]
        needs: ["secret:tolliver"]
        unless: ["secret:stationmaster"]
      - says: "I'd like the red lever pulled, since you're going to ask. Then I'd like the star in the engine, and not to know what happens next."
        about: [want, help]
        asks: ["what do you want me to do", "what do you need", "how can i help", "is there anything i can do for you", "what should i do here", "got a job for me", "what would you like", "why did you wave at me"]
        unless: [coupled]
      - says: "I do live here, most of me. There's the cot and the stove, and I've never needed more than the three chairs."
        about: [live, home]
        asks: ["do you live here", "is this your home", "do you ever go out", "don't you get lonely up here", "do you sleep here", "do you ever leave this box"]
      - says: "And they all got on the train. Sorry, that's the end, I always do that. The beginning has hens in it."
        about: [story]
        asks: ["read me a story", "tell me a bedtime story", "know any good stories", "tell me a joke", "sing me to sleep", "say something nice while i doze off"]
      - says: "I'll try to wait. There. No, that was the answer to the next one, do go on."
        about: [wait, order]
        asks: ["please wait until i've asked", "can you answer in the right order", "you're ruining my notes", "one question at a time", "quit interrupting me", "could you slow down"]
      - says: "Yes, you may borrow the wool, and the cot while you're here. The needles and the diagram I'm using. You'll have brought it back beautifully."
        about: [borrow]
        asks: ["may i borrow it", "can i take this", "mind if i take something", "what can i have", "is any of this spare", "can i help myself", "could you lend me anything", "am i allowed to touch things"]
      - says: "The Tunnel is the brick passage that takes the line from the Yard to the Siding. The roof has been about to fall for years, and some of it has."
        about: ["tunnel"]
        asks: ["what is the Tunnel?", "what tunnel", "tell me about the tunnel", "where does the tunnel go"]
      - says: "Toast, yes, it's been done since just before you thought of it. Take it with you. It stays warm, it hasn't caught up yet."
        about: ["toast", "food"]
        asks: ["got any toast", "can i have some toast", "anything to eat", "can i have toast for pip", "some food for the girl", "i'm hungry", "can you make toast on that stove"]
        gives: ["toast"]
      - says: "Here's a mug to take away, with two sugars in. There's no charge for the cup. I know, it feels wrong at first."
        about: ["tea", "mug"]
        asks: ["can i have tea to take away", "a cup of tea for tolliver", "can i take some tea to the porter", "tea for the constable", "give me a mug of tea", "one for the road"]
        gives: ["tea"]
      - says: "The hens were Up and Down, after the lines. They laid the day before, so I may have got it from them."
        about: ["hens", "crossing"]
        asks: ["tell me about the hens", "what were the hens called", "what level crossing", "what's the beginning of the story", "you kept chickens?"]
      - says: "I never found out whether I was a twin. Mother laid two places, and I ate both."
        about: ["twin"]
        asks: ["were you a twin or not", "what happened to your twin", "where's your twin", "what do you mean you think", "do you have a sibling"]
      - says: "Next Thursday's lovely. Nothing has gone wrong in it at all. I'd like it to get the chance to happen."
        about: ["thursday"]
        asks: ["what's so good about thursday", "what happens next thursday", "what's your favourite day", "why thursday", "will there be a thursday"]
      - says: "The green is the signal for the train to go. I give it once the star's in the firebox. I've given it already, really, it only needs the train."
        about: ["green", "signal"]
        asks: ["what's the green", "what do you mean give the train its green", "when do you give the signal", "can you change the red signal", "what's that red light outside"]
      - says: "Clarence is one of the nine hundred, on the Siding. I only had the name, going past, but it sounded as if it had been under water."
        about: ["clarence"]
        asks: ["who's clarence", "which one is clarence", "do you know clarence", "how do you know it was a clarence", "tell me about clarence"]
        needs: ["names-freed"]
      - says: "The colour of the wool was discontinued. It came between blue and Tuesday. Nobody missed it, so I've been keeping it on."
        about: ["colour", "wool"]
        asks: ["what colour is that wool", "why was the colour discontinued", "what's that colour called", "where do you get your wool", "i've never seen that colour"]
      - says: "Somebody small tried the red lever once, and hung off it for most of a night. There wasn't enough of her, and there isn't of me."
        about: ["handprints", "lever"]
        asks: ["whose handprints are these", "has anyone tried the lever", "who left the little handprints", "did a child try to pull it", "why are there marks low down"]
      - says: "The dent in the cot is yours. You're going to have been very comfortable."
        about: ["dent", "cot"]
        asks: ["whose dent is that", "why is the cot my shape", "who's been sleeping here", "why nine blankets", "is that dent for me"]
  pip:
    name: Pip
    template: child
    pronoun: she
    aliases: [girl, child, kid, little girl]
    description: A girl of nine in scorched oven gloves, who has been nine for eleven years.
    want: That nobody on the siding be left in the dark.
    voice: Fierce, plain, and trying not to cry.
    life: Pip can do a cartwheel and nearly a handstand. She likes toast, hates having her plaits done, and has had the same wobbly tooth for years.
    shrugs:
      - I don't know. I'm nine.
      - Nobody told me that.
      - Dunno. Ask a grown-up.
    reactions:
      cowed:
        - Pip's chin wobbles, and she cannot make it stop. “All right,” she says, very small. “You didn't have to say it like that.”
        - "Pip goes white, and hides her face in her elbow. After a moment, she nods."
      defiant:
        - Pip sticks out her jaw at {actor}. “I'm not scared of you. I've been scared of much better things.”
        - “Go on, then,” says Pip, with her eyes swimming, and does not give an inch. “I bite.”
      fooled:
        - Pip searches {actor}'s face, and believes it. “Cross your heart? All right. Grown-ups don't usually tell me things.”
        - “Really?” says Pip, and forgets to scowl. It is horribly easy, for she is only nine.
      unfooled:
        - “That's a fib,” says Pip. “You did the voice. They always do the voice.”
        - Pip looks at {actor} with deep scorn. “I'm nine. I'm not six.”
      persuaded:
        - "Pip wipes her nose on her sleeve, and some of the fierceness goes out of her shoulders. “You'd better mean it.”"
        - Pip worries her loose tooth with her tongue. “That's fair,” she says crossly. “I hate it when it's fair.”
      unmoved:
        - Pip shakes her head so hard that her plaits hit her. “No. That's just talking.”
        - “Everybody says things,” says Pip, and her mouth goes into a small, straight line.
    lines:
      - says: You can't have it. They get cold.
        about: [have it, give, hand over]
        asks: ["can we have the star?", "give me the star", "we need that star", "will you hand it over?",
          "can I hold it?", "hand it over", "i need the tin", "could i borrow the star", "please let us have it"]
        unless: [trusted, star-taken]
      - says: If the train goes, it goes without us. So it isn't going.
        about: [train, why, star, leave]
        asks: ["why did you take the star?", "why won't you let the train go?",
          "don't you want the train to leave?", "why are you keeping it?", "the train needs it", "why did you do it", "you're holding up the whole train", "why are you hiding out here", "the engine cant go without it"]
        unless: [coupled, star-taken]
      - says: The rails went clunk a while ago. Was that you? Does that mean us too?
        about: [train, points, lever, come, aboard]
        asks: ["we pulled the lever", "we set the points", "the train will take you too",
          "did you hear the rails?", "you can all come with us", "that clunk was me", "your carriages are hooked on now", "nobody is being left behind", "i fixed the points for you"]
        needs: [coupled]
      - says: It likes being sung to. It doesn't know any words, it's only little.
        about: [star, tin, light]
        asks: ["what is the star like?", "was that you singing?", "why do you sing to it?", "is it alive?",
          "what's in the tin?", "is that the star", "tell me about it", "does it talk", "does it like music"]
      - says: Stop there. That's near enough. You can say hello from there, and quietly, because they're asleep.
        about: [hello, greeting]
        asks: ["hello", "hi there", "hey, kid", "we won't hurt you", "don't be afraid", "good evening little one", "we come in peace", "its ok im a friend", "can i come closer"]
        unless: [trusted, star-taken]
      - says: I'm Pip. I'm nine. I've been nine for ages, so I'm very good at it.
        about: [name, yourself, age]
        asks: ["who are you?", "what's your name?", "how old are you?", "are you Pip?",
          "how long have you been here?", "you must be pip", "what do they call you", "have you been nine all this time", "whats a kid doing out here"]
      - says: I'm fine. My arms ache and I've not been to sleep since I got here, but I'm fine. That's soot in my eye.
        about: [all right, tired, scared]
        asks: ["are you all right?", "are you hurt?", "are you scared?", "are you crying?",
          "do you ever sleep?", "you look exhausted", "you ok kid", "when did you last rest", "you poor thing"]
      - says: They're the ones with no tickets. There's nine hundred, and I know them all by their snores. They got pushed in here in the dark, and nobody came back.
        about: [sleepers, souls, nine hundred, carriages]
        asks: ["who are these people?", "who are they?", "who gets cold?", "why are they asleep?",
          "what is this place?", "whos in the carriages", "how many are there", "tell me about the sleepers", "how did they get here"]
      - says: Frost grows on them. It starts at the feet. I used to go round scraping it off, but there were too many, so I got the star.
        about: [cold, frost, without]
        asks: ["what happens without the star?", "why do they get cold?", "what happens if we take it?",
          "will they die?", "did you steal it?", "how cold does it get", "what does the frost do", "why do they need it", "cant they manage without it"]
      - says: I just got it, that's all. I promised not to say how. I only tell things to people I trust, and I haven't decided about you.
        about: [how, firebox, helped, secret]
        asks: ["how did you get the star?", "who helped you?", "how did you open the firebox?",
          "whose are the big footprints?", "did the Stationmaster help you?", "did you do it alone", "who did you promise", "somebody must have let you in", "who walked you here"]
        unless: ["secret:pip"]
      - says: The Stationmaster held it open for me, and walked me to the Tunnel, and told me where to hide. I thought he was being kind. He never once came to see if we were warm.
        about: [how, firebox, helped, secret]
        asks: ["how did you get the star?", "who helped you?", "how did you open the firebox?",
          "whose are the big footprints?", "did the Stationmaster help you?", "why did he help you?", "you said you didnt do it by yourself", "who opened it for you", "what werent you meant to tell", "who was with you that night"]
        needs: ["secret:pip"]
      - says: I want nobody left in the dark. Not most of them, all of them. If you could make me believe that, properly, I'd think about it.
        about: [want, promise, convince]
        asks: ["what do you want?", "what would change your mind?", "how can we help?", "what would it take?",
          "what if we come back for you?", "how can i earn your trust", "what do you need from me", "name your price", "what do i have to do"]
        unless: [trusted, star-taken]
      - says: There's a red lever in the Signal Box that joins us on to the train. I tried, but I just hung off it. Nobody big has ever bothered.
        about: [lever, points, join, signal box]
        asks: ["is there a way to bring you along?", "how can we save everyone?",
          "can the carriages be moved?", "why can't you get on the train?", "how do we get you on the train", "is there any way to hook you up", "what lever", "cant the carriages come too"]
        unless: [coupled]
      - says: I know the lamps are going out. I know there's other people waiting, I'm not stupid. But they had tickets, and these only had me.
        about: [lamps, others, selfish, ending]
        asks: ["the universe is ending", "what about everyone else?", "the lamps are going out",
          "you're being selfish", "everyone will die if the train stays", "we're running out of time", "thousands of people are waiting", "the station is about to close", "think of the other passengers"]
      - says: You could just take it. You're bigger. I'd bite, but you could, and then you'd be somebody who did that.
        about: [force, threat, bigger]
        asks: ["what if we just take it?", "you can't stop us", "we could take it by force",
          "don't make me take it"]
        unless: [trusted, star-taken]
      - says: I said you could, so take it, quick, before I stop meaning it. Keep it level. It gets hiccups.
        about: [take, have it, ready]
        asks: ["can we have the star?", "can I take it now?", "are you sure?", "how do I carry it?", "so i can really have it", "is it ok to pick it up", "ready to let go", "may i"]
        needs: [trusted]
        unless: [star-taken]
      - says: You've got to sing to it, and keep the lid on in draughts. And don't be long. I told them it was only going out for a bit.
        about: [care, sing, promise]
        asks: ["how do we look after it?", "any advice?", "will you be all right without it?",
          "we'll keep our promise", "what do you want us to do?", "ill take good care of it", "what does it need", "anything i should know about carrying it", "sing lid on got it"]
        needs: [trusted, star-taken]
      - says: You didn't even ask properly. Listen to them coughing. You could still give it back.
        about: [sorry, took, snatched, angry]
        asks: ["I'm sorry", "we had to take it", "are you angry?", "hello", "will you forgive us?",
          "what do you want?", "that was wrong of me", "please dont hate me", "i had no choice", "i shouldnt have grabbed it"]
        needs: [snatched]
      - says: If it stays here, we get a nice long evening, and there's never any train or any morning. I know that's not as good. It's just better than being left.
        about: [stay, keep, give back]
        asks: ["what if the star stays here?", "what if we give it back?", "can we stay here with you?",
          "how long will it last?"]
      - says: If it goes anywhere, it goes in the engine. Not the angel, she put us here. And not the tea man, he looked at us and counted.
        about: [angel, demon, engine, oriel, sallow]
        asks: ["who should get the star?", "what do you think of the Inspector?",
          "should we give it to Sallow?", "where should we put it?", "can we trust the angel?", "the angel wants it", "the demon offered us a deal", "who would you give it to", "what do i do with it at the train"]
      - says: The train's on past the Turntable. It's too dark to go without the star. The Stationmaster stands in the middle, and you can hear him ticking from here.
        about: [turntable, train, way, stationmaster]
        asks: ["how do we get to the train?", "where do we go next?", "what's down that way?",
          "where is the Stationmaster?", "is it dangerous?", "which way now", "whats that ticking", "where is platform one", "whats ahead of us"]
        unless: ["out:stationmaster"]
      - says: The gloves and the tin are borrowed, not stolen. I wrote it in the book. Tell the lady I'm still going to bring them back.
        about: [gloves, tin, hesper, borrowed]
        asks: ["where did you get the gloves?", "Hesper wants her tin back", "why the oven gloves?",
          "doesn't it burn you?", "we saw your note", "nice gloves", "the clerk says theres no fine", "hesper isnt cross with you", "i read what you wrote in the ledger"]
      - says: Mum had one ticket and the baby. I said I had mine in my sock. I expect she's on the platform, keeping me a place.
        about: [mum, family, parents, ticket]
        asks: ["where are your parents?", "do you have a family?", "why don't you have a ticket?",
          "are you alone?", "who looks after you?", "wheres your mother", "tell me about your mum", "what happened to your ticket", "havent you got anyone"]
      - says: It was a cough, and then it was here. I don't remember much else. We had a yellow door.
        about: [died, past, home]
        asks: ["how did you die?", "where are you from?", "do you remember being alive?",
          "how did you get here?"]
      - says: The moths came! They went in at everybody's ears, and now they say their names in their sleep. The diver's called Clarence.
        about: [names, moths, jar]
        asks: ["did the names come back?", "we freed the moths", "did you see the moths?",
          "do they know their names?"]
        needs: [names-freed]
      - says: Their names got took and put in a jar. I kept mine in my cheek. I call them things like Mr. Hat.
        about: [names, moths, jar]
        asks: ["what are their names?", "do they know their names?", "why do you still have a name?",
          "do you know about the jar?"]
        unless: [names-freed]
      - says: They all shivered at once, a bit ago, and it wasn't the cold. It was like somebody had bought them. Do you know anything about that?
        about: [coin, sold, shiver]
        asks: ["I took the demon's coin", "we sold them to Sallow", "has anything strange happened?",
          "do you know about the coin?"]
        needs: [retained]
        unless: [sallow-dead]
      - says: The grass just came. It does that round the star, and so does the toast smell. There's no actual toast, I've looked.
        about: [grass, toast, food, washing]
        asks: ["why is there grass here?", "what's that smell?", "do you have any food?",
          "why is it so warm here?", "how is anything growing", "i smell toast", "is this real grass"]
      - says: I'm not leaving them. Somebody might wake up and want a drink of water.
        about: [come, join, leave]
        asks: ["will you come with us?", "do you want to carry it yourself?", "come with us to the train",
          "can you show us the way?", "come with me", "walk with us", "you could bring it to the engine yourself", "lets go together"]
      - says: I'm not a thief. It was just sitting in an engine, not keeping anybody warm. You're a thief, probably.
        about: [thief, brat, insult]
        asks: ["you're a thief", "you little brat", "this is all your fault", "stealing is wrong",
          "you're lying"]
      - says: Don't be nice, or I'll cry, and it makes a hissing noise.
        about: [thanks, thank, brave]
        asks: ["thank you", "you're very brave", "you did well", "you've been so good to them", "im proud of you", "you're a good kid", "what you did was amazing", "well done"]
      - says: Bye, then. People always say they'll come back. You don't have to say it.
        about: [goodbye, bye, back]
        asks: ["goodbye", "we'll be back", "we have to go", "see you soon", "be right back", "wait here", "stay put", "see you on the train"]
      - says: That's them! That's everybody's names, and you've got them in a jar like tadpoles. You should have let them out where they were.
        about: [jar, stolen]
        asks: ["look at this jar", "I have the moths", "we brought the names", "I took the jar"]
        needs: ["has:jar"]
        unless: [names-freed]
      - says: That's the angel's writing. It's what was on the door when they shut us in. It doesn't work on me.
        about: [warrant, paper]
        asks: ["look at this warrant", "we have a warrant", "the Inspector sent us",
          "this says you have to hand it over"]
        needs: ["has:warrant"]
      - says: That's the porter's. He let me listen to it. Why have you got it?
        about: [watch]
        asks: ["look at this watch", "do you want this watch?", "I have Tolliver's watch",
          "do you know this watch?"]
        needs: ["has:watch"]
        unless: ["watch-home"]
      - says: Did she? With the baby? Was there a space next to her? Don't tell me if there wasn't.
        about: [mum, seen, waiting]
        asks: ["we saw your mum", "your mother is waiting for you", "your mum kept you a place",
          "there's a woman with a baby on the platform", "theres a space kept for you on the bench", "your mum is still looking for you", "i think i saw your mother", "she hasnt forgotten you"]
      - says: He hadn't got one either? He could have just come and lived with us. There's room in the ninth carriage, if he bent.
        about: [stationmaster, news]
        asks: ["the Stationmaster never had a ticket", "we beat the Stationmaster",
          "the Stationmaster is gone", "he was scared of being left"]
        needs: ["secret:stationmaster"]
      - says: "It goes, “Go to sleep, little light, it isn't your turn. I'll tell you it's morning, and then you can burn.” I made it up. It's the only one it likes."
        about: [song, sing, words]
        asks: ["What do you sing to it?", "How does the song go?", "Was that you singing?", "Teach me the song.", "what song does it like", "what are the words", "sing it for me", "whats its favourite lullaby"]
      - says: "I wrote that, in the Tunnel. I put the please on after, because it looked rude. The other chalk's for counting everybody at night."
        about: [chalk, tally]
        asks: ["Did you write go away?", "What are the chalk marks?", "What does all still here mean?", "What's the tally for?", "was that your writing in the tunnel", "why do you count them", "you wrote please on the wall"]
      - says: "No. There was only ever a foot in it. But she wouldn't have gone if I'd said, and the baby was cold."
        about: [sock, lie, ticket]
        asks: ["there was no ticket in your sock was there", "did you lie to your mum", "did you really have a ticket", "why did you tell her that", "whats in your sock", "does your mum know"]
      - says: "In case. You can not want a train to go without you and still want it to go. Butter's all I had."
        about: [butter, coupling, grease]
        asks: ["why is the coupling greased", "is that butter on the hook", "why do you look after the coupling", "so you do want to go", "who buttered the hook"]
      - says: "I had half a bun, but that was the first year. You don't really need to eat here. I'd still like some toast."
        about: [eat, hungry, bun]
        asks: ["when did you last eat", "are you hungry", "what do you live on", "do you want something to eat", "what happened to your bun", "whats your favourite food"]
        unless: ["has:toast"]
      - says: "I don't keep it alight, it does that itself. I just keep it company. It goes a bit orange if nobody does."
        about: [alight, feed, burn]
        asks: ["how do you keep it alight", "what do you feed it", "does it ever go out", "does it need fuel", "how has it lasted so long"]
      - says: "No touching and no licking. It had the eyebrows off an emperor. You can look, if you do it sideways."
        about: [touch, lick, look]
        asks: ["can i touch it", "can i lick it", "what does it taste like", "may i have a look at it", "can i warm my hands on it", "let me see inside the tin"]
        unless: [star-taken]
      - says: "They're thick enough if you keep swapping hands. It's only the thumbs that have gone through."
        about: [gloves, burn, hands]
        asks: ["are those gloves thick enough", "are your hands burnt", "is it hot to hold", "let me see your hands", "your gloves are all scorched"]
        unless: [star-taken]
      - says: "It hasn't got a name. If I gave it one they'd put it in the jar. I just say little light."
        about: [name, star]
        asks: ["does the star have a name", "what do you call it", "have you named it", "is it a boy or a girl", "can i name it"]
      - says: "You can't break a bit off. I thought of that. It's like a baby, half is no good to anybody."
        about: [split, share, piece]
        asks: ["can we split it", "could we take just a piece", "cant we share the star", "leave half here", "what if we cut it in two"]
      - says: "They can't walk, they've been asleep too long. And they'd only get sent back for no tickets. It has to be the carriages or nothing."
        about: [walk, wake, sleepers]
        asks: ["cant they just walk to the train", "why not wake them up", "can we carry them", "lets march everyone to the platform", "can i talk to one of them"]
      - says: "Not long. A bit, if they're tucked in. It starts at the feet, so that's why I do the socks."
        about: [socks, washing, how long]
        asks: ["how long can they last without it", "how much time will they have", "whats with all the socks", "do you do all the washing", "will they be ok till the train goes"]
      - says: "Blankets don't work, and nor does a fire. It's not that sort of cold. It's the sort where there isn't anything."
        about: [blankets, fire, instead]
        asks: ["what if we bring blankets", "could we light a fire instead", "you can have my coat", "would a lamp do instead", "isnt there another way to keep them warm"]
      - says: "He didn't say much. He took tiny steps so I could keep up, and said mind the rails. He ticked very fast the whole way, like when you've done something."
        about: [stationmaster, walk, said]
        asks: ["what did he say to you", "how did he seem that night", "was he angry", "was he scared", "did he threaten you", "tell me about the walk"]
        needs: ["secret:pip"]
      - says: "I think he wanted it gone more than he wanted us warm. I worked that out about year four. I'd say so to anybody, even the angel."
        about: [used, witness, stationmaster]
        asks: ["he used you", "would you tell the inspector that", "whats in it for him", "it wasnt your fault he tricked you", "will you be a witness", "do you think he meant well"]
        needs: ["secret:pip"]
      - says: "He's big and he's got a whip, so be careful. But he's not horrible all through. I'd try talking first, and stand well back while you do."
        about: [stationmaster, advice, beat]
        asks: ["how do we get past the stationmaster", "should i fight him", "does he have a weakness", "will he try to stop us", "are you scared of him"]
        unless: ["out:stationmaster"]
      - says: "Am I going to get told off? I don't care if I am. Only do it to me and not them, because they were asleep."
        about: [trouble, punish]
        asks: ["you're not in trouble", "nobody is angry with you", "im not here to arrest you", "you could be punished for this", "nobody blames you"]
      - says: "That's an all right name. Keep it in your cheek, so nobody gets it."
        about: [introduction, my name]
        asks: ["im Vesper", "my name is Tom", "you can call me Ash", "nice to meet you pip", "let me introduce myself"]
      - says: "Everybody says that. Say how, and say all of them, and say it like you'd mind if it wasn't true."
        about: [promise, trust]
        asks: ["ill sort it out", "trust me", "everything will be fine", "leave it to me", "i promise", "cross my heart"]
        unless: [trusted, star-taken]
      - says: "You'd better. I'm going to sit here and count, and I can count very high."
        about: [promise, trust]
        asks: ["ill sort it out", "i wont let you down", "everything will be fine", "i promise", "cross my heart", "you'll see the morning"]
        needs: [trusted]
      - says: "Go on, then. It's the red one, back through the Tunnel and up the ladder. I'll hear it if you really do."
        about: [lever, go back]
        asks: ["ill go and pull the lever", "wait while i set the points", "we'll go back to the signal box", "what if i pull that lever for you", "i havent pulled the lever yet"]
        unless: [coupled]
      - says: "That's all right. You didn't know. Just do it quieter."
        about: [sorry, apology]
        asks: ["sorry", "i didnt mean to scare you", "sorry for shouting", "i apologise", "that came out wrong"]
        unless: [snatched]
      - says: "That's a bit of sky! There's a bird in it! You keep it, it'd only make them homesick."
        about: [sky, shard, bird]
        asks: ["look at this piece of sky", "see the little bird", "i brought you some sky", "do you want this shard", "look what i found in the tunnel"]
        needs: ["has:sky-shard"]
      - says: "I don't want presents. People give you a present and then they take something. You can have a daisy if you want, they're free."
        about: [present, swap, daisy]
        asks: ["i have a present for you", "ill trade you for it", "do you want a sweet", "what would you swap for it", "can i pick a flower", "ill pay you"]
      - says: "Is he? Good. He carried my bag like it was a proper one. Tell him I'm being sensible."
        about: [tolliver, porter]
        asks: ["the porter is fine", "tolliver remembers you", "i bandaged the old porter", "the porter says hello", "he carried your bag didnt he"]
        needs: [tended]
        unless: [tolliver-dead]
      - says: "I can do a cartwheel, and nearly a handstand. I haven't had a go for ages, because of being in charge. I might in the next world, if it's flat."
        about: [play, games, next world]
        asks: ["do you ever play", "what do you do for fun", "want to play a game", "what will you do in the new world", "dont you get bored", "can you do a cartwheel"]
      - says: "Yes, I'm sure. I've had eleven years to think about it and nothing else to do. It's not hard, it's just everybody or nobody."
        about: [sure, meaning]
        asks: ["is that really true", "what do you mean", "i dont understand", "do you really mean that", "go on", "explain it to me"]
        unless: [trusted]
      - says: "I've been keeping watch for eleven years. I don't need telling. You can't even do the counting."
        asks: ["keep watch for me", "guard the star", "keep an eye on them", "stall anyone who comes", "stay here and look after everyone"]
      - says: "You can have this daisy. It's free. If you see a lady with a baby, you could put it down near her, and say it's from my sock."
        about: ["daisy", "mum"]
        asks: ["can i have a daisy", "give me a flower", "can i take something to your mum", "any message for your mother", "a daisy for the stationmaster", "something to remember you by"]
        unless: ["snatched"]
        gives: ["daisy"]
      - says: "Is that toast? Actual toast? That doesn't count as a present, that's tea. Give it here, then."
        about: ["toast"]
        asks: ["i brought you toast", "want some toast", "look, real toast", "i've got something for you to eat", "are you hungry"]
        needs: ["has:toast"]
      - says: "Mum's called Mum. She's got a brown coat and she's always counting us. It only goes up to two, but she does it a lot."
        about: ["mum", "name"]
        asks: ["what's your mum's name", "what does your mother look like", "how will i know your mum", "describe your mother", "what's she like"]
      - says: "The baby's just the baby. He hadn't been going long enough to be like anything. He held my finger once, on purpose."
        about: ["baby"]
        asks: ["what's the baby's name", "is it a brother or a sister", "tell me about the baby", "do you miss the baby", "how old is the baby"]
      - says: "Mr. Hat's in carriage four. He hasn't got a hat. He just looks as if he's had one."
        about: ["mr hat"]
        asks: ["who's mr hat", "which one is mr hat", "why mr hat", "what else do you call them", "who's your favourite sleeper"]
      - says: "The diver came like that. I can't get the helmet off, so I just do his window."
        about: ["diver"]
        asks: ["who's the diver", "why is he wearing a helmet", "tell me about the diver", "can he breathe in there", "what's with the diving suit"]
      - says: "The emperor woke up once and looked in the tin without asking. He's all right. He just seems surprised all the time."
        about: ["emperor", "eyebrows"]
        asks: ["what happened to the emperor", "whose eyebrows", "which emperor", "did it really burn his eyebrows", "why don't emperors have tickets"]
      - says: "The butter was off the bun. You don't need much if you're careful, and I've been careful."
        about: ["butter"]
        asks: ["where did you get butter", "where's the butter from", "how has the butter lasted", "can i have some butter", "is there any butter left"]
      - says: "It goes hic, and there's a spark, and you mustn't have your foot there. Then you pat the lid."
        about: ["hiccups"]
        asks: ["what happens when it gets hiccups", "stars get hiccups?", "how do i stop the hiccups", "is it dangerous when it hiccups", "why keep it level"]
      - says: "It's been wobbly for eleven years. I'm saving it for somewhere with a pillow."
        about: ["tooth"]
        asks: ["is your tooth loose", "what's wrong with your tooth", "want me to pull that tooth", "how long has it been wobbly", "show me your tooth"]
      - says: "That's the lady from the book! I was going to bring them back. I wrote it down. Is there a fine?"
        about: ["hesper", "along"]
        asks: ["i brought hesper", "this is the clerk", "remember her?", "hesper's here", "look who came with me"]
        needs: ["here:hesper"]
      - says: "That's the porter! He carried my bag like a proper one. What's he done to his head?"
        about: ["tolliver", "along"]
        asks: ["i brought tolliver", "this is the porter", "remember him?", "tolliver's here", "look who came with me"]
        needs: ["here:tolliver"]
    secret:
      text: >-
        Pip did not break into the firebox. The Stationmaster held it open for her, and told her
        where to hide.
      words: [held it open]
  stationmaster:
    name: Stationmaster Crale
    template: tyrant
    side: foe
    pronoun: he
    aliases: [stationmaster, crale, station master, master, boss]
    description: Nine feet of gold braid, with a station clock for a face. The hands stand at one minute to.
    want: Never to be the master of an empty station.
    voice: A public announcement, echoing even at close range.
    life: Crale winds himself every morning and polishes his own braid. He is proud of the hanging baskets, which once won Best Kept Station.
    shrugs:
      - We have no information at this time.
      - Enquiries should be made at the enquiry office, which is closed.
      - That announcement is not available.
    reactions:
      hurt:
        - The {blow} lands with a deep, flat bong, and Stationmaster Crale reels. “We apologise,” he booms, “for the damage to the management.”
        - Gold braid bursts and unravels. Somewhere inside Stationmaster Crale a spring lets go, and his ticking develops a limp.
        - Stationmaster Crale staggers, leaking oil. “This is due,” he announces, “to an incident involving a passenger.”
        - The {blow} goes deep, and Stationmaster Crale gives a howl of feedback. Small cogs trickle from his cuff.
      dodges:
        - The {blow} is lost in yards of gold braid. “Services,” Stationmaster Crale announces, “are not affected.”
        - Stationmaster Crale swings aside like a pendulum, and the {blow} misses him by a full second.
        - “The {blow} now approaching does not stop here,” says Stationmaster Crale, and it does not.
      strikes:
        - Signal wire sings, and Stationmaster Crale's whip lays a line of fire across {actor}. “Stand behind the line.”
        - “Passengers may experience some discomfort,” booms Stationmaster Crale, and the whip sees to it that {actor} does.
        - From a great height, and exactly on time, Stationmaster Crale's whip comes down on {actor}.
        - The wire wraps {actor}, bites, and is reeled in again. Stationmaster Crale regrets any inconvenience.
      misses:
        - "Stationmaster Crale lashes at {actor}, and his whip cracks on empty air. “We apologise for the late running of that,” he says."
        - "Stationmaster Crale swings his whip at {actor}, much too high. He forgets how small passengers are."
        - "Stationmaster Crale sends his whip at {actor}, but announces it before it departs, which leaves ample time to avoid it."
      dies:
        - “This service,” says Stationmaster Crale, “terminates here.” He comes down like a tower, dead, and the echo outlives him by a moment.
      downed:
        - Stationmaster Crale sinks by sections into a heap of braid, beaten. A faint hum shows that he is still switched on.
      cowed:
        - Stationmaster Crale's ticking races like a mouse's heart. “Owing to circumstances,” he quavers, “the management gives way.”
        - All of Stationmaster Crale's braid is shaking. “Passengers are asked not to do that. Passengers are begged.”
      defiant:
        - Stationmaster Crale draws himself up, which takes some time. “Threats against staff,” he thunders, “will not shorten the delay.”
        - The clock face looks down at {actor}, and does not lose a second. “Your comments,” says Stationmaster Crale, “are important to us.”
      fooled:
        - Something whirrs in Stationmaster Crale, and drops into the wrong slot. “The management was not aware of that,” he says, believing it.
        - “Here is a correction to the previous announcement,” says Stationmaster Crale, and repeats {actor}'s story as fact, with an echo.
      unfooled:
        - “Passengers are advised,” says Stationmaster Crale, “that the management knows a false announcement when it hears one.”
        - Stationmaster Crale ticks at {actor}, slowly and drily, like a tongue. He does not believe a word.
      persuaded:
        - There is a long crackle from Stationmaster Crale. “The management,” he says, and then, with no echo at all, “I. Yes.”
        - Stationmaster Crale stoops, creaking, to hear the end of it. “That,” he announces unsteadily, “is accepted.”
      unmoved:
        - “Your suggestion has been passed to the management,” says Stationmaster Crale. He ticks once. “The management declines.”
        - Stationmaster Crale plays a little chime over the end of {actor}'s speech. “There is no change to the advertised service.”
    lines:
      - says: We regret to announce that this service is delayed. We regret it very much. We shall go on regretting it.
        about: [delayed, cancelled, hello]
        asks: ["hello", "why is the service cancelled?", "when does the train leave?", "what's going on?",
          "is the train running?", "good evening", "whats the hold up", "what do you mean cancelled", "when is the next train"]
      - says: When the train has gone, what is a station? What is its master? Passengers are asked to consider that.
        about: [why, star, train, afraid]
        asks: ["why are you doing this?", "why don't you want the train to leave?", "what are you afraid of?",
          "why stop us?", "what happens to you when it goes?", "why did you do it", "whats so bad about it leaving", "you're scared of being left behind", "you just dont want it to end"]
      - says: There is no provision for staff to travel. Nobody has ever suggested it.
        about: [come, aboard, join, with us, ticket]
        asks: ["will you come with us?", "why don't you get on the train?", "can't you travel too?",
          "has anyone asked you along?", "don't you want to see the next world?", "you could come too", "theres a seat for you", "why not ride with us", "surely staff can board"]
      - says: This is your Stationmaster speaking. Crale, master of Terminus, its platforms, its lamps and all who wait in it. All who wait.
        about: [name, yourself, stationmaster]
        asks: ["who are you?", "what's your name?", "are you the Stationmaster?", "are you in charge here?",
          "what do you do?", "you must be crale", "so you're the boss", "are you the voice on the loudspeakers", "identify yourself"]
      - says: Platform One is closed to passengers carrying stars. Passengers are asked to return the item to the Siding, and resume waiting.
        about: [pass, cross, platform, aside]
        asks: ["let us pass", "can we cross?", "we have the star", "what do you want us to do?",
          "get out of the way", "excuse me we have a train to catch", "step aside", "may we get by", "move it", "we're coming through"]
      - says: The management wishes for a full station. Benches occupied, tea being drunk, somebody asking the time. It does not seem a great deal to wish.
        about: [want, wish, full]
        asks: ["what do you want?", "what would make you happy?", "what would it take?",
          "what do you get out of this?", "what are your demands", "whats it going to take", "what is it you're after"]
      - says: The management does not comment on operational matters. The disappearance was due to leaves. Passengers who wish to hear more will have to move the management, one way or the other.
        about: [stole, firebox, accuse, truth]
        asks: ["did you steal the star?", "did you unlock the firebox?", "Tolliver saw you",
          "Pip told us everything", "who took it?", "you're behind all this", "admit it", "confess", "i know what you did", "tell the truth about the star", "it was you all along"]
        unless: ["secret:stationmaster"]
      - says: Questions about the management's own travel documents are, are, are not in order. Stand clear. Stand clear, please.
        about: [own ticket, documents]
        asks: ["do you have a ticket?", "where's your ticket?", "show me your ticket",
          "did nobody give you one?", "tickets please", "i bet you havent got a ticket", "did you lose yours"]
        unless: ["secret:stationmaster"]
      - says: Unaccompanied children are not the responsibility of the railway. She was cold. She was so very easy to be kind to.
        about: [pip, child, girl]
        asks: ["what about Pip?", "do you know the girl?", "you used a child",
          "how could you leave her there?", "you let a little girl take the blame", "you owe pip an apology", "you never went back for her", "you left a kid in the cold"]
        needs: ["secret:pip"]
      - says: The management has no knowledge of any child. The management hopes that she is wrapping up warm.
        about: [pip, child, girl]
        asks: ["what about Pip?", "do you know the girl?", "you used a child", "were those your footprints?", "theres a little girl back there", "have you met pip", "did you walk a child to the tunnel"]
        unless: ["secret:pip"]
      - says: The nine hundred are valued customers. They have never complained, and never left. We wish that all passengers were like them.
        about: [nine hundred, souls, siding]
        asks: ["what about the nine hundred?", "don't you care about the people on the Siding?",
          "why were they shunted?", "will you let them board?", "people are freezing on that siding", "you abandoned nine hundred souls", "and the ones without tickets"]
      - says: The lamps are going out, and we are aware of the problem. But until the last one, there will be passengers in the station. We shall all be closed together.
        about: [lamps, closing, dark]
        asks: ["the lamps are going out", "everyone will end if the train stays", "you'll die anyway",
          "how long do we have?", "don't you know the station is closing?", "the universe is ending", "you're killing everyone", "theres no time left", "this place is finished either way"]
      - says: The time is one minute to departure. It has been one minute to departure for eleven years. It is a great strain on the spring.
        about: [clock, face, time, all right]
        asks: ["what time is it?", "why is your face a clock?", "why have your hands stopped?",
          "are you all right?", "does that hurt?", "have you got the time", "why is it one minute to", "your clock has stopped", "nice face"]
      - says: Tock is a member of staff, and resides on the premises. Passengers are asked not to feed it fingers.
        about: [tock, imp, cuckoo]
        asks: ["what is that imp?", "who is Tock?", "what's that in your head?", "call off your bird", "control your pet", "get that thing off me", "something just came out of your forehead", "is the cuckoo yours"]
        needs: ["here:tock"]
      - says: Passengers are advised that the whip is signal wire, and that the management has the reach. Violence is not the only service available. It is merely the one that is running.
        about: [whip, fight, surrender]
        asks: ["do we have to fight?", "put down the whip", "can we talk about this?", "do you surrender?",
          "are you going to kill us?", "i dont want to hurt you", "lets not fight", "drop your weapon", "give up", "truce"]
      - says: Warrants are not valid on the Turntable. The Inspector and the refreshment concession both have seats on the train, and may keep their opinions in them.
        about: [warrant, oriel, sallow]
        asks: ["we have a warrant", "the Inspector sent us", "what do you think of Oriel?",
          "what about Mr. Sallow?"]
      - says: The constable and the porter are a credit to the railway. It was always intended to tell them so.
        about: [marl, tolliver, staff]
        asks: ["what about Constable Marl?", "why did you post a guard?", "do you care about your staff?",
          "do you know Tolliver?", "marl has been on duty eleven years", "your porter was attacked", "you treat your people badly"]
      - says: The pit is not a destination. Passengers are asked to stand behind the line, and not to look at it, as the management does, all night.
        about: [pit, edge, bottom]
        asks: ["what's in the pit?", "what's down there?", "what happens if I fall?",
          "why do you stand here?"]
      - says: The management was installed with the building. There was a ribbon, and a band. It has never been anywhere else, and is told that there are hills.
        about: [past, family, born]
        asks: ["how long have you been here?", "do you have a family?", "were you ever human?",
          "have you ever left the station?", "where do you come from", "who built you", "have you ever been on a train"]
      - says: Our staff have the right to work without abuse. That remark has been heard on all platforms.
        about: [insult, coward, selfish]
        asks: ["you coward", "you're a monster", "you're selfish", "you overgrown clock", "you're pathetic"]
      - says: The management is not accustomed to sympathy, and has no form for it. Please say it again, slowly, as if you meant to convince us.
        about: [sorry, thanks, lonely]
        asks: ["I'm sorry", "thank you for your service", "you must be lonely", "I understand",
          "you've run a fine station", "i feel sorry for you", "that sounds very lonely", "you did a good job", "it must have been hard"]
      - says: Thank you for waiting at Terminus. Please do not go. That concludes the announcement.
        about: [goodbye, bye, leaving]
        asks: ["goodbye", "we're leaving", "we're going to the train", "farewell"]
      - says: Passengers are reminded that the points are not to be set by passengers. All of them? There would be nobody left at all.
        about: [lever, points, coupled]
        asks: ["we pulled the red lever", "we set the points", "the nine hundred are coming too",
          "everyone is leaving", "the siding is coupled on", "that bell was me", "we're taking all of them"]
        needs: [coupled]
      - says: The management presented that watch. The management chose the wording. The management would like to know why it is not with the porter.
        about: [watch]
        asks: ["look at this watch", "I have Tolliver's watch", "do you know this watch?",
          "I took the porter's watch"]
        needs: ["has:watch"]
        unless: ["watch-home"]
      - says: Goods bought or removed on the premises remain on the premises. So does everything else. That is the beauty of the system.
        about: [coin, jar]
        asks: ["look at this coin", "look at this jar", "I took the demon's coin", "we freed the names"]
      - says: "The service is cancelled on the authority of the management. The arrival of fuel does not affect this. The fuel is, if anything, the problem."
        about: [cancelled, authority, fuel]
        asks: ["says who", "but ive got the fuel right here", "you cant cancel it", "on whose authority", "theres no reason to cancel now", "uncancel it"]
      - says: "The management says we because it sounds like more. It has tried the other word, at night, and did not care for the echo."
        about: [we, management]
        asks: ["why do you keep saying we", "theres only one of you", "who is the management", "why do you talk like that", "speak normally", "stop announcing everything"]
      - says: "The management waters the geraniums. They are not dead, they are delayed. They won Best Kept Station, and are being kept."
        about: [geraniums, basket, flowers]
        asks: ["who waters the geraniums", "those flowers are dead", "why water dead plants", "nice hanging basket", "did you win best kept station", "are those your flowers"]
      - says: "Leaves on the line are a recognised cause of delay. The absence of trees is being looked into."
        about: [leaves, excuse]
        asks: ["what leaves", "there are no trees here", "leaves really", "how do leaves steal a star", "thats a terrible excuse"]
      - says: "Tock has not applied to travel either. It would count as hand luggage. The management has not looked this up, it merely happens to know."
        about: [tock, travel]
        asks: ["tock can come too", "bring the bird along", "what happens to tock", "theres room for your cuckoo", "would the imp get a seat"]
        needs: ["here:tock"]
      - says: "By the window? Facing which way? The management is not tempted, and would have to be properly convinced."
        about: [seat, window, invite]
        asks: ["ill save you a seat", "you can have the window seat", "you can sit next to me", "take my place", "would you like a seat"]
      - says: "The management is not aware that the next world will have stations. It might have a small one. With a bench. Passengers are asked to make that case in full."
        about: [next world, new station]
        asks: ["the next world will need a stationmaster", "you could run a new station", "someone has to meet the train at the other end", "there'll be other railways", "you could have a job there"]
      - says: "Tickets cannot be issued by passengers, transferred, or made up on the spot. The management thanks the passenger for the thought, and has had to stop announcing for a moment."
        about: [ticket, offer]
        asks: ["ill write you a ticket", "have my ticket", "we can get you a ticket", "you dont need a ticket", "would this old ticket do"]
      - says: "The management does not want the star, and does not wish to hold it. It wishes the star to be somewhere else, not being put in an engine."
        about: [star, take, keep]
        asks: ["do you want the star", "what would you do with it", "will you take it off us", "why not just destroy it", "what if i gave it to you"]
      - says: "Passengers who return to the Siding will not be pursued. They will be very welcome. They will be welcome for as long as there is anything."
        about: [return, siding, wait]
        asks: ["what if we go back", "will you let us leave", "what if we do as you say", "will you chase us", "how long would we have to wait"]
      - says: "The management cannot be bought. It has a whole station, and nothing in it is for sale but the tea."
        about: [bribe, pay, toll]
        asks: ["can i pay you", "whats the toll", "name your price", "would a bribe help", "how much to cross"]
      - says: "The whip, the cap and the braid are the property of the railway. So, it has always been understood, is the management."
        about: [whip, cap, braid, borrow]
        asks: ["give me the whip", "can i try on your cap", "can i have your coat", "lend me your keys", "hand over your badge"]
      - says: "The braid is polished daily. It is not usually remarked on. The platform remains closed, but the remark will be displayed in the waiting room."
        about: [compliment, uniform]
        asks: ["i love the uniform", "you look very smart", "thats a lot of gold braid", "you're very impressive", "nice hat"]
      - says: "Will the passenger who has just given a name please make themselves comfortable. The name has been noted. The management never forgets anybody who has waited here."
        about: [introduction, my name]
        asks: ["im Vesper", "my name is Tom", "allow me to introduce myself", "do you know who i am", "pleased to meet you"]
      - says: "Complaints should be addressed to the Stationmaster. This is he. Your complaint has been upheld, and will make no difference."
        about: [complaint, manager, refund]
        asks: ["i want to speak to your manager", "id like to make a complaint", "i want a refund", "who do you answer to", "ill report you"]
      - says: "The management is entirely certain. The management is certain every sixty seconds, and in between it would rather not be asked."
        about: [sure, doubt]
        asks: ["are you sure about this", "do you really believe that", "dont you have doubts", "is this really what you want", "do you feel guilty"]
      - says: "For the benefit of passengers who missed the announcement: the train stays, and so do you. Passengers who object may go through the management, or talk it round."
        about: [repeat, meaning]
        asks: ["what do you mean", "say that again", "i didnt catch that", "go on", "get to the point", "in plain english"]
      - says: "Passengers are thanked for their reassurance. The management has itself announced that everything will be all right, hourly, and knows what it is worth."
        about: [reassure, all right]
        asks: ["it will be all right", "dont be afraid", "ill sort it out", "nobody will forget you", "you wont be alone", "trust me"]
      - says: "The constable was posted to keep passengers from straying into the Yard and finding things. He was to have been relieved. There never seemed to be a good decade."
        about: [constable, orders, search]
        asks: ["why did you stop the search", "why was the yard closed", "why was nobody allowed to look", "you never relieved marl", "what was the constable guarding"]
      - says: "The memoranda have been received, and are receiving attention. There are four thousand. The management has been using them to stop a draught."
        about: [memoranda, letters]
        asks: ["why didnt you answer the inspectors memos", "did you get her memoranda", "oriel wrote to you", "you ignored four thousand letters", "do you read your post"]
      - says: "The Turntable is for turning engines round, so that they face the way they came. The management finds it restful. It cannot be stopped."
        about: [turntable, bridge, turning]
        asks: ["what is this bridge for", "why does it keep turning", "can you stop it spinning", "im getting dizzy", "what does the turntable do"]
      - says: "The management winds itself, every morning, and does not require assistance. Passengers are asked not to touch the hands. They are being held where they are."
        about: [wind, hands, repair]
        asks: ["can i wind you up", "let me fix your clock", "what if i move your hands", "who winds you", "what happens when you strike the hour"]
      - says: "The management understands that hills are like platforms, but not level, and that nobody is in charge of them. It has never been able to picture this. It has tried."
        about: ["hills"]
        asks: ["what about hills", "would you like to see hills", "who told you about hills", "shall i tell you about hills", "have you never seen a hill"]
      - says: "The band played for eleven minutes, and left by the first train. The management kept the ribbon."
        about: ["ribbon", "band"]
        asks: ["what ribbon", "what did the band play", "tell me about the opening", "who cut the ribbon", "what was your first day like"]
      - says: "Terminus was judged Best Kept Station in a strong field. The other stations have since closed. The management does not feel that this detracts."
        about: ["best kept", "prize"]
        asks: ["who gave you the prize", "when did you win best kept station", "who came second", "how many stations were there", "are you proud of the award"]
      - says: "The enquiry office is closed owing to enquiries. It is not expected to reopen."
        about: ["enquiry office"]
        asks: ["where's the enquiry office", "why is the office closed", "when does it open", "who do i ask then", "is there an information desk"]
      - says: "On the hour, the management would strike, and the train would be due. The management has been holding it in."
        about: ["hour", "strike"]
        asks: ["what happens on the hour", "what happens in one minute", "why not let it strike", "one minute to what", "why hold the hands still"]
      - says: "The management hears everything that is said near a loudspeaker. It has also seen any gestures. They were company."
        about: ["loudspeakers", "listening"]
        asks: ["were you listening to us", "was that you breathing", "could you hear me through the speaker", "have you been watching us", "did you see what i did"]
      - says: "The management looks into the pit to see what has gone that day. Yesterday it was a sea. No announcement was made."
        about: ["pit", "look"]
        asks: ["why do you look at the pit", "what do you see down there", "what goes into the pit", "where do the tickets come from", "why all night"]
      - says: "The porter is away from his platform. He is looking well, apart from the head. The management would prefer not to be looked at by him."
        about: ["tolliver", "along"]
        asks: ["tolliver is right here", "say it to tolliver's face", "i brought your porter", "look him in the eye", "tell the porter yourself"]
        needs: ["here:tolliver"]
      - says: "Nothing has been left for the management? No. The clerk need not answer. It was only habit."
        about: ["hesper", "along"]
        asks: ["hesper is right here", "i brought the clerk", "remember hesper?", "she says you used to visit", "what were you asking lost property for"]
        needs: ["here:hesper"]
    secret:
      text: >-
        The Stationmaster let the star be taken. Once the train leaves, Terminus ends, and he has
        never been given a ticket.
      words: [never been given a ticket, let the star be taken]
  tock:
    name: Tock
    template: imp
    side: foe
    pronoun: it
    aliases: [cuckoo, bird]
    description: A brass imp that lives in the Stationmaster's face, and comes out on the hour.
    life: Tock oils itself with stolen butter, hoards small screws, and is never late for anything.
    shrugs:
      - Cuckoo!
      - Don't know! Don't care! Cuckoo!
      - Ask the face! Ask the face!
    reactions:
      hurt:
        - The {blow} rings on Tock's brass, and spins it right round. “Cuck,” it says, and cannot find the rest.
        - Tock shrieks, and sprays tiny screws. “Mine! Those are mine!”
        - A dent appears in Tock, and rancid butter oozes from the joint. It chatters at {actor} in a fury.
        - The {blow} bends something in Tock that ought to be straight. It jerks about, striking thirteen.
      dodges:
        - Tock is there on the tick and gone on the tock, and the {blow} arrives in between.
        - “Late! Late!” screams Tock, as the {blow} goes through the place where it was.
        - Tock shoots out of the way as if on a spring, and blows a small brass raspberry at {actor}.
      strikes:
        - Claws like clock hands snip at {actor}, the long one and then the short. “Cuckoo!” screams Tock.
        - A brass blur goes by, smelling of butter, and {actor} is bleeding from Tock's claws.
        - “Time's up! Time's up!” Tock lands on {actor}, and its claws strike the hour.
        - Punctual to the second, Tock darts in and opens a neat, stinging cut on {actor} with one claw.
      misses:
        - "Tock dives at {actor}, but has overdone the butter, and its claws slide off without a scratch."
        - "Tock slashes at {actor}, and its claws snick shut just short. “Fast! Running fast!” it says, and shakes itself."
        - "Tock swoops at {actor}, but is obliged to stop halfway and say cuckoo, and {actor} is not there afterward."
      dies:
        - Tock bursts like a dropped watch, and is past all mending. One small wheel rolls in a circle and lies down.
      downed:
        - Tock drops on its back with its claws in the air, stunned, and ticks feebly now and then.
      cowed:
        - Tock claps its claws over its head, and rattles. “Not the works! Not the works! Tock's good!”
        - “Cuckoo,” says Tock, very quietly, and makes itself as small as a thimble.
      defiant:
        - “Catch me first! Catch me first!” Tock turns round and shows {actor} its keyhole.
        - Tock repeats the threat back to {actor} in a silly voice, and then chimes.
      fooled:
        - Tock's head goes all the way round with astonishment. “Is it? Is it? Nobody told Tock!”
        - Tock swallows the story whole, like a small screw, and looks about for more.
      unfooled:
        - “Wrong! Wrong! Fibs o'clock!” shrieks Tock, who can hear when a thing is a little off.
        - "Tock points a claw at {actor}, circles another beside its own head, and says the obvious thing: “Cuckoo.”"
      persuaded:
        - Tock whirrs, clicks, and comes round to it. “All right! All right! Just this hour!”
        - Tock cocks its head at {actor}, and for once lets a whole second go by. “Fair,” it admits. “Cuckoo.”
      unmoved:
        - “Shan't! Shan't! Shan't!” says Tock to {actor}, at exact intervals.
        - Tock ticks loudly all the while that {actor} is talking, with a claw in each ear.
    lines:
      - says: Tock, Tock! Lives in the attic! Cuckoo!
        about: [hello, name, yourself]
        asks: ["hello", "who are you?", "what are you?", "what's your name?", "do you live in his head?", "hi little guy", "what on earth are you", "are you a cuckoo", "where did you pop out from"]
      - says: Time's up! Time's up! Eyes first!
        about: [fight, stop, want]
        asks: ["what do you want?", "stop that", "let us pass", "do we have to fight?", "get away from me", "leave me alone", "dont attack", "back off", "mind my eyes"]
      - says: Shiny! Hot! Put it back, put it back!
        about: [star, train]
        asks: ["do you want the star?", "who took the star?", "why stop the train?", "we have the star", "look at the star", "see what ive got", "whats wrong with the star"]
      - says: Drips in there at night. Rusts my bed. Mustn't say why!
        about: [stationmaster, master, inside]
        asks: ["what's he like?", "what's wrong with the Stationmaster?", "what's it like in there?",
          "what is he hiding?", "is he sad?", "is your master ok", "does he cry", "tell me his secret", "why is he doing this"]
      - says: Where he goes, I go! Ask him! Ask him!
        about: [come, join, side]
        asks: ["will you come with us?", "why do you serve him?", "whose side are you on?",
          "will you help us?", "come on the train", "switch sides", "ditch him and join us", "you can come too"]
      - says: Cuckoo yourself!
        about: [insult, bird, goodbye]
        asks: ["stupid bird", "shut up", "you little pest", "goodbye", "cuckoo", "be quiet", "you're annoying", "tin chicken"]
      - says: "Stopped! Stopped! You stopped my house!"
        about: [sorry, okay, violence]
        asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice."]
        needs: ["out:stationmaster"]
      - says: "Behind the face! Eye height! Every night! Says it's condensation! Cuckoo!"
        about: [drips, tears, rust]
        asks: ["what drips", "are they tears", "where do the drips come from", "why is your bed rusty", "dripping from his eyes you mean"]
      - says: "Mustn't! Mustn't! He'd hear! Tock lives in his ears!"
        about: [secret, tell]
        asks: ["why mustnt you say", "go on you can tell me", "whisper it", "who told you not to say", "i wont tell him"]
      - says: "One minute to! Always one minute to! Never gets to be Tock's turn!"
        about: [time, hour]
        asks: ["what time is it", "when do you come out", "is it the hour yet", "why is the clock stuck", "do you ever get to chime"]
      - says: "Butter! Screws! Give! No deals! Give anyway!"
        about: [butter, screws, bribe]
        asks: ["want some butter", "ill give you something shiny", "can i bribe you", "what do you eat", "would you like a screw", "why do you smell of butter"]
      - says: "No snooze! No button! No off! Cuckoo!"
        about: [snooze, "off", sleep]
        asks: ["snooze", "go back inside", "how do i turn you off", "five more minutes", "get back in your hatch"]
      - says: "Shiny Tock! Pretty Tock! Say more! Still biting!"
        about: [compliment, pretty]
        asks: ["pretty bird", "arent you cute", "whos a clever boy", "i like you", "can i keep you", "can i pet you"]
      - says: "No weak spots! None! Don't ask him nicely! Don't! Cuckoo!"
        about: [weakness, beat]
        asks: ["whats his weakness", "how do we beat him", "how do i get past your master", "can he be talked round", "where should i hit him"]
        needs: ["here:stationmaster"]
      - says: "Hills? Don't know hills! Is there butter? Are there hours?"
        about: [next world, leave]
        asks: ["dont you want to see the next world", "wouldnt you like to be free", "you could fly outside", "there will be trees to sit in", "what will you do when the station closes"]
      - says: "Don't care! Didn't ask! You're late! Everybody's late!"
        about: [introduction, sorry]
        asks: ["im Vesper", "my name is Tom", "nice to meet you", "sorry little one", "i mean no harm"]
        needs: ["here:stationmaster"]
      - says: "Stolen! All stolen! Off buns! Off hooks! Keeps Tock quick!"
        about: ["butter", "oil"]
        asks: ["where do you get butter", "why butter", "did you steal that butter", "why are you so greasy", "what's the butter for"]
      - says: "Tock's screws! Some were his! He hasn't noticed! Cuckoo!"
        about: ["screws"]
        asks: ["whose screws are those", "why do you collect screws", "where do you keep the screws", "has he got a screw loose", "show me your hoard"]

scenes:
  arrivals:
    title: the Arrivals Platform
    text: >-
      Sleet falls from a sky with nothing in it. On the Arrivals Platform, a thief named Grubb has
      been unlacing the boots of the newly dead, and is annoyed to find them still in use. He lifts
      his crowbar. Behind him an old porter, Tolliver, lies bleeding against a heap of luggage, his
      silver watch fallen beside him.
    view: >-
      From up here Terminus is one long sooty island, with nothing on every side of it and nothing
      underneath. Beyond the stairs rises the roof of the Concourse, and beyond that the rails
      spread out into the dark like the fingers of a dropped glove.
    details:
      - sleet hissing on the gas lamps
      - wet flagstones printed with bare feet
      - a heap of luggage from a thousand dead worlds
      - the smell of cold soot
      - rails that run off the edge into nothing
      - a loudspeaker clearing its throat
    people: [grubb, tolliver]
    things:
      luggage:
        name: the luggage
        aliases: [suitcase, suitcases, bags, trunk, trunks, heap]
        text: Trunks, cradles, a cello. All of it is labelled NOT WANTED ON VOYAGE.
      watch:
        name: Tolliver's watch
        aliases: [watch, silver watch]
        text: "The lid is engraved FOR FORTY YEARS OF CARRYING. It has been polished thin by one thumb."
        portable: true
      gas-lamps:
        name: the gas lamps
        aliases: [gas lamp, lamps, lamp]
        text: They burn low and blue, and light little but the sleet. A notice on each says that it is not one of the eight, and does not count.
      flagstones:
        name: the flagstones
        aliases: [footprints, prints, bare feet, floor]
        text: Hundreds of bare footprints lead to the stairs. Grubb has had a good week.
      arrival-rails:
        name: the rails
        aliases: [rail, tracks, edge, gap]
        text: They run to the end of the platform and a yard or so beyond, and stop, along with everything else.
      loudspeaker:
        name: the loudspeaker
        aliases: [speaker, tannoy]
        text: A tin horn on a pole. Between announcements it can be heard breathing, and ticking.
      hatbox:
        name: the hatbox
        aliases: [hat box]
        text: Striped, ribboned, and the only dry thing on the platform. Its label says BACK IN A MOMENT.
      penny:
        name: a penny
        aliases: [penny, copper]
        text: One of a pair, from somebody's eyelids. The king on it has put his collar up.
        portable: true
    exits:
      - {to: concourse, name: the Concourse, aliases: [station, stairs, inside, hall, gate, onward, inspector, oriel, sallow], glimpse: "Eight great lamps shine on iron rafters and worn benches. A ticket punch clicks, over and over, and there is a smell of burnt sugar."}
    beats:
      - {fallen: [tolliver], sets: [tolliver-dead]}
      - {cleared: true, sets: [platform-clear]}
      - needs: [platform-clear]
        unless: [tended, robbed, tolliver-dead]
        text: >-
          The platform goes quiet. Tolliver tries to get up and touch his cap, and manages neither.
          He needs a bandage. His watch lies just out of his reach.
      - moves: [heal]
        at: [tolliver]
        text: "The bleeding stops. Nobody has carried anything for Tolliver before, and he hardly knows where to look. \"One good turn, passenger. You shall have all that I know, and gladly.\""
        sets: [tended]
        reveals: tolliver
        rewards: {morality: 4}
      - moves: [take]
        at: [watch]
        unless: [tolliver-dead]
        text: Tolliver's eyes follow the watch. He is too well trained to ask for it.
      - moves: [give]
        at: [watch]
        unless: [tolliver-dead, robbed]
        text: Tolliver lets out the breath that he has been holding. "Very good of you, passenger."
        sets: ["watch-returned"]
      - moves: [look, check]
        at: [luggage]
        text: Inside the cello, wrapped in a sock, is a red vial.
        sets: [searched]
        gives: [potion]
      - moves: [persuade]
        at: [tolliver]
        unless: ["secret:tolliver"]
        text: "\"I've carried this for eleven years, passenger,\" says Tolliver, \"and I should like to put it down.\""
        reveals: tolliver
      - moves: ["give"]
        at: ["scarf"]
        to: [grubb]
        needs: ["here:grubb", "platform-clear"]
        unless: ["has:scarf", "here:scarf"]
        text: "The scarf finds its way round Grubb, outside all five collars. He tries to think what is wrong with it, and his lip goes."
    troubles:
      - text: The luggage shifts, and a steamer trunk comes down on {actor} corner first.
        harm: 1
    hints:
      - {text: Attack Grubb until he drops., unless: [platform-clear]}
      - {text: Tell Grubb to back off., unless: [platform-clear]}
      - {text: Bandage Tolliver., unless: [tended, tolliver-dead]}
      - {text: Look through the luggage., unless: [searched]}
      - {text: Go to the Concourse.}
    answers:
      - says: The platform is about forty paces long and ten wide. A wall and the heap of luggage run down one side and the rails down the other, with the stairs to the Concourse at the end.
        about: [layout, size, distance]
        asks: ["what does the platform look like?", "how big is this place?", "how far away are the stairs?",
          "describe the area", "where am I standing?"]
      - says: The stairs to the Concourse are the only way off. In every other direction the platform ends, and so does the universe.
        about: [exits, way out, stairs]
        asks: ["is there another way out?", "where can we go?", "can we follow the tracks?",
          "what exits are there?", "what's up the stairs?", "where am i supposed to go now", "how do i get off this platform", "which way is the station", "are the stairs the only way out", "where can i go from here"]
      - says: The heap of luggage is high enough to hide behind, though it is badly stacked. The rest is open flagstones.
        about: [cover, hide]
        asks: ["is there any cover?", "can I hide somewhere?", "what can I get behind?",
          "could I sneak around him?"]
      - says: The gas lamps give a low blue glimmer, enough to fight or read a label by. It is bitterly cold, and the sky has nothing in it at all.
        about: [light, weather, sky]
        asks: ["how dark is it?", "can I see well?", "what's the weather like?", "are there any stars?",
          "what time of day is it?"]
      - says: Grubb has a crowbar and knows which end to use, but five overcoats are not armor. He looks like a bully who prefers his customers dead, and one determined person should be a match for him.
        about: [grubb, armed, dangerous]
        asks: ["how tough does Grubb look?", "what is he armed with?", "is he wearing armor?",
          "can I take him?", "how dangerous is the thief?", "what weapon has he got", "could i win this fight", "do the coats protect him", "how tough is grubb", "could i take him in a fight"]
        needs: ["here:grubb"]
        unless: [platform-clear]
      - says: Grubb is two or three strides off, between the party and the stairs. He has no friends here, and looks more aggrieved than brave. He might be talked down, more easily once he is hurt.
        about: [grubb, talk, alone, distance]
        asks: ["how far away is Grubb?", "is he alone?", "can he be reasoned with?",
          "do we have to fight him?", "could we run past him?", "is he between me and the porter", "is he within reach", "would he back down"]
        needs: ["here:grubb"]
        unless: [platform-clear]
      - says: Nothing on the platform is a threat now. Nobody else is arriving, and only the loudspeaker seems to be paying attention.
        about: [safe, threat, watching]
        asks: ["is it safe now?", "are there more enemies?", "is anyone else coming?", "is the fight over?"]
        needs: [platform-clear]
      - says: Tolliver has a split scalp and has lost a good deal of blood. He is awake and can talk, and a first-aid kit or a potion would put him right.
        about: [tolliver, wound, heal]
        asks: ["how badly is the porter hurt?", "is Tolliver dying?", "can I help him?", "what does he need?",
          "is the old man conscious?", "is the old man going to make it", "how bad is the bleeding", "would a bandage fix him", "how bad is the old man's wound", "will the porter live", "what does tolliver need"]
        needs: ["here:tolliver"]
        unless: [tended]
      - says: Tolliver has stopped bleeding, and is sitting up straighter. He will do.
        about: [tolliver, wound, better]
        asks: ["how badly is the porter hurt?", "will Tolliver be all right?", "does he need anything else?",
          "how does he look now?"]
        needs: ["here:tolliver", tended]
      - says: The watch is silver, and plainly Tolliver's. Nothing stops anyone from pocketing it, except that he would see, and such things are weighed here.
        about: [watch, steal, value]
        asks: ["is the watch valuable?", "can I take the watch?", "whose watch is it?",
          "would he notice if I took it?", "would taking the watch be stealing", "what's the watch worth", "is it wrong to pocket it"]
        needs: ["here:watch", "here:tolliver"]
      - says: The luggage has no owners left, and has never been properly gone through. It is the likeliest place for anything useful.
        about: [loot, luggage, useful]
        asks: ["is there anything worth taking?", "anything useful around?", "whose luggage is that?",
          "is there any loot?", "can I find supplies here?"]
        unless: [searched]
      - says: The luggage has given up the one useful thing in it. The rest is nightshirts and keepsakes.
        about: [loot, luggage, useful]
        asks: ["is there anything worth taking?", "anything else in the luggage?", "is there any loot?",
          "did we miss anything?"]
        needs: [searched]
      - says: There is no crowd. The party are the last of the dead to arrive, and the bare footprints of the others all lead up the stairs.
        about: [crowd, witnesses, others]
        asks: ["is anyone watching?", "are there other passengers?", "who else is here?",
          "where did everyone go?", "do any footprints lead back down", "who left the bare footprints", "are we the only ones here"]
      - says: Past the platform's edge there is nothing, in the strict sense. Whatever is dropped there does not land.
        about: [edge, gap, fall]
        asks: ["what's over the edge?", "what happens if I fall off?", "how deep is the gap?",
          "where do the rails go?", "what did it land on", "is there a bottom", "could i climb down"]
      - says: The party have their boots, slightly unlaced, and everything else that is on their sheets. They woke in time.
        about: [boots, gear, belongings]
        asks: ["do I still have my boots?", "did he steal anything from me?", "do we have our gear?",
          "am I barefoot?"]
      - says: "The party are dead, but not ghosts. They are solid, they feel the cold, and they can be hurt exactly as before, which seems unfair."
        about: [ghost, body, solid]
        asks: ["am i a ghost", "do i have a body", "can i walk through walls", "can i still feel pain", "do i have a pulse", "am i see-through"]
      - says: "The hatbox is an ordinary one, and belongs to a lady who stepped away for a moment. It has nothing to do with the star. It matters only to Tolliver, who said that he would hold it."
        about: [hatbox, lady]
        asks: ["what's in the hatbox", "is the hatbox important", "could the star be in the hatbox", "whose box is he holding", "why is the box dry"]
      - says: "The loudspeaker carries the station's announcements, and is out of reach on its pole. Whoever is at the other end breathes, ticks, and gives every sign of listening."
        about: [loudspeaker, ticking, listening]
        asks: ["who's on the loudspeaker", "why is the speaker ticking", "can it hear us", "is the tannoy two-way", "is the ticking a bomb"]
      - says: "Grubb's five overcoats are wet through, and none of the boots on his string make a pair. There is nothing on him that a dry person would want."
        about: [overcoats, boots, grubb]
        asks: ["are his coats worth having", "what is Grubb wearing", "any good boots on that string", "would one of his coats fit me", "what's round his neck", "anything in his pockets", "are the coats worth taking"]
      - says: "Tolliver seems as honest as a weighing machine. He would not lie to a passenger, though he might keep something back out of politeness, and kindness goes a long way with him."
        about: [tolliver, trust, honest]
        asks: ["can i trust the porter", "is Tolliver lying", "is the old man hiding something", "does he seem honest", "what do i make of the porter"]
        needs: ["here:tolliver"]
      - says: "Grubb is too sorry for himself to make things up. He steals anything warm, and complains about the rest quite accurately."
        about: [grubb, honest, lying]
        asks: ["is Grubb lying", "can i believe the thief", "does Grubb know anything", "is he worth questioning", "could Grubb have the star"]
        needs: ["here:grubb"]
      - says: "The penny is one of those laid on the eyes of the dead. It is nobody's now, taking it does no harm, and there is nothing in Terminus that it would be wise to buy."
        about: [penny, money]
        asks: ["what's the penny for", "is the penny worth anything", "is it safe to take the penny", "whose penny is that", "is it for the ferryman"]
      - says: "The notices mean that these are ordinary lamps. The eight that count hang over the Concourse, and Terminus closes when the last of those goes out."
        about: [eight, notice, gas lamps]
        asks: ["what does one of the eight mean", "why don't these lamps count", "what's the notice on the lamp", "what are the eight", "do these lamps matter"]
      - says: "The cold is miserable, but standing in it does no harm. The party have already caught their death."
        about: [cold, sleet, freeze]
        asks: ["will i freeze", "is the cold dangerous", "do i need a coat", "can the sleet hurt me", "do we need shelter"]
      - says: "No train calls at this platform. The dead simply turn up on it, lying down, and the only train there is stands at Platform One, on the far side of the station."
        about: [train, arrive, platform]
        asks: ["is there a train here", "does the train stop at this platform", "did we come by train", "should we wait here for it", "is anything coming down the line"]
      - says: "There is a heap of luggage, a few gas lamps, a loudspeaker on a pole, and rails that run off into nothing. Bare footprints lead to the stairs, and the stairs to the Concourse."
        about: [see, around]
        asks: ["what can i see from here", "what's around me", "describe the platform", "what's on the platform", "what is there to look at", "anything interesting nearby"]
      - says: "Grubb has a streaming cold, damp in every layer, and an advanced case of feeling hard done by. Nothing short of a hot summer would cure it."
        about: [grubb, ill]
        asks: ["diagnose grubb", "what's wrong with grubb", "is grubb sick", "why is he sniffing", "does the thief look healthy", "is his cold catching"]
        needs: ["here:grubb"]
      - says: "Next to nothing, having only just died. The Nexus is where souls go between worlds, this station stands at its edge, and the locals will know the rest."
        about: [nexus, know]
        asks: ["what would i know about the nexus", "what does my character know about this place", "have i heard of terminus", "do i know anything yet", "what would a newly dead person know", "have i been here before"]
      - says: "The Concourse is lit, dry and peaceable, and nothing there attacks unless it is attacked. The danger in Terminus lies further on."
        about: [concourse, stairs]
        asks: ["is it dangerous up the stairs", "is the concourse safe", "will i be attacked up there", "should i heal before going up", "what's waiting upstairs", "is it safe to go on"]
    tries:
      - says: "{actor} draws one long note from the cello where it lies in the heap. It is the saddest sound ever made in Terminus, and the loudspeaker apologises for it."
        about: [cello]
        asks: ["i play the cello", "play a sad song on the cello", "pluck the strings", "strum the cello", "give them a tune on the cello"]
      - says: "{actor} raises the lid of the hatbox by a hair, and glimpses tissue paper. Tolliver presses it gently shut. “It's the lady's, passenger.”"
        about: [hatbox, lid]
        asks: ["i peek in the hatbox", "lift the lid a bit", "open the hat box", "sneak a look inside the box", "untie the ribbon"]
        needs: ["here:tolliver"]
      - says: "{actor} flips the penny. It comes down heads, and the king, who has seen the weather, turns himself over."
        about: [penny]
        asks: ["i flip the penny", "toss the penny", "heads or tails", "spin the copper", "flip a coin"]
        needs: ["here:penny"]
      - says: "{actor} huddles up to a gas lamp. It gives about as much warmth as a picture of one."
        about: [gas lamps, lamp]
        asks: ["i warm my hands on the lamp", "huddle by the gas lamp", "toast myself on a lamp", "touch the lamp", "try to get warm"]
      - says: "{actor} shouts up at the loudspeaker. The breathing in it stops, and there is the small, careful tick of somebody pretending to be out."
        about: [loudspeaker, tannoy]
        asks: ["i shout at the loudspeaker", "talk into the tannoy", "yell hello at the speaker", "knock on the loudspeaker pole", "wave at the horn"]
      - says: "{actor} kicks a lump of slush over the edge, and listens. It is the sort of listening that could take up a career."
        about: [edge, gap, slush]
        asks: ["i drop something off the edge", "kick slush into the gap", "spit over the edge", "throw a snowball into the void", "listen for it to land"]
      - says: "{actor} leans out and puts a hand past the end of everything. It is not cold there, or anything else, and the hand is glad to be back."
        about: [edge, nothing, void]
        asks: ["i reach into the nothing", "stick my hand over the edge", "lean out over the gap", "touch the void", "dangle my legs off the platform"]
      - says: "{actor} shouts into the dark. No echo comes back, there being nothing out there to do it."
        about: [shout, dark, sky]
        asks: ["i shout for help", "scream into the void", "yell hello", "call out to anyone", "shout at the sky"]
      - says: "{actor} goes along the bare footprints, heel by heel. There are large, small and webbed ones, and every pair goes up the stairs and stays there."
        about: [footprints, flagstones]
        asks: ["i sort through the footprints", "check the prints for shoes", "look for prints going the other way", "crouch over the bare footprints", "compare my foot to the prints"]
      - says: "{actor} does up both boots, with a double knot. It is the first thing to have gone right since dying."
        about: [boots, laces]
        asks: ["i tie my laces", "lace my boots back up", "double knot my boots", "pull my boots on tight", "do up my shoes"]
      - says: "{actor} feels for a pulse. There is one, but it has the air of working out its notice."
        about: [pulse, self]
        asks: ["i check my pulse", "pinch myself", "feel for my heartbeat", "see if i'm breathing", "slap myself awake"]
      - says: "{actor} catches some sleet on the tongue. It tastes of soot, and of being nearly the last weather."
        about: [sleet]
        asks: ["i catch sleet on my tongue", "taste the sleet", "drink the rain", "hold my hand out in the sleet", "turn my face up to the sky"]
      - says: "{actor} sits on a trunk marked NOT WANTED ON VOYAGE, and after a moment shifts so as to cover the label."
        about: [trunk, sit]
        asks: ["i sit on a trunk", "sit down", "perch on a suitcase", "take a seat on the luggage", "sit for a bit"]
        needs: [platform-clear]
      - says: "{actor} lays an ear to the rail. Nothing is coming, and it is coming from a very long way off."
        about: [rails, rail]
        asks: ["i put my ear to the rail", "listen to the tracks", "feel the rail for vibration", "tap the rails", "listen for a train"]
      - says: "{actor} offers up a prayer. The loudspeaker clears its throat, and says that all deities are busy at present."
        about: [pray]
        asks: ["i pray", "say a prayer", "kneel and pray", "cross myself", "beg god for help"]
      - says: "{actor} sings a verse into the sleet. Something in the heap of luggage hums along, and gives up at the high note."
        about: [sing, song]
        asks: ["i sing", "sing a song", "hum a tune", "whistle to keep my spirits up", "sing in the rain"]
      - says: "{actor} goes through all five overcoats, pockets and linings. They hold wet handkerchiefs, odd bootlaces and half a sermon, and each pocket is colder than the last."
        about: [coats, overcoats, pockets]
        asks: ["i go through all five coats", "search grubb's coats", "check his pockets", "feel the linings of his overcoats", "rifle through the coats", "pat down the overcoats"]
        needs: ["out:grubb"]
      - says: "{actor} makes a rude sign at the loudspeaker. There is a pause, and passengers are reminded that it cannot see them doing that."
        about: [loudspeaker]
        asks: ["flip off the loudspeaker", "give the speaker the finger", "make a rude gesture at the tannoy", "stick my tongue out at the loudspeaker", "shake my fist at the speaker"]
      - says: "{actor} tries a good hard pinch. It hurts, and the platform is still there, looking as if it has seen this before."
        about: [pinch]
        asks: ["i pinch myself", "try to wake up", "slap my own face", "check if i'm dreaming", "shut my eyes and open them again"]
      - says: "{actor} holds something between Tolliver and the sleet for a while. He thanks the passenger, and moves the hatbox into the dry part."
        about: [tolliver, sleet]
        asks: ["shield the old man from the sleet", "keep the rain off tolliver", "make the porter comfortable", "shelter him from the weather", "stand over him to keep him dry"]
        needs: ["here:tolliver", platform-clear]
      - says: "{actor} holds a nightshirt from the luggage up against Grubb. He feels the cloth, from habit, and says that it is summer weight."
        about: ["nightshirt", "grubb"]
        asks: ["offer grubb clothes from the luggage", "find him a coat in the trunks", "hold a nightshirt up to him", "dress grubb in something from the heap", "look for a sixth coat for him"]
        needs: ["here:grubb", "platform-clear"]
      - says: "{actor} finds a pillowcase in the luggage, and folds it behind Tolliver's head. It is no bandage, but he says that it is a very nice one."
        about: ["tolliver", "pillow"]
        asks: ["prop tolliver up", "put something under his head", "make the porter a pillow", "cover him with something from the luggage", "sit the old man up"]
        needs: ["here:tolliver"]
        unless: ["tended"]
      - says: "{actor} counts the stairs from the bottom. There are eight, a draught, and then the rest."
        about: ["stairs", "ninth"]
        asks: ["count the stairs", "look for the ninth stair", "test the steps", "poke the missing step", "check the staircase"]
    stunts:
      - asks: ["i hit him with a suitcase", "throw a trunk at grubb", "swing a bag at his head", "hurl luggage at the thief", "smash a case over him", "kick a trunk into him"]
        blow: true
        at: [grubb]
        works: "{actor} sends the nearest luggage at {target}, and it arrives corner first. It leaves a label stuck to him: NOT WANTED ON VOYAGE."
        fails: "The luggage that {actor} picks belonged to a very heavy world. It travels about a foot, and {target} looks to see whether there is a coat in it."
      - asks: ["i hit him with the cello", "swing the cello at grubb", "smash the cello over his head", "bash him with the instrument", "throw the cello at the thief"]
        blow: true
        at: [grubb]
        works: "{actor} takes the cello by the neck and gives {target} the broad end. It is a low C, and the first music on the platform in eleven years."
        fails: "{actor} swings the cello, and the cello, being mostly air, takes its time. It passes {target} with a mournful hum."
      - asks: ["i strangle him with his boots", "grab the string of boots and pull", "choke grubb with the laces", "yank the boots round his neck", "twist the bootlaces round his throat", "hit him with his own boots"]
        blow: true
        at: [grubb]
        works: "{actor} gets a fist in the string of boots and hauls. It snaps tight, and {target} is kicked in the face by a dozen people that he has robbed."
        fails: "{actor} snatches at the string of boots. The laces are wet through, and run out between the fingers one knot at a time."
      - asks: ["i pull his coat over his head", "yank his collar down and punch him", "tangle grubb in his overcoats", "drag his coats over his face", "tie his sleeves together"]
        blow: true
        at: [grubb]
        works: "{actor} drags a collar over {target}'s head, and thumps the place where the complaining comes from. He fights his way out by a sleeve."
        fails: "{actor} hauls a coat over {target}'s head. There is another under it, and he is looking out of that one."
      - asks: ["i kick him in the face", "boot him while he's at my feet", "knee grubb in the groin", "stamp on his fingers", "give him the boot"]
        blow: true
        at: [grubb]
        works: "{target} wanted a boot, and {actor} lets him have one, at speed, with the foot still in it."
        fails: "{actor} kicks out, and treads on a lace that somebody has thoughtfully undone. {target} follows the boot past with a professional eye."
      - asks: ["i push him off the platform", "shove grubb into the gap", "throw him onto the tracks", "kick him over the edge", "tackle him off the edge", "knock him into the void"]
        blow: true
        at: [grubb]
        works: "{actor} sends {target} skidding to the brink, where he cracks both knees on the edging stone. He gets one look at the gap, and scrambles back from it."
        fails: "{actor} drives into {target}, and sinks a good way into wet wool. Five soaked overcoats weigh about the same as a pillar box."
      - asks: ["i trip him", "sweep his legs", "hook grubb's ankle", "slide into him on the wet stones", "step on his coat tails"]
        blow: true
        at: [grubb]
        works: "{actor} takes {target}'s feet from under him on the wet flagstones. He lands like a week's washing, and rolls up again by degrees."
        fails: "{actor} goes for the legs, but it is hard to tell where {target} keeps them. The attempt meets nothing but hem."
      - asks: ["i grab his crowbar and hit him", "turn the crowbar on him", "wrench the crowbar into his face", "twist his arm back", "shove the crowbar back at grubb", "wrestle him for the crowbar"]
        blow: true
        at: [grubb]
        works: "{actor} catches the crowbar at the top of its swing, and sends it back the way it came. {target} will not let go of anything, so he is holding it when it hits him."
        fails: "{actor} gets hold of the crowbar, and so has {target}, who has never let go of anything in his life. It slides away, wet and freezing."
      - asks: ["i headbutt him", "sit up and nut him", "punch him in the nose", "smack grubb on his red nose", "elbow him in the face"]
        blow: true
        at: [grubb]
        works: "There is one part of {target} with no coat on it, and it is bright red. {actor} gets it squarely, with a squelch."
        fails: "{target} pulls his head in like a tortoise, and {actor} connects with five collars."
      - asks: ["i slam him into the lamp post", "ram grubb into the gas lamp", "bang his head on the pole", "shove him against the loudspeaker", "swing him into the post"]
        blow: true
        at: [grubb]
        works: "{actor} runs {target} into the nearest post. It rings, and tips a night's sleet down the back of all five necks."
        fails: "{actor} swings {target} at the post, and he meets it padding first. He comes off it like a mattress."
      - asks: ["i flick the penny to distract him", "throw a coat to distract grubb", "toss my boot past him", "point behind him", "wave something warm at him", "kick slush in his eyes"]
        works: "{actor} times it nicely. Grubb's whole head goes round, in case it is something that he could wear, and the crowbar droops."
        fails: "Grubb keeps both wet eyes on {actor}'s feet. He knows what he came for."
        needs: ["here:grubb"]
        unless: ["platform-clear"]
      - asks: ["i hide behind the luggage", "duck behind the trunks", "sneak past grubb", "crawl behind the suitcases", "play dead", "creep round him"]
        works: "{actor} goes low and still among the trunks. Grubb peers about through the sleet, and can make out nothing but other people's belongings."
        fails: "{actor} keeps low, but one loose bootlace trails out across the flagstones. Grubb could spot a bootlace at a hundred yards."
        needs: ["here:grubb"]
        unless: ["platform-clear"]
      - asks: ["i force open a trunk", "pry the suitcases open", "break the lock on the luggage", "rummage through the bags", "smash open the cello", "pick the lock on a case"]
        at: [luggage]
        works: "{actor} gets lid after lid up, on christening gowns, love letters and a set of teeth for something with two mouths. Then the cello rattles."
        fails: "{actor} tugs at lid after lid. The only ones that give turn out to be cradles."
        unless: ["searched"]
      - asks: ["i shoot the loudspeaker", "throw something at the speaker", "smash the tin horn", "climb the pole and rip out the wires", "stuff a sock in the loudspeaker"]
        at: [loudspeaker]
        works: "{actor} gets the loudspeaker right in the throat. “Passengers are asked,” it says, a good deal higher, “not to.”"
        fails: "The loudspeaker waits until {actor} has quite finished, and announces that the attempt has been cancelled."
      - asks: ["i shoot out the gas lamp", "smash the lamp", "climb the lamp post", "turn up the gas", "put out the lights"]
        at: [gas-lamps]
        works: "{actor} gets at the gas lamp, and the flame ducks to a blue bead. For a few breaths the platform is all sleet and shapes, and then it creeps up again."
        fails: "The gas lamp coughs a ball of cold blue flame at {actor}, and goes back to lighting the sleet."
      - asks: ["tell him there's a fur coat in the luggage", "lure him with a coat", "promise grubb a warm fire", "say there's a better pair of boots over there", "dangle a blanket at him"]
        works: "{actor} makes it sound very thick, with a lining. Grubb's eyes go to the luggage, and most of him leans after them."
        fails: "Grubb has had every coat out of that heap already, and could name them."
        needs: ["here:grubb"]
        unless: ["platform-clear"]
      - asks: ["climb over the luggage", "vault the trunks to get round him", "scramble across the heap", "jump from trunk to trunk", "leap over grubb"]
        works: "{actor} goes over the top of the luggage, cradle by cradle, while Grubb is still turning his coats round."
        fails: "{actor} treads in a cradle, which rocks. Grubb waits at the bottom."
        needs: ["here:grubb"]
        unless: ["platform-clear"]

  concourse:
    title: the Concourse
    safe: true
    text: >-
      Eight great lamps hang over the Concourse, the only light left anywhere. Under the departure
      board, an angel, Inspector Oriel, punches the same ticket over and over. A demon, Mr. Sallow,
      has parked his tea trolley exactly as close to her as the bylaws allow. A black coin waits on
      his saucer. Signs point to Lost Property and the Yard.
    view: >-
      From up here the benches make one enormous queue, folded back on itself so often that the
      front is sitting next to the end. Through the roof glass the Yard lies white on one side, and
      on the other the Arrivals Platform sticks out over nothing, like a plank.
    details:
      - pigeons asleep in the iron rafters
      - the click of the Inspector's ticket punch
      - steam from the tea urn, smelling of burnt sugar
      - benches worn into the shapes of those who waited
      - the departure board rattling through its letters
    people: [oriel, sallow]
    things:
      board:
        name: the departure board
        aliases: [board, timetable, departures]
        text: "THE NEXT WORLD, PLATFORM ONE: DELAYED. Below, in smaller letters: LAMPS WILL BE PUT OUT AT CLOSING."
      coin:
        name: the black coin
        aliases: [coin, retainer]
        text: It is warm. Around the rim runs a bill of sale for nine hundred souls, binding on whoever picks it up.
        portable: true
      great-lamps:
        name: the great lamps
        aliases: [lamps, lamp, lights]
        text: Each is the size of a bandstand, and hangs on a chain that goes up out of sight. There is no way to light one again.
      trolley:
        name: the trolley
        aliases: [urn, cart, cups, buns]
        text: Brass and mahogany, with an urn that sighs. The price list is in type too small to read, and is getting smaller.
      benches:
        name: the benches
        aliases: [bench, seats]
        text: Eleven years of sitting have worn them into portraits. One hollow is plainly a mother with a baby, and a space kept beside her.
      pigeons:
        name: the pigeons
        aliases: [pigeon, birds, rafters]
        text: They are not dead, and nobody knows how they got in.
      signs:
        name: the signs
        aliases: [sign, signpost]
        text: One iron hand points to LOST PROPERTY, and one to THE YARD. A third, marked WAY OUT, has been folded into a shrug.
      bylaws:
        name: the bylaws
        aliases: [bylaw, notice, poster]
        text: Four hundred and six of them, framed. The last forbids reading this far.
      clippings:
        name: a pinch of confetti
        aliases: [confetti, clippings]
        text: Tiny card circles, all punched from the same ticket. Each is perfectly round.
        portable: true
    exits:
      - {to: lost-property, name: Lost Property, aliases: [office, lost and found, hesper, hesper's, clerk, ledger], glimpse: "Umbrellas drip, a great many of them, and something glows on a counter. Paper labels rustle a long way up in the dark."}
      - {to: yard, name: the Yard, aliases: [tracks, outside, rail yard, constable, marl, signal box, tunnel], glimpse: "Frost, rails and dead wagons run off into the dark, under one red signal. There is a smell of coal smoke, and of dog."}
      - {to: arrivals, name: the Arrivals Platform, aliases: [arrivals, platform, tolliver, porter, grubb]}
    beats:
      - text: Having been dead for an hour, {actor} is beginning to get the knack of it.
        rewards: {level: 1}
      - needs: ["has:watch"]
        unless: ["tolliver-dead", "tolliver-along"]
        text: Tolliver's watch ticks in a pocket that is not his. Back on the platform, he has turned his face to the wall.
        sets: [robbed]
        rewards: {morality: -5}
      - moves: [talk]
        at: [oriel]
        clue: The train cannot leave until its stolen star is back in the firebox.
      - moves: [take]
        at: [coin]
        unless: [sallow-dead]
        text: Far away, nine hundred people shiver in their sleep. "Lovely," says Mr. Sallow, and throws in a little something for the road.
        sets: [retained]
        gives: [potion]
        rewards: {morality: -5}
      - moves: [persuade]
        at: [oriel]
        text: Inspector Oriel finds a bylaw that allows it, and writes out a warrant. The Yard's constable is bound to respect it.
        gives: [warrant]
        sets: ["easy:marl"]
      - moves: [persuade]
        at: [sallow]
        text: "Mr. Sallow lets one thing slip for free, and looks ill. \"The Stationmaster, dear heart. All those departures, and nobody has ever once asked him along.\""
        clue: Nobody has ever asked the Stationmaster to come aboard.
        sets: ["normal:stationmaster"]
      - sets: ["robbed"]
        rewards: {"morality": -5}
        needs: ["has:watch", "tolliver-along"]
        unless: ["watch-returned", "robbed", "tolliver-dead"]
        text: "Tolliver's watch ticks in a pocket that is not his. He walks a step behind it, and does not ask the time."
    snags:
      - text: Inspector Oriel writes {actor}'s name in a small book, and underlines it.
    troubles:
      - text: Mr. Sallow smiles, and adds something to a bill that {actor} did not know was running.
    hints:
      - {text: Ask Inspector Oriel about the train.}
      - {text: Look at the black coin., unless: [retained]}
      - {text: Convince Inspector Oriel to help., unless: ["beat:concourse:4"]}
      - {text: Spend CP on a new skill.}
      - {text: Go to Lost Property.}
      - {text: Go to the Yard.}
    answers:
      - says: The Concourse is an iron and glass hall the size of a cathedral, full of empty benches. The departure board hangs in the middle, and everything of interest is under it.
        about: [layout, size, hall]
        asks: ["what does the Concourse look like?", "how big is this place?", "describe the area",
          "what's around us?"]
      - says: "There are three ways: the door of Lost Property, the gate to the Yard, and the stairs down to Arrivals. None is locked."
        about: [exits, ways, doors]
        asks: ["where can we go from here?", "what exits are there?", "where do the signs point?",
          "is there another way out?", "is the Yard locked?", "which way now", "where do the doors lead", "what are my options for leaving"]
      - says: Platform One cannot be reached from here. The only way to the train is the long one, out through the Yard.
        about: [platform one, train, route]
        asks: ["is the train near here?", "can we go straight to Platform One?",
          "how do we get to the train?", "is there a shortcut?"]
      - says: The great lamps are the station's clock. There were eight, one goes out whenever the party sleep long or waste time, and none can be relit or reached.
        about: [lamps, light, relight]
        asks: ["what are the lamps?", "can we relight a lamp?", "can I reach the lamps?",
          "can we take one with us?", "how well lit is it?", "what do the lamps mean", "why would a lamp go out", "could i climb up to the lamps", "what happens when a lamp goes out", "what are the eight lamps for"]
      - says: Nothing here attacks unless it is attacked. It is a fair place to talk or to spend CP, though a long sleep costs a lamp.
        about: [safe, rest, threat]
        asks: ["is it safe here?", "can we rest here?", "are they hostile?", "are we in danger?", "can i take a nap here", "will they attack me", "is this a safe zone"]
      - says: Inspector Oriel wears plate armor under her uniform, and is an angel of the second tier. She is far more than a match for anyone newly dead.
        about: [oriel, strong, armed]
        asks: ["how tough is the angel?", "is Oriel armed?", "could we beat the Inspector?",
          "what if I attack her?"]
        needs: ["here:oriel"]
      - says: Mr. Sallow has chainmail under his apron, and those tongs are sharp. He is a demon of the second tier, and far more than a match for anyone newly dead.
        about: [sallow, strong, armed]
        asks: ["how tough is the demon?", "is Sallow armed?", "could we beat him?",
          "what if I attack the tea seller?"]
        needs: ["here:sallow"]
      - says: Both seem to be telling the exact truth, which is not the same as being on the party's side. Each wants the star, and each might be talked into a favour.
        about: [trust, lying, motives]
        asks: ["can we trust them?", "is she lying?", "does Sallow seem honest?",
          "which of them should we believe?", "what do they want?", "is the angel being straight with us", "is he conning me", "do i sense any lies"]
        needs: ["here:oriel", "here:sallow"]
      - says: They stand eleven feet apart, which is the legal minimum, and have done so for years. They dislike each other like an old married couple.
        about: [rivals, together, apart]
        asks: ["do they get along?", "are they working together?", "how far apart are they?",
          "why don't they fight?", "are they a couple", "do those two hate each other", "what's between them"]
        needs: ["here:oriel", "here:sallow"]
      - says: The coin is a contract. Looking at it is harmless, but whoever picks it up has sold nine hundred souls to Mr. Sallow, and that is a cruel deed.
        about: [coin, contract, cursed]
        asks: ["what is the coin?", "is the coin cursed?", "is it safe to pick up?",
          "what happens if I take it?", "is it magic?", "is the coin a trap", "would picking it up count as evil", "can i touch the coin safely", "is it safe to pick up the coin", "what happens if i take the coin"]
        needs: ["here:coin"]
        unless: [retained, sallow-dead]
      - says: The sale was made when the coin left the saucer. Putting it back or throwing it away undoes nothing.
        about: [coin, undo, sold]
        asks: ["can I put the coin back?", "can I undo the deal?", "what did the coin do?",
          "what if I throw it away?", "can i undo the sale", "what if i put the coin back", "can i return the coin"]
        needs: [retained]
        unless: [sallow-dead]
      - says: There is no shop and no ticket office. The trolley has only tea, and Lost Property is the place for equipment.
        about: [shop, buy, loot]
        asks: ["is there a shop?", "can we buy supplies?", "is there a ticket office?",
          "is there anything worth taking?", "where can I get gear?", "anywhere to spend money", "can i get a weapon here", "where do i buy a ticket"]
      - says: The benches are empty. Those with tickets went to sit on their trunks at Platform One, and those without were taken elsewhere.
        about: [crowd, passengers, watching]
        asks: ["where are all the passengers?", "is anyone else here?", "is anyone watching?",
          "why is it so empty?"]
      - says: Benches and iron pillars give plenty of cover, but the lamps leave few shadows, and anyone under the board has a view of the whole floor.
        about: [cover, hide, sneak]
        asks: ["is there any cover?", "can I hide here?", "can I sneak past them?",
          "could I get behind the trolley?"]
      - says: "Angels are what people become after enough kind deeds. They are strong, they smite, and they are not known for lying. Being good has never stopped one from being wrong."
        about: [angels, lore]
        asks: ["what do i know about angels", "can angels lie", "are angels always good", "how does someone become an angel", "what's a second tier angel"]
      - says: "Demons are what people become after enough cruel deeds. They can be excellent company, and this one is said to keep every bargain to the letter. The harm is in the letter."
        about: [demons, lore, reputation]
        asks: ["what do i know about demons", "are demons always evil", "what's Sallow's reputation", "do demons keep their word", "have i heard of Mr. Sallow"]
      - says: "The Inspector is the one to ask about the train, and she can issue a warrant for the Yard. Mr. Sallow knows the gossip. Talking to either commits the party to nothing."
        about: [first, talk, choose]
        asks: ["who should i talk to first", "which one is more useful", "do i have to pick a side", "is it safe to talk to the demon", "who looks in charge"]
        needs: ["here:oriel", "here:sallow"]
      - says: "The tea is only tea, and is free. The cup is hired, at a penny for the first minute, doubling, and that has ruined emperors."
        about: [tea, cup, drink]
        asks: ["is the tea safe to drink", "is the tea really free", "would drinking it bind me", "is the tea poisoned", "what's the catch with the tea", "is the tea safe", "what does the tea cost"]
      - says: "The pigeons are alive, which makes them unique in Terminus. They know nothing and carry no messages. Somebody has been feeding them, in very straight lines."
        about: [pigeons, alive]
        asks: ["are the pigeons alive", "how did the pigeons get here", "are the birds important", "could a pigeon carry a message", "who feeds the pigeons"]
      - says: "The hollow was worn by a mother with a baby, who kept the place beside her for somebody small. Nobody ever sat in it. She has gone on to Platform One with the other ticket holders."
        about: [hollow, mother, bench]
        asks: ["who sat in the hollow", "who was the space kept for", "where is the mother now", "what's the story with that bench", "is the mother and baby a clue"]
      - says: "The board lists one train, to the next world, from Platform One. It gives no time, only DELAYED, and rattles through the alphabet now and then to keep supple."
        about: [board, departure, time]
        asks: ["when is the next departure", "are there other trains listed", "why does the board keep rattling", "does the board give a time", "which platform do we need"]
      - says: "There are four hundred and six bylaws, and they bind the Inspector far more than they bind the party. They hold no loophole for a passenger to find, but she can generally find one when persuaded to."
        about: [bylaws, loophole, rules]
        asks: ["do the bylaws apply to us", "is there a loophole in the rules", "what happens if i break a bylaw", "how many bylaws are there", "could i use the rules against her"]
      - says: "A warrant from the Inspector makes the constable in the Yard much easier to talk round. It is not required, and she writes one only for somebody who persuades her."
        about: [warrant, yard, need]
        asks: ["do we need a warrant", "how do i get a warrant", "what would a warrant do", "can we enter the yard without papers", "would she give us a pass", "how would a warrant help", "do i need a warrant"]
        needs: ["here:oriel"]
        unless: ["beat:concourse:4", yard-clear]
      - says: "Lost Property is the better first call, since it has records and equipment. The Yard is guarded, and is the way on to everything else."
        about: [first, lost property, yard]
        asks: ["lost property or the yard first", "is lost property worth a visit", "should we go straight to the yard", "can we skip lost property", "which door is best"]
        unless: [read-ledger, yard-clear]
      - says: "The urn is exactly as hot as an urn should be, and has only tea in it. If there were a star inside, Mr. Sallow would be selling tickets to look."
        about: [urn]
        asks: ["is the urn hotter than it should be", "could the star be in the urn", "what heats the urn", "is the urn glowing", "is he hiding anything in the trolley", "what's inside the urn"]
        needs: ["here:sallow"]
      - says: "Money is of no use in Terminus. Lost Property charges nothing, and whatever Mr. Sallow charges is more than anybody has."
        about: [money]
        asks: ["do i even have money", "do i need money here", "can i afford anything", "what's the currency", "what can i buy with the penny", "is cash any use"]
      - says: "Ordering tea and taking the coin are separate matters. The coin binds only whoever picks it up, and can be left on its saucer for ever."
        about: [tea, coin]
        asks: ["can i get tea without taking the coin", "does ordering tea count as a deal", "is talking to the demon binding", "do i have to take the coin", "can i just ignore the coin", "does the coin come with the tea"]
        needs: ["here:coin", "here:sallow"]
        unless: [retained]
    tries:
      - says: "{actor} sits in one of the hollows on a bench. It is somebody else's shape, but it begins at once, patiently, to make alterations."
        about: [benches, bench]
        asks: ["i sit on a bench", "take a seat", "sit down for a second", "sit beside the mother's hollow", "put my feet up"]
      - says: "{actor} feels along and under the benches, and finds eleven years of chewing gum, arranged by date."
        about: [benches, under]
        asks: ["i feel under the bench", "search the benches", "check down the back of the seats", "run my hands along the bench", "search the hall for dropped things"]
      - says: "{actor} scatters a few pocket crumbs. One pigeon comes down, inspects them, and goes back up with the look of a bird that is getting better elsewhere."
        about: [pigeons, crumbs]
        asks: ["i feed the pigeons", "throw crumbs to the birds", "coo at the pigeons", "call a pigeon down", "offer the birds some food"]
      - says: "{actor} claps at the rafters. The pigeons open one eye each, and a single feather comes down, taking its time."
        about: [pigeons, rafters]
        asks: ["i scare the pigeons", "clap to wake the birds", "shoo the pigeons", "try to catch a pigeon", "chase the birds"]
      - says: "{actor} flings some confetti over the angel and the demon. “Littering,” says Inspector Oriel, and Mr. Sallow asks who is paying for the reception."
        about: [confetti, clippings]
        asks: ["i throw the confetti", "toss confetti over the pair of them", "sprinkle the clippings on her", "shower them with confetti", "blow confetti in the air"]
        needs: ["here:oriel", "here:sallow"]
      - says: "{actor} adds a bylaw four hundred and seven at the foot of the frame. The writing finds that it has not been authorised, and fades."
        about: [bylaws, write]
        asks: ["i add my own bylaw", "write a new rule on the poster", "scribble on the bylaws", "cross out a bylaw", "graffiti the notice"]
      - says: "{actor} combs the bylaws for a loophole. There is one, in two hundred and twelve, and two hundred and thirteen is about not using it."
        about: [bylaws, loophole]
        asks: ["i hunt for a loophole", "go through the bylaws line by line", "read all four hundred and six", "study the rules for a way round", "comb the small print on the notice"]
      - says: "{actor} stoops to the trolley's lower shelves, and finds more cups. “No false bottom, dear heart,” says Mr. Sallow. “Only a false top.”"
        about: [trolley, shelves]
        asks: ["i search the trolley", "check the trolley for a false bottom", "peek under the cart", "rummage behind the cups", "look in the urn for the star"]
        needs: ["here:sallow"]
      - says: "{actor} tries a bun, and it rings. “Display only, dear heart,” says Mr. Sallow, putting it back on its nail."
        about: [buns, bun]
        asks: ["i eat a bun", "bite a bun", "poke the buns", "grab a cake off the trolley", "help myself to a snack"]
        needs: ["here:sallow"]
      - says: "{actor} leans into the steam from the urn, and has a sort of tea by inhalation. Mr. Sallow watches in pain, unable to think how to charge for it."
        about: [urn, steam, tea]
        asks: ["i sniff the steam", "warm my hands on the urn", "smell the tea", "drink the tea without a cup", "breathe in the steam"]
        needs: ["here:sallow"]
      - says: "{actor} nudges the trolley one inch toward the Inspector. Both of them say “No,” and it is wheeled back to the mark."
        about: [trolley, push]
        asks: ["i push the trolley", "nudge the cart closer to her", "wheel the trolley away", "give the trolley a shove", "move the trolley over the line"]
        needs: ["here:oriel", "here:sallow"]
      - says: "{actor} shouts, and the word goes all round the iron roof. It comes back some time later, with an apology for the delay."
        about: [shout, hall]
        asks: ["i shout", "yell hello", "test the echo", "sing at the top of my voice", "holler all aboard"]
      - says: "{actor} unfolds the iron hand marked WAY OUT. It points up, then down, then briefly at {actor}, and goes back to shrugging."
        about: [signs, signpost]
        asks: ["i unfold the way out sign", "straighten the sign", "spin the signpost", "bend the iron hand back", "shake the iron hand"]
      - says: "{actor} gives the post of the departure board a thump. The letters rattle round to ON TIME, have a good laugh, and go back to DELAYED."
        about: [board, departure board]
        asks: ["i thump the board", "bang on the departure board", "try to change the letters", "kick the timetable", "fiddle with the board"]
      - says: "{actor} bows. Inspector Oriel returns it by the regulation inch, and adds that worship is not accepted in place of a ticket."
        about: [bow, angel, salute]
        asks: ["i bow to the angel", "salute the inspector", "kneel before her", "curtsey", "pray to the angel"]
        needs: ["here:oriel"]
      - says: "{actor} leans on a pillar, with one toe over the line. The ticket punch stops clicking until both matters have been put right."
        about: [line, lean, pillar]
        asks: ["i step over the line", "lean on a pillar", "lean on something", "put a toe across the line", "slouch against the wall"]
        needs: ["here:oriel"]
      - says: "{actor} says the word star, and watches Mr. Sallow closely. His tongs chime, and he swallows. It is the look of somebody who wants a thing, and has not got it."
        about: [sallow, tell]
        asks: ["study the demon for a tell", "watch sallow's face when i say star", "see if he flinches at the word star", "read his body language", "watch the demon closely"]
        needs: ["here:sallow"]
      - says: "{actor} makes a rude sign at the nearest loudspeaker. It thanks the passenger for the feedback."
        about: [loudspeaker]
        asks: ["flip off the loudspeaker", "give the speaker the finger", "make a rude gesture at the announcement", "blow a raspberry at the tannoy", "shake my fist at the loudspeaker"]
      - says: "{actor} holds a palm near the urn. It is about as hot as tea, and sighs at being suspected."
        about: [urn]
        asks: ["feel the urn", "check how hot the urn is", "hold my hand near the urn", "touch the tea urn", "test the urn for heat"]
        needs: ["here:sallow"]
      - says: "{actor} holds out a hand to the Inspector. She examines both sides of it, finds no ticket, and gives it back."
        about: [oriel, hand]
        asks: ["shake the angel's hand", "offer oriel a handshake", "high five the inspector", "hold out my hand to her", "fist bump the angel"]
        needs: ["here:oriel"]
      - says: "{actor} tries Form Nine against a pillar, and runs out of room during the word everything."
        about: ["form"]
        asks: ["fill in the form", "write my complaint", "complete form nine", "sign the form", "write on the form"]
        needs: ["has:form"]
      - says: "{actor} asks the urn if it is all right in there. It sighs, and Mr. Sallow turns it down a little."
        about: ["urn", "partner"]
        asks: ["talk to the urn", "knock on the urn", "whisper to the urn", "ask the urn if it's ok", "say hello to his old partner"]
        needs: ["here:sallow"]
      - says: "{actor} paces out the gap between the angel and the demon. It is eleven feet exactly, and both of them were counting too."
        about: ["distance", "measure"]
        asks: ["measure the gap between them", "pace out the distance", "stand between the angel and the demon", "check how close the trolley is", "walk between them"]
        needs: ["here:oriel", "here:sallow"]
      - says: "{actor} blows on the black coin from a safe distance. It slides a little way round the saucer, toward the hand."
        about: ["coin", "saucer"]
        asks: ["blow on the coin", "sniff the coin", "rattle the saucer", "wave my hand over the coin", "lean close to the coin"]
        needs: ["here:coin"]
        unless: ["retained"]
    stunts:
      - asks: ["i steal a bun from the trolley", "swipe something off the trolley", "pinch the sugar", "rob the demon's till", "pick sallow's pocket"]
        at: [trolley]
        works: "{actor} gets two fingers in while Mr. Sallow is smiling at somebody else. Everything that they touch is on a little chain."
        fails: "A pair of sugar tongs closes gently on {actor}'s wrist. “Browsing is extra, dear heart,” says Mr. Sallow."
        needs: ["here:sallow"]
      - asks: ["i snatch her ticket punch", "steal the angel's ticket", "pick oriel's pocket", "pluck a feather from her wing", "grab the inspector's cap"]
        works: "{actor} is quick, and gets a hand right to it between one click and the next. It is Company property, and will not come, but the Inspector misses a punch for the first time in years."
        fails: "The Inspector does not look round. There is a click, and {actor}'s cuff has a small, perfectly round hole in it."
        needs: ["here:oriel"]
      - asks: ["i climb up to the lamps", "scale the rafters", "swing from the lamp chain", "shin up a pillar", "clamber up to the roof"]
        at: [great-lamps]
        works: "{actor} goes up the ironwork, past the pigeons, and comes down again with warm hands. From up there, the edge of the station can be seen on every side."
        fails: "{actor} gets ten feet up, and meets eleven years of pigeon. The way down is much quicker."
      - asks: ["i climb the departure board", "change the board to on time", "rearrange the letters", "hack the departure board", "shoot the board"]
        at: [board]
        works: "{actor} gets the letters spinning, and for one second they say ON TIME. A gasp goes round the benches before DELAYED clatters back."
        fails: "The letters snap at {actor} like a row of mousetraps, and settle on DELAYED FURTHER."
      - asks: ["i catch a pigeon", "grab one of the birds", "snare a pigeon", "shoot at the pigeons", "lure a pigeon down and pounce"]
        at: [pigeons]
        works: "{actor} startles a pigeon clean off its perch and into both arms. It has a heartbeat, the only one in the station, and it takes that back to the rafters."
        fails: "The pigeon moves four inches along the girder without waking. Something lands on {actor}'s shoulder."
      - asks: ["i throw tea in his face", "tip the urn over the demon", "scald sallow with the tea", "ram him with the trolley", "shove the trolley into him"]
        blow: true
        at: [sallow]
        works: "{actor} gives {target} the benefit of his own trolley, urn first. He gets a good nine shillings' worth, scalding."
        fails: "The trolley will not go against its owner. It swerves round {target} on one wheel, and presents {actor} with a bill."
      - asks: ["i grab her wings", "pull the angel's feathers", "yank oriel's wing", "twist her wing behind her", "tackle the inspector"]
        blow: true
        at: [oriel]
        works: "{actor} gets hold of a wing, and folds it against the crease. Feathers go everywhere, each with a serial number."
        fails: "One of {target}'s wings opens and shuts like a timetable in a gale, and {actor} is standing a yard further off, behind the line."
      - asks: ["set them arguing", "play the angel off against the demon", "tell her his trolley is too close", "start a row between them", "distract them both"]
        works: "{actor} mentions that the trolley looks an inch over. Out comes the tape, and for a minute neither of them has eyes for anybody else."
        fails: "“Eleven feet,” say the Inspector and Mr. Sallow together, without looking."
        needs: ["here:oriel", "here:sallow"]

  lost-property:
    title: Lost Property
    text: >-
      Shelves climb out of sight, holding everything that the universe ever mislaid. The clerk,
      Hesper, has retreated up her ladder from Pinstripe, the husk of a commuter, which turns at the
      door. On the counter lie a ledger and a jar of glowing moths, labelled PEOPLE'S NAMES. THEY
      WANT LETTING OUT, NOT STEALING. A suit of Juggernaut armor stands in the corner, beside a
      shotgun.
    view: >-
      From up here the shelves run on for miles, in a room that is twenty feet wide from outside.
      There are whole aisles of afternoons, youths and trains of thought, and a long way off, a
      legion standing patiently with a label on it.
    details:
      - ten thousand umbrellas, dripping
      - paper labels turning in the draught
      - moths ticking against glass
      - dust that tastes of other people's birthdays
      - a drawer marked TEMPERS, rattling
    people: [husk, hesper]
    things:
      ledger:
        name: the ledger
        aliases: [book, register]
        text: The last entry is in crayon. ONE LUNCH TIN, ONE PAIR OVEN GLOVS. WILL BRING BACK. PIP, THE SIDING.
      jar:
        name: the jar of moths
        aliases: [jar, jars, moths, names, lid]
        text: "A stiff-lidded jar for the names taken from souls with no ticket, one to a moth. Let out, names go home. Stolen, they fetch a fortune, and their owners never know who they were."
        portable: true
      juggernaut:
        name: the Juggernaut armor
        aliases: [juggernaut, suit, armor, armour]
        text: A deep-sea diver's idea of a cathedral. Hardly any blow would get through it, and it is so heavy that everything done in it would take twice as long.
        portable: true
      shotgun:
        name: the shotgun
        text: Its label reads LEFT AT A WEDDING.
        portable: true
      shelves:
        name: the shelves
        aliases: [shelf, shelving]
        text: Odd socks, lost causes, the thread of an argument, Atlantis. Everything has a label, and no label has been collected.
      tempers:
        name: the drawer
        aliases: [tempers, drawer marked tempers]
        text: It is hot to the touch, and muttering. Somebody has wisely lost the key, which is therefore somewhere in this room.
      umbrella:
        name: an umbrella
        aliases: [umbrellas, brolly]
        text: Black, furled, and still wet with the rain of a world that has ended.
        portable: true
      office-ladder:
        name: the ladder
        aliases: [rungs]
        text: It runs on a brass rail, and goes up further than the light does. The bottom rungs have been chewed by cuffs.
      counter:
        name: the counter
        aliases: [desk, bell]
        text: Oak, worn pale on the clerk's side only. The bell has a label on it, in case it is ever lost.
      rubber-stamp:
        name: the rubber stamp
        aliases: [stamp]
        text: It says RETURNED, and has spent nearly all its life without tasting ink.
      marble:
        name: a marble
        aliases: [marbles]
        text: Green, with a twist in it. Its label says that somebody lost the whole set at once.
        portable: true
    exits:
      - {to: concourse, name: the Concourse, aliases: [out, hall, door, inspector, oriel, sallow], glimpse: "Eight great lamps shine on iron rafters and worn benches. A ticket punch clicks, over and over, and there is a smell of burnt sugar."}
    beats:
      - sets: ["easy:jar"]
      - {fallen: [hesper], sets: [hesper-dead]}
      - {cleared: true, sets: [office-clear]}
      - needs: [office-clear]
        unless: [hesper-dead]
        text: "Hesper climbs down, and writes out a label. \"Commuter, one, dealt with. Now, what have you lost?\""
      - moves: [look]
        at: [ledger]
        sets: [read-ledger]
        clue: A child named Pip took a lunch tin and oven gloves to the Siding, beyond the Yard.
      - moves: [check]
        at: [jar]
        unless: [jar-stolen]
        text: The lid comes off. Nine hundred names pour out through the fanlight, toward the tunnel, and a rubber stamp on the counter thumps RETURNED all by itself.
        sets: [names-freed]
        rewards: {morality: 5}
      - moves: [take]
        at: [jar]
        unless: [names-freed]
        text: The moths go dim in {actor}'s grip. The word STOLEN appears in the ledger, very small.
        sets: [jar-stolen]
        rewards: {morality: -5}
      - moves: ["give"]
        at: ["jar"]
        needs: ["jar-stolen"]
        unless: ["has:jar"]
        text: "{actor} gives the jar back, and the moths brighten. In the ledger, a line rules itself through the word STOLEN. It will not do so twice."
        sets: ["jar-returned"]
        rewards: {"morality": 5}
      - moves: ["check"]
        at: ["jar"]
        needs: ["jar-returned"]
        unless: ["names-freed", "jar-retaken"]
        text: "The lid comes off. Nine hundred names pour out through the fanlight, toward the tunnel, and a rubber stamp on the counter thumps RETURNED all by itself."
        sets: ["names-freed"]
        rewards: {"morality": 5}
      - moves: ["take"]
        at: ["jar"]
        needs: ["jar-returned"]
        unless: ["names-freed"]
        text: "The moths go dim again in {actor}'s grip. STOLEN returns to the ledger, this time in ink."
        sets: ["jar-retaken"]
        rewards: {"morality": -5}
      - sets: ["hesper-won"]
        needs: ["names-freed", "office-clear", "here:hesper"]
        unless: ["hesper-won"]
        text: "Hesper looks for a long time at the word RETURNED, and then, for the first time in years, at the door. She might come along, if she were asked."
      - moves: ["persuade"]
        at: ["hesper"]
        sets: ["hesper-won"]
        needs: ["office-clear"]
        unless: ["hesper-won"]
        text: "Hesper writes out a label, and ties it to {actor}. It says RELIABLE. She might come along, if she were asked."
    snags:
      - text: "Something jolts the drawer marked TEMPERS, and it swears for a full minute."
    troubles:
      - text: An avalanche of umbrellas comes down on {actor}, ferrules first.
        harm: 1
      - text: A label ties itself around {actor}'s wrist. It says UNCLAIMED, and it will not come off.
    hints:
      - {text: Attack the husk., unless: [office-clear]}
      - {text: Read the ledger., unless: [read-ledger]}
      - {text: Force the jar open., unless: [names-freed, jar-stolen]}
      - {text: Ask Hesper about the Juggernaut.}
      - {text: Go back to the Concourse.}
    answers:
      - says: The office is a dozen paces across and has no visible top. The counter faces the door, with the ladder behind it, the armor's corner to one side, and narrow aisles all round.
        about: [layout, size, room]
        asks: ["what does the room look like?", "how big is the office?", "describe the area",
          "how high do the shelves go?", "where is everything?"]
      - says: The door to the Concourse is the only way in or out. The aisles lead to more aisles, and the fanlight would just admit a moth.
        about: [exits, door, way out]
        asks: ["is there another way out?", "is there a back door?", "where do the aisles go?",
          "can we leave?", "are there any windows?"]
      - says: The counter and the ends of the shelves give good cover. The shelves are overloaded, and come down on people who are clumsy.
        about: [cover, hide, shelves]
        asks: ["is there any cover?", "can I hide?", "can I get behind the counter?",
          "could I climb the shelves?", "are the shelves stable?"]
      - says: A little lamplight comes through the fanlight, enough to read by at the counter. The upper shelves are lost in the dark, appropriately.
        about: [light, dark, see]
        asks: ["how dark is it?", "can I see well?", "is there enough light to read?",
          "where is the light coming from?"]
      - says: Pinstripe has no weapon and no armor, only two empty cuffs that hit like a slammed door. It looks frailer than a living thug, and it is alone.
        about: [pinstripe, armed, dangerous]
        asks: ["how tough is the husk?", "is it armed?", "how dangerous is Pinstripe?",
          "are there more of them?", "can we take it?", "how hard does it hit", "is the commuter strong", "can i beat that thing"]
        needs: ["here:husk"]
      - says: Pinstripe is past reasoning with, and has already heard the door. It is a few strides away, at the foot of the ladder. It can be fought, hidden from or fled.
        about: [pinstripe, reason, distance]
        asks: ["can the husk be reasoned with?", "has it seen us?", "how far away is it?",
          "do we have to fight it?", "can we sneak past?", "would talking to it work", "can i just run", "is it coming for me"]
        needs: ["here:husk"]
      - says: A husk is what is left of a passenger who did nothing but wait. The person wears away, and the habit carries on wearing the suit.
        about: [husk, commuter, undead]
        asks: ["what is a husk?", "what is Pinstripe?", "is it undead?", "what happened to the commuter?", "is it like a zombie", "what do i know about husks", "is there anyone inside the pinstripe suit"]
      - says: Hesper is unhurt, and well out of reach up her ladder. She looks more inconvenienced than afraid.
        about: [hesper, clerk, danger]
        asks: ["is Hesper in danger?", "is the clerk hurt?", "can it reach her?", "how does she look?"]
        needs: ["here:hesper", "here:husk"]
      - says: The office is quiet, and nothing else in it means any harm. Even the drawer is only cross.
        about: [safe, threat, rest]
        asks: ["is it safe now?", "are there more of them?", "can we rest here?", "is anyone watching?"]
        needs: ["out:husk"]
      - says: The Juggernaut stops nearly any ordinary blow, falling bricks included. It weighs 45, cannot be worn with other armor, and doubles every AP cost.
        about: [juggernaut, armor, wear]
        asks: ["is the Juggernaut worth taking?", "can I wear the armor?", "does the suit work?",
          "what's the catch with the suit?", "is anyone inside it?", "can i still move in it", "how heavy is the armour", "would the juggernaut slow me down", "is the armor worth wearing", "what's the downside of the juggernaut", "can i wear it over my jacket"]
      - says: The shotgun is in working order, and nobody is coming back for it. Taking it is not theft.
        about: [shotgun, weapon, loot]
        asks: ["does the shotgun work?", "is it loaded?", "can I take the gun?",
          "are there any weapons here?", "is there anything worth taking?", "is the shotgun free to take", "would taking the gun be stealing", "is the gun any good", "is taking the shotgun stealing", "am i allowed the gun"]
        needs: ["here:shotgun"]
      - says: The jar holds nine hundred confiscated names. Forcing the lid takes an easy check and frees them, which is a kind deed. Picking the jar up and carrying it off is a cruel one.
        about: [jar, moths, names]
        asks: ["what are the moths?", "how do I open the jar?", "what happens if I take the jar?",
          "is the jar valuable?", "are the moths dangerous?", "should i free the moths", "is opening the jar safe", "would taking the jar be bad", "how do i free the moths", "is taking the jar bad"]
        needs: ["here:jar"]
        unless: [names-freed, jar-stolen]
      - says: The names have flown toward the Tunnel, to the people that they were taken from. The jar is only a jar now.
        about: [jar, moths, names]
        asks: ["where did the moths go?", "what did freeing the names do?",
          "is the jar still worth anything?", "can we follow the moths?"]
        needs: [names-freed]
      - says: The ledger lies open on the counter, and records all that comes in or goes out. Its last entry is in a different hand from the rest, and anyone may read it.
        about: [ledger, clue, star]
        asks: ["what is the ledger?", "are there any clues here?", "is the star here?",
          "what should I look at?", "can I read the book?"]
        unless: [read-ledger]
      - says: The ledger points to a child named Pip, at the Siding beyond the Yard. A lunch tin and oven gloves are what one would borrow to carry something small and very hot.
        about: [ledger, clue, pip]
        asks: ["what did the ledger say?", "what does the entry mean?", "is the star here?",
          "why oven gloves?", "are there any clues here?", "who is Pip", "so the kid has the star?", "what have we learned from the book"]
        needs: [read-ledger]
      - says: "No pages are missing, and nothing has been altered. The ledger is the best kept thing in Terminus, apart from some spelling at the end."
        about: [ledger, pages, tampered]
        asks: ["have any pages been torn out", "has the ledger been tampered with", "is the entry forged", "is the book reliable", "has anything been rubbed out"]
      - says: "The Siding lies back through the Concourse, across the Yard, and at the far end of the Tunnel. There is no way to it from this room."
        about: [siding, route]
        asks: ["where's the siding from here", "which way is the siding", "how do we get to Pip", "how far is the siding", "where next after this"]
        needs: [read-ledger]
      - says: "The drawer holds every temper that was ever lost. It is locked, the key is mislaid, and nothing in it is of use to anybody, though all of it thinks so."
        about: [drawer, tempers, key]
        asks: ["what's in the drawer", "is the drawer dangerous", "why is the drawer rattling", "can the drawer be opened", "where's the key to the drawer"]
      - says: "The umbrellas are free to anyone. They keep off sleet, but they are not weapons, and would not stop a brick."
        about: [umbrella, weapon]
        asks: ["can i take an umbrella", "would an umbrella work as a weapon", "are the umbrellas useful", "why are the umbrellas wet", "could an umbrella shield me"]
      - says: "Hesper seems entirely truthful, and incapable of leaving anything out of a list. She answers exactly what she is asked, and nobody has asked her anything for years."
        about: [hesper, trust, honest]
        asks: ["can i trust the clerk", "is Hesper lying", "is she covering for the girl", "is she hiding something", "what do i make of Hesper"]
        needs: ["here:hesper"]
      - says: "Whatever the party lost in life is certainly here, somewhere above the light. Finding it would take longer than the universe has left."
        about: [my things, shelves, lost]
        asks: ["is anything of mine here", "could i find something i lost", "is my old stuff on the shelves", "could there be a ticket on the shelves", "how long would searching take"]
      - says: "The stamp is for things that go back to their owners, and the bell is for service. Both are harmless, and neither is at all worn."
        about: [stamp, bell, counter]
        asks: ["what's the stamp for", "has the stamp ever been used", "what does the bell do", "is it safe to ring the bell", "is the stamp magic"]
      - says: "Pinstripe has no weak spot, having no spots at all. Any ordinary weapon tears it, and it stops when there is not enough suit left to wait in."
        about: [weakness, pinstripe, standing]
        asks: ["does the husk have a weakness", "how is it still standing", "do normal weapons hurt it", "where should i aim", "would fire work on it"]
        needs: ["here:husk"]
      - says: "Becoming a husk takes years of doing nothing but wait, and it is not catching. The party have neither the time nor the temperament."
        about: [husk, catching, infect]
        asks: ["could i turn into a husk", "is it contagious", "does its touch infect me", "will that happen to us", "how long does it take to become one"]
      - says: "The marble is an ordinary one, and free to take. Its owner lost the whole set at once, and is said to have been much happier."
        about: [marble]
        asks: ["is the marble important", "what does the marble do", "is the marble magic", "whose marble is it", "can i keep the marble"]
      - says: "The Juggernaut weighs 45, and whoever wears it needs that much room in their load. Other armor has to come off, and taking it off does not lighten the load until it is dropped."
        about: [juggernaut, armor, weight]
        asks: ["why can't i put on the armor", "what do i need to drop to wear it", "how do i get into the juggernaut", "is the suit too heavy for me", "do i have to drop my jacket", "how much room does the armor need"]
    tries:
      - says: "{actor} rings the bell. “Bell, one, working,” says Hesper. “Clerk, one, already here.”"
        about: [bell, counter]
        asks: ["i ring the bell", "ding the bell", "ding ding ding", "ring for service", "slap the bell on the counter"]
        needs: ["here:hesper"]
      - says: "{actor} presses the stamp on the back of one hand. It leaves a faint, dry RETURNED, which fades on finding that it is not true."
        about: [rubber stamp, stamp]
        asks: ["i stamp my hand", "use the rubber stamp", "stamp my forehead", "stamp something returned", "thump the stamp down"]
      - says: "{actor} tugs at the drawer. It stays locked, and a small hot voice inside asks who the devil is doing that."
        about: [drawer, tempers]
        asks: ["i open the drawer", "pull the tempers drawer", "yank the drawer handle", "rattle the drawer", "try the drawer"]
      - says: "{actor} puts an ear to the drawer. Several thousand people in there are not shouting, they are simply making a point."
        about: [drawer, tempers, listen]
        asks: ["i listen to the drawer", "put my ear to the drawer", "knock on the drawer", "shush the tempers", "whisper to the drawer"]
      - says: "{actor} rummages along a shelf, and turns up a lost weekend, a plot, and nine left gloves. All are labelled, and being kept for somebody."
        about: [shelves, shelf]
        asks: ["i search the shelves", "rummage for anything good", "browse the aisles", "dig through the lost stuff", "search the room", "hunt for my own things"]
      - says: "{actor} puts up an umbrella. It rains underneath, a soft spring rain from somewhere that has closed, until it is furled again."
        about: [umbrella, umbrellas]
        asks: ["i open an umbrella", "put up a brolly", "twirl an umbrella", "shake out an umbrella", "open an umbrella indoors"]
      - says: "{actor} taps the glass. The moths crowd to the finger, each hoping to be the name that was meant."
        about: [jar, moths, glass]
        asks: ["i tap the glass", "tap on the jar", "whisper to the moths", "put my finger to the jar", "say hello to the moths"]
        needs: ["here:jar"]
        unless: [names-freed, jar-stolen]
      - says: "{actor} knocks on the Juggernaut. The boom goes down to the boots, asks around, and reports that nobody is in."
        about: [juggernaut, armor]
        asks: ["i knock on the armour", "rap on the helmet", "bang on the juggernaut", "say hello into the big suit", "kick the armor"]
        needs: ["here:juggernaut"]
      - says: "{actor} turns out the pinstripe pockets. They hold grey dust, a season ticket worn blank, and the shape of a peppermint."
        about: [pockets, pinstripe, husk]
        asks: ["i search the husk's pockets", "turn out the pinstripe suit", "loot the commuter", "check the lining", "go through its jacket"]
        needs: ["out:husk"]
      - says: "{actor} folds the pinstripe suit along its creases, and lays it straight. It looks as though it has finally got a seat."
        about: [pinstripe, fold, respects]
        asks: ["i fold the empty suit", "lay the commuter to rest", "pay my respects to the husk", "straighten its tie", "say a few words over it"]
        needs: ["out:husk"]
      - says: "{actor} rides the ladder along its brass rail, past Hats, Heart and Hope, and is rolled gently back to the start."
        about: [ladder, rail]
        asks: ["i ride the ladder", "slide along on the ladder", "climb the ladder", "push the ladder down its rail", "go up a few rungs"]
        needs: [office-clear]
      - says: "{actor} writes a line in the ledger's margin. Hesper reads it upside down, corrects the order of the words, and blots it."
        about: [ledger, write, sign]
        asks: ["i sign the ledger", "write my name in the book", "add an entry to the ledger", "write will bring back", "doodle in the register"]
        needs: ["here:hesper", office-clear]
      - says: "{actor} rolls the marble along the counter. It heads straight for the one place where it could never be found, and is stopped just in time."
        about: [marble]
        asks: ["i roll the marble", "play marbles", "flick the marble", "bounce the marble on the counter", "spin the marble"]
        needs: ["here:marble"]
      - says: "{actor} runs a finger through the dust, and tastes it. Somebody was six, and there was jelly."
        about: [dust]
        asks: ["i taste the dust", "lick the dust", "blow the dust off", "run a finger along the shelf", "sniff the air"]
      - says: "{actor} tries one of the lost religions. It is warm, a little tight under the arms, and forbids turnips, so it goes back on the shelf."
        about: [religions, pray]
        asks: ["i try a religion", "browse the religions", "pray to a lost god", "pick a faith off the shelf", "i pray"]
      - says: "{actor} calls up into the dark between the shelves. The voice does not come back, and a little later a label flutters down for it."
        about: [shout, shelves]
        asks: ["i shout up the shelves", "yell hello", "call out", "sing a song", "test the echo"]
      - says: "{actor} hunts for the key, shelf by shelf, and finds some four million keys. Each is labelled NOT THIS ONE, in a firm hand."
        about: [key, keys]
        asks: ["search the shelves for the key", "look for the drawer key", "hunt around the drawer for its key", "search methodically for the lost key", "try to find the key"]
      - says: "{actor} finds the Stationmaster's good character on shelf four, folded in tissue. It is very large, hardly worn, and marked OWNER TO COLLECT."
        about: [shelf four, character]
        asks: ["look on shelf four", "hunt for the stationmaster's good character", "find crale's character on the shelves", "check shelf 4", "search for his lost character"]
        needs: ["secret:tolliver", office-clear]
      - says: "{actor} looks along the shelves for something from home. There is a smell of the right kitchen, for a moment, from a very long way up."
        about: [shelves, home]
        asks: ["look for my own lost things", "search for something of mine", "see if my old stuff is here", "hunt for my name on the labels", "look for my childhood toy"]
        needs: [office-clear]
      - says: "{actor} holds the ladder steady. Hesper looks down, and notes it under Assistance, unsolicited, one."
        about: [ladder]
        asks: ["hold the ladder for her", "steady the ladder", "foot the ladder for the clerk", "keep the ladder still", "grab the ladder so it doesn't wobble"]
        needs: ["here:hesper", "here:husk"]
      - says: "{actor} looks under B. There are bagpipes, bearings and a great many bets, and a gap the shape of a briefcase."
        about: ["briefcase"]
        asks: ["look for the briefcase", "search the shelves for his case", "find the commuter's briefcase", "check under b", "hunt for a brown briefcase"]
      - says: "{actor} finds Atlantis, on a tray, and lifts one corner. A very small bell rings under the water."
        about: ["atlantis"]
        asks: ["find atlantis", "poke atlantis", "lift up atlantis", "peer into atlantis", "dip a finger in atlantis"]
      - says: "{actor} points out the pencil behind Hesper's other ear. “Not mine,” she says. “Mine was longer.”"
        about: ["pencil"]
        asks: ["look for her pencil", "help hesper find her pencil", "check behind her ear", "search her hair for the pencil", "point at her pencil"]
        needs: ["here:hesper", "office-clear"]
    stunts:
      - asks: ["i hit it with an umbrella", "stab pinstripe with an umbrella", "hook its leg with a brolly", "open an umbrella inside it", "jab the husk with a brolly", "throw umbrellas at it"]
        blow: true
        at: [husk]
        works: "{actor} has ten thousand umbrellas to choose from, and runs one in between {target}'s buttons. It opens."
        fails: "{actor} lunges with an umbrella, but {target} has been poked with those every morning for forty years, and moves down inside the suit."
      - asks: ["i push the shelves onto it", "topple a shelf on pinstripe", "pull the shelving down on the husk", "shove it into the shelves", "throw junk from the shelves at it"]
        blow: true
        at: [husk]
        works: "{actor} brings a shelf's worth down on {target}: odd socks, a lost cause, and then a corner of Atlantis."
        fails: "{actor} gets nothing off the shelves but odd socks. {target} stands in them as it would in light rain."
      - asks: ["i ram it with the ladder", "slide the ladder into pinstripe", "ride the ladder and kick it", "swing off the ladder at the husk", "jump on it from the ladder"]
        blow: true
        at: [husk]
        works: "The ladder comes down its brass rail like the 8.14, and {actor} sees that {target} is standing too near the edge."
        fails: "The ladder rumbles along its rail with {actor} behind it. {target} steps back, lets it go through, and waits for the next one."
      - asks: ["i grab its tie", "strangle it with its own tie", "yank pinstripe by the collar", "slam its head on the counter", "pull the suit inside out", "tear its suit open"]
        blow: true
        at: [husk]
        works: "{actor} takes {target} by the collar and tie, and cracks it against the counter like a wet shirt. A button goes off across the room."
        fails: "{actor} takes a good grip of {target}, and the cloth simply gives. It has been handled worse by people getting off."
      - asks: ["i slam the door on it", "shut pinstripe in the door", "trap the husk in the doorway", "shout mind the doors and hit it", "kick the door into it"]
        blow: true
        at: [husk]
        works: "{target} cannot see a closing door without trying to get through it. {actor} closes this one very hard."
        fails: "{actor} swings the door, and {target} goes through the last three inches sideways, with the ease of long practice."
      - asks: ["i throw the drawer of tempers at it", "shove pinstripe into the hot drawer", "hit it with the tempers", "slam it against the drawer", "set a lost temper on the husk"]
        blow: true
        at: [husk]
        works: "{actor} brings {target} and the drawer marked TEMPERS together. Somebody's fury about a parking space comes out of the keyhole, and scorches a lapel."
        fails: "The drawer is too hot to hold, and calls {actor} something. {target} pretends not to have heard."
      - asks: ["i hit it with the ledger", "throw the ledger at pinstripe", "smash the bell on its head", "whack the husk with the book", "slam the ledger shut on it"]
        blow: true
        at: [husk]
        works: "{actor} hits {target} with the heaviest thing on the counter. It folds across the middle, like a newspaper on a full train."
        fails: "{actor} swings, and {target} leans in to read over the shoulder, out of habit, and is missed entirely."
      - asks: ["i announce that its train is arriving", "shout all aboard", "yell platform change", "make train noises", "blow a whistle like a guard", "pretend to be the station announcer", "tell it the train is here"]
        works: "{actor} does it just like the real thing. Pinstripe swings round, shuffles to the edge of a platform that is not there, and leans out to look up the line."
        fails: "{actor} is much too clear. Pinstripe has never understood an announcement in its life, and knows this for a fake."
        needs: ["here:husk"]
        unless: ["office-clear"]
      - asks: ["i start a queue", "stand in line", "queue up behind it", "form a line at the counter", "ring the bell and call next please", "pretend to wait for a train"]
        works: "A queue of one forms at {actor}'s suggestion, and Pinstripe cannot help itself. It falls in, cuffs at its sides, and for a moment is nearly happy."
        fails: "Pinstripe was here first. It has been here first for eleven years, and it turns on {actor} with a dreadful tut."
        needs: ["here:husk"]
        unless: ["office-clear"]
      - asks: ["i ask to see its ticket", "say tickets please", "pose as a ticket inspector", "demand its season ticket", "pretend to be the conductor"]
        works: "{actor} holds out an official sort of hand. Pinstripe stops dead, and starts on its pockets: breast, hip, inside, breast again."
        fails: "Pinstripe flashes a grey season ticket at {actor} without breaking step."
        needs: ["here:husk"]
        unless: ["office-clear"]
      - asks: ["i offer it a seat", "give it a newspaper", "point at an empty seat", "make eye contact with it", "distract it with small talk", "throw it a crossword"]
        works: "{actor} finds the old commuter's nerve, and presses. Pinstripe stiffens, turns a few degrees away, and is for the moment entirely taken up with not being spoken to."
        fails: "Pinstripe has been ignoring people since before {actor} was born, and comes on without a flicker."
        needs: ["here:husk"]
        unless: ["office-clear"]
      - asks: ["i hide among the umbrellas", "sneak past pinstripe", "duck behind the counter", "crawl under the shelves", "creep round the husk", "hide behind the armor"]
        works: "{actor} gets in among the lost property, and looks unclaimed. Pinstripe goes by, checking its wrist."
        fails: "{actor} brushes one umbrella, and it tells the next. Four hundred go over in a row, pointing the way."
        needs: ["here:husk"]
        unless: ["office-clear"]
      - asks: ["i climb the ladder", "scramble up to hesper", "jump for the ladder", "scale the shelves", "run up the rungs"]
        at: [office-ladder]
        works: "{actor} goes up past Gloves, Hopes and Keys, to where the dust is older. The whole office lies below, dripping."
        fails: "{actor} puts a foot on a chewed rung, and the ladder sets off along its rail alone."
      - asks: ["i force the lid", "unscrew the jar", "twist the lid off", "pry the jar open", "open the jar of moths", "free the moths", "bang the lid on the counter"]
        at: [jar]
        works: "{actor} sets to work on eleven years of stiffness. The moths crowd up under the lid, and push."
        fails: "The lid does not stir, and {actor}'s hands squeak round it. The moths settle again, one at a time."
        unless: ["names-freed", "jar-stolen"]
      - asks: ["i force the drawer", "pick the lock on the tempers", "pry open the drawer", "kick the drawer open", "shoot the lock off the drawer"]
        at: [tempers]
        works: "{actor} gets the drawer open a quarter of an inch. It shouts something about whose turn it was to wash up, and slams itself."
        fails: "The drawer spits a hot word through the keyhole, and for a moment {actor} is furious with a brother-in-law who belongs to somebody else."
      - asks: ["wave a briefcase at it", "pretend i found its briefcase", "lure it with a case", "throw a bag to distract pinstripe", "say here's your briefcase"]
        works: "{actor} holds up something brown with a handle. Pinstripe stops dead, and both cuffs come slowly out toward it."
        fails: "It is the wrong brown. Pinstripe has had a long time to think about the brown."
        needs: ["here:husk"]
        unless: ["office-clear"]
      - asks: ["tell it it's late", "tap my wrist at it", "ask it the time", "shout that it will miss its train", "make it check its watch"]
        works: "{actor} calls out the time, and adds five minutes. Pinstripe claps a cuff to its collar, and runs a little way on the spot."
        fails: "Pinstripe consults the place where its wrist was, and makes it earlier."
        needs: ["here:husk"]
        unless: ["office-clear"]

  yard:
    title: the Yard
    text: >-
      Forty tracks fan out under the frost, crowded with dead wagons. A line of small scorched
      footprints leads to the mouth of the Tunnel, past a Signal Box on stilts. Constable Marl steps
      into the way with his pistol drawn, and lets slip the chain of Cinder, a hound made of burning
      coal.
    view: >-
      From up here the forty tracks draw together like hair into a plait, and all go in at the
      Tunnel. The wagons are parked in order of putting out, thousands of them, so that with the
      head on one side it is still possible to make out the Milky Way.
    details:
      - frost furring the rails
      - wagons loaded with switched-off constellations
      - ballast crunching underfoot
      - a chain dragging over sleepers
      - the red eye of a signal, far off
    people: [marl, cinder]
    things:
      footprints:
        name: the footprints
        aliases: [prints, tracks, trail]
        text: A child's, melted into the ballast. Beside them, part of the way, go the prints of very large polished shoes.
      wagons:
        name: the wagons
        aliases: [wagon, freight, crates]
        text: "Most hold cold stars, packed in straw. One is a guard's van, with a red cross on a door that jams."
      constellations:
        name: the constellations
        aliases: [constellation, cold stars, straw]
        text: The Plough, the Swan, and thousands that nobody here ever saw, folded flat like deckchairs. There is not a spark left in any of them.
      hound-chain:
        name: the chain
        aliases: [leash, links]
        text: Each link is as thick as a thumb, and the end that held the collar has melted. The other end is bolted to a buffer.
      brazier:
        name: the brazier
        aliases: [sentry post, stool]
        text: A constable's brazier, unlit for a decade. Beside it stand a stool that has never been sat on, and a packet of frozen sandwiches.
      red-eye:
        name: the red eye
        aliases: [red light, red glow]
        text: A lamp on a far gantry, set at danger. It has been right for eleven years.
      ballast:
        name: a lump of ballast
        aliases: [ballast, stone, pebble]
        text: Grey and sharp. Looked at closely, it has very small continents.
        portable: true
    exits:
      - {to: signal-box, name: the Signal Box, aliases: [signal, box, stilts, ladder, vey, vey's, signaller, red lever], glimpse: "There is stove light in the frosted windows, and a kettle just off the boil. More knitting needles are going than one person could account for."}
      - {to: tunnel, name: the Tunnel, aliases: [mouth, onward, siding, pip], glimpse: "Bricks are falling in there, steadily, like the start of a storm. Between them comes a breath of warm air."}
      - {to: concourse, name: the Concourse, aliases: [station, hall, inspector, oriel, sallow], glimpse: "Eight great lamps shine on iron rafters and worn benches. A ticket punch clicks, over and over, and there is a smell of burnt sugar."}
    beats:
      - cleared: true
        text: Nothing else moves in the Yard. Up in the Signal Box, somebody waves a piece of knitting.
        sets: [yard-clear]
      - moves: [look]
        at: [footprints]
        clue: Somebody very large walked the child to the Tunnel.
      - moves: [persuade]
        at: [marl]
        text: Constable Marl asks whether this means that he is relieved. He calls off the hunt, and walks away to find a bed.
        leave: [marl, cinder, slag]
        rewards: {morality: 2}
      - moves: [check]
        at: [wagons]
        text: The door of the guard's van screeches back on a medical locker.
        sets: [van-open]
        gives: [first-aid-kit, potion]
      - fallen: ["marl"]
        needs: ["here:cinder"]
        text: "With Constable Marl off duty, so are his hounds. The last glow of coal slinks away under the wagons."
        leave: ["cinder", "slag"]
      - fallen: ["marl"]
        needs: ["here:slag"]
        text: "With Constable Marl off duty, so are his hounds. The last glow of coal slinks away under the wagons."
        leave: ["cinder", "slag"]
      - needs: ["line:marl:16", "here:marl"]
        unless: ["marl-doubts"]
        text: "Constable Marl's pistol sinks an inch. It would not take much, now, to talk him off duty."
        sets: ["easy:marl", "marl-doubts"]
      - needs: ["line:marl:49", "here:marl"]
        unless: ["marl-doubts"]
        text: "Constable Marl's pistol sinks an inch. It would not take much, now, to talk him off duty."
        sets: ["easy:marl", "marl-doubts"]
      - moves: [give]
        at: [warrant]
        to: [marl]
        text: "Constable Marl reads the warrant twice, the second time with his eyes shut. “That's in order,” he says. “That's beautifully in order.” He whistles off the hunt, and goes to find a bed."
        leave: [marl, cinder, slag]
        rewards: {morality: 2}
    troubles:
      - text: The noise carries. A second hound, Slag, pours itself out from under a wagon.
        arrive: [slag]
        unless: ["out:marl"]
    hints:
      - {text: Tell Constable Marl that his shift is over., unless: [yard-clear]}
      - {text: Hide among the wagons., unless: [yard-clear]}
      - {text: Force the wagons open., needs: [yard-clear], unless: [van-open]}
      - {text: Go to the Signal Box.}
      - {text: Go to the Tunnel.}
    answers:
      - says: The Yard is some three hundred paces across, all rails and rows of wagons. The Concourse gate is at one end and the Tunnel at the other, with the Signal Box halfway.
        about: [layout, size, distance]
        asks: ["how big is the Yard?", "how far is the Tunnel?", "describe the area",
          "how far is the Signal Box?", "what's the layout?"]
      - says: "There are three ways: on to the Tunnel, up the ladder to the Signal Box, or back to the Concourse. The other tracks end in buffers or in nothing."
        about: [exits, ways, tracks]
        asks: ["where can we go?", "is there another way round?", "what exits are there?",
          "where do the other tracks lead?", "which way do we go", "can i go around him", "how do i get to the tunnel", "is there another way around", "can i go round the constable"]
      - says: The wagons give cover everywhere, between and beneath. Somebody who got properly hidden could lead the party across without a fight.
        about: [cover, hide, sneak]
        asks: ["is there any cover?", "can we sneak past?", "can I hide under a wagon?",
          "can we avoid the fight?", "could I get on top of a wagon?", "could i crawl under the wagons", "is stealth an option", "can i slip by unseen", "can i sneak past"]
      - says: The frost throws back a little light from the station, enough to aim by. The Signal Box has the only lit window.
        about: [light, dark, frost]
        asks: ["how dark is it?", "can I see well enough to shoot?", "is there any light?",
          "is the ground slippery?"]
      - says: Constable Marl has a pistol and a leather coat, and stands about ten paces off. He is a trained shot and a real danger, but he sways with tiredness.
        about: [marl, armed, dangerous]
        asks: ["how tough is the constable?", "what is Marl armed with?", "how far away is he?",
          "is he wearing armor?", "can we take him?", "is he a good shot", "how dangerous is the policeman", "what gun has he got"]
        needs: ["here:marl"]
      - says: Marl bears nobody any malice, and looks as if he would give anything to be sent home. He could be talked round, more easily with the Inspector's warrant, and his hounds would go with him.
        about: [marl, talk, warrant]
        asks: ["can the constable be reasoned with?", "do we have to fight him?", "would a warrant help?",
          "does he look like he wants to fight?", "what's his mood?", "could i talk him down", "would he stand down if told", "does he really mean to shoot"]
        needs: ["here:marl"]
      - says: Cinder is the size of a calf, made of live coal, and off its chain. It bites, it cannot be reasoned with, and it follows anyone who runs.
        about: [cinder, hound, dog]
        asks: ["how dangerous is the hound?", "what is Cinder?", "can I calm the dog?", "can we outrun it?",
          "is the dog really on fire?", "what do i know about coal hounds", "can the dog be tamed", "will it chase me"]
        needs: ["here:cinder"]
      - says: Slag is as big as the black hound and just as deaf to reason. It leaves a trail of cooling iron, and will follow anyone who runs.
        about: [slag, grey hound]
        asks: ["what is Slag?", "how dangerous is the grey hound?", "where did the second dog come from?",
          "will the grey one chase us?"]
        needs: ["here:slag"]
      - says: Something pants under one of the far wagons, and there is a second chain. It would be wise not to make much noise.
        about: [reinforcements, noise, more]
        asks: ["are there more enemies?", "is there another dog?", "do I hear anything?",
          "is anyone else out here?", "where's the grey one", "he said hounds, i count one", "what's under the far wagon"]
        unless: ["here:slag", "out:slag"]
      - says: The way across is open. There is nobody left to enforce the Stationmaster's orders.
        about: [safe, clear, cross]
        asks: ["can we cross now?", "is the fight over?", "is anyone still guarding the Yard?",
          "can we move on?"]
        needs: [yard-clear]
        unless: ["here:slag"]
      - says: Somebody is in the Signal Box, or possibly several somebodies, knitting. They show no sign of raising an alarm.
        about: [signal box, watching, window]
        asks: ["is anyone watching?", "who's in the Signal Box?", "is the Signal Box occupied?",
          "what's the building on stilts?"]
        unless: [vey-dead]
      - says: The footprints are small, scorched into the stones, and lead straight to the Tunnel. They would repay a closer look.
        about: [footprints, trail, scorched]
        asks: ["where do the footprints lead?", "whose footprints are they?", "why are they scorched?",
          "are there any clues?"]
      - says: One wagon is a guard's van with a red cross on its door. The door is jammed and would have to be forced.
        about: [loot, van, supplies]
        asks: ["is there anything worth taking?", "what's in the wagons?", "are there any medical supplies?",
          "anything useful here?", "what's the red cross", "is the van locked", "can i get healing here", "does the red cross mean medicine", "is there any first aid in the wagons"]
        unless: [van-open]
      - says: The guard's van has been emptied, and the other wagons hold only dead stars.
        about: [loot, van, supplies]
        asks: ["is there anything worth taking?", "what's in the wagons?", "anything left in the van?",
          "anything useful here?"]
        needs: [van-open]
      - says: The stars in the wagons are quite cold, and nothing will light them again. The wagons themselves are frozen to the rails.
        about: [cold stars, constellations, move]
        asks: ["could we use one of these stars instead?", "can we relight a constellation?",
          "can we push a wagon?", "can we ride a wagon?", "are any of the stars still warm", "could a dead star fuel the train", "are the constellations any use"]
      - says: "The hounds have no special weakness. Frost and water only make them hiss, ordinary weapons crack them, and they go off duty when the constable does."
        about: [hounds, weakness, water]
        asks: ["do fire dogs have a weakness", "would water put it out", "does cold hurt the hound", "do normal weapons work on it", "what's the best way to deal with the dog"]
        unless: [yard-clear, "out:marl"]
      - says: "The red eye is a signal lamp on a far gantry, set at danger. It is not alive, and is not watching. It is merely well informed."
        about: [red eye, signal]
        asks: ["what's the red eye", "is the red light watching us", "is that red glow a creature", "what does the signal mean", "can we reach the red light"]
      - says: "The brazier has been out for ten years, and the sandwiches are as hard as tiles. They are the constable's, saved for a break that has not come."
        about: [brazier, sandwiches, stool]
        asks: ["are the sandwiches edible", "could the brazier be lit", "whose sandwiches are those", "is there any food here", "why has nobody sat on the stool"]
      - says: "The chain is bolted to a buffer, and its collar end has melted. It cannot be carried off, and will not hold a hound again."
        about: [chain, leash]
        asks: ["could i chain the dog up again", "can i use the chain as a weapon", "is the chain loose", "what's the chain fixed to", "why is the chain melted"]
      - says: "From here the Tunnel is a black arch with a sound of falling bricks in it. Nobody guards it, but anyone going in would be glad of armor."
        about: [tunnel, mouth, safe]
        asks: ["is the tunnel safe", "what can i see of the tunnel", "is the tunnel guarded", "is the tunnel blocked", "should we prepare before the tunnel"]
      - says: "The Signal Box is hardly out of the way, and is the only warm-looking place in sight. It works the points for every line, the Siding's included."
        about: [signal box, detour, worth]
        asks: ["is the signal box worth visiting", "should we go up to the box first", "can we skip the signal box", "what's a signal box for", "is the ladder safe"]
      - says: "The footprints are years old. They were melted in by somebody carrying something very hot, and the frost has never managed to settle in them."
        about: [footprints, age, fresh]
        asks: ["how old are the footprints", "are the prints fresh", "could the star have made those marks", "why hasn't frost covered the prints", "are the prints still hot"]
      - says: "Marl is telling the truth, having no energy for anything else. He knows his orders and not the reason for them, and money would only confuse him."
        about: [marl, honest, bribe]
        asks: ["is the constable lying", "does he know more than he says", "would a bribe work", "is Marl in on it", "can i trust the policeman"]
        needs: ["here:marl"]
      - says: "The ballast is what is left of worlds, graded to two inches. Nobody lives on it now, and a lump may be taken or thrown with a clear conscience."
        about: [ballast, continents, worlds]
        asks: ["why does the stone have continents", "is the ballast made of planets", "is anyone living on the pebble", "can i throw the stones", "is the ballast valuable"]
      - says: "The hound goes off duty only when the constable walks it off. With him down there is nobody to call it away, and it has to be fought, hidden from or fled."
        about: [hound, dog, duty]
        asks: ["shouldn't the dog stop now the constable is down", "the constable's dead, isn't that off duty", "why is the dog still attacking", "will the hound give up without its master", "can i calm the dog now", "who controls the dog now"]
        needs: ["out:marl", "here:cinder"]
      - says: "The hound does not fetch, take treats or make friends. It was issued with one idea, and only the constable can give it another."
        about: [hound, dog, tame]
        asks: ["can i tame the dog", "would it fetch a stick", "can the hound be bribed with food", "would it eat coal", "could i befriend cinder", "can i distract the dog"]
        needs: ["here:cinder"]
      - says: "Both sets were made on the same night, side by side. The large ones shorten their stride to match the small, and nobody was running."
        about: [footprints, prints]
        asks: ["are the big prints the same age as the small ones", "were they walking together", "were both tracks made at once", "was the big one hurrying", "did the large prints come later", "was she being followed"]
        needs: ["beat:yard:1"]
      - says: "Marl is not frightened of the Stationmaster, or of anything. It would take more energy than he has. He is only waiting to be told that he can stop."
        about: [marl, frightened]
        asks: ["is he frightened of the stationmaster", "is the constable scared or just tired", "why does he keep obeying", "is marl being threatened", "does he look afraid", "what's keeping him here"]
        needs: ["here:marl"]
      - says: "There is no coal in the wagons, only cold stars in straw. All the coal in the Yard has legs."
        about: [coal]
        asks: ["is there any coal here", "is there coal in the wagons", "can i find some coal", "any fuel lying about", "what could i feed the dog"]
    tries:
      - says: "{actor} unfolds the Plough like a deckchair, and lies back in it. It is cold, has seven points, and folds itself up again at the first chance."
        about: [constellations, plough]
        asks: ["i unfold the plough", "open out a constellation", "lounge in a constellation", "shake out the swan", "set one up like a deckchair"]
      - says: "{actor} feels through the straw, star after star. Each is as cold as a doorknob, and one still has a wish stuck to it."
        about: [cold stars, straw]
        asks: ["i feel the stars for warmth", "dig in the straw for a warm star", "touch a dead star", "rub a cold star", "blow on a star to relight it"]
      - says: "{actor} makes a wish on a dead star. A slip in the straw regrets that this star is no longer in service."
        about: [wish, star, pray]
        asks: ["i wish on a star", "make a wish", "pray to the stars", "wish upon a dead star", "say a prayer"]
      - says: "{actor} licks a lump of ballast. It is salty on the oceans."
        about: [ballast, continents]
        asks: ["i lick the ballast", "lick the tiny continents", "taste the stone", "bite the pebble", "sniff a lump of ballast"]
      - says: "{actor} lobs a stone down the tracks. It turns over once, giving several continents their last day and night, and lands among the rest."
        about: [ballast, stone, throw]
        asks: ["i throw a stone down the tracks", "kick the ballast", "skim a pebble", "toss a rock in the air", "juggle some stones"]
      - says: "{actor} coaxes a small flame out of the brazier. It takes one look at the Yard, and goes out."
        about: [brazier]
        asks: ["i light the brazier", "start a fire", "relight the coals", "warm my hands at the brazier", "poke the brazier"]
      - says: "{actor} tries a sandwich, and makes no impression on it. It goes back in the packet with a clink."
        about: [sandwiches]
        asks: ["i eat a sandwich", "bite the frozen sandwich", "try to thaw the sandwiches", "unwrap his lunch", "nibble a sandwich"]
      - says: "{actor} holds a sandwich out toward Cinder at arm's length. One corner is briefly toast, and has frozen again by the time it is back in the packet."
        about: [sandwiches, cinder, toast]
        asks: ["i toast a sandwich on the dog", "warm the sandwiches on the hound", "offer the dog a sandwich", "feed the hound", "wave food at the dog"]
        needs: ["here:cinder"]
      - says: "{actor} reaches out to pat Cinder, and thinks better of it a foot away, when the sleeve begins to smell of ironing."
        about: [cinder, hound, pet]
        asks: ["i pet the dog", "pat the hound", "scratch it behind the ears", "let it sniff my hand", "warm my hands on the dog"]
        needs: ["here:cinder"]
      - says: "{actor} sits on the stool. It gives a small astonished creak, having assumed that it was ornamental."
        about: [stool, sit]
        asks: ["i sit on the stool", "sit down", "take the constable's seat", "perch by the brazier", "try out the stool"]
      - says: "{actor} heaves on the chain. The bolt holds, the buffer holds, and the frost takes a very good copy of both palms."
        about: [chain, leash]
        asks: ["i pull the chain", "rattle the chain", "tug the leash", "swing the chain", "lift the links"]
      - says: "{actor} waves up at the Signal Box. Somebody in the window has just finished waving back."
        about: [signal box, wave]
        asks: ["i wave at the signal box", "wave to the window", "call up to the signaller", "signal to the knitter", "shout hello at the box"]
        unless: [vey-dead]
      - says: "{actor} salutes. Constable Marl returns it with the hand that has the pistol in it, and nearly takes off his own ear."
        about: [salute, marl]
        asks: ["i salute the constable", "stand to attention", "tip my hat to him", "bow to the policeman", "give him a salute"]
        needs: ["here:marl"]
      - says: "{actor} hums a lullaby. Constable Marl's eyelids slide most of the way down. “That's assault,” he says, hauling them up."
        about: [lullaby, sing, yawn]
        asks: ["i hum a lullaby", "sing to the constable", "sing softly", "yawn at him", "hum something sleepy"]
        needs: ["here:marl"]
      - says: "{actor} goes through the constable's tunic. There are two pencils frozen together, a drawing of a bed, and no written orders at all."
        about: [tunic, pockets, marl]
        asks: ["i search the constable", "go through his tunic for orders", "check his pockets", "look for his notebook", "frisk the policeman"]
        needs: ["out:marl"]
        unless: ["beat:yard:2"]
      - says: "{actor} balances along a rail for a dozen steps, arms out. It is the only traffic that the line has had in years, and the rail hums with pride."
        about: [rails, rail, frost]
        asks: ["i balance on the rail", "walk along a rail", "slide on the frost", "hop from sleeper to sleeper", "tightrope the track"]
      - says: "{actor} lays a forearm beside one of the large prints. The print has it by several inches, and has been polished even on the sole."
        about: [large prints]
        asks: ["measure the large prints against my arm", "put my foot in the big footprint", "compare my boot to the large print", "size up the big shoe marks", "pace out the big stride"]
        needs: [yard-clear]
      - says: "{actor} whistles, and pats a knee invitingly. Cinder's tail gives one wag, sets fire to some straw, and is disciplined."
        about: [cinder, dog]
        asks: ["whistle to the dog", "call the dog over", "here boy", "pat my knee for the hound", "make kissy noises at cinder"]
        needs: ["here:cinder"]
      - says: "{actor} straightens the constable's collar, and says goodnight. It is the first lie-down that he has had in eleven years."
        about: [marl, constable]
        asks: ["say goodnight to the fallen constable", "make marl comfortable", "close the constable's eyes", "pay my respects to marl", "tuck the constable in"]
        needs: ["out:marl", yard-clear]
        unless: ["beat:yard:2"]
      - says: "{actor} holds the warrant up to Cinder. The hound reads it with its nose, and one corner turns brown."
        about: ["warrant", "cinder"]
        asks: ["show the warrant to the dog", "wave the warrant at the hound", "let cinder sniff the warrant", "read the warrant to the dog", "serve the hound with papers"]
        needs: ["has:warrant", "here:cinder"]
      - says: "{actor} calls toward the Tunnel. A brick answers, and then, very faintly, a few notes of something."
        about: ["tunnel", "call"]
        asks: ["shout toward the tunnel", "call into the tunnel mouth", "listen at the tunnel", "yell down the tracks", "sing toward the tunnel"]
        unless: ["star-taken"]
    stunts:
      - asks: ["i throw a rock at the constable", "hurl ballast at marl", "pelt him with stones", "sling gravel in his face", "chuck a stone at him"]
        blow: true
        at: [marl]
        works: "{actor} lets fly with the ballast. Several very small continents strike {target} just above the moustache."
        fails: "The ballast goes wide, and rattles away over forty tracks. {target} adds littering to the charges."
      - asks: ["i trip him with the chain", "whip the chain at marl", "wrap the chain round his legs", "swing the dog's chain at the constable", "strangle him with the chain"]
        blow: true
        at: [marl]
        works: "{actor} snatches up the slack of the chain, and sends a wave down it. It reaches {target} at about the shins."
        fails: "{actor} heaves on the chain, and finds that the other end is bolted to a buffer. {target} steps over it."
      - asks: ["i choke the dog with its chain", "yank the hound's chain", "whip cinder with the chain", "wrap the chain round its neck", "lasso the dog"]
        blow: true
        at: [cinder, slag]
        works: "{actor} throws a loop of chain over {target}, and hauls. It bites deep before the links glow and slip off."
        fails: "{actor} gets the chain across {target}, and the heat comes up it link by link. It has to be dropped."
      - asks: ["i throw frost on the dog", "kick snow at cinder", "pour water on the hound", "douse it", "shove ice down its throat", "smother the dog"]
        blow: true
        at: [cinder, slag]
        works: "{actor} gets a good cold dose of it into {target}, right between the ribs. There is a bang, and a great deal of steam."
        fails: "It turns to steam a foot short of {target}, and {actor} is left in a small warm fog with a dog in it."
      - asks: ["i throw a rock at the dog", "hurl ballast at cinder", "pelt the hound with stones", "kick gravel at it", "chuck a stone at the dog"]
        blow: true
        at: [cinder, slag]
        works: "{actor} lets fly with a lump of ballast, and it goes into {target} like a poker into a grate."
        fails: "{target} catches the stone, swallows it, and looks at {actor} for another."
      - asks: ["i hit him with the brazier", "throw the stool at marl", "kick the brazier at the dog", "swing the stool at it", "bash him with the frozen sandwiches", "smash the stool over his head"]
        blow: true
        works: "{actor} raids the constable's little camp, where everything has been frozen as hard as an anvil. {target} gets it with a clang."
        fails: "It has been frozen to the ground for a decade. {actor} gives it two good tugs, while {target} waits."
      - asks: ["i push a wagon at them", "roll a wagon into marl", "release the brake and ram him", "shove a wagon onto the dog", "crush him between the wagons"]
        blow: true
        works: "{actor} gets a dead wagon moving. It covers four yards in perfect silence, and gives {target} the buffer."
        fails: "The wagon groans forward an inch for {actor}, and stops. It is loaded with stars, and they are no lighter for being out."
      - asks: ["i jump on him from a wagon", "leap off the wagon onto marl", "drop on the dog from above", "dive off the roof at him", "climb a wagon and pounce"]
        blow: true
        works: "{actor} comes off the top of a wagon in a shower of frost, and {target} breaks the fall."
        fails: "{actor} finds ice on the wagon's edge, and leaves it early. {target} watches the landing from a yard away."
      - asks: ["i hit him with a constellation", "throw a dead star at marl", "swing the plough at him", "hurl a cold star at the dog", "whack it with the swan"]
        blow: true
        works: "{actor} drags a piece of the night sky out of the straw, and lets {target} have it. It is out, but it still has all its points."
        fails: "It is packed in straw for a reason. {actor} fumbles the thing, and it goes by {target} in a slow, dark orbit."
      - asks: ["i grab his pistol", "twist the gun out of his hand", "kick the pistol away", "knock marl's gun into his face", "wrestle the constable for the revolver", "disarm him"]
        blow: true
        at: [marl]
        works: "{actor} wrenches the pistol up and back, and it raps {target} hard on the moustache. It stays with him, having frozen to his glove in the second winter."
        fails: "{actor} goes for the pistol, and {target} raises it out of reach, like a man holding up traffic."
      - asks: ["i shove him into his own dog", "push marl onto the hound", "trip the constable into cinder", "throw him at the dog", "lure the dog into him"]
        blow: true
        at: [marl]
        works: "{actor} brings {target} and the hot side of his hound together. It is the first time that he has been warm on duty, and it is all in one place."
        fails: "{actor} tries to bring man and dog together, but {target} has been stepping round that animal for eleven years."
        needs: ["here:cinder"]
      - asks: ["i throw a sandwich for the dog", "toss a stick for cinder", "play fetch with the hound", "distract the dog with coal", "lure the dog away"]
        works: "{actor} sends it end over end across the tracks. Cinder is a furnace, but it is a dog first, and its whole head goes round to follow."
        fails: "Cinder watches it go by, and looks back at {actor}, who is bigger and has not been thrown."
        needs: ["here:cinder"]
        unless: ["yard-clear"]
      - asks: ["i hide behind the wagons", "sneak past the constable", "crawl under a wagon", "creep along the tracks", "duck behind the trucks", "slip by while he yawns"]
        works: "{actor} waits for a yawn, and goes under the wagons, from sleeper to sleeper. Constable Marl continues to cover the place where there was somebody."
        fails: "The ballast crunches under {actor} like a mouthful of toast. “I can hear you proceeding,” says Constable Marl."
        needs: ["here:marl"]
        unless: ["yard-clear"]
      - asks: ["i yawn to make him sleepy", "sing him to sleep", "throw a stone to distract him", "blow a whistle for end of shift", "point behind the constable", "shout stop thief"]
        works: "{actor} hardly has to try. Constable Marl's attention has been looking for somewhere to go for years, and the pistol wanders off after it."
        fails: "Constable Marl blinks, one eye at a time, and stays on {actor}. “Distracting an officer,” he says. “That's another.”"
        needs: ["here:marl"]
        unless: ["yard-clear"]
      - asks: ["i force the van door", "pry open the guard's van", "kick in the jammed door", "break into the wagon with the red cross", "shoot the lock off the van", "shoulder the door open"]
        at: [wagons]
        works: "{actor} goes at the jammed door until the ice cracks all round it, and drops off in one piece, like a picture frame."
        fails: "The door shifts a hair, and the van's roof unloads its frost on {actor}."
        unless: ["van-open"]
      - asks: ["i shoot the signal", "throw a stone at the red lamp", "knock out the red light", "snipe the red eye", "smash the signal"]
        at: [red-eye]
        works: "{actor} hits the far gantry with a tiny clink. The red eye blinks, reviews the situation, and stays at danger."
        fails: "{actor}'s effort goes off into the dark, and is not heard to land."
      - asks: ["describe a warm bed to him", "talk about pillows until he nods off", "count sheep out loud", "tell him a bedtime story", "go on about his bolster"]
        works: "{actor} goes into detail about cool sheets and a bolster. Constable Marl's head goes over sideways, onto a pillow that is not there."
        fails: "“It's not that sort of bolster,” says Constable Marl, and the mistake keeps him awake."
        needs: ["here:marl"]
        unless: ["yard-clear"]
      - asks: ["run across the wagon roofs", "jump from wagon to wagon", "climb over the wagons", "go over the top of the trucks", "cross on the roofs"]
        works: "{actor} crosses on the wagon roofs, a long stride at a time. Constable Marl's orders say nothing about up."
        fails: "{actor} lands on a tarpaulin, and sinks into Orion to the waist. “I can see your top half,” says Constable Marl."
        needs: ["here:marl"]
        unless: ["yard-clear"]
      - asks: ["strike sparks for the dog to chase", "flick a match past the hound", "distract cinder with sparks", "wave a flame at the dog", "throw burning straw for it"]
        works: "{actor} kicks up a fine shower of sparks. Cinder goes after every one of them, in order."
        fails: "{actor} gets one damp spark. Cinder has better ones of its own, and shows some."
        needs: ["here:cinder"]
        unless: ["yard-clear"]

  signal-box:
    title: the Signal Box
    safe: true
    text: >-
      A stove, a cot, and sixty levers polished by use. The sixty-first is red, and rusted solid.
      Vey, the signaller, sits knitting in two or three chairs, under a diagram of every track that
      there has ever been. It is the first warm room in Terminus.
    view: >-
      From up here the whole Yard is laid out like a toy, with the Concourse at one end and the
      Tunnel at the other. Signal wires leave in every direction for worlds that have closed, and
      hang down over the edge like fishing lines.
    details:
      - the tick of knitting needles, slightly ahead of themselves
      - a kettle that has always just boiled
      - brass levers worn bright
      - frost ferns on the windows
      - signal wires humming under the floor
    people: [vey]
    things:
      lever:
        name: the red lever
        aliases: [lever, points, switch, rust]
        text: Its plate reads SIDING TO MAIN LINE. Hauled over, it would couple the ticketless carriages to the train.
      diagram:
        name: the diagram
        aliases: [map, chart]
        text: The line runs through the Tunnel to the Siding, and round by the Turntable to Platform One.
      stove:
        name: the stove
        aliases: [kettle, teapot]
        text: A pot-bellied stove, burning old timetables. The kettle on it has just boiled, and is about to have just boiled again.
      cot:
        name: the cot
        aliases: [bed, blanket, bunk]
        text: Narrow, under nine knitted blankets. It already has a dent in it of exactly the right shape.
      chairs:
        name: the chairs
        aliases: [chair, armchair]
        text: Two or three of them, depending on when they are counted. All are warm.
      box-windows:
        name: the windows
        aliases: [window, glass, frost ferns]
        text: Through the frost ferns lie the whole Yard and the mouth of the Tunnel. Beyond that is where the view used to be.
      wires:
        name: the wires
        aliases: [wire, cables]
        text: They run out under the floor to every signal there ever was. Most are slack. One hums whenever there is a lullaby to carry.
      wool:
        name: a ball of wool
        aliases: [wool, yarn]
        text: It is a colour that has been discontinued.
        portable: true
    exits:
      - {to: yard, name: the Yard, aliases: [down, outside, out, constable, marl], glimpse: "Frost, rails and dead wagons run off into the dark, under one red signal. There is a smell of coal smoke, and of dog."}
      - {to: tunnel, name: the Tunnel, aliases: [onward, siding, pip], glimpse: "Bricks are falling in there, steadily, like the start of a storm. Between them comes a breath of warm air."}
    beats:
      - sets: ["easy:lever"]
      - moves: [check]
        at: [lever]
        text: The red lever comes over with a shriek, and far off the points go clunk. On the diagram, a line appears that was not there before.
        sets: [coupled, "easy:pip"]
        clue: The points are set. When the train leaves, the Siding's carriages will go with it.
        rewards: {morality: 5}
      - moves: [rest]
        unless: [vey-dead]
        text: Vey has knitted a scarf in the meantime, in the exact size, with a vial in the fold.
        gives: ["potion", "scarf"]
    snags:
      - text: "Far down the wires, a bell rings for the Stationmaster. Now he knows."
        unless: ["out:stationmaster"]
    troubles:
      - text: "The red lever kicks in its frame like a mule, and catches {actor} under the ribs."
        harm: 1
        unless: ["coupled"]
      - text: Rust flakes down, and nothing else moves. "It works the third time," says Vey. "Usually."
        unless: ["coupled"]
    hints:
      - {text: Ask Vey about the red lever., unless: [coupled]}
      - {text: Haul on the red lever., unless: [coupled]}
      - {text: Sleep for 8 hours.}
      - {text: Go to the Tunnel.}
    answers:
      - says: The Signal Box is one room on stilts, about eight paces long. The levers run along the window side, and the stove and cot take up the other.
        about: [layout, room, size]
        asks: ["what does the room look like?", "how big is it?", "describe the area", "how high up are we?"]
      - says: One ladder leads down. From its foot the party can go back into the Yard or straight on to the Tunnel.
        about: [exits, ladder, ways]
        asks: ["where can we go from here?", "is there another way out?", "how do we get to the Tunnel?",
          "what exits are there?"]
      - says: This is the best place in Terminus to sleep, warm and off the ground. A long rest still costs one of the lamps.
        about: [rest, sleep, safe]
        asks: ["is it safe to rest here?", "can we sleep here?", "what does resting cost?",
          "can the hounds get up here?", "is this a good spot for a long rest", "will sleeping lose us a lamp", "can anything get at us up here", "is it safe to sleep here", "will i heal if i rest here"]
      - says: The red lever would join the Siding's carriages to the train, so that the nine hundred leave with it. It is rusted, but hauling it over is an easy check.
        about: [lever, red, haul]
        asks: ["what does the red lever do?", "can it be moved?", "how hard is it to pull?",
          "do we need oil or a tool?", "is it a trap?", "what is the red one for", "what do i roll for the lever", "am i strong enough to shift it"]
        unless: [coupled]
      - says: Nothing suggests a catch. The lever may kick whoever fails to shift it, and a clumsy pull might be heard elsewhere.
        about: [catch, risk, lever]
        asks: ["is there a downside to pulling it?", "is it dangerous?", "should we pull the lever?",
          "will anyone notice?", "would anything bad happen if i pulled the lever", "is the lever a trap"]
        unless: [coupled]
      - says: The points are set, and will stay set. If the train leaves with the star in its firebox, the Siding goes too.
        about: [lever, points, done]
        asks: ["did the lever work?", "what does the red lever do?", "do we need to do anything else here?",
          "can it be undone?", "did the points actually change", "are the carriages attached now", "what was that clunk"]
        needs: [coupled]
      - says: The sixty bright levers work lines to places that no longer exist. They move sweetly, and do nothing.
        about: [levers, sixty, others]
        asks: ["what do the other levers do?", "can I pull a different lever?",
          "can we call the train from here?", "can we change the signals?"]
      - says: Vey seems entirely friendly, and only partly present. There is a rapier among the knitting needles, and a transcendent is not somebody to pick a fight with.
        about: [vey, trust, dangerous]
        asks: ["can we trust Vey?", "is the signaller dangerous?", "is Vey armed?", "do they seem honest?", "would vey fight us", "is vey telling the truth", "could we beat the signaller"]
        needs: ["here:vey"]
      - says: There is only one Vey, spread over a few places and a few seconds. It is a thing that happens to transcendents.
        about: [vey, several, chairs]
        asks: ["how many of them are there?", "why is Vey in several chairs?", "what is Vey?",
          "is it an illusion?", "is vey one person or three", "which one is the real one", "why is vey blurry"]
        needs: ["here:vey"]
      - says: "The diagram shows one way on: through the Tunnel to the Siding, then by the Turntable to Platform One. There is no shortcut."
        about: [diagram, route, map]
        asks: ["what does the diagram show?", "is there a shortcut?", "where is the Siding?",
          "is there a map?", "where does the line go from here", "whats on the map", "how far to the train"]
      - says: The windows show the whole Yard, and a thread of gold deep in the Tunnel's mouth. Inside, the stove gives a good red light.
        about: [view, windows, light]
        asks: ["what can I see from up here?", "can I see the Tunnel?", "is anyone coming?",
          "how is the room lit?", "whats out of the window", "can i see the siding from here", "anything moving in the yard"]
        unless: [star-taken]
      - says: The windows show the whole Yard, and the Tunnel's mouth gone dark. Inside, the stove gives a good red light.
        about: [view, windows, light]
        asks: ["what can I see from up here?", "can I see the Tunnel?", "is anyone coming?", "how is the room lit?"]
        needs: [star-taken]
      - says: There is nothing here to loot but wool. What the room has to offer is a bed and a lever.
        about: [loot, supplies, take]
        asks: ["is there anything worth taking?", "are there any supplies?", "anything useful here?",
          "are there any weapons?"]
      - says: "A transcendent is a soul that has gone a long while without becoming either an angel or a demon. They are hard to pin down, and as a rule truthful, though not always in order."
        about: [transcendent, lore]
        asks: ["what is a transcendent", "what do i know about transcendents", "are transcendents reliable", "have i heard of their kind", "is a transcendent good or evil"]
      - says: "The rust is honest rust. Nobody has tampered with the red lever, or done anything else with it, except that there are two small handprints, low down."
        about: [lever, rust, sabotage]
        asks: ["has the lever been sabotaged", "why is it rusty", "has anyone tried it before", "are there marks on the lever", "is the rust natural"]
      - says: "The stove burns old timetables, of which there is no shortage. It warms one room, and would do nothing for an engine or a siding."
        about: [stove, timetables, fire]
        asks: ["what is the stove burning", "why is it warm in here", "could the stove fire the engine", "can we take some fire with us", "would the stove keep the sleepers warm"]
      - says: "Vey knits scarves, mostly. The far end of this one is finished, the near end has not been started, and Vey is working on the middle."
        about: [knitting, scarf]
        asks: ["what is vey knitting", "what does the knitting look like", "how long is the scarf", "is the knitting magic", "who is the knitting for"]
        needs: ["here:vey"]
      - says: "The wires work the signals, and carry sounds up the line from wherever they end. They only listen. No message can be sent down them from here."
        about: [wires, message]
        asks: ["where do the wires go", "can we send a message", "could i call the siding", "is there a telephone", "can i talk down the wires"]
      - says: "The lever can be left, and come back to. But if the train goes before it is pulled, the Siding stays where it is."
        about: [lever, later, skip]
        asks: ["do we have to pull it now", "can we come back for the lever", "what if we skip the lever", "is the lever optional", "what if we leave it"]
        unless: [coupled]
      - says: "The cot is Vey's, and is there to be used. It holds one at a time, and there are blankets enough for the rest on the floor."
        about: [cot, blankets]
        asks: ["whose bed is that", "is there room for all of us", "is the cot comfortable", "why is there a dent in the cot", "how many can sleep here"]
      - says: "The vial that Vey knits into a scarf is a healing potion, of the ordinary red kind. It is a present for whoever has had a sleep here, and there is no catch."
        about: [vial, bottle]
        asks: ["what's in the vial", "what's in the little bottle", "is the vial a potion", "is the vial safe to drink", "what was in the scarf", "what does the vial do"]
      - says: "Nobody can be made out from here. The Siding is at the far end of the Tunnel, and the windows do not go round corners."
        about: [window, child]
        asks: ["can i see a child from here", "could one make out the girl from the window", "can i see the siding from up here", "is anyone visible in the tunnel", "can i spot pip", "can i see the train from here"]
    tries:
      - says: "{actor} holds both hands to the stove. Feeling comes back into them one finger at a time, each with a complaint."
        about: [stove]
        asks: ["i warm my hands at the stove", "warm up by the fire", "stand by the stove", "dry my socks on the stove", "huddle near the heat"]
      - says: "{actor} pours a cup from the kettle, and finds it already half drunk. What is left is very good."
        about: [kettle, teapot, tea]
        asks: ["i pour a cup of tea", "make tea", "put the kettle on", "pour us both a cup", "have a drink from the kettle", "brew up"]
      - says: "{actor} rakes through the unburnt timetables. Every train in them has gone, and the 4.15 to Andromeda was apparently very reliable."
        about: [stove, timetables]
        asks: ["i rake through the timetables", "read a timetable", "poke the stove", "fish a page out of the fire", "search the papers by the stove"]
      - says: "{actor} sits in the chair that looks emptiest. \"That's my knee,\" says Vey, from another one, \"but do stay.\""
        about: [chairs, chair]
        asks: ["i sit in a chair", "take a seat", "sit down next to vey", "sit in the empty chair", "pull up an armchair"]
        needs: ["here:vey"]
      - says: "{actor} pulls one of the bright levers, and it comes over like butter. Very far away, a signal drops for a place that is not there, and the lever eases itself back."
        about: [levers, bright levers]
        asks: ["i pull one of the other levers", "try a shiny lever", "pull a random brass lever", "play with the sixty levers", "flip all the polished levers"]
      - says: "{actor} traces the line on the diagram with a finger: Tunnel, Siding, Turntable, Platform One. A tiny pencilled dot says YOU WILL HAVE BEEN HERE."
        about: [diagram, map]
        asks: ["i trace the route on the diagram", "find us on the map", "copy the diagram", "memorise the map", "run my finger along the tracks"]
      - says: "{actor} breathes a hole in the frost ferns and peers out at forty tracks of nothing moving. The ferns grow back, in a slightly nicer pattern."
        about: [windows, frost ferns]
        asks: ["i wipe the window", "breathe on the glass", "peer out of the window", "draw in the frost", "write my name on the window"]
      - says: "{actor} plucks a wire. It gives one low note, which sets off down the line to look for a signal and is gone for some time."
        about: [wires, wire]
        asks: ["i pluck a wire", "twang the wires", "tug on a cable", "strum the signal wires", "tap on the wire"]
      - says: "{actor} puts an ear to the humming wire. It is a lullaby, very small and tinny, and it goes wrong in the same place every time."
        about: [wires, lullaby]
        asks: ["i listen to the wire", "put my ear to the floor", "listen to the humming", "press my ear against the cables", "try to make out the tune"]
        unless: [star-taken]
      - says: "{actor} bounces on the edge of the cot, and counts nine blankets. The dent in the mattress moves over hopefully."
        about: [cot, blankets]
        asks: ["i sit on the cot", "bounce on the bed", "test the mattress", "wrap myself in a blanket", "look under the cot"]
      - says: "{actor} bats the ball of wool across the floor. It rolls back a moment before it gets there."
        about: [wool, yarn]
        asks: ["i play with the wool", "roll the ball of wool", "bat the yarn like a cat", "unwind some wool", "toss the wool in the air"]
        needs: ["here:wool"]
      - says: "{actor} waves a hand through the place where Vey mostly is not. It feels like a warm cardigan. \"That tickled,\" says Vey, just beforehand."
        about: [vey]
        asks: ["i wave my hand through vey", "poke one of the veys", "touch vey to see if they're real", "hug vey", "shake veys hand"]
        needs: ["here:vey"]
      - says: "{actor} goes through the room from stove to sill, and turns up eleven dropped stitches and a teaspoon in two places. Everything is left as it was about to be."
        about: [room, search]
        asks: ["i search the room", "rummage around", "look for anything hidden", "check the cupboards", "poke about the signal box"]
      - says: "{actor} sings a verse. Vey joins in, a line ahead, and has finished and is clapping by the chorus."
        about: [sing, song]
        asks: ["i sing a song", "hum a tune", "sing to vey", "start a singalong", "whistle something"]
        needs: ["here:vey"]
      - says: "{actor} rolls up in all nine blankets, with only a nose left out. It is perfect, and takes some time to find the way out of."
        about: [blankets]
        asks: ["roll up in all the blankets", "make a blanket burrito", "cocoon myself in blankets", "burrow under the blankets for a second", "pile the blankets on me"]
      - says: "{actor} holds up both hands for the wool. Vey has already wound it off them, and says that it was a great help."
        about: [wool, knitting]
        asks: ["hold the wool for vey", "help with the knitting", "help wind the yarn", "offer my hands for the skein", "try a bit of knitting"]
        needs: ["here:vey"]
      - says: "{actor} sings down the humming wire. It only works the other way, but the tune seems to go a little better afterwards."
        about: ["wire", "sing"]
        asks: ["sing into the wire", "shout down the wires", "call the siding", "hum back along the wire", "send a message down the wire"]
        unless: ["star-taken"]
      - says: "{actor} opens a mouth to say one thing, and says another. “Oh, well done,” says Vey, who had answered both."
        about: ["vey", "trick"]
        asks: ["try to surprise vey", "say something random", "change my question at the last second", "try to catch vey out", "say nothing on purpose"]
        needs: ["here:vey"]
      - says: "{actor} pencils a new branch line on the diagram. Vey looks at it fondly, and asks where it is going to have gone."
        about: ["diagram", "draw"]
        asks: ["draw a new track on the diagram", "add a line to the map", "doodle on the diagram", "draw myself on the map", "scribble a shortcut"]
        needs: ["here:vey"]
    stunts:
      - asks: ["i pull the red lever", "haul on the lever", "heave the rusty lever over", "force the lever", "yank it with both hands", "throw my weight on the lever"]
        at: [lever]
        works: "{actor} plants a foot on the frame, and leans back until the floorboards creak. Rust begins to come off in flakes the size of playing cards."
        fails: "{actor} hauls until the windows swim. The lever stays where it is, and both palms come away bright orange."
        unless: ["coupled"]
      - asks: ["i pour the kettle on the lever", "oil the lever", "grease the hinge", "heat the lever with coals", "scrape the rust off", "loosen it with hot water"]
        at: [lever]
        works: "{actor} works at the foot of the lever until the rust runs brown across the floor, and then tries the handle. Something down there lets go."
        fails: "{actor} gets through the first coat of rust, and finds the second. The lever now looks slightly better."
        unless: ["coupled"]
      - asks: ["i kick the lever", "hammer the lever loose", "pry the lever with a bar", "shoot the rust off the lever", "jump on the lever", "bash it free"]
        at: [lever]
        works: "{actor} gives it one tremendous jolt, low down. The other sixty levers ring in sympathy, and the red one starts to lean."
        fails: "The lever takes it without a tremor, and passes it back up through {actor} as far as the teeth."
        unless: ["coupled"]
      - asks: ["i tie wool to the lever and pull", "rig a pulley", "loop a rope round the lever", "wrap a blanket round it and heave", "winch the lever with the wires"]
        at: [lever]
        works: "{actor} takes a turn round the handle and another round the stove leg, and hauls. It stretches, hums, and holds."
        fails: "{actor}'s knot holds beautifully, and then does not. The cot is there to be landed on."
        unless: ["coupled"]
      - asks: ["i steal vey's knitting", "snatch a needle", "pick the signaller's pocket", "sneak up on vey", "pull the chair out from under them"]
        works: "{actor} manages it perfectly, on one of Vey. The other two look on with interest, and by the next stitch it has not happened."
        fails: "Vey moved a moment ago, on account of what {actor} is about to try."
        needs: ["here:vey"]
      - asks: ["hang off the lever", "hook an umbrella on the lever and pull", "swing from the handle", "push the lever with both feet", "use my weapon as a handle"]
        works: "{actor} hooks on, walks up the frame, and hangs out backwards over the room. Something in the rust gives a long, low groan."
        fails: "{actor} hangs from the red lever for a while, like washing."
        at: ["lever"]
        unless: ["coupled"]

  tunnel:
    title: the Tunnel
    text: >-
      The universe is coming down here first. Bricks drop out of the dark in a steady rain, and some
      of them are pieces of sky. A rockfall blocks the line, with a gap at the top that a child
      could use.
    view: >-
      From up here the cracks can be seen running the whole length of the vault, and carrying on a
      little way past it, into the air. Wedged among the upper bricks, waiting their turn to drop,
      are most of a sunset and the corner of a wet Sunday.
    details:
      - bricks bursting on the rails
      - a shard of blue sky, still with a bird in it
      - mortar dust on the tongue
      - a lullaby, off key
      - warm air breathing through the gap
    things:
      rockfall:
        name: the rockfall
        aliases: [rubble, rocks, gap, bricks, fall, blockage]
        text: It could be dug through or climbed, by somebody who did not mind being hit by masonry.
      sky-shard:
        name: a shard of sky
        aliases: [shard, sky, bird]
        text: A piece of a June afternoon, about as big as a saucer. The bird in it has not noticed.
        portable: true
      tunnel-roof:
        name: the roof
        aliases: [ceiling, arch, vault]
        text: Brick, then cracks, then bits of evening, then nothing. It is best not looked at with the mouth open.
      chalk-marks:
        name: the chalk marks
        aliases: [chalk, writing, wall, walls]
        text: At about the height of a nine-year-old, somebody has written GO AWAY. Underneath, smaller, is PLEASE.
      tunnel-rails:
        name: the rails
        aliases: [rail, track, tracks]
        text: They run in under the heap, dented all over. They are faintly warm.
    exits:
      - to: siding
        glimpse: "Through the gap at the top of the heap comes a smell of grass and toast, and the sound of a great many people breathing in time."
        name: the Siding
        aliases: [light, singing, through, onward, pip, pip's, girl, nine hundred]
        needs: [dug]
        blocked: The rockfall is in the way. It will have to be dug through or climbed.
      - {to: yard, name: the Yard, aliases: [out, constable, marl], glimpse: "Frost, rails and dead wagons run off into the dark, under one red signal. There is a smell of coal smoke, and of dog."}
      - {to: signal-box, name: the Signal Box, aliases: [signal, vey, vey's, red lever], glimpse: "There is stove light in the frosted windows, and a kettle just off the boil. More knitting needles are going than one person could account for."}
    beats:
      - moves: [check]
        text: "The top of the heap slides away, and leaves a gap that a grown person could use. The roof takes its toll of {actor} in bricks."
        sets: [dug]
        harm: 1
        rewards: {level: 1}
      - {unless: [star-taken], text: "Through the gap comes a thread of gold light, and somebody singing."}
    snags:
      - text: The singing stops. Whoever it is has heard.
        unless: [star-taken]
    troubles:
      - text: A slab of evening comes down across {actor}'s back. It has loosened the heap, at least.
        harm: 2
        sets: ["easy:rockfall", "easy:siding"]
        unless: ["dug"]
      - text: "A barrowload of bricks lets go all at once, and most of it finds {actor}'s shins."
        harm: 1
    hints:
      - {text: Dig through the rockfall., unless: [dug]}
      - {text: Go to the Siding., needs: [dug]}
    answers:
      - says: The Tunnel is one track wide and about twice a person's height. The rockfall lies a hundred paces in, and reaches almost to the roof.
        about: [layout, size, distance]
        asks: ["how big is the Tunnel?", "how long is it?", "how high is the rockfall?", "describe the area"]
      - says: The rockfall has to be dug through or climbed, and neither is certain. Bare hands will do, and it can be tried again.
        about: [dig, climb, through]
        asks: ["how do we get through?", "can we dig it out?", "can I climb over?", "do we need tools?",
          "could we blast it?", "what do i roll to get past", "is digging or climbing better", "can we clear the rubble", "would explosives work"]
        unless: [dug]
      - says: The way through is open, and will stay so. The Siding is just beyond.
        about: [through, open, way]
        asks: ["how do we get through?", "is the way clear now?", "can we come back this way?",
          "will it collapse again?"]
        needs: [dug]
      - says: The gap would pass a child with a lunch tin. Anyone larger has to climb up and widen it, which is the same work as digging.
        about: [gap, squeeze, fit]
        asks: ["can I fit through the gap?", "how big is the gap?", "can I squeeze through?",
          "could I fly through it?", "am i too big for the gap", "could a small person get through", "can i crawl through the hole"]
        unless: [dug]
      - says: There is no way round. The only other ways lead back, to the Yard or the Signal Box.
        about: [exits, round, side]
        asks: ["is there another way?", "can we go around?", "are there side passages?", "can we go back?", "is there a service passage", "any way to avoid the rockfall", "can we go over the top instead"]
      - says: Whoever opens the way will be hit by bricks even on a success, and a failure can be much worse. Armor soaks it, so the best protected should do the work.
        about: [danger, bricks, armor]
        asks: ["how dangerous is it?", "will I get hurt?", "does armor help?", "who should dig?",
          "would the Juggernaut help?", "will the bricks hit me", "is it safe to dig", "how much damage will i take"]
        unless: [dug]
      - says: There are shallow niches in the walls, where a person can stand clear of the bricks. There are none by the rockfall.
        about: [cover, shelter, rest]
        asks: ["is there any cover?", "can we shelter from the bricks?", "is it safe to wait here?",
          "can we rest here?", "where can i stand safely", "is there somewhere out of the way", "any alcoves"]
      - says: The only light is gold, and comes from the far side, with a little blue from the broken sky underfoot. It is enough to work by.
        about: [light, dark, gold]
        asks: ["how dark is it?", "what is the gold light?", "can I see?", "where is the light coming from?"]
        unless: [star-taken]
      - says: The voice is a child's, singing a lullaby off key, like somebody who has sung it a great many times. It is only a song, and there is no spell in it.
        about: [singing, voice, lullaby]
        asks: ["who is singing?", "what's the song?", "is the singing magical?", "what do I hear?",
          "can they hear us?", "one voice or several", "how old does the singer sound", "is it a child singing"]
        unless: [star-taken]
      - says: Nothing lives in the Tunnel, and nobody guards it. The roof is the only enemy.
        about: [enemies, ambush, watching]
        asks: ["are there any enemies?", "is it an ambush?", "is anyone here?", "is anything watching us?"]
      - says: The universe is being taken down, and this is where the work has started. Some of what falls is brick, and some is sky from worlds that have closed.
        about: [sky, collapse, falling]
        asks: ["why is sky falling?", "why is the Tunnel collapsing?", "what are the pieces of sky?",
          "is there anything worth taking?"]
      - says: "It is a child's voice, a little hoarse: “Go to sleep, little light, it isn't your turn.” It has the sound of having been sung a great many times."
        about: [song, words]
        asks: ["What are the words of the song?", "What are they singing?", "Can I make out the song?", "Do I know the tune?"]
        unless: [dug]
      - says: "It fell by itself. There are no tool marks, only a small, well-worn set of footholds going up to the gap."
        about: [rockfall, cause]
        asks: ["was the rockfall deliberate", "did someone bring the roof down", "are there tool marks", "how did the child get over", "is the collapse natural"]
      - says: "Both words are in the same round hand, but PLEASE was added afterwards, with a shorter piece of chalk. It is a request, and there is no curse in it."
        about: [chalk, writing]
        asks: ["who wrote go away", "is the writing a warning", "was please added later", "is the chalk a childs writing", "what does the message mean"]
      - says: "The bird is alive, and perfectly happy. It is still June in there, and there is no way in or out."
        about: [bird, shard]
        asks: ["is the bird alive", "can we get the bird out", "is the shard magic", "is the sky shard useful", "is the piece of sky sharp"]
      - says: "An umbrella or a hat would stop the dust and nothing else. Only real armor is any use against the bricks."
        about: [umbrella, helmet, shield]
        asks: ["would an umbrella help", "can i shield my head", "would a hat stop the bricks", "could i hold something over me", "will a coat protect me"]
      - says: "The roof will go on falling at about this rate until closing time. It will not come down all at once, and there is nothing to prop it against."
        about: [roof, prop, collapse]
        asks: ["will the whole roof come down", "can we prop up the ceiling", "could we get trapped", "will shouting cause a cave in", "how long will the roof hold"]
      - says: "The warmth comes from the far side, along the rails and through the gap. It smells of grass, and faintly of toast."
        about: [warm, air, smell]
        asks: ["why are the rails warm", "where is the warm air from", "what can i smell", "why is there a breeze", "is it warmer on the other side"]
        unless: [star-taken]
      - says: "No train is coming. There is only one, and it is standing cold at Platform One."
        about: [train, rails]
        asks: ["could a train come through", "is it safe on the tracks", "are the rails live", "do i hear a train", "is this line still used"]
    tries:
      - says: "{actor} calls through the gap. The singing wobbles, and then goes on rather louder, in the manner of somebody who is not at home."
        about: [gap, shout]
        asks: ["i shout through the gap", "call out hello", "yell is anyone there", "call to the singer", "shout pip"]
        unless: [dug]
      - says: "{actor} joins in softly. The far voice falters, and then takes the next line slowly, so that it can be got right this time."
        about: [singing, lullaby]
        asks: ["i sing along", "join in the lullaby", "hum the tune back", "harmonise with the voice", "sing back to her"]
        unless: [star-taken]
      - says: "{actor} stands still and listens. Between the bricks comes one hoarse small voice, and under it a sound like a great many people breathing."
        about: [listen, singing]
        asks: ["i listen carefully", "listen at the gap", "stop and listen to the song", "put my ear to the rubble", "strain to hear"]
        unless: [star-taken]
      - says: "{actor} scratches a reply under the chalk. A brick comes down, and dusts it out again, like an editor."
        about: [chalk, wall]
        asks: ["i write a reply on the wall", "write no under the chalk", "add my name to the wall", "scribble a message", "draw a smiley face by the writing"]
      - says: "{actor} rubs at the chalk, which hardly smudges. It has been gone over a great many times, the PLEASE especially."
        about: [chalk, writing]
        asks: ["i rub out the chalk", "touch the writing", "wipe the wall", "trace the letters", "smudge the chalk marks"]
      - says: "{actor} tilts the shard of sky, and a little June spills across the wall. The bird banks, and carries on."
        about: [shard, sky, bird]
        asks: ["i tilt the shard of sky", "tap on the shard", "wave at the bird", "hold the sky up to the light", "whistle to the bird"]
        needs: ["here:sky-shard"]
      - says: "{actor} lays a hand on the rail. It is as warm as a cat, and jumps at every brick."
        about: [rails, rail]
        asks: ["i touch the rails", "feel the track", "put my ear to the rail", "warm my hands on the rail", "lay a hand on the line"]
      - says: "{actor} lobs a brick at the heap. The roof sends two back, and misses with both."
        about: [brick, bricks]
        asks: ["i throw a brick", "chuck a stone at the heap", "toss a rock", "kick a brick", "lob some rubble"]
      - says: "{actor} puts up the umbrella. A piece of drizzle from some closed world lands on it, and for a moment it is exactly the right thing to have brought."
        about: [umbrella]
        asks: ["i open the umbrella", "put up my brolly", "hold the umbrella over my head", "shelter under the umbrella", "twirl my umbrella"]
        needs: ["has:umbrella"]
      - says: "{actor} steps into a niche in the wall, and watches the bricks go by. A small sunset lands just outside, and goes out."
        about: [niche, shelter]
        asks: ["i duck into a niche", "press myself against the wall", "shelter from the bricks", "stand in an alcove", "get out of the way of the bricks"]
      - says: "{actor} looks straight up, and gets a mouthful of mortar and a crumb of somebody's dawn. It tastes of being up too early."
        about: [roof, dust]
        asks: ["i look up with my mouth open", "taste the dust", "stick out my tongue", "catch a falling bit of sky", "lick a brick"]
      - says: "{actor} sifts the litter along the walls, and finds brick, brick, a corner of a thundercloud, and brick. None of it is worth the carrying."
        about: [search, litter]
        asks: ["i search the tunnel", "sift through the debris by the wall", "look around for anything useful", "feel along the walls", "hunt for a hidden door"]
      - says: "{actor} shouts into the dark. The echo comes back with a dent in it."
        about: [echo, shout]
        asks: ["i shout echo", "test the echo", "scream at the roof", "yell into the dark", "clap my hands"]
      - says: "{actor} feels along both walls for a way round. There are niches, and more niches, and a door painted on by an optimist."
        about: [walls, passage]
        asks: ["check the walls for a service passage", "look for a side tunnel", "search for a way round the rockfall", "feel for a hidden door", "look for a maintenance hatch"]
      - says: "{actor} calls through the gap that nobody is in trouble. The singing stops long enough for a sniff, and goes on."
        about: ["gap", "reassure"]
        asks: ["call that we're friendly", "shout that we won't hurt her", "say please through the gap", "tell the singer not to be afraid", "ask nicely to come in"]
        unless: ["dug", "star-taken"]
      - says: "{actor} knocks on the heap, three times. From the other side, after some thought, a small voice says that there is nobody in."
        about: ["knock", "heap"]
        asks: ["knock on the rubble", "tap on the rails in code", "bang on the heap", "knock three times", "rap on the bricks"]
        unless: ["dug", "star-taken"]
      - says: "{actor} wafts the toast at the gap. The lullaby misses a whole line."
        about: ["toast", "gap"]
        asks: ["wave the toast at the gap", "hold the toast up to the hole", "waft the smell through", "tempt the singer with toast", "shout that i have toast"]
        needs: ["has:toast"]
        unless: ["star-taken"]
    stunts:
      - asks: ["i dig through the rockfall", "clear the rubble", "shift the bricks", "pull the rocks away", "tunnel through the heap", "widen the gap"]
        at: [rockfall]
        works: "{actor} burrows in, throwing back bricks, mortar and a slab of somebody's sunset. The air on the other side is warm."
        fails: "{actor} takes out a dozen bricks, and the roof puts in thirteen."
        unless: ["dug"]
      - asks: ["i climb the rockfall", "scramble up the rubble", "scale the heap", "clamber over the rocks", "run up the pile"]
        at: [rockfall]
        works: "{actor} goes up on all fours, using bricks for the feet and bits of sky for the hands."
        fails: "{actor} climbs hard for a minute, and the heap comes down at just the same speed."
        unless: ["dug"]
      - asks: ["i squeeze through the gap", "crawl through the hole", "wriggle in at the top", "slide through on my belly", "worm my way through"]
        at: [rockfall]
        works: "{actor} breathes out, thinks of being nine, and goes into the gap like a cork. The gap gives first."
        fails: "{actor} fits as far as the shoulders, and has some time to listen to the singing before backing out."
        unless: ["dug"]
      - asks: ["i blast the rockfall", "shoot the rubble", "blow up the rocks", "smash through the heap", "charge the rockfall", "kick the bricks in"]
        at: [rockfall]
        works: "{actor} lets the heap have it. There is a boom, a long slither, and a puff of dust with a skylark in it."
        fails: "The noise is tremendous. When the dust clears, {actor} has moved the rockfall about a foot nearer."
        unless: ["dug"]
      - asks: ["i lever the rocks with a rail", "pry the big stone loose", "wedge a bar under the rubble", "pull out the keystone", "jack up the slab"]
        at: [rockfall]
        works: "{actor} finds the one slab that all the rest are leaning on, and puts some weight in the right place. The heap shrugs."
        fails: "{actor} picks the slab that seems to be holding everything up. It comes out sweetly, and was holding nothing."
        unless: ["dug"]
      - asks: ["i prop up the roof", "shore up the tunnel", "brace the gap with a sleeper", "build a support", "stack bricks into steps"]
        at: [rockfall]
        works: "{actor} builds with what the roof provides, and it keeps the materials coming. The work holds long enough to get at the top of the heap."
        fails: "{actor} gets it standing, and steps back. A piece of Thursday afternoon comes down and flattens it."
        unless: ["dug"]
      - asks: ["i dig under an umbrella", "cover my head and dig", "shield myself and climb", "dodge the bricks and dash for the gap", "time the falling bricks and run"]
        at: [rockfall]
        works: "{actor} goes in hunched, between one downpour and the next, and is well into the heap before the roof notices."
        fails: "{actor} gets three steps, and the roof comes on to pour. There is nothing for it but to back off and wait."
        unless: ["dug"]
      - asks: ["i cut through with the shard of sky", "dig with the piece of sky", "scoop the rubble with a shard", "follow the warm air to a weak spot", "feel along the rails for a way under"]
        at: [rockfall]
        works: "{actor} works in low, beside the warm rails, where the mortar is loosest. It comes away like stale cake."
        fails: "{actor} makes a promising hole, an arm deep. It ends in one very large brick."
        unless: ["dug"]
      - asks: ["use the child's footholds", "follow the little footholds up", "climb the way she did", "look for handholds and go up", "climb carefully along the wall"]
        works: "{actor} finds the small footholds, and goes up them on tiptoe, one toe to each."
        fails: "The footholds are a size two. {actor} gets a boot into the first, and spends some time getting it out."
        at: ["rockfall"]
        unless: ["dug"]
      - asks: ["ram it in the juggernaut", "walk through in the big armor", "bulldoze the rubble with the suit", "use the armour as a battering ram", "plough through in the juggernaut"]
        works: "{actor} puts the Juggernaut's shoulder to the heap, and keeps walking. Bricks ring off it like a wet Sunday's bells."
        fails: "{actor} leans the Juggernaut on the heap, and the two stand there like old friends."
        at: ["rockfall"]
        needs: ["has:juggernaut"]
        unless: ["dug"]

  siding:
    title: the Siding
    safe: true
    text: >-
      Twelve carriages stand in a field of real grass. Nine hundred souls with no tickets sleep in
      them, faces turned one way like sunflowers. On the step of the last sits a girl, Pip, in oven
      gloves. In the lunch tin on her knees is the star, the size of a plum. She sees company, and
      closes her arms around it.
    view: >-
      From up here the field is a small round rug of grass, with frost drawn right up to the hem.
      The Tunnel opens on one side, and on the other a single line curves away into the dark,
      towards something large that is slowly going round.
    details:
      - grass growing between the sleepers
      - nine hundred people breathing in time
      - washing strung between carriages
      - long gold shadows
      - the smell of toast and summer
    people: [pip]
    things:
      star:
        name: the star
        aliases: [star, tin, lunch tin, sun]
        text: "It turns over in the tin like something dreaming. It has been sung to for eleven years, and could be had by asking, or by anybody who cared to be the other sort of person."
        portable: true
      carriages:
        name: the carriages
        aliases: [carriage, souls, sleepers]
        text: Farmers, emperors, a diver still in his helmet. Where the starlight does not reach, they are furred with frost.
      grass:
        name: the grass
        aliases: [field, meadow]
        text: Real grass, with real ants in it. It is thickest around the last carriage's step.
      washing:
        name: the washing
        aliases: [laundry, clothes, washing line]
        text: Nine hundred people's socks, pegged very low down.
      daisy:
        name: a daisy
        aliases: [daisies, flower, flowers]
        text: The last in the universe, give or take a dozen. It turns to face the star, wherever that is.
        portable: true
      tally:
        name: the tally
        aliases: [chalk, marks, scratches]
        text: Chalk strokes cover one end of the last carriage, a stroke for each night. Beside every one is written ALL STILL HERE.
      coupling:
        name: the coupling
        aliases: [hook, buffers]
        text: The iron hook on the first carriage has been kept greased for eleven years, with what looks like butter.
    exits:
      - to: turntable
        glimpse: "Something huge and iron groans round in the dark. Under the groan there is a ticking that gets into the teeth."
        name: the Turntable
        aliases: [onward, train, main line, platform one, stationmaster, crale]
        needs: [star-taken]
        blocked: That way is pitch dark. It cannot be walked without the star.
      - {to: tunnel, name: the Tunnel, glimpse: "Bricks are falling in there, steadily, like the start of a storm. Between them comes a breath of warm air."}
    beats:
      - moves: [persuade]
        at: [pip]
        unless: [star-taken]
        text: "Pip thinks for a long time. Then she holds out the tin for {actor} to take. \"You have to sing to it,\" she says. \"And I didn't do it by myself. I wasn't meant to tell.\""
        sets: [trusted]
        reveals: pip
      - moves: [take]
        at: [star]
        needs: [trusted]
        unless: [star-taken]
        text: The star weighs about as much as a sleeping cat. Pip hands over the oven gloves as well.
        sets: [star-taken]
        rewards: {morality: 5, level: 1}
        gives: ["oven-gloves"]
      - moves: [take]
        at: [star]
        unless: [trusted, star-taken]
        text: It comes away easily. The grass goes grey, and one by one the sleepers begin to cough.
        sets: [star-taken, snatched]
        rewards: {morality: -5, level: 1}
      - {moves: [give], at: [star], ending: long-evening, text: "Pip gets both arms round the tin. \"You brought it back,\" she says. \"Budge up, everybody. They're stopping.\"", unless: ["has:star"]}
      - moves: [persuade]
        at: [pip]
        needs: [snatched]
        unless: ["secret:pip"]
        text: "Pip does not forgive {actor}. \"There's nothing left to guard, so I might as well say. I promised him I wouldn't, and I'm tired.\""
        reveals: pip
      - moves: ["give"]
        at: ["toast"]
        to: [pip]
        needs: ["here:pip"]
        unless: ["has:toast", "here:toast"]
        text: "Pip eats the toast from the edges in, and saves the middle for some time. “That's what the smell was for,” she says."
      - moves: ["give"]
        at: ["sugar"]
        to: [pip]
        needs: ["here:pip"]
        unless: ["has:sugar", "here:sugar"]
        text: "Pip puts the sugar in her cheek, next to her name, and tries to go on scowling round it."
      - moves: ["give"]
        at: ["scarf"]
        to: [pip]
        needs: ["here:pip"]
        unless: ["has:scarf", "here:scarf"]
        text: "Pip says that she isn't cold, and winds the scarf round three times."
      - moves: ["give"]
        at: ["marble"]
        to: [pip]
        needs: ["here:pip"]
        unless: ["has:marble", "here:marble"]
        text: "Pip holds the marble up to the light. “It's not a swap,” she says, and it goes in her sock."
      - moves: ["give"]
        at: ["oven-gloves"]
        to: [hesper]
        needs: ["here:hesper", "has:oven-gloves"]
        text: "Hesper has the oven gloves labelled before they have stopped moving. “Gloves, oven, one pair. Brought back.” Pip says that she did say."
    snags:
      - text: Some of the sleepers wake, and come to the windows to see what kind of person this is.
    troubles:
      - text: "Pip snaps the tin shut, and for a moment there is no light in the world. \"I can keep it like that,\" she says."
        unless: ["star-taken"]
      - text: The star spits, and a spark the weight of an anvil lands on {actor}'s foot.
        harm: 1
    hints:
      - {text: Ask Pip why she took the star., unless: [star-taken]}
      - {text: Convince Pip to part with the star., unless: [trusted, star-taken]}
      - {text: Take the star., unless: [star-taken]}
      - {text: Go to the Turntable., needs: [star-taken]}
      - {text: "Give the star back to Pip, and let the train go nowhere.", needs: [star-taken]}
    answers:
      - says: The Siding is a small round field with one track through it, and twelve carriages end to end. The Tunnel is at one side, and the dark begins where the grass stops.
        about: [layout, field, size]
        asks: ["what does the Siding look like?", "how big is the field?", "describe the area",
          "how far away is the girl?"]
      - says: The line runs on to the Turntable, but that way is too dark to walk without the star. The only other way is back through the Tunnel.
        about: [exits, turntable, dark]
        asks: ["where can we go?", "how do we get to the train?", "can we go on without the star?",
          "would a torch do?", "is there another way out?"]
        unless: [star-taken]
      - says: With the star, the line to the Turntable can be walked. Something large is ticking at the far end, so it would be as well to heal first.
        about: [exits, turntable, onward]
        asks: ["where can we go?", "how do we get to the train?", "what's ahead?",
          "is there another way out?"]
        needs: [star-taken]
        unless: ["out:stationmaster"]
      - says: Nothing here is a threat. There are no guards and no traps, only a child and a great many people asleep.
        about: [safe, guards, trap]
        asks: ["is it safe here?", "is this a trap?", "are there any enemies?", "is anyone watching?",
          "can we rest here?", "is anything going to attack", "can we relax here", "are the sleepers dangerous"]
      - says: Pip is an ordinary child, unarmed, and worn out. She is frightened and does not mean to show it, and she cannot be attacked.
        about: [pip, girl, dangerous]
        asks: ["is the girl dangerous?", "how does Pip look?", "is she really a child?", "is she armed?",
          "can I attack her?", "is she scared", "what state is the kid in", "does she look like she'd fight"]
      - says: Pip can be persuaded to part with the star, and that is easier if the points have been set for the Siding. It can also simply be taken, with no roll, which is a cruel deed.
        about: [star, persuade, take]
        asks: ["how do we get the star?", "can I just take it?", "can she be persuaded?",
          "what are our options?", "could I steal it from her?", "whats the kind way to get it", "do i need to roll to take the star", "would she give it up willingly"]
        unless: [trusted, star-taken]
      - says: Pip has agreed. The star only has to be taken from her hands.
        about: [star, agreed, take]
        asks: ["how do we get the star?", "can I take it now?", "did she agree?",
          "is it still wrong to take it?"]
        needs: [trusted]
        unless: [star-taken]
      - says: The star is plum-sized, gold and very hot. In its tin it can be carried safely, and it weighs about as much as a cat.
        about: [star, hot, carry]
        asks: ["will the star burn me?", "how heavy is it?", "how do we carry it?",
          "what does the star look like?", "can it be split?", "is it safe to touch", "do i need the gloves", "how big is the star", "is it too hot to hold", "will it burn me"]
      - says: The sleepers are the nine hundred who had no tickets. They can be stirred, but have nothing to say, and the star is all that has kept the frost off them.
        about: [sleepers, souls, wake]
        asks: ["who are the sleepers?", "can we wake them?", "are they alive?",
          "what happens to them without the star?", "can they help us?", "are they dead or asleep", "who is in the carriages", "would they wake if i shouted"]
      - says: The carriages are not joined to the main line, and cannot be pushed. Unless the red lever in the Signal Box is pulled, the train will leave them here.
        about: [carriages, points, save]
        asks: ["can we bring the carriages?", "will the train take them?", "how do we save them?",
          "can we push the carriages?", "can they walk to the train?", "are they hooked up to the train", "what did we miss", "how do we get the nine hundred aboard"]
        unless: [coupled]
      - says: The points are set. When the star is in the firebox and the train leaves, these carriages will go with it.
        about: [carriages, points, save]
        asks: ["can we bring the carriages?", "will the train take them?", "how do we save them?",
          "are they coupled?", "are the carriages attached", "will pip get to come", "is the lever enough"]
        needs: [coupled]
      - says: "Giving the star back to Pip, or putting it down here, ends the story, though one of the party may hold it. No train would leave, and the Siding would have its evening for as long as it lasts."
        about: [give back, stay, ending]
        asks: ["what if I give it back?", "can we leave the star here?", "can I put it down?",
          "can I hand it to someone else?"]
        needs: ["has:star"]
      - says: The sleepers own nothing but their washing. The star is the only treasure here, and the only light.
        about: [loot, take, light]
        asks: ["is there anything worth taking?", "what's in the carriages?", "are there any supplies?",
          "where is the light coming from?"]
      - says: "The tally comes to eleven years exactly, with no night missed. The early strokes are much neater than the late ones."
        about: [tally, chalk]
        asks: ["how many marks are there", "does the tally come to eleven years", "are any nights missing", "who made the chalk marks", "what is the tally counting"]
      - says: "Without the star the frost comes back, from the feet up, but slowly. The sleepers will last as long as the lamps do, and no longer."
        about: [sleepers, frost, time]
        asks: ["how long do the sleepers have without it", "will they freeze before we get to the train", "does taking it kill them", "how fast does the frost come", "is there time to reach the engine", "how long can the sleepers last without it"]
      - says: "Pip is telling the truth, in the way of somebody who has never had the energy for anything else. What she does not want to say, she says that she will not say."
        about: [pip, honest]
        asks: ["is pip lying", "can we trust the girl", "is she telling the truth", "does she mean it", "is she hiding something"]
      - says: "What counts with Pip is that everybody comes. Presents, threats and reasons of state do not interest her."
        about: [pip, argument]
        asks: ["what should i say to her", "what would convince her", "what does pip care about", "would a gift help", "is she impressed"]
        unless: [trusted, star-taken]
      - says: "The coupling is sound, and well buttered. It needs nothing done to it here, for the joining is worked by the red lever in the Signal Box."
        about: [coupling, hook, butter]
        asks: ["does the coupling work", "can we couple them by hand", "why is there butter on the hook", "who greased the coupling", "is the hook broken"]
      - says: "The grass, the ants and the daisies came up by themselves. It is what a star does, given a bit of ground and eleven years."
        about: [grass, daisies, toast]
        asks: ["why is there grass here", "is the grass real", "where did the ants come from", "why does it smell of toast", "how are flowers growing"]
      - says: "The washing is the sleepers' socks. Pip does a carriage a day, and by the time that she has finished it is time to start again."
        about: [washing, socks]
        asks: ["whose washing is that", "who does the laundry", "why so many socks", "why is the line so low", "whats on the washing line"]
      - says: "There is a way to save everybody. The red lever in the Signal Box joins these carriages to the train, and the star in the engine's firebox takes them all."
        about: [everybody, save]
        asks: ["is there any way to save everybody", "can we take the star and the sleepers", "do i have to choose between them and the train", "how do i bring them all", "is there a happy ending", "can nobody be left behind"]
        unless: [coupled]
      - says: "Pip has both arms round the tin, and is listening, behind the scowl. Her arms are very thin, and would not stop anybody who cared to be that sort of person."
        about: ["pip", "holding"]
        asks: ["how is she holding it", "could she stop me", "is she listening", "how tight is her grip", "is the star guarded"]
        unless: ["star-taken"]
    tries:
      - says: "{actor} lies down full length in the grass. An ant climbs over one wrist, on business, and it is the best thing that has happened since dying."
        about: [grass, field]
        asks: ["i lie in the grass", "roll in the grass", "take off my boots and feel the grass", "stretch out in the field", "watch the ants"]
        unless: [snatched]
      - says: "{actor} touches the grass. It is grey and stiff, and breaks with a very small sound."
        about: [grass, field]
        asks: ["i touch the grass", "lie in the grass", "feel the ground", "run my hand through the grass", "look for the ants"]
        needs: [snatched]
      - says: "{actor} sings to the star. It rolls over in the tin and glows a shade deeper. \"That's not how it goes,\" says Pip, \"but it doesn't mind.\""
        about: [star, sing]
        asks: ["i sing to the star", "sing a lullaby", "sing twinkle twinkle", "hum to the tin", "serenade the star"]
        needs: ["here:pip"]
        unless: [snatched]
      - says: "{actor} holds both palms toward the tin. It is like the first warm day of the year, kept in a box."
        about: [star, warmth]
        asks: ["i warm my hands at the star", "bask in the starlight", "hold my hands near the tin", "turn my face to the light", "soak up the warmth"]
        needs: ["here:star"]
      - says: "{actor} sits down on the ground, a polite way off. Pip considers this for a while, and then moves her feet to make room that is not needed."
        about: [sit, step, pip]
        asks: ["i sit down near pip", "crouch to her level", "kneel in front of the girl", "sit by the step", "sit with her quietly"]
        needs: ["here:pip"]
        unless: [snatched]
      - says: "{actor} offers a hug. Pip puts up with it like a vaccination, and then holds on a moment longer than she meant to."
        about: [pip, hug]
        asks: ["i hug pip", "put an arm round her", "comfort the girl", "pat her on the head", "give her a cuddle"]
        needs: ["here:pip", trusted]
      - says: "{actor} tiptoes through a carriage, past rows of sleepers with nothing in their pockets. Every one has been tucked in, by somebody who could not reach the top bunks without jumping."
        about: [carriages, sleepers]
        asks: ["i walk through the carriages", "search the sleepers", "peek in a carriage", "check their pockets for tickets", "go down the train looking at faces"]
      - says: "{actor} shakes a sleeper by the shoulder. He asks whether this is his stop, and is gone again before the answer."
        about: [sleepers, wake]
        asks: ["i wake a sleeper", "shake one of them", "nudge the emperor", "try to rouse somebody", "poke a sleeping farmer"]
      - says: "{actor} knocks on the diver's helmet. A snore comes back, with bubbles in it."
        about: [diver, helmet]
        asks: ["i knock on the divers helmet", "tap the diver", "look in the helmet", "wipe the divers faceplate", "rap on his helmet"]
      - says: "{actor} scrapes the frost from a farmer's feet, and pulls the blanket down over them. That leaves eight hundred and ninety-nine."
        about: [frost, sleepers]
        asks: ["i scrape the frost off a sleeper", "tuck someone in", "rub their feet warm", "help with the sleepers", "straighten a blanket"]
      - says: "{actor} tastes the grease on the coupling. It is butter, salted, and of a considerable vintage."
        about: [coupling, butter]
        asks: ["i taste the butter", "lick the coupling", "sniff the grease", "touch the hook", "dip a finger in the butter"]
      - says: "{actor} pegs a fallen sock back on the line, stooping a long way to do it. It has a crown on the ankle, and a darn in the crown."
        about: [washing, socks]
        asks: ["i help with the washing", "peg up a sock", "look through the socks", "sniff the laundry", "fold some clothes"]
      - says: "{actor} bends to smell the daisy. It smells of almost nothing, as they always did, and leans aside to keep the star in view."
        about: [daisy, flower]
        asks: ["i smell the daisy", "sniff the flowers", "touch a daisy", "stroke the petals", "bend down to the flower"]
        needs: ["here:daisy"]
      - says: "{actor} starts counting the chalk strokes, and loses the place somewhere in the third year. Whoever made them never did."
        about: [tally, chalk]
        asks: ["i count the tally", "count the chalk marks", "add up the nights", "run my finger along the marks", "check the tally"]
      - says: "{actor} calls out. Nine hundred people stop breathing in, and Pip says \"Shh!\" so fiercely that they all carry on."
        about: [shout]
        asks: ["i shout wake up", "yell all aboard", "call out to the carriages", "make a loud noise", "clap my hands"]
        needs: ["here:pip"]
      - says: "{actor} puts on a short play about a train, with two socks from the line. Pip says that it is for babies, and asks what happens next."
        about: [socks, puppet]
        asks: ["put on a puppet show", "do sock puppets for pip", "act out a story about a train", "try to make her laugh", "pull funny faces for the girl"]
        needs: ["here:pip"]
      - says: "{actor} does a cartwheel, or most of one. Pip says that the legs are meant to go over the top."
        about: ["cartwheel"]
        asks: ["do a cartwheel", "try a handstand", "show her a somersault", "challenge her to cartwheels", "tumble in the grass"]
        needs: ["here:pip"]
        unless: ["snatched"]
      - says: "{actor} holds out a little finger. Pip looks it over for tricks, and says that swearing comes after saying how."
        about: ["promise", "finger"]
        asks: ["pinky swear", "offer my little finger", "cross my heart", "spit and shake on it", "swear an oath to her"]
        needs: ["here:pip"]
        unless: ["trusted", "star-taken"]
      - says: "{actor} holds a bit of grass near the star on a stick, in case it turns into toast. Pip says that she has tried that."
        about: ["toast", "star"]
        asks: ["try to make toast on the star", "toast something over the tin", "cook on the star", "roast a marshmallow", "hold a stick to the star"]
        needs: ["here:pip", "here:star"]
      - says: "{actor} chalks one more stroke on the tally, and writes ALL STILL HERE. Pip checks the spelling, and lets it stand."
        about: ["tally", "chalk"]
        asks: ["add a mark to the tally", "chalk up tonight", "write all still here", "do the count for her", "help her count them"]
        needs: ["here:pip"]
        unless: ["snatched"]
    stunts:
      - asks: ["i sneak up on pip", "creep round behind the girl", "hide behind the washing", "crawl through the grass", "tiptoe along the carriages"]
        works: "{actor} comes along behind the washing, bent double, at sock height. Pip goes on glaring at the wrong bit of field."
        fails: "{actor}'s shadow is forty feet long in this light, and gets there first. “I can see you,” says Pip."
        needs: ["here:pip"]
        unless: ["star-taken"]
      - asks: ["i distract pip", "point behind her", "juggle to distract the girl", "do a magic trick", "throw something to make her look"]
        works: "Pip looks, because she is nine. Her arms stay round the tin, but for a moment she forgets to scowl."
        fails: "“The emperors do that one,” says Pip, not looking."
        needs: ["here:pip"]
        unless: ["star-taken"]
      - asks: ["i climb onto the carriage roof", "scale a carriage", "clamber up the side", "jump between the carriages", "climb in through a window"]
        at: [carriages]
        works: "{actor} goes up by the door handles without waking anybody. From there the light can be seen to stop, all round, just past the last sock."
        fails: "{actor} takes hold on the frosty side, and slides back down through the washing."
      - asks: ["i pick the sleepers' pockets", "rob the emperors", "steal from the sleeping people", "loot the carriages", "pinch a crown"]
        at: [carriages]
        works: "{actor} goes through a whole compartment without a murmur. Every pocket has been turned out already, by its owner, looking for a ticket."
        fails: "A sleeping farmer takes {actor}'s hand, tucks it under his cheek, and calls it Mabel. It takes some getting back."
      - asks: ["i push the carriages", "drag the carriages by the hook", "haul on the coupling", "shove the train along", "pull the carriages to the main line"]
        at: [coupling]
        works: "{actor} strains until twelve carriages creak, roll an inch, and roll back. They would run well enough, behind an engine."
        fails: "{actor} takes a firm grip on eleven years of butter, and sits down in the grass."

  turntable:
    title: the Turntable
    text: >-
      An iron bridge revolves slowly over a pit with no bottom. Platform One lies on the far side.
      In the middle stands Stationmaster Crale, nine feet tall, with a clock for a face and a whip of
      signal wire. A hatch opens in his forehead, and a brass imp, Tock, climbs out. "This service,"
      he announces, "is cancelled."
    view: >-
      From up here the sides of the pit show in layers, like a cake: ballast, clay, fossils, and
      then some early ideas. Behind lies the line from the Siding, and ahead the roof of the train
      goes on for a mile, white with frost.
    details:
      - the groan of the great bearing
      - starlight sliding over gold braid
      - a ticking that gets into the teeth
      - old tickets blowing up out of the pit
      - iron plates slick with frost
    people: [stationmaster, tock]
    things:
      pit:
        name: the pit
        aliases: [edge, hole]
        text: It is where the universe has been going.
      bearing:
        name: the great bearing
        aliases: [bearing, gears, machinery, mechanism]
        text: A ring of iron balls, each as big as a moon, and possibly each a moon. It has no brake and no handle.
      old-ticket:
        name: an old ticket
        aliases: [tickets, ticket stub, stub]
        text: A return, to somewhere that there is no longer any of. It is not valid.
        portable: true
      iron-plates:
        name: the iron plates
        aliases: [deck, floor, bridge]
        text: Frosted all over, but for two large shoe-shaped patches in the middle, worn bright by standing.
      basket:
        name: the hanging basket
        aliases: [basket, geraniums, flowers]
        text: Geraniums, long dead, and watered this morning. A card says BEST KEPT STATION.
    exits:
      - {to: platform-one, name: Platform One, aliases: [train, platform, across, far side, onward], glimpse: "A train stands there, black and a mile long, hung with icicles. All down the platform, people are sitting very still on their trunks."}
      - {to: siding, name: the Siding, aliases: [pip, nine hundred], glimpse: "Back along the line there is a smell of grass, and the sound of a great many people breathing in time."}
    beats:
      - moves: [persuade]
        at: [stationmaster]
        text: "The clock's hands tremble, and move to the hour. \"The management has an announcement,\" says the Stationmaster, quite quietly. \"The delay, previously put down to leaves, was not due to leaves.\" He takes off his cap, and goes to ask about a seat."
        reveals: stationmaster
        leave: [stationmaster, tock]
        sets: [spared]
      - fallen: [stationmaster]
        unless: [spared]
        text: "The ticking is gone from the bridge. On the plates where the Stationmaster stood lies a ticket that he drew himself, in pencil."
        reveals: stationmaster
        leave: [tock]
      - moves: [respawn]
        text: '"Passengers," says the Stationmaster, with a crack in his voice, "are reminded to remain dead."'
        unless: ["secret:stationmaster"]
      - moves: ["give"]
        at: ["daisy"]
        to: [stationmaster]
        needs: ["here:stationmaster"]
        unless: ["has:daisy", "here:daisy"]
        text: "The Stationmaster puts the daisy among the geraniums. “This does not affect the service,” he announces, turning it to its best side."
    hints:
      - {text: Attack the Stationmaster until he drops., unless: ["secret:stationmaster"]}
      - {text: Convince the Stationmaster to come aboard., unless: ["secret:stationmaster"]}
      - {text: Drink a potion., unless: ["secret:stationmaster"]}
      - {text: Go to Platform One.}
    answers:
      - says: The bridge is thirty paces long and four wide, with no railing. It turns slowly enough to step on and off, and Platform One is at the far end.
        about: [layout, bridge, distance]
        asks: ["how big is the Turntable?", "how wide is the bridge?", "how far is the other side?",
          "describe the area", "how fast is it turning?", "is there a railing", "how long is the bridge", "whats the layout here"]
      - says: The bridge is the only way to Platform One. The only other way leads back to the Siding.
        about: [exits, round, ways]
        asks: ["is there another way across?", "can we go around the pit?", "can we go back?",
          "what exits are there?"]
      - says: There is little cover but the low girders along the sides, and the star lights up whoever carries it. Hiding is possible, with luck.
        about: [cover, hide, light]
        asks: ["is there any cover?", "can I hide?", "can we sneak past?", "how dark is it?"]
      - says: The Stationmaster is nine feet tall, with a whip of signal wire and a coat as thick as leather. He is by far the most dangerous thing that has stood in the party's way.
        about: [stationmaster, armed, dangerous]
        asks: ["how tough is the Stationmaster?", "what is he armed with?", "is he wearing armor?",
          "can we beat him?", "how far does the whip reach?", "how strong is he", "whats his reach", "are we a match for him"]
        needs: ["here:stationmaster"]
      - says: Tock is small, very quick and hard to hit, with claws like clock hands. It looks easy to break once it is caught, and unlikely to stay without its master.
        about: [tock, imp, dangerous]
        asks: ["how dangerous is the imp?", "what is Tock?", "should we kill the imp first?", "can it fly?", "whats the little brass thing", "how do i hit the cuckoo", "is the imp worth attacking"]
        needs: ["here:tock"]
      - says: He sounds more frightened than angry, and he keeps not looking at the train. He could be talked round, though it is hard until he is hurt or the party know what to say.
        about: [talk, weakness, mood]
        asks: ["can he be reasoned with?", "does he have a weakness?", "do we have to fight?",
          "what's his mood?", "why is he stopping us?", "can i talk to him instead", "is there a peaceful way", "does he look scared"]
        needs: ["here:stationmaster"]
        unless: ["normal:stationmaster"]
      - says: Mr. Sallow let slip that nobody has ever asked the Stationmaster along. An invitation has a fair chance.
        about: [talk, weakness, invite]
        asks: ["can he be reasoned with?", "does he have a weakness?", "do we have to fight?",
          "what did Sallow say about him?", "what should I say to him?"]
        needs: ["here:stationmaster", "normal:stationmaster"]
      - says: Running past him takes a hard check, and a failure costs the pass. Falling back to the Siding is easier.
        about: [run, flee, past]
        asks: ["can we run past him?", "can we make a dash for the train?", "can we retreat?",
          "how hard is it to escape?", "can i get to the platform without fighting", "could i dodge round him", "what if we just leg it"]
        needs: ["here:stationmaster"]
      - says: He stands in the very middle, planted like a lamp post and about as easy to shove. The pit will not settle this.
        about: [push, shove, pit]
        asks: ["can I push him into the pit?", "could we knock him off?", "is he near the edge?",
          "can we trip him?", "can i throw him over the edge", "would a shove work", "can i tip him into the hole"]
        needs: ["here:stationmaster"]
      - says: The pit has no bottom. The plates are slick, but nobody goes over by accident.
        about: [pit, fall, slippery]
        asks: ["how deep is the pit?", "what's down there?", "could I fall in?", "is it slippery?"]
      - says: The Turntable has no controls. It turns because it always has.
        about: [controls, stop, machinery]
        asks: ["can we stop the Turntable?", "are there any controls?", "can I jam the mechanism?",
          "is there anything here I can use?"]
      - says: Nothing else has come out to stop the party, and Platform One is a short walk away. There is nothing here worth staying for.
        about: [safe, clear, loot]
        asks: ["is it over?", "can we cross now?", "is anyone else coming?", "is it safe now?", "is he gone", "did we win", "anything left to fight"]
        needs: ["out:stationmaster"]
        unless: ["here:tock"]
      - says: "He has run Terminus since it was built, makes all its announcements, and has never been known to leave it. Nobody has a bad word for how he keeps it, or has seen him sit down."
        about: [stationmaster, reputation]
        asks: ["what do i know about the stationmaster", "have i heard of crale", "whats his reputation", "what is he exactly", "is he a man or a machine"]
        needs: ["here:stationmaster"]
      - says: "The hands stand at one minute to the hour, and quiver with the effort. They cannot be reached from the ground, and nobody but their owner is going to move them."
        about: [clock, hands, face]
        asks: ["what time does his face show", "can i move his hands", "what happens if the clock strikes", "could i stop his clock", "is his face a weak spot"]
        needs: ["here:stationmaster"]
      - says: "The whip is a long length of signal wire, and he is good with it. There is no way over the bridge that does not come within its reach."
        about: [whip, wire]
        asks: ["what is the whip made of", "can i stay out of whip range", "how long is the whip", "is the whip electrified", "could i get by out of reach"]
        needs: ["here:stationmaster"]
      - says: "The star is no weapon. It lights the bridge, and he would rather not look at it, but it will not fight for anybody."
        about: [star, weapon]
        asks: ["can i use the star as a weapon", "would the star blind him", "could i burn him with it", "is he afraid of the star", "can the star help us fight"]
        needs: ["here:stationmaster", "has:star"]
      - says: "They are used tickets, from every journey that was ever finished. None is valid, and none would get anybody aboard."
        about: [tickets, old ticket]
        asks: ["what are the tickets blowing about", "are any of the tickets valid", "could we use one of these tickets", "where do the tickets come from", "would an old ticket do for him"]
      - says: "The geraniums have been dead for years, and are watered every morning. There is only one person here tall enough to do it."
        about: [basket, geraniums]
        asks: ["who waters the flowers", "why is there a hanging basket", "are the geraniums alive", "whose basket is that", "does the basket matter"]
      - says: "The two bright patches are where the Stationmaster has stood for most of eleven years. They point away from the train."
        about: [patches, plates]
        asks: ["what are the worn patches", "whose shoe marks are those", "how long has he stood there", "why is the frost worn away", "what do the marks on the floor mean"]
    tries:
      - says: "{actor} flicks a chip of frost into the pit, and listens. It is going to be a long wait, and there is a train to catch."
        about: [pit]
        asks: ["i drop something in the pit", "throw a stone down the hole", "spit over the edge", "toss a pebble in and listen", "kick some ice into the pit"]
      - says: "{actor} leans out over the edge. A long way down, a coastline and most of a Wednesday are going slowly round."
        about: [pit, edge]
        asks: ["i peer over the edge", "lean over the side", "stare into the abyss", "look down into the pit", "lie flat and peek over"]
      - says: "{actor} shouts into the pit. No echo comes back, but an old ticket does, stamped RECEIVED."
        about: [pit, shout]
        asks: ["i shout into the pit", "yell hello down the hole", "scream into the void", "call down", "test the echo"]
      - says: "{actor} snatches at the tickets blowing past, and reads one as it goes: HOME, SINGLE, USED. The wind wants it back."
        about: [tickets]
        asks: ["i read the tickets blowing past", "swat at the flying tickets", "sift through the tickets", "look for a valid ticket", "let the tickets blow through my fingers"]
      - says: "{actor} sniffs the geraniums, and straightens the card. \"The basket,\" announces the Stationmaster, \"is not to be,\" and then, \"Thank you.\""
        about: [basket, geraniums]
        asks: ["i smell the geraniums", "straighten the basket", "water the flowers", "tidy the hanging basket", "touch the dead flowers"]
        needs: ["here:stationmaster"]
      - says: "{actor} pinches a dead leaf off the geraniums. The earth is still damp, and somebody has been turning the basket so that each side gets its share of the dark."
        about: [basket, geraniums]
        asks: ["i smell the geraniums", "tend the basket", "water the flowers", "dig in the hanging basket", "touch the dead flowers"]
        unless: ["here:stationmaster"]
      - says: "{actor} takes a run, and slides several yards along the frosted plates. A notice forbidding it goes by at about the same speed."
        about: [plates, frost]
        asks: ["i slide on the ice", "skate across the plates", "skid along the bridge", "test my footing", "do a little glide"]
      - says: "{actor} stands still, and lets the bridge do the work. The Siding goes by, and the dark, and the train, and the dark."
        about: [bridge, ride]
        asks: ["i ride the turntable round", "stand and let it spin", "enjoy the ride", "sit down on the bridge", "wait for it to come round"]
      - says: "{actor} lays a hand on the great bearing, and feels it grind. One of the iron balls goes past with craters on it, and a very small flag."
        about: [bearing, gears]
        asks: ["i touch the bearing", "feel the machinery", "listen to the gears", "poke the mechanism", "knock on the big iron balls"]
      - says: "{actor} salutes. The Stationmaster's hand is at his cap before he can stop it, and he has to pretend that he was adjusting the time."
        about: [stationmaster, salute]
        asks: ["i salute him", "bow to the stationmaster", "tip my hat", "curtsey", "stand to attention", "wave at him"]
        needs: ["here:stationmaster"]
      - says: "{actor} holds up the tin, and gold light runs up nine feet of braid. The clock face turns a little aside, like somebody passing a house where he used to live."
        about: [star, tin]
        asks: ["i hold up the star", "raise the tin high", "shine the star at him", "let him see the light", "open the lid toward him"]
        needs: ["here:stationmaster", "has:star"]
      - says: "{actor} says cuckoo. Tock is obliged to answer, twice, and is furious."
        about: [tock, cuckoo]
        asks: ["i make cuckoo noises", "mimic the imp", "do a bird call", "stick my tongue out at tock", "pull a face at the cuckoo"]
        needs: ["here:tock"]
      - says: "{actor} steps into the two worn patches, with room to spare in each. From here the train is exactly behind one, and need never be looked at."
        about: [patches, plates]
        asks: ["i stand in his footprints", "stand where he stood", "step into the worn patches", "compare my feet with the marks", "try his spot"]
        needs: ["out:stationmaster"]
      - says: "{actor} describes a hill. The Stationmaster announces that he is not listening, and asks what is on the other side of it."
        about: ["hills"]
        asks: ["describe a hill to him", "tell him about hills", "draw him a hill", "mime a hill", "describe the countryside"]
        needs: ["here:stationmaster"]
    stunts:
      - asks: ["i push him into the pit", "shove crale off the bridge", "kick him over the edge", "tackle the stationmaster into the void", "throw him off the turntable"]
        blow: true
        at: [stationmaster]
        works: "{actor} hits {target} low, and nine feet of braid goes over against the edge of the bridge with a crash. He hangs out over nothing for one tick, and swings back like a pendulum."
        fails: "{actor} shoves. {target} has stood on that spot for eleven years, and his shoes have worn themselves a grip."
      - asks: ["i smash his clock face", "shoot the clock", "punch him in the dial", "throw something at his face", "crack the glass on his face"]
        blow: true
        at: [stationmaster]
        works: "{actor} gets {target} full in the dial. A crack runs across the glass from ten to four."
        fails: "{target}'s face is nine feet up, and he tilts it. {actor}'s effort skates off the glass, somewhere about the seven."
      - asks: ["i grab the hands of his clock", "move his hands to the hour", "wind him backwards", "bend the minute hand", "climb him and twist the clock hands", "jam his gears"]
        blow: true
        at: [stationmaster]
        works: "{actor} goes up the braid like rigging, and wrenches at the works. Something strips inside {target} before the hands spring back to one minute to."
        fails: "{actor} gets as far as the third row of braid, and {target} brushes the obstruction off the line."
      - asks: ["i catch his whip and pull", "grab the wire", "yank the whip", "wrap the whip round his legs", "tangle crale in his own wire", "strangle him with the whip"]
        blow: true
        at: [stationmaster]
        works: "{actor} gets a turn of the signal wire, and throws everything into one pull. It brings {target} down on one knee like a signal dropping, and he cranks himself up again."
        fails: "{actor} grabs for the wire, and {target} reels it in. It goes through the fingers with a rising note."
      - asks: ["i trip him on the ice", "slide between his legs", "sweep his feet", "kick his knees", "hamstring the stationmaster"]
        blow: true
        at: [stationmaster]
        works: "{actor} comes in low over the frosted plates, and takes {target} at the ankle. It is a long way down for him, and he chimes on the way back up."
        fails: "{actor} comes in low over the frost, and goes on coming, between {target}'s shoes and out the other side."
      - asks: ["i throw the hanging basket at him", "hit him with the geraniums", "swing the basket at crale", "smash the flowers on his head", "swat the bird with the basket"]
        blow: true
        works: "{actor} swings the hanging basket, heavy with this morning's watering. {target} gets the geraniums, the mud, and the card saying BEST KEPT STATION."
        fails: "The basket goes round on its chain, misses {target}, and waters {actor}."
      - asks: ["i blind him with the star", "open the tin in his face", "burn him with the star", "shine the star at crale", "hit him with the lunch tin", "flash the star at the imp"]
        blow: true
        works: "{actor} lets the lid up an inch, close to. {target} gets a whole summer's noon at once, and the polish blisters."
        fails: "{actor} brings up the tin, but the star has rolled into a corner, and only makes {target} look rather splendid."
        needs: ["has:star"]
      - asks: ["i swat the cuckoo", "grab tock out of the air", "stamp on the imp", "wring the bird's neck", "bat it into the pit", "catch it when it pops out"]
        blow: true
        at: [tock]
        works: "{target} keeps perfect time, so {actor} only has to count. It is met on the tock, and bounces twice on the iron plates."
        fails: "{actor} gets a hand right round {target}, and it shoots out of the top, buttered."
      - asks: ["i slam the hatch on tock", "stuff the bird back in his head", "shut the cuckoo in its door", "throw the imp at the stationmaster", "jam it back into the clock"]
        blow: true
        at: [tock]
        works: "{actor} sends {target} home at speed. It meets the edge of its own hatch, and falls out again sideways."
        fails: "{target} is not due back until the hour, and will not be sent. It goes round {actor}'s arm like a corkscrew."
      - asks: ["i pull his braid", "rip off his epaulettes", "yank the gold braid", "knock his cap off", "tear at his uniform"]
        blow: true
        at: [stationmaster]
        works: "{actor} takes a loose end of braid, and runs with it. It turns out to be holding some of {target} together."
        fails: "{actor} pulls out yard after yard of gold braid, and does not get to {target} at all."
      - asks: ["i jam the bearing", "wedge something in the turntable", "stop the bridge turning", "sabotage the mechanism", "shoot the bearing"]
        at: [bearing]
        works: "{actor} gets something in between two of the moons. The whole bridge stumbles, and everything on it takes a step sideways, before the bearing grinds on."
        fails: "The bearing takes no notice, and the jolt comes back through {actor} like a tide."
      - asks: ["i sneak past the stationmaster", "run across while the bridge turns", "creep along the edge", "hide behind a girder", "swing under the bridge", "dash between his legs"]
        works: "{actor} keeps low and lets the bridge do the walking. The Stationmaster addresses his remarks to where there used to be a passenger."
        fails: "“Will the passenger creeping along the edge,” booms the Stationmaster, “please stop.” It is hard to be furtive with a star about."
        needs: ["here:stationmaster"]
      - asks: ["i make a fake announcement", "shout that the inspector is coming", "tell him his clock is slow", "blow a whistle to distract him", "point behind crale", "ask him the time"]
        works: "{actor} pitches it just right. The Stationmaster turns to see to it, and tries for a moment to look at his own face."
        fails: "“Passengers are advised,” says the Stationmaster, over the top of {actor}, “to ignore unofficial information.”"
        needs: ["here:stationmaster"]
      - asks: ["i shout cuckoo to confuse it", "trick tock into striking the hour", "tick out of time", "distract the bird with something shiny", "lure the imp with butter"]
        works: "{actor} catches Tock between tick and tock. It stops in the air, horrified, and has to count itself again from one."
        fails: "“Wrong! Wrong!” screams Tock, and gives {actor} the correct time, at very close range."
        needs: ["here:tock"]
      - asks: ["threaten the geraniums", "say his flowers have greenfly", "distract him with the hanging basket", "pretend to judge best kept station", "shout that the basket is falling"]
        works: "{actor} remarks on greenfly. The Stationmaster is bent over the hanging basket before he knows it, all nine feet."
        fails: "“The basket,” announces the Stationmaster, without turning, “was inspected this morning.”"
        needs: ["here:stationmaster"]
      - asks: ["ask him for train times", "pretend to be a lost passenger", "ask about a connection", "keep him talking about timetables", "ask which platform for the seaside"]
        works: "{actor} asks about a connection, like any passenger. The Stationmaster cannot help himself, and is some way into the changes before he recalls the whip."
        fails: "“All connections,” says the Stationmaster, “have been severed.” He has been waiting years to be asked."
        needs: ["here:stationmaster"]
      - asks: ["climb along the outside of the bridge", "go hand over hand along the girder", "hang off the side and shimmy past", "tightrope the girder", "jump across as it swings round"]
        works: "{actor} goes along the outside of the girder, hand over hand, with nothing underneath but what has gone. The Stationmaster looks for passengers at the usual height."
        fails: "The girder is all frost. {actor} gets one leg over the side, has a look at the pit, and brings it back."
        needs: ["here:stationmaster"]

  platform-one:
    title: Platform One
    safe: true
    text: >-
      The train is a mile long and black as a piano. Three doors stand open. From the Dining Car
      comes a smell of burnt sugar. First Class gives off a white glare. At the front, steps lead up
      to the cold Footplate. The star has begun to hum. Whoever gets it will decide what the next
      world is.
    view: >-
      From up here the whole mile of the train is in sight at once, with trunks and hats beside it
      all the way. Back beyond the Turntable, everything that is left of the universe could be
      covered with a thumb.
    details:
      - icicles hanging from the boiler
      - ticket holders rising from their trunks
      - the star humming in its tin
      - rails that run straight up into the dark
    things:
      boiler-icicle:
        name: an icicle
        aliases: [icicles, ice]
        text: As long as a sword, and of no use as one. It has begun, very slightly, to drip.
        portable: true
      ticket-holders:
        name: the ticket holders
        aliases: [passengers, crowd, queue, trunks]
        text: Everybody who ever had a ticket, stiff with sitting. Nobody pushes. A woman with a baby keeps looking back toward the Siding.
      nameplate:
        name: the nameplate
        aliases: [name plate]
        text: Under the frost, in brass letters a foot high, the train is called EVENTUALLY.
      rising-rails:
        name: the rails
        aliases: [rail, track, tracks]
        text: They leave the end of the platform, think for a moment, and go straight up.
    exits:
      - {to: footplate, name: the Footplate, aliases: [engine, cab, front, steps, locomotive, firebox], glimpse: "At the top of the steps are frosted brass and a swaying cord. Nobody is up there."}
      - to: first-class
        glimpse: "It is so white inside that it takes a moment to find the seats. There is no smell at all."
        name: First Class
        aliases: [oriel, inspector, angel, oriel's]
        unless: [oriel-dead]
        blocked: With the Inspector out of action, there is nobody to admit anyone to First Class.
      - to: dining-car
        glimpse: "Low lamps shine on red plush, and on one table laid for two. It smells of burnt sugar and warm ink."
        name: the Dining Car
        aliases: [sallow, demon, dining, sallow's]
        unless: [sallow-dead]
        blocked: A card on the Dining Car reads CLOSED OWING TO CIRCUMSTANCES.
      - {to: turntable, name: the Turntable, glimpse: "Something huge and iron groans round in the dark. Under the groan there is a ticking that gets into the teeth."}
    beats:
      - {moves: [give], at: [daisy], needs: ["here:daisy"], text: "The woman with the baby sees the daisy put down. She moves her trunk along beside it, and keeps it a place."}
    hints:
      - {text: Go to the Footplate.}
      - {text: Go to First Class., unless: [oriel-dead]}
      - {text: Go to the Dining Car., unless: [sallow-dead]}
    answers:
      - says: The platform is a mile long, with the train down one side and the ticket holders down the other. The three open doors are all near the front, a few steps apart.
        about: [layout, size, distance]
        asks: ["what does the platform look like?", "how long is the train?", "how far are the doors?",
          "describe the area"]
      - says: "There are three places for the star: the Footplate, First Class and the Dining Car. Giving it up in any of them ends the story and decides the next world."
        about: [choice, doors, options]
        asks: ["what are our options?", "which door should we take?", "what are the three doors?",
          "what do we do now?", "where does the star go?", "remind me what the choices are", "whats behind each door", "who can i give it to"]
      - says: The Footplate is the engine's cab. A star put in the firebox there belongs to nobody, and shines on everyone aboard.
        about: [footplate, engine, firebox]
        asks: ["what's on the Footplate?", "what happens if we put it in the engine?", "what's at the front?",
          "can we give it to nobody?", "which door is the engine", "what does the firebox option do", "what if neither of them gets it"]
      - says: First Class is Inspector Oriel's. With the star she would make a world with no cruelty in it, and hardly any people.
        about: [first class, oriel, white]
        asks: ["what's in First Class?", "what happens if Oriel gets it?", "what's the white glare?",
          "where is the angel?", "which door was the angel", "where do i find oriel", "what would the inspector do with it"]
        unless: [oriel-dead]
      - says: The Dining Car is Mr. Sallow's. With the star he would own the next sun and charge for it, and cut the party in.
        about: [dining car, sallow, sugar]
        asks: ["what's in the Dining Car?", "what happens if Sallow gets it?", "what's that smell?",
          "where is the demon?", "which door is the demon", "where do i find sallow", "what would the tea man do with it"]
        unless: [sallow-dead]
      - says: First Class admits nobody, with no Inspector on duty.
        about: [first class, oriel, shut]
        asks: ["what's in First Class?", "can we still get into First Class?", "where is the angel?",
          "what's the white glare?"]
        needs: [oriel-dead]
      - says: The Dining Car is closed, with no Mr. Sallow to run it.
        about: [dining car, sallow, shut]
        asks: ["what's in the Dining Car?", "can we still get into the Dining Car?", "where is the demon?",
          "what's that smell?"]
        needs: [sallow-dead]
      - says: Going through a door commits the party to nothing. They can look in at each, and come out again with the star.
        about: [commit, look, change]
        asks: ["can we look before deciding?", "is going in final?", "can we change our minds?",
          "can we visit all three?", "can i just peek in", "am i locked in once i enter", "can i hear both offers first", "can i look inside each door without committing"]
      - says: The Siding is not joined to the train. There is still a way back, by the Turntable and the Tunnel, to the red lever in the Signal Box.
        about: [siding, points, back]
        asks: ["are the nine hundred coming?", "can we still go back?", "did we forget anything?",
          "is the Siding coupled?", "are pips carriages attached", "are the 900 hooked up or not", "is it too late to pull the lever"]
        unless: [coupled]
      - says: The points are set, and the Siding will follow if the star goes in the firebox.
        about: [siding, points, coupled]
        asks: ["are the nine hundred coming?", "did we forget anything?", "is the Siding coupled?",
          "will Pip get aboard?", "are pips carriages attached now", "are the 900 hooked up or not", "is everybody coming"]
        needs: [coupled]
      - says: The ticket holders are all watching the tin, and none will try to take it. They have queued for eleven years and are not going to spoil it now.
        about: [crowd, watching, safe]
        asks: ["who are these people?", "is anyone watching?", "is it safe here?", "will the crowd rush us?",
          "are there any enemies?"]
      - says: The star hums because it is near the engine. It is not going to burst.
        about: [humming, star, light]
        asks: ["why is the star humming?", "is the star all right?", "is it going to explode?",
          "what does the star want?"]
      - says: "Nobody knows what the next world is like, because it is not like anything yet. It will take after whoever has the star."
        about: [next world, destination]
        asks: ["does anybody know what the next world is like", "where do the rails lead", "whats up there", "where will we end up", "is the next world nice"]
      - says: "She has one ticket and a baby, and has kept a space beside her for eleven years. She is waiting for a girl who said that she had hers in her sock."
        about: [woman, baby, mother]
        asks: ["who is the woman with the baby", "is that pips mum", "why does she keep looking back", "is pips mother here", "who is she waiting for"]
      - says: "The train is sound from end to end, and has room for everybody who ever was. All that it lacks is a fire."
        about: [train, room, condition]
        asks: ["will the train still run", "is there room for everyone", "is the train damaged", "can it pull the extra carriages", "is it ready to go"]
      - says: "The engine is called EVENTUALLY. It was thought an encouraging name at the time."
        about: [nameplate, name]
        asks: ["whats the train called", "what does the nameplate say", "why is it called eventually", "does the engine have a name", "who named it"]
      - says: "The train will not go without the star, so it cannot be missed. Only the lamps are in any hurry."
        about: [hurry, miss, leave]
        asks: ["could the train leave without us", "do we have to decide now", "can we miss it", "how long can we take", "is it about to depart"]
      - says: "Keeping the star is not one of the doors. It would light a platform until the lamps ran out, and then there would be no platform."
        about: [keep, star]
        asks: ["can i keep the star", "what if we dont give it to anyone", "could i make my own world", "can i board with it in my pocket", "what if i refuse to choose"]
      - says: "The other doors stay shut until there is steam. The ticket holders know this, and have tried them anyway."
        about: [doors, carriages]
        asks: ["can we get in the other carriages", "why hasnt anyone boarded", "are the other doors locked", "is there a second class", "can i just find a seat"]
    tries:
      - says: "{actor} sings to the star. It hums along, a little sharp, and some of the ticket holders take off their hats."
        about: [star, sing]
        asks: ["i sing to the star", "sing the lullaby", "hum along with the star", "sing it a verse", "croon to the tin"]
        needs: ["has:star"]
      - says: "{actor} lifts the tin. A mile of faces turns gold, one after another, and somebody a long way down says, \"About time.\""
        about: [star, crowd]
        asks: ["i hold the star up for the crowd", "show everyone the star", "raise the tin over my head", "let the passengers see it", "open the lid for them"]
        needs: ["has:star"]
      - says: "{actor} tells the woman with the baby about a girl on the Siding. She shuts her eyes. \"In her sock,\" she says. \"I knew that it wasn't. Is she wearing her vest?\""
        about: [woman, baby, mother]
        asks: ["i tell the woman about pip", "go to the woman with the baby", "talk to pips mum", "tell her that her daughter is safe", "ask the mother who she is waiting for"]
      - says: "{actor} calls, \"All aboard!\" The whole platform picks up its luggage, looks at the cold funnel, and puts it down again."
        about: [shout, crowd]
        asks: ["i shout all aboard", "announce the train", "yell that we're leaving", "make a speech", "call out to the passengers"]
      - says: "{actor} asks the nearest ticket holders which door it should be. They say that they really could not say, and all look hard at the engine."
        about: [ticket holders, vote]
        asks: ["i ask the crowd what they want", "take a vote", "ask a passenger which door", "talk to the ticket holders", "ask for a show of hands"]
      - says: "{actor} waves to the crowd. It is passed back down the platform, from hand to hand, so that everybody gets some."
        about: [crowd, wave]
        asks: ["i wave to the crowd", "take a bow", "shake hands with the passengers", "greet the queue", "blow them a kiss"]
      - says: "{actor} rubs the frost from the nameplate with a sleeve. EVENTUALLY comes up gleaming, a letter at a time, in no hurry."
        about: [nameplate]
        asks: ["i wipe the nameplate", "polish the brass letters", "scrape the frost off the name", "rub the plate clean", "trace the letters"]
      - says: "{actor} pats the engine's black flank. Deep inside, something ticks once, like a horse that has heard the bucket."
        about: [train, engine, boiler]
        asks: ["i pat the train", "knock on the boiler", "stroke the engine", "touch the side of the train", "kick the wheels"]
      - says: "{actor} licks an icicle. It tastes of soot and eleven years, and lets go of the tongue only after some thought."
        about: [icicle]
        asks: ["i lick an icicle", "taste the ice", "suck on the icicle", "catch a drip on my tongue", "put my tongue on the ice"]
        needs: ["here:boiler-icicle"]
      - says: "{actor} walks to the platform's end, and looks up the rails until the neck gives out. They go on rather further than there is."
        about: [rails]
        asks: ["i walk to the end of the platform", "gaze up the rails", "follow the track with my eyes", "touch the rising rails", "see where the line goes"]
      - says: "{actor} sits on a trunk. Its owner moves up, and says that there is supposed to be one along in a minute."
        about: [trunks, sit]
        asks: ["i sit on a trunk", "join the queue", "take a seat with the passengers", "sit down to think", "perch on some luggage"]
      - says: "{actor} sniffs at each door in turn. One is burnt sugar, one is nothing whatever, and one is cold iron with some hope of toast."
        about: [doors, smell]
        asks: ["i sniff each door", "listen at the doors", "peek through the windows", "walk past all three doors", "smell the air"]
      - says: "{actor} looks along the crowd for a tall lady with no hat. There is one, a long way down, telling her neighbour that she will only be a moment."
        about: [lady, hatbox]
        asks: ["look for the hatbox lady", "scan the crowd for a woman missing a hat", "find the owner of the hatbox", "ask if anyone left a hatbox", "search for the tall lady"]
      - says: "{actor} asks along the trunks for an Enid. A hand goes up a long way down, with a flask in it."
        about: ["enid"]
        asks: ["look for enid", "call out for tolliver's wife", "ask if anyone is called enid", "find the woman with the flask", "shout enid"]
        needs: ["tended"]
      - says: "{actor} holds the tin near the engine's side. An icicle lets go, and then a whole row, like a piano falling downstairs."
        about: ["star", "icicles"]
        asks: ["melt the icicles with the star", "hold the star near the boiler", "warm the train with the tin", "thaw the engine", "show the star to the train"]
        needs: ["has:star"]
      - says: "{actor} carries the tin toward each door in turn. It hums at all three, but at the engine it gets the tune right."
        about: ["star", "doors"]
        asks: ["let the star choose", "hold the tin toward each door", "see which way the star pulls", "ask the star where it wants to go", "listen to the star at each door"]
        needs: ["has:star"]
    stunts:
      - asks: ["i climb onto the train", "scale the boiler", "clamber up on the roof", "run along the top of the carriages", "shin up the funnel"]
        works: "{actor} goes up the cold black side, rivet by rivet. From the top there is a mile of roof, and every face on the platform is turned up to look."
        fails: "{actor} takes hold of an icicle in mistake for a handrail. Several ticket holders move their trunks to make a space for the landing."
      - asks: ["i steal a ticket", "pick a passenger's pocket", "swipe a ticket from the crowd", "rob the ticket holders", "pinch someone's luggage"]
        at: [ticket-holders]
        works: "{actor} gets a finger and thumb to it, quite unseen. It has been held on to for eleven years, and the owner would have to come too."
        fails: "A gentleman finds {actor}'s hand among his belongings, and shakes it, and says how grateful they all are."
      - asks: ["i climb the rails", "shin up the track", "walk up the rails into the sky", "scale the sleepers like a ladder", "swing from the rails"]
        at: [rising-rails]
        works: "{actor} goes up twenty sleepers, like a ladder, and comes back. Up there the dark smells very faintly of wet paint."
        fails: "{actor} gets to where the rails turn upward, and the rails go on alone."
      - asks: ["i hide in the crowd", "sneak along the platform", "slip past the doors", "creep to the engine unseen", "blend in with the passengers"]
        works: "{actor} stoops, looks at the time, and sighs, and at once cannot be told from anybody else."
        fails: "The crowd parts respectfully in front of {actor}."

  footplate:
    title: the Footplate
    safe: true
    text: >-
      Every gauge lies at zero. The firebox stands open, swept clean, with a dent in the ashpan the
      size of a plum. Nobody is here to give orders. All that is left is to put the star down in it.
    view: >-
      From up here the boiler runs ahead like a black road, to the place where the rails turn
      upward. They go on up, side by side, a great deal further than there is anywhere for them to
      go.
    details:
      - brass gauges filmed with ice
      - a driver's cap on a hook
      - the whistle cord swaying
    things:
      firebox:
        name: the firebox
        aliases: [furnace, fire, engine, boiler, ashpan]
        text: A star put down here would belong to nobody, and shine on whoever came.
      gauges:
        name: the gauges
        aliases: [gauge, dials]
        text: PRESSURE, WATER and TOMORROW. All three needles lie on their pins.
      drivers-cap:
        name: the driver's cap
        aliases: [cap, hat]
        text: Oily, and of no particular size. A note in the band says SHE KNOWS THE WAY.
        portable: true
      cord:
        name: the cord
        aliases: [whistle, whistle cord]
        text: It sways, though there is no wind. Without steam it gives only a small, hopeful click.
      shovel:
        name: the shovel
        aliases: [spade]
        text: It hangs in its clips, and has never been used. The engine only needs feeding once.
    exits:
      - {to: platform-one, name: Platform One, aliases: [platform, down, out], glimpse: "A train stands there, black and a mile long, hung with icicles. All down the platform, people are sitting very still on their trunks."}
    beats:
      - {moves: [give, check], at: [star], needs: [coupled], unless: [retained], ending: all-aboard}
      - {moves: [give, check], at: [star], needs: [coupled, retained], unless: [sallow-dead], ending: freight}
      - {moves: [give, check], at: [star], needs: [coupled, sallow-dead], ending: all-aboard}
      - {moves: [give, check], at: [star], unless: [coupled], ending: on-time}
    hints:
      - {text: Put the star down in the firebox.}
    answers:
      - says: The cab is three paces square and open at the sides. The firebox is at knee height, under the gauges.
        about: [layout, cab, size]
        asks: ["what does the cab look like?", "how big is it?", "where is the firebox?", "describe the area"]
      - says: The star only has to be put down in the firebox. It needs no roll, no key and no kindling.
        about: [light, start, firebox]
        asks: ["how do we start the engine?", "what do I do with the star?", "do I need to roll?",
          "how do I light the fire?", "how do i put it in", "do we need matches", "how do we get her going"]
      - says: Putting the star in ends the story. The train leaves at once, and the next world's sun belongs to nobody.
        about: [ending, final, sun]
        asks: ["what happens if I put it in?", "is this final?", "can I take it out again?",
          "who gets the star this way?", "does everyone get the light this way", "what kind of world does this make", "is there any going back after"]
      - says: There is no driver, and none is needed. The rails go to only one place.
        about: [driver, drive, controls]
        asks: ["where is the driver?", "who drives the train?", "do we have to drive?",
          "can I work the controls?", "does anyone know how to drive this", "can i be the driver", "who steers", "how do you drive this thing", "who's going to drive"]
      - says: The points have not been set. If the train leaves now, the Siding and everyone on it stay behind.
        about: [siding, points, left]
        asks: ["will the nine hundred come too?", "will Pip be left behind?", "did we forget anything?",
          "is everyone aboard?", "are the siding carriages attached", "what about the ones with no tickets", "should we go back for the lever"]
        unless: [coupled]
      - says: The points are set, and the Siding's twelve carriages will swing in behind.
        about: [siding, points, coupled]
        asks: ["will the nine hundred come too?", "will Pip be left behind?", "is the Siding coupled?",
          "is everyone aboard?", "do the ones with no tickets come too", "are pips carriages attached", "does the siding get to come"]
        needs: [coupled]
      - says: Mr. Sallow still holds a bill of sale for the nine hundred. If they reach the next world, he will be there to collect.
        about: [coin, sale, sallow]
        asks: ["does the coin still matter?", "what about the deal with Sallow?", "will they be free?",
          "can he still claim them?"]
        needs: [retained]
        unless: [sallow-dead]
      - says: The steps lead back down to Platform One, and that is the only way. Nothing is settled until the star is put down.
        about: [exits, back, leave]
        asks: ["can we go back?", "is there another way out?", "can we still change our minds?",
          "can we get to the carriages from here?"]
      - says: Nobody is here, and nobody is coming to interfere. For once it is entirely up to the party.
        about: [watching, safe, alone]
        asks: ["is anyone here?", "is it a trap?", "is anyone watching?", "will anyone try to stop us?"]
      - says: The dent in the ashpan is where the star used to lie. The lock on the firebox door has not a scratch on it.
        about: [dent, lock, clue]
        asks: ["what made the dent?", "was the firebox forced?", "are there any clues?",
          "why is it so clean?", "any scratches on the lock", "was it broken into", "whats the dent"]
      - says: The only light is the star's, and the only thing loose is the driver's cap. Nothing else aboard will burn.
        about: [loot, fuel, light]
        asks: ["is there anything worth taking?", "is there any coal?", "could we burn something else?",
          "how dark is it?"]
      - says: "Nothing has been tampered with. The engine has been swept, oiled and kept ready, every day, for a departure that was not expected."
        about: [sabotage, engine]
        asks: ["has the engine been sabotaged", "is the firebox safe", "is anything broken", "will it blow up", "has someone been looking after it"]
      - says: "The gauges read PRESSURE, WATER and TOMORROW, and there is none of any. All three will rise when the fire is lit."
        about: [gauges, tomorrow]
        asks: ["what do the gauges say", "what is the tomorrow gauge", "do we need water", "why are the dials at zero", "do we have to build pressure"]
      - says: "The firebox will not hurt the star. It lived there before, and gets out at the other end as the sun."
        about: [star, harm]
        asks: ["will it hurt the star", "does the star get used up", "will it burn out", "does the star want to go in", "what happens to the star afterwards"]
      - says: "Whoever lights the fire rides with it, on the footplate. It is warm, and has the best view of the next world."
        about: [party, ride]
        asks: ["do we get to go too", "will we be burned", "where do we ride", "do we need to get off first", "what happens to us"]
      - says: "Inspector Oriel and Mr. Sallow can do nothing about the choice of firebox. A star that belongs to nobody cannot be confiscated or bought."
        about: [oriel, sallow, revenge]
        asks: ["will the angel be angry", "can they take it out again", "will sallow come after us for this", "can oriel overrule it", "do we need their permission"]
        unless: [oriel-dead, sallow-dead]
      - says: "The train has not moved, and the firebox is still cold. Nothing happens until the star is put down in it."
        about: [moving, started]
        asks: ["did it work", "are we moving", "has the train started", "is the fire lit", "why is nothing happening"]
    tries:
      - says: "{actor} pulls the whistle cord. It gives a small, hopeful click, and anybody who wants a choo-choo has to supply it."
        about: [cord, whistle]
        asks: ["i pull the cord", "blow the whistle", "yank the whistle cord", "toot toot", "sound the horn", "yell choo choo"]
      - says: "{actor} taps the gauges. PRESSURE and WATER lie still, but TOMORROW gives a very slight twitch."
        about: [gauges, dials]
        asks: ["i tap the gauges", "wipe the ice off the dials", "flick the needle", "knock on the tomorrow gauge", "breathe on the glass"]
      - says: "{actor} tries on the driver's cap, which fits, as it would anybody, and hangs it up again. For a moment there was a strong urge to lean out of the side."
        about: [cap, hat]
        asks: ["i try on the cap", "see if the hat fits", "pose in the drivers cap", "twirl the cap", "doff the cap"]
        needs: ["here:drivers-cap"]
      - says: "{actor} unclips the shovel, and stokes the engine with a good swing of nothing. It goes back in its clips, having had its day."
        about: [shovel]
        asks: ["i swing the shovel", "pretend to shovel coal", "stoke the engine", "try the spade", "play air guitar on the shovel"]
      - says: "{actor} puts a head into the firebox. It is as clean as a plate, and smells very faintly of toast."
        about: [firebox]
        asks: ["i stick my head in the firebox", "sniff the firebox", "peer inside the furnace", "shout into the firebox", "feel around inside"]
      - says: "{actor} fits a thumb into the dent in the ashpan. It is worn smooth, like the place on a bed where a cat goes."
        about: [ashpan, dent]
        asks: ["i touch the dent", "feel the ashpan", "put my finger in the hollow", "measure the dent", "brush out the ashpan"]
      - says: "{actor} swings the firebox door to and fro. The hinge has been oiled, the lock is unmarked, and the latch is a long way up for a child."
        about: [firebox, door, lock]
        asks: ["i check the firebox door for scratches", "swing the door", "try the latch", "fiddle with the lock", "test the hinges"]
      - says: "{actor} sings the star its lullaby, as far as the part about morning. It goes very still in the tin, like a child who has heard its name."
        about: [star, lullaby]
        asks: ["i sing it one last lullaby", "sing to the star", "sing the last verse", "hum pips song", "tell the star its morning"]
        needs: ["has:star"]
      - says: "{actor} says a few private words to the tin. The star bumps once against the lid."
        about: [star, goodbye]
        asks: ["i say goodbye to the star", "whisper to the star", "thank the star", "kiss the tin", "make a wish on it"]
        needs: ["has:star"]
      - says: "{actor} hauls on a brass handle or two, with an expert frown. The engine lets them go back to where it wants them."
        about: [controls, regulator]
        asks: ["i play with the controls", "pull the throttle", "release the brake", "pretend to drive", "turn some valves"]
      - says: "{actor} leans out of the cab. A mile of ticket holders leans out too, to see what is being looked at."
        about: [cab, platform]
        asks: ["i lean out of the cab", "look back along the train", "wave from the footplate", "stick my head out the side", "call down to the platform"]
      - says: "{actor} strikes a spark in the firebox. It looks round at the size of the job, and goes out."
        about: [firebox, match]
        asks: ["i light a match in the firebox", "try to start a normal fire", "strike a spark", "burn some paper in it", "blow on the ashes"]
      - says: "{actor} tells the engine that it will not be long now. A little frost slides off the gauge marked TOMORROW."
        about: ["engine", "talk"]
        asks: ["talk to the engine", "say hello to eventually", "ask the train if she's ready", "pat the engine and say good girl", "whisper to the train"]
      - says: "{actor} holds the tin over the dent in the ashpan, without letting go. It would fit, and the whole train seems to breathe in."
        about: ["star", "dent"]
        asks: ["hold the star over the dent", "check whether it fits", "hover the tin by the firebox", "show the star its old bed", "compare the star with the dent"]
        needs: ["has:star"]
      - says: "{actor} leans out to look for the signal. Far back over the Yard, somebody seems to have been ready for some time."
        about: ["signal", "green"]
        asks: ["look for the green signal", "check the signal", "wave back to vey", "look toward the signal box", "wait for the all clear"]
        unless: ["vey-dead"]
    stunts:
      - asks: ["i force the gauges", "rig the pressure dial", "hotwire the engine", "push the tomorrow needle up", "tamper with the valves"]
        at: [gauges]
        works: "{actor} coaxes TOMORROW a hair off its pin. There is a smell of breakfast, and then the needle lies down again."
        fails: "A valve spits eleven-year-old ice water up {actor}'s sleeve."
      - asks: ["i force the regulator", "start the train without the star", "wrench the brake off", "kick the engine into life", "push the train"]
        works: "{actor} gets the great handle right over. A clank goes away down a mile of couplings, and comes back to ask about the fire."
        fails: "The handle springs back, and raps {actor} across the knuckles like a governess."
      - asks: ["i climb out along the boiler", "scale the cab roof", "crawl into the tender", "clamber up to the funnel", "swing out of the cab"]
        works: "{actor} edges out along the handrail and back. Somebody has polished all of it, even the parts that nobody could see."
        fails: "The handrail is solid ice. {actor} returns to the cab sooner than planned, and backwards."

  first-class:
    title: First Class
    safe: true
    text: >-
      Twelve white seats, and not a mark on any of them. At the end of the carriage hangs a lantern
      with a lock on it, just the size for a star. Inspector Oriel has left the key in it, and a
      receipt already made out.
    details: [starched antimacassars, air with no smell at all, a carpet that has never been walked on]
    things:
      lantern:
        name: the lantern
        aliases: [lock, key]
        text: Flawless glass, and very thick. It would let out exactly enough light for twelve.
      receipt:
        name: the receipt
        aliases: [paper, form]
        text: RECEIVED, ONE STAR, IN GOOD ORDER. There is no space for remarks.
      white-seats:
        name: the seats
        aliases: [seat, antimacassars, chairs]
        text: Each has a small card reserving it. None of the names is familiar, for none of them ever did anything.
      white-carpet:
        name: the carpet
        aliases: [floor, rug]
        text: White, deep, and now with footprints on it. They are already fading out of embarrassment.
    exits:
      - {to: platform-one, name: Platform One, aliases: [platform, out], glimpse: "A train stands there, black and a mile long, hung with icicles. All down the platform, people are sitting very still on their trunks."}
    beats:
      - arrive: [oriel]
      - {moves: [give], at: [star], ending: spotless, text: "\"Received, one star,\" says Inspector Oriel. \"I had thought that I should feel better.\"", needs: ["here:oriel"], unless: ["has:star"]}
      - moves: [give]
        at: [star]
        ending: "spotless"
        unless: ["has:star"]
    hints:
      - {text: Give the star to Inspector Oriel.}
      - {text: Go back to Platform One.}
    answers:
      - says: The carriage is twenty paces long, with six seats down each side. The lantern hangs at the far end.
        about: [layout, carriage, size]
        asks: ["what does the carriage look like?", "how big is it?", "where is the lantern?",
          "describe the area"]
      - says: Handing over the star here ends the story. The next world would be perfect, and hold twelve people.
        about: [ending, give, world]
        asks: ["what happens if I give her the star?", "what would her world be like?", "is this final?",
          "is this the good ending?", "what if i put it in the lantern", "what does the angels ending look like", "would it really be perfect"]
      - says: Everyone but the twelve would be left out, ticket or no ticket. Setting the points makes no difference here.
        about: [others, nine hundred, left]
        asks: ["what about everyone else?", "would the nine hundred come?", "what happens to Pip?",
          "what about the ticket holders?", "only twelve", "what becomes of the rest", "does everyone else get left"]
      - says: None of the twelve seats is for the party. There is a folding one, behind the door.
        about: [seat, us, reward]
        asks: ["is there a seat for us?", "what do we get?", "would we be let in?", "is there a reward?", "do i get a seat", "where would i sit", "am i one of the twelve"]
      - says: The seats are for the twelve most blameless people who ever lived. They have not boarded yet, for fear of pushing in.
        about: [twelve, seats, reserved]
        asks: ["who are the seats for?", "who are the twelve?", "why is it empty?", "is anyone else here?", "whose names are on the seats", "who made the list", "where are the passengers for these"]
      - says: The lantern is made to hold the star and never open again. It is fixed to the carriage.
        about: [lantern, lock, key]
        asks: ["what is the lantern for?", "why does it have a lock?", "can we take the lantern?",
          "could we get the star out again?", "what does the key do", "does the lantern come off", "can it be unlocked afterwards"]
      - says: The door to Platform One is open, and is the only way out. The party may leave with the star.
        about: [exits, leave, refuse]
        asks: ["can we leave?", "is there another way out?", "can we still say no?", "are we locked in?", "can i walk out with it", "am i allowed to refuse", "can i go and see the other doors"]
      - says: The Inspector will not take the star by force, for that would be against the bylaws. She is as formidable as ever if attacked.
        about: [oriel, force, dangerous]
        asks: ["will she attack if we refuse?", "is this a trap?", "could we beat her?", "is she armed?"]
        needs: ["here:oriel"]
      - says: She means every word, and looks as if she half hopes to be refused.
        about: [oriel, honest, mood]
        asks: ["is she lying?", "can we trust her?", "how does she look?", "what's her mood?"]
        needs: ["here:oriel"]
      - says: The glare comes from the cleanness. There is no shadow to hide in, and nothing loose to take.
        about: [light, cover, loot]
        asks: ["why is it so bright?", "can I hide?", "is there any cover?",
          "is there anything worth taking?"]
      - says: "The receipt was made out eleven years ago, with only the time left blank. It binds nobody until the star is handed over."
        about: [receipt]
        asks: ["when was the receipt written", "do i have to sign the receipt", "is the receipt binding", "why is it already filled in", "what does the receipt commit me to"]
      - says: "The number cannot be raised. The glass lets out light for twelve, and nobody else has passed the examination."
        about: [twelve, more, bargain]
        asks: ["can we add more seats", "could she take more people", "can we bargain for pip", "could people share seats", "can the list be changed"]
      - says: "The key turns freely while the lantern is empty. With the star inside, it would turn once."
        about: [key, lock]
        asks: ["does the key work", "can i keep the key", "is there a spare key", "could i lock it empty", "could i pocket the key and cheat"]
      - says: "There would be trees, and weather of a kind, all faultless. Nothing would ever go wrong there, or go any other way than expected."
        about: [world, trees, perfect]
        asks: ["would there be trees in her world", "would the twelve be happy", "whats wrong with a perfect world", "would there be animals", "is it really free of cruelty"]
      - says: "Nothing but the star will do. The Inspector has the specification, and would check."
        about: [trick, fake]
        asks: ["could we give her a fake", "can we trick the inspector", "would something else fit the lantern", "could i hand over the empty tin", "can we give her half"]
      - says: "Nothing in First Class can be dirtied or broken for long. Marks fade, and creases think better of it."
        about: [clean, damage]
        asks: ["can i make a mess", "why is it so clean", "can the lantern be smashed", "will i get in trouble for footprints", "does anything stain"]
    tries:
      - says: "{actor} wipes both boots on the white carpet, thoroughly. The marks hold out for a moment, apologise, and go."
        about: [carpet]
        asks: ["i wipe my boots on the carpet", "stamp mud into the rug", "scuff the carpet", "make a mess", "leave dirty footprints"]
      - says: "{actor} turns the key in the empty lantern, and turns it back. It makes the sound of a matter being closed."
        about: [key, lantern, lock]
        asks: ["i turn the key", "lock it", "lock the empty lantern", "unlock the lantern", "jiggle the key"]
      - says: "{actor} taps the lantern. The glass is so thick that the note takes a moment to get out, and only about a twelfth of it does."
        about: [lantern, glass]
        asks: ["i tap the lantern", "knock on the glass", "swing the lantern", "open the lantern door", "look through the glass"]
      - says: "{actor} sits in one of the white seats. It does not give at all, and brings to mind, one by one, several things done at school."
        about: [seats, seat]
        asks: ["i sit in a seat", "try one of the white chairs", "put my feet up", "lounge in first class", "take a seat"]
      - says: "{actor} finds the folding seat behind the door, and tries it. It faces the wall, and would like to fold."
        about: [folding seat]
        asks: ["i try the folding seat", "look behind the door", "pull down the thirteenth seat", "sit on the fold down chair", "test the jump seat"]
      - says: "{actor} goes down the carriage reading the cards. There are four hermits, seven people who were asleep at the time, and a Mr. Pell, who stayed in."
        about: [cards, seats]
        asks: ["i read the reservation cards", "look for my name", "check the names on the seats", "look for pips name", "go through the place cards"]
      - says: "{actor} swaps two of the reservation cards. It makes no difference that anybody could detect, and they are back in order directly."
        about: [cards]
        asks: ["i swap the cards around", "write my name on a card", "shuffle the reservations", "hide one of the cards", "put pips name on a seat"]
      - says: "{actor} sets an antimacassar crooked. Inspector Oriel bears it for nearly four seconds."
        about: [antimacassars]
        asks: ["i mess up an antimacassar", "knock the doily crooked", "rumple the seat covers", "crease the linen", "put an antimacassar on my head"]
        needs: ["here:oriel"]
      - says: "{actor} tries to add a remark to the receipt. There is no space for it, and the ink stands about in a bead until it is taken away."
        about: [receipt]
        asks: ["i write on the receipt", "sign the receipt", "add a remark", "doodle on the form", "cross out the receipt"]
      - says: "{actor} gives the receipt a good tug. It is the kind of paper that does not tear, and it is a little flatter afterwards."
        about: [receipt]
        asks: ["i tear up the receipt", "crumple the receipt", "rip the paper", "fold it into a plane", "screw up the form"]
      - says: "{actor} sings a line or two. The carriage takes out the wrong notes, and there is not much left."
        about: [sing, shout]
        asks: ["i sing loudly", "shout in the carriage", "hum a tune", "swear out loud", "make some noise"]
      - says: "{actor} runs a finger along the top of the luggage rack. It comes away cleaner."
        about: [dust, search]
        asks: ["i check for dust", "search the carriage", "look under the seats", "run a finger along the rack", "hunt for a flaw"]
      - says: "{actor} lies down across three seats. They remain three separate seats, and make this felt."
        about: [seats]
        asks: ["lie across three seats", "put my feet up on the seats", "stretch out on the seats", "sprawl over the chairs", "lie full length along the seats"]
      - says: "{actor} holds the tin up near the lantern, without letting go. The star stops humming, and gets into the far corner."
        about: ["star", "lantern"]
        asks: ["hold the star near the lantern", "show the star the lantern", "see how the star reacts", "check whether it would fit", "hover the tin by the glass"]
        needs: ["has:star"]
      - says: "{actor} pulls down the folding seat for the Inspector. She looks at it for some time, and says that it is kind, and that she had better not."
        about: ["oriel", "seat"]
        asks: ["offer the inspector a seat", "pull out a chair for oriel", "make her sit down", "dust off a seat for the angel", "invite her to sit"]
        needs: ["here:oriel"]
      - says: "{actor} tries the marble in the lantern. It sits there being found wanting, and is taken out again."
        about: ["marble", "lantern"]
        asks: ["try the marble in the lantern", "put a fake star in the lantern", "test the lantern with the marble", "swap the marble for the star", "pass the marble off as the star"]
        needs: ["has:marble"]
    stunts:
      - asks: ["i smash the lantern", "shoot the lantern", "rip the lantern off its hook", "break the glass", "wrench the lantern down"]
        at: [lantern]
        works: "{actor} catches the lantern a beauty, and a white star spreads across the glass. It is ashamed of itself, and closes up."
        fails: "The glass does not even ring. {actor} does, for some time."
      - asks: ["i steal the key", "pick the lantern's lock", "jam the lock", "bend the key", "sabotage the lantern"]
        at: [lantern]
        works: "{actor} does something neat and wicked to the lock. It lasts for about three breaths, and then, with a small click, is forgiven."
        fails: "The lock nips {actor}'s finger, exactly as hard as is deserved."
      - asks: ["i forge the receipt", "alter the receipt", "swipe the receipt", "fake her signature", "change twelve to everyone"]
        at: [receipt]
        works: "{actor} makes a lovely job of it. The receipt admires the work, and goes back to how it was."
        fails: "The receipt slides an inch to the left, and {actor} gets the edge of it under a nail."
      - asks: ["i pick the inspector's pocket", "sneak behind oriel", "hide behind the seats", "snatch her punch", "distract the angel"]
        works: "{actor} manages it without a sound. The Inspector's eyes are shut, and have been for a moment or two, and she looks very tired."
        fails: "{actor} is the only thing in the carriage with a shadow. “Bylaw nine,” says the Inspector."
        needs: ["here:oriel"]

  dining-car:
    title: the Dining Car
    safe: true
    text: >-
      Red plush, low lamps, and one table laid for two. Mr. Sallow has set out a contract, a pen,
      and a silver egg cup just the size for a star.
    details: [cutlery trembling on damask, a menu with no prices, ink that is still warm]
    things:
      contract:
        name: the contract
        aliases: [paper, papers, small print, terms]
        text: One sun, freehold, to Mr. Sallow. One junior partnership, to the bearer. Clause ninety defines night as arrears.
      egg-cup:
        name: the egg cup
        aliases: [eggcup, cup]
        text: Silver, and screwed to the table. There is a slot in the side, for coins.
      pen:
        name: the pen
        aliases: [quill, ink]
        text: The ink is red, and at about body heat. It has a pulse.
      menu:
        name: the menu
        aliases: [card]
        text: Dawn, Noon, and a Selection of Sunsets. There are no prices, and that is how one knows.
        portable: true
      table-setting:
        name: the table
        aliases: [cutlery, damask, tablecloth]
        text: Laid for two. The guest's knives are all slightly shorter than the host's.
    exits:
      - {to: platform-one, name: Platform One, aliases: [platform, out], glimpse: "A train stands there, black and a mile long, hung with icicles. All down the platform, people are sitting very still on their trunks."}
    beats:
      - arrive: [sallow]
      - {moves: [give], at: [star], ending: metered, text: "\"Lovely,\" says Mr. Sallow, and takes it in his tongs. \"You won't regret it, partner. There's a clause.\"", needs: ["here:sallow"], unless: ["has:star"]}
      - moves: [give]
        at: [star]
        ending: "metered"
        unless: ["has:star"]
    hints:
      - {text: Give the star to Mr. Sallow.}
      - {text: Go back to Platform One.}
    answers:
      - says: The car is narrow, red and warm, with one table in the middle. It is six paces from the door to the egg cup.
        about: [layout, car, size]
        asks: ["what does the Dining Car look like?", "how big is it?", "where is the table?",
          "describe the area"]
      - says: Handing over the star here ends the story. The next world would have a fine sun, and pay Mr. Sallow for it by the hour.
        about: [ending, give, world]
        asks: ["what happens if I give him the star?", "what would his world be like?", "is this final?",
          "is this the bad ending?", "what if i put it in the egg cup", "what does the demons ending look like", "what kind of world would he make"]
      - says: The party would be junior partners, rich and never kept waiting. The offer is quite real.
        about: [reward, partner, offer]
        asks: ["what do we get?", "is the offer real?", "what's in it for us?", "would we be rich?", "what does a junior partner get", "whats my cut", "will he really pay up", "so what do i get"]
      - says: Those who could pay would have daylight. The rest would live in the districts where it is always night.
        about: [others, poor, night]
        asks: ["what about everyone else?", "what happens to people who can't pay?", "what's the catch?",
          "what happens to Pip?", "what about the poor", "who ends up in the dark", "what if someone cant afford daylight"]
      - says: The contract gives Mr. Sallow the sun for ever. It has no loophole and cannot be amended, and it needs no signature but the star.
        about: [contract, loophole, sign]
        asks: ["what does the contract say?", "is there a loophole?", "can we change the terms?",
          "do I have to sign?", "could we trick him?", "what happens if i sign", "can the contract be broken later", "is there a way out of the deal", "can i negotiate", "can a demon's contract be broken", "what's the catch in the contract"]
      - says: The door to Platform One is open, and is the only way out. The party may leave with the star.
        about: [exits, leave, refuse]
        asks: ["can we leave?", "is there another way out?", "can we still say no?", "are we locked in?", "can i walk out with it", "am i allowed to refuse", "can i go and see the other doors"]
      - says: Mr. Sallow will not snatch the star, since stolen goods give no title. He is as dangerous as ever if attacked.
        about: [sallow, force, dangerous]
        asks: ["will he attack if we refuse?", "is this a trap?", "could we beat him?", "is he armed?"]
        needs: ["here:sallow"]
      - says: He is not lying, and he is not as calm as he looks. His fingers are chiming against each other.
        about: [sallow, honest, mood]
        asks: ["is he lying?", "can we trust him?", "how does he look?", "what's his mood?"]
        needs: ["here:sallow"]
      - says: There is no food, only the smell of it. The silver is screwed down or counted, and only the menu is complimentary.
        about: [food, loot, silver]
        asks: ["is there anything to eat?", "is there anything worth taking?", "can I steal the silver?",
          "what's on the menu?", "can we order dinner", "is the cutlery worth anything", "is there any food"]
      - says: The lamps are low and the curtains thick, but the car is too small to hide in for long. There are no waiters and no other guests.
        about: [light, cover, watching]
        asks: ["how dark is it?", "can I hide?", "is anyone else here?", "is anyone watching?"]
      - says: "Arrears are payments that are overdue. Clause ninety means that night is what happens to those who have not paid."
        about: [arrears, clause ninety]
        asks: ["what are arrears", "what does clause ninety mean", "how is night arrears", "explain the night clause", "whats the worst clause"]
      - says: "The ink is blood, or was brought up by it. It is nobody's in the party, so far."
        about: [ink, pen]
        asks: ["is the ink blood", "whose blood is it", "why is the ink warm", "is the pen alive", "is the pen cursed"]
      - says: "The egg cup is the meter. Once the star is in it, the light comes out a pennyworth at a time, and the star does not come out at all."
        about: [egg cup, slot]
        asks: ["what is the egg cup for", "why is there a slot", "could we take the star back out", "is the egg cup a trap", "can it be unscrewed"]
      - says: "The second place is for whoever brings the star. Sitting in it is free, and commits nobody to anything."
        about: [table, seat]
        asks: ["who is the table laid for", "is it safe to sit down", "does sitting mean i agree", "is that seat for me", "will he charge me for sitting"]
      - says: "The sale of the nine hundred is a separate matter, and stands. Mr. Sallow does not throw things in."
        about: [coin, nine hundred]
        asks: ["would this cancel the coin deal", "can we trade the star for the nine hundred", "does he still own the souls", "can we buy them back", "does the coin count toward this"]
        needs: [retained]
        unless: [sallow-dead]
      - says: "Nothing but the star will do. The egg cup was made to measure, and can tell."
        about: [trick, fake]
        asks: ["could we give him a fake", "would a marble fool him", "could i hand over the empty tin", "can we sell him half", "would something else fit the cup"]
    tries:
      - says: "{actor} signs with a flourish. The ink crawls politely off the page and back into the pen, for the only signature that counts is the star."
        about: [contract, pen]
        asks: ["i sign the contract", "sign it", "write my name on the line", "sign a fake name", "put an x on the paper"]
      - says: "{actor} holds the contract up to the lamp. There are more clauses between the lines, and between those, something very small waving."
        about: [contract, small print]
        asks: ["i hold the contract up to the light", "hunt for hidden clauses", "check for invisible ink", "squint at the fine print", "go through every page"]
      - says: "{actor} tears the contract across. There is another underneath, the same but for a charge for the first."
        about: [contract]
        asks: ["i tear up the contract", "rip it in half", "crumple the papers", "burn the contract", "eat the contract"]
      - says: "{actor} strikes out a clause. It reappears further down, with a friend."
        about: [contract, clause]
        asks: ["i cross out clause ninety", "amend the contract", "add my own clause", "change junior to senior", "scribble on the terms"]
      - says: "{actor} picks up the pen, and its pulse quickens. It is put down again, and sighs."
        about: [pen, ink]
        asks: ["i hold the pen", "feel the pens pulse", "sniff the ink", "twirl the pen", "taste the ink"]
      - says: "{actor} gives the egg cup a twist. It does not budge, and a small flag comes up in the slot, saying INSERT SUN."
        about: [egg cup]
        asks: ["i twist the egg cup", "try to unscrew the cup", "poke the slot", "flick the egg cup", "rattle the eggcup"]
      - says: "{actor} sits down at the table. The plush takes hold like a warm handshake, and the chair turns out to be two inches lower than the other."
        about: [table, chair, plush]
        asks: ["i sit at the table", "pull out a chair", "take a seat", "sink into the plush", "put my feet on the table"]
      - says: "{actor} orders the Dawn. \"Excellent choice,\" says Mr. Sallow. \"It's off, dear heart, until somebody brings the main ingredient.\""
        about: [menu, order]
        asks: ["i order from the menu", "order the dawn", "ask for a sunset", "call for a waiter", "order dinner"]
        needs: ["here:sallow"]
      - says: "{actor} slides a spoon toward a sleeve. \"Forty-one,\" says Mr. Sallow pleasantly, not looking, and the spoon is slid back."
        about: [cutlery, spoon]
        asks: ["i palm a spoon", "pocket the cutlery", "nick a fork", "slip a knife up my sleeve", "pinch the silver"]
        needs: ["here:sallow"]
      - says: "{actor} swaps the short knives for the long ones. On a second look, the guest's are still slightly shorter."
        about: [cutlery, knives]
        asks: ["i swap the knives", "switch the place settings", "compare the knives", "rearrange the cutlery", "take the hosts side"]
      - says: "{actor} whips at the tablecloth. Nothing on it moves, and nor does the cloth, which is screwed down too."
        about: [tablecloth, damask]
        asks: ["i pull the tablecloth", "do the tablecloth trick", "flip the table", "yank the damask", "lift the cloth"]
      - says: "{actor} turns up one of the low lamps. It brightens for three seconds, clicks, and asks for a penny."
        about: [lamps]
        asks: ["i turn up the lamp", "fiddle with the lights", "brighten the room", "touch a lamp", "open the curtains for some light"]
      - says: "{actor} searches under the table and behind the curtains. Everything has a price tag on the back, including the dust."
        about: [search, curtains]
        asks: ["i search the dining car", "look under the table", "check behind the curtains", "rummage around", "look for the kitchen"]
      - says: "{actor} holds the tin near the egg cup, without letting go. The slot opens a little wider, and the star goes orange."
        about: ["star", "egg cup"]
        asks: ["hold the star near the egg cup", "show the star the cup", "see how the star reacts", "tease him with the tin", "hover the tin over the table"]
        needs: ["has:star"]
      - says: "{actor} offers the penny to the slot. It comes back, with a flag that says SUN FIRST."
        about: ["penny", "slot"]
        asks: ["put the penny in the slot", "feed the meter", "try a coin in the egg cup", "drop my penny in", "pay the egg cup"]
        needs: ["has:penny"]
      - says: "{actor} tries the marble in the egg cup. A flag comes up, saying NICE TRY, and the marble is returned."
        about: ["marble", "egg cup"]
        asks: ["try the marble in the egg cup", "put a fake star in the cup", "test the cup with the marble", "swap the marble for the star", "pass the marble off as the star"]
        needs: ["has:marble"]
    stunts:
      - asks: ["i pry the egg cup loose", "smash the egg cup", "jam the coin slot", "shoot the egg cup", "wrench the cup off the table"]
        at: [egg-cup]
        works: "{actor} gets the egg cup to lean. It rights itself with a ting, and a flag comes up in the slot: REPAIRS ADDED TO YOUR ACCOUNT."
        fails: "The slot closes on {actor}'s fingertip, and tries to make change."
      - asks: ["i forge the contract", "swap the contract for a fake", "sneak in a clause", "steal the contract", "alter the small print"]
        at: [contract]
        works: "{actor}'s work would fool any court. The other clauses gather round it, and when they move apart it is not there."
        fails: "The small print swarms up {actor}'s wrist like ants, and has to be brushed back on to the page."
      - asks: ["i pick sallow's pocket", "sneak behind the demon", "hide under the table", "distract mr sallow", "rifle his waistcoat"]
        works: "{actor} gets right round behind Mr. Sallow, who has eyes only for the egg cup. His back pocket is full of smaller pockets, for sale."
        fails: "“Warmer, dear heart,” says Mr. Sallow, not turning round. “Colder. Ninepence.”"
        needs: ["here:sallow"]
      - asks: ["i stab him with the pen", "throw the cutlery at sallow", "stick a fork in the demon", "slash him with a table knife", "slam his face on the table"]
        blow: true
        at: [sallow]
        works: "{actor} makes use of the table setting, working from the outside in. {target} gets the second course."
        fails: "Everything on the guest's side is slightly too short, and {actor} misses {target} by just that much."

hearsay:
  - says: "The universe is closing, and we're all waiting for the one train out. It's eleven years late. I'd complain, but that's a separate queue."
    asks: ["what's going on", "what is happening here", "what's everyone waiting for", "why is everyone stuck", "what's the news"]
  - says: "Terminus, the last station there is. Everybody comes here when they've finished. I'd expected more of a garden."
    asks: ["where am i", "what is this place", "what's terminus", "what station is this", "is this the afterlife"]
  - says: "We're all dead here, bar the pigeons. You stop noticing, except on stairs."
    asks: ["am i dead", "are you dead", "are we all dead", "is everyone here dead", "are you a ghost"]
  - says: "The engine runs on a star, and the star's gone. Eleven years ago, that was. They put it down to leaves at first."
    asks: ["why is the train late", "when does the train leave", "what's wrong with the train", "why the delay", "is the train coming"]
  - says: "Platform One, right at the far end, and it goes to the next world. Nobody's been, so I can't tell you which side to sit."
    asks: ["where is the train", "how do i get to platform one", "where does the train go", "which platform", "how do i catch the train"]
  - says: "It's the last one alight. It fires the engine, and at the other end it's to be the sun. You could feel it from here, once."
    asks: ["what star", "tell me about the star", "why does it need a star", "what does the star look like", "what's so special about the star"]
  - says: "I don't know, and I've suspected everybody in turn. Try the old porter's memory, or the ledger at Lost Property."
    asks: ["who took the star", "who stole it", "where is the star", "did you see anything that night", "do you suspect anyone"]
    unless: ["star-taken", "read-ledger", "tolliver-dead"]
  - says: "Lost Property, off the Concourse. They write everything down there, and it's where I'd go if I'd lost a star."
    asks: ["who should i ask", "who knows more", "where should i start", "what should i do", "where do i go next"]
    unless: ["read-ledger", "star-taken"]
  - says: "Stationmaster Crale. Nine feet tall, with a clock for a face. I've only ever had him through the loudspeaker, apologising."
    asks: ["who's in charge", "who is the stationmaster", "who runs this place", "who's on the loudspeaker", "who makes the announcements"]
  - says: "Inspector Oriel does the tickets, on the Concourse. She's never been unfair to anybody, and we're all terrified of her."
    asks: ["who is the angel", "tell me about oriel", "who's the inspector", "can i trust the angel", "who checks the tickets"]
    unless: ["oriel-dead"]
  - says: "Mr. Sallow, with the tea trolley. Lovely manners. I had a sugar lump off him in the first year, and I'm nearly through the interest."
    asks: ["who is the demon", "tell me about sallow", "can i trust the demon", "who sells the tea", "is the tea safe"]
    unless: ["sallow-dead"]
  - says: "Grubb works Arrivals, and gets your boots before you've come round. Look about you, and count the socks."
    asks: ["who is grubb", "who's the boot thief", "who took your boots", "why are you barefoot", "who's the man in the coats"]
  - says: "Tolliver's the porter on Arrivals. He carried my bag in, and thanked me for it. That hatbox is some lady's, who'll be back in a moment."
    asks: ["who is the porter", "tell me about tolliver", "do you know tolliver", "who's the old man", "whose hatbox is that"]
    unless: ["tolliver-dead", "tolliver-along"]
  - says: "Lost Property's off the Concourse, and Hesper keeps it. Everything that was ever mislaid is in there. Knock first, there's been some thumping."
    asks: ["what's in lost property", "who is hesper", "who's the clerk", "where is lost property", "i've lost something"]
  - says: "The Yard has a constable in it, with a pistol, and a dog that's alight. He's been on the one shift for eleven years, so speak slowly."
    asks: ["what's in the yard", "is the yard dangerous", "who is the constable", "what about the dog", "how do i cross the yard"]
    unless: ["yard-clear"]
  - says: "There are eight great lamps over the Concourse, and when the last goes out, we close. I try not to look up more than once a minute."
    asks: ["what are the lamps for", "how long do we have", "when does the station close", "what happens when the lamps go out", "is there a deadline"]
  - says: "You either came with a ticket or you didn't, and there's none for sale. Take it up with the Inspector, if you like hearing numbers."
    asks: ["do i need a ticket", "where do i get a ticket", "have you got a ticket", "can i have your ticket", "how much is the fare"]
  - says: "Nine hundred had no tickets, and were shunted off beyond the Yard. We all looked at our feet. I still know mine very well."
    asks: ["what about people without tickets", "who are the nine hundred", "what's the siding", "where did the others go", "does everyone get on"]
  - says: "It's just over, that's all. They put the stars out one at a time, like a landlord with the chairs. It's nobody's fault, I did ask."
    asks: ["why is the universe ending", "where did the stars go", "why is the sky empty", "who closed the universe", "can we stop it"]
  - says: "They say there's singing out past the Yard, some nights. And they say a commuter waited so long that there's only the suit left."
    asks: ["heard any rumours", "any gossip", "what are people saying", "anything strange lately", "tell me something useful"]
  - says: "Cold, dead and delayed, thank you. If you want to help, find that star."
    asks: ["are you all right", "how are you", "are you ok", "are you cold", "do you need help"]
  - says: "Since before the fire went out. I only sat down for a minute, and now the bench has my ears."
    asks: ["how long have you been here", "when did you arrive", "been waiting long", "how long have you waited", "are you new here"]
  - says: "Just a passenger. I was in the middle of something, and then I was here. I do hope that somebody turned it off."
    asks: ["who are you", "what's your name", "what did you do", "how did you die", "tell me about yourself"]
  - says: "There's no trade here but the tea trolley. All I've got is my place in the queue, and I'm using it."
    asks: ["how's business", "what do you sell", "can i buy something", "is there a shop", "got anything to trade"]
  - says: "Money's no use here. Most of us came with two pennies, and had to take them off to see."
    asks: ["what does it cost", "how much is that", "do you take money", "can you lend me money", "what's money worth here"]
  - says: "There's the trolley for tea and the benches for sleeping, and both cost more than you'd think. They say the Signal Box has a stove."
    asks: ["is there anything to eat", "where can i sleep", "where can i get warm", "where can i rest", "is there a bar"]
  - says: "I'd better not. The minute I move, it'll come. You know what trains are."
    asks: ["come with me", "will you help me", "join us", "show me the way", "follow me"]
  - says: "There's the train, and there's the edge. A man went to look at the edge, and we've kept his seat."
    asks: ["what's the gap", "what's over the edge", "what happens if i fall", "can we walk out", "is there another way out"]
  - says: "Be kind, because it's all weighed. Double-knot your boots, and don't pick up anything that a demon has put down."
    asks: ["any advice", "what should i watch out for", "is it dangerous here", "got any tips", "anything i should know"]
  - says: "Evening. It's been evening for some time. You're not the train, are you?"
    asks: ["hello", "hi there", "good evening", "excuse me", "hey you"]
  - says: "Not at all. It's passed a minute."
    asks: ["thanks", "thank you", "cheers", "that helps", "much obliged"]
  - says: "Mind how you go. If you see a train, shout."
    asks: ["goodbye", "bye", "see you", "i have to go", "take care"]
  - says: "I went to pieces in the second year, and tidied up in the third. Now it's mostly that I can't hear a whistle without standing up."
    asks: ["how has the delay affected you", "how are you coping", "has it been hard", "how do you stand it", "what has the wait done to you", "how are you holding up"]
  - says: "I died, and followed the arrows. It didn't seem the moment to strike out on my own."
    asks: ["why are you here", "what brings you here", "what are you doing here", "how did you get here", "how did you end up here", "why did you come to terminus"]
  - says: "A smallish world, with two moons and a very good cheese. It closed on a Thursday. You won't have heard of it, and now you can't."
    asks: ["where are you from", "where did you live", "what world are you from", "where's home", "are you from round here", "what was your world like"]
  - says: "They're here somewhere. We said that if we got separated we'd meet at the end of everything, and didn't think how big it would be."
    asks: ["do you have a family", "are you married", "any children", "where is your family", "are you here alone", "are you travelling with anyone"]
  - says: "Sleet, out of nothing, and frost when it can be bothered. The forecast just says no."
    asks: ["how's the weather", "is it always this cold", "does it ever stop sleeting", "why is it so cold", "nasty weather", "will it snow"]
  - says: "A man walks into a bar, and it falls on him, and that's him over there. He tells it better."
    asks: ["tell me a joke", "know any jokes", "say something funny", "make me laugh", "cheer me up", "heard any good ones"]
  - says: "Get a seat facing forwards. After that I thought I might be somebody with a shed."
    asks: ["what will you do", "what are your plans", "what will you do in the next world", "what are you looking forward to", "what will you do when the train comes", "what do you hope for"]
  - says: "Then I shall have been on time for it, and nobody can take that away. Well, they can. That's rather the point."
    asks: ["what if the train never comes", "are you afraid", "are you scared of the end", "aren't you worried", "what if we don't make it", "have you given up hope"]
  - says: "I had my eyes on the departure board. If I look away it changes, and if I don't, it doesn't."
    asks: ["did you see what happened", "did you see that", "did you see the fight", "what was that noise", "were you watching", "did anyone come past"]
  - says: "We don't need to eat, but nobody's told the stomach. I had a peppermint in the fourth year, and I still go over it."
    asks: ["are you hungry", "do the dead eat", "got any food", "what do you eat", "can you spare a bite", "i'm starving"]
  - says: "The tap's frozen and the bar's dry. Some people stand out on Arrivals with their mouths open, but it's thought common."
    asks: ["i'm thirsty", "is there any water", "where can i get a drink", "can i buy you a drink", "fancy a pint", "got anything to drink"]
  - says: "There's the Station Hotel, if you like your frost with a valance. Most of us sleep sitting up, pointing at the platform."
    asks: ["is there a hotel", "can i get a room", "where do you sleep", "is there an inn", "i need a bed", "where can i stay the night"]
  - says: "I'll keep an eye on it, but don't leave it long. Anything that sits still here gets a label."
    asks: ["watch this for me", "can you mind my bag", "look after this", "hold this a moment", "keep an eye on my things", "guard this for me"]
  - says: "Help has been sent for. I sent for it myself, nine years ago, and they said that my call was important."
    asks: ["fetch help", "go and get help", "call the police", "get a doctor", "raise the alarm", "send for somebody"]
  - says: "I would, but I've had my hands in these pockets since the fire went out, and they've set."
    asks: ["help me carry this", "give me a hand", "can you lift this", "take the other end", "carry my bag", "help me push"]
  - says: "I had two pennies, and I've lent them both. The man swore he'd pay me back if it was the last thing he did, so it should be any time now."
    asks: ["lend me a penny", "spare some change", "can i borrow some money", "give me some money", "got any coins", "i need a loan"]
  - says: "This is safety. It's all that's left of everywhere, and I've got the bit out of the draught."
    asks: ["get to safety", "run for it", "you should hide", "get out of here", "take cover", "it isn't safe here"]
  - says: "Hot water bottles. And being slightly late for something that would still be there."
    asks: ["what do you miss", "do you miss being alive", "what was life like", "do you miss home", "any regrets", "what do you remember"]
  - says: "We had I Spy, until somebody did N for Nothing and there was no following it. On Sundays we change legs."
    asks: ["how do you pass the time", "what do you do all day", "aren't you bored", "what is there to do here", "fancy a game", "what do you do for fun"]
  - says: "It's eleven years past when it should be. That's the only time anybody keeps."
    asks: ["what time is it", "have you got the time", "what day is it", "what year is it", "is it night", "when is morning"]
  - says: "It says DELAYED. Now and then it rattles through all its letters, and we get to our feet, and it says DELAYED."
    asks: ["what does the board say", "what's on the departure board", "is there a timetable", "any announcements", "has the board changed", "are there other departures"]
  - says: "They're alive, and nobody knows how they got in. We try not to resent it, but they do strut."
    asks: ["what about the pigeons", "why are there pigeons", "are the pigeons dead", "how did the pigeons get in", "whose birds are those", "can i feed the pigeons"]
  - says: "It's what people tried to take with them. They get it as far as Arrivals, and then it turns out that the saying was right."
    asks: ["whose luggage is that", "what's all this baggage", "why is there so much luggage", "what's in the trunks", "can i take my luggage", "what does not wanted on voyage mean"]
  - says: "There are four hundred and six, and you're breaking at least two by standing like that."
    asks: ["what are the bylaws", "what are the rules", "is there any law here", "what's not allowed", "who wrote the bylaws", "am i breaking any rules"]
  - says: "There used to be one. It led back to the universe, so there's been no call for it."
    asks: ["where is the way out", "where's the exit", "can i go back", "how do i get home", "can i be alive again", "can i leave the station"]
  - says: "It's what joined all the worlds together. Now that they've gone it's just the join, and we're at the edge of that."
    asks: ["what is the nexus", "where is the nexus", "tell me about the nexus", "what's beyond the station", "are there other worlds", "what's left out there"]
  - says: "Both were branch lines, and both have shut. I was good for sixty years, and I'm sharing a bench with a pirate."
    asks: ["where is heaven", "is this hell", "is there a god", "what happened to heaven", "is this purgatory", "do you pray"]
  - says: "They were people once, some of them. Four kind deeds one way or four cruel the other. I've kept very still, and I'm on one each."
    asks: ["how do you become an angel", "how do you become a demon", "where do angels come from", "how are deeds weighed", "why are there angels and demons", "are you an angel"]
  - says: "Nobody knows, it's not been settled. I've put in for less wind."
    asks: ["what's the next world like", "what comes next", "will it be better there", "what's at the other end", "will we be born again", "is the next world nice"]
  - says: "You can, and it's very embarrassing, after all the things people said the first time."
    asks: ["can the dead die", "can i die again", "can we be hurt", "do you feel pain", "what happens if i'm killed here", "why do the dead bleed"]
  - says: "Everybody's here somewhere, but it's a lot of everybody. Shout a name, and about four thousand will turn round."
    asks: ["have you seen my mother", "i'm looking for someone", "is my family here", "have you seen my friend", "is anyone famous here", "how many people are here"]
  - says: "Past the waiting room. Nobody needs to, but it's the one door here that opens when you've waited for it."
    asks: ["where are the toilets", "is there a lavatory", "where's the bathroom", "i need the loo", "where can i wash", "is there a washroom"]
  - says: "It's what I was buried in. If I'd known it was for eleven years, I'd have asked for the cardigan."
    asks: ["nice coat", "i like your hat", "what are you wearing", "you look well", "where did you get those clothes", "you look smart"]
  - says: "I've nothing sharper than a tone of voice, and I've only ever used that on the loudspeaker."
    asks: ["have you got a weapon", "can you fight", "are you armed", "lend me a knife", "where can i get a gun", "will you fight with us"]
  - says: "Don't you start. I've been apologised to every quarter of an hour for eleven years."
    asks: ["sorry", "i apologise", "forgive me", "my mistake", "pardon me", "sorry to bother you"]
  - says: "That's kind. I shan't get my hopes up, because I've packed them."
    asks: ["we'll get the train moving", "i'll find the star", "don't worry", "it will be all right", "we're here to help", "leave it to us"]
  - says: "I only know the one they sang at my funeral, and I missed the end."
    asks: ["sing me a song", "do you know any songs", "can you sing", "give us a tune", "is there any music", "sing with me"]

byways:
  - names: ["tracks", "rails", "track", "line", "railway line", "permanent way"]
    text: "The sleepers get further apart, and the sleet thinner, until the rails are running on by themselves over nothing at all. Behind, the lamps of Terminus are the only direction left."
  - names: ["edge", "brink", "void", "end of the line", "platform end"]
    text: "The paving stops at a yellow line, and a yard later so does everything else. A notice asks passengers to stand behind it, and for once has been read."
  - names: ["roof", "station roof", "rooftop", "skylight", "gutter"]
    text: "Acres of sooty glass slope away under a sky with nothing in it. The hooks are still up there, where the stars used to go."
  - names: ["rafters", "girders", "pigeon loft", "roost"]
    text: "Iron girders cross high above the benches, softened by eleven years of pigeon. A nest has been built entirely out of apologies for the delay."
  - names: ["ticket office", "booking office", "ticket window", "booking hall", "box office"]
    text: "The booking window has a brass grille and a blind, on which NONE FOR SALE has been embroidered. There was time to do a border of forget-me-nots."
    keeper: "booking clerk"
  - names: ["waiting room", "lounge", "ladies' waiting room", "shelter"]
    text: "Brown chairs face an empty grate, in a room set aside for those who want to wait properly. The one magazine has been read until it is blank."
  - names: ["queue", "complaints queue", "complaints desk", "enquiries", "information desk"]
    text: "The queue for complaints goes twice round a pillar and joins its own end. It moves quite briskly, and people speak well of it."
    keeper: "queue marshal"
  - names: ["buffet", "cafe", "refreshment room", "tea room", "restaurant", "canteen"]
    text: "The station buffet ran out of everything in the first year, and has stayed open to say so. A sandwich under a glass dome has curled until its ends met, and is not for sale."
    keeper: "waitress"
  - names: ["bar", "pub", "tavern", "railway arms", "saloon"]
    text: "The Railway Arms has been dry for a decade, and the regulars sit behind empty glasses, making them last. None will start a long story, in case the train comes."
    keeper: "barkeep"
  - names: ["hotel", "inn", "station hotel", "lodgings", "guest house"]
    text: "The Station Hotel has two hundred bedrooms, all with the frost turned down. The guests sit in the lobby in their coats, having checked out eleven years ago to beat the rush."
    keeper: "receptionist"
  - names: ["shop", "bookstall", "kiosk", "news stand", "general store", "market"]
    text: "The station stall has sold right down to the shelf paper. A placard still carries the last edition, UNIVERSE TO CLOSE, with the racing on the back."
    keeper: "stallholder"
  - names: ["left luggage", "luggage room", "baggage room", "parcels office", "cloakroom"]
    text: "Racks of trunks stand behind a counter, left by people who know exactly where they are and do not wish to be confused with next door. The charge is a penny a day, and nobody can now afford to come back."
    keeper: "attendant"
  - names: ["home", "flat", "old home", "own room"]
    text: "Home went with the rest of the universe, but somebody has chalked a floor plan on the flagstones, and people take turns in it. It is understood that one wipes one's feet."
  - names: ["town", "street", "village", "city", "station approach", "forecourt", "outside"]
    text: "Station Approach has a kerb, a cab rank and eleven feet of road. The town that it led to was everywhere, and has been taken away."
  - names: ["way out", "exit", "main entrance", "turnstile"]
    text: "A grand stone arch has been filled with brick, very neatly, from the other side. The mat in front of it says PLEASE CALL AGAIN, and has been turned face down."
  - names: ["platform two", "platform three", "other platform", "branch line", "bay platform"]
    text: "A disused platform stands beside a trench where the rails have been taken up. Its board lists Heaven, Hell and all stations to Valhalla, with a line through each."
  - names: ["engine shed", "roundhouse", "depot", "workshop", "repair shop"]
    text: "The shed has stalls for twelve engines, and an oil stain in each. The tools have been cleaned every day for eleven years, and are now too thin to use."
    keeper: "fitter"
  - names: ["water tower", "water tank", "cistern", "water crane"]
    text: "An iron tank stands on four legs, frozen solid, with its canvas hose sticking straight out. It holds what was left of the oceans, and is about a third full."
  - names: ["coal stage", "coal heap", "bunker", "coal store", "ash pit"]
    text: "The coal bunker has been swept, and then swept again by people who were cold. One lump has been drawn on the back wall, and there is a worn place in front of it."
  - names: ["subway", "underpass", "cellar", "basement", "undercroft"]
    text: "Tiled steps go down to a dripping passage, lined with posters for holidays on worlds that have closed. It comes up again at the top of the same steps, and is popular as an outing."
  - names: ["chapel", "church", "temple", "shrine", "prayer room"]
    text: "The station chapel is shared by eleven thousand faiths, which have eight seconds each a day. They have all been asking about the same train."
    keeper: "chaplain"
  - names: ["first aid post", "infirmary", "clinic", "hospital", "doctor's"]
    text: "There is a couch, a screen and an empty cabinet, for passengers taken ill after death. The treatment is to be told that the worst is over."
    keeper: "nurse"
  - names: ["garden", "station garden", "flower bed", "park", "allotment"]
    text: "A bed of frozen cinders is edged with whitewashed stones, which spell TERMINUS. There were some stones over, so it also says SORRY."
    keeper: "gardener"

answers:
  - says: The party are the newly dead, the last to arrive before the universe closes. They woke on the Arrivals Platform with what they had on them, and need the train like everybody else.
    about: [party, dead, why here]
    asks: ["who are we?", "why are we here?", "am I dead?", "how did we get here?", "do we know each other?"]
  - says: How each of them died is for their player to say. Terminus does not ask.
    about: [died, past, memory]
    asks: ["how did I die?", "what do I remember?", "what was my life like?", "can I make up my backstory?"]
  - says: The aim is to get the last train moving. Its engine burns a star, the star is missing, and somebody has to find it and bring it to Platform One.
    about: [goal, quest, aim]
    asks: ["what are we supposed to do?", "what's the goal?", "what's the quest?", "how do we win?",
      "what is this adventure about?"]
    unless: [star-taken]
  - says: The star has been found. What remains is to carry it over the Turntable to Platform One, and decide who gets it.
    about: [goal, quest, aim]
    asks: ["what are we supposed to do?", "what's the goal?", "what's left to do?", "how do we win?",
      "where do we take the star?"]
    needs: [star-taken]
  - says: If the train has not left when Terminus closes, everyone in it ends with the universe, and there is no next world. If it does leave, whoever has the star decides what that world is like.
    about: [stakes, fail, lose]
    asks: ["what's at stake?", "what happens if we fail?", "can we lose?", "why does it matter?",
      "what if we do nothing?"]
  - says: Terminus closes when the last of the eight lamps over the Concourse goes out. A lamp goes for each long rest, and may go when the party dawdle or fail over and over.
    about: [time, lamps, deadline]
    asks: ["how much time do we have?", "is there a time limit?", "what makes the lamps go out?",
      "can we afford to rest?", "are we in a hurry?"]
  - says: Terminus is a railway station at the edge of the Nexus, where the dead wait for the train. It is all gas lamps, soot and bylaws, and it is the last place left.
    about: [terminus, setting, station]
    asks: ["what is Terminus?", "where are we?", "what's the setting?", "is this the afterlife?",
      "is this heaven or hell?"]
  - says: The Nexus is what joins all the worlds, and where souls go between them. The worlds have run their course and their stars have been put out. It is nobody's fault, and cannot be stopped.
    about: [nexus, universe, closing]
    asks: ["what is the Nexus?", "why is the universe ending?", "who put out the stars?",
      "can we save the universe?", "can we go home?"]
  - says: There is one train, and it goes to whatever comes next. It has stood at Platform One for eleven years with its fire out, and nobody knows what the next world is like, for that has not been settled.
    about: [train, late, next world]
    asks: ["what is the train?", "where does the train go?", "why is it late?", "what is the next world?",
      "where is the train?"]
  - says: The star is the last one alight. It fires the engine and will be the next world's sun, and it vanished from the firebox eleven years ago.
    about: [star, sun, missing]
    asks: ["what is the star?", "why does the train need a star?", "when was it stolen?",
      "why is the star important?"]
  - says: Who has the star is for the party to find out. The people of Terminus have each seen a little, and Lost Property keeps records.
    about: [thief, stole, find]
    asks: ["who stole the star?", "where is the star?", "who has it now?", "how do we find it?"]
    unless: [read-ledger, star-taken, dug]
  - says: Pip is a child who signed the ledger at Lost Property for a lunch tin and oven gloves. She gave her address as the Siding, beyond the Yard and the Tunnel.
    about: [pip, child, thief]
    asks: ["who is Pip?", "who stole the star?", "what do we know about the girl?", "where is the star?"]
    needs: [read-ledger]
    unless: [star-taken]
  - says: The party have no tickets, and nobody will ask for one from whoever brings the star.
    about: [tickets, fare, board]
    asks: ["do we have tickets?", "do we need a ticket?", "can we board the train?",
      "where do we get tickets?"]
  - says: Deeds are weighed here. About four kind ones make an angel of a soul and four cruel ones a demon, when the time comes to choose a path.
    about: [deeds, kind, cruel, morality]
    asks: ["do our choices matter?", "what counts as a kind deed?", "can I be evil?",
      "does it matter if I steal?"]
  - says: The Stationmaster runs Terminus, and his is the voice on the loudspeakers. He is said to be very tall, and devoted to the station.
    about: [stationmaster, crale, loudspeaker]
    asks: ["who is the Stationmaster?", "who runs the station?", "who is Crale?",
      "whose voice is on the loudspeakers?"]
    unless: ["secret:stationmaster"]
  - says: Stationmaster Crale let the star be taken. Terminus ends when the train leaves, and he had never been given a ticket.
    about: [stationmaster, crale, motive]
    asks: ["who is the Stationmaster?", "why did he do it?", "who is Crale?", "who was behind it all?"]
    needs: ["secret:stationmaster"]
  - says: Inspector Oriel is the angel in charge of tickets, and Mr. Sallow the demon with the tea trolley. Her hope for the star is a small, blameless world, and his is a sun that he can charge for.
    about: [oriel, sallow, angel, demon]
    asks: ["who is Inspector Oriel?", "who is Mr. Sallow?", "what does the angel want?",
      "what does the demon want?"]
    needs: ["beat:concourse:0"]
  - says: The nine hundred are souls who had no tickets. They were shunted onto the Siding, beyond the Tunnel, and were never meant to leave with the train.
    about: [nine hundred, souls, siding]
    asks: ["who are the nine hundred?", "what is the Siding?", "who are the ticketless souls?",
      "why were they left behind?"]
    needs: ["beat:concourse:0"]
  - says: "The warrant reads: FIRST CLASS. THE BEARER MAY CROSS THE YARD, AND ANY CONSTABLE MAY STAND DOWN. ORIEL, INSPECTOR. It is stiff white card, of the kind that constables listen to."
    about: [warrant]
    asks: ["What does the warrant say?", "What does the warrant look like?", "What is the warrant for?", "Who do we show the warrant to?"]
    needs: ["has:warrant"]
  - says: "The coin is black and warm. Its rim reads: SOLD TO MR. SALLOW, NINE HUNDRED SOULS, AS SEEN, BY WHOEVER PICKS THIS UP. It buys nothing else."
    about: [coin, rim]
    asks: ["What does the coin say?", "What does the coin look like?", "What is the coin for?", "What does the bill of sale say?"]
    needs: ["has:coin"]
  - says: "The watch is silver, and its lid reads FOR FORTY YEARS OF CARRYING. It is Tolliver's, and does nothing but keep his time."
    about: [watch, engraving]
    asks: ["What does the watch say?", "What does the watch look like?", "What is the watch for?", "What's engraved on the watch?"]
    needs: ["has:watch"]
  - says: "The label says PEOPLE'S NAMES. THEY WANT LETTING OUT, NOT STEALING. Each dim moth in it belongs to a soul with no ticket. Carrying it off was theft, and it is no use on the journey."
    about: [jar, moths]
    asks: ["What does the jar's label say?", "What does the jar look like?", "What is the jar for?", "Why have the moths gone dim?"]
    needs: ["has:jar"]
    unless: [names-freed]
  - says: "The star is gold, the size of a plum, and hums in a child's lunch tin. It is for the engine, on Platform One, and will be the next world's sun."
    about: [star, tin]
    asks: ["What does the star look like?", "What is the star for?", "What's in the tin?", "How do I carry the star?"]
    needs: ["has:star"]
  - says: "The ticket reads: RETURN, TO THE SEASIDE. NOT VALID AFTER THE SEA. It will get nobody aboard."
    about: [old ticket]
    asks: ["What does the old ticket say?", "What is the old ticket for?", "Can I use the old ticket?", "Where is the return to?"]
    needs: ["has:old-ticket"]
  - says: "The note in the band says SHE KNOWS THE WAY. It means the engine, which needs no driver."
    about: [cap, note]
    asks: ["What does the note in the cap say?", "What is the cap for?", "Who knows the way?", "What does the cap look like?"]
    needs: ["has:drivers-cap"]
  - says: "The menu reads: DAWN. NOON. A SELECTION OF SUNSETS. It is what Mr. Sallow would sell, if he had the star."
    about: [menu]
    asks: ["What does the menu say?", "What is the menu for?", "Why are there no prices?", "What does the menu look like?"]
    needs: ["has:menu"]
  - says: "The entry reads, in crayon: ONE LUNCH TIN, ONE PAIR OVEN GLOVS. WILL BRING BACK. PIP, THE SIDING. It is eleven years old."
    about: [ledger, entry]
    asks: ["What did the ledger say?", "What was the last entry?", "What did Pip write?", "What did she borrow?"]
    needs: [read-ledger]
  - says: "The pencilled ticket reads: ADMIT ONE STATIONMASTER. ANY SEAT. STANDING WOULD DO. He has drawn the perforations."
    about: [pencil, ticket]
    asks: ["What does the pencil ticket say?", "What is the ticket that he drew?", "Why did he draw a ticket?", "Is his ticket valid?"]
    needs: ["beat:turntable:1"]
  - says: "The song from beyond the rockfall goes: “Go to sleep, little light, it isn't your turn. I'll tell you it's morning, and then you can burn.” Any voice will do for it."
    about: [song, lullaby]
    asks: ["What are the words of the song?", "What was she singing?", "What do I sing to the star?", "How does the lullaby go?"]
    needs: [dug]
  - says: "The large prints are of polished uniform shoes, a yard apart at a stroll. They keep pace with the child's, stop at the Tunnel, and take small steps all the way."
    about: [footprints, shoes]
    asks: ["Whose are the large footprints?", "Who walked the child to the Tunnel?", "How big are the shoes?", "Was the child being chased?"]
    needs: ["beat:yard:1"]
  - says: "An UNCLAIMED label, cold fingers or a lost street name is Terminus wearing on the dead. None of it hinders anybody, and it is all left behind when the train goes."
    about: [label, fingers, forgot]
    asks: ["What does the unclaimed label mean?", "Why can't I remember my street?", "Will my fingers warm up?", "Will the label come off?"]
  - says: "The Concourse is up the stairs from the Arrivals Platform, or back across the Yard. Lost Property opens straight off it."
    about: [concourse, lost property, route]
    asks: ["Where is Lost Property?", "How do I get to Lost Property from here?", "Where is the Concourse?", "How do I get back to the Concourse?"]
  - says: "The Yard is signposted from the Concourse. The Signal Box stands in it, on stilts, and the Tunnel opens at its far side."
    about: [yard, signal box, route]
    asks: ["Where is the Yard?", "How do I get to the Signal Box from here?", "Where is the Tunnel?", "Where is the red lever?"]
    needs: ["beat:concourse:0"]
  - says: "The Siding is reached from the Concourse by crossing the Yard, and going through the Tunnel."
    about: [siding, route]
    asks: ["Where is the Siding?", "How do I get to the Siding from here?", "Where are the nine hundred?", "Which way is the Siding?"]
    needs: ["beat:concourse:0"]
  - says: "Platform One is at the far end of everything: Concourse, Yard, Tunnel, Siding, and over the Turntable. The stretch after the Siding is too dark to walk without the star."
    about: [platform one, turntable, route]
    asks: ["Where is Platform One?", "How do I get to the train from here?", "Where is the Turntable?", "How do I get to Platform One?"]
  - says: "The star is quite all right. It turns over in its tin, gold and humming, and minds nothing but draughts and being tipped."
    about: ["star", "all right"]
    asks: ["is the star ok", "check on the star", "how is the star doing", "is it still lit", "did the star get damaged", "is the tin all right"]
    needs: ["has:star"]
  - says: "The lunch tin is dented, scorched, and on loan from Lost Property. Nothing is written on it, and the star fits it like a plum."
    about: ["tin"]
    asks: ["what does the tin look like", "is anything written on the tin", "whose tin is it", "will the tin melt", "describe the lunch tin"]
    needs: ["has:star"]
  - says: "The warrant is in perfect order, and will not take a crease. It is as valid as when the ink was wet."
    about: ["warrant", "all right"]
    asks: ["is the warrant ok", "do i still have the warrant", "is the warrant still valid", "did the warrant get damaged", "check my warrant"]
    needs: ["has:warrant"]
  - says: "The watch is unharmed, and ticking. It is a little fast, like somebody hurrying to get a door for you."
    about: ["watch", "all right"]
    asks: ["is the watch ok", "is the watch still ticking", "what time does the watch show", "is the watch broken", "check the watch"]
    needs: ["has:watch"]
  - says: "The coin is still there, and still warm. It does not scratch, and is always on top of whatever else is in the pocket."
    about: ["coin", "all right"]
    asks: ["do i still have the coin", "is the coin still warm", "check on the coin", "has the coin changed", "can the coin be damaged"]
    needs: ["has:coin"]
  - says: "The moths are alive, but dim, and sit at the bottom of the jar. Set down in Lost Property again, they could still be let out."
    about: ["jar", "moths", "all right"]
    asks: ["are the moths ok", "check on the jar", "are the names still alive", "is the jar cracked", "can i still free them"]
    needs: ["has:jar"]
    unless: ["names-freed", "jar-retaken"]
  - says: "The jar is empty, and none the worse. Its label still says PEOPLE'S NAMES, but they have all gone home."
    about: ["jar", "empty"]
    asks: ["what's in the jar now", "what does the jar look like", "what does the label say", "is the jar ok", "any moths left"]
    needs: ["has:jar", "names-freed"]
  - says: "The shard is a saucerful of June, with nothing written on it. The bird is well, and has not noticed being carried."
    about: ["shard", "bird"]
    asks: ["is the bird ok", "what does the shard look like", "check on the piece of sky", "is the shard broken", "what is the shard for"]
    needs: ["has:sky-shard"]
  - says: "The oven gloves are scorched brown and through at the thumbs. A tape inside says LOST PROPERTY, and Hesper would be glad to see them."
    about: ["oven gloves"]
    asks: ["what do the gloves look like", "are the gloves ok", "whose gloves are these", "is anything written in the gloves", "what do i do with the oven gloves"]
    needs: ["has:oven-gloves"]
  - says: "The scarf is long, warm, and of a discontinued colour. It stops nothing but draughts, and Grubb would weep to see it."
    about: ["scarf"]
    asks: ["what does the scarf look like", "is the scarf magic", "what is the scarf for", "is the scarf ok", "does the scarf protect me"]
    needs: ["has:scarf"]
  - says: "The toast is buttered, and still warm, being a little behind events. It heals nothing, but somebody might be very glad of it."
    about: ["toast"]
    asks: ["is the toast still warm", "what is the toast for", "what does the toast look like", "is the toast ok", "who would want toast"]
    needs: ["has:toast"]
  - says: "The tea is in a railway mug, hot, with two sugars. None has spilled, and there is nothing to pay."
    about: ["tea", "mug"]
    asks: ["is the tea still hot", "what is the tea for", "did i spill the tea", "what does the mug look like", "who would want tea"]
    needs: ["has:tea"]
  - says: "It is an ordinary lump of sugar, with tong marks. It binds nobody to anything."
    about: ["sugar"]
    asks: ["is the sugar safe", "what does the sugar lump look like", "is the sugar cursed", "what is the sugar for", "do i owe him for the sugar"]
    needs: ["has:sugar"]
  - says: "The form reads: FORM NINE, COMPLAINTS. STATE WHAT WAS WRONG WITH IT ALL. There are two lines for the answer."
    about: ["form"]
    asks: ["what does the form say", "what is the form for", "what does the form look like", "where do i hand in the form", "is the form a warrant"]
    needs: ["has:form"]
  - says: "The label is buff, with a string. It says IF FOUND, and leaves the rest to its owner."
    about: ["label"]
    asks: ["what does hesper's label say", "what is the luggage label for", "what does my label look like", "is the label magic", "is the label ok"]
    needs: ["has:label"]
  - says: "It is a left boot, damp, in nobody's size. There is nothing in it."
    about: ["boot"]
    asks: ["what does the odd boot look like", "does the boot fit", "is anything in the boot", "what is the boot for", "whose boot was it"]
    needs: ["has:odd-boot"]
  - says: "The daisy is holding up well. It keeps turning to face the star."
    about: ["daisy"]
    asks: ["is the daisy ok", "what does the daisy look like", "has the flower wilted", "which way is the daisy pointing", "what is the daisy for"]
    needs: ["has:daisy"]
  - says: "Tolliver is with the party, a step behind, carrying the hatbox. He will pitch into a fight, and is not built to last in one."
    about: ["tolliver", "along"]
    asks: ["is tolliver still with us", "where is the porter", "can tolliver fight", "is the porter following", "will tolliver be safe with us"]
    needs: ["tolliver-along", "here:tolliver"]
  - says: "Hesper is with the party, labelling things as they go by. She will pitch into a fight, and is not built to last in one."
    about: ["hesper", "along"]
    asks: ["is hesper still with us", "where is the clerk", "can hesper fight", "is the clerk following", "will hesper be safe with us"]
    needs: ["hesper-along", "here:hesper"]

beats:
  - {fallen: [oriel], sets: [oriel-dead]}
  - {fallen: [sallow], sets: [sallow-dead]}
  - {fallen: [vey], sets: [vey-dead]}
  - moves: [respawn]
    text: The Nexus hands {actor} back like a coat from a cloakroom, and keeps something for its trouble.
  - sets: ["tolliver-along"]
    needs: ["line:tolliver:82"]
  - fallen: ["tolliver"]
    sets: ["tolliver-dead"]
    unless: ["tolliver-dead"]
  - sets: ["hesper-along"]
    needs: ["line:hesper:81"]
  - fallen: ["hesper"]
    sets: ["hesper-dead"]
    unless: ["hesper-dead"]
  - sets: ["watch-home"]
    needs: ["tolliver-along", "watch-returned", "has:watch"]
  - moves: ["give"]
    at: ["watch"]
    to: [tolliver]
    sets: ["watch-returned"]
    needs: ["tolliver-along", "here:tolliver"]
    unless: ["watch-returned", "here:watch"]
    text: "Tolliver lets out the breath that he has been holding. “Very good of you, passenger.”"
  - moves: ["give"]
    at: ["tea"]
    to: [tolliver]
    needs: ["here:tolliver"]
    unless: ["here:tea", "here:pip", "here:marl"]
    text: "The mug ends up with Tolliver, who has not been handed one in forty years. “Two sugars, passenger. However did they know?”"
  - moves: ["give"]
    at: ["umbrella"]
    to: [tolliver]
    needs: ["here:tolliver"]
    unless: ["here:umbrella", "here:ledger"]
    text: "Tolliver is soon holding the umbrella, with great care, over the hatbox."
  - moves: ["give"]
    at: ["oven-gloves"]
    to: [hesper]
    needs: ["here:hesper"]
    unless: ["here:oven-gloves", "here:pip"]
    text: "Hesper has the oven gloves labelled before they have stopped moving. “Gloves, oven, one pair. Brought back,” she says, and has to sit down."

snags:
  - text: "Somewhere far off a loudspeaker coughs, and describes {actor} to the whole station."
    unless: ["here:stationmaster", "out:stationmaster"]
  - text: The cold gets into {actor}'s fingers, and stays there.
    unless: ["here:stove", "here:star", "has:star"]
  - text: For a moment {actor} cannot remember the name of the street where they used to live.
  - text: "There is a long, soft slither in the distance, as a piece of the station drops off the edge."

troubles:
  - text: "An announcement drifts in from a long way off. \"Passengers are reminded that hope left unattended will be removed.\""
    unless: ["here:stationmaster", "out:stationmaster"]
  - text: "Whatever is underfoot forgets itself for a moment, and {actor} lands hard when it remembers."
    harm: 1

clocks:
  closing:
    title: Closing time
    steps:
      - text: "The first of the Concourse's eight lamps goes out, and it is felt in every corner of Terminus. The cold takes a step closer."
      - text: "A second lamp goes out. A hiss that was always at the edge of hearing stops, because there is no more weather."
      - text: "The third lamp dies, and the colour green goes with it, everywhere but near the star."
      - text: "Four lamps are left. Far off, the loudspeakers begin thanking everyone for their custom."
      - text: The fifth lamp goes. Echoes stop coming back.
      - text: "Two lamps are left. There is a distant clatter of wings as the station's pigeons leave, in no direction."
      - text: One lamp is left, and it is flickering. There is no more time to lose or to sleep.
      - ending: lights-out

endings:
  all-aboard:
    title: All Aboard
    text: >-
      The star catches, and the engine draws its first breath in eleven years. At the points there is
      a jolt, and twelve shabby carriages swing in behind, trailing washing. The train climbs into
      the dark with everybody on it. The next world will be crowded, unfair and loud, and its first
      morning smells of toast.
  freight:
    title: Carried as Freight
    text: >-
      The star catches, and the Siding's twelve carriages swing in behind. Everybody reaches the
      next world. On its first morning, Mr. Sallow strolls down the platform with a bill of sale,
      and counts off nine hundred of them. He tips his hat to the one who made it possible.
  on-time:
    title: A Sun for Ticket Holders
    text: >-
      The star catches, and the train pulls out with every ticket holder aboard. The next world gets
      a free sun and a fair start. From the last window, for a little while, twelve carriages can be
      seen on a siding, and a small figure on the step, not waving.
  spotless:
    title: A Spotless Morning
    text: >-
      The lantern locks with a click. The next world is perfect, and has a population of twelve.
      Nobody there is ever cruel, or late, or surprised. There is a thirteenth seat, folding, for
      the one who brought the star, and all eternity in which to think about the others.
  metered:
    title: Light, by the Hour
    text: >-
      The star settles into the egg cup, and the contract signs itself. The next world has a
      splendid sun, with a slot in it for coins. Its junior partner never queues again, and learns
      not to look at the districts where it is always night.
  long-evening:
    title: The Long Evening
    text: >-
      The tin is back on Pip's knees, and the grass leans toward it. No train leaves, and no next
      world begins. Terminus goes dark, all but one field, where nine hundred people and a few
      latecomers sit out a golden evening. It may last a very long time. Somebody starts to sing.
  lights-out:
    title: Lights Out
    text: >-
      The last lamp goes out. "Terminus is now closed," say the loudspeakers, gently. Somewhere a
      small gold light holds on for a while, and then there is no more while.
