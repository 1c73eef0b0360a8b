import pytest

from bot.core.messages import Event
from bot.runtime.pipeline import turns


@pytest.fixture
def write():
    async def put(app, text, thread="a"):
        await app.inbox.put([Event(thread_id=thread, at=app.clock(), kind="text", text=text)])

    return put


@pytest.fixture
def on_read():
    """Has `hook(turn)` awaited in the middle of each of the app's turns."""

    def install(app, hook):
        read = app.interpreter.read

        async def hooked(turn):
            await hook(turn)
            await read(turn)

        app.interpreter.read = hooked

    return install


@pytest.fixture(autouse=True)
def _ready_to_understand(make_setup):
    """Or building it in one turn could time out another's call to Redis."""
    assert make_setup().understander


@pytest.fixture(autouse=True)
def _no_pause_between_tries(monkeypatch):
    monkeypatch.setattr(turns, "RETRY_MS", 0)
