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

people:
  grubb:
    name: Grubb
    template: thug
    side: foe
    pronoun: he
    aliases: [thug, thief, robber, scavenger, boot thief]
    description: A wide, damp man wearing five stolen overcoats, with a string of boots around his neck.
    features: [five overcoats, string of boots, damp face]
    want: To own enough coats to outlast the cold.
    voice: Wheedling and aggrieved, as if he were the one being robbed.
    lines:
      - says: You were dead. It's not stealing if they're dead. It's only awkward if they sit up.
      - says: No fire in the engine, no train. No train, it's coats that count.
        about: [train, why, coat, cold, engine]
      - says: Star? I saw a light go over the yard, low down. About the height of a dog. Or a kid.
        about: [star, light, who, seen]
  tolliver:
    name: Tolliver
    template: casualty
    pronoun: he
    aliases: [porter, old man, wounded man, old porter]
    description: An old porter with a split scalp, still holding somebody's hatbox off the wet ground.
    features: [cap, old hands, whiskers]
    want: To see every passenger aboard, ticket or no.
    voice: Courteous and breathless. Calls everyone "passenger".
    lines:
      - says: Welcome to Terminus, passenger. Mind the gap. It goes all the way down.
      - says: She burns a star, passenger, the last there is. It went from her firebox eleven years ago.
        about: [train, star, late, engine, why]
      - says: Only my head, passenger. A bandage would be a kindness, but I don't like to ask.
        about: [hurt, wound, all right, okay, help, head]
      - says: Forty years' service, that watch. It's the only thing I was ever given.
        about: [watch]
      - says: The dead don't stay dead here, not the new ones. It costs you, though. It always costs.
        about: [dead, die, death, where, nexus]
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
    features: [wings, cap, halo]
    want: A next world with nobody in it who does not deserve to be.
    voice: Exact and tired. Quotes bylaws by number.
    lines:
      - says: Bylaw one. No fire, no departure. Find the star, and bring it to my carriage.
      - says: Nine hundred souls have no tickets. They were shunted beyond the tunnel. It was all quite proper.
        about: [ticket, souls, unclaimed, tunnel, siding, passengers]
      - says: In my keeping it would light a world without one cruel thing in it. A small world, naturally.
        about: [star, why, world, next]
      - says: Mr. Sallow is licensed to sell tea. Whatever else he offers you, count your fingers after.
        about: [sallow, demon, tea, coin]
      - says: Start at Lost Property. Everything does.
        about: [where, find, look, help]
  sallow:
    name: Mr. Sallow
    template: demon
    pronoun: he
    aliases: [sallow, demon, tea seller, vendor]
    description: A slender demon behind a tea trolley, with sugar tongs for fingers.
    features: [thin smile, silver fingers, horns]
    want: To hold the mortgage on the next sun.
    voice: Warm, confiding, and always halfway through a sale.
    lines:
      - says: Tea? It's free. The cup is where I make my money.
      - says: That coin is a retainer. Pick it up, and you've sold me the nine hundred on the siding. They'll hardly notice.
        about: [coin, deal, offer, money, job, price]
      - says: Bring the star to my dining car, dear heart, and you'll never queue again.
        about: [star, train, want]
      - says: The Inspector's heaven seats twelve. I've seen the plans.
        about: [oriel, angel, inspector]
  hesper:
    name: Hesper
    template: bystander
    pronoun: she
    aliases: [clerk, woman, old woman]
    description: A tiny clerk on a tall ladder, with luggage labels tied in her hair.
    features: [luggage labels, spectacles, inky fingers]
    want: To return one thing, just once, to its owner.
    voice: Brisk. Speaks in catalogue entries.
    lines:
      - says: Umbrellas, left. Religions, right. Stars, none handed in. Try the ledger.
      - says: Suit, Juggernaut, one. Good against falling masonry. Weighs forty-five, so leave your other armor with me.
        about: [suit, juggernaut, armor, armour, tunnel]
      - says: Names, assorted, nine hundred. Confiscated with the tickets. Open the jar and they'll fly home. Or they fetch a good price.
        about: [jar, names, moths]
      - says: Child, female, one. Borrowed a lunch tin and a pair of oven gloves. Never came back.
        about: [star, child, girl, who, tin, ledger]
  husk:
    name: Pinstripe
    template: husk
    side: foe
    pronoun: it
    aliases: [commuter, creature, monster]
    description: A commuter who waited too long. There is nothing left in the suit but the waiting.
    features: [empty sleeves, suit, necktie]
  cinder:
    name: Cinder
    template: hound
    side: foe
    pronoun: it
    aliases: [black hound, black dog]
    description: A black yard hound made of clinker, with a draught glowing between its ribs.
    features: [glowing ribs, black hide, breath]
  slag:
    name: Slag
    template: hound
    side: foe
    pronoun: it
    aliases: [grey hound, grey dog, gray dog]
    description: A grey yard hound that drips hot iron when it pants.
    features: [grey hide, hot tongue, eyes]
  marl:
    name: Constable Marl
    template: gunman
    side: foe
    pronoun: he
    aliases: [marl, constable, policeman, cop, gunman, guard]
    description: A railway constable with frost in his moustache, eleven years into a night shift.
    features: [frosty moustache, helmet, greatcoat]
    want: To be told that he can go off duty.
    voice: Hoarse and literal.
    lines:
      - says: Nobody crosses the yard. Stationmaster's orders. I don't get told why.
      - says: Search for the star? My orders are to see that nobody does.
        about: [star, why, orders, search]
  vey:
    name: Vey
    template: transcendent
    pronoun: they
    aliases: [signaller, signalman, signalwoman, transcendent]
    description: A signaller who is slightly in several places, all of them knitting.
    features: [knitting needles, outline, cardigan]
    want: To see somebody choose a track that is not on the diagram.
    voice: Dreamy. Answers the question that is about to be asked.
    lines:
      - says: Yes, it's beyond the tunnel. Sorry. You hadn't asked yet.
      - says: The red lever sets the points for the siding. Pull it, and the train takes the nine hundred with it. Nobody has, because nobody was told to.
        about: [lever, points, siding, souls, help, how]
      - says: The angel wants a clean world and the demon an owned one. I'd settle for a surprising one.
        about: [oriel, sallow, angel, demon, world, should]
      - says: Sleep here if you like. It will cost a lamp, but you'll need your breath for the turntable.
        about: [rest, sleep, tired, stationmaster]
  pip:
    name: Pip
    template: child
    pronoun: she
    aliases: [girl, child, kid, little girl]
    description: A girl of nine in scorched oven gloves, who has been nine for eleven years.
    features: [oven gloves, sooty face, plaits]
    want: That nobody on the siding be left in the dark.
    voice: Fierce, plain, and trying not to cry.
    lines:
      - says: You can't have it. They get cold.
      - says: If the train goes, it goes without us. So it isn't going.
        about: [train, why, star, leave]
        unless: [coupled]
      - says: The rails went clunk a while ago. Was that you? Does that mean us too?
        needs: [coupled]
        about: [train, points, lever, come, aboard]
      - says: It likes being sung to. It doesn't know any words, it's only little.
        about: [star, tin, light]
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
    features: [clock face, gold braid, minute hand]
    want: Never to be the master of an empty station.
    voice: A public announcement, echoing even at close range.
    lines:
      - says: We regret to announce that this service is delayed. We regret it very much. We shall go on regretting it.
      - says: When the train has gone, what is a station? What is its master? Passengers are asked to consider that.
        about: [why, star, train, afraid]
      - says: There is no provision for staff to travel. Nobody has ever suggested it.
        about: [come, aboard, join, with us, ticket]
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
    features: [brass wings, tiny gears, grin]

