"""The keys of phone calls."""

from bot.storage.keys.key import DAY, MINUTE, THREADS, Key, Personal, Setting

KEYS = (
    Key(
        "call:replies:{thread}",
        "adapters.channels.calls",
        "Replies on their way to a call",
        10 * MINUTE,
        Personal.DELETED,
        backed_up=False,
    ),
    Key("calls:live", "features.calls.live", "Calls in progress", "when the call ends"),
    Key(
        "calls:of:{phone}",
        "features.calls.callers",
        "The calls from and to a number",
        THREADS,
        Personal.OWNER_ERASES,
    ),
    Key(
        "calls:wrong_dates:{digest}",
        "features.calls.callers",
        "Wrong dates of birth from a number",
        DAY,
    ),
    Key(
        "call:recording:{thread}",
        "features.calls.recordings",
        "That a call's recording may be kept",
        Setting("calls.keep_recordings"),
        Personal.DELETED,
    ),
    Key(
        "calls:refused",
        "features.outreach.ringing",
        "Digests of numbers that opted out or are blocked",
        "when they opt in",
    ),
    Key(
        "calls:orders",
        "features.outreach.ringing",
        "Calls that are to be made",
        "when made",
        Personal.OWNER_ERASES,
    ),
    Key("calls:due:{queue}", "features.outreach.ringing", "When each is next tried", "when made"),
    Key(
        "calls:outgoing",
        "features.outreach.ringing",
        "Those that are being made",
        "when the call ends",
        backed_up=False,
    ),
    Key(
        "calls:reminded_until",
        "features.calls.reminders",
        "How far reminder calls have been planned",
        7 * DAY,
    ),
)
