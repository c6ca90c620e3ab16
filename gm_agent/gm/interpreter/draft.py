"""A turn that is being worked out. Nothing in it is real until the session commits it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from gm_agent.base.text import words
from gm_agent.content.rules import Rule
from gm_agent.gm.interpreter.aims import Aim
from gm_agent.gm.interpreter.step import Odds, Step
from gm_agent.tools import engine
from gm_agent.tools import events as ev
from gm_agent.tools.dice import Dice
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Call


@dataclass
class Draft:
    table: Table
    actor_id: str
    said: str
    lately: str = ""
    """What has just happened."""
    rules: Sequence[Rule] = ()
    """Those that bear on the line."""
    guessing: bool = False
    """Read the line as play does, and run nothing."""
    aims: Sequence[Aim] = ()
    calls: list[Call] = field(default_factory=list)
    questions: list[Step] = field(default_factory=list)
    """For the game master to answer."""
    motives: Odds = field(default_factory=dict)
    """What a model takes the line's speech to be up to, as a weight for each spoken act."""
    refusal: str | None = None
    fallback: str | None = None
    """Why a capable model's tools were not used for this line."""
    stopped: bool = False
    skipped: list[str] = field(default_factory=list)
    """The player's words for each step that was not taken."""
    unmet: list[str] = field(default_factory=list)
    """For each step that hung on an "if", why that did not hold."""

    @property
    def actor(self) -> Character:
        return self.table[self.actor_id]

    @property
    def listener(self) -> Character | None:
        """Whom the player has been dealing with, if they are still here."""
        about = self.table.state.standing("foe", "neutral", "ally", "party")
        return next((who for who in about if who.id == self.actor.notes.get("facing")), None)

    @property
    def is_mid_talk(self) -> bool:
        """Whether they have just spoken."""
        return bool(self.listener and f"{self.listener.name} says" in self.lately)

    @property
    def acted(self) -> bool:
        """Whether anything was done beyond adding to the world."""
        tools = self.table.game.tools
        return any(call.tool not in tools or not tools[call.tool].improvises for call in self.calls)

    def aimed(self, role: str, said: str) -> list[Aim]:
        """The line's aims of one role that lie in `said`, which is some part of it."""
        others = (aim for aim in self.aims if aim.head not in words(self.actor.name))
        return [aim for aim in others if aim.role == role and aim.name in said.lower()]

    def up_to(self, step: Step) -> str:
        """The line as far as the end of a step, and the gestures that close it."""
        before, own, after = self.said.partition(step.words or self.said)
        return before + own if after.strip() and after.strip() not in step.manner else self.said

    def run(self, call: Call) -> None:
        """Raises `Refused`, and then nothing has changed."""
        table = self.table
        call = call.model_copy(update={"actor": self.actor_id})
        if not self.guessing:
            after = engine.resolve(table.game, table.adventure, table.state, call, table.dice)
            table.state = after.state
            table.events += after.events
            missed = any(map(self._is_own_miss, after.events))
            self.stopped = missed or bool(table.state.pending or table.state.ending)
        self.calls.append(call)

    def tried(self, *calls: Call) -> Sequence[ev.Event] | None:
        """What the last of some calls would do on other dice, or None if one would be refused."""
        table = self.table
        try:
            for call in calls:
                own = call.model_copy(update={"actor": self.actor_id})
                table = engine.resolve(table.game, table.adventure, table.state, own, Dice(""))
        except Refused:
            return None
        return table.events

    def _is_own_miss(self, event: ev.Event) -> bool:
        own = isinstance(event, ev.Resolved) and event.actor == self.actor_id
        return own and getattr(event, "result", "") == "failure"


IN_PASSING = "in passing"
"""An argument for `Voiced` alone, which takes it off: no reply is to be made up for this talk."""

Voiced = Callable[[Draft, Call], Call]
"""Adds the game master's words to a call: an NPC's reply, or the first sight of a place."""
