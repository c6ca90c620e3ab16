"""The openly licensed books that the suite reads. They are fetched, and never shipped."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

import httpx2

from gm_agent.base.errors import NotFound


@dataclass(frozen=True)
class Source:
    repo: str
    commit: str
    file: str
    sha256: str


SOURCES = {
    "blades": Source(
        "amazingrando/blades-in-the-dark-srd-content",
        "f141ed2c4ed8061b6833a57e37a314a03e4166ce",
        "Blades-in-the-Dark-SRD.md",
        "25a43a32ebccee0d5708ac6c0021c2755f9701b6d3ad8eb5241bb46785f47cfd",
    ),
    "fifth": Source(
        "BTMorton/dnd-5e-srd",
        "bf6ac2ae7e778397ca7326ca991706daf70c13c2",
        "5esrd.md",
        "94908ce2e2a012bf039c5e3b0cafc836184493aaf5997be69e0fe35f048ff2b3",
    ),
    "fate-accelerated": Source(
        "fate-srd/fate-srd-content",
        "93ed848e723f31b4994b466b7241011ba24be885",
        "source/fate-accelerated-SRD.html",
        "35e66d6cae993216dcaa6cff867d32d96b485c8e436d00f75f57649ee9e871f0",
    ),
    "mausritter": Source(
        "isaacwilliams/mausritter-web",
        "11bf99d42a528a0f5e53eaf72a1559ed9dd952a6",
        "srd/mausritter-srd-2.3.1.md",
        "06a68c16125dad61d8734725ea123d43e178eae14e53bafd764792853e9a1677",
    ),
    "tricube-tales": Source(
        "farirpgs/fari-community",
        "d347b7d1b72f4d59dba46869787c0a939639d770",
        "public/catalog/creators/zadmar-games/tricube-tales/index.md",
        "bcb6fc44ee4edc4e6e83f69fcf077e3359268d7628506482dc11398acc958a5a",
    ),
}


def find(book: str, cache: Path) -> Path:
    """One of `SOURCES`, or else the file of that name, with any ending, in `GM_EVAL_BOOKS`."""
    if book in SOURCES:
        return fetch(SOURCES[book], cache)
    folder = Path(os.environ.get("GM_EVAL_BOOKS", "."))
    for path in sorted(folder.glob("*")):
        if path.is_file() and book in (path.stem, path.name):
            return path
    raise NotFound(f"There is no book {book} in {folder}. Set GM_EVAL_BOOKS to its folder.")


def fetch(source: Source, cache: Path) -> Path:
    """From the folder `GM_EVAL_BOOKS` if that is set, and otherwise downloaded once."""
    folder = os.environ.get("GM_EVAL_BOOKS")
    path = Path(folder or cache / "eval-books") / Path(source.file).name
    if path.is_file():
        return path
    url = f"https://raw.githubusercontent.com/{source.repo}/{source.commit}/{source.file}"
    advice = f"Save {url} in a folder, and set GM_EVAL_BOOKS to that folder."
    if folder:
        raise NotFound(f"There is no {path}. {advice}")
    try:
        data = httpx2.get(url, timeout=30, follow_redirects=True).raise_for_status().content
    except httpx2.HTTPError as error:
        raise NotFound(f"Cannot download {source.file}. {advice}") from error
    if hashlib.sha256(data).hexdigest() != source.sha256:
        raise NotFound(f"The download of {source.file} arrived changed. {advice}")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path
