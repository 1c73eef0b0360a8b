"""Adds the API to the daemon, if there is a token."""

from fastapi import APIRouter

from bot.api.guard import ROOT, Bot, guarded
from bot.app import App
from bot.domain import Json


def install(app: App) -> None:
    if token := app.settings.clinicbot_api_token:
        router = APIRouter(prefix=ROOT, route_class=guarded(app, token.get_secret_value()))
        router.add_api_route("/bookings", list_bookings)
        app.routers.append(router)


async def list_bookings(app: Bot, cursor: str | None = None) -> Json:
    bookings, following = await app.diary.page(cursor, 100)
    return {"items": [booking.public() for booking in bookings], "next": following}
