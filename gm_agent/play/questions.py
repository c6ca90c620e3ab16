"""Questions to the game master, which use no turn: on the rules, the scene, or the past."""

import re
from collections.abc import Sequence

from gm_agent.base import metrics, phrases
from gm_agent.base.errors import ModelError
from gm_agent.gm import byways
from gm_agent.gm.answers import UNKNOWN, Question
from gm_agent.gm.asking import is_question, questions
from gm_agent.gm.interpreter import mentions
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.step import QUESTIONS, RECALL, RULES, SCENE, SPEECH, Step, clauses
from gm_agent.gm.notes import LIKELY, SURE
from gm_agent.journal import memory
from gm_agent.journal.records import Aside
from gm_agent.models import usage
from gm_agent.play import side_trips, views
from gm_agent.play.backstory import Backstory
from gm_agent.play.exchange import Exchange
from gm_agent.rules.answer import Answer
from gm_agent.rules.desk import Asker
from gm_agent.tools import events as ev
from gm_agent.tools import options, statement
from gm_agent.tools.names import listed
from gm_agent.tools.state import Option
from gm_agent.tools.tool import Call
from gm_agent.tools.world import oracle

Reply = str | Answer

_OF_ONESELF = re.compile(r"(?i)\b(?:can i take|can i spend|do i have|have i got|am i|my)\b")
_PERCEIVES = re.compile(r"(?i)\b(?:do|can) (?:i|we) (?:see|hear|find|smell|feel|notice|learn)\b")
_SPENDS = re.compile(r"(?i)\bwhat can i spend\b")
_FOLLOW_UP = 6
_TRIM = ' .,"“”'
_REMEMBERED = 0.25
_WRITTEN = 0.5
"""A written answer this likely beats a quotation from the record."""
_ON_ITS_OWN = 0.7
"""Half a question is short, so it goes with the whole unless it is this plain."""
_MAYBE_RULES, _SURELY_RULES = 0.05, 0.9


def is_of_the_backstory(exchange: Exchange, draft: Draft) -> bool:
    """Whether the line only asks the table about the lore or the chronicle, which no interpreter
    is shown."""
    said = draft.said.strip()
    if draft.listener or SPEECH.search(said) or not said.endswith("?") or clauses(said) != [said]:
        return False
    if mentions.find(said, [options.person(who) for who in draft.table.state.present]):
        return False
    return bool(Backstory(exchange.parts, exchange.journal).told(said))


def answered(exchange: Exchange, draft: Draft) -> list[Reply]:
    """A yes or no that nothing settles is left to the oracle, whose roll joins the draft."""
    if draft.table.state.ending and draft.acted:
        return []  # The ending has overtaken whatever else the line asked.
    replies = []
    for step in (part for whole in draft.questions for part in _apart(exchange, draft, whole)):
        if _is_answered_by_the_deed(exchange, draft, step):
            continue
        reply = _answer(exchange, draft, step)
        ruling = Call(tool="oracle", args={"who": draft.actor_id, "question": step.words})
        if reply == UNKNOWN and _is_open(draft, step.words) and draft.tried(ruling) is not None:
            draft.run(ruling)
        else:
            replies.append(reply)
    return replies if draft.questions else list(filter(None, [_known(exchange, draft)]))


def _is_answered_by_the_deed(exchange: Exchange, draft: Draft, step: Step) -> bool:
    """In "I put my ear to it. What do I hear?", the look has already said, and a model that was
    asked as well would only contradict it."""
    sought = statement.changes_place(draft.table.events) and side_trips.sought(draft, step.words)
    if sought and phrases.mentions(draft.table.state.scene.title, sought):
        return True  # "Is there a bar? I go and find one."
    is_shown = any(isinstance(e, ev.Told) and e.story for e in draft.table.events)
    if not is_shown or step.tool != SCENE:
        return False
    if _PERCEIVES.search(step.words):
        return True
    asked = Question(draft.table, draft.actor, step.words)
    return draft.calls[-1].tool == "look" and exchange.parts.answerer().odds(asked) < _WRITTEN


def _apart(exchange: Exchange, draft: Draft, step: Step) -> list[Step]:
    """One half of a double question may be for the rules, and the other for the scene."""
    opinion, parts = exchange.parts.agent().opinion, []
    for asked in halves if len(halves := questions(step.words)) > 1 else ():
        odds = opinion.odds(draft, asked)
        tool = max(QUESTIONS, key=odds.__getitem__)
        parts.append(Step(tool if odds[tool] > _ON_ITS_OWN else step.tool, asked, odds=odds))
    return parts if len({part.tool for part in parts}) > 1 else [step]


def _known(exchange: Exchange, draft: Draft) -> str:
    """What a move that finds things out, or a look, adds from the lore or the chronicle."""
    tools, events = draft.table.game.tools, draft.table.events
    if any(isinstance(event, ev.Joined) for event in events):
        return ""
    for done in (e for e in events if isinstance(e, ev.Resolved) and e.result != "failure"):
        if done.move == "look" or (done.move in tools and tools[done.move].informs):
            told = Backstory(exchange.parts, exchange.journal).told(draft.said)
            return "" if any(told in event.text for event in events) else told
    return ""


def _is_open(draft: Draft, question: str) -> bool:
    """Whether the adventure could have no view on it."""
    is_settled = _names_the_plot(draft, question) or draft.table.state.pending
    return oracle.is_about_what_exists(question) and not is_settled


