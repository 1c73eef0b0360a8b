"""A plugin that keeps results from depending on the date, on chance or on the machine's speed."""

import sys
from datetime import UTC, datetime
from importlib import import_module

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from bot.core import clock
from tests.fakes.launcher import WEDNESDAY

PATIENCE_SECONDS = 60
# What the bot waits only a moment for. A test of one of these sets it short again.
_DEADLINES = {
    "bot.adapters.channels.telegram.startup": ["TIMEOUT_SECONDS"],
    "bot.adapters.channels.whatsapp.install": ["START_TIMEOUT_SECONDS"],
    "bot.adapters.sandbox": ["SECONDS", "_GIVE_UP_SECONDS"],
    "bot.desk.pages.inbox.panels": ["CRM_PATIENCE_SECONDS"],
    "bot.desk.pages.inbox.listing": ["CRM_PATIENCE_SECONDS"],
    "bot.desk.pages.today": ["CRM_PATIENCE_SECONDS"],
    "bot.features.calls.conversation": ["GIVE_UP_AFTER"],
    "bot.dialogue.retrieval.semantic": ["QUERY_SECONDS"],
}
_patch = pytest.MonkeyPatch()

settings.register_profile(
    "steady", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("steady")


def pytest_configure():
    # Hypothesis would draw on the constants of whichever modules earlier tests had imported.
    _patch.setattr(providers, "_get_local_constants", lambda: providers._local_constants)


def pytest_collection_finish():
    for name, constants in _DEADLINES.items():
        if name in sys.modules or ".telegram." not in name:  # That one takes seconds to import.
            for constant in constants:
                _patch.setattr(import_module(name), constant, PATIENCE_SECONDS)


def pytest_unconfigure():
    _patch.undo()


@pytest.fixture(autouse=True)
def _every_test_begins_on_wednesday():
    """`system_clock` ticks on from there."""
    shift = WEDNESDAY - datetime.now(UTC)

    class Shifted(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) + shift

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(clock, "datetime", Shifted)
        yield
