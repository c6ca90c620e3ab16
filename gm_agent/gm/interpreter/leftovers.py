"""Reads each clause of a finished line alone, since a long part can swallow a short deed."""

from gm_agent.base.text import stem, words
from gm_agent.gm.asking import is_question
from gm_agent.gm.interpreter import acts, guarded, mentions, routes
from gm_agent.gm.interpreter.acts import BLOWS, SPOKEN
from gm_agent.gm.interpreter.aims import WHAT
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.kinds import is_rolled
from gm_agent.gm.interpreter.mentions import FILLER
from gm_agent.gm.interpreter.nouns import has_verb
from gm_agent.gm.interpreter.parts import Part, is_apart
from gm_agent.gm.interpreter.step import SCENE, SPEECH, Step, bare, clauses, deeds
from gm_agent.gm.interpreter.steps import Steps
from gm_agent.tools import options, statement
from gm_agent.tools.tool import Call

_PLAINLY = 0.8
_A_SMALL_DEED = 0.5
_RISKY = (*BLOWS, "feat", "meddle")
_A_LIST = 3
"""Clauses. In a shorter line, a roll was for the going itself."""
_A_DEED = 3
"""Words, at least, in a small deed that is worth a sentence."""


def swept(steps: Steps, start: Draft) -> None:
    """Do each plain deed that still can be done, and own up to any other.

    `start` is the line as it was before any step.
    """
    draft, every = steps.draft, clauses(steps.draft.said)
    if len(every) < 2 or not (draft.calls or draft.refusal) or draft.table.state.ending:
        return
    spoken = (call.args.get("words", "") for call in draft.calls if call.tool == "talk")
    told = " ".join((*draft.skipped, *map(deeds, spoken), *(q.words for q in draft.questions)))
    has_struck = False
    for whole, clause in zip(every, map(bare, every), strict=True):
        if _is_an_unheard_question(draft, whole):
            steps.take(Step(SCENE, clause, odds=steps.opinion.odds(start, clause)))
        if SPEECH.search(clause) or is_question(clause) or clause in told or not words(clause)[1:]:
            continue
        part = steps.opinion.whole(start, clause)
        if part.act not in _RISKY and guarded.picks_up(start, clause):
            part = Part.surely(clause, "take")
        is_a_blow = part.act in BLOWS and part.likelihood >= _PLAINLY
        if is_a_blow and has_struck and is_apart(whole):
            _strike_again(steps, part)
        elif part.act == "go" and part.likelihood >= _PLAINLY and whole is every[-1]:
            _go_at_last(steps, part)
        elif part.act == "act" and not _leads_up_to_words(draft.said, whole):
            _do_in_passing(steps, part)
        elif _is_plain(part) and _is_undone(draft, part):
            _take_or_own_up(draft, part)
        has_struck = has_struck or part.act in _RISKY


def _is_an_unheard_question(draft: Draft, clause: str) -> bool:
    """One that stands outside the quotation marks, and that no step took, is the game master's."""
    if not (SPEECH.search(draft.said) and clause.endswith("?") and clause in deeds(draft.said)):
        return False
    taken = (*(call.args.get("words", "") for call in draft.calls), *draft.skipped)
    is_taken = draft.questions or any(bare(clause) in each for each in taken)
    return not is_taken and len(words(clause)) > _A_DEED


def _is_plain(part: Part) -> bool:
    """Whether a blow or a feat, it would have been rolled for."""
    risk = sum(part.odds.get(act, 0) for act in _RISKY) if part.act in _RISKY else 0
    return max(part.likelihood, risk) >= _PLAINLY


def _leads_up_to_words(said: str, clause: str) -> bool:
    """Sitting down to talk needs no telling, and least of all after the reply."""
    rest = said.partition(clause)[2]
    return bool(SPEECH.search(rest)) or is_question(rest) or has_verb(rest, "addressing")


def _strike_again(steps: Steps, part: Part) -> None:
    draft, game = steps.draft, steps.draft.table.game
    rolls = [call for call in draft.calls if is_rolled(game.tools.get(call.tool))]
    if len(rolls) == 1 and draft.table.state.standing("foe"):
        tool = acts.tools(game)[part.act]
        steps.take(Step(tool, part.words, act=part.act, overruled=True))


