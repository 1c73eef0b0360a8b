"""Loopback ports for servers that must be told theirs, or must find it free after a restart."""

import atexit
import socket
from contextlib import suppress

# Below the ports that the system hands out, to clients and to whoever asks for port 0.
_PORTS = range(21_000, 32_000)


def free_port():
    """No other test process is given it: this one keeps the UDP port of the same number."""
    claim = socket.socket(type=socket.SOCK_DGRAM)
    for port in _PORTS:
        with suppress(OSError), socket.socket() as probe:
            probe.bind(("127.0.0.1", port))
            claim.bind(("127.0.0.1", port))
            atexit.register(claim.close)
            return port
    raise OSError("no free port")
