"""The sample wikis, searched by words alone."""

import unicodedata

import pytest

from bot.dialogue.retrieval.wiki import matches

ALL = ["**"]


async def test_how_to_prepare_is_answered_with_the_passport(open_wiki):
    found = await open_wiki("ent-ru").search("как подготовиться к приёму лора?", ALL)

    assert found[0].answers and matches(found[0].path, "preparation/*")
    assert "паспорт" in found[0].text
    assert len(found) == 3
    assert 1 >= found[0].score > found[1].score >= found[2].score > 0


@pytest.mark.parametrize(
    ("clinic", "question", "page"),
    [
        ("demo", "What should I bring?", "preparation/first-visit.md"),
        ("demo", "can i get a perscription", "services/prescriptions.md"),
        ("demo", "можно оплатить картой?", "policies/payment.md"),
        ("ent-ru", "Что такое эндоскопия?", "services/endoscopy.md"),
        ("ent-ru", "ГДЕ ПРИПАРКОВАТЬСЯ", "contacts/parking.md"),
        ("ent-ru", "is there parking?", "contacts/parking.md"),
        ("derma-vi", "chuyen khoan duoc khong em", "policies/thanh-toan.md"),
        ("derma-vi", unicodedata.normalize("NFD", "Soi da có đau không?"), "services/soi-da.md"),
    ],
)
async def test_a_question_finds_its_page(open_wiki, clinic, question, page):
    best, *_ = await open_wiki(clinic).search(question, ALL)

    assert (best.path, best.answers) == (page, True)


@pytest.mark.parametrize(
    ("clinic", "questions"),
    [
        ("ent-ru", ["сколько стоит пересадка волос?", "Зрение проверяете?"]),
        ("derma-vi", ["Có khám mắt không?", "Cấy tóc giá bao nhiêu?"]),
        ("demo", ["Do you do eye tests?", "", "???", "can you", "\ud83d", "1 (" * 2000]),
    ],
)
async def test_what_the_wiki_lacks_is_not_answered(open_wiki, clinic, questions):
    wiki = open_wiki(clinic)
    for question in questions:
        assert not any(passage.answers for passage in await wiki.search(question, ALL))


async def test_only_the_given_sources_are_searched(open_wiki):
    wiki = open_wiki("ent-ru")

    found = await wiki.search("как подготовиться к эндоскопии", ["services/**", "doctors/**"])

    assert {passage.path for passage in found} == {"services/endoscopy.md"}
    assert await wiki.search("как подготовиться к эндоскопии", []) == []


@pytest.mark.parametrize(
    ("glob", "fits"),
    [("**", True), ("a/**", True), ("**/c.md", True), ("a/*/?.md", True), ("a/*", False)],
)
def test_a_star_stays_within_a_folder(glob, fits):
    assert matches("a/b/c.md", glob) is fits


@pytest.mark.parametrize("clinic", ["demo", "ent-ru", "derma-vi"])
async def test_each_sample_has_twenty_sound_pages(open_wiki, clinic):
    wiki = open_wiki(clinic)

    assert len(wiki.paths()) >= 20
    assert wiki.problems() == []
