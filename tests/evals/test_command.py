import json
import os
import re
import subprocess
from contextlib import nullcontext
from pathlib import Path
from xml.etree import ElementTree

import pytest
from structlog.testing import capture_logs
from typer import Typer
from typer.testing import CliRunner

from bot.cli.evaluate import evaluate
from bot.core.files import YamlFile
from bot.core.wording import strings
from bot.tools.evals import command
from tests.fakes.launcher import COMMAND
from tests.sheets.books import workbook

DATASET = """\
clinic: demo
cases:
  # The prices.
  - {question: "How much is a check-up?", contains: [£90], references: [£90]}
  - {question: Book me a check-up, expected_tools: [crm.get_slots, crm.create_booking]}
"""
TABLE = [
    ["Question", "Reference", "Reference 2", "Expected tools", "History", "custom_data.plan", "By"],
    ["How much?", "£90, all in", "Ninety", "", "user: A check-up\nagent: Yes?", "basic", "Ann"],
    ["Book me a check-up", "", "", "crm.get_slots; desk.handoff", "", "", ""],
]
FROM_TABLE = [
    {
        "question": "How much?",
        "history": [{"role": "user", "text": "A check-up"}, {"role": "agent", "text": "Yes?"}],
        "references": ["£90, all in", "Ninety"],
        "custom_data": {"plan": "basic"},
    },
    {"question": "Book me a check-up", "expected_tools": ["crm.get_slots", "desk.handoff"]},
]


@pytest.fixture
def run(tmp_path, monkeypatch, make_setup, redis_url):
    """The command, in a folder that has `cases.yaml`, with the tests' own clinic and Redis."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(command, "load_setup", make_setup)
    monkeypatch.setattr(command, "scratch_redis", lambda: nullcontext(redis_url))
    monkeypatch.setattr(command, "configure_logs", lambda _: None)
    Path("cases.yaml").write_text(DATASET)
    (cli := Typer()).command()(evaluate)
    with capture_logs():
        yield lambda *options: CliRunner().invoke(cli, options, catch_exceptions=False)


def test_the_program_prints_scores_in_the_files_order_and_ignores_the_real_redis(tmp_path):
    (tmp_path / "cases.yaml").write_text(DATASET)

    done = subprocess.run(
        [*COMMAND, "eval", "cases.yaml", "--checks", "tool_calls,task_completion", "--json"],
        capture_output=True,
        encoding="utf-8",
        cwd=tmp_path,
        env=os.environ | {"REDIS_URL": "redis://127.0.0.1:1", "PYTHONIOENCODING": "ascii"},
    )

    assert [case["scores"] for case in json.loads(done.stdout)["cases"]] == [
        {"tool_calls": None, "task_completion": None},
        {"tool_calls": 0.5, "task_completion": None},
    ]
    assert "task_completion did not run" in done.stderr
    assert done.returncode == 1
    assert [path.name for path in tmp_path.iterdir()] == ["cases.yaml"]


def test_thresholds_and_the_choice_of_cases_decide_the_exit_status(run):
    failed = run("cases.yaml")

    assert (failed.exit_code, "crm.create_booking was not called" in failed.stdout) == (1, True)
    assert run("cases.yaml", "--threshold", "tool_calls=0.5").exit_code == 0
    assert run("cases.yaml", "--only", "how much").exit_code == 0


@pytest.mark.parametrize(
    ("case", "message"),
    [
        (
            "{question: Hi, json_schema: {type: objcet}}",
            'yaml:6: case 3 ("Hi"): json_schema is not',
        ),
        ("{question: Hi, json_schema: {$ref: other.json}}", '"other.json" is not in this schema'),
        ("{question: Hi, json_schema: {pattern: '('}}", "json_schema is not valid"),
        ("{question: Hi, json_schema: [a]}", "it must be an object"),
        ("{question: Hi, referneces: [a]}", 'Did you mean "references"?'),
        ("{references: [a]}", "case 3: a case needs a question"),
        ("{question: Hi, now: 14/01/2027 09:30}", "Write it like 2027-01-14T09:30"),
        ("{question: ' '}", "the question is empty"),
        ("{question: Hi, free: [{datetime: 2027-01-14T10:00, doctor: le}]}", 'Did you mean "lee"'),
        ("{question: Hi, thread_state: {current_step: confrim}}", 'Did you mean "confirm"?'),
    ],
)
def test_an_invalid_dataset_is_not_run(run, case, message):
    Path("cases.yaml").write_text(f"{DATASET}  - {case}\n")

    result = run("cases.yaml", "--json")

    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["missing.yaml"], "cannot be read"),
        (["cases.yaml", "--checks", "tool_call"], 'Did you mean "tool_calls"?'),
        (["cases.yaml", "--threshold", "text=90"], "Write it like tool_calls=0.9"),
        (["cases.yaml", "--only", "nothing"], "has no case"),
        (["cases.yaml", "--save", "cases.yaml"], "is the file that is being read"),
        (["cases.yaml", "--compare", "cases.yaml"], "is no saved run"),
    ],
)
def test_a_wrong_argument_is_named(run, options, message):
    result = run(*options)

    assert (result.exit_code, message in result.stderr) == (2, True)
    assert Path("cases.yaml").read_text() == DATASET


def test_a_comparison_follows_cases_that_moved_and_fails_on_a_regression(run):
    run("cases.yaml", "--save", "before.json")
    Path("cases.yaml").write_text("""\
