"""Calls to the Graph API, and what its errors ask of us. No error holds a token, URL or number."""

from enum import Enum, auto
from typing import Any
from urllib.parse import quote

import aiohttp
import orjson

from bot.adapters import proxy
from bot.core.domain import Json
from bot.core.errors import UserError
from bot.core.messages import Document
from bot.core.settings import Settings

TIMEOUT = proxy.timeout(20)
MAX_FILE = 20 * 2**20
WRONG_TOKEN = (0, 190)
NO_PERMISSION = (3, 10, *range(200, 300), 131005)
BAD_PARAMETER = 100
WRONG_PHONE_ID = (
    "WhatsApp knows no WHATSAPP_PHONE_ID like this for the token. "
    "Copy the number's id, not the number, from the app's API Setup page."
)


class Remedy(Enum):
    USE_TEMPLATE = auto()
    RETRY = auto()
    SLOW_DOWN = auto()
    SLOW_DOWN_CHAT = auto()
    GIVE_UP = auto()
    MEND_TEMPLATE = auto()
    MEND_ACCOUNT = auto()  # Other messages may still go, so none is held back.
    STOP = auto()


_ACCOUNT, _MEND = Remedy.MEND_ACCOUNT, Remedy.MEND_TEMPLATE
_TOO_FAST = (Remedy.SLOW_DOWN, "the clinic is sending too fast")
_FAULT = (Remedy.RETRY, "WhatsApp has a passing fault")
_EXPIRED = (Remedy.STOP, "WHATSAPP_TOKEN is wrong or has expired. Make a system user's token")
_FORBIDDEN = (Remedy.STOP, "WHATSAPP_TOKEN may not do this. Grant it whatsapp_business_messaging")
_CODES = {
    131047: (Remedy.USE_TEMPLATE, "the patient has not written for 24 hours"),
    **dict.fromkeys((4, 80007, 130429), _TOO_FAST),
    131056: (Remedy.SLOW_DOWN_CHAT, "too many messages went to this patient"),
    **dict.fromkeys((1, 2, 131000, 131016, 131057, 133004), _FAULT),
    131026: (Remedy.GIVE_UP, "this number cannot get WhatsApp messages"),
    131049: (Remedy.GIVE_UP, "Meta limits the marketing messages that this person gets"),
    131050: (Remedy.GIVE_UP, "this person turned the clinic's marketing messages off"),
    **dict.fromkeys(WRONG_TOKEN, _EXPIRED),
    **dict.fromkeys(NO_PERMISSION, _FORBIDDEN),
    133010: (Remedy.STOP, "the clinic's number is not registered. Register it with the Cloud API"),
    368: (Remedy.STOP, "Meta has restricted the account. See WhatsApp Manager"),
    131031: (Remedy.STOP, "Meta has locked the account. See WhatsApp Manager"),
    131042: (_ACCOUNT, "the account's payment method failed. Mend it in WhatsApp Manager"),
    131048: (_ACCOUNT, "Meta limits this number for spam reports. See WhatsApp Manager"),
    131064: (_ACCOUNT, "Meta limits the account for templates in a wrong category. Change it"),
    131037: (_ACCOUNT, "the number's display name is not approved yet. See WhatsApp Manager"),
    131030: (_ACCOUNT, "a test number writes only to its listed recipients. Add the clinic's own"),
    130497: (Remedy.GIVE_UP, "Meta does not let the account write to this country"),
    131021: (Remedy.GIVE_UP, "this is the clinic's own number"),
    132000: (_MEND, "a template has other variables than the manual's. Run clinicbot doctor"),
    132001: (_MEND, "a template is not approved in this language. Run clinicbot doctor"),
    132015: (_MEND, "Meta has paused a template for low quality. Edit it in WhatsApp Manager"),
    132016: (_MEND, "Meta has disabled a template. Submit a new one, and name it in the config"),
}
_TEMPLATE = (Remedy.MEND_TEMPLATE, "a template is missing, paused or different. Check it with Meta")


