"""Answers from a table's own books. A failed search is no proof that they lack a rule."""

from collections.abc import Sequence

from gm_agent.models.model import Model
from gm_agent.rules import excerpt, reply
from gm_agent.rules.answer import CITED, MAX_ANSWER, SEARCH, Answer, Call
from gm_agent.rules.compose import NOT_COVERED, compose
from gm_agent.search.index import RuleIndex

_SURE = 0.5
_UNSURE = "I am not sure that this answers it. The nearest passage says: "
_NOTHING_FOUND = "I found no passage for that. Try other words."


def from_books(
    index: RuleIndex, game: str, thread: Sequence[str], composer: Model | None
) -> Answer:
    question = " ".join(reversed(thread[:2]))
    hits, query = index.search(game, question, CITED), index.reworded(game, question)
    rules, call = [hit.rule for hit in hits], Call(tool=SEARCH, args={"query": query})
    if not hits:
        return Answer(answer=_NOTHING_FOUND, covered=False, calls=[call], game=game)
    sure = hits[0].score >= _SURE
    text = compose(composer, thread[0], rules) if composer and sure else None
    if text == NOT_COVERED:
        sure, text = False, None
    if not text:
        lead = "" if sure else _UNSURE
        passage = index.spelled_out(game, hits[0], question)
        text = lead + excerpt.best_part(query, passage, MAX_ANSWER - len(lead), index.read)
    found = reply.cited(text, rules, [], call)
    found.game, found.covered = game, sure
    if not sure:
        found.working = "The book may put it in other words. Try its own term, if you know one."
    return found
