"""When a player is asked what they meant, and what else a step could be."""

from dataclasses import replace

from gm_agent.base.text import words
from gm_agent.gm.asking import is_open, questions
from gm_agent.gm.interpreter import mentions, naming
from gm_agent.gm.interpreter.binding import bind
from gm_agent.gm.interpreter.claims import without_claims
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.kinds import is_feat, is_rolled, is_spoken
from gm_agent.gm.interpreter.opinion import Opinion
from gm_agent.gm.interpreter.step import Odds, Step, speech
from gm_agent.tools import events as ev
from gm_agent.tools import statement
from gm_agent.tools.refusal import Refused
from gm_agent.tools.tool import Call

_SURE = 0.38
_CLOSE = 0.75
"""Under `_SURE`, and with a second reading this close behind, the player is asked."""
_SURE_OF_VIOLENCE = 0.7
_READINGS = 3
_SECOND = 0.2
_DEMURS = frozenset("no nah not t dont never keep instead".split())


def readings(draft: Draft, step: Step, call: Call, opinion: Opinion) -> list[Call]:
    """Those to offer, if the player should be asked before anything is rolled."""
    tools = draft.table.game.tools
    if draft.guessing or draft.tried(call) is None:
        return []
    odds = step.odds or {step.tool: 1.0}
    ranked = sorted(odds, key=lambda name: -odds[name])
    rivals = [name for name in ranked[:_READINGS] if name in tools and name != step.tool]
    rivals = [name for name in rivals if odds[name] > odds[step.tool] / 8]
    violent = _is_doubtful_violence(draft, step, call, odds) or _is_rash(draft, step, call)
    close = bool(rivals) and _SURE > odds[step.tool] < odds[rivals[0]] / _CLOSE
    # One who claims a result has no doubt of what they are doing.
    if not violent and (not close or without_claims(draft.said)[1]):
        return []
    others = (_legal(draft, replace(step, tool=name, act=""), opinion) for name in rivals)
    found = [call, *(_at_foes(draft, call) if violent else ()), *filter(None, others)]
    # A small deed that was meant as more can be tried again at no cost.
    return found if violent or (found[1:] and is_rolled(tools[call.tool])) else []


def short_of_the_end(draft: Draft, step: Step, call: Call) -> Call:
    """One who asks "what is wrong with her?" has not yet made the story's last choice."""
    is_answered = call.tool == "talk" and ("lines" in call.args or "reply" in call.args)
    if not (is_answered and any(map(is_open, questions(speech(step.words))))):
        return call
    ends = any(isinstance(event, ev.Ended) for event in draft.tried(call) or ())
    return call.model_copy(update={"args": call.args | {"asking": "yes"}}) if ends else call


def next_best(draft: Draft, step: Step, opinion: Opinion) -> Step | None:
    """An errand that cannot be run was more likely the feat that came a close second."""
    tools, odds = draft.table.game.tools, step.odds
    if not odds or draft.guessing or is_rolled(tools.get(step.tool)):
        return None
    close = [name for name in odds if odds[name] > odds[step.tool] * _SECOND]
    for name in sorted(close, key=lambda name: -odds[name]):
        other = replace(step, tool=name, act="", overruled=True, odds={name: odds[name]})
        # Nobody is threatened or struck because a way was shut.
        if is_feat(tools.get(name)) and _legal(draft, other, opinion):
            return other
    return None


def _is_rash(draft: Draft, step: Step, call: Call) -> bool:
    """Whether the story turns on taking or giving this, and the player has also said no."""
    if call.tool not in ("take", "give") or not step.act or _DEMURS.isdisjoint(words(step.words)):
        return False
    return any(map(statement.is_written, draft.tried(call) or ()))


def _is_doubtful_violence(draft: Draft, step: Step, call: Call, odds: Odds) -> bool:
    table = draft.table
    victim = table.state.characters.get(call.args.get("target", ""))
    if not (victim and table.game.tools[call.tool].harms):
        return False
    option = next(each for each in naming.everyone(draft) if each.id == victim.id)
    is_named = step.insisted or naming.pronoun(step.words) or mentions.find(step.words, [option])
    if not is_named and naming.stranger(draft, step.words):
        return True
    if victim.side != "foe":
        if not step.insisted and (victim.side == "ally" or table.state.standing("foe")):
            return True  # No reading is sure enough to turn a fight on a friend unasked.
        return odds[step.tool] < _SURE_OF_VIOLENCE
    spoken = (name for name, tool in table.game.tools.items() if is_spoken(tool))
    return sum(odds.get(name, 0) for name in spoken) > 1 - _SURE_OF_VIOLENCE


def _at_foes(draft: Draft, blow: Call) -> list[Call]:
    """The same blow at each foe, if it was aimed at someone who is none."""
    foes = [who.id for who in draft.table.state.standing("foe")]
    if not draft.table.game.tools[blow.tool].harms or blow.args.get("target") in foes:
        return []
    calls = (blow.model_copy(update={"args": blow.args | {"target": id}}) for id in foes)
    return [call for call in calls if draft.tried(call) is not None][:_READINGS]


def _legal(draft: Draft, step: Step, opinion: Opinion) -> Call | None:
    try:
        call = bind(draft, step, opinion)
    except Refused:
        return None
    return call if draft.tried(call) is not None else None
