"""Ids for what is added on the desk or from a sheet."""

import re
from collections.abc import Container
from itertools import count

from anyascii import anyascii

_LONGEST = 48


def new_id_for(name: str, taken: Container[str]) -> str:
    latin = anyascii(name).lower().replace("'", "")
    stem = "_".join(re.findall(r"[a-z0-9]+", latin))[:_LONGEST].strip("_") or "item"
    numbered = (stem if n == 1 else f"{stem}_{n}" for n in count(1))
    return next(code for code in numbered if code not in taken)


def id_of_code(code: str) -> str:
    """The clinic's own code, as near as an id may be to it."""
    return re.sub(r"[^A-Za-z0-9_-]+", "_", anyascii(code))[:64].strip("_-")
