# Model-written and model-labelled: questions as they come at a table. A set to tune on.
infinite-city:
  calculation: |
    I threatened the bartender before the fight and rolled an 8, what happens :: bully :: retaliate :: !hold
    i rolled 8 to threaten him, how much hold do i get :: bully :: retaliate :: !You get 1 hold
    so we were in a fight with the docks gang last week. tonight i lied to their boss and got a 9. does he believe me? :: trick :: ^Yes :: for now :: !hold
    got a 5 on bully, do they comply? :: miss :: ^No :: GM makes a move
    rolled 11 on network, do they want something up front? :: network :: comply
    two guys with pistols shoot me and i have 1 armor, how much harm :: damage-taken incoming-damage :: \b1 harm
    i rolled 10 in combat against rifles with 1 armor and spend all my hold on myself, harm? :: damage-taken :: \b0 harm
    3 damage that ignores armor, i have 2 armor, how much harm do i take :: damage-taken risk-harm :: \b3 harm
    i am not outnumbered, they do 3 damage and i have 1 armor. what do i take :: damage-taken :: \b2 harm
    we aren't outnumbered and they have handguns, armor 1, how much harm :: damage-taken :: \b1 harm
    I'm at 4 harm and take 2 more, am I dying? :: harm dying :: ^Yes
    i have 4 xp, can i raise a stat :: advancement :: ^No
    will 4 harm heal on its own? :: healing :: ^No|worsens
    i rolled a 6 but my friend is helping, is it a hit :: hit roll help :: ^Yes
    my bully is +2 and the dice show 3 and 2, do i hit :: bully roll :: ^Yes
    i rolled 7 in the fight, do i still take damage? :: combat-damage hold :: still take|take damage :: !^No
    i got a 12 in combat, do i get 4 hold :: hold :: ^No :: 3 hold
    does a pistol drop a tough guy with 1 armor :: take-out npc-harm :: ^No
    rolled a 4 on plan, do i get xp :: miss-xp :: 1 XP
    there are 5 of them and 2 of us, are we outnumbered :: outnumbered :: twice
    i rolled 9 on risk with 2 armor, does the armor stop the harm :: risk-harm :: ignores armor
    we played for 3 hours and at the end I got an 8 on improv, what does that mean :: improv :: act fast
  lookup: |
    My character Vex spent all session sneaking around the casino, and then the bouncers jumped her out of nowhere. Which stat does she fight with? :: combat-stat :: Improv
    We had a huge argument last night, pizza went cold and everything. Can leftover hold be saved for the next fight? :: hold-timing :: lost
    So my buddy plays this alien priest and he keeps dying, it's hilarious. How many times can you come back from dying? :: dying :: once
    can i stack forwards :: forward-stacking :: stack
    do stun guns kill :: stun-weapons :: never kill
  follow-up: |
    how much xp to raise a stat >> what is the max? :: advancement :: \+3
    what happens on a 7-9 with bully >> and on a 10+? :: bully :: get away
    what happens on a 10+ with trick >> what about network? :: network :: comply
    3 damage and 1 armor, how much harm >> and with 2 armor? :: damage-taken :: \b1 harm
    3 damage and 1 armor, how much harm >> what if i spend 1 hold :: damage-taken :: \b1 harm
    i rolled 8 in combat, how much hold >> what can i spend it on :: hold-options :: less damage
    how much damage does a rifle do >> and a grenade? :: weapon-damage :: \b4\b
    how much harm can a mook take >> a boss? :: npc-harm :: \b6\b
    how does armor work >> what's the max? :: armor :: \b2\b
    odds of a hit at +1 >> and at +2? :: roll :: 83\.3
    i rolled 8 on plan >> how do i heal? :: healing :: a night
    i rolled 8 on bully >> what if it was an 11 :: bully :: get away
    i have 4 harm, how long to heal >> and if i get treated? :: healing :: 4 days
