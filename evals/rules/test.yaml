# Model-written and model-labelled. It has been tuned on. cases.py gives the format.
infinite-city:
  lookup: |
    we're setting an ambush at the docks, what do i roll for the fight :: combat-stat :: \bplan\b
    which stat if they jump us out of nowhere :: combat-stat sudden-danger :: improv
    whats on the menu for spending hold :: hold-options :: less damage :: bystander :: payback
    how hard does a sniper rifle hit :: weapon-damage :: \b3\b
    dmg for a grenade? :: weapon-damage :: \b4\b
    can i bank leftover hold for the next scrap :: hold-timing :: lost|cannot|\bno\b
    does my kevlar help against the harm from messing with alien gizmos :: risk-harm risk-picks :: ignores armor|not stop
    partial success on a bluff, how long do they buy it :: trick :: time away|for now
    how do i get better stats :: advancement :: 5 XP
    what happens once all my harm boxes are filled :: dying harm :: dying|\bdie\b
    can I pick less damage twice w/ my hold :: hold-repeat hold-options :: more than once|again|\byes\b
    how tough is a boss :: npc-harm :: \b6\b
    i want to offer another player a reward for helping me, do i roll :: network-pc :: no roll|\bno\b
    if my threat is a total bluff is it still bully :: empty-threat :: trick
    what numbers do i put on a fresh sheet :: new-character :: \+2, \+1, \+1, 0, 0
    can a taser kill somebody :: stun-weapons :: never kill|\bno\b|cannot
    what does my buddy pitching in give me :: help :: \+1
    what if i dont spend hold on the civilians :: hold-threads :: thread|collateral
    two of the fight circumstances apply at once, who decides :: combat-stat-choice :: player picks|player (chooses|decides)
    wat happens on a faild risk roll :: risk-miss :: harm :: side effect
    do wounds get worse if nobody patches me up :: healing harm :: 4-5 :: wors
    is the damage divided between me and my crew :: allies :: in full|not split
    how many +1 forwards can i pile up :: forward-stacking :: \+3
    do i need dice just to look around the room :: no-roll :: no roll|\bno\b
  calculation: |
    got an 11 in combat, how much hold is that :: hold :: 3 hold :: !1 hold
    combat roll came up 8. hold? :: hold :: 1 hold :: !3 hold
    dice show 3 and 2, my Plan is +1, do i get any hold :: combat-miss hold :: no hold|0 hold
    they hit for 3, i've got armor 1 and burn 1 hold. how much do i take :: damage-taken :: \b1 (harm|damage)|take 1\b
    shot with a handgun while wearing 2 armor, what do i mark :: damage-taken :: \b(0|no) (harm|damage)
    outnumbered by guys with assault rifles, armor 1, how much harm :: damage-taken incoming-damage :: \b3 (harm|damage)
    odds of a 10+ with a +2 stat? :: roll :: 41\.7|42%|15/36
    how likely am i to whiff at -1 :: roll :: 58(\.3)?%|21/36
    rolled a nine on risk how many do i pick :: risk risk-picks :: pick (one|1)|(one|1) pick :: !pick two
    i have +1, +1, +1 and another +1 forward, whats the total :: forward-stacking :: \+3
    sitting at 4 harm with no doctor for 2 days, where am i at :: healing :: 6 harm|dying
    will one pistol shot drop a tough npc :: npc-harm take-out :: \bno\b|not enough
    i rolled 10 to intimidate the bartender, what now :: bully :: get away
    i have 12 xp, how many stat bumps can i buy :: advancement :: \b(2|two)\b
    a tank shoots me, 2 armor, i put all 3 hold into it :: damage-taken :: \b(0|no) (harm|damage)
    7 on network with the fixer - result? :: network :: advance|favou?r
  premise: |
    since a 10+ in combat means i take no damage, what do i use hold for :: combat-damage hold-options combat :: even a miss or a 10\+|whatever you roll|1 less damage|still take
    I get 2 hold on a 7-9 right? :: hold combat :: 1 hold
    why does my 3 armor not count :: armor :: 0, 1 or 2|most
    what die do i roll for pistol damage :: weapon-damage :: fixed|not rolled|no (die|dice|roll)
    on a miss i deal no damage, correct? :: combat-damage combat-miss :: deal (yours|damage)|still deal
    a 10+ bully forces the other PC to obey doesnt it :: bully-pc :: still chooses|refuse
    it's 10 xp per stat increase isn't it :: advancement :: 5 XP
    i can come back from dying as many times as i like yeah? :: dying :: only once
  uncovered: |
    how far can i move in one turn
    what does a hoverbike cost
    rules for hacking a computer network?
    how much damage from falling off a roof
    can i play as a robot
    how many bullets does a handgun hold
    who is the mayor of the city
    does being drunk give a penalty
    how do car chases work
    whats a good pizza topping
    how do i open a portal to another reality
    can i swap playbooks
