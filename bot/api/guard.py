"""What stands in front of every route: the bearer token, and one shape for every refusal."""

import hmac
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Annotated, Any

from fastapi import Depends, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute

from bot.adapters.crm.protocol import OutcomeUnknownError
from bot.adapters.sheets.faults import RowError
from bot.api.idempotency import once
from bot.core.errors import UserError
from bot.runtime.app import App

ROOT = "/api/v1"
_MISTAKES_LISTED = 5

Handle = Callable[[Request], Coroutine[Any, Any, Response]]


def guarded(app: App, token: str) -> type[APIRoute]:
    """A dependency would run only after the body was parsed. This runs before it is read."""

    class Guarded(APIRoute):
        def get_route_handler(self) -> Handle:
            handle = super().get_route_handler()

            async def guard(request: Request) -> Response:
                _authenticate(request, token)
                request.state.bot = app
                run = partial(_explained, handle, request)
                return await (once(app.db, request, run) if request.method == "POST" else run())

            return guard

    return Guarded


async def _explained(handle: Handle, request: Request) -> Response:
    try:
        return await handle(request)
    except RequestValidationError as error:
        raise HTTPException(422, _explain(error)) from None
    except UserError as error:
        raise HTTPException(422, str(error)) from None
    except RowError as error:
        raise HTTPException(422, error.fault.text()) from None
    except OutcomeUnknownError:
        detail = "The CRM did not answer. Try again with the same Idempotency-Key."
        raise HTTPException(503, detail, {"Retry-After": "5"}) from None


def _authenticate(request: Request, token: str) -> None:
    scheme, _, given = request.headers.get("authorization", "").partition(" ")
    matches = hmac.compare_digest(given.strip().encode("latin-1"), token.encode())
    if scheme.lower() != "bearer" or not matches:
        detail = "Send the header `Authorization: Bearer <CLINICBOT_API_TOKEN>`."
        raise HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})


def _explain(error: RequestValidationError) -> str:
    """Names each field and its fault. The input itself is not sent back: it may not be JSON."""
    mistakes = (
        f"{'.'.join(map(str, mistake['loc']))}: {mistake['msg'].removeprefix('Value error, ')}"
        for mistake in error.errors()[:_MISTAKES_LISTED]
    )
    return "; ".join(mistakes).encode(errors="replace").decode()


async def _bot(request: Request) -> App:
    app: App = request.state.bot
    return app


Bot = Annotated[App, Depends(_bot)]
