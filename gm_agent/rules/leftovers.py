"""Finds the numbers and conditions of a question that its answer did not use.

Readers are not trusted to say what they passed over. Words counted only if taking them out of the
question changes the call, or if the answer speaks of them.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from gm_agent.content.rules import Rule
from gm_agent.rules.excerpt import shortened
from gm_agent.rules.readers import clauses
from gm_agent.rules.readers.calculation import Calculation
from gm_agent.rules.readers.dialects import dialect
from gm_agent.rules.readers.question import IGNORES_ARMOR, STORY, Number, Question
from gm_agent.rules.subjects import Subjects, stems
from gm_agent.tools.names import listed

_CONDITION = re.compile(r"(?:but|if|while|unless|because|though|even)\b")
_QUALIFIER = re.compile(
    r"\b(?:already|ignor\w+|bypass\w*|hal(?:f|ve\w*)|doubled?|tripled?|twice|except"
    r"|(?:dis)?advantage|cover)\b"
)
"""Words that change a number, even in a phrase that was otherwise read."""
_STRESS = re.compile(r"already (?:at|on|have|had|got|know|marked)\b")
_WORD = re.compile(r"[a-z]+")
_SUPPOSED = re.compile(r"(?:even )?(?:if|while|unless)\b")
_PREMISE = r"i thought|(right|yeah|correct|yes)\W*$"
_SCENERY = ("class", "monster", "move", "grade", "path")
"""Kinds of thing that a story names in passing. One is only noted if another like it was used."""
_ASIDE = ("level", "tier", "xp", "cp", "mp", "morality")
"""Measures that a calculator takes wherever they matter."""
_TIMES = stems("times hits days nights rounds")
_SHOWN, _QUOTE = 3, 32


@dataclass(frozen=True)
class Leftover:
    span: range
    words: str
    bears: bool
    """Whether it might change the result, so that no yes or no should be given."""
    rule: Rule | None = None
    """A rule on it."""


def of_calculation(
    found: Calculation, said: str, subjects: Subjects, is_foreign: Callable[[str], bool]
) -> list[Leftover]:
    """`said` is the answer. `is_foreign` knows the subjects of other games' rules."""
    q, told = found.question, stems(f"{said} {found.args}")
    taken = {number.label for number in q.numbers if number.used}
    left = [Leftover(range(0), words, True) for words in found.overruled]
    for number in (each for each in q.numbers if not each.used):
        aside = number.label in set(_ASIDE) - taken or number.label == STORY
        # "3 torches" counts something of which the answer does not speak.
        aside |= number.label == "count" and bool(stems(number.word) - told - _TIMES)
        left.append(_number(q, number, bears=not aside))
    beside = {edge for n in q.numbers if n.used for edge in (n.start - 1, n.end + 1)}
    unused, kinds = [], set()
    for each in dialect(q.game).mentions(q.text):
        words = clauses.cut(q.text, each.span)
        spoken = stems(words) <= told or stems(each.id) <= told
        # "+2 bully" only names a number, and armor that is ignored needs no mention.
        spoken |= each.kind == "move" and bool(beside & {each.span.start, each.span.stop})
        spoken |= each.kind == "armor" and q.has(IGNORES_ARMOR)
        if spoken or found.needs(each.span):
            kinds.add(each.kind)
        else:
            unused.append(each)
    left += [
        Leftover(each.span, clauses.cut(q.text, each.span), each.kind not in _SCENERY)
        for each in unused
        if each.kind not in _SCENERY or each.kind in kinds
    ]
    conditions = list(_conditions(found, told, subjects, is_foreign))
    left = [each for each in left if not any(each.span.start in c.span for c in conditions)]
    return sorted([*left, *conditions], key=lambda each: (not each.bears, each.span.start))


def of_lookup(q: Question, said: str, rules: Sequence[Rule]) -> list[Leftover]:
    """The numbers and conditions that the rules quoted do not speak of."""
    given = {float(each) for each in re.findall(r"\d+", said)}
    # A true rule is all the answer that a false figure needs.
    claimed = q.ask.span if given and q.has(_PREMISE) else range(0)
    left = [
        _number(q, each, bears=False)
        for each in q.numbers
        if abs(each.value) not in given and each.start not in claimed
    ]
    told = stems(" ".join(" ".join((rule.title, rule.text, *rule.asks)) for rule in rules))
    for span in clauses.phrases(q.text):
        words = clauses.cut(q.text, span)
        if _SUPPOSED.match(words) and stems(words) and not stems(words) & told:
            left.append(Leftover(span, words, False))
    return left


def note(left: Sequence[Leftover]) -> str:
    if not left:
        return ""
    every = list(dict.fromkeys(each.words for each in left))
    whole = [words for words in every if not any(words in o and words != o for o in every)]
    quotes = [f"“{shortened(words, _QUOTE)}”" for words in whole]
    more = [f"{len(quotes) - _SHOWN} more"] * (len(quotes) > _SHOWN)
    bears = ", which may change this" if any(each.bears for each in left) else ""
    return f"I did not use {listed([*quotes[:_SHOWN], *more], 'or')}{bears}."


def _conditions(
    found: Calculation, told: set[str], subjects: Subjects, is_foreign: Callable[[str], bool]
) -> Iterator[Leftover]:
    q = found.question
    for span in clauses.phrases(q.text):
        words = clauses.cut(q.text, span)
        untold = stems(words) - told
        rule, marked = subjects.named(untold), bool(_CONDITION.match(words))
        given = untold and q.ask.span.start not in span
        if given and (rule or marked or is_foreign(words)) and not found.needs(span):
            yield Leftover(span, words, bool(rule or marked), rule)
            continue
        for word in _WORD.finditer(q.text, span.start, span.stop):
            # "Already at 3 harm" only stresses what was read.
            changes = bool(_QUALIFIER.match(word[0])) and not _STRESS.match(q.text, word.start())
            measured = any(number.end + 1 == word.start() for number in q.numbers)
            odd = stems(word[0]) & untold and (changes or (measured and is_foreign(word[0])))
            if odd and not found.needs(own := range(*word.span())):
                yield Leftover(own, word[0], changes)


def _number(q: Question, number: Number, bears: bool) -> Leftover:
    """With the rest of its phrase if that is short, and else with the words beside it."""
    span = next((s for s in clauses.phrases(q.text) if number.start in s), range(len(q.text)))
    alone = sum(each.start in span for each in q.numbers) == 1
    words = clauses.cut(q.text, span)
    if number.word and number.label in (STORY, "count"):
        own = q.text[number.start : number.end]
        leads = q.text[: number.start].endswith(f"{number.word} ")
        words = f"{number.word} {own}" if leads else f"{own} {number.word}"
    elif not alone or len(words) > _QUOTE or q.ask.span.start in span:
        before = q.text[span.start : number.start].split()[-1:]
        after = re.findall(r"^%? ?[a-z]*", q.text[number.end : span.stop])[0].rstrip()
        before = [word for word in before if stems(word)]
        words = " ".join([*before, q.text[number.start : number.end] + after])
    return Leftover(range(number.start, number.end), words, bears)
