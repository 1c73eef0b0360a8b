"""The keys of the messengers and the web chat."""

from bot.storage.keys.key import (
    DAY,
    HOUR,
    MINUTE,
    THREADS,
    TRANSCRIPTS,
    Key,
    Personal,
    signal_channel,
)

KEYS = (
    Key("unanswered:{message}", "runtime.pipeline.sending", "Sends whose answer was lost", DAY),
    Key(
        "parts_sent:{message}",
        "adapters.channels.parts",
        "How much of a long message has left",
        DAY,
    ),
    Key(
        "telegram:username",
        "adapters.channels.telegram",
        "The bot's name",
        "never",
        backed_up=False,
    ),
    Key("telegram:moved_groups", "adapters.channels.telegram", "Groups' new ids", "never"),
    Key(
        "telegram:group_turn:{group}",
        "adapters.channels.telegram",
        "When a group may be written to",
        MINUTE,
    ),
    Key(
        "whatsapp:contact:{thread}",
        "adapters.channels.whatsapp",
        "A chat's number and window",
        THREADS,
        Personal.ADDRESS,
    ),
    Key(
        "whatsapp:alias:{address}",
        "adapters.channels.whatsapp",
        "The chat of a number or user id",
        THREADS,
        Personal.ADDRESS,
    ),
    Key(
        "whatsapp:held:{thread}",
        "adapters.channels.whatsapp",
        "Messages that wait for the window",
        7 * DAY,
        Personal.DELETED,
    ),
    Key(
        "whatsapp:sent:{thread}",
        "adapters.channels.whatsapp",
        "Messages not yet delivered",
        2 * DAY,
        Personal.DELETED,
    ),
    Key(
        "whatsapp:ids:{thread}",
        "adapters.channels.whatsapp",
        "Which of our messages a reply quotes",
        TRANSCRIPTS,
        Personal.DELETED,
    ),
    Key("whatsapp:written_first", "adapters.channels.whatsapp", "Who got a template lately", DAY),
    Key("whatsapp:pause:{who}", "adapters.channels.whatsapp", "That sending is paused", HOUR),
    Key(
        "whatsapp:done:{event}",
        "adapters.channels.whatsapp",
        "That a webhook was acted on",
        8 * DAY,
    ),
    Key(
        "web:history:{thread}",
        "adapters.channels.web",
        "What a visitor's page shows",
        TRANSCRIPTS,
        Personal.DELETED,
    ),
    Key("web:visitor:{thread}", "adapters.channels.web", "That a visitor has written", TRANSCRIPTS),
    Key("web:count:{limit}", "adapters.channels.web", "Messages and visitors lately", HOUR),
    signal_channel("web:changes", "adapters.channels.web", "The id of each chat with news"),
)
