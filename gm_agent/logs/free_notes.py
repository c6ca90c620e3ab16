"""Has the model read the lines of notes that the patterns could not, into notes that they can.

This is the one place where a model sees a log's text. It can only pick among the line's own names
and numbers, and what it picks is kept only if the line bears it out.
"""

import json
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from gm_agent.base.errors import ModelError
from gm_agent.logs import shorthand
from gm_agent.logs.events import MISSED, Event, LogLine
from gm_agent.logs.evidence import Evidence
from gm_agent.logs.readers.base import Draft
from gm_agent.tools.names import count

if TYPE_CHECKING:
    from gm_agent.gm.check import Check
    from gm_agent.models.model import Message, Model

MOST_LINES = 40
"""Each takes seconds on a CPU."""
_MOST_EVENTS = 4
_TASK = """You read one line of a player's notes on a role-playing game. Write what happens in the \
fight, as: A hits B for N; A hits B; A misses B; A heals B for N; B takes N damage; B goes down; \
B dies. Write none if the line is about the players, a plan, or anything but a blow."""
_EXAMPLES = {
    "Ansa leaps off the cart and buries her axe in the troll, a solid 12 damage.": (
        "Ansa hits troll for 12"
    ),
    "Gil turned up late and absolutely killed the nachos, 3 bowls.": "none",
    "The wolf snaps at Dorrick but only gets a mouthful of cloak, so it misses.": (
        "wolf misses Dorrick"
    ),
    "Dorrick backs up Ansa, putting an arrow in the harpy for 7. That finishes it off, dead.": (
        "Dorrick hits harpy for 7; harpy dies"
    ),
    "Ansa gets clobbered by the ogre for 15 points and slumps over, out cold.": (
        "ogre hits Ansa for 15; Ansa goes down"
    ),
    "Wren runs over and pours a potion into Ansa, who gets 8 hp back.": "Wren heals Ansa for 8",
    "Wren wants to kill the troll before it reaches Dorrick.": "none",
    "The roof gives way on Dorrick, 4 damage.": "Dorrick takes 4 damage",
}
_PREFIX: "list[Message]" = [("system", _TASK)]
for _line, _reply in _EXAMPLES.items():
    _PREFIX += [("user", _line), ("assistant", _reply)]


class FreeNotes:
    def __init__(self, model: "Callable[[], Model]", check: "Callable[[], Check]") -> None:
        self._model, self._check = model, check

    def __call__(self, log: Draft) -> dict[int, str]:
        """Plain notes to stand for some of the draft's unread lines, by their numbers."""
        fighters = {name for event in log.events for name in (event.actor, event.target) if name}
        lines = [
            (line, evidence)
            for line in log.unread
            if line.number not in log.rewritten and (evidence := Evidence(line.text, fighters))
        ]
        found: list[Event] = []
        try:
            for line, evidence in lines[:MOST_LINES]:
                found += self._read(line, evidence)
        except ModelError as error:
            log.cautions.append(f"The model stopped reading the notes. {error}")
        if left := len(lines[MOST_LINES:]):
            log.cautions.append(
                f"The model reads {MOST_LINES} lines at most, and left {count(left, 'line')}."
            )
        found = _among_fighters(found, log.events, fighters)
        rewritten = {}
        for number in dict.fromkeys(event.line for event in found):
            sure = [event for event in log.events if event.line == number]
            merged = _merged(sure, [event for event in found if event.line == number])
            if merged != sure:
                rewritten[number] = shorthand.write(merged)
        return rewritten

    def _read(self, line: LogLine, evidence: Evidence) -> list[Event]:
        model = self._model()
        model.prime(_PREFIX)
        asked: list[Message] = [*_PREFIX, ("user", evidence.text)]
        tokens = model.complete(asked, grammar=_grammar(evidence), max_tokens=16 * _MOST_EVENTS)
        parts = dict.fromkeys("".join(token.text for token in tokens).strip().split("; "))
        events = [e for part in list(parts)[:_MOST_EVENTS] if (e := _event(part, line, evidence))]
        # The model tells a blow twice, from each side, and "hits" with no figure is its guess.
        blows = {(e.target, e.amount) for e in events if e.kind == "attack"}
        felled = {e.target for e in events if e.kind == "down"}
        events = [
            e
            for e in events
            if not (e.kind == "damage" and (e.target, e.amount) in blows)
            and (e.outcome != "hit" or e.amount or e.target in felled)
        ]
        claims = [f"{shorthand.claim(event)}." for event in events]
        implied = self._check().covered(evidence.text, claims) if claims else []
        kept, left = [], Counter(evidence.amounts)
        for event, claim in zip(events, claims, strict=True):
            if claim in implied and (event.amount is None or left[event.amount]):
                left[event.amount or 0] -= 1
                kept.append(event)
        return kept


