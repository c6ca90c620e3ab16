- id: force-your-way
  title: Force Your Way
  origin: core
  text: >-
    When you go after something by brute force against an enemy who resists, roll 2d6 with no stat
    added. On 7+ pick as many options as your STR (at least one), and on 10+ one more. The options:
    deal your damage, create an advantage, get what you were after, or avoid their resistance. On 6
    or less the enemy makes a move against you.
  see: [force-options, picks, force-miss]
  asks:
    - how does Force Your Way work
    - what do I roll to shove past or overpower an enemy
    - when do I roll Force Your Way
    - what do I roll to overpower, shove or barge past an enemy
    - what triggers the brute force move
    - explain Force Your Way
    - how does force your way work
    - i barge through the guards, which move
    - how do i attack in an even fight

- id: force-no-stat
  title: Force Your Way adds no stat
  origin: core
  text: >-
    Force Your Way is a flat 2d6 with no stat added. STR does not change the roll: it sets how many
    options you pick on a hit.
  see: [picks]
  asks:
    - do I add str to Force Your Way
    - what stat do I add to Force Your Way
    - is Force Your Way roll+STR
    - what does strength do for Force Your Way
    - is Force Your Way a flat roll
    - which modifier applies to Force Your Way
    - does high STR make Force Your Way more likely to succeed
    - do i add str to the force your way dice
    - what is str even for on force your way
    - is force your way roll+str
    - does my modifier turn a force your way miss into a hit
    - i add my str bonus to force your way, right

- id: force-options
  title: Force Your Way's options
  origin: core
  text: >-
    Force Your Way has four options: deal your damage; create an advantage that you describe, with
    +1 forward to act on it; get what you were after; or avoid the enemy's resistance and take no
    damage.
  see: [picks, picks-distinct]
  asks:
    - what are the Force Your Way options
    - list the picks for Force Your Way
    - what do I get on a Force Your Way hit
    - how do I avoid damage on Force Your Way
    - what is option 4
    - what can i pick on force your way
    - how do i avoid getting hit back on force your way

- id: force-advantage
  title: Creating an advantage
  origin: core
  text: >-
    With this Force Your Way option you create an advantage, which you, the player, describe. You
    take +1 forward to act on it.
  see: [control, acting-on-advantage]
  asks:
    - what does create an advantage do
    - who describes the advantage
    - what bonus does an advantage give
    - how do I set up an advantage
    - what does create an advantage give me
    - who says what the advantage is
    - what is making an opening worth

- id: acting-on-advantage
  title: Acting on an advantage
  origin: house
  text: >-
    An advantage's +1 waits for your next roll against that enemy, and is lost when they are out of
    the fight. Your attack's own words describe it, or put a colon after your picks and say how.
  see: [force-advantage]
  asks:
    - which roll does the advantage's bonus apply to
    - can I use my advantage against a different enemy
    - how do I describe my advantage
    - does an advantage last after the fight
    - can i use my advantage bonus on a different enemy
    - the foe died before i used my +1, do i keep it
    - how long does the advantage last
    - i made an opening against one foe, can i spend it on another
    - how long does the advantage i made last
    - does my advantage expire
    - can i use the opening on a different enemy
    - he died before i used my +1, do i keep it

- id: force-aim
  title: What you were after
  origin: house
  text: >-
    Say what you are after as you attack: to disarm the enemy, to pin them, or to grab something.
    Otherwise it is the way past. Going for one of those three is Force Your Way even if you have
    control. It takes effect after the enemy's answering blow.
  see: [disarm, pin, force-options]
  asks:
    - what does get what you were after mean
    - what can I get with option 3
    - can I grab something in the middle of a fight
    - which move to disarm or grapple
    - i have control and want to wrestle him down, is it assault
    - do i grab the thing before or after he hits back
    - how do i snatch something from an enemy

