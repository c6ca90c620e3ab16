"""Reads a closed choice out of a model's token."""

import math
from collections.abc import Sequence

from gm_agent.models.model import Token

_FLOOR = 1e-5  # A label outside the top tokens is unlikely, not impossible.
_UNPICKED = 0.01


def odds(token: Token, picked: str, labels: Sequence[str]) -> dict[str, float]:
    """Each label's probability, where `token` began the label `picked`."""
    weights = {label: float(label == picked) or _UNPICKED for label in labels}
    if token.rivals:
        weights = dict.fromkeys(labels, _FLOOR)
    for text, logprob in token.rivals:
        start = text.strip().lower()
        # "a" or "I" starts a sentence far more often than it starts a label.
        matches = [label for label in labels if len(start) > 1 and label.startswith(start)]
        for label in matches:
            weights[label] += math.exp(logprob) / len(matches)
    return normalised(weights)


def normalised(weights: dict[str, float]) -> dict[str, float]:
    total = sum(weights.values())
    return {label: weight / total for label, weight in weights.items()}
