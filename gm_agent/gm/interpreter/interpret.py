"""Says which move a line would be, and changes nothing."""

from pydantic import BaseModel

from gm_agent.base.limits import player_text
from gm_agent.gm.interpreter import guide
from gm_agent.gm.interpreter.agent import Agent
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.rehearsal import carried, rehearse
from gm_agent.gm.narrator.vocabulary import WEAPON
from gm_agent.models.model import Model
from gm_agent.search.classifier import Embed
from gm_agent.tools import engine, slots
from gm_agent.tools.events import Rolled
from gm_agent.tools.game import Game
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Option
from gm_agent.tools.tool import Args, Slot


class Reading(BaseModel):
    move: str
    stat: str | None = None
    target: str | None = None
    weapon: str | None = None


def interpret(draft: Draft, agent: Agent, model: Model) -> Reading:
    """`draft` comes from `rehearsal`."""
    agent.decide(draft, model)
    return reading(draft)


def rehearsal(game: Game, embed: Embed, scene: str, say: str, control: bool | None) -> Draft:
    say, scene = player_text(say), scene.strip() and player_text(scene)
    table = rehearse(game, scene, say, control, embed)
    return Draft(table, table.state.party[0].id, say, lately=scene, guessing=True)


def reading(draft: Draft) -> Reading:
    table, actor, call = draft.table, draft.actor, draft.calls[-1]
    if not (tool := table.game.tools.get(call.tool)):
        return Reading(move=call.tool)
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
        stat=args.get("stat", "").split(",")[0] or tool.stat or _rolled_stat(draft),
        target=shown.get("target") or shown.get("subject"),
        weapon=shown.get("weapon") or shown.get("item"),
    )


def _rolled_stat(draft: Draft) -> str | None:
    """Where the engine picks the stat, play the call on the throw-away table and see."""
    table, call = draft.table, draft.calls[-1].model_copy(deep=True)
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
    if own := guide.named(draft, slot, held):
        return own.option.label
    found = guide.named(draft, slot, options)
    if found and found.phrase in label.lower():
        return label
    for word in WEAPON.finditer(draft.said):
        if {"my", "with"}.intersection(draft.said[: word.start()].lower().split()[-3:]):
            return word[0].lower()
    weapons = (option.label for option in held if WEAPON.search(option.label))
    return label if found else next(weapons, label)
