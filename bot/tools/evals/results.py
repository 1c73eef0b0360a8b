"""What a run found, as `eval --json` prints it."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Literal, Self

from pydantic import (
    AwareDatetime,
    BaseModel,
    Field,
    ValidationError,
    computed_field,
    model_validator,
)

from bot.core.domain import Json
from bot.core.errors import UserError

# `skipped`: the case lacks the criterion. `not_run`: there is no judge.
Status = Literal["passed", "failed", "error", "not_run", "skipped"]
_WORST_FIRST: tuple[Status, ...] = ("error", "failed", "passed", "not_run")


class Verdict(BaseModel):
    status: Status
    score: float | None = None
    reason: str = ""


class Trial(BaseModel):
    """One play of a simulated patient."""

    fault: str | None = None
    wrong_writes: list[str] = Field(default_factory=list)
    turns: int = 0
    model_calls: int = 0
    bookings: int = 0


class CaseResult(BaseModel):
    key: str  # The same in two runs of one case, wherever it stands in the file.
    name: str
    scores: dict[str, float | None]
    verdicts: dict[str, Verdict] = Field(default_factory=dict)  # Skipped checks are left out.
    error: str | None = None  # Why the case could not be played.
    references: list[str] = Field(default_factory=list)
    history: list[Json] = Field(default_factory=list)
    turns: list[Json] = Field(default_factory=list)  # As `chat --json` prints them, with `said`.
    trials: list[Trial] = Field(default_factory=list)
    seconds: float = 0

    @computed_field  # type: ignore[prop-decorator]
    @property
    def status(self) -> Status:
        seen = {"error"} if self.error else {verdict.status for verdict in self.verdicts.values()}
        return next((status for status in _WORST_FIRST if status in seen), "skipped")

    @property
    def reply(self) -> str:
        return (self.turns[-1]["reply"] or "") if self.turns else ""

    @property
    def faults(self) -> list[str]:
        bad = ((c, v) for c, v in self.verdicts.items() if v.status in ("failed", "error"))
        return [self.error] if self.error else [f"{check}: {v.reason}" for check, v in bad]


class Tally(BaseModel):
    """One check over all cases."""

    mean: float | None
    passed: int
    failed: int
    error: int
    not_run: int
    skipped: int
    threshold: float | None
    met: bool

    @property
    def applies(self) -> bool:
        return bool(self.passed or self.failed or self.error or self.not_run or not self.met)


class Reliability(BaseModel):
    patients: int
    k: int
    pass_1: float
    pass_k: float
    wrong_writes: int
    turns_per_booking: float | None
    model_calls_per_booking: float | None


class Run(BaseModel):
    v: Literal[1] = 1
    dataset: str
    clinic: str
    model: str
    judge: str
    at: AwareDatetime
    seconds: float
    passed: bool
    warnings: list[str] = Field(default_factory=list)
    checks: dict[str, Tally]
    patients: Reliability | None = None
    cases: list[CaseResult]

    @property
    def counts(self) -> Counter[str]:
        return Counter(case.status for case in self.cases)

    @property
    def checked_nothing(self) -> bool:
        return self.counts.keys() <= {"not_run", "skipped"}

    @model_validator(mode="after")
    def _passes_only_if_checked(self) -> Self:
        self.passed &= not self.checked_nothing
        return self


def tally(check: str, cases: Sequence[CaseResult], threshold: float | None) -> Tally:
    """An error never meets the bar, and a threshold is not met by a check that scored nothing."""
    counts = Counter(c.verdicts[check].status if check in c.verdicts else "skipped" for c in cases)
    scores = [score for case in cases if (score := case.scores[check]) is not None]
    mean = fmean(scores) if scores else None
    if threshold is None:
        met = not counts["failed"]
    else:
        met = mean is not None and mean + 1e-9 >= threshold
    return Tally(
        mean=mean,
        threshold=threshold,
        met=met and not counts["error"],
        **{status: counts[status] for status in (*_WORST_FIRST, "skipped")},
    )


def reliability(cases: Sequence[CaseResult]) -> Reliability | None:
    if not (patients := [case.trials for case in cases if case.trials]):
        return None
    trials = [trial for own in patients for trial in own]
    booked = [trial for trial in trials if trial.bookings and not trial.fault]
    return Reliability(
        patients=len(patients),
        k=len(patients[0]),
        pass_1=fmean(not trial.fault for trial in trials),
        pass_k=fmean(not any(trial.fault for trial in own) for own in patients),
        wrong_writes=sum(len(trial.wrong_writes) for trial in trials),
        turns_per_booking=fmean(trial.turns for trial in booked) if booked else None,
        model_calls_per_booking=fmean(trial.model_calls for trial in booked) if booked else None,
    )


def read_run(path: Path) -> Run:
    try:
        return Run.model_validate_json(path.read_bytes())
    except OSError as error:
        raise UserError(f"{path} cannot be read ({error.strerror}). Check the path.") from None
    except ValidationError:
        raise UserError(f"{path} is no saved run. Make one with `eval --save`.") from None
