import asyncio
import html
import io
import re
from datetime import UTC, date, datetime, time, timedelta

import pytest
from python_calamine import CalamineWorkbook

from bot.adapters.crm.built_in import BuiltInDiary
from bot.adapters.crm.protocol import CrmDownError, OutcomeUnknownError
from bot.core.domain import Booking, Draft
from bot.core.messages import Event, Sender, new_id
from bot.desk import audit
from bot.desk.pages.diary.layout import lay_out
from bot.runtime.pipeline.drain import drain

TOMORROW = "2027-01-14"


@pytest.fixture
def staff(desk_client):
    async def log_in(app):
        client = await desk_client(app, "Anna", "receptionist")
        client.headers["X-Desk"] = "form"
        return client

    return log_in


@pytest.fixture
async def anna(app, staff):
    return await staff(app)


def form(**changes):
    fields = {"key": new_id(), "name": "Mary Stone", "service": "check_up", "doctor": "lee"}
    return fields | {"day": TOMORROW, "time": "14:00", "tell": "true"} | changes


def draft(hour, day=14, minute=0, **changes):
    fields = {"thread_id": "", "patient_name": "Mary Stone", "doctor": "lee", "minutes": 30}
    at = datetime(2027, 1, day, hour, minute, tzinfo=UTC)
    return Draft(
        key=new_id(), service_code="check_up", branch="main", datetime=at, **fields | changes
    )


async def put(app, *when, **changes):
    return await app.diary.book(draft(*when, **changes), "test", force=True)


async def say(app, text, thread="a", **fields):
    event = Event(thread_id=thread, at=app.clock(), kind="text", text=text, **fields)
    await app.inbox.put([event])
    await drain(app)


async def told(app, thread="a"):
    """What the patient has been sent since this was last asked."""
    await drain(app)
    return [message.text for message in app.channels["local"].sent.pop(thread, [])]


async def standing(app):
    visits = await app.diary.between(app.clock() - timedelta(9), app.clock() + timedelta(99))
    return [f"{visit.datetime:%d %H:%M} {visit.doctor}" for visit in visits]


async def recorded(app, action):
    found, _ = await audit.entries(app.db, 100)
    return [(entry.who, entry.target) for entry in found if entry.action == action]


def listed(page):
    return re.findall(r'id="visit-([^"]+)"', page.text)


async def test_a_caller_is_booked_once_however_often_the_form_is_sent(app, anna):
    sent = form(phone="07700 900123")
    answers = [await anna.post("/desk/diary/book", data=sent) for _ in range(2)]

    assert [answer.headers["location"] for answer in answers] == [f"/desk/diary?day={TOMORROW}"] * 2
    [visit] = await app.diary.find(phone="+447700900123")
    assert (visit.source, visit.thread_id) == ("staff", "")
    assert await recorded(app, "visit.booked") == [("Anna", visit.booking_id)]
    await app.diary.cancel(visit.booking_id)
    assert "already been cancelled" in (await anna.post("/desk/diary/book", data=sent)).text


async def test_a_chats_patient_is_told_of_each_change_and_reminders_follow(app, anna, clock):
    await say(app, "hello")
    await told(app)
    await anna.post("/desk/diary/book", data=form(thread="a"))
    [booked] = await told(app)
    await anna.post("/desk/diary/book", data=form(moving="B-1001", day="2027-01-18", time="16:30"))
    [moved] = await told(app)

    assert "B-1001" in booked
    assert "14:00" in booked
    assert "16:30" in moved
    assert await standing(app) == ["18 16:30 lee"]
    clock.advance(timedelta(days=3))
    assert await told(app) == []
    clock.now = datetime(2027, 1, 17, 16, 30, tzinfo=UTC)
    [reminder] = await told(app)
    assert "16:30" in reminder

    await anna.post("/desk/diary/visits/B-1002/cancel", data={"key": new_id()})
    clock.now = datetime(2027, 1, 18, 15, tzinfo=UTC)
    assert await told(app) == []
    assert await standing(app) == []


