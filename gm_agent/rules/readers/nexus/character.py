"""Reads questions about levels, costs, rest and morality."""

from functools import partial

from gm_agent.rules.readers.nexus import chains
from gm_agent.rules.readers.nexus.words import DEATH, RESPAWN, hit_points
from gm_agent.rules.readers.question import Question, Reading
from gm_agent.tools.nexus import figures, rules
from gm_agent.tools.nexus.calculators import character as calc

_REST = r"rest\w*|sleep\w*|slept|nap\w*|camp\w*|heal\w*"
_INNOCENT = (
    r"(?:innocent|bystander|civilian|shopkeeper|merchant|villager|peasant|beggar|farmer)s?"
    r"|unprovoked|peaceful|harmless|random|murder\w*|no fight|cold blood"
)


def _hours(q: Question) -> float | None:
    found = q.all("hours")
    for number in found:
        number.take()
    # Rest must be unbroken, so of several stretches only the longest counts.
    return max((number.value for number in found), default=None)


def read_rest(q: Question) -> Reading | None:
    if not q.has(f"{_REST}|hp") or (q.has("ap|mp") and not q.has(r"hp|heal\w*")):
        return None
    if (hours := _hours(q)) is None:
        return None
    # How long a broken rest ran is too easily misread, so the rule is quoted.
    if q.has(r"wok\w+|wak\w+|interrupt\w*|already (rested|slept)|(second|another) (rest|\d)"):
        return None
    (hp, most), level = hit_points(q), q.take("level")
    if most is None and level is None:
        most = next((n.take() for n in q.all("") if n.value >= 10), None)
    if hp is None and (most or level):
        hp = next(
            iter(q.match(r"(im|i am|currently|now|sitting|down) (at|on|to) \d+(?! [a-z]p)")), None
        )
    if most is None and level is None and q.me:
        hp, most = figures.hp(q.me), figures.max_hp(q.me)
    return partial(
        calc.rest, hours=hours, max_hp=most, level=level, stamina=q.has("stamina"), hp=hp
    )


def read_recovery(q: Question) -> Reading | None:
    if not q.has("ap|mp"):
        return None
    if (hours := _hours(q)) is not None:
        ap, mp = q.take("ap"), q.take("mp")
        if (ap is not None or mp is not None) and not q.ask.yes_or_no:
            return partial(chains.pools_after, hours=hours, ap=ap, mp=mp)
        return partial(calc.recovery, hours=hours)
    if not q.has("how long|how many hours") or q.has(f"{DEATH}|juggernaut"):
        return None
    span = q.match(r"\d+( ap| mp)? (back )?(up )?to \d+")
    if len(span) == 2:
        amount = max(0, span[1] - span[0])
        return partial(calc.recovery, ap=amount * q.has("ap"), mp=amount * q.has("mp"))
    ap, mp = q.take("ap") or 0, q.take("mp") or 0
    return partial(calc.recovery, ap=ap, mp=mp) if ap or mp else None


def read_respawn_cost(q: Question) -> Reading | None:
    if not q.has(f"{RESPAWN}|{DEATH}") or q.has("hp|where|valhalla|plane|penalty|ap"):
        return None
    if not q.has(r"costs?|price|pay\w*|cp|free|fee|charge\w*|how much|lose|expensive|debt"):
        return None
    level, tier = q.take("level"), q.take("tier")
    cp = next(iter(q.match(r"(have|got|with|only) \d+ cp")), None)
    if level is None and tier is None and q.me:
        level, cp = figures.level(q.me), max(0, q.me.tracks["cp"].value)
    if level is None and tier is None:
        return None
    if level and (times := q.count(f"{DEATH}|respawn")) > 1:
        return partial(chains.respawns, times=times, level=level)
    return partial(calc.respawn_cost, level=level, tier=tier or rules.tier(level or 1), cp=cp)


def read_respawn_health(q: Question) -> Reading | None:
    if not q.has(RESPAWN) or not q.has("hp|max") or q.has(_REST):
        return None
    most, level = hit_points(q)[1] or q.take(""), q.take("level")
    if most is None and level is None and q.me:
        most = figures.max_hp(q.me)
    if most:
        return partial(calc.respawn_health, max_hp=most)
    return partial(calc.respawn_health, level=level, stamina=q.has("stamina")) if level else None


def read_skill_cost(q: Question) -> Reading | None:
    needs = q.take("prerequisites")
    if needs is None and not q.has(r"(tier \d|\d\w\w tier) (base )?skills?"):
        return None
    if not q.has(r"costs?|cp|price|how much|pay") or q.has(
        r"(im|as|at|for) (an? )?tier \d(?! sk)"
        r".*(mortal|tier \d skill)|tier \d skill.*(im|as|at|for) (an? )?tier \d"
    ):
        return None
    needs = 0 if needs is None and q.has("base skill") else needs
    tier, level = q.take("tier"), q.take("level")
    tier = tier or (rules.tier(level) if level else 1 if q.has("mortal") else None)
    return partial(calc.skill_cost, tier=tier, prerequisites=needs)


def read_paths(q: Question) -> Reading | None:
    if not q.has(r"angel\w*|demon\w*|transcend\w+|become|paths?|options"):
        return None
    morality = q.take("morality", *(("",) if q.has("morality") else ()))
    level = q.take("level")
    if morality is None and q.me and q.has("can i"):
        morality, level = q.me.stats["morality"], figures.level(q.me)
    return None if morality is None else partial(calc.paths, morality=morality, level=level)


def read_deeds(q: Question) -> Reading | None:
    if not q.has("morality"):
        return None
    assault, murder, mercy, kindness = chains.DEEDS
    deeds = {}
    if q.has(_INNOCENT) and q.has(r"attack\w*|kill\w*|murder\w*|jump\w*|stab\w*|sho+t|hit|mug\w*"):
        deeds[assault] = q.count(_INNOCENT)
        if q.has(r"(?<!nt )(?<!not )(?<!without )(kill|murder)\w*"):
            deeds[murder] = deeds[assault]
    if q.has(r"talk\w*( \w+){0,2} down"):
        deeds[mercy] = q.count("foe|enem(?:y|ie)|bandit|guy|guard|talk")
    if q.has(r"heal\w*|patch\w*"):
        deeds[kindness] = q.count("stranger|people|npc|refugee|villager")
    morality = q.take("morality", "")
    if not deeds or morality is None:
        return None
    return partial(chains.morality_after, morality=morality, deeds=deeds)


def read_level(q: Question) -> Reading | None:
    if q.has(rf"{RESPAWN}|{DEATH}|{_REST}|xp|skills?|angel|demon|transcendent|first|start\w*"):
        return None
    span = q.match(r"level \d+ (up )?to (level )?\d+")
    if len(span) == 2 and q.has("cp|points"):
        return partial(calc.level_gains, level=span[1], since=span[0])
    if (level := q.take("level")) is None:
        return None
    if q.has("hp|ap|mp|pools?|stats"):
        return partial(calc.pools, level=level, stamina=q.has("stamina"))
    return partial(calc.level_gains, level=level) if q.has("tier|cp|points") else None


READERS = (
    *(read_rest, read_recovery, read_respawn_cost, read_respawn_health),
    *(read_skill_cost, read_paths, read_deeds, read_level),
)
