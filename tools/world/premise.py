"""An open adventure from one line of text. The premise is only ever shown, never parsed."""

import hashlib
import unicodedata
from string import Template

from gm_agent.tools.adventure import Adventure
from gm_agent.tools.game import Game
from gm_agent.tools.refusal import Refused

MAX_PREMISE = 300
_TITLE_WORDS = 8


def from_premise(game: Game, premise: str) -> Adventure:
    """The stock outline, with a cast. The same premise always gives the same adventure."""
    premise = " ".join(unicodedata.normalize("NFC", premise).split())
    if not premise or not premise.isprintable():
        raise Refused("A premise is one line of text, such as: A bell has been stolen.")
    if len(premise) > MAX_PREMISE:
        raise Refused(f"A premise may be at most {MAX_PREMISE} characters long.")
    if not (stock := game.spec.stock.premise):
        raise Refused(f"{game.title} has no outline for a premise. Choose an adventure.")
    cast = stock.casts[hashlib.sha256(premise.encode()).digest()[0] % len(stock.casts)]
    outline = Template(stock.outline.model_dump_json())
    adventure = Adventure.model_validate_json(outline.substitute(cast))
    for person in adventure.people.values():
        person.template = game.templates[0]
    words = premise.rstrip(".").split()
    adventure.title = " ".join(words[:_TITLE_WORDS]) + "…" * (len(words) > _TITLE_WORDS)
    adventure.summary = adventure.opening = premise
    return adventure
