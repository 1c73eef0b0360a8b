"""Adds linking and the manager's edits to a bot."""

from datetime import timedelta
from functools import partial

from bot.dialogue.engine import linking
from bot.features.manage import edits, links, merges, news, requests
from bot.runtime.app import App, Sweep
from bot.runtime.following import follow


def install(app: App) -> None:
    app.handlers |= {
        linking.Assign: lambda e, _: app.diary.annotate(e.booking_id, thread_id=e.thread_id),
        linking.SpendLink: partial(links.spend, app),
    }
    app.layers.append(partial(edits.layer, app))
    app.tasks.append(partial(follow, partial(edits.catch_up, app)))


def install_for_staff(app: App) -> None:
    """What only a bot with a desk needs."""
    app.observers += [partial(requests.observe, app), partial(news.observe, app)]
    app.erasers += [partial(news.forget, app), partial(merges.erase_merged, app)]
    app.sweeps.append(Sweep("old_merges", timedelta(days=1), partial(merges.forget_expired, app)))
    app.sweeps.append(Sweep("find_chats", timedelta(minutes=10), partial(links.find_chats, app)))
