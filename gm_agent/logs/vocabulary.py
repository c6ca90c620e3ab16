"""The ordinary words for arms and for fighters. They are all of a log that a model ever sees."""

import re
from collections.abc import Container


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ARMS = {
    "edge": """axe battleaxe greataxe handaxe hatchet sword longsword shortsword greatsword blade
        broadsword saber sabre scimitar cutlass katana machete glaive halberd scythe sickle""",
    "point": "rapier dagger knife spear lance pike trident",
    "blunt": """mace club greatclub cudgel hammer warhammer maul flail morningstar staff
        quarterstaff crowbar baton bat pipe""",
    "shot": "bow longbow shortbow crossbow sling pistol revolver rifle shotgun gun blaster",
    "other": "javelin whip chain rod wand flamethrower grenade fist kick punch bite claw tail slam",
}
ARMS = {weapon: kind for kind, weapons in _ARMS.items() for weapon in weapons.split()}
FIGHTERS = word_set(
    """goblin hobgoblin orc ogre troll giant kobold gnoll dragon drake wyvern demon devil imp angel
    ghost ghoul wraith zombie skeleton vampire lich golem spider rat wolf dog hound bear boar snake
    serpent bat beast ooze slime drone robot bandit thug brute guard warden captain knight soldier
    raider reaver pirate cultist monk priest wizard mage witch warlock assassin thief archer hunter
    scout sentry lookout keeper baron enforcer door ward"""
)


def head(name: str | None, words: Container[str]) -> str | None:
    """What kind of thing a name is: "Slag Hound 2" is a hound."""
    parts = re.findall(r"[a-z]+", (name or "").lower())
    return parts[-1] if parts and parts[-1] in words else None
