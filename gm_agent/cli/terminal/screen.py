"""Shows a turn in a terminal as it happens: a spinner, the roll card, and then the story."""

import re
from contextlib import ExitStack

from rich.cells import cell_len
from rich.rule import Rule

from gm_agent.cli.output import err, out, printable
from gm_agent.cli.progress import ProgressLine
from gm_agent.cli.terminal import cards
from gm_agent.play.exchange import Watcher
from gm_agent.play.views import Turn

_WIDTH = 96


class Screen:
    def __init__(self, progress: ProgressLine) -> None:
        self._progress = progress
        self._waiting = ExitStack()
        self._column = 0
        self._scene: str | None = None
        self._elsewhere: tuple[str, ...] = ()
        """What the card or the choice shows, and the story need not repeat."""
        self._carded = self._streamed = False
        self.watcher = Watcher(self._card, self._text)

    def wait(self) -> None:
        self._carded = self._streamed = False
        self._waiting.enter_context(self._progress.spinning("Thinking"))

    def settle(self) -> None:
        """Clear the spinner, and finish the line of prose."""
        self._waiting.close()
        if self._column:
            out.print()
            self._column = 0

    def show(self, turn: Turn) -> None:
        """Whatever of the turn has not been shown yet."""
        self._waiting.close()
        if turn.kind == "played":
            if not (self._carded or self._streamed):
                self._card(turn)
            asks_only = turn.pending and turn.narration == turn.pending.prompt
            if not (self._streamed or asks_only):
                self._text(turn.narration)
            self.settle()
            if turn.citations and (turn.rolls or turn.picked):
                titles = ", ".join(citation.title for citation in turn.citations)
                out.print(cards.plain(f"Rules: {titles}", "dim"))
        elif turn.said.lower() == "/sheet":
            out.print(cards.sheet(turn))
        else:
            self._aside(turn)
        if turn.warning:
            err.print(cards.plain(turn.warning, "yellow"))
        if turn.state.ending and turn.kind == "played":
            out.print("/undo goes back, and /end closes the game and shows its seed.", style="dim")
        if turn.pending:
            out.print()
            out.print(cards.choice(turn.pending))

    def _aside(self, turn: Turn) -> None:
        if turn.answer:
            shown = cards.answer(turn.narration, str(turn.answer["working"]), turn.citations)
        else:
            text = turn.narration.removesuffix(turn.pending.prompt if turn.pending else "")
            shown = cards.plain(text, "yellow" if turn.kind == "refusal" else "")
        out.print(shown, width=self._width)

    def _card(self, turn: Turn) -> None:
        self._waiting.close()
        self._carded = True
        self._elsewhere = " ".join(turn.changes), turn.pending.prompt if turn.pending else ""
        if card := cards.card(turn):
            out.print(card, width=self._width)
        if turn.state.scene.title != self._scene:
            self._scene = turn.state.scene.title
            out.print(Rule(cards.plain(self._scene, "bold"), style="dim"), width=self._width)

    def _text(self, text: str) -> None:
        """Wrapped by hand, since the paragraph is still being written."""
        self._waiting.close()
        self._streamed = True
        if text in self._elsewhere:
            return
        for word in re.findall(r"\n|[^\s]+", printable(text)):
            if word == "\n" or (self._column and self._column + cell_len(word) >= self._width):
                out.print()
                self._column = 0
            if word != "\n":
                piece = f" {word}" if self._column else word
                out.print(piece, end="", soft_wrap=True)
                self._column += cell_len(piece)

    @property
    def _width(self) -> int:
        return min(_WIDTH, out.width)
