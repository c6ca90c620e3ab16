"""The character sheet, and the table's view of a fight."""

from gm_agent.tools.dungeon_melee import bestiary, conditions, control, gear, rolls, rules, spells
from gm_agent.tools.game import Section
from gm_agent.tools.state import Character, Item, State

_EFFECTS = {
    **{name: f"-1 {stat.upper()}" for name, stat in rules.DEBILITIES.items()},
    conditions.BLEEDING: "lose 1 HP a roll, until tended or healed",
    conditions.REELING: "stunned by a wound: Defy Danger to act",
    conditions.STUBBORN: "some HP return only on a safe day",
    conditions.OUT: "until the fight ends, or someone helps",
    conditions.ARM: "-1 to fight, shoot, defend or use force",
    conditions.LEG: "-1 to fight hand to hand, run or dodge",
    conditions.BLESSED: "+1 ongoing",
    conditions.ENCHANTED: "+1d4 damage",
    conditions.INVISIBLE: "until you attack or rest",
}


def sheet(who: Character) -> list[Section]:
    hp = who.tracks["hp"]
    vitals = [("HP", f"{hp.value}/{hp.max}"), ("Armor", str(gear.armor(who)))]
    if not who.is_player:
        rows = [*vitals, ("Damage", bestiary.attack_line(who))]
        return [Section(title=who.kind.title(), rows=rows)]
    level = who.tracks["level"].value
    vitals += [
        ("Damage", f"d{rules.CLASSES[who.kind].die}"),
        ("XP", f"{who.tracks['xp'].value}/{rules.level_cost(level)}"),
    ]
    effects = [(name.capitalize(), _EFFECTS.get(name, "")) for name in who.conditions]
    effects += [("Forward", f"{each.amount:+} ({each.source})") for each in who.forwards]
    if gear.is_clumsy(who):
        effects.append(("Clumsy armor", "-1 ongoing"))
    if hold := who.tracks["guard"].value:
        effects.append(("Defend hold", str(hold)))
    if "hold" in who.tracks:
        effects.append(("Hold", str(who.tracks["hold"].value)))
    if strain := who.notes.get("strain"):
        effects.append(("Strain", f"-{strain} to cast"))
    sections = {
        f"Level {level} {who.kind}": vitals,
        "Stats": [
            (stat.upper(), f"{who.stats[stat]} ({rolls.stat_modifier(who, stat):+})")
            for stat in rules.STATS
        ],
        "Conditions": effects,
        "Spells": [
            (spells.SPELLS[id].title, "lost" if who.notes.get(f"lost:{id}") else "ready")
            for id in who.skills
        ],
        "Gear": [_gear_row(item) for item in who.items],
    }
    return [Section(title=title, rows=rows) for title, rows in sections.items() if rows]


def _gear_row(item: Item) -> tuple[str, str]:
    name = gear.describe(item.id) if item.id in gear.WEAPONS else item.name
    return name, "in use" if item.equipped else str(item.count)


def status(state: State) -> list[Section]:
    rows = [(foe.name, _foe_row(state, foe)) for foe in state.standing("foe")]
    return [Section(title="Foes", rows=rows)] if rows else []


def _foe_row(state: State, foe: Character) -> str:
    holders = {control.holder(who, foe): who.name for who in state.standing("party")}
    holder = holders.get("player") or (foe.name if "enemy" in holders else "nobody")
    hp = foe.tracks["hp"]
    return f"{hp.value}/{hp.max} HP, control: {holder}" + "".join(f", {c}" for c in foe.conditions)
