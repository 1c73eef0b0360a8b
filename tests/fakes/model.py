"""A scripted OpenAI-compatible server on loopback. It refuses what a strict real one would.

    async with FakeModel() as model:
        app = make_app(env=model.env)
        model.script(reads("ask.price"), Status(429), Raw("not JSON"), HANG)

A dict is an answer: whatever else the request's schema requires is left blank. An entry may
be a function of the `Call`, plain or async. Once the script has run out, `model.default` answers.
A schema must suit OpenAI and Anthropic at once. `like` adds what only one server refuses.
`model.calls` has every request. Leaving the block fails the test if any of them broke a rule.
"""

import asyncio
import inspect
import json
import re
from dataclasses import dataclass
from importlib import import_module

from aiohttp import web
from aiohttp.test_utils import TestServer

HANG = object()
_KEYWORDS = {
    "type", "description", "enum", "properties", "required", "additionalProperties", "items",
    "anyOf", "minimum", "maximum", "minItems", "maxItems", "pattern", "format",
}  # fmt: skip


@dataclass
class Status:
    code: int


@dataclass
class Raw:
    """The message exactly as given."""

    content: str | None
    finish_reason: str = "stop"
    refusal: str | None = None


@dataclass
class Call:
    body: dict
    authorization: str

    @property
    def system(self):
        return self.body["messages"][0]["content"]

    @property
    def text(self):
        return "\n".join(message["content"] for message in self.body["messages"])

    @property
    def schema(self):
        """As the prompt repeats it, so it is there in `json_object` mode too."""
        return json.loads(self.system.rpartition("\n")[2])

    @property
    def data(self):
        """What the prompt marks as data, by name."""
        blocks = re.findall(r'<data name="(\w+)">(.*?)</data>', self.text)
        return {name: json.loads(value) for name, value in blocks}


def act(do, words="", *marks, **more):
    """One act of a reading. A mark is a role, its words and perhaps a value."""
    marks = [dict(zip(("role", "words", "value"), mark, strict=False)) for mark in marks]
    return {"act": do, "words": words, "marks": marks} | more


def reads(*acts, **more):
    """A reading. A bare name is an act without marks, which is said of the whole message."""
    return {"acts": [act(one) if isinstance(one, str) else one for one in acts]} | more


def _inner(schema):
    inner = {**schema.get("properties", {}), **dict(enumerate(schema.get("anyOf", [])))}
    return inner | ({"items": schema["items"]} if "items" in schema else {})


def _unions(schema):
    own = "anyOf" in schema or isinstance(schema.get("type"), list)
    return own + sum(map(_unions, _inner(schema).values()))


def schema_faults(schema, place="schema", depth=1):
    if place == "schema" and _unions(schema) > 16:
        yield "more than 16 fields have union types"
    if "enum" in schema and isinstance(schema.get("type"), list):
        yield f"{place}: an enum whose type is a list"
    yield from (f"{place}: {key} is not allowed" for key in schema.keys() - _KEYWORDS)
    types = schema.get("type", [])
    if not types and "anyOf" not in schema:
        yield f"{place}: no type"
    if depth > 5:
        yield f"{place}: nested too deeply"
    if "enum" in schema and not 0 < len(schema["enum"]) <= 1000:
        yield f"{place}: an enum has 1 to 1,000 values"
    if "object" in types:
        if schema.get("additionalProperties") is not False or "properties" not in schema:
            yield f"{place}: a free-form object"
        if sorted(schema.get("required", [])) != sorted(schema.get("properties", {})):
            yield f"{place}: every property must be required"
    if "array" in types and "items" not in schema:
        yield f"{place}: an array with no items"
    for name, part in _inner(schema).items():
        yield from schema_faults(part, f"{place}.{name}", depth + ("object" in types))


def request_faults(call):
    body, form = call.body, call.body.get("response_format", {})
    if ("max_tokens" in body) == ("max_completion_tokens" in body):
        yield "one limit must bound the answer"
    if "json" not in call.text.lower():
        yield "the prompt must ask for JSON"
    try:
        schema = call.schema
    except ValueError:
        yield "the prompt does not repeat the schema"
        return
    if form.get("type") == "json_schema":
        given = form["json_schema"]
        if given.get("strict") is not True or not re.fullmatch(r"[\w-]{1,64}", given["name"], re.A):
            yield "the schema must be strict and have a plain name"
        if given["schema"] != schema:
            yield "the prompt has another schema"
    elif form != {"type": "json_object"}:
        yield "no response format"
    if schema.get("type") != "object":
        yield "the root must be an object"
    yield from schema_faults(schema)


