"""How a fight ends once it has been rolled: the objective, and damage both ways."""

from collections.abc import Mapping

from gm_agent.tools import events as ev
from gm_agent.tools.infinite_city.rules import UNARMED, WEAPONS, Weapon
from gm_agent.tools.pbta import harm
from gm_agent.tools.pbta.roll import Band
from gm_agent.tools.state import Character, Option, Record
from gm_agent.tools.table import Table
from gm_agent.tools.world import scenes

OBJECTIVES = {
    option.id: option
    for option in (
        Option(id="take_out", label="Take them out"),
        Option(id="capture", label="Take them alive"),
        Option(id="drive_off", label="Drive them off"),
        Option(id="get_past", label="Get past them"),
        Option(id="protect", label="Protect someone or something"),
        Option(id="wear_down", label="Wear them down"),
        Option(id="impossible", label="The unachievable"),
    )
}

_WON = {
    "take_out": "{actor} gets the better of {target} with the {weapon}.",
    "capture": "{actor} overpowers {target}.",
    "drive_off": "{actor} drives {target} back with the {weapon}.",
    "get_past": "{actor} fights past {target}, and the way is open.",
    "protect": "{actor} holds {target} off, and keeps safe what matters.",
    "wear_down": "{actor} presses {target} hard with the {weapon}.",
    "impossible": "{actor} fights {target} well, but that objective was never within reach.",
}
_LOST = "{actor} and {target} go at each other, and the fight turns ugly."


class Fight(Record):
    """A combat roll whose damage has not landed yet."""

    actor: str
    target: str
    striker: str
    allies: list[str]
    objective: str
    weapon: str
    band: Band
    incoming: int
    lethal: bool


def would_drop(target: Character, weapon: Weapon) -> bool:
    track = target.tracks["harm"]
    return track.value + harm.harm_taken(weapon.damage, harm.armor(target)) >= (track.max or 0)


def land(table: Table, fight: Fight, shielded: Mapping[str, int]) -> None:
    """`shielded` is the hold spent on each character's damage."""
    actor, target, weapon = table[fight.actor], table[fight.target], WEAPONS[fight.weapon]
    won = fight.band != "miss"
    text = _WON[fight.objective] if won else _LOST
    table.emit(
        ev.Resolved(
            actor=actor.id,
            move="combat",
            target=target.id,
            result="success" if won and fight.objective != "impossible" else "failure",
            attack=True,
            text=text.format(actor=actor.name, target=target.name, weapon=weapon.name),
            rule="combat" if won else "combat-miss",
        )
    )
    if target.side != "foe":
        scenes.set_side(table, target, "foe")
    dealt = harm.harm_taken(weapon.damage, harm.armor(target))
    spared = weapon.stuns or fight.weapon == UNARMED or fight.objective != "take_out"
    harm.suffer(table, target, dealt, by=actor, lethal=not spared)
    for who in map(table.__getitem__, [fight.actor, *fight.allies]):
        taken = harm.harm_taken(fight.incoming, harm.armor(who), shielded.get(who.id, 0))
        harm.suffer(table, who, taken, by=table[fight.striker], lethal=fight.lethal)
    if won and fight.objective == "drive_off":
        for foe in table.state.standing("foe"):
            table.emit(ev.StatusSet(who=foe.id, status="gone", text=f"{foe.name} flees."))
    elif won and fight.objective in ("get_past", "protect"):
        scenes.make_opening(table)
