"""Roll20's chat, copied from the page and pasted as text."""

import re

from gm_agent.logs.events import LogLine
from gm_agent.logs.readers import talk
from gm_agent.logs.readers.base import LONGEST, Draft, Reader, Source, group_number
from gm_agent.logs.readers.chat_room import ChatRoom, Roll
from gm_agent.logs.readers.roll20 import WHISPER, plain_roll

_MARK = re.compile(
    r"(?:^|:) ?rolling \d*d\d|^attack: ?\d+[ |\d]*\n+damage: ?\d"
    r"|^ *\d{1,2} *\n+.{1,40} \([+-]\d{1,2}\) *$",
    re.I | re.M,
)
_STAMP = re.compile(r"(?:[a-z]{3,9} \d{1,2}, \d{4} )?\d{1,2}:\d\d ?[ap]m ?", re.I)
_SPEAKER = re.compile(r"((?:\((?:to|from) [^:]{1,60}\))|[^\W\d][^:,!?]{0,40}):(?!//)\s*(.*)", re.I)
_NOT_SPEAKERS = ("attack", "damage", "range", "hit", "type", "components", "duration", "target")
_ROLLING = re.compile(r"rolling (.+)", re.I)
_DICE = re.compile(r"[\d\s()+*/{},=-]+")
_TOTAL = re.compile(r"= ?(-?\d{1,9})$")
_NUMBERS = re.compile(r"-?\d{1,6}(?: ?[+| ] ?-?\d{1,6}){0,3}")
_LABEL = re.compile(r".{1,60} \([+-]?\d{1,2}\)")
_LABELLED = re.compile(r"(attack|damage): ?(-?\d[\w |+]{0,60})", re.I)
_RANGE = re.compile(r"(?:(?:self|touch|melee|reach|range)\b.{0,20}|[\d/ ]+(?:ft|feet)?\.?)", re.I)
_TYPE = re.compile(
    r"(?:magical )?(?:acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic"
    r"|radiant|slashing|thunder|healing)",
    re.I,
)
_CHECK = re.compile(
    r"\b(?:save|initiative|strength|dexterity|constitution|intelligence|wisdom|charisma|acrobatics"
    r"|animal handling|arcana|athletics|deception|history|insight|intimidation"
    r"|investigation|medicine"
    r"|nature|perception|performance|persuasion|religion|sleight of hand|stealth|survival)\b",
    re.I,
)


def _detect(source: Source) -> bool:
    return not source.is_json and not source.is_html and bool(_MARK.search(source.head))


def _read(source: Source, log: Draft) -> None:
    room, speaker, secret = ChatRoom(log), "", False
    body: list[LogLine] = []
    stamp = None
    for number, text in (*source.lines(), LogLine(0, "End:")):
        text = text[:LONGEST]
        if when := _STAMP.match(text):
            stamp, text = when[0].strip(), text[when.end() :]
        header = _SPEAKER.match(text)
        if header and header[1].lower() not in _NOT_SPEAKERS and len(header[1].split()) <= 5:
            if not (secret and log.withhold()):
                _turn(room, speaker, body)
            whisper = WHISPER.search(header[1])
            secret, body, text, log.time = bool(whisper), [], header[2], stamp
            speaker = header[1].strip()
            if whisper:
                speaker = whisper[1] if whisper[0].lower().startswith("(from") else ""
        elif whisper := WHISPER.match(text):
            if not (secret and log.withhold()):
                _turn(room, speaker, body)
            secret, body, text = True, [], text[whisper.end() :].strip()
        if text:
            body.append(LogLine(number, text))
    room.finish()


def _turn(room: ChatRoom, speaker: str, body: list[LogLine]) -> None:
    """Everything that one speaker sent before the next."""
    texts = [line.text for line in body]
    index = 0
    while index < len(body):
        ahead = texts[index : index + (200 if _ROLLING.match(texts[index]) else 9)]
        used, actor, rolls = (
            _plain(ahead) or _card(ahead) or _monster(ahead) or _initiative(ahead) or (1, None, [])
        )
        room.log.at(body[index].number, f"{speaker}: {' '.join(ahead[:used])}")
        for roll in rolls:
            room.roll(speaker, roll, actor=actor)
        if not rolls:
            talk.hear(room, speaker, texts[index])
        index += used


