"""Foundry VTT's chat as JSON: a list of messages, or `messages.db`."""

import re
from collections import Counter
from datetime import UTC, datetime
from typing import Any

from gm_agent.logs.events import Event
from gm_agent.logs.readers import foundry_rolls, talk
from gm_agent.logs.readers.base import Draft, Reader, Source, dig, list_at, number_at, text_at
from gm_agent.logs.readers.chat_room import ChatRoom
from gm_agent.logs.readers.foundry_cast import Cast
from gm_agent.logs.readers.markup import strip_tags
from gm_agent.logs.readers.pf2e import Pathfinder
from gm_agent.tools.names import listed

SYSTEMS = ("dnd5e", "pf2e", "pbta")

_ATTACK_BUTTON = re.compile(r'data-action="(?:roll)?attack"|>\s*Attack\s*<', re.I)
_SYSTEM = re.compile(r'\bsystems/([\w-]{2,40})/|class="([\w-]{2,40}) (?:[\w-]+ )?chat-card\b')


def _detect(source: Source) -> bool:
    return source.is_json and '"speaker"' in source.head and '"timestamp"' in source.head


def _messages(source: Source, log: Draft) -> list[tuple[int, Any]]:
    """In time order. The database appends: a later line with the same id replaces or deletes."""
    latest: dict[str | int, tuple[int, Any]] = {}
    records = source.records
    if len(records) == 1 and (inner := list_at(records[0][1], "messages")):
        records = list(enumerate(inner, 1))
    for number, record in records:
        key = text_at(record, "_id") or number
        if not isinstance(record, dict):
            log.at(number, "(a damaged record)")  # Its text might be a whisper.
            log.skip()
        elif record.get("$$deleted"):
            latest.pop(key, None)
        elif "$$indexCreated" not in record:
            latest[key] = (number, record)
    return sorted(latest.values(), key=lambda pair: number_at(pair[1], "timestamp") or 0)


def _system(messages: list[Any]) -> str | None:
    """The game system's id. Old versions give it only in flags, cards and pictures' paths."""
    signs: Counter[str] = Counter()
    for message in messages:
        if stated := text_at(message, "_stats", "systemId"):
            return stated[:40]
        signs.update(system for system in SYSTEMS if dig(message, "flags", system))
        signs.update({a or b for a, b in _SYSTEM.findall(text_at(message, "content")[:4000])})
    return max(signs, key=lambda system: signs[system], default=None)


class _Encounters:
    """Finds where a fight begins when its initiative is whispered. The rolls stay secret."""

    def __init__(self, log: Draft) -> None:
        self._log = log
        self._seen = 0
        self._fought: set[str | None] = set()
        self._rollers: set[str] = set()

    def initiative(self, speaker: str, *, secret: bool) -> None:
        events = self._log.events
        if attackers := {e.actor for e in events[self._seen :] if e.kind == "attack"}:
            self._fought |= attackers
            self._rollers = set()
        self._seen = len(events)
        self._rollers.add(speaker)
        # If only newcomers roll, they are joining the fight that is going on.
        if secret and len(self._rollers) > 1 and not self._fought.isdisjoint(self._rollers):
            self._log.new_fight()


def _read(source: Source, log: Draft) -> None:
    numbered = _messages(source, log)
    messages = [message for _, message in numbered]
    cast, system = Cast(messages), _system(messages)
    room = ChatRoom(
        log,
        tracks_hp=any(dig(message, "flags", "damage-log") for message in messages),
        marks_attacks=any(foundry_rolls.mark(message) == "attack" for message in messages),
        is_foreign=system not in (None, *SYSTEMS),
    )
    pathfinder = Pathfinder(log, cast, tracks_hp=room.tracks_hp) if system == "pf2e" else None
    encounters = _Encounters(log)
    for number, message in numbered:
        secret = bool(message.get("whisper") or message.get("blind"))
        log.time = _time(number_at(message, "timestamp"))
        if foundry_rolls.is_initiative(message):
            encounters.initiative(cast.speaker(message), secret=secret)
        if entry := dig(message, "flags", "damage-log"):
            _hp_entry(room, number, cast.speaker(message), entry, secret=secret)
        elif secret and log.withhold():
            continue
        elif pathfinder:
            pathfinder.message(number, message)
        else:
            _message(room, number, message, cast)
    room.finish()
    _caution(log, system, cast)


