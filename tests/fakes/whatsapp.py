"""A loopback Cloud API with the real one's limits and its 24-hour window, and its signed webhooks.

    async with FakeWhatsApp(clock) as whatsapp:
        app = make_app(env=whatsapp.settings)       # or daemon.running(**whatsapp.settings)
        whatsapp.bot_url = base_url
        await whatsapp.write("447700900123", "Hello")
        offer = await whatsapp.reply("447700900123")
        await whatsapp.tap("447700900123", offer, 0)
        await whatsapp.status("447700900123", offer, "failed", 131026)

A patient is a phone number's digits, or a user id such as "GB.77" for one who hides their number.
`repeats = 2` posts every webhook twice. `fail(code)` spoils the next send. The approved templates
    are those of the manual, so what is sent is checked against what clinics are told to submit.
"""

import hmac
import json
import re
import time
from itertools import count
from pathlib import Path

import aiohttp
from aiohttp import web

from bot.core.clock import system_clock
from tests.fakes.messenger import Allowance, FakeMessenger, Received, units

TOKEN, PHONE_ID = "EAAG-only-good-on-loopback", "106540352242922"
APP_SECRET, VERIFY_TOKEN = "loopback-app-secret", "loopback-verify-token"
WABA_ID, APP_ID = "102290129340398", "670843887433847"
CLINIC_NUMBER = "442079460000"
DOCUMENT_TYPES = ("text/plain", "application/pdf", "application/msword")


def documented_templates():
    """By name and language: the body and the buttons."""
    page = (Path(__file__).parents[2] / "docs/connections/whatsapp.md").read_text()
    rows = re.findall(r"^\| `(\w+)` \| `(\w\w)` \| (.+) \| (.+) \|$", page, re.MULTILINE)
    return {(name, code): (body, buttons.split(" / ")) for name, code, body, buttons in rows}


class RefusalError(Exception):
    def __init__(self, code, status=400):
        self.code, self.status = code, status


