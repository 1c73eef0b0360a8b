"""The manager's edits: all that the config and the wiki hold, each previewed and undoable."""

from bot.desk.pages.clinic import changes, entries, forms, uploads, wiki
from bot.desk.pages.clinic.editing import page

__all__ = ["changes", "entries", "forms", "page", "uploads", "wiki"]
