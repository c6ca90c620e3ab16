"""Answers questions about one game."""

from collections.abc import Sequence
from dataclasses import dataclass

from gm_agent.content.rules import Rule
from gm_agent.models.model import Model
from gm_agent.rules import excerpt
from gm_agent.rules.answer import MAX_ANSWER, Answer, Call
from gm_agent.rules.compose import NOT_COVERED, compose
from gm_agent.rules.lookup import Lookup
from gm_agent.rules.readers.calculation import Calculation, calculate
from gm_agent.rules.readers.question import EARLIER
from gm_agent.rules.wording import in_rule_words
from gm_agent.search.index import Hit, RuleIndex
from gm_agent.search.lexical import telling_words
from gm_agent.tools.game import Game
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import State

CITED = 3
_SURE = 0.5
_SUBJECT_WORDS = 2
"""Besides its heading, how many of a house rule's first words say what it is about."""
_SEARCH = "search_rules"
_UNSURE = "I am not sure that this answers it. The nearest passage says: "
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

    def worded(self, question: str) -> str:
        """Slang is replaced before typos are, so that it is not taken for one, and again after."""
        slang = self._game.spec.slang
        spelled = self._index.correct(self._game.id, in_rule_words(question, slang))
        return in_rule_words(spelled, slang)

    def strangeness(self, question: str) -> float:
        """The share of the question's words that the game's rules never use."""
        return self.lookup.evidence.strangeness(self.worded(question)).share

    def answer(self, thread: Sequence[str], asker: Asker | None, composer: Model | None) -> Answer:
        """`thread` is the question, and then those that it follows from."""
        parts = [self.worded(question) for question in thread]
        try:
            found = self._calculated(parts, asker) or self._looked_up(thread[0], parts, composer)
        except Refused as refusal:
            found = self._looked_up(thread[0], parts, None)
            found.working = f"{refusal}\n{found.working}".strip()
        found.game = self._game.id
        return self._with_house_rules(found, " ".join(parts))

    def _calculated(self, parts: list[str], asker: Asker | None) -> Answer | None:
        state = asker.state if asker else None
        who = asker.state.characters[asker.character] if asker else None
        alone = calculate(self._game, parts[0], state, who)
        joined = calculate(self._game, EARLIER.join(parts), state, who) if parts[1:] else None
        found = joined or alone
        # "How far does a pistol reach?" names a weapon, and asks what no calculator knows.
        if not found or (not found.used and self.lookup.evidence.strangeness(parts[0]).topics):
            return None
        return self._worked(found)

    def _worked(self, found: Calculation) -> Answer:
        ids = dict.fromkeys(f"{self._game.id}/{name}" for name in found.worked.rules)
        rules = [self._rules[id] for id in ids if id in self._rules][:CITED]
        text, working = found.worked.answer, list(found.worked.working)
        if found.worked.band and rules:
            text += f" {excerpt.for_band(rules[0].text, found.worked.band)}"
        if found.unused:
            working.append("Not every number in the question was used. Check what was read.")
        return _cited(text, rules, rules[:1], Call(tool=found.tool, args=found.args), working)

    def _looked_up(self, question: str, parts: list[str], composer: Model | None) -> Answer:
        query = parts[0]
        choice = self.lookup.choose(query)
        if parts[1:] and not self.lookup.evidence.strangeness(query).topics:
            both = f"{parts[1]} {query}"
            wider = self.lookup.choose(both)
            if wider.doubt < choice.doubt and choice.doubt > 0.1:
                query, choice = both, wider
        call, rules = Call(tool=_SEARCH, args={"query": query}), choice.answering
        if not rules:
            return _uncovered(self._game.title, choice.rules, call)
        if composer and (text := compose(composer, question, choice.rules[:CITED])):
            if text == NOT_COVERED:
                return _uncovered(self._game.title, choice.rules, call)
            return _cited(text, choice.rules[:CITED], rules[:1], call)
        read = self._index.read
        text = excerpt.best_part(query, rules[0].text, MAX_ANSWER, read)
        if rules[1:] and len(both := f"{text} {rules[1].text}") <= MAX_ANSWER:
            text = " ".join(both.split())
        related = (self._rules.get(f"{self._game.id}/{name}") for name in rules[0].see)
        cited = {rule.id: rule for rule in (*rules, *related) if rule}
        return _cited(text, list(cited.values())[: max(2, len(rules))], rules[:1], call)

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
    found = _cited(text, rules, [], call)
    found.game, found.covered = game, sure
    if not sure:
        found.working = "The book may put it in other words. Try its own term, if you know one."
    return found


def _cited(
    text: str, cited: Sequence[Rule], main: Sequence[Rule], call: Call, working: Sequence[str] = ()
) -> Answer:
    """A note on the draft joins the answer if it is the main rule's and there is room."""
    lines = list(working)
    for rule in (rule for rule in cited if rule.note):
        if rule in main and len(text) + len(rule.note) < MAX_ANSWER:
            text += f" {rule.note}"
        else:
            lines.append(f"{rule.title}: {rule.note}")
    return Answer(
        answer=excerpt.shortened(text, MAX_ANSWER),
        working="\n".join(lines),
        covered=True,
        citations=[rule.cite() for rule in cited],
        calls=[call],
    )


def _uncovered(title: str, nearest: Sequence[Rule], call: Call) -> Answer:
    titles = "; ".join(rule.title for rule in nearest[:CITED])
    return Answer(
        answer=f"The rules of {title[:80]} do not cover that, as far as I can find. "
        "It is the table's call.",
        working=f"The nearest rules are: {titles}." if titles else "",
        covered=False,
        calls=[call],
    )
