"""A DeBERTa-v3 cross-encoder in numpy. `transformers` cannot be installed beside tokenizers 1."""

import json

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from gm_agent.base.settings import load_settings
from gm_agent.models.hub import download
from gm_agent.models.weights import Weights

Array = NDArray[np.float32]

_MAX_TOKENS = 256


class Nli:
    def __init__(self, repo: str) -> None:
        cache = load_settings().cache
        config = json.loads(download(repo, "config.json", cache).read_text("utf-8"))
        weights = Weights(download(repo, "model.safetensors", cache))
        self._tokenizer = Tokenizer.from_file(download(repo, "tokenizer.json", cache)).compile()
        self._labels = [config["id2label"][str(index)] for index in range(3)]
        self._heads, self._buckets = config["num_attention_heads"], config["position_buckets"]
        self._layers = [f"encoder.layer.{index}." for index in range(config["num_hidden_layers"])]
        self._w = {
            name.removeprefix("deberta."): weights[name]
            for name in weights.names
            if name.endswith(("weight", "bias"))
        }
        relative = self._norm(self._w["encoder.rel_embeddings.weight"], "encoder.LayerNorm")
        # Positions do not depend on the text, so each layer's view of them is worked out once.
        self._positions = {
            (layer, part): self._project(relative, layer, part)
            for layer in self._layers
            for part in ("query", "key")
        }

    def __call__(self, premise: str, hypothesis: str) -> dict[str, float]:
        """The probabilities of contradiction, entailment and neutral."""
        first, second = (self._tokenizer.encode(text).ids for text in (premise, hypothesis))
        ids = [*first[:-1][:_MAX_TOKENS], first[-1], *second[1:][-_MAX_TOKENS // 2 :]]
        x = self._norm(self._w["embeddings.word_embeddings.weight"][ids], "embeddings.LayerNorm")
        distance = self._distances(len(ids))
        for layer in self._layers:
            mixed = self._dense(self._attend(x, layer, distance), f"{layer}attention.output.dense")
            x = self._norm(x + mixed, f"{layer}attention.output.LayerNorm")
            wide = _gelu(self._dense(x, f"{layer}intermediate.dense"))
            x = self._norm(
                x + self._dense(wide, f"{layer}output.dense"), f"{layer}output.LayerNorm"
            )
        logits = self._dense(_gelu(self._dense(x[0], "pooler.dense")), "classifier")
        return dict(zip(self._labels, _softmax(logits).tolist(), strict=True))

    def _distances(self, length: int) -> NDArray[np.int64]:
        """Each pair of tokens' row in the table of positions: exact if near, and by log if far."""
        gap = np.arange(length)[:, None] - np.arange(length)
        near = self._buckets // 2
        scale = (near - 1) / np.log((2 * self._buckets - 1) / near)
        far = np.ceil(np.log(np.maximum(abs(gap), near) / near) * scale) + near
        rows = np.where(abs(gap) <= near, gap, far * np.sign(gap)) + self._buckets
        return np.asarray(rows, np.int64)

    def _attend(self, x: Array, layer: str, distance: NDArray[np.int64]) -> Array:
        query, key, value = (self._project(x, layer, part) for part in ("query", "key", "value"))
        low, high, tokens = distance.min(), distance.max() + 1, np.arange(len(x))
        to_position = query @ self._positions[layer, "key"][:, low:high].swapaxes(1, 2)
        from_position = key @ self._positions[layer, "query"][:, low:high].swapaxes(1, 2)
        scores = (
            query @ key.swapaxes(1, 2)
            + to_position[:, tokens[:, None], distance - low]
            + from_position[:, tokens[None, :], distance - low]
        )
        weighted: Array = _softmax(scores / (3 * query.shape[-1]) ** 0.5) @ value
        return weighted.swapaxes(0, 1).reshape(x.shape)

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
