"""The referee's commands: a person runs the game, and the engine keeps the books."""

import re
from collections.abc import Callable, Sequence

from gm_agent.base.errors import Forbidden
from gm_agent.base.text import words
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.journal.records import Aside, Narrated
from gm_agent.play import screen, telling, turn, views
from gm_agent.play.exchange import Exchange, Watcher
from gm_agent.tools.refusal import Refused
from gm_agent.tools.tool import Call
from gm_agent.tools.world import referee

Run = Callable[[Exchange, str], views.Turn]
_DRAFT = "/draft"


def _do(exchange: Exchange, tool: str, **args: str) -> views.Turn:
    """A turn that is nobody's: it has no actor, and shows none of the command's words."""
    draft = Draft(exchange.table(), "", "")
    dice_from = draft.table.dice.counter
    draft.run(Call(tool=f"referee_{tool}", args=args))
    return turn.narrate(exchange, turn.commit(exchange, draft, "", dice_from, ()))


def _begins_with(rest: str, names: Sequence[tuple[str, str]]) -> tuple[str, str] | None:
    """The id whose name takes up most of the start of `rest`, and what follows the name."""
    typed = rest.split()
    for size in range(min(len(typed), 8), 0, -1):
        start = words(" ".join(typed[:size]).replace("_", " "))
        ids = {id for id, name in names if words(name.replace("_", " ")) == start}
        if start and len(ids) == 1:
            return ids.pop(), " ".join(typed[size:])
    return None


def _who(exchange: Exchange, rest: str) -> tuple[str, str]:
    here = exchange.journal.state.present
    whole = [(who.id, name) for who in here for name in (who.id, who.name)]
    parts = [(who.id, word) for who in here for word in who.name.split()]
    if not (found := _begins_with(rest, whole) or _begins_with(rest, parts)):
        raise Refused(f"Name one of: {', '.join(who.name for who in here)}.")
    return found


def _add(exchange: Exchange, rest: str) -> views.Turn:
    first, _, after = rest.partition(" ")
    side, rest = (first.lower(), after) if first.lower() in referee.SIDES else ("foe", rest)
    people = []
    for group in rest.split(","):
        count, kind, name = re.findall(r"^\s*(?:([0-9]{1,3}) )?(\S*)\s*(.*)", group)[0]
        people += [f"{kind.lower()} {name}"] * int(count or 1)
    return _do(exchange, "add", side=side, people="\n".join(people))


def _scene(exchange: Exchange, _: str) -> views.Turn:
    title, _, text = _as_typed(exchange).partition(":")
    return _do(exchange, "scene", title=title, text=text)


def _as(exchange: Exchange, rest: str) -> views.Turn:
    who, text = _who(exchange, rest)
    return _do(exchange, "say", who=who, text=text)


def _npc(exchange: Exchange, rest: str) -> views.Turn:
    who, order = _who(exchange, rest)
    deed, _, target = order.lower().partition(" ")
    if deed == "attack":
        return _do(exchange, "attack", who=who, target=_who(exchange, target)[0])
    if deed in ("wait", "auto"):
        return _do(exchange, deed, who=who)
    if deed in (*referee.SIDES, "gone"):
        return _do(exchange, "side", who=who, side=deed)
    raise Refused("An NPC may: attack NAME, wait, auto, or become foe, neutral, ally or gone.")


def _npcs(exchange: Exchange, rest: str) -> views.Turn:
    if rest.lower() not in ("engine", "referee"):
        raise Refused("Type it as: /npcs engine, or /npcs referee.")
    return _do(exchange, "npcs", to=rest.lower())


def _harm(exchange: Exchange, rest: str) -> views.Turn:
    named, _, severity = rest.rpartition(" ")
    return _do(exchange, "harm", who=_who(exchange, named)[0], severity=severity)


def _call(exchange: Exchange, rest: str) -> views.Turn:
    who, rest = _who(exchange, rest)
    moves = screen.rolled_moves(exchange.game)
    if not (found := _begins_with(rest, [*moves, *((name, name) for name, _ in moves)])):
        raise Refused(f"Name one of these moves: {', '.join(name for name, _ in moves)}.")
    return _do(exchange, "call", **{"who": who, "move": found[0], "for": found[1]})


