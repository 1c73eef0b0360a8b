"""What the desk says of a run, and what may be done with a dataset as a whole."""

import asyncio
import html
import re

import pytest

from bot.features.accounts import Accounts
from tests.setups import with_same_reader

OWN = "/desk/datasets/own"
HEAD = 'clinic: ../clinic.yaml\nnow: "2027-01-13T10:00"\ncases:\n'


@pytest.fixture
def file(app, tmp_path):
    app.setup = with_same_reader(app.setup, path=tmp_path / "clinic.yaml")
    (tmp_path / "datasets").mkdir()
    return tmp_path / "datasets" / "own.yaml"


@pytest.fixture
async def admin(app, file, desk_client):
    return await desk_client(app)


async def run(admin, file, *cases):
    file.write_text(HEAD + "".join(f"  - {case}\n" for case in cases))
    await admin.post(f"{OWN}/run")
    async with asyncio.timeout(60):
        while 'id="progress"' in (page := (await admin.get(f"{OWN}/results")).text):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    return html.unescape(page)


def section(page, name):
    return re.search(f'id="{name}">(.*?)</section>', page, re.S)[1]


async def test_a_run_says_what_it_checked_and_how_the_cases_changed(app, admin, file):
    first = await run(admin, file, "{question: Where are you}", "{question: How much is a checkup}")
    assert "Nothing was checked" in first
    assert "The run passed" not in first

    price = "{question: How much is a check-up please, contains: [£1, £2]}"
    second = await run(admin, file, "{question: Hello, expected_tools: [desk.handoff]}", price)
    assert "1. Hello" in section(second, "added")
    assert "Where are you" in section(second, "removed")
    assert "Before: How much is a checkup" in section(second, "reworded")

    file.write_text(f"{HEAD}  - {price}\n")
    await Accounts(app.db).set_language("Anna", "ru")
    page = (await admin.get(f"{OWN}/results")).text
    assert re.findall(r'href="[^"]+/cases/(\d)"', page) == ["1"]  # It has moved up.
    assert "в ответе нет «£1»; в ответе нет «£2»" in page
    assert "desk.handoff не вызван" in page

    await admin.post(f"{OWN}/rename", data={"new": "prices"})
    assert [path.name for path in file.parent.iterdir()] == ["prices.yaml"]
    assert 'id="verdict"' in (await admin.get("/desk/datasets/prices/results")).text
    await admin.post("/desk/datasets/prices/delete")
    assert not [*file.parent.iterdir(), *await app.db.redis.keys("*evals*")]


async def test_a_run_can_be_stopped_and_keeps_its_dataset_until_then(admin, file):
    file.write_text("patients: {count: 5000}\n" + HEAD)
    await admin.post(f"{OWN}/run")
    assert (await admin.post(f"{OWN}/delete")).status_code == 400

    await admin.post(f"{OWN}/stop")

    assert "The run was stopped" in (await admin.get(f"{OWN}/results")).text
    assert (await admin.post(f"{OWN}/delete")).status_code == 303


async def test_a_samples_dataset_is_renamed_without_touching_the_sample(
    make_app, desk_client, tmp_path
):
    admin = await desk_client(make_app(env={"clinicbot_data": tmp_path}))

    await admin.post("/desk/datasets/demo/rename", data={"new": "ours"})

    assert (await admin.get("/desk/datasets")).headers["location"].endswith("/ours")
    assert (await admin.get("/desk/datasets/demo")).status_code == 404


@pytest.mark.parametrize("language", ["ru", "vi"])
async def test_a_refusal_is_in_the_desks_language(app, admin, file, language):
    file.write_text(HEAD)
    await Accounts(app.db).set_language("Anna", language)
    admin.headers["X-Desk"] = "form"
    forms = [{"question": ""}, {"question": "x", "more": "slot: 1"}]
    forms += [{"question": "x", "json_schema": '{"type": "x"}'}, {"question": "x" * 5000}]
    answers = [await admin.post(f"{OWN}/cases/0", data=form) for form in forms]
    table = {"file": ("a.csv", "question,history\n,x\nx,x\n")}
    answers.append(await admin.post(f"{OWN}/import", files=table))

    for answer in answers:
        assert answer.status_code == 400
        assert not re.search(r"\b(case|row|is|needs|you|should|line)\b", answer.text), answer.text
