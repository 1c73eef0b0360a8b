"""How long understanding takes, in CPU time: ordinary messages, and the longest hostile ones.

    python benchmarks/understanding.py

Exits with 1 if the median is 2 ms or more, or if a 4,096-character message takes 50 ms or more.
"""

import datetime as dt
import statistics
import sys
import time
from dataclasses import replace
from pathlib import Path

from ruamel.yaml import YAML

from bot.core.clinic.config import Clinic
from bot.core.domain import Opening
from bot.core.files import YamlFile
from bot.core.meaning import Context
from bot.core.paths import config_path, language_folders
from bot.dialogue.understanding.local import Understander

MEDIAN_MS, LONGEST_MS, LONGEST = 2, 50, 4096
CLINICS = {"en": "demo", "ru": "ent-ru", "vi": "derma-vi"}
REPEATED = ("1", " ", "(", "()", "[", "1 ", "(1) ", "1.", "1:", "1-", "1, ", "+7 ", "10 11 ")
MESSAGES = Path(__file__).parents[1] / "tests" / "understanding" / "meanings"
NOW = dt.datetime(2027, 1, 13, 10, tzinfo=dt.UTC)


def contexts(language: str, doctor: str) -> list[Context]:
    offered = tuple(Opening(NOW + dt.timedelta(days=day), doctor, "main") for day in (1, 2, 3))
    booking = Context(NOW, language, in_flow=True, task="new_booking")
    return [
        Context(NOW, language),
        replace(booking, expects="name"),
        replace(booking, expects="age"),
        replace(booking, expects="opening", offered=offered),
        replace(booking, expects="yes_no", read_back=offered[0], options=("Yes", "Change")),
    ]


def examples(folder: Path) -> list[str]:
    files = sorted((folder / "examples").glob("*.txt"))
    return [line for file in files for line in file.read_text("utf-8").splitlines() if line]


def milliseconds(understander: Understander, text: str, context: Context) -> float:
    start = time.thread_time()
    understander.read(text, context)
    return 1000 * (time.thread_time() - start)


def measure(language: str) -> bool:
    path = config_path(CLINICS[language])
    clinic = YamlFile.read(path).parse(Clinic)
    folders = language_folders(path, clinic.languages)
    understander, steps = (
        Understander(clinic, folders),
        contexts(language, next(iter(clinic.doctors))),
    )
    for code, folder in folders.items():  # A language's classifier is loaded on first use.
        understander.read(examples(folder)[0], Context(NOW, code))
    groups = YAML(typ="safe").load(MESSAGES / f"{language}.yaml")
    texts = [text for group in groups for text in group["said"].split(" | ")]
    texts += examples(folders[language])[::5]
    usual = [
        milliseconds(understander, text, steps[n % len(steps)]) for n, text in enumerate(texts)
    ]
    hostile = {
        unit: max(
            min(milliseconds(understander, (unit * LONGEST)[:LONGEST], step) for _ in range(2))
            for step in steps
        )
        for unit in REPEATED
    }
    prose = max(milliseconds(understander, ". ".join(texts)[:LONGEST], step) for step in steps)
    median, worst = statistics.median(usual), max(hostile, key=hostile.__getitem__)
    print(
        f"{language}: {len(texts)} messages, median {median:.2f} ms, "
        f"99th percentile {statistics.quantiles(usual, n=100)[-1]:.1f} ms; "
        f"{LONGEST} characters of {worst!r} {hostile[worst]:.0f} ms, of prose {prose:.0f} ms"
    )
    return median < MEDIAN_MS and hostile[worst] < LONGEST_MS


if __name__ == "__main__":
    results = [measure(language) for language in CLINICS]
    sys.exit(not all(results))
