"""A `Call` made of sound: it speaks, listens, and knows what the caller has really heard.

A subclass carries the sound. It calls `hear`, `press` and `close` as things arrive.
"""

import asyncio
import math
import secrets
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic
from typing import Any, Protocol

from bot.adapters.phone.protocol import Direction, Heard, HungUp, Key, Playback, Silence, Utterance
from bot.adapters.phone.recorder import Recorder
from bot.adapters.phone.sound import silence
from bot.adapters.phone.speech.protocol import Transcript
from bot.adapters.phone.speech.sentences import pieces
from bot.adapters.phone.voice_detector import Stretch, VoiceDetector
from bot.core.clinic.speech import SpeechConfig

KEYS = frozenset("0123456789*#")
_LONGEST_SECONDS = 20
_UNREAD_INPUTS = 64
_GUESS_AFTER = 0.2  # Recognition starts in the pause, in case that turns out to end the turn.
_NO_PACKETS_SECONDS = 0.25  # Some exchanges send nothing during silence.
_NOISES_PER_REPLY = 2  # After these, only a key stops it.


class Needs(Protocol):
    @property
    def config(self) -> SpeechConfig: ...

    async def speak(self, piece: str, language: str) -> bytes: ...

    async def recognise(self, pcm: bytes, language: str) -> Transcript: ...


@dataclass
class _Pressed:
    digit: str
    began: float


@dataclass
class _Spoken:
    stretch: Stretch
    guess: asyncio.Task[Transcript] | None = None
    guessed: tuple[int, str] = (0, "")  # At which length, and in which language.