dungeon-melee:
  lookup: |
    do i add str when i force my way :: force-no-stat force-your-way :: no stat|not change the roll|\bno\b
    whats the difference between assault and FYW :: assault-or-force hack-and-slash :: control
    got a middling result on assault, what are my choices :: assault :: pull back :: press on
    how do i get the upper hand so i can use assault :: control :: surprise :: position
    list the nasty wounds :: severe-wounds :: two debilities :: limb
    kicking down a locked door, which move :: force-no-enemy :: defy danger
    whats a ranger's damage die :: classes :: d8 :: !d10
    how beefy is a troll :: monsters :: \b20\b
    any downside to wearing plate :: clumsy armor :: clumsy|-1 ongoing
    how do i get rid of shaky :: clear-debility safe-day :: three|\b3\b :: potion|days
    im at zero hp. now what :: last-breath :: last breath
    shooting my bow uses which stat :: volley :: DEX
    can i take deal damage two times on force your way :: picks-distinct :: only once|\bno\b
    do monsters get wounds too :: wounds-pcs-only :: player characters only|\bno\b
    what does a helaing potion do :: potion :: 10 HP
    what can i ask when i discern realites :: discern-questions :: about to happen
    if i back off after the enemy counters does anyone get hurt :: pull-back :: neither|no damage
    is there a bonus for fighters on force your way :: martial-bonus :: off|switch
    how long am i out of action for :: out-of-action :: fight
    broken arm penalty? :: disabled-limb :: -1
    what stat does the cleric cast with :: cast-a-spell :: WIS
    what do i need to talk a guard into something :: parley :: leverage|CHA
    is the wound based on damage before or after armour :: wound-bands :: after armor
    what do i get for failing a roll :: miss :: XP
  calculation: |
    STR +2 and I rolled 10 on force your way, how many options :: picks :: \b(3|three) (pick|option)
    str -1, got an 8, picks? :: picks :: \b(1|one) (pick|option) :: !2 on a
    my strength score is 17 and i rolled 7 to force my way. how many do i choose :: picks :: \b(2|two) (pick|option)
    strength 0, 11 on FYW :: picks :: \b(2|two) (pick|option)
    ogre clobbers me for 12, i'm in chainmail. how bad :: wounds :: \b11\b :: severe injury :: !mortal
    took 9 dmg with 3 armor, any wound? :: wounds :: \b6\b :: no wound|ignored :: !badly hurt
    14 damage, piercing 2, my armor is 3 - what happens :: wounds :: \b13\b :: mortal
    max hp for a wizard with 12 con :: max-hp :: \b16\b
    thief, constitution 15, hit points? :: max-hp :: \b21\b
    whats the mod for a 13 :: modifiers :: \+1 :: !\+2
    xp needed to go from level 4 to 5 :: level-up :: \b11\b
    i have 23 max hp how much do i get back from camping :: camp :: \b11\b
    four goblins gang up on me, whats the damage roll :: several-attackers :: d6 ?\+ ?3
    scale plus a shield is how much armor :: armor :: \b3 armor|armor (is |of )?3
    chance of surviving last breath outright :: last-breath roll :: 16\.7|17%|6/36
    rolled an 8 on last breath :: last-breath :: bargain :: !10\+ you live
    i deal 7 to a dragon, how much gets through :: monsters armor :: \b2 (damage|gets)
    got 12 on defend how much hold :: defend :: 3 hold :: !1 hold
  premise: |
    what do i add to hack and slash :: hack-and-slash :: no hack and slash|replaced
    12 damage is a mortal wound so i'm dead right :: mortal-wound :: not death|not dead
    i add CON to last breath don't i :: last-breath :: add nothing|no stat|nothing added
    since shields give +2 armor is it worth it :: armor :: \+1
    hp is base plus con modifier, yes? :: max-hp :: score
    camping heals me to full right :: camp :: half
    with STR 0 i get no picks on a 7-9, correct? :: picks :: \b(1|one) pick|at least 1
    can i stack weak twice for -2 :: debilities :: only once|not stack
  uncovered: |
    how does grappling work
    what are the stats for a beholder
    can i multiclass into barbarian
    how much gold is a longsword
    how long can i hold my breath underwater
    what does the druid's shapeshift do
    bonus for fighting on horseback?
    how much xp for killing a troll
    do elves have darkvision
    how do i hire a henchman
    whats the capital of france
    how does poison work
