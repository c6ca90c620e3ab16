"""A closed choice: one token from the chat model, weighed together with a classifier."""

import math
from collections.abc import Mapping
from itertools import zip_longest

from gm_agent.models.model import Message, Model
from gm_agent.search.classifier import Classifier, Embed
from gm_agent.search.embedder import Matrix
from gm_agent.tools.game import Phrasing

_MODEL_WEIGHT = 0.5
_DOUBT = 1e-3  # Neither judge may rule an option out alone.


class Picker:
    def __init__(self, task: str, phrasings: Mapping[str, Phrasing], embed: Embed) -> None:
        self._labels = {name: phrasing.label for name, phrasing in phrasings.items()}
        self.classifier = Classifier(
            {name: [p.meaning, *p.shown, *p.examples] for name, p in phrasings.items()}, embed
        )
        self.prefix = _prefix(task, list(phrasings.values()))
        """The same bytes on every turn, so that the server keeps them cached."""

    def odds(
        self, text: str, meaning: Matrix, model: Model | None, *, clear: float = 1.0
    ) -> dict[str, float]:
        """The model is not asked if the classifier alone is surer than `clear`."""
        odds = self.classifier.odds(text, meaning)
        if model is None or max(odds.values()) > clear:
            return odds
        return blended(odds, self.ask(text, model))

    def ask(self, text: str, model: Model) -> dict[str, float]:
        labels = list(dict.fromkeys(self._labels.values()))
        model.prime(self.prefix)
        chosen = model.choose([*self.prefix, ("user", " ".join(text.split()))], labels)
        return {name: chosen[label] for name, label in self._labels.items()}


def blended(classified: Mapping[str, float], chosen: Mapping[str, float]) -> dict[str, float]:
    return normalised(
        {
            name: (odds + _DOUBT) * math.pow(chosen[name] + _DOUBT, _MODEL_WEIGHT)
            for name, odds in classified.items()
        }
    )


def normalised(weights: Mapping[str, float]) -> dict[str, float]:
    total = sum(weights.values())
    return {name: weight / total for name, weight in weights.items()}


def _prefix(task: str, phrasings: list[Phrasing]) -> list[Message]:
    menu = "\n".join(f"{phrasing.label}: {phrasing.meaning}" for phrasing in phrasings)
    messages: list[Message] = [("system", f"{task} Answer with one word.\n{menu}")]
    # Interleaved, since a small model favours whatever it has just seen several times.
    for examples in zip_longest(*(phrasing.shown for phrasing in reversed(phrasings))):
        for phrasing, example in zip(reversed(phrasings), examples, strict=True):
            if example:
                messages += [("user", example), ("assistant", phrasing.label)]
    return messages
