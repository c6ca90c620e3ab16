- id: setting
  title: The Nexus
  origin: core
  text: >-
    The universe is dying, and nine elder powers vie to shape the next one. You are a mortal soul
    drawn into the Nexus. Your deeds weigh on you, and as you grow your choices make you an angel, a
    demon or a transcendent.
  asks:
    - what is the setting
    - what is this game about
    - what is the Nexus
    - how many elder powers are there
    - who are the player characters
    - what is the story or premise
    - whats the story of this world
    - who are we playing
    - what are the elder powers fighting over

- id: credits
  title: Credits
  origin: parent
  text: >-
    This game follows a fan draft that credits Henry Kwan, and is built on the browser game
    NexusWar, later Nexus Clash. Its catalogue follows an archived version of Nexus Clash, not the
    live game.
  asks:
    - who wrote or made this game
    - who made this game
    - who is the author or designer
    - what is it based on
    - does it match the live Nexus Clash
    - which version of the browser game does it follow
    - is this based on nexus clash

- id: new-character
  title: A new character
  origin: core
  text: >-
    You begin as a level 7 mortal worth 70 CP: one base skill for free, and 60 CP to spend.
  see: [cp]
  asks:
    - how do I build a character
    - how much cp do I start with
    - how do I make a character
    - how much CP do I start with
    - what is the starting level
    - do I get a free skill
    - how does character creation work
    - can I start as an angel or demon
    - do new characters begin at level 1
    - is my starting budget 60 or 70 CP
    - how much cp to make a character
    - whats my starting budget
    - do i get a free skill
    - do i begin at level 1
    - can i start as an angel
    - how many points do i have for building a character
    - what is the budget at character creation

- id: cp
  title: Character points
  origin: core
  text: >-
    CP (character points) buy skills, and spells if you are a caster. A skill's cost depends on tier
    and on how many prerequisites it has.
  see: [skill-cost]
  asks:
    - what is cp for
    - what is CP
    - what can I spend CP on
    - what does CP stand for
    - how do I buy or learn skills and spells
    - what do i spend cp on
    - what is cp

- id: pools
  title: HP, AP and MP
  origin: parent
  text: >-
    Max HP and max AP are each your level + 40, and at least 50. Max MP is your level + 19.
  asks:
    - how much hp, ap and mp do I have
    - how do I calculate max HP
    - how many hit points do I have
    - what is my max AP
    - how much MP do I have
    - does HP go up with level
    - what is the formula for HP, AP and MP
    - what are my starting HP and AP
    - how do i work out max hp
    - how big is my mp pool
    - how much ap do i have
    - does my hp go up when i level

- id: carry
  title: Carrying
  origin: parent
  text: >-
    You can carry a weight of 50, or 70 with the Strength skill.
  see: [strength]
  asks:
    - how much weight can I carry
    - what is my carrying capacity
    - is there a weight limit
    - how does encumbrance work
    - how much gear fits in my inventory
    - how do I carry more
    - whats the encumbrance limit
    - how much can i haul
    - how do i carry more
    - how much stuff can i haul
    - whats my load limit
    - how heavy can my pack get
    - how much fits on my back before it is too much
    - can i lug more if im strong

- id: action-cost
  title: What actions cost
  origin: parent
  text: >-
    Most actions, attacks included, cost 1 AP. Casting a spell costs its MP as well.
  see: [cannot-afford]
  asks:
    - how much ap does an attack or an action cost
    - what does it cost to act
    - how much AP does an action cost
    - what is AP used for
    - does casting cost AP as well as MP
    - what does it cost to attack
    - what are action points
    - how much ap is an action
    - does casting use ap too or only mp

