import copy
import json
import re

import pytest

from bot.features.flows.differences import difference
from bot.features.flows.merging import merged
from bot.features.flows.text import document, rewritten
from bot.tools.canvas.editing import shipped

TEXT = """\
# About the flow.
name: letter  # Its name.
steps:
  # Asks.
  ask:
    say: "Room #4"  # Short.
    needs:
      # The name first.
      - patient_name
      - phone
    next: tell

  # Tells.
  tell:
    say: Bye
    next: done
"""


def edited(text, change):
    change(values := document(text))
    return rewritten(text, values)


def changed(before, after):
    return [sign + text for sign, text in difference(before, after).lines if sign in "+-"]


@pytest.mark.parametrize("name", shipped())
def test_a_shipped_flow_survives_the_round_trip(name):
    text = shipped()[name].read_text()
    values = json.loads(json.dumps(document(text)))
    assert rewritten(text, values) == text

    for step in values["steps"]:
        new = copy.deepcopy(values)
        new["steps"][step]["history"] = 7
        result = rewritten(text, new)
        assert document(result) == new
        assert changed(text, result) == ["+    history: 7"]
    assert document(rewritten("", values)) == values


def test_comments_stay_with_their_steps():
    def rename(values):
        values["steps"] = {"first": values["steps"]["ask"], "tell": values["steps"]["tell"]}

    without = edited(TEXT, lambda values: values["steps"].pop("ask"))
    reworded = edited(TEXT, lambda values: values["steps"]["ask"].update(say="Hi"))
    longer = edited(TEXT, lambda values: values["steps"]["ask"]["needs"].insert(0, "age"))

    assert re.findall("# .*", without) == ["# About the flow.", "# Its name.", "# Tells."]
    assert changed(TEXT, edited(TEXT, rename)) == ["-  ask:", "+  first:"]
    assert changed(TEXT, reworded)[1] == "+    say: Hi  # Short."
    assert changed(TEXT, longer) == ["+      - age"]


@pytest.mark.parametrize(
    "said",
    [
        "007",
        "10.30",
        "true",
        "a: b # c",
        "{{x}}?",
        " a\n\tb\n\n",
        "a\n# b\n",
        "2027-02-30",
        "a\u2028b",
        "",
    ],
)
def test_any_text_stays_text(said):
    result = edited(TEXT, lambda values: values["steps"]["ask"].update(say=said, goal=[said]))
    step = document(result)["steps"]["ask"]
    assert (step["say"], step["goal"]) == (said, [said])
    assert "# Tells." in result


def test_an_edit_to_an_anchor_leaves_its_alias_alone():
    text = "name: a\nsteps:\n  one: &s\n    say: Hi\n  two: *s\n"
    result = edited(text, lambda values: values["steps"]["one"].update(say="Bye"))
    assert document(result)["steps"] == {"one": {"say": "Bye"}, "two": {"say": "Hi"}}


def test_two_edits_are_joined_and_a_clash_is_named():
    mine = TEXT.replace("Bye", "Goodbye").replace("Room #4", "Mine")
    theirs = TEXT.replace("- phone", "- age").replace("Room #4", "Theirs")

    assert merged(TEXT, mine, theirs, "en") == (
        mine.replace("- phone", "- age").replace('"Mine"', "Mine"),
        ["steps.ask.say"],
    )
    yielded = merged(TEXT, mine, theirs, "en", mine_wins=False)
    assert yielded.text == theirs.replace("Bye", "Goodbye")


def test_a_translation_is_joined_with_a_rewording():
    reworded = TEXT.replace("Room #4", "Room 5")
    translated = TEXT.replace('"Room #4"', '{en: "Room #4", ru: Кабинет}')

    for mine, theirs in ((reworded, translated), (translated, reworded)):
        text, clashes = merged(TEXT, mine, theirs, "en")
        assert document(text)["steps"]["ask"]["say"] == {"en": "Room 5", "ru": "Кабинет"}
        assert clashes == []


def test_a_difference_names_the_parts_that_changed():
    before = "name: a\nguards: [{when: x}]\nsteps: {one: {next: two}, two: {say: Hi, next: done}}"
    after = "name: a\nintent: b\nsteps: {two: {say: Hello, next: end}, end: {next: done}}"

    assert difference(before, after).changes == [
        ("changed", "flow", "", ("intent",)),
        ("changed", "start", "two", ()),
        ("changed", "steps", "two", ("say", "next")),
        ("added", "steps", "end", ()),
        ("removed", "steps", "one", ()),
        ("removed", "guards", "x", ()),
    ]
    assert {change.how for change in difference("", after).changes} == {"added"}
