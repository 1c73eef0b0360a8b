"""Spoken calls through Kamailio and softphones: how many reach their goal, and how soon it replies.

    .venv/bin/python -m benchmarks.calls [--calls 50] [--first 0] [--at-once 2] [--stories FILE]

It needs what `make test-phone` needs, and runs in real time: about 45 seconds a call. The callers
are scripts with synthetic voices. They only speak, wait for each question, and check the read-back.
"""

import argparse
import asyncio
import json
import logging
import os
import random
import re
import statistics
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from functools import cache
from pathlib import Path

import numpy as np

from bot.adapters.phone.sound import to_pcm, to_samples
from bot.adapters.phone.speech.piper import Piper
from bot.core.clinic.calls import CallsConfig
from bot.core.domain import Draft
from bot.core.messages import new_id
from bot.core.settings import Settings
from bot.daemon import open_app
from bot.dialogue.setup import load_setup
from bot.logs import configure_logs
from bot.storage.server import scratch_redis
from tests.fakes.messenger import until
from tests.phone import loopback
from tests.phone.caller import Caller, overhearing
from tests.phone.exchange import Kamailio, softphone
from tests.running import running

VOICES = ("en_US-john-medium", "en_GB-cori-high", "en_US-ljspeech-medium")
PACES = (1.0, 1.15, 0.9, 1.05)
NOISE = 0.003  # About 30 dB below the voice.
MONDAY = datetime(2027, 1, 11, 9, tzinfo=UTC)
DAYS = ("Tuesday", "Wednesday", "Thursday", "Friday", "Saturday")
GOALS = ("book", "price", "book", "cancel", "book", "person", "book", "back out", "book", "address")
NAMES = ("Anna Green", "Peter Jones", "Mary Wilson", "David Brown", "Laura Scott", "James Taylor")
SERVICES = {
    "check_up": ("a check-up", "General check-up", "ninety"),
    "skin_check": ("a mole check", "Skin and mole check", "twenty"),
}
REQUESTS = (
    "I'd like to book {service} on {day}.",
    "Hello, can I come in for {service} on {day} morning?",
    "I need {service}. Do you have anything on {day}?",
    "Hi, my name is {name}, and I want {service} on {day} afternoon.",
)
YESES = ("Yes.", "Yes, please.", "Yes, that's right.", "Yes, go ahead.")
CHOICES = ("The first one.", "The second one, please.", "The earlier one.")
BORN, BORN_SAID = date(1985, 3, 4), "The fourth of March, nineteen eighty-five."
WRONG = "No, that's wrong."
SOUNDS = Path.home() / ".cache" / "clinicbot" / "callers"  # Kept, so that runs can be compared.
GIVES_UP = "put you through|take a message"


@dataclass
class Case:
    number: str
    goal: str
    voice: str
    pace: float
    name: str
    service: str
    day: int
    script: dict[str, list[str]] = field(default_factory=dict)
    success: str = ""  # What the bot says once the goal is reached.
    agreed: bool = False


