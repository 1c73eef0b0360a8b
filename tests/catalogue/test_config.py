from datetime import date, timedelta
from decimal import Decimal

import pytest

from bot.core.clinic.catalogue import Price
from bot.core.clinic.config import Clinic
from bot.core.errors import InvalidFilesError
from bot.core.files import YamlFile

MONDAY = date(2027, 1, 4)


def clinic(doctor="", service="", currency="RUB", emergency="103"):
    text = f"""
        id: x
        name: X
        languages: en
        timezone: Europe/Moscow
        country: RU
        currency: {currency}
        phone: "1"
        emergency_number: "{emergency}"
        hours: {{mon-sat: 08:00-20:00}}
        holidays: [2027-03-08]
        flows: a.yaml
        branches: {{main: {{name: Main, address: A}}, north: {{name: North, address: B}}}}
        doctors: {{a: {{name: A, {doctor}}}, b: {{name: B}}}}
        services: {{s: {{name: S, doctors: [a, b], {service}}}}}
    """
    return YamlFile("c.yaml", text).parse(Clinic)


def first_hours(doctor, days=14, start=MONDAY):
    """The hour at which the doctor starts on each day."""
    made = clinic(doctor)
    shifts = (made.shifts_on("a", start + timedelta(n)) for n in range(days))
    return " ".join(str(day[0].hours.start.hour) if day else "-" for day in shifts)


@pytest.mark.parametrize(
    ("doctor", "expected"),
    [
        ("", "8 8 8 8 8 8 - 8 8 8 8 8 8 -"),
        (
            "rota: {starts: 2027-01-05, days: [9:00-20:00, 9:00-20:00, off, off]}",
            "- 9 9 - - 9 9 - - 9 9 - - 9",
        ),
        (
            "rota: {starts: 2027-01-02, days: [9:00-20:00, 9:00-20:00, off,off], only_on: mon-sat}",
            "- - 9 9 - - - 9 - - 9 9 - -",
        ),
        (
            "rota: {starts: 2027-01-06, weeks: [{mon-fri: 8:00-14:00}, {mon-fri: 14:00-20:00}]}",
            "- - 8 8 8 - - 14 14 14 14 14 - -",
        ),
        (
            "hours: {mon: 9:00-12:00}, rota: {starts: 2026-12-21, weeks: [{sat: 10:00-14:00}, {}]}",
            "9 - - - - 10 - 9 - - - - - -",
        ),
        (
            "rota: {odd_dates: 8:00-14:00, even_dates: 14:00-20:00, ends: 2027-01-08}",
            "14 8 14 8 14 - - - - - - - - -",
        ),
        ("starts: 2027-01-06, ends: 2027-01-11", "- - 8 8 8 8 - 8 - - - - - -"),
        (
            "shifts: {2027-01-05: 15:00-18:00, 2027-01-06: off, 2027-01-10: 10:00-12:00}",
            "8 15 - 8 8 8 10 8 8 8 8 8 8 -",
        ),
    ],
)
def test_a_rota_gives_the_days_that_it_describes(doctor, expected):
    assert first_hours(doctor) == expected


def test_a_cycle_never_runs_out():
    doctor = "rota: {starts: 2027-01-04, days: [9:00-20:00, 9:00-20:00, off, off]}"
    assert first_hours(doctor, 4, MONDAY + timedelta(1000)) == "9 9 - -"


def test_a_single_shift_beats_a_holiday_and_yields_to_a_day_off():
    extra, holiday = "shifts: {2027-03-08: {north: 10:00-12:00}}", date(2027, 3, 8)
    assert [shift.branch for shift in clinic(extra).shifts_on("a", holiday)] == ["north"]
    assert clinic(f"{extra}, days_off: [2027-03-08]").shifts_on("a", holiday) == []


def test_a_doctor_whose_whole_rota_is_elsewhere_is_not_at_the_first_branch():
    assert clinic("rota: {days: [9:00-12:00], branch: north}").branches_of("a") == ["north"]


@pytest.mark.parametrize(
    ("doctor", "cause"),
    [
        ("rota: {days: [9:00-12:00, off]}", "on which date the cycle begins"),
        ("rota: {starts: 2027-01-04}", "give one of days, weeks"),
        ("starts: 2027-02-01, ends: 2027-01-01", "ends is before starts"),
        ("shifts: {2027-01-05: mornings}", "no span of hours"),
    ],
)
def test_a_rota_that_cannot_be_followed_names_the_cause(doctor, cause):
    with pytest.raises(InvalidFilesError, match=cause):
        clinic(doctor)


@pytest.mark.parametrize(
    ("service", "doctor", "expected"),
    [
        ("", None, None),
        ("price: 0", None, (0, 0)),
        ("price: 1500, price_is_from: true", "a", (1500, None)),
        ("price: 1500, price_to: 2500", None, (1500, 2500)),
        ("price: 1500, by_doctor: {b: {price: 2800}}", "a", (1500, 1500)),
        ("price: 1500, by_doctor: {b: {price: 2800}}", "b", (2800, 2800)),
        ("price: 1500, by_doctor: {b: {price: 2800}}", None, (1500, 2800)),
        ("by_doctor: {b: {price: 2800}}", None, (2800, None)),
    ],
)
def test_a_price_depends_on_the_doctor(service, doctor, expected):
    assert clinic(service=service).price_of("s", doctor) == (expected and Price(*expected))


@pytest.mark.parametrize("price", ["1.800", '"1.800"', "200.000", "1.805"])
def test_a_price_with_a_dot_for_thousands_is_a_mistake(price):
    [(place, text)] = clinic(service=f"price: {price}").mistakes()
    assert place == ("services", "s", "price")
    assert f"could be {price.replace('.', '').strip(chr(34))} or" in text


@pytest.mark.parametrize(("price", "currency"), [("1.80", "RUB"), ("1.800", "KWD")])
def test_a_price_with_the_currencys_own_decimals_stands(price, currency):
    made = clinic(service=f"price: {price}", currency=currency)
    assert (list(made.mistakes()), made.services["s"].price) == ([], Decimal("1.8"))


def test_a_blank_emergency_number_is_a_mistake():
    with pytest.raises(InvalidFilesError, match="patients are told to call this"):
        clinic(emergency=" ")
