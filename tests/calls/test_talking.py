"""An incoming call, from its first word to its last."""

import asyncio
import re
from datetime import timedelta

import pytest

from bot.adapters.crm.built_in import BuiltInDiary
from bot.adapters.phone.protocol import HungUp, Key, Playback, Silence, Utterance
from bot.dialogue.engine.scope import value_of
from tests.calls.conftest import NUMBER

NIGHT = timedelta(hours=12)


async def test_a_spoken_call_books_a_visit(clinic):
    caller = await clinic.ring()
    assert "automated assistant" in caller.greeting
    assert "dial nine nine nine" in caller.greeting

    offer = await caller.says("I would like to book a check-up on Friday.")
    await caller.says("The first one.")
    read_back = await caller.says("My name is John Smith.")
    booked = await caller.says("Yes.")
    await caller.says("No, thank you.")

    assert "Friday the fifteenth at eight in the morning or at four thirty in the" in offer
    assert "ninety pounds" in read_back
    assert booked.startswith("That's booked. We'll see you on Friday the fifteenth at eight")
    assert caller.ended
    assert not re.search(r"[\d•\n]", " ".join(said.text for said in caller.call.said))
    [visit] = await clinic.visits()
    assert (visit.patient_name, visit.phone, visit.thread_id) == ("John Smith", NUMBER, "")
    assert await clinic.request() is None


@pytest.mark.parametrize(
    ("name", "number"), [("ent-ru", "89161234567"), ("derma-vi", "0912345678")]
)
async def test_keys_alone_book_a_visit_in_any_language(make_clinic, name, number):
    clinic = make_clinic(name)
    caller = await clinic.ring(number)

    for _ in range(8):
        if not await clinic.visits():
            await caller.presses("1")

    [visit] = await clinic.visits()
    assert visit.patient_name.endswith(number[-4:])
    assert visit.phone.endswith(number[1:])
    said = " ".join(said.text for said in caller.call.said)
    assert not re.search(r"\d|\b(press|the|for)\b", said)


async def test_the_keys_are_told_to_one_who_hesitates_and_at_once_to_one_who_uses_them(clinic):
    caller = await clinic.ring()
    assert "press" not in caller.greeting

    assert "To book a visit, press one." in await caller.says(Silence())
    assert "For Skin and mole check, press two." in await caller.presses("1")
    offer = await caller.presses("2")

    assert offer.endswith("For the second, press two. For other times, press three.")


async def test_a_withheld_number_is_asked_for_and_a_date_of_birth_can_be_keyed(make_clinic):
    clinic = make_clinic(booking={"require": ["birth_date"]})
    caller = await clinic.ring("anonymous")

    assert "date of birth" in await caller.reaches_the_read_back()
    assert "didn't catch" in await caller.presses("31021985")
    assert "phone number" in await caller.presses("04031985")
    read_back = await caller.presses("0741*07400123456#")
    await caller.presses("1")

    assert "the fourth of March, nineteen eighty-five" in read_back
    assert "zero seven four zero zero, one two three, four five six" in read_back
    [visit] = await clinic.visits()
    assert (visit.phone, str(visit.birth_date)) == (NUMBER, "1985-03-04")


@pytest.mark.parametrize(
    "asking",
    [
        Key("*"),
        *map(
            Utterance,
            ("Can you repeat that?", "Slow down please.", "Sorry, what was the second one?"),
        ),
    ],
)
async def test_the_caller_can_hear_it_again(clinic, asking):
    caller = await clinic.ring()
    offer = await caller.says("I would like to book a check-up on Friday.")

    assert (await caller.says(asking)).startswith(offer)
    assert "name" in await caller.presses("2")


async def test_the_caller_can_interrupt_but_still_hears_the_emergency_number(clinic):
    caller = clinic.ringing()
    caller.call.interrupt("automated", "I would like to book a check-up on Friday.")

    await caller.says()

    greeting, question, offer = caller.call.said
    assert "nine nine nine" in greeting.text
    assert (greeting.playback, question.playback) == (Playback.FINISHED, Playback.INTERRUPTED)
    assert "Friday the fifteenth" in offer.text


