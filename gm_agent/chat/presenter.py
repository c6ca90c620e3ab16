"""Rolls, choices and rules answers as Markdown, for any chat."""

from collections.abc import Callable

from gm_agent.play import views
from gm_agent.rules.answer import Answer

Text = Callable[[str], str]
"""How words that are not ours are kept as text."""


def card(post: views.Post, text: Text = str) -> str:
    lines = [
        f"{text(roll.actor)}, {text(roll.move)}: {roll.dice}"
        + (roll.sum and f" {text(roll.sum)}")
        + ("" if roll.target is None else f" against {roll.target}")
        + (" on real dice" if roll.physical else "")
        + (f", **{roll.outcome}**" if roll.outcome else "")
        for roll in post.rolls
    ]
    return "".join(f"> {line}\n\n" for line in (*lines, text(" ".join(post.changes))) if line)


def choice(pending: views.Pending | None, text: Text = str) -> str:
    if not pending:
        return ""
    rows = (f"{number}. {text(label)}" for number, label in enumerate(pending.options, 1))
    return "\n".join([f"**{text(pending.prompt)}**", "", *rows])


def answered(found: Answer, text: Text = str) -> str:
    """A rule that the answer gives word for word is named, and not quoted again."""
    quotes = []
    for cited in found.citations:
        source, quote = f"> **{text(cited.title)}** ({cited.origin})", " ".join(cited.quote.split())
        quotes.append(source if quote in found.answer else f"{source}: {text(quote)}")
    return "\n\n".join(filter(None, (text(found.answer), text(found.working or ""), *quotes)))
