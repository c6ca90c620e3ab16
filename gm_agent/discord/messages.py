"""A game's posts as Discord messages, within its limit on their length."""

import re

from gm_agent.base.markdown import escaped
from gm_agent.chat import presenter
from gm_agent.play import views
from gm_agent.rules.answer import Answer

LONGEST = 2000
_BREAKS = [re.compile(each) for each in (r"\n\n", r"\n", r"(?<=[.!?”]) ", " ")]


def text(words: str) -> str:
    """Nobody's words become a mention, a link or formatting."""
    return "\n".join(map(escaped, words.split("\n")))


def aside(words: str | None) -> str:
    """In small print."""
    return f"-# {escaped(words)}" if words else ""


def split(markdown: str) -> list[str]:
    """Into messages, at the widest break that leaves each at least half full."""
    pieces, rest = [], markdown.strip()
    while (head := fitted(rest, LONGEST)) != rest:
        breaks = ([found.start() for found in each.finditer(head)] for each in _BREAKS)
        cut = next((at[-1] for at in breaks if at and at[-1] > len(head) // 2), len(head))
        # An escape stays with its character.
        cut -= (cut - len(rest[:cut].rstrip("\\"))) % 2
        pieces.append(rest[:cut].rstrip())
        rest = rest[cut:].lstrip()
    return [*pieces, rest] if rest else pieces


def fitted(words: str, most: int) -> str:
    """The start of `words`. An emoji may count as two characters."""
    return words.encode("utf-16-le", "ignore")[: 2 * most].decode("utf-16-le", "ignore")


def label(words: str, most: int) -> str:
    return words if fitted(words, most) == words else f"{fitted(words, most - 1)}…"


def post(shown: views.Post, game: views.Session) -> list[str]:
    """A turn is its line and its roll card. Its story is a later post."""
    who = game.state.characters.get(shown.actor)
    name = escaped(who.name if who else shown.actor) + (" (by the host)" if shown.by_host else "")
    said = shown.narration if shown.kind == "chat" else "; ".join(shown.picked) or shown.said
    parts = [f"**{name}:** {text(said)}" if said else ""]
    if awaits_its_story(shown):
        parts += presenter.card(shown, text).split("\n\n")
    elif shown.answer:
        parts.append(presenter.answered(Answer.model_validate(shown.answer), text))
    elif shown.kind == "told" and game.pending:  # The choice's own message asks it.
        parts.append(text(shown.narration.removesuffix(game.pending.prompt)))
    elif shown.kind != "chat":
        parts.append(text(shown.narration))
    return split("\n".join(filter(None, [*parts, aside(shown.warning)])))


def awaits_its_story(shown: views.Post) -> bool:
    """Every turn does but the opening, which is told as it is written."""
    return shown.kind == "played" and shown.seq > 1


def prompt(game: views.Session) -> list[str]:
    """Whom the game is waiting for, if anyone."""
    awaited = game.pending.who if game.pending else game.waiting_for
    if game.closed or not awaited:
        return []
    name = escaped(game.state.characters[awaited].name)
    if not game.pending:
        return [f"It is {name}'s turn."]
    return split(f"{name} chooses. {presenter.choice(game.pending, text)}")
