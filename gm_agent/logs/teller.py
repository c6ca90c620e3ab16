"""Writes a passage. The model tells its key blow through play's writer, and the rest is written.

The model sees stand-ins for the names and no other text of the log, so a log cannot instruct it.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from gm_agent.base.errors import ModelError
from gm_agent.gm.narrator.writer import Writer, Writing
from gm_agent.logs import close_up, framing
from gm_agent.logs.beats import Beat
from gm_agent.logs.close_up import CloseUp, trimmed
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
        self._said = [reply for _, reply in style.examples]

    def passage(self, beat: Beat) -> Passage:
        prose, draft = self.prose, Writing()
        told, written = framing.before(prose, beat), list[str]()
        if beat.key:
            key, written = self._key(beat, draft)
            told += [*key, framing.aftermath(prose, beat)]
        told += framing.after(prose, beat) + framing.closing(prose, beat.closes)
        return Passage(
            " ".join(filter(None, told)),
            beat.kind,
            beat.fight,
            [event.id for event in beat.events],
            "model" if written else "plain",
            written,
            [Stopped(*each) for each in draft.stopped],
        )

    def _key(self, beat: Beat, draft: Writing) -> tuple[list[str], list[str]]:
        """The sentences that tell the key step, and which of them are the model's."""
        prose, step = self.prose, beat.key
        twist = beat.twists.get(step[0].id)
        if self._model and close_up.suits(step):
            blow = CloseUp(step, prose)
            fall_is_told = False
            try:
                fall_is_told = self._write(self._model(), blow, beat, draft)
            except ModelError as error:
                self._model, self.warning = None, f"The story is in plain prose. {error}"
            if written := [blow.cast.as_shown(trimmed(each)) or "" for each in draft.written]:
                told = [written[0], framing.weight(prose, step, twist), *written[1:]]
                if blow.fate and not fall_is_told:
                    told.append(f"{prose.say(prose.lead(step[1:]))}.")
                prose.armed(step[0])
                return told, written
        return [f"{prose.say(prose.lead(step, twist))}."], []

    def _write(self, model: "Model", blow: CloseUp, beat: Beat, draft: Writing) -> bool:
        """Returns whether the sentences tell of a fall."""
        check, event = self._check(), beat.key[0]
        twist = beat.twists.get(event.id)
        lead_in = self.prose.lead_in(twist)
        writer = Writer(
            model,
            fault=lambda sentence, before: blow.fault(sentence, before, self._said[-60:], check),
            opener=lambda draft: blow.opener(len(draft.written), lead_in),
            temperature=_TEMPERATURE,
        )
        is_heavy = blow.fate or event.outcome == "critical" or twist in ("hardest", "brink")
        model.prime(self._prefix)
        cue: Message = ("user", f"{blow.deed} {blow.result}")
        writer.write([*self._prefix, cue], draft, most=2 if is_heavy else 1)
        self._said += map(blow.own_words, draft.written)
        if not blow.fate or len(draft.written) < 2:
            return False
        last, fall = map(blow.cast.as_checked, (trimmed(draft.written[-1]), blow.result))
        return blow.was_begun(draft.written[-1]) or bool(check.covered(last, [fall]))