- id: skill-cost
  title: Skill costs
  origin: parent
  text: >-
    A skill costs its tier's base (10 CP at tier 1, 20 at tier 2, 30 at tier 3) times one more than
    its number of prerequisites.
  see: [skill-tier]
  asks:
    - how are skills priced
    - how much do skills cost
    - how is a skill's price calculated
    - do prerequisites make a skill more expensive
    - what is the skill cost formula
    - whats the formula for skill prices
    - why do deeper skills cost more

- id: skill-tier
  title: A skill keeps its price
  origin: house
  text: >-
    A skill is priced by the tier that it belongs to, not by yours, so mortal skills never cost more
    as you rise.
  note: >-
    The draft speaks of the character's tier; this is our reading.
  see: [skill-cost]
  asks:
    - do skills cost more when I reach a higher tier
    - does a mortal skill's price go up at level 10
    - is the cost set by my tier or the skill's tier
    - what does a tier 1 skill cost a tier 3 character
    - do basic skills get pricier after i tier up
    - im tier 2, do i pay double for mortal skills
    - now that im a higher tier, does a basic skill cost me more
    - do the basic skills get pricier once i ascend
    - im a higher tier now, is a mortal skill still the same price

- id: tiers
  title: Tiers
  origin: parent
  text: >-
    There are three tiers. Tier 1 is levels 1-9. Tier 2 is levels 10-19, and needs 70 CP spent. Tier
    3 is levels 20-30, and needs 250 CP spent. Level 30 is the highest.
  see: [level-cp]
  asks:
    - what is the max level
    - which levels are in each tier
    - what are the tiers
    - what is the maximum level
    - how do I reach tier 2 or tier 3
    - how much CP must I have spent to move up a tier
    - what are the requirements for the next tier
    - whats the max level
    - how high can i level
    - when do i reach tier 2
    - what do i need for tier 3
    - which tier is my level in
    - is there a level cap

- id: level-cp
  title: CP for a level
  origin: parent
  text: >-
    Each new level gives 10 CP in tier 1, 20 CP in tier 2 and 30 CP in tier 3.
  see: [levels]
  asks:
    - how much CP do I gain per level
    - what do I get when I level up
    - how do I earn more CP
    - how much cp per level
    - what do i get for levelling
    - how many points come with each level up

- id: levels
  title: Gaining levels
  origin: house
  text: >-
    You gain levels at milestones in the story. There is no XP to count.
  see: [level-cp]
  asks:
    - how do I level up
    - is there xp
    - how much XP is a level
    - do I get XP for kills
    - is there experience in this game
    - when do we gain a level
    - is it milestone levelling
    - how do i level up
    - how much xp is a kill worth
    - how many xp until next level
    - do we track xp
    - we killed loads of enemies, how much xp is that
    - whats the xp table
    - do i get experience for kills
    - when do we ding

- id: morality
  title: Morality
  origin: parent
  text: >-
    Morality runs from -40 to 40. At level 10, 20 or more lets you become an angel, and -20 or less
    a demon.
  see: [paths, deeds]
  asks:
    - what is the morality range
    - how does morality work
    - what is the highest or lowest morality
    - is there an alignment system
    - what does morality do
    - whats the range of the morality scale
    - how good can i get
    - what is morality for

- id: paths
  title: Angel, demon or transcendent
  origin: parent
  text: >-
    At level 10 you may become an angel if your morality is 20 or more, or a demon if it is -20 or
    less. Anyone may become a transcendent, whatever their morality.
  see: [morality]
  asks:
    - how do I become a demon
    - what if my morality is neutral
    - what can I turn into at level 10
    - how do I become a demon or an angel
    - what are the requirements for transcendent
    - when do I choose my path
    - can a neutral or evil character be transcendent
    - at what level do I stop being mortal
    - what morality does an angel need
    - what classes can I become
    - how good must i be to become an angel
    - how do i turn into a demon
    - does transcendent require neutral morality
    - can an evil character be a transcendent
    - when do i choose my path
    - can i ascend before level 10
    - is there a morality requirement to be transcendent
    - what morality do i need for the evil path
    - im neutral, what can i become
    - how evil must i be to go demon
    - can a neutral soul ascend

