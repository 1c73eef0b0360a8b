"""The keys of the import of visits."""

from bot.storage.keys.key import Key

KEYS = (
    Key(
        "import:names",
        "features.importing.learnt_names",
        "What a table's names for doctors, services and branches mean",
        "when staff clear it",
    ),
)
