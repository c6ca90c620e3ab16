- id: suffer-harm
  title: Suffer Harm
  origin: core
  text: >-
    Damage against you is rolled, reduced by your armor, and taken from your HP. The amount also
    sets how bad the wound is.
  see: [wounds]

- id: wounds
  title: Wounds by damage
  origin: core
  text: >-
    Damage sets the wound. 6 or less hurts, but can be ignored for now. 7-9 leaves you badly hurt:
    one lesser consequence. 10-11 is a severe injury: you pick one severe, or the GM picks two
    lesser. 12+ is mortal: one severe and one lesser.
  see: [severe-wounds, lesser-wounds, wound-bands]

- id: severe-injury
  title: A severe injury
  origin: core
  text: >-
    Damage of 10-11 is a severe injury. Either the player picks one severe consequence, or the GM
    picks two lesser ones.
  see: [severe-wounds, lesser-wounds]

- id: severe-wounds
  title: Severe consequences
  origin: core
  text: >-
    The severe consequences are: two debilities; a wound that resists healing, which for now can
    only be kept from worsening; a disabled limb (sprained, broken or lost); or being out of action
    for a time.
  see: [wounds]

- id: lesser-wounds
  title: Lesser consequences
  origin: core
  text: >-
    The lesser consequences are: one debility; being bruised and bleeding badly; lost footing or a
    worse position; dropping what you hold; or being stunned.
  see: [wounds]

- id: wound-bands
  title: Wounds count damage after armor
  origin: house
  text: >-
    The wound is set by the damage left after armor. Wound bands do not stack: each hit is judged
    alone, and gives only its own band.
  see: [wounds]

- id: wounds-pcs-only
  title: Only player characters are wounded
  origin: house
  text: >-
    Wound bands apply to player characters only. Monsters and other NPCs just lose HP.
  see: [wounds]

- id: mortal-wound
  title: A mortal wound is not death
  origin: house
  text: >-
    A mortal wound (12+ damage after armor) is not death: it gives one severe and one lesser
    consequence. Only 0 HP can kill you, and there Last Breath is rolled before any wound.
  see: [wounds, last-breath]

- id: gm-picks
  title: The GM's lesser picks
  origin: house
  text: >-
    When the GM picks two lesser consequences, they must be two different ones.
  see: [severe-injury]

- id: lost-footing
  title: Lost footing
  origin: house
  text: >-
    If a wound costs you your footing, you lose control.
  see: [control]

- id: stunned
  title: Stunned by a wound
  origin: house
  text: >-
    Being stunned by a wound is not the Stunned debility (-1 INT). Until it clears, you must Defy
    Danger to act.
  see: [debilities]

- id: out-of-action
  title: Out of action
  origin: house
  text: >-
    Being out of action lasts for the rest of the fight, or until someone helps you.
  see: [severe-wounds]

- id: disabled-limb
  title: A disabled limb
  origin: house
  text: >-
    A disabled limb gives -1 to any roll where that limb matters.
  see: [severe-wounds]

- id: stubborn-wound
  title: A wound that resists healing
  origin: house
  text: >-
    HP lost to a wound that resists healing comes back only on safe days, not from camp or potions.
  see: [safe-day]

- id: wound-reach
  title: Which foes can wound
  origin: house
  text: >-
    A foe that rolls a plain d6, such as a goblin, can never cause a wound alone, since wounds start
    at 7 damage. An ogre or troll tops out at 13.
  see: [wounds, monsters]

- id: armor
  title: Armor
  origin: parent
  text: >-
    Leather or chain gives 1 armor, scale gives 2 and plate gives 3. A shield adds +1. Scale and
    plate are clumsy: -1 ongoing. Armor comes off the damage of each hit.
  see: [clumsy, piercing]

- id: clumsy
  title: Clumsy armor
  origin: parent
  text: >-
    Scale and plate are clumsy: you take -1 ongoing while you wear them. Leather, chain and shields
    are not.
  see: [armor]

- id: piercing
  title: Piercing
  origin: parent
  text: >-
    Each point of piercing cancels one point of the target's armor for that hit. It adds no damage
    of its own.
  see: [armor]

- id: damage-floor
  title: Damage and HP stop at 0
  origin: parent
  text: >-
    Damage stops at 0, so armor can cancel a hit entirely and never heals you. HP stops at 0 too,
    and never goes negative.

- id: several-attackers
  title: Several attackers
  origin: parent
  text: >-
    When several foes attack together, roll only the highest damage die among them, and add +1 for
    each extra attacker.

- id: debilities
  title: Debilities
  origin: parent
  text: >-
    The six debilities are Weak (STR), Shaky (DEX), Sick (CON), Stunned (INT), Confused (WIS) and
    Scarred (CHA). Each gives -1 to that modifier, and does not stack: you can have each only once.
  see: [clear-debility]

- id: last-breath
  title: Last Breath
  origin: parent
  text: >-
    At 0 HP you take your Last Breath: roll 2d6 and add nothing. On 10+ you live. On 7-9 you accept
    Death's bargain or die. On 6 or less you die.
  see: [stable]

- id: stable
  title: Stable
  origin: parent
  text: >-
    A character who survives Last Breath is stable: alive, but unconscious at 0 HP.
  see: [last-breath]

- id: camp
  title: Making camp
  origin: parent
  text: >-
    Making camp uses up one ration and heals half of your max HP.
  see: [safe-day]

- id: safe-day
  title: Resting in safety
  origin: parent
  text: >-
    One day of rest in safety heals all your HP. Three such days clear one debility.
  see: [camp]

- id: clear-debility
  title: Clearing a debility
  origin: parent
  text: >-
    A debility is cleared by three days of rest in safety, or by a healing potion. Making camp does
    not clear one.
  see: [debilities]

- id: potion
  title: Healing potions
  origin: parent
  text: >-
    A healing potion either heals 10 HP or removes one debility, not both.

- id: monsters
  title: Monsters
  origin: parent
  text: >-
    Monsters, by damage, HP and armor: goblin d6, 3, 1; bandit d6, 3, 1; skeleton d6, 7, 1; orc d6+2
    with 1 piercing, 3, 0; gnoll d8, 6, 1; ogre d8+5, 10, 1; troll d10+3, 20, 1; dragon the best of
    2d12, +5, with 4 piercing, 16, 5.
