"""What looks like the wrong patient in a row, once it is seen beside the diary and the rest."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from bot.adapters.sheets.faults import Fault
from bot.core.clinic.config import Clinic
from bot.core.domain import Booking, Draft
from bot.features.importing.rows import Visit
from bot.runtime.visits.checks import overlaps
from bot.runtime.visits.warnings import is_adult_for_children, name_key, same_patient


def with_warnings(clinic: Clinic, rows: Sequence[Visit], booked: Sequence[Booking]) -> list[Visit]:
    naming: defaultdict[str, list[Draft]] = defaultdict(list)
    for visit in (*booked, *(row.draft for row in rows)):
        for name in {visit.patient_name, visit.guardian_name} - {""}:
            naming[name_key(name)].append(visit)

    def warnings(draft: Draft) -> Iterator[Fault]:
        others = [visit for visit in naming[name_key(draft.patient_name)] if visit is not draft]
        if other := next(
            (v for v in others if overlaps(draft, v) and same_patient(draft, v)), None
        ):
            yield Fault("patient_busy", f"{other.datetime:%H:%M}")
        if is_adult_for_children(clinic, draft, others):
            yield Fault("adult")

    def warned(row: Visit) -> Visit:
        more = tuple(warnings(row.draft))
        # Two visits at once say more than two on one day.
        outdone = (
            ("second_row", "second_visit") if any(f.key == "patient_busy" for f in more) else ()
        )
        return row._replace(warnings=(*(f for f in row.warnings if f.key not in outdone), *more))

    return [warned(row) for row in rows]
