"""A run in the terminal: what failed, each check's tally, and what changed since another run."""

import re

from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.tools.evals.comparison import Change, Comparison, Listed
from bot.tools.evals.results import Reliability, Run

MOST_LISTED = 30


def show(console: Console, run: Run, comparison: Comparison | None) -> None:
    bad = [(number, case) for number, case in enumerate(run.cases, 1) if case.faults]
    for number, case in bad[:MOST_LISTED]:
        console.print(_line(f"✗ {number}. {case.name}"), style="bold red")
        for fault in case.faults:
            console.print(_line(f"{fault}", 4))
        if case.turns:
            console.print(_line(f"reply: {case.reply[:300] or '(none)'}", 4), style="dim")
    if len(bad) > MOST_LISTED:
        console.print(f"… and {len(bad) - MOST_LISTED} more. --html has them all.")
    console.print(_checks(run))
    if run.patients:
        console.print(_patients(run.patients))
    if comparison:
        _changes(console, "Regressions", comparison.regressions, "red")
        _changes(console, "Improvements", comparison.improvements, "green")
        _cases(console, "New cases", comparison.added)
        _cases(console, "Gone", comparison.removed)
        _cases(console, "Reworded", comparison.reworded)
    counts = ", ".join(f"{n} {status.replace('_', ' ')}" for status, n in run.counts.most_common())
    verdict, colour = ("Passed", "green") if run.passed else ("Failed", "red")
    verdict = "Nothing was checked" if run.checked_nothing else verdict
    console.print(Text(verdict, f"bold {colour}") + Text(f": {counts}, in {run.seconds:.1f} s."))


def notes(run: Run) -> list[str]:
    """What a reader of the scores alone would miss."""
    idle = [check for check, tally in run.checks.items() if tally.not_run]
    remedy = "no judge is configured. Set CLINICBOT_JUDGE_MODEL, or use --judge."
    lines = [f"{', '.join(idle)} did not run: {remedy}"] if idle else []
    if run.checked_nothing:
        lines.append("No check ran. Give a case something to expect, such as `contains`.")
    for check, tally in run.checks.items():
        if tally.error:
            first = next(f for case in run.cases for f in case.faults if f.startswith(check))
            lines.append(f"{first} (errors in this check: {tally.error}).")
    return [*lines, *run.warnings]


def _line(text: str, indent: int = 0) -> str:
    return " " * indent + re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", text)


def _checks(run: Run) -> Table:
    table = Table("Check", box=None, padding=(0, 1))
    for heading in ("Mean", "Passed", "Failed", "Errors", "Skipped", "Threshold"):
        table.add_column(heading, justify="right")
    for check, tally in run.checks.items():
        if tally.applies:
            mean = "did not run" if tally.not_run else "-"
            table.add_row(
                check,
                mean if tally.mean is None else f"{tally.mean:.3f}",
                *map(str, (tally.passed, tally.failed, tally.error, tally.skipped)),
                "all pass" if tally.threshold is None else f"{tally.threshold:g}",
                style="red" if not tally.met else "yellow" if tally.not_run else "",
            )
    return table


def _patients(found: Reliability) -> str:
    text = f"Simulated patients: {found.patients}. pass^1 {found.pass_1:.1%}"
    text += f", pass^{found.k} {found.pass_k:.1%}" if found.k > 1 else ""
    text += f". Wrong writes: {found.wrong_writes}."
    if found.turns_per_booking is not None:
        text += f" Per booking: {found.turns_per_booking:.1f} turns"
        text += f", {found.model_calls_per_booking:.1f} model calls."
    return text


def _changes(console: Console, title: str, changes: list[Change], colour: str) -> None:
    console.print(f"{title}: {len(changes)}", style=f"bold {colour}" if changes else "")
    for change in changes:
        scores = f"{change.check} {change.before:.2f} → {change.after:.2f}" if change.check else ""
        console.print(_line(f"{change.number}. {change.name}: {scores} {change.reason}", 4))


def _cases(console: Console, title: str, cases: list[Listed]) -> None:
    console.print(f"{title}: {len(cases)}")
    for case in cases[:MOST_LISTED]:
        was = f", was: {case.was}" if case.was else ""
        console.print(_line(f"{case.number}. {case.name} ({case.status}){was}", 4))
