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
items: {chit: visitor's chit, account: Wren's account, hours: purse of given hours, thursday: jar of days}
answers:
  - {says: "Wren has one day of the week left, and the hospital takes it at midnight. Find where her days went, and get them back.", about: [goal], asks: ["what are we supposed to do?", "why am I here?", "what's the job?", "what is going on?"]}
  - {says: "It is Wednesday evening. Every clock in the hospital is heading for midnight, some of them eagerly.", about: [time, midnight], asks: ["what time is it?", "how long do we have?", "what day is it?"]}
people:
  wren:
    name: Wren
    template: bystander
    pronoun: she
    aliases: [girl, child, kid, patient]
    description: Wren is eight, with a rust-red plait. The pattern of the pillow shows through her.
    want: to have a birthday, which falls on a Thursday
    voice: matter-of-fact, and scornful of being pitied
    life: She draws anchors, hates tapioca, and is teaching a spider to count.
    shrugs: ["That must have been on one of my other days.", "Nobody tells you things when you're eight."]
    lines:
      - {says: "You came. I go to sleep on Wednesday and I wake up on Wednesday, and everyone else has had a week.", about: [hello, days], asks: ["what happened to you?", "hello, I got your letter", "what is wrong?", "what's it like?"]}
      - {says: "It doesn't hurt. It's like when you think there's one more stair.", about: [hurt, feel], asks: ["are you all right?", "does it hurt?", "how do you feel?"]}
      - {says: "The man with the spoon comes at midnight. He takes it out through your ear, and then it goes to the Dispensary in a jar.", about: [collector, spoon], asks: ["who takes your days?", "where do the days go?", "how do they take them?", "who did this?"]}
      - {says: "Dad paid for the bottle. Nobody said the cork was on credit.", about: [debt, medicine], asks: ["why do you owe them?", "wasn't the medicine paid for?", "what is the debt?"]}
      - {says: "I don't know where Dad is. They only allow visitors on Sundays, and I haven't got any.", about: [father, Tobit], asks: ["where is your father?", "has Tobit visited?", "does your dad know?"]}
      - {says: "Matron tucks us in herself. She smells of cut grass, and there isn't any grass for miles.", about: [Matron], asks: ["who runs the hospital?", "what is Matron like?", "who is in charge?", "have you noticed anything odd?"]}
      - {says: "I'm nine tomorrow. I've been nine tomorrow for ages.", about: [age, birthday], asks: ["how old are you?", "when is your birthday?", "what do you want?"]}
      - {says: "I can't go past the door. The bracelet brings me back to bed, and it isn't gentle.", about: [leave], asks: ["come with me", "can you leave?", "why not run away?"]}
      - {says: "People always promise. You can, if you like. I'll write it down.", about: [promise], asks: ["I promise I'll fix this", "I'll get them back", "don't worry"]}
  scrimp:
    name: Orderly Scrimp
    template: mook
    side: foe
    pronoun: he
    aliases: [orderly, collector, man]
    description: Orderly Scrimp has rubber boots, a rack of empty jars and a very long spoon.
    want: to finish his round early
    voice: cosy and relentless, and says "we" to patients
    life: He has bunions and an allotment, and has never had a day off of his own.
    shrugs: ["That's above our pay, isn't it?"]
    lines:
      - {says: "Just getting ahead with the round. She won't miss it. That's the beauty of it, she won't be there to.", about: [doing], asks: ["what are you doing?", "what do you want?", "who are you?", "what is the spoon for?"]}
      - {says: "Full jars go down to Mister Dram in the Dispensary. We only do the scooping.", about: [jars], asks: ["where do the jars go?", "who do you work for?", "who sent you?", "where are her days?"]}
      - {says: "With no days left she's discharged. Very clean. We don't even change the sheets.", about: [midnight], asks: ["what happens at midnight?", "what happens to her?", "will she die?"]}
      - {says: "Forty-one children on the book, and all behind with their payments. Shocking, at that age.", about: [others], asks: ["how many others are there?", "is she the only one?", "how can you do this to children?"]}
  dram:
    name: Mister Dram
    template: tough
    pronoun: he
    aliases: [apothecary, heron, pharmacist, clerk]
    description: Mister Dram is a heron in a brown shop coat. He has plucked himself bald in one small, tidy patch.
    want: for somebody else to notice the books
    voice: precise, nervous, and fond of small print
    life: He stands on one leg to do sums, and keeps a goldfish as a test of character.
    stays: true
    grudge: A bill arrives from Mister Dram, for distress, itemised.
    secret: {text: "Wren's debt was paid off a month ago. Mister Dram has been altering the accounts on Matron's orders.", words: [altering, overpaid, forged]}
    shrugs: ["That is not on the label.", "I dispense. I do not speculate."]
    lines:
      - {says: "Tinctures on the left, time on the right. We lend at seven per cent, which is to say a day a week.", about: [dispensary, sell], asks: ["what is this place?", "what do you sell?", "who are you?", "how does the lending work?"]}
      - {says: "Accounts are confidential. Hers especially. I would be most upset if anybody pressed me.", about: [account, Wren, debt], unless: ["secret:dram"], asks: ["how much does Wren owe?", "can I see her account?", "can I pay the debt?", "what are you hiding?"]}
      - {says: "Paid in full, five weeks ago. I moved a decimal point. It weighed more than you would think.", about: [account, Wren, debt], needs: ["secret:dram"], asks: ["how much does Wren owe?", "what did you do?", "why did you do it?"]}
      - {says: "The jars go up the dumb waiter to the clock tower. They come down empty, with grass seed on them.", about: [jars, days], asks: ["where are her days?", "where do the jars go?", "can I have them back?", "where do I go next?"]}
      - {says: "Matron has run this hospital for ninety years and never lost a patient. I invite you to think about that.", about: [Matron], asks: ["who is Matron?", "who is in charge?", "where is Matron?", "who gives the orders?"]}
      - {says: "The tower stair is past the Escapement. The Night Porter admits anyone with a chit, and folds up anyone without.", about: [tower, porter, chit], asks: ["how do I get to the tower?", "is it guarded?", "how do I get a chit?"]}
      - {says: "A day that is taken lasts a day. An hour freely given lasts for years. Nobody gives, so it is of purely academic interest.", about: [given, hours], asks: ["is there another way?", "can time be donated?", "can I give her my own days?"]}
  dot:
    name: Dot Meanwhile
    template: bystander
    pronoun: she
    aliases: [dot, woman, old woman, knitter]
    description: Dot Meanwhile holds ticket number two. She has raised a family on that bench.
    want: to be some use while she waits
    voice: comfortable and gossipy, and calls everyone "pet"
    life: She came in with a splinter sixty years ago. She married number five, and runs the tea urn.
    shrugs: ["Couldn't say, pet. I might have been at the urn."]
    lines:
      - {says: "Take a ticket, pet. They're on number one, but he's been in a good while, so it can't be long.", about: [hello, waiting], asks: ["hello", "who are you?", "what are you waiting for?", "how long have you been here?"]}
      - {says: "Time? We've nothing else. There's three thousand of us, and not one has been asked for a minute.", about: [time, hours], asks: ["can you spare some time?", "would people help?", "how many are waiting?", "who are all these people?"]}
      - {says: "Matron had a ward of her own once, Ward One. Twelve little ones with the grey fever. I never saw them come out, either way.", about: [Matron, ward], asks: ["what do you know about Matron?", "heard any gossip?", "what is in the tower?", "why is she doing this?"]}
      - {says: "The Porter's all right. Wind him up about his chits and he'll let you by just to end the conversation.", about: [porter], asks: ["how do I get past the porter?", "how do I get upstairs?", "any advice?"]}
      - {says: "That's the little one with the plait? She waved at me once. Somebody should stand on a bench and tell this lot.", about: [Wren], asks: ["do you know Wren?", "a girl is losing her days", "what should I do?"]}
  lull:
    name: Mister Lull
    template: gunman
    pronoun: he
    aliases: [lull, buyer, broker, man in the suit]
    description: Mister Lull buys for the Meridian Trust. He has the rested look of a man with nine-day weeks.
    want: the jar, for clients who would like longer weekends
    voice: unhurried and friendly
    life: He has four hobbies and is good at all of them.
    shrugs: ["I pay people to know that."]
    lines:
      - {says: "There is a jar upstairs with forty-one childhoods in it. Bring it to me, and you need never hurry again.", about: [offer], asks: ["what do you want?", "who are you?", "what are you offering?", "why are you here?"]}
      - {says: "The Trust remembers Lantern Street. We bear no grudges. We sell them on.", about: [Trust, street], asks: ["who do you work for?", "do you know who I am?", "is this about the anchor?"]}
      - {says: "Children waste them so. Have you ever watched one spend an afternoon?", about: [children], asks: ["what about the children?", "how can you live with it?", "what do you do with the days?"]}
  porter:
    name: The Night Porter
    template: soldier
    side: foe
    pronoun: it
    aliases: [porter, guard, automaton]
    description: The Night Porter is a grandfather clock with arms. It carries its own pendulum like an axe.
    want: to see a chit
    voice: one word to each tick
    stays: true
    shrugs: ["Not. My. Department."]
    lines:
      - {says: "Visiting. Hours. Are. Over. Show. A. Chit.", about: [chit, pass], asks: ["let me through", "who are you?", "what do you want?", "can I go up?"]}
      - {says: "Matron. Goes. Up. Crying. Comes. Down. Starched.", about: [Matron], asks: ["is Matron up there?", "what is upstairs?", "what are you guarding?"]}
  matron:
    name: Matron Almanac
    template: boss
    pronoun: she
    aliases: [matron, nurse, almanac]
    description: Matron Almanac is tall, starched and grey with tiredness. The watch on her apron has no hands.
    want: never to lose a patient
    voice: calm, firm, and used to being obeyed
    life: She can make a bed with someone in it, and has not sat down in ninety years.
    stays: true
    secret: {text: "The twelve children of Ward One will die on Friday. For ninety years Matron has fed them other children's days, so that it stays Thursday.", words: [dying, grey fever, die on Friday]}
    shrugs: ["That is not a medical question."]
    lines:
      - {says: "Lower your voice. They are having a lovely afternoon, and they are going to go on having it.", about: [hello, here], asks: ["what is this place?", "what are you doing?", "hello", "who are these children?"]}
      - {says: "The days are needed. I do not discuss one patient with the friends of another.", about: [why, days], unless: ["secret:matron"], asks: ["why are you taking their days?", "give Wren her days back", "what are you hiding?"]}
      - {says: "I told them that they would all be better by the weekend. I have never lied to a patient. So there has not been one.", about: [why, Friday], needs: ["secret:matron"], asks: ["why did you do it?", "what happens on Friday?", "how long has this gone on?"]}
      - {says: "Wren. Bed six, hates tapioca. Do you imagine that I do not know their names?", about: [Wren], asks: ["do you know what this does to Wren?", "Wren is disappearing", "what about the others?"]}
      - {says: "There is a cure now. It takes three weeks, and I have never been able to get more than a day ahead.", about: [cure], needs: ["secret:matron"], asks: ["is there a cure?", "what would it take?", "is there another way?", "how can I help?"]}
      - {says: "Ask? One does not ask the waiting room. One tells it to wait.", about: [ask, given], asks: ["why not ask for time?", "people would give it freely", "have you tried asking?"]}
