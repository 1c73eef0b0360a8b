"""Stored wishes, a clinic's own text questions, and a language that lacks the newer replies."""

from dataclasses import replace
from datetime import date, datetime

from bot.core.flows.schema import Flow
from bot.core.meaning import When
from bot.dialogue.engine.time_preferences import merged
from bot.tools.evals.conversation import Conversation, play
from tests.setups import with_same_reader

CERTIFICATE = {
    "name": "certificate",
    "slots": {"how": {"type": "text"}},
    "steps": {
        "ask": {
            "needs": [{"slot": "how", "ask": "Which year, and by post or in person?"}],
            "next": "end",
        },
        "end": {"say": "Noted: {{how}}", "next": "done"},
    },
}


async def converse(bot, *turns, **changes):
    setup = bot.app.setup
    bot.app.setup = with_same_reader(setup, script=replace(setup.script, **changes))
    played = await play(bot, Conversation(now="2027-01-13T10:00", turns=list(turns)))
    assert played.fault is None, played.reports[-1]["reply"]


def test_a_wish_stored_by_version_1_keeps_its_exclusions():
    stored = {"not_dates": ["2027-01-20"], "not_weekdays": [0], "not_hours": [["06:00", "12:00"]]}
    next_week = When(date=date(2027, 1, 18), date_to=date(2027, 1, 24))

    wish = merged(When.model_validate(stored), next_week, [])

    moments = ("18T14", "19T09", "19T14", "20T14", "26T14")
    admitted = [m for m in moments if wish.admits(datetime.fromisoformat(f"2027-01-{m}:00"))]
    assert admitted == ["19T14"]


async def test_a_text_slot_takes_its_answer_whatever_it_looks_like(make_scratch):
    bot = await make_scratch()
    flows = bot.app.setup.script.flows | {"certificate": Flow.model_validate(CERTIFICATE)}

    await converse(
        bot,
        {"start": "certificate"},
        {"acts": "#ask.address where are you?", "says": ["Mill Lane", "Which year"]},
        {"acts": "#ask.other 2025, by post", "says": ["Noted: 2025, by post"]},
        {"start": "certificate"},
        {
            "acts": "#give in person. #ask.phone Your number?",
            "says": ["7946", "Noted: in person.$"],
        },
        flows=flows,
    )


async def test_a_nicety_is_left_out_of_a_language_that_lacks_it(make_scratch):
    await converse(
        await make_scratch(),
        {"acts": "#book [check-up](service) [mornings](when)", "never_says": ["Noted"]},
        {"acts": "#noise ggg", "says": ["Which suits you"]},
        untranslated={"en": frozenset({"wish_heard", "again_choice_1"})},
    )
