"""What fuzzing found. Each would have blocked a whole batch of updates, or failed a turn."""

import pytest

from bot.adapters.channels.telegram.updates import read_update
from tests.channels.rig import whatsapp_rig
from tests.fakes.telegram import FakeTelegram
from tests.fuzz.samples import PHONE

HALF_AN_EMOJI = "\ud83d"
IMPOSSIBLE_TIMES = [253402300799, -62135596800, "soon", None]


def test_half_an_emoji_in_any_field_can_be_stored(clock):
    place = {"latitude": HALF_AN_EMOJI, "longitude": 0}
    update = FakeTelegram(clock).write(7, location=place, message_id=HALF_AN_EMOJI)

    assert '"ref":"?,0"' in read_update(update, 1, clock()).model_dump_json()


@pytest.mark.parametrize("date", IMPOSSIBLE_TIMES)
def test_a_message_from_an_impossible_time_counts_as_written_now(clock, date):
    event = read_update(FakeTelegram(clock).write(7, "Hello", date=date), 1, clock())

    assert (event.text, event.at) == ("Hello", clock())


async def test_whatsapp_stores_the_rest_of_such_a_batch(db, clock):
    async with whatsapp_rig(db, clock) as rig:
        fake, text = rig.fake, {"body": "Hello"}
        messages = [
            fake.message(PHONE, "text", text, id={"id": {}}),
            fake.message(PHONE, "location", {"latitude": HALF_AN_EMOJI, "longitude": 0}),
            *(fake.message(PHONE, "text", text, timestamp=time) for time in IMPOSSIBLE_TIMES),
        ]
        assert await fake.post(fake.change(messages=messages)) == 200

        stored = [(event.kind, event.at) for event in await rig.events()]
        assert stored == [("attachment", clock())] + [("text", clock())] * 4
