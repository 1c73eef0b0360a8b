"""Staff say what a misread message meant, and the local reader learns it."""

import html
import re

import pytest

from bot.core.acts import Do, Role
from bot.core.files import YamlFile
from bot.core.messages import Event
from bot.core.wording import strings
from bot.runtime.pipeline.drain import drain
from bot.tools.evals.dataset import parse
from bot.tools.evals.runner import Bench, run_dataset
from bot.tools.evals.teaching import read_locally

SLANG = "is my blue slip ready for collection"


@pytest.fixture
def app(make_app, tmp_path):
    return make_app(env={"clinicbot_data": tmp_path})


@pytest.fixture
async def client(app, desk_client):
    return await desk_client(app)


async def say(app, text):
    await app.inbox.put([Event(thread_id="a", at=app.clock(), kind="text", text=text)])
    await drain(app)


async def acts_of(app, text):
    return [act.public()["act"] for act in (await read_locally(app, text)).acts]


def dataset(app):
    return parse(YamlFile.read(app.settings.clinicbot_data / "datasets" / "taught.yaml"))


async def test_a_trace_shows_the_acts_and_offers_the_message_without_its_details(app, client):
    await say(app, "Book a check-up please. My name is Zelda Quill, 07700 900123")
    chat = (await client.get("/desk/inbox/a")).text
    assert "Wants to book" in chat

    link = html.unescape(re.search(r'href="(/desk/teach/message[^"]+)"', chat)[1])
    text = re.search(r"<textarea[^>]*>(.*?)</textarea>", (await client.get(link)).text)[1]
    assert text.startswith("Book a check-up please.")
    assert not re.search("Zelda|Quill|900123", text)


@pytest.mark.slow
async def test_a_lesson_is_learnt_checked_by_a_case_and_can_be_removed(app, client, redis_url):
    before = await acts_of(app, SLANG)
    assert Do.REQUEST_REFUND not in before
    await client.post("/desk/teach", data={"text": SLANG, "meaning": "request.document"})
    await client.post("/desk/teach", data={"text": f" {SLANG}\n", "meaning": "request.refund"})

    assert app.clinic.understanding.examples == {"request.refund": (SLANG,)}
    assert Do.REQUEST_REFUND in await acts_of(app, "Is the blue slip ready for collection yet?")
    listed = (await client.get("/desk/teach")).text
    assert (SLANG in listed, "Learnt." in listed) == (True, True)
    assert "Teach the bot" in (await client.get("/desk/clinic/history")).text.partition("<main")[2]
    run = await run_dataset(dataset(app), Bench(app.setup, app.settings, redis_url))
    assert [case.status for case in run.cases] == ["passed"]

    await client.post("/desk/teach/remove", data={"text": SLANG})
    assert (await acts_of(app, SLANG), list(dataset(app).cases)) == (before, [])


@pytest.mark.parametrize(
    ("text", "meaning", "why"),
    [
        ("grand so", "yes", "from the list"),
        ("grand so", "coming", "from the list"),
        ("it was only a joke", "fine", "from the list"),
        ("yes please", "cancel", "only a yes"),
        ("I have crushing chest pain and can't breathe", "book", "emergency"),
        ("word " * 61, "book", "300"),
    ],
    ids=lambda value: value[:12],
)
async def test_no_lesson_gives_a_yes_or_lowers_an_alarm(app, client, text, meaning, why):
    refused = await client.post("/desk/teach", data={"text": text, "meaning": meaning})
    shown = refused.text if refused.is_error else (await client.get("/desk/teach")).text

    assert why in shown
    assert not app.clinic.understanding.examples
    assert not (app.settings.clinicbot_data / "datasets").exists()


@pytest.mark.slow
async def test_a_lesson_leaves_the_alarm_of_a_message_that_resembles_it(app, client):
    await client.post("/desk/teach", data={"text": "a chest check for my dad", "meaning": "book"})
    assert app.clinic.understanding.examples
    assert Do.ALARM_CERTAIN in await acts_of(
        app, "my dad has crushing chest pain and can't breathe"
    )


@pytest.mark.parametrize("language", ["en", "ru", "vi"])
def test_every_act_and_role_has_plain_words(language):
    keys = {f"acts.{do}" for do in Do} | {f"roles.{role}" for role in Role}
    assert keys <= strings(language).keys()