_Found = tuple[int, str | None, list[Roll]]


def _plain(lines: list[str]) -> _Found | None:
    """`rolling 1d20+5`, then its dice on many lines or on the same one, then `=17`."""
    rolling = _ROLLING.match(lines[0])
    if not rolling:
        return None
    text, used = rolling[1], 1
    while not _TOTAL.search(text) and used < len(lines) and _DICE.fullmatch(lines[used]):
        text, used = text + lines[used], used + 1
    total = group_number(_TOTAL.search(text))
    if total is None:
        return None
    dice = re.search(r"\( ?(\d{1,9}(?: ?\+ ?\d{1,9})*) ?\)", text)
    formula = text[: dice.start()] if dice else rolling[1]
    faces = [int(face) for face in dice[1].split("+")] if dice else []
    keep = min if re.search(r"(?i)kl|dh", formula) else max
    return used, None, [plain_roll(formula.strip(), total, keep(faces) if faces else None)]


def _card(lines: list[str]) -> _Found | None:
    """A sheet's card: one or two totals, a range, `Weapon (+5)`, a name, damage and its type."""
    if not _NUMBERS.fullmatch(lines[0]):
        return None
    rolls, actor, used = [], None, 0
    label = next((i for i, line in enumerate(lines[:4]) if _LABEL.fullmatch(line)), None)
    if label and all(_NUMBERS.fullmatch(s) or _RANGE.fullmatch(s) for s in lines[1:label]):
        total = int(re.findall(r"-?\d+", lines[0])[0])
        natural = total - int(lines[label].rpartition("(")[2][:-1])
        kind = "other" if _CHECK.search(lines[label]) else "attack"
        rolls.append(
            Roll("1d20", total, natural if 1 <= natural <= 20 else None, lines[label], kind)
        )
        used = label + 1
        if used < len(lines) and _is_name(lines[used], lines[used + 1 : used + 3]):
            actor, used = lines[used], used + 1
    while (
        used + 1 < len(lines)
        and _NUMBERS.fullmatch(lines[used])
        and _TYPE.fullmatch(lines[used + 1])
    ):
        total = sum(map(int, re.findall(r"-?\d+", lines[used])))
        healing = lines[used + 1].lower() == "healing"
        rolls.append(Roll("", total, kind="healing" if healing else "damage"))
        used += 2
    return (used, actor, rolls) if rolls else None


def _monster(lines: list[str]) -> _Found | None:
    """A monster's card: its weapon, perhaps its name, `Attack: 15`, then `Damage: 5 slashing`."""
    if hurt := _LABELLED.fullmatch(lines[0]):
        if hurt[1].lower() == "damage":
            total = sum(map(int, re.findall(r"\d{1,6}", hurt[2])))
            return 1, None, [Roll("", total, kind="damage")]
        return 1, None, [Roll("1d20", int(re.findall(r"-?\d{1,6}", hurt[2])[0]), kind="attack")]
    for used in (1, 2):
        attack = _LABELLED.fullmatch(lines[used]) if used < len(lines) else None
        named = all(line.istitle() and _is_name(line, []) for line in lines[:used])
        if attack and attack[1].lower() == "attack" and named:
            total = int(re.findall(r"-?\d{1,6}", attack[2])[0])
            actor = lines[1] if used == 2 else None
            return used + 1, actor, [Roll("1d20", total, label=lines[0], kind="attack")]
    return None


def _initiative(lines: list[str]) -> _Found | None:
    """With a tie-breaker, the total and the bonus have decimals."""
    total = re.fullmatch(r"(-?\d{1,3})\.\d\d?", lines[0])
    if total and lines[1:] and lines[1].lower().startswith("initiative"):
        return 2, None, [Roll("1d20", int(total[1]), label="Initiative", kind="other")]
    return None


def _is_name(line: str, after: list[str]) -> bool:
    if _NUMBERS.fullmatch(line) or len(line.split()) > 4:
        return False
    return (len(after) == 2 and bool(_TYPE.fullmatch(after[1]))) or (
        line.istitle() and not re.search(r"(?i)\b(?:hits?|miss\w*|crit\w*)\b", line)
    )


READER = Reader("roll20", _detect, _read)
