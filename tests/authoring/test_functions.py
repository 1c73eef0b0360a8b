from dataclasses import asdict
from datetime import timedelta

import pytest
from aiohttp import web

from bot.dialogue.engine.effects import CallFunction
from bot.tools.scratch import Scene

LOOK_UP = """
functions:
  cover:
    url: ${INSURER_URL}/policies/{{policy}}?v=2
    headers: {Authorization: "Bearer ${INSURER_TOKEN}"}
    arguments: {who: "Mr {{who}}"}
    outputs: {plan: plans.0.name, missing: no.such.field}
    timeout: 30s
    max_bytes: 1000
steps:
  look: {call: cover, on: {error: sorry}, next: tell}
  tell: {say: "Plan {{plan}}{{missing}}.", next: done}
  sorry: {say: Sorry., next: done}
"""
CHANGE = """
functions:
  order:
    url: ${INSURER_URL}/orders
    method: POST
    changes: true
    read_back: Shall I order {{count}} for you?
    arguments: {count: "{{count}}", note: "{{note}}", text: "{{message}}"}
    outputs: {order_id: id}
    say: Order {{order_id}} is in.
    sample: {id: "sample-{{count}}"}
steps:
  place: {call: order, on: {error: sorry, declined: kept}, next: done}
  kept: {say: Nothing ordered., next: done}
  sorry: {say: Sorry., next: done}
"""
FOR_A_MODEL = """
slots: {colour: {}}
functions:
  stock:
    description: Whether {{clinic}} has a product.
    url: ${INSURER_URL}/stock
    parameters: {product: {description: The product., required: true}}
    arguments: {name: "{{product}}"}
    outputs: {left: left}
    say: We have {{left}} of {{product}}.
  reserve:
    description: Puts a product aside.
    url: ${INSURER_URL}/reserve
    method: POST
    changes: true
    parameters: {product: {}}
    arguments: {name: "{{product}}"}
    read_back: Shall I put {{product}} aside?
steps:
  ask:
    needs: [{slot: colour, ask: "Which colour?"}]
    functions: [stock, reserve]
    next: done
"""


async def test_values_stay_values_and_the_answer_is_mapped(with_flow, endpoint):
    patient, endpoint.answer = with_flow(LOOK_UP), {"plans": [{"name": "gold"}]}

    reply = await patient.start(policy="../a?b#c/${INSURER_TOKEN}", who="x&admin=1")

    (request,) = endpoint.requests
    assert reply.endswith("Plan gold.")
    assert request.rel_url.raw_path == "/policies/..%2Fa%3Fb%23c%2F%24%7BINSURER_TOKEN%7D"
    assert dict(request.query) == {"v": "2", "who": "Mr x&admin=1"}
    assert request.headers["Authorization"] == "Bearer s3cret-t0ken"
    assert "Idempotency-Key" not in request.headers


async def test_an_echoed_secret_reaches_neither_the_trace_nor_the_patient(with_flow, endpoint):
    patient, endpoint.answer = with_flow(LOOK_UP), {"plans": [{"name": "Bearer s3cret-t0ken"}]}

    reply = await patient.start(policy="1", who="X")

    assert reply.endswith("Plan Bearer [secret].")
    assert "s3cret" not in str(asdict(patient.turn.trace)) + patient.thread.stored()


async def test_each_failure_takes_the_error_branch(with_flow, endpoint, monkeypatch):
    patient = with_flow(LOOK_UP)
    answers = {
        "HTTP 500": web.Response(status=500),
        "redirects are not followed": web.Response(status=302, headers={"Location": "/other"}),
        "not JSON": web.Response(text="<html>"),
        "over max_bytes": {"padding": "x" * 2000},
    }
    for cause, endpoint.answer in answers.items():
        assert (await patient.start(policy="1")).endswith("Sorry.")
        assert cause in patient.notes
    for policy in ("..", ""):
        assert await patient.start(policy=policy) == "Sorry."
    monkeypatch.delenv("INSURER_TOKEN")
    assert await patient.start(policy="1") == "Sorry."
    assert "INSURER_TOKEN is not set" in patient.notes
    assert len(endpoint.requests) == len(answers)


async def test_a_slow_endpoint_is_given_up_on(with_flow, endpoint):
    patient, endpoint.answer = with_flow(LOOK_UP.replace("30s", "0.1s")), endpoint.hang

    assert (await patient.start(policy="1")).endswith("Sorry.")
    assert "no answer in time" in patient.notes


