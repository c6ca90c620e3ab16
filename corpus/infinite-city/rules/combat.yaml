- id: combat
  title: The combat move
  origin: core
  text: >-
    Declare your objective, then roll 2d6 plus the stat that the circumstances call for. On 7+ you
    achieve the objective, if it can be done: 7-9 gives 1 hold and 10+ gives 3 hold. Whatever you
    roll, you both take and deal damage.
  see: [combat-stat, combat-damage, hold-options]
  asks:
    - how does combat work
    - explain the combat move
    - how do I attack someone
    - what do I roll in a fight
    - how is a battle resolved
    - how do I win a fight
    - what does a 7-9 or a 10+ do in combat
    - how does a fight work
    - walk me through a battle
    - how do i attack someone
    - what do i need to roll to win the fight
    - do i get my goal on a partial in combat
    - i got a 7 in the fight, did i achieve what i wanted
    - how do i resolve a shootout

- id: objective
  title: Declaring an objective
  origin: core
  text: >-
    As you enter a battle, and before you roll, declare your objective. A total of 7+ achieves it,
    if it can be done.
  see: [one-roll]
  asks:
    - what is an objective
    - do I have to state my goal for the fight
    - when do I declare the objective, before or after rolling
    - what do I do first when a battle begins
    - do I achieve my objective on a 7-9
    - what roll do I need to get what I am fighting for
    - do i say what im fighting for first
    - can i pick my goal after seeing the dice
    - when do i declare what i want from the fight
    - what total gets me my objective
    - do i have to say what i want out of the fight first

- id: combat-stat
  title: Which stat you fight with
  origin: core
  text: >-
    Circumstances set the combat stat: Plan if you chose the terms of the fight; Improv if you were
    surprised; Bully if you open with an impressive show of force; Network if you put all your
    people to work; Trick if the enemy does not know what you have prepared; Risk if you are
    hopelessly outmatched.
  see: [combat-stat-choice]
  asks:
    - we jumped them from prepared ground, what do I roll
    - they got the drop on us, what do I roll
    - I use all my contacts and allies in the battle
    - I try to scare them with a big display as the fight opens
    - we have no hope against them, what do I fight with
    - which stat do I use in combat
    - what stat do I add when I fight
    - can I always fight with my best stat
    - I picked the time and place of the fight, which stat
    - we ambush them, which stat
    - I was ambushed or caught off guard, which stat
    - I start the fight with a show of force
    - I bring my whole gang to the fight, which stat
    - I have a secret weapon the enemy does not know about
    - the enemy is far stronger and we are outmatched
    - when do I fight with Plan, Improv, Bully, Network, Trick or Risk
    - which stat do i fight with
    - they ambushed us, what do i roll in the fight
    - caught off guard by attackers, which stat
    - we laid the ambush and chose the ground, what stat
    - i kick in the door guns blazing to overawe them, which stat for the fight
    - i call in my whole gang for the battle, what do i roll
    - i have a hidden surprise rigged that they dont know about, combat stat?
    - we are way out of our league in this fight, which stat
    - when do i fight with risk
    - when is a combat roll network
    - they got the drop on us in an alley, fight stat?
    - we picked when and where to hit them, what do i roll for the attack
    - i roll up flexing with huge guns to terrify them, which stat in the fight
    - all my contacts and crew pile into the battle, which stat
    - they have no idea i wired the place, what do i fight with
    - just me against a god, no chance at all, what stat

- id: combat-stat-choice
  title: Several circumstances, or none
  origin: house
  text: >-
    If several circumstances fit a fight, the player picks which of those stats to roll. If none
    fits, roll Improv.
  see: [combat-stat]
  asks:
    - what if more than one circumstance applies
    - what if no circumstance fits
    - what is the default combat stat
    - both Plan and Trick fit the fight, which do I roll
    - who picks the stat when several apply, me or the GM
    - none of the situations match
    - more than one stat fits the fight, do i or the gm choose
    - none of the circumstances apply, what do i roll
    - whats the default stat for a plain fair fight
    - can i use my better stat if both situations are true
    - does the gm get to pick my combat stat
    - it was planned and also a secret trap, which of the two stats do i use
    - two situations fit at once, who chooses
    - ordinary fight, no ambush or tricks, what stat do i fall back on
    - two of the fight stats apply, who gets to choose
    - its both an ambush and a show of force, which do i use

