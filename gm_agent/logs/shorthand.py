"""Events as the plain notes that would give them, for a person to check and correct."""

from collections.abc import Iterable

from gm_agent.logs.events import Event

_VERBS = {"critical": "crits", "hit": "hits", "miss": "misses", "fumble": "fumbles against"}
_FATES = {"down": "goes down", "up": "gets up", "respawn": "respawns"}


def write(events: Iterable[Event]) -> str:
    return "; ".join(_note(event) for event in events if event.kind != "roll")


def claim(event: Event) -> str:
    """Who did what to whom, without the figure, which an entailment model weighs poorly."""
    if event.kind == "down":
        return f"{event.target} {'is killed' if event.dead else 'is killed or knocked out'}"
    if event.kind == "damage":
        return f"{event.target} takes damage"
    return f"{event.actor} {'heals' if event.kind == 'heal' else 'attacks'} {event.target}"


def _note(event: Event) -> str:
    if event.kind in _FATES:
        return f"{event.target} {'dies' if event.dead else _FATES[event.kind]}"
    if event.kind == "hold":
        return f"{event.actor} spends {event.amount} hold"
    if event.kind == "damage":
        return f"{event.target} takes {event.damage} damage"
    verb = "heals" if event.kind == "heal" else _VERBS.get(event.outcome or "", "attacks")
    parts = [
        event.actor or event.target,
        verb,
        event.target if event.actor else None,
        event.count > 1 and f"{event.count} times",
        event.weapon and f"with {event.weapon}",
        event.amount is not None and f"for {event.amount}{' each' * (event.count > 1)}",
    ]
    return " ".join(part for part in parts if part)
