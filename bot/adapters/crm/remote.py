"""Talking to a CRM over HTTP: signing in, time limits, and what each failure means.

A failed read, or a write that was refused or never left, is CrmDownError. Any other failed write
is OutcomeUnknownError. Their texts give a cause and a remedy, and never quote a query or a body,
which may name a patient. The token goes only to the configured host: no redirect is followed.
"""

import asyncio
import time
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from math import ceil
from typing import NamedTuple

import aiohttp
import orjson
from pydantic import ValidationError
from yarl import URL

from bot.adapters import proxy
from bot.adapters.crm.credentials import Credentials, secret
from bot.adapters.crm.protocol import CrmDownError, OutcomeUnknownError
from bot.core.clinic.config import Clinic
from bot.core.clinic.crm import ClientCredentials, CrmConfig
from bot.core.domain import Booking, Json

Query = Sequence[tuple[str, str]]
MAX_PAGES = 1000
_REMEDIES = {
    401: "Check the token or the client's credentials.",
    403: "Give this client the right to make that request.",
    404: "Check crm.url, and in docs/connections/crm.md that this system can be connected.",
    429: "Ask the vendor for a higher rate limit.",
}


class Answer(NamedTuple):
    status: int
    body: Json


class Remote:
    def __init__(self, config: CrmConfig, media_type: str) -> None:
        self.base = URL(str(config.url).rstrip("/"))
        self._config, self._media_type = config, media_type
        self._token = secret(config.token_env) if config.token_env else ""
        self._credentials = Credentials(config.oauth) if config.oauth else None
        self._token_lapses = 0.0
        self._signing_in = asyncio.Lock()
        self._session: aiohttp.ClientSession | None = None

    def url(self, path: str, query: Query = ()) -> URL:
        return URL(f"{self.base}/{path}", encoded=True).with_query(list(query))

    async def read(self, url: URL) -> Json:
        return (await self._call(url, None, ())).body

    async def read_if_there(self, url: URL, absent: Collection[int] = (404, 410)) -> Json | None:
        answer = await self._call(url, None, absent)
        return answer.body if answer.status < 300 else None

    async def write(self, url: URL, body: Json, refusals: Collection[int]) -> Answer:
        """`refusals` are the statuses that the caller has a meaning for."""
        return await self._call(url, body, refusals)

    async def aclose(self) -> None:
        if self._session:
            await self._session.close()

    async def _call(self, url: URL, body: Json | None, refusals: Collection[int]) -> Answer:
        status, content = await self._exchange(url, body)
        if status == 401 and self._config.oauth:
            self._token_lapses = time.monotonic()
            status, content = await self._exchange(url, body)
        what = f"{'GET' if body is None else 'POST'} {url.path}"
        # A proxy's own 404 page must not pass for the CRM's "no such booking".
        if status in refusals and (status != 404 or content.lstrip().startswith(b"{")):
            return Answer(status, {})
        if not 200 <= status < 300:
            unsure = body is not None and not 400 <= status < 500
            remedy = _REMEDIES.get(status, "Look for that request in the CRM's log.")
            remedy = "Set crm.url to where it redirects." if 300 <= status < 400 else remedy
            failure = OutcomeUnknownError if unsure else CrmDownError
            raise failure(f"The CRM answered {what} with status {status}. {remedy}")
        with understanding(what, written=body is not None):
            return Answer(status, {**orjson.loads(content)})

    async def _exchange(self, url: URL, body: Json | None) -> tuple[int, bytes]:
        if self._config.oauth and time.monotonic() >= self._token_lapses:
            await self._await_token(self._config.oauth)
        headers = {"Accept": self._media_type, "Cache-Control": "no-cache"}
        if self._token:
            headers["Authorization"] = f"Bearer {self._token}"
        if body is None:
            return await self._send(url, headers, None, writes=False)
        headers["Content-Type"] = self._media_type
        return await self._send(url, headers, orjson.dumps(body), writes=True)

    async def _await_token(self, oauth: ClientCredentials) -> None:
        """One caller signs in for all who wait, and those behind it share its failure."""
        waiting = self._signing_in.locked()
        async with self._signing_in:
            if not waiting:
                await self._sign_in(oauth)
            elif not self._token_lapses:
                raise CrmDownError("Signing in to the CRM failed. Run `clinicbot check-crm`.")

    async def _sign_in(self, oauth: ClientCredentials) -> None:
        self._token_lapses = 0.0
        assert self._credentials
        headers, form = self._credentials.token_request()
        status, content = await self._send(URL(str(oauth.token_url)), headers, form, writes=False)
        if status != 200:
            remedy = f"Check crm.oauth and {oauth.secret_env or oauth.key_file_env}."
            raise CrmDownError(f"Signing in to the CRM failed with status {status}. {remedy}")
        with understanding("signing in"):
            grant = orjson.loads(content)
            self._token = grant["access_token"]
            self._token_lapses = time.monotonic() + 0.9 * float(grant.get("expires_in", 300))

    async def _send(
        self, url: URL, headers: dict[str, str], data: bytes | Json | None, *, writes: bool
    ) -> tuple[int, bytes]:
        limit = self._config.timeout.total_seconds()
        if self._session is None:
            self._session = proxy.open_session(str(url), timeout=proxy.timeout(limit))
        try:
            async with self._session.request(
                "GET" if data is None else "POST",
                url,
                headers=headers,
                data=data,
                allow_redirects=False,
            ) as response:
                return response.status, await response.read()
        except proxy.NEVER_LEFT as error:
            remedy = "Check its address, its certificate and that it is running."
            cause = type(error).__name__
            raise CrmDownError(f"Cannot connect to {url.origin()} ({cause}). {remedy}") from None
        except (aiohttp.ClientError, TimeoutError) as error:
            cause = f"took over {limit:g} s" if isinstance(error, TimeoutError) else "hung up"
            failure = OutcomeUnknownError if writes else CrmDownError
            remedy = "Check the CRM's load, or raise crm.timeout."
            raise failure(f"The CRM {cause} on {url.path}. {remedy}") from None


