"""This program's own games, from `gm-agent export`. Turns that were undone are left out."""

import re
from collections.abc import Iterable

from gm_agent.journal import branching, exports
from gm_agent.logs.events import LANDED, Event, Outcome
from gm_agent.logs.readers.base import Draft, Reader, Source
from gm_agent.tools import events as ev
from gm_agent.tools.state import Character

OUTCOMES: dict[str | None, Outcome] = {
    "critical": "critical",
    "hit": "hit",
    "strong": "hit",
    "weak": "hit",
    "miss": "miss",
    "fumble": "fumble",
}
_MARK = re.compile(r'"kind":\s*"gm-agent-session"')
_WEAPON = re.compile(r" with (?:his|her|their|its|an?|the) ([\w' -]{1,40})\.$")


class _Game:
    def __init__(self, log: Draft, party: Iterable[Character]) -> None:
        self.log = log
        self.names = {who.id: who.name for who in party}
        self.scene: str | None = None
        self.attempts: dict[str, tuple[Event, Outcome]] = {}
        """Each fighter's last roll, until it turns out to be an attack."""
        self.blow: Event | None = None
        self.hurt_by: dict[str, str | None] = {}

    def name(self, id: str | None) -> str | None:
        return self.names.get(id, id) if id else None

    def event(self, event: ev.Event) -> None:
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
                if event.outcome in OUTCOMES:
                    self.attempts[event.actor] = roll, OUTCOMES[event.outcome]
            case "resolved":
                self.resolved(event)
            case "damaged":
                self.damaged(event)
            case "healed" if event.amount:
                hp = event.value if event.track == "hp" else None
                log.add("heal", target=self.name(event.who), amount=event.amount, hp=hp)
            case "status_set" if event.status != "gone" and (who := self.name(event.who)):
                if event.status == "up":
                    log.rise(who, "respawn" if event.rule == "respawn" else "up")
                else:
                    by = self.hurt_by.get(event.who)
                    log.fall(who, by=by, dead=event.status == "dead" or None)

    def resolved(self, event: ev.Resolved) -> None:
        attempt, self.blow = self.attempts.pop(event.actor, None), None
        if not event.attack:
            return
        if attempt:
            self.blow = attempt[0]
            self.blow.outcome = attempt[1]
            self.log.extend(self.blow)
        else:
            outcome = "miss" if event.result == "failure" else "hit"
            self.blow = self.log.add("attack", actor=self.name(event.actor), outcome=outcome)
        weapon = _WEAPON.search(event.text)
        self.blow.kind, self.blow.target = "attack", self.name(event.target)
        self.blow.weapon = weapon[1] if weapon else None

    def damaged(self, event: ev.Damaged) -> None:
        by, who, blow = self.name(event.by), self.name(event.who), self.blow
        if (
            blow
            and (blow.actor, blow.target, blow.amount) == (by, who, None)
            and blow.outcome in LANDED
        ):
            self.log.extend(blow)
        else:
            blow = self.log.add("damage", actor=by, target=who)
        blow.amount, blow.hp = event.amount, event.value if event.track == "hp" else None
        self.hurt_by[event.who] = by


def _read(source: Source, log: Draft) -> None:
    saved = exports.parse(source.text.encode(errors="replace"))
    game = _Game(log, saved.party)
    for turn in branching.standing(saved.entries):
        for event in turn.events:
            log.at(turn.number, event.text)
            game.event(event)


READER = Reader("session", lambda source: source.is_json and bool(_MARK.search(source.head)), _read)
