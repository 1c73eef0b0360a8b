"""What a bot is made of. Each part has an `install` that adds its hooks to the `App`."""

from collections.abc import Callable, Iterable

from bot.adapters.channels.telegram import install as telegram
from bot.adapters.channels.web import install as web_chat
from bot.adapters.channels.whatsapp import install as whatsapp
from bot.adapters.phone import install as phone_line
from bot.api import install as api
from bot.desk import install as desk
from bot.features import conversation
from bot.features.absences import install as absences
from bot.features.calls import install as calls
from bot.features.handoffs import install as handoffs
from bot.features.manage import install as manage
from bot.features.stats import install as stats
from bot.features.webhooks import install as webhooks
from bot.runtime.app import App
from bot.runtime.pipeline import flood
from bot.runtime.reload import Watcher
from bot.tools.ops import install as ops

Part = Callable[[App], None]


def _follow_files(app: App) -> None:
    app.tasks.append(Watcher(app).run)


CONVERSATION: tuple[Part, ...] = (conversation.install,)
CHANNELS: tuple[Part, ...] = (
    telegram.install,
    whatsapp.install,
    web_chat.install,
    phone_line.install,
)
API: tuple[Part, ...] = (webhooks.install, api.install)
FOR_STAFF: tuple[Part, ...] = (handoffs.install, manage.install_for_staff, absences.install)
DESK: tuple[Part, ...] = (*FOR_STAFF, desk.install)
# On top of CONVERSATION.
DAEMON = (
    flood.install,
    *CHANNELS,
    calls.install_in_daemon,
    stats.install,
    *API,
    *DESK,
    _follow_files,
    ops.install,
)


def install(app: App, parts: Iterable[Part]) -> None:
    for part in parts:
        part(app)
