import datetime as dt
import random
from zoneinfo import ZoneInfo

import phonenumbers
import pytest

from bot.adapters.sheets.dates import read_date, read_start, settle_order
from bot.adapters.sheets.faults import RowError, SheetError
from bot.adapters.sheets.names import Names
from bot.adapters.sheets.phones import best_phone, read_phone
from bot.adapters.sheets.statuses import Statuses
from bot.adapters.sheets.times import Hours, read_hours


def fault(read, *arguments):
    with pytest.raises(RowError) as caught:
        read(*arguments)
    return caught.value.fault.key


@pytest.mark.parametrize(
    ("country", "phone", "cells"),
    [
        ("RU", "+79001234567", ["8 (900) 123-45-67", "79001234567", "9001234567", "89001234567.0"]),
        ("RU", "+79001234567", ["7.9001234567E+10", "'+7 900 123‑45‑67", '="89001234567"']),
        ("RU", "+79001234567", ["89001234567, 89007654321", "8 900 123 45 67 (мама)"]),
        ("VN", "+84912345678", ["0912 345 678", "912345678", "84912345678", "0912.345.678"]),
        ("GB", "+447700900123", ["07700 900123", "7700900123", "447700900123", "00447700900123"]),
        ("GB", "+442079460000", ["+44 (0)20 7946 0000", "2079460000"]),
        ("GB", "+79001234567", ["+7 900 123-45-67", "79001234567"]),
    ],
)
def test_a_phone_is_the_same_however_it_is_written(country, phone, cells):
    assert {read_phone(cell, country) for cell in cells} == {phone}


def test_a_phone_that_lost_digits_is_never_completed():
    assert fault(read_phone, "7,90012E+10", "RU") == "rounded_phone"
    for cell in ("8 900 123-45-6", "123-45-67", "нет", "8900CALLNOW", "9" * 5000):
        assert fault(read_phone, cell, "RU") == "bad_phone"


@pytest.mark.parametrize(
    ("country", "start"), [("RU", "89"), ("GB", "07"), ("VN", "0"), ("KZ", "87")]
)
def test_the_quick_reading_of_phones_agrees_with_the_library(country, start):
    rng = random.Random(1)
    cells = [start + "".join(rng.choices("0123456789", k=9)) for _ in range(300)]
    numbers = {cell: phonenumbers.parse(cell, country) for cell in cells}
    valid = {
        cell: number for cell, number in numbers.items() if phonenumbers.is_valid_number(number)
    }

    assert len(valid) > 30
    for cell, number in valid.items():
        assert read_phone(cell, country) == phonenumbers.format_number(number, 0)


@pytest.mark.parametrize(
    "cell",
    [
        *("2027-02-03", "2027/2/3", "20270203", "03.02.2027", "3/2/27", "46421", "3-Feb-27"),
        *("Wed, 3 February 2027", "Feb 3rd, 2027", "3 февраля 2027 г.", "ср 03.02.2027"),
        *("ngày 3 tháng 2 năm 2027", "2027-02-03 00:00:00"),
    ],
)
def test_a_date_is_the_same_however_it_is_written(cell):
    assert read_date(cell, "dmy", 2027) == (dt.date(2027, 2, 3), None)


@pytest.mark.parametrize("cell", ["2027-02-03T14:30", "2/3/2027 2:30 PM", "46421.604166667"])
def test_a_date_may_hold_the_time(cell):
    assert read_date(cell, "mdy", 2027) == (dt.date(2027, 2, 3), Hours(dt.time(14, 30)))


@pytest.mark.parametrize(
    "cell", ["31.02.2027", "03.02", "soon", "3 2027", "0001-01-01", "1 May June 27"]
)
def test_half_a_date_is_refused(cell):
    assert fault(read_date, cell, "dmy", 2027) == "bad_date"


def test_the_order_of_dates_comes_from_the_column_or_else_from_the_user():
    assert settle_order(enumerate(["01/02/2027", "13/02/2027"])) == "dmy"
    assert settle_order(enumerate(["01/02/2027", "02/13/2027"])) == "mdy"
    assert settle_order(enumerate(["01.02.2027", "03/03/2027", "2027-01-02"])) == "dmy"
    with pytest.raises(SheetError, match=r"01/02/2027 in row 7 is ambiguous.*--dates dmy"):
        settle_order([(7, "01/02/2027")])
    with pytest.raises(SheetError, match=r"day first \(13/02/2027\).*month first \(02/13/2027\)"):
        settle_order(enumerate(["13/02/2027", "02/13/2027"]))


