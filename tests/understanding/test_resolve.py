"""Given the right marks, words become the right values. No reader is involved."""

import datetime as dt

import pytest

from bot.core.acts import Clause, Do, Mark, Person, Role, Shift
from bot.core.meaning import KnownVisit, When
from tests.understanding.reading import NOW, context, resolved, understander

VISITS = (KnownVisit("B-1", NOW.replace(day=15)),)
HOUR, WEEK = dt.timedelta(hours=1), dt.timedelta(weeks=1)


def day(number, **more):
    return When(date=dt.date(2027, 1, number), **more)


def test_each_request_keeps_its_own_visit():
    cancel, keep = resolved("#cancel drop [tomorrow](old) #keep keep [Monday's](old)")

    assert (cancel.old, keep.old) == ((day(14),), (When(weekdays=(0,)),))


def test_a_reason_names_no_time_and_no_doctor():
    ruled_out, reason = resolved(
        "#prefer not [Tuesday](not_when) #aside I see Dr Patel socially on Friday", at="offer"
    )

    assert (ruled_out.wanted, ruled_out.unwanted) == ((), (When(weekdays=(1,)),))
    assert not reason.has_details


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "#book [today at 3pm](when) or [tomorrow at 9am](when)"),
        ("ru", "#book [сегодня в 15](when) или [завтра в 9](when)"),
        ("ru", "#book mozhno [segodnya v 15](when) ili [zavtra v 9](when)"),
        ("vi", "#book [15h hom nay](when) hoac [9h sang mai](when)"),
    ],
)
def test_alternatives_keep_their_own_hours(language, line):
    assert resolved(line, language)[0].wanted == (
        day(13, time=dt.time(15)),
        day(14, time=dt.time(9)),
    )


def test_ruling_out_the_early_hours_asks_for_the_later_ones():
    (act,) = resolved("#prefer I work [until 5](not_when)", at="offer")

    assert act.wanted == (When(time=dt.time(17), time_to=dt.time(23, 59)),)


@pytest.mark.parametrize(
    ("language", "words", "shift"),
    [
        ("en", "push it back [by an hour and a half](shift)", Shift("later", 1.5 * HOUR)),
        ("en", "[same time a week later](shift)", Shift("later", WEEK, same_time=True)),
        ("en", "[2 hours earlier](when)", Shift("earlier", 2 * HOUR)),
        ("ru", "[на полчаса позже](shift)", Shift("later", HOUR / 2)),
        ("ru", "сдвиньте [на неделю](shift)", Shift(None, WEEK)),
        ("vi", "[sớm hơn 1 tiếng](shift)", Shift("earlier", HOUR)),
    ],
)
def test_a_shift_is_a_length_and_no_time_of_day(language, words, shift):
    (act,) = resolved(f"#move {words}", language, visits=VISITS)

    assert (act.shift, act.wanted) == (shift, ())


def test_from_one_day_to_another_is_no_range():
    (act,) = resolved("#move [с завтра](old) [на субботу](when)", "ru", visits=VISITS)

    assert (act.old, act.wanted) == ((day(14),), (day(16),))


def test_a_weekday_that_disagrees_with_its_date_is_noticed():
    assert resolved("#book [Monday the 19th](when)")[0].wrong_weekday == (0, dt.date(2027, 1, 19))
    assert resolved("#book [Monday the 18th](when)")[0].wrong_weekday is None


def test_two_people_keep_their_own_names_and_ages():
    (act,) = resolved(
        "#book for [my son](offspring) [tom](name) and [my daughter](offspring) [Mia](name), "
        "[5](age) and [8 months](age)"
    )

    assert act.people == (Person("Tom", "offspring", 5), Person("Mia", "offspring", 0))


@pytest.mark.parametrize(
    ("line", "people"),
    [
        (
            "#book for [me](self) and [my son](offspring), [9](age)",
            (Person(who="self"), Person(who="offspring", age=9)),
        ),
        (
            "#book for [my son](offspring) and [me](self), he is [9](age)",
            (Person(who="offspring", age=9), Person(who="self")),
        ),
        ("#book [my](child) [5](age) [week old](child)", (Person(who="child", age=0),)),
        ("#give [Jo](name), [Jo King](name)", (Person("Jo King"),)),
        ("#give [Jo King](name) and [Al King](name)", (Person("Jo King"), Person("Al King"))),
        ("#give [Tít, Lê Văn An](name)", (Person("Lê Văn An"),)),
        ("#give I am his mother, Jo King", (Person("Jo King"),)),
        (
            "#give [Jo King](name), [son](offspring) [Tom](name)",
            (Person("Jo King", "self"), Person("Tom", "offspring")),
        ),
    ],
)
def test_names_and_ages_go_to_the_right_person(line, people):
    assert resolved(line, at="name")[0].people == people


def test_a_russian_name_goes_back_to_its_plain_case():
    assert resolved("#book [Мишу Соколова](name)", "ru")[0].people == (Person("Миша Соколов"),)


def test_no_name_is_taken_from_an_email_address():
    assert resolved("#give or [jo.moore](name)@mail.example", at="phone")[0].people == ()


def test_a_phone_is_found_unmarked_and_is_no_time():
    (act,) = resolved("#book ring me on 07400 123456")

    assert (act.phone, act.wanted) == ("+447400123456", ())


