- id: melee-skills
  title: Melee skills
  origin: parent
  text: >-
    Melee Combat (10 CP) gives +25 to hit with all close attacks. It leads to Melee Weapons (20 CP),
    +15 with melee weapons, which leads to Advanced Light (30 CP), +10 with light weapons, and
    Advanced Heavy (30 CP), +2 damage with heavy weapons.
  asks:
    - what does Melee Combat give
    - show the melee skill tree
    - how do I get better with a sword
    - what do Advanced Light and Advanced Heavy do
    - which skills help in close combat
    - how do i get better with swords
    - what does advanced heavy do
    - what comes after melee combat
    - cost of melee weapons skill

- id: unarmed-skills
  title: Unarmed skills
  origin: parent
  text: >-
    Unarmed (20 CP) needs Melee Combat, and gives +15 to hit when unarmed. It leads to Advanced
    Unarmed (30 CP), for +10 more.
  see: [melee-skills]
  asks:
    - what does the Unarmed skill give
    - how do I get better at punching
    - which skills suit a martial artist or brawler
    - how do i build a martial artist
    - what makes my punches land more
    - how do i build a brawler
    - what makes my punches land more often

- id: dodge
  title: Dodge
  origin: parent
  text: >-
    Dodge (20 CP) needs Melee Combat, and gives +5 close defense. It leads to Advanced Dodge (30
    CP), for +5 more. Neither helps against ranged attacks.
  see: [defense]
  asks:
    - what does Dodge do
    - does Dodge help against guns, arrows or other ranged attacks
    - how do I raise my close defense
    - which skill defends against melee
    - does dodge protect from arrows or guns
    - how much defense does dodge give
    - im being shot at, does dodge count
    - prerequisite for dodge
    - they are firing at me from a distance, does my dodge apply

- id: ranged-skills
  title: Ranged skills
  origin: parent
  text: >-
    Ranged Combat (10 CP) gives +25 to hit with all ranged attacks. It leads to Firearms, Archery
    and Thrown (20 CP each), for +15 with that family of weapon. Each of those leads to its own
    Advanced skill (30 CP), for +10 more.
  asks:
    - what does Ranged Combat give
    - show the ranged skill tree
    - how do I get better at shooting
    - what do Firearms, Archery and Thrown do
    - does Firearms help with bows
    - how do i become a better shot
    - what does firearms give
    - does archery help with guns
    - what do i need before firearms
    - which skills make me a better shot

- id: evasion
  title: Evasion
  origin: parent
  text: >-
    Evasion (20 CP) needs Ranged Combat, and gives +5 ranged defense. It leads to Advanced Evasion
    (30 CP), for +5 more. Neither helps against close attacks.
  see: [defense]
  asks:
    - what does Evasion do
    - does Evasion help against melee or swords
    - how do I raise my ranged defense
    - which skill makes me harder to shoot
    - which skill protects against being shot
    - does evasion work on swords
    - is there a ranged version of dodge
    - how do i get harder to hit with guns and arrows
    - is there a skill like dodge for bullets

- id: strength
  title: Strength and Stamina
  origin: parent
  text: >-
    Strength (10 CP) lets you carry 20 more. It leads to Stamina (20 CP), which gives +10 HP.
  asks:
    - what does Strength do
    - what does Stamina do
    - which skill gives more HP
    - does Strength add damage
    - how do i get more hp from a skill
    - does strength add damage
    - what does stamina need
    - how do i get more hit points from skills

- id: first-aid
  title: First Aid and Surgery
  origin: parent
  text: >-
    First Aid (10 CP) adds +5 to healing. It leads to Surgery (20 CP), which adds +5 more.
  see: [healing-items]
  asks:
    - what does the First Aid skill do
    - what does Surgery do
    - which skills improve healing
    - how do I become a better medic
    - how do i be a better medic
    - what does surgery add
    - what leads to surgery
    - how do i become a better medic

- id: hide
  title: Hide
  origin: parent
  text: >-
    Hide (10 CP) gives +20 to hide.
  see: [check]
  asks:
    - what does the Hide skill do
    - how do I get better at stealth
    - what is the bonus to hiding
    - what does the stealth skill give
    - cost of the hide skill

- id: casting
  title: Casting skills
  origin: parent
  text: >-
    Read Magic (10 CP) lets you cast spells, at 45% to hit. It leads to Combat Casting (20 CP), for
    +15, and then Advanced Casting (30 CP), for +15 more.
  see: [spells]
  asks:
    - how do I learn magic
    - what is my chance to hit with a spell
    - what does Read Magic do
    - do spells hit automatically
    - how do I become a better caster
    - can anyone cast spells
    - how do i become a caster
    - whats my chance to hit with spells
    - do i need a skill to use magic
    - how do i make spells more accurate

