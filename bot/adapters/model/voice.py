"""Voice notes, turned into text by the local recogniser or an OpenAI-compatible endpoint."""

import asyncio
import io
import struct
import time
import wave
from typing import TYPE_CHECKING, Protocol

import orjson

from bot.adapters.channels.protocol import Channel, RetryLaterError, UndeliverableError
from bot.adapters.model import client
from bot.adapters.model.client import ModelClient, calling, open_sdk
from bot.adapters.model.limits import Breaker, ModelError
from bot.core.messages import MAX_TEXT, Attachment, channel_of
from bot.dialogue.engine.turn import Turn

if TYPE_CHECKING:
    from openai import AsyncOpenAI

LOCAL = "local"  # As the model's name: the recogniser of calls.
LONGEST_SECONDS = 120
_BYTES_PER_SECOND = 16_000  # 128 kbit/s, for a format whose length we cannot read.
_OPUS_RATE = 48_000
# A server tells the format by the file's name.
_SUFFIXES = {
    "ogg": "ogg", "opus": "ogg", "mpeg": "mp3", "mp3": "mp3", "mp4": "m4a", "m4a": "m4a",
    "wav": "wav", "webm": "webm", "flac": "flac",
}  # fmt: skip


class LocalRecogniser(Protocol):
    async def load_for_notes(self, language: str) -> object: ...

    async def read_note(self, file: bytes, language: str, longest: float) -> str: ...


class Needs(client.Needs, Protocol):
    model: ModelClient
    channels: dict[str, Channel]

    @property
    def speech(self) -> LocalRecogniser: ...


class Transcriber:
    def __init__(self, app: Needs) -> None:
        self._app = app
        self._sdk: AsyncOpenAI | None = None
        self.breaker = Breaker("transcription", app.failing)

    @property
    def name(self) -> str:
        return self._app.settings.clinicbot_transcription or self._app.clinic.model.transcription

    async def load(self) -> None:
        """So that the first note does not wait for a download."""
        if self.name == LOCAL:
            try:
                for language in self._app.clinic.languages:
                    await self._app.speech.load_for_notes(language)
            except ModelError as error:
                self._app.failing["transcription"] = str(error)

    async def text_of(self, turn: Turn, note: Attachment) -> str:
        """Raises ModelError."""
        _refuse_if_long(note.seconds or 0)
        sdk = None if self.name == LOCAL else await self._client()
        began = time.perf_counter()
        deadline = self._app.clinic.model.transcription_deadline.total_seconds()
        self.breaker.admit(deadline)
        await self._app.model.within_caps(turn)
        try:
            file = await self._fetch(turn, note, deadline)
            turn.trace.model_calls += bool(sdk)
            async with calling(self.breaker, deadline - (time.perf_counter() - began)):
                if sdk:
                    create = sdk.audio.transcriptions.with_raw_response.create
                    response = await create(model=self.name, file=file)
                    text: str = orjson.loads(response.content)["text"].strip()
                else:
                    language = turn.thread.language or turn.clinic.language
                    text = await self._app.speech.read_note(file[1], language, LONGEST_SECONDS)
        finally:
            turn.trace.model_ms += round((time.perf_counter() - began) * 1000, 1)
        if not any(map(str.isalnum, text)):
            raise ModelError("no words were heard")
        return text[:MAX_TEXT]

    async def _fetch(self, turn: Turn, note: Attachment, seconds: float) -> tuple[str, bytes, str]:
        try:
            async with asyncio.timeout(seconds):
                audio, mime = await self._app.channels[channel_of(turn.thread.thread_id)].fetch(
                    note
                )
        except (RetryLaterError, UndeliverableError, TimeoutError, KeyError):
            raise ModelError("the channel did not give the file") from None
        mime = mime.partition(";")[0].strip().lower()
        suffix = _SUFFIXES.get(mime.partition("/")[2].removeprefix("x-"))
        if not (suffix := "ogg" if audio.startswith(b"OggS") else suffix):
            raise ModelError("its format cannot be transcribed")
        _refuse_if_long(_seconds(audio) or note.seconds or len(audio) / _BYTES_PER_SECOND)
        return f"voice.{suffix}", audio, mime

    async def _client(self) -> "AsyncOpenAI":
        settings = self._app.settings
        if (
            not (url := settings.clinicbot_transcription_url)
            and not settings.clinicbot_transcription_key
        ):
            return await self._app.model.sdk()
        if self._sdk is None:  # The chat model's key is never sent to another server.
            key = settings.clinicbot_transcription_key
            self._sdk = await open_sdk(self._app, url or settings.openai_base_url, key)
        return self._sdk


def _refuse_if_long(seconds: float) -> None:
    if seconds > LONGEST_SECONDS:
        raise ModelError("it is longer than 2 minutes")


def _seconds(audio: bytes) -> float | None:
    """WhatsApp does not say how long a note is. An Ogg file's last page counts its samples."""
    try:
        if audio.startswith(b"OggS") and b"OpusHead" in audio[:100]:
            return float(
                struct.unpack_from("<q", audio, audio.rfind(b"OggS\0") + 6)[0] / _OPUS_RATE
            )
        with wave.open(io.BytesIO(audio)) as sound:
            return float(sound.getnframes() / sound.getframerate())
    except (struct.error, wave.Error, EOFError, ZeroDivisionError, RuntimeError):
        return None
