"""Reads a turn's events into the facts that its prose is held to."""

from collections.abc import Sequence

from gm_agent.gm.facts import Facts, Figure
from gm_agent.tools import events as ev
from gm_agent.tools import statement
from gm_agent.tools.adventure import Adventure
from gm_agent.tools.state import State


def banned(adventure: Adventure, state: State) -> list[str]:
    """The words that would give away a secret that is not yet out."""
    return [
        word
        for id, person in adventure.people.items()
        if person.secret and f"secret:{id}" not in state.flags
        for word in person.secret.words
    ]


def people(state: State, events: Sequence[ev.Event]) -> list[Figure]:
    hurt = {e.who for e in events if isinstance(e, ev.Damaged) and e.amount}
    healed = {e.who for e in events if isinstance(e, ev.Healed) and e.amount}
    attackers = {e.actor for e in events if isinstance(e, ev.Resolved) and e.attack}
    attackers |= {e.by for e in events if isinstance(e, ev.Damaged) and e.by}
    fell = {e.who for e in events if isinstance(e, ev.StatusSet)}
    here = {who.id for who in state.present} | fell
    return [
        Figure(
            who.name,
            who.aliases,
            who.is_player,
            who.status if who.id in here else "gone",
            hurt=who.id in hurt,
            healed=who.id in healed,
            attacks=who.id in attackers or (bool(attackers) and who.side == "foe"),
            fell=who.id in fell,
        )
        for who in state.characters.values()
    ]


def facts(main: ev.Resolved, events: Sequence[ev.Event], state: State) -> Facts:
    target = state.characters.get(main.target or "")
    seen = [who.description for who in state.present]
    seen += [item.name for who in state.present for item in who.items]
    seen += [thing.name for thing in (*state.scene.things, *state.scene.exits)]
    return Facts(
        people(state, events),
        statement.plain(events, state),
        outcome=main.result if main.text else None,
        actor=state.characters[main.actor].name,
        target=target.name if target else None,
        gained=any(isinstance(event, ev.ItemSet) and event.item.count > 0 for event in events),
        carried=" ".join(item.name for item in state.characters[main.actor].items),
        known=" ".join((state.scene.title, state.scene.text, *seen)),
    )
