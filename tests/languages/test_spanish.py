"""A fourth language, with no Python."""

import pytest

from bot.dialogue.setup import load_setup
from tests.languages.clinics import SPANISH, clinic_with, reader, said_of_languages

pytestmark = pytest.mark.slow  # The examples are encoded first.


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    return clinic_with(tmp_path_factory.mktemp("clinic"), "es", SPANISH)


@pytest.fixture(scope="module")
def read(config):
    return reader(config)


async def test_a_patient_books_moves_and_cancels(config, make_scratch):
    bot = await make_scratch(load_setup(str(config)))

    for text, expected in [
        ("Hola, quiero pedir cita para una revisión el viernes por la mañana", "Horas libres"),
        ("la primera", "¿Cómo se llama?"),
        ("me llamo Lucía Ortega", "¿La reservo?"),
        ("sí, perfecto", "Su cita está reservada"),
        ("quiero cambiar mi cita al lunes por la tarde", "Puedo cambiarla a:\n1. lunes"),
        ("la segunda", "¿La cambio?"),
        ("vale, gracias", "la he cambiado. La cita es el lunes"),
        ("quiero cancelar la cita", "¿Cancelo esta cita?"),
        ("sí", "queda cancelada"),
        ("¿cuándo es mi cita?", "No encuentro ninguna cita"),
    ]:
        await bot.send("a", "text", text)
        reply = (await bot.report("a"))["reply"]
        assert expected in reply, text


@pytest.mark.parametrize(
    "text",
    [
        "sí, pero el viernes",
        "¿sí?",
        "vale, adiós",
        "ok, adiós",
        "sí, si es gratis",
        "perfecto, resérvela",
    ],
)
def test_only_listed_phrases_are_a_yes(read, text):
    """The last is among the examples, as a yes."""
    assert not read(text, "read_back").clear_yes


def test_a_red_flag_stands_unless_it_is_denied(read):
    assert read("tengo un dolor muy fuerte en el pecho").alarm == "certain"
    assert read("no tengo dolor de pecho, solo tos").alarm != "certain"


def test_english_is_still_read_as_english(read):
    assert read("Can I book a check-up for Friday?").language == "en"


def test_the_check_only_lists_what_is_left_to_translate(config):
    problems = said_of_languages(config)

    assert problems
    assert all(
        p.warning and ("missing, so patients" in p.text or "desk" in p.text) for p in problems
    )


def test_the_buttons_words_are_a_yes_with_no_reader_file(tmp_path):
    files = {"replies/own.yaml": "button_yes: Sí\ngoodbye: Sí, adiós"}

    assert reader(clinic_with(tmp_path, "es", files=files))("Sí", "read_back").clear_yes
