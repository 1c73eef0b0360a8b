"""Reads a rota that is written in words, like "Mon-Fri 9-17, Sat 9-13", as the config has it.

It reads all of the text or none: half a rota would offer times at which the doctor is not there.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta

from bot.adapters.sheets.dates import Order
from bot.adapters.sheets.faults import Fault, RowError
from bot.core.clinic.values import WEEKDAYS
from bot.core.domain import Json
from bot.features.clinic_files.rota_tokens import Day, Token, tokens_of
from bot.features.manage.places import CLOSED

LONGEST = 3000
_WORKDAYS = tuple(range(5))


@dataclass(frozen=True)
class Context:
    today: date
    branches: Mapping[str, str] = field(default_factory=dict)  # Ids by name.
    order: Order | None = None


@dataclass
class Schedule:
    """What a doctor's texts come to. The branch "" is the doctor's own."""

    weeks: dict[str, dict[str, str]] = field(default_factory=dict)
    rota: list[Json] = field(default_factory=list)
    shifts: dict[str, dict[str, str]] = field(default_factory=dict)
    breaks: list[str] = field(default_factory=list)
    days_off: list[str] = field(default_factory=list)
    assumed: list[Fault] = field(default_factory=list)

    @property
    def has_hours(self) -> bool:
        return bool(self.weeks or self.rota or self.shifts)


@dataclass
class _Clause:
    """Some days with their hours."""

    days: list[int] = field(default_factory=list)
    hours: list[str] = field(default_factory=list)
    dates: list[date] = field(default_factory=list)
    marks: set[str] = field(default_factory=set)  # Keywords, such as `odd` and `weeks`.
    cycle: tuple[int, int] | None = None
    branch: str = ""
    starts: date | None = None
    ends: date | None = None

    @property
    def says_when(self) -> bool:
        return bool(self.days or self.dates or self.cycle or self.marks & {"odd", "even"})

    @property
    def is_whole(self) -> bool:
        return self.says_when and bool(self.hours or "off" in self.marks)


def names_days(heading: str) -> bool:
    """Whether a column is headed by weekdays or a date."""
    try:
        kinds = {token.kind for token in tokens_of(heading[:60], {}, "dmy")}
    except RowError:
        return False
    return bool(kinds - {"-", ","}) and kinds <= {"days", "date", "-", ","}


def hours_in(text: str) -> str:
    """One day's hours as the config has them. Empty if the text says anything else."""
    try:
        tokens = [token for token in tokens_of(text, {}, "dmy") if token.kind not in (",", ";")]
    except RowError:
        return ""
    kinds = {token.kind for token in tokens}
    if kinds == {"off"}:
        return CLOSED
    return ", ".join(token.value for token in tokens) if kinds == {"hours"} else ""


def read_rota(schedule: Schedule, text: str, context: Context, at: Sequence[str] = ()) -> None:
    """Adds the text to the schedule. `at` are the branches that it is about. Raises RowError."""
    if len(text) > LONGEST:
        raise RowError("long_cell", "rota", str(LONGEST))
    tokens = _with_ranges(list(tokens_of(text, context.branches, context.order)))
    try:
        clauses = _clauses(_without_absences(tokens, schedule, context.today), context.today)
    except ValueError:
        raise RowError("bad_date", text) from None
    for clause in clauses:
        if "off" in clause.marks and not clause.hours:
            schedule.days_off += map(str, clause.dates)
            continue
        if not clause.hours:
            raise RowError("rota_no_hours")
        if not clause.branch and len(at) > 1:
            raise RowError("rota_no_branch")
        clause.branch = clause.branch or (at[0] if at else "")
        if clause.marks & {"odd", "even"} and not clause.marks & {"weeks", "dates"}:
            clause.marks |= {mark for c in clauses for mark in c.marks & {"weeks", "dates"}}
        _add(schedule, clause, context.today)


def _with_ranges(tokens: list[Token]) -> list[Token]:
    """Joins "from Mon to Fri" into one token, and drops the words that only lead up to another."""
    out: list[Token] = []
    for token in tokens:
        kinds = [one.kind for one in out[-2:]]
        if token.kind == "days" and kinds in (["days", "-"], ["days", "until"]):
            first, last = out[-2].value[0], token.value[-1]
            out[-2:] = [Token("days", [(first + n) % 7 for n in range((last - first) % 7 + 1)])]
        elif token.kind != "date" and kinds[-1:] in (["from"], ["until"], ["-"]):
            out[-1] = token
        else:
            out.append(token)
    return out


def _without_absences(tokens: list[Token], schedule: Schedule, today: date) -> list[Token]:
    """Takes the breaks and the leave out, into the schedule."""
    rest, left = list[Token](), list(tokens)
    while left:
        token = left.pop(0)
        if token.kind == "break":
            if not left or left[0].kind != "hours":
                raise RowError("rota_no_hours")
            schedule.breaks.append(left.pop(0).value)
        elif token.kind == "leave":
            schedule.days_off += (_stretch(days, today) for days in _take_stretches(left))
        else:
            rest.append(token)
    return rest


def _take_stretches(tokens: list[Token]) -> list[list[Day]]:
    stretches: list[list[Day]] = []
    before = ""
    while tokens and tokens[0].kind in ("date", "from", "until", "-", ","):
        kind, day = tokens.pop(0)
        if kind == "date" and before in ("until", "-") and stretches:
            stretches[-1].append(day)
        elif kind == "date":
            ends = [token.kind in ("until", "-") for token in tokens[:1]]
            if before == "until" or (before == "from" and not any(ends)):
                raise RowError("rota_no_dates")
            stretches.append([day])
        before = kind
    if not stretches:
        raise RowError("rota_no_dates")
    return stretches


