"""A cross-encoder, which reads a question and a passage together. BERT's forward pass in numpy."""

import threading
from collections.abc import Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from gm_agent.base.progress import OnProgress, ignore
from gm_agent.models.weights import Weights
from gm_agent.search.embedder import Matrix
from gm_agent.search.encoders import damaged, load_tokenizer, token_ids

if TYPE_CHECKING:
    from tokenizers import CompiledTokenizer

_REPO = "cross-encoder/ms-marco-MiniLM-L6-v2"
_LAYERS = 6
_HEADS = 12
_QUERY_TOKENS = 64
_TEXT_TOKENS = 256
_BATCH = 4


class Reranker:
    """Loads its model on first use, and can be shared between threads."""

    def __init__(self, cache: Path, on_progress: OnProgress = ignore) -> None:
        self._cache = cache
        self._on_progress = on_progress
        self._lock = threading.Lock()
        self._model: tuple[CompiledTokenizer, _Bert] | None = None

    def score(self, query: str, texts: Sequence[str]) -> list[float]:
        """How well each text answers the query, as a logit from about -11 to 11."""
        if not texts:
            return []
        tokenizer, bert = self._load()
        asked = token_ids(tokenizer, query, _QUERY_TOKENS)
        passages = [token_ids(tokenizer, text, _TEXT_TOKENS)[1:] for text in texts]
        return [
            float(logit)
            for start in range(0, len(passages), _BATCH)
            for logit in bert.logits(asked, passages[start : start + _BATCH])
        ]

    def fetch(self) -> tuple[Path, Path]:
        """Download the tokenizer and the weights, unless they are cached."""
        from gm_agent.models.hub import download

        return (
            download(_REPO, "tokenizer.json", self._cache, self._on_progress),
            download(_REPO, "model.safetensors", self._cache, self._on_progress),
        )

    def _load(self) -> "tuple[CompiledTokenizer, _Bert]":
        with self._lock:
            if self._model is None:
                words, weights = self.fetch()
                try:
                    self._model = load_tokenizer(words), _Bert(Weights(weights))
                except (ValueError, KeyError, OSError, MemoryError, OverflowError) as error:
                    raise damaged(weights) from error
            return self._model


class _Bert:
    def __init__(self, weights: Weights) -> None:
        names = (name for name in weights.names if not name.endswith("position_ids"))
        self._weights = {name.removeprefix("bert."): weights[name] for name in names}

    def logits(self, query: list[int], passages: list[list[int]]) -> Matrix:
        # The pairs lie end to end, so nothing is spent on padding.
        ends = [0, *accumulate(len(query) + len(passage) for passage in passages)]
        x = np.concatenate([self._embed(query, passage) for passage in passages])
        x = self._norm("embeddings.LayerNorm", x)
        for number in range(_LAYERS):
            layer = f"encoder.layer.{number}"
            keys, values = (self._dense(f"{layer}.attention.self.{n}", x) for n in ("key", "value"))
            asking = ends
            if number == _LAYERS - 1:  # Only each pair's first token is read from the last layer.
                x, asking = x[ends[:-1]], list(range(len(ends)))
            queries = self._dense(f"{layer}.attention.self.query", x)
            attended = [
                _attend(queries[first:last], keys[start:end], values[start:end])
                for (first, last), (start, end) in zip(
                    pairwise(asking), pairwise(ends), strict=True
                )
            ]
            x += self._dense(f"{layer}.attention.output.dense", np.concatenate(attended))
            x = self._norm(f"{layer}.attention.output.LayerNorm", x)
            inner = _gelu(self._dense(f"{layer}.intermediate.dense", x))
            x += self._dense(f"{layer}.output.dense", inner)
            x = self._norm(f"{layer}.output.LayerNorm", x)
        return self._dense("classifier", np.tanh(self._dense("pooler.dense", x)))[:, 0]

    def _embed(self, query: list[int], passage: list[int]) -> Matrix:
        words, places, sides = (
            self._weights[f"embeddings.{table}_embeddings.weight"]
            for table in ("word", "position", "token_type")
        )
        side = [0] * len(query) + [1] * len(passage)
        embedded: Matrix = words[query + passage] + places[: len(side)] + sides[side]
        return embedded

    def _dense(self, name: str, x: Matrix) -> Matrix:
        y = x @ self._weights[f"{name}.weight"].T
        y += self._weights[f"{name}.bias"]
        return y

    def _norm(self, name: str, x: Matrix) -> Matrix:
        x -= x.mean(axis=1, keepdims=True)
        x /= np.sqrt((x * x).mean(axis=1, keepdims=True) + 1e-12)
        x *= self._weights[f"{name}.weight"]
        x += self._weights[f"{name}.bias"]
        return x


def _attend(queries: Matrix, keys: Matrix, values: Matrix) -> Matrix:
    q, k, v = (m.reshape(len(m), _HEADS, -1).transpose(1, 0, 2) for m in (queries, keys, values))
    weights = (q * q.shape[2] ** -0.5) @ k.transpose(0, 2, 1)
    weights -= weights.max(axis=2, keepdims=True)
    # The floor keeps out denormal numbers, which are many times slower to multiply.
    np.exp(np.maximum(weights, -30, out=weights), out=weights)
    mixed: Matrix = (weights @ v) / weights.sum(axis=2, keepdims=True)
    return mixed.transpose(1, 0, 2).reshape(len(queries), -1)


def _gelu(x: Matrix) -> Matrix:
    """By the usual tanh approximation, as numpy has no erf."""
    y = x * x
    y *= 0.0356774
    y += 0.7978846
    y *= x
    np.tanh(y, out=y)
    y += 1
    y *= x
    y *= 0.5
    return y