- id: combat-damage
  title: Both sides are hurt
  origin: core
  text: >-
    On every combat roll, even a miss or a 10+, you and any team take damage set by the opposition,
    and you deal damage set by your own arms. The roll does not change either amount.
  see: [weapon-damage, damage-taken]
  asks:
    - do I still take damage on a 10+
    - do I get hurt even if I win the fight
    - can I get through combat unharmed
    - does a better roll deal more damage
    - do both sides always take damage
    - do I have to hit to deal damage
    - does my roll affect the damage
    - is damage automatic in a fight
    - do i get hurt even on a great roll
    - can i come out of a fight untouched with a 12
    - does a higher roll do more damage
    - does the enemy roll to hit me
    - is there a critical for extra damage
    - i aced the combat roll, why am i still marking harm
    - does rolling high make my gun hit harder
    - does winning mean i avoid their damage
    - can i win a fight without a scratch
    - does a great roll make me hit harder
    - i aced it so why am i bleeding

- id: weapon-damage
  title: Damage by weapon
  origin: core
  text: >-
    Damage is fixed by your arms. Punches, kicks and stun weapons deal 1. Ordinary melee weapons,
    handguns and basic spells deal 2. High-tech or enchanted melee weapons, military firearms and
    major spells deal 3. Artillery, tanks, explosives, weapons of mass destruction and ritual war
    magic deal 4.
  asks:
    - how much damage do weapons do
    - show the weapon damage table
    - do I roll dice for damage
    - is damage fixed or rolled
    - how much damage does a spell deal
    - what does a gun, knife or sword deal
    - unarmed damage
    - what is the strongest weapon
    - what counts as a 3 damage weapon
    - which weapons deal 4
    - how much does a knife or sword do
    - pistol damage
    - what does a machine gun or assault rifle deal
    - bare knuckles damage
    - how hard do bombs and rockets hit
    - what does a magic blade or laser sword deal
    - do i roll for damage
    - how much does a big spell hurt
    - whats the hardest hitting weapon
    - what does a baseball bat do
    - shotgun or smg damage
    - how much does a plasma blade or enchanted axe do
    - what does a cannon or a tank deal
    - damage for a kick
    - how strong is a small spell
    - what does a grenade or a bomb do
    - how nasty is a rocket launcher
    - how much does a knife, bat or pistol hurt
    - how strong is an assault rifle
    - what does a laser sword hit for
    - do i roll for damage or is it flat

- id: hold
  title: Gaining hold
  origin: core
  text: >-
    A combat roll of 7-9 gives 1 hold, and 10+ gives 3 hold. Each hold buys one item from the list.
  see: [hold-options]
  asks:
    - how do I get hold
    - how much hold does each result give
    - what is hold
    - where does hold come from
    - how many hold for a strong or weak hit
    - how many hold do i get
    - how much hold on a partial
    - whats hold
    - how many points do i get to spend after a fight roll
    - what does a partial give me in a brawl

- id: hold-options
  title: What hold buys
  origin: core
  text: >-
    One hold buys one of these, and you may buy an item again: you take 1 less damage; bystanders
    and surroundings escape real harm; your team or one ally takes 1 less damage; nobody seeks
    payback; or word spreads and you are feared, for +1 forward to Bully.
  see: [hold-repeat, hold-timing]
  asks:
    - what can I spend hold on
    - list the things that hold buys
    - can hold reduce the damage that I take
    - what does hold buy
    - list the hold options
    - what is hold used for
    - what are my choices after a combat roll
    - how do I reduce the damage I take in a fight
    - can I spend hold to deal extra damage
    - can hold lower my damage
    - show me the hold list
    - ive got hold, what are my choices
    - how do i reduce the damage im taking in a fight
    - can hold increase my damage
    - can i spend hold to protect a friend
    - can i use hold to hit harder
    - does hold add to the damage i deal
    - what are the things to spend on after a fight roll

- id: hold-repeat
  title: Buying an item again
  origin: core
  text: >-
    You may buy the same hold item more than once. Each hold spent on your own damage takes 1 more
    off it.
  see: [hold-once]
  asks:
    - can I pick the same hold option twice
    - can I put all my hold into less damage
    - can I buy the same hold option twice
    - can I spend all my hold on one thing
    - does the damage reduction from hold stack
    - must each hold go on a different item
    - can I choose an item multiple times
    - can all my hold go into less damage
    - may i choose the same hold option again
    - does damage reduction from hold stack
    - do my hold picks have to be different
    - can i dump everything into taking less damage
    - may i pick the same thing three times

