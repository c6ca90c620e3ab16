"""Buttons. Each one's id says all that a press means, so they outlast a restart."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import discord

from gm_agent.discord.messages import label
from gm_agent.play import views

MOST_BUTTONS = 25
MOST_OPTIONS = MOST_BUTTONS - 2
"""Any beyond these are picked by typing their number."""
_LONGEST_LABEL = 80
_PICK = re.compile(r"pick:([0-9]+):([a-w]*)(!?)")
_JOIN = re.compile(r"join:([0-9]+)")


@dataclass(frozen=True)
class Pick:
    tip: int
    """The turn that offered the choice."""
    numbers: tuple[int, ...] = ()
    """The options picked so far, counted from 1."""
    done: bool = False

    @property
    def id(self) -> str:
        letters = "".join(chr(ord("a") + number - 1) for number in self.numbers)
        return f"pick:{self.tip}:{letters}{'!' if self.done else ''}"

    @property
    def line(self) -> str:
        return " ".join(map(str, self.numbers)) or "none"


@dataclass(frozen=True)
class Join:
    character: int
    """Its place among the game's ready-made ones."""


def pressed(id: str) -> Pick | Join | None:
    if pick := _PICK.fullmatch(id):
        numbers = tuple(ord(letter) - ord("a") + 1 for letter in pick[2])
        return Pick(int(pick[1]), numbers, bool(pick[3]))
    return Join(int(join[1])) if (join := _JOIN.fullmatch(id)) else None


def for_choice(choice: views.Pending, so_far: Pick) -> discord.ui.View:
    """Several picks are gathered a press at a time, and the last one sends them all."""
    tip, picked, buttons = so_far.tip, so_far.numbers, []
    options = zip(choice.options[:MOST_OPTIONS], choice.limits, strict=False)
    for number, (option, limit) in enumerate(options, 1):
        times = picked.count(number)
        then = Pick(tip, (*picked, number), done=len(picked) + 1 >= choice.max)
        button = _button(f"{'✓' * times} {number}. {option}".strip(), then.id)
        button.disabled = times >= limit
        if times:
            button.style = discord.ButtonStyle.success
        buttons.append(button)
    if len(picked) >= choice.min:
        buttons.append(_button("Done" if picked else "Nothing", Pick(tip, picked, done=True).id))
        buttons[-1].style = discord.ButtonStyle.primary
    if picked:
        buttons.append(_button("Start again", Pick(tip).id))
    return _view(buttons)


def for_joining(free: dict[int, str]) -> discord.ui.View:
    return _view([_button(f"Play {name}", f"join:{place}") for place, name in free.items()])


def _button(words: str, id: str) -> discord.ui.Button[discord.ui.View]:
    return discord.ui.Button(label=label(words, _LONGEST_LABEL), custom_id=id)


def _view(buttons: Sequence[discord.ui.Button[discord.ui.View]]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for button in buttons[:MOST_BUTTONS]:
        view.add_item(button)
    view.stop()  # So that discord.py keeps nothing for it: `Bot.on_interaction` hears the presses.
    return view
