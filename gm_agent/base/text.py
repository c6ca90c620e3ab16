"""Users' text: decoding it however it was saved, and reducing it to words or to a digest."""

import codecs
import hashlib
import re
import unicodedata

from gm_agent.base.errors import BadInput

# UTF-32 comes first: its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 65536
# Tabs, line ends, form feeds and the escapes of coloured logs are ordinary in text.
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_WINDOWS_1252 = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)
}


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16 or Windows-1252, with or without a BOM. Lines end in `\\n`."""
    wide = _wide_encoding(data)
    text = data.decode(wide, "replace") if wide else _narrow(data)
    text = text.rstrip("\x00\x1a")
    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample)) + sample.count("\ufffd") > max(2, len(sample) // 50):
        raise BadInput("The file holds binary data, not text. Save or export it as text.")
    # Joining files leaves a BOM at each seam.
    return (
        text.replace("\ufeff", "")
        .replace("\x00", "")
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace("\r", "\n")
    )


def words(text: str) -> list[str]:
    """Lower-case words without accents."""
    plain = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", plain))


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a BOM, the high byte of each space, digit and Latin letter gives UTF-16 away.
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 20 and min(even, odd) < max(even, odd) / 10:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _narrow(data: bytes) -> str:
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        # Byte by byte, so that UTF-8 with a Windows-1252 line pasted in keeps both.
        return data.decode("utf-8", "surrogateescape").translate(_WINDOWS_1252)
