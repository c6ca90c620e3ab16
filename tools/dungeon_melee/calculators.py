"""Dungeon Melee's calculators: picks, wounds, HP, levels and monsters."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from gm_agent.tools.calculators import Amount, Count, OneOf, Worked
from gm_agent.tools.dungeon_melee import rules
from gm_agent.tools.dungeon_melee.rules import CLASSES, MONSTERS, Wound
from gm_agent.tools.names import a, count, listed, sentence
from gm_agent.tools.pbta import calculators as pbta
from gm_agent.tools.pbta import roll

Score = Annotated[int, Field(ge=1, le=rules.MAX_SCORE)]
ClassId = Annotated[str, OneOf(CLASSES)]
MonsterId = Annotated[str, OneOf(MONSTERS)]
Gear = Sequence[Annotated[str, OneOf([*rules.ARMOR, "shield"])]]
Blows = Annotated[Sequence[Amount], Field(max_length=8)]

_WOUNDS: dict[Wound, str] = {
    "none": "no wound: it hurts, but can be ignored for now",
    "bad": "badly hurt: one lesser consequence",
    "severe": "a severe injury: you pick one severe consequence, or the GM picks two lesser",
    "mortal": "a mortal wound: one severe and one lesser consequence, but not death",
}
_DEBILITIES: dict[Wound, int] = {"none": 0, "bad": 1, "severe": 2, "mortal": 3}
"""The most that each wound can give: one for a lesser consequence, and two for a severe."""


def force_picks(
    strength: Annotated[int, Field(ge=-4, le=3)] | None = None,
    total: pbta.Total | None = None,
    score: Score | None = None,
) -> Worked:
    """Picks on Force Your Way, for a STR modifier or a STR score, and the total of the 2d6."""
    if total is not None and roll.band(total) == "miss":
        return Worked(
            f"You get no picks: {total} is a miss, and STR is not added to the roll. The enemy"
            " makes a move against you, which you may try to avoid with Defy Danger.",
            ["force-miss", "force-no-stat", "avoid-move"],
            results={"picks": 0},
        )
    strength = rules.modifier(score) if score else strength
    band = "10+" if (total or 0) >= roll.STRONG else "7-9"
    if strength is None:
        hit = total or roll.WEAK
        rows = [f"{rules.force_picks(each, hit)} at STR {each:+}" for each in (1, 2, 3)]
        return Worked(
            f"On a {band} your picks depend on STR: {rows[0]} or less, {rows[1]}, and {rows[2]}."
            " What is your STR modifier?",
            ["picks", "force-options"],
        )
    who = f"STR {score} ({strength:+})" if score else f"STR {strength:+}"
    picks = rules.force_picks(strength, total or roll.WEAK)
    said = f"You get {count(picks, 'pick')} with {who} on a {band}"
    if total is None:
        said += f", and {count(rules.force_picks(strength, roll.STRONG), 'pick')} on a 10+"
    return Worked(
        f"{said}.",
        ["picks", "force-options"] if strength == 0 else ["force-your-way", "picks"],
        [f"max(1, STR {strength:+}), +1 on a 10+, and at most {rules.FORCE_OPTIONS}"],
        results={} if total is None else {"picks": picks},
    )


def armor_total(worn: Annotated[Gear, Field(min_length=1, max_length=5)]) -> Worked:
    """The armor that some gear gives."""
    suits = [piece for piece in worn if piece != "shield"]
    if len(suits) > 1:
        values = listed([f"{piece} gives {rules.ARMOR[piece]} armor" for piece in suits])
        return Worked(f"{sentence(values)}. Only a shield adds to another armor.", ["armor"])
    names = listed([a(piece) if piece == "shield" else piece for piece in worn])
    gives = (
        f"{'give' if len(worn) > 1 else 'gives'} {'' if suits else '+'}{rules.armor(worn)} armor"
    )
    clumsy = "".join(
        f" {piece.title()} is clumsy: {rules.CLUMSY_PENALTY} ongoing."
        for piece in suits
        if piece in rules.CLUMSY
    )
    return Worked(
        f"{sentence(names)} {gives}.{clumsy}", ["armor"], results={"armor": rules.armor(worn)}
    )


def suffer_harm(
    damage: Amount,
    armor: Amount = 0,
    worn: Gear = (),
    piercing: Amount = 0,
    attacker: MonsterId | None = None,
    hp: Amount | None = None,
    then: Blows = (),
) -> Worked:
    """The damage and wound that a player character takes. `worn` adds to `armor`.

    `then` is the damage of any further hits.
    """
    armor += rules.armor(worn)
    piercing = piercing or (MONSTERS[attacker].piercing if attacker else 0)
    each = [rules.damage_taken(blow, armor, piercing) for blow in (damage, *then)]
    taken, wound = sum(each), rules.wound(max(each))
    pierced = f", with {piercing} piercing" if piercing else ""
    blows = listed([str(blow) for blow in (damage, *then)])
    how = f" ({blows} against {armor} armor{pierced})" if armor else ""
    said, cited = f"You take {taken} damage{how}, which is {_WOUNDS[wound]}.", ["wounds"]
    if then:
        hits = (f"{n} damage is {_WOUNDS[rules.wound(n)].partition(':')[0]}" for n in each)
        said = f"You take {taken} in all{how}. Each hit is judged alone: {'; '.join(hits)}."
    if hp is not None and taken >= hp:
        said += " That takes you to 0 HP, so roll Last Breath first."
        cited.append("last-breath")
    elif hp is not None:
        said += f" You have {hp - taken} HP left."
    return Worked(
        said,
        [*cited, *(["wound-bands"] if armor or then else []), *(["piercing"] if piercing else [])],
        [
            f"{blow} - max(0, {armor} armor - {piercing} piercing) = {left}"
            for blow, left in zip((damage, *then), each, strict=True)
        ],
        results={"damage": taken},
        most={"debilities": sum(_DEBILITIES[rules.wound(n)] for n in each)},
        truths={
            "mortal(ly)?( wound(ed)?)?": wound == "mortal",
            "severe(ly)?( wound(ed)?)?": wound == "severe",
            "badly hurt": wound == "bad",
            "(an?|any) wound|(i|get|be) wounded|wound me": wound != "none",
            **({} if hp is None else {"last breath|(go|i) down|i drop": taken >= hp}),
            **({"survive": True, "die|dead|kill me": False} if hp and taken < hp else {}),
        },
    )


def damage_dealt(
    damage: Amount, target: MonsterId, piercing: Amount = 0, then: Blows = ()
) -> Worked:
    """What gets through a monster's armor. `then` is the damage of any further hits."""
    monster = MONSTERS[target]
    dealt = sum(rules.damage_taken(blow, monster.armor, piercing) for blow in (damage, *then))
    blows = listed([str(blow) for blow in (damage, *then)])
    left = max(0, monster.hp - dealt)
    pierced = f", with {piercing} piercing" if piercing else ""
    return Worked(
        f"The {target} takes {dealt} damage ({blows} against {monster.armor} armor{pierced}),"
        f" which {f'leaves it {left} of' if left else 'kills it: it has'} {monster.hp} HP.",
        ["monsters", "piercing" if piercing else "armor"],
        truths={"kill|dead|die|drop|enough": not left, "survive|alive|standing": bool(left)},
    )


