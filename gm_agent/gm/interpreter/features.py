"""What the reader notices of a marked line: where it could divide, and the terms of each part."""

import re
from collections.abc import Sequence
from itertools import pairwise

from gm_agent.base.text import stem
from gm_agent.gm.asking import is_question
from gm_agent.gm.interpreter.marking import MARK, nameless
from gm_agent.gm.interpreter.step import SPEECH

_JOINT = re.compile(
    r'(?i)(?<!\bmr\.)(?<=[.!?;,:"”])\s+'
    r'|\s+(?=["“]|(?:and|then|before|but|so|while|also|i|can|what|how|is)\b)'
)
_STOPS = (".", ",", "?", "!", '"')
_A_TAG = 3
"""Words beside a speech, such as "I say quietly"."""
_LINKS = ("and", "then", "i", "we", "so", "ok")
_TELLING = ("?", '"', "you", "i", "<person>", "<way>", "ask", "tell")
"""Who is speaking to whom shows in these, wherever they stand."""


def joints(line: str) -> list[int]:
    """Where a new part could start. A speech in quotation marks is never divided."""
    whole = [found.span() for pattern in (SPEECH, MARK) for found in pattern.finditer(line)]
    found = (j for j in _JOINT.finditer(line) if not any(a < j.start() < b for a, b in whole))
    return [joint.end() for joint in found if joint.start() > 0 and joint.end() < len(line)]


def is_beside_a_speech(line: str, at: int) -> bool:
    """Whether a speech starts or ends here, and what is beside it is more than "I say"."""
    before, after = line[:at].rstrip(), line[at:]
    ends, starts = before.endswith(('"', "”")), after.startswith(('"', "“"))
    outside = " ".join(SPEECH.split(after if ends else before)[::2])
    spoken = " ".join(SPEECH.findall(line))
    return (ends or starts) and min(len(outside.split()), len(spoken.split())) > _A_TAG


def is_a_turn(line: str, at: int) -> bool:
    """Whether a line turns here from a question to a deed or back, or to its next deed."""
    before, after = line[:at].rstrip(), line[at:]
    if after.lower().startswith("then i ") and before.endswith((".", ",")):
        return True
    if before.endswith("?"):
        return not is_question(after) and len(after.split()) > 1
    return before.endswith((".", ",")) and is_question(after.replace("?", ""))


def of_joints(line: str, setting: Sequence[str]) -> dict[int, list[str]]:
    """The terms of each joint, under its position."""
    at = [0, *joints(line), len(line)]
    clauses = [_kinds(line[start:end]) or [""] for start, end in pairwise(at)]
    return {at[n]: _of_joint(clauses[:n], clauses[n:], setting) for n in range(1, len(clauses))}


def of_part(part: str, setting: Sequence[str], *, first: bool, last: bool) -> list[str]:
    kinds, said = _kinds(part), _tokens(nameless(part))
    core = [token for token in kinds if token not in ".,!"] or [""]
    pairs = [*pairwise(["^", *core, "$"]), *pairwise(said)]
    while core[1:] and core[0] in _LINKS:
        core = core[1:]
    place = f"{first} {last}"
    terms = {"", *kinds, *said, *map(" ".join, pairs), f"at:{place}", f"long:{_size(core)}"}
    terms |= {f"verb:{core[0]}", f"verb:{' '.join(core[:2])}"}
    terms |= {f"{core[0]} on {token}" for token in core if token.startswith("<")}
    terms |= {f"{each}:{t}" for each in setting for t in ("", place, *set(_TELLING) & set(core))}
    if SPEECH.search(part):
        terms |= {f"deed:{token}" for token in _kinds(SPEECH.sub(" speech ", part))}
    return sorted(terms)


def _of_joint(
    before: Sequence[list[str]], after: Sequence[list[str]], setting: Sequence[str]
) -> list[str]:
    left, right = before[-1], after[0]
    seam = f"{left[-1] if left[-1] in _STOPS else ''}|{right[0]}"
    terms = {"", seam, f"{left[0]} then {right[0]}", f"ends:{left[-1]} {right[-1]}"}
    terms |= {f"{each}:{term}" for each in setting for term in ("", seam)}
    for side, clause, clauses in (("left", left, before), ("right", right, after)):
        every = [token for each in clauses for token in each]
        terms |= {f"{side}:{token}" for token in clause}
        terms |= {f"{side} opens:{' '.join(clause[:size])}" for size in (1, 2, 3)}
        terms |= {f"{side} ends:{' '.join(clause[-size:])}" for size in (1, 2)}
        terms |= {f"{side} has:{token}" for token in every if token in _TELLING}
        terms |= {f"{side} long:{_size(every)}", f"{side} only:{len(clauses) == 1}"}
    return sorted(terms)


def _kinds(text: str) -> list[str]:
    """Its tokens, with each name's kind in place of the name."""
    return _tokens(MARK.sub(lambda mark: "i" if mark[1] == "hero" else f"<{mark[1]}>", text))


def _tokens(text: str) -> list[str]:
    text = re.sub("['’]", "", re.sub("[“”]", '"', text.lower()))
    return [stem(token) for token in re.findall(r'<\w+>|\w+|[?"!,.]', text)]


def _size(tokens: Sequence[str]) -> int:
    return min(len(tokens).bit_length(), 5)
