import datetime as dt

import pytest

from bot.core.paths import LANGUAGES
from bot.dialogue.understanding.when import WhenGrammar

NOW = dt.datetime(2027, 3, 10, 10, tzinfo=dt.UTC)  # A Wednesday.
# Thursday 09:00, Thursday 14:30 and Friday 16:00.
THREE = [
    NOW.replace(day=d, hour=h, minute=m) for d, h, m in ((11, 9, 0), (11, 14, 30), (12, 16, 0))
]
CHOICES = {
    "en": {
        0: "the first one | 1 | one | 1st | 9 | 9am please | the earliest | the morning one"
        " | thursday morning | option one | not the afternoon | the earlier one on thursday",
        1: "second | 2 | #2 | the middle one | 2:30 | half two | 1430 | tomorrow afternoon"
        " | the later one tomorrow | not the first, the second | 2.30 is great, how much is it?",
        2: "the last one | 3 | 4 | at four | friday | the 12th | can't do thursday | after 3"
        " | I'll take the 4pm | the first, no sorry, the third | the 4 o'clock one"
        " | 4 is better than 9",
        None: "thursday | tomorrow | 10 | at 2 | monday | none of those | anything later?"
        " | not the first | 1 or 2 | how much is the first one? | first cancel my other visit"
        " | friday at 9 | I have 2 kids | one more thing | 9? that doesn't work | ok | fourth"
        " | anything else on friday? | maybe friday, let me check | wait a second | afternoon",
    },
    "ru": {
        0: "первое | 1 | давайте первый вариант | в 9 | на девять | утром | самое раннее"
        " | которое пораньше | на первое",
        1: "второй | 2-й | в полтретьего | 14.30 | 14 30 | завтра днём | вариант 2",
        2: "последнее | в пятницу | в 4 | на 16 | 12-го | завтра не могу | послезавтра"
        " | в четверг никак, давайте в пятницу",
        None: "завтра | в 2 | ни одно не подходит | а попозже? | в 9 не могу | ему 2 года"
        " | я первый раз | сколько стоит первое? | в четверг не могу и в пятницу тоже",
    },
    "vi": {
        0: "cái đầu tiên | 1 | 9h | sáng mai | số 1 | giờ sớm nhất | cai dau",
        1: "cái thứ 2 | 2 rưỡi | 14h30 | chieu mai | cái ở giữa | số hai",
        2: "cái cuối | thứ 6 | t6 nhé | 4h chiều | ngày 12 | mai tôi bận | ngay mot",
        None: "mai | thứ 2 | thứ 3 | không giờ nào được | muộn hơn được không | bé 2 tuổi"
        " | 9h giá bao nhiêu | 10h",
    },
}


@pytest.fixture(scope="module")
def grammars():
    return {language: WhenGrammar(LANGUAGES / language) for language in CHOICES}


@pytest.mark.parametrize("language", CHOICES)
def test_words_pick_the_one_time_that_they_fit(grammars, language):
    wanted = {t: index for index, texts in CHOICES[language].items() for t in texts.split(" | ")}
    picked = {text: grammars[language].pick(text, NOW, THREE) for text in wanted}

    assert {text: got for text, got in picked.items() if got != wanted[text]} == {}


def test_a_number_that_is_one_place_and_another_hour_picks_neither(grammars):
    offered = [NOW.replace(hour=14), NOW.replace(hour=15)]

    assert grammars["en"].pick("2", NOW, offered) is None
    assert grammars["en"].pick("at 2", NOW, offered) == 0
    assert grammars["en"].pick("number 2", NOW, offered) == 1


@pytest.mark.parametrize(
    ("text", "index"), [("friday", 0), ("4pm", 0), ("not monday", None), ("not friday", None)]
)
def test_a_single_time_is_picked_only_by_naming_it(grammars, text, index):
    assert grammars["en"].pick(text, NOW, THREE[2:]) == index


@pytest.mark.parametrize(
    ("language", "text", "index"),
    [
        ("en", "the Friday one", 1),
        ("en", "I can't come on Thursday", 0),
        ("en", "move Thursday's to Friday", 0),
        ("en", "move it to Friday", None),
        ("en", "not the Thursday one", 1),
        ("ru", "не смогу в пятницу", 1),
        ("ru", "перенесите с пятницы на четверг", 1),
        ("vi", "hủy lịch thứ 5", 0),
    ],
)
def test_the_visit_that_cannot_be_kept_is_the_one_meant(grammars, language, text, index):
    assert grammars[language].pick(text, NOW, THREE[1:], booked=True) == index


@pytest.mark.parametrize(
    ("language", "text", "index"),
    [
        ("en", "the third please", 2),
        ("en", "2", 1),
        ("en", "last", 3),
        ("en", "5", None),
        ("en", "1 or 2", None),
        ("en", "not the first", None),
        ("en", "she is 2", None),
        ("ru", "ко второму", 1),
        ("ru", "номер четыре", 3),
        ("vi", "số 3", 2),
        ("vi", "cái đầu", 0),
    ],
)
def test_a_place_is_chosen_from_any_list(grammars, language, text, index):
    assert grammars[language].position(text, 4) == index
