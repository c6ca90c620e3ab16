- id: juggernaut
  title: Juggernaut armor
  origin: core
  text: >-
    Juggernaut environmental protection armor weighs 45 and is of normal quality. It soaks 7
    physical damage, and melee and hand-to-hand deal 3 more. In return, attack and defense are each
    10% lower, hiding is 20% lower, and every AP cost is doubled.
  see: [juggernaut-soak, juggernaut-skills, juggernaut-equip]

- id: juggernaut-soak
  title: The Juggernaut's soak
  origin: core
  text: >-
    The Juggernaut soaks 7 slashing, piercing, bludgeon or ballistic damage; 6 fire or cold; 5
    electrical or acid; and 0 holy, unholy, magical or nexal.
  see: [soak]

- id: juggernaut-penalties
  title: The Juggernaut's penalties
  origin: core
  text: >-
    In the Juggernaut, attack and defense are each 10% lower, hiding is 20% lower, and every AP cost
    is doubled.
  see: [juggernaut-ap]

- id: juggernaut-ap
  title: AP costs in the Juggernaut
  origin: core
  text: >-
    Every AP cost is doubled in the Juggernaut, so an attack or other 1 AP action costs 2 AP.
  see: [juggernaut-removal]

- id: juggernaut-damage
  title: The Juggernaut's damage bonus
  origin: core
  text: >-
    In the Juggernaut, melee and hand-to-hand attacks deal 3 more damage. Ranged attacks and spells
    do not.
  see: [juggernaut-bonus-order]

- id: juggernaut-bonus-order
  title: When the Juggernaut's bonus applies
  origin: house
  text: >-
    The Juggernaut's +3 damage is added first, so a critical doubles it, and soak comes off last.
  see: [juggernaut-damage]

- id: juggernaut-skills
  title: Skills in the Juggernaut
  origin: core
  text: >-
    The Juggernaut bars skills that alter the body, such as Blood Claws and Wings. It allows magical
    ones, such as Whip of Suffering and Death Touch.

- id: juggernaut-other-armor
  title: The Juggernaut and other armor
  origin: core
  text: >-
    The Juggernaut cannot be worn with any other armor, whichever you put on first.

- id: juggernaut-equip
  title: Putting the Juggernaut on
  origin: core
  text: >-
    Putting the Juggernaut on costs 10 AP, and taking it off costs 5 AP.
  see: [juggernaut-removal]

- id: juggernaut-removal
  title: Taking the Juggernaut off
  origin: house
  text: >-
    Taking the Juggernaut off costs 5 AP. That cost is not doubled.
  see: [juggernaut-equip]

- id: juggernaut-not-starting
  title: The Juggernaut is not starting gear
  origin: house
  text: >-
    No character starts with the Juggernaut: it is not starting gear.
