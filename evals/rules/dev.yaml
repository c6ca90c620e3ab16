# Model-written and model-labelled. A set to tune on. cases.py gives the format.
infinite-city:
  lookup: |
    does my vest stop the backlash :: risk-harm :: ignores armor
    we're massively outgunned, which stat for the battle :: combat-stat :: \brisk\b
    i call in all my contacts to help in the brawl, what do i roll :: combat-stat :: network
    ive rigged the room with traps they dont know about, combat stat? :: combat-stat :: trick
    nothing on the circumstance list fits my fight :: combat-stat-choice :: improv
    how does fighting work in this thing :: combat :: objective
    what do I have to say before a fight starts :: objective combat :: objective
    how much does a kick do :: weapon-damage :: \b1\b
    magic sword damage :: weapon-damage :: \b3\b
    how do i stop the gang from coming after us later :: hold-threads hold-options :: payback
    can hold protect my friend :: allies hold-options :: ally
    what's the point of the word spreads option :: feared hold-options :: \+1 forward
    does the bully bonus from being feared work in a fight :: feared :: combat roll
    do i spend hold before or after i get hurt :: hold-timing :: before
    is buying no payback twice any use :: hold-once :: nothing
    what if what i want from the fight cant be done :: impossible-objective :: before you roll
    how many hits can a goon take :: npc-harm :: \b2\b
    whats the best armour i can get :: armor :: \b2\b
    how quick do i recover from a couple of harm :: healing :: a night
    is 3 harm going to kill me over time :: healing harm :: stable|stays
    what does +1 forward even mean :: forward :: next roll
    how do you earn experience :: miss-xp :: miss
    highest a stat can go? :: advancement :: \+3
    what can the MC do to me when i fail :: miss :: separat
    a brick falls toward my head, what do i roll to dodge :: sudden-danger :: improv
    what do i roll to macgyver something from junk :: improv :: improv
    full success on improv gives what :: improv :: \+1 forward
    what move is bribing a cop :: network :: network
    can i lie to another player's character and make them believe it :: trick-pc :: never forces
    what happens if a PC refuses after i bully them on a 10+ :: bully-pc :: -1 forward
    i figured out the artifact last session, do i roll again to use it :: risk-understood :: no roll
    what are the risk options :: risk-picks risk :: side effect
    name the attributes :: stats :: Plan, Improv
    what dice does this game use :: roll :: 2d6
    what gear do i start with :: new-character :: weapon
    weak hit on plan? :: plan :: snag
    do i roll for each punch or once for the whole fight :: one-roll :: one objective
    is harm different from damage :: damage-taken :: same track
    does being outnumbered matter :: incoming-damage :: \+1
    what's this game based on :: credits :: Apocalypse
    ok so last night Dave tried to con the customs officer and we argued for ages, which move covers that :: trick :: trick
    can the same risk pick be chosen twice :: risk-unpicked :: different|twice
  calculation: |
    i rolled a 10 in a fight how many holds :: hold :: 3 hold :: !1 hold
    total of six on the combat move :: combat-miss :: no hold
    4 and 4 on the dice plus 2 bully in combat, hold? :: hold :: 3 hold :: !1 hold
    rolled 6+1 for combat :: hold :: 1 hold :: !3 hold
    damage 4 armor 1 hold 2 :: damage-taken :: \b1 harm
    enemy has military rifles, i have 1 armor and spend two hold on myself :: damage-taken :: \b(0|no) harm
    stabbed with a knife, no armor, how much harm :: damage-taken :: \b2 harm
    3 harm incoming and i wear 2-armor :: damage-taken :: \b1 harm
    i rolled 8 in combat against a handgun with 0 armor, whats the least damage i can take :: damage-taken :: \b1 harm
    whats my chance of at least a 7 with +1 :: roll :: 72\.2
    probability of a strong hit at +3 :: roll :: 58\.3
    odds with plan 0 :: roll :: 41\.7
    12 on risk :: risk :: pick two :: !pick one
    got a 5 on my risk roll :: risk-miss :: side effect
    i got 8 lying to the guard :: trick :: time away :: !convincing
    is a 7 a hit :: hit roll :: weak hit|7 or more
    +2 forward and -1 forward together? :: forward-stacking :: \+1\b
    5 harm and treated, how many days til im fine :: healing :: 5 days
    im at 2 harm and take 3 more, how bad is it :: harm :: 5 harm
    can my assault rifle take out a boss in one go :: take-out npc-harm :: not enough
    does a sword kill a mook :: take-out npc-harm :: enough :: !not enough
    xp to raise a stat from +1 to +3 :: advancement :: 10 XP
    rolled 9 with +1 forward on improv :: improv :: better than
    how much hold do i get :: hold :: 1 hold :: 3 hold
  premise: |
    armor soaks the risk harm right? :: risk-harm :: ignores armor
    since hold carries over between fights how much can i store :: hold-timing :: lost
    handguns do 3 damage don't they :: weapon-damage :: \b2\b
    i thought there were 8 harm boxes :: harm :: 6 boxes
    which stat is used for combat, is it always Bully? :: combat-stat :: circumstances
    a 10+ gives 2 hold, yes? :: hold :: 3 hold
    so i roll a d20 and add my stat? :: roll :: 2d6
    where do i put my strength score :: stats :: Plan, Improv
  uncovered: |
    how does initiative work with snipers on rooftops
    how much is rent in the city
    can i get cybernetic implants
    what languages do aliens speak
    is there a sanity mechanic
    how many spells can i know
    how do i repair my armor
    how much can i carry
    what's the range on a handgun
    how does stealth work at night
    can my character have children
    what happens if i get set on fire
    how big is a team
    tell me a joke
    how do i level up my gang's hideout
    what is thac0
