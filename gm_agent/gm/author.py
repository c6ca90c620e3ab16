"""The author proposes what is not yet written: a premise's nouns, and what is off the path."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from gm_agent.base.phrases import clip
from gm_agent.base.text import stem, words
from gm_agent.gm import exact, examples
from gm_agent.gm.facts import Facts
from gm_agent.gm.interpreter.mentions import FILLER
from gm_agent.gm.interpreter.nouns import nouns
from gm_agent.gm.narrator.reading import banned, people
from gm_agent.gm.notes import Notebook
from gm_agent.models.model import Model
from gm_agent.search.classifier import Classifier
from gm_agent.tools.game import Game
from gm_agent.tools.table import Table
from gm_agent.tools.world.premise import PARTS, Pitch

Kind = Literal["place", "person", "thing"]

_RULES = """
noun ::= word (" " word){0,3}
word ::= [A-Za-z] [a-z'-]{0,15}
sentence ::= [A-Z] [A-Za-z ,'-]{15,170} "."
"""
_AS_LIKELY = 0.5
_COMPANY = ("empty", "deserted", "nobody", "life", "people", "who", "he", "she", "his", "her")
_NOUN = re.compile(r"(?i)(?:(?:an?|the) )?([^\W\d_](?:[^\W\d_]|[ '-]){1,35})")
_MORE = re.compile(r" (?:with|who|in|at|and|named|\w+ing)\b")
_SEVERAL = re.compile(r"(?:[^s]s|folk|men|people|nobody)$")
_KEPT_SOMEWHERE = ("heist", "recovery", "rescue", "search")
_VERDICT = re.compile(r"(Yes|No)\b\W*([^\n]*)(?:\nThere: ([^\n]*))?")


@dataclass(frozen=True)
class Proposal:
    belongs: bool
    text: str = ""
    """What the place is like, or why there is no such thing."""
    keeper: str = ""
    """The trade of whoever is at the place."""


def pitch(
    game: Game, premise: str, likely: Sequence[str], model: Model | None, avoid: Sequence[str] = ()
) -> Pitch:
    """`likely` is from `plots`. With no model, only the plot is chosen."""
    if model is None:
        return Pitch(plot=next(iter(likely), ""))
    offered = " | ".join(map(json.dumps, game.spec.stock.plots if model.capable else likely))
    fields = "".join(f'"\\n{name.title()}: " noun ' for name in ("about", *PARTS, "object"))
    # Asked for four places in order, a small model puts the goal among the first.
    route = '"\\nGoal: " noun "\\nStart: " noun "\\nBetween: " noun ", " noun'
    root = f'"Plot: " ({offered}) {fields} {route} "\\nScene: " sentence'
    reply = _written(model, "pitch", {"Premise": premise}, root, 150)
    form = {name.lower(): text for name, text in re.findall(r"(?m)^\W*(\w+)\W*: *(.+)$", reply)}
    facts = Facts((), "", known=f"{premise} {reply.partition('Scene:')[0]}", banned=avoid)

    def noun(text: str) -> str:
        found = _NOUN.fullmatch(text.strip())
        if not found or exact.is_banned(text, facts):
            return ""
        own = set(re.findall(r"\B [A-Z]\w+|(?<=\w )[A-Z]\w+", premise))  # Only its names stay so.
        return " ".join(word if word in own else word.lower() for word in found[1].split())

    plot = form["plot"] if form.get("plot") in game.spec.stock.plots else next(iter(likely), "")
    prize, token = noun(form.get("about", "")), noun(form.get("object", ""))
    start, goal = noun(form.get("start", "")), noun(form.get("goal", ""))
    between = [name for name in map(noun, form.get("between", "").split(",")) if name != goal]
    sight = _checked(form.get("scene", ""), facts)
    # A small model puts the prize in the first scene, and makes it the key to its own door.
    is_wrong = start == goal or (plot in _KEPT_SOMEWHERE and _speaks_of(sight, prize))
    return Pitch(
        plot=plot,
        prize=prize,
        token="" if _speaks_of(token, prize) else token,
        trades={part: noun(form.get(part, "")) for part in PARTS},
        places=list(filter(None, ["" if start == goal else start, *between, goal])),
        sight="" if is_wrong else sight,
    )


def epilogue(premise: str, model: Model, avoid: Sequence[str]) -> str:
    """A plot's ending knows nothing of what the player wanted it for, so this closes that."""
    reply = _written(model, "epilogue", {"Premise": premise}, "sentence", 45).strip()
    shown = examples.replies("epilogue")
    facts = Facts((), "", known=premise, banned=avoid, earlier=shown, answers=True)
    return _checked(reply, facts) if reply.endswith(".") else ""


def _speaks_of(text: str, noun: str) -> bool:
    return any(stem(head) in map(stem, words(text)) for head in words(noun)[-1:])


def plots(game: Game, premise: str, notebook: Notebook) -> list[str]:
    """The plots that may suit a premise, the likeliest first."""
    examples = {name: plot.premises for name, plot in game.spec.stock.plots.items()}
    if not examples:
        return []
    odds = Classifier(examples, notebook.embed_written).odds(premise, notebook.embed([premise])[0])
    ranked = sorted(odds, key=lambda name: -odds[name])
    return [name for name in ranked if odds[name] > odds[ranked[0]] * _AS_LIKELY]


def propose(table: Table, place: str, model: Model, avoid: Sequence[str]) -> Proposal:
    """Whether a place that a player is after could be near here."""
    root = '"Yes. " sentence "\\nThere: " word (" " word){0,7}'
    root += ' | "No. " sentence' if model.capable else ""  # A small model says no at random.
    return _proposal(table, {"Place": place}, root, model, avoid)


def sketch(table: Table, title: str, model: Model, avoid: Sequence[str]) -> str:
    """A sentence on a place that is known to exist. Who is there is not the model's to say."""
    found = _proposal(table, {"Place": title.lower()}, '"Yes. " sentence', model, avoid)
    company = set(map(stem, (*nouns()["beings"], *_COMPANY)))
    peopled = any(stem(word) in company or word.endswith("men") for word in words(found.text))
    things = [thing for place in table.adventure.scenes.values() for thing in place.things.values()]
    is_of_the_plot = any(_speaks_of(found.text, thing.name) for thing in things if thing.portable)
    return found.text if found.belongs and not (peopled or is_of_the_plot) else ""


def _proposal(
    table: Table, wanted: dict[str, str], root: str, model: Model, avoid: Sequence[str]
) -> Proposal:
    scene, adventure = table.state.scene, table.adventure
    world = adventure.summary if adventure.id == "premise" else table.game.spec.summary
    cue = {"World": clip(world, 120), "Here": f"{scene.title}. {clip(scene.text, 140)}"} | wanted
    if not (verdict := _VERDICT.search(_written(model, "author", cue, root, 60))):
        return Proposal(False)
    facts = Facts(
        people(table.state, ()),
        "",
        known=" ".join((scene.text, *cue.values())),
        banned=[*avoid, *banned(adventure, table.state)],
        earlier=examples.replies("author"),
    )
    return Proposal(verdict[1] == "Yes", _checked(verdict[2], facts), _trade(verdict[3], facts))


def _trade(there: str | None, facts: Facts) -> str:
    """The "clerk" in "a bored-looking clerk with a cold". It is one person, and nobody known."""
    named = _MORE.split((there or "").lower())[0].split()
    trade = " ".join(word for word in named[-2:] if word.isalpha() and word not in FILLER)
    is_known = any(exact.is_named(who, trade, aliases=False) for who in facts.people)
    return "" if is_known or _SEVERAL.search(trade) or exact.is_banned(trade, facts) else trade


def _written(model: Model, role: str, cue: dict[str, str], root: str, most: int) -> str:
    prefix = examples.prefix(role)
    model.prime(prefix)
    asked = [*prefix, ("user", examples.card(cue))]
    tokens = model.complete(asked, grammar=f"root ::= {root}{_RULES}", max_tokens=most)
    return "".join(token.text for token in tokens)


def _checked(sentence: str, facts: Facts) -> str:
    return "" if any(exact.faults(sentence, facts, ())) else clip(sentence, 240)
