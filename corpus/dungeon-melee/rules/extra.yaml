# House rules that the engine needs where both the draft and Dungeon World leave it to the GM.
- id: hazards
  title: Hazards
  origin: house
  text: >-
    A hazard such as a fall or a trap deals 1d6, 1d8 or 1d12 damage, by how bad it is. Armor
    applies, and it can wound.
  asks: ["How much damage does a trap do?", "Is there falling damage?"]

- id: ugly-choice
  title: The price of a weak Defy Danger
  origin: house
  text: >-
    A 7-9 on Defy Danger brings a complication, or every second time a choice: take 1d6 damage,
    take -1 forward, or lose a ration, bandage or potion.
  see: [defy-danger]
  asks: ["What is the hard bargain on Defy Danger?", "What does the ugly choice cost me?"]

- id: breaking-away
  title: Breaking away from a fight
  origin: house
  text: >-
    Leaving a fight by the way you came is Defy Danger with DEX. On 10+ you get away. On 7-9 you get
    away but take half the enemy's damage. On a miss you stay, and take it all.
  asks: ["Can I run away?", "How do I flee or retreat from combat?"]

- id: ignoring-a-fight
  title: Ignoring a fight
  origin: house
  text: >-
    If you talk, wait, or handle gear in the middle of a fight, the enemy closes in. Do it twice in
    a row, and the enemy deals its damage.
  asks: ["What if I do nothing in combat?", "Do monsters get their own turn?"]

- id: bleeding
  title: Bleeding
  origin: house
  text: >-
    While you are bruised and bleeding, you lose 1 HP each time you roll a move, though never your
    last. Tending or any healing stops it.
  see: [tending]
  asks: ["What does bleeding do?", "Can I bleed to death?"]

- id: tending
  title: Tending wounds
  origin: house
  text: >-
    Tending needs no roll. A bandage heals 4 HP. Without one, tending still stops bleeding, gets up
    someone who is out of action, and wakes someone who is stable, at 1 HP.
  asks: ["How much does a bandage heal?", "How do I revive an unconscious friend?"]

- id: left-for-dead
  title: Left for dead
  origin: house
  text: >-
    If the whole party is down and anyone is alive, the living wake 4 hours later with at least 1
    HP, back the way they came, and the adventure's threat advances.
  asks: ["What happens if everyone is knocked out?", "What if I am unconscious and alone?"]

- id: subduing
  title: Subduing
  origin: house
  text: >-
    Say that a melee attack is meant to knock out, and an NPC who falls to 0 HP is unconscious and not
    dead. It costs nothing, and holds for later blows until you say that you strike to kill.
  asks: ["Can I knock an enemy out without killing them?", "Is there nonlethal damage?", "How do I take a prisoner?"]

- id: weapons
  title: Weapons
  origin: house
  text: >-
    Any weapon deals your class's damage die. A sword, axe or crossbow adds +1, and a greatsword
    adds +2 but needs both hands. A hammer or rapier has piercing 1. Bare hands deal 1d4.
  see: [classes]
  asks: ["How much damage does a sword do?", "What does a punch deal unarmed?"]

- id: allies
  title: Allies in a fight
  origin: house
  text: >-
    Each NPC ally who stands with you adds +1 to your damage, and draws off a share of the foes.
  asks: ["Do NPC followers help in combat?"]

- id: bonds
  title: Bonds
  origin: house
  text: >-
    Every companion counts as 1 bond, so you add +1 to Aid or Interfere with them.
  see: [aid-or-interfere]
  asks: ["How many bonds do I have?"]

- id: wizard-spells
  title: Wizard spells
  origin: house
  text: >-
    A wizard knows four spells. Magic Missile deals 2d4 damage, less armor. Charm Person makes a
    person, but no monster, a friend for a while. Invisibility hides someone until they attack or
    rest. Light gives light.
  see: [cast-a-spell]
  asks: ["Which spells can a wizard cast?", "How much damage does Magic Missile do?", "How long does invisibility last?"]

- id: cleric-spells
  title: Cleric spells
  origin: house
  text: >-
    A cleric knows five spells. Cure Light Wounds heals 1d8 HP. Bless gives +1 ongoing, and Magic
    Weapon adds 1d4 damage, each until a fight ends. Cause Fear gives the party control over a foe
    that has a mind. Light gives light.
  see: [cast-a-spell]
  asks: ["Which spells can a cleric cast?", "How much does Cure Light Wounds heal?", "What does Bless do?"]

- id: no-roll
  title: What needs no roll
  origin: house
  text: >-
    Looking around and ordinary talk need no roll, and nor does anything else with nothing at stake.
  asks: ["Do I roll to look around?", "Does talking need a roll?", "When is no roll needed?"]
