"""Rolls that are not attacks: risky tasks, hiding, talking someone round, and running."""

from collections.abc import Sequence
from dataclasses import replace

from gm_agent.tools import events as ev
from gm_agent.tools import options
from gm_agent.tools.names import listed
from gm_agent.tools.nexus import costs, death, fight, figures, growth, rules
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, Option
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Args, Slot, Tool
from gm_agent.tools.world import actions, gm, scenes

NARROW = 10
"""A check passed on one of its highest ten faces comes with a snag."""
WALK = 15
MERCY = 1
_GO = next(tool for tool in actions.WORLD_TOOLS if tool.name == "go")


def roll_check(
    table: Table,
    who: Character,
    title: str,
    difficulty: str = "normal",
    bonuses: Sequence[tuple[str, int]] = (),
    rule: str = "check",
) -> ev.Result:
    base = [("check", rules.CHECK_BASE), (difficulty, rules.DIFFICULTY[difficulty])]
    parts = figures.modifiers([*base, *bonuses])
    target = sum(part.amount for part in parts)
    faces = rules.check_odds(target)
    roll = table.roll(
        who,
        title,
        "1d100",
        read=lambda roll: "success" if roll <= target else "failure",
        target=target,
        target_parts=parts,
        odds={"success": faces / 100, "failure": (100 - faces) / 100},
        rule=rule,
    ).total
    if roll > target:
        return "failure"
    return "partial" if roll > target - NARROW and not fight.round_of(table.state) else "success"


def _report(
    table: Table, actor: Character, move: str, target: str | None, result: ev.Result, text: str
) -> None:
    table.emit(ev.Resolved(actor=actor.id, move=move, target=target, result=result, text=text))
    # In a fight, the lost pass is cost enough.
    if result == "failure" and not fight.round_of(table.state):
        gm.make_move(table, actor)
    elif result == "partial":
        gm.snag(table, actor)


def _written_difficulty(table: Table, actor: Character, args: Args) -> str | None:
    """An adventure fixes a task's difficulty with a flag such as `hard:gate`. The last wins."""
    marks = {f"{difficulty}:{args.get('target')}": difficulty for difficulty in rules.DIFFICULTY}
    return next((marks[flag] for flag in reversed(table.state.flags) if flag in marks), None)


def _tasks(table: Table, actor: Character) -> list[Option]:
    found = [*actions.in_sight(table, actor), *options.things(table.state.scene.exits)]
    return list({option.id: option for option in reversed(found)}.values())[::-1]


def check(table: Table, actor: Character, args: Args, mp: int = 0) -> None:
    costs.pay(table, actor, mp=mp)
    difficulty = _written_difficulty(table, actor, args) or args.get("difficulty", "normal")
    result = roll_check(table, actor, "Check", difficulty)
    said = {
        "success": "succeeds",
        "partial": "succeeds, but only just",
        "failure": "tries and fails",
    }
    _report(table, actor, "check", args.get("target"), result, f"{actor.name} {said[result]}.")
    if result != "failure" and fight.round_of(table.state):
        _throw_off(table, actor, args)


def _throw_off(table: Table, actor: Character, args: Args) -> None:
    """A stunt costs a foe their next pass, and opens the way."""
    foes = {foe.id: foe for foe in table.state.standing("foe")}
    foe = foes.get(args.get("target", "")) or foes.get(
        options.likely_target(table, actor, {}) or ""
    )
    turns = fight.queue(table.state)
    if foe and (lost := next((turn for turn in turns if turn.who == foe.id), None)):
        fight.set_queue(table, [turn for turn in turns if turn != lost])
        table.tell(f"{foe.name} is thrown off, and loses a pass.", "check")
    scenes.win_an_opening(table)


def hide(table: Table, actor: Character, args: Args) -> None:
    costs.pay(table, actor)
    bulk = ("Juggernaut", rules.JUGGERNAUT_HIDE if figures.in_juggernaut(actor) else 0)
    bonuses = [*figures.skill_parts(actor, "hide"), bulk]
    result = roll_check(table, actor, "Hide", bonuses=bonuses, rule="hiding")
    if result == "failure":
        _report(table, actor, "hide", None, result, f"{actor.name} fails to get out of sight.")
        return
    table.emit(ev.ConditionSet(who=actor.id, condition=figures.HIDDEN))
    _report(table, actor, "hide", None, result, f"{actor.name} slips out of sight.")


def _already_hidden(table: Table, actor: Character) -> str | None:
    if figures.HIDDEN in actor.conditions:
        return f"{actor.name} is hidden already, and can strike or slip away."
    return None


