"""A premise's adventure: writing it, closing it, and saving it to edit and share."""

from collections.abc import Sequence

import yaml

from gm_agent.base.errors import BadInput, ModelError
from gm_agent.base.limits import player_text
from gm_agent.base.phrases import mentions
from gm_agent.base.text import words
from gm_agent.gm import pitching
from gm_agent.journal.journal import Journal
from gm_agent.journal.opening import NewGame
from gm_agent.play.exchange import Exchange
from gm_agent.play.parts import Parts
from gm_agent.tools import events as ev
from gm_agent.tools.adventure import Adventure
from gm_agent.tools.game import Game
from gm_agent.tools.refusal import Refused
from gm_agent.tools.world.premise import Pitch, cleaned, from_premise


def written(
    parts: Parts, game: Game, new: NewGame, *, use_model: bool
) -> tuple[Adventure, str | None]:
    """The adventure, and a warning if the model could not help with it."""
    avoid, warning = [*new.rules.lines, *new.rules.veils], None
    try:
        premise = cleaned(player_text(new.premise or ""))
        notebook = parts.notebook()
        pitch = None
        try:
            if use_model and game.spec.stock.plots:
                likely = pitching.likely_plots(game, premise, notebook, parts.check())
                pitch = pitching.pitch(game, premise, notebook, likely, parts.model(), avoid)
        except ModelError as error:
            warning = f"{error} The adventure's people and places come from the game's tables."
        pitch = pitch or Pitch(
            plot="".join(pitching.likely_plots(game, premise, notebook, None)[:1])
        )
        return from_premise(game, premise, pitch), warning
    except Refused as refusal:
        raise BadInput(str(refusal)) from None


def epilogue(exchange: Exchange, events: Sequence[ev.Event]) -> str:
    """What the win means for the premise's own goal, if these events end the game with one."""
    adventure = exchange.journal.setup.adventure
    won = [ending.title for ending in adventure.endings.values() if ending.won]
    is_won = any(isinstance(event, ev.Ended) and event.ending in won for event in events)
    if not (is_won and (model := exchange.model())):
        return ""
    # A small model brings the prize home to wherever it was being held.
    told = " ".join(event.text for event in events)
    places = (words(place.title)[-1:] for place in adventure.scenes.values())
    elsewhere = [f"in the {noun}" for last in places for noun in last if not mentions(told, noun)]
    return pitching.epilogue(adventure.summary, model, [*exchange.avoided, *elsewhere])


def as_yaml(journal: Journal) -> str:
    """The whole adventure, secrets included, with each scene as it was first described."""
    adventure = journal.setup.adventure.model_copy(deep=True)
    for id, place in adventure.scenes.items():
        if place.sketched and (seen := journal.state.places.get(id)):
            place.text, place.sketched = seen.text, False
    fields = adventure.model_dump(mode="json", exclude_defaults=True)
    return yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, width=100)
