"""Finds the written telling of a risky deed, if the player has tried one that was foreseen."""

from collections.abc import Sequence

from gm_agent.base.phrases import mentions
from gm_agent.base.text import stem, words
from gm_agent.gm.interpreter.mentions import FILLER, find, unnamed
from gm_agent.gm.interpreter.nouns import has_verb
from gm_agent.gm.narrator.moment import Moment
from gm_agent.gm.notes import Notebook
from gm_agent.tools import events as ev
from gm_agent.tools import options
from gm_agent.tools.adventure import Stunt
from gm_agent.tools.state import Character, State

_OWN, _STOCK = 1.3, 1.38
"""The least fit. A stock one names no scenery, so it must leave out little of the player's idea."""
_AS_GOOD = _SAME_THING = 0.1
_SOME_SHOTS, _MOSTLY_SHOTS = 0.3, 0.6
"""Shares of a stunt's asks."""


def told(moment: Moment, attempt: ev.Resolved, before: State, notebook: Notebook) -> str:
    """`before` is the table as the line was typed."""
    if attempt.attack and (moment.blow == "spell" or moment.is_special(attempt)):
        return ""
    said = unnamed(moment.deed, moment.state.characters.values())
    own = _of_the_scene(moment, attempt, before)
    stock = [stunt for stunt in moment.game.spec.stock.stunts if stunt.blow == attempt.attack]
    for written, least in ((own, _OWN), (stock, _STOCK)):
        suited = [stunt for stunt in written if _suits(moment, stunt, attempt)]
        fits = _fits(moment, said, suited, notebook)
        for at in sorted(range(len(fits)), key=lambda at: -fits[at]):
            text = _text(moment, suited[at], attempt)
            is_spent = text in moment.earlier or any(mentions(text, v) for v in moment.avoid)
            if fits[at] >= max(least, max(fits) - _AS_GOOD) and not is_spent:
                return text
    return ""


def _of_the_scene(moment: Moment, attempt: ev.Resolved, before: State) -> list[Stunt]:
    earlier = moment.events[: moment.events.index(attempt)]
    scene = [before.scene, *(e.scene for e in earlier if isinstance(e, ev.SceneSet))][-1]
    facts = (before if scene.id == before.scene.id else moment.state).facts
    return [stunt for stunt in moment.adventure.place(scene.id).stunts if stunt.allows(facts)]


def _suits(moment: Moment, stunt: Stunt, attempt: ev.Resolved) -> bool:
    """Shooting a thing is very like hitting it, as an embedding sees them."""
    victim = _victim(moment, attempt)
    if stunt.blow and not (victim and victim.id in (stunt.at or [victim.id])):
        return False
    if attempt.attack and not stunt.blow:
        return False
    things = options.things(moment.state.scene.things)
    named = {each.option.id for each in find(moment.deed, things)}
    if not stunt.blow and stunt.at and named and named.isdisjoint(stunt.at):
        return False
    if has_verb(moment.deed, "climbing") and not has_verb(" ".join(stunt.asks), "climbing"):
        return False
    shots = sum(has_verb(ask, "shooting") for ask in stunt.asks) / len(stunt.asks)
    if has_verb(moment.deed, "shooting"):
        return shots > (_SOME_SHOTS if stunt.blow else 0)
    return shots < _MOSTLY_SHOTS


def _victim(moment: Moment, attempt: ev.Resolved) -> Character | None:
    """To topple the shelves on a lone foe may be rolled as a feat, and is told the same way."""
    if attempt.attack:
        return moment.state.characters.get(attempt.target or "")
    foes = moment.state.standing("foe")
    return foes[0] if len(foes) == 1 else None


def _fits(moment: Moment, said: str, stunts: Sequence[Stunt], notebook: Notebook) -> list[float]:
    """Likeness in meaning, and how much the deed's words and the stunt's have in common."""
    people, wanted = moment.state.characters.values(), _stems(moment, said)
    things = {thing.id for thing in moment.state.scene.things}
    if not (stunts and wanted):
        return [0] * len(stunts)
    every = notebook.embed_written([ask for stunt in stunts for ask in stunt.asks])
    likeness, fits = every @ notebook.embed([said])[0], []
    for stunt in stunts:
        own, likeness = likeness[: len(stunt.asks)], likeness[len(stunt.asks) :]
        asks = [_stems(moment, unnamed(ask, people)) for ask in stunt.asks]
        borne_out = max(len(ask & wanted) / (len(ask) or 1) for ask in asks)
        shared = wanted & set().union(*asks)
        in_common = (borne_out + len(shared) / len(wanted)) / 2
        fits.append(float(own.max()) + in_common + _SAME_THING * bool(shared & things))
    return fits


def _stems(moment: Moment, text: str) -> set[str]:
    """With its id for each thing, by whatever name it is called."""
    named = find(text, options.things(moment.state.scene.things))
    ids = {at: each.option.id for each in named for at in range(each.start, each.end)}
    return {ids.get(at) or stem(word) for at, word in enumerate(words(text)) if word not in FILLER}


def _text(moment: Moment, stunt: Stunt, attempt: ev.Resolved) -> str:
    """In some games a blow lands even on a miss."""
    people = moment.state.characters
    wounds = (e for e in moment.events if isinstance(e, ev.Damaged) and e.amount)
    landed = attempt.attack and any(e.who == attempt.target for e in wounds)
    text = stunt.works if landed or attempt.result != "failure" else stunt.fails
    target = _victim(moment, attempt)
    text = text.replace("{actor}", people[attempt.actor].name)
    return text.replace("{target}", target.name if target else "them")
