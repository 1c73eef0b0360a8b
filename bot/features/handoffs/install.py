"""Keeps the queue, the alerts and the search for patients in step with the turns."""

from datetime import timedelta
from functools import partial

from bot.features.handoffs import actions, alerts
from bot.runtime.app import App, Sweep


def install(app: App) -> None:
    app.observers.append(partial(actions.observe, app))
    app.erasers.append(lambda erased: actions.forget(app, erased.thread_id))
    app.sweeps += [
        Sweep("desk_alerts", timedelta(seconds=2), partial(alerts.send_alerts, app)),
        Sweep("desk_give_back", timedelta(seconds=30), partial(actions.give_back_forgotten, app)),
        Sweep("desk_expiry", timedelta(minutes=10), partial(actions.forget_expired, app)),
    ]
