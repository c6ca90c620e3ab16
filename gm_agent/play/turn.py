"""One turn, top to bottom: `play` shows it, and each of its stages follows."""

from collections.abc import Callable, Sequence
from functools import partial

from gm_agent.base import metrics
from gm_agent.base.errors import ModelError
from gm_agent.base.phrases import mentions
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.step import SCENE, Step
from gm_agent.journal.records import Played, Undone
from gm_agent.models import usage
from gm_agent.play import (
    grounding,
    meetings,
    questions,
    shortcuts,
    side_trips,
    speech,
    telling,
    views,
)
from gm_agent.play.exchange import Exchange
from gm_agent.tools.refusal import Refused
from gm_agent.tools.tool import Call

Reader = Callable[[Exchange, Draft], None]
"""Interprets a draft's words, and resolves each call on it as it comes."""


def play(exchange: Exchange, read: Reader | None = None, *undone: Undone) -> views.Turn:
    """`read` stands in for the agent. `undone` are the turns that this one corrects."""
    if refusal := _crossed(exchange):
        return refusal
    draft = retrieve(exchange, undone)
    dice_from = draft.table.dice.counter
    with usage.metered() as used, metrics.STAGE.labels("interpret").time():
        (read or interpret)(exchange, draft)
    exchange.tokens += used.total
    replies = questions.answered(exchange, draft)
    if not draft.acted:
        return questions.aside(exchange, draft, replies)
    played = commit(exchange, draft, questions.told(draft, replies), dice_from, undone)
    return narrate(exchange, played, draft)


def retrieve(exchange: Exchange, undone: Sequence[Undone] = ()) -> Draft:
    """The table that the line is played on, what has just happened, and the rules that bear."""
    journal, table = exchange.journal, exchange.table()
    before = journal.played(undone[-1].back_to if undone else journal.head.tip)
    if undone:  # A correction keeps the dice, so that it cannot be used to roll again.
        table.state = journal.state_at(before.seq)
        table.dice.counter = journal.played(undone[-1].about).dice_from
    elif _owes_its_dice(exchange, before):
        table.dice.counter = before.dice_to
    draft = Draft(table, exchange.actor, exchange.said, grounding.lately(journal, before))
    draft.rules = grounding.rules(exchange, exchange.said)
    return draft


def interpret(exchange: Exchange, draft: Draft) -> None:
    if shortcuts.read(exchange, draft):
        speech.after_a_deal(exchange, draft)
        return
    if meetings.met(exchange, draft):
        return
    if questions.is_of_the_backstory(exchange, draft):
        draft.questions.append(Step(SCENE, draft.said))
        return
    agent, voiced = exchange.parts.agent(), partial(speech.voiced, exchange)
    improvised = partial(side_trips.improvised, exchange)
    try:
        agent.decide(draft, exchange.model(), voiced, improvised)
    except ModelError as error:
        exchange.failure = error
        agent.decide(draft, None, voiced, improvised)
    exchange.fallback = draft.fallback
    speech.after_a_hit(exchange, draft)
    speech.after_a_deal(exchange, draft)
    speech.after_a_gift(exchange, draft)
    speech.after_a_sale(draft)
    speech.after_an_arrival(draft)


def resolve(calls: Sequence[Call], exchange: Exchange, draft: Draft) -> None:
    """A reader for calls that are already filled in."""
    try:
        for call in calls:
            draft.run(speech.voiced(exchange, draft, call))
    except Refused as refusal:
        draft.refusal = str(refusal)


def as_move(tool: str, words: str, exchange: Exchange, draft: Draft) -> None:
    """A reader for a move that the player has named, so that only its slots are left."""
    draft.said = words or draft.said
    step = Step(tool, draft.said)
    exchange.parts.agent().take(draft, step, partial(speech.voiced, exchange))


def commit(
    exchange: Exchange, draft: Draft, afterword: str, dice_from: int, undone: Sequence[Undone]
) -> Played:
    """Save every step in one transaction, and show the rolls."""
    journal = exchange.journal
    played = Played(
        number=undone[-1].number if undone else journal.head.turn + 1,
        parent=undone[-1].back_to if undone else journal.head.tip,
        actor=exchange.actor,
        said=draft.said,
        calls=draft.calls,
        events=draft.table.events,
        dice_from=dice_from,
        dice_to=draft.table.dice.counter,
        corrects=bool(undone) or dice_from != journal.head.counter,
        afterword=afterword,
        tokens=exchange.tokens,
    )
    with metrics.STAGE.labels("commit").time():
        journal.add(*undone, played, state=draft.table.state, key=exchange.key)
    exchange.watcher.on_rolled(exchange.view(views.post(journal, played, journal.state), played))
    return played


def narrate(exchange: Exchange, played: Played, draft: Draft | None = None) -> views.Turn:
    telling.tell(exchange, played, draft.rules if draft else ())
    return exchange.view(views.narrated(exchange.journal, played), played)


def _owes_its_dice(exchange: Exchange, tip: Played) -> bool:
    """A correction that had to ask something before it rolled still has the same dice coming."""
    waiting = tip.corrects and tip.dice_from == tip.dice_to
    return waiting and bool(exchange.journal.state.pending)


def _crossed(exchange: Exchange) -> views.Turn | None:
    """Told only to the player, so that the table never reads it."""
    for topic in exchange.journal.head.rules.lines:
        if mentions(exchange.said, topic):
            return exchange.reply(
                f"This table has drawn a line at {topic}. Try something else.", "refusal"
            )
    return None
