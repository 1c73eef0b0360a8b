import re
from textwrap import dedent

import pytest
from typer.testing import CliRunner

from bot.cli import _app
from bot.core.paths import config_path, sample_names
from bot.dialogue.setup import load_setup
from bot.tools.authoring.review import review

NODE = "on: {error: done}, next: done"
FUNCTION = "functions: {{f: {{{}}}}}  #!\nsteps: {{a: {{say: Hi., next: done}}}}"
# Each flow has one mistake, on the line that is marked.
ERRORS = {
    'unknown key "steps.a.nxt". Did you mean "next"?': """
        steps:
          a:
            nxt: b  #!
          b: {next: done}""",
    "a non-breaking space": "description:\u00a0Hello  #!\nsteps: {a: {next: done}}",
    "is no part of the file": "steps: {a: {next: done}}\n```  #!",
    '"description" has no value': "description:  #!\nsteps: {a: {next: done}}",
    '"done." is no id': "intent: done.  #!\nsteps: {a: {next: done}}",
    "put text with a comma in quotes": "steps: {a: {say: Hi, how are you, next: done}}  #!",
    'step "dne" does not exist. Did you mean "done"?': "steps: {a: {next: dne}}  #!",
    '"ag" is not under `slots`. Did you mean "age"?': "steps: {a: {needs: ag, next: done}}  #!",
    'reply "ask_agee" does not exist': "steps: {a: {say: ask_agee, next: done}}  #!",
    'service "cleening" does not exist. Did you mean "cleaning"?': """
        steps:
          a:
            next:
              - {when: service == "cleening", to: done}  #!
              - done""",
    'service "x" does not exist': """
        guards:
          - {when: is_child, set: {service: '"x"'}}  #!
        steps: {a: {next: done}}""",
    'flow "nope" does not exist': "steps: {a: {flow: nope}}  #!",
    'function "f" is not under': f"steps: {{a: {{call: f, {NODE}}}}}  #!",
    "cannot be reached": "steps:\n  a: {next: done}\n  b: {next: done}  #!",
    "cannot always be left": "steps:\n  a: {next: [{when: age > 1, to: done}]}  #!",
    "loop that never waits": "steps:\n  a: {code: x = 1, on: {error: done}, next: a}  #!",
    "`forget` a slot": "steps:\n  a: {needs: age, next: [{when: age > 1, to: done}, a]}  #!",
    "writes with no read-back just before": """
        global: [{when: age > 1, to: c}]
        steps:
          b: {do: confirm_cancel, on: {declined: done}, next: c}
          c: {do: write, on: {taken: done}, next: done}  #!""",
    'function "f" writes with no read-back': FUNCTION.format("url: '${U}', changes: true"),
    "whether this POST changes": FUNCTION.format("url: '${U}', method: POST"),
    "the host must be fixed": FUNCTION.format("url: '${U}{{x}}/a'"),
    "the host must be fixed, with": FUNCTION.format("url: 'https://{{x}}.invalid/a'"),
    'can end in "error"': "steps: {a: {code: x = 1, next: done}}  #!",
    "the code does not parse": """
        steps:
          a:
            on: {error: done}
            next: done
            code: |
              x = 1
              if x  #!
    """,
    "code cannot import": f"steps: {{a: {{code: import os, {NODE}}}}}  #!",
    'cannot use the name "eval"': f"steps: {{a: {{code: eval('1'), {NODE}}}}}  #!",
    "the sandbox cannot read": f"steps: {{a: {{code: del vars, {NODE}}}}}  #!",
    'engine sets "confirmed"': f"steps: {{a: {{code: x=1, outputs: confirmed, {NODE}}}}}  #!",
    "does not parse at": "steps: {a: {next: [{when: age <> 1, to: done}, done]}}  #!",
    "nothing left a step": "steps: {a: {next: back}}  #!",
    "no JSON Schema": f"steps: {{a: {{json: {{schema: {{type: thing}}}}, {NODE}}}}}  #!",
}
WARNINGS = {
    "Rename this output": f"steps: {{a: {{code: x = 1, outputs: now, {NODE}}}}}  #!",
    '{{patient_nam}}, so it stays as written. Did you mean "patient_name"?': (
        "steps: {a: {say: 'Hi {{patient_nam}}', next: done}}  #!"
    ),
    "Text goes in quotes": "steps: {a: {next: [{when: service == cleaning, to: done}, done]}}  #!",
    '"servces/**" matches no page': "steps: {a: {wiki_sources: servces/**, next: done}}  #!",
    "three silent nodes in a row": """
        steps:
          a: {code: x = 1, on: {error: done}, next: b}  #!
          b: {extract: {x: {}}, on: {error: done}, next: c}
          c: {code: x = 1, on: {error: done}, next: done}""",
    "is a reasoning model": f"steps: {{a: {{extract: {{x: {{}}}}, model: o3-mini, {NODE}}}}}  #!",
}


