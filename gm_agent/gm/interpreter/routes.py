"""Finds the way to a place or a person that is more than one step off."""

from collections import Counter, deque
from collections.abc import Collection
from dataclasses import dataclass

from gm_agent.gm.interpreter import mentions
from gm_agent.tools import options
from gm_agent.tools.adventure import Exit
from gm_agent.tools.state import Option
from gm_agent.tools.table import Table
from gm_agent.tools.world import scenes

_ALONG = frozenset("to into down up through along take".split())


@dataclass(frozen=True)
class Route:
    goal: str
    """Its name."""
    steps: list[str]
    is_bound_for: bool
    """Whether it is named as somewhere to go to."""


def named(table: Table, said: str) -> Route | None:
    """None if the last place that is named is next door, or none is."""
    state = table.state
    ways = mentions.find(said, options.things(state.scene.exits))
    folk = mentions.find(said, _people(table))
    names = {each.start for each in folk}
    near = [each for each in ways if each.start not in names or each.is_bound_for]  # "With Nib."
    far = [each for each in mentions.find(said, places(table)) if each.strength >= 1]
    far = [each for each in far if each.before[-2:] != ("off", "the")]  # That one is being left.
    if not (far or ways):
        far = [each for each in folk if not each.is_aside]
    goal = far[-1] if far and not far[-1].is_aside else None
    if goal is None or any(each.start >= goal.end for each in near if each.strength >= 1):
        return None
    steps = _way(table, goal.option.id, gated=True) or _way(table, goal.option.id, gated=False)
    first = (m.option.id for m in near if m.end <= goal.start and m.is_bound_for and m.strength > 1)
    if unseen := [to for to in first if to not in steps and not scenes.is_visited(state, to)]:
        steps = [unseen[0], goal.option.id]  # A journey stops at the first new place.
    rivals = [each for each in near if each.end > goal.start and each.strength >= goal.strength]
    return Route(goal.option.label, steps, goal.is_bound_for) if steps and not rivals else None


def onward(table: Table, said: str, passed: Collection[str]) -> str | None:
    """The way on from here, in "back to the sluice and on down the tunnel"."""
    scene = table.state.scene
    here = mentions.find(said, [Option(id=scene.id, label=scene.title)])
    ways = [Option(id=way.id, label=way.name) for way in scene.exits if way.id not in passed]
    later = (m for m in mentions.find(said, ways) if here and m.start >= here[0].end)
    return next((m.option.id for m in later if _ALONG.intersection(m.before[-2:])), None)


def places(table: Table) -> list[Option]:
    state, written = table.state, table.adventure.scenes
    ways = [way for place in written.values() for way in place.exits]
    titles = {id: place.title for id, place in written.items()}
    titles |= {id: place.title for id, place in state.places.items()}
    titles = {id: title for id, title in titles.items() if title.strip()}
    heads = Counter(title.split()[-1] for title in titles.values())
    found = []
    for id, title in titles.items():
        names = [name for way in ways if way.to == id for name in _names(way)]
        head = title.split()[-1]  # Ombrel's Pawnshop is the pawnshop, if there is only one.
        found.append(Option(id=id, label=title, words=[*names, *[head] * (heads[head] == 1)]))
    return [place for place in found if place.id != state.scene.id]


def _names(way: Exit) -> list[str]:
    """The hatch to the sluice is also the hatch."""
    names = (way.name, way.name.split(" to ")[0], *way.aliases)
    bare = [
        [word for word in name.split() if word.lower() not in mentions.FILLER] for name in names
    ]
    # An alias of one word, such as "down", means that way only where it is.
    return [" ".join(name) for number, name in enumerate(bare) if number < 2 or name[1:]]


def _people(table: Table) -> list[Option]:
    """Each under the id of where they are."""
    state, adventure = table.state, table.adventure
    homes = {who: id for id, place in adventure.scenes.items() for who in place.people}
    names = {id: who.name for id, who in adventure.people.items()}
    names |= {id: who.name for id, who in state.characters.items()}
    homes |= {id: who.place or state.scene.id for id, who in state.characters.items()}
    # By the last word alone, since "the lady" or "the captain" could be anyone.
    away = {who: at for who, at in homes.items() if at != state.scene.id}
    return [Option(id=at, label=names[who].split()[-1]) for who, at in away.items()]


def _way(table: Table, goal: str, *, gated: bool) -> list[str]:
    """A way that is shut is still found last, so that the player is told why it is."""
    state, facts = table.state, table.state.facts
    routes, seen = deque([[state.scene.id]]), {state.scene.id}
    while routes:
        *_, at = route = routes.popleft()
        if at == goal:
            return route[1:]
        written, known = table.adventure.place(at).exits, state.places.get(at)
        ways = [way.id for way in known.exits] if known else [way.to for way in written]
        shut = {way.to for way in written if gated and not way.allows(facts)}
        for to in ways:
            if to not in seen | shut:
                seen.add(to)
                routes.append([*route, to])
    return []
