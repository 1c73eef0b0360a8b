import asyncio
from pathlib import Path

import pytest

from bot.core.clinic.knowledge import KnowledgeConfig
from bot.dialogue.retrieval.wiki import Wiki

ROOT = Path(__file__).parents[2]
OWN_LANGUAGE = {"ent-ru": "ru", "derma-vi": "vi"}


@pytest.fixture
async def open_wiki(tmp_path):
    """A sample's wiki by its name, or one in `tmp_path` made of `{path: Markdown or bytes}`."""
    opened = []

    def make(pages, embeddings="off"):
        folder, own = tmp_path, "en"
        if isinstance(pages, str):
            folder, own = ROOT / "knowledge" / pages, OWN_LANGUAGE.get(pages, "en")
        else:
            for path, text in pages.items():
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                (folder / path).write_bytes(text.encode() if isinstance(text, str) else text)
        languages = {code: ROOT / "bot/languages" / code for code in (own, "en", "ru", "vi")}
        opened.append(Wiki(folder, KnowledgeConfig(), languages, embeddings))
        return opened[-1]

    yield make
    for wiki in opened:
        await wiki.aclose()


@pytest.fixture
async def keep_running(monkeypatch, open_wiki):
    monkeypatch.setattr("bot.dialogue.retrieval.wiki.POLL_SECONDS", 0.02)
    tasks = []
    yield lambda wiki: tasks.append(asyncio.create_task(wiki.run()))
    for task in tasks:
        assert task.cancel(), task.exception()
        await asyncio.wait([task])


@pytest.fixture
def served():
    """Waits until the wiki's best passage for a question has this text."""

    async def wait(wiki, question, text):
        async with asyncio.timeout(60):
            while [p.text for p in await wiki.search(question, ["**"])][:1] != [text]:  # noqa: ASYNC110
                await asyncio.sleep(0.02)

    return wait
