"""One blow as the model is to tell it: its cue, its first words, and what it may not say."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from gm_agent.gm.facts import Facts, Figure
from gm_agent.logs import inventions
from gm_agent.logs.beats import Step
from gm_agent.logs.events import LANDED
from gm_agent.logs.prose import Lead, Prose
from gm_agent.logs.stand_ins import Cast
from gm_agent.logs.vocabulary import ARMS, head, means

if TYPE_CHECKING:
    from gm_agent.gm.check import Check

_UNTRUE = {
    "tells a fall": r"(?:f[ae]ll|toppl|crumpl|collaps|sprawl|kill|slay|dropp)(?:ing|ed)|fatal\w*",
    "maims or disarms": r"sever\w*|behead\w*|decapitat\w+|disarm\w*",
    "changes the outcome": r"miss(?:es|ed|ing)|harmless\w*|dodg\w+|block\w*|parr\w+|deflect\w*",
}
_PARTS = {"edge": "blade steel edge", "point": "blade steel point tip", "shot": "shot bullet"}
_A_GRAZE = 2
"""The most damage of a blow that may do no more than spoil clothes."""
_BODILESS = ("door", "ward", "ooze", "slime", "drone", "elemental")


def suits(step: Step) -> bool:
    """A model muddles several blows, fills a log's gaps, and builds scenery for a miss to hit."""
    blow = step[0]
    landed = (blow.outcome in LANDED or blow.damage) and blow.count == 1
    has_a_body = blow.target and not head(blow.target, _BODILESS)
    return bool(landed and blow.actor and has_a_body and blow.actor != blow.target)


class CloseUp:
    def __init__(self, step: Step, prose: Prose) -> None:
        self._prose, self._blow = prose, step[0]
        self._cast = Cast(step[0], prose)
        self._fate: Literal["dead", "down"] | None
        self._fate = ("dead" if step[-1].dead else "down") if step[-1].kind == "down" else None
        self._means = means(step[0].weapon) or ""
        self._kind = ARMS.get(self._means.split()[-1], "spell") if self._means else ""
        gear = f"{self._means} {_PARTS.get(self._kind, '')}"
        self._gear = (gear + " arrow bolt" * ("bow" in self._means)).split()
        self._start = ""

    @property
    def cue(self) -> str:
        return self._say("{A} <hit> {t}{w}.")

    def opener(self) -> str:
        """Begun on the right outcome, a sentence seldom ends on the wrong one."""
        self._start = self._say(self._prose.pick(f"open_{self._kind or 'hit'}"))
        return self._start

    def own_words(self, sentence: str) -> str:
        """What follows the opener. A capable model is given none."""
        return sentence.removeprefix(self._start).strip()

    def mended(self, sentence: str) -> str:
        """Only where the blow lands, if what follows will not do. A retry takes seconds."""
        _, comma, effect = self.own_words(sentence).partition(",")
        is_heavy = self._fate or self._blow.outcome == "critical" or self._blow.damage > _A_GRAZE
        if (
            inventions.first(effect, self._cast.names.values(), self._gear)
            or inventions.lacks_article(effect)
            or (is_heavy and inventions.is_cosmetic(effect))
        ):
            return f"{sentence.removesuffix(comma + effect)}."
        return sentence

    def shown(self, sentence: str) -> str:
        """Under the log's names, and with the figure, which the model is never given."""
        amount, critical = self._blow.amount, self._blow.outcome == "critical"
        figure = f" for {'a critical ' * critical}{amount} damage" if amount else ""
        own = self.own_words(sentence).rstrip(".!")
        where, comma, effect = own.partition(",") if own != sentence[:-1] else (own, "", "")
        told = f"{sentence[: sentence.rfind(own)]}{where}{figure}{comma}{effect}."
        return (self._cast.as_shown(told) or "") + " A critical hit." * (critical and not amount)

    def fault(self, sentence: str, earlier: Sequence[str], check: "Check") -> str | None:
        """Why the sentence may not be shown, or None if it may. Play's check has the last word."""
        if self._cast.as_shown(sentence) is None:
            return "guesses a gender or a name"
        told, names = self._cast.as_checked(sentence), self._cast.names.values()
        if not all(name.lower() in told.lower() for name in names):
            return "leaves out a fighter"
        own = self.own_words(sentence)
        for why, words in _UNTRUE.items():
            if found := re.search(rf"(?i)\b(?:{words})\b", own):
                return f"{why}: {found[0]}"
        if word := inventions.first(own, names, self._gear):
            return f"brings in: {word}"
        if any(_tail(own) == _tail(each) != "" for each in earlier):
            return "repeats itself"
        return check.fault(told, self._facts())

    def _facts(self) -> Facts:
        actor, target = self._cast.names.values()
        struck = Figure(target, status=self._fate or "up", fell=bool(self._fate), hurt=True)
        return Facts(
            [Figure(actor, attacks=True), struck],
            self._cast.as_checked(self.cue),
            outcome="success",
            actor=actor,
            target=target,
        )

    def _say(self, phrase: str) -> str:
        return self._prose.say(Lead(phrase, self._blow), self._cast.mentions)


def _tail(own: str) -> str:
    """What is said after where the blow lands."""
    return " ".join(own.partition(",")[2].split()[-2:])
