"""Makes the shipped encoder from the published one: prunes its vocabulary, rounds its weights."""

import gzip
import json
import re
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from bot.dialogue.encoder import graph
from bot.dialogue.encoder.shipped import MOST_PIECES, SOURCE, TOKENIZER, WEIGHTS

REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
HEADS, EPSILON, LAYERS, LOWER = 12, 1e-12, 12, 6
ROOT = Path(__file__).parents[1]

# The commonest pieces of each kind are kept, beside all that the project's own texts use.
_KEPT = {
    r"▁?[a-z]+": 20_000,
    r"▁?[а-яё]+": 13_000,
    r"▁?[a-zà-ÿăđĩũơưạ-ỹ]*[à-ÿăđĩũơưạ-ỹ][a-zà-ÿăđĩũơưạ-ỹ]*": 5_500,
    r"▁?[^\w\s]*\d[\d:.,/%-]*": 1_200,
    r"▁?[!-/:-@\[-`{-~]*": 150,
    r"[!-\u024f\u0400-\u04ff\u1e00-\u1eff\u2010-\u20bf\u2600-\u27bf\U0001f300-\U0001f9ff]": 1_200,
}


@cache
def published() -> dict[str, NDArray[Any]]:
    return load_file(hf_hub_download(SOURCE, "model.safetensors", revision=REVISION))


def rounded(table: NDArray[Any]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Each row as 8-bit numbers, and the scale of each row."""
    scales = (np.abs(table).max(axis=1).clip(1e-8) / 127).astype(np.float32)
    return np.round(table / scales[:, None]).astype(np.int8), scales


def _used(tokenizer: Path) -> set[int]:
    whole = Tokenizer.from_file(tokenizer)
    whole.padding = whole.truncation = None
    files = [*ROOT.glob("corpus/*/**/*.txt"), *ROOT.glob("bot/languages/**/*.*")]
    words = {word for file in files for word in re.findall(r"\w+", file.read_text().lower())}
    return set(whole.compile().encode(" ".join(sorted(words))).ids)


def build() -> None:
    source = Path(hf_hub_download(SOURCE, "tokenizer.json", revision=REVISION))
    tokenizer = json.loads(source.read_text())
    vocabulary = tokenizer["model"]["vocab"]  # The commonest first.
    kept = {0, 1, 2, 3, *_used(source)}
    for pattern, most in _KEPT.items():
        fits = re.compile(pattern).fullmatch
        kept.update([at for at, (piece, _) in enumerate(vocabulary) if fits(piece)][:most])
    rows = sorted(kept)
    tokenizer["model"]["vocab"] = [[vocabulary[at][0], round(vocabulary[at][1], 2)] for at in rows]
    tokenizer |= dict.fromkeys(("truncation", "padding", "post_processor"))
    tokenizer |= {"added_tokens": [], "normalizer": {"type": "NFKC"}}
    compact = json.dumps(tokenizer, ensure_ascii=False, separators=(",", ":"))
    TOKENIZER.write_bytes(gzip.compress(compact.encode(), mtime=0))

    weights = published()
    table, scales = rounded(weights["embeddings.word_embeddings.weight"][rows])
    places = weights["embeddings.position_embeddings.weight"][: MOST_PIECES + 2]
    places = places + weights["embeddings.token_type_embeddings.weight"][0]
    np.save(WEIGHTS / "pieces.npy", table)
    np.savez(WEIGHTS / "embeddings.npz", scales=scales, places=places.astype(np.float16))
    for name, layers in (("lower", range(LOWER)), ("upper", range(LOWER, LAYERS))):
        (WEIGHTS / f"{name}.onnx").write_bytes(graph.build(weights, layers, HEADS, EPSILON))