scenes:
  ward:
    title: Ward Nine
    text: >-
      Forty-one iron beds, and in most of them only a dent. Wren sits up in the sixth, faint as a
      watermark. Orderly Scrimp has come early, and is warming a long spoon in his hands. Stairs go
      down to the Dispensary.
    people: [wren, scrimp]
    things:
      chart: {name: the chart, aliases: [notes, clipboard], text: "A calendar with six columns cut out by scissors. Under Condition it says CURED, and under Discharge, MIDNIGHT."}
      beds: {name: the beds, aliases: [dents], text: "Each dent is warm, and breathing. Their owners are not due until Monday."}
      drawing: {name: the drawing, aliases: [crayon, picture], portable: true, text: "A birthday party, in crayon. One guest has been drawn from hearsay, and has enormous muscles."}
    exits:
      - {to: dispensary, name: the Dispensary, aliases: [stairs, downstairs]}
    beats:
      - {needs: ["after:lantern-street:ending:moored"], text: "A bowl of noodles from Lantern Street steams on the locker. Auntie Sen sends one every day, and Wren gets one in seven."}
      - {needs: ["after:lantern-street:ending:two-streets"], text: "The locker is crowded with cards from two streets. The biggest is from Halcyon Row, where they know about being kept waiting."}
      - {needs: ["after:lantern-street:ending:voyage"], text: "A postcard of some stars leans on the locker. Lantern Street is having a wonderful time, and is turning round to fetch her."}
      - {needs: ["after:lantern-street:ending:sold"], text: "Wren looks at {actor}'s good new coat. She knows what paid for it. She had nobody else to write to."}
      - {needs: ["after:lantern-street:ending:adrift"], text: "Wren's bed faces the window, and the place where Lantern Street used to be. She is all that is left of it."}
      - {cleared: true, sets: [ward-clear], gives: [chit], clue: "The children's days go to the Dispensary in jars.", text: "A visitor's chit has fluttered out of the orderly's rack, among labels addressed to the Dispensary. It buys Wren only until midnight, when somebody else will bring a spoon."}
    troubles:
      - {text: "The spoon flicks out, and {actor} loses a quarter of an hour that had been going to be useful.", clock: midnight}
    hints:
      - {text: Threaten Orderly Scrimp., unless: [ward-clear]}
      - {text: Ask Wren who takes her days.}
      - {text: Go to the Dispensary.}
    answers:
      - {says: "The orderly has only the spoon, but it is four feet long and he is good with it.", about: [armed, weapon], asks: ["is he armed?", "does the orderly have a weapon?"]}
      - {says: "The other beds belong to children who have no Wednesdays. They will be back on whatever days they have left.", about: [patients], asks: ["where are the other patients?", "why are the beds empty?"]}
  dispensary:
    title: The Dispensary
    text: >-
      Shelves of jars go up into the dark, each with a little weather in it. Mister Dram, a heron,
      stands behind the counter with one foot on a ledger. A dumb waiter rattles in the wall. One
      door says Waiting Room, and another says Escapement, Staff Only.
    people: [dram]
    things:
      ledger: {name: the ledger, aliases: [book, books, accounts], text: "Forty-one accounts in a beautiful hand. The heron's foot covers the totals, and is trembling."}
      jars: {name: the jars, aliases: [shelves], text: "Wet Mondays, mostly, and a few Sunday evenings that nobody wanted. The children's shelf is bare."}
      hatch: {name: the dumb waiter, aliases: [hatch, lift], text: "It would hold a person who did not mind their knees. Warm air comes down it, smelling of cut grass."}
    exits:
      - {to: waiting-room, name: the Waiting Room}
      - {to: escapement, name: the Escapement, aliases: [staff door, tower]}
      - {to: ward, name: Ward Nine, aliases: [ward, upstairs]}
    beats:
      - {moves: [bully, network, trick], at: [dram], unless: ["has:account"], reveals: dram, gives: [account], rewards: {xp: 1}, text: "Mister Dram lifts his foot with a sob of relief, and tears out the page himself."}
      - {moves: [plan, improv], at: [ledger], unless: ["has:account"], reveals: dram, gives: [account], rewards: {xp: 1}, text: "The page comes away in {actor}'s hand. A decimal point slides off it and rolls under the counter."}
      - {moves: [plan, improv, risk], at: [hatch], goes: thursday, sets: [stair-open], text: "{actor} rides up through the works, folded like a napkin."}
    snags:
      - {text: "A jar topples and bursts. For a moment it is a wet Monday, and everybody feels it."}
    hints:
      - {text: Bluff Mister Dram into showing the account., unless: ["secret:dram"]}
      - {text: Ask Mister Dram where the jars go.}
      - {text: Go to the Waiting Room.}
  waiting-room:
    title: The Waiting Room
    safe: true
    text: >-
      Benches run to the horizon, with washing strung between them. Three thousand people look up,
      in case it is their turn. Dot Meanwhile presides over a tea urn. By the door Mister Lull, in a
      beautiful suit, is the only one who is not waiting for anything.
    people: [dot, lull]
    things:
      urn: {name: the tea urn, aliases: [urn, tea], text: "It has not been empty in sixty years. Banged with a ladle, it can be heard on the farthest bench."}
      crowd: {name: the crowd, aliases: [benches, people, everyone], text: "Spare time lies about them in drifts. Some have knitted it into blankets."}
    exits:
      - {to: dispensary, name: the Dispensary}
      - {to: escapement, name: the Escapement, aliases: [tower]}
    beats:
      - {moves: [network, trick, bully], at: [dot], unless: [given], sets: [given], gives: [hours], rewards: {xp: 1}, clue: "An hour that is freely given lasts for years.", text: "Dot bangs the urn, and her handbag goes along the benches. It comes back with three thousand hours in it, all freely given, and a boiled sweet."}
      - {moves: [plan, improv, network], at: [crowd, urn], unless: [given], sets: [given], gives: [hours], rewards: {xp: 1}, clue: "An hour that is freely given lasts for years.", text: "There is a long silence. Then an old man turns out his pockets, and the hours come forward from bench to bench, until they fill a purse."}
      - {moves: [give], at: [thursday], needs: ["here:lull"], unless: ["has:thursday"], ending: sold}
    troubles:
      - {text: "A bell pings, and the whole room surges to its feet. It was a bicycle. It takes an age to get everybody sat down again.", clock: midnight}
    hints:
      - {text: Promise Dot Meanwhile a favour if she will ask the room for time., unless: [given]}
      - {text: Ask Dot Meanwhile about Matron.}
      - {text: Go to the Escapement.}
  escapement:
    title: The Escapement
    text: >-
      The inside of the hospital clock is as big as a railway station. A catwalk runs between brass
      wheels to the foot of a stair, and daylight spills down the steps. The Night Porter stands on
      the catwalk, unhooking its pendulum.
    people: [porter]
    things:
      wheels: {name: the wheels, aliases: [gears, cogs, works, clock], text: "One wheel has seven teeth. Six are shiny with use, and Friday is wrapped in a bandage."}
    exits:
      - {to: thursday, name: the stair, aliases: [up, daylight, tower, steps]}
      - {to: dispensary, name: the Dispensary}
      - {to: waiting-room, name: the Waiting Room}
    beats:
      - {moves: [give], at: [chit], unless: ["has:chit", stair-open], sides: {porter: neutral}, text: "The Night Porter reads the chit for eleven ticks, strikes one, and stands aside."}
      - {cleared: true, sets: [stair-open], rewards: {xp: 1}, text: "The way to the stair is clear. Somewhere above, children are laughing."}
      - {moves: [look], at: [wheels], clue: "Somebody has stopped the hospital clock from ever reaching Friday upstairs."}
    troubles:
      - {text: "The catwalk jerks on a notch, and a brass tooth takes a bite out of {actor}.", harm: 1}
    hints:
      - {text: Hand over the visitor's chit., needs: ["has:chit"], unless: [stair-open]}
      - {text: Go up the stair., needs: [stair-open]}
  thursday:
    title: Thursday
    text: >-
      At the top of the tower it is ten past three on a summer afternoon. Twelve children in
      old-fashioned nightshirts are playing rounders on a lawn. On a sundial stands a great jar of
      days, dripping, and Matron Almanac stands beside it, watching the level. A fire escape leads
      straight down to the Bedside.
    people: [matron]
    things:
      jar: {name: the great jar, aliases: [jar, days], text: "Birthdays, snow days and last days of term, packed like peaches. Wren's are near the top."}
      sundial: {name: the sundial, aliases: [dial], text: "The shadow has worn a groove at ten past three. There is a slot in the base, of a size for a purse."}
      children: {name: the children, aliases: [kids, game, rounders], text: "The score is four million and six to four million and two. All twelve have grey fingertips."}
    exits:
      - {to: bedside, name: the Bedside, aliases: [fire escape, Wren], needs: [settled], blocked: "There is nothing yet to bring her."}
      - {to: escapement, name: the Escapement, aliases: [stair]}
    beats:
      - {moves: [look], at: [children], reveals: matron, text: "One of them asks {actor} whether it is nearly the weekend. Matron shuts her eyes."}
      - {needs: ["has:account"], reveals: matron, text: "Matron sees the torn page, and does not pretend. She has been waiting ninety years for somebody to be cross with her."}
      - {moves: [give], at: [hours], unless: ["has:hours", settled], reveals: matron, sets: [settled, cured], gives: [thursday], sides: {matron: neutral}, rewards: {xp: 2}, text: "The given hours pour into the sundial, and the afternoon stretches out, weeks deep. Matron counts it twice. Then she hands {actor} the jar, and sits down on the grass."}
      - {moves: [network, trick, bully], at: [matron], needs: ["has:hours"], unless: [settled], reveals: matron, takes: [hours], sets: [settled, cured], gives: [thursday], sides: {matron: neutral}, rewards: {xp: 2}, text: "Matron weighs the purse, and her lips move. It is enough. She lifts down the jar herself."}
      - {moves: [network, trick, bully], at: [matron], unless: [settled], reveals: matron, sets: [settled], gives: [thursday], sides: {matron: neutral}, rewards: {xp: 1}, text: "Matron lifts down the jar. Then she straightens her cap, and goes to call the children in for tea."}
      - {moves: [risk], unless: [settled], reveals: matron, sets: [settled, cured, own-years], gives: [thursday], sides: {matron: neutral}, harm: 1, text: "The sundial finds something better than the jar. It takes a year from the far end of {actor}'s life, and since it is not refused, it counts as given."}
      - {moves: [plan, improv], at: [jar], unless: [settled], reveals: matron, sets: [settled], gives: [thursday], text: "{actor} has the jar. The shadow on the sundial trembles, and moves."}
      - {moves: [combat], at: [matron], results: [success, partial, failure], unless: [settled], sides: {matron: foe}}
      - {fallen: [matron], unless: [settled], reveals: matron, sets: [settled], gives: [thursday], text: "The game stops. Nobody prevents {actor} from taking the jar."}
    troubles:
      - {text: "Matron takes {actor}'s pulse, and keeps some of it.", harm: 1}
    hints:
      - {text: Hand over the purse of given hours., needs: ["has:hours"], unless: [settled]}
      - {text: Look at the children., unless: ["secret:matron"]}
      - {text: Offer Matron Almanac a deal for the jar., unless: [settled]}
      - {text: Go to the Bedside., needs: [settled]}
  bedside:
    title: The Bedside
    safe: true
    text: It is a minute to midnight in Ward Nine, and there is hardly anything in the sixth bed but a plait. The lid of the jar turns easily.
    exits:
      - {to: thursday, name: the fire escape}
    beats:
      - {needs: ["has:thursday", own-years], ending: year}
      - {needs: ["has:thursday", cured], ending: weekend}
      - {needs: ["has:thursday"], ending: friday}
snags:
  - {text: "A nurse appears, takes {actor}'s temperature, and writes down something that will be used later."}
  - {text: "A porter's trolley clips {actor} on the ankle. There is nobody pushing it until Saturday."}
troubles:
  - {text: "A form has to be filled in. It is in triplicate, and the copies disagree.", clock: midnight}
clocks:
  midnight:
    title: Midnight comes
    steps:
      - text: The hospital clock strikes eight. The lamps are turned down in the corridors.
      - text: Nine strikes. Somewhere a trolley of empty jars sets out.
      - text: Ten strikes. The crayon is fading from Wren's letter.
      - text: Eleven strikes. It takes a moment to remember whom all this is for.
      - ending: discharged
endings:
  weekend: {title: Better by the Weekend, text: "The days go home like starlings, and forty-one beds creak. Wren is nine in the morning, and sick from cake by noon. Three weeks later twelve children in old-fashioned nightshirts come down the tower stair into a Saturday. In the Waiting Room a bell pings, and it is number two."}
  year: {title: A Year Well Spent, text: "Forty-one beds creak, and Wren is nine in the morning. Twelve more children come down the tower in time for autumn. Somewhere far ahead there is a year that will not be there, and every Thursday a drawing comes in the post, on account."}
  friday: {title: Friday, text: "The days go home, and forty-one children wake up hungry. Wren has her birthday. Upstairs the shadows lengthen at last, and twelve children who have had the longest afternoon there ever was are put to bed, tired out, and not at all afraid."}
  sold: {title: The Long Weekend, text: "Mister Lull is as good as his word. There is time for everything now: languages, the cello, long walks. It is all other people's, and now and then, in the middle of a fine morning, there is a distinct taste of birthday cake."}
  discharged: {title: Discharged, text: "Midnight strikes. The sixth bed is made, and has been for some time. There is a sheet of blank paper in a pocket, worn soft with carrying, and a spider on the ward who can count to eight and is waiting to be told what comes next."}
