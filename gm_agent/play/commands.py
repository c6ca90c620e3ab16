"""Slash commands. They are read here, so that they work the same in every shell."""

from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches

from gm_agent.base.text import words
from gm_agent.journal import branching, memory
from gm_agent.journal.records import Aside
from gm_agent.play import controls, prompts, turns, views
from gm_agent.play.line import Line
from gm_agent.tools.tool import Call
from gm_agent.tools.world.hints import hints


@dataclass(frozen=True)
class Command:
    run: Callable[[Line, str], views.Turn]
    takes: str
    about: str
    after_the_end: bool = False


def run(line: Line) -> views.Turn:
    name, rest = parts(line.said)
    if not (command := COMMANDS.get(name)):
        near = get_close_matches(name, COMMANDS, 1)
        hint = f"Did you mean /{near[0]}?" if near else "/help lists them."
        return line.reply(f"There is no command /{name[:30]}. {hint}", "refusal")
    if not rest and command.takes[:1].isupper():
        return line.reply(f"Type it as: /{name} {command.takes}", "refusal")
    return command.run(line, rest)


def is_unhurried(said: str) -> bool:
    """Whether it changes nothing in the game, and so need not wait for a slow turn."""
    quick = ("help", "sheet", "hint", "recap", "recall", "moves", "ooc", "ask")
    return said.startswith("/") and parts(said)[0] in quick


def parts(said: str) -> tuple[str, str]:
    name, _, rest = " ".join(said.removeprefix("/").split()).partition(" ")
    return name.lower(), rest


def _help(line: Line, _: str) -> views.Turn:
    rows = (f"/{name} {c.takes}".strip() + f": {c.about}" for name, c in COMMANDS.items())
    intro = (
        "Say what you do, or ask about the rules. Answer a choice by number (1 1 3) or in words."
    )
    return line.reply("\n".join((intro, *rows)))


def _sheet(line: Line, _: str) -> views.Turn:
    state = line.journal.state
    who = state.characters[line.actor]
    sections = [*line.game.sheet(state, who), *line.game.status(state)]
    return line.reply(f"{who.name}\n{prompts.sheet(sections)}")


def _moves(line: Line, _: str) -> views.Turn:
    moves = views.moves(line.table(), line.actor)
    return line.reply("\n".join(f"{m.name}: {m.description}" for m in moves if not m.barred))


def _hint(line: Line, _: str) -> views.Turn:
    table = line.table()
    found = hints(table, table[line.actor]) or ["The story has ended: /undo, or /end the game."]
    return line.reply("\n".join(found))


def _recall(line: Line, rest: str) -> views.Turn:
    return line.reply(memory.quoted(line.runtime, line.journal, rest) or "Nothing comes to mind.")


def _named_move(line: Line, rest: str) -> tuple[str, str] | None:
    """The tool that `rest` starts with, by name or by title, and the words after it."""
    said, found = words(rest), []
    for tool in line.game.tools.values():
        titles = [] if tool.improvises else [tool.name, *tool.title.split(" or ")]
        names = [name for name in map(words, titles) if said[: len(name)] == name]
        found += [(len(name), tool.name) for name in names]
    if not found:
        return None
    size, name = max(found)
    return name, " ".join(rest.replace("_", " ").split()[size:])


def _no_such_move(line: Line) -> views.Turn:
    names = ", ".join(move.name for move in views.moves(line.table(), line.actor))
    return line.reply(f"Name one of these moves: {names}.", "refusal")


def _move(line: Line, rest: str) -> views.Turn:
    if not (named := _named_move(line, rest)):
        return _no_such_move(line)
    return turns.play_as(line, *named)


def _wrong(line: Line, rest: str) -> views.Turn:
    named = _named_move(line, rest)
    return controls.correct(line, *named) if named else _no_such_move(line)


def _edit(line: Line, rest: str) -> views.Turn:
    line.require_host()
    *who, field, value = ["", *rest.split()]
    args = {
        "who": "-".join(filter(None, who)).lower() or line.actor,
        "field": field,
        "value": value,
    }
    return turns.act(line, Call(tool="host_edit", args=args))


def _branch(line: Line, rest: str) -> views.Turn:
    line.require_host()
    if rest and not (rest.isascii() and rest.isdigit() and len(rest) < 9):
        return line.reply("Type it as: /branch 12, where 12 is a turn.", "refusal")
    branch = branching.branch(line.runtime.store, line.journal, int(rest) if rest else None)
    return line.reply(f"The game {branch.id} goes on from turn {branch.head.turn}, with new dice.")


def _topics(name: str) -> Callable[[Line, str], views.Turn]:
    def agree(line: Line, rest: str) -> views.Turn:
        return controls.agree(line, name, [t.strip() for t in rest.split(",") if t.strip()])

    return agree


def _chat(line: Line, rest: str) -> views.Turn:
    return line.record(Aside(kind="chat", actor=line.actor, said=line.said, text=rest))


COMMANDS = {
    "help": Command(_help, "", "this list", True),
    "sheet": Command(_sheet, "", "your character", True),
    "hint": Command(_hint, "", "a few things to try"),
    "recap": Command(
        lambda line, _: line.reply(prompts.recap(line.journal)), "", "the story so far", True
    ),
    "recall": Command(_recall, "WORDS", "what has been said or done about something", True),
    "moves": Command(_moves, "", "the moves that you can make now"),
    "move": Command(_move, "MOVE [what you do]", "name the move yourself"),
    "ask": Command(turns.ask, "QUESTION", "ask about the rules, or your odds", True),
    "ooc": Command(_chat, "TEXT", "talk to the table, out of character", True),
    "retell": Command(lambda line, _: controls.retell(line), "", "new prose, same dice"),
    "x": Command(controls.x_card, "[subject]", "the X-card: strike the last passage, anonymously"),
    "undo": Command(lambda line, _: controls.undo(line), "", "take back the last action (host)"),
    "wrong": Command(_wrong, "MOVE [what you did]", "correct a misread move, same dice (host)"),
    "edit": Command(
        _edit, "FIELD VALUE", "set a stat, track or item; a name may come first (host)"
    ),
    "branch": Command(_branch, "[turn]", "copy the game up to a turn (host)", True),
    "tone": Command(
        lambda line, to: controls.agree(line, "tone", to), "[words]", "set the tone (host)"
    ),
    "length": Command(
        lambda line, to: controls.agree(line, "length", to.lower()),
        "LENGTH",
        "short, normal or long narration (host)",
    ),
    "lines": Command(_topics("lines"), "[a, b]", "subjects that are not in this game (host)"),
    "veils": Command(_topics("veils"), "[a, b]", "subjects that are never described (host)"),
    "end": Command(
        lambda line, _: controls.close(line),
        "",
        "end the game for good, and publish its seed (host)",
    ),
}
