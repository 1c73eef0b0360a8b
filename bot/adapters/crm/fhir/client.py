"""FHIR's REST conventions: searches and their pages, reads, and transactions."""

import re
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from yarl import URL

from bot.adapters.crm.protocol import CrmDownError
from bot.adapters.crm.remote import MAX_PAGES, Query, Remote, understanding, whole_seconds
from bot.core.clinic.crm import CrmConfig
from bot.core.domain import Json

CONFLICTS = (409, 412)
_PAGE = 200


class Outcome(NamedTuple):
    """What became of one entry of a transaction."""

    status: int
    id: str

    @property
    def done(self) -> bool:
        return self.status < 300


class Client:
    def __init__(self, config: CrmConfig) -> None:
        self._remote = Remote(config, "application/fhir+json")

    async def read(self, kind: str, resource_id: str) -> Json | None:
        if not re.fullmatch(r"(?!\.+$)[A-Za-z0-9.-]{1,64}", resource_id):
            return None
        found = await self._remote.read_if_there(self._remote.url(f"{kind}/{resource_id}"))
        with understanding(f"GET {kind}"):
            if found is not None and (found["resourceType"], found["id"]) != (kind, resource_id):
                raise TypeError
        return found

    async def search(self, kind: str, query: Query) -> list[Json]:
        found: dict[str, Json] = {}
        url, visited = self.first_page(kind, query, _PAGE), set[URL]()
        while url not in visited and len(visited) < MAX_PAGES:
            resources, following = await self.page(kind, url, first=not visited)
            found |= {resource["id"]: resource for resource in resources}
            if following is None:
                return list(found.values())
            visited.add(url)
            url = following
        raise CrmDownError(f"The pages of a {kind} search never end. Tell the CRM's vendor.")

    def first_page(self, kind: str, query: Query, count: int) -> URL:
        return self._remote.url(kind, [*query, ("_count", str(count))])

    async def page(self, kind: str, url: URL, *, first: bool) -> tuple[list[Json], URL | None]:
        bundle = await self._remote.read(url)
        with understanding(f"a {kind} search"):
            if bundle["resourceType"] != "Bundle":
                raise TypeError
            listed = (entry.get("resource", {}) for entry in bundle.get("entry", []))
            resources = [r for r in listed if r.get("resourceType") == kind and r["id"]]
            links = [link["url"] for link in bundle.get("link", []) if link["relation"] == "next"]
            following = url.join(URL(links[0], encoded=True)) if links else None
            cut_short = first and not links and bundle.get("total", 0) > len(resources)
        if cut_short:  # A visit that we did not see could be booked over.
            raise CrmDownError(f"A {kind} search was cut short. The CRM must give a next link.")
        if following and not self.is_ours(following):
            remedy = "Set the server's public base address to crm.url."
            raise CrmDownError(f"The CRM's next page is outside {self._remote.base}. {remedy}")
        return resources, following

    def is_ours(self, url: URL) -> bool:
        base = self._remote.base
        return (url.scheme, url.host, url.port) == (base.scheme, base.host, base.port)

    async def operate(self, path: str, query: Query, may_refuse: bool) -> Json | None:
        """None for a 400, if that is expected."""
        refusals = (400,) if may_refuse else ()
        return await self._remote.read_if_there(self._remote.url(path, query), refusals)

    async def transact(self, entries: list[Json]) -> list[Outcome]:
        """An outcome for each entry. A server may run them one by one, so some can fail alone."""
        bundle = {"resourceType": "Bundle", "type": "transaction", "entry": entries}
        answer = await self._remote.write(self._remote.base, bundle, refusals=CONFLICTS)
        if answer.status in CONFLICTS:
            return [Outcome(answer.status, "")] * len(entries)
        with understanding("a transaction", written=True):
            return [_outcome(entry) for entry, _ in zip(answer.body["entry"], entries, strict=True)]

    async def aclose(self) -> None:
        await self._remote.aclose()


def _outcome(entry: Json) -> Outcome:
    response = entry["response"]
    located = response.get("location", "").split("/_history")[0].rpartition("/")[2]
    return Outcome(int(response["status"][:3]), located or entry.get("resource", {}).get("id", ""))


def update(resource: Json, **changes: object) -> Json:
    """An entry that changes a resource, unless somebody else has since it was read."""
    request = {"method": "PUT", "url": f"{resource['resourceType']}/{resource['id']}"}
    if version := resource.get("meta", {}).get("versionId"):
        request["ifMatch"] = f'W/"{version}"'
    return {"resource": resource | changes, "request": request}


def delete(kind: str, resource_id: str) -> Json:
    return {"request": {"method": "DELETE", "url": f"{kind}/{resource_id}"}}


def span(parameter: str, start: datetime, end: datetime) -> Query:
    first, last = whole_seconds(start, end)
    return [(parameter, f"ge{first}"), (parameter, f"lt{last}")]


def create_once(resource: Json, full_url: str) -> Json:
    """An entry that creates a resource, unless one has its first identifier already."""
    mark = resource["identifier"][0]
    search = URL.build(query={"identifier": token(mark["system"], mark["value"])}).raw_query_string
    request = {"method": "POST", "url": resource["resourceType"], "ifNoneExist": search}
    return {"fullUrl": full_url, "resource": resource, "request": request}


def escape(value: str) -> str:
    """Keeps a search value from being read as several."""
    return re.sub(r"([\\,|$])", r"\\\1", value)


def token(system: str, value: str) -> str:
    return f"{system}|{escape(value)}"


def any_of(kind: str, ids: Iterable[str]) -> str:
    return ",".join(f"{kind}/{escape(one)}" for one in ids)


def referred(references: Iterable[Json], kind: str) -> list[str]:
    """The ids of this kind among references, which may be absolute or name a version."""
    pattern = rf"(?:^|/){kind}/([^/]+)(?:/_history/.+)?$"
    return [m[1] for r in references if (m := re.search(pattern, r.get("reference", "")))]
