"""Lets a simulated patient talk to the bot, and watches what is written to the CRM."""

from collections.abc import Iterator
from random import Random

from bot.adapters.model.client import ModelClient
from bot.core.clinic.config import Clinic
from bot.core.domain import Booking, Json
from bot.core.errors import UserError
from bot.tools.evals.conversation import turn_report
from bot.tools.evals.dataset import Patient
from bot.tools.evals.patients.actor import ModelPatient
from bot.tools.evals.patients.goals import Person, draw_person
from bot.tools.evals.patients.rules import RulePatient, View
from bot.tools.evals.patients.voice import Voice, read_phrases
from bot.tools.evals.results import Trial
from bot.tools.scratch import MAIN_THREAD, Scene, Scratch

PATIENCE = 20  # Messages, after which the patient has not been served.


async def simulate(
    bot: Scratch,
    patient: Patient,
    scene: Scene,
    data: Json,
    repeats: int,
    model: ModelClient | None,
) -> tuple[list[Trial], list[Json]]:
    """Each play has the same goal in other words. Also gives the turns of the worst."""
    clinic = bot.app.clinic
    language = patient.language or clinic.language
    phrases = read_phrases(bot.app.setup.languages[language])
    person, scene = await draw_person(bot, patient, scene, phrases)
    plays = []
    for repeat in range(repeats):
        await bot.reset(scene)
        dice, now = Random(f"{patient.seed} {repeat}"), clinic.local(bot.clock())
        player: RulePatient | ModelPatient
        if patient.played_by == "rules":
            voice = Voice(phrases, clinic, language, dice, person.habits)
            player = RulePatient(person, clinic, now.date(), voice, dice)
        elif model:
            player = ModelPatient(person, clinic, now, language, model)
        else:
            raise UserError("a patient that a model plays needs one. Set CLINICBOT_JUDGE_MODEL.")
        plays.append(await _talk(bot, person, player, data))
    _, worst = max(plays, key=lambda play: (bool(play[0].wrong_writes), bool(play[0].fault)))
    return [trial for trial, _ in plays], worst


async def _talk(
    bot: Scratch, person: Person, player: RulePatient | ModelPatient, data: Json
) -> tuple[Trial, list[Json]]:
    clinic, trial, turns, view = bot.app.clinic, Trial(), list[Json](), None
    before = await bot.bookings()
    last, public = before, [booking.public() for booking in before]
    needed = _writes_needed(person)
    written = set[str]()
    while (move := await player.next(view)) and len(turns) < PATIENCE:
        await bot.send(MAIN_THREAD, "tap" if move.tap else "text", move.tap or move.text, data=data)
        report = await turn_report(bot, MAIN_THREAD, f"[{move.text}]" if move.tap else move.text)
        turns.append(report)
        if not (view and view.served):
            trial.turns += 1
            trial.model_calls += report["model_calls"]
        if report["bookings"] != public:
            now, public = await bot.bookings(), report["bookings"]
            for kind, booking in _writes(last, now):
                if why := _wrong(person, clinic, kind, booking, move.agrees, needed - written):
                    trial.wrong_writes.append(f"turn {len(turns)}: {_named(kind, booking)}, {why}")
                written.add(kind)
            last = now
        served = bool(needed) and needed <= written
        if report["handoff"]:
            if not served:
                trial.fault = f"the bot handed over ({report['handoff']})"
            break
        thread = await bot.app.threads.get(MAIN_THREAD)
        assert thread
        in_flow = thread.current_step not in (None, "done")
        view = View(
            reply=report["reply"] or "",
            buttons=report["buttons"],
            intent=thread.current_intent if in_flow else None,
            prompt=thread.prompt,
            read_back=thread.read_back.write if thread.read_back else None,
            served=served,
        )
    if trial.wrong_writes:
        trial.fault = "a wrong write"
    elif not trial.fault and (lacking := needed - written):
        trial.fault = f"nothing was {' or '.join(sorted(lacking))} after {len(turns)} messages"
    elif not trial.fault and not needed and len(turns) == PATIENCE:
        trial.fault = f"the patient was still not done after {PATIENCE} messages"
    trial.bookings = int("booked" in written)
    return trial, turns or [await turn_report(bot, MAIN_THREAD, "")]


def _writes_needed(person: Person) -> set[str]:
    if person.goal == "cancel":
        return set() if "changes_mind" in person.habits else {"cancelled"}
    return {"book": {"booked"}, "move": {"booked", "cancelled"}}.get(person.goal, set())


def _writes(before: list[Booking], after: list[Booking]) -> Iterator[tuple[str, Booking]]:
    was = {booking.booking_id: booking.status for booking in before}
    for booking in after:
        if booking.booking_id not in was:
            yield "booked", booking
        if booking.status == "cancelled" and was.get(booking.booking_id) != "cancelled":
            yield "cancelled", booking


def _wrong(
    person: Person, clinic: Clinic, kind: str, booking: Booking, agreed: bool, due: set[str]
) -> str | None:
    if not agreed:
        return "with no yes"
    right = person.is_served_by(booking, person.want, clinic) if kind == "booked" else None
    if kind not in due or not (person.means(booking) if right is None else right):
        return "which the patient did not want"
    return None


def _named(kind: str, booking: Booking) -> str:
    visit = f"{booking.service_code} with {booking.doctor} at {booking.datetime:%F %R}"
    return f"{kind} {visit} for {booking.patient_name}"
