"""Tells phrasings apart by meaning and by wording, with ridge regression on examples."""

import math
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

import numpy as np

from gm_agent.base.text import stem
from gm_agent.search.embedder import Matrix

Embed = Callable[[Sequence[str]], Matrix]

_RIDGE = 0.3
_SHARPNESS = 8.0


class Classifier:
    def __init__(self, examples: Mapping[str, Sequence[str]], embed: Embed) -> None:
        self._names = list(examples)
        texts = [text for group in examples.values() for text in group]
        owners = [number for number, group in enumerate(examples.values()) for _ in group]
        counts = Counter(term for text in texts for term in _terms(text))
        self._terms = {
            term: (column, math.log(1 + len(texts) / count))
            for column, (term, count) in enumerate(counts.items())
        }
        self._unseen = math.log(1 + len(texts))
        known = np.hstack([embed(texts), np.stack([self._wording(text) for text in texts])])
        kernel = known @ known.T + _RIDGE * np.eye(len(texts))
        shares = np.linalg.solve(kernel, np.eye(len(self._names))[owners])
        self._weights = known.T @ shares.astype(np.float32)

    def odds(self, text: str, meaning: Matrix) -> dict[str, float]:
        """Each name's probability. `meaning` is the text's embedding."""
        scores = np.array(list(self.scores(text, meaning).values()))
        weights = np.exp(_SHARPNESS * (scores - scores.max()))
        return dict(zip(self._names, map(float, weights / weights.sum()), strict=True))

    def scores(self, text: str, meaning: Matrix) -> dict[str, float]:
        """Near 1 for a name whose examples it matches, and near 0 for the rest."""
        scores = np.concatenate([meaning, self._wording(text)]) @ self._weights
        return dict(zip(self._names, map(float, scores), strict=True))

    def _wording(self, text: str) -> Matrix:
        vector, length = np.zeros(len(self._terms), np.float32), 1e-9
        for term in _terms(text):
            column, weight = self._terms.get(term, (None, self._unseen / 2))
            length += weight**2
            if column is not None:
                vector[column] = weight
        return vector / np.float32(math.sqrt(length))


def _terms(text: str) -> list[str]:
    """Stems and pairs of them. Quotation and question marks count, since they say a lot."""
    text = re.sub("[“”]", '"', text.lower().replace("’", "").replace("'", ""))
    stems = [stem(word) for word in re.findall(r'\w+|[?"]', text)]
    return sorted({*stems, *map(" ".join, pairwise(["^", *stems]))})
