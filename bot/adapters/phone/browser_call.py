"""A test call, carried by a WebSocket at the sound quality of a phone.

Binary messages are PCM, both ways. The page sends {"played": n} when the nth has been played to its
end, and {"key": "1"}. It is sent {"stop": true}, and captions: {"bot": "…"} and {"caller": "…"}.
"""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

import orjson
from starlette.websockets import WebSocket, WebSocketDisconnect

from bot.adapters.phone.audio_call import AudioCall, Needs
from bot.adapters.phone.protocol import Direction, Heard, Playback, Utterance
from bot.adapters.phone.sound import BYTES_PER_SECOND

_LATE_SECONDS = 30  # A page that has not played a sound by then is gone.


class BrowserCall(AudioCall):
    def __init__(self, socket: WebSocket, speech: Needs, test: Mapping[str, str]) -> None:
        super().__init__(speech, Direction.INCOMING)
        self.test, self._socket = test, socket
        self._sent, self._done = 0, asyncio.Event()

    async def carry(self) -> None:
        """Reads the socket until either side hangs up. A malformed message ends the call."""
        try:
            with suppress(ValueError, TypeError, AttributeError, RuntimeError):
                while (message := await self._socket.receive())["type"] == "websocket.receive":
                    if (pcm := message.get("bytes")) is not None:
                        self.hear(pcm[: len(pcm) // 2 * 2])
                        await asyncio.sleep(0)  # A backlog must not hold the loop.
                    elif (told := orjson.loads(message["text"])).get("played") == self._sent:
                        self._done.set()
                    else:
                        self.press(told.get("key", ""))
        finally:
            self.close()

    async def answer(self) -> None:
        await self._send({"answered": True})

    async def say(self, text: str, language: str, *, interruptible: bool = True) -> Playback:
        await self._send({"bot": text})
        return await super().say(text, language, interruptible=interruptible)

    async def listen(self, language: str, seconds: float, *, longest: float = 20) -> Heard:
        heard = await super().listen(language, seconds, longest=longest)
        if isinstance(heard, Utterance):
            await self._send({"caller": heard.text or "…"})
        return heard

    async def transfer(self, number: str, seconds: float) -> bool:
        return False

    async def hang_up(self) -> None:
        self.close()
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.close()

    async def play(self, pcm: bytes) -> None:
        self._sent += 1
        self._done.clear()
        try:
            await self._send(pcm)
            await asyncio.wait_for(self._done.wait(), len(pcm) / BYTES_PER_SECOND + _LATE_SECONDS)
        except TimeoutError:
            await self.hang_up()
        except asyncio.CancelledError:
            await self._send({"stop": True})
            raise

    async def _send(self, message: bytes | Mapping[str, object]) -> None:
        try:
            if isinstance(message, bytes):
                await self._socket.send_bytes(message)
            else:
                await self._socket.send_json(message)
        except (WebSocketDisconnect, RuntimeError):
            self.close()
