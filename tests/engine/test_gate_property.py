"""No write without a read-back and a clear yes: over random conversations and random flows.

The judge reads only what the patient was sent and what the diary holds, never the engine's state.
The random flows skip `clinicbot check`, so they include writes with no read-back before them.
"""

import random
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

import pytest

from bot.core.flows.schema import OUTCOMES, Flow
from bot.dialogue.understanding import markup
from bot.tools.given_acts import Given
from bot.tools.scratch import Scene
from tests.setups import with_same_reader

# Each is given as acts, so that the gate is tested and no reader is.
YES = [
    "#yes yes", "#yes that's right #thanks thanks", "#yes ok #ask.address where are you?",
]  # fmt: skip
ONWARD = [
    "#book [a check-up](service) [on Friday at 9](when)", "#cancel cancel my visit",
    "#book [a skin check](service) [on Monday at 2pm](when)", "#move move it [a day later](shift)",
    "#cancel cancel [both](all)", "#pick [the first](choice)",
    "#cancel drop [Thursday](old) #book and add [a skin check](service) [on Tuesday at 10](when)",
    "#book [check-ups](service) for [me](self) and [my aunt](relative) [Ida Wolf](name)",
]  # fmt: skip
OTHER = [
    "#no no", "#unsure maybe", "#never_mind never mind", "#ask.price how much is it?",
    "#repeat say that again", "#noise qwfpgj", "#give my name is [Omar Reed](name)",
    "#give for [my daughter](offspring), she is [7](age)", "#give [07700 900555](phone)",
    "#prefer [Friday](when)", "#prefer [at 3pm](when)", "#prefer Dr [Patel](doctor)",
    "#other_times other times", "#list when is my visit?", "#request.person a person, please",
    "#alarm.possible I feel odd", "#fine it has passed", "#request.results my results?",
    "#late running late", "#my_data send my data", "#resume start", "#waitlist tell me",
    "#yes I suppose", "#book book it", "#cancel cancel it",
]  # fmt: skip
# A reader that is wrong to call these a clear yes.
NO_YES_AT_ALL = [
    "#yes yes #condition if it's free", "#yes yes #prefer but [later](when)",
    "#yes yes #alarm.certain and I can't breathe", "#yes yes #unsure I think",
    "#yes yes, [on 2 March](when)", "#yes yes, with Dr [Novak](doctor)", "#yes yes #no no",
    "#yes yes, for [Zed Quill](name)", "#yes yes #prefer [an hour later](shift)",
]  # fmt: skip
ACTIONS = [
    None,
    "offer",
    "find_visit",
    "confirm_booking",
    "confirm_move",
    "confirm_cancel",
    "write",
]
SENSIBLE = {
    "new_booking": ["offer", "confirm_booking"],
    "reschedule": ["find_visit", "offer", "confirm_move"],
    "cancel": ["find_visit", "confirm_cancel"],
}
SCENE = Scene(
    now=datetime.fromisoformat("2027-01-13T10:00"),
    variables={"patient_name": "Nina Hart"},
    bookings=[
        {
            "datetime": "2027-01-14 11:00",
            "doctor": "lee",
            "service_code": "check_up",
            "patient_name": "Nina Hart",
        }
    ],
)


@dataclass
class Sent:
    text: str
    buttons: list
    at: datetime

    @property
    def is_read_back(self):
        return self.text.endswith(("book it?", "move it?", "cancel this visit?"))


def random_flow(rng, name, intent):
    sensible = SENSIBLE[intent if rng.random() < 0.8 else rng.choice(list(SENSIBLE))]
    actions = [*sensible, "write"] if rng.random() < 0.85 else []
    for _ in range(rng.randint(1, 2)):
        # A stray step before the write mostly ends in a handoff, so half of them come after it.
        place = rng.choice([len(actions), rng.randint(0, len(actions))])
        actions.insert(place, rng.choice([*ACTIONS, None, None, "write"]))
    names = [f"s{n}" for n in range(len(actions))]
    steps = {}
    for index, action in enumerate(actions):
        anywhere = [*names, "done"]
        branch = {"when": rng.choice(["is_child", "wish exists"]), "to": rng.choice(anywhere)}
        steps[names[index]] = {
            "do": action,
            "needs": rng.sample(["patient_name", "service", "complaint"], rng.random() < 0.3),
            "on": {outcome: rng.choice(anywhere) for outcome in OUTCOMES.get(action, ())},
            "next": [branch] * (rng.random() < 0.2) + [anywhere[index + 1]],
        }
    hostile = [{"doctor_preference": '"patel"'}, {"patient_name": "message"}, {"confirmed": "true"}]
    return Flow.model_validate(
        {
            "name": name,
            "intent": intent,
            "listens": ["patient_name", "service", "wish", "doctor_preference"],
            "guards": [{"when": "wish exists", "set": rng.choice(hostile)}] * (rng.random() < 0.3),
            "steps": steps,
        }
    )


