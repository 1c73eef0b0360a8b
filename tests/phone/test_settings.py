"""The SIP variables and the `speech` section, and a bot that lacks the phone extra."""

import subprocess
import sys

import httpx
import pytest
from pydantic import ValidationError

from bot import wiring
from bot.adapters.phone import extra
from bot.adapters.phone.sip_login import number_in, read_login
from bot.core.clinic.speech import SpeechConfig
from bot.core.errors import UserError
from bot.core.settings import Settings
from bot.tools.authoring.doctor import check_phone
from tests.running import running

LOGIN = {"sip_server": "127.0.0.1:5060", "sip_user": "100", "sip_password": "secret"}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("sip_server", "https://127.0.0.1"),
        ("sip_server", "127.0.0.1:70000"),
        ("sip_user", "100@127.0.0.1"),
        ("sip_user", None),
        ("sip_password", 'a";outbound="b'),
        ("sip_listen", "5062"),
        ("sip_listen", "127.0.0.1:5062\nmodule x"),
    ],
)
def test_a_bad_variable_is_named(name, value):
    with pytest.raises(UserError, match=name.upper()):
        read_login(Settings(**LOGIN | {name: value}))


def test_only_a_number_is_dialled_or_taken_for_a_caller():
    login = read_login(Settings(**LOGIN))
    assert login.uri("+44 (20) 7946-0000") == "sip:+442079460000@127.0.0.1:5060;transport=udp"
    assert [login.uri(bad) for bad in ("", "1@127.0.0.2", "1\r\nVia: x", "1;a=b")] == [None] * 4
    callers = ('"Ann" <sip:%2B447700900123@x;user=phone>', "tel:020-7946", "sip:anonymous@x", None)
    assert [number_in(uri) for uri in callers] == ["+447700900123", "0207946", "", ""]


def test_a_piper_voice_speaks_one_language_and_a_server_speaks_all():
    languages = ("en", "ru", "vi")
    assert SpeechConfig().voices(languages) == {"en": "en_US-ljspeech-medium"}
    assert SpeechConfig().voices(("vi", "en")) == {}
    assert SpeechConfig(voice="a.onnx").voices(languages) == {"en": "a.onnx"}
    assert list(SpeechConfig(voice={"vi": "a.onnx"}).voices(languages)) == ["en", "vi"]
    assert list(SpeechConfig(voice="openai:tts-1/alloy").voices(languages)) == list(languages)
    assert SpeechConfig(recogniser={"vi": "x"}).recogniser_of("en") == "openai/whisper-base"
    with pytest.raises(ValidationError, match="names no voice"):
        SpeechConfig(voice="openai:tts-1@http://127.0.0.1/v1")


async def test_without_the_extra_the_chats_go_on_and_the_line_says_why(make_app, monkeypatch):
    monkeypatch.setattr(extra, "is_installed", lambda: False)
    app = make_app(env=LOGIN)
    async with running(app, wiring.CHANNELS) as base, httpx.AsyncClient(trust_env=False) as http:
        ready = await http.get(f"{base}/readyz")

    assert ready.json() == {"status": "ready", "failing": ["phone"]}
    assert ".[phone]" in app.failing["phone"]
    assert await check_phone(app.setup, app.settings) == [("failed", app.failing["phone"])]


@pytest.mark.slow
def test_a_daemon_imports_no_sound_code_until_a_line_needs_it():
    code = "import sys, bot.daemon, bot.desk.pages.test_call; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"baresip", "ctranslate2", "soundfile", "bot.adapters.phone.sound"} & {*loaded}
