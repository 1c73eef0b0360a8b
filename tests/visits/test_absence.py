"""A block, a holiday and a day off are alike, and so is whatever else a change of files strands."""

import re
from datetime import timedelta
from unittest.mock import patch

import pytest

from bot.core.acts import Act, Do, Reading
from bot.core.files import YamlFile
from bot.core.paths import config_path
from bot.features.privacy.erasure import erase_data
from tests.visits.conftest import FRIDAY, THURSDAY

DEMO = YamlFile.read(config_path("demo")).data
LIST = "/desk/diary/stranded"


def lee_with(**changes):
    return {"doctors": DEMO["doctors"] | {"lee": DEMO["doctors"]["lee"] | changes}}


def check_up_by(*doctors):
    return {"services": DEMO["services"] | {"check_up": {"name": "Check-up", "doctors": doctors}}}


WITHOUT_LEE = {"doctors": {k: v for k, v in DEMO["doctors"].items() if k != "lee"}} | check_up_by(
    "patel"
)


async def away(site, how):
    """Gives a function that takes it back."""
    await site.wait(seconds=1)
    if how == "block":
        sheet = await site.block()
        return lambda: site.desk.post(f"{sheet}/remove")
    site.configure(**{"holidays": [FRIDAY]} if how == "holiday" else lee_with(days_off=[FRIDAY]))
    await site.wait(seconds=1)

    async def undo():
        site.configure(holidays=[], **lee_with())
        await site.wait(seconds=1)

    return undo


async def rows(site, path=LIST):
    """What the list says of each patient."""
    found = re.findall(r'<li [^>]*id="hit-(.*?)</li>', await site.sheet(path), re.DOTALL)
    return [" ".join(re.sub(r"<[^>]*>", " ", row.partition(">")[2]).split()) for row in found]


@pytest.mark.parametrize("how", ["block", "holiday", "day_off"])
async def test_the_patient_of_an_absent_doctor_is_never_told_to_come(site, how):
    nina, visit = site.patient(), await site.book()
    undo = await away(site, how)
    assert "1 visit cannot go ahead" in (await site.desk.get("/desk/today")).text
    assert 'class="visit warn"' in (await site.desk.get(f"/desk/diary?day={FRIDAY}")).text
    lists = (f"diary/unconfirmed?day={FRIDAY}", "diary/search?q=nina", "inbox?q=nina", "inbox/a")
    for path in lists:
        assert "Cannot go ahead" in (await site.desk.get(f"/desk/{path}")).text, path
    assert "<span>!</span>" in (await site.desk.get(f"/desk/diary/print?day={FRIDAY}")).text
    assert (
        await site.app.diary.openings("check_up", ["lee"], site.at("08:00"), site.at("18:00")) == []
    )

    await site.wait(days=1, hours=1)
    reminder = await nina.heard()
    assert "cannot see Nina Hart" in reminder
    assert "reminder" not in reminder
    assert nina.button("t:")
    coming = await nina.send("tap", f"r:come:{visit.booking_id}")
    assert "do not come" in coming
    assert "We will see you" not in coming
    assert "cannot see Nina Hart" in await nina.send("tap", "m:my_bookings")

    await undo()
    assert "after all. The visit stands" in await nina.heard()
    assert "cannot go ahead" not in (await site.desk.get("/desk/today")).text
    await site.wait(hours=22)
    assert "A reminder" in await nina.heard()


async def test_the_first_offer_has_a_colleague_at_that_time_and_the_cutoff_is_lifted(open_site):
    site = await open_site(booking={"cancel_cutoff": "5d"})
    nina = site.patient()
    await site.book()
    await site.desk.post(f"{await site.block()}/offer")

    offer = await nina.heard()
    assert re.search(r"Friday 15 January, 10:00, .*Patel", offer)
    assert "Lee" in offer.partition("I can move it to")[2]
    await nina.send("text", "Friday at 10:00 with Dr Patel")
    await nina.tap("y:")

    assert await site.standing() == ["15 10:00 patel"]
    assert await site.app.stranded.counts() == (0, 0)