async def test_silence_gets_a_prompt_and_then_a_polite_end(clinic):
    caller = await clinic.ring()
    await caller.reaches_the_read_back()

    assert (await caller.is_silent()).startswith("Are you still there? I'll read that back.")
    assert (await caller.is_silent()).endswith("please ring again. Goodbye.")

    assert caller.ended
    assert await clinic.visits() == []


async def test_a_slow_diary_gets_one_moment(make_clinic, db, clock, sample, monkeypatch):
    answers = asyncio.Event()

    class Slow(BuiltInDiary):
        async def openings(self, *args):
            await answers.wait()
            return await super().openings(*args)

    config = sample()
    caller = await make_clinic(crm=Slow(db, lambda: config, clock)).ring()
    await caller.presses("1")
    say = caller.call.say

    async def then_answer(text, *args, **options):
        answers.set()
        return await say(text, *args, **options)

    caller.call.say = then_answer
    monkeypatch.setattr("bot.features.calls.conversation.WAITS", ((0, "call_one_moment"),))

    assert (await caller.presses("1")).startswith("One moment, please. Let me see.")


async def test_numbers_and_headers_are_variables_from_the_first_word(make_clinic):
    defaults = dict.fromkeys(("direction", "from_number", "to_number", "plan"), "default")
    clinic, seen = make_clinic(variables={"defaults": defaults}), []
    clinic.app.observers.append(lambda turn, _: seen.append([value_of(turn, n) for n in defaults]))

    await clinic.ring("07400123456", to_number="+442079460000", headers={"X-Plan": "gold"})
    await clinic.ring("", headers={"X-From-Number": "1"}, to_number="")

    assert seen[0] == ["inbound", "447400123456", "442079460000", "gold"]
    assert seen[1] == ["inbound", "default", "default", "default"]


async def test_after_hours_leaves_the_open_clinic_its_own_calls(make_clinic, clock):
    clinic = make_clinic(calls={"answer": "after_hours"})
    by_day = clinic.ringing()
    await asyncio.sleep(0.05)
    await by_day.says(HungUp())
    clock.advance(NIGHT)

    at_night = await clinic.ring()

    assert (by_day.call.answered, at_night.call.answered) == (False, True)
    assert len(await clinic.calls()) == 1


@pytest.mark.parametrize(("wait", "staff_pick_up"), [("2m", True), ("0.01s", False)])
async def test_staff_have_the_call_first(make_clinic, wait, staff_pick_up):
    caller = make_clinic(calls={"answer": "when_nobody_does", "answer_after": wait}).ringing()
    if staff_pick_up:
        await asyncio.sleep(0.05)

    await caller.says(*[HungUp()] * staff_pick_up)

    assert caller.call.answered is not staff_pick_up


async def test_nothing_is_kept_of_a_caller_who_does_not_consent(make_clinic, db):
    clinic = make_clinic(privacy={"mode": "consent"}, calls={"record": True})
    caller = await clinic.ring()
    assert caller.greeting.endswith("Is that all right?")

    await caller.presses("2")

    [thread] = await clinic.calls()
    assert caller.ended
    assert NUMBER[3:] not in thread.stored() + " ".join(await db.redis.keys("*"))
    assert await clinic.app.threads.transcript(thread.thread_id) == []
    assert not list(clinic.app.settings.clinicbot_data.rglob("*.wav"))


async def test_a_caller_who_consents_can_book(make_clinic):
    clinic = make_clinic(privacy={"mode": "consent"})
    caller = await clinic.ring()

    assert "How can I help?" in await caller.presses("1")
    await caller.reaches_the_read_back()
    await caller.presses("1")

    assert [visit.phone for visit in await clinic.visits()] == [NUMBER]


async def test_a_caller_who_asks_to_wait_hears_the_read_back_again_before_a_yes_counts(clinic):
    caller = await clinic.ring()
    await caller.reaches_the_read_back()

    assert await caller.says("Hold on.") == "Of course, I'll wait."
    assert "Shall I book it?" in await caller.says(Silence())
    await caller.presses("1")

    assert len(await clinic.visits()) == 1


