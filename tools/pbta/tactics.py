"""Simulated players in a game made of data use whichever move harms a target most."""

from collections.abc import Sequence

from gm_agent.tools import events as ev
from gm_agent.tools.pbta import harm, roll
from gm_agent.tools.pbta.spec import Bands, Effect, MoveSpec, Outcome
from gm_agent.tools.refusal import Refused
from gm_agent.tools.slots import barred
from gm_agent.tools.state import Character, Choice
from gm_agent.tools.table import Table
from gm_agent.tools.tactics import Tactics, best_picks
from gm_agent.tools.tool import Call


class PbtaTactics(Tactics):
    wound = f"brought to {harm.STABLE} harm or more, which does not heal by itself"

    def __init__(self, moves: Sequence[MoveSpec]) -> None:
        self._moves = {move.id: move for move in moves}

    def act(self, table: Table, who: Character) -> Call:
        usable = [
            move
            for move in self._moves.values()
            if move.target != "none" and not barred(table, who, table.game.tools[move.id])
        ]
        best = max(usable, key=lambda move: _expected_harm(move, who), default=None)
        if not best or not _expected_harm(best, who):
            raise Refused(
                f"No move of {table.game.title} harms its target, so there is no fight to simulate."
                " Give one an effect such as {who: target, harm: 2}."
            )
        return Call(tool=best.id, actor=who.id, args={"target": self.target(table).id})

    def pick(self, table: Table, choice: Choice) -> list[str]:
        if choice.kind == "dying":
            stats = table[choice.who].stats
            return [min(stats, key=stats.__getitem__)]
        if choice.kind != "move_pick":
            return super().pick(table, choice)
        bands = self._moves[str(choice.data["move"])].bands
        outcome = bands if isinstance(bands, Outcome) else getattr(bands, str(choice.data["band"]))
        pick = outcome.pick
        worth = {
            str(number): _gain(option.effects) - _gain(option.otherwise.effects)
            for number, option in enumerate(pick.options if pick else (), 1)
        }
        return best_picks(choice, sorted(worth, key=lambda id: -worth[id]))

    def health(self, who: Character) -> float:
        track = who.tracks["harm"]
        return 1 - track.value / (track.max or harm.BOXES)

    def is_wound(self, who: Character, blow: ev.Damaged) -> bool:
        return blow.value >= harm.STABLE

    def tallies(self, table: Table) -> dict[str, float]:
        return {"came back": sum(bool(who.notes.get("returned")) for who in table.state.party)}


def _gain(effects: Sequence[Effect]) -> int:
    return sum((e.harm - e.heal) * (1 if e.who == "target" else -1) for e in effects)


def _dealt(outcome: Outcome) -> int:
    """The most that an outcome can do to its target."""

    def total(effects: Sequence[Effect]) -> int:
        return sum(effect.harm for effect in effects if effect.who == "target")

    picked = [total(option.effects) for option in outcome.pick.options] if outcome.pick else []
    return total(outcome.effects) + max(picked, default=0)


def _expected_harm(move: MoveSpec, who: Character) -> float:
    if not isinstance(move.bands, Bands):
        return _dealt(move.bands)
    odds = roll.odds(who.stats.get(move.stat or "", 0))
    return sum(chance * _dealt(getattr(move.bands, band)) for band, chance in odds.items())
