"""Tells a clinic's edits from what it only copied, in a language folder of format version 1.

The reader has learnt all that those folders shipped with, so only the edits are converted.
`released.npy` has a checksum of each shipped line and phrase. `python -m training.released`
makes it, and it never changes.
"""

from functools import cache
from pathlib import Path
from zlib import crc32

import numpy as np

CHECKSUMS = Path(__file__).with_name("released.npy")
RELEASED = ("en", "ru", "vi")


def checksum(code: str, key: str, entry: str) -> int:
    return crc32(f"{code} {key} {' '.join(entry.split())}".encode())


@cache
def _checksums() -> frozenset[int]:
    return frozenset(np.load(CHECKSUMS).tolist())


def was_copied(code: str, key: str, entry: str) -> bool:
    """A language of the clinic's own began as a copy of English, and may have some left."""
    return checksum(code if code in RELEASED else "en", key, entry) in _checksums()
