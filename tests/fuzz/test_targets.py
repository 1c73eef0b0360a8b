"""A short seeded run with no atheris, so that the targets keep working."""

import random

import pytest

from tests.fuzz.targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_random_input_breaks_no_promise(name, redis_url):
    rng = random.Random(1)
    with TARGETS[name](redis_url) as target:
        for _ in range(100):
            target(rng.randbytes(40))