- id: deeds
  title: Weighty deeds
  origin: house
  text: >-
    A weighty deed shifts your morality by 1 to 5 points, up for good and down for evil.
  see: [morality]
  asks:
    - how does my morality change
    - how do I change my morality
    - how much does a good or evil act shift morality
    - does killing innocents lower morality
    - how do I raise my morality
    - how much does a big good deed shift me
    - how far can one act move my morality

- id: path-skills
  title: Skills of angels, demons and transcendents
  origin: house
  text: >-
    Angels, demons and transcendents each have a short skill tree of their own. Between them these
    hold Blood Claws, Wings, Whip of Suffering and Death Touch, and the sources of magical and nexal
    damage.
  see: [paths]
  asks:
    - what skills do angels, demons and transcendents get
    - what powers come with my path
    - where do I get magical or nexal damage
    - is there a tier 2 skill tree
    - what kinds of special powers do the paths have

- id: check
  title: Checks outside combat
  origin: house
  text: >-
    For a check outside combat, roll d100 at or under 50, plus any skill bonus. An easy task adds 20
    to that number, and a hard one takes 20 off. A check that succeeds in a fight is a stunt: one foe
    loses their next pass of the round, and you can leave with no roll to flee.
  asks:
    - how do I do things outside combat
    - how do skill checks work
    - how do I roll a check
    - what do I roll to climb, sneak, persuade or search
    - how does difficulty work
    - what is the target number for an easy or hard task
    - how are actions outside combat resolved
    - what is the base chance for a test
    - how do i roll to climb a wall or force a door
    - what do i roll for stuff that isnt fighting
    - whats the target for an easy task
    - how much harder is a hard check
    - is there a skill test
    - searching or jumping, what number
    - i try to pick a lock, what do i roll
    - whats my chance on a task out of combat
    - how do i try something that isnt an attack
    - what is the target for a tough task
    - can i pull a stunt in a fight
    - what do i gain by throwing sand in his eyes
    - does a clever trick make the enemy skip a turn
    - i knock something over onto a foe to slow him
    - i use the scenery against an enemy

- id: rest
  title: Rest
  origin: core
  text: >-
    Unbroken rest restores 10% of your HP for 6 hours, 15% for 8 hours and 20% for 10 hours. You
    heal this way only once a day.
  see: [rest-limits]
  asks:
    - how much does sleeping heal
    - can I rest more than once a day
    - how does resting work
    - how much does sleep heal
    - how do I recover HP
    - how long should I rest
    - how often can I rest to heal
    - does a night's rest restore all my health
    - what is the most that a rest can heal
    - what does a full night restore
    - can i get all my hp back from sleep
    - how long should i sleep

- id: rest-limits
  title: Limits on rest
  origin: house
  text: >-
    Rest heals a share of your max HP, and under 6 unbroken hours heals nothing. The limit of once a
    day is on rest alone: kits, potions and spells still work.
  see: [rest]
  asks:
    - does a short nap heal
    - does interrupted sleep count
    - does a short rest or nap heal anything
    - is rest a percentage of max or current HP
    - what if my sleep is interrupted
    - does the once a day limit apply to potions and first aid
    - can I split my rest into parts
    - what is the minimum rest
    - can I be healed more than once a day
    - we got woken up halfway through the night, do i heal
    - can i use a potion on the same day i rested
    - is rest a percent of max or current hp
    - can i split my sleep in two
    - can i rest again today
    - we only got a few hours of sleep, any hp
    - we already slept today, can we sleep again to heal
    - does a short nap do anything
    - can i sleep twice to heal double

