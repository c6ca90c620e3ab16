"""The table is in charge: undo, retell, correct, the X-card, and ending the game."""

from pydantic import ValidationError

from gm_agent.base.errors import Forbidden
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.journal.records import Agreed, Closed, Played, Struck, TableRules, Told, Undone
from gm_agent.play import turns, views
from gm_agent.play.line import Line
from gm_agent.tools import engine, statement
from gm_agent.tools import events as ev
from gm_agent.tools.refusal import Refused


def undo(line: Line) -> views.Turn:
    """The dice counter stays where it is, so nobody learns the next roll."""
    _require_undo(line)
    if not (struck := _last_action(line)):
        return line.reply("There is nothing to undo.", "refusal")
    return line.record(*(_undone(turn, "undoes") for turn in struck))


def correct(line: Line, tool: str, words: str) -> views.Turn:
    """Play the last action again as another move, on the same dice."""
    _require_undo(line)
    journal, struck = line.journal, _last_action(line)
    if not struck:
        return line.reply("There is no move to correct yet.", "refusal")
    first = struck[-1]
    if first.inherited or (struck[0].dice_to != journal.head.counter and not struck[0].corrects):
        return line.reply("Its dice cannot be used again. /undo it, and play it anew.", "refusal")
    table = line.table()
    table.state, table.dice.counter = journal.state_at(first.parent), first.dice_from
    line.actor = first.actor
    draft = Draft(table, first.actor, words or first.said)
    try:
        draft.run(turns.filled(line, draft, tool))
    except Refused as refusal:
        return line.reply(str(refusal), "refusal")
    undone = [_undone(turn, "corrects") for turn in struck]
    return line.commit(draft, first.dice_from, *undone, corrects=True)


def retell(line: Line) -> views.Turn:
    return line.tell(line.journal.played(line.journal.head.tip))


def x_card(line: Line, subject: str) -> views.Turn:
    """Strike the last passage from the page and from memory. The dice stand."""
    journal = line.journal
    turn = journal.played(journal.head.tip)
    shown = views.told(journal, turn).narration
    bare = [event for event in turn.events if not statement.is_written(event)]
    text = f"{statement.plain(bare, journal.state)} The story moves on."
    entries: list[Agreed | Struck | Told] = [Struck(about=turn.seq, passage=shown)]
    if subject:
        veils = [*journal.head.rules.veils, subject[:60]][-30:]
        rules = journal.head.rules.model_copy(update={"veils": veils})
        entries.append(Agreed(rules=rules, text="The story will steer clear of that."))
    return line.record(*entries, Told(about=turn.seq, narration=text))


def agree(line: Line, name: str, value: object) -> views.Turn:
    line.require_host()
    try:
        rules = TableRules.model_validate(line.journal.head.rules.model_dump() | {name: value})
    except ValidationError as error:
        return line.reply(f"The {name} was not changed. {error.errors()[0]['msg']}.", "refusal")
    shown = ", ".join(value) if isinstance(value, list) else value
    return line.record(Agreed(rules=rules, text=f"The host sets the {name}: {shown or 'none'}."))


def close(line: Line) -> views.Turn:
    line.require_host()
    return line.record(Closed())


def _require_undo(line: Line) -> None:
    line.require_host()
    if not line.journal.head.rules.undo:
        raise Forbidden("This table plays without undo or corrections. Play on.")


def _last_action(line: Line) -> list[Played]:
    """The last action and the choices that followed from it, latest first.

    Undoing a choice alone would let it be made again with its consequences known.
    """
    struck, turn = [], line.journal.played(line.journal.head.tip)
    while turn.parent:
        struck.append(turn)
        if turn.calls[-1].tool != engine.CHOOSE:
            break
        turn = line.journal.played(turn.parent)
    return struck


def _undone(turn: Played, verb: str) -> Undone:
    rolls = " ".join(event.text for event in turn.events if isinstance(event, ev.Rolled))
    text = f"The host {verb} turn {turn.number}." + (f" Struck out: {rolls}" if rolls else "")
    return Undone(about=turn.seq, back_to=turn.parent, number=turn.number, text=text)
