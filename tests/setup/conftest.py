from datetime import date

import pytest

from bot.core.paths import config_path
from bot.features.clinic_files.loading import Choices, plan_file
from bot.features.manage.proposals import base_of
from tests.desk.conftest import desk_client  # noqa: F401
from tests.manage.conftest import anna, config, start  # noqa: F401

TODAY = date(2027, 1, 13)


@pytest.fixture(scope="session")
def plan():
    """What a file would do to the demo clinic, perhaps after an earlier plan."""
    demo = base_of(config_path("demo"), {})

    def make(content, after=None, **choices):
        base = base_of(config_path("demo"), after.values) if after else demo
        content = content.encode() if isinstance(content, str) else content
        return plan_file(content, base, TODAY, Choices(**choices))

    return make
