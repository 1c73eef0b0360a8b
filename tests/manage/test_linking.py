import re
from datetime import timedelta

import pytest

from bot.adapters.crm.built_in import BuiltInDiary
from bot.core.messages import Sender
from bot.dialogue.setup import load_setup
from bot.features.manage import links, requests
from bot.runtime.pipeline.drain import advance
from bot.tools.authoring.init import create
from bot.tools.scratch import Scene
from tests.manage.conftest import PHONE, Chat, by_phone, diary

MINE = "What are my appointments?"
OWN = Sender(phone=PHONE)


class Outside(BuiltInDiary):
    """Not the built-in class, so the diary treats it as a clinic's own CRM."""


async def link_for(anna, visit):
    page = await anna.post("/desk/patients/link", data={"visit": visit.booking_id})
    return re.search(r'name="link" value="([^"]+)"', page.text)[1]


@pytest.mark.parametrize("crm", [BuiltInDiary, Outside])
async def test_a_caller_links_their_chat_and_moves_the_visit_and_a_typist_sees_nothing(
    make_app, desk_client, db, clock, make_setup, crm
):
    app = make_app(crm=crm(db, lambda: make_setup().script.clinic, clock))
    anna = await desk_client(app)
    form = {"key": "a" * 16, "name": "Nina Hart", "phone": "07700 900123", "service": "check_up"}
    when = {"doctor": "lee", "day": "2027-01-15", "time": "09:00"}
    await anna.post("/desk/diary/book", data=form | when)
    nina, other = Chat(app, "tg:1"), Chat(app, "tg:2")

    async def what_the_other_gets():
        return "\n".join(
            [
                await other.say(f"I'm Nina Hart, my number is {PHONE}. {MINE}"),
                await other.say(PHONE, "contact"),  # Her card, forwarded.
                await other.say(f"Cancel my appointment, my phone is {PHONE}"),
                await other.say("yes"),
            ]
        )

    assert not re.search(r"Lee|\d\d:\d\d|B-\d", await what_the_other_gets())
    assert "share your number" in await nina.say(MINE)
    assert "09:00" in await nina.say(PHONE, "contact", sender=OWN)
    await nina.say("Move my appointment to Monday at 11")
    await nina.say("yes")

    assert not re.search(r"Lee|\d\d:\d\d|B-\d", await what_the_other_gets())
    assert await diary(app) == ["Mon 11:00 Nina Hart"]


async def test_a_linked_caller_is_reminded_and_warned_of_a_double(app, clock):
    await by_phone(app)
    nina = Chat(app, "wa:1", OWN)

    assert "already" in await nina.say("Book a check-up on Monday at 10")
    await advance(app, clock, clock() + timedelta(hours=24))
    assert "09:00" in await nina.heard()


async def test_a_visit_made_in_the_crm_finds_its_chat_in_time_for_a_reminder(app, anna, clock):
    nina = Chat(app, "wa:1", OWN)
    await nina.say("Hello")
    await by_phone(app)

    await advance(app, clock, clock() + timedelta(hours=24))

    assert "09:00" in await nina.heard()


@pytest.mark.parametrize("phone", [PHONE, ""])
async def test_staffs_link_works_once_and_can_be_taken_back(app, anna, clock, phone):
    await app.db.redis.set(app.db.key("telegram", "username"), "clinic_bot")
    link = await link_for(anna, await by_phone(app, phone=phone))
    nina, other = Chat(app, "tg:1"), Chat(app, "web:2")

    assert link.startswith("https://t.me/clinic_bot?start=")
    assert "09:00" in await nina.say("", "start", data={"payload": link.partition("=")[2]})
    assert "already been used" in await other.say(link)
    assert "Unlink" in (await anna.get("/desk/inbox/tg:1")).text

    await anna.post("/desk/patients/unlink?thread=tg:1")
    assert "09:00" not in await nina.say(MINE)
    await advance(app, clock, clock() + timedelta(hours=24))
    assert (await nina.heard(), await diary(app)) == ("", ["Fri 09:00 Nina Hart"])


async def test_a_link_waits_for_consent(make_app):
    app = make_app(privacy={"mode": "consent"})
    link, nina = await links.new_link(app, await by_phone(app)), Chat(app, "tg:1")

    assert "09:00" not in await nina.say("", "start", data={"payload": link})
    assert "09:00" in await nina.say("yes")


async def test_visits_made_by_phone_count_towards_the_numbers_limit(make_app):
    app = make_app(booking={"max_open": 1})
    await by_phone(app)

    assert "as many upcoming" in await Chat(app, "wa:1", OWN).say(
        "Book a skin check on Monday at 10"
    )


