"""A rule: the unit that is indexed, retrieved and cited."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from gm_agent.content.files import files_in, read_as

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
    title: str = Field(min_length=1)
    text: str = Field(min_length=1)
    origin: Origin
    note: str = ""
    """Where the game's draft is unclear, and how it is read. Answers repeat it."""
    see: tuple[str, ...] = ()
    """Names of rules in the same game that complete this one."""
    asks: tuple[str, ...] = ()
    """How players ask about it. Indexed, and never shown."""

    def cite(self) -> Citation:
        return Citation(id=self.id, title=self.title, quote=self.text, origin=self.origin)

    def of(self, game_id: str, name: str) -> "Rule":
        """As it is cited in that game."""
        return self.model_copy(update={"id": f"{game_id}/{name}", "text": self.text.strip()})


def load_rules(folder: Path, game_id: str) -> list[Rule]:
    """Those in `rules/` of a folder of the corpus. Homebrew's come through `Folder.rules`."""
    files = files_in(folder / "rules", ".yaml")
    return [rule.of(game_id, rule.id) for path in files for rule in read_as(list[Rule], path)]
