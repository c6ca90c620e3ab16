# Model-written stock for a player who wanders off the written adventure.
places:
  - names: ["bar", "pub", "tavern", "saloon", "alehouse", "taproom", "wine bar", "beer garden",
            "brewpub", "public house", "cocktail bar",
            "somewhere to drink"]
    text: "Last orders were called some time ago, for everything, and the towel is still over the
           pumps. Service continues underneath it."
    keeper: "barkeep"
  - names: ["inn", "hotel", "hostel", "boarding house", "lodging house", "motel", "guest house",
            "somewhere to sleep", "somewhere to stay"]
    text: "A card in the window offers ETERNAL REST, with rooms to be vacated by ten. The beds are
           narrow, and have had the lids taken off to make them more cheerful."
    keeper: "landlady"
  - names: ["cafe", "café", "tea room", "tea shop", "coffee shop", "coffee house",
            "refreshment room"]
    text: "Oilcloth tables surround a glass dome with a rock cake under it. It has come through the
           end of one universe without a mark."
    keeper: "waitress"
  - names: ["restaurant", "canteen", "diner", "cafeteria", "buffet", "dining room", "soup kitchen",
            "somewhere to eat"]
    text: "The menu consists of other people's last meals, reheated. Ambrosia is off, and the
           mushrooms come with a list of those who also thought that they looked all right."
    keeper: "dinner lady"
  - names: ["bakery", "baker's", "bakehouse", "cake shop", "bread shop"]
    text: "Angel cake and devil's food are kept at opposite ends of the window, and come out of the
           same tin. The bread is the only thing in the district that has risen."
    keeper: "baker"
  - names: ["market", "marketplace", "bazaar", "flea market", "black market", "market stall",
            "night market", "fish market", "food stall"]
    text: "Blankets are spread with whatever people were buried with and have found no use for.
           There is a glut of small clay servants."
    keeper: "stallholder"
  - names: ["shop", "store", "general store", "general shop", "corner shop", "grocer's",
            "gift shop", "supermarket"]
    text: "The shelves hold string, candles and tins without labels, all marked BEST BEFORE. The
           sign that says EVERYTHING MUST GO came from higher up, and was not about the shop."
    keeper: "shopkeeper"
  - names: ["weapon shop", "gun shop", "gunsmith's", "armoury", "armory", "weapon store",
            "gun store", "armour shop"]
    text: "Pistols and swords hang behind wire, each tagged with the name of the person it arrived
           in. The flaming ones are kept in a bucket."
    keeper: "gunsmith"
  - names: ["smithy", "forge", "workshop", "foundry", "repair shop", "ironmonger's",
            "hardware store"]
    text: "Bent halos and blunt pitchforks wait in the same crate, for the same hammer. The forge
           runs on a piped supply from below, and screams a little when first lit."
    keeper: "smith"
  - names: ["tailor's", "tailor shop", "clothes shop", "clothing store", "dressmaker's",
            "outfitter's", "hat shop", "milliner's", "shoe shop", "costume shop", "haberdasher's"]
    text: "Shrouds are taken in, let out and given pockets. Wing slits and tail holes are done at
           the same price, and no questions are asked about both."
    keeper: "tailor"
  - names: ["chemist's", "pharmacy", "drugstore", "drug store", "apothecary's", "potion shop"]
    text: "The shelves offer horn balm, moulting powder and something for the feeling of having left
           the gas on. The poisons have been moved down among the cordials."
    keeper: "chemist"
  - names: ["magic shop", "spell shop", "occult shop", "fortune teller's", "curiosity shop"]
    text: "Used spells hang on a rail, a little stretched at the vowels. The table in the back is
           for getting in touch with the living, who never knock."
    keeper: "medium"
  - names: ["clinic", "doctor's", "surgery", "hospital", "infirmary", "first aid post", "dentist's"]
    text: "A poster on the screen lists the early warning signs, for old times' sake. Every chart on
           the wall is a perfectly straight line, and is marked STABLE."
    keeper: "doctor"
  - names: ["temple", "church", "chapel", "shrine", "cathedral", "monastery", "synagogue", "mosque",
            "prayer room"]
    text: "The pews have been turned to face a small hatch marked ENQUIRIES. Under the hymn numbers,
           a card says that the management cannot enter into discussion about who was right."
    keeper: "verger"
  - names: ["library", "reading room", "archive", "record office", "bookshop", "bookstore", "study"]
    text: "The shelves hold every book that anybody was going to write one day. Most are a title and
           a very nice first page."
    keeper: "librarian"
  - names: ["bank", "savings bank", "counting house", "bureau de change", "moneylender's"]
    text: "Mahogany counters run beneath the gilt motto YOU CANNOT TAKE IT WITH YOU. The one open
           window is for people who would like that explained again."
    keeper: "teller"
  - names: ["pawnshop", "pawn shop", "pawnbroker's", "junk shop", "second-hand shop"]
    text: "Consciences hang in the window, many of them never worn. The harps go right to the back,
           and no more are being accepted."
    keeper: "pawnbroker"
  - names: ["police station", "guardhouse", "watch house", "security office", "guard post",
            "precinct", "barracks"]
    text: "The interview table has a white chair and a red one, placed at either shoulder. Murder
           has its own counter, where the victims can spell the name."
    keeper: "desk sergeant"
  - names: ["jail", "gaol", "prison", "lockup", "holding cell", "jailhouse", "cell block",
            "police cells"]
    text: "Four cells stand open along a whitewashed passage. Everybody serving life had to be let
           out on arrival, and the staff have not got over it."
    keeper: "warder"
  - names: ["courthouse", "courtroom", "town hall", "tribunal", "city hall", "council chamber"]
    text: "A great pair of scales stands before the bench, with a folded beer mat under one foot.
           The list says LAST JUDGMENT, and then LAST JUDGMENT (RESUMED)."
    keeper: "usher"
  - names: ["post office", "mail room", "sorting office", "telegraph office", "dead letter office"]
    text: "All the letters here are dead letters, and seem no worse for it. Sacks of prayers are
           heaped along one wall, marked INSUFFICIENTLY ADDRESSED."
    keeper: "postal clerk"
  - names: ["news stand", "newsstand", "newsagent's", "kiosk", "tobacconist's", "newspaper stand"]
    text: "The one newspaper prints the obituaries on the front, under Arrivals. Page two is given
           over to replies."
    keeper: "news vendor"
  - names: ["telephone box", "phone box", "phone booth", "telephone booth", "call box", "payphone"]
    text: "The instructions say to press button A, and knock once for yes. The receiver smells of
           other people's aunts."
  - names: ["barber's", "barbershop", "barber shop", "hairdresser's", "salon"]
    text: "It turns out that it does keep growing, and the leather on all three chairs is worn
           through. A rasp hangs beside the combs, for horns."
    keeper: "barber"
  - names: ["bathhouse", "baths", "public baths", "sauna", "spa", "swimming pool", "shower room"]
    text: "Iron tubs stand in a row, under a notice that sins must be rinsed off beforehand. The
           cold tap is fed from the river of forgetting, and has been left running."
    keeper: "bath attendant"
  - names: ["toilet", "toilets", "lavatory", "restroom", "bathroom", "washroom", "loo", "privy",
            "gents", "ladies' room", "men's room", "water closet", "wc", "latrine", "outhouse",
            "powder room"]
    text: "Nobody here strictly needs them, but people like somewhere to go. Every lock says ENGAGED
           on one side and DEPARTED on the other."
  - names: ["laundry", "laundrette", "laundromat", "wash house", "dry cleaner's"]
    text: "White robes go round in a copper with one red sock. A whole choir is going to be pink,
           and there will be talk."
    keeper: "laundress"
  - names: ["kitchen", "scullery", "galley", "pantry", "larder"]
    text: "The cauldrons came second-hand from below, and still have the little seats in them. They
           are used for cabbage now, which some consider a hardening of policy."
    keeper: "cook"
  - names: ["cloakroom", "coat room", "coat check", "locker room", "changing room", "dressing room"]
    text: "Mortal coils hang on numbered hooks, just as they were shuffled off. A notice disclaims
           responsibility for anything left in them."
    keeper: "cloakroom attendant"
  - names: ["waiting room", "lounge", "anteroom", "reception", "lobby", "foyer"]
    text: "Brown chairs line brown walls, under a clock with no hands and a loud tick. It used to be
           Limbo, and the old name shows through the paint."
    keeper: "receptionist"
  - names: ["office", "back office", "bureau", "information desk", "enquiry office",
            "complaints office", "help desk", "clerk's office", "accounts office", "filing room"]
    text: "Filing cabinets go back to the Creation, which is in the bottom drawer and was never
           signed off. The trays on the desk say PENDING, PENDING and PENDING."
    keeper: "clerk"
  - names: ["storeroom", "store room", "stockroom", "storage room", "closet", "cupboard",
            "warehouse", "broom cupboard", "broom closet", "supply room", "supply closet",
            "storehouse"]
    text: "Flat clouds are stacked against the wall, with their struts showing. Behind them are ten
           crates of trumpet mutes, ordered after the rehearsal."
  - names: ["cellar", "basement", "wine cellar", "coal hole", "undercroft", "boiler room",
            "beer cellar", "crawlspace"]
    text: "The steps are paved with good intentions, and give out after eleven. The floor is warm,
           and whoever lives under it bangs with a broom at any noise."
  - names: ["attic", "loft", "garret", "lumber room", "box room"]
    text: "Retired constellations lie under dust sheets, with their lines coiled beside them. The
           rocking horse has three brothers, and one of them is pale."
  - names: ["roof", "rooftop", "balcony", "terrace", "fire escape", "chimney stack", "roof garden"]
    text: "Slates slope down to a gutter choked with feathers. A white circle has been painted for
           landings, and there is a dent just beside it."
  - names: ["tower", "bell tower", "belfry", "watchtower", "clock tower", "water tower", "lookout"]
    text: "An iron stair winds up to one enormous bell. A slate beside the rope says for whom, to
           save people asking."
  - names: ["alley", "alleyway", "back alley", "side street", "back street", "lane"]
    text: "Dustbins line a brick slot that smells of sulphur and cats. The cats arrive in
           instalments, and some are no more than a ninth here."
  - names: ["corridor", "hallway", "passage", "stairwell", "landing", "back stairs", "staircase",
            "stairway", "passageway", "back passage"]
    text: "It is long and dim, with a light at the end. The light is a forty-watt bulb, and has a
           notice under it apologising for any expectations."
  - names: ["yard", "courtyard", "back yard", "backyard", "forecourt"]
    text: "A large round boulder stands at the foot of a ramp, with a jacket hung on it. A chalked
           note says GONE TO LUNCH, and looks very old."
  - names: ["garden", "park", "allotment", "orchard", "greenhouse", "public garden", "rose garden",
            "flower bed", "shrubbery", "vegetable garden"]
    text: "Daisies are being pushed up in neat rows, to a rota. The one apple tree has a fence, a
           padlock and a sign that says WE HAVE BEEN THROUGH THIS."
    keeper: "gardener"
  - names: ["river", "pond", "canal", "lake", "stream", "riverbank", "towpath", "bridge",
            "duck pond", "fish pond", "carp pond", "reservoir", "creek"]
    text: "Black water slides by without a sound, carrying a paper cup. The lifebelt on the bank is
           generally felt to be in poor taste."
  - names: ["sewer", "drain", "storm drain", "tunnel", "manhole", "culvert"]
    text: "A brick channel carries away everything that people have finally let go of. The grudges
           float, and have to be poked through the grating."
  - names: ["graveyard", "cemetery", "churchyard", "crypt", "mausoleum", "morgue", "mortuary",
            "catacombs", "ossuary"]
    text: "The graves are seen from the other side here, and look like a row of cellar doors. People
           keep them like allotments, and come at weekends to complain about the wording."
    keeper: "sexton"
  - names: ["garage", "stable", "coach house", "cab rank", "taxi rank", "car park",
            "petrol station"]
    text: "A chariot of fire stands on bricks, with only its pilot light going. The hearse beside it
           is for hire, and customers keep getting in the back."
    keeper: "mechanic"
  - names: ["dock", "docks", "harbour", "harbor", "wharf", "pier", "jetty", "ferry"]
    text: "A flat black boat knocks against a landing stage hung with old tyres. The fare has gone
           up to three pennies, which has caught out everybody with two eyes."
    keeper: "ferryman"
  - names: ["school", "schoolhouse", "classroom", "college", "university", "academy"]
    text: "Small desks face a blackboard headed SO YOU ARE DEAD. The meaning of life was on it
           earlier, and somebody has cleaned it off to put up the fire drill."
    keeper: "teacher"
  - names: ["theatre", "theater", "cinema", "music hall", "playhouse", "concert hall",
            "picture house"]
    text: "Tip-up seats face a patched screen, where lives flash before the eyes twice daily. Most
           people find theirs slow in the middle, and dislike the lead."
    keeper: "usherette"
  - names: ["dance hall", "nightclub", "night club", "ballroom", "cabaret", "disco"]
    text: "The floor is the head of a pin, and roomier than has been argued. The devil has all the
           best tunes, so the band is making do with the others."
    keeper: "bandleader"
  - names: ["gambling den", "casino", "card room", "betting shop", "gaming house", "pool hall",
            "arcade"]
    text: "Souls change hands so often here that they are kept in a saucer by the door. The
           chessboard in the corner is reserved, and has a scythe leaning on the chair."
    keeper: "croupier"
  - names: ["museum", "art gallery", "exhibition", "waxworks", "antique shop"]
    text: "Previous universes are displayed in a row of jam jars, with a card saying what went
           wrong. The third card just says GEESE."
    keeper: "custodian"
  - names: ["gym", "gymnasium", "boxing club", "arena", "shooting range", "training hall"]
    text: "A patched mat is laid out for wrestling with angels, and a smaller one for consciences.
           The targets on the back wall have been shot, smitten and cursed, and one is now a frog."
    keeper: "trainer"
  - names: ["dump", "junkyard", "scrapyard", "rubbish tip", "rubbish heap", "scrap heap"]
    text: "Kicked buckets rise in a long grey hill. On the far slope are the cashed chips and thrown
           towels, sorted for pulping."
    keeper: "rag picker"
  - names: ["home", "house", "flat", "apartment", "lodgings", "bedroom", "own room", "living room",
            "bedsit", "townhouse"]
    text: "The room has been furnished from memory, so the armchair is perfect and the other wall is
           vague. The key is under the mat, where it always was."
  - names: ["square", "town square", "plaza", "town centre", "town center", "high street",
            "main street"]
    text: "Cracked paving surrounds a memorial to those who survived, with no names on it. The map
           beside it says YOU WERE HERE."
  - names: ["outside", "outdoors", "open air", "pavement", "sidewalk", "doorstep"]
    text: "A strip of pavement runs along the edge of things, with a handrail. Past the handrail the
           scenery has been pencilled in, and marked TO FOLLOW."
  - names: ["field", "countryside", "forest", "woods", "farm", "meadow", "waste ground",
            "farmhouse", "cornfield"]
    text: "These are the Elysian Fields, or the one that was not sold for building. It has a
           goalpost, some asphodel and a pram wheel."
  - names: ["back room", "private room", "side room"]
    text: "Four chairs stand round a game of cards that was dealt before the stars went out.
           Everybody is still thinking."
  - names: ["staff room", "break room", "mess room", "porters' room", "common room"]
    text: "A kettle sits on a ring beneath a rota that runs to the end of time. Somebody has swapped
           the last shift."
    keeper: "tea lady"
  - names: ["stationmaster's office", "manager's office", "supervisor's office",
            "superintendent's office"]
    text: "A top hat sits on the desk under a glass cover. The in-tray has been shored up with
           timber."
    keeper: "secretary"
  - names: ["porter's lodge", "gatehouse", "caretaker's room", "janitor's closet", "watchman's hut"]
    text: "There is a stool, a brazier and a hook for a halo or a cap. The visitors' book has a
           column for Time Out, still clean."
    keeper: "caretaker"
  - names: ["lamp room", "lamp store", "oil store", "candle store"]
    text: "Lamps stand in rows, trimmed and filled. A chit must be signed for each, now that light
           is not being made any more."
    keeper: "lampman"
  - names: ["shed", "tool shed", "garden shed", "platelayers' hut"]
    text: "It holds a shovel, a tin of grease and a scythe that somebody handed in on retiring. The
           scythe is used for nettles."
  - names: ["footbridge", "overbridge", "gantry", "catwalk", "walkway"]
    text: "Iron steps go up, along and down again. The boards are worn in the middle by people
           seeing whether it is any better on the other side."
  - names: ["elevator", "escalator", "lift shaft", "service lift"]
    text: "There are two buttons, UP and DOWN, and a long history of people being told which. Both
           now go to the mezzanine."
    keeper: "lift attendant"
  - names: ["nursery", "creche", "playroom", "playground", "orphanage"]
    text: "A mobile of the planets turns over the cots, with the discontinued ones snipped off. It
           is mostly string."
    keeper: "nanny"
  - names: ["dormitory", "bunkhouse", "sleeping quarters", "bunk room"]
    text: "The bunks go up six high, each with RESTING chalked on the end. Somebody near the top is
           not doing it in peace."
    keeper: "warden"
  - names: ["campsite", "encampment", "shanty town", "refugee camp", "tent city"]
    text: "People who only sat down for a minute have since added porches. The streets are named
           after the luggage they are built of."
  - names: ["fountain", "drinking fountain", "water pump", "wishing well", "horse trough"]
    text: "It is fed from the Lethe, much diluted. The same man has been coming up to try it all
           day."
  - names: ["florist's", "flower shop", "flower stall", "wreath shop"]
    text: "The stock is all lilies, brought in by the customers, who were each given far too many. A
           single dandelion is kept in the safe."
    keeper: "florist"
  - names: ["sweet shop", "candy store", "confectioner's", "ice cream parlour", "chocolate shop"]
    text: "Barley sugar is sold for the journey. Most people have bought it, and eaten it, some four
           thousand times."
    keeper: "confectioner"
  - names: ["souvenir shop", "postcard stand", "toy shop"]
    text: "The postcards show the universe from its good side. WISH YOU WERE HERE has been
           withdrawn, after complaints from the living."
  - names: ["clockmaker's", "watchmaker's", "clock shop", "watch shop"]
    text: "Every watch in the window stopped at a moment of importance to its owner. They can be got
           going again, but tend to bring it up."
    keeper: "clockmaker"
  - names: ["locksmith's", "key cutter's", "key shop"]
    text: "Keys to kingdoms, hearts and mysteries hang on one nail, reduced. The one for the staff
           lavatory is behind the counter."
    keeper: "locksmith"
  - names: ["shoeshine stand", "shoe shine", "bootblack's", "boot stall"]
    text: "A high chair faces a box of brushes. The tariff covers boots, sandals and hooves, with a
           surcharge for feet of clay."
    keeper: "bootblack"
  - names: ["undertaker's", "funeral parlour", "funeral home", "coffin shop"]
    text: "Everybody in the district has been a customer once, and none has come back. The window
           now offers window boxes, in oak, with handles."
    keeper: "undertaker"
  - names: ["lawyer's", "solicitor's", "law office", "notary's", "law firm"]
    text: "People come here to read how their wills turned out. The walls have been padded."
    keeper: "solicitor"
  - names: ["photo booth", "photographer's", "photo studio", "portrait studio"]
    text: "Four poses cost a penny. They come out showing the stool, very clearly."
    keeper: "photographer"
  - names: ["observatory", "planetarium", "viewing platform", "observation deck"]
    text: "A penny telescope points at the sky. When the penny runs out a black shutter drops, and
           regulars claim that they can tell."
    keeper: "astronomer"
  - names: ["fire station", "firehouse", "fire brigade", "fire post"]
    text: "Six red buckets hang in a row. The crew all came from the lower regions, and have to be
           reminded which way round the job goes."
    keeper: "fireman"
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
    "cruise missile", "nuclear missile", "nuclear bomb", "atomic bomb", "airliner", "helicopter",
    "nerf gun", "super soaker", "gopro", "fitbit", "macbook", "android phone", "nokia", "airtag",
    "segway", "hoverboard", "e-scooter", "quadcopter", "predator drone", "drone strike",
    "3d printer", "air fryer", "fidget spinner", "vr headset", "zoom call", "venmo", "mountain dew",
    "cybertruck", "tesla car", "porsche", "humvee", "honda", "glock", "ar-15", "m16", "ak47",
    "kalashnikov", "desert eagle", "minigun", "nuke", "hydrogen bomb", "icbm", "napalm",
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
    "home depot", "7-eleven", "drive-thru", "ak-47", "uzi", "taser"]
  replies:
    - "If “{name}” ever meant anything, it was not wanted on voyage. {actor} is left with what did
       get through, some of which is right here."
    - "The Nexus keeps a list of everything, and under “{name}” it has a tea stain. {actor} turns
       back to items in stock."
    - "{actor} says “{name}”, and it has the sound of something from somebody's life. Those are
       over, but there is a fair amount going on here."
    - "Neither the angels nor the demons have heard of “{name}”, and each side assumes that it is
       the other's fault. {actor} leaves them to it, and looks about."
    - "Enquiries about “{name}” should be addressed to the universe concerned, which has left no
       forwarding address. {actor} may find the immediate surroundings more responsive."
    - "A distant loudspeaker regrets that “{name}” is not a recognised word, service or destination.
       {actor} is asked to make use of the existing facilities."
    - "There is a form for finding out what “{name}” means, and the first question is what it means.
       {actor} gets back to the matter in hand."
    - "The word “{name}” goes out into the hereafter and comes back marked NOT KNOWN. That leaves
       {actor} with the here."
impossible:
  - "{actor} tries, and finds that being dead has lifted fewer restrictions than one hears. The
     usual methods are still available."
  - "That counts as a miracle, and miracles must be applied for in the previous universe. {actor}
     will have to manage by hand."
  - "{actor} gives it everything. A long way off, a recording angel writes something short, and
     underlines it."
  - "Only one party was ever able to do that, and needed a lie-down on the seventh day. {actor} had
     better start with something smaller."
  - "Nothing happens, in the thorough way that it does here. {actor} is free to try something that
     might."
  - "A small card flutters down, regretting that {actor} is not authorised for omnipotence. The back
     suggests trying something else."
pockets:
  - "creased order of service"
  - "half-sucked funeral peppermint"
  - "bent coffin handle"
  - "wilted buttonhole lily"
  - "unfinished last word"
  - "moulted angel feather"
  - "horn paring"
  - "snapped harp string"
  - "knotted bootlace"
  - "toe tag"
  - "misspelt obituary"
  - "worn-out lucky charm"
  - "flake of halo gilt"
  - "spent brimstone match"
  - "pencilled bucket list"
  - "get-well card"
  - "cancelled dental appointment"
  - "stub of wake candle"
  - "fossilised sandwich crust"
  - "very high queue number"
