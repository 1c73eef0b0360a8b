import datetime as dt
import json

import pytest
import typer
from typer.testing import CliRunner

from bot.adapters.channels.local import LocalChannel
from bot.adapters.sheets.faults import SheetError
from bot.adapters.sheets.options import Options
from bot.cli.import_visits import import_visits
from bot.core.messages import Event, Sender
from bot.features.importing.plan import plan_import, write_visits
from bot.runtime.pipeline.drain import advance, drain
from tests.sheets.books import workbook

HEADER = "date,time,doctor,service,patient,phone\n"
DOCTORS = "Dr Hannah Lee, Dr Omar Patel, Dr Eva Novak"
ALEX = "2027-01-18,09:00,lee,check_up,Alex Moore,+447400123456\n"


async def plan(app, table, **options):
    content = table.encode() if isinstance(table, str) else table
    return await plan_import(app, content, Options(**options))


async def load(app, table):
    return await write_visits(app, await plan(app, table))


def reasons(rows):
    return [(row, fault.text()) for row, fault in rows]


async def test_a_receptionists_workbook_is_the_same_as_a_clean_file(make_app):
    app = make_app("ent-ru")
    clean = HEADER + "2027-02-03,09:30,belov,repeat_lor,Иванова Анна,+79001234567"
    saved = workbook(
        [
            ["Запись на февраль"],
            [],
            ["Фамилия", "Имя", "ДАТА", "Время", "Врач", "Услуга", "Телефон"],
            ["Иванова", "Анна ", dt.date(2027, 2, 3), dt.time(9, 30), "Белов С.П.",
             "повторный прием", 89001234567],
        ]
    )  # fmt: skip

    (expected,), (found,) = (await plan(app, clean)).accepted, (await plan(app, saved)).accepted

    assert found.draft == expected.draft
    assert found.draft.datetime.isoformat() == "2027-02-03T09:30:00+03:00"


@pytest.mark.parametrize(
    ("time", "zone", "start", "warnings"),
    [
        ("10:00", "UTC", "11:00", ["other_zone"]),
        ("10:00", "-05:00", "16:00", ["other_zone"]),
        ("10:00", "Europe/Paris", "09:00", ["other_zone"]),
        ("10:00 UTC", "Europe/Paris", "11:00", []),
        ("10:00", "Europe/London", "10:00", []),
        ("10:00", "BST", "10:00", []),
        ("10:00", "Eastern", "10:00", ["unread_zone"]),
    ],
)
async def test_a_zones_own_column_never_counts_in_silence(app, time, zone, start, warnings):
    table = f"date,time,doctor,service,patient,Time Zone\n2027-07-05,{time},lee,check_up,Bo,{zone}"

    (visit,) = (await plan(app, table)).accepted

    assert visit.draft.datetime.isoformat() == f"2027-07-05T{start}:00+01:00"
    assert [fault.key for fault in visit.warnings] == warnings


async def test_times_under_an_unknown_heading_are_not_called_empty(app):
    with pytest.raises(SheetError, match="no column named time"):
        await plan(app, HEADER.replace("time", "Time (UTC)") + ALEX)


async def test_an_imported_visit_takes_its_time(app):
    (booking,) = await load(app, HEADER + ALEX)

    free = await app.diary.openings("check_up", ["lee"], booking.datetime, booking.end)
    assert free == []
    assert await app.diary.find(phone="+447400123456") == [booking]


