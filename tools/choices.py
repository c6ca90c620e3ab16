"""Choices that a player owes: checking an answer, and carrying it out."""

from collections import Counter
from collections.abc import Sequence

from pydantic import TypeAdapter, ValidationError

from gm_agent.tools import events as ev
from gm_agent.tools.refusal import Refused
from gm_agent.tools.slots import continue_tool, start_tool
from gm_agent.tools.state import Character, Choice, Option
from gm_agent.tools.table import CANCEL, Table
from gm_agent.tools.tool import MAX_TEXT, Args, Call, Tool

CALLS = TypeAdapter(list[Call])
_ARGS = TypeAdapter(Args)


def check_picks(choice: Choice, picks: Sequence[str]) -> None:
    """Refuse a list of option ids that does not answer `choice`."""
    options = {option.id: option for option in choice.options}
    for pick, times in Counter(picks).items():
        if not (option := options.get(pick)):
            raise Refused(f"{pick[:60]!r} is not one of the options: {', '.join(options)}.")
        if option.refusal:
            raise Refused(option.refusal)
        if times > option.limit:
            most = "once" if option.limit == 1 else f"{option.limit} times"
            raise Refused(f"“{option.label}” can be picked only {most}.")
    if not choice.min <= len(picks) <= choice.max:
        span = str(choice.max) if choice.min == choice.max else f"{choice.min} to {choice.max}"
        raise Refused(f"Pick {span}, not {len(picks)}.")


def picks_by_number(choice: Choice, numbers: str) -> list[str]:
    """Option ids from numbers that count from 1, such as "1 1 3"."""
    ids = {str(number): option.id for number, option in enumerate(choice.options, 1)}
    picks = numbers.replace(",", " ").split()
    if wrong := [pick for pick in picks if pick not in ids]:
        raise Refused(f"There is no option {wrong[0][:20]}. They run from 1 to {len(ids)}.")
    return [ids[pick] for pick in picks]


def answer(table: Table, actor: Character, numbers: str, words: str = "") -> None:
    """`words` are the player's own, for an option that they describe. They have no effect."""
    if not (choice := table.state.pending):
        raise Refused("There is nothing to choose right now.")
    if choice.who != actor.id:
        raise Refused(f"That choice is for {table[choice.who].name}.")
    picks = picks_by_number(choice, numbers)
    check_picks(choice, picks)
    table.emit(ev.ChoiceMade(picks=picks))
    ours = {"resume": _resume, "clarify": _clarified}
    if choice.kind not in ours:
        if words:
            described = choice.data | {"words": " ".join(words[:MAX_TEXT].split())}
            choice = choice.model_copy(update={"data": described})
        table.game.resolvers[choice.kind](table, choice, picks)
    elif picks == [CANCEL.id]:
        table.tell(f"{actor.name} holds off.")
    else:
        ours[choice.kind](table, choice, picks[0])


def withdraw(table: Table, actor: Character) -> None:
    """Clear the way for a new action, or refuse it because a choice is owed."""
    while choice := table.state.pending:
        # A question about what someone meant holds up nobody else.
        only_asks = choice.kind in ("clarify", "resume")
        if not choice.optional or (choice.who != actor.id and not only_asks):
            raise Refused(f"{table[choice.who].name} must choose first. {choice.prompt}")
        table.emit(ev.ChoiceMade(picks=None))


def clarify(table: Table, actor: Character, calls: str) -> None:
    """Offer the likeliest few readings of a player's words."""
    try:
        readings = CALLS.validate_json(calls)
        tools = [table.game.tools[reading.tool] for reading in readings]
    except (ValidationError, KeyError):
        raise Refused("Those are not moves of this game.") from None
    options = [
        Option(id=str(number), label=_reading(table, actor, tool, call), words=[tool.title])
        for number, (tool, call) in enumerate(zip(tools, readings, strict=True))
    ]
    table.offer(
        Choice(
            kind="clarify",
            who=actor.id,
            prompt="Which do you mean?" if options[1:] else "Is this what you mean?",
            options=[*options, CANCEL],
            optional=True,
            data={"calls": calls},
        )
    )


def _reading(table: Table, actor: Character, tool: Tool, call: Call) -> str:
    """The move, and whom or what it is aimed at."""
    aimed = [
        option.label
        for slot in tool.slots
        if slot.options and slot.name in ("target", "subject", "exit", "thing", "item")
        for option in slot.options(table, actor)
        if option.id == call.args.get(slot.name)
    ]
    return " → ".join([tool.title, *aimed]) + f": {tool.description}"


def reading_picked(choice: Choice, numbers: str) -> Call | None:
    """The call that an answer picks, if the choice is between readings of a line."""
    if choice.kind != "clarify":
        return None
    readings = CALLS.validate_json(str(choice.data["calls"]))
    return {str(number): call for number, call in enumerate(readings, 1)}.get(numbers)


def _clarified(table: Table, choice: Choice, pick: str) -> None:
    call = CALLS.validate_json(str(choice.data["calls"]))[int(pick)]
    start_tool(table, table[choice.who], table.game.tools[call.tool], call.args)


def _resume(table: Table, choice: Choice, pick: str) -> None:
    args = _ARGS.validate_python(choice.data["args"]) | {str(choice.data["slot"]): pick}
    tool = table.game.tools[str(choice.data["tool"])]
    continue_tool(table, table[str(choice.data["actor"])], tool, args)