def refusal(like, body):
    """The status and body with which that server alone turns the request down."""
    if like == "openai" and "max_tokens" in body:
        message = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."
        return 400, {"error": {"message": message, "param": "max_tokens"}}
    if like == "mistral" and "max_completion_tokens" in body:
        fault = {"type": "extra_forbidden", "loc": ["body", "max_completion_tokens"]}
        return 422, {"object": "error", "message": {"detail": [fault]}}
    if like == "anthropic" and body["response_format"]["type"] != "json_schema":
        return 400, {"error": {"message": "response_format.type: Input should be 'json_schema'"}}
    if like == "deepseek" and body["response_format"]["type"] != "json_object":
        return 400, {"error": {"message": "This response_format type is unavailable now"}}
    return None


def completed(schema, given=None):
    """`given`, with the emptiest valid value for all that it leaves out."""
    types = schema.get("type", [])
    if "object" in types and (isinstance(given, dict) or (given is None and "null" not in types)):
        given = given or {}
        return given | {k: completed(v, given.get(k)) for k, v in schema["properties"].items()}
    if "array" in types and isinstance(given, list):
        return [completed(schema["items"], item) for item in given]
    if given is not None or "null" in types or "anyOf" in schema:
        return given
    if "enum" in schema:
        return schema["enum"][0]
    return {"string": "", "array": [], "boolean": False}.get(types, 0)


class FakeModel:
    def __init__(self, default=None, like=None):
        self.like = like
        self.default = {} if default is None else default
        self.calls, self.faults, self.voice_notes = [], [], []
        self.transcript = ""  # Or a Status, or HANG.
        self.usage = {"prompt_tokens": 100, "completion_tokens": 20}
        self._script, self._closing = [], asyncio.Event()
        app = web.Application(client_max_size=30 * 2**20)
        app.router.add_post("/v1/chat/completions", self._complete)
        app.router.add_post("/v1/audio/transcriptions", self._transcribe)
        self._server = TestServer(app)

    async def __aenter__(self):
        import_module("openai.resources")  # Now, and not within a call's deadline.
        await self._server.start_server()
        return self

    async def __aexit__(self, *_):
        self._closing.set()
        await self._server.close()
        assert not self.faults, self.faults

    @property
    def url(self):
        return str(self._server.make_url("/v1"))

    @property
    def env(self):
        return {"CLINICBOT_MODEL": "scripted", "OPENAI_BASE_URL": self.url, "OPENAI_API_KEY": "k"}

    def script(self, *answers):
        self._script += answers

    async def _complete(self, request):
        call = Call(await request.json(), request.headers.get("Authorization", ""))
        self.calls.append(call)
        if faults := list(request_faults(call)):
            self.faults += faults
            return web.json_response({"error": {"message": faults[0]}}, status=400)
        if refused := refusal(self.like, call.body):
            return web.json_response(refused[1], status=refused[0])
        answer = self._script.pop(0) if self._script else self.default
        answer = answer(call) if callable(answer) else answer
        answer = await answer if inspect.isawaitable(answer) else answer
        if isinstance(answer, dict):
            answer = Raw(json.dumps(completed(call.schema, answer), ensure_ascii=False))
        if not isinstance(answer, Raw):
            return await self._failure(answer)
        message = {"role": "assistant", "content": answer.content, "refusal": answer.refusal}
        choice = {"index": 0, "message": message, "finish_reason": answer.finish_reason}
        about = {"id": "c", "object": "chat.completion", "created": 0, "model": call.body["model"]}
        return web.json_response(about | {"choices": [choice], "usage": self.usage})

    async def _transcribe(self, request):
        form = dict(await request.post())
        with (file := form.pop("file")).file as audio:
            note = {"name": file.filename, "audio": audio.read()}
        self.voice_notes.append(form | note | {"key": request.headers.get("Authorization")})
        if not re.search(r"\.(flac|m4a|mp3|mp4|mpeg|mpga|oga|ogg|wav|webm)$", file.filename):
            return await self._failure(Status(400))
        if isinstance(self.transcript, str):
            return web.json_response({"text": self.transcript})
        return await self._failure(self.transcript)

    async def _failure(self, kind):
        if isinstance(kind, web.Response):
            return kind
        if kind is HANG:
            await self._closing.wait()
        code = kind.code if isinstance(kind, Status) else 503
        return web.json_response({"error": {"message": "the server's own words"}}, status=code)
