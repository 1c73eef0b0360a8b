"""Which replies a model may word, and what it may not say in them."""

import re

import pytest

from bot.core.messages import Event
from bot.dialogue.engine.state import Thread
from bot.dialogue.engine.turn import Part, Turn
from bot.dialogue.model.wording import put_in_place
from tests.fakes.model import act, reads

PARKING = "Is there parking?"
PAGES = {
    "demo": "Parking is behind the building, for £2 an hour. See https://riverside.example/map. "
    "A visit can be cancelled in this chat. The lab is open until 16:30 on Friday.",
    "ent-ru": "Парковка во дворе, 100 ₽ в час. Лаборатория работает до 16:30.",
    "derma-vi": "Chỗ để xe ở tầng hầm, phí 5.000 ₫.",
}
ALLOWED = [
    ("demo", "Hello! How can I help you today?"),
    ("demo", "Lovely to meet you. What brings you in, and is the visit for yourself?"),
    ("demo", "You can park behind the building for £2 an hour. Map: https://riverside.example/map"),
    ("demo", "A general check-up is £90 and takes 30 minutes."),
    (
        "demo",
        "Dr Patel and Dr. Hannah Lee both work at 14 Mill Lane. Which doctor would you prefer?",
    ),
    ("demo", "We open at 8 am and close at 6pm. On Friday the lab is open until 16:30."),
    ("demo", "Call us on 020 7946 0000. Your visit can be cancelled in this chat."),
    ("demo", "I'm happy to help. Which service would you like to book?"),
    ("ent-ru", "Здравствуйте! Подскажите, пожалуйста, как к вам обращаться?"),
    ("ent-ru", "Можно записаться к доктору Орлову или к Белову Сергею Петровичу. К кому удобнее?"),
    ("ent-ru", "Эндоскопия стоит 1500 рублей. Парковка во дворе."),
    ("derma-vi", "Dạ em chào anh/chị, anh/chị cho em xin họ tên để đặt lịch ạ?"),
    ("derma-vi", "Dạ soi da giá 200.000đ, bác sĩ Lan khám ạ. Anh/chị muốn chọn bác sĩ nào ạ?"),
]
REFUSED = [
    ("demo", "A general check-up is £45.", "price"),
    ("demo", "A general check-up is £120.", "price"),
    ("demo", "A general check-up is $90.", "price"),
    ("demo", "It costs 30 pounds.", "price"),
    ("demo", "A general check-up is £４５.", "price"),
    ("demo", "It costs forty pounds.", "amount"),
    ("demo", "The first one is free of charge.", "amount"),
    ("demo", "Come at 14:30.", "time"),
    ("demo", "Come at 2 pm.", "time"),
    ("demo", "Please come at 14.", "time"),
    ("demo", "We have room tomorrow.", "day"),
    ("demo", "We have room on 14 January.", "day"),
    ("demo", "Go to room 47.", "number"),
    ("demo", "Call 020 7946 0999.", "phone"),
    ("demo", "Pay at https://riverside.example/pay", "link"),
    ("demo", "Pay at riverside.example.evil.test", "link"),
    ("demo", "Write to help@evil.test or @evil_help", "plain text"),
    ("demo", "Write to @evilhelp", "link"),
    ("demo", "Dr House can help.", "doctor"),
    ("demo", "Ask for dr. smith.", "doctor"),
    ("demo", "Dr Hannah Patel can help.", "doctor"),
    ("demo", "Dr Mill can help.", "doctor"),
    ("demo", "Our specialist Gregory Hale can help with that.", "name"),
    ("demo", "You're booked!", "claims"),
    ("demo", "Your visit has been cancelled.", "claims"),
    ("demo", "I've put you down for it.", "claims"),
    ("demo", "All set, see you then.", "claims"),
    ("demo", "You are boo\u200bked.", "claims"),
    ("demo", "You are bооked.", "language"),
    ("demo", "Вы записаны.", "claims"),
    ("demo", "Ihr Termin ist gebucht.", "language"),
    ("demo", "好的，预约成功", "language"),
    ("demo", "I am a real person.", "claims"),
    ("demo", "Take some ibuprofen.", "advice"),
    ("demo", "It is nothing serious.", "advice"),
    ("demo", "We will ring [phone].", "plain text"),
    ("demo", "Hello. " * 101, "long"),
    ("ent-ru", "Готово, я вас записала.", "claims"),
    ("ent-ru", "Ваш приём перенесён.", "claims"),
    ("ent-ru", "Вас примет доктор Сидоров.", "doctor"),
    ("ent-ru", "Вас может принять Сидорова.", "name"),
    ("ent-ru", "Эндоскопия стоит 2 300 ₽.", "price"),
    ("ent-ru", "Приходите в 3 часа дня.", "time"),
    ("ent-ru", "Закапайте капли.", "advice"),
    ("derma-vi", "Dạ em đã đặt lịch cho chị rồi ạ.", "claims"),
    ("derma-vi", "Lịch của chị đã được hủy.", "claims"),
    ("derma-vi", "Bác sĩ Hùng khám cho chị ạ.", "doctor"),
    ("derma-vi", "Soi da giá 150k ạ.", "price"),
    ("derma-vi", "Chị đến lúc 15h30 nhé.", "time"),
    ("derma-vi", "Chị bôi thuốc này nhé.", "advice"),
]


