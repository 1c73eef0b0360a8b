"""The registry of Redis keys. Erasure, backups, expiry and the docs' key map all read it.

Each module here declares one area's `KEYS`. Only a key's owner may name it in a command, and the
tests fail on a key that is not declared. After a change, run `make key-map`.
"""

import pkgutil
import re
from functools import cache
from importlib import import_module

from bot.storage.keys.key import Key, Personal

__all__ = ["Key", "Personal", "all_keys", "find"]


@cache
def all_keys() -> tuple[Key, ...]:
    modules = (
        import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__)
    )
    return tuple(key for module in modules for key in getattr(module, "KEYS", ()))


def find(name: str) -> Key | None:
    """The declaration of a key, whose name is given without the clinic's prefix."""
    keys, pattern = _matcher()
    found = pattern.fullmatch(name)
    return keys[found.lastindex - 1] if found and found.lastindex else None


@cache
def _matcher() -> tuple[list[Key], re.Pattern[str]]:
    """The most exact pattern comes first, and so wins."""
    keys = sorted(all_keys(), key=lambda key: -len("".join(key.literals)))
    choices = (f"({'.*'.join(map(re.escape, key.literals))})" for key in keys)
    return keys, re.compile("|".join(choices), re.DOTALL)
