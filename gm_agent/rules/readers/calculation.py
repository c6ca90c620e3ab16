"""Has each of an engine's readers read a question, and runs the calculators that they call."""

from dataclasses import dataclass

from pydantic import JsonValue

from gm_agent.rules.readers.denial import affirmed
from gm_agent.rules.readers.dialects import dialect
from gm_agent.rules.readers.question import Question, Reader
from gm_agent.tools.calculators import Calculators, Worked
from gm_agent.tools.game import Game
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, State

_Call = tuple[str, dict[str, JsonValue]]


@dataclass(frozen=True)
class Calculation:
    tool: str
    args: dict[str, JsonValue]
    worked: Worked
    question: Question
    """Its numbers are marked as they were used."""
    reader: Reader
    overruled: list[str]
    """Denials, such as "without my shield", that the asker's sheet may have overruled."""
    from_sheet: bool

    @property
    def used(self) -> int:
        return sum(number.used for number in self.question.numbers)

    def needs(self, span: range) -> bool:
        """Whether some words counted: without them, the call would be another."""
        q = self.question
        text = " ".join(f"{q.text[: span.start]} {q.text[span.stop :]}".split())
        return _call(self.reader, q.reworded(text)) != (self.tool, self.args)


def calculations(
    game: Game, text: str, state: State | None = None, asker: Character | None = None
) -> list[Calculation]:
    """Each reader's reading of a question that has been through `numerals.plain`.

    The one that accounts for the most numbers is first. Raises `Refused` if its calculator does.
    """
    own = dialect(game)
    text, denials = affirmed(text, own)
    question, read = Question(text, own.labels, game, state, asker), []
    for reader in own.readers:
        if call := _call(reader, q := question.copy()):
            read.append((reader, q, call))
    read.sort(key=lambda each: -sum(number.used for number in each[1].numbers))
    calculators = Calculators([*game.calculators.by_name.values(), *own.chains])
    found: list[Calculation] = []
    for reader, q, call in read:
        from_sheet = bool(asker) and _call(reader, Question(text, own.labels, game)) != call
        try:
            worked = calculators.run(*call)
        except Refused:
            if not found:
                raise
            continue
        overruled = denials if from_sheet else []
        found.append(Calculation(*call, worked, q, reader, overruled, from_sheet))
    return found


def calculate(game: Game, text: str) -> Calculation | None:
    """The reading that accounts for the most numbers, if there is one that can be worked."""
    try:
        return next(iter(calculations(game, text)), None)
    except Refused:
        return None


def _call(reader: Reader, question: Question) -> _Call | None:
    if not (reading := reader(question)):
        return None
    args = {key: value for key, value in reading.keywords.items() if _given(value)}
    return reading.func.__name__, args


def _given(value: object) -> bool:
    return value is not None and value is not False and value not in ([], {})