@pytest.mark.parametrize(
    "cell",
    [
        *("14:30", "14.30", "14-30", "1430", "14:30:00", "2:30 PM", "2.30pm", "14h30", "2:30 CH"),
        *("14:30-15:00", "14.30 – 15.00", "0.604166667", "1899-12-30 14:30", "14.3", "14,3"),
    ],
)
def test_a_time_is_the_same_however_it_is_written(cell):
    assert read_hours(cell).start == dt.time(14, 30)


@pytest.mark.parametrize("cell", ["25:00", "9:75", "morning"])
def test_an_unclear_time_is_refused(cell):
    assert fault(read_hours, cell) == "bad_time"


def test_a_number_that_may_be_half_past_is_refused():
    assert fault(read_hours, "9.5") == "half_or_fifty"


def in_london(date, time=""):
    start, minutes = read_start(date, time, "dmy", 2027, ZoneInfo("Europe/London"))
    return f"{start:%d %H:%M}", minutes


@pytest.mark.parametrize(
    "clock",
    [
        *("13:30:00+00", "13:30 UTC", "13:30:00Z", "13:30 gmt", "13:30:00.000+0000", "1:30 PM UTC"),
        *("16:30 +03:00", "16:30 GMT+3", "16:30 МСК", "19:00+05:30", "08:30:00-05", "08:30-0500"),
        *("08:30:00-05:00", "14:30 BST", "15:30 Europe/Paris", "15:30+02:00[Europe/Paris]"),
        "16:30:00 GMT+0300 (Moscow Standard Time)",
    ],
)
def test_a_time_in_any_zone_lands_on_the_clinics_clock(clock):
    assert in_london("2027-07-05", clock) == in_london(f"2027-07-05 {clock}") == ("05 14:30", None)


def test_a_zone_may_change_the_day_and_is_never_guessed():
    assert in_london("2027-07-04T23:00:00Z", "14:30") == ("05 14:30", None)
    assert in_london("2027-07-05T00:00:00Z", "14:30") == ("05 14:30", None)
    assert in_london("2027-07-05T03:00-05:00") == ("05 09:00", None)
    assert in_london("2027-07-05 13:00-05:00") == ("05 19:00", None)
    assert fault(in_london, "2027-07-05 10:00-05:00") == "span_or_offset"
    assert fault(in_london, "2027-07-05 14:30 CST") == "unknown_zone"
    assert fault(in_london, "2027-07-05 14:30 or later") == "bad_time"


@pytest.mark.parametrize(
    ("span", "start", "minutes"),
    [
        ("2:00-2:30 PM", "14:00", 30),
        ("2:00 PM – 2:45", "14:00", 45),
        ("11:30-12:15 PM", "11:30", 45),
        ("12:30 to 1:30pm", "12:30", 60),
        ("9:00-9:20 AM", "09:00", 20),
        ("07:00-08:00", "07:00", 60),
        ("12:30-01:00", "12:30", 30),
        ("11:30-01:00", "11:30", 90),
        ("14:00:00 - 14:40:00", "14:00", 40),
        ("14h00-15h30", "14:00", 90),
    ],
)
def test_a_span_gives_the_start_and_the_length(span, start, minutes):
    expected = (f"05 {start}", minutes)
    assert in_london("2027-07-05", span) == in_london(f"05.07.2027 {span}") == expected


@pytest.mark.parametrize(
    "cell",
    ["14:30 05.07.2027", "2:30 PM, 5 July 2027", "Mon Jul 5 14:30:00 2027", "5.7.2027 14.30"],
)
def test_the_time_may_stand_anywhere_in_the_date(cell):
    assert in_london(cell) == ("05 14:30", None)


