# Model-written and model-labelled, with no sight of the code. It has been tuned on since.
infinite-city:
  lookup: |
    wat dice do i chuck :: roll :: 2d6|two (six|d6)
    do i get anything for whiffing :: miss-xp :: \b(?:1|one)\b (xp|experience)
    stat bump cost? :: advancement :: \b(?:5|five)\b (xp|experience)
    making my first dude, what numbers go in the stats :: new-character :: \+?2, \+?1, \+?1, \+?0, \+?0,? (and )?[-−]1
    so its session 4, we're 3 blocks from the bar with 200 creds on us and some goons jump us out of nowhere. what do i fight with, stat wise :: combat-stat :: improv
    we set up the ambush AND i brought my whole crew, who decides which stat i use :: combat-stat-choice :: player (picks|chooses|decides)|you (pick|choose|decide)|your choice
    how hard does a grenade hit :: weapon-damage :: \b(?:4|four)\b
    can i bank leftover hold for the next scrap :: hold-timing :: lost|cannot be saved|can.t (be )?save|^\W*no\b
    my guy is 34, ex cop, owes 5000 to the mob and really doesnt want another body on him. can his taser kill somebody? :: stun-weapons :: never kill|(not|n.t) kill|^\W*no\b
    boss hp? :: npc-harm :: \b(?:6|six)\b
    whats the best armour rating u can get :: armor :: \b(?:2|two)\b
    We've played 3 hours and I've had 2 characters already. This one just filled his last harm box on floor 12. Is that it for him or do I have options :: dying :: return|come back :: \b(?:3|three)\b harm :: permanent
    i tell the guard ill blow the place up but i know i dont have a bomb. which move :: empty-threat trick :: trick
    i offer Sam's character 300 creds and 2 of my 5 tickets to drive the van. hes a PC. what do i roll :: network-pc :: no roll|(not|n.t) (need to )?roll
    poking at an alien gizmo i have no clue about, whats the roll :: risk :: risk
    does my vest block the backlash dmg from risk :: risk-harm risk-picks risk-miss :: ignores armou?r|(not|n.t) (stop|block)
    got an 8 leaning on the bartender, hes like 60 and has 2 bouncers. does he cave? :: bully :: compl(y|ies) :: angry|retaliat
    a crane is falling on me!! what do i roll to get out the way :: sudden-danger :: improv
    what can i spend holds on :: hold-options :: less damage :: bystander :: payback :: fear
    flubbed the fight roll, do i still hurt them :: combat-miss combat-damage combat :: deal
    last week we shot up a market, like 15 stalls, and nobody paid to protect the civilians. GM says its coming back to bite us. whats the penalty :: threads-return :: [-−]1 forward :: network
    can i yank the turret thats bolted on their truck as my objective :: seize :: cannot be seized|can.t (be )?seiz|^\W*no\b
    rolled a 9 conning the clerk at window 6 out of 40 creds, how long does he buy it :: trick :: for now|time away
    snake eyes messing with the cursed orb, how screwed am i :: risk-miss :: \b(?:1|one)\b harm :: side.effect
  calculation: |
    dice show 4 and 3, bully is +2, buddy is helping. total and result? :: roll help bully :: \b(?:10|ten)\b :: strong|compl(y|ies)
    merc with an assault rifle shoots me, armor 1, i put 1 hold into not getting hurt. how much do i mark :: damage-taken weapon-damage hold-options incoming-damage :: (?:(?:=|→|\b(?:is|takes?|marks?|loses?|gets?|leaves|leaving|total|now|so|be|at|needs?|of)\b:?)[\s*+]*\b(?:1|one)\b(?![-–+]\d)|^\W*\b(?:1|one)\b|\b(?:1|one)\b (?:harm|damage|hp)\b)
    its 2am on pier 9 and me and my 1 friend are facing 5 thugs with handguns. i have armor 1 and spend no hold. how much harm for me :: damage-taken incoming-damage outnumbered weapon-damage :: (?:(?:=|→|\b(?:is|takes?|marks?|loses?|gets?|leaves|leaving|total|now|so|be|at|needs?|of)\b:?)[\s*+]*\b(?:2|two)\b(?![-–+]\d)|^\W*\b(?:2|two)\b|\b(?:2|two)\b (?:harm|damage|hp)\b)
    3 of us vs 5 of them, does that count as outnumbered :: outnumbered :: ^\W*no\b|not (clearly )?outnumbered|twice as many
    ive got +2 forward, another +1 and another +1 all on the same roll. what do i actually add :: forward-stacking :: \+3|(?:(?:=|→|\b(?:is|takes?|marks?|loses?|gets?|leaves|leaving|total|now|so|be|at|needs?|of)\b:?)[\s*+]*\b(?:3|three)\b(?![-–+]\d)|^\W*\b(?:3|three)\b|\b(?:3|three)\b (?:harm|damage|hp)\b)
    been playing 6 weeks, level of salt is high, ive missed 3 rolls total and never spent xp. how many more misses til i can raise a stat :: advancement miss-xp :: \b(?:2|two)\b more|\b(?:2|two)\b miss|(?:(?:=|→|\b(?:is|takes?|marks?|loses?|gets?|leaves|leaving|total|now|so|be|at|needs?|of)\b:?)[\s*+]*\b(?:2|two)\b(?![-–+]\d)|^\W*\b(?:2|two)\b|\b(?:2|two)\b (?:harm|damage|hp)\b)
    tank shoots me, armor 2, rolled 11 and dump all hold on myself. harm? :: damage-taken hold weapon-damage hold-repeat hold-options :: (?:(?:=|→|\b(?:is|takes?|marks?|loses?|gets?|leaves|leaving|total|now|so|be|at|needs?|of)\b:?)[\s*+]*\b(?:0|zero)\b(?![-–+]\d)|^\W*\b(?:0|zero)\b|\b(?:0|zero)\b (?:harm|damage|hp)\b)|no harm
    im on 4 harm hiding in room 212 with 30 creds and no doctor. where am i at after 2 days :: healing harm dying :: \b(?:6|six)\b|dying
    fresh tough guy, i have a pistol. how much more harm does he need after one roll :: npc-harm weapon-damage take-out :: \b(?:2|two)\b more|(?:(?:=|→|\b(?:is|takes?|marks?|loses?|gets?|leaves|leaving|total|now|so|be|at|needs?|of)\b:?)[\s*+]*\b(?:2|two)\b(?![-–+]\d)|^\W*\b(?:2|two)\b|\b(?:2|two)\b (?:harm|damage|hp)\b)|\b(?:2|two)\b (harm )?(left|short|remain)
    theres 3 of us on the 40th floor, i have a knife, Jo has a pistol and Max has a military rifle. whats our total damage :: team-arms weapon-damage :: \b(?:3|three)\b|best weapon :: !(deal|total|=)\w* (is |of )?7\b
    rolled 5+4 with plan +1 in a fight, how many hold :: hold combat :: \b(?:3|three)\b hold
    took 2 harm in a 10 minute brawl over a 50 cred tab, how many nights til im clean :: healing :: \b(?:2|two)\b nights|\b(?:1|one)\b (a|per|each) night
    im at 2 harm with no armor and eat an artillery shell, no hold. am i dying :: damage-taken harm dying weapon-damage :: \b(?:6|six)\b :: dying :: !not dying
    got 12 xp saved, trick is at +1. how high can i push it :: advancement :: \+3|(?:(?:=|→|\b(?:is|takes?|marks?|loses?|gets?|leaves|leaving|total|now|so|be|at|needs?|of)\b:?)[\s*+]*\b(?:3|three)\b(?![-–+]\d)|^\W*\b(?:3|three)\b|\b(?:3|three)\b (?:harm|damage|hp)\b)
    unhurt boss, 7 feet tall, 20 yrs in the pits. my enchanted sword is all we have. can i make him run with one roll? :: drive-off weapon-damage npc-harm :: ^\W*no\b|cannot|can.t|not enough|boss at 4
  premise: |
    since a 10+ means i take no damage in a fight, do i still get hold :: combat-damage combat :: even (on )?a miss or a 10|still take|whatever you roll|every combat roll
    we split the damage between the 3 of us right? who gets the remainder :: allies :: not split|n.t split|in full
    how do i get my risk from +3 to +4 :: advancement :: above \+?3|cannot|can.t|max|cap
    helping gives +2 so does 2 helpers give +4 :: help :: \+1
    i rolled a 12 lying to Dana's PC about the 3 missing crates so she HAS to believe me, how long for :: trick-pc :: never forces|(not|n.t) (have to|force)|how credible
    my char already came back from dying in session 2, now its session 9 and shes down again. which stat takes the second -1 :: dying :: only (return |come back )?once|once only|(cannot|can.t) (return|come back)
    a 7 is a miss so i mark xp yeah? :: hit roll miss miss-xp :: \bhit\b|6 or less
  follow-up: |
    how much dmg does a handgun do >> and a tank? :: weapon-damage :: \b(?:4|four)\b
    how much harm drops a mook >> what about a tough one :: npc-harm :: \b(?:4|four)\b
    how much hold for an 8 in combat >> and on 11 :: hold combat :: \b(?:3|three)\b hold
    what happens on a 10+ with improv >> and 7-9? :: improv :: act fast|for now
    what happens when im dying >> can i do that twice :: dying :: once|^\W*no\b
    how do i bribe an npc >> what if its another player :: network-pc :: no roll|player decides
    how many picks on a strong hit with risk >> can i take the same one twice :: risk-unpicked :: different|none can be taken twice|^\W*no\b
    what does armor do >> how high does it go :: armor :: \b(?:2|two)\b
    enemy deals 3 and i have armor 1, how much harm >> and if i spend a hold on it :: damage-taken hold-options hold-repeat :: (?:(?:=|→|\b(?:is|takes?|marks?|loses?|gets?|leaves|leaving|total|now|so|be|at|needs?|of)\b:?)[\s*+]*\b(?:1|one)\b(?![-–+]\d)|^\W*\b(?:1|one)\b|\b(?:1|one)\b (?:harm|damage|hp)\b)
    what stat if we picked the time and place of the fight >> and if we're totally outclassed :: combat-stat :: risk
    what does being outnumbered do >> when does that kick in :: outnumbered :: twice|double :: \b(?:2|two)\b more
    how does 2 harm heal >> and 5? :: healing harm :: treat
    what happens if i threaten another PC and get 10+ >> what if they say no :: bully-pc :: [-−]1 forward
  uncovered: |
    how much does a hoverbike cost
    whats the range on a sniper rifle in meters
    how many languages does my character speak
    we found 14 crates in a warehouse and theres 3 of us, how many kilos can each person haul
