# Model-written stock for a player who wanders off the written adventure.
places:
  - names: ["tavern", "pub", "alehouse", "bar", "taproom", "beer hall", "saloon", "beer garden",
            "public house",
            "somewhere to drink"]
    text: "The beams are low, and dented at the heights of three different peoples. The dark corner
           for mysterious strangers has to be booked."
    keeper: "barkeep"
  - names: ["inn", "hotel", "hostel", "coaching inn", "lodging house", "guest house",
            "somewhere to sleep", "somewhere to stay"]
    text: "A board offers a bed for twopence, or for threepence a say in who else is in it. The sign
           claims that a king once slept here, and the sheets have been kept as he left them."
    keeper: "innkeeper"
  - names: ["cafe", "café", "tea room", "tea shop", "coffee shop", "coffee house"]
    text: "Five tiny tables wear lace, and no two legs agree about the floor. A notice asks that
           axes be left in the stand provided."
    keeper: "serving maid"
  - names: ["cookshop", "restaurant", "eating house", "pie shop", "canteen", "diner", "mess hall",
            "somewhere to eat"]
    text: "The slate offers Meat Pie, and for a penny more, Named Meat Pie. The gravy is served in
           slices."
    keeper: "pieman"
  - names: ["bakery", "baker's", "bakehouse", "cake shop", "bread shop"]
    text: "Loaves are racked by age, as New, Yesterday's and Masonry. The gingerbread is sold only
           in small pieces, since the trouble with the house."
    keeper: "baker"
  - names: ["butcher's", "butcher shop", "meat shop", "shambles", "fishmonger's"]
    text: "Hooks run along a beam, over a block worn into the shape of a saddle. A chart shows where
           the beef leaves off on a griffin, with a question mark."
    keeper: "butcher"
  - names: ["market", "marketplace", "bazaar", "fair", "market stall", "street market",
            "night market", "fish market", "food stall"]
    text: "A dozen trestles offer a dozen views of the turnip. One stall has sold the same saint's
           finger all year, and has plenty left."
    keeper: "stallholder"
  - names: ["shop", "store", "general store", "general shop", "grocer's", "chandler's",
            "trading post", "supply shop"]
    text: "Buckets, candles and coils of rope hang wherever a head might go. The ten-foot poles are
           nine feet long, and second-hand, and scorched at one end."
    keeper: "shopkeeper"
  - names: ["smithy", "forge", "weapon shop", "blacksmith", "armoury", "armory", "armour shop",
            "weapon store"]
    text: "The anvil stands between a heap of swords to be beaten into ploughshares and a heap going
           the other way. It is steady work, and largely the same iron."
    keeper: "smith"
  - names: ["workshop", "carpenter's", "joiner's", "cooper's", "wheelwright's", "tinker's"]
    text: "Shavings lie ankle deep round a half-made thing that could still go cradle or coffin. The
           rack of saws has a tally beside it, which began at ten and stands at eight."
    keeper: "carpenter"
  - names: ["tailor's", "tailor shop", "clothes shop", "clothing store", "dressmaker's", "draper's",
            "cobbler's", "hat shop", "milliner's", "shoe shop", "costume shop", "haberdasher's"]
    text: "Bolts of cloth run the whole range from mud to gravy. Cloaks are priced plain, hooded or
           billowing."
    keeper: "tailor"
  - names: ["apothecary's", "chemist's", "pharmacy", "potion shop", "herbalist's", "alchemist's",
            "drugstore"]
    text: "Three hundred little drawers are labelled in an ancient tongue, and most of them hold
           parsley. The ceiling is a good deal newer than the walls."
    keeper: "apothecary"
  - names: ["magic shop", "wizard's shop", "curiosity shop", "fortune teller's", "witch's hut",
            "charm shop"]
    text: "Bead curtains part on a smell of cat and a shelf of charms against things that seldom
           happen. A card on the door says CLOSED NEXT TUESDAY, OWING TO FIRE."
    keeper: "hedge witch"
  - names: ["infirmary", "doctor's", "surgery", "clinic", "hospital", "healer's", "dentist's"]
    text: "A stout chair with straps faces a soothing picture of a cow. The leeches have a jar each,
           with their names on, and the senior one has a pebble."
    keeper: "physician"
  - names: ["temple", "church", "chapel", "shrine", "abbey", "monastery", "cathedral", "synagogue",
            "mosque", "prayer room"]
    text: "A small stone god sits at the end of six pews, with one ear rubbed bright by requests.
           The collection is for the roof, and stands under the hole to make the point."
    keeper: "priest"
  - names: ["library", "archive", "reading room", "scriptorium", "study", "bookshop", "bookstore"]
    text: "Forty books are chained to the desks, thirty-nine of them to prevent theft. The fortieth
           has a water bowl."
    keeper: "librarian"
  - names: ["bank", "counting house", "moneylender's", "money changer's", "pawnshop",
            "pawnbroker's"]
    text: "An iron grille protects a pair of scales that hang nearly level. Every coin on the
           counter has been bitten so often that the king looks worried."
    keeper: "moneylender"
  - names: ["guardhouse", "watch house", "police station", "barracks", "guard post", "guardroom",
            "sheriff's office"]
    text: "Six halberds stand in a rack, and a seventh has been used for toast. The wanted posters
           were all drawn by somebody who can do only one face."
    keeper: "watch sergeant"
  - names: ["jail", "gaol", "prison", "lockup", "jailhouse", "cell block"]
    text: "There is one cell, with fresh straw and a loose stone. The tunnel behind the stone is
           swept weekly, and comes out in the same cell."
    keeper: "jailer"
  - names: ["town hall", "guildhall", "guild hall", "guild", "courthouse", "moot hall",
            "adventurers' guild"]
    text: "A long table stands under the portraits of eleven aldermen and one chain, which gets
           longer. The minutes lie open at the matter of the ditch, now in its ninetieth year."
    keeper: "beadle"
  - names: ["post office", "post house", "pigeon loft", "dovecote", "carrier's office"]
    text: "The pigeonholes have pigeons in them. Letters go at a penny a league, and parcels are
           discouraged by a picture of what happened."
    keeper: "postmaster"
  - names: ["notice board", "noticeboard", "news stand", "newsstand", "job board", "quest board",
            "crier's corner"]
    text: "Notices are nailed on notices to the depth of a mattress. The top one seeks a lost goat,
           and has been bitten off at the reward."
    keeper: "town crier"
  - names: ["barber's", "barbershop", "barber shop", "hairdresser's", "salon"]
    text: "Three pudding basins hang on the wall, and are the styles. Teeth are drawn in the same
           chair, so it pays to speak clearly."
    keeper: "barber"
  - names: ["bathhouse", "baths", "public baths", "wash house", "sauna", "bathtub"]
    text: "A half barrel stands behind a blanket on a string. First water is threepence, second
           water is a penny, and third water is sold to farmers."
    keeper: "bath attendant"
  - names: ["privy", "toilet", "toilets", "latrine", "outhouse", "bathroom", "restroom",
            "garderobe", "gents", "ladies' room", "men's room", "water closet", "wc", "lavatory",
            "powder room"]
    text: "A plank with two holes in it makes no allowance for shyness. An epic poem hangs on a
           nail, and the hero is down to his last three labours."
  - names: ["kitchen", "scullery", "cookhouse", "pantry", "larder", "buttery"]
    text: "Pans hang in order of size over a table scrubbed as pale as a bone. The stockpot has been
           inherited twice, and is mentioned in a lawsuit."
    keeper: "cook"
  - names: ["cloakroom", "coat room", "boot room", "changing room", "dressing room", "vestry"]
    text: "Thirty identical brown cloaks hang on thirty pegs. Nobody has gone home in the right one
           for years, and it has evened out."
    keeper: "attendant"
  - names: ["waiting room", "anteroom", "antechamber", "lobby", "parlour", "reception", "foyer"]
    text: "A bench faces a tapestry of a siege, in which rather more is happening. The hourglass on
           the sill has a cobweb across its middle."
    keeper: "doorkeeper"
  - names: ["office", "back office", "steward's office", "estate office", "toll house",
            "tax office", "clerk's office", "accounts office"]
    text: "A tall desk stands in a litter of tally sticks and bald quills. Under it, a goose is
           growing more."
    keeper: "clerk"
  - names: ["storeroom", "store room", "stockroom", "storage room", "closet", "cupboard",
            "warehouse", "broom cupboard", "broom closet", "supply room", "supply closet",
            "storehouse"]
    text: "Empty barrels are stacked to the rafters, with a note begging adventurers not to smash
           them. Somebody has smashed one, to see if the note was a clue."
  - names: ["cellar", "basement", "wine cellar", "root cellar", "undercroft", "beer cellar",
            "crawlspace"]
    text: "Worn steps go down to a smell of old apples. So many beginners have been sent here to
           clear out the rats that the rats have put up a scoreboard."
  - names: ["attic", "loft", "garret", "lumber room", "box room"]
    text: "Broken chairs huddle under the rafters with a spinning wheel, its spindle corked. A
           portrait has been turned to the wall, and has turned most of the way back."
  - names: ["roof", "rooftop", "balcony", "battlement", "rampart", "parapet", "chimney stack",
            "roof garden"]
    text: "A strip of lead runs between the chimneys and a long drop. The gargoyle at the corner was
           carved by a man who had not been paid, and is a very good likeness of somebody."
  - names: ["tower", "watchtower", "bell tower", "belfry", "turret", "lookout"]
    text: "Ninety steps wind up to a round room with a stool in it. The window ledge has a groove
           worn in it, by hair."
  - names: ["alley", "alleyway", "back alley", "side street", "back street", "lane"]
    text: "The walls lean in until the upstairs windows share a curtain. Chalk marks on the cobbles
           show where to lurk, and who has it on which days."
  - names: ["corridor", "hallway", "passage", "stairwell", "landing", "back stairs", "staircase",
            "stairway", "passageway", "back passage"]
    text: "Flagstones run between two rows of iron torch brackets. Every bracket has been pulled
           crooked by somebody hoping for a secret door."
  - names: ["yard", "courtyard", "back yard", "backyard", "farmyard"]
    text: "A chopping block, a water butt and a handcart stand about on the cobbles. One hen is in
           charge, and has clearly outlived several decisions about her."
  - names: ["garden", "herb garden", "kitchen garden", "orchard", "park", "vegetable patch",
            "rose garden", "flower bed", "shrubbery", "vegetable garden"]
    text: "Straight beds are marked with pegs, saying what is hoped for. The mandrakes have a corner
           to themselves, and a sign asking for quiet."
    keeper: "gardener"
  - names: ["pond", "river", "stream", "brook", "lake", "millpond", "riverbank", "ford",
            "duck pond", "fish pond", "carp pond", "reservoir", "creek"]
    text: "Reeds fringe a stretch of brown water, with a board that says NO SWORDS. The lady who
           lives in it has nowhere to put any more."
  - names: ["bridge", "footbridge", "toll bridge", "troll bridge"]
    text: "One stone arch crosses a ditch that a child could step over. The riddle is painted on a
           board, with the answer underneath, to keep the traffic moving."
    keeper: "toll keeper"
  - names: ["sewer", "drain", "culvert", "cesspit", "tunnel", "ditch"]
    text: "The tunnel is tall enough to walk in, which is odd for a place with so few drains. A
           hidden door has THIEVES' GUILD HAS MOVED chalked on it."
  - names: ["graveyard", "cemetery", "churchyard", "crypt", "burial ground", "mausoleum",
            "mortuary", "catacombs", "ossuary"]
    text: "The headstones lean together like people at a gate. One says HERE LIES, and under that,
           in newer letters, MOST NIGHTS."
    keeper: "gravedigger"
  - names: ["stable", "stables", "barn", "coach house", "paddock", "livery stable", "garage"]
    text: "Six stalls hold five smells and a mule. The slate over its head says FOR HIRE, and there
           is a hoofprint through it."
    keeper: "ostler"
  - names: ["dock", "docks", "jetty", "harbour", "harbor", "wharf", "pier", "port"]
    text: "Eleven planks lead out to a punt, and nine of them are sound. A board gives the fares for
           across, and at half price, for most of the way."
    keeper: "boatman"
  - names: ["mill", "windmill", "watermill", "granary", "brewery"]
    text: "Wooden cogs fill the place from floor to rafters, furred with old flour. The official
           measure has a thumb-shaped dent in it."
    keeper: "miller"
  - names: ["school", "schoolhouse", "classroom", "college", "university", "academy"]
    text: "Three benches face an alphabet in which D is for Dragon and R is for Run. The dunce's cap
           has had stars painted on it, and has led to several careers."
    keeper: "schoolteacher"
  - names: ["theatre", "theater", "playhouse", "stage", "puppet show", "music hall"]
    text: "The stage is two carts and a door, with a painted castle that also does for the sea.
           Fruit for throwing is hired at the entrance, and must be handed back."
    keeper: "actor-manager"
  - names: ["gambling den", "casino", "dice den", "card room", "gaming house", "betting shop"]
    text: "A blanket is spread on a barrel, under a notice that says NO KNIVES, NO WIZARDS. The
           house dice have been rolled so often that they set off by themselves."
    keeper: "dealer"
  - names: ["training yard", "arena", "gym", "archery range", "fighting pit", "tiltyard"]
    text: "A straw man hangs from a post, with an unbeaten record. The archery target is like new,
           and the shed behind it resembles a hedgehog."
    keeper: "drillmaster"
  - names: ["midden", "dump", "rubbish heap", "dung heap", "junkyard", "scrap heap"]
    text: "The heap has been rising for centuries, and appears on one map as a fort. A cockerel
           stands on the summit, taking the credit."
  - names: ["home", "house", "cottage", "hut", "lodgings", "bedroom", "own room", "living room",
            "townhouse"]
    text: "One room holds a bed, a stool and a nail, which is the wardrobe. The door sticks at the
           bottom, and has a worn place where it is kicked."
  - names: ["square", "town square", "village green", "village square", "town centre",
            "town center", "high street", "main street"]
    text: "A pump and a set of stocks face each other across the cobbles. The statue is of a local
           hero, and the money ran out at the knees."
  - names: ["outside", "outdoors", "open air", "roadside", "crossroads", "doorstep"]
    text: "A rutted track goes by, in no hurry, between two ditches. The milestone gives the
           distance to the next milestone."
  - names: ["forest", "woods", "wood", "woodland", "thicket", "wilderness"]
    text: "Oaks crowd round a path that has been strayed from so often that it is now the overgrown
           part. Several trails of breadcrumbs cross here, and the birds can hardly stand."
  - names: ["field", "farm", "meadow", "pasture", "countryside", "hillside", "farmhouse",
            "cornfield"]
    text: "A stone wall goes round four acres of what it was made from. The scarecrow wears a
           helmet, and has twice been challenged."
    keeper: "farmer"
  - names: ["cave", "cavern", "grotto", "mine", "quarry"]
    text: "The hole goes back twenty feet and stops, with no riddle or anything. Earlier visitors
           have tapped every inch of the wall, and one has written JUST A CAVE."
  - names: ["back room", "private room", "side room"]
    text: "There is one table, scarred all over by daggers stuck in maps. A sign asks parties to use
           the pins provided."
  - names: ["servants' hall", "servants' quarters", "staff room", "maid's room", "butler's pantry"]
    text: "A row of bells hangs over a long, scrubbed table. The one that rings most has had a sock
           put in it."
    keeper: "footman"
  - names: ["dining room", "dining hall", "banqueting hall", "great hall", "refectory"]
    text: "The table is so long that the salt has a relay. Somebody's ancestor hangs at the end,
           watching the portions."
    keeper: "steward"
  - names: ["drawing room", "sitting room", "music room", "morning room", "smoking room"]
    text: "The chairs are gilt, spindly and arranged to prevent conversation. A harp stands in the
           corner with a towel drying on it."
    keeper: "housemaid"
  - names: ["guest room", "spare room", "bedchamber", "dormitory", "master bedroom"]
    text: "The bed has four posts, three curtains and a valley down the middle. Under it are a pot
           and the marks of people checking."
    keeper: "chambermaid"
  - names: ["nursery", "playroom", "orphanage", "children's room"]
    text: "A wooden dragon on wheels has been slain until the paint came off. The lullabies on the
           shelf are mostly warnings."
    keeper: "nursemaid"
  - names: ["trophy room", "gun room", "hunting lodge", "gamekeeper's hut"]
    text: "Heads look down from every wall, all wearing the same surprise. Three of them share a
           plaque, having shared the rest."
    keeper: "gamekeeper"
  - names: ["shed", "woodshed", "tool shed", "potting shed", "garden shed", "woodpile"]
    text: "It holds a chopping block, a rake and a great many spiders. The rake lies just inside the
           door, teeth up, undefeated."
  - names: ["village well", "wishing well", "draw well", "well house", "water pump", "horse trough"]
    text: "The bucket hangs over a long, cool drop. A notice says that this one is for water, and
           that wishes are making it taste."
  - names: ["kennel", "dog house", "dog pen"]
    text: "Six hounds lie in a heap with no clear owner for any leg. One opens an eye, does the sum,
           and shuts it."
    keeper: "kennelman"
  - names: ["henhouse", "hen house", "chicken coop", "hen run", "goose pen"]
    text: "The hens sit in a row with the look of a jury. Every egg is held up to a candle, since
           the business with the cockatrice."
    keeper: "henwife"
  - names: ["pigsty", "pig pen", "sty", "cowshed", "sheepfold", "byre"]
    text: "The occupant leans on the rail, chewing. It has been kissed by several hopeful people,
           and is definitely not anybody."
    keeper: "swineherd"
  - names: ["dairy", "creamery", "cheese shop", "cheese room", "milking shed"]
    text: "Pans of milk stand on cold slate. The oldest cheese has a shelf to itself, and a rind
           that has turned a sword."
    keeper: "dairymaid"
  - names: ["boiler room", "furnace room", "coal hole", "stokehole", "coal cellar"]
    text: "It is black from floor to ceiling, with a shovel standing in it. One clean patch on the
           wall is the shape of somebody leaning."
    keeper: "stoker"
  - names: ["souvenir shop", "gift shop", "relic stall", "souvenir stall", "trinket shop"]
    text: "There are saints in plaster, saints in soap and saints that hold a toothbrush. The
           genuine finger bones are cheaper by the dozen."
    keeper: "relic seller"
  - names: ["jeweller's", "goldsmith's", "jewelry store", "silversmith's", "gem shop"]
    text: "The rings lie in two trays, marked PLAIN and COMES OFF AGAIN. The second costs more."
    keeper: "jeweller"
  - names: ["tannery", "tanner's", "saddler's", "leather shop", "dye works"]
    text: "The smell comes out to meet visitors, and afterwards sees them home. Hides hang on
           frames, some with more corners than a cow."
    keeper: "tanner"
  - names: ["pottery", "potter's", "kiln", "glassblower's"]
    text: "Shelves of pots stand drying. A sign tells adventurers that there is nothing inside any
           of them, and that breakages must be paid for."
    keeper: "potter"
  - names: ["mayor's house", "manor house", "manor", "mansion", "burgomaster's house"]
    text: "It has one more chimney than any house near it, and no fire under that one. The boot
           scraper bears a coat of arms."
    keeper: "housekeeper"
  - names: ["vicarage", "priest's house", "rectory", "parsonage", "hermitage"]
    text: "A sermon lies on the table with the weather left blank. The slippers by the fender are
           the only things here that have never had doubts."
    keeper: "curate"
  - names: ["pillory", "gallows", "whipping post"]
    text: "The stocks have holes in five sizes, to be fair to everyone. A basket of soft turnips
           stands by, with an honesty box."
  - names: ["bandstand", "promenade", "pavilion", "summerhouse", "gazebo"]
    text: "It has eight sides, a pointed roof and a bench. Several arrows in the woodwork date from
           a party that did not know what it was."
  - names: ["campsite", "encampment", "camping ground", "tinkers' camp"]
    text: "A ring of black stones marks where everybody stops. The rota for keeping watch is carved
           on a stump, and the third watch is always the one when it happens."
