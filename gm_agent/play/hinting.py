"""Hints that can be played. Each stands for one call, which the engine has agreed to."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from gm_agent.gm.interpreter.draft import Draft
from gm_agent.tools import events as ev
from gm_agent.tools.names import sentence, the
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Call
from gm_agent.tools.world import scenes

if TYPE_CHECKING:
    from gm_agent.gm.interpreter.agent import Agent

MAX_HINTS = 4
_HEADWAY = (ev.Rolled, ev.Flagged, ev.SceneSet, ev.ItemSet, ev.Healed, ev.ChoiceOffered)
_Offer = tuple[str, Callable[[], Call | None]]
"""A hint's words, and how to find its call. Reading a written one takes time."""


@dataclass(frozen=True)
class Hints:
    table: Table
    actor: str
    agent: Callable[[], "Agent"]

    def offered(self) -> list[str]:
        """The way on is always among them, if one is open."""
        onward = [text for text, find in self._way_on() if self._events(find()) is not None]
        useful = (text for text, find in self._here() if self._is_useful(find(), bool(onward)))
        found = [*islice(useful, MAX_HINTS - len(onward)), *onward]
        if len(found) == len(onward):
            spare = (text for text, find in self._spare() if self._events(find()) is not None)
            found += islice(spare, MAX_HINTS - len(found))
        return list(dict.fromkeys(found))

    def call_for(self, said: str) -> Call | None:
        """The call of the hint that has these very words."""
        offers = (*self._way_on(), *self._here(), *self._spare())
        calls = (find() for text, find in offers if text == said)
        return next((call for call in calls if self._events(call) is not None), None)

    def _here(self) -> Iterator[_Offer]:
        table, state = self.table, self.table.state
        if table[self.actor].status == "dead":
            yield self._offer("Respawn.", "respawn")
        for foe in scenes.in_the_way(table)[:1]:
            yield f"Fight {foe.name}.", partial(self._attack, foe.id)
        fallen = [who.name for who in state.characters.values() if who.status != "up"]
        for hint in table.adventure.place(state.scene.id).hints:
            if hint.allows(state.facts) and not any(name in hint.text for name in fallen):
                yield hint.text, partial(self._read, hint.text)
        if advance := table.game.tools.get("advance"):
            yield self._offer(f"{sentence(advance.description)}.", advance.name)

    def _way_on(self) -> Iterator[_Offer]:
        """The first step to the nearest place that is new, or where something now waits."""
        for _, first in sorted(self._ahead(), key=lambda way: self._is_the_end(way[0]))[:1]:
            yield self._offer(f"Go to {the(_way(self.table, first))}.", "go", exit=first)

    def _is_the_end(self, place: str) -> bool:
        """Whether merely going there ends the story, as leaving town does."""
        beats = self.table.adventure.place(place).beats
        return any(beat.ending and not (beat.needs or beat.moves or beat.cleared) for beat in beats)

    def _ahead(self) -> Iterator[tuple[str, str]]:
        """Each such place, nearest first, with the first step to it."""
        state, adventure = self.table.state, self.table.adventure
        routes, seen = deque([(state.scene.id, "")]), {state.scene.id}
        while routes:
            id, first = routes.popleft()
            if first and (id not in state.places or self._awaits(id)):
                yield id, first
                continue
            shut = {way.to for way in adventure.place(id).exits if not way.allows(state.facts)}
            for way in state.places[id].exits:
                if way.id not in seen | shut:
                    seen.add(way.id)
                    routes.append((way.id, first or way.id))

    def _awaits(self, place: str) -> bool:
        """Whether the party now has what one of the place's beats was waiting for."""
        state = self.table.state
        facts = [
            *state.facts,
            *(f"here:{id}" for id in state.characters if self._is_at(id, place)),
        ]
        return any(
            beat.needs and (beat.goes or beat.ending) and beat.allows(facts)
            for number, beat in enumerate(self.table.adventure.place(place).beats)
            if f"beat:{place}:{number}" not in state.flags
            and ("give" not in beat.moves or any(f"has:{item}" in facts for item in beat.at))
        )

    def _is_at(self, who: str, place: str) -> bool:
        return self.table[who].place == place and self.table[who].status == "up"

    def _spare(self) -> Iterator[_Offer]:
        state = self.table.state
        for who in state.standing("neutral")[:1]:
            yield self._offer(f"Talk to {who.name}.", "talk", target=who.id)
        for way in state.scene.exits:
            yield self._offer(f"Go to {the(way.name)}.", "go", exit=way.id)
        for thing in state.scene.things:
            yield self._offer(f"Look at {the(thing.name)}.", "look", target=thing.id)
        yield self._offer("Wait.", "pause")

    def _offer(self, text: str, tool: str, **args: str) -> _Offer:
        return text, lambda: Call(tool=tool, args=args)

    def _attack(self, foe: str) -> Call | None:
        tools = (tool for tool in self.table.game.tools.values() if tool.harms)
        calls = (Call(tool=tool.name, args={"target": foe}) for tool in tools)
        return next((call for call in calls if self._events(call) is not None), None)

    def _read(self, text: str) -> Call | None:
        """By the classifier alone, so that it means the same when it is offered and when sent."""
        draft = Draft(self.table, self.actor, text, guessing=True)
        self.agent().decide(draft, None, lambda _, call: call)
        return draft.calls[0] if draft.calls else None

    def _events(self, call: Call | None) -> list[ev.Event] | None:
        events = Draft(self.table, self.actor, "").tried(call) if call else None
        return None if events is None else list(events)

    def _is_useful(self, call: Call | None, has_a_way_on: bool) -> bool:
        if call is None or (events := self._events(call)) is None:
            return False
        if call.tool == "go":
            return not has_a_way_on
        heard = f"line:{call.args.get('target')}:"
        unheard = not any(flag.startswith(heard) for flag in self.table.state.flags)
        goes_on = call.tool in ("respawn", "advance") or (call.tool == "talk" and unheard)
        return goes_on or any(isinstance(event, _HEADWAY) for event in events)


def _way(table: Table, id: str) -> str:
    return next(way.name for way in table.state.scene.exits if way.id == id)
