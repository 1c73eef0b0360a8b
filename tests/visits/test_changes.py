"""Booking, moving and cancelling when others do so too, or the CRM fails."""

import asyncio
from datetime import timedelta

import icalendar
import pytest

from bot.adapters.sheets.options import Options
from bot.core.messages import new_id
from bot.features.importing.plan import plan_import
from tests.visits.conftest import FRIDAY, KINDS, slow_but_for

SERVICES = {
    "check_up": {"name": "Check-up", "doctors": ["lee", "patel"]},
    "long": {"name": "Long visit", "minutes": 45, "doctors": ["lee", "patel"]},
    "child": {"name": "Child", "doctors": ["novak"], "for_children": True},
    "adults": {"name": "Adults", "doctors": ["lee"], "ages": {"min": 18}},
}


@pytest.mark.parametrize("staff_first", [True, False])
async def test_of_a_patient_and_staff_who_move_one_visit_one_wins(site, staff_first):
    nina, visit = site.patient(), await site.book()
    wanted = await nina.read_back_of("move", visit)

    await nina.post("tap", nina.button("y:"))
    heard = "" if staff_first else await nina.heard()
    answer = await site.form("15:30", moving=visit.booking_id)
    heard += await nina.heard()

    [kept] = await site.visits()
    assert list((await nina.state()).visits) == [kept.booking_id]
    if staff_first:
        assert kept.datetime == site.at("15:30")
        assert "in the meantime" in heard
        assert "15:30" in heard
    else:
        assert kept.datetime == wanted.datetime
        assert f"stands as {kept.booking_id}" in answer.text


@pytest.mark.parametrize("kind", slow_but_for("mock", KINDS[1:]))
async def test_of_four_parallel_moves_one_wins_and_the_old_id_says_where_it_went(open_site, kind):
    site = await open_site(kind, api=True)
    path = f"/bookings/{(await site.book()).booking_id}"

    moves = (site.api.post(f"{path}/move", json={"datetime": f"{FRIDAY}T1{n}:00"}) for n in "1234")
    answers = await asyncio.gather(*moves)
    late = await site.api.post(f"{path}/cancel")

    [kept] = await site.visits()
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]
    assert (late.status_code, kept.booking_id in late.text) == (409, True)


@pytest.mark.parametrize(
    ("asked", "done", "said"),
    [
        ("cancel", "move", "not cancelled it yet"),
        ("cancel", "cancel", "has cancelled"),
        ("move", "move", "not moved it"),
        ("move", "cancel", "no longer booked"),
    ],
)
async def test_a_patient_who_is_overtaken_hears_even_of_a_silent_change(
    open_site, asked, done, said
):
    site = await open_site(api=True)
    nina, visit = site.patient(), await site.book()
    await nina.read_back_of(asked, visit)

    body = {"datetime": f"{FRIDAY}T12:00"} if done == "move" else {}
    (await site.api.post(f"/bookings/{visit.booking_id}/{done}", json=body)).raise_for_status()
    await nina.post("text", "yes")  # Before the news has reached her.

    assert said in await nina.heard()
    assert await site.standing() == (["15 12:00 lee"] if done == "move" else [])
    if (asked, done) == ("cancel", "move"):
        assert "12:00" in nina.last.text
        await nina.send("text", "yes")
        assert await site.standing() == []
    if (asked, done) == ("move", "cancel"):
        await nina.send("text", "yes")  # To the offer of a new one.
        assert (await nina.state()).current_intent == "new_booking"


async def test_news_that_comes_behind_the_patients_own_change_does_not_undo_it(open_site):
    site = await open_site("http")
    nina, visit = site.patient(), await site.book()
    site.fake.move(visit.booking_id, site.at("15:00"))
    await nina.read_back_of("cancel", visit)

    await nina.post("tap", nina.button("y:"))
    await site.app.visits.follow_crm()

    assert "has moved" not in await nina.heard()
    assert (await site.standing(), (await nina.state()).visits) == ([], {})


