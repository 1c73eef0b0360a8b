import os
from contextlib import aclosing
from datetime import timedelta

import pytest

from bot.adapters.channels.telegram.check import check as check_telegram
from bot.adapters.channels.whatsapp.check import check as check_whatsapp
from bot.adapters.crm.adapters import open_remote
from bot.adapters.proxy import proxy_for
from bot.core.clinic.crm import CrmConfig
from bot.core.errors import UserError
from bot.core.settings import Settings
from tests.channels.rig import demo
from tests.fakes.http_crm import FakeHttpCrm
from tests.fakes.proxy import FakeProxy
from tests.fakes.telegram import FakeTelegram
from tests.fakes.whatsapp import FakeWhatsApp

HOST = "service.localhost"


@pytest.fixture(autouse=True)
def no_proxy_of_the_machines(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.mark.parametrize("scheme", ["http", "socks5", "socks5h"])
@pytest.mark.parametrize(
    ("service", "check", "name"),
    [(FakeTelegram, check_telegram, "telegram"), (FakeWhatsApp, check_whatsapp, "whatsapp")],
)
async def test_a_messenger_is_reached_through_the_proxy(monkeypatch, scheme, service, check, name):
    async with service() as fake, FakeProxy(fake.url) as proxy:
        settings = Settings(
            **fake.settings | {f"{name}_api_url": fake.url.replace("127.0.0.1", HOST)}
        )
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://{proxy.address}")
        assert "riverside" in (await check(settings)).lower()
        assert proxy.hosts == [HOST]

        monkeypatch.setenv("ALL_PROXY", f"{scheme}://{proxy.address.replace('ss@', 'st@')}")
        with pytest.raises(UserError, match=r"cannot be reached.*HTTPS_PROXY"):
            await check(settings)


async def test_so_is_the_crm(monkeypatch, clock):
    clinic = demo().script.clinic
    async with FakeHttpCrm(clinic, clock()) as fake, FakeProxy(fake.url.split("/")[2]) as proxy:
        monkeypatch.setenv("HTTP_PROXY", f"socks5://{proxy.address}")
        config = CrmConfig(kind="http", url=fake.url.replace("127.0.0.1", HOST))
        async with aclosing(open_remote(lambda: clinic.model_copy(update={"crm": config}))) as crm:
            assert await crm.between(clock(), clock() + timedelta(days=1)) == []
        assert proxy.hosts == [HOST]


def test_the_variables_say_which_addresses_go_through_it(monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", "proxy.test:3128")
    monkeypatch.setenv("NO_PROXY", "clinic.test")

    assert str(proxy_for("https://api.test")) == "http://proxy.test:3128"
    for direct in ("https://crm.clinic.test:8443", "https://127.0.0.1", "http://api.test"):
        assert proxy_for(direct) is None
    monkeypatch.setenv("HTTPS_PROXY", "mtproto://user:secret@proxy.test")
    with pytest.raises(UserError, match="HTTPS_PROXY is not") as error:
        proxy_for("https://api.test")
    assert "secret" not in str(error.value)
