id: lantern-street
title: The Repossession of Lantern Street
summary: Somebody has pawned the anchor that holds a street in the City. Get it back before the last chain parts.
opening: >-
  Every street in the Infinite City came from some other world, and stays only because it is
  anchored. Tonight Lantern Street, which is home, has begun to drift.
start: street

items:
  ticket: pawn ticket
  token: tram token
  deed: true deed
  invitation: black invitation
  anchor: anchor

people:
  crake:
    name: Crake
    template: mook
    side: foe
    pronoun: he
    aliases: [bailiff, thug, man, guy, enemy]
    description: Crake is a bailiff with a wet bowler hat, a lead-cored club and a roll of red tags.
    features: [bowler hat, red tags, moustache]
    want: to finish his inventory and get off the street before it goes
    voice: bored, nasal, fond of the word "regrettably"
    lines:
      - {says: "Regrettably, nothing leaves this street until it is tagged. That includes you.", about: [leave, pass, let, stop, doing]}
      - {says: "I collect for the Meridian Trust. They don't tell me why, and I sleep beautifully.", about: [who, why, work, boss, sent, trust]}
      - {says: "Anchor? Ask the old fool at the Mooring. His mark is on the paper.", about: [anchor, drift, paper, debt]}
      - {says: "Hands off the engine. The last man who touched it is now a receipt.", about: [engine, machine]}
  sen:
    name: Auntie Sen
    stays: true
    template: bystander
    pronoun: she
    aliases: [auntie, sen, cook, noodle seller, vendor, woman, old woman, lady]
    description: Auntie Sen has four arms, three of them still cooking. The fourth holds a ladle like a sword.
    features: [ladle, four arms, apron]
    grudge: >-
      A child runs up with a bowl of cold noodles and a note from Auntie Sen. It says: “I know what you did, duckling.”
    want: to keep her stall, and everyone on the street fed
    voice: brisk and scolding, and calls everyone "duckling"
    lines:
      - {says: "Look at my broth, duckling. It's tilting. The whole street is sliding out to sea, and there isn't even a sea.", about: [happen, going on, wrong, drift]}
      - {says: "Tobit keeps the anchor, down at the Mooring. He hasn't come for his supper in three days.", about: [anchor, mooring, where, tobit, help]}
      - {says: "That bailiff is all hat. Frighten him, fool him or flatten him, but mind my bowls.", about: [bailiff, crake, man, him]}
      - {says: "It ate my stools and printed a receipt. I don't trust a machine that chews.", about: [engine, machine]}
      - {says: "Eat first. Nobody ever saved anything on an empty stomach.", about: [noodle, food, eat, soup, bowl, hungry]}
      - {says: "You found it! Don't stand there dripping, duckling. The Mooring!", needs: ["has:anchor"]}
  tobit:
    name: Tobit
    stays: true
    template: bystander
    pronoun: he
    aliases: [keeper, old man, man]
    description: Tobit, keeper of the anchor, has rust in his beard and has not slept for days. One fist stays in his pocket.
    features: [rusty beard, tired eyes, shoulders]
    grudge: >-
      Word comes that Tobit has told the whole street how he was treated. Nobody at home is pleased.
    want: to undo what he did without anyone learning of it
    voice: hoarse, and never finishes a hard sentence
    lines:
      - {says: "Thieves, it was. Big ones. I didn't see their... it was dark.", about: [anchor, happen, who, stole, where], unless: ["secret:tobit"]}
      - {says: "Eight chains. When the last one goes, we all go, and there's nothing out there to land on.", about: [chain, long, time, drift]}
      - {says: "My pocket? Nothing. A handkerchief. Leave an old man be.", about: [pocket, hand, fist, hiding], unless: ["secret:tobit"]}
      - {says: "Ombrel has it, at the pawnshop. Or had. Please, before Sen finds out.", about: [anchor, where, pawn], needs: ["secret:tobit"]}
      - {says: "She's well now, my Wren. I'd like her to have a street to be well in.", about: [daughter, wren, why], needs: ["secret:tobit"]}
    secret:
      text: Tobit pawned the anchor himself, to buy medicine for his daughter Wren.
      words: [medicine, daughter, Wren]
  ombrel:
    name: Mister Ombrel
    stays: true
    template: tough
    pronoun: they
    aliases: [ombrel, pawnbroker, broker, shopkeeper, moths, owner]
    description: Mister Ombrel is nine thousand moths in a pinstriped suit. The cuffs flutter when money is mentioned.
    features: [cuffs, pinstriped suit, moths]
    want: a profit, and never to be noticed by the Trust
    voice: a dry, papery whisper that says "we"
    lines:
      - {says: "We buy, we sell, we forget. The forgetting is the expensive part.", about: [hello, who, shop, sell]}
      - {says: "An anchor? We could not possibly say. Not for nothing, and not to just anyone.", about: [anchor, tobit, ticket, buyer], unless: [buyer]}
      - {says: "The mirror shows whoever stood there last. It dislikes being asked.", about: [mirror]}
      - {says: "Take the night tram to the end. And we never met.", about: [where, tram, trust, auction], needs: [buyer]}
    secret:
      text: Mister Ombrel sold the anchor a week before the loan fell due. The sale is void, and the Drowned Registry can prove it.
      words: [unlawful]
  conductor:
    name: The Conductor
    stays: true
    template: watchman
    pronoun: it
    aliases: [conductor, inspector, robot, automaton]
    description: The Conductor is a tall brass automaton with a ticket punch for a jaw.
    features: [brass jaw, gears, glass eyes]
    want: every fare paid
    voice: station announcements, in a warm recorded voice
    lines:
      - {says: "Fares, please. We accept tokens, and one happy memory per zone.", about: [fare, ticket, pay, token, cost], unless: [fare]}
      - {says: "This service calls at the Drowned Registry and Meridian Steps. Mind the gap between realities.", about: [where, stop, going, next]}
      - {says: "Passengers are reminded that the emergency lever is not from this tram.", about: [lever]}
  brasque:
    name: Sergeant Brasque
    template: soldier
    pronoun: she
    aliases: [brasque, sergeant, soldier, passenger, veteran, woman]
    description: Sergeant Brasque wears the armor of an army whose world has ended. She has ridden this tram for six years.
    features: [old armor, scarred hands, eyes]
    want: something worth guarding, and a room with a window
    voice: clipped, dry, and kinder than she means to be
    lines:
      - {says: "I had a street once. Watched it go from this seat. Make me an offer and I might stand up.", about: [who, help, join, come, hello], unless: [recruited]}
      - {says: "The Trust fears one thing, and that's paperwork. Try the Registry before you try the door.", about: [trust, meridian, registry, advice, how]}
      - {says: "Their vault has a siege hound in it. Don't fight it. Nobody fights it twice.", about: [vault, guard, hound, danger]}
      - {says: "Lead on. I'll watch the corners.", needs: [recruited]}
  registrar:
    name: The Registrar
    stays: true
    template: tough
    pronoun: she
    aliases: [registrar, eel, clerk, librarian]
    description: The Registrar is an eel as long as the reading room, in half-moon spectacles.
    features: [spectacles, long coils, gills]
    want: to be told something that is not already on file
    voice: slow, exact, and delighted by irregularities
    lines:
      - {says: "Deeds may be requested in writing. The present wait is forty years.", about: [deed, record, lantern, help, file], unless: [deed-found]}
      - {says: "I have read everything here twice. I would bend a rule for some real gossip.", about: [want, faster, rule, price, bored]}
      - {says: "Ilvane? Born in Halcyon Row. You will not find it on a map. You will not find it anywhere.", about: [ilvane, factor, trust, buyer]}
      - {says: "Show that deed in public, and she cannot sell so much as a cobble.", needs: ["has:deed"], about: [deed, now, use]}
  hask:
    name: Hask
    template: gunman
    side: foe
    pronoun: he
    aliases: [doorman, guard, bouncer, man]
    description: Hask is a doorman with a pearl-handled pistol, and shoes that hurt.
    features: [tight shoes, starched collar, jaw]
    want: a quiet shift
    voice: wearily polite
    lines:
      - {says: "Invitation only. And you look like a lot, not a bidder.", about: [in, enter, let, invitation, hello]}
      - {says: "Eleven hours I've been on these steps. They haven't paid us since the spring.", about: [pay, job, work, tired]}
  dunmow:
    name: Dunmow
    template: watchman
    side: foe
    pronoun: she
    aliases: [second guard, other guard, porter, woman]
    description: Dunmow is a porter with a crackling stun rod, who does whatever Hask does a moment later.
    features: [cap, freckles, eyes]
    want: not to be blamed
    voice: repeats the end of what Hask says
    lines:
      - {says: "What he said. Invitation only."}
  ilvane:
    name: Factor Ilvane
    stays: true
    template: boss
    pronoun: she
    aliases: [ilvane, factor, auctioneer, boss, woman]
    description: Factor Ilvane wears grey silk and a small, caged thunderstorm. A worn house key hangs at her throat.
    features: [caged thunderstorm, grey silk, house key]
    want: enough anchors to haul one lost street back out of the dark
    voice: quiet, courteous, and very tired
    lines:
      - {says: "Lantern Street. Yes. I am sorry about that, and it changes nothing.", about: [anchor, lantern, street, give, back]}
      - {says: "The bidding is theatre. I buy every anchor myself. You may wonder why, if you like.", about: [auction, bid, why, buy]}
      - {says: "It is a key. It fits a door. Ask me something else.", about: [key], unless: ["secret:ilvane"]}
      - {says: "There were four hundred people in Halcyon Row. I had only gone out for bread.", about: [halcyon, home, key], needs: ["secret:ilvane"]}
      - {says: "There is a contract on the lectern. Hand it back signed, and you will be rich somewhere else.", about: [contract, price, money, deal]}
    secret:
      text: Factor Ilvane's own street, Halcyon Row, drifted away with her family in it. She is hoarding anchors to haul it back.
      words: [Halcyon]
  hound:
    name: The Siege Hound
    stays: true
    template: war-machine
    side: foe
    pronoun: it
    aliases: [hound, dog, machine, guardian, robot, beast]
    description: The Siege Hound is a tram-sized iron dog with a cannon for a muzzle. Someone has worn a bright patch behind its ear.
    features: [iron ears, muzzle, iron ribs]
    want: to be told that it is a good dog
    voice: a boiler's growl, and single words on ticker tape
    lines:
      - {says: "HALT. STATE. PASSWORD."}
      - {says: "GOOD. DOG. QUERY?", about: [good, dog, boy, pet]}
  vane:
    name: Captain Vane
    template: tough
    side: foe
    pronoun: he
    aliases: [vane, captain, collector, man]
    description: Captain Vane collects the Trust's worst debts. His coat is sewn from cancelled cheques.
    features: [paper coat, thin smile, gloves]
    want: the anchor, and the finder's fee
    voice: cheerful, like a man at a picnic
    lines:
      - {says: "Lovely night for it! Put the anchor down, and I'll only break the usual things."}
      - {says: "Loyal? To a tenth of the value, friend. Not a penny further.", about: [pay, money, loyal, why]}

