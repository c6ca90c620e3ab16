"""A rule: the unit that is indexed, retrieved and cited."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

Origin = Literal["core", "parent", "house", "book"]


class Citation(BaseModel):
    id: str
    title: str
    quote: str
    origin: Origin


class Rule(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    id: str
    """`GAME/NAME`. A rules file gives only NAME."""
    title: str
    text: str
    origin: Origin
    asks: tuple[str, ...] = ()
    """How players ask about it. Indexed, and never shown."""

    def cite(self) -> Citation:
        return Citation(id=self.id, title=self.title, quote=self.text, origin=self.origin)
