"""What changed between two runs: the scores, and the cases themselves."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from bot.tools.evals.dataset import JUDGED
from bot.tools.evals.results import CaseResult, Run

_PAIRED_AT_MOST = 200  # Each new case is compared with each that is gone.


class Change(NamedTuple):
    number: int  # The case's, in the later run.
    name: str
    check: str
    before: float | None
    after: float | None
    reason: str


class Listed(NamedTuple):
    number: int  # In the later run; for a removed case, in the earlier one.
    name: str
    status: str
    was: str = ""  # A reworded case's earlier words.


class Comparison(NamedTuple):
    regressions: list[Change]
    improvements: list[Change]
    added: list[Listed]
    removed: list[Listed]
    reworded: list[Listed]


def compare(before: Run, after: Run) -> Comparison:
    """A reworded case is still compared with its earlier self."""
    pairs, found = _pairs(before.cases, after.cases), Comparison([], [], [], [], [])
    for number, case in enumerate(after.cases, 1):
        if not (earlier := pairs.get(case.key)):
            found.added.append(Listed(number, case.name, case.status))
            continue
        if earlier.key != case.key:
            found.reworded.append(Listed(number, case.name, case.status, earlier.name))
        elif (was := _question(earlier)) and _question(case) not in ("", was):
            found.reworded.append(Listed(number, case.name, case.status, was))
        if case.error and not earlier.error:
            found.regressions.append(Change(number, case.name, "", None, None, case.error))
        for change, worse in _changes(number, earlier, case):
            (found.regressions if worse else found.improvements).append(change)
    kept = {case.key for case in pairs.values()}
    gone = ((n, case) for n, case in enumerate(before.cases, 1) if case.key not in kept)
    found.removed.extend(Listed(n, case.name, case.status) for n, case in gone)
    return found


def _pairs(before: list[CaseResult], after: list[CaseResult]) -> dict[str, CaseResult]:
    """Each later case's earlier self: the one with its key, or else one gone with similar words."""
    old = {case.key: case for case in before}
    pairs = {case.key: old.pop(case.key) for case in after if case.key in old}
    new = [case for case in after if case.key not in pairs and not case.trials]
    gone = {case.name: case for case in old.values()}
    if max(len(new), len(gone)) <= _PAIRED_AT_MOST:
        for case in new:
            for name in get_close_matches(case.name, gone, n=1):
                pairs[case.key] = gone.pop(name)
    return pairs


def _question(case: CaseResult) -> str:
    return case.turns[0]["said"] if case.turns and not case.trials else ""


def _changes(number: int, earlier: CaseResult, case: CaseResult) -> Iterator[tuple[Change, bool]]:
    """A judge's score wavers, so it counts only when it crosses the pass mark."""
    for check, now in case.verdicts.items():
        was = earlier.verdicts.get(check)
        if not was or was.score is None or now.score is None or was.score == now.score:
            continue
        if was.status != now.status or check not in JUDGED:
            change = Change(number, case.name, check, was.score, now.score, now.reason)
            yield change, now.score < was.score
