"""A virtual tabletop's chat: joins rolls, cards, talk and HP changes into attacks."""

import re
from dataclasses import dataclass

from gm_agent.logs.events import LANDED, MISSED, Event, Outcome
from gm_agent.logs.readers import phrases
from gm_agent.logs.readers.base import LONGEST, Draft
from gm_agent.logs.readers.phrases import ME, Phrase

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
class _Intent:
    actor: str | None
    target: str | None = None
    weapon: str | None = None


class ChatRoom:
    """With `tracks_hp`, only an HP entry lands damage, and an attack with no damage missed.

    With `marks_attacks`, the sheet labels its own attacks, so a card does not make one of a d20.
    """

    def __init__(self, log: Draft, *, tracks_hp: bool = False, marks_attacks: bool = False) -> None:
        self.log = log
        self.tracks_hp = tracks_hp
        self.marks_attacks = marks_attacks
        self._intents: dict[str, _Intent] = {}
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

    def character(self, speaker: str) -> str | None:
        """Who a speaker is in the story. The GM is nobody."""
        if not speaker or _GM.search(speaker):
            return None
        self._names.add(speaker.casefold())
        return speaker

    def card(self, speaker: str, item: str | None, *, attacks: bool) -> None:
        """An item's card, posted before its rolls."""
        self._start(speaker, fresh=True)
        self._card = (speaker, item)
        if attacks:
            self._intents.setdefault(speaker, _Intent(self.character(speaker))).weapon = item
        else:
            self._intents.pop(speaker, None)

    def roll(self, speaker: str, roll: Roll, *, actor: str | None = None) -> Event:
        kind = roll.kind or self._kind(speaker, roll)
        if kind in ("attack", "move"):
            return self._attack(speaker, roll, actor, move=kind == "move")
        actor = actor or self.character(speaker)
        if kind == "damage":
            return self._damage(speaker, roll, actor)
        event = self.log.add("roll", actor=actor, weapon=roll.label or None, roll=roll.total)
        event.natural = roll.natural
        if kind == "healing":
            self._start(speaker, fresh=True)
            self._open.append(event)
        elif kind == "d20":
            self._loose = event
        elif "initiative" in roll.label.lower():
            # One latecomer's initiative does not begin a new fight.
            self._initiative.append(event)
            if len(self._initiative) == 2:
                self._initiative[0].opens = True
                self.log.fallen.clear()
        return event

    def _kind(self, speaker: str, roll: Roll) -> str:
        d20, intends = _D20.search(roll.formula), speaker in self._intents
        if _OTHER.search(roll.label):
            return "other"
        if d20 and self.marks_attacks and not _ATTACK.search(roll.label):
            return "attack" if intends and self._intents[speaker].target else "other"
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
        intent = intent or _Intent(self.character(speaker), weapon=weapon)
        label = _LABEL_END.sub("", roll.label)
        event = self.log.add(
            "attack",
            actor=actor or intent.actor,
            target=intent.target,
            weapon=intent.weapon if move or _ATTACK.match(label) else label or intent.weapon,
            roll=roll.total,
            natural=roll.natural,
        )
        if move and roll.total is not None:
            event.outcome = "hit" if roll.total >= 7 else "miss"
            self._moves.add(id(event))
        elif roll.natural in (1, 20):
            event.outcome = "critical" if roll.natural == 20 else "fumble"
        self._open.append(event)
        return event

    def _promote(self) -> None:
        """The loose d20 turns out to have been an attack."""
        if event := self._loose:
            self._start(event.actor or self._roller, fresh=True)
            event.kind = "attack"
            self._open.append(event)

    def _damage(self, speaker: str, roll: Roll, actor: str | None) -> Event:
        if self._loose and self._loose.actor == actor and self._card[0] != speaker:
            self._promote()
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
        fits = [
            event
            for event in self._open
            if event.kind != "roll"
            and id(event) not in self._settled
            and event.outcome not in MISSED
            and name != event.actor
            and (event.target or name).casefold() == name.casefold()
            and (event.target or id(event) not in self._moves)
        ]
        fits.sort(key=lambda event: (event.rolled != amount, event.rolled is None))
        if fits:
            event = fits[0]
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
        if hp is not None and hp <= 0:
            self.log.fall(name, by=event.actor)
        return event

    def heal(self, name: str, amount: int | None, *, hp: int | None = None) -> Event:
        healer = next((e.actor for e in self._open if e.kind == "roll"), None)
        event = self.log.add("heal", actor=healer, target=name, amount=amount, hp=hp)
        if hp is None or hp > 0:
            self.log.rise(name)
        return event

    def say(self, speaker: str, text: str) -> None:
        """Table talk. It has no grammar, so only what is plain is taken."""
        self.character(speaker)
        understood = False
        for clause in phrases.clauses(text[:LONGEST]):
            if phrase := phrases.parse(clause):
                understood = self._phrase(speaker, phrase, clause) or understood
        if not understood:
            self.log.skip()

    def _phrase(self, speaker: str, phrase: Phrase, clause: str) -> bool:
        names = []
        last = self._open[-1] if self._open else None
        for who in (phrase.actor, phrase.target):
            known = not who or who.casefold() in self._names or not who.islower()
            if not known and f"the {who}" not in clause.lower() and phrase.kind != "attack":
                return False
            you = who is not None and who.lower() == "you"
            names.append(self.character(speaker) if who == ME else None if you else who)
        actor, target = names
        if phrase.kind == "attack":
            return self._talk_of_attack(speaker, phrase, actor, target)
        if phrase.kind == "hold":
            self.log.add("hold", actor=actor, amount=phrase.amount)
            return True
        if not phrase.target and last and " " in clause and phrase.kind in ("damage", "down"):
            target = last.target  # "he drops"
        if not target:
            return False
        if phrase.kind == "down":
            blow = next((e for e in reversed(self._open) if e.target == target), None)
            by = blow.actor if blow and blow.outcome not in MISSED else None
            self.log.fall(target, by=by, dead=phrase.dead)
        elif phrase.kind in ("up", "respawn"):
            self.log.rise(target, phrase.kind)
        elif self.tracks_hp or phrase.amount is None:
            return False
        elif phrase.kind == "damage":
            self.hurt(target, phrase.amount)
        else:
            event = self.heal(target, phrase.amount)
            event.actor = actor or event.actor
        return True

    def _talk_of_attack(
        self, speaker: str, phrase: Phrase, actor: str | None, target: str | None
    ) -> bool:
        if phrase.bare and phrase.target:
            target, phrase.amount, phrase.outcome = f"{target} {phrase.amount}", None, None
        if phrase.bare and not phrase.target:
            return False
        if not phrase.outcome and phrase.amount is None:
            if not target:
                return False
            actor = actor or (None if phrase.actor else self.character(speaker))
            self._intents[speaker] = _Intent(actor, target, phrase.weapon)
            self._names.update(who.casefold() for who in (actor, target) if who)
            return True
        if not actor and not target:
            self._promote()
        attacks = [
            event
            for event in self._open
            if event.kind == "attack"
            and actor in (None, event.actor)
            and (not target or event.target in (None, target))
        ]
        if not attacks:
            return False
        undecided = (e for e in attacks if not e.outcome and phrase.outcome)
        event = next(undecided, attacks[-1])
        if id(event) not in self._moves and id(event) not in self._settled:
            self.judge(event, phrase.outcome or "hit")
        self.log.extend(event)
        event.target = event.target or target
        if phrase.amount is not None and event.target and not self.tracks_hp:
            event.amount = phrase.amount if event.outcome in LANDED else None
        if phrase.fells and event.target:
            self.log.fall(event.target, by=event.actor, dead=phrase.dead)
        return True

    def judge(self, event: Event, outcome: Outcome) -> None:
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
            if (
                self.tracks_hp
                and event.kind == "attack"
                and not event.outcome
                and event.rolled is None
            ):
                event.outcome = "miss"
        self._open, self._card = [], ("", None)
