"""What the fake messengers share: a loopback server, and each chat as its patient sees it."""

import asyncio
import time
from collections import defaultdict, deque
from dataclasses import dataclass, field

from aiohttp import web

from bot.core.clock import system_clock


@dataclass(frozen=True)
class Received:
    """A message from the bot."""

    id: object
    text: str
    buttons: tuple[tuple[str, str], ...] = ()  # The id, and all that the patient reads on it.
    document: tuple[str, bytes] | None = None  # The name and the content.
    template: str | None = None
    at: float = 0  # By time.monotonic().
    request: dict = field(default_factory=dict, repr=False)

    @property
    def labels(self):
        return [label for _, label in self.buttons]

    def button(self, which):
        """A button's id, by its place or by words in its label."""
        if isinstance(which, int):
            return self.buttons[which][0]
        return next(button for button, label in self.buttons if which in label)


def units(text):
    return len(text.encode("utf-16-le")) // 2


class Allowance:
    """So many a second for each key, after a burst. In real time, as a service counts."""

    def __init__(self, per_second, burst):
        self._gap, self._burst, self._due = 1 / per_second, burst, {}

    def wait(self, key=None):
        """Takes one and gives 0, or else gives the seconds until there is one."""
        now = time.monotonic()
        due = max(self._due.get(key, now), now)
        if (wait := due - now - (self._burst - 1) * self._gap) > 0:
            return wait
        self._due[key] = due + self._gap
        return 0


class FakeMessenger:
    def __init__(self, clock=system_clock):
        self.clock = clock  # Dates what patients write. Give it the bot's own.
        self.sent = defaultdict(list)  # By chat: all that arrived.
        self.refused = []  # Each request that broke one of the service's rules.
        self.throttled = 0  # Sends refused for their pace.
        self.down = False  # Every request gets a gateway's page.
        self.answers_lost = 0  # So many more messages arrive, but their sender is cut off.
        self.url = ""
        self._failures = deque()
        self._unread = defaultdict(asyncio.Queue)

    async def __aenter__(self):
        app = web.Application(client_max_size=2**25)
        app.router.add_route("*", "/{path:.*}", self._serve)
        self._runner = web.AppRunner(
            app, access_log=None, shutdown_timeout=0.05, handler_cancellation=True
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    async def reply(self, chat, seconds=60):
        """Waits for the chat's next message that no earlier call returned."""
        return await asyncio.wait_for(self._unread[chat].get(), seconds)

    async def answer(self, request):
        raise NotImplementedError

    def _deliver(self, chat, received):
        self.sent[chat].append(received)
        self._unread[chat].put_nowait(received)

    async def _serve(self, request):
        if self.down:
            return web.Response(status=502, text="<html>Bad Gateway</html>")
        before = sum(map(len, self.sent.values())) if self.answers_lost else None
        answer = await self.answer(request)
        if before is not None and request.method == "POST" and self._was_a_send(request, before):
            self.answers_lost -= 1
            request.transport.abort()
        return answer

    def _was_a_send(self, request, before):
        return "message" in request.path.lower() and sum(map(len, self.sent.values())) > before


async def until(condition, seconds=60):
    """Waits for what happens over a socket, where there is no clock to move."""
    async with asyncio.timeout(seconds):
        while True:
            result = condition()
            if result := await result if asyncio.iscoroutine(result) else result:
                return result
            await asyncio.sleep(0.01)
