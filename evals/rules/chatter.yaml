# Model-written and model-labelled: stray numbers, sums of several steps, and loose words. A set to tune on.
infinite-city:
  lookup: |
    day 3 of the heist, 6 guards outside, and we had a week to pick the spot and set up. which stat when the shooting starts :: combat-stat :: plan
    my girl is 19 and has 2 cats. she just wants to peek around apartment 4b, do i need dice for that :: no-roll :: no roll
    we've got 800 creds between 4 of us. i tell the dockmaster he gets 100 if he looks away, and ill really pay. move? :: network :: network
    got a 12 scaring the landlord on the 9th floor, does he come after me later :: bully :: get away
    got a 7 rigging a zipline out of 3 belts and a mop, whats the catch :: improv :: act fast
    11 on poking the glowing cube, what do i get :: risk risk-picks :: two
    we're on hour 2 of this session and i have a spare hold from the last brawl. still good? :: hold-timing :: lost
    theres 5 goons and their captain. if the goons leg it does the captain go too :: drive-off :: higher grade
    i worked out the teleport ring 2 sessions back. do i need to roll every time i use it :: risk-understood :: no roll
    Ana wants to talk my character into the job with a 50/50 split, does she roll against me :: network-pc :: no roll
    i told Rob's guy id break his legs and got an 8, he says no. what happens to him :: bully-pc :: costs nothing
    the gm says no way can i beat a 300 ft kaiju. if i roll well anyway do i get anything :: impossible-objective :: hold
    i stiffed the fixer on 2 payments and now its resurfaced, whats it do mechanically :: threads-return :: -1 forward
    whats the starting kit :: new-character :: weapon
    is a fight multiple rounds or what :: one-roll :: one combat roll
    nothing special about this fight, just a bar punch up at 1am. stat? :: combat-stat-choice :: improv
    a sniper opens up from 400 meters while im buying noodles and i hit the deck. roll what :: sudden-danger :: improv
    how beefy are minions :: npc-harm :: \b2\b
    nuke dmg :: weapon-damage :: \b4\b
    i got the feared thing last fight, when do i get to use it :: feared :: next roll
    sitting on 3 harm for 2 weeks now and no medic in the crew, does it ever go away :: healing harm :: stays|stable|3 harm
    if i pitch in on Mo's roll can it blow back on me :: help :: shares the risk
    can i nab the wizards spell off him as my goal :: seize :: cannot be seized
    put 2 hold into protecting the crowd, is that better than 1 :: hold-once :: nothing
    i promise the kid 20 creds but im flat broke and know it. network? :: empty-threat :: trick
  calculation: |
    rolled 3 and 3, trick +1, and i have +1 forward. what do i get :: roll trick :: \b8\b
    dice came up 5 and 2, network is -1, friend is helping. result :: roll network help :: = 7\b
    2 of us against 4 cops, outnumbered? :: outnumbered :: ^yes
    im alone vs 2 guys, am i outnumbered :: outnumbered :: ^no
    3 of us, 7 cultists with knives, i have 0 armor, no hold. what do i take :: damage-taken incoming-damage :: take 3 harm
    rolled 10 in the fight, 1 hold on bystanders and the rest on me. they have rifles, armor 0. harm? :: damage-taken :: take 1 harm
    a boss is on 2 harm already and i have a sword, can i drive him off :: drive-off :: ^yes
    boss has taken 3 harm, i hit with a rifle. is he down :: npc-harm :: ^yes
    how many rolls to drop a boss with my pistol :: npc-harm :: 3 combat rolls
    i have 3 xp and just missed 2 rolls, can i buy a stat :: advancement :: ^yes|buys 1
    how much xp to take improv from -1 to +2 :: advancement :: 15 xp
    im at 1 harm in room 30 and a grenade goes off, armor 1. where does that put me :: damage-taken :: makes 4
    5 harm, the doc treated me, how long till im fine :: healing :: 5 days
    ive got -2 forward and -2 forward and a +1, net? :: forward-stacking :: -3
    me with fists, Lee with a sword, Kim with a rocket launcher, all 25 years old. what do we deal :: team-arms :: deals? 4
    their crew has 2 knives and a military rifle, i have armor 2. how much gets through :: damage-taken :: take 1 harm
    my ally gets hit for 3, she has 1 armor and i spend 1 hold on her. her harm? :: damage-taken allies :: \b1 harm
    rolled 8 in a fight vs handguns, i have 1 armor and use the hold on myself. harm :: damage-taken :: take 0 harm
  premise: |
    i rolled a 12 so my pistol does double, thats 4 right :: combat-damage weapon-damage :: does not change|fixed
    my armor 3 suit should stop rifles cold yeah :: armor :: most
    i get xp for every 10+ so thats 3 this session right :: miss-xp :: miss
    since hold lets me add damage how much does each one add :: hold-options :: less damage
    5 guys with pistols so thats 10 damage coming at me right :: incoming-damage :: best weapon
    a 7-9 on risk gives 2 picks, which should i take :: risk risk-picks :: one on 7-9|pick one
    3 harm heals overnight so im good tomorrow yes? :: healing harm :: treat
  follow-up: |
    what does trick do on a 10+ >> and on another player :: trick-pc :: credible
    what stat if we're ambushed >> what if none of those apply :: combat-stat-choice :: improv
    what do i get for missing >> what do i spend it on :: advancement :: 5 xp
    what does helping give >> any downside :: help :: risk
    how does forward work >> do they stack :: forward-stacking :: stack
    what happens on a risk miss >> does armor help with that :: risk-harm risk-miss :: ignores armor
    how do i drive off a mook >> and a boss? :: drive-off :: boss at 4
    what can i spend hold on >> can i keep some for later :: hold-timing :: lost
    how much do fists do >> rifle? :: weapon-damage :: \b3\b
    what does plan do on a 10+ >> and a partial :: plan :: snag
  uncovered: |
    we have 2 vans and 60 miles to cover, how long is the drive
    whats the rent on a safehouse
    how many shots before i need to reload
    can i get a cybernetic arm
    how do i learn a new spell
    how much does a week in hospital cost
