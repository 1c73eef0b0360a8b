"""What a page package declares: its routes, its place in the menu, and its parts of other pages."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from markupsafe import Markup
from starlette.responses import Response

from bot.dialogue.engine.state import Thread
from bot.runtime.app import App

Access = Literal["public", "staff", "admin"]
Endpoint = Callable[..., Awaitable[Response]]
# Both are given the `DeskRequest`, whose module imports this one.
Panel = Callable[[Any, Thread], Awaitable[Markup | None]]
Banner = Callable[[Any], Awaitable[Markup | None]]
E = TypeVar("E", bound=Endpoint)


@dataclass(frozen=True)
class Nav:
    label: str  # A string's key.
    path: str  # Under /desk.
    icon: str
    order: int  # /desk opens the lowest. From 100 on, it is listed under "Manage".


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    endpoint: Endpoint
    access: Access


@dataclass
class Page:
    """Every route needs a login, and every POST a CSRF token, with nothing asked of the page."""

    nav: tuple[Nav, ...] = ()
    access: Access = "staff"
    routes: list[Route] = field(default_factory=list)
    panels: list[tuple[int, Panel]] = field(default_factory=list)
    banners: list[Banner] = field(default_factory=list)
    installers: list[Callable[[App], None]] = field(default_factory=list)
    # Templates included under each of the bot's replies, with `thread` and `line`.
    line_actions: tuple[str, ...] = ()

    def get(self, path: str, access: Access | None = None) -> Callable[[E], E]:
        return self._route("GET", path, access)

    def post(self, path: str, access: Access | None = None) -> Callable[[E], E]:
        return self._route("POST", path, access)

    def panel(self, order: int) -> Callable[[Panel], Panel]:
        """Adds to the thread view's side column, for those who may open this page."""

        def register(panel: Panel) -> Panel:
            self.panels.append((order, panel))
            return panel

        return register

    def banner(self, banner: Banner) -> Banner:
        """Adds a strip above every page. It runs for every request, so it must be quick."""
        self.banners.append(banner)
        return banner

    def on_install(self, installer: Callable[[App], None]) -> Callable[[App], None]:
        """For the page's observers and sweeps."""
        self.installers.append(installer)
        return installer

    def _route(self, method: str, path: str, access: Access | None) -> Callable[[E], E]:
        def register(endpoint: E) -> E:
            self.routes.append(Route(method, path, endpoint, access or self.access))
            return endpoint

        return register