- id: recovery
  title: Regaining AP and MP
  origin: house
  text: >-
    Out of combat you regain 4 AP and 2 MP for each hour on the game clock.
  asks:
    - how do I get ap or mp back
    - how do I regain AP
    - how does MP regenerate
    - how quickly do action points refill
    - does AP come back between fights
    - does resting restore AP and MP
    - how do i get ap back after a fight
    - how quickly does mp refill
    - what do i regain by waiting around

- id: rounding
  title: Percentages and rounding
  origin: house
  text: >-
    Every percentage penalty is a number of points, so 60% less 25% is 35%. Fractions round down,
    and healing always restores at least 1 HP.
  asks:
    - how do I round fractions
    - are penalties subtracted or multiplied
    - is a 10% penalty flat percentage points
    - what is the minimum healing
    - what do I do with halves and decimals
    - is a -25% penalty subtracted or multiplied
    - what about half points
    - the heal comes to a fraction, which way does it go
    - which way do halves round
    - is minus 25% a quarter off or a flat 25

- id: browser-skills
  title: Skills from the browser game
  origin: core
  text: >-
    Many mechanics and skills carry over from the browser game. Some skills are removed and some
    modified.
  note: >-
    The draft lists neither kind.
  see: [removed-skills, modified-skills]
  asks:
    - do Nexus Clash skills carry over
    - can I use skills from the browser game
    - what changed from NexusWar
    - is there a list of changed skills
    - do the skills from the online game exist here

- id: removed-skills
  title: Removed skills
  origin: core
  text: >-
    A removed skill is removed for player characters only, and NPCs keep it. The draft lets a player
    take one, but advises against it.
  note: >-
    The draft does not list which skills are removed.
  see: [browser-skills]
  asks:
    - can I take a removed skill
    - which skills are removed
    - can a player take a removed skill
    - can enemies use removed skills
    - what skills are banned
    - list the skills that were dropped
    - can an npc use a skill that was cut
    - can i still buy a removed skill

- id: modified-skills
  title: Modified skills
  origin: core
  text: >-
    A modified skill is modified for everyone, player characters and NPCs alike.
  note: >-
    The draft does not list which skills are modified.
  see: [browser-skills]
  asks:
    - do skill changes apply to npcs
    - which skills are modified
    - do modified skills apply to NPCs too
    - do enemies use the original version of a changed skill
    - do skill changes apply to npcs too

- id: browser-spells
  title: Spells from the browser game
  origin: core
  text: >-
    Every spell of the browser game is meant to be available.
  note: >-
    The draft does not list them, so the catalogue's spells are house rules.
  see: [spells]
  asks:
    - are the spells from the browser game allowed
    - which spells from the browser game can I use
    - are any spells removed or banned
    - is the full NexusWar spell list available
    - can i take any spell from the online game

- id: subduing
  title: Subduing
  origin: house
  text: >-
    Say that an attack is meant to knock out, and an NPC who falls to 0 HP is unconscious and not
    dead. It costs nothing, and holds for later blows until you say that you strike to kill.
  asks:
    - Can I knock an enemy out without killing them?
    - Is there nonlethal damage?
    - How do I take a prisoner?
    - can i knock someone out
    - how do i take him alive
    - is there a penalty for nonlethal attacks
    - i want to capture not kill
    - do i need to declare nonlethal every swing
    - i want a prisoner, how do i drop him without killing
    - can i pull my punches
    - can i take someone alive
- id: npcs
  title: NPCs
  origin: house
  text: >-
    NPCs follow the same rules as player characters, but do not respawn. They have 15-50 AP and
    10-30 HP.
  asks:
    - do enemies respawn
    - do NPCs respawn
    - how much HP and AP do enemies have
    - do monsters use the same rules as players
    - do dead enemies stay dead
    - can NPCs crit or fumble
    - do enemies respawn too
    - does a dead monster stay dead
    - how much hp does a typical enemy have
    - how much ap do npcs get
    - do npcs use different rules
    - the enemy we killed, will it come back to life
    - do bad guys get to respawn like we do
    - should we worry that the dead husk returns
