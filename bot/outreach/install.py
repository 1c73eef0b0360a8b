"""Adds campaigns and personal links to a bot. Only a daemon sends a campaign's rows."""

from functools import partial

from bot.app import App
from bot.outreach import starts
from bot.outreach.reach import index_phones
from bot.outreach.runner import Runner


def install(app: App) -> None:
    app.interpreter = starts.Starts(app)
    app.observers += [partial(index_phones, app), partial(starts.observe, app)]
    app.tasks.append(Runner(app).run)