clinic: demo
thresholds: {text: 0}
cases:
  - {question: Hello}
  - {question: Book me a check-up, expected_tools: [crm.get_slots]}
  - {question: "How much is a check-up?", contains: [£95]}
""")

    result = run("cases.yaml", "--compare", "before.json", "--json", "--save", "after.json")
    found = json.loads(result.stdout)
    again = run("after.json", "--compare", "before.json", "--html", "report.html")

    assert (found["passed"], result.exit_code, again.exit_code) == (True, 1, 1)
    assert [(c["number"], c["check"], c["after"]) for c in found["regressions"]] == [(3, "text", 0)]
    assert [(c["number"], c["before"]) for c in found["improvements"]] == [(2, 0.5)]
    assert "3. How much is a check-up?: text 1.00 → 0.00" in again.stdout
    assert 'href="#result-3"' in Path("report.html").read_text()


def test_a_report_shows_an_act_that_was_in_doubt(run):
    Path("cases.yaml").write_text(DATASET)
    run("cases.yaml", "--save", "run.json")
    saved, doubtful = Path("run.json"), '"acts": [{"act": "book", "words": "", "sure": false}, '
    saved.write_text(re.sub(r'"acts":\s*\[(?=\s*{)', doubtful, saved.read_text()))

    run("run.json", "--html", "report.html")

    assert strings("en")["reading.in_doubt"] in Path("report.html").read_text()


def test_reports_have_each_case_and_keep_text_as_text(run):
    Path("cases.yaml").write_text(DATASET + '  - {question: "<script>\\x01</script>"}\n')

    run("cases.yaml", "--junit", "out/junit.xml", "--html", "out/report.html")

    suite = ElementTree.parse("out/junit.xml").find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "skipped")] == ["3", "1", "1"]
    assert "crm.create_booking was not called" in suite.find("testcase/failure").get("message")
    html = Path("out/report.html").read_text()
    assert html.count('class="facts trace"') == 3
    assert "&lt;script&gt;" in html
    assert not any(outside in html for outside in ("<script", "<link", "src=", "url("))


def as_csv(rows):
    return "\r\n".join(";".join(f'"{cell}"' for cell in row) for row in rows).encode("utf-8-sig")


@pytest.mark.parametrize(("name", "save"), [("new.csv", as_csv), ("new.xlsx", workbook)])
def test_a_table_is_added_to_a_dataset_or_run_as_it_is(run, name, save):
    Path(name).write_bytes(save(TABLE))

    added = run("cases.yaml", "--import", name)
    ran = run(name, "--clinic", "demo", "--checks", "tool_calls", "--json")

    assert YamlFile.read(Path("cases.yaml")).data["cases"][2:] == FROM_TABLE
    assert "# The prices." in Path("cases.yaml").read_text()
    assert "not used: by" in added.stderr
    assert [case["scores"]["tool_calls"] for case in json.loads(ran.stdout)["cases"]] == [None, 0.5]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (",{}", "row 3: the question is empty"),
        ("Hi,{type: object}", "row 3: json_schema is not JSON"),
        ('Hi,"{""type"": 1}"', "row 3: json_schema is not valid"),
        ("Hi, you,{}", "row 3: it has more cells than the header"),
    ],
)
def test_a_bad_row_stops_the_whole_import(run, row, message):
    Path("new.csv").write_text(f"question,json_schema\nHello,\n{row}\n")

    result = run("cases.yaml", "--import", "new.csv")

    assert (result.exit_code, message in result.stderr) == (2, True)
    assert Path("cases.yaml").read_text() == DATASET
