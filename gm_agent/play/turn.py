"""One turn, top to bottom: `play` shows it, and each of its steps follows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gm_agent.base import metrics
from gm_agent.base.phrases import mentions
from gm_agent.gm.interpreter import picks
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.journal import memory
from gm_agent.journal.records import Aside, Played, Undone
from gm_agent.models import usage
from gm_agent.models.model import Model
from gm_agent.play import telling, views
from gm_agent.play.exchange import Exchange
from gm_agent.rules.desk import Asker
from gm_agent.tools import engine, statement
from gm_agent.tools.refusal import Refused
from gm_agent.tools.tool import Call

_FOLLOW_UP = 6
_REMEMBERED = 0.25
_AGAIN = re.compile(
    r"(?i)(?:ok(?:ay)?,? )?(?:I |let me |let's )?(?:(?:try |do )?(?:it |that )?"
    r"(?:again|once more|one more time)|keep (?:at it|trying|digging|pushing|pulling|climbing))\W*"
)


@dataclass(frozen=True)
class Intent:
    """What the player meant: calls to make, or one of the things that use up no turn."""

    calls: Sequence[Call] = ()
    is_question: bool = False
    recalled: str = ""
    refusal: str = ""


def play(exchange: Exchange, named: Sequence[Call] = ()) -> views.Turn:
    """`named` are calls that are already filled in, so that the words need no reading."""
    if not named and (refusal := crossed(exchange)):
        return refusal
    lately = retrieve(exchange)
    intent = Intent(named) if named else interpret(exchange, lately)
    if not intent.calls:
        return aside(exchange, intent)
    dice_from, corrects = _dice_owed(exchange, intent.calls[0])
    try:
        draft = resolve(exchange, intent.calls, dice_from)
    except Refused as refused:
        return exchange.refuse(str(refused))
    played = commit(exchange, draft, dice_from, corrects=corrects)
    return narrate(exchange, played)


def retrieve(exchange: Exchange) -> str:
    """What has just happened, which the player's words are read against."""
    journal = exchange.journal
    last = journal.played(journal.head.tip).events
    return journal.state.scene.text if statement.changes_place(last) else statement.story(last)


def interpret(exchange: Exchange, lately: str) -> Intent:
    if plain := _without_the_agent(exchange):
        return plain
    draft = Draft(exchange.table(), exchange.actor, exchange.said, lately)
    with usage.metered() as used, metrics.STAGE.labels("interpret").time():
        exchange.parts.agent().decide(draft, model(exchange))
    exchange.tokens += used.total
    if draft.is_question:
        return Intent(is_question=True)
    return Intent(refusal=draft.refusal) if draft.refusal else Intent(draft.calls)


def resolve(exchange: Exchange, calls: Sequence[Call], dice_from: int) -> Draft:
    """Raises `Refused`. Nothing is saved yet."""
    draft = Draft(exchange.table(), exchange.actor, exchange.said)
    draft.table.dice.counter = dice_from
    for call in calls:
        draft.run(call)
    return draft


def commit(
    exchange: Exchange, draft: Draft, dice_from: int, *undone: Undone, corrects: bool = False
) -> Played:
    """Save the turn in one transaction, and show its roll."""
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
        corrects=corrects,
        tokens=exchange.tokens,
    )
    with metrics.STAGE.labels("commit").time():
        journal.add(*undone, played, state=draft.table.state, key=exchange.key)
    exchange.watcher.on_rolled(exchange.view(views.post(journal, played, journal.state), played))
    return played


def narrate(exchange: Exchange, played: Played) -> views.Turn:
    telling.tell(
        exchange.parts,
        exchange.journal,
        played,
        exchange.watcher.on_text,
        use_model=exchange.use_model,
    )
    return exchange.view(views.narrated(exchange.journal, played), played)


def aside(exchange: Exchange, intent: Intent) -> views.Turn:
    if intent.is_question:
        return ask(exchange, exchange.said)
    if intent.recalled:
        return exchange.record(
            Aside(kind="notice", actor=exchange.actor, said=exchange.said, text=intent.recalled)
        )
    return exchange.refuse(intent.refusal)


def play_as(exchange: Exchange, tool: str, words: str) -> views.Turn:
    """The player has named the move, so only its slots are left to read."""
    draft = Draft(exchange.table(), exchange.actor, words, retrieve(exchange))
    return crossed(exchange) or play(exchange, [filled(exchange, draft, tool)])


def filled(exchange: Exchange, draft: Draft, tool: str) -> Call:
    with usage.metered() as used:
        call = exchange.parts.agent().guide.fill(draft, tool, model(exchange))
    exchange.tokens += used.total
    return call


def ask(exchange: Exchange, question: str) -> views.Turn:
    journal = exchange.journal
    lately = journal.entries(max(0, journal.head.seq - _FOLLOW_UP))
    with usage.metered() as used, metrics.STAGE.labels("answer").time():
        found = exchange.parts.answers().answer(
            question,
            game=journal.setup.game,
            asker=Asker(journal.state, exchange.actor),
            earlier=[e.said for e in lately if isinstance(e, Aside) and e.kind == "answer"],
            use_model=exchange.use_model and not telling.is_capped(exchange.parts, journal),
        )
    exchange.tokens += used.total
    return exchange.record(
        Aside(
            kind="answer",
            actor=exchange.actor,
            said=question,
            text=found.answer,
            answer=found.model_dump(mode="json"),
            citations=found.citations,
        )
    )


def model(exchange: Exchange) -> Model | None:
    return telling.model_for(exchange.parts, exchange.journal) if exchange.use_model else None


def _without_the_agent(exchange: Exchange) -> Intent | None:
    """An answer to a choice, "again", or a question about the past."""
    parts, said, choice = exchange.parts, exchange.said, exchange.journal.state.pending
    if choice and choice.who == exchange.actor:
        numbers = picks.read(choice, said, parts.embedder().embed)
        if numbers is not None:
            return Intent([Call(tool=engine.CHOOSE, args={"picks": numbers})])
    if not any(letter.isalpha() for letter in said):
        return Intent(refusal="There is nothing for you to choose right now. Say what you do.")
    if _AGAIN.fullmatch(said) and (last := _last_roll(exchange)):
        return Intent([last])
    if memory.is_asked(said):
        found = memory.quoted(parts.vectors(), exchange.journal, said, _REMEMBERED)
        return Intent(recalled=found) if found else None
    return None


def _dice_owed(exchange: Exchange, call: Call) -> tuple[int, bool]:
    """Where the turn's dice start, and whether they are those of a move being corrected."""
    journal = exchange.journal
    tip = journal.played(journal.head.tip)
    # A correction that had to ask something before it rolled still owes the same dice.
    if call.tool == engine.CHOOSE and tip.corrects and tip.dice_from == tip.dice_to:
        return tip.dice_to, True
    return journal.head.counter, False


def _last_roll(exchange: Exchange) -> Call | None:
    """The call of the last action, if that was this player's and it was rolled."""
    turn = exchange.journal.began(exchange.journal.played(exchange.journal.head.tip))
    tool = exchange.game.tools.get(turn.calls[-1].tool) if turn.calls else None
    rolled = tool and tool.rolls and tool.move != "none"
    return turn.calls[-1] if rolled and turn.actor == exchange.actor else None


def crossed(exchange: Exchange) -> views.Turn | None:
    """Told only to the player, so that the table never reads it."""
    for topic in exchange.journal.head.rules.lines:
        if mentions(exchange.said, topic):
            return exchange.reply(
                f"This table has drawn a line at {topic}. Try something else.", "refusal"
            )
    return None