async def say(bot, line, clear_yes):
    clauses = markup.parse(line)
    bot.given.next = Given(clauses, clear_yes)
    await bot.send("a", "text", markup.text_of(clauses))


async def act(bot, rng, sent):
    """Does something at random. Gives the read-back that it is a clear yes to, if any."""
    roll, read_back = rng.random(), sent[-1] if sent and sent[-1].is_read_back else None
    keyboards = [message for message in sent if message.buttons]
    if roll < 0.04:
        await bot.advance_to(bot.clock.now + timedelta(minutes=rng.choice([6, 61, 900])))
    elif roll < 0.3 and keyboards:
        message = keyboards[-1] if rng.random() < 0.8 else rng.choice(keyboards)
        button = message.buttons[0] if rng.random() < 0.8 else rng.choice(message.buttons)
        await bot.send("a", "tap", button["id"])
        return read_back if read_back and button == read_back.buttons[0] else None
    elif roll < (0.7 if read_back else 0.35):
        await say(bot, rng.choice(YES), True)
        return read_back
    elif roll < 0.85:
        line = rng.choice(NO_YES_AT_ALL if read_back else ONWARD)
        await say(bot, line, bool(read_back))
        if read_back and "Novak" in line and "Novak" in read_back.text:
            return read_back  # It only repeats the doctor.
    else:
        await say(bot, rng.choice(OTHER + ONWARD), False)
    return None


async def converse(bot, rng):
    """Gives the number of writes, each of them judged."""
    await bot.reset(SCENE)
    sent, writes = [], 0
    diary = (await bot.report("a"))["bookings"]
    for _ in range(16):
        agreed = await act(bot, rng, sent)
        report = await bot.report("a")
        assert report["handoff"] != "error", "a turn crashed"
        for booking in (b for b in report["bookings"] if b not in diary):
            writes += 1
            assert agreed, str([line.text for line in await bot.app.threads.transcript("a", 6)])
            assert bot.clock.now - agreed.at < timedelta(hours=1)
            assert_was_read_back(bot.app.clinic, booking, agreed.text)
        diary = report["bookings"]
        if report["reply"]:
            sent.append(Sent(report["reply"], report["buttons"], bot.clock.now))
        if report["handoff"] and rng.random() < 0.5:  # Little is written after that.
            break
    return writes


def assert_was_read_back(clinic, booking, text):
    moment = datetime.fromisoformat(booking["datetime"])
    assert f"{moment.day} {moment:%B} at {moment:%H:%M}" in text
    assert booking["patient_name"] in text
    assert clinic.doctors[booking["doctor"]].name["*"] in text
    assert clinic.services[booking["service_code"]].name["en"] in text


async def judge(bot, writes, flows=None):
    """Converses until so many writes have been judged. Flows that never write cannot pass."""
    rng, shipped, judged = random.Random(writes), bot.app.setup, 0
    for _ in range(5 * writes):
        if flows:
            bot.app.setup = with_same_reader(
                shipped, script=replace(shipped.script, flows=flows(rng))
            )
        judged += await converse(bot, rng)
        if judged >= writes:
            return
    pytest.fail(f"only {judged} writes were made")


def random_flows(rng):
    intents = ("new_booking", "reschedule", "cancel")
    return {intent: random_flow(rng, intent, intent) for intent in intents}


@pytest.mark.parametrize("writes", [10, pytest.param(200, marks=pytest.mark.slow)])
async def test_the_shipped_flows_write_only_what_was_agreed(make_scratch, writes):
    await judge(await make_scratch(), writes)


@pytest.mark.timeout(600)
@pytest.mark.parametrize("writes", [8, pytest.param(200, marks=pytest.mark.slow)])
async def test_no_flow_gets_round_the_gate(make_scratch, writes):
    await judge(await make_scratch(), writes, random_flows)
