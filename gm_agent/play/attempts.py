"""Finds which of a line's words were the attempt that is to be told, and what kind it was."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gm_agent.base.phrases import each_sentence
from gm_agent.gm.interpreter import acts
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.opinion import Opinion
from gm_agent.gm.interpreter.parts import Part
from gm_agent.gm.interpreter.step import SPEECH, bare
from gm_agent.gm.narrator import deed, stunts
from gm_agent.gm.narrator.moment import Moment
from gm_agent.journal.records import Played
from gm_agent.play.exchange import Exchange
from gm_agent.tools.dice import Dice
from gm_agent.tools.game import Game
from gm_agent.tools.table import Table

_BENEFIT_OF_THE_DOUBT = 0.25
_REFERS_BACK = re.compile(r"(?i)(?:(?!\bthe\b).)*?\b(?:it|its|them|him|her|his)\b")


def read(exchange: Exchange, turn: Played, moment: Moment) -> None:
    """Fill in the act, the player's words for it, and its stunt.

    The line is read afresh, since a retelling, or a choice made a day later, has only the record.
    """
    attempt = moment.risked or moment.main
    if not attempt or attempt.move == "pause" or not turn.parent:
        return
    before, game = exchange.journal.state_at(turn.parent), exchange.game
    draft = Draft(Table(game, moment.adventure, before, Dice("")), turn.actor or "", moment.said)
    opinion = exchange.parts.agent().opinion
    parts = opinion.parts(draft) if moment.said else []
    moment.act, moment.attempt = _found(game, turn, attempt.move, parts)
    if moment.attempt and not moment.sways:
        moment.attempt = _past_the_wait(opinion, draft, moment.attempt)
    if moment.risked and not (moment.is_begun or moment.sways):
        moment.stunt = stunts.told(moment, attempt, before, exchange.parts.notebook())


def _past_the_wait(opinion: Opinion, draft: Draft, told: str) -> str:
    """In "I wait for the blast, and sprint over", it is not the waiting that fails."""
    lead, joint, rest = told.partition(" and ")
    if not joint or _REFERS_BACK.match(rest) or not (main := deed.as_told(rest)).startswith("i "):
        return told
    return main if opinion.alone(draft, lead).tool in ("pause", "look", "equip", "defend") else told


def _found(game: Game, turn: Played, move: str, parts: Sequence[Part]) -> tuple[str, str | None]:
    """The act, and the deed as "i …". None if no part of the line is plainly that move."""
    tools = acts.tools(game)
    called = {move, *(call.tool for call in turn.calls if move not in game.tools)}
    for number, part in enumerate(parts):
        if tools.get(part.act) in called:
            gestures = [each for each in parts[:number][-1:] if each.act == acts.GESTURE]
            return part.act, _deed(part, gestures)
    for part in (part for part in parts if part.act == "talk"):  # A model heard more in it.
        if sways := [act for act in acts.SWAYS if tools.get(act) == move]:
            worse = {a: part.odds.get(a, 0) - _BENEFIT_OF_THE_DOUBT for a in ("lie", "threat")}
            odds = part.odds | worse
            return max(sways, key=lambda act: odds.get(act, 0)), _deed(part, [])
    kinds = (*game.spec.stock.outcomes, "plea", *tools)
    act = next((act for act in kinds if tools.get(act) == move), "")
    meant = [part for part in parts if part.act in tools]
    # Told the whole line, a model would narrate the parts that were not done.
    likeliest = max(meant, key=lambda part: part.tools(game).get(move, 0), default=None)
    return act, _deed(replace(likeliest, act=act), []) if likeliest else None


def _deed(part: Part, gestures: list[Part]) -> str:
    if part.act not in acts.SPOKEN:
        return deed.as_told(bare(part.words))
    # The reaction answers the speech. Retold by a small model, it only comes out garbled.
    told = part.words if SPEECH.search(part.words) else "".join(each_sentence(part.words)[:1])
    shown = deed.of(told, spoken=True)
    return shown or "".join(deed.as_told(bare(each.words)) for each in gestures)
