"""Finds a Whisper model by name or folder, and converts its published weights for CTranslate2."""

import hashlib
import json
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from huggingface_hub.constants import HF_HOME
from safetensors.numpy import load_file

from bot.adapters.phone.speech.hub import fetch

_PUBLISHED = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
_CONVERTED = Path(HF_HOME) / "clinicbot" / "whisper-1"

Weights = dict[str, Any]


def converted(name: str) -> Path:
    """A folder with `model.bin` and `tokenizer.json`. Each model is converted once."""
    source = Path(name) if Path(name).is_dir() else fetch(name, _PUBLISHED)
    if (source / "model.bin").is_file():
        return source
    weights = (source / "model.safetensors").resolve()
    identity = f"{weights} {weights.stat().st_mtime_ns}"
    target = _CONVERTED / hashlib.sha256(identity.encode()).hexdigest()[:16]
    if not target.is_dir():
        _CONVERTED.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=_CONVERTED) as scratch:
            (draft := Path(scratch) / "model").mkdir()
            _convert(source, draft)
            with suppress(OSError):  # Another process has just done the same.
                draft.rename(target)
    return target


def _convert(source: Path, target: Path) -> None:
    shape, decoding, tokenizer = (json.loads((source / f).read_bytes()) for f in _PUBLISHED[:3])
    stored = load_file(source / "model.safetensors")
    weights = {name.removeprefix("model."): w.astype(np.float32) for name, w in stored.items()}
    spec = WhisperSpec(
        *(
            shape[f"{side}_{n}"]
            for side in ("encoder", "decoder")
            for n in ("layers", "attention_heads")
        )
    )
    _fill(spec.encoder, weights, "encoder")
    _fill(spec.decoder, weights, "decoder")
    _dense(spec.encoder.conv1, weights, "encoder.conv1")
    _dense(spec.encoder.conv2, weights, "encoder.conv2")
    spec.decoder.embeddings.weight = weights["decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = weights["decoder.embed_tokens.weight"]

    ids = tokenizer["model"]["vocab"] | {t["content"]: t["id"] for t in tokenizer["added_tokens"]}
    timestamps = [f"<|{n * 0.02:.2f}|>" for n in range(shape["vocab_size"] - len(ids))]
    spec.register_vocabulary(sorted(ids, key=ids.get) + timestamps)
    spec.config.suppress_ids = decoding["suppress_tokens"]
    spec.config.suppress_ids_begin = decoding["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(decoding.get("lang_to_id", {}).values())
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def _fill(side: Any, weights: Weights, prefix: str) -> None:
    side.position_encodings.encodings = weights[f"{prefix}.embed_positions.weight"]
    _norm(side.layer_norm, weights, f"{prefix}.layer_norm")
    for number, layer in enumerate(side.layer):
        at = f"{prefix}.layers.{number}"
        _attention(layer.self_attention, weights, f"{at}.self_attn", ("q k v", "out"))
        if prefix == "decoder":
            _attention(layer.attention, weights, f"{at}.encoder_attn", ("q", "k v", "out"))
        _dense(layer.ffn.linear_0, weights, f"{at}.fc1")
        _dense(layer.ffn.linear_1, weights, f"{at}.fc2")
        _norm(layer.ffn.layer_norm, weights, f"{at}.final_layer_norm")


def _attention(spec: Any, weights: Weights, at: str, fused: tuple[str, ...]) -> None:
    _norm(spec.layer_norm, weights, f"{at}_layer_norm")
    for linear, parts in zip(spec.linear, fused, strict=True):
        _dense(linear, weights, *(f"{at}.{part}_proj" for part in parts.split()))


def _dense(spec: Any, weights: Weights, *names: str) -> None:
    """Stacks the named layers into one. The keys' projection has no bias."""
    matrices = [weights[f"{name}.weight"] for name in names]
    no_bias = np.zeros(len(matrices[0]), np.float32)
    spec.weight = np.concatenate(matrices)
    spec.bias = np.concatenate([weights.get(f"{name}.bias", no_bias) for name in names])


def _norm(spec: Any, weights: Weights, name: str) -> None:
    spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]
