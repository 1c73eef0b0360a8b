"""Made-up sounds, and a call whose wire and models are the test itself."""

import asyncio

import numpy as np

from bot.adapters.phone.audio_call import AudioCall
from bot.adapters.phone.protocol import Direction, SpeechError
from bot.adapters.phone.sound import RATE, silence, to_pcm
from bot.adapters.phone.speech.protocol import Transcript
from bot.core.clinic.speech import SpeechConfig

PAUSE = silence(0.7)


def vowel(seconds, loudness=0.2):
    moments = np.arange(round(seconds * RATE)) / RATE
    wave = sum(np.sin(2 * np.pi * 140 * n * moments) / n for n in range(1, 8))
    return to_pcm(loudness * wave * (0.6 + 0.4 * np.sin(2 * np.pi * 4 * moments)))


def hiss(seconds, loudness=0.1):
    return to_pcm(np.random.default_rng(0).normal(0, loudness, round(seconds * RATE)))


class Models:
    """A sentence's sound is its own bytes. Any speech is recognised as `words`."""

    def __init__(self, **config):
        self.config, self.words, self.recognised = SpeechConfig(**config), "yes", []

    async def speak(self, piece, language):
        if "unsayable" in piece:
            raise SpeechError
        return piece.encode()

    async def recognise(self, pcm, language):
        self.recognised.append(pcm)
        if self.words is None:
            raise SpeechError
        return Transcript(self.words, 0.9)


class HeldCall(AudioCall):
    """Each sound plays until the test lets it end."""

    def __init__(self, **config):
        self.models = Models(**config)
        super().__init__(self.models, Direction.INCOMING)
        self.played, self.cut_off, self._playing = [], [], asyncio.Queue()

    async def playing(self):
        """Waits for the next sound. Setting the event that it gives ends that sound."""
        return await self._playing.get()

    async def play(self, pcm):
        self._playing.put_nowait(end := asyncio.Event())
        try:
            await end.wait()
        except asyncio.CancelledError:
            self.cut_off.append(pcm.decode())
            raise
        self.played.append(pcm.decode())

    async def answer(self):
        pass

    async def transfer(self, number, seconds):
        return False

    async def hang_up(self):
        self.close()
