"""The desk's addresses, which alerts link to as well."""

from urllib.parse import quote, urlencode

ROOT = "/desk"
STATIC = "/static/desk"


def url(path: str, /, **query: object) -> str:
    """The address of a path under /desk. Empty parameters are left out."""
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return ROOT + quote(path, safe="/:") + (f"?{urlencode(given)}" if given else "")


def thread_url(thread_id: str, /, **query: object) -> str:
    return url(f"/inbox/{thread_id}", **query)
