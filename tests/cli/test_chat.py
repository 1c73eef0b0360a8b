import json
import os
import subprocess

from tests.fakes.launcher import COMMAND


def chat(*options, lines, cwd):
    # Nothing listens on this port: the chat must not go near REDIS_URL.
    env = os.environ | {"REDIS_URL": "redis://127.0.0.1:1"}
    command = [*COMMAND, "chat", *options]
    return subprocess.run(
        command, input="\n".join(lines), capture_output=True, encoding="utf-8", cwd=cwd, env=env
    )


def test_json_mode_prints_one_line_for_each_and_survives_bad_ones(tmp_path):
    lines = [
        '{"reset": {"now": "2027-01-13T10:00"}}',
        "not json",
        '{"reset": {"free": [{"datetime": "2027-01-14 10:00", "doctor": "leee"}]}}',
        '{"text": "Book a check-up tomorrow at 10, I\'m Nina Hart"}',
        '{"text": "yes"}',
        '{"advance_to": "2027-01-14T09:00"}',
    ]

    result = chat("--clinic", "demo", "--json", lines=lines, cwd=tmp_path)

    _, broken, typo, read_back, booked, reminded = map(json.loads, result.stdout.splitlines())
    assert "error" in broken
    assert 'Did you mean "lee"?' in typo["error"]
    assert read_back["when"]["time"] == "10:00"
    assert booked["steps"] == ["book", "close", "done"]
    assert booked["bookings"][0]["datetime"] == "2027-01-14T10:00:00+00:00"
    assert "reminder" in reminded["reply"]
    assert list(tmp_path.iterdir()) == []


def test_a_person_can_book_by_numbered_buttons_and_see_the_trace(tmp_path):
    lines = ["Запишите к лору на ближайшее время, меня зовут Павел Громов", "/2", "/1"]

    result = chat("--clinic", "ent-ru", "--trace", lines=lines, cwd=tmp_path)

    assert result.returncode == 0
    assert "Номер записи: B-" in result.stdout
    assert "crm.create_booking" in result.stdout


def test_an_unknown_clinic_gets_one_line(tmp_path):
    result = chat("--clinic", "dmeo", lines=[], cwd=tmp_path)

    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 1
    assert "demo" in result.stderr
