"""Chooses among an engine's readers, and runs the calculator that the winner calls."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from pydantic import JsonValue

from gm_agent.rules.readers import dungeon_melee, infinite_city, nexus, pbta
from gm_agent.rules.readers.question import Label, Question, Reader
from gm_agent.tools.calculators import Worked
from gm_agent.tools.game import Game
from gm_agent.tools.state import Character, State

_BY_ENGINE: dict[str, tuple[Mapping[str, Label], Sequence[Reader]]] = {
    "dungeon_melee": (dungeon_melee.LABELS, dungeon_melee.READERS),
    "infinite_city": (infinite_city.LABELS, infinite_city.READERS),
    "nexus": (nexus.LABELS, nexus.READERS),
    "pbta": (pbta.LABELS, pbta.READERS),
}


@dataclass(frozen=True)
class Calculation:
    tool: str
    args: dict[str, JsonValue]
    worked: Worked
    used: int = 0
    """How many of the question's numbers went into it."""
    unused: int = 0


def calculate(
    game: Game, text: str, state: State | None = None, asker: Character | None = None
) -> Calculation | None:
    """Work out a question that has been through `numerals.plain`, if it is a calculation.

    The reader that accounts for the most numbers wins, and then the first listed.
    """
    labels, readers = _BY_ENGINE.get(game.spec.engine, ({}, ()))
    question = Question(text, labels, game, state, asker)
    readings = []
    for reader in readers:
        for number in question.numbers:
            number.used = False
        if reading := reader(question):
            readings.append((reading, [number.used for number in question.numbers]))
    if not readings:
        return None
    reading, used = max(readings, key=lambda each: sum(each[1]))
    for number, was_used in zip(question.numbers, used, strict=True):
        number.used = was_used
    name = reading.func.__name__
    args = {key: value for key, value in reading.keywords.items() if _given(value)}
    worked = _with_verdict(question, game.calculators.run(name, args))
    return Calculation(name, args, worked, sum(used), sum(not n.used for n in question.numbers))


def _given(value: object) -> bool:
    return value is not None and value is not False and value not in ([], {})


def _with_verdict(question: Question, worked: Worked) -> Worked:
    """Lead with yes or no, if the question puts exactly one claim that the result settles."""
    claims = [
        abs(number.take()) == abs(worked.results[number.label])
        for number in question.all(*worked.results)
        if not number.part
    ]
    claims = claims or [so for pattern, so in worked.truths.items() if question.has(pattern)]
    if len(claims) != 1 or not question.wants_yes_or_no:
        return worked
    return replace(worked, answer=f"{'Yes' if claims[0] else 'No'}. {worked.answer}")
