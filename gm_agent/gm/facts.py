"""What a passage may claim. Play builds this from a turn's events, and a log from a beat."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Figure:
    """Someone whom a passage may be about."""

    name: str
    aliases: Sequence[str] = ()
    player: bool = False
    """Nobody else may speak or decide for a player's character."""
    status: Literal["up", "down", "dead", "gone"] = "up"
    """After the passage's events."""
    hurt: bool = False
    """Took damage in them."""
    healed: bool = False
    attacks: bool = False
    """Attempted a blow in them."""
    fell: bool = False
    """Was standing when they began, and is not now."""


@dataclass(frozen=True)
class Facts:
    people: Sequence[Figure]
    statement: str
    """The true account. The only numbers that prose may use are in it, or in `known`."""
    outcome: Literal["success", "partial", "failure"] | None = None
    """Of the attempt that the passage is about."""
    actor: str | None = None
    """A name from `people`, as are `target` and `speaker`."""
    target: str | None = None
    gained: bool = False
    """Whether anything changed hands."""
    carried: str = ""
    """The names of the actor's things."""
    known: str = ""
    """Other text, such as the scene's, from which names may be taken."""
    own_words: str = ""
    """The player's, which may be quoted."""
    banned: Sequence[str] = ()
    """Words and phrases that would leak a secret or cross a line."""
    earlier: Sequence[str] = ()
    """Sentences that may not come back."""
    speaker: str | None = None
    """Set if the passage is what someone says, and not narration."""
    answers: bool = False
    """True if it answers a player's question, and so may say "you"."""
