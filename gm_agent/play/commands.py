"""Slash commands. They are read here, so that they work the same in every shell."""

from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial

from gm_agent.base.text import words
from gm_agent.journal import branching, memory
from gm_agent.journal.records import Aside
from gm_agent.play import arrivals, controls, questions, refereeing, reminders, safety, turn, views
from gm_agent.play.backstory import Backstory
from gm_agent.play.exchange import Exchange
from gm_agent.play.hinting import Hints
from gm_agent.tools.tool import Call
from gm_agent.tools.world import oracle


@dataclass(frozen=True)
class Command:
    run: Callable[[Exchange, str], views.Turn]
    takes: str
    about: str
    after_the_end: bool = False


def run(exchange: Exchange) -> views.Turn:
    name, rest = split(exchange.said)
    if not (command := COMMANDS.get(name) or _REFEREE_S.get(name)):
        near = get_close_matches(name, COMMANDS, 1)
        hint = f"Did you mean /{near[0]}?" if near else "/help lists them."
        return exchange.reply(f"There is no command /{name[:30]}. {hint}", "refusal")
    if not rest and command.takes[:1].isupper():
        return exchange.reply(f"Type it as: /{name} {command.takes}", "refusal")
    return command.run(exchange, rest)


def is_unhurried(said: str) -> bool:
    """Whether it changes nothing in the game, and so need not wait for a slow turn."""
    quick = ("help", "sheet", "hint", "recap", "recall", "moves", "ooc", "ask")
    return said.startswith("/") and split(said)[0] in quick


def is_chat(said: str) -> bool:
    return said.startswith("/") and split(said)[0] == "ooc"


def split(said: str) -> tuple[str, str]:
    name, _, rest = " ".join(said.removeprefix("/").split()).partition(" ")
    return name.lower(), rest


def _help(exchange: Exchange, _: str) -> views.Turn:
    known = COMMANDS | _REFEREE_S if exchange.is_the_referee_s else COMMANDS
    rows = (f"/{name} {c.takes}".strip() + f": {c.about}" for name, c in known.items())
    intro = (
        "Say what you do, or ask about the rules. Answer a choice by number (1 1 3) or in words."
    )
    return exchange.reply("\n".join((intro, *rows)))


def _remind(exchange: Exchange, text: str) -> views.Turn:
    return exchange.reply(
        safety.passage(exchange.journal, text).strip() or "Nothing comes to mind."
    )


def _sheet(exchange: Exchange, _: str) -> views.Turn:
    state = exchange.journal.state
    who = state.characters[exchange.actor]
    sections = [*exchange.game.sheet(state, who), *exchange.game.status(state)]
    return exchange.reply(f"{who.name}\n{reminders.sheet(sections)}")


def _moves(exchange: Exchange, _: str) -> views.Turn:
    moves = views.moves(exchange.table(), exchange.actor)
    return exchange.reply("\n".join(f"{m.name}: {m.description}" for m in moves if not m.barred))


def _hint(exchange: Exchange, _: str) -> views.Turn:
    state = exchange.journal.state
    if state.ending:
        return exchange.reply("The story has ended: /undo, or /end the game.")
    found = Hints(exchange.table(), exchange.actor, exchange.parts.agent).offered()
    owed = state.pending and f"Answer the question first. {state.pending.prompt}"
    return _remind(exchange, "\n".join(found) or owed or "")


def _recall(exchange: Exchange, rest: str) -> views.Turn:
    known = Backstory(exchange.parts, exchange.journal).recalled(rest)
    quoted = memory.quoted(exchange.parts.vectors(), exchange.journal, rest)
    return _remind(exchange, f"{known}\n\n{quoted}")


def _named_move(exchange: Exchange, rest: str) -> tuple[str, str] | None:
    """The tool that `rest` starts with, by name or by title, and the words after it."""
    said, found = words(rest), []
    for tool in exchange.game.tools.values():
        titles = [] if tool.improvises else [tool.name, *tool.title.split(" or ")]
        names = [name for name in map(words, titles) if said[: len(name)] == name]
        found += [(len(name), tool.name) for name in names]
    if not found:
        return None
    size, name = max(found)
    return name, " ".join(rest.replace("_", " ").split()[size:])


def _no_such_move(exchange: Exchange) -> views.Turn:
    names = ", ".join(move.name for move in views.moves(exchange.table(), exchange.actor))
    return exchange.reply(f"Name one of these moves: {names}.", "refusal")


def _move(exchange: Exchange, rest: str) -> views.Turn:
    if not (named := _named_move(exchange, rest)):
        return _no_such_move(exchange)
    return turn.play(exchange, partial(turn.as_move, *named))


