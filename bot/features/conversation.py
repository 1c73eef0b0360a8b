"""The features that a conversation needs, in the daemon and on scratch state alike."""

from bot.features.calls import install as calls
from bot.features.flows import install as flows
from bot.features.manage import install as manage
from bot.features.model import install as model
from bot.features.nodes import install as nodes
from bot.features.outreach import install as outreach
from bot.features.privacy import install as privacy
from bot.features.waiting import install as waiting
from bot.runtime.app import App, Sweep
from bot.runtime.pipeline.effects import standard_handlers
from bot.runtime.visits.service import SETTLE_EVERY


def install(app: App) -> None:
    app.handlers |= standard_handlers(app)
    app.sweeps.append(Sweep("visit_changes", SETTLE_EVERY, app.visits.settle))
    app.erasers.append(app.visits.forget)
    for feature in (waiting, nodes, model, outreach, privacy, manage, flows, calls):
        feature.install(app)
