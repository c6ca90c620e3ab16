infinite-city:
  lookup: |
    rolled snake eyes lol. do i at least get any exp for whiffing :: miss-xp :: \b(?:1|one)\b (xp|exp)|(mark|earn|get|gain)s? (an )?xp :: !^\W*(no|nope)\s*[,.!:;—-]
    whats it cost to bump a stat :: advancement :: \b(?:5|five)\b (xp|exp)
    how high can my stats get, is there a ceiling :: advancement :: \b(?:3|three)\b
    We're 4 sessions in and my cousin, who's 19, wants to join on Friday at 7. What gear does a brand new guy walk in with? :: new-character :: weapon or (a |one )?spell :: \b(?:2|two)\b :: armou?r
    a piano is suddenly falling on my head, what do i roll to not be under it :: sudden-danger :: improv
    my buddy wants to lend a hand on my roll, whats that get me :: help :: (?:\+ ?|plus )\b(?:1|one)\b|adds? \b(?:1|one)\b
    We were on floor 31 of the casino with 900 credits in the bag when some goons jumped us totally out of nowhere. Which stat do I fight with? :: combat-stat :: improv :: surpris|ambush|jumped|^\W*(you )?(roll\W+)?improv\W*$
    we're hopelessly outclassed in this fight, wich stat is that :: combat-stat :: \brisk\b
    two different stats both make sense for this brawl. who gets to choose, me or the gm :: combat-stat-choice :: player('s)? (picks|chooses|choice|decides)|you (get to )?(pick|choose|decide)|your (choice|pick|call)
    how much dmg does a tank do :: weapon-damage :: \b(?:4|four)\b
    can i bank my spare hold for the next fight :: hold-timing :: \blost\b|(cannot|can.t|not) be (saved|banked|kept)|(cannot|can.t) (save|bank|keep) :: !^\W*(yes|yep|yeah)\b
    Session 12, we've chased this courier for 3 blocks and we need him alive for the 500 credit bounty. Could my stun gun accidentally kill him? :: stun-weapons :: never kill|(cannot|can.t|won.t|not|don.t|doesn.t) kill|non.?lethal :: !^\W*(yes|yep|yeah)\b
    how much punishment can a boss soak up before hes done :: npc-harm :: \b(?:6|six)\b
    what counts as being properly outnumbered :: outnumbered :: twice|double|2x :: \b(?:2|two)\b more
    whats the most armour i can stack up :: armor :: \b(?:2|two)\b
    My detective is 52, has survived 9 sessions, and just filled in her very last harm box. Is that it for her or can she come back? :: dying :: \b(?:3|three)\b harm|harm \b(?:3|three)\b :: (?:[-−–]|minus )\b(?:1|one)\b
    i lean on the bartender, tell him ill break his legs and i mean it. got an 8. what happens :: bully :: compl(y|ies)|does what|gives in :: angry|retaliat|payback|revenge
    do i gotta roll to bribe another players character :: network-pc :: no roll|(don.t|do not|needn.t) (need to |have to )?roll|without (a )?roll :: !^\W*(yes|yep|yeah)\b
    I told the 2 guards at gate 14 that I'd blow up the building, but I've got no bomb and I know it. Which move is that? :: empty-threat trick :: \btrick\b :: !\broll\W+bully
    if i nail my lie roll against daves PC does he HAVE to buy it :: trick-pc :: never forces|(not|n.t) (force|have to)|only says how credible :: !^\W*(yes|yep|yeah)\b
    whats the roll for messing with alien gizmos i dont understand :: risk :: \brisk\b
    It's 11pm, we're on our 3rd pizza, and I just flat out missed my Risk roll on a cursed mirror. What happens to me? :: risk-miss :: \b(?:1|one)\b harm :: side.effect
    macgyvered something outta junk and got an 11, do i get anything extra :: improv :: (?:\+ ?|plus )\b(?:1|one)\b forward
    I run a crew out of Pier 40 and we've been at war for 6 weeks. When we get shot at, is the damage divvied up between my allies? :: allies :: in full|not (split|divided|shared)|isn.t (split|divided)|full damage :: !^\W*(yes|yep|yeah)\b
    can i yoink the mounted gun off their truck as my objective :: seize :: (cannot|can.t|not) be (seized|taken)|(cannot|can.t) (seize|take) :: !^\W*(yes|yep|yeah)\b
    Two sessions ago we trashed a market with like 30 stalls and never spent hold on the bystanders. What penalty does that collateral hit us with when it comes back? :: threads-return hold-threads :: (?:[-−–]|minus )\b(?:1|one)\b forward :: network
  calculation: |
    dice came up 4 and 3, my Trick is +2. whats my total and how good is that :: roll trick hit :: (?<!7-)(?<!7–)\b(?:9|nine)\b :: weak hit|for now|partial
    rolled a 5 and a 2 with -1 Bully, did i make it :: roll miss hit bully miss-xp :: \bmiss|\bfail :: \b(?:6|six)\b(?! or less) :: !^\W*(yes|yep|yeah)\b
    We're 20 minutes into a heist on level 88. I roll 3 and 4, my Plan is +2, and Mia is helping me. What's my total? :: roll help plan :: (?:\b(?:10|ten)\b ?(?:total)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:10|ten)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:10|ten)\b(?:\W*$|[.,:] ))
    some dude chucks explosives at me, im in 2 armor, no hold spent. harm? :: damage-taken weapon-damage armor incoming-damage :: (?:\b(?:2|two)\b ?(?:harm|damage)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:2|two)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:2|two)\b(?:\W*$|[.,:] ))
    tank shoots me. armor 1 and i dump 2 hold into taking less. whats left for me to mark :: damage-taken weapon-damage hold-repeat hold-options armor :: (?:\b(?:1|one)\b ?(?:harm|damage)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:1|one)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:1|one)\b(?:\W*$|[.,:] ))
    I'm alone in car 9 of the 2am train when 4 mercs with military rifles open up. I've got armor 1 and spend no hold. How much harm do I take? :: incoming-damage outnumbered damage-taken weapon-damage :: (?:\b(?:3|three)\b ?(?:harm|damage)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:3|three)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:3|three)\b(?:\W*$|[.,:] ))
    guy punches me, i have armor 2. how much do i take :: damage-taken weapon-damage armor :: (?:\b(?:0|zero)\b ?(?:harm|damage)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:0|zero)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:0|zero)\b(?:\W*$|[.,:] ))|no (harm|damage)|\bnothing\b|\bnone\b
    3 of us vs 5 of them, do they get the outnumbering bonus :: outnumbered incoming-damage :: ^\W*no\b|(not|n.t) (clearly )?outnumbered :: !^\W*(yes|yep|yeah)\b
    theres 4 on our side and 8 on theirs, are we clearly outnumbered :: outnumbered :: ^\W*yes\b|you(.re| are) (clearly )?outnumbered(?! when)|so (clearly )?outnumbered :: !^\W*(no|nope)\s*[,.!:;—-]
    After 7 sessions and about 15 hours of play I'm sitting on 13 XP. How many stat bumps can I afford and how much is left over? :: advancement :: \b(?:2|two)\b :: \b(?:3|three)\b (xp )?(left|remain|over|spare|to spare)|(leav\w+|left( over)?|remain\w*)\W+(you )?(with |is |of )?\b(?:3|three)\b|= ?3\b
    got 2 xp. how many more whiffs till i can raise a stat :: advancement miss-xp :: (?:\b(?:3|three)\b ?(?:more|miss|whiff|xp)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:3|three)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:3|three)\b(?:\W*$|[.,:] ))
    i have three +1 forwards and a +2 forward that all fit this roll, what do i actually add :: forward-stacking forward :: \b(?:3|three)\b :: !(you add|you get|so add) \+?5\b
    The crime lord is a boss, 61 years old with 12 nightclubs, and he's unhurt. I hit him once with my enchanted sword. How much more harm until he's out? :: npc-harm weapon-damage take-out :: \b(?:3|three)\b (more|left|remain|to go|short|harm (left|more|remain|to go|short))|(=|another|leav\w+|needs?|further) \b(?:3|three)\b
    ive got a handgun, sam has a military rifle, and kit has a baseball bat. how much does our side dish out in total :: team-arms weapon-damage :: (?:\b(?:3|three)\b ?(?:harm|damage)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:3|three)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:3|three)\b(?:\W*$|[.,:] )) :: !(?:\b(?:7|seven)\b ?(?:harm|damage)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:7|seven)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:7|seven)\b(?:\W*$|[.,:] ))
    We're holed up in room 204 with 35 credits between us. I'm at 4 harm and nobody treats me for one day. What's my harm then? :: healing harm :: (?<!4-)(?<!4–)(?:\b(?:5|five)\b ?(?:harm)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:5|five)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:5|five)\b(?:\W*$|[.,:] ))
    im on 5 harm and the doc just patched me up. how many days til im at zero :: healing :: (?:\b(?:5|five)\b ?(?:days|nights)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:5|five)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:5|five)\b(?:\W*$|[.,:] ))
    It's day 3 of the festival and I already have 2 harm. A cultist, number 17 on our list, shoots me with a handgun. No armor, no hold. What's my harm at now? :: damage-taken weapon-damage harm incoming-damage :: (?:\b(?:4|four)\b ?(?:harm)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:4|four)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:4|four)\b(?:\W*$|[.,:] ))
  follow-up: |
    what do i roll to con somebody >> and what if i get an 8 on it :: trick :: for now|work\w* it out|figure\w* it out
    how much harm drops a mook >> what about a tough guy :: npc-harm :: \b(?:4|four)\b
    how much hold for an 8 in a fight >> and an 11? :: hold combat :: \b(?:3|three)\b
    how hard does a kick hit >> and a major spell :: weapon-damage :: \b(?:3|three)\b
    which stat if we picked the time and place of the fight >> what if i call in all my people instead :: combat-stat :: network
    i get shot with a military rifle with no armor, how much harm >> what if i had armor 1 :: damage-taken weapon-damage armor :: (?:\b(?:2|two)\b ?(?:harm|damage)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:2|two)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:2|two)\b(?:\W*$|[.,:] ))
    artillery hits me and i have armor 1, how much do i take >> and if i spend a hold on myself too :: damage-taken weapon-damage hold-options hold-repeat armor :: (?:\b(?:2|two)\b ?(?:harm|damage)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:2|two)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:2|two)\b(?:\W*$|[.,:] ))
    i promise an npc a reward and roll 10, what happens >> and on a 7 :: network :: advance|favou?r|taste
    how many picks do i get on a 10+ Risk >> can i take the same one twice :: risk-unpicked :: different|none can be taken twice|(cannot|can.t|not) .{0,30}twice :: !^\W*(yes|yep|yeah)\b
    what happens when i hit 6 harm >> can i pull that comeback a second time later :: dying :: only (\w+ ){0,2}once|once only|one time :: !^\W*(yes|yep|yeah)\b
    what happens if i threaten another players character and roll 10+ >> and if they tell me to shove it? :: bully-pc :: (?:[-−–]|minus )\b(?:1|one)\b forward
    how does 2 harm heal >> what about 3, if nobody treats it :: healing harm :: stays|stable|(not|n.t) (heal|change|get)|remains
    what does spending hold to be feared do >> does that work on a fight roll too :: feared :: combat roll|(fight|combat).{0,40}bully|bully.{0,60}(fight|combat) :: !^\W*(no|nope)\s*[,.!:;—-]
  uncovered: |
    how many meters can i run in one turn
    whats the price of a night in a hotel
    how much stuff can i lug around before im encumbered
    We've got 3 players and one wants to be a vampire who's 400 years old. What bonuses do vampires get?
    whats the max range on a sniper rifle
    I fell in the canal at dock 6 with 2 bags on my back. How many minutes can I hold my breath?
    how many languages does my character start with
