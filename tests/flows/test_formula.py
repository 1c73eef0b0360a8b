import pytest

from bot.core.flows.formula import Formula
from bot.core.flows.template import expand

VALUES = {"age": 7, "plan": "Gold Plus", "tags": ["a", "b"], "empty": "", "day": "2027-01-14"}
VALUES |= {"sum": "12", "off": "false", "trick": '" or "1" == "1', "echo": "{{age}}"}


@pytest.mark.parametrize(
    ("source", "holds"),
    [
        ("age < 18", True),
        ("sum > 9", True),
        ("sum == 12.0", True),
        ('plan == "gold plus"', True),
        ('plan contains "gold" and not age >= 18', True),
        ('tags contains "a"', True),
        ('tags contains "ab"', False),
        ("plan exists and not empty exists and not exists(missing)", True),
        ("missing < 18", False),
        ("missing >= 18", False),
        ("plan > 3", False),
        ("off", False),
        ('day < "2027-02-01"', True),
        ("age == 1 or age == 7 and false", False),
        ("(age == 1 or age == 7) and true", True),
        ('{{trick}} == "x"', False),
        ('"{{trick}}" == "x"', False),
    ],
)
def test_a_formula(source, holds):
    assert Formula(source).holds(VALUES.__getitem__) is holds


@pytest.mark.parametrize("source", ["", "age <", "age 18", "(age", "a && b", 'a == "x', "(" * 500])
def test_a_broken_formula_is_refused_with_a_remedy(source):
    with pytest.raises(ValueError, match=r"Write it like|Add it|Split it"):
        Formula(source)


def test_a_template_expands_once_and_shows_a_typo():
    text = expand("{{ echo }}|{{empty}}|{{agee}}|{{age}}", VALUES.__getitem__)

    assert text == "{{age}}||{{agee}}|7"