@contextmanager
def understanding(what: str, *, written: bool = False) -> Iterator[None]:
    """Turns an answer of the wrong shape into the CRM's failure."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        if isinstance(error, ValidationError):
            cause = "; ".join(f"{e['loc'][-1]}: {e['msg']}" for e in error.errors() if e["loc"])
        elif isinstance(error, KeyError):
            cause = f"{error} is missing"
        else:
            cause = "it is not the JSON that is expected"
        failure = OutcomeUnknownError if written else CrmDownError
        remedy = "Check crm.url, and compare the answer with docs/connections/crm.md."
        raise failure(f"Cannot read the CRM's answer to {what}: {cause}. {remedy}") from None


class Ids:
    """Our ids for doctors, services or branches, and the CRM's."""

    def __init__(self, ours: Iterable[str], mapping: Mapping[str, str]) -> None:
        self._mapping = mapping
        self.known = {mapping.get(name, name): name for name in ours}

    def theirs(self, name: str) -> str:
        return self._mapping.get(name, name.removeprefix("crm:"))

    def ours(self, name: str) -> str:
        """One that the config lacks is marked, so that it never passes for one of ours."""
        return self.known.get(name) or f"crm:{name}"


class Names:
    def __init__(self, clinic: Clinic) -> None:
        self.clinic = clinic
        self.doctors = Ids(clinic.doctors, clinic.crm.doctors)
        self.services = Ids(clinic.services, clinic.crm.services)
        self.branches = Ids(clinic.branches, clinic.crm.branches)

    def branch(self, theirs: str | None) -> str:
        """A clinic with one branch need not map it."""
        if not theirs or (len(self.clinic.branches) == 1 and not self.clinic.crm.branches):
            return self.clinic.first_branch
        return self.branches.ours(theirs)

    def of_our_doctors(self, bookings: Iterable[Booking]) -> list[Booking]:
        return [booking for booking in bookings if booking.doctor in self.clinic.doctors]


def instant(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%S}Z"


def whole_seconds(start: datetime, end: datetime) -> tuple[str, str]:
    """A span as instants, widened to whole seconds. Callers trim what comes back."""
    return instant(start), instant(datetime.fromtimestamp(ceil(end.timestamp()), UTC))


def begins_within(moment: datetime, start: datetime, end: datetime) -> bool:
    return start.timestamp() <= moment.timestamp() < end.timestamp()