foreign:
  names: ["telephone", "phone", "telegram", "radio", "walkie-talkie", "television", "tv",
    "computer", "camera", "photograph", "calculator", "typewriter", "electricity", "light bulb",
    "flashlight", "fridge", "refrigerator", "toaster", "washing machine", "vacuum cleaner",
    "plastic", "duct tape", "chainsaw", "laser", "radar", "x-ray", "robot", "cyborg", "cinema",
    "movie", "gun", "pistol", "handgun", "revolver", "shotgun", "machine gun", "sniper rifle",
    "assault rifle", "ak-47", "uzi", "bazooka", "rocket launcher", "flamethrower", "hand grenade",
    "dynamite", "tnt", "taser", "nuclear missile", "atomic bomb", "nuclear bomb", "car",
    "automobile", "taxi", "bus", "truck", "lorry", "jeep", "tractor", "bulldozer", "ambulance",
    "motorcycle", "motorbike", "bicycle", "skateboard", "tram", "railway", "train station",
    "subway", "airplane", "aeroplane", "airport", "helicopter", "jetpack", "submarine", "spaceship",
    "ufo", "gas station", "petrol station", "smartphone", "iphone", "ipad", "ipod", "mobile phone",
    "cell phone", "cellphone", "laptop", "tablet computer", "smartwatch", "bluetooth", "wifi",
    "wi-fi", "internet", "website", "search engine", "email", "text message", "emoji", "hashtag",
    "selfie", "podcast", "blog", "social media", "influencer", "download", "upload", "usb",
    "hard drive", "dvd", "gps", "satnav", "qr code", "credit card", "cash machine", "bitcoin",
    "cryptocurrency", "spreadsheet", "video game", "virtual reality", "microwave", "vape",
    "chatbot", "chatgpt", "siri", "alexa", "google", "googling", "wikipedia", "youtube", "facebook",
    "instagram", "tiktok", "whatsapp", "reddit", "netflix", "spotify", "ebay", "paypal", "airbnb",
    "uber", "microsoft", "samsung", "nintendo", "playstation", "xbox", "mcdonald's", "mcdonalds",
    "big mac", "burger king", "kfc", "starbucks", "pizza hut", "coca-cola", "coca cola", "pepsi",
    "walmart", "tesco", "ikea", "nike", "lego", "barbie", "disney", "disneyland", "nasa", "fbi",
    "cia", "toyota", "ferrari", "lamborghini", "space shuttle", "new york", "los angeles",
    "las vegas", "chicago", "hollywood", "texas", "california", "florida", "hawaii", "london",
    "paris", "berlin", "rome", "moscow", "tokyo", "beijing", "sydney", "cairo", "america", "usa",
    "united states", "canada", "mexico", "england", "scotland", "ireland", "france", "germany",
    "italy", "spain", "russia", "portugal", "japan", "korea", "australia", "egypt", "africa",
    "europe", "asia", "antarctica", "eiffel tower", "statue of liberty", "mount everest",
    "planet mars", "elon musk", "bill gates", "donald trump", "obama", "joe biden", "putin",
    "taylor swift", "beyonce", "beyoncé", "lady gaga", "elvis", "beatles", "michael jackson",
    "tom cruise", "keanu reeves", "chuck norris", "schwarzenegger", "ronaldo", "einstein",
    "star wars", "lightsaber", "lightsabre", "light saber", "jedi", "darth vader", "yoda",
    "luke skywalker", "chewbacca", "death star", "millennium falcon", "star trek", "spock",
    "tardis", "dalek", "doctor who", "sonic screwdriver", "batman", "batmobile", "gotham",
    "superman", "kryptonite", "spider-man", "spiderman", "wonder woman", "iron man",
    "captain america", "thanos", "harry potter", "hogwarts", "dumbledore", "voldemort", "gandalf",
    "frodo", "gollum", "sauron", "mordor", "middle-earth", "narnia", "westeros", "game of thrones",
    "james bond", "indiana jones", "sherlock holmes", "godzilla", "king kong", "jurassic park",
    "optimus prime", "shrek", "mickey mouse", "spongebob", "homer simpson", "pokemon", "pokémon",
    "pikachu", "pokeball", "super mario", "zelda", "sonic the hedgehog", "pac-man", "minecraft",
    "fortnite", "skyrim", "portal gun", "goku", "nerf gun", "super soaker", "gopro", "fitbit",
    "macbook", "android phone", "nokia", "airtag", "segway", "hoverboard", "e-scooter",
    "quadcopter", "drone", "predator drone", "drone strike", "3d printer", "air fryer", "fidget spinner",
    "vr headset", "zoom call", "venmo", "mountain dew", "cybertruck", "tesla car", "porsche",
    "humvee", "honda", "glock", "ar-15", "m16", "ak47", "kalashnikov", "desert eagle", "minigun",
    "nuke", "hydrogen bomb", "icbm", "napalm", "airstrike", "orbital strike", "abrams tank",
    "sherman tank", "aircraft carrier", "f-16", "apache helicopter", "bfg", "gravity gun",
    "proton pack", "flux capacitor", "delorean", "infinity gauntlet", "infinity stone", "mjolnir",
    "batarang", "web shooter", "elder wand", "avada kedavra", "expelliarmus", "kamehameha",
    "hadouken", "master sword", "keyblade", "buster sword", "diamond pickaxe", "poke ball",
    "tricorder", "photon torpedo", "holodeck", "starship enterprise", "x-wing", "tie fighter",
    "stormtrooper", "mandalorian", "gundam", "megazord", "robocop", "xenomorph", "john wick",
    "rambo", "incredible hulk", "x-men", "power rangers", "ninja turtles", "naruto", "charizard",
    "wakanda", "tatooine", "hyrule", "azkaban", "rivendell", "bikini bottom", "sesame street",
    "area 51", "pentagon building", "times square", "wall street", "silicon valley", "north korea",
    "brazil", "costco", "home depot", "7-eleven", "drive-thru", "firearm", "smg", "gatling gun",
    "ray gun", "laser gun", "plasma rifle", "railgun", "stun gun", "pepper spray", "tear gas",
    "flashbang", "landmine", "c4", "semtex", "guided missile", "battle tank", "army tank",
    "fighter jet", "jet ski", "snowmobile", "snowplough", "snowplow", "forklift", "scooter",
    "golf cart", "monster truck", "speedboat", "hovercraft", "time machine", "mech suit",
    "power armour", "power armor", "night vision goggles", "metal detector", "geiger counter",
    "fire extinguisher", "hair dryer", "hairdryer", "leaf blower", "lawnmower", "blowtorch",
    "power drill", "jackhammer", "nail gun", "air conditioner", "air conditioning", "space heater",
    "zippo", "superglue", "wd-40", "headphones", "boombox", "electric guitar", "supermarket",
    "shopping mall", "parking lot", "car park", "skyscraper", "vending machine"]
  replies:
    - "{actor} says “{name}”, and waits a moment in case it was a spell. It was not, and everything
       here is just where it was left."
    - "No bestiary, herbal or map has an entry for “{name}”, even among the ones that make things
       up. {actor} returns to what can be poked with a stick."
    - "The word “{name}” comes to {actor} from nowhere, as words will after old cheese. It passes,
       and the business at hand does not."
    - "A wizard once said “{name}” in his sleep, and the college has been unable to make anything of
       it. {actor} has nearer puzzles to be getting on with."
    - "It may be that “{name}” is Elvish, since most things are that nobody can understand. {actor}
       leaves it to the elves, and looks about."
    - "{actor} could walk to the edge of the map asking after “{name}”, and be offered nothing but a
       sit-down and some broth. It is quicker to make do with what is here."
    - "Somewhere a prophet wakes up shouting “{name}”, many centuries early, and is told to go back
       to sleep. {actor} still has the present to deal with."
    - "As far as anyone in these parts knows, “{name}” is the noise of a boot coming out of a bog.
       {actor} turns back to firmer ground."
