# For games on the dungeon_melee engine, beside common.yaml.

lore:
  commoner: Ordinary folk remember a kindness for a year, and a threat for ever.
  bandit: Bandits want paying, not dying, and seldom stay for a fair fight.
  goblin: Goblins are brave in exact proportion to their numbers.
  skeleton: A skeleton keeps the last order it was given, and cannot be talked out of it.
  orc: Orcs hook their blades to find the gaps in mail, and wear none themselves.
  gnoll: Gnolls hunt by nose, and follow whoever last fed them.
  ogre: An ogre's swing breaks bones through a shield, but the ogre thinks with its belly.
  troll: A troll takes a great deal of killing, and never hurries.
  dragon: A dragon's teeth go through plate like bread, and plain steel skids off its scales.

terms:
  armor: [armor, armour, mail]

synonyms:
  - asked: [spell]
    options:
      attention: [attention, noticed]
      strain: [ongoing]
      forget: [forget, lose]
      magic-missile: [missile, missiles, blast, bolt]
      charm-person: [charm, beguile, enthrall]
      invisibility: [invisible, vanish, unseen]
      cure-light-wounds: [cure, heal, healing, mend]
      bless: [blessing]
      magic-weapon: [enchant, imbue]
      cause-fear: [fear, terror, frighten]
      light: [glow, illuminate]
  - asked: [bargain]
    options:
      accept: ['yes', accept]
      refuse: ['no', refuse, never]
  - asked: [volley]
    options:
      ammo: [ammo, arrow, arrows, several shots]
      less: [less, weaker, reduced]
      danger: [danger, move, closer]
  - asked: [guard]
    options:
      halve: [halve, half, block]
      counter: [counter, hit]
      redirect: [myself]
      open: [ally]
      keep: [keep, none]
  - asked: [parley]
    options:
      refuse: ['no', refuse, walk away]
      promise: ['yes', promise, swear]
      blood: [blood, oath]
  - asked: [price]
    options:
      knock: [knock, damage, hurt]
      shaken: [shaken, forward]
  - asked: [length]
    options:
      camp: [camp, campfire, ration, rations]
      days: [three days, 3 days, days, week]
      day: [a day, full day, whole day, one day]
  - asked: [cure]
    options:
      hp: [heal, hp]
  - asked: [force]
    options:
      damage: [damage, hit, hurt, kill]
      advantage: [advantage, control, forward, upper hand]
      objective: [what i was after, what i want, objective, goal, get past, grab, disarm, pin]
      unharmed: [avoid, no damage, unharmed, unhurt, dodge, safe]
  - asked: [aim]
    options:
      disarm: [disarming, knock from hand, knock out of hand, knock weapon, wrench from, wrest from]
      pin: [pinning, knock him out, knock her out, knock unconscious, tie up, hold down, grapple, wrestle, restrain, tackle, headlock, subdue, trip, knock flat, knock down, knock over,
        off his feet, off her feet, off its feet]
  - asked: [avoid]
    options:
      dex: [dodge, duck, dive, roll]
      str: [parry, block, shove]
      con: [brace, endure]
      bear: [take it, bear, accept]
  - asked: [assault]
    options:
      press: [press, keep going, attack, trade]
      pull_back: [pull back, defend, retreat, back off]
  - asked: [weapon, item]
    options:
      sword: [longsword, broadsword, shortsword, blade, sabre]
      axe: [battleaxe, ax, hatchet]
      greatsword: [great sword, claymore]
      hammer: [warhammer, maul]
      mace: [morningstar, flail]
      club: [cudgel, shillelagh]
      spear: [pike, halberd]
      dagger: [knife, dirk, stiletto]
      staff: [quarterstaff, stave]
      star-lance: [lance, star iron, starlance]
      bow: [longbow, shortbow, arrow, arrows]
      crossbow: [bolt, quarrel]
      sling: [slingshot]
      throwing-knives: [knife, knives, dagger]
      fists: [fist, fists, punch, kick, headbutt, unarmed, boot him, boot her, shove, tackle, trip]
  - asked: [wound]
    options:
      debility: [debility]
      bleeding: [bleed, bruised]
      footing: [footing, stumble, fall, position]
      drop: [drop]
      reeling: [stunned, stun, dazed]
      debilities: [debilities]
      stubborn: [resists, stubborn]
      limb: [limb, arm, leg, broken]
      out: [out of action, pass out, unconscious]
      disabled arm: [arm, hand]
      disabled leg: [leg, foot]
      gm: [gm, you pick, lesser]

setting:
  villains: [robber baron, abbot, guildmaster, hedge wizard]
  guards: [sellsword, gate warden, poacher]
  friends: [miller, pedlar, ferry keeper]
  insiders: [scullion, novice, stable hand]
  tokens: [iron seal, saint's knucklebone, silver whistle]
  routes:
    - [village green, toll hall, flooded crypt, old keep]
    - [ferry landing, wool market, mine workings, ruined chapel]
    - [wayside inn, charcoal camp, gorge, barrow]
  templates: {ordinary: commoner, muscle: bandit, leader: bandit, beast: ogre}
  rewards: {xp: 2}
