"""For clinics without Prometheus: a heartbeat, and alerts to the staff's group."""

import asyncio
import shutil
from contextlib import suppress
from datetime import timedelta

import structlog
from redis.exceptions import RedisError

from bot.adapters.crm.protocol import CrmDownError
from bot.core.wording import Wording
from bot.features.handoffs.alerts import alert_staff
from bot.runtime.app import App
from bot.storage.db import LuaScript
from bot.tools.ops import daemons
from bot.tools.ops.status import read_status

ALERT_AFTER = timedelta(minutes=1)  # And "works again" waits as long, so a flicker says nothing.
ALERT_AGAIN_AFTER = timedelta(hours=6)
LOW_DISK = 200 * 2**20
PING_SECONDS = 10

# ARGV: now, the two waits, then the failing parts. Gives what to tell, to one daemon only.
_NEWS = LuaScript("""
    local key, now, failing, news = P .. 'ops:incidents', tonumber(ARGV[1]), {}, {}
    for i = 4, #ARGV do
        failing[ARGV[i]] = true
        redis.call('HSETNX', key, ARGV[i], cjson.encode({v = 1, due = now + ARGV[2]}))
    end
    local stored = redis.call('HGETALL', key)
    for i = 1, #stored, 2 do
        local part, incident = stored[i], cjson.decode(stored[i + 1])
        if failing[part] then
            incident.seen = now
            if now >= incident.due then
                incident.due, incident.told = now + ARGV[3], true
                news[#news + 1] = part
            end
            redis.call('HSET', key, part, cjson.encode(incident))
        elseif now >= incident.seen + ARGV[2] then
            redis.call('HDEL', key, part)
            if incident.told then news[#news + 1] = part end
        end
    end
    return news
""")

log = structlog.get_logger()


class Watch:
    def __init__(self, app: App) -> None:
        self._app, self._me = app, daemons.Daemon()

    async def report(self) -> None:
        app = self._app
        failing = app.failing | ({"search": app.wiki.failure} if app.wiki.failure else {})
        state = {"channels": tuple(app.channels), "failing": failing}
        await daemons.report(app.db, self._me.model_copy(update=state))

    async def leave(self) -> None:
        with suppress(RedisError, TimeoutError):
            async with asyncio.timeout(0.3):
                await daemons.leave(self._app.db, self._me)

    async def alert(self) -> None:
        app, now = self._app, self._app.clock()
        self._check_disk()
        await self.report()
        failing = {
            k: v for d in await daemons.running_daemons(app.db) for k, v in d.failing.items()
        }
        waits = (ALERT_AFTER.total_seconds(), ALERT_AGAIN_AFTER.total_seconds())
        for part in await app.db.run(_NEWS, int(now.timestamp()), *waits, *failing):
            words = Wording(app.clinic.language, app.clinic, now)
            name = words.t(f"ops.parts.{part}", default=part)
            if part in failing:
                log.error("failing", part=part, cause=failing[part])
                effect = words.t(f"ops.effects.{part}", default="")
                text = words.t("ops.failing", part=name, cause=failing[part].rstrip("."))
                await alert_staff(app, f"{text}\n{effect}".strip())
            else:
                log.info("recovered", part=part)
                await alert_staff(app, words.t("ops.recovered", part=name))

    async def heartbeat(self, url: str) -> None:
        """Pings only while patients are heard and answered, so that silence is the alarm."""
        import aiohttp

        from bot.adapters.proxy import open_session

        app = self._app
        await self.report()
        status = await read_status(app.db, [], app.clock())
        if status.stuck or status.failing.keys() & {*app.channels, "data"}:
            return
        try:
            timeout = aiohttp.ClientTimeout(PING_SECONDS)
            async with open_session(url, timeout=timeout) as http, http.get(url) as answer:
                if not answer.ok:
                    log.warning("heartbeat_refused", status=answer.status)
        except (aiohttp.ClientError, TimeoutError) as error:
            log.warning("heartbeat_failed", cause=type(error).__name__)

    async def probe_crm(self) -> None:
        """Or one lost call at night would count as failing until the next patient came."""
        app, now = self._app, self._app.clock()
        if "crm" in app.failing:
            with suppress(CrmDownError):
                await app.diary.crm.between(now, now + timedelta(minutes=1))
                app.failing.pop("crm", None)

    def _check_disk(self) -> None:
        folder = self._app.settings.clinicbot_data
        if not self._app.settings.redis_url and folder.is_dir():
            if (free := shutil.disk_usage(folder).free) < LOW_DISK:
                self._app.failing["disk"] = f"{free // 2**20} MB free"
            else:
                self._app.failing.pop("disk", None)
