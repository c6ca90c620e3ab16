# Kinds of NPC, the most ordinary first. They use the players' skills and gear.
thug: {level: 4, hp: 16, ap: 24, skills: [melee-combat, melee-weapons], gear: [crowbar]}
bystander: {level: 1, hp: 10, ap: 15}
child: {level: 1, hp: 10, ap: 15, protected: true}
casualty: {level: 1, hp: 12, ap: 15, wounds: 8}
hound:
  {level: 3, hp: 16, ap: 22, skills: [melee-combat, unarmed, bite], pronoun: it,
   aliases: [hound, dog, beast], heedless: true, hunts: true}
husk:
  {level: 2, hp: 14, ap: 18, skills: [melee-combat, unarmed, advanced-unarmed], pronoun: it,
   aliases: [husk, zombie], heedless: true}
gunman: {level: 6, hp: 18, ap: 30, skills: [ranged-combat], gear: [pistol, leather-jacket]}
cultist:
  {level: 6, hp: 15, ap: 32, skills: [read-magic, combat-casting, fire-bolt, melee-combat],
   gear: [dagger]}
guard:
  {level: 8, hp: 24, ap: 34, skills: [melee-combat, melee-weapons, dodge],
   gear: [sword, chainmail-shirt]}
imp:
  {level: 10, hp: 12, ap: 48, skills: [melee-combat, dodge, blood-claws], pronoun: it,
   aliases: [imp]}
transcendent:
  {level: 12, hp: 24, ap: 44, skills: [read-magic, arcane-lance, phase-step, melee-combat],
   gear: [rapier]}
demon:
  {level: 14, hp: 30, ap: 50, skills: [melee-combat, melee-weapons, whip-of-suffering, blood-claws],
   gear: [chainmail-shirt], aliases: [demon]}
angel:
  {level: 14, hp: 30, ap: 50, skills: [melee-combat, melee-weapons, smite, wings],
   gear: [plate-armor], aliases: [angel]}
juggernaut:
  {level: 9, hp: 14, ap: 36, skills: [melee-combat, melee-weapons, strength],
   gear: [crowbar, juggernaut]}
tyrant:
  {level: 12, hp: 30, ap: 40, skills: [melee-combat, melee-weapons, whip-of-suffering],
   gear: [leather-jacket]}
