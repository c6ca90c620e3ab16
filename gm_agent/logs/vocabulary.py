"""The ordinary words for arms and for fighters. They are all of a log that a model ever sees."""

import re


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARMS = word_set(
    """axe battleaxe greataxe handaxe hatchet sword longsword shortsword greatsword broadsword blade
    saber sabre scimitar rapier cutlass katana machete dagger knife spear javelin lance pike glaive
    halberd trident scythe sickle mace club greatclub cudgel hammer warhammer maul flail morningstar
    staff quarterstaff whip chain crowbar baton bat pipe rod wand bow longbow shortbow crossbow
    sling dart arrow pistol revolver rifle shotgun gun blaster flamethrower grenade fist kick punch
    bite claw tail slam"""
)
FIGHTERS = word_set(
    """goblin hobgoblin orc ogre troll giant kobold gnoll dragon drake wyvern demon devil imp angel
    ghost ghoul wraith zombie skeleton vampire lich golem spider rat wolf dog hound bear boar snake
    serpent bat beast ooze slime drone robot bandit thug brute guard warden captain knight soldier
    raider reaver pirate cultist monk priest wizard mage witch warlock assassin thief archer hunter
    scout sentry lookout keeper baron enforcer door ward"""
)


def head(name: str | None, words: frozenset[str]) -> str | None:
    """What kind of thing a name is: "Slag Hound 2" is a hound."""
    parts = re.findall(r"[a-z]+", (name or "").lower())
    return parts[-1] if parts and parts[-1] in words else None
