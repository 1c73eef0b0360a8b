"""baresip, started for one login: it registers, takes calls and dials. A process has one."""

import asyncio
import logging
import uuid
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress

import baresip
from baresip import BaresipError, Event, RegistrationError, StackEvent

from bot.adapters.phone.audio_call import Needs
from bot.adapters.phone.protocol import Direction
from bot.adapters.phone.sip_call import SipCall
from bot.adapters.phone.sip_login import ANY_ADDRESS, SipLogin, number_in
from bot.core.errors import UserError

REFRESH_SECONDS = 60  # Keeps a router's mapping open, and soon mends a registrar's restart.
REGISTER_SECONDS = 10.0
RTP_PORTS = "16384-16583"
_DEAD_AFTER_SECONDS = 60  # With no packet from the other end.


class LoginRefusedError(UserError):
    """Trying again soon may get the address banned."""


class SipStack:
    def __init__(self, runtime: baresip.Runtime, agent: baresip.UserAgent, login: SipLogin) -> None:
        self._runtime, self._agent, self._login = runtime, agent, login
        self.lost = asyncio.Event()  # A refresh of the registration has failed.
        self.dead = False
        runtime.on_dead = self._on_dead
        runtime.subscribe(self._on_event)

    async def register(self) -> None:
        """Raises UserError."""
        server = self._login.server
        try:
            await self._agent.register(timeout=REGISTER_SECONDS)
        except BaresipError as error:
            status = error.status if isinstance(error, RegistrationError) else None
            if status in (401, 403, 404, 407):
                remedy = "Check SIP_USER and SIP_PASSWORD."
                raise LoginRefusedError(
                    f"{server} refused the login ({status}). {remedy}"
                ) from None
            cause = f"answers with error {status}" if status else "does not answer"
            raise UserError(f"{server} {cause}. Check SIP_SERVER and the network.") from None
        self.lost.clear()

    def on_call(self, speech: Needs, take: Callable[[SipCall], None]) -> None:
        def incoming(call: baresip.Call) -> None:
            headers = dict(call.headers)
            numbers = number_in(call.peer), number_in(headers.pop("To", "")) or self._login.user
            take(SipCall(call, self._login, speech, Direction.INCOMING, numbers, headers))

        self._agent.on_incoming(incoming)

    async def dial(self, number: str, speech: Needs) -> SipCall | None:
        if not (uri := self._login.uri(number)):
            return None
        missed: list[StackEvent] = []
        self._runtime.subscribe(missed.append)
        try:
            call = await self._agent.dial(uri)
        except BaresipError:
            return None
        finally:
            self._runtime.unsubscribe(missed.append)
        ours = SipCall(call, self._login, speech, Direction.OUTGOING, (self._login.user, number))
        for event in missed:  # An instant answer can arrive before the library listens for it.
            call._on_stack_event(event)
        return ours

    def _on_dead(self) -> None:
        self.dead = True
        self.lost.set()

    def _on_event(self, event: StackEvent) -> None:
        if event.event is Event.REGISTER_FAIL:
            self.lost.set()


@asynccontextmanager
async def open_stack(login: SipLogin, headers: Sequence[str] = ()) -> AsyncIterator[SipStack]:
    """Raises UserError."""
    logging.getLogger("baresip").setLevel(logging.CRITICAL)  # Its lines quote phone numbers.
    identity = f"{uuid.getnode()} {login.user} {login.server} {login.port}"
    runtime = baresip.Runtime()
    try:
        config = baresip.Config(
            net_interface=None if login.address == ANY_ADDRESS else login.address,
            expose_headers=("To", *headers),
            max_concurrent_calls=None,  # The line counts them, so that it can tell staff.
            instance_id=str(uuid.uuid5(uuid.NAMESPACE_URL, identity)),
            rtp_timeout=_DEAD_AFTER_SECONDS,
            extra_config_text=(
                f"sip_listen {login.address}:{login.port}\n"
                f"sip_transports {login.transport}\n"
                f"rtp_ports {RTP_PORTS}\n"
                # It drops late packets, which an ear could not use but a recogniser can.
                "audio_jitter_buffer_type off\n"
            ),
        )
        await runtime.start(config)
    except ValueError as error:
        raise UserError(f"calls.headers is not valid: {error}.") from None
    except BaresipError as error:
        where = f"{login.address}:{login.port}"
        raise UserError(f"The phone cannot start on {where}: {error}. Check SIP_LISTEN.") from None
    try:
        account = baresip.Account(
            login.user,
            login.server,
            login.password,
            reg_interval=REFRESH_SECONDS,
            transport=login.transport,
            audio_codecs=("pcma", "pcmu"),
        )
        agent = await baresip.UserAgent.create(runtime, account, transfer_policy="reject")
        yield SipStack(runtime, agent, login)
    finally:
        with suppress(BaresipError):
            await asyncio.shield(runtime.close())
