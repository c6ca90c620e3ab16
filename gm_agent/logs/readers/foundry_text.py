"""Foundry VTT's "Export Chat Log" text file."""

import re
from collections.abc import Iterator

from gm_agent.logs.events import LogLine
from gm_agent.logs.readers import talk
from gm_agent.logs.readers.base import LONGEST, Draft, Reader, Source
from gm_agent.logs.readers.chat_room import ChatRoom, Roll

_HEADER = re.compile(r"^[ \t]*\[([^\[\]\n]{0,30}\d[:.]\d\d[^\[\]\n]{0,20})\] ?(.{0,100})$", re.M)
_RULE = re.compile(r"^[ \t]*-{10,}[ \t]*$", re.M)
_ROLL = re.compile(
    r"([^=]{0,200}?\dd\d[^=]{0,200}|d\d[^=]{0,200}"
    r"|[\d +-]{1,40}) = ([^=]{1,200}) = (-?\d{1,9})(?:\.\d+)?",
    re.I,
)
_HP = re.compile(r"\b(hp|temp|tempmax): (-?\d{1,9}|null) (?:-(?:>|&gt;)|→) (-?\d{1,9}|null)", re.I)
_BUTTONS = re.compile(
    r"(?:(?:attack|damage|versatile|healing|other formula|place .{0,20}template"
    r"|(?:dc \d+ \w+ )?saving throw(?: dc \d+ \w+)?) ?)+",
    re.I,
)
_TAGS = re.compile(
    r"\b(?:equipped|proficient|\d (?:bonus |legendary )?(?:re)?action|instantaneous)\b", re.I
)
_WHISPER = re.compile(r"\(?(?:to|whispers? to):? \S|.{0,60}\bprivately rolled\b", re.I)


def _detect(source: Source) -> bool:
    head = source.head
    return not source.is_json and bool(_HEADER.search(head) and _RULE.search(head))


def _messages(source: Source) -> Iterator[tuple[str, str, list[LogLine]]]:
    time, speaker, body, fresh = "", "", list[LogLine](), True
    for line in source.lines():
        if _RULE.match(line.text):
            fresh = True
        elif (fresh or not time) and (header := _HEADER.match(line.text)):
            yield time, speaker, body
            time, speaker, body, fresh = header[1], header[2].strip(), [], False
        else:
            body.append(LogLine(line.number, " ".join(line.text[:LONGEST].split())))
    yield time, speaker, body


def _read(source: Source, log: Draft) -> None:
    room = ChatRoom(log, tracks_hp=bool(_HP.search(source.text)))
    for time, speaker, body in _messages(source):
        if not body:
            continue
        log.time = time or None
        texts = [line.text for line in body]
        log.at(body[0].number, f"{speaker}: {' / '.join(texts)}")
        rolls = [roll for text in texts if " = " in text and (roll := _ROLL.fullmatch(text))]
        if _WHISPER.match(texts[0]) and ":" in texts[0][:15] and log.withhold():
            continue
        if _HP.match(texts[-1]):
            _hp_entry(room, speaker, " ".join(texts))
        elif rolls:
            label = next((t for t in texts if " = " not in t and re.search(r"[^\W\d]", t)), "")
            for roll in rolls:
                first = re.match(r"\(?(\d{1,9})\b", roll[2])
                natural = int(first[1]) if first else None
                critical = "(critical" in label.lower()
                room.roll(speaker, Roll(roll[1], int(roll[3]), natural, label[:80], "", critical))
        elif len(texts) > 1 and (
            any(map(_BUTTONS.fullmatch, texts[1:])) or _TAGS.search(texts[-1])
        ):
            attacks = any("attack" in t.lower() for t in texts[1:] if _BUTTONS.fullmatch(t))
            room.card(speaker, _item(texts[0]), attacks=attacks)
        else:
            for line in body:
                log.at(line.number, f"{speaker}: {line.text}")
                talk.hear(room, speaker, line.text)
    room.finish()


def _item(heading: str) -> str | None:
    """The export runs an item's name into its description, which starts with a capital too."""
    words = heading.split()
    run = next((i for i, w in enumerate(words) if not w[0].isupper() and w != "of"), None)
    if run is None:
        return heading if len(words) <= 4 else None
    name = re.sub(r" (?:Melee|Ranged)\b.*| of$", "", " ".join(words[: max(run - 1, 1)]))
    return name if run <= 5 and heading[0].isupper() else None


def _hp_entry(room: ChatRoom, victim: str, text: str) -> None:
    change, hp = 0, None
    for pool, *values in _HP.findall(text):
        old, new = (int(value) if value[-1].isdigit() else 0 for value in values)
        if pool.lower() == "hp":
            change, hp = change + new - old, new
        elif pool.lower() == "temp":
            change += min(new - old, 0)
    if not victim:
        room.log.skip()
    elif change < 0:
        room.hurt(victim, -change, hp=hp)
    elif change:
        room.heal(victim, change, hp=hp)


READER = Reader("foundry", _detect, _read)
