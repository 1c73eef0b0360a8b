import pytest

from bot.features.handoffs import alerts
from tests.manage.conftest import Chat, diary

CHECK_UP = "Book a check-up on Friday"
EMERGENCY = "My father has collapsed and is not breathing"


def flip(anna, kind, code="", paused=True):
    return anna.post("/desk/pause", data={"kind": kind, "code": code, "paused": paused})


async def test_a_paused_doctor_is_not_offered_until_resumed(app, anna):
    await flip(anna, "paused_doctors", "lee")
    assert "Booking is paused: Dr Hannah Lee" in (await anna.get("/desk/diary")).text
    offer = await Chat(app, "a").say(CHECK_UP)
    assert ("Patel" in offer, "Lee" in offer) == (True, False)

    await flip(anna, "paused_doctors", "lee", paused=False)
    assert "Booking is paused" not in (await anna.get("/desk/diary")).text
    assert "B-1001" in await Chat(app, "b").book()


@pytest.mark.parametrize(
    "switch",
    [
        ("paused_doctors", "lee"),
        ("paused_services", "check_up"),
        ("booking_paused",),
        ("all_to_staff",),
    ],
)
async def test_a_pause_stops_even_a_yes_but_no_emergency_reply(app, anna, switch):
    nina = Chat(app)
    await nina.say("Book a check-up with Dr Lee on Friday at 10, I'm Nina Hart")
    await flip(anna, *switch)

    assert await nina.say("yes")
    assert await diary(app) == []
    assert "999" in await nina.say(EMERGENCY)


async def test_a_paused_service_leaves_the_others(app, anna):
    await flip(anna, "paused_services", "check_up")

    assert "passed your request" in await Chat(app, "a").say(CHECK_UP)
    assert "B-1001" in await Chat(app, "b").book("a skin check on Friday at 10")


async def test_with_booking_paused_patients_still_ask_and_cancel(app, anna):
    nina = Chat(app)
    await nina.book()
    await flip(anna, "booking_paused")

    assert "£90" in await nina.say("How much is a check-up?")
    await nina.say("Cancel my appointment")
    await nina.say("yes")
    assert await diary(app) == []


async def test_everything_to_staff_is_said_once(app, anna):
    await flip(anna, "all_to_staff")
    nina = Chat(app)

    assert "staff are answering" in await nina.say("How much is a check-up?")
    assert await nina.say(CHECK_UP) == ""
    assert "Book a check-up" in (await anna.get("/desk/inbox")).text


async def test_an_unknown_doctor_cannot_be_paused(anna):
    assert (await flip(anna, "paused_doctors", "nobody")).status_code == 400


@pytest.mark.parametrize(("cancel", "left"), [(True, 1), (False, 3)])
async def test_a_prankster_is_blocked_but_an_emergency_is_answered(app, anna, cancel, left):
    prankster = Chat(app)
    await prankster.book()
    await prankster.book("a skin check on Monday at 10")
    await Chat(app, "b").book("a check-up on Friday at 12", "Omar Reed")
    assert "all its 2 upcoming visits" in (await anna.get("/desk/inbox/a")).text

    await anna.post("/desk/patients/block?thread=a", data={"blocked": True, "cancel": cancel})

    assert await prankster.say(CHECK_UP) == ""
    assert len(await diary(app)) == left
    await anna.post("/desk/patients/block?thread=a", data={"blocked": False})
    assert "£90" in await prankster.say("How much is a check-up?")
    await anna.post("/desk/patients/block?thread=a", data={"blocked": True})
    assert "999" in await prankster.say(EMERGENCY)


async def test_repeated_alarms_are_each_answered_and_raise_one_alert(make_app, desk_client):
    app = make_app(desk={"staff_chat": -1})
    anna, chat, group = await desk_client(app), Chat(app), Chat(app, "tg:-1")

    for _ in range(4):
        assert "999" in await chat.say(EMERGENCY)
        await alerts.send_alerts(app)

    assert (await group.heard()).count("EMERGENCY") == 1
    assert (await app.threads.request("a")).count == 4
    assert "1 emergency is open" in (await anna.get("/desk/today")).text
