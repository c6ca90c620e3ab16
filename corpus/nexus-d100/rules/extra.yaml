- id: standing-order
  title: Attacking until a foe falls
  origin: house
  text: >-
    Say that you keep attacking, and each of your passes is spent on the same attack until the
    target falls. You get to think again if you are brought to a quarter of your HP, if you can no
    longer make that attack, or after 20 attacks.
  see: [attack]
  asks:
    - do I have to type attack every turn
    - can I keep shooting until he drops
    - is there an auto attack

- id: hiding
  title: Hiding
  origin: house
  text: >-
    Hiding is a check, with +20 for the Hide skill. Foes cannot attack you while you are hidden, and
    must pass a hard check to find you. An attack from hiding has +10 to hit, and gives you away.
  see: [check, hide]
  asks:
    - how does sneaking work
    - can enemies attack me while I am hidden
    - is there a bonus for an ambush or sneak attack

- id: fleeing
  title: Running from a fight
  origin: house
  text: >-
    Leaving a fight takes a check: a normal one to go back, and a hard one to push on to somewhere
    new. Wings add 20, and someone hidden needs no roll. The whole party leaves together. A failure
    costs the pass.
  see: [check]
  asks:
    - how do I run away
    - can I flee or retreat from combat
    - what do I roll to escape

- id: talking-down
  title: Talking someone round
  origin: house
  text: >-
    Persuading, bluffing or threatening is a check. Against a foe it is hard, or normal once they
    are down to half their HP, and they listen once at each stage. Beasts and husks never listen.
  see: [check]
  asks:
    - can I talk an enemy out of fighting
    - how does persuasion or intimidation work
    - what do I roll to make him surrender

- id: narrow-success
  title: Narrow and failed checks
  origin: house
  text: >-
    Outside a fight, a check that passes on one of its 10 highest passing rolls comes with a snag,
    and a failed check lets the GM make trouble.
  see: [check]
  asks:
    - what happens when I fail a check
    - what does it mean to only just succeed

- id: changing-gear
  title: Changing gear
  origin: house
  text: >-
    Putting on or taking off ordinary armor, and readying or putting away a weapon, cost 1 AP each.
    Attacking with a weapon that you carry draws it for free.
  see: [juggernaut-equip]
  asks:
    - how much AP to switch weapons
    - what does it cost to put on chainmail
    - do I need to draw my weapon first

- id: hazards
  title: Hazards
  origin: house
  text: >-
    A fall, a collapse or a trap deals bludgeon damage, which armor soaks: 1d4+2 if slight, 2d4+4 if
    serious and 3d6+8 if grievous.
  see: [soak]
  asks:
    - how much damage does a trap do
    - does armor help against falling rubble

- id: common-deeds
  title: Deeds that always weigh
  origin: house
  text: >-
    Attacking someone who offered no fight lowers your morality by 2, and killing them by 3 more.
    Talking a foe down, or healing a stranger, raises it by 1.
  see: [deeds]
  asks:
    - what happens if I kill an innocent
    - how do I raise my morality

- id: angel-skills
  title: An angel's skills
  origin: house
  text: >-
    Wings (20 CP) give +10 close defense and +20 to flee. Smite (20 CP) is a light attack at 25% for
    8 holy damage. It leads to Lay on Hands (40 CP), +5 healing, and at tier 3 to Judgment (60 CP),
    a spell at 65% for 13 holy damage and 3 MP.
  see: [path-skills]
  asks:
    - what powers do angels get
    - what do wings do
    - how much damage does smite deal

- id: demon-skills
  title: A demon's skills
  origin: house
  text: >-
    Blood Claws (20 CP) are an unarmed attack at 25% for 8 slashing damage. Whip of Suffering (20
    CP) is a light attack at 25% for 7 unholy damage. It leads at tier 3 to Death Touch (60 CP), an
    unarmed attack at 25% for 13 unholy damage and 3 MP.
  see: [path-skills]
  asks:
    - what powers do demons get
    - how much damage do blood claws deal
    - what does death touch do

- id: transcendent-skills
  title: A transcendent's skills
  origin: house
  text: >-
    Arcane Lance (20 CP) is a spell at 55% for 8 magical damage and 1 MP. It leads to Phase Step (40
    CP), +5 to both defenses, and at tier 3 to Nexal Rift (60 CP), a spell at 55% for 13 nexal
    damage and 3 MP.
  see: [path-skills]
  asks:
    - what powers do transcendents get
    - what deals nexal or magical damage

- id: no-roll
  title: What needs no roll
  origin: house
  text: >-
    Looking around and ordinary talk need no roll, and nor does anything else with nothing at stake.
  asks: ["Do I roll to look around?", "Does talking need a roll?", "When is no roll needed?"]