async def test_staff_work_through_a_clinics_own_crm(make_app, staff, db, sample, clock):
    class Outside(BuiltInDiary):
        """Not the built-in class, so the diary treats it as any other CRM."""

    clinic = sample()
    app = make_app(crm=Outside(db, lambda: clinic, clock))
    anna = await staff(app)
    await say(app, "hello")
    await anna.post("/desk/diary/book", data=form(thread="a"))
    await anna.post("/desk/diary/book", data=form(moving="B-1001", time="16:30"))
    await anna.post("/desk/diary/visits/B-1002/attendance", data={"attendance": "coming"})

    assert await standing(app) == ["14 16:30 lee"]
    assert "16:30" in (await told(app))[-1]
    assert listed(await anna.get("/desk/diary/unconfirmed")) == []
    assert await app.diary.changes() == []  # Or the patient would be told a second time.


async def test_a_callers_visit_goes_only_to_a_chat_that_proved_the_number(app, anna):
    app.channels["tg"] = app.channels["local"]
    await say(app, "hello", "tg:1", sender=Sender(phone="+447700900123"))
    await say(app, "my number is 07700 900124", "tg:2")
    await anna.post("/desk/diary/book", data=form(phone="07700 900123"))
    await anna.post("/desk/diary/book", data=form(phone="07700 900124", time="15:00"))

    assert [(await app.diary.get(id)).thread_id for id in ("B-1001", "B-1002")] == ["tg:1", ""]


async def test_of_two_who_move_one_visit_only_one_does(app, anna):
    await put(app, 9)
    forms = [form(moving="B-1001", time=hour) for hour in ("14:00", "15:00")]
    answers = await asyncio.gather(*(anna.post("/desk/diary/book", data=one) for one in forms))
    late = await anna.post("/desk/diary/visits/B-1001/cancel", data={"key": new_id()})

    assert sorted(answer.status_code for answer in answers) == [200, 400]
    assert len(await standing(app)) == 1
    assert "has been moved meanwhile, and stands as B-1002" in late.text


async def test_an_old_booking_number_leads_to_where_the_visit_now_is(app, anna):
    await put(app, 9)
    for code, hour in (("B-1001", "14:00"), ("B-1002", "15:00")):
        await anna.post("/desk/diary/book", data=form(moving=code, time=hour))
    old = "/desk/diary/visits/B-1001"

    for path in (old, "/desk/diary/search?q=B-1001"):
        assert "/diary/visits/B-1003" in (await anna.get(path)).text, path
    marked = await anna.post(f"{old}/attendance", data={"attendance": "coming"})
    assert "stands as B-1003" in marked.text

    await anna.post("/desk/diary/visits/B-1003/cancel", data={"key": new_id()})
    late = await anna.post(f"{old}/cancel", data={"key": new_id()})
    assert "already been cancelled" in late.text


@pytest.mark.parametrize(("thread", "ring"), [("web:1", True), ("tg:1", False)])
async def test_staff_are_asked_to_ring_about_a_change_that_may_go_unseen(app, anna, thread, ring):
    await put(app, 9, thread_id=thread, phone="+447400123456")
    changes = {"book": form(moving="B-1001"), "visits/B-1002/cancel": form()}

    for path, sent in changes.items():
        await anna.post(f"/desk/diary/{path}", data=sent)
        page = (await anna.get("/desk/diary")).text
        assert ("Please ring +44 7400 123456" in page, "being told" in page) == (ring, not ring)


@pytest.mark.parametrize("failure", [CrmDownError, OutcomeUnknownError])
async def test_a_move_that_is_cut_short_is_finished_by_sending_it_again(app, anna, failure):
    await put(app, 9, thread_id="a")
    cancel, sent = app.diary.cancel, form(moving="B-1001")

    async def failing(booking_id):
        if failure is OutcomeUnknownError:
            await cancel(booking_id)
        raise failure

    app.diary.cancel = failing
    assert (await anna.post("/desk/diary/book", data=sent)).status_code >= 400
    assert "14 14:00 lee" in await standing(app)
    app.diary.cancel = cancel
    for _ in range(2):
        assert (await anna.post("/desk/diary/book", data=sent)).status_code == 200

    assert await standing(app) == ["14 14:00 lee"]
    assert len(await told(app)) == 1


