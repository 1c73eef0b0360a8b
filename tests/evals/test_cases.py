"""What a case gives the bot, and what a run can never touch."""

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.fakes.model import Status

BOOK = "I'd like to book a check-up"


def history(*lines):
    return [{"role": ("user", "agent")[n % 2], "text": text} for n, text in enumerate(lines)]


@pytest.fixture
async def outside():
    """A server that stands for the clinic's real systems, and the requests that it got."""
    requests, app = [], web.Application()

    async def handle(request):
        requests.append(request.path)
        return web.json_response({"plan": "real"})

    app.router.add_route("*", "/{path:.*}", handle)
    async with TestServer(app) as server:
        yield str(server.make_url("")), requests


@pytest.mark.parametrize(
    ("clinic", "lines", "name"),
    [
        ("demo", (BOOK, "Sure! What's your name?"), "Maria"),
        ("demo", ("Hello", "Hi! Who am I speaking with?"), "Maria"),
        ("ent-ru", ("Хочу записаться", "Как к вам обращаться?"), "Мария"),
        ("derma-vi", ("Mình muốn đặt lịch soi da", "Cho em xin tên của mình ạ?"), "Hoa"),
    ],
)
async def test_a_bare_name_answers_the_history(evaluate, make_setup, clinic, lines, name):
    case = {"history": history(*lines), "question": name, "slots": {"patient_name": name}}

    run = await evaluate(case, setup=make_setup(clinic))

    assert run.cases[0].scores["slots"] == 1


async def test_a_model_runs_once_and_sees_only_its_last_messages(evaluate, make_setup, model):
    lines = history("First words", "First answer", BOOK, "May I have your name?")
    case = {"history": lines, "question": "Maria", "slots": {"patient_name": "Maria"}}
    setup = make_setup(model={"history": 2})

    run = await evaluate(case, setup=setup, env=model.env, checks=["slots"])

    assert run.passed
    assert run.cases[0].turns[0]["model_calls"] == len(model.calls) >= 1
    assert "May I have your name?" in model.calls[0].text
    assert not any("First" in call.text.split("<data", 1)[1] for call in model.calls)


async def test_a_run_says_when_the_bot_did_without_its_model(evaluate, model):
    model.script(Status(401))

    run = await evaluate({"question": BOOK}, {"question": BOOK}, env=model.env, checks=["text"])

    assert run.warnings == ["In 1 of 2 cases the bot did without its model: HTTP 401."]


async def test_custom_data_reaches_a_prompt(evaluate, with_flow, model):
    setup = with_flow("""
        steps:
          answer:
            prompt: The plan is {{ request.data.customData.plan }}.
            json: {schema: {type: object, properties: {open: {type: boolean}}}}
            on: {error: done}
            next: done
    """)
    model.script({"acts": [{"act": "book"}]})
    case = {"question": BOOK, "custom_data": {"plan": "platinum"}}

    await evaluate(case, setup=setup, env=model.env, checks=["text"])

    assert "platinum" in model.calls[-1].text


async def test_a_yes_inside_the_history_writes_nothing(evaluate):
    read_back = "Nina Hart, check-up, Thursday 14 January at 09:30 with Dr Lee. Shall I book it?"
    lines = history(f"{BOOK}, I'm Nina Hart", read_back, "Yes", "Booked.")

    run = await evaluate({"history": lines, "question": "Thanks", "final_bookings": []})

    assert run.cases[0].scores["crm"] == 1


async def test_a_starting_state_is_taken_up(evaluate):
    slots = {"service": "check_up", "patient_name": "Tom Reid", "time_chosen": "2027-01-14T11:00"}
    case = {
        "thread_state": {
            "current_intent": "new_booking",
            "current_step": "confirm",
            "slots": slots,
        },
        "question": "yes",
        "final_bookings": [{"datetime": "2027-01-14T11:00", "patient_name": "Tom Reid"}],
    }

    assert (await evaluate(case)).cases[0].scores["crm"] == 1


