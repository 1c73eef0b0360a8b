"""The loop of one call: say the thread's reply, listen, and give the thread what was heard.

The engine decides all that is said. This adds only what depends on time: "one moment", the keys
for a caller who hesitates, and whether a reply had been played to its end before they answered.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Literal

import structlog
from redis.exceptions import RedisError

from bot.adapters.phone.protocol import (
    Call,
    Heard,
    HungUp,
    Key,
    Playback,
    Silence,
    SpeechError,
    Utterance,
)
from bot.core.messages import KEYS, MAX_TEXT, Event, Message, Voice, signal
from bot.dialogue.engine.state import Ending
from bot.features.calls import live, phrases, recordings
from bot.features.calls.needs import Phone
from bot.features.handoffs.actions import close_request
from bot.storage.db import Batch

# In seconds.
BEFORE_THE_KEYS, BETWEEN_DIGITS, ON_HOLD = 2.0, 4.0, 45.0
WAITS = ((1.5, "call_one_moment"), (8.0, "call_still_working"), (12.0, "call_still_working"))
GIVE_UP_AFTER = 20.0  # The last of those.
_ANSWERED_BY_A_TRANSFER = ("asked_for_person", "not_understood", "caller_unknown", "paused")

log = structlog.get_logger()


class NoReplyError(Exception):
    """The call's turn has not ended in any time that a caller would wait."""


