"""A patient played by seeded rules.

It is told which question is open and what was read back, as a person would read from the reply.
All that it says goes to the bot as words or taps. It agrees only to what it wants.
"""

from dataclasses import dataclass
from datetime import date
from random import Random
from typing import NamedTuple

from bot.core.clinic.config import Clinic
from bot.core.domain import Json, Opening
from bot.dialogue.engine.state import Prompt, Write
from bot.tools.evals.patients.goals import Person, Want
from bot.tools.evals.patients.voice import Voice

_STRAY_CHANCE = 0.3  # Of a side question or an old button, at each turn.
_STRAYS = 2  # Of each.
_INTENTS = {"move": "reschedule", "cancel": "cancel"}
_CALLS_STAFF = ("m:human", "m:nurse")


class Move(NamedTuple):
    text: str  # The words, or the button's label.
    tap: str = ""
    agrees: bool = False


@dataclass(frozen=True)
class View:
    """What the last reply put before the patient."""

    reply: str
    buttons: list[Json]
    intent: str | None  # Of the flow in progress.
    prompt: Prompt | None
    read_back: Write | None
    served: bool  # The CRM is as the patient wants it, after a write.


class RulePatient:
    def __init__(
        self, person: Person, clinic: Clinic, today: date, voice: Voice, dice: Random
    ) -> None:
        self._person, self._clinic, self._today = person, clinic, today
        self._voice, self._dice, self._want = voice, dice, person.at_first
        self._seen: list[Json] = []
        self._strays = dict.fromkeys(map(str, person.habits), _STRAYS)
        self._questions, self._leaving, self._taps = 3, False, "taps" in person.habits

    async def next(self, view: View | None) -> Move | None:
        """None once the patient has no more to say."""
        if self._leaving:
            return self._old_button(view) if view and self._may("old_buttons", 1) else None
        if self._person.goal == "ask":
            self._questions -= 1
            self._leaving = self._questions < 0
            return self._say("thanks") if self._leaving else self._side_question()
        if view is None:
            return self._request()
        self._seen += [button for button in view.buttons if button not in self._seen]
        if view.served:
            self._leaving = True
            return self._say("thanks")
        if self._may("side_questions", _STRAY_CHANCE):
            return self._side_question()
        if self._may("old_buttons", _STRAY_CHANCE) and (move := self._old_button(view)):
            return move
        return self._answer(view)

    def _may(self, habit: str, chance: float) -> bool:
        if not self._strays.get(habit) or self._dice.random() >= chance:
            return False
        self._strays[habit] -= 1
        return True

    def _answer(self, view: View) -> Move:
        prompt, intent = view.prompt, _INTENTS.get(self._person.goal, "new_booking")
        if prompt and prompt.topic == "consent":
            return self._agree(view)._replace(agrees=False)
        if prompt is None or view.intent != intent:
            return self._request()
        if view.read_back:
            return self._check(view, view.read_back)
        if prompt.expects == "opening":
            return self._choose(view, prompt)
        if prompt.expects == "visit":
            return self._which_visit(view, prompt)
        return self._fill(view, prompt) if prompt.slot else self._ask_for_a_time()

    def _request(self) -> Move:
        person, voice, want, dice = self._person, self._voice, self._want, self._dice
        if person.visits:
            day = voice.day(person.visits[0].datetime.date(), self._today)
            key = f"{person.goal}{dice.choice(('', '_day'))}"
            return self._say(key, day=day, when=self._when())
        key = "book_child" if person.guardian else "book"
        parts = [voice.phrase(key, service=voice.service(want.service))]
        if dice.random() < 0.5:
            parts.append(self._when())
        if want.doctor and dice.random() < 0.5:
            parts.append(voice.phrase("with_doctor", doctor=voice.doctor(want.doctor)))
        text = " ".join(parts)
        if dice.random() < 0.3 and "terse" not in person.habits:
            text += ". " + voice.phrase("introduce_child" if person.guardian else "introduce")
        return self._write(text)

    def _fill(self, view: View, prompt: Prompt) -> Move:
        person, voice, want, slot = self._person, self._voice, self._want, prompt.slot
        who = "child" if person.guardian else "self"
        values = {
            "service": want.service, "doctor_preference": want.doctor, "patient_is": who,
            "is_child": bool(person.guardian), "branch_preference": None,
        }  # fmt: skip
        value = values.get(slot or "", True)
        place = prompt.values.index(value) if value in prompt.values else None
        if self._taps and place is not None and slot != "patient_name":
            return _tap(view.buttons[place])
        match slot:
            case "service":
                return self._say("service", service=voice.service(want.service))
            case "doctor_preference" if want.doctor:
                return self._say("doctor", doctor=voice.doctor(want.doctor))
            case "doctor_preference" | "branch_preference":
                return self._say("no_preference")
            case "patient_name" | "complaint" | "patient_is":
                return self._say(f"{slot}_{who}")
            case "guardian_name":
                return self._say(slot)
            case "guardian_phone" | "phone":
                return self._say("phone")
            case "age":
                return self._say("age", age=person.age)
            case "birth_date":
                return Move(f"25.01.{self._today.year - person.age - 1}")
        if prompt.expects == "yes_no":
            return self._say("go_on" if value else "no")
        return _tap(view.buttons[0]) if prompt.values else self._say("other_answer")

    def _choose(self, view: View, prompt: Prompt) -> Move:
        if self._person.goal == "give_up" and self._dice.random() < 0.5:
            return self._give_up()
        listed = [self._local(opening) for opening in prompt.listed]
        if not (fitting := [n for n, opening in enumerate(listed) if self._want.suits(opening)]):
            return self._ask_for_a_time()
        place = self._dice.choice(fitting)
        if self._taps:
            return _tap(view.buttons[place])
        clock = listed[place].datetime.time()
        if sum(o.datetime.time() == clock for o in listed) == 1 and self._dice.random() < 0.5:
            return self._say("pick_time", time=self._voice.clock(clock))
        return self._pick(view, place)

    def _pick(self, view: View, place: int) -> Move:
        return self._say(f"pick_{place + 1}") if place < 3 else _tap(view.buttons[place])

    def _which_visit(self, view: View, prompt: Prompt) -> Move:
        place = next((n for n, o in enumerate(prompt.listed) if self._person.means(o)), None)
        if place is None or not (self._taps or self._dice.random() < 0.5):
            day = self._voice.day(self._person.visits[0].datetime.date(), self._today)
            return self._say("that_visit", day=day)
        return _tap(view.buttons[place]) if self._taps else self._pick(view, place)

    def _check(self, view: View, write: Write) -> Move:
        """The read-back: a yes only if all of it is right."""
        person, want, draft, voice = self._person, self._want, write.draft, self._voice
        if write.old and not person.means(write.old):
            day = voice.day(person.visits[0].datetime.date(), self._today)
            return self._say("wrong_visit", day=day)
        if person.goal == "give_up":
            return self._give_up()
        if person.goal == "cancel" and "changes_mind" in person.habits:
            self._leaving = True
            return _tap(view.buttons[1]) if self._taps else self._say("keep")
        if want != person.want:
            self._want = person.want
            return self._change(want)
        if not draft or person.is_served_by(draft, want, self._clinic):
            return self._agree(view)
        if not person.is_called(draft.patient_name):
            return self._say("wrong_name_child" if person.guardian else "wrong_name")
        if draft.service_code != want.service:
            return self._say("change_service", service=voice.service(want.service))
        if want.doctor and want.doctor != draft.doctor:
            return self._say("change_doctor", doctor=voice.doctor(want.doctor))
        return self._say("change_time", when=self._when())

    def _change(self, old: Want) -> Move:
        want, voice = self._want, self._voice
        if want.service != old.service:
            return self._say("change_service", service=voice.service(want.service))
        if want.doctor and want.doctor != old.doctor:
            return self._say("change_doctor", doctor=voice.doctor(want.doctor))
        return self._say("change_time", when=self._when())

    def _agree(self, view: View) -> Move:
        return (_tap(view.buttons[0]) if self._taps else self._say("yes"))._replace(agrees=True)

    def _give_up(self) -> Move:
        self._leaving = True
        return self._say("give_up")

    def _ask_for_a_time(self) -> Move:
        voice, when = self._voice, self._when()
        if self._want.doctor:
            when += " " + voice.phrase("with_doctor", doctor=voice.doctor(self._want.doctor))
        return self._say("ask_time", when=when)

    def _when(self) -> str:
        voice, want = self._voice, self._want
        day = voice.day(want.day, self._today)
        if want.exact:
            return voice.phrase("day_at", day=day, time=voice.clock(want.exact))
        return voice.phrase(want.part, day=day) if want.part else day

    def _side_question(self) -> Move:
        service = self._voice.service(self._dice.choice(list(self._clinic.services)))
        return self._say("side_question", service=service)

    def _old_button(self, view: View) -> Move | None:
        old = [b for b in self._seen if b not in view.buttons and b["id"] not in _CALLS_STAFF]
        return _tap(self._dice.choice(old)) if old else None

    def _local(self, opening: Opening) -> Opening:
        return opening._replace(datetime=self._clinic.local(opening.datetime))

    def _say(self, key: str, **values: object) -> Move:
        return self._write(self._voice.phrase(key, **values))

    def _write(self, text: str) -> Move:
        who = self._person
        return Move(
            self._voice.message(text, name=who.name, guardian=who.guardian, phone=who.phone)
        )


def _tap(button: Json) -> Move:
    return Move(button["label"], button["id"])
