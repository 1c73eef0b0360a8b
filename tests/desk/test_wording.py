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
