"""Tells a turn: the player's idea playing out, and then whatever that prose leaves unsaid."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from gm_agent.base.errors import ModelError
from gm_agent.base.phrases import mentions
from gm_agent.gm import examples
from gm_agent.gm.check import Check, Facts
from gm_agent.gm.narrator import cue, openers, reading
from gm_agent.gm.narrator.moment import Moment
from gm_agent.gm.narrator.reactions import Reactions
from gm_agent.gm.narrator.writer import Writer, Writing
from gm_agent.models.model import Model
from gm_agent.tools import events as ev
from gm_agent.tools import statement

SENTENCES = {"short": 1, "normal": 2, "long": 3}
"""At most. A capable model may write twice as many."""


@dataclass
class Telling(Writing):
    text: str = ""
    failure: ModelError | None = None


@dataclass
class Narrator:
    moment: Moment
    on_text: Callable[[str], None]
    """Gets the telling piece by piece, and the pieces add up to its text."""
    reactions: Reactions = field(default_factory=Reactions)
    telling: Telling = field(default_factory=Telling)

    def plainly(self) -> None:
        self.show(statement.plain(self.reactions.retold(self.moment.events), self.moment.state))

    def in_prose(self, model: Model, check: Check, main: ev.Resolved) -> None:
        before, result, after = self.moment.parts
        self.show(statement.story(self.reactions.retold(before)))
        try:
            self._write(model, check, main)
            if self.telling.written:
                result = self._unsaid(result, check)
        except ModelError as error:
            self.telling.failure = error
        gap = " " if self.telling.written else "\n\n"
        self.show(statement.story(self.reactions.retold(result)), gap)
        self.show(statement.story(self.reactions.retold(after)))
        if not self.telling.text:
            self.plainly()

    def show(self, text: str, gap: str = "\n\n") -> None:
        if text:
            piece = (gap if self.telling.text else "") + text
            self.telling.text += piece
            self.on_text(piece)

    def _sentences(self, model: Model, main: ev.Resolved) -> int:
        moment = self.moment
        most = SENTENCES[moment.length]
        if model.capable:
            return 2 if main.move == "pause" else 2 * most
        if main.move == "pause":
            return min(most, 2) if moment.leaves_the_result_open else 1
        if moment.stunt:
            return 0
        if self.reactions.tells(main) or moment.needs_only_the_try or main.move == "flee":
            return int(moment.has_an_idea)  # With nothing to go on, it echoes or invents.
        return most

    def _write(self, model: Model, check: Check, main: ev.Resolved) -> None:
        moment, written = self.moment, self.telling.written
        if not (most := self._sentences(model, main)):
            return
        facts = reading.facts(main, moment.events, moment.state)
        known = " ".join((facts.known, moment.said, moment.summary, *moment.remembered))
        here = f"{known} {facts.statement}"
        role = "deed" if main.move == "pause" and not model.capable else "narrator"
        borrowed = [prop for prop in examples.props(role) if not mentions(here, prop)]
        facts = replace(
            facts,
            known=known,
            own_words=moment.idea,
            banned=[*moment.avoid, *reading.banned(moment.adventure, moment.state), *borrowed],
            earlier=[*moment.earlier, *examples.replies(role)],
        )
        # Speech is shown only to a model that has the reaction to write.
        idea = moment.idea if model.capable or (moment.sways and most > 1) else moment.deed
        idea = idea or moment.idea
        if role == "deed":
            messages = cue.of_a_small_deed(moment, main, idea)
        else:
            messages = cue.messages(moment, main, idea, roomy=model.capable, sentences=most)
        model.prime(examples.prefix(role))
        writer = Writer(
            model,
            fault=lambda sentence, before: check.fault(sentence, facts, before),
            opener=lambda _: self._opener(facts, main, idea),
            mended=partial(openers.agreeing, idea),
            on_sentence=lambda sentence: self.show(sentence, " " if written else "\n\n"),
        )
        writer.write(
            messages,
            self.telling,
            most=most,
            curt=0 if model.capable else self._curt(main),
            through=openers.last_verb(idea),
        )

    def _curt(self, main: ev.Resolved) -> int:
        """The attempt is one clause, unless it is all there is. So is the reason for a failure."""
        if main.move == "pause":
            return 2
        if self.moment.length == "short" and not self.reactions.used:
            return 0
        return 2 if main.result == "failure" and not self.moment.sways else 1

    def _opener(self, facts: Facts, main: ev.Resolved, idea: str) -> str:
        moment, telling = self.moment, self.telling
        if len(telling.written) != 1:
            return "" if telling.written else openers.deed(idea, facts, blow=main.attack)
        if main.move == "pause":
            return "The"
        variety = len(moment.said) + len(moment.earlier) + len(telling.stopped)
        at_odds = any(who.id == main.target for who in moment.state.standing("foe"))
        return openers.reaction(
            facts, variety, attack=main.attack, sways=moment.sways, at_odds=at_odds
        )

    def _unsaid(self, result: list[ev.Event], check: Check) -> list[ev.Event]:
        """The written reactions, and the engine's statements that the prose does not cover."""
        whole, reacts = self.moment.is_paid_off or len(self.telling.written) > 1, self.reactions
        told = result if reacts.used else list(statement.summed_up(result))
        told = [e for e in told if reacts.tells(e) or not (whole and self._is_on_the_card(e))]
        stated = [event.text for event in told if not reacts.tells(event)]
        covered = check.covered(" ".join(self.telling.written), stated)
        return [event for event in told if event.text not in covered]

    def _is_on_the_card(self, event: ev.Event) -> bool:
        """A blow, a bare "it works" or a "no" says no more than the rolls and the sheet do."""
        if not isinstance(event, ev.Resolved):
            return False
        plain = event.result == "failure" or not self.moment.sways
        return event.attack or (event is self.moment.main and plain)