def _dice(monster: rules.Monster, extra: int = 0) -> str:
    bonus = f"+{monster.bonus + extra}" if monster.bonus + extra else ""
    best = f"the best of {monster.best_of}d{monster.die}, " if monster.best_of > 1 else ""
    dice = (best or f"d{monster.die}") + bonus
    return dice + (f" with {monster.piercing} piercing" if monster.piercing else "")


def monster_stats(
    kinds: Annotated[Sequence[MonsterId], Field(min_length=1, max_length=3)],
) -> Worked:
    """Monsters' HP, armor and damage."""
    lines = [
        f"{sentence(a(kind))} has {MONSTERS[kind].hp} HP and {MONSTERS[kind].armor} armor, and"
        f" deals {_dice(MONSTERS[kind])} (at most {MONSTERS[kind].die + MONSTERS[kind].bonus})."
        for kind in kinds
    ]
    one = MONSTERS[kinds[0]]
    results = {"hp": one.hp, "armor": one.armor} if len(kinds) == 1 else {}
    return Worked(" ".join(lines), ["monsters"], results=results)


def worst_wound(attacker: MonsterId, armor: Amount = 0, worn: Gear = ()) -> Worked:
    """The worst that one monster's hit can do."""
    monster, armor = MONSTERS[attacker], armor + rules.armor(worn)
    most = rules.damage_taken(monster.die + monster.bonus, armor, monster.piercing)
    least = rules.damage_taken(1 + monster.bonus, armor, monster.piercing)
    wound = rules.wound(most)
    return Worked(
        f"Against {armor} armor, {a(attacker)} ({_dice(monster)}) deals {least} to {most}."
        f" At worst that is {_WOUNDS[wound]}." + (" It can never wound you." * (wound == "none")),
        ["wounds", "monsters", "wound-reach"],
        truths={
            r"mortal\w*": wound == "mortal",
            r"(?<!mortal )(?<!mortally )wound": wound != "none",
        },
    )


