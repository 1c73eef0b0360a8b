"""Fits labels into WhatsApp's short titles, keeping them distinct and their times whole."""

import re
from collections.abc import Sequence

from bot.adapters.channels.parts import head, length

BUTTON_TITLE = 20
ROW_TITLE = 24
DETAIL = " · "  # What follows it in a label is secondary, such as the doctor.

_CLOCK = re.compile(r"\d{1,2}:\d{2}")


def shorten(text: str, limit: int) -> str:
    """A clock time is kept, at the cost of the words before it."""
    if length(text) <= limit:
        return text
    start, clock = head(text, limit - 1).rstrip(), _CLOCK.search(text)
    if not clock or clock.end() <= len(start):
        return f"{start}…"
    return f"{head(text[: clock.start()], limit - len(clock[0]) - 2).rstrip(' ,')}… {clock[0]}"


def button_titles(labels: Sequence[str], text: str) -> list[str] | None:
    """None if reply buttons would hide something that the message's text does not say."""
    titles = []
    for label in labels:
        main, _, detail = label.partition(DETAIL)
        said = all(part in text for part in detail.split(DETAIL)) and not _CLOCK.search(detail)
        titles.append(main if length(label) > BUTTON_TITLE and said else label)
    fits = all(length(title) <= BUTTON_TITLE for title in titles)
    return titles if fits and len(set(titles)) == len(titles) else None


def row_titles(labels: Sequence[str]) -> list[str]:
    """Numbered if they would otherwise look alike. A row's description has the whole label."""
    titles = [_title(label, ROW_TITLE) for label in labels]
    if len(set(titles)) == len(titles):
        return titles
    numbers = (f"{number}. " for number in range(1, len(labels) + 1))
    return [n + _title(label, ROW_TITLE - len(n)) for n, label in zip(numbers, labels, strict=True)]


def _title(label: str, limit: int) -> str:
    main, _, detail = label.partition(DETAIL)
    return shorten(label if length(label) <= limit or _CLOCK.search(detail) else main, limit)
