import shutil
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from bot.core.errors import InvalidFilesError
from bot.core.paths import LANGUAGES
from bot.dialogue.understanding.intents.classifier import read_examples
from bot.dialogue.understanding.patterns import bare
from bot.dialogue.understanding.red_flags import RedFlags

PHRASES = {
    path.stem: YAML(typ="safe").load(path)
    for path in sorted((Path(__file__).parent / "flag_phrases").glob("*.yaml"))
}
FOLDERS = {language: LANGUAGES / language for language in PHRASES}


@pytest.fixture(scope="module")
def flags():
    return RedFlags(
        FOLDERS,
        emergency=["trach tube came out"],
        urgent=["grommet fell out", "выпал шунт", "bung chỉ"],
    )


@pytest.mark.parametrize("language", PHRASES)
@pytest.mark.parametrize("level", ["emergency", "urgent"])
def test_a_red_flag_is_raised_at_its_level(flags, language, level):
    assert [text for text in PHRASES[language][level] if flags.check(text) != level] == []


@pytest.mark.parametrize("language", PHRASES)
def test_everyday_complaints_and_denied_signs_raise_no_alarm(flags, language):
    texts = PHRASES[language]["no_emergency"]

    assert [text for text in texts if flags.check(text) == "emergency"] == []


@pytest.mark.parametrize("language", PHRASES)
def test_no_example_of_a_request_or_a_complaint_raises_an_alarm(flags, language):
    examples = FOLDERS[language] / "examples"
    rows = read_examples(examples) + read_examples(examples / "red_flags")
    texts = [text for text, name in rows if name != "emergency"]

    assert [text for text in texts if flags.check(text) == "emergency"] == []


@pytest.mark.parametrize("language", PHRASES)
def test_every_example_of_an_emergency_is_caught(flags, language):
    rows = read_examples(FOLDERS[language] / "examples" / "red_flags")
    texts = [text for text, name in rows if name == "emergency"]

    assert [text for text in texts if flags.check(text) != "emergency"] == []


@pytest.mark.parametrize(
    ("calm", "grave"),
    [
        ("no trouble breathing", "no, trouble breathing"),
        ("no fever or chest pain", "no fever but chest pain"),
        ("he had a seizure years ago", "he had a seizure years ago and is having a seizure now"),
        ("blocked nose, hard to breathe", "blocked nose, hard to breathe and my lips are blue"),
        ("sore swollen throat", "sore swollen throat and I can't swallow"),
        ("судорог нет", "судороги, нет сил"),
        ("насморк, трудно дышать", "насморк, и вдруг стало трудно дышать, свистит в груди"),
        ("em không khó thở", "em không thở được"),
        ("từ từ đã em", "em muốn tự tử"),
    ],
)
def test_an_excuse_reaches_only_as_far_as_it_should(flags, calm, grave):
    assert (flags.check(calm), flags.check(grave)) == (None, "emergency")


@pytest.mark.parametrize(
    "text",
    [
        "I CAN’T BREATHE",
        "i cant breeeeeathe",
        "I can't bre\u200bathe",
        "he is unconcious",
        unicodedata.normalize("NFD", "bé đang co giật"),
        "Tuesday would suit me. " * 170 + "I can't breathe",
    ],
)
def test_the_way_it_is_typed_does_not_hide_an_emergency(flags, text):
    assert flags.check(text) == "emergency"


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("his trach tube just came out", "emergency"),
        ("I think her grommets fell out", "urgent"),
        ("у сына выпали шунты", "urgent"),
        ("em bi bung chi", "urgent"),
        ("no grommet fell out", None),
        ("the grommet fell out and she can't breathe", "emergency"),
    ],
)
def test_a_clinics_own_phrases_match_in_any_inflection(flags, text, level):
    assert flags.check(text) == level


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(noise=st.text(max_size=40))
def test_no_text_after_an_emergency_undoes_it(flags, noise):
    assert flags.check(f"my son is unconscious. {noise}") == "emergency"


def test_a_new_language_needs_only_its_file(tmp_path):
    (tmp_path / "red_flags.yaml").write_text(
        "negation: keine\nemergency: {breathing: [atemnot]}\nurgent: {ear: [hörsturz]}\n", "utf-8"
    )
    check = RedFlags({"de": tmp_path}).check

    assert [*map(check, ["Atemnot!", "keine Atemnot", "Horsturz"])] == ["emergency", None, "urgent"]


def test_an_added_example_teaches_wording_that_no_pattern_has(flags, tmp_path):
    folder = shutil.copytree(FOLDERS["en"], tmp_path / "en")
    with (folder / "examples" / "red_flags" / "emergency.txt").open("a") as file:
        for who in ("my son", "mum", "he", "my wife", "she", "dad", "the baby", "a friend"):
            file.write(f"{who} has conked out\n")
    text = "my husband has conked out"

    assert (flags.check(text), RedFlags({"en": folder}).check(text)) == (None, "emergency")


def test_a_misspelt_set_is_named_with_its_file_and_remedy(tmp_path):
    (tmp_path / "red_flags.yaml").write_text(
        "words: {chest: chest}\nemergency: {heart: ['@chets pain']}\n"
    )

    with pytest.raises(InvalidFilesError, match=r'(?s)red_flags\.yaml.*"@chets".*"@chest"'):
        RedFlags({"en": tmp_path})


def test_no_request_raises_an_alarm_when_typed_without_diacritics(flags):
    texts = [bare(text.lower()) for text, _ in read_examples(FOLDERS["vi"] / "examples")]

    assert [text for text in texts if flags.check(text) == "emergency"] == []
