"""What stops a daemon's start. `doctor` asks the same, so that it finds each fault first."""

from bot.core.errors import UserError
from bot.core.settings import Settings
from bot.storage.db import Db
from bot.storage.redis_check import redis_fault
from bot.tools.ops.backup import refuse_half_restored
from bot.tools.ops.loss import refuse_emptied


async def refuse_unfit_store(db: Db, settings: Settings, clinic: str) -> None:
    if fault := await redis_fault(db):
        raise UserError(fault)
    await refuse_half_restored(db)
    await refuse_emptied(db, settings, clinic)


def heartbeat_url(settings: Settings) -> str | None:
    """Raises UserError."""
    secret = settings.clinicbot_heartbeat_url
    return web_address("CLINICBOT_HEARTBEAT_URL", secret.get_secret_value()) if secret else None


def web_address(variable: str, value: str) -> str:
    """Raises UserError."""
    if not value.strip().startswith(("http://", "https://")):
        raise UserError(f"{variable} must begin with https:// or http://.")
    return value.strip()
