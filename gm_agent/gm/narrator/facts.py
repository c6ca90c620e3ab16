"""What a passage may claim. Play builds this from a turn's events, and a log from a beat."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Person:
    name: str
    aliases: Sequence[str] = ()
    pronoun: str = ""
    """he, she, they or it. Empty if unknown."""
    player: bool = False
    """Nobody else may speak or decide for a player's character."""
    status: Literal["up", "down", "dead", "gone"] = "up"
    """After the passage's events."""
    hurt: bool = False
    """Took damage in them."""
    healed: bool = False
    look: str = ""
    has: Sequence[str] = ()
    """Their features, and what they carry."""


@dataclass(frozen=True)
class Facts:
    people: Sequence[Person]
    statement: str
    """The true account. The only numbers that prose may use are in it."""
    outcome: Literal["success", "partial", "failure"] | None = None
    """Of the attempt that the passage is about."""
    actor: str | None = None
    """A name from `people`, as is `target`."""
    target: str | None = None
    attack: bool = False
    """Whether any blow was attempted."""
    gained: bool = False
    """Whether anything changed hands."""
    said: str = ""
    """What the player tried, in their own words."""
    known: str = ""
    """Other text, such as the scene's, from which names and weapons may be taken."""
    things: Sequence[str] = ()
    """What lies in the scene, and is nobody's."""
    banned: Sequence[str] = ()
    """Words and phrases that would leak a secret or cross a line."""
    earlier: Sequence[str] = ()
    """Sentences that may not come back."""
    passage: Sequence[str] = ()
    """The passage so far, of which not even a phrase may."""
    examples: Sequence[str] = ()
    """The prompt's own prose, which may be imitated and not copied."""
    speech: bool = False
    """Whether NPCs may be quoted."""
