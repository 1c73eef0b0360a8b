"""The diary shows and finds all that is in it."""

import html
import re

import pytest

from bot.runtime.pipeline.drain import drain
from tests.manage.conftest import PHONE, Chat, by_phone


def visits_in(page):
    return re.findall(r"/diary/visits/([\w-]+)", page.text)


@pytest.mark.parametrize("path", ["/desk/inbox", "/desk/diary/search"])
async def test_a_caller_is_found_by_name_phone_or_number(app, desk_client, path):
    anna = await desk_client(app)
    first = await by_phone(app, name="Nguyễn Thị Hoa")
    later = await by_phone(app, "2027-06-15 09:00", name="Nguyễn Thị Hoa")
    await by_phone(app, "2027-01-15 10:00", name="Bo Lund", phone="+447700900999")
    both = [first.booking_id, later.booking_id]

    for query, found in {
        "hoa nguy": both,
        "07700 900123": both,
        PHONE[-4:]: both,
        later.booking_id.lower(): both[1:],
        later.booking_id[2:]: both[1:],
        "Hoa Lund": [],
    }.items():
        page = await anna.get(path, params={"q": query})
        assert (visits_in(page), "Nobody found" in page.text) == (found, not found), query


async def test_a_request_holds_its_cell_and_is_accepted_only_if_it_can_be_booked(
    make_app, desk_client, sample
):
    services = {"check_up": {"name": "Check-up", "doctors": ["lee"], "preparation": "Do not eat."}}
    app = make_app(booking={"approval": True}, services=services)
    anna, nina = await desk_client(app), Chat(app)
    anna.headers["X-Desk"] = "form"
    await nina.book()
    (write,) = (await app.threads.get("a")).awaiting_approval
    answer = {"thread": "a", "key": write.key, "accept": True}

    grid = (await anna.get("/desk/diary?day=2027-01-15&doctor=lee")).text
    assert "10:00 · Requested" in grid
    assert ("+ 10:00" in grid, "+ 10:30" in grid) == (False, True)
    for query, found in (("nina", True), ("Bo Lund", False), ("", False)):
        page = await anna.get("/desk/diary/search", params={"q": query})
        assert (write.key in page.text) == found, query

    block = await app.diary.block("lee", write.draft.datetime, write.draft.end, "")
    refusal = await anna.post("/desk/today/answer", data=answer)
    assert (refusal.status_code, "The doctor is away" in refusal.text) == (400, True)

    await app.diary.unblock(block.block_id)
    await anna.post("/desk/today/answer", data=answer)
    await drain(app)
    assert "Do not eat." in await nina.heard()


async def test_the_printout_has_blocks_and_a_mark_for_each_state(app, desk_client):
    anna = await desk_client(app)
    for hour, state in ((9, "coming"), (10, "arrived")):
        visit = await by_phone(app, f"2027-01-15 {hour:02}:00")
        await app.diary.annotate(visit.booking_id, attendance=state)
    await app.diary.block("lee", visit.end, visit.end.replace(hour=12), "Meeting")

    page = html.unescape((await anna.get("/desk/diary/print?day=2027-01-15")).text)

    assert re.findall(r"<span>(.)</span><strong>(\d+)", page) == [("✓", "09"), ("●", "10")]
    assert "10:30–12:30 · Blocked: Meeting" in page


async def test_a_removed_service_is_named_in_words(app, make_app, desk_client):
    visit = await by_phone(app)
    anna = await desk_client(make_app(services={"scan": {"name": "Scan", "doctors": ["lee"]}}))

    page = await anna.get(f"/desk/diary/visits/{visit.booking_id}")

    assert "Check up (no longer listed)" in page.text


async def test_the_access_record_has_no_codes(app, desk_client):
    anna = await desk_client(app)
    for kind, code in (("paused_doctors", "lee"), ("all_to_staff", "")):
        await anna.post("/desk/pause", data={"kind": kind, "code": code, "paused": True})

    table = (await anna.get("/desk/audit")).text.partition("<tbody>")[2].partition("</tbody>")[0]

    assert ("Lee" in table, "_" in table) == (True, False)
