"""Plans the services from a price list. One that the clinic has already keeps its id."""

import re
from collections import Counter
from decimal import Decimal

from rapidfuzz import fuzz

from bot.adapters.sheets.columns import fold
from bot.adapters.sheets.faults import Fault, RowError, shorten
from bot.adapters.sheets.names import Names
from bot.core.clinic.catalogue import Doctor, Service
from bot.core.domain import Json
from bot.features.clinic_files.amounts import Amount
from bot.features.clinic_files.namesakes import with_role
from bot.features.clinic_files.plan import Plan
from bot.features.clinic_files.price_list import Listed
from bot.features.clinic_files.rota_text import Context, Schedule, read_rota
from bot.features.clinic_files.rota_tokens import tokens_of
from bot.features.clinic_files.vocabulary import folded, mentions, pattern, plain
from bot.features.manage.ids import id_of_code
from bot.features.manage.places import EXAMPLE, value_at

ANY_DOCTOR = "*"
_NOMENCLATURE = re.compile(r" ?[(\[]?\b[ABАВ]\d\d\.\d{2,3}(?:\.\d{3})+[)\]]?")  # B01.047.001
_RENAMED_FROM = 60  # How alike, of 100, a code's old and new names must be to be one service.


def plan_services(plan: Plan, listed: list[Listed], context: Context, fallback: str) -> None:
    """`fallback` gives the new services that name nobody: a doctor's id, or ANY_DOCTOR."""
    plain_names = _without_codes([service.name for service in listed])
    counts = Counter(map(fold, plain_names))
    names = [
        f"{name} ({service.category})" if counts[fold(name)] > 1 else name
        for service, name in zip(listed, plain_names, strict=True)
    ]
    staff, categories = _Staff(plan), _Categories(plan)
    for service, name, known in zip(listed, names, _known(plan, listed, names), strict=True):
        code = known or plan.add("services", name, id_of_code(service.code))
        old = plan.clinic.services.get(code)
        plan.services[code] = service
        if old and fold(name) not in map(fold, old.name.values()):
            plan.set("services", code, name=plan.text(old.name, name))
        if service.category:
            plan.set("services", code, category=categories.id_of(service.category))
        plan.set("services", code, **_price(plan, service, old))
        if service.minutes:
            plan.set("services", code, minutes=service.minutes)
        plan.set("services", code, **_notes(plan, service, old, context))
        plan.set("services", code, **staff.fields(code, service, old, fallback))
        if not old:
            plan.set("services", code, **_from_name(service))
    plan.missing = [c for c in plan.clinic.services if c not in plan.services and c != EXAMPLE]


def _without_codes(names: list[str]) -> list[str]:
    """Patients have no use for a nomenclature's code, unless only that tells two names apart."""
    plain_names = [_NOMENCLATURE.sub("", name).strip() or name for name in names]
    return plain_names if len({*plain_names}) == len({*names}) else names


def _known(plan: Plan, listed: list[Listed], names: list[str]) -> list[str | None]:
    """By name first, since a newer list may be numbered anew, and then by code."""
    services = plan.clinic.services
    by_name = {_key(name): code for code in services for name in services[code].name.values()}
    found, taken = list[str | None](), {EXAMPLE}
    for name in names:
        code = by_name.get(_key(name))
        found.append(None if code in taken else code)
        taken.add(code or EXAMPLE)
    for n, (service, name) in enumerate(zip(listed, names, strict=True)):
        code = id_of_code(service.code)
        if not found[n] and code in services and code not in taken:
            likeness = (
                fuzz.token_set_ratio(fold(name), fold(old)) for old in services[code].name.values()
            )
            if max(likeness, default=0) >= _RENAMED_FROM:
                found[n] = code
                taken.add(code)
    return found


def _key(name: str) -> str:
    return " ".join(sorted(fold(_NOMENCLATURE.sub("", name)).split()))


def _number(price: Decimal | None) -> str | None:
    return None if price is None else f"{price.normalize():f}"