async def test_a_rule_is_passed_only_by_name_and_that_is_recorded(make_app, staff):
    service = {"name": "Check", "doctors": ["lee"], "ages": {"min": 18}, "staff_only": True}
    app = make_app(services={"check_up": service})
    anna, sent = await staff(app), form(born="2020-05-01", time="19:00")

    review = await anna.post("/desk/diary/review", data=sent)
    rules = re.search(r'name="override" value="([^"]+)"', review.text)[1]
    assert rules == "age not_offered"
    for agreed in ("", "age", "notice not_offered"):
        answer = await anna.post("/desk/diary/book", data=sent | {"override": agreed})
        assert answer.status_code == 400
    assert await standing(app) == []

    await anna.post("/desk/diary/book", data=sent | {"override": rules})
    assert await standing(app) == ["14 19:00 lee"]
    assert await recorded(app, "visit.override") == [("Anna", "B-1001 age not_offered")]
    assert "Allowed by Anna" in (await anna.get("/desk/diary/visits/B-1001")).text


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"time": "09:15", "override": "not_offered"}, "The doctor is busy: Tom Reid, 09:00–09:30"),
        ({"time": "10:00", "override": "not_offered"}, "a patient is confirming it"),
        ({"time": "09:00", "moving": "B-1001"}, "Nothing is changed"),
        ({"phone": "12"}, "not a whole phone number"),
        ({"name": "  "}, "Type the patient's name"),
        ({"time": ""}, "Choose a time"),
        ({"day": "2027-03-28", "time": "01:30"}, "The clocks skip that time"),
        ({"day": "9999-12-31"}, "“day” is missing or not valid"),
        ({"doctor": "who"}, "“Doctor” is missing or not valid"),
        ({"thread": "gone"}, "no longer exists"),
    ],
)
async def test_what_cannot_be_booked_says_why(app, anna, changes, cause):
    await put(app, 9, patient_name="Tom Reid")
    await app.diary.hold(draft(10), "tg:1", timedelta(minutes=5))
    answer = await anna.post("/desk/diary/book", data=form(**changes))

    assert answer.status_code == 400
    assert cause in answer.text
    assert await standing(app) == ["14 09:00 lee"]


async def test_an_absence_lists_the_visits_hit_and_offers_each_chat_new_times_once(app, anna):
    await put(app, 9, thread_id="a")
    await put(app, 10, phone="+447700900123", patient_name="Tom Reid")
    await put(app, 9, thread_id="b", doctor="patel", patient_name="Other Doctor")
    await put(app, 9, 15, thread_id="c", patient_name="Other Day")
    days = {"doctor": "lee", "first": TOMORROW, "last": TOMORROW, "start": "", "end": ""}
    sheet = (await anna.post("/desk/diary/block", data=days)).headers["location"]

    shown = (await anna.get(sheet, headers={"X-Desk": "sheet"})).text
    assert re.findall(r"visits/(B-\d+)", shown) == ["B-1001", "B-1002"]
    assert "tel:+447700900123" in shown
    assert await told(app) == []

    for _ in range(2):
        await anna.post(f"{sheet}/offer")
    await drain(app)
    assert list(app.channels["local"].sent) == ["a"]
    assert len(await told(app)) == 1
    offered = (await app.threads.get("a")).prompt.listed
    assert offered
    assert not [o for o in offered if (o.doctor, str(o.datetime.date())) == ("lee", TOMORROW)]

    span = datetime(2027, 1, 14, tzinfo=UTC), datetime(2027, 1, 15, tzinfo=UTC)
    assert await app.diary.openings("check_up", ["lee"], *span) == []
    await anna.post(f"{sheet}/remove")
    assert len(await app.diary.openings("check_up", ["lee"], *span)) == 18


