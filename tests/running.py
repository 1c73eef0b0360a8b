"""The daemon, in the test's own process."""

import asyncio
from contextlib import asynccontextmanager

import httpx

from bot import wiring
from bot.daemon import run_app
from bot.runtime.web.server import listen


@asynccontextmanager
async def running(app, modules=wiring.DAEMON):
    """Installs the daemon's features and runs it on a free loopback port. Gives its address."""
    with listen("127.0.0.1", 0) as listener:
        port = listener.getsockname()[1]
        app.settings = app.settings.model_copy(update={"clinicbot_port": port})
        wiring.install(app, modules)
        daemon, base = asyncio.create_task(run_app(app, listener)), f"http://127.0.0.1:{port}"
        try:
            async with httpx.AsyncClient(timeout=60, trust_env=False) as client:
                ready = asyncio.create_task(client.get(f"{base}/healthz"))
                await asyncio.wait([daemon, ready], return_when=asyncio.FIRST_COMPLETED)
                if daemon.done():
                    ready.cancel()
                    daemon.result()
                ready.result().raise_for_status()
            yield base
        finally:
            app.stopping.set()
            await daemon
