"""Says which move a line would be, and changes nothing."""

from pydantic import BaseModel

from gm_agent.base.limits import player_text
from gm_agent.base.text import words
from gm_agent.gm.interpreter import naming
from gm_agent.gm.interpreter.agent import Agent
from gm_agent.gm.interpreter.casting import carried
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.kinds import is_rolled
from gm_agent.gm.interpreter.nouns import is_weapon
from gm_agent.gm.interpreter.rehearsal import rehearse
from gm_agent.gm.interpreter.step import RULES, Step
from gm_agent.models.model import Model
from gm_agent.search.classifier import Embed
from gm_agent.tools import engine, slots
from gm_agent.tools.events import Rolled
from gm_agent.tools.game import Game
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Option
from gm_agent.tools.tool import Args, Call, Slot


class Reading(BaseModel):
    move: str
    stat: str | None = None
    target: str | None = None
    weapon: str | None = None


def interpret(draft: Draft, agent: Agent, model: Model | None) -> Reading:
    """`draft` comes from `rehearsal`."""
    agent.decide(draft, model, lambda _, call: call)
    return reading(draft)


def rehearsal(game: Game, embed: Embed, scene: str, say: str, control: bool | None) -> Draft:
    say, scene = player_text(say), scene.strip() and player_text(scene)
    table = rehearse(game, scene, say, control, embed)
    return Draft(table, table.state.party[0].id, say, lately=scene, guessing=True)


def reading(draft: Draft) -> Reading:
    """Of a line's steps, the first that is rolled, or else the first that is a move."""
    table, actor, tools = draft.table, draft.actor, draft.table.game.tools
    if not draft.calls:
        return Reading(move=RULES if any(q.tool == RULES for q in draft.questions) else "none")
    call = max(draft.calls, key=lambda c: (is_rolled(tools[c.tool]), tools[c.tool].move != "none"))
    tool = tools[call.tool]
    args: Args = dict(call.args)
    shown: dict[str, str] = {}
    for slot in tool.slots:
        if value := args.get(slot.name) or slots.implied(table, actor, slot, args):
            args[slot.name], shown[slot.name] = value, _label(draft, slot, value)
    move = tool.move_for(table, actor, args)
    if move == "none":
        return Reading(move=move)
    return Reading(
        move=move,
        stat=args.get("stat", "").split(",")[0] or tool.stat or _rolled_stat(draft, call),
        target=shown.get("target") or shown.get("subject"),
        weapon=shown.get("weapon") or shown.get("item"),
    )


def _rolled_stat(draft: Draft, call: Call) -> str | None:
    """Where the engine picks the stat, play the call on the throw-away table and see."""
    table, call = draft.table, call.model_copy(deep=True)
    call.args.pop("weapon", None)  # The stand-in character may not carry it.
    try:
        events = engine.resolve(table.game, table.adventure, table.state, call, table.dice).events
    except Refused:
        return None
    first = next((event for event in events if isinstance(event, Rolled)), None)
    sources = [part.source.lower() for part in first.modifiers] if first else []
    return next((source for source in sources if source in draft.actor.stats), None)


def _label(draft: Draft, slot: Slot, value: str) -> str:
    options = slot.options(draft.table, draft.actor) if slot.options else []
    label = next((option.label for option in options if option.id == value), value)
    if slot.name != "weapon":
        return label
    # The rehearsal's character is a stand-in, so what the player or the scene says they hold wins.
    held = [Option(id=name, label=name) for name in carried(draft.lately)]
    step = Step("", draft.said)
    if own := naming.used(step, held):
        return own.option.label
    found = naming.used(step, options)
    if found and found.phrase in label.lower():
        return label
    said = words(draft.said)
    for at, word in enumerate(said):
        if is_weapon(word) and {"my", "with"}.intersection(said[max(0, at - 3) : at]):
            return word
    weapons = (option.label for option in held if any(map(is_weapon, words(option.label))))
    return label if found else next(weapons, label)
