- id: credits
  title: Credits
  origin: parent
  text: >-
    This game is Dungeon World, by Sage LaTorra and Adam Koebel (CC BY 3.0), with melee moves from
    an unsigned fan draft. That draft names as its inspirations Apocalypse World's second edition,
    Jeremy Strandberg's Heartbreaker World and Paul Taliesin's harm moves.
  asks:
    - who made this game
    - who is the author or designer
    - what system is it based on
    - what is the licence
    - what inspired the melee rules
    - what is this game about
    - who made this
    - is this just dungeon world
    - what is it a hack of

- id: roll
  title: Rolling a move
  origin: parent
  text: >-
    To make a move, roll 2d6 and add the modifier that it names. 10+ is a strong hit, 7-9 is a weak
    hit, and 6 or less is a miss.
  see: [miss]
  asks:
    - how do I roll
    - what is the core mechanic
    - which dice do I need
    - is it a d20 system
    - what are the result bands
    - what counts as a success
    - what is a strong hit or a weak hit
    - what number do I need to hit
    - which dice do we use, a d20?
    - what number do i need to beat
    - what are the success tiers
    - whats the core mechanic

- id: scores
  title: Ability scores
  origin: parent
  text: >-
    A new character places the scores 16, 15, 13, 12, 9 and 8 on STR, DEX, CON, INT, WIS and CHA.
  see: [modifiers]
  asks:
    - how do I assign ability scores
    - what are the starting scores
    - what are the starting ability scores
    - how do I make a character
    - do I roll for stats
    - what is the standard array
    - which stats are there
    - how do I assign my attributes at character creation
    - do i roll for ability scores
    - which values do i assign at chargen
    - can i start with an 18
    - what numbers go in my six stats on a fresh character
    - is it point buy

- id: modifiers
  title: Ability modifiers
  origin: parent
  text: >-
    A score of 1-3 gives -3, 4-5 gives -2, 6-8 gives -1, 9-12 gives 0, 13-15 gives +1, 16-17 gives
    +2 and 18 gives +3. When a move says STR or another stat, it means the modifier, not the score.
  see: [scores]
  asks:
    - how do I turn a score into a modifier
    - show the ability modifier table
    - does STR mean the score or the modifier
    - what score do I need for +2 or +3
    - do I add the whole score to a roll
    - what is the highest modifier
    - what bonus does my score give
    - how do i turn a score into a modifier
    - do i add the score or the modifier to rolls
    - what score do i need for +3
    - is 8 a penalty

- id: max-hp
  title: Maximum HP
  origin: parent
  text: >-
    Max HP is your class's base plus your CON score: the whole score, not the modifier.
  see: [classes]
  asks:
    - how is my hp worked out
    - does con add to hp
    - how do I calculate my HP
    - how many hit points do I start with
    - do I add my CON score or modifier to HP
    - what is the formula for maximum health
    - does constitution affect HP
    - how do i figure out my hp
    - is it con score or con modifier for hp
    - do i roll hit dice
    - how much hp do i start with

- id: classes
  title: Classes
  origin: parent
  text: >-
    The classes, with base HP and damage die: Fighter 10 and d10, Paladin 10 and d10, Ranger 8 and
    d8, Cleric 8 and d6, Thief 6 and d8, Bard 6 and d6, Druid 6 and d6, Wizard 4 and d4.
  see: [max-hp]
  asks:
    - what damage die does each class have
    - list the classes
    - what classes are there
    - list the playbooks
    - what damage die does each class roll
    - what is the base HP of each class
    - which class is toughest or hits hardest
    - what do I roll for my damage
    - does my damage come from my class
    - what die does a bard roll for damage
    - base hp of a paladin
    - who hits hardest
    - which class is squishiest

- id: miss
  title: Misses and XP
  origin: parent
  text: >-
    On a miss (6 or less) you mark 1 XP, and the GM makes a move.
  see: [level-up]
  asks:
    - what happens when I fail a roll
    - how do I earn xp
    - what happens on a miss
    - how do I gain XP
    - do I mark XP when I fail
    - what happens on a 6 or less
    - is there an upside to a bad roll
    - where does experience come from
    - how do i earn xp
    - any upside to failing
    - i rolled terribly, now what
    - is there a consolation prize for a bad roll
    - i failed a bunch of rolls tonight, do i get xp for those

- id: level-up
  title: Gaining a level
  origin: parent
  text: >-
    A new level costs XP equal to your current level + 7. It adds +1 to one ability score, up to 18.
  see: [miss]
  asks:
    - how do I gain a level
    - what does a level cost
    - how do I level up
    - how much XP does a level cost
    - what do I gain from a new level
    - how do I raise an ability score
    - what is the maximum ability score
    - can a stat go above 18
    - what is XP for
    - how much xp to ding
    - can a score go over 18
    - does each level cost the same
    - how do i raise a stat
    - what does it take to reach the next level
    - does levelling give me a stat point

- id: forward
  title: Forward and ongoing
  origin: parent
  text: >-
    A forward applies to your next roll that it fits, and is then gone. An ongoing modifier applies
    to every such roll for as long as its cause lasts.
  asks:
    - what does forward mean
    - what does ongoing mean
    - how long does a +1 forward last
    - difference between forward and ongoing
    - does ongoing apply to every roll
    - is forward used up after one roll
    - how long does a +1 hang around
    - whats the difference between ongoing and forward
    - is the bonus spent after a single roll