dungeon-melee:
  lookup: |
    whats the mod for a 16 :: modifiers :: \+2
    theif dmg die :: classes :: d8
    theres 4 of us on level 2 of the crypt and the door is stuck, no monsters around. i shoulder it. what move :: force-no-enemy defy-danger :: defy danger :: \bstr
    hit 0 hp, now what :: last-breath :: last breath|2d6
    can i put the ogre in a headlock and hold him down :: pin :: too big|^\W*no\b
    does full plate have a downside :: clumsy armor :: [-−]1 ongoing
    we have 6 rations, 45 gold and 2 days to the next town. what do we get out of sleeping in the woods tonight :: camp :: half
    troll stats pls :: monsters :: d10 ?\+ ?3 :: \b20\b
    shot my bow at a gnoll 30 feet off, 3 arrows left, got an 8 total. whats the catch :: volley :: danger :: 1d6 :: ammo
    how much does a bandaid heal :: tending :: \b(?:4|four)\b
    can i bonk the guy out cold instead of killing him :: subduing :: unconscious|knock
    my level 3 ranger just swatted the sword out of a bandits hand in round 2. what does he hit for now :: disarm :: d4
    do monsters get the nasty injuries too when i hit big :: wounds-pcs-only :: player characters only|only player|just lose hp|^\W*no\b
    magic missle damage :: wizard-spells :: 2d4
    how do i get the upper hand on an enemy so i can use assault :: control :: surprise :: position :: advantage
    been Shaky for 2 sessions, its day 11 of the trip and im sick of it. how do i get rid of it :: clear-debility safe-day potion :: \b(?:3|three)\b (such )?days :: potion
    what do i roll to bodyguard the wizard :: defend :: \bcon\b|constitution
    got 11 casing the room, how many qs do i get :: discern-realities :: \b(?:3|three)\b
    all 3 of us went down to 5 orcs but Pia survived her death roll. is it game over :: left-for-dead :: \b(?:4|four)\b hours
    can i take deal damage twice on force your way :: picks-distinct :: only once|^\W*no\b
    this fight is going bad, 2 trolls and im on 7 hp. i wanna leg it back out the door we came in. roll? :: breaking-away :: defy danger :: dex
    whats a busted arm do to my rolls :: disabled-limb :: [-−]1
    cleric casts off which stat :: cast-a-spell :: \bwis
    rolled 8 on assault and i chicken out and back off, anyone get hurt? :: pull-back :: neither|no damage|nobody|no one
  calculation: |
    fighter con 15 how much hp :: max-hp classes :: \b25\b
    my wizard is 72 years old with 16 int, 9 con and 12 gold. max hp? :: max-hp classes :: \b13\b
    im lvl 4 with 6 xp, how many more to ding :: level-up :: \b(?:5|five)\b
    ogre rolls 12 damage on me, im in scale with a shield. what do i lose and how bad is it :: wounds armor wound-bands suffer-harm :: \b(?:9|nine)\b :: lesser|badly hurt
    str score 16, got a 10 on force your way, how many picks :: picks modifiers force-your-way :: \b(?:3|three)\b (picks|options)|(?:(?:=|→|\b(?:is|takes?|marks?|loses?|gets?|leaves|leaving|total|now|so|be|at|needs?|of)\b:?)[\s*+]*\b(?:3|three)\b(?![-–+]\d)|^\W*\b(?:3|three)\b|\b(?:3|three)\b (?:harm|damage|hp)\b)
    on the 3rd floor, 2 torches left, 4 goblins all stab me at once. what damage gets rolled :: several-attackers monsters :: d6 ?(\+|plus) ?3|\+3
    ranger with con 12, down to 3 hp, we make camp. what am i at after :: camp max-hp classes :: \b13\b
    dragon hits for 14 and i have plate, how much gets thru :: piercing monsters armor suffer-harm :: (?:(?:=|→|\b(?:is|takes?|marks?|loses?|gets?|leaves|leaving|total|now|so|be|at|needs?|of)\b:?)[\s*+]*\b14\b(?![-–+]\d)|^\W*\b14\b|\b14\b (?:harm|damage|hp)\b)|all 14|full 14
    my paladin (level 2, 24 hp) swings a greatsword at a troll and the die shows 6. how much hp does the troll lose :: weapons monsters armor :: (?:(?:=|→|\b(?:is|takes?|marks?|loses?|gets?|leaves|leaving|total|now|so|be|at|needs?|of)\b:?)[\s*+]*\b(?:7|seven)\b(?![-–+]\d)|^\W*\b(?:7|seven)\b|\b(?:7|seven)\b (?:harm|damage|hp)\b)
    at 17 of 22 hp and chug a potion, where do i end up :: potion max-hp :: (?:(?:=|→|\b(?:is|takes?|marks?|loses?|gets?|leaves|leaving|total|now|so|be|at|needs?|of)\b:?)[\s*+]*\b22\b(?![-–+]\d)|^\W*\b22\b|\b22\b (?:harm|damage|hp)\b)|(at|to|of) 22|full :: !(at|to) 27 hp
    dex 13 but im shaky, dice came up 7 on volley. total? :: debilities modifiers volley :: (?:(?:=|→|\b(?:is|takes?|marks?|loses?|gets?|leaves|leaving|total|now|so|be|at|needs?|of)\b:?)[\s*+]*\b(?:7|seven)\b(?![-–+]\d)|^\W*\b(?:7|seven)\b|\b(?:7|seven)\b (?:harm|damage|hp)\b)
    we're 2 hours into the session, i have 19 hp and chain, and an orc hits me for 8. hp left? :: piercing monsters armor suffer-harm :: \b11\b
    fighter w/ axe and 2 npc hirelings beside me, i roll 5 on the die. damage before armor? :: allies weapons :: \b(?:8|eight)\b
    cleric, con 13, i own 3 potions and 50 ft of rope. how much hp does one camp give back :: camp max-hp classes :: \b(?:10|ten)\b
    how much xp total to go from level 1 to 3 :: level-up :: \b17\b
  premise: |
    what do i add to hack n slash :: hack-and-slash :: no hack and slash|replaced
    i add my +2 str to the force your way roll so my 5 is a 7 right :: force-no-stat force-your-way :: no stat|flat 2d6|(not|n.t) (add|change)
    took 13 after armor from a troll, still on 9 of 22 hp, but mortal wound means im dead. do i reroll at level 1 :: mortal-wound :: not (death|dead)|only 0 hp
    last breath is +CON, do i use score or mod :: last-breath :: add nothing|no (stat|modifier)|nothing (is )?added|neither
    potion heals 10 and also clears a debility, do i pick which debility :: potion :: not both|either
    got Weak twice in the same 3 round fight so thats -2 str, how long does that last :: debilities :: (not|n.t) stack|only once
    im at -4 hp, do i need to heal that back first :: damage-floor :: stops? at 0|never (goes|go) negative
  follow-up: |
    whats a fighters damage die >> and wizard? :: classes :: d4
    how much armor is chain >> plate? :: armor :: \b(?:3|three)\b
    how many hp does a goblin have >> and the dragon :: monsters :: \b16\b
    what happens on 10+ for last breath >> and an 8 :: last-breath :: bargain
    max hp for a thief with con 12 >> what if he was a paladin :: max-hp classes :: \b22\b
    what does making camp heal >> does it fix debilities too :: clear-debility :: (not|n.t) clear|^\W*no\b
    how do i roll defend >> what can i spend that on :: defend-options :: halve :: level
    what does pinning do >> does it work on trolls :: pin :: too big|^\W*no\b
    xp needed to level at level 2 >> and at 6 :: level-up :: \b13\b
    what does aiding someone give them >> and if im screwing them over instead :: aid-or-interfere :: [-−]2
    what does bleeding do >> how do i stop it :: bleeding tending :: tending|healing
    when do i use assault >> what if i miss it :: assault-miss :: control :: (cannot|can.t) (be )?avoid|unavoidable
    what wound is 8 damage >> and 11 :: wounds severe-injury :: severe
  uncovered: |
    how much gold is a warhorse
    what bonuses do elves get
    my druid is level 3 and we have 2 rivers to cross, how many times a day can she turn into a bear
    how many hours does a torch burn
