"""The off switch, and the strip that tells everyone while it is in use."""

from typing import Annotated

from fastapi import Form
from markupsafe import Markup
from starlette.responses import Response

from bot.core.errors import UserError
from bot.desk.page import Nav, Page
from bot.desk.request import Desk, DeskRequest
from bot.storage import switches

page = Page(nav=(Nav("pause.title", "/pause", "pause", 100),))


@page.get("/pause")
async def show(desk: Desk) -> Response:
    return await desk.render("pause/pause.html", off=await switches.read(desk.app.db))


@page.post("/pause")
async def flip(
    desk: Desk,
    kind: Annotated[switches.Kind, Form()],
    paused: Annotated[bool, Form()],
    code: Annotated[str, Form()] = "",
) -> Response:
    clinic = desk.app.clinic
    known = {"paused_doctors": [*clinic.doctors], "paused_services": [*clinic.services]}
    if code not in known.get(kind, [""]):
        raise UserError(desk.t("errors.stale_form"))
    await switches.flip(desk.app.db, kind, code, paused)
    await desk.audit("switch.paused" if paused else "switch.resumed", f"{kind} {code}".strip())
    await desk.notify("banners", "switches")
    return await desk.back()


@page.banner
async def strip(desk: DeskRequest) -> Markup | None:
    off, clinic = await switches.read(desk.app.db), desk.app.clinic
    names = [desk.fmt.doctor(code) for code in off.paused_doctors if code in clinic.doctors]
    names += [desk.fmt.service(code) for code in off.paused_services if code in clinic.services]
    if off.all_to_staff or off.booking_paused:
        text = desk.t("pause.strip.all_to_staff" if off.all_to_staff else "pause.strip.clinic")
    elif names:
        text = desk.t("pause.strip.some", names=", ".join(names))
    else:
        return None
    return desk.fragment("pause/strip.html", text=text)
