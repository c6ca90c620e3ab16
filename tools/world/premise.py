"""An adventure from one line of text. A plot gives its shape, and a pitch fills in the nouns."""

import hashlib
import re
import unicodedata
from collections.abc import Mapping, Sequence
from string import Template
from typing import TypeVar

from pydantic import Field, JsonValue

from gm_agent.tools.adventure import Adventure, Line, Saying
from gm_agent.tools.dice import Dice
from gm_agent.tools.game import Game
from gm_agent.tools.names import sentence, the
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Record
from gm_agent.tools.stock import Extra, Setting

T = TypeVar("T")

MAX_PREMISE = 300
PARTS = ("villain", "guard", "friend", "insider")
PLACES = ("first", "second", "third", "last")
_PLURAL = re.compile(r"(?!.* of )[a-z' -]*(?:[^sui']s|children|people|men)")
_TITLE_WORDS = 8
_SMALL = frozenset("a an the of in on at to and".split())


class Pitch(Record):
    """What an author proposes, as bare nouns. The setting's tables give whatever is left out."""

    plot: str = ""
    prize: str = ""
    token: str = ""
    trades: dict[str, str] = Field(default_factory=dict)
    """For each of `PARTS`."""
    places: list[str] = Field(default_factory=list)
    sight: str = ""
    """A sentence on the first place."""


def cleaned(premise: str) -> str:
    premise = " ".join(unicodedata.normalize("NFC", premise).split())
    if not premise or not premise.isprintable():
        raise Refused("A premise is one line of text, such as: A bell has been stolen.")
    if len(premise) > MAX_PREMISE:
        raise Refused(f"A premise may be at most {MAX_PREMISE} characters long.")
    return premise


def from_premise(game: Game, premise: str, pitch: Pitch | None = None) -> Adventure:
    """The same premise and pitch always give the same adventure."""
    premise, pitch, stock = cleaned(premise), pitch or Pitch(), game.spec.stock
    if not (stock.outline and stock.setting):
        raise Refused(f"{game.title} has no outline for a premise. Choose an adventure.")
    dice = Dice(hashlib.sha256(premise.encode()).hexdigest())
    plot = pitch.plot if pitch.plot in stock.plots else _pick(dice, list(stock.plots))
    names = [who for who in stock.extras if who.name.casefold() not in premise.casefold()]
    cast = {part: names.pop(dice.roll(len(names)) - 1) for part in PARTS}
    prize = the(pitch.prize or stock.plots[plot].prize)
    if _PLURAL.fullmatch(prize):
        prize = f"the {stock.plots[plot].several} of {prize.removeprefix('the ')}"
    nouns = _nouns(pitch, stock.setting, dice) | {"prize": prize}
    fields = nouns | {part: who.name for part, who in cast.items()}
    fields |= {name.title(): sentence(noun) for name, noun in nouns.items()}
    fields |= {name.upper(): _titled(nouns[name]) for name in PLACES}
    adventure = Adventure.model_validate(_filled(stock.outline(plot).model_dump(), fields))
    _dress(adventure, cast, nouns)
    _fit(adventure, game, stock.setting)
    words = premise.rstrip(".").split()
    adventure.title = sentence(" ".join(words[:_TITLE_WORDS])) + "…" * (len(words) > _TITLE_WORDS)
    adventure.summary = premise
    goal = sentence(premise) + "." * premise[-1].isalnum()
    adventure.opening = f"“{goal}”\n\n{adventure.opening}"
    asks = ["what am I meant to do?", "what's the goal?", "why am I here?", "what's going on?"]
    adventure.answers.append(Saying(says=adventure.opening, about=["goal"], asks=asks))
    start = adventure.scenes[adventure.start]
    start.text, start.sketched = f"{pitch.sight} {start.text}".strip(), False
    return adventure


def _pick(dice: Dice, among: Sequence[T]) -> T:
    return among[dice.roll(len(among)) - 1]


def _nouns(pitch: Pitch, setting: Setting, dice: Dice) -> dict[str, str]:
    tables = (setting.villains, setting.guards, setting.friends, setting.insiders)
    nouns = {"token": pitch.token or _pick(dice, setting.tokens)}
    for part, table in zip(PARTS, tables, strict=True):
        trade = pitch.trades.get(part, "")
        # Two people of one trade could not be told apart by it.
        is_taken = trade in (pitch.prize, *nouns.values())
        nouns[f"{part}_role"] = trade if trade and not is_taken else _pick(dice, table)
    places = list(dict.fromkeys(pitch.places))[: len(PLACES)]
    spare = [place for place in _pick(dice, setting.routes) if place not in places]
    places[-1:-1] = spare[: len(PLACES) - len(places)]
    return {name: the(noun) for name, noun in (*nouns.items(), *zip(PLACES, places, strict=True))}


def _titled(noun: str) -> str:
    return sentence(" ".join(word if word in _SMALL else sentence(word) for word in noun.split()))


def _filled(value: JsonValue, fields: Mapping[str, str]) -> JsonValue:
    if isinstance(value, dict):
        return {key: _filled(part, fields) for key, part in value.items()}
    if isinstance(value, list):
        return [_filled(part, fields) for part in value]
    return Template(value).substitute(fields) if isinstance(value, str) else value


def _dress(adventure: Adventure, cast: Mapping[str, Extra], nouns: Mapping[str, str]) -> None:
    for part, who in cast.items():
        person, trade = adventure.people[part], nouns[f"{part}_role"]
        person.aliases = list(dict.fromkeys([trade.removeprefix("the "), trade.split()[-1]]))
        person.description += f" {who.name} {who.look}."
        person.voice, person.life = who.voice, who.life
        asks = ["who are you?", "what's your name?", "what do you do?"]
        person.lines.append(Line(says=f"{who.name}. I'm {trade}.", about=["name"], asks=asks))
    for place in adventure.scenes.values():
        place.sketched = True


def _fit(adventure: Adventure, game: Game, setting: Setting) -> None:
    """An outline ranks its people. The game says what each rank's numbers are."""
    for person in adventure.people.values():
        template = setting.templates.get(person.template, "")
        person.template = template if template in game.templates else game.templates[0]
    rewards = {name: amount for name, amount in setting.rewards.items() if name in game.rewards}
    for beat in (beat for place in adventure.scenes.values() for beat in place.beats):
        beat.rewards = rewards if beat.ending and adventure.endings[beat.ending].won else {}
