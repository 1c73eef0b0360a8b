"""A phrase's expected wish is written as its days, its hours, then what it limits or rules out."""

import datetime as dt
from functools import cache
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from bot.core.errors import InvalidFilesError
from bot.core.paths import LANGUAGES
from bot.dialogue.understanding.when import WhenGrammar

NOW = dt.datetime(2027, 3, 10, 10, tzinfo=ZoneInfo("Europe/London"))
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
PHRASES = {
    path.stem: YAML(typ="safe", pure=True).load(path)
    for path in sorted((Path(__file__).parent / "when_phrases").glob("*.yaml"))
}


@cache
def grammar(language):
    return WhenGrammar(LANGUAGES / language)


def shown(reading):
    if reading is None:
        return None
    when = reading.when
    parts = [
        "..".join(f"{day:%m-%d}" for day in (when.date, when.date_to) if day),
        (f"{when.time:%H:%M}" if when.time else "")
        + (f"-{when.time_to:%H:%M}" if when.time_to else ""),
        when.weekdays and "only:" + ",".join(WEEKDAYS[day] for day in when.weekdays),
        when.not_weekdays and "not:" + ",".join(WEEKDAYS[day] for day in when.not_weekdays),
        *(f"not:{day:%m-%d}" for day in when.not_dates),
        *(f"not:{a:%H:%M}" + (f"-{b:%H:%M}" if b != a else "") for a, b in when.not_hours),
        when.earliest and "earliest",
        when.shift,
    ]
    return " ".join(filter(None, parts))


@pytest.mark.parametrize("language", PHRASES)
@pytest.mark.parametrize(("section", "expecting"), [("wishes", False), ("answers", True)])
def test_a_wish_is_read_as_it_was_meant(language, section, expecting):
    wanted = PHRASES[language][section]
    read = {text: shown(grammar(language).read(text, NOW, expecting=expecting)) for text in wanted}

    assert {text: got for text, got in read.items() if got != wanted[text]} == {}


@pytest.mark.parametrize("language", PHRASES)
def test_ages_complaints_greetings_and_names_are_no_wish(language):
    texts = PHRASES[language]["no_wish"]
    read = {text: shown(grammar(language).read(text, NOW)) for text in texts}

    assert {text: got for text, got in read.items() if got} == {}


@pytest.mark.parametrize(
    ("language", "text", "used"),
    [
        ("en", "Sam Reed, 34, on Friday at 4 please", ["on Friday", "at 4"]),
        ("ru", "Да, Пётр, завтра в полдесятого", ["завтра", "в полдесятого"]),
        ("vi", "Bé Na 6 tuổi, 9h sáng thứ 7 nhé", ["9h sáng", "thứ 7"]),
    ],
)
def test_spans_cover_the_wish_and_nothing_else(language, text, used):
    assert [text[start:end] for start, end in grammar(language).read(text, NOW).spans] == used


def test_hours_from_now_cross_a_clock_change():
    night = dt.datetime(2027, 3, 28, 0, 30, tzinfo=NOW.tzinfo)

    assert shown(grammar("en").read("in 2 hours", night)) == "03-28 03:30"


@pytest.mark.parametrize(
    ("today", "text", "day"),
    [
        ((2027, 1, 31), "in a month", (2027, 2, 28)),
        ((2027, 2, 10), "on the 30th", (2027, 3, 30)),
        ((2027, 12, 30), "2 January", (2028, 1, 2)),
        ((2027, 12, 30), "29 February", (2028, 2, 29)),
    ],
)
def test_short_months_and_the_new_year_are_allowed_for(today, text, day):
    now = dt.datetime(*today, tzinfo=dt.UTC)

    assert grammar("en").read(text, now).when.date == dt.date(*day)


