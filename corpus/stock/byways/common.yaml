# Model-written stock shared by every setting.
ordinary: ["apple", "pear", "plum", "cherry", "grape", "orange", "lemon", "peach", "fig", "berry",
  "strawberry", "raisin", "nut", "walnut", "chestnut", "onion", "carrot", "turnip", "potato",
  "cabbage", "leek", "bean", "pea", "radish", "beetroot", "cucumber", "pickle", "mushroom",
  "garlic", "tomato", "bread", "loaf", "bun", "crust", "toast", "biscuit", "cracker", "cookie",
  "cake", "pie", "tart", "pastry", "pancake", "muffin", "scone", "dumpling", "sandwich", "sausage",
  "bacon", "ham", "chop", "drumstick", "fish", "herring", "kipper", "egg", "cheese", "butter",
  "jam", "honey", "mustard", "salt", "pepper", "sugar", "flour", "rice", "porridge", "soup", "stew",
  "pudding", "toffee", "candy", "peppermint", "snack", "water", "milk", "tea", "coffee", "cocoa",
  "beer", "ale", "cider", "wine", "gin", "rum", "brandy", "whisky", "lemonade", "juice", "vinegar",
  "hat", "cap", "bonnet", "hood", "scarf", "shawl", "cloak", "coat", "jacket", "waistcoat", "shirt",
  "blouse", "dress", "skirt", "apron", "nightshirt", "sock", "stocking", "shoe", "boot", "slipper",
  "sandal", "clog", "glove", "mitten", "belt", "buckle", "button", "bootlace", "shoelace", "ribbon",
  "handkerchief", "wig", "umbrella", "walking stick", "paper", "pen", "pencil", "quill", "ink",
  "inkwell", "chalk", "charcoal", "crayon", "notebook", "envelope", "postcard", "label",
  "sealing wax", "bookmark", "pamphlet", "almanac", "calendar", "blotter", "slate", "paintbrush",
  "paint", "glue", "string", "twine", "rope", "thread", "needle", "pin", "thimble", "wool", "wire",
  "nail", "screw", "tack", "hook", "peg", "hinge", "mallet", "chisel", "trowel", "spade", "shovel",
  "rake", "hoe", "broom", "brush", "mop", "duster", "bucket", "sponge", "soap", "towel", "comb",
  "hairbrush", "hairpin", "toothpick", "toothbrush", "razor", "torch", "candle", "match",
  "matchbox", "tinderbox", "lantern", "lamp", "whetstone", "mousetrap", "fishhook", "funnel", "corkscrew",
  "oilcan", "poker", "cup", "mug", "tankard", "saucer", "plate", "bowl", "dish", "spoon", "fork",
  "ladle", "jug", "teapot", "kettle", "pot", "pan", "frying pan", "saucepan", "sieve",
  "rolling pin", "tray", "napkin", "tablecloth", "bottle", "jar", "flask", "tin", "box", "basket",
  "bag", "sack", "pouch", "satchel", "blanket", "pillow", "cushion", "mat", "stool", "cork", "rag",
  "stick", "twig", "pebble", "stone", "rock", "brick", "tile", "plank", "splinter", "sawdust",
  "straw", "hay", "sand", "mud", "clay", "dust", "ash", "soot", "coal", "cobweb", "feather", "bone",
  "shell", "eggshell", "crumb", "horseshoe", "lid", "fluff", "flower", "daisy", "rose", "dandelion",
  "violet", "tulip", "lily", "poppy", "buttercup", "clover", "thistle", "nettle", "weed", "fern",
  "ivy", "moss", "grass", "leaf", "acorn", "pine cone", "seed", "parsley", "mint", "lavender",
  "flowerpot", "bead", "marble", "ball", "doll", "puppet", "kite", "whistle", "rattle",
  "spinning top", "playing card", "domino", "badge", "trinket", "souvenir", "figurine", "bangle",
  "hand mirror", "pipe", "fan", "baker", "butcher", "grocer", "fishmonger", "cook", "waiter",
  "waitress", "barmaid", "barkeep", "shopkeeper", "pedlar", "merchant", "tailor", "seamstress",
  "cobbler", "weaver", "barber", "carpenter", "mason", "bricklayer", "plumber", "painter",
  "blacksmith", "locksmith", "tinker", "potter", "chimney sweep", "street sweeper", "cleaner",
  "maid", "servant", "laundress", "porter", "messenger", "errand boy", "carter", "driver", "sailor",
  "fisherman", "farmer", "shepherd", "gardener", "labourer", "clerk", "scribe", "teacher",
  "student", "apprentice", "nurse", "midwife", "busker", "juggler", "beggar", "drunk", "urchin",
  "pilgrim", "traveller", "passer-by", "bystander", "neighbour"]
