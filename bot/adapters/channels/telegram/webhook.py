"""The webhook. It answers 200 only once the update is stored; Telegram repeats anything else."""

import json
from hmac import compare_digest

from fastapi import APIRouter, HTTPException, Request, Response

from bot.adapters.channels.telegram.intake import Intake

PATH = "/webhooks/telegram"


def webhook(intake: Intake, secret: str) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.post(PATH)
    async def receive(request: Request) -> Response:
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not compare_digest(given.encode(), secret.encode()):
            raise HTTPException(403, "The secret token is wrong.")
        try:
            update = json.loads(await request.body())
        except (ValueError, RecursionError):
            raise HTTPException(400, "The body is not JSON.") from None
        await intake.take([update])
        return Response()

    return router
