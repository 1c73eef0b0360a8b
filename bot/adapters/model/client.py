"""The one way to a model: a structured call, within the turn's deadline, the breaker and the caps.

Importing this is cheap. The `openai` SDK is loaded, off the event loop, for the first call.
"""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol
from urllib.parse import urlsplit

import orjson
import structlog
from pydantic import SecretStr

from bot.adapters.model.limits import Breaker, Caps, ModelError
from bot.adapters.model.portable import portable, restored
from bot.core.clinic.model import ModelConfig
from bot.core.domain import Json
from bot.core.settings import Settings
from bot.dialogue.engine.turn import Trace, Turn
from bot.dialogue.model.visible import DATA_RULE
from bot.storage.stores import Stores

if TYPE_CHECKING:
    from openai import AsyncOpenAI


__all__ = ["ModelClient", "ModelError"]

OPENAI = "https://api.openai.com/v1"
TIMEOUT_WITH_NO_TURN = 60.0
LEAST_WORTH_TRYING = 0.05  # Of the deadline.
_CHARACTERS_PER_TOKEN = 3  # For a server that does not count.
# OpenAI's reasoning models refuse the older name. Mistral refuses the newer, and Ollama ignores it.
_OLDER_LIMIT, _NEWER_LIMIT = "max_tokens", "max_completion_tokens"
_HOSTS_OF_THE_NEWER = (".openai.com", ".azure.com")
_LONGEST_COMPLAINT = 400
_WRAPPING = re.compile(r"\s*(?:<think>.*?</think>\s*)?(?:```(?:json)?)?", re.DOTALL)

log = structlog.get_logger()


class Needs(Stores, Protocol):
    settings: Settings
    failing: dict[str, str]
    closing: AsyncExitStack


class ModelClient:
    def __init__(self, app: Needs) -> None:
        self._app = app
        self._sdk: AsyncOpenAI | None = None
        self._opening = asyncio.Lock()
        host = urlsplit(app.settings.openai_base_url or OPENAI).hostname or ""
        self._limit = _NEWER_LIMIT if host.endswith(_HOSTS_OF_THE_NEWER) else _OLDER_LIMIT
        self.breaker = Breaker("model", app.failing)
        self.caps = Caps(app.db, lambda: app.clinic.local(app.clock()).date())

    @property
    def config(self) -> ModelConfig:
        return self._app.clinic.model

    @property
    def name(self) -> str:
        """Empty if no model is configured."""
        return self._app.settings.clinicbot_model or self.config.name

    async def ask(
        self,
        instructions: str,
        content: str,
        schema: Json,
        *,
        turn: Turn | None = None,
        trace: Trace | None = None,
        title: str = "answer",
        model: str = "",
        parse: Callable[[Json], Any] | None = None,
    ) -> Any:
        """The model's answer, valid under `schema` (see `shapes`). Raises ModelError.

        `instructions` is the clinic's text; all that a patient or a page says belongs in `content`,
        through `visible.as_data`. `parse` replaces the check against the schema, and may raise
        ValueError. With no `turn`, as for a judge, the call has a minute and no breaker or cap.
        """
        model, trace = model or self.name, turn.trace if turn else trace or Trace()
        if not model:
            raise ModelError("no model is configured: set CLINICBOT_MODEL")
        sdk = await self.sdk()
        request = self._request(model, instructions, content, portable(schema), title)
        timeout = await self._admit(turn) if turn else TIMEOUT_WITH_NO_TURN
        began, spent = time.perf_counter(), trace.tokens_in + trace.tokens_out
        trace.model_calls += 1
        try:
            async with calling(self.breaker if turn else None, timeout):
                answer = _answer(await self._send(sdk, request), len(str(request)), trace)
                return (parse or partial(_valid, schema))(restored(schema, answer))
        finally:
            trace.model_ms = round(trace.model_ms + (time.perf_counter() - began) * 1000, 1)
            if turn and (tokens := trace.tokens_in + trace.tokens_out - spent):
                await self.caps.spend(tokens)

    async def sdk(self) -> "AsyncOpenAI":
        async with self._opening:
            if self._sdk is None:
                settings = self._app.settings
                self._sdk = await open_sdk(
                    self._app, settings.openai_base_url, settings.openai_api_key
                )
        return self._sdk

    async def within_caps(self, turn: Turn) -> None:
        """Counts one call for the thread. Raises ModelError."""
        cap = await self.caps.reached(self.config, turn.thread.thread_id)
        if cap == "tokens_per_day":
            self._app.failing["model"] = "today's model.tokens_per_day are spent"
        if cap:
            raise ModelError(f"model.{cap} is reached")

    async def _send(self, sdk: "AsyncOpenAI", request: Json) -> bytes:
        """A server that refuses one name for the answer's limit gets the other from then on."""
        from openai import BadRequestError, UnprocessableEntityError

        async def send(limit: str) -> bytes:
            bounded: Json = request | {limit: self.config.max_answer_tokens}
            return (await sdk.chat.completions.with_raw_response.create(**bounded)).content

        limit = self._limit
        try:
            return await send(limit)
        except (BadRequestError, UnprocessableEntityError) as error:
            if limit not in error.response.text:
                raise
        other = _OLDER_LIMIT if limit == _NEWER_LIMIT else _NEWER_LIMIT
        body, self._limit = await send(other), other
        return body

    async def _admit(self, turn: Turn) -> float:
        """The seconds that are left of the turn's deadline."""
        deadline = self.config.deadline.total_seconds()
        left = deadline - turn.trace.model_ms / 1000
        if left < deadline * LEAST_WORTH_TRYING:
            raise ModelError("the turn's deadline has passed")
        if turn.private:
            raise ModelError("the patient has not agreed to their data being used")
        self.breaker.admit(left)
        await self.within_caps(turn)
        return left

    def _request(
        self, model: str, instructions: str, content: str, schema: Json, title: str
    ) -> Json:
        # Some servers enforce a schema without showing it to the model, so the prompt has it too.
        shape = f"Answer with one JSON object of this schema:\n{orjson.dumps(schema).decode()}"
        response_format: Json = {"type": self.config.format}
        if self.config.format == "json_schema":
            response_format["json_schema"] = {"name": title, "strict": True, "schema": schema}
        return {
            "model": model,
            "messages": [
                {"role": "system", "content": f"{DATA_RULE}\n\n{instructions}\n\n{shape}"},
                {"role": "user", "content": content},
            ],
            "response_format": response_format,
            "extra_body": self.config.options,
        }


