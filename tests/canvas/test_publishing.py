import re

import pytest

from bot.core.flows.template import as_text
from bot.core.messages import Event
from bot.core.wording import strings
from bot.dialogue.setup import load_setup
from bot.features.flows import published
from bot.features.manage.proposals import read_base
from bot.features.outreach.reach import start_event
from bot.features.stats import install as stats
from bot.runtime.pipeline.drain import drain
from bot.tools.authoring.export import export
from bot.tools.authoring.review import review
from bot.tools.canvas.variables import BUILT_IN
from tests.canvas.conftest import SURVEY, compared, edit


@pytest.fixture
def clinic(make_clinic, daemon_of):
    return daemon_of(make_clinic())


async def publish(client, flow, **fields):
    digest = re.search(r'name="digest" value="(\w+)', await compared(client, flow))[1]
    return await client.post(f"/desk/flows/publish?flow={flow}", data={"digest": digest, **fields})


async def hears(app, text="", start=""):
    said = Event(thread_id="a", at=app.clock(), kind="text", text=text)
    await app.inbox.put([start_event("a", app.clock(), start, {}) if start else said])
    await drain(app)
    return app.channels["local"].sent["a"][-1].text


def thank(text):
    return lambda values: values["steps"]["thanks"].update(say=text)


async def test_another_daemon_finishes_a_chat_whose_step_was_renamed(
    clinic, daemon_of, desk_client
):
    def rename(values):
        steps = values["steps"]
        values["steps"] = {"rate": steps["ask"], "thanks": {"say": "A {{score}}!", "next": "done"}}

    other, anna = daemon_of(clinic.setup.path), await desk_client(clinic)
    assert "How was it" in await hears(other, start="survey")
    await edit(anna, "survey", rename)
    assert "ask" in clinic.setup.script.flows["survey"].steps

    assert (await publish(anna, "survey", note="Warmer")).status_code == 303
    await published.catch_up(other)

    assert "A 4!" in await hears(other, "4")
    assert "# The only question.\n  rate:" in other.setup.published["survey"]
    page = (await anna.get("/desk/flows/versions?flow=survey")).text
    assert "Anna" in page and "Warmer" in page and "<ins>+   rate:" in page

    await anna.post("/desk/flows/rollback?flow=survey", data={"number": 1})
    await published.catch_up(other)
    assert "ask" in other.setup.script.flows["survey"].steps and not other.setup.published


async def test_publishing_waits_for_the_comparison_of_that_very_draft(clinic, desk_client):
    anna, address = await desk_client(clinic), "/desk/flows/publish?flow=survey"
    await edit(anna, "survey", lambda v: v["steps"]["ask"]["needs"][0].update(ask="Score?"))
    page = await compared(anna, "survey")
    digest = re.search(r'name="digest" value="(\w+)', page)[1]

    assert "Passing now: 1. Passing with the draft: 0." in page and "Score?" in page
    assert "got worse" in (await anna.post(address, data={"digest": digest})).text
    await edit(anna, "survey", thank("Bye now."))
    assert "Compare again" in (await anna.post(address, data={"digest": digest, "despite": 1})).text
    assert not await published.stored(clinic.db)


@pytest.mark.slow
async def test_two_editors_lose_nothing(clinic, desk_client):
    anna, bea = await desk_client(clinic), await desk_client(clinic, name="Bea")
    await edit(anna, "survey", thank("Bye now."))
    await edit(bea, "survey", lambda values: values["steps"]["ask"].update(say="Hello there."))
    await edit(anna, "survey", lambda values: values["steps"]["ask"].update(say="Good day."))
    await publish(anna, "survey")

    page = await compared(bea, "survey")
    assert "has changed since you began" in page and 'name="digest"' not in page
    assert "both changed these: Step · ask · Says." in page
    await bea.post("/desk/flows/join?flow=survey", data={"mine_wins": True})
    await publish(bea, "survey")

    steps = clinic.setup.script.flows["survey"].steps
    assert (steps["ask"].say, steps["thanks"].say) == ({"*": "Hello there."}, {"*": "Bye now."})


async def test_two_windows_of_one_editor_lose_nothing(clinic, desk_client):
    anna, address = await desk_client(clinic), "/desk/flows/draft?flow=survey"
    stale = (await anna.get(address)).json()
    await edit(anna, "survey", thank("Bye now."))
    values = stale["values"] | {"description": "Asks."}

    both = await anna.post(address, json={"seen": SURVEY, "like": SURVEY, "values": values})

    assert "Bye now." in both.json()["text"] and "description: Asks." in both.json()["text"]


