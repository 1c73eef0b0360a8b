from datetime import timedelta

import pytest

from bot.adapters.channels.telegram.updates import joined_group, read_update
from tests.fakes.telegram import FakeTelegram

FILE = {"file_id": "f1", "file_unique_id": "u1"}


@pytest.fixture
def fake(clock):
    return FakeTelegram(clock)


@pytest.fixture
def read(clock):
    return lambda update, bot_id=1: read_update(update, bot_id, clock())


@pytest.mark.parametrize(
    ("written", "kind", "text", "data"),
    [
        ("Hello", "text", "Hello", {}),
        ("/start", "start", "", {}),
        ("/start@clinic_bot spring-1_A", "start", "", {"payload": "spring-1_A"}),
        ("/start my chest hurts", "text", "my chest hurts", {}),
        ("/start " + "a" * 65, "text", "a" * 65, {}),
        ("/my_bookings", "text", "my bookings", {}),
        ("/ 10:30", "text", "/ 10:30", {}),
        ("cut \ud83d", "text", "cut ?", {}),
    ],
)
def test_words_and_commands(fake, read, written, kind, text, data):
    event = read(fake.write(7, written))

    assert (event.thread_id, event.kind, event.text, event.data) == ("tg:7", kind, text, data)
    assert not event.variables


@pytest.mark.parametrize(
    ("content", "kind", "ref"),
    [
        ({"sticker": FILE | {"emoji": "👍"}}, "sticker", "f1"),
        ({"animation": FILE, "document": FILE}, "sticker", "f1"),
        ({"photo": [FILE, FILE | {"file_id": "large"}], "media_group_id": "9"}, "photo", "large"),
        ({"voice": FILE | {"duration": 3}}, "voice", "f1"),
        ({"video_note": FILE}, "video", "f1"),
        ({"document": FILE}, "file", "f1"),
        ({"location": {"latitude": 51.5, "longitude": -0.1}}, "location", "51.5,-0.1"),
        ({"hologram": {"new": True}}, "other", ""),
        ({"photo": "not a list"}, "other", ""),
    ],
)
def test_anything_else_is_an_attachment_with_no_words(fake, read, content, kind, ref):
    event = read(fake.write(7, **content))

    assert (event.kind, event.text) == ("attachment", "")
    assert (event.attachment.kind, event.attachment.ref) == (kind, ref)


def test_a_message_keeps_the_time_at_which_it_was_written(fake, read, clock):
    update, written = fake.write(7, "tomorrow"), clock()
    clock.advance(timedelta(hours=20))

    assert read(update).at == written


def test_an_edit_is_no_new_message(fake, read):
    assert read(fake.push(edited_message=fake.message(7, text="yes"))).kind == "edit"
    moved = fake.message(7, location={"latitude": 1, "longitude": 2})
    assert read(fake.push(edited_message=moved)) is None


@pytest.mark.parametrize(("owner", "vouched"), [(7, "+447700900123"), (8, ""), (None, "")])
def test_only_the_senders_own_contact_proves_a_number(fake, read, owner, vouched):
    event = read(fake.write(7, contact={"phone_number": "447700900123", "user_id": owner}))

    assert (event.kind, event.sender.phone) == ("contact", vouched)
    assert event.text.endswith("447700900123")


@pytest.mark.parametrize(
    "message", [{}, {"message": {"message_id": 1, "date": 0, "chat": {"id": 7, "type": "private"}}}]
)
def test_a_tap_counts_though_its_message_is_out_of_reach(fake, read, clock, message):
    event = read(fake.push(callback_query={"id": "1", "from": fake.user(7), "data": "x"} | message))

    assert (event.thread_id, event.kind, event.text, event.at) == ("tg:7", "tap", "x", clock())


def test_a_group_is_never_a_patient(fake, read):
    query = {"id": "1", "from": fake.user(7), "data": "x", "message": fake.message(-5)}

    assert read(fake.write(-5, "Book me in")) is None
    assert read(fake.push(callback_query=query)) is None
    assert read(fake.write(7, pinned_message={})) is None


def test_joining_a_group_gives_its_id(fake):
    def change(chat, status):
        member = {"chat": fake.message(chat)["chat"], "new_chat_member": {"status": status}}
        return joined_group(fake.push(my_chat_member=member))

    assert [change(-5, "member"), change(-5, "kicked"), change(7, "member")] == [-5, None, None]


def test_an_update_id_that_comes_round_again_is_no_repeat(fake, read):
    first = fake.write(7, "Hello")
    later = fake.write(7, "Hello") | {"update_id": first["update_id"]}

    assert read(first).id == read(first).id
    assert len({read(first).id, read(later).id, read(first, bot_id=2).id}) == 3
