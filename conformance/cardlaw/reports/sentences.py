"""The sentences that every report format shares. All of them are plain, printable text."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from cardlaw import spec
from cardlaw.checks.verdicts import Failure, Run, Verdict
from cardlaw.engines.link import Fault
from cardlaw.referee.blame import events_behind
from cardlaw.reports.events import event_lines, summed_lines
from cardlaw.suite.scenario import Scenario
from cardlaw.text import counted, indented, one_line, plain, printable

_MOST_EVENTS = 16
_MOST_DIFFERENCES = 8
_MOST_EARLIER_STEPS = 4


def engine_line(run: Run) -> str:
    return engine_named(run.name, run.version, run.engine)


def engine_named(name: str, version: str, description: str) -> str:
    return one_line(f"{name} {version}".strip() + f" ({description})", 600)


def summary_line(run: Run) -> str:
    counts = [
        f"{n} {status}" for status, n in run.summary.items() if n or status in ("passed", "failed")
    ]
    if run.stale:
        counts.append(f"{len(run.stale)} stale in the baseline")
    return ", ".join(counts) + (" (interrupted)" if run.interrupted else "")


def failures_by_rule(run: Run) -> dict[str, list[Verdict]]:
    """The failed verdicts by main rule: suspects first, and in each the simplest first."""
    groups: dict[str, list[Verdict]] = defaultdict(list)
    for verdict in run.verdicts:
        if verdict.status == "failed":
            groups[verdict.scenario.rule].append(verdict)
    rank = {rule: place for place, rule in enumerate(run.suspects)}
    order = sorted(groups, key=lambda rule: (rank.get(rule, len(rank)), -len(groups[rule])))
    return {rule: sorted(groups[rule], key=lambda each: each.scenario.size) for rule in order}


def errors_by_cause(run: Run) -> list[tuple[Fault, list[Verdict]]]:
    """Each cause's first fault, with its verdicts. What was never sent comes last."""
    groups: dict[object, tuple[Fault, list[Verdict]]] = {}
    for verdict in run.verdicts:
        if verdict.status == "errored" and (fault := verdict.fault):
            cause = fault.message if fault.kind == "not-run" else (fault.kind, fault.topic)
            groups.setdefault(cause, (fault, []))[1].append(verdict)
    return sorted(groups.values(), key=lambda group: group[0].kind == "not-run")


def by_turns(groups: Iterable[list[Verdict]]) -> list[Verdict]:
    """The first of each group, before the second of any."""
    return [verdict for turn in zip_longest(*groups) for verdict in turn if verdict]


def details(verdict: Verdict) -> list[str]:
    """What a reader needs to understand a scenario that did not pass."""
    scenario = verdict.scenario
    lines = [one_line(" ".join(scenario.why.split()), 1000)]
    if scenario.rulings:
        lines.append(f"rulings: {spec.spelled(scenario.rulings)}")
    if scenario.given is not None:
        lines.append(f"given: {plain(scenario.given, 400)}")
    if verdict.failure:
        return lines + list(_failure_lines(scenario, verdict.failure))
    return lines + (fault_lines(verdict.fault) if verdict.fault else [])


def fault_lines(fault: Fault) -> list[str]:
    log = ["its standard error ends:", *indented(fault.stderr).split("\n")]
    return [printable(str(fault)), *(log if fault.stderr else ())]


def after(actions: Sequence[str]) -> Iterator[str]:
    """The last few actions that led up to something, if any did."""
    if last := [one_line(action, 60) for action in actions[-_MOST_EARLIER_STEPS:]]:
        yield f"after: {'; '.join(['...'] * (len(actions) > len(last)) + last)}"


def _failure_lines(scenario: Scenario, failure: Failure) -> Iterator[str]:
    step, _, differences = failure.mismatch
    if step.number:
        yield from after(scenario.actions[: step.number - 1])
        yield f"step {step.number}, `{one_line(step.action, 60)}`:"
    else:
        yield "step 0, the position as loaded:"
    yield from _at_most(_MOST_DIFFERENCES, [f"  {each}" for each in differences])
    if events := events_behind(failure.mismatch):
        yield "by the rules:"
        in_words = event_lines if len(events) <= _MOST_EVENTS else summed_lines
        yield from _at_most(_MOST_EVENTS, [f"  {line}" for line in in_words(events)])
    for name, option in failure.explained_by:
        yield f"This is right under {name}={option}; if that is your reading, declare or pin it."
    if failure.reference_agrees:
        yield "The reference gives this answer too: check the scenario with `cardlaw lint`."


def reading_lines(run: Run) -> Iterator[str]:
    """Each reading that is not plainly the default, beside the default."""
    register = spec.all_rulings()
    for name, reading in run.readings.with_basis("learnt", "declared", "pinned").items():
        if (option := reading.options[0]) != (default := register[name].default):
            meaning = register[name].options[option]
            yield f"{name} = {option} ({reading.basis}; the default is {default}): {meaning}"
    # No witness is sent of a game that was given up, so that none fits says nothing.
    given_up = {v.scenario.game for v in run.verdicts if v.fault and v.fault.kind == "not-run"}
    if unfit := [n for n in run.readings.with_basis("unfit") if register[n].game not in given_up]:
        yield f"no option fits, so held to the default: {', '.join(unfit)}"
    if still_open := run.readings.with_basis("open"):
        yield f"open, since no witness tells the options apart here: {', '.join(still_open)}"


def coverage_lines(run: Run) -> Iterator[str]:
    """What the run did not check."""
    if run.legal_unchecked:
        ran = counted(run.legal_unchecked, "scenario")
        yield f"{ran} ran without the check of `legal`, which the engine omits."
    if rules := run.rules_not_run:
        yield f"No scenario ran for: {', '.join(rules)}"


def _at_most(limit: int, lines: Sequence[str]) -> Sequence[str]:
    """The middle is left out, since a step's outcome comes last."""
    if len(lines) <= limit:
        return lines
    first = limit // 2
    return [*lines[:first], f"  ... {len(lines) - limit + 1} more", *lines[first + 1 - limit :]]
