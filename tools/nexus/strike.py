"""One attack, by anyone: the roll, the critical table, damage and soak."""

from functools import cache

from gm_agent.tools import events as ev
from gm_agent.tools import notation
from gm_agent.tools.nexus import costs, death, figures, rules
from gm_agent.tools.nexus.catalogue import Weapon
from gm_agent.tools.state import Character, State
from gm_agent.tools.table import Table

_VERBS = {
    "critical": "lands a critical hit on",
    "hit": "hits",
    "miss": "misses",
    "fumble": "fumbles and misses",
}
_POSSESSIVE = {"he": "his", "she": "her", "they": "their", "it": "its"}
_RULES = {"critical": "critical-damage", "fumble": "fumble"}


@cache
def odds(to_hit: int) -> dict[str, float]:
    return {outcome: faces / 100 for outcome, faces in rules.attack_odds(to_hit).items()}


def strike(table: Table, who: Character, target: Character, weapon: Weapon) -> None:
    costs.pay(table, who, mp=weapon.mp)
    parts = figures.modifiers(figures.to_hit_parts(table.state, who, weapon, target))
    to_hit = sum(part.amount for part in parts)
    rolled = table.roll(
        who,
        "Attack",
        "1d100",
        read=lambda roll: rules.attack_outcome(roll, to_hit),
        against=target,
        target=to_hit,
        target_parts=parts,
        odds=odds(to_hit),
        rule="attack",
    )
    outcome = rules.attack_outcome(rolled.total, to_hit)
    landed = outcome in ("critical", "hit")
    table.emit(
        ev.Resolved(
            actor=who.id,
            move="attack",
            target=target.id,
            result="success" if landed else "failure",
            attack=True,
            text=f"{who.name} {_VERBS[outcome]} {target.name}"
            f" with {_POSSESSIVE[who.pronoun]} {weapon.name}.",
            rule=_RULES.get(outcome),
        )
    )
    death.unhide(table, who)
    if landed:
        _deal(table, who, target, weapon, critical=outcome == "critical")
    elif outcome == "fumble" and figures.ap(who):
        lost = min(figures.ap(who), figures.ap_cost(who, rules.FUMBLE_AP))
        table.adjust(who, "ap", -lost, f"The fumble costs {who.name} {lost} more AP.", "fumble")


def _deal(
    table: Table, who: Character, target: Character, weapon: Weapon, *, critical: bool
) -> None:
    base = weapon.damage
    if isinstance(base, str):
        base = table.roll(who, f"{weapon.name} damage", base, against=target, rule="spells").total
    soak = figures.soak(target, weapon.type)
    amount = rules.damage(base, soak, bonus=figures.damage_bonus(who, weapon), critical=critical)
    what = f"{weapon.type} damage" + (f" after {soak} soak" if soak else "")
    if not target.is_player:
        table.note("grudge", who.id, target)
    death.wound(table, target, amount, what, who, "soak" if soak else "attack")


@cache
def _average(damage: int | str) -> int:
    if isinstance(damage, int):
        return damage
    return sum(pool.count * (pool.sides + 1) for pool in notation.parse(damage).pools) // 2


def _worth(state: State, who: Character, weapon: Weapon, target: Character | None) -> float:
    """About how much damage one attack deals."""
    chances = odds(figures.to_hit(state, who, weapon, target))
    base = _average(weapon.damage) + figures.damage_bonus(who, weapon)
    soak = figures.soak(target, weapon.type) if target else 0
    critical = rules.damage(base, soak, critical=True)
    return chances["hit"] * rules.damage(base, soak) + chances["critical"] * critical


def usual_weapon(state: State, who: Character, target: Character | None = None) -> Weapon:
    """What they last used or readied, or else whatever would do most."""
    for weapon in figures.attacks(who):
        if weapon.id == who.notes.get("using") and not figures.unusable(who, weapon):
            return weapon
    return best_weapon(state, who, target)


def best_weapon(state: State, who: Character, target: Character | None = None) -> Weapon:
    usable = [weapon for weapon in figures.attacks(who) if not figures.unusable(who, weapon)]
    return max(usable, key=lambda weapon: _worth(state, who, weapon, target))
