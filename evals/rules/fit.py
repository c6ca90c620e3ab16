"""Fits the weights in `gm_agent.rules.lookup` to the development questions, and prints them."""

import numpy as np

from gm_agent.evals.rules.cases import load
from gm_agent.rules import lookup
from gm_agent.runtime import Runtime

_STEPS, _RATE, _DECAY = 500, 3.0, 0.001


def main() -> None:
    tables, wanted = [], []
    with Runtime() as runtime:
        for case in load("dev"):
            found = runtime.answers.answer(case.question, game=case.game, use_model=False)
            if "query" not in found.calls[0].args or case.kind == "calculation":
                continue
            desk = runtime.answers.desk(case.game)
            rules, table = desk.lookup.features(desk.worded(case.question))
            right = [case.mark(r.text, covered=True, cited=[r.id]) == "right" for r in rules]
            tables.append(table)
            wanted.append([*right, not any(right)])
    features, weights = np.stack(tables), np.zeros(len(lookup.WEIGHTS))
    for _ in range(_STEPS):
        odds = np.exp(features @ weights)
        odds /= odds.sum(1, keepdims=True)
        target = odds * np.array(wanted)
        target /= target.sum(1, keepdims=True)
        slope = np.einsum("ij,ijk->k", target - odds, features) / len(features)
        weights += _RATE * (slope - _DECAY * weights)
    print(tuple(weights.round(1).tolist()))


if __name__ == "__main__":
    main()
