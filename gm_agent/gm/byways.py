"""What lies off an adventure's path, and what does not belong there: `corpus/stock/byways/`."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from pydantic import BaseModel

from gm_agent.base.text import stem, words
from gm_agent.content.files import read_as
from gm_agent.content.folder import CORPUS
from gm_agent.gm.notes import Notebook
from gm_agent.tools.adventure import Byway
from gm_agent.tools.state import Character
from gm_agent.tools.table import Table

_FOLDER = CORPUS / "stock" / "byways"
_HEREABOUTS = re.compile(r"(?i)\b(?:a?round here|near(?:by|est)?|anywhere|close by)\b|^\W*or an? ")
_TOO_BROAD = ("house", "room")
_THE_SAME = 0.72
"""The cosine at which two names are for one kind of place or thing."""
_DOUBT = 0.05
"""How much nearer to what cannot be had a thing must be, than to anything ordinary."""


class _Barred(BaseModel):
    names: list[str] = []
    replies: list[str] = []


class _Setting(BaseModel):
    places: list[Byway] = []
    foreign: _Barred = _Barred()
    impossible: list[str] = []
    pockets: list[str] = []


class _Common(BaseModel):
    ordinary: list[str]
    precious: _Barred
    heavy: _Barred
    dealings: dict[str, list[str]]


def place(table: Table, name: str, notebook: Notebook) -> Byway | None:
    """The written place of that kind. A premise has its own setting, which none would suit."""
    places = _places(table) if table.adventure.id != "premise" else []
    named = [(each, byway) for byway in places for each in byway.called]
    if not named:
        return None
    nearness = notebook.embed_written([each for each, _ in named]) @ notebook.embed([name])[0]
    # A name that ends on a kind is of that kind, unless it is far more like another.
    ends = (_stems(name), _stems(name.partition(" of ")[0]))
    for at, (each, _) in enumerate(named):
        if any(end.endswith(_stems(each)) for end in ends) and each not in _TOO_BROAD:
            nearness[at] = max(nearness[at], _THE_SAME + _DOUBT)
    return named[int(nearness.argmax())][1] if nearness.max() > _THE_SAME else None


def is_its_own(table: Table, name: str) -> bool:
    """Whether the adventure itself has written that place."""
    own = (each for byway in table.adventure.byways for each in byway.called)
    return any(_singular(name).endswith(_singular(each)) for each in own)


def is_ordinary(name: str) -> bool:
    return any(_singular(each) in _singular(name) for each in _common().ordinary)


def places_in(table: Table, text: str) -> list[str]:
    """The kinds of written place that some words name, in the order said."""
    said = _singular(text)
    names = (name for byway in _places(table) for name in byway.called)
    found = [
        (said.rfind(_singular(name)) + len(_singular(name)), len(name), name)
        for name in names
        if _singular(name) in said
    ]
    return [name for *_, name in sorted(found)]


def asked_after(table: Table, question: str) -> str:
    """The kind of written place in "does this town run to a chapel anywhere?"."""
    return "".join(places_in(table, question)[-1:]) if _HEREABOUTS.search(question) else ""


def foreign(table: Table, actor: Character, deed: str) -> str | None:
    """The story's "no", if the deed needs something that this world has never heard of."""
    barred, said = _setting(table.game.spec.engine).foreign, _stems(deed)
    for name in (name for name in barred.names if _stems(name) in said):
        if refusal := unheard_of(table, actor, name):
            return refusal
    return None


def unheard_of(table: Table, actor: Character, name: str) -> str | None:
    """The story's "no", if neither the adventure nor the game so far has used that name."""
    replies = _setting(table.game.spec.engine).foreign.replies
    return _reply(replies, actor, name) if replies and not _is_told_of(table, name) else None


def impossible(table: Table, actor: Character, deed: str) -> str | None:
    replies = _setting(table.game.spec.engine).impossible
    return _reply(replies, actor, deed) if replies else None


def trinket(table: Table) -> str | None:
    """What is next found in a stranger's pocket."""
    held = {item.name for who in table.state.party for item in who.items}
    left = [name for name in _setting(table.game.spec.engine).pockets if name not in held]
    return left[table.dice.counter % len(left)] if left else None


def dealing(kind: str, variety: int) -> str:
    """What a bystander says in greeting, or over something given, sold or haggled for."""
    lines = _common().dealings[kind]
    return lines[variety % len(lines)]


def out_of_reach(actor: Character, name: str, notebook: Notebook, *, carried: bool) -> str | None:
    """The story's "no", if it is too precious to be had, or too big to be `carried`."""
    common, head = _common(), notebook.embed([words(name)[-1], name])

    def nearness(names: Sequence[str]) -> float:
        return float((notebook.embed_written(names) @ head.T).max(axis=0).mean())

    kinds = [common.precious, *[common.heavy] * carried]
    barred = max(kinds, key=lambda each: nearness(each.names))
    if nearness(barred.names) < max(nearness(common.ordinary) + _DOUBT, _THE_SAME):
        return None
    return _reply(barred.replies, actor, name)


def _is_told_of(table: Table, name: str) -> bool:
    told = (table.adventure.model_dump_json(), table.state.model_dump_json())
    return bool(re.search(rf"(?i)\b{re.escape(name)}s?\b", " ".join(told)))


def _places(table: Table) -> list[Byway]:
    """The adventure's own come first, and so win a tie."""
    return [*table.adventure.byways, *_setting(table.game.spec.engine).places]


def _reply(replies: Sequence[str], actor: Character, name: str) -> str:
    reply = replies[sum(map(ord, name)) % len(replies)]
    return reply.replace("{actor}", actor.name).replace("{name}", name)


@lru_cache(maxsize=4096)
def _singular(text: str) -> str:
    """Not stemmed further, since "cooked" is no cook."""
    return f" {' '.join(stem(word) if word.endswith('s') else word for word in words(text))} "


@lru_cache(maxsize=4096)
def _stems(text: str) -> str:
    return f" {' '.join(map(stem, words(text)))} "


@cache
def _setting(engine: str) -> _Setting:
    path = _FOLDER / f"{engine}.yaml"
    return read_as(_Setting, path) if path.exists() else _Setting()


@cache
def _common() -> _Common:
    return read_as(_Common, _FOLDER / "common.yaml")
