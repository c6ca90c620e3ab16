"""Force Your Way and Assault. They are one tool, because control decides between them."""

from gm_agent.tools import events as ev
from gm_agent.tools import options
from gm_agent.tools.dungeon_melee import (
    aims,
    conditions,
    control,
    damage,
    danger,
    enemy,
    gear,
    rolls,
    rules,
)
from gm_agent.tools.pbta import roll as pbta
from gm_agent.tools.state import Character, Choice, Option
from gm_agent.tools.table import CANCEL, Table
from gm_agent.tools.tool import Args, Slot, Tool
from gm_agent.tools.world import mercy

NAME = "melee"
_LIMBS = (conditions.ARM, conditions.LEG)
_FORCE_OPTIONS = (
    Option(id="damage", label="Deal your damage"),
    Option(id="advantage", label="Create an advantage (control, and +1 forward against them)"),
    Option(id="objective", label="Get what you were after"),
    Option(id="unharmed", label="Avoid their resistance and take no damage"),
)
_AVOID_OPTIONS = (
    Option(id="dex", label="Dodge it (Defy Danger +DEX)"),
    Option(id="str", label="Beat it aside (Defy Danger +STR)"),
    Option(id="con", label="Brace against it (Defy Danger +CON)"),
    Option(id="bear", label="Take it, with no roll"),
)
_ASSAULT_OPTIONS = (
    Option(id="press", label="Press on: deal your damage and take theirs"),
    Option(id="pull_back", label="Pull back and defend: no damage, and they take control"),
)


def melee(table: Table, actor: Character, args: Args) -> None:
    foe = table.state.characters.get(args.get("target", ""))
    if "target" not in args and table.state.standing("neutral"):
        people = [options.person(who) for who in table.state.standing("neutral")]
        table.ask(actor, NAME, args, "target", "Attack whom?", [*people, CANCEL])
    elif foe is None:
        danger.defy_danger(table, actor, args | {"stat": "str"})
    elif rolls.can_act(table, actor, NAME):
        gear.ready(table, actor, args["weapon"])
        open_hostilities(table, actor, foe)
        mercy.heed(table, foe, args)
        if args["control"] == "yes" and not _is_for_more(args):
            control.gain(table, actor, foe, quietly=True)
            _assault(table, actor, foe, args["weapon"])
        else:
            _force_your_way(table, actor, foe, args)


def _is_for_more(args: Args) -> bool:
    """Assault only deals damage, so anything else is Force Your Way, even with control."""
    return "aim" in args or "prize" in args


def open_hostilities(table: Table, actor: Character, foe: Character) -> None:
    conditions.clear(table, actor, conditions.INVISIBLE, f"{actor.name} shimmers back into view.")
    aims.let_go(table, actor, but=foe)
    control.engage(table, foe)


def _force_your_way(table: Table, actor: Character, foe: Character, args: Args) -> None:
    switches = table.state.switches
    martial = int(switches["martial_bonus"]) if rules.CLASSES[actor.kind].martial else 0
    band = rolls.roll(
        table,
        actor,
        "Force Your Way",
        None,
        rule="force-your-way",
        limbs=_LIMBS,
        extra=[ev.Modifier(source="martial bonus", amount=martial)],
        against=foe,
    )
    if band == "miss":
        text = f"{actor.name} fails to overpower {foe.name}, who turns on the attack."
        rolls.resolved(table, actor, NAME, band, text, foe.id, attack=True)
        control.lose(table, actor, foe)
        move = enemy.next_move(table, foe, actor)
        prompt = f"{enemy.threat(move, foe, actor)} Do you try to avoid it?"
        choice = Choice(kind="avoid", who=actor.id, prompt=prompt, options=list(_AVOID_OPTIONS))
        table.offer(choice.model_copy(update={"data": {"foe": foe.id, "move": move}}), "avoid-move")
        return
    no_damage = band == "weak" and switches["damage_on_strong_hit_only"]
    aim, label = aims.after(table, foe, args.get("aim"), args.get("prize"))
    offered = [
        Option(id=option.id, label=label) if option.id == "objective" else option
        for option in _FORCE_OPTIONS
        if not (no_damage and option.id == "damage")
    ]
    total = pbta.STRONG if band == "strong" else pbta.WEAK
    count = min(len(offered), rules.force_picks(rolls.stat_modifier(actor, "str"), total))
    choice = Choice(
        kind="force",
        who=actor.id,
        prompt=f"You force your way against {foe.name}. Pick {count}.",
        options=offered,
        min=count,
        max=count,
        data={
            "foe": foe.id,
            "weapon": args["weapon"],
            "band": band,
            "aim": aim,
            "how": args.get("how", ""),
        },
    )
    if count == len(offered):
        answer_force(table, choice, [option.id for option in offered])
    else:
        table.tell(f"{actor.name} closes with {foe.name}, and finds an opening.", "picks")
        table.offer(choice, "force-options")


def answer_force(table: Table, choice: Choice, picks: list[str]) -> None:
    actor, foe = table[choice.who], table[str(choice.data["foe"])]
    band: pbta.Band = "strong" if choice.data["band"] == "strong" else "weak"
    aim = str(choice.data.get("aim", aims.PAST))
    if "objective" in picks:
        aims.grab(table, actor, aim)
    text = f"{actor.name} forces the fight on {foe.name}."
    rolls.resolved(table, actor, NAME, band, text, foe.id, attack=True)
    if "damage" in picks:
        damage.deal(table, actor, foe, str(choice.data["weapon"]))
    if "advantage" in picks:
        described = choice.data.get("words") or choice.data.get("how", "")
        aims.make_advantage(table, actor, foe, str(described))
    if "unharmed" in picks:
        can_answer = foe.status == "up" and foe.tracks["hp"].value
        blow = f"stays clear of {foe.name}'s answering blow" if can_answer else "is unhurt"
        table.tell(f"{actor.name} {blow}.", "force-options")
    else:
        damage.strike(table, foe, actor)
    if "objective" in picks:
        aims.achieve(table, actor, foe, aim)
    damage.fell(table, foe)