class Conversation:
    def __init__(self, phone: Phone, call: Call, thread_id: str, language: str) -> None:
        self._phone, self._app, self._call = phone, phone.app, call
        self._thread_id, self._language = thread_id, language
        self._replies: asyncio.Queue[Message]
        self._turns: set[asyncio.Future[None]] = set()
        self._played = 0  # The last turn whose reply was played to its end.
        self._greeted = False
        # Until the patient is on the phone: may give an event in place of these words'.
        self.intercept: Callable[[Utterance], Awaitable[Event | None]] | None = None

    async def hold(self, start: Event) -> None:
        """Returns when the call is over. `start` is its thread's first event."""
        app, call = self._app, self._call
        how: Ending = "lost"
        if start.data["call"].get("recorded"):
            call.record()
        try:
            async with (
                live.leased(app, self._thread_id),
                self._phone.channel.replies(self._thread_id) as self._replies,
            ):
                await self._send(start)
                how = await self._talk()
        except Exception as error:
            log.error("call_failed", thread=self._thread_id, error=error)
            await self._rescue()
        finally:
            await call.hang_up()
            with suppress(RedisError):  # Its lease then runs out.
                await self._end(how)

    async def _talk(self) -> Ending:
        call, began, long = self._call, self._app.clock(), False
        message = await self._reply()
        while True:
            finished = await self._play(message) if message else False
            voice = (message and message.voice) or Voice()
            if voice.then == "hang_up":
                return "ended"
            if voice.then == "transfer":
                if await self._transfer():
                    return "transferred"
                answer: Event | Message | None = self._signal("call_not_transferred")
                answer = None if call.ended else answer
            elif not long and self._app.clock() - began >= self._app.clinic.calls.longest:
                long, answer = True, self._signal("call_too_long")
            else:
                answer = await self._listen(voice, finished=finished)
            if answer is None:
                return "ended"
            if isinstance(answer, Event):
                await self._send(answer)
            message = answer if isinstance(answer, Message) else await self._reply()

    async def _send(self, event: Event) -> None:
        await self._app.inbox.put([event])
        if self._phone.run_turns:
            self._turns.add(asyncio.ensure_future(self._phone.run_turns()))

    def _signal(self, name: str) -> Event:
        return signal(self._thread_id, name, self._app.clock())

    async def _reply(self) -> Message | None:
        """None if the caller has hung up. Raises NoReplyError."""
        for seconds, key in (*WAITS, (GIVE_UP_AFTER, "")):
            message, _ = await self._reply_or(self._call.wait_ended(), seconds)
            if message or self._call.ended:
                return message
            if key:
                await self._say(phrases.reply(self._app, key, self._language), firm=True)
        raise NoReplyError

    async def _reply_or(
        self, other: Awaitable[Any], seconds: float | None = None
    ) -> tuple[Message | None, Any]:
        """Whichever comes first. If both have, the reply waits."""
        replying, waiting = asyncio.create_task(self._replies.get()), asyncio.ensure_future(other)
        try:
            await asyncio.wait([replying, waiting], timeout=seconds, return_when="FIRST_COMPLETED")
        finally:
            replying.cancel()
            waiting.cancel()
            await asyncio.wait([replying, waiting])
        message = None if replying.cancelled() else replying.result()
        result = None if waiting.cancelled() else waiting.result()
        if message and result is not None:
            for queued in [
                message,
                *(self._replies.get_nowait() for _ in range(self._replies.qsize())),
            ]:
                self._replies.put_nowait(queued)
            message = None
        return message, result

    async def _say(self, text: str, *, firm: bool = False) -> Playback:
        text = phrases.spoken(self._app, text, self._language)
        if not text:
            return Playback.FINISHED
        return await self._call.say(text, self._language, interruptible=not firm)

    async def _play(self, message: Message) -> bool:
        """Whether it was played to its end."""
        self._language, paragraphs = message.language, message.text.split("\n\n")
        count = message.voice.firm if message.voice else 0
        playback = await self._say("\n".join(paragraphs[:count]), firm=True)
        self._greeted |= playback is Playback.FINISHED
        if playback is Playback.FINISHED:
            playback = await self._say("\n".join(paragraphs[count:]))
        if playback is Playback.FINISHED:
            self._played = message.turn
            return True
        batch, keep = Batch(), self._app.clinic.privacy.keep_transcripts
        self._app.threads.mark(batch, self._thread_id, message.id, "interrupted", keep)
        await self._app.db.apply(batch)
        return False

    async def _listen(self, voice: Voice, *, finished: bool) -> Event | Message | None:
        """What the caller does next, or a message that comes first. None once they have gone."""
        patience = ON_HOLD if voice.holds else self._app.clinic.calls.silence.total_seconds()
        hints, first = bool(voice.hint and finished), 0 if voice.hint_at_once else BEFORE_THE_KEYS
        heard = await self._hear(first if hints else patience) if first or not hints else Silence()
        if isinstance(heard, Utterance | Key):
            finished &= not heard.early
        elif isinstance(heard, Silence) and hints:
            for language, text in voice.other_languages.items():
                await self._call.say(phrases.spoken(self._app, text, language), language)
            await self._say(voice.hint)  # To cut in on this is to answer in good time.
            heard = await self._hear(patience)
        how: dict[str, float] = {"after": self._played if finished else 0}
        if isinstance(heard, Key):
            keyed = await self._more_digits(heard, voice.digits)
            if isinstance(keyed, str):
                return self._event("tap", KEYS + keyed, how)
            heard = keyed
        if isinstance(heard, Utterance):
            instead = await self.intercept(heard) if self.intercept else None
            how["confidence"] = heard.confidence
            return instead or self._event("text", heard.text[:MAX_TEXT], how)
        if isinstance(heard, Silence):
            return self._signal("call_silence")
        return None if isinstance(heard, HungUp) else heard

    async def _hear(self, seconds: float) -> Heard | Message:
        message, heard = await self._reply_or(self._call.listen(self._language, seconds))
        result: Heard | Message = message or heard
        return result

    async def _more_digits(self, first: Key, most: int) -> str | Utterance | HungUp:
        """A number ends with #, a pause or its last digit. * starts again, and so do words."""
        pressed = first.digit
        while pressed.isdecimal() and len(pressed) < most:
            heard = await self._call.listen(self._language, BETWEEN_DIGITS)
            if isinstance(heard, HungUp) or (isinstance(heard, Utterance) and heard.text):
                return heard
            if isinstance(heard, Silence) or heard == Key("#"):
                break
            if isinstance(heard, Key):
                pressed = "*" if heard.digit == "*" else pressed + heard.digit
        return pressed.removesuffix("#") or pressed

    def _event(self, kind: Literal["text", "tap"], text: str, how: dict[str, float]) -> Event:
        at = self._app.clock()
        return Event(thread_id=self._thread_id, at=at, kind=kind, text=text, data={"call": how})

    async def _transfer(self) -> bool:
        config = self._app.clinic.calls
        if not await self._call.transfer(config.transfer_to, config.transfer_for.total_seconds()):
            return False
        with suppress(RedisError):
            request = await self._app.threads.request(self._thread_id)
            if request and request.reason in _ANSWERED_BY_A_TRANSFER:  # Unless it holds more.
                await close_request(self._app.db, self._thread_id, count=1)
        return True

    async def _rescue(self) -> None:
        """Gets the caller to a person with no help from Redis, and perhaps none from speech."""
        app, config = self._app, self._app.clinic.calls
        transfers = config.transfer_to and app.clinic.is_open(app.clock())
        with suppress(SpeechError):
            await self._say(phrases.reply(app, "call_trouble", self._language), firm=True)
        if transfers:
            await self._call.transfer(config.transfer_to, config.transfer_for.total_seconds())

    async def _end(self, how: Ending) -> None:
        await live.end(self._app, self._thread_id, how, self._played)
        if self._phone.run_turns:
            await asyncio.gather(*self._turns, self._phone.run_turns())
        if self._greeted and (sound := self._call.recording()):
            await recordings.keep(self._app, self._thread_id, sound)
