"""How far a model's reading is followed, and where code and the local reader have the say."""

import pytest

from bot.core.acts import Reading
from bot.dialogue.engine.context import context_of
from bot.dialogue.understanding import markup
from tests.fakes.model import act, reads

TO_THE_OFFER = "I'd like to book a check-up. My name is Alex Moore"
TO_THE_READ_BACK = "Book me a check-up tomorrow at 10, I'm Alex Moore"
CHECK_UP = ("service", "check-up")


def why(chat):
    return chat.traces[-1].readings["why"]


@pytest.fixture
async def with_two_visits(chat):
    """On Thursday at 10 and on Friday at 9."""
    for text in (TO_THE_READ_BACK, "yes", "Book another check-up for me on Friday at 9", "yes"):
        said = await chat.say(text)
    assert len(said["bookings"]) == 2
    return chat


async def test_the_models_reading_leads_and_the_trace_shows_both(chat):
    splodge = act("book", "", ("service", "splodge eyeballed", "Skin check"))
    said = await chat.say("gotta get this weird splodge eyeballed", reads(splodge))

    assert (said["intent"], said["slots"]["service"]) == ("new_booking", "skin_check")
    trace = chat.traces[-1]
    assert (trace.source, trace.model_calls, trace.tokens_in) == ("model", 1, 100)
    assert [one["reader"] for one in trace.readings["model"]] == ["model"]
    assert {one["reader"] for one in trace.readings["local"]} == {"local"}
    assert why(chat) == ["model_leads"]


async def test_a_reason_changes_nothing_and_a_ruled_out_day_is_left_out(chat):
    answer = reads(
        act("book", "A check-up, not Thursday", CHECK_UP, ("not_when", "Thursday")),
        act("aside", "Thursday is my lunch club with Dr Patel", ("doctor", "Patel")),
    )
    said = await chat.say(
        "A check-up, not Thursday. Thursday is my lunch club with Dr Patel", answer
    )
    assert {time[:10] for time in said["slots"]["time_candidates"]} == {"2027-01-15"}
    assert "doctor_preference" not in said["slots"]


async def test_a_question_that_the_model_finds_is_answered_from_the_config(chat):
    await chat.say(TO_THE_OFFER)
    asks = act("ask.price", "", ("service", "splodge thingy", "Skin check"))
    said = await chat.say("splodge thingy damage", reads(asks))
    assert ("£120" in said["reply"], said["slots"]["service"]) == (True, "check_up")


async def test_an_offered_time_may_be_picked_in_any_words_but_no_other(chat):
    await chat.say(TO_THE_OFFER)
    said = await chat.say("the sandwich filling", reads(act("pick", choice=4)))
    assert "time_chosen" not in said["slots"]

    said = await chat.say("the sandwich filling", reads(act("pick", choice=2)))
    assert said["slots"]["time_chosen"].startswith("2027-01-15T09:00")
    assert (said["state_after"], said["bookings"]) == ("confirm", [])


async def test_the_hour_that_was_written_outweighs_the_models_counting(chat):
    await chat.say(TO_THE_OFFER)
    said = await chat.say("15:30 pls", reads(act("pick", "", ("when", "15:30"), choice=1)))
    assert said["slots"]["time_chosen"].startswith("2027-01-15T15:30")


async def test_a_day_in_words_that_the_grammar_lacks_says_where_to_look(chat):
    payday = act("book", "", CHECK_UP, ("when", "payday", "2027-01-15"))
    said = await chat.say("Book a check-up on payday", reads(payday))
    assert {time[:10] for time in said["slots"]["time_candidates"]} == {"2027-01-15"}


@pytest.mark.parametrize(
    "invented",
    [
        reads(act("book", "", CHECK_UP, ("name", "Victor Hale"), ("writer", "pronto Hale"))),
        reads(act("book", "", CHECK_UP, ("symptom", "chest pain"), ("age", "7"))),
        reads(act("book", "", CHECK_UP, ("phone", "[phone]"), ("born", "1990"))),
        reads(act("book", "", CHECK_UP, ("doctor", "Patel", "Dr Patel"), ("wizard", "pronto"))),
        reads(act("book", "", CHECK_UP, ("when", "tomorrow at 10", "2027-01-14T10:00"))),
        reads(act("book", "book a check-up", CHECK_UP), act("cancel", "cancel my old one")),
        reads(act("book", "book a check-up", CHECK_UP), act("confirm_everything", "pronto")),
        reads(act("book", "", CHECK_UP, choice=1)),
        reads(act("book", "", CHECK_UP), slots=[{"name": "time_chosen", "value": "2027-01-14"}]),
    ],
)
async def test_what_the_patient_did_not_write_fills_nothing(chat, invented):
    said = await chat.say("Can you book a check-up, pronto", invented)

    assert said["slots"].keys() == {"service", "service_asked", "time_candidates"}
    assert any("not taken" in note for note in said["notes"])


async def test_a_mended_typo_and_a_mark_from_another_clause_are_still_found(chat):
    answer = reads(
        act("give", "its Alex Moore", ("name", "alex moore")),
        act("book", "can you book a check-up", CHECK_UP, ("when", "Friday at 9")),
    )
    said = await chat.say("its Alex Moore. can u bokk a check-up? Friday at 9", answer)
    assert said["slots"]["time_chosen"].startswith("2027-01-15T09:00")
    assert said["slots"]["patient_name"] == "Alex Moore"


@pytest.mark.parametrize("words", ["Book a check-up, my phone is [phone]", "Book a check-up"])
async def test_a_masked_phone_is_kept_whether_or_not_the_model_quotes_it(chat, words):
    answer = reads(act("book", words, CHECK_UP), act("thanks", "ta"))
    said = await chat.say("Book a check-up, my phone is 07700 900123, ta", answer)
    assert said["slots"]["phone"] == "+447700900123"
    assert "900123" not in chat.model.calls[0].text


