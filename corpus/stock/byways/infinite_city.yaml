# Model-written stock for a player who wanders off the written adventure.
places:
  - names: ["bar", "pub", "tavern", "saloon", "alehouse", "speakeasy", "taproom", "beer garden",
            "brewpub", "public house", "cocktail bar",
            "somewhere to drink"]
    text: "The bottles are shelved by the number of stomachs required. At the end of the zinc
           counter, a pint from a slower world is still being spilled."
    keeper: "barkeep"
  - names: ["inn", "hotel", "hostel", "boarding house", "lodging house", "motel", "guest house",
            "somewhere to sleep", "somewhere to stay"]
    text: "A board of brass keys offers rooms with bath, with breakfast or with gravity. The potted
           palm has been here a month and is behind with its bill."
    keeper: "desk clerk"
  - names: ["cafe", "café", "coffee shop", "coffee house", "tea room", "tea shop"]
    text: "Six marble tables stand round a coffee machine salvaged from something that crashed.
           Between cups it signals for rescue."
    keeper: "waitress"
  - names: ["restaurant", "diner", "canteen", "cafeteria", "chophouse", "bistro", "eatery",
            "somewhere to eat"]
    text: "The menu runs to ninety pages and eleven alphabets. Everything but the rissoles has been
           crossed out."
    keeper: "waiter"
  - names: ["bakery", "baker's", "bakehouse", "cake shop", "bread shop", "patisserie"]
    text: "The oven opens on tomorrow, so the bread is extremely fresh. A tray of buns is cooling,
           ready to be mixed."
    keeper: "baker"
  - names: ["butcher's", "butcher shop", "meat shop", "fishmonger's", "delicatessen", "deli"]
    text: "A chart on the tiles shows the cuts of an animal with no obvious front. The sausages are
           sold by the yard, and come out of a hole in the wall that nobody has looked behind."
    keeper: "butcher"
  - names: ["market", "marketplace", "bazaar", "street market", "flea market", "market stall",
            "night market", "fish market", "food stall"]
    text: "Barrows from forty worlds stand wheel to wheel, and every one has turnips. The public
           scales have a third pan, for things that weigh sideways."
    keeper: "stallholder"
  - names: ["shop", "store", "general store", "general shop", "corner shop", "grocer's", "grocery",
            "supermarket"]
    text: "Tins are stacked to the ceiling, and then some way along it. A card by the till regrets
           that gloves cannot be split, and come only in fives."
    keeper: "shopkeeper"
  - names: ["weapon shop", "gun shop", "gunsmith's", "armoury", "armory", "weapon store",
            "gun store", "armour shop"]
    text: "Revolvers lie chained on green baize, beside a silver thing that is either a death ray or
           a whisk. There is a neat round hole in the back wall, and one very well beaten egg."
    keeper: "gunsmith"
  - names: ["smithy", "forge", "workshop", "foundry", "machine shop", "ironmonger's",
            "hardware store"]
    text: "Belts slap overhead, all driven by a humming black cube the size of a sugar lump. When
           not otherwise needed, it holds down the invoices."
    keeper: "metalworker"
  - names: ["tailor's", "tailor shop", "clothes shop", "clothing store", "dressmaker's",
            "outfitter's", "hat shop", "milliner's", "shoe shop", "costume shop", "haberdasher's"]
    text: "The dummies in the window wear the same grey suit, with two, four and eleven sleeves. One
           tape measure has gone round a corner after an inside leg, and has not come back."
    keeper: "tailor"
  - names: ["chemist's", "pharmacy", "drugstore", "drug store", "apothecary's", "potion shop"]
    text: "Three great flasks glow in the window, one red, one green and one a colour that needs a
           prescription. The cough drops are kept in a cage."
    keeper: "chemist"
  - names: ["clinic", "doctor's", "surgery", "doctor's office", "infirmary", "first aid post",
            "dentist's"]
    text: "The anatomical chart has been corrected so often that it now just says VARIES. Beside the
           couch hangs a stethoscope with nine ends."
    keeper: "doctor"
  - names: ["temple", "church", "chapel", "shrine", "cathedral", "monastery", "synagogue", "mosque",
            "prayer room"]
    text: "Two hundred gods who came in with their streets share one altar, by rota. The present one
           has until quarter past, and the next one's candles are already waiting in the aisle."
    keeper: "verger"
  - names: ["library", "reading room", "archive", "record office", "study"]
    text: "The shelves hold the histories of nine hundred worlds, each filed as fiction by the
           others. A brass funnel in the ceiling sucks up noise, and is emptied on Fridays."
    keeper: "librarian"
  - names: ["bookshop", "bookstore", "book shop", "stationer's", "map shop"]
    text: "Second-hand books lean over the aisle until they meet. The street atlas is sold by the
           pound, and is audibly getting thicker."
    keeper: "bookseller"
  - names: ["bank", "savings bank", "counting house", "bureau de change", "moneylender's"]
    text: "A board above the grilles gives the rates for shillings, teeth and sincere apologies. The
           pen is on a chain, having bitten."
    keeper: "teller"
  - names: ["police station", "guardhouse", "precinct", "watch house", "constabulary", "guard post",
            "barracks"]
    text: "A blue lamp hangs over a high desk and a wall of wanted posters. One shows a patch of
           damp, full face and in profile."
    keeper: "desk sergeant"
  - names: ["jail", "gaol", "prison", "lockup", "jailhouse", "cell block", "police cells"]
    text: "There are three cells: one barred, one corked and one drawn on the floor in chalk. Only
           the chalk has a clean record."
    keeper: "warder"
  - names: ["courthouse", "courtroom", "town hall", "city hall", "council chamber"]
    text: "Every street brought its own laws, and they are stacked up the stairs in tea chests. The
           statue of Justice has needed five blindfolds."
    keeper: "usher"
  - names: ["post office", "mail room", "sorting office", "telegraph office", "parcel office"]
    text: "The three brass slots are marked LOCAL, ABROAD and EARLIER. A sack in the corner is full
           of replies, waiting for somebody to write."
    keeper: "postal clerk"
  - names: ["news stand", "newsstand", "newsagent's", "kiosk", "tobacconist's", "newspaper stand"]
    text: "Thirty newspapers hang from clips, disagreeing about the date. The late edition is so
           late that it reviews the others."
    keeper: "news vendor"
  - names: ["telephone box", "phone box", "phone booth", "telephone booth", "call box", "payphone"]
    text: "The directory hangs from a ship's cable, and is volume one of the letter A. The receiver
           has an earpiece, a mouthpiece and a third piece, which is damp."
  - names: ["barber's", "barbershop", "barber shop", "hairdresser's", "salon", "beauty parlour"]
    text: "The price list covers hair, quills, fronds and moss. The clippings under the chair have
           got together and are making for the door."
    keeper: "barber"
  - names: ["bathhouse", "baths", "public baths", "sauna", "spa", "swimming pool", "steam room"]
    text: "Green tiles lead down to three pools, marked HOT, COLD and AMMONIA. A notice asks patrons
           who dissolve to do so at the shallow end."
    keeper: "bath attendant"
  - names: ["toilet", "toilets", "lavatory", "restroom", "bathroom", "washroom", "loo", "privy",
            "gents", "ladies' room", "men's room", "water closet", "wc", "latrine", "outhouse",
            "powder room"]
    text: "Fourteen doors bear fourteen little silhouettes, none of them much help. The roller towel
           goes up into the wall, and comes down with another hotel's name on it."
  - names: ["laundry", "laundrette", "laundromat", "wash house", "dry cleaner's"]
    text: "Shirts go round on an overhead rail, several of them waving. A card promises to remove
           wine, soot and foreboding."
    keeper: "laundress"
  - names: ["kitchen", "scullery", "galley", "pantry", "larder"]
    text: "A black gas range stands next to an alien obelisk of unknown purpose. It has turned out
           to be just right for drying tea towels."
    keeper: "cook"
  - names: ["cloakroom", "coat room", "coat check", "locker room", "changing room", "dressing room"]
    text: "Numbered pegs hold overcoats, mufflers and one complete skin, left for the evening. Two
           of the furs have become attached, and will have to be collected together."
    keeper: "cloakroom attendant"
  - names: ["waiting room", "lounge", "anteroom", "reception", "lobby", "foyer"]
    text: "Chairs line the wall, with a perch and a bucket for those who prefer them. The magazines
           are from a world that has since ended, and are full of tips for next season."
    keeper: "receptionist"
  - names: ["office", "back office", "bureau", "typing pool", "manager's office", "clerk's office",
            "accounts office", "filing room"]
    text: "Oak desks stand in rows beneath a knot of pneumatic tubes. The trays are marked IN, OUT
           and THROUGH, and the third is hard to look at."
    keeper: "clerk"
  - names: ["storeroom", "store room", "stockroom", "storage room", "closet", "cupboard",
            "supply room", "broom cupboard", "broom closet", "supply closet", "storehouse"]
    text: "The room is six feet wide and, through a builder's error, half a mile deep. All that
           anybody has found to keep in it is the sign saying so."
  - names: ["warehouse", "factory", "mill", "depot", "power station"]
    text: "A conveyor belt carries grey boxes in through one wall and out through the other. Nobody
           has traced either end, but production is up."
    keeper: "foreman"
  - names: ["cellar", "basement", "wine cellar", "coal hole", "undercroft", "boiler room",
            "beer cellar", "crawlspace"]
    text: "Brick steps go down to a heap of coal dust and the top six feet of somebody else's
           steeple. The gas meter is running backward, quietly, so as not to be noticed."
  - names: ["attic", "loft", "garret", "lumber room", "box room"]
    text: "Empty trunks sit under the rafters, plastered with labels from resorts that no longer
           have a planet. The dust has settled mainly on the ceiling."
  - names: ["roof", "rooftop", "roof terrace", "balcony", "fire escape", "chimney stack",
            "roof garden"]
    text: "Chimney pots run off in every direction, including up. A washing line crosses to the next
           world, and the socks change colour halfway."
  - names: ["tower", "bell tower", "belfry", "watchtower", "water tower", "lookout", "observatory"]
    text: "There are two hundred steps going up, and ninety coming down. The penny telescope at the
           top shows more City, and for a second penny, stops."
  - names: ["alley", "alleyway", "back alley", "side street", "back street", "lane"]
    text: "Two walls from different worlds fail to meet here, by about the width of a dustbin. The
           seam has been sewn up with tram cable, and somebody has dropped a stitch."
  - names: ["corridor", "hallway", "passage", "stairwell", "landing", "back stairs", "staircase",
            "stairway", "passageway", "back passage"]
    text: "Brown linoleum runs past a fire bucket and round five right-angled corners, all to the
           left. The bucket is full of sand from a beach that still has tides."
  - names: ["yard", "courtyard", "back yard", "backyard", "forecourt"]
    text: "Four brick walls enclose a pump, a mangle and the tail fin of something interstellar.
           Beans have been trained up it."
  - names: ["garden", "park", "public garden", "allotment", "greenhouse", "orchard", "rose garden",
            "flower bed", "shrubbery", "vegetable garden"]
    text: "Iron railings surround a bandstand and a square of violet lawn. The sign says KEEP OFF
           THE GRASS, and the grass has added PLEASE."
    keeper: "gardener"
  - names: ["river", "pond", "canal", "lake", "stream", "riverbank", "towpath", "bridge",
            "duck pond", "fish pond", "carp pond", "reservoir", "creek"]
    text: "The water comes in from one world and leaves by another, with a short stretch here for
           the ducks. They go under the bridge as ducks, at any rate."
  - names: ["sewer", "drain", "storm drain", "tunnel", "manhole", "culvert"]
    text: "The drains of a dozen worlds meet in one brick vault, and some of them refuse to mix. A
           tiny tram stop has been put up, at about the height of a rat."
  - names: ["graveyard", "cemetery", "churchyard", "crypt", "mausoleum", "morgue", "mortuary",
            "catacombs", "ossuary"]
    text: "The plots come in long, round and branching. Several headstones give the dates in the
           other order, and have a pram waiting."
    keeper: "gravedigger"
  - names: ["garage", "stable", "mews", "cab rank", "taxi rank", "petrol station", "gas station",
            "car park"]
    text: "A black taxicab stands over the pit with its bonnet up and its gills going. The pumps
           dispense petrol, ether and oats."
    keeper: "mechanic"
  - names: ["dock", "docks", "harbour", "harbor", "wharf", "pier", "port", "waterfront"]
    text: "Tramp steamers lie along the wharf, some in water and some just above where it would be.
           Each has been made fast with a knot that has only one end."
    keeper: "docker"
  - names: ["station", "tram stop", "train station", "railway station", "bus stop", "subway",
            "tram station"]
    text: "The route map has been continued on the ceiling, and then in wool. According to the
           timetable, the next service has been very much enjoyed."
    keeper: "ticket seller"
  - names: ["school", "schoolhouse", "classroom", "college", "university", "academy"]
    text: "Small desks face a globe that has been added to until it resembles a bunch of grapes. The
           sum on the blackboard has a different answer for each side of the road."
    keeper: "teacher"
  - names: ["theatre", "theater", "cinema", "music hall", "playhouse", "opera house",
            "picture house"]
    text: "Red plush seats slope down to a curtain with a burn in it. The bill promises a comedy
           from a world where it all really happened, and asks for tact."
    keeper: "usherette"
  - names: ["dance hall", "nightclub", "night club", "jazz club", "cabaret", "ballroom"]
    text: "A mirrored ball turns above the floor, with nothing holding it and a small moon of its
           own. Painted footprints teach the foxtrot, for up to nine feet."
    keeper: "bandleader"
  - names: ["gambling den", "casino", "card room", "betting shop", "gaming house", "pool hall",
            "arcade"]
    text: "Green lamps hang over a roulette wheel with several numbers not found elsewhere. Prophets
           are asked to play at their own table, where everybody has already paid up and gone home."
    keeper: "croupier"
  - names: ["museum", "art gallery", "exhibition", "waxworks", "antique shop"]
    text: "Glass cases display sacred objects from vanished worlds. A visitor from one of them has
           pencilled CORKSCREW on most of the labels."
    keeper: "custodian"
  - names: ["gym", "gymnasium", "boxing club", "arena", "shooting range", "training hall"]
    text: "A canvas ring stands among punchbags, one of which is a member. The rules forbid hitting
           below the belt, and a heap of belts is provided for those with no obvious waist."
    keeper: "trainer"
  - names: ["dump", "junkyard", "scrapyard", "rubbish tip", "rubbish heap", "scrap heap"]
    text: "Bedsteads and burnt-out thinking engines rise in rusty hills. Somewhere near the bottom,
           one of them has just got the answer, and is ringing a little bell."
    keeper: "rag picker"
  - names: ["home", "house", "flat", "apartment", "lodgings", "bedroom", "own room", "living room",
            "bedsit", "townhouse"]
    text: "A narrow room holds a bed, a gas ring and a window that was let as overlooking a
           different world. The wall is thin enough to hear the neighbours moulting."
  - names: ["square", "town square", "plaza", "town centre", "town center", "downtown",
            "high street", "main street"]
    text: "Five streets from five worlds meet at a statue of the City's founder. Opinions differ, so
           it has been fitted with a revolving head."
  - names: ["outside", "outdoors", "open air", "pavement", "sidewalk", "doorstep"]
    text: "Cobbles give way to green glass, and then to something like the roof of a mouth. The same
           yellow line has been painted down all three."
  - names: ["countryside", "field", "forest", "woods", "farm", "outskirts", "waste ground",
            "farmhouse", "cornfield"]
    text: "An acre of open country came in by mistake, and has been given a house number. It has
           nine trees, a stile and a horizon, which is kept folded against the wall."
  - names: ["back room", "private room", "side room"]
    text: "A table, four chairs and a green lampshade wait for something illegal. It has been booked
           for a christening."
  - names: ["staff room", "break room", "common room", "mess room", "nurses' station"]
    text: "The mugs hang on named hooks, and one has five handles. A note about the milk has been
           answered in three alphabets."
    keeper: "tea lady"
  - names: ["porter's lodge", "gatehouse", "caretaker's room", "janitor's closet",
            "concierge's desk"]
    text: "There is a stool, a gas ring and a board of keys. The bottom row is for doors that have
           not reached the City yet."
    keeper: "caretaker"
  - names: ["nursery", "playroom", "creche", "orphanage", "day nursery"]
    text: "The alphabet frieze goes round the room four times and has not repeated itself. The
           rocking horse has six legs, and is thought to be accurate."
    keeper: "nanny"
  - names: ["playground", "sandpit", "recreation ground", "schoolyard"]
    text: "The swings came from a world with less gravity, and have a net over them. Hopscotch is
           chalked as far as the wall and some way up it."
  - names: ["operating theatre", "operating room", "x-ray room", "recovery room"]
    text: "Everything is white, and on wheels. A jar on the shelf holds things left inside patients,
           among them a smaller jar."
    keeper: "orderly"
  - names: ["laboratory", "lab", "darkroom", "test room"]
    text: "Something green is dripping up into a flask. The blackboard gives today's laws of nature,
           with yesterday's half rubbed out."
    keeper: "lab assistant"
  - names: ["linen room", "linen cupboard", "airing cupboard", "sluice room"]
    text: "Sheets are stacked to the ceiling by shape of sleeper. It is warm, and a hollow in the
           pillowcases shows where the night staff do their counting."
  - names: ["elevator", "lift shaft", "dumb waiter", "service lift"]
    text: "The buttons read 1, 2, 3, 3 AGAIN and FORMERLY 4. The gate has to be shut twice before it
           will believe it."
    keeper: "lift attendant"
  - names: ["shed", "garden shed", "tool shed", "outbuilding"]
    text: "It holds a roller, some string and a smell of creosote. Every world that ever joined the
           City turned out to have this same shed."
  - names: ["fountain", "drinking fountain", "horse trough", "water pump", "wishing well"]
    text: "A bronze fish spouts into a basin full of coins from abolished countries. The tin cup is
           on a chain, having wandered before."
  - names: ["florist's", "flower shop", "flower stall", "plant shop"]
    text: "The buckets are labelled FOR WEDDINGS, FOR INVALIDS and DO NOT LEAN OVER. The last lot
           turn to follow customers round the shop."
    keeper: "florist"
  - names: ["sweet shop", "candy store", "confectioner's", "ice cream parlour", "chocolate shop"]
    text: "The jars go up into the dark. The everlasting gobstoppers are sold second-hand."
    keeper: "confectioner"
  - names: ["toy shop", "toy store", "joke shop", "doll's hospital"]
    text: "A model of the City fills the window. It is added to every night, and has got out into
           the passage."
    keeper: "toymaker"
  - names: ["clockmaker's", "watchmaker's", "clock shop", "watch shop"]
    text: "Two hundred clocks each keep the time of a different street. It is always just about to
           be deafening."
    keeper: "clockmaker"
  - names: ["locksmith's", "key cutter's", "key shop"]
    text: "Blank keys hang in rows, like herring. A card says KEYS CUT WHILE YOU WAIT, DOORS FOUND
           TO FIT BY FRIDAY."
    keeper: "locksmith"
  - names: ["jeweller's", "jewelry store", "goldsmith's", "jewellery shop"]
    text: "Diamonds are in a bin by the door, since a street made of them came in. The locked case
           is for a small piece of cork."
    keeper: "jeweller"
  - names: ["chip shop", "fish and chip shop", "noodle bar", "pie stall", "food cart", "takeaway"]
    text: "Whatever comes out of the canal goes into the batter, and is cod. It is wrapped in
           newspapers from places where the news has stopped."
    keeper: "fryer"
  - names: ["lawyer's", "solicitor's", "law office", "notary's", "law firm"]
    text: "Deed boxes climb the walls, tied in pink tape. The brass plate lists five partners, three
           of them the same man from different worlds."
    keeper: "solicitor"
  - names: ["newspaper office", "print shop", "printer's", "newsroom", "press room"]
    text: "The press thumps under the floor. The headline NEW STREET ARRIVES is kept permanently in
           type, and has worn nearly flat."
    keeper: "editor"
  - names: ["fire station", "firehouse", "fire brigade", "engine house"]
    text: "The engine gleams under a chart of which fires go out with water and which only drink it.
           The pole goes down a good deal further than the building."
    keeper: "fireman"
  - names: ["fortune teller's", "magic shop", "occult shop", "palmist's", "seance room"]
    text: "A bead curtain leads to a table with a cloth on it. Futures are sixpence, or twopence for
           one that somebody has brought back."
    keeper: "fortune teller"
  - names: ["neighbour's", "neighbor's", "tenement", "neighbour's house"]
    text: "Nine bell pushes share one doorpost, with a dish of water below for the tenant who cannot
           reach. A curtain has already moved."
    keeper: "neighbour"
