"""Adds to the daemon its start-up warnings, metrics, heartbeat, alerts and backups."""

from datetime import timedelta
from functools import partial

import structlog

from bot.runtime.app import App, Sweep
from bot.storage.redis_check import redis_warnings
from bot.storage.set_aside import SetAside
from bot.storage.upkeep import expire_strays, rewrite_if_asked
from bot.tools.ops.loss import mark_whole, notice_loss
from bot.tools.ops.preflight import heartbeat_url, refuse_unfit_store
from bot.tools.ops.scheduled import back_up_if_due
from bot.tools.ops.watch import Watch

MINUTE = timedelta(minutes=1)

log = structlog.get_logger()


def install(app: App) -> None:
    settings, watch = app.settings, Watch(app)

    async def start() -> None:
        await refuse_unfit_store(app.db, settings, app.clinic.id)
        await mark_whole(app.db)
        for warning in await redis_warnings(app.db):
            log.warning("redis_unsafe", cause=warning)
        await watch.report()
        app.closing.push_async_callback(watch.leave)

    async def expire_set_aside() -> None:
        await SetAside(app.db).expire(app.clock() - app.clinic.privacy.keep_transcripts)

    app.startup.insert(0, start)  # Before any other writes to data that may be half restored.
    app.sweeps.append(Sweep("alerts_on_failing", timedelta(seconds=5), watch.alert))
    app.sweeps.append(Sweep("loss", MINUTE / 12, partial(notice_loss, app.db, app.failing)))
    app.sweeps.append(Sweep("crm_probe", MINUTE / 3, watch.probe_crm))
    app.sweeps.append(Sweep("set_aside", 60 * MINUTE, expire_set_aside))
    app.sweeps.append(Sweep("strays", 24 * 60 * MINUTE, lambda: expire_strays(app.db, app.clinic)))
    if settings.redis_url is None:
        app.sweeps.append(Sweep("rewrite", MINUTE / 12, partial(rewrite_if_asked, app.db)))
    if url := heartbeat_url(settings):
        app.sweeps.append(Sweep("heartbeat", MINUTE, partial(watch.heartbeat, url)))
    if folder := settings.clinicbot_backups:
        app.sweeps.append(Sweep("backup", MINUTE, partial(back_up_if_due, app, folder)))
    secrets = filter(None, (settings.clinicbot_metrics_token, settings.clinicbot_api_token))
    if tokens := [secret.get_secret_value() for secret in secrets]:
        from bot.tools.ops import metrics

        metrics.install(app, tokens)
