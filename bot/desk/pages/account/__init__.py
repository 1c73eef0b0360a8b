"""Logging in and out, a person's own settings, and the routes that the frame itself calls."""

import math
import re
from functools import partial
from typing import Annotated

from fastapi import Form
from starlette.responses import JSONResponse, Response, StreamingResponse

from bot.core.errors import UserError
from bot.core.wording import desk_languages
from bot.desk import audit
from bot.desk.page import Page
from bot.desk.request import Desk
from bot.desk.urls import ROOT, url
from bot.features.accounts import MIN_PASSWORD, Account, ThrottledError
from bot.features.handoffs.queue import waiting_count

page = Page()

Text = Annotated[str, Form(max_length=1000)]


@page.get("")
async def home(desk: Desk) -> Response:
    return await desk.redirect(url(desk.nav[0].path))


@page.get("/events")
async def events(desk: Desk) -> Response:
    stream = desk.site.hub.stream(partial(desk.site.accounts.of_session, desk.token))
    headers = {"X-Accel-Buffering": "no"}
    return StreamingResponse(stream, headers=headers, media_type="text/event-stream")


@page.get("/waiting")
async def waiting(desk: Desk) -> Response:
    return JSONResponse({"waiting": await waiting_count(desk.app.db)})


@page.get("/login", "public")
async def login_form(desk: Desk, next: str = "") -> Response:
    if desk.account:
        return await desk.redirect(_own_address(next))
    return await desk.login_page(next=next)


@page.post("/login", "public")
async def login(desk: Desk, name: Text = "", password: Text = "", next: Text = "") -> Response:
    try:
        account = await _check(desk, name, password)
    except UserError as error:
        return await desk.login_page(429, str(error), next, name)
    if not account:
        return await desk.login_page(401, desk.t("login.wrong"), next, name)
    if "lang" in desk.request.query_params:
        await desk.site.accounts.set_language(account.name, desk.fmt.language)
    return await _enter(desk, account, _own_address(next))


@page.get("/login/{token}", "public")
async def one_time_login(desk: Desk, token: str, next: str = "") -> Response:
    if account := await desk.site.accounts.redeem(token):
        return await _enter(desk, account, _own_address(next))
    if desk.account:
        return await desk.redirect(_own_address(next))
    return await desk.login_page(401, desk.t("login.link_used"), next)


@page.post("/logout")
async def logout(desk: Desk) -> Response:
    await desk.site.accounts.close_session(desk.token)
    await desk.audit("logout")
    response = await desk.redirect(url("/login"))
    response.delete_cookie(desk.site.cookie, ROOT)
    return response


@page.get("/account")
async def account_page(desk: Desk) -> Response:
    return await desk.render("account/account.html", shortest=MIN_PASSWORD)


@page.post("/account/language")
async def set_language(desk: Desk, language: Text) -> Response:
    if language not in desk_languages(desk.app.clinic):
        raise UserError(desk.t("errors.bad_field", field="language"))
    await desk.site.accounts.set_language(desk.user.name, language)
    await desk.audit("account.language", language)
    return await desk.back()


@page.post("/account/password")
async def set_password(desk: Desk, current: Text, new: Text, again: Text) -> Response:
    accounts, name = desk.site.accounts, desk.user.name
    if new != again:
        raise UserError(desk.t("account.differ"))
    if not await _check(desk, name, current):
        raise UserError(desk.t("account.wrong"))
    await accounts.set_password(name, new)
    await desk.audit("account.password", name)
    # That ended every session of the account, so this browser gets a new one.
    account = await accounts.get(name) or desk.user
    return await _enter(desk, account, url("/account"), desk.t("account.changed"))


async def _check(desk: Desk, name: str, password: str) -> Account | None:
    accounts, client = desk.site.accounts, desk.request.client
    try:
        account = await accounts.check(name, password, client.host if client else "")
    except ThrottledError as error:
        raise UserError(desk.t("login.throttled", n=math.ceil(error.seconds / 60))) from None
    # An unknown name is not recorded: it may be a password typed into the wrong field.
    if not account and (known := await accounts.get(name)):
        await audit.record(desk.app.db, desk.now, known.name, "login_failed")
    return account


async def _enter(desk: Desk, account: Account, to: str, flash: str = "") -> Response:
    await desk.site.accounts.close_session(desk.token)
    desk.token = await desk.site.accounts.open_session(account, desk.app.clinic.desk.login_lasts)
    await audit.record(desk.app.db, desk.now, account.name, "login")
    response = await desk.redirect(to, flash)
    desk.set_cookie(response, desk.token)
    return response


def _own_address(address: str) -> str:
    """A login never leads to another site."""
    return address if re.fullmatch(r"/\w[!-\[\]-~]*", address) else ROOT
