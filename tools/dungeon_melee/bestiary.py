"""NPCs: their numbers."""

from dataclasses import replace

from gm_agent.tools.dungeon_melee import conditions, rules
from gm_agent.tools.state import Character, Track

TEMPLATES = {"commoner": rules.Monster(die=4, hp=3, armor=0), **rules.MONSTERS}
MAX_ARMOR = 10
MINDLESS = ("skeleton",)
PEOPLE = ("commoner", "bandit", "goblin", "orc", "gnoll")
"""Those whom Charm Person can touch."""
HUGE = ("ogre", "troll", "dragon")
_UNARMED = ("commoner", "troll", "dragon")


def npc(template: str, id: str, name: str) -> Character:
    monster = TEMPLATES[template]
    return Character(
        id=id,
        name=name,
        side="neutral",
        kind=template,
        aliases=[] if template == "commoner" else [template],
        stats={"armor": monster.armor},
        tracks={"hp": Track(value=monster.hp, max=monster.hp)},
    )


def numbers(who: Character) -> rules.Monster:
    monster = TEMPLATES[who.kind]
    if conditions.DISARMED in who.conditions:
        return replace(monster, die=rules.DISARMED_DIE, piercing=0)
    return monster


def is_armed(who: Character) -> bool:
    return who.kind not in _UNARMED and conditions.DISARMED not in who.conditions


def attack_line(who: Character) -> str:
    monster = numbers(who)
    return monster.damage + (f", piercing {monster.piercing}" if monster.piercing else "")


def deadliest(among: list[Character]) -> Character:
    return among[rules.lead_attacker([numbers(who) for who in among])]
