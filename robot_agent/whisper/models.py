"""Fetch OpenAI's Whisper weights and convert them for CTranslate2, without PyTorch."""

from collections.abc import Callable
from functools import partial
import json
from pathlib import Path
import shutil
from typing import Any
from zlib import crc32

from ctranslate2.specs import WhisperSpec
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import load
from tokenizers import Tokenizer

from robot_agent.downloads import ModelError, cache_folder, downloaded, filling

from .decoder import ADAPTED_MARK

ADAPTERS = Path(__file__).with_name("adapters")
ADAPTED = "spark-"
FILES = ("model.safetensors", "config.json", "generation_config.json", "tokenizer.json")

Adapter = dict[str, NDArray[np.float16]]
Tensors = Callable[[str], NDArray[np.float32]]


def fetch_whisper(model: str) -> Path:
    """The folder of a model such as `base.en`, downloaded if this is its first use.

    `spark-base.en` is the same with SPARK's adapter merged in. A folder that already holds a
    CTranslate2 model is used as it is.
    """
    if (given := Path(model).expanduser()).joinpath("model.bin").is_file():
        return given
    if "/" in model:
        raise ModelError(f"{model} is not a folder with a CTranslate2 model.bin in it")
    plain = model.removeprefix(ADAPTED)
    adapter = b"" if plain == model else _read_adapter(plain)
    # A release with a new adapter must not find the last one's model.
    folder = cache_folder() / "whisper" / (f"{model}-{crc32(adapter):x}" if adapter else model)
    if not folder.exists():
        with downloaded(f"openai/whisper-{plain}", FILES) as files, filling(folder) as draft:
            _convert(files[0].parent, draft, load(adapter) if adapter else {})
    return folder


def _read_adapter(model: str) -> bytes:
    try:
        return (ADAPTERS / f"{model}.safetensors").read_bytes()
    except FileNotFoundError as err:
        known = " and ".join(sorted(ADAPTED + file.stem for file in ADAPTERS.iterdir()))
        raise ModelError(f"There is no model {ADAPTED}{model}, only {known}") from err


def _convert(source: Path, target: Path, adapter: Adapter) -> None:
    config = json.loads((source / "config.json").read_bytes())
    generation = json.loads((source / "generation_config.json").read_bytes())
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    with safe_open(source / "model.safetensors", framework="numpy") as weights:
        _fill(spec, partial(_tensor, weights, adapter))
    spec.config.suppress_ids = generation.get("suppress_tokens", config["suppress_tokens"])
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.register_vocabulary(_vocabulary(source / "tokenizer.json", config["vocab_size"]))
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copy(source / "tokenizer.json", target)
    if adapter:
        (target / ADAPTED_MARK).touch()


def _tensor(weights: Any, adapter: Adapter, name: str) -> NDArray[np.float32]:
    tensor: NDArray[np.float32] = weights.get_tensor(f"model.{name}").astype(np.float32)
    if f"{name}.up" in adapter:
        tensor += adapter[f"{name}.up"].astype(np.float32) @ adapter[f"{name}.down"]
    return tensor


def _vocabulary(tokenizer_file: Path, size: int) -> list[str]:
    ids = Tokenizer.from_file(str(tokenizer_file)).get_vocab()
    timestamps = [f"<|{step * 0.02:.2f}|>" for step in range(size - len(ids))]
    return sorted(ids, key=ids.__getitem__) + timestamps


def _fill(spec: Any, tensor: Tensors) -> None:
    _linear(spec.encoder.conv1, tensor, "encoder.conv1")
    _linear(spec.encoder.conv2, tensor, "encoder.conv2")
    spec.decoder.embeddings.weight = tensor("decoder.embed_tokens.weight")
    spec.decoder.projection.weight = spec.decoder.embeddings.weight
    for side, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        stack.position_encodings.encodings = tensor(f"{side}.embed_positions.weight")
        _norm(stack.layer_norm, tensor, f"{side}.layer_norm")
        for index, layer in enumerate(stack.layer):
            name = f"{side}.layers.{index}"
            _attention(layer.self_attention, tensor, f"{name}.self_attn", ("qkv",))
            if side == "decoder":
                _attention(layer.attention, tensor, f"{name}.encoder_attn", ("q", "kv"))
            _linear(layer.ffn.linear_0, tensor, f"{name}.fc1")
            _linear(layer.ffn.linear_1, tensor, f"{name}.fc2")
            _norm(layer.ffn.layer_norm, tensor, f"{name}.final_layer_norm")


def _attention(spec: Any, tensor: Tensors, name: str, fused: tuple[str, ...]) -> None:
    """CTranslate2 fuses the query, key and value projections that read the same input."""
    bias = {part: tensor(f"{name}.{part}_proj.bias") for part in "qv"}
    bias["k"] = np.zeros_like(bias["v"])
    for linear, parts in zip(spec.linear, fused, strict=False):
        linear.weight = np.concatenate([tensor(f"{name}.{part}_proj.weight") for part in parts])
        linear.bias = np.concatenate([bias[part] for part in parts])
    _linear(spec.linear[-1], tensor, f"{name}.out_proj")
    _norm(spec.layer_norm, tensor, f"{name}_layer_norm")


def _linear(spec: Any, tensor: Tensors, name: str) -> None:
    spec.weight, spec.bias = tensor(f"{name}.weight"), tensor(f"{name}.bias")


def _norm(spec: Any, tensor: Tensors, name: str) -> None:
    spec.gamma, spec.beta = tensor(f"{name}.weight"), tensor(f"{name}.bias")
