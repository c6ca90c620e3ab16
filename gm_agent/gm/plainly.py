"""Puts a speech the way that written lines are asked for: with names, and in the usual words."""

import re

from gm_agent.base.phrases import each_sentence
from gm_agent.base.text import words
from gm_agent.gm import examples
from gm_agent.gm.asking import asks
from gm_agent.gm.interpreter import mentions
from gm_agent.gm.interpreter.naming import fits
from gm_agent.gm.interpreter.nouns import is_a_being
from gm_agent.gm.notes import Notebook
from gm_agent.search.classifier import Embed
from gm_agent.tools.state import Character, Option
from gm_agent.tools.table import Table

INVITATION = "will you come with us?"
_INVITES = 0.85
_SOMEONE = re.compile(r"(?i)\b(?:(?P<he>he|him)|(?P<she>she)|th(?:is|at) (?P<noun>\w+))\b")


def with_the_foe_named(speech: str, table: Table, hearer: Character, embed: Embed) -> str:
    """With "Crake" for the "he" or "this clown" of a question, if there is just the one foe.

    In a calm scene a pronoun is too often someone else, and the lines do better without a guess.
    """
    foes, people = table.state.standing("foe"), table.adventure.people
    others = [Option(id=id, label=who.name, words=who.aliases) for id, who in people.items()]
    if len(foes) != 1 or foes[0].id == hearer.id or not asks(speech):
        return speech
    if any(each.option.id != hearer.id for each in mentions.find(speech, others)):
        return speech
    for found in _SOMEONE.finditer(speech):
        if is_a_being(found["noun"], embed) if found["noun"] else fits(foes[0], found.lastgroup):
            return speech[: found.start()] + foes[0].name + speech[found.end() :]
    return speech


def with_its_invitation(speech: str, notebook: Notebook, hearer: str = "") -> str:
    """With one wording for "you in?" and all the other ways of asking someone along."""
    pieces = [piece for each in each_sentence(speech) for piece in each.split(", ")]
    pieces = [piece for piece in pieces if words(piece)[1:]]
    if not pieces:
        return speech
    ways = notebook.embed_written(examples.asks("invitation")[0])
    name = set(words(hearer)) - mentions.FILLER | {"and", "so"}
    unnamed = [" ".join(w for w in p.split() if name.isdisjoint(words(w))) for p in pieces]
    alike = (ways @ notebook.embed(unnamed).T).max(axis=0)
    if alike.max() < _INVITES:
        return speech
    before, _, after = speech.partition(pieces[int(alike.argmax())])
    lead = re.sub(r", $", ". ", before)
    return f"{lead}{INVITATION}{after.removeprefix(',')}"