dungeon-melee:
  lookup: |
    what can i choose from on force your way :: force-options force-your-way :: advantage
    when do i get to roll assault :: assault assault-or-force :: control
    flubbed my assault roll, consequences? :: assault-miss :: takes control
    what happens if i keep attacking on a 7-9 assault :: press-on assault :: take the enemy's attack|taking their attack
    if i dont choose avoid resistance do i get hit :: picks-distinct :: deals its damage
    what does making an advantage get me :: force-advantage force-options :: \+1 forward
    can i dodge the enemys move after missing FYW :: avoid-move force-miss :: avoid
    who has control at the start of a fair fight :: control :: nobody
    how do you lose control :: control :: pulling back
    can i just decide to use assault :: move-choice assault-or-force :: engine|only while
    what are the minor wound options :: lesser-wounds :: bleeding
    who picks on a severe injury :: severe-injury wounds :: GM picks two
    what's the wound table :: wounds :: 7-9 :: 10-11
    im stunned from a hit, can i do anything :: stunned :: defy danger
    my wound resists healing, will a potion fix it :: stubborn-wound :: safe days
    can a goblin ever wound me :: wound-reach :: never
    what does piercing do :: piercing :: cancels
    armor value of leather :: armor :: \b1 armor
    can hp go negative :: damage-floor :: never goes negative
    which stat does confused hit :: debilities :: WIS
    what does stable mean :: stable :: unconscious
    do i need food to camp :: camp :: ration
    how much do i heal staying at an inn for a day :: safe-day :: all
    dragon stats :: monsters :: \b16\b :: !goblin
    how much damage do orcs do :: monsters :: d6\+2
    which classes can i play :: classes :: Paladin
    whats the stat array :: scores :: 16, 15
    what stat to leap out of the way of a boulder :: defy-danger :: DEX
    mixed result on volley? :: volley :: ammo
    how do i protect the wizard :: defend :: CON
    what can i do with defend hold :: defend-options :: halve
    roll to remember stuff about a monster? :: spout-lore :: INT
    how do i help an ally's roll :: aid-or-interfere :: bonds
    what happens on a 7-9 when casting :: cast-a-spell :: attention
    what do i get when i level :: level-up :: \+1
    what's ongoing vs forward :: forward :: every such roll
    is there an option so you only do damage on 10+ :: damage-on-strong-hit-only :: off by default
    do two hits in a row add up for the wound table :: wound-bands :: not stack
    our paladin got knocked on his butt by a wound, does he keep control :: lost-footing control :: lose
    whats the perception check here :: discern-realities :: WIS
  calculation: |
    str 3, rolled 12 on force your way :: picks :: 4 picks
    how many picks with +1 strength on a 9 :: picks :: 1 pick\b
    how many picks do i get with str +2 :: picks :: 2 picks :: \b3\b
    force your way 5 with STR +3, how many options :: picks force-miss :: no picks|nothing
    strength 16, rolled 10+ on fyw :: picks :: 3 picks
    10 damage and 1 armor what wound :: wounds :: badly hurt
    what wound is 11 damage after armor :: wounds :: severe injury :: !mortal
    troll rolls 13, i have plate and shield :: wounds :: \b9\b :: badly hurt
    dragon hits me for 15 in plate :: wounds :: \b15\b :: mortal
    an orc does 8 to me, leather armor :: wounds :: \b8\b :: badly hurt
    hit for eight, armour two, i have 5 hp left :: last-breath :: last breath
    fighter with con 16 hp? :: max-hp :: \b26\b
    how many hit points does my bard have, CON is 9 :: max-hp :: \b15\b
    modifier for dex 8 :: modifiers :: -1
    18 strength gives what bonus :: modifiers :: \+3
    im level 3, how much xp to level up :: level-up :: \b10 XP
    xp to reach level 6 :: level-up :: \b12 XP
    camp with max hp 18, currently at 4 :: camp :: \b9 HP
    3 bandits attack together, damage? :: several-attackers :: d6\+2
    an ogre and two goblins all hit me at once what do they roll :: several-attackers :: d8\+7
    chain and shield armor total :: armor :: \b2 armor
    odds of hitting on force your way :: roll :: 58\.3
    chance to get 10+ on assault with str +2 :: roll :: 41\.7
    rolled 11 on assault :: assault :: deal your damage :: !pull back
    i got a 4 on last breath :: last-breath :: you die :: !bargain
    discern realities 8, how many questions :: discern-realities :: ask 1
    im at 6 of 20 hp and drink a potion :: potion :: \b16\b
    str 16 but im weak, whats my modifier :: modifiers debilities :: \+1
    i hit a skeleton for 6, is it dead :: monsters :: \b5\b
    whats the max damage an ogre can do :: monsters wound-reach :: \b13\b
  premise: |
    force your way is 2d6+STR right? :: force-no-stat :: no stat
    plate is 4 armor isn't it :: armor :: \b3\b
    potions heal 10 and cure a debility at the same time yeah :: potion :: not both
    since wizards roll d8 damage why play a thief :: classes :: d4
    assault uses dex, correct? :: assault :: STR
    when three goblins attack each rolls its own damage right :: several-attackers :: highest|d6\+2|one roll
    i thought a level cost 10 xp flat :: level-up :: level \+ 7
    the GM picks my severe wound, right? :: severe-injury wounds :: player picks|you pick
  uncovered: |
    how do opportunity attacks work
    what's the carrying capacity of a mule
    stats for a vampire
    can i play a monk
    how much does an inn cost per night
    how does flanking work
    rules for fighting in the dark
    how do i pick a lock
    can paladins lay on hands
    what alignment can a thief be
    how many arrows in a quiver
    is there a critical hit on double sixes
    how do i resurrect a dead friend
    how fast does a dragon fly
    what time is it
    can i enchant my sword
