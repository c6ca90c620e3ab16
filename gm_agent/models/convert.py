"""Turns a SmolLM checkpoint into a Q4_0 GGUF, for hubs that hold only safetensors."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import gguf
import numpy as np
from numpy.typing import NDArray

from gm_agent.base.errors import ModelError
from gm_agent.models.weights import Weights

TEXTS = ("config.json", "tokenizer_config.json", "tokenizer.json")
TEMPLATE = "chat_template.jinja"

_Kind = gguf.GGMLQuantizationType


class _Family(NamedTuple):
    architecture: gguf.MODEL_ARCH
    splitter: str
    """llama.cpp's name for how the tokenizer splits text."""


_FAMILIES = {
    ("llama", 49152): _Family(gguf.MODEL_ARCH.LLAMA, "smollm"),
    ("smollm3", 128256): _Family(gguf.MODEL_ARCH.SMOLLM3, "smaug-bpe"),
}


def family(config_file: Path) -> _Family:
    """Other tokenizers split text differently, and would convert to a model that talks nonsense."""
    config = json.loads(config_file.read_bytes())
    if found := _FAMILIES.get((config.get("model_type"), config.get("vocab_size"))):
        return found
    raise ModelError(
        "That repository has no GGUF file, and only SmolLM2 and SmolLM3 checkpoints can be "
        "converted. Set GM_MODEL to a GGUF repository or file."
    )


def convert(
    texts: Sequence[Path], shards: Sequence[Path], target: Path, on_step: Callable[[int, int], None]
) -> None:
    """`texts` are the files that `TEXTS` names, and then `TEMPLATE` if the repository has one."""
    config, settings, tokenizer = (json.loads(path.read_bytes()) for path in texts[:3])
    kin = family(texts[0])
    writer = gguf.GGUFWriter(target, gguf.MODEL_ARCH_NAMES[kin.architecture], use_temp_file=True)
    _describe(writer, config)
    _add_tokenizer(writer, config, tokenizer)
    writer.add_tokenizer_pre(kin.splitter)
    if template := texts[3].read_text("utf-8") if texts[3:] else settings.get("chat_template"):
        writer.add_chat_template(template)
    names = gguf.get_tensor_name_map(kin.architecture, config["num_hidden_layers"])
    tensors = [(weights, name) for weights in map(Weights, shards) for name in weights.names]
    for done, (weights, name) in enumerate(tensors, 1):
        tensor = weights[name]
        if name.endswith("q_proj.weight"):
            tensor = _interleave(tensor, config["num_attention_heads"])
        elif name.endswith("k_proj.weight"):
            tensor = _interleave(tensor, config["num_key_value_heads"])
        kind = _Kind.F32 if tensor.ndim == 1 else _Kind.Q4_0 if ".layers." in name else _Kind.Q8_0
        new_name = names.get_name(name, try_suffixes=(".weight",)) or name
        writer.add_tensor(new_name, gguf.quantize(tensor, kind), raw_dtype=kind)
        on_step(done, len(tensors))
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
    writer: gguf.GGUFWriter, config: dict[str, Any], tokenizer: dict[str, Any]
) -> None:
    added = tokenizer["added_tokens"]
    vocabulary = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in added}
    types = gguf.TokenType
    kinds = {t["content"]: types.CONTROL if t["special"] else types.USER_DEFINED for t in added}
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_token_list(tokens)
    writer.add_token_types([kinds.get(token, types.NORMAL) for token in tokens])
    merges = tokenizer["model"]["merges"]
    writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
