# For searching a table's own book. A term is used only if the book has it.

# What players type, and what books print.
short:
  ac: armor class
  adv: advantage
  aoe: area of effect
  aoo: opportunity attack
  armor: armour
  armour: armor
  atk: attack
  cha: charisma
  char: character
  con: constitution
  cr: challenge rating
  crit: critical
  crits: critical
  dc: difficulty class
  defence: defense
  defense: defence
  dex: dexterity
  disadv: disadvantage
  dm: GM
  dmg: damage
  exp: experience points
  hp: hit points
  init: initiative
  int: intelligence
  lvl: level
  max: maximum
  min: minimum
  mod: modifier
  nat: natural
  prof: proficiency
  rez: resurrection
  str: strength
  temp: temporary
  wis: wisdom
  xp: experience points

# One idea, as different games and players name it. Any form of a word counts.
same:
  - [initiative, turn order, order of combat, go first, goes first, act first, act before]
  - [surprise, ambush, off guard, unaware, get the drop]
  - [stealth, stealthy, sneak, hide, prowl, unseen, move silently]
  - [perception, notice, spot, awareness, search]
  - [persuade, persuasion, convince, sway, diplomacy, parley, negotiate, talk into]
  - [deceive, deception, lie, bluff, trick, fast talk]
  - [intimidate, threaten, scare, provoke, coerce]
  - [lockpick, pick a lock, pick locks, burglary, thievery, thieves tools]
  - [pickpocket, pick pockets, sleight of hand, steal]
  - [grapple, wrestle, grab, pin, restrain]
  - [shove, push, trip, knock prone, knock down]
  - [unarmed, punch, kick, fist, bare hands, brawl]
  - [dual wield, two weapon, two weapons, dual weapons, off hand]
  - [ranged attack, missile, shoot, archery]
  - [melee, close combat, hand to hand]
  - [combat, fight, battle, conflict]
  - [area of effect, blast, explosion, multiple targets, splash]
  - [gang up, multiple attackers, flank, outnumber]
  - [mass combat, army, armies, detachment, warband, war]
  - [critical, crit, critical hit, natural 20]
  - [fumble, botch, critical failure, natural 1]
  - [tie, draw, same number, equal, tied]
  - [defend, dodge, parry, block, evade]
  - [armor, armour, damage reduction, soak, protection]
  - [resist, saving throw, save, shrug off]
  - [flee, retreat, run away, escape, withdraw, disengage]
  - [surrender, concede, give up, yield]
  - [morale, rout, panic, lose their nerve]
  - [hit points, health, hit protection, stamina, vitality]
  - [harm, wound, injury, damage, hurt]
  - [heal, recover, recovery, recuperate, first aid, patch up, cure]
  - [rest, sleep, camp, nap]
  - [death, die, dying, dead, killed]
  - [stabilize, stabilise, bleed out, bleeding out]
  - [knock out, unconscious, nonlethal, subdue, taken out, without killing]
  - [resurrection, revive, raise dead, bring back]
  - [exhaustion, fatigue, tired, weary]
  - [hunger, starve, starvation, food, rations, eat, deprived]
  - [drown, suffocate, hold breath, hold my breath, out of air, without air]
  - [fall, falling, drop off, plummet]
  - [jump, leap]
  - [move, movement, speed, walk, run]
  - [travel, journey, overland, march]
  - [chase, pursuit, race]
  - [mounted, mount, horseback, ride]
  - [encumbrance, carry, carrying capacity, inventory, load, haul, weight limit]
  - [gear, equipment, items, kit]
  - [money, coin, gold, cash, wealth, currency]
  - [cost, price, buy]
  - [loot, treasure, reward, payoff]
  - [craft, invent, build, forge, gadget]
  - [advancement, level up, gain a level, experience points, milestone, growth]
  - [character creation, make a character, create a character, new character]
  - [stats, ability scores, attributes, characteristics]
  - [feat, talent, perk, stunt, special ability]
  - [check, test, saving throw, save, action roll]
  - [difficulty, difficulty class, target number, opposition]
  - [opposed, contest, versus]
  - [help, assist, aid, teamwork, working together]
  - [hireling, henchman, retainer, follower, cohort, mercenary, goon]
  - [minion, mook, grunt, minor npc]
  - [enemy, foe, opponent, monster, bad guy]
  - [reaction roll, attitude, disposition, hostile]
  - [magic, spell, cast, sorcery]
  - [trap, hazard, snare]
  - [prison, jail, incarceration, arrest]
  - [game master, gm, referee, warden, keeper, narrator]
  - [opportunity attack, free attack, free swing, free hit, parting shot]
  - [cover, behind a wall, duck behind, concealment]
  - [prone, on the ground, lying down, knocked over]
  - [downtime, time off, between jobs, between adventures, between missions]
  - [heist, job, score, mission]
  - [police, cops, the law, authorities, heat, wanted level]
  - [stress, sanity, trauma, madness, go insane, go crazy, break down]
  - [reroll, roll again, try again, retry, second chance]
  - [luck, fortune, fate point, hero point, inspiration]
  - [complication, consequence, setback, partial success, success at a cost]
  - [failure, fail, miss, blow a roll, mess up]
  - [light, torch, darkness, lantern, see in the dark]
  - [poison, venom, toxin]
  - [disease, illness, sick, infection]
  - [fear, frightened, scared, terror]
  - [protect, bodyguard, take a hit for, interpose]
  - [investigate, gather information, research, find out, clue]
  - [forage, hunt, find food, resupply]
  - [lost, navigate, find the way]
  - [swim, underwater, in the water]
  - [vehicle, car, wagon, cart, drive]
  - [ship, boat, sail, vessel]
  - [repair, fix, mend, broken]
  - [ammunition, ammo, arrows, bullets]
  - [distance, range, zone, how far]
  - [vow, oath, promise, quest]
  - [bond, relationship, friendship, connection]
  - [ancestry, race, species, kin, heritage]
  - [class, playbook, archetype, profession]
  - [retire, retirement, quit adventuring, old age]
  - [pvp, pc vs pc, another player, other player]
  - [oracle, random table, die of fate]
  - [lair, hideout, base, stronghold, headquarters]
  - [territory, turf, claim, domain]
  - [reputation, fame, renown]
  - [improvised weapon, makeshift weapon]
  - [safety, lines and veils, x card, uncomfortable]
