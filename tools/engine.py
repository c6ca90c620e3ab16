"""Runs one call: (state, call, dice) -> events. This is the only door to the tools."""

from collections.abc import Mapping, Sequence

from gm_agent.tools import choices
from gm_agent.tools import events as ev
from gm_agent.tools.adventure import Adventure
from gm_agent.tools.dice import Dice
from gm_agent.tools.game import Game
from gm_agent.tools.refusal import Refused
from gm_agent.tools.slots import barred, start_tool
from gm_agent.tools.state import Character, State, SwitchValue
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Call
from gm_agent.tools.world import director, host, oracle, referee, scenes

CHOOSE = "choose"
CLARIFY = "clarify"


def new_state(game: Game, switches: Mapping[str, SwitchValue]) -> State:
    known = {switch.name: switch for switch in game.switches}
    chosen = {name: switch.values[0] for name, switch in known.items()}
    for name, value in switches.items():
        if name not in known:
            raise Refused(f"{game.title} has no switch {name!r}. It has: {_list(list(known))}.")
        values = {str(allowed).lower(): allowed for allowed in known[name].values}
        if str(value).lower() not in values:
            raise Refused(f"The switch {name} must be one of: {_list(list(values))}.")
        chosen[name] = values[str(value).lower()]
    return State(game=game.id, switches=chosen)


def _list(names: list[str]) -> str:
    return ", ".join(names) or "none"


def begin(
    game: Game, adventure: Adventure, state: State, party: Sequence[Character], dice: Dice
) -> Table:
    """The opening: the party arrives in the first scene."""
    table = Table(game, adventure, state.model_copy(deep=True), dice)
    for character in party:
        table.emit(ev.Joined(character=character))
    table.story(adventure.opening)
    scenes.enter(table, adventure.start)
    director.follow(table, party[0], since=0)
    return table


def resolve(game: Game, adventure: Adventure, state: State, call: Call, dice: Dice) -> Table:
    """The events and state after `call`. `state` is untouched, and so are `dice` if refused."""
    table = Table(game, adventure, state.model_copy(deep=True), dice)
    counter = dice.counter
    try:
        perform(table, call)
    except Refused:
        dice.counter = counter
        raise
    return table


def perform(table: Table, call: Call) -> None:
    """As `resolve`, but in place, for simulations and replays, which never go back."""
    state, since = table.state, len(table.events)
    if state.ending:
        raise Refused("This story has ended. Undo the last turn, or start a new game.")
    if oracle.is_free_roll(table.game, call):  # These take no time, so nothing follows.
        oracle.TOOLS[call.tool](table, call.args)
        return
    if run := host.TOOLS.get(call.tool) or referee.TOOLS.get(call.tool):
        _follow(table, run(table, call.args), since)
        return
    if call.actor not in state.characters or not table[call.actor].is_player:
        raise Refused(f"There is no player's character {call.actor!r} in this game.")
    actor = table[call.actor]
    if call.tool == CHOOSE:
        choices.answer(table, actor, call.args.get("picks", ""), call.args.get("words", ""))
    else:
        choices.withdraw(table, actor)
        if call.tool == CLARIFY:
            choices.clarify(table, actor, call.args.get("calls", ""))
        elif tool := table.game.tools.get(call.tool):
            start_tool(table, actor, tool, call.args)
            if tool.improvises:
                return
        else:
            legal = [t.name for t in table.game.tools.values() if not barred(table, actor, t)]
            raise Refused(f"There is no move {call.tool!r}. Try: {_list(legal)}.")
    _follow(table, actor, since)


def _follow(table: Table, actor: Character, since: int) -> None:
    referee.drop_spare_dice(table, since)
    director.follow(table, actor, since)
