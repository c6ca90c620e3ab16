"""Rewrites a follow-up as a whole question. Both texts are already in the rules' words."""

import re
from typing import NamedTuple

from gm_agent.base.text import stem
from gm_agent.content.rules import Rule
from gm_agent.rules.readers import clauses
from gm_agent.rules.readers.calculation import Calculation, calculate
from gm_agent.rules.readers.denial import affirmed
from gm_agent.rules.readers.dialects import dialect
from gm_agent.rules.readers.question import Question, words
from gm_agent.rules.subjects import Subjects, stems
from gm_agent.search.lexical import telling_words
from gm_agent.tools.game import Game

_OPENER = re.compile(
    r"^(?:(?:ok(?:ay)?|right|cool|thanks|hmm+|oh|wait|sorry|so)\W+)*"
    r"(?P<link>(?:(?:and|but|or|also|now|then|actually|same(?: thing| question)?|i meant?"
    r"|(?:what|how) about|what(?= if))\b\W*)*)"
)
_CONDITION = re.compile(r"(?:even )?(?:if|with|without|when|while|in|on|at|against|for|from|vs)\b")
_ADDS = words("also|too|as well|plus|add|shield")
_PRONOUN = words(r"it|its|them|they|those|(?:that|this)(?: one)?")
_BAND = words(r"10\+|12\+|7-9|7\+|6 or less|miss|fail(?:ure)?")
_ASPECTS = stems(
    "max minimum cap limit highest lowest most cost price long often stat roll options choices"
    " penalty downside catch drawbacks damage weight hp armor ap mp cp odds range prerequisites"
)
"""What can be asked of nearly anything, and so needs a subject."""
_FILLER = stems("instead rolled roll were using wearing only used say said one")
_NOT_SUBJECTS = ("type", "state", "stat")
_SHORT = 10


class _Slot(NamedTuple):
    kind: str
    span: range
    text: str
    is_number: bool = False

    @property
    def is_figure(self) -> bool:
        """A number or a band, and not a thing that is named."""
        return self.is_number or self.kind == "roll"


