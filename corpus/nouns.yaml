# For reading a scene that is only words: a noun is a being or a thing by which list it is nearer to.
beings: >-
  man woman child boy girl stranger local guard soldier knight archer sniper gunman swordsman captain
  sergeant officer policeman detective sentry watchman bouncer doorman thug bandit robber thief pirate
  mercenary assassin gangster smuggler looter raider enforcer bodyguard hunter scout ranger cultist
  priest monk nun paladin wizard witch sorcerer necromancer shaman psychic clerk official inspector
  judge mayor baron king queen noble merchant dealer fence cashier bartender cook doctor scientist
  engineer mechanic driver pilot sailor farmer miner beggar servant prisoner hostage villager friend
  ally boss chief leader rival gang crew mob crowd goblin orc ogre troll giant gnoll kobold dwarf elf
  dragon demon devil imp angel seraph ghost spirit wraith ghoul zombie skeleton vampire mummy golem
  gargoyle elemental siren harpy minotaur alien mutant cyborg android robot drone monster creature
  beast wolf dog hound cat bear boar lion rat bat spider snake lizard horse mule bird slime
  lich warlock succubus archangel acolyte thrall cutthroat jailer porter janitor courier landlord
  shepherd pilgrim duellist hobgoblin werewolf owlbear wyvern
things: >-
  room hall corridor cellar roof rooftop stairs floor wall ceiling window door gate lock bridge tower
  street alley road market square dock warehouse shop stall bar tavern club office station temple
  chapel church castle prison cell camp cave tunnel mine forest swamp river lake cliff pit rock ruin
  field yard garden table chair desk bed counter shelf crate barrel chest box bag altar statue pillar
  fountain ladder rope chain torch lamp fire trap lever key coin gem idol book spellbook scroll map
  letter badge potion bottle food machine device console computer engine artifact orb crystal portal
  car truck van cart wagon train boat ship barge sword axe knife dagger spear mace hammer staff bow
  arrow gun pistol rifle shotgun grenade flamethrower crowbar shield armor helmet vest jacket boot
  cloak collar hand arm leg head face back throat knee voice song noise smell light shadow smoke rain
  night hour moment size distance edge side corner way fight blow swing shot spell script language
  pyramid ziggurat monument orchard advantage mercy hand storm
places: >-
  shop store market bazaar bar tavern pub inn hotel cafe diner restaurant bakery butcher smithy forge
  armory apothecary pharmacy clinic hospital temple chapel church shrine library school bank office
  station garage stable barn mill warehouse factory laundry bathhouse toilet kitchen cellar attic
  rooftop alley park garden graveyard dock harbour casino theatre museum barracks prison kiosk
weapons: >-
  sword greatsword longsword shortsword broadsword blade knife knive dagger axe battleaxe handaxe
  mace spear hammer warhammer sledgehammer bow crossbow longbow shortbow gun handgun shotgun pistol
  revolver rifle grenade club staff wand whip rapier machete crowbar baton cannon flamethrower
  katana scimitar cutlass halberd flail sling cleaver hatchet blaster chainsaw sabre saber pipe
  wrench bat
# What an attack is called, by a word of its weapon's id. Any other is a blow.
shot: pistol rifle shotgun stunner cannon flamethrower bow shortbow crossbow sling throwing
spell: bolt hex stormcall missile
# A thing leaves a player's hands only on one of these verbs.
giving: >-
  give gave hand pass offer toss throw chuck flip flick slide slip slap push press pay tip bribe return lend donate feed present
  deliver surrender trade swap sell share hold show flash wave read drop put set place lay leave dump ditch discard rid use here take have keep tuck ease serve
# The hearer is named after one of these.
addressing: >-
  ask tell say shout yell whisper mutter greet thank threaten bribe offer convince persuade trick bluff warn beg plead talk
  speak chat intimidate bully promise interrogate question compliment apologise apologize reassure insult con lie explain hail wake
crowds: >-
  horde legion swarm gang crew band
  crowd mob throng audience gathering room everyone everybody people townsfolk onlookers company guild council committee
  syndicate union cult army clan tribe family government corporation order
animals: cat dog hound horse mule bird pigeon rat crab fish frog goat sheep cow duck moth snake spider bat wolf bear
# A weapon that is only shown, with no verb of using it, is a threat.
grammar: >-
  a an the some my his her their our your to into onto in on at of for from with by off out up down
  over and then but so or if that this i we he she they it me him them you is are was be can could
  would will do does whether where what who how when while before after s any another one two three
  few near nearby round around here there anywhere behind beneath under through please pls very teh these those about outside
women: >-
  woman women lady ladies girl lass madam maam ma miss missus mother granny grandma grandmother
  sister maid barmaid waitress nun widow washerwoman
men: man men guy gentleman gent boy lad sir mister father grandad grandpa grandfather brother bloke
titles: >-
  madam maam ma miss missus mother granny sir mister father grandad friend mate pal buddy
  someone somebody whoever
holders: pocket pockets purse wallet bag bags drawer drawers locker lockers cupboard cupboards
selling: sell buy stall shop counter trolley wares
haggling: haggle barter bargain half tops robbery overpriced cheaper discount
favours: song story tale joke advice direction help time word name news opinion lift ride dance
going: go head leave walk run return exit back out off onward move continue follow enough
sneaking: slip sneak creep swap switch hide
climbing: climb scale shin shinny shimmy clamber scramble
stealing: steal swipe nick pinch pilfer filch pickpocket shoplift palm pocket
brandishing: point aim level train brandish cock draw
using: fire shoot shot squeeze trigger loose blast put unload swing stab slash strike hit cut charge attack lunge throw smack bash run go cast
# A blow at a foe's weapon, with one of these verbs, is meant to disarm.
breaking: cut slice chop break snap smash shatter knock kick shoot hit strike swat slap bat aim target
shooting: shoot shot fire blast snipe loose
peeking: listen ear hear eavesdrop peek peep peer keyhole
asking: ask tell explain introduce
shoving: shove push slap punch kick trip tackle grab shake
body: arm hand elbow wrist shoulder pulse side
stowing: lower holster sheathe sheath sheathed stow away
lying: lie bluff pretend claim trick con pose
# These say nothing of how it is done.
attacking: attack kill finish fight again barrel
looking: look read examine inspect study check skim peer glance
