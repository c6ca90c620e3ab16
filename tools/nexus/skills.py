"""The skill trees: the mortal catalogue, and a short tree for each path."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from gm_agent.tools.nexus import rules

PATHS = ("angel", "demon", "transcendent")


@dataclass(frozen=True)
class Skill:
    id: str
    about: str
    needs: str | None = None
    gives: Mapping[str, int] = field(default_factory=dict)
    """Bonuses by what they add to. A weapon family's name is to-hit with that family."""
    tier: int = 1
    path: str | None = None
    alters_body: bool = False

    @property
    def name(self) -> str:
        return self.id.replace("-", " ").title().replace(" Of ", " of ").replace(" On ", " on ")

    @property
    def prerequisites(self) -> list[str]:
        """Every skill that must come first, from the root of the tree."""
        return [*SKILLS[self.needs].prerequisites, self.needs] if self.needs else []

    @property
    def cost(self) -> int:
        return rules.skill_cost(self.tier, len(self.prerequisites))


_MORTAL = (
    Skill("melee-combat", "+25 to hit up close", None, {"unarmed": 25, "light": 25, "heavy": 25}),
    Skill("melee-weapons", "+15 with melee weapons", "melee-combat", {"light": 15, "heavy": 15}),
    Skill("advanced-light", "+10 with light weapons", "melee-weapons", {"light": 10}),
    Skill("advanced-heavy", "+2 damage with heavy weapons", "melee-weapons", {"heavy damage": 2}),
    Skill("unarmed", "+15 unarmed", "melee-combat", {"unarmed": 15}),
    Skill("advanced-unarmed", "+10 unarmed", "unarmed", {"unarmed": 10}),
    Skill("dodge", "+5 close defense", "melee-combat", {"close defense": 5}),
    Skill("advanced-dodge", "+5 close defense", "dodge", {"close defense": 5}),
    Skill(
        "ranged-combat", "+25 to hit at range", None, {"firearm": 25, "archery": 25, "thrown": 25}
    ),
    Skill("firearms", "+15 with firearms", "ranged-combat", {"firearm": 15}),
    Skill("advanced-firearms", "+10 with firearms", "firearms", {"firearm": 10}),
    Skill("archery", "+15 with bows", "ranged-combat", {"archery": 15}),
    Skill("advanced-archery", "+10 with bows", "archery", {"archery": 10}),
    Skill("thrown", "+15 with thrown weapons", "ranged-combat", {"thrown": 15}),
    Skill("advanced-thrown", "+10 with thrown weapons", "thrown", {"thrown": 10}),
    Skill("evasion", "+5 ranged defense", "ranged-combat", {"ranged defense": 5}),
    Skill("advanced-evasion", "+5 ranged defense", "evasion", {"ranged defense": 5}),
    Skill("strength", "carry 20 more", None, {"carry": 20}),
    Skill("stamina", "+10 HP", "strength", {"hp": 10}),
    Skill("first-aid", "+5 healing", None, {"healing": 5}),
    Skill("surgery", "+5 healing", "first-aid", {"healing": 5}),
    Skill("hide", "+20 to hide", None, {"hide": 20}),
    Skill("read-magic", "learn spells, and cast at 45% to hit"),
    Skill("combat-casting", "+15 with spells", "read-magic", {"spell": 15}),
    Skill("advanced-casting", "+15 with spells", "combat-casting", {"spell": 15}),
)

_WINGS = {"close defense": 10, "flee": 20}
_PHASE = {"close defense": 5, "ranged defense": 5}
_OF_THE_PATHS = (
    Skill("wings", "+10 close defense, +20 to flee", None, _WINGS, 2, "angel", alters_body=True),
    Skill("smite", "a close attack for 8 holy damage", tier=2, path="angel"),
    Skill("lay-on-hands", "+5 healing", "smite", {"healing": 5}, 2, "angel"),
    Skill("judgment", "a ranged attack for 13 holy damage", "smite", tier=3, path="angel"),
    Skill("blood-claws", "claws for 8 slashing damage", tier=2, path="demon", alters_body=True),
    Skill("whip-of-suffering", "a whip for 7 unholy damage", tier=2, path="demon"),
    Skill("death-touch", "a touch for 13 unholy damage", "whip-of-suffering", {}, 3, "demon"),
    Skill("arcane-lance", "a ranged attack for 8 magical damage", tier=2, path="transcendent"),
    Skill("phase-step", "+5 to both defenses", "arcane-lance", _PHASE, 2, "transcendent"),
    Skill("nexal-rift", "a ranged attack for 13 nexal damage", "arcane-lance", {}, 3, PATHS[2]),
)

SKILLS = {skill.id: skill for skill in (*_MORTAL, *_OF_THE_PATHS)}
BASE_SKILLS = [skill for skill in _MORTAL if not skill.needs]


def with_prerequisites(ids: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(id for each in ids for id in (*SKILLS[each].prerequisites, each)))


def bonuses(known: Iterable[str], to: str, *, juggernaut: bool = False) -> list[tuple[str, int]]:
    """The name and amount of each known skill that adds to `to`."""
    return [
        (skill.name, skill.gives[to])
        for skill in map(SKILLS.get, known)
        if skill and to in skill.gives and not (juggernaut and skill.alters_body)
    ]


def bonus(known: Iterable[str], to: str, *, juggernaut: bool = False) -> int:
    return sum(amount for _, amount in bonuses(known, to, juggernaut=juggernaut))