def _stretch(days: list[Day], today: date) -> str:
    last = days[-1].near(days[0].near(today) if days[0].year else today + timedelta(120))
    first = days[0].near(last)
    if not 0 <= (last - first).days <= 1000:
        raise ValueError
    return f"{first}..{last}"


def _clauses(tokens: list[Token], today: date) -> list[_Clause]:
    clauses, before, leading = [_Clause()], "", ""
    for n, (kind, value) in enumerate(tokens):
        clause = clauses[-1]
        leading = "" if kind == ";" else leading
        if _starts_anew(clause, tokens[n:], before):
            clauses.append(clause := _Clause(branch=leading))
        if kind == "days":
            clause.days += value
        elif kind == "hours":
            clause.hours.append(value)
        elif kind == "cycle":
            clause.cycle = value
        elif kind == "branch":  # One that stands first holds for the days after it too.
            clause.branch, leading = value, "" if clause.says_when or clause.hours else value
        elif kind == "date":
            _take_date(clause, value.near(today), before)
        elif kind.isalpha():
            clause.marks.add(kind)
        before = kind
    return [c for c in clauses if c.says_when or c.hours or c.starts or c.ends or c.marks - {"off"}]


def _starts_anew(clause: _Clause, ahead: list[Token], before: str) -> bool:
    kind = ahead[0].kind
    if kind == ";":
        return clause.is_whole or bool(clause.hours and ahead[1:] and ahead[1].kind != "hours")
    if not clause.is_whole:
        return False
    if kind == "hours":  # Either a second span of the day, or the start of "9-13 Sat".
        return before == "days" or "off" in clause.marks or (before == "," and _hours_lead(ahead))
    if kind == "branch":
        return bool(clause.branch) or (before == "," and len(ahead) > 1)
    if kind == "date":
        return before not in ("from", "until", "-")
    if kind in ("off", "alternate"):
        return len(ahead) > 1 and ahead[1].kind == "days"
    if kind == "days":  # In "9-13 Mon, Wed", no hours follow.
        return any(token.kind in ("hours", "off") for token in ahead) or not clause.days
    return kind in ("odd", "even", "cycle", "weeks", "dates") and before not in ("odd", "even")


def _hours_lead(ahead: list[Token]) -> bool:
    kinds = [token.kind for token in ahead if token.kind != ","]
    return kinds[1:2] == ["days"] and "hours" not in kinds[1:]


def _take_date(clause: _Clause, day: date, before: str) -> None:
    if before == "from":
        clause.starts = day
    elif before in ("until", "-"):
        clause.starts, clause.ends = clause.dates.pop() if clause.dates else clause.starts, day
    else:
        clause.dates.append(day)


def _add(schedule: Schedule, clause: _Clause, today: date) -> None:
    hours, marks, branch = ", ".join(clause.hours), clause.marks, clause.branch
    limits = {"starts": clause.starts, "ends": clause.ends, "branch": branch}
    rota: Json = {key: str(value) for key, value in limits.items() if value}
    only_on = {"only_on": ",".join(WEEKDAYS[day] for day in clause.days)} if clause.days else {}
    parities = sorted(marks & {"odd", "even"})
    if clause.cycle and (clause.starts or clause.cycle != (5, 2)):
        if not clause.starts:
            raise RowError("rota_no_start")
        days = [hours] * clause.cycle[0] + [CLOSED] * clause.cycle[1]
        schedule.rota.append(rota | only_on | {"days": days})
    elif parities and "weeks" not in marks:
        if "dates" not in marks:
            raise RowError("rota_parity")
        schedule.rota.append(rota | only_on | {f"{parity}_dates": hours for parity in parities})
    elif clause.dates:
        if "alternate" in marks or parities:
            raise RowError("rota_no_start")
        for day in clause.dates:
            _merge(schedule.shifts.setdefault(str(day), {}), {branch: hours})
    else:
        if not clause.days and not clause.cycle:
            schedule.assumed.append(Fault("rota_workdays"))
        week = {WEEKDAYS[day]: hours for day in clause.days or _WORKDAYS}
        if parities:
            schedule.rota += (rota | part for part in _by_number(week, clause, parities, today))
            number = today.isocalendar().week
            schedule.assumed.append(Fault("rota_week_numbers", str(number)))
        elif "alternate" in marks and not clause.starts:
            raise RowError("rota_no_start")
        elif "alternate" in marks or clause.starts or clause.ends:
            schedule.rota.append(rota | {"weeks": [week, {}] if "alternate" in marks else [week]})
        else:
            _merge(schedule.weeks.setdefault(branch, {}), week)


def _merge(hours: dict[str, str], more: Mapping[str, str]) -> None:
    for key, spans in more.items():
        hours[key] = ", ".join(dict.fromkeys(filter(None, [hours.get(key), spans])))


def _by_number(week: Json, clause: _Clause, parities: list[str], today: date) -> list[Json]:
    """Weeks by their ISO numbers. After a year of 53, two odd weeks follow each other."""
    first = clause.starts or date.fromisocalendar(today.isocalendar().year, 1, 1)
    years = range(first.isocalendar().year, today.year + 3)
    long_years = [year for year in years if date(year, 12, 28).isocalendar().week == 53]
    starts = [first, *(date.fromisocalendar(year + 1, 1, 1) for year in long_years)]
    starts = [start for start in starts if start <= (clause.ends or start)]
    parts = []
    for start, end in zip(
        starts, [*(s - timedelta(1) for s in starts[1:]), clause.ends], strict=False
    ):
        order = ("odd", "even") if start.isocalendar().week % 2 else ("even", "odd")
        weeks = [week if parity in parities else {} for parity in order]
        parts.append({"starts": str(start), "ends": end and str(end), "weeks": weeks})
    return parts
