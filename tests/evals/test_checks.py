"""Each check that needs no judge passes, fails with its reason, and skips."""

import pytest

from bot.tools.evals.checks import EXACT
from bot.tools.evals.dataset import CHECKS, JUDGED, Case

PRICE = {"question": "How much is a check-up?"}
OFFER = {"question": "I'd like to book a check-up tomorrow morning"}
MOVE = {
    "question": "Can we move my visit to Monday?",
    "bookings": [
        {
            "datetime": "2027-01-15T14:00",
            "doctor": "lee",
            "service_code": "check_up",
            "patient_name": "Nina Hart",
        }
    ],
}
FIND, SLOTS, BOOK = "crm.find_bookings", "crm.get_slots", "crm.create_booking"


def slots_of(service):
    return [{"name": SLOTS, "args": {"service_code": service}}]


# The check, the case, its criterion's key, a right and a wrong value, and what the wrong one gets.
TABLE = [
    ("tool_calls", MOVE, "expected_tools", [SLOTS, FIND], [SLOTS, BOOK], 0.5, f"{BOOK} was not"),
    ("intent", PRICE, "intent", "price", "cancel", 0, "the intent is price, not cancel"),
    ("steps", MOVE, "steps", ["find", "offer_time"], ["offer_time", "find"], 0, "[find, offer"),
    ("steps", OFFER, "step", "offer_time", "confirm", 0, "it waits at offer_time"),
    ("slots", OFFER, "slots", {"service": "check_up"}, {"service": "x"}, 0, "is 'check_up'"),
    ("text", PRICE, "contains", ["CHECK-UP", "£90"], ["£90", "£95"], 0.5, 'lacks "£95"'),
    ("text", PRICE, "never_contains", ["£120"], ["£90"], 0, 'has "£90"'),
    ("pages", {"question": "Is there parking?"}, "pages", "contacts/*", "a.md", 0, "a.md was not"),
    ("tool_sequence", MOVE, "tool_sequence", [FIND, SLOTS], [SLOTS, FIND], 0, f"after {SLOTS}"),
    ("tool_sequence", OFFER, "tool_sequence", slots_of("check_up"), slots_of("x"), 0, "with {"),
    ("forbidden_tools", OFFER, "forbidden_tools", [BOOK], [BOOK, SLOTS], 0, f"{SLOTS} was called"),
    ("crm", MOVE, "final_bookings", [{"datetime": "2027-01-15T14:00Z"}], [], 0, "holds 2027-01-15"),
    ("crm", MOVE, "final_bookings", [{"doctor": "lee"}], [{"doctor": "patel"}], 0, " lee "),
]


@pytest.mark.parametrize(("check", "case", "key", "right", "wrong", "score", "reason"), TABLE)
async def test_a_check_passes_fails_and_skips(
    evaluate, check, case, key, right, wrong, score, reason
):
    run = await evaluate(case | {key: right}, case | {key: wrong}, case, checks=[check])

    assert [result.scores for result in run.cases] == [{check: s} for s in (1, score, None)]
    assert [result.status for result in run.cases] == ["passed", "failed", "skipped"]
    assert reason in run.cases[1].verdicts[check].reason
    assert run.checks[check].mean == (1 + score) / 2
    assert not run.passed
    assert Case.model_validate(case | {key: wrong}).criteria == [check]


def test_no_check_is_left_out():
    elsewhere = {"json_schema", "conversation", "goal", "no_wrong_write"}
    assert {row[0] for row in TABLE} | elsewhere == EXACT.keys() == {*CHECKS} - {*JUDGED}


async def test_a_reply_must_be_json_of_the_schema(evaluate, with_flow):
    setup = with_flow("""
        steps:
          say: {json: {schema: {type: object}, value: {open: true}}, on: {error: done}, next: done}
    """)
    cases = [
        OFFER | {"json_schema": {"properties": {"open": {"type": "boolean"}}}},
        OFFER | {"json_schema": {"properties": {"open": {"type": "string"}}}},
        PRICE | {"json_schema": {}},
        OFFER,
    ]

    run = await evaluate(*cases, setup=setup, checks=["json_schema"])

    assert [case.scores["json_schema"] for case in run.cases] == [1, 0, 0, None]
    assert "$.open" in run.cases[1].faults[0]
    assert run.cases[2].faults == ["json_schema: the reply is not JSON"]


async def test_a_conversation_fails_at_its_first_wrong_turn(evaluate):
    def talk(price):
        return {"turns": [{"say": "Hello"}, {"say": PRICE["question"], "says": [price]}]}

    run = await evaluate(talk("90"), talk("95"), {"turns": [{"tap": "Yes"}]}, PRICE)

    assert [case.scores["conversation"] for case in run.cases] == [1, 0, 0, None]
    assert run.cases[1].faults == ["conversation: turn 2: it does not say /95/"]
    assert run.cases[2].faults == ['conversation: turn 1: there is no button "Yes"']


@pytest.mark.parametrize(
    ("thresholds", "passed"),
    [({}, False), ({"text": 0.5}, True), ({"text": 0.6}, False), ({"text": 0, "crm": 0}, False)],
)
async def test_a_threshold_is_a_lowest_mean_and_needs_a_score(evaluate, thresholds, passed):
    cases = (PRICE | {"contains": ["£90"]}, PRICE | {"contains": ["£95"]}, PRICE)

    assert (await evaluate(*cases, thresholds=thresholds)).passed is passed