def _price(plan: Plan, service: Listed, old: Service | None) -> Json:
    """Only words such as "on request" take a price away. A broken formula reads as empty."""
    amount = service.amount
    if old and old.price is not None and amount.price is None:
        key = "price_kept" if service.price_is_empty else "price_removed"
        plan.warn(service.line, key, shorten(service.name), f"{old.price.normalize():f}")
        if service.price_is_empty:
            return {}
    elif service.price_is_empty:
        plan.warn(service.line, "no_price")
    fields: Json = {
        "price": _number(amount.price),
        "price_is_from": amount.is_from,
        "price_to": _number(amount.price_to),
    }
    language, before = plan.clinic.language, old.extra_costs if old else {}
    if said := _about_price(amount, language):
        fields["extra_costs"] = plan.text(before, said)
    elif _is_about_price(before.get(language, ""), language):
        fields["extra_costs"] = {}
    return fields


def _about_price(amount: Amount, language: str) -> str:
    """It has no figure, so it stays true when the price is edited."""
    said = [Fault("price_plus", amount.plus)] if amount.plus else []
    if amount.unit is not None:
        said.insert(0, Fault("price_per" if amount.unit else "price_each", amount.unit))
    return " ".join(one.text(language) for one in said)


def _is_about_price(text: str, language: str) -> bool:
    """Whether an earlier list gave this text, and not the manager."""
    forms = (
        Fault(key, "VALUE").text(language) for key in ("price_per", "price_each", "price_plus")
    )
    one = "|".join(re.escape(form).replace("VALUE", "[^.]+") for form in forms)
    return bool(re.fullmatch(f"(?:(?:{one}) ?){{1,2}}", text))


def _walks_in(service: Listed) -> bool:
    return any(mentions(text, "walk_in") for text in (service.note, *service.doctors))


def _notes(plan: Plan, service: Listed, old: Service | None, context: Context) -> Json:
    """A note may be for staff, so patients are told only one that says how to prepare."""
    fields: Json = {}
    prepares = mentions(service.note, "preparation")
    when, how = _when_and_how(service.note) if _walks_in(service) else ("", service.note)
    if text := service.preparation or (how if prepares and not (old and old.preparation) else ""):
        fields["preparation"] = plan.text(old.preparation if old else {}, text[:1000])
    if re.search(r"\d", when):
        rest = re.sub(pattern("walk_in"), "", plain(when).replace("walk-in", "walk in"))
        try:
            read_rota(schedule := Schedule(), rest, context)
        except RowError:
            schedule = Schedule()
        if len(schedule.weeks) == 1 and not schedule.assumed:
            [(branch, week)] = schedule.weeks.items()
            return fields | {"walk_in_hours": week} | ({"walk_in_at": [branch]} if branch else {})
        plan.warn(service.line, "walk_in_hours", shorten(service.note))
    elif service.note and not (prepares or old or _walks_in(service)):
        plan.warn(service.line, "unused_note", shorten(service.note))
    return fields


def _when_and_how(note: str) -> tuple[str, str]:
    """Parts a walk-in service's note into when to come, and how to prepare."""
    parts = [*filter(None, (part.strip() for part in re.split(r"[,;()]|(?<=\S{4})\. ", note)))]
    first = next((n for n, part in enumerate(parts) if mentions(part, "preparation")), None)
    if first is None or mentions(parts[first], "walk_in"):
        return note, note
    after = (n for n in range(first + 1, len(parts)) if _says_when(parts[n]))
    end = next(after, len(parts))
    return ", ".join(parts[:first] + parts[end:]), ", ".join(parts[first:end])


def _says_when(text: str) -> bool:
    try:
        return mentions(text, "walk_in") or any(tokens_of(text, {}, "dmy"))
    except RowError:
        return False


def _from_name(service: Listed) -> Json:
    name = plain(service.name)
    found = re.search(rf"(?<![\d-])(\d\d?) ?{pattern('sessions')}", name) or re.search(
        rf"{pattern('course')} (\d\d?)\b", name
    )
    is_course = found and 2 <= int(found[1]) <= 30 and not _walks_in(service)
    return {
        "course": {"sessions": int(found[1])} if found and is_course else None,
        "for_children": mentions(name, "children") and not mentions(name, "adults"),
    }


