"""The checks that a model scores. Whatever goes wrong with it is an error, and never a score."""

import asyncio
from typing import Any

from bot.adapters.model.client import ModelClient, ModelError
from bot.core.clinic.config import Clinic
from bot.core.clinic.values import WEEKDAYS
from bot.core.domain import Json
from bot.dialogue.model.shapes import record
from bot.dialogue.model.visible import as_data
from bot.tools.evals.checks import Outcome
from bot.tools.evals.dataset import Case, Check
from bot.tools.evals.results import Verdict

NO_JUDGE = "did not run: no judge is configured. Set CLINICBOT_JUDGE_MODEL, or use --judge"
PAUSES = (1, 4)  # Seconds, after a server has said that it gets too many requests.
_ANSWER = record(
    {
        "reason": {"type": "string", "description": "One or two sentences."},
        "score": {"type": "number", "minimum": 0, "maximum": 1},
    }
)
_ROLE = (
    "You grade one answer of a clinic's automated receptionist. `question` is the patient's "
    "message, `history` is what was said before it, and `answer` is the reply to grade. "
    "Judge meaning, not wording or language. A greeting, a privacy notice or an offer to book is "
    "neither a merit nor a fault. Give your reason, then a score from 0 (wrong) to 1 (right)."
)
_COMPARE = (
    "Check: task completion. Compare the answer with all the `references`. Each is a right answer "
    "by itself, so an answer that means the same as any one of them scores 1. Score 0 if it "
    "contradicts them or lacks their substance, and in between if it has only a part."
)
_FOLLOW = "Check: task completion. Score the answer by this instruction of the clinic:\n"
_ALSO = "\nThe `references` are examples of right answers. Matching one of them is enough."
_TASKS = {
    "relevance": (
        "Check: relevance. Score how directly the answer deals with what the patient asked or "
        "wanted. Asking for a detail that the task needs is relevant. So is declining medical "
        "advice, or calling a person. Any `references` show what a relevant answer covers."
    ),
    "faithfulness": (
        "Check: faithfulness. Score the share of the answer's factual claims that `pages`, "
        "`tool_results` or `clinic` support, or that repeat the patient's own words. Use no "
        "knowledge of your own. An answer with no claims scores 1. An answer that contradicts "
        "those sources, or any `references`, scores 0.2 at most."
    ),
}
_FACTS = {
    "name", "phone", "emergency_number", "currency", "after_booking", "out_of_hours",
}  # fmt: skip


async def ask(model: ModelClient, instructions: str, data: Json, schema: Json, title: str) -> Any:
    content = "\n".join(as_data(name, value) for name, value in data.items())
    for pause in PAUSES:
        try:
            return await model.ask(instructions, content, schema, title=title)
        except ModelError as error:
            if str(error) != "HTTP 429":
                raise
        await asyncio.sleep(pause)
    return await model.ask(instructions, content, schema, title=title)


async def judge(
    model: ModelClient | None, check: Check, case: Case, outcome: Outcome, pass_mark: float
) -> Verdict | None:
    if case.patient or not (task := _task(check, case)):
        return None
    if model is None:
        return Verdict(status="not_run", reason=NO_JUDGE)
    try:
        answer = await ask(model, f"{_ROLE}\n\n{task}", _data(check, case, outcome), _ANSWER, check)
    except ModelError as error:
        return Verdict(status="error", reason=f"the judge failed: {error}")
    status = "passed" if answer["score"] >= pass_mark else "failed"
    return Verdict(status=status, score=answer["score"], reason=answer["reason"])


def _task(check: Check, case: Case) -> str | None:
    if check != "task_completion":
        return _TASKS[check]
    if instruction := case.judge_instruction.strip():
        return _FOLLOW + instruction + (_ALSO if case.references else "")
    return _COMPARE if case.references else None


def _data(check: Check, case: Case, outcome: Outcome) -> Json:
    history = [line.model_dump() for line in case.history]
    for turn in outcome.turns[:-1]:
        history += [
            {"role": "user", "text": turn["said"]},
            {"role": "agent", "text": turn["reply"]},
        ]
    data: Json = {"history": history, "question": outcome.last["said"], "answer": outcome.reply}
    if case.references:
        data["references"] = case.references
    if check == "faithfulness":
        data["pages"] = [{"path": page.path, "text": page.text} for page in outcome.passages]
        data["tool_results"] = outcome.last["tool_calls"]
        data["clinic"] = _facts(outcome.script.clinic)
    return data


def _facts(clinic: Clinic) -> Json:
    """Prices, doctors, addresses and hours are said from the config, with no page or tool."""

    def week(hours: Any) -> Json | None:
        return hours and {d: ", ".join(map(str, s)) for d, s in zip(WEEKDAYS, hours, strict=True)}

    service_keys = {"name", "price", "minutes", "doctors", "extra_costs", "preparation"}
    return clinic.model_dump(mode="json", include=_FACTS) | {
        "hours": week(clinic.hours),
        "holidays": sorted(clinic.holidays),
        "branches": [{"name": b.name, "address": b.address} for b in clinic.branches.values()],
        "doctors": {
            code: {
                "name": doctor.name,
                "speciality": doctor.speciality,
                "hours": week(doctor.hours),
            }
            for code, doctor in clinic.doctors.items()
        },
        "services": {
            code: service.model_dump(mode="json", include=service_keys)
            for code, service in clinic.services.items()
        },
    }