nexus-d100:
  lookup: |
    do i want to roll high or low :: attack check :: low|at or under
    shotty dmg? :: ranged-weapons :: \b(?:10|ten)\b
    how many points do i get to build my guy :: new-character :: \b60\b
    im level 8 with 34 ap and theres 2 guys shooting at me from 20 yards. does my dodge skill help :: dodge defense :: neither helps|(not|n.t) help|^\W*no\b
    what happens when i fumbel :: fumble :: \b(?:2|two)\b (more |extra |additional )?ap
    who goes first :: initiative :: (higher|highest|most|current) (current )?ap
    died in round 5 carrying 38 weight of loot incl 2 potions. do i lose my stuff :: respawn-gear :: keep
    how evil do i gotta be to go demon :: paths morality :: [-−]20
    can i wear the jugg over my kevlar :: juggernaut-other-armor :: cannot be worn|can.t|^\W*no\b
    ran totally out of ap after 14 swings at 3 husks, what can i do now :: zero-ap :: (cannot|can.t) act|no pass :: \b(?:1|one)\b ap
    lvl cap :: tiers :: \b30\b
    how much does chainmail stop vs swords slashing :: chainmail-shirt :: \b(?:3|three)\b
    theres a wolf thing with 12 hp left and we have 3 rations, can i sweet talk it :: talking-down :: never listen|^\W*no\b
    bonus for attacking from stealth? :: hiding :: \+?10\b
    my demon is level 14, morality -31, just found the juggernaut suit. can i still use blood claws in it :: juggernaut-skills :: \bbars?\b|barred|^\W*no\b
    what if im too broke on cp to pay for the rez :: respawn-debt :: debt
    fire bolt mana cost :: spells :: \b(?:2|two)\b mp
    if their armor is higher than my damage do i just do nothing :: minimum-damage soak :: at least \b(?:1|one)\b|minimum (of )?1|\b(?:1|one)\b damage
    we took a 4 hour nap at like 3pm after fighting 6 husks, any hp back? :: rest-limits :: nothing|no hp|^\W*no\b
    how heavy is riot gear :: riot-armor armor :: \b19\b
    whats the roll for picking a lock or whatever outside a fight :: check :: d100 :: \b50\b
    do baddies come back after we kill them :: npcs :: (not|n.t) respawn|^\W*no\b
    im level 11, been in the jugg for 9 rounds and i hate it. ap to get out? :: juggernaut-removal juggernaut-equip :: \b(?:5|five)\b ap
    what do i need before i can buy surgery :: first-aid :: first.aid
  calculation: |
    pistol w/ ranged combat and firearms, target has evasion. to hit? :: to-hit ranged-skills ranged-weapons evasion defense :: \b65\b
    crit range at 62% :: criticals :: 1 ?(-|–|to) ?10\b
    im level 15 with 3 potions and 22 morality, whats my max hp and mp :: pools :: \b55\b :: \b34\b
    sword crit on a guy in chainmail, dmg? :: critical-damage melee-weapons chainmail-shirt soak :: \b(?:9|nine)\b
    round 3, theres 2 doors, i have 45 ap and the slowest guy still up has 20. how many actions do i get :: passes pass-reference pass-order :: \b(?:2|two)\b (passes|actions)
    max hp 60, im on 20, sleep 8 hrs. where am i at :: rest rest-limits :: \b29\b
    tier 2 skill with 2 prereqs costs what :: skill-cost :: \b60\b
    in the juggernaut, level 12, 41 ap, i crit with a greatsword on someone in plate. damage? :: juggernaut-bonus-order juggernaut-damage critical-damage melee-weapons plate-armor soak :: \b17\b
    died twice at level 13, total cp bill? :: respawn-cost respawn :: \b26\b
    no strength skill, carrying plate, a greatsword and a shotgun. how much more can i lug :: carry armor plate-armor melee-weapons ranged-weapons :: \b15\b
    we wait 3 hours in the chapel with 5 refugees, im at 10 ap and 4 mp. what am i at after :: recovery :: \b22\b :: \b(?:10|ten)\b ?mp|mp\D{0,25}(4 ?\+.{0,15})?10\b
    normally 70 to hit, its my 3rd round alive after respawning. what is it now :: respawn-penalty rounding respawn :: \b55\b
    total cp to get advanced archery from nothing, no freebie :: ranged-skills skill-cost :: \b60\b
    sneaking past 4 guards at 11pm, gm says its hard, i have the hide skill. what number do i need :: check hide hiding :: (?:(?:=|→|\b(?:is|takes?|marks?|loses?|gets?|leaves|leaving|total|now|so|be|at|needs?|of)\b:?)[\s*+]*\b50\b(?![-–+]\d)|^\W*\b50\b|\b50\b (?:harm|damage|hp)\b)|under 50
    morality was 6, i jumped a random shopkeeper for his 80 coins and killed him. morality now? :: common-deeds :: (?:(?:=|→|\b(?:is|takes?|marks?|loses?|gets?|leaves|leaving|total|now|so|be|at|needs?|of)\b:?)[\s*+]*\b(?:1|one)\b(?![-–+]\d)|^\W*\b(?:1|one)\b|\b(?:1|one)\b (?:harm|damage|hp)\b)
  premise: |
    how much xp for level 8 :: levels :: no xp|milestone
    since armor stacks whats my soak with the leather jacket plus the vest :: soak :: (not|n.t) stack|only the best
    rolled a 3 at 80 to hit, what do i need on the second roll to confirm the crit :: critical-roll :: no second roll|no (need to )?confirm|one d100|same roll
    i respawn at full hp so should i just die instead of using my 2 potions :: respawn-health respawn :: 50 ?%|half
    jugg gives my pistol +3 so thats 10 a shot right :: juggernaut-damage :: ranged.{0,40}(not|n.t)|only.{0,20}melee|^\W*no\b
    i have 48 ap and the husk has 12, level 9 vs level 3, so i get 4 passes. when do i take the 4th :: passes :: up to \b(?:3|three)\b|still gives 3|\b(?:3|three)\b passes
    transcendent needs morality exactly 0, how do i get back there from 12 :: paths :: anyone|whatever (their|your) morality|any morality|regardless
  follow-up: |
    how much damage does a dagger do >> and the greatsword :: melee-weapons :: \b(?:7|seven)\b
    what do i crit on at 50% >> and fumble? :: criticals :: 91 ?(-|–|to) ?100
    what does respawning cost at level 5 >> and at 17 :: respawn-cost respawn :: \b17\b|your level
    how much ballistic does the vest soak >> what about fire :: bulletproof-vest :: \b(?:0|zero)\b|none|no fire
    how much can i carry >> with strength? :: carry strength :: \b70\b|20 more
    ap to put on the juggernaut >> and to take it off :: juggernaut-removal juggernaut-equip :: \b(?:5|five)\b ap
    what morality for angel >> and the other way :: paths morality :: [-−]20
    how much does 6 hours rest heal >> what about 10 :: rest :: 20 ?%
    max mp at level 10 >> and at 25 :: pools :: \b44\b
    how much does a first aid kit heal >> potion? :: healing-items :: \b30\b
    what does dodge do >> is there one for bullets :: evasion defense :: evasion
    what does smite do >> what does it unlock :: angel-skills :: lay on hands
    whats the penalty after a respawn >> does it stack if i die again :: respawn-penalty-ends :: (not|n.t) stack|resets
  uncovered: |
    how many shells does the shotgun hold before i reload
    how many squares can i move in a turn
    ive got 120 coins and theres 2 shops in town, what does a rapier sell for
    how long can i hold my breath underwater