foreign:
  names: ["smartphone", "iphone", "ipad", "ipod", "mobile phone", "cell phone", "cellphone",
    "laptop", "tablet computer", "smartwatch", "airpods", "earbuds", "bluetooth", "wifi", "wi-fi",
    "internet", "website", "search engine", "email", "e-mail", "text message", "voicemail", "emoji",
    "hashtag", "selfie", "podcast", "blog", "livestream", "social media", "influencer", "download",
    "upload", "usb", "flash drive", "hard drive", "dvd", "touchscreen", "gps", "satnav", "sat nav",
    "qr code", "credit card", "cash machine", "bitcoin", "cryptocurrency", "spreadsheet",
    "powerpoint", "photoshop", "video game", "video call", "virtual reality", "microwave", "roomba",
    "vape", "chatbot", "chatgpt", "siri", "alexa", "google", "googling", "wikipedia", "youtube",
    "facebook", "instagram", "tiktok", "snapchat", "whatsapp", "reddit", "facetime", "netflix",
    "spotify", "ebay", "paypal", "airbnb", "uber", "doordash", "amazon prime", "microsoft",
    "samsung", "nintendo", "playstation", "xbox", "game boy", "mcdonald's", "mcdonalds", "big mac",
    "burger king", "kfc", "starbucks", "pizza hut", "taco bell", "coca-cola", "coca cola", "pepsi",
    "doritos", "oreo", "nutella", "walmart", "tesco", "ikea", "nike", "adidas", "lego", "barbie",
    "disney", "disneyland", "nasa", "spacex", "fbi", "cia", "united nations", "toyota", "ferrari",
    "lamborghini", "bmw", "jumbo jet", "jet ski", "monster truck", "space shuttle", "new york",
    "los angeles", "san francisco", "las vegas", "chicago", "hollywood", "texas", "california",
    "florida", "hawaii", "london", "paris", "berlin", "rome", "amsterdam", "moscow", "tokyo",
    "beijing", "hong kong", "dubai", "sydney", "cairo", "america", "usa", "united states", "canada",
    "mexico", "england", "scotland", "ireland", "france", "germany", "italy", "spain", "russia",
    "portugal", "japan", "korea", "australia", "egypt", "africa", "europe", "asia", "antarctica",
    "eiffel tower", "statue of liberty", "mount everest", "grand canyon", "buckingham palace",
    "planet mars", "elon musk", "bill gates", "jeff bezos", "mark zuckerberg", "donald trump",
    "obama", "joe biden", "putin", "taylor swift", "beyonce", "beyoncé", "lady gaga",
    "kim kardashian", "elvis", "beatles", "michael jackson", "tom cruise", "keanu reeves",
    "chuck norris", "schwarzenegger", "gordon ramsay", "ronaldo", "einstein", "star wars",
    "lightsaber", "lightsabre", "light saber", "jedi", "sith", "darth vader", "yoda",
    "luke skywalker", "chewbacca", "death star", "millennium falcon", "star trek", "spock",
    "klingon", "tardis", "dalek", "doctor who", "sonic screwdriver", "batman", "batmobile",
    "gotham", "superman", "kryptonite", "spider-man", "spiderman", "wonder woman", "iron man",
    "captain america", "thanos", "deadpool", "harry potter", "hogwarts", "dumbledore", "voldemort",
    "gandalf", "frodo", "gollum", "sauron", "mordor", "middle-earth", "narnia", "westeros",
    "game of thrones", "james bond", "indiana jones", "sherlock holmes", "godzilla", "king kong",
    "jurassic park", "ghostbusters", "optimus prime", "shrek", "mickey mouse", "spongebob",
    "homer simpson", "scooby-doo", "pokemon", "pokémon", "pikachu", "pokeball", "super mario",
    "zelda", "sonic the hedgehog", "pac-man", "tetris", "minecraft", "fortnite", "skyrim",
    "master chief", "portal gun", "goku", "helicopter gunship", "fighter jet", "stealth bomber",
    "cruise missile", "nuclear missile", "nuclear bomb", "atomic bomb", "ak-47", "uzi", "taser",
    "helicopter", "nerf gun", "super soaker", "gopro", "fitbit", "macbook", "android phone",
    "nokia", "airtag", "segway", "hoverboard", "e-scooter", "quadcopter", "predator drone",
    "drone strike", "3d printer", "air fryer", "fidget spinner", "vr headset", "zoom call", "venmo",
    "mountain dew", "cybertruck", "tesla car", "porsche", "humvee", "honda", "glock", "ar-15",
    "m16", "ak47", "kalashnikov", "desert eagle", "nuke", "hydrogen bomb", "icbm", "napalm",
    "airstrike", "orbital strike", "abrams tank", "sherman tank", "aircraft carrier", "f-16",
    "apache helicopter", "bfg", "gravity gun", "proton pack", "flux capacitor", "delorean",
    "infinity gauntlet", "infinity stone", "mjolnir", "batarang", "web shooter", "elder wand",
    "avada kedavra", "expelliarmus", "kamehameha", "hadouken", "master sword", "keyblade",
    "buster sword", "diamond pickaxe", "poke ball", "tricorder", "photon torpedo", "holodeck",
    "starship enterprise", "x-wing", "tie fighter", "stormtrooper", "mandalorian", "gundam",
    "megazord", "robocop", "xenomorph", "john wick", "rambo", "incredible hulk", "x-men",
    "power rangers", "ninja turtles", "naruto", "charizard", "wakanda", "tatooine", "hyrule",
    "azkaban", "rivendell", "bikini bottom", "sesame street", "area 51", "pentagon building",
    "times square", "wall street", "silicon valley", "north korea", "brazil", "costco",
    "home depot", "7-eleven", "drive-thru"]
  replies:
    - "The City has been stitched together from more worlds than anyone has counted, and “{name}”
       means nothing in any of them. {actor} makes do with what is here."
    - "The street directory goes straight past the place where “{name}” would be, without slowing
       down. That leaves {actor} with present surroundings, which are at least listed."
    - "{actor} tries “{name}” aloud, and it sounds like something from a world that has not been
       delivered yet. Meanwhile, this one needs seeing to."
    - "Somewhere in the wall an alien translating valve hears “{name}”, thinks hard, and blows.
       {actor} turns back to matters that can be put into words."
    - "There may once have been a street where “{name}” meant something, but if so it drifted. What
       is in front of {actor} is still attached, and worth a look."
    - "Any telephone operator in the City would ask {actor} to spell “{name}”, and then ask whether
       it had been a long night. The business at hand is a local call."
    - "The word “{name}” crosses {actor}'s mind like a tram with no number, and does not stop. There
       is plenty here that is within walking distance."
    - "Nine thousand languages are spoken in the City, and the nearest that any comes to “{name}” is
       a kind of sneeze. {actor} lets it pass, and has another look round."
