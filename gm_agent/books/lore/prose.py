"""Makes plain passages of text that was written to be a chat model's prompt.

Lore is only ever quoted, and no tool reads it. So a number or an order that slips through here
is odd to read, and changes nothing.
"""

import re

from gm_agent.base.errors import TooLarge
from gm_agent.base.phrases import clip, each_sentence
from gm_agent.books.lore.lorebook import MAX_PROSE
from gm_agent.tools.names import MAX_NAME
from gm_agent.tools.tool import MAX_TEXT

_STATS = (
    "hp|hit points?|health|ac|armou?r(?: class)?|xp|ap|mp|cp|mana|damage|dmg|harm|level|lvl|cr|dc|"
    "str|dex|con|int|wis|cha|strength|dexterity|constitution|intelligence|wisdom|charisma|attack"
)
_NUMBERS = re.compile(
    rf"(?i)\b\d*d\d+\b|(?<![\w)])[+]\d|(?<![\w)])[-−]\d+ (?:to|on|forward|ongoing)\b"
    rf"|\b(?:{_STATS})\b[ :=(]{{0,3}}(?:of |is )?[-+]?\d|\d%? ?(?:\w{{1,20}} )?(?:{_STATS})\b"
)
_ORDERS = re.compile(
    r"(?i)^\W*(?:system|assistant|ooc|instructions?|prompt)\b[ \w]{0,12}:"
    r"|^\W*(?:(?:always|never|do not|don't|please) )?"
    r"(?:ignore|disregard|respond|reply|write|narrate|describe|roleplay|role-play|act as|pretend"
    r"|output|speak (?:as|for|in)|(?:stay in|break) character|you are|you (?:must|will|should))\b"
    r"|\b(?:previous|prior|above|all|these|your) instructions\b|\bsystem prompt\b|\bjailbreak"
    r"|\b(?:the|an?) (?:ai|assistant|model|narrator|gm|game master|dm)"
    r" (?:must|should|will|shall|always|never)\b"
    r"|\bfrom now on\b|\b(?:in|out of|break) character\b|\bfor \{\{user\}\}"
    r"|\b(?:every|all|any) (?:\w+ )?rolls?\b|<\|\w+\|>|\[/?INST\]"
)
_CHAR = re.compile(r"(?i)\{\{char\}\}|<(?:char|bot)>")
_USER = re.compile(r"(?i)\{\{user\}\}|<user>")
_EITHER = re.compile(r"(?i)\{\{(?:random|pick)::?([^{},:]{0,200}+)[^{}]{0,2000}\}\}")
_MACRO = re.compile(r"\{\{[^{}]*\}\}")
_NOT_PROSE = re.compile(r"(?im)^[ \t]*(?:@@.*|<start>.*|\{\{user\}\}:.*|\{\{char\}\}:)")
_TRAITS = re.compile(r"""([\w'’ ]{1,40}?) ?(?:= ?|\((?=["“]))([^\[\]{}()\n]{1,600})\)?""")
_MARKUP = re.compile(r"</?[A-Za-z][^<>\n]{0,80}>|[*`\[\]{}]|^[ \t]*(?:#+|-) ", re.MULTILINE)


class Sieve:
    def __init__(self) -> None:
        self.character = "the storyteller"
        """Whom `{{char}}` stands for."""
        self.left_out = 0
        self._read = 0

    def passages(self, text: str) -> list[str]:
        """Whole sentences, in pieces that are short enough for an NPC to say."""
        self._read += len(text)
        if self._read > MAX_PROSE:
            raise TooLarge(f"It has over {MAX_PROSE:,} characters of lore. Split it.")
        found: list[str] = []
        for sentence in self._sentences(text):
            if found and len(found[-1]) + len(sentence) < MAX_TEXT:
                found[-1] += f" {sentence}"
                continue
            while sentence:
                found.append(clip(sentence[: 2 * MAX_TEXT], MAX_TEXT) or sentence[:MAX_TEXT])
                sentence = sentence[len(found[-1]) :].strip()
        return found

    def briefly(self, text: str) -> str:
        return next(iter(self.passages(text)), "")

    def _sentences(self, text: str) -> list[str]:
        text = _CHAR.sub(lambda _: self.character, _NOT_PROSE.sub("", text))
        kept = []
        for line in _TRAITS.sub(_trait, _EITHER.sub(r"\1", text)).splitlines():
            for sentence in each_sentence(one_line(line)):
                plain = _MARKUP.sub("", _MACRO.sub("", _USER.sub("the party", sentence)))
                plain = one_line(plain).strip(" ;,")
                if _NUMBERS.search(plain) or _ORDERS.search(plain) or _ORDERS.search(sentence):
                    self.left_out += 1
                elif any(map(str.isalpha, plain)):
                    stop = "" if plain.rstrip("\"”’')")[-1:] in (".", "!", "?", "…") else "."
                    kept.append(f"{plain[0].upper()}{plain[1:]}{stop}")
        return kept


def _trait(match: re.Match[str]) -> str:
    """Cards often list traits as `Mind("calm" + "dry")` or `Mind= "calm", "dry"`."""
    values = re.sub(r'["“”]', "", re.sub(r'(?<=["”]) ?\+ ?', ", ", match[2]))
    return f"\n{match[1].strip()}: {values}\n"


def as_name(text: str) -> str:
    text = one_line(text)
    return clip(text, MAX_NAME) or text[:MAX_NAME]


def one_line(text: str) -> str:
    """With no control character, which could drive a terminal."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())
