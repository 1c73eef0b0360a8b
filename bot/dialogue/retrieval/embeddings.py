"""Where vectors come from: the shipped encoder, a model by name or folder, or an endpoint."""

import asyncio
import re
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import Any, Protocol, TypeVar

from bot.core.clinic.knowledge import SHIPPED
from bot.core.errors import UserError
from bot.core.settings import read_settings

T = TypeVar("T")

_CONTACT = re.compile(r"[\w.+-]{1,64}@[\w.-]+|\+?\d(?:[ ().-]{0,2}\d){6,}")


class Embedder(Protocol):
    async def embed(self, texts: Sequence[str]) -> list[list[float]]: ...

    async def aclose(self) -> None: ...


def open_embedder(source: str) -> Embedder:
    """Blocks while it imports, downloads and loads."""
    if source.startswith("openai:"):
        model, _, url = source.removeprefix("openai:").partition("@")
        return Endpoint(model, url)
    return LocalModel(source)


async def detached(work: Callable[[], T]) -> T:
    """Like `asyncio.to_thread`, except that the process may exit in the middle of a download."""
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(future)


def _encoder(source: str) -> Callable[[str], Any]:
    if source == SHIPPED:
        from bot.dialogue.encoder.shipped import shipped_encoder

        return shipped_encoder().encode
    from bot.dialogue.encoder.published import PublishedEncoder
    from bot.dialogue.retrieval.download import download

    is_folder = source.startswith(("/", ".", "~")) or Path(source).is_dir()
    return PublishedEncoder(Path(source).expanduser() if is_folder else download(source)).encode


class LocalModel:
    def __init__(self, source: str) -> None:
        self._encode = _encoder(source)

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        return [(await asyncio.to_thread(self._encode, text)).tolist() for text in texts]

    async def aclose(self) -> None:
        """It holds nothing open."""


class Endpoint:
    def __init__(self, model: str, url: str) -> None:
        from openai import AsyncOpenAI

        # A URL in a clinic's file must not be handed the key that was meant for another server.
        settings = read_settings()
        key = settings.clinicbot_embeddings_key or (None if url else settings.openai_api_key)
        if not (url or settings.openai_base_url or key):
            raise UserError("set OPENAI_API_KEY, or name a server as openai:MODEL@URL.")
        self._model = model
        self._client = AsyncOpenAI(
            base_url=url or settings.openai_base_url,
            api_key=key.get_secret_value() if key else "none",
            timeout=60,
            max_retries=0,
        )
        self._embeddings = self._client.embeddings  # The first use imports it.

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        from openai import APIConnectionError, APIStatusError

        try:
            response = await self._embeddings.create(
                model=self._model,
                input=[_CONTACT.sub("…", text) for text in texts],
                encoding_format="float",
            )
        except APIConnectionError:
            raise UserError("the endpoint does not answer. Check its URL.") from None
        except APIStatusError as error:
            advice = "Check its key, its quota and the model's name."
            raise UserError(f"the endpoint answered {error.status_code}. {advice}") from None
        if len(getattr(response, "data", None) or ()) != len(texts):
            raise UserError("the endpoint did not give a vector for each text. Check its URL.")
        return [item.embedding for item in sorted(response.data, key=lambda item: item.index or 0)]

    async def aclose(self) -> None:
        await self._client.close()
