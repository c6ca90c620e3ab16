"""Users' text: decoding it however it was saved, and reducing it to words, stems or a digest."""

import hashlib
import re
import unicodedata
from functools import lru_cache

import charset_normalizer
import snowballstemmer

from gm_agent.base.errors import BadInput

# The likeliest first. Left free, the library reads a short Windows-1252 file as Windows-1250.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "utf_16_le", "utf_16_be"]


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16 or Windows-1252, with or without a BOM. Lines end in `\\n`."""
    readings = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS)
    if not readings:
        raise BadInput(
            "The file holds binary data, or text that is not UTF-8, UTF-16 or Windows-1252. "
            "Save it as UTF-8 text."
        )
    text = str(min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding)))
    # Joining files leaves a BOM at each seam, and old editors pad the end.
    text = text.replace("\ufeff", "").replace("\x00", "").rstrip("\x1a")
    return re.sub(r"\r\r?\n|\r", "\n", text)


def words(text: str) -> list[str]:
    """Lower-case words without accents."""
    plain = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", plain))


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """What a lower-case word shares with its other forms: `rest` for `resting` and `rests`."""
    stemmer = snowballstemmer.stemmer("english")  # One each: it is not thread-safe.
    return str(stemmer.stemWord(word))


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