async def test_a_patient_who_still_means_to_come_is_told_again_and_moved_by_a_yes_alone(open_site):
    site = await open_site()
    nina, visit = site.patient(), await site.book()
    await site.desk.post(f"{await site.block()}/offer")
    await nina.heard()

    assert "cannot see Nina Hart" in await nina.send("text", "yes")
    await nina.tap("Patel")

    async def as_coming(turn):
        turn.reading = Reading(acts=[Act(Do.COMING, words=turn.event.text)])

    with patch.object(site.app.interpreter, "read", as_coming):
        again = await nina.send("text", "I'll be there")
    assert ("cannot see Nina Hart" in again, "Shall I move it?" in again) == (True, True)
    assert (await site.app.diary.get(visit.booking_id)).status == "confirmed"

    await nina.tap("y:")
    assert "<s>Dr Hannah Lee</s> → Dr Omar Patel" in (await site.desk.get("/desk/today")).text


async def test_a_web_chats_patient_is_rung_when_the_absence_is_taken_back(open_site):
    site = await open_site()
    await site.book(thread="web:1", phone="07400 123456")
    await site.book("11:00", name="Tom Reid")
    sheet = await site.block()
    await site.desk.post(f"{sheet}/offer")

    await site.desk.post(f"{sheet}/remove")

    [row] = await rows(site)
    assert ("Nina Hart" in row, "after all: ring" in row) == (True, True)


@pytest.mark.parametrize("how", ["confirms", "is_erased"])
async def test_nobody_is_rung_again_who_has_confirmed_since_or_is_erased(open_site, how):
    site = await open_site()
    nina, visit = site.patient("web:1"), await site.book(thread="web:1", phone="07400 123456")
    coming = f"r:come:{visit.booking_id}"
    await nina.send("tap", coming)
    sheet = await site.block()
    await site.desk.post(f"{sheet}/offer")
    await nina.heard()
    await site.desk.post(f"{sheet}/remove")
    await nina.heard()
    assert len(await rows(site)) == 1

    if how == "confirms":
        await nina.send("tap", coming)
    else:
        await erase_data(site.app, await nina.state())

    assert (await rows(site), await site.app.stranded.counts()) == ([], (0, 0))


async def test_a_patient_who_learns_by_asking_is_still_offered_new_times(open_site):
    site = await open_site()
    nina = site.patient()
    await site.book(phone="07400 123456")
    sheet = await site.block()

    assert "cannot see Nina Hart" in await nina.send("tap", "m:my_bookings")
    assert "Told, with no new times yet" in (await rows(site))[0]
    await site.desk.post(f"{sheet}/offer")

    assert "I can move it to" in await nina.heard()
    assert "No answer yet: ring" in (await rows(site))[0]


async def test_today_marks_a_new_booking_that_cannot_go_ahead(open_site):
    site = await open_site()
    nina = site.patient()
    day = (await nina.read_back()).datetime.date().isoformat()
    await nina.tap("y:")

    await site.block(day, day)

    assert "Cannot go ahead" in (await site.desk.get("/desk/today")).text


async def test_the_list_says_who_holds_a_patients_chat(open_site):
    site = await open_site()
    await site.book()
    await site.desk.post("/desk/inbox/a/claim")

    assert "Anna has this chat" in (await rows(site, await site.block()))[0]


async def test_a_holiday_is_in_the_list_as_soon_as_it_is_saved(open_site):
    site = await open_site()
    await site.book()
    await site.wait(seconds=1)

    site.configure(holidays=[FRIDAY])

    assert ["a holiday" in row for row in await rows(site)] == [True]


async def test_a_patient_cancels_at_any_notice_when_the_doctor_is_away(open_site):
    site = await open_site(booking={"cancel_cutoff": "5d"})
    nina, visit = site.patient(), await site.book()
    await site.block()

    await nina.read_back_of("cancel", visit)
    await nina.tap("y:")

    assert await site.standing() == []


async def test_staff_are_asked_to_ring_until_the_patient_has_answered(site):
    nina = site.patient()
    await site.book(phone="07400 123456")
    caller = await site.book("11:00", thread="", name="Tom Reid", phone="07400 123457")
    sheet = await site.block()

    await site.desk.post(f"{sheet}/offer")
    await nina.heard()
    first, second = await rows(site, sheet)
    assert "No answer yet: ring" in first
    assert "123456" in first
    assert "Not told yet" in second

    await nina.tap("o:")
    await site.desk.post(f"{LIST}/{caller.booking_id}/phoned")
    first, second = await rows(site, sheet)
    assert "Has answered" in first
    assert "Told by phone" in second
    assert "Everyone has been reached" in await site.sheet(sheet)

    assert (await site.desk.post(f"{sheet}/remove")).headers["location"] == LIST
    [again] = await rows(site)
    assert "Tom Reid" in again
    assert "after all: ring" in again
    today = (await site.desk.get("/desk/today")).text
    assert ("goes ahead after all" in today, "cannot go ahead" in today) == (True, False)
    await site.desk.post(f"{LIST}/{caller.booking_id}/phoned")
    assert await rows(site) == []


