- id: setting
  title: The Infinite City
  origin: core
  text: >-
    Realities meet in the Infinite City, so magic, psychic powers and alien technology share its
    streets. Nothing there is settled for long, though powerful people and organisations keep their
    grip.

- id: credits
  title: Credits
  origin: parent
  text: >-
    This game follows an unsigned fan draft. It is Powered by the Apocalypse, built on Apocalypse
    World, and takes its setting from Nexus: the Infinite City.

- id: stats
  title: The six stats
  origin: core
  text: >-
    There are six stats: Plan, Improv, Bully, Network, Trick and Risk.

- id: roll
  title: Rolling a move
  origin: parent
  text: >-
    To make a move, roll 2d6 and add the stat. 10+ is a strong hit, 7-9 is a weak hit, and 6 or less
    is a miss.
  see: [hit, miss]

- id: hit
  title: Hits
  origin: core
  text: >-
    Any total of 7 or more is a hit.
  see: [roll]

- id: miss
  title: Misses and GM moves
  origin: parent
  text: >-
    A total of 6 or less is a miss, and the GM makes a move: dealing harm, separating you, taking
    something away, advancing a threat, turning your move against you, or announcing trouble.
  see: [miss-xp]

- id: miss-xp
  title: XP for a miss
  origin: house
  text: >-
    Each miss (6 or less) earns you 1 XP.
  see: [advancement]

- id: advancement
  title: Advancement
  origin: parent
  text: >-
    Spend 5 XP to raise one stat by +1. No stat can go above +3.
  see: [miss-xp]

- id: new-character
  title: A new character
  origin: house
  text: >-
    A new character places +2, +1, +1, 0, 0 and -1 on the six stats, and starts with one weapon or
    spell of damage 2, and armor 0 or 1.

- id: forward
  title: Forward
  origin: parent
  text: >-
    A forward is a one-off modifier: it applies to your next roll that it fits, and then it is gone.
  see: [forward-stacking]

- id: forward-stacking
  title: Stacking forwards
  origin: house
  text: >-
    Forwards stack. Add them together, up to a net of +3 or down to a net of -3.
  see: [forward]

- id: no-roll
  title: Looking and talking
  origin: house
  text: >-
    Looking around and ordinary talk need no roll.

- id: sudden-danger
  title: Sudden danger
  origin: house
  text: >-
    To react to sudden danger, roll Improv.
  see: [improv]

- id: help
  title: Helping
  origin: house
  text: >-
    A helper adds +1 to your roll, and shares the risk with you.
