"""NPCs: their numbers, and what a learned character knows of them."""

from gm_agent.tools.dungeon_melee import rules
from gm_agent.tools.state import Character, Track

TEMPLATES = {"commoner": rules.Monster(die=4, hp=3, armor=0), **rules.MONSTERS}
MAX_ARMOR = 10
MINDLESS = ("skeleton",)
PEOPLE = ("commoner", "bandit", "goblin", "orc", "gnoll")
"""Those whom Charm Person can touch."""

LORE = {
    "commoner": "Ordinary folk remember a kindness for a year, and a threat for ever.",
    "bandit": "Bandits want paying, not dying, and seldom stay for a fair fight.",
    "goblin": "Goblins are brave in exact proportion to their numbers.",
    "skeleton": "A skeleton keeps the last order it was given, and cannot be talked out of it.",
    "orc": "Orcs hook their blades to find the gaps in mail, and wear none themselves.",
    "gnoll": "Gnolls hunt by nose, and follow whoever last fed them.",
    "ogre": "An ogre's swing breaks bones through a shield, but the ogre thinks with its belly.",
    "troll": "A troll takes a great deal of killing, and never hurries.",
    "dragon": "A dragon's teeth go through plate like bread, and plain steel skids off its scales.",
}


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
    return TEMPLATES[who.kind]


def attack_line(who: Character) -> str:
    monster = numbers(who)
    return monster.damage + (f", piercing {monster.piercing}" if monster.piercing else "")


def deadliest(among: list[Character]) -> Character:
    return among[rules.lead_attacker([numbers(who) for who in among])]