async def test_the_list_has_a_visit_that_has_just_begun_and_a_request(open_site):
    site = await open_site(booking={"approval": True})
    await site.book("12:00", thread="", day="2027-01-13", name="Tom Reid")
    await site.book("11:00", thread="", day="2027-01-13", name="Gone By")
    nina = site.patient()
    draft = await nina.read_back()
    await nina.tap("y:")
    site.clock.advance(timedelta(hours=2, minutes=10))

    await site.block("2027-01-13", "2027-01-22", doctor="patel")
    await site.block("2027-01-13", "2027-01-22")
    begun, request = await rows(site)
    assert "Tom Reid" in begun
    assert "Awaits approval" in request

    await site.desk.post(f"{LIST}/offer")
    assert f"{draft.datetime:%H:%M}, so we cannot accept" in await nina.heard()
    assert (await nina.state()).awaiting_approval == []


async def test_a_chat_with_two_visits_hears_of_both(open_site):
    site = await open_site()
    await site.book()
    await site.book("11:00", name="Mia Hart")

    await site.desk.post(f"{await site.block()}/offer")

    assert re.findall(r"cannot see (\w+)", await site.patient().heard()) == ["Nina", "Mia"]


async def test_a_visit_that_staff_mean_to_go_ahead_is_reminded(open_site):
    site = await open_site()
    kept = await site.book("11:00", "b", name="Tom Reid")
    await site.block()
    await site.book(override="blocked")
    await site.desk.post(f"{LIST}/{kept.booking_id}/kept")

    await site.wait(days=1, hours=2)

    assert await rows(site) == []
    for thread in "ab":
        assert "A reminder" in await site.patient(thread).heard()


async def test_hours_over_several_days_are_blocked_on_each_unless_unbroken(open_site):
    site = await open_site()

    async def blocked():
        blocks = await site.app.diary.blocks(site.clock(), site.at("23:00"))
        return [f"{block.start:%d %H}-{block.end:%d %H}" for block in blocks]

    await site.book("13:30")
    for _ in range(2):
        sheet = await site.block("2027-01-13", FRIDAY, start="13:00", end="14:00")
    assert await blocked() == ["13 13-13 14", "14 13-14 14", "15 13-15 14"]
    assert len(await rows(site, sheet)) == 1
    await site.desk.post(f"{sheet}/remove", data={"every_day": "true"})
    await site.block(THURSDAY, FRIDAY, start="13:00", end="14:00", unbroken="true")
    assert await blocked() == ["14 13-15 14"]


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        (WITHOUT_LEE, "is not with the clinic"),
        (check_up_by("patel"), "no longer gives this service"),
        ({"services": {"other": {"name": "Other", "doctors": ["lee"]}}}, "no longer offered"),
        ({"timezone": "Europe/Moscow"}, "time zone has changed"),
        (lee_with(hours={"mon-fri": "12:00-18:00"}), "outside the doctor"),
    ],
    ids=["doctor", "their service", "service", "zone", "hours"],
)
async def test_staff_hear_of_each_visit_that_a_change_of_files_strands(open_site, changes, why):
    site = await open_site(desk={"staff_chat": -100})
    staff = site.app.channels["tg"] = type(site.app.channels["local"])()
    await site.book(thread="")
    await site.wait(seconds=1)
    assert not staff.sent

    site.configure(**changes)
    await site.wait(seconds=1)

    [row], [alert] = await rows(site), staff.sent["tg:-100"]
    assert why in row
    assert "1 visit cannot go ahead" in alert.text
    site.configure(**{key: DEMO[key] for key in changes})
    assert await rows(site) == []


async def test_a_doctor_who_has_left_is_never_named_by_an_id(site):
    nina, tom = site.patient(), site.patient("b", "Tom Reid")
    await site.book()
    await tom.offered()
    await site.wait(seconds=1)

    site.configure(**WITHOUT_LEE)
    heard = await tom.send("tap", "a:old:0")
    await site.app.visits.follow_crm()
    await site.wait(days=1, hours=1)
    heard += await nina.heard()

    assert "your doctor cannot see Nina Hart" in heard
    assert not re.search(r"\blee\b|has moved", heard)
    assert len(await rows(site)) == 1
