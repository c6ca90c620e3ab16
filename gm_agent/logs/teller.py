"""Writes a beat. The model tells its key blow through play's writer, and the rest is written.

The model sees stand-ins for the names and no other text of the log, so a log cannot instruct it.
"""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from gm_agent.base.errors import ModelError
from gm_agent.gm.narrator.writer import Writer, Writing
from gm_agent.logs import close_up, framing
from gm_agent.logs.beats import Beat, Step
from gm_agent.logs.close_up import CloseUp
from gm_agent.logs.prose import Prose
from gm_agent.logs.story import Passage, Stopped

if TYPE_CHECKING:
    from gm_agent.gm.check import Check
    from gm_agent.models.model import Message, Model

_TEMPERATURE = 0.6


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
        self._payoff = ""

    def passages(self, beat: Beat) -> Iterator[Passage]:
        """One, after the fight's title if it is the first, and before its verdicts if the last."""
        prose, draft = self.prose, Writing()
        ids = [event.id for event in beat.events]
        told, written = list[str](), list[str]()
        if beat.kind == "opening":
            title, hook, self._payoff = framing.arc(prose, beat)
            if title:
                yield Passage(title, "title", beat.fight, ids[:1], "plain")
            told.append(hook or prose.once("opening"))
        told += framing.before(prose, beat)
        if beat.key:
            written = self._written(beat.key, draft)
            remark = framing.remarks(prose, beat, beat.key)
            # The model never tells a fall.
            left = beat.key[1:] if written else beat.key
            rest = f"{prose.say(prose.lead(left, remarked=bool(remark)))}." if left else ""
            told += [*written, rest, remark]
        told += framing.after(prose, beat)
        told.append(framing.result(prose, beat))
        closing = framing.honours(prose, beat) if beat.closes else []
        payoff = self._payoff if beat.closes else ""
        text = " ".join(filter(None, told if payoff else told + closing))
        stopped = [Stopped(*each) for each in draft.stopped]
        by_model = bool(written)
        yield Passage(
            text, beat.kind, beat.fight, ids, "model" if by_model else "plain", written, stopped
        )
        if payoff:
            self._payoff = ""
            for text in filter(None, (" ".join(closing), payoff)):
                yield Passage(text, "verdict", beat.fight, [e.id for e in beat.closes], "plain")

    def _written(self, step: Step, draft: Writing) -> list[str]:
        if not (self._model and close_up.suits(step)):
            return []
        blow = CloseUp(step, self.prose)
        try:
            model, check = self._model(), self._check()
            writer = Writer(
                model,
                fault=lambda sentence, _: blow.fault(sentence, self._said, check),
                opener=lambda _: blow.opener(),
                mended=blow.mended,
                temperature=_TEMPERATURE,
            )
            model.prime(self._prefix)
            writer.write([*self._prefix, ("user", blow.cue)], draft, most=1, curt=1)
        except ModelError as error:
            self._model, self.warning = None, f"The story is in plain prose. {error}"
        if draft.written:
            self._said.append(blow.own_words(draft.written[0]))
            self.prose.armed(step[0])
        return [blow.shown(each) for each in draft.written]
