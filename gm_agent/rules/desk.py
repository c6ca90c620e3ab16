"""Answers questions about one game."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gm_agent.content.rules import Rule
from gm_agent.models.model import Model
from gm_agent.rules import excerpt, leftovers, reply
from gm_agent.rules.answer import CITED, MAX_ANSWER, Answer, Call
from gm_agent.rules.compose import NOT_COVERED, compose
from gm_agent.rules.follow_up import FollowUps
from gm_agent.rules.lookup import STORY, Choice, Lookup
from gm_agent.rules.readers import clauses
from gm_agent.rules.readers.dialects import dialect
from gm_agent.rules.readers.question import Question
from gm_agent.rules.subjects import Subjects, stems
from gm_agent.rules.sums import Sums
from gm_agent.rules.wording import in_rule_words
from gm_agent.search.index import Hit, RuleIndex
from gm_agent.search.lexical import telling_words
from gm_agent.tools.game import Game
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import State

_SURE = 0.5
_SUBJECT_WORDS = 2
"""Besides its heading, how many of a house rule's first words say what it is about."""
_SEARCH = "search_rules"
_UNSURE = "I am not sure that this answers it. The nearest passage says: "
_NEAR = 0.9
"""With less doubt than this, the nearest rule is worth showing."""
_CLEARER = 0.1
_LONGEST = 800
_NOTHING_FOUND = "I found no passage for that. Try other words."


@dataclass(frozen=True)
class Asker:
    state: State
    character: str


