"""Chooses among an engine's readers, and runs the calculator that the winner calls."""

from dataclasses import dataclass

from pydantic import JsonValue

from gm_agent.rules.readers.denial import affirmed
from gm_agent.rules.readers.dialects import dialect
from gm_agent.rules.readers.question import Question
from gm_agent.tools.calculators import Worked
from gm_agent.tools.game import Game
from gm_agent.tools.state import Character, State

_Call = tuple[str, dict[str, JsonValue]]


@dataclass(frozen=True)
class Calculation:
    tool: str
    args: dict[str, JsonValue]
    worked: Worked
    question: Question
    """Its numbers are marked as they were used."""
    overruled: list[str]
    """Denials, such as "without my shield", that the asker's sheet may have overruled."""

    @property
    def used(self) -> int:
        return sum(number.used for number in self.question.numbers)

    def needs(self, span: range) -> bool:
        """Whether some words counted: without them, the call would be another."""
        q = self.question
        text = " ".join(f"{q.text[: span.start]} {q.text[span.stop :]}".split())
        return _read(q.game, text, q.state, q.asker)[1] != (self.tool, self.args)


def calculate(
    game: Game, text: str, state: State | None = None, asker: Character | None = None
) -> Calculation | None:
    """Work out a question that has been through `numerals.plain`, if it is a calculation."""
    text, denials = affirmed(text, dialect(game))
    question, call = _read(game, text, state, asker)
    if not call:
        return None
    from_sheet = denials and asker and _read(game, text, None, None)[1] != call
    return Calculation(*call, game.calculators.run(*call), question, denials if from_sheet else [])


def _read(
    game: Game, text: str, state: State | None, asker: Character | None
) -> tuple[Question, _Call | None]:
    """The reader that accounts for the most numbers wins, and then the first listed."""
    own = dialect(game)
    question = Question(text, own.labels, game, state, asker)
    readings = []
    for reader in own.readers:
        for number in question.numbers:
            number.used = False
        if reading := reader(question):
            readings.append((reading, [number.used for number in question.numbers]))
    if not readings:
        return question, None
    reading, used = max(readings, key=lambda each: sum(each[1]))
    for number, was_used in zip(question.numbers, used, strict=True):
        number.used = was_used
    args = {key: value for key, value in reading.keywords.items() if _given(value)}
    return question, (reading.func.__name__, args)


def _given(value: object) -> bool:
    return value is not None and value is not False and value not in ([], {})