dungeon-melee:
  lookup: |
    room 14, 2 hours in, and the floor drops me 20 ft onto spikes. does my chain do anything :: hazards :: armor applies
    my bard has 9 hp and 40 gold and wants to talk the toll guy down. what do i need :: parley :: leverage
    got a 9 trying to remember stuff about liches, what do i learn :: spout-lore :: interesting
    i got 8 casting, level 2 wizard with 3 scrolls, whats it cost me :: cast-a-spell :: attention
    rolled 10 shielding the 2 kids behind me, how much hold :: defend :: 3 hold
    we have 3 torches and 1 orc left. i tackled him last turn, can he still swing at me :: pin :: cannot strike
    ive been gushing blood for 4 moves and im at 1 hp, can it finish me :: bleeding :: never your last
    3 of us down in the 2nd room and the thief is stable. do we all reroll :: left-for-dead :: 4 hours
    can my wizard mind control the ogre :: wizard-spells :: no monster
    whats the heal on cure light :: cleric-spells :: 1d8
    i spent 2 turns digging for a potion while 3 gnolls watched. do they get a free hit :: ignoring-a-fight :: deals its damage
    greatsword and shield together ok? :: weapons :: both hands
    made my last breath with an 11, can i stand up and swing :: stable :: unconscious
    my wound wont heal and we have 4 potions, any use :: stubborn-wound :: safe days
    i have control of goblin 1, does that carry to goblin 2 :: control :: separately
    i got 7 on assault and just keep hacking. what happens :: press-on assault :: tak\w+ (the enemy|their)
    i wanna mess up Tom's roll, what does he get :: aid-or-interfere :: -2
    paladin hit die for damage :: classes :: d10
    got a 4 on force your way against 2 bandits, anything i can do :: force-miss avoid-move :: avoid
    what numbers go on a new sheet :: scores :: 16, 15
    gm knocked me on my back after a miss, whats that do :: enemy-moves :: -2
    i set up an advantage on the troll but now want to use the +1 on the goblin :: acting-on-advantage :: that enemy
    prying up a 400 lb stone lid, nobody around. is that force your way :: force-no-enemy :: defy danger
  calculation: |
    druid, 14 wis, 13 con, 30 years old. hp? :: max-hp :: \b19\b
    paladin with con 16 on 5 hp, we camp. where am i :: camp :: \b18\b
    thief con 9 at 10 hp drinks a potion, new hp :: potion :: to 15\b
    im at 6 of 20 hp and use 2 bandages, where do i end up :: tending :: \b14\b
    i roll 7 on my damage die with a sword against a skeleton. how much does it take :: monsters weapons :: takes 7\b
    rapier, rolled 4 damage on a gnoll, does it die :: monsters :: ^no
    hammer vs dragon, die shows 9, what gets through :: monsters :: takes 5\b
    crossbow, 1 ally with me, damage die came up 3. total damage? :: weapons allies :: \b5\b
    str 16, in plate, rolled 6 on the dice for assault. total? :: assault clumsy :: = 7\b
    wis 8, dice show 4 and 4 on discern realities, result? :: discern-realities :: = 7\b
    str 16 but im weak, 10 on force your way, picks :: picks force-your-way :: 2 picks
    3 orcs hit me together and the die shows 4, i have no armor. damage? :: several-attackers :: take 8\b
    ogre rolls a 6 on its d8, im in leather. how bad :: wounds :: take 10\b :: severe
    troll hits for 11, i have scale and 20 hp, 3 rations. hp left and wound? :: wounds :: 11 hp left
    level 2 with 12 xp, can i level and whats left :: level-up :: \b3\b (xp )?left
    i have 2 debilities, how many days in town to clear both :: safe-day clear-debility :: \b6 days
    bleeding at 8 hp and i roll 3 moves, hp now? :: bleeding :: \b5\b
    i flee with an 8 and the ogre rolls 10 damage, no armor. what do i take :: breaking-away :: take 5\b
    plate and a shield vs an orc that rolled 7 total, how much do i take :: wounds :: take 4\b
    took 5 then 4 in the same fight, no armor, do i get a wound :: wound-bands :: ^no
  premise: |
    chain is 2 armor and clumsy right :: armor clumsy :: gives 1
    since my hammer has piercing it does +1 to the unarmored orc yeah :: piercing :: adds no damage
    i hit the troll for 12 so which mortal wound does it get :: wounds-pcs-only :: player characters only
    knocking out costs -2 to the roll, can aid offset that :: subduing :: costs nothing
    we camped so my sick debility is gone, do i also get hp :: clear-debility :: does not clear
    3 goblins so 3d6 damage right :: several-attackers :: highest
    missed my assault so i defy danger to dodge, which stat :: assault-miss :: cannot avoid
  follow-up: |
    what does disarming do >> does it work on a dragon :: disarm :: no weapon
    how much does a potion heal >> and a bandage :: tending :: \b4\b
    what does a 7-9 on parley do >> which stat is it :: parley :: cha
    what are the lesser consequences >> and the severe ones :: severe-wounds :: two debilities
    what does bless do >> how long does it last :: cleric-spells :: fight ends
    how do i get control >> how do i lose it :: control :: pulling back
    what does weak do >> how do i get rid of it :: clear-debility safe-day :: three
    how do i run from a fight >> what if i fail :: breaking-away :: you stay
    modifier for 13 >> 18? :: modifiers :: \+3
    what does the greatsword add >> and an axe :: weapons :: \+1
  uncovered: |
    how much can my fighter carry, he has 16 str and 3 sacks
    whats a night at the inn cost
    how far does a longbow shoot
    stats for a giant spider
    can i brew my own potions
    how fast can we march in a day
