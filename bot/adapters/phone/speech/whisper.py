"""Whisper on this machine's processor, through CTranslate2."""

import asyncio
import math
import re
from collections.abc import Sequence
from concurrent.futures import Executor

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from bot.adapters.phone.sound import Samples
from bot.adapters.phone.speech.protocol import HEARING_RATE, Transcript, scored
from bot.adapters.phone.speech.whisper_files import converted

_FFT, _HOP = 400, 160
FULL_WINDOW = 30
# Whisper was trained on 30 seconds. A third of that takes a quarter of the time.
_SHORTEST_WINDOW, _SILENCE_AFTER = 10, 3
_HINT_TOKENS = 96
_TOKENS_PER_SECOND = 12  # More than anyone says, in any script. Beyond it, the model is looping.
_LOOP = re.compile(r"(.*?[^\W\d].*? )\1{2,}(.*)", re.DOTALL)


class Whisper:
    def __init__(self, name: str, workers: Executor, at_once: int) -> None:
        folder = converted(name)
        self._workers = workers
        self._tokenizer = Tokenizer.from_file(folder / "tokenizer.json").compile()
        self._marks = {t.content[2:-2]: n for n, t in self._tokenizer.added_tokens.items()}
        self._model = ctranslate2.models.Whisper(
            str(folder), compute_type="int8", inter_threads=at_once, intra_threads=1
        )
        self._filters = _mel_filters(self._model.n_mels)

    async def recognise(self, sound: Samples, language: str, hint: str) -> Transcript:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._workers, self.transcribe, sound, language, hint)

    def transcribe(self, sound: Samples, language: str, hint: str) -> Transcript:
        seconds = len(sound) / HEARING_RATE
        window = min(FULL_WINDOW, max(_SHORTEST_WINDOW, math.ceil(seconds) + _SILENCE_AFTER))
        start = self._start(language, hint)
        most = min(224, 12 + round(seconds * _TOKENS_PER_SECOND))
        [result] = self._model.generate(
            self._features(sound, window),
            [start],
            beam_size=1,
            max_length=most + max(most, len(start)),  # At most half of it is written.
            return_scores=True,
            return_no_speech_prob=True,
        )
        ids = result.sequences_ids[0]
        text = self._tokenizer.decode(ids, skip_special_tokens=True).strip()
        return scored(_without_loop(text), result.scores[0], result.no_speech_prob)

    def language_of(self, sound: Samples, among: Sequence[str]) -> str:
        if len(among) == 1 or not self._model.is_multilingual:
            return among[0]
        [likeliest] = self._model.detect_language(self._features(sound, FULL_WINDOW))
        return next((str(token[2:-2]) for token, _ in likeliest if token[2:-2] in among), among[0])

    def knows(self, language: str) -> bool:
        if not self._model.is_multilingual:
            return language == "en"
        return language in self._marks

    def _start(self, language: str, hint: str) -> list[int]:
        task = (language, "transcribe") if self._model.is_multilingual else ()
        marks = ("startofprev", "startoftranscript", *task, "notimestamps")
        before, *start = (self._marks[mark] for mark in marks)
        words = self._tokenizer.encode(f" {hint}", add_special_tokens=False).ids[:_HINT_TOKENS]
        return [before, *words, *start] if hint else start

    def _features(self, sound: Samples, seconds: int) -> "ctranslate2.StorageView":
        """The log-mel spectrogram that Whisper was trained on."""
        padded = np.zeros(seconds * HEARING_RATE, np.float32)
        padded[: len(sound)] = sound[: len(padded)]
        centred = np.pad(padded, _FFT // 2, "reflect")
        frames = np.lib.stride_tricks.sliding_window_view(centred, _FFT)[::_HOP][:-1]
        power = np.abs(np.fft.rfft(frames * np.hanning(_FFT + 1)[:-1].astype(np.float32))) ** 2
        # Not `@`, whose BLAS would keep every core spinning.
        mel = np.log10(np.maximum(np.einsum("mf,tf->mt", self._filters, power), 1e-10))
        scaled = (np.maximum(mel, mel.max() - 8) + 4) / 4
        return ctranslate2.StorageView.from_array(np.ascontiguousarray(scaled[None], np.float32))


def _without_loop(text: str) -> str:
    """On a short window the model may say all of it over and over."""
    looped = _LOOP.fullmatch(f"{text} ")
    return looped[1].strip() if looped and text.startswith(looped[2].strip()) else text


def _mel_filters(bands: int) -> Samples:
    """Slaney's scale: linear up to 1 kHz, which is mel 15, and logarithmic above."""
    step = math.log(6.4) / 27
    mels = np.linspace(0, 15 + math.log(HEARING_RATE / 2000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))[:, None]
    hertz = np.fft.rfftfreq(_FFT, 1 / HEARING_RATE)
    low, middle, high = edges[:-2], edges[1:-1], edges[2:]
    slopes = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle))
    filters: Samples = (np.maximum(slopes, 0) * 2 / (high - low)).astype(np.float32)
    return filters
