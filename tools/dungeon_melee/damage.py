"""Dealing damage, taking it, and healing it."""

from gm_agent.tools import events as ev
from gm_agent.tools.dungeon_melee import bestiary, conditions, control, death, gear, rules, wounds
from gm_agent.tools.names import listed
from gm_agent.tools.state import Character, Choice, Forward, Option
from gm_agent.tools.table import Table
from gm_agent.tools.world import mercy

HAZARDS = {1: "1d6", 2: "1d8", 3: "1d12"}
MAGIC_WEAPON = "1d4"


def deal(table: Table, actor: Character, foe: Character, weapon_id: str, less: str = "") -> None:
    """Deal your damage. The foe stays up until `fell`, since blows land at the same moment."""
    weapon = gear.WEAPONS.get(weapon_id, gear.BARE_HANDS)
    armed = weapon is not gear.BARE_HANDS
    formula = f"1d{rules.CLASSES[actor.kind].die if armed else gear.FISTS_DIE}"
    formula += f"+{MAGIC_WEAPON}" if armed and conditions.ENCHANTED in actor.conditions else ""
    formula += f"-{less}" if less else ""
    allies = table.state.standing("ally")
    extras = {weapon.name: weapon.bonus, "allies": rules.gang_bonus(1 + len(allies))}
    modifiers = [ev.Modifier(source=source, amount=n) for source, n in extras.items() if n]
    rolled = table.roll(actor, "damage", formula, modifiers=modifiers, against=foe)
    amount = rules.damage_taken(rolled.total, gear.armor(foe), weapon.piercing)
    if amount:
        text = f"{actor.name} hits {foe.name} with {'the ' * armed}{weapon.name}"
        lose_hp(table, foe, amount, actor, f"{text} for {_through(amount, rolled.total)}.")
    else:
        lose_hp(table, foe, 0, actor, f"{actor.name}'s attack glances off {foe.name}.")


def _through(amount: int, rolled: int) -> str:
    return f"{amount} damage{' after armor' * (amount < rolled)}"


def lose_hp(table: Table, who: Character, amount: int, by: Character | None, text: str) -> None:
    value = max(0, who.tracks["hp"].value - amount)
    table.emit(
        ev.Damaged(
            who=who.id,
            track="hp",
            value=value,
            amount=amount,
            by=by.id if by else None,
            text=text,
            rule="suffer-harm" if who.is_player else None,
        )
    )


def fell(table: Table, who: Character) -> None:
    """An NPC at 0 HP dies, unless spared."""
    owed = (str(c.data["gang"]).split() for c in table.state.choices if c.kind == "guard")
    if any(who.id in gang for gang in owed):
        return  # Its last blow is still in the air, waiting on a defender's choice.
    if who.status == "up" and who.tracks["hp"].value == 0:
        text = f"{who.name} {'is destroyed' if who.kind in bestiary.MINDLESS else 'falls dead'}."
        mercy.fall(table, who, text)


def strike(table: Table, foe: Character, victim: Character, *, half: bool = False) -> None:
    """An enemy deals its damage, once anyone standing guard has had their say."""
    if foe.status != "up" or victim.status != "up":
        return
    if conditions.PINNED in foe.conditions:
        table.tell(f"{foe.name} is pinned, and cannot strike.", "pin")
        return
    control.engage(table, foe)
    gang = control.attackers(table, victim, foe)
    if guard := next((pc for pc in table.state.standing("party") if _guards(pc, victim)), None):
        _offer_guard(table, guard, victim, gang, half)
    else:
        _land(table, gang, victim, halvings=int(half))


def hazard(table: Table, who: Character, severity: int) -> None:
    rolled = table.roll(who, "harm", HAZARDS[severity], rule="hazards")
    hurt(table, who, rolled.total)


def hurt(table: Table, who: Character, damage: int, *, ignores_armor: bool = False) -> None:
    """Damage that no attacker deals."""
    amount = rules.damage_taken(damage, 0 if ignores_armor else gear.armor(who))
    text = f"{who.name} takes {_through(amount, damage)}."
    text = text if amount else f"{who.name}'s armor takes all of it."
    _suffer(table, who, amount, None, text)


def heal(table: Table, who: Character, amount: int, rule: str | None) -> None:
    """Restore HP, short of any that a stubborn wound holds back. Healing wakes the stable."""
    hp = who.tracks["hp"]
    gained = min(amount, healable(table, who))
    text = f"{who.name} heals {gained} HP." if gained else f"{who.name} regains no HP."
    table.emit(
        ev.Healed(
            who=who.id, track="hp", value=hp.value + gained, amount=gained, text=text, rule=rule
        )
    )
    conditions.clear(table, who, conditions.BLEEDING, f"{who.name}'s bleeding stops.")
    rouse(table, who)