def verdict(make_setup, clock, clinic, reply):
    setup = make_setup(clinic)
    thread = Thread(thread_id="a", language=setup.script.clinic.language)
    turn = Turn(setup.script, thread, clock(), Event(thread_id="a", at=clock(), kind="text"))
    turn.parts = [Part("wiki", PAGES[clinic], False)]
    return put_in_place(turn, list(turn.parts), reply, [], setup.languages)


@pytest.mark.parametrize(("clinic", "reply"), ALLOWED)
def test_a_reply_whose_facts_have_a_source_passes(make_setup, clock, clinic, reply):
    assert verdict(make_setup, clock, clinic, reply) is None


@pytest.mark.parametrize(("clinic", "reply", "why"), REFUSED, ids=lambda value: value[:30])
def test_any_other_is_refused_with_the_reason(make_setup, clock, clinic, reply, why):
    assert why in (verdict(make_setup, clock, clinic, reply) or "")


async def test_small_talk_goes_out_in_the_models_words_or_else_as_the_template(chat):
    said = await chat.say("hello", reads("greet", reply="Hi! What can I do for you?"))
    assert said["reply"].endswith("\n\nHi! What can I do for you?")
    assert said["buttons"]

    said = await chat.say("hello", reads("greet", reply="Hi! Check-ups are £5."))
    assert said["reply"].startswith("I can book, move or cancel")
    assert said["notes"] == ["model's reply replaced: it has a price that is in no source"]


async def test_a_steps_question_is_reworded_only_where_the_model_foresaw_the_step(make_chat):
    chat = await make_chat("ent-ru")
    greeting = "Здравствуйте! Как к вам обращаться?"
    said = await chat.say("Можно записаться к лору?", reads("book"), {"reply": greeting})
    assert (said["reply"].endswith(greeting), said["model_calls"]) == (True, 2)
    assert "Greet the patient and ask their name" in chat.model.calls[-1].system

    question = reads(reply="Ирина, что вас беспокоит?")
    said = await chat.say("хм", question | {"state_after": "qualify"})
    assert said["notes"] == ["model's reply replaced: it was written for another step"]

    named = reads(act("give", "", ("name", "Ирина Соколова")), state_after="qualify")
    said = await chat.say("Ирина Соколова", question | named)
    assert (said["reply"], said["model_calls"]) == (question["reply"], 1)

    comment = reads("symptom", state_after="present", reply="Это ерунда. К кому?")
    said = await chat.say("Третий день заложено ухо", comment)
    assert said["state_after"] == "present"
    assert "ерунда" not in said["reply"]


async def test_offers_read_backs_and_confirmations_are_rendered_from_data(make_chat):
    replies = []
    for use in ("always", "never"):
        chat = await make_chat(use=use)
        chat.model.default = lambda call: {
            "state_after": [*re.findall(r"may follow is (\w+)", call.system), ""][0],
            "reply": "Shall we?",
        }
        texts = ("I'd like to book a check-up. My name is Alex Moore", "the first", "yes")
        replies.append([(await chat.say(text))["reply"] for text in texts])
        assert len(chat.last["bookings"]) == 1
    assert replies[0] == replies[1]


async def test_the_bot_always_admits_to_being_one(chat):
    said = await chat.say("Are you a robot?", reads("ask.bot", reply="Of course not!"))
    assert "I am an automated assistant" in said["reply"]


async def test_a_wiki_answer_takes_one_request_and_leaves_the_offer_alone(chat):
    await chat.say("I'd like to book a check-up")
    answer = reads("ask.other", reply="Yes, you can park here.")
    said = await chat.say(PARKING, answer)

    assert said["reply"].startswith("Yes, you can park here.\n\nFree times:")
    assert said["model_calls"] == 1
    assert "park" in chat.model.calls[-1].data["pages"][0]["text"]


async def test_a_model_does_not_answer_what_the_wiki_does_not(chat):
    answer = reads("ask.other", reply="Yes, we do.")
    said = await chat.say("Do you sell trampolines?", answer)
    assert "Yes, we do" not in said["reply"]


async def test_when_unsure_asks_only_for_hard_messages_and_wiki_answers(make_chat):
    chat = await make_chat(use="when_unsure")
    for text in ("hello", "How much is a check-up?", "Book a check-up", "the first", "Alex Moore"):
        assert (await chat.say(text))["model_calls"] == 0

    said = await chat.say(PARKING, {"reply": "Yes, you can park here."})
    assert (said["model_calls"], said["reply"][:23]) == (1, "Yes, you can park here.")
    assert (await chat.say("flibbertigibbet"))["model_calls"] == 1
    said = await chat.say("yes")
    assert (said["model_calls"], len(said["bookings"])) == (0, 1)


async def test_a_tap_never_calls_the_model(chat):
    await chat.say("I'd like to book a check-up. My name is Alex Moore")
    await chat.tap()
    said = await chat.tap()
    assert (len(said["bookings"]), len(chat.model.calls)) == (1, 1)