@pytest.mark.parametrize(
    ("url", "secret", "refusal"),
    [
        ("https://shop.test/a", "SHOP_TOKEN", ""),
        ("https://shop.test/a", "TELEGRAM_TOKEN", "the secret TELEGRAM_TOKEN may not go"),
        ("https://shop.test/${API_KEY}", "SHOP_TOKEN", "the secret API_KEY may not go"),
        ("https://shop.test.example/a", "SHOP_TOKEN", "the desk may not call"),
        ("${INSURER_URL}/other", "INSURER_TOKEN", "the desk may not call"),
    ],
)
async def test_a_function_keeps_to_the_configs_hosts(clinic, desk_client, url, secret, refusal):
    def call(values):
        headers = {"Authorization": f"${{{secret}}}"}
        values["functions"] = {"f": {"url": url, "headers": headers, "sample": {}}}
        values["steps"]["thanks"] |= {"call": "f", "on": {"error": "done"}}

    anna = await desk_client(clinic)
    findings = (await edit(anna, "survey", call))["findings"]

    assert [(f["name"], f["text"][: len(refusal)]) for f in findings] == [("f", refusal)] * bool(
        refusal
    )
    if refusal:
        assert (await anna.post("/desk/flows/chat?flow=survey", data={"start": "survey"})).is_error
        assert 'name="digest"' not in await compared(anna, "survey")


async def test_the_files_own_flows_open_with_no_mistake_and_no_draft(clinic, desk_client):
    anna = await desk_client(clinic)
    await clinic.wiki.refresh()
    for flow in clinic.setup.script.flows:
        state = await edit(anna, flow, lambda _: None)
        assert (state["findings"], state["drafted"]) == ([], False)


async def test_the_test_chat_plays_the_draft_and_shows_a_date_in_words(clinic, desk_client):
    anna = await desk_client(clinic)
    await edit(anna, "survey", lambda v: v["steps"]["ask"].update(say="Seen {{seen.day}}."))
    await anna.post("/desk/flows/restart", data={"variables": "seen: 2027-03-01"})
    await anna.post("/desk/flows/chat?flow=survey", data={"start": "survey"})

    page = (await anna.get("/desk/flows?flow=survey")).text
    assert "Seen Monday 1 March." in page and 'data-steps="ask" data-current="ask"' in page
    assert "Seen" not in await hears(clinic, start="survey")


async def test_a_step_counts_those_who_reached_it(clinic, desk_client):
    stats.install(clinic)
    anna = await desk_client(clinic)
    await hears(clinic, start="survey")
    await hears(clinic, "4")
    await hears(clinic, start="survey")
    clinic.clock.now += 2 * stats.dropouts.SILENCE
    await stats.dropouts.count_silent(clinic)

    counts = (await anna.get("/desk/flows/draft?flow=survey")).json()["counts"]
    assert counts == {"reached": {"ask": 2, "thanks": 1}, "dropped": {"ask": 1}}


@pytest.mark.slow
async def test_the_export_has_the_desks_flows_and_replies(clinic, desk_client, tmp_path):
    anna, files = await desk_client(clinic), clinic.setup
    await anna.post("/desk/flows/new", data={"name": "again", "like": "copy:survey"})
    await publish(anna, "again")
    reply = {"key": "no_visits", "language": "en", "seen": files.script.replies["en"]["no_visits"]}
    wrong = await anna.post(
        "/desk/flows/replies", data=reply | {"text": "{{nmae}}: {{clinic_phone}}"}
    )
    await anna.post("/desk/flows/replies", data=reply | {"text": "Call {{clinic_phone}}."})

    export(tmp_path / "out", files, await read_base(clinic), await published.authored(clinic.db))

    assert "Nothing sets {{nmae}}" in wrong.text
    assert "Restore the original" in (await anna.get("/desk/flows/replies?key=no_visits")).text
    shown = await anna.post("/desk/flows/replies/preview", data=reply | {"text": "At {{time}}"})
    assert shown.json() == {
        "text": "At 10:30",
        "faults": ["Keep {{clinic_phone}}: the patient needs it."],
    }
    for setup in (clinic.setup, load_setup(str(tmp_path / "out"))):
        assert setup.script.replies["en"]["no_visits"] == "Call {{clinic_phone}}."
        assert "again" in setup.script.flows
    assert "# The only question." in (tmp_path / "out" / "flows" / "again.yaml").read_text()
    assert not [
        problem for problem in review(tmp_path / "out" / "clinic.yaml") if not problem.warning
    ]


