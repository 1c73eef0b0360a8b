"""The SIP line: it stays registered through any outage, and says why when it is not.

It registers only once it can hear and speak. Until then the exchange's own fallback takes calls.
"""

import asyncio
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Protocol

import structlog

from bot.adapters.model import client
from bot.adapters.phone.protocol import Call, NotReached, SpeechError
from bot.adapters.phone.sip_call import SipCall
from bot.adapters.phone.sip_login import SipLogin
from bot.adapters.phone.sip_stack import LoginRefusedError, SipStack, open_stack
from bot.adapters.phone.speech.service import Speech
from bot.adapters.phone.switchboard import FAILING, Switchboard
from bot.core.errors import UserError

FULL = "phone_full"  # In `app.failing`, from a refused call until none has been for a while.
FULL_FOR = timedelta(minutes=10)
RETRY_SECONDS = {UserError: 5.0, SpeechError: 30.0, LoginRefusedError: 300.0}
_LOOK_SECONDS = 5

log = structlog.get_logger()


class Needs(client.Needs, Protocol):
    phone: Switchboard

    @property
    def speech(self) -> Speech: ...


class SipLine:
    def __init__(self, app: Needs, login: SipLogin) -> None:
        self._app, self._login = app, login
        self._stack: SipStack | None = None  # While it is registered.
        self._calls: set[SipCall] = set()
        self._dialling = 0
        self._answering: set[asyncio.Task[None]] = set()
        self._refused_at: datetime | None = None

    @property
    def free(self) -> int:
        return max(0, self._app.clinic.calls.at_once - self._in_use()) if self._stack else 0

    async def dial(self, number: str, seconds: float) -> Call | NotReached:
        if not (self._stack and self.free):
            return NotReached.LINE_DOWN
        self._dialling += 1
        try:
            call = await self._stack.dial(number, self._app.speech)
        finally:
            self._dialling -= 1
        if call is None:
            return NotReached.FAILED
        self._calls.add(call)
        try:
            return await call.ring(seconds) or call
        except asyncio.CancelledError:
            await call.hang_up()
            raise

    async def run(self) -> None:
        """Each attempt starts the stack anew, since the machine's address may have changed."""
        self._app.failing.setdefault(FAILING, "It is loading its speech models.")
        while True:
            try:
                await self._app.speech.load()
                await self._serve()
            except (SpeechError, UserError) as error:
                self._down(error)
                await asyncio.sleep(RETRY_SECONDS[type(error)])

    async def _serve(self) -> None:
        """Returns to be started with other headers. Calls in progress outlive a lost registrar."""
        headers = self._app.clinic.calls.headers
        async with open_stack(self._login, headers) as stack:
            stack.on_call(self._app.speech, self._take)
            try:
                while self._in_use() or headers == self._app.clinic.calls.headers:
                    if stack.lost.is_set() or not self._stack:
                        await self._register(stack)
                    with suppress(TimeoutError):
                        await asyncio.wait_for(stack.lost.wait(), _LOOK_SECONDS)
                    if not self._in_use():
                        await self._app.speech.load()  # The config may now name other models.
                    if self._refused_at and self._app.clock() > self._refused_at + FULL_FOR:
                        self._app.failing.pop(FULL, None)
            finally:
                self._stack = None
                for task in self._answering:
                    task.cancel()
                await asyncio.gather(*self._answering, return_exceptions=True)
                await asyncio.gather(*(call.hang_up() for call in self._calls))

    async def _register(self, stack: SipStack) -> None:
        self._stack = None
        try:
            await stack.register()
        except UserError as error:
            if stack.dead or not self._in_use():
                raise
            self._down(error)
            await asyncio.sleep(RETRY_SECONDS[UserError])
        else:
            self._stack = stack
            self._app.failing.pop(FAILING, None)
            log.info("phone_registered")
            await self._app.speech.prepare(self._app.phone.phrases())

    def _down(self, error: Exception) -> None:
        if self._app.failing.get(FAILING) != str(error):
            self._app.failing[FAILING] = str(error)
            log.error("phone_down", cause=str(error))

    def _in_use(self) -> int:
        self._calls = {call for call in self._calls if not call.ended}
        return len(self._calls) + self._dialling

    def _take(self, call: SipCall) -> None:
        app, most = self._app, self._app.clinic.calls.at_once
        if self._in_use() < most:
            self._calls.add(call)
            task = asyncio.create_task(app.phone.receive(call))
        else:
            self._refused_at = app.clock()
            app.failing[FULL] = f"A caller got the busy tone, since calls.at_once is {most}."
            log.warning("call_refused", at_once=most)
            task = asyncio.create_task(call.hang_up())
        self._answering.add(task)
        task.add_done_callback(self._answering.discard)
