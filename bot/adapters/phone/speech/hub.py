"""Fetches a speech model's files from Hugging Face, once."""

from collections.abc import Sequence
from pathlib import Path

import structlog
from huggingface_hub import hf_hub_download, try_to_load_from_cache

from bot.adapters.phone.protocol import SpeechError

log = structlog.get_logger()


def fetch(repository: str, files: Sequence[str]) -> Path:
    """The folder that has these files. With all of them in the cache, no request is made."""
    try:
        paths = [try_to_load_from_cache(repository, file) for file in files]
        if not all(isinstance(path, str) for path in paths):
            log.info("speech_downloading", model=repository, file=files[-1])
            paths = [hf_hub_download(repository, file) for file in files]
    except Exception as error:
        raise SpeechError(
            f"it is no folder here, and could not be downloaded ({type(error).__name__})"
        ) from None
    return Path(str(paths[-1])).parent
