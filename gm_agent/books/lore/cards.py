"""Character cards, V1 to V3, and lorebooks in their shape or SillyTavern's.

The fields that are prompts are never read: `system_prompt`, `post_history_instructions`,
`scenario`, `mes_example` and `creator_notes`.
"""

import re
from typing import Annotated, Any

from pydantic import AliasChoices, BaseModel, BeforeValidator, Field, ValidationError

from gm_agent.base.errors import BadInput, complaint
from gm_agent.books.lore.lorebook import Figure
from gm_agent.books.lore.prose import Sieve, as_name
from gm_agent.tools.world.past import Subject

_MAX_KEYS = 20
_QUOTED = re.compile(r'["“]([^"“”\n]{2,600})["”]')

# Editors write null for an empty field.
Text = Annotated[str, BeforeValidator(lambda value: "" if value is None else value)]
Keys = Annotated[
    list[str], BeforeValidator(lambda v: v.split(",") if isinstance(v, str) else v or [])
]


class _Entry(BaseModel):
    keys: Keys = Field(default=[], validation_alias=AliasChoices("keys", "key"))
    content: Text = ""
    name: Text = ""
    comment: Text = ""
    enabled: bool | None = True
    disable: bool | None = False


class _Book(BaseModel):
    name: Text = ""
    entries: Annotated[
        list[_Entry], BeforeValidator(lambda v: list(v.values()) if isinstance(v, dict) else v)
    ]


class _Card(BaseModel):
    name: str
    nickname: Text = ""
    description: Text = ""
    personality: Text = ""
    first_mes: Text = ""
    character_book: _Book | None = None


def read(found: Any, sieve: Sieve) -> tuple[str, list[Subject]]:
    """Its title, and what it tells of."""
    data = found.get("data") if isinstance(found, dict) and "spec" in found else found
    if not isinstance(data, dict) or data.keys().isdisjoint(("entries", "description")):
        raise BadInput("The JSON is not a character card or a lorebook. Export one as JSON.")
    try:
        if "entries" in data:
            book = _Book.model_validate(data)
            return as_name(book.name), _facts(book, sieve)
        card = _Card.model_validate(data)
    except ValidationError as error:
        raise BadInput(f"It is damaged at {complaint(error.errors())}. Export it again.") from None
    if not (name := as_name(card.name)):
        raise BadInput("The card's character has no name. Give them one.")
    sieve.character = as_name(card.nickname) or name
    facts = _facts(card.character_book, sieve) if card.character_book else []
    return name, [_figure(card, name, sieve), *facts]


def _figure(card: _Card, name: str, sieve: Sieve) -> Figure:
    passages, voice = sieve.passages(card.description), sieve.briefly(card.personality)
    return Figure(
        name=name,
        keys=_keys([card.nickname]),
        passages=passages or [voice or f"Little is known of {name}."],
        voice=voice,
        greeting=sieve.briefly(next(iter(_QUOTED.findall(card.first_mes)), "").rstrip(",")),
    )


def _facts(book: _Book, sieve: Sieve) -> list[Subject]:
    facts = []
    for entry in book.entries:
        if entry.enabled is False or entry.disable:
            continue
        keys = _keys(entry.keys)
        if passages := sieve.passages(entry.content):
            name = as_name(entry.name) or as_name(entry.comment) or next(iter(keys), "")
            facts.append(Subject(name=name, keys=keys, passages=passages))
    return facts


def _keys(keys: list[str]) -> list[str]:
    """A key such as `/dragons?/i` is a pattern, and none is ever run."""
    return list(filter(None, (as_name(key) for key in keys if not key.startswith("/"))))[:_MAX_KEYS]
