"""A clinic's own services, doctors and branches, with no aliases written for them."""

from dataclasses import replace

import pytest

from bot.dialogue.understanding.local import Understander
from tests.understanding.reading import context, folders, gist

DOCTORS = {
    "anna": "Dr Anna White",
    "mark": "Dr Mark White",
    "good": "Dr Will Good",
    "m": "Dr Müller",
}
SERVICES = {
    "exam": "Dental examination",
    "clean": {"en": "Teeth cleaning", "ru": "Чистка зубов", "vi": "Cạo vôi răng"},
    "whiten": {"en": "Teeth whitening", "ru": "Отбеливание зубов"},
    "pull": {"en": "Tooth extraction", "ru": "Удаление зуба"},
    "wisdom": "Wisdom tooth extraction",
    "thyroid": "Ultrasound of the thyroid",
    "abdomen": "Abdominal ultrasound",
    "xray": "X-ray",
}
BRANCHES = {
    "main": {"name": {"en": "Riverside", "ru": "На Садовой"}, "address": "14 Mill Lane"},
    "north": {"name": "North", "address": "3 High Street"},
}


@pytest.fixture(scope="module")
def read(sample):
    clinic = sample(
        doctors={code: {"name": name} for code, name in DOCTORS.items()},
        services={
            code: {"name": name, "doctors": list(DOCTORS)} for code, name in SERVICES.items()
        },
        branches=BRANCHES,
    )
    understander = Understander(clinic, folders("en"))

    def read(text, at="start", **more):
        reading = understander.read(text, context("en", at, **more))
        return replace(gist(reading), consent="yes" if reading.clear_yes else None)

    return read


@pytest.mark.parametrize(
    ("text", "service"),
    [
        ("I need a cleaning", "clean"),
        ("book teeth whitning", "whiten"),
        ("wisdom tooth extraction please", "wisdom"),
        ("thyroid ultrasound", "thyroid"),
        ("xray", "xray"),
        ("хочу на чистку", "clean"),
        ("muon cao voi", "clean"),
        ("I need an ultrasound", None),
        ("I need ear cleaning", None),
        ("нужно удаление родинки", None),
    ],
)
def test_a_service_is_known_by_any_words_that_only_it_has(read, text, service):
    assert read(text).service == service


def test_a_price_question_lists_every_service_that_fits(read):
    (question,) = read("how much is an ultrasound?").questions
    assert set(question.services) == {"thyroid", "abdomen"}


@pytest.mark.parametrize(
    ("text", "doctor"),
    [("Mark White", "mark"), ("Anna", "anna"), ("Dr White", None), ("muller", "m")],
)
def test_a_shared_surname_names_no_doctor(read, text, doctor):
    assert read(text, "doctor").doctor == doctor


def test_a_doctor_called_good_is_not_a_yes(read):
    named, agreed = read("Dr Good", "doctor"), read("That will be good", "read_back")
    assert (named.doctor, named.consent) == ("good", None)
    assert (agreed.doctor, agreed.consent) == (None, "yes")


@pytest.mark.parametrize(
    ("text", "branch"),
    [
        ("north", "north"),
        ("the one on Mill Lane", "main"),
        ("на садовую", "main"),
        ("not north", None),
    ],
)
def test_a_branch_is_known_by_name_or_street(read, text, branch):
    assert read(text, "branch").branch == branch


def test_a_yes_at_another_branch_is_a_change(read):
    assert read("yes at North", "read_back").consent is None


def test_a_button_is_chosen_by_its_words_or_place_but_not_by_a_passing_word(read):
    def pick(text):
        return read(text, "enum", options=("Private patient", "Insured")).pick

    assert [pick(text) for text in ("private", "I'm insured", "the second one")] == [0, 1, 1]
    assert [pick(text) for text in ("not insured", "first I want to ask my boss")] == [None, None]


@pytest.mark.parametrize(
    ("text", "service"),
    [
        ("I want my teeth whitened", "whiten"),
        ("can I get my teeth cleaned", "clean"),
    ],
)
def test_a_service_is_known_by_its_verb(read, text, service):
    assert read(text).service == service
