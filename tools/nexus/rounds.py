"""The turn order: rounds of up to three passes, run until a player has something to decide."""

from dataclasses import replace
from itertools import groupby

from gm_agent.tools import events as ev
from gm_agent.tools.names import listed
from gm_agent.tools.nexus import attack, costs, death, fight, figures, growth, npcs, rules, strike
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, Choice, Option
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Args, Tool
from gm_agent.tools.world import actions, referee

IDLE = 15
"""Minutes that a wait lasts, outside a fight."""
FREE = ("look", "talk", "impossible")
"""Tools that take no pass, and so may be used out of turn."""


def settle(table: Table) -> None:
    state = table.state
    _honour_edits(table)
    if fight.round_of(state) and state.notes.get("battlefield") != state.scene.id:
        _end_fight(table, won=False)
    if not fight.round_of(state):
        _revive(table)
    while state.standing("foe") and (state.standing("party") or death.awaited(state)):
        if not state.standing("party") and not state.notes.get("waiting"):
            _offer_return(table)
            return
        if not _step(table):
            return
    if fight.round_of(state):
        _end_fight(table, won=True)
        _revive(table)
    for who in state.standing("party"):
        growth.offer_path(table, who)


def _honour_edits(table: Table) -> None:
    """The host may have changed anyone's level or HP."""
    for who in table.state.present:
        if who.is_player:
            growth.fit_pools(table, who)
        if who.status == "up" and not figures.hp(who):
            death.die(table, who)


def _revive(table: Table) -> None:
    for who in death.awaited(table.state):
        death.respawn(table, who)


def _step(table: Table) -> bool:
    """Move the fight on by one pass. False when the pass is a player's, or the referee's."""
    state = table.state
    if not (who := fight.acting(state)):
        _next_round(table)
        return True
    if _is_due(table, who):
        table.note("waiting", None)
        death.respawn(table, who)
    if not any(who is other for other in fight.combatants(state)) or not costs.can_act(who):
        fight.end_pass(table, who)
    elif who.is_player:
        return attack.press_on(table, who)
    elif referee.acts_for_npcs(state):
        return False
    else:
        npcs.act(table, who)
    return True


def act_for(table: Table, who: Character, target: Character | None) -> None:
    _require_the_pass(table, who)
    if target:
        strike.strike(table, who, target, strike.best_weapon(table.state, who, target))
    else:
        npcs.act(table, who)


def pass_for(table: Table, who: Character) -> None:
    _require_the_pass(table, who)
    fight.end_pass(table, who)


def _require_the_pass(table: Table, who: Character) -> None:
    if not (acting := fight.acting(table.state)):
        raise Refused(f"There is no fight. Make {who.name} a foe, to start one.")
    if acting is not who:
        raise Refused(f"It is {acting.name}'s pass.")


def _is_due(table: Table, who: Character) -> bool:
    waiting = who.is_player and who.status == "dead"
    return waiting and table.count("due", who) <= fight.round_of(table.state)


def _next_round(table: Table) -> None:
    state = table.state
    living = fight.combatants(state)
    if number := fight.round_of(state):
        for who in (who for who in living if not costs.can_act(who)):
            table.adjust(who, "ap", 1, f"{who.name} is spent, and regains 1 AP.", "zero-ap")
    table.note("battlefield", state.scene.id)
    table.note("round", number + 1)
    aps = {who.id: figures.ap(who) for who in living}
    reference = rules.reference_ap(list(aps.values()))
    aps |= {w.id: death.ap_on_return(state, w) for w in death.awaited(state) if _is_due(table, w)}
    passes = {id: rules.passes(aps[id], reference) for id in _in_order(table, aps)}
    turns = [
        fight.Turn(count, id)
        for count in range(1, rules.MAX_PASSES + 1)
        for id in passes
        if passes[id] >= count
    ]
    fight.set_queue(table, turns)
    if not number:
        order = [f"{table[id].name} ({n} pass{'es' * (n != 1)})" for id, n in passes.items()]
        table.tell(f"A fight begins. In order of AP: {listed(order)}.", "initiative")


def _in_order(table: Table, aps: dict[str, int]) -> list[str]:
    """By AP, then by level, then by lot."""

    def rank(id: str) -> tuple[int, int]:
        return -aps[id], -figures.level(table[id])

    order = []
    for _, equals in groupby(sorted(aps, key=rank), key=rank):
        tied = list(equals)
        while len(tied) > 1:
            order.append(tied.pop(table.dice.roll(len(tied)) - 1))
        order += tied
    return order


def _end_fight(table: Table, *, won: bool) -> None:
    for key in ("round", "queue", "battlefield", "waiting"):
        table.note(key, None)
    for who in table.state.party:
        for key in ("returned", "pressing"):
            table.note(key, None, who)
    if won:
        table.note("victory", True)
        table.tell("The fight is over.")


def _offer_return(table: Table) -> None:
    """With everyone dead, the story holds its breath until a player lets the rounds run on."""
    fallen = death.awaited(table.state)
    if len(fallen) > 1:
        return
    option = Option(
        id="respawn", label=f"Wait for round {table.count('due', fallen[0])}, and respawn"
    )
    prompt = f"{fallen[0].name} is dead, for now."
    table.offer(
        Choice(kind="respawn", who=fallen[0].id, prompt=prompt, options=[option], optional=True),
        "party-wipe",
    )


def wait_it_out(table: Table, choice: Choice, picks: list[str]) -> None:
    table.note("waiting", True)


def veto(table: Table, actor: Character, tool: Tool) -> str | None:
    state = table.state
    if tool.name in FREE or tool.improvises:
        return None
    if actor.status == "dead" and state.standing("party"):
        return f"{actor.name} is dead, and returns in round {table.count('due', actor)}."
    if actor.status != "up":
        return None
    acting = fight.acting(state)
    if acting and acting is not actor:
        return f"It is {acting.name}'s pass. {actor.name} may look or talk meanwhile."
    return None


def _respawn(table: Table, actor: Character, args: Args) -> None:
    table.note("waiting", True)


def _is_alive(table: Table, actor: Character) -> str | None:
    return None if actor.status == "dead" else f"{actor.name} is not dead, so cannot respawn."


def _pause(table: Table, actor: Character, args: Args) -> None:
    if actor.status == "dead":
        _respawn(table, actor, args)
        return
    actions.tell_try(table, actor, args)
    text = ""
    if fight.round_of(table.state):
        fight.end_pass(table, actor)
        text = f"{actor.name} lets the pass go by."
    else:
        costs.pass_time(table, IDLE)
    table.emit(ev.Resolved(actor=actor.id, move="pause", result="success", text=text))


def _has_left(table: Table, actor: Character) -> str | None:
    return f"{actor.name} has left the story." if actor.status == "gone" else None


TOOLS = (
    Tool(
        "respawn",
        "Respawn",
        "come back from death",
        _respawn,
        rule="respawn",
        barred=_is_alive,
        while_down=True,
        rolls=False,
    ),
    replace(
        next(tool for tool in actions.WORLD_TOOLS if tool.name == "pause"),
        run=_pause,
        barred=_has_left,
        while_down=True,
    ),
)