dungeon-melee:
  calculation: |
    do I take 3 debilities from a 9 damage blow :: wounds :: 9 damage :: badly hurt :: !take 3 damage
    i take 2 hits, one for 5 and one for 8, with 1 armor. what wounds :: wounds wound-bands :: \b4 damage :: \b7 damage
    the orc hits me for 6 and then for 7, no armor, is that a mortal wound :: wounds wound-bands :: ^No :: badly hurt
    12 damage that ignores armor and i'm in plate, what wound :: wounds :: \b12 damage :: mortal
    I'm a level 3 fighter and the ogre hit me for 11, I have 2 armor. How bad is it? :: wounds :: badly hurt
    i rolled 8 on volley, do i deal damage? :: volley :: ^Yes :: cost
    rolled 9 on last breath, am i dead? :: last-breath :: bargain :: !^Yes
    rolled a 3 on last breath, do i survive :: last-breath :: ^No :: die
    i got a 5 on spout lore, do i mark xp :: miss :: ^Yes :: 1 XP
    defend 11, how much hold :: defend :: 3 hold
    i got a 10 on defend and halve a 12 damage hit, what do i take :: defend-options wounds :: \b6 damage|halve :: !take 12
    9 damage, i took my plate off, what wound :: wounds :: take 9 damage
    I'm level 4 with 10 xp, can I level up? :: level-up :: ^No
    does 6 damage wound me :: wounds :: ^No
    is 10 damage with 1 armor a severe injury :: wounds :: ^No
    i rolled 8 on assault against 2 goblins, what happens :: assault :: pull back
    i do 7 damage to a troll with my rapier, how much gets through :: monsters piercing weapons :: takes 7|piercing 1
    my wizard has con 12 and 3 armor, what's my max hp :: max-hp :: \b16\b
    we camp for 2 nights, my max hp is 20, how much do i heal :: camp :: \b10 HP
    i rolled 7 to cast magic missile, does it work? :: cast-a-spell :: ^Yes :: attention
    rolled 6 on parley and my friend aided me, what happens :: parley aid-or-interfere :: proof|\+1
    can a goblin kill me if i have 3 hp :: monsters last-breath :: d6|Last Breath
  lookup: |
    Our cleric got absolutely flattened by a troll on the bridge and we dragged her to the inn. How long until her debility goes away? :: clear-debility safe-day :: three
    So I'm playing a thief called Pim, first time with this system, loving it so far. What do I roll to shoot my bow? :: volley :: DEX
    The party was arguing over loot while the bandits crept up. Long story. Does plate make me clumsy? :: clumsy armor :: clumsy
    can monsters get wounds :: wounds-pcs-only :: player characters only
    what happens on a 10+ with parley :: parley :: promise
  follow-up: |
    what happens on a 7-9 with volley >> and 10+? :: volley :: deal your damage
    how much xp to level up from level 3 >> On a miss do I get XP? :: miss :: 1 XP
    how much xp to level up from level 3 >> and from 5? :: level-up :: 12 XP
    10 damage and 1 armor what wound >> what if i had plate :: wounds :: \b7 damage
    how much hp does an ogre have >> and a troll? :: monsters :: \b20\b
    how much hp does an ogre have >> how much damage does it do :: monsters :: d8\+5
    what does defend do >> which stat is it? :: defend :: CON
    what happens on a 7-9 on assault >> and on a miss? :: assault-miss :: takes control
    how much does a potion heal >> does it cure debilities too? :: potion clear-debility :: debility
    str +2 and an 8 on force your way, picks? >> what about a 10 :: picks :: 3 picks
    what does plate give >> is it clumsy? :: clumsy armor :: clumsy
    fighter with con 16 hp? >> what about a wizard :: max-hp :: \b20\b
    what happens on a 7-9 with volley >> and 10+? >> what about parley :: parley :: promise
nexus-d100:
  calculation: |
    i get hit for 8 fire and 6 slashing in chainmail, how much do i take :: soak chainmail-shirt :: \b10\b
    i have 12 hp and get shot by a pistol in riot armor, do i survive :: soak :: deals 4 :: !^No
    i'm at 60% to hit and rolled a 10, is that a crit? :: criticals :: ^Yes
    i'm at 60% to hit and rolled 61, do i hit :: attack :: ^No
    i rest 8 hours but got woken up after 4, max hp 50, how much do i heal :: rest rest-limits :: nothing|unbroken :: !restores 7
    i already rested today, do i heal from another 8 hours :: rest rest-limits :: once a day :: !^Yes
    sword hit, it wasn't a crit, against leather :: soak :: deals 4
    i hit him 3 times with a pistol, he wears a vest. total damage? :: soak :: \b15\b
    I'm level 12 and have 5 CP, can I still respawn? :: respawn-debt respawn-cost :: debt :: !^No
    i have 40 ap and the enemy has 21, do i get 2 passes :: passes :: ^No
    I took off the juggernaut, 70% to hit, crit range? :: criticals :: 1-10\b
    Our group of 4 got ambushed at the station and I died in round 3. When am I back? :: respawn-wait :: round 6
    does 5 hours of sleep heal me :: rest-limits :: ^No
    can i carry 3 shotguns and plate armor :: carry :: ^Yes :: \b38\b
    level 9 with morality 25, can i be an angel :: paths :: ^No
    does the juggernaut stop a 6 damage holy attack :: juggernaut-soak :: deals 6|0 holy
    pistol without firearms but with ranged combat, to hit? :: to-hit :: 55%
    i attack from hiding with 50% to hit, what's my chance :: to-hit hiding :: 60%|\+10
  lookup: |
    We finally looted the big suit from the vault after three sessions of planning, my demon is thrilled. Can she use her claws in the juggernaut? :: juggernaut-skills :: bars
    Total disaster yesterday, the train crashed and everyone got killed by husks. What happens when the whole party is dead? :: party-wipe :: rounds keep
    My friend Sam says I lose my stuff, but he also thinks pineapple belongs on pizza. Do I keep my gear when I respawn? :: respawn-gear :: keep
    do npcs respawn :: npcs :: do not respawn
  follow-up: |
    how long do I wait to respawn if I die in round 2 >> what does it cost? :: respawn-cost respawn :: 10 CP
    how much does juggernaut soak against fire >> can I wear it with a leather jacket :: juggernaut-other-armor :: cannot
    how much does juggernaut soak against fire >> and acid? :: juggernaut-soak :: \b5\b
    crit range at 80% to hit >> and at 50%? :: criticals :: 1-5\b
    how much does a pistol weigh >> how much damage does it do :: ranged-weapons :: 7 ballistic
    respawn cost at level 12 >> and level 25? :: respawn-cost :: 25 CP
    shotgun vs riot armor >> what if it's a crit :: soak :: deals 17
    rest 8h at 50 max hp >> what about 10 hours :: rest :: \b10 HP
    what does the juggernaut weigh >> how long does it take to put on :: juggernaut-equip :: 10 AP
    what does dodge do >> how much does it cost :: dodge :: 20 CP
    crit range at 80% to hit >> what does a fumble do :: fumble :: 2 more AP
    i died in round 2, when am i back >> with how much hp? :: respawn-health respawn :: 50%
    me 50 ap, enemy 25. passes? >> who goes first? :: initiative :: 50 AP|higher AP
    how much does a potion heal >> and a medkit? :: healing-items :: 5 HP
