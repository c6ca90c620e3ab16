"""The owner's choice of model."""

from fastapi import APIRouter
from pydantic import BaseModel

from gm_agent.models import choosing
from gm_agent.models.choice import Choice
from gm_agent.server.access import OWNER, App

router = APIRouter(prefix="/v1/model", tags=["model"], dependencies=OWNER)


class Offers(BaseModel):
    current: choosing.Current
    embedded: list[choosing.Embedded] = choosing.EMBEDDED
    servers: list[choosing.Server] = choosing.SERVERS


class Wanted(Choice):
    accept: bool = False
    """Go on in spite of the cautions."""


class Outcome(BaseModel):
    chosen: bool
    cautions: list[str]


@router.get("")
def offers(app: App) -> Offers:
    """The model in use, and what there is to choose from. It never gives the key."""
    return Offers(current=choosing.shown(app.runtime.settings))


@router.put("")
def choose(wanted: Wanted, app: App) -> Outcome:
    """Change the model. A download, or a tight fit in memory, first needs `accept`."""
    settings, choice = app.runtime.settings, Choice(**wanted.model_dump(exclude={"accept"}))
    choosing.require_free(settings)
    if (cautions := choosing.cautions(choice, settings)) and not wanted.accept:
        return Outcome(chosen=False, cautions=cautions)
    choosing.choose(choice, settings)
    app.runtime.forget_model()
    app.warming.start()
    return Outcome(chosen=True, cautions=cautions)


@router.post("/listing")
def listing(server: Choice, app: App) -> list[str]:
    """The models of a server, named as `{"model": "ollama:"}`."""
    choosing.require_free(app.runtime.settings)
    return choosing.served(server, app.runtime.settings)
