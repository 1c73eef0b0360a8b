import json
import re
import shutil
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from pydantic_core import to_jsonable_python

from bot.core.clinic.config import Clinic
from bot.core.errors import UserError
from bot.core.files import YamlFile
from bot.core.paths import sample_names
from bot.dialogue.setup import load_setup
from bot.tools.authoring.init import create
from bot.tools.authoring.review import review
from bot.tools.authoring.schemas import MODELS, schema_text

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("name", sample_names())
def test_a_new_clinic_is_its_sample_but_asks_who_the_patient_is(tmp_path, make_setup, name):
    sample, folder = make_setup(name), tmp_path / "New Clinic"

    create(folder, sample)

    new = load_setup(str(folder))
    old, config = dict(sample.script.clinic), dict(new.script.clinic)
    assert {key for key in Clinic.model_fields if old[key] != config[key]} == {
        "id",
        "flows",
        "knowledge",
        "booking",
    }
    assert config["id"] == "new-clinic"
    assert config["booking"].require == ("full_name", "birth_date", "phone")
    assert new.script.flows.keys() == sample.script.flows.keys()
    assert len([*new.wiki_folder.rglob("*.md")]) == len([*sample.wiki_folder.rglob("*.md")])
    assert "TELEGRAM_TOKEN=" in (folder / ".env.example").read_text()


def test_what_is_commented_out_works_and_nothing_is_overwritten(tmp_path, make_setup):
    create(tmp_path, make_setup())
    config = tmp_path / "clinic.yaml"
    edited = re.sub(r"(?m)^# (?=\w+:( [\[{].*)?$|  )", "", config.read_text())
    config.write_text(edited)

    with pytest.raises(UserError, match="exists already"):
        create(tmp_path, make_setup())

    clinic = load_setup(str(tmp_path)).script.clinic
    assert clinic.holidays and clinic.replies and clinic.web_chat.enabled and clinic.desk.staff_chat


@pytest.mark.parametrize("name", MODELS)
def test_the_editors_schemas_are_current(name):
    shipped = (ROOT / "schemas" / f"{name}.schema.json").read_text()

    assert shipped == schema_text(name), "Run: python -m bot.tools.authoring.schemas"


@pytest.mark.parametrize(("name", "folder"), [("clinic", "config"), ("flow", "flows")])
def test_the_schemas_take_the_samples_and_refuse_a_typo(name, folder):
    validator = Draft202012Validator(json.loads(schema_text(name)))
    for path in (ROOT / folder).glob("*.yaml"):
        data = to_jsonable_python(YamlFile.read(path).data)  # Dates become text, as in editors.
        assert [error.message for error in validator.iter_errors(data)] == [], path
        assert not validator.is_valid(data | {"nmae": "x"})


def test_a_new_clinic_with_its_own_wiki_is_not_warned_of_the_samples_folders(tmp_path, make_setup):
    create(tmp_path, make_setup())
    shutil.rmtree(tmp_path / "knowledge")
    (tmp_path / "knowledge").mkdir()
    (tmp_path / "knowledge" / "faq.md").write_text("# Parking\n\nIt is free.\n")

    assert not [one for one in review(tmp_path / "clinic.yaml") if "matches no page" in one.text]


def test_an_export_keeps_the_comments_beside_what_was_edited(tmp_path, make_setup):
    def comments(folder):
        return re.findall(r"(?m)^#.*", (folder / "clinic.yaml").read_text())

    create(first := tmp_path / "first", make_setup())
    config = YamlFile.read(first / "clinic.yaml").data
    config["branches"]["main"]["address"] = "1 Quay Street"
    config |= {"reminders": {"before": ["3h"]}, "holidays": ["2027-05-01"]}

    create(second := tmp_path / "second", load_setup(str(first)), config)

    assert comments(second) == comments(first)
    assert load_setup(str(second)).script.clinic.holidays
