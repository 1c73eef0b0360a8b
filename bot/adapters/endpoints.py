"""Calls a Function's endpoint. Only the author chooses the host, and no secret comes back out."""

import asyncio
import os
import re
from contextlib import AsyncExitStack
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

import orjson

from bot.core.flows.nodes import SECRET
from bot.core.flows.template import PLACEHOLDER, as_text
from bot.dialogue.engine.effects import CallFunction, Failed
from bot.dialogue.engine.turn import Turn

if TYPE_CHECKING:
    from aiohttp import ClientResponse, ClientSession
    from yarl import URL

HIDDEN = "[secret]"
_SHORTEST_SECRET = 4
_URL_PARTS = re.compile(f"{SECRET.pattern}|{PLACEHOLDER.pattern}|[^${{]+|.")
_LEGAL_IN_A_URL = "%/:?&=@!$'()*+,;[]"


class Endpoints:
    def __init__(self, closing: AsyncExitStack) -> None:
        self._closing = closing
        self._session: ClientSession | None = None

    async def call(self, effect: CallFunction, _: Turn) -> Any:
        """A failure's cause never quotes the URL or the answer, which may hold a secret."""
        import aiohttp

        function = effect.function
        secrets = {name: os.environ.get(name, "").strip() for name in function.secrets}
        if unset := [name for name, value in secrets.items() if not value]:
            return Failed(f"{unset[0]} is not set")
        try:
            request = _request(effect, secrets)
        except ValueError as error:
            return Failed(str(error))
        try:
            async with (
                asyncio.timeout(function.timeout.total_seconds()),
                self._open().request(function.method, allow_redirects=False, **request) as response,
            ):
                answer = await _read(response, function.max_bytes)
        except aiohttp.ClientConnectorError:
            return Failed("cannot connect")
        except TimeoutError:
            return Failed("no answer in time", may_have_run=True)
        except aiohttp.ClientError:
            return Failed("the connection broke", may_have_run=True)
        return answer if isinstance(answer, Failed) else _without(list(secrets.values()), answer)

    def _open(self) -> "ClientSession":
        import aiohttp

        if self._session is None:
            # No cookie may carry over from one patient's call to another's.
            self._session = aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar())
            self._closing.push_async_callback(self._session.close)
        return self._session


def _request(effect: CallFunction, secrets: dict[str, str]) -> dict[str, Any]:
    function, url = effect.function, _url(effect, secrets)
    headers = {"Accept": "application/json"} | {
        name: SECRET.sub(lambda found: secrets[found[1]], value)
        for name, value in function.headers.items()
    }
    if not all(value.isprintable() for value in headers.values()):
        raise ValueError("a secret has a line break in it")
    if effect.key:
        headers["Idempotency-Key"] = effect.key
    if function.method in ("GET", "DELETE"):
        query = {name: _in_a_query(value) for name, value in effect.arguments.items()}
        return {"url": url.extend_query(query), "headers": headers}
    headers = {"Content-Type": "application/json"} | headers
    return {"url": url, "headers": headers, "data": orjson.dumps(effect.arguments)}


def _in_a_query(value: Any) -> str:
    return orjson.dumps(value).decode() if isinstance(value, dict) else as_text(value)


def _url(effect: CallFunction, secrets: dict[str, str]) -> "URL":
    """One pass, so that no value is ever read as a secret's name or as a part of the address."""
    from yarl import URL

    def fill(found: re.Match[str]) -> str:
        secret, variable = found[1], found[2]
        if secret:
            value = secrets[secret]
            return value.rstrip("/") if found.start() == 0 else quote(value, safe="")
        if variable not in effect.values:
            return quote(found[0], safe=_LEGAL_IN_A_URL)
        text = as_text(effect.values[variable])
        if "?" not in found.string[: found.start()] and not text.strip("."):
            raise ValueError(f"{variable} is empty or only dots, so the path would be another")
        return quote(text, safe="")

    address = _URL_PARTS.sub(fill, effect.function.url)
    try:
        url = URL(address, encoded=True)
        if url.scheme in ("http", "https") and url.host and url.port:
            return url
    except ValueError:
        pass
    raise ValueError("its URL does not start with http:// or https:// and a host")


async def _read(response: "ClientResponse", limit: int) -> Any:
    if not 200 <= response.status < 300:
        redirect = ": redirects are not followed" if 300 <= response.status < 400 else ""
        refused = 400 <= response.status < 500
        return Failed(f"HTTP {response.status}{redirect}", may_have_run=not refused)
    body = bytearray()
    async for chunk in response.content.iter_chunked(2**16):
        body += chunk
        if len(body) > limit:
            return Failed(f"the answer is over max_bytes ({limit:,})", may_have_run=True)
    try:
        return orjson.loads(body.removeprefix(b"\xef\xbb\xbf") or b"null")
    except ValueError:
        return Failed("the answer is not JSON", may_have_run=True)


def _without(secrets: list[str], value: Any, depth: int = 0) -> Any:
    """An endpoint may echo its request. What is nested beyond all reason is cut off."""
    if isinstance(value, dict | list) and depth > 20:
        return None
    if isinstance(value, dict):
        return {_without(secrets, k): _without(secrets, v, depth + 1) for k, v in value.items()}
    if isinstance(value, list):
        return [_without(secrets, item, depth + 1) for item in value]
    if isinstance(value, str):
        for secret in secrets:
            if len(secret) >= _SHORTEST_SECRET:
                value = value.replace(secret, HIDDEN).replace(quote(secret, safe=""), HIDDEN)
    return value
