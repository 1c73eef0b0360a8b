"""Makes the checksums of what the language folders of format version 1 shipped with."""

import io
import subprocess
import tarfile
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from bot.core.files import read_language_file
from bot.core.wording import words_in
from bot.dialogue.replies import replies_in
from bot.dialogue.understanding.release_notations import OldRedFlags, OldWords
from bot.dialogue.understanding.released import CHECKSUMS, checksum

RELEASE = "b290f9df4337d66df6b421d72e1eaf09d2b2e77a"


def entries(folder: Path) -> Iterator[tuple[str, str]]:
    words, flags = (
        read_language_file(folder / "words.yaml", OldWords),
        read_language_file(folder / "red_flags.yaml", OldRedFlags),
    )
    yield from ((entry.key, entry.written) for entry in (*words.entries(), *flags.entries()))
    yield from (("common", word) for word in words.common.split())
    yield from ((f"reply {key}", text) for key, text in replies_in(folder).items())
    yield from ((f"desk {key}", text) for key, text in words_in(folder).items())
    for file in folder.glob("examples/**/*.txt"):
        yield from ((file.stem, line) for line in file.read_text().splitlines())


if __name__ == "__main__":
    archive = subprocess.check_output(["git", "archive", RELEASE, "bot/languages"])
    sums = set()
    with TemporaryDirectory() as scratch, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(scratch, filter="data")
        for folder in Path(scratch, "bot/languages").iterdir():
            sums |= {checksum(folder.name, *entry) for entry in entries(folder)}
    np.save(CHECKSUMS, np.array(sorted(sums), np.uint32))
