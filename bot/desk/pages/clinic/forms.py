"""The forms for the clinic's details, rules, hours and variables."""

import re

from fastapi import HTTPException
from starlette.responses import Response

from bot.core.errors import UserError
from bot.desk.pages.clinic import fields, layouts
from bot.desk.pages.clinic.editing import Current, Text, drafted, page, preview_values
from bot.desk.pages.clinic.fields import Field
from bot.desk.pages.clinic.showing import describe
from bot.desk.request import Desk, DeskRequest
from bot.features.manage import proposals
from bot.features.manage.places import VARIABLES, value_at
from bot.features.manage.proposals import Base

MAX_VARIABLES = 100


@page.get("/clinic/details")
async def details_form(desk: Desk, base: Current, draft: str = "") -> Response:
    rows = fields.shown(desk, base, layouts.details(desk, base.current), await drafted(desk, draft))
    return await desk.render("clinic/settings.html", rows=rows, tab="details")


@page.post("/clinic/details")
async def edit_details(desk: Desk, base: Current) -> Response:
    values = await fields.touched(desk, base, layouts.details(desk, base.current))
    return await preview_values(desk, values, form=1)


@page.get("/clinic/rules")
async def rules_form(desk: Desk, base: Current, draft: str = "") -> Response:
    rows = fields.shown(desk, base, layouts.rules(desk, base.current), await drafted(desk, draft))
    return await desk.render("clinic/settings.html", rows=rows, tab="rules")


@page.post("/clinic/rules")
async def edit_rules(desk: Desk, base: Current) -> Response:
    values = await fields.touched(desk, base, layouts.rules(desk, base.current))
    return await preview_values(desk, values, form=1)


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
    return await desk.render("clinic/hours.html", rows=rows, code=code)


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


def _hours(desk: DeskRequest, base: Base, code: str) -> list[Field]:
    if code and code not in base.current.doctors:
        raise HTTPException(404)
    return layouts.hours(desk, base.current, code)


def _variables(places: list[str]) -> list[Field]:
    named = (place for place in dict.fromkeys(places) if place.startswith(VARIABLES))
    return [fields.Variable(place, place.removeprefix(VARIABLES)) for place in named]
