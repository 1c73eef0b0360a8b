from datetime import timedelta
from pathlib import Path

import httpx
import pytest

from bot import wiring
from bot.core.errors import UserError
from bot.core.settings import Settings
from bot.daemon import run_daemon
from bot.features.handoffs.queue import waiting_count
from bot.features.stats.figures import figures
from bot.runtime.web.server import web_app
from bot.tools.demo.start import isolated, prepare, run_demo


@pytest.mark.parametrize("clinic", ["demo", "ent-ru", "derma-vi"])
async def test_the_demo_opens_with_something_on_every_page(make_app, clinic, monkeypatch):
    monkeypatch.setattr("bot.tools.demo.activity.DAYS", 2)
    app = make_app(clinic)
    wiring.install(app, wiring.DESK)
    login = await prepare(app)

    shown = await figures(app, 7)
    assert all(shown.total[name] for name in ("booked:alone", "booked:staff", "after_hours"))
    assert shown.total["arrived"]
    assert shown.wait
    assert shown.questions
    assert {reason.name for reason in shown.reasons} == {"asked_for_person", "nurse"}
    assert await waiting_count(app.db) == 3
    assert await app.diary.between(app.clock(), app.clock() + timedelta(1))

    transport = httpx.ASGITransport(web_app(app))
    async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as http:
        assert (await http.get(login, follow_redirects=True)).text.count("<iframe") == 3
        assert (await http.get("/chat")).status_code == 200
        assert 'class="banner info"' in (await http.get("/desk/diary")).text
        http.cookies.clear()
        assert (await http.get(login)).status_code == 401


def test_the_demo_reaches_nothing_of_a_real_clinic():
    real = Settings(
        telegram_token="1:a",
        whatsapp_token="b",
        clinicbot_api_token="c",
        clinicbot_heartbeat_url="http://127.0.0.1:1",
        clinicbot_public_url="https://clinic.example",
        redis_url="redis://127.0.0.1:1",
        clinicbot_host="0.0.0.0",
        clinicbot_port=8123,
    )
    settings = isolated(real, "unix:///scratch", Path("scratch"))

    secrets = ("telegram_token", "whatsapp_token", "clinicbot_api_token", "clinicbot_heartbeat_url")
    assert [getattr(settings, name) for name in secrets] == [None] * 4
    assert settings.redis_url.get_secret_value() == "unix:///scratch"
    assert settings.base_url == "http://127.0.0.1:8123"


async def test_only_a_sample_can_be_a_demo():
    with pytest.raises(UserError, match="is no sample"):
        await run_demo("config/demo.yaml", Settings(), print, run_daemon)
