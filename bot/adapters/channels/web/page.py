"""The chat's page and its files. All are under /chat, so a proxy can expose that path alone."""

import hashlib
import mimetypes
import re
from functools import cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request
from jinja2 import Environment, StrictUndefined, Template
from starlette.responses import HTMLResponse, Response

from bot.adapters.channels.host import Host
from bot.core.clinic.config import Clinic
from bot.core.messages import MAX_TEXT
from bot.core.wording import Wording

_HERE = Path(__file__).parent
_DESK = _HERE.parents[2] / "desk" / "static"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'none'; base-uri 'none'; frame-ancestors 'self'"
)


def routes(app: Host) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/chat")
    async def chat(request: Request, lang: str = "") -> Response:
        clinic = app.clinic
        language = _language(clinic, f"{lang},{request.headers.get('accept-language', '')}")
        fmt = Wording(language, clinic, app.clock())
        html = _template().render(clinic=clinic, fmt=fmt, t=fmt.t, longest=MAX_TEXT)
        headers = {
            "Content-Security-Policy": " ".join((_POLICY, *clinic.web_chat.embed_in)),
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-cache",
        }
        return HTMLResponse(html, headers=headers)

    @router.get("/chat/{name}")
    async def file(request: Request, name: str) -> Response:
        if (content := _files().get(name)) is None:
            raise HTTPException(404)
        tag = f'"{hashlib.sha256(content).hexdigest()[:16]}"'
        headers = {"Cache-Control": "no-cache", "ETag": tag, "X-Content-Type-Options": "nosniff"}
        if request.headers.get("if-none-match") == tag:
            return Response(status_code=304, headers=headers)
        return Response(content, headers=headers, media_type=mimetypes.guess_type(name)[0])

    return router


def _language(clinic: Clinic, wishes: str) -> str:
    """Browsers list their languages best first."""
    codes = (re.split("[-;]", wish)[0].strip().lower() for wish in wishes.split(","))
    return next((code for code in codes if code in clinic.languages), clinic.language)


@cache
def _files() -> dict[str, bytes]:
    shared = (_DESK / name for name in ("theme.css", "logo.svg", "icons.svg"))
    return {file.name: file.read_bytes() for file in (*shared, *_HERE.glob("static/*.*"))}


@cache
def _template() -> Template:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    return environment.from_string((_HERE / "chat.html").read_text(encoding="utf-8"))
