"""HTTP sessions that honour HTTPS_PROXY, HTTP_PROXY, ALL_PROXY and NO_PROXY, SOCKS included."""

import asyncio
from ipaddress import ip_address
from typing import Any
from urllib.request import getproxies_environment, proxy_bypass

import aiohttp
from aiohttp.connector import Connection
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError
from yarl import URL

from bot.core.errors import UserError

# After one of these, the server has seen nothing of the request.
NEVER_LEFT = (
    aiohttp.ClientConnectorError,
    aiohttp.ClientHttpProxyError,
    aiohttp.ConnectionTimeoutError,
)
_SOCKS = {"socks5": "socks5", "socks5h": "socks5", "socks4": "socks4", "socks4a": "socks4"}
_SOCKS_FAULTS = (ProxyError, ProxyConnectionError, ProxyTimeoutError, asyncio.IncompleteReadError)


def proxy_for(address: str) -> URL | None:
    """Raises UserError if the variable holds no proxy's address."""
    url, proxies = URL(address), getproxies_environment()
    name = url.scheme if url.scheme in proxies else "all"
    if (
        name not in proxies
        or _is_loopback(url.host or "")
        or proxy_bypass(url.host_port_subcomponent or "")
    ):
        return None
    given = proxies[name].strip()
    try:
        proxy = URL(given if "://" in given else f"http://{given}")
        if proxy.host and proxy.scheme in ("http", "https", *_SOCKS):
            return proxy
    except ValueError:
        pass
    remedy = "Write it like http://host:3128 or socks5://user:password@host:1080."
    raise UserError(f"{name.upper()}_PROXY is not a proxy's address. {remedy}")


def open_session(
    address: str, connections: dict[str, Any] | None = None, **options: Any
) -> aiohttp.ClientSession:
    """For calls to this one service. `connections` are the connector's options."""
    proxy, connections = proxy_for(address), connections or {}
    if proxy and proxy.scheme in _SOCKS:
        # The proxy looks names up, since a network that blocks a service may also hide its name.
        url = proxy.with_port(proxy.port or 1080).with_scheme(_SOCKS[proxy.scheme])
        socks = _Socks.from_url(str(url), rdns=True, **connections)
        return aiohttp.ClientSession(connector=socks, **options)
    direct = aiohttp.TCPConnector(**connections)
    return aiohttp.ClientSession(connector=direct, proxy=proxy, **options)


def timeout(seconds: float) -> aiohttp.ClientTimeout:
    """A shorter limit on connecting tells a request that never left from one that did."""
    return aiohttp.ClientTimeout(total=seconds, connect=seconds / 2)


class _Socks(ProxyConnector):
    """Fails with aiohttp's own error, which is what callers catch."""

    async def connect(self, req: aiohttp.ClientRequest, *more: Any, **named: Any) -> Connection:
        try:
            return await super().connect(req, *more, **named)
        except _SOCKS_FAULTS:
            cause = OSError(0, "the proxy did not connect")
            raise aiohttp.ClientConnectorError(req.connection_key, cause) from None


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
