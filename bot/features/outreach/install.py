"""Adds campaigns and personal links to a bot. Only a daemon sends a campaign's rows."""

from functools import partial

from bot.dialogue.engine.named_visit import FindNamed
from bot.features.outreach import erasure, marks, single_start, starts
from bot.features.outreach.named_visits import find_named
from bot.features.outreach.reach import index_phones
from bot.features.outreach.runner import Runner
from bot.runtime.app import App


def install(app: App) -> None:
    app.interpreter = starts.Starts(app)
    app.handlers[FindNamed] = lambda effect, _: find_named(app.diary, effect)
    app.observers += [partial(index_phones, app), partial(marks.observe, app)]
    app.erasers += [partial(erasure.forget, app), partial(single_start.forget, app)]
    app.tasks.append(Runner(app).run)
