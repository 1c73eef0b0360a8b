"""The lists and forms for what the config file holds."""

import re
from typing import Annotated

from fastapi import Form, HTTPException
from starlette.responses import Response

from bot.core.errors import UserError
from bot.core.messages import new_id
from bot.desk.pages.clinic import fields
from bot.desk.pages.clinic.editing import Current, drafted, page, preview_values
from bot.desk.pages.clinic.fields import Field
from bot.desk.pages.clinic.showing import describe, weekdays
from bot.desk.request import Desk, DeskRequest
from bot.features.manage import proposals
from bot.features.manage.places import VARIABLES, subject_of, value_at
from bot.features.manage.proposals import Base

MAX_VARIABLES = 100
Text = Annotated[str, Form()]
_OF_A_SERVICE = {
    "name": fields.Names,
    "price": fields.Price,
    "minutes": fields.Minutes,
    "doctors": fields.Doctors,
    "aliases": fields.Words,
    "extra_costs": fields.Texts,
    "preparation": fields.Texts,
    "for_children": fields.Flag,
    "staff_only": fields.Flag,
    "approval": fields.Approval,
}


@page.get("/clinic")
async def services(desk: Desk, base: Current) -> Response:
    edited = proposals.overrides(desk.app, base)
    return await desk.render("clinic/services.html", current=base.current, edited=edited)


@page.get("/clinic/service")
async def service_form(desk: Desk, base: Current, code: str = "", draft: str = "") -> Response:
    rows = fields.shown(desk, base, _service(desk, code), await drafted(desk, draft))
    new = code not in base.current.services
    if new and code and not draft:
        raise HTTPException(404)
    return await desk.render("clinic/service.html", rows=rows, code=code, new=new)


@page.post("/clinic/service")
async def edit_service(desk: Desk, base: Current, code: str) -> Response:
    if code not in base.current.services:
        raise HTTPException(404)
    values = await fields.touched(desk, base, _service(desk, code))
    return await preview_values(desk, values, form=1)


@page.post("/clinic/service/add")
async def add_service(desk: Desk, base: Current, code: str = "", new_code: Text = "") -> Response:
    """`code` is the one that the form's fields are named by."""
    chosen = new_code.strip() or f"service_{new_id()[:6]}"
    subject = f"services/{chosen}"
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", chosen):
        raise UserError(desk.t("clinic.errors.code"))
    if chosen in base.files.services or subject in map(subject_of, base.edits):
        raise UserError(desk.t("clinic.errors.code_taken"))
    form, values = await desk.request.form(), {subject: True}
    for name, field in zip(_OF_A_SERVICE, _service(desk, code), strict=True):
        texts = [fields.tidy(str(text)) for text in form.getlist(field.place)]
        values[f"{subject}/{name}"] = fields.read(desk, field, texts)
    return await preview_values(desk, values, form=1)


@page.post("/clinic/service/remove")
async def remove_service(desk: Desk, base: Current, code: str) -> Response:
    if code not in base.current.services:
        raise HTTPException(404)
    if len(base.current.services) == 1:
        raise UserError(desk.t("clinic.errors.last_service"))
    return await preview_values(desk, {f"services/{code}": None})


@page.get("/clinic/schedule")
async def schedule(desk: Desk, base: Current) -> Response:
    def text(place: str) -> str:
        return describe(desk, place, value_at(base.current, place))

    edited = proposals.overrides(desk.app, base)
    return await desk.render("clinic/schedule.html", text=text, edited=edited)


@page.get("/clinic/hours")
async def hours_form(desk: Desk, base: Current, code: str = "", draft: str = "") -> Response:
    """A doctor's, or without `code` the clinic's."""
    rows = fields.shown(desk, base, _hours(desk, base, code), await drafted(desk, draft))
    return await desk.render("clinic/hours.html", rows=rows, code=code, days=weekdays(desk))


@page.post("/clinic/hours")
async def edit_hours(desk: Desk, base: Current, code: str = "") -> Response:
    values = await fields.touched(desk, base, _hours(desk, base, code))
    return await preview_values(desk, values, form=1)


@page.get("/clinic/variables")
async def variables_form(desk: Desk, base: Current, draft: str = "") -> Response:
    values = await drafted(desk, draft)
    places = [*(VARIABLES + name for name in base.current.variables.defaults), *values]
    rows = fields.shown(desk, base, _variables(places), values)
    return await desk.render("clinic/variables.html", rows=rows)


@page.post("/clinic/variables")
async def edit_variables(desk: Desk, base: Current, name: Text = "", value: Text = "") -> Response:
    known, name = base.current.variables.defaults, name.strip()
    shown = _variables([*await desk.request.form()])
    values = await fields.touched(desk, base, shown)
    if name or value.strip():
        if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]{0,63}", name) or name in known:
            raise UserError(desk.t("clinic.errors.variable"))
        [field] = _variables([VARIABLES + name])
        values[field.place] = fields.read(desk, field, [fields.tidy(value)])
    added = {p for p in values if p.removeprefix(VARIABLES) not in known}
    if added and len(known) + len(added) > MAX_VARIABLES:
        raise UserError(desk.t("clinic.errors.many_variables", n=MAX_VARIABLES))
    return await preview_values(desk, values, form=1)


def _labelled(desk: DeskRequest, place: str) -> tuple[str, str, str]:
    name = place.rpartition("/")[2]
    return place, desk.t(f"clinic.fields.{name}"), desk.t(f"clinic.hints.{name}", default="")


def _service(desk: DeskRequest, code: str) -> list[Field]:
    if "/" in code:
        raise HTTPException(404)
    places = ((f"services/{code}/{name}", kind) for name, kind in _OF_A_SERVICE.items())
    return [kind(*_labelled(desk, place)) for place, kind in places]


def _hours(desk: DeskRequest, base: Base, code: str) -> list[Field]:
    clinic = base.current
    if not code:
        return [
            fields.Hours(*_labelled(desk, "hours")),
            fields.DaysOff(*_labelled(desk, "holidays")),
        ]
    if code not in clinic.doctors:
        raise HTTPException(404)
    usual = clinic.branches[clinic.doctors[code].branch or clinic.first_branch].hours
    return [
        fields.Hours(*_labelled(desk, f"doctors/{code}/hours"), usual or clinic.hours),
        fields.Breaks(*_labelled(desk, f"doctors/{code}/breaks")),
        fields.DaysOff(*_labelled(desk, f"doctors/{code}/days_off")),
    ]


def _variables(places: list[str]) -> list[Field]:
    named = (place for place in dict.fromkeys(places) if place.startswith(VARIABLES))
    return [fields.Variable(place, place.removeprefix(VARIABLES)) for place in named]
