"""`clinicbot` as a process whose date is not today's. `COMMAND` takes the usual arguments.

Its clock starts at `WEDNESDAY`, or follows the offset in the file that TEST_CLOCK_OFFSET names.
"""

import os
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import bot.core.clock

WEDNESDAY = datetime(2027, 1, 13, 10, tzinfo=UTC)
COMMAND = (sys.executable, "-P", __file__)


def shifted_clock(offset_file):
    return lambda: datetime.now(UTC) + timedelta(seconds=float(offset_file.read_text()))


if __name__ == "__main__":
    if offset := os.environ.get("TEST_CLOCK_OFFSET"):
        bot.core.clock.system_clock = shifted_clock(Path(offset))
    else:
        shift = WEDNESDAY - datetime.now(UTC)
        bot.core.clock.system_clock = lambda: datetime.now(UTC) + shift
    from bot.cli import main

    main()
