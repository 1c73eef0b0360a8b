"""How long the local reader takes, in CPU time: ordinary messages, and the longest hostile ones.

    python benchmarks/understanding.py

The ordinary ones are all that the patients of blind/development type, each read as a first message.
The reader's time is shown beside that of the encoder's layers alone.
"""

import datetime as dt
import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from blind import listed

from bot.core.meaning import Context
from bot.dialogue.encoder.shipped import shipped_encoder
from bot.dialogue.setup import load_setup

LONGEST = 4096
CLINICS = {"en": "demo", "ru": "ent-ru", "vi": "derma-vi"}
REPEATED = ("1", " ", "(", "1 ", "1.", "1, ", "+7 ", "10 11 ", "a b ")
DIALOGUES = Path(__file__).with_name("blind") / "development"
NOW = dt.datetime(2027, 1, 13, 10, tzinfo=dt.UTC)


def milliseconds(work: Callable[[str], object], text: str) -> float:
    start = time.thread_time()
    work(text)
    return 1000 * (time.thread_time() - start)


def measure(language: str) -> None:
    read = partial(load_setup(CLINICS[language]).understander.read, context=Context(NOW, language))
    dialogues = listed(DIALOGUES, language, "dialogues")
    texts = [turn["say"] for case in dialogues for turn in case["turns"] if "say" in turn]
    read(texts[0])
    usual = [milliseconds(read, text) for text in texts]
    plain = statistics.median(milliseconds(shipped_encoder().encode, text) for text in texts)
    hostile = (*((unit * LONGEST)[:LONGEST] for unit in REPEATED), ". ".join(texts)[:LONGEST])
    median = statistics.median(usual)
    print(
        f"{language}: {len(texts)} messages, median {median:.1f} ms ({median / plain:.2f} of a "
        f"sentence vector), 99th percentile {statistics.quantiles(usual, n=100)[-1]:.1f} ms; "
        f"{LONGEST} characters, at worst {max(milliseconds(read, t) for t in hostile):.0f} ms"
    )


if __name__ == "__main__":
    for code in CLINICS:
        measure(code)