def _go_at_last(steps: Steps, part: Part) -> None:
    draft = steps.draft
    ways = mentions.find(part.words, options.things(draft.table.state.scene.exits))
    is_named = any(each.strength > 1 for each in ways) or routes.named(draft.table, part.words)
    is_tried = draft.refusal or draft.unmet or draft.table.state.pending
    rolls = [call for call in draft.calls if is_rolled(draft.table.game.tools.get(call.tool))]
    is_the_roll = rolls and len(clauses(draft.said)) < _A_LIST
    if is_named and not (is_tried or is_the_roll or statement.changes_place(draft.table.events)):
        steps.take(Step("go", part.words, act="go", overruled=True))


def _do_in_passing(steps: Steps, part: Part) -> None:
    """A roll's prose has room for a flourish, and in a fight a small deed would cost a turn."""
    draft, tools = steps.draft, steps.draft.table.game.tools
    is_busy = any(is_rolled(tools.get(call.tool)) for call in draft.calls)
    is_busy = is_busy or draft.stopped or statement.changes_place(draft.table.events)
    is_slight = part.likelihood < _A_SMALL_DEED or len(words(part.words)) < _A_DEED
    taken = {call.args.get("thing") for call in draft.calls}
    held = mentions.find(part.words, options.carried(draft.table, draft.actor))
    is_slight = is_slight or any(each.option.id in taken for each in held)  # It is how it was got.
    if is_busy or is_slight or _is_told(draft, part.words):
        return
    if not draft.table.state.standing("foe"):
        steps.take(Step("pause", part.words, act="act"))
    elif part.likelihood >= _PLAINLY:
        draft.skipped.append(part.words)


def _is_told(draft: Draft, clause: str) -> bool:
    """Whether some step began with it, the narrator has it to tell, or the story already has."""
    for call in draft.calls:
        is_to_be_told = call.tool == "pause" and "tried" not in call.args
        if is_to_be_told or clause in clauses(call.args.get("words", ""))[0]:
            return True
    story = set(map(stem, words(statement.story(draft.table.events))))
    own = {stem(word) for word in words(clause) if word not in FILLER}
    return 2 * len(own & story) >= len(own)


def _is_undone(draft: Draft, part: Part) -> bool:
    game, called = draft.table.game, {call.tool for call in draft.calls}
    if draft.refusal or draft.unmet or draft.table.state.pending or part.act in SPOKEN:
        return False
    if part.act == "feat" and statement.changes_place(draft.table.events):
        return False  # It was how they got there.
    if part.act in _RISKY:  # One roll can cover a run-up, a shove and a blow.
        return not any(is_rolled(game.tools.get(name)) for name in called)
    if part.act != "take" and "take" in called and draft.aimed(WHAT, part.words):
        return False  # It is the second thing on a shopping list.
    if part.act in ("give", "drop"):
        held = mentions.find(part.words, options.carried(draft.table, draft.actor))
        return bool(held) and "give" not in called
    is_missing = acts.tools(game).get(part.act) not in called
    return part.act == "take" or (part.act in ("heal", "potion", "learn") and is_missing)


def _take_or_own_up(draft: Draft, part: Part) -> None:
    if part.act != "take":
        draft.skipped.append(part.words)
        return
    for taking in _takings(draft, part.words):
        if draft.stopped or draft.tried(taking) is None:
            draft.skipped.append(part.words)
            return
        draft.run(taking)


def _takings(draft: Draft, clause: str) -> list[Call]:
    is_used = "it" in words(draft.said.partition(clause)[2])
    if is_used and any(is_rolled(draft.table.game.tools.get(call.tool)) for call in draft.calls):
        return []  # It was snatched up to be thrown.
    given = {call.args.get("item") for call in draft.calls}
    named = mentions.find(clause, options.loose(draft.table))
    ids = dict.fromkeys(m.option.id for m in named if m.strength >= 1 and not m.is_aside)
    return [Call(tool="take", args={"thing": id}) for id in ids if id not in given]