nexus-d100:
  lookup: |
    how long am i dead for :: respawn-wait respawn :: 3 rounds
    where do i pop back up after dying :: respawn-place respawn :: where you died
    do i drop my stuff when i get killed :: respawn-gear :: keep
    same AP as the enemy, who acts first :: initiative :: higher level
    can i fly with wings in the jugg suit :: juggernaut-skills :: bars|cannot|\bno\b
    ap to get out of the juggernaut :: juggernaut-equip juggernaut-removal :: \b5 AP
    what happens when i botch an attack :: fumble :: 2 more AP
    which skills got cut from the browser version :: removed-skills browser-skills :: not list|lists neither
    what do i need to turn into a demon :: paths morality :: -20
    shotgun stats pls :: ranged-weapons :: 10% :: 10 ballistic
    how many points do i get at chargen :: new-character :: 60 CP
    does dodge work vs bullets :: dodge :: neither helps|not help|close defense
    cant afford the respawn, am i just gone? :: respawn-debt :: debt
    how fast does mana come back :: recovery :: 2 MP
    im out of action points mid fight, what happens :: zero-ap :: no pass|cannot act
    can i wear a vest under the juggernaut :: juggernaut-other-armor :: cannot|\bno\b
    how much does a fire bolt cost to cast :: spells :: 2 MP
    do enemies come back after we kill them :: npcs :: not respawn
    how do non combat skill checks work :: check :: under 50
    what if we TPK :: party-wipe :: keep ticking
    how heavy is riot armour :: riot-armor armor :: \b19\b
    can i sleep twice in one day to heal more :: rest rest-limits :: once a day
    prereq for surgery? :: first-aid :: first aid
    how much can i lug around :: carry :: \b50\b
  calculation: |
    sitting on 68% to hit, what do i crit on :: criticals :: 1-10\b :: !1-15
    fumble range at 33 percent? :: criticals :: 86-100 :: !81-100
    to hit is exactly 75, crit range :: criticals :: 1-15 :: !1-10\b
    i need 52 and rolled a 93, is that a fumble :: criticals :: \byes\b|is a fumble
    rolled 12 with an 80% chance, crit? :: criticals :: \byes\b|is a critical
    i have 45 AP and the slowest guy has 20, how many passes :: passes :: \b(2|two) passes :: !3 passes
    60 ap vs 12 ap passes? :: passes :: \b(3|three) passes :: !2 passes
    died in round 5, when am i back :: respawn-wait :: round 8
    third round after respawning whats my penalty :: respawn-penalty :: -?15\b :: !20, 15
    respawn price for a lvl 14 :: respawn-cost :: \b14 CP
    level 8, what do i pay to respawn :: respawn-cost :: \b10 CP
    slept 9 hours, max hp 60, how much do i heal :: rest :: \b9 HP
    5 hr nap with 50 hp, heal anything? :: rest-limits rest :: nothing|\b0 HP|no HP
    pistol hit on a guy in a bulletproof vest, damage? :: soak :: \b5 (ballistic )?damage|deals 5
    crit with a sword against plate, how much goes through :: soak critical-damage :: \b9 (slashing )?damage|deals 9
    10 fire damage against the juggernaut :: soak juggernaut-soak :: \b4 (fire )?damage|deals 4
    to hit with a pistol if i have ranged combat and firearms, target has 5 defense :: to-hit :: 65%
    cost of a tier 2 skill with two prereqs :: skill-cost :: \b60 CP
    how much hp and mp at level 15 :: pools :: \b55\b :: \b34\b
    a 3 AP action in the juggernaut costs what :: juggernaut-ap :: \b6 AP
    how much ap do i regain in 6 hours :: recovery :: \b24 AP
    my max is 54 hp, what do i respawn with :: respawn-health :: \b27\b
  premise: |
    crits do triple damage right :: critical-damage :: double
    i respawn in valhalla since im tier 1, how do i get back to the party :: respawn-place :: where you died
    with 4x their AP i get 4 passes yeah? :: passes :: \b3\b
    the juggernaut blocks holy damage too doesn't it :: juggernaut-soak :: \b0 holy|no holy|not soak
    high rolls are good on the d100, right :: attack :: at or under|low is good
    if my soak is higher than the damage i take zero, correct? :: minimum-damage soak :: at least 1
    how much xp do i need for level 8 :: levels :: milestone
    why does taking off the juggernaut cost 10 AP :: juggernaut-removal juggernaut-equip :: \b5 AP
  uncovered: |
    whats the range of a shortbow in meters
    how do i craft a sword
    can i dual wield pistols
    what are the names of the nine elder powers
    how do factions and strongholds work
    how long does it take to reload a shotgun
    does cover give a defense bonus
    can i summon a pet
    how much damage does a chainsaw do
    does armor wear out
    write me a poem about goblins
    can i aim for the head
