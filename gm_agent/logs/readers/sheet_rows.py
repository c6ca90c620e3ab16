"""What a spreadsheet's row says, once each cell has its role."""

import re
from collections.abc import Container
from typing import Any

from rapidfuzz import fuzz

from gm_agent.logs.events import LANDED, MISSED, Event, Outcome
from gm_agent.logs.readers import clauses, names
from gm_agent.logs.readers.base import Draft
from gm_agent.logs.readers.details import Phrase

Cells = dict[str, str]

YES = re.compile(r"(?:y|yes|true|x|1|1\.0|✓|✔|success\w*|h)", re.I)
_NO = re.compile(r"(?:n|no|false|0|0\.0|✗|✘|fail\w*|m)", re.I)
_OUTCOME = re.compile(
    r"\b(?:(fumble|botch|crit\w* (?:fail|miss)|nat(?:ural)? ?1\b)|(crit|nat(?:ural)? ?20)"
    r"|(miss(?:e[sd])?\b|dodge|block|parr[iy]|evade|no hit|whiff)"
    r"|((?<!to )hits?\b(?! di| point)|kill|graze|wound|ko\b))",
    re.I,
)
_HEAL = re.compile(r"\b(?:heal(?:s|ed|ing)?|cure|first aid)\b", re.I)
_ATTACK = re.compile(r"\b(?:attacks?|atk|strike|melee|ranged|to hit)\b", re.I)
_DAMAGE = re.compile(r"\b(?:damage|dmg)\b", re.I)
_CHECK = re.compile(
    r"\b(?:sav(?:e|ing)|check|init(?:iative)?|perception|stealth|skill|other)\b", re.I
)
_DISCARDED = re.compile(
    r"\b(?:disregard\w*|discard\w*|ignored|void(?:ed)?|unused|not (?:used|counted)|re-?rolled)\b"
    r"|\bdropped(?: die| roll| due|\)|$)",
    re.I,
)
_NUMBER = re.compile(
    r"(?:.*= ?)?'?([-+−]?)(\d{1,3}(?:[,. ']\d{3}){1,2}|\d{1,9})(?:[.,]0{1,2})?"
    r"(?: ?%| ?(?!d\d)[a-z]+\.?(?: [a-z]+)?)?(?: ?\(.*\)|/\d+)?",
    re.I,
)
_SUM = re.compile(r"\d{1,6}(?: ?\+ ?\d{1,6})+")
_TOTALS = ("total", "sum", "grand total")
_THE_TARGET = re.compile(r"(?i)\b(?:the )?(?:target|enemy)\b")


def number(cell: str | None) -> int | None:
    if cell and _SUM.fullmatch(cell):
        return sum(map(int, cell.split("+")))
    match = _NUMBER.fullmatch(cell) if cell else None
    if not match:
        return None
    return int(re.sub(r"\D", "", match[2])) * (-1 if match[1] in ("-", "−") else 1)


