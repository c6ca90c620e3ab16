"""Keeps users' text as text in Markdown."""

import re

# Beyond the syntax itself: @mentions, and what would turn a name into a link.
_SPECIAL = re.compile(r"[\\`*_\[\]<>|~#&@$]|:(?=//)|(?<=www)\.|^[-+=]", re.I)
_NUMBERED = re.compile(r"^(\d+)([.)])")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def escaped(text: str) -> str:
    line = " ".join(_CONTROL.sub(" ", text).split())
    return _NUMBERED.sub(r"\1\\\2", _SPECIAL.sub(r"\\\g<0>", line))
