import pytest

from bot.core.errors import InvalidFilesError
from bot.dialogue.understanding.markup import read_examples
from bot.dialogue.understanding.notation import Phrases
from bot.dialogue.understanding.placed import searchable
from training import corpus


@pytest.mark.parametrize(
    ("phrases", "text", "spans"),
    [
        ("chest pain, choking", "Bad CHEST pain!", [(1, 3)]),
        ("chest pain", "chest, pain", []),
        ("chest\u00a0pain,\u00a0bad\u202fcut", "chest pain, bad cut", [(0, 2), (2, 4)]),
        ("pain", "painless", []),
        ("(|very) bad", "bad, very bad", [(0, 1), (1, 3)]),
        ("сред(а|у), chok*", "в среду choked", [(1, 2), (2, 3)]),
        ("fever ... neck", "fever, and a stiff neck", [(0, 5)]),
        ("fever ... neck", "fever a b c d e neck", []),
        ("^ stop $", "do not stop. Stop", [(3, 4)]),
        ("# _", "40 degrees", [(0, 2)]),
        ("can't", "I cant, I can’t", [(1, 2), (3, 4)]),
        ("tự tử", "tu tu, tự tử, từ từ", [(0, 2), (2, 4)]),
        ("hủy", "huỷ", [(0, 1)]),
    ],
)
def test_phrases_match_as_the_manual_says(phrases, text, spans):
    assert list(Phrases(phrases).find(searchable(text))) == spans


def test_a_stray_bracket_is_refused():
    with pytest.raises(ValueError, match="do not pair up"):
        Phrases("fine, (not fine")


def test_every_mistake_in_a_file_of_examples_names_its_line(tmp_path):
    file = tmp_path / "messages.txt"
    file.write_text("\ufeff@ ofer\r\n#book fine\r\n#bok it\r\n#book [at 3](wen)\r\nno act\r\n")

    with pytest.raises(InvalidFilesError) as error:
        list(read_examples(file))

    assert [problem.line for problem in error.value.problems] == [1, 3, 4, 5]
    assert 'Did you mean "book"' in error.value.problems[1].text


def test_the_corpus_is_well_formed_in_every_language():
    assert {line.language for line in corpus.read() if line.acts} == {"en", "ru", "vi"}