- id: hold-once
  title: Items that work only once
  origin: house
  text: >-
    Sparing the bystanders and avoiding payback each work in full for one hold. Buying either a
    second time gains nothing.
  see: [hold-repeat]
  asks:
    - does protecting bystanders twice do anything
    - is there a point in buying no payback again
    - which hold items do not stack
    - is a second purchase of the bystanders option wasted
    - is there any point putting two hold on the bystanders
    - does one hold cover all the bystanders
    - do i need more than one hold to stop payback
    - is it worth doubling up on no payback
    - do two holds protect the crowd better than one

- id: hold-threads
  title: Collateral damage and grudges
  origin: house
  text: >-
    Spend 1 hold to spare the bystanders and surroundings, and 1 hold so that nobody seeks payback.
    Whichever you leave unbought becomes an open thread, collateral damage or a grudge, which the GM
    brings back later.
  see: [hold-options]
  asks:
    - how do I keep the enemy from coming back for revenge
    - how do I avoid collateral damage
    - what if I do not protect the bystanders
    - will they come after me later
    - what happens if I do not protect the bystanders
    - how do I keep innocent people safe in a fight
    - will the enemy want revenge
    - how do I prevent payback
    - what if I skip the payback option
    - what is an open thread
    - what about hold items I leave unbought
    - does the building get wrecked
    - how do i keep bystanders from getting hurt
    - how do i stop them coming after me later
    - what if i skip the no payback option
    - what happens if i spend it all on myself and ignore the crowd
    - how do i avoid wrecking the place
    - i didnt pay to stop the payback, will they come for me
    - does the neighbourhood get trashed if i dont spend on it
    - what if i dont protect the civilians
    - we shot up the place and i spent it all on myself, any fallout
    - will they want revenge

- id: hold-timing
  title: When hold is spent
  origin: house
  text: >-
    Spend hold before the damage lands. Any hold left over is lost: it cannot be saved for later.
  asks:
    - can I keep hold for later
    - does unspent hold carry over
    - can I save hold for later
    - does unspent hold carry over to another fight
    - when do I spend hold
    - does hold expire
    - what happens to unused hold
    - can I keep extra hold
    - is hold spent before damage
    - can i save hold for tomorrow
    - do i spend hold before or after taking the damage
    - i forgot to use a hold, is it gone
    - can i stockpile hold
    - i had hold left from the previous fight, can i use it now
    - the damage is already marked, can i still spend hold
    - can i bank spare hold for the next scrap
    - do i pick before or after i get hurt
    - use it or lose it?

- id: feared
  title: Being feared
  origin: house
  text: >-
    Spending 1 hold to be feared gives +1 forward to Bully. It waits for your next roll with Bully,
    whether that is the Bully move or a combat roll.
  see: [hold-options]
  asks:
    - what does being feared do
    - what does word spreads give me
    - how do I get a scary reputation
    - does the +1 forward to Bully apply to combat rolls
    - how long does the feared bonus wait
    - is my Bully forward used up by another stat's roll
    - what does the scary reputation option give
    - word spreads about me, whats the bonus
    - does the feared bonus work on a combat roll
    - how long does being feared last
    - i bought the reputation option, when can i cash it in
    - does the +1 bully expire
    - does my scary reputation count when i fight with bully
    - what is the point of spreading the word about me
    - how long does the fear bonus stick around
    - is the intimidation bonus good for a combat roll too

- id: one-roll
  title: One roll, one objective
  origin: house
  text: >-
    One combat roll settles one objective. There is no blow-by-blow exchange.
  see: [combat]
  asks:
    - how many rolls does a fight take
    - are there rounds or turns in combat
    - is a whole battle a single roll
    - do I roll for every attack
    - can one roll cover two objectives
    - who goes first in a fight, is there initiative
    - how many rounds does a fight take
    - do we go turn by turn
    - do i roll for every swing
    - who goes first in combat
    - is the whole battle a single roll
    - do we take turns trading blows
    - does a shootout go round by round

- id: impossible-objective
  title: Impossible objectives
  origin: house
  text: >-
    If your objective is impossible, the GM says so before you roll. A hit cannot achieve it, but
    still gives you hold.
  asks:
    - what if my goal in the fight is not possible
    - what if the objective cannot be achieved
    - I rolled a hit but the goal was impossible
    - what if my objective is impossible
    - do I still get hold if the goal cannot be achieved
    - does the GM warn me that I cannot win
    - can a 10+ achieve anything at all
    - my goal is unrealistic or out of reach
    - what if my goal just cant be done
    - does a 12 let me do the impossible
    - do i still get hold when the objective is hopeless
    - will the gm warn me if it cannot work
    - the gm says my goal cannot be achieved, is there any point rolling
    - i want to punch out a skyscraper, what if i roll well
    - what if my goal just cannot be done
    - will the gm warn me that it is hopeless
    - does a hit on a hopeless goal still earn hold

