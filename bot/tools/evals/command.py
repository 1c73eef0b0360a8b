"""What `clinicbot eval` does with its arguments."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import orjson
import uvloop
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from bot.adapters.sheets.reader import read_file
from bot.core.clinic.config import Clinic
from bot.core.errors import UserError, suggest
from bot.core.files import YamlFile
from bot.core.settings import read_settings
from bot.dialogue.setup import Setup, load_setup
from bot.logs import configure_logs
from bot.storage.server import scratch_redis
from bot.tools.evals import editing
from bot.tools.evals.comparison import Comparison, compare
from bot.tools.evals.dataset import CHECKS, Dataset, clinic_of, dataset_path, parse, review
from bot.tools.evals.importing import SUFFIXES, Imported, read_cases
from bot.tools.evals.reports import console as terminal
from bot.tools.evals.reports.junit import junit
from bot.tools.evals.results import Run, read_run
from bot.tools.evals.runner import Bench, cases_of, run_dataset

_out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
_err = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)


@dataclass(frozen=True)
class Options:
    file: str
    clinic: str
    checks: str
    thresholds: list[str]
    judge: str
    patients: int | None
    repeats: int | None
    seed: int | None
    only: str
    parallel: int
    as_json: bool
    save: Path | None
    junit: Path | None
    html: Path | None
    compare: Path | None
    encoding: str
    sheet: str
    write_html: Callable[[Run, Comparison | None, Clinic, str], bytes]  # With the desk's templates.


def import_cases(options: Options, table: Path) -> None:
    path = Path(options.file)
    if path.suffix not in (".yaml", ".yml"):
        raise UserError(f"{path} is not a YAML file. Name the dataset that gets the cases.")
    if not (path.exists() or options.clinic):
        raise UserError(f"{path} would be a new dataset, so it needs --clinic.")
    cases = _table(table, options).cases

    def add(document: Any) -> None:
        if not path.exists():
            own = Path(options.clinic)
            document["clinic"] = str(own.resolve()) if own.exists() else options.clinic
        editing.adding(cases)(document)

    content = read_file(path) if path.exists() else b""
    editing.write(path, editing.edited(str(path), content, add, None).content)
    _out.print(f"Cases added to {path}: {len(cases)}.")


def evaluate(options: Options) -> bool:
    """Whether the run meets its thresholds, with no regression. Raises UserError."""
    configure_logs(logging.ERROR)
    path = dataset_path(options.file)
    earlier = read_run(options.compare) if options.compare else None
    for output in (options.save, options.junit, options.html):
        if output and output.resolve() == path.resolve():
            raise UserError(f"{output} is the file that is being read. Choose another name.")
    setup: Setup | None = None
    if run := _saved_run(path):
        if options.html:
            setup = load_setup(options.clinic or "demo")  # Only for the report's time zone.
    else:
        dataset, setup = _load(path, options)
        run = _run(dataset, setup, options, path.stem)
    comparison = compare(earlier, run) if earlier else None
    _report(run, comparison, setup, options)
    return run.passed and not (comparison and comparison.regressions)


def _saved_run(path: Path) -> Run | None:
    try:
        return read_run(path) if path.suffix == ".json" else None
    except UserError:
        return None  # JSON is YAML too, so it may be a dataset.


def _table(path: Path, options: Options) -> Imported:
    found = read_cases(str(path), read_file(path), encoding=options.encoding, sheet=options.sheet)
    if found.unused:
        _err.print(f"{path}: warning: columns that are not used: {', '.join(found.unused)}.")
    return found


def _load(path: Path, options: Options) -> tuple[Dataset, Setup]:
    if path.suffix.lower() in SUFFIXES:
        if not options.clinic:
            raise UserError(f"{path} names no clinic. Use --clinic.")
        dataset = Dataset.model_validate({"cases": _table(path, options).cases})
        file = YamlFile(str(path), "")
    else:
        dataset = parse(file := YamlFile.read(path))
    setup = load_setup(options.clinic or clinic_of(dataset, path))
    for warning in review(file, dataset, setup.script):
        _err.print(str(warning), style="yellow")
    dataset = _with_options(dataset, options)
    if not (dataset.cases or dataset.patients.count):
        which = f' that has "{options.only}" in its name' if options.only else ""
        raise UserError(f"{path} has no case{which}. Add one under `cases:`.")
    return dataset, setup


def _with_options(dataset: Dataset, options: Options) -> Dataset:
    chosen = [_check(name) for name in options.checks.split(",") if name.strip()]
    given = dict(map(_threshold, options.thresholds))
    checks = chosen or dataset.checks
    if idle := [check for check in given if checks and check not in checks]:
        raise UserError(
            f"--threshold {idle[0]} is for a check that is not run. Add it to --checks."
        )
    crowd = {"count": options.patients, "repeats": options.repeats, "seed": options.seed}
    patients = dataset.patients.model_copy(update={k: v for k, v in crowd.items() if v is not None})
    changes = {"checks": tuple(checks), "thresholds": dataset.thresholds | given}
    dataset = dataset.model_copy(
        update=changes | {"patients": patients, "judge": options.judge or dataset.judge}
    )
    if not options.only:
        return dataset
    wanted = [c for c in cases_of(dataset) if options.only.casefold() in c.title.casefold()]
    none = patients.model_copy(update={"count": 0})
    return dataset.model_copy(update={"cases": tuple(wanted), "patients": none})


def _check(name: str) -> str:
    if (name := name.strip()) not in CHECKS:
        raise UserError(f'there is no check "{name}". {suggest(name, CHECKS)}')
    return name


def _threshold(text: str) -> tuple[str, float]:
    name, _, number = text.partition("=")
    try:
        value = float(number)
    except ValueError:
        value = -1
    if not 0 <= value <= 1:
        raise UserError(f'--threshold "{text}" is not valid. Write it like tool_calls=0.9.')
    return _check(name), value


def _run(dataset: Dataset, setup: Setup, options: Options, name: str) -> Run:
    settings, columns = read_settings(), (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=_err, transient=True, disable=not _err.is_terminal)
    with scratch_redis() as url, bar:
        task = bar.add_task("Cases", total=len(dataset.cases) + dataset.patients.count)
        running = run_dataset(
            dataset,
            Bench(setup, settings, url),
            name=name,
            parallel=options.parallel,
            on_case=lambda _: bar.advance(task),
        )
        return uvloop.run(running)


def _report(run: Run, comparison: Comparison | None, setup: Setup | None, options: Options) -> None:
    """The results are printed first, so that a file that cannot be written does not lose them."""
    if options.as_json:
        changes = {
            key: [change._asdict() for change in getattr(comparison, key)]
            for key in (Comparison._fields if comparison else ())
        }
        print(orjson.dumps(run.model_dump(mode="json") | changes).decode(), flush=True)
    else:
        terminal.show(_out, run, comparison)
    for note in terminal.notes(run):
        _err.print(note, style="yellow")
    if options.save:
        editing.write(options.save, run.model_dump_json().encode())
    if options.junit:
        editing.write(options.junit, junit(run))
    if options.html and setup:
        editing.write(options.html, options.write_html(run, comparison, setup.script.clinic, "en"))
