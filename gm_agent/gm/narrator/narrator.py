"""Tells a turn: the player's idea playing out, and then whatever that prose leaves unsaid."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from gm_agent.base.errors import ModelError
from gm_agent.base.phrases import mentions
from gm_agent.gm import examples
from gm_agent.gm.check import Check, Facts
from gm_agent.gm.narrator import cue, openers, reading
from gm_agent.gm.narrator.moment import Moment
from gm_agent.gm.narrator.writer import Draft, Writer
from gm_agent.models.model import Model
from gm_agent.tools import events as ev
from gm_agent.tools import statement

SENTENCES = {"short": 1, "normal": 2, "long": 3}
"""At most. A capable model may write twice as many."""


@dataclass
class Telling(Draft):
    text: str = ""
    failure: ModelError | None = None


@dataclass
class Narrator:
    moment: Moment
    on_text: Callable[[str], None]
    """Gets the telling piece by piece, and the pieces add up to its text."""
    telling: Telling = field(default_factory=Telling)

    def plainly(self) -> None:
        self.show(statement.plain(self.moment.events, self.moment.state))

    def in_prose(self, model: Model, check: Check, main: ev.Resolved) -> None:
        before, result, after = self.moment.parts
        self.show(statement.story(before))
        try:
            self._write(model, check, main)
            if self.telling.written:
                result = self._unsaid(result, check)
        except ModelError as error:
            self.telling.failure = error
        self.show(statement.story(result), " " if self.telling.written else "\n\n")
        self.show(statement.story(after))
        if not self.telling.text:
            self.plainly()

    def show(self, text: str, gap: str = "\n\n") -> None:
        if text:
            piece = (gap if self.telling.text else "") + text
            self.telling.text += piece
            self.on_text(piece)

    def _write(self, model: Model, check: Check, main: ev.Resolved) -> None:
        moment, written = self.moment, self.telling.written
        most = 1 if main.move == "pause" else SENTENCES[moment.length]
        most *= 2 if model.capable else 1
        only_the_try = most > 1 and not model.capable
        most = 1 if only_the_try and moment.needs_only_the_try else most
        facts = reading.facts(main, moment.events, moment.state)
        known = " ".join((facts.known, moment.said, moment.summary, *moment.remembered))
        here = f"{known} {facts.statement}"
        borrowed = [prop for prop in examples.props("narrator") if not mentions(here, prop)]
        facts = replace(
            facts,
            known=known,
            own_words=moment.idea,
            banned=[*moment.avoid, *reading.banned(moment.adventure, moment.state), *borrowed],
            earlier=[*moment.earlier, *examples.replies("narrator")],
        )
        messages = cue.messages(moment, main, roomy=model.capable, sentences=most)
        model.prime(examples.prefix("narrator"))
        writer = Writer(
            model,
            fault=lambda sentence, before: check.fault(sentence, facts, before),
            opener=lambda _: self._opener(facts, main),
            on_sentence=lambda sentence: self.show(sentence, " " if written else "\n\n"),
        )
        writer.write(messages, self.telling, most=most, try_first=only_the_try)

    def _opener(self, facts: Facts, main: ev.Resolved) -> str:
        moment, telling = self.moment, self.telling
        if len(telling.written) != 1:
            return "" if telling.written else openers.deed(moment.idea, facts, blow=main.attack)
        variety = len(moment.said) + len(moment.earlier) + len(telling.stopped)
        at_odds = any(who.id == main.target for who in moment.state.standing("foe"))
        return openers.reaction(
            facts, variety, attack=main.attack, sways=moment.sways, at_odds=at_odds
        )

    def _unsaid(self, result: list[ev.Event], check: Check) -> list[ev.Event]:
        """The engine's statements that the prose does not cover."""
        whole = self.moment.is_paid_off or len(self.telling.written) > 1
        told = [e for e in statement.summed_up(result) if not (whole and self._is_on_the_card(e))]
        covered = check.covered(" ".join(self.telling.written), [event.text for event in told])
        return [event for event in told if event.text not in covered]

    def _is_on_the_card(self, event: ev.Event) -> bool:
        """A blow, a bare "it works" or a "no" says no more than the rolls and the sheet do."""
        if not isinstance(event, ev.Resolved):
            return False
        plain = event.result == "failure" or not self.moment.sways
        return event.attack or (event is self.moment.main and plain)
