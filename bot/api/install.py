"""Adds the API to the daemon, if there is a token."""

from collections.abc import Callable
from functools import partial
from typing import Any

from fastapi import APIRouter, Depends
from fastapi.security import HTTPBearer

from bot.api import bookings, channel, idempotency, manual, shapes, threads
from bot.api.guard import ROOT, guarded
from bot.runtime.app import App

_REFUSALS = {
    400: "The body cannot be read.",
    401: "The token is missing or wrong.",
    404: "There is no such thing.",
    409: "It cannot be done as things stand.",
    422: "A field is wrong, or the Idempotency-Key was used for another request.",
    503: "Redis or the CRM is unavailable. Try again, with the same Idempotency-Key.",
}
# The method, the path, the function, the status of success, and its own refusals.
_ROUTES: tuple[tuple[str, str, Callable[..., Any], int, tuple[int, ...]], ...] = (
    ("GET", "/bookings", bookings.list_bookings, 200, ()),
    ("POST", "/bookings", bookings.add_booking, 201, (400, 409)),
    ("GET", "/bookings/{booking_id}", bookings.read_booking, 200, (404,)),
    ("POST", "/bookings/{booking_id}/move", bookings.move_booking, 200, (400, 404, 409)),
    ("POST", "/bookings/{booking_id}/cancel", bookings.cancel_booking, 200, (400, 404, 409)),
    ("POST", "/bookings/{booking_id}/follow", bookings.follow_booking, 200, (400, 404, 409)),
    ("GET", "/threads", threads.list_threads, 200, ()),
    ("GET", "/threads/{thread_id}", threads.read_thread, 200, (404,)),
    ("POST", "/threads/{thread_id}/messages", threads.send_message, 200, (400, 404, 409)),
    ("POST", "/flows/{flow}/start", threads.start_flow, 202, (400, 404, 409)),
)


def install(app: App) -> None:
    app.erasers.append(partial(idempotency.forget, app.db))
    if token := app.settings.clinicbot_api_token:
        app.channels[channel.NAME] = channel.ApiChannel(app)
        app.observers.append(partial(channel.observe, app))
        router = _router(app, token.get_secret_value())
        app.routers += [router, manual.router(router)]


def _router(app: App, token: str) -> APIRouter:
    # The guard checks the token. This only declares it in the schema.
    bearer = HTTPBearer(auto_error=False, description="The value of CLINICBOT_API_TOKEN.")
    router = APIRouter(prefix=ROOT, route_class=guarded(app, token), dependencies=[Depends(bearer)])
    for method, path, endpoint, status, own in _ROUTES:
        responses: dict[int | str, dict[str, Any]] = {
            code: {"model": shapes.Refusal, "description": _REFUSALS[code]}
            for code in sorted({401, 422, 503, *own})
        }
        if endpoint is threads.send_message:
            responses[202] = {"model": shapes.Reply, "description": "The reply is still pending."}
        router.add_api_route(
            path,
            endpoint,
            methods=[method],
            status_code=status,
            responses=responses,
            operation_id=endpoint.__name__,
            response_description="Done.",
        )
    return router
