"""Handing something over: what, how many and to whom, where the player leaves that to the story."""

from dataclasses import replace

from gm_agent.base.text import words
from gm_agent.gm.interpreter import addressee, mentions, naming
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.step import Step, deeds
from gm_agent.gm.interpreter.verbs import NUMBERS, is_done_to_it
from gm_agent.tools import options
from gm_agent.tools.adventure import Beat
from gm_agent.tools.state import Option
from gm_agent.tools.tool import Call
from gm_agent.tools.world import director

_PUTS = frozenset("put set place lay slot return tip drop".split())


def as_awaited(draft: Draft, step: Step) -> Step | None:
    """To set down or show what the adventure is waiting for is to give it."""
    if step.act not in ("show", "act", "look", "meddle"):
        return None
    said, awaited = deeds(step.words), _awaited(draft)
    own = mentions.find(said, awaited)
    if step.act == "show":
        is_the_end = any(
            beat.ending for beat in _beats(draft) for m in own if m.option.id in beat.at
        )
        return replace(step, tool="give", act="give", odds={}) if own and not is_the_end else None
    puts_it = is_done_to_it(said, _PUTS) and mentions.find(draft.said, awaited)
    is_put = puts_it or any(_PUTS.intersection(each.before) for each in own)
    return replace(step, tool="give", act="drop", odds={}) if is_put else None


def implied(draft: Draft, step: Step) -> Option | None:
    """The "it" of "I give it back"."""
    wanted = _awaited(draft)
    told = [each.option for each in mentions.find(f"{draft.said} {draft.lately}", wanted)]
    meant = told[:1] or wanted
    is_implied = not {"it", "pay"}.isdisjoint(words(deeds(step.words)))
    return meant[0] if len(meant) == 1 and is_implied else None


def receiver(draft: Draft, step: Step) -> Option | None:
    """Of a gift whose own words name nobody."""
    named = addressee.named(draft, Step("talk", draft.said))
    return _owner(draft, step) or _collector(draft, step) or named


def counted(draft: Draft, step: Step, gift: Call) -> Call:
    """With the 2 of "I toss him 2 coins"."""
    item = draft.actor.item(gift.args.get("item", ""))
    held = [Option(id=item.id, label=item.name)] if item and item.count > 1 else []
    said = (word for each in mentions.find(step.words, held) for word in each.before[-2:])
    number = next((word for word in said if word.isdecimal() or word in NUMBERS), "")
    count = {"count": str(NUMBERS.get(number, number))} if number else {}
    return gift.model_copy(update={"args": gift.args | count})


def _awaited(draft: Draft) -> list[Option]:
    ids = {id for beat in _beats(draft) for id in beat.at}
    return [item for item in options.carried(draft.table, draft.actor) if item.id in ids]


def _beats(draft: Draft) -> list[Beat]:
    """The scene's own. The adventure's only hand a thing back."""
    here = draft.table.adventure.place(draft.table.state.scene.id).beats
    waiting = (beat for _, beat in director.waiting(draft.table))
    return [beat for beat in waiting if "give" in beat.moves and beat in here]


def _owner(draft: Draft, step: Step) -> Option | None:
    """Tolliver's watch is given back to Tolliver."""
    gifts = mentions.find(draft.said, options.carried(draft.table, draft.actor))
    named = mentions.find(" ".join(m.option.label for m in gifts), naming.everyone(draft))
    owners = (m.option for m in named if m.owns and not m.option.refusal)
    return next(owners, None) if "back" in words(step.words) else None


def _collector(draft: Draft, step: Step) -> Option | None:
    """A fare is paid to whoever the beat names, or else belongs to the scene: no companion."""
    table, named = draft.table, mentions.find(step.words, _awaited(draft))
    if not named or naming.pronoun(step.words) or step.act == "drop":
        return None
    beat = next(beat for beat in _beats(draft) if named[0].option.id in beat.at)
    needed = [fact.removeprefix("here:") for fact in beat.needs]
    ids = beat.to or [*needed, *table.adventure.place(table.state.scene.id).people]
    able = {who.id: who for who in table.state.standing("neutral", "foe")}
    return next((options.person(able[id]) for id in ids if id in able), None)
