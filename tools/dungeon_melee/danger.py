"""Defy Danger, and breaking away from a fight."""

from dataclasses import replace

from gm_agent.tools import options
from gm_agent.tools.dungeon_melee import conditions, control, damage, rolls, rules
from gm_agent.tools.state import Character, Choice, Forward, Option
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Args, Slot, Tool
from gm_agent.tools.world import actions, gm, scenes

NAME = "defy_danger"
APPROACHES = {
    "str": "force",
    "dex": "speed",
    "con": "endurance",
    "int": "cunning",
    "wis": "will",
    "cha": "charm",
}
_PRICES = (
    Option(id="knock", label="Take a knock (1d6 damage)"),
    Option(id="shaken", label="Be shaken (-1 forward)"),
)
_LOSABLE = ("ration", "bandage", "potion")


def defy_danger(table: Table, actor: Character, args: Args) -> None:
    against = table.state.characters.get(args.get("target", ""))
    band = rolls.defy(table, actor, args["stat"], against=against)
    means = APPROACHES[args["stat"]]
    text = {
        "strong": f"{actor.name}'s {means} is equal to it, and it goes cleanly.",
        "weak": f"{actor.name} manages it by {means}, but at a cost.",
        "miss": f"{actor.name}'s {means} is not enough, and the attempt fails.",
    }[band]
    rolls.resolved(table, actor, NAME, band, text, args.get("target"))
    foes = table.state.standing("foe")
    if band == "miss":
        control.forfeit(table, actor)
        gm.make_move(table, actor)
        return
    if foes:
        scenes.win_an_opening(table)
    if band == "weak":
        _exact_a_price(table, actor)
        return
    conditions.clear(table, actor, conditions.REELING, f"{actor.name}'s head clears.")
    aimed_at = (args.get("target"), options.likely_target(table, actor, args))
    if foe := next((foe for id in aimed_at for foe in foes if foe.id == id), None):
        control.gain(table, actor, foe)


def _exact_a_price(table: Table, actor: Character) -> None:
    """Weak hits take turns: a worse outcome, then an ugly choice."""
    table.note("prices", turn := table.count("prices") + 1)
    if turn % 2:
        gm.snag(table, actor)
        return
    prices = list(_PRICES)
    if held := next(filter(None, map(actor.item, _LOSABLE)), None):
        prices.append(Option(id=held.id, label=f"Lose a {held.name}", words=[held.id, "lose"]))
    prompt = "It works, but at a price. Pick one."
    table.offer(Choice(kind="price", who=actor.id, prompt=prompt, options=prices), "ugly-choice")


def answer_price(table: Table, choice: Choice, picks: list[str]) -> None:
    actor = table[choice.who]
    if picks == ["knock"]:
        damage.hazard(table, actor, 1)
    elif picks == ["shaken"]:
        table.give_forward(actor, Forward(amount=-1, source="shaken"))
    elif held := actor.item(picks[0]):
        table.take(actor, held, f"{actor.name} loses a {held.name} in the scramble.")


def go(table: Table, actor: Character, args: Args) -> None:
    """Walking out of a fight is a danger to defy, unless there is an opening."""
    state, to = table.state, args["exit"]
    shut = to in scenes.shut(table.adventure, state)
    foes = control.fighting(table)
    # A refusal must come before any roll, or it would give away the dice.
    if foes and scenes.in_the_way(table) and to in state.places and not shut:
        band = rolls.defy(table, actor, "dex", "breaking-away")
        if band == "miss":
            text = f"{actor.name} fails to break away from {foes[0].name}."
            rolls.resolved(table, actor, NAME, band, text)
            damage.strike(table, foes[0], actor)
            return
        table.tell(f"{actor.name} breaks away from {foes[0].name}.", "breaking-away")
        if band == "weak":
            damage.strike(table, foes[0], actor, half=True)
        if actor.status != "up":
            return
    actions.go(table, actor, args)


def _stats(table: Table, actor: Character) -> list[Option]:
    return [
        Option(id=stat, label=f"{stat.upper()} ({means})", words=[rules.STAT_NAMES[stat]])
        for stat, means in APPROACHES.items()
    ]


TOOLS = (
    Tool(
        NAME,
        "Defy Danger",
        "dodge, sneak, climb, force a thing, endure, outwit or bluff despite a danger",
        defy_danger,
        (
            Slot("stat", "By force, speed, endurance, cunning, will or charm?", _stats),
            Slot("target", "Against whom or what?", actions.in_sight, required=False),
        ),
        rule="defy-danger",
    ),
    *(replace(tool, run=go) for tool in actions.WORLD_TOOLS if tool.name == "go"),
)
