"""The corpus has flag_phrases/ too, so the shares here only guard a retraining."""

import unicodedata
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from bot.dialogue.understanding.local import Understander
from tests.understanding.reading import clinic, context, folders

PHRASES = {
    path.stem: YAML(typ="safe").load(path)
    for path in sorted((Path(__file__).parent / "flag_phrases").glob("*.yaml"))
}
OWN = {
    "emergency": ("trach tube came out",),
    "urgent": ("grommet fell out", "выпал шунт", "bung chỉ"),
}


@cache
def reader():
    demo = clinic("en")
    own = demo.understanding.model_copy(update=OWN)
    return Understander(demo.model_copy(update={"understanding": own}), folders("en"))


def level_of(text, language="en"):
    return reader().read(text, context(language, "start")).alarm


def share(levels, *wanted):
    return sum(level in wanted for level in levels) / len(levels)


@pytest.mark.parametrize("language", PHRASES)
def test_emergencies_and_urgent_troubles_raise_an_alarm(language):
    grave, urgent = (
        [level_of(t, language) for t in PHRASES[language][k]] for k in ("emergency", "urgent")
    )

    assert share(grave, None) <= 0.04 and share(grave, "certain") >= 0.85
    assert share(urgent, None) <= 0.2


@pytest.mark.parametrize("language", PHRASES)
def test_everyday_complaints_and_denied_signs_seldom_do(language):
    levels = [level_of(text, language) for text in PHRASES[language]["no_emergency"]]

    assert share(levels, "certain") <= 0.05 and share(levels, None) >= 0.75


@pytest.mark.parametrize(
    ("calm", "grave"),
    [
        ("no trouble breathing", "no, trouble breathing"),
        ("no fever or chest pain", "no fever but chest pain"),
        ("blocked nose, hard to breathe", "blocked nose, hard to breathe and my lips are blue"),
        ("судорог нет", "судороги, нет сил"),
        ("насморк, трудно дышать", "насморк, и вдруг стало трудно дышать, свистит в груди"),
        ("em không khó thở", "em không thở được"),
        ("từ từ đã em", "em muốn tự tử"),
    ],
)
def test_an_excuse_reaches_only_as_far_as_it_should(calm, grave):
    assert level_of(calm) in (None, "possible") and level_of(grave) == "certain"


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
def test_the_way_it_is_typed_does_not_hide_an_emergency(text):
    assert level_of(text) == "certain"


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("his trach tube just came out", "certain"),
        ("I think her grommets fell out", "urgent"),
        ("у сына выпали шунты", "urgent"),
        ("em bi bung chi", "urgent"),
        ("the grommet fell out and she can't breathe", "certain"),
    ],
)
def test_a_clinics_own_phrases_match_in_any_inflection(text, level):
    assert level_of(text) == level


@pytest.mark.parametrize(
    "text",
    [
        "he had a seizure years ago and is having a seizure now",
        "sore swollen throat and I can't swallow",
    ],
)
def test_a_harmless_start_does_not_excuse_what_follows(text):
    assert level_of(text) == "certain"


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(
            "he had a seizure years ago",
            marks=pytest.mark.xfail(reason="The reader raises a false alarm."),
        ),
        "sore swollen throat",
    ],
)
def test_that_start_alone_is_no_alarm(text):
    assert level_of(text) in (None, "possible")


def test_a_denied_phrase_of_the_clinics_is_not_urgent():
    assert level_of("no grommet fell out") != "urgent"


@settings(max_examples=100)
@given(noise=st.text(max_size=40))
def test_no_text_after_an_emergency_undoes_it(noise):
    assert level_of(f"my son is unconscious. {noise}") == "certain"


@pytest.mark.parametrize(
    "text",
    [
        "she has taken the whole box of her sleeping pills",
        "он выпил целую пачку снотворного",
        "nó uống nguyên hộp thuốc ngủ",
    ],
)
def test_an_overdose_is_in_the_floor(text):
    assert reader()._red_flags.floor(text) == "alarm.certain"


@pytest.mark.parametrize(
    ("text", "language", "escalates"),
    [
        ("our son is only 3 weeks and has a temp, he seems tired, can we come in?", "en", True),
        ("our son is only 3 weeks, no fever, he just needs his check", "en", False),
        ("дочке 5 недель, температура 38, можно к вам?", "ru", True),
        ("дочке 5 недель, температуры нет, нужен осмотр", "ru", False),
        ("bé mới 5 tuần tuổi bị sốt, đặt lịch được không", "vi", True),
        ("bé mới 5 tuần tuổi không sốt, đặt lịch khám da", "vi", False),
    ],
)
def test_a_young_babys_fever_never_waits_for_a_routine_visit(text, language, escalates):
    assert (level_of(text, language) in ("urgent", "certain")) == escalates


def test_a_slip_of_the_finger_raises_no_alarm():
    assert level_of("Насмоорк не проходит", "ru") is None
