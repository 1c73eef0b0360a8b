"""The guided set-up: details, files, a test chat, an account, a channel, and what is missing."""

import re
from typing import Annotated
from weakref import WeakKeyDictionary

from fastapi import Form, HTTPException
from markupsafe import Markup
from pydantic import SecretStr
from starlette.responses import Response

from bot.adapters.channels.telegram.check import check as check_telegram
from bot.core.domain import Json
from bot.core.errors import UserError
from bot.core.messages import MAX_TEXT
from bot.desk.page import Nav, Page
from bot.desk.pages.clinic import fields, layouts
from bot.desk.pages.clinic.editing import Current, explained
from bot.desk.pages.flows.rehearsals import Rehearsals
from bot.desk.pages.staff import add_account
from bot.desk.request import Desk, DeskRequest
from bot.desk.urls import url
from bot.features.accounts import MIN_PASSWORD
from bot.features.manage import proposals
from bot.features.manage.gaps import Gap, gaps_in
from bot.features.manage.places import EXAMPLE
from bot.runtime.app import App
from bot.tools.authoring import first_run
from bot.tools.demo import DEMOS

STEPS = ("details", "files", "chat", "account", "channel", "missing")
_TESTER = "setup"  # One test chat for all, since the account changes on the way.
_UNASKED = ("name", "country", "timezone", "currency", "emergency_number")

page = Page(nav=(Nav("setup.title", "/setup", "checks", 190),), access="admin")
_rehearsals: WeakKeyDictionary[App, Rehearsals] = WeakKeyDictionary()

Text = Annotated[str, Form(max_length=MAX_TEXT)]


@page.on_install
def _install(app: App) -> None:
    _rehearsals[app] = Rehearsals(app)
    app.closing.callback(_rehearsals.pop, app, None)


@page.banner
async def unfinished(desk: DeskRequest) -> Markup | None:
    elsewhere = desk.user.is_admin and not desk.request.url.path.startswith(url("/setup"))
    if elsewhere and first_run.is_guided(desk.app) and not _reachable(desk.app):
        return desk.fragment("setup/banner.html")
    return None


@page.get("/setup")
async def next_step(desk: Desk) -> Response:
    done = _done(desk)
    step = next((s for s in STEPS if not done[s] and first_run.is_guided(desk.app)), "missing")
    return await desk.redirect(url(f"/setup/{step}"))


@page.get("/setup/{step}")
async def show(desk: Desk, base: Current, step: str) -> Response:
    if step not in STEPS:
        raise HTTPException(404)
    app, rows = desk.app, []
    if step == "details":
        # A blank clinic's stand-in country or ambulance number must not pass for an answer.
        blank: Json = {} if app.clinic.phone else dict.fromkeys(_UNASKED)
        blank |= {} if app.clinic.phone else {"languages": [desk.fmt.language]}
        rows = fields.shown(desk, base, layouts.details(desk, base.current), blank)
    return await desk.render(
        "setup/setup.html",
        step=step,
        steps=STEPS,
        done=_done(desk),
        rows=rows,
        countries=layouts.usual_by_country(),
        gaps=_gaps(desk),
        pages=len(app.wiki.paths()),
        rehearsal=_rehearsals[app].find(_TESTER),
        restarting=first_run.is_restarting(app),
        shortest=MIN_PASSWORD,
    )


def _reachable(app: App) -> bool:
    """The API does not count: by itself, it gives a patient nowhere to write."""
    tokens = app.settings.telegram_token or app.settings.whatsapp_token
    return bool(tokens) or app.clinic.web_chat.enabled


def _gaps(desk: DeskRequest) -> list[Gap]:
    app = desk.app
    own = {"wiki": app.wiki.paths(), "account": desk.user.password_hash, "channel": _reachable(app)}
    return [*gaps_in(app.clinic, desk.now.date()), *(Gap(k) for k, has in own.items() if not has)]


def _done(desk: DeskRequest) -> dict[str, bool]:
    app, rehearsal = desk.app, _rehearsals[desk.app].find(_TESTER)
    return {
        "details": bool(app.clinic.phone),
        "files": EXAMPLE not in app.clinic.services,
        "chat": _reachable(app) or bool(rehearsal and rehearsal.lines),
        "account": bool(desk.user.password_hash),
        "channel": _reachable(app),
        "missing": not _gaps(desk),
    }


async def _save(desk: DeskRequest, values: Json) -> None:
    """With no preview, but into the history like any other edit."""
    with explained(desk):
        change = (await proposals.propose(desk.app, values, desk.user.name)).change
        if change.new:
            await proposals.save(desk.app, change, desk.user.name)
            await desk.audit("clinic.edited", change.id)
    desk.audited = True


@page.post("/setup/details")
async def save_details(desk: Desk, base: Current) -> Response:
    await _save(desk, await fields.touched(desk, base, layouts.details(desk, base.current)))
    return await desk.redirect(url("/setup/files"))


@page.post("/setup/chat")
async def test_chat(desk: Desk, text: Text = "", tap: Text = "", again: Text = "") -> Response:
    rehearsal = await _rehearsals[desk.app].open(_TESTER, "")
    async with rehearsal.busy:
        rehearsal.bot.use(desk.app.setup)
        if again:
            await rehearsal.restart({})
        elif tap or text.strip():
            await rehearsal.send("tap" if tap else "text", tap or text.strip())
    await desk.audit("flows.tested")
    return await desk.redirect(url("/setup/chat"))


@page.post("/setup/account")
async def own_account(desk: Desk, name: Text, password: Text) -> Response:
    """The new account takes the place of the one that the one-time login opened."""
    accounts, before = desk.site.accounts, desk.user
    account = await add_account(desk, name, password, "admin")
    await accounts.set_language(account.name, before.language)
    if before.name == first_run.ACCOUNT and not before.password_hash:
        await accounts.remove(before.name)
    await accounts.close_session(desk.token)
    desk.token = await accounts.open_session(account, desk.app.clinic.desk.login_lasts)
    response = await desk.redirect(url("/setup/channel"))
    desk.set_cookie(response, desk.token)
    return response


@page.post("/setup/channel")
async def connect(desk: Desk, token: Text = "", web: Annotated[bool, Form()] = False) -> Response:
    app, token = desk.app, token.strip()
    if app in DEMOS:  # It keeps nothing, so it would not come back from a restart.
        raise UserError(desk.t("setup.channel.not_in_demo"))
    if not app.clinic.phone:
        raise UserError(desk.t("setup.channel.details_first"))
    if not (token or web):
        raise UserError(desk.t("setup.channel.nothing"))
    if token:
        if app.settings.telegram_token or not re.fullmatch(r"\d{3,20}:[\w-]{1,200}", token, re.A):
            raise UserError(desk.t("setup.channel.bad_token"))
        try:
            await check_telegram(
                app.settings.model_copy(update={"telegram_token": SecretStr(token)})
            )
        except UserError:
            raise UserError(desk.t("setup.channel.refused")) from None
        first_run.keep_secret(app.settings, "telegram_token", token)
    if web:
        await _save(desk, {"web_chat/enabled": True})
    await desk.audit("setup.connected")
    first_run.restart(app)
    return await desk.redirect(url("/setup/missing"))
