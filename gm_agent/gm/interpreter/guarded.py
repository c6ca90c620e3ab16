"""A thing that the adventure gives only for a roll, such as a letter in a locked trunk."""

from dataclasses import replace

from gm_agent.gm.interpreter import mentions
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.kinds import is_feat
from gm_agent.gm.interpreter.step import Step, deeds
from gm_agent.tools import options
from gm_agent.tools.state import Option
from gm_agent.tools.world.gm import item_named

_REACHING = frozenset("grab take snatch pull steal nick swipe pocket yank get fish lift".split())


def feat_for(draft: Draft, step: Step) -> Step | None:
    """The roll that would win what the player reaches for, if it is not simply lying here."""
    table, state = draft.table, draft.table.state
    if draft.guessing or not (
        step.tool in ("take", "look") or is_feat(table.game.tools[step.tool])
    ):
        return None
    free = [*options.loose(table), *options.carried(table, draft.actor)]
    things = {thing.id: thing.name for thing in state.scene.things}
    feats = [name for name, tool in table.game.tools.items() if is_feat(tool)]
    for beat in table.adventure.place(state.scene.id).beats:
        if not (beat.gives and beat.allows(state.facts)):
            continue
        held = [Option(id=id, label=item_named(table, id).name) for id in beat.gives]
        named = mentions.find(deeds(step.words), [*held, *free])
        wanted = [m for m in named if _REACHING.intersection(m.before)]
        holder = next((things[id] for id in beat.at if id in things), None)
        fitting = [name for name in feats if "roll" in beat.moves or name in beat.moves]
        move = max(fitting, key=lambda name: step.odds.get(name, 0), default=None)
        is_guarded = wanted and all(m.option not in free for m in wanted)
        if is_guarded and holder and move:
            return replace(step, tool=move, target=holder, using="", odds={}, insisted=True)
    return None