class Desk:
    """A game that the engine runs, with any house rules laid over it."""

    def __init__(self, game: Game, rules: Sequence[Rule], index: RuleIndex) -> None:
        self._game, self._index = game, index
        self._rules = {rule.id: rule for rule in rules}
        self.lookup = Lookup(game, rules, index)
        subjects = Subjects(rules)
        self._follow_ups = FollowUps(game, self._rules, subjects)
        self._sums = Sums(game, self._rules, subjects, self.lookup)

    def worded(self, question: str) -> str:
        """Slang is replaced before typos are, so that it is not taken for one, and again after."""
        slang = self._game.spec.slang
        spelled = self._index.correct(self._game.id, in_rule_words(question, slang))
        return in_rule_words(spelled, slang)

    def strangeness(self, question: str) -> float:
        """The share of the question's words that the game's rules never use."""
        return self.lookup.evidence.strangeness(self.worded(question)).share

    def answer(
        self, question: str, earlier: Sequence[str], asker: Asker | None, composer: Model | None
    ) -> Answer:
        """`earlier` is the questions before it, oldest first."""
        whole = worded = ""
        for each in (*earlier, question):
            worded = self.worded(each)
            whole = self._follow_ups.whole(worded, whole)[-_LONGEST:] if whole else worded
        question = question if whole == worded else whole
        state, who = (
            (asker.state, asker.state.characters[asker.character]) if asker else (None, None)
        )
        try:
            worked = self._sums.answer(whole, state, who)
            found = worked or self._looked_up(question, whole, composer)
        except Refused as refusal:
            found = self._looked_up(question, whole, None)
            found.working = f"{refusal}\n{found.working}".strip()
        if whole != worded:
            found.working = f"Read as: {whole}\n{found.working}".strip()
        found.game = self._game.id
        return self._with_house_rules(found, whole)

    def _chosen(self, text: str) -> tuple[str, Choice]:
        """A story can drown its question, so that is tried with less and less of the story."""
        best = text, self.lookup.choose(text)
        ask = clauses.ask(text)
        starts = [span.start for span in clauses.sentences(text) if span.start <= ask.span.start]
        end = clauses.asking_sentence(text).stop
        for start in dict.fromkeys([*starts[-2:], ask.span.start] if ask.stated else []):
            part = text[start:end]
            # Too few words of its own, and it leans on the story for its subject.
            needed = 3 if re.search(r"\b(?:he|she|they)\b", part) else 2
            alone = len(stems(part)) >= needed and not clauses.leans(part)
            if start and alone and len(stems(text[:start])) > STORY:
                choice = self.lookup.choose(part)
                if not choice.weak and (best[1].weak or choice.doubt < best[1].doubt - _CLEARER):
                    best = part, choice
        return best

    def _looked_up(self, question: str, whole: str, composer: Model | None) -> Answer:
        query, choice = self._chosen(whole)
        call, rules = Call(tool=_SEARCH, args={"query": query}), choice.answering
        strange = self.lookup.evidence.strangeness(clauses.ask(whole).words)
        if not rules and not strange.topics and (choice.doubt < _NEAR or not strange.share):
            return self._unsure(query, choice.rules[:CITED], call)
        if not rules:
            return reply.uncovered(self._game.title, choice.rules, call)
        if composer and (text := compose(composer, question, choice.rules[:CITED])):
            if text == NOT_COVERED:
                return reply.uncovered(self._game.title, choice.rules, call)
            note = self._not_worked(whole, text, choice.rules[:CITED])
            return reply.cited(text, choice.rules[:CITED], rules[:1], call, note=note)
        read = self._index.read
        text = excerpt.best_part(query, rules[0].text, MAX_ANSWER, read)
        if rules[1:] and len(both := f"{text} {rules[1].text}") <= MAX_ANSWER:
            text = " ".join(both.split())
        related = (self._rules.get(f"{self._game.id}/{name}") for name in rules[0].see)
        cited = {rule.id: rule for rule in (*rules, *related) if rule}
        shown = list(cited.values())[: max(2, len(rules))]
        return reply.cited(text, shown, rules[:1], call, note=self._not_worked(whole, text, shown))

    def _not_worked(self, question: str, said: str, rules: Sequence[Rule]) -> str:
        q = Question(question, dialect(self._game).labels, self._game)
        left = leftovers.of_lookup(q, said, rules)
        return f"That is the rule. I did not use {leftovers.quoted(left)}." if left else ""

    def _unsure(self, query: str, nearest: Sequence[Rule], call: Call) -> Answer:
        lead = f"I am not sure that the rules cover that. The nearest, {nearest[0].title}, says: "
        text = excerpt.best_part(query, nearest[0].text, MAX_ANSWER - len(lead), self._index.read)
        found = reply.cited(lead + text, nearest, [], call)
        found.covered = False
        return found

    def _with_house_rules(self, found: Answer, query: str) -> Answer:
        """A house rule leads if the question is about it. One that is only near is mentioned."""
        index, game = self._index, self._game.id
        if not index.has_books(game):
            return found
        near = [hit for hit in index.search(game, query, CITED) if hit.overlay]
        if not near:
            return found
        asked = [hit for hit in near if not found.covered or self._is_about(query, hit)]
        hit = (asked or near)[0]
        cited = [each.rule.cite() for each in (*asked, *(n for n in near if n not in asked))]
        passage = index.spelled_out(game, hit, query)
        lead, close = "House rule: ", " (It does not change the engine.)"
        text = excerpt.best_part(query, passage, MAX_ANSWER - len(lead + close), index.read)
        if not asked:
            aside = " A house rule of your table may bear on this too."
            found.answer += aside if len(found.answer + aside) <= MAX_ANSWER else ""
            found.working = f"{found.working}\n{lead}{text}{close}".strip()
            found.citations += cited
            return found
        standard = [f"By the game's own rules: {found.answer}", found.working]
        found.working = "\n".join(filter(None, [hit.rule.note, *(standard * found.covered)]))
        found.answer, found.covered = lead + text + close, True
        found.citations = [*cited, *found.citations]
        return found

    def _is_about(self, query: str, hit: Hit) -> bool:
        """A rule on potions is about "what does a potion heal", and not "how do I heal"."""
        heading = hit.rule.title.rpartition(" (")[0].rpartition(" > ")[2]
        subjects = telling_words(heading), telling_words(hit.rule.text)[:_SUBJECT_WORDS]
        return any(self.lookup.evidence.share_asked(query, each) >= 0.5 for each in subjects)


def from_books(
    index: RuleIndex, game: str, thread: Sequence[str], composer: Model | None
) -> Answer:
    """For a game that is only its books. A failed search is no proof that they lack a rule."""
    question = " ".join(reversed(thread[:2]))
    hits, query = index.search(game, question, CITED), index.reworded(game, question)
    rules, call = [hit.rule for hit in hits], Call(tool=_SEARCH, args={"query": query})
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
