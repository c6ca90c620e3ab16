"""Writes the numbers in a player's question one way: `minus one` as `-1`, `8h` as `8 hours`."""

import re

from gm_agent.tools.names import ordinal

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_VALUES = {word: value for value, word in enumerate(_SMALL.split())} | {
    word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)
}
_PLACES = {word: place for place, word in enumerate(_ORDINALS.split(), 1)}
_UNITS = r"armou?r|hold|harm|damage|dmg|hp|ap|mp|cp|xp|prereq\w*|hours?|days?|nights?|pierc\w+|soak"
_SPELLED = re.compile(
    rf"\b(?:({'|'.join(_TENS.split())})[ -]({'|'.join(_SMALL.split()[1:10])})"
    rf"|({'|'.join(word for word in _VALUES if word != 'one')}))\b"
)
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\b(a|one) hundred\b", "100"),
        # "One" is more often a pronoun than a number.
        (rf"\bone(?= (points? of |more |less )?({_UNITS}|picks?|options?|pass|percent)\b)", "1"),
        (r"\b(round|level|lvl|tier|plus|minus|negative|armou?r|str|rolled an?) one\b", r"\1 1"),
        (r"\bone(?= (on|into) )", "1"),
        (rf"\b(?:a single|a point of|an?(?= hold| hour| prereq)) (?=({_UNITS})\b)", "1 "),
        (r"\b(?:no|without(?: any)?) (?=armou?r|prereq|soak|defen[cs]e)", "0 "),
        (r"\bunarmou?red\b", "0 armor"),
        (r"\bsnake ?eyes\b", "dice 1 and 1"),
        (r"\bboxcars\b", "dice 6 and 6"),
        (r"\b(?:rolled|got|roll) (?:double|2) ([1-6])s?\b", r"dice \1 and \1"),
        (r"\b(?:minus|negative) (?:an? |my )?-?(?=\d)", "-"),
        (r"\bplus (?:an? |my )?\+?(?=\d)", "+"),
        (r"\+ (?=\d)", "+"),
        (r"(?<=\d) ?(?:per ?cent|pct|%)", "%"),
        (r"(?<=\d) ?(?:h|hrs?)\b", " hours"),
        (r"(?<=\d) and a half\b", ".5"),
        (r"\b(?:lvl?|l)\.? ?(?=\d)", "level "),
        (r"\bt(?=[123]\b)", "tier "),
        (r"\b(?:r|rd|rnd) ?(?=\d)", "round "),
        (r"\b([a-z]{2,})(?=[-+]?\d)(?<!\dkh)", r"\1 "),
        (r"(?<=\d)-?(?!st\b|nd\b|rd\b|th\b|kh)(?=[a-z]{2})", " "),
        (r"\b7 ?(?:-|to|through) ?9\b", "7-9"),
        (r"\b(7|10|12) (?:or (?:more|higher|better|above)|and (?:up|above)|plus\b)", r"\1+"),
        (r"\b6(?:-(?!\d)| or (?:lower|under|below))", "6 or less"),
        (r"\bto-hit\b", "to hit"),
    )
]
_TYPOGRAPHY = str.maketrans("−–—", "---", "'’‘`\"“”|")


def plain(text: str) -> str:
    """Lower case, with no quotes or apostrophes, and numbers in digits."""
    text = " ".join(text.casefold().translate(_TYPOGRAPHY).split())
    text = _SPELLED.sub(
        lambda found: str(sum(_VALUES[word] for word in found.groups() if word)), text
    )
    text = re.sub(
        rf"\b({'|'.join(_PLACES)})(?= (round|level|tier|turn))",
        lambda found: ordinal(_PLACES[found[1]]),
        text,
    )
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text
