- id: attack
  title: Attacking
  origin: parent
  text: >-
    To attack, spend 1 AP and roll d100 (1 to 100). A roll at or under your to-hit is a hit, so low
    is good.
  see: [to-hit, criticals]

- id: to-hit
  title: Chance to hit
  origin: parent
  text: >-
    Your to-hit is the weapon's base, plus your skills, plus any modifiers, minus the target's
    defense.
  see: [defense, attack]

- id: defense
  title: Defense
  origin: parent
  text: >-
    Defense starts at 0 and comes off the attacker's to-hit. Close defense and ranged defense are
    separate: Dodge raises the first, and Evasion the second.
  see: [negative-defense]

- id: negative-defense
  title: Negative defense
  origin: house
  text: >-
    Penalties can take defense below 0. Negative defense adds to the attacker's chance to hit.
  see: [defense]

- id: criticals
  title: Critical and fumble ranges
  origin: core
  text: >-
    Ranges follow your to-hit. 90% or more: critical 1-20, fumble 100. 75-89%: critical 1-15, fumble
    100. 60-74%: critical 1-10, fumble 96-100. 45-59%: critical 1-5, fumble 91-100. 30-44%: critical
    1, fumble 86-100. 15-29%: critical 1, fumble 81-100. Under 15%: critical 1, fumble 76-100.
  see: [critical-roll]

- id: critical-roll
  title: One roll decides criticals
  origin: house
  text: >-
    The attack's one d100 is also read on the critical table, at your final to-hit, with no second
    roll. A 1 is always a critical, and 100 is always a fumble.
  see: [criticals]

- id: critical-damage
  title: What a critical does
  origin: house
  text: >-
    A critical hit doubles the damage, before soak is taken off.
  see: [soak]

- id: fumble
  title: What a fumble does
  origin: house
  text: >-
    A fumble misses, and costs you 2 more AP.
  see: [criticals]

- id: soak
  title: Soak
  origin: parent
  text: >-
    Soak is a flat amount taken off each hit, by damage type. Armor does not stack: only the best
    value that you wear counts. A hit always deals at least 1.
  see: [minimum-damage]

- id: minimum-damage
  title: Minimum damage
  origin: parent
  text: >-
    A hit always deals at least 1 damage, however high the soak.
  see: [soak]

- id: initiative
  title: Initiative
  origin: core
  text: >-
    Current AP sets the order, worked out afresh each round. Higher AP goes first. At equal AP the
    higher level goes first, and at equal level it is random.
  see: [passes]

- id: passes
  title: Passes
  origin: core
  text: >-
    A round has up to 3 passes, worked out afresh each round. Start it with at least twice the
    reference combatant's AP and you get 2 passes; with at least three times, 3 passes. Four times
    still gives 3.
  note: >-
    The draft shows this only by example; taking the lowest AP in the fight as the reference is our
    reading.
  see: [pass-reference, pass-order]

- id: pass-reference
  title: The reference for passes
  origin: house
  text: >-
    Passes are measured against the lowest AP among living combatants, on either side, who have more
    than 0 AP.
  note: >-
    The draft gives only an example against one combatant, so this is our reading.
  see: [passes]

- id: pass-order
  title: One action a pass
  origin: house
  text: >-
    You take one action in each pass. Everyone takes their first pass before anyone takes a second.
  see: [passes]

- id: zero-ap
  title: At 0 AP
  origin: house
  text: >-
    At 0 AP you get no pass, so you cannot act. You regain 1 AP at the end of the round.

- id: cannot-afford
  title: Actions you cannot afford
  origin: house
  text: >-
    An action that costs more AP or MP than you have is refused.
  see: [action-cost]
