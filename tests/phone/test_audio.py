"""Turns, interruptions and recordings, on made-up sounds. None of it needs the phone extra."""

import asyncio
import io
import wave

import numpy as np
import pytest

from bot.adapters.phone import audio_call
from bot.adapters.phone.protocol import HungUp, Key, Playback, Silence, SpeechError
from bot.adapters.phone.recorder import Recorder
from bot.adapters.phone.sound import resample, silence, to_pcm, to_samples
from bot.adapters.phone.speech.sentences import pieces
from bot.adapters.phone.voice_detector import VoiceDetector
from tests.fakes.messenger import until
from tests.phone.sounds import PAUSE, HeldCall, hiss, vowel

READ_BACK = "Tuesday at ten. Shall I book it?"


def turns(pcm, longest=20):
    return [round(s.seconds, 1) for s in VoiceDetector(0.6, longest).feed(pcm + PAUSE, 0)]


def saying(call, text=READ_BACK, **options):
    return asyncio.create_task(call.say(text, "en", **options))


def test_a_short_pause_is_within_a_turn_and_a_long_one_ends_it():
    assert turns(vowel(1) + silence(0.4) + vowel(1) + PAUSE + vowel(0.3)) == [2.4, 0.3]


def test_hiss_clicks_and_a_faint_voice_are_no_turn():
    assert turns(hiss(5) + PAUSE + (hiss(0.01, 0.8) + silence(0.1)) * 20 + vowel(1, 0.001)) == []


def test_speech_is_found_over_steady_noise():
    voice = to_samples(silence(4) + vowel(1) + silence(1))
    noisy = ((voice + to_samples(hiss(6, 0.02))) * 32767).astype("<i2").tobytes()
    assert turns(noisy) == [1.0]


def test_a_curt_word_in_a_rough_voice_is_a_turn():
    rough = to_samples(vowel(0.14, 0.1)) + to_samples(hiss(0.14, 0.078))
    assert turns(silence(1) + to_pcm(rough) + hiss(0.2, 0.01)) == [0.4]


def test_endless_speech_is_cut():
    assert turns((vowel(0.8) + silence(0.2)) * 5, longest=2) == [1.8, 1.8, 0.8]


def test_resampling_keeps_the_pitch_and_drops_what_a_phone_cannot_carry():
    def tone(hertz, rate):
        return np.sin(2 * np.pi * hertz * np.arange(rate) / rate).astype(np.float32)

    lower = resample(tone(440, 22050) + tone(6000, 22050), 22050, 8000)
    assert np.abs(lower - tone(440, 8000))[100:-100].max() < 0.02


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("See Dr. Patel at 9.30 a.m. today. OK?", ["See Dr. Patel at 9.30 a.m. today.", "OK?"]),
        ("Врач: А. П. Орлова.\n\n— \nДа?", ["Врач: А. П. Орлова.", "Да?"]),
        (
            "Yes, a check-up on Tuesday at ten, with Doctor Patel in town, then.",
            ["Yes, a check-up on Tuesday at ten,", "with Doctor Patel in town, then."],
        ),
        ("a" * 250, ["a" * 200, "a" * 50]),
    ],
)  # fmt: skip
def test_a_reply_is_cut_where_a_speaker_pauses(text, expected):
    assert pieces(text) == expected


