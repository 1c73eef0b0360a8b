import re

import pytest
from playwright.async_api import expect

from bot.core.files import YamlFile
from bot.core.messages import Event, Sender
from bot.runtime.pipeline.drain import drain
from bot.tools.evals.dataset import dataset_path, parse
from bot.tools.evals.runner import Bench, run_dataset
from tests.running import running
from tests.setups import with_same_reader

DATASET = """\
clinic: ../clinic.yaml
now: "2027-01-13T10:00"
cases:
  # The prices.
  - question: How much is a check-up?
    contains: [£90]  # As on the website.
    custom_data: {visits: 3, share: 0.5, code: "7", tags: [a]}
    slots: {}
  - question: Is there parking?
"""
OWN = "/desk/datasets/own"


@pytest.fixture
def file(app, tmp_path):
    """The dataset `own`, of a clinic that has a folder."""
    app.setup = with_same_reader(app.setup, path=tmp_path / "clinic.yaml")
    (tmp_path / "datasets").mkdir()
    (path := tmp_path / "datasets" / "own.yaml").write_text(DATASET)
    return path


def cases(path):
    return YamlFile.read(path).data["cases"]


async def seen(client, number, at=OWN):
    return re.search(r'name="seen" value="(\w+)"', (await client.get(f"{at}/cases/{number}")).text)[
        1
    ]


@pytest.mark.slow
async def test_an_admin_edits_copies_is_refused_a_bad_schema_and_runs(app, file, desk_page):
    async with running(app) as base:
        page = await desk_page(app, base, "/desk/datasets")

        async def press(name):
            await page.get_by_role("button", name=name, exact=True).click()

        await page.get_by_role("link", name="How much is a check-up?").click()
        await page.wait_for_selector("body[data-connected] .editor")
        await press("Save")
        await page.wait_for_selector("body[data-connected] .cases")
        assert file.read_text() == DATASET

        await page.get_by_role("link", name="Is there parking?").click()
        await page.wait_for_selector("body[data-connected] .editor")
        for line in ("I'd like a check-up", "May I have your name?"):
            await press("Add a line")
            await page.keyboard.insert_text(line)
        await page.get_by_role("textbox", name="Question").fill("Maria")
        await page.get_by_label("Reference answer", exact=True).fill("Here are the times.")
        await press("Add a reference")
        await page.keyboard.insert_text("When suits you?")
        await press("Add a field")
        await page.keyboard.insert_text("plan")
        await page.get_by_label("Value").fill("basic")
        await page.locator("[name=expected_tools][value='crm.get_slots']").check()
        await press("Save")
        await page.wait_for_selector("body[data-connected] .cases")
        edited = {
            "question": "Maria",
            "history": [
                {"role": "user", "text": "I'd like a check-up"},
                {"role": "agent", "text": "May I have your name?"},
            ],
            "references": ["Here are the times.", "When suits you?"],
            "custom_data": {"plan": "basic"},
            "expected_tools": ["crm.get_slots"],
        }
        assert cases(file)[1:] == [edited]

        await page.locator("#case-2").get_by_role("button", name="Copy").click()
        await page.wait_for_selector("body[data-connected] .editor")
        await page.get_by_label("JSON Schema").fill('{"type": "objcet"}')
        await press("Save")
        await expect(page.locator("#toast")).to_contain_text('case 3 ("Maria"): json_schema is not')
        assert cases(file)[1:] == [edited, edited]

        await page.get_by_label("JSON Schema").fill('{"type": "object"}')
        await press("Save")
        await page.wait_for_selector("body[data-connected] .cases")
        await press("Run")
        await expect(page.locator("#verdict")).to_contain_text("Passed: 2 · Failed: 1")
        await page.locator("#result-3 > summary").click()
        await expect(page.locator("#result-3 .trace")).to_contain_text("crm.get_slots")
        await expect(page.locator("#result-3")).to_contain_text("the reply is not JSON")

        file.write_text(file.read_text().replace("£90", "£95"))
        await press("Run")
        await expect(page.locator("#regressions")).to_contain_text("How much is a check-up?")
        report = await page.request.get(f"{base}{OWN}/report.html")
        assert "lacks &#34;£95&#34;" in await report.text()
        assert (await app.diary.page(None, 10))[0] == []


async def test_a_case_that_changed_meanwhile_is_left_alone(app, file, desk_client):
    client = await desk_client(app)
    first, second = await seen(client, 1), await seen(client, 2)

    await client.post(f"{OWN}/cases/1/delete", data={"seen": first})
    twice = await client.post(f"{OWN}/cases/1/delete", data={"seen": first})
    late = await client.post(f"{OWN}/cases/2", data={"seen": second, "question": "Hi"})

    assert (twice.status_code, late.status_code) == (400, 400)
    assert cases(file) == [{"question": "Is there parking?"}]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"question": ""}, "a case needs a question"),
        ({"json_schema": '{"type": '}, "“JSON Schema” cannot be read"),
        ({"json_schema": "object"}, "it must be an object"),
        ({"more": "just words"}, "“Other keys, as YAML” cannot be read"),
        ({"more": "slot: {a: 1}"}, 'Did you mean "slots"?'),
        ({"field": ["a", "a"], "value": ["1", "2"]}, "a name of its own"),
    ],
)
async def test_a_bad_case_is_not_saved(app, file, desk_client, fields, message):
    client = await desk_client(app)
    client.headers["X-Desk"] = "form"

    answer = await client.post(f"{OWN}/cases/0", data={"question": "Hi"} | fields)

    assert (answer.status_code, message in answer.text) == (400, True)
    assert file.read_text() == DATASET


