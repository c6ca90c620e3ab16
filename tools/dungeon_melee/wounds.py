"""Suffer Harm's wounds: the picks that each band owes, and what each pick does."""

from pydantic import JsonValue

from gm_agent.tools import events as ev
from gm_agent.tools.dungeon_melee import conditions, control, gear, rules
from gm_agent.tools.state import Character, Choice, Option
from gm_agent.tools.table import Table
from gm_agent.tools.world import scenes

_BANDS: dict[rules.Wound, tuple[str, tuple[str, ...]]] = {
    "bad": ("is badly hurt", ("lesser",)),
    "severe": ("suffers a severe injury", ("severe_or_gm",)),
    "mortal": ("takes a mortal wound, but is not dead", ("severe", "lesser")),
}
_PROMPTS = {
    "lesser": "Pick one lesser consequence.",
    "severe": "Pick one severe consequence.",
    "severe_or_gm": "Pick one severe consequence, or let the GM pick two lesser ones.",
    "debility": "Which debility?",
    "debilities": "Which two debilities?",
    "limb": "Which limb?",
}


_LESSER = (
    Option(id="debility", label="One debility (-1 to a stat)"),
    Option(id="bleeding", label="Bruised and bleeding (1 HP a roll, until tended)"),
    Option(id="footing", label="Lost footing (lose control)"),
    Option(id="drop", label="Drop what you hold"),
    Option(id="reeling", label="Stunned (Defy Danger to act)"),
)
_SEVERE = (
    Option(id="debilities", label="Two debilities (-1 to two stats)"),
    Option(id="stubborn", label="A wound that resists healing"),
    Option(id="limb", label="A disabled limb (-1 when it matters)"),
    Option(id="out", label="Out of action for this fight"),
)
_LIMBS = (
    Option(id=conditions.ARM, label="An arm (-1 to fight, shoot, defend or use force)"),
    Option(id=conditions.LEG, label="A leg (-1 to fight hand to hand, run or dodge)"),
)
_GM = Option(id="gm", label="Let the GM pick two lesser consequences")


def suffer(table: Table, who: Character, damage: int) -> None:
    """Owe the picks for `damage`, which is after armor."""
    if (band := rules.wound(damage)) == "none":
        return
    text, steps = _BANDS[band]
    table.tell(f"{who.name} {text}.", "mortal-wound" if band == "mortal" else "wounds")
    added: list[JsonValue] = [[step, damage] for step in steps]
    _owe(table, who, [*_owed(who), *added])
    if not any(c.kind == "wound" and c.who == who.id for c in table.state.choices):
        _ask_next(table, who)


def answer(table: Table, choice: Choice, picks: list[str]) -> None:
    who, damage = table[choice.who], choice.data["damage"]
    assert isinstance(damage, int)
    if who.tracks["hp"].value == 0:
        return  # A later blow has brought Last Breath, which comes before any wound.
    for pick in picks:
        _apply(table, who, pick, damage)
    _ask_next(table, who)


def _owed(who: Character) -> list[JsonValue]:
    owed = who.notes.get("wounds_owed")
    return list(owed) if isinstance(owed, list) else []


def _owe(table: Table, who: Character, steps: list[JsonValue]) -> None:
    table.note("wounds_owed", steps or None, who)


def _ask_next(table: Table, who: Character) -> None:
    """One question at a time, since each answer changes what the next can offer."""
    if not (owed := _owed(who)):
        return
    _owe(table, who, owed[1:])
    assert isinstance(owed[0], list)
    step, damage = str(owed[0][0]), owed[0][1]
    count = 2 if step == "debilities" else 1
    choice = Choice(
        kind="wound",
        who=who.id,
        prompt=_PROMPTS[step],
        options=_options(who, step),
        min=count,
        max=count,
        data={"damage": damage},
    )
    table.offer(choice, "severe-wounds" if step.startswith("severe") else "lesser-wounds")


def _options(who: Character, step: str) -> list[Option]:
    debilities = [
        Option(id=name, label=f"{name.title()} (-1 {stat.upper()})", words=[name, stat])
        for name, stat in rules.DEBILITIES.items()
    ]
    offered = {
        "lesser": _LESSER,
        "severe": _SEVERE,
        "severe_or_gm": (*_SEVERE, _GM),
        "limb": _LIMBS,
    }.get(step, debilities)
    return [option for option in offered if _would_cost(who, option.id)]


def _would_cost(who: Character, pick: str) -> bool:
    """A consequence that the character already bears is no consequence."""
    free = len(rules.DEBILITIES) - len(conditions.debilities(who))
    return {
        "debility": free >= 1,
        "debilities": free >= 2,
        "drop": gear.in_hand(who) is not None,
        "limb": not {conditions.ARM, conditions.LEG} <= set(who.conditions),
        "out": who.status == "up",
    }.get(pick, pick not in who.conditions)


def _apply(table: Table, who: Character, pick: str, damage: int) -> None:
    name = who.name
    if pick in ("debility", "debilities", "limb"):
        _owe(table, who, [[pick, damage], *_owed(who)])
    elif pick in rules.DEBILITIES:
        text = f"{name} is now {pick.title()}, at -1 {rules.DEBILITIES[pick].upper()}."
        conditions.add(table, who, pick, text, "debilities")
    elif pick in (conditions.ARM, conditions.LEG):
        conditions.add(table, who, pick, f"{name} has a {pick}.", "disabled-limb")
    elif pick == "bleeding":
        conditions.add(table, who, pick, f"{name} is bruised and bleeding badly.", "bleeding")
    elif pick == "reeling":
        text = f"{name} reels from the blow, and must Defy Danger to act."
        conditions.add(table, who, conditions.REELING, text, "stunned")
    elif pick == "footing":
        table.tell(f"{name} is knocked off balance.", "lost-footing")
        control.forfeit(table, who)
    elif pick == "drop":
        drop(table, who)
    elif pick == "stubborn":
        table.note("stubborn_hp", table.count("stubborn_hp", who) + damage, who)
        text = f"{name}'s wound will not close without a day of safe rest."
        conditions.add(table, who, conditions.STUBBORN, text, "stubborn-wound")
    elif pick == "out":
        conditions.add(table, who, conditions.OUT, "")
        text = f"{name} is out of action."
        table.emit(ev.StatusSet(who=who.id, status="down", text=text, rule="out-of-action"))
    else:
        _gm_picks(table, who, damage)


def drop(table: Table, who: Character) -> None:
    if held := gear.in_hand(who):
        table.take(who, held, f"{who.name} drops the {held.name}.")
        scenes.put_down(table, held.model_copy(update={"count": 1}))
        table.note(f"dropped:{held.id}", True, who)


def _gm_picks(table: Table, who: Character, damage: int) -> None:
    """Two different lesser consequences. The GM goes round the list, so that wounds vary."""
    turn = table.count("gm_picks")
    table.note("gm_picks", turn + 1)
    table.tell("The GM picks two lesser consequences.", "gm-picks")
    lesser = [option.id for option in _options(who, "lesser")]
    start = 2 * turn % len(lesser)
    for pick in (lesser[start:] + lesser[:start])[:2]:
        if pick == "debility":
            free = _options(who, "debility")
            _apply(table, who, free[turn % len(free)].id, damage)
        else:
            _apply(table, who, pick, damage)