def _wrong(exchange: Exchange, rest: str) -> views.Turn:
    named = _named_move(exchange, rest)
    return arrivals.correct(exchange, *named) if named else _no_such_move(exchange)


def _edit(exchange: Exchange, rest: str) -> views.Turn:
    exchange.require_host()
    *who, field, value = ["", *rest.split()]
    args = {
        "who": "-".join(filter(None, who)).lower() or exchange.actor,
        "field": field,
        "value": value,
    }
    return turn.play(exchange, partial(turn.resolve, [Call(tool="host_edit", args=args)]))


def _oracle(exchange: Exchange, rest: str) -> views.Turn:
    odds = next((odds for odds in oracle.ODDS if rest.lower().startswith(f"{odds} ")), "")
    args = {"who": exchange.actor, "question": rest[len(odds) :], "odds": odds or "even"}
    return turn.play(exchange, partial(turn.resolve, [Call(tool="oracle", args=args)]))


def _roll(exchange: Exchange, rest: str) -> views.Turn:
    dice, _, purpose = rest.partition(" for ")
    args = {"who": exchange.actor, "dice": dice, "for": purpose}
    return turn.play(exchange, partial(turn.resolve, [Call(tool="roll_dice", args=args)]))


def _branch(exchange: Exchange, rest: str) -> views.Turn:
    exchange.require_host()
    if rest and not (rest.isascii() and rest.isdigit() and len(rest) < 9):
        return exchange.reply("Type it as: /branch 12, where 12 is a turn.", "refusal")
    branch = branching.branch(exchange.parts.store, exchange.journal, int(rest) if rest else None)
    return exchange.reply(
        f"The game {branch.id} goes on from turn {branch.head.turn}, with new dice."
    )


def _topics(name: str) -> Callable[[Exchange, str], views.Turn]:
    def agree(exchange: Exchange, rest: str) -> views.Turn:
        return controls.agree(exchange, name, [t.strip() for t in rest.split(",") if t.strip()])

    return agree


def _chat(exchange: Exchange, rest: str) -> views.Turn:
    actor = "" if exchange.is_the_referee_s else exchange.actor
    return exchange.record(Aside(kind="chat", actor=actor, said=exchange.said, text=rest))


_REFEREE_S = {name: Command(*each) for name, each in refereeing.COMMANDS.items()}
COMMANDS = {
    "help": Command(_help, "", "this list", True),
    "sheet": Command(_sheet, "", "your character", True),
    "hint": Command(_hint, "", "a few things to try"),
    "recap": Command(
        lambda exchange, _: exchange.reply(reminders.recap(exchange.journal)),
        "",
        "the story so far",
        True,
    ),
    "recall": Command(_recall, "WORDS", "what has been said or done about something", True),
    "moves": Command(_moves, "", "the moves that you can make now"),
    "move": Command(_move, "MOVE [what you do]", "name the move yourself"),
    "ask": Command(questions.ask, "QUESTION", "ask about the rules, or your odds", True),
    "oracle": Command(_oracle, "QUESTION", "yes or no, on the dice; (un)likely may come first"),
    "roll": Command(_roll, "DICE [for what]", "roll any dice, such as 2d6+1"),
    "ooc": Command(_chat, "TEXT", "talk to the table, out of character", True),
    "retell": Command(lambda exchange, _: controls.retell(exchange), "", "new prose, same dice"),
    "x": Command(controls.x_card, "[subject]", "the X-card: strike the last passage, anonymously"),
    "undo": Command(
        lambda exchange, _: arrivals.undo(exchange), "", "take back the last action (host)"
    ),
    "wrong": Command(_wrong, "MOVE [what you did]", "correct a misread move, same dice (host)"),
    "edit": Command(
        _edit, "FIELD VALUE", "set a stat, track or item; a name may come first (host)"
    ),
    "branch": Command(_branch, "[turn]", "copy the game up to a turn (host)", True),
    "tone": Command(
        lambda exchange, to: controls.agree(exchange, "tone", to), "[words]", "set the tone (host)"
    ),
    "length": Command(
        lambda exchange, to: controls.agree(exchange, "length", to.lower()),
        "LENGTH",
        "short, normal or long narration (host)",
    ),
    "lines": Command(_topics("lines"), "[a, b]", "subjects that are not in this game (host)"),
    "veils": Command(_topics("veils"), "[a, b]", "subjects that are never described (host)"),
    "end": Command(
        lambda exchange, _: controls.close(exchange),
        "",
        "end the game for good, and publish its seed (host)",
    ),
}
