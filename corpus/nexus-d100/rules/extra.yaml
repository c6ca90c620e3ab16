- id: standing-order
  title: Attacking until a foe falls
  origin: house
  text: >-
    Say that you keep attacking, and each of your passes is spent on the same attack until the
    target falls. You get to think again if you are brought to a quarter of your HP, if you can no
    longer make that attack, or after 20 attacks.
  see: [attack]
  asks:
    - do I have to type attack every turn
    - can I keep shooting until he drops
    - is there an auto attack
    - can i just say i keep hitting it
    - how do i auto attack
    - when does keep attacking stop
    - do i have to declare every swing
    - can i tell the gm i keep shooting until it drops
    - can i just say i whale on him until he drops

- id: hiding
  title: Hiding
  origin: house
  text: >-
    Hiding is a check, with +20 for the Hide skill. Foes cannot attack you while you are hidden, and
    must pass a hard check to find you. An attack from hiding has +10 to hit, and gives you away.
  see: [check, hide]
  asks:
    - how does sneaking work
    - can enemies attack me while I am hidden
    - is there a bonus for an ambush or sneak attack
    - how does sneaking work in a fight
    - whats the sneak attack bonus
    - can they hit me while im hidden
    - do i stay hidden after i strike
    - how do enemies spot me
    - ambush bonus
    - i stab from the shadows, what do i get
    - can they find me once ive hidden
    - what do i get for striking from the shadows
    - can they target me while im out of sight

- id: fleeing
  title: Running from a fight
  origin: house
  text: >-
    Leaving a fight takes a check: a normal one to go back, and a hard one to push on to somewhere
    new. Wings add 20, and someone hidden needs no roll. The whole party leaves together. A failure
    costs the pass.
  see: [check]
  asks:
    - how do I run away
    - can I flee or retreat from combat
    - what do I roll to escape
    - how do i run away
    - whats the roll to escape combat
    - can i flee and leave my friends
    - what if i fail to get away
    - do wings help me retreat
    - can i slip off while hidden
    - we are losing, how do we get out of here
    - can we bail on this fight
    - is running ahead harder than running back
    - how do we bail on a losing battle
    - i failed to get away, what did it cost me
    - we are nearly dead and want to scram

- id: talking-down
  title: Talking someone round
  origin: house
  text: >-
    Persuading, bluffing or threatening is a check. Against a foe it is hard, or normal once they
    are down to half their HP, and they listen once a round. Beasts and husks never listen.
  see: [check]
  asks:
    - can I talk an enemy out of fighting
    - how does persuasion or intimidation work
    - what do I roll to make him surrender
    - can i talk my way out of a fight
    - can i reason with an animal
    - does intimidation work on husks
    - is a wounded enemy easier to persuade
    - can i try to convince him again
    - how do i bluff or negotiate
    - can i calm a beast with words
    - can i sweet talk a monster
    - my foe is badly hurt, will he listen now
    - my first try at persuading failed, can i go again
    - can i convince an enemy to stand down
    - is it easier to make a wounded foe give up
    - how often can i try to talk him out of fighting

- id: narrow-success
  title: Narrow and failed checks
  origin: house
  text: >-
    Outside a fight, a check that passes on one of its 10 highest passing rolls comes with a snag,
    and a failed check lets the GM make trouble.
  see: [check]
  asks:
    - what happens when I fail a check
    - what does it mean to only just succeed
    - i only just passed my check, is there a catch
    - is there a partial success
    - what happens when i fail a check
    - i barely made the roll
    - i made the check by just a few points and the gm added a snag, is that a rule
    - i only just made my check, is there a catch
    - what happens when a check fails

