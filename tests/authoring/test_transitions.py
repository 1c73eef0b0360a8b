import json

import pytest

from bot.core.paths import SAMPLES
from tests.fakes.model import Status

GLOBALS = """
slots: {colour: {}, size: {type: number}}
global:
  - {when: 'message contains "{{keyword}}"', to: parking}
  - {when: size > 10, to: large}
  - {if: "The patient mentions {{rival}}.", to: staff}
steps:
  colour: {needs: [{slot: colour, ask: "Which colour?"}], next: size}
  size: {say: Nearly there., needs: [{slot: size, ask: "Which size?"}], next: thanks}
  thanks: {say: Thanks., next: done}
  parking: {say: Parking is free., next: back}
  large: {say: That is large., next: back}
  staff: {do: handoff}
"""
SENTENCE = """
slots: {mood: {}}
steps:
  ask: {needs: [{slot: mood, ask: "How was it?"}], next: fork}
  fork: {next: [{if: The patient is unhappy., to: sorry}, thanks]}
  sorry: {say: Sorry., next: done}
  thanks: {say: Thanks., next: done}
"""
FLEX = """
flex: {prompt: "Ask {{who}} the easy things first."}
slots: {colour: {}, size: {type: number}, pet: {}, parent: {type: name}}
guards: [{when: size < 5, needs: [{slot: parent, ask: "Your parent?"}]}]
steps:
  one: {goal: Learn the colour., needs: [{slot: colour, ask: "Colour?"}], next: two}
  two: {goal: Learn the size., needs: [{slot: size, ask: "Size?"}], next: three}
  three: {goal: "Learn {{who}}'s pet.", needs: [{slot: pet, ask: "Pet?"}], next: end}
  end: {say: "{{colour}} {{size}} {{pet}}", next: done}
"""
JSON = """
steps:
  answer:
    say: Noted.
    json:
      schema:
        type: object
        properties: {plan: {type: string, maxLength: 9}, days: {type: integer}}
        required: [plan]
      value: {plan: "{{plan}}", days: "{{days}}"}
    on: {error: sorry}
    next: done
  sorry: {say: Sorry., next: done}
"""


async def test_a_global_holds_in_every_step_and_goes_back(with_flow):
    patient = with_flow(GLOBALS)
    await patient.start(keyword="my car")

    assert await patient.says("and my car") == "Parking is free.\n\nWhich colour?"
    assert await patient.says("blue") == "Nearly there.\n\nWhich size?"
    assert await patient.says("my car again") == "Parking is free.\n\nWhich size?"
    assert await patient.says("12") == "That is large.\n\nThanks."
    assert patient.thread.slots == {"colour": "blue", "size": 12}


async def test_a_global_sentence_needs_a_model(with_model, model):
    patient = with_model(GLOBALS)
    await patient.start(rival="Acme")
    model.script(Status(500), {"holds": "1"})

    await patient.says("Acme blue")
    assert patient.thread.current_step == "size"
    await patient.says("Acme is cheaper")

    assert patient.turn.request.reason == "flow"
    assert "1. The patient mentions Acme." in model.calls[1].system


async def test_no_global_comes_before_an_emergency(with_flow):
    patient = with_flow(GLOBALS)
    await patient.start(keyword="my car")

    assert "999" in await patient.says("I am in my car and I can't breathe")


async def test_a_global_voids_the_read_back(with_flow):
    booking = (SAMPLES / "flows" / "quick.yaml").read_text().replace("name: quick\n", "")
    patient = with_flow(f"""{booking}
  aside: {{say: Noted., next: back}}
global: [{{when: message contains "cheers", to: aside}}]
""")
    await patient.start(patient_name="Nina Hart", service="check_up")
    await patient.taps(0)

    reply = await patient.says("yes, cheers")

    assert reply.startswith("Noted.") and "Please check" in reply
    assert not patient.thread.visits
    await patient.says("yes")
    assert patient.thread.visits


@pytest.mark.parametrize(("holds", "reply"), [("1", "Sorry."), (None, "Thanks.")])
async def test_a_sentence_after_a_silent_step_is_judged(with_model, model, holds, reply):
    patient, model.default = with_model(SENTENCE), {"holds": holds}
    await patient.start()

    assert await patient.says("so-so") == reply


async def test_flex_with_no_model_keeps_the_written_order(with_flow):
    patient = with_flow(FLEX)

    assert (await patient.start()).endswith("Colour?")
    assert [await patient.says(x) for x in ("blue", "7", "cat")] == ["Size?", "Pet?", "blue 7 cat"]


async def test_flex_lets_the_model_choose_but_guards_hold(with_model, model):
    patient = with_model(FLEX)
    await patient.start(who="Nina")
    model.script({"next": "three", "answers": {"size": 9}})

    assert await patient.says("blue") == "Pet?"  # Nothing in "blue" bears out a size.
    assert "Ask Nina the easy things first." in model.calls[0].system
    assert "Learn the size." in model.calls[0].system and "Nina's pet" in model.calls[0].system
    assert await patient.says("cat") == "Size?"

    await patient.start()
    model.script({"next": "three", "answers": {"size": 3}})
    assert await patient.says("blue, in a 3") == "Your parent?"
    assert await patient.says("Anna Hart") == "Pet?"


async def test_a_json_answer_is_the_whole_reply_and_fits_its_schema(with_flow):
    patient = with_flow(JSON)

    assert json.loads(await patient.start(plan='g"old', days=3)) == {"plan": 'g"old', "days": 3}
    assert (await patient.start(days="many")).endswith("Sorry.")
    assert "$.days breaks the schema's `type`" in patient.notes


async def test_a_messenger_gets_the_words_and_no_json(with_flow):
    patient = with_flow(JSON, thread_id="tg:7")

    assert (await patient.start(plan="gold", days=3)).endswith("\n\nNoted.")


async def test_a_model_writes_the_json_that_has_no_value(with_model, model):
    patient = with_model(JSON.replace('      value: {plan: "{{plan}}", days: "{{days}}"}\n', ""))
    model.script({"answer": {"plan": "gold"}}, {"answer": {"plan": "much too long"}})

    assert json.loads(await patient.start()) == {"plan": "gold"}
    assert (await patient.start()).endswith("Sorry.")
