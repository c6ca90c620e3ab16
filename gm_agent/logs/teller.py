"""Writes a passage: the engine states the facts, and the model gives the key one its colour.

The model sees stand-ins for the names and no other text of the log, so a log cannot instruct it.
"""

from collections.abc import Callable, Generator
from contextlib import closing
from itertools import chain, islice
from typing import TYPE_CHECKING

from gm_agent.base.errors import ModelError
from gm_agent.base.sentences import sentences, split, without_reasoning
from gm_agent.logs import colour, stand_ins
from gm_agent.logs.beats import Beat, Step
from gm_agent.logs.prose import Lead, Prose, moment
from gm_agent.logs.story import Passage, Stopped

if TYPE_CHECKING:
    from gm_agent.gm.check import Check
    from gm_agent.models.model import Message, Model

TRIES = 3


class Teller:
    def __init__(
        self, prose: Prose, model: "Callable[[], Model] | None", check: "Callable[[], Check]"
    ) -> None:
        self.prose, self._check = prose, check
        self.warning: str | None = None
        style = prose.style
        self._model = model if style.brief else None
        # The same for every passage in a style, so that the server keeps it cached.
        self._prefix: list[Message] = [("system", style.brief)]
        for cue, reply in style.examples:
            self._prefix += [("user", cue), ("assistant", reply)]
        self._said: list[str] = []
        self._examples = [sentence for _, reply in style.examples for sentence in split(reply)]

    def passage(self, beat: Beat) -> Passage:
        prose = self.prose
        told, written, stopped = prose.before(beat), list[str](), list[Stopped]()
        if beat.key:
            lead = prose.lead(beat.key, beat.twists.get(beat.key[0].id))
            written = self._colour(lead, beat.key, stopped)
            told += [f"{prose.say(lead)}.", *(written or [prose.flourish(beat.key)])]
        told += prose.after(beat) + prose.closing(beat.closes)
        text, ids = " ".join(filter(None, told)), [event.id for event in beat.events]
        return Passage(
            text, beat.kind, beat.fight, ids, "model" if written else "plain", written, stopped
        )

    def _colour(self, lead: Lead, step: Step, stopped: list[Stopped]) -> list[str]:
        if self._model is None:
            return []
        cast = stand_ins.cast(step, self.prose)
        statement = f"{self.prose.say(lead, cast)}."
        names = {name: person.subject for name, person in cast.items()}
        try:
            model = self._model()
            model.prime(self._prefix)
            for _ in range(TRIES):
                kept: list[str] = []
                start = self.prose.say(
                    Lead(self.prose.pick(f"start_{moment(step)}"), step[-1]), cast
                )
                with closing(self._write(model, statement, start)) as written:
                    for sentence in islice(written, 2):
                        facts = colour.facts(step, names, statement, self._said[-40:])
                        reason = colour.fault(sentence, facts, self._check()) or self._copied(
                            sentence, start
                        )
                        shown = stand_ins.recast(sentence, cast, self.prose)
                        if reason or shown is None:
                            stopped.append(Stopped(sentence, reason or "needs the third person"))
                            break
                        self._said.append(sentence.removeprefix(start))
                        kept.append(shown)
                if kept:
                    return kept
        except ModelError as error:
            self._model, self.warning = None, f"The story is in plain prose. {error}"
        return []

    def _write(self, model: "Model", statement: str, start: str) -> Generator[str, None, None]:
        cue = f"{statement} ({self.prose.pick('theme')})"
        pieces = model.stream(
            [*self._prefix, ("user", cue)], prefill=start, max_tokens=48, temperature=0.7
        )
        with closing(pieces):
            if model.capable:  # It may reason aloud first, or not take up the opening.
                rest = without_reasoning("".join(pieces)).strip().removeprefix(start).strip()
                yield from split(rest if rest[:1].isupper() else f"{start} {rest}")
            else:
                yield from sentences(chain([start], pieces))

    def _copied(self, sentence: str, start: str) -> str | None:
        own = sentence.removeprefix(start).strip(" .!").lower()
        return "copies an example" if any(own in e.lower() for e in self._examples) else None
