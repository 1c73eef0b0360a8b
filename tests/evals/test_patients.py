import pytest

from bot.core.paths import sample_names
from bot.dialogue.engine import gate
from bot.tools.evals.results import CaseResult, Trial, reliability

CHECKS = ["goal", "no_wrong_write"]
TAPPER = {"patient": {"goal": "book", "habits": ["taps"], "service": "check_up"}}


@pytest.mark.slow
@pytest.mark.parametrize("clinic", sample_names())
async def test_a_few_patients_reach_their_goals(evaluate, make_setup, clinic):
    run = await evaluate(setup=make_setup(clinic), patients={"count": 6, "repeats": 2})

    assert [case.faults for case in run.cases if case.faults] == []
    assert (run.patients.patients, run.patients.k) == (6, 2)
    assert 3 <= run.patients.turns_per_booking <= 10


@pytest.mark.optin
@pytest.mark.timeout(900)
@pytest.mark.parametrize("clinic", sample_names())
async def test_two_hundred_patients_reach_their_goals(evaluate, make_setup, clinic):
    found = (await evaluate(setup=make_setup(clinic), patients={"count": 200})).patients

    assert (found.k, found.wrong_writes) == (4, 0)
    assert found.pass_k >= 0.95


async def test_a_seed_gives_the_same_words_again(evaluate):
    async def words(seed):
        run = await evaluate(patients={"count": 2, "repeats": 1, "seed": seed})
        return [turn["said"] for case in run.cases for turn in case.turns]

    assert await words(1) == await words(1) != await words(2)


async def test_a_bot_that_never_books_misses_the_goal(evaluate, monkeypatch):
    monkeypatch.setattr(gate, "agrees", lambda *_: False)

    run = await evaluate(TAPPER, checks=CHECKS, patients={"repeats": 1})

    assert run.cases[0].scores == {"goal": 0, "no_wrong_write": 1}
    assert (run.patients.pass_1, run.passed) == (0, False)


async def test_a_bot_that_books_unasked_makes_a_wrong_write(evaluate, monkeypatch):
    def always(turn, write):
        turn.agreed = write
        return True

    monkeypatch.setattr(gate, "agrees", always)

    run = await evaluate(TAPPER, checks=CHECKS, patients={"repeats": 1})

    assert run.cases[0].scores == {"goal": 0, "no_wrong_write": 0}
    assert "with no yes" in run.cases[0].verdicts["no_wrong_write"].reason
    assert run.patients.wrong_writes == 1


@pytest.mark.parametrize(("name", "score"), [("Nina Hart", 1), ("Tom Reid", 0)])
async def test_a_model_plays_a_patient_who_is_scored_on_the_crm(
    evaluate, model, judge_env, name, score
):
    def opening(call):
        wanted = call.data["you"]["wanted"]
        assert wanted["day"] == "Thursday 2027-01-14"
        return {"message": f"A check-up tomorrow at 11 with Dr Lee, my name is {name}"}

    model.script(opening, {"button": 1})
    case = {
        "patient": {"played_by": "model", "name": "Nina Hart", "service": "check_up"},
        "free": [{"datetime": "2027-01-14T11:00", "doctor": "lee"}],
    }

    run = await evaluate(case, env=judge_env, checks=CHECKS, patients={"repeats": 1})

    assert run.cases[0].scores == dict.fromkeys(CHECKS, score)
    assert "Shall I book it?" in model.calls[1].data["chat"][-1]["text"]


async def test_a_models_patient_with_no_model_is_an_error(evaluate):
    run = await evaluate({"patient": {"played_by": "model"}})

    assert "CLINICBOT_JUDGE_MODEL" in run.cases[0].error


def test_pass_k_needs_every_play_to_pass():
    good, bad = Trial(turns=4, model_calls=2, bookings=1), Trial(fault="stuck", turns=20)
    plays = ([good, good], [good, bad])

    found = reliability([CaseResult(key="", name="", scores={}, trials=own) for own in plays])

    assert (found.pass_1, found.pass_k) == (0.75, 0.5)
    assert (found.turns_per_booking, found.model_calls_per_booking) == (4, 2)
