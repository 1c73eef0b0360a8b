"""The webhook: Meta's handshake, and signed POSTs that get their 200 only once they are stored."""

import hmac
import json

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import PlainTextResponse

from bot.adapters.channels.host import Host
from bot.adapters.channels.whatsapp.intake import take

PATH = "/webhooks/whatsapp"


def webhook(app: Host) -> APIRouter:
    assert app.settings.whatsapp_app_secret
    secret = app.settings.whatsapp_app_secret.get_secret_value().encode()
    router = APIRouter(include_in_schema=False)

    @router.get(PATH)
    async def verify(request: Request) -> Response:
        query, token = request.query_params, app.settings.whatsapp_verify_token
        given = query.get("hub.verify_token", "").encode()
        right = token and hmac.compare_digest(given, token.get_secret_value().encode())
        if not right or query.get("hub.mode") != "subscribe":
            raise HTTPException(403, "The verify token must equal WHATSAPP_VERIFY_TOKEN.")
        headers = {"X-Content-Type-Options": "nosniff"}
        return PlainTextResponse(query.get("hub.challenge", ""), headers=headers)

    @router.post(PATH)
    async def receive(request: Request) -> Response:
        body, given = await request.body(), request.headers.get("X-Hub-Signature-256", "")
        signature = "sha256=" + hmac.new(secret, body, "sha256").hexdigest()
        if not hmac.compare_digest(given.encode(), signature.encode()):
            raise HTTPException(403, "The signature does not match WHATSAPP_APP_SECRET.")
        try:
            content = json.loads(body)
        except (ValueError, RecursionError):
            raise HTTPException(400, "The body is not JSON.") from None
        await take(app, content)
        return Response()

    return router
