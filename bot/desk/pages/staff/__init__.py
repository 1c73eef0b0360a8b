"""For admins: the desk's accounts. Nobody changes their own here, so an admin always remains."""

from typing import Annotated

from fastapi import Form, HTTPException
from starlette.responses import Response

from bot.core.errors import UserError
from bot.desk.page import Nav, Page
from bot.desk.request import Desk, DeskRequest
from bot.desk.urls import url
from bot.features.accounts import MAX_PASSWORD, MIN_PASSWORD, Account, Role

page = Page(nav=(Nav("staff.title", "/staff", "user", 180),), access="admin")

Text = Annotated[str, Form(max_length=1000)]


@page.get("/staff")
async def accounts(desk: Desk) -> Response:
    found = await desk.site.accounts.all()
    return await desk.render("staff/staff.html", accounts=found, shortest=MIN_PASSWORD)


@page.post("/staff")
async def add(desk: Desk, name: Text, password: Text, role: Annotated[Role, Form()]) -> Response:
    account = await add_account(desk, name, password, role)
    return await desk.redirect(url("/staff"), desk.t("staff.added", name=account.name))


@page.post("/staff/role")
async def set_role(desk: Desk, name: Text, role: Annotated[Role, Form()]) -> Response:
    await desk.site.accounts.set_role(await _colleague(desk, name), role)
    return await _done(desk, "user.role", name)


@page.post("/staff/password")
async def set_password(desk: Desk, name: Text, password: Text) -> Response:
    _check_length(desk, password)
    await desk.site.accounts.set_password(await _colleague(desk, name), password)
    return await _done(desk, "user.password", name)


@page.post("/staff/remove")
async def remove(desk: Desk, name: Text) -> Response:
    await desk.site.accounts.remove(await _colleague(desk, name))
    return await _done(desk, "user.remove", name)


async def add_account(desk: DeskRequest, name: str, password: str, role: Role) -> Account:
    _check_length(desk, password)
    if await desk.site.accounts.get(name):
        raise UserError(desk.t("staff.taken"))
    try:
        account = await desk.site.accounts.add(name, password, role)
    except UserError:
        raise UserError(desk.t("staff.bad_name")) from None
    await desk.audit("user.add", account.name)
    return account


def _check_length(desk: DeskRequest, password: str) -> None:
    if not MIN_PASSWORD <= len(password) <= MAX_PASSWORD:
        raise UserError(desk.t("staff.bad_password", least=MIN_PASSWORD, most=MAX_PASSWORD))


async def _colleague(desk: DeskRequest, name: str) -> str:
    if not (account := await desk.site.accounts.get(name)):
        raise HTTPException(404)
    if account.name == desk.user.name:
        raise UserError(desk.t("staff.own"))
    return account.name


async def _done(desk: DeskRequest, action: str, name: str) -> Response:
    await desk.audit(action, name)
    return await desk.redirect(url("/staff"), desk.t("staff.saved"))