precious:
  names: ["treasure", "treasure chest", "treasure map", "hoard", "fortune", "jackpot", "gold bar",
    "gold ingot", "gold nugget", "bag of gold", "pile of gold", "pot of gold", "bullion",
    "platinum", "diamond", "ruby", "emerald", "sapphire", "pearl", "opal", "amethyst", "gem",
    "gemstone", "jewel", "diamond ring", "pearl necklace", "crown", "tiara", "sceptre", "scepter",
    "masterpiece", "holy relic", "holy grail", "artifact", "artefact", "philosopher's stone",
    "elixir of life", "fountain of youth", "golden goose", "golden fleece", "magic sword",
    "magic wand", "magic ring", "magic lamp", "magic carpet", "magic bean", "magic armour",
    "magic armor", "magic staff", "enchanted sword", "legendary sword", "vorpal sword", "excalibur",
    "mithril", "adamantine", "invisibility cloak", "ring of power", "ring of invisibility",
    "bag of holding", "crystal ball", "wishing ring", "potion of immortality",
    "scroll of resurrection", "master key", "skeleton key", "time machine", "teleporter",
    "doomsday device", "superweapon", "army", "warship", "unicorn", "phoenix", "genie", "king",
    "queen", "emperor", "empress", "prince", "princess", "duke", "duchess", "sultan", "pharaoh",
    "president", "prime minister", "pope", "archbishop", "god", "goddess", "demigod", "archmage",
    "general", "admiral", "millionaire", "billionaire"]
  replies:
    - "There is no {name} to be had here. Places with that sort of thing in them have better
       floors."
    - "{actor} looks, in case, but there is no {name} here. It was a handsome thought, and cost
       nothing."
    - "A short search turns up no {name}, and a longer one would turn up the same with more dust on
       it."
    - "As luck would have it, there is no {name} within reach. {actor} will have to get by on
       character."
    - "There is no {name} here, nor any gap where one has been. What there is, {actor} is welcome to
       look at."
heavy:
  names: ["building", "house", "cottage", "castle", "palace", "tower", "church", "temple", "barn",
    "windmill", "lighthouse", "bridge", "wall", "floor", "ceiling", "roof", "chimney", "staircase",
    "balcony", "pillar", "column", "arch", "dome", "doorway", "gate", "portcullis", "drawbridge",
    "fence", "road", "street", "pavement", "platform", "pier", "town", "city", "mountain", "hill",
    "cliff", "cave", "island", "boulder", "glacier", "river", "lake", "pond", "sea", "ocean",
    "waterfall", "forest", "tree", "oak", "hedge", "field", "ground", "sky", "sun", "moon",
    "planet", "horizon", "statue", "monument", "obelisk", "fountain", "altar", "tomb",
    "sarcophagus", "gravestone", "throne", "fireplace", "stove", "oven", "furnace", "boiler",
    "anvil", "millstone", "piano", "pipe organ", "wardrobe", "bookcase", "sideboard", "sofa", "bed",
    "bathtub", "counter", "lamp post", "wagon", "carriage", "ship", "barge", "locomotive", "horse",
    "cow", "elephant", "whale"]
  replies:
    - "{actor} looks the {name} over for a handle, and then for a pocket to suit. The {name} is
       staying where it is."
    - "The {name} is staying where it is. It has had more practice at that than {actor} has had at
       lifting."
    - "After a short negotiation, it is agreed that the {name} will remain, and that {actor} will
       keep a working spine."
    - "{actor} takes a deep breath, considers the {name} from end to end, and lets the breath out
       again. It can stay there for now."
    - "The {name} is not coming. On the bright side, {actor} will know where to find it."
# What a bystander says, to a newcomer or over a thing that changes hands.
dealings:
  sold out:  # Told by the game master, of whatever has numbers behind it.
    - "There is no chance of the {name}. Everything of that kind has gone, to people who saw the trouble coming."
    - "There is a gap on the shelf where the {name} would be. Anything useful in a fight went first."
  greeting:
    - "You look lost, or busy. What are you after?"
    - "I'm on duty, in the sense that I haven't left. What can I do for you?"
    - "A new face! I'd begun to think we had run out. What brings you?"
    - "Mind the step, it isn't where it was. Looking for something?"
  given:
    - "Have it. You look as if your day is going worse than mine."
    - "Go on, then. If anybody asks, you overpowered me."
    - "Take it, and welcome. I was only keeping it for an emergency, and look."
    - "It's yours. Bring it back if there's a back to bring it to."
  sold:
    - "A pleasure. It's the last one, but then it always is."
    - "There you are. No refunds, on account of the circumstances."
    - "Exact money! I shall tell my grandchildren."
    - "Good choice. I'd have said so anyway, but it is."
  haggled:
    - "That's robbery, and I've a family. Done."
    - "Oh, very well. On any other day I'd have enjoyed that for an hour."
    - "At that price I'm paying you. Take it, before I do the sum."
