"""Holds the model's sentences about one blow to that blow: a log's own tests, then play's check."""

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal

from gm_agent.gm.facts import Facts, Figure
from gm_agent.logs.beats import Step
from gm_agent.logs.events import LANDED, MISSED

if TYPE_CHECKING:
    from gm_agent.gm.check import Check

_GENDERED = re.compile(r"\b(?:he|him|his|himself|she|her|hers|herself)\b", re.I)
_MORE = re.compile(
    r"\b(?:again|another|second|next|then|counter\w*|retaliat\w+|back at|both|each other)\b", re.I
)
_VERDICT = re.compile(
    r"\b(?:victor\w*|wins?|won|winner|champion|triumph\w*|(?:is|it's|all) over|"
    r"knock\w* ?out|finished)\b",
    re.I,
)
_UNKNOWN = re.compile(r"\b(?:miss\w*|wide|lands?|landed|dodg\w+|block\w*|parr\w+)\b", re.I)


def facts(step: Step, cast: Mapping[str, str], statement: str, earlier: Sequence[str]) -> Facts:
    """`cast` gives the stand-in for each name, and `statement` is told with them."""
    event, last = step[0], step[-1]
    hurt = bool(event.damage or event.outcome in LANDED)
    people = [
        Figure(
            stand_in,
            attacks=name == event.actor and event.kind in ("attack", "damage"),
            fell=name == last.target and last.kind == "down",
            status="up" if name != last.target or last.kind != "down" else _fallen(last.dead),
            hurt=hurt and name == event.target,
            healed=event.kind in ("heal", "up", "respawn") and name == event.target,
        )
        for name, stand_in in cast.items()
    ]
    if hurt and not event.target:
        people.append(Figure("someone", hurt=True))
    return Facts(
        people,
        statement,
        outcome="failure" if event.outcome in MISSED else "success" if hurt else None,
        actor=cast.get(event.actor or ""),
        target=cast.get(event.target or ""),
        earlier=earlier,
    )


def _fallen(dead: bool | None) -> Literal["dead", "down"]:
    return "dead" if dead else "down"


def fault(sentence: str, facts: Facts, check: "Check") -> str | None:
    """Why the sentence may not be shown, or None if it may."""
    tests = [
        (_GENDERED, "guesses a gender"),
        (_MORE, "tells of another blow"),
        (_VERDICT, "calls the fight"),
    ]
    if any(person.attacks for person in facts.people) and not facts.outcome:
        tests.append((_UNKNOWN, "guesses the outcome"))
    found = (f"{why}: {m[0]}" for test, why in tests if (m := test.search(sentence)))
    return next(found, None) or check.fault(sentence, facts)
