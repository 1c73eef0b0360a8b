"""A model in a clinic's own flow: asking for it, its slots, and its judged ways out."""

from dataclasses import replace

import pytest

from bot.core.flows.schema import Flow
from tests.fakes.model import reads
from tests.setups import with_same_reader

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


@pytest.fixture
async def asked(make_chat, make_setup):
    setup = make_setup(model={"deadline": "60s"})
    flows = setup.script.flows | {"survey": Flow.model_validate(SURVEY)}
    own = with_same_reader(setup, script=replace(setup.script, flows=flows))
    chat = await make_chat(own)
    await chat.say("lemme vent my thoughts", reads("flow.survey"), {"reply": ""})
    return chat


def fills(name, words, value, **more):
    return reads("give", slots=[{"name": name, "words": words, "value": value}], **more)


@pytest.mark.parametrize(("judged", "step"), [("wait", "wait"), ("ask", "done"), ("x", "done")])
async def test_it_fills_the_steps_slots_and_judges_its_ways(asked, judged, step):
    said = await asked.say(
        "fuming, sat around", fills("mood", "fuming", "cross", state_after=judged)
    )

    assert (said["slots"]["mood"], said["state_after"]) == ("cross", step)
    call = asked.model.calls[-1]
    for text in (
        "flow.survey: Leave feedback.",
        "only if: the patient had to wait",
        "at Riverside",
    ):
        assert text in call.system
    assert "- mood (one of glad, cross): How it went." in call.system
    assert len(call.data["history"]) == 1


@pytest.mark.parametrize(
    "slot", [("mood", "fuming", "livid"), ("mood", "delighted", "glad"), ("waited", "20", "20")]
)
async def test_a_slot_needs_a_possible_value_the_patients_words_and_its_step(asked, slot):
    said = await asked.say("fuming, sat around for 20", fills(*slot))
    assert (said["slots"], said["state_after"]) == ({}, "ask")
