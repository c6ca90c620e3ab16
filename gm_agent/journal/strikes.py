"""What the X-card has struck. The log keeps it, and whatever leaves the log is cleaned of it.

Text is found by walking every field, so an event of a new kind is covered without being named.
"""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import BaseModel

from gm_agent.base.phrases import each_sentence, swap_sentences
from gm_agent.base.text import words
from gm_agent.journal.records import Aside, Entry, Narrated, Played, Struck
from gm_agent.tools import events as ev
from gm_agent.tools import statement

M = TypeVar("M", bound=BaseModel)

_NAMES = frozenset("name title aliases label source move rule condition skill attitude".split())
"""Fields that name something, which play still has to refer to."""
_NOT_STORY = _NAMES | {"said", "answer", "citations", "rolls", "rules"}
"""In an entry or a post, also the rules and what a player has typed anew."""
_RETOLD = 4
"""A sentence of this many words is also recognised inside another, or cut short."""
_MARK = re.compile(r"\[struck \d+\]\.")


class Strikes:
    def __init__(self, entries: Sequence[Entry]) -> None:
        """`entries` holds each `Struck`, what it is about, and the tellings of that."""
        self._when = {entry.about: entry.seq for entry in entries if isinstance(entry, Struck)}
        struck = [entry for entry in entries if self._covers(entry)]
        turns = [entry for entry in struck if isinstance(entry, Played)]
        stock = set(_keys([e.text for turn in turns for e in turn.events if _is_stock(e)]))
        found = _keys([text for entry in struck for text in _prose(entry)])
        self._sentences = [key for key in dict.fromkeys(found) if key not in stock]

    def __contains__(self, seq: int) -> bool:
        return seq in self._when

    def blanked(self, entry: Entry) -> Entry:
        """The entry without its own words, if it was struck. Dice and sheets stand."""
        if isinstance(entry, Struck):
            return entry.model_copy(update={"passage": ""})
        if not self._covers(entry):
            return entry
        entry = entry.model_copy(deep=True)
        if isinstance(entry, Played):
            entry.said, entry.afterword, entry.blanked = "", "", True
            for call in entry.calls:
                call.args = {}
            for event in entry.events:
                if not (isinstance(event, ev.Rolled) or statement.changes([event])):
                    event.text = ""
                if isinstance(event, ev.Spoke):
                    event.says = ""
        elif isinstance(entry, Narrated):
            entry.narration, entry.written, entry.reactions, entry.stopped = "", [], [], []
        elif isinstance(entry, Aside):
            entry.said, entry.text, entry.answer, entry.citations = "", "", None, []
        return entry

    def without(self, text: str) -> str:
        if not self._when:
            return text
        return swap_sentences(text, lambda each: "" if self._marked(each) else each)

    def cleaned(self, view: M) -> M:
        """With every struck sentence taken out, wherever it has come up since."""
        return self._rewritten(view, self.without)

    def marked(self, export: M) -> M:
        """With a numbered mark for each struck sentence, so that later turns still replay."""
        return self._rewritten(
            export, lambda text: swap_sentences(text, lambda each: self._marked(each) or each)
        )

    def _rewritten(self, model: M, change: Callable[[str], str]) -> M:
        if not self._when:
            return model
        return model.model_validate(rewrite(model.model_dump(mode="json", by_alias=True), change))

    def _covers(self, entry: Entry) -> bool:
        if isinstance(entry, Narrated):
            return entry.seq < self._when.get(entry.about, 0)
        return entry.seq in self._when

    def _marked(self, sentence: str) -> str | None:
        if _MARK.fullmatch(sentence):
            return sentence
        key = _key(sentence)
        for number, struck in enumerate(self._sentences, 1):
            shorter, longer = sorted((key, struck), key=len)
            if key == struck or (shorter.count(" ") > _RETOLD and shorter in longer):
                return f"[struck {number}]."
        return None


def rewrite(value: Any, change: Callable[[str], str]) -> Any:
    """JSON with each piece of prose in it changed. One that comes to nothing leaves its list."""
    if isinstance(value, dict):
        kept = _NOT_STORY if "seq" in value else _NAMES
        return {key: part if key in kept else rewrite(part, change) for key, part in value.items()}
    if isinstance(value, list):
        parts = [rewrite(part, change) for part in value]
        return [new for old, new in zip(value, parts, strict=True) if new != "" or old == ""]
    if not isinstance(value, str) or re.fullmatch(r"[-\w:/,]*", value, re.ASCII):
        return value  # A number, or an id.
    if value.startswith(("[{", '{"')):  # Some arguments and choices hold JSON of their own.
        with suppress(ValueError, RecursionError):
            inner = json.loads(value)
            changed = rewrite(inner, change)
            return value if changed == inner else json.dumps(changed)
    return change(value)


def texts(value: Any) -> list[str]:
    """Each piece of prose in some JSON."""
    found: list[str] = []

    def note(text: str) -> str:
        found.append(text)
        return text

    rewrite(value, note)
    return found


def _prose(entry: Entry) -> Iterator[str]:
    if isinstance(entry, Narrated):
        yield entry.narration
    elif isinstance(entry, Aside):
        yield entry.said
        if not (entry.answer or entry.kind == "refusal"):  # The rules stay free to be quoted.
            yield entry.text
    elif isinstance(entry, Played):
        yield entry.said
        yield entry.afterword
        yield from texts([call.args for call in entry.calls])
        for event in entry.events:
            if _was_shown(event, entry):
                yield from texts(event.model_dump(mode="json"))


def _was_shown(event: ev.Event, turn: Played) -> bool:
    if isinstance(event, ev.SceneSet):
        return statement.changes_place(turn.events)
    if isinstance(event, ev.Joined):
        return not event.character.is_player
    return not isinstance(event, ev.ChoiceOffered)


def _is_stock(event: ev.Event) -> bool:
    """Whether its text is the engine's wording for a result, which a later roll may earn anew."""
    mechanical = isinstance(event, ev.Rolled | ev.Resolved | ev.StatusSet | ev.ChoiceOffered)
    return mechanical or bool(statement.changes([event]))


def _keys(passages: Sequence[str]) -> Iterator[str]:
    for passage in passages:
        for sentence in each_sentence(passage):
            if any(letter.isalpha() for letter in sentence) and not _MARK.fullmatch(sentence):
                yield _key(sentence)


def _key(sentence: str) -> str:
    return f" {' '.join(words(sentence))} "
