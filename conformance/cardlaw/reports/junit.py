"""The report for a CI server: JUnit XML, with a test case for each scenario or each rule."""

import json
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from cardlaw.reports import causes, failures, findings, overview
from cardlaw.results.result import Result
from cardlaw.suite.scenario import suite_hash
from cardlaw.text import one_line, printable
from cardlaw.version import VERSION

MARK = r'<\?xml [^>]*>\s*<testsuites name="cardlaw" '
_MOST_DETAILS = 200
"""For each cause. Past that, a case has its message and the command that shows the rest."""
_TAGS = {"failed": "failure", "errored": "error", "known": "skipped"}
_TOTALS = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def render(result: Result) -> str:
    """Return a result as the text of a JUnit XML file."""
    main_cases = _rule_cases if result.check in ("fuzz", "audit") else _scenario_cases
    cases = [*main_cases(result), *_other_cases(result)]
    totals = {"name": "cardlaw", "tests": str(len(cases)), "time": f"{result.seconds:.3f}"}
    for total, tag in _TOTALS.items():
        totals[total] = str(sum(case.find(tag) is not None for case in cases))

    # Jenkins's schema has no `skipped` on the root, and Ant's has no zone in a `timestamp`.
    root = Element("testsuites", {name: totals[name] for name in totals if name != "skipped"})
    suite = SubElement(root, "testsuite", totals, timestamp=f"{result.date:%Y-%m-%dT%H:%M:%S}")
    properties = SubElement(suite, "properties")
    for name, value in _properties(result):
        SubElement(properties, "property", name=name, value=printable(value))
    suite.extend(cases)
    SubElement(suite, "system-out").text = printable("\n".join(_overview_lines(result)))
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _properties(result: Result) -> Iterator[tuple[str, str]]:
    """Yield the name and value of each property: the subject, kit, suite and rulings."""
    yield from ((label.lower(), text) for label, text in overview.subject(result).items())
    yield "kit.version", VERSION
    if result.suite:
        yield "suite.hash", suite_hash(result.suite)
    yield from ((f"ruling.{name}", option) for name, option in result.rulings.items() if option)


def _overview_lines(result: Result) -> Iterator[str]:
    """Yield the overview of a result as plain lines, for the suite's `system-out`."""
    yield f"{overview.headline(result)}: {overview.summary_line(result)}"
    yield from (f"{label}: {fact}" for label, fact in overview.facts(result).items())
    for heading, notes in overview.sections(result).items():
        yield f"\n{heading}"
        yield from (f"  {note}" for note in notes)


def _scenario_cases(result: Result) -> Iterator[Element]:
    """Yield a test case for each verdict, under its main rule, and for each other finding."""
    detailed = set(overview.foremost(result, _MOST_DETAILS))
    for verdict in result.verdicts:
        scenario, finding, message = verdict.scenario, verdict.finding, verdict.message
        case = _case(".".join([scenario.game, *scenario.rules[:1]]), verdict.id)
        if verdict.skip:
            _add_outcome(case, "skipped", "skipped", message)
        elif finding:
            kind: str = verdict.status
            if finding.is_known:
                message = f"known failure ({findings.known_reason(finding)}): {message}"
            elif finding.error:
                kind = finding.error.kind
            details = findings.details(finding) if finding in detailed else []
            details += findings.next_steps(result, finding)
            _add_outcome(case, _TAGS[verdict.status], kind, message, *details)
        yield case
    for finding in result.other_findings:
        case = _case("logs" if finding.is_in_a_log else "options", one_line(finding.place))
        yield _add_outcome(case, "failure", "fault", finding.message, *findings.details(finding))


def _rule_cases(result: Result) -> Iterator[Element]:
    """Yield a test case for each rule of the games played, since there may be millions of moves."""
    at_work = {c.game.rules[r].id: count for c in result.coverage for r, count in c.rules.items()}
    blamed = [cause.rule or "protocol" for cause in result.causes]
    for rule in dict.fromkeys([*at_work, *blamed]):
        case = _case(rule.partition("/")[0], rule)
        if found := [cause for cause in result.causes if (cause.rule or "protocol") == rule]:
            first, details = found[0].findings[0], []
            for cause in found:
                details += [causes.title(cause), *failures.cause_lines(result, cause)]
            tag = "error" if first.error else "failure"
            _add_outcome(case, tag, found[0].kind, f"{first.place}: {first.message}", *details)
        elif not at_work[rule]:
            _add_outcome(case, "skipped", "skipped", "it was never at work in the play")
        yield case


def _other_cases(result: Result) -> Iterator[Element]:
    """Yield a failing test case for each stale entry, gap or other reason for not passing.

    The file is thus red whenever the check is.
    """
    for name, why in result.stale.items():
        # Quoting keeps any two names apart, whatever characters they have.
        case = _case("baseline", f"baseline entry {json.dumps(name)}")
        message = f"{name} is stale in the baseline: {why}"
        yield _add_outcome(
            case, "failure", "stale", message, overview.UPDATE.format(check=result.check)
        )
    for number, gap in enumerate(result.gaps, 1):
        yield _add_outcome(_case("gaps", f"gap {number}"), "error", "gap", str(gap))
    if result.outcome == "incomplete" and not result.gaps:
        case = _case(result.check, f"the {result.check} as a whole")
        yield _add_outcome(case, "error", "incomplete", overview.headline(result).lower())


def _case(group: str, name: str) -> Element:
    """Return a passing test case with time 0, as requests are sent ahead of their answers."""
    return Element("testcase", classname=group, name=name, time="0")


def _add_outcome(case: Element, tag: str, kind: str, message: str, *details: str) -> Element:
    """Mark a test case with `tag` (`failure`, `error` or `skipped`), and return the case.

    `kind` becomes the mark's `type`, and the `details` are lines of text below the message.
    """
    # Some CI servers show only the attribute, and others only the text.
    message = one_line(message, 2000)
    SubElement(case, tag, type=kind, message=message).text = printable(
        "\n".join([message, *details])
    )
    return case
