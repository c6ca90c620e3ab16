"""The table is in charge: undo, retell, correct, the X-card, and ending the game."""

from pydantic import ValidationError

from gm_agent.base.errors import Forbidden
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.journal.records import (
    Agreed,
    Aside,
    Closed,
    Entry,
    Narrated,
    Played,
    Struck,
    TableRules,
    Undone,
)
from gm_agent.play import safety, turn, views
from gm_agent.play.exchange import Exchange
from gm_agent.tools import engine
from gm_agent.tools import events as ev
from gm_agent.tools.refusal import Refused


def undo(exchange: Exchange) -> views.Turn:
    """The dice counter stays where it is, so nobody learns the next roll."""
    _require_undo(exchange)
    if not (struck := _last_action(exchange)):
        return exchange.reply("There is nothing to undo.", "refusal")
    return exchange.record(*(_undone(played, "undoes") for played in struck))


def correct(exchange: Exchange, tool: str, words: str) -> views.Turn:
    """Play the last action again as another move, on the same dice."""
    _require_undo(exchange)
    journal, struck = exchange.journal, _last_action(exchange)
    if not struck:
        return exchange.reply("There is no move to correct yet.", "refusal")
    first = struck[-1]
    if first.inherited or (struck[0].dice_to != journal.head.counter and not struck[0].corrects):
        return exchange.reply(
            "Its dice cannot be used again. /undo it, and play it anew.", "refusal"
        )
    table = exchange.table()
    table.state, table.dice.counter = journal.state_at(first.parent), first.dice_from
    exchange.actor = first.actor
    draft = Draft(table, first.actor, words or first.said)
    try:
        draft.run(turn.filled(exchange, draft, tool))
    except Refused as refusal:
        return exchange.reply(str(refusal), "refusal")
    undone = [_undone(played, "corrects") for played in struck]
    played = turn.commit(exchange, draft, first.dice_from, *undone, corrects=True)
    return turn.narrate(exchange, played)


def retell(exchange: Exchange) -> views.Turn:
    journal = exchange.journal
    if journal.head.tip in journal.strikes:
        return exchange.reply(f"That passage stays struck out. {safety.place(journal.state)}")
    return turn.narrate(exchange, journal.played(journal.head.tip))


def x_card(exchange: Exchange, subject: str) -> views.Turn:
    """Strike the last action and all that has been said since. The dice stand.

    Nobody has to say which part it was, so one card covers them all.
    """
    journal = exchange.journal
    last = journal.played(journal.head.tip)
    while last.is_seating:
        last = journal.played(last.parent)
    first = journal.began(last)
    while first.is_seating:
        first = journal.began(journal.played(first.parent))
    fresh = [
        entry.seq
        for entry in journal.entries(first.seq - 1)
        if _is_passage(entry) and entry.seq not in journal.strikes
    ]
    entries: list[Entry] = [Struck(about=seq, passage="", quiet=seq != fresh[0]) for seq in fresh]
    if subject:
        veils = [*journal.head.rules.veils, subject[:60]][-30:]
        rules = journal.head.rules.model_copy(update={"veils": veils})
        entries.append(Agreed(rules=rules, text="The story will steer clear of that."))
    if last.seq in fresh:
        neutral = f"{safety.MOVES_ON} {safety.place(journal.state)}"
        entries.append(Narrated(about=last.seq, narration=neutral))
    return exchange.record(*entries) if entries else exchange.reply("That is already struck out.")


def agree(exchange: Exchange, name: str, value: object) -> views.Turn:
    exchange.require_host()
    try:
        rules = TableRules.model_validate(exchange.journal.head.rules.model_dump() | {name: value})
    except ValidationError as error:
        return exchange.reply(f"The {name} was not changed. {error.errors()[0]['msg']}.", "refusal")
    shown = ", ".join(value) if isinstance(value, list) else value
    agreed = exchange.record(
        Agreed(rules=rules, text=f"The host sets the {name}: {shown or 'none'}.")
    )
    if isinstance(value, list):
        agreed.warning = safety.warning(exchange.journal.setup.adventure, value)
    return agreed


def close(exchange: Exchange) -> views.Turn:
    exchange.require_host()
    return exchange.record(Closed())


def _is_passage(entry: Entry) -> bool:
    return isinstance(entry, Aside) or (isinstance(entry, Played) and not entry.is_seating)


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
