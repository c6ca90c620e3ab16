- id: suffer-harm
  title: Suffer Harm
  origin: core
  text: >-
    Damage against you is rolled, reduced by your armor, and taken from your HP. The amount also
    sets how bad the wound is.
  see: [wounds]
  asks:
    - what happens when I get hit
    - how does taking damage work
    - what happens when I take damage
    - how does getting hit work
    - explain the Suffer Harm move
    - does armor reduce damage
    - do I roll when I suffer harm
    - do I lose HP as well as take a wound
    - a monster hit me, what do i do
    - is monster damage rolled or fixed

- id: wounds
  title: Wounds by damage
  origin: core
  text: >-
    Damage sets the wound. 6 or less hurts, but can be ignored for now. 7-9 leaves you badly hurt:
    one lesser consequence. 10-11 is a severe injury: you pick one severe, or the GM picks two
    lesser. 12+ is mortal: one severe and one lesser.
  see: [severe-wounds, lesser-wounds, wound-bands]
  asks:
    - show the wound table
    - how much damage causes a wound
    - what are the wound thresholds
    - when is a hit serious
    - how do wounds work
    - show the injury chart
    - what does badly hurt mean
    - how much damage can I shrug off
    - at what damage is a wound mortal
    - how big a hit gives me an injury
    - is a small hit anything more than hp
    - what do i suffer from a huge blow
    - how many consequences for a big hit

- id: severe-injury
  title: A severe injury
  origin: core
  text: >-
    Damage of 10-11 is a severe injury. Either the player picks one severe consequence, or the GM
    picks two lesser ones.
  see: [severe-wounds, lesser-wounds]
  asks:
    - what is a severe injury
    - who chooses the consequence at 10-11 damage
    - can I take two lesser instead of one severe
    - does the GM or the player choose my wound
    - who picks my injury on a severe
    - do i choose or does the gm on 10 or 11 damage

- id: severe-wounds
  title: Severe consequences
  origin: core
  text: >-
    The severe consequences are: two debilities; a wound that resists healing, which for now can
    only be kept from worsening; a disabled limb (sprained, broken or lost); or being out of action
    for a time.
  see: [wounds]
  asks:
    - list the severe consequences
    - can I lose a limb
    - what are the worst wound effects
    - what are the severe consequences
    - list the major or serious wounds
    - what can I choose for a severe wound
    - can I lose an arm or a leg
    - what are the worst injuries
    - what are the really bad injuries
    - what can i pick for a severe
    - can i lose an arm
    - what are the major injuries
    - list the big consequences i can choose from

- id: lesser-wounds
  title: Lesser consequences
  origin: core
  text: >-
    The lesser consequences are: one debility; being bruised and bleeding badly; lost footing or a
    worse position; dropping what you hold; or being stunned.
  see: [wounds]
  asks:
    - list the lesser consequences
    - what can happen when I am badly hurt
    - what are the lesser consequences
    - list the light or minor injuries
    - what can I choose when badly hurt
    - can a hit make me drop my weapon
    - is bleeding a lesser wound
    - what are the small injuries
    - list the lesser options
    - what can happen when im badly hurt
    - what are the minor injuries
    - list the smaller consequences
    - what can happen to me when im badly hurt

- id: wound-bands
  title: Wounds count damage after armor
  origin: house
  text: >-
    The wound is set by the damage left after armor. Wound bands do not stack: each hit is judged
    alone, and gives only its own band.
  see: [wounds]
  asks:
    - are wounds counted before or after armor
    - do small hits add up to a wound
    - do wounds use damage before or after armor
    - does armor lower the wound
    - do several hits add together for a wound
    - do I also get the lower wound bands
    - is the wound from raw damage or what gets through
    - are wounds cumulative
    - do several small hits add up to a wound
    - do i check the wound table before armor
    - does a mortal hit also give the lower results
    - is it total damage in the fight or per hit
    - i got hit twice for small amounts, do they combine into an injury
    - is the injury judged before or after my armor

- id: wounds-pcs-only
  title: Only player characters are wounded
  origin: house
  text: >-
    Wound bands apply to player characters only. Monsters and other NPCs just lose HP.
  see: [wounds]
  asks:
    - can I wound a monster
    - do enemies suffer wound effects
    - do enemies suffer wounds
    - does the wound table apply to NPCs
    - can I give a monster a mortal wound
    - can I cripple an enemy with big damage
    - is Suffer Harm only for players
    - can i maim a monster with a big hit
    - do enemies use the wound table
    - i dealt 12 to the ogre, does it get a consequence
    - do npcs suffer injuries
    - i hit the monster for a huge amount, which wound does it take
    - can i give a troll a mortal wound or a debility
    - can i cripple a monster with a big hit
    - i dealt huge damage to the ogre, does it get a consequence
    - do enemies suffer injuries like we do
    - which wound do i inflict on the orc
    - do i pick a severe injury for the foe that i hit

