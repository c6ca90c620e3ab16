"""The table is in charge: undo, retell, correct, the X-card, and ending the game."""

from pydantic import ValidationError

from gm_agent.journal.records import (
    Agreed,
    Aside,
    Closed,
    Entry,
    Narrated,
    Played,
    Struck,
    TableRules,
)
from gm_agent.play import safety, turn, views
from gm_agent.play.exchange import Exchange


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
