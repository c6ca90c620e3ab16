"""Yes or no, where a result or the words of a move settle what was asked."""

import re

from gm_agent.base.text import stem
from gm_agent.rules.excerpt import for_band
from gm_agent.rules.readers.question import Question, words
from gm_agent.rules.subjects import stems
from gm_agent.tools.calculators import Worked

_CLAIM = re.compile(
    r"\b(?:do|does|did|will|would|am|is|are) (i|we|it|that|he|she|they|the \w+|my \w+)"
    r"(?: (?:still|actually|then|now))? (\w+)(.*)"
)
_SUBJECTS = {"i": "you", "we": "you", "it": "it", "that": "it"}
_VERBS = {"survive": "live", "alive": "live", "dead": "die", "obey": "comply", "agree": "comply"}
_HEDGED = re.compile(r"\b(?:or|if|unless|not|no|never|cannot|choose|may|mostly)\b")
_WORKS = ("work", "succeed")
_OPPOSITE = {"strong": "miss", "miss": "strong"}


def wants_a_number(q: Question) -> bool:
    return q.asks(r"how (much|many|long|high|bad)|total|left|where|whats? (am|do|is it|my)")


def of_result(q: Question, worked: Worked) -> bool | None:
    """If the question puts exactly one claim that the result settles. That number is then used."""
    claimed = [n for n in q.all(*worked.results) if n.start in q.ask.span]
    claims = [abs(number.take()) == abs(worked.results[number.label]) for number in claimed]
    over = [n for n in q.all(*worked.most) if n.value > worked.most[n.label]]
    claims += [not number.take() for number in over if number.start in q.ask.span]
    if not claims and not any(n.start in q.ask.span and not n.used for n in q.numbers):
        # The claim comes last: "is a hit for 9 a severe injury" does not ask if it is a hit.
        found = [
            (match.end(), so)
            for pattern, so in worked.truths.items()
            for match in words(pattern).finditer(q.ask.words)
        ]
        last = max((end for end, _ in found), default=0)
        claims = list({so for end, so in found if end == last or " and " in q.ask.words})
    return claims[0] if len(claims) == 1 and q.ask.yes_or_no else None


def of_move(q: Question, move: str, band: str) -> bool | None:
    """For "do they comply": yes if this band of the move says so outright, no if the other end
    does and this one is silent."""
    if not q.ask.yes_or_no or not (claim := _CLAIM.search(q.ask.words)):
        return None
    who, verb, rest = _SUBJECTS.get(claim[1], "they"), _VERBS.get(claim[2], claim[2]), claim[3]
    own, best = for_band(move, band), for_band(move, "strong")
    if own == move and band == "miss":
        own = ""
    if verb in _WORKS and not stems(rest) and band in _OPPOSITE:
        return band == "strong"
    # "Do I get 3 hold", where the band gives some other amount of it.
    amount = re.fullmatch(r" (\d+) ([a-z]+)", rest)
    if amount and (given := re.search(rf"\b{who} {verb} (\d+) {amount[2]}\b", own)):
        q.match(amount[0].strip())
        return given[1] == amount[1]
    if re.search(r"\d", rest) or not stems(rest) <= stems(f"{own} {best}"):
        return None
    if _says(own, who, verb):
        return True
    other = for_band(move, _OPPOSITE[band]) if band in _OPPOSITE else ""
    silent = stem(verb) not in set(map(stem, re.findall(r"\w+", own)))
    return False if silent and other != move and _says(other, who, verb) else None


def _says(text: str, who: str, verb: str) -> bool:
    lead = re.split(r", (?:but|and)|[.:;]", text.casefold())[0]
    said = re.search(rf"\b{who} (\w+)", lead)
    return bool(said and stem(said[1]) == stem(verb) and not _HEDGED.search(lead[said.start() :]))
