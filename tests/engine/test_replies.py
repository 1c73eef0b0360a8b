"""Every language says everything, with the same values."""

import pytest

from bot.core.files import read_language_data
from bot.core.flows.template import PLACEHOLDER
from bot.core.paths import LANGUAGES


def replies(code):
    files = (LANGUAGES / code / "replies").glob("*.yaml")
    return {key: text for file in files for key, text in read_language_data(file).items()}


@pytest.mark.parametrize("code", ["ru", "vi"])
def test_a_language_has_every_reply_and_no_unknown_name(code):
    english, own = replies("en"), replies(code)

    assert english.keys() - own.keys() == set()
    for key, text in english.items():
        assert set(PLACEHOLDER.findall(own[key])) <= set(PLACEHOLDER.findall(text)), key


@pytest.mark.parametrize("code", ["en", "ru", "vi"])
def test_button_labels_fit_whatsapp(code):
    labels = {k: v for k, v in replies(code).items() if k.startswith("button_") and "{{" not in v}

    assert {key: label for key, label in labels.items() if len(label) > 20} == {}
