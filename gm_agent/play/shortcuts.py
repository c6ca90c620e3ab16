"""Lines that need no interpreter: an answer to a choice, "again", and a hint."""

import re

from gm_agent.gm.interpreter import journeys, picks
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.kinds import is_rolled
from gm_agent.play import speech
from gm_agent.play.exchange import Exchange
from gm_agent.play.hinting import Hints
from gm_agent.tools import choices, engine
from gm_agent.tools.refusal import Refused
from gm_agent.tools.tool import MAX_TEXT, Call

_AGAIN = re.compile(
    r"(?i)(?:ok(?:ay)?,? )?(?:I |let me |let's )?(?:(?:try |do )?(?:it |that )?"
    r"(?:again|once more|one more time)|keep (?:at it|trying|digging|pushing|pulling|climbing))\W*"
)


def read(exchange: Exchange, draft: Draft) -> bool:
    """True if the line was one of them, and the draft is finished."""
    hinted = Hints(draft.table, draft.actor_id, exchange.parts.agent).call_for(draft.said)
    try:
        if call := hinted or _picked(exchange, draft) or _repeated(exchange, draft):
            draft.run(speech.voiced(exchange, draft, call))
            _follow_through(exchange, draft)
        elif not any(letter.isalpha() for letter in draft.said):
            raise Refused("There is nothing for you to choose right now. Say what you do.")
    except Refused as refusal:
        draft.refusal = str(refusal)
    return bool(draft.calls or draft.refusal)


def _picked(exchange: Exchange, draft: Draft) -> Call | None:
    choice = draft.table.state.pending
    if not choice or choice.who != draft.actor_id:
        return None
    # In "2 4: I kick sand in his eyes", what follows the colon describes the advantage.
    picked, described = draft.said, ""
    if choice.kind == "force":
        picked, _, described = draft.said.partition(":")
    numbers = picks.read(choice, picked, exchange.parts.embedder().embed)
    if numbers is None:
        return None
    meant = choices.reading_picked(choice, numbers)
    # A reply is voiced only once it is known that talk was meant.
    if meant and meant.tool == "talk":
        return meant
    words = {"words": described.strip()[:MAX_TEXT]} if described else {}
    return Call(tool=engine.CHOOSE, args={"picks": numbers} | words)


def _follow_through(exchange: Exchange, draft: Draft) -> None:
    """The line that led to a choice may have had somewhere to go."""
    journal = exchange.journal
    if draft.calls[-1].tool == engine.CHOOSE and not draft.stopped:
        said = journal.began(journal.played(journal.head.tip)).said
        if going := journeys.way_won(draft, said):
            draft.run(speech.voiced(exchange, draft, going))


def _repeated(exchange: Exchange, draft: Draft) -> Call | None:
    """The last roll, if the last action was this player's."""
    if not _AGAIN.fullmatch(draft.said):
        return None
    journal = exchange.journal
    last = journal.began(journal.played(journal.head.tip))
    rolled = [call for call in last.calls if is_rolled(exchange.game.tools.get(call.tool))]
    return rolled[-1] if rolled and last.actor == draft.actor_id else None
