"""One call on the SIP line, carried by baresip."""

import asyncio
import time
from collections.abc import Mapping
from contextlib import suppress

import baresip
from baresip import BaresipError, Event, StackEvent

from bot.adapters.phone.audio_call import AudioCall, Needs
from bot.adapters.phone.protocol import Direction, NotReached
from bot.adapters.phone.sip_login import SipLogin
from bot.adapters.phone.sound import BYTES_PER_SECOND

_TICK_SECONDS = 0.02
_ANSWER_SECONDS = 35  # SIP itself gives up on the acknowledgement after 32.
_STUCK_SECONDS = 180  # On hold, or with no way for sound to leave.
_PACKET_BYTES = BYTES_PER_SECOND // 50
_BUSY, _NO_ANSWER = {"486", "600", "603"}, {"408", "480", "487"}


class SipCall(AudioCall):
    def __init__(
        self,
        call: baresip.Call,
        login: SipLogin,
        speech: Needs,
        direction: Direction,
        numbers: tuple[str, str],
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(speech, direction, *numbers, headers)
        self._call, self._login = call, login
        self._settled, self._status = asyncio.Event(), ""  # Answered, or ended with this status.
        call.on(self._on_event)

    async def answer(self) -> None:
        if self._settled.is_set():
            return
        try:
            await self._call.answer()
            await asyncio.wait_for(self._settled.wait(), _ANSWER_SECONDS)
        except (BaresipError, TimeoutError):
            await self.hang_up()

    async def ring(self, seconds: float) -> NotReached | None:
        """Waits for the outcome of an outgoing call. None if it was answered."""
        try:
            await asyncio.wait_for(self._settled.wait(), seconds)
        except TimeoutError:
            await self.hang_up()
            return NotReached.NO_ANSWER
        if self._status in _BUSY:
            return NotReached.BUSY
        if self._status in _NO_ANSWER:
            return NotReached.NO_ANSWER
        return NotReached.FAILED if self._status else None

    async def transfer(self, number: str, seconds: float) -> bool:
        if self.ended or not (uri := self._login.uri(number)):
            return False
        try:
            await self._call.transfer(uri, timeout=seconds)
        except BaresipError:
            return False
        self.close()
        return True

    async def hang_up(self) -> None:
        if self.ended:
            return
        ringing = self.direction is Direction.INCOMING and not self._settled.is_set()
        self.close()
        with suppress(BaresipError):
            await (self._call.reject() if ringing else self._call.hangup())

    def close(self) -> None:
        self._settled.set()
        super().close()

    async def play(self, pcm: bytes) -> None:
        """A hold or a renegotiation loses what was queued, so the sound then starts again."""
        pcm += bytes(-len(pcm) % _PACKET_BYTES)
        audio, written = self._call.audio, 0
        deadline = time.monotonic() + len(pcm) / BYTES_PER_SECOND + _STUCK_SECONDS
        try:
            while time.monotonic() < deadline:
                try:
                    if self._call.remote_on_hold:
                        written = 0
                        audio.flush_tx()
                    elif written < len(pcm):
                        written += audio.write(pcm[written:])
                    elif not audio.info().tx_buffered:
                        return
                except BaresipError:
                    written = 0
                await asyncio.sleep(_TICK_SECONDS)
            await self.hang_up()
        except asyncio.CancelledError:
            with suppress(BaresipError):
                audio.flush_tx()
            raise

    def _on_event(self, event: StackEvent) -> None:
        if event.event is Event.CALL_ESTABLISHED and not self._settled.is_set():
            self._settled.set()
            self._read()
        elif event.event is Event.CALL_DTMF_START:
            self.press(event.text or "")
        elif event.event is Event.CALL_CLOSED:
            if not self._settled.is_set():
                self._status = (event.text or "failed").partition(" ")[0]
            self.close()

    def _read(self) -> None:
        if not self.ended:
            asyncio.get_running_loop().call_later(_TICK_SECONDS, self._read)
            with suppress(BaresipError):
                if pcm := self._call.audio.read(2 * BYTES_PER_SECOND):
                    self.hear(pcm)