nexus-d100:
  lookup: |
    what happens when i die :: respawn :: 3 rounds
    how much health do i come back with :: respawn-health respawn :: 50%
    is respawn paid in ap or cp :: respawn-currency respawn-cost :: cp
    if i die again while debuffed does the penalty stack :: respawn-penalty-ends :: not stack
    killed by a trap outside of a fight, do i still wait :: respawn-outside-combat :: immediate
    how is turn order decided :: initiative :: AP
    how do i get extra actions in a round :: passes :: twice
    whose ap do i compare against for passes :: pass-reference passes :: lowest
    do i take both my passes back to back :: pass-order :: first pass before
    what does a crit do :: critical-damage :: double
    do i need to confirm crits :: critical-roll :: no second roll
    is a nat 100 always bad :: critical-roll :: always a fumble
    how do i work out my hit chance :: to-hit :: base
    can defence be less than zero :: negative-defense :: below 0
    does wearing two armors add the soak :: soak :: not stack
    drawbacks of the juggernaut :: juggernaut-penalties juggernaut :: doubled
    does jugg boost my gun damage :: juggernaut-damage :: ranged attacks and spells do not
    is death touch ok in juggernaut armor :: juggernaut-skills :: allows
    can i begin the game with the juggernaut :: juggernaut-not-starting :: not starting
    how much does the jugg weigh :: juggernaut :: \b45\b
    juggernaut vs acid? :: juggernaut-soak :: \b5\b
    how much does chainmail soak against cold :: chainmail-shirt :: \b2 cold
    rapier damage :: melee-weapons :: 5 piercing :: !dagger
    which weapon hits hardest :: ranged-weapons melee-weapons :: shotgun
    best armor against bullets :: riot-armor juggernaut-soak :: riot|juggernaut
    what does stamina give :: strength :: \+10 HP
    how much is advanced dodge :: dodge :: 30 CP
    what skill do i need to cast spells :: casting :: Read Magic
    is there a healing spell :: self-healing :: 5 HP
    medkit heals how much :: healing-items :: 5 HP
    what level do i start at :: new-character :: level 7
    level cap? :: tiers :: \b30\b
    how do i become an angel :: paths morality :: 20 or more
    how much does murder change my karma :: deeds :: 1 to 5
    do npcs still have the removed skills :: removed-skills :: keep
    are all nexus clash spells allowed :: browser-spells :: available
    do we round up or down :: rounding :: round down
    does getting woken up ruin my rest :: rest rest-limits :: unbroken
    can i drink a potion after resting the same day :: rest-limits :: still work
    how much ap is an attack :: action-cost attack :: 1 AP
    do my old skills get pricier at tier 2 :: skill-tier :: never cost more
    who wrote this :: credits :: Kwan
  calculation: |
    im at 71% to hit, whats my crit range :: criticals :: 1-10\b :: !1-15
    crit and fumble for 90 :: criticals :: 1-20 :: !1-15
    14% chance, when do i fumble :: criticals :: 76-100 :: !81-100
    to-hit 59.5 crit range? :: criticals :: 1-5\b :: !1-10\b
    65 to hit, rolled 66 :: attack :: a miss
    got a 97 on the die at 70% :: criticals :: a fumble
    chance of a fumble at forty five percent to hit :: criticals :: 10%
    80% to hit but im in the juggernaut now, crit range? :: criticals :: 1-10\b
    to hit 70, just respawned, what's my crit range :: criticals :: 1-5\b
    me 50 ap, enemy 25. passes? :: passes :: 2 passes
    i've got 29 AP, lowest is 10 :: passes :: 2 passes
    we have 50, 31 and 15 ap, how many passes each :: passes :: 3 passes :: 2 passes :: 1 pass
    the thug has 40 ap and i have 13, how many passes does he get :: passes :: 3 passes
    how much ap do i need for 3 passes against 18 ap :: passes :: \b54\b
    i have 30 ap at level 7, he has 30 ap at level 9, who goes first :: initiative :: level 9
    killed on round two, which round do i return :: respawn-wait :: round 5
    died round 3, what's my penalty in round 8 :: respawn-penalty :: -15
    penalty on my 5th round alive :: respawn-penalty :: -5\b
    respawn cost at level 22 :: respawn-cost :: 22 CP
    tier 1 respawn cost :: respawn-cost :: 10 CP
    level 20, how much hp do i respawn with :: respawn-health :: \b30 HP
    rest 8h at 50 max hp :: rest :: \b7 HP
    how much does ten hours of sleep heal :: rest :: 20%
    level 12 character sleeps 6 hours :: rest :: \b5 HP
    im at 20/55 hp and rest for 12 hours :: rest :: \b11 HP
    shotgun vs riot armor :: soak :: deals 7
    dagger against juggernaut damage :: soak :: deals 1\b
    8 damage, soak 3, critical :: soak :: deals 13
    im in the juggernaut and crit with a greatsword on a guy in leather :: soak :: deals 18
    punching in the jugg does how much :: juggernaut-damage :: deals 7
    sword with melee combat and melee weapons, hit chance? :: to-hit :: 60%
    shortbow with advanced archery against someone with evasion, to hit :: to-hit :: 70%
    base 20, +25 from skills, enemy defense 10, what do i need to roll :: to-hit :: 35%
    tier 3 skill, 1 prerequisite, cp? :: skill-cost :: 60 CP
    total cp to get advanced firearms from scratch :: skill-cost ranged-skills :: 60 CP
    max ap at lvl 25 :: pools :: \b65\b
    what tier is level 19 :: tiers :: tier 2
    mp back after 3 hours :: recovery :: \b6 MP
    morality 15 at level 10, can i be an angel :: paths :: transcendent
    can i carry the juggernaut and a greatsword :: carry :: \b54\b
    hard check with hide skill, what's the target :: check :: \b50\b
    how much cp do i get for reaching level 12 :: level-cp :: 20 CP
  premise: |
    i come back at full hp right :: respawn-health :: 50%
    since resting 8 hours heals everything, why buy potions :: rest :: 15%
    lowest AP goes first, correct? :: initiative :: higher AP goes first
    juggernaut gives +10% defense doesnt it :: juggernaut-penalties :: lower
    at 50% to hit i crit on 1-10, right? :: criticals :: 1-5\b
    we start at level 1 yeah? :: new-character :: level 7
    a fumble makes me drop my weapon right :: fumble :: 2 more AP
    respawning is free at tier 1 isn't it :: respawn-cost :: 10 CP
  uncovered: |
    how far can i run in a pass
    how much ammo does a pistol have
    what does the lich class do
    can i throw a grenade
    how do i buy things in shops
    are there vehicles
    what's the penalty for shooting in the rain
    how do i disarm someone
    can angels marry demons
    how much does a katana weigh
    how do i enchant armor
    do i need to eat
    what is the weather like in valhalla
    how do i install python
    does the juggernaut let me breathe underwater
    how long does poison last
