"""What the fake CRMs share: a loopback server, signing in, and switches for going wrong.

    async with FakeHttpCrm(clinic, clock()) as fake:        # or FakeFhir
        clinic = sample("demo", crm=fake.config)
        fake.lose_answers = 1

Both also have `visits()`, and `walk_in`, `move`, `cancel` and `delete`, which act as staff would
in the CRM itself.
"""

import asyncio
import time
from base64 import b64encode
from datetime import datetime
from typing import NamedTuple

import jwt
from aiohttp import web


class Visit(NamedTuple):
    booking_id: str
    key: str
    doctor: str
    start: datetime
    end: datetime


class FakeCrmServer:
    kind = ""
    CLIENT_ID, CLIENT_SECRET = "clinicbot", "s3cret"

    def __init__(self):
        self.down = False  # Every request gets a 503.
        self.refuse_writes = False  # Only writes do.
        self.slow = 0.0  # Seconds before each request is handled.
        self.page_size = 200
        self.accepts_overlaps = False
        self.lose_answers = 0  # This many writes are done, and then the connection is cut.
        self.hang_answers = 0  # This many writes are done, and never answered.
        self.before_write = None  # Called once, just before the next write.
        self.tokens = None  # Once it is a set, only these bearer tokens are let in.
        self.keys = None  # With a JSON Web Key Set, it signs in as SMART Backend Services does.
        self._assertions = set()
        self.requests = []
        self.url = ""

    @property
    def config(self):
        """The clinic's `crm` section."""
        return {"kind": self.kind, "url": self.url, "timeout": "30s"}

    async def __aenter__(self):
        app = web.Application()
        app.router.add_post("/token", self._sign_in)
        app.router.add_route("*", "/crm{path:.*}", self._serve)
        self._stopping = asyncio.Event()
        self._runner = web.AppRunner(app, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.origin = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self.url = f"{self.origin}/crm"
        return self

    async def __aexit__(self, *_):
        await self.stop()

    async def stop(self):
        """From now on, connections are refused."""
        if not self._stopping.is_set():
            self._stopping.set()
            await self._runner.cleanup()

    def answer(self, request, path, body):
        """The status and the JSON for a request, whose `body` is None unless it is a POST."""
        raise NotImplementedError

    async def _serve(self, request):
        self.requests.append(f"{request.method} {request.path_qs}")
        body = await request.json() if request.method == "POST" else None
        if self.slow:
            await self._wait(self.slow)
        if self.down or (self.refuse_writes and body is not None):
            return web.Response(status=503, text="Service Unavailable")
        bearer = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if self.tokens is not None and bearer not in self.tokens:
            return web.json_response({}, status=401)
        if body is not None and self.before_write:
            act, self.before_write = self.before_write, None
            act()
        status, answer = self.answer(request, request.match_info["path"].strip("/"), body)
        if body is not None and self.hang_answers:
            self.hang_answers -= 1
            await self._stopping.wait()
        elif body is not None and self.lose_answers:
            self.lose_answers -= 1
            if request.transport:
                request.transport.abort()
        return web.json_response(answer, status=status)

    async def _wait(self, seconds):
        try:
            await asyncio.wait_for(self._stopping.wait(), seconds)
        except TimeoutError:
            return

    def _is_signed(self, form):
        kind, assertion = form.get("client_assertion_type"), form.get("client_assertion", "")
        try:
            header = jwt.get_unverified_header(assertion)
            claims = jwt.decode(
                assertion,
                jwt.PyJWKSet.from_dict(self.keys)[header["kid"]].key,
                ["RS384", "ES384"],
                audience=f"{self.origin}/token",
                issuer=self.CLIENT_ID,
                subject=self.CLIENT_ID,
                options={"require": ["iss", "sub", "aud", "exp", "jti"]},
            )
        except (jwt.PyJWTError, KeyError):
            return False
        fresh = claims["jti"] not in self._assertions and claims["exp"] <= time.time() + 300
        self._assertions.add(claims["jti"])
        bearer = kind == "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"
        return fresh and bearer and header["typ"] == "JWT" and "scope" in form

    async def _sign_in(self, request):
        self.requests.append("POST /token")
        pair = b64encode(f"{self.CLIENT_ID}:{self.CLIENT_SECRET}".encode()).decode()
        form, basic = await request.post(), request.headers.get("Authorization")
        proved = self._is_signed(form) and not basic if self.keys else basic == f"Basic {pair}"
        if form.get("grant_type") != "client_credentials" or not proved:
            return web.json_response({"error": "invalid_client"}, status=401)
        token = f"token-{len(self.requests)}"
        self.tokens = {token, *(self.tokens or ())}
        return web.json_response({"access_token": token, "token_type": "Bearer", "expires_in": 300})