class _Categories:
    def __init__(self, plan: Plan) -> None:
        known = plan.clinic.categories
        self._plan = plan
        self._ids = {fold(name): code for code in known for name in known[code].name.values()}

    def id_of(self, name: str) -> str:
        if fold(name) not in self._ids:
            self._ids[fold(name)] = self._plan.add("categories", name)
        return self._ids[fold(name)]


class _Staff:
    """Says who gives a service. A name that the clinic does not know becomes a doctor."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._doctors = {c: one for c, one in plan.planned().doctors.items() if c != EXAMPLE}
        self._names = Names("doctor", self._doctors)

    def fields(self, code: str, service: Listed, old: Service | None, fallback: str) -> Json:
        if _walks_in(service) and not (old and old.course):
            return {"walk_in": True, "doctors": [], "by_doctor": {}}
        ids = {name: self._find(name, service) for name in service.doctors}
        if doctors := list(dict.fromkeys(one for found in ids.values() for one in found)):
            freed = {"staff_only": False} if old and not old.doctors else {}
            terms = self._terms(code, service, ids, doctors)
            return {"doctors": doctors, "walk_in": False, "by_doctor": terms, **freed}
        if old and (old.doctors or old.walk_in):
            return {"by_doctor": self._terms(code, service, {}, list(old.doctors))}
        if not ids and mentions(service.category, "tests") and not _from_name(service)["course"]:
            self._plan.warn(service.line, "assumed_walk_in")
            return {"walk_in": True}
        if doctors := [] if ids else self._by_speciality(service):
            self._plan.warn(
                service.line, "assumed_doctors", ", ".join(map(self._names.label, doctors))
            )
        else:
            self._plan.unstaffed.append(code)
            doctors = [one for one in self._doctors if fallback in (one, ANY_DOCTOR)]
        return {"doctors": doctors, "staff_only": not doctors}

    def _terms(
        self, code: str, service: Listed, ids: dict[str, list[str]], doctors: list[str]
    ) -> Json:
        """The list settles the prices, and a doctor's own length stays unless it gives one."""
        old = value_at(self._plan.clinic, f"services/{code}/by_doctor") or {}
        kept = ("minutes", "price") if service.price_is_empty else ("minutes",)
        terms = {
            doctor: own
            for doctor in doctors
            if (own := {key: value for key, value in old.get(doctor, {}).items() if key in kept})
        }
        for name, found in ids.items():
            for doctor in found:
                if name in service.own_prices:
                    terms.setdefault(doctor, {})["price"] = _number(service.own_prices[name])
                if name in service.own_minutes:
                    terms.setdefault(doctor, {})["minutes"] = service.own_minutes[name]
        return terms

    def _find(self, name: str, service: Listed) -> list[str]:
        if fold(name) in folded("anyone"):
            return list(self._doctors)
        try:
            return [self._names.find(name)]
        except RowError as error:
            if error.fault.key == "unclear_name":
                self._plan.warnings.append((service.line, error.fault))
                return []
        if code := with_role(name, self._doctors):
            self._plan.warn(service.line, "same_doctor", shorten(name), self._names.label(code))
            return [code]
        if found := [code for code, one in self._doctors.items() if _practises(one, name)]:
            return found  # The cell names a speciality.
        code = self._plan.add("doctors", name[:100])
        self._doctors[code] = Doctor(name={"*": name[:100]})
        self._names = Names("doctor", self._doctors)
        self._plan.warn(service.line, "new_doctor", shorten(name))
        return [code]

    def _by_speciality(self, service: Listed) -> list[str]:
        for text in (service.name, service.category):
            if found := [code for code, one in self._doctors.items() if _practises(one, text)]:
                return found
        return []


def _practises(doctor: Doctor, text: str) -> bool:
    """Whether the text has every word of one of the doctor's specialities, endings aside."""
    said = fold(text).split()
    for speciality in (part for one in doctor.speciality.values() for part in one.split(",")):
        own = f" {fold(speciality)} "
        for title in folded("doctor_words"):
            own = own.replace(f" {title} ", " ")
        if own.split() and all(any(_alike(a, b) for b in said) for a in own.split()):
            return True
    return False


def _alike(word: str, other: str) -> bool:
    stem = max(6, len(word) - 3)
    return word[:stem] == other[:stem]
