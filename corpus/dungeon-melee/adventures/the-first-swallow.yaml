id: the-first-swallow
title: The First Swallow
follows: saint-orras-kettle
summary: It is May and still snowing, because a collector has caged the swallow that brings the spring. Let it out before the valley eats its seed corn.
opening: >-
  It is the ninth of May, and the snow is up to the milestones. In the valley below Saint Orra's
  they have burned the fences and begun to look at the seed corn. Everybody knows that spring comes
  with the first swallow. This year a black coach was seen waiting for it, with a very large
  birdcage on the roof.
start: gate
items: {card: invitation card, glass-key: glass key, swallow: the first swallow}
answers:
  - {says: "Lady Corvane has the first swallow somewhere in Corvane Hall. Get it out under the open sky, and spring will come.", about: [goal], asks: ["what are we supposed to do?", "why am I here?", "what's the quest?", "what is going on?"]}
people:
  brack:
    name: Brack
    template: orc
    side: foe
    pronoun: he
    aliases: [orc, gamekeeper, keeper]
    description: An orc gamekeeper in tweeds, with a mantrap over his shoulder and an icicle on each tusk.
    want: to be indoors
    voice: gruff, with a streaming cold
    life: He breeds ferrets, and is wearing two of them for warmth.
    shrugs: ["Ask at the house. Only you can't."]
    lines:
      - {says: "Private land. Her ladyship's at home to cardholders, and I'm at home to the rest.", about: [pass], asks: ["let us in", "who are you?", "what do you want?", "can I come through?"]}
      - {says: "Netted it myself, in March. Little thing. My hands came out in primroses.", about: [swallow], asks: ["where is the swallow?", "did you catch the bird?", "why is it still winter?"]}
      - {says: "Caught her on the wall with a jemmy. She comes down when she says sorry, and it's been two days.", about: [Tansy, net], asks: ["who is in the net?", "let the girl down", "what did she do?"]}
      - {says: "Course I want spring. My ferrets want spring. Wanting's not wages.", about: [spring, cold], asks: ["aren't you cold?", "don't you want spring?", "why work for her?"]}
  tansy:
    name: Tansy
    template: commoner
    pronoun: she
    aliases: [girl, laundress, niece]
    description: A young laundress hanging in a net, blue with cold and not at all sorry.
    want: to get one sheet dry
    voice: quick and cross, and calls everyone "duck", like her aunt
    life: She is Mother Sedge's niece, can lift a wet blanket with one hand, and is engaged to two people.
    shrugs: ["No idea, duck. I've been in a net."]
    lines:
      - {says: "Tansy, from the laundry at Saint Orra's. Aunt Sedge said somebody would come. She said I'd be in a net, too.", about: [name], asks: ["who are you?", "are you all right?", "what are you doing here?"]}
      - {says: "It's in the glasshouse, round the back. You can tell, it's the only roof with no snow on.", about: [swallow], asks: ["where is the swallow?", "what did you see?", "where should I go?"]}
      - {says: "The glasshouse has a glass lock, and the Curator has the key. He's in the gallery. He's been dead for years, but he's very conscientious.", about: [key, Curator], asks: ["how do I get in?", "who has the key?", "who else is in the house?"]}
      - {says: "She never used to keep live things. It was all fans and fossils, until the winter her boy took ill.", about: [Corvane], asks: ["what do you know about Lady Corvane?", "why did she take it?", "what does she want?"]}
      - {says: "They open the seed corn tonight. After that it won't matter when spring comes, there'll be nothing to put in it.", about: [corn, valley], asks: ["how long do we have?", "how bad is it in the valley?", "what happens if we fail?"]}
      - {says: "I'll hold the gate, duck. I can't feel my legs, and I'd like to be here when they come back.", about: [come], asks: ["come with me", "will you help?", "can you walk?"]}
  curator:
    name: The Curator
    template: skeleton
    pronoun: he
    aliases: [curator, skeleton]
    description: A skeleton in white cotton gloves, with a catalogue number inked neatly on his forehead.
    want: for the catalogue to be correct
    voice: hushed, pedantic and proud
    life: He was acquired in a job lot, and worked his way up. He dusts himself on Fridays.
    stays: true
    secret: {text: "The catalogue's last entry is Lady Corvane's son, Edwin, who is made of snow. He was built the night that the real boy died.", words: [made of snow, snowman, melt]}
    shrugs: ["That is not in the catalogue.", "Provenance unknown."]
    lines:
      - {says: "Welcome to the Corvane Collection. Everything here is the first, the last or the only. Kindly do not breathe on it.", about: [gallery], asks: ["hello", "what is this place?", "who are you?", "what does she collect?"]}
      - {says: "Item nine thousand and four: swallow, first. It is in the Glasshouse, and not on view.", about: [swallow], asks: ["where is the swallow?", "can I see the bird?", "do you have the spring?"]}
      - {says: "The key is lent to cardholders, and to anyone who can show me an error in the catalogue. There has never been one.", about: [key], asks: ["can I have the key?", "how do I get into the glasshouse?", "what would it take?"]}
      - {says: "Master Edwin is in the Ice House. He prefers it. I am not at liberty to read you his entry.", about: [Edwin, son], unless: ["secret:curator"], asks: ["does she have a son?", "who is the boy?", "why does she want the winter?", "what are you hiding?"]}
      - {says: "She built him herself, in her nightgown, with her bare hands. I have listed him as an original.", about: [Edwin, son], needs: ["secret:curator"], asks: ["tell me about Edwin", "does he know?", "how did it happen?"]}
      - {says: "The Glasshouse has a gardener. He is a troll, he is behind with the pruning, and he regards visitors as mulch.", about: [guard, gardener], asks: ["is it guarded?", "any dangers?", "who else is here?"]}
  edwin:
    name: Edwin
    template: commoner
    pronoun: he
    aliases: [boy, child, son]
    description: A very pale boy in a red scarf, sitting on a block of ice. His breath does not show.
    want: to see what comes after winter
    voice: polite, curious and a little lonely
    life: He has read every book in the house with mittens on, and is good at sitting still.
    stays: true
    secret: {text: "Edwin knows that he is made of snow. He has been pretending not to, for his mother's sake.", words: [made of snow, snowman, melt]}
    shrugs: ["I don't know. I'm only five months old, though I look ten."]
    lines:
      - {says: "How do you do. Please shut the door, Mother worries about warm draughts.", about: [hello], asks: ["hello", "who are you?", "what are you doing in here?", "aren't you cold?"]}
      - {says: "Is it true about grass? I've seen pictures, but it seems so unlikely.", about: [spring, want], asks: ["what do you want?", "have you ever seen spring?", "do you like winter?"]}
      - {says: "Mother got the bird for my health. She says it's only until I'm stronger.", about: [swallow, mother], asks: ["why did your mother take the swallow?", "do you know about the bird?", "where is your mother?"]}
      - {says: "Hungry? Because of me? Nobody said. I think somebody ought to have said.", about: [valley, hungry], asks: ["people are starving", "the valley needs the spring", "do you know what this costs?"]}
      - {says: "There's snow all year on top of the Old Man. I can see it from the roof. Mother says it's no place for a collection.", about: [mountain], asks: ["is there another way?", "could you live somewhere else?", "where is it always cold?"]}
      - {says: "I found the coal when I was washing my face. Please don't tell her that I know.", about: [snow], needs: ["secret:edwin"], asks: ["how did you find out?", "are you afraid?", "does she know that you know?"]}
  mulch:
    name: Mulch
    template: troll
    pronoun: he
    aliases: [troll, gardener]
    description: A troll in a straw hat, with shears like a pair of swords. Sweet peas have climbed him to the waist.
    want: one day when nothing grows
    voice: slow and harassed
    life: He is Old Marl's nephew, and took this job because he was told that it was mostly gravel.
    stays: true
    shrugs: ["Mulch only does the plants."]
    lines:
      - {says: "Whole valley's spring, in one greenhouse. Mulch mowed this path at noon. Look at it.", about: [garden], asks: ["hello", "who are you?", "what happened here?", "why is it so overgrown?"]}
      - {says: "Nobody touches bird. Lady said. Though if bird went, Mulch could sit down.", about: [swallow], asks: ["can I take the bird?", "open the cage", "what do you want?"]}
      - {says: "Don't break glass. Spring all comes out at once, goes down valley like a wall. Carry bird outside, gentle.", about: [glass], asks: ["what if I break the glass?", "how do I free it safely?", "any advice?"]}
  corvane:
    name: Lady Corvane
    template: commoner
    pronoun: she
    aliases: [lady, corvane, collector, mother]
    description: A collector in grey gloves. Under them, every finger is black with frostbite.
    want: for nothing else ever to be taken from her
    voice: soft and amused, until it cracks
    life: She has outbid two kings, and has never once opened a thing that she bought.
    stays: true
    shrugs: ["I have people to know that."]
    lines:
      - {says: "That is mine, I think. I will give you its weight in diamonds, and then I will stop being pleasant.", about: [offer, swallow], asks: ["what do you want?", "what are you offering?", "stand aside", "I'm letting it go"]}
      - {says: "I shall send the valley soup. One can have a great deal of soup for the price of one April.", about: [valley], asks: ["people are starving", "what about the valley?", "how can you do this?"]}
      - {says: "I tried for a dragon's egg, to keep him warm. Then he died, and I found that I needed the opposite.", about: [egg, Edwin, why], needs: ["secret:curator"], asks: ["why did you do it?", "why did you want the egg?", "tell me about your son"]}
      - {says: "My reasons are not on view.", about: [why], unless: ["secret:curator"], asks: ["why did you do it?", "why keep the winter?", "what are you hiding?"]}
      - {says: "Live on a mountain? In a hut? With one of everything, and all of it ordinary?", about: [mountain], asks: ["take him to the mountain", "there is snow on the peak", "there's another way"]}
  sleet:
    name: Sleet
    template: gnoll
    pronoun: she
    aliases: [gnoll, footman, bodyguard]
    description: A white gnoll in a footman's wig, holding a boar spear as if it were a tray.
    want: the word
    voice: a well-trained snarl
    shrugs: ["Madam is not at home to questions."]