async def test_every_service_of_a_long_list_has_a_key_and_few_are_said_at_once(make_clinic):
    names = [f"Scan {letter}" for letter in "ABCDEFGHIJK"]
    services = {f"s{n}": {"name": name, "doctors": ["lee"]} for n, name in enumerate(names)}
    caller = await make_clinic(services=services).ring()

    pages = [await caller.presses(key) for key in "155"]

    assert [[name for name in names if name in page] for page in pages] == [
        names[:4],
        names[4:8],
        names[8:],
    ]


@pytest.mark.parametrize(("voices", "language"), [({}, "en"), ({"ru": "a-voice"}, "ru")])
async def test_a_call_keeps_to_a_language_that_has_a_voice(make_clinic, voices, language):
    caller = await make_clinic(speech={"voice": voices}).ring(headers={"X-Language": "ru"})

    await caller.says("Tôi muốn đặt lịch khám vào thứ sáu tuần sau được không")

    assert {said.language for said in caller.call.said} == {language}


async def test_another_language_with_a_voice_has_a_key_at_the_start(make_clinic):
    caller = await make_clinic(speech={"voice": {"ru": "a-voice"}}).ring()

    assert (await caller.says(Silence())).startswith("Чтобы говорить по-русски, нажмите шесть.")
    assert caller.call.said[-2].language == "ru"
    assert "я автоматический помощник" in await caller.presses("6")
    assert "На какой приём вас записать?" in await caller.presses("1")


async def test_a_caller_who_says_stop_has_only_cut_the_bot_short(clinic):
    caller = await clinic.ring()
    caller.call.interrupt("Which suits you", "Stop.")

    await caller.says("I would like to book a check-up on Friday.")

    assert "name" in await caller.presses("1")
    assert not (await clinic.calls())[0].opted_out


@pytest.mark.parametrize(
    ("words", "time"), [("The first time, please.", "eight"), ("The second time.", "four thirty")]
)
async def test_a_time_can_be_chosen_in_the_words_of_its_key(clinic, words, time):
    caller = await clinic.ring()
    await caller.says("I would like to book a check-up on Friday.")
    await caller.says(words)

    assert f"Friday the fifteenth at {time} in" in await caller.says("My name is John Smith.")


async def test_a_second_no_that_cuts_in_does_not_give_the_booking_up(clinic):
    caller = await clinic.ring()
    await caller.reaches_the_read_back()
    caller.call.interrupt("like to change", "No.")

    assert (await caller.says("No.")).count("What would you like to change?") == 2
    assert "Which suits you?" in await caller.presses("1")


@pytest.mark.parametrize(
    ("name", "first", "unknown"),
    [
        ("demo", "A check-up on Friday at eight, please.", "Slow down please"),
        ("ent-ru", "Сколько стоит эндоскопия?", "Говорите помедленнее"),
    ],
)
async def test_a_guess_neither_ends_nor_transfers_the_call(make_clinic, name, first, unknown):
    caller = await make_clinic(name).ring()
    question = (await caller.says(first)).rpartition(". ")[2]

    assert question in await caller.says(unknown)
    assert not (caller.ended or caller.call.transfers)


@pytest.mark.parametrize(("said", "ends"), [("Lovely, thank you", True), ("Yes, thanks", False)])
async def test_thanks_for_a_booking_end_the_call_unless_they_say_yes(clinic, said, ends):
    caller = await clinic.ring()
    await caller.reaches_the_read_back()
    await caller.says("Yes.")

    await caller.says(said)

    assert caller.ended == ends


async def test_the_chosen_time_is_said_back_at_once(clinic):
    caller = await clinic.ring()
    await caller.says("I would like to book a check-up on Friday.")

    assert "Friday the fifteenth at four thirty" in await caller.presses("2")


async def test_the_end_of_a_slow_yes_is_no_wish_for_something_else(clinic):
    caller = await clinic.ring()
    await caller.reaches_the_read_back()

    caller.call.interrupt("anything else", "That is correct.")
    heard = await caller.says("Yes.")

    assert heard.count("anything else") == 2 and "What can I do" not in heard
    assert len(await clinic.visits()) == 1
