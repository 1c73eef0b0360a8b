"""What a Redis forbids, or does unsafely. It asks INFO, since hosted servers refuse CONFIG."""

from redis.exceptions import NoPermissionError, OutOfMemoryError, ReadOnlyError, ResponseError

from bot.storage.db import Db, LuaScript

RIGHTS = "~clinicbot:* &clinicbot:* +@all -@dangerous +info"

# A script that meets a forbidden command stops there, and its earlier writes stay. So each
# category of right that the bot uses is asked about first, by one of its commands.
_FORBIDDEN = LuaScript("""
    local key, forbidden = P .. 'ready', {}
    for _, command in ipairs({
        {'PUBLISH', P .. 'changes', ''}, {'SUBSCRIBE', P .. 'changes'}, {'SCAN', '0'}, {'TIME'},
        {'COPY', key, key}, {'UNLINK', key}, {'EXPIRE', key, '1'}, {'INCR', key},
        {'HSET', key, 'a', 'a'}, {'RPUSH', key, 'a'}, {'SADD', key, 'a'}, {'ZADD', key, '0', 'a'},
        {'XADD', key, '*', 'a', 'a'}, {'EVAL', '', '0'}, {'EVALSHA', '', '0'},
    }) do
        -- A server that cannot say is taken at its word later.
        local asked, allowed = pcall(function() return plain.acl_check_cmd(unpack(command)) end)
        if asked and not allowed then forbidden[#forbidden + 1] = command[1] end
    end
    return forbidden
""")


async def redis_fault(db: Db) -> str:
    """Why the bot cannot work with this Redis, and the remedy; or nothing."""
    try:
        if not (forbidden := ", ".join(await db.run(_FORBIDDEN))):
            await db.prove_writable()
            return ""
    except NoPermissionError:
        forbidden = "scripts"
    except ResponseError as error:
        return f"Redis {why_no_writes(error) or 'refuses a write. See its log.'}"
    return f"Redis does not let this user run {forbidden}. Grant it {RIGHTS}."


def why_no_writes(error: Exception) -> str:
    """The cause and the remedy, to follow the server's name; or nothing, for another error."""
    if isinstance(error, ReadOnlyError):
        return "is a read-only replica. Point REDIS_URL at the primary."
    if isinstance(error, OutOfMemoryError) or "misconf" in str(error).lower():
        return "takes no writes: its memory or its disk is full. Make room."
    return ""


async def redis_warnings(db: Db) -> list[str]:
    try:
        info = await db.redis.info()
    except ResponseError:
        return ["Redis refuses INFO. Check by hand for noeviction and an append-only file."]
    warnings = []
    if info.get("maxmemory") and (policy := info.get("maxmemory_policy")) != "noeviction":
        warnings.append(
            f"Redis may evict messages and bookings when its memory is full ({policy}). "
            "Set maxmemory-policy noeviction."
        )
    if not info.get("aof_enabled"):
        warnings.append(
            "Redis has no append-only file, so its restart loses messages and bookings. "
            "Set appendonly yes and appendfsync always."
        )
    return warnings
