# What players say, under the word that the rules use.
mook: [goon, minion, grunt, henchman, lackey]
mooks: [goons, minions, grunts, henchmen, lackeys]
boss: [bbeg, big bad]
harm: [hp, health, hit points]
fight: [scrap, brawl, shootout, gunfight, firefight, rumble]
payback: [revenge, retaliation, reprisal, vengeance]
bystanders: [civilians, innocents, passers-by, onlookers]
threaten: [intimidate, menace, strong-arm, coerce]
