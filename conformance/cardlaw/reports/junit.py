"""The report for a CI server: JUnit XML, with a test case for each scenario."""

import json
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from cardlaw.checks.run import Run
from cardlaw.checks.verdicts import Verdict
from cardlaw.reports import overview, sentences
from cardlaw.text import one_line, printable
from cardlaw.version import VERSION

_TAGS = {"failed": "failure", "errored": "error", "skipped": "skipped", "known": "skipped"}
_TOTALS = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def render(run: Run) -> str:
    cases = [*map(_scenario_case, run.verdicts), *_run_cases(run)]
    totals = {"name": "cardlaw", "tests": str(len(cases)), "time": f"{run.seconds:.3f}"}
    for total, tag in _TOTALS.items():
        totals[total] = str(sum(case.find(tag) is not None for case in cases))

    root = Element("testsuites", totals)
    suite = SubElement(root, "testsuite", totals)
    properties = SubElement(suite, "properties")
    for name, value in _properties(run):
        SubElement(properties, "property", name=name, value=printable(value))
    suite.extend(cases)
    SubElement(suite, "system-out").text = printable("\n".join(_overview(run)))
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _properties(run: Run) -> Iterator[tuple[str, str]]:
    yield "engine", sentences.engine_line(run)
    yield "kit.version", VERSION
    yield "suite.hash", run.suite_hash
    yield from ((f"ruling.{name}", option) for name, option in run.rulings.items() if option)


def _overview(run: Run) -> Iterator[str]:
    yield f"{overview.outcome(run)}: {sentences.summary_line(run)}"
    yield from (f"{name}: {fact}" for name, fact in overview.facts(run).items())
    for heading, notes in overview.sections(run).items():
        yield f"\n{heading}"
        yield from (f"  {note}" for note in notes)


def _scenario_case(verdict: Verdict) -> Element:
    case = Element("testcase", classname=verdict.scenario.rule.replace("/", "."), name=verdict.id)
    if verdict.status == "passed":
        return case
    message = verdict.message
    if verdict.status == "known":
        message = f"known failure ({overview.reason(verdict)}): {message}"
    details = [] if verdict.status == "skipped" else sentences.details(verdict)
    kind = verdict.fault.kind if verdict.status == "errored" and verdict.fault else verdict.status
    return _with_result(case, _TAGS[verdict.status], kind, message, *details)


def _run_cases(run: Run) -> Iterator[Element]:
    """What fails a run without failing a scenario, so that the file is red whenever the run is."""
    for name, flaw in run.stale.items():
        # Quoting keeps any two names apart, whatever characters they have.
        case = Element("testcase", classname="baseline", name=f"baseline entry {json.dumps(name)}")
        message = f"{name} is stale in the baseline: {flaw}"
        yield _with_result(case, "failure", "stale", message, "Remove it with --update-baseline.")
    if run.interrupted or not run.has_checked:
        case = Element("testcase", classname="run", name="the run as a whole")
        message = "the run was interrupted" if run.interrupted else "nothing was checked"
        yield _with_result(case, "error", "incomplete", message)


def _with_result(case: Element, tag: str, kind: str, message: str, *details: str) -> Element:
    # Some CI servers show only the attribute, and others only the text.
    message = one_line(message, 2000)
    result = SubElement(case, tag, type=kind, message=message)
    result.text = printable("\n".join([message, *details]))
    return case
