"""Plays every conversation in this folder. They are model-written.

Beside the keys of a conversation, each has `clinic`, and may have `config`: top-level keys that
replace the sample's.
"""

from pathlib import Path

import pytest

from bot.core.files import YamlFile
from bot.tools.evals.conversation import Conversation, play

WEDNESDAY = "2027-01-13T10:00"
CASES = [
    pytest.param(case, id=f"{path.stem}: {case['name']}")
    for path in sorted(Path(__file__).parent.glob("*.yaml"))
    for case in YamlFile.read(path).data["conversations"]
]


@pytest.mark.parametrize("case", CASES)
async def test_conversation(case, make_scratch):
    case = {"now": WEDNESDAY} | case
    bot = await make_scratch(case.pop("clinic", "demo"), **case.pop("config", {}))

    played = await play(bot, Conversation.model_validate(case))

    assert played.fault is None, f"{played.fault}\n{played.reports and played.reports[-1]['reply']}"