def case_of(n):
    draw = random.Random(n)
    goal, voice, pace = GOALS[n % 10], VOICES[n % 3], PACES[n // 3 % 4]
    name, code, day = draw.choice(NAMES), draw.choice([*SERVICES]), draw.randrange(5)
    case = Case(f"+447400123{n:03}", goal, voice, pace, name, code, day)
    service, _, price = SERVICES[code]
    yes = [draw.choice(YESES), "Yes, that is correct."]
    if goal in ("book", "back out"):
        request = draw.choice(REQUESTS).format(service=service, day=DAYS[day], name=name)
        books = goal == "book"
        case.success = "That's booked" if books else "Goodbye|anything else|leave that"
        case.script = {
            "book it|that a yes|only yes": yes if books else ["No, forget it.", "Never mind."],
            "your name": [f"My name is {name}.", f"{name}."],
            "I have |nearest": [draw.choice(CHOICES), "The first time, please."],
            "emergency\\?": ["No, it is not an emergency."],
            "": [request, f"Please book {service} for {DAYS[day]}."],
        }
    elif goal == "cancel":
        case.success = "(is|'s) cancelled"
        case.script = {
            "date of birth": [BORN_SAID, "March the fourth, nineteen eighty-five."],
            "cancel it|that a yes|only yes": yes,
            "": ["I need to cancel my appointment.", "Please cancel my visit."],
        }
    else:
        case.success, *asks = {
            "price": (price, f"How much is {service}?", f"What is the price of {service}?"),
            "address": ("Mill Lane", "Where is the clinic?", "What is your address?"),
            "person": (GIVES_UP, "Can I speak to someone, please?", "I want a person."),
        }[goal]
        case.script = {"": asks}
    return case


def synthesise(cases):
    """Ahead, so that the callers' voices take no processor time from the bot."""
    voice_of, noise, sounds = cache(Piper), np.random.default_rng(0), {}
    SOUNDS.mkdir(parents=True, exist_ok=True)
    for case in cases:
        for text in sorted({WRONG, *(a for some in case.script.values() for a in some)}):
            file = SOUNDS / f"{case.voice} {case.pace} {text}.pcm"
            if not file.exists():
                voice_of(case.voice).scales[1] = case.pace
                sound = to_samples(voice_of(case.voice).synthesise(text))
                file.write_bytes(to_pcm(sound + noise.normal(0, NOISE, len(sound))))
            sounds[case.voice, case.pace, text] = file.read_bytes()
    return sounds


async def converse(case, caller):
    """Whether the bot said that the goal is reached. Notes when each answer began."""
    left, began = {pattern: list(answers) for pattern, answers in case.script.items()}, []
    for _ in range(10):
        prompt = await caller.prompt(cut_in_on="put you through")
        if began and re.search(case.success, f"{caller.told} {prompt}"):
            return True, began
        if caller.ended or re.search(GIVES_UP, prompt):
            break
        answers = next(a for pattern, a in left.items() if re.search(pattern, prompt, re.I))
        answer = answers.pop(0) if answers[1:] else answers[0]
        if "Shall I book" in prompt and not (
            SERVICES[case.service][1] in prompt and DAYS[case.day] in prompt
        ):
            answer = WRONG
        case.agreed |= answer.startswith("Yes")
        began.append(time.monotonic())
        await caller.answer(answer)
    return False, began


def delays(began, sent, got):
    """From the last sound of each answer to the first that the softphone got after it."""
    found = []
    for start, end in zip(began, [*began[1:], float("inf")], strict=True):
        if last := max((at for at in sent if start < at < end), default=0):
            found += [at - last for at in got if last < at < end][:1]
    return found


async def play(app, exchange, news, sounds, case):
    day = MONDAY.date() + timedelta(1 + case.day)
    if case.goal == "cancel":
        at = app.clinic.local(MONDAY) + timedelta(weeks=1 + int(case.number[-3:]) // 10)
        visit = {"service_code": "check_up", "doctor": "lee", "branch": "main", "minutes": 30}
        who = {"patient_name": case.name, "phone": case.number, "birth_date": BORN}
        draft = Draft(key=new_id(), thread_id="", datetime=at, **visit, **who)
        assert await app.diary.book(draft, draft.key)

    async def spoken(text):
        return sounds[case.voice, case.pace, text]

    async with softphone(exchange, case.number) as phone:
        caller, sent, got = Caller(phone, news[case.number], spoken), [], []
        assert await phone.dial() == ""
        ears = [asyncio.create_task(phone.loud_moments(*a)) for a in (("enc", sent), ("dec", got))]
        told, began = await converse(case, caller)
        if case.goal == "person":
            await asyncio.sleep(2)  # For the reply's first sound.
        for ear in ears:
            ear.cancel()
    visits = [v for v in (await app.diary.crm.page(None, 100))[0] if v.phone == case.number]
    booked = [v for v in visits if v.status == "confirmed"]
    if case.goal == "cancel":
        done, wrong = not booked, len(visits) - 1 + (not booked and not case.agreed)
    else:
        wanted = (case.service, day) if case.goal == "book" and case.agreed else None
        right = [v for v in booked if (v.service_code, v.datetime.date()) == wanted][:1]
        done, wrong = bool(right) or case.goal != "book", len(visits) - len(right)
    return {
        "number": case.number,
        "goal": case.goal,
        "voice": case.voice,
        "reached": told and done and not wrong,
        "wrong_writes": wrong,
        "misspelt": sum(v.patient_name != case.name for v in visits),
        "delays": delays(began, sent, got),
        "story": caller.story,
    }


async def run(cases, at_once, stories):
    sounds, started, room = synthesise(cases), time.monotonic(), asyncio.Semaphore(at_once)
    setup = load_setup("demo")
    clinic = setup.script.clinic.model_copy(update={"calls": CallsConfig(at_once=at_once + 1)})
    setup = replace(setup, script=replace(setup.script, clinic=clinic))
    assert setup.understander  # Built now, or it would hold up the first call.

    def clock():
        return MONDAY + timedelta(seconds=time.monotonic() - started)

    async def one(case):
        async with room:
            result = await play(app, exchange, news, sounds, case)
        print(case.number, case.goal, "reached" if result["reached"] else "missed", flush=True)
        if stories:
            with stories.open("a") as file:
                print(json.dumps(result), file=file)
        return result

    with scratch_redis() as url, tempfile.TemporaryDirectory() as folder, overhearing() as news:
        async with Kamailio(Path(folder)) as exchange:
            given = Settings(redis_url=url, sip_password=exchange.settings["sip_password"])
            settings = Settings.model_construct(
                **exchange.settings | given.model_dump(include={"redis_url", "sip_password"}),
                clinicbot_data=Path(folder),
                clinicbot_embeddings="off",
            )
            async with open_app(setup, settings, clock) as app, running(app):
                await until(lambda: app.phone.line.free, 120)
                await app.speech.prepare(app.phone.phrases())
                return await asyncio.gather(*map(one, cases))


def report(results):
    for key in ("goal", "voice"):
        reached = Counter(one[key] for one in results if one["reached"])
        for name, count in Counter(one[key] for one in results).items():
            print(f"{name:24}{reached[name]} of {count}")
    reached, wrong, misspelt = (
        sum(one[key] for one in results) for key in ("reached", "wrong_writes", "misspelt")
    )
    print(f"{reached} of {len(results)} reached their goal.")
    print(f"{wrong} wrong writes. {misspelt} names were not written as the caller spells them.")
    waits = sorted(delay for one in results for delay in one["delays"])
    median, slow = statistics.median(waits), waits[len(waits) * 9 // 10]
    print(
        f"Last word to first sound, in {len(waits)} turns: {median:.2f} s, 90% within {slow:.2f} s"
    )
    print(f"{os.cpu_count()} cores, with a load of {os.getloadavg()[1]:.1f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=50)
    parser.add_argument("--first", type=int, default=0, help="the number of the first caller")
    parser.add_argument("--at-once", type=int, default=2)
    parser.add_argument("--stories", type=Path, help="adds a line of JSON here for each call")
    options = parser.parse_args()
    if not loopback.is_isolated():
        loopback.download(*VOICES)
        if loopback.can_isolate():
            loopback.run_isolated([sys.executable, "-m", "benchmarks.calls", *sys.argv[1:]])
        sys.exit("It needs `unshare` to make a network with loopback alone.")
    configure_logs(logging.ERROR)
    cases = [case_of(n) for n in range(options.first, options.first + options.calls)]
    report(asyncio.run(run(cases, options.at_once, options.stories)))


if __name__ == "__main__":
    main()
