"""The interface behind every reader: a `Source` goes in, and a `Draft` is filled."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from gm_agent.base.errors import BadInput, TooLarge
from gm_agent.base.text import decode
from gm_agent.logs.events import Event, Kind, LogLine, ReadBy, Reading

LONGEST = 2000
"""No pattern is run on a longer line, which keeps reading linear."""

MAX_LINES = 250_000
"""Lines, rows or messages. Past it, reading would take minutes."""

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\ufeff]")
_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_ABOVE_JSON = re.compile(r'(?:\s{0,20}(?:```|//|#|/\*).{0,200}\n){1,5}(?=[\s\[]{0,40}\{\s{0,40}")')
_SPACES = re.compile("[\xa0\u2009\u202f]")
_JSON_START = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"')
_HTML = re.compile(r"<(?:!doctype html|html|body|div|br|span|table)\b", re.I)


class Source:
    """A file's bytes, seen as text or JSON on demand."""

    def __init__(self, data: bytes) -> None:
        self.data = data

    @cached_property
    def text(self) -> str:
        text = _SPACES.sub(" ", _INVISIBLE.sub("", _COLOUR.sub("", decode(self.data))))
        if wrapped := _ABOVE_JSON.match(text):
            blank = "\n" * wrapped[0].count("\n")  # Line numbers stay the file's.
            text = blank + text[wrapped.end() :].rstrip().removesuffix("```")
        return unicodedata.normalize("NFC", text)

    @cached_property
    def head(self) -> str:
        """Enough of the text to tell its format."""
        return self.text[:200_000]

    @cached_property
    def is_html(self) -> bool:
        return self.head.lstrip().startswith("<") and bool(_HTML.search(self.head))

    @cached_property
    def is_json(self) -> bool:
        return bool(_JSON_START.match(self.head))

    def lines(self) -> Iterator[LogLine]:
        """Every line that is not blank, trimmed."""
        self.check_length()
        for number, line in enumerate(self.text.split("\n"), 1):
            if text := line.strip():
                yield LogLine(number, text)

    def check_length(self) -> None:
        check_count(self.text.count("\n") // 4)  # Blank lines are cheap, but not free.
        check_count(sum(1 for line in self.text.split("\n") if line and not line.isspace()))

    @cached_property
    def records(self) -> list[tuple[int, Any]]:
        """JSON objects with their line numbers: a list's items, or one object, or one a line.

        A broken line among good ones comes back as its text.
        """
        try:
            whole = json.loads(self.text, strict=False)
        except (ValueError, RecursionError) as error:
            records = [(line.number, parse_json(line.text) or line.text) for line in self.lines()]
            if sum(isinstance(record, dict) for _, record in records) * 2 >= len(records):
                return records
            where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
            raise BadInput(
                f"The log is JSON that is broken or cut short{where}. Export it again."
            ) from None
        check_count(len(whole) if isinstance(whole, list) else len(list_at(whole, "messages")))
        return list(enumerate(whole, 1)) if isinstance(whole, list) else [(1, whole)]


@dataclass
class Draft:
    """The events read so far. `at` moves it to a line, which the next events take as source."""

    secrets: bool = False
    columns: Mapping[str, str] = field(default_factory=dict)
    rewritten: Mapping[int, tuple[str, ReadBy]] = field(default_factory=dict)
    """Plain notes to read in place of some lines of free ones, by line number."""
    helper: "Callable[[Draft], dict[int, str]] | None" = None
    """Given what the patterns made of some notes, rewrites lines that they could not read."""
    readings: list[Reading] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    unread: list[LogLine] = field(default_factory=list)
    hidden: int = 0
    cautions: list[str] = field(default_factory=list)
    round: int | None = None
    time: str | None = None
    line: LogLine = field(default_factory=lambda: LogLine(0, ""))
    opening: bool = False
    fallen: dict[str, Event] = field(default_factory=dict)
    _dying: set[str] = field(default_factory=set)

    def at(self, number: int, text: str) -> None:
        self.line = LogLine(number, text[:LONGEST])

    def add(self, kind: Kind, **known: Any) -> Event:
        if kind == "attack" and known.get("actor") in self._dying:
            self._dying.remove(known["actor"])
            self.rise(known["actor"])
        event = Event(kind, *self.line, round=self.round, time=self.time, **known)
        event.opens, self.opening = self.opening, False
        self.events.append(event)
        if self.fallen and kind == "attack" and event.actor:
            # Several tokens may share a name, so whoever attacks can fall again.
            self.fallen.pop(event.actor.casefold(), None)
        return event

    def extend(self, event: Event) -> None:
        """Add the current line to the source of an event that it completes."""
        if not event.source.endswith(self.line.text):
            event.source = f"{event.source}\n{self.line.text}"[:LONGEST]

    def skip(self) -> None:
        """The current line was not understood."""
        if not self.unread or self.unread[-1] != self.line:
            self.unread.append(self.line)

    def withhold(self) -> bool:
        """Whether to leave out the secret at hand, which is then counted."""
        self.hidden += not self.secrets
        return not self.secrets

    def new_fight(self) -> None:
        self.opening, self.round = True, None
        self.fallen.clear()

    def note_initiative(self, rolls: list[Event]) -> None:
        """The rolls since the last blow. One latecomer's does not begin a new fight."""
        if len(rolls) == 2:
            rolls[0].opens = True
            self.fallen.clear()

    def new_round(self, number: int) -> None:
        if self.round is not None and number <= 1 < self.round:
            self.new_fight()
        self.round = number

    def fall(self, name: str, *, by: str | None = None, dead: bool | None = None) -> None:
        """Logs repeat that someone is down. It is one fall, unless it turns into a death."""
        earlier = self.fallen.get(name.casefold())
        if earlier is None or (dead and not earlier.dead):
            self.fallen[name.casefold()] = self.add("down", actor=by, target=name, dead=dead)

    def found_down(self, name: str) -> None:
        """A death save or a condition shows a fall. An attack will show that it is over."""
        self.fall(name)
        self._dying.add(name)

    def is_down(self, name: str) -> bool:
        return name.casefold() in self.fallen

    def rise(self, name: str, kind: Kind = "up") -> None:
        if self.fallen.pop(name.casefold(), None) or kind == "respawn":
            self.add(kind, target=name)


@dataclass(frozen=True)
class Reader:
    name: str
    detect: Callable[[Source], bool]
    read: Callable[[Source, Draft], None]


def check_count(lines: int) -> None:
    if lines > MAX_LINES:
        raise TooLarge(f"The log has over {MAX_LINES:,} lines or messages. Split it by session.")


def parse_json(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return None


def dig(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def text_at(value: Any, *keys: str) -> str:
    found = dig(value, *keys)
    return found.strip() if isinstance(found, str) else ""


def list_at(value: Any, *keys: str) -> list[Any]:
    found = dig(value, *keys)
    return found if isinstance(found, list) else []


def number_at(value: Any, *keys: str) -> int | None:
    found = dig(value, *keys)
    if isinstance(found, str) and re.fullmatch(r"-?\d{1,14}", found.strip()):
        return int(found)
    if isinstance(found, int | float) and not isinstance(found, bool) and abs(found) < 1e15:
        return int(found)
    return None


def group_number(match: re.Match[str] | None, group: int | str = 1) -> int | None:
    return int(match[group]) if match and match[group] else None