async def open_sdk(app: Needs, url: str | None, key: SecretStr | None) -> "AsyncOpenAI":
    def build() -> "AsyncOpenAI":
        import_module("openai.resources")
        from openai import AsyncOpenAI

        secret = key.get_secret_value() if key else "none"  # A local server wants none.
        # `calling` has the deadline, which an answer that trickles in cannot extend.
        # Given no URL, the SDK would read OPENAI_BASE_URL itself, and take an empty one as it is.
        return AsyncOpenAI(base_url=url or OPENAI, api_key=secret, max_retries=0, timeout=None)

    sdk = await asyncio.to_thread(build)
    app.closing.push_async_callback(sdk.close)
    return sdk


@asynccontextmanager
async def calling(breaker: Breaker | None, seconds: float) -> AsyncIterator[None]:
    """Turns every way in which a call fails into a ModelError."""
    from openai import APIStatusError, OpenAIError

    complaint = ""
    try:
        async with asyncio.timeout(seconds):
            yield
    except TimeoutError:
        cause = "no answer in time"
    except APIStatusError as error:
        cause, complaint = f"HTTP {error.status_code}", _complaint(error.body)
    except OpenAIError:
        cause = "cannot connect"
    except ModelError as error:
        cause = str(error)
    except (ValueError, LookupError, TypeError, AttributeError):
        cause = "malformed answer"
    else:
        if breaker:
            breaker.worked()
        return
    log.warning("model_failed", cause=cause)
    if breaker:
        breaker.failed(cause)
    failure = ModelError(cause)
    failure.complaint = complaint
    raise failure


def _complaint(body: object) -> str:
    """The message in an error's body, on one line. Gemini wraps it in a list."""
    body = body[0] if isinstance(body, list) and body else body
    if isinstance(body, dict) and (inner := body.get("error") or body.get("message")):
        return _complaint(inner)
    text = body if isinstance(body, str) else orjson.dumps(body).decode() if body else ""
    return "".join(filter(str.isprintable, " ".join(text.split())))[:_LONGEST_COMPLAINT]


def _answer(body: bytes, characters_sent: int, trace: Trace) -> Json:
    """Counts the tokens first: an answer that is of no use is billed all the same."""
    completion = orjson.loads(body)
    choice, usage = completion["choices"][0], completion.get("usage") or {}
    text = choice["message"].get("content") or ""
    trace.tokens_in += _tokens(usage.get("prompt_tokens"), characters_sent)
    trace.tokens_out += _tokens(usage.get("completion_tokens"), len(text))
    if choice["message"].get("refusal") or choice.get("finish_reason") == "content_filter":
        raise ModelError("refused")
    if choice.get("finish_reason") == "length":
        raise ModelError("cut off at model.max_answer_tokens")
    answer = orjson.loads(_WRAPPING.sub("", text, count=1).rstrip().removesuffix("```"))
    if not isinstance(answer, dict):
        raise ValueError("no object")
    return answer


def _tokens(counted: Any, characters: int) -> int:
    believable = isinstance(counted, int) and 0 < counted < 10_000_000
    return int(counted) if believable else characters // _CHARACTERS_PER_TOKEN


def _valid(schema: Json, answer: Json) -> Json:
    from jsonschema import Draft202012Validator

    if not Draft202012Validator(schema).is_valid(answer):
        raise ValueError("off the schema")
    return answer
