"""Taking back an action, and playing it again as it was meant, on the same dice."""

from functools import partial

from gm_agent.base.errors import Forbidden
from gm_agent.gm.interpreter import amending
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.journal.records import Aside, Played, Undone
from gm_agent.play import speech, turn, views
from gm_agent.play.exchange import Exchange
from gm_agent.tools import engine, options
from gm_agent.tools import events as ev
from gm_agent.tools.world import oracle


def undo(exchange: Exchange) -> views.Turn:
    """The dice counter stays where it is, so nobody learns the next roll."""
    _require_undo(exchange)
    if not (struck := _last_action(exchange)):
        return exchange.reply("There is nothing to undo.", "refusal")
    return exchange.record(*(_undone(played, "undoes") for played in struck))


def as_move(exchange: Exchange, tool: str, words: str) -> views.Turn:
    """`/wrong`: the player names the move that they meant."""
    _require_undo(exchange)
    if not (struck := _last_action(exchange)):
        return exchange.reply("There is no move to correct yet.", "refusal")
    return _replayed(exchange, struck, partial(turn.as_move, tool, words or struck[-1].said))


def in_words(exchange: Exchange) -> views.Turn | None:
    """ "No wait, I meant Sen". None if the line corrects nothing."""
    journal = exchange.journal
    if amending.asks_to_undo(exchange.said):
        return _undone_if_allowed(exchange)
    if not amending.is_correction(exchange.said):
        return None
    last = journal.entry(journal.head.seq)
    if isinstance(last, Aside) and last.kind != "chat" and last.actor == exchange.actor:
        return turn.play(exchange, partial(_amended, last.said, None))  # Nothing to take back.
    struck = _last_action(exchange)
    if not struck or struck[-1].actor != exchange.actor:
        return None
    first = struck[-1]
    people = [options.person(who) for who in journal.state.characters.values()]
    if amending.only_cries_out(exchange.said, first.calls, people):
        return None
    if first.is_seating:
        return exchange.reply("Someone has come or gone since. Use /wrong or /undo.", "refusal")
    if first is struck[0] and journal.state.pending and journal.state.pending.optional:
        return turn.play(exchange, partial(_amended, first.said, first))  # Nor here.
    try:
        _require_undo(exchange)
    except Forbidden as refusal:
        return exchange.reply(f"That would take back the last turn. {refusal}", "refusal")
    return _replayed(exchange, struck, partial(_amended, first.said, first))


def _undone_if_allowed(exchange: Exchange) -> views.Turn:
    try:
        return undo(exchange)
    except Forbidden as refusal:
        return exchange.reply(str(refusal), "refusal")


def _amended(said: str, played: Played | None, exchange: Exchange, draft: Draft) -> None:
    if line := amending.afresh(draft.said):
        draft.said = line
        turn.interpret(exchange, draft)
        return
    agent = exchange.parts.agent()
    step = amending.amended(draft, said, played.calls if played else (), agent.opinion)
    draft.said = step.words
    agent.take(draft, step, partial(speech.voiced, exchange))
    if played and draft.calls and step.tool not in ("go", "talk") and played.calls[0].tool != "go":
        for walk in (call for call in played.calls if call.tool == "go"):  # It ended the line.
            if not draft.stopped and draft.tried(walk) is not None:
                draft.run(walk)


def _replayed(exchange: Exchange, struck: list[Played], read: turn.Reader) -> views.Turn:
    first, last = struck[-1], struck[0]
    if not first.actor:
        return exchange.reply("That was the referee's doing. /undo it instead.", "refusal")
    # Or a good roll could be spent.
    if any(oracle.is_free_roll(exchange.game, call) for call in first.calls):
        return exchange.reply("That roll was no move, so there is nothing to correct.", "refusal")
    if first.inherited or (last.dice_to != exchange.journal.head.counter and not last.corrects):
        reason = "Its dice cannot be used again. /undo it, and play it anew."
        return exchange.reply(reason, "refusal")
    exchange.actor = first.actor
    return turn.play(exchange, read, *(_undone(played, "corrects") for played in struck))


def _require_undo(exchange: Exchange) -> None:
    exchange.require_host()
    if not exchange.journal.head.rules.undo:
        raise Forbidden("This table plays without undo or corrections. Play on.")


def _last_action(exchange: Exchange) -> list[Played]:
    """The last action and the choices that followed from it, latest first.

    Undoing a choice alone would let it be made again with its consequences known.
    """
    struck, played = [], exchange.journal.played(exchange.journal.head.tip)
    while played.parent:
        struck.append(played)
        if played.calls[-1].tool != engine.CHOOSE:
            break
        played = exchange.journal.played(played.parent)
    return struck


def _undone(played: Played, verb: str) -> Undone:
    rolls = " ".join(event.text for event in played.events if isinstance(event, ev.Rolled))
    text = f"The host {verb} turn {played.number}." + (f" Struck out: {rolls}" if rolls else "")
    return Undone(about=played.seq, back_to=played.parent, number=played.number, text=text)
