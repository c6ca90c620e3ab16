"""Reads a closed choice out of a model's first token, or out of its words."""

import math
import re
from collections.abc import Iterable, Sequence

_FLOOR = 1e-5  # A label outside the top tokens is unlikely, not impossible.


def from_logprobs(top: Iterable[tuple[str, float]], labels: Sequence[str]) -> dict[str, float]:
    weights = dict.fromkeys(labels, _FLOOR)
    for token, logprob in top:
        start = token.strip().lower()
        matches = [label for label in labels if start and label.lower().startswith(start)]
        # "a" or "I" starts a sentence far more often than it starts a label.
        matches = [label for label in matches if len(start) > 1 or len(label) == 1]
        for label in matches:
            weights[label] += math.exp(logprob) / len(matches)
    return _normalised(weights)


def from_text(reply: str, labels: Sequence[str]) -> dict[str, float]:
    found = {
        label: match.start()
        for label in labels
        if (match := re.search(rf"\b{re.escape(label)}\b", reply, re.IGNORECASE))
    }
    first = min(found, key=found.__getitem__, default=None)
    return _normalised({label: 1.0 if label == first else 0.01 for label in labels})


def _normalised(weights: dict[str, float]) -> dict[str, float]:
    total = sum(weights.values())
    return {label: weight / total for label, weight in weights.items()}
