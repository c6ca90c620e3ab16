- id: setting
  title: The Infinite City
  origin: core
  text: >-
    Realities meet in the Infinite City, so magic, psychic powers and alien technology share its
    streets. Nothing there is settled for long, though powerful people and organisations keep their
    grip.
  asks:
    - what is the setting
    - what is this game about
    - describe the world and its genre
    - does magic exist alongside technology
    - are there psychics and aliens in the city
    - what is the premise of the Infinite City

- id: credits
  title: Credits
  origin: parent
  text: >-
    This game follows an unsigned fan draft. It is Powered by the Apocalypse, built on Apocalypse
    World, and takes its setting from Nexus: the Infinite City.
  asks:
    - who made this game
    - what system is this built on
    - who made this game
    - who is the author or designer
    - what system is it a hack of
    - is this a PbtA game
    - where do these rules come from

- id: stats
  title: The six stats
  origin: core
  text: >-
    There are six stats: Plan, Improv, Bully, Network, Trick and Risk.
  asks:
    - list the six stats
    - is there a strength or dexterity stat
    - what numbers are on my sheet
    - what are the stats
    - list the ability scores
    - how many stats does a character have
    - is there a strength, dexterity or charisma stat
    - do I have Hard, Cool, Hot, Sharp or Weird
    - which stats are on the character sheet

- id: roll
  title: Rolling a move
  origin: parent
  text: >-
    To make a move, roll 2d6 and add the stat. 10+ is a strong hit, 7-9 is a weak hit, and 6 or less
    is a miss.
  see: [hit, miss]
  asks:
    - how do rolls work
    - which dice do I need
    - what are the three result bands
    - how do I roll
    - what is the core mechanic
    - which dice do I need
    - is it a d20 or d100 system
    - what do I add to the dice
    - what are the result bands
    - what is a strong hit
    - what is a weak hit
    - what total is a full success or a partial success
    - how do skill checks work

- id: hit
  title: Hits
  origin: core
  text: >-
    Any total of 7 or more is a hit.
  see: [roll]
  asks:
    - what counts as a hit
    - what number do I need to succeed
    - what is the lowest roll that still works
    - what does the word hit mean
    - is a partial success still a hit

- id: miss
  title: Misses and GM moves
  origin: parent
  text: >-
    A total of 6 or less is a miss, and the GM makes a move: dealing harm, separating you, taking
    something away, advancing a threat, turning your move against you, or announcing trouble.
  see: [miss-xp]
  asks:
    - what happens when I fail a roll
    - what can the gm do on a 6 or less
    - consequences of rolling badly
    - what happens on a miss
    - what happens when I fail a roll
    - what are the GM moves
    - consequences of a 6 or less
    - what does the GM do on a bad roll
    - does nothing happen on a failure
    - can the GM hurt me or take my stuff when I miss

- id: miss-xp
  title: XP for a miss
  origin: house
  text: >-
    Each miss (6 or less) earns you 1 XP.
  see: [advancement]
  asks:
    - how do I gain xp
    - do I get anything for failing
    - where does xp come from
    - how do I gain XP
    - do I mark XP on a failed roll
    - where does XP come from
    - is there any upside to missing
    - how much XP is a miss worth
    - do I get XP for succeeding

- id: advancement
  title: Advancement
  origin: parent
  text: >-
    Spend 5 XP to raise one stat by +1. No stat can go above +3.
  see: [miss-xp]
  asks:
    - how do I improve my character
    - how do I level up
    - what can I buy with xp
    - is there a cap on stats
    - how do I level up
    - how do I improve or increase a stat
    - what is XP for
    - what can I spend XP on
    - how much XP does an advance cost
    - what is the maximum for a stat
    - can a stat reach +4
    - is there a stat cap
    - how does my character progress and grow stronger

- id: new-character
  title: A new character
  origin: house
  text: >-
    A new character places +2, +1, +1, 0, 0 and -1 on the six stats, and starts with one weapon or
    spell of damage 2, and armor 0 or 1.
  asks:
    - how do I make a character
    - what is the starting stat array
    - what weapon and armor do I begin with
    - how do I make a character
    - how does character creation work
    - what is the starting stat array or spread
    - what are my starting stats
    - what starting equipment do I get
    - do I begin with armor
    - which weapon or spell does a new character have
    - can I start with a +3, a damage 3 weapon or armor 2

- id: forward
  title: Forward
  origin: parent
  text: >-
    A forward is a one-off modifier: it applies to your next roll that it fits, and then it is gone.
  see: [forward-stacking]
  asks:
    - how long does a forward last
    - does a forward apply to every roll
    - what is forward
    - how long does a forward last
    - explain taking -1 forward
    - is a forward permanent
    - when do I use my forward bonus
    - does a forward apply to every roll or only the next
    - does forward expire

- id: forward-stacking
  title: Stacking forwards
  origin: house
  text: >-
    Forwards stack. Add them together, up to a net of +3 or down to a net of -3.
  see: [forward]
  asks:
    - do forwards stack
    - is there a cap or limit on forward bonuses
    - can I combine several forwards on one roll
    - do a plus and a minus forward cancel out
    - what is the maximum forward
    - what if I have multiple forwards

- id: no-roll
  title: Looking and talking
  origin: house
  text: >-
    Looking around and ordinary talk need no roll.
  asks:
    - do I need to roll to look around
    - do I roll just to talk to someone
    - do I roll to talk to someone
    - is there a perception roll
    - do I roll to search, notice or examine things
    - does chatting or asking a question need a roll
    - when is no roll needed
    - which stat is for having a conversation

- id: sudden-danger
  title: Sudden danger
  origin: house
  text: >-
    To react to sudden danger, roll Improv.
  see: [improv]
  asks:
    - what do I roll to dodge something
    - a trap goes off, what do I roll to get out of the way
    - is there a saving throw or reflex roll
    - what do I roll to react quickly
    - is there a saving throw or defy danger
    - which stat to dodge or dive out of the way
    - a trap springs or the floor collapses, what do I roll
    - how do I avoid an unexpected hazard
    - what is the reflex roll

- id: help
  title: Helping
  origin: house
  text: >-
    A helper adds +1 to your roll, and shares the risk with you.
  asks:
    - can a friend assist my roll
    - how does teamwork work
    - what does the helper risk
    - how do I help another player
    - can I aid or assist someone's roll
    - what bonus does a helper give
    - is there any danger to the one who is helping
    - how does teamwork work
    - a friend lends me a hand
