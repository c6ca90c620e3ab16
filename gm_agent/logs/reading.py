"""From a file's bytes to a `Log`: limits, the format, one spelling for each name, and fights."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping

from gm_agent.base.errors import BadInput, TooLarge
from gm_agent.logs import clock
from gm_agent.logs.events import Event, Log
from gm_agent.logs.readers import (
    avrae,
    foundry,
    foundry_text,
    lonelog,
    nexus,
    notes,
    roll20,
    roll20_paste,
    session,
    sheet,
)
from gm_agent.logs.readers.base import Draft, Reader, Source

MAX_BYTES = 64 * 2**20
LONGEST_NAME = 60
FIGHT_GAP = 3600
"""Seconds of quiet that end a fight, where no rounds are counted."""

# The most distinctive first. One that finds no combat gives way to the next.
READERS = (
    session.READER,
    foundry.READER,
    roll20.READER,
    avrae.READER,
    foundry_text.READER,
    sheet.READER,
    nexus.READER,
    lonelog.READER,
    roll20_paste.READER,
    notes.READER,
)
_CHATS = (foundry.READER, foundry_text.READER, roll20.READER)
FORMATS = tuple(dict.fromkeys(reader.name for reader in READERS))

_NOT_TEXT = {
    b"%PDF": "a PDF. Copy its text into a file",
    b"\x89PNG": "a picture. Paste the log as text",
    b"\xff\xd8\xff": "a picture. Paste the log as text",
    b"GIF8": "a picture. Paste the log as text",
    b"\xd0\xcf\x11\xe0": "an old or locked Office file. Save it as xlsx or CSV",
    b"\x1f\x8b": "compressed. Unpack it first",
    b"SQLite format": "a database. Export the log from it",
    b"{\\rtf": "rich text. Save it as plain text",
}


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise TooLarge(f"The log is over the limit of {MAX_BYTES >> 20} MB. Split it by session.")


def read_log(
    data: bytes | str,
    *,
    format: str | None = None,
    secrets: bool = False,
    columns: Mapping[str, str] | None = None,
    corrections: Mapping[int, str] | None = None,
    helper: Callable[[Draft], dict[int, str]] | None = None,
) -> Log:
    """Read a log. `secrets` lets whispers and hidden HP in.

    `columns` maps roles to a spreadsheet's headers, as in `{"actor": "Who"}`. In notes,
    `corrections` are read in place of the lines with those numbers, and `helper` may offer more.
    """
    check_size(len(data))
    source = Source(data.encode(errors="replace") if isinstance(data, str) else data)
    recognised, cautions, failures = None, list[str](), list[str]()
    for reader in _candidates(source, "sheet" if columns else format):
        draft = Draft(secrets, columns or {}, helper=helper)
        draft.rewritten = {line: (text, "user") for line, text in (corrections or {}).items()}
        reader.read(source, draft)
        if any(event.kind != "roll" for event in draft.events) or (
            draft.events and reader is not notes.READER and not recognised
        ):
            _spell_names(draft.events)
            _number_fights(draft.events)
            if stray := set(corrections or ()) - {each.line for each in draft.readings}:
                raise BadInput(f"Only lines of notes can be corrected, and {min(stray)} is none.")
            unread = sorted(draft.unread)
            return Log(
                reader.name, draft.events, unread, draft.hidden, draft.cautions, draft.readings
            )
        if reader is notes.READER:
            failures = draft.cautions
        else:
            recognised, cautions = recognised or reader.name, cautions or draft.cautions
            if draft.hidden or reader in _CHATS:
                break  # Another reader would take whispers and table talk for notes.
    if recognised:
        advice = cautions[0] if cautions else "Export the part with the fight."
        raise BadInput(
            f"This looks like a log of the {recognised} format, but I can read no attack, damage "
            f"or roll in it that is not secret. {advice}"
        )
    if not source.is_json and (headers := sheet.unknown_headers(source)):
        raise sheet.no_columns(headers)
    raise BadInput(
        "This is not a combat log that I can read: I find too few attacks, damage or falls. "
        'Give an export from a supported tool, or notes such as "Juno hits Bruiser for 5".'
        + "".join(f" {caution}" for caution in failures)
    )


def rename(log: Log, new_names: Mapping[str, str]) -> None:
    """All at once, so that two may swap. A fighter given another's name is merged into them."""
    known = {name.casefold(): name for name in log.fighters}
    wanted = {_tidy(old).casefold(): _tidy(new) for old, new in new_names.items()}
    for old, new in new_names.items():
        if _tidy(old).casefold() not in known:
            some = ", ".join(log.fighters[:12])
            raise BadInput(f"No fighter is called {old[:LONGEST_NAME]!r}. The log has: {some}.")
        if not _tidy(new) or len(new) > LONGEST_NAME:
            raise BadInput(f"Give {_tidy(old)} a new name of 1 to {LONGEST_NAME} characters.")
    staying = {key: name for key, name in known.items() if key not in wanted}
    names = {known[old]: staying.setdefault(new.casefold(), new) for old, new in wanted.items()}
    for event in log.events:
        event.actor = names.get(event.actor or "", event.actor)
        event.target = names.get(event.target or "", event.target)