def _dice(exchange: Exchange, rest: str) -> views.Turn:
    who, faces = _who(exchange, rest)
    return _do(exchange, "dice", who=who, faces=faces)


def _secrets(exchange: Exchange, _: str) -> views.Turn:
    sections = screen.behind(exchange.journal, exchange.game).secrets
    parts = ("\n".join([each.title, *map(": ".join, each.rows)]) for each in sections)
    return exchange.reply("\n\n".join(parts) or "This story has no secrets left.")


def _draft(exchange: Exchange, _: str) -> views.Turn:
    """The model's telling of the last turn, for the referee alone."""
    journal = exchange.journal
    if journal.head.tip in journal.strikes:
        raise Refused("That passage stays struck out.")
    exchange.use_model, exchange.watcher = True, Watcher()
    told = telling.told(exchange, journal.played(journal.head.tip), ())
    exchange.tokens = told.tokens
    exchange.record(Aside(kind="notice", said=_DRAFT, text=told.narration, private=True))
    draft = exchange.reply(views.post(journal, told).narration)
    if exchange.failure:
        draft.warning = f"{exchange.failure} This is the engine's own statement."
    return draft


def _approve(exchange: Exchange, _: str) -> views.Turn:
    journal = exchange.journal
    since = journal.entries(journal.head.tip)
    drafts = [e for e in since if isinstance(e, Aside) and e.private and e.said == _DRAFT]
    if not drafts or drafts[-1].seq in journal.strikes:
        raise Refused("There is no draft of this turn. /draft makes one.")
    return _tell(exchange, drafts[-1].text)


def _tell(exchange: Exchange, text: str) -> views.Turn:
    return exchange.record(Narrated(about=exchange.journal.head.tip, narration=text))


def _as_typed(exchange: Exchange) -> str:
    """What follows the command, with its paragraphs."""
    return exchange.said.removeprefix("/").split(maxsplit=1)[1]


def _referee_s(run: Run) -> Run:
    def checked(exchange: Exchange, rest: str) -> views.Turn:
        if not exchange.journal.setup.referee:
            return exchange.reply("This game has no referee. Start one that has.", "refusal")
        if not exchange.host:
            raise Forbidden("Only the referee can do that. Ask them.")
        exchange.actor = ""
        try:
            return run(exchange, rest)
        except Refused as refusal:
            return exchange.reply(str(refusal), "refusal")

    return checked


_COMMANDS: dict[str, tuple[Run, str, str]] = {
    "scene": (_scene, "TITLE[: description]", "take the party to a place, new or known"),
    "add": (_add, "KIND [name], …", "add foes; a count, or neutral or ally, may come first"),
    "say": (lambda e, _: _do(e, "say", text=_as_typed(e)), "TEXT", "tell the table something"),
    "as": (_as, "NAME WORDS", "speak as an NPC"),
    "npc": (_npc, "NAME DEED", "attack NAME, wait, auto, foe, neutral, ally or gone"),
    "npcs": (_npcs, "WHO", "engine or referee: who takes the NPCs' passes"),
    "call": (_call, "NAME MOVE [why]", "call on a player for a roll"),
    "dice": (_dice, "NAME [d6 4 5]", "enter real dice for someone's next roll"),
    "harm": (_harm, "NAME 1-3", "hurt someone, from a knock to grievous"),
    "tick": (lambda e, _: _do(e, "tick"), "", "advance the adventure's clock"),
    "secrets": (_secrets, "", "what only you may know"),
    "tell": (lambda e, _: _tell(e, _as_typed(e)), "TEXT", "narrate the last turn your own way"),
    "draft": (_draft, "", "have the model draft that, for your eyes only"),
    "approve": (_approve, "", "show the table the draft"),
}
COMMANDS = {
    name: (_referee_s(run), takes, about) for name, (run, takes, about) in _COMMANDS.items()
}
