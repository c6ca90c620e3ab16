"""The character sheet, and the table's view of a fight."""

from gm_agent.tools.game import Section
from gm_agent.tools.nexus import costs, death, fight, figures, gear, growth, recovery, rules, strike
from gm_agent.tools.nexus.catalogue import ARMOR, Weapon
from gm_agent.tools.state import Character, Item, State

Rows = list[tuple[str, str]]


def _pool(who: Character, track: str) -> str:
    return f"{who.tracks[track].value}/{who.tracks[track].max}"


def _vitals(state: State, who: Character) -> Rows:
    level = figures.level(who)
    nature = figures.path(who) or who.kind or "mortal"
    rows = [("Level", f"{level} (tier {rules.tier(level)} {nature})")]
    rows += [(track.upper(), _pool(who, track)) for track in ("hp", "ap", "mp")]
    if who.is_player:
        cp = who.tracks["cp"].value
        held = f"{cp} to spend" if cp >= 0 else f"{-cp} in debt"
        rows.append(("CP", f"{held}, {growth.spent(who.skills)} spent"))
        rows.append(("Morality", str(who.stats["morality"])))
    close, ranged = (figures.defense(state, who, close=close) for close in (True, False))
    rows.append(("Defense", f"{close} close, {ranged} ranged"))
    rows.append(("Soak", gear.soaks(*figures.worn(who))))
    if penalty := figures.penalty(state, who):
        rows.append(("Respawn penalty", f"-{penalty}% attack and defense"))
    if (again := recovery.rest_heals_at(who)) > state.minutes:
        rows.append(("Rest heals again", costs.clock(again)))
    if who.conditions:
        rows.append(("Conditions", ", ".join(who.conditions)))
    return rows


def _attack(state: State, who: Character, weapon: Weapon) -> str:
    bonus = figures.damage_bonus(who, weapon)
    damage = f"{weapon.damage}{f'+{bonus}' if bonus else ''} {weapon.type}"
    cost = f", {weapon.mp} MP" if weapon.mp else ""
    barred = " (not now)" if figures.unusable(who, weapon) else ""
    return f"{figures.to_hit(state, who, weapon)}% to hit, {damage}{cost}{barred}"


def _item(item: Item) -> tuple[str, str]:
    use = (", worn" if item.id in ARMOR else ", in hand") if item.equipped else ""
    name = item.name if item.count == 1 else f"{item.name} ×{item.count}"
    return name, f"weight {figures.weight(item.id) * item.count}{use}"


def sheet(state: State, who: Character) -> list[Section]:
    attacks = [(weapon.name, _attack(state, who, weapon)) for weapon in figures.attacks(who)]
    known = [(growth.NAMES[id], growth.ABOUT[id]) for id in who.skills if id in growth.NAMES]
    load = ("Load", f"{figures.load(who)}/{figures.carry(who)}")
    return [
        Section(title="Vitals", rows=_vitals(state, who)),
        Section(title="Attacks", rows=attacks),
        Section(title="Skills and spells", rows=known),
        Section(title="Gear", rows=[*map(_item, who.items), load]),
    ]


def _order(state: State) -> Rows:
    """Those with a pass to come, in the order that they will act, and then the rest."""
    turns = fight.queue(state)
    living = {who.id: who for who in fight.combatants(state)}
    rows = []
    for id in dict.fromkeys([*(turn.who for turn in turns if turn.who in living), *living]):
        who = living[id]
        left = [str(turn.number) for turn in turns if turn.who == id]
        facts = [f"{_pool(who, 'hp')} HP", f"{figures.ap(who)} AP", *who.conditions]
        if penalty := figures.penalty(state, who):
            facts.append(f"-{penalty}%")
        passes = f"pass {'+'.join(left)} to come" if left else "done for the round"
        now = "; acts now" if who is fight.acting(state) else ""
        rows.append((who.name, f"{', '.join(facts)}; {passes}{now}"))
    for who in death.awaited(state):
        rows.append((who.name, f"dead; respawns in round {who.notes.get('due')}"))
    return rows


def _odds(state: State, who: Character) -> Rows:
    rows = []
    for foe in state.standing("foe"):
        weapon = strike.usual_weapon(state, who, foe)
        to_hit = figures.to_hit(state, who, weapon, foe)
        chances = ", ".join(f"{n}% {outcome}" for outcome, n in rules.attack_odds(to_hit).items())
        rows.append((f"{weapon.name} at {foe.name}", chances))
    return rows


def status(state: State) -> list[Section]:
    sections = [Section(title="Time", rows=[("Clock", costs.clock(state.minutes))])]
    if number := fight.round_of(state):
        sections.append(Section(title=f"Round {number}", rows=_order(state)))
        if (who := fight.acting(state)) and who.is_player and who.status == "up":
            sections.append(Section(title=f"Odds for {who.name}", rows=_odds(state, who)))
    return sections
