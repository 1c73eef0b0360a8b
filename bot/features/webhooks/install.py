"""Queues a webhook for each fact that the clinic subscribes to, and delivers them."""

from datetime import timedelta
from functools import partial

from bot.features.webhooks import deliveries
from bot.runtime.app import App, Sweep


def install(app: App) -> None:
    for hook in app.clinic.api.webhooks:
        deliveries.signing_key(hook)
    app.observers.append(partial(deliveries.observe, app))
    app.visits.listeners.append(partial(deliveries.report_visit, app))
    app.erasers.append(partial(deliveries.forget, app))
    app.sweeps.append(
        Sweep(deliveries.NAME, timedelta(seconds=1), partial(deliveries.deliver, app))
    )
