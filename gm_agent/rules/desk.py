"""Answers questions about one game."""

from collections.abc import Sequence
from dataclasses import dataclass

from gm_agent.content.rules import Rule
from gm_agent.models.model import Model
from gm_agent.rules import excerpt, leftovers, verdict
from gm_agent.rules.answer import MAX_ANSWER, Answer, Call
from gm_agent.rules.compose import NOT_COVERED, compose
from gm_agent.rules.follow_up import FollowUps
from gm_agent.rules.lookup import Choice, Lookup
from gm_agent.rules.readers import clauses
from gm_agent.rules.readers.calculation import Calculation, calculate
from gm_agent.rules.readers.dialects import dialect
from gm_agent.rules.readers.question import Question
from gm_agent.rules.subjects import Subjects, stems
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
_NEAR = 0.9
"""With less doubt than this, the nearest rule is worth showing."""
_STORY = 3
"""More telling words than this before a question may be a story."""
_CLEARER = 0.1
_FOR_NOTES = 40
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
        self._subjects = Subjects(rules)
        self._follow_ups = FollowUps(game, self._rules, self._subjects)
        self.lookup = Lookup(game, rules, index)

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
        try:
            found = self._calculated(whole, asker) or self._looked_up(question, whole, composer)
        except Refused as refusal:
            found = self._looked_up(question, whole, None)
            found.working = f"{refusal}\n{found.working}".strip()
        if whole != worded:
            found.working = f"Read as: {whole}\n{found.working}".strip()
        found.game = self._game.id
        return self._with_house_rules(found, whole)

    def _calculated(self, text: str, asker: Asker | None) -> Answer | None:
        state = asker.state if asker else None
        who = asker.state.characters[asker.character] if asker else None
        found = calculate(self._game, text, state, who)
        # "How far does a pistol reach?" names a weapon, and asks what no calculator knows.
        if not found or (not found.used and self._is_foreign(found.question.ask.words)):
            return None
        # A monster or a weapon in the story is not what the question is about.
        start, ask = _sentence_of_the_ask(text).start, found.question.ask
        if start and not found.used and not asker and not clauses.leans(ask.words):
            if self._subjects.known(ask.words) - stems(found.worked.answer):
                found = calculate(self._game, text[start:])
        return self._worked(found) if found else None

    def _worked(self, found: Calculation) -> Answer:
        q, worked = found.question, found.worked
        rules = [rule for name in dict.fromkeys(worked.rules) if (rule := self._rule(name))]
        text, working, move = worked.answer, list(worked.working), self._rule(worked.move)
        so = verdict.of_result(q, worked)
        if worked.band and rules:
            title = f"{move.title}: " if move else ""
            text = f"{text} {title}{excerpt.for_band(rules[0].text, worked.band)}".strip()
            so = verdict.of_move(q, move.text, worked.band) if move and so is None else so
        more = self._also_asked(found, text, rules)
        if more and len(text) + len(more.text) < MAX_ANSWER - _FOR_NOTES:
            text = f"{text} {more.text}" if found.used else f"{more.text} {text}"
            rules.insert(bool(found.used), more)
        said = " ".join([text, *working, *(rule.title for rule in rules)])
        left = leftovers.of_calculation(found, said, self._subjects, self._is_foreign)
        if so is not None and not any(each.bears for each in left):
            text = f"{'Yes' if so else 'No'}. {text}"
        bearing = [each.rule for each in left if each.rule]
        working += [f"{rule.title}: {rule.text}" for rule in bearing]
        cited = list({rule.id: rule for rule in (*rules[:CITED], *bearing)}.values())
        note = f"I did not use {leftovers.quoted(left)}" if left else ""
        note += ", which may change this." if any(e.bears for e in left) else "." * bool(left)
        return _cited(text, cited, rules[:1], Call(tool=found.tool, args=found.args), working, note)

    def _also_asked(self, found: Calculation, said: str, rules: Sequence[Rule]) -> Rule | None:
        """A rule on what was asked, if the calculation is silent on it: "I rolled 4, any XP?"."""
        q = found.question
        main = [f"{rule.title} {rule.text}" for rule in rules[:1]]
        named = [clauses.cut(q.text, each.span) for each in dialect(q.game).mentions(q.text)]
        told = stems(" ".join([said, *found.worked.working, str(found.args), *main, *named]))
        untold = self._subjects.known(q.ask.words) - told
        if not untold or not q.ask.stated or (found.needs(q.ask.span) and not q.ask.yes_or_no):
            return None
        for text in dict.fromkeys([q.text, q.ask.words]):
            choice = self.lookup.choose(text)
            rule = choice.rules[0]
            fits = rule != self._rule(found.worked.move) and untold & stems(rule.text)
            if fits and choice.answering and choice.odds[0] >= _SURE:
                return rule
        return None

    def _rule(self, name: str | None) -> Rule | None:
        return self._rules.get(f"{self._game.id}/{name}")

    def _is_foreign(self, text: str) -> bool:
        return bool(self.lookup.evidence.strangeness(text).topics)

    def _chosen(self, text: str) -> tuple[str, Choice]:
        """A story can drown its question, so that is tried with less and less of the story."""
        best = text, self.lookup.choose(text)
        ask = clauses.ask(text)
        starts = [span.start for span in clauses.sentences(text) if span.start <= ask.span.start]
        end = _sentence_of_the_ask(text).stop
        for start in dict.fromkeys([*starts[-2:], ask.span.start] if ask.stated else []):
            part = text[start:end]
            # Too few words of its own, and it leans on the story for its subject.
            alone = len(stems(part)) > 1 and not clauses.leans(part)
            if start and alone and len(stems(text[:start])) > _STORY:
                choice = self.lookup.choose(part)
                if choice.doubt < best[1].doubt - _CLEARER:
                    best = part, choice
        return best

    def _looked_up(self, question: str, whole: str, composer: Model | None) -> Answer:
        query, choice = self._chosen(whole)
        call, rules = Call(tool=_SEARCH, args={"query": query}), choice.answering
        if not rules and choice.doubt < _NEAR and not self._is_foreign(clauses.ask(whole).words):
            return self._unsure(query, choice.rules[:CITED], call)
        if not rules:
            return _uncovered(self._game.title, choice.rules, call)
        if composer and (text := compose(composer, question, choice.rules[:CITED])):
            if text == NOT_COVERED:
                return _uncovered(self._game.title, choice.rules, call)
            note = self._not_worked(whole, text, choice.rules[:CITED])
            return _cited(text, choice.rules[:CITED], rules[:1], call, note=note)
        read = self._index.read
        text = excerpt.best_part(query, rules[0].text, MAX_ANSWER, read)
        if rules[1:] and len(both := f"{text} {rules[1].text}") <= MAX_ANSWER:
            text = " ".join(both.split())
        related = (self._rules.get(f"{self._game.id}/{name}") for name in rules[0].see)
        cited = {rule.id: rule for rule in (*rules, *related) if rule}
        shown = list(cited.values())[: max(2, len(rules))]
        return _cited(text, shown, rules[:1], call, note=self._not_worked(whole, text, shown))

    def _not_worked(self, question: str, said: str, rules: Sequence[Rule]) -> str:
        q = Question(question, dialect(self._game).labels, self._game)
        left = leftovers.of_lookup(q, said, rules)
        return f"That is the rule. I did not use {leftovers.quoted(left)}." if left else ""

    def _unsure(self, query: str, nearest: Sequence[Rule], call: Call) -> Answer:
        lead = f"I am not sure that the rules cover that. The nearest, {nearest[0].title}, says: "
        text = excerpt.best_part(query, nearest[0].text, MAX_ANSWER - len(lead), self._index.read)
        found = _cited(lead + text, nearest, [], call)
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


def _sentence_of_the_ask(text: str) -> range:
    start = clauses.ask(text).span.start
    return next((span for span in clauses.sentences(text) if start in span), range(len(text)))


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
    text: str, cited: Sequence[Rule], main: Sequence[Rule], call: Call, working: Sequence[str] = (), note: str = ""
) -> Answer:
    """A note on the draft joins the answer if it is the main rule's and there is room.

    `note` says what went unused, and is never cut.
    """
    lines = list(working)
    if note:
        text = f"{excerpt.shortened(text, MAX_ANSWER - len(note) - 1)} {note}"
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
