"""A broken language folder stops a start and a reload, and `check` says what one lacks."""

import re

import pytest

from bot.core.errors import InvalidFilesError
from bot.core.wording import Wording, desk_languages
from bot.dialogue.setup import load_setup
from bot.runtime.reload import FAILING, Watcher
from bot.tools.authoring.review import review
from tests.languages.clinics import RELEASED_ENGLISH, SPANISH, clinic_with

OLD = "answer:\n  doubt: quizás\n"


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("words.yaml", OLD + "  agree: (vale | bien", ":3.*brackets"),
        ("words.yaml", OLD + "  agree: <bueno>", ':3.*"<bueno>" is not defined'),
        ("words.yaml", OLD + "  agre: vale", ":3.*agre"),
        ("words.yaml", "lists: {a: x | <a>}\n" + OLD + "  agree: <a>", ":4.*holds itself"),
        (
            "red_flags.yaml",
            "words: {chest: x}\nemergency: {a: ['@chets']}",
            ':2.*"@chets".*"@chest"',
        ),
        ("red_flags.yaml", "version: 2\nemergncy: {a: b}", ':2.*"emergency"'),
        ("reader.yaml", "courtesy: a\nnods: '[muy] bien'", ":2.*not in the notation"),
        ("when.yaml", "rules: {day: [DYA]}", ".*DYA"),
        ("replies/a.yaml", "closed: cerrado\nwelcome:\n", ':2.*"welcome" has no value'),
        ("replies/a.yaml", "closed: cerrado\nwelcome: [a]", ':2.*"welcome" must be one text'),
        ("replies/a.yaml", "closed: a\nwelcome: {{clinic}} dice", ":2"),
        ("replies/a.yaml", "- hola", ":1.*key: reply"),
        ("replies/a.yaml", "format_day: EEEEEEEEE d", ":1.*no pattern for a date"),
        ("replies/a.yaml", "closed: sí".encode("cp1252"), ".*UTF-8"),
        ("desk/core.yaml", "locale: xx_YY", ":1.*no such locale"),
        ("desk/core.yaml", "hola", ":1"),
        ("examples/messages.txt", "#book cita\n#bok cita", ':2.*"book"'),
        ("examples/cancel.txt", "anúlela".encode("utf-16"), ": not UTF-8"),
        ("model.yaml", "claims: ['(a']", ":1"),
        ("search.yaml", "stemer: spanish", ":1"),
        ("medicine.yaml", "titels: dr", ":1"),
        ("columns.yaml", "a: [", ":"),
    ],
)
def test_a_mistake_names_its_file_and_line(tmp_path, name, content, said):
    config = clinic_with(tmp_path, "es", files={name: content})

    with pytest.raises(InvalidFilesError, match=re.escape(name) + said) as raised:
        load_setup(str(config))
    assert [problem for problem in review(config) if not problem.warning] == raised.value.problems


def test_a_desk_string_that_is_left_empty_stays_english(tmp_path):
    files = {"desk/core.yaml": "inbox:\n  title:\n  closed: Cerrada"}
    clinic = load_setup(str(clinic_with(tmp_path, "es", files=files))).script.clinic

    assert clinic.desk_words["es"] == {"inbox.closed": "Cerrada"}


def test_a_folder_is_named_for_a_real_language(tmp_path):
    with pytest.raises(InvalidFilesError, match='"spanish" is no language code'):
        load_setup(str(clinic_with(tmp_path, "spanish")))


def test_the_check_says_what_is_still_english(tmp_path):
    said = "\n".join(map(str, review(clinic_with(tmp_path, "es", RELEASED_ENGLISH))))

    assert re.search(r"booking\.yaml:\d+: warning: still in English: a_visit", said)
    assert "when.yaml: warning: still in English" in said
    assert "example messages are too few" in said


def test_the_check_says_what_is_missing_or_cannot_work(tmp_path):
    files = {
        "replies/a.yaml": "emergency: Llame ya.\nphone: Es el {{telefono}}.",
        "desk/core.yaml": "common: {minutes: '{cuantos} min'}",
        "examples/cancell.txt": "anular",
    }
    problems = review(clinic_with(tmp_path, "es", files=files))
    said = "\n".join(map(str, problems))

    assert all(problem.warning for problem in problems)
    for expected in (
        "booking.yaml: warning: missing", "when.yaml: warning: missing", "no phrase is a yes",
        "red_flags.yaml: warning: missing", "lacks {{emergency_number}}", "given no {{telefono}}",
        '"common.minutes" is not used', 'Did you mean "cancel"?',
    ):  # fmt: skip
        assert expected in said


def test_a_clinics_folder_translates_the_desk(tmp_path, clock, sample):
    clinic = load_setup(str(clinic_with(tmp_path, "es", SPANISH))).script.clinic
    words = Wording("es", clinic, clock())

    assert desk_languages(clinic)["es"] == "Español"
    assert (words.day(clock()), words.t("common.save")) == ("Hoy", "Save")
    assert "ene" in words.date(clock())
    assert Wording("es", sample(), clock()).language == "en"


async def test_a_running_bot_takes_up_an_edit_and_refuses_a_broken_one(tmp_path, app):
    config = clinic_with(tmp_path, "en", files={"replies/own.yaml": "goodbye: Bye."})
    app.setup = load_setup(str(config))
    watcher = Watcher(app)

    async def after_saving(text):
        (tmp_path / "languages/en/replies/own.yaml").write_text(text)
        await watcher.look()
        await watcher.look()
        return app.setup.script.replies["en"]["goodbye"], app.failing.get(FAILING, "")[:10]

    assert await after_saving("goodbye: Cheerio.") == ("Cheerio.", "")
    assert await after_saving("goodbye: [a, b]") == ("Cheerio.", "own.yaml:1")
