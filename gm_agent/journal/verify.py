"""Replays a session from its seed, and confirms every roll and every state."""

from collections.abc import Callable, Sequence

from pydantic import BaseModel

from gm_agent.journal import branching, opening
from gm_agent.journal.records import Entry, Head, Played, Setup, Struck, Undone, advance
from gm_agent.tools import edition, engine
from gm_agent.tools import events as ev
from gm_agent.tools.dice import Dice, seal
from gm_agent.tools.game import Game
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import State
from gm_agent.tools.table import Table

_WORDING = frozenset("text rule prompt label words refusal returns description aliases".split())


class Verdict(BaseModel):
    ok: bool = True
    turns: int = 0
    rolls: int = 0
    undone: int = 0
    inherited: int = 0
    """Turns rolled under another seed. Verify them in the game that they came from."""
    earlier_rules: int = 0
    """Turns under an earlier edition of the rules. Their dice and their state are checked, and
    they are not replayed."""
    struck: int = 0
    """Turns of an export whose words the X-card took out. They are checked in the same way."""
    physical: int = 0
    """Rolls on real dice, which a referee entered. The seed cannot vouch for them."""
    seed_chosen: bool = False
    seal: str = ""
    """The seed's hash, to compare with the one that the table was shown from the start."""
    problems: list[str] = []


def verify(
    game: Game,
    setup: Setup,
    entries: Sequence[Entry],
    saved_state: Callable[[int], State] | None = None,
) -> Verdict:
    verdict = Verdict(seed_chosen=setup.seed_chosen, seal=seal(setup.seed))
    head = Head(rules=setup.rules)
    states: dict[int, State] = {}
    reusable: set[int] = set()
    struck = {entry.about for entry in entries if isinstance(entry, Struck)}
    try:
        for entry, state in branching.with_states(setup, entries):
            if entry.seq != head.seq + 1:
                verdict.problems.append(f"Entry {head.seq + 1} is missing.")
            if isinstance(entry, Played) and state:
                problem = _out_of_place(entry, head, reusable, own_turns=verdict.turns)
                if entry.inherited:
                    verdict.inherited += 1
                else:
                    verdict.turns += 1
                    rolls = [e for e in entry.events if isinstance(e, ev.Rolled)]
                    verdict.rolls += sum(not roll.physical for roll in rolls)
                    verdict.physical += sum(roll.physical for roll in rolls)
                    problem = problem or _false_dice(setup, entry)
                    if entry.edition < edition.EDITION:
                        verdict.earlier_rules += 1
                    elif entry.blanked and entry.seq in struck:
                        verdict.struck += 1
                    elif not problem:
                        problem = _unlike_replay(game, setup, entry, states.get(entry.parent))
                    reusable |= {entry.dice_from}
                if saved_state and saved_state(entry.seq) != state:
                    problem = problem or "the saved state is not what its events lead to"
                if problem:
                    verdict.problems.append(f"Turn {entry.number}: {problem}.")
                states[entry.seq] = state
            verdict.undone += isinstance(entry, Undone)
            advance(head, entry)
    except (KeyError, IndexError):
        verdict.problems.append(f"Entry {head.seq + 1} does not fit the game before it.")
    verdict.ok = not verdict.problems
    return verdict


def _out_of_place(turn: Played, head: Head, reusable: set[int], own_turns: int) -> str | None:
    if turn.parent != head.tip:
        return "it does not follow the turn before"
    if turn.edition < head.edition:
        return "it is marked with earlier rules than a turn before it"
    if turn.inherited:
        return "it is marked as from another game" if own_turns else None
    if turn.dice_from != head.counter and not (turn.corrects and turn.dice_from in reusable):
        return "dice were skipped or used again"
    return None


def _false_dice(setup: Setup, turn: Played) -> str | None:
    """Each roll is the seed's, and they come in order from the dice that the turn used."""
    reached = turn.dice_from
    for rolled in (event for event in turn.events if isinstance(event, ev.Rolled)):
        if rolled.physical and setup.referee:
            continue
        if rolled.index < reached:
            return "dice were used again"
        dice = Dice(setup.seed, rolled.index)
        if min(rolled.sides, default=1) < 1 or rolled.dice != [dice.roll(n) for n in rolled.sides]:
            return f"the seed does not give the dice {rolled.dice}"
        reached = dice.counter
    return "it rolls dice that are not its own" if reached > turn.dice_to else None


def _unlike_replay(game: Game, setup: Setup, turn: Played, before: State | None) -> str | None:
    try:
        table = _replay(game, setup, turn, before)
    except Refused as refusal:
        return f"the rules refuse it ({refusal})"
    if table.dice.counter != turn.dice_to or _facts(table.events) != _facts(turn.events):
        return "the rules give another result"
    return None


def _replay(game: Game, setup: Setup, turn: Played, before: State | None) -> Table:
    if before is None:
        return opening.begin(game, setup)
    dice = Dice(setup.seed, turn.dice_from)
    table = Table(game, setup.adventure, before.model_copy(deep=True), dice)
    for call in turn.calls:
        engine.perform(table, call)
    return table


def _facts(events: Sequence[ev.Event]) -> object:
    """Wording and citations may change between releases. What happened may not."""
    return _unworded([event.model_dump(mode="json") for event in events])


def _unworded(value: object) -> object:
    if isinstance(value, dict):
        return {key: _unworded(part) for key, part in value.items() if key not in _WORDING}
    return list(map(_unworded, value)) if isinstance(value, list) else value
