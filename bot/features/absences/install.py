"""Watches for visits that a change of files strands, and for absences that are taken back."""

from datetime import timedelta
from functools import partial

from bot.features.absences import patients
from bot.runtime.app import App, Sweep


def install(app: App) -> None:
    app.erasers.append(app.stranded.forget)
    app.sweeps += [
        Sweep("config_changes", timedelta(seconds=5), partial(patients.follow_config, app)),
        Sweep("stranded_visits", timedelta(minutes=1), partial(patients.review, app)),
    ]
