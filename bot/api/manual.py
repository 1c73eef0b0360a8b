"""The OpenAPI schema, and a page drawn from it that needs no script and nothing from outside.

Neither holds anything of the clinic's, so they need no token, which a browser could not send.
"""

import json
import shlex
from functools import cache
from pathlib import Path

from fastapi import APIRouter
from fastapi.openapi.utils import get_openapi
from fastapi.responses import HTMLResponse, JSONResponse, Response
from jinja2 import Environment, FileSystemLoader
from markdown_it import MarkdownIt
from markupsafe import Markup

from bot.api.guard import ROOT
from bot.core.domain import Json

_ABOUT = """Start flows, talk to the bot from your own program, and keep its diary in step.

Send `Authorization: Bearer <CLINICBOT_API_TOKEN>` with every request. A refusal is
`{"detail": "the cause, and the remedy"}`."""
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def router(api: APIRouter) -> APIRouter:
    pages = APIRouter(prefix=ROOT, include_in_schema=False)

    @cache
    def schema() -> Json:
        return get_openapi(title="clinicbot", version="1", description=_ABOUT, routes=api.routes)

    @cache
    def html() -> str:
        environment = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)
        markdown = MarkdownIt("js-default")
        environment.filters |= {
            "kind": _kind,
            "prose": lambda text: Markup(markdown.render(text or "")),
        }
        return environment.get_template("manual.html").render(schema(), sample=_sample)

    @pages.get("/openapi.json")
    async def openapi() -> Response:
        return JSONResponse(schema())

    @pages.get("/docs")
    async def page() -> Response:
        return HTMLResponse(html(), headers={"Content-Security-Policy": _POLICY})

    return pages


def _sample(method: str, path: str, route: Json, shapes: Json) -> str:
    """A whole request, to paste into a shell."""
    parameters = route.get("parameters", ())
    in_path = {
        one["name"]: one["schema"]["examples"][0] for one in parameters if one["in"] == "path"
    }
    lines = [
        f'curl -X {method.upper()} "$BOT{path.format_map(in_path)}"',
        '-H "Authorization: Bearer $CLINICBOT_API_TOKEN"',
    ]
    if any(one["name"].lower() == "idempotency-key" for one in parameters):
        lines.append('-H "Idempotency-Key: $(uuidgen)"')
    if body := route.get("requestBody"):
        given = body["content"]["application/json"]["schema"]
        shape = shapes[given.get("anyOf", [given])[0]["$ref"].rpartition("/")[2]]
        example = json.dumps(shape.get("examples", [{}])[0])
        lines += ['-H "Content-Type: application/json"', f"-d {shlex.quote(example)}"]
    return " \\\n  ".join(lines)


def _kind(schema: Json) -> Markup:
    """A schema's type in a few words, with a link to each named shape."""
    if "$ref" in schema:
        return Markup('<a href="#{0}">{0}</a>').format(schema["$ref"].rpartition("/")[2])
    if "anyOf" in schema:
        return Markup(" or ").join(map(_kind, schema["anyOf"]))
    if "enum" in schema:
        return Markup(" | ").join(schema["enum"])
    if "items" in schema:
        return Markup("list of ") + _kind(schema["items"])
    return Markup.escape(schema.get("format") or schema.get("type", "any"))
