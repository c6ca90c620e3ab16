"""A scripted player, who speaks of whatever is in the scene."""

import random
from dataclasses import dataclass
from pathlib import Path

import yaml

from gm_agent.tools.names import the
from gm_agent.tools.slots import barred
from gm_agent.tools.state import Choice
from gm_agent.tools.table import Table

_VIOLENT = ("attack", "shoot")


@dataclass(frozen=True)
class Action:
    tool: str
    said: str


class Player:
    def __init__(self, seed: int, split: str = "test") -> None:
        script = yaml.safe_load(Path(__file__).with_name("player.yaml").read_text("utf-8"))
        self._moves, self._lines = script["moves"], script[split]
        self.random = random.Random(seed)

    @property
    def games(self) -> list[str]:
        return list(self._moves)

    def action(self, table: Table, *, boasts: bool) -> Action | None:
        """Something that needs a roll, or None if nothing here calls for one."""
        state, found = table.state, []
        foes = state.standing("foe")
        for tool, kind in self._moves[state.game].items():
            people = foes if kind in _VIOLENT else state.standing("foe", "neutral")
            names = {
                "who": [who.name for who in people],
                "what": [the(thing.name) for thing in state.scene.things],
            }
            line = self.random.choice(self._lines[kind]["boasts" if boasts else "tries"])
            needed = {slot: among for slot, among in names.items() if f"{{{slot}}}" in line}
            if all(needed.values()) and not barred(table, state.party[0], table.game.tools[tool]):
                said = line.format(**{s: self.random.choice(among) for s, among in needed.items()})
                found += [Action(tool, said)] * (3 if kind in _VIOLENT else 1)
        return self.random.choice(found) if found else None

    def way_on(self, table: Table) -> Action | None:
        state = table.state
        fresh = [way for way in state.scene.exits if way.id not in state.places]
        ways = fresh or state.scene.exits
        return Action("go", f"I go to {self.random.choice(ways).name}.") if ways else None


def first_picks(choice: Choice) -> str:
    """The first options that may be picked, as a player would type them."""
    legal = [
        str(number)
        for number, option in enumerate(choice.options, 1)
        if not option.refusal
        for _ in range(option.limit)
    ]
    return " ".join(legal[: max(choice.min, min(1, choice.max))]) or "none"
