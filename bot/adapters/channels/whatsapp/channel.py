"""Sends to WhatsApp: freely within 24 hours of the patient's last message, by template after.

Meta approves no template whose content is all one variable. So a message with no template of its
own is held, and a fixed one "knocks": it says that a message is waiting.
"""

from contextlib import suppress
from datetime import datetime

import structlog
from redis.exceptions import RedisError

from bot.adapters.channels.host import Host
from bot.adapters.channels.parts import send_parts
from bot.adapters.channels.protocol import Pace, RetryLaterError, UndeliverableError
from bot.adapters.channels.whatsapp import attempts, contacts, first_messages, held, quotes, render
from bot.adapters.channels.whatsapp.account import Account
from bot.adapters.channels.whatsapp.attempts import Attempt
from bot.adapters.channels.whatsapp.contacts import NAME, Address, Contact
from bot.adapters.channels.whatsapp.graph import Graph, GraphError, Remedy
from bot.core.clinic.values import localise
from bot.core.clinic.whatsapp import WhatsAppConfig
from bot.core.domain import Json
from bot.core.messages import Attachment, Message

TEMPLATES = "wa_templates"  # In `app.failing`: replies may flow while templates do not.
ACCOUNT = "wa_account"
MARKETING_STOPPED = 131050
_FAILING = {Remedy.STOP: NAME, Remedy.MEND_TEMPLATE: TEMPLATES, Remedy.MEND_ACCOUNT: ACCOUNT}
PAUSE_SECONDS: dict[Remedy, float] = {
    Remedy.SLOW_DOWN: 2,
    Remedy.SLOW_DOWN_CHAT: 6,
    Remedy.STOP: 60,
}
PAUSES_EVERYONE = (Remedy.SLOW_DOWN, Remedy.STOP)

log = structlog.get_logger()


