# Model-written and model-labelled, after the readers were, and with sight of them. A set to tune on.
infinite-city:
  calculation: |
    Me and Jo cornered a smuggler and I promised him a cut. Dice came to 9. Will he go for it? :: network :: advance
    The cult leader blasts me with a fireball and I've only got a 1 armor coat. How much do I mark? :: damage-taken :: \b2 harm
    i bluffed the doorman, 11 total, does he buy it :: trick :: believe
    we got jumped by six thugs with knives, just the two of us, no armor. harm? :: damage-taken incoming-damage :: \b3 harm|did not use
    If I have 12 xp how many stats can I bump? :: advancement :: 2 stat
    combat roll was a 6, do I still hurt them? :: combat-miss combat-damage :: deal :: !^No
    sitting at 5 harm with no doctor around, how long have i got :: healing :: 1 day
    rolled 7 on risk but i have -1 forward, what happens :: risk-miss :: side effect :: miss
    i take 3 damage twice with 1 armor, how much harm total :: damage-taken :: \b4 harm|did not use
  lookup: |
    Last session our hacker poked an alien orb and it went badly. The table is split on this. Does armor help against the harm from that? :: risk-harm :: ignores armor
    I told the guard I'd burn his house down but I never would. Is that still Bully? :: empty-threat :: Trick
    do my teammates split the damage with me :: allies :: not split
    if we all have guns do we add up the damage :: team-arms :: not add
    can i grab the briefcase off him during the fight :: seize :: seize
    New GM here, running this on Friday. How tough should a boss be? :: npc-harm :: \b6\b
    what does helping someone do :: help :: \+1
    can i use two holds on reducing my damage :: hold-repeat hold-options :: more than once|again
    do i have to roll to make a deal with another PC :: network-pc :: no roll
  uncovered: |
    My character has a motorbike and I want to jump the canal. How fast does it go?
    how much does a bribe cost in credits
    can i dual wield pistols for extra attacks
  follow-up: |
    what does trick do >> does it work on other players? :: trick-pc :: never forces
    rifle against 2 armor, how much harm do i take >> and if we're outnumbered? :: damage-taken :: \b2 harm
    got a 9 on plan >> and a 5? :: miss :: miss
    what happens at 6 harm >> can i do that twice? :: dying :: once
    how does hold work >> does it carry over :: hold-timing :: lost
    can a handgun kill a mook >> what about a boss :: npc-harm take-out :: not enough
    how do i get xp >> what do i spend it on :: advancement :: 5 XP
    chance of a miss at +1 >> with -1? :: roll :: 58\.3
    what are the stats >> how does armor work :: armor :: 0, 1 or 2