class AudioCall(ABC):
    def __init__(
        self,
        speech: Needs,
        direction: Direction,
        from_number: str = "",
        to_number: str = "",
        headers: Mapping[str, str] | None = None,
    ) -> None:
        self.id, self.direction = secrets.token_hex(8), direction
        self.from_number, self.to_number = from_number, to_number
        self.headers: Mapping[str, str] = headers or {}
        self.test: Mapping[str, Any] | None = None
        self._speech = speech
        self._detector = VoiceDetector(speech.config.pause.total_seconds(), _LONGEST_SECONDS)
        self._inputs: deque[_Pressed | _Spoken] = deque()
        self._ended, self._changed = asyncio.Event(), asyncio.Event()
        self._said_until, self._deaf = -math.inf, False
        self._recorder: Recorder | None = None
        self._gap: asyncio.TimerHandle | None = None

    @abstractmethod
    async def answer(self) -> None: ...

    @abstractmethod
    async def transfer(self, number: str, seconds: float) -> bool: ...

    @abstractmethod
    async def hang_up(self) -> None: ...

    @abstractmethod
    async def play(self, pcm: bytes) -> None:
        """Returns once all of it has been played. Cancelling it stops the sound at once."""

    def hear(self, pcm: bytes) -> None:
        if self.ended:
            return
        now = monotonic()
        if self._recorder:
            self._recorder.heard(pcm, now)
        for stretch in self._detector.feed(pcm, now):
            if not self._deaf:
                self._add(_Spoken(stretch))
        if self._gap:
            self._gap.cancel()
        if self._detector.current:
            loop, gap = asyncio.get_running_loop(), _NO_PACKETS_SECONDS
            self._gap = loop.call_later(gap, self.hear, silence(gap))
            self._changed.set()
        elif self._inputs:
            self._changed.set()

    def press(self, digit: str) -> None:
        """A key replaces speech that is still going on, which may be a room that never stops."""
        if digit not in KEYS or self.ended:
            return
        if self._inputs and isinstance(last := self._inputs[-1], _Spoken) and not last.stretch.over:
            _discard(last.guess)
            self._inputs.pop()
        self._detector.cut()
        self._add(_Pressed(digit, monotonic()))

    def close(self) -> None:
        self._detector.cut()
        self._ended.set()
        self._changed.set()

    @property
    def ended(self) -> bool:
        return self._ended.is_set()

    async def wait_ended(self) -> None:
        await self._ended.wait()

    async def say(self, text: str, language: str, *, interruptible: bool = True) -> Playback:
        """A noise stops it only until it proves to have no words. Then the sentence starts anew."""
        parts, noises = pieces(text), 0
        self._detector.longest, self._deaf = _LONGEST_SECONDS, not self._speech.config.barge_in
        sounds: list[asyncio.Task[bytes]] = []
        try:
            for number in range(len(parts)):
                ahead = parts[len(sounds) : number + 2]
                sounds += [asyncio.create_task(self._speech.speak(p, language)) for p in ahead]
                while not await self._played(sounds[number], interruptible, noises):
                    if self.ended:
                        return Playback.HUNG_UP
                    if noises >= _NOISES_PER_REPLY or not await self._was_noise(language):
                        return Playback.INTERRUPTED
                    noises += 1
            return Playback.HUNG_UP if self.ended else Playback.FINISHED
        finally:
            if self._deaf and not self._inputs:
                self._detector.cut()  # Or a quick answer would be taken for more of the echo.
            self._said_until, self._deaf = monotonic(), False
            _discard(*sounds)

    async def listen(self, language: str, seconds: float, *, longest: float = 20) -> Heard:
        self._detector.longest = min(longest, _LONGEST_SECONDS)
        deadline = asyncio.get_running_loop().time() + seconds
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(deadline):
                    await self._until(lambda: bool(self._inputs) or self.ended)
            if not self._inputs:
                return HungUp() if self.ended else Silence()
            if isinstance(first := self._inputs[0], _Pressed):
                self._inputs.popleft()
                return Key(first.digit, first.began < self._said_until)
            if (heard := await self._recognised(first, language)) is None:
                continue
            self._inputs.popleft()
            early = first.stretch.began < self._said_until
            if heard.text or not early:
                return Utterance(heard.text, heard.confidence, first.stretch.seconds, early)

    def record(self) -> None:
        self._recorder = self._recorder or Recorder(monotonic())

    def recording(self) -> bytes | None:
        return self._recorder.wav() if self._recorder else None

    async def _played(self, sound: asyncio.Task[bytes], interruptible: bool, noises: int) -> bool:
        def stopped() -> bool:
            kinds = _Pressed if noises >= _NOISES_PER_REPLY else (_Pressed, _Spoken)
            return self.ended or (interruptible and any(isinstance(i, kinds) for i in self._inputs))

        if stopped():
            return False
        playing = asyncio.create_task(self._play(sound))
        playing.add_done_callback(lambda _: self._changed.set())
        try:
            await self._until(lambda: playing.done() or stopped())
            if playing.done():
                playing.result()
            return playing.done() and not self.ended
        finally:
            _discard(playing)
            await asyncio.wait([playing])

    async def _play(self, sound: asyncio.Task[bytes]) -> None:
        pcm = await asyncio.shield(sound)
        began = monotonic()
        try:
            await self.play(pcm)
        finally:
            if self._recorder:
                self._recorder.played(pcm, began, monotonic())

    async def _was_noise(self, language: str) -> bool:
        """Whether the first input had no words. If so, it is gone."""
        if isinstance(first := self._inputs[0], _Pressed):
            return False
        heard = await self._recognised(first, language)
        if heard is None or heard.text:
            return False
        self._inputs.popleft()
        return True

    async def _recognised(self, spoken: _Spoken, language: str) -> Transcript | None:
        """Waits for the end of the first input. None if a key has replaced it."""
        stretch = spoken.stretch
        while self._inputs[0] is spoken:
            self._changed.clear()
            paused = stretch.over or stretch.quiet_for >= _GUESS_AFTER
            if paused and spoken.guessed != (stretch.length, language):
                _discard(spoken.guess)
                spoken.guess = asyncio.create_task(self._speech.recognise(stretch.pcm, language))
                spoken.guessed = stretch.length, language
            if stretch.over and spoken.guess:
                await asyncio.wait([spoken.guess])
                if spoken.guess.exception():
                    self._inputs.popleft()
                return spoken.guess.result()
            await self._changed.wait()
        return None

    async def _until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            self._changed.clear()
            await self._changed.wait()

    def _add(self, given: _Pressed | _Spoken) -> None:
        if len(self._inputs) < _UNREAD_INPUTS:
            self._inputs.append(given)
            self._changed.set()


def _discard(*tasks: asyncio.Task[Any] | None) -> None:
    for task in tasks:
        if task and not task.cancel() and not task.cancelled():
            task.exception()  # Or asyncio would log it as lost.
