"""A loopback Bot API with the real one's limits, and its ways of forgetting and refusing.

    async with FakeTelegram(clock) as telegram:
        app = make_app(env=telegram.settings)       # or daemon.running(**telegram.settings)
        telegram.write(7, "Hello")
        offer = await telegram.reply(7)
        telegram.tap(7, offer, 0)                   # by place, or by words in the label

`sent[chat]` has all that a chat got; a negative chat is a group. `fail(429, retry_after=1)` spoils
the next send, `blocked` and `migrated` hold chats, and `down` takes the whole service away.
With `paced`, sending too fast gets 429.
"""

import asyncio
import json
import math
import re
import time
from contextlib import suppress
from itertools import count
from urllib.parse import urlsplit

import aiohttp
from aiohttp import web

from bot.core.clock import system_clock
from tests.fakes.messenger import Allowance, FakeMessenger, Received, units

TOKEN = "7001:only-good-on-loopback"
USERNAME = "riverside_test_bot"
MAX_FILE = 20 * 2**20


class RefusalError(Exception):
    def __init__(self, status, description, **parameters):
        self.body = {"ok": False, "error_code": status, "description": description}
        self.body |= {"parameters": parameters} if parameters else {}


class FakeTelegram(FakeMessenger):
    def __init__(self, clock=system_clock, token=TOKEN, paced=False):
        super().__init__(clock)
        self.token, self.paced = token, paced
        self.updates = []  # Not yet acknowledged.
        self.update_ids = count(500_000)
        self.calls = []  # Each method's name and arguments.
        self.conflicts = 0  # Polls that another poll cut short.
        self.webhook = {}
        self.blocked, self.migrated, self.files = set(), {}, {}
        self._ids, self._queries, self._poll = count(1), set(), None
        self.strangers = set()  # They never pressed Start.
        self._lapses = {}
        self._overall, self._chats = Allowance(30, 30), Allowance(1, 4)
        self._groups = Allowance(20 / 60, 20)

    @property
    def settings(self):
        """Unless `paced`, a conversation takes no real seconds."""
        return {
            "telegram_token": self.token,
            "telegram_api_url": self.url,
            "telegram_sends_per_second": 30 if self.paced else 0,
        }

    @property
    def polled(self):
        """Whether a long poll is waiting."""
        return bool(self._poll and not self._poll.done())

    def called(self, method):
        return [arguments for name, arguments in self.calls if name == method]

    def fail(self, status, description="Failed", **parameters):
        """Refuses the next send that no earlier call has spoiled. A status of 0 lets it pass."""
        self._failures.append(status and RefusalError(status, description, **parameters))

    def user(self, chat):
        return {"id": abs(chat), "is_bot": False, "first_name": "Sasha", "last_name": "Quill"}

    def message(self, chat, **content):
        kind = {"type": "private"} if chat > 0 else {"type": "group", "title": "Front desk"}
        return {
            "message_id": next(self._ids),
            "date": int(self.clock().timestamp()),
            "chat": {"id": chat, **kind},
            "from": self.user(chat),
            **content,
        }

    def push(self, **content):
        """Queues any update, and returns it for a test that posts it to a webhook."""
        self.updates.append(update := {"update_id": next(self.update_ids), **content})
        kept = 150 if "callback_query" in content else 24 * 3600
        self._lapses[update["update_id"]] = self.clock().timestamp() + kept
        if self.polled:
            self._poll.set_result(None)
        return update

    async def post(self, bot_url, update, secret=None):
        """Posts it to the webhook, by default with the registered secret. Gives the status."""
        secret = self.webhook["secret_token"] if secret is None else secret
        headers, url = {"X-Telegram-Bot-Api-Secret-Token": secret}, f"{bot_url}/webhooks/telegram"
        async with aiohttp.request("POST", url, data=json.dumps(update), headers=headers) as answer:
            return answer.status

    def write(self, chat, text=None, **content):
        return self.push(message=self.message(chat, **({"text": text} if text else {}), **content))

    def tap(self, chat, received, which):
        message = self.message(chat, text=received.text) | {"message_id": received.id}
        self._queries.add(query_id := str(next(self._ids)))
        query = {"id": query_id, "from": self.user(chat), "chat_instance": str(chat)}
        return self.push(
            callback_query=query | {"message": message, "data": received.button(which)}
        )

    def upload(self, content):
        """A file that a patient sends, as the fields that every kind of file has."""
        self.files[file_id := f"file-{next(self._ids)}"] = content
        return {"file_id": file_id, "file_unique_id": f"u{file_id}", "file_size": len(content)}

    def voice(self, chat, content):
        return self.write(
            chat, voice=self.upload(content) | {"duration": 4, "mime_type": "audio/ogg"}
        )

    async def answer(self, request):
        *place, name = request.path.split("/")[1:]
        if place == ["file", f"bot{self.token}"] and name in self.files:
            return web.Response(body=self.files[name])
        is_json = request.content_type == "application/json"
        arguments = await request.json() if is_json else dict(await request.post())
        try:
            if place != [f"bot{self.token}"]:
                raise RefusalError(401, "Unauthorized")
            if not (method := getattr(self, f"_api_{name.lower()}", None)):
                raise RefusalError(404, "Not Found")
            self.calls.append((name, arguments))
            return web.json_response({"ok": True, "result": await method(arguments)})
        except RefusalError as refusal:
            return web.json_response(refusal.body, status=refusal.body["error_code"])

    def _require(self, rule, description):
        if not rule:
            self.refused.append(description)
            raise RefusalError(400, f"Bad Request: {description}")

    async def _api_getme(self, _):
        bot_id = int(self.token.partition(":")[0])
        return {"id": bot_id, "is_bot": True, "first_name": "Clinic", "username": USERNAME}

    async def _api_getupdates(self, arguments):
        if self.webhook:
            raise RefusalError(409, "Conflict: can't use getUpdates method while webhook is active")
        if self.polled:
            self.conflicts += 1
            self._poll.set_exception(RefusalError(409, "Conflict: terminated by other getUpdates"))
        offset, now = int(arguments.get("offset", 0)), self.clock().timestamp()
        self.updates = [u for u in self.updates if offset <= u["update_id"]]
        self.updates = [u for u in self.updates if now <= self._lapses.get(u["update_id"], now)]
        if not self.updates:
            self._poll = asyncio.get_running_loop().create_future()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._poll, int(arguments.get("timeout", 0)))
        self.updates = [u for u in self.updates if offset <= u["update_id"]]
        return self.updates[: int(arguments.get("limit", 100))]

    async def _api_setwebhook(self, arguments):
        self._require(
            arguments["url"].startswith("https://"), "bad webhook: an HTTPS URL is needed"
        )
        if urlsplit(arguments["url"]).port not in (None, 80, 88, 443, 8443):
            ports = "Webhook can be set up only on ports 80, 88, 443 or 8443"
            raise RefusalError(400, f"Bad Request: bad webhook: {ports}")
        secret = arguments.get("secret_token", "")
        self._require(re.fullmatch(r"[\w-]{0,256}", secret, re.ASCII), "a bad secret token")
        self.webhook = arguments
        return True

    async def _api_deletewebhook(self, arguments):
        if arguments.get("drop_pending_updates") in (True, "true"):
            self.updates.clear()
        self.webhook = {}
        return True

    async def _api_getwebhookinfo(self, _):
        known = {k: v for k, v in self.webhook.items() if k in ("url", "last_error_message")}
        counts = {"has_custom_certificate": False, "pending_update_count": len(self.updates)}
        return {"url": ""} | counts | known

    async def _api_answercallbackquery(self, arguments):
        if arguments["callback_query_id"] not in self._queries:
            raise RefusalError(400, "Bad Request: query is too old or query ID is invalid")
        self._queries.remove(arguments["callback_query_id"])
        return True

    async def _api_sendchataction(self, arguments):
        self._may_write(int(arguments["chat_id"]))
        return True

    def _may_write(self, chat):
        if chat in self.strangers:
            raise RefusalError(403, "Forbidden: bot can't initiate conversation with a user")
        if chat in self.blocked:
            raise RefusalError(403, "Forbidden: bot was blocked by the user")
        if chat in self.migrated:
            description = "Bad Request: group chat was upgraded to a supergroup chat"
            raise RefusalError(400, description, migrate_to_chat_id=self.migrated[chat])

    async def _api_getfile(self, arguments):
        if (file_id := arguments["file_id"]) not in self.files:
            raise RefusalError(400, "Bad Request: invalid file_id")
        if len(self.files[file_id]) > MAX_FILE:
            raise RefusalError(400, "Bad Request: file is too big")
        return {"file_id": file_id, "file_unique_id": f"u{file_id}", "file_path": file_id}

    async def _api_sendmessage(self, arguments):
        text = arguments.get("text", "")
        self._require(text.strip(), "message text is empty")
        self._require(units(text) <= 4096, "message is too long")
        return self._send(arguments, text) | {"text": text}

    async def _api_senddocument(self, arguments):
        file, caption = arguments["document"], arguments.get("caption", "")
        if isinstance(file, str):
            file = arguments[file.removeprefix("attach://")]
        with file.file:
            content = file.file.read()
        self._require(units(caption) <= 1024, "message caption is too long")
        message = self._send(arguments, caption, (file.filename, content))
        return message | {"document": self.upload(content) | {"file_name": file.filename}}

    def _send(self, arguments, text, document=None):
        chat, markup = int(arguments["chat_id"]), arguments.get("reply_markup", {})
        markup = json.loads(markup) if isinstance(markup, str) else markup
        keys = [key for row in markup.get("inline_keyboard", []) for key in row]
        self._require("parse_mode" not in arguments, "can't parse entities")
        self._require(len(keys) <= 100 and all(key["text"] for key in keys), "bad reply markup")
        sizes = [len(key.get("callback_data", "").encode()) for key in keys]
        self._require(all(1 <= size <= 64 for size in sizes), "BUTTON_DATA_INVALID")
        self._may_write(chat)
        if self._failures and (failure := self._failures.popleft()):
            raise failure
        own = self._chats if chat > 0 else self._groups
        if self.paced and (wait := math.ceil(own.wait(chat) or self._overall.wait())):
            self.throttled += 1
            raise RefusalError(429, f"Too Many Requests: retry after {wait}", retry_after=wait)
        message = self.message(chat)
        buttons = tuple((key["callback_data"], key["text"]) for key in keys)
        request = arguments | {"reply_markup": markup}
        self._deliver(
            chat,
            Received(
                message["message_id"], text, buttons, document, None, time.monotonic(), request
            ),
        )
        return message