- id: disarm
  title: Disarming
  origin: house
  text: >-
    A disarmed enemy rolls a d4 in place of its damage die, and loses any piercing. Its next move
    on your miss is to get the weapon back. A troll or a dragon has no weapon to lose.
  see: [force-aim]
  asks:
    - how do I disarm an enemy
    - what damage does a disarmed monster deal
    - can I knock the sword out of his hand
    - what damage does an enemy do without its weapon
    - i knocked the axe from the orcs grip, what changes
    - can i disarm a dragon
    - does a disarmed foe keep piercing
    - can he pick his blade back up
    - the enemy lost his sword, what does he hit for
    - can i take a trolls weapon away
    - what happens once i knock his blade away

- id: pin
  title: Pinning
  origin: house
  text: >-
    A pinned enemy cannot strike, and you have control of it. The hold lasts until you attack
    someone else, fall or leave, or it breaks free on a miss. An ogre, a troll or a dragon is too
    big to pin.
  see: [force-aim]
  asks:
    - how do I grapple or pin someone
    - can a pinned enemy attack
    - can I wrestle an ogre to the ground
    - can a held enemy attack
    - can i wrestle a troll to the ground
    - how long can i keep him restrained
    - does the pin end if i hit someone else
    - which monsters are too large to tackle
    - i tackled him and have him held, can he still swing at me
    - can i hold down something as big as an ogre
    - i have her in a chokehold, what ends it
    - can i hold him down, and for how long
    - can i tackle something huge

- id: enemy-moves
  title: The enemy's moves
  origin: house
  text: >-
    On your misses, enemies alternate between a blow and another move. They knock you flat (-2
    forward, and you lose control), knock your weapon from your hand, or drive you back while the
    threat's clock advances.
  see: [force-miss, avoid-move]
  asks:
    - what moves can an enemy make against me
    - is the enemy's move always damage
    - can a monster disarm me or knock me down
    - what can a monster do when i miss
    - do enemies always deal damage on my miss
    - whats the penalty for being knocked prone
    - can they knock my weapon away
    - the monster floored me after my miss, what does that do

- id: force-no-enemy
  title: Brute force with no enemy
  origin: core
  text: >-
    Force Your Way needs an enemy who resists. Brute force with no enemy, such as on a door, is Defy
    Danger with STR.
  see: [defy-danger]
  asks:
    - what do I roll to break down a door
    - is smashing an object Force Your Way
    - how do I bend bars, lift a gate or push a boulder
    - can I Force Your Way when nobody opposes me
    - brute force against a wall, chest or obstacle
    - what do i roll to bash open a gate
    - is lifting a portcullis force your way
    - smashing a chest with nobody fighting me, which move
    - feat of strength against an object
    - bending bars
    - the door is jammed and nobody is around, i ram it, which move
    - heaving a boulder aside
    - i kick in a door, which move
    - i heave the portcullis up with nobody around

- id: force-miss
  title: A miss on Force Your Way
  origin: core
  text: >-
    On 6 or less on Force Your Way you pick nothing, and the enemy makes a move against you. You may
    try to avoid it; if not, you bear the consequences.
  see: [avoid-move]
  asks:
    - what happens when I miss Force Your Way
    - what happens if I fail Force Your Way
    - do I get any picks on a miss
    - what does a 6 or less on Force Your Way do
    - i failed force your way, what happens
    - do i still get a pick on a miss
    - i blew my brute force roll, what does he do

- id: picks
  title: How many picks
  origin: house
  text: >-
    On a 7-9, Force Your Way gives as many picks as your STR modifier, and at least 1. A 10+ gives
    one more, up to 4 in all. So STR 0 or less gets 1 pick, or 2 on a 10+.
  note: >-
    To the letter, the draft gives STR 0 no pick and STR -1 one; the house rule wins.
  see: [force-options]
  asks:
    - how many options do I pick on Force Your Way
    - how many picks with negative STR
    - does STR 0 get a pick
    - what is the maximum number of picks
    - does a 10+ give an extra pick
    - can I get all four options
    - how many options do i get on force your way
    - do i get any picks with negative str
    - whats the most picks possible

