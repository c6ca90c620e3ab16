"""Foundry's Pathfinder 2e system. It marks its own Strikes and damage, so no talk is read."""

import re
from typing import Any

from gm_agent.logs.events import MISSED, Event, Outcome
from gm_agent.logs.readers import foundry_rolls
from gm_agent.logs.readers.base import Draft, dig, group_number, number_at, text_at
from gm_agent.logs.readers.chat_room import Roll
from gm_agent.logs.readers.foundry_cast import Cast
from gm_agent.logs.readers.markup import strip_tags

_OUTCOMES: dict[str, Outcome] = {
    "criticalSuccess": "critical",
    "success": "hit",
    "failure": "miss",
    "criticalFailure": "fumble",
}
_TITLE = re.compile(r"<(strong|b|h4)\b[^<>]*>(.{1,400}?)</\1>", re.S)
_WEAPON = re.compile(r"^.*?: | - (?:Damage|Healing).*| \((?:Critical )?(?:Success|Hit)\)$")
_TARGET = re.compile(r"^(?:Target: (.{1,60}?) ?(?:\(.*)?|(.{1,60}) AC: .*)$", re.M)
_DAMAGED = re.compile(r"\b(?:gets damaged for|takes) (\d{1,9}) (?:hit points?|damage)")
_HEALED = re.compile(r"\b(?:gets|is) healed for (\d{1,9})\b")
_UNHURT = re.compile(r"\b(?:takes no damage|is unscathed|already at full health)\b")
_DYING = re.compile(r"Recovery Check.{0,80}\(dying [1-9]", re.S)
_STATUS = re.compile(r"(.{1,80})['’]s status effects:?")
_CONDITION = re.compile(r'statuseffect-li-text">\s{0,9}([\w-]{1,40})')
_BY = re.compile(r", by ([^<>]{1,80})</span>")
_SOON = 600_000
"""Milliseconds after which a roll no longer belongs to the one before."""