- id: mortal-wound
  title: A mortal wound is not death
  origin: house
  text: >-
    A mortal wound (12+ damage after armor) is not death: it gives one severe and one lesser
    consequence. Only 0 HP can kill you, and there Last Breath is rolled before any wound.
  see: [wounds, last-breath]
  asks:
    - does a mortal wound kill me
    - is 12 damage instant death
    - what is a mortal wound
    - is 12 or more damage instant death
    - do I roll Last Breath for a mortal wound
    - which comes first, Last Breath or the wound
    - can I survive a mortal wound
    - i took a mortal wound but have hp left, am i dead
    - wound first or last breath first
    - do i need a new character after a mortal wound
    - the table says mortal but i still have hp, do i die
    - does a massive hit kill me outright
    - mortal sounds fatal, is it

- id: gm-picks
  title: The GM's lesser picks
  origin: house
  text: >-
    When the GM picks two lesser consequences, they must be two different ones.
  see: [severe-injury]
  asks:
    - can the GM pick the same lesser consequence twice
    - must the two lesser wounds be different
    - can the gm give me the same lesser twice
    - must the two lesser consequences differ
    - can the gm hand me the same minor injury twice
    - may both lesser ones be debilities

- id: lost-footing
  title: Lost footing
  origin: house
  text: >-
    If a wound costs you your footing, you lose control.
  see: [control]
  asks:
    - what happens when I am knocked down or off balance
    - what does losing my footing do
    - what happens when I am knocked down or prone
    - what does a worse position mean
    - do I keep control if I fall over
    - i got knocked off balance by a wound, can i still assault
    - i got knocked off balance by a wound, so what

- id: stunned
  title: Stunned by a wound
  origin: house
  text: >-
    Being stunned by a wound is not the Stunned debility (-1 INT). Until it clears, you must Defy
    Danger to act.
  see: [debilities]
  asks:
    - what does stunned do
    - is being stunned the same as the Stunned debility
    - can I act while stunned or dazed
    - does the stunned wound lower my INT
    - is stunned from a wound the same as the debility
    - im dazed from a hit, can i act
    - does the stun consequence lower my int
    - i am dazed from a blow, can i act

- id: out-of-action
  title: Out of action
  origin: house
  text: >-
    Being out of action lasts for the rest of the fight, or until someone helps you.
  see: [severe-wounds]
  asks:
    - how long am I out of action
    - can a friend get me back into the fight
    - what does out of action mean
    - when can I get back into the fight
    - how long am I knocked out by a wound
    - can an ally get me back up
    - im out of action, when can i play again
    - how long am i sidelined
    - a wound took me out, when can i get back up

- id: disabled-limb
  title: A disabled limb
  origin: house
  text: >-
    A disabled limb gives -1 to any roll where that limb matters.
  see: [severe-wounds]
  asks:
    - what does a broken arm or leg do
    - what does a disabled limb do
    - what is the penalty for a broken leg
    - I sprained my ankle or lost a hand
    - how does a crippled arm affect my rolls
    - what does a broken leg do
    - penalty for a sprained wrist
    - does a crippled arm affect every roll
    - i lost a hand, whats the effect
    - my arm is broken, what is the penalty
    - what does a busted leg do

- id: stubborn-wound
  title: A wound that resists healing
  origin: house
  text: >-
    HP lost to a wound that resists healing comes back only on safe days, not from camp or potions.
  see: [safe-day]
  asks:
    - how do I heal a wound that resists healing
    - my wound will not heal
    - do potions or camp work on a stubborn wound
    - when does HP from a lingering wound return
    - how do i fix a wound that wont heal
    - does camping help a festering wound
    - my injury wont close, are potions any use
    - my injury wont close, will a potion fix it

- id: wound-reach
  title: Which foes can wound
  origin: house
  text: >-
    A foe that rolls a plain d6, such as a goblin, can never cause a wound alone, since wounds start
    at 7 damage. An ogre or troll tops out at 13.
  see: [wounds, monsters]
  asks:
    - which monsters can cause a wound
    - can a d6 enemy injure me
    - can weak enemies like bandits give me a wound
    - can an ogre or troll deal a mortal wound
    - can a goblin ever injure me
    - whats the most an ogre can hit for
    - can weak monsters cause wounds
    - can a little goblin ever maim me

