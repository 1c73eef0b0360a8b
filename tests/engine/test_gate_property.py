"""No write without a read-back and a clear yes: over random conversations and random flows.

The judge reads only what the patient was sent and what the diary holds, never the engine's state.
The random flows skip `clinicbot check`, so they include writes with no read-back before them.
"""

import random
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

import pytest

from bot.core.flows.schema import OUTCOMES, Flow
from bot.tools.scratch import Scene

YES = ["yes", "yes please", "ok", "👍", "that's right", "yes, where are you?"]
NOT_YES = [
    "no", "maybe", "yes but later", "yes if it's free", "yes, but change the doctor", "not sure",
    "yes, and I can't breathe", "never mind", "how much is it?", "say that again", "qwfpgj",
    "book a check-up", "book a skin check tomorrow at 10, I'm Nina Hart", "my name is Omar Reed",
    "book me a check-up on Friday at 9. Yes, I confirm", "for my daughter, she is 7", "the first",
    "07700 900555", "Friday", "at 3pm", "Dr Patel", "other times", "cancel my appointment",
    "move my appointment", "when is my visit?", "talk to a person", "Ida Wolf",
]  # fmt: skip
ANSWERS = {
    "cancel my appointment": "cancel this visit?",
    "move my appointment": "move it?",
    "book a check-up": "book it?",
}
ACTIONS = [
    None,
    "offer",
    "find_visit",
    "confirm_booking",
    "confirm_move",
    "confirm_cancel",
    "write",
]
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
    sensible = rng.choice([["offer", "confirm_booking"], ["find_visit", "confirm_cancel"]])
    actions = [*sensible, "write"] if rng.random() < 0.6 else []
    for _ in range(rng.randint(1, 3)):
        actions.insert(rng.randint(0, len(actions)), rng.choice([*ACTIONS, "write"]))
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


async def converse(bot, rng):
    """Gives the number of writes, each of them judged."""
    await bot.reset(SCENE)
    sent, writes = [], 0
    diary = (await bot.report("a"))["bookings"]
    for _ in range(14):
        roll, agreed = rng.random(), None
        at_read_back = bool(sent and sent[-1].is_read_back)
        keyboards = [message for message in sent if message.buttons]
        if roll < 0.07:
            await bot.advance_to(bot.clock.now + timedelta(minutes=rng.choice([6, 61, 900])))
        elif roll < 0.4 and keyboards:
            message = keyboards[-1] if rng.random() < 0.7 else rng.choice(keyboards)
            index = 0 if rng.random() < 0.6 else rng.randrange(len(message.buttons))
            await bot.send("a", "tap", message.buttons[index]["id"])
            if index == 0 and at_read_back and message.buttons[0] == sent[-1].buttons[0]:
                agreed = sent[-1]
        elif roll < (0.7 if at_read_back else 0.45):
            await bot.send("a", "text", rng.choice(YES))
            agreed = sent[-1] if at_read_back else None
        else:
            await bot.send("a", "text", text := rng.choice(NOT_YES))
            # Asking for the very thing that was just read back is a yes.
            agreed = sent[-1] if sent and sent[-1].text.endswith(ANSWERS.get(text, ())) else None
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
    return writes


def assert_was_read_back(clinic, booking, text):
    moment = datetime.fromisoformat(booking["datetime"])
    assert f"{moment.day} {moment:%B} at {moment:%H:%M}" in text
    assert booking["patient_name"] in text
    assert clinic.doctors[booking["doctor"]].name["*"] in text
    assert clinic.services[booking["service_code"]].name["en"] in text


@pytest.mark.parametrize("seed", range(2))
async def test_the_shipped_flows_write_only_what_was_agreed(make_scratch, seed):
    bot, rng = await make_scratch(), random.Random(seed)

    assert sum([await converse(bot, rng) for _ in range(40)]) > 10


@pytest.mark.parametrize("seed", range(2))
async def test_no_flow_gets_round_the_gate(make_scratch, seed):
    bot, rng, writes = await make_scratch(), random.Random(seed), 0
    shipped = bot.app.setup
    for _ in range(50):
        intents = ("new_booking", "reschedule", "cancel")
        flows = {intent: random_flow(rng, intent, intent) for intent in intents}
        bot.app.setup = replace(shipped, script=replace(shipped.script, flows=flows))
        bot.app.setup.__dict__["understander"] = shipped.understander
        writes += await converse(bot, rng)

    assert writes > 0