def answer_avoid(table: Table, choice: Choice, picks: list[str]) -> None:
    actor, foe = table[choice.who], table[str(choice.data["foe"])]
    move = str(choice.data.get("move", enemy.BLOW))
    if picks == ["bear"]:
        enemy.make(table, move, foe, actor)
        return
    band = rolls.defy(table, actor, picks[0], "avoid-move")
    how = {"strong": "avoids", "weak": "escapes the worst of", "miss": "fails to avoid"}[band]
    what = "blow" if move == enemy.BLOW else "lunge"
    table.tell(f"{actor.name} {how} {foe.name}'s {what}.", "avoid-move")
    if band != "strong":
        enemy.make(table, move, foe, actor, half=band == "weak")


def _assault(table: Table, actor: Character, foe: Character, weapon: str) -> None:
    band = rolls.roll(table, actor, "Assault", "str", rule="assault", limbs=_LIMBS, against=foe)
    if band == "strong" or (band == "weak" and conditions.PINNED in foe.conditions):
        text = f"{actor.name} gives {foe.name} no chance to answer."
        rolls.resolved(table, actor, NAME, band, text, foe.id, attack=True)
        damage.deal(table, actor, foe, weapon)
        damage.fell(table, foe)
    elif band == "weak":
        table.tell(f"{actor.name} goes for {foe.name}, who starts to strike back.", "assault")
        choice = Choice(
            kind="assault",
            who=actor.id,
            prompt=f"{foe.name} strikes back. Do you press on, or pull back?",
            options=list(_ASSAULT_OPTIONS),
            data={"foe": foe.id, "weapon": weapon},
        )
        table.offer(choice, "assault")
    else:
        text = f"{actor.name}'s attack on {foe.name} fails."
        rolls.resolved(table, actor, NAME, band, text, foe.id, attack=True)
        control.lose(table, actor, foe)
        enemy.make(table, enemy.next_move(table, foe, actor), foe, actor)


def answer_assault(table: Table, choice: Choice, picks: list[str]) -> None:
    actor, foe = table[choice.who], table[str(choice.data["foe"])]
    if picks == ["pull_back"]:
        text = f"{actor.name} pulls back from {foe.name}, and neither lands a blow."
        rolls.resolved(table, actor, NAME, "weak", text, foe.id, attack=True)
        control.lose(table, actor, foe)
        return
    text = f"{actor.name} presses on, and trades blows with {foe.name}."
    rolls.resolved(table, actor, NAME, "weak", text, foe.id, attack=True)
    damage.deal(table, actor, foe, str(choice.data["weapon"]))
    damage.strike(table, foe, actor)
    damage.fell(table, foe)


def _targets(table: Table, actor: Character) -> list[Option]:
    # In a fight, scenery that a player mentions is where the blow happens, not what it is aimed at.
    scenery = [] if table.state.standing("foe") else options.things(table.state.scene.things)
    return [*options.npcs(table, actor), *scenery]


def _settled_control(table: Table, actor: Character, args: Args) -> str | None:
    """The fiction is judged only for the first blow. After that, the engine keeps track."""
    if not (foe := table.state.characters.get(args.get("target", ""))):
        return None if "target" not in args and table.state.standing("neutral") else "no"
    if conditions.INVISIBLE in actor.conditions or control.holder(actor, foe) == "player":
        return "yes"
    if control.fighting(table) or control.holder(actor, foe):
        return "no"
    # An adventure can rule on the first blow itself.
    if f"wary:{foe.id}" in table.state.flags:
        return "no"
    return "yes" if f"unaware:{foe.id}" in table.state.flags else None


def _which_move(table: Table, actor: Character, args: Args) -> str:
    target = args.get("target") or options.likely_foe(table, actor, args)
    if target not in table.state.characters and (target or not table.state.standing("neutral")):
        return "defy_danger"
    settled = _settled_control(table, actor, args | ({"target": target} if target else {}))
    in_control = (settled or args.get("control")) == "yes"
    return "assault" if in_control and not _is_for_more(args) else "force_your_way"


TOOL = Tool(
    NAME,
    "Force Your Way or Assault",
    "attack, shove, grab or overpower an enemy hand to hand",
    melee,
    (
        Slot("target", "Against whom?", _targets, required=False, default=options.likely_foe),
        Slot(
            "weapon",
            "With what?",
            lambda table, actor: gear.weapon_options(actor, ranged=False),
            default=lambda table, actor, args: gear.usual_weapon(actor, ranged=False),
        ),
        Slot(
            "control",
            "Does the attacker have the enemy at a clear disadvantage, by surprise or position?",
            options.fixed(
                {"no": "the enemy is ready and resists", "yes": "the enemy is caught unready"}
            ),
            settled=_settled_control,
            in_scene=True,
            default=lambda table, actor, args: "no",
        ),
        *aims.SLOTS,
        mercy.SLOT,
    ),
    rule="assault-or-force",
    move=_which_move,
    harms=True,
)