@pytest.mark.slow
async def test_a_flow_that_no_longer_fits_is_left_out_alone(clinic, daemon_of, desk_client):
    anna, config = await desk_client(clinic), clinic.setup.path
    await anna.post("/desk/flows/new", data={"name": "again", "like": "copy:survey"})
    await publish(anna, "again")
    await edit(anna, "survey", lambda v: v.update(functions={"f": {"url": "https://shop.test/"}}))
    await publish(anna, "survey")
    config.write_text(config.read_text().replace("shop.test", "other.test"))

    await published.catch_up(restarted := daemon_of(config))

    assert list(restarted.setup.published) == ["again"]
    assert "may not call" in published.Standing.of(restarted).left_out["survey"]


def test_every_built_in_variable_is_explained(pytestconfig):
    manual = (pytestconfig.rootpath / "docs" / "clinic" / "flows.md").read_text()
    assert [name for name in BUILT_IN if f"canvas.variables.{name}" not in strings("en")] == []
    assert [name for name in BUILT_IN if f"`{name}`" not in manual] == []


@pytest.mark.parametrize("language", ["en", "ru", "vi"])
async def test_a_mistake_names_its_field_in_the_canvass_words(
    make_clinic, daemon_of, desk_client, language
):
    anna = await desk_client(daemon_of(make_clinic()))
    await anna.post("/desk/account/language", data={"language": language})

    def spoil(flow):
        flow["guards"], flow["functions"] = [{"when": ""}], {"look": {"url": "shop"}}
        flow["steps"]["ask"] |= {"needs": ["score"], "call": "look"}

    findings = (await edit(anna, "survey", spoil))["findings"]

    places = {"guards/0/when", "functions/look/url", "steps/ask/needs/0", "steps/ask/on/error"}
    assert {"/".join(finding["place"]) for finding in findings} == places
    for finding in findings:
        assert not re.search(r"`|guards\.", finding["text"])
        assert finding["text"].isascii() == (language == "en")


async def test_an_answer_counts_though_its_slot_was_renamed_meanwhile(clinic, desk_client):
    def rename(values):
        values["slots"] = {"stars": values["slots"]["score"]}
        values["steps"]["ask"]["needs"][0]["slot"] = "stars"
        values["steps"]["thanks"]["say"] = "Thank you, {{patient_name}}. That is {{stars.money}}."

    anna = await desk_client(clinic)
    await hears(clinic, start="survey")
    await edit(anna, "survey", rename)
    assert "No case goes through" not in await compared(anna, "survey")
    await publish(anna, "survey")

    assert await hears(clinic, "4") == "Thank you. That is £4."


@pytest.mark.parametrize(
    ("code", "warning"),
    [
        ('result["fee"] = sum(n * vars["score"] for n in (1, 2))', None),
        ('result.update(fee=vars.get("maybe"))', None),
        ('result["fee"] = 3 * score', 'Line 1: the code fails at "score"'),
        ('x = 1\nresult["fee"] = vars["scor"]', 'Line 2: the code reads "scor"'),
        ('result["cost"] = 1', 'the code never sets the output "fee"'),
    ],
)
async def test_code_that_would_fail_is_warned_of(clinic, desk_client, code, warning):
    def count(values):
        values["steps"]["thanks"] |= {"code": code, "outputs": ["fee"], "on": {"error": "done"}}

    findings = (await edit(await desk_client(clinic), "survey", count))["findings"]

    assert [f["text"][: len(warning or "")] for f in findings] == [warning] * bool(warning)


async def test_a_flow_that_is_taken_off_stays_as_a_draft(clinic, desk_client):
    anna = await desk_client(clinic)
    await anna.post("/desk/flows/new", data={"name": "Taxi fare"})
    assert "No case goes through" in await compared(anna, "taxi_fare")
    await publish(anna, "taxi_fare")

    await anna.post("/desk/flows/rollback?flow=taxi_fare", data={"number": 0})

    assert "taxi_fare" not in clinic.setup.script.flows
    assert "flow=taxi_fare" in (await anna.get("/desk/flows")).text


def test_a_number_is_shown_without_the_noise_of_floats():
    assert [as_text(n) for n in (3 + 7 * 1.1, 2.0, 0.125)] == ["10.7", "2", "0.125"]
