# Model-written and model-labelled, with no sight of the code. It has been tuned on since.
infinite-city:
  lookup: |
    total noob here, which dice do i even throw when i try something :: roll combat :: 2d6|two (six.sided|d6)
    whats the spread for a fresh toon :: new-character :: \+?2\W+\+?1\W+\+?1\W+0\W+0\W+(and )?(?:[-−–]|minus )1\b
    do i get anything at all for whiffing a roll :: miss-xp miss :: \b(?:1|one)\b (xp|experience)
    We were eating noodles under the overpass when three guys jumped out of a van with zero warning and started swinging. What do I add to the fight roll? :: combat-stat sudden-danger :: improv
    how hard does a granade hit :: weapon-damage :: explosives[^.]*\b(?:4|four)\b|\b(?:4|four)\b (damage|harm)|deals? \b(?:4|four)\b
    can i bank leftover hold for the next scrap :: hold-timing :: lost|cannot be saved|can.?t (be )?(save|bank|keep) :: !^\W*(yes|yep|yeah)\b
    My character is a bouncer who swore off killing after her brother died, so she only carries a taser now. Is there any way she offs somebody with it by accident? :: stun-weapons team-arms :: never kill|(not|n.t|cannot) kill|non.?lethal :: !^\W*(yes|yep|yeah)\b
    how much punishment can the big bad soak up before hes done :: npc-harm :: \b(?:6|six)\b
    what does it take to bump a stat :: advancement :: \b(?:5|five)\b (xp|experience)
    So I told the dockmaster I'd burn his warehouse down unless he opened the gate. Thing is I'd never do it, I don't even have matches. Which move is that? :: empty-threat trick :: trick :: !(?<!not )\broll\W?bully
    got an 8 leaning on a shopkeeper with threats, what does he do :: bully :: compl(y|ies)|does (what|as)|gives? in :: angry|retaliat|revenge|payback
    Dana's character wants to threaten mine into handing over the keycard and she rolled an 11. I really don't want to give it up. What happens to me if I say no? :: bully-pc :: (?:[-−–]|minus )1\b forward
    do i need to roll to bribe another PC :: network-pc :: no roll|(not|n.t) (need to |have to )?roll|without (a )?roll :: !^\W*(yes|yep|yeah)\b
    I fast talked the customs golem into thinking we're health inspectors, total was 9. We're about to leave the building. Is he gonna catch on? :: trick :: work(s)? it out|figure|realis|realiz|catch(es)? on (after|later) :: time|later|for now
    what r my choices when i mess with alien gadgets and roll ok :: risk risk-picks :: repeat|understand :: harm :: side.effect
    Poked the humming obelisk in the subway, no idea what it was, and rolled snake eyes. Everyone at the table groaned. How screwed am I? :: risk-miss :: \b(?:1|one)\b harm :: side.effect
    all six boxes filled. is that it for my guy? :: dying :: \b(?:3|three)\b harm :: permanent|(?:[-−–]|minus )1\b
    if my buddy pitches in on my roll what do i get :: help :: \+ ?1|plus one|adds? \b(?:1|one)\b
    We shot up the night market last session and I spent all my hold on not getting hurt, none on the civilians. GM has an evil grin. What's the actual penalty when that comes back around? :: threads-return hold-threads :: (?:[-−–]|minus )1\b forward :: network
    whats the best armour u can get :: armor :: \b(?:2|two)\b
    none of the fight situations really apply to us, its just a plain brawl. default stat? :: combat-stat-choice :: improv
    The cultist has the briefcase cuffed loosely to his belt and I don't care about beating him, I just want to snatch it in the fight. Can that be my goal and what number do I need? :: seize objective combat :: \b(?:7|seven)\b :: !^\W*(no|nope)\s*[,.:;!]
    does the gang split the damage between them or does everybody eat all of it :: allies :: in full|not split|n.t split|full (damage|amount)
    i offered the fixer a cut of the loot and landed on 7, is she in? :: network :: advance|favou?r|taste|up.?front
    I'm sitting at 3 harm and we're hiding in a sewer with no doctor for the next week. Am I going to get worse down here? :: healing harm :: stable|stays|(not|n.t) (get )?worse :: !^\W*(yes|yep|yeah)\b
    10+ on improv gives me what extra :: improv :: \+ ?1 forward
  calculation: |
    guy with an assault rifle shoots me, ive got 1 armor and put 1 hold into not getting hurt. how much do i mark :: damage-taken weapon-damage incoming-damage hold-options armor :: \b(?:1|one)\b (harm|damage)|(=|takes?|taking|marks?|leaves|leaving|total of|puts you at|brings you to) (only |just )?\b(?:1|one)\b(?! less| armor| hold)|^\W*\b(?:1|one)\b\W*$
    Me and Jo got cornered in a laundromat by five thugs with knives. I have no armor and I'm not spending hold on myself. How much harm do I take? :: incoming-damage outnumbered damage-taken weapon-damage :: \b(?:3|three)\b (harm|damage)|(=|takes?|taking|marks?|leaves|leaving|total of|puts you at|brings you to) (only |just )?\b(?:3|three)\b(?! less| armor| hold)|^\W*\b(?:3|three)\b\W*$
    dice show 3 and 4, my stat is +2, and i have a +1 forward. total and result? :: roll forward hit :: \b(?:10|ten)\b :: strong
    i have +1, +1, +1 and another +2 forward all applying to this roll, whats my actual bonus :: forward-stacking :: \b(?:3|three)\b
    3 of us vs 5 of them, does that count as outnumbered :: outnumbered :: \bno\b|\bnot\b|n.t|twice :: !^\W*(yes|yep|yeah)\b
    Rough night: I have 13 XP saved up from failing at everything. How many stat bumps can I buy and what's left over? :: advancement :: \b(?:2|two)\b|twice :: \b(?:3|three)\b(?!\.$)|\b(?:3|three)\b (xp|left)|(leav|left|remain)[^.]*\b(?:3|three)\b
    A tank just rolled around the corner and opened fire on me. I'm in armor 2, rolled an 11, and I dump every hold into protecting myself. What do I end up taking? :: damage-taken weapon-damage hold hold-repeat hold-options armor combat :: \b(?:0|zero)\b (harm|damage)|(=|takes?|taking|marks?|leaves|leaving|total of|puts you at|brings you to) (only |just )?\b(?:0|zero)\b(?! less| armor| hold)|^\W*\b(?:0|zero)\b\W*$|no (harm|damage)|\bnothing\b|\bnone\b
    i have a pistol, my two friends have a magic sword and a bat. how much do we dish out together :: team-arms weapon-damage :: \b(?:3|three)\b (harm|damage)|(=|takes?|taking|marks?|leaves|leaving|total of|puts you at|brings you to) (only |just )?\b(?:3|three)\b(?! less| armor| hold)|^\W*\b(?:3|three)\b\W*$|best weapon :: !(deals?|total of|=) 7\b
    got stabbed up to 4 harm and no medic around. how many days till im dying :: healing harm dying :: \b(?:2|two)\b days|second day|day \b(?:2|two)\b
    The crime lord is a boss and hasn't got a scratch on him. All I've got is my revolver and I just want to make him run. Is that enough? :: drive-off npc-harm weapon-damage :: \b(?:4|four)\b :: !^\W*(yes|yep|yeah)\b
    rolled 12 in combat, spent one on sparing the crowd and one on no payback. how many holds left :: hold combat hold-options hold-threads :: \b(?:1|one)\b (hold )?(is )?(left|remain|more)|(leaves?|leaving|have|left with|=) (you )?(with )?\b(?:1|one)\b|^\W*\b(?:1|one)\b
    I'm on 2 harm with armor 1. Some wizard flings a major spell at me and I botch the combat roll. Where's my harm track at after that? :: damage-taken weapon-damage combat-miss harm incoming-damage combat-damage armor :: \b(?:4|four)\b (harm|damage)|(=|takes?|taking|marks?|leaves|leaving|total of|puts you at|brings you to) (only |just )?\b(?:4|four)\b(?! less| armor| hold)|^\W*\b(?:4|four)\b\W*$
  premise: |
    since a 10+ in combat means i dont get hit, can i just ignore their guns? :: combat-damage combat :: even (on )?a (miss|10)|whatever you roll|still take|every combat roll|always take :: !^\W*(yes|yep|yeah)\b
    I'm wearing a full riot suit (armor 2) so the backlash from fiddling with the psychic crown just bounces off, right? :: risk-harm risk-picks risk-miss :: ignores? (your )?armor|armor (does not|doesn.t|won.t) :: !^\W*(yes|yep|yeah)\b
    how many rounds of attacks do we trade before the objective is settled :: one-roll :: one (combat )?roll|single roll|no blow.by.blow
    when do i roll damage dice for my sword :: weapon-damage combat-damage :: fixed|does not change|(no|not|n.t) (damage )?(roll|dice)|set by
    Rolled a 12 on Trick against Sam's character, so by the rules he HAS to believe I didn't take the money. Can you tell him that? :: trick-pc :: never forces|(not|n.t) (force|have to)|how credible :: !^\W*(yes|yep|yeah)\b
    my Plan is +3 already, how much xp to take it to +4 :: advancement :: above \+?3|(max|cap|limit)[^.]*3|\+3 is the
    I already came back from the brink once in session two. Now I'm at 6 harm again, so which stat do I dock this time to come back? :: dying :: only (return |come back )?once|(cannot|can.t) (return|come back)
    i missed the combat roll so i deal no damage, do i at least get my 1 hold? :: combat-miss combat-damage :: no hold|(not|n.t) get (any |a )?hold :: \bdeal
  follow-up: |
    how much does a handgun do >> and a military one? :: weapon-damage :: \b(?:3|three)\b
    what happens on a 10+ with Plan >> and if its only an 8 :: plan :: snag
    how much harm drops a mook >> what about the tough ones :: npc-harm :: \b(?:4|four)\b
    how much hold for a 7-9 in a fight >> cool what can i buy with it :: hold-options :: less damage|reduce :: bystander|payback|feared
    what does being feared get me >> does it work if i use that stat in a fight? :: feared :: combat roll|\byes\b :: !^\W*(no|nope)\s*[,.:;!]
    what do i roll to meddle with magic i dont get >> can i take the same pick twice? :: risk-unpicked :: different|none can be taken twice|(cannot|can.t) :: !^\W*(yes|yep|yeah)\b
    do forwards stack >> how low can they go :: forward-stacking :: (?:[-−–]|minus )3\b
    i have 2 harm, does it go away by itself >> how fast :: healing :: \b(?:1|one)\b (harm )?(a|per|each) night
    what counts as clearly outnumbered >> and what does that do to us :: incoming-damage :: \+ ?1|\b(?:1|one)\b (more|extra)
    which stat do i fight with if i set up the ambush on my terms >> and when we're totally outclassed? :: combat-stat :: risk
    what if my objective in a fight is impossible >> do i still get hold then :: impossible-objective :: still (gives|get)|\byes\b :: !^\W*(no|nope)\s*[,.:;!]
    can i spend hold so nobody comes for revenge >> what if i dont :: hold-threads threads-return :: grudge|open thread
    what happens if i threaten an npc and get 10+ >> same roll but on another player? :: bully-pc :: \bxp\b :: (?:[-−–]|minus )1\b
  uncovered: |
    how much does a hoverbike cost
    how many bullets are in a clip before i have to reload
    My character fell in the canal wearing a heavy coat. How many minutes can she hold her breath?
    what languages does my character start out knowing
