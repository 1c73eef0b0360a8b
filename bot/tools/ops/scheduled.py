"""Backups on a schedule. The folder itself says when the last one was made."""

import asyncio
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

import structlog
from redis.exceptions import ResponseError

from bot.core.errors import UserError
from bot.runtime.app import App
from bot.storage import snapshot
from bot.storage.leases import Lease
from bot.tools.ops.backup import SUFFIX, Header, back_up, file_name, note_made
from bot.tools.ops.loss import is_emptied

log = structlog.get_logger()


async def back_up_if_due(app: App, folder: Path) -> None:
    every = timedelta(hours=app.settings.clinicbot_backup_hours)
    lease = Lease(app.db, "backup", snapshot.READ_SECONDS * 1000)
    if not await lease.keep():
        return
    try:
        now, made = app.clock(), await asyncio.to_thread(_made, folder, app.clinic.id)
        # One dated in the future, by a clock that was wrong, must not hold up all the rest.
        due = not any(timedelta() <= now - at < every for at in made)
        # After a loss, an empty backup would pass for the latest, and push a good one out.
        if due and not await is_emptied(app.db):
            path = folder / file_name(app.clinic.id, now)
            keys = await back_up(app.db, Header(clinic=app.clinic.id, taken_at=now), path)
            await note_made(app.db, now)
            log.info("backed_up", file=path.name, keys=keys)
            for at in sorted(made, reverse=True)[app.settings.clinicbot_backups_kept - 1 :]:
                await asyncio.to_thread(made[at].unlink, missing_ok=True)
        app.failing.pop("backup", None)
    except UserError as error:
        log.error("backup_failed", cause=str(error))
        app.failing["backup"] = str(error)
    except (ResponseError, OSError) as error:
        log.error("backup_failed", error=error)
        app.failing["backup"] = "Redis or the disk refused it. Run clinicbot doctor"
    finally:
        await lease.release()


def _made(folder: Path, clinic: str) -> dict[datetime, Path]:
    """Only files with a name of ours count, so no other is ever deleted."""
    for left_by_a_kill in folder.glob(f".{clinic}-*{SUFFIX}.*.part"):
        if left_by_a_kill.stat().st_mtime < datetime.now(UTC).timestamp() - 3600:
            left_by_a_kill.unlink()
    ours = re.compile(rf"{re.escape(clinic)}-(\d{{8}}T\d{{6}}Z){re.escape(SUFFIX)}")
    found = ((ours.fullmatch(path.name), path) for path in folder.glob(f"*{SUFFIX}"))
    return {datetime.fromisoformat(match[1]): path for match, path in found if match}
