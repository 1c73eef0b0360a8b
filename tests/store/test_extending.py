"""The manual's example of a feature runs as it is written."""

import re
from pathlib import Path

from tests.engine.conftest import Patient

PAGE = Path(__file__).parents[2] / "docs/developers/extending.md"


async def test_the_example_feature_keeps_its_data_and_erases_it(app):
    example = {}
    exec(re.search(r"```python\n(.*?)```", PAGE.read_text(), re.DOTALL)[1], example)
    example["install"](app)
    patient, key = Patient(app), app.db.key(example["KEYS"][0].pattern)

    await patient.say("hello")
    assert await app.db.redis.hgetall(key) == {"a": "hello"}

    await patient.signal("erase")
    assert not await app.db.redis.exists(key)
