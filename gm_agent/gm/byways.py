"""What lies off an adventure's path, and what does not belong there: `corpus/stock/byways/`."""

import re
from collections.abc import Sequence
from functools import cache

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
_THE_SAME = 0.72
"""The cosine at which two names are for one kind of place."""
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


def place(table: Table, name: str, notebook: Notebook) -> Byway | None:
    """The written place of that kind. A premise has its own setting, which none would suit."""
    places = _setting(table.game.spec.engine).places if table.adventure.id != "premise" else []
    named = [(each, byway) for byway in places for each in byway.called]
    if exact := [
        (len(each), byway) for each, byway in named if _stems(name).endswith(_stems(each))
    ]:
        return max(exact, key=lambda found: found[0])[1]
    if not named:
        return None
    nearness = notebook.embed_written([each for each, _ in named]) @ notebook.embed([name])[0]
    return named[int(nearness.argmax())][1] if nearness.max() > _THE_SAME else None


def places_in(table: Table, text: str) -> list[str]:
    """The kinds of written place that some words name, in the order said."""
    said = _singular(text)
    names = (name for byway in _setting(table.game.spec.engine).places for name in byway.called)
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
        told = (table.adventure.model_dump_json(), table.state.model_dump_json())
        if not re.search(rf"(?i)\b{re.escape(name)}s?\b", " ".join(told)):
            return _reply(barred.replies, actor, name)
    return None


def impossible(table: Table, actor: Character, deed: str) -> str | None:
    replies = _setting(table.game.spec.engine).impossible
    return _reply(replies, actor, deed) if replies else None


def out_of_reach(actor: Character, name: str, notebook: Notebook) -> str | None:
    """The story's "no", if a thing or a person is too precious to be had, or too big to carry."""
    common, head = _common(), notebook.embed([words(name)[-1], name])

    def nearness(names: Sequence[str]) -> float:
        return float((notebook.embed_written(names) @ head.T).max(axis=0).mean())

    barred = max(common.precious, common.heavy, key=lambda each: nearness(each.names))
    if nearness(barred.names) < nearness(common.ordinary) + _DOUBT:
        return None
    return _reply(barred.replies, actor, name)


def _reply(replies: Sequence[str], actor: Character, name: str) -> str:
    reply = replies[sum(map(ord, name)) % len(replies)]
    return reply.replace("{actor}", actor.name).replace("{name}", name)


def _singular(text: str) -> str:
    """Not stemmed further, since "cooked" is no cook."""
    return f" {' '.join(stem(word) if word.endswith('s') else word for word in words(text))} "


def _stems(text: str) -> str:
    return f" {' '.join(map(stem, words(text)))} "


@cache
def _setting(engine: str) -> _Setting:
    path = _FOLDER / f"{engine}.yaml"
    return read_as(_Setting, path) if path.exists() else _Setting()


@cache
def _common() -> _Common:
    return read_as(_Common, _FOLDER / "common.yaml")