def persuade(table: Table, actor: Character, args: Args) -> None:
    who = table[args["target"]]
    if who.notes.get("heedless"):
        raise Refused(f"{who.name} is past reasoning with. Fight, hide or run.")
    hostile = who.side == "foe"
    beaten = figures.hp(who) * 2 <= figures.max_hp(who)
    usual = "hard" if hostile and not beaten else "normal"
    difficulty = _written_difficulty(table, actor, args) or usual
    if hostile:
        plea = f"{difficulty}:{beaten}:{fight.round_of(table.state)}"
        if who.notes.get("heard") == plea:
            raise Refused(f"{who.name} has heard enough, and will not listen again this round.")
        table.note("heard", plea, who)
    costs.pay(table, actor)
    death.unhide(table, actor)
    result = roll_check(table, actor, "Persuade", difficulty, rule="talking-down")
    if result == "failure":
        _report(table, actor, "persuade", who.id, result, f"{who.name} is not moved.")
        return
    text = f"{who.name} stops fighting." if hostile else f"{actor.name} wins {who.name} over."
    if who.side != "ally":
        is_cowed = hostile or who.attitude == "wary"
        scenes.set_side(table, who, "neutral", "wary" if is_cowed else "willing")
    _report(table, actor, "persuade", who.id, result, text)
    if hostile and not who.notes.get("wronged"):
        growth.shift_morality(table, actor, MERCY)


def _way_out(table: Table, actor: Character, args: Args) -> str | None:
    """Back the way they came, or else the first way that is open."""
    state = table.state
    shut = scenes.shut(table.adventure, state)
    ways = [way.id for way in state.scene.exits if way.id not in shut]
    back = state.notes.get("came_from")
    return str(back) if back in ways else next(iter(ways), None)


def go(table: Table, actor: Character, args: Args) -> None:
    """With foes about, leaving is a roll, unless there is an opening or the leader is hidden."""
    state, to = table.state, args["exit"]
    if reason := scenes.shut(table.adventure, state).get(to):
        raise Refused(reason)
    if not state.standing("foe"):
        costs.catch_breath(table, actor)
    costs.pay(table, actor)
    foes = state.standing("foe")
    if scenes.in_the_way(table) and figures.HIDDEN not in actor.conditions:
        difficulty = "normal" if to in state.places else "hard"
        bonuses = figures.skill_parts(actor, "flee")
        if roll_check(table, actor, "Flee", difficulty, bonuses, "fleeing") == "failure":
            text = f"{actor.name} tries to break away, but {foes[0].name} bars the way."
            _report(table, actor, "flee", to, "failure", text)
            return
    for who in state.party:
        death.unhide(table, who)
    costs.pass_time(table, WALK)
    if not foes:
        actions.go(table, actor, args)
        return
    text = f"{actor.name} gets away from {listed([foe.name for foe in foes])}."
    _report(table, actor, "flee", to, "success", text)
    for foe in (foe for foe in foes if foe.notes.get("hunts")):
        trail = f"{foe.name} is on the party's trail."
        table.open_thread(trail, f"{foe.name} has followed the trail, and catches up.", foe)
    table.note("came_from", state.scene.id)
    scenes.enter(table, to)


def _nothing_to_flee(table: Table, actor: Character) -> str | None:
    return None if table.state.scene.exits else "There is no way out of here. Fight, hide or talk."


TOOLS = (
    Tool(
        "check",
        "Check",
        "try something risky that is not an attack: climb, force, mend, swim, steal",
        check,
        (
            Slot("target", "On what?", _tasks, required=False),
            Slot(
                "difficulty",
                "How hard is it?",
                options.fixed({name: f"{name} task" for name in ("normal", "easy", "hard")}),
                required=False,
                settled=_written_difficulty,
            ),
        ),
        rule="check",
    ),
    Tool("hide", "Hide", "hide, sneak or take cover", hide, rule="hiding", barred=_already_hidden),
    Tool(
        "persuade",
        "Persuade",
        "talk someone down or round, by plea, bargain, lie or threat",
        persuade,
        (Slot("target", "Whom?", options.npcs, default=options.likely_target),),
        rule="talking-down",
    ),
    Tool(
        "flee",
        "Flee",
        "run from a fight",
        go,
        (replace(_GO.slots[0], default=_way_out),),
        rule="fleeing",
        barred=_nothing_to_flee,
    ),
    replace(_GO, run=go),
)
