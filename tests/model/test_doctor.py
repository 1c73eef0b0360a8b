"""What `clinicbot doctor` says of a model."""

import pytest
from aiohttp import web

from bot.core.files import read_language_data
from bot.core.settings import Settings
from bot.tools.authoring.doctor import check_model
from bot.tools.authoring.model_trial import _KNOWN
from tests.fakes.model import act, reads

KNOWN = {text: acts for rows in read_language_data(_KNOWN).values() for text, *acts in rows}


def rightly(call):
    text = call.data["message"]
    return reads(*(act(do, text) for do in KNOWN[text]))


@pytest.fixture
def examine(make_setup, model):
    async def run(clinic="demo", **config):
        env = model.env | {"OPENAI_API_KEY": "sk-secret"}
        settings = Settings(**{name.lower(): value for name, value in env.items()})
        return await check_model(make_setup(clinic, model=config), settings)

    return run


@pytest.mark.parametrize("clinic", ["demo", "ent-ru", "derma-vi"])
async def test_it_sends_a_turns_own_request(examine, model, clinic):
    model.default = rightly
    [(mark, text)] = await examine(clinic)

    assert (mark, "4 of 4" in text) == ("ok", True)
    assert "acts" in model.calls[0].schema["properties"]
    assert "# The clinic" in model.calls[0].system


async def test_it_warns_of_a_model_that_reads_worse_than_the_local_reader(examine, model):
    model.default = reads("greet")
    (_, (mark, text)) = await examine()
    assert (mark, "when_unsure" in text) == ("note", True)


@pytest.mark.parametrize(
    ("like", "form", "words"),
    [
        ("anthropic", "json_object", "Input should be 'json_schema'"),
        ("deepseek", "json_schema", "format: json_object"),
    ],
)
async def test_it_shows_the_servers_own_complaint(examine, model, like, form, words):
    model.like = like
    [(mark, text)] = await examine(format=form)
    assert (mark, words in text) == ("failed", True)


async def test_it_does_not_show_a_key_that_the_server_echoes(examine, model):
    model.script(web.json_response([{"error": {"message": "Bad key sk-secret"}}], status=401))
    [(_, text)] = await examine()
    assert "Bad key" in text
    assert "sk-secret" not in text
