"""A virtual tabletop's chat: joins rolls, cards and HP changes into attacks."""

import re
from dataclasses import dataclass, replace

from gm_agent.logs.events import LANDED, MISSED, Event, Outcome
from gm_agent.logs.readers.base import Draft
from gm_agent.tools.names import count

_GM = re.compile(
    r"\((?:gm|dm)\)$|^(?:gm|dm|game ?master|dungeon ?master|mc|narrator|keeper)$", re.I
)
_D20 = re.compile(r"(?<![a-z])d20(?!\d)", re.I)
_2D6 = re.compile(r"\s*\(?(?:2d6|3d6k[hl]2?)(?!\d)", re.I)
_ATTACK = re.compile(r"\b(?:attack|atk|to hit)\b", re.I)
_DAMAGE = re.compile(r"\b(?:damage|dmg)\b", re.I)
_OTHER = re.compile(
    r"\b(?:sav(?:e|ing)|check|initiative|init|skill|hit di(?:c?e)|recharge)\b", re.I
)
_HEALING = re.compile(r"\b(?:heal\w*|cure|potion|second wind)\b", re.I)
_CURE = re.compile(r"\b(?:heal(?:ing)?|cure wounds|second wind)\b", re.I)
_DEATH_SAVE = re.compile(r"\bdeath sav(?:e|ing)\b", re.I)
_COMBAT_MOVE = re.compile(
    r"\b(?:engage|battle|combat|fight|attack|assault|force your way|hack (?:and|&|n) slash|volley"
    r"|seize|by force|kick some ass|go aggro|mix it up|strike|clash|violence|open fire)\b",
    re.I,
)
_LABEL_END = re.compile(r" ?[-–:] (?:attack|damage|healing)\b.*| ?\([+-]?\d+\)$", re.I)


@dataclass
class Roll:
    formula: str
    total: int | None
    natural: int | None = None
    label: str = ""
    kind: str = ""
    """attack, damage, healing or other, where the log marks it."""
    critical: bool = False


@dataclass
class Intent:
    actor: str | None
    target: str | None = None
    weapon: str | None = None
    firm: bool = True
    """False for "going for Bruiser", which does not make an attack of a bare d20."""


def is_gm(speaker: str) -> bool:
    return bool(_GM.search(speaker))


