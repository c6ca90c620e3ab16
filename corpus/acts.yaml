# What a part of a player's line can be, as labelled in lines/. A game does each act with the first
# of its tools that it has. `aside` (table talk) and `gesture` (body language) are no step.

# Words to a person.
talk: [talk]
show: [talk]
threat: [bully, parley, persuade]
lie: [trick, persuade, defy_danger]
offer: [network, parley, persuade]
plea: [network, parley, persuade]  # An honest argument, put to someone who resists.

strike: [combat, attack, melee]
shoot: [combat, attack, volley]
spell: [cast_a_spell, risk, attack]

# Risky deeds.
feat: [improv, defy_danger, check]
sneak: [hide, improv, defy_danger]
flee: [flee, improv, defy_danger]
meddle: [risk, defy_danger, check]
plan: [plan, defy_danger, check]
defend: [defend, improv, check]

# Safe deeds.
go: [go]
take: [take]
buy: [take]
give: [give]
drop: [give]
look: [look]
search: [discern_realities, look]
act: [pause]  # A small deed, such as ringing a bell.
wait: [pause]
rest: [rest]
heal: [treat, tend, heal]
potion: [drink_potion, heal, treat]
equip: [equip, pause]
unequip: [unequip, pause]
learn: [learn, advance, question]
impossible: [impossible]

# Questions to the game master.
scene: [scene]
lore: [spout_lore, scene]
recall: [recall]
rules: [question]