async def test_a_yes_is_early_unless_it_began_after_the_last_sound(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(audio_call, "monotonic", lambda: now[0])
    call = HeldCall()
    said = saying(call)
    (await call.playing()).set()
    last = await call.playing()
    assert not said.done()
    last.set()
    assert await said is Playback.FINISHED
    call.hear(vowel(0.4) + PAUSE)  # Sound is dated by its arrival, less its length.
    assert (await call.listen("en", 5)).early

    now[0] += 10
    call.hear(vowel(0.4) + PAUSE)
    heard = await call.listen("en", 5)
    assert (heard.text, heard.confidence, heard.early) == ("yes", 0.9, False)


async def test_speech_stops_the_sound_at_once_and_is_early():
    call = HeldCall()
    said = saying(call)
    await call.playing()
    call.hear(vowel(0.3))
    await until(lambda: call.cut_off)
    call.hear(PAUSE)

    assert await said is Playback.INTERRUPTED
    assert (call.cut_off, call.played) == (["Tuesday at ten."], [])
    assert (await call.listen("en", 5)).early
    assert len(call.models.recognised) == 1


async def test_after_a_cough_the_sentence_is_said_again_and_a_noisy_room_is_then_ignored():
    call = HeldCall()
    call.models.words, said = "", saying(call)
    (await call.playing()).set()
    for _ in range(3):
        end = await call.playing()
        call.hear(vowel(0.3) + PAUSE)
    end.set()

    assert await said is Playback.FINISHED
    assert call.cut_off == ["Shall I book it?"] * 2
    assert call.played == ["Tuesday at ten.", "Shall I book it?"]
    assert await call.listen("en", 0) == Silence()


async def test_a_key_interrupts_and_unread_input_does_so_before_any_sound():
    call = HeldCall()
    said = saying(call)
    await call.playing()
    for key in ("1", "A", "", "#"):
        call.press(key)

    assert await said is Playback.INTERRUPTED
    assert await call.listen("en", 0) == Key("1", early=True)
    assert await call.say("Next.", "en") is Playback.INTERRUPTED
    assert await call.listen("en", 0) == Key("#", early=True)
    assert call.cut_off == ["Tuesday at ten."]


async def test_input_waits_for_what_cannot_be_interrupted():
    call = HeldCall()
    said = saying(call, "Dial 999.", interruptible=False)
    end = await call.playing()
    call.press("1")
    await asyncio.sleep(0.01)
    end.set()

    assert await said is Playback.FINISHED
    assert await call.listen("en", 0) == Key("1", early=True)


async def test_without_barge_in_the_echo_of_our_own_voice_is_no_input():
    call = HeldCall(barge_in=False)
    said = saying(call, "Hello.")
    end = await call.playing()
    call.hear(vowel(1))
    end.set()

    assert await said is Playback.FINISHED
    assert await call.listen("en", 0) == Silence()
    call.hear(vowel(0.3) + PAUSE)
    assert (await call.listen("en", 0)).seconds < 0.5


async def test_a_hang_up_cuts_a_reply_short_and_last_words_are_still_given():
    call = HeldCall()
    said = saying(call, interruptible=False)
    await call.playing()
    call.hear(vowel(0.5))
    call.close()

    assert await said is Playback.HUNG_UP
    assert (await call.listen("en", 5)).text == "yes"
    assert await call.listen("en", 5) == HungUp()


async def test_a_turn_ends_although_the_exchange_sends_nothing_in_silence():
    call = HeldCall()
    call.hear(vowel(0.5))
    assert (await call.listen("en", 0)).seconds == pytest.approx(0.5, abs=0.05)


async def test_a_cancelled_listen_loses_nothing_and_a_key_replaces_unfinished_speech():
    call = HeldCall()
    call.hear(vowel(0.5) + PAUSE + vowel(0.5))
    call.press("2")
    listening = asyncio.create_task(call.listen("en", 5))
    await asyncio.sleep(0)
    listening.cancel()

    assert (await call.listen("en", 0)).text == "yes"
    assert await call.listen("en", 0) == Key("2")


async def test_a_failure_of_speech_is_raised_once_and_the_call_goes_on():
    call = HeldCall()
    with pytest.raises(SpeechError):
        await call.say("This is unsayable.", "en")
    call.models.words = None
    call.hear(vowel(0.5) + PAUSE)
    with pytest.raises(SpeechError):
        await call.listen("en", 5)
    assert await call.listen("en", 0) == Silence()


def test_a_recording_has_each_side_at_its_time_and_nothing_that_was_cut_off():
    recorder = Recorder(now=100)
    recorder.played(vowel(5), began=100, now=101)
    recorder.heard(vowel(1), now=103)

    with wave.open(io.BytesIO(recorder.wav())) as wav:
        seconds = to_samples(wav.readframes(10**6)).reshape(-1, wav.getframerate())
    assert [bool(second.any()) for second in seconds] == [True, False, True]
