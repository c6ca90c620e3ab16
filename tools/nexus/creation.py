"""Making a character: a free skill, then one purchase at a time, then gear."""

from gm_agent.tools.game import Build
from gm_agent.tools.nexus import figures, gear, growth, rules
from gm_agent.tools.nexus.catalogue import ARMOR, FIST, JUGGERNAUT, WEAPONS
from gm_agent.tools.nexus.skills import BASE_SKILLS
from gm_agent.tools.state import Character, Choice, Option, Track

LEVELS = {"mortal": rules.START_LEVEL, "veteran": 12, "legend": 22}
MORALITY = {"angel": rules.PATH_MORALITY, "demon": -rules.PATH_MORALITY}
SUPPLIES = ["first-aid-kit", "potion"]
DONE = "done"


def _question(kind: str, prompt: str, options: list[Option], most: int = 1) -> Choice:
    return Choice(kind=kind, who="", prompt=prompt, options=options, max=most)


def _purchases(build: Build) -> list[str]:
    return [picks[0] for kind, picks in build.items() if kind.startswith("buy-")]


def _known(build: Build) -> list[str]:
    return [*build["free-skill"], *(id for id in _purchases(build) if id != DONE)]


def _unspent(build: Build) -> int:
    return rules.total_cp(LEVELS[build["start"][0]]) - growth.spent(_known(build))


def _path(build: Build) -> str | None:
    return build["path"][0] if "path" in build else None


def next_question(build: Build) -> Choice | None:
    if "start" not in build:
        starts = [
            Option(id=id, label=f"{id.title()}: level {level}, worth {rules.total_cp(level)} CP")
            for id, level in LEVELS.items()
        ]
        return _question("start", "How far have you come? A mortal is the usual start.", starts)
    tier = rules.tier(LEVELS[build["start"][0]])
    if tier > 1 and "path" not in build:
        paths = [Option(id=id, label=label) for id, label in growth.PATH_LABELS.items()]
        return _question("path", "Which path did you take?", paths)
    if "free-skill" not in build:
        free = [Option(id=skill.id, label=f"{skill.name}: {skill.about}") for skill in BASE_SKILLS]
        return _question("free-skill", "Which base skill do you have for free?", free)
    if DONE not in _purchases(build) and (purchase := _next_purchase(build, tier)):
        return purchase
    if "weapons" not in build:
        weapons = [
            Option(id=id, label=f"{w.name}: {w.base}%, {w.damage} {w.type}, weight {w.weight}")
            for id, w in WEAPONS.items()
        ]
        return _question("weapons", "Which one or two weapons do you carry?", weapons, most=2)
    if "armor" not in build:
        armor = [
            Option(id=id, label=f"{armor.name}: weight {armor.weight}, soaks {gear.soaks(id)}")
            for id, armor in ARMOR.items()
            if id != JUGGERNAUT
        ]
        return _question(
            "armor", "What do you wear?", [*armor, Option(id="none", label="No armor")]
        )
    return None


def _next_purchase(build: Build, tier: int) -> Choice | None:
    known, cp = _known(build), _unspent(build)
    spent = growth.spent(known)
    earned = max(t for t, needed in rules.TIER_CP_SPENT.items() if t <= tier and spent >= needed)
    offers = [o for o in growth.for_sale(known, cp, earned, _path(build)) if not o.refusal]
    if not offers:
        return None
    if earned == tier:
        offers.append(Option(id=DONE, label=f"Keep the last {cp} CP, which can pay for a respawn"))
    return _question(f"buy-{len(known)}", f"You have {cp} CP. What do you buy?", offers)


def create(id: str, name: str, build: Build) -> Character:
    path = _path(build)
    chosen = [item for item in (*build["weapons"], *build["armor"]) if item not in (FIST, "none")]
    who = Character(
        id=id,
        name=name,
        stats={"level": LEVELS[build["start"][0]], "morality": MORALITY.get(path or "", 0)},
        skills=_known(build),
        items=gear.outfit([*chosen, *SUPPLIES]),
        notes={"path": path} if path else {},
    )
    who.tracks = {track: Track(value=most, max=most) for track, most in figures.maxima(who).items()}
    who.tracks["cp"] = Track(value=_unspent(build))
    return who
