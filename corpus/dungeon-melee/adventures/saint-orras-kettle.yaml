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
    features: [bathing cap, long green ears, sharp nose]
    want: to get out with his sack of taps
    voice: shrill, aggrieved, talks of everything as salvage
    lines:
      - {says: "It's salvage! It's not stealing if the building's about to explode!", about: [tap, sack, steal, doing, stop]}
      - {says: "Go bother the tall ones in the Duke's Bath. They've got a crate that ticks.", about: [who, other, seen, know, where]}
      - {says: "The drains are crying, longshanks. Put your ear down and tell me they're not.", about: [water, heat, hot, boil, why, spring]}
  sedge:
    name: Mother Sedge
    template: commoner
    stays: true
    pronoun: she
    aliases: [sedge, laundress, old woman, woman, washerwoman]
    description: The head laundress, red to the elbows, folding towels as though that were holding the roof up.
    features: [red forearms, apron, grey hair]
    grudge: >-
      Word comes that Mother Sedge has told the whole laundry how she was treated. There will be no more soup.
    want: to keep four hundred people alive
    voice: brisk and dry, calls everyone "duck"
    lines:
      - {says: "It began the night Master Pellam had the old drain opened. He came up without his eyebrows, duck.", about: [happen, began, start, why, when, pellam, water, heat]}
      - {says: "Gudrun works the sluice, below the Long Bath. Nobody has taken her dinner down in six days. Bring the ham.", about: [ogre, gudrun, sluice, ham, below, danger]}
      - {says: "The old attendants still keep the saint's tomb. They never let anyone by unwashed, and dying hasn't softened them.", about: [saint, tomb, crypt, lance, weapon, soap, skeleton]}
      - {says: "Sleep here if you must. The water won't wait for you.", about: [rest, sleep, heal, hurt, bed]}
      - {says: "He took her child, and sat here eating my soup? Carry it home to her, duck. I'll see to him.", about: [egg, dragon, pellam, stole], needs: ["secret:pellam"]}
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
    features: [charcoal eyebrows, plum velvet coat, rings]
    want: to be on the coach road by dark, and rich
    voice: oily and hurried, never finishes a denial
    lines:
      - {says: "A seasonal fluctuation. Whatever you find down there, kill it, and on no account let it talk.", about: [happen, water, heat, why, job, pay, reward], unless: ["secret:pellam"]}
      - {says: "The Duke's Bath is closed for regrouting. There is nothing in it. Why, who said there was?", about: [duke, crate, key, door, bath], unless: ["secret:pellam"]}
      - {says: "My eyebrows? A shaving matter. I really don't see what that has to...", about: [eyebrow, face, drain, trunk], unless: ["secret:pellam"]}
      - {says: "I had debts! Take it to the lady on the coach road, and you may keep half. Think of it!", needs: ["secret:pellam"]}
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
    features: [nine towels, sharp little teeth, ears]
    want: the gold tiles
    voice: giggles, and echoes whatever Harrak says
    lines:
      - {says: "Ours! We licked them!"}
  harrak:
    name: Harrak
    template: orc
    side: foe
    pronoun: he
    aliases: [big one, leader]
    description: An orc with a boathook, boiled pink to the knees and in a vile temper about it.
    features: [tusks, scowl, pink knees]
    want: to be paid, by anyone
    voice: few words, all of them prices
    lines:
      - {says: "Toll. Five coin, or one ear.", about: [pass, toll, want, let]}
      - {says: "Velvet man hired swords to sit behind the gilt door. Didn't hire me. His mistake.", about: [who, door, duke, know, pellam]}
  vash:
    name: Captain Vash
    template: bandit
    pronoun: she
    aliases: [vash, captain, mercenary, woman]
    description: A hired sword in shirtsleeves, who has stopped sitting on the crate since it began to knock.
    features: [shirtsleeves, damp hair, mouth]
    want: her wages, and to be far away from that crate
    voice: tired, courteous, counts things aloud
    lines:
      - {says: "Three days, two guards, no wages. Nobody touches the crate until one of those numbers changes.", about: [crate, want, pay, guard, who]}
      - {says: "He told us it was porcelain. Porcelain does not hiccup.", about: [inside, what, egg, pellam, knock]}
  dobbs:
    name: Dobbs
    template: bandit
    pronoun: he
    aliases: [guard, lad, man]
    description: A large, damp young man with a cudgel, who has been singing lullabies to the crate.
    features: [big hands, damp collar, round face]
    want: for nobody to hurt what is in the crate
    voice: slow and earnest
    lines:
      - {says: "It goes quiet when I sing. I think it wants its mum."}
  usher:
    name: The Usher
    template: skeleton
    stays: true
    pronoun: it
    aliases: [usher, attendant, bones]
    description: A skeleton furred white with lime, holding out a towel that turned to stone a century ago.
    features: [stone towel, crusted skull, eye sockets]
    want: that nobody approach the saint unwashed
    voice: silent, and points
  scrubber:
    name: The Scrubber
    template: skeleton
    stays: true
    side: foe
    pronoun: it
    aliases: [scrubber, second skeleton]
    description: A skeleton with a long bronze scraper, worn as sharp as a sickle.
    features: [knucklebones, ribs, jawbone]
    want: to scrape the unwashed clean
    voice: silent but for the rasp of bronze
  gudrun:
    name: Gudrun
    template: ogre
    stays: true
    side: foe
    pronoun: she
    aliases: [stoker, giant, brute, sluice keeper]
    description: An ogre in a leather apron, with a sluice bar for a club. She has eaten her candles and one of her boots.
    features: [leather apron, stomach, huge hands]
    want: her dinner, which is six days late
    voice: slow, wounded, speaks of herself by name
    lines:
      - {says: "Forty years Gudrun turns wheel. Six days, no dinner. Now dinner walks in by itself.", about: [who, want, hungry, pass, why], unless: [fed]}
      - {says: "Big wheel lets in the lake. Puts out the Lady. Puts out the low town too. Gudrun never turns big wheel.", about: [wheel, sluice, lake, flood]}
      - {says: "Lady downstairs used to hum. Now she only calls and calls.", about: [lady, dragon, below, down, heat]}
  marl:
    name: Old Marl
    template: troll
    stays: true
    pronoun: he
    aliases: [marl, bather, boulder]
    description: A troll sunk to the nostrils in hot mud, with a slice of turnip over each eye. Ferns grow on his shoulders.
    features: [turnip slices, nostrils, ferny shoulders]
    want: to finish his bath, begun ninety years ago
    voice: very slow, fond, and easily sidetracked
    lines:
      - {says: "Maugrith, her name is. Three hundred years she sat on one egg, and then a little man in velvet came by.", about: [dragon, lady, who, why, heat, happen, below]}
      - {says: "Orra never slew her, you know. Brought the lance, had a chat, and went into business.", about: [saint, orra, lance, kill, slay]}
      - {says: "Steel won't mark her. Star-iron would. One bite would have you in halves, mind.", about: [fight, weak, armor, scale, hurt]}
      - {says: "Put it down in front of her, gently, and step back. Don't make a speech.", about: [egg, give, return], needs: ["has:egg"]}
  maugrith:
    name: Maugrith
    template: dragon
    stays: true
    pronoun: she
    aliases: [wyrm, lady, beast, mother]
    description: A dragon the green of old copper, coiled around an empty hollow. Her tears boil away before they fall.
    features: [green scales, great eye, folded wings]
    want: her child back
    voice: vast, formal and hoarse from calling
    lines:
      - {says: "Three hundred years I warmed your water, and asked only for quiet. Where is my child?", about: [who, why, stop, heat, want, hello], unless: [egg-taken]}
      - {says: "You smell of my child. Set it down before me, and be very careful how.", about: [egg, child, have, brought, stop], needs: ["has:egg"]}
      - {says: "I am not boiling your town in anger, small one. This is only weeping. You have not seen anger.", about: [town, people, boil, mercy, please]}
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
    features: [grey gloves, opera glasses, thin mouth]
    want: a dragon small enough to keep in a cage
    voice: soft, amused, never says a price twice
    lines:
      - {says: "I am waiting for a parcel from the bathmaster. I do not much mind who brings it.", about: [who, wait, doing, want, pellam], unless: [egg-taken]}
      - {says: "Put it in my hands, and you will never work again. The town? There are other towns.", needs: ["has:egg"]}
  yip:
    name: Yellowtooth
    template: gnoll
    pronoun: he
    aliases: [coachman, driver]
    description: A gnoll in a coachman's cape, whose nose keeps swinging toward the town.
    features: [cape, wet nose, ears]
    want: whatever his mistress wants, and then supper
    voice: a wet chuckle
    lines:
      - {says: "Smells like soup, your town. Nearly ready."}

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
    exits:
      - {to: laundry, name: the laundry, aliases: [laundry, side door, door]}
      - {to: long-bath, name: the arch to the Long Bath, aliases: [arch, long bath, bath, onward, deeper]}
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
      trunk: {name: Pellam's trunk, aliases: [trunk, luggage, chest], text: "It was packed a week ago, by the dust. The corner of a letter is caught under the lid."}
    exits:
      - {to: pump-room, name: the Pump Room, aliases: [pump room, hall, baths]}
      - {to: coach-road, name: the yard gate to the coach road, aliases: [gate, road, yard, outside, coach]}
    beats:
      - {moves: [parley, cast_a_spell], at: [pellam], needs: ["here:pellam"], unless: ["has:key"], text: "Pellam's charcoal eyebrows begin to run. He gives up a brass key, and then the truth.", reveals: pellam, gives: [key], rewards: {xp: 1}}
      - {moves: [discern_realities, defy_danger], at: [trunk, pellam], unless: ["has:key"], text: "A letter slides out of the trunk, wrapped around a brass key.", reveals: pellam, gives: [key, letter], rewards: {xp: 1}}
      - {needs: ["asked:laundry:seems"], text: "Pellam packed before the trouble began, and his eyebrows are drawn on. He has been very close to something very hot.", clue: Pellam knew that this was coming.}
      - {fallen: [pellam], unless: ["has:key"], text: "The laundry goes silent. A letter and a brass key slip from the velvet coat.", reveals: pellam, gives: [key, letter]}
      - {moves: [talk], at: [sedge], needs: ["secret:pellam"], text: "Mother Sedge lowers her voice, and presses a roll of clean linen on {actor}.", reveals: sedge, gives: [bandage]}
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
      pool: {name: the pool, aliases: [pool, water], text: "Hot enough to poach an egg. A scorched rope runs down into the old drain, with a shred of plum velvet on it."}
      ammo: {name: a bundle of arrows, aliases: [arrows, quiver, ammo], portable: true, text: "The looters' spare arrows, wrapped in a towel to keep them dry."}
    exits:
      - {to: pump-room, name: the Pump Room, aliases: [pump room, arch, laundry]}
      - {to: dukes-bath, name: the Duke's Bath, aliases: [gilded door, door, duke], needs: [door-open], blocked: "The gilded door is locked. It would take a key, a lockpick or a shoulder."}
      - {to: crypt, name: the stair to the saint's tomb, aliases: [stair, stairs, tomb, crypt]}
      - {to: sluice, name: the hatch to the sluice, aliases: [hatch, sluice, down, deeper]}
    beats:
      - {sets: ["unaware:harrak", "unaware:snick"]}
      - {moves: [talk], at: [harrak, snick], sets: ["wary:harrak", "wary:snick"]}
      - {moves: [parley], at: [harrak], text: "Harrak shoulders his boathook, tucks the goblin under one arm, and wades off to rob somewhere cooler.", leave: [harrak, snick]}
      - {fallen: [harrak], unless: [bath-clear], leave: [snick], text: "With the orc down, the looting is over."}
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
      crate: {name: the crate, aliases: [crate, box, towels, egg, tub], text: "Stencilled PORCELAIN. Between the slats shows a curve of copper-green shell, and a shadow turning over inside it."}
      crossbow: {name: the Duke's crossbow, aliases: [crossbow], portable: true, text: "Inlaid with pearl. The Duke liked to shoot ducks without leaving the bath."}
    exits:
      - {to: long-bath, name: the Long Bath, aliases: [long bath, door, out]}
    beats:
      - {moves: [look, discern_realities], at: [crate], reveals: pellam}
      - &hand-over
        moves: [parley]
        at: [vash, dobbs]
        unless: [egg-taken, guards-roused]
        text: Vash decides that she has not been paid enough to see anything. Dobbs wraps the egg in a towel, and shows {actor} how it likes to be held.
        reveals: pellam
        gives: [egg]
        sets: [egg-taken]
        rewards: {xp: 2}
      - {<<: *hand-over, moves: [cast_a_spell], needs: ["cast:dukes-bath:charm-person"]}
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
    exits:
      - {to: long-bath, name: the hatch to the Long Bath, aliases: [hatch, up, long bath]}
      - {to: mud-baths, name: the tunnel down, aliases: [tunnel, down, deeper, onward, mud]}
    beats:
      - {sets: ["wary:gudrun"]}
      - {moves: [give], at: [ham], unless: [ogre-beaten, "has:ham"], text: "The ham lasts two bites. Gudrun wipes her eyes, moves her feet out of the way, and says that the small ones may pass whenever they like.", sides: {gudrun: neutral}, sets: [fed], rewards: {xp: 2}}
      - {moves: [parley], at: [gudrun], needs: ["has:ham"], unless: [fed], text: "Gudrun has smelled the ham. She eats it, label and all, and weeps a little.", takes: [ham], sets: [fed], rewards: {xp: 2}}
      - {moves: [parley], at: [gudrun], unless: [fed], text: "Gudrun sits down again to wait for the dinner that she has been promised.", sets: [fed], rewards: {xp: 1}}
      - {moves: [give], at: [ration], unless: [fed, ogre-beaten], text: "Gudrun swallows it like a pill. While she hunts for crumbs, the tunnel is unwatched.", sets: ["past:sluice"]}
      - {fallen: [gudrun], text: "The whole vault rings with the ogre's fall. Behind the plates is her medicine for bad backs: a healing potion.", gives: [potion], sets: [ogre-beaten], rewards: {xp: 2}}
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
    exits:
      - {to: sluice, name: the tunnel to the sluice, aliases: [tunnel, up, sluice]}
      - {to: kettle, name: the way across to the Kettle, aliases: [bridge, across, kettle, onward, deeper, rib], needs: [crossing], blocked: "The geyser sweeps the stone rib. Crossing means defying it, or persuading Old Marl to help."}
    beats:
      - {moves: [defy_danger], unless: [crossing], text: "The geyser falls back, and {actor} is over the chasm with the knack of it learned.", sets: [crossing], goes: kettle}
      - {moves: [parley], at: [marl], unless: [crossing], text: "Without getting up, Old Marl stretches out one leg and plugs the geyser with his heel. The way across is clear.", sets: [crossing]}
      - {fallen: [marl], text: "The troll topples into the chasm and sticks there, and the geyser is stopped for good.", sets: [crossing], rewards: {xp: 2}}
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
    exits:
      - {to: mud-baths, name: the way back to the Mud Baths, aliases: [mud baths, bridge, out, up]}
    beats:
      - {sets: ["wary:maugrith", met-dragon]}
      - {moves: [give], at: [egg], unless: ["has:egg"], text: "The egg rocks on the warm stone, and pipes. Maugrith makes a sound that nobody has heard from a dragon before.", ending: hatching}
      - {moves: [parley], at: [maugrith], needs: ["has:egg"], text: "Maugrith lowers her head to the ground. The terms are agreed. All that remains is to hand over the egg.", rewards: {xp: 1}}
      - {moves: [parley], at: [maugrith], needs: ["secret:pellam"], unless: [egg-taken], text: "Maugrith hears the thief's name, and holds back her tears. Bring the child from the Duke's Bath, she says, and quickly.", reveals: maugrith}
      - {moves: [discern_realities], at: [maugrith], reveals: maugrith}
      - {moves: [look, discern_realities], at: [nest], clue: Someone in expensive shoes has robbed the dragon's nest.}
      - {fallen: [maugrith], ending: cold}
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
    exits:
      - {to: laundry, name: the gate to the laundry, aliases: [laundry, gate, town]}
      - {to: pass, name: the road over the pass (leave for good), aliases: [pass, leave town, abandon]}
    beats:
      - {moves: [give], at: [egg], needs: ["here:corvane"], unless: ["has:egg"], ending: sold}
      - {moves: [melee, volley], results: [success, partial, failure], sides: {yip: foe}}
      - {moves: [talk, look], at: [corvane, cage], clue: A collector is waiting for something alive from Pellam.}
    troubles:
      - {text: "Lady Corvane taps the roof with her fan, and Yellowtooth climbs down from the box, grinning.", sides: {yip: foe}}
    hints:
      - {text: Ask Lady Corvane what she is waiting for.}
      - {text: "Hand her the egg, if you can live with it.", needs: ["has:egg", "here:corvane"]}
      - {text: Go back to the laundry.}

  pass:
    title: The Pass
    text: The road climbs into the pines, and the town drops out of sight.
    beats:
      - {ending: away}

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