- id: picks-distinct
  title: Picks are distinct
  origin: house
  text: >-
    Each Force Your Way option can be picked only once. What you do not pick does not happen: you
    deal no damage unless you pick it, and unless you pick avoiding their resistance, the enemy
    deals its damage to you.
  see: [force-options]
  asks:
    - can I pick deal damage twice
    - do I take damage on a Force Your Way hit
    - can I pick the same option twice
    - can I choose damage more than once to double it
    - do I take damage if I do not pick avoid
    - do I deal damage automatically on Force Your Way
    - what happens with the options I do not pick
    - does the enemy still hit me on a successful Force Your Way
    - can i choose the same option two times for double damage
    - do i deal damage automatically on force your way
    - do i get hit if i dont pick avoid
    - can i take damage twice as my options
    - if i dont choose to avoid him do i get hurt

- id: avoid-move
  title: Avoiding the enemy's move
  origin: house
  text: >-
    After a miss, avoiding the enemy's move is Defy Danger. On 10+ you avoid it, on 7-9 you take
    half, and on 6 or less you take it all. Half of any move but a blow is -1 forward.
  see: [force-miss, enemy-moves]
  asks:
    - how do I avoid the enemy's move after a miss
    - what do I roll to escape the counterattack when I fail
    - can I Defy Danger after failing Force Your Way
    - do I take half damage on a 7-9 to avoid it
    - can i dodge the counterattack after missing force your way
    - what does a partial do when avoiding their move
    - can i duck the counterblow after i fail

- id: martial-bonus
  title: "Switch: martial bonus"
  origin: core
  text: >-
    The martial_bonus switch gives fighters, paladins and the like +1 or +2 ongoing to Force Your
    Way. It is off (0) by default.
  note: >-
    The draft floats this idea without adopting it.
  asks:
    - do fighters get a bonus to Force Your Way
    - what is the martial bonus
    - do fighters or paladins get anything extra on Force Your Way
    - is the warrior bonus on by default
    - are martial classes better at Force Your Way
    - what optional rules or switches are there
    - do fighters get an edge on force your way
    - is the martial bonus on by default
    - do warriors get an edge on force your way
    - why didnt my fighter get a bonus on the roll

- id: damage-on-strong-hit-only
  title: "Switch: damage on a strong hit only"
  origin: core
  text: >-
    With the damage_on_strong_hit_only switch, Force Your Way offers dealing your damage only on a
    10+. It is off by default, so you may pick damage on a 7-9 too.
  note: >-
    The draft floats this idea without adopting it.
  asks:
    - can I deal damage on a 7-9 with Force Your Way
    - is damage only available on a 10+
    - what is the strong hit only variant
    - what does the damage_on_strong_hit_only switch do
    - can i pick damage on a partial force your way
    - is dealing damage only for 10+

- id: assault
  title: Assault
  origin: core
  text: >-
    When you attack an enemy while you control the situation, roll+STR. On 10+ you deal your damage.
    On 7-9 the enemy strikes back, and you choose: pull back and defend, which hands them control,
    or press on, dealing your damage and taking their attack.
  see: [assault-miss, control]
  asks:
    - how does Assault work
    - what are my options on a 7-9 Assault
    - what stat does Assault use
    - what do I roll for Assault
    - what are my options when the enemy strikes back
    - what does a 10+ on Assault do
    - do I take damage on an Assault
    - which stat for assault
    - what are my choices on a partial assault
    - do i get hit back on a great assault
    - i have the drop on him and swing, what happens
    - what are my choices on a partial when i have the edge
    - i sneak up on an enemy who has not noticed me and strike
    - i attack a foe who is helpless or unaware

- id: assault-or-force
  title: Assault or Force Your Way
  origin: core
  text: >-
    Attacking in melee is Assault (roll+STR) only while you control the situation. Without control,
    it is Force Your Way (2d6 with no stat).
  see: [control, move-choice]
  asks:
    - what is the difference between Assault and Force Your Way
    - which move do I use to attack in melee
    - do I roll Assault or Force Your Way
    - how do I make a melee attack
    - what do I roll to hit someone with my sword
    - can I Assault without control
    - how does combat work
    - which move is it when I attack a surprised enemy
    - how do the two melee moves differ
    - which move is a normal sword swing
    - can i just always use assault
    - when am i allowed to roll+str to attack
    - i swing my sword at him, which move is it
    - which melee move applies in a fair fight

