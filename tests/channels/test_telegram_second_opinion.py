"""python-telegram-bot, which the bot does not use, must take the fake for the real API."""

from datetime import timedelta

import pytest
import telegram as ptb

from bot.adapters.channels.telegram.render import render
from bot.core.messages import Button, Message
from tests.fakes.telegram import TOKEN, USERNAME, FakeTelegram


@pytest.fixture
async def pair(clock, monkeypatch):
    monkeypatch.setenv("PTB_TIMEDELTA", "1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    async with (
        FakeTelegram(clock) as fake,
        ptb.Bot(TOKEN, f"{fake.url}/bot", f"{fake.url}/file/bot") as bot,
    ):
        yield fake, bot


async def test_it_holds_a_conversation_with_the_fake(pair, clock):
    fake, bot = pair
    fake.write(7, "Hello")
    fake.voice(7, b"OggS")
    text, voice = await bot.get_updates()
    file = await voice.message.voice.get_file()

    assert bot.username == USERNAME
    assert (text.message.text, text.message.date, text.effective_chat.id) == ("Hello", clock(), 7)
    assert await file.download_as_bytearray() == b"OggS"

    keys = ptb.InlineKeyboardMarkup([[ptb.InlineKeyboardButton("10:00", callback_data="a")]])
    await bot.send_message(7, "When?", reply_markup=keys)
    fake.tap(7, await fake.reply(7), "10:00")
    (tap,) = await bot.get_updates(voice.update_id + 1)

    assert (tap.callback_query.data, tap.callback_query.message.text) == ("a", "When?")
    assert await tap.callback_query.answer()
    sent = await bot.send_document(7, b"BEGIN", filename="visit.ics", caption="Yours")
    assert sent.document.file_name == "visit.ics"
    assert (await fake.reply(7)).document == ("visit.ics", b"BEGIN")

    clock.advance(timedelta(seconds=151))
    assert await bot.get_updates() == ()


async def test_it_knows_each_of_the_fakes_refusals(pair):
    fake, bot = pair
    fake.fail(429, retry_after=3)
    fake.blocked.add(8)
    fake.migrated[-5] = -1005
    longest = ptb.constants.MessageLimit.MAX_TEXT_LENGTH
    data = "x" * (ptb.InlineKeyboardButton.MAX_CALLBACK_DATA + 1)
    keys = ptb.InlineKeyboardMarkup([[ptb.InlineKeyboardButton("a", callback_data=data)]])

    with pytest.raises(ptb.error.RetryAfter) as flood:
        await bot.send_message(7, "a")
    with pytest.raises(ptb.error.Forbidden):
        await bot.send_message(8, "a")
    with pytest.raises(ptb.error.ChatMigrated) as moved:
        await bot.send_message(-5, "a")
    with pytest.raises(ptb.error.BadRequest, match="too long"):
        await bot.send_message(7, "a" * (longest + 1))
    with pytest.raises(ptb.error.BadRequest, match=r"(?i)button_data"):
        await bot.send_message(7, "a", reply_markup=keys)
    await bot.send_message(7, "a" * longest)
    await bot.set_webhook("https://clinic.example/webhooks/telegram")
    with pytest.raises(ptb.error.Conflict):
        await bot.get_updates()
    fake.token = "7001:another"
    with pytest.raises(ptb.error.InvalidToken):
        await bot.get_me()

    assert (flood.value.retry_after, moved.value.new_chat_id) == (timedelta(seconds=3), -1005)


def test_it_reads_our_keyboards():
    message = Message(text="Sure?", buttons=(Button(id="y", label="Yes"),), share_phone="Share")
    inline, reply = (c.reply_markup.model_dump(exclude_none=True) for c in render(7, message))

    ((key,),) = ptb.InlineKeyboardMarkup.de_json(inline).inline_keyboard
    share = ptb.KeyboardButton.de_json(reply["keyboard"][0][0])
    assert (key.text, key.callback_data, key.api_kwargs) == ("Yes", "y", {})
    assert (share.text, share.request_contact, share.api_kwargs) == ("Share", True, {})
