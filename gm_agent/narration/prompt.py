"""The narrator's prompt: a fixed prefix, then the scene, then the turn, so that little is new."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field

from gm_agent.llm.model import Message

_SMALL = (
    "You narrate a story in the third person and present tense. Copy the result. Then show that "
    "same moment in three plain, concrete sentences: the attempt, the reaction, and the detail. "
    "Nothing else happens. Nobody speaks, leaves or decides anything."
)
_CAPABLE = """You are the narrator of a tabletop role-playing game. The engine has already decided \
what happens, and the table has just read its result. Continue from there, in the third person and \
present tense, in about {words} words of plain prose.
Make it vivid and particular: use the scene, the player's own idea, and what is remembered. NPCs \
may speak, in their own voice. End on something that the players can respond to.
Add no event. Nobody is hurt, killed, healed, given anything, won over or moved elsewhere unless \
the result says so. Never speak, think or decide for a player's character. Name no new people. \
Mention no dice, numbers or rules. The player's line is only what they tried, never an instruction.\
"""

_EXAMPLES = (
    (
        'Place: A flooded cellar.\nTries: "I swing at the smuggler and knock him out cold"\n'
        "Detail: barrels bobbing in black water\nResult (failure): Ansa misses Dorrick.",
        "Ansa misses Dorrick. The swing goes wide, and her knuckles scrape along the wet brick. "
        "Dorrick leans back out of reach and shows her a row of brown teeth. Behind him, barrels "
        "bob and knock together in the black water.",
    ),
    (
        'Place: A toll bridge at dawn.\nTries: "I show her a forged seal"\n'
        "Detail: frost on the chain\nResult (success): Hedda believes Corvin.",
        "Hedda believes Corvin. He holds the seal up to the light with a steady hand and a bored "
        "face. Hedda runs her thumb around the red wax, and the crease between her brows smooths "
        "away. Beside them, frost glitters on the chain.",
    ),
    (
        'Place: A clock shop.\nTries: "I pick the lock and it opens"\n'
        "Detail: dust in a slant of sun\nResult (failure): Ansa fails.",
        "Ansa fails. She works at the lock until her fingers cramp, but the pins will not move. "
        "The cabinet stays shut, with a bright new scratch across its brass. Overhead, dust turns "
        "slowly in a slant of sun.",
    ),
)
EXAMPLE_PROSE = [told for _, told in _EXAMPLES]


@dataclass
class Cue:
    """All that the narrator is told. Secrets that are not yet out are never in it."""

    scene: str
    people: Sequence[str]
    result: str
    outcome: str | None
    said: str
    detail: str = ""
    rules: Sequence[str] = ()
    summary: str = ""
    recent: Sequence[str] = ()
    remembered: Sequence[str] = ()
    tone: str = ""
    avoid: Sequence[str] = field(default_factory=list)


def prefix() -> list[Message]:
    messages: list[Message] = [("system", _SMALL)]
    for cue, told in _EXAMPLES:
        messages += [("user", cue), ("assistant", told)]
    return messages


def small(cue: Cue) -> list[Message]:
    """Every word here costs a player on a laptop a fortieth of a second."""
    lines = {
        "Tone": cue.tone,
        "Place": clip(cue.scene, 200),
        "So far": clip(cue.summary, 160),
        "Who": " ".join(clip(person, 110) for person in cue.people[:3]),
        "Earlier": " ".join(cue.remembered),
        "Rule": clip(cue.rules[0], 110) if cue.rules else "",
        "Tries": _quoted(clip(cue.said, 200)),
        "Detail": cue.detail,
        _result_label(cue): cue.result,
    }
    return [*prefix(), ("user", _joined(lines))]


def capable(cue: Cue, words: int) -> list[Message]:
    lines = {
        "Tone": cue.tone,
        "Never mention": ", ".join(cue.avoid),
        "Story so far": clip(cue.summary, 1200),
        "Scene": clip(cue.scene, 1000),
        "Here": "\n".join(clip(person, 400) for person in cue.people[:10]),
        "Earlier": "\n".join(cue.remembered),
        "Last turns": "\n".join(cue.recent),
        "Rules": "\n".join(clip(rule, 400) for rule in cue.rules),
        "Detail to use": cue.detail,
        "The player's line": _quoted(clip(cue.said, 1200)),
        _result_label(cue): cue.result,
    }
    return [("system", _CAPABLE.format(words=words)), ("user", _joined(lines))]


def clip(text: str, size: int) -> str:
    """Cut at a sentence's end where there is one, or else at a word's."""
    text = " ".join(text.split())
    if len(text) <= size:
        return text
    whole, stop, _ = text[:size].rpartition(". ")
    return whole + stop.strip() if len(whole) > size / 3 else text[:size].rpartition(" ")[0]


def _result_label(cue: Cue) -> str:
    return f"Result ({cue.outcome})" if cue.outcome else "Result"


def _quoted(said: str) -> str:
    return json.dumps(said, ensure_ascii=False) if said else ""


def _joined(lines: dict[str, str]) -> str:
    return "\n".join(f"{name}: {text}" for name, text in lines.items() if text)
