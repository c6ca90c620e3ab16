"""Loading the small text encoders that retrieval uses."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from gm_agent.base.errors import ModelError

if TYPE_CHECKING:
    from onnxruntime import InferenceSession
    from tokenizers import CompiledTokenizer


def load_tokenizer(path: Path) -> "CompiledTokenizer":
    from tokenizers import Tokenizer

    try:
        return Tokenizer.from_file(path).compile()
    except Exception as error:
        raise damaged(path) from error


def load_session(model: Path, threads: int | None) -> "InferenceSession":
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads or min(4, os.cpu_count() or 1)
    options.log_severity_level = 3
    # A thread that spins between calls would slow the chat model several times over.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        return onnxruntime.InferenceSession(str(model), options, ["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no base class.
        raise damaged(model) from error


def damaged(path: Path) -> ModelError:
    return ModelError(f"The model file {path.resolve()} is damaged. Delete it to get a new copy.")


def token_ids(tokenizer: "CompiledTokenizer", text: str, limit: int) -> list[int]:
    """`[CLS] text [SEP]`, cut to `limit` tokens."""
    # JSON can carry a lone surrogate, which the tokenizer refuses.
    text = text[: limit * 12].encode(errors="replace").decode()
    ids = tokenizer.encode(text, padding=None, truncation=None, encode_special_tokens=True).ids
    return ids if len(ids) <= limit else [*ids[: limit - 1], ids[-1]]
