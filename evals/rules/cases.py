"""The questions, and how an answer is marked.

A case is one line: `question :: rule ids :: pattern :: !pattern`. The answer must match each plain
pattern and none that starts with `!`. An uncovered case is the question alone. A follow-up
comes after the questions before it: `first >> second`.
"""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import yaml

Mark = Literal["right", "declined", "wrong"]


@dataclass(frozen=True)
class Case:
    game: str
    kind: str
    question: str
    rules: tuple[str, ...] = ()
    patterns: tuple[str, ...] = ()
    earlier: tuple[str, ...] = ()

    def mark(self, answer: str, *, covered: bool, cited: list[str] | None = None) -> Mark:
        """`cited` is None for an answerer that cites nothing, which is then not held against it."""
        if self.kind == "uncovered":
            return "wrong" if covered else "right"
        if not covered:
            return "declined"
        says = all(
            bool(re.search(pattern.removeprefix("!"), answer, re.I)) != pattern.startswith("!")
            for pattern in self.patterns
        )
        cites = cited is None or any(f"{self.game}/{rule}" in cited for rule in self.rules)
        return "right" if says and cites else "wrong"


def load(split: str) -> list[Case]:
    """A set beside this file, by name, or any such file, by its path."""
    path = Path(split) if split.endswith(".yaml") else Path(__file__).with_name(f"{split}.yaml")
    games = yaml.safe_load(path.read_text("utf-8"))
    cases = []
    for game, kinds in games.items():
        for kind, lines in kinds.items():
            for line in lines.splitlines():
                asked, *rest = line.split(" :: ")
                *earlier, question = asked.split(" >> ")
                rules = tuple(rest[0].split()) if rest else ()
                cases.append(Case(game, kind, question, rules, tuple(rest[1:]), tuple(earlier)))
    return cases
