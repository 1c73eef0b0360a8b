"""What the wiki costs: a sample, a wiki at the size limit, and a sample with the default model.

Times are CPU, and memory is what each row adds to this process.
"""

import asyncio
import logging
import re
import shutil
import tempfile
import time
from collections.abc import Awaitable
from pathlib import Path

import psutil

from bot.core.clinic.knowledge import KnowledgeConfig
from bot.dialogue.retrieval.pages import MAX_PAGES, MAX_WIKI_BYTES
from bot.dialogue.retrieval.wiki import Wiki
from bot.logs import configure_logs

ROOT = Path(__file__).parent.parent
SAMPLE = ROOT / "knowledge/demo"
LANGUAGES = {code: ROOT / "bot/languages" / code for code in ("en", "ru", "vi")}


async def cpu_ms(work: Awaitable[object]) -> float:
    start = time.process_time()
    await work
    return (time.process_time() - start) * 1000


async def report(name: str, folder: Path, embeddings: str) -> None:
    process = psutil.Process()
    memory, start = process.memory_info().rss, time.process_time()
    wiki = Wiki(folder, KnowledgeConfig(), LANGUAGES, embeddings)
    opening = (time.process_time() - start) * 1000
    embedding = await cpu_ms(wiki.embed())
    searching = [
        await cpu_ms(wiki.search("Can I pay the doctor by card?", ["**"])) for _ in range(9)
    ]
    polling = await cpu_ms(wiki.refresh())
    (folder / "new.md").write_text("# Lockers\nThey are by the door.")
    editing = await cpu_ms(wiki.refresh())
    if wiki.failure or wiki.problems():
        raise SystemExit(wiki.failure or str(wiki.problems()[0]))
    times = (f"{ms:,.1f} ms" for ms in (opening, embedding, sorted(searching)[4], polling, editing))
    print(
        "|", name, "|", " | ".join(times), f"| {(process.memory_info().rss - memory) >> 20} MiB |"
    )


def fill(folder: Path) -> Path:
    """The sample's sections over and over, each under a heading of its own."""
    text = "\n".join(page.read_text() for page in sorted(SAMPLE.rglob("*.md"))) * 2
    size = MAX_WIKI_BYTES // MAX_PAGES - 200
    folder.mkdir()
    for n in range(MAX_PAGES - 1):
        page = text[n * 97 % (len(text) // 2) :][:size]
        (folder / f"{n}.md").write_text(re.sub(r"(?m)^(#+ .*)", rf"\1 {n}", page))
    return folder


async def main() -> None:
    configure_logs(logging.WARNING)
    print("| Wiki | Opening | Embedding | A search | A look for edits | An edit | Memory added |")
    with tempfile.TemporaryDirectory() as scratch:
        off, model = (shutil.copytree(SAMPLE, Path(scratch, name)) for name in ("off", "model"))
        await report("sample, off", off, "off")
        await report("sample, model", model, KnowledgeConfig().embeddings)
        await report("at the limit, off", fill(Path(scratch, "full")), "off")


if __name__ == "__main__":
    asyncio.run(main())
