import pytest

from bot.core.errors import UserError
from bot.core.paths import LANGUAGES
from bot.dialogue.understanding.intents import IntentClassifier, classifier

FOLDERS = {language: LANGUAGES / language for language in ("en", "ru", "vi")}
# Model-written and model-labelled, in English, Russian and Vietnamese.
MESSAGES = {
    "new_booking": (
        "need appt for my 6yo, ear thing | got anything friday afternoon with dr patel",
        "мужа надо показать специалисту | есть что-нибудь на пятницу к лору",
        "nay con slot ko | em muốn cho bác sĩ coi cái nốt ruồi",
    ),
    "reschedule": (
        "Sorry, can we shift Wednesday's to the afternoon? | pls reshedule me, don't cancel",
        "в четверг не выходит, давайте в пятницу | можно мой прием на часик позже",
        "can doi gio | em đặt lộn ngày, phải là 21",
    ),
    "cancel": (
        "I have to call off Monday, sorry | not coming tmrw",
        "уберите запись сына | придется отказаться от понедельника",
        "mai e ko toi dau | xóa lịch của con chị nhé",
    ),
    "my_bookings": (
        "can u tell me when im booked | did my booking go through",
        "у меня прием сегодня или завтра | напомните в какой день дочке",
        "lịch em là hôm nay hay mai | nhắc chị ngày khám của bé với",
    ),
    "price": (
        "what's the damage for a skin check | any extra charges?",
        "скок детский прием | доплаты какие-то будут?",
        "kham cho be bn tien | khám vẫn 300k hả",
    ),
    "general_info": (
        "can I park outside | what time do you shut",
        "во сколько закрываетесь | с коляской к вам заеду?",
        "có chỗ để xe máy không | bên mình nằm đâu",
    ),
    "medical_question": (
        "can I drink on antibiotics | my son has spots all over, is it measles",
        "что попить от сухого кашля | белые точки на гландах это ангина?",
        "ngứa da thì xài gì | dùng retinol bị bong da có sao ko",
    ),
    "human": (
        "receptionist pls | this is useless, I want a person",
        "администратора пжл | бесполезно, дайте человека",
        "cho mình nói chuyện với ai đó | tôi muốn làm việc với nhân viên",
    ),
    "smalltalk": (
        "thanks so much, bye | are you a robot?",
        "спасибо огромное, до свидания | ты робот?",
        "cảm ơn nhiều nha, chào em | em là robot hả",
    ),
    "off_topic": (
        "how much is a ticket to paris | how do I reset my router",
        "сколько стоит билет в сочи | посоветуй сериал",
        "vé đi đà lạt bao nhiêu | gợi ý phim hay đi",
    ),
}


@pytest.fixture(scope="module")
def intents():
    return IntentClassifier(FOLDERS)


@pytest.fixture
def german(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    examples = tmp_path / "de" / "examples"
    examples.mkdir(parents=True)
    (examples.parent / "intents.yaml").write_text("stemmer: german\n")
    (examples / "cancel.txt").write_text("Termin absagen\nich möchte absagen\n", "utf-8")
    (examples / "price.txt").write_text("was kostet das\nwie viel kostet ein Termin\n", "utf-8")
    return {"de": examples.parent}


@pytest.fixture
def trainings(monkeypatch):
    calls, train = [], classifier.train
    monkeypatch.setattr(classifier, "train", lambda rows: calls.append(1) or train(rows))
    return calls


@pytest.mark.parametrize(("column", "language"), list(enumerate(FOLDERS)))
def test_a_message_gets_its_intent(intents, column, language):
    wanted = {t: name for name, texts in MESSAGES.items() for t in texts[column].split(" | ")}
    got = {text: intents.classify(text, language).intent for text in wanted}

    assert {text: intent for text, intent in got.items() if intent != wanted[text]} == {}


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "Sam Reed"), ("en", ""), ("en", "((("), ("ru", "Пётр Ильин"), ("vi", "Huy")],
)
def test_a_name_or_noise_is_never_a_sure_request(intents, language, text):
    guess = intents.classify(text, language)

    assert guess.intent in ("unclear", "off_topic", "smalltalk") or not guess.sure


def test_a_clinic_teaches_an_intent_of_its_own_without_harming_ours():
    own = {"sick_note": ["I need a sick note", "a note for my employer", "sign me off work"]}
    classify = IntentClassifier(FOLDERS, own).classify

    assert classify("could I get a sick note for work", "en").intent == "sick_note"
    assert classify("I need an appointment after work", "en").intent == "new_booking"


def test_a_clinics_service_makes_a_price_question_its_own(intents):
    text = "how much is a zorbing"

    assert intents.classify(text, "en").intent != "price"
    assert IntentClassifier(FOLDERS, {}, ["Zorbing"]).classify(text, "en").intent == "price"


def test_a_new_language_needs_only_its_folder(german):
    assert IntentClassifier(german).classify("bitte absagen", "de").intent == "cancel"


def test_a_model_is_trained_once_until_its_examples_change(german, trainings):
    first, second = (IntentClassifier(german).classify("was kostet es", "de") for _ in range(2))
    assert (first, len(trainings)) == (second, 1)

    (german["de"] / "examples" / "human.txt").write_text("einen Menschen bitte\n")
    assert IntentClassifier(german).classify("einen Menschen", "de").intent == "human"


def test_a_damaged_cache_costs_only_a_training(german, trainings, tmp_path):
    before = IntentClassifier(german).classify("was kostet es", "de")
    (model,) = (tmp_path / "cache").rglob("*.npz")
    model.write_bytes(model.read_bytes()[:200])

    assert (IntentClassifier(german).classify("was kostet es", "de"), len(trainings)) == (before, 2)


def test_a_cache_that_cannot_be_written_is_no_error(german, tmp_path):
    (tmp_path / "cache").write_text("a file in the folder's place")

    assert IntentClassifier(german).classify("was kostet es", "de").intent == "price"


def test_examples_saved_on_windows_give_the_same_model(german):
    before = IntentClassifier(german).classify("Termin absagen", "de")
    file = german["de"] / "examples" / "cancel.txt"
    file.write_bytes(file.read_text("utf-8").replace("\n", "\r\n\r\n").encode("utf-8-sig"))

    assert IntentClassifier(german).classify("Termin absagen", "de") == before


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_examples_in_another_encoding_are_refused_by_name(german, encoding):
    (german["de"] / "examples" / "cancel.txt").write_text("ich möchte absagen", encoding)

    with pytest.raises(UserError, match=r"cancel\.txt is not UTF-8"):
        IntentClassifier(german).classify("absagen", "de")