def _grammar(evidence: Evidence) -> str:
    amounts = " | ".join(f'"{amount}"' for amount in dict.fromkeys(evidence.amounts))
    forms = ['" hits " name', '" misses " name', '" goes down"', '" dies"']
    if amounts:
        forms += [f'(" hits " | " heals ") name " for " ({amounts})']
        forms += [f'" takes " ({amounts}) " damage"']
    return (
        f'root ::= "none" | event ("; " event){{0,{_MOST_EVENTS - 1}}}\n'
        f"event ::= name ({' | '.join(forms)})\n"
        f"name ::= {' | '.join(json.dumps(name, ensure_ascii=False) for name in evidence.names)}"
    )


def _event(text: str, line: LogLine, evidence: Evidence) -> Event | None:
    """Only llama.cpp is held to the grammar, so each part is checked again here."""
    name = "|".join(map(re.escape, evidence.names))
    said = re.fullmatch(
        rf"(?P<first>{name}) (?:(?P<verb>hits|misses|heals) (?P<second>{name})"
        r"(?: for (?P<amount>\d{1,4}))?|takes (?P<taken>\d{1,4}) damage|(?P<fall>goes down|dies))",
        text,
    )
    if not said:
        return None
    figure = said["amount"] or said["taken"]
    event = Event("damage", *line, target=said["first"], amount=int(figure) if figure else None)
    if said["fall"]:
        event = replace(event, kind="down", dead=said["fall"] == "dies" or None)
    elif said["verb"]:
        event = replace(event, kind="heal", actor=said["first"], target=said["second"])
        if said["verb"] != "heals":
            event.kind, event.outcome = "attack", "hit" if said["verb"] == "hits" else "miss"
    return evidence.borne_out(event)


def _among_fighters(found: list[Event], sure: Sequence[Event], fighters: set[str]) -> list[Event]:
    """Only a blow with its damage makes a fighter, and only one whom a blow has struck can fall."""
    counted = [e for e in found if e.damage and Evidence.has_unit(e.source, e.damage)]
    known = {name.casefold() for name in fighters}
    known |= {name.casefold() for e in counted for name in (e.actor, e.target) if name}
    found = [e for e in found if all(n.casefold() in known for n in (e.actor, e.target) if n)]
    struck: dict[str, int] = {}
    for event in sorted((*sure, *found), key=lambda event: event.line):
        if event.kind in ("attack", "damage") and event.outcome not in MISSED and event.target:
            struck.setdefault(event.target.casefold(), event.line)
    return [
        event
        for event in found
        if event.kind != "down" or struck.get((event.target or "").casefold(), 1e9) <= event.line
    ]


def _merged(sure: list[Event], found: list[Event]) -> list[Event]:
    """What the patterns read of a line stands. The model may fill in its gaps, and add to it."""
    merged = list(sure)
    for event in found:
        if event.amount and any(event.amount == each.amount for each in sure):
            continue
        same = next((each for each in sure if _is_same(each, event)), None)
        if same is None:
            merged.append(event)
        elif event.amount and same.outcome not in MISSED and same in merged:
            outcome = same.outcome or event.outcome
            filled = replace(same, target=event.target, amount=event.amount, outcome=outcome)
            merged[merged.index(same)] = filled
    return sure if merged == sure else sorted(merged, key=lambda event: event.kind == "down")


def _is_same(sure: Event, found: Event) -> bool:
    """Whether they could be one deed. Two different figures are two blows."""
    parties = ((sure.actor, found.actor), (sure.target, found.target))
    agree = all(not (a and b) or a.casefold() == b.casefold() for a, b in parties)
    return agree and sure.kind == found.kind and not (sure.amount and found.amount)
