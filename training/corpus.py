"""Reads the corpus. Lines that are labelled only by their intent teach no roles."""

from dataclasses import dataclass, replace
from pathlib import Path
from zlib import crc32

from bot.core.acts import Do, Role
from bot.dialogue.understanding.markup import Marked, read_examples

FOLDER = Path(__file__).parents[1] / "corpus"
Piece = tuple[str, Role | None]


@dataclass(frozen=True)
class Line:
    language: str
    context: str
    clauses: tuple[Marked, ...]
    intent: str = ""  # If set, the whole line is one clause whose act is not known.

    @property
    def text(self) -> str:
        return " ".join("".join(words for words, _ in pieces) for _, pieces in self.clauses)

    @property
    def acts(self) -> set[Do]:
        return set() if self.intent else {do for do, _ in self.clauses}

    @property
    def held_out(self) -> bool:
        return crc32(self.text.lower().encode()) % 25 == 0

    def saying(self, *clauses: Marked) -> "Line":
        return replace(self, clauses=clauses)


def read() -> list[Line]:
    lines = []
    for folder in sorted(path for path in FOLDER.iterdir() if path.is_dir()):
        for file in sorted(folder.glob("*.txt")):
            lines += [Line(folder.name, *example) for example in read_examples(file)]
        for file in sorted(folder.glob("by-intent/*.txt")):
            context = "confirm_book" if "agree" in file.stem else "start"
            texts = filter(None, file.read_text().splitlines())
            lines += [
                Line(folder.name, context, ((Do.NOISE, ((text, None),)),), file.stem)
                for text in texts
            ]
    return list(dict.fromkeys(lines))
