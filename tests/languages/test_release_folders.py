"""A language folder that was written after the first release's manual."""

import pytest

from bot.core.acts import Do, main_intent
from bot.core.paths import LANGUAGES
from bot.dialogue.replies import replies_in
from bot.dialogue.setup import load_setup
from bot.dialogue.understanding.languages import read_red_flags, read_words
from tests.languages.clinics import RELEASED_ENGLISH, clinic_with, reader, said_of_languages
from tests.understanding.reading import gist

THE_MANUALS_SPANISH = """\
letters: áéíóúñ
lists:
  good: bien | perfecto | correcto
answer:
  "yes": sí | vale
  agree: "[está] [muy] <good> | me conviene"
  "no": no [me conviene]
  change: mejor | otro (día|médico)
  but: pero
asking: {anywhere: cuánto | dónde}
topic: {price: cuánto cuesta* | precio}
cue: {thanks: "[muchas] gracias"}
naming: {self: me llamo | mi nombre es}
"""


@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_the_manuals_spanish_is_understood(tmp_path, saved):
    files = {"words.yaml": saved(THE_MANUALS_SPANISH)}
    read = reader(clinic_with(tmp_path, "es", RELEASED_ENGLISH, files))

    agreed = read("si, perfecto, gracias. ¿Cuánto cuesta?", "read_back")
    assert (agreed.language, agreed.clear_yes, agreed.does(Do.ASK_PRICE)) == ("es", True, True)
    changed = read("sí, pero mejor otro día", "read_back")
    assert (changed.clear_yes, changed.does(Do.PREFER)) == (False, True)
    assert gist(read("no me conviene", "read_back")).consent == "no"
    assert read("me llamo ana ruiz", "name").acts[0].people[0].name == "Ana Ruiz"
    assert read("I would like to book a check-up").language == "en"


def test_of_a_copied_language_only_the_edits_are_converted():
    shipped = read_words("en", LANGUAGES / "en")
    words, flags = read_words("en", RELEASED_ENGLISH), read_red_flags("en", RELEASED_ENGLISH)

    assert (words.alone[Do.YES], words.anywhere) == (f"{shipped.alone[Do.YES]}, tickety boo", {})
    added = flags.emergency.pop("the clinic's").split(",")[1:]
    assert added
    assert all("ticker" in phrase for phrase in added)
    assert flags.emergency == read_red_flags("en", LANGUAGES / "en").emergency


def test_a_copy_takes_what_it_lacks_from_its_own_language(tmp_path):
    config = clinic_with(tmp_path, "ru", files={"replies/own.yaml": "goodbye: Всего доброго."})
    script = load_setup(str(config)).script

    assert script.replies["ru"] == replies_in(LANGUAGES / "ru") | {"goodbye": "Всего доброго."}
    assert script.untranslated["ru"] == set()
    assert reader(config)("запишите на завтра").acts[0].wanted
    assert said_of_languages(config) == []


@pytest.mark.slow
def test_an_edited_copy_passes_the_check(tmp_path):
    assert said_of_languages(clinic_with(tmp_path, "en", RELEASED_ENGLISH)) == []


def test_red_flags_alone_make_a_language(tmp_path):
    flags = "negation: keine\nemergency: {breathing: [atemnot]}\nurgent: {ear: [hörsturz]}\n"
    read = reader(clinic_with(tmp_path, "de", files={"red_flags.yaml": flags}))

    assert read("Atemnot!").alarm == "certain"
    assert read("keine Atemnot").alarm != "certain"
    assert read("Horsturz").alarm in ("urgent", "certain")


def test_examples_by_intent_alone_make_a_language(tmp_path):
    files = {
        "intents.yaml": "stemmer: german\n",
        "examples/cancel.txt": "\ufeffTermin absagen\r\n\r\nich möchte absagen\r\n",
        "examples/price.txt": "was kostet das\nwie viel kostet ein Termin\n",
    }
    read = reader(clinic_with(tmp_path, "de", files=files))

    assert main_intent(read("bitte absagen").acts) == "cancel"
    assert main_intent(read("was kostet es").acts) == "price"


def test_a_script_that_the_encoder_lacks_is_read_by_its_letters(tmp_path):
    files = {
        "examples/cancel.txt": "θέλω να ακυρώσω το ραντεβού\nακύρωση ραντεβού\nακυρώστε το\n",
        "examples/price.txt": "πόσο κοστίζει\nπόσο κοστίζει η εξέταση\nποια είναι η τιμή\n",
        "examples/emergency.txt": "δεν μπορώ να αναπνεύσω\n",
    }
    read = reader(clinic_with(tmp_path, "el", files=files))

    assert main_intent(read("να ακυρώσω το ραντεβού μου").acts) == "cancel"
    assert main_intent(read("πόσο κοστίζει η επίσκεψη").acts) == "price"
    assert main_intent(read("καλημέρα σας").acts) not in ("cancel", "price")
    assert read("βοήθεια δεν μπορώ να αναπνεύσω").alarm == "certain"


def test_an_added_example_teaches_an_emergency(tmp_path):
    lines = "".join(f"{who} has gone all custard\n" for who in ("my son", "mum", "he", "my wife"))
    read = reader(clinic_with(tmp_path, "en", files={"examples/red_flags/emergency.txt": lines}))

    assert read("my husband has gone all custard").alarm == "certain"
    assert read("my husband has a cold").alarm is None
