"""Answers a chat client: a new line plays, a repeated one retells, and an edited one branches."""

import json
import re
from collections.abc import Callable

from gm_agent.base.errors import BadInput
from gm_agent.base.limits import player_text
from gm_agent.chat.history import Asked, marked
from gm_agent.chat.presenter import answered, card, choice
from gm_agent.journal import branching
from gm_agent.journal.journal import Journal
from gm_agent.journal.opening import NewGame
from gm_agent.journal.records import Played
from gm_agent.play import reminders, views
from gm_agent.play.exchange import Watcher
from gm_agent.rules.answer import Answer
from gm_agent.runtime import Runtime

Write = Callable[[str], None]
_GREETING = re.compile(
    r"(?i)\W*(?:hi|hello|hey|(?:let.?s )?(?:start|begin|play|go)(?: \w+){0,2})?\W*"
)


def play(runtime: Runtime, game: str, asked: Asked, seed: int | None, write: Write) -> None:
    sessions, links = runtime.sessions, runtime.store.links
    said = asked.said and player_text(asked.said)
    name = f"{asked.name} {seed}"[:128]
    again = links.get(name)
    if place := again or asked.mark or _unplayed(runtime, asked, name):
        journal = _at(runtime, *place)
        if journal.setup.game != game:
            raise BadInput(f"This chat is a game of {journal.setup.game}. Pick that model.")
    else:
        journal = sessions.open(sessions.create(NewGame(game=game, seed=seed)).session)
        if asked.is_test:
            links.put(f"test {name}"[:128], journal.id, journal.head.tip)
    session = journal.id
    if not asked.mark:
        write(f"{views.narrated(journal, journal.played(1)).narration}\n\n")
        said = "" if _GREETING.fullmatch(said) else said
    if not said:
        write("I read only text. " if asked.is_only_media else "")
        write(choice(sessions.last(session).pending) or "What do you do?")
    else:
        streamed: list[str] = []

        def on_text(text: str) -> None:
            streamed.append(text)
            write(text)

        def on_rolled(turn: views.Turn) -> None:
            links.put(name, session, turn.seq)
            write(card(turn))

        if again:
            write(card(sessions.last(session)))
        turn = sessions.play(
            session, "/retell" if again else said, watcher=Watcher(on_rolled, on_text)
        )
        if turn.answer:
            write(answered(Answer.model_validate(turn.answer)))
        elif not streamed:
            write(turn.narration)
        for more in (turn.warning, choice(turn.pending)):
            write(f"\n\n{more}" if more else "")
    write(f"\n\n{marked(session, sessions.open(session).head.tip)}")


def _unplayed(runtime: Runtime, asked: Asked, name: str) -> tuple[str, int] | None:
    """The game that a client's last test of its connection began, if nobody has played it."""
    place = runtime.store.links.get(f"test {name}"[:128]) if asked.is_test else None
    return place if place and runtime.sessions.open(place[0]).head.tip == place[1] else None


def _at(runtime: Runtime, session: str, tip: int) -> Journal:
    """The session if it still stands at that turn, or else a branch from there."""
    journal = runtime.sessions.open(session)
    if journal.head.tip == tip and not journal.head.closed:
        return journal
    entries = journal.entries()
    if not any(isinstance(entry, Played) and entry.seq == tip for entry in entries):
        raise BadInput("The game mark in this chat was changed. Put it back, or start a new chat.")
    past = [entry for entry in entries if entry.seq <= tip or entry.kind in ("told", "struck")]
    return branching.branch_of(runtime.store, journal, past)


def side_reply(runtime: Runtime, title: str, asked: Asked, *, as_json: bool) -> str:
    """What a client wants for its own use. It changes nothing."""
    prompt = (asked.side_request or "").lower()
    request = prompt[:300]  # What follows may be the quoted chat.
    if as_json or "json" in prompt or request.startswith("available tools"):
        empty: dict[str, object] = {"follow_ups": [], "queries": [], "tool_calls": [], "text": ""}
        return json.dumps({"title": title, "language": "English", "tags": ["Role-playing"]} | empty)
    if "classify the emotion" in request:
        return "neutral"
    if "emoji" in request and "title" not in request:
        return "🎲"
    if "point of view" in request:  # It goes into the player's own input box.
        hints = runtime.sessions.hints(asked.mark[0]) if asked.mark else []
        return hints[0] if hints else "I look around."
    if asked.mark and "title" not in request:
        return reminders.recap(runtime.sessions.open(asked.mark[0]))
    return title
