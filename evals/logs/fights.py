"""Seeded fights whose truth is known, written out as each tool would log them."""

import json
import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from gm_agent.logs.events import Summary

_HEROES = ("Ysolde", "Pim Harrow", "Quill", "Dagny", "Renzo", "Mother Sabe", "Thaddeus", "Inés")
_FOES = ("Bog Troll", "Cutpurse", "Iron Sentry", "Vex", "Grave Hound", "Sergeant Mott", "Kobold 2")
_WEAPONS = ("Longsword", "Dagger", "Mace", "Crossbow", "Spear", "Pistol", "Frost Ray", "Axe")
_FULL_HP = 22


@dataclass(frozen=True)
class Blow:
    round: int
    actor: str
    target: str
    weapon: str
    roll: int
    """A d20."""
    damage: int
    """0 for a miss."""
    hp: int
    """The target's, afterwards. At 0 they are dead."""


def fight(seed: int, owner: str | None = None) -> list[Blow]:
    """Two against two, until one side is dead. `owner` takes the place of the first hero."""
    dice = random.Random(seed)
    heroes, foes = dice.sample(_HEROES, 2), dice.sample(_FOES, 2)
    heroes[0] = owner or heroes[0]
    order = dice.sample(heroes + foes, 4)
    hp = dict.fromkeys(order, _FULL_HP)
    weapons = dict(zip(order, dice.sample(_WEAPONS, 4), strict=True))
    blows = []
    for turn in range(1000):
        actor = order[turn % 4]
        targets = [name for name in (foes if actor in heroes else heroes) if hp[name]]
        if not targets:
            break
        if hp[actor]:
            target, roll = dice.choice(targets), dice.randint(1, 20)
            damage = dice.randint(3, 12) * (1 + (roll == 20)) if roll > 8 else 0
            hp[target] = max(0, hp[target] - damage)
            blow = Blow(turn // 4 + 1, actor, target, weapons[actor], roll, damage, hp[target])
            blows.append(blow)
    return blows


def truth(blows: Sequence[Blow]) -> Summary:
    taken: Counter[str] = Counter()
    for blow in blows:
        taken[blow.target] += blow.damage
    down = list(dict.fromkeys(blow.target for blow in blows if not blow.hp))
    return Summary(dict(+taken), down, len(blows), sum(not blow.damage for blow in blows))


def _timed(blows: Iterable[Blow]) -> Iterator[tuple[datetime, Blow]]:
    return ((datetime(2025, 3, 1) + timedelta(seconds=9 * n), b) for n, b in enumerate(blows))


def _result(b: Blow) -> str:
    return "Critical Hit" if b.roll == 20 else "Hit" if b.damage else "Miss"


def _notes(blows: Sequence[Blow]) -> Iterator[str]:
    for b in blows:
        verb = "crits" if b.roll == 20 else "hits"
        hit = f"{b.actor} {verb} {b.target} for {b.damage}{f', {b.target} dead' * (not b.hp)}"
        yield hit if b.damage else f"{b.actor} misses {b.target}"


def _sheet(blows: Sequence[Blow]) -> Iterator[str]:
    yield "Round;Attacker;Target;Weapon;Result;Damage;Notes"
    for b in blows:
        cells = (b.round, b.actor, b.target, b.weapon, _result(b), b.damage, "" if b.hp else "dead")
        yield ";".join(map(str, cells))


def _nexus(blows: Sequence[Blow]) -> Iterator[str]:
    for time, b in reversed(list(_timed(blows))):
        target = "you" if b.target == "You" else b.target
        mine = f"You attack {target} with your {b.weapon}"
        attack = mine if b.actor == "You" else f"{b.actor} attacked {target} with a(n) {b.weapon}"
        hit = f"hit for {b.damage} points of impact damage."
        kill = f" This was enough to kill {'you' if target == 'you' else 'them'}!" * (not b.hp)
        yield f"- {attack} and {hit if b.damage else 'missed.'}{kill} ({time})."


def _avrae(blows: Sequence[Blow]) -> Iterator[str]:
    for time, b in _timed(blows):
        yield f"[{time}] Avrae#6944\n{{Embed}}\n{b.actor} attacks with a {b.weapon}!\n{b.target}"
        yield f"**To Hit**: 1d20 ({b.roll}) + 4 = `{b.roll + 4}`"
        left = f"{b.hp}/{_FULL_HP} HP" if b.hp else "Dead"
        yield f"**Damage**: `{b.damage}`\n{b.target}: <{left}>" if b.damage else "**Miss!**"


def _lonelog(blows: Sequence[Blow]) -> Iterator[str]:
    yield "[COMBAT]"
    yield from (f"[N:{name}]" for name in dict.fromkeys(b.target for b in blows))
    for b in blows:
        tag = f" => [N:{b.target}|HP-{b.damage}|{f'HP {b.hp}' if b.hp else 'dead'}]"
        yield f"@({b.actor}) Attacks {b.target} d:{b.roll}≥9 {_result(b)}{tag * bool(b.damage)}"


def _foundry(blows: Sequence[Blow]) -> Iterator[str]:
    def message(time: datetime, alias: str, **rest: object) -> str:
        stamp = int(time.timestamp() * 1000)
        return json.dumps({"timestamp": stamp, "speaker": {"alias": alias}, **rest})

    for time, b in _timed(blows):
        flags = {"dnd5e": {"roll": {"type": "attack"}, "targets": [{"name": b.target, "ac": 9}]}}
        roll = json.dumps({"formula": "1d20", "total": b.roll})
        yield message(time, b.actor, flavor=f"{b.weapon} - Attack Roll", roll=roll, flags=flags)
        if b.damage:
            change = {"id": "hp", "old": b.hp + b.damage, "new": b.hp}
            yield message(time, b.target, flags={"damage-log": {"changes": [change]}})


def _roll20(blows: Sequence[Blow]) -> Iterator[str]:
    for b in blows:
        yield f"Sam (GM):{b.actor} attacks {b.target}\nrolling 1d20\n(\n{b.roll}\n)\n={b.roll}"
        yield f"hit\nrolling 2d12({b.damage})={b.damage}" if b.damage else "miss"
        if not b.hp:
            yield f"{b.target} is dead"


WRITERS: dict[str, Callable[[Sequence[Blow]], Iterator[str]]] = {
    "avrae": _avrae,
    "nexus": _nexus,
    "sheet": _sheet,
    "notes": _notes,
    "lonelog": _lonelog,
    "roll20": _roll20,
    "foundry": _foundry,
}


def write(format: str, blows: Sequence[Blow]) -> str:
    return "\n".join(WRITERS[format](blows))
