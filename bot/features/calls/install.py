"""Adds calls to a bot. With only `install`, nothing runs until a call's thread has a turn."""

from datetime import timedelta
from functools import partial

from bot.adapters.channels import calls
from bot.features.calls import callers, commits, incoming, live, phrases, recordings, reminders
from bot.features.calls.alarms import NearMisses
from bot.features.calls.needs import Phone
from bot.features.calls.outgoing import Dialler
from bot.runtime.app import App, Sweep
from bot.runtime.pipeline.drain import drain


def install(app: App) -> None:
    """What every bot needs, since any daemon may run a call's turn or erase a caller."""
    app.interpreter = NearMisses(app)
    app.observers.append(partial(commits.observe, app))
    app.erasers += [partial(callers.forget, app), partial(recordings.forget, app)]


def connect(app: App) -> None:
    """Has a daemon answer and make calls. Once is enough."""
    if calls.NAME in app.channels:
        return
    phone = _answer(app, daemon=True)
    app.tasks.append(Dialler(phone).run)
    app.sweeps += [
        Sweep("lost_calls", timedelta(seconds=10), partial(live.end_the_lost, phone)),
        Sweep("reminder_calls", reminders.EVERY, partial(reminders.plan, app)),
    ]


def install_in_daemon(app: App) -> None:
    """After the line's own install. Recordings expire even once the line has been taken away."""
    if app.phone.line:
        connect(app)
    if app.phone.line or app.clinic.calls.record or recordings.folder(app).is_dir():
        sweep = partial(recordings.delete_the_rest, app)
        app.sweeps.append(Sweep("old_recordings", timedelta(minutes=10), sweep))


def connect_without_daemon(app: App) -> Phone:
    """For a bot on scratch state: each call runs its own turns."""
    return _answer(app, daemon=False)


def _answer(app: App, *, daemon: bool) -> Phone:
    channel = app.channels[calls.NAME] = calls.CallChannel(app.db)
    phone = Phone(app, channel, None if daemon else partial(drain, app))
    app.phone.answerer = partial(incoming.answer, phone)
    app.phone.phrases = partial(phrases.frequent, app)
    return phone
