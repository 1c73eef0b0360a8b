"""Figures are said as a person says them."""

from datetime import date

import pytest

from bot.core.paths import LANGUAGES
from bot.dialogue.replies import replies_in
from bot.dialogue.spoken.aloud import aloud
from bot.dialogue.spoken.near_misses import hearing_of, sounds_alarming

WEDNESDAY = date(2027, 1, 13)

ENGLISH = [
    ("on Wednesday 13 January at 09:05", "Today at nine oh five in the morning."),
    ("on Thursday 14 January at 12:00", "Tomorrow, Thursday, at noon."),
    ("on Monday 18 January at 18:30", "On Monday the eighteenth at six thirty in the evening."),
    ("Wednesday 20 January", "Wednesday the twentieth of January."),
    ("at 09:00 or at 09:30", "At nine or at nine thirty in the morning."),
    ("Born: 23 March 1905", "Born: the twenty-third of March, nineteen oh five."),
    ("1 May 2003", "The first of May, two thousand and three."),
    (
        "Monday–Friday: 08:00–13:00",
        "Monday to Friday: from eight in the morning to one in the afternoon.",
    ),
    ("£1,205.50, or £1", "One thousand two hundred and five pounds fifty, or one pound."),
    ("£90–£120", "Ninety pounds to one hundred and twenty pounds."),
    (
        "Dial 999, or 020 7946 0000.",
        "Dial nine nine nine, or zero two zero, seven nine four six, zero zero zero zero.",
    ),
    ("+447400123456", "Zero seven four zero zero, one two three, four five six."),
    ("Dr Lee (GP), B-1024", "Doctor Lee, GP, B, one zero two four."),
    ("We offer:\n• **Scans**\n2. Tests 👍", "We offer: Scans. Tests."),
    (
        "See [our map](https://a.example/m?x=1) or https://www.a.example/p/2.",
        "See our map or a.example.",
    ),
]
RUSSIAN = [
    ("Ждём вас 14 января (четверг) в 14:00.", "Ждём вас завтра в два часа дня."),
    ("19 января (вторник), 13:00", "Во вторник, девятнадцатого января, в час дня."),
    ("Запись на 3 февраля (среда), 09:05", "Запись на среду, третье февраля, в девять ноль пять."),
    ("с 22 января (пятница)", "С пятницы, двадцать второго января."),
    ("25 марта 1990", "Двадцать пятого марта тысяча девятьсот девяностого года."),
    ("1 мая 2000", "Первого мая двухтысячного года."),
    ("вторник–суббота: 08:30–18:00", "Со вторника по субботу: с восьми тридцати до шести вечера."),
    ("2\xa0301\xa0₽, от 1\xa0500\xa0₽", "Две тысячи триста один рубль, от тысячи пятисот рублей."),
    ("длится 22 мин., 21\xa0000\xa0₽", "Длится двадцать две минуты, двадцать одна тысяча рублей."),
    ("+7 495 120-03-40", "Плюс семь, четыреста девяносто пять, сто двадцать, ноль три, сорок."),
]
VIETNAMESE = [
    ("14:30 Thứ Năm, 14/01", "Hai giờ rưỡi chiều ngày mai."),
    ("08:15 Thứ Hai, 05/04", "Tám giờ mười lăm phút sáng thứ hai, mùng năm tháng tư."),
    ("21/03/2005", "Ngày hai mươi mốt tháng ba năm hai nghìn không trăm linh năm."),
    ("1.250.000\xa0₫", "Một triệu hai trăm năm mươi nghìn đồng."),
    ("Anh/chị gọi 115, BS. Lan", "Anh chị gọi một một năm, bác sĩ Lan."),
]
CASES = [
    (language, *case)
    for language, cases in (("en", ENGLISH), ("ru", RUSSIAN), ("vi", VIETNAMESE))
    for case in cases
]


@pytest.mark.parametrize(("language", "written", "said"), CASES, ids=range(len(CASES)))
def test_it_is_said_in_words(language, written, said):
    assert aloud(written, language, WEDNESDAY, "GB") == said


@pytest.mark.parametrize("language", ["en", "ru", "vi", "es"])
def test_odd_figures_raise_nothing(language):
    odd = "0 00 007 24:00 99:99 31 February 2100 30 февраля 1900 00/13 1e9 3.14159 £0.00 +999999999"
    for text in (odd, "9" * 40, "£" + "9" * 20, "9" * 13 + " ₽", "9" * 13 + " ₫"):
        assert aloud(text, language, WEDNESDAY, "GB")


def test_no_reply_in_a_call_tells_the_caller_to_write_or_tap():
    replies = replies_in(LANGUAGES / "en")
    only_in_chats = (
        "again_", "link", "share_to", "contact_", "waiting_", "ask_waiting", "button_", "call_us",
        "sticker", "edited", "handoff_attachment", "erase", "no_hurry", "offer_freed", "calendar",
    )  # fmt: skip
    words = ("write here", "will write", "tap ", "button", "this chat", "our chat", "reply here")

    wrong = [
        key
        for key, text in replies.items()
        if not key.startswith(only_in_chats)
        and any(word in replies.get(f"spoken_{key}", text).lower() for word in words)
    ]

    assert wrong == []


@pytest.mark.parametrize(
    ("language", "text", "alarming"),
    [
        ("en", "I have just pain.", True),
        ("en", "I've got test pain", True),
        ("en", "He can't brief", True),
        ("en", "I think it's a hard attack", True),
        ("en", "She is unconcious", True),
        ("en", "No chest pain, only a rash.", False),
        ("en", "Can I just pay by card?", False),
        ("en", "I can't be there, and I'm not bringing him.", False),
        ("en", "I can't bring her on Friday", False),
        ("ru", "у меня боль в груде", True),
        ("ru", "он без создания", True),
        ("ru", "Я не могу решать за него", False),
        ("vi", "tôi bị đau ngựt", True),
        ("vi", "Thứ sáu không thể được, cô rất bận", False),
    ],
)
def test_what_sounds_like_an_emergency(language, text, alarming):
    assert sounds_alarming(text, hearing_of(LANGUAGES / language)) is alarming
