import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.adapters.channels.parts import length, send_parts, split


@settings(max_examples=150)
@given(st.text("ab я😀\n", max_size=200), st.integers(2, 40))
def test_pieces_fit_and_lose_nothing_but_spaces(text, limit):
    pieces = split(text, limit)

    assert all(piece.strip() and length(piece) <= limit for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())


def test_a_paragraph_is_a_better_cut_than_a_word():
    assert split("one two three\n\nfour five six", 22) == ["one two three", "four five six"]


async def test_a_second_try_sends_only_what_is_left(db):
    sent, failures = [], ["b"]

    async def send(part):
        if part in failures:
            raise ConnectionError(failures.pop())
        sent.append(part)

    with pytest.raises(ConnectionError):
        await send_parts(db, "m1", "abc", send)
    await send_parts(db, "m1", "abc", send)

    assert sent == ["a", "b", "c"]
    assert await db.redis.keys() == []
