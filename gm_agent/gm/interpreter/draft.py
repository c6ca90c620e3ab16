"""A turn that is being worked out. Nothing in it is real until the session commits it."""

from dataclasses import dataclass, field

from gm_agent.tools import engine
from gm_agent.tools.state import Character
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Call

QUESTION = "question"
"""Offered beside the tools, and answered from the rules."""


@dataclass
class Draft:
    table: Table
    actor_id: str
    said: str
    lately: str = ""
    """What has just happened, for judging circumstances."""
    guessing: bool = False
    """Only name the likeliest call: never run it, and never ask the player."""
    calls: list[Call] = field(default_factory=list)
    done: bool = False
    refusal: str | None = None

    @property
    def actor(self) -> Character:
        return self.table[self.actor_id]

    @property
    def is_question(self) -> bool:
        return bool(self.calls) and self.calls[-1].tool == QUESTION

    def run(self, call: Call) -> None:
        """Raises `Refused`, and then nothing has changed."""
        table = self.table
        call = call.model_copy(update={"actor": self.actor_id})
        tool = table.game.tools.get(call.tool)
        improvises = bool(tool and tool.improvises)
        if improvises or not (self.guessing or call.tool == QUESTION):
            after = engine.resolve(table.game, table.adventure, table.state, call, table.dice)
            table.state = after.state
            table.events += after.events
        self.calls.append(call)
        self.done = not improvises
