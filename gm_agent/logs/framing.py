"""The written sentences around a passage's key blow: the lead-up, remarks, and the ending."""

import re
from dataclasses import replace

from gm_agent.logs import drama, tally
from gm_agent.logs.beats import Beat, Step
from gm_agent.logs.events import YOU
from gm_agent.logs.prose import FIRST, SECOND, SOMEONE, Mention, Prose, fill, short
from gm_agent.logs.remarks import WEIGHTS
from gm_agent.logs.scoreboard import scoreboard

_NAMED = 6
"""The most fighters that a sentence lists."""
_SLIGHT = 3
"""A remark of this weight is made once a story, and a lighter one only on a key step."""
_HONOURS = 2


def arc(prose: Prose, beat: Beat) -> tuple[str, str, str]:
    """A fight's title, the line that sets its joke up, and the line that pays it off."""
    phrase = prose.once(f"arc_{beat.arcs[0].key}") if beat.arcs else ""
    if not phrase:
        return "", "", ""
    found, (title, hook, payoff) = beat.arcs[0], phrase.split(" // ")
    title = fill(title, _billed(found.actor), _billed(found.target), n=str(found.n))
    return title, prose.remark(found, hook), prose.remark(found, payoff)


def _billed(name: str | None) -> Mention:
    """A title is in the third person, whoever tells the story."""
    name = "Our Hero" if not name or name == YOU else short(name)
    name = name.title() if name.islower() else name
    return Mention(name, name)


def before(prose: Prose, beat: Beat) -> list[str]:
    sentences = []
    if beat.sides and sum(map(len, beat.sides)) <= _NAMED:
        sides = sorted(beat.sides, key=lambda s: not {FIRST, SECOND} & set(map(prose.person, s)))
        sentences.append(fill(prose.pick("sides"), *map(prose.group, sides)))
    steps = beat.before
    if len(steps) > tally.SINGLY or beat.kind == "recap":
        summary, steps = tally.summed_up(prose, beat)
        sentences += summary
    sentences += _run(prose, beat, steps)
    if beat.kind == "turning point":
        sentences.append(prose.pick("turn"))
    return sentences


def _run(prose: Prose, beat: Beat, steps: list[Step]) -> list[str]:
    """A few steps, two to a sentence where they are short, with a remark on the best."""
    sentences: list[str] = []
    room: Step | None = None
    best = max(steps, key=lambda step: _worth(beat, step), default=None)
    for step in steps:
        is_noted = len(step) > 1 or (step is best and _worth(beat, step) >= _SLIGHT)
        remark = remarks(prose, beat, step) if is_noted else ""
        lead = prose.lead(step, brief=not remark, remarked=bool(remark))
        is_short = not (remark or re.search(r" and |[,.]", lead.phrase))
        if room and is_short and step[0].actor == room[0].actor and lead.phrase.startswith("{A} <"):
            rest = prose.say(replace(lead, phrase=lead.phrase[4:]))
            sentences[-1], room = f"{sentences[-1][:-1]}, then {rest}.", None
        elif room and is_short:
            joint = prose.pick("then")
            sentences[-1] = f"{sentences[-1][:-1]}{joint} {prose.say(lead, start=False)}."
            room = None
        else:
            sentences += filter(None, [f"{prose.say(lead)}.", remark])
            room = step if is_short else None
    return sentences


def _worth(beat: Beat, step: Step) -> int:
    return max((WEIGHTS[r.key] for e in step for r in beat.remarks.get(e.id, ())), default=0)


def remarks(prose: Prose, beat: Beat, step: Step) -> str:
    """The best thing to say of a step that has not gone stale."""
    # What is said of a wound is beside the point once it has felled someone.
    told = step[1:] if len(step) > 1 else step
    found = [each for event in told for each in beat.remarks.get(event.id, ())]
    if len(step) > 1:
        found += [each for each in beat.remarks.get(step[0].id, ()) if each.key == "natural_20"]
    found = [each for each in found if WEIGHTS[each.key] > _SLIGHT or not prose.has_used(each.key)]
    if beat.closes and step is beat.key:  # The payoff is about to tell it.
        found = [each for each in found if each not in beat.arcs[:1]]
    for each in sorted(found, key=lambda each: (each not in beat.arcs[:1], -WEIGHTS[each.key])):
        while phrase := prose.once(each.key):
            if each.target or not re.search(r"\{[Tts]\}", phrase):
                return prose.remark(each, phrase)
    return ""


def after(prose: Prose, beat: Beat) -> list[str]:
    told = [prose.say(prose.lead(step), start=not i) for i, step in enumerate(beat.after)]
    return [f"{', and '.join(told)}."] if told else []


def honours(prose: Prose, beat: Beat) -> list[str]:
    """What a table would tease or toast the others for."""
    sentences: list[str] = []
    starring = beat.arcs[:1] if prose.style.brief else []
    names, keys = {each.actor for each in starring}, {each.key for each in starring}
    for each in beat.arcs:
        is_new = each.actor not in names and each.key not in keys and len(keys) <= _HONOURS
        if is_new and (phrase := prose.once(f"honour_{each.key}")):
            sentences.append(prose.remark(each, phrase))
            names.add(each.actor)
            keys.add(each.key)
    return sentences


def result(prose: Prose, beat: Beat) -> str:
    """Who is left. Nobody has won while a foe, or someone who may be one, is still up."""
    fight = beat.closes
    down = drama.left_down(fight)
    blows = [event for event in fight if event.kind in ("attack", "damage")]
    fought = {name for event in blows for name in (event.actor, event.target)}
    up = [score.name for score in scoreboard(fight) if score.name in fought - down]
    # A log with no falls, or without the outcome of each attack, may have left some out.
    is_told = beat.whole and all(event.outcome for event in fight if event.kind == "attack")
    if not (is_told and down and 0 < len(up) < _NAMED):
        return ""
    sides = drama.sides(fight)
    left = [[name for name in side if name not in down] for side in sides or ()]
    if left and all(left):
        return fill(prose.pick("unfinished"), *map(prose.group, left))
    foes = [(e.actor, e.target) for e in blows if e.actor and e.target and e.actor != e.target]
    if duel := next((pair for pair in reversed(foes) if down.isdisjoint(pair)), None):
        return fill(prose.pick("unfinished"), *map(prose.person, duel)) if sides else ""
    if not set(up) <= {name for pair in foes for name in pair}:
        return ""
    return fill(prose.pick("standing"), prose.group(up), SOMEONE)
