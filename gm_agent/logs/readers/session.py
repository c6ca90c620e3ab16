"""This program's own games, from `gm-agent export`. Turns that were undone are left out."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from gm_agent.logs.events import MISSED, Event, Outcome
from gm_agent.logs.readers.base import Draft, Reader, Source

if TYPE_CHECKING:
    from gm_agent.tools import events as ev
    from gm_agent.tools.state import Character

_MARK = re.compile(r'"kind":\s*"gm-agent-session"')
_OUTCOMES: dict[str | None, Outcome] = {
    "critical": "critical",
    "hit": "hit",
    "strong": "hit",
    "weak": "hit",
    "miss": "miss",
    "fumble": "fumble",
}
_WEAPON = re.compile(r" with (?:his|her|their|its|an?|the) ([\w' -]{1,40})\.$")


class _Game:
    def __init__(self, log: Draft, party: "Iterable[Character]") -> None:
        self.log = log
        self.names = {who.id: who.name for who in party}
        self.scene: str | None = None
        self.attempts: dict[str, Event] = {}
        """Each fighter's last roll, until it turns out to be an attack."""
        self.blow: Event | None = None
        self.hurt_by: dict[str, str | None] = {}

    def name(self, id: str | None) -> str | None:
        return self.names.get(id, id) if id else None

    def event(self, event: "ev.Event") -> None:
        log = self.log
        match event.kind:
            case "joined":
                self.names[event.character.id] = event.character.name
            case "scene_set" if event.scene.id != self.scene:
                self.scene = event.scene.id
                log.opening, log.round = True, None
            case "noted" if event.key == "round" and event.who is None:
                log.round = event.value if isinstance(event.value, int) and event.value else None
            case "rolled":
                roll = log.add("roll", actor=self.name(event.actor), weapon=event.move)
                roll.roll, roll.natural, roll.against = event.total, sum(event.dice), event.target
                if event.outcome in _OUTCOMES:
                    self.attempts[event.actor], self.outcomes[id(roll)] = roll, event.outcome
