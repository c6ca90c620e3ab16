"""A turn that is to be told, and what is known around it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from gm_agent.base.text import words
from gm_agent.content.rules import Rule
from gm_agent.gm.interpreter.claims import without_claims
from gm_agent.gm.interpreter.kinds import is_rolled, is_spoken
from gm_agent.gm.interpreter.mentions import FILLER, find
from gm_agent.gm.interpreter.nouns import nouns
from gm_agent.gm.interpreter.trimming import without_table_talk
from gm_agent.gm.narrator import deed
from gm_agent.tools import events as ev
from gm_agent.tools import options, statement
from gm_agent.tools.adventure import Adventure
from gm_agent.tools.game import Game
from gm_agent.tools.state import State

MISSILES = ("shot", "spell")
_AN_IDEA = 2
"""Words: a verb, and something more."""
_AN_ACT = 3
"""Words. Fewer are table talk, such as "ok" or "one sec"."""


@dataclass
class Moment:
    game: Game
    adventure: Adventure
    state: State
    events: Sequence[ev.Event]
    said: str
    weapon: str = ""
    """The id of the weapon or spell that was used."""
    small_deed: str = ""
    """The player's words for one that the adventure has nothing written for."""
    act: str = ""
    attempt: str | None = None
    """What the reader takes the main attempt for, and the player's words for it."""
    stunt: str = ""
    """The written telling of that attempt, if it has one."""
    is_begun: bool = False
    """True if the attempt was told before a choice, which this answers."""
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
        is_small = self.main and self.main.move == "pause"
        return without_claims(without_table_talk(self.small_deed if is_small else self.said))[0]

    @property
    def deed(self) -> str:
        if self.main and self.main.move == "pause":
            return deed.as_told(self.idea)
        return deed.of(self.idea, spoken=self.sways) if self.attempt is None else self.attempt

    @property
    def has_an_idea(self) -> bool:
        """Whether the player did anything beyond speaking, or naming a foe and a weapon."""
        if self.main and self.main.move == "flee":
            return False  # The engine's statement already tells the try.
        if not (self.sways or (self.main and self.main.attack)):
            return bool(self.deed)
        people = self.state.characters.values()
        names = " ".join(name for who in people for name in (who.name, *who.aliases))
        own = set(words(self.deed)) - {*words(names), *nouns()["weapons"], "again", *FILLER}
        return len(own) >= _AN_IDEA and not self.is_begun

    @property
    def blow(self) -> str:
        named = set(words(self.weapon))
        return next((kind for kind in MISSILES if named.intersection(nouns()[kind])), "blow")

    @property
    def is_rolled(self) -> bool:
        """False where it only answers a choice."""
        return any(isinstance(event, ev.Rolled) for event in self.events)

    @cached_property
    def main(self) -> ev.Resolved | None:
        """The player's attempt that is worth prose, if one is. Silence beats filler."""
        attempts = [event for event in self.events if isinstance(event, ev.Resolved)]
        own = [a for a in attempts if self.state.characters[a.actor].is_player and self._shows(a)]
        return min(own, key=lambda attempt: attempt.move == "pause", default=None)

    @cached_property
    def risked(self) -> ev.Resolved | None:
        """The player's blow or feat, even one that ends in another place."""
        if self.main:
            return None if self.sways or self.main.move == "pause" else self.main
        feats = (e for e in self.events if isinstance(e, ev.Resolved) and not e.attack and e.text)
        tools, people = self.game.tools, self.state.characters
        own = (e for e in feats if people[e.actor].is_player and is_rolled(tools.get(e.move)))
        return next((e for e in own if not (tools[e.move].informs or e.target in people)), None)

    @property
    def sways(self) -> bool:
        """Whether the attempt is to change someone's mind."""
        tool = self.game.tools.get(self.main.move) if self.main else None
        return bool(tool and (is_spoken(tool) or self.act == "lie"))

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

    @property
    def leaves_the_result_open(self) -> bool:
        """Whether a small deed has nothing written around it, which a model could contradict."""
        is_of_a_thing = find(self.idea, options.things(self.state.scene.things))
        return not (is_of_a_thing or self.parts[0] or self.parts[2])

    @cached_property
    def parts(self) -> tuple[list[ev.Event], list[ev.Event], list[ev.Event]]:
        """The story before the attempt, the run of plain statements around it, and the rest."""
        told = [e for e in self.events if e is self.main or statement.narrative([e])]
        start = end = next(at for at, event in enumerate(told) if event is self.main)
        while start and not self._stands_apart(told[start - 1]):
            start -= 1
        while end < len(told) and not statement.is_written(told[end]):
            end += 1
        return told[:start], statement.narrative(told[start:end]), told[end:]

    def is_special(self, blow: ev.Resolved) -> bool:
        """Whether its statement tells more than a blow: an objective, or a critical."""
        tool = self.game.tools.get(blow.move)
        return blow.rule not in (None, tool and tool.rule)

    def _stands_apart(self, event: ev.Event) -> bool:
        """Written prose, or another of the player's steps, such as picking the weapon up."""
        if isinstance(event, ev.Resolved):
            return self.state.characters[event.actor].is_player and not event.attack
        return statement.is_written(event) or isinstance(event, ev.Joined)

    def _shows(self, attempt: ev.Resolved) -> bool:
        later = self.events[self.events.index(attempt) :]
        unsettled = attempt.attack and attempt.result != "failure" and self.state.pending
        if statement.changes_place(later) or unsettled:
            return False
        if attempt.move == "pause":
            said = words(self.small_deed)
            is_vague = "it" in said and "the" not in said  # A small model makes up what "it" is.
            return len(said) >= _AN_ACT and not (is_vague and any(map(statement.is_written, later)))
        tool = self.game.tools.get(attempt.move)
        if tool and is_spoken(tool) and attempt.result == "failure" and not self.is_rolled:
            return False  # It was the player who turned the deal down.
        return tool is None or (is_rolled(tool) and not tool.informs)
