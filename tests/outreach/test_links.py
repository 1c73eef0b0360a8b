"""Personal links, where Telegram is the only messenger."""

import asyncio
import re
from datetime import timedelta

import pytest

from bot.features.outreach import links

TABLE = "phone,name\n+447400123456,Alex Moore\n+447400123457,Bo Lund"
LAPSED = "expired or has already been used"


@pytest.fixture
async def clinic(make_clinic):
    return await make_clinic(channels=("tg",))


async def test_a_link_starts_the_flow_and_the_chat_is_then_written_to_directly(clinic, clock):
    campaign = await clinic.run(TABLE)
    alex, bo = await clinic.rows(campaign)
    assert re.fullmatch(r"https://t\.me/riverside_bot\?start=[\w-]{32,64}", alex.link)
    assert alex.link != bo.link

    invitation = await clinic.opens("tg:1", alex.link)

    assert "Alex Moore" in invitation.text
    assert "yearly check" in invitation.text
    assert await clinic.outcomes(campaign) == ["opened", "link"]
    clock.advance(timedelta(days=2))
    assert (await clinic.preview(TABLE)).ways == {"chat": 1, "link": 1}


async def test_a_link_works_once_even_when_two_open_it_together(clinic):
    link = (await clinic.rows(await clinic.run(TABLE)))[0].link

    replies = await asyncio.gather(clinic.opens("tg:1", link), clinic.opens("tg:2", link))

    assert sorted("Alex Moore" in reply.text for reply in replies) == [False, True]
    assert sorted(LAPSED in reply.text for reply in replies) == [False, True]
    threads = [await clinic.app.threads.get(name) for name in ("tg:1", "tg:2")]
    assert sorted(thread.linked_phone for thread in threads) == ["", "+447400123456"]


async def test_a_turn_that_is_run_again_keeps_its_link(clinic, db):
    token = (await clinic.rows(await clinic.run(TABLE)))[0].link.partition("=")[2]

    spent = [await links.spend(db, token, event, "tg:1") for event in ("first", "first", "other")]

    assert list(map(bool, spent)) == [True, True, False]


@pytest.mark.parametrize("how", ["expired", "cancelled", "made up"])
async def test_a_dead_link_reveals_nothing(clinic, clock, how):
    campaign = await clinic.run(TABLE)
    link = (await clinic.rows(campaign))[0].link
    if how == "expired":
        clock.advance(timedelta(days=14))
    elif how == "cancelled":
        await clinic.campaigns.set_state(campaign, "cancelled")

    reply = await clinic.opens("tg:1", link + "0" * (how == "made up"))

    assert LAPSED in reply.text
    assert "Alex" not in reply.text
    assert not (await clinic.app.threads.get("tg:1")).linked_phone


async def test_a_link_still_leads_to_its_flow_after_the_privacy_question(make_clinic):
    clinic = await make_clinic(channels=("tg",), privacy={"mode": "consent"})
    await clinic.opens("tg:1", (await clinic.rows(await clinic.run(TABLE)))[0].link)

    assert "yearly check" in (await clinic.taps("tg:1", 0)).text
