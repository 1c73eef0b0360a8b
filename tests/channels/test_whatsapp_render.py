"""What is rendered goes through the fake's own checks of Meta's limits."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.adapters.channels.parts import length
from bot.adapters.channels.whatsapp import render
from bot.core.messages import Button, Message
from tests.fakes.whatsapp import FakeWhatsApp, documented_templates

FAKE = FakeWhatsApp()
CLOCK_TIME = r"\d\d:\d\d"


def requests_for(labels, text="Which?"):
    buttons = tuple(Button(id=f"b{n}", label=label) for n, label in enumerate(labels))
    requests = render.free_form(Message(text=text, buttons=buttons), "Choose", phone_known=True)
    return requests, [FAKE.read(request) for request in requests]


def titles(labels, text="Which?"):
    (request,), _ = requests_for(labels, text)
    action = request["interactive"]["action"]
    if "buttons" in action:
        return "buttons", [button["reply"]["title"] for button in action["buttons"]]
    return "list", [row["title"] for row in action["sections"][0]["rows"]]


def test_an_offer_is_buttons_if_its_text_names_the_doctors():
    labels = ["Thu 14 Jan, 10:00 · Dr Hannah Lee", "Thu 14 Jan, 14:30 · Dr Omar Patel"]
    short = ["Thu 14 Jan, 10:00", "Thu 14 Jan, 14:30"]

    assert titles(labels, "\n".join(labels)) == ("buttons", short)
    assert titles(labels) == ("list", short)


def test_one_time_with_two_doctors_stays_two_choices():
    labels = ["Thu 14 Jan, 10:00 · Dr Hannah Lee", "Thu 14 Jan, 10:00 · Dr Omar Patel"]
    _, (shown,) = requests_for(labels, "\n".join(labels))

    assert titles(labels) == ("list", ["1. Thu 14 Jan, 10:00", "2. Thu 14 Jan, 10:00"])
    assert [label for _, label in shown["buttons"]] == labels


@pytest.mark.parametrize(
    "label",
    [
        "понедельник, 18 января, 09:30 · Орлов Михаил Андреевич",
        "Thứ Năm, ngày 14 tháng 1, 09:30 · BS. Nguyễn Thị Lan",
        "Alexandria Montgomery-Smythe · Thu 14 Jan, 09:30",
    ],
)
def test_a_shortened_title_keeps_its_time(label):
    _, (title,) = titles([label])

    assert re.findall(CLOCK_TIME, title) == ["09:30"]


WORDS = st.sampled_from(["Да", "10:00", " · ", " ", "😀😀😀", "Thu 14 Jan,", "\n", "x" * 21, "1. "])
LABELS = st.lists(WORDS, min_size=1, max_size=12).map("".join).filter(str.strip)


@settings(max_examples=150)
@given(st.lists(LABELS, max_size=23), st.sampled_from([1, 170, 171, 700, 1500]))
def test_any_message_fits_and_keeps_every_word_and_button(labels, words):
    text = " ".join(f"w{n:04}" for n in range(words))
    _, shown = requests_for(labels, text)

    assert re.findall(r"w\d+", " ".join(part["text"] for part in shown)) == text.split()
    ids = [button for part in shown for button, _ in part.get("buttons", ())]
    assert ids == [f"b{n}" for n in range(len(labels))]


@pytest.mark.parametrize("language", ["en", "ru", "vi"])
def test_a_reminder_fits_its_template_whatever_the_clinic_wrote(language):
    values = ["Alex\tMoore", "Thu 14 Jan", "10:00", "", "14 Mill Lane", "Fast.\n\n      " * 400]
    shown = FAKE.read(render.template("visit_reminder", language, values, ["a", "b", "c"]))

    assert all(value in shown["text"] for value in ("Alex Moore", "10:00", "Fast. Fast."))
    assert [button for button, _ in shown["buttons"]] == ["a", "b", "c"]


def test_the_documented_templates_keep_metas_rules():
    templates = documented_templates()

    assert len(templates) == 9
    for body, buttons in templates.values():
        numbers = re.findall(r"\{\{(\d)\}\}", body)
        assert numbers == [str(n) for n in range(1, len(numbers) + 1)]
        assert not re.search(r"^\{\{|\}\}\W*$|\}\}\s*\{\{", body)
        assert length(body) + render.PARAMETERS_ROOM <= 1024
        assert all(length(label) <= 25 for label in buttons)
