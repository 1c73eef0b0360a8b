"""Coverage-guided fuzzing. After `pip install atheris`, with any of libFuzzer's options:

    python -m tests.fuzz telegram -max_total_time=60      # or whatsapp, when

A failure is saved as crash-<hash>; give that file in place of the options to see it again.
"""

import sys

import atheris

with atheris.instrument_imports(include=["bot"], enable_loader_override=False):
    from tests.fuzz.targets import TARGETS

from bot.storage.server import scratch_redis

if __name__ == "__main__":
    with scratch_redis() as redis_url, TARGETS[sys.argv.pop(1)](redis_url) as target:
        atheris.Setup([sys.argv[0], "-len_control=0", "-max_len=120", *sys.argv[1:]], target)
        atheris.Fuzz()