class ChatRoom:
    """With `tracks_hp`, only an HP entry lands damage, and an attack with no damage missed.

    With `marks_attacks`, the sheet labels its own attacks, so a card does not make one of a d20.
    With `is_foreign`, the game's dice are not known, so a natural 1 or 20 decides nothing.
    """

    def __init__(
        self,
        log: Draft,
        *,
        tracks_hp: bool = False,
        marks_attacks: bool = False,
        is_foreign: bool = False,
    ) -> None:
        self.is_foreign = is_foreign
        self.log = log
        self.tracks_hp = tracks_hp
        self.marks_attacks = marks_attacks
        self._intents: dict[str, Intent] = {}
        self._open: list[Event] = []
        """The latest roller's attacks and damage rolls, which later messages may complete."""
        self._roller = ""
        self._formula = ""
        self._loose: Event | None = None
        """A d20 that nothing has yet shown to be an attack."""
        self._said_hit: set[int] = set()
        self._settled: set[int] = set()
        self._moves: set[int] = set()
        self._initiative: list[Event] = []
        self._names: set[str] = set()
        self._card: tuple[str, str | None] = ("", None)
        self._blows: dict[str, Event] = {}
        """The last blow aimed at each fighter."""
        self._struck: set[str] = set()
        self._hearsay: list[Event] = []
        """Attacks whose target was named once, and loosely."""
        self._unlabelled: list[Event] = []
        self._guessed: list[Event] = []
        self._move: Event | None = None
        """The latest roll, if it was a combat move."""
        self._players: set[str] = set()
        self._presumed: set[int] = set()
        """Moves whose target is only whoever was hurt next."""

    def character(self, speaker: str) -> str | None:
        """Who a speaker is in the story. The GM is nobody."""
        if not speaker or is_gm(speaker):
            return None
        self._names.add(speaker.casefold())
        self._players.add(speaker.casefold())
        return speaker

    def knows(self, name: str) -> bool:
        return name.casefold() in self._names or name.casefold() in self._blows

    def intend(self, speaker: str, intent: Intent) -> None:
        self._intents[speaker] = intent

    def attacks(self, actor: str | None, target: str | None) -> list[Event]:
        """The open attacks that could be this one's on that one."""
        return [
            event
            for event in self._open
            if event.kind == "attack"
            and actor in (None, event.actor)
            and (not target or event.target in (None, target))
        ]

    @property
    def last_blow(self) -> Event | None:
        return next((event for event in reversed(self._open) if event.kind != "roll"), None)

    def card(self, speaker: str, item: str | None, *, attacks: bool) -> None:
        """An item's card, posted before its rolls."""
        self._start(speaker, fresh=True)
        self._card = (speaker, item)
        if attacks:
            self._intents.setdefault(speaker, Intent(self.character(speaker))).weapon = item
        else:
            self._intents.pop(speaker, None)

    def roll(self, speaker: str, roll: Roll, *, actor: str | None = None) -> Event:
        kind, self._move = roll.kind or self._kind(speaker, roll), None
        if kind == "damage" and _CURE.search(roll.label):
            kind = "healing"  # Old versions of dnd5e call it a damage roll.
        if kind in ("attack", "move"):
            return self._attack(speaker, roll, actor, move=kind == "move")
        actor = actor or self.character(speaker)
        if kind == "damage":
            return self._damage(speaker, roll, actor)
        event = self.log.add("roll", actor=actor, weapon=roll.label or None, roll=roll.total)
        event.natural = roll.natural
        if roll.label or roll.kind:
            self._intents.pop(speaker, None)  # Whatever was declared, this was rolled instead.
        if kind == "healing":
            self._start(speaker, fresh=True)
            self._open.append(event)
        elif kind == "d20":
            self._loose = event
            self._unlabelled += [] if roll.label else [event]
        elif "initiative" in roll.label.lower():
            self._initiative.append(event)
            self.log.note_initiative(self._initiative)
        elif actor and _DEATH_SAVE.search(roll.label):
            self.log.found_down(actor)
            if roll.natural == 20:
                self.log.rise(actor)
        return event

    def _kind(self, speaker: str, roll: Roll) -> str:
        d20, intent = _D20.search(roll.formula), self._intents.get(speaker)
        intends = intent is not None and intent.firm
        if _OTHER.search(roll.label):
            return "other"
        if d20 and self.marks_attacks and not _ATTACK.search(roll.label):
            return "attack" if intends and intent and intent.target else "other"
        if "d100" in roll.formula.lower() and not roll.label:
            return "other"
        if d20:
            again = self._roller == speaker == self._card[0] and roll.formula == self._formula
            return "attack" if intends or again or _ATTACK.search(roll.label) else "d20"
        if _HEALING.search(roll.label or (self._card[0] == speaker and self._card[1]) or ""):
            return "healing"
        if _DAMAGE.search(roll.label):
            return "damage"
        if _2D6.match(roll.formula) and (
            _COMBAT_MOVE.search(roll.label) or (intends and not roll.label and not self.tracks_hp)
        ):
            return "move"
        mine = self._roller == speaker and (self._open or self._card[0] == speaker)
        if mine and self._open and id(self._open[-1]) in self._moves and _2D6.match(roll.formula):
            return "other"
        loose = self._loose and self._loose.actor == self.character(speaker)
        loose = loose and not self.is_foreign
        return "damage" if (mine or loose) and not roll.label else "other"

    def _start(self, speaker: str, *, fresh: bool = False) -> None:
        if fresh or speaker != self._roller or len(self._open) > 20:
            self.close()
        self._roller, self._loose, self._initiative = speaker, None, []

    def _attack(self, speaker: str, roll: Roll, actor: str | None, *, move: bool) -> Event:
        earlier = self._open[-1] if self._open and self._roller == speaker else None
        intent = self._intents.pop(speaker, None)
        self._start(speaker, fresh=intent is not None or move)
        self._formula = roll.formula
        weapon = earlier.weapon if earlier else None
        intent = intent or Intent(self.character(speaker), weapon=weapon)
        label = _LABEL_END.sub("", roll.label)
        event = self.log.add(
            "attack",
            actor=actor or intent.actor,
            target=intent.target,
            weapon=intent.weapon if move or _ATTACK.match(label) else label or intent.weapon,
            roll=roll.total,
            natural=roll.natural,
        )
        self._names.update(who.casefold() for who in [event.actor] if who)
        if intent.target and not intent.firm:
            self._hearsay.append(event)
        if intent.target:
            self._blows[intent.target.casefold()] = event
            self._names.update([intent.target.casefold()] if intent.firm else [])
        if move and roll.total is not None:
            event.outcome = "hit" if roll.total >= 7 else "miss"
            self._moves.add(id(event))
            self._move = event
        elif roll.natural in (1, 20) and not self.is_foreign:
            event.outcome = "critical" if roll.natural == 20 else "fumble"
        self._open.append(event)
        return event

    def promote(self) -> None:
        """The loose d20 turns out to have been an attack."""
        if event := self._loose:
            self._start(event.actor or self._roller, fresh=True)
            event.kind = "attack"
            self._open.append(event)

    def _damage(self, speaker: str, roll: Roll, actor: str | None) -> Event:
        if self._loose and self._loose.actor == actor and self._card[0] != speaker:
            self._guessed.append(self._loose)
            self.promote()
            self._roller = speaker
        self._start(speaker)
        attacks = [event for event in self._open if event.kind == "attack"]
        waiting = [e for e in attacks if e.rolled is None and e.outcome not in MISSED]
        event = next((e for e in waiting if e.outcome), None) or next(
            reversed(waiting or attacks), None
        )
        if event is None or id(event) in self._settled:
            item = self._card[1] if self._card[0] == speaker else None
            label = "" if _DAMAGE.match(roll.label) else _LABEL_END.sub("", roll.label)
            event = self.log.add("damage", actor=actor, weapon=label or item or None)
            self._open.append(event)
        self.log.extend(event)
        event.rolled = (event.rolled or 0) + max(roll.total or 0, 0)
        if roll.critical and event.kind == "attack":
            event.outcome = "critical"
        self._land(event)
        return event

    def _land(self, event: Event) -> None:
        if id(event) in self._said_hit and id(event) not in self._settled and not self.tracks_hp:
            event.amount = event.rolled

    def hurt(self, name: str, amount: int, *, hp: int | None = None) -> Event:
        """Damage landed. It completes the blow that it fits best, or else stands alone."""
        self._names.add(name.casefold())
        move = self._move if name.casefold() not in self._players else None
        fits = [
            event
            for event in self._open
            if event.kind != "roll"
            and id(event) not in self._settled
            and event.outcome not in MISSED
            and name != event.actor
            and (event.target or name).casefold() == name.casefold()
            and (event.target or id(event) not in self._moves or event is move)
        ]
        fits.sort(key=lambda event: (event.rolled != amount, event.rolled is None))
        if fits:
            event = fits[0]
            if event is move and not event.target:
                self._presumed.add(id(event))
            self.log.extend(event)
            if event.kind == "attack":
                event.outcome = event.outcome or "hit"
            if hp is not None and hp <= 0:
                amount = max(amount, event.rolled or 0)  # HP stops at 0, and overkill is kept.
        else:
            area = next((e for e in self._open if e.kind == "damage" and e.rolled), None)
            event = self.log.add("damage", actor=area and area.actor, weapon=area and area.weapon)
        event.target, event.amount, event.hp = name, amount, hp
        self._settled.add(id(event))
        self._blows[name.casefold()] = event
        if hp is not None and hp <= 0:
            self.log.fall(name, by=event.actor)
        return event

    def heal(self, name: str, amount: int | None, *, hp: int | None = None) -> Event:
        healer = next((e.actor for e in self._open if e.kind == "roll"), None)
        event = self.log.add("heal", actor=healer, target=name, amount=amount, hp=hp)
        if hp is None or hp > 0:
            self.log.rise(name)
        return event

    def fell(self, name: str, *, dead: bool | None) -> bool:
        """Record a fall, if a blow in the log can account for it."""
        aimed = (e for e in reversed(self._open) if (e.target or "").casefold() == name.casefold())
        recent = next(aimed, None)
        blow = recent or self._blows.get(name.casefold())
        if not blow or (blow.outcome in MISSED and name.casefold() not in self._struck):
            return False
        self._names.add(name.casefold())
        by = recent.actor if recent and recent.outcome not in MISSED else None
        self.log.fall(name, by=by, dead=dead)
        return True

    def judge(self, event: Event, outcome: Outcome) -> None:
        if id(event) in self._moves or id(event) in self._settled:
            return
        if (
            not event.outcome
            or (event.outcome in LANDED) != (outcome in LANDED)
            or outcome == "critical"
        ):
            event.outcome = outcome
        if outcome in LANDED:
            self._said_hit.add(id(event))
            self._land(event)
        else:
            self._said_hit.discard(id(event))
            event.amount = None

    def close(self) -> None:
        """Nothing more will be said of the open attacks."""
        for event in self._open:
            if event.target and event.outcome not in MISSED:
                self._struck.add(event.target.casefold())
            if (
                self.tracks_hp
                and event.kind == "attack"
                and not event.outcome
                and event.rolled is None
            ):
                event.outcome = "miss"
        self._open, self._card = [], ("", None)

    def _spare_allies(self) -> None:
        """One who was hurt after a move, and later proved to be a player, was not its target."""
        events: list[Event] = []
        spared = None
        for event in self.log.events:
            events.append(event)
            if id(event) in self._presumed and (event.target or "").casefold() in self._players:
                wound = Event("damage", event.line, event.source, target=event.target)
                events.append(replace(wound, amount=event.amount, hp=event.hp, time=event.time))
                spared = event.actor, event.target
                event.target = event.amount = event.hp = None
            elif event.kind == "down" and (event.actor, event.target) == spared:
                event.actor = None
        self.log.events[:] = events

    def finish(self) -> None:
        """The log is at its end. Drop the names that nothing bore out, and own up to guesses."""
        self.close()
        self._spare_allies()
        for event in self._hearsay:
            if (event.target or "").casefold() not in self._names:
                event.target = event.amount = None
        if left := sum(event.kind == "roll" for event in self._unlabelled):
            self.log.cautions.append(f"Not counted as attacks: {count(left, 'unlabelled d20')}.")
        if self._guessed:
            self.log.cautions.append(
                "Counted as attacks, since another roll came straight after: "
                f"{count(len(self._guessed), 'unlabelled d20')}."
            )
