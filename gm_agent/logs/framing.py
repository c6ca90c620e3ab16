"""The written sentences around a passage's key blow: the lead-up, its weight, and the ending."""

from collections.abc import Sequence
from dataclasses import replace

from gm_agent.logs import tally
from gm_agent.logs.beats import Beat, Step
from gm_agent.logs.drama import Twist
from gm_agent.logs.events import LANDED, MISSED, Event
from gm_agent.logs.prose import FIRST, LEAD_INS, SECOND, SOMEONE, Lead, Prose, fill
from gm_agent.logs.scoreboard import Score, scoreboard

_NAMED = 6
"""The most fighters that a sentence lists."""
_UNLUCKY = 3


def before(prose: Prose, beat: Beat) -> list[str]:
    sentences = [prose.once("opening")] if beat.kind == "opening" else []
    if beat.sides and sum(map(len, beat.sides)) <= _NAMED:
        sides = sorted(beat.sides, key=lambda s: not {FIRST, SECOND} & set(map(prose.person, s)))
        sentences.append(fill(prose.pick("sides"), *map(prose.group, sides)))
    if len(beat.before) > tally.SINGLY or beat.kind == "recap":
        sentences += tally.summed_up(prose, beat)
    else:
        sentences += _run(prose, beat)
    if beat.kind == "turning point":
        sentences.append(prose.pick("turn"))
    return sentences


def _run(prose: Prose, beat: Beat) -> list[str]:
    """A few steps, two to a sentence where they are short."""
    sentences: list[str] = []
    room: Step | None = None
    for step in beat.before:
        twist = beat.twists.get(step[0].id)
        # Mid-sentence, or just before the key blow's own, a lead-in is one too many.
        lead = prose.lead(step, None if twist in LEAD_INS else twist, brief=True)
        short = " and " not in lead.phrase and "," not in lead.phrase
        if room and step[0].actor == room[0].actor and lead.phrase.startswith("{A} <"):
            rest = prose.say(replace(lead, phrase=lead.phrase[4:]))
            sentences[-1], room = f"{sentences[-1][:-1]}, then {rest}.", None
        elif room and short:
            joint = prose.pick("then")
            sentences[-1] = f"{sentences[-1][:-1]}{joint} {prose.say(lead, start=False)}."
            room = None
        else:
            sentences.append(f"{prose.say(lead)}.")
            room = step if len(step) == 1 and "," not in lead.phrase else None
    return sentences


def weight(prose: Prose, step: Step, twist: Twist | None) -> str:
    """What the numbers make of a blow that the model told, since it is shown none."""
    blow, key = step[0], str(twist)
    if blow.outcome == "critical" and twist != "brink":
        key = "both" if twist == "hardest" else "critical"
    if not blow.amount or (key == "first" and len(step) > 1):
        return {"critical": "A critical hit.", "fumble": "A fumble."}.get(blow.outcome or "", "")
    return prose.say(Lead(prose.pick(f"weight_{key}"), blow))


def aftermath(prose: Prose, beat: Beat) -> str:
    fall = beat.key[-1]
    if fall.kind != "down" or not prose.style.brief:
        return ""
    if victim := beat.avenged.get(fall.id):
        key = "repaid" if victim == fall.actor else "avenged"
        return fill(prose.pick(key), SOMEONE, prose.person(victim))
    return "" if beat.closes else prose.once("after_fall")


def after(prose: Prose, beat: Beat) -> list[str]:
    told = [prose.say(prose.lead(step), start=not i) for i, step in enumerate(beat.after)]
    return [f"{', and '.join(told)}."] if told else []


def closing(prose: Prose, fight: Sequence[Event]) -> list[str]:
    scores = scoreboard(fight)
    down = {e.target: e.kind == "down" for e in fight if e.kind in ("down", "up", "respawn")}
    standing = [s.name for s in scores if s.attacks and not down.get(s.name)]
    sentences = []
    # A log with no falls may simply not record them.
    if any(down.values()) and 0 < len(standing) < _NAMED:
        sentences.append(fill(prose.pick("standing"), prose.group(standing), SOMEONE))
    honours = _honours(fight, scores) if prose.style.brief else []
    if len(scores) > 1 and scores[0].dealt > scores[1].dealt:
        honours.insert(0, ("best", scores[0].name, scores[0].dealt))
    for key, name, number in honours[:2]:
        sentences.append(fill(prose.pick(key), prose.person(name), SOMEONE, n=str(number)))
    return sentences


def _honours(fight: Sequence[Event], scores: list[Score]) -> list[tuple[str, str, int]]:
    """What a table would tease or toast someone for, the likeliest first."""
    hapless = (s for s in scores if s.misses == s.attacks >= _UNLUCKY and not s.dealt)
    # A blow with no known target may have been on anyone.
    placed = all(e.target for e in fight if e.outcome in LANDED or e.kind == "damage")
    found = [("hapless", s.name, s.attacks) for s in hapless]
    for score in scores[:_NAMED]:
        felled = {e.target for e in fight if e.kind == "down" and e.actor == score.name}
        aimed = [e for e in fight if e.target == score.name and e.kind != "roll"]
        if len(felled) > 1 and score is not scores[0]:
            found.append(("slayer", score.name, len(felled)))
        elif placed and score.attacks and aimed and all(e.outcome in MISSED for e in aimed):
            found.append(("unscathed", score.name, 0))
    return found
