"""Sentence embeddings, on the CPU."""

import threading
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from gm_agent.base.progress import OnProgress, ignore
from gm_agent.base.settings import load_settings
from gm_agent.base.text import stem
from gm_agent.search.encoders import load_session, load_tokenizer, token_ids

if TYPE_CHECKING:
    from onnxruntime import InferenceSession
    from tokenizers import CompiledTokenizer

Matrix = NDArray[np.float32]

_REPO = "Xenova/all-MiniLM-L6-v2"
_FILE = "onnx/model_quantized.onnx"
_MAX_TOKENS = 256


class Embedder:
    """Loads its model on first use, and can be shared between threads."""

    name = f"{_REPO}/{_FILE}"
    """Stored beside vectors, since those of another model cannot be compared with these."""
    dimensions = 384

    def __init__(
        self,
        threads: int | None = None,
        cache: Path | None = None,
        on_progress: OnProgress = ignore,
    ) -> None:
        self._threads = threads
        self._cache = cache or load_settings().cache
        self.on_progress = on_progress
        self._lock = threading.Lock()
        self._model: tuple[CompiledTokenizer, InferenceSession] | None = None

    def embed(self, texts: Sequence[str]) -> Matrix:
        """One row of unit length for each text, so a dot product is a cosine."""
        vectors = np.empty((len(texts), self.dimensions), np.float32)
        # One at a time: 8-bit activations would make a vector depend on the rest of its batch.
        for row, text in enumerate(texts):
            vectors[row] = self._embed(text)
        return vectors

    def in_context(self, tokens: Sequence[str]) -> Matrix:
        """One row of unit length for each word or sign of a text: what it adds to the rest."""
        tokenizer, _ = self._load()
        first, last = token_ids(tokenizer, "", _MAX_TOKENS)
        pieces = [token_ids(tokenizer, token, _MAX_TOKENS)[1:-1] for token in tokens]
        ids = [first, *(id for own in pieces for id in own)][: _MAX_TOKENS - 1]
        states = self._states([*ids, last])[1:-1]
        vectors, at = np.zeros((len(tokens), self.dimensions), np.float32), 0
        for row, own in enumerate(pieces):
            vectors[row], at = states[at : at + len(own)].sum(axis=0), at + len(own)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True).clip(min=1)
        vectors -= vectors.sum(axis=0) / max(len(tokens), 1)  # Each is mostly the text's meaning.
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True).clip(min=1e-6)
        return vectors

    def knows(self, word: str) -> bool:
        """Whether a lower-case word is common enough to have a token, and so is not a typo."""
        tokenizer, _ = self._load()
        forms = (word, stem(word))
        return any(len(form) > 3 and tokenizer.token_to_id(form) is not None for form in forms)

    def _embed(self, text: str) -> Matrix:
        mean: Matrix = self._states(token_ids(self._load()[0], text, _MAX_TOKENS)).mean(axis=0)
        return mean / np.linalg.norm(mean)

    def _states(self, tokens: Sequence[int]) -> Matrix:
        ids = np.array([tokens], np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        states: Matrix = self._load()[1].run(None, inputs)[0][0]
        return states

    def _load(self) -> "tuple[CompiledTokenizer, InferenceSession]":
        with self._lock:
            if self._model is None:
                from gm_agent.models.hub import download

                words, model = (
                    download(_REPO, name, self._cache, self.on_progress)
                    for name in ("tokenizer.json", _FILE)
                )
                self._model = load_tokenizer(words), load_session(model, self._threads)
            return self._model
