"""Writes a passage: the engine states the facts, and the model gives the key one its colour.

The model sees stand-ins for the names and no other text of the log, so a log cannot instruct it.
"""

import re
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING

from gm_agent.errors import ModelError
from gm_agent.logs import colour
from gm_agent.logs.beats import Beat, Step
from gm_agent.logs.prose import FIRST, SECOND, Lead, Person, Prose, moment
from gm_agent.logs.story import Passage
from gm_agent.logs.styles import Moment, Style
from gm_agent.logs.vocabulary import FIGHTERS, head

if TYPE_CHECKING:
    from gm_agent.llm.model import Message, Model

TRIES = 3
_STAND_INS = ("Oren", "Tam")


class Teller:
    def __init__(self, prose: Prose, model: "Callable[[], Model] | None") -> None:
        self.prose = prose
        self.warning: str | None = None
        self._model = model if prose.style.examples else None
        self._prefix = _prefix(prose.style)
        self._used = colour.Used(example.ending for example in prose.style.examples)

    def passage(self, beat: Beat) -> Passage:
        prose, added = self.prose, None
        sentences = prose.before(beat)
        if beat.key:
            lead = prose.lead(beat.key)
            added = self._colour(lead, beat.key)
            ending = f", {added}" if added else f". {prose.flourish(beat.key)}".rstrip()
            sentences.append(prose.say(lead) + ending)
        sentences += prose.after(beat) + prose.closing(beat.closes)
        ids = [event.id for event in beat.events]
        return Passage(
            " ".join(sentences), beat.kind, beat.fight, ids, "model" if added else "plain"
        )

    def _colour(self, lead: Lead, step: Step) -> str | None:
        if self._model is None:
            return None
        cast = self._cast(step)
        opening = self.prose.say(lead, cast)
        try:
            model = self._model()
            for _ in range(TRIES):
                cue = _cue(moment(step), self.prose.pick("theme"))
                like = self.prose.pick(f"like_{moment(step)}")
                pieces = model.stream(
                    [*self._prefix, ("user", cue)],
                    prefill=f"{opening}, {like}",
                    max_tokens=45,
                    temperature=0.6,
                )
                with closing(pieces):
                    kept = colour.keep(pieces, f"{opening}, {like}", step, cast, self._used)
                if kept:
                    return f"{like} {_recast(kept, cast)}"
        except ModelError as error:
            self._model, self.warning = None, f"The story is in plain prose. {error}"
        return None

    def _cast(self, step: Step) -> dict[str, Person]:
        cast: dict[str, Person] = {}
        for name, stand_in in zip((step[0].actor, step[0].target), _STAND_INS, strict=True):
            if not name or name in cast:
                continue
            person, kind = self.prose.person(name), head(name, FIGHTERS)
            if kind and Person(f"the {kind}", f"the {kind}") not in cast.values():
                stand_in = f"the {kind}"
            cast[name] = person if person in (FIRST, SECOND) else Person(stand_in, stand_in)
        return cast


def _prefix(style: Style) -> "list[Message]":
    """The same for every passage in a style, so that the server keeps it cached."""
    messages: list[Message] = [
        (
            "system",
            f"You are {style.voice}. Finish each moment of a fight with a short simile on the "
            "given theme, then one short remark. Add no action, number, weapon or person.",
        )
    ]
    for example in style.examples:
        told = f"{example.opening} {example.ending}"
        messages += [("user", _cue(example.moment, example.theme)), ("assistant", told)]
    return messages


def _cue(moment: Moment, theme: str) -> str:
    return f"Moment: {moment}. Theme: {theme}."


def _recast(text: str, cast: dict[str, Person]) -> str:
    """Put the log's names back, in one pass."""
    names = {p.subject.lower(): name for name, p in cast.items() if p not in (FIRST, SECOND)}
    if not names:
        return text
    return re.sub(rf"(?i)\b(?:{'|'.join(names)})\b", lambda m: names[m[0].lower()], text)
