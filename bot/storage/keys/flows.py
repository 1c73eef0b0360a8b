"""The keys of flows and replies that are edited on the desk."""

from bot.storage.keys.key import HOUR, Key, Personal

KEYS = (
    Key("flows:published", "features.flows.published", "The desk's flows", "when taken back"),
    Key("flows:change", "features.flows.published", "The latest publication's id", "never"),
    Key(
        "flows:versions:{flow}",
        "features.flows.published",
        "A flow's published versions",
        "beyond 100",
        Personal.STAFF,
    ),
    Key(
        "flows:drafts",
        "features.flows.drafts",
        "Each admin's drafts",
        "when published or discarded",
        Personal.STAFF,
    ),
    Key(
        "flows:replies", "features.flows.replies", "Reworded replies", "when undone", Personal.STAFF
    ),
    Key(
        "flows:trial:{digest}",
        "tools.canvas.trials",
        "The datasets' comparison of a draft with the live flow",
        HOUR,
        Personal.PASSING,
        backed_up=False,
    ),
)
