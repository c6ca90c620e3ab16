# Subjects that role-playing games often have rules for. A question about one that a game's rules
# never mention is probably not covered, however near some rule sounds.
movement: move movement speed distance range reach far feet meters metres squares grid map miniatures
  run sprint jump climb swim fly flight teleport travel journey terrain chase fall falling
tactics: initiative cover flank flanking grapple grappling wrestle shove trip disarm prone charge
  opportunity reaction parry block counterattack aim headshot dual two-weapon offhand reload ammo
  ammunition burst suppress surprise stealth sneak backstab morale mounted critical fumble advantage
  disadvantage save saving reroll luck inspiration
hazards: poison venom disease infection curse fire burn burning acid cold drown drowning underwater
  breathe suffocate radiation weather rain darkness dark vision darkvision blind deaf invisible trap
  traps hunger thirst starve eat food drink drunk drugs addiction sleep fatigue exhaustion fear sanity
  madness stress corruption mutation aging age
goods: cost worth money gold coin coins cash credits price prices buy sell shop shopping rent wage salary income
  tax loot treasure trade craft crafting forge brew repair durability upgrade enchant enchanting attune
  encumbrance carry weight inventory slots
transport: horseback vehicle vehicles car drive driving ship boat sail spaceship pilot horse mount ride
characters: race races species ancestry elf dwarf halfling gnome class classes playbook multiclass
  subclass feat feats background alignment religion god gods deity language languages romance marry
  children family retire respec retrain monk barbarian warlock sorcerer necromancer rogue
company: recruit pet pets familiar companion hireling hirelings follower faction factions guild reputation
  stronghold base hideout territory downtime army siege
powers: spell spells cantrip ritual scroll scrolls wand summon summoning concentration counterspell mana
  cooldown shapeshift psionics hacking hack cyberware cybernetics implant implants resurrect lockpick
  lock locks pickpocket disguise gamble tracking
creatures: vampire werewolf zombie ghost lich giant kobold spider beholder mimic
the table: players session sessions campaign app download edition buy pvp