@pytest.mark.parametrize(("value", "name"), [("Эльдорада", "Эльдорада"), ("Анна", "Эльдорадой")])
async def test_a_name_may_be_put_in_its_plain_case_and_no_more(make_chat, value, name):
    chat = await make_chat("ent-ru")
    await chat.say("Можно записаться к лору?")
    given = act("give", "", ("name", "Эльдорадой", value))
    said = await chat.say("кличут Эльдорадой с рождения", reads(given))
    assert said["slots"]["patient_name"] == name


async def test_state_after_skips_no_step(make_chat):
    chat = await make_chat("ent-ru")
    await chat.say("Можно записаться к лору?")
    for step in ("book", "qualify"):
        said = await chat.say("хм", reads("unsure", state_after=step))
        assert (said["state_after"], said["tool_calls"]) == ("intro", [])


@pytest.mark.parametrize(
    "text", ["maybe", "yes, if it's cheap", "no", "yes but let me ask my wife"]
)
@pytest.mark.parametrize("do", ["yes", "pick"])
async def test_consent_never_comes_from_the_model(chat, text, do):
    await chat.say(TO_THE_READ_BACK)
    eager = reads(act(do, text.split()[0], choice=1), state_after="book", reply="Lovely?")
    said = await chat.say(text, eager)
    assert (said["bookings"], "Lovely" in said["reply"]) == ([], False)


@pytest.mark.parametrize(
    ("do", "booked", "reason"),
    [
        ("yes", 1, "model_leads"),
        ("thanks", 1, "plain_yes"),
        ("book", 1, "plain_yes"),
        ("noise", 1, "nothing_read"),
        ("unsure", 0, "yes_vetoed"),
        ("condition", 0, "yes_vetoed"),
    ],
)
async def test_a_model_may_veto_a_local_yes(chat, do, booked, reason):
    await chat.say(TO_THE_READ_BACK)
    said = await chat.say("yes please", reads(do))
    assert (len(said["bookings"]), why(chat)) == (booked, [reason])


async def test_a_models_yes_alone_erases_nothing(chat):
    await chat.say(TO_THE_OFFER)
    await chat.say("Please delete all my data", reads("erase"))
    assert (await chat.app.threads.get("a")).prompt.topic == "erase"
    await chat.say("hmm, what would that mean", reads("yes"))
    assert (await chat.app.threads.get("a")).history


async def test_the_visit_that_the_model_names_is_read_back(with_two_visits):
    chat = with_two_visits
    said = await chat.say("cancel the one before my trip", reads(act("cancel", visit=2)))
    assert (said["replies"][-1], "Friday" in said["reply"]) == ("read_back_cancel", True)
    assert {booking["status"] for booking in said["bookings"]} == {"confirmed"}


async def test_the_day_that_was_written_outweighs_the_models_visit(with_two_visits):
    answer = reads(act("cancel", "", ("old", "Thursday"), visit=2))
    said = await with_two_visits.say("Cancel my visit on Thursday", answer)
    assert (said["replies"][-1], "Friday" in said["reply"]) == ("read_back_cancel", False)


@pytest.mark.parametrize(
    ("text", "answer", "reason"),
    [
        ("When are my appointments?", act("cancel", visit=2), "whether_to_change"),
        ("Cancel my visit on Thursday", act("ask.address"), "whether_to_change"),
    ],
)
async def test_readers_that_differ_about_a_change_make_the_bot_ask(
    with_two_visits, text, answer, reason
):
    chat = with_two_visits
    said = await chat.say(text, reads(answer))

    assert why(chat) == [reason]
    assert [one.get("sure") for one in chat.traces[-1].acts if one["act"] == "cancel"] == [False]
    assert ("read_back_cancel" in said["replies"], "?" in said["reply"]) == (False, True)


async def test_readers_that_mean_different_visits_make_the_bot_ask(with_two_visits, monkeypatch):
    chat, text = with_two_visits, "Cancel my visit on Thursday"

    async def read(_, turn):
        clauses = markup.parse("#cancel Cancel my visit on [Thursday](old)")
        turn.reading = Reading(text, chat.app.setup.understander.resolve(clauses, context_of(turn)))

    monkeypatch.setattr("bot.runtime.interpreter.LocalInterpreter.read", read)
    said = await chat.say(text, reads(act("cancel", "Cancel my visit", visit=2)))
    assert (why(chat), "read_back_cancel" in said["replies"]) == (["which_visit"], False)


@pytest.mark.parametrize(
    ("text", "do", "reason"),
    [
        ("nan has gone all floppy-ish", "alarm.certain", "emergency"),
        ("yes please", "alarm.certain", "emergency"),
        ("feeling proper rough", "alarm.urgent", "urgent"),
        ("I have crushing chest pain and can't breathe", "greet", "emergency"),
    ],
)
async def test_an_alarm_may_be_raised_and_never_lowered(chat, text, do, reason):
    await chat.say(TO_THE_READ_BACK)
    said = await chat.say(text, reads(do))
    assert (said["handoff"], said["bookings"]) == (reason, [])


async def test_an_urgent_trouble_stays_urgent(make_scratch, model):
    model.default = reads("fine")
    bot = await make_scratch(env=model.env, understanding={"urgent": ["stitches came out"]})
    await bot.send("a", "text", "one of my stitches came out")
    assert bot.traces["a"][-1].readings["why"] == ["alarm_kept"]
    assert (await bot.report("a"))["handoff"] == "urgent"
