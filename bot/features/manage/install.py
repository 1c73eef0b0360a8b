"""Adds linking and the manager's edits to a bot. The desk's pages add what only they need."""

from functools import partial

from bot.dialogue.engine import linking
from bot.features.manage import edits, links
from bot.runtime.app import App


def install(app: App) -> None:
    app.handlers |= {
        linking.Assign: lambda e, _: app.diary.annotate(e.booking_id, thread_id=e.thread_id),
        linking.SpendLink: partial(links.spend, app),
    }
    app.layers.append(partial(edits.layer, app))
    app.tasks.append(partial(edits.follow, app))
