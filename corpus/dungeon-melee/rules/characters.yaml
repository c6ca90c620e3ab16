- id: credits
  title: Credits
  origin: parent
  text: >-
    This game is Dungeon World, by Sage LaTorra and Adam Koebel (CC BY 3.0), with melee moves from
    an unsigned fan draft. That draft names as its inspirations Apocalypse World's second edition,
    Jeremy Strandberg's Heartbreaker World and Paul Taliesin's harm moves.

- id: roll
  title: Rolling a move
  origin: parent
  text: >-
    To make a move, roll 2d6 and add the modifier that it names. 10+ is a strong hit, 7-9 is a weak
    hit, and 6 or less is a miss.
  see: [miss]

- id: scores
  title: Ability scores
  origin: parent
  text: >-
    A new character places the scores 16, 15, 13, 12, 9 and 8 on STR, DEX, CON, INT, WIS and CHA.
  see: [modifiers]

- id: modifiers
  title: Ability modifiers
  origin: parent
  text: >-
    A score of 1-3 gives -3, 4-5 gives -2, 6-8 gives -1, 9-12 gives 0, 13-15 gives +1, 16-17 gives
    +2 and 18 gives +3. When a move says STR or another stat, it means the modifier, not the score.
  see: [scores]

- id: max-hp
  title: Maximum HP
  origin: parent
  text: >-
    Max HP is your class's base plus your CON score: the whole score, not the modifier.
  see: [classes]

- id: classes
  title: Classes
  origin: parent
  text: >-
    The classes, with base HP and damage die: Fighter 10 and d10, Paladin 10 and d10, Ranger 8 and
    d8, Cleric 8 and d6, Thief 6 and d8, Bard 6 and d6, Druid 6 and d6, Wizard 4 and d4.
  see: [max-hp]

- id: miss
  title: Misses and XP
  origin: parent
  text: >-
    On a miss (6 or less) you mark 1 XP, and the GM makes a move.
  see: [level-up]

- id: level-up
  title: Gaining a level
  origin: parent
  text: >-
    A new level costs XP equal to your current level + 7. It adds +1 to one ability score, up to 18.
  see: [miss]

- id: forward
  title: Forward and ongoing
  origin: parent
  text: >-
    A forward applies to your next roll that it fits, and is then gone. An ongoing modifier applies
    to every such roll for as long as its cause lasts.
