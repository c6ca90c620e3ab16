"""Ends a turn on something that the players can answer. It is read off the state, so it is true."""

from collections.abc import Iterator, Sequence

from gm_agent.tools import events as ev
from gm_agent.tools import statement
from gm_agent.tools.adventure import Adventure
from gm_agent.tools.names import sentence, the
from gm_agent.tools.state import State
from gm_agent.tools.world import scenes

_FOE = (
    "{} is still there to be dealt with.",
    "{} has not backed down.",
    "{} watches for the next move.",
    "{} stands ready, and is not done yet.",
    "That leaves the problem of {}.",
    "{} will not wait for long.",
    "Something will have to be done about {}.",
)
_SPEAKER = (
    "{} seems to have more to say.",
    "{} looks ready for a question.",
    "There is still something to be learned from {}.",
)
_THING = ("{} might repay a closer look.", "{} catches the eye.", "There is still {} to consider.")
_WAY = ("The way to {} lies open.", "There is still {} to try.", "Nobody has tried {} yet.")
_STUCK = ("The next move is the party's.",)


def hook(adventure: Adventure, state: State, events: Sequence[ev.Event], number: int) -> str:
    """Nothing, if the turn already ends on a question, an ending or the adventure's own words."""
    told = statement.narrative(events)
    acted = any(isinstance(event, ev.Resolved | ev.ChoiceMade) for event in events)
    if state.pending or state.ending or not acted or not state.standing("party"):
        return ""
    if statement.changes_place(events) or (told and statement.is_written(told[-1])):
        return ""
    tried = {event.target for event in events if isinstance(event, ev.Resolved)}
    leads = list(_leads(adventure, state, tried))
    lines, name = leads[number % len(leads)] if leads else (_STUCK, "")
    turns_of_the_list = number // max(1, len(leads))
    return sentence(lines[turns_of_the_list % len(lines)].format(name))


def _leads(
    adventure: Adventure, state: State, tried: set[str | None]
) -> Iterator[tuple[Sequence[str], str]]:
    if foes := state.standing("foe"):
        yield from ((_FOE, foe.name) for foe in foes)
        return
    facts = state.facts
    for who in state.standing("neutral"):
        lines = enumerate(adventure.people[who.id].lines) if who.id in adventure.people else ()
        if any(line.allows(facts) and f"line:{who.id}:{n}" not in facts for n, line in lines):
            yield _SPEAKER, who.name
    written = adventure.place(state.scene.id).things.keys() - tried
    yield from ((_THING, the(thing.name)) for thing in state.scene.things if thing.id in written)
    shut = scenes.shut(adventure, state)
    ways = [way for way in state.scene.exits if way.id not in shut]
    fresh = [way for way in ways if way.id not in state.places]
    yield from ((_WAY if fresh else _WAY[:1], the(way.name)) for way in fresh or ways)
