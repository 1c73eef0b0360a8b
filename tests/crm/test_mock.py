"""The built-in diary's hours, and its scenes."""

import re

import pytest

from bot.core.domain import Opening
from bot.core.errors import UserError


def doctors(**lee):
    return {"lee": {"name": "Lee", **lee}, "patel": {"name": "Patel"}}


async def test_ids_look_like_b_1234(open_site):
    site = await open_site()
    assert re.fullmatch(r"B-\d{4}", (await site.crm.book(site.draft())).booking_id)


async def test_a_break_is_not_offered_and_visits_start_again_when_it_ends(open_site):
    site = await open_site(doctors=doctors(hours={"thu": "09:00-11:30"}, breaks=["09:45-10:20"]))
    assert await site.free("00:00", "23:00") == ["09:00", "10:20", "10:50"]


@pytest.mark.parametrize(
    "changes",
    [
        {"holidays": ["2027-01-14"]},
        {"doctors": doctors(days_off=["2027-01-10..2027-01-20"])},
        {"doctors": doctors(hours={"fri": "09:00-12:00"})},
        {"branches": {"main": {"name": "M", "address": "A", "hours": {"mon": "09:00-12:00"}}}},
    ],
)
async def test_nothing_is_offered_on_a_day_that_is_not_worked(open_site, changes):
    assert await (await open_site(**changes)).free() == []


async def test_a_doctor_is_at_one_branch_at_a_time(open_site):
    site = await open_site(
        branches={name: {"name": name, "address": name} for name in ("main", "north")},
        doctors=doctors(elsewhere={"north": {"thu": "09:30-10:30"}}),
    )
    found = await site.crm.openings("check_up", ["lee"], site.at("09:00"), site.at("11:00"))

    assert [opening.branch for opening in found] == ["main", "north", "north", "main"]
    assert await site.free(service="long") == ["09:30", "10:30"]
    assert await site.diary.book(site.draft("09:30", branch="main"), "a") is None


@pytest.mark.parametrize(
    ("minutes", "expected"),
    [(20, ["08:00", "08:20", "08:40"]), (45, ["08:00", "08:15", "08:30", "08:45"])],
)
async def test_starts_follow_the_visits_length(open_site, minutes, expected):
    site = await open_site(services={"x": {"name": "X", "doctors": ["lee"], "minutes": minutes}})
    assert await site.free("08:00", "09:00", service="x") == expected


@pytest.mark.parametrize(("day", "hours"), [("2027-03-28", 23), ("2027-10-31", 25)])
async def test_the_day_the_clocks_change_has_its_real_hours(open_site, day, hours):
    site = await open_site(hours={"sun": "00:00-24:00"})
    span = site.at("00:00", day), site.at("23:59", day)
    found = await site.crm.openings("check_up", ["lee"], *span)
    assert len({opening.datetime.timestamp() for opening in found}) == len(found) == hours * 2

    for opening in found[:7]:  # Through the hour that is skipped, or comes twice.
        draft = site.draft().model_copy(update={"datetime": opening.datetime})
        booking = await site.diary.book(draft, "a")
        assert booking.datetime.isoformat() == opening.datetime.isoformat()
    assert len(await site.crm.openings("check_up", ["lee"], *span)) == hours * 2 - 7


async def test_a_swapped_config_counts_at_once(open_site, sample):
    site = await open_site()
    assert len(await site.free()) == 4

    site.clinic = sample(hours={"thu": "10:00-12:00"})
    assert await site.free() == ["10:00", "10:30"]
    assert await site.free(service="long") == []


async def test_a_visit_that_outlasts_the_span_asked_about_still_counts(open_site):
    site = await open_site()
    await site.crm.book(site.draft("07:00", minutes=600))
    assert await site.free() == []


async def test_a_scene_replaces_the_hours(open_site):
    site = await open_site()
    own = await site.crm.book(site.draft("09:00"))
    listed = [("22:10", "lee"), ("06:00", "lee"), ("07:00", "patel")]
    site.crm.only_free([Opening(site.at(time), doctor, "main") for time, doctor in listed])
    assert await site.free("00:00", "23:00") == ["06:00", "22:10"]

    assert await site.diary.book(site.draft("10:00"), "a") is None
    assert await site.diary.book(site.draft("06:00"), "a")
    for _ in range(2):
        await site.diary.cancel(own.booking_id)
    assert await site.free("00:00", "23:00") == ["09:00", "22:10"]

    site.crm.only_free([])
    assert await site.free() == []
    site.crm.only_free(None)
    assert len(await site.free()) == 4


async def test_a_made_up_cursor_is_refused(open_site):
    with pytest.raises(UserError, match="cursor"):
        await (await open_site()).crm.page("abc", 10)