class WhatsAppChannel:
    def __init__(self, app: Host, graph: Graph) -> None:
        self._app, self._db, self._graph = app, app.db, graph
        self.account = Account()  # As Meta last described it.

    @property
    def pace(self) -> Pace:
        # Meta allows 80 a second, or 20 on a shared number, and the outbox may run a tenth ahead.
        usual = 17 if self.account.shared else 70
        return Pace(self._app.clinic.whatsapp.sends_per_second or usual, chat_gap=6, chat_burst=30)

    async def may_invite_at(self, thread_id: str) -> datetime | None:
        now, contact = self._app.clock(), await contacts.read(self._db, thread_id)
        if contact and contact.refuses_marketing:
            return None
        if contact and contact.window_open(now):
            return now
        allowed = invitations_a_day(self._app.clinic.whatsapp, self.account)
        return await first_messages.next_room(self._db, allowed, now)

    async def send(self, thread_id: str, message: Message) -> None:
        if not (contact := await contacts.read(self._db, thread_id)):
            raise UndeliverableError("this chat's WhatsApp number is no longer known")
        attempt, wait = await attempts.begin(self._db, thread_id, message)
        if wait:
            raise RetryLaterError("WhatsApp refused an earlier message for now", wait)
        try:
            await self._send(contact, attempt, message)
        except GraphError as error:
            await heed(self._app, thread_id, error)
            raise _verdict(error) from None

    async def _send(self, contact: Contact, attempt: Attempt, message: Message) -> None:
        now = self._app.clock()
        if contact.window_open(now):
            try:
                return await self._free_form(contact, attempt, message)
            except GraphError as error:
                if error.remedy is not Remedy.USE_TEMPLATE:
                    raise
                await contacts.close_window(self._db, attempt.thread_id, now)
        if message.template and message.template.name == "reminder":
            return await self._remind(contact, attempt, message)
        await self._knock(contact, attempt, message)
        if not await held.hold(self._app, attempt.thread_id, message):
            await self._free_form(contact, attempt, message)
        return None

    async def _free_form(self, contact: Contact, attempt: Attempt, message: Message) -> None:
        replies = self._app.setup.script.replies
        words = replies.get(message.language) or replies[self._app.clinic.language]
        phone_known = bool(contact.address.phone)
        requests = render.free_form(message, words["list_button"], phone_known=phone_known)
        if not requests:
            raise UndeliverableError("the message is empty")

        async def send(request: Json) -> None:
            if message.document and "document" in request:
                request["document"]["id"] = await self._graph.upload(message.document)
            await self._post(contact, attempt._replace(completes=request is requests[-1]), request)

        await send_parts(self._db, f"{message.id}:{attempt.failures}", requests, send)

    async def _remind(self, contact: Contact, attempt: Attempt, message: Message) -> None:
        assert message.template
        request = render.template(
            self._app.clinic.whatsapp.templates.reminder,
            self._language_code(message.template.language),
            message.template.parameters,
            [button.id for button in message.buttons[: render.MAX_BUTTONS]],
        )
        await self._post(contact, attempt._replace(completes=True), request)

    async def _knock(self, contact: Contact, attempt: Attempt, message: Message) -> None:
        """At most once a day while it goes unanswered, however many messages wait."""
        now, clinic = self._app.clock(), self._app.clinic
        if message.purpose == "outreach" and contact.refuses_marketing:
            raise UndeliverableError(str(GraphError(MARKETING_STOPPED)))
        if contact.knocked > (now - contacts.WINDOW).timestamp():
            return
        names = clinic.whatsapp.templates
        request = render.template(
            names.outreach if message.purpose == "outreach" else names.message,
            self._language_code(message.language),
            [localise(clinic.name, message.language)],
            [render.SHOW_HELD],
        )
        await self._post(contact, attempt, request)
        await contacts.note_knock(self._db, attempt.thread_id, now)

    def _language_code(self, language: str) -> str:
        return self._app.clinic.whatsapp.template_languages.get(language, language)

    async def _post(self, contact: Contact, attempt: Attempt, request: Json) -> None:
        attempt = attempt._replace(template=request["type"] == "template")
        tracking = {"biz_opaque_callback_data": attempt.encode()}
        answer = await self._graph.send(contact.recipient | tracking | request)
        with suppress(RedisError):  # It has left, and must not be sent again for want of this.
            await quotes.note(self._app, attempt.thread_id, attempt.message_id, answer)
        if attempt.template:
            await first_messages.count(self._db, attempt.thread_id, self._app.clock())
            self._app.failing.pop(TEMPLATES, None)
            # In some countries, answers come from a number that differs from the one dialled.
            known = (answer.get("contacts") or [{}])[0]
            address = Address(known.get("wa_id") or "", known.get("user_id") or "")
            keep = self._app.clinic.privacy.keep_threads
            await contacts.link(self._db, attempt.thread_id, address, keep)
            await contacts.note_dialled(self._db, address.phone, contact.address.phone)

    async def typing(self, thread_id: str) -> None:
        with suppress(GraphError, RedisError):
            if (contact := await contacts.read(self._db, thread_id)) and contact.last_id:
                read = {"status": "read", "message_id": contact.last_id}
                await self._graph.send(read | {"typing_indicator": {"type": "text"}})

    async def fetch(self, attachment: Attachment) -> tuple[bytes, str]:
        try:
            file = await self._graph.download(attachment.ref)
        except GraphError as error:
            raise _verdict(error) from None
        if not file:
            raise UndeliverableError("the file is over 20 MB")
        return file


def invitations_a_day(config: WhatsAppConfig, account: Account) -> int:
    """How many people may have been written to first before campaigns wait."""
    limit = config.daily_limit or account.daily_limit or first_messages.NEW_ACCOUNTS_LIMIT
    return max(limit - config.kept_for_reminders, 1)


async def heed(app: Host, thread_id: str, error: GraphError) -> None:
    """Tells the operator of what only they can mend, and remembers a patient's refusal."""
    if part := _FAILING.get(error.remedy):
        log.error("whatsapp_needs_attention", cause=str(error))
        app.failing[part] = str(error)
    if part in (TEMPLATES, ACCOUNT):
        await first_messages.note_refusal(app.db, app.clock())
    if error.code == MARKETING_STOPPED:
        await contacts.note_marketing(app.db, thread_id, app.clock(), refused=True)


def _verdict(error: GraphError) -> RetryLaterError | UndeliverableError:
    if error.remedy is not Remedy.RETRY and error.remedy not in PAUSE_SECONDS:
        return UndeliverableError(str(error))
    everyone, after = error.remedy in PAUSES_EVERYONE, PAUSE_SECONDS.get(error.remedy)
    return RetryLaterError(str(error), after, everyone=everyone, unsure=error.unsure)
