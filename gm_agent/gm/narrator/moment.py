"""A turn that is to be told, and what is known around it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from gm_agent.content.rules import Rule
from gm_agent.gm.interpreter.claims import without_claims
from gm_agent.gm.interpreter.opinion import is_spoken
from gm_agent.gm.interpreter.trimming import without_table_talk
from gm_agent.tools import events as ev
from gm_agent.tools import statement
from gm_agent.tools.adventure import Adventure
from gm_agent.tools.game import Game
from gm_agent.tools.state import State

_AN_ACT = 3
"""Words. Fewer are table talk, such as "ok" or "one sec"."""


@dataclass
class Moment:
    game: Game
    adventure: Adventure
    state: State
    events: Sequence[ev.Event]
    said: str
    rules: Sequence[Rule] = ()
    summary: str = ""
    recent: Sequence[str] = ()
    remembered: Sequence[str] = ()
    earlier: Sequence[str] = ()
    """Prose that may not come back."""
    tone: str = ""
    length: str = "normal"
    avoid: Sequence[str] = ()

    @property
    def idea(self) -> str:
        """The player's words, without table talk or a claimed result."""
        return without_claims(without_table_talk(self.said))[0]

    @cached_property
    def main(self) -> ev.Resolved | None:
        """The player's attempt that is worth prose, if one is. Silence beats filler."""
        attempts = [event for event in self.events if isinstance(event, ev.Resolved)]
        own = [a for a in attempts if self.state.characters[a.actor].is_player and self._shows(a)]
        return own[0] if own else None

    @property
    def sways(self) -> bool:
        """Whether the attempt is to change someone's mind."""
        tool = self.game.tools.get(self.main.move) if self.main else None
        return bool(tool and is_spoken(tool))

    @property
    def is_paid_off(self) -> bool:
        """Whether the adventure has written what comes of it."""
        won = self.main and not self.main.attack and self.main.result != "failure"
        return bool(won and any(map(statement.is_written, self.parts[2])))

    @property
    def needs_only_the_try(self) -> bool:
        """A small model contradicts what is written or still to be played, and muddles the blows
        that foes land in return."""
        main, people = self.main, self.state.characters
        unsettled = main and main.attack and main.result == "failure" and self.state.pending
        blows = (e for e in self.events if isinstance(e, ev.Resolved) and e.attack)
        answered = any(e.result != "failure" and not people[e.actor].is_player for e in blows)
        return bool(self.is_paid_off or unsettled or answered)

    @cached_property
    def parts(self) -> tuple[list[ev.Event], list[ev.Event], list[ev.Event]]:
        """The story before the attempt, the run of plain statements around it, and the rest."""
        told = [e for e in self.events if e is self.main or statement.narrative([e])]
        start = end = next(at for at, event in enumerate(told) if event is self.main)
        while start and not statement.is_written(told[start - 1]):
            start -= 1
        while end < len(told) and not statement.is_written(told[end]):
            end += 1
        return told[:start], statement.narrative(told[start:end]), told[end:]

    def _shows(self, attempt: ev.Resolved) -> bool:
        later = self.events[self.events.index(attempt) :]
        unsettled = attempt.attack and attempt.result != "failure" and self.state.pending
        if statement.changes_place(later) or unsettled:
            return False
        if attempt.move == "pause":
            return len(self.said.split()) >= _AN_ACT
        tool = self.game.tools.get(attempt.move)
        return tool is None or (tool.rolls and tool.move != "none" and not tool.informs)
