import pytest

from bot.core.clinic.values import Section
from bot.core.files import YamlFile


class Sample(Section):
    phone: str = ""
    by_id: dict[str, tuple[str, ...]] = {}  # noqa: RUF012
    minutes: int = 0
    share: float = 0


@pytest.mark.parametrize(
    "typed", ["000", "03", "0089", "+442079460000", "020.7946", "555.1230", "0x1F", "12e45", "999"]
)
def test_a_phone_is_read_as_it_was_typed(typed):
    assert YamlFile("f", f"phone: {typed}").parse(Sample).phone == typed


def test_ids_keep_their_zeros_and_quantities_stay_numbers():
    found = YamlFile("f", "by_id: {007: [01, 1]}\nminutes: 030\nshare: 0.50").parse(Sample)

    assert (found.by_id, found.minutes, found.share) == ({"007": ("01", "1")}, 30, 0.5)
    assert YamlFile("f", "[0, 0.50, -100, 10]").data == [0, 0.5, -100, 10]