async def test_nobody_is_a_no_show_before_their_time_and_a_mark_can_be_undone(app, anna, clock):
    await put(app, 11, 13)

    async def mark(attendance):
        await anna.post("/desk/diary/visits/B-1001/attendance", data={"attendance": attendance})
        return (await app.diary.get("B-1001")).attendance

    assert [await mark(one) for one in ("no_show", "arrived", "none")] == [None, "arrived", None]
    clock.advance(timedelta(hours=2))
    assert await mark("no_show") == "no_show"


async def test_the_unconfirmed_are_those_of_the_next_working_day(app, anna, clock):
    for hour, day in ((9, 14), (10, 14), (11, 13), (9, 18)):
        await put(app, hour, day)
    await anna.post("/desk/diary/visits/B-1001/attendance", data={"attendance": "coming"})

    assert listed(await anna.get("/desk/diary/unconfirmed")) == ["B-1002"]
    clock.advance(timedelta(days=3))  # Saturday.
    assert listed(await anna.get("/desk/diary/unconfirmed")) == ["B-1004"]


async def test_a_day_shows_every_doctor_and_a_week_shows_one(app, anna):
    await put(app, 9)
    await put(app, 9, doctor="patel")
    await put(app, 9, 17)  # A Sunday, on which nobody works.
    await put(app, 9, 18)

    assert listed(await anna.get(f"/desk/diary?day={TOMORROW}")) == ["B-1001", "B-1002"]
    assert listed(await anna.get("/desk/diary?view=week&doctor=lee")) == ["B-1001", "B-1003"]


def test_overlapping_visits_stand_side_by_side_and_late_ones_stretch_the_day(sample):
    times = [(9, 0), (9, 15), (9, 30), (11, 0), (20, 30)]
    visits = [Booking(booking_id="", **dict(draft(hour, 14, minute))) for hour, minute in times]
    layout = lay_out(sample(), [(date(2027, 1, 14), "lee")], visits, [], [])

    [column] = layout.columns
    assert [(p.lane, p.lanes) for p in column.visits] == [(0, 2), (1, 2), (0, 2), (0, 1), (0, 1)]
    assert [start / 60 for start, free in column.cells if not free] == [9, 9.5, 11]
    assert (layout.start / 60, layout.end / 60) == (8, 21)


async def test_the_export_keeps_text_as_text_and_times_on_the_clinics_clock(make_app, staff):
    app = make_app(timezone="Europe/Moscow")
    anna, name = await staff(app), '=HYPERLINK("http://127.0.0.1")'
    await put(app, 9, patient_name=name, phone="+447700900123")
    await put(app, 9, 25)
    await put(app, 9, 26)
    await app.diary.cancel((await put(app, 10)).booking_id)
    file = await anna.get("/desk/diary/export.xlsx?first=2027-01-14&last=2027-01-25")

    rows = (
        CalamineWorkbook.from_filelike(io.BytesIO(file.content)).get_sheet_by_index(0).to_python()
    )
    assert [row[:6] for row in rows] == [
        ["date", "time", "doctor", "service", "patient", "phone"],
        [date(2027, 1, 14), time(12), "Dr Hannah Lee", "General check-up", name, "+447700900123"],
        [date(2027, 1, 25), time(12), "Dr Hannah Lee", "General check-up", "Mary Stone", ""],
    ]
    too_long = await anna.get("/desk/diary/export.xlsx?first=2027-01-14&last=2029-01-01")
    assert "at most a year" in too_long.text


async def test_a_name_is_text_on_every_page(app, anna):
    name = "<script>alert(1)</script>"
    await put(app, 9, patient_name=name, thread_id="a")
    await say(app, "hello", sender=Sender(name=name))
    paths = [f"?day={TOMORROW}", "/unconfirmed", "/visits/B-1001", "/book?moving=B-1001"]
    paths += ["/book?thread=a", f"/print?day={TOMORROW}"]
    pages = [await anna.get(f"/desk/diary{path}") for path in paths]
    pages.append(await anna.post("/desk/diary/chats", data={"name": "script"}))
    pages.append(await anna.post("/desk/diary/review", data=form(time="09:00")))

    for page in pages:
        assert html.escape(name) in page.text, page.url
        assert name not in page.text
