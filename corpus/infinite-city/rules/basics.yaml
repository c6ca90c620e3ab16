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
    - what kind of world is this
    - is it sci-fi or fantasy
    - do magic and tech exist side by side
    - give me the elevator pitch for the city

- id: credits
  title: Credits
  origin: parent
  text: >-
    This game follows an unsigned fan draft. It is Powered by the Apocalypse, built on Apocalypse
    World, and takes its setting from Nexus: the Infinite City.
  asks:
    - who made this game
    - what system is this built on
    - who is the author or designer
    - what system is it a hack of
    - is this a PbtA game
    - where do these rules come from
    - who wrote this thing
    - what system is it based on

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
    - name all the stats for me
    - how many stats are on the sheet
    - is there a strength or dex stat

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
    - is it a d20 or d100 system
    - what do I add to the dice
    - what are the result bands
    - what is a strong hit
    - what is a weak hit
    - what total is a full success or a partial success
    - how do skill checks work
    - which dice do we use, a d20?
    - what am i throwing and what do i add
    - what number do i need to beat
    - what are the success tiers
    - do i want high or low
    - whats the core mechanic
    - is it 2d6 or a dice pool
    - what does my total have to reach
    - i got a total, how do i read it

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
    - does exactly 7 succeed
    - lowest total that still works
    - is a partial still a success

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
    - what are the GM moves
    - consequences of a 6 or less
    - what does the GM do on a bad roll
    - does nothing happen on a failure
    - can the GM hurt me or take my stuff when I miss
    - what can the gm do to me when i blow a roll
    - i rolled terribly, now what
    - what are the gm moves
    - i bombed the roll outside a fight, what can the gm pull
    - is a 6 a fail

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
    - is there a consolation prize for failing
    - how do i earn xp
    - any upside to a bad roll
    - do i get xp for succeeding or for kills
    - do i tick xp when i miss
    - do i get anything out of a miss
    - what is xp awarded for
    - my dice are cursed tonight, do all those fails count for something
    - do good rolls earn xp
    - i keep botching rolls, is there a silver lining
    - do flubbed rolls pay out anything
    - i tanked that one, do i at least learn from it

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
    - how do I improve or increase a stat
    - what is XP for
    - what can I spend XP on
    - how much XP does an advance cost
    - what is the maximum for a stat
    - can a stat reach +4
    - is there a stat cap
    - how does my character progress and grow stronger
    - how do i level up
    - price of upgrading a stat
    - how high can a stat go
    - can i push a stat past +3
    - how many xp until i can improve plan
    - whats the cap on trick or bully
    - ive saved up some xp, what can i do with it
    - my stat is already +3, can it go higher
    - is there a ceiling on stats
    - how does my character get better over time
    - can xp buy new moves or only stats
    - how do i bump one of my stats up a point
    - what do i do with the xp that i earned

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
    - how does character creation work
    - what is the starting stat array or spread
    - what are my starting stats
    - what starting equipment do I get
    - do I begin with armor
    - which weapon or spell does a new character have
    - can I start with a +3, a damage 3 weapon or armor 2
    - whats the starting stat array
    - how do i build a character
    - chargen spread?
    - what gear do i begin with
    - can i start with a rifle or heavy armor
    - brand new player rolling someone up, which values do i assign
    - do i have to take a dump stat
    - a friend is joining next week, how do they make a character
    - what weapon may a new character have
    - can i put +3 in something at the start
    - how much armor can i start with
    - which bonuses go where on a blank sheet
    - how many points do i hand out when making someone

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
    - explain taking -1 forward
    - is a forward permanent
    - when do I use my forward bonus
    - does a forward apply to every roll or only the next
    - does forward expire
    - does the bonus last the whole scene or just a roll
    - when does my forward get used up
    - can i keep a forward for later
    - i got a +1 earlier and havent rolled since, do i still have it
    - does a forward apply to all my rolls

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
    - do forwards add together
    - is there a limit on piled up bonuses
    - how low can stacked penalties go
    - does a -1 forward cancel a +1
    - do i only use the biggest forward
    - i have a pile of bonuses for one roll, do they all count
    - whats the biggest total forward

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
    - is there a perception check
    - im only chatting with the barman, any dice
    - do i roll to search or glance about
    - just asking someone directions, is that a move
    - i walk in and check out the place, do i need to roll
    - ordering a drink and gossiping, is that network
    - is noticing things a roll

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
    - what do i roll to dodge
    - a car swerves at me out of nowhere, which stat
    - the floor gives way and i jump clear, whats the roll
    - is there a saving throw or reflex check
    - something explodes and i dive for cover, what stat
    - a trap springs, how do i avoid it
    - shots ring out and i duck, what do i roll
    - the building starts collapsing and i scramble out, which stat
    - a truck is about to flatten me, roll what
    - i have a split second to react to something
    - someone throws a bottle at my head out of the blue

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
    - a friend lends me a hand
    - how does assisting work
    - my friend lends a hand, what bonus
    - whats the catch for the one who aids
    - can i back up a teammates roll
    - does the helper get hurt too if it goes wrong
    - does aiding give +2
    - if i chip in on someone elses roll can it backfire on me
    - what do i add for having a partner assist
    - is giving a hand free of risk
    - we do it together, is there a teamwork bonus
    - i cover my friend while she does the job, what does she get
    - my pal jumps in to back me up, what changes
    - can a crewmate boost my attempt
    - somebody pitches in, how big is the bump
    - two of us work on it, who suffers if it fails
