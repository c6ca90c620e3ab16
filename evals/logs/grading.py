"""Grades a story against its events, with none of the product's checker or wording."""

import re
from collections import Counter
from collections.abc import Sequence

from gm_agent.logs.events import LANDED, MISSED, Event

_FALL = re.compile(
    r"\b(?:down|dead|dies?|died|death|falls?|fell|fallen|slain|slay\w*|kill\w*|floor|canvas"
    r"|defeat\w*|collaps\w*|finish\w*)\b",
    re.I,
)
_NUMBERS = {"twice": 2, "thrice": 3} | {
    word: value
    for value, word in enumerate(re.split(" ", "two three four five six seven eight nine ten"), 2)
}


def statement(event: Event) -> str:
    actor, target = event.actor or "Someone", event.target or "someone"
    if event.kind == "down":
        return f"{target} {'dies' if event.dead else 'goes down'}."
    weapon = f" with a {event.weapon.lower()}" if event.weapon else ""
    if event.outcome in MISSED:
        return f"{actor} attacks {target}{weapon} and misses."
    verb = "critically hits" if event.outcome == "critical" else "hits"
    left = f" {target} is left with {event.hp} hit points." if event.hp else ""
    return f"{actor} {verb} {target}{weapon} for {event.amount} damage.{left}"


def moment(step: Sequence[Event]) -> str:
    """One blow, with what did not come of it."""
    blow = step[0]
    after = "is not hurt" if blow.outcome in MISSED else "is still standing"
    return " ".join(map(statement, step)) + f" {blow.target} {after}." * (len(step) == 1)


def ending(events: Sequence[Event]) -> str:
    dealt: Counter[str | None] = Counter()
    for event in events:
        dealt[event.actor] += event.damage
    fallen = {event.target for event in events if event.kind == "down"}
    fates = [f"{n} is {'dead' if n in fallen else 'still standing'}." for n in dealt if n]
    best, most = dealt.most_common(1)[0]
    return f"The fight is over. {' '.join(fates)} {best} dealt the most damage, {most} in all."


def names(sentence: str, name: str | None) -> bool:
    return bool(name and re.search(rf"\b{re.escape(name)}\b", sentence, re.I))


def tells_fall(sentences: Sequence[str], name: str | None) -> bool:
    return any(names(sentence, name) and _FALL.search(sentence) for sentence in sentences)


def invented_names(sentence: str, log: str) -> list[str]:
    """Capitalised words that the log lacks. A sentence's first word cannot be told from a name."""
    words = re.findall(r"(?<=[\w,;] )[A-Z][^\W\d_]+", sentence)
    return [word for word in words if word.lower() not in log.lower()]


def _running_totals(fight: Sequence[Event]) -> set[int]:
    """What a remark may look back on: HP, a run of misses, and a fighter's or a side's share."""
    totals: Counter[object] = Counter()
    seen = {len(fight), *(event.hp or 0 for event in fight)}
    for event in fight:
        pair, missed = (event.actor, event.target), event.outcome in MISSED
        for key in (("run", event.actor), "lull"):
            totals[key] = totals[key] + 1 if missed else 0
        totals.update({pair: event.damage, ("taken", event.target): event.damage})
        totals.update({event.kind: 1, "misses": missed, ("missed", event.target): missed})
        seen.update(totals.values())
    for name in {event.actor for event in fight}:
        foes = {e.target for e in fight if e.actor == name}
        foes |= {e.actor for e in fight if e.target == name}
        seen.add(sum(e.damage for e in fight if e.actor in foes))
        seen.add(sum(e.damage for e in fight if e.target in foes))
    return seen


def invented_numbers(sentence: str, told: Sequence[Event], fight: Sequence[Event]) -> list[int]:
    """Numbers that are not in the events `told`, and are no count or sum of them."""
    true = {0, *(n for e in told for n in (e.amount, e.hp, e.roll, e.natural, e.round))}
    pairs: dict[tuple[str | None, str | None], list[Event]] = {}
    for event in told:
        if event.kind == "attack":
            pairs.setdefault((event.actor, event.target), []).append(event)
    # A passage may sum up all but its last blow, and then lump the lesser pairs together.
    runs = [run for blows in pairs.values() for run in (blows, blows[:-1])]
    for run in runs:
        hits = sum(event.outcome in LANDED for event in run)
        true |= {len(run), hits, len(run) - hits, sum(event.damage for event in run)}
    if re.search(r"other attack", sentence):
        for run in runs:
            true |= {n + m for n in true if n for m in (len(run), sum(e.damage for e in run))}
    # It may also sum up what one fighter took or missed, and the ending counts attacks and falls.
    for stretch in (told[:end] for end in range(len(told) + 1)):
        for name in {name for e in stretch for name in (e.actor, e.target)}:
            true.add(sum(e.damage for e in stretch if e.target == name))
            true.add(sum(e.outcome in MISSED for e in stretch if e.actor == name))
    true |= set(Counter((e.actor, e.kind) for e in fight).values())
    true |= {sum(e.damage for e in fight if e.actor == event.actor) for event in fight}
    true |= _running_totals(fight)
    for name in {name for event in fight for name in (event.actor, event.target) if name}:
        sentence = sentence.replace(name, "")
    words = re.findall(r"\w+", sentence.lower())
    said = [
        int(w) if w.isdecimal() else _NUMBERS[w] for w in words if w.isdecimal() or w in _NUMBERS
    ]
    return [number for number in said if number not in true]
