"""DiscordChatExporter's text and JSON exports, as one list of messages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from gm_agent.logs import clock
from gm_agent.logs.events import LogLine
from gm_agent.logs.readers.base import Source, dig, list_at, text_at

HEADER = re.compile(r"^[ \t]*\[([^\[\]\n]{0,30}\d[:.]\d\d[^\[\]\n]{0,20})\] (.{1,100})$", re.M)
_FRAME = re.compile(
    r"={10,}$|Exported [\d,. ]+ message|(?:Guild|Channel|Topic|After|Before): ", re.I
)
_SECTION = re.compile(r"\{(embed|attachments|reactions|stickers)\}$", re.I)


@dataclass
class Message:
    time: str
    from_bot: bool
    content: list[LogLine] = field(default_factory=list)
    embeds: list[list[LogLine]] = field(default_factory=list)
    """Each one flattened, as the text export has it: title, fields' names and values, footer."""


def messages(source: Source) -> list[Message]:
    return _from_json(source) if source.is_json else list(_from_text(source))


def _from_text(source: Source) -> Iterator[Message]:
    # A paste may begin in the middle of a message, or have no headers at all.
    message = Message("", True)
    into: list[LogLine] = message.content
    for line in source.lines():
        if header := HEADER.match(line.text):
            yield message
            message = Message(header[1], "avrae" in header[2].lower())
            into = message.content
        elif section := _SECTION.match(line.text):
            into = []
            if section[1].lower() == "embed":
                message.embeds.append(into)
        elif not _FRAME.match(line.text):
            into.append(line)
    yield message


def _from_json(source: Source) -> list[Message]:
    records = [
        record
        for _, outer in source.records
        for record in (list_at(outer, "messages") if dig(outer, "messages") else [outer])
    ]
    found = [_message(number, record) for number, record in enumerate(records, 1)]
    times = clock.seconds(message.time for message in found)
    # Clocks that go back in autumn would shuffle a file that is already in order.
    if len({message.time[-6:] for message in found if message.time[-6:-5] in "+-"}) <= 1:
        found.sort(key=lambda message: times.get(message.time, 0))
    return found


def _message(number: int, record: Any) -> Message:
    def lines(*texts: str) -> list[LogLine]:
        return [LogLine(number, s.strip()) for text in texts for s in text.split("\n") if s.strip()]

    embeds = []
    for embed in list_at(record, "embeds"):
        fields = [text_at(f, part) for f in list_at(embed, "fields") for part in ("name", "value")]
        title, description = text_at(embed, "title"), text_at(embed, "description")
        embeds.append(lines(title, description, *fields, text_at(embed, "footer", "text")))
    name = text_at(record, "author", "name").lower()
    from_bot = dig(record, "author", "isBot") is True or "avrae" in name
    content = record if isinstance(record, str) else text_at(record, "content")
    return Message(text_at(record, "timestamp"), from_bot, lines(content), embeds)
