"""Dates of birth and names, as callers say them."""

from datetime import date

import pytest

from bot.dialogue.spoken.birth_dates import birth_date

TODAY = date(2027, 1, 13)


@pytest.mark.parametrize(
    ("language", "said", "born"),
    [
        ("en", "May the 5th, 1990.", "1990-05-05"),
        ("en", "It's the fourth of May nineteen sixty-two", "1962-05-04"),
        ("en", "twelve three fifty five", "1955-03-12"),
        ("en", "The 4th of the 5th, 62.", "1962-05-04"),
        ("en", "oh four oh five oh six", "2006-05-04"),
        ("en", "Oh, it's the first of May, eighty", "1980-05-01"),
        ("en", "04 05 06", "2006-05-04"),
        ("en", "June twenty first, twenty twenty one", "2021-06-21"),
        ("en", "May twentieth, two thousand and five", "2005-05-20"),
        ("ru", "Пятого марта восемьдесят пятого года", "1985-03-05"),
        ("ru", "двадцать четвёртое мая тысяча девятьсот девяностого", "1990-05-24"),
        ("ru", "третьего июня две тысячи двадцать первого года", "2021-06-03"),
        ("vi", "4 5 1962", "1962-05-04"),
        ("en", "May the twenty second", None),
        ("en", "the fourth of May at eleven", None),
        ("en", "thirty first of February nineteen eighty", None),
        ("en", "fourth of May twenty thirty", None),
        ("en", "I'm seventy one", None),
        ("en", "twenty one two nineteen oh", None),
    ],
)
def test_only_a_whole_date_with_one_meaning_is_read(language, said, born):
    found = birth_date(said, language, TODAY, month_first=False)

    assert (found and str(found)) == born


@pytest.mark.parametrize("said", ["5 4 62", "the fourth of May sixty two"])
def test_the_month_comes_first_in_the_us_unless_it_is_named(said):
    assert birth_date(said, "en", TODAY, month_first=True) == date(1962, 5, 4)


async def test_a_month_in_a_date_of_birth_is_no_name(make_clinic):
    clinic = make_clinic(booking={"require": ["birth_date"]})
    caller = await clinic.ring()
    await caller.reaches_the_read_back()

    await caller.says("May the 5th, 1990")
    await caller.says("Yes.")

    [visit] = await clinic.visits()
    assert (visit.patient_name, visit.birth_date) == ("John Smith", date(1990, 5, 5))


async def test_a_date_in_words_shows_who_is_calling(clinic):
    await clinic.visit(birth_date=date(1962, 5, 4))
    caller = await clinic.ring()
    await caller.says("When is my appointment?")

    said = await caller.says("four five sixty two")

    assert "Jane Smith" in said
    assert "The booking number is B, one zero zero one." in said


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("Peter Hall, H A L L", "Peter Hall"),
        ("It's Ann Smith, that's S-M-Y-T-H.", "Ann Smyth"),
        ("My name is Anna O'Neil, O-N-E-I-L", "Anna O'Neil"),
    ],
)
async def test_letters_after_a_name_correct_it(clinic, said, name):
    caller = await clinic.ring()
    for key in "111":
        await caller.presses(key)

    await caller.says(said)
    await caller.says("Yes.")

    assert [visit.patient_name for visit in await clinic.visits()] == [name]
