"""The clinic's recognisers and voices, each loaded once, and the sentences already synthesised.

Local models work in a few threads of their own, so calls queue for them and chats do not wait.
"""

import asyncio
import os
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from bot.adapters.model.client import Needs, open_sdk
from bot.adapters.model.limits import Breaker, ModelError
from bot.adapters.phone import extra
from bot.adapters.phone.protocol import SpeechError
from bot.adapters.phone.sound import RATE, Samples, decode, resample, silence, to_samples
from bot.adapters.phone.speech.protocol import HEARING_RATE, Recogniser, Transcript, Voice
from bot.adapters.phone.speech.remote import Endpoint
from bot.adapters.phone.speech.sentences import pieces
from bot.core.clinic.config import Clinic
from bot.core.clinic.speech import REMOTE, SpeechConfig
from bot.core.clinic.values import localise

if TYPE_CHECKING:
    from bot.adapters.phone.speech.whisper import Whisper

WORKERS = min(4, max(1, (os.cpu_count() or 2) // 2))  # For recognition, and as many for voices.
_CACHED_BYTES = 32 * 2**20  # Half an hour of sound.
_HINT_CHARACTERS = 300
_BETWEEN_SENTENCES = 0.15
_NOTE_PART_SECONDS = 28

T = TypeVar("T")


class Speech:
    def __init__(self, app: Needs) -> None:
        self._app = app
        self._hearing, self._speaking = ThreadPoolExecutor(WORKERS), ThreadPoolExecutor(WORKERS)
        self._notes = ThreadPoolExecutor(1)  # Apart, so that a long note keeps no caller waiting.
        self._models: dict[tuple[str, str], asyncio.Future[Any]] = {}
        self._sounds: OrderedDict[tuple[str, str], bytes] = OrderedDict()
        self._cached_bytes = 0
        app.closing.callback(self._close)

    @property
    def config(self) -> SpeechConfig:
        return self._app.clinic.speech

    @property
    def voices(self) -> dict[str, str]:
        """By language. A call can be held in these languages only."""
        return self.config.voices(self._app.clinic.languages)

    async def load(self) -> None:
        """Loads all that a call may need. Raises SpeechError, with the remedy."""
        for language in dict.fromkeys([self._app.clinic.language, *self.voices]):
            await self._voice(language)
            await self._recogniser(language)

    async def prepare(self, phrases: Iterable[tuple[str, str]]) -> None:
        """Fills the cache, a piece at a time, so that a call's own sentences get their turn."""
        with suppress(SpeechError):
            for text, language in phrases:
                for piece in pieces(text) if language in self.voices else ():
                    await self.speak(piece, language)

    async def speak(self, piece: str, language: str) -> bytes:
        key = self.voices.get(language, ""), piece
        if key not in self._sounds:
            pcm = await (await self._voice(language)).speak(piece)
            pcm += silence(_BETWEEN_SENTENCES)
            self._cached_bytes += len(pcm) - len(self._sounds.get(key, b""))
            self._sounds[key] = pcm
        self._sounds.move_to_end(key)
        pcm = self._sounds[key]
        while self._cached_bytes > _CACHED_BYTES:
            self._cached_bytes -= len(self._sounds.popitem(last=False)[1])
        return pcm

    async def recognise(self, pcm: bytes, language: str) -> Transcript:
        recogniser = await self._recogniser(language)
        sound = await asyncio.to_thread(resample, to_samples(pcm), RATE, HEARING_RATE)
        return await recogniser.recognise(sound, language, hint(self._app.clinic, language))

    async def load_for_notes(self, language: str) -> "Whisper":
        """Raises ModelError."""
        try:
            if (name := self.config.recogniser_of(language)).startswith(REMOTE):
                raise SpeechError("speech.recogniser is not local. Name the model for voice notes")
            return await self._whisper(name)
        except SpeechError as error:
            raise ModelError(str(error)) from None

    async def read_note(self, file: bytes, language: str, longest: float) -> str:
        """A voice note, in whichever of the clinic's languages it is. Raises ModelError."""
        clinic, whisper = self._app.clinic, await self.load_for_notes(language)
        run = partial(asyncio.get_running_loop().run_in_executor, self._notes)
        try:
            sound = await run(decode, file, HEARING_RATE, longest + 1)
        except ValueError:
            raise ModelError("its format cannot be transcribed") from None
        if len(sound) > longest * HEARING_RATE:
            raise ModelError("it is too long")
        language = await run(whisper.language_of, sound, clinic.languages)
        whisper, words = await self.load_for_notes(language), hint(clinic, language)
        texts = [(await run(whisper.transcribe, p, language, words)).text for p in _parts(sound)]
        return " ".join(filter(None, texts))

    async def _recogniser(self, language: str) -> Recogniser:
        if (name := self.config.recogniser_of(language)).startswith(REMOTE):
            return await self._once("recogniser", name, partial(self._endpoint, name))
        if not (whisper := await self._whisper(name)).knows(language):
            raise SpeechError(f'{name} does not know "{language}". Mend speech.recogniser.')
        return whisper

    async def _whisper(self, name: str) -> "Whisper":
        def load() -> "Whisper":
            from bot.adapters.phone.speech.whisper import Whisper

            return Whisper(name, self._hearing, WORKERS + 1)

        return await self._once("recogniser", name, partial(asyncio.to_thread, load))

    async def _voice(self, language: str) -> Voice:
        if not (name := self.voices.get(language)):
            raise SpeechError(f'There is no voice for "{language}". Name one in speech.voice.')
        if name.startswith(REMOTE):
            return await self._once("voice", name, partial(self._endpoint, name))

        def load() -> Voice:
            from bot.adapters.phone.speech.piper import Piper

            return Piper(name, self._speaking)

        return await self._once("voice", name, partial(asyncio.to_thread, load))

    async def _endpoint(self, name: str) -> Endpoint:
        """OPENAI_API_KEY is never sent to another server than its own."""
        settings, (model, _, url) = self._app.settings, name.removeprefix(REMOTE).partition("@")
        key = settings.clinicbot_speech_key or (None if url else settings.openai_api_key)
        if not (url or key or settings.openai_base_url):
            raise SpeechError("it has no server, since OPENAI_API_KEY is not set")
        sdk = await open_sdk(self._app, url or settings.openai_base_url, key)
        return Endpoint(model, sdk, Breaker("speech", self._app.failing))

    async def _once(self, setting: str, name: str, load: Callable[[], Awaitable[T]]) -> T:
        """A load outlives whoever asked for it, and one that failed is tried again."""
        key = setting, name
        if key not in self._models:
            if not extra.is_installed():
                raise SpeechError(extra.MISSING)
            self._models[key] = asyncio.ensure_future(load())
        try:
            model: T = await asyncio.shield(self._models[key])
        except Exception as error:
            self._models.pop(key, None)
            unreadable = f"its files cannot be read as a model ({type(error).__name__})"
            cause = error if isinstance(error, SpeechError) else unreadable
            shown = name.partition("@")[0]
            raise SpeechError(f"speech.{setting} {shown} cannot be used: {cause}.") from None
        return model

    def _close(self) -> None:
        for loading in self._models.values():
            loading.cancel()
        for workers in (self._hearing, self._speaking, self._notes):
            workers.shutdown(wait=False, cancel_futures=True)


def hint(clinic: Clinic, language: str) -> str:
    """The names that a recogniser would else misspell, as many as it can take."""
    names = [one.name for one in clinic.doctors.values()]
    names += [one.name for one in clinic.services.values()]
    text = ""
    for name in (*clinic.speech.hint, *(localise(one, language) for one in names)):
        if len(text) + len(name) > _HINT_CHARACTERS:
            break
        text += f"{name}, "
    return f"{text[:-2]}." if text else ""


def _parts(sound: Samples) -> list[Samples]:
    """Each fits Whisper's window, and ends at the quietest moment of its last 8 seconds."""
    parts, longest, step = [], _NOTE_PART_SECONDS * HEARING_RATE, HEARING_RATE // 5
    while len(sound) > longest:
        first = longest - 8 * HEARING_RATE
        loudness = (sound[first:longest].reshape(-1, step) ** 2).sum(axis=1)
        cut = first + int(loudness.argmin()) * step + step // 2
        parts.append(sound[:cut])
        sound = sound[cut:]
    return [*parts, sound]
