"""Pages as people write, save and edit them."""

import os
import unicodedata

import pytest
from structlog.testing import capture_logs

from bot.dialogue.retrieval import pages
from bot.dialogue.retrieval.chunks import MAX_CHUNK_CHARS, Chunk, chunks_of

PAGE = "# Gửi xe\n\n## Xe máy\n\nGửi xe máy\nmiễn phí.\n"
PARKING = "## Parking\nBehind the building."


@pytest.mark.parametrize(
    "saved",
    [
        PAGE.encode("utf-8-sig"),
        PAGE.replace("\n", "\r\n"),
        PAGE.replace("\n", "\r"),
        PAGE.replace(" ", "\u00a0"),
        PAGE.replace("# ", "#"),
        unicodedata.normalize("NFD", PAGE),
        "---\ntitle: x\n---\n" + PAGE,
        PAGE + "\n<!-- ask the manager -->\n",
        "Gửi xe\n===\nXe máy\n---\nGửi xe máy **miễn phí**.",
    ],
)
async def test_however_a_page_is_saved_it_reads_the_same(open_wiki, saved):
    (found,) = await open_wiki({"xe.MD": saved}).search("gửi xe máy", ["**"])

    assert (found.heading, found.text) == ("Xe máy", "Gửi xe máy miễn phí.")


def test_markup_becomes_the_text_of_a_message():
    page = (
        "Before.\n# Visit\n## Bring\n1. ID\n2. ~~Cash~~ A [form](https://example.org/f)\n\n"
        "| Test | Days |\n|-|-|\n| Blood | 2 |\n\n<script>alert(1)</script>\n\n"
        "#1 is our floor.\n## Empty\n"
    )
    text = "1. ID\n2. A form (https://example.org/f)\nTest — Days\nBlood — 2\n#1 is our floor."

    assert chunks_of("first-visit.md", page) == [
        Chunk("first-visit.md", "first visit", "first visit", "Before."),
        Chunk("first-visit.md", "Visit", "Bring", text),
    ]


def test_a_long_section_is_cut_between_sentences_and_loses_nothing():
    text = " ".join(f"Sentence number {n} is here." for n in range(200))

    parts = [chunk.text for chunk in chunks_of("a.md", f"# Long\n{text}")]

    assert " ".join(parts) == text
    assert all(len(part) <= MAX_CHUNK_CHARS and part.endswith(".") for part in parts)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Оплата картой".encode("cp1251"), "not UTF-8"),
        ("Pay by card".encode("utf-16-le"), "not UTF-8"),
        ("# Only a heading", "no text"),
        ("x" * (pages.MAX_PAGE_BYTES + 1), "over 100 kB"),
        ("<![bad[ x ]]>\n\n<div><![x y", None),
    ],
    ids=["cp1251", "utf-16", "empty", "large", "broken html"],
)
async def test_a_bad_page_is_named_and_the_rest_are_served(open_wiki, content, cause):
    wiki = open_wiki({"bad.md": content, "good.md": PARKING})

    assert (await wiki.search("parking", ["**"]))[0].answers
    if cause:
        (problem,) = wiki.problems()
        assert problem.file.endswith("bad.md") and cause in problem.text


@pytest.mark.parametrize(("limit", "value"), [("MAX_PAGES", 2), ("MAX_WIKI_BYTES", 70)])
async def test_a_wiki_past_its_limit_says_where_it_stops(open_wiki, monkeypatch, limit, value):
    monkeypatch.setattr(pages, limit, value)

    wiki = open_wiki({f"{name}.md": PARKING for name in "abcd"})

    assert wiki.paths() == ["a.md", "b.md"]
    (problem,) = wiki.problems()
    assert problem.file.endswith("c.md") and "the wiki is over" in problem.text


async def test_only_pages_are_read(open_wiki, tmp_path):
    os.mkfifo(tmp_path / "pipe.md")
    names = ["a.md", ".a.md", "~$a.md", "a.md~", ".git/b.md", "photo.png"]

    assert open_wiki(dict.fromkeys(names, PARKING)).paths() == ["a.md"]


async def test_edits_are_served_without_a_restart(open_wiki, keep_running, served, tmp_path):
    wiki = open_wiki({"a.md": PARKING})
    keep_running(wiki)

    (tmp_path / "a.md").write_text("## Parking\nAcross the street....")
    await served(wiki, "parking", "Across the street....")

    (tmp_path / "a.md").unlink()
    (tmp_path / "b.md").write_text("## Lockers\nBy the door.")
    await served(wiki, "lockers", "By the door.")
    await wiki.refresh()
    assert await wiki.search("parking", ["**"]) == []


async def test_a_missing_folder_warns_once_and_is_served_when_it_appears(open_wiki, tmp_path):
    wiki = open_wiki({"a.md": PARKING})
    with capture_logs() as logs:
        await wiki.use_folder(tmp_path / "later")
        await wiki.refresh()
    assert ["folder is missing" in line["detail"] for line in logs] == [True]
    assert wiki.paths() == []

    (tmp_path / "later").mkdir()
    (tmp_path / "later/b.md").write_text(PARKING)
    await wiki.refresh()
    assert (wiki.paths(), wiki.problems()) == (["b.md"], [])