dungeon-melee:
  lookup: |
    what numbers do i get to slot into my stats at chargen :: scores :: 16\W+15\W+13\W+12\W+9\W+(and )?8\b
    what dmg die does a theif use :: classes :: d8\b
    We're on floor 3 of the crypt with 45 gold and I want to bail on this fight and run back the way we came. What do I roll? :: breaking-away :: defy danger :: \bdex
    how much does slapping a bandage on heal :: tending :: \b(?:4|four)\b
    can i bleed to death from the bleeding thing :: bleeding :: never (\w+ ){0,3}last|(not|n.t) (\w+ ){0,3}(last|kill|die|death)|stops at 1 :: !^\W*(yes|yep|yeah)\b
    The baron offered 200 gold for the bandit alive and we've tracked him 5 days. Is there a penalty for just knocking him out instead of killing him? :: subduing :: costs nothing|no (penalty|cost)|\bfree\b :: !^\W*(yes|yep|yeah)\b
    lost my sword, what do my fists do :: weapons :: d4\b
    magic missle damage? :: wizard-spells :: 2d4
    do monsters get those nasty injury consequences too when i smack em hard :: wounds-pcs-only :: player characters only|only (to )?(player|pcs)|just lose hp|only lose hp :: !^\W*(yes|yep|yeah)\b
    My dwarf is 140 years old and just looted a set of plate from room 12. Is there any downside to wearing it? :: clumsy armor :: (?:[-−–]|minus )\b(?:1|one)\b ongoing
    just hit zero hp. what do i roll and do i add con :: last-breath :: 2d6 :: add nothing|nothing added|no (stat|modifier|bonus)|flat|(not|n.t) add
    can one health pot fix my hp AND get rid of my debility :: potion :: not both|either|one or the other :: !^\W*(yes|yep|yeah)\b
    how beefy is a troll, hp wise :: monsters :: \b(?:20|twenty)\b
    We're 2 hours in, there are 4 of us at the table, and I want to wrestle the ogre to the ground and hold him there. Can I pin him? :: pin :: too (big|large)|(cannot|can.t) (be )?pin :: !^\W*(yes|yep|yeah)\b
    i knocked the axe outta the orcs hands, what does he roll for damage now :: disarm :: d4\b
    wheres hack n slash?? cant find it :: hack-and-slash :: assault :: force your way
    no baddies around, i just wanna kick a door in. what move :: force-no-enemy defy-danger :: defy danger :: \bstr
    My ranger is level 4, has 17 HP, and shot at a gnoll 60 feet off. I got an 8 on the shot. What are my options? :: volley :: danger :: d6 less|less.{0,20}d6|-1d6 :: ammo
    which stat for bodyguarding the wizard :: defend :: \bcon(stitution)?\b
    whats the roll to see if i remember anything about these runes :: spout-lore :: \bint(elligence)?\b
    We spent 25 minutes arguing in the 2nd throne room, then I studied the place closely and rolled an 11. How many things do I get to ask the GM? :: discern-realities :: \b(?:3|three)\b
    i wanna screw up another players roll. if i pull it off how much do they lose :: aid-or-interfere :: (?:[-−–]|minus )\b(?:2|two)\b
    what stat do clerics cast off of :: cast-a-spell :: \bwis(dom)?\b
    It's our 6th session and all 3 of us got dropped by skeletons, though two of us are still breathing. When do we come to? :: left-for-dead :: \b(?:4|four)\b hours
    does a night of camping get rid of Shaky :: clear-debility safe-day :: (not|n.t) clear|(three|3) (such )?days :: !^\W*(yes|yep|yeah)\b
    I've killed 14 goblins this campaign. Now I got an 8 on Assault against number 15 and I choose to back off. Does anyone get hurt, and what do I give up? :: pull-back assault :: neither|no ?(one|body)|no damage :: control
  calculation: |
    fighter with 15 con, whats my max hp :: max-hp classes :: \b25\b
    My wizard is 73 years old, carries 11 books and has a CON score of 12. How many hit points does he have at full? :: max-hp classes :: \b(?:16|sixteen)\b
    im lvl 6, how much xp to ding :: level-up :: \b(?:13|thirteen)\b
    level 3 with 4 xp banked, how many more do i need to level :: level-up :: (?:\b(?:6|six)\b ?(?:more|xp|miss)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:6|six)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:6|six)\b(?:\W*$|[.,:] ))
    my dex score is 16 and i rolled a 3 and a 4 shooting my bow. total? :: volley modifiers roll :: (?<!7-)(?<!7–)(?:\b(?:9|nine)\b ?(?:total)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:9|nine)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:9|nine)\b(?:\W*$|[.,:] ))
    scale mail plus a shield, whats my armor come to :: armor :: (?:\b(?:3|three)\b ?(?:armou?r)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:3|three)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:3|three)\b(?:\W*$|[.,:] ))
    On day 9 of the trek, with 2 torches left, an ogre clubs me for 12. I'm in plate. How much do I lose and how bad is the wound? :: suffer-harm wounds wound-bands armor :: (?<!7-)(?<!7–)\b(?:9|nine)\b :: badly hurt|(one|1|a) lesser
    orc rolls 7 dmg on me with its 1 piercing, im wearing scale. how much hp do i lose :: piercing armor suffer-harm monsters :: (?:\b(?:6|six)\b ?(?:damage|hp)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:6|six)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:6|six)\b(?:\W*$|[.,:] ))
    dragon chomps me for 15, i have plate and a shield. how much gets thru :: piercing armor monsters suffer-harm wounds wound-bands :: (?:\b(?:15|fifteen)\b ?(?:damage|hp|gets?|goes)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:15|fifteen)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:15|fifteen)\b(?:\W*$|[.,:] ))|(all|full) 15
    We're 300 feet down the mine with 8 rations and 4 goblins all jump me at once. What does the GM roll for damage? :: several-attackers monsters :: d6 ?(\+|plus) ?3\b|d6\b.{0,60}\+ ?3\b
    two bandits and a gnoll gang up on me together, whats the damage roll :: several-attackers monsters :: d8 ?(\+|plus) ?2\b|d8\b.{0,60}\+ ?2\b
    max hp 22, currently at 5, we make camp. what am i at after :: camp :: \b(?:16|sixteen)\b
    After 3 fights and 120 gold of loot I'm on 13 out of 19 HP and I chug a healing potion. What's my HP now? :: potion max-hp :: (?:\b(?:19|nineteen)\b ?(?:hp)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:19|nineteen)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:19|nineteen)\b(?:\W*$|[.,:] ))|(back|up) to (full|your max) :: !(at|to|have) 23 hp
    str score 16, got an 11 on force your way. how many options do i get :: picks force-your-way modifiers force-no-stat :: (?:\b(?:3|three)\b ?(?:pick|option)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:3|three)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:3|three)\b(?:\W*$|[.,:] ))
    My paladin has 24 HP and 2 holy symbols. I swing a greatsword at a troll and my damage die shows 7. How much HP does the troll lose? :: weapons monsters armor suffer-harm :: (?:\b(?:8|eight)\b ?(?:damage|hp)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:8|eight)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:8|eight)\b(?:\W*$|[.,:] ))
    my wis is 13 but im Confused. whats my modifier now :: debilities modifiers :: (?:\b(?:0|zero)\b ?(?:modifier|wis)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:0|zero)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:0|zero)\b(?:\W*$|[.,:] ))|= ?\+0|\+0\b
    It's round 5 on the bridge, 40 feet above the river. I'm at 18 HP in leather, no shield, and a gnoll hits me for 6. What HP am I on? :: suffer-harm armor :: \b(?:13|thirteen)\b
  follow-up: |
    whats a fighters damage die >> and a cleric? :: classes :: d6\b
    how much hp does a goblin have >> skeleton? :: monsters :: \b(?:7|seven)\b
    what modifier does a 13 give >> what about a 5 :: modifiers :: (?:[-−–]|minus )\b(?:2|two)\b
    how much armor is chain >> and plate :: armor :: \b(?:3|three)\b
    max hp for a ranger with 13 con? >> what if he was a bard :: max-hp classes :: \b(?:19|nineteen)\b
    xp needed to level up from 2? >> and from 8 :: level-up :: \b(?:15|fifteen)\b
    what happens on a 10+ on last breath >> and an 8 :: last-breath :: bargain|deal with death
    how much hold do i get for a 10 on defend >> what can i spend it on :: defend-options :: halve|half :: forward :: level
    what does bless do >> how long does it last :: cleric-spells :: (fight|combat|battle) (ends|is over)|end of (the|a) (fight|combat|battle)
    what stat do i add on assault >> and for force your way? :: force-no-stat force-your-way assault-or-force :: no stat|flat 2d6|nothing|\bnone\b
    i take 10 damage with no armor, how bad is the wound >> what if i was wearing scale :: wounds wound-bands armor suffer-harm :: badly hurt|(one|1|a) lesser :: \b(?:8|eight)\b|7.9
    what does a day resting somewhere safe heal >> how many of those to lose a debility :: safe-day clear-debility :: \b(?:3|three)\b
    how many picks on an 8 for force your way with +2 str >> can i take damage with both of them :: picks-distinct :: only (\w+ ){0,2}once|distinct|different|(not|n.t) .{0,30}twice :: !^\W*(yes|yep|yeah)\b
  uncovered: |
    how much gold does a warhorse go for
    can i multiclass my fighter into wizard
    We lit our torch 3 rooms ago and there are 5 of us. How many minutes does a torch burn?
    what do elves get as a racial bonus
    how much hp does a beholder have
    My druid just hit level 2 after 4 sessions. Which animals can she shapeshift into?
    how many miles can we hike in a day
