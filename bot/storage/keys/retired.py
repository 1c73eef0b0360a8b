"""Keys that only version 1 wrote. They are in its data and backups until they expire."""

from bot.storage.keys.key import DAY, Key

KEYS = tuple(
    Key(pattern, "storage", "Left by version 1, and not read", DAY)
    for pattern in (
        "api:keys:{thread}",
        "diary:changing:{visit}",
        "diary:ended:{visit}",
        "diary:done:{change}",
    )
)
