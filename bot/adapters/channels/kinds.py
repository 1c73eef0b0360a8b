"""Every kind of channel, and questions about what they can do."""

from collections.abc import Collection

from bot.adapters.channels import calls, local, telegram, web, whatsapp
from bot.adapters.channels.kind import ChannelKind
from bot.core.abilities import Abilities
from bot.core.messages import channel_of

# Its sending half is `bot.api.channel`, since it answers the API's requests.
API = ChannelKind("api", Abilities(takes_json=True, disturbs=False, named_by_caller=True))
# In order of choice, for a patient who has several: WhatsApp bills each message.
_ALL = (telegram.KIND, whatsapp.KIND, web.KIND, local.KIND, API, calls.KIND)
KINDS = {kind.name: kind for kind in _ALL}
_PLAIN = Abilities()


def abilities_of(thread_id: str) -> Abilities:
    kind = KINDS.get(channel_of(thread_id))
    return kind.abilities if kind else _PLAIN


def among(names: Collection[str]) -> list[ChannelKind]:
    return [kind for kind in KINDS.values() if kind.name in names]