- id: armor
  title: Armor
  origin: parent
  text: >-
    Leather or chain gives 1 armor, scale gives 2 and plate gives 3. A shield adds +1. Scale and
    plate are clumsy: -1 ongoing. Armor comes off the damage of each hit.
  see: [clumsy, piercing]
  asks:
    - how much armor does each kind give
    - what does a shield do
    - how much armor does each type give
    - does a shield stack with armor
    - what is the best armor
    - how does armor work
    - what is my armor class
    - list the armor values
    - how much armor is leather
    - what does a shield give
    - best armor i can wear
    - is chain better than leather
    - does armor apply to every hit

- id: clumsy
  title: Clumsy armor
  origin: parent
  text: >-
    Scale and plate are clumsy: you take -1 ongoing while you wear them. Leather, chain and shields
    are not.
  see: [armor]
  asks:
    - is there a drawback to heavy armor
    - what does clumsy mean
    - is there a penalty for heavy armor
    - does plate or scale give a minus to rolls
    - is chain clumsy
    - what is the drawback of heavy armor
    - does a shield slow me down
    - whats the drawback of heavy armor
    - does plate give a penalty
    - is chainmail clumsy
    - why not always wear plate
    - does scale hurt my rolls
    - is there a catch to wearing full plate
    - is there a downside to heavy armor

- id: piercing
  title: Piercing
  origin: parent
  text: >-
    Each point of piercing cancels one point of the target's armor for that hit. It adds no damage
    of its own.
  see: [armor]
  asks:
    - how does piercing work
    - what does the piercing tag mean
    - does piercing ignore armor
    - does piercing add damage against an unarmored target
    - what is armor penetration
    - what does piercing mean
    - does piercing add damage against someone with no armor
    - does piercing ignore all armor
    - how does armor penetration work

- id: damage-floor
  title: Damage and HP stop at 0
  origin: parent
  text: >-
    Damage stops at 0, so armor can cancel a hit entirely and never heals you. HP stops at 0 too,
    and never goes negative.
  asks:
    - can damage be negative
    - is there a minimum damage
    - what if my armor is higher than the damage
    - can I go below 0 HP
    - does a hit always deal at least 1
    - can armor block a hit completely
    - can hp go below zero
    - do i track negative hp
    - is there a minimum 1 damage
    - my armor is higher than the hit, what happens
    - the blow was more than the hp i had left, am i in the minus
    - does overkill damage carry over
    - the hit would put me at minus hp, do i write that down
    - do i have to heal up from negative
    - my plate soaks the entire hit, do i take anything

- id: several-attackers
  title: Several attackers
  origin: parent
  text: >-
    When several foes attack together, roll only the highest damage die among them, and add +1 for
    each extra attacker.
  asks:
    - what happens when a group gangs up on me
    - does each enemy roll damage
    - how does damage work with multiple enemies
    - what if I am outnumbered or surrounded
    - does each monster in a group roll damage
    - a mob or horde attacks me at once
    - what is the bonus for ganging up
    - a mob swarms me, does each one roll damage
    - how does ganging up work
    - do i add all their dice together
    - damage when surrounded
    - a mob piles on me, does each roll damage

- id: debilities
  title: Debilities
  origin: parent
  text: >-
    The six debilities are Weak (STR), Shaky (DEX), Sick (CON), Stunned (INT), Confused (WIS) and
    Scarred (CHA). Each gives -1 to that modifier, and does not stack: you can have each only once.
  see: [clear-debility]
  asks:
    - what are debilities
    - what does Weak, Shaky, Sick, Confused or Scarred do
    - can I get the same debility twice
    - what are the debilities
    - what does a debility do
    - do debilities stack
    - does a debility lower the score or the modifier
    - list the status conditions
    - what does weak do
    - which stat does scarred affect
    - do debilities stack to -2
    - what does being sick or confused mean
    - im already weak and got it again, is it worse now
    - does a second shaky make it -2
    - what does it mean that im shaky
    - my sheet says scarred, what is the effect
    - what does being sick or weak do to my rolls
    - which stat does confused lower
    - can i get the same condition twice

