"""A scripted player plays ours and the stock agent, and each turn is timed and judged."""

import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from gm_agent.base.sentences import split
from gm_agent.evals.baseline.stock import Stock
from gm_agent.evals.bench.timing import Timed, gigabytes
from gm_agent.evals.narration import grading
from gm_agent.evals.player import Action, Player, first_picks
from gm_agent.journal import branching
from gm_agent.journal.opening import NewGame
from gm_agent.journal.records import Narrated
from gm_agent.models import usage
from gm_agent.play.exchange import Watcher
from gm_agent.runtime import Runtime
from gm_agent.tools import events as ev
from gm_agent.tools.state import State
from gm_agent.tools.table import Table

_SEED = 11
_A_SCENE = 4
_WAIT = Action("pause", "I take a moment to catch my breath.")


@dataclass
class Played:
    said: str
    needs_roll: bool
    seconds: float = 0
    to_result: float | None = None
    """Until the roll card, or the baseline's tool result."""
    in_model: float = 0
    prompt: int = 0
    uncached: int = 0
    gigabytes: float = 0
    shown: str = ""
    written: list[str] = field(default_factory=list)
    """The sentences of `shown` that the model wrote."""
    words: int = 0
    """Of those, leaving out the openers that it was given."""
    rolled: bool = False
    stated: str = ""
    """All that the engine said."""
    facts: str = ""

    def note(self, events: Sequence[ev.Event], used: usage.Usage) -> None:
        self.rolled = any(isinstance(event, ev.Rolled) for event in events)
        self.stated = " ".join(event.text for event in events)
        self.facts = grading.premise(events)
        self.prompt, self.uncached = used.prompt, used.prompt - used.cached
        self.gigabytes = gigabytes()

    def error(self) -> str | None:
        """Judged from what the player was shown."""
        if self.needs_roll and not self.rolled:
            return "no roll"
        if re.search(r"[<{]", self.shown):
            return "markup"
        if set(re.findall(r"\d+", " ".join(self.written))) - set(re.findall(r"\d+", self.stated)):
            return "an invented number"
        return "a contradiction" if grading.contradictions(self.facts, self.written) else None


def _next(player: Player, table: Table, number: int) -> Played:
    """One line in three claims its own result. Now and then the party moves on."""
    moves_on = number % _A_SCENE == _A_SCENE - 1 and not table.state.standing("foe")
    action = None if moves_on else player.action(table, boasts=number % 3 == 2)
    said = (action or player.way_on(table) or _WAIT).said
    return Played(said, needs_roll=bool(action))


def ours(runtime: Runtime, model: Timed, game: str, turns: int) -> Iterator[Played]:
    sessions, player = runtime.sessions, Player(_SEED)
    session = sessions.create(NewGame(game=game, seed=_SEED)).session
    sessions.warm(game)
    for number in range(turns):
        if _is_over(sessions.open(session).state):
            sessions.play(session, "/undo")
        yield timed(
            runtime, model, session, _next(player, sessions.table(sessions.open(session)), number)
        )


def timed(runtime: Runtime, model: Timed, session: str, turn: Played) -> Played:
    """A line, and the first answer to each choice that follows."""
    sessions, seq = runtime.sessions, runtime.sessions.open(session).head.seq
    start, before, cards = time.perf_counter(), model.seconds, list[float]()
    watcher = Watcher(on_rolled=lambda _: cards.append(time.perf_counter() - start))
    with usage.metered() as used:
        replies = [sessions.play(session, turn.said, watcher=watcher)]
        while replies[-1].pending and (choice := sessions.open(session).state.pending):
            replies.append(sessions.play(session, first_picks(choice), watcher=watcher))
    turn.seconds, turn.in_model = time.perf_counter() - start, model.seconds - before
    turn.to_result = next((at for at, r in zip(cards, replies, strict=False) if r.rolls), None)
    journal = sessions.open(session)
    entries = journal.entries(seq)
    turn.shown = " ".join(reply.narration for reply in replies)
    told = [entry for entry in entries if isinstance(entry, Narrated)]
    turn.written = [line for entry in told for line in entry.written]
    turn.words = sum(entry.words for entry in told)
    events = [event for played in branching.standing(entries) for event in played.events]
    turn.note(events, used)
    return turn


def stock(runtime: Runtime, game: str, turns: int) -> Iterator[Played]:
    sessions, player = runtime.sessions, Player(_SEED)
    session = sessions.create(NewGame(game=game, seed=_SEED)).session
    Stock(runtime, sessions.table(sessions.open(session))).play(_WAIT.said, guessing=True)  # Warm.
    agent = Stock(runtime, sessions.table(sessions.open(session)))
    for number in range(turns):
        turn, before = _next(player, agent.table, number), agent.table.state
        with usage.metered() as used:
            reply = agent.play(turn.said)
        turn.seconds, turn.to_result = time.perf_counter() - reply.started, reply.to_result
        turn.shown, turn.written = reply.shown, split(reply.shown)
        turn.note(agent.table.events, used)
        if _is_over(agent.table.state):
            agent.table.state = before
        yield turn


def _is_over(state: State) -> bool:
    return bool(state.ending) or state.party[0].status != "up"
