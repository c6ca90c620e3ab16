# House rules that the engine needs where both the draft and Dungeon World leave it to the GM.
- id: hazards
  title: Hazards
  origin: house
  text: >-
    A hazard such as a fall or a trap deals 1d6, 1d8 or 1d12 damage, by how bad it is. Armor
    applies, and it can wound.
  asks:
    - How much damage does a trap do?
    - Is there falling damage?
    - i fell in a pit, what damage
    - does armor help against traps
    - can a trap give me a wound
    - rocks fall on me, which die
    - damage for tumbling off a cliff
    - the floor gave way and i dropped onto spikes, does my armor count
    - a dart trap got me, how is the damage decided
    - i slipped off the wall, how much hp do i lose
    - how much does a pit or a tumble hurt

- id: ugly-choice
  title: The price of a weak Defy Danger
  origin: house
  text: >-
    A 7-9 on Defy Danger brings a complication, or every second time a choice: take 1d6 damage,
    take -1 forward, or lose a ration, bandage or potion.
  see: [defy-danger]
  asks:
    - What is the hard bargain on Defy Danger?
    - What does the ugly choice cost me?
    - what are my options for the ugly choice
    - whats the price of a partial on defy danger
    - can i drop a ration instead of taking damage
    - what complication do i get when i barely defy danger
    - i half made it across and the gm offers me a nasty choice, what are they

- id: breaking-away
  title: Breaking away from a fight
  origin: house
  text: >-
    Leaving a fight by the way you came is Defy Danger with DEX. On 10+ you get away. On 7-9 you get
    away but take half the enemy's damage. On a miss you stay, and take it all.
  asks:
    - Can I run away?
    - How do I flee or retreat from combat?
    - we want to retreat, whats the roll
    - do i get hit when i flee
    - i failed to escape the battle, what happens
    - can i bail out of combat the way we came
    - partial on fleeing
    - we are losing and want to get out of here, what do i roll
    - i turn tail and sprint for the exit
    - do i take damage when i bolt from a battle
    - how do i leg it out of a battle
    - can we retreat and what does it cost

- id: ignoring-a-fight
  title: Ignoring a fight
  origin: house
  text: >-
    If you talk, wait, or handle gear in the middle of a fight, the enemy closes in. Do it twice in
    a row, and the enemy deals its damage.
  asks:
    - What if I do nothing in combat?
    - Do monsters get their own turn?
    - can i rummage in my pack in the middle of combat
    - what if i just stand there talking during a battle
    - do i get hit for stalling
    - is swapping gear mid fight free
    - i did nothing for two turns
    - i keep searching my bag while the enemy watches, does it get a free hit
    - i try chatting twice in the middle of melee
    - can i rummage in my pack while the orc is on me
    - what if i just stand there chatting mid battle

- id: bleeding
  title: Bleeding
  origin: house
  text: >-
    While you are bruised and bleeding, you lose 1 HP each time you roll a move, though never your
    last. Tending or any healing stops it.
  see: [tending]
  asks:
    - What does bleeding do?
    - Can I bleed to death?
    - what does bleeding do to me
    - can i bleed to death
    - how fast do i lose hp from blood loss
    - does bleeding take my final hp
    - im gushing blood and nearly out of hp, can it finish me off
    - do i lose hp every turn or every roll when bleeding
    - how do i stanch the blood loss

- id: tending
  title: Tending wounds
  origin: house
  text: >-
    Tending needs no roll. A bandage heals 4 HP. Without one, tending still stops bleeding, gets up
    someone who is out of action, and wakes someone who is stable, at 1 HP.
  asks:
    - How much does a bandage heal?
    - How do I revive an unconscious friend?
    - how much do bandages heal
    - do i roll for first aid
    - can i patch someone up with no supplies
    - how do i wake an unconscious friend
    - binding wounds
    - how do i get a downed ally back on their feet
    - i wrap up my friends cuts, how much hp
    - we are out of bandages, can i still help him
    - my friend is unconscious but stable, how do i bring her round
    - how do i patch a friend up
    - what can i do for a downed ally with no supplies

- id: left-for-dead
  title: Left for dead
  origin: house
  text: >-
    If the whole party is down and anyone is alive, the living wake 4 hours later with at least 1
    HP, back the way they came, and the adventure's threat advances.
  asks:
    - What happens if everyone is knocked out?
    - What if I am unconscious and alone?
    - what happens on a tpk
    - everyone is knocked out, is the campaign over
    - the whole party dropped but one of us is alive
    - how long until we wake up after a wipe
    - do the monsters finish us off when we are all down
    - we all went down but somebody survived last breath, do we make new characters
    - total party knockout, what now
    - we all went down, is it a tpk
    - everyone in the party has dropped, do we make new characters

