"""The ASGI app with its health routes and its size limit, and the server that runs it."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from fastapi import FastAPI, HTTPException, Request
from fastapi.responses import JSONResponse, Response
from redis.exceptions import RedisError
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bot.adapters.crm.protocol import CrmDownError
from bot.adapters.phone import extra
from bot.core.errors import UserError
from bot.runtime.app import App

MAX_BODY = 4 * 2**20  # WhatsApp's largest batch is 3 MB.
MAX_UPLOAD = 21 * 2**20  # A 20 MB file in a form, on the desk.


class BodyLimit:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = dict(scope.get("headers", ()))
        upload = headers.get(b"content-type", b"").startswith(b"multipart/")
        limit = MAX_UPLOAD if upload and scope["path"].startswith("/desk/") else MAX_BODY
        declared, read = int(headers.get(b"content-length", 0)), 0

        async def counted() -> Message:
            nonlocal read
            if declared <= limit:
                message = await receive()
                read += len(message.get("body", b""))
                if read <= limit:
                    return message
            raise HTTPException(413, f"The request is over {limit // 2**20} MiB. Send less.")

        await self._app(scope, counted, send)


def web_app(app: App) -> FastAPI:
    web = FastAPI(title="clinicbot", openapi_url=None)
    web.add_middleware(BodyLimit)

    @web.get("/healthz", include_in_schema=False)
    async def healthz() -> dict[str, str]:
        return {"status": "ok"}

    @web.get("/readyz", include_in_schema=False)
    async def readyz() -> Response:
        """Ready means that a message could be stored now."""
        if app.stopping.is_set():
            return JSONResponse({"status": "stopping"}, 503)
        await app.db.prove_writable()
        return JSONResponse({"status": "ready", "failing": sorted(app.failing)})

    @web.exception_handler(RedisError)
    @web.exception_handler(CrmDownError)
    async def unavailable(_: Request, error: Exception) -> Response:
        part = "Redis" if isinstance(error, RedisError) else "The CRM"
        detail = {"detail": f"{part} is unavailable. Try again shortly."}
        return JSONResponse(detail, 503, {"Retry-After": "5"})

    for router in app.routers:
        web.include_router(router)
    return web


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        remedy = "Stop what uses it, or set CLINICBOT_PORT or CLINICBOT_HOST."
        raise UserError(f"Cannot listen on {host}:{port}: {cause}. {remedy}") from None


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # The daemon owns the signals.


async def serve(app: App, listener: socket.socket) -> None:
    """Returns once the app is stopping and the requests in hand are answered."""
    config = uvicorn.Config(
        web_app(app),
        log_config=None,
        access_log=False,
        lifespan="off",
        ws="websockets-sansio" if extra.is_installed() else "none",  # For test calls.
        ws_max_size=2**16,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    server = _Server(config)
    async with asyncio.TaskGroup() as group:
        serving = group.create_task(server.serve([listener]))
        try:
            await app.stopping.wait()
        finally:
            # If it were cancelled, the loop would go on watching the listener's descriptor, and
            # never hear from the next socket that is given that number.
            server.should_exit = True
            await asyncio.wait([serving])
