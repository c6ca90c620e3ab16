"""A player's attack: at whom, with what, and whether to keep at it."""

from gm_agent.tools import options
from gm_agent.tools.nexus import checks, figures, gear, growth, strike
from gm_agent.tools.nexus.catalogue import ATTACKS, GEAR, NATURAL, Weapon
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, Option
from gm_agent.tools.table import CANCEL, Table
from gm_agent.tools.tool import Args, Slot, Tool
from gm_agent.tools.world import mercy, scenes

MAX_RUN = 20
"""Attacks on one standing order, before the player is asked again."""
ASSAULT = -2
MURDER = -3


def _targets(table: Table, actor: Character) -> list[Option]:
    return [*options.npcs(table, actor), *options.things(table.state.scene.things)]


def _likely_foe(table: Table, actor: Character, args: Args) -> str | None:
    return options.likely_target(table, actor, args) if table.state.standing("foe") else None


def _refusal(actor: Character, weapon: Weapon, held: list[Weapon]) -> str | None:
    if weapon in held:
        return figures.unusable(actor, weapon)
    lack = "is carrying no" if weapon.id in GEAR else "has not learned"
    return f"{actor.name} {lack} {weapon.name}. Try: {', '.join(w.name for w in held)}."


def _weapons(table: Table, actor: Character) -> list[Option]:
    held = figures.attacks(actor)
    offered = {
        weapon.id: Option(
            id=weapon.id,
            label=weapon.name,
            refusal=_refusal(actor, weapon, held),
        )
        for weapon in (*held, *ATTACKS.values())
        if weapon.id not in NATURAL
    }
    usual = _usual(table, actor, {})
    for kind in table.game.spec.stock.kinds:
        legal = [id for id in kind.options if not offered[id].refusal]
        offered[usual if usual in legal else (legal or kind.options)[0]].words += kind.words
    return list(offered.values())


def _usual(table: Table, actor: Character, args: Args) -> str:
    target = table.state.characters.get(args.get("target", ""))
    return strike.usual_weapon(table.state, actor, target).id


def attack(table: Table, actor: Character, args: Args) -> None:
    weapon = ATTACKS[args["weapon"]]
    if "target" not in args:
        # Nobody is shot by default: a bystander has to be named.
        if not (legal := [o for o in _targets(table, actor) if not o.refusal]):
            raise Refused("There is nobody here to attack. Look around, or move on.")
        table.ask(actor, "attack", args, "target", "Attack whom, or what?", [*legal, CANCEL])
        return
    if not (target := table.state.characters.get(args["target"])):
        checks.check(table, actor, {"target": args["target"]}, mp=weapon.mp)
        return
    if target.side != "foe":
        if target.notes.get("protected"):
            raise Refused(f"This story does not let {target.name} be hurt. Try something else.")
        table.note("wronged", True, target)
        table.tell(f"{actor.name} turns on {target.name}, who had offered no fight.")
        scenes.set_side(table, target, "foe", "betrayed")
        growth.shift_morality(table, actor, ASSAULT)
    mercy.heed(table, target, args)
    if args.get("pace") == "until_down":
        left, hp = MAX_RUN - 1, figures.hp(actor)
        table.note(
            "pressing", {"target": target.id, "weapon": weapon.id, "left": left, "hp": hp}, actor
        )
    _blow(table, actor, target, weapon)


def _blow(table: Table, actor: Character, target: Character, weapon: Weapon) -> None:
    gear.draw(table, actor, weapon.id)
    strike.strike(table, actor, target, weapon)
    if target.status != "up":
        table.note("pressing", None, actor)
        if target.status == "dead" and target.notes.get("wronged"):
            growth.shift_morality(table, actor, MURDER)


def press_on(table: Table, actor: Character) -> bool:
    """Take a player's pass on their standing order. False hands the pass back to them."""
    order = actor.notes.get("pressing")
    if not isinstance(order, dict):
        return False
    target, weapon = table[str(order["target"])], ATTACKS[str(order["weapon"])]
    left, hp = int(str(order["left"])), figures.hp(actor)
    if target not in table.state.standing("foe"):
        reason = ""
    elif hp < int(str(order["hp"])) and hp * 4 <= figures.max_hp(actor):
        reason = f"{actor.name} is badly hurt, and has a moment to think again."
    elif not left:
        reason = f"{target.name} is still standing after {MAX_RUN} attacks."
    elif not (reason := _refusal(actor, weapon, figures.attacks(actor)) or ""):
        table.note("pressing", order | {"left": left - 1}, actor)
        _blow(table, actor, target, weapon)
        return True
    table.note("pressing", None, actor)
    if reason:
        table.tell(reason, "standing-order")
    return False


ATTACK = Tool(
    "attack",
    "Attack",
    "shoot, strike or cast a harmful spell at someone",
    attack,
    (
        Slot("target", "At whom?", _targets, required=False, default=_likely_foe),
        Slot("weapon", "With what?", _weapons, default=_usual),
        Slot(
            "pace",
            "One attack, or attack after attack until the target falls?",
            options.fixed({"once": "one attack", "until_down": "until the target falls"}),
            required=False,
        ),
        mercy.SLOT,
    ),
    rule="attack",
    harms=True,
)