class GraphError(Exception):
    """A refusal, at once or in a later status. If `unsure`, the call may have worked."""

    def __init__(self, code: int | None, *, passing: bool = False, unsure: bool = False) -> None:
        if code is None:
            self.remedy, cause = Remedy.RETRY, "WhatsApp cannot be reached"
        else:
            unknown = _FAULT if passing else (Remedy.GIVE_UP, "WhatsApp refused the request")
            self.remedy, cause = _CODES.get(code, _TEMPLATE if code // 100 == 1320 else unknown)
            cause += f" (error {code})"
        super().__init__(cause)
        self.code, self.unsure = code, unsure


def missing_settings(settings: Settings) -> list[str]:
    needed = ("whatsapp_token", "whatsapp_phone_id", "whatsapp_app_secret")
    return [name.upper() for name in needed if not getattr(settings, name)]


class Graph:
    def __init__(self, settings: Settings, version: str) -> None:
        assert settings.whatsapp_token
        if not settings.whatsapp_api_url.startswith(("http://", "https://")):
            raise UserError(
                "WHATSAPP_API_URL must begin with https:// or http://. Mend or unset it."
            )
        proxy.proxy_for(settings.whatsapp_api_url)  # A mistake in it stops the start.
        self._base = f"{settings.whatsapp_api_url.rstrip('/')}/{version}"
        self._number = f"{self._base}/{settings.whatsapp_phone_id}"
        self._token = settings.whatsapp_token.get_secret_value().strip()
        if not (self._token.isascii() and self._token.isprintable()):
            raise UserError("WHATSAPP_TOKEN is not a token. Copy it whole, on one line.")
        self._session: aiohttp.ClientSession | None = None

    async def send(self, body: Json) -> Json:
        body = {"messaging_product": "whatsapp", **body}
        return await self._json("POST", f"{self._number}/messages", json=body)

    async def profile(
        self, fields: str = "display_phone_number,verified_name,quality_rating"
    ) -> Json:
        return await self._json("GET", self._number, params={"fields": fields})

    async def listing(self, node: str, edge: str, **filters: str) -> list[Json]:
        url, query = f"{self._base}/{quote(node, safe='')}/{edge}", {"limit": "200", **filters}
        return list((await self._json("GET", url, params=query))["data"])

    async def upload(self, document: Document) -> str:
        """As plain text, since Meta takes no calendar type. Phones go by the file's name."""
        form = aiohttp.FormData({"messaging_product": "whatsapp", "type": "text/plain"})
        content = document.content.encode()
        form.add_field("file", content, filename=document.name, content_type="text/plain")
        return str((await self._json("POST", f"{self._number}/media", data=form))["id"])

    async def download(self, media_id: str) -> tuple[bytes, str] | None:
        """None if it is over MAX_FILE."""
        media = await self._json("GET", f"{self._base}/{quote(media_id, safe='')}")
        if int(media.get("file_size", 0)) > MAX_FILE:
            return None
        return await self._request("GET", media["url"]), media["mime_type"]

    async def aclose(self) -> None:
        if self._session:
            await self._session.close()

    async def _json(self, method: str, url: str, **options: Any) -> Json:
        try:
            return dict(orjson.loads(await self._request(method, url, **options)))
        except (ValueError, TypeError):
            raise GraphError(None, unsure=True) from None

    async def _request(self, method: str, url: str, **options: Any) -> bytes:
        if not self._session:
            headers = {"Authorization": f"Bearer {self._token}"}
            self._session = proxy.open_session(self._base, headers=headers, timeout=TIMEOUT)
        try:
            async with self._session.request(method, url, **options) as response:
                content = await response.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            raise GraphError(None, unsure=not isinstance(error, proxy.NEVER_LEFT)) from None
        if response.ok:
            return content
        try:
            code = int(orjson.loads(content)["error"]["code"])
        except (ValueError, LookupError, TypeError):  # A proxy's page: no verdict on the call.
            raise GraphError(None, unsure=response.status == 504) from None
        raise GraphError(code, passing=response.status >= 500 or response.status == 429)