class FollowUps:
    def __init__(self, game: Game, rules: dict[str, Rule], subjects: Subjects) -> None:
        self._game, self._rules, self._subjects = game, rules, subjects
        self._dialect = dialect(game)

    def whole(self, question: str, before: str) -> str:
        """`before` is itself whole. A question that stands alone comes back as it is."""
        opener = _OPENER.match(question)
        linked = bool(opener and opener["link"])
        rest = question[opener.end() if opener else 0 :].strip(" ?.!")
        if not rest or len(rest.split()) > _SHORT + 4 * linked:
            return question
        before, ask = before.strip(" ?.!"), clauses.ask(rest)
        if not ask.stated:
            return self._varied(rest, before, linked) or question
        alone = self._calculated(rest)
        if alone and alone.used and not (linked and self._slots(before)):
            return self._of_that_move(alone, rest, before) or question
        # "And what do I get on a 10+" asks the same of another result.
        slots = self._slots(rest)
        if all(slot.is_figure for slot in slots) and self._own_words(rest, slots) <= stems(before):
            swaps, added = self._swaps(rest, before)
            if swaps and not added:
                return _replaced(before, swaps)
        if alone and alone.used:
            return question
        return self._asked_anew(rest, before, linked) or question

    def _of_that_move(self, alone: Calculation, rest: str, before: str) -> str | None:
        """A roll that names no move is for the one that was just asked about."""
        moves = [slot.text for slot in self._slots(before) if slot.kind == "move"]
        bare = alone.tool == "roll_result" and not alone.worked.move
        return f"{moves[0]}: {rest}" if bare and len(moves) == 1 else None

    def _varied(self, rest: str, before: str, linked: bool) -> str | None:
        """ "And at 50%?" is the same question, with something put in place of its like."""
        new, conditional = self._slots(rest), bool(_CONDITION.match(rest))
        own = self._own_words(rest, new)
        if not (linked or conditional) and (own or not new):
            return None
        if not linked and own and (alone := self._calculated(rest)) and alone.used:
            return None
        if denials := affirmed(rest, self._dialect)[1]:
            gone = {each.id for each in self._dialect.mentions(" ".join(denials))}
            spans = [each.span for each in self._dialect.mentions(before) if each.id in gone]
            return f"{_replaced(before, dict.fromkeys(spans, ''))}, {rest}"
        swaps, added = self._swaps(rest, before)
        if swaps and not added and own <= stems(before):
            return _replaced(before, swaps)
        if conditional or swaps or any(slot.is_figure for slot in added):
            moved = {slot.span: "" for slot in new if slot not in added}
            return f"{_replaced(before, swaps)}, {_replaced(rest, moved)}"
        return self._of_another_thing(rest, before, bool(added)) if linked else None

    def _swaps(self, rest: str, before: str) -> tuple[dict[range, str], list[_Slot]]:
        """What to put where in `before`, and the slots that take the place of nothing."""
        swaps: dict[range, str] = {}
        added, old = [], self._slots(before)
        for slot in self._slots(rest):
            free = [each for each in old if each.span not in swaps]
            if not _ADDS.search(rest) and (like := _like(slot, rest, free, before)):
                swaps |= _swap(slot, like, before)
            else:
                added.append(slot)
        return swaps, added

    def _of_another_thing(self, rest: str, before: str, is_known: bool) -> str | None:
        """ "And a crowbar?" names something that has no like in the earlier question."""
        things = [each for each in self._slots(before) if not each.is_figure]
        if len(things) == 1 and re.match(r"an? ", rest):
            return _replaced(before, {things[0].span: rest.partition(" ")[2]})
        if is_known and self._calculated(both := f"{before}, {rest}"):
            return both
        return self._asked_anew(rest, before, linked=True)

    def _asked_anew(self, rest: str, before: str, linked: bool) -> str | None:
        """ "What does it cost?" asks something else about the same facts, or the same subject."""
        things, heads = self._dialect.mentions(rest), self._subjects.headwords(rest)
        pronoun = _PRONOUN.search(rest)
        if pronoun and self._stands_for_nothing_earlier(rest, pronoun):
            return None
        personal = re.search(r"\b(?:i|my|we)\b", rest)
        general = re.match(r"how (?:does|do) .* work|what (?:is|are) (?!the\b)", rest)
        bare = stems(rest) <= _ASPECTS and not (things or general) and (linked or not personal)
        earlier = self._calculated(before)
        if earlier and earlier.used and not things and not re.match(r"how (?:do|does|can)\b", rest):
            brief = pronoun or linked or len(rest.split()) <= 5
            if brief and (carried := self._carried(rest, before, earlier)):
                return carried
        # "What about healing?" is a new subject. "And how long does the effect last?" is not.
        more = linked and clauses.ask(rest).stated and not (things or heads or personal)
        if not (pronoun or bare or more):
            return None
        subject = self._subject(before, earlier)
        if not subject or stems(subject) <= stems(rest):
            return None
        if pronoun:
            return f"{rest[: pronoun.start()]}{subject}{rest[pronoun.end() :]}"
        return f"{rest} for {subject}"

    def _carried(self, rest: str, before: str, earlier: Calculation) -> str | None:
        """The earlier facts with the new question, if they answer it."""
        starts = [slot.span.start for slot in self._slots(before)]
        spans = [s for s in clauses.phrases(before) if any(start in s for start in starts)]
        asked = clauses.ask(before)
        if asked.stated and not any(start in asked.span for start in starts):
            facts = _replaced(before, {asked.span: ""}).strip(" ,.")
        else:
            facts = ", ".join(clauses.cut(before, span) for span in spans)
        found = self._calculated(whole := f"{facts}, {rest}")
        if not found or not found.used:
            return None
        ask, worked = found.question.ask, found.worked
        settles = ask.yes_or_no and (
            worked.band or any(words(each).search(ask.words) for each in worked.truths)
        )
        # "And MP?" asks for something that the same result holds.
        holds = not clauses.ask(rest).stated and stems(rest) <= stems(worked.answer)
        return whole if holds or found.tool != earlier.tool or settles else None

    def _stands_for_nothing_earlier(self, rest: str, pronoun: re.Match[str]) -> bool:
        """As in "can I drop my sword and pick it up", or "what does it cost to respawn"."""
        head, tail = rest[: pronoun.start()], rest[pronoun.end() :]
        dummy = re.search(r"\b(?:to|when|if|that)\b(.*)", tail)
        if re.match(r" (?:possible|true|game|system)\b", tail):
            return True
        if dummy and (self._dialect.mentions(dummy[1]) or self._subjects.headwords(dummy[1])):
            return True
        return bool(re.search(r"[,.]| (?:and|if|when) ", head) and telling_words(head))

    def _subject(self, before: str, earlier: Calculation | None) -> str:
        for each in self._dialect.mentions(before):
            if each.kind not in _NOT_SUBJECTS:
                return clauses.cut(before, each.span)
        main = earlier and self._rules.get(f"{self._game.id}/{earlier.worked.rules[0]}")
        asked = clauses.ask(before).words
        heads = self._subjects.headwords(f"{asked} {main.title if main else ''}")
        own = [word for word in telling_words(asked) if stem(word) != "give"]
        # "Respawn penalty" is one subject, though "respawn" is another.
        if heads and (heads[0] not in own or len(own) > 2):
            return heads[0]
        return " ".join(own[-3:])

    def _slots(self, text: str) -> list[_Slot]:
        numbers = Question(text, self._dialect.labels, self._game).numbers
        slots = [
            _Slot(n.label, span, clauses.cut(text, span), True)
            for n in numbers
            for span in [range(n.start, n.end)]
        ]
        slots += [_Slot("roll", range(*band.span()), band[0]) for band in _BAND.finditer(text)]
        mentions = self._dialect.mentions(text)
        slots += [_Slot(m.kind, m.span, clauses.cut(text, m.span)) for m in mentions]
        return sorted(slots, key=lambda slot: slot.span.start)

    def _own_words(self, text: str, slots: list[_Slot]) -> set[str]:
        """What it says besides its slots and their labels."""
        labels = stems(" ".join(slot.kind.replace("_", " ") for slot in slots))
        return stems(_replaced(text, {slot.span: "" for slot in slots})) - labels - _FILLER

    def _calculated(self, text: str) -> Calculation | None:
        return calculate(self._game, text)