@pytest.mark.parametrize(
    ("language", "text", "born"),
    [
        ("en", "12.03.1985", "1985-03-12"),
        ("en", "1985-03-12", "1985-03-12"),
        ("en", "12-03-1985", "1985-03-12"),
        ("en", "12 03 1985", "1985-03-12"),
        ("en", "12 March 85", "1985-03-12"),
        ("en", "born March 12th, 2019", "2019-03-12"),
        ("en", "1/6/27", "1927-06-01"),
        ("en", "1/2/27", "2027-02-01"),
        ("en", "1 June 2027", None),
        ("en", "31.02.1985", None),
        ("en", "12 March", None),
        ("ru", "12 марта 1985 года", "1985-03-12"),
        ("ru", "Иванов, 05.11.90 г.р.", "1990-11-05"),
        ("vi", "sinh ngày 12/3/1985", "1985-03-12"),
        ("vi", "ngay 12 thang 3 nam 1985", "1985-03-12"),
    ],
)
def test_a_birth_date_is_whole_and_never_in_the_future(language, text, born):
    found = grammar(language).birth_date(text, NOW.date())

    assert (found and found.isoformat()) == born


@pytest.mark.parametrize(
    ("language", "text", "numbers"),
    [
        ("en", "twenty-one and 3.5 at 10:30", [(21, "twenty-one"), (3.5, "3.5")]),
        ("en", "1,200 or two hundred and five", [(1200, "1,200"), (205, "two hundred and five")]),
        ("ru", "ему сорок два, вес 72,5", [(42, "сорок два"), (72.5, "72,5")]),
        ("ru", "две тысячи сто двадцать", [(2120, "две тысячи сто двадцать")]),
        ("vi", "hai mươi mốt, mười lăm", [(21, "hai mươi mốt"), (15, "mười lăm")]),
        ("vi", "sau khi kham, 0903 123 456", []),
    ],
)
def test_numbers_are_found_in_digits_and_words(language, text, numbers):
    found = grammar(language).numbers(text)

    assert [(value, text[start:end]) for value, (start, end) in found] == numbers


@pytest.mark.parametrize("language", PHRASES)
@settings(max_examples=150)
@given(chance=st.randoms(use_true_random=True), noise=st.text(max_size=6))
def test_no_jumble_raises_or_wishes_for_the_past(language, chance, noise):
    words = " ".join([*PHRASES[language]["wishes"], *PHRASES[language]["no_wish"]]).split()
    for _ in range(10):
        jumble = [*chance.choices([*words, "0", "24", "31", "0th"], k=chance.randint(1, 8)), noise]
        chance.shuffle(jumble)
        text = " ".join(jumble)
        reading = grammar(language).read(text, NOW, expecting=True)
        grammar(language).birth_date(text, NOW.date())
        grammar(language).numbers(text)

        assert grammar(language).pick(text, NOW, [NOW, NOW.replace(day=12)]) in (None, 0, 1)
        assert grammar(language).position(text, 3) in (None, 0, 1, 2)
        if reading:
            when = reading.when
            assert NOW.date() <= (when.date or NOW.date()) <= (when.date_to or dt.date.max)
            assert not (when.time and when.time_to) or when.time <= when.time_to
            assert all(0 <= start <= end <= len(text) for start, end in reading.spans)


def test_a_new_language_needs_only_its_file(tmp_path):
    (tmp_path / "when.yaml").write_text(
        "values: {DAY: {1: morgen}, SHARE: {30: halb}}\n"
        "marks: {AT: um}\n"
        "rules: {day: [DAY], clock_into: [SHARE HOUR]}\n"
    )

    assert shown(WhenGrammar(tmp_path).read("Morgen um halb 10", NOW)) == "03-11 09:30"


def test_a_misspelt_class_is_named_with_its_remedy(tmp_path):
    (tmp_path / "when.yaml").write_text("rules: {clock: [CLOK]}\n")

    with pytest.raises(
        InvalidFilesError, match=r'no class is called "CLOK"\. Did you mean "CLOCK"'
    ):
        WhenGrammar(tmp_path)
