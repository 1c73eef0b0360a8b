"""What Meta knows of the account and of each patient: set-up, limits, ids and preferences."""

from datetime import timedelta

import pytest

from bot.adapters.channels.protocol import UndeliverableError
from bot.adapters.channels.whatsapp import thread_for_phone
from bot.adapters.channels.whatsapp.check import check_account
from bot.core.messages import Message
from tests.channels.rig import installed, serving, whatsapp_rig
from tests.channels.test_whatsapp_delivery import REMINDER
from tests.fakes.messenger import until
from tests.fakes.whatsapp import FakeWhatsApp

KEY = ("visit_reminder", "en")
SPOILED = {
    "subscribed_apps": lambda fake: setattr(fake, "subscribed", False),
    "payment method": lambda fake: setattr(fake, "unpaid", True),
    "visit_reminder (en) is missing. Submit": lambda fake: fake.templates.pop(KEY),
    "{en: en_GB}": lambda fake: fake.templates.update({(KEY[0], "en_GB"): fake.templates.pop(KEY)}),
    "is pending": lambda fake: fake.statuses.update({KEY: "PENDING"}),
    "6 numbered variables": lambda fake: fake.templates.update({KEY: ("{{name}}", "abc")}),
    "3 quick reply": lambda fake: fake.templates.update({KEY: (fake.templates[KEY][0], "a")}),
}


@pytest.fixture
async def fake(clock):
    async with FakeWhatsApp(clock) as fake:
        yield fake


@pytest.fixture
async def rig(db, clock):
    async with whatsapp_rig(db, clock) as rig:
        yield rig


@pytest.mark.parametrize("remedy", SPOILED)
async def test_doctor_and_the_daemon_find_what_would_fail(db, clock, fake, remedy):
    app = installed(db, clock, "whatsapp", **fake.settings)
    assert (await check_account(app.settings, app.clinic)).faults == []
    SPOILED[remedy](fake)

    (fault,) = (await check_account(app.settings, app.clinic)).faults
    assert remedy in fault
    async with serving(app):
        assert await until(lambda: app.failing) == {"wa_setup": fault}


async def test_a_token_that_may_only_send_gets_a_note(db, clock, fake):
    app, fake.may_manage = installed(db, clock, "whatsapp", **fake.settings), False
    account = await check_account(app.settings, app.clinic)

    assert not account.faults
    assert "whatsapp_business_management" in account.notes[0]


async def test_a_shared_number_is_written_from_more_slowly(db, clock, fake):
    app, fake.shared = installed(db, clock, "whatsapp", **fake.settings), True
    async with serving(app):
        await until(lambda: app.channels["wa"].account.shared)

    assert app.channels["wa"].pace.per_second * 1.1 < 20


PEOPLE = [("5511987654321", "551187654321"), ("525512345678", "5215512345678")]


@pytest.mark.parametrize(("dialled", "wa_id"), [*PEOPLE, ("541123456789", "5491123456789")])
async def test_an_answer_from_another_id_is_the_dialled_numbers(rig, dialled, wa_id):
    rig.fake.wa_ids[dialled], rig.patient = wa_id, wa_id
    rig.thread_id = await thread_for_phone(rig.app.db, f"+{dialled}")
    await rig.send(**REMINDER)

    await rig.write("Yes")

    (event,) = await rig.events()
    assert (event.thread_id, event.sender.phone) == (rig.thread_id, f"+{dialled}")


@pytest.mark.parametrize(("dialled", "wa_id"), PEOPLE)
async def test_one_who_wrote_first_is_found_by_the_dialled_number(rig, dialled, wa_id):
    rig.patient = wa_id
    event = await rig.greet()

    assert event.sender.phone == f"+{dialled}"
    assert await thread_for_phone(rig.app.db, f"+{dialled}") == event.thread_id


async def test_a_marketing_stop_ends_invitations_and_leaves_reminders(rig, clock):
    await rig.fake.prefer(rig.patient, "stop")
    await rig.fake.prefer(rig.patient, "resume", at=clock() - timedelta(hours=1))  # Came late.
    rig.thread_id = await thread_for_phone(rig.app.db, rig.patient)

    assert await rig.channel.may_invite_at(rig.thread_id) is None
    with pytest.raises(UndeliverableError, match="marketing"):
        await rig.channel.send(rig.thread_id, Message(text="Come", purpose="outreach"))
    await rig.send(**REMINDER)
    assert [received.template for received in rig.received] == ["visit_reminder"]

    await rig.fake.prefer(rig.patient, "resume")
    assert await rig.channel.may_invite_at(rig.thread_id) == clock()