@pytest.mark.parametrize("text", ["yes", "10:30", "a: b #c", "2027-01-01", "1e3", "<b>x</b>\n y"])
async def test_what_is_typed_stays_text(app, file, desk_client, text):
    client = await desk_client(app)

    await client.post(f"{OWN}/cases/0", data={"question": text, "references": [text]})

    assert cases(file)[2] == {"question": text, "references": [text]}
    assert "<b>" not in (await client.get(OWN)).text + (await client.get(f"{OWN}/cases/3")).text


async def test_a_new_dataset_gets_its_settings_and_a_table(app, file, desk_client):
    client, at = await desk_client(app), "/desk/datasets/Цены"
    for name, status in (("../x", 400), ("OWN", 400), ("Цены", 303)):
        assert (await client.post("/desk/datasets", data={"name": name})).status_code == status

    await client.post(f"{at}/settings", data={"field": "n", "value": "2", "checks": "text"})
    await client.post(f"{at}/import", files={"file": ("a.csv", "Вопрос;Ответ\nПочём?;90\n")})

    assert YamlFile.read(file.with_stem("Цены")).data == {
        "version": 1,
        "clinic": "../clinic.yaml",
        "custom_data": {"n": 2},
        "checks": ["text"],
        "cases": [{"question": "Почём?", "references": ["90"]}],
    }


async def test_a_broken_file_is_explained_and_not_run(app, file, desk_client):
    client = await desk_client(app)
    file.write_text(DATASET + "    json_schema: {type: 1}\n")

    assert "own.yaml:10: case 2" in (await client.get(OWN)).text
    assert (await client.post(f"{OWN}/run")).status_code == 400
    assert (await client.get("/desk/datasets/other")).status_code == 404


async def test_a_samples_dataset_is_changed_in_a_copy(make_app, desk_client, tmp_path):
    client, at = (
        await desk_client(make_app(env={"clinicbot_data": tmp_path})),
        "/desk/datasets/demo",
    )
    shipped = cases(dataset_path("demo"))
    number = next(n for n, case in enumerate(shipped, 1) if "bookings" in case)  # Has an anchor.

    await client.post(f"{at}/cases/{number}/copy", data={"seen": await seen(client, number, at)})
    await client.post(f"{at}/cases/{number}/delete", data={"seen": await seen(client, number, at)})

    assert cases(tmp_path / "datasets" / "demo.yaml") == shipped == cases(dataset_path("demo"))


TALKS = {
    "demo": (
        ["Hi, Zelda here, call me on 07700 900123 or zq@mail.org", "I need a check-up on Friday"],
        ["the first one", "will quimby", "Will it hurt? My name is Will Quimby"],
        r"zelda|quimby|900123|zq@",
    ),
    "ent-ru": (
        ["Хочу записаться, телефон 8 916 123-45-67", "Зинаида Хвостова"],
        ["Это для меня, насморк", "Запись нужна Зинаиде Хвостовой"],
        r"зинаид|хвостов|123-45",
    ),
    "derma-vi": (
        ["Mình muốn đặt lịch soi da, số 0987 654 321", "1"],
        ["Quách Thúy Diễm", "ten minh la quach thuy diem"],
        r"qu[aá]ch|th[uú]y|di[eễ]m|654",
    ),
}


async def make_a_case(app, client, lines):
    for text in lines:
        sender = Sender(name="Zelda")
        await app.inbox.put(
            [Event(thread_id="a", at=app.clock(), kind="text", text=text, sender=sender)]
        )
        await drain(app)
    page = (await client.get("/desk/inbox/a")).text
    line = re.findall(r'name="line" value="([^"]+)"', page)[-1]
    made = await client.post("/desk/dataset-from-turn", data={"thread_id": "a", "line": line})
    assert made.headers["location"] == "/desk/datasets/from-chats/cases/1"
    return app.settings.clinicbot_data / "datasets" / "from-chats.yaml"


@pytest.mark.parametrize("clinic", TALKS)
async def test_a_real_turn_loses_its_names_and_phones(make_app, desk_client, tmp_path, clinic):
    app, (first, later, private) = make_app(clinic, {"clinicbot_data": tmp_path}), TALKS[clinic]

    file = await make_a_case(app, await desk_client(app), first + later)

    assert re.findall(private, file.read_text(), re.I) == []
    assert len(cases(file)[0]["history"]) == 2 * len(first + later) - 2


async def test_a_real_turn_loses_its_booking_number(make_app, desk_client, tmp_path):
    app = make_app(env={"clinicbot_data": tmp_path})
    lines = [f"A check-up {day} at 11, my name is Tom Fox" for day in ("tomorrow", "on Friday")]

    file = await make_a_case(app, await desk_client(app), [lines[0], "yes", lines[1], "yes"])

    assert [visit.booking_id for visit in await app.diary.find(thread_id="a")][1] == "B-1002"
    assert set(re.findall(r"B-\d+", file.read_text())) == {"B-1001"}


async def test_a_real_booking_is_made_again_by_its_case(make_app, desk_client, tmp_path, redis_url):
    app = make_app(env={"clinicbot_data": tmp_path})
    lines = ["I will need a check-up on Friday with Dr Lee", "the first one", "Will Lee", "yes"]

    file = await make_a_case(app, await desk_client(app), lines)
    run = await run_dataset(parse(YamlFile.read(file)), Bench(app.setup, app.settings, redis_url))

    (case,), (booking,) = cases(file), run.cases[0].turns[0]["bookings"]
    assert (case["question"], case["expected_tools"]) == ("yes", ["crm.create_booking"])
    assert case["history"][0]["text"] == lines[0]
    assert (booking["patient_name"], booking["doctor"]) == (case["history"][-2]["text"], "lee")
    assert "Will" not in booking["patient_name"]
    assert run.passed
