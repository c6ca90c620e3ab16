- id: combat
  title: The combat move
  origin: core
  text: >-
    Declare your objective, then roll 2d6 plus the stat that the circumstances call for. On 7+ you
    achieve the objective, if it can be done: 7-9 gives 1 hold and 10+ gives 3 hold. Whatever you
    roll, you both take and deal damage.
  see: [combat-stat, combat-damage, hold-options]

- id: objective
  title: Declaring an objective
  origin: core
  text: >-
    As you enter a battle, and before you roll, declare your objective. A total of 7+ achieves it,
    if it can be done.
  see: [one-roll]

- id: combat-stat
  title: Which stat you fight with
  origin: core
  text: >-
    Circumstances set the combat stat: Plan if you chose the terms of the fight; Improv if you were
    surprised; Bully if you open with an impressive show of force; Network if you put all your
    people to work; Trick if the enemy does not know what you have prepared; Risk if you are
    hopelessly outmatched.
  see: [combat-stat-choice]

- id: combat-stat-choice
  title: Several circumstances, or none
  origin: house
  text: >-
    If several circumstances fit a fight, the player picks which of those stats to roll. If none
    fits, roll Improv.
  see: [combat-stat]

- id: combat-damage
  title: Both sides are hurt
  origin: core
  text: >-
    On every combat roll, even a miss or a 10+, you and any team take damage set by the opposition,
    and you deal damage set by your own arms. The roll does not change either amount.
  see: [weapon-damage, damage-taken]

- id: weapon-damage
  title: Damage by weapon
  origin: core
  text: >-
    Damage is fixed by your arms. Punches, kicks and stun weapons deal 1. Ordinary melee weapons,
    handguns and basic spells deal 2. High-tech or enchanted melee weapons, military firearms and
    major spells deal 3. Artillery, tanks, explosives, weapons of mass destruction and ritual war
    magic deal 4.

- id: hold
  title: Gaining hold
  origin: core
  text: >-
    A combat roll of 7-9 gives 1 hold, and 10+ gives 3 hold. Each hold buys one item from the list.
  see: [hold-options]

- id: hold-options
  title: What hold buys
  origin: core
  text: >-
    One hold buys one of these, and you may buy an item again: you take 1 less damage; bystanders
    and surroundings escape real harm; your team or one ally takes 1 less damage; nobody seeks
    payback; or word spreads and you are feared, for +1 forward to Bully.
  see: [hold-repeat, hold-timing]

- id: hold-repeat
  title: Buying an item again
  origin: core
  text: >-
    You may buy the same hold item more than once. Each hold spent on your own damage takes 1 more
    off it.
  see: [hold-once]

- id: hold-once
  title: Items that work only once
  origin: house
  text: >-
    Sparing the bystanders and avoiding payback each work in full for one hold. Buying either a
    second time gains nothing.
  see: [hold-repeat]

- id: hold-threads
  title: Collateral damage and grudges
  origin: house
  text: >-
    Spend 1 hold to spare the bystanders and surroundings, and 1 hold so that nobody seeks payback.
    Whichever you leave unbought becomes an open thread, collateral damage or a grudge, which the GM
    brings back later.
  see: [hold-options]

- id: hold-timing
  title: When hold is spent
  origin: house
  text: >-
    Spend hold before the damage lands. Any hold left over is lost: it cannot be saved for later.

- id: feared
  title: Being feared
  origin: house
  text: >-
    Spending 1 hold to be feared gives +1 forward to Bully. It waits for your next roll with Bully,
    whether that is the Bully move or a combat roll.
  see: [hold-options]

- id: one-roll
  title: One roll, one objective
  origin: house
  text: >-
    One combat roll settles one objective. There is no blow-by-blow exchange.
  see: [combat]

- id: impossible-objective
  title: Impossible objectives
  origin: house
  text: >-
    If your objective is impossible, the GM says so before you roll. A hit cannot achieve it, but
    still gives you hold.

- id: combat-miss
  title: A miss in combat
  origin: house
  text: >-
    On a combat miss (6 or less) the objective fails and you get no hold. You still take damage and
    deal yours. That may drop a foe, but the objective fails all the same.
  see: [combat-damage, miss]

- id: incoming-damage
  title: Damage from the opposition
  origin: house
  text: >-
    The opposition deals the damage of its best weapon, once, with +1 if you are clearly
    outnumbered.
  see: [weapon-damage, damage-taken]

- id: damage-taken
  title: Damage, armor and harm
  origin: house
  text: >-
    Damage and harm are the same track. The harm you take is the damage, minus your armor, minus any
    hold spent on it, and never less than 0.
  see: [harm]

- id: allies
  title: Allies and teams
  origin: house
  text: >-
    Each ally takes the damage in full: it is not split. One hold takes 1 off the damage for one
    named ally, or for everyone in a team that you lead.
  see: [hold-options]

- id: stun-weapons
  title: Stun weapons
  origin: house
  text: >-
    Stun weapons deal 1 damage and never kill.
  see: [weapon-damage]

- id: npc-harm
  title: How much harm an NPC can take
  origin: house
  text: >-
    An NPC is out of the fight at 2 harm if a mook, 4 harm if tough, and 6 harm if a boss.
  see: [take-out]

- id: take-out
  title: Taking a foe out
  origin: house
  text: >-
    Taking a foe out is a possible objective only if your damage is enough to do it. If not, the GM
    tells you before the roll, and offers an objective that is possible, such as driving them off or
    getting past.
  see: [npc-harm]
