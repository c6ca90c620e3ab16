"""Foundry VTT's chat as JSON: a list of messages, or `messages.db`."""

import re
from collections import Counter, defaultdict
from datetime import UTC, datetime
from typing import Any

from gm_agent.logs.events import Event
from gm_agent.logs.readers.base import (
    Draft,
    Reader,
    Source,
    dig,
    list_at,
    number_at,
    parse_json,
    text_at,
)
from gm_agent.logs.readers.chat_room import ChatRoom, Roll
from gm_agent.logs.readers.markup import strip_tags

_ITEM = re.compile(r'class="(?:item-name|title)"[^<>]*>([^<>]{1,80})<|<h3[^<>]*>([^<>]{1,80})<')
_ATTACK_BUTTON = re.compile(r'data-action="(?:roll)?attack"|>\s*Attack\s*<', re.I)
_KINDS = {"attack": "attack", "damage": "damage", "healing": "healing"}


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


class _Cast:
    """One name for each token, whatever aliases it spoke under."""

    def __init__(self, messages: list[tuple[int, Any]]) -> None:
        aliases: dict[str, Counter[str]] = defaultdict(Counter)
        tokens: dict[str, set[str]] = defaultdict(set)
        for _, message in messages:
            actor, token, alias = self._speaker(message)
            if actor and token:
                tokens[actor].add(token)
            if alias and (token or actor):
                aliases[token or actor][alias] += 1
        self._names = {key: counts.most_common(1)[0][0] for key, counts in aliases.items()}
        for actor, own in tokens.items():
            if len(names := {self._names[t] for t in own if t in self._names}) == 1:
                self._names[actor] = names.pop()
        self._several = {actor for actor, own in tokens.items() if len(own) > 1}

    @staticmethod
    def _speaker(message: Any) -> tuple[str, ...]:
        return tuple(text_at(message, "speaker", key) for key in ("actor", "token", "alias"))

    def speaker(self, message: Any) -> str:
        actor, token, alias = self._speaker(message)
        return self._names.get(token) or self._names.get(actor) or alias

    def target(self, target: Any) -> str:
        ids = [part for part in text_at(target, "uuid").split(".") if part not in self._several]
        return next((self._names[i] for i in ids if i in self._names), text_at(target, "name"))


def _read(source: Source, log: Draft) -> None:
    messages = _messages(source, log)
    cast = _Cast(messages)
    room = ChatRoom(
        log,
        tracks_hp=any(dig(m, "flags", "damage-log") for _, m in messages),
        marks_attacks=any(_mark(message) == "attack" for _, message in messages),
    )
    for number, message in messages:
        speaker, content = cast.speaker(message), text_at(message, "content")
        flavor = " ".join(strip_tags(text_at(message, "flavor")[:2000]).split())
        secret = bool(message.get("whisper") or message.get("blind"))
        log.time = _time(number_at(message, "timestamp"))
        if entry := dig(message, "flags", "damage-log"):
            _hp_entry(room, number, speaker, entry, secret=secret)
        elif secret and log.withhold():
            continue
        elif rolls := _rolls(message, flavor):
            shown = ", ".join(f"{roll.formula} = {roll.total}" for roll in rolls)
            log.at(number, f"{speaker}: {rolls[0].label} {shown}")
            for roll in rolls:
                _aim(room.roll(speaker, roll), message, cast)
        elif "chat-card" in content:
            item = _ITEM.search(content)
            name = strip_tags(item[1] or item[2]) if item else flavor
            room.card(speaker, name or None, attacks=bool(_ATTACK_BUTTON.search(content)))
        else:
            for text in (strip_tags(content) or flavor).split("\n"):
                log.at(number, f"{speaker}: {text}")
                room.say(speaker, text)
    room.close()


def _time(milliseconds: int | None) -> str | None:
    if not milliseconds or not 0 < milliseconds < 1e13:
        return None
    return datetime.fromtimestamp(milliseconds // 1000, UTC).isoformat()


def _mark(message: Any) -> str:
    """What dnd5e says that a roll was for."""
    flagged = text_at(message, "flags", "dnd5e", "roll", "type")
    return flagged or _KINDS.get(text_at(message, "type"), "")


def _rolls(message: Any, flavor: str) -> list[Roll]:
    marked = _mark(message)
    if dig(message, "flags", "core", "initiativeRoll"):
        marked, flavor = "other", "Initiative"
    rolls = []
    for raw in list_at(message, "rolls") or [message.get("roll")]:
        data = parse_json(raw) if isinstance(raw, str) else raw
        if not isinstance(data, dict):
            continue
        label = text_at(data, "options", "title") or flavor
        dice = next((t for t in list_at(data, "terms") if dig(t, "results")), None)
        kept = [
            number_at(r, "result")
            for r in list_at(dice, "results")
            if dig(r, "active") is not False
        ]
        kind = marked and _KINDS.get(marked, "other")
        if text_at(data, "class") == "DamageRoll" and kind in ("", "attack"):
            kind = (
                "healing"
                if "healing" in text_at(data, "options", "type") + label.lower()
                else "damage"
            )
        roll = Roll(
            text_at(data, "formula")[:200], number_at(data, "total"), label=label, kind=kind
        )
        roll.natural = sum(filter(None, kept)) or None
        roll.critical = dig(data, "options", "isCritical") is True or "(critical" in label.lower()
        rolls.append(roll)
    return rolls


def _aim(event: Event, message: Any, cast: _Cast) -> None:
    targets = list_at(message, "flags", "dnd5e", "targets") or list_at(message, "system", "targets")
    if event.kind != "attack" or len(targets) != 1 or event.against is not None:
        return
    event.target = cast.target(targets[0]) or event.target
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
