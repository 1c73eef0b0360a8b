"""Adds campaigns and personal links to a bot. Only a daemon sends a campaign's rows."""

from functools import partial

from bot.features.outreach import erasure, single_start, starts
from bot.features.outreach.reach import index_phones
from bot.features.outreach.runner import Runner
from bot.runtime.app import App


def install(app: App) -> None:
    app.interpreter = starts.Starts(app)
    app.observers += [partial(index_phones, app), partial(starts.observe, app)]
    app.erasers += [partial(erasure.forget, app), partial(single_start.forget, app)]
    app.tasks.append(Runner(app).run)