@pytest.mark.parametrize("first", ["book", "move"])
async def test_a_late_result_does_not_bring_back_a_visit_that_the_patient_ended(open_site, first):
    site = await open_site("http")
    nina = site.patient()
    await (nina.read_back() if first == "book" else nina.read_back_of("move", await site.book()))
    site.fake.lose_answers = 1
    assert "cannot yet say" in await nina.tap("y:")
    await nina.read_back_of("cancel", (await site.visits())[-1])

    heard = await nina.tap("y:")
    await site.wait(hours=1)
    heard += await nina.heard()

    assert ("Booking number" in heard, "no longer booked" in heard) == (False, first == "move")
    state = await nina.state()
    assert (await site.standing(), state.visits, state.unsettled) == ([], {}, [])


async def test_an_approved_move_of_a_visit_that_the_crm_cancelled_books_nothing(open_site):
    site = await open_site("http", booking={"approval": True})
    nina, visit = site.patient(), await site.book()
    wanted = await nina.read_back_of("move", visit)
    await nina.tap("y:")

    site.fake.cancel(visit.booking_id)
    await site.desk.post("/desk/today/answer", data={"thread": "a", "key": wanted.key, "accept": 1})

    assert "in the meantime" in await nina.heard()
    assert await site.standing() == []


@pytest.mark.parametrize("how", ["down", "unanswered"])
@pytest.mark.parametrize("words", [None, "never mind", "please cancel that"])
async def test_a_yes_that_met_an_outage_can_be_taken_back(remote, how, words):
    nina = remote.patient()
    await nina.read_back()
    remote.fake.refuse_writes, remote.fake.lose_answers = how == "down", how == "unanswered"
    assert "cannot yet say" in await nina.tap("y:")
    remote.fake.down = True

    assert "Not yet confirmed" in await nina.send("tap", "m:my_bookings")
    assert "will not book" in await (nina.send("text", words) if words else nina.tap("r:recall"))
    remote.fake.down = remote.fake.refuse_writes = False
    await remote.wait(hours=2)

    assert (await remote.standing(), await nina.heard()) == ([], "")


@pytest.mark.parametrize("action", ["move", "cancel"])
async def test_a_recalled_change_leaves_the_visit_as_it_was(remote, action):
    nina, visit = remote.patient(), await remote.book()
    await nina.read_back_of(action, visit)
    remote.fake.refuse_writes = True
    await nina.tap("y:")
    remote.fake.refuse_writes = False

    assert "still stands" in await nina.tap("r:recall")
    await remote.wait(hours=2)
    assert await remote.visits() == [visit]


async def test_a_recall_never_names_a_time_that_the_crm_has_since_changed(remote):
    nina, visit = remote.patient(), await remote.book()
    await nina.read_back_of("move", visit)
    remote.fake.refuse_writes = True
    await nina.tap("y:")
    recall = nina.button("r:recall")
    remote.fake.move(visit.booking_id, remote.at("15:00"))
    await remote.app.visits.follow_crm()
    assert "at 15:00" in await nina.heard()

    heard = await nina.send("tap", recall)

    assert "will not book" in heard
    assert "still stands" not in heard


async def test_a_cancellation_that_had_landed_is_too_late_to_recall_and_says_so(remote):
    nina, visit = remote.patient(), await remote.book()
    await nina.read_back_of("cancel", visit)
    remote.fake.lose_answers = 1
    await nina.tap("y:")

    heard = await nina.tap("r:recall")
    await remote.app.visits.follow_crm()

    assert "already gone through" in heard
    assert "is cancelled" in heard
    assert (await remote.standing(), await nina.heard()) == ([], "")


@pytest.mark.parametrize("landed", [False, True])
async def test_a_retry_after_a_long_stop_never_books_the_past(remote, landed):
    nina, visit = remote.patient(), await remote.book(day="2027-01-19")
    wanted = await nina.read_back_of("move", visit)
    assert wanted.datetime < visit.datetime
    remote.fake.refuse_writes, remote.fake.lose_answers = not landed, 1
    await nina.tap("y:")
    remote.fake.refuse_writes, remote.fake.lose_answers = False, 0

    remote.clock.now = wanted.datetime + timedelta(minutes=5)
    heard = await nina.heard()

    assert "has gone by" in heard
    assert "still stands" in heard
    assert await remote.visits() == [visit]


async def test_a_move_by_staff_that_is_cut_short_finishes_by_itself(remote):
    nina, visit = remote.patient(), await remote.book()
    remote.fake.lose_answers = 1
    assert (await remote.form("15:00", moving=visit.booking_id)).status_code == 503

    await remote.wait(minutes=1)

    assert await remote.standing() == ["15 15:00 lee"]
    assert "to Friday 15 January at 15:00" in await nina.heard()


