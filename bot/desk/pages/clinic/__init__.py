"""The manager's edits: services, hours, variables and the wiki, each previewed and undoable."""

from bot.desk.pages.clinic import changes, forms, wiki
from bot.desk.pages.clinic.editing import page

__all__ = ["changes", "forms", "page", "wiki"]
