"""Reads a game's YAML files, and says on which line each mistake is."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from gm_agent.base.errors import BadInput
from gm_agent.base.text import decode
from gm_agent.content.mistakes import Loc, Mistake, Mistakes
from gm_agent.content.shapes import explain

T = TypeVar("T")

MAX_BYTES = 2_000_000
MAX_VALUES = 200_000
MAX_DEPTH = 40
YAML_SUFFIXES = (".yaml", ".yml")

_TAG = "tag:yaml.org,2002:"
_Fast: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Loader(_Fast):  # type: ignore[misc]
    """As in YAML 1.2, `yes`, `no` and dates are text."""


_Loader.yaml_implicit_resolvers = {
    first: [
        (tag, re.compile("(?i)(true|false)$") if tag == f"{_TAG}bool" else pattern)
        for tag, pattern in resolvers
        if tag not in (f"{_TAG}timestamp", f"{_TAG}value")
    ]
    for first, resolvers in _Fast.yaml_implicit_resolvers.items()
}


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise BadInput(f"The file is over {MAX_BYTES // 1_000_000} MB. Split it up.")
        return decode(data)
    except OSError as error:
        raise Mistakes([Mistake(path, 1, f"Cannot read it: {error.strerror}.")]) from None
    except BadInput as error:
        raise Mistakes([Mistake(path, 1, str(error))]) from None


class Document:
    """One YAML file, which remembers where its values were written."""

    def __init__(self, path: Path) -> None:
        self.path = path
        text = read_text(path)
        try:
            self._measure(text)
            loader = _Loader(text)
            self._root: yaml.Node | None = loader.get_single_node()
            if twice := list(self._repeated_keys(self._root)):
                raise Mistakes(twice)
            self.data: Any = loader.construct_document(self._root) if self._root else None
        except (yaml.YAMLError, ValueError, KeyError, AttributeError) as error:
            # The last three come from an explicit tag on the wrong text, such as `!!int x`.
            raise Mistakes([self._syntax(error, text)]) from None

    def parse(self, kind: type[T]) -> T:
        try:
            return TypeAdapter(kind).validate_python(self.data)
        except ValidationError as error:
            raise Mistakes(self.locate(explain(error, kind))) from None

    def locate(self, found: Iterable[tuple[Loc, str]]) -> list[Mistake]:
        return [Mistake(self.path, self.line(loc), message) for loc, message in found]

    def line(self, loc: Loc) -> int:
        """The line of the value at `loc`, or of the nearest thing around it that is written."""
        node = start = self._root
        for part in loc:
            if isinstance(node, yaml.SequenceNode) and part in range(len(node.value)):
                start = node = node.value[part]
            elif isinstance(node, yaml.MappingNode):
                pairs = {str(key.value): (key, value) for key, value in node.value}
                start, node = pairs.get(str(part), (start, None))
        return start.start_mark.line + 1 if start else 1

    def _measure(self, text: str) -> None:
        """Refuse deep nesting and runaway aliases, before either is built."""
        total = 0
        sizes: dict[str | None, int] = {}
        opened: list[tuple[str | None, int]] = []
        for event in yaml.parse(text, _Loader):
            if isinstance(event, yaml.AliasEvent):
                total += sizes.get(event.anchor, 0)
            elif isinstance(event, yaml.ScalarEvent):
                sizes[event.anchor] = 1 + len(event.value) // 100
                total += sizes[event.anchor]
            elif isinstance(event, yaml.CollectionStartEvent):
                opened.append((event.anchor, total))
                sizes[event.anchor] = MAX_VALUES  # An alias inside its own anchor never ends.
                total += 1
            elif isinstance(event, yaml.CollectionEndEvent):
                anchor, before = opened.pop()
                sizes[anchor] = total - before
            if total > MAX_VALUES or len(opened) > MAX_DEPTH:
                limit = f"A file holds at most {MAX_VALUES:,} values, {MAX_DEPTH} levels deep."
                line = event.start_mark.line + 1 if event.start_mark else 1
                raise Mistakes([Mistake(self.path, line, limit)])

    def _repeated_keys(self, root: yaml.Node | None) -> Iterable[Mistake]:
        waiting = [root]
        while waiting:
            node = waiting.pop()
            if isinstance(node, yaml.SequenceNode):
                waiting += node.value
            elif isinstance(node, yaml.MappingNode):
                seen = set()
                for key, value in node.value:
                    if (name := str(key.value)) in seen:
                        message = f"{name[:60]!r} is given twice here. Remove or rename one."
                        yield Mistake(self.path, key.start_mark.line + 1, message)
                    seen.add(name)
                    waiting.append(value)

    def _syntax(self, error: Exception, text: str) -> Mistake:
        if not isinstance(error, yaml.MarkedYAMLError):
            line = text.encode()[: getattr(error, "position", 0)].count(b"\n") + 1
            return Mistake(self.path, line, f"Not valid YAML: {str(error).splitlines()[0][:100]}.")
        # An unclosed quote or bracket is noticed far from where it was opened.
        unclosed = re.search("quoted|flow|simple key", error.context or "")
        mark = error.context_mark if unclosed else error.problem_mark
        line = mark.line + 1 if mark else 1
        tabbed = "\t" in "".join(text.split("\n")[line - 1 : line])
        advice = "Check the indent, and quote any text that starts with { or holds a colon."
        advice = "Indent with spaces, not tabs." if tabbed else advice
        return Mistake(self.path, line, f"Not valid YAML: {error.problem}. {advice}")


def read_as(kind: type[T], path: Path) -> T:
    return Document(path).parse(kind)


def files_in(folder: Path, *suffixes: str) -> list[Path]:
    """The folder's own files of those kinds, less the hidden ones and locks that editors leave."""
    own = (path for path in folder.glob("*") if not path.name.startswith((".", "~$")))
    return sorted(path for path in own if path.suffix.lower() in suffixes and path.is_file())
