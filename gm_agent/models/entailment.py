"""Whether one text implies another: a DeBERTa-v3 cross-encoder, run in numpy."""

import json
from collections.abc import Sequence
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from gm_agent.base.progress import OnProgress, ignore
from gm_agent.models.hub import download
from gm_agent.models.weights import Weights

Array = NDArray[np.float32]

_MAX_TOKENS = 256
_WORDS = "deberta.embeddings.word_embeddings.weight"


def fetch(repo: str, cache: Path, on_progress: OnProgress = ignore) -> list[Path]:
    names = ("config.json", "tokenizer.json", "model.safetensors")
    return [download(repo, name, cache, on_progress) for name in names]


class Entailment:
    def __init__(self, repo: str, cache: Path, on_progress: OnProgress = ignore) -> None:
        config, words, tensors = fetch(repo, cache, on_progress)
        about = json.loads(config.read_bytes())
        self._weights = weights = Weights(tensors)
        self._tokenizer = Tokenizer.from_file(words).compile()
        self._labels = [label for _, label in sorted(about["id2label"].items())]
        self._heads, self._buckets = about["num_attention_heads"], about["position_buckets"]
        self._layers = [f"encoder.layer.{index}." for index in range(about["num_hidden_layers"])]
        self._w = {
            name.removeprefix("deberta."): weights[name]
            for name in weights.names
            if name.endswith(("weight", "bias")) and name != _WORDS
        }
        relative = self._norm(self._w["encoder.rel_embeddings.weight"], "encoder.LayerNorm")
        # Positions do not depend on the text, so each layer's view of them is worked out once.
        self._positions = {
            (layer, part): self._project(relative, layer, part)
            for layer in self._layers
            for part in ("query", "key")
        }

    def weigh(self, premise: str, claims: Sequence[str]) -> list[dict[str, float]]:
        """For each claim, the probability of "entailment", and of the model's other labels."""
        if not claims:
            return []
        first, *rest = (self._tokenizer.encode(text).ids for text in (premise, *claims))
        pairs = [[*first[:-1][:_MAX_TOKENS], first[-1], *ids[1:_MAX_TOKENS]] for ids in rest]
        # The pairs lie end to end, so nothing is spent on padding.
        ends = [0, *accumulate(map(len, pairs))]
        rows = self._weights.rows(_WORDS, [id for pair in pairs for id in pair])
        x = self._norm(rows, "embeddings.LayerNorm")
        distances = [self._distances(len(pair)) for pair in pairs]
        for layer in self._layers:
            parts = [self._project(x, layer, part) for part in ("query", "key", "value")]
            attended = [
                self._attend([part[:, start:end] for part in parts], layer, distance)
                for (start, end), distance in zip(pairwise(ends), distances, strict=True)
            ]
            mixed = self._dense(np.concatenate(attended), f"{layer}attention.output.dense")
            x = self._norm(x + mixed, f"{layer}attention.output.LayerNorm")
            if layer == self._layers[-1]:  # Only each pair's first token is read from it.
                x = x[ends[:-1]]
            wide = _gelu(self._dense(x, f"{layer}intermediate.dense"))
            x = self._norm(
                x + self._dense(wide, f"{layer}output.dense"), f"{layer}output.LayerNorm"
            )
        odds = _softmax(self._dense(_gelu(self._dense(x, "pooler.dense")), "classifier"))
        return [dict(zip(self._labels, row, strict=True)) for row in odds.tolist()]

    def _distances(self, length: int) -> NDArray[np.int64]:
        """Each pair of tokens' row in the table of positions: exact if near, and by log if far."""
        gap = np.arange(length)[:, None] - np.arange(length)
        near = self._buckets // 2
        scale = (near - 1) / np.log((2 * self._buckets - 1) / near)
        far = np.ceil(np.log(np.maximum(abs(gap), near) / near) * scale) + near
        rows = np.where(abs(gap) <= near, gap, far * np.sign(gap)) + self._buckets
        return np.asarray(rows, np.int64)

    def _attend(self, parts: Sequence[Array], layer: str, distance: NDArray[np.int64]) -> Array:
        query, key, value = parts
        low, high, tokens = distance.min(), distance.max() + 1, np.arange(len(distance))
        to_position = query @ self._positions[layer, "key"][:, low:high].swapaxes(1, 2)
        from_position = key @ self._positions[layer, "query"][:, low:high].swapaxes(1, 2)
        scores = (
            query @ key.swapaxes(1, 2)
            + to_position[:, tokens[:, None], distance - low]
            + from_position[:, tokens[None, :], distance - low]
        )
        weighted: Array = _softmax(scores / (3 * query.shape[-1]) ** 0.5) @ value
        return weighted.swapaxes(0, 1).reshape(len(tokens), -1)

    def _project(self, x: Array, layer: str, part: str) -> Array:
        projected = self._dense(x, f"{layer}attention.self.{part}_proj")
        return projected.reshape(len(x), self._heads, -1).swapaxes(0, 1)

    def _dense(self, x: Array, name: str) -> Array:
        return x @ self._w[f"{name}.weight"].T + self._w[f"{name}.bias"]

    def _norm(self, x: Array, name: str) -> Array:
        unit: Array = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-7)
        return unit * self._w[f"{name}.weight"] + self._w[f"{name}.bias"]


def _gelu(x: Array) -> Array:
    result: Array = 0.5 * x * (1 + np.tanh(0.7978845608 * (x + 0.044715 * x * x * x)))
    return result


def _softmax(x: Array) -> Array:
    raised = np.exp(x - x.max(-1, keepdims=True))
    result: Array = raised / raised.sum(-1, keepdims=True)
    return result
