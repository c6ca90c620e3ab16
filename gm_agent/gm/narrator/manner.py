"""Whether words that were rolled for are a threat, a lie or an appeal."""

from functools import cached_property
from typing import Literal

from pydantic import BaseModel

from gm_agent.content.files import read_as
from gm_agent.content.folder import CORPUS
from gm_agent.search.classifier import Classifier, Embed

Manner = Literal["threat", "lie", "appeal"]
_SURE = 0.7


class _Known(BaseModel):
    moves: list[str]
    examples: list[str]


class Manners:
    def __init__(self, embed: Embed, embed_examples: Embed) -> None:
        self._embed, self._embed_examples = embed, embed_examples
        self._known = read_as(dict[Manner, _Known], CORPUS / "manners.yaml")

    def of(self, move: str, words: str) -> Manner:
        """In doubt it is an appeal, since whoever yields to one may as well have been fooled."""
        if own := [manner for manner, known in self._known.items() if move in known.moves]:
            return own[0]
        odds = self._classifier.odds(words, self._embed([words])[0])
        return next((manner for manner in self._known if odds[manner] > _SURE), "appeal")

    @cached_property
    def _classifier(self) -> Classifier:
        examples = {str(manner): known.examples for manner, known in self._known.items()}
        return Classifier(examples, self._embed_examples)