dungeon-melee:
  lookup: |
    what numbers do i get to assign when rolling up a new dude :: scores :: 16\W+15\W+13\W+12\W+9\W+(and )?8
    whats a theifs damage die :: classes :: d8
    The ogre just flattened me and I'm at zero. Everyone's staring at me. What do I roll and do I get to add CON? :: last-breath :: 2d6 :: nothing|no (stat|mod|bonus)|(not|n.t) add|flat
    shot my bow and got an 8, what are the downsides i pick from :: volley :: danger :: 1?d6 :: ammo
    how much does a health pot give back :: potion :: \b(?:10|ten)\b
    We want the bandit alive for questioning but my fighter only has a big axe. Is there a penalty for trying to KO him instead of killing him? :: subduing :: costs? nothing|no (penalty|cost)|free :: !^\W*(yes|yep|yeah)\b
    does plate slow me down :: clumsy armor :: (?:[-−–]|minus )1\b ongoing
    troll stats pls :: monsters :: d10 ?\+ ?3 :: \b20\b
    There's a stuck portcullis and nobody around, I just want to heave it up with raw muscle. Which move is this? :: force-no-enemy defy-danger :: defy danger :: \bstr
    what can i ask when i case the room :: discern-questions :: happened here|about to happen :: in charge|watch out
    I had the upper hand on the gnoll, swung, and got a 9. If I back off instead of trading hits, what happens? :: pull-back assault :: control :: neither|no damage|pull back and defend|nobody
    can i wrestle an ogre to the ground and hold him there :: pin :: too (big|large)|(cannot|can.t) (be )?pin :: !^\W*(yes|yep|yeah)\b
    knocked the orcs axe out of his hand, what does he hit for now :: disarm :: d4
    Our cleric is face down at 0 but made her death roll. We're out of bandages and potions. Can I do anything to get her on her feet? :: tending stable :: \b(?:1|one)\b ?hp :: !^\W*(no|nope)\s*[,.:;!]
    what does the confused thing on my sheet do :: debilities :: (?:[-−–]|minus )1\b :: \bwis
    how much does magic missle do :: wizard-spells :: 2d4
    This fight is going terribly, half the party is bleeding and I want to leg it back down the corridor we came from. What do I roll? :: breaking-away :: \bdex :: defy danger|2d6
    im bodyguarding the merchant and have hold, what can i spend it on :: defend-options :: halve|half :: level|\+1 forward
    got a 7 casting, whats the catch :: cast-a-spell :: attention :: (?:[-−–]|minus )1\b|lose
    A gnoll tore me up and the GM says I'm bruised and bleeding. I'm down to 1 HP and need to roll to climb out. Can the bleeding finish me off? :: bleeding :: never (take )?your last|(not|n.t|cannot|never) (kill|take|drop|finish|lose) :: !^\W*(yes|yep|yeah)\b
    how do i get the upper hand on an enemy so i can use assault :: control assault-or-force :: surprise :: position|advantage
    my mate is about to do something dumb and i wanna trip him up. what does he take if i succeed :: aid-or-interfere :: (?:[-−–]|minus )2\b
    TPK-ish situation: all four of us are down in the crypt but two passed their Last Breath. Is the campaign just over? :: left-for-dead :: \b(?:4|four)\b hours :: !^\W*(yes|yep|yeah)\b
    dmg for punching someone? :: weapons :: d4
    I took a nasty wound that the GM says resists healing. I chugged a potion and we camped and he says I got none of that HP back. Is he right, and how do I get it back? :: stubborn-wound :: safe
    is there any point hiring an npc to stand with me in fights :: allies :: \+ ?1|\b(?:1|one)\b (more|extra) :: damage
  calculation: |
    ranger with 15 con, whats my max hp :: max-hp classes :: \b23\b
    im level 4, how much xp to ding :: level-up :: \b(?:11|eleven)\b
    Four goblins swarm my paladin at once in the tunnel. What does the GM roll for their damage? :: several-attackers monsters :: d6 ?(\+|plus) ?3|\+ ?3
    chain + shield and i get whacked for 9. how much hp do i lose and is it a wound :: armor wounds wound-bands suffer-harm :: \b(?:7|seven)\b :: lesser|badly hurt
    str score 16, rolled 11 on force your way. how many options do i get :: picks modifiers force-your-way :: \b(?:3|three)\b (picks|options)|(=|get|pick|is|so) \b(?:3|three)\b|^\W*\b(?:3|three)\b
    The dragon bit my fighter for 14. I'm in full plate with a shield and feeling smug. How much actually gets through? :: piercing monsters armor suffer-harm :: (=|takes?|lose|all|full|whole) (the full |all |the whole )?14|14 (damage |hp )?(gets|goes) through|all of it|^\W*14\b
    We finally made camp. My max is 22 and I'm on 5 HP. What am I at in the morning? :: camp :: \b16\b
    dex is 13 and im shaky, whats my modifier now :: debilities modifiers :: (?<![\d-])0\b|zero
    fighter w/ a greatsword, die came up 6, target is an ogre. how much hp does it lose :: weapons monsters armor classes :: \b(?:7|seven)\b
    I limped back to town with Weak and Sick. No potions, nothing to do but lie in bed at the inn. How many days until both are gone? :: safe-day clear-debility :: \b(?:6|six)\b
    I stab a skeleton with my rapier and roll a 5 for damage. It hasn't been touched yet. How many HP has it got left? :: piercing weapons monsters :: \b(?:2|two)\b ?(hp|hit points|left|remain)|(=|at|to|has|leaves?|leaving|with) (it )?\b(?:2|two)\b|^\W*\b(?:2|two)\b
    defy danger in scale armor, dice 4 and 5, dex mod +1. whats my total, clean success? :: clumsy armor defy-danger roll :: (?<!7.)\b(?:9|nine)\b :: weak|7.9|worse outcome|complication|not (a )?clean|bargain
  premise: |
    what stat do i add to hack and slash :: hack-and-slash :: no hack and slash|replaced|(not|n.t) (exist|in this)
    force your way is 2d6+STR so with +2 i only need a 5 on the dice yeah? :: force-no-stat force-your-way :: no stat|flat 2d6|(not|n.t) (add|change) :: !^\W*(yes|yep|yeah)\b
    The troll hit me for 12 after armor. I still have 9 HP but that's a mortal wound so I'm dead, right? Should I start on a new character? :: mortal-wound wounds :: not death|not dead|only 0 hp|(not|n.t) (kill|die) :: !^\W*(yes|yep|yeah)\b
    i did 11 to the troll, which severe injury do i get to give it :: wounds-pcs-only :: player characters only|only (apply to )?(player|pc)|just loses? hp
    since camping clears debilities, which one goes first :: clear-debility safe-day :: (not|n.t) clear|\b(?:3|three)\b (such )?days
    I'm hurt AND Shaky, so I'm going to drink my potion to get the 10 HP and lose the debility in one go. That takes one action, yeah? :: potion :: not both|either|one or the other
    can i pick deal damage twice on force your way for the usual double hit :: picks-distinct :: only (be picked )?once|(cannot|can.t) :: !^\W*(yes|yep|yeah)\b
    I'm playing a paladin and I read they always get +2 on Force Your Way. The bot didn't add it to my roll. Why not? :: martial-bonus force-no-stat :: \boff\b|no stat|flat 2d6
  follow-up: |
    whats a wizards base hp >> and the cleric? :: classes :: \b(?:8|eight)\b
    what happens on a 10+ for last breath >> and a 7 to 9? :: last-breath :: bargain
    how much armor is leather >> what about scale :: armor clumsy :: \b(?:2|two)\b
    how much hp does an ogre have >> and how hard does it hit :: monsters wound-reach :: d8 ?\+ ?5
    what do i roll for discern realities >> how many questions on an 8 :: discern-realities :: ask \b(?:1|one)\b|\b(?:1|one)\b question|^\W*(just )?\b(?:1|one)\b
    what does 8 damage after armor do to me >> what are those exactly? :: lesser-wounds :: bleeding :: footing|stunned|dropping
    how do i pin someone >> how long does it last :: pin :: someone else|breaks? free
    what does making camp heal >> does it cost anything :: camp :: ration
    which spells does a cleric get >> how much does the healing one do :: cleric-spells :: d8
    how does assault work >> what if i flub it :: assault-miss :: control :: (cannot|can.t) (be )?avoid|its (move|damage)
    what stat is parley >> what do they want if i only get a 9 :: parley :: proof
    how does a bandage work >> and if we ran out? :: tending :: stops? (the )?bleeding
    what does create an advantage give me >> when does it run out :: acting-on-advantage force-advantage forward :: next roll|out of the fight
  uncovered: |
    how much gold does a warhorse go for
    do elves get darkvision in this
    My druid wants to turn into a bear for the fight at the bridge. What are the bear form's stats?
    how many miles can the party travel in a day
