id: anything-to-declare
title: Anything to Declare
follows: last-train
summary: The new world has had forty days of noon, because its night is being held at Customs. Get it released before everybody goes mad for want of sleep.
opening: >-
  One way or another, everything from Terminus ends up here. The next world is forty days old, and
  it has been noon for all of them. Nobody has slept. The night was packed, everyone is sure of
  that: an old porter carried it himself, in a hatbox. It got as far as Customs.
start: quay
items: {docket: luggage docket, stamp: release stamp, hatbox: the hatbox}
answers:
  - {says: "The night is in a hatbox, somewhere in the Customs House. Get it out, and open it on the Hill.", about: [goal], asks: ["what are we supposed to do?", "why am I here?", "what's the quest?", "what is going on?"]}
people:
  rasp:
    name: Rasp
    template: thug
    side: foe
    pronoun: he
    aliases: [tout, thug, man]
    description: A red-eyed tout with a crowbar, who rents out the only shadow on the quay by the minute.
    want: to keep his corner
    voice: hoarse and jumpy, and loses the ends of words
    life: He sold umbrellas in the old universe, and has been awake so long that he can hear colours.
    shrugs: ["Dunno. Knew once. S'gone."]
    lines:
      - {says: "My shadow. Found it first. Penny a minute, and you've had three.", about: [shadow], asks: ["what do you want?", "who are you?", "what's your problem?", "why are you attacking?"]}
      - {says: "Night? Bad for trade. Free shade for everybody, where's the sense in that?", about: [night], asks: ["where is the night?", "don't you want to sleep?", "why is it always noon?"]}
      - {says: "She lay down in it without paying. Waving some docket. Rules is rules.", about: [Nan, woman], asks: ["what did you do to her?", "who is she?", "leave her alone"]}
  nan:
    name: Nan Vesperine
    template: casualty
    pronoun: she
    aliases: [nan, lamplighter, old woman, woman]
    description: An old lamplighter with a cut head, and a brass pole that she has had no use for yet.
    want: to light one lamp
    voice: gentle, rambling and stubborn
    life: She lit the eight lamps of Terminus, knows the names of all the moths, and takes her tea black.
    shrugs: ["It's slipped my mind, dear. Most things have, since about the ninth day."]
    lines:
      - {says: "Only a knock, dear. I saw stars, and it was lovely.", about: [hurt], asks: ["are you all right?", "are you hurt?", "what happened?"]}
      - {says: "I'm the lamplighter. It's a quiet trade, just at present.", about: [name], asks: ["who are you?", "what do you do?", "what is the pole for?"]}
      - {says: "Tolliver carried it the whole way and never let it touch the ground. Then they asked if he'd packed it himself. It's in the Bonded Store, behind the Long Room.", about: [night, hatbox, Tolliver], asks: ["where is the night?", "what happened to the hatbox?", "where should I go?", "where is Tolliver?"]}
      - {says: "It has to be opened on the Hill, so that it can spread. Open it indoors and you'd only have a very dark room.", about: [open, hill], asks: ["how do I release it?", "what do I do with it?", "can I just open the box?"]}
      - {says: "The Comptroller was born here, the first morning. Never seen a night. I'd be wary too, if I'd only had it described.", about: [Comptroller], asks: ["who is holding it?", "why won't they release it?", "who runs Customs?"]}
      - {says: "People have started dreaming with their eyes open, and the dreams are getting out. A few more hours, I'd say.", about: [time, sleep], asks: ["how long do we have?", "what happens if nobody sleeps?", "how bad is it?"]}
  tare:
    name: Clerk Tare
    template: bystander
    pronoun: they
    aliases: [clerk, tare, official]
    description: A clerk with matchsticks propping both eyes, and a rubber stamp on a chain.
    want: to be given a reason
    voice: toneless and exact, with sudden yawns
    life: They have counted every sheep that came through Customs, twice, to no effect.
    stays: true
    grudge: A notice arrives from Clerk Tare. The party has been selected for a random inspection, for ever.
    secret: {text: "There is no duty owing on the night. The Comptroller looked in the box once, and has been afraid of the dark ever since.", words: [afraid of the dark, frightened, terrified]}
    shrugs: ["That would be another window."]
    lines:
      - {says: "Anything to declare? Hopes, grudges, soft fruit?", about: [hello], asks: ["hello", "who are you?", "what is this place?"]}
      - {says: "One night, used. Held for containing undeclared stars, owls and regrets. It can be released to the holder of the docket.", about: [night, hatbox], asks: ["where is the night?", "why is it being held?", "I want the hatbox", "how do I get it released?"]}
      - {says: "The Comptroller's reasons are sound. They are so sound that I have been asked not to look at them.", about: [Comptroller, why], unless: ["secret:tare"], asks: ["why won't the Comptroller release it?", "what are you hiding?", "who is in charge?"]}
      - {says: "Forty days old, and nobody has ever tucked her in. She thinks that when the light goes, it stays gone.", about: [Comptroller, why], needs: ["secret:tare"], asks: ["why is she afraid?", "tell me about the Comptroller", "how do I convince her?"]}
      - {says: "The Store has a sniffer. It is trained to find anything that a person would rather keep. It respects the stamp.", about: [store, hound], asks: ["is the store guarded?", "what is in there?", "what is the stamp for?"]}
  mrs-sallow:
    name: Mrs. Sallow
    template: demon
    pronoun: she
    aliases: [demon, sallow, saleswoman]
    description: A plump demon at the duty-free counter, with a coffee pot that never stops pouring.
    want: to sell the night by the slice
    voice: motherly, and always closing
    life: She taught her son everything that he knows, and is still invoicing him.
    stays: true
    shrugs: ["Not a line that I carry, my lamb."]
    lines:
      - {says: "You'll have met my boy, with the trolley. No head for business. He let people have the first one free.", about: [son, Sallow], asks: ["who are you?", "are you related to Mr. Sallow?", "hello"]}
      - {says: "Bring the hatbox to me, my lamb. Eight hours each for those who can pay, and a tenth of it all for you.", about: [offer, hatbox], asks: ["what do you want?", "what are you offering?", "can you help?"]}
      - {says: "Coffee, mostly. It has been a wonderful forty days.", about: [sell], asks: ["what do you sell?", "how is business?"]}
  sniffer:
    name: The Sniffer
    template: hound
    side: foe
    pronoun: it
    aliases: [sniffer, hound, dog]
    description: A customs hound made of red tape, nearly all of it nose.
    shrugs: ["Whuff."]
  dream:
    name: The Loose Dream
    template: husk
    side: foe
    pronoun: it
    aliases: [dream, nightmare]
    description: Somebody's dream about an examination, walking about with nobody to have it.
    shrugs: ["You may turn over your papers."]
  comptroller:
    name: The Comptroller
    template: guard
    pronoun: she
    aliases: [comptroller, officer, aurora]
    description: Seven feet of mirrored armor, hung with lit lanterns at noon. The voice inside is very young.
    want: for the light never to go out
    voice: grand and official, with a wobble
    life: She is forty days old. She likes bees, and has only just found out about sneezing.
    stays: true
    shrugs: ["That has not been invented yet."]
    lines:
      - {says: "That article is prohibited. Put it down, and step away from the lid.", about: [hatbox], asks: ["let me pass", "who are you?", "what do you want?"]}
      - {says: "It is a matter of public safety. It makes everything go away. I have seen it do so.", about: [why, night], asks: ["why are you holding the night?", "what is wrong with the dark?", "are you afraid?"]}
      - {says: "Comes back? By itself? Every time? And what evidence have you for that, from where you come from?", about: [morning], asks: ["the sun comes back", "there will be a morning", "it's only for a few hours"]}
      - {says: "They are tired because they are not trying. I have issued a leaflet.", about: [sleep], asks: ["people need to sleep", "everyone is going mad", "look what it's doing to them"]}
      - {says: "A small light, that stays on the whole time? Is that allowed?", about: [lamp], asks: ["you could have a night light", "we will light a lamp", "I'll stay with you"]}
