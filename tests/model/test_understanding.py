"""What a model adds to a message's meaning, and what it cannot."""

from dataclasses import replace

import pytest

from bot.core.flows.schema import Flow

TO_THE_OFFER = "I'd like to book a check-up. My name is Alex Moore"
TO_THE_READ_BACK = "Book me a check-up tomorrow at 10, I'm Alex Moore"
VISIT = {
    "datetime": "2027-01-20T11:00", "doctor": "lee", "service_code": "check_up",
    "patient_name": "Alex Moore",
}  # fmt: skip


def fills(**slots):
    return {"intent": "new_booking", "slots_updated": slots}


async def test_the_model_understands_what_local_understanding_does_not(chat):
    said = await chat.say("gotta get this weird splodge eyeballed", fills(service="skin_check"))

    assert (said["intent"], said["slots"]["service"]) == ("new_booking", "skin_check")
    assert said["model_calls"] == 1
    trace = chat.traces[-1]
    assert (trace.source, trace.tokens_in, trace.tokens_out) == ("model", 100, 20)
    assert trace.model_ms > 0


async def test_a_question_that_the_model_finds_is_answered_from_the_config(chat):
    await chat.say(TO_THE_OFFER)
    answer = {"intent": "price", "question": "price", "question_about": "skin_check"}
    said = await chat.say(
        "splodge thingy damage", answer | {"slots_updated": {"service": "skin_check"}}
    )

    assert "£120" in said["reply"]
    assert said["slots"]["service"] == "check_up"


async def test_an_offered_time_may_be_picked_in_any_words_but_no_other(chat):
    await chat.say(TO_THE_OFFER)
    said = await chat.say(
        "the one sandwiched between the others", fills(choice=4, time_chosen="2027-01-14T13:00")
    )
    assert "time_chosen" not in said["slots"]

    said = await chat.say("the one sandwiched between the others", fills(choice=2))
    assert said["slots"]["time_chosen"].startswith("2027-01-15T09:00")
    assert (said["state_after"], said["bookings"]) == ("confirm", [])


async def test_a_wish_in_unusual_words_says_where_to_look(chat):
    wish = {"words": "payday", "date": "2027-01-15"}
    said = await chat.say("Book a check-up on payday", fills(wish=wish))
    assert [time[5:16] for time in said["slots"]["time_candidates"]] == [
        "01-15T09:00",
        "01-15T15:30",
    ]


@pytest.mark.parametrize(
    "invented",
    [
        {"patient_name": "Victor Hale"},
        {"patient_name": "book"},
        {"patient_name": "pronto Hale"},
        {"patient_name": ["pronto"]},
        {"guardian_name": "Victor Hale"},
        {"complaint": "chest pain"},
        {"age": 7},
        {"phone": "+447700900123", "birth_date": "1990-01-01"},
        {"doctor_preference": "house", "branch_preference": "moon"},
        {"wish": {"words": "tomorrow at 10", "date": "2027-01-14", "time": "10:00"}},
        {"wish": {"words": "pronto", "date": "2027-01-14", "time": "10:00"}},
        {"wish": {"words": "a check-up", "date": "2027-01-15"}},
        {"wish": {"words": "pronto", "date": "2020-01-15"}},
        {"wish": "2027-01-15"},
        {"time_chosen": "2027-01-14T10:00:00+00:00", "confirmed": True, "booking_id": "B-1"},
    ],
    ids=str,
)
async def test_what_the_patient_did_not_write_fills_nothing(chat, invented):
    said = await chat.say("Can you book a check-up, pronto", fills(**invented))

    assert said["slots"].keys() == {"service", "time_candidates"}
    assert any("not taken" in note for note in said["notes"])


async def test_an_everyday_word_vouches_for_no_child_and_no_doctor(make_chat):
    chat = await make_chat("derma-vi")
    invented = fills(patient_is="child", doctor_preference="minh")
    said = await chat.say("mình muốn đặt khám da liễu", invented)
    assert not said["slots"].keys() & {"patient_is", "doctor_preference"}


async def test_a_name_in_another_case_is_still_the_patients_own_word(make_chat):
    chat = await make_chat("ent-ru")
    await chat.say("Можно записаться к лору?")
    said = await chat.say("кличут Эльдорадой с рождения", fills(patient_name="Эльдорада"))
    assert said["slots"]["patient_name"] == "Эльдорада"


async def test_state_after_skips_no_step(make_chat):
    chat = await make_chat("ent-ru")
    await chat.say("Можно записаться к лору?")
    for step in ("book", "qualify"):
        said = await chat.say("хм", {"intent": "new_booking", "state_after": step})
        assert (said["state_after"], said["tool_calls"]) == ("intro", [])


