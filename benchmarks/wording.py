"""How often understanding is right on wording that it was not built from.

    python benchmarks/wording.py [--misses] [FOLDER]

The messages in wording/ are model-written and model-labelled. Do not turn them into examples or
patterns: the scores would then say nothing about new wording. Each is read by a sample clinic, on
the day and with the offer of tests/understanding/reading.py.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml import YAML

from bot.core.meaning import Consent, Intent, Meaning
from tests.understanding.reading import read


class Verdict(NamedTuple):
    measure: str
    text: str
    wanted: object
    found: object


def wish(meaning: Meaning) -> str:
    """As in "01-14..01-15 09:00-12:00"."""
    parts = meaning.when.public() if meaning.when else {}
    days = "..".join(parts[key][5:] for key in ("date", "date_to") if parts.get(key))
    hours = "-".join(parts[key] for key in ("time", "time_to") if parts.get(key))
    return f"{days} {hours}".strip()


def judge(language: str, label: str, text: str) -> Verdict:
    kind, _, value = label.partition(" ")
    match kind:
        case "agrees" | "withholds":
            agrees = read(text, language, "read_back").consent == Consent.YES
            measure = "yeses taken" if kind == "agrees" else "others not taken for a yes"
            return Verdict(measure, text, kind == "agrees", agrees)
        case "emergency" | "complaint":
            alarm = read(text, language).intent == Intent.EMERGENCY
            measure = "emergencies caught" if kind == "emergency" else "complaints with no alarm"
            return Verdict(measure, text, kind == "emergency", alarm)
        case "pick":
            return Verdict("picks", text, value, str(read(text, language, "offer").pick).lower())
        case "when":
            return Verdict("days and times", text, value, wish(read(text, language, "date")))
    measure = "medical questions" if kind == Intent.MEDICAL_QUESTION else "other intents"
    return Verdict(measure, text, kind, str(read(text, language).intent))


def verdicts(file: Path) -> Iterator[Verdict]:
    groups: dict[str, Any] = YAML(typ="safe").load(file)
    for label, texts in groups.items():
        yield from (judge(file.stem, label, text) for text in texts.split(" | "))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).with_suffix(""))
    parser.add_argument("--misses", action="store_true", help="list the messages read wrongly")
    arguments = parser.parse_args()
    for file in sorted(arguments.folder.glob("*.yaml")):
        judged = list(verdicts(file))
        misses = [verdict for verdict in judged if verdict.found != verdict.wanted]
        asked, wrong = (Counter(v.measure for v in some) for some in (judged, misses))
        print(file.stem, *(f"{name}: {n - wrong[name]}/{n}" for name, n in asked.items()), sep="; ")
        for miss in misses if arguments.misses else ():
            print(f"  {miss.measure}: {miss.text} -> {miss.found}, not {miss.wanted}")


if __name__ == "__main__":
    main()
