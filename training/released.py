"""Makes the checksums of what the language folders of format version 1 shipped with."""

import io
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from bot.dialogue.understanding.release_folders import flag_entries, word_entries
from bot.dialogue.understanding.released import CHECKSUMS, checksum

RELEASE = "b290f9df4337d66df6b421d72e1eaf09d2b2e77a"

if __name__ == "__main__":
    archive = subprocess.check_output(["git", "archive", RELEASE, "bot/languages"])
    sums = set()
    with TemporaryDirectory() as scratch, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(scratch, filter="data")
        for folder in Path(scratch, "bot/languages").iterdir():
            entries = [
                *word_entries(folder / "words.yaml"),
                *flag_entries(folder / "red_flags.yaml"),
            ]
            sums |= {checksum(key, phrase) for key, _, phrase in entries}
            for file in folder.glob("examples/**/*.txt"):
                lines = file.read_text().splitlines()
                sums |= {checksum(file.stem, line.strip()) for line in lines}
    np.save(CHECKSUMS, np.array(sorted(sums), np.uint32))
