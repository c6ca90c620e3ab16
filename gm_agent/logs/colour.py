"""Holds the model's sentences about one blow to that blow: play's checker, then stricter tests."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal

from gm_agent.gm.narrator import check
from gm_agent.gm.narrator.facts import Facts, Person
from gm_agent.logs.beats import Step
from gm_agent.logs.events import LANDED, MISSED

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
        Person(
            stand_in,
            player=True,  # Anyone in a log may be, so nobody's words or thoughts are made up.
            status="up" if name != last.target or last.kind != "down" else _fallen(last.dead),
            hurt=hurt and name == event.target,
            healed=event.kind in ("heal", "up", "respawn") and name == event.target,
        )
        for name, stand_in in cast.items()
    ]
    if hurt and not event.target:
        people.append(Person("someone", hurt=True))
    return Facts(
        people,
        statement,
        outcome="failure" if event.outcome in MISSED else "success" if hurt else None,
        actor=cast.get(event.actor or ""),
        target=cast.get(event.target or ""),
        attack=event.kind in ("attack", "damage"),
        earlier=earlier,
    )


def _fallen(dead: bool | None) -> Literal["dead", "down"]:
    return "dead" if dead else "down"


def fault(sentence: str, facts: Facts) -> str | None:
    """Why the sentence may not be shown, or None if it may."""
    if reason := check.fault(sentence, facts):
        return reason
    tests = [
        (_GENDERED, "guesses a gender"),
        (_MORE, "tells of another blow"),
        (_VERDICT, "calls the fight"),
    ]
    if facts.attack and not facts.outcome:
        tests.append((_UNKNOWN, "guesses the outcome"))
    return next((f"{why}: {m[0]}" for test, why in tests if (m := test.search(sentence))), None)
