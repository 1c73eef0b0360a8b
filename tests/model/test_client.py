import pytest

from bot.adapters.model.client import ModelError
from bot.dialogue.engine.turn import Trace
from bot.dialogue.model.shapes import one_of, optional, record
from tests.fakes.model import FakeModel, Raw, schema_faults

SCHEMA = record({"score": optional("number"), "verdict": one_of(["good", "bad"])})


async def test_a_call_outside_a_turn_is_validated_and_counted(make_app):
    async with FakeModel() as model:
        app, trace = make_app(env=model.env), Trace()
        model.script({"score": 1}, {"verdict": "neither"})

        answer = await app.model.ask("Judge.", "text", SCHEMA, trace=trace, model="judge")
        with pytest.raises(ModelError, match="malformed"):
            await app.model.ask("Judge.", "text", SCHEMA, trace=trace)

    assert answer == {"score": 1, "verdict": None}
    assert [call.body["model"] for call in model.calls] == ["judge", "scripted"]
    assert (trace.model_calls, trace.tokens_in, trace.tokens_out) == (2, 200, 40)


@pytest.mark.parametrize("wrapped", ["```json\n%s\n```", "<think>{hm}</think>\n%s", " %s\n"])
async def test_json_is_found_inside_a_fence_or_after_thoughts(make_app, wrapped):
    async with FakeModel(Raw(wrapped % '{"score": 2, "verdict": null}')) as model:
        app = make_app(env=model.env, model={"format": "json_object"})
        assert (await app.model.ask("Judge.", "text", SCHEMA))["score"] == 2
    assert model.calls[0].body["response_format"] == {"type": "json_object"}


async def test_many_fields_that_may_be_null_are_asked_for_as_lists(make_app):
    fields = {f"f{n}": optional("number") for n in range(16)} | {"verdict": one_of(["good"])}
    async with FakeModel({"f0": [3], "verdict": ["good"]}) as model:
        answer = await make_app(env=model.env).model.ask("Judge.", "text", record(fields))
    assert answer == dict.fromkeys(fields) | {"f0": 3, "verdict": "good"}


@pytest.mark.parametrize(
    ("like", "limits"),
    [
        ("mistral", ["max_tokens"] * 2),
        ("anthropic", ["max_tokens"] * 2),
        ("openai", ["max_tokens", "max_completion_tokens", "max_completion_tokens"]),
    ],
)
async def test_each_server_gets_the_name_of_the_limit_that_it_takes(make_app, like, limits):
    async with FakeModel({"score": 1}, like) as model:
        app = make_app(env=model.env)
        for _ in range(2):
            assert (await app.model.ask("Judge.", "text", SCHEMA))["score"] == 1
    assert [key for call in model.calls for key in call.body if key.startswith("max_")] == limits


async def test_an_empty_base_url_means_none(make_app, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", "")
    sdk = await make_app(env={"CLINICBOT_MODEL": "any"}).model.sdk()  # Nothing is sent.
    assert sdk.base_url.host == "api.openai.com"


async def test_with_no_model_the_error_names_the_variable(app):
    with pytest.raises(ModelError, match="CLINICBOT_MODEL"):
        await app.model.ask("Judge.", "text", SCHEMA)


def test_tokens_become_money(sample):
    config = sample(model={"prices": {"input": 0.4, "output": "1.6"}}).model
    assert config.cost(2_000_000, 500_000) == pytest.approx(1.6)
    assert sample().model.cost(10**6, 10**6) == 0


@pytest.mark.parametrize(
    "schema",
    [
        {"type": "object"},
        SCHEMA | {"required": ["score"]},
        SCHEMA | {"additionalProperties": True},
        record({"a": {"type": "string", "default": ""}}),
        record({"a": {"$ref": "#/$defs/a"}}),
        SCHEMA,
        record({str(n): optional("string") for n in range(17)}),
    ],
)
def test_the_fake_server_refuses_a_loose_schema(schema):
    assert list(schema_faults(schema))