class Pathfinder:
    """With `tracks_hp`, a module records all damage, and the system's notices only repeat it."""

    def __init__(self, log: Draft, cast: Cast, *, tracks_hp: bool) -> None:
        self._tracks_hp = tracks_hp
        self._log = log
        self._cast = cast
        self._strike: Event | None = None
        self._rolled: Event | None = None
        """The last damage roll, until it is applied."""
        self._plain: Event | None = None
        """The last roll of no known kind. Tables often roll damage by hand."""
        self._last = 0
        self._initiative: list[Event] = []

    def message(self, number: int, message: Any) -> None:
        time = number_at(message, "timestamp") or 0
        if time - self._last > _SOON:
            self._strike = self._rolled = self._plain = None
        self._last = time
        speaker, content = self._cast.speaker(message), text_at(message, "content")
        flavor = text_at(message, "flavor")[:4000]
        heading = _TITLE.search(flavor)
        title = " ".join(strip_tags(heading[2] if heading else flavor).split())[:80]
        if rolls := foundry_rolls.own(message, title):
            roll = rolls[0]
            self._log.at(number, f"{speaker}: {roll.label} {roll.formula} = {roll.total}")
            self._roll(None if self._cast.is_player(message) else speaker or None, roll, message)
        elif (bearer := _STATUS.fullmatch(speaker)) and "statuseffect" in content:
            self._conditions(number, self._cast.called(bearer[1]), _CONDITION.findall(content))
        elif "chat-card" not in content and (text := strip_tags(content)):
            applied = "action-content" in content or "damage-taken" in content
            shown = text.split("\n")[-1] if "action-content" in content else " ".join(text.split())
            self._log.at(number, f"{speaker}: {shown}")
            if not (applied and speaker and self._applied(speaker, shown, message)):
                self._log.skip()

    def _conditions(self, number: int, name: str, conditions: list[str]) -> None:
        """The card lists all that a fighter has, so one without these is up."""
        self._log.at(number, f"{name}: {', '.join(dict.fromkeys(conditions))}")
        if {"Unconscious", "Dying"}.isdisjoint(conditions):
            self._log.rise(name)
        else:
            self._log.found_down(name)

    def _roll(self, actor: str | None, roll: Roll, message: Any) -> None:
        log, flags = self._log, dig(message, "flags", "pf2e")
        kind, weapon = text_at(flags, "context", "type"), _WEAPON.sub("", roll.label) or None
        heals = "healing" in f"{roll.label} {roll.formula}".lower()
        self._plain = None
        if kind.endswith("attack-roll") or (not kind and "Strike: " in roll.label):
            strike = log.add("attack", actor=actor, weapon=weapon, roll=roll.total)
            strike.natural, strike.target = roll.natural, self._target(message)
            strike.outcome = _OUTCOMES.get(text_at(flags, "context", "outcome"))
            if strike.target == actor:  # The wrong token was selected.
                strike.target = None
            elif log.secrets:
                strike.against = number_at(flags, "context", "dc", "value")
            self._strike, self._rolled, self._initiative = strike, None, []
        elif not heals and (
            kind == "damage-roll" or dig(flags, "damageRoll") or "Damage" in roll.label
        ):
            self._damage(actor, weapon, max(roll.total or 0, 0))
        else:
            event = log.add("roll", actor=actor, weapon=roll.label or None, roll=roll.total)
            if actor and _DYING.search(text_at(message, "flavor")):
                log.found_down(actor)
            if not (kind or heals or "d20" in roll.formula):
                self._plain = event
            if foundry_rolls.is_initiative(message):
                self._initiative.append(event)
                log.note_initiative(self._initiative)

    def _target(self, message: Any) -> str | None:
        aimed = dig(message, "flags", "pf2e", "context", "target")
        flavor = re.sub(r"(?=<div)", "\n", text_at(message, "flavor")[:4000])
        named = _TARGET.search(strip_tags(flavor))
        name = self._cast.called(named[1] or named[2]) if named else None
        return self._cast.at(f"{text_at(aimed, 'token')}.{text_at(aimed, 'actor')}") or name

    def _damage(self, actor: str | None, weapon: str | None, total: int) -> None:
        """It is signed by whoever's token is selected, so the weapon says whose it is."""
        strike = self._strike
        if strike and strike.weapon == weapon and strike.rolled is None:
            self._rolled = strike
            self._log.extend(strike)
        else:
            self._rolled = self._log.add("damage", actor=actor, weapon=weapon)
        self._rolled.rolled = total

    def _applied(self, victim: str, text: str, message: Any) -> bool:
        log = self._log
        if self._tracks_hp or dig(message, "flags", "pf2e", "appliedDamage", "isReverted"):
            return True
        if (healed := group_number(_HEALED.search(text))) is not None:
            log.add("heal", actor=self._source(message), target=victim, amount=healed)
            log.rise(victim)
        elif (amount := group_number(_DAMAGED.search(text))) is not None:
            blow = self._blow(victim, amount) or self._by_hand(victim, amount)
            if blow:
                log.extend(blow)
                if blow.kind == "attack":
                    blow.outcome = blow.outcome or "hit"
            else:
                source = self._source(message)
                blow = log.add("damage", actor=None if source == victim else source)
            blow.target, blow.amount = victim, amount
        else:
            return bool(_UNHURT.search(text))
        return True

    def _source(self, message: Any) -> str | None:
        """The character whose roll a notice says that it applied."""
        by = _BY.search(text_at(message, "content"))
        origin = self._cast.at(text_at(message, "flags", "pf2e", "origin", "actor"))
        return origin or (self._cast.known_as(strip_tags(by[1])) if by else None)

    def _blow(self, victim: str, amount: int) -> Event | None:
        """The damage roll that this came from, if it is plain which."""
        blow, self._rolled = self._rolled, None
        if not blow or blow.actor == victim or blow.outcome in MISSED:
            return None
        rolled = blow.rolled or 0
        fits = not blow.target and amount in (rolled, rolled // 2, rolled * 2)
        return blow if fits or blow.target == victim else None

    def _by_hand(self, victim: str, amount: int) -> Event | None:
        """The Strike whose maker has just rolled this very amount."""
        roll, strike, self._plain = self._plain, self._strike, None
        if not (roll and strike and roll.roll == amount and roll.actor == strike.actor != victim):
            return None
        is_open = strike.amount is None and strike.outcome not in MISSED
        return strike if is_open and strike.target in (None, victim) else None