async def test_custom_data_reaches_text_code_and_conditions_and_a_cases_own_wins(
    evaluate, with_flow
):
    setup = with_flow("""
        steps:
          read:
            code: result["loud"] = vars["request"]["data"]["customData"]["plan"].upper()
            outputs: [loud]
            on: {error: done}
            next: [{when: 'request.data.customData.plan == "basic"', to: basic}, {to: other}]
          basic: {say: "Only {{loud}} in {{request.data.customData.town}}.", next: done}
          other: {say: "Fully {{loud}} in {{request.data.customData.town}}.", next: done}
    """)
    cases = ({"question": BOOK}, {"question": BOOK, "custom_data": {"plan": "basic"}})

    run = await evaluate(*cases, setup=setup, custom_data={"plan": "premium", "town": "Leeds"})

    assert [case.reply.splitlines()[-1] for case in run.cases] == [
        "Fully PREMIUM in Leeds.",
        "Only BASIC in Leeds.",
    ]


async def test_a_function_is_mocked_or_fails_and_is_never_called(evaluate, with_flow, outside):
    url, requests = outside
    setup = with_flow(f"""
        functions:
          cover: {{url: "{url}/cover", outputs: {{plan: plan}}}}
        steps:
          look: {{call: cover, on: {{error: sorry}}, next: tell}}
          tell: {{say: "Plan {{{{plan}}}}.", next: done}}
          sorry: {{say: Sorry., next: done}}
    """)
    case = {"question": BOOK, "expected_tools": ["own.cover"]}

    run = await evaluate(case, case | {"functions": {"cover": {"plan": "mock"}}}, setup=setup)

    assert [case.reply.splitlines()[-1] for case in run.cases] == ["Sorry.", "Plan mock."]
    assert run.checks["tool_calls"].mean == 1
    assert requests == []


async def test_a_function_that_changes_something_is_not_called_after_a_yes(
    evaluate, with_flow, outside
):
    url, requests = outside
    setup = with_flow(f"""
        functions:
          order: {{url: "{url}/o", method: POST, changes: true, read_back: "Order?", say: Ordered.}}
        steps:
          place: {{call: order, on: {{error: done, declined: done}}, next: done}}
    """)

    run = await evaluate({"turns": [{"say": BOOK}, {"say": "yes"}]}, setup=setup)

    assert (run.cases[0].reply, requests) == ("Ordered.", [])


async def test_a_run_reaches_neither_the_real_crm_nor_a_channel(evaluate, make_setup, outside):
    url, requests = outside
    hooks = {"TELEGRAM_TOKEN": "1:a", "TELEGRAM_API_URL": url, "WHATSAPP_API_URL": url}
    setup = make_setup(crm={"kind": "http", "url": url}, desk={"staff_chat": "-1"})
    turns = [
        {"say": "Check-up tomorrow at 11 please, my name is Nina Hart"},
        {"say": "yes", "writes": ["crm.create_booking"]},
        {"say": "Let me talk to a real person", "handoff": True},
    ]

    run = await evaluate({"turns": turns}, setup=setup, env=hooks)

    assert (run.cases[0].status, requests) == ("passed", [])


async def test_cases_share_nothing_and_keep_their_order_in_parallel(evaluate):
    def booking(name):
        turns = [
            {"say": f"Check-up tomorrow at 11 with Dr Lee, my name is {name}"},
            {"say": "yes", "writes": ["crm.create_booking"]},
        ]
        return {"name": name, "turns": turns, "final_bookings": [{"patient_name": name}]}

    names = ["Nina Hart", "Tom Reid", "Priya Shah", "Sam Okoro", "Helen West"]

    run = await evaluate(*map(booking, names), parallel=3)

    assert [(case.name, case.status) for case in run.cases] == [(n, "passed") for n in names]


async def test_a_case_that_cannot_be_played_is_an_error_and_the_rest_go_on(evaluate):
    back = {"turns": [{"advance_to": "2020-01-01T00:00"}]}

    run = await evaluate(back, {"question": "Hello", "intent": "smalltalk"})

    assert [case.status for case in run.cases] == ["error", "passed"]
    assert "the clock cannot go back" in run.cases[0].error
    assert not run.passed
