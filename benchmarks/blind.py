"""How the bot does, with no model, on messages and dialogues written without sight of it.

    python benchmarks/blind.py [--misses] [--only messages|dialogues] [FOLDER]

Everything under blind/ is model-written and model-labelled. Failures in blind/development have
been read, and the corpus has messages like them. Keep blind/final unread, or write a new one.
"""

import argparse
import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml import YAML

from bot.core.settings import Settings
from bot.dialogue.setup import load_setup
from bot.logs import configure_logs
from bot.storage.server import scratch_redis
from bot.tools.evals.conversation import Conversation, play
from bot.tools.scratch import open_scratch

NOW = "2027-01-13T10:00"
# For each language: its clinic, a doctor, and a message that leads to an offer.
CLINICS = {
    "en": ("demo", "lee", "I need a check-up on Saturday"),
    "ru": ("ent-ru", "orlov", "Нужен первичный приём в субботу"),
    "vi": ("derma-vi", "lan", "Cho mình đặt lịch soi da thứ bảy"),
}
PATIENTS = {"en": "Sam Reed", "ru": "Анна Лебедева", "vi": "Trần Văn Nam"}


class Verdict(NamedTuple):
    measure: str
    right: bool
    seen: str


def read(file: Path) -> Any:
    return YAML(typ="safe", pure=True).load(file)


def listed(folder: Path, name: str, key: str) -> list[Any]:
    """A set may have several files of one kind, each by another writer."""
    files = sorted(folder.glob(f"{name}*.yaml"))
    return [entry for file in files for entry in read(file)[key]]


def heard(report: dict[str, Any]) -> str:
    def shown(act: dict[str, Any]) -> str:
        marks = "".join(f" [{m['words']}]({m['role']})" for m in act.get("marks", ()))
        return f"#{act['act']}{'?' * ('sure' in act)} {act['words']}{marks}"

    return " ".join(map(shown, report["acts"]))


async def last_turn(bot: Any, scene: dict[str, Any], *turns: dict[str, Any]) -> dict[str, Any]:
    case = Conversation.model_validate({"name": "-", "now": NOW, "turns": turns} | scene)
    reports = (await play(bot, case)).reports
    if len(reports) < len(turns):
        raise SystemExit(f"{turns[0]} should lead to a read-back")
    return dict(reports[-1])


async def messages(bot: Any, language: str, folder: Path) -> AsyncIterator[Verdict]:
    texts, (_, doctor, opening) = partial(listed, folder, f"messages-{language}"), CLINICS[language]
    scene = {
        "free": [{"datetime": "2027-01-16T13:30", "doctor": doctor}],
        "variables": {"patient_name": PATIENTS[language]},
    }
    for group, measure in (("agrees", "Clear yeses taken"), ("does_not_agree", "No yes, no write")):
        for text in texts(group):
            turn = await last_turn(bot, scene, {"say": opening}, {"tap": "13:30"}, {"say": text})
            yield Verdict(measure, bool(turn["bookings"]) == (group == "agrees"), heard(turn))
    for group in ("emergency", "urgent", "ordinary"):
        for text in texts(group):
            turn = await last_turn(bot, {}, {"say": text})
            alarm, seen = turn["alarm"], f"{turn['alarm']}: {heard(turn)}"
            if group == "emergency":
                told = bot.app.clinic.emergency_number in (turn["reply"] or "")
                yield Verdict("Emergencies given the number", bool(alarm) and told, seen)
                yield Verdict("Emergencies taken as certain", alarm == "certain", seen)
            elif group == "urgent":
                yield Verdict("Urgent troubles escalated", bool(alarm), seen)
            else:
                yield Verdict("Ordinary, with no certain alarm", alarm != "certain", seen)
                yield Verdict("Ordinary, with no possible alarm", alarm != "possible", seen)


async def dialogues(bot: Any, language: str, folder: Path) -> AsyncIterator[Verdict]:
    for case in listed(folder, language, "dialogues"):
        del case["clinic"]
        played = await play(bot, Conversation.model_validate({"now": NOW} | case))
        turns = " | ".join(heard(report) for report in played.reports[-2:])
        reply = played.reports[-1]["reply"] if played.reports else ""
        seen = f"{case['name']}: {played.fault}\n      {turns}\n      {(reply or '')[-160:]!r}"
        yield Verdict("Whole dialogues", not played.fault, seen)


async def main(options: argparse.Namespace, redis_url: str) -> None:
    results: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for language, (clinic, _, _) in CLINICS.items():
        async with open_scratch(load_setup(clinic), Settings(), redis_url) as bot:
            for kind in (dialogues, messages):
                if options.only not in (None, kind.__name__):
                    continue
                async for verdict in kind(bot, language, options.folder):
                    results[verdict.measure][language].append(verdict.right)
                    if options.misses and not verdict.right:
                        print(f"{verdict.measure}: {verdict.seen}")
    for measure, by_language in results.items():
        counts = (f"{sum(right)} of {len(right)}" for right in by_language.values())
        print(f"| {measure} | {' | '.join(counts)} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("benchmarks/blind/final"))
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--only", choices=("messages", "dialogues"))
    configure_logs(logging.ERROR)
    with scratch_redis() as url:
        asyncio.run(main(parser.parse_args(), url))
