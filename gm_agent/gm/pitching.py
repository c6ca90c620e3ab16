"""Fits a premise to a plot, has the author supply its nouns, and closes it when it is won."""

import json
import re
from collections.abc import Sequence

from gm_agent.base.phrases import mentions
from gm_agent.gm import author, exact
from gm_agent.gm.check import Check, Facts
from gm_agent.gm.interpreter.nouns import is_a_being, is_a_crowd, liveliness, nouns, singular
from gm_agent.gm.notes import Notebook
from gm_agent.models.model import Model
from gm_agent.search.classifier import Classifier
from gm_agent.tools.game import Game
from gm_agent.tools.stock import Plot
from gm_agent.tools.world.premise import PARTS, Pitch

_AS_LIKELY = 0.5
"""A small model picks among the plots only when they are this close, since it picks no better."""
_A_STAKE = 9
"""Words. A shorter premise has none that the plot's own ending leaves open."""
_RIVALS, _A_HINT = 5, 0.3
_INERT = -0.05
"""A trade that is this much less alive than not is a thing, such as "speed trap"."""
_NOUN = re.compile(r"(?i)(?:(?:an?|the) )?([^\W\d_](?:[^\W\d_]|[ '-]){1,35})")
_KEPT_SOMEWHERE = ("heist", "recovery", "rescue", "search")
# Asked for four places in order, a small model puts the goal among the first.
_BLANKS = ("prize", *PARTS, "object", "last", "first")


def pitch(
    game: Game,
    premise: str,
    notebook: Notebook,
    likely: Sequence[str],
    model: Model,
    avoid: Sequence[str],
) -> Pitch:
    """`likely` is from `likely_plots`, and not empty."""
    plots = game.spec.stock.plots
    forms = " | ".join(_form(name, plots[name]) for name in (plots if model.capable else likely))
    root = f'"Plot: " ({forms}) "\\nBetween: " noun ", " noun "\\nScene: " sentence'
    reply = author.written(model, "pitch", {"Premise": premise}, root, 160)
    lines = re.findall(r"(?m)^\W*(\w[\w' ]*)\W*: *(.+)$", reply)
    form = {label.lower(): text for label, text in lines}
    plot = form["plot"] if form.get("plot") in plots else likely[0]
    facts = Facts((), "", known=f"{premise} {reply.partition('Scene:')[0]}", banned=avoid)

    def noun(text: str) -> str:
        found = _NOUN.fullmatch(text.strip().partition(" and ")[0])
        if not found or exact.is_banned(text, facts):
            return ""
        own = {name.lower(): name for name in re.findall(r"(?<=[\w,] )[A-Z]\w+", premise)}
        return " ".join(own.get(word, word) for word in found[1].lower().split())

    given = {each: noun(form.get(_label(plots[plot], each).lower(), "")) for each in _BLANKS}
    prize, first, last = given["prize"], given["first"], given["last"]
    between = [name for name in map(noun, form.get("between", "").split(",")) if name != last]
    sight = author.checked(form.get("scene", ""), facts)
    # A small model puts the prize in the first scene, and makes it the key to its own door.
    is_kept, token = plot in _KEPT_SOMEWHERE, given["object"]
    is_ahead = last and mentions(sight, last.split()[0]) and not author.speaks_of(sight, first)
    is_wrong = first == last or is_ahead or (is_kept and author.speaks_of(sight, prize))
    is_the_prize = author.speaks_of(token, prize) or (is_kept and mentions(premise, token))
    trades = {part: _one_of(given[part]) for part in PARTS if given[part]}
    route = ["" if first == last else first, *between, last]
    return Pitch(
        plot=plot,
        prize=prize,
        token="" if is_the_prize else token,
        trades={part: name for part, name in trades.items() if _is_someone(name, notebook)},
        places=[name for name in route if name and not is_a_being(name, notebook.embed)],
        sight="" if is_wrong else sight,
    )


def likely_plots(game: Game, premise: str, notebook: Notebook, check: Check | None) -> list[str]:
    """Those that may suit a premise, the likeliest first. One that it names is the only one."""
    plots = game.spec.stock.plots
    if not plots or (label := premise.partition(":")[0].lower()) in plots:
        return [label] if plots else []
    known = {name: plot.premises for name, plot in plots.items()}
    odds = Classifier(known, notebook.embed_written).odds(premise, notebook.embed([premise])[0])
    ranked = sorted(odds, key=lambda name: -odds[name])[:_RIVALS]
    if named := [name for name in ranked if mentions(premise, name)]:
        return named[:1]
    if check:  # An embedding goes by the setting, and entailment by what the hero is after.
        entailed = check.odds(premise, [f"This story is about {plots[n].about}." for n in ranked])
        odds = {n: p * odds[n] ** _A_HINT for n, p in zip(ranked, entailed, strict=True)}
        ranked.sort(key=lambda name: -odds[name])
    return [name for name in ranked if odds[name] >= odds[ranked[0]] * _AS_LIKELY]


def epilogue(premise: str, model: Model, avoid: Sequence[str]) -> str:
    """A plot's ending knows nothing of what the player wanted it for, so this closes that."""
    if len(premise.split()) < _A_STAKE:
        return ""
    root = '"Thanks to you, " [a-z] [A-Za-z ,\'-]+ "."'
    reply = author.written(model, "epilogue", {"Premise": premise}, root, 40)
    told = re.sub(r",? (?:but|though|yet)\b.*", ".", reply)  # What follows is always a twist.
    if re.search(r"\b(?:I|me|my)\b", told):
        return ""
    return author.checked(told, Facts((), "", known=premise, banned=avoid, answers=True))


def _one_of(trade: str) -> str:
    """The outlines speak of each part as one person."""
    return f"{trade} leader" if is_a_crowd(trade) else singular(trade)


def _is_someone(trade: str, notebook: Notebook) -> bool:
    is_a_place = trade.split()[-1] in nouns()["places"]
    return not is_a_place and liveliness(trade, notebook.embed) > _INERT


def _form(name: str, plot: Plot) -> str:
    lines = (json.dumps(f"\n{_label(plot, blank)}: ") for blank in _BLANKS)
    return f"{json.dumps(name)} {' noun '.join(lines)} noun"


def _label(plot: Plot, blank: str) -> str:
    return plot.labels.get(blank, blank.title())