scenes:
  quay:
    title: The Quay
    text: >-
      The sun stands straight overhead, and the paint is still wet on the sea. Thousands sit along the
      quay with their eyes open. In the one shadow, under a crane, a tout named Rasp stands over an old
      lamplighter, Nan Vesperine, and turns with his crowbar raised. Steps go up to the Long Room of the Customs House.
    people: [rasp, nan]
    things:
      crane: {name: the crane, aliases: [shadow], text: "Its shadow is the size of a door, and has been worn thin in the middle."}
      lamp: {name: the little lamp, aliases: [lamp, lantern], portable: true, text: "A nursery lamp with a moon on the shade, filled and trimmed. Nan has been saving it for the first evening."}
    exits:
      - {to: long-room, name: the Long Room, aliases: [customs, customs house, steps]}
    beats:
      - {needs: ["after:last-train:ending:all-aboard"], gives: [potion], text: "Twelve shabby carriages stand at the end of the quay. A girl in oven gloves, ten at last, runs up with a bottle for {actor}, and is too tired to say what it is for."}
      - {needs: ["after:last-train:ending:freight"], text: "Nine hundred people go by in a line, carrying Mr. Sallow's luggage. None of them looks at {actor}."}
      - {needs: ["after:last-train:ending:on-time"], text: "Everyone here had a ticket. That is Pip's star up there, and it is hard to look at."}
      - {needs: ["after:last-train:ending:spotless"], text: "The perfect world lasted a week, and then somebody left a gate open. The rest of creation has been arriving ever since."}
      - {needs: ["after:last-train:ending:metered"], text: "The slot in the sun has jammed with a bent coin. As junior partner, {actor} has been getting the letters."}
      - {needs: ["after:last-train:ending:long-evening"], text: "The long evening ended as evenings do. Pip opened the tin herself, when everyone was ready, and this is what came out."}
      - {needs: ["after:last-train:ending:lights-out"], text: "Terminus closed with {actor} inside it. But a small gold light held on, and lost property is always forwarded in the end."}
      - {fallen: [nan], sets: [nan-dead]}
      - {cleared: true, sets: [quay-clear], gives: [docket], rewards: {level: 1}, clue: "The night is in the Bonded Store, and must be opened on the Hill.", text: "A luggage docket lies where the scuffle was: one hatbox, Bonded Store. On the back, in a porter's careful hand, it says OPEN ON THE HILL."}
      - {moves: [heal], at: [nan], sets: [tended, "easy:comptroller"], rewards: {morality: 4}, text: "Nan pats {actor}'s hand, and says to take the little lamp. Somebody up there is going to need it."}
    hints:
      - {text: Tell Rasp to back off., unless: [quay-clear]}
      - {text: Bandage Nan Vesperine., unless: [tended, nan-dead]}
      - {text: Take the little lamp., unless: ["has:lamp"]}
      - {text: Go to the Long Room.}
  long-room:
    title: The Long Room
    safe: true
    text: >-
      A counter runs for half a mile under a glass roof. One window is open, and Clerk Tare sways
      behind it. Opposite, Mrs. Sallow keeps the duty-free, in a fog of coffee. A steel door leads to
      the Bonded Store.
    people: [tare, mrs-sallow]
    things:
      register: {name: the register, aliases: [book, ledger], text: "Admitted: rain, Tuesdays, wasps (in error). Held: night. The word has been underlined until the pen went through, and there is a blot like a tear."}
      coffee: {name: the cup of coffee, aliases: [coffee, cup], portable: true, text: "Free, says the card. The other side of the card is all small print."}
      door: {name: the steel door, aliases: [door, lock], text: "It has a new lock, fitted by somebody who had only had locks described."}
    exits:
      - {to: store, name: the Bonded Store, aliases: [store, steel door], needs: [admitted], blocked: "The steel door is locked. Clerk Tare points at the window without looking."}
      - {to: quay, name: the Quay}
    beats:
      - {sets: ["easy:door", "easy:tare"]}
      - {moves: [give], at: [docket], unless: ["has:docket", admitted], sets: [admitted], gives: [stamp], text: "Clerk Tare reads the docket, weeps briefly, unlocks the steel door, and pushes the stamp across the counter, chain and all."}
      - {moves: [persuade], at: [tare], reveals: tare, sets: [admitted, "easy:comptroller"], text: "Clerk Tare presses the button for the steel door, and leans close enough to whisper."}
      - {moves: [check], at: [door], unless: [admitted], sets: [admitted], text: "The lock comes off in {actor}'s hand. Clerk Tare takes a very long blink."}
      - {fallen: [tare], unless: [admitted], sets: [admitted], rewards: {morality: -5}, text: "The clerk slumps on the button, and the steel door swings open."}
      - {moves: [take], at: [coffee], gives: [potion], rewards: {morality: -3}, text: "It is wonderful. Out on the quay, somebody who had very nearly dropped off is suddenly wide awake."}
      - {moves: [give], at: [hatbox], needs: ["here:mrs-sallow"], unless: ["has:hatbox"], ending: sliced}
    hints:
      - {text: Hand over the luggage docket., needs: ["has:docket"], unless: [admitted]}
      - {text: Convince Clerk Tare to tell the truth., unless: ["secret:tare"]}
      - {text: Spend CP on a new skill.}
      - {text: Go to the Bonded Store., needs: [admitted]}
  store:
    title: The Bonded Store
    text: >-
      Here is everything that the new world has not yet let in: thunder in a crate, autumn in bales,
      a tank of second thoughts. Forty lamps are trained on one striped hatbox. The Sniffer uncoils
      from around it. A loading door gives on to the Hill Road.
    people: [sniffer]
    things:
      crate: {name: the crate of thunder, aliases: [crate, thunder], text: "It grumbles when it is leaned on. Something glass is packed in the straw."}
      bales: {name: the bales, aliases: [autumn, tank], text: "They smell of bonfires. Apparently there is a query about all the dying."}
    exits:
      - {to: road, name: the Hill Road, aliases: [loading door, road, hill], needs: ["has:hatbox"], blocked: "Not without the hatbox."}
      - {to: long-room, name: the Long Room}
    beats:
      - {needs: ["has:stamp"], sides: {sniffer: neutral}, text: "The Sniffer smells the stamp, and rolls over to have its paperwork scratched."}
      - {cleared: true, sets: [boxed], gives: [hatbox], rewards: {level: 1}, text: "{actor} lifts the hatbox. It is cool, and has never touched the ground. Inside, very faintly, there is an owl."}
      - {moves: [hide], unless: [boxed], sets: [boxed], gives: [hatbox], text: "{actor} comes round behind the bales, and has the hatbox before the nose can turn."}
      - {moves: [check], at: [crate], gives: [potion, first-aid-kit], text: "The lid comes up with a boom. Somebody has been smuggling medicine in the thunder."}
    hints:
      - {text: Force the crate of thunder open., needs: [boxed]}
      - {text: Go to the Hill Road., needs: [boxed]}
  road:
    title: The Hill Road
    text: >-
      The road climbs through fields that have not been named yet. The dreams of the sleepless have got
      out, and are grazing. One of them, the Loose Dream, smells the hatbox, and comes down the road
      with a pencil in each hand. Above is the Hill.
    people: [dream]
    things:
      dreams: {name: the grazing dreams, aliases: [dreams, fields], text: "Flying, mostly, and houses with an extra room. They are thin, and want to go home."}
    exits:
      - {to: hill, name: the Hill, aliases: [top, up, summit]}
      - {to: store, name: the Bonded Store}
    beats:
      - {cleared: true, sets: [road-clear], rewards: {level: 1}, text: "The dream comes apart into a feeling of having forgotten something. The others fall in behind {actor}, like sheep at dusk."}
    hints:
      - {text: Spend CP on a new skill., needs: [road-clear]}
      - {text: Go to the Hill.}
  hill:
    title: The Hill
    text: >-
      The whole bright world lies spread out below, twitching. The Comptroller has got here first,
      and stands before the Summit with every lantern lit and her sword out. Its point is going round in
      small circles.
    people: [comptroller]
    things:
      lanterns: {name: the lanterns, text: "Thirty-one of them, and a pocket full of spare wicks."}
    exits:
      - {to: summit, name: the Summit, aliases: [top, cairn], needs: [way-open], blocked: "The Comptroller steps across the path, clanking."}
      - {to: road, name: the Hill Road}
    beats:
      - {moves: [give], at: [lamp], unless: ["has:lamp", "out:comptroller"], reveals: tare, sets: [way-open, comforted], sides: {comptroller: neutral}, rewards: {morality: 5}, text: "The Comptroller turns the little lamp round until she finds the moon. She asks whether it stays on the whole time. Then she sits down on the grass with it, and says that she is ready."}
      - {moves: [persuade], at: [comptroller], unless: [comforted], reveals: tare, sets: [way-open, comforted], sides: {comptroller: neutral}, rewards: {morality: 4}, text: "The sword sinks. The Comptroller will admit one night, on approval, provided that somebody holds her gauntlet."}
      - {moves: [give], at: [hatbox], unless: ["has:hatbox"], ending: noon}
      - {moves: [attack], at: [comptroller], results: [success, partial, failure], unless: [comforted], sides: {comptroller: foe}}
      - {moves: [hide], unless: [way-open], sets: [way-open], text: "With so many lanterns in her eyes, she can see nothing at all. The path is open."}
      - {fallen: [comptroller], reveals: tare, sets: [way-open], rewards: {morality: -4}, text: "The lanterns go out one after another. The armor was mostly empty."}
    hints:
      - {text: Hand over the little lamp., needs: ["has:lamp"], unless: [way-open]}
      - {text: Convince the Comptroller that morning will come., unless: [way-open]}
      - {text: Go to the Summit., needs: [way-open]}
  summit:
    title: The Summit
    safe: true
    text: There is a flat stone here, of just the right size. The ribbon comes undone at a touch.
    exits:
      - {to: hill, name: the Hill}
    beats:
      - {needs: ["has:hatbox", comforted], unless: ["out:comptroller"], ending: goodnight}
      - {needs: ["has:hatbox"], ending: nightfall}
