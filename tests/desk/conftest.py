"""The desk without a browser or a running daemon."""

from contextlib import AsyncExitStack
from contextvars import ContextVar
from datetime import timedelta
from functools import cache

import httpx
import pytest

from bot import wiring
from bot.features.accounts import Accounts, digest

_site = ContextVar("site")


class _CurrentSite:
    def __getattr__(self, name):
        return getattr(_site.get(), name)


@cache
def _routes():
    """Building them takes longer than most tests, so every test's site shares one set."""
    from bot.desk.install import router_of

    return router_of(_CurrentSite()).routes


def _serve(app):
    from bot.desk.install import open_site
    from bot.runtime.web.server import web_app

    wiring.install(app, wiring.FOR_STAFF)
    site, web = open_site(app), web_app(app)

    async def serve(scope, receive, send):
        _site.set(site)
        await web(scope, receive, send)

    _site.set(site)
    web.router.routes.extend(_routes())
    return httpx.ASGITransport(serve)


@pytest.fixture
async def desk_client():
    """`await desk_client(app)`: logged in, with the CSRF token set. `name=None` is a stranger.

    It installs the desk on the app, so ask for it before the turns that the desk should observe.
    """
    served = {}

    async def open_client(app, name="Anna", role="admin"):
        if app not in served:
            served[app] = _serve(app)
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