def _swap(new: _Slot, old: _Slot, before: str) -> dict[range, str]:
    if new.kind == "roll" or old.kind == "roll" or new.is_number == old.is_number:
        signed = old.is_number and old.text[0] in "+-" and new.text[0].isdigit()
        return {old.span: "+" * signed + new.text}
    if new.is_number:
        return {old.span: f"{new.text} {new.kind}"}
    # "Plate" takes the place of all of "1 armor".
    unit = re.compile(rf" {old.kind}\b").match(before, old.span.stop)
    return {range(old.span.start, unit.end() if unit else old.span.stop): new.text}


def _like(slot: _Slot, rest: str, old: list[_Slot], before: str) -> _Slot | None:
    """What a slot replaces: one of its kind, or for a bare number the one that is most like it."""
    alike = [each for each in old if each.kind == slot.kind and slot.kind]
    guessed = slot.kind in ("", "roll", "to_hit")
    if not alike and guessed:
        alike = [
            each
            for each in old
            if (each.is_number and (slot.is_number or not each.kind)) or each.kind == "roll"
        ]
        alike = [each for each in alike if (each.text[0] in "+-") or slot.text[0] not in "+-"]
        if slot.kind and re.search(r"roll", rest):
            alike = [each for each in alike if each.kind in ("", "roll")]
    elif not alike and slot.is_number:
        alike = [each for each in old if each.is_number and not each.kind]

    def likeness(each: _Slot) -> tuple[bool, bool, bool, float]:
        led = before[: each.span.start].split()[-1:] == rest[: slot.span.start].split()[-1:]
        signs = (each.text[0] in "+-") == (slot.text[0] in "+-")
        sizes = [re.findall(r"\d+", text) for text in (each.text, slot.text)]
        gap = abs(int(sizes[0][0]) - int(sizes[1][0])) if all(sizes) else 0
        return each.is_number == slot.is_number, signs, led, -gap

    return max(alike, key=likeness, default=None)


def _replaced(text: str, swaps: dict[range, str]) -> str:
    for span in sorted(swaps, key=lambda span: -span.start):
        text = text[: span.start] + swaps[span] + text[span.stop :]
    return " ".join(text.split())
