"""The lists and forms for services, categories, doctors and branches."""

import re

from fastapi import HTTPException
from starlette.responses import Response

from bot.core.clinic.config import Clinic
from bot.core.domain import Json
from bot.core.errors import UserError
from bot.desk.pages.clinic import fields, layouts
from bot.desk.pages.clinic.editing import Current, Text, drafted, page, preview_values
from bot.desk.pages.clinic.showing import FORMS, describe, price_of
from bot.desk.request import Desk, DeskRequest
from bot.features.manage import proposals, removals
from bot.features.manage.ids import new_id_for
from bot.features.manage.places import parts_of, value_at


@page.get("/clinic")
async def services(desk: Desk, base: Current) -> Response:
    clinic = base.current
    sections: dict[str | None, list[str]] = {code: [] for code in (None, *clinic.categories)}
    for code, service in clinic.services.items():
        sections[service.category].append(code)
    return await desk.render(
        "clinic/services.html",
        current=clinic,
        sections=sections,
        price=lambda code: price_of(desk, clinic.price_of(code)),
        edited=proposals.overrides(desk.app, base),
    )


@page.get("/clinic/doctors")
async def doctors(desk: Desk, base: Current) -> Response:
    return await desk.render(
        "clinic/doctors.html",
        current=base.current,
        text=lambda place: describe(desk, place, value_at(base.current, place)),
        edited=proposals.overrides(desk.app, base),
    )


def _add_routes(section: str, path: str) -> None:
    def form_of(desk: DeskRequest, clinic: Clinic, code: str) -> list[fields.Field]:
        if "/" in code:
            raise HTTPException(404)
        return layouts.entry(desk, clinic, section, code)

    @page.get(path)
    async def entry_form(desk: Desk, base: Current, code: str = "", draft: str = "") -> Response:
        new = code not in getattr(base.current, section)
        if new and code and not draft:
            raise HTTPException(404)
        rows = fields.shown(
            desk, base, form_of(desk, base.current, code), await drafted(desk, draft)
        )
        return await desk.render(
            "clinic/entry.html", rows=rows, code=code, new=new, section=section, path=path
        )

    @page.post(path)
    async def edit_entry(desk: Desk, base: Current, code: str) -> Response:
        if code not in getattr(base.current, section):
            raise HTTPException(404)
        values = await fields.touched(desk, base, form_of(desk, base.current, code))
        _settle_doctors(desk, base.current, f"{section}/{code}", values)
        return await preview_values(desk, values, form=1)

    @page.post(f"{path}/add")
    async def add_entry(desk: Desk, base: Current, code: str = "", new_code: Text = "") -> Response:
        """`code` is the one that the form's fields are named by."""
        form, own = await desk.request.form(), {}
        for field in form_of(desk, base.current, code):
            texts = [fields.tidy(str(text)) for text in form.getlist(field.place)]
            own[parts_of(field.place)[2]] = fields.read(desk, field, texts)
        edited = (parts_of(p)[1] for p in base.edits if p.startswith(f"{section}/"))
        taken = {*getattr(base.files, section), *edited}
        chosen = new_code.strip() or new_id_for(next(iter(own["name"].values())), taken)
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", chosen):
            raise UserError(desk.t("clinic.errors.code"))
        if chosen in taken:
            raise UserError(desk.t("clinic.errors.code_taken"))
        subject = f"{section}/{chosen}"
        values = {subject: True} | {f"{subject}/{name}": v for name, v in own.items() if v}
        _settle_doctors(desk, base.current, subject, values)
        values |= removals.without_examples(base.current, values)
        return await preview_values(desk, values, form=1)

    @page.post(f"{path}/remove")
    async def remove_entry(desk: Desk, base: Current, code: str) -> Response:
        if code not in (entries := getattr(base.current, section)):
            raise HTTPException(404)
        if len(entries) == 1 and section != "categories":
            raise UserError(desk.t("clinic.errors.last_one"))
        return await preview_values(desk, _removal(desk, base.current, section, code))


def _settle_doctors(desk: DeskRequest, clinic: Clinic, subject: str, values: Json) -> None:
    """A service that patients book needs a doctor. One who is unticked loses their own terms."""
    if not subject.startswith("services/"):
        return
    now = {
        name: values.get(f"{subject}/{name}", value_at(clinic, f"{subject}/{name}"))
        for name in ("doctors", "walk_in", "staff_only", "by_doctor")
    }
    if not (now["doctors"] or now["walk_in"] or now["staff_only"]):
        raise UserError(f"{desk.t('clinic.fields.doctors')}: {desk.t('clinic.invalid.doctors')}")
    if terms := now["by_doctor"]:
        values[f"{subject}/by_doctor"] = {d: own for d, own in terms.items() if d in now["doctors"]}


def _removal(desk: DeskRequest, clinic: Clinic, section: str, code: str) -> Json:
    if section == "services":
        return removals.without_services(clinic, [code])
    if section == "doctors":
        return removals.without_doctor(clinic, code)
    if section == "categories":
        return removals.without_category(clinic, code)
    there = [d for d, one in clinic.doctors.items() if code in (one.branch, *clinic.branches_of(d))]
    if there:
        names = ", ".join(map(desk.fmt.doctor, there))
        raise UserError(desk.t("clinic.errors.branch_in_use", names=names))
    return {f"branches/{code}": None}


for _section, _path in FORMS.items():
    _add_routes(_section, _path)