- id: last-breath
  title: Last Breath
  origin: parent
  text: >-
    At 0 HP you take your Last Breath: roll 2d6 and add nothing. On 10+ you live. On 7-9 you accept
    Death's bargain or die. On 6 or less you die.
  see: [stable]
  asks:
    - what happens at 0 hp
    - how do I die
    - do I add anything to Last Breath
    - what happens at 0 HP
    - how does Last Breath work
    - is there a death save
    - what is Death's bargain
    - do I add a stat to the death roll
    - am I dead when my hit points run out
    - what if I refuse Death's deal
    - i dropped to 0 hp, am i dead
    - how does dying work
    - what stat do i add to last breath
    - does con help me survive death
    - whats deaths bargain
    - do bonuses count on the roll to not die
    - my hp just ran out, what do i roll
    - i just dropped to nothing, now what

- id: stable
  title: Stable
  origin: parent
  text: >-
    A character who survives Last Breath is stable: alive, but unconscious at 0 HP.
  see: [last-breath]
  asks:
    - what happens after I survive Last Breath
    - how much HP do I have after passing Last Breath
    - am I conscious when stable
    - can I keep fighting after cheating death
    - i survived last breath, can i get up and fight
    - how much hp do i have after cheating death
    - am i awake after living through last breath
    - i cheated death, am i awake
    - what state am i in after surviving at deaths door

- id: camp
  title: Making camp
  origin: parent
  text: >-
    Making camp uses up one ration and heals half of your max HP.
  see: [safe-day]
  asks:
    - how much does camping heal
    - does camp use up food or rations
    - what does sleeping in the wild restore
    - how does making camp work
    - how much does a night's sleep heal
    - what does camping cost
    - what are rations for
    - how do I heal in the dungeon or the wild
    - does a rest restore all my HP
    - what does a night sleeping outdoors heal
    - does resting in the dungeon cost food
    - how much does a long rest in the wild restore
    - do i get all my hp from camping
    - what do we get back from bedding down in the dungeon
    - does sleeping rough use supplies

- id: safe-day
  title: Resting in safety
  origin: parent
  text: >-
    One day of rest in safety heals all your HP. Three such days clear one debility.
  see: [camp]
  asks:
    - how do I get back to full hp
    - how much do I heal resting in town or at an inn
    - how do I get back to full HP
    - what does resting in town do
    - how long does a full recovery take
    - what does a safe day heal
    - how does downtime healing work
    - how do i heal to full
    - what does a day at the inn do
    - we rest up in town, how long until im fine
    - we hole up somewhere safe for a day, how much comes back
    - how fast do we recover at an inn in town

- id: clear-debility
  title: Clearing a debility
  origin: parent
  text: >-
    A debility is cleared by three days of rest in safety, or by a healing potion. Making camp does
    not clear one.
  see: [debilities]
  asks:
    - how do I get rid of a debility
    - how do I remove or cure a debility
    - how long does a debility last
    - does camp clear a debility
    - how do I stop being Weak, Sick, Confused or Scarred
    - do debilities go away
    - how do i cure weak
    - does sleeping at camp remove sick
    - what gets rid of confused or scarred
    - can a potion fix a debility
    - ive been confused for ages, how do i shake it off
    - how do i shake off being weak
    - does a night by the fire cure shaky

- id: potion
  title: Healing potions
  origin: parent
  text: >-
    A healing potion either heals 10 HP or removes one debility, not both.
  asks:
    - what does a healing potion do
    - how much does a potion heal
    - can a potion cure a debility
    - what happens when I drink a healing potion
    - does a potion do both
    - how much does a potion restore
    - does a potion heal and cure at the same time
    - do i roll for a potion
    - can one flask both heal me and cure a condition

- id: monsters
  title: Monsters
  origin: parent
  text: >-
    Monsters, by damage, HP and armor: goblin d6, 3, 1; bandit d6, 3, 1; skeleton d6, 7, 1; orc d6+2
    with 1 piercing, 3, 0; gnoll d8, 6, 1; ogre d8+5, 10, 1; troll d10+3, 20, 1; dragon the best of
    2d12, +5, with 4 piercing, 16, 5.
  asks:
    - what monsters are there
    - list the monster stats
    - show the bestiary
    - what is the strongest enemy
    - which creature has the most HP or armor
    - orc stat block
    - how much hp does a skeleton have
    - what does a gnoll hit for
    - dragon armor
    - how dangerous is an ogre
    - how much can an enemy take before it dies
    - how dangerous is this creature
    - what is the stat block for this enemy
