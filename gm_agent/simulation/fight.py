"""One fight, played through the same tools as a real game."""

from dataclasses import dataclass
from typing import Literal

from gm_agent.simulation.plan import Match
from gm_agent.tools import engine
from gm_agent.tools import events as ev
from gm_agent.tools.dice import Dice
from gm_agent.tools.game import Game
from gm_agent.tools.state import Choice
from gm_agent.tools.table import Table
from gm_agent.tools.tactics import Tactics
from gm_agent.tools.tool import Call

MAX_TURNS = 300
"""A fight that lasts longer, such as one against armor that nothing gets through, is a draw."""


@dataclass(frozen=True)
class Fight:
    result: Literal["won", "lost", "drawn"]
    turns: int
    """Players' actions. Answering a choice is not one."""
    death: bool
    wound: bool
    health: float
    tallies: dict[str, float]


def play(game: Game, tactics: Tactics, match: Match, seed: str) -> tuple[Table, int]:
    """The table when the fight is over, and how many turns that took."""
    table = engine.begin(game, match.encounter, match.blank, match.party, Dice(seed))
    state, turns = table.state, 0
    while not state.ending:
        if choice := state.pending:
            engine.perform(table, _answer(choice, tactics.pick(table, choice)))
        elif tactics.beaten(table) or not state.standing("foe") or turns == MAX_TURNS:
            break
        else:
            engine.perform(table, tactics.act(table, tactics.whose_turn(table, turns)))
            turns += 1
    return table, turns


def _answer(choice: Choice, picks: list[str]) -> Call:
    numbers = {option.id: str(number) for number, option in enumerate(choice.options, 1)}
    args = {"picks": " ".join(numbers[pick] for pick in picks)}
    return Call(tool=engine.CHOOSE, actor=choice.who, args=args)


def fight(game: Game, tactics: Tactics, match: Match, seed: str) -> Fight:
    table, turns = play(game, tactics, match, seed)
    party = {who.id: who for who in table.state.party}
    lost = tactics.beaten(table)
    return Fight(
        result="lost" if lost else "drawn" if table.state.standing("foe") else "won",
        turns=turns,
        death=any(
            isinstance(event, ev.StatusSet) and event.status == "dead" and event.who in party
            for event in table.events
        ),
        wound=any(
            tactics.is_wound(party[event.who], event)
            for event in table.events
            if isinstance(event, ev.Damaged) and event.who in party
        ),
        health=0 if lost else sum(map(tactics.health, party.values())) / len(party),
        tallies=tactics.tallies(table),
    )
