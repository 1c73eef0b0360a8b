"""Lay words against names as price lists write them. The cases are model-written."""

from functools import cache

import pytest

from bot.core.paths import language_folders
from bot.dialogue.catalogue.medicine import medicine
from bot.dialogue.understanding.languages import load_language
from bot.dialogue.understanding.markup import parse
from bot.dialogue.understanding.resolve import Resolver
from bot.dialogue.understanding.service_words import ServiceWords
from tests.catalogue.test_finding import PATH, cases, catalogue, sample
from tests.understanding.reading import context

NAMES = {
    "gp": "Прием (осмотр, консультация) врача-терапевта первичный",
    "neuro": "Прием врача-невролога",
    "lesion": "Удаление доброкачественных новообразований кожи радиоволновым методом, 1 эл.",
    "wax": "Удаление ушной серы (одна сторона)",
    "drip": "Внутривенное капельное введение (без стоимости препарата)",
    "count": "Общий (клинический) анализ крови + СОЭ",
    "awake": "Видеоэзофагогастродуоденоскопия без седации",
    "asleep": "ЭГДС с в/в седацией",
    "wisdom": "Удаление ретинированного третьего моляра",
    "crown_off": "Снятие коронки",
    "face": "Чистка лица ультразвуковая",
    "neck": "Дуплексное сканирование БЦА",
    "massage": "Массаж ШВЗ",
    "botox": "Диспорт, 1 ед.",
    "pool": "Справка для посещения бассейна",
    "coil_out": "IUD / IUS removal",
    "verruca": "Cryotherapy of warts",
    "hormones": "Khám Nội tiết",
    "bones": "Đo mật độ xương",
}


@cache
def listed():
    services = {code: {"name": name, "doctors": ["desai"]} for code, name in NAMES.items()}
    own = {"services": services, "specialities": {}, "default_service": None}
    return catalogue(sample() | own | {"doctors": {"desai": {"name": "Dr Desai"}}})


@pytest.mark.parametrize(
    ("words", "expected"),
    cases("""
        убрать родинку на спине  | lesion
        вымыть пробку из уха     | ? wax
        прокапаться              | drip
        оак                      | count
        гастроскопия под наркозом | asleep
        фгдс без наркоза         | awake
        вырвать восьмерку        | wisdom
        узи сосудов шеи          | neck
        khám nội tiết            | hormones
        удалить зуб              | ? wisdom
        коронка                  | ? crown_off
        убрать морщины           | ? botox
        đo mắt                   | none
        виниры                   | none
        узи лица                 | none
        квазитерапия             | unknown
    """),
)
def test_words_take_a_service_or_lead_to_a_question_or_to_none(words, expected):
    match = listed().find(words)
    found = f"? {match.near[0]}" if match.near else " ".join(match.codes) or "unknown"
    assert ("none" if match.lacking else found) == expected


@pytest.mark.parametrize("word", ["кто", "куда", "лишь", "Беловой", "страховая", "запах"])
def test_an_everyday_word_is_not_cut_down_to_a_medical_one(word):
    assert not listed().vocabulary.concepts(word) & medicine().wanted(medicine().concepts)


def test_relations_name_only_known_concepts():
    known = medicine()
    tables = (known.kinds, known.covers, known.together, known.suggests, known.organs)
    tables += (known.specialities, known.procedures, known.tests, known.seen_by)
    texts = [text for table in tables for key, own in table.items() for text in (key, *own)]
    texts += [*known.put_right, *known.everyday, *known.methods, *known.cures, *known.undoing]
    assert {concept for text in texts for concept in text.split()} - known.concepts == set()


@pytest.mark.parametrize(
    ("language", "line", "do", "expected"),
    cases("""
        ru | #off_topic хочу прокапаться                                  | book | drip
        ru | #book [гастроскопия](service) под наркозом                   | book | asleep
        ru | #book [невролог](service) назначил [массаж шеи](service)     | book | massage
        ru | #request.document нужна справка в бассейн                    | book | pool
        ru | #aside Требуют оак. #ask.price Цена?                         | ask.price | count
        ru | #book запишите к врачу на квазитерапию                       | book | none
        ru | #book [сына](offspring) на квазитерапию                      | book | none
        ru | #ask.medical нужно ли удалять родинку?                       | ask.medical |
        ru | #cancel уберите массаж                                       | cancel |
        ru | #book поставьте меня на завтра                               | book |
        en | #cancel need my coil taken out                               | book | coil_out
        en | #symptom got a verruca, #book can you freeze it              | book | verruca
        en | #cancel can you cancel the face check?                       | cancel |
        en | #ask.other can I have a massage of my neck on my period      | ask.other |
        en | #off_topic my phone is cracked, can you fix it               | off_topic |
        vi | #book đặt [khám nội tiết](service) nhé                       | book | hormones
    """),
)
def test_the_catalogue_mends_what_the_reader_missed(language, line, do, expected):
    own, at = (
        load_language(language, language_folders(PATH, [language])[language]),
        context(language, "start"),
    )
    acts = Resolver(listed(), "GB").acts(parse(line), at, own)

    ServiceWords(listed(), at, own).mend(acts)

    found = [" ".join(one.codes) or "none" for one in acts[-1].services]
    if do not in ("cancel", "ask.other"):
        assert found == expected.split()
    assert acts[-1].do == do
