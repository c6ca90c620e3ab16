"""Logistic regression on a text's terms and its embedding, for thousands of examples."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from gm_agent.search.embedder import Matrix

_SEEDS = 3
"""Fits that are averaged. With only one, adding any example changes some unrelated answers."""
_EPOCHS = 8
_BATCH = 32
_RATE = 0.15
_DECAY = 0.02
_KEPT = 0.55
"""The share of features shown at each step, so that no label comes to lean on one word."""
_MEANING = 3.0
"""An embedding's length, where each term counts 1."""


@dataclass(frozen=True)
class Example:
    label: str
    terms: Sequence[str]


@dataclass(frozen=True)
class Regression:
    labels: Sequence[str]
    terms: Sequence[str]
    weights: Matrix
    """A row for each term, and then one for each dimension of the embedding."""

    def odds(self, terms: Sequence[str], meaning: Matrix | None = None) -> dict[str, float]:
        scores = self.weights[[self._rows[t] for t in terms if t in self._rows]].sum(axis=0)
        if meaning is not None:
            scores += _MEANING * meaning @ self.weights[len(self.terms) :]
        return dict(zip(self.labels, map(float, _softmax(scores)), strict=True))

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {term: row for row, term in enumerate(self.terms)}


def fitted(examples: Sequence[Example], meanings: Matrix | None = None) -> Regression:
    """`meanings` has a row for each example."""
    dense = np.zeros((len(examples), 0), np.float32) if meanings is None else _MEANING * meanings
    labels = sorted({each.label for each in examples})
    wanted = np.eye(len(labels), dtype=np.float32)[[labels.index(e.label) for e in examples]]
    counts = Counter(term for each in examples for term in each.terms)
    rows = {term: row for row, term in enumerate(t for t, count in counts.items() if count > 1)}
    sparse = [np.array([rows[t] for t in e.terms if t in rows], np.int64) for e in examples]
    fits = [_by_adagrad(sparse, len(rows), dense, wanted, seed) for seed in range(_SEEDS)]
    return Regression(labels, list(rows), np.mean(fits, axis=0))


def _by_adagrad(
    sparse: Sequence[NDArray[np.int64]], terms: int, dense: Matrix, wanted: Matrix, seed: int
) -> Matrix:
    """A row of weights for each of the `terms`, and then for each column of `dense`."""
    weights = np.zeros((terms + dense.shape[1], wanted.shape[1]), np.float32)
    squares, random = np.full_like(weights, 0.1), np.random.default_rng(seed)
    for _ in range(_EPOCHS):
        for batch in np.array_split(random.permutation(len(sparse)), len(sparse) // _BATCH + 1):
            used, table = _table([sparse[n] for n in batch])
            used = np.concatenate([used, np.arange(terms, len(weights))])
            table = np.hstack([table, dense[batch]])
            table *= (random.random(table.shape, np.float32) < _KEPT) / np.float32(_KEPT)
            own = weights[used]
            slope = table.T @ (_softmax(table @ own) - wanted[batch]) + _DECAY * own
            squares[used] += slope * slope
            weights[used] -= _RATE * slope / np.sqrt(squares[used])
    return weights


def _table(examples: Sequence[NDArray[np.int64]]) -> tuple[NDArray[np.int64], Matrix]:
    """The terms that these examples use, and which has which."""
    used, columns = np.unique(np.concatenate(examples), return_inverse=True)
    table = np.zeros((len(examples), len(used)), np.float32)
    table[np.repeat(np.arange(len(examples)), list(map(len, examples))), columns] = 1
    return used, table


def _softmax(scores: Matrix) -> Matrix:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    odds: Matrix = raised / raised.sum(axis=-1, keepdims=True)
    return odds
