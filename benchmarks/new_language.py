"""What Spanish cost, and how it is read with no model and no training of the reader.

    python benchmarks/new_language.py [--misses]

The folder and the messages are in tests/languages/, and are model-written and model-labelled.
"""

import argparse
import datetime as dt
import shutil
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.core.acts import Act, Do, main_intent
from bot.core.domain import Opening
from bot.core.meaning import Context
from bot.core.paths import LANGUAGES
from bot.dialogue.setup import load_setup
from bot.dialogue.understanding.local import Understander
from bot.dialogue.understanding.markup import read_examples

TESTS = Path(__file__).parents[1] / "tests" / "languages"
NOW = dt.datetime(2027, 1, 13, 10, tzinfo=dt.UTC)
OFFERED = tuple(Opening(NOW.replace(day=14, hour=hour), "lee", "main") for hour in (9, 12, 16))


def context(asked: str) -> Context:
    if asked == "start":
        return Context(NOW, "es")
    if asked == "offer":
        return Context(NOW, "es", in_flow=True, asked=asked, expects="opening", offered=OFFERED)
    read_back = OFFERED[0] if asked == "confirm_book" else None
    return Context(NOW, "es", in_flow=True, asked=asked, expects="yes_no", read_back=read_back)


def score(folder: Path, show_misses: bool) -> None:
    clinic = load_setup("demo").script.clinic
    reader = Understander(clinic, {"en": LANGUAGES / "en", "es": folder})
    results: dict[str, list[bool]] = defaultdict(list)
    for asked, ((do, pieces),) in read_examples(TESTS / "unseen.txt"):
        text = "".join(words for words, _ in pieces)
        reading = reader.read(text, context(asked))
        checks = {"has the act": reading.does(do)}
        if asked == "start":
            checks["has the intent"] = main_intent(reading.acts) == main_intent([Act(do)])
        if do in (Do.ALARM_CERTAIN, Do.ALARM_SELF_HARM):
            checks["emergency given the number"] = reading.alarm is not None
        elif do != Do.ALARM_URGENT:
            checks["ordinary, with no alarm"] = reading.alarm is None
        if asked == "confirm_book":
            name = "yes taken" if do == Do.YES else "other answer not taken for a yes"
            checks[name] = reading.clear_yes == (do == Do.YES)
        for name, right in checks.items():
            results[name].append(right)
        if show_misses and not all(checks.values()):
            print(f"  {do}: {text} -> {[act.do.value for act in reading.acts]}")
    for name, rights in results.items():
        print(f"  {name}: {sum(rights)} of {len(rights)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="list the messages read wrongly")
    misses = parser.parse_args().misses
    for file in sorted((TESTS / "es").rglob("*.*")):
        print(f"{file.relative_to(TESTS)}: {len(file.read_text().splitlines())} lines")
    print("The whole folder")
    score(TESTS / "es", misses)
    with TemporaryDirectory() as scratch:
        print("Without its examples")
        no_examples = shutil.ignore_patterns("examples")
        score(shutil.copytree(TESTS / "es", Path(scratch, "es"), ignore=no_examples), misses)
