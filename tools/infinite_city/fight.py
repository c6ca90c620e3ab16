"""How a fight ends once it has been rolled: the objective, and damage both ways."""

from collections.abc import Mapping

from gm_agent.tools import events as ev
from gm_agent.tools.infinite_city import objectives
from gm_agent.tools.infinite_city.arms import best_arms
from gm_agent.tools.infinite_city.rules import UNARMED, WEAPONS
from gm_agent.tools.pbta import harm
from gm_agent.tools.pbta.roll import Band
from gm_agent.tools.state import Record
from gm_agent.tools.table import Table
from gm_agent.tools.world import scenes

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
    prize: str | None = None


def land(table: Table, fight: Fight, shielded: Mapping[str, int]) -> None:
    """`shielded` is the hold spent on each character's damage."""
    actor, target, weapon = table[fight.actor], table[fight.target], WEAPONS[fight.weapon]
    won = fight.band != "miss"
    text = objectives.WON[fight.objective] if won else _LOST
    bearer, best = best_arms(actor, fight.weapon, [table[id] for id in fight.allies])
    arms = f" with the {weapon.name}"
    if bearer is not actor:
        arms += f", backed by {bearer.name}'s {WEAPONS[best].name}"
    rule = "combat" if fight.objective in ("take_out", "wear_down") else "objective"
    table.emit(
        ev.Resolved(
            actor=actor.id,
            move="combat",
            target=target.id,
            result="success" if won and fight.objective != "impossible" else "failure",
            attack=True,
            text=text.format(actor=actor.name, target=target.name, arms=arms),
            rule=rule if won else "combat-miss",
        )
    )
    if target.side != "foe":
        scenes.set_side(table, target, "foe")
    dealt = harm.harm_taken(WEAPONS[best].damage, harm.armor(target))
    spared = weapon.stuns or fight.weapon == UNARMED or fight.objective != "take_out"
    harm.suffer(table, target, dealt, by=actor, lethal=not spared)
    for who in map(table.__getitem__, [fight.actor, *fight.allies]):
        taken = harm.harm_taken(fight.incoming, harm.armor(who), shielded.get(who.id, 0))
        harm.suffer(table, who, taken, by=table[fight.striker], lethal=fight.lethal)
    if won:
        objectives.achieve(table, fight.objective, actor, target, fight.prize)