def _caution(log: Draft, system: str | None, cast: Cast) -> None:
    only = "so only rolls labelled as attacks or damage were read"
    if system not in (None, *SYSTEMS):
        known = listed(SYSTEMS)
        log.cautions.insert(0, f"I do not know the game system {system} (I know {known}), {only}.")
    elif not system and not any(event.kind == "attack" for event in log.events):
        log.cautions.insert(0, f"The log does not name a game system that I know, {only}.")
    fought = {name for e in log.events if e.kind != "roll" for name in (e.actor, e.target) if name}
    numbered = {name.rpartition(" ")[0] for name in fought}
    if twins := [name for name in cast.twins if name in numbered]:
        log.cautions.append(f"Tokens that share a name are numbered: {listed(twins[:10])}.")


def _message(room: ChatRoom, number: int, message: Any, cast: Cast) -> None:
    log, speaker, content = room.log, cast.speaker(message), text_at(message, "content")
    flavor = " ".join(strip_tags(text_at(message, "flavor")[:2000]).split())
    if rolls := foundry_rolls.drawn(content) or foundry_rolls.own(message, flavor):
        shown = ", ".join(f"{roll.formula} = {roll.total}" for roll in rolls)
        log.at(number, f"{speaker}: {rolls[0].label} {shown}")
        for roll in rolls:
            _aim(room.roll("" if cast.is_player(message) else speaker, roll), message, cast)
    elif "chat-card" in content:
        name = foundry_rolls.item(content) or flavor
        room.card(speaker, name or None, attacks=bool(_ATTACK_BUTTON.search(content)))
        if room.is_foreign or "dice-total" in content:  # It may hold rolls of its own.
            log.at(number, f"{speaker}: {' '.join(strip_tags(content).split())}")
            log.skip()
    else:
        for text in filter(None, (strip_tags(content) or flavor).split("\n")):
            log.at(number, f"{speaker}: {text}")
            talk.hear(room, speaker, text)


def _time(milliseconds: int | None) -> str | None:
    if not milliseconds or not 0 < milliseconds < 1e13:
        return None
    return datetime.fromtimestamp(milliseconds // 1000, UTC).isoformat()


def _aim(event: Event, message: Any, cast: Cast) -> None:
    targets = list_at(message, "flags", "dnd5e", "targets") or list_at(message, "system", "targets")
    if event.kind != "attack" or len(targets) != 1 or event.against is not None:
        return
    target = cast.at(text_at(targets[0], "uuid"))
    if target and target == event.actor:  # The wrong token was selected.
        return
    event.target = target or text_at(targets[0], "name") or event.target
    event.against = number_at(targets[0], "ac")
    if not event.outcome and event.against is not None and event.roll is not None:
        event.outcome = "hit" if event.roll >= event.against else "miss"


def _hp_entry(room: ChatRoom, number: int, victim: str, entry: Any, *, secret: bool) -> None:
    """Everyone saw the blow land, so a whispered entry hides only the HP that is left."""
    log = room.log
    changes = {text_at(change, "id"): change for change in list_at(entry, "changes")}
    if not changes:  # The module's first versions.
        changes = {"hp": dig(entry, "value"), "temp": dig(entry, "temp")}
    diffs = {
        key: (number_at(change, "new") or 0) - (number_at(change, "old") or 0)
        for key, change in changes.items()
    }
    change = diffs.get("hp", 0) + min(diffs.get("temp", 0), 0)
    if dig(entry, "revert") or not change:
        return
    hp = number_at(changes.get("hp"), "new")
    hide = secret and not log.secrets
    left = "" if hide or hp is None else f", {hp} left"
    log.at(number, f"{victim}: {change:+} HP{left}")
    if not victim:
        log.skip()
        return
    event = room.hurt(victim, -change, hp=hp) if change < 0 else room.heal(victim, change, hp=hp)
    if hide:
        event.hp = None


READER = Reader("foundry", _detect, _read)
