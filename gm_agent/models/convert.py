"""Turns a SmolLM2 checkpoint into a Q4_0 GGUF, for hubs that hold only safetensors."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from gm_agent.base.errors import ModelError
from gm_agent.models.weights import Weights

FILES = ("config.json", "tokenizer_config.json", "tokenizer.json", "model.safetensors")

_Kind = gguf.GGMLQuantizationType


def require_smollm(config_file: Path) -> None:
    """Other tokenizers split text differently, and would convert to a model that talks nonsense."""
    config = json.loads(config_file.read_bytes())
    if config.get("model_type") != "llama" or config.get("vocab_size") != 49152:
        raise ModelError(
            "That repository has no GGUF file, and only SmolLM2 checkpoints can be converted. "
            "Set GM_MODEL to a GGUF repository or file."
        )


def convert(files: dict[str, Path], target: Path, on_step: Callable[[int, int], None]) -> None:
    config, settings, tokenizer = (json.loads(files[name].read_bytes()) for name in FILES[:3])
    writer = gguf.GGUFWriter(target, "llama", use_temp_file=True)
    _describe(writer, config)
    _add_tokenizer(writer, config, settings, tokenizer)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    weights = Weights(files["model.safetensors"])
    for done, name in enumerate(weights.names, 1):
        tensor = weights[name]
        if name.endswith("q_proj.weight"):
            tensor = _interleave(tensor, config["num_attention_heads"])
        elif name.endswith("k_proj.weight"):
            tensor = _interleave(tensor, config["num_key_value_heads"])
        kind = _Kind.F32 if tensor.ndim == 1 else _Kind.Q4_0 if ".layers." in name else _Kind.Q8_0
        new_name = names.get_name(name, try_suffixes=(".weight",)) or name
        writer.add_tensor(new_name, gguf.quantize(tensor, kind), raw_dtype=kind)
        on_step(done, len(weights.names))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _interleave(tensor: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """llama.cpp rotates adjacent pairs, where the checkpoint rotates the halves of a head."""
    return tensor.reshape(heads, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)


def _describe(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q4_0)


def _add_tokenizer(
    writer: gguf.GGUFWriter,
    config: dict[str, Any],
    settings: dict[str, Any],
    tokenizer: dict[str, Any],
) -> None:
    vocabulary = tokenizer["model"]["vocab"]
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    merges = tokenizer["model"]["merges"]
    writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    if template := settings.get("chat_template"):
        writer.add_chat_template(template)