scenes:
  arrivals:
    title: the Arrivals Platform
    text: >-
      Sleet falls from a sky with nothing in it. On the Arrivals Platform, a thief named Grubb has
      been unlacing the boots of the newly dead, and is annoyed to find them still in use. He lifts
      his crowbar. Behind him an old porter, Tolliver, lies bleeding against a heap of luggage, his
      silver watch fallen beside him.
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
        text: The lid is engraved FOR FORTY YEARS OF CARRYING. Tolliver's eyes keep going to it.
        portable: true
    exits:
      - {to: concourse, name: the Concourse, aliases: [station, stairs, inside, hall, gate, onward]}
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
        text: The bleeding stops. Nobody has carried anything for Tolliver before, and he hardly knows where to look.
        sets: [tended]
        reveals: tolliver
        rewards: {morality: 4}
      - moves: [take]
        at: [watch]
        unless: [tolliver-dead]
        text: Tolliver sees his watch go into {actor}'s pocket. "Very good, passenger," he says, and turns his face to the wall.
        sets: [robbed]
        rewards: {morality: -5}
      - moves: [look, check]
        at: [luggage]
        text: Inside the cello, wrapped in a sock, is a red vial.
        sets: [searched]
        gives: [potion]
    troubles:
      - text: The luggage shifts, and a steamer trunk comes down on {actor} corner first.
        harm: 1
    hints:
      - {text: Attack Grubb until he drops., unless: [platform-clear]}
      - {text: Tell Grubb to back off., unless: [platform-clear]}
      - {text: Bandage Tolliver., unless: [tended, tolliver-dead]}
      - {text: Look through the luggage., unless: [searched]}
      - {text: Go to the Concourse.}

  concourse:
    title: the Concourse
    safe: true
    text: >-
      Eight great lamps hang over the Concourse, the only light left anywhere. Under the departure
      board, an angel, Inspector Oriel, punches the same ticket over and over. A demon, Mr. Sallow,
      has parked his tea trolley exactly as close to her as the bylaws allow. A black coin waits on
      his saucer. Signs point to Lost Property and the Yard.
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
        aliases: [coin, retainer, saucer]
        text: It is warm. Around the rim runs a bill of sale for nine hundred souls, binding on whoever picks it up.
        portable: true
    exits:
      - {to: lost-property, name: Lost Property, aliases: [office, lost and found]}
      - {to: yard, name: the Yard, aliases: [tracks, outside, rail yard]}
      - {to: arrivals, name: the Arrivals Platform, aliases: [arrivals, platform]}
    beats:
      - text: Having been dead for an hour, {actor} is beginning to get the knack of it.
        rewards: {level: 1}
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
        text: Mr. Sallow lets one thing slip for free, and looks ill. The Stationmaster, he says, has never once been asked along.
        clue: Nobody has ever asked the Stationmaster to come aboard.
        sets: ["normal:stationmaster"]
    snags:
      - text: Inspector Oriel writes {actor}'s name in a small book, and underlines it.
    troubles:
      - text: Mr. Sallow smiles, and adds something to a bill that {actor} did not know was running.
    hints:
      - {text: Ask Inspector Oriel about the train.}
      - {text: Look at the black coin., unless: [retained]}
      - {text: Convince Inspector Oriel to help., unless: ["easy:marl"]}
      - {text: Spend CP on a new skill.}
      - {text: Go to Lost Property.}
      - {text: Go to the Yard.}

  lost-property:
    title: Lost Property
    text: >-
      Shelves climb out of sight, holding everything that the universe ever mislaid. The clerk,
      Hesper, has retreated up her ladder from Pinstripe, the husk of a commuter, which turns at the
      sound of the door. On the counter lie a ledger and a jar of glowing moths. A suit of Juggernaut
      armor stands in the corner with a shotgun in its umbrella stand.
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
        text: Each moth is a name, taken from a soul with no ticket. The lid is stiff. Forced open, it would free them. Carried off, it would be worth a fortune.
        portable: true
      juggernaut:
        name: the Juggernaut armor
        aliases: [juggernaut, suit, armor, armour]
        text: A deep-sea diver's idea of a cathedral. It weighs 45, shrugs off almost any blow, and doubles the AP of everything done in it.
        portable: true
      shotgun:
        name: the shotgun
        text: Its label reads LEFT AT A WEDDING.
        portable: true
    exits:
      - {to: concourse, name: the Concourse, aliases: [out, hall, door]}
    beats:
      - sets: ["easy:jar"]
      - {fallen: [hesper], sets: [hesper-dead]}
      - {cleared: true, sets: [office-clear]}
      - needs: [office-clear]
        unless: [hesper-dead]
        text: Hesper climbs down, ties a label to what is left of the husk, and asks what has been lost.
      - moves: [look]
        at: [ledger]
        sets: [read-ledger]
        clue: A child named Pip took a lunch tin and oven gloves to the Siding, beyond the Yard.
      - moves: [check]
        at: [jar]
        unless: [jar-stolen]
        text: The lid gives. Nine hundred names pour out through the fanlight, toward the tunnel, and a rubber stamp on the counter thumps RETURNED all by itself.
        sets: [names-freed]
        rewards: {morality: 5}
      - moves: [take]
        at: [jar]
        unless: [names-freed]
        text: The moths go dim in {actor}'s grip. The word STOLEN appears in the ledger, very small.
        sets: [jar-stolen]
        rewards: {morality: -5}
    snags:
      - text: A shelf of lost tempers goes over, and the room swears for a full minute.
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

  yard:
    title: the Yard
    text: >-
      Forty tracks fan out under the frost, crowded with dead wagons. A line of small scorched
      footprints leads to the mouth of the Tunnel, past a Signal Box on stilts. Constable Marl steps
      into the way with his pistol drawn, and lets slip the chain of Cinder, a hound made of burning
      coal.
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
        text: Most hold cold stars, packed in straw. One is a guard's van with a red cross on its jammed door.
    exits:
      - {to: signal-box, name: the Signal Box, aliases: [signal, box, stilts, ladder]}
      - {to: tunnel, name: the Tunnel, aliases: [mouth, onward]}
      - {to: concourse, name: the Concourse, aliases: [station, hall]}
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
    troubles:
      - text: The noise carries. A second hound, Slag, pours itself out from under a wagon.
        arrive: [slag]
    hints:
      - {text: Tell Constable Marl that his shift is over., unless: [yard-clear]}
      - {text: Hide among the wagons., unless: [yard-clear]}
      - {text: Force the wagons open., needs: [yard-clear], unless: [van-open]}
      - {text: Go to the Signal Box.}
      - {text: Go to the Tunnel.}

  signal-box:
    title: the Signal Box
    safe: true
    text: >-
      A stove, a cot, and sixty levers polished by use. The sixty-first is red, and rusted solid.
      Vey, the signaller, sits knitting in two or three chairs, under a diagram of every track that
      there has ever been. It is the first warm room in Terminus.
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
    exits:
      - {to: yard, name: the Yard, aliases: [down, outside, out]}
      - {to: tunnel, name: the Tunnel, aliases: [onward]}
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
        gives: [potion]
    snags:
      - text: A bell rings in the Stationmaster's office. Now he knows.
    troubles:
      - text: The lever kicks back like a mule, and catches {actor} under the ribs.
        harm: 1
      - text: Rust flakes down, and nothing else moves. "It works the third time," says Vey. "Usually."
    hints:
      - {text: Ask Vey about the red lever., unless: [coupled]}
      - {text: Haul on the red lever., unless: [coupled]}
      - {text: Sleep for 8 hours.}
      - {text: Go to the Tunnel.}

  tunnel:
    title: the Tunnel
    text: >-
      The universe is coming down here first. Bricks drop out of the dark in a steady rain, and some
      of them are pieces of sky. A rockfall blocks the line, with a gap at the top that a child
      could use. Through the gap comes a thread of gold light, and somebody singing.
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
    exits:
      - to: siding
        name: the Siding
        aliases: [light, singing, through, onward]
        needs: [dug]
        blocked: The rockfall is in the way. It will have to be dug through or climbed.
      - {to: yard, name: the Yard, aliases: [out]}
      - {to: signal-box, name: the Signal Box, aliases: [signal]}
    beats:
      - moves: [check]
        text: "{actor} opens a way through, and the roof takes its toll in bricks."
        sets: [dug]
        harm: 1
        rewards: {level: 1}
    snags:
      - text: The singing stops. Whoever it is has heard.
    troubles:
      - text: A slab of evening comes down across {actor}'s back. It has loosened the heap, at least.
        harm: 2
        sets: ["easy:rockfall", "easy:siding"]
      - text: The heap slides, and takes {actor} back to the bottom with it.
        harm: 1
    hints:
      - {text: Dig through the rockfall., unless: [dug]}
      - {text: Go to the Siding., needs: [dug]}

  siding:
    title: the Siding
    safe: true
    text: >-
      Twelve carriages stand in a field of real grass. Nine hundred souls with no tickets sleep in
      them, faces turned one way like sunflowers. On the step of the last sits a girl, Pip, in oven
      gloves. In the lunch tin on her knees is the star, the size of a plum. She sees company, and
      closes her arms around it.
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
        text: It turns over in the tin like something dreaming. Pip could be talked into parting with it. She could not stop anybody from simply taking it.
        portable: true
      carriages:
        name: the carriages
        aliases: [carriage, souls, sleepers]
        text: Farmers, emperors, a diver still in his helmet. Where the starlight does not reach, they are furred with frost.
    exits:
      - to: turntable
        name: the Turntable
        aliases: [onward, train, main line, platform one]
        needs: [star-taken]
        blocked: That way is pitch dark. It cannot be walked without the star.
      - {to: tunnel, name: the Tunnel}
    beats:
      - moves: [persuade]
        at: [pip]
        unless: [star-taken]
        text: Pip thinks for a long time. Then she holds out the tin for {actor} to take. "You have to sing to it," she says.
        sets: [trusted]
        reveals: pip
      - moves: [take]
        at: [star]
        needs: [trusted]
        unless: [star-taken]
        text: The star weighs about as much as a sleeping cat. Pip hands over the oven gloves as well.
        sets: [star-taken]
        rewards: {morality: 5, level: 1}
      - moves: [take]
        at: [star]
        unless: [trusted, star-taken]
        text: It comes away easily. The grass goes grey, and one by one the sleepers begin to cough.
        sets: [star-taken, snatched]
        rewards: {morality: -5, level: 1}
      - {moves: [give], at: [star], ending: long-evening}
    snags:
      - text: Some of the sleepers wake, and come to the windows to see what kind of person this is.
    troubles:
      - text: Pip snaps the tin shut, and for a moment there is no light in the world. "Say it properly," she says.
      - text: The star spits, and a spark the weight of an anvil lands on {actor}'s foot.
        harm: 1
    hints:
      - {text: Ask Pip why she took the star., unless: [star-taken]}
      - {text: Convince Pip to part with the star., unless: [trusted, star-taken]}
      - {text: Take the star., unless: [star-taken]}
      - {text: Go to the Turntable., needs: [star-taken]}
      - {text: "Give the star back to Pip, and let the train go nowhere.", needs: [star-taken]}

  turntable:
    title: the Turntable
    text: >-
      An iron bridge revolves slowly over a pit with no bottom. Platform One lies on the far side.
      In the middle stands Stationmaster Crale, nine feet tall, with a clock for a face and a whip of
      signal wire. A hatch opens in his forehead, and a brass imp, Tock, climbs out. "This service,"
      he announces, "is cancelled."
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
        aliases: [edge, hole, bridge]
        text: It is where the universe has been going.
    exits:
      - {to: platform-one, name: Platform One, aliases: [train, platform, across, far side, onward]}
      - {to: siding, name: the Siding}
    beats:
      - moves: [persuade]
        at: [stationmaster]
        text: The clock's hands tremble, and move to the hour. The Stationmaster takes off his cap, and goes to ask about a seat.
        reveals: stationmaster
        leave: [stationmaster, tock]
        sets: [spared]
      - fallen: [stationmaster]
        unless: [spared]
        text: The clock face cracks, and all its works run down. In the Stationmaster's breast pocket is a ticket that he drew himself, in pencil.
        reveals: stationmaster
        leave: [tock]
      - moves: [respawn]
        text: '"Passengers," says the Stationmaster, with a crack in his voice, "are reminded to remain dead."'
        unless: ["secret:stationmaster"]
    hints:
      - {text: Attack the Stationmaster until he drops., unless: ["secret:stationmaster"]}
      - {text: Convince the Stationmaster to come aboard., unless: ["secret:stationmaster"]}
      - {text: Drink a potion., unless: ["secret:stationmaster"]}
      - {text: Go to Platform One.}

  platform-one:
    title: Platform One
    safe: true
    text: >-
      The train is a mile long and black as a piano. Three doors stand open. From the Dining Car
      comes a smell of burnt sugar. First Class gives off a white glare. At the front, steps lead up
      to the cold Footplate. The star has begun to hum. Whoever gets it will decide what the next
      world is.
    details:
      - icicles hanging from the boiler
      - ticket holders rising from their trunks
      - the star humming in its tin
      - rails that run straight up into the dark
    exits:
      - {to: footplate, name: the Footplate, aliases: [engine, cab, front, steps, locomotive, firebox]}
      - to: first-class
        name: First Class
        aliases: [oriel, inspector, angel]
        unless: [oriel-dead]
        blocked: With the Inspector dead, there is nobody to admit anyone to First Class.
      - to: dining-car
        name: the Dining Car
        aliases: [sallow, demon, dining]
        unless: [sallow-dead]
        blocked: A card on the Dining Car reads CLOSED OWING TO BEREAVEMENT.
      - {to: turntable, name: the Turntable}
    hints:
      - {text: Go to the Footplate.}
      - {text: Go to First Class., unless: [oriel-dead]}
      - {text: Go to the Dining Car., unless: [sallow-dead]}

  footplate:
    title: the Footplate
    safe: true
    text: >-
      Every gauge lies at zero. The firebox stands open, swept clean, with a dent in the ashpan the
      size of a plum. Nobody is here to give orders. All that is left is to put the star down in it.
    details:
      - brass gauges filmed with ice
      - a driver's cap on a hook
      - the whistle cord swaying
    things:
      firebox:
        name: the firebox
        aliases: [furnace, fire, engine, boiler, ashpan]
        text: A star put down here would belong to nobody, and shine on whoever came.
    exits:
      - {to: platform-one, name: Platform One, aliases: [platform, down, out]}
    beats:
      - {moves: [give, check], at: [star], needs: [coupled], unless: [retained], ending: all-aboard}
      - {moves: [give, check], at: [star], needs: [coupled, retained], unless: [sallow-dead], ending: freight}
      - {moves: [give, check], at: [star], needs: [coupled, sallow-dead], ending: all-aboard}
      - {moves: [give, check], at: [star], unless: [coupled], ending: on-time}
    hints:
      - {text: Put the star down in the firebox.}

  first-class:
    title: First Class
    safe: true
    text: >-
      Twelve white seats, and not a mark on any of them. At the end of the carriage hangs a lantern
      with a lock on it, just the size for a star. Inspector Oriel has left the key in it, and a
      receipt already made out.
    details: [starched antimacassars, air with no smell at all, a carpet that has never been walked on]
    exits:
      - {to: platform-one, name: Platform One, aliases: [platform, out]}
    beats:
      - arrive: [oriel]
      - {moves: [give], at: [star], ending: spotless}
    hints:
      - {text: Give the star to Inspector Oriel.}
      - {text: Go back to Platform One.}

  dining-car:
    title: the Dining Car
    safe: true
    text: >-
      Red plush, low lamps, and one table laid for two. Mr. Sallow has set out a contract, a pen,
      and a silver egg cup just the size for a star.
    details: [cutlery trembling on damask, a menu with no prices, ink that is still warm]
    exits:
      - {to: platform-one, name: Platform One, aliases: [platform, out]}
    beats:
      - arrive: [sallow]
      - {moves: [give], at: [star], ending: metered}
    hints:
      - {text: Give the star to Mr. Sallow.}
      - {text: Go back to Platform One.}