- id: changing-gear
  title: Changing gear
  origin: house
  text: >-
    Putting on or taking off ordinary armor, and readying or putting away a weapon, cost 1 AP each.
    Attacking with a weapon that you carry draws it for free.
  see: [juggernaut-equip]
  asks:
    - how much AP to switch weapons
    - what does it cost to put on chainmail
    - do I need to draw my weapon first
    - does swapping weapons cost ap
    - how much ap to put on normal armor
    - do i pay to draw my sword before attacking
    - taking off a jacket mid fight
    - do i spend ap to pull out a different weapon and attack with it
    - does swapping weapons use my turn
    - how long does it take to suit up in normal armor
    - can i put armor on in the middle of a fight

- id: hazards
  title: Hazards
  origin: house
  text: >-
    A fall, a collapse or a trap deals bludgeon damage, which armor soaks: 1d4+2 if slight, 2d4+4 if
    serious and 3d6+8 if grievous.
  see: [soak]
  asks:
    - how much damage does a trap do
    - does armor help against falling rubble
    - how much is fall damage
    - does armor help against traps
    - the ceiling collapses on me, what damage
    - what type of damage is a fall
    - i fell off a roof
    - i tumbled down a shaft, does my armor soak it
    - a trap went off under me, how much damage
    - i tumble off a ledge, how bad is it

- id: common-deeds
  title: Deeds that always weigh
  origin: house
  text: >-
    Attacking someone who offered no fight lowers your morality by 2, and killing them by 3 more.
    Talking a foe down, or healing a stranger, raises it by 1.
  see: [deeds]
  asks:
    - what happens if I kill an innocent
    - how do I raise my morality
    - how much morality do i lose for murder
    - whats the morality hit for attacking an innocent
    - what small things raise my morality
    - does healing a stranger make me more good
    - i killed a bystander
    - i jumped a harmless stranger, what happens to my morality
    - do i gain morality for ending a fight with words
    - what does murdering a bystander do to my soul
    - is sparing someone good karma

- id: angel-skills
  title: An angel's skills
  origin: house
  text: >-
    Wings (20 CP) give +10 close defense and +20 to flee. Smite (20 CP) is a light attack at 25% for
    8 holy damage. It leads to Lay on Hands (40 CP), +5 healing, and at tier 3 to Judgment (60 CP),
    a spell at 65% for 13 holy damage and 3 MP.
  see: [path-skills]
  asks:
    - what powers do angels get
    - what do wings do
    - how much damage does smite deal
    - smite stats
    - how do i get judgment
    - what does lay on hands need
    - what comes after smite
    - what powers do i unlock on the good path
    - what does smite do

- id: demon-skills
  title: A demon's skills
  origin: house
  text: >-
    Blood Claws (20 CP) are an unarmed attack at 25% for 8 slashing damage. Whip of Suffering (20
    CP) is a light attack at 25% for 7 unholy damage. It leads at tier 3 to Death Touch (60 CP), an
    unarmed attack at 25% for 13 unholy damage and 3 MP.
  see: [path-skills]
  asks:
    - what powers do demons get
    - how much damage do blood claws deal
    - what does death touch do
    - whip of suffering stats
    - how do i unlock death touch
    - cost of blood claws
    - what powers do i unlock on the evil path

- id: transcendent-skills
  title: A transcendent's skills
  origin: house
  text: >-
    Arcane Lance (20 CP) is a spell at 55% for 8 magical damage and 1 MP. It leads to Phase Step (40
    CP), +5 to both defenses, and at tier 3 to Nexal Rift (60 CP), a spell at 55% for 13 nexal
    damage and 3 MP.
  see: [path-skills]
  asks:
    - what powers do transcendents get
    - what deals nexal or magical damage
    - what does arcane lance do
    - how do i get nexal rift
    - what powers come with the neutral path
    - what do phase step and the lance do

- id: no-roll
  title: What needs no roll
  origin: house
  text: >-
    Looking around and ordinary talk need no roll, and nor does anything else with nothing at stake.
  asks:
    - Do I roll to look around?
    - Does talking need a roll?
    - When is no roll needed?
    - is chatting a check
    - nothing is at stake, do i need dice