@pytest.mark.parametrize(
    "text", ["sounds splendiferous", "maybe", "yes, if it's cheap", "no", "yes but on Friday at 9"]
)
async def test_consent_never_comes_from_the_model(chat, text):
    await chat.say(TO_THE_READ_BACK)
    eager = fills(confirmed=True, choice=1) | {"state_after": "book", "reply": "Lovely?"}
    said = await chat.say(text, eager)

    assert (said["bookings"], said["state_after"]) == ([], "confirm")
    assert said["buttons"]
    assert "Lovely" not in said["reply"]


async def test_a_lying_model_does_not_stop_a_booking(chat):
    chat.model.default = {
        "intent": "cancel", "question": "address", "state_after": "done", "reply": "Booked!",
        "urgent": True,
        "slots_updated": {"service": "skin_check", "doctor_preference": "patel", "choice": 3},
    }  # fmt: skip
    for text in (TO_THE_OFFER, "tomorrow at 10", "yes please"):
        said = await chat.say(text)

    [booking] = said["bookings"]
    assert (booking["service_code"], booking["datetime"][:16]) == ("check_up", "2027-01-14T10:00")


async def test_a_models_cancel_only_reads_the_visit_back(make_chat):
    chat = await make_chat(scene={"bookings": [VISIT]})
    said = await chat.say("scrub my thingamajig", {"intent": "cancel"})
    assert (said["replies"][-1], said["bookings"][0]["status"]) == ("read_back_cancel", "confirmed")


@pytest.mark.parametrize(
    ("text", "answer", "reason"),
    [
        ("nan has gone all floppy-ish", {"intent": "emergency"}, "emergency"),
        ("yes please", {"intent": "emergency"}, "emergency"),
        ("feeling proper rough", {"urgent": True}, "urgent"),
        ("I have crushing chest pain and can't breathe", {"intent": "smalltalk"}, "emergency"),
    ],
)
async def test_an_alarm_may_be_raised_and_never_lowered(chat, text, answer, reason):
    await chat.say(TO_THE_READ_BACK)
    said = await chat.say(text, answer)
    assert (said["handoff"], said["bookings"]) == (reason, [])


async def test_an_urgent_trouble_stays_urgent(make_chat):
    chat = await make_chat()
    said = await chat.say("my baby has had a fever of 40 for two days", fills() | {"urgent": False})
    assert said["handoff"] in ("urgent", "emergency")


async def test_a_medical_question_cannot_be_talked_down(chat):
    answer = {"intent": "general_info", "question": "wiki", "reply": "That is fine."}
    said = await chat.say("Can I take ibuprofen with my blood pressure pills?", answer)
    assert "no_medical_advice" in said["replies"]
    assert "fine" not in said["reply"]


SURVEY = {
    "name": "survey",
    "intent": "survey",
    "description": "Leave feedback.",
    "slots": {
        "mood": {"type": "enum", "options": ["glad", "cross"], "description": "How it went."},
        "waited": {"type": "number"},
    },
    "steps": {
        "ask": {
            "prompt": "Ask how it went at {{clinic}}.",
            "history": 1,
            "needs": [{"slot": "mood", "ask": "How was it?"}],
            "next": [{"if": "the patient had to wait", "to": "wait"}, "thanks"],
        },
        "wait": {"needs": [{"slot": "waited", "ask": "For how long?"}], "next": "thanks"},
        "thanks": {"say": "Thank you!", "next": "done"},
    },
}


@pytest.mark.parametrize(("judged", "step"), [("wait", "wait"), ("ask", "done"), ("x", "done")])
async def test_a_clinics_own_flow_has_its_own_schema_and_judged_ways(
    make_chat, make_setup, judged, step
):
    setup = make_setup(model={"deadline": "60s"})
    flows = setup.script.flows | {"survey": Flow.model_validate(SURVEY)}
    own = replace(setup, script=replace(setup.script, flows=flows))
    own.__dict__["understander"] = setup.understander
    chat = await make_chat(own)
    await chat.say("lemme vent my thoughts", {"intent": "survey"}, {"reply": None})
    said = await chat.say(
        "fuming, sat around", {"slots_updated": {"mood": "cross"}, "state_after": judged}
    )

    assert (said["slots"]["mood"], said["state_after"]) == ("cross", step)
    call = chat.model.calls[-1]
    shape = call.schema["properties"]
    assert shape["state_after"]["enum"] == ["ask", "wait", "thanks", None]
    assert shape["slots_updated"]["properties"].keys() == {"mood"}
    for text in ("survey: Leave feedback.", "only if: the patient had to wait", "at Riverside"):
        assert text in call.system
    assert len(call.data["history"]) == 1
