import io
import zipfile

import pytest

from bot.dialogue.retrieval.chunks import MAX_CHUNK_CHARS, chunks_of
from bot.dialogue.retrieval.documents import DocumentError, markdown_of
from bot.dialogue.retrieval.pages import read_pages
from bot.tools.authoring.init import create
from bot.tools.authoring.review import review
from tests.setup.files import docx

PARK, FREE = "Where can I park?", "In the yard, free of charge."
CARD, TAKEN = "Do you take cards?", "Yes, all but Amex."
FAQS = {
    "bold.docx": docx(f"*{PARK}", FREE, f"*{CARD}", TAKEN),
    "plain.docx": docx("*Questions", PARK, FREE, "", CARD, TAKEN),
    "table.docx": docx([["Question", "Answer"], [PARK, FREE], [CARD, TAKEN]]),
    "bare-table.docx": docx([[PARK, FREE], [CARD, TAKEN]]),
    "headings.html": f"<nav>Home</nav><h2>{PARK}</h2><p>{FREE}<h2>{CARD}</h2>{TAKEN}<footer>©",
    "bold.htm": f"<p><b>{PARK}</b><br>{FREE}</p><p><strong>{CARD}</strong> {TAKEN}</p>",
    "folded.html": f"<details><summary>{PARK}</summary>{FREE}</details>"
    f"<dl><dt>{CARD}</dt><dd>{TAKEN}</dd></dl>",
    "plain.txt": f"\ufeff{PARK}\r\n    {FREE}\r\n{CARD}\r\n{TAKEN}",
    "numbered.txt": f"1. {PARK}\n{FREE}\n\n2) {CARD}\n\n{TAKEN}\n",
    "labelled.txt": f"Q: {PARK}\nA: {FREE}\n\nQ: {CARD}\nA: {TAKEN}\n",
    "bold.md": f"# FAQ\n\n**{PARK}**\n{FREE}\n\n**{CARD}**\n\n{TAKEN}\n",
}


def passages(name, content):
    content = content.encode() if isinstance(content, str) else content
    return [(chunk.heading, chunk.text) for chunk in chunks_of(name, markdown_of(name, content))]


@pytest.mark.parametrize("name", FAQS)
def test_each_question_is_one_passage(name):
    assert passages(name, FAQS[name]) == [(PARK, FREE), (CARD, TAKEN)]


def test_questions_within_an_answer_stay_in_it():
    page = "## What will I be asked?\n\nThree things:\n\n- Age?\n- Weight?\n- Drugs?\n\nNo more."

    [(_, text)] = passages("page.md", page)
    assert text == "Three things:\n• Age?\n• Weight?\n• Drugs?\nNo more."


def test_a_web_page_is_read_in_the_encoding_that_it_names():
    page = '<meta charset="windows-1251"><h2>Где вход?</h2>Со двора.'.encode("cp1251")
    assert passages("faq.html", page) == [("Где вход?", "Со двора.")]


def test_each_part_of_a_long_table_has_its_header():
    rows = [[f"Test {n}", f"{n} days"] for n in range(150)]

    parts = [text for _, text in passages("t.docx", docx([["Test", "Ready in"], *rows]))]

    assert len(parts) > 2
    assert all(p.startswith("Test — Ready in\n") and len(p) <= MAX_CHUNK_CHARS for p in parts)
    assert [row for p in parts for row in p.split("\n")[1:]] == [" — ".join(row) for row in rows]


def test_a_file_that_cannot_be_read_says_why():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", " " * 4_000_000)
    for name, content, cause in (
        ("a.pdf", b"%PDF", "kind"),
        ("a.docx", b"not a zip", "damaged"),
        ("a.docx", packed.getvalue(), "large"),
        ("a.txt", "Где вход?".encode("cp1251"), "encoding"),
    ):
        with pytest.raises(DocumentError) as raised:
            markdown_of(name, content)
        assert raised.value.cause == cause


def test_check_names_ignored_files_and_the_samples_pages(tmp_path, make_setup):
    create(tmp_path, make_setup())
    (tmp_path / "knowledge/leaflet.pdf").write_bytes(b"%PDF")
    (tmp_path / "knowledge/faq.docx").write_bytes(FAQS["bold.docx"])

    values, samples, ignored = map(str, review(tmp_path / "clinic.yaml"))

    assert "the name; the phone; the address of main; the doctors lee" in values
    assert "sample's pages are still here" in samples
    assert "leaflet.pdf: warning: this kind of file is ignored" in ignored
    assert len(read_pages(tmp_path / "knowledge", {})["faq.docx"].chunks) == 2
