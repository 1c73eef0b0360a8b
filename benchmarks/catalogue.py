"""Whether everyday requests reach the right service, at clinics set up from a price list alone.

    python benchmarks/catalogue.py [--misses] [--only NAME] [FOLDER]

A folder has a price list, NAME.csv or NAME.xlsx, and NAME.yaml for each clinic:

    language: en
    requests:
      - {say: can you freeze a verruca, right: [D14, "Cryotherapy, one lesion"]}
      - {say: how much is a knee MRI, right: []}
      - {say: I need to see somebody, right: [G1], vague: true}

`right` has the code or the whole name of each row that would serve, and none if the clinic lacks
the thing. With `vague`, the whole menu is a fitting question too. Each request is a chat's first
message. All of price_lists/ is model-written and model-labelled, and the failures in
price_lists/development have been read.
"""

import argparse
import asyncio
import logging
from collections import Counter
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from blind import heard, read

from bot.core.clinic.config import Clinic
from bot.core.files import YamlFile
from bot.core.settings import Settings
from bot.dialogue.catalogue import Catalogue
from bot.dialogue.setup import Setup, load_setup
from bot.features.clinic_files.loading import Choices, plan_file
from bot.features.clinic_files.services import ANY_DOCTOR
from bot.features.manage.proposals import base_of
from bot.logs import configure_logs
from bot.storage.server import scratch_redis
from bot.tools.authoring.export import write_values
from bot.tools.authoring.init import STARTER, create
from bot.tools.scratch import MAIN_THREAD, Scene, open_scratch

NOW = datetime.fromisoformat("2027-01-13T10:00")
PLACES = {"en": ("GB", "GBP"), "ru": ("RU", "RUB"), "vi": ("VN", "VND")}
LONGEST_FITTING_LIST = 12
REFUSALS = {"no_such_service", "no_such_service_named"}
DOUBTS = {
    "service_not_found", "service_unknown", "ask_near_service", "ask_meant_service",
    "nearest_services", "no_answer", "no_price",
}  # fmt: skip
VERDICTS = RIGHT, ASKED, UNHELPED, REFUSED, WRONG = (
    "right at once", "a fitting question", "no help", "wrongly refused", "silently wrong",
)  # fmt: skip


def set_up(folder: Path, prices: Path, language: str) -> tuple[Setup, dict[str, set[str]]]:
    """A blank clinic that has loaded the list, and its services' ids by code and by name."""
    country, currency = PLACES[language]
    own = {"languages": [language, *(code for code in PLACES if code != language)]}
    own |= {"country": country, "currency": currency}
    create(folder, load_setup("demo"), YamlFile.read(STARTER / "blank.yaml").data | own)
    for page in (folder / "knowledge").rglob("*.md"):
        page.unlink()
    base = base_of(config := folder / "clinic.yaml", {})
    plan = plan_file(prices.read_bytes(), base, NOW.date(), Choices(doctor=ANY_DOCTOR))
    write_values(config, base, plan.values)
    ids: dict[str, set[str]] = {}
    for code, row in plan.services.items():
        for label in (row.code, row.name):
            ids.setdefault(label, set()).add(code)
    return load_setup(str(config)), ids


def named_in(reply: str, clinic: Clinic) -> set[str]:
    names = [(name, code) for code, one in clinic.services.items() for name in one.name.values()]
    found = set()
    for name, code in sorted(names, key=lambda pair: -len(pair[0])):
        if name in reply:
            found.add(code)
            reply = reply.replace(name, "")
    return found


def judge(report: dict[str, Any], catalogue: Catalogue, right: set[str], *, vague: bool) -> str:
    slots, replies = report["thread_state"]["slots"], set(report["replies"])
    choice = slots.get("service_choice") or {}
    shown = set(choice.get("codes", ())) or named_in(report["reply"] or "", catalogue.clinic)
    if taken := slots.get("service"):
        if replies & {"ask_age", "ask_age_other"} and right & {*catalogue.for_child([taken])}:
            return ASKED
        return RIGHT if taken in right else WRONG
    if replies & REFUSALS and not shown & right:
        return REFUSED if right else RIGHT
    asks = bool(choice or replies & DOUBTS or replies & {"ask_service", "may_be_booked"})
    if not right and replies & DOUBTS:
        return ASKED
    if shown & right and (vague or len(shown) <= LONGEST_FITTING_LIST):
        return ASKED if asks or len(shown) > 1 else RIGHT
    if vague and replies & {"ask_category", "ask_service", "price_categories"}:
        return ASKED
    return WRONG if shown and not asks and len(shown) < LONGEST_FITTING_LIST else UNHELPED


async def score(file: Path, url: str, *, misses: bool) -> Counter[str]:
    case, counts = read(file), Counter[str]()
    prices = next(p for p in map(file.with_suffix, (".csv", ".xlsx")) if p.exists())
    settings = Settings.model_construct(clinicbot_embeddings="off")
    with TemporaryDirectory() as folder:
        setup, ids = set_up(Path(folder) / "clinic", prices, case["language"])
        labels = {str(label) for request in case["requests"] for label in request["right"]}
        if unknown := labels - ids.keys():
            raise SystemExit(f"{prices} has no row, or none that loads, for {sorted(unknown)}")
        async with open_scratch(setup, settings, url) as bot:
            for request in case["requests"]:
                await bot.reset(Scene(now=NOW))
                await bot.send(MAIN_THREAD, "text", request["say"])
                report = await bot.report(MAIN_THREAD)
                right = {code for label in request["right"] for code in ids[str(label)]}
                verdict = judge(
                    report, setup.script.catalogue, right, vague=request.get("vague", False)
                )
                counts[verdict] += 1
                if misses and verdict not in (RIGHT, ASKED):
                    print(f"{verdict}: {heard(report)} -> {request['right']}")
                    print(f"      {(report['reply'] or '')[-200:]!r}")
    return counts


async def main(options: argparse.Namespace, url: str) -> None:
    files = sorted(options.folder.glob(f"{options.only}*.yaml"))
    rows = {file.stem: await score(file, url, misses=options.misses) for file in files}
    rows["all"] = sum(rows.values(), Counter())
    print(f"| Clinic | requests | served | {' | '.join(VERDICTS)} |")
    for name, counts in rows.items():
        served = (counts[RIGHT] + counts[ASKED]) / (counts.total() or 1)
        cells = " | ".join(str(counts[verdict]) for verdict in VERDICTS)
        print(f"| {name} | {counts.total()} | {served:.0%} | {cells} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    development = Path("benchmarks/price_lists/development")
    parser.add_argument("folder", nargs="?", type=Path, default=development)
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--only", default="", help="the clinics whose names start so")
    configure_logs(logging.ERROR)
    with scratch_redis() as redis_url:
        asyncio.run(main(parser.parse_args(), redis_url))
