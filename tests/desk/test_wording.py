import re
from pathlib import Path

import pytest

import bot.desk
from bot.core.wording import Wording, desk_languages, strings

PLURAL = re.compile(r"\.(one|few|many|other)$")


def placeholders(language):
    found = {}
    for key, text in strings(language).items():
        found.setdefault(PLURAL.sub("", key), set()).update(re.findall(r"{(\w+)", text))
    return found


@pytest.mark.parametrize("language", sorted(desk_languages().keys() - {"en"}))
def test_a_language_has_every_string_with_the_same_values(language):
    assert placeholders(language) == placeholders("en")


def test_every_string_that_a_page_names_exists():
    files = [f for f in Path(bot.desk.__file__).parent.rglob("*") if f.suffix in (".py", ".html")]
    named = r"""\bt\(\s*["']([\w.]+\w)["'](?:\)|, (?!default))"""
    used = {key for file in files for key in re.findall(named, file.read_text())}

    assert len(used) > 100
    assert used - placeholders("en").keys() - strings("en").keys() == set()


def test_russian_plurals_follow_the_number(sample, clock):
    t = Wording("ru", sample(), clock()).t
    assert [t("common.days", n=n) for n in (21, 3, 11)] == ["21 день", "3 дня", "11 дней"]


@pytest.mark.parametrize("language", ["ru", "vi"])
def test_every_cause_of_a_failed_send_is_translated(sample, clock, language):
    channels = (Path(bot.__file__).parent / "adapters" / "channels").rglob("*.py")
    worded = r'(?:UndeliverableError\(|Remedy\.\w+, |cause = )"(\w+ [^"]+)"'
    causes = {cause for file in channels for cause in re.findall(worded, file.read_text())}
    fmt = Wording(language, sample(), clock())

    assert len(causes) > 15
    assert {cause for cause in causes if fmt.cause(cause) == cause} == set()
    assert "error" not in fmt.cause("WhatsApp refused the request (error 100)")


def test_every_recorded_action_has_words():
    sources = "".join(file.read_text() for file in Path(bot.__file__).parent.rglob("*.py"))
    actions = set(re.findall(r'\.audit\(\s*"([\w.]+)"', sources))

    assert len(actions) > 30
    assert {action for action in actions if f"audit.actions.{action}" not in strings("en")} == set()


@pytest.mark.parametrize("language", ["ru", "vi"])
def test_every_plain_note_of_a_trace_is_translated(sample, clock, language):
    sources = "".join(file.read_text() for file in Path(bot.__file__).parent.rglob("*.py"))
    notes = re.findall(r'trace\.notes\.append\(f?"([^"\']+)"\)', sources)
    filled = {re.sub(r"{.+?}", "x=1", note) for note in notes}
    fmt = Wording(language, sample(), clock())

    assert len(filled) > 10
    assert {note for note in filled if fmt.cause(note) == note} == set()
