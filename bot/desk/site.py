"""One daemon's desk: the pages that it found, with their templates and static files."""

import hashlib
import json
import mimetypes
import pkgutil
import zlib
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
    pass_context,
)
from jinja2.runtime import Context

from bot.core.wording import desk_languages
from bot.desk.live import Hub
from bot.desk.page import Page
from bot.desk.urls import STATIC, thread_url, url
from bot.features.accounts import Accounts
from bot.runtime.app import App

_HERE = Path(__file__).parent
_PAGES = _HERE / "pages"
_AVATAR_COLOURS = 6


class StaticFile(NamedTuple):
    content: bytes
    media_type: str
    version: str


class Site:
    def __init__(self, app: App) -> None:
        self.app, self.accounts, self.hub = app, Accounts(app.db), Hub(app)
        self.pages: list[Page] = [
            import_module(f"bot.desk.pages.{name}").page for name in _page_names()
        ]
        # Cookies ignore ports, so two clinics on one host need two names.
        self.cookie = f"desk_{app.clinic.id}"


@cache
def static_files() -> dict[str, StaticFile]:
    """By name: `desk.css` for the frame's, and `<page>/<file>` for a page's."""
    folders = {"": _HERE, **{f"{name}/": _PAGES / name for name in _page_names()}}
    return {
        prefix + file.name: _static_file(file)
        for prefix, folder in folders.items()
        for file in folder.glob("static/*.*")
    }


@cache
def templates() -> Environment:
    of_pages = {name: FileSystemLoader(_PAGES / name / "templates") for name in _page_names()}
    environment = Environment(
        loader=ChoiceLoader([PrefixLoader(of_pages), FileSystemLoader(_HERE / "templates")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals |= {"url": url, "thread_url": thread_url, "static": _static_url}
    environment.globals["languages"] = _languages
    environment.filters |= {"initials": _initials, "colour": _colour, "json": _json}
    return environment


@pass_context
def _languages(context: Context) -> list[tuple[str, str]]:
    return list(desk_languages(context.get("clinic")).items())


def _page_names() -> list[str]:
    return [module.name for module in pkgutil.iter_modules([str(_PAGES)]) if module.ispkg]


def _static_file(file: Path) -> StaticFile:
    content, media_type = file.read_bytes(), mimetypes.guess_type(file)[0]
    version = hashlib.sha256(content).hexdigest()[:10]
    return StaticFile(content, media_type or "application/octet-stream", version)


def _static_url(name: str) -> str:
    return f"{STATIC}/{name}?v={static_files()[name].version}"


def _initials(name: str) -> str:
    return "".join([word[0] for word in name.split() if word[0].isalpha()][:2]).upper()


def _colour(seed: str) -> int:
    return zlib.crc32(seed.encode()) % _AVATAR_COLOURS


def _json(value: object, indent: int | None = None) -> str:
    """For people to read. Unlike `tojson` it is plain text, and so is escaped like any other."""
    return json.dumps(value, ensure_ascii=False, indent=indent, default=str)