impossible:
  - "{actor} makes the attempt, and goes rather red. The ballad, if there is one, will leave this
     part out."
  - "A saint is said to have managed that once, after forty years on a pillar. {actor} has not put
     in the hours, and must think of something else."
  - "{actor} strains mightily, and a buckle gives. The rest of creation holds."
  - "The gods look down, see what {actor} has in mind, and call other gods over to watch. None of
     them helps, so it will have to be done some ordinary way."
  - "That is the kind of thing that heroes turn out to have done afterwards, in taverns. For now,
     {actor} is limited to the possible."
  - "Nine wizards in a ring could not do it, and there is a pond where they tried. {actor} looks
     round for something more the size of one person."
pockets:
  - "saint's spare tooth"
  - "turnip-shaped pebble"
  - "chewed quill"
  - "expired love charm"
  - "one-sided die"
  - "bent horseshoe nail"
  - "map of a puddle"
  - "fluff-covered cheese rind"
  - "stained potion cork"
  - "torn prophecy"
  - "dried newt"
  - "knot of forgotten purpose"
  - "goblin's milk tooth"
  - "overdue tithe notice"
  - "wooden groat"
  - "unlucky rabbit's foot"
  - "ballad's last verse"
  - "retired conker"
  - "single chainmail link"
  - "lock of donkey hair"
