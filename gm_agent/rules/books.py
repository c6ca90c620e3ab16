"""Answers from a table's own books. A failed search is no proof that they lack a rule."""

from collections.abc import Callable, Sequence

from gm_agent.models.model import Model
from gm_agent.rules import excerpt, reply
from gm_agent.rules.answer import CITED, MAX_ANSWER, SEARCH, Answer, Call
from gm_agent.rules.compose import NOT_COVERED, compose
from gm_agent.rules.titles import guessed
from gm_agent.search.index import RuleIndex

_SURE = 0.5
_UNSURE = "I am not sure that this answers it. The nearest passage says: "
_NOTHING_FOUND = "I found no passage for that. Try other words."


def from_books(
    index: RuleIndex,
    game: str,
    thread: Sequence[str],
    composer: Model | None,
    reader: Callable[[], Model] | None = None,
) -> Answer:
    """`reader` is asked for the book's words, only if a search in the player's is unsure."""
    question = " ".join(reversed(thread[:2]))
    hits, query = index.search(game, question, CITED), index.reworded(game, question)
    sure = bool(hits) and hits[0].score >= _SURE
    if titles := "" if sure or not reader else guessed(reader, question):
        hits, query = index.search(game, question, CITED, titles=titles), f"{query} ({titles})"
        sure = bool(hits) and hits[0].score >= _SURE
    rules, call = [hit.rule for hit in hits], Call(tool=SEARCH, args={"query": query})
    if not hits:
        return Answer(answer=_NOTHING_FOUND, covered=False, calls=[call], game=game)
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
