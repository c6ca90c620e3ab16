"""Dungeon Melee's sums of several steps, made of its calculators and rules."""

from dataclasses import replace
from typing import Annotated

from gm_agent.tools.calculators import Amount, Bonus, Count, OneOf, Worked, summed
from gm_agent.tools.dungeon_melee import calculators as calc
from gm_agent.tools.dungeon_melee import gear, rules
from gm_agent.tools.dungeon_melee.recovery import BANDAGE_HP
from gm_agent.tools.dungeon_melee.rolls import BLEEDING_HP
from gm_agent.tools.names import count

REMEDY_RULES = {"camp": "camp", "potion": "potion", "bandage": "tending"}


def own_blow(
    die: Amount,
    weapon: Annotated[str, OneOf(gear.WEAPONS)] | None = None,
    allies: Amount = 0,
    bonus: Bonus = 0,
    target: calc.MonsterId | None = None,
) -> Worked:
    """What a damage die comes to with its weapon and NPC allies, and what gets through."""
    arm = gear.WEAPONS[weapon] if weapon else gear.BARE_HANDS
    parts = {"the die": die, arm.name: arm.bonus, "allies": allies, "bonus": bonus}
    total, cited = max(0, sum(parts.values())), ["weapons", *["allies"] * bool(allies)]
    said = f"You deal {total} damage before armor: {summed(parts.items()).rpartition(' =')[0]}."
    if not target:
        return Worked(said, cited, results={"damage": total})
    worked = calc.damage_dealt(total, target, arm.piercing)
    return replace(worked, answer=f"{worked.answer} {said}", rules=[*cited, *worked.rules])


def monster_blow(
    rolled: Amount,
    attacker: calc.MonsterId | None = None,
    bare_die: bool = False,
    attackers: Count = 1,
    half: bool = False,
    armor: Amount = 0,
    worn: calc.Gear = (),
    hp: Amount | None = None,
) -> Worked:
    """A foe's damage roll, with what is added to a `bare_die`, or halved, and what it does."""
    own = rules.MONSTERS[attacker].bonus if attacker and bare_die else 0
    parts = {"the roll": rolled, attacker or "": own}
    parts["extra attackers"] = rules.gang_bonus(attackers) * bare_die
    total = sum(parts.values())
    said = f" The damage is {summed(parts.items())}." * (total != rolled)
    worked = calc.suffer_harm(total, armor, worn, attacker=attacker, hp=hp)
    if half:
        through = worked.results["damage"]
        worked = calc.suffer_harm(rules.halved(through), hp=hp)
        said += f" That is half of the {through} that gets past your armor."
    cited = ["several-attackers"] * (attackers > 1) + ["breaking-away"] * half
    return replace(worked, answer=worked.answer + said, rules=[*cited, *worked.rules, "monsters"])


def recover(
    source: Annotated[str, OneOf(REMEDY_RULES)],
    times: Count = 1,
    hp: Amount | None = None,
    max_hp: Count | None = None,
    class_id: calc.ClassId | None = None,
    con_score: calc.Score | None = None,
) -> Worked:
    """What camps, potions or bandages heal. A class and a CON score give the max HP."""
    cited, basis = [REMEDY_RULES[source]], ""
    if class_id and con_score and not max_hp:
        max_hp = rules.max_hp(class_id, con_score)
        basis = f" {calc.class_numbers([class_id], con_score).answer}"
        cited.append("max-hp")
    if source == "camp" and not max_hp:
        return calc.healing(source)
    amounts = {"potion": rules.POTION_HP, "bandage": BANDAGE_HP}
    each = amounts.get(source) or rules.camp_healing(max_hp or 0)
    said = f"A {source} heals {each} HP"
    if source == "camp":
        said = f"For a ration, camp heals {each} HP (half of {max_hp}, rounded down)"
    said += f", so {times} heal {each * times} HP" * (times > 1)
    if hp is not None:
        after = hp + each * times
        said += f", which takes you from {hp} to {min(max_hp or after, after)} HP"
        said += ", your max" * bool(max_hp and after > max_hp)
    return Worked(f"{said}.{basis}", cited)


def level_and_change(level: Count, xp: Amount, to: Count | None = None) -> Worked:
    """`level_cost`, and the XP that is left over."""
    worked = calc.level_cost(level, to, xp)
    left = xp - worked.results["xp"]
    return replace(worked, answer=worked.answer + f" You have {left} XP left." * (left >= 0))


def days_to_clear(debilities: Count) -> Worked:
    """The safe rest that some debilities take."""
    each = rules.DAYS_TO_CLEAR_DEBILITY
    return Worked(
        f"Clearing {count(debilities, 'debility', 'debilities')} takes {debilities * each} days of"
        f" rest in safety, at {each} days each. A healing potion also clears one.",
        ["safe-day", "clear-debility"],
    )


def bleed(hp: Count, moves: Count) -> Worked:
    """The HP left after rolling some moves while bleeding."""
    return Worked(
        f"After {count(moves, 'move')} you go from {hp} to {max(1, hp - moves * BLEEDING_HP)} HP:"
        f" bleeding costs {BLEEDING_HP} HP for each move that you roll, though never your last.",
        ["bleeding"],
    )


CHAINS = (own_blow, monster_blow, recover, level_and_change, days_to_clear, bleed)
