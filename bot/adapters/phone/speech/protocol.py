"""What a recogniser and a voice do, wherever they run. Both raise SpeechError."""

import math
from typing import NamedTuple, Protocol

from bot.adapters.phone.sound import Samples

HEARING_RATE = 16_000
_NOISE_BELOW = 0.2


class Transcript(NamedTuple):
    text: str
    confidence: float


NO_WORDS = Transcript("", 0)


def scored(text: str, mean_log_probability: float, no_speech: float = 0) -> Transcript:
    """Whisper finds words even in a cough or a beep, but gives them a low score."""
    confidence = math.exp(mean_log_probability) * (1 - no_speech)
    has_words = confidence >= _NOISE_BELOW and any(map(str.isalnum, text))
    return Transcript(text, confidence) if has_words else NO_WORDS


class Recogniser(Protocol):
    async def recognise(self, sound: Samples, language: str, hint: str) -> Transcript:
        """`sound` is at HEARING_RATE, and under 30 seconds. `hint` has words to expect."""


class Voice(Protocol):
    async def speak(self, sentence: str) -> bytes:
        """As a call's PCM."""
