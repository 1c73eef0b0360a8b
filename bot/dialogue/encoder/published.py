"""Runs a sentence-transformers model of the BERT or XLM-RoBERTa kind from its folder."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open
from tokenizers import Tokenizer, Truncation

from bot.core.errors import UserError
from bot.dialogue.encoder import graph
from bot.dialogue.encoder.layers import Array, Layers

REQUIRED = ("config.json", "tokenizer.json", "model.safetensors")
OPTIONAL = ("1_Pooling/config.json", "modules.json")
MAX_TOKENS = 256
_WORDS = "embeddings.word_embeddings.weight"


class PublishedEncoder:
    def __init__(self, folder: Path) -> None:
        if missing := [name for name in REQUIRED if not (folder / name).is_file()]:
            raise UserError(f"{folder} has no {', '.join(missing)}. Name a model's folder.")
        config = _json(folder / "config.json")
        if (
            config.get("model_type") not in ("bert", "xlm-roberta")
            or config.get("hidden_act") != "gelu"
            or any(part["type"].endswith("Dense") for part in _json(folder / "modules.json"))
        ):
            raise UserError(
                "only plain BERT and XLM-RoBERTa models run inside the bot. "
                "Serve this one from an endpoint, and name it as openai:MODEL@URL."
            )
        pooling = _json(folder / "1_Pooling/config.json")
        self._first_token_only = pooling.get("pooling_mode_cls_token", False)
        try:
            file: Any = safe_open(folder / "model.safetensors", "np")
        except SafetensorError:
            damaged = folder / "model.safetensors"
            raise UserError(f"{damaged} is cut short or damaged. Fetch it again.") from None
        names = {n.removeprefix("bert.").removeprefix("roberta."): n for n in file.offset_keys()}
        # Most of a multilingual model is its table of words, so rows are read only when needed.
        self._file, self._words = file, file.get_slice(names.pop(_WORDS))
        weights = {short: file.get_tensor(name) for short, name in names.items()}
        start = 0 if config["model_type"] == "bert" else config["pad_token_id"] + 1
        places = weights["embeddings.position_embeddings.weight"][start:][:MAX_TOKENS]
        self._places = places + weights["embeddings.token_type_embeddings.weight"][0]
        layers, heads = range(config["num_hidden_layers"]), config["num_attention_heads"]
        self._layers = Layers(graph.build(weights, layers, heads, config["layer_norm_eps"]))
        tokenizer = Tokenizer.from_file(folder / "tokenizer.json")
        tokenizer.padding, tokenizer.truncation = None, Truncation(len(places))
        self._tokenizer = tokenizer.compile()

    def encode(self, text: str) -> Array:
        rows = np.concatenate([self._words[at : at + 1] for at in self._tokenizer.encode(text).ids])
        states = self._layers((rows + self._places[: len(rows)]).astype(np.float32))
        pooled: Array = states[0] if self._first_token_only else states.mean(axis=0)
        return pooled


def _json(file: Path) -> Any:
    return json.loads(file.read_bytes()) if file.is_file() else {}
