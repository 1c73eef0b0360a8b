"""Tries each real connection. It sends no message, books nothing and calls no Function."""

import asyncio
import os
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from bot.adapters.channels.telegram.check import alert_faults
from bot.adapters.channels.telegram.check import check as check_telegram
from bot.adapters.channels.whatsapp.check import check as check_whatsapp
from bot.adapters.channels.whatsapp.check import check_account
from bot.adapters.crm.adapters import open_remote
from bot.adapters.crm.built_in import BuiltInDiary
from bot.adapters.crm.check import CrmCheck
from bot.adapters.model.client import ModelError
from bot.adapters.phone import extra
from bot.core.clock import system_clock
from bot.core.errors import UserError
from bot.core.paths import SAMPLES
from bot.core.settings import Settings
from bot.dialogue.setup import Setup, load_setup
from bot.features.webhooks.deliveries import signing_key
from bot.runtime.app import App
from bot.storage.connection import connect, open_db
from bot.storage.db import Db
from bot.storage.redis_check import redis_warnings
from bot.tools.authoring.model_trial import try_known_messages
from bot.tools.authoring.review import review
from bot.tools.ops.preflight import heartbeat_url, refuse_unfit_store, web_address

Mark = Literal["ok", "off", "note", "failed"]
Findings = list[tuple[Mark, str]]

_MODEL_REMEDIES = {
    "HTTP 401": "Check OPENAI_API_KEY.",
    "HTTP 403": "Check that OPENAI_API_KEY may use this model.",
    "HTTP 404": "Check the model's name, and that OPENAI_BASE_URL ends in /v1.",
    "HTTP 422": "Check `model.options`.",
    "HTTP 429": "Check the account's credit and rate limits.",
    "malformed answer": "Choose a model that can answer in JSON.",
    "cut off at model.max_answer_tokens": "Raise that, or choose a model that does not reason.",
}


class Finding(NamedTuple):
    mark: Mark
    part: str
    text: str


async def examine(config: Path, settings: Settings) -> AsyncIterator[Finding]:
    """The services are tried at once, and told in this order. One failure hides no other."""
    problems = review(config, settings.clinicbot_model or "")
    errors = [problem for problem in problems if not problem.warning]
    if problems:
        first = (errors or problems)[0]
        rest = f" `clinicbot check` lists all {len(problems)}." if problems[1:] else ""
        yield Finding("failed" if errors else "note", "Files", f"{first}{rest}")
    else:
        yield Finding("ok", "Files", "no mistakes")
    if config.parent == SAMPLES / "config" and (settings.telegram_token or settings.whatsapp_token):
        cause = "This is a sample clinic, so patients would be offered made-up doctors."
        yield Finding("note", "Files", f"{cause} Make your own with `clinicbot init`.")
    setup = None if errors else load_setup(str(config))
    checks: dict[str, Callable[[], Awaitable[Findings]]] = {
        "Telegram": partial(_channel, check_telegram, settings),
        "WhatsApp": partial(_whatsapp, settings, setup),
    }
    if setup:
        # Alone, since the others load libraries for longer than Redis's client waits.
        for mark, text in await _tried(partial(_redis, settings, setup.script.clinic.id)):
            yield Finding(mark, "Redis", text)
        checks |= {"Model": partial(check_model, setup, settings), "CRM": partial(_crm, setup)}
        checks["Phone"] = partial(check_phone, setup, settings)
        checks["Alerts"] = partial(_alerts, setup, settings)
        checks["Backups"] = partial(asyncio.to_thread, _backups, settings)
        checks["Settings"] = partial(_settings, setup, settings)
        checks["Functions"] = partial(_functions, setup)
    else:
        yield Finding(
            "note", "Files", "Redis, the model and the CRM are tried once they are right."
        )
    tasks = {part: asyncio.create_task(_tried(check)) for part, check in checks.items()}
    for part, task in tasks.items():
        for mark, text in await task:
            yield Finding(mark, part, text)


async def _tried(check: Callable[[], Awaitable[Findings]]) -> Findings:
    try:
        return await check()
    except UserError as error:
        return [("failed", str(error))]


async def _redis(settings: Settings, clinic_id: str) -> Findings:
    async with open_db(settings, clinic_id) as db:
        await refuse_unfit_store(db, settings, clinic_id)
        notes: Findings = [("note", warning) for warning in await redis_warnings(db)]
    where = "at REDIS_URL" if settings.redis_url else f"private, in {settings.clinicbot_data}"
    return [("ok", where), *notes]


async def _settings(setup: Setup, settings: Settings) -> Findings:
    checks: list[Callable[[], object]] = [partial(heartbeat_url, settings)]
    checks += [partial(signing_key, hook) for hook in setup.script.clinic.api.webhooks]
    if url := settings.clinicbot_public_url:
        checks.append(partial(web_address, "CLINICBOT_PUBLIC_URL", url))
    found = Findings()
    for check in checks:
        try:
            check()
        except UserError as error:
            found.append(("failed", str(error)))
    return found


def _backups(settings: Settings) -> Findings:
    if not (folder := settings.clinicbot_backups):
        return [("off", "CLINICBOT_BACKUPS is not set, so none is made")]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        return [("failed", f"Cannot write to {folder}: {error.strerror}. Mend CLINICBOT_BACKUPS.")]
    return [("ok", f"every {settings.clinicbot_backup_hours:g} hours, to {folder}")]