impossible:
  - "{actor} gives it an honest try. There is probably a street where that works, but this one came
     with its own physics."
  - "The laws of nature are patchy in the City, but {actor} has picked a spot where they were
     recently repaired. Something more modest might get through."
  - "{actor} concentrates until a fuse goes, several streets away. Nothing else is affected."
  - "That would take an alien engine the size of a gasworks, and the manual. {actor} has neither,
     and must go about things the long way."
  - "In some other world, some other {actor} brings it off, to applause. In this one there is a
     short pause, and the usual options."
  - "Reality considers the proposal, and declines with a printed slip. {actor} is welcome to submit
     something smaller."
pockets:
  - "five-cornered button"
  - "expired tram transfer"
  - "three-thumbed mitten"
  - "bent chopstick"
  - "furry cough drop"
  - "stub of ultraviolet chalk"
  - "postcard of nowhere"
  - "burnt-out translating valve"
  - "shed antenna"
  - "next year's laundry list"
  - "left-handed acorn"
  - "scrap of spare shadow"
  - "faintly ticking conker"
  - "abolished country's stamp"
  - "comb for fronds"
  - "still-damp raindrop"
  - "cork smelling of elsewhere"
  - "losing comet-race slip"
  - "knot without string"
  - "nine-sided sugar lump"