@pytest.mark.parametrize(
    ("line", "pick"),
    [
        ("#pick the [second](choice)", 1),
        ("#prefer [3:30](when) please", 2),
        ("#pick the one with [Dr Patel](doctor)", 2),
        ("#prefer [Friday](when)", None),
        ("#prefer [3:30](not_when) is when I collect the kids", None),
        ("#prefer [3:30](when) #unsure maybe", None),
    ],
)
def test_only_words_that_fit_one_offered_time_pick_it(line, pick):
    assert resolved(line, at="offer")[0].pick == pick


def test_the_clinics_own_names_mend_the_readers_marks():
    (act,) = resolved("#book đặt [soi da ngày mai](when)", "vi")

    assert (act.services[0].codes, act.wanted) == (("soi_da",), (day(14),))


def test_an_unknown_service_is_kept_only_if_the_reader_is_sure_of_it():
    def services(sure):
        clause = Clause(Do.BOOK, "a zorbing session", (Mark(Role.SERVICE, "zorbing", "", sure),))
        return understander("en").resolve([clause], context("en", "start"))[0].services

    assert [named.codes for named in services(True)] == [()] and services(False) == ()


@pytest.mark.parametrize(
    ("words", "number"),
    [
        ("about 12 miles", 12),
        ("-3", -3),
        ("2-3 of them", 2),
        ("Friday at 3", None),
        ("at 3pm", None),
    ],
)
def test_a_number_that_was_asked_for_is_told_from_a_time(words, number):
    assert resolved(f"#give {words}", at="number")[0].number == number


@pytest.mark.parametrize(
    ("line", "pick"),
    [
        ("#pick [Friday](when), [the latest](choice)", 2),
        ("#pick [the sooner](choice) of [Friday's](when)", 1),
        ("#prefer something later [on Friday](when)", None),
        ("#pick [number two](choice) is #ask.doctors with whom?", None),
        ("#pick [number two](choice). #ask.doctors Who is that with?", 1),
    ],
)
def test_a_days_end_is_a_choice_and_a_question_about_one_is_none(line, pick):
    assert resolved(line, at="offer")[0].pick == pick


def test_a_services_name_gives_a_shift_no_direction():
    (move,) = resolved("#move push my [check-up](service) back [by a day](shift)", visits=VISITS)

    assert move.shift == Shift("later", dt.timedelta(days=1))


@pytest.mark.parametrize(
    ("line", "language"),
    [
        (
            "#book [me](self) [Friday at 9](when) and [my wife](relative) [Friday at 3pm](when)",
            "en",
        ),
        ("#book cho [mình](self) [9h thứ sáu](when) và [bạn](relative) [15h thứ sáu](when)", "vi"),
    ],
)
def test_two_peoples_times_are_no_range(line, language):
    (booking,) = resolved(line, language)

    assert booking.wanted == (day(15, time=dt.time(9)), day(15, time=dt.time(15)))


def test_a_count_of_visits_in_words_is_no_hour():
    marks = (Mark(Role.SERVICE, "check-ups"), Mark(Role.WHEN, "tomorrow at 9", sure=False))
    clause = Clause(Do.BOOK, "Two check-ups please, tomorrow at 9", marks)

    (booking,) = understander("en").resolve([clause], context("en", "start"))

    assert booking.wanted == (day(14, time=dt.time(9)),)


def test_a_yes_in_a_hurry_asks_for_no_sooner_time():
    assert resolved("#yes book it right now", at="read_back")[0].wanted == ()
    assert resolved("#prefer I need it right now", at="read_back")[0].wanted[0].earliest


@pytest.mark.parametrize("words", ["doctor tomorrow?", "can a doc fit me in"])
def test_a_doctor_with_no_name_means_the_usual_visit(words):
    assert resolved(f"#book {words}")[0].a_doctor
    assert not resolved("#book Doctor [Novak](doctor) please")[0].a_doctor


def test_a_doubtful_booking_beside_a_move_is_one_of_its_wishes():
    clauses = [Clause(Do.MOVE, "move it"), Clause(Do.BOOK, "and in the morning", sure=False)]

    acts = understander("en").resolve(clauses, context("en", "start", visits=VISITS))

    assert [act.do for act in acts] == [Do.MOVE, Do.PREFER]


def test_a_services_mark_gives_back_the_first_word_of_a_day():
    (booking,) = resolved("#book dat lich [soi da thu](service) [bay](when)", "vi")

    assert (booking.wanted, booking.services[0].codes) == ((day(16),), ("soi_da",))


def test_another_doctor_on_that_day_keeps_the_read_backs_day():
    (wish,) = resolved("#prefer has [Dr Patel](doctor) anything that day?", at="read_back")

    assert wish.wanted == (day(14),)
    (wish,) = resolved("#prefer [Dr Patel](doctor), [same time](shift)", at="read_back")
    assert wish.wanted == (day(14, time=dt.time(10)),)


def test_an_hour_that_is_named_outranks_the_same_time():
    (wish,) = resolved("#prefer [same time](shift), [2pm](when)", at="offer")

    assert (wish.shift, wish.wanted) == (None, (When(time=dt.time(14)),))


def test_a_womens_doctor_is_a_speciality_and_a_woman_doctor_is_none():
    (speciality,) = resolved("#book нужен [женский врач](woman)", "ru")
    (woman,) = resolved("#book нужна [женщина-врач](woman)", "ru")

    assert speciality.services and not speciality.said(Role.WOMAN)
    assert woman.said(Role.WOMAN) and not woman.services
