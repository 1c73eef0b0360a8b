"""The SIP variables, checked, and the addresses that are made from them."""

import ipaddress
import re
from dataclasses import dataclass, field
from typing import Literal, cast
from urllib.parse import unquote

from bot.core.errors import UserError
from bot.core.settings import Settings

Transport = Literal["udp", "tcp"]

_SERVER = re.compile(r"(?:sip:)?(([\w.-]+)(?::(\d{1,5}))?)(?:;transport=(udp|tcp))?", re.ASCII)
_LISTEN = re.compile(r"([\d.]+):(\d{1,5})", re.ASCII)
_NUMBER = re.compile(r"\+?[\w*#]{1,32}", re.ASCII)
_ADDRESS = re.compile(r"sip:[\w.+-]+@[\w.-]+(?::\d{1,5})?", re.ASCII)
_USER_PART = re.compile(r"(?:sips?|tel):([^@;>]*)")
ANY_ADDRESS = "0.0.0.0"


@dataclass(frozen=True)
class SipLogin:
    server: str
    transport: Transport
    user: str
    password: str = field(repr=False)
    address: str
    port: int

    def uri(self, number: str) -> str | None:
        """None if it is neither a number, an extension nor a plain SIP address."""
        if _ADDRESS.fullmatch(number):
            return number
        if not _NUMBER.fullmatch(digits := re.sub(r"[ ().-]", "", number)):
            return None
        return f"sip:{digits.replace('#', '%23')}@{self.server};transport={self.transport}"


def read_login(settings: Settings) -> SipLogin:
    """Raises UserError."""
    server = _SERVER.fullmatch((settings.sip_server or "").strip())
    if not server or int(server[3] or 0) > 65535:
        raise UserError("SIP_SERVER is not valid. Write it like pbx.example.com:5060.")
    if not re.fullmatch(r"[\w.+~*-]+", user := (settings.sip_user or "").strip(), re.ASCII):
        raise UserError("SIP_USER is not set, or not valid. Give the login, with no @ or domain.")
    password = settings.sip_password.get_secret_value() if settings.sip_password else ""
    if not password.isprintable() or set(password) & set('"\\'):
        raise UserError('SIP_PASSWORD cannot have " or \\ in it. Change it at the exchange.')
    host = "127.0.0.1" if server[2] == "localhost" else server[2]
    default = "127.0.0.1:0" if host.startswith("127.") else f"{ANY_ADDRESS}:0"
    listen = _LISTEN.fullmatch((settings.sip_listen or default).strip())
    if not listen or not _is_address(listen[1]) or int(listen[2]) > 65535:
        raise UserError("SIP_LISTEN is not valid. Write it like 192.168.1.5:5062.")
    transport = cast(Transport, server[4] or "udp")
    where = server[1].replace(server[2], host, 1)
    return SipLogin(where, transport, user, password, listen[1], int(listen[2]))


def number_in(uri: str | None) -> str:
    """Empty if the caller withholds it."""
    found = _USER_PART.search(uri or "")
    number = re.sub(r"[().-]", "", unquote(found[1])) if found else ""
    return number if _NUMBER.fullmatch(number) and any(map(str.isdigit, number)) else ""


def _is_address(text: str) -> bool:
    try:
        ipaddress.IPv4Address(text)
    except ValueError:
        return False
    return True
