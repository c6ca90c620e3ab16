"""Finds the character card in a PNG's text chunks."""

import base64
import struct
import zlib

from gm_agent.base.errors import BadInput

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_KEYWORDS = (b"ccv3", b"chara")
"""V3's, which wins if both are there, and V2's."""


def card_in(data: bytes) -> bytes:
    damaged = BadInput("The PNG is damaged or cut short. Download the card again.")
    found, at, kind = {}, len(SIGNATURE), b""
    while kind != b"IEND":
        if at + 12 > len(data):
            raise damaged
        size, kind = struct.unpack_from(">I4s", data, at)
        end = at + 8 + size
        if kind == b"tEXt":
            if data[end : end + 4] != struct.pack(">I", zlib.crc32(data[at + 4 : end])):
                raise damaged
            keyword, _, text = data[at + 8 : end].partition(b"\0")
            found[keyword.lower()] = text
        at = end + 4
    if not (keyword := next((each for each in _KEYWORDS if each in found), b"")):
        raise BadInput(
            "The PNG is only a picture, with no character card in it. "
            "Chat apps and image editors strip cards, so use the original file."
        )
    try:
        return base64.b64decode(found[keyword])
    except ValueError:
        raise damaged from None
