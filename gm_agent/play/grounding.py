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

if TYPE_CHECKING:
    from gm_agent.search.index import RuleIndex

_BEARS = 0.5
"""The least cosine between a line and a rule, or a way of asking for it."""


def rules(exchange: Exchange, said: str) -> list[Rule]:
    """They are for a model to read, so without one there is no search."""
    if not (exchange.wants_model and any(letter.isalpha() for letter in said)):
        return []
    plain = unnamed(said, exchange.journal.state.present)
    return bearing(exchange.parts.index(), exchange.journal.setup.game, plain)


def bearing(index: "RuleIndex", game: str, said: str) -> list[Rule]:
    """The nearest house rule, and the nearest of the game's own."""
    with suppress(GmError), metrics.STAGE.labels("retrieve").time():  # Play needs no index.
        hits = index.search(game, said, 4)
        own = [hit.rule for hit in hits if not hit.overlay and hit.similarity >= _BEARS][:1]
        if own and not hits[0].overlay:  # A house rule is worded more like the rule that it amends.
            hits = index.search(game, own[0].text, 1)
        return [*(hit.rule for hit in hits[:1] if hit.overlay), *own]
    return []


def lately(journal: Journal, last: Played) -> str:
    if last.seq in journal.strikes:
        return ""
    if statement.changes_place(last.events):
        return journal.state_at(last.seq).scene.text
    return statement.story(last.events)
