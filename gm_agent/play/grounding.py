"""What is retrieved for a line: the rules that bear on it, and what has just happened."""

from contextlib import suppress
from typing import TYPE_CHECKING

from gm_agent.base import metrics
from gm_agent.base.errors import GmError
from gm_agent.content.rules import Rule
from gm_agent.gm.interpreter.mentions import unnamed
from gm_agent.journal.journal import Journal
from gm_agent.journal.records import Played
from gm_agent.play.exchange import Exchange
from gm_agent.tools import statement
from gm_agent.tools.game import Game

if TYPE_CHECKING:
    from gm_agent.search.index import RuleIndex

_BEARS = 0.5
"""The least cosine between a line and a rule, or a way of asking for it."""
_MAY_BEAR = 0.35
"""The same for a move or a house rule, which are few and matter more."""


def rules(exchange: Exchange, said: str) -> list[Rule]:
    """They are for a model to read, so without one there is no search."""
    if not (exchange.wants_model and any(letter.isalpha() for letter in said)):
        return []
    plain = unnamed(said, exchange.journal.state.present)
    return bearing(exchange.parts.index(), exchange.game, plain)


def bearing(index: "RuleIndex", game: Game, said: str) -> list[Rule]:
    """The nearest house rule, and one of the game's own: a move before its special cases."""
    with suppress(GmError), metrics.STAGE.labels("retrieve").time():  # Play needs no index.
        moves = {f"{game.id}/{tool.rule}" for tool in game.tools.values()}
        hits = index.search(game.id, said, 4, overlays=False)
        own = [hit for hit in hits if hit.rule.id in moves and hit.similarity >= _MAY_BEAR]
        own += [hit for hit in hits if hit.similarity >= _BEARS]
        house = [hit for hit in index.house_rules(game.id, said) if hit.similarity >= _MAY_BEAR]
        return [hit.rule for hit in (*house[:1], *own[:1])]
    return []


def lately(journal: Journal, last: Played) -> str:
    if last.seq in journal.strikes:
        return ""
    if statement.changes_place(last.events):
        return journal.state_at(last.seq).scene.text
    return statement.story(last.events)