scenes:
  gate:
    title: The Lodge Gate
    text: >-
      Iron gates stand in a drift, and beyond them every window of Corvane Hall is open to the cold.
      A girl, Tansy, revolves slowly in a net under an elm. Brack the gamekeeper comes out of the
      lodge, blows his nose, and swings a mantrap off his shoulder. The drive leads up to the Gallery.
    people: [brack, tansy]
    things:
      net: {name: the net, aliases: [rope, elm], text: "Bird netting, with one small blue feather caught in it. Around the feather, the rope has put out leaves."}
      lodge: {name: the lodge, aliases: [hut], text: "One room, one stove, and a rack of invitation cards taken from guests who left in a hurry."}
    exits:
      - {to: gallery, name: the Gallery, aliases: [hall, house, drive, gates]}
    beats:
      - {needs: ["after:saint-orras-kettle:ending:hatching"], gives: [potion], text: "A flask in {actor}'s pack is still exactly as warm as a bath. It came from Saint Orra's, with a very small tooth mark in the cork."}
      - {needs: ["after:saint-orras-kettle:ending:sold"], gives: [card], text: "{actor} still has Lady Corvane's card, from the sale of the egg. It never hatched for her. She has evidently gone on shopping."}
      - {needs: ["after:saint-orras-kettle:ending:cold"], text: "With a dragon under it, Saint Orra's would have laughed at this winter. Tansy knows who killed the dragon, and nods anyway."}
      - {needs: ["after:saint-orras-kettle:ending:flood"], text: "The drowned streets of Saint Orra's have frozen over, and its people are camped on the ice. They cannot take another month."}
      - {needs: ["after:saint-orras-kettle:ending:boiled"], text: "What is left of Saint Orra's is wintering in the laundry boats. Here is a chance to be in time for something."}
      - {needs: ["after:saint-orras-kettle:ending:away"], text: "{actor} walked away from this valley once. The road has come round again, as roads do."}
      - {cleared: true, sets: [gate-clear], rewards: {xp: 1}, clue: "The swallow is in the Glasshouse, and the Curator has the key.", text: "The rope runs out, and Tansy lands in the drift. Through her teeth she says that the bird is in the Glasshouse, and the Curator has the key."}
      - {moves: [parley], at: [brack], unless: [gate-clear], leave: [brack], text: "Brack decides that he heard a poacher somewhere near his stove, and goes to see."}
      - {moves: [look, discern_realities], at: [lodge], unless: ["has:card"], gives: [card], text: "One of the cards has no name on it yet. {actor} pockets it."}
    troubles:
      - {text: "There is a second mantrap, under the snow. {actor} finds it.", harm: 1}
    hints:
      - {text: Look in the lodge., unless: ["has:card"]}
      - {text: Ask Tansy about Lady Corvane.}
      - {text: Go to the Gallery.}
  gallery:
    title: The Gallery
    text: >-
      Snow blows down a hall of glass cases: the last dodo, the first wheel, the only honest map. The
      Curator, a skeleton in cotton gloves, follows it with a dustpan. A green light comes through the
      door of the Glasshouse. Small footprints go the other way, down to the Ice House.
    people: [curator]
    things:
      catalogue: {name: the catalogue, aliases: [book, lectern], text: "Nine thousand and five entries. The swallow is listed under Permanent Collection, though it is plainly a migrant. The last page is pinned shut."}
      cases: {name: the cases, aliases: [dodo, wheel, map, exhibits], text: "The honest map shows this house, marked UNHAPPY, and a mountain behind it, marked WOULD DO."}
      door: {name: the glass door, aliases: [door, lock], text: "The lock is glass too, and every ward of it can be seen. Blossom is pressed against the other side like faces."}
    exits:
      - {to: ice-house, name: the Ice House, aliases: [footprints, down]}
      - {to: glasshouse, name: the Glasshouse, aliases: [greenhouse], needs: [unlocked], blocked: "The glass door is locked, and the Curator has the key."}
      - {to: gate, name: the Lodge Gate}
    beats:
      - {moves: [give], at: [card], unless: ["has:card", unlocked], sets: [unlocked], gives: [glass-key], text: "The Curator bows to the card, unlocks the glass door, and asks {actor} to sign for the key."}
      - {moves: [parley, cast_a_spell], at: [curator], reveals: curator, sets: [unlocked], rewards: {xp: 1}, text: "The Curator's jaw works. He unlocks the glass door, and then, since he has begun, unpins the last page."}
      - {moves: [discern_realities, defy_danger], at: [catalogue], reveals: curator, rewards: {xp: 1}, text: "The pin slides out of the last page."}
      - {moves: [defy_danger], at: [door], unless: [unlocked], sets: [unlocked], text: "It is easy to pick a lock that can be seen through. The door sighs open on a smell of rain."}
      - {fallen: [curator], unless: [unlocked], sets: [unlocked], gives: [glass-key], reveals: curator, text: "The key skates out of the bones, and the catalogue falls open at its last page."}
      - {moves: [spout_lore], text: "The first swallow does not follow the spring. It tows it, and it must be let go by hand under open sky, or the whole season arrives in one lump."}
    snags:
      - {text: "A case rocks, and the last dodo falls on its face. The Curator makes a note."}
    hints:
      - {text: Hand over the invitation card., needs: ["has:card"], unless: [unlocked]}
      - {text: Offer the Curator a correction to his catalogue in return for the key., unless: [unlocked]}
      - {text: Pick the lock of the glass door., unless: [unlocked]}
      - {text: Go to the Ice House.}
  ice-house:
    title: The Ice House
    safe: true
    text: >-
      Somebody has furnished this brick pit as a nursery, with a rocking horse, a shelf of books and
      no fire. A pale boy in a red scarf, Edwin, looks up from a picture of a meadow.
    people: [edwin]
    things:
      picture: {name: the picture, aliases: [book, meadow], text: "It has been looked at so often that the page has gone soft and wavy, as if with damp."}
      scarf: {name: the red scarf, aliases: [scarf], text: "It has a name tape, and was knitted for a slightly different boy."}
    exits:
      - {to: gallery, name: the Gallery, aliases: [up]}
    beats:
      - {moves: [parley, discern_realities], at: [edwin], reveals: edwin, sets: [edwin-asks], rewards: {xp: 2}, clue: "There is snow all year on the mountain, and Edwin would go.", text: "Edwin takes off a mitten and shows {actor} his hand, which glitters. He would like to try the mountain. He will tell Mother himself, if somebody else starts."}
      - {moves: [talk], at: [edwin], needs: ["secret:curator"], unless: [edwin-asks], reveals: edwin, sets: [edwin-asks], rewards: {xp: 1}, clue: "There is snow all year on the mountain, and Edwin would go.", text: "Edwin sees how {actor} is looking at him, and sighs. He would like to try the mountain, he says, if Mother could be got to listen."}
    hints:
      - {text: Study Edwin closely to see what is not as it seems., unless: [edwin-asks]}
      - {text: Ask Edwin whether there is another way.}
      - {text: Go to the Gallery.}
  glasshouse:
    title: The Glasshouse
    text: >-
      A whole valley's spring is shut in here, and the panes creak with it. Daffodils come up like
      crossbow bolts. High in a cherry tree hangs a cage with a scrap of blue in it, and underneath a
      troll, Mulch, is losing a fight with a hedge. Steps lead out to the Terrace.
    people: [mulch]
    things:
      cage: {name: the cage, aliases: [bird, swallow, tree, cherry], text: "Built for a dragon chick, and far too big. The swallow sits in the middle of it, facing north."}
      panes: {name: the panes, aliases: [glass, roof, windows], text: "They bulge. One good blow would let everything out at once, on top of ten feet of snow."}
    exits:
      - {to: terrace, name: the Terrace, aliases: [outside, steps], needs: ["has:swallow"], blocked: "There is no point in going out without the swallow."}
      - {to: gallery, name: the Gallery}
    beats:
      - {moves: [defy_danger, volley, melee], at: [panes], ending: thaw}
      - {moves: [parley], at: [mulch], unless: [caught], sets: [caught], gives: [swallow], sides: {mulch: neutral}, rewards: {xp: 2}, text: "Mulch bends the cherry tree down like a fishing rod, and looks the other way. The swallow steps onto {actor}'s finger. It weighs as much as a letter."}
      - {moves: [defy_danger], unless: [caught], sets: [caught], gives: [swallow], rewards: {xp: 2}, text: "The tree is growing so fast that it does half the climbing. The swallow goes inside {actor}'s coat, and the buttons come into bud."}
      - {moves: [melee, volley], at: [mulch], results: [success, partial, failure], sides: {mulch: foe}}
      - {fallen: [mulch], unless: [caught], sets: [caught], gives: [swallow], text: "The troll brings the cherry tree down with him, and the cage rolls open at {actor}'s feet."}
    troubles:
      - {text: "A bramble goes through {actor}'s sleeve, and out at the collar, and flowers.", harm: 1}
      - {text: "A pane cracks from corner to corner, and begins to whistle.", clock: corn}
    hints:
      - {text: Offer Mulch a long rest in return for the bird., unless: [caught]}
      - {text: Climb the cherry tree to the cage., unless: [caught]}
      - {text: Go to the Terrace., needs: [caught]}
  terrace:
    title: The Terrace
    text: >-
      The whole white valley lies below, with one thread of smoke at the granary. Lady Corvane stands
      under the awning, between the steps and the open sky, with a casket in her hands and her footman
      Sleet at her shoulder. Ten paces past them is the Lawn.
    people: [corvane, sleet]
    things:
      casket: {name: the casket, aliases: [diamonds], text: "Diamonds, to the brim. In this light they look like more snow."}
    exits:
      - {to: lawn, name: the Lawn, aliases: [sky, open, past], needs: [way-open], blocked: "Sleet's spear comes down across the way."}
      - {to: glasshouse, name: the Glasshouse}
    beats:
      - {needs: ["after:saint-orras-kettle:dead:corvane"], text: "She was certainly killed on the coach road. Lady Corvane keeps a spare of everything."}
      - {moves: [give], at: [swallow], unless: ["has:swallow"], ending: kept}
      - {moves: [parley], at: [corvane], needs: [edwin-asks], sets: [way-open, mountain], sides: {sleet: neutral}, rewards: {xp: 2}, text: "A small voice from the doorway says that he knows, Mother, and has known for ages, and would like to see the mountain. Lady Corvane puts the casket down in the snow, and calls for the sledge."}
      - {moves: [parley], at: [corvane], unless: [way-open], reveals: curator, sets: [way-open], sides: {sleet: neutral}, rewards: {xp: 1}, text: "Lady Corvane asks for a quarter of an hour. She takes off her gloves, and goes down to the Ice House."}
      - {moves: [defy_danger], unless: [way-open], sets: [way-open], goes: lawn, text: "{actor} is under the spear and over the balustrade."}
      - {moves: [melee, volley], results: [success, partial, failure], unless: [way-open], sides: {sleet: foe}}
      - {fallen: [sleet], unless: [way-open], sets: [way-open], text: "Nobody is left to bar the way. Lady Corvane is already running for the Ice House."}
    troubles:
      - {text: "Lady Corvane says one quiet word, and Sleet takes off her wig.", unless: [way-open], sides: {sleet: foe}}
    hints:
      - {text: Promise Lady Corvane a way to keep her son if she lets the bird go., unless: [way-open]}
      - {text: Dash past the spear., unless: [way-open]}
      - {text: Go to the Lawn., needs: [way-open]}
  lawn:
    title: The Lawn
    safe: true
    text: There is nothing overhead but sky. The swallow puts its head out, and looks north.
    exits:
      - {to: terrace, name: the Terrace}
    beats:
      - {needs: ["has:swallow", mountain], ending: snowline}
      - {needs: ["has:swallow"], ending: scarf}
