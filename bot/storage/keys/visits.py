"""The keys of the diary, built in or laid over the clinic's own CRM."""

from bot.storage.keys.key import (
    DAY,
    THREADS,
    Key,
    Personal,
)

KEYS = (
    Key(
        "mock:bookings",
        "adapters.crm",
        "The built-in diary's visits",
        "never",
        Personal.OWNER_ERASES,
    ),
    Key("mock:keys", "adapters.crm", "Each write's visit, so that it happens once", "never"),
    Key("mock:starts", "adapters.crm", "Confirmed visits, by start", "when cancelled"),
    Key("mock:busy:{doctor}", "adapters.crm", "A doctor's taken times", "when cancelled"),
    Key("mock:thread:{thread}", "adapters.crm", "A chat's visits", "when they leave the chat"),
    Key(
        "mock:phone:{phone}",
        "adapters.crm",
        "A number's visits",
        "when erased",
        Personal.OWNER_ERASES,
    ),
    Key(
        "ledger:bookings",
        "adapters.crm",
        "Our notes on an outside CRM's visits",
        "`privacy.keep_threads` after its visit",
        Personal.OWNER_ERASES,
    ),
    Key("ledger:thread:{thread}", "adapters.crm", "A chat's visits there", "with those notes"),
    Key(
        "ledger:watched",
        "adapters.crm",
        "Upcoming visits as last seen there",
        "once they begin",
        Personal.OWNER_ERASES,
    ),
    Key(
        "ledger:phone:{phone}",
        "adapters.crm",
        "Visits whose number staff corrected",
        "with those notes",
        Personal.OWNER_ERASES,
    ),
    Key("ledger:since", "adapters.crm", "When each of those notes was made", "with those notes"),
    Key("holds", "adapters.crm", "Times that are held", "when the hold lapses"),
    Key(
        "blocks", "adapters.crm", "Times that staff have blocked", "when unblocked", Personal.STAFF
    ),
    Key("blocks:ends", "adapters.crm", "The same, by their end", "when unblocked"),
    Key(
        "diary:override:{visit}",
        "runtime.visits.overrides",
        "Who booked it against which rules",
        THREADS,
        Personal.STAFF,
    ),
    Key(
        "visits:change:{key}",
        "runtime.visits.journal",
        "One change to a visit",
        "7 days after it is settled",
        Personal.PASSING,
    ),
    Key("visits:claims", "runtime.visits.journal", "Which change has a visit", "when settled"),
    Key("visits:unsettled", "runtime.visits.journal", "Changes under way", "when settled"),
    Key(
        "diary:offered:{block}",
        "runtime.visits.stranded",
        "Version 1's offers of new times, read once",
        731 * DAY,
    ),
    Key(
        "visits:stranded",
        "runtime.visits.stranded",
        "Visits that cannot go ahead",
        "when moved or over",
    ),
    Key(
        "visits:config",
        "runtime.visits.stranded",
        "The hours and services last seen",
        "when replaced",
    ),
    Key(
        "waiting",
        "features.waiting",
        "The waiting list",
        "at each entry's last day",
        Personal.OWNER_ERASES,
    ),
    Key("waiting:told", "features.waiting", "The times offered to each", "with the entry"),
)
