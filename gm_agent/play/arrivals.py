"""Undo and corrections pass over players' arrivals and departures, which then happen again."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gm_agent.journal.journal import Journal
from gm_agent.journal.records import Played, Undone
from gm_agent.play import corrections, turn, views
from gm_agent.play.exchange import Exchange, Watcher
from gm_agent.tools.engine import CHOOSE


def undo(exchange: Exchange) -> views.Turn:
    return _past_arrivals(exchange, lambda: corrections.undo(exchange))


def correct(exchange: Exchange, tool: str, words: str) -> views.Turn:
    since = _since_the_action(exchange.journal)
    seating = [played.is_seating for played in since]
    if any(seating) and not all(seating):
        return exchange.reply("It is too late to correct that. /undo it instead.", "refusal")
    return _past_arrivals(exchange, lambda: corrections.as_move(exchange, tool, words))


def _past_arrivals(exchange: Exchange, take_back: Callable[[], views.Turn]) -> views.Turn:
    journal, since = exchange.journal, _since_the_action(exchange.journal)
    arrivals = [played for played in reversed(since) if played.is_seating]
    if not (arrivals and exchange.host and journal.head.rules.undo):
        return take_back()
    if not journal.played(since[-1].parent).parent:
        return exchange.reply("No action has been played yet.", "refusal")
    journal.add(*(Undone(about=t.seq, back_to=t.parent, number=t.number, text="") for t in since))
    try:
        reply = take_back()
    finally:
        for arrival in arrivals:
            again = replace(exchange, actor=arrival.actor, said="", key=None, tokens=0)
            again.use_model, again.watcher, journal.host_acts_for = False, Watcher(), None
            turn.play(again, partial(turn.resolve, arrival.calls))
    return exchange.view(
        views.Post(**{name: getattr(reply, name) for name in views.Post.model_fields})
    )


def _since_the_action(journal: Journal) -> list[Played]:
    """The choices, arrivals and departures since the last action, latest first."""
    found, played = [], journal.played(journal.head.tip)
    while played.parent and (played.is_seating or played.calls[-1].tool == CHOOSE):
        found.append(played)
        played = journal.played(played.parent)
    return found
