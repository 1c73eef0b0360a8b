"""Both sides of a call, mixed into one recording in memory."""

import numpy as np

from bot.adapters.phone.sound import BYTES_PER_SECOND, RATE, silence, to_pcm, to_samples, to_wav

_LONGEST_BYTES = 30 * 60 * BYTES_PER_SECOND
_JITTER_SECONDS = 0.3


class Recorder:
    def __init__(self, now: float) -> None:
        self._began, self._sides = now, (bytearray(), bytearray())

    def heard(self, pcm: bytes, now: float) -> None:
        self._add(self._sides[0], pcm, now - len(pcm) / BYTES_PER_SECOND)

    def played(self, pcm: bytes, began: float, now: float) -> None:
        """What was cut off is left out."""
        self._add(self._sides[1], pcm[: 2 * round((now - began) * RATE)], began)

    def wav(self) -> bytes:
        mixed = np.zeros(max(map(len, self._sides)) // 2, np.float32)
        for side in self._sides:
            mixed[: len(side) // 2] += to_samples(bytes(side))
        return to_wav(to_pcm(mixed))

    def _add(self, side: bytearray, pcm: bytes, began: float) -> None:
        if (began - self._began) * BYTES_PER_SECOND < _LONGEST_BYTES:
            gap = began - self._began - len(side) / BYTES_PER_SECOND
            side += silence(gap if gap > _JITTER_SECONDS else 0) + pcm
