"""What a fight is for: whether it can be achieved, and what achieving it changes."""

from gm_agent.tools import events as ev
from gm_agent.tools import options
from gm_agent.tools.infinite_city.arms import best_weapon
from gm_agent.tools.infinite_city.rules import BREAKING_POINT, WEAPONS, Weapon
from gm_agent.tools.names import sentence, the
from gm_agent.tools.pbta import harm
from gm_agent.tools.state import Character, Option
from gm_agent.tools.table import Table
from gm_agent.tools.world import actions, scenes

OBJECTIVES = {
    option.id: option
    for option in (
        Option(id="take_out", label="Take them out"),
        Option(id="capture", label="Take them alive"),
        Option(id="drive_off", label="Drive them off"),
        Option(id="get_past", label="Get past them"),
        Option(id="protect", label="Protect someone or something"),
        Option(id="disarm", label="Disarm them"),
        Option(id="wear_down", label="Wear them down"),
        Option(id="impossible", label="The unachievable"),
    )
}
SEIZE = "seize"
"""The objective of a fight that names a prize."""

WON = {
    "take_out": "{actor} gets the better of {target}{arms}.",
    "capture": "{actor} overpowers {target}.",
    "drive_off": "{actor} drives {target} back{arms}.",
    "get_past": "{actor} fights past {target}, and the way is open.",
    "protect": "{actor} holds {target} off, and keeps safe what matters.",
    "disarm": "{actor} gets inside {target}'s guard.",
    SEIZE: "{actor} fights through {target} to the prize.",
    "wear_down": "{actor} presses {target} hard{arms}.",
    "impossible": "{actor} fights {target} well, but that objective was never within reach.",
}


def prizes(table: Table, actor: Character) -> list[Option]:
    """The things in the scene, and what anyone outside the party's side carries."""
    held = [item for who in table.state.standing("foe", "neutral") for item in who.items]
    carried = [Option(id=item.id, label=item.name) for item in held]
    found = [*options.things(table.state.scene.things), *carried]
    return list({option.id: option for option in found}.values())


def harm_left(target: Character, weapon: Weapon) -> int:
    """How far from out they would be, after one exchange."""
    track = target.tracks["harm"]
    return (track.max or 0) - track.value - harm.harm_taken(weapon.damage, harm.armor(target))


def would_drop(target: Character, weapon: Weapon) -> bool:
    return harm_left(target, weapon) <= 0


def obstacle(
    table: Table, objective: str, target: Character, weapon: Weapon, prize: str | None = None
) -> tuple[str, str] | None:
    """Why the objective cannot be achieved, and the rule that says so."""
    if objective in ("take_out", "capture") and not would_drop(target, weapon):
        return f"The {weapon.name} will not take {target.name} out in one exchange.", "take-out"
    if objective == "drive_off" and harm_left(target, weapon) > BREAKING_POINT:
        return f"{target.name} is not hurt enough to run.", "drive-off"
    if objective == "disarm" and not WEAPONS[best_weapon(target)].held:
        return f"{target.name} has no weapon that could be taken away.", "seize"
    if objective == SEIZE and not _can_be_had(table, prize or ""):
        names = {thing.id: thing.name for thing in table.state.scene.things}
        return f"{sentence(the(names.get(prize or '', 'that')))} cannot be carried off.", "seize"
    return None


def _can_be_had(table: Table, prize: str) -> bool:
    if _holder(table, prize):
        return prize not in WEAPONS or WEAPONS[prize].held
    return _is_loose(table, prize)


def _holder(table: Table, prize: str) -> Character | None:
    return next((who for who in table.state.standing("foe", "neutral") if who.item(prize)), None)


def _is_loose(table: Table, prize: str) -> bool:
    return any(thing.id == prize and thing.loose for thing in table.state.scene.things)


def achieve(
    table: Table, objective: str, actor: Character, target: Character, prize: str | None
) -> None:
    if objective == "drive_off":
        _rout(table, target)
    elif objective in ("get_past", "protect"):
        scenes.make_opening(table)
    elif prize and objective in ("disarm", SEIZE) and actor.status == "up":
        _seize(table, actor, target, prize)


def _rout(table: Table, target: Character) -> None:
    """Nobody runs because an underling did."""
    grade = target.tracks["harm"].max or 0
    for foe in table.state.standing("foe"):
        if (foe.tracks["harm"].max or 0) <= grade:
            table.emit(ev.StatusSet(who=foe.id, status="gone", text=f"{foe.name} flees."))


def _seize(table: Table, actor: Character, target: Character, prize: str) -> None:
    holder = target if target.item(prize) else None
    if not holder and _is_loose(table, prize):
        actions.take(table, actor, {"thing": prize})
    elif (holder := holder or _holder(table, prize)) and (item := holder.item(prize)):
        table.take(holder, item, count=item.count)
        table.give(actor, item, f"{actor.name} wrests {the(item.name)} from {holder.name}.")
