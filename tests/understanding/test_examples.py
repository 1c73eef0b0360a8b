"""A clinic's own examples, in its config and in its flows."""

import pytest

from bot.core.acts import Do, main_intent
from bot.dialogue.understanding.local import Understander
from tests.understanding.reading import clinic, context, folders


def taught(examples, flows=None):
    demo = clinic("en")
    own = demo.understanding.model_copy(update={"examples": examples})
    reader = Understander(
        demo.model_copy(update={"understanding": own}), folders("en"), flows or {}
    )
    return lambda text, at="start", **more: reader.read(text, context("en", at, **more))


def test_a_flows_examples_teach_its_intent_without_harming_ours():
    read = taught(
        {}, {"sick_note": ["I need a sick note", "a note for my employer", "sign me off"]}
    )

    assert main_intent(read("could I get a sick note for work").acts) == "sick_note"
    assert main_intent(read("I need an appointment after work").acts) == "new_booking"


@pytest.mark.parametrize("label", ["human", "request.person"])
def test_an_example_is_labelled_by_an_intent_or_by_an_act(label):
    text = "is Brenda around today"

    assert main_intent(taught({})(text).acts) != "human"
    assert main_intent(taught({label: ("is Brenda around",)})(text).acts) == "human"


def test_no_example_answers_the_question_about_an_alarm():
    text = "the pain is spreading down my arm"
    reading = taught({"no": (text,)})(text, "yes_no", asked="alarm_check")

    assert not reading.does(Do.NO, Do.FINE)


def test_no_example_teaches_a_yes_or_lowers_an_alarm():
    nonsense, grave = "purple elephants dance", "my dad collapsed and is not breathing"
    read = taught({"yes": (nonsense,), "smalltalk": (grave,), "fine": (grave,)})

    assert not read(nonsense, "read_back").clear_yes
    assert read(grave).alarm == "certain"