nexus-d100:
  lookup: |
    on attacks do i want high or low on the percentile dice :: attack :: \blow|at or under|under your
    what lvl do we start at :: new-character :: \b(?:7|seven)\b
    I've got 35 CP saved after 4 sessions and keep getting shot. Does Dodge do anything against bullets? :: dodge defense :: neither helps|(not|n.t) (help|work|apply)|only .{0,30}close|close (defense|attacks) only|close defense and ranged defense are separate :: !^\W*(yes|yep|yeah)\b
    how hard does the shotty hit :: ranged-weapons :: \b(?:10|ten)\b (ballistic|damage)|(damage|deals|does)\W+(is |of )?10\b(?!%)
    how heavy is chainmail :: chainmail-shirt armor :: \b(?:14|fourteen)\b
    how much mana does the heal-myself spell burn :: self-healing :: \b(?:6|six)\b (mp|mana)
    We looted 3 crates in sector 12 and found a healing potion. How much does chugging it give back? :: healing-items :: \b30\b
    whats the level cap :: tiers :: \b30\b
    how evil do i gotta be to go demon :: morality paths :: (?:[-−–]|minus )\b(?:20|twenty)\b
    We've killed 27 husks over 5 sessions and nobody's tracked experience. How do we level up? :: levels :: milestone
    what does a crit actually do :: critical-damage :: doubl|twice|x ?2
    i fumbled. how screwed am i :: fumble :: \b(?:2|two)\b (more |extra |additional )?ap
    can i layer a leather jacket and a vest and add the soak together :: soak :: (not|n.t) stack|only the best :: !^\W*(yes|yep|yeah)\b
    There's 3 of us and 6 cultists in a warehouse at 2am. How do we work out who goes first? :: initiative :: (higher|highest|most|more) (current )?(ap|action points)|current ap
    im totally out of action points mid fight, what now :: zero-ap :: no pass|(cannot|can.t) act :: \b(?:1|one)\b ap
    whats the bonus for shanking someone from stealth :: hiding :: (?:\+ ?|plus )\b(?:10|ten)\b
    A wolf beast has been circling our camp for 2 nights and I have 15 strips of jerky. Can I sweet talk it out of fighting us? :: talking-down :: never listen|(not|n.t) listen|(cannot|can.t) be (talked|persuaded) :: !^\W*(yes|yep|yeah)\b
    how long does it take to climb into the jugg suit, ap wise :: juggernaut-equip :: \b(?:10|ten)\b
    My demon is level 14 with 3 kills today. Can I still pop my Blood Claws while wearing the Juggernaut? :: juggernaut-skills :: \bbar(s|red)\b|(cannot|can.t) (be )?use|not allow|blocks :: !^\W*(yes|yep|yeah)\b
    do i drop my loot when i die :: respawn-gear :: keep (all )?(of )?(your |the )?(gear|loot|stuff)|keep everything
    I just died for the 4th time in 2 sessions and I'm flat broke on CP. Am I gone for good? :: respawn-debt :: debt :: !^\W*(yes|yep|yeah)\b
    where do i pop back up after getting killed :: respawn-place respawn :: where you (died|fell)|same (area|place|spot)
    do npcs come back to life like we do :: npcs :: (not|n.t|never) (respawn|come back) :: !^\W*(yes|yep|yeah)\b
    The bridge is 90 feet long and gave way under all 4 of us. GM calls it a serious fall. What dice is that? :: hazards :: 2d4 ?\+ ?4
    what do angel wings get me :: angel-skills :: (?:\+ ?|plus )\b(?:10|ten)\b.{0,20}defen[sc]e :: 20\b.{0,12}flee|wings add 20
    We played 6 hours on Saturday and I got a flamethrower from vendor number 2. What's its base chance to hit? :: ranged-weapons :: \b20 ?(%|percent)|^\W*20\W*$
  calculation: |
    sword, with melee combat and melee weapons, target has no defense. whats my hit chance :: to-hit melee-skills melee-weapons :: \b60\b
    I'm on the roof of building 19 with 12 bullets. Pistol, I have Ranged Combat and Firearms, and the target has 5 ranged defense. What do I need to roll under? :: to-hit ranged-skills ranged-weapons defense :: \b65\b
    max hp at lvl 17 no stamina? :: pools :: \b57\b
    how much mana do i have at level 12 :: pools :: \b31\b
    crit with a greatsword on a guy in chainmail, no damage skills. how much dmg :: critical-damage soak melee-weapons chainmail-shirt :: \b(?:11|eleven)\b
    It's round 3, I've got 41 AP, and I land a normal pistol shot on a cop in riot armor. How much damage gets through? :: soak riot-armor ranged-weapons :: (?:\b(?:4|four)\b ?(?:damage|ballistic|gets?|hp)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:4|four)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:4|four)\b(?:\W*$|[.,:] ))
    in the juggernaut i crit with a sword against someone with no armor. damage? :: juggernaut-bonus-order juggernaut-damage critical-damage melee-weapons :: \b(?:18|eighteen)\b
    someone stabs me with a dagger while im in the juggernaut suit, normal hit. how much do i take :: minimum-damage soak juggernaut-soak juggernaut melee-weapons :: (?:\b(?:1|one)\b ?(?:damage|piercing|hp)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:1|one)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:1|one)\b(?:\W*$|[.,:] ))|at least \b(?:1|one)\b|minimum (of )?\b(?:1|one)\b
    We walked 22 miles and crashed at motel 6. My max HP is 54 and I sleep 8 hours straight. How much do I heal? :: rest rest-limits rounding :: (?:\b(?:8|eight)\b ?(?:hp|health|hit points)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:8|eight)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:8|eight)\b(?:\W*$|[.,:] ))|down to 8\b
    we chill for 3 hrs outside combat, how much ap and mp do i get back :: recovery :: \b(?:12|twelve)\b ?ap|ap\b[^.;]{0,20}\b12\b :: \b(?:6|six)\b ?mp|mp\b[^.;]{0,20}\b6\b
    whats a tier 2 skill with 2 prereqs cost :: skill-cost :: \b60\b
    i have 38 ap and the lowest in the fight has 15. how many goes do i get this round :: passes pass-reference :: (?:\b(?:2|two)\b ?(?:pass|goes|action|turn)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:2|two)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:2|two)\b(?:\W*$|[.,:] )) :: !(so|:) (you get )?3 passes
    After 11 sessions my level 16 angel got flattened by 3 demons. How much CP does it cost to come back? :: respawn-cost respawn :: \b(?:16|sixteen)\b cp|(=|costs?|pay|cp:) (you )?16\b|^\W*16\W*$
    carrying plate armor, a greatsword and a shotgun, no strength skill. how much more weight can i take :: carry armor plate-armor melee-weapons ranged-weapons :: (?:\b(?:15|fifteen)\b ?(?:more|weight|left|spare|to spare|free|remain)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:15|fifteen)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:15|fifteen)\b(?:\W*$|[.,:] ))
    There are 7 guards outside warehouse 33, no fight yet, and the GM says hiding here is hard. I've got the Hide skill. What number do I roll under? :: check hide hiding :: (?:\b50\b ?(?:%|or (less|under|lower))|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b50\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b50\b(?:\W*$|[.,:] ))|target (number )?(is |of )?50|under 50\b(?!, plus)
    my to hit is 62 and i rolled a 97. just a miss or worse? :: criticals critical-roll fumble :: fumble :: !(not a|no|isn.t a) fumble|^\W*just a miss
    I died in round 2 at about 9pm with 14 AP left. Which round am I back in? :: respawn-wait respawn :: round \b(?:5|five)\b|(5th|fifth) round|= ?5\b|^\W*5\W*$
  follow-up: |
    how much damage does a rapier do >> and how heavy is it :: melee-weapons :: weigh\w*\W+(is |of )?\b(?:5|five)\b|5 piercing, 5|\b(?:5|five)\b weight|^\W*5\W*$
    how much slashing does a leather jacket stop >> what about fire :: leather-jacket :: \b(?:2|two)\b fire|fire\W+(\w+ ){0,3}\b(?:2|two)\b|soaks 2\b(?! slash)|^\W*2\W*$
    whats a fire bolt do for damage >> and acid? :: spells :: 2d6
    how much can i carry >> and with strength? :: carry strength :: \b70\b|20 more
    max hp at level 13? >> and at 24 :: pools :: \b64\b
    hit chance with a shortbow if i only have ranged combat >> what if i add archery :: to-hit ranged-skills ranged-weapons :: \b65\b
    how much does a normal sword hit do to someone in plate >> and on a crit :: critical-damage soak plate-armor melee-weapons :: (?:\b(?:9|nine)\b ?(?:damage|slashing)|(?:=|→|\b(?:is|be|takes?|taking|marks?|leaves|leaving|loses?|(?:you|we|would) deal|deals|heals?|gets?|total(?: of)?:?|for|you(?:.re| are)? (?:now )?(?:at|to)|comes to|goes to|makes)) ?(?:only |just |a |an )?\**\b(?:9|nine)\b(?! ?[-–+×x*/−] ?\d|\+| less| more off| hold| hours| or more| of )(?! armou?r)|^\W*\b(?:9|nine)\b(?:\W*$|[.,:] ))
    what does it cost in ap to put on the juggernaut >> and to get out of it :: juggernaut-removal juggernaut-equip :: \b(?:5|five)\b ap|^\W*5\W*$
    what percent do i heal from 6 hours sleep >> what about 10 :: rest :: \b20 ?(%|percent)
    whats the cp cost to respawn at level 8 >> and at level 22 :: respawn-cost respawn :: \b22\b cp|(=|costs?|pay) (you )?22\b|equal to your level|your level in cp
    whats the crit range at 50% to hit >> and at 80 :: criticals :: \b1 ?(-|–|to) ?15\b|15 or (less|under|lower)
    what penalty do i have right after respawning >> does it stack if i die again :: respawn-penalty-ends :: (not|n.t) stack|resets :: !^\W*(yes|yep|yeah)\b
    how much cp do i get per level in tier 1 >> tier 3? :: level-cp :: \b30\b
    what does smite do >> whats it unlock next :: angel-skills :: lay on hands
  uncovered: |
    how much money does a pistol cost at a shop
    how many shells does the shotgun hold before reloading
    We've got 4 players and 2 stolen motorbikes. What's the top speed of a motorbike?
    how do i craft my own potions
    what are the names of the nine elder powers
    My guy got bitten by a snake 3 hours ago at level 8. How much damage does poison do per round?
    how many squares can i move on my turn
