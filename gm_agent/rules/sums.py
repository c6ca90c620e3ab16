"""Answers with a calculation: yes or no, the result, what it means, and what went unused."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from gm_agent.content.rules import Rule
from gm_agent.rules import excerpt, leftovers, verdict, weights
from gm_agent.rules.lookup import Choice, Lookup
from gm_agent.rules.readers.calculation import Calculation, calculate, calculations
from gm_agent.rules.readers.dialects import dialect
from gm_agent.rules.subjects import Subjects, stems
from gm_agent.rules.views import Views
from gm_agent.search.embedder import Matrix
from gm_agent.tools.game import Game
from gm_agent.tools.state import Character, State

_READINGS = 3
_THAT_MOVE = 0.5


@dataclass(frozen=True)
class Sum:
    calculation: Calculation
    text: str
    rules: list[Rule]
    """Those that it rests on, the main one first."""
    left: list[leftovers.Leftover]


class Sums:
    def __init__(
        self,
        game: Game,
        rules: Mapping[str, Rule],
        subjects: Subjects,
        lookup: Lookup,
    ) -> None:
        self._game, self._rules, self._subjects = game, rules, subjects
        self._lookup = lookup

    def readings(
        self, text: str, choice: Choice, state: State | None, who: Character | None
    ) -> list[Sum]:
        """The calculations that a question might be. It may be none of them."""
        found = calculations(self._game, text, state, who)[:_READINGS]
        return [self._worded(self._with_its_move(each, choice)) for each in found]

    def odds(self, question: Views, sums: Sequence[Sum], choice: Choice) -> list[float]:
        """The chance that each is what was asked."""
        if not sums:
            return []
        # No rule's text can speak for the asker's own sheet.
        if sums[0].calculation.from_sheet:
            return [1.0] + [0.0] * (len(sums) - 1)
        odds = weights.odds(self.features(question, sums, choice), weights.SUMS)
        return [float(each) for each in odds[:-1]]

    def features(self, question: Views, sums: Sequence[Sum], choice: Choice) -> Matrix:
        """A row for each, and a last row for a rule's own words."""
        looked_up = dict(zip((rule.id for rule in choice.rules), choice.odds, strict=True))
        backing = [sum(looked_up.get(rule.id, 0) for rule in each.rules) for each in sums]
        asked = self._subjects.known(question.ask)

        def answered(text: str) -> float:
            return len(asked & stems(text)) / (len(asked) or 1)

        q = sums[0].calculation.question
        used = np.array([each.calculation.used for each in sums])
        mains = [(each.rules or choice.rules)[0] for each in sums]
        overlap = self._lookup.evidence.overlap(question.ask, mains)
        columns = (
            used > 0,
            # With no number read, it only recites the catalogue, and is as doubtful as a rule is.
            (used == 0) * choice.doubt,
            (used == 0) * np.log(np.array(backing) + 0.01),
            [min(2, sum(left.bears for left in each.left)) for each in sums],
            [n == 0 for n in range(len(sums))],
            backing,
            np.log(np.array(backing) + 0.01),
            overlap.shares,
            [answered(each.text) - answered(choice.rules[0].text) for each in sums],
            [min(3, len(dialect(q.game).mentions(each.text.casefold()))) for each in sums],
            [each.text.startswith(("Yes.", "No.")) for each in sums],
        )
        none = (1, choice.odds[0], q.ask.yes_or_no, verdict.wants_a_number(q))
        return weights.table(columns, none)

    def _with_its_move(self, found: Calculation, choice: Choice) -> Calculation:
        """ "I got an 8 scaring the clerk" names no move, but the search may know which it is."""
        if found.tool != "roll_result" or found.worked.move:
            return found
        moves = dialect(self._game).things.get("move", {})
        odds = self._lookup.moves(found.question.text)
        for rule, chance in zip(choice.rules, choice.odds, strict=True):
            for move in moves:
                if rule.id.startswith(id := f"{self._game.id}/{move}"):
                    odds[id] = odds.get(id, 0) + chance
        move = max(moves, key=lambda name: odds.get(f"{self._game.id}/{name}", 0), default="")
        if odds.get(f"{self._game.id}/{move}", 0) < _THAT_MOVE:
            return found
        named = f"{move.replace('-', ' ')}: {found.question.text}"
        return calculate(self._game, named) or found

    def _worded(self, found: Calculation) -> Sum:
        q, worked = found.question, found.worked
        rules = [rule for name in dict.fromkeys(worked.rules) if (rule := self._rule(name))]
        text, move, so = worked.answer, self._rule(worked.move), verdict.of_result(q, worked)
        if worked.band and rules:
            title = f"{move.title}: " if move else ""
            text = f"{text} {title}{excerpt.for_band(rules[0].text, worked.band)}".strip()
            if move and so is None:
                so = verdict.of_move(q, move.text, worked.band)
        said = " ".join([text, *worked.working, *(rule.title for rule in rules)])
        left = leftovers.of_calculation(found, said, self._subjects, self._is_foreign)
        if so is not None and not any(each.bears for each in left):
            text = f"{'Yes' if so else 'No'}. {text}"
        return Sum(found, text, rules, left)

    def _rule(self, name: str | None) -> Rule | None:
        return self._rules.get(f"{self._game.id}/{name}")

    def _is_foreign(self, text: str) -> bool:
        return bool(self._lookup.evidence.strangeness(text).topics)