class FakeWhatsApp(FakeMessenger):
    def __init__(self, clock=system_clock):
        super().__init__(clock)
        self.bot_url = ""
        self.repeats = 1
        self.token = TOKEN
        self.templates = documented_templates()
        self.heard = {}  # By patient: the Unix time at which their window last opened.
        self.statuses = {}  # By a template's name and language, if it is not APPROVED.
        self.wa_ids = {}  # By the number that is dialled, where the two differ.
        self.subscribed, self.may_manage, self.shared, self.unpaid = True, True, False, False
        self.daily_limit, self.written_first, self.no_marketing = 250, {}, set()
        self.typing = []
        self.media = {}
        self._ids = count(1)
        self._overall, self._chats = Allowance(80, 80), Allowance(1 / 6, 45)
        self._if_shared = Allowance(20, 20)

    @property
    def settings(self):
        return {
            "whatsapp_token": TOKEN,
            "whatsapp_phone_id": PHONE_ID,
            "whatsapp_app_secret": APP_SECRET,
            "whatsapp_verify_token": VERIFY_TOKEN,
            "whatsapp_api_url": self.url,
        }

    def fail(self, code, status=400):
        """Refuses the next send that no earlier call has spoiled. A code of 0 lets it pass."""
        self._failures.append(code and RefusalError(code, status))

    def stamp(self, at=None):
        return {
            "id": f"wamid.{next(self._ids)}",
            "timestamp": str(int((at or self.clock()).timestamp())),
        }

    def message(self, patient, kind, content, at=None, **more):
        """A message from the patient, which opens their window. `post` delivers it."""
        message = self.stamp(at) | {"type": kind, kind: content}
        self.heard[patient] = max(self.heard.get(patient, 0), int(message["timestamp"]))
        return message | {"from" if patient.isdecimal() else "from_user_id": patient} | more

    def change(self, field="messages", phone_id=PHONE_ID, **items):
        metadata = {"display_phone_number": CLINIC_NUMBER, "phone_number_id": phone_id}
        value = {"messaging_product": "whatsapp", "metadata": metadata, **items}
        return {"field": field, "value": value}

    async def post(self, *changes, secret=APP_SECRET):
        """Posts one webhook, with an entry for each change. Returns the last HTTP status."""
        if not self.subscribed:
            return 200  # Meta posts nothing.
        entries = [{"id": WABA_ID, "changes": [change]} for change in changes]
        body = json.dumps({"object": "whatsapp_business_account", "entry": entries}).encode()
        signature = hmac.new(secret.encode(), body, "sha256").hexdigest()
        headers = {"X-Hub-Signature-256": f"sha256={signature}", "Content-Type": "application/json"}
        for _ in range(self.repeats):
            url = f"{self.bot_url}/webhooks/whatsapp"
            async with aiohttp.request("POST", url, data=body, headers=headers) as response:
                status = response.status
        return status

    async def send(self, patient, kind, content, **more):
        profile = {"wa_id" if patient.isdecimal() else "user_id": patient}
        contacts = [profile | {"profile": {"name": "Sasha Quill"}}]
        message = self.message(patient, kind, content, **more)
        assert await self.post(self.change(contacts=contacts, messages=[message])) == 200
        return message

    async def write(self, patient, text, **more):
        return await self.send(patient, "text", {"body": text}, **more)

    async def tap(self, patient, received, which):
        button = received.button(which)
        label = dict(received.buttons)[button]
        if received.template:
            return await self.send(patient, "button", {"payload": button, "text": label})
        kind = f"{received.request['interactive']['type']}_reply"
        content = {"type": kind, kind: {"id": button, "title": label}}
        return await self.send(patient, "interactive", content)

    async def voice(self, patient, content):
        self.media[media_id := str(next(self._ids))] = ("voice.ogg", content, "audio/ogg")
        return await self.send(patient, "audio", {"id": media_id, "mime_type": "audio/ogg"})

    async def status(self, patient, received, status, code=None, **more):
        item = self.stamp() | {"id": received.id, "status": status}
        item["recipient_id" if patient.isdecimal() else "recipient_user_id"] = patient
        item["biz_opaque_callback_data"] = received.request["biz_opaque_callback_data"]
        item |= {"errors": [{"code": code, "title": "Failed"}]} if code else {}
        assert await self.post(self.change(statuses=[item | more])) == 200

    async def prefer(self, patient, value, at=None):
        """They `stop` or `resume` marketing messages in WhatsApp's own settings."""
        (self.no_marketing.add if value == "stop" else self.no_marketing.discard)(patient)
        item = {"wa_id": patient, "category": "marketing_messages", "value": value}
        item["timestamp"] = int(self.stamp(at)["timestamp"])
        assert await self.post(self.change("user_preferences", user_preferences=[item])) == 200

    async def echo(self, patient, text):
        """Staff answer from the Business app. Returns the change, to post it again."""
        echo = self.stamp() | {"from": CLINIC_NUMBER, "type": "text", "text": {"body": text}}
        echo["to" if patient.isdecimal() else "to_user_id"] = patient
        change = self.change("smb_message_echoes", message_echoes=[echo])
        assert await self.post(change) == 200
        return change

    async def answer(self, request):
        try:
            if request.headers.get("Authorization") != f"Bearer {self.token}":
                raise RefusalError(190, 401)
            return await self._route(request, request.path.split("/")[1:])
        except RefusalError as refusal:
            error = {"message": "Refused", "type": "OAuthException", "code": refusal.code}
            return web.json_response({"error": error}, status=refusal.status)

    async def _route(self, request, path):
        match [request.method, *path]:
            case ["GET", "download", media_id]:
                return web.Response(body=self.media[media_id][1])
            case ["GET", _, media_id] if media_id in self.media:
                _, content, mime = self.media[media_id]
                answer = {"url": f"{self.url}/download/{media_id}", "mime_type": mime}
                return web.json_response(answer | {"file_size": len(content)})
            case ["GET", _, number] if number == PHONE_ID:
                known, asked = self._number(), request.query["fields"].split(",")
                self._require(set(asked) <= set(known), "a field of the number")
                return web.json_response({name: known[name] for name in asked})
            case ["GET", _, account, edge] if account == WABA_ID:
                if not self.may_manage:
                    raise RefusalError(200, 403)
                return web.json_response({"data": getattr(self, f"_list_{edge}")(request.query)})
            case ["POST", _, number, "media"] if number == PHONE_ID:
                file = (await request.post())["file"]
                with file.file:
                    content = file.file.read()
                self.media[media_id := str(next(self._ids))] = (file.filename, content, "")
                self._require(file.content_type in DOCUMENT_TYPES, "the media type")
                return web.json_response({"id": media_id})
            case ["POST", _, number, "messages"] if number == PHONE_ID:
                return web.json_response(self._accept(await request.json()))
        raise RefusalError(100)

    def _number(self):
        ids = {"PHONE_NUMBER": PHONE_ID, "WABA": WABA_ID, "BUSINESS": "5061", "APP": APP_ID}
        parts = [
            {"entity_type": k, "id": v, "can_send_message": "AVAILABLE"} for k, v in ids.items()
        ]
        if self.unpaid:
            error = {"error_code": 141006, "error_description": "The payment method failed."}
            parts[1] |= {"can_send_message": "BLOCKED", "errors": [error]}
        return {
            "verified_name": "Riverside",
            "display_phone_number": CLINIC_NUMBER,
            "quality_rating": "GREEN",
            "is_on_biz_app": self.shared,
            "whatsapp_business_manager_messaging_limit": f"TIER_{self.daily_limit}",
            "health_status": {"entities": parts},
        }

    def _list_subscribed_apps(self, _):
        apps = ["2202", *[APP_ID] * self.subscribed]  # Meta's own test app is often there.
        return [{"whatsapp_business_api_data": {"id": app}} for app in apps]

    def _list_message_templates(self, query):
        return [
            {
                "name": name,
                "language": code,
                "status": self.statuses.get((name, code), "APPROVED"),
                "components": [
                    {"type": "BODY", "text": body},
                    {"type": "BUTTONS", "buttons": [{"type": "QUICK_REPLY"} for _ in buttons]},
                ],
            }
            for (name, code), (body, buttons) in self.templates.items()
            if query.get("name", "") in name
        ]

    def _write_first(self, patient, template):
        now = self.clock().timestamp()
        if self.unpaid:
            raise RefusalError(131042)
        if template == "invitation_waiting" and patient in self.no_marketing:
            raise RefusalError(131050)
        others = [
            who for who, at in self.written_first.items() if who != patient and now - at < 86400
        ]
        self._require(len(others) < self.daily_limit, "the daily limit", 131048)
        self.written_first[patient] = now

    def _require(self, rule, what, code=100):
        if not rule:
            self.refused.append(what)
            raise RefusalError(code)

    def _within(self, text, limit, what):
        self._require(text.strip() and units(text) <= limit, what)
        return text

    def _accept(self, body):
        self._require(body.get("messaging_product") == "whatsapp", "messaging_product")
        if body.get("status") == "read":
            self.typing.append(body["message_id"])
            return {"success": True}
        patient = body["to"].removeprefix("+") if "to" in body else body["recipient"]
        patient = self.wa_ids.get(patient, patient)
        self._require(patient.isdecimal() == ("to" in body), "`to` is for numbers")
        self._require(len(body.get("biz_opaque_callback_data", "")) <= 512, "the callback data")
        content = self.read(body)
        silence = self.clock().timestamp() - self.heard.get(patient, 0)
        if body["type"] != "template" and silence > 24 * 3600:
            raise RefusalError(131047)
        if self._failures and (failure := self._failures.popleft()):
            raise failure
        if body["type"] == "template":
            self._write_first(patient, content["template"])
        overall = self._if_shared if self.shared else self._overall
        if code := (self._chats.wait(patient) and 131056) or (overall.wait() and 130429):
            self.throttled += 1
            raise RefusalError(code)
        sent = Received(f"wamid.{next(self._ids)}", **content, at=time.monotonic(), request=body)
        self._deliver(patient, sent)
        contact = {"input": patient, "wa_id" if "to" in body else "user_id": patient}
        return {
            "messaging_product": "whatsapp",
            "contacts": [contact],
            "messages": [{"id": sent.id}],
        }

    def read(self, body):
        """What a request would show. Raises RefusalError if it breaks a limit."""
        return getattr(self, f"_read_{body['type']}")(body[body["type"]])

    def _read_text(self, text):
        return {"text": self._within(text["body"], 4096, "the text")}

    def _read_document(self, document):
        self._require(units(caption := document.get("caption", "")) <= 1024, "the caption")
        return {"text": caption, "document": (document["filename"], self.media[document["id"]][1])}

    def _read_interactive(self, interactive):
        text = self._within(interactive["body"]["text"], 1024, "the body")
        action = interactive["action"]
        if interactive["type"] == "request_contact_info":
            return {"text": text}
        if interactive["type"] == "button":
            choices, (most, title, id_size) = [b["reply"] for b in action["buttons"]], (3, 20, 256)
        else:
            self._within(action["button"], 20, "the list's button")
            choices = [row for section in action["sections"] for row in section["rows"]]
            most, title, id_size = 10, 24, 200
        self._require(1 <= len(choices) <= most, "the number of choices")
        for field, limit in (("id", id_size), ("title", title)):
            values = [self._within(choice[field], limit, f"a {field}") for choice in choices]
            self._require(len(set(values)) == len(values), f"a repeated {field}")
        self._require(all(units(c.get("description", "")) <= 72 for c in choices), "a description")
        return {
            "text": text,
            "buttons": tuple((c["id"], c.get("description", c["title"])) for c in choices),
        }

    def _read_template(self, template):
        if not (known := self.templates.get((template["name"], template["language"]["code"]))):
            raise RefusalError(132001, 404)
        if status := self.statuses.get((template["name"], template["language"]["code"])):
            raise RefusalError({"PAUSED": 132015, "DISABLED": 132016}.get(status, 132001))
        (wording, labels), (body, *buttons) = known, template["components"]
        values = [parameter["text"] for parameter in body["parameters"]]
        self._require(len(values) == wording.count("{{"), "the number of parameters", 132000)
        self._require(
            all(v and not re.search(r"[\n\t]| {5}", v) for v in values), "a parameter", 132018
        )
        self._require(len(buttons) <= len(labels), "the number of buttons", 132000)
        text = re.sub(r"\{\{(\d)\}\}", lambda found: values[int(found[1]) - 1], wording)
        self._require(units(text) <= 1024, "the filled template's length", 132005)
        payloads = [self._within(b["parameters"][0]["payload"], 128, "a payload") for b in buttons]
        return {
            "text": text,
            "buttons": tuple(zip(payloads, labels, strict=False)),
            "template": template["name"],
        }
