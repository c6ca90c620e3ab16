"""The games on offer, and making a character for one."""

from fastapi import APIRouter
from pydantic import BaseModel

from gm_agent.base.errors import BadInput
from gm_agent.play import views
from gm_agent.server.access import OWNER, App, GuestGame, require_game
from gm_agent.tools import creation
from gm_agent.tools.game import Build, Game, Switch
from gm_agent.tools.refusal import Refused

router = APIRouter(prefix="/v1/games", tags=["games"])


class Offer(BaseModel):
    id: str
    title: str
    summary: str


class GameInfo(Offer):
    characters: list[Offer]
    adventures: list[Offer]
    switches: list[Switch]


class Question(views.Pending):
    kind: str
    ids: list[str]
    """Add the ones picked to the build, under `kind`."""


def about(game: Game) -> GameInfo:
    spec = game.spec
    return GameInfo(
        id=game.id,
        title=game.title,
        summary=spec.summary,
        characters=[Offer(id=c.id, title=c.name, summary=c.description) for c in spec.characters],
        adventures=[
            Offer(id=a.id, title=a.title, summary=a.summary) for a in spec.adventures.values()
        ],
        switches=list(game.switches),
    )


@router.get("", dependencies=OWNER)
def games(app: App) -> list[GameInfo]:
    """The built-in games, and installed homebrew."""
    return [about(app.runtime.games.get(id)) for id in app.runtime.games.ids()]


@router.post("/{game}/creation")
def next_question(game: str, build: Build, app: App, allowed: GuestGame) -> Question | None:
    """The next step of making a character, or null once the build is whole."""
    require_game(allowed, game)
    try:
        choice = creation.next_question(app.runtime.games.get(game), build)
    except Refused as refusal:
        raise BadInput(str(refusal)) from None
    if choice is None:
        return None
    ids = [option.id for option in choice.options]
    return Question(**dict(views.asked(choice)), kind=choice.kind, ids=ids)
