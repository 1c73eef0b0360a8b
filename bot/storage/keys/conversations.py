"""The keys of the pipeline: threads, their queues and their timers."""

from bot.storage.keys.key import (
    DAY,
    HOUR,
    THREADS,
    TRANSCRIPTS,
    Key,
    Personal,
    signal_channel,
)

KEYS = (
    Key(
        "thread:{thread}",
        "storage",
        "A chat's state, who has it, and its leases",
        THREADS,
        Personal.OWNER_ERASES,
    ),
    Key(
        "transcript:{thread}",
        "storage",
        "Its messages and staff's notes",
        TRANSCRIPTS,
        Personal.DELETED,
    ),
    Key(
        "deliveries:{thread}",
        "storage",
        "What became of each message",
        TRANSCRIPTS,
        Personal.DELETED,
    ),
    Key(
        "requests",
        "storage",
        "Each chat's open request to staff",
        "when staff close it",
        Personal.OWNER_ERASES,
    ),
    Key(
        "inbox:{thread}",
        "storage",
        "Events that wait for a turn",
        "when answered",
        Personal.PASSING,
    ),
    Key("work", "storage", "The chats that have such events", "when answered"),
    Key("seen:{event}", "storage", "That an event has arrived before", 8 * DAY),
    Key(
        "outbox:{thread}", "storage", "Messages that wait to be sent", "when sent", Personal.PASSING
    ),
    Key("sending:{channel}", "storage", "The chats that have such messages", "when sent"),
    Key("pace:{channel}", "storage", "When a channel may next send", HOUR, backed_up=False),
    Key("timers", "storage", "When each timer is due", "when it fires"),
    Key(
        "timer_events",
        "storage",
        "What each timer will say",
        "when it fires",
        Personal.OWNER_ERASES,
    ),
    Key(
        "set_aside",
        "storage",
        "Events whose turn kept failing",
        "with the transcripts",
        Personal.OWNER_ERASES,
    ),
    Key("switches", "storage", "The desk's off switch", "never"),
    Key("lease:{job}", "storage", "Which daemon does a job", HOUR, backed_up=False),
    signal_channel("changes", "storage", "The id of each chat that changes"),
    Key("model:{day}", "adapters.model.limits", "The day's calls and tokens", 2 * DAY),
)
