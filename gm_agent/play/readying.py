"""Work that is done while the players read, so that their next line does not wait for it."""

from functools import partial

from gm_agent.base.background import Job
from gm_agent.gm import examples
from gm_agent.gm.interpreter import motives
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.play import grounding
from gm_agent.play.exchange import Exchange
from gm_agent.play.parts import Parts


def for_a_game(parts: Parts, game: str) -> None:
    """The fixed prompts, in the order that a first turn needs them, and the smaller models."""
    model, stopping = parts.model(), parts.background.stopping
    reading = [parts.agent().prefix(parts.games.get(game)), examples.prefix(motives.ROLE)]
    roles = ("narrator", "voice", "answer", "author", *(() if model.capable else ("deed", "local")))
    prefixes = [examples.prefix(role) for role in roles]
    jobs: list[Job] = [
        lambda: parts.index().search(game, "rules", 1),
        *([] if model.capable else [partial(model.prime, each) for each in reading]),
        parts.check().load,
        *(partial(model.prime, prefix) for prefix in prefixes),
    ]
    for job in jobs:
        if not stopping.is_set():
            job()


def for_the_next_line(exchange: Exchange) -> None:
    journal = exchange.journal
    if (model := exchange.model()) and not (journal.state.pending or journal.state.ending):
        lately = grounding.lately(journal, journal.played(journal.head.tip))
        exchange.parts.agent().read_ahead(
            Draft(exchange.table(), exchange.actor, "", lately), model
        )