- id: subduing
  title: Subduing
  origin: house
  text: >-
    Say that a melee attack is meant to knock out, and an NPC who falls to 0 HP is unconscious and not
    dead. It costs nothing, and holds for later blows until you say that you strike to kill.
  asks:
    - Can I knock an enemy out without killing them?
    - Is there nonlethal damage?
    - How do I take a prisoner?
    - can i knock someone out
    - how do i take him alive
    - is there a penalty for nonlethal attacks
    - i want to capture not kill
    - do i need to declare nonlethal every swing
    - can i club him senseless
    - can i whack him unconscious rather than kill
    - we want a prisoner to question
    - can i pull my blow so he lives
    - hitting with the flat of the blade

- id: weapons
  title: Weapons
  origin: house
  text: >-
    Any weapon deals your class's damage die. A sword, axe or crossbow adds +1, and a greatsword
    adds +2 but needs both hands. A hammer or rapier has piercing 1. Bare hands deal 1d4.
  see: [classes]
  asks:
    - How much damage does a sword do?
    - What does a punch deal unarmed?
    - does my weapon change my damage die
    - what bonus does a greatsword give
    - how much does punching do
    - can i use a shield with a two hander
    - what is special about a rapier or hammer
    - sword or axe damage
    - crossbow bonus
    - fighting unarmed
    - is a dagger weaker than a mace
    - does an axe give a bonus
    - i lost my weapon and use my fists, what die

- id: allies
  title: Allies in a fight
  origin: house
  text: >-
    Each NPC ally who stands with you adds +1 to your damage, and draws off a share of the foes.
  asks:
    - Do NPC followers help in combat?
    - what do npc allies do in a fight
    - does a hireling add to my damage
    - what bonus for having followers beside me
    - do friendly npcs draw attacks
    - we hired a mercenary, what does he add
    - the villagers fight alongside me, any bonus
    - do the npcs on our side do anything in a battle
    - what does a companion add when he fights next to me

- id: bonds
  title: Bonds
  origin: house
  text: >-
    Every companion counts as 1 bond, so you add +1 to Aid or Interfere with them.
  see: [aid-or-interfere]
  asks:
    - How many bonds do I have?
    - how many bonds do i have
    - what do i add when aiding a companion
    - do i need to write bonds
    - how many bonds do i have with the others
    - what is my bond number when i lend a hand
    - do we write bonds

- id: wizard-spells
  title: Wizard spells
  origin: house
  text: >-
    A wizard knows four spells. Magic Missile deals 2d4 damage, less armor. Charm Person makes a
    person, but no monster, a friend for a while. Invisibility hides someone until they attack or
    rest. Light gives light.
  see: [cast-a-spell]
  asks:
    - Which spells can a wizard cast?
    - How much damage does Magic Missile do?
    - How long does invisibility last?
    - what spells does a wizard get
    - how hard does magic missile hit
    - does armor stop magic missile
    - can i charm a monster
    - what breaks invisibility
    - does the wizard have fireball
    - does charm person work on a troll
    - how long do i stay invisible
    - whats the wizards attack spell
    - which spells are in my spellbook

- id: cleric-spells
  title: Cleric spells
  origin: house
  text: >-
    A cleric knows five spells. Cure Light Wounds heals 1d8 HP. Bless gives +1 ongoing, and Magic
    Weapon adds 1d4 damage, each until a fight ends. Cause Fear gives the party control over a foe
    that has a mind. Light gives light.
  see: [cast-a-spell]
  asks:
    - Which spells can a cleric cast?
    - How much does Cure Light Wounds heal?
    - What does Bless do?
    - what can a cleric cast
    - how much does cure light wounds heal
    - what does bless do and for how long
    - what does magic weapon add
    - does cause fear work on mindless undead
    - whats the healing spell
    - can my cleric frighten a skeleton
    - what does the priest heal for

- id: no-roll
  title: What needs no roll
  origin: house
  text: >-
    Looking around and ordinary talk need no roll, and nor does anything else with nothing at stake.
  asks:
    - Do I roll to look around?
    - Does talking need a roll?
    - When is no roll needed?
    - do i roll just to look around
    - is small talk a move
    - nothing is at stake, do i need dice
    - do i need dice to chat with the barkeep