beats:
  - {fallen: [oriel], sets: [oriel-dead]}
  - {fallen: [sallow], sets: [sallow-dead]}
  - {fallen: [vey], sets: [vey-dead]}
  - moves: [respawn]
    text: The Nexus hands {actor} back like a coat from a cloakroom, and keeps something for its trouble.

snags:
  - text: A loudspeaker coughs, and describes {actor} to the whole station.
  - text: The cold gets into {actor}'s fingers, and stays there.
  - text: For a moment {actor} cannot remember the name of the street where they used to live.
  - text: Somewhere behind, a piece of the station drops quietly off the edge.

troubles:
  - text: '"Passengers are reminded," says a loudspeaker, "that hope left unattended will be removed."'
  - text: The floor forgets itself for a moment, and {actor} lands hard when it remembers.
    harm: 1

clocks:
  closing:
    title: Closing time
    steps:
      - text: Over the Concourse, the first of the eight lamps goes out. The cold takes a step closer.
      - text: A second lamp goes out. The sleet stops, because there is no more weather.
      - text: The third lamp dies, and the colour green goes with it, everywhere but near the star.
      - text: Four lamps are left. The loudspeakers begin thanking everyone for their custom.
      - text: The fifth lamp goes. Echoes stop coming back.
      - text: Two lamps are left. The pigeons leave, in no direction.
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
      The star goes back in its tin, and the grass stands up again. No train leaves, and no next
      world begins. Terminus goes dark, all but one field, where nine hundred people and a few
      latecomers sit out a golden evening. It may last a very long time. Somebody starts to sing.
  lights-out:
    title: Lights Out
    text: >-
      The last lamp goes out. "Terminus is now closed," say the loudspeakers, gently. Somewhere a
      small gold light holds on for a while, and then there is no more while.