- id: assault-miss
  title: A miss on Assault
  origin: house
  text: >-
    On 6 or less on Assault, the enemy takes control and makes its move, which you cannot avoid.
    Most often it deals its damage to you.
  see: [assault, enemy-moves]
  asks:
    - what happens when I miss an Assault
    - what happens if I fail an Assault
    - what does a 6 or less on Assault do
    - do I lose control when my Assault misses
    - i failed my assault, what happens
    - can i defy danger after missing an assault
    - do i keep control when assault fails

- id: pull-back
  title: Pulling back
  origin: house
  text: >-
    If you pull back on an Assault 7-9, neither side deals damage, and the enemy gains control.
  see: [assault]
  asks:
    - what happens if I back off instead of pressing on
    - what does pulling back do
    - do I deal or take damage if I pull back and defend
    - what if I retreat when the enemy strikes back
    - who has control after I back away
    - i retreat on a partial assault, do i still deal damage
    - what does backing away cost me on assault
    - if i choose to defend instead of pressing does anybody take a hit
    - i got a 7-9 on assault and step back, does anyone take damage
    - i give ground instead of trading blows
    - i back off rather than trade hits, who is hurt

- id: press-on
  title: Pressing on
  origin: core
  text: >-
    If you press on after an Assault 7-9, you deal your damage and also take the enemy's attack.
  see: [assault]
  asks:
    - what does pressing on do
    - do I get hit if I press the attack
    - can I trade blows on an Assault 7-9
    - i keep attacking on a partial assault, do i get hit
    - do we trade blows if i push through
    - i got a 7-9 on assault and stay in swinging, what happens
    - i keep pushing through his counter, what happens

- id: control
  title: Control
  origin: house
  text: >-
    Control is tracked for each enemy separately. You gain it by surprise, by position, or by
    creating an advantage with Force Your Way. You lose it by pulling back, by a miss, or by losing
    your footing. In an even fight nobody has it.
  see: [assault-or-force]
  asks:
    - how do I gain control
    - what does having control mean
    - does surprise give control
    - what is control
    - how do I gain or regain control
    - what makes me lose control
    - what does controlling the situation mean
    - is control per enemy or for the whole fight
    - who starts with control
    - does surprise or high ground give me control
    - how do I take control back
    - how do i gain control
    - how do i get the edge over a foe
    - does control of one goblin cover the others
    - what makes me lose the initiative in melee
    - does an ambush or high ground give control
    - how do i get on top in a fight so that assault is allowed
    - i jumped him from behind, do i have control
    - how do i get the drop on someone
    - what puts me in charge of a duel
    - how do i gain the edge over a foe
    - what makes me lose the upper hand
    - if i dominate one goblin do i dominate them all
    - what must i do to qualify for assault

- id: move-choice
  title: Who chooses the melee move
  origin: house
  text: >-
    The engine chooses between Assault and Force Your Way, from who has control. Neither the player
    nor the model does.
  see: [control]
  asks:
    - who decides between Assault and Force Your Way
    - can I choose which melee move to roll
    - does the GM pick the move
    - can i choose whether it is assault or force your way
    - who decides which melee move i roll
    - can i decide to use assault instead

- id: hack-and-slash
  title: Hack and Slash is replaced
  origin: parent
  text: >-
    There is no Hack and Slash in this game. It is replaced by Assault, when you control the
    situation, and Force Your Way, when you do not.
  see: [assault-or-force]
  asks:
    - where is Hack and Slash
    - how does Hack and Slash work
    - where did Hack and Slash go
    - can I still use Hack and Slash
    - what replaces Hack and Slash
    - what is different from standard Dungeon World
    - where did hack and slash go
    - is hack and slash roll+str like in dungeon world
