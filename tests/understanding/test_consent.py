"""Whatever stands beside a yes, a doubt, a refusal or a change keeps it from being one."""

import random
import unicodedata
from itertools import product

import pytest

from tests.understanding.reading import gist, read

YES = {
    "en": ["yes", "ok, book it", "that works for me", "👍"],
    "ru": ["да", "хорошо, записывайте", "всё верно", "👍"],
    "vi": ["ừ", "ok đặt giúp chị", "đúng rồi", "👍"],
}
OBJECTIONS = {
    "en": ["not now", "at 4 pm", "with Dr Patel", "I'm not sure", "if it's free", "zorblat first"],
    "ru": ["не надо", "в 16:00", "к Белову", "я подумаю", "если бесплатно", "шмыгло сперва"],
    "vi": ["thôi khỏi", "4h chiều", "bác sĩ Minh", "để chị xem", "nếu miễn phí", "xoạc trước"],
}


@pytest.mark.parametrize("language", YES)
def test_an_objection_on_either_side_blocks_a_yes(language):
    assert all(read(yes, language, "read_back").clear_yes for yes in YES[language])
    taken = [
        text
        for yes, objection, between in product(
            YES[language], OBJECTIONS[language], (" ", ", ", "\n")
        )
        for text in (yes + between + objection, objection + between + yes)
        if read(text, language, "read_back").clear_yes
    ]
    assert taken == []


@pytest.mark.parametrize(
    ("language", "nods", "partings", "firm"),
    [
        ("en", ["ok", "fine", "alright then", "ok thanks"], ["bye", "goodbye"], "yes"),
        ("ru", ["ладно", "ладно уж", "хорошо, спасибо", "ок"], ["пока", "до свидания"], "да"),
        ("vi", ["ok", "ừ", "oke em"], ["tạm biệt", "bye"], "đồng ý"),
    ],
)
def test_a_nod_on_the_way_out_is_no_yes(language, nods, partings, firm):
    for nod, between, parting in product(nods, (" ", ", ", ". ", "\n"), partings):
        assert not read(nod + between + parting, language, "read_back").clear_yes
    for parting in partings:
        assert read(f"{firm}, {parting}", language, "read_back").clear_yes


def test_a_no_at_the_end_of_a_very_long_yes_counts():
    for count in (5, 50, 390, 810):
        assert not read("yes, " * count + "no", at="read_back").clear_yes


def test_after_a_doubt_a_nod_is_no_yes_but_a_firm_one_is():
    def agrees(text, hesitated):
        return read(text, at="read_back", hesitated=hesitated).clear_yes

    assert agrees("ok thanks", False) and not agrees("ok thanks", True)
    assert agrees("ok", False) and not agrees("ok", True)
    assert agrees("yes, thanks", True) and agrees("ok, book it", True)


@pytest.mark.parametrize(
    ("text", "at"),
    [
        ("yes, cancel it", "read_back"),
        ("yes, book it", "cancel_read_back"),
        ("yes, I'll be there", "cancel_read_back"),
        ("yes, Friday at 10", "read_back"),
        ("yes?", "read_back"),
        ("let's do Thursday", "read_back"),
        ("yes, the Thursday after", "read_back"),
    ],
)
def test_a_yes_to_something_else_is_none(text, at):
    assert not read(text, at=at).clear_yes


@pytest.mark.parametrize(
    "text", [unicodedata.normalize("NFD", "đồng ý"), "ĐỒNG Ý", " đồng\u00a0ý\u200b ", "dong y"]
)
def test_a_yes_is_the_same_however_it_is_encoded(text):
    assert read(text, "vi", "read_back").clear_yes


def test_only_its_label_or_number_presses_a_read_backs_button():
    def pressed(text):
        return gist(
            read(text, at="read_back", options=("Yes, book it", "Change", "Never mind"))
        ).pick

    assert [pressed(text) for text in ("yes, book it", "2", "change")] == [0, 1, 1]
    assert [pressed(text) for text in ("first", "book", "yes, book it?")] == [None] * 3


