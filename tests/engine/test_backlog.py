"""Messages that waited together while the bot was down are each answered."""

from datetime import timedelta


def written(patient, hours_ago, text):
    event = patient.event("text", text)
    return event.model_copy(update={"at": event.at - timedelta(hours=hours_ago)})


async def test_each_request_of_a_backlog_is_answered(patient):
    await patient.book("on Friday at 9")

    replies = await patient.send(
        written(patient, 17, "Please cancel my appointment"),
        written(patient, 9, "How much is a check-up?"),
        written(patient, 0, "I want to talk to a person"),
    )

    cancel, price, person = (message.text for message in replies)
    assert "Shall I cancel" in cancel
    assert "£90" in price
    assert "passed our chat" in person
    assert len(await patient.visits()) == 1


async def test_a_yes_in_a_backlog_has_seen_no_read_back(patient):
    await patient.book("on Friday at 9")

    await patient.send(written(patient, 2, "Cancel my appointment"), written(patient, 1, "yes"))

    assert len(await patient.visits()) == 1


async def test_a_second_cancellation_in_a_backlog_does_not_replace_the_first(patient):
    await patient.book("on Friday at 9")
    await patient.book("on Monday at 11")

    await patient.send(
        written(patient, 2, "Cancel my appointment on Friday"),
        written(patient, 1, "Cancel my appointment on Monday"),
    )
    await patient.say("yes")
    await patient.say("yes")

    assert await patient.visits() == []


async def test_texts_in_one_breath_get_one_answer(patient):
    texts = ("Book a check-up", "on Friday at 9", "my name is Nina Hart")

    [reply] = await patient.send(*(written(patient, 0, text) for text in texts))

    assert reply.text.endswith("Shall I book it?")