@pytest.mark.parametrize(
    ("expected", "flow"), (ERRORS | WARNINGS).items(), ids=[*ERRORS, *WARNINGS]
)
def test_a_mistake_is_told_once_with_its_line(folder, expected, flow):
    lines = ["name: own", *dedent(flow).splitlines()]
    (folder / "flows" / "own.yaml").write_text("\n".join(lines))

    (problem,) = review(folder / "clinic.yaml")

    assert expected in problem.text
    assert problem.warning == (expected in WARNINGS)
    assert problem.file.endswith("own.yaml")
    assert lines[problem.line - 1].endswith("#!")


def test_all_mistakes_come_at_once_and_only_errors_fail(folder):
    config = (folder / "clinic.yaml").read_text()
    (folder / "knowledge" / "empty.md").write_text("")
    command = ["check", "--clinic", str(folder)]
    warned = CliRunner().invoke(_app(["check"]), command)

    spoiled = config.replace("[amin]", "[amn]").replace("60", "sixty")
    (folder / "clinic.yaml").write_text(spoiled + "holiday: []\nreplies: {greting: Hi}\n")
    (folder / "flows" / "own.yaml").write_text("name: own\nsteps: {a: {gaol: x, next: b}}")
    failed = CliRunner().invoke(_app(["check"]), command)

    assert (warned.exit_code, warned.output.splitlines()[-1]) == (0, "1 warning.")
    assert (failed.exit_code, failed.output.splitlines()[-1]) == (1, "6 errors, 1 warning.")
    for name in ('"amn"', "price", '"holiday"', '"greting"', "gaol", 'step "b"', "empty.md"):
        assert name in failed.output


def test_flows_are_checked_even_if_the_config_cannot_be_had(folder):
    (folder / "clinic.yaml").write_text("flows: [flows/own.yaml, flows/onw.yaml]")
    (folder / "flows" / "own.yaml").write_text("name: own\nsteps: {a: {next: b}}")

    told = "\n".join(map(str, review(folder / "clinic.yaml")))

    assert '"timezone" is missing' in told and 'step "b"' in told
    assert 'no file "flows/onw.yaml". Did you mean "own.yaml"?' in told


@pytest.mark.parametrize("name", sample_names())
def test_the_samples_are_clean(name):
    assert review(config_path(name)) == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_by_notepad_load_like_any_other(folder, encoding):
    flow = "name: own\nsteps:\n  a:\n    say: Привет\n    code: |\n      x = 1\n      y = 2\n"
    (folder / "flows" / "own.yaml").write_text(f"{flow}    on: {{error: done}}\n    next: done\n")
    clean = load_setup(str(folder)).script

    for file in folder.rglob("*.yaml"):
        text = file.read_text().replace("flows/own", "flows\\own")
        file.write_text(text, encoding, newline="\r\n")

    assert load_setup(str(folder)).script.flows == clean.flows
    assert review(folder / "clinic.yaml") == []


def test_a_clinics_own_reply_exists_in_each_of_its_languages(folder):
    config = (folder / "clinic.yaml").read_text().replace("[en]", "[en, ru]")
    (folder / "clinic.yaml").write_text(config + "replies: {bye_now: Bye!}")
    (folder / "flows" / "own.yaml").write_text("name: own\nsteps: {a: {say: bye_now, next: done}}")

    assert load_setup(str(folder)).script.replies["ru"]["bye_now"] == "Bye!"


@pytest.mark.parametrize(("typed", "meant"), [("ru", "RU"), ("UK", "GB"), ("Vn", "VN")])
def test_a_country_is_read_as_people_write_its_code(sample, typed, meant):
    clinic = sample(country=typed, currency="eur")

    assert (clinic.country, clinic.currency) == (meant, "EUR")


@pytest.mark.parametrize(
    ("line", "said", "warning"),
    [
        ("country: Russia", "Write it like GB", False),
        ("currency: £", "Write it like GBP", False),
        ("country: EN", "no local phone number can be read", True),
        ("currency: RUS", "is no currency", True),
    ],
)
def test_a_code_that_does_not_exist_is_named(folder, line, said, warning):
    config = folder / "clinic.yaml"
    config.write_text(re.sub(rf"(?m)^{line.split()[0]}.*", line, config.read_text()))

    [problem] = review(config)
    assert (said in problem.text, problem.warning) == (True, warning)