dungeon-melee:
  calculation: |
    My level 2 ranger in leather just ate 12 from a troll. What happens to her? :: wounds :: \b11\b :: severe
    there's 3 of us and I rolled a 10 on discern realities, how many questions do i get :: discern-realities :: 3 questions
    I have 4 hp and take 6 damage with 1 armor, do I roll last breath? :: last-breath :: ^Yes
    I shot at the gnoll and got a 6. Do I hit? :: miss :: ^No
    str 13, rolled 7 to force my way past the orc, do i get 2 picks? :: picks :: ^No :: 1 pick
    would 11 damage kill an ogre :: monsters :: ^Yes
    i'm level 5 and have 3 debilities, how much xp do i need for the next level :: level-up :: 12 XP
    dragon does 14 to me, i have scale but no shield, wound? :: wounds :: \b14\b :: mortal
    got an 11 on defy danger, do I get hurt? :: defy-danger :: cleanly :: !^Yes
  lookup: |
    We were in the crypt and the skeleton knocked my sword away, super annoying. Can I do that to enemies too? :: disarm force-aim :: disarm
    The wizard is at zero and made his roll, so he's alive. Can he get up and fight? :: stable tending :: unconscious|wakes
    does a bandage need a roll :: tending :: no roll
    can i pin an ogre :: pin :: too big
    I want to smash a locked door, nobody's around. Which move is it? :: force-no-enemy :: Defy Danger
    can i take the same debility twice :: debilities :: only once
    how do i run away from a fight :: breaking-away :: DEX
    Honestly I miss regular Dungeon World. Where did hack and slash go? :: hack-and-slash :: replaced
    what spells does the cleric get :: cleric-spells :: Cure Light
  uncovered: |
    Our druid wants to turn into a bear for the boss fight. How long does shapeshifting last?
    how much gold does a troll carry
    can i ride a horse into battle
  follow-up: |
    what do i roll for parley >> what happens on a 7-9 :: parley :: proof
    how much armor is scale >> with a shield? :: armor :: \b3 armor
    ogre hits me for 11, no armor >> is that mortal? :: wounds :: ^No
    what is last breath >> do i add con to it :: last-breath :: add nothing
    how does making camp work >> does it fix debilities :: clear-debility :: not clear
    modifier for 16 >> and 8? :: modifiers :: -1
    3 goblins attack together, damage? >> what about 5 :: several-attackers :: d6\+4
    what damage does a thief do >> and hp? :: classes :: \b6\b
    rolled 8 on assault >> what if i pull back :: pull-back assault :: control
nexus-d100:
  calculation: |
    Boss fight last night. I had 45 AP, the slowest husk had 15, and we were all level 8. How many passes should I have had? :: passes :: 3 passes
    he shot me twice with a shotgun and I'm in plate, how much total :: soak :: \b16\b
    I'm level 15 and died for the third time tonight, what's it going to cost me :: respawn-cost :: 15 CP
    55% to hit, rolled 93. fumble? :: criticals :: a fumble :: !not a fumble
    if i sleep 7 hours with 60 max hp do i get 9 hp back :: rest :: \b6 HP :: !^Yes
    greatsword crit on someone with no armor :: critical-damage :: \b14\b
    i have 25 cp, can i afford advanced dodge if i know dodge :: dodge skill-cost :: ^No
    does riot armor help against a flamethrower :: riot-armor soak :: \b2\b
    My angel has 70% to hit and the demon has 10 defense, I rolled 65. Did I hit? :: attack to-hit criticals :: ^No
  lookup: |
    I ran completely dry in the middle of the fight, no action points at all. What can I do? :: zero-ap :: no pass
    We've been playing for a month and nobody has levelled. How do you gain levels? :: levels :: milestones
    does dodge help against guns :: dodge :: Neither helps
    can a hit ever do zero damage :: minimum-damage soak :: at least 1
    My buddy wants to talk the bandit down rather than kill him. How does that work? :: talking-down :: check
    where do i come back after i die :: respawn-place respawn :: area where you died
    is taking off the juggernaut doubled too :: juggernaut-removal :: not doubled
    how do we flee :: fleeing :: check
    does the respawn penalty last after the fight :: respawn-penalty-ends :: ends when the combat
  uncovered: |
    I found a crate of scrap behind the station. How do I craft a weapon from it?
    can i have a pet
    how many bullets fit in a shotgun
  follow-up: |
    what does evasion do >> what do i need for it :: evasion :: Ranged Combat
    pistol vs leather >> and a shotgun? :: soak :: deals 9
    how much hp at level 20 >> and mp? :: pools :: \b39\b
    what is the respawn penalty >> how long does it last :: respawn-penalty respawn-penalty-ends :: shrinks|ends
    i have 60 ap and he has 20, how many passes >> what if he has 30 :: passes :: 60 AP gets 2 passes
    70% to hit, crit range >> in the juggernaut? :: criticals :: 60%
    how do i become a demon >> and an angel? :: paths morality :: 20 or more
    how much does plate weigh >> how much does it soak against fire :: plate-armor :: 1 fire
    died in round 5, when do i respawn >> do i keep my gear? :: respawn-gear :: keep
