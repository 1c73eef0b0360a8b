"""Plans the doctors, their branches and their rotas from a sheet of doctors."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from pydantic import ValidationError

from bot.adapters.sheets.columns import fold
from bot.adapters.sheets.dates import Order
from bot.adapters.sheets.faults import Fault, RowError
from bot.adapters.sheets.names import Names
from bot.core.clinic.catalogue import Branch, Doctor
from bot.core.clinic.values import WEEKDAYS
from bot.core.domain import Json
from bot.features.clinic_files.namesakes import with_role
from bot.features.clinic_files.plan import Plan, UnreadRota
from bot.features.clinic_files.price_list import LONGEST_NAME, split_names
from bot.features.clinic_files.rota_text import Context, Schedule, read_rota
from bot.features.clinic_files.tables import Line, Table
from bot.features.clinic_files.vocabulary import folded, words
from bot.features.manage.places import CLOSED, value_at

MAX_DOCTORS = 500
NO_HOURS = dict.fromkeys(WEEKDAYS, CLOSED)
_PATRONYMICS = {"female": r"\w(?:[ое]вна|ична)\b", "male": r"\S+ \S+ \w+(?:[ое]вич|ьич)\b"}


@dataclass
class _Person:
    """A doctor's rows: there may be one for each branch or day."""

    line: Line
    name: str
    details: dict[str, str] = field(default_factory=dict)
    branches: list[str] = field(default_factory=list)
    rotas: list[tuple[str, str, list[str]]] = field(default_factory=list)  # Key, text, branches.


def plan_doctors(
    plan: Plan, tables: list[Table], today: date, order: Order | None, rewritten: Mapping[str, str]
) -> None:
    """`rewritten` has what the manager has put in place of unread rotas, by their keys."""
    people = _people(plan, tables)
    branches = _branches(plan, [name for person in people for name in person.branches])
    context = Context(today, branches, order)
    for person, known in zip(people, _known(plan, people), strict=True):
        code = known or plan.add("doctors", person.name)
        _describe(plan, code, person)
        schedule, at = Schedule(), [branches[name] for name in person.branches]
        unread = len(plan.unread_rotas)
        for key, text, names in person.rotas:
            text = rewritten.get(key, text)
            try:
                read_rota(schedule, text, context, [branches[name] for name in names])
                Doctor.model_validate({"name": "", **_hours(schedule, "")})
            except (RowError, ValidationError) as error:
                fault = error.fault if isinstance(error, RowError) else Fault("bad_date", text)
                plan.unread_rotas.append(UnreadRota(key, code, person.name, text, fault))
        if len(plan.unread_rotas) == unread:
            _schedule(plan, code, person.line, schedule, at)
        elif not known:
            plan.set("doctors", code, hours=NO_HOURS, branch=at[0] if at else None)


def _people(plan: Plan, tables: list[Table]) -> list[_Person]:
    people: dict[str, _Person] = {}
    for n, table in enumerate(tables):
        name = ""
        for number, cells in table.rows:
            line, own = Line(number, table.sheet), " ".join(table.joined(cells, "doctor").split())
            if table.is_header(cells):
                continue
            text, name = _rota_text(table, cells), own or name
            if fault := _fault(table, cells, name, bool(own or text), len(people)):
                plan.skipped.append((line, fault))
                continue
            person = people.setdefault(fold(name), _Person(line, name))
            for kind in ("speciality", "sex", "profile"):
                if cell := " ".join(table.joined(cells, kind).split())[:1000]:
                    person.details.setdefault(kind, cell)
            at = [one.strip() for one in re.split(r"[/;\n]", table.cell(cells, "branch")[:1000])]
            at = [part for one in at for part in _branch_names(one)]
            person.branches += at
            if text:
                person.rotas.append((f"{n}-{number}", text, at))
    return list(people.values())


def _branch_names(text: str) -> list[str]:
    """A comma parts two branches, unless it is an address."""
    return (
        [text]
        if re.search(r",\s*\S*\d", text)
        else split_names(text) or [*filter(str.isdigit, [text])]
    )


def _fault(table: Table, cells: list[str], name: str, says: bool, count: int) -> Fault | None:
    if any(cells[len(table.headings) :]) and not table.sheet:
        return Fault("overflows")
    if len({*cells} - {""}) == 1 and says and not _rota_text(table, cells):
        return Fault("only_text", name[:60])
    if not says or not re.search(r"[^\W\d]", name):
        return Fault("no_doctor")
    if len(name) > LONGEST_NAME:
        return Fault("long_cell", "doctor", str(LONGEST_NAME))
    return Fault("too_many_doctors", str(MAX_DOCTORS)) if count >= MAX_DOCTORS else None


