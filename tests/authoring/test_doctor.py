from bot.core.clock import system_clock
from bot.core.settings import Settings
from bot.dialogue.setup import load_setup
from bot.tools.authoring import doctor
from bot.tools.authoring.doctor import examine
from tests.fakes.http_crm import FakeHttpCrm
from tests.fakes.model import Status
from tests.fakes.telegram import FakeTelegram


async def findings(folder, **env):
    settings = Settings(**{name.lower(): value for name, value in env.items()})
    found = [finding async for finding in examine(folder / "clinic.yaml", settings)]
    return {part: f"{mark}: {text}" for mark, part, text in reversed(found)}


async def test_each_connection_is_tried_and_a_failure_hides_no_other(
    folder, redis_url, model, clock
):
    crm = FakeHttpCrm(load_setup(str(folder)).script.clinic, system_clock())
    async with FakeTelegram(clock) as telegram, crm:
        with (folder / "clinic.yaml").open("a") as config:
            config.write(f"crm: {{kind: http, url: '{crm.url}'}}\n")
        env = model.env | telegram.settings | {"REDIS_URL": redis_url}
        good = await findings(folder, **env)
        model.script(Status(401))
        wrong = {"TELEGRAM_TOKEN": "1:wrong", "REDIS_URL": "nonsense", "WHATSAPP_TOKEN": "t"}
        bad = await findings(folder, **{k.upper(): v for k, v in env.items()} | wrong)

    marks = {part: line.partition(":")[0] for part, line in good.items()}
    assert marks == dict.fromkeys(("Files", "Redis", "Telegram", "Model", "CRM"), "ok") | {
        "WhatsApp": "off",
        "Alerts": "off",
        "Backups": "off",
        "Phone": "off",
    }
    assert not crm.bookings and not telegram.sent
    remedies = {
        "Redis": "REDIS_URL",
        "Telegram": "TELEGRAM_TOKEN",
        "Model": "OPENAI_API_KEY",
        "WhatsApp": "WHATSAPP_PHONE_ID",
    }
    for part, remedy in remedies.items():
        assert bad[part].startswith("failed") and remedy in bad[part]


async def test_a_mistake_in_the_files_fails(folder):
    (folder / "flows" / "own.yaml").write_text("name: own\nsteps: {a: {next: b}}")

    assert 'own.yaml:2: step "b"' in (await findings(folder))["Files"]


async def test_a_backup_folder_that_cannot_be_written_fails(folder, redis_url):
    found = await findings(folder, redis_url=redis_url, clinicbot_backups=folder / "clinic.yaml")

    assert found["Backups"].startswith("failed: Cannot write")


async def test_each_setting_that_would_fail_later_fails_now(folder, redis_url):
    with (folder / "clinic.yaml").open("a") as config:
        config.write("api: {webhooks: [{url: 'https://crm.test/', secret_env: UNSET_SECRET}]}\n")
    settings = Settings(
        redis_url=redis_url, clinicbot_public_url="bot.test", clinicbot_heartbeat_url="ping.test/1"
    )

    found = [finding async for finding in examine(folder / "clinic.yaml", settings)]

    heartbeat, webhook, public = (text for mark, _, text in found if mark == "failed")
    assert "HEARTBEAT_URL" in heartbeat and "UNSET_SECRET" in webhook and "PUBLIC_URL" in public


async def test_redis_is_done_with_before_a_library_can_hold_up_the_loop(
    folder, redis_url, monkeypatch
):
    steps = []

    async def warnings(_):
        steps.append("redis")
        return []

    async def telegram(_):
        steps.append("telegram")
        return "off: "

    monkeypatch.setattr(doctor, "redis_warnings", warnings)
    monkeypatch.setattr(doctor, "check_telegram", telegram)
    await findings(folder, redis_url=redis_url)

    assert steps == ["redis", "telegram"]