- id: combat-miss
  title: A miss in combat
  origin: house
  text: >-
    On a combat miss (6 or less) the objective fails and you get no hold. You still take damage and
    deal yours. That may drop a foe, but the objective fails all the same.
  see: [combat-damage, miss]
  asks:
    - what happens if I fail the combat roll
    - do I still hurt them on a miss
    - what happens if I miss in combat
    - I failed the combat roll
    - do I get hold on a miss
    - do I still deal damage on a miss
    - do I still hurt them when I roll 6 or less
    - can I kill an enemy with a failed roll
    - what if I lose the fight
    - i failed the combat roll, what now
    - do i get any hold on a miss
    - if i miss in a fight do they take damage
    - i missed but my damage kills him, did i win
    - blew the attack, do i still land my hit
    - the goon dropped though i failed, did i win

- id: incoming-damage
  title: Damage from the opposition
  origin: house
  text: >-
    The opposition deals the damage of its best weapon, once, with +1 if you are clearly
    outnumbered.
  see: [weapon-damage, damage-taken]
  asks:
    - how much damage do enemies deal
    - do several enemies each hit me
    - what does being outnumbered do
    - how much damage does the enemy deal to me
    - what if I am outnumbered
    - does each enemy deal damage separately
    - do several enemies add their damage together
    - how is incoming damage decided
    - the enemies carry different weapons, which one counts
    - is there a penalty for fighting a crowd
    - does each enemy hit me separately
    - do i add up the damage of all the foes
    - they have mixed weapons, which one hits me
    - whats the effect of being outnumbered
    - how much does a whole gang deal
    - lots of them all have pistols, do i take damage for each
    - is their damage multiplied by how many there are
    - how much extra when they swarm us
    - does every thug hit me separately
    - ten goons shoot at me, do their guns add up
    - how do i know how hard the enemy hits

- id: damage-taken
  title: Damage, armor and harm
  origin: house
  text: >-
    Damage and harm are the same track. The harm you take is the damage, minus your armor, minus any
    hold spent on it, and never less than 0.
  see: [harm]
  asks:
    - how do I calculate the harm I take
    - are damage and harm the same thing
    - does armor reduce damage
    - can damage go below zero
    - do armor and hold stack
    - is there a minimum damage
    - how does armor work in a fight
    - how do i work out the harm i mark
    - is damage different from harm
    - can armor take a hit down to zero
    - is there a minimum of 1 damage
    - can damage go negative and heal me

- id: allies
  title: Allies and teams
  origin: house
  text: >-
    Each ally takes the damage in full: it is not split. One hold takes 1 off the damage for one
    named ally, or for everyone in a team that you lead.
  see: [hold-options]
  asks:
    - is damage split among my team
    - how do I shield a teammate from damage
    - do my allies take damage too
    - is damage split or shared across the team
    - how do I protect a teammate
    - does one hold cover my whole team
    - can I spend hold on someone else
    - how much damage does each companion take
    - how do I shield my people
    - is the damage shared out among the party
    - does my sidekick get hurt as well
    - does one hold protect my entire team
    - how do i shield a friend from the damage
    - does everybody take the whole hit
    - we get hit for 3 as a group, is that 1 each
    - does a hold on my ally cover everybody
    - is the hit shared out among the crew
    - do my guys each suffer the whole amount
    - can we divide incoming damage across the group
    - how do i shield my whole gang with a hold
    - does my sidekick get hurt as badly as me

- id: stun-weapons
  title: Stun weapons
  origin: house
  text: >-
    Stun weapons deal 1 damage and never kill.
  see: [weapon-damage]
  asks:
    - can a taser kill
    - how do I take someone down without killing them
    - are stun weapons lethal
    - can a stun gun kill
    - how do I knock someone out without killing
    - is there nonlethal damage
    - how do stun weapons work
    - is a stun gun lethal
    - how do i take someone down without killing
    - can a stun baton accidentally kill
    - what does a taser do
    - nonlethal options?
    - i zapped him until he dropped, is he dead
    - will tasing someone leave a corpse
    - can a taser accidentally finish someone off
    - i want to take him alive

