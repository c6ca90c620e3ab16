"""Reads a turn's events into the facts that its prose is held to."""

from collections.abc import Sequence

from gm_agent.gm.narrator.facts import Facts, Person
from gm_agent.tools import events as ev
from gm_agent.tools import statement
from gm_agent.tools.adventure import Adventure
from gm_agent.tools.state import State


def attempt(events: Sequence[ev.Event], state: State) -> ev.Resolved | None:
    """The player's last attempt, which is what the turn is about."""
    attempts = [event for event in events if isinstance(event, ev.Resolved)]
    own = [event for event in attempts if state.characters[event.actor].is_player]
    return (own or attempts)[-1] if attempts else None


def secret_words(adventure: Adventure, state: State) -> list[str]:
    return [
        word
        for id, person in adventure.people.items()
        if person.secret and f"secret:{id}" not in state.flags
        for word in person.secret.words
    ]


def facts(events: Sequence[ev.Event], adventure: Adventure, state: State, known: str) -> Facts:
    features = {id: person.features for id, person in adventure.people.items()}
    hurt = {e.who for e in events if isinstance(e, ev.Damaged) and e.amount}
    healed = {e.who for e in events if isinstance(e, ev.Healed) and e.amount}
    here = {who.id for who in state.present}
    main = attempt(events, state)
    target = state.characters.get(main.target or "") if main else None
    people = [
        Person(
            who.name,
            who.aliases,
            who.pronoun,
            who.is_player,
            who.status if who.id in here or who.status != "up" else "gone",
            who.id in hurt,
            who.id in healed,
            who.description,
            [*features.get(who.id, ()), *(item.name for item in who.items)],
        )
        for who in state.characters.values()
    ]
    seen = [part for p in people if p.status != "gone" for part in (p.look, *p.has)]
    things = [thing.name for thing in state.scene.things]
    return Facts(
        people,
        statement.plain(events, state),
        outcome=main.result if main and main.text else None,
        actor=state.characters[main.actor].name if main else None,
        target=target.name if target else None,
        attack=any(isinstance(event, ev.Resolved) and event.attack for event in events),
        gained=any(isinstance(event, ev.ItemSet) and event.text for event in events)
        or bool(main and main.move in ("take", "give")),
        known=" ".join((known, *seen, *things)),
        things=things,
    )
