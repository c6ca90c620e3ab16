"""Finds which of a line's words were the attempt that is to be told, and what kind it was."""

from dataclasses import replace

from gm_agent.base.phrases import each_sentence
from gm_agent.gm.interpreter import acts
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.parts import Part
from gm_agent.gm.interpreter.step import SPEECH, bare
from gm_agent.gm.narrator import deed
from gm_agent.journal.records import Played
from gm_agent.play.exchange import Exchange
from gm_agent.tools.dice import Dice
from gm_agent.tools.table import Table


def read(exchange: Exchange, turn: Played, move: str) -> tuple[str, str | None]:
    """The act, and the deed as "i …". None if no part of the line is plainly that move."""
    journal, tools = exchange.journal, acts.tools(exchange.game)
    called = {move, *(call.tool for call in turn.calls if move not in exchange.game.tools)}
    table = Table(exchange.game, journal.setup.adventure, journal.state_at(turn.parent), Dice(""))
    parts = exchange.parts.agent().opinion.parts(Draft(table, turn.actor or "", turn.said))
    for number, part in enumerate(parts):
        if tools.get(part.act) in called:
            gestures = [each for each in parts[:number][-1:] if each.act == acts.GESTURE]
            return part.act, _deed(part, gestures)
    kinds = (*exchange.game.spec.stock.outcomes, *tools)
    act = next((act for act in kinds if tools.get(act) == move), "")
    meant = [part for part in parts if part.act in tools]
    return act, _deed(replace(meant[0], act=act), []) if len(meant) == 1 else None


def _deed(part: Part, gestures: list[Part]) -> str:
    if part.act not in acts.SPOKEN:
        return deed.as_told(bare(part.words))
    # The reaction answers the speech. Retold by a small model, it only comes out garbled.
    told = part.words if SPEECH.search(part.words) else "".join(each_sentence(part.words)[:1])
    shown = deed.of(told, spoken=True)
    return shown or "".join(deed.as_told(bare(each.words)) for each in gestures)
