"""Runs a sentence-transformers model of the BERT or XLM-RoBERTa kind from a folder, in NumPy.

The weights are mapped, not read. Four fifths of a multilingual model is its table of words, of
which a clinic touches a few thousand rows, so little of the file ever takes memory.
"""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

from bot.core.errors import UserError

Array = NDArray[np.float32]

REQUIRED = ("config.json", "tokenizer.json", "model.safetensors")
OPTIONAL = ("1_Pooling/config.json", "modules.json")
MAX_TOKENS = 256

_NUMBERS = {"F32": "<f4", "F16": "<f2"}


class Encoder:
    def __init__(self, folder: Path) -> None:
        if missing := [name for name in REQUIRED if not (folder / name).is_file()]:
            raise UserError(f"{folder} has no {', '.join(missing)}. Name a model's folder.")
        self._config = config = _json(folder / "config.json")
        pooling = _json(folder / "1_Pooling/config.json")
        if (
            config.get("model_type") not in ("bert", "xlm-roberta")
            or config.get("hidden_act") != "gelu"
            or any(part["type"].endswith("Dense") for part in _json(folder / "modules.json"))
        ):
            raise UserError(
                "only plain BERT and XLM-RoBERTa models run inside the bot. "
                "Serve this one from an endpoint, and name it as openai:MODEL@URL."
            )
        self._first_token_only = pooling.get("pooling_mode_cls_token", False)
        self._start = 0 if config["model_type"] == "bert" else config["pad_token_id"] + 1
        self._weights = _map_weights(folder / "model.safetensors")
        tokenizer = Tokenizer.from_file(folder / "tokenizer.json")
        longest = min(MAX_TOKENS, config["max_position_embeddings"] - self._start)
        tokenizer.padding, tokenizer.truncation = None, Truncation(longest)
        self._tokenizer = tokenizer.compile()

    def encode(self, text: str) -> Array:
        ids, weights = self._tokenizer.encode(text).ids, self._weights
        x = weights["embeddings.word_embeddings.weight"][ids].astype(np.float32)
        x += weights["embeddings.position_embeddings.weight"][self._start :][: len(ids)]
        x += weights["embeddings.token_type_embeddings.weight"][0]
        x = self._norm(x, "embeddings")
        for n in range(self._config["num_hidden_layers"]):
            layer = f"encoder.layer.{n}"
            x = self._add(x, self._attend(x, f"{layer}.attention"), f"{layer}.attention.output")
            x = self._add(
                x, _gelu(self._dense(x, f"{layer}.intermediate.dense")), f"{layer}.output"
            )
        pooled: Array = x[0] if self._first_token_only else x.mean(axis=0)
        return pooled

    def _attend(self, x: Array, name: str) -> Array:
        shape = len(x), self._config["num_attention_heads"], -1
        query, key, value = (
            self._dense(x, f"{name}.self.{part}").reshape(shape).swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(1, 2) * query.shape[-1] ** -0.5
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        mixed: Array = shares / shares.sum(axis=-1, keepdims=True) @ value
        return mixed.swapaxes(0, 1).reshape(x.shape)

    def _add(self, x: Array, update: Array, name: str) -> Array:
        return self._norm(x + self._dense(update, f"{name}.dense"), name)

    def _dense(self, x: Array, name: str) -> Array:
        return (self._weights[f"{name}.weight"] @ x.T).T + self._weights[f"{name}.bias"]

    def _norm(self, x: Array, name: str) -> Array:
        spread = np.sqrt(x.var(axis=-1, keepdims=True) + self._config["layer_norm_eps"])
        unit: Array = (x - x.mean(axis=-1, keepdims=True)) / spread
        weights = self._weights
        return unit * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]


def _gelu(x: Array) -> Array:
    """The usual approximation, since NumPy has no error function."""
    gate: Array = np.tanh(0.7978845608 * x * (1 + 0.044715 * x * x))
    return 0.5 * x * (1 + gate)


def _json(file: Path) -> Any:
    return json.loads(file.read_bytes()) if file.is_file() else {}


def _map_weights(file: Path) -> dict[str, Array]:
    """A safetensors file is the length of a JSON header, the header, and then the numbers."""
    try:
        data = np.asarray(np.memmap(file, mode="r"))
        start = 8 + int.from_bytes(data[:8].tobytes(), "little")
        return {
            name.removeprefix("bert.").removeprefix("roberta."): (
                data[start:][slice(*tensor["data_offsets"])]
                .view(_NUMBERS[tensor["dtype"]])
                .reshape(tensor["shape"])
            )
            for name, tensor in json.loads(data[8:start].tobytes()).items()
            if tensor.get("dtype") in _NUMBERS
        }
    except ValueError:
        raise UserError(f"{file} is cut short or damaged. Fetch it again.") from None
