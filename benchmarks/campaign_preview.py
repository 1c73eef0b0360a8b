"""The time and memory that a preview takes at the limits: 100,000 rows in 20 MB.

    python benchmarks/campaign_preview.py

Each case runs in a fresh process. Time is CPU time: this process's, Redis's and the workbook
reader's. Memory is the peak above that of the loaded bot, plus all of the workbook reader's.
Beside it stands the least that any reader could do: `csv.reader` over the same table.
"""

import asyncio
import csv
import io
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
import xlsxwriter

HEADER = ["ФИО", "Телефон", "Дата", "Время", "Врач", "Заметка"]


def table(rows, note=104):
    yield HEADER
    for n in range(rows):
        phone, day = f"8 (900) {n:07}", f"{n % 28 + 1:02}.02.2027"
        yield [f"Иванова Анна {n}", phone, day, "9:30", "Орлов М.А.", f"{n:x<{note}}"]


def write(folder):
    def as_csv(name, rows):
        with (folder / name).open("w", newline="", encoding="utf-8") as file:
            csv.writer(file, delimiter=";").writerows(rows)

    as_csv("full.csv", table(100_000, 125))
    as_csv("wide.csv", ([row[1], *[f"c{n}" if row is HEADER else "ab" for n in range(60)]]
                        for row in table(100_000)))  # fmt: skip
    as_csv("one-row-over.csv", table(100_001))
    as_csv("over-20-mb.csv", table(100_000, 160))
    with xlsxwriter.Workbook(folder / "full.xlsx") as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(table(100_000, 125)):
            sheet.write_row(number, 0, row)


def cpu(redis):
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    server = float(redis["used_cpu_user"]) + float(redis["used_cpu_sys"])
    return time.process_time() + children.ru_utime + children.ru_stime + server


def peak_mib(who):
    return resource.getrusage(who).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


async def measure(file, url):
    from bot.adapters.sheets.options import Options
    from bot.adapters.sheets.reader import read_file
    from bot.core.errors import UserError
    from bot.core.settings import Settings
    from bot.daemon import open_app
    from bot.dialogue.setup import load_setup
    from bot.features.outreach.preview import preview_campaign

    settings = Settings(redis_url=url, clinicbot_embeddings="off", clinicbot_model=None)
    async with open_app(load_setup("ent-ru"), settings) as app:
        loaded = psutil.Process().memory_info().rss / 2**20
        began, wall = cpu(await app.db.redis.info("cpu")), time.perf_counter()
        try:
            preview = await preview_campaign(app, read_file(file), "yearly_check", Options())
            result = f"{len(preview.accepted):,} accepted"
        except UserError:
            result = "refused"
        seconds, wall = cpu(await app.db.redis.info("cpu")) - began, time.perf_counter() - wall
    # On Linux a child's peak starts from its parent's size, so this overstates it.
    memory = peak_mib(resource.RUSAGE_SELF) - loaded + peak_mib(resource.RUSAGE_CHILDREN)
    began, ratio = time.process_time(), ""
    if file.suffix == ".csv" and result != "refused":
        list(csv.reader(io.StringIO(file.read_text("utf-8")), delimiter=";"))
        ratio = f"{seconds / (time.process_time() - began):.1f} x csv.reader"
    print(
        f"{file.name:17} {file.stat().st_size / 2**20:4.1f} MiB  {result:16}"
        f" {seconds:5.2f} s CPU  {wall:5.2f} s wall  +{memory:3.0f} MiB  {ratio}",
        flush=True,
    )


def main():
    from bot.storage.server import scratch_redis

    with tempfile.TemporaryDirectory() as folder, scratch_redis() as url:
        subprocess.run([sys.executable, __file__, folder], check=True)
        for file in sorted(Path(folder).iterdir()):
            subprocess.run([sys.executable, __file__, str(file), url], check=True)


if __name__ == "__main__":
    match sys.argv[1:]:
        case [folder]:
            write(Path(folder))
        case [file, url]:
            asyncio.run(measure(Path(file), url))
        case _:
            main()
