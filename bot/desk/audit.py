"""The audit record, for pages that read it. A page writes to it with `desk.audit`."""

from bot.storage.audit import Entry, entries, record

__all__ = ["Entry", "entries", "record"]
