"""The keys of campaigns, personal links, the API and its webhooks."""

from bot.storage.keys.key import (
    DAY,
    HOUR,
    MINUTE,
    THREADS,
    Key,
    Personal,
    Setting,
)

KEYS = (
    Key(
        "upload:{token}", "adapters.sheets.uploads", "A file under preview", HOUR, Personal.PASSING
    ),
    Key("campaigns", "features.outreach", "Campaigns, by date", "with the campaign"),
    Key("campaigns:running", "features.outreach", "Those that are being sent", "when they stop"),
    Key("campaigns:flight", "features.outreach", "Chats with a row on its way", "when it has left"),
    Key("campaigns:file:{hash}", "features.outreach", "The campaign that a file began", DAY),
    Key(
        "campaign:{id}", "features.outreach", "A campaign and its state", Setting("campaigns.keep")
    ),
    Key(
        "campaign:{id}:{part}",
        "features.outreach",
        "Its rows and their outcomes",
        Setting("campaigns.keep"),
        Personal.OWNER_ERASES,
    ),
    Key(
        "outreach:link:{token}",
        "features.outreach",
        "A personal link",
        Setting("campaigns.link_lasts"),
        Personal.OWNER_ERASES,
    ),
    Key(
        "outreach:phone:{channel}:{phone}",
        "features.outreach",
        "The chat that proved a number",
        THREADS,
        Personal.OWNER_ERASES,
    ),
    Key("outreach:channels", "features.outreach", "The running daemons' channels", MINUTE),
    Key("api:turns:{thread}", "api.channel", "Replies for waiting requests", DAY, Personal.DELETED),
    Key("api:key:{hash}", "api.idempotency", "The answer to a write", DAY, Personal.OWNER_ERASES),
    Key(
        "api:webhooks",
        "features.webhooks",
        "Webhooks yet to be taken",
        "after the last try",
        Personal.OWNER_ERASES,
    ),
    Key("api:webhooks:due", "features.webhooks", "When each is next tried", "after the last try"),
)
