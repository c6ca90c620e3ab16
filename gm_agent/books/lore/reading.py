"""Tells what a file of lore is by its content, and holds it to the limits."""

import json
from pathlib import Path, PurePath

from gm_agent.base.errors import BadInput, TooLarge
from gm_agent.base.files import read_bounded
from gm_agent.base.text import decode
from gm_agent.books.lore import cards, notes, png
from gm_agent.books.lore.lorebook import (
    MAX_BYTES,
    MAX_JSON,
    MAX_PASSAGES,
    MAX_PROSE,
    Figure,
    Lorebook,
)
from gm_agent.books.lore.prose import Sieve, as_name
from gm_agent.tools.world.past import Subject


def read_file(path: Path) -> Lorebook:
    return read(path.name, read_bounded(path, MAX_BYTES))


def read(filename: str, data: bytes) -> Lorebook:
    file, sieve = PurePath(filename), Sieve()
    try:
        title, subjects = _subjects(file.suffix.lower(), data, sieve)
        _require_some(subjects, sieve)
    except BadInput as error:
        raise type(error)(f"{as_name(file.name) or 'Lore'}: {error}") from None
    return Lorebook(
        title=title or as_name(file.stem) or "Lore",
        people=[each for each in subjects if isinstance(each, Figure)],
        facts=[each for each in subjects if not isinstance(each, Figure)],
        left_out=sieve.left_out,
    )


def _subjects(ending: str, data: bytes, sieve: Sieve) -> tuple[str, list[Subject]]:
    if len(data) > MAX_BYTES:
        raise TooLarge(f"A file of lore is at most {MAX_BYTES // 1_000_000} MB. Check the file.")
    if data.startswith(png.SIGNATURE):
        data, ending = png.card_in(data), ".json"
    elif ending == ".png":
        raise BadInput("It is not a PNG. Use the card's original file, or its JSON.")
    elif data.startswith((b"PK\x03\x04", b"%PDF", b"RIFF", b"\xff\xd8\xff")):
        raise BadInput("Lore is JSON, PNG or Markdown. Export it as one of those.")
    if len(data) > MAX_JSON:
        raise TooLarge(f"Its text is over {MAX_JSON // 1_000_000} MB. Split it.")
    text = decode(data) if data else ""
    if ending != ".json" and not text.lstrip().startswith("{"):
        if len(text) > MAX_PROSE:
            raise TooLarge(f"It has over {MAX_PROSE:,} characters of lore. Split it.")
        return "", notes.read(text, sieve)
    try:
        found = json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise BadInput(f"The JSON is damaged{where}. Export it again.") from None
    return cards.read(found, sieve)


def _require_some(subjects: list[Subject], sieve: Sieve) -> None:
    if (count := sum(len(each.passages) for each in subjects)) > MAX_PASSAGES:
        raise TooLarge(f"It has {count:,} passages, and the limit is {MAX_PASSAGES:,}. Split it.")
    if not subjects:
        why = ", only game numbers or instructions" if sieve.left_out else ""
        raise BadInput(f"It has no people or facts{why}. Choose another file.")
