"""Finding services, doctors and branches. The cases are model-written."""

from functools import cache

import pytest

from bot.core.clinic.config import Clinic
from bot.core.errors import InvalidFilesError
from bot.core.files import YamlFile
from bot.core.paths import config_path, language_folders
from bot.dialogue.catalogue import Catalogue

PATH = config_path("polyclinic")
NAMESAKES = {
    "he": "Иванов Пётр Ильич",
    "she": "Иванова Анна Львовна",
    "zhuk": "Жуковская Вера",
    "lan": "BS. Nguyễn Thị Lan",
    "minh": "BS. Trần Quang Minh",
    "tuan": "BS. Lê Minh Tuấn",
    "lee": "Dr Hannah Lee",
}


@cache
def sample(name="polyclinic"):
    return YamlFile.read(config_path(name)).data


def catalogue(data, folders=None):
    clinic = Clinic.model_validate(data)
    return Catalogue(clinic, folders or language_folders(PATH, clinic.languages))


@cache
def bare(language):
    """The polyclinic with nothing but names and doctors' specialities, in one language."""
    data = {k: v for k, v in sample().items() if k not in ("categories", "specialities")}
    data["services"] = {
        code: {"name": one["name"][language], "doctors": one.get("doctors", ["desai"])}
        for code, one in data["services"].items()
    }
    data["doctors"] = {
        code: {"name": one["name"], "speciality": one["speciality"][language]}
        for code, one in data["doctors"].items()
    }
    return catalogue(data | {"default_service": None})


@cache
def namesakes(*codes):
    doctors = {code: {"name": NAMESAKES[code]} for code in codes or NAMESAKES}
    services = {"visit": {"name": "Приём", "doctors": list(doctors)}}
    return catalogue(sample() | {"doctors": doctors, "services": services, "specialities": {}})


def cases(table):
    rows = (line.split("|") for line in table.strip().splitlines())
    return [[cell.strip() for cell in row] for row in rows]


@pytest.mark.parametrize(
    ("language", "words", "expected"),
    cases("""
        ru | к неврологу              | neurology_first neurology_repeat
        ru | k nevrologu              | neurology_first neurology_repeat
        ru | к тирапевту              | gp
        ru | повторно к лору          | ent_repeat
        ru | кожному врачу            | dermatology_first dermatology_repeat
        ru | на УЗИ почек             | us_kidneys
        ru | узи печени               | us_abdomen
        ru | рентген колена           | xray_joint
        ru | сделать кардиограмму     | ecg
        ru | кровь на сахар           | glucose
        ru | поставить спираль        | coil_fitting
        ru | промыть уши              | earwax
        ru | курс 10 сеансов          | back_massage_course
        ru | ultrasound of the thyroid | us_thyroid
        ru | к окулисту               |
        ru | МРТ колена               |
        ru | к нефрологу              |
        ru | гастроскопия             |
        ru | невролога на дом         |
        ru | массаж ног               |
        en | a neurolgist             | neurology_first neurology_repeat
        en | heart doctor             | cardiology_first cardiology_repeat
        en | flu jab                  | flu_vaccine
        en | IUD taken out            | coil_removal
        en | 20 week scan             | us_pregnancy_2
        en | video call with a GP     | gp_video
        en | eye doctor               |
        en | sports massage           |
        en | rabies vaccine           |
        vi | sieu am tuyen giap       | us_thyroid
        vi | tái khám da liễu         | dermatology_repeat
        vi | chụp phổi                | xray_chest
        vi | đo điện tim              | ecg
        vi | khám mắt                 |
        vi | nội soi dạ dày           |
    """),
)
def test_words_find_their_service_or_none_with_no_aliases(language, words, expected):
    found = bare(language)
    assert found.narrow(found.services(words)) == tuple(expected.split())
    assert not found.is_generic(words)


@pytest.mark.parametrize("language", ["en", "ru", "vi"])
def test_every_service_is_found_by_its_own_name(language):
    names = {code: one["name"][language].lower() for code, one in sample()["services"].items()}
    missed = [name for code, name in names.items() if bare(language).services(name)[:1] != (code,)]
    assert missed == []


@pytest.mark.parametrize("words", ["an appointment", "a doctor", "на приём", "к врачу", "khám"])
def test_words_for_any_visit_are_not_a_lacking_service(words):
    assert bare("en").is_generic(words)


@pytest.mark.parametrize(
    ("complaint", "expected"),
    cases("""
        болит спина              | neurology_first neurology_repeat
        сыпь на колене           | dermatology_first dermatology_repeat
        болит ухо и температура  | ent_first ent_repeat
        выросла родинка          | dermatology_first dermatology_repeat
        dau lung                 | neurology_first neurology_repeat
        heartburn                | gp
        болит зуб                |
    """),
)
def test_a_complaint_goes_to_a_visit_and_never_to_a_procedure(complaint, expected):
    assert bare("ru").narrow(bare("ru").treating(complaint)) == tuple(expected.split())