async def test_a_change_runs_only_after_a_clear_yes(with_flow, endpoint, clock):
    patient, endpoint.answer = with_flow(CHANGE), {"id": "O-1"}
    assert (await patient.start(count=2, note='", "x": "')).endswith("Shall I order 2 for you?")

    for message in ("yes but only one", "maybe", "yes, on Friday", "yes, for Tom Hart"):
        assert (await patient.says(message)).endswith("Shall I order 2 for you?"), message
    clock.now += timedelta(hours=2)
    assert (await patient.says("yes")).endswith("Shall I order 2 for you?")
    assert not endpoint.requests

    assert await patient.says("yes please") == "Order O-1 is in."
    assert endpoint.bodies[0].items() >= {"count": 2, "note": '", "x": "'}.items()
    assert endpoint.requests[0].headers["Idempotency-Key"] == patient.thread.last_write


async def test_no_changes_nothing_and_a_second_tap_orders_nothing(with_flow, endpoint):
    patient = with_flow(CHANGE)
    await patient.start(count=2)
    assert await patient.says("no") == "Nothing ordered."

    await patient.start(count=2)
    yes = patient.message.buttons[0].id
    await patient.send("tap", yes)
    await patient.send("tap", yes)

    assert len(endpoint.requests) == 1


async def test_a_turn_cut_short_repeats_the_call_with_the_same_key(with_flow, endpoint):
    patient, stored = with_flow(CHANGE), []
    app, for_real = patient.app, patient.app.handlers[CallFunction]

    async def dies_once(effect, turn):
        stored.append((await app.threads.get("a")).pending.key)
        answer = await for_real(effect, turn)
        if len(stored) == 1:
            raise RuntimeError
        return answer

    app.handlers[CallFunction], endpoint.answer = dies_once, {"id": "O-1"}
    await patient.start(count=2)

    assert await patient.says("yes") == "Order O-1 is in."
    assert [request.headers["Idempotency-Key"] for request in endpoint.requests] == stored
    assert stored == [stored[0]] * 2


@pytest.mark.parametrize(
    ("status", "told", "reason"),
    [(422, "could not be done", None), (500, "cannot say", "write_unknown")],
)
async def test_a_failed_change_is_told(with_flow, endpoint, status, told, reason):
    patient, endpoint.answer = with_flow(CHANGE), web.Response(status=status)
    await patient.start(count=2)

    reply = await patient.says("yes")

    assert told in reply and reply.endswith("Sorry.")
    assert (patient.turn.request and patient.turn.request.reason) == reason


async def test_scratch_state_never_changes_anything(with_flow, make_scratch, endpoint):
    no_sample = CHANGE.replace('    sample: {id: "sample-{{count}}"}\n', "")
    cases = [
        (CHANGE, {}, "sample-2"),
        (CHANGE, {"order": {"id": "M"}}, "Order M"),
        (no_sample, {}, "is in"),
    ]
    for flow, mocks, expected in cases:
        bot = await make_scratch(with_flow(flow).app.setup)
        await bot.reset(Scene(variables={"count": 2}, functions=mocks))
        await bot.send("a", "start", "own")
        await bot.send("a", "text", "yes")
        assert expected in (await bot.report("a"))["reply"]
    assert not endpoint.requests


async def test_a_model_calls_a_listed_function_and_the_step_goes_on(with_model, model, endpoint):
    patient, endpoint.answer = with_model(FOR_A_MODEL), {"left": 4}
    await patient.start()
    model.script(
        {"call": "stock", "parameters": {"stock": {"product": "floss"}}}, {"call": "stock"}
    )

    assert await patient.says("got any floss") == "We have 4 of floss.\n\nWhich colour?"
    assert "Whether Riverside Family Clinic has a product." in model.calls[0].system
    assert "colour" not in patient.thread.slots

    await patient.says("blue")  # The model calls again, but with no product.
    assert patient.thread.slots == {"colour": "blue"}
    assert [dict(request.query) for request in endpoint.requests] == [{"name": "floss"}]


async def test_a_models_change_passes_the_gate_too(with_model, model, endpoint):
    patient = with_model(FOR_A_MODEL)
    await patient.start()
    model.default = {"call": "reserve", "parameters": {"reserve": {"product": "floss"}}}

    assert await patient.says("yes, keep some floss for me") == "Shall I put floss aside?"
    assert await patient.says("no") == "All right, I have changed nothing.\n\nWhich colour?"
    await patient.says("keep the floss after all")
    assert not endpoint.requests

    assert await patient.taps(0) == "That is done.\n\nWhich colour?"
    assert endpoint.bodies == [{"name": "floss"}]