scenes:
  street:
    title: Lantern Street
    text: >-
      Paper lanterns hang at a slant in the rain. Crake, a bailiff, blocks the street, club in
      hand, slapping red tags on everything. Behind him an alien lien engine hums and swallows
      furniture. Auntie Sen defends her noodle stall with a ladle. Beyond them lie the steps to
      the Mooring, and a pawnshop.
    details:
      - rain hissing on paper lanterns
      - the smell of ginger broth and hot brass
      - red tags fluttering on doors, chairs and a cat
      - puddles that all lean the same way
      - neighbours watching through their shutters
      - cobbles that creak like a ship's deck
      - a long receipt curling across the gutter
    people: [crake, sen]
    things:
      engine:
        name: the lien engine
        aliases: [engine, machine, device, alien machine, glyphs, controls]
        text: It is a brass flower as tall as a door, ringed with shifting glyphs. One glyph looks very like "reverse".
      notice:
        name: the notice
        aliases: [tag, tags, red tag, paper, poster]
        text: "It reads: ANCHOR FORFEIT. STREET TO BE CLEARED BEFORE DEPARTURE. BY ORDER, THE MERIDIAN TRUST."
      stall:
        name: the noodle stall
        aliases: [stall, cart, noodles, broth, pot]
        text: A cauldron of boiling broth, an awning full of rainwater, and wheels held by one small wedge.
    exits:
      - {to: mooring, name: the Mooring, aliases: [steps, down, anchor, tobit, downstairs]}
      - {to: pawnshop, name: the pawnshop, aliases: [shop, pawnbroker, ombrel, store]}
      - {to: tram, name: the night tram, aliases: [tram, tram stop, stop], needs: [buyer], blocked: "The tram calls at ten thousand streets. First find out who has the anchor."}
    beats:
      - moves: [risk]
        at: [engine]
        text: The lien engine coughs, runs backward, and spits out six stools, a wardrobe and a furious cat. Its last receipt names the pawnshop.
        clue: The anchor passed through the pawnshop on Lantern Street.
        sets: [engine-reversed]
      - cleared: true
        text: Shutters open all along the street. Far below, something huge groans against its chains. The way to the Mooring is clear.
        sets: [street-clear]
      - moves: [look]
        at: [notice]
        clue: The Meridian Trust claims that the street's anchor is forfeit.
    snags:
      - {text: "The awning gives way, and a bathful of cold rain lands on {actor}. The whole street now knows who is making trouble."}
      - {text: "A red tag sticks to {actor}'s sleeve and will not peel off. It says LOT 41."}
    troubles:
      - {text: "The lien engine swings round, inhales a row of lanterns, and starts on the nearest roof.", unless: [engine-reversed]}
      - {text: "Crake blows a tin whistle. Far away, in some office, a pen writes down {actor}'s name.", unless: [street-clear]}
    hints:
      - {text: "Threaten Crake, lie to him, or fight him.", unless: [street-clear]}
      - {text: Meddle with the lien engine., unless: [engine-reversed]}
      - {text: Ask Auntie Sen what is happening., unless: [buyer]}
      - {text: Go down to the Mooring., unless: ["secret:tobit"]}
      - {text: Go to the pawnshop., unless: [buyer]}
      - {text: Catch the night tram., needs: [buyer], unless: [anchor-freed]}
      - {text: Take the anchor down to the Mooring., needs: ["has:anchor"]}

  mooring:
    title: The Mooring
    text: >-
      The steps end in a round chamber with no floor, only a ledge above open stars. Great chains
      run from the walls to a stone socket, and the socket is empty. Old Tobit, the keeper, sits
      beside it with one fist in his pocket. A ghostly echo of the anchor still shivers in the air.
    details:
      - starlight coming up from below
      - flakes of rust drifting upward
      - chains ticking as they stretch
      - a cold wind that smells of nowhere
      - three untouched suppers on a stool
      - a child's chalk drawing on the wall
    people: [tobit]
    things:
      socket:
        name: the socket
        aliases: [stone, hole, bolts]
        text: The bolts are unscrewed and laid out neatly in order of size. No thief was ever so tidy.
      echo:
        name: the echo
        aliases: [ghost, shimmer, ghostly echo, magic, afterimage]
        text: It is the anchor's psychic afterimage. It remembers the last hands that held it, and might be made to tell.
      chains:
        name: the chains
        aliases: [chain, links]
        text: Each link is as big as a cart. Without the anchor they are only iron.
    exits:
      - {to: street, name: Lantern Street, aliases: [street, up, upstairs, steps, out]}
      - {to: pawnshop, name: the pawnshop, aliases: [shop, pawnbroker, ombrel]}
    beats:
      - {needs: ["has:anchor"], goes: brink}
      - moves: [bully, network, trick]
        at: [tobit]
        unless: ["secret:tobit"]
        text: Tobit's face crumples. He opens his fist on a pawn ticket, and holds it out.
        reveals: tobit
        gives: [ticket]
      - moves: [risk, plan, improv]
        unless: ["secret:tobit"]
        text: The echo flares, and plays out the theft in pale light. The thief is weeping, and has a key. A pawn ticket flutters to {actor}'s feet.
        reveals: tobit
        gives: [ticket]
      - fallen: [tobit]
        unless: ["secret:tobit"]
        text: A pawn ticket lies where the keeper sat, wrapped in a doctor's bill.
        reveals: tobit
        gives: [ticket]
      - {moves: [look], at: [socket], clue: The anchor was unbolted by someone who had the keeper's tools.}
    snags:
      - {text: "A piece of the ledge crumbles under {actor}'s heel, and falls for a very long time."}
    troubles:
      - {text: "The chamber lurches, and a slack chain whips across the ledge into {actor}.", harm: 1}
    hints:
      - {text: "Press Tobit for the truth: threaten him, promise help, or bluff.", unless: ["secret:tobit"]}
      - {text: Reach into the echo with your mind., unless: ["secret:tobit"]}
      - {text: Go to the pawnshop.}

  pawnshop:
    title: Ombrel's Pawnshop
    text: >-
      Shelves climb out of sight, crammed with pledged things: wedding rings, spare shadows, a
      jar of somebody's Thursdays. Mister Ombrel rustles behind the counter, one glove resting on
      a fat ledger. A tall mirror stands under a sheet. In the dust on the floor is a clean patch,
      the shape of an anchor.
    details:
      - the smell of camphor and old velvet
      - a hundred clocks, none agreeing
      - spare shadows twitching on their hangers
      - one green lamp, thick with moths
      - a stuffed crocodile that is only pretending
      - wing dust glittering on the counter
    people: [ombrel]
    things:
      ledger:
        name: the ledger
        aliases: [book, accounts, records]
        text: The glove covers the last entry. It would take a distraction, or a good plan, to read it.
      mirror:
        name: the mirror
        aliases: [glass, sheet, reflection]
        text: Under the sheet the glass is running three days slow. Someone in grey is just walking in.
      monoblade:
        name: a monoblade
        aliases: [blade, sword, weapon]
        text: An edge one atom wide, in a locked case. The label says FREE WITH ANY SCANDAL.
    exits:
      - {to: street, name: Lantern Street, aliases: [street, out, outside, door]}
      - {to: tram, name: the night tram, aliases: [tram, tram stop, stop, auction, meridian], needs: [buyer], blocked: "The tram calls at ten thousand streets. First find out who bought the anchor."}
    beats:
      - moves: [bully, network, trick]
        at: [ombrel]
        unless: [buyer]
        text: "“Factor Ilvane, of the Meridian Trust,” whispers Mister Ombrel. “It goes to auction. Take the night tram.” A token slides across the counter."
        clue: Factor Ilvane of the Meridian Trust has the anchor. The night tram goes to her auction.
        sets: [buyer]
        gives: [token]
      - moves: [give]
        at: [ticket]
        unless: [buyer]
        text: "A ticket must be honoured. The ledger opens by itself: sold to Factor Ilvane, Meridian Trust, for auction. A tram token is given as change."
        clue: Factor Ilvane of the Meridian Trust has the anchor. The night tram goes to her auction.
        sets: [buyer]
        gives: [token]
      - moves: [risk]
        unless: [buyer]
        text: In the mirror a woman in grey signs for the anchor, as Factor Ilvane of the Meridian Trust. She boards the night tram. Her dropped token rolls out of the glass.
        clue: Factor Ilvane of the Meridian Trust has the anchor. The night tram goes to her auction.
        sets: [buyer]
        gives: [token]
      - moves: [plan, improv]
        unless: [buyer]
        text: "For a moment the ledger lies unguarded. One anchor, sold to Factor Ilvane of the Meridian Trust, sent by night tram. The bookmark is a tram token."
        clue: Factor Ilvane of the Meridian Trust has the anchor. The night tram goes to her auction.
        sets: [buyer]
        gives: [token]
      - fallen: [ombrel]
        unless: [buyer]
        text: The empty suit folds to the floor. The ledger says that Factor Ilvane of the Meridian Trust took the anchor away by night tram.
        clue: Factor Ilvane of the Meridian Trust has the anchor. The night tram goes to her auction.
        sets: [buyer]
        gives: [token]
      - moves: [roll]
        needs: [buyer]
        text: The dates in the ledger do not add up. At the scent of scandal, the monoblade's case clicks open.
        reveals: ombrel
        gives: [monoblade]
    snags:
      - {text: "A spare shadow slips off its hanger and attaches itself to {actor}. It limps."}
    troubles:
      - {text: "The stuffed crocodile stops pretending, and closes on {actor}'s ankle.", harm: 1}
      - {text: "One moth slips out through the keyhole, carrying a very small letter to the Trust.", clock: chains}
    hints:
      - {text: "Make Mister Ombrel an offer, or a threat.", unless: [buyer]}
      - {text: Hand over the pawn ticket., needs: ["secret:tobit"], unless: [buyer]}
      - {text: Meddle with the mirror., unless: [buyer]}
      - {text: Lean on Mister Ombrel for the rest of the story., needs: [buyer], unless: ["secret:ombrel"]}
      - {text: Catch the night tram., needs: [buyer]}

  tram:
    title: The Night Tram
    text: >-
      The tram rattles across the gap between worlds, and every window shows different weather.
      The Conductor clanks down the aisle, collecting fares. The doors will not open until it is
      satisfied. Sergeant Brasque, the only other passenger, cleans a rifle. Above her is a lever
      made of something alive.
    details:
      - snow in one window and a desert in the next
      - blue sparks dripping from the wire
      - worn plush seats that smell of ozone
      - leather straps swinging in step
      - a route map that rearranges itself
      - the shadow of a whale passing overhead
    people: [conductor, brasque]
    things:
      lever:
        name: the lever
        aliases: [emergency lever, handle, brake]
        text: It is warm, and has a pulse. The sign says IN EMERGENCY, ASK NICELY.
      map:
        name: the route map
        aliases: [map, route]
        text: "Two stops hold still: the Drowned Registry, where all deeds are kept, and Meridian Steps."
    exits:
      - {to: registry, name: the Drowned Registry, aliases: [registry, archive, library, first stop], needs: [fare], blocked: "The doors stay shut until the fare is settled. Hand over a token, or find another way."}
      - {to: steps, name: Meridian Steps, aliases: [meridian, trust, auction, steps, last stop], needs: [fare], blocked: "The doors stay shut until the fare is settled. Hand over a token, or find another way."}
      - {to: street, name: Lantern Street, aliases: [street, home]}
    beats:
      - moves: [network, trick]
        at: [brasque]
        text: Sergeant Brasque snaps her rifle together and stands up, for the first time in six years. She tosses over a spare breastplate. “Right. Whose door are we knocking on?”
        sides: {brasque: ally}
        sets: [recruited]
        rewards: {armor: 1}
      - moves: [give]
        at: [token]
        unless: [fare]
        text: The token is punched with a happy chime. The doors unlock, for the Drowned Registry or Meridian Steps.
        sets: [fare]
      - moves: [bully, network, trick, combat]
        at: [conductor]
        unless: [fare]
        text: A bell rings, and a little flag pops up that says EXEMPT. The doors unlock, for the Drowned Registry or Meridian Steps.
        sets: [fare]
      - moves: [plan, improv, risk]
        unless: [fare]
        text: The tram shudders and forgets that anyone owes it anything. The doors unlock, for the Drowned Registry or Meridian Steps.
        sets: [fare]
      - {fallen: [conductor], unless: [fare], text: "With nobody to take fares, the doors fall open.", sets: [fare]}
    snags:
      - {text: "The tram takes a small toll anyway. {actor} can no longer remember the taste of plums."}
    troubles:
      - {text: "A window bursts, and another world's hailstorm comes in on top of {actor}.", harm: 1}
      - {text: "The tram takes the long way, through a century where it is always raining.", clock: chains}
    hints:
      - {text: "Hand over the tram token, or bluff the Conductor.", unless: [fare]}
      - {text: Promise Sergeant Brasque a home on Lantern Street., unless: [recruited]}
      - {text: Get off at the Drowned Registry., needs: [fare], unless: [deed-found]}
      - {text: Ride on to Meridian Steps., needs: [fare]}

  registry:
    title: The Drowned Registry
    text: >-
      The City's deeds are kept under water, which here can be breathed with a little practice.
      Files drift between the stacks in shoals. The Registrar lies coiled around her desk, and
      around most of the room. Lantern Street's deed glints in a cage high overhead. A pulsing
      coral index offers to look up anyone at all.
    details:
      - green light rippling over marble
      - ink unwinding in the water like smoke
      - small crabs stamping forms
      - words that rise as bubbles
      - a taste of salt and sealing wax
      - a queue of skeletons, still holding their numbers
    people: [registrar]
    things:
      index:
        name: the coral index
        aliases: [index, coral, catalogue, brain]
        text: It is a psychic catalogue. Put a hand in and think of a name, and it reads in both directions.
      cage:
        name: the cage
        aliases: [deed, deeds, file, files, stacks]
        text: The cage opens whenever a shoal of files is put away. With good timing, a swimmer could follow them in.
    exits:
      - {to: steps, name: Meridian Steps, aliases: [meridian, trust, auction, steps, onward]}
      - {to: tram, name: the night tram, aliases: [tram]}
    beats:
      - moves: [risk]
        unless: ["secret:ilvane"]
        text: The coral closes on {actor}'s hand, and pours in someone else's grief. Tucked in the file is an invitation to the auction.
        reveals: ilvane
        gives: [invitation]
      - moves: [roll]
        unless: [deed-found]
        text: The true deed sinks into {actor}'s hands. The anchor was sold before the loan fell due, it says, and so still belongs to Lantern Street.
        clue: The true deed proves that the sale was unlawful. Shown at the auction, it would stop Factor Ilvane.
        gives: [deed]
        sets: [deed-found]
        rewards: {xp: 1}
      - moves: [roll]
        unless: ["secret:ilvane"]
        text: A second file comes loose, marked ILVANE. An invitation to the auction is pinned to it.
        reveals: ilvane
        gives: [invitation]
    snags:
      - {text: "A crab stamps OVERDUE on the back of {actor}'s hand. It glows."}
    troubles:
      - {text: "{actor} forgets, for one bad moment, the knack of breathing here.", harm: 1}
      - {text: "A form must now be filled in. In triplicate. It takes hours.", clock: chains}
    hints:
      - {text: Offer the Registrar some gossip for the deed., unless: [deed-found]}
      - {text: Plan a swim into the cage., unless: [deed-found]}
      - {text: Put a hand in the coral index and think of Ilvane., unless: ["secret:ilvane"]}
      - {text: Go on to Meridian Steps.}

  steps:
    title: Meridian Steps
    text: >-
      The Meridian Trust is a tower of black glass, built on interest. Bidders from a dozen worlds
      sweep up the steps and in. Hask and Dunmow, who guard the door, take one look at the
      newcomers and reach for their weapons. At the side, caterers wheel trolleys past a humming ward.
    details:
      - carriages drawn by tame comets
      - a red carpet that licks the guests' shoes clean
      - gold numbers crawling up the glass
      - perfume, cigars and wet stone
      - a string quartet with one player
      - trolleys of oysters that sing in the cold
    people: [hask, dunmow]
    things:
      ward:
        name: the ward
        aliases: [side door, barrier, rune, runes, force field]
        text: A web of violet runes guards the side door. It knows the staff by their despair, and one strand is loose.
      trolleys:
        name: the trolleys
        aliases: [trolley, caterers, cart, uniform]
        text: Long white cloths hang to the ground. A spare waiter's jacket lies on top of one.
    exits:
      - {to: auction, name: the auction hall, aliases: [inside, in, door, hall, auction, tower, trust]}
      - {to: registry, name: the Drowned Registry, aliases: [registry]}
      - {to: tram, name: the night tram, aliases: [tram]}
    beats:
      - moves: [give]
        at: [invitation]
        text: The invitation announces {actor} in a ringing baritone. The weapons go away, and the doors swing wide.
        sides: {hask: neutral, dunmow: neutral}
        sets: [admitted]
      - moves: [bully, network, trick]
        at: [hask, dunmow]
        text: Neither guard is paid enough for this. The way to the auction hall is open.
        sides: {hask: neutral, dunmow: neutral}
        sets: [admitted]
      - moves: [plan, improv, risk]
        unless: [admitted]
        text: The side door clicks shut behind {actor}. A service stair leads up toward the sound of a gavel.
        sets: [admitted]
        goes: auction
    snags:
      - {text: "A duchess made of smoke takes {actor} for a waiter, and will be wanting her drink."}
    troubles:
      - {text: "The carpet tastes an intruder, and throws {actor} down the steps.", harm: 1}
    hints:
      - {text: "Bluff or bribe Hask, or hand over an invitation.", unless: [admitted]}
      - {text: Plan a way in with the caterers., unless: [admitted]}
      - {text: Unpick the ward on the side door., unless: [admitted]}
      - {text: Go into the auction hall.}

  auction:
    title: The Auction Hall
    text: >-
      Stolen places hang from the ceiling in glass globes. Factor Ilvane lowers her gavel, and the
      masked bidders turn to stare. “Lantern Street,” she says. “I expected someone. Sign that
      contract and be rich, or tell me why I should not have you removed.” Behind her stands the
      vault, sealed with an alien lock.
    details:
      - tiny rain falling inside a glass globe
      - porcelain masks turning together
      - thunder muttering in a silver cage
      - champagne that pours upward
      - the smell of beeswax and lightning
      - a chandelier held by one gilt rope
    people: [ilvane]
    things:
      lock:
        name: the alien lock
        aliases: [lock, vault door, seal]
        text: It is a ring of sleeping eyes. It opens for whoever it dreams about.
      contract:
        name: the contract
        aliases: [paper, pen]
        portable: true
        text: It gives up all claim to Lantern Street, for a fortune. It signs itself for whoever picks it up and hands it over.
      globes:
        name: the glass globes
        aliases: [globe, globes, ceiling, chandelier]
        text: A harbour, an orchard, half a school. One hook is empty, and has been polished every day for years.
    exits:
      - {to: vault, name: the vault, aliases: [vault door, behind, anchor], needs: [vault-open], blocked: "The vault is sealed. Win over Factor Ilvane, beat her, or get round the lock."}
      - {to: steps, name: Meridian Steps, aliases: [out, outside, steps]}
    beats:
      - {moves: [take], at: [contract], text: "The ink gathers itself over the dotted line. To hand the contract over now would be to sell Lantern Street, for good."}
      - {moves: [give], at: [contract], needs: ["here:ilvane"], unless: ["here:contract", "has:contract"], ending: sold}
      - moves: [give]
        at: [deed]
        text: The deed reads itself aloud. The bidders rise and leave like a tide. By the City's oldest law, the vault unseals and its guardian stands down.
        sets: [vault-open, lawful]
        rewards: {xp: 1}
      - moves: [network]
        at: [ilvane]
        needs: ["secret:ilvane"]
        text: Factor Ilvane touches her key. “One anchor might hold two streets, if people pulled. I never thought to ask.” She unseals the vault, and promises to come.
        sets: [vault-open, pact]
        rewards: {xp: 1}
      - moves: [bully, network, trick]
        at: [ilvane]
        unless: [vault-open]
        text: Factor Ilvane passes a hand over the lock, and its eyes open. “Fetch it, then. I shall not call off the dog.”
        sets: [vault-open]
      - moves: [plan, improv, risk, combat]
        unless: [vault-open]
        text: Masks scatter, and globes swing on their hooks. In the uproar the lock wakes, blinks, and lets the vault swing open.
        sets: [vault-open]
      - {fallen: [ilvane], unless: [vault-open], text: "With its mistress gone, the lock stops dreaming. The vault swings open.", sets: [vault-open]}
      - moves: [look]
        at: [globes]
        text: Under the empty hook is a small brass label, and a child's shoe.
        reveals: ilvane
    snags:
      - {text: "{actor}'s raised hand is taken for a bid, and wins a small haunted lighthouse. Payment is due on Friday."}
    troubles:
      - {text: "Factor Ilvane opens the silver cage a crack, and a thread of lightning finds {actor}.", harm: 1, unless: [pact]}
      - {text: "A globe falls and breaks, and for a moment the hall is knee-deep in someone else's harbour.", clock: chains}
    hints:
      - {text: Hand over the true deed in front of everyone., needs: ["has:deed"], unless: [lawful]}
      - {text: Promise Factor Ilvane help in bringing her own street home., needs: ["secret:ilvane"], unless: [pact]}
      - {text: Look at the glass globes., unless: ["secret:ilvane"]}
      - {text: "Bluff Factor Ilvane, or meddle with the alien lock.", unless: [vault-open]}
      - {text: Go into the vault., needs: [vault-open]}

  vault:
    title: The Vault
    text: >-
      Dozens of anchors hang in the dark, each one humming its own street's noises. Lantern
      Street's is no bigger than a walking stick, smells of ginger, and floats in a stasis field.
      Beneath it the Siege Hound lifts its iron head, and something in its throat slides into place
      with a clunk.
    details:
      - frost on the iron floor
      - far-off markets and church bells, humming in the metal
      - a furnace glow between iron ribs
      - an enormous, well-chewed girder
      - a crane hook swaying on its rail
      - ticker tape heaped like straw
    people: [hound]
    things:
      field:
        name: the stasis field
        aliases: [field, stasis, anchor, force field, controls]
        text: Time is stopped inside it. A quick hand, the crane, or some tampering might get the anchor out.
      girder:
        name: the girder
        aliases: [stick, bone, toy, crane, hook]
        text: It has been fetched many times, though not lately. The crane could throw it a long way.
    exits:
      - {to: wires, name: the roof hatch, aliases: [roof, hatch, up, ladder, out, home, wires], needs: ["has:anchor"], blocked: "There is no point in leaving without the anchor. Get it out of the stasis field."}
      - {to: auction, name: the auction hall, aliases: [hall]}
    beats:
      - {needs: [lawful], text: "The guardian reads the law, and lies down.", sides: {hound: neutral}}
      - {needs: [pact], unless: [lawful], text: "A whistle comes from the hall, and the guardian lies down.", sides: {hound: neutral}}
      - moves: [roll, combat]
        unless: [anchor-freed]
        text: The stasis field pops like a soap bubble. The anchor drops into {actor}'s arms, warm, and as heavy as home. A ladder leads to the roof hatch.
        gives: [anchor]
        sets: [anchor-freed, "past:vault"]
        rewards: {xp: 1}
      - cleared: true
        unless: [anchor-freed]
        text: With nothing on guard, the stasis field winks out. The anchor drops into {actor}'s arms, as heavy as home. A ladder leads to the roof hatch.
        gives: [anchor]
        sets: [anchor-freed]
        rewards: {xp: 1}
    snags:
      - {text: "Every other anchor starts to ring. Somewhere above, boots are running."}
    troubles:
      - {text: "The Siege Hound barks. The shell misses, but the wall that it hits does not.", harm: 2, unless: [lawful, pact]}
    hints:
      - {text: Throw the girder for the Siege Hound., unless: [anchor-freed]}
      - {text: Tamper with the stasis field., unless: [anchor-freed]}
      - {text: Bluff the Siege Hound with a password., unless: [anchor-freed]}
      - {text: Climb to the roof hatch., needs: ["has:anchor"]}

  wires:
    title: The High Wires
    text: >-
      From the roof, tram wires run out over the whole impossible City. Far off, Lantern Street
      hangs by a thread of lights. A repair gondola waits on the wire that leads home. Captain Vane
      is sitting in it, peeling an orange, with a pistol on his knee. He does not care who
      owns what.
    details:
      - three moons, and a wind from each
      - wires singing underfoot
      - orange peel spiralling into the dark
      - a million lit windows, some of them upside down
      - gargoyles placing bets
      - the anchor tugging toward home like a dog
    people: [vane]
    things:
      dynamo:
        name: the storm dynamo
        aliases: [dynamo, generator, motor, gondola]
        text: It runs on bottled lightning. The dial goes from SLOW to FAST to a picture of a skull.
    exits:
      - {to: brink, name: the wire home, aliases: [home, wire, gondola, lantern street, mooring, street], needs: ["has:anchor"], blocked: "Not without the anchor."}
      - {to: vault, name: the vault, aliases: [hatch]}
    beats:
      - moves: [plan, improv, risk]
        needs: ["has:anchor"]
        text: The gondola tears loose with {actor} aboard, and screams down the wire in a plume of sparks.
        goes: brink
      - {moves: [give], at: [anchor], needs: ["here:vane"], unless: ["has:anchor", "here:anchor"], text: "Captain Vane tips his hat, kicks off, and is gone down the wire with the anchor.", ending: adrift}
      - {cleared: true, text: "The gondola is free. The wire home hums, and the anchor pulls toward it."}
    snags:
      - {text: "The brake handle comes off in {actor}'s hand. That will matter at the other end."}
    troubles:
      - {text: "A gust throws {actor} against a live wire.", harm: 1}
    hints:
      - {text: "Outbid the Trust for Captain Vane's loyalty, or drive him off."}
      - {text: Turn the storm dynamo up to the skull.}
      - {text: Take the wire home.}

  brink:
    title: The Brink
    safe: true
    text: >-
      The Mooring has split open to the stars. All Lantern Street is on the ledge, hauling on the
      last chains, and the socket swings by, just out of reach. The anchor must be set, by plan or
      by one wild leap. Or it could be woken, and then nobody knows where the street might go.
    details:
      - neighbours hauling in their nightclothes
      - lanterns streaming sideways on their strings
      - iron screaming against stone
      - noodle bowls tumbling off among the stars
      - a hauling song in five languages
      - the anchor, hot and beating like a heart
    things:
      socket:
        name: the socket
        aliases: [stone, hole]
        text: It swings close once in every nine heartbeats.
    beats:
      - {moves: [risk], ending: voyage}
      - {moves: [roll], needs: [pact], unless: ["out:ilvane"], ending: two-streets}
      - {moves: [roll], ending: moored}
      - {moves: [give], at: [anchor], needs: [pact], unless: ["out:ilvane"], ending: two-streets}
      - {moves: [give], at: [anchor], ending: moored}
    troubles:
      - {text: "The socket swings by and clips {actor}, and the whole street groans.", harm: 1, clock: chains}
    hints:
      - {text: "Plan it: count the swings, and have everyone haul together."}
      - {text: Leap for the socket with the anchor.}
      - {text: Wake the anchor's magic.}

snags:
  - {text: "A clerk of the Trust, who has been there all along, makes a note."}
  - {text: "It costs time, and from the direction of home comes the creak of iron."}
  - {text: "A street preacher sees it all, and begins working {actor} into the sermon."}

troubles:
  - {text: "Reality hiccups. For a moment {actor} is standing in a wheat field, and comes back facing the wrong way, with the chance gone."}
  - {text: "A paper bird lands on {actor}'s shoulder and unfolds into a bill from the Trust, for interference. More are circling."}

clocks:
  chains:
    title: The chains part
    steps:
      - {text: "A crack rolls across the City. The first of Lantern Street's eight chains has parted."}
      - {text: "The second chain goes. On Lantern Street, every door swings open at once."}
      - {text: "The third chain parts. Lantern Street begins to fade from the City's maps."}
      - {text: "The fourth chain snaps. Half are gone, and strangers have started to forget the street's name."}
      - {text: "The fifth chain goes. The end house tips quietly into the stars, a moment after its people get out."}
      - {text: "The sixth chain parts. Paper lanterns are falling on the City like slow red snow."}
      - {text: "The seventh chain breaks. One is left, and it is screaming."}
      - {text: "The last chain parts, with a sound like a plucked string.", ending: adrift}

endings:
  moored:
    title: Home and Dry
    text: >-
      The anchor drops into its socket, and the City takes the weight. Lanterns swing upright.
      Puddles lie flat. By morning the red tags are being used to light stoves, and there is a
      bowl of noodles on Lantern Street that will never need paying for.
  two-streets:
    title: Two Streets
    text: >-
      The anchor bites. A grey line is made fast to it, and everyone hauls again, all night, on
      nothing. Then there are lights in the dark. Halcyon Row comes in alongside like a ship, with
      its tables still laid for supper, and somewhere in it an old key turns in a door.
  voyage:
    title: The Street That Sailed
    text: >-
      The anchor wakes, and decides that it would rather be a rudder. The chains fall away.
      Washing fills like sails. Lantern Street stands out into the stars with all its people,
      owing nothing to anyone, the first street ever to leave the City on purpose.
  sold:
    title: Paid in Full
    text: >-
      The ink signs itself. The money is real, and there is a great deal of it. The new apartment
      has a wonderful view, and on clear nights, a long way out, it is just possible to see a
      string of small red lights going away.
  adrift:
    title: Adrift
    text: >-
      Lantern Street slides out of the City, with its lamps still lit. The streets on either side
      close up like water. But lost streets have been hauled home before, or so people say, and
      somebody still remembers this one's name.
