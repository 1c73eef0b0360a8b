import pytest

from bot.core.messages import Event
from bot.runtime.pipeline.drain import drain


@pytest.fixture
def say():
    """The patient writes these in turn. Gives the last reply."""

    async def write(app, *texts, thread="a"):
        for text in texts:
            await app.inbox.put([Event(thread_id=thread, at=app.clock(), kind="text", text=text)])
            await drain(app)
        return app.channels["local"].sent[thread][-1].text

    return write


@pytest.fixture
def printed():
    async def collect(lines):
        return "\n".join([line async for line in lines])

    return collect
