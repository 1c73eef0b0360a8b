"""The form that books or moves a visit: what it asks for, and what stands in the way of that."""

from datetime import date, timedelta
from typing import Annotated, NamedTuple

import phonenumbers
from pydantic import BaseModel, Field

from bot.core.domain import Booking, Draft, Json, Opening
from bot.core.errors import UserError
from bot.desk.pages.diary.views import Blank, Day, MaybeTime, get_visit, moment
from bot.desk.request import DeskRequest
from bot.features.outreach.reach import threads_for
from bot.runtime.visits import staff_rules

KEY = "^[0-9a-f]{16,32}$"
_PATIENT = {"thread_id", "patient_name", "phone", "birth_date", "guardian_name"}
_WHOLE_NUMBER = phonenumbers.ValidationResult.IS_POSSIBLE


class VisitForm(BaseModel):
    key: str = Field(pattern=KEY)
    moving: str = ""  # The id of the visit to move.
    thread: str = ""
    name: str = Field("", max_length=200)
    phone: str = Field("", max_length=40)
    born: Annotated[date | None, Blank] = None
    service: str
    doctor: str
    day: Day
    time: MaybeTime = None
    tell: bool = False
    override: str = ""  # The rules that the person was shown and chose to pass, between spaces.


class Plan(NamedTuple):
    draft: Draft
    rules: list[str]  # What it breaks. Staff may pass these, but never another visit.


async def free_times(desk: DeskRequest, form: VisitForm) -> list[Opening]:
    clinic, old = desk.app.clinic, await _moving(desk, form)
    services = [*clinic.services, *([old.service_code] if old else [])]
    for field, known in (("service", services), ("doctor", clinic.doctors)):
        if getattr(form, field) not in known:
            raise UserError(desk.t("errors.bad_field", field=desk.t(f"common.{field}")))
    start, end = (clinic.midnight(form.day + timedelta(n)) for n in (0, 1))
    return await desk.app.diary.openings(
        form.service, [form.doctor], start, end, holder=form.key, moving=old
    )


async def _moving(desk: DeskRequest, form: VisitForm) -> Booking | None:
    return await get_visit(desk, form.moving) if form.moving else None


async def plan(desk: DeskRequest, form: VisitForm, free: list[Opening]) -> Plan:
    """Raises UserError for what cannot be booked at all."""
    if not form.time:
        raise UserError(desk.t("diary.errors.no_time"))
    app, clinic, start = desk.app, desk.app.clinic, moment(desk, form.day, form.time)
    opening = next((one for one in free if one.datetime == start), None)
    old = await _moving(desk, form)
    kept = old.minutes if old and old.service_code == form.service else 0
    draft = Draft(
        **await patient_of(desk, form),
        key=form.key,
        service_code=form.service,
        doctor=form.doctor,
        datetime=start,
        branch=opening.branch if opening else staff_rules.branch_at(clinic, form.doctor, start),
        minutes=kept or clinic.minutes_of(form.service, form.doctor),
        source="staff",
    )
    if old and (old.opening, old.service_code) == (draft.opening, draft.service_code):
        raise UserError(desk.t("diary.errors.unchanged"))
    if not opening and (visit := await staff_rules.clash(app.diary, clinic, draft, form.moving)):
        cause = "clash" if visit.doctor == draft.doctor else "room"
        when = f"{desk.fmt.time(visit.datetime)}–{desk.fmt.time(visit.end)}"
        raise UserError(desk.t(f"diary.errors.{cause}", name=visit.patient_name, time=when))
    rules = await staff_rules.broken_by(
        app.diary, clinic, draft, desk.now, moving=form.moving, offered=bool(opening)
    )
    return Plan(draft, rules)


async def patient_of(desk: DeskRequest, form: VisitForm) -> Json:
    """A caller's visit goes to the chat that has proved their number, if one has."""
    if form.moving:
        return (await get_visit(desk, form.moving)).model_dump(include=_PATIENT)
    if form.thread and not await desk.app.threads.get(form.thread):
        raise UserError(desk.t("diary.errors.no_chat"))
    if form.born and not date(1900, 1, 1) <= form.born <= desk.now.date():
        raise UserError(desk.t("errors.bad_field", field=desk.t("diary.born")))
    phone = typed_phone(desk, form.phone.strip())
    proved = await threads_for(desk.app, phone) if phone and not form.thread else []
    return {
        "thread_id": proved[0] if proved else form.thread,
        "patient_name": " ".join(form.name.split()),
        "phone": phone,
        "birth_date": form.born,
    }


def typed_phone(desk: DeskRequest, typed: str) -> str:
    if not typed:
        return ""
    try:
        number = phonenumbers.parse(typed, desk.app.clinic.country)
    except phonenumbers.NumberParseException:
        number = None
    if number is None or phonenumbers.is_possible_number_with_reason(number) != _WHOLE_NUMBER:
        raise UserError(desk.t("diary.errors.phone"))
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
