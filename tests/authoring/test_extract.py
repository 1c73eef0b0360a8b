from tests.fakes.model import Status

FLOW = """
slots: {answer: {}}
steps:
  ask:
    needs: [{slot: answer, ask: "Tell me."}]
    model: quick-one
    extract:
      new_day: {type: date, description: "A day other than {{old_day}}."}
      at: {type: time}
      guests: {type: number}
      note: {type: text}
      parking: {type: yes_no, words: {yes: [by car], no: [on foot, not by car]}}
      plan: {type: enum, options: [gold, basic], words: {basic: [cheapest]}}
    on: {error: sorry}
    next: tell
  tell: {say: "{{new_day}}|{{at}}|{{guests}}|{{note}}|{{parking}}|{{plan}}", next: done}
  sorry: {say: Sorry., next: done}
"""


async def test_one_call_fills_every_type(with_model, model):
    patient = with_model(FLOW)
    await patient.start(old_day="Monday")
    values = {"new_day": "2027-01-15", "at": "09:30:00", "guests": 2, "note": "ramp"}
    model.script(values | {"parking": False, "plan": "gold"})

    reply = await patient.says("End of the week, two of us, a ramp. I am on 07700 900123")

    assert reply == "2027-01-15|09:30|2|ramp|false|gold"
    (call,) = model.calls
    assert "A day other than Monday." in call.schema["properties"]["new_day"]["description"]
    assert call.body["model"] == "quick-one"
    assert "900123" not in call.text


async def test_a_date_that_is_none_is_left_empty(with_model, model):
    patient = with_model(FLOW)
    await patient.start()
    model.script({"new_day": "2027-02-30", "at": "noonish"})

    assert await patient.says("whenever") == "|||||"


async def test_with_no_model_the_types_that_are_known_locally_work(with_flow):
    patient = with_flow(FLOW)
    replies = []
    for message in ("Friday at 3pm, not by car, the cheapest plan", "2", "gold, by car"):
        await patient.start()
        replies.append(await patient.says(message))

    assert replies[0] == "2027-01-15|15:00|||false|basic"
    assert replies[1].split("|")[2] == "2"
    assert replies[2] == "||||true|gold"


async def test_the_digits_of_a_day_or_a_time_are_no_number(with_flow):
    patient = with_flow(FLOW)
    await patient.start()

    assert await patient.says("15 January at 3pm, 2 guests") == "2027-01-15|15:00|2|||"


async def test_a_failing_model_falls_back_or_takes_the_error_branch(with_model, model):
    patient, model.default = with_model(FLOW), Status(500)

    await patient.start()
    assert (await patient.says("Friday")).startswith("2027-01-15|")
    await patient.start()
    assert await patient.says("purple monkeys") == "Sorry."


async def test_a_required_field_is_asked_for_again(with_flow):
    patient = with_flow("""
        slots: {answer: {}}
        steps:
          ask:
            forget: answer
            needs: [{slot: answer, ask: "Which day?"}]
            extract: {new_day: {type: date, required: true}}
            on: {error: ask}
            next: tell
          tell: {say: "On {{new_day}}.", next: done}
    """)
    await patient.start()

    assert await patient.says("purple monkeys") == "Which day?"
    assert await patient.says("tomorrow") == "On 2027-01-14."
