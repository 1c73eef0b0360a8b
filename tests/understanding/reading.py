"""Reads a message as one of the sample clinics would, at a named point of a conversation."""

import datetime as dt
from dataclasses import replace
from functools import cache

from bot.core.acts import Reading
from bot.core.clinic.config import Clinic
from bot.core.domain import Opening
from bot.core.files import YamlFile
from bot.core.meaning import Context
from bot.core.paths import config_path, language_folders
from bot.dialogue.engine.context import ASKED_BY_KIND
from bot.dialogue.engine.gist import gist_of
from bot.dialogue.understanding.local import Understander
from bot.dialogue.understanding.markup import parse

CLINICS = {"en": "demo", "ru": "ent-ru", "vi": "derma-vi"}
DOCTORS = {"en": ("lee", "patel"), "ru": ("orlov", "belov"), "vi": ("lan", "minh")}
NOW = dt.datetime(2027, 1, 13, 10, tzinfo=dt.UTC)  # A Wednesday.


def clinic(language):
    return YamlFile.read(config_path(CLINICS[language])).parse(Clinic)


def folders(language):
    return language_folders(config_path(CLINICS[language]), clinic(language).languages)


@cache
def understander(language):
    return Understander(clinic(language), folders(language))


def context(language, at, **changes):
    """The offer is Thursday 10:00, Friday 09:00 and, with the second doctor, Friday 15:30."""
    first, second = DOCTORS[language]
    offered = (
        Opening(NOW.replace(day=14), first, "main"),
        Opening(NOW.replace(day=15, hour=9), first, "main"),
        Opening(NOW.replace(day=15, hour=15, minute=30), second, "main"),
    )
    read_back = {"expects": "yes_no", "read_back": offered[0], "asked": "confirm_book"}
    step = {
        "start": {"in_flow": False, "task": None},
        "read_back": read_back,
        "cancel_read_back": read_back | {"task": "cancel", "asked": "confirm_cancel"},
        "move_read_back": read_back | {"task": "reschedule", "asked": "confirm_move"},
        "offer": {"expects": "opening", "offered": offered, "asked": "offer"},
        "visit": {"expects": "visit", "offered": offered, "task": "cancel"},
        "guardian": {"expects": "name", "slot": "guardian_name"},
    }.get(at, {"expects": at})
    step = {
        "asked": ASKED_BY_KIND.get(step.get("expects"), "start" if at == "start" else "choice")
    } | step
    return replace(Context(NOW, language, in_flow=True, task="new_booking"), **step | changes)


def read(text: str, language: str = "en", at: str = "start", **changes: object) -> Reading:
    return understander(language).read(text, context(language, at, **changes))


def gist(reading, at="start"):
    return gist_of(reading, reading.acts, None if at == "start" else "new_booking")


def resolved(line, language="en", at="start", **changes):
    """The acts of a message in the corpus's notation. No reader is involved."""
    return understander(language).resolve(parse(line), context(language, at, **changes))
