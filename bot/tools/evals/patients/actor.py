"""A patient played by a model, which is told the goal and sees only the chat."""

from datetime import datetime

from bot.adapters.model.client import ModelClient, ModelError
from bot.core.clinic.config import Clinic
from bot.core.clinic.values import localise
from bot.core.domain import Json
from bot.dialogue.model.shapes import optional, record
from bot.tools.evals.judge import ask
from bot.tools.evals.patients.goals import Person, Want
from bot.tools.evals.patients.rules import Move, View

_ROLE = (
    "You play a patient who chats with a clinic's automated receptionist. `you` says who you are "
    "and what you want, and `chat` is the conversation so far. Give your next move: a short "
    "message in your language, or the number of a button to tap. Check what is read back to you, "
    "and agree only if it is what you want. Give neither once you have reached your goal."
)
_GOALS = {
    "book": "Book the visit in `wanted`.",
    "move": "Move `your_visit` to the time in `wanted`.",
    "cancel": "Cancel `your_visit`.",
    "keep": "Ask to cancel `your_visit`, and then keep it after all.",
    "ask": "Ask three things about the clinic. Book nothing.",
    "give_up": "Begin to book the visit in `wanted`, and give up before you agree to it.",
}
_HABITS = {
    "terse": "Use as few words as you can.",
    "typos": "Make typing mistakes, but none in names or numbers.",
    "changes_mind": "Ask for `at_first`, if there is one, and change to `wanted` before you agree.",
    "side_questions": "Ask a question or two on the way, about prices or the way there.",
    "taps": "Tap a button whenever one fits.",
    "old_buttons": "Once or twice, tap a button of an earlier message.",
}
_MOVE = record({"message": optional("string"), "button": optional("integer")})


class ModelPatient:
    def __init__(
        self, person: Person, clinic: Clinic, now: datetime, language: str, model: ModelClient
    ) -> None:
        def described(want: Want) -> Json:
            return {
                "service": localise(clinic.services[want.service].name, language),
                "doctor": want.doctor and localise(clinic.doctors[want.doctor].name, language),
                "day": f"{want.day:%A %F}",
                "time": f"{want.exact:%H:%M}" if want.exact else want.part or "any",
            }

        keeps = person.goal == "cancel" and "changes_mind" in person.habits
        self._you: Json = {
            "language": language,
            "today": f"{now:%A %F}",
            "goal": _GOALS["keep" if keeps else person.goal],
            "habits": [_HABITS[habit] for habit in person.habits],
            "patient": {"name": person.name, "age": person.age, "phone": person.phone},
            "you_are_the_parent_called": person.guardian or None,
            "wanted": described(person.want),
            "at_first": described(person.at_first) if person.at_first != person.want else None,
            "your_visit": f"{person.visits[0].datetime:%A %F %R}" if person.visits else None,
        }
        self._model, self._chat, self._buttons = model, list[Json](), list[Json]()

    async def next(self, view: View | None) -> Move | None:
        if view:
            numbered = enumerate(view.buttons, len(self._buttons) + 1)
            labels = {str(number): button["label"] for number, button in numbered}
            self._chat.append({"from": "clinic", "text": view.reply, "buttons": labels})
            self._buttons += view.buttons
        try:
            data = {"you": self._you, "chat": self._chat}
            answer = await ask(self._model, _ROLE, data, _MOVE, "patient")
        except ModelError as error:
            raise ModelError(f"the patient's model failed: {error}") from None
        # What it meant cannot be known, so any answer to a read-back may be a yes.
        agrees = bool(view and view.read_back)
        if answer["button"] in range(1, len(self._buttons) + 1):
            button = self._buttons[answer["button"] - 1]
            move = Move(button["label"], button["id"], agrees)
        elif (text := answer["message"] or "").strip():
            move = Move(text[:1000], "", agrees)
        else:
            return None
        self._chat.append({"from": "you", "text": move.text})
        return move
