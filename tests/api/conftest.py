"""The API over ASGI, with turns run as they come and no daemon."""

import asyncio
from contextlib import AsyncExitStack

import httpx
import pytest

from bot import wiring
from bot.adapters.channels.local import LocalChannel
from bot.runtime.pipeline.drain import drain
from bot.runtime.web.server import web_app

TOKEN = "loopback-api-token-0123456789abcdef"


class Api:
    def __init__(self, app, http):
        self.app, self.http = app, http

    async def get(self, path, **params):
        return (await self.http.get(path, params=params)).raise_for_status().json()

    async def post(self, path, key="", **body):
        """Returns once all that the request set going is done."""
        headers = {"Idempotency-Key": key} if key else {}
        request = asyncio.create_task(self.http.post(path, json=body, headers=headers))
        while not (await asyncio.wait([request], timeout=0.005))[0]:
            await drain(self.app)
        await drain(self.app)
        return request.result()

    async def say(self, thread, text=None, **body):
        answer = await self.post(f"/threads/{thread}/messages", text=text, **body)
        return answer.raise_for_status().json()

    async def book(self, key="", **changes):
        visit = {"patient_name": "Alex Moore", "service_code": "check_up", "doctor": "lee"}
        return await self.post(
            "/bookings", key, **visit | {"datetime": "2027-01-18T11:00"} | changes
        )


@pytest.fixture
async def make_api(make_app):
    async with AsyncExitStack() as stack:

        async def make(channels=("wa",), token=TOKEN, **changes):
            app = make_app(env={"CLINICBOT_API_TOKEN": token}, **changes)
            app.channels |= {name: LocalChannel() for name in channels}
            wiring.install(app, (*wiring.API, *wiring.DESK))
            http = httpx.AsyncClient(
                transport=httpx.ASGITransport(web_app(app)),
                base_url="http://127.0.0.1/api/v1",
                headers={"Authorization": f"Bearer {TOKEN}"},
            )
            return Api(app, await stack.enter_async_context(http))

        yield make


@pytest.fixture
async def api(make_api):
    return await make_api()
