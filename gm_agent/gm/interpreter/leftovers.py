"""Reads each clause of a finished line alone, since a long part can swallow a short deed."""

from gm_agent.base.text import words
from gm_agent.gm.asking import is_question
from gm_agent.gm.interpreter import acts, mentions
from gm_agent.gm.interpreter.acts import BLOWS, SPOKEN
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.kinds import is_rolled
from gm_agent.gm.interpreter.opinion import Opinion
from gm_agent.gm.interpreter.parts import Part
from gm_agent.gm.interpreter.step import SPEECH, bare, clauses, deeds
from gm_agent.tools import options
from gm_agent.tools.tool import Call

_PLAINLY = 0.8
_RISKY = (*BLOWS, "feat", "meddle")


def swept(draft: Draft, start: Draft, opinion: Opinion) -> None:
    """Pick up what was to be taken, and own up to any other plain deed that was not done.

    `start` is the line as it was before any step.
    """
    every = clauses(draft.said)
    if len(every) < 2 or not draft.calls or draft.table.state.ending:
        return
    spoken = (call.args.get("words", "") for call in draft.calls if call.tool == "talk")
    told = " ".join((*draft.skipped, *map(deeds, spoken), *(q.words for q in draft.questions)))
    for clause in map(bare, every):
        if SPEECH.search(clause) or is_question(clause) or clause in told or not words(clause)[1:]:
            continue
        part = opinion.whole(start, clause)
        if part.likelihood < _PLAINLY or not _is_undone(draft, part):
            continue
        if part.act != "take":
            draft.skipped.append(clause)
        for taking in _takings(draft, clause) if part.act == "take" else ():
            if draft.stopped or draft.tried(taking) is None:
                draft.skipped.append(clause)
                break
            draft.run(taking)


def _is_undone(draft: Draft, part: Part) -> bool:
    game, called = draft.table.game, {call.tool for call in draft.calls}
    if draft.refusal or draft.unmet or draft.table.state.pending or part.act in SPOKEN:
        return False
    if part.act in _RISKY:  # One roll can cover a run-up, a shove and a blow.
        return not any(is_rolled(game.tools.get(name)) for name in called)
    if part.act in ("give", "drop"):
        held = mentions.find(part.words, options.carried(draft.table, draft.actor))
        return bool(held) and "give" not in called
    is_missing = acts.tools(game).get(part.act) not in called
    return part.act == "take" or (part.act in ("heal", "potion", "learn") and is_missing)


def _takings(draft: Draft, clause: str) -> list[Call]:
    is_used = "it" in words(draft.said.partition(clause)[2])
    if is_used and any(is_rolled(draft.table.game.tools.get(call.tool)) for call in draft.calls):
        return []  # It was snatched up to be thrown.
    given = {call.args.get("item") for call in draft.calls}
    named = mentions.find(clause, options.loose(draft.table))
    ids = dict.fromkeys(m.option.id for m in named if m.strength >= 1 and not m.is_aside)
    return [Call(tool="take", args={"thing": id}) for id in ids if id not in given]
