"""Datasets written in a test, and run against a sample clinic."""

from dataclasses import replace
from textwrap import dedent

import pytest

from bot.core.files import YamlFile
from bot.core.flows.schema import Flow
from bot.core.settings import Settings
from bot.tools.evals.dataset import Dataset
from bot.tools.evals.runner import Bench, run_dataset
from tests.fakes.model import FakeModel
from tests.setups import with_same_reader

WEDNESDAY = "2027-01-13T10:00"


@pytest.fixture
def evaluate(make_setup, redis_url):
    """`await evaluate(case, …, checks=[…])`. Other keywords are the dataset's keys."""

    async def run(*cases, setup=None, env=None, parallel=1, **keys):
        dataset = Dataset.model_validate({"now": WEDNESDAY, "cases": cases} | keys)
        settings = Settings(**{name.lower(): value for name, value in (env or {}).items()})
        bench = Bench(setup or make_setup(), settings, redis_url)
        return await run_dataset(dataset, bench, name="own", parallel=parallel)

    return run


@pytest.fixture
def with_flow(make_setup):
    """The demo clinic, where this flow is what a request to book starts."""

    def make(text):
        setup = make_setup()
        flow = YamlFile("own.yaml", "name: own\nintent: new_booking\n" + dedent(text)).parse(Flow)
        return with_same_reader(setup, script=replace(setup.script, flows={"own": flow}))

    return make


@pytest.fixture
async def model():
    async with FakeModel() as fake:
        yield fake


@pytest.fixture
def judge_env(model):
    return {"CLINICBOT_JUDGE_MODEL": "referee", "CLINICBOT_JUDGE_URL": model.url}
