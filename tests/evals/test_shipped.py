import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from bot.core.files import YamlFile
from bot.core.paths import sample_names
from bot.core.settings import Settings
from bot.tools.authoring.schemas import schema_text
from bot.tools.evals.dataset import dataset_path, parse, plain, review
from bot.tools.evals.runner import Bench, run_dataset


@pytest.mark.slow
@pytest.mark.parametrize("clinic", sample_names())
async def test_a_sample_passes_its_dataset(make_setup, redis_url, clinic):
    setup, file = make_setup(clinic), YamlFile.read(dataset_path(clinic))
    dataset = parse(file)
    assert review(file, dataset, setup.script) == []
    assert len(dataset.cases) >= 40
    assert "model-written" in dataset.description

    run = await run_dataset(dataset, Bench(setup, Settings(), redis_url))

    assert {case.name: case.faults for case in run.cases if case.status != "passed"} == {}


async def test_the_manuals_example_passes(make_setup, redis_url):
    manual = (Path(__file__).parents[2] / "docs/clinic/evals.md").read_text()
    dataset = parse(YamlFile("evals.md", manual.split("```yaml\n")[1].partition("```")[0]))

    run = await run_dataset(dataset, Bench(make_setup(), Settings(), redis_url))

    assert [case.status for case in run.cases] == ["passed"] * 4


def test_the_editors_schema_takes_the_samples_and_refuses_a_typo():
    validator = Draft202012Validator(json.loads(schema_text("dataset")))
    for clinic in sample_names():
        data = plain(YamlFile.read(dataset_path(clinic)).data)
        assert [error.message for error in validator.iter_errors(data)] == []
    assert not validator.is_valid({"cases": [{"question": "Hello", "referneces": ["Hi"]}]})
