"""Words what was found as an answer, or says that it is not sure."""

import re
from collections.abc import Mapping

from gm_agent.content.rules import Rule
from gm_agent.rules import excerpt, leftovers, reply
from gm_agent.rules.answer import CITED, MAX_ANSWER, SEARCH, Answer, Call
from gm_agent.rules.finding import Finding
from gm_agent.rules.subjects import stems
from gm_agent.rules.sums import Sum

_SURE = 0.55
"""The least that the odds of all that an answer says must come to."""
_LEADS, _RIVAL = 0.15, 0.25
_WORTH_SAYING = 0.06
"""The least odds of a second rule. A third needs twice as much."""
_NEAR = 0.8
"""With less doubt than this, the nearest rule is worth showing."""
_COVERED = 0.2
"""With less than this, some rule answers, though it is not clear which."""
_LEAST_ROOM, _TITLE = 100, 32
_NUMBER = re.compile(r"\d+")


def _repeats(sentence: str, text: str) -> bool:
    return stems(sentence) <= stems(text) and set(_NUMBER.findall(sentence)) <= set(
        _NUMBER.findall(text)
    )


class Teller:
    """For one game."""

    def __init__(self, title: str, rules: Mapping[str, Rule], read: excerpt.Read) -> None:
        self._title, self._rules, self._read = title, rules, read

    def tell(self, found: Finding) -> Answer:
        call = Call(tool=SEARCH, args={"query": found.views.whole})
        # A result leads even a likelier rule, since the rule can follow it.
        sums = (each for each in found.candidates if isinstance(each.source, Sum))
        best = next((each for each in sums if each.odds >= _LEADS), found.candidates[0])
        if isinstance(best.source, Sum):
            answer, odds = self._worked(found, best.source, best.odds)
        else:
            answer, odds = self._quoted(found, call, best.odds)
        if odds < _SURE and found.doubt < _NEAR and not found.foreign:
            answer = self._unsure(found, call)
        elif odds < _SURE:
            answer = reply.uncovered(self._title, found.rules, call)
        answer.working = f"{found.refusal}\n{answer.working}".strip()
        return answer

    def _worked(self, found: Finding, own: Sum, odds: float) -> tuple[Answer, float]:
        note = leftovers.note(own.left)
        text, more, their_odds = self._with_others(found, own.text, MAX_ANSWER - len(note) - 1)
        bearing = [each.rule for each in own.left if each.rule and each.rule not in more]
        working = [*own.calculation.worked.working, *(f"{r.title}: {r.text}" for r in bearing)]
        cited = list({rule.id: rule for rule in (*own.rules[:CITED], *more, *bearing)}.values())
        call = Call(tool=own.calculation.tool, args=own.calculation.args)
        return reply.cited(text, cited, own.rules[:1], call, working, note), odds + their_odds

    def _quoted(self, found: Finding, call: Call, odds: float) -> tuple[Answer, float]:
        main, query = found.rules[0], found.views.whole
        note = leftovers.note(leftovers.of_lookup(found.question, main.text, [main]))
        room = MAX_ANSWER - len(note) - 1
        # A long rule gives up some sentences to one that is nearly as likely.
        rival = next((each for each in found.candidates[1:2] if each.odds >= _RIVAL), None)
        own = room - len(rival.text) - _TITLE if rival else room
        own = own if own >= _LEAST_ROOM else room // 2
        text = excerpt.best_part(query, main.text, own, self._read)
        if text.endswith("…"):
            text = excerpt.best_part(query, main.text, room, self._read)
        text, more, their_odds = self._with_others(found, text, room, main)
        related = (self._rules.get(f"{main.id.partition('/')[0]}/{name}") for name in main.see)
        cited = {rule.id: rule for rule in (main, *more, *related) if rule}
        shown = list(cited.values())[: max(2, 1 + len(more))]
        note = min(note, leftovers.note(leftovers.of_lookup(found.question, text, shown)), key=len)
        return reply.cited(text, shown, [main], call, note=note), odds + their_odds

    def _with_others(
        self, found: Finding, text: str, size: int, quoted: Rule | None = None
    ) -> tuple[str, list[Rule], float]:
        """The text with the other likely rules that fit, those rules, and their odds."""
        rules, odds = list[Rule](), 0.0
        for each in found.candidates:
            if each.odds < _WORTH_SAYING * (1 + len(rules)) or len(rules) == CITED - 1:
                break
            if not isinstance(rule := each.source, Rule) or rule == quoted:
                continue
            new = [part for part in excerpt.sentences(rule.text) if not _repeats(part, text)]
            room, fresh = size - len(f"{text} {rule.title}: "), " ".join(new)
            if new and room < min(_LEAST_ROOM, len(fresh)):
                continue
            part = excerpt.best_part(found.views.whole, fresh, room, self._read) if new else ""
            if not part.endswith("…"):
                text += f" {rule.title}: {part}" if part else ""
                odds += each.odds
                rules.append(rule)
        return text, rules, odds

    def _unsure(self, found: Finding, call: Call) -> Answer:
        nearest = found.rules[:CITED]
        what = "which rule you need" if found.doubt < _COVERED else "that the rules cover that"
        lead = f"I am not sure {what}. The nearest, {nearest[0].title}, says: "
        room = MAX_ANSWER - len(lead)
        text = excerpt.best_part(found.views.whole, nearest[0].text, room, self._read)
        sums = [each.text for each in found.candidates[:2] if isinstance(each.source, Sum)]
        working = [f"If it is a sum: {each}" for each in sums[:1]]
        answer = reply.cited(lead + text, nearest, [], call, working)
        answer.covered = False
        return answer
