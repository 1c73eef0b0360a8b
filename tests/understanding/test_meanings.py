"""The messages of meanings/<language>.yaml, each read at its point of a conversation.

A group has `at`, the messages (`said`, parted by " | ") and what all of them mean. `cues` must be
among those found and `no_cues` must not; `asks` is every question; `agrees` is "consent is yes".
"""

from pathlib import Path

import pytest
from ruamel.yaml import YAML

from tests.understanding.reading import read

GROUPS = [
    pytest.param(file.stem, group, id=f"{file.stem}-{group['at']}-{number}")
    for file in sorted(Path(__file__).with_name("meanings").glob("*.yaml"))
    for number, group in enumerate(YAML(typ="safe").load(file))
]


def describe(question):
    marks = ["child"] * question.about_child + ["unknown"] * question.unknown_subject
    return " ".join(filter(None, [question.topic, *question.services, question.doctor, *marks]))


def seen(meaning, key, wanted):
    match key:
        case "agrees":
            return meaning.consent == "yes"
        case "cues":
            return [cue for cue in wanted if cue in meaning.cues]
        case "no_cues":
            return [cue for cue in wanted if cue not in meaning.cues]
        case "asks":
            return [describe(question) for question in meaning.questions]
        case "other_names":
            return list(meaning.other_names)
        case "complains":
            return meaning.complaint is not None
        case "day":
            return meaning.when and meaning.when.date and meaning.when.date.day
    return getattr(meaning, key)


def misreadings(language, group):
    wanted = {key: value for key, value in group.items() if key not in ("at", "said", "after")}
    assert wanted
    for text in group["said"].split(" | "):
        meaning = read(text, language, group["at"], last_topic=group.get("after"))
        if (found := {key: seen(meaning, key, wanted[key]) for key in wanted}) != wanted:
            yield text, found


@pytest.mark.parametrize(("language", "group"), GROUPS)
def test_messages_mean_what_a_receptionist_would_hear(language, group):
    assert dict(misreadings(language, group)) == {}