def gang_damage(
    attackers: Count,
    kinds: Sequence[MonsterId] = (),
    die: Annotated[int, Field(ge=2, le=20)] | None = None,
) -> Worked:
    """The one damage roll of several attackers, by their kinds or their highest die."""
    bonus = rules.gang_bonus(attackers)
    monsters = [MONSTERS[kind] for kind in kinds] or [rules.Monster(die or 0, hp=0, armor=0)]
    lead = monsters[rules.lead_attacker(monsters)]
    dice = _dice(lead, bonus) if lead.die else f"the highest die +{bonus}"
    return Worked(
        f"{attackers} attackers make one roll of {dice}: the highest damage die among them,"
        " +1 for each extra attacker.",
        ["several-attackers", *(["monsters"] if kinds else [])],
    )


def class_numbers(
    classes: Annotated[Sequence[ClassId], Field(min_length=1, max_length=4)],
    con_score: Score | None = None,
) -> Worked:
    """A class's damage die and max HP."""
    lines = [
        f"{sentence(a(id))} with CON {con_score} has {rules.max_hp(id, con_score)} max HP"
        f" (base {CLASSES[id].base_hp} + the CON score)."
        if con_score
        else f"{sentence(a(id))} deals d{CLASSES[id].die} damage, and has"
        f" {CLASSES[id].base_hp} + CON score max HP."
        for id in classes
    ]
    results = {"hp": rules.max_hp(classes[0], con_score)} if con_score else {}
    cited = ["max-hp", "classes"] if con_score else ["classes", "max-hp"]
    return Worked(" ".join(lines), cited, results=results)


def score_modifier(
    scores: Annotated[Sequence[Score], Field(min_length=1, max_length=6)], debility: bool = False
) -> Worked:
    """The modifier for each ability score."""
    penalty = rules.DEBILITY_PENALTY * debility
    said = listed([f"{score} gives {rules.modifier(score) + penalty:+}" for score in scores])
    why = f" with the debility's {penalty}" if debility else ""
    return Worked(
        f"A score of {said}{why}.",
        ["modifiers", *(["debilities"] if debility else [])],
        results={"modifier": rules.modifier(scores[0]) + penalty},
    )


def level_cost(level: Count, to: Count | None = None, xp: Amount | None = None) -> Worked:
    """The XP to go from `level` to the next, or to the level `to`."""
    to = max(to or 0, level + 1)
    costs = [rules.level_cost(each) for each in range(level, to)]
    short = sum(costs) - (xp or 0)
    have = f" With {xp} XP you {f'need {short} more' if short > 0 else 'have enough'}."
    return Worked(
        f"Going from level {level} to {to} costs {sum(costs)} XP: each level costs your current"
        f" level + {rules.LEVEL_COST}.{have if xp is not None else ''}",
        ["level-up"],
        [f"{' + '.join(map(str, costs[:20]))} = {sum(costs)}"] if 1 < len(costs) <= 20 else [],
        results={"xp": sum(costs)},
        truths={} if xp is None else {"enough|can i": short <= 0},
    )


def healing(
    source: Annotated[str, OneOf(["camp", "potion"])],
    max_hp: Count | None = None,
    hp: Amount | None = None,
) -> Worked:
    """What making camp or a potion heals."""
    if source == "potion":
        healed, said = rules.POTION_HP, f"A potion heals {rules.POTION_HP} HP"
    elif max_hp:
        healed = rules.camp_healing(max_hp)
        said = f"For a ration, camp heals {healed} HP (half of {max_hp}, rounded down)"
    else:
        return Worked("Camp heals half of your max HP, for a ration. What is your max?", ["camp"])
    if hp is not None:
        said += f", which takes you from {hp} to {min(max_hp or hp + healed, hp + healed)}"
    return Worked(f"{said}.", [source])


CALCULATORS = (
    *(pbta.roll_result, pbta.band_result, pbta.roll_odds),
    *(force_picks, armor_total, suffer_harm, damage_dealt),
    *(monster_stats, worst_wound, gang_damage, class_numbers, score_modifier, level_cost, healing),
)
