"""Reads a player's lines until they stop. Every turn is saved as it is played."""

import sys
from collections.abc import Iterator
from contextlib import suppress

from gm_agent.base.errors import GmError
from gm_agent.cli.output import err, out, print_json
from gm_agent.cli.progress import ProgressLine
from gm_agent.cli.terminal import cards
from gm_agent.cli.terminal.screen import Screen
from gm_agent.play import reminders
from gm_agent.play.views import Turn
from gm_agent.runtime import Runtime

_QUIT_COMMANDS = ("/quit", "/exit", "/q")
_LEAVING = (*_QUIT_COMMANDS, "quit", "exit")


def play_json(runtime: Runtime, first: Turn) -> bool:
    """One object for each line, an error included. False if any line failed."""
    print_json(first)
    well = True
    for line in sys.stdin:
        if not (said := line.strip().lstrip("\ufeff")):
            continue
        if said in _QUIT_COMMANDS:
            break
        try:
            print_json(runtime.sessions.play(first.session, said))
        except GmError as error:
            well = False
            err.print(cards.plain(f"gm-agent: {error}"), soft_wrap=True)
            unchanged = runtime.sessions.last(first.session).model_dump(
                mode="json", include={"session", "turn", "pending", "state"}
            )
            nothing = {"calls": [], "rolls": [], "citations": [], "narration": str(error)}
            problem = {"code": error.code, "message": str(error)}
            print_json(unchanged | nothing | {"kind": "error", "error": problem})
    return well


def play_text(runtime: Runtime, first: Turn, progress: ProgressLine, *, resumed: bool) -> None:
    sessions, session, screen = runtime.sessions, first.session, Screen(progress)
    journal = sessions.open(session)
    out.print(cards.plain(f"\n{journal.setup.adventure.title}", "bold"))
    party = ", ".join(who.name for who in journal.state.party)
    out.print(cards.plain(f"You are {party}. Say what you do. /help, /hint, /quit.\n", "dim"))
    if resumed:
        out.print(cards.plain(f"Previously. {reminders.recap(journal)}\n", "italic"))
    screen.show(first)
    runtime.background.submit("warm", lambda: sessions.warm(journal.setup.game))
    for said in _lines():
        try:
            screen.wait()
            screen.show(sessions.play(session, said, watcher=screen.watcher))
        except GmError as error:
            screen.settle()
            err.print(cards.plain(str(error), "red"))
        except KeyboardInterrupt:
            screen.settle()
            out.print("Stopped. Whatever was rolled stands. Ctrl-C again leaves.", style="dim")
            if (last := sessions.last(session)).pending:
                out.print(cards.choice(last.pending))
    flag = "--continue" if sessions.open(session).state.ending else "--session"
    out.print(f"\nSaved. To go on: gm-agent play {flag} {session}", style="dim")


def _lines() -> Iterator[str]:
    with suppress(ImportError):  # Gives the prompt history and editing. Windows has its own.
        import readline  # noqa: F401
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            out.print()
            said = input("> ").strip()
            if not sys.stdin.isatty():
                out.print(cards.plain(said))
            if said.lower() in _LEAVING:
                return
            if said:
                yield said
