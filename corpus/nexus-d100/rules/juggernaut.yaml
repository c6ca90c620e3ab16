- id: juggernaut
  title: Juggernaut armor
  origin: core
  text: >-
    Juggernaut environmental protection armor weighs 45 and is of normal quality. It soaks 7
    physical damage, and melee and hand-to-hand deal 3 more. In return, attack and defense are each
    10% lower, hiding is 20% lower, and every AP cost is doubled.
  see: [juggernaut-soak, juggernaut-skills, juggernaut-equip]
  asks:
    - what does the Juggernaut do
    - how heavy is the Juggernaut
    - what is the Juggernaut
    - what does the Juggernaut armor do
    - what are the Juggernaut's stats
    - is the Juggernaut worth it
    - what quality is the Juggernaut
    - how heavy is the juggernaut
    - is the juggernaut worth it
    - give me the rundown on the big suit

- id: juggernaut-soak
  title: The Juggernaut's soak
  origin: core
  text: >-
    The Juggernaut soaks 7 slashing, piercing, bludgeon or ballistic damage; 6 fire or cold; 5
    electrical or acid; and 0 holy, unholy, magical or nexal.
  see: [soak]
  asks:
    - what damage gets through the Juggernaut
    - how much does the Juggernaut soak
    - what is the Juggernaut weak against
    - does the Juggernaut protect against magic
    - which damage types get through the Juggernaut
    - how well does the Juggernaut stop bullets, blades or fire
    - what gets through the juggernaut
    - does the juggernaut stop magic or holy
    - what is the juggernaut weak to

- id: juggernaut-penalties
  title: The Juggernaut's penalties
  origin: core
  text: >-
    In the Juggernaut, attack and defense are each 10% lower, hiding is 20% lower, and every AP cost
    is doubled.
  see: [juggernaut-ap]
  asks:
    - what are the downsides of the Juggernaut
    - can I sneak in the Juggernaut
    - does the Juggernaut lower my chance to hit
    - can I hide or sneak in the Juggernaut
    - how does the Juggernaut affect defense
    - what is the catch with the Juggernaut
    - whats the downside of the juggernaut
    - can i sneak in the juggernaut
    - does the juggernaut hurt my aim

- id: juggernaut-ap
  title: AP costs in the Juggernaut
  origin: core
  text: >-
    Every AP cost is doubled in the Juggernaut, so an attack or other 1 AP action costs 2 AP.
  see: [juggernaut-removal]
  asks:
    - how much AP is an attack in the Juggernaut
    - does the Juggernaut make actions cost more
    - does the Juggernaut slow me down
    - is only movement doubled in the Juggernaut
    - what does an attack cost in the juggernaut
    - does the suit slow me down

- id: juggernaut-damage
  title: The Juggernaut's damage bonus
  origin: core
  text: >-
    In the Juggernaut, melee and hand-to-hand attacks deal 3 more damage. Ranged attacks and spells
    do not.
  see: [juggernaut-bonus-order]
  asks:
    - does the Juggernaut add damage
    - does the Juggernaut's bonus apply to ranged weapons or spells
    - do I hit harder in the Juggernaut
    - what is the Juggernaut's melee bonus
    - does the juggernaut boost guns
    - do spells get the juggernaut +3
    - do i punch harder in the juggernaut
    - does my bow get the suit bonus
    - does a bolt or a pistol get +3 in the juggernaut

- id: juggernaut-bonus-order
  title: When the Juggernaut's bonus applies
  origin: house
  text: >-
    The Juggernaut's +3 damage is added first, so a critical doubles it, and soak comes off last.
  see: [juggernaut-damage]
  asks:
    - is the Juggernaut's +3 doubled on a critical
    - is the Juggernaut's bonus added before or after soak
    - is the juggernaut +3 doubled on a critical
    - in what order do the suit bonus, critical and soak go
    - does a crit double the suits extra damage

- id: juggernaut-skills
  title: Skills in the Juggernaut
  origin: core
  text: >-
    The Juggernaut bars skills that alter the body, such as Blood Claws and Wings. It allows magical
    ones, such as Whip of Suffering and Death Touch.
  asks:
    - can I use Wings or Blood Claws in the Juggernaut
    - can I use Blood Claws in the Juggernaut
    - do Wings work in the Juggernaut
    - can I use Whip of Suffering while wearing the Juggernaut
    - which skills does the Juggernaut block
    - can I use magic or cast spells in the Juggernaut
    - do my wings work in the juggernaut
    - which powers are blocked by the juggernaut
    - can i use death touch or the whip inside the suit
    - can a demon use claws while wearing the juggernaut
    - can my angel fly while in the juggernaut

- id: juggernaut-other-armor
  title: The Juggernaut and other armor
  origin: core
  text: >-
    The Juggernaut cannot be worn with any other armor, whichever you put on first.
  asks:
    - can I wear something under the Juggernaut
    - can I combine the Juggernaut with other armor
    - can I put a jacket or plate on over the Juggernaut
    - does the Juggernaut stack with chainmail
    - what if I put my other armor on first and the Juggernaut on top
    - can i keep my jacket on under the juggernaut
    - does the juggernaut stack with plate
    - can i keep my vest on under the big suit

- id: juggernaut-equip
  title: Putting the Juggernaut on
  origin: core
  text: >-
    Putting the Juggernaut on costs 10 AP, and taking it off costs 5 AP.
  see: [juggernaut-removal]
  asks:
    - what does it cost to get in or out of the Juggernaut
    - how much AP to put on the Juggernaut
    - what does it cost to equip or don the Juggernaut
    - how long does it take to suit up
    - what does it cost to climb into the Juggernaut
    - how much ap to suit up in the juggernaut
    - cost of climbing into the juggernaut

- id: juggernaut-removal
  title: Taking the Juggernaut off
  origin: house
  text: >-
    Taking the Juggernaut off costs 5 AP. That cost is not doubled.
  see: [juggernaut-equip]
  asks:
    - how much AP to take off the Juggernaut
    - is the cost of removing the Juggernaut doubled
    - what does it cost to unequip or exit the Juggernaut
    - ap to climb out of the juggernaut
    - how long does it take to climb out of the big suit

- id: juggernaut-not-starting
  title: The Juggernaut is not starting gear
  origin: house
  text: >-
    No character starts with the Juggernaut: it is not starting gear.
  asks:
    - can a new character have the Juggernaut
    - is the Juggernaut available at character creation
    - can I pick the Juggernaut as starting equipment
    - can a new character pick the big suit
    - can i begin play in the big suit
