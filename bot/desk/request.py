"""All that a route needs of one request: who asks, in which language, and how to answer them."""

from datetime import timedelta
from typing import Annotated, Any, Literal

from fastapi import Depends, Request
from markupsafe import Markup
from starlette.responses import HTMLResponse, RedirectResponse, Response

from bot.core.wording import Wording
from bot.desk import audit
from bot.desk.page import Nav, Page
from bot.desk.site import Site, templates
from bot.desk.urls import ROOT
from bot.features.accounts import Account, digest, new_token
from bot.features.handoffs.queue import waiting_count
from bot.storage import changes

Tone = Literal["ok", "warn", "danger"]

_READS_RECORDED_EVERY = timedelta(minutes=10)  # A live page reads again at every change.


class DeskRequest:
    def __init__(self, site: Site, request: Request, account: Account | None) -> None:
        self.site, self.app, self.request, self.account = site, site.app, request, account
        self.now = self.app.clinic.local(self.app.clock())
        # Before a login, the cookie is only what the login form's CSRF token is made from.
        self.token = request.cookies.get(site.cookie) or new_token()
        language = account.language if account else request.query_params.get("lang")
        self.fmt = Wording(language or self.app.clinic.language, self.app.clinic, self.now)
        self.t = self.fmt.t
        self.audited = False

    @property
    def user(self) -> Account:
        assert self.account, "a public route has no user"
        return self.account

    @property
    def csrf(self) -> str:
        return digest(f"csrf {self.token}")

    @property
    def own_topic(self) -> str:
        return changes.topic_of(self.user.name)

    @property
    def scripted(self) -> bool:
        """Whether the desk's script is asking, and not the browser itself."""
        return "x-desk" in self.request.headers

    @property
    def pages(self) -> list[Page]:
        return [page for page in self.site.pages if page.access != "admin" or self.user.is_admin]

    @property
    def nav(self) -> list[Nav]:
        return sorted((nav for page in self.pages for nav in page.nav), key=lambda nav: nav.order)

    def fragment(self, template: str, /, **context: Any) -> Markup:
        shared = {
            "desk": self,
            "t": self.t,
            "fmt": self.fmt,
            "clinic": self.app.clinic,
            "user": self.account,
            "now": self.now,
            "csrf": Markup('<input type="hidden" name="csrf" value="{}">').format(self.csrf),
            "ui": templates().get_template("ui.html").module,
        }
        return Markup(templates().get_template(template).render(shared | context))

    async def render(self, template: str, /, status: int = 200, **context: Any) -> Response:
        """A whole page, from a template that extends `base.html`."""
        banners = [await banner(self) for page in self.site.pages for banner in page.banners]
        # A refresh in the background must not take what the next page is to show.
        refreshing = self.request.headers.get("x-desk") == "live"
        flash = None if refreshing else await self.site.accounts.take_flash(self.token)
        frame = {
            "banners": [banner for banner in banners if banner],
            "flash": flash,
            "waiting": await waiting_count(self.app.db),
        }
        return HTMLResponse(self.fragment(template, frame=frame, **context), status)

    async def login_page(
        self, status: int = 200, error: str = "", next: str = "", name: str = ""
    ) -> Response:
        nobody = not await self.site.accounts.all()
        html = self.fragment("login.html", next=next, name=name, error=error, nobody=nobody)
        response = HTMLResponse(html, status)
        self.set_cookie(response, self.token)
        return response

    async def redirect(self, to: str, flash: str = "", tone: Tone = "ok") -> Response:
        if flash:
            await self.site.accounts.leave_flash(self.token, flash, tone)
        return RedirectResponse(to, 303)

    async def back(self, flash: str = "", tone: Tone = "ok") -> Response:
        """Redirects to the desk's page that the form was on."""
        _, root, rest = self.request.headers.get("referer", "").partition(f"{ROOT}/")
        return await self.redirect(root + rest or ROOT, flash, tone)

    async def audit(self, action: str, target: str = "") -> None:
        """`target` is ids only. The string `audit.actions.<action>` names the action."""
        self.audited = True
        once_in = _READS_RECORDED_EVERY if self.request.method == "GET" else timedelta()
        await audit.record(self.app.db, self.now, self.user.name, action, target, once_in)

    async def notify(self, *topics: str) -> None:
        """Refreshes the regions with these topics on every open desk."""
        await changes.notify(self.app.db, *topics)

    def set_cookie(self, response: Response, token: str) -> None:
        """Lax, so that the link in an alert opens without a second login."""
        https = self.request.url.scheme == "https" or self.app.settings.base_url.startswith("https")
        seconds = int(self.app.clinic.desk.login_lasts.total_seconds())
        response.set_cookie(
            self.site.cookie, token, seconds, path=ROOT, secure=https, httponly=True, samesite="lax"
        )


async def _current(request: Request) -> DeskRequest:
    desk: DeskRequest = request.state.desk
    return desk


Desk = Annotated[DeskRequest, Depends(_current)]
