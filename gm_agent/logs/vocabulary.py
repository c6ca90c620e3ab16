"""The ordinary words for arms and for fighters. They are all of a log that its teller sees."""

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
_SPELLS = word_set("bolt ray beam blast missile flame fireball firebolt dart orb")
_ELEMENTS = word_set(
    "fire frost ice acid lightning shadow magic sacred eldritch guiding scorching chaos witch"
)
FIGHTERS = word_set(
    """goblin hobgoblin orc ogre troll giant kobold gnoll dragon drake wyvern demon devil imp angel
    ghost ghoul wraith zombie skeleton vampire lich golem spider rat wolf dog hound bear boar snake
    serpent bat beast ooze slime drone robot bandit thug brute guard warden captain knight soldier
    raider reaver pirate cultist monk priest wizard mage witch warlock assassin thief archer hunter
    scout sentry lookout keeper baron enforcer door ward chimera gargoyle elemental minotaur bugbear
    cockatrice lizard owlbear harpy hydra mummy"""
)


def means(weapon: str | None) -> str | None:
    """A weapon or a spell in ordinary words: "Rusty Axe +1" is an axe."""
    if spell := head(weapon, _SPELLS):
        element = head((weapon or "").lower().rpartition(spell)[0], _ELEMENTS)
        return f"{element} {spell}" if element else spell
    return head(re.sub(r"\(.*\)", "", weapon or ""), ARMS)


def head(name: str | None, words: Container[str]) -> str | None:
    """What kind of thing a name is: "Slag Hound 2" is a hound."""
    parts = re.findall(r"[a-z]+", (name or "").lower())
    return parts[-1] if parts and parts[-1] in words else None