troubles:
  - {text: "{actor} blinks, and the blink goes on for some time.", clock: waking}
clocks:
  waking:
    title: The world stays awake
    steps:
      - text: Down on the quay, somebody has started laughing, and cannot find the end of it.
      - text: A staircase from somebody's dream goes by, looking for a house.
      - text: The sea forgets which way up it goes, and has to be reminded.
      - text: It is getting hard to tell who is a person, and who is being dreamed.
      - ending: delirium
endings:
  goodnight: {title: Goodnight, text: "It comes out slowly, blue first, and then the stars, still in their tissue paper. The whole world lies down where it is. On the Hill one small light stays on, and someone very young keeps watch beside it, until the east goes grey and she shakes everybody awake to tell them that it came back."}
  nightfall: {title: Nightfall, text: "The dark goes over the world like a dropped cloth, and a great sigh comes up to meet it. Everyone sleeps for a week. But the first thing born here met the first night alone, and ever afterwards, in this world, children will cry at dusk and not know why."}
  sliced: {title: By the Slice, text: "Mrs. Sallow cuts it with a cheese wire. The rich sleep beautifully. The poor club together for a nap, and a tenth of every snore in the world is paid into an account whose owner lies awake, by choice, to save money."}
  noon: {title: Held Indefinitely, text: "The Comptroller signs for the hatbox, and thanks everyone for their cooperation. People adapt. They grow a second eyelid and a short temper, and tell their children about a thing called evening, which the children do not believe."}
  delirium: {title: Wide Awake, text: "The last person who could tell the difference gives up. From then on the world is a dream with nobody asleep to have it. It is very colourful. Somewhere in it is a hatbox, with an owl inside, being patient."}
