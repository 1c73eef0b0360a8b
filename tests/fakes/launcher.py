"""`clinicbot` on a clock that a test can move: give the offset's file, then the usual arguments."""

import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import bot.core.clock


def shifted_clock(offset_file):
    return lambda: datetime.now(UTC) + timedelta(seconds=float(offset_file.read_text()))


if __name__ == "__main__":
    bot.core.clock.system_clock = shifted_clock(Path(sys.argv.pop(1)))
    from bot.cli import main

    main()
