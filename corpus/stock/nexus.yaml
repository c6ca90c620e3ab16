# For games on the nexus engine, beside common.yaml.

terms:
  armor: [armor, armour]
  weapon: [weapon]
  gun: [gun]
  blade: [blade]

kinds:
  - words: [gun, firearm, bullet, bullets, trigger]
    options: [pistol, shotgun, flamethrower]
  - words: [shoot, shooting, shot]
    options: [pistol, shotgun, shortbow, flamethrower, arcane-lance, bludgeon-bolt, slashing-bolt,
      piercing-bolt, fire-bolt, cold-bolt, electrical-bolt, acid-bolt, holy-bolt,
      unholy-bolt, judgment, nexal-rift]
  - words: [stab, stabbing]
    options: [dagger, rapier, sword, greatsword, throwing-knives]
  - words: [blade, slash]
    options: [sword, greatsword, rapier, blood-claws, dagger]
  - words: [punch, punching, kick, headbutt, uppercut, elbow, tackle]
    options: [fist]
  - words: [spell, cast, magic]
    options: [arcane-lance, bludgeon-bolt, slashing-bolt, piercing-bolt, fire-bolt, cold-bolt,
      electrical-bolt, acid-bolt, holy-bolt, unholy-bolt, judgment, nexal-rift]

synonyms:
  - asked: [respawn]
    options:
      respawn: [respawn, wait, return, come back, 'yes', ready]
  - asked: [path]
    options:
      wait: [not yet, wait, later, mortal]
  - asked: [weapon, item, thing, remedy]
    options:
      fist: [fists, bare hands, barehanded, unarmed, knuckles]
      dagger: [knife, dirk, stiletto]
      crowbar: [pry bar, prybar, iron bar]
      rapier: [foil]
      sword: [longsword, sabre, saber]
      greatsword: [great sword, claymore, two-hander, two-handed sword]
      throwing-knives: [throwing knife, knives, throw a knife]
      shortbow: [bow, short bow, arrow, arrows]
      pistol: [handgun, revolver, sidearm]
      shotgun: [buckshot, scattergun, both barrels, boomstick]
      flamethrower: [flame thrower, flamer]
      judgment: [judgement]
      blood-claws: [claws, claw, talons]
      whip-of-suffering: [whip, lash]
      death-touch: [touch of death]
      arcane-lance: [lance]
      nexal-rift: [rift]
      leather-jacket: [jacket, leathers, leather, coat]
      bulletproof-vest: [vest, kevlar]
      chainmail-shirt: [chainmail, chain mail, mail shirt]
      riot-armor: [riot armour, riot gear]
      plate-armor: [plate, plate armour]
      juggernaut: [juggernaut, jugg, power armor, power armour, suit, hardsuit]
      first-aid-kit: [first aid, kit, medkit, bandage, bandages, patch, stitch]
      potion: [potion, potions, drink, quaff, vial, elixir]
      self-healing: [healing spell, heal spell, self heal, cast, magic]
  - asked: [weapon, skill]
    options:
      bludgeon-bolt: [force bolt, bludgeon spell, bludgeoning bolt]
      slashing-bolt: [slashing spell, cutting bolt]
      piercing-bolt: [piercing spell]
      fire-bolt: [firebolt, fireball, fire spell, bolt of fire, flame bolt]
      cold-bolt: [ice bolt, frost bolt, frostbolt, cold spell, bolt of ice, frost]
      electrical-bolt: [lightning, electric bolt, shock bolt, electrical spell]
      acid-bolt: [acid]
      holy-bolt: [holy spell, holy light, bolt of light]
      unholy-bolt: [unholy spell, dark bolt, shadow bolt]
  - asked: [hours]
    options:
      '1': [an hour, nap, breather, a moment, a bit, few minutes, short rest, doze]
      '2': [couple of hours, couple hours]
      '3': [few hours]
      '8': [night, overnight, morning, dawn, long rest]
      '24': [all day, whole day, full day, a day]

setting:
  villains: [cult preacher, ration warden, arms dealer, fallen magistrate]
  guards: [militia sentry, hired gun, zealot]
  friends: [field medic, radio operator, scavenger]
  insiders: [lapsed acolyte, night clerk, mechanic]
  tokens: [ration card, scorched feather, brass dog tag]
  routes:
    - [bus shelter, gutted mall, storm drains, cathedral]
    - [field hospital, checkpoint, collapsed overpass, power station]
    - [rooftop camp, drowned library, subway tunnel, radio mast]
  templates: {ordinary: bystander, muscle: thug, leader: cultist, beast: husk}
  rewards: {level: 1}