def _names_the_plot(draft: Draft, question: str) -> bool:
    table = draft.table
    adventure, things = table.adventure, table.state.scene.things
    names = [name for who in adventure.people.values() for name in (who.name, *who.aliases)]
    names += [*(place.title for place in adventure.scenes.values()), *(it.name for it in things)]
    return bool(mentions.find(question, [Option(id=name, label=name) for name in names]))


def told(draft: Draft, replies: Sequence[Reply]) -> str:
    """The answers, and whatever of the line was not done."""
    texts = [reply if isinstance(reply, str) else reply.answer for reply in replies]
    for event in draft.table.events:  # A look may have answered it already.
        if statement.is_written(event) and event.text:
            texts = [text.replace(event.text, "").strip() for text in texts]
    return "\n\n".join(filter(None, [*dict.fromkeys(texts), _not_done(draft)]))


def aside(exchange: Exchange, draft: Draft, replies: Sequence[Reply]) -> views.Turn:
    """The reply to a line that did nothing."""
    if not replies:
        return exchange.refuse(told(draft, replies))
    found = next((reply for reply in replies if isinstance(reply, Answer)), None)
    return _recorded(exchange, exchange.said, told(draft, replies), found)


def ask(exchange: Exchange, question: str) -> views.Turn:
    """Put a question to the rules, whatever it sounds like."""
    found = _from_the_rules(exchange, question)
    return _recorded(exchange, question, found.answer, found)


def _recorded(exchange: Exchange, said: str, text: str, found: Answer | None) -> views.Turn:
    entry = Aside(kind="answer" if found else "notice", actor=exchange.actor, said=said, text=text)
    if found:
        entry.answer, entry.citations = found.model_dump(mode="json"), found.citations
    return exchange.record(entry)


def _answer(exchange: Exchange, draft: Draft, step: Step) -> Reply:
    """If the rules or the record have nothing, the scene may."""
    journal = exchange.journal
    question = Question(draft.table, draft.actor, step.words, exchange.avoided, draft.lately)
    question.rolled = _last_roll(exchange, draft)
    answerer = exchange.parts.answerer()
    backstory, odds = Backstory(exchange.parts, journal), answerer.odds(question)
    is_a_sum = re.search(r"\d", step.words) and not _SPENDS.search(step.words)
    is_personal = odds > SURE and _OF_ONESELF.search(step.words) and not is_a_sum
    sure = (
        odds > 1
        or is_personal
        or (step.tool == RECALL and odds > _WRITTEN and not backstory.told(step.words))
    )
    kind, told = (SCENE, "") if sure else (step.tool, backstory.told(step.words))
    if not (sure or told) and (refusal := byways.foreign(draft.table, draft.actor, step.words)):
        found = _from_the_rules(exchange, step.words) if kind == RULES else None
        return found if found and found.covered else refusal
    is_open = not told and kind != RECALL and odds < _WRITTEN
    name = "" if told or kind == RECALL else side_trips.sought(draft, step.words)
    is_unwritten = name and answerer.odds(question, naming=name) < _WRITTEN
    if is_unwritten and (nearby := side_trips.nearby(exchange, draft, name, rules=kind == RULES)):
        return nearby
    may_be_a_rule = kind == SCENE and odds < LIKELY and step.odds.get(RULES, 0) > _MAYBE_RULES
    if kind == RULES or (may_be_a_rule and not told):
        is_open = is_open and not _names_the_plot(draft, step.words)
        found = _from_the_rules(exchange, step.words)
        if found.covered or (is_open and odds < LIKELY and step.odds.get(RULES, 1) > _SURELY_RULES):
            return found
    vectors = exchange.parts.vectors()
    if kind == RECALL and (quoted := memory.quoted(vectors, journal, step.words, _REMEMBERED)):
        return "\n\n".join(filter(None, [told, quoted]))
    if told:
        return told
    question.backstory = backstory.notes(step.words)
    with usage.metered() as used, metrics.STAGE.labels("answer").time():
        try:
            text = answerer.answer(question, exchange.model())
        except ModelError as error:
            exchange.failure = error
            text = answerer.answer(question, None)
    exchange.tokens += used.total
    return text


def _last_roll(exchange: Exchange, draft: Draft) -> str:
    """The player's own, which is not the dice of its damage."""
    events = exchange.journal.played(exchange.journal.head.tip).events
    rolls = [e for e in (*events, *draft.table.events) if isinstance(e, ev.Rolled) and e.outcome]
    return next((e.text for e in reversed(rolls) if e.actor == draft.actor_id), "")


def _from_the_rules(exchange: Exchange, question: str) -> Answer:
    journal = exchange.journal
    lately = journal.entries(max(0, journal.head.seq - _FOLLOW_UP))
    with usage.metered() as used, metrics.STAGE.labels("answer").time():
        found = exchange.parts.answers().answer(
            question,
            game=journal.setup.game,
            asker=Asker(journal.state, exchange.actor),
            earlier=[e.said for e in lately if isinstance(e, Aside) and e.kind == "answer"],
            use_model=exchange.wants_model,
        )
    exchange.tokens += used.total
    return found


def _not_done(draft: Draft) -> str:
    if draft.table.state.ending and draft.acted:
        return ""
    answered = any(isinstance(event, ev.ClueFound) for event in draft.table.events)
    undone = [words for words in draft.skipped if not (answered and is_question(words))]
    unmet = [] if draft.questions else dict.fromkeys(draft.unmet)  # An answer has said it already.
    skipped = listed([f"“{words.strip(_TRIM)}”" for words in undone])
    return " ".join(filter(None, [*unmet, draft.refusal, skipped and f"(Not done: {skipped}.)"]))