nexus-d100:
  lookup: |
    round 6, 3 husks left, we're all under 10 hp. how do we bug out :: fleeing :: check
    im level 9 with 40 ap and i fell off a 3 storey roof, does my plate help :: hazards :: soaks
    got killed by a trap at 4pm with nobody around, how long till im back :: respawn-outside-combat :: immediate
    all 4 of us are dead in round 7, is that it :: party-wipe :: keep ticking
    ive got 2 passes and 44 ap, do i take them both in a row :: pass-order :: first pass before
    im tier 2 now with 60 cp banked, is hide 20 for me :: skill-tier :: never cost more
    needed 50, rolled 47 on a climb. gm says theres a snag?? :: narrow-success :: snag
    holding a sword and 2 knives, does it cost ap to pull out my pistol and shoot :: changing-gear :: free
    my angel is level 12 with 25 morality, can i fly in the jugg :: juggernaut-skills :: bars
    can i just tell the gm i keep whacking it :: standing-order :: keep attacking
    the guy with 0 ap, does he count as the slowest :: pass-reference :: more than 0
    i want to take the cultist prisoner, he has 3 hp left. how :: subduing :: unconscious
    bandit is down to 6 of 20 hp, is he easier to talk down :: talking-down :: half
    whats the heal spell cost :: self-healing :: 6 mp
    fight ended 1 round after i came back, do i keep the minus :: respawn-penalty-ends :: ends
    i died with 2 ap, what do i come back with ap wise :: respawn-gear :: raised to 10
    can my new guy start in the jugg :: juggernaut-not-starting :: not starting
    what does phase step get me :: transcendent-skills path-skills :: \+5
    crowbar dmg :: melee-weapons :: \b5\b
    i stabbed from the shadows, am i still hidden :: hiding :: gives you away
    when do i hit tier 3 :: tiers :: 250
    does the jugg do anything vs unholy :: juggernaut-soak :: \b0\b
  calculation: |
    level 20, 3 followers, whats my max ap :: pools :: \b60\b
    sword with melee combat and melee weapons, he has dodge and advanced dodge. chance? :: to-hit :: 50%
    shotgun vs riot armor, 2 shots land. total? :: soak :: \b14\b
    husk has 20 hp and no armor, how many pistol hits to kill it :: ranged-weapons soak :: \b3 hits
    i have 26 mp, how many fire bolts can i cast :: spells :: \b13\b
    level 11 caster, how many holy bolts from full :: spells :: \b10\b
    im level 16, what hp do i respawn with :: respawn-health :: \b28\b
    died 3 times at level 8, how much cp is that :: respawn-cost :: \b30\b
    level 20, at 12 hp, sleep 10 hours. hp after? :: rest :: to 24\b
    im at 0 ap, we hang around 5 hours with 2 npcs. ap now? :: recovery :: \b20\b
    ive got strength, carrying the juggernaut, a shotgun and 3 potions. how much room left :: carry :: \b16\b
    starting 60 cp, i buy firearms and evasion with ranged combat as my freebie. whats left :: ranged-skills skill-cost :: leaves 20\b
    easy task, im hiding with the hide skill, in the jugg. target number? :: check :: under 70
    fleeing to somewhere new and i have wings, what do i need :: fleeing :: under 50
    morality 18, i talk down 2 foes. where am i :: common-deeds :: \b20\b
    morality -16, i attack a bystander but dont kill him. now what is it :: common-deeds :: -18
    i have 30 ap, attack and fumble. ap left? :: fumble :: \b27\b
    punch in the jugg against a leather jacket, damage :: juggernaut-damage soak :: deals 7\b
    put the jugg on and then attack 3 times, total ap :: juggernaut-equip juggernaut-ap :: \b16\b
    kit with first aid and surgery, im on 20 of 50 hp. where do i end up :: healing-items :: to 35\b
    how much cp do i get going from level 9 to 12 :: level-cp :: \b60\b
    base 65 to hit from hiding vs 5 defense, at 2am in sector 7. chance and crit range? :: to-hit :: 70% :: 1-10
    dodge, advanced dodge and wings, whats my close defense :: defense dodge :: \b20\b
    we have 50, 31 and 15 ap. how many passes for the 31 guy :: passes :: 31 ap gets 2
  premise: |
    crit doubles after soak so 6 minus 3 times 2 is 6 right :: critical-damage :: before soak
    i lose my gear on death so should i stash my 2 swords :: respawn-gear :: keep
    i roll initiative with a d100 plus what :: initiative :: ap
    evasion gives +5 against swords too so im at 10 right :: evasion defense :: neither helps|separate
    i can sleep 6 hours twice for 20% yeah :: rest rest-limits :: once a day
    the husk we killed respawns in 3 rounds so should we run :: npcs :: not respawn
    my fire bolt gets +3 in the jugg, is that before the crit :: juggernaut-damage :: spells do not
  follow-up: |
    what does evasion do >> what do i need for it :: evasion :: ranged combat
    how much does plate weigh >> and how much slashing does it stop :: plate-armor :: 3 slashing
    what does a crit do >> and a fumble :: fumble :: 2 more ap
    how long is the respawn wait >> what about outside a fight :: respawn-outside-combat :: immediate
    who goes first >> what if its a tie :: initiative :: higher level
    what does the whip of suffering do >> whats next after it :: demon-skills :: death touch
    how much ap comes back per hour >> mp? :: recovery :: 2 mp
    what does strength do >> and stamina :: strength :: 10 hp
    how do i flee >> do wings help :: fleeing angel-skills :: 20
    what does the jugg soak >> can i wear other armor with it :: juggernaut-other-armor :: cannot
    cp per level in tier 1 >> and tier 3 :: level-cp :: 30 cp
  uncovered: |
    how much does ammo cost
    were 3 days from the city with 2 horses, how fast do they go
    can i enchant my sword
    how far can i throw a knife
    do i need to eat
    can i have a familiar