@pytest.mark.parametrize(
    ("cells", "verdict"),
    [
        *(({"status": s}, "off") for s in ("Rescheduled", "Удалена", "Перенесён", "Đã huỷ")),
        *(({"status": s}, "off") for s in ("Cancelled (was confirmed)", "No-show", "не пришла")),
        *(({"status": s}, "stands") for s in ("Booked (cancellation slot)", "Not cancelled", "")),
        *(({"status": s}, "stands") for s in ("Не подтверждена", "Rescheduled from 3 May")),
        *(({"status": s}, "unsure") for s in ("Code 7", "Cancellation requested")),
        *(({"status": s}, "unsure") for s in ("Confirmed, cancelled", "Booked (son cancelled)")),
        *(({"canceled": s}, "off") for s in ("TRUE", "canceled", "1", "2027-01-03 10:00", "x")),
        *(({"canceled": s}, "stands") for s in ("", "No", "0", "FALSE", "-", "0000-00-00")),
        ({"status": "Booked", "удалена": "да"}, "off"),
        ({"is_deleted": "ask Jo"}, "unsure"),
        ({"cancellation_reason": "ill"}, "unsure"),
    ],
)
def test_a_visit_is_off_or_stands_or_gets_a_warning(cells, verdict):
    try:
        found = "unsure" if Statuses(cells).doubts(cells) else "stands"
    except RowError:
        found = "off"
    assert found == verdict


@pytest.mark.parametrize(
    "cells",
    [
        {"phone": "020 7946 0000", "phone_2": "07400 123456"},
        {"phone": "020 7946 0000 ::: 07400 123456"},
        {"phone": "", "work_phone": "07400 123456"},
        {"home_phone": "07400 999999", "phone": "07400 123456"},
        {"phone": "none", "доп_телефон": "07400 123456"},
        {"emergency_contact_phone": "07400 999999", "phone": "07400 123456"},
        {"phone": "07400 999999", "phone_2_label": "Mobile", "phone_2_value": "07400 123456"},
    ],
)
def test_of_a_rows_phones_the_patients_mobile_is_taken(cells):
    assert best_phone(cells, "GB") == "+447400123456"


def test_a_landline_is_better_than_somebody_elses_mobile():
    cells = {"phone": "020 7946 0000", "next_of_kin_phone": "07400 999999"}
    assert best_phone(cells, "GB") == "+442079460000"


@pytest.mark.parametrize(
    ("clinic", "doctor", "cells"),
    [
        ("demo", "lee", ["lee", "LEE", "Dr. Lee", "Hannah Lee", "Lee, Hannah", "Dr H. Lee"]),
        ("ent-ru", "belov", ["Белов С.П.", "белов сергей петрович", "Сергей Белов", "Dr Belov"]),
        ("derma-vi", "lan", ["BS. Nguyễn Thị Lan", "Bác sĩ Lan", "Nguyen Thi Lan"]),
    ],
)
def test_a_doctor_matches_by_id_or_name(sample, clinic, doctor, cells):
    assert set(map(Names("doctor", sample(clinic).doctors).find, cells)) == {doctor}


def test_a_name_is_never_guessed(sample):
    clinic = sample("ent-ru")
    doctors, services = Names("doctor", clinic.doctors), Names("service", clinic.services)

    assert services.find("Повторный прием") == "repeat_lor"
    assert fault(services.find, "приём") == "unclear_name"
    for cell in ("Белова", "Белов И.И.", "С.П.", "врач"):
        assert fault(doctors.find, cell) == "unknown_doctor"


@pytest.mark.parametrize(
    ("time", "cells"),
    [
        (dt.time(12), ["12 noon", "Noon", "12:00 midday", "12noon", "полдень", "12 giờ trưa"]),
        (dt.time(11), ["11 o'clock", "11:00 hrs", "11 утра", "11 часов дня", "11 giờ trưa"]),
        (dt.time(14), ["1400hrs", "2 часа дня", "14 часов"]),
    ],
)
def test_a_time_may_have_words(time, cells):
    assert {read_hours(cell) for cell in cells} == {Hours(time)}


def test_noon_may_end_a_span_or_follow_a_date():
    assert read_hours("11:30 to noon") == read_hours("11:30-12 noon") == Hours(dt.time(11, 30), 30)
    assert read_date("3 Feb 2027 12 noon", "dmy", 2027)[1] == Hours(dt.time(12))


@pytest.mark.parametrize(
    "cells",
    [
        {"active": "FALSE"},
        {"is_active": "0"},
        {"активна": "нет"},
        {"status": "Paid", "status_7": "Cancelled"},
        {"status": "Paid", "appointment_status": "Cancelled"},
    ],
)
def test_any_column_that_says_so_puts_a_visit_off(cells):
    assert fault(Statuses(cells).doubts, cells) == "cancelled"


def test_a_column_that_only_hints_at_it_gives_a_warning():
    cells = {"active": "TRUE", "state": "NSW", "no_show": "Y", "archived": "TRUE", "dna": "0"}

    assert [one.value for one in Statuses(cells).doubts(cells)] == ["no_show: Y", "archived: TRUE"]