@pytest.mark.parametrize("kind", slow_but_for("mock", KINDS[1:]))
async def test_a_visit_moves_over_its_own_time_and_keeps_its_length_and_calendar_entry(
    open_site, kind
):
    site = await open_site(kind, {"replaces": kind == "http"}, services=SERVICES)
    nina, old = site.patient(), await site.book(service="long", override="not_offered")

    async def calendar(visit):
        await nina.send("tap", f"r:calendar:{visit.booking_id}")
        [event] = icalendar.Calendar.from_ical(nina.last.document.content).walk("vevent")
        return event["uid"], event["sequence"]

    uid, _ = await calendar(old)
    site.configure(services=SERVICES | {"long": SERVICES["long"] | {"minutes": 90}})
    await site.form("10:15", moving=old.booking_id, service="long", override="not_offered")
    [new] = await site.visits()
    assert (new.datetime, new.minutes, new.service_code) == (site.at("10:15"), 45, "long")

    await nina.read_back_of("cancel", new)
    await nina.send("tap", f"r:move:{new.booking_id}")
    await nina.send("text", "Friday at 10:30")
    assert "now on Friday 15 January at 10:30" in await nina.tap("y:")
    [last] = await site.visits()
    assert (last.minutes, await calendar(last)) == (45, (uid, 2))
    free = await site.app.diary.openings("check_up", ["lee"], site.at("10:00"), site.at("12:00"))
    assert [f"{opening.datetime:%H:%M}" for opening in free] == ["10:00", "11:30"]


async def test_a_vendor_that_refuses_every_overlap_keeps_the_old_time_and_staff_hear_why(open_site):
    site = await open_site("http")
    visit = await site.book()

    answer = await site.form("10:15", moving=visit.booking_id, override="not_offered")

    assert "in the CRM itself" in answer.text
    assert await site.visits() == [visit]
    assert not any("replaces" in request for request in site.fake.requests)


@pytest.mark.parametrize("kind", slow_but_for("mock", KINDS[1:]))
async def test_staff_change_only_the_service_or_the_name_and_phone(open_site, kind):
    site = await open_site(kind, {"replaces": kind == "http"}, services=SERVICES)
    old = await site.book(phone="07400 123456")

    await site.form(moving=old.booking_id, service="long", override="not_offered")
    [visit] = await site.visits()
    mended = {"name": "Nina Harte", "phone": "07400 123457"}
    assert "Nina Hart" in await site.sheet(f"/desk/diary/visits/{visit.booking_id}/correct")
    await site.desk.post(f"/desk/diary/visits/{visit.booking_id}/correct", data=mended)

    [found] = await site.app.diary.find(phone="+447400123457")
    assert (found.booking_id, found.datetime) == (visit.booking_id, old.datetime)
    assert (found.patient_name, found.service_code, found.minutes) == ("Nina Harte", "long", 45)


async def test_rebooking_a_no_show_leaves_it_on_record_and_happens_once(site):
    missed = await site.book("12:00", day="2027-01-13")
    site.clock.advance(timedelta(hours=3))
    await site.app.diary.annotate(missed.booking_id, attendance="no_show")

    answers = [await site.form(time, moving=missed.booking_id) for time in ("10:00", "11:00")]

    assert [answer.status_code for answer in answers] == [200, 400]
    assert [visit.attendance for visit in await site.visits()] == ["no_show", None]
    assert "has booked a visit" in await site.patient().heard()


@pytest.mark.parametrize("approval", [False, True])
@pytest.mark.parametrize("change", ["service", "zone"])
async def test_a_yes_never_books_what_the_config_has_changed_since(open_site, change, approval):
    site = await open_site(services=SERVICES, booking={"approval": approval})
    nina = site.patient()
    draft = await nina.read_back()
    if approval:
        await nina.tap("y:")
    others = {"name": "Check-up", "doctors": sorted({"lee", "patel"} - {draft.doctor})}
    changes = {"service": {"services": {"check_up": others}}, "zone": {"timezone": "Europe/Paris"}}
    site.configure(**changes[change])

    if approval:
        await site.desk.post(
            "/desk/today/answer", data={"thread": "a", "key": draft.key, "accept": 1}
        )
        assert "could not be booked" in await nina.heard()
    else:
        await nina.tap("y:")
        assert nina.button("t:") or nina.button("y:") != f"y:{draft.key}"
    assert await site.standing() == []


