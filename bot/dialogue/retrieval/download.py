"""Fetching a model from Hugging Face, once, with its progress in the log."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import structlog
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from huggingface_hub.errors import RemoteEntryNotFoundError
from tqdm import tqdm

from bot.core.errors import UserError
from bot.dialogue.encoder.published import OPTIONAL, REQUIRED

log = structlog.get_logger()


class _Progress(tqdm):  # type: ignore[misc]
    """A line every few seconds, since a container's log cannot redraw a bar."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options | {"mininterval": 3, "position": 0, "leave": False})

    def display(self, msg: str | None = None, pos: int | None = None) -> None:
        if self.total:
            done = f"{self.n / self.total:.0%} of {self.total / 10**6:.1f} MB"
            log.info("embeddings_downloading", done=done)


def download(name: str) -> Path:
    """The model's folder in the cache. The weights come last, so they mark it as complete."""
    try:
        if isinstance(weights := try_to_load_from_cache(name, REQUIRED[-1]), str):
            folder = Path(weights).parent
            if all((folder / file).is_file() for file in REQUIRED):
                return folder
        for file in OPTIONAL:
            with suppress(RemoteEntryNotFoundError):
                hf_hub_download(name, file, tqdm_class=_Progress)
        files = [hf_hub_download(name, file, tqdm_class=_Progress) for file in REQUIRED]
    except Exception as error:
        raise UserError(
            f"{name} could not be downloaded ({type(error).__name__}). Check the name, the "
            "network and the disk, or set CLINICBOT_EMBEDDINGS to a model's folder or to off."
        ) from None
    return Path(files[-1]).parent
