import io
import struct
import wave

import pytest

from bot.adapters.channels.protocol import RetryLaterError
from bot.core.messages import Attachment
from bot.runtime.pipeline.drain import drain
from tests.fakes.model import HANG, FakeModel, Status

WHISPER = {"CLINICBOT_TRANSCRIPTION": "whisper-1"}


def ogg(seconds):
    def page(samples, body):
        return b"OggS\0\0" + struct.pack("<q", samples) + bytes(12) + bytes([1, len(body)]) + body

    return page(0, b"OpusHead" + bytes(11)) + page(seconds * 48_000, bytes(200))


def wav(seconds):
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 1, 100, 0, "NONE", ""))
        sound.writeframes(bytes(100 * seconds))
    return file.getvalue()


async def speak(chat, audio, mime="audio/ogg; codecs=opus", seconds=None):
    async def fetch(_):
        if isinstance(audio, Exception):
            raise audio
        return audio, mime

    chat.bot.channel.fetch = fetch
    note = Attachment(kind="voice", ref="1", mime=mime, seconds=seconds)
    await chat.app.inbox.put([chat.event("", kind="attachment", attachment=note)])
    await drain(chat.app)
    return await chat.bot.report("a")


async def test_a_voice_note_is_treated_as_text_even_with_no_chat_model(make_chat):
    chat = await make_chat(env=WHISPER | {"CLINICBOT_MODEL": None})
    chat.model.transcript = "Book me a check-up tomorrow at 10, I'm Alex Moore"
    assert (await speak(chat, ogg(120)))["state_after"] == "confirm"
    chat.model.transcript = " Yes, please."
    assert len((await speak(chat, wav(2), "audio/x-wav"))["bookings"]) == 1
    chat.model.transcript = "I have crushing chest pain and can't breathe"
    assert (await speak(chat, bytes(99), "audio/mp4"))["handoff"] == "emergency"

    notes = chat.model.voice_notes
    assert [note["name"] for note in notes] == ["voice.ogg", "voice.wav", "voice.m4a"]
    assert (notes[0]["audio"], notes[0]["model"], chat.model.calls) == (ogg(120), "whisper-1", [])
    line = (await chat.app.threads.transcript("a"))[0]
    assert (line.text[:7], line.attachment.kind) == ("Book me", "voice")


@pytest.mark.parametrize(
    ("note", "transcript", "cause"),
    [
        ({"audio": ogg(5), "seconds": 121}, "hello", "longer than 2 minutes"),
        ({"audio": ogg(121)}, "hello", "longer than 2 minutes"),
        ({"audio": wav(121), "mime": "audio/wav"}, "hello", "longer than 2 minutes"),
        ({"audio": bytes(2_000_000), "mime": "audio/mpeg"}, "hello", "longer than 2 minutes"),
        ({"audio": b"#!AMR", "mime": "audio/amr"}, "hello", "format"),
        ({"audio": RetryLaterError("down")}, "hello", "did not give the file"),
        ({"audio": ogg(5)}, Status(500), "HTTP 500"),
        ({"audio": ogg(5)}, HANG, "no answer in time"),
        ({"audio": ogg(5)}, " ... ", "no words"),
    ],
)
async def test_a_note_that_cannot_be_transcribed_goes_to_staff(make_chat, note, transcript, cause):
    deadline = "0.2s" if transcript is HANG else "60s"
    chat = await make_chat(env=WHISPER, transcription_deadline=deadline)
    chat.model.transcript = transcript
    said = await speak(chat, **note)

    assert said["handoff"] == "attachment"
    assert cause in said["notes"][0]
    assert transcript != "hello" or not chat.model.voice_notes


async def test_with_no_transcription_model_a_note_goes_to_staff(chat):
    assert (await speak(chat, ogg(5)))["handoff"] == "attachment"
    assert (chat.model.voice_notes, chat.model.calls) == ([], [])


async def test_another_server_does_not_get_the_chat_models_key(make_chat):
    async with FakeModel() as other:
        other.transcript = "hello"
        chat = await make_chat(env=WHISPER | {"CLINICBOT_TRANSCRIPTION_URL": other.url})
        await speak(chat, ogg(5))

    assert [note["key"] for note in other.voice_notes] == ["Bearer none"]
    assert chat.model.calls[0].data["message"] == "hello"
