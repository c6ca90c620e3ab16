"""What players say at any table, and what rulebooks print instead."""

import re
from collections.abc import Callable

_PRINTED = {
    "ac": "armor class",
    "adv": "advantage",
    "aoe": "area of effect",
    "aoo": "opportunity attack",
    "armor": "armour",
    "armour": "armor",
    "atk": "attack",
    "cha": "charisma",
    "char": "character",
    "con": "constitution",
    "cr": "challenge rating",
    "crit": "critical",
    "crits": "critical",
    "dc": "difficulty class",
    "defence": "defense",
    "defense": "defence",
    "dex": "dexterity",
    "disadv": "disadvantage",
    "dm": "GM",
    "dmg": "damage",
    "exp": "experience points",
    "hp": "hit points",
    "init": "initiative",
    "int": "intelligence",
    "lvl": "level",
    "max": "maximum",
    "min": "minimum",
    "mod": "modifier",
    "nat": "natural",
    "prof": "proficiency",
    "rez": "resurrection",
    "str": "strength",
    "temp": "temporary",
    "wis": "wisdom",
    "xp": "experience points",
}


def spell_out(query: str, in_book: Callable[[str], bool]) -> str:
    """Put the book's word for each short form in its place, or beside it if the book has both."""

    def printed(found: re.Match[str]) -> str:
        long = _PRINTED.get(found[0].casefold())
        if not long or not in_book(long):
            return found[0]
        return f"{found[0]} ({long})" if in_book(found[0]) else long

    return re.sub(r"[A-Za-z]+", printed, query)
