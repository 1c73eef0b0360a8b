"""Warnings about what a clinic's files still have from the sample that they were made from."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from bot.core.clinic.config import Clinic, Mistake
from bot.core.errors import Problem
from bot.core.files import read_language_data
from bot.core.paths import SAMPLES
from bot.dialogue.retrieval.pages import Page
from bot.dialogue.setup import Reading

_MOST_NAMED = 3


def leftovers(reading: Reading, clinic: Clinic, pages: Mapping[str, Page]) -> Iterator[Problem]:
    if Path(reading.file.name).resolve().parent == (SAMPLES / "config").resolve():
        return
    if left := _pages(pages):
        cause = "a sample's pages are still here, and the bot would quote them as yours"
        text = f"{cause}: {_few(left)}."
        yield Problem(str(reading.wiki_folder), 0, f"{text} Rewrite or delete them.", warning=True)
    for file in sorted((SAMPLES / "config").glob("*.yaml")):
        sample = Clinic.model_validate(read_language_data(file))
        yield from (reading.file.problem(*one, warning=True) for one in _values(clinic, sample))


def _pages(pages: Mapping[str, Page]) -> list[str]:
    """A sample's page is known by its words, wherever it was moved and however it was saved."""
    files = (SAMPLES / "knowledge").rglob("*.md")
    samples = {" ".join(file.read_text("utf-8").split()) for file in files}
    return [path for path, page in pages.items() if " ".join((page.text or "").split()) in samples]


def _values(clinic: Clinic, sample: Clinic) -> Iterator[Mistake]:
    """One warning for all. A service is not among them, since a real clinic may have the same."""
    addresses = _texts(*(branch.address for branch in sample.branches.values()))
    names = _texts(*(doctor.name for doctor in sample.doctors.values()))
    places = [code for code, one in clinic.branches.items() if _texts(one.address) & addresses]
    doctors = [code for code, one in clinic.doctors.items() if _texts(one.name) & names]
    left = {
        "name": "the name" if _texts(clinic.name) & _texts(sample.name) else "",
        "phone": "the phone" if clinic.phone == sample.phone else "",
        "branches": f"the address of {_few(places)}" if places else "",
        "doctors": f"the doctors {_few(doctors)}" if doctors else "",
    }
    if found := {key: what for key, what in left.items() if what}:
        cause = "these are still a sample's, and patients would be told them"
        yield (next(iter(found)),), f"{cause}: {'; '.join(found.values())}. Write your own."


def _texts(*values: Mapping[str, str]) -> set[str]:
    return {text for value in values for text in value.values() if text}


def _few(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
