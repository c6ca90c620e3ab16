"""One blow as the model is to tell it: its cue, its first words, and what it may not say."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from gm_agent.gm.facts import Facts, Figure
from gm_agent.logs.beats import Step
from gm_agent.logs.events import LANDED, MISSED
from gm_agent.logs.prose import Lead, Prose
from gm_agent.logs.stand_ins import Cast
from gm_agent.logs.vocabulary import ARMS, means

if TYPE_CHECKING:
    from gm_agent.gm.check import Check

_WORDS = 24
"""Past this many, a small model's sentence has begun to wander."""
_OPENER = 5
_TAIL = re.compile(r",? (?:like (?:an?|the|some|they|it)|as if|as though)\b|[;—–]|, while ")
_GEAR = "|".join(
    (*sorted(ARMS.keys() - {"slam", "tail"}), "arrow", "bullet", "bolt", "steel", "shield", "spell")
)
_UNTRUE = {
    "tells of another blow": r"again|another|second|counter\w*|retaliat\w+|each other|both",
    "calls the fight": r"victor\w*|wins?|won|winner|triumph\w*|(?:is|it's|all) over|knock\w* ?out",
    "maims or disarms": r"sever\w*|behead\w*|decapitat\w+|disarm\w*|in (?:two|half)",
}
_FELLED = (
    r"fall(?:s|ing)?|topple?\w*|crumpl\w+|collaps\w+|sprawl\w+|lifeless|dead|unconscious|fatal\w*"
    r"|(?:to|onto) the (?:ground|floor|dirt|canvas|mat)|heart|skull|throat"
)
_WOUNDED = r"blood\w*|bleed\w*|wound\w*|graz\w+|nick\w*|flesh|pain|gash\w*"
_UNHURT = r"miss\w*|harmless\w*|dodg\w+|block\w*|parr\w+|deflect\w*"
_RISEN = r"ris(?:es?|ing)|(?:gets?|back) up|stands?|recover\w*|\w+ feet"


def suits(step: Step) -> bool:
    """A model muddles several blows, and makes up whatever the log left out of one."""
    blow = step[0]
    decided = blow.outcome or blow.damage
    is_blow = blow.kind in ("attack", "damage") and blow.count == 1
    return bool(is_blow and decided and blow.actor and blow.target and blow.actor != blow.target)


class CloseUp:
    def __init__(self, step: Step, prose: Prose) -> None:
        self._prose, self._blow = prose, step[0]
        self.cast = Cast(step[0], prose)
        self.fate: Literal["dead", "down"] | None
        self.fate = ("dead" if step[-1].dead else "down") if step[-1].kind == "down" else None
        self._missed = step[0].outcome in MISSED
        self._means = means(step[0].weapon)
        self._start = ""

    @property
    def deed(self) -> str:
        return self._say("{A} <miss> {t}{w}." if self._missed else "{A} <hit> {t}{w}.")

    @property
    def result(self) -> str:
        if self.fate:
            return self._say("{T} <die>." if self.fate == "dead" else "{T} <fall> down.")
        return self._say("{T} <be> unhurt." if self._missed else "{T} <be> hurt, but <stay> up.")

    def opener(self, sentence: int, lead_in: str = "") -> str:
        """Begun on the right outcome, a sentence seldom ends on the wrong one."""
        key = "open_miss" if self._missed else "open_hit"
        if sentence:
            key, lead_in = f"open_{self.fate or 'hurt'}", ""
        elif self._means:
            key += f"_{ARMS.get(self._means.split()[-1], 'spell')}"
        self._start = self._say(f"{lead_in} {self._prose.pick(key)}".strip())
        return self._start

    def was_begun(self, sentence: str) -> bool:
        """Whether it goes on from the last opener. A capable model is given none."""
        return bool(self._start) and sentence.startswith(self._start)

    def own_words(self, sentence: str) -> str:
        """Openers come round again, so only what follows a sentence's first few can be an echo."""
        return " ".join(sentence.split()[_OPENER:])

    def fault(
        self, sentence: str, before: Sequence[str], earlier: Sequence[str], check: "Check"
    ) -> str | None:
        """Why the sentence may not be shown, or None if it may. Play's check has the last word."""
        sentence = trimmed(sentence)
        if self.cast.as_shown(sentence) is None:
            return "guesses a gender or a name"
        told = self.cast.as_checked(sentence)
        if not before and not all(
            name.lower() in told.lower() for name in self.cast.names.values()
        ):
            return "leaves out a fighter"
        tests = _UNTRUE | (
            {"raises the fallen": _RISEN} if self.fate else {"fells someone": _FELLED}
        )
        tests["changes the outcome"] = _WOUNDED if self._missed else _UNHURT
        if "crowd" not in str(self._prose.style.examples):  # Only a commentator has one.
            tests["invents onlookers"] = "crowd|audience|spectators|onlookers"
        own = sentence.removeprefix(self._start)  # An opener may say "Again".
        for why, words in tests.items():
            if found := re.search(rf"(?i)\b(?:{words})\b", own):
                return f"{why}: {found[0]}"
        for gear in re.findall(rf"(?i)\b({_GEAR})s?\b", own):
            if gear.lower() not in self._gear:
                return f"invents a weapon: {gear}"
        before = [self.cast.as_checked(trimmed(each)) for each in before]
        return check.fault(told, self._facts(earlier), before)

    @property
    def _gear(self) -> list[str]:
        words = (self._means or "").split()
        kind = ARMS.get(words[-1], "spell") if words else ""
        parts = {"edge": "blade steel", "point": "blade steel", "shot": "arrow bolt bullet"}
        return [*words, *parts.get(kind, kind).split()]

    def _facts(self, earlier: Sequence[str]) -> Facts:
        actor, target = self.cast.names.values()
        hurt = bool(self._blow.damage or self._blow.outcome in LANDED)
        return Facts(
            [
                Figure(actor, attacks=True),
                Figure(target, status=self.fate or "up", fell=bool(self.fate), hurt=hurt),
            ],
            self.cast.as_checked(f"{self.deed} {self.result}"),
            outcome="failure" if self._missed else "success",
            actor=actor,
            target=target,
            earlier=earlier,
        )

    def _say(self, phrase: str) -> str:
        return self._prose.say(Lead(phrase, self._blow), self.cast.mentions)


def trimmed(sentence: str) -> str:
    """Without the simile or the afterthought on which a small model goes wrong."""
    body, stop = sentence[:-1], sentence[-1:]
    tail = next((m for m in _TAIL.finditer(body) if len(body[: m.start()].split()) > 4), None)
    body = body[: tail.start()] if tail else body
    while len(body.split()) > _WORDS and len(body.rpartition(",")[0].split()) > _WORDS // 3:
        if body.rpartition(",")[2].startswith(" but "):
            break  # The outcome follows.
        body = body.rpartition(",")[0]
    return body.rstrip(" ,") + stop
