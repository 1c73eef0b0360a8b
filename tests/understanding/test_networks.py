"""The quick network stands in for the full one only where it gives the same reading."""

import pytest

from bot.dialogue.encoder.shipped import WEIGHTS
from bot.dialogue.tokens import tokenize
from bot.dialogue.understanding.tagger import shipped_tagger
from tests.understanding.reading import context, read

EVERYDAY = [
    "good morning", "thank you very much", "what is your address?", "when are you open?",
    "how much is an ultrasound?", "I need an appointment tomorrow", "cancel my appointment",
    "добрый день", "сколько стоит приём?", "где вы находитесь?", "хочу записаться на завтра",
    "chào em", "cảm ơn em nhé", "phòng khám ở đâu vậy?", "cho chị đặt lịch ngày mai",
]  # fmt: skip


def both(text, at="start"):
    tokens = tokenize(text)
    given = text, tokens, [token.text for token in tokens], context("en", at)
    return shipped_tagger().glance(*given), shipped_tagger().tag(*given)


def gist(tagged):
    return [(clause.do, [mark[:2] for mark in clause.marks]) for clause in tagged.clauses]


def test_it_answers_most_everyday_messages_and_as_the_full_one_does():
    answered = [(quick, full) for quick, full in map(both, EVERYDAY) if quick]

    assert len(answered) > len(EVERYDAY) / 2
    assert [gist(quick) for quick, _ in answered] == [gist(full) for _, full in answered]


@pytest.mark.parametrize("at", ["read_back", "cancel_read_back", "move_read_back", "complaint"])
def test_it_reads_no_answer_that_could_write_or_tell_of_health(at):
    assert [text for text in EVERYDAY if both(text, at)[0]] == []


@pytest.mark.parametrize(
    "text",
    [
        "hello he is not moving",
        "book me today I can't breathe",
        "здравствуйте ребёнок не дышит",
        "cho chị đặt lịch, chồng chị bất tỉnh",
    ],
)
def test_it_leaves_an_emergency_in_everyday_words_to_the_full_one(text):
    assert both(text)[0] is None
    assert read(text).alarm


def test_the_weights_stay_within_fifty_megabytes():
    assert sum(file.stat().st_size for file in WEIGHTS.iterdir()) <= 50_000_000