def _candidates(source: Source, format: str | None) -> list[Reader]:
    if format is not None and format not in FORMATS:
        raise BadInput(f"There is no format '{format[:40]}'. Choose from: {', '.join(FORMATS)}.")
    if sheet.is_workbook(source):
        return [sheet.READER]
    for magic, what in _NOT_TEXT.items():
        if source.data.startswith(magic):
            raise BadInput(f"This is not a combat log: the file is {what}.")
    if source.is_html and "chatlog__" in source.head:
        raise BadInput("This is a Discord chat saved as HTML. Export it again as JSON or text.")
    if not source.text.strip():
        raise BadInput("The log is empty. Give a file with the fight in it, or its text.")
    if format is None:
        return [reader for reader in READERS if reader.detect(source)]
    named = [reader for reader in READERS if reader.name == format]
    return [reader for reader in named if reader.detect(source)] or named[-1:]


def _tidy(name: str) -> str:
    printable = "".join(c for c in " ".join(name[:400].split()) if c.isprintable())
    return unicodedata.normalize("NFC", printable)[:LONGEST_NAME].strip()


def _key(name: str) -> str:
    return unicodedata.normalize("NFKC", _tidy(name)).casefold()


def _spell_names(events: list[Event]) -> None:
    """ "juno" and "JUNO" are Juno."""
    seen = Counter(name for event in events for name in (event.actor, event.target) if name)
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for name, count in seen.items():
        spellings[_key(name)][_tidy(name)] += count
    best = {
        key: max(counts, key=lambda s: (not s.islower() and not s.isupper(), counts[s]))
        for key, counts in spellings.items()
    }
    names = {name: best[_key(name)] or None for name in seen}
    weapons = {weapon: _tidy(weapon) or None for weapon in {e.weapon for e in events} if weapon}
    for event in events:
        event.actor, event.target = names.get(event.actor or ""), names.get(event.target or "")
        event.weapon = weapons.get(event.weapon or "")


def _number_fights(events: list[Event]) -> None:
    times = clock.seconds(event.time for event in events)
    last_blow = max((i for i, e in enumerate(events) if e.kind in ("attack", "damage")), default=0)
    fight, fought, before = 1, False, None
    for index, event in enumerate(events):
        now = times.get(event.time or "")
        # Play by post leaves days between turns, so counted rounds outrank the clock.
        quiet = now and before and now - before > FIGHT_GAP and not event.round
        if fought and index <= last_blow and (event.opens or (quiet and event.kind != "respawn")):
            fight, fought = fight + 1, False
        if event.kind != "respawn":
            before = now or before
        is_stray = event.kind == "damage" and not (event.actor or event.target)
        fought = fought or (event.kind in ("attack", "damage") and not is_stray)
        event.id, event.fight = index + 1, fight
