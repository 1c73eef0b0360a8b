"""The keys that keep the store itself, and the daemons on it, in order."""

from bot.storage.keys.key import (
    HOUR,
    MINUTE,
    Key,
    Personal,
)

KEYS = (
    Key("format", "storage", "The version of the stored data", "never", backed_up=False),
    Key("format:place", "storage", "How far a migration has come", "when it ends", backed_up=False),
    Key("ready", "storage", "Written to prove that Redis takes writes", MINUTE, backed_up=False),
    Key("backup:running", "storage", "Which backup is being read", MINUTE, backed_up=False),
    Key("backup:{id}:kept", "storage", "The keys that changed meanwhile", HOUR, backed_up=False),
    Key(
        "backup:{id}:copy:{key}",
        "storage",
        "Their earlier values",
        HOUR,
        Personal.PASSING,
        backed_up=False,
    ),
    Key(
        "ops:daemons", "tools.ops.daemons", "The daemons that are running", MINUTE, backed_up=False
    ),
    Key("ops:data", "tools.ops.loss", "Whether the data was lost", "never", backed_up=False),
    Key(
        "ops:incidents",
        "tools.ops.watch",
        "What is failing, and who was told",
        "when it recovers",
        backed_up=False,
    ),
    Key(
        "ops:last_backup",
        "tools.ops.backup",
        "When the last backup was made",
        "never",
        backed_up=False,
    ),
    Key(
        "ops:restoring",
        "tools.ops.backup",
        "That a restore is unfinished",
        "when it ends",
        backed_up=False,
    ),
    Key(
        "ops:rewrite",
        "storage",
        "That erased data is still in Redis's file",
        "when it is rewritten",
        backed_up=False,
    ),
)