async def test_every_clash_and_bad_row_is_listed_and_the_preview_writes_nothing(app):
    await load(app, HEADER + ALEX)

    found = await plan(
        app,
        HEADER
        + "2027-01-18,09:15,lee,check_up,Bo,\n"
        + "2027-01-18,09:30,lee,check_up,Cy,\n"
        + "2027-01-18,09:45,Dr Lee,check_up,Di,\n"
        + "2027-01-18,09:30,lee,check_up,cy,\n"
        + "2027-01-18,09:30,patel,check_up,Ed,\n"
        + "2027-01-18,11:00,Dr Who,check_up,Fi,\n"
        + "2027-02-30,11:00,lee,check_up,Gus,\n"
        + "2027-03-28,01:30,lee,check_up,Hal,\n"
        + "2027-01-18,12:00,lee,check_up,,\n"
        + "2027-01-18,12:00,lee,check_up,Moore, Ida,07400123456\n",
    )

    assert [visit.row for visit in found.accepted] == [3, 6]
    assert reasons(found.skipped) == [
        (2, "it clashes with booking B-1001, at 09:00"),
        (4, "it clashes with row 3, at 09:30"),
        (5, "it repeats row 3"),
        (7, f'there is no doctor "Dr Who"; the clinic has: {DOCTORS}'),
        (8, '"2027-02-30" is not a date; write it like 2027-01-31'),
        (9, "there is no 01:30 on that day, since the clocks go forward"),
        (10, "the patient's name is empty"),
        (11, "the row has more cells than the header; put text that holds a separator in quotes"),
    ]
    assert len((await app.diary.page(None, 100))[0]) == 1


async def test_the_same_visits_again_add_nothing_even_after_a_cancellation(app):
    table = HEADER + ALEX + ALEX.replace("09:00", "10:00")
    _, second = await load(app, table)
    await app.diary.cancel(second.booking_id)

    again = await plan(app, table.replace("Alex Moore", "MOORE Alex").replace("lee", "Dr Lee"))

    assert again.accepted == []
    assert [fault.key for _, fault in again.skipped] == ["already_there", "cancelled_since"]


async def test_an_odd_visit_is_still_imported_with_a_warning(app):
    table = HEADER + "2027-01-17,09:00,lee,skin_check,Al,12345\n2027-01-12,09:00,novak,,Bo,"

    found = await plan(app, table)

    assert [(row, fault.key) for row, fault in found.warnings] == [
        (2, "not_offered"),
        (2, "without_phone"),
        (2, "outside_hours"),
        (3, "assumed_service"),
        (3, "in_the_past"),
    ]
    assert len(await write_visits(app, found)) == 2


async def test_status_length_and_a_time_inside_the_date_are_read(app):
    found = await plan(
        app,
        "Date,Doctor,Service,Patient,Duration,Status\n"
        "2027-07-05 09:00,lee,check_up,Al,60 min,booked\n"
        "2027-07-05T08:30:00Z,lee,check_up,Bo,,\n"
        "2027-07-05 12:00,lee,check_up,Cy,,Cancelled by patient\n",
    )

    assert [fault.key for _, fault in found.skipped] == ["clash_row", "cancelled"]


async def test_a_shared_room_clashes_across_doctors(make_app, sample):
    services = {"scan": {"name": "Scan", "doctors": ["lee", "patel"], "uses": "scanner"}}
    table = HEADER + "2027-01-18,09:00,lee,scan,Al,\n2027-01-18,09:00,patel,scan,Bo,"

    found = await plan(make_app(services=services), table)

    assert reasons(found.skipped) == [(3, "it clashes with row 2, at 09:00")]


async def test_a_time_that_is_taken_after_the_preview_is_reported(app):
    found = await plan(app, HEADER + ALEX)
    await load(app, HEADER + ALEX.replace("Alex", "Sam"))

    assert await write_visits(app, found) == []
    assert [(row, fault.key) for row, fault in found.skipped] == [(2, "taken")]


async def test_a_chat_that_proved_the_phone_is_reminded_of_an_imported_visit(app, clock):
    chat, sender = app.channels.setdefault("tg", LocalChannel()), Sender(phone="+447400123456")
    await app.inbox.put(
        [Event(thread_id="tg:1", at=clock(), kind="text", text="Hi", sender=sender)]
    )
    await drain(app)

    await load(app, HEADER + ALEX)
    await advance(app, clock, dt.datetime(2027, 1, 17, 12, tzinfo=dt.UTC))

    assert [message.purpose for message in chat.sent["tg:1"]] == ["reply", "reminder"]


async def test_a_file_with_no_names_is_refused_whole(app):
    with pytest.raises(SheetError, match="no column named patient"):
        await plan(app, "date,time,doctor,service\n2027-01-18,09:00,lee,check_up")