async def _channel(check: Callable[[Settings], Awaitable[str]], settings: Settings) -> Findings:
    line = await check(settings)
    return [("off" if line.startswith("off: ") else "ok", line.removeprefix("off: "))]


async def _whatsapp(settings: Settings, setup: Setup | None) -> Findings:
    found = await _channel(check_whatsapp, settings)
    if setup and found[0][0] == "ok":
        account = await check_account(settings, setup.script.clinic)
        found.extend(("failed", fault) for fault in account.faults)
        found.extend(("note", note) for note in account.notes)
    return found


async def _alerts(setup: Setup, settings: Settings) -> Findings:
    desk = setup.script.clinic.desk
    if not (desk.staff_chat or desk.on_call_chat):
        return [("off", "desk.staff_chat is not set, so even an emergency shows only on the desk")]
    found: Findings = [("failed", fault) for fault in await alert_faults(settings, desk)]
    found = found or [("ok", "the bot can write to staff")]
    if not settings.clinicbot_public_url:
        remedy = "Set CLINICBOT_PUBLIC_URL to the address at which staff open the desk."
        found.append(("note", f"Their links lead to {settings.base_url}. {remedy}"))
    return found


@asynccontextmanager
async def _without_redis(setup: Setup, settings: Settings) -> AsyncIterator[App]:
    """What belongs to no turn never touches Redis, so this one is never connected."""
    clinic = setup.script.clinic
    async with aclosing(Db(connect(f"unix://{os.devnull}"), clinic.id)) as db:
        app = App(setup, settings, db, system_clock, BuiltInDiary(db, lambda: clinic, system_clock))
        async with app.closing:
            yield app


async def check_phone(setup: Setup, settings: Settings) -> Findings:
    if not settings.sip_server:
        return [("off", "SIP_SERVER is not set, so no call is answered")]
    from bot.adapters.phone.check import check_line, check_speech

    if not extra.is_installed():
        return [("failed", extra.MISSING)]

    async def passes(check: Awaitable[str]) -> Findings:
        return [("ok", await check)]

    async with _without_redis(setup, settings) as app:
        found = await _tried(lambda: passes(check_line(settings)))
        found += await _tried(lambda: passes(check_speech(app.speech, app.clinic)))
        voices = app.speech.voices
    if voices and (silent := [one for one in app.clinic.languages if one not in voices]):
        found.append(("note", f"No call is held in {' or '.join(silent)}: see speech.voice."))
    return found


async def check_model(setup: Setup, settings: Settings) -> Findings:
    clinic = setup.script.clinic
    if not (name := settings.clinicbot_model or clinic.model.name):
        return [("off", "CLINICBOT_MODEL is not set, so the built-in understanding works alone")]
    if not (settings.openai_api_key or settings.openai_base_url):
        return [("failed", f"{name} has no server. Set OPENAI_API_KEY, or OPENAI_BASE_URL.")]
    async with _without_redis(setup, settings) as app:
        try:
            tried = await try_known_messages(app.model, setup)
        except ModelError as error:
            return [("failed", f"{name}: {_model_failure(error, setup, settings)}")]
    took, deadline = max(one.seconds for one in tried), clinic.model.deadline.total_seconds()
    right = sum(one.model_is_right for one in tried)
    local = sum(one.local_is_right for one in tried)
    score = f"read {right} of {len(tried)} known messages rightly"
    found: Findings = [("ok", f"{name} answered in {took:.1f} s, and {score}")]
    if took > deadline / 2:
        found.append(("note", f"A turn waits only {deadline:g} s. Raise model.deadline."))
    if right < local:
        missed = next(one.text for one in tried if one.local_is_right and not one.model_is_right)
        worse = f'The local reader read {local}, such as "{missed}". A model\'s reading leads'
        found.append(("note", f"{worse}, so choose a better one, or set model.use to when_unsure."))
    return found


def _model_failure(error: ModelError, setup: Setup, settings: Settings) -> str:
    remedy = _MODEL_REMEDIES.get(str(error), "Check OPENAI_BASE_URL and the network.")
    if str(error) == "HTTP 400":
        other = (
            "json_schema" if setup.script.clinic.model.format == "json_object" else "json_object"
        )
        remedy = f"If it is about the answer's format, try `model: {{format: {other}}}`."
    words, key = error.complaint, settings.openai_api_key
    words = words.replace(key.get_secret_value(), "…") if key and len(key) > 4 else words
    return f'{error}. The server says: "{words}". {remedy}' if words else f"{error}. {remedy}"


async def _crm(setup: Setup) -> Findings:
    clinic, found = setup.script.clinic, Findings()
    if clinic.crm.kind == "mock":
        return [("ok", "the built-in diary")]
    async with aclosing(open_remote(lambda: clinic)) as crm:
        check = CrmCheck(crm, clinic, system_clock(), lambda mark, text: found.append((mark, text)))
        await check.run(write=False)
    fine: Findings = [("ok", f"{clinic.crm.url} can be read. `clinicbot check-crm` tries a write")]
    return [finding for finding in found if finding[0] != "ok"] or fine


async def _functions(setup: Setup) -> Findings:
    found = Findings()
    for flow in setup.script.flows.values():
        for name, function in flow.functions.items():
            if unset := [secret for secret in function.secrets if not os.environ.get(secret)]:
                cause = f"{name}, in the flow {flow.name}, will take its error branch."
                found.append(("note", f"{cause} Set {' and '.join(unset)}."))
    return found
