- id: setting
  title: The Nexus
  origin: core
  text: >-
    The universe is dying, and nine elder powers vie to shape the next one. You are a mortal soul
    drawn into the Nexus. Your deeds weigh on you, and as you grow your choices make you an angel, a
    demon or a transcendent.

- id: credits
  title: Credits
  origin: parent
  text: >-
    This game follows a fan draft that credits Henry Kwan, and is built on the browser game
    NexusWar, later Nexus Clash. Its catalogue follows an archived version of Nexus Clash, not the
    live game.

- id: new-character
  title: A new character
  origin: core
  text: >-
    You begin as a level 7 mortal worth 70 CP: one base skill for free, and 60 CP to spend.
  see: [cp]

- id: cp
  title: Character points
  origin: core
  text: >-
    CP (character points) buy skills, and spells if you are a caster. A skill's cost depends on tier
    and on how many prerequisites it has.
  see: [skill-cost]

- id: pools
  title: HP, AP and MP
  origin: parent
  text: >-
    Max HP and max AP are each your level + 40, and at least 50. Max MP is your level + 19.

- id: carry
  title: Carrying
  origin: parent
  text: >-
    You can carry a weight of 50, or 70 with the Strength skill.
  see: [strength]

- id: action-cost
  title: What actions cost
  origin: parent
  text: >-
    Most actions, attacks included, cost 1 AP. Casting a spell costs its MP as well.
  see: [cannot-afford]

- id: skill-cost
  title: Skill costs
  origin: parent
  text: >-
    A skill costs its tier's base (10 CP at tier 1, 20 at tier 2, 30 at tier 3) times one more than
    its number of prerequisites.
  see: [skill-tier]

- id: skill-tier
  title: A skill keeps its price
  origin: house
  text: >-
    A skill is priced by the tier that it belongs to, not by yours, so mortal skills never cost more
    as you rise.
  note: >-
    The draft speaks of the character's tier; this is our reading.
  see: [skill-cost]

- id: tiers
  title: Tiers
  origin: parent
  text: >-
    There are three tiers. Tier 1 is levels 1-9. Tier 2 is levels 10-19, and needs 70 CP spent. Tier
    3 is levels 20-30, and needs 250 CP spent. Level 30 is the highest.
  see: [level-cp]

- id: level-cp
  title: CP for a level
  origin: parent
  text: >-
    Each new level gives 10 CP in tier 1, 20 CP in tier 2 and 30 CP in tier 3.
  see: [levels]

- id: levels
  title: Gaining levels
  origin: house
  text: >-
    You gain levels at milestones in the story. There is no XP to count.
  see: [level-cp]

- id: morality
  title: Morality
  origin: parent
  text: >-
    Morality runs from -40 to 40. At level 10, 20 or more lets you become an angel, and -20 or less
    a demon.
  see: [paths, deeds]

- id: paths
  title: Angel, demon or transcendent
  origin: parent
  text: >-
    At level 10 you may become an angel if your morality is 20 or more, or a demon if it is -20 or
    less. Anyone may become a transcendent, whatever their morality.
  see: [morality]

- id: deeds
  title: Weighty deeds
  origin: house
  text: >-
    A weighty deed shifts your morality by 1 to 5 points, up for good and down for evil.
  see: [morality]

- id: path-skills
  title: Skills of angels, demons and transcendents
  origin: house
  text: >-
    Angels, demons and transcendents each have a short skill tree of their own. Between them these
    hold Blood Claws, Wings, Whip of Suffering and Death Touch, and the sources of magical and nexal
    damage.
  see: [paths]

- id: check
  title: Checks outside combat
  origin: house
  text: >-
    For a check outside combat, roll d100 at or under 50, plus any skill bonus. An easy task adds 20
    to that number, and a hard one takes 20 off.

- id: rest
  title: Rest
  origin: core
  text: >-
    Unbroken rest restores 10% of your HP for 6 hours, 15% for 8 hours and 20% for 10 hours. You
    heal this way only once a day.
  see: [rest-limits]

- id: rest-limits
  title: Limits on rest
  origin: house
  text: >-
    Rest heals a share of your max HP, and under 6 unbroken hours heals nothing. The limit of once a
    day is on rest alone: kits, potions and spells still work.
  see: [rest]

- id: recovery
  title: Regaining AP and MP
  origin: house
  text: >-
    Out of combat you regain 4 AP and 2 MP for each hour on the game clock.

- id: rounding
  title: Percentages and rounding
  origin: house
  text: >-
    Every percentage penalty is a number of points, so 60% less 25% is 35%. Fractions round down,
    and healing always restores at least 1 HP.

- id: browser-skills
  title: Skills from the browser game
  origin: core
  text: >-
    Many mechanics and skills carry over from the browser game. Some skills are removed and some
    modified.
  note: >-
    The draft lists neither kind.
  see: [removed-skills, modified-skills]

- id: removed-skills
  title: Removed skills
  origin: core
  text: >-
    A removed skill is removed for player characters only, and NPCs keep it. The draft lets a player
    take one, but advises against it.
  note: >-
    The draft does not list which skills are removed.
  see: [browser-skills]

- id: modified-skills
  title: Modified skills
  origin: core
  text: >-
    A modified skill is modified for everyone, player characters and NPCs alike.
  note: >-
    The draft does not list which skills are modified.
  see: [browser-skills]

- id: browser-spells
  title: Spells from the browser game
  origin: core
  text: >-
    Every spell of the browser game is meant to be available.
  note: >-
    The draft does not list them, so the catalogue's spells are house rules.
  see: [spells]

- id: npcs
  title: NPCs
  origin: house
  text: >-
    NPCs follow the same rules as player characters, but do not respawn. They have 15-50 AP and
    10-30 HP.
