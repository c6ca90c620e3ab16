"""What a line of free notes could be saying: its names and numbers, and its words for a fall."""

import re
from collections.abc import Iterable
from dataclasses import replace

from gm_agent.base.sentences import split
from gm_agent.logs.events import Event
from gm_agent.logs.readers import clauses, names

_LONGEST = 500
_NAMES = 12
_UNIT = r" ?(?:\w+ ){0,3}?(?:dmg|damage|hp|harm|hit points?)\b"
_AMOUNT = re.compile(
    rf"(?i)(?<![\w+.-])(\d{{1,4}})(?![\w+])(?={_UNIT}| points?\b)"
    r"|\b(?:for|deal(?:s|t|ing)?|does|doing|did|takes?|taking|took)(?: an?| another)?"
    r" (\d{1,4})(?=[,.;!)]|$| (?:and|with|to|on|more)\b)"
)
_NAMED = re.compile(r"\b[A-Z][\w-]+(?: [A-Z][\w-]+){0,2}(?: \d\b(?! \w*(?:dmg|damage|hp)))?")
_DESCRIBED = re.compile(
    r"(?<! is )(?<! still )(?i:\b(?:the|an?)) (?:[a-z]+(?:ed|ing|est) |last )?([a-z]{3,})\b"
)
_MISS = re.compile(r"(?i)\b(?:miss(?:e[sd])?|whiff\w*|wide|dodg\w+|parr\w+|fumbl\w+)\b")
_HEAL = re.compile(r"(?i)\b(?:heal\w*|cur\w+|potion|patch\w*|restor\w+|regain\w*|hands|back)\b")
_DEATH = re.compile(
    r"(?i)\b(?:kill(?:s|ed|ing)|die[sd]|dead|slain|slays?|slew|behead(?:s|ed|ing))\b"
)
_FALL = re.compile(
    r"(?i)\b(?:unconscious|out cold|collaps\w+|(?:goes|went|is|going) down|drops|dropped"
    r"|(?:knock\w+|tak\w+|took|bring\w*) (?:\w+ ){0,2}(?:out|down)|finish\w+ (?:\w+ ){1,2}off)\b"
)
_NOT_QUITE = re.compile(r"(?i)\b(?:not|never|nearly|almost|barely|still|play\w*|prone)\b|n['’]t\b")


class Evidence:
    """False if the line could not hold a blow, and so is not worth a model's time."""

    def __init__(self, line: str, fighters: Iterable[str]) -> None:
        self.text = clauses.asserted(line) if len(line) <= _LONGEST else ""
        """Without its questions, suppositions and quotations."""
        self.amounts = [int(one or other) for one, other in _AMOUNT.findall(self.text)]
        self.names = _names(self.text, fighters)[:_NAMES]

    def __bool__(self) -> bool:
        tells = self.amounts or any(words.search(self.text) for words in (_MISS, _DEATH, _FALL))
        return bool(tells and self.names)

    def borne_out(self, event: Event) -> Event | None:
        """The event, or as much of it as the line has words for."""
        if event.amount is not None and (
            event.amount not in self.amounts or event.outcome == "miss"
        ):
            return None
        if event.kind == "down":
            sure = " ".join(each for each in split(f"{self.text}.") if not _NOT_QUITE.search(each))
            if _DEATH.search(sure):
                return event
            return replace(event, dead=None) if _FALL.search(sure) else None
        if event.kind == "heal":
            return event if event.amount and _HEAL.search(self.text) else None
        if event.actor and not self._may_strike(event.actor, event.target or ""):
            return None
        if event.outcome == "miss":
            return event if _MISS.search(self.text) else None
        return event

    def _may_strike(self, actor: str, target: str) -> bool:
        """The attacker is named first, unless the line is in the passive."""
        text, actor, target = self.text.lower(), actor.lower(), target.lower()
        passive = rf"{re.escape(target)} (?:is|was|gets|got|takes|took|eats|ate)\b"
        return actor != target and (
            text.find(actor) < text.rfind(target) or bool(re.search(passive, text))
        )

    @staticmethod
    def has_unit(line: str, amount: int) -> bool:
        """ "for 20" may be the price of a pizza, and "20 damage" is not."""
        return bool(re.search(rf"(?i)\b{amount}{_UNIT}", line))


def _names(text: str, fighters: Iterable[str]) -> list[str]:
    lower = text.lower()
    found = [
        name
        for name in sorted(fighters)
        if name.lower() in lower and re.search(rf"(?i)(?<!\w){re.escape(name)}(?!\w)", text)
    ]
    for words in _NAMED.findall(text):
        found.append(names.name(words) or names.name(words.partition(" ")[2]) or "")
    found += (names.name(word) or "" for word in _DESCRIBED.findall(text))
    found += (word for word in re.findall(r"\b[a-z]+\b", text) if names.is_creature(word))
    spelled = {name.casefold(): name for name in reversed(found)}
    return [
        name
        for name in dict.fromkeys(spelled[name.casefold()] for name in found)
        if name not in ("", names.ME, names.THEM) and not names.is_means(name)
    ]
