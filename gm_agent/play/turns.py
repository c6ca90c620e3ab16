"""One turn: interpret, resolve, commit, narrate."""

import re

from gm_agent.base import metrics
from gm_agent.gm.interpreter import picks
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.narrator.check import mentions
from gm_agent.journal import memory
from gm_agent.journal.records import Aside
from gm_agent.models import usage
from gm_agent.models.model import Model
from gm_agent.play import telling, views
from gm_agent.play.line import Line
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


def play(line: Line) -> views.Turn:
    if crossed := _crossed(line):
        return crossed
    choice = line.journal.state.pending
    if choice and choice.who == line.actor:
        numbers = picks.read(choice, line.said, line.runtime.embedder.embed)
        if numbers is not None:
            return act(line, Call(tool=engine.CHOOSE, args={"picks": numbers}))
    if not any(letter.isalpha() for letter in line.said):
        return line.refuse("There is nothing for you to choose right now. Say what you do.")
    if _AGAIN.fullmatch(line.said) and (last := _last_roll(line)):
        return act(line, last)
    if memory.is_asked(line.said) and (
        found := memory.quoted(line.runtime, line.journal, line.said, _REMEMBERED)
    ):
        return line.record(Aside(kind="notice", actor=line.actor, said=line.said, text=found))
    draft = new_draft(line)
    with usage.metered() as used, metrics.STAGE.labels("interpret").time():
        line.runtime.agent.decide(draft, model(line))
    line.tokens += used.total
    if draft.is_question:
        return ask(line, line.said)
    if draft.refusal:
        return line.refuse(draft.refusal)
    return line.commit(draft, line.journal.head.counter)


def play_as(line: Line, tool: str, words: str) -> views.Turn:
    """The player has named the move, so only its slots are left to read."""
    draft = new_draft(line)
    draft.said = words
    return _crossed(line) or act(line, filled(line, draft, tool))


def filled(line: Line, draft: Draft, tool: str) -> Call:
    with usage.metered() as used:
        call = line.runtime.agent.guide.fill(draft, tool, model(line))
    line.tokens += used.total
    return call


def act(line: Line, call: Call) -> views.Turn:
    draft = Draft(line.table(), line.actor, line.said)
    tip = line.journal.played(line.journal.head.tip)
    # A correction that had to ask something before it rolled still owes the same dice.
    corrects = call.tool == engine.CHOOSE and tip.corrects and tip.dice_from == tip.dice_to
    start = draft.table.dice.counter = tip.dice_to if corrects else line.journal.head.counter
    try:
        draft.run(call)
    except Refused as refusal:
        return line.refuse(str(refusal))
    return line.commit(draft, start, corrects=corrects)


def ask(line: Line, question: str) -> views.Turn:
    journal = line.journal
    lately = journal.entries(max(0, journal.head.seq - _FOLLOW_UP))
    with usage.metered() as used, metrics.STAGE.labels("answer").time():
        found = line.runtime.answers.answer(
            question,
            game=journal.setup.game,
            asker=Asker(journal.state, line.actor),
            earlier=[e.said for e in lately if isinstance(e, Aside) and e.kind == "answer"],
            use_model=line.use_model and not telling.is_capped(line.runtime, journal),
        )
    line.tokens += used.total
    return line.record(
        Aside(
            kind="answer",
            actor=line.actor,
            said=question,
            text=found.answer,
            answer=found.model_dump(mode="json"),
            citations=found.citations,
        )
    )


def new_draft(line: Line) -> Draft:
    last = line.journal.played(line.journal.head.tip).events
    moved = statement.changes_place(last)
    lately = line.journal.state.scene.text if moved else statement.story(last)
    return Draft(line.table(), line.actor, line.said, lately)


def model(line: Line) -> Model | None:
    return telling.model_for(line.runtime, line.journal) if line.use_model else None


def _last_roll(line: Line) -> Call | None:
    """The call of the last action, if that was this player's and it was rolled."""
    turn = line.journal.began(line.journal.played(line.journal.head.tip))
    tool = line.game.tools.get(turn.calls[-1].tool) if turn.calls else None
    rolled = tool and tool.rolls and tool.move != "none"
    return turn.calls[-1] if rolled and turn.actor == line.actor else None


def _crossed(line: Line) -> views.Turn | None:
    """Told only to the player, so that the table never reads it."""
    for topic in line.journal.head.rules.lines:
        if mentions(line.said, topic):
            return line.reply(
                f"This table has drawn a line at {topic}. Try something else.", "refusal"
            )
    return None