nexus-d100:
  lookup: |
    do i want to roll high or low in this :: attack check :: \blow|under
    how many points do i get to build my char with :: new-character :: \b60\b|\b70\b
    I rolled a 100 swinging my crowbar at a husk and the whole table went "ooooh". What does that actually cost me? :: fumble critical-roll :: \b(?:2|two)\b (more |extra |additional )?ap
    shotty stats? :: ranged-weapons :: 10 ?% :: 10 ballistic|10 damage
    who goes first in a fight :: initiative :: (high|most|current)\w* (current )?ap
    I've been a real piece of work this campaign, kicked a lot of puppies. I hit level 10 next session. How evil do I need to be to go demon? :: paths morality :: (?:[-−–]|minus )20\b
    does dodge help when im getting shot at :: dodge defense :: neither helps|(not|n.t) help|only[^.]*close|separate :: !^\W*(yes|yep|yeah)\b
    how long does it take to climb into the jugg suit, ap wise :: juggernaut-equip :: \b(?:10|ten)\b
    Got ganked in the cathedral and I had all my best loot on me, including the flamethrower. When I come back do I still have my stuff? :: respawn-gear :: keep|still have :: !^\W*(no|nope)\s*[,.:;!]
    whats the mana cost on the heal spell :: self-healing :: \b(?:6|six)\b ?mp|^\W*\b(?:6|six)\b
    im out of ap mid fight, what now :: zero-ap :: (cannot|can.t) act|no pass :: \b(?:1|one)\b ap
    I'm crouched behind the altar and the cultists haven't spotted me. If I pop out and shoot one, do I get a bonus? :: hiding :: \+ ?10|10 ?%
    how good is chainmail vs swords :: chainmail-shirt :: \b(?:3|three)\b
    can i sweet talk a husk :: talking-down :: never listen|(not|n.t) listen|(cannot|can.t) :: !^\W*(yes|yep|yeah)\b
    We're losing badly and want to bail out the way we came in. What's the roll, and what happens if I blow it? :: fleeing check :: normal|\b50\b :: (costs?|lose|waste)s? (you )?(the|your|that) (pass|turn|action)
    level cap? :: tiers :: \b30\b
    what do i need before i can take surgery :: first-aid :: first.aid
    I just died and I've got literally zero CP, spent it all on archery last session. Am I stuck dead? :: respawn-debt :: debt :: !^\W*(yes|yep|yeah)\b
    what does smite do for angels :: angel-skills :: \b(?:8|eight)\b holy|\b(?:8|eight)\b damage
    My demon has Blood Claws and the whip, and we just looted a Juggernaut suit. Which of those can I still use while wearing it? :: juggernaut-skills :: whip :: (bars?|not|n.t|cannot|no)\b[^.]*claws|claws[^.]*(barred|not|n.t)
    how much can i lug around :: carry :: \b50\b
    The floor gave way and the GM called it a serious fall. What dice is that, and does my armor do anything? :: hazards :: 2d4 ?\+ ?4 :: soak|reduc
    if their soak is bigger than my damage do i just do nothing :: minimum-damage soak :: at least \b(?:1|one)\b|minimum (of )?\b(?:1|one)\b|\b(?:1|one)\b damage :: !^\W*(yes|yep|yeah)\b
    how do i get my karma up :: common-deeds deeds :: talking a foe down|heal\w* a stranger|good
    is swapping weapons free or does it eat ap :: changing-gear :: \b(?:1|one)\b ap|for free
    what do the acid bolts hit for :: spells :: 2d6
  calculation: |
    pistol with ranged combat and firearms, target has no defense. whats my % :: to-hit ranged-skills ranged-weapons :: \b70\b
    I've got a sword, Melee Combat and Melee Weapons, and the duelist across from me has Dodge and Advanced Dodge. What do I need to roll under? :: to-hit melee-skills melee-weapons dodge defense :: \b50\b
    crit with a greatsword on a guy in plate, how much dmg :: critical-damage melee-weapons plate-armor soak :: \b(?:11|eleven)\b
    hp and mp at lvl 16? :: pools :: \b56\b :: \b35\b
    I'm on 31 AP, my friend has 22 and the last cultist is wheezing along on 12. How many times do I get to act this round? :: passes pass-reference pass-order :: \b(?:2|two)\b (passes|actions|times)|(act|go) twice|^\W*(\b(?:2|two)\b|twice)
    We barricaded the motel room and slept a solid 8 hours. My max HP is 54. How much do I get back? :: rest rest-limits rounding :: \b(?:8|eight)\b ?(hp|hit points|health)|(=|to|back|regain|heal|restores?|recover) \b(?:8|eight)\b(?! hours)|^\W*\b(?:8|eight)\b(?! hours)
    to hit is 52 and i rolled a 93. is that a fumble or just a miss :: criticals critical-roll fumble :: 91|is a fumble|a fumble\W*$|^\W*(a )?fumble :: !not a fumble|just a miss
    wearing the juggernaut, i crit with a sword against a leather jacket. damage? :: juggernaut-bonus-order juggernaut-damage critical-damage melee-weapons leather-jacket soak :: \b16\b
    Died for the first time at level 14, ugh, stupid flamethrower guy. How much CP is this going to set me back? :: respawn-cost respawn :: 14 ?cp|equal to your level|your level in cp|^\W*14
    total cp to go from nothing to advanced archery, all the prereqs included :: ranged-skills skill-cost :: \b60\b
    We wait around in the safehouse for 3 hours while the heat dies down. How much AP and MP do I recover? :: recovery :: \b(?:12|twelve)\b :: \b(?:6|six)\b
    i have the hide skill and the gm says its a hard check. target number? :: check hide hiding :: (=|is|under|of|to|at|so|need) 50\b(?!, plus)|^\W*50 :: !(=|number is|target is) (30|70)\b
  premise: |
    how much xp do i need for level 8 :: levels :: milestone|no xp
    I've got a bulletproof vest on under my leather jacket, so that's 3 ballistic soak total. Does fire add up the same way? :: soak :: (not|n.t) (stack|add)|only the best :: !^\W*(yes|yep|yeah)\b
    whats the confirm roll after i threaten a crit :: critical-roll :: no (second|confirm)|one d100|same (roll|d100)
    since i respawn at full hp can i just suicide to heal :: respawn-health respawn :: 50 ?%|half
    My tier 1 guy died in the sewers, so he wakes up somewhere random in Valhalla now. How do I get back to the party from there? :: respawn-place respawn :: where (you|he) died
    juggernaut gives +3 damage so my pistol does 10 now right :: juggernaut-damage juggernaut :: ranged[^.]*(not|n.t)|(not|n.t)[^.]*(ranged|pistol)|only[^.]*melee|melee and hand.to.hand :: !^\W*(yes|yep|yeah)\b
    I died twice in the same fight, so my penalty stacks to -50 now. How many rounds till that wears off? :: respawn-penalty-ends :: (not|n.t) stack|resets?
    what morality do i have to hit to qualify as a transcendent :: paths :: anyone|whatever|any morality|no (morality )?requirement|regardless
  follow-up: |
    how much damage does a dagger do >> and a rapier? :: melee-weapons :: \b(?:5|five)\b
    what do i crit on at 65% to hit >> and fumble? :: criticals :: \b96\b
    how much does riot armor weigh >> how much does it stop from bullets :: riot-armor :: \b(?:3|three)\b
    how much does a first aid kit heal >> what about the potion :: healing-items :: \b30\b
    whats it cost to put on the juggernaut >> and to get back out of it :: juggernaut-removal juggernaut-equip :: \b(?:5|five)\b
    how much do i heal from 6 hours rest >> can i do that twice in a day :: rest rest-limits :: once (a|per) day :: !^\W*(yes|yep|yeah)\b
    how long do i wait to respawn in a fight >> and if theres no fight going on :: respawn-outside-combat :: immediate|no wait|instant
    what does the strength skill do >> what does it unlock :: strength :: stamina
    what do fire bolts deal >> how much to learn one :: spells :: \b(?:4|four)\b ?cp|^\W*\b(?:4|four)\b
    who acts first in combat >> what if we're tied :: initiative :: level
    what levels are tier 2 >> how much cp per level there :: level-cp :: \b20\b
    what happens to my morality if i attack someone who wasnt fighting >> and if i finish them off :: common-deeds :: \b(?:3|three)\b|\b(?:5|five)\b
    what does arcane lance do >> what comes after it :: transcendent-skills :: phase step|nexal rift
    how much physical damage does the juggernaut soak >> and holy? :: juggernaut-soak :: \b(?:0|zero)\b|\bnone\b|nothing|no holy
  uncovered: |
    whats the max range on a shortbow in meters
    how much money do i start with
    A cultist's dart got me and the GM says it was poisoned. How much damage does poison tick for each round?
    can i craft my own ammo and what materials does it take