- id: npc-harm
  title: How much harm an NPC can take
  origin: house
  text: >-
    An NPC is out of the fight at 2 harm if a mook, 4 harm if tough, and 6 harm if a boss.
  see: [take-out]
  asks:
    - how much harm can a mook or a boss take
    - how tough are enemies
    - how much harm can an NPC take
    - how many hit points do enemies have
    - how much damage kills a mook
    - how much health does a boss have
    - when is a tough enemy out of the fight
    - what are the kinds of NPC
    - how much can a mook take
    - how much harm does a boss have
    - how much to drop a tough enemy
    - do npcs have harm boxes
    - what puts an enemy down
    - how sturdy are the rank and file
    - how much until the main villain drops
    - how beefy is a big bad
    - how much does it take to put a grunt down

- id: take-out
  title: Taking a foe out
  origin: house
  text: >-
    Taking a foe out is a possible objective only if your damage is enough to do it. If not, the GM
    tells you before the roll, and offers an objective that is possible, such as wearing them down or
    getting past.
  see: [npc-harm, drive-off]
  asks:
    - can my objective be to kill them
    - can I defeat a boss with one roll
    - what if my weapon is too weak to take them out
    - does a hit automatically kill the enemy
    - why did the GM offer me drive them off instead
    - can killing him be my objective if my weapon is too weak
    - can i one shot a boss with a good roll
    - my damage isnt enough to finish him, what can i go for instead
    - when can i declare taking someone out
    - the gm says i cant finish him with this weapon, why
    - may i aim to kill a boss with a knife
    - can i beat the boss in a single roll with a handgun
    - my weapon is too weak to finish him, what are my options

- id: team-arms
  title: Your team's arms
  origin: house
  text: >-
    Your side deals the damage of its best weapon, once: yours, a team member's or a helper's.
    Weapons do not add up. If you fight with fists or a stun weapon, your team does not kill.
  see: [weapon-damage, allies]
  asks:
    - do my allies add to the damage that I deal
    - does my team's weapon count
    - my companion has a better gun than I do
    - whose weapon sets the damage we deal
    - do we add all our weapons together
    - everyone in the party is armed, what damage do we deal
    - does my allys bigger gun count
    - does dual wielding double my damage
    - if i go in with fists will my crew kill anybody
    - whose weapon do we use as a group
    - two of us both have pistols, is that double damage
    - does my helpers rifle count as my damage
    - i use a stunner but my team has guns, does anyone die
    - does bringing more guns raise our damage
    - my friend has the bigger weapon, whose do we use

- id: drive-off
  title: Driving a foe off
  origin: house
  text: >-
    You can drive a foe off only if your damage leaves them within 2 harm of being out. So a mook
    always runs, a tough foe runs at 2 harm, and a boss at 4. Other foes run with them, unless they
    are of a higher grade.
  see: [npc-harm, impossible-objective]
  asks:
    - can I drive off a boss
    - when does an enemy run away
    - do the others flee when I rout one of them
    - why can't I chase him off
    - how do i make enemies flee
    - can i scare off a boss
    - how hurt must a tough guy be before he runs away
    - do the mooks scatter when their leader bolts
    - can i chase them off instead of killing them
    - will the boss run if his mooks do
    - if the underlings run does their leader go too
    - can i make a fresh tough guy back off with a punch
    - what does it take to send them packing
    - do mooks always run
    - can i make them scatter instead of killing them
    - when do the others leg it too

- id: seize
  title: Fighting for a thing
  origin: house
  text: >-
    Your objective may be to seize something that is loose or that a foe carries, or to disarm a
    foe. On 7+ it is yours, once the damage has landed. A fixture, a spell or a mounted gun cannot
    be seized, and the GM says so before you roll.
  see: [objective, impossible-objective]
  asks:
    - can my objective be to grab something
    - how do I disarm someone
    - can I snatch an item in a fight
    - can I take his gun away
    - can i snatch something off an enemy mid fight
    - how do i disarm someone
    - can i steal a gun that is mounted on a vehicle
    - can i rip out something fixed to the wall as my goal
    - when do i get the thing i grabbed, before the damage?
    - can i take his spell away
    - can my goal be to grab the case he is holding
    - can i take the gun out of his hand
    - can i pull a fixed cannon off a tank
    - could i wrench something bolted down loose as the objective
    - i want to wrestle the briefcase off him
    - can i snatch the gun out of her hand
