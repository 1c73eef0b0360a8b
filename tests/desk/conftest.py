"""The desk without a browser or a running daemon."""

from contextlib import AsyncExitStack
from datetime import timedelta

import httpx
import pytest

from bot.desk.accounts import Accounts, digest


@pytest.fixture
async def desk_client():
    """`await desk_client(app)`: logged in, with the CSRF token set. `name=None` is a stranger.

    It installs the desk on the app, so ask for it before the turns that the desk should observe.
    """
    from bot.desk.install import install
    from bot.web.server import web_app

    served = {}

    async def open_client(app, name="Anna", role="admin"):
        if app not in served:
            install(app)
            served[app] = httpx.ASGITransport(web_app(app))
        client = httpx.AsyncClient(transport=served[app], base_url="http://127.0.0.1")
        if name:
            accounts = Accounts(app.db)
            account = await accounts.get(name) or await accounts.add(name, None, role)
            token = await accounts.open_session(account, timedelta(hours=1))
            client.cookies.set(f"desk_{app.clinic.id}", token, "127.0.0.1", "/desk")
            client.headers["X-CSRF"] = digest(f"csrf {token}")
        return await stack.enter_async_context(client)

    async with AsyncExitStack() as stack:
        yield open_client
