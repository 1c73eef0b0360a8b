"""A language is a folder, and a mistake in its `words.yaml` names the line."""

import re
import shutil
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from bot.core.errors import InvalidFilesError
from bot.core.meaning import Cue
from bot.dialogue.understanding.lexicon import WordFile, load_lexicon
from bot.dialogue.understanding.local import Understander
from tests.understanding.reading import clinic, context, folders

MANUAL = Path(__file__).parents[2] / "docs/clinic/languages.md"


def manuals_example():
    return re.search(r"```yaml\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]


@pytest.mark.parametrize(
    "saved", [lambda text: text, lambda text: "\ufeff" + text.replace("\n", "\r\n")]
)
def test_the_manuals_spanish_is_understood(tmp_path, saved):
    spanish = shutil.copytree(folders("en")["en"], tmp_path / "es")
    (spanish / "words.yaml").write_bytes(saved(manuals_example()).encode())
    understander = Understander(clinic("en"), {"en": folders("en")["en"], "es": spanish})

    def read(text, at):
        return understander.read(text, context("en", at))

    agreed = read("si, perfecto, gracias. ¿Cuánto cuesta?", "read_back")
    assert (agreed.language, agreed.consent, agreed.questions[0].topic) == ("es", "yes", "price")
    assert read("sí, pero mejor otro día", "read_back").consent == "change"
    assert read("no me conviene", "read_back").consent == "no"
    assert read("me llamo ana ruiz", "name").patient_name == "Ana Ruiz"


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ("  agree: (vale | bien", r'words\.yaml:3.*lacks a "\)"'),
        ("  agree: <bueno>", r"words\.yaml:3.*<bueno>, which is not defined"),
        ("  agre: vale", r"words\.yaml:3.*agre"),
    ],
)
def test_a_mistake_names_its_line(tmp_path, mistake, message):
    (tmp_path / "words.yaml").write_text(f"answer:\n  doubt: quizás\n{mistake}\n", "utf-8")
    with pytest.raises(InvalidFilesError, match=message):
        load_lexicon(tmp_path)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InvalidFilesError, match=r"words\.yaml"):
        load_lexicon(tmp_path)


@pytest.mark.parametrize("language", ["en", "ru", "vi"])
def test_every_language_has_words_for_every_cue(language):
    file = WordFile.model_validate(YAML(typ="safe").load(folders("en")[language] / "words.yaml"))
    assert set(Cue) - {*file.cue, *file.alone} == {Cue.CONTINUES}  # That one is in `asking`.
