"""What falls due between moves: foes press, fights end, the fallen wake, levels are gained."""

from gm_agent.tools import events as ev
from gm_agent.tools.dungeon_melee import (
    aims,
    conditions,
    control,
    damage,
    death,
    gear,
    rules,
    spells,
)
from gm_agent.tools.state import Character, Choice, Option
from gm_agent.tools.table import Table
from gm_agent.tools.world import gm, scenes

HOURS_UNCONSCIOUS = 4
_DAWDLING = ("pause", "talk", "take", "give", "equip", "unequip", "tend", "drink_potion")


def settle(table: Table) -> None:
    for step in (_honor_hp, _press, aims.lapse, _end_fight, _defeat, _offer_level):
        if not (table.state.pending or table.state.ending):
            step(table)


def _honor_hp(table: Table) -> None:
    """Bring status and maximum HP into line with a sheet that the host has edited."""
    for who in list(table.state.characters.values()):
        if not who.is_player:
            damage.fell(table, who)
            continue
        _fit_max_hp(table, who)
        if who.status == "up" and who.tracks["hp"].value == 0:
            death.last_breath(table, who)
        elif conditions.OUT not in who.conditions:
            damage.rouse(table, who)


def _fit_max_hp(table: Table, who: Character) -> None:
    hp, most = who.tracks["hp"], rules.max_hp(who.kind, who.stats["con"])
    if hp.max != most:
        gained = max(0, most - (hp.max or 0)) if hp.value else 0
        value = min(most, hp.value + gained)
        table.emit(ev.TrackSet(who=who.id, track="hp", value=value, max=most))


def _press(table: Table) -> None:
    """Ignoring a fight earns one warning, and then a blow."""
    attempt = _unanswered(table)
    if attempt is None or table[attempt.actor].status != "up":
        return
    actor = table[attempt.actor]
    foes = [foe for foe in control.fighting(table) if conditions.PINNED not in foe.conditions]
    if not foes or attempt.move not in _DAWDLING or conditions.INVISIBLE in actor.conditions:
        table.note("warned", None, actor)
    elif actor.notes.get("warned"):
        table.note("warned", None, actor)
        table.tell(f"{foes[0].name} takes the opening.", "ignoring-a-fight")
        damage.strike(table, foes[0], actor)
    else:
        table.note("warned", True, actor)
        table.tell(f"{foes[0].name} closes in on {actor.name}.", "ignoring-a-fight")


def _unanswered(table: Table) -> ev.Resolved | None:
    """The latest attempt, unless `_press` has already seen to it."""
    for event in reversed(table.events):
        if isinstance(event, ev.ChoiceMade) or (event.kind == "noted" and event.key == "warned"):
            break
        if isinstance(event, ev.Resolved) and table[event.actor].is_player:
            return event
    return None


def _end_fight(table: Table) -> None:
    state = table.state
    for who in state.characters.values():
        if who.place not in (None, state.scene.id) and who.notes:
            control.reset(table, who)
    for who in state.party:
        if who.notes.get("guarding") not in (None, state.scene.id):
            _lower_guard(table, who)
    if control.fighting(table):
        table.note("fight", True)
        return
    fought = state.notes.get("fight")
    table.note("fight", None)
    for who in state.party:
        if fought:
            _lower_guard(table, who)
            conditions.clear(table, who, conditions.BLESSED)
            conditions.clear(table, who, conditions.ENCHANTED)
            conditions.clear(table, who, conditions.REELING, f"{who.name}'s head clears.")
        damage.rouse(table, who)
        _pick_up(table, who)


def _lower_guard(table: Table, who: Character) -> None:
    if who.tracks["guard"].value:
        table.emit(ev.TrackSet(who=who.id, track="guard", value=0))
    table.note("ward", None, who)
    table.note("guarding", None, who)


def _pick_up(table: Table, who: Character) -> None:
    for thing in table.state.scene.things:
        key, item = f"dropped:{thing.id}", gear.item(thing.id, thing.loose)
        if item and thing.loose and who.notes.get(key) and who.status == "up":
            table.note(key, None, who)
            scenes.pick_up(table, thing.id)
            table.give(who, item, f"{who.name} picks the {item.name} back up.")
            gear.ready(table, who, item.id)


def between_adventures(table: Table, who: Character) -> None:
    if who.status == "down" and who.tracks["hp"].value == 0:
        table.emit(ev.TrackSet(who=who.id, track="hp", value=1))
    damage.rouse(table, who)
    _lower_guard(table, who)
    _pick_up(table, who)
    spells.prepare(table, who)
    for passing in (conditions.BLEEDING, conditions.REELING):
        conditions.clear(table, who, passing)
    for key in [key for key in who.notes if key.startswith(("dropped:", "warned", "wounds_owed"))]:
        table.note(key, None, who)


def _defeat(table: Table) -> None:
    """With nobody standing, the story ends, or goes on some hours later and a step back."""
    state = table.state
    if state.standing("party"):
        return
    if not (living := [who for who in state.party if who.status == "down"]):
        text = "Nobody is left to carry on. The end: Death's Gate."
        table.emit(ev.Ended(ending="Death's Gate", text=text))
        return
    table.emit(ev.TimePassed(minutes=HOURS_UNCONSCIOUS * 60))
    back = state.notes.get("came_from")
    if state.standing("foe") and isinstance(back, str) and back != state.scene.id:
        table.tell("Left for dead, the party crawls away. Hours pass.", "left-for-dead")
        table.note("came_from", state.scene.id)
        scenes.enter(table, back)
    else:
        table.tell("Hours pass in darkness.", "left-for-dead")
        for foe in control.fighting(table):
            table.note("fighting", None, foe)
    for who in living:
        if who.tracks["hp"].value == 0:
            damage.heal(table, who, 1, "left-for-dead")
        damage.rouse(table, who)
    _end_fight(table)
    gm.advance_clock(table, living[0])
    if not (state.standing("party") or state.pending or state.ending):
        _defeat(table)


def _offer_level(table: Table) -> None:
    if table.state.standing("foe"):
        return
    for who in table.state.standing("party"):
        level = who.tracks["level"].value
        options = [
            Option(id=stat, label=f"{stat.upper()} {score} → {score + 1}", words=[stat, name])
            for stat, name in rules.STAT_NAMES.items()
            if (score := who.stats[stat]) < rules.MAX_SCORE
        ]
        if options and who.tracks["xp"].value >= rules.level_cost(level):
            prompt = f"{who.name} has earned level {level + 1}. Which score goes up?"
            table.offer(
                Choice(kind="level", who=who.id, prompt=prompt, options=options), "level-up"
            )


def answer_level(table: Table, choice: Choice, picks: list[str]) -> None:
    who, stat = table[choice.who], picks[0]
    level, score = who.tracks["level"].value, min(rules.MAX_SCORE, who.stats[stat] + 1)
    table.adjust(who, "xp", -min(who.tracks["xp"].value, rules.level_cost(level)))
    table.adjust(who, "level", 1, f"{who.name} reaches level {level + 1}.", "level-up")
    text = f"{who.name}'s {stat.upper()} rises to {score}."
    table.emit(ev.StatSet(who=who.id, stat=stat, value=score, text=text))
    _fit_max_hp(table, who)
