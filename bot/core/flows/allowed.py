"""What a Function that was made on the desk may reach. Only the clinic's files can widen it."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping

from bot.core.clinic.config import Mistake
from bot.core.flows.nodes import SECRET, Function
from bot.core.flows.schema import Flow

_HOST = re.compile(r"(?:https?://)?[^/?]*")
_REMEDY = "Ask whoever runs the bot to add it to `desk.functions` in the config."


def beyond_limits(
    flow: Flow, hosts: Mapping[str, Collection[str]], trusted: Iterable[Flow]
) -> Iterator[Mistake]:
    """`hosts` gives each host's secrets. A request that a `trusted` flow makes is allowed too."""
    known = [_request(function) for other in trusted for function in other.functions.values()]
    for name, function in flow.functions.items():
        if _request(function) in known:
            continue
        host = _HOST.findall(function.url)[0]
        if host not in hosts:
            yield ("functions", name, "url"), f'the desk may not call "{host}". {_REMEDY}'
            continue
        for secret in sorted({*function.secrets} - {*hosts[host], *SECRET.findall(host)}):
            yield ("functions", name), f'the secret {secret} may not go to "{host}". {_REMEDY}'


def _request(function: Function) -> tuple[str, str, dict[str, str]]:
    return function.method, function.url, function.headers