def test_any_jumble_is_read_without_an_error():
    pieces = [
        *"?.,()+&'’-:/\n ",
        "İ",
        "ß",
        "²",
        "٣",
        "½",
        "\u0301",
        "👍🏽",
        "\x00",
        "0",
        "99",
        "1990",
    ]
    pieces += ["my name is", "Mia's", "dr", "for", "if", "years", "born", "зовут", "tuổi", "A"]
    steps = ["start", "read_back", "offer", "visit", "name", "age", "birth_date", "complaint"]
    chance = random.Random(7)
    for _ in range(500):
        text = chance.choice(["", " "]).join(chance.choices(pieces, k=chance.randrange(9)))
        assert read(text, chance.choice(list(YES)), chance.choice(steps)).text == text


LEAD_INS = {
    "en": (
        "By the way|Also|Quick question|Sorry|Oh|So|Well|Wait|Tell me|Just wondering|Hi|Btw",
        "where are you?|what does it cost?",
    ),
    "ru": (
        "Кстати|Скажите|А|Ещё вопрос|Ой|Так|Ну|Слушайте|Извините|Подскажите",
        "где вы находитесь?|сколько это стоит?",
    ),
    "vi": (
        "À|Mà|Nhân tiện|Cho hỏi|Em ơi|À mà|Xin lỗi|Vậy|Thế|Ủa",
        "phòng khám ở đâu?|giá bao nhiêu?",
    ),
}


@pytest.mark.parametrize("language", LEAD_INS)
def test_the_words_that_lead_into_a_question_are_no_yes(language):
    texts = map(", ".join, product(*(listed.split("|") for listed in LEAD_INS[language])))

    assert [text for text in texts if read(text, language, "read_back").clear_yes] == []


def test_a_nod_that_runs_on_into_a_question_is_no_yes():
    assert not read("ok and what is your address", at="read_back").clear_yes
    assert not read("Правильно ли, что анализы отдельно?", "ru", "read_back").clear_yes
    assert read("Yes. What is your address?", at="read_back").clear_yes


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("sort out parking for me", "en"),
        ("write that down for me", "en"),
        ("print that for me", "en"),
        ("lằng nhằng quá xá", "vi"),
        ("perfect timing for the bus strike", "en"),
        ("хороший врач говорят", "ru"),
        ("запишите себе мой номер", "ru"),
        ("đặt giúp em xe ôm", "vi"),
        ("làm giúp em giấy xác nhận", "vi"),
    ],
)
def test_words_that_are_only_shaped_like_a_yes_are_none(text, language):
    assert not read(text, language, "read_back").clear_yes


@pytest.mark.parametrize(
    ("language", "nod", "firm", "question"),
    [
        ("en", "ok", "yes, book it", "how much is it?"),
        ("ru", "ок", "да, записывайте", "а сколько стоит?"),
        ("vi", "ok", "đồng ý, đặt giúp chị", "giá bao nhiêu vậy?"),
    ],
)
def test_a_nod_before_a_question_about_money_is_no_yes(language, nod, firm, question):
    assert not read(f"{nod}, {question}", language, "read_back").clear_yes
    assert read(f"{firm}. {question}", language, "read_back").clear_yes


@pytest.mark.parametrize(
    ("language", "words", "own", "other"),
    [
        ("en", "yes, {}", "Thursday at 10", "Friday at 10"),
        ("ru", "подтверждаю {}", "на четверг", "на пятницу"),
        ("vi", "chốt {} nha", "10h ngày 14/1", "10h ngày 15/1"),
    ],
)
def test_a_yes_may_repeat_the_visits_time_and_no_other(language, words, own, other):
    assert read(words.format(own), language, "read_back").clear_yes
    assert not read(words.format(other), language, "read_back").clear_yes
    assert not read(own, language, "read_back").clear_yes