@pytest.mark.parametrize("echoes_our_key", [False, True])
async def test_another_patients_record_is_never_taken_for_ours(open_site, echoes_our_key):
    site = await open_site("http")
    nina, other = site.patient(), await site.book(thread="", name="Zelda Quill")
    await nina.read_back()

    def answer_wrongly(draft):
        record = site.fake.bookings[other.booking_id]
        record |= {"key": draft["key"]} if echoes_our_key else {}
        return 200, record

    site.fake.book = answer_wrongly
    heard = await nina.tap("y:")
    await site.wait(minutes=20)
    heard += await nina.heard() + await nina.tap("r:recall")
    await site.wait(minutes=5)

    assert "Zelda" not in heard
    assert "You are booked" not in heard
    assert (await site.app.threads.request("a")).reason == "write_unknown"
    assert await site.standing() == ["15 10:00 lee"]


async def test_a_visit_moved_to_and_fro_in_the_crm_is_told_of_each_time(remote):
    nina, visit = remote.patient(), await remote.book("09:00")

    for time in ("15:00", "09:00", "15:00"):
        remote.fake.move(visit.booking_id, remote.at(time))
        await asyncio.gather(*(remote.app.visits.follow_crm() for _ in "ab"))
        assert (await nina.heard()).count(f"to Friday 15 January at {time}") == 1

    assert (await nina.state()).visits == {visit.booking_id: remote.at("15:00")}
    assert (await remote.app.diary.get(visit.booking_id)).revision == 3


async def test_our_own_cancellation_is_not_told_as_the_clinics(remote):
    nina, visit = remote.patient(), await remote.book()
    remote.fake.lose_answers = 1
    await remote.desk.post(f"/desk/diary/visits/{visit.booking_id}/cancel", data={"key": new_id()})

    await remote.app.visits.follow_crm()

    assert (await nina.heard(), (await nina.state()).visits) == ("", {})


@pytest.mark.parametrize(
    ("changes", "warning"),
    [
        ({"doctor": "patel", "name": "hart  nina"}, "already has another visit at that time"),
        ({"time": "12:00", "service": "child", "doctor": "novak"}, "the patient is an adult"),
        ({"service": "child", "doctor": "novak", "name": "Bo", "born": "1980-05-01"}, "an adult"),
        ({"service": "child", "doctor": "novak", "name": "Bo", "born": "2020-05-01"}, None),
        ({"doctor": "patel", "phone": "07400 123457"}, None),  # A namesake.
    ],
)
async def test_the_desk_warns_of_what_looks_like_the_wrong_patient(open_site, changes, warning):
    site = await open_site(services=SERVICES)
    await site.book(thread="", phone="07400 123456", service="adults")
    sent = {"key": new_id(), "name": "Nina Hart", "service": "check_up", "day": FRIDAY}
    sent |= {"time": "10:00", "phone": "07400 123456"} | changes

    review = await site.desk.post("/desk/diary/review", data=sent)
    saved = await site.desk.post("/desk/diary/book", data=sent)

    assert (warning or "data-time") in review.text
    assert saved.status_code == (400 if warning else 200)


async def test_an_import_warns_of_the_same(open_site):
    site = await open_site(services=SERVICES)
    await site.book(thread="", service="adults")
    rows = [
        "10:15,patel,check_up,Hart Nina",
        "12:00,novak,child,Nina Hart",
        "13:00,lee,check_up,Tom Reid",
        "13:00,patel,check_up,Tom Reid",
        "14:00,novak,child,Mia Reid",
    ]
    table = "\n".join(["date,time,doctor,service,patient", *(f"{FRIDAY},{row}" for row in rows)])

    plan = await plan_import(site.app, table.encode(), Options())

    assert [(row, fault.key) for row, fault in plan.warnings] == [
        (2, "patient_busy"),
        (3, "second_visit"),
        (3, "adult"),
        (4, "patient_busy"),
        (5, "patient_busy"),
    ]
