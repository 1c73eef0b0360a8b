"""The config's public part as a model is shown it, at a bounded length for any catalogue."""

from collections import Counter
from collections.abc import Iterable, Mapping

from bot.core.clinic.catalogue import Doctor, Service
from bot.core.clinic.values import WEEKDAYS, Week
from bot.dialogue.engine import formats
from bot.dialogue.engine.turn import Turn
from bot.dialogue.model.evidence import words_of

MOST_LISTED = 40  # Services, and doctors. Of more, only those near the message are shown.
_MOST_DOCTORS_OF_A_SERVICE = 6
_LONGEST_DETAIL = 300
_STEM = 4


def facts(turn: Turn) -> str:
    """In the thread's language."""
    clinic = turn.clinic
    lines = [
        f"{formats.text(turn, clinic.name)}. Phone {clinic.phone}.",
        f"Emergency number {clinic.emergency_number}. Open {_week(clinic.hours)}.",
        formats.text(turn, clinic.after_booking),
        "Branches:",
    ]
    for branch in clinic.branches.values():
        about = (formats.text(turn, branch.name), formats.text(turn, branch.address))
        lines.append(_item(*about, _week(branch.hours or ())))
    held = [turn.slots.get("doctor"), turn.slots.get("doctor_preference")]
    named = (code for act in turn.reading.acts for one in act.doctors for code in one.codes)
    doctors = _nearest(turn, clinic.doctors, [*held, *named])
    lines.append(_heading("Doctors", len(doctors), len(clinic.doctors)))
    for code in doctors:
        doctor = clinic.doctors[code]
        about = (formats.doctor_name(turn, code), formats.text(turn, doctor.speciality))
        lines.append(_item(*about, _week(doctor.hours or ())))
    services = services_shown(turn)
    lines.append(_heading("Services", len(services), len(clinic.services)))
    lines += [_service(turn, code) for code in services]
    return "\n".join(filter(None, lines))


def services_shown(turn: Turn) -> list[str]:
    named = (code for act in turn.reading.acts for one in act.services for code in one.codes)
    held = [turn.slots.get("service"), turn.clinic.first_service]
    return _nearest(turn, turn.clinic.services, [*held, *named])


def _nearest(
    turn: Turn, entries: Mapping[str, Service | Doctor], first: Iterable[str | None]
) -> list[str]:
    """Those given first, then those with the message's rarest words. In the config's order."""
    if len(entries) <= MOST_LISTED:
        return list(entries)
    stems = {word[:_STEM] for word in words_of(turn.reading.text)}
    shared = {
        code: stems & {word[:_STEM] for word in words_of(" ".join([*e.name.values(), *e.aliases]))}
        for code, e in entries.items()
    }
    spread = Counter(stem for own in shared.values() for stem in own)
    near = sorted(entries, key=lambda code: -sum(1 / spread[stem] for stem in shared[code]))
    held = [code for code in dict.fromkeys(first) if code in entries][: MOST_LISTED // 2]
    chosen = set(list(dict.fromkeys([*held, *near]))[:MOST_LISTED])
    return [code for code in entries if code in chosen]


def _heading(title: str, shown: int, count: int) -> str:
    return f"{title}:" if shown == count else f"{title}, only some of them:"


def _service(turn: Turn, code: str) -> str:
    values, doctors = formats.service_values(turn, code), turn.clinic.services[code].doctors
    given = f"{values['minutes']} minutes"
    if 0 < len(doctors) <= _MOST_DOCTORS_OF_A_SERVICE:
        given += ", by " + ", ".join(formats.doctor_name(turn, doctor) for doctor in doctors)
    details = (values[key][:_LONGEST_DETAIL] for key in ("extra_costs", "preparation"))
    return _item(values["service"], values["price"], given, *details)


def _item(*details: str) -> str:
    return "- " + "; ".join(filter(None, details))


def _week(week: Week) -> str:
    days = zip(WEEKDAYS, week, strict=False)
    return ", ".join(f"{day} {' '.join(map(str, spans)) or 'closed'}" for day, spans in days)
