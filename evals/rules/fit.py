"""Fits the weights in `gm_agent.rules.weights` to the questions for tuning, and prints them."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from gm_agent.evals.rules.cases import Case, load
from gm_agent.rules.desk import Desk
from gm_agent.runtime import Runtime
from gm_agent.search.embedder import Matrix
from gm_agent.tools.refusal import Refused

SETS = ("dev", "players", "chatter", "test", "near", "stories", "table", "casual", "evening")
_STEPS, _RATE, _DECAY = 1000, 0.5, 0.001

Example = tuple[Matrix, list[bool]]
"""Each candidate's features, and whether it is right. The last is "none of them"."""


def of_rules(desk: Desk, case: Case) -> Example | None:
    rules, table = desk.lookup.features(desk.read(case.question, case.earlier)[1])
    right = [case.mark(rule.text, covered=True, cited=[rule.id]) == "right" for rule in rules]
    if not any(right):  # A sum's rules do not hold its result.
        right = [rule.id.partition("/")[2] in case.rules for rule in rules]
    return (table, [*right, not any(right)]) if any(right) or not case.rules else None


def of_sums(desk: Desk, case: Case) -> Example | None:
    question, views = desk.read(case.question, case.earlier)
    choice = desk.lookup.choose(views)
    with suppress(Refused):
        if sums := desk.sums.readings(question.text, choice, None, None):
            right = [
                case.mark(each.text, covered=True, cited=[r.id for r in each.rules]) == "right"
                for each in sums
            ]
            # Where both would do, the sum is the more direct.
            return desk.sums.features(views, sums, choice), [*right, not any(right)]
    return None


def fitted(examples: Sequence[Example]) -> tuple[float, ...]:
    most, width = max(len(table) for table, _ in examples), examples[0][0].shape[1]
    features = np.zeros((len(examples), most, width))
    offered, wanted = np.zeros(features.shape[:2]), np.zeros(features.shape[:2])
    for n, (table, right) in enumerate(examples):
        rows = slice(len(table))
        features[n, rows], offered[n, rows], wanted[n, rows] = table, 1, right
    weights, speed = np.zeros(width), np.zeros(width)
    for _ in range(_STEPS):
        odds = np.exp(features @ weights) * offered
        target = odds * wanted
        error = target / target.sum(1, keepdims=True) - odds / odds.sum(1, keepdims=True)
        slope = np.einsum("ij,ijk->k", error, features) / len(features)
        speed = 0.9 * speed + slope - _DECAY * weights
        weights += _RATE * speed
    return tuple(weights.round(1).tolist())


def main() -> None:
    """The sums' features use the rules' weights, so run it again once those are in place."""
    cases = [case for name in SETS for case in load(name)]
    with Runtime() as runtime:
        for name, example in (("RULES", of_rules), ("SUMS", of_sums)):
            found = [example(runtime.answers.desk(case.game), case) for case in cases]
            print(name, "=", fitted([each for each in found if each]))


if __name__ == "__main__":
    main()