- id: melee-weapons
  title: Close weapons
  origin: parent
  text: >-
    Close weapons, by base to-hit, damage and weight: fist (unarmed) 20%, 4 bludgeon, 0; dagger
    (light) 20%, 4 piercing, 3; crowbar (light) 20%, 5 bludgeon, 5; rapier (light) 25%, 5 piercing,
    5; sword (light) 20%, 6 slashing, 6; greatsword (heavy) 15%, 7 slashing, 9.
  asks:
    - list the melee weapons
    - what close weapons are there
    - what is the best melee weapon
    - which weapons are light or heavy
    - dagger stats
    - how much does a punch do
    - what type of damage is a crowbar
    - which melee weapon is most accurate

- id: ranged-weapons
  title: Ranged weapons
  origin: parent
  text: >-
    Ranged weapons, by base to-hit, damage and weight: throwing knives (thrown) 20%, 5 piercing, 5;
    shortbow (archery) 25%, 7 piercing, 4; pistol (firearm) 30%, 7 ballistic, 4; shotgun (firearm)
    10%, 10 ballistic, 6; flamethrower (firearm) 20%, 9 fire, 7.
  asks:
    - list the ranged weapons
    - what guns are there
    - what is the best ranged weapon
    - which weapons count as firearms
    - how hard does the shotgun hit
    - bow stats
    - which gun is best
    - flamethrower numbers

- id: armor
  title: Armor
  origin: parent
  text: >-
    The armor on offer, by weight: leather jacket 7, bulletproof vest 8, chainmail shirt 14, riot
    armor 19 and plate armor 20. Each has its own soak for each type of damage.
  see: [soak, juggernaut]
  asks:
    - what armor is there
    - list the armors
    - which armor is the lightest
    - what can I wear for protection
    - what armors are there
    - which armor is lightest

- id: leather-jacket
  title: Leather jacket
  origin: parent
  text: >-
    A leather jacket weighs 7. It soaks 2 slashing, 1 piercing, 0 bludgeon, 1 ballistic, 2 fire, 0
    cold and 0 electrical.
  see: [soak]
  asks:
    - what does a leather jacket protect against
    - leather armor stats
    - how good is the biker jacket
    - what does leather protect against

- id: bulletproof-vest
  title: Bulletproof vest
  origin: parent
  text: >-
    A bulletproof vest weighs 8. It soaks 1 slashing, 0 piercing, 1 bludgeon, 2 ballistic, 0 fire, 0
    cold and 2 electrical.
  see: [soak]
  asks:
    - what does a bulletproof vest protect against
    - does a vest stop bullets or knives
    - how good is kevlar
    - what does the vest protect against

- id: chainmail-shirt
  title: Chainmail shirt
  origin: parent
  text: >-
    A chainmail shirt weighs 14. It soaks 3 slashing, 2 piercing, 1 bludgeon, 2 ballistic, 1 fire, 2
    cold and 1 electrical.
  see: [soak]
  asks:
    - what does chainmail protect against
    - chain shirt stats
    - how good is chain
    - what does mail protect against

- id: riot-armor
  title: Riot armor
  origin: parent
  text: >-
    Riot armor weighs 19. It soaks 3 slashing, 2 piercing, 2 bludgeon, 3 ballistic, 2 fire, 1 cold
    and 1 electrical.
  see: [soak]
  asks:
    - what does riot armor protect against
    - riot gear stats
    - how good is riot gear
    - what does the riot suit protect against

- id: plate-armor
  title: Plate armor
  origin: parent
  text: >-
    Plate armor weighs 20. It soaks 3 slashing, 3 piercing, 2 bludgeon, 2 ballistic, 1 fire, 1 cold
    and 1 electrical.
  see: [soak]
  asks:
    - what does plate armor protect against
    - full plate stats
    - how good is full plate
    - what does plate protect against

- id: spells
  title: Attack spells
  origin: house
  text: >-
    Bludgeon, slashing and piercing bolts deal 2d4 for 1 MP, and cost 2 CP each to learn. Fire, cold
    and electrical bolts deal 2d5 for 2 MP, and cost 4 CP. Acid, holy and unholy bolts deal 2d6 for
    3 MP, and cost 6 CP.
  see: [casting]
  asks:
    - what spells are there
    - how much damage do spells do
    - how much MP does a spell cost
    - how much CP does it cost to learn a spell
    - what is the strongest spell
    - list the bolts
    - what attack spells are there
    - how much mp does a holy bolt use
    - what does it cost to learn a bolt
    - damage of the ice spell

- id: self-healing
  title: The self-healing spell
  origin: house
  text: >-
    The self-healing spell restores 5 HP to the caster for 6 MP. It costs 10 CP to learn.
  see: [casting]
  asks:
    - can I heal with magic
    - how much MP is the heal spell
    - can I cast self-healing on someone else
    - how much does the healing spell restore
    - can i cast heal on a friend
    - mp for healing myself
    - is there magic to mend myself
    - can i cast my heal on a friend

- id: healing-items
  title: First-aid kits and potions
  origin: parent
  text: >-
    A first-aid kit heals 5 HP and weighs 2. A healing potion heals 30 HP and weighs 1.
  see: [first-aid]
  asks:
    - how much does a potion heal
    - what does a first-aid kit do
    - what healing items are there
    - how much does a potion or kit weigh
    - how much does a potion restore
    - what does a kit give back
    - what can i use to patch up
    - how much does a medkit restore
