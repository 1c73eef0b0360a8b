"""The two requests that a visitor's page makes: send this, and tell me what is new.

The secret comes in a header, since browsers keep cookies from a frame in another site. With no
cookie there is also nothing for another site's form to ride on.
"""

import asyncio
from contextlib import suppress
from typing import Annotated, Self

from fastapi import APIRouter, Header, Query, Request
from pydantic import BaseModel, Field, model_validator
from starlette.responses import JSONResponse, Response

from bot.adapters.channels.host import Host
from bot.adapters.channels.web import history, visitors
from bot.core.messages import MAX_TEXT, Event
from bot.dialogue.engine.state import BOT
from bot.storage.db import Batch

WAIT_SECONDS = 25  # Below the time after which proxies commonly give up.
MAX_WAITING = 2000  # Beyond this many, a page is answered at once and asks again later.
MAX_VALUE = 200
_NO_STORE = {"Cache-Control": "no-store"}

Secret = Annotated[str, Header(alias="X-Visitor", pattern="^[0-9a-f]{32,64}$")]
Cursor = Annotated[str, Query(pattern="^[0-9]{1,15}-[0-9]{1,9}$")]


class Sent(BaseModel):
    id: str = Field(pattern="^[0-9a-f]{8,32}$")  # The page's own. Sending it again adds nothing.
    text: str = Field(max_length=MAX_TEXT)  # For a tap, the button's label.
    button: str = Field("", max_length=64)
    parameters: dict[str, str] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _not_blank(self) -> Self:
        if not self.text.strip():
            raise ValueError("the text is empty")
        return self


def routes(app: Host, bell: history.Bell) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.post("/chat/messages")
    async def send(request: Request, secret: Secret) -> Response:
        try:
            sent = Sent.model_validate_json(await request.body())
        except ValueError:
            detail = f"Send JSON with an id of hex digits, and a text of 1 to {MAX_TEXT} letters."
            return JSONResponse({"detail": detail}, 422)
        thread_id = visitors.thread_of(secret)
        try:
            address = request.client.host if request.client else ""
            await visitors.admit(app, thread_id, address, "" if sent.button else sent.text)
        except visitors.TooManyError as error:
            cause = "too_many_visitors" if error.visitors else "too_many_messages"
            return JSONResponse({"detail": cause}, 429, {"Retry-After": str(error.seconds)})
        with_bot = await app.threads.owner(thread_id) == BOT
        await take(app, thread_id, sent)
        return JSONResponse({"with_bot": with_bot}, 202)

    @router.get("/chat/messages")
    async def news(secret: Secret, after: Cursor = history.START, wait: bool = False) -> Response:
        thread_id = visitors.thread_of(secret)
        with bell.listen(thread_id) as rung:
            entries, after = await history.read(app, thread_id, after)
            may_wait = wait and len(bell) <= MAX_WAITING and not app.stopping.is_set()
            if may_wait and not entries and await visitors.has_written(app, thread_id):
                with suppress(TimeoutError):
                    await asyncio.wait_for(rung.wait(), WAIT_SECONDS)
                entries, after = await history.read(app, thread_id, after)
        return JSONResponse({"entries": entries, "after": after}, headers=_NO_STORE)

    return router


async def take(app: Host, thread_id: str, sent: Sent) -> None:
    """Stores a visitor's message for the bot, and for their own history."""
    batch, listed = Batch(), app.clinic.variables.from_links
    event = Event(
        id=f"{thread_id}:{sent.id}",
        thread_id=thread_id,
        at=app.clock(),
        kind="tap" if sent.button else "text",
        text=sent.button or sent.text,
        link_variables={k: v[:MAX_VALUE] for k, v in sent.parameters.items() if k in listed},
    )
    if await _may_keep(app, thread_id):
        history.add_in(batch, app, thread_id, {"id": sent.id, "from": "you", "text": sent.text})
    await app.inbox.put([event], batch)


async def _may_keep(app: Host, thread_id: str) -> bool:
    if app.clinic.privacy.mode != "consent":
        return True
    thread = await app.threads.get(thread_id)
    return bool(thread and thread.consented_at)