def test_the_command_prints_the_preview_as_json(tmp_path, redis_url, db, monkeypatch, make_setup):
    options = ("--clinic", "demo", "--dry-run", "--json", "--dates", "dmy")
    file = tmp_path / "visits.csv"
    file.write_text(HEADER + ALEX.replace("2027-01-18", "02/03/2099") + "x,,,,,\n")
    monkeypatch.setenv("REDIS_URL", redis_url)
    monkeypatch.setattr("bot.dialogue.setup.load_setup", make_setup)
    command = typer.Typer()
    command.command()(import_visits)

    done = CliRunner().invoke(command, [str(file), *options], catch_exceptions=False)

    printed = json.loads(done.stdout)
    assert [visit["datetime"] for visit in printed["accepted"]] == ["2099-03-02T09:00:00+00:00"]
    assert printed["skipped"] == [
        {"row": 3, "reason": '"x" is not a date; write it like 2027-01-31'}
    ]


async def test_a_block_a_hold_and_a_second_visit_that_day_get_a_warning(app):
    (booking,) = await load(app, HEADER + ALEX)
    hour = dt.timedelta(hours=1)
    await app.diary.block("lee", booking.datetime + hour, booking.datetime + 2 * hour, "Course")
    held = booking.model_copy(update={"datetime": booking.datetime + 2 * hour, "key": "other"})
    assert await app.diary.hold(held, "tg:1", hour)
    rows = ("10:00,lee,check_up,Bo,", "11:00,lee,check_up,Cy,", "15:00,lee,check_up,Moore Alex,")

    found = await plan(
        app, HEADER + "\n".join(f"2027-01-18,{row}" for row in (*rows, "16:00,lee,check_up,Bo,"))
    )

    assert [(row, fault.key, fault.value) for row, fault in found.warnings] == [
        (2, "on_block", ""),
        (3, "on_hold", ""),
        (4, "second_visit", booking.booking_id),
        (5, "second_row", "2"),
    ]


@pytest.mark.parametrize("when", ["2:00-2:50 PM,", "14:00,14:50", "14:00,2027-01-18 14:50"])
async def test_a_visit_lasts_until_its_end(app, when):
    table = f"date,start,end time,doctor,service,patient\n2027-01-18,{when},lee,check_up,Bo"

    (visit,) = (await plan(app, table)).accepted

    assert (visit.draft.datetime.hour, visit.draft.minutes) == (14, 50)


@pytest.mark.parametrize("length", ["90", "90.0", "90 min", "1:30", "01:30:00", "1.5 h", "90 phút"])
async def test_a_length_is_read_as_in_a_price_list(app, length):
    [visit] = (await plan(app, f"{HEADER.strip()},duration\n{ALEX.strip()},{length}")).accepted

    assert visit.draft.minutes == 90


@pytest.mark.parametrize("length", ["-30", "10:00-10:30", "NaN"])
async def test_what_is_no_length_skips_its_row(app, length):
    found = await plan(app, f"{HEADER.strip()},duration\n{ALEX.strip()},{length}")

    assert [fault.key for _, fault in found.skipped] == ["bad_minutes"]


@pytest.mark.parametrize(
    ("when", "said"),
    [
        ("14/01/2072,10:00", ["far_ahead"]),
        ("Fri 14/01/2027,10:00", ["other_weekday"]),
        ("пт 14.01.2027,10:00", ["other_weekday"]),
        ("Thursday 14 Jan 2027,10:00", []),
        ("Thứ 6 15/01/2027,10:00", []),
        ("2027-01-20,10:00", ["holiday"]),
        ("2027-01-14,11:00-10:30", ["bad_time"]),
    ],
)
async def test_a_likely_slip_in_a_date_or_a_span_is_pointed_out(make_app, when, said):
    app = make_app(holidays=["2027-01-20"])

    found = await plan(app, f"Appt Date,time,doctor,service,patient\n{when},lee,check_up,Al")

    assert [fault.key for _, fault in (*found.warnings, *found.skipped)] == said
