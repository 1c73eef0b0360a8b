"""Finds where a caller's speech begins and ends, with no model.

A sound counts if it stands out from the line's recent noise. It is speech once enough of it has a
pitch, as vowels do and as clicks, breath and hiss do not. The recogniser has the last word.
"""

from collections import deque
from dataclasses import dataclass, field

import numpy as np

from bot.adapters.phone.sound import BYTES_PER_SECOND, RATE, Samples, to_samples

FRAME_SECONDS = 0.02
_FRAME_BYTES = round(FRAME_SECONDS * BYTES_PER_SECOND)
_QUIETEST_DB, _ABOVE_NOISE_DB = -52, 9
_BELOW_SPEAKER_DB = 30  # So much quieter than the speaker, it is the room behind them.
_NOISE_FRAMES, _LEAD_FRAMES, _TRAIL_FRAMES = 150, 12, 10
_PITCHED_FRAMES = 3
_LAGS = slice(RATE // 400, RATE // 70)
_PITCHED_ABOVE = 0.45  # Hiss reaches 0.3, and a curt, rough "yes" little over a half.
_FALSE_START_SECONDS = 0.3


@dataclass
class Stretch:
    """One turn of the caller's speech. It grows until it is `over`."""

    began: float
    frames: list[bytes] = field(default_factory=list)
    lead: bytes = b""  # What came just before, which may hold a soft first consonant.
    length: int = 0  # In frames, up to the last that had a sound.
    pitched: int = 0
    loudest: float = _QUIETEST_DB
    over: bool = False

    @property
    def seconds(self) -> float:
        return self.length * FRAME_SECONDS

    @property
    def quiet_for(self) -> float:
        return (len(self.frames) - self.length) * FRAME_SECONDS

    @property
    def pcm(self) -> bytes:
        return self.lead + b"".join(self.frames[: self.length + _TRAIL_FRAMES])


class VoiceDetector:
    def __init__(self, pause: float, longest: float) -> None:
        self.pause, self.longest = pause, longest
        self.current: Stretch | None = None  # Perhaps not speech yet.
        self._rest = b""
        self._recent = deque([bytes(_FRAME_BYTES)], _LEAD_FRAMES)
        self._levels = deque([-100.0], _NOISE_FRAMES)  # A call may begin in mid-word.

    def feed(self, pcm: bytes, now: float) -> list[Stretch]:
        """Takes sound that ends at `now`. Gives the stretches that it has shown to be speech."""
        data, found = self._rest + pcm, []
        whole = len(data) - len(data) % _FRAME_BYTES
        for at in range(0, whole, _FRAME_BYTES):
            began = now - (len(data) - at) / BYTES_PER_SECOND
            if stretch := self._take(data[at : at + _FRAME_BYTES], began):
                found.append(stretch)
        self._rest = data[whole:]
        return found

    def cut(self) -> None:
        if self.current:
            self.current.over, self.current = True, None

    def _take(self, frame: bytes, began: float) -> Stretch | None:
        window = to_samples(self._recent[-1] + frame)
        window -= window.mean()
        level = 10 * float(np.log10(np.mean(window**2) + 1e-10))
        self._levels.append(level)
        least = max(_QUIETEST_DB, min(self._levels) + _ABOVE_NOISE_DB)
        if self.current is None and level > least:
            self.current = Stretch(began, lead=b"".join(self._recent))
        self._recent.append(frame)
        if (stretch := self.current) is None:
            return None
        stretch.frames.append(frame)
        was_speech = stretch.pitched >= _PITCHED_FRAMES
        if level > max(least, stretch.loudest - _BELOW_SPEAKER_DB):
            stretch.length = len(stretch.frames)
            if _has_pitch(window):
                stretch.pitched, stretch.loudest = stretch.pitched + 1, max(stretch.loudest, level)
        is_speech = stretch.pitched >= _PITCHED_FRAMES
        pause = self.pause if is_speech else _FALSE_START_SECONDS
        longest = self.longest if is_speech else 1
        if stretch.quiet_for >= pause or len(stretch.frames) * FRAME_SECONDS >= longest:
            self.cut()
        return stretch if is_speech and not was_speech else None


def _has_pitch(window: Samples) -> bool:
    """Whether it repeats at a voice's period. A rumble only fades, and never swings negative."""
    size = len(window)
    likeness = np.correlate(window, window, "full")[size - 1 :] / np.arange(size, 0, -1)
    has_swung = np.minimum.accumulate(likeness) < 0
    return bool((likeness * has_swung)[_LAGS].max() > _PITCHED_ABOVE * likeness[0])
