"""Who fights in a set of notes. A word is a fighter only if a blow somewhere shows it to be one."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile

from gm_agent.logs.events import YOU
from gm_agent.logs.readers import names
from gm_agent.logs.readers.clauses import Clause
from gm_agent.logs.readers.details import Phrase
from gm_agent.logs.readers.names import ME, THEM
from gm_agent.logs.vocabulary import word_set

_STATES = word_set(
    """wounded injured hurt bloodied damaged fleeing dying prone stunned sleeping burning angry
    poisoned flanked hexed marked charging last remaining same nearest closest poor fresh lone"""
)
_CONTRASTS = word_set(
    """big small large little tall short young old first second third fourth left right front rear
    red blue green black white other"""
)
_TRAILING = re.compile(r"(.+?)(?: \((.+)\)| ?#?\d+)")


class Roster:
    def __init__(self, lines: Iterable[Sequence[Clause]]) -> None:
        self._shown: set[str] = set()
        self._likely: Counter[str] = Counter()
        self._contrasts: dict[str, set[str]] = defaultdict(set)
        self._numbered: set[str] = set()
        self._means: dict[str, set[str]] = defaultdict(set)
        self._roles: dict[str, set[str]] = defaultdict(set)
        lines = list(lines)
        self._mentions = Counter(
            _split(who)[1].casefold()
            for line in lines
            for clause in line
            for who in {who for p in clause.readings for who in (p.actor, p.target) if who}
        )
        blows = [blow for line in lines for blow in _blows(line)]
        for clause, _ in blows:
            for who in filter(None, (clause.readings[0].actor, clause.readings[0].target)):
                adjectives, rest = _split(who)
                self._contrasts[rest.casefold()].update(_CONTRASTS.intersection(adjectives))
        # Where a target's name ends may be unclear until the others are known.
        for clause, after in blows:
            sure = clause.readings[0]
            sure = sure if len(clause.readings) == 1 else replace(sure, target=THEM)
            self._weigh(sure, clause, after)
        for clause, after in blows:
            if len(clause.readings) > 1 and (phrase := self.reading(clause)):
                self._weigh(phrase, clause, after)

    def _weigh(self, phrase: Phrase, clause: Clause, after: list[Phrase]) -> None:
        counted = any(p.amount is not None for p in (phrase, *after))
        decided = counted or any(p.outcome for p in after)
        if phrase.kind == "damage":
            parties = {"target": phrase.target} if phrase.unit else {}
        elif phrase.verb not in ("plain", "none") and not (decided or _is_told(phrase)):
            parties = {}
        elif phrase.target or decided or phrase.kind == "heal":
            parties = {"actor": phrase.actor, "target": phrase.target}
        else:
            parties = {}  # "Lucky hit"
        for role, who in parties.items():
            if not who or who in (ME, THEM):
                continue
            who = self._plain(who)
            if names.is_means(who) and not (role == "target" and counted and who[0].isupper()):
                self._means[who].add(role)
                continue
            if role == "actor" and not phrase.target and not after and phrase.kind == "attack":
                continue  # "Lucky hit for 9"
            if role == "actor" and clause.joint not in (".", ";") and not names.is_proper(who):
                continue  # "… and high kicks Bruiser"
            if role == "target" and self._is_in_passing(who, phrase, after):
                continue  # "Jess did 30 damage to the snack budget"
            self._note(who, role, 2 if counted or role == "actor" else bool(phrase.outcome))

    def _is_in_passing(self, who: str, phrase: Phrase, after: list[Phrase]) -> bool:
        """Whether it is a common noun, where names have capitals, that only this clause has."""
        is_common = who.islower() and names.is_proper(phrase.actor or who)
        is_borne_out = phrase.weapon or phrase.fells or phrase.roll or phrase.hp or after
        once = self._mentions[who.casefold()] == 1
        return is_common and once and not (is_borne_out or names.is_creature(who))

    def _note(self, who: str, role: str, weight: int) -> None:
        key = who.casefold()
        self._roles[key].add(role)
        self._likely[key] += weight
        if names.is_proper(who) or len(self._roles[key]) == 2:
            self._shown.add(key)
        if (twin := _TRAILING.fullmatch(key)) and not twin[2]:
            self._numbered.add(twin[1])

    def _plain(self, who: str) -> str:
        """Without words that describe a fighter, unless they tell two apart."""
        adjectives, rest = _split(who)
        if len(self._contrasts[rest.casefold()]) > 1:
            rest = " ".join([*(word for word in adjectives if word in _CONTRASTS), rest])
        bracket = _TRAILING.fullmatch(rest)
        return bracket[1] if bracket and bracket[2] in _STATES else rest

    def fighter(self, who: str) -> str | None:
        """The fighter whom these words name, if any."""
        if who == ME or who.lower() == "you":
            return YOU
        who = self._plain(who)
        key = who.casefold()
        both_roles = (self._roles.get(key, ()), self._means.get(who, ()) if who.istitle() else ())
        if 2 in map(len, both_roles):
            return who
        if key in self._shown or names.is_creature(who):
            return who
        # In "Juno high kicks", the last word belongs to the verb.
        if who.rpartition(" ")[0].casefold() in self._roles and not who[-1].isdigit():
            return None
        return who if self._likely[key] >= 2 else None

    def has_fought(self, who: str) -> bool:
        return who.casefold() in self._roles

    def reading(self, clause: Clause) -> Phrase | None:
        """ "hits Goblin 2" gives no damage, if the notes have a Goblin 2, or only numbered ones."""
        if not clause.readings:
            return None
        first = clause.readings[0]
        for other in clause.readings[:0:-1]:
            if other.target and self._plain(other.target).casefold() in self._roles:
                return other
        short = (first.target or "").casefold()
        if short in self._numbered and short not in self._roles:
            return clause.readings[-1]
        return first


def _blows(line: Sequence[Clause]) -> Iterable[tuple[Clause, list[Phrase]]]:
    """Each clause that could be a blow, with those after it that name nobody new."""
    for index, clause in enumerate(line):
        if clause.readings and clause.readings[0].kind in ("attack", "heal", "damage"):
            after = takewhile(_continues, line[index + 1 : index + 6])
            yield clause, [each.readings[0] for each in after]


def _is_told(phrase: Phrase) -> bool:
    """Whether an outcome is given apart from the verb: "Bruiser -> Pike miss"."""
    return bool(phrase.outcome) and not (phrase.fells and phrase.verb == "loose")


def _continues(clause: Clause) -> bool:
    named = {who for p in clause.readings[:1] for who in (p.actor, p.target)}
    return bool(clause.readings) and named <= {None, THEM}


def _split(who: str) -> tuple[list[str], str]:
    """The adjectives, and the name that they describe."""
    words = who.split()
    capital = next((i for i, word in enumerate(names.words(who)) if word[0].isupper()), 0)
    known = takewhile(lambda word: word.lower() in _STATES, names.words(who)[:-1])
    size = max(capital, len(list(known)))
    return words[:size], " ".join(words[size:])
