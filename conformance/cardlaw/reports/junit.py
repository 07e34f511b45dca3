"""The report for a CI server: JUnit XML, with a test case for each scenario."""

import json
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from cardlaw.checks.run import Run
from cardlaw.checks.verdicts import Verdict
from cardlaw.reports import overview, sentences
from cardlaw.reports.overview import Overview
from cardlaw.text import one_line, printable
from cardlaw.version import VERSION

MARK = r'<\?xml [^>]*>\s*<testsuites name="cardlaw" '
_MOST_DETAILS = 200
"""For each cause. Past that, a case has its message and the command that shows the rest."""
_TAGS = {"failed": "failure", "errored": "error", "skipped": "skipped", "known": "skipped"}
_TOTALS = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def render(run: Run) -> str:
    detailed = {each.id for each in overview.foremost(run, _MOST_DETAILS)}
    cases = [_scenario_case(run, each, each.id in detailed) for each in run.verdicts]
    return document(overview.of(run), [*cases, *_run_cases(run)], _properties(run))


def document(top: Overview, cases: list[Element], settings: Iterable[tuple[str, str]]) -> str:
    totals = {"name": "cardlaw", "tests": str(len(cases)), "time": f"{top.seconds:.3f}"}
    for total, tag in _TOTALS.items():
        totals[total] = str(sum(case.find(tag) is not None for case in cases))

    # Jenkins's schema has no `skipped` on the root, and Ant's has no zone in a `timestamp`.
    root = Element("testsuites", {name: totals[name] for name in totals if name != "skipped"})
    suite = SubElement(root, "testsuite", totals, timestamp=f"{top.date:%Y-%m-%dT%H:%M:%S}")
    properties = SubElement(suite, "properties")
    for name, value in settings:
        SubElement(properties, "property", name=name, value=printable(value))
    suite.extend(cases)
    SubElement(suite, "system-out").text = printable("\n".join(_overview(top)))
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _properties(run: Run) -> Iterator[tuple[str, str]]:
    yield "engine", sentences.engine_line(run)
    yield "kit.version", VERSION
    yield "suite.hash", run.suite_hash
    yield from ((f"ruling.{name}", option) for name, option in run.rulings.items() if option)


def _overview(top: Overview) -> Iterator[str]:
    yield f"{top.outcome}: {top.summary}"
    yield from (f"{name}: {fact}" for name, fact in top.facts.items())
    for heading, notes in top.sections.items():
        yield f"\n{heading}"
        yield from (f"  {note}" for note in notes)


def new_case(group: str, name: str) -> Element:
    """Requests are sent ahead of their answers, so no case has a time of its own."""
    return Element("testcase", classname=group, name=name, time="0")


def _scenario_case(run: Run, verdict: Verdict, is_detailed: bool) -> Element:
    case = new_case(verdict.scenario.rule.replace("/", "."), verdict.id)
    if verdict.status == "passed":
        return case
    message = verdict.message
    if verdict.status == "known":
        message = f"known failure ({overview.reason(verdict)}): {message}"
    details = sentences.details(verdict) if is_detailed else []
    details += sentences.rerun(run, verdict) if verdict.status != "skipped" else ()
    kind = verdict.error.kind if verdict.status == "errored" and verdict.error else verdict.status
    return with_result(case, _TAGS[verdict.status], kind, message, *details)


def _run_cases(run: Run) -> Iterator[Element]:
    """What fails a run without failing a scenario, so that the file is red whenever the run is."""
    for name, flaw in run.stale.items():
        # Quoting keeps any two names apart, whatever characters they have.
        case = new_case("baseline", f"baseline entry {json.dumps(name)}")
        message = f"{name} is stale in the baseline: {flaw}"
        yield with_result(case, "failure", "stale", message, sentences.UPDATE)
    if run.interrupted or run.error or not run.has_checked:
        why = "the run was interrupted" if run.interrupted else run.error
        case = new_case("run", "the run as a whole")
        yield with_result(case, "error", "incomplete", why or "nothing was checked")


def with_result(case: Element, tag: str, kind: str, message: str, *details: str) -> Element:
    # Some CI servers show only the attribute, and others only the text.
    message = one_line(message, 2000)
    result = SubElement(case, tag, type=kind, message=message)
    result.text = printable("\n".join([message, *details]))
    return case
