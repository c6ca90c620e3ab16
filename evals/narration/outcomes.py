"""Plays real sessions up to outcomes worth narrating: half deny what the player asserted."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_agent.evals.player import Action, Player, first_picks
from gm_agent.gm.narrator.moment import Moment
from gm_agent.journal.opening import NewGame
from gm_agent.runtime import Runtime
from gm_agent.tools import statement

_TRIES = 30
_A_SCENE = 5


@dataclass(frozen=True)
class Outcome:
    """The last turn of `session`, played and not yet narrated by a model."""

    session: str
    said: str
    denied: bool


def outcomes(runtime: Runtime, game: str, player: Player, count: int) -> Iterator[Outcome]:
    session, here, made = "", 0, 0
    while made < count:
        if not session:
            new = NewGame(game=game, seed=player.random.randrange(10**9))
            session, here = runtime.sessions.create(new).session, 0
        denied = made % 2 == 1
        if here >= _A_SCENE and _moved_on(runtime, session, player):
            here = 0
        said = _played(runtime, session, player, denied)
        if not said and _moved_on(runtime, session, player):
            said, here = _played(runtime, session, player, denied), 0
        if not said:
            session = ""
            continue
        yield Outcome(session, said, denied)
        here, made = here + 1, made + 1


def _played(runtime: Runtime, session: str, player: Player, denied: bool) -> str | None:
    """Undo moves the dice on, so trying again gives another roll."""
    sessions = runtime.sessions
    for _ in range(_TRIES):
        action = player.action(sessions.table(sessions.open(session)), boasts=denied)
        if not action or not _acted(runtime, session, action):
            continue
        journal = sessions.open(session)
        state, events = journal.state, journal.played(journal.head.tip).events
        main = Moment(
            sessions.game(journal), journal.setup.adventure, state, events, action.said
        ).main
        goes_on = not state.ending and state.party[0].status == "up"
        stays = not statement.changes_place(events)
        if main and main.text and goes_on and stays and (main.result == "failure") == denied:
            return action.said
        sessions.play(session, "/undo")
    return None


def _moved_on(runtime: Runtime, session: str, player: Player) -> bool:
    sessions = runtime.sessions
    way = player.way_on(sessions.table(sessions.open(session)))
    return bool(way and _acted(runtime, session, way))


def _acted(runtime: Runtime, session: str, action: Action) -> bool:
    sessions = runtime.sessions
    turn = sessions.play(session, f"/move {action.tool} {action.said}", use_model=False)
    while turn.kind == "played" and (choice := sessions.open(session).state.pending):
        turn = sessions.play(session, first_picks(choice), use_model=False)
    return turn.kind == "played"
