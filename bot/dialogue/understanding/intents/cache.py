"""Trained models kept in the user's cache. Losing or damaging one costs only a training."""

import hashlib
import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
import Stemmer

from bot.core.paths import cache_folder
from bot.dialogue.understanding.intents.model import Model

KEPT = 60  # Models. Each edit of the examples or the catalogue makes a new one.
_HERE = Path(__file__).parent
_READERS = ("patterns.py", "word_files.py", "red_flags.py", "likeness.py")
_CODE = [*sorted(_HERE.glob("*.py")), *(_HERE.parent / name for name in _READERS)]


@dataclass(frozen=True, slots=True)
class Learnt:
    words: list[str]  # Of the examples.
    common: list[str]  # The stems that more than one example has.
    model: Model


def remembered(inputs: object, learn: Callable[[], Learnt]) -> Learnt:
    """What `learn` gave for these inputs and this code before, or gives now."""
    digest = hashlib.sha256(repr((inputs, Stemmer.version())).encode())
    for file in _CODE:
        digest.update(file.read_bytes())
    path = cache_folder() / "intents" / f"{digest.hexdigest()[:32]}.npz"
    with suppress(OSError, ValueError, KeyError, EOFError, BadZipFile):
        return _load(path)
    learnt = learn()
    with suppress(OSError):
        _save(path, learnt)
    return learnt


def _load(path: Path) -> Learnt:
    with path.open("rb") as file, np.load(file, allow_pickle=False) as arrays:
        names = json.loads(arrays["names"].tobytes())
        model = Model(names["intents"], names["features"], arrays["weights"])
    return Learnt(names["words"], names["common"], model)


def _save(path: Path, learnt: Learnt) -> None:
    model = learnt.model
    names = {"v": 1, "words": learnt.words, "common": learnt.common}
    names |= {"intents": model.intents, "features": list(model.rows)}
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}.npz")
    np.savez(
        draft, names=np.frombuffer(json.dumps(names).encode(), np.uint8), weights=model.weights
    )
    draft.replace(path)
    for old in sorted(path.parent.iterdir(), key=lambda file: file.stat().st_mtime)[:-KEPT]:
        old.unlink()
