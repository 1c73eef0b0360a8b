"""A recogniser and a voice on an OpenAI-compatible server."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from statistics import fmean
from typing import TYPE_CHECKING, Any

import orjson

from bot.adapters.model.client import calling
from bot.adapters.model.limits import Breaker, ModelError
from bot.adapters.phone.protocol import SpeechError
from bot.adapters.phone.sound import RATE, Samples, decode, to_pcm, to_wav
from bot.adapters.phone.speech.protocol import HEARING_RATE, Transcript, scored

if TYPE_CHECKING:
    from openai import AsyncOpenAI

DEADLINE_SECONDS = 10.0
_UNSCORED = -0.7  # A confidence of a half, which is too little for a spoken yes.
_LONGEST_SENTENCE_SECONDS = 60


class Endpoint:
    """Each call tries the server, since a caller cannot wait for a pause to end."""

    def __init__(self, name: str, sdk: "AsyncOpenAI", breaker: Breaker) -> None:
        self._name, self._sdk, self._breaker = name, sdk, breaker

    async def recognise(self, sound: Samples, language: str, hint: str) -> Transcript:
        # Whisper scores segments. OpenAI's newer models refuse that format, and score tokens.
        scores: dict[str, Any] = {"response_format": "json", "include": ["logprobs"]}
        if "whisper" in self._name.lower():
            scores = {"response_format": "verbose_json"}
        file = "speech.wav", to_wav(to_pcm(sound), HEARING_RATE), "audio/wav"
        async with self._calling():
            response = await self._sdk.audio.transcriptions.with_raw_response.create(
                model=self._name, file=file, language=language, prompt=hint, **scores
            )
            answer = orjson.loads(response.content)
            parts = answer.get("segments") or answer.get("logprobs") or [{}]
            score = fmean(part.get("avg_logprob", part.get("logprob", _UNSCORED)) for part in parts)
            no_speech = min(part.get("no_speech_prob") or 0 for part in parts)
            return scored(answer["text"].strip(), min(score, 0), no_speech)

    async def speak(self, sentence: str) -> bytes:
        model, _, voice = self._name.rpartition("/")
        async with self._calling():
            response = await self._sdk.audio.speech.create(
                model=model, voice=voice, input=sentence, response_format="wav"
            )
            file = response.content
            return to_pcm(await asyncio.to_thread(decode, file, RATE, _LONGEST_SENTENCE_SECONDS))

    @asynccontextmanager
    async def _calling(self) -> AsyncIterator[None]:
        try:
            async with calling(self._breaker, DEADLINE_SECONDS):
                yield
        except ModelError as error:
            raise SpeechError(f"the speech server failed: {error}") from None
