from datetime import date, timedelta

import pytest

MONDAY = date(2027, 1, 18)


def fortnight(clinic, doctor="ada_grant", first=MONDAY):
    days = (clinic.shifts_on(doctor, first + timedelta(n)) for n in range(14))
    return " ".join(
        "+".join(f"{s.hours.start.hour}-{s.hours.end.hour}" for s in day) or "." for day in days
    )


def sheet(rota, branch=""):
    return f'Doctor,Branch,Rota\nAda Grant,{branch},"{rota}"'


@pytest.mark.parametrize(
    ("rota", "days"),
    [
        ("Mon-Wed 9-5, Sat 9.30am to 1pm; Sun off", "9-17 9-17 9-17 . . 9-13 . " * 2),
        ("9-13, 14-18 Mon, Wed", "9-13+14-18 . 9-13+14-18 . . . . " * 2),
        ("9-13 Mon, 2-6 Tue", "9-13 14-18 . . . . . " * 2),
        ("с пн по ср с 9 до 18, обед 13-14", "9-13+14-18 9-13+14-18 9-13+14-18 . . . . " * 2),
        ("пн 9.00–15.00\nчт 10:00–12:00", "9-15 . . 10-12 . . . " * 2),
        ("Thứ 2 - thứ 4: 7h30-11h30, CN 8h-12h", "7-11 7-11 7-11 . . . 8-12 " * 2),
        ("2/2 с 17.01.2027 08:00-20:00", "8-20 . . 8-20 " * 3 + "8-20 ."),
        ("3 on 4 off from 19 Jan 2027, 8-14", ". 8-14 8-14 8-14 . . . " * 2),
        ("every other week from 25/01/2027, Mon-Tue 10-16", ". " * 7 + "10-16 10-16 . . . . ."),
        ("чётные недели пн 8-14, нечётные вт 14-20", ". 14-20 . . . . . 8-14 . . . . . ."),
        ("по чётным числам 8-14", "8-14 . " * 7),
        ("пн, вт 9-15, отпуск с 19.01 по 25.01", "9-15 . . . . . . . 9-15 . . . . ."),
        ("Mon, Tue 9-15, leave 19-25 Jan 2027", "9-15 . . . . . . . 9-15 . . . . ."),
        ("пн, вт 9-15, отпуск с 19 по 25 января", "9-15 . . . . . . . 9-15 . . . . ."),
        ("Mon 9-15 until 20.01.2027; 30.01.2027 10-12", "9-15 " + ". " * 11 + "10-12 ."),
    ],
)
def test_a_rota_is_read_as_people_write_it(plan, rota, days):
    planned = plan(sheet(rota))

    assert planned.unread_rotas == []
    assert fortnight(planned.planned()) == days.strip()


@pytest.mark.parametrize(
    ("rota", "cause"),
    [
        ("2/2 08:00-20:00", "rota_no_start"),
        ("alternate weeks, Mon-Fri 9-17", "rota_no_start"),
        ("Mon-Fri 9-17 except the first Monday", "rota_word"),
        ("Mon 9-17; Tue", "rota_no_hours"),
        ("Mon 20:00-08:00", "rota_hours"),
        ("чётные 8-14", "rota_parity"),
        ("Mon 9-17, leave from 01.02.2027", "rota_no_dates"),
        ("Mon 9-17, leave 28-3 Feb 2027", "bad_date"),
        ("2/2 from 31.02.2027 9-17", "bad_date"),
    ],
)
def test_a_rota_that_is_not_understood_whole_offers_no_time(plan, rota, cause):
    planned = plan(sheet(rota))

    [unread] = planned.unread_rotas
    assert (unread.fault.key, unread.text) == (cause, rota)
    assert fortnight(planned.planned()) == (". " * 14).strip()
    mended = plan(sheet(rota), rotas={unread.key: "Mon 9-10"})
    assert fortnight(mended.planned()).startswith("9-10 .")


def test_two_odd_weeks_follow_each_other_after_a_year_of_53(plan):
    clinic = plan(sheet("odd weeks from 01.12.2026 Mon 9-10")).planned()

    assert fortnight(clinic, first=date(2026, 12, 28)) == ("9-10 . . . . . . " * 2).strip()


@pytest.mark.parametrize(
    "table",
    [
        sheet("Mon Quay 9-13; Tue Hill 14-18", "Quay / Hill"),
        sheet("Quay: Mon 9-13, Hill: Tue 14-18", "Quay / Hill"),
        sheet("Mon 9-13 (Quay), Tue 14-18 (Hill)", "Quay / Hill"),
        "Doctor,Location,Mon,Tue\nAda Grant,Quay,9-13,-\nAda Grant,Hill,off,14-18",
        "Name,Site,Day,Start,End\nAda Grant,Quay,Monday,09:00,13:00\n,Hill,Tuesday,14:00,18:00",
    ],
)
def test_a_doctor_works_at_two_branches_however_the_sheet_is_laid_out(plan, table):
    clinic = plan(table).planned()

    days = [clinic.shifts_on("ada_grant", MONDAY + timedelta(n)) for n in range(2)]
    assert [[shift.branch for shift in day] for day in days] == [["quay"], ["hill"]]
    assert fortnight(clinic) == ("9-13 14-18 . . . . . " * 2).strip()


def test_a_doctor_known_by_surname_keeps_the_id_and_gains_a_name(plan):
    prices = plan("Услуга;Цена;Врач\nМассаж;900;Орлова\nБлокада;900;Орлов")

    planned = plan("ФИО;Должность;График\nОрлова Анна Ивановна;массажист;пн 9-12", after=prices)

    doctors = planned.planned().doctors
    assert (doctors["orlova"].name["en"], doctors["orlova"].sex) == (
        "Орлова Анна Ивановна",
        "female",
    )
    assert doctors["orlov"].name == {"en": "Орлов"}