def healable(table: Table, who: Character) -> int:
    hp = who.tracks["hp"]
    ceiling = max(1, (hp.max or 0) - table.count("stubborn_hp", who))
    return max(0, ceiling - hp.value)


def rouse(table: Table, who: Character) -> None:
    if who.status == "down" and who.tracks["hp"].value > 0:
        conditions.clear(table, who, conditions.OUT)
        table.emit(ev.StatusSet(who=who.id, status="up", text=f"{who.name} is up again."))


def _land(table: Table, gang: list[Character], victim: Character, halvings: int) -> None:
    lead = bestiary.deadliest(gang)
    monster, extra = bestiary.numbers(lead), rules.gang_bonus(len(gang))
    rolled = table.roll(
        lead,
        "damage",
        monster.damage,
        modifiers=[ev.Modifier(source="extra attackers", amount=extra)] if extra else [],
        against=victim,
        rule="several-attackers" if extra else None,
    )
    amount = rules.damage_taken(rolled.total, gear.armor(victim), monster.piercing)
    struck = rolled.total
    for _ in range(halvings):
        amount, struck = rules.halved(amount), rules.halved(struck)
    names, verb = listed([foe.name for foe in gang]), "hit" if extra else "hits"
    text = f"{names} {verb} {victim.name} for {_through(amount, struck)}."
    harmless = f"{lead.name}'s blow does {victim.name} no harm."
    _suffer(table, victim, amount, lead, text if amount else harmless)


def _suffer(table: Table, who: Character, amount: int, by: Character | None, text: str) -> None:
    if who.tracks["hp"].value == 0:
        return
    lose_hp(table, who, amount, by, text)
    if not who.is_player:
        fell(table, who)
    elif who.tracks["hp"].value == 0:
        death.last_breath(table, who)
    else:
        wounds.suffer(table, who, amount)


def _guards(guard: Character, victim: Character) -> bool:
    return guard.tracks["guard"].value > 0 and victim.id in (guard.id, guard.notes.get("ward"))


def _offer_guard(
    table: Table, guard: Character, victim: Character, gang: list[Character], half: bool
) -> None:
    foe, level = gang[0], guard.tracks["level"].value
    options = [
        Option(id="halve", label="Halve the damage"),
        Option(id="counter", label=f"Deal {foe.name} {level} damage"),
    ]
    if victim is not guard:
        options.append(Option(id="redirect", label="Take the attack yourself"))
    if len(table.state.standing("party")) > 1:
        options.append(Option(id="open", label="Give an ally +1 forward"))
    hold = guard.tracks["guard"].value
    choice = Choice(
        kind="guard",
        who=guard.id,
        prompt=f"{foe.name} attacks {victim.name}. Spend up to {hold} hold.",
        options=[*options, Option(id="keep", label="Spend nothing more")],
        max=min(hold, len(options)),
        data={"victim": victim.id, "gang": " ".join(who.id for who in gang), "half": half},
    )
    table.offer(choice, "defend-options")


def answer_guard(table: Table, choice: Choice, picks: list[str]) -> None:
    guard, victim = table[choice.who], table[str(choice.data["victim"])]
    gang = [table[id] for id in str(choice.data["gang"]).split() if table[id].status == "up"]
    if not gang:
        return
    spent = [pick for pick in picks if pick != "keep"][: guard.tracks["guard"].value]
    if spent:
        text = f"{guard.name} spends {len(spent)} hold."
        table.adjust(guard, "guard", -len(spent), text, "defend-options")
    if "open" in spent:
        allies = [pc for pc in table.state.standing("party") if pc is not guard]
        for ally in [victim] if victim in allies else allies[:1]:
            table.give_forward(ally, Forward(amount=1, source=f"{guard.name}'s guard"))
    if "redirect" in spent:
        table.tell(f"{guard.name} steps in front of {victim.name}.")
        victim = guard
    if "counter" in spent and gang[0].tracks["hp"].value:
        level = guard.tracks["level"].value
        text = f"{guard.name} hits back at {gang[0].name} for {level} damage."
        lose_hp(table, gang[0], level, guard, text)
    _land(table, gang, victim, halvings=bool(choice.data["half"]) + ("halve" in spent))
    for foe in gang:
        fell(table, foe)
