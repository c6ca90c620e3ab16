"""Answers questions about one game."""

from collections.abc import Sequence
from dataclasses import dataclass

from gm_agent.content.rules import Rule
from gm_agent.models.model import Model
from gm_agent.rules import excerpt, leftovers, reply
from gm_agent.rules.answer import CITED, MAX_ANSWER, SEARCH, Answer
from gm_agent.rules.compose import NOT_COVERED, compose
from gm_agent.rules.finding import Candidate, Finding
from gm_agent.rules.follow_up import FollowUps
from gm_agent.rules.lookup import Lookup
from gm_agent.rules.readers.dialects import dialect
from gm_agent.rules.readers.question import Question
from gm_agent.rules.subjects import Subjects
from gm_agent.rules.sums import Sums
from gm_agent.rules.telling import Teller
from gm_agent.rules.views import Views, views
from gm_agent.rules.wording import Glossary
from gm_agent.search.index import Hit, RuleIndex
from gm_agent.search.lexical import telling_words
from gm_agent.tools.game import Game
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import State

_SUBJECT_WORDS = 2
"""Besides its heading, how many of a house rule's first words say what it is about."""
_LONGEST = 800


@dataclass(frozen=True)
class Asker:
    state: State
    character: str


class Desk:
    """A game that the engine runs, with any house rules laid over it."""

    def __init__(self, game: Game, rules: Sequence[Rule], index: RuleIndex) -> None:
        self._game, self._index = game, index
        self._rules = {rule.id: rule for rule in rules}
        self._glossary = Glossary(game.spec.slang)
        self.lookup = Lookup(game, rules, index, self._glossary)
        subjects = Subjects(rules)
        self._follow_ups = FollowUps(game, self._rules, subjects)
        self.sums = Sums(game, self._rules, subjects, self.lookup)
        self._teller = Teller(game.title, self._rules, index.read)

    def worded(self, question: str) -> str:
        """Slang is replaced before typos are, so that it is not taken for one, and again after."""
        reword = self._glossary.in_rule_words
        return reword(self._index.correct(self._game.id, reword(question)))

    def strangeness(self, question: str) -> float:
        """The share of the question's words that the game's rules never use."""
        return self.lookup.evidence.strangeness(self.worded(question)).share

    def answer(
        self, question: str, earlier: Sequence[str], asker: Asker | None, composer: Model | None
    ) -> Answer:
        """`earlier` is the questions before it, oldest first."""
        found = self.find(question, earlier, asker)
        whole = found.question.text
        answer = self._teller.tell(found)
        if composer and answer.covered and answer.calls[0].tool == SEARCH:
            answer = self._composed(
                composer, found.views.whole if found.views.before else question, found, answer
            )
        if found.views.before:
            answer.working = f"Read as: {found.views.whole}\n{answer.working}".strip()
        answer.game = self._game.id
        return self._with_house_rules(answer, whole)

    def find(self, question: str, earlier: Sequence[str], asker: Asker | None = None) -> Finding:
        q, seen = self.read(question, earlier)
        choice, refusal = self.lookup.choose(seen), ""
        state, who = (
            (asker.state, asker.state.characters[asker.character]) if asker else (None, None)
        )
        try:
            sums = self.sums.readings(q.text, choice, state, who)
        except Refused as refused:
            sums, refusal = [], str(refused)
        odds = self.sums.odds(seen, sums, choice)
        candidates = [
            *map(Candidate, sums, odds),
            *map(Candidate, choice.rules, [each * (1 - sum(odds)) for each in choice.odds]),
        ]
        foreign = self.lookup.evidence.strangeness(seen.ask).share == 1
        return Finding(q, seen, sorted(candidates, key=lambda each: -each.odds), foreign, refusal)

    def read(self, question: str, earlier: Sequence[str]) -> tuple[Question, Views]:
        """As a whole question, in the rules' words."""
        whole = worded = before = ""
        for each in (*earlier, question):
            worded, before = self.worded(each), whole
            whole = self._follow_ups.whole(worded, before)[-_LONGEST:] if before else worded
        q = Question(whole, dialect(self._game).labels, self._game)
        return q, views(q, before, worded)

    def _composed(self, model: Model, question: str, found: Finding, plain: Answer) -> Answer:
        rules, call = found.rules[:CITED], plain.calls[0]
        if not (text := compose(model, question, rules)):
            return plain
        if text == NOT_COVERED:
            return reply.uncovered(self._game.title, rules, call)
        note = leftovers.note(leftovers.of_lookup(found.question, text, rules))
        return reply.cited(text, rules, rules[:1], call, note=note)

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