async def test_a_new_clinic_asks_for_a_full_name_a_birth_date_and_a_phone(
    tmp_path, make_setup, make_scratch
):
    create(tmp_path, make_setup())
    bot = await make_scratch(load_setup(str(tmp_path)))
    await bot.reset(Scene(now="2027-01-13T10:00"))
    chat = Chat(bot.app)

    assert "full name" in await chat.say("Book a check-up on Friday at 10, I'm Nina")
    assert "birth" in await chat.say("Nina Hart")
    assert "number" in await chat.say("3 March 1990")
    await chat.say("07700 900123")
    await chat.say("yes")

    [visit] = await bot.bookings()
    assert (visit.patient_name, visit.birth_date.year, visit.phone) == ("Nina Hart", 1990, PHONE)


async def test_an_old_link_is_no_good(app, anna, clock):
    link = await link_for(anna, await by_phone(app, "2027-01-22 09:00"))
    clock.now += timedelta(days=3, minutes=1)

    assert "expired" in await Chat(app).say(link)


async def test_an_unlinked_number_stays_so_until_staff_link_it_again(app, anna):
    await by_phone(app)
    chat = Chat(app, "wa:1", OWN)
    assert "09:00" in await chat.say(MINE)

    await anna.post("/desk/patients/unlink?thread=wa:1")
    assert "09:00" not in await chat.say(MINE)
    await anna.post("/desk/patients/relink?thread=wa:1")
    assert "09:00" in await chat.say(MINE)


async def test_an_unlinked_chats_request_to_move_the_visit_ends(make_app, desk_client):
    app = make_app(booking={"approval": True})
    anna, chat = await desk_client(app), Chat(app, "wa:1", OWN)
    await by_phone(app)
    await chat.say("Move my appointment to Monday at 11")
    await chat.say("yes")
    assert len(await requests.approvals(app)) == 1

    await anna.post("/desk/patients/unlink?thread=wa:1")
    await chat.heard()

    assert await requests.approvals(app) == []


async def test_staff_cannot_link_a_typed_number(app, anna):
    await Chat(app).say(f"Book a check-up, my number is {PHONE}")
    assert (await anna.post("/desk/patients/relink?thread=a")).status_code == 400


@pytest.mark.parametrize(
    ("decision", "seen"),
    [({"whole": "true"}, ["09:00", "14:00"]), ({"visit": "B-1002"}, ["14:00"]), ({}, [])],
)
async def test_staff_decide_an_unclear_match(app, anna, decision, seen):
    await by_phone(app)
    await by_phone(app, "2027-01-15 14:00", "Omar Reed")
    chat = Chat(app, "wa:1", OWN)

    first = await chat.say(MINE)
    assert "staff are checking" in first
    assert not re.search(r"\d\d:\d\d", first)
    assert "/desk/patients/match" in (await anna.get("/desk/today")).text
    assert "Omar Reed" in (await anna.get("/desk/patients/match?thread=wa:1")).text
    await anna.post("/desk/patients/match?thread=wa:1", data=decision)

    assert ("now linked" in await chat.heard()) == bool(seen)
    assert re.findall(r"\d\d:\d\d", await chat.say(MINE)) == seen
    assert "/desk/patients/match" not in (await anna.get("/desk/today")).text
    assert await app.threads.request("wa:1") is None


@pytest.mark.parametrize(("old", "new"), [("tg:1", "web:2"), ("web:2", "tg:1")])
async def test_a_merge_moves_the_visits_and_their_reminders(app, anna, clock, old, new):
    old, new = Chat(app, old), Chat(app, new, Sender(name="Nina Hart"))
    await old.book()
    await new.say("Hello")

    assert old.thread in (await anna.get(f"/desk/patients/merge?thread={new.thread}")).text
    await anna.post(f"/desk/patients/merge?thread={new.thread}", data={"other": old.thread})
    await advance(app, clock, clock() + timedelta(hours=25))

    assert await old.heard() == ""
    assert "10:00" in await new.heard()
    assert "10:00" not in await old.say(MINE)


async def test_a_pasted_link_leaves_the_language_as_it_is(app):
    read = app.interpreter.read

    async def takes_it_for_vietnamese(turn):
        await read(turn)
        turn.reading.language = "vi"

    app.interpreter.read = takes_it_for_vietnamese

    assert "already been used" in await Chat(app, "web:2").say("p-" + "ca" * 16)