troubles:
  - {text: "The wind gets up, and for a long while there is nothing to do but hold on to something.", clock: corn}
clocks:
  corn:
    title: The seed corn
    steps:
      - text: Far down the valley, a bell calls the villages to a meeting.
      - text: Lanterns are gathering at the granary, small as sparks.
      - text: The sound of an axe on a door comes up very clearly through the cold.
      - text: The mill has started turning.
      - ending: bread
endings:
  snowline: {title: Above the Snowline, text: "The swallow goes up like a thrown knife, and green runs down the valley behind it. One sledge keeps just ahead, all the way up the mountain. There is a hut there now, with one of everything. On clear days a red scarf can be seen at the very edge of the snow, where a boy lies on his front, looking at grass."}
  scarf: {title: A Red Scarf, text: "The swallow goes up, and by evening every ditch is singing. The corn is sown in time. At Corvane Hall they find the doors open and the cases unlocked, and a woman sitting on the wet lawn beside a red scarf. He came out to see it, she says. He thought that it was very good."}
  thaw: {title: All at Once, text: "The glass goes, and three months arrive in a minute. The thaw takes out every bridge in the valley, and Corvane Hall goes down the river with its windows open. The harvest is the best in memory. It is got in by boat, and nobody is thanked."}
  kept: {title: The Permanent Collection, text: "The diamonds are real. Soup is sent to the valley, until there is nobody there to send it to. Travellers now go round by the coast, and speak of a white country with one green window in it, and a boy who never gets any older."}
  bread: {title: The Last Loaf, text: "That night the whole valley smells of baking, and everybody has enough. In the morning they load the carts. When spring does come, it finds the fields clean and ready, and nothing in them."}