def _rota_text(table: Table, cells: list[str]) -> str:
    """All that the row says about time, as one text."""
    span = "-".join(filter(None, (table.cell(cells, "start"), table.cell(cells, "end"))))
    parts = [f"{table.joined(cells, 'rota')} {span}".strip()]
    for place in table.places("day"):
        if re.search(r"\w", cells[place]):
            parts.append(" ".join(f"{table.headings[place]} {cells[place]}".split()))
    for kind in ("break", "leave"):
        if re.search(r"\d", cell := table.cell(cells, kind)):
            parts.append(f"{words(f'rota.{kind}')[0]} {cell}")
    return "; ".join(filter(None, parts))


def _branches(plan: Plan, named: list[str]) -> dict[str, str]:
    """Ids by every name that a rota may use. Those that the clinic lacks are added."""
    clinic = plan.clinic
    ids = {name: code for code, branch in clinic.branches.items() for name in branch.name.values()}
    names, added = Names("branch", clinic.branches), dict[str, str]()
    known = {name: names.sole(name) for name in named}
    only: Branch | None = None
    if len(clinic.branches) == 1 and not any(known.values()):
        only = clinic.branches[clinic.first_branch]
    has_address = only and any(only.address.values())
    for name, code in known.items():
        code = code or added.get(fold(name))
        if not code and only and not added and (not has_address or len(known) == 1):
            code = clinic.first_branch
            plan.set("branches", code, **({} if has_address else {"name": plan.text({}, name)}))
        elif not code:
            code = plan.add("branches", name)
            plan.set("branches", code, address=plan.text({}, ""))
        ids[name] = added[fold(name)] = code
    return ids


def _known(plan: Plan, people: list[_Person]) -> list[str | None]:
    """Each one's id. An earlier price list may have given the clinic only their surname."""
    doctors = plan.clinic.doctors
    ours = Names("doctor", doctors)
    listed = {
        str(n): Doctor(name={"*": p.name}, speciality={"*": p.details.get("speciality", "")})
        for n, p in enumerate(people)
    }
    theirs = Names("doctor", listed)
    fuller = {
        theirs.sole(name) or with_role(name, listed): code
        for code in doctors
        for name in doctors[code].name.values()
    }
    found = [ours.sole(person.name) or fuller.get(str(n)) for n, person in enumerate(people)]
    return [code if found.count(code) == 1 else None for code in found]


def _describe(plan: Plan, code: str, person: _Person) -> None:
    old, details = plan.clinic.doctors.get(code) or Doctor(name={}), person.details
    is_longer = len(person.name) > max(map(len, old.name.values()), default=0)
    if is_longer or not Names("doctor", {code: old}).sole(person.name):
        plan.set("doctors", code, name=plan.text(old.name, person.name))
    parts = [part.strip() for part in details.get("speciality", "").split(",")]
    degrees = [part for part in parts if fold(part) in folded("degrees")]
    if speciality := ", ".join(part for part in parts if part not in degrees):
        plan.set("doctors", code, speciality=plan.text(old.speciality, speciality))
    if profile := details.get("profile") or ("" if old.profile else ", ".join(degrees)):
        plan.set("doctors", code, profile=plan.text(old.profile, profile))
    for sex, patronymic in _PATRONYMICS.items():
        given = fold(details.get("sex", ""))
        if given in folded(sex) or (
            not given and not old.sex and re.search(patronymic, person.name)
        ):
            plan.set("doctors", code, sex=sex)


def _schedule(plan: Plan, code: str, line: Line, schedule: Schedule, at: list[str]) -> None:
    old = plan.clinic.doctors.get(code)
    home = at[0] if at else (old and old.branch) or plan.clinic.first_branch
    fields = _hours(schedule, home)
    for name in ("days_off", "shifts"):  # Those that were set on the desk stay.
        kept = value_at(plan.clinic, f"doctors/{code}/{name}")
        if kept and name in fields:
            fields[name] = kept + fields[name] if name == "days_off" else kept | fields[name]
    plan.set("doctors", code, **fields, **({"branch": home} if at else {}))
    plan.warnings += ((line, fault) for fault in dict.fromkeys(schedule.assumed))
    if not schedule.has_hours and not old:
        plan.warn(line, "usual_hours")


def _hours(schedule: Schedule, home: str) -> Json:
    """The doctor's fields that the schedule settles."""
    shifts = {
        day: {at or home or "*": spans for at, spans in hours.items()}
        for day, hours in schedule.shifts.items()
    }
    given = {"breaks": schedule.breaks, "days_off": schedule.days_off, "shifts": shifts}
    fields: Json = {name: value for name, value in given.items() if value}
    if schedule.has_hours:
        own = schedule.weeks.get("", {}) | schedule.weeks.get(home, {})
        fields["hours"] = own or (None if schedule.rota else NO_HOURS)
        fields["elsewhere"] = {at: w for at, w in schedule.weeks.items() if at not in ("", home)}
        fields["rota"] = [
            {
                key: value
                for key, value in rota.items()
                if value and (key, value) != ("branch", home)
            }
            for rota in schedule.rota
        ]
    return fields
