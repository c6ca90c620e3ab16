"""Two small fitted models. Each is a softmax over some candidates and "none of them".

`python -m gm_agent.evals.rules.fit` prints the weights, in the order of each one's `features`.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from gm_agent.search.embedder import Matrix

# fmt: off
RULES = (
    3.6, 1.7, 1.3, 2.3, 1.2, 0.5, 2.5, 0.5, 0.5, 1.0, 2.4, -1.3, -1.0, -1.2,
    -0.9, 0.9, 4.5, 2.6, 2.2, 3.5, 1.3, 1.1, -2.0, -0.9, -0.8, -0.8,
)
SUMS = (
    -0.4, -0.2, 0.2, -2.2, 1.9, 1.5, 0.5, 1.3, 0.4, -0.3, 0.9, -2.0, 1.3, 1.1,
    -1.4,
)
# fmt: on


def table(columns: Sequence[ArrayLike], none: Sequence[float]) -> Matrix:
    """A row for each candidate, and a last row for none of them, which has columns of its own."""
    own = np.column_stack(columns)
    rows = np.zeros((len(own) + 1, len(columns) + len(none)), np.float32)
    rows[:-1, : len(columns)], rows[-1, len(columns) :] = own, none
    return rows


def odds(features: Matrix, weights: Sequence[float]) -> Matrix:
    logits = features @ np.array(weights, np.float32)
    chances: Matrix = np.exp(logits - logits.max())
    chances /= chances.sum()
    return chances
