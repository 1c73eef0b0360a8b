"""Where the lines that carry calls meet the feature that talks on them."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass

import structlog

from bot.adapters.phone.protocol import Call, Line

FAILING = "phone"  # In `app.failing`, while the line takes no calls.

log = structlog.get_logger()


@dataclass
class Switchboard:
    line: Line | None = None  # None without SIP_SERVER.
    # Holds the conversation of one incoming or test call, which rings until it answers.
    answerer: Callable[[Call], Awaitable[object]] | None = None
    # Texts, each with its language, to synthesise before the first call.
    phrases: Callable[[], Iterable[tuple[str, str]]] = tuple

    async def receive(self, call: Call) -> None:
        """Gives the call to the answerer, and hangs up after it whatever happens."""
        try:
            if self.answerer:
                await self.answerer(call)
        except Exception as error:
            log.error("call_failed", call=call.id, error=error)
        finally:
            await call.hang_up()
