"""A run as JUnit XML: a test for each case, and one for each threshold."""

import re
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from bot.tools.evals.results import CaseResult, Run

_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_TAGS = {"failed": "failure", "error": "error", "skipped": "skipped", "not_run": "skipped"}


def junit(run: Run) -> bytes:
    root = Element("testsuites")
    suite = SubElement(root, "testsuite", name=run.dataset, time=str(run.seconds))
    suite.set("timestamp", f"{run.at:%FT%T}")
    for number, case in enumerate(run.cases, 1):
        test = SubElement(suite, "testcase", classname=run.clinic, name=f"{number}. {case.name}")
        test.set("time", str(case.seconds))
        if tag := _TAGS.get(case.status):
            SubElement(test, tag, message=_message(case)).text = _conversation(case)
    for check, tally in run.checks.items():
        if tally.threshold is not None:
            test = SubElement(suite, "testcase", classname="thresholds", name=check)
            if not tally.met:
                message = f"the mean is {tally.mean}, and the threshold {tally.threshold}"
                SubElement(test, "failure", message=f"{message}; errors: {tally.error}")
    if run.checked_nothing:
        test = SubElement(suite, "testcase", classname="thresholds", name="any check")
        SubElement(test, "failure", message="no check ran")
    suite.set("tests", str(len(suite)))
    for count, tag in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        suite.set(count, str(len(suite.findall(f"testcase/{tag}"))))
    indent(root)
    text = _NOT_XML.sub("\ufffd", tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'.encode()


def _message(case: CaseResult) -> str:
    reasons = case.faults or [verdict.reason for verdict in case.verdicts.values()][:1]
    return "; ".join(reasons) or "no check applies"


def _conversation(case: CaseResult) -> str:
    return "\n".join(f"> {turn['said']}\n{turn['reply'] or ''}" for turn in case.turns)
