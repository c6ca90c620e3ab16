"""A rule: the unit that is indexed, retrieved and cited."""

from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from gm_agent.base.errors import BadInput, TooLarge, complaint
from gm_agent.base.text import decode

Origin = Literal["core", "parent", "house", "book"]

MAX_FILE_BYTES = 5_000_000
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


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


def load_rules(folder: Path, game_id: str) -> list[Rule]:
    """Every rule in the game folder's `rules/*.yaml`, each of which holds a list."""
    rules: dict[str, Rule] = {}
    for path in sorted((folder / "rules").glob("*.yaml")):
        for number, entry in enumerate(_read_list(path), start=1):
            rule = _parse(entry, game_id, where=f"{path}, rule {number}")
            if rule.id in rules:
                raise BadInput(f"{path}, rule {number}: the id {rule.id} is taken. Rename it.")
            rules[rule.id] = rule
    for rule in rules.values():
        for name in rule.see:
            if f"{game_id}/{name}" not in rules:
                raise BadInput(f"{rule.id} says to see {name}, which is no rule. Fix the name.")
    return list(rules.values())


def _read_list(path: Path) -> list[object]:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise TooLarge(f"{path} is over {MAX_FILE_BYTES // 1_000_000} MB. Split it up.")
        entries = yaml.load(decode(path.read_bytes()), Loader=_LOADER)
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}. Check the file.") from None
    except yaml.YAMLError as error:
        cause = " ".join(str(error).split())
        raise BadInput(f"{path} is not valid YAML: {cause}. Fix that line.") from None
    if entries is None:
        return []
    if not isinstance(entries, list):
        raise BadInput(f"{path} must be a list of rules. Start each with '- id: NAME'.")
    return entries


def _parse(entry: object, game_id: str, *, where: str) -> Rule:
    try:
        rule = Rule.model_validate(entry)
    except ValidationError as error:
        cause = complaint(error.errors(), "entry")
        raise BadInput(f"{where}: {cause}. A rule needs id, title, text and origin.") from None
    return rule.model_copy(update={"id": f"{game_id}/{rule.id}", "text": rule.text.strip()})
