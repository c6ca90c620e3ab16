"""Answers with a calculation: yes or no, the result, what it means, and what went unused."""

from collections.abc import Mapping, Sequence

from gm_agent.content.rules import Rule
from gm_agent.rules import excerpt, leftovers, reply, verdict
from gm_agent.rules.answer import CITED, MAX_ANSWER, Answer, Call
from gm_agent.rules.lookup import Lookup
from gm_agent.rules.readers import clauses
from gm_agent.rules.readers.calculation import Calculation, calculate
from gm_agent.rules.readers.dialects import dialect
from gm_agent.rules.subjects import Subjects, stems
from gm_agent.tools.game import Game
from gm_agent.tools.state import Character, State

_SURE = 0.5
_FOR_NOTES = 40


class Sums:
    def __init__(
        self, game: Game, rules: Mapping[str, Rule], subjects: Subjects, lookup: Lookup
    ) -> None:
        self._game, self._rules, self._subjects, self._lookup = game, rules, subjects, lookup

    def answer(self, text: str, state: State | None, who: Character | None) -> Answer | None:
        """None if the question is no calculation."""
        found = calculate(self._game, text, state, who)
        if not found or found.used:
            return self._worked(found) if found else None
        ask, start = found.question.ask, clauses.asking_sentence(text).start
        # "How far does a pistol reach?" names a weapon, and asks what no calculator knows.
        if self._is_foreign(ask.words):
            return None
        # A monster or a weapon in the story may not be what the question is about.
        untold = self._subjects.known(ask.words) - stems(found.worked.answer)
        if start and untold and not who and not clauses.leans(ask.words):
            found = calculate(self._game, text[start:])
        return self._worked(found) if found else None

    def _worked(self, found: Calculation) -> Answer:
        q, worked = found.question, found.worked
        rules = [rule for name in dict.fromkeys(worked.rules) if (rule := self._rule(name))]
        text, working, move = worked.answer, list(worked.working), self._rule(worked.move)
        so = verdict.of_result(q, worked)
        if worked.band and rules:
            title = f"{move.title}: " if move else ""
            text = f"{text} {title}{excerpt.for_band(rules[0].text, worked.band)}".strip()
            so = verdict.of_move(q, move.text, worked.band) if move and so is None else so
        settled = so is not None and not move
        more = None if settled else self._also_asked(found, text, rules)
        if more and len(text) + len(more.text) < MAX_ANSWER - _FOR_NOTES:
            text = f"{text} {more.text}" if found.used else f"{more.text} {text}"
            rules.insert(bool(found.used), more)
        said = " ".join([text, *working, *(rule.title for rule in rules)])
        left = leftovers.of_calculation(found, said, self._subjects, self._is_foreign)
        if so is not None and not any(each.bears for each in left):
            text = f"{'Yes' if so else 'No'}. {text}"
        bearing = [each.rule for each in left if each.rule]
        working += [f"{rule.title}: {rule.text}" for rule in bearing]
        cited = list({rule.id: rule for rule in (*rules[:CITED], *bearing)}.values())
        note = f"I did not use {leftovers.quoted(left)}" if left else ""
        note += ", which may change this." if any(e.bears for e in left) else "." * bool(left)
        return reply.cited(
            text, cited, rules[:1], Call(tool=found.tool, args=found.args), working, note
        )

    def _also_asked(self, found: Calculation, said: str, rules: Sequence[Rule]) -> Rule | None:
        """A rule on what was asked, if the calculation is silent on it: "I rolled 4, any XP?"."""
        q = found.question
        main = [f"{rule.title} {rule.text}" for rule in rules[:1]]
        named = [clauses.cut(q.text, each.span) for each in dialect(q.game).mentions(q.text)]
        told = stems(" ".join([said, *found.worked.working, str(found.args), *main, *named]))
        untold = self._subjects.known(q.ask.words) - told
        if not untold or not q.ask.stated or (found.needs(q.ask.span) and not q.ask.yes_or_no):
            return None
        for text in dict.fromkeys([q.text, q.ask.words]):
            choice = self._lookup.choose(text)
            rule = choice.rules[0]
            fits = rule != self._rule(found.worked.move) and untold & stems(rule.text)
            # Another move's bands would only confuse.
            if fits and "10+" not in rule.text and choice.answering and choice.odds[0] >= _SURE:
                return rule
        return None

    def _rule(self, name: str | None) -> Rule | None:
        return self._rules.get(f"{self._game.id}/{name}")

    def _is_foreign(self, text: str) -> bool:
        return bool(self._lookup.evidence.strangeness(text).topics)