class Rows:
    """`roles` are the sheet's columns, and `fighters` the names in them, case-folded."""

    def __init__(self, log: Draft, roles: Container[str], fighters: Container[str]) -> None:
        self._log = log
        self._roles = roles
        self._fighters = fighters
        self._last: Event | None = None

    def read(self, row: Cells) -> None:
        log, before = self._log, len(self._log.events)
        event = self._deed(row)
        if not self._aftermath(row, event) and event is None and len(log.events) == before:
            log.skip()
        if event and event.kind != "roll":
            self._last = event

    def _deed(self, row: Cells) -> Event | None:
        actor, target, weapon = row.get("actor"), row.get("target"), row.get("weapon")
        if not (actor or target) or (actor or target or "").lower().rstrip("s:") in _TOTALS:
            return None
        kind = f"{row.get('type', '')} {row.get('outcome', '')} {weapon or ''}".lower()
        amount, healing, outcome = number(row.get("damage")), number(row.get("healing")), _said(row)
        known = {"actor": actor, "target": target, "weapon": weapon, "hp": number(row.get("hp"))}
        if _is_discarded(row) and not amount:
            return self._roll(row)
        if amount is None and "damage" in row and outcome not in MISSED:
            self._log.skip()  # Such as "2d6" or "7.5": the blow is kept, and its damage is unknown.
        if "respawn" in kind:
            self._log.rise(actor or target or "", "respawn")
            return None
        if (healing and not amount) or (_HEAL.search(kind) and outcome not in MISSED):
            return self._heal(row, healing or amount, known)
        if _DAMAGE.search(row.get("type", weapon or "")):
            return self._damage(abs(amount or number(row.get("roll")) or 0), known)
        if _CHECK.search(kind) and not amount:
            return self._roll(row)
        if not actor or (not outcome and amount and "save" in kind):
            return self._log.add("damage", amount=abs(amount), **known) if amount else None
        if amount is not None and amount < 0 and not outcome:
            return None  # Healing in some sheets, and damage in others.
        if not self._is_attack(row, outcome, amount):
            return self._roll(row) if "type" in row or "roll" in row else None
        return self._attack(row, outcome, amount, known)

    def _is_attack(self, row: Cells, outcome: Outcome | None, amount: int | None) -> bool:
        """A check succeeds and fails too, so where rows have types an outcome is not enough."""
        if _ATTACK.search(row.get("type", row.get("weapon", ""))) or amount:
            return True
        worded = _OUTCOME.search(f"{row.get('outcome', '')} {row.get('type', '')}")
        if "type" in row:
            return bool(worded and ("target" in row or not worded[2]))
        aimed = "target" in row and ("roll" in row or "outcome" not in self._roles)
        return bool(outcome or amount is not None or aimed)

    def _roll(self, row: Cells) -> Event:
        what, total = row.get("type", row.get("weapon")), number(row.get("roll"))
        return self._log.add("roll", actor=row.get("actor"), weapon=what, roll=total)

    def _heal(self, row: Cells, amount: int | None, known: dict[str, Any]) -> Event:
        if "target" in self._roles:
            known["target"] = known["target"] or known["actor"]
        if not amount and _HEAL.search(row.get("type", "")) and "damage" not in self._roles:
            amount = number(row.get("roll"))
        event = self._log.add("heal", amount=abs(amount or 0) or None, **known)
        self._log.rise(known["target"] or "")
        return event

    def _damage(self, rolled: int, known: dict[str, Any]) -> Event:
        """A row of its own for the damage of the attack above."""
        event = self._last
        is_open = event and event.kind == "attack" and event.rolled is None and not event.amount
        targets = {known["target"], event.target if event else None} - {None}
        if event and is_open and event.actor == known["actor"] and len(targets) < 2:
            self._log.extend(event)
        else:
            event = self._log.add("damage", **known)
        event.rolled, event.target = rolled, event.target or known["target"]
        if event.target and event.outcome not in MISSED:
            event.amount = rolled
            event.outcome = event.outcome or ("hit" if event.kind == "attack" else None)
        return event

    def _attack(
        self, row: Cells, outcome: Outcome | None, amount: int | None, known: dict[str, Any]
    ) -> Event:
        natural, flagged = number(row.get("natural")), YES.fullmatch(row.get("critical", ""))
        if "outcome" in row and not outcome and number(row["outcome"]) is None:
            self._log.skip()
        # Some sheets tick "Crit?" for a natural 1 as well as for a 20.
        if natural == 1 and not amount and outcome not in LANDED and (flagged or not outcome):
            outcome = "fumble"
        elif flagged and outcome not in MISSED:
            outcome = "critical"
        event = self._log.add("attack", outcome=outcome or ("hit" if amount else None), **known)
        event.roll, event.natural = number(row.get("roll")), natural
        event.against = number(row.get("against"))
        if amount is not None and event.outcome in LANDED:
            event.amount = abs(amount)
        elif amount:
            event.rolled = amount
        return event

    def _aftermath(self, row: Cells, event: Event | None) -> bool:
        """Falls and hold, which a row gives in a column of their own or in its notes."""
        log, target, found = self._log, row.get("target"), False
        struck = event and event.kind in ("attack", "damage") and event.outcome not in MISSED
        by = row.get("actor") if struck else None
        if hold := number(row.get("hold")):
            log.add("hold", actor=row.get("actor"), amount=hold)
        for role in ("outcome", "down", "notes"):
            remark = re.sub(r"(?i)^fatal$", "dead", _THE_TARGET.sub("it", row.get(role, "")))
            for clause in (c for sentence in clauses.sentences(remark) for c in sentence):
                if any(self._fate(phrase, row, event, by) for phrase in clause.readings[:1]):
                    found = True
                elif role == "notes" and clauses.is_telling(clause.text):
                    log.skip()
        out = event is not None and event.hp is not None and event.hp <= 0 and event.damage > 0
        if target and (out or YES.fullmatch(row.get("down", ""))):
            log.fall(target, by=by)
        return found

    def _fate(self, phrase: Phrase, row: Cells, event: Event | None, by: str | None) -> bool:
        healed = phrase.target or phrase.actor or ""
        if phrase.kind == "heal" and event and event.kind == "heal" and not event.target:
            if healed.casefold() not in self._fighters:
                return False
            event.target, event.amount = healed, phrase.amount or event.amount
            self._log.rise(healed)
            return True
        falls = phrase.kind == "down" or phrase.fells
        if not falls and phrase.kind not in ("up", "respawn"):
            return False
        who = self._whom(phrase, row, event)
        if who and falls:
            self._log.fall(who, by=by if who != by else None, dead=phrase.dead)
        elif who:
            self._log.rise(who, "respawn" if phrase.kind == "respawn" else "up")
        return bool(who)

    def _whom(self, phrase: Phrase, row: Cells, event: Event | None) -> str | None:
        """Whom a note is about. "Animate Dead" and "shield down" are about nobody."""
        who, target = phrase.target, row.get("target")
        if who is None or who == names.THEM:
            if event is None:
                return target or row.get("actor")
            missed = event.outcome in MISSED or event.kind == "heal"
            return None if missed and phrase.kind in ("down", "more", "attack") else target
        if target and who.casefold() in (target.casefold(), *target.casefold().split()):
            return target
        is_blow = event is not None and event.kind in ("attack", "damage")
        if who.casefold() in self._fighters:
            return who if is_blow or event is None or phrase.verb != "loose" else None
        # A sheet with no targets names its foes only in its notes, and only beside a blow.
        if "target" in self._roles or not is_blow or phrase.verb != "plain" or who == names.ME:
            return None
        return who if names.is_proper(who) and not names.is_means(who) else None


def _is_discarded(row: Cells) -> bool:
    """The die that advantage passed over. A long word typed a thousand times is often misspelt."""
    remark = f"{row.get('outcome', '')}; {row.get('notes', '')}".lower()
    misspelt = (fuzz.ratio(word, "disregarded") > 84 for word in re.findall(r"dis\w+", remark))
    return bool(_DISCARDED.search(remark)) or any(misspelt)


def _said(row: Cells) -> Outcome | None:
    """The outcome that the row gives in words."""
    cell, damage = row.get("outcome", ""), row.get("damage", "")
    worded = "" if number(damage) is not None else damage
    if said := _OUTCOME.search(f"{cell} {row.get('type', '')} {worded}"):
        return "fumble" if said[1] else "critical" if said[2] else "miss" if said[3] else "hit"
    return "hit" if YES.fullmatch(cell) else "miss" if _NO.fullmatch(cell) else None