def test_a_clinic_adds_words_and_says_who_sees_what():
    own = {
        "orthopaedics": {"treats": ["back"], "default_service": "orthopaedics_first"},
        "hyperbaric": {
            "name": "Diving doctor",
            "aliases": ["scuba medic"],
            "treats": ["the bends"],
        },
    }
    dive = {"name": "Assessment", "speciality": "hyperbaric", "doctors": ["rahman"]}
    services = sample()["services"] | {"dive": dive}
    found = catalogue(sample() | {"specialities": own, "services": services})

    assert found.narrow(found.treating("болит спина")) == ("orthopaedics_first",)
    assert found.services("scuba medics") == found.treating("had the bends") == ("dive",)


@pytest.mark.parametrize(
    ("code", "expected"),
    [("gp", "paediatrics_first"), ("ent_repeat", "child_ent_repeat"), ("us_knee", "us_knee")],
)
def test_a_child_gets_the_childrens_version_of_the_same_thing(code, expected):
    assert bare("ru").for_child([code]) == (expected,)


def test_a_large_clinics_first_service_is_its_default_only_if_it_is_a_general_visit():
    services = {"us_knee": sample()["services"]["us_knee"]} | sample()["services"]
    assert catalogue(sample() | {"services": services, "default_service": None}).default is None
    assert bare("en").default == "gp"


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        (["УЗИ почек и мочевого пузыря"], ["us_kidneys_bladder"]),
        (["УЗИ почек", "мочевого пузыря"], ["us_kidneys_bladder"]),
        (["УЗИ почек и щитовидки"], ["us_kidneys", "us_thyroid"]),
        (["knee and shoulder ultrasound"], ["us_knee", "us_shoulder"]),
        (["повторный приём", "к лору"], ["ent_repeat"]),
        (["терапевту и ЭКГ"], ["gp", "ecg"]),
    ],
)
def test_services_are_told_apart_however_they_were_marked(marked, expected):
    found = bare("ru")
    assert [found.narrow(found.services(words)) for words in found.separate(marked)] == [
        (code,) for code in expected
    ]


@pytest.mark.parametrize(
    ("before", "words", "expected"),
    cases("""
        запишите к | Иванову       | he
        запишите к | Ивановой      | she
        я был у    | Иванова       | he
        мой врач   | Иванова       | she
                   | к Иванову     | he
                   | k Ivanovoy    | she
                   | Анне Львовне  | she
                   | к Жуковской   | zhuk
                   | к Жуковскому  |
                   | bs minh       | minh
                   | chị Lan       | lan
                   | bác sĩ Lân    |
                   | Dr Hanah Lee  | lee
                   | Hannah Smith  |
    """),
)
def test_a_doctor_is_found_by_name_and_never_by_a_near_one(before, words, expected):
    assert namesakes().doctors(words, before) == tuple(expected.split())


def test_a_man_is_not_taken_for_the_only_woman_of_that_surname():
    assert namesakes("she").doctors("к Иванову") == namesakes("she").doctors("Иванов") == ()


@pytest.mark.parametrize(
    ("words", "expected"),
    [("the Hilcrest branch", ("hillcrest",)), ("Anchor Road", ("quayside",)), ("Downtown", ())],
)
def test_a_branch_is_found_by_its_name_or_street(words, expected):
    assert bare("en").branches(words) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("хочу курс 10 сеансов завтра в 10", ["курс 10 сеансов"]),
        ("к неврологу на 10 января и на узи почек", ["неврологу", "узи почек"]),
        ("сколько стоит мрт колена?", ["мрт колена"]),
        ("Dr Moss at Hillcrest for a smear test at 10", ["Moss", "Hillcrest", "smear test"]),
        ("I'm Clare Whitfield, I'll be back at 3", []),
        ("удалите мои данные", []),
        ("кровь из носа", []),
    ],
)
def test_only_sure_names_are_spotted_in_a_message(text, expected):
    assert [text[start:end] for _, start, end in bare("ru").mentions(text)] == expected


def test_a_language_folder_without_the_file_takes_the_shipped_one(tmp_path):
    assert catalogue(sample(), {"ru": tmp_path}).services("кардиограмма") == ("ecg",)


def test_a_mistake_in_a_languages_file_names_it(tmp_path):
    (tmp_path / "medicine.yaml").write_text("words:\n  nee: rodilla\n")
    with pytest.raises(InvalidFilesError, match=r'medicine.yaml:1.*"nee". Did you mean "knee"'):
        catalogue(sample(), {"es": tmp_path})


@pytest.mark.parametrize(
    ("words", "code"), [("первичный приём", "primary_lor"), ("повторно", "repeat_lor")]
)
def test_first_or_repeat_alone_names_that_visit(words, code):
    assert catalogue(sample("ent-ru")).services(words) == (code,)
