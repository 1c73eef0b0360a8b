"""Real Whisper and Piper models, and a server that stands in for OpenAI's."""

import io

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.adapters.phone.protocol import SpeechError
from bot.adapters.phone.sound import BYTES_PER_SECOND, RATE, silence, to_samples, to_wav
from bot.core.messages import Attachment, Event
from bot.runtime.pipeline.drain import drain
from tests.phone.loopback import RECOGNISER
from tests.phone.sounds import hiss, vowel

pytestmark = pytest.mark.phone


def opus(pcm):
    import soundfile

    file = io.BytesIO()
    soundfile.write(file, to_samples(pcm), RATE, format="OGG", subtype="OPUS")
    return file.getvalue()


async def test_speech_is_heard_with_confidence_and_noise_is_not(app, spoken):
    pcm = await spoken("I would like to book an appointment tomorrow morning.")
    heard = await app.speech.recognise(pcm, "en")
    assert "appointment tomorrow morning" in heard.text
    assert heard.confidence > 0.6
    assert (await app.speech.recognise(hiss(1), "en")).confidence < 0.5


async def test_a_sentence_is_synthesised_once_and_is_never_a_command(app, tmp_path):
    first = await app.speech.speak("One moment, please.", "en")
    assert 0.7 < len(first) / BYTES_PER_SECOND < 4
    assert await app.speech.speak("One moment, please.", "en") is first
    assert await app.speech.speak(f"-w {tmp_path}/x [[h@l]] <b>", "en")
    assert not list(tmp_path.iterdir())


async def test_the_same_recogniser_reads_a_long_voice_note(make_app, spoken):
    app = make_app(
        env={"CLINICBOT_TRANSCRIPTION": "local"},
        speech={"recogniser": RECOGNISER},
        model={"transcription_deadline": "3m"},
    )
    first, last = await spoken("Good morning to all of you."), await spoken("What is your address?")
    files = {"a": opus(first + silence(27) + last), "b": b"not a sound"}

    async def fetch(note):
        return files[note.ref], "audio/ogg"

    app.channels["local"].fetch = fetch
    for name in files:
        note = Attachment(kind="voice", ref=name)
        await app.inbox.put(
            [Event(thread_id=name, at=app.clock(), kind="attachment", attachment=note)]
        )
    await drain(app)

    heard = (await app.threads.transcript("a"))[0].text.lower()
    assert "good morning" in heard
    assert "address" in heard
    assert await app.threads.request("b")


async def test_a_server_can_hear_and_speak_and_its_failure_is_told(make_app):
    asked, answers = [], []

    async def serve(request):
        body = await (request.json() if request.path.endswith("speech") else request.post())
        if "file" in body:
            body["file"].file.close()
        asked.append(dict(body) | {"key": request.headers["Authorization"]})
        return answers.pop(0) if answers else web.Response(status=500)

    site = web.Application()
    site.router.add_post("/v1/audio/{what}", serve)
    async with TestServer(site, host="127.0.0.1") as server:
        url = server.make_url("/v1")
        speech = {
            "voice": f"openai:org/tts/alloy@{url}",
            "recogniser": {"en": f"openai:whisper-1@{url}", "ru": f"openai:other@{url}"},
            "hint": ["Otoscopy"],
        }
        app = make_app(env={"OPENAI_API_KEY": "for-openai-alone"}, speech=speech)
        segments = [{"avg_logprob": -0.1, "no_speech_prob": 0.1}]
        answers += [
            web.Response(body=to_wav(vowel(3), 3 * RATE)),
            web.json_response({"text": " Yes.", "segments": segments}),
            web.json_response({"text": "Да.", "logprobs": [{"logprob": -0.2}]}),
            web.json_response({"text": "Да."}),
        ]
        pcm = await app.speech.speak("Xin chào.", "vi")
        heard = [await app.speech.recognise(vowel(1), one) for one in ("en", "ru", "ru")]
        for _ in range(3):
            with pytest.raises(SpeechError, match="HTTP 500"):
                await app.speech.recognise(vowel(1), "en")

    assert len(pcm) / BYTES_PER_SECOND == pytest.approx(1.15)
    assert [(h.text, round(h.confidence, 2)) for h in heard] == [
        ("Yes.", 0.81), ("Да.", 0.82), ("Да.", 0.5),
    ]  # fmt: skip
    assert (asked[0]["model"], asked[0]["voice"]) == ("org/tts", "alloy")
    assert (asked[1]["language"], asked[1]["prompt"][:12]) == ("en", "Otoscopy, Dr")
    assert {one["key"] for one in asked} == {"Bearer none"}
    assert app.failing == {"speech": "HTTP 500"}
