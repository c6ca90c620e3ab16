# Model-written and model-labelled: an evening's questions, with changes of subject. A set to tune on.
infinite-city:
  lookup: |
    ok so i want to sweet talk the receptionist, ill actually get her those concert tickets :: network :: network
    can i just not spend my hold and keep it :: hold-timing :: lost
    im on 4 harm, how worried should i be :: harm healing :: worse
    sam wants to help me hotwire the thing, how does that go :: help :: \+1
    whats the difference between bully and trick :: bully trick empty-threat :: bully :: trick
    why did i take damage, i rolled an eleven!! :: combat-damage combat :: take
    we won but the gm says the neighbourhood is wrecked, is that fair :: hold-threads threads-return :: bystanders|collateral
    is there any reason to use a taser over a pistol :: stun-weapons :: never kill
    how do i get rid of harm quicker :: healing :: treat
    what stat do i use if we just stumble into a brawl :: combat-stat combat-stat-choice :: improv
  calculation: |
    Me and Priya are jumped by six goons with pistols, i have 1 armor. what do i take :: damage-taken incoming-damage :: \b2 harm
    got a 10 on the fight roll and put one into being feared, how much hold is left :: hold :: \b2 (hold )?left
    two dice say 3 and 4, plan is +2, how did it go :: roll plan :: \b9\b
    does my shotgun drop a tough guy with 1 armor :: npc-harm take-out :: 2 
  follow-up: |
    how does risk work >> and if i fluff it? :: risk-miss :: both
    what happens when i miss in a fight >> do i still hurt them :: combat-miss combat-damage :: deal
    how does helping work >> my buddy is on 5 harm, does it get worse on its own :: healing harm :: worse
    what is a forward >> can i grab the case and run off with it :: seize :: seize
    how do i raise a stat >> if i lie to the guard does he still believe it tomorrow :: trick :: believe
  uncovered: |
    how much is rent in the city
    how tall can my alien be
    how many allies am i allowed
    how long does a stun last
dungeon-melee:
  lookup: |
    the ogre is asleep and i stab it, what do i roll :: assault assault-or-force control :: assault|roll\+STR
    why cant i add my strength to this roll :: force-no-stat force-your-way :: no stat
    i want to stand in front of the cleric so she can cast :: defend :: CON
    can we sleep here, what do we get :: camp :: half
    is plate worth it :: armor clumsy :: clumsy
    what does my wizard actually know how to cast :: wizard-spells :: Magic Missile
    im bleeding, is that going to kill me :: bleeding :: never your last
    can i knock the bandit out so we can question him :: subduing :: unconscious
    my thief has 7 hp left and wants to bribe the jailer, how does that work :: parley :: leverage
    if i give the troll my lantern to let us pass do i get it back :: parley :: handed over
    how tough is a gnoll :: monsters :: \b6\b
  calculation: |
    ogre smacks me for 12, im in chain with a shield. how bad :: wounds suffer-harm :: \b10 damage
    level 4 with 10 xp, can i level :: level-up :: \b11\b
    whats a paladins damage die :: classes :: d10
    i got a 9 shooting my bow :: volley :: choose one
  follow-up: |
    what does pinning do >> can i do it to a troll :: pin :: too big
    what does a potion heal >> could it fix my shaky instead :: potion clear-debility :: debility
    how does defend work >> what can i buy with them :: defend-options :: halve
    how does volley work >> the door is stuck, can i smash it open :: force-no-enemy :: Defy Danger
    what does camp heal >> if i disarm the orc does it still hit as hard :: disarm :: d4
    what does bless give >> when does it end :: cleric-spells :: fight ends
  uncovered: |
    how heavy is a greatsword
    what songs can my bard sing
    how long does a torch burn
    how much does a healing potion sell for
nexus-d100:
  lookup: |
    do i want to roll high or low here :: attack :: low
    i died, do i lose my stuff :: respawn-gear :: keep
    is the jugg actually any good :: juggernaut :: soaks 7
    can i shout at the husk to make it back off :: talking-down :: never listen
    i kick the table into him to buy time, does that do anything :: check :: stunt
    what should i take to get better with a bow :: ranged-skills :: Archery
    were losing, how do we get out of here :: fleeing :: check
    why does the bandit get to go twice :: passes :: twice
    does dodge help against bullets :: dodge :: Neither helps against ranged
    im wearing chain over leather so thats 5 slashing soak yeah? :: soak :: not stack|best
  calculation: |
    shortbow, ive got ranged combat and archery. what percent am i on :: to-hit :: \b65
    shotgun crit on a guy in riot armor :: critical-damage soak :: \b17\b
    im level 12, whats dying going to cost me :: respawn-cost :: \b12 CP
    rolled 97 with 65 to hit :: criticals fumble attack :: fumble
  follow-up: |
    how does hiding work >> do i stay that way after i shoot :: hiding :: gives you away
    what is the respawn penalty >> does it still apply once the fight is over :: respawn-penalty-ends :: ends when
    how do passes work >> i found a potion, how much does it heal :: healing-items :: \b30\b
    what does a fumble do >> can i put on my vest and still attack with the same pass :: changing-gear pass-order :: 1 AP|one action
  uncovered: |
    how loud is a shotgun
    how many potions can i drink a day
    how wide is the flamethrowers cone
    can angels and demons have kids
