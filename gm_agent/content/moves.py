"""Finds what in a game's written moves could never work."""

import re
from collections.abc import Collection, Sequence

from gm_agent.content.mistakes import Found, Loc, unknown, walk
from gm_agent.tools.engine import CHOOSE, CLARIFY
from gm_agent.tools.game import Game
from gm_agent.tools.pbta.spec import Bands, Effect, MoveSpec, Outcome, Pick
from gm_agent.tools.world import host

MIN_EXAMPLES = 3
MAX_MOVES = 40
_RESERVED = ("none", "question", "roll", CHOOSE, CLARIFY, *host.TOOLS)
_NO_TARGET = "This move has `target: none`, so it has no target. Change one or the other."


def check_moves(
    moves: Sequence[MoveSpec], game: Game, stats: Collection[str], built_in: Collection[str]
) -> Found:
    """`game` has the moves in it, and `built_in` names the tools that it has without them."""
    if len(moves) > MAX_MOVES:
        yield (MAX_MOVES,), f"A folder may define at most {MAX_MOVES} moves."
        return
    gives_hold = any(isinstance(part, Effect) and part.hold for _, part in walk(list(moves)))
    for number, move in enumerate(moves):
        earlier = [other.id for other in moves[:number]]
        if move.id in (*_RESERVED, *built_in, *earlier):
            yield (number, "id"), f"The id {move.id!r} is taken. Choose another."
            continue
        if move.id not in game.tools:
            yield (number,), f"{game.title} is not built on a 2d6 game, so it takes no new moves."
            return
        if move.stat and move.stat not in stats:
            yield (number, "stat"), unknown("stat", move.stat, stats)
        if move.spends_hold and not gives_hold:
            yield (number, "spends_hold"), "No move gives hold to spend. Add a `hold` effect."
        later = {other.id for other in moves[number + 1 :]}
        yield from _wording(number, move, game, later)
        for loc, part in walk(move, (number,)):
            yield from _part(loc, part, move, stats)


def _wording(number: int, move: MoveSpec, game: Game, later: Collection[str]) -> Found:
    phrasing = game.phrasings[move.id]
    if len(phrasing.examples) < MIN_EXAMPLES:
        advice = f"Give at least {MIN_EXAMPLES} `examples` of how a player says this."
        yield (number, "examples"), advice
    label = phrasing.label.lower()
    if not label.isalpha():
        yield (number, "label"), f"Give a `label` of one plain word: {label!r} will not do."
    for name, other in game.phrasings.items():
        alike = label.startswith(other.label.lower()) or other.label.lower().startswith(label)
        if alike and name != move.id and name not in later:
            advice = f"The label {label!r} is too like {name}'s {other.label!r}."
            yield (number, "label"), f"{advice} Give this move another `label`."


def _part(loc: Loc, part: object, move: MoveSpec, stats: Collection[str]) -> Found:
    if loc[-1] == "forward_to" and part and part not in stats:
        yield loc, unknown("stat", part, stats)
    elif isinstance(part, Effect):
        if part.who == "target" and move.target == "none":
            yield (*loc, "who"), _NO_TARGET
        if part.who == "actor" and (part.side or part.attitude):
            yield loc, "Only an NPC has a side or an attitude. Add `who: target`."
    elif isinstance(part, Pick):
        if part.count > len(part.options) and not part.repeat:
            yield (*loc, "count"), "There are too few options. Add some, or `repeat: true`."
        if part.by == "target" and move.target == "none":
            yield (*loc, "by"), _NO_TARGET
    elif isinstance(part, Outcome) and not part.say:
        yield loc, "Add `say`: a plain sentence on what happens."
    elif isinstance(part, str) and loc[1] in ("bands", "against_pc"):
        for name in re.findall(r"\{(\w+)\}", part):
            if name not in ("actor", "target", "subject"):
                yield loc, unknown("placeholder", name, ("actor", "target", "subject"))
            elif name == "target" and move.target == "none":
                yield loc, _NO_TARGET
            elif name == "subject" and not move.subject:
                yield loc, "Only a move with `subject: true` has a subject."
    elif part is move and move.stat and not isinstance(move.bands, Bands):
        yield (*loc, "bands"), "A move with a `stat` is rolled. Give it `strong` and `weak` bands."
