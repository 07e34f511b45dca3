"""The sentences that every report format shares. All of them are plain, printable text."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from cardlaw import spec
from cardlaw.checks.run import Run
from cardlaw.checks.verdicts import Failure, Skip, Verdict
from cardlaw.engines.engine import BUILT_IN
from cardlaw.engines.link import EngineError
from cardlaw.referee.blame import events_behind
from cardlaw.reports.events import event_lines, summed_lines
from cardlaw.reports.online import leak_lines, not_offered
from cardlaw.shell import command_line
from cardlaw.text import counted, indented, one_line, plain, printable
from cardlaw_reference import Event

UPDATE = "If that is as it should be, record it with `cardlaw run --update-baseline`."

_MOST_EVENTS = 16
_MOST_DIFFERENCES = 8
_MOST_EARLIER_STEPS = 4
_MOST_ACTIONS = 40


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


def if_no_engine(description: str) -> str:
    """For a last line, so that a pass of the reference is never taken for an engine's."""
    return f"; this was {BUILT_IN}, so name yours with --engine" * (description == BUILT_IN)


def rerun(run: Run, verdict: Verdict) -> list[str]:
    return [f"rerun: {command_line([*run.command, '--id', verdict.id])}"] * bool(run.command)


def by_turns(groups: Iterable[list[Verdict]]) -> list[Verdict]:
    """The first of each group, before the second of any."""
    return [verdict for turn in zip_longest(*groups) for verdict in turn if verdict]


def details(verdict: Verdict) -> list[str]:
    """What a reader needs to understand a scenario that did not pass."""
    lines = setting(verdict)
    if verdict.failure:
        lines += _failure_lines(verdict.failure)
    elif verdict.error:
        lines += [*_sent(verdict.scenario.line.actions), *fault_lines(verdict.error)]
    elif verdict.leaks:
        lines += [*after(verdict.leaks[0].shared_actions), *leak_lines(verdict.leaks)]
    else:
        lines.append(printable(verdict.message))
    return lines + [one_line(verdict.change, 1000)] * bool(verdict.change)


def _sent(actions: Sequence[str]) -> Iterator[str]:
    """With no report to say where the engine broke, any of them may be the cause."""
    shown = _at_most(_MOST_ACTIONS, [one_line(action, 60) for action in actions])
    yield f"actions sent: {'; '.join(map(str.strip, shown)) or 'none'}"


def setting(verdict: Verdict, with_rulings: bool = True) -> list[str]:
    """The scenario, as far as the step that went wrong."""
    scenario = verdict.scenario
    lines = [one_line(" ".join(scenario.why.split()), 1000)]
    if scenario.rulings and with_rulings:
        lines.append(f"rulings: {spec.spelled(scenario.rulings)}")
    if scenario.given is not None:
        lines.append(f"given: {plain(scenario.given, 400)}")
    if verdict.failure:
        step = verdict.failure.step
        played = scenario.line.actions[:step]
        action = f"`{one_line(played[-1], 60)}`" if played else "the position as loaded"
        lines += [*after(played[:-1]), f"step {step}, {action}:"]
    return lines


def fault_lines(fault: EngineError) -> list[str]:
    log = ["its standard error ends:", *indented(fault.stderr).split("\n")]
    return [printable(str(fault)), *(log if fault.stderr else ())]


def after(actions: Sequence[str]) -> Iterator[str]:
    """The last few actions that led up to something, if any did."""
    if last := [one_line(action, 60) for action in actions[-_MOST_EARLIER_STEPS:]]:
        yield f"after: {'; '.join(['...'] * (len(actions) > len(last)) + last)}"


def by_the_rules(events: Sequence[Event]) -> Iterator[str]:
    if events:
        yield "by the rules:"
        in_words = event_lines if len(events) <= _MOST_EVENTS else summed_lines
        yield from _at_most(_MOST_EVENTS, [f"  {line}" for line in in_words(events)])


def _failure_lines(failure: Failure) -> Iterator[str]:
    yield from _at_most(_MOST_DIFFERENCES, [f"  {each}" for each in failure.differences])
    yield from by_the_rules(events_behind(failure.find_mismatch()))
    for name, option in failure.explained_by:
        yield f"The engine's answers do better under {name}={option}; if you meant that, pin it."
    if failure.reference_agrees:
        yield "The reference gives this answer too: check the scenario with `cardlaw lint`."


def reading_lines(run: Run) -> Iterator[str]:
    """Each reading that is not plainly the default, beside the default."""
    register = spec.all_rulings()
    games = {verdict.scenario.game for verdict in run.verdicts if verdict.was_checked}
    for name, option in run.house_readings.items():
        if register[name].game not in games:
            continue
        yield house_line(register[name], option, run.readings.by_ruling[name].basis)
    causes = {cause.ruling for cause in run.causes if cause.kind == "unlisted"}
    for name, (_, (option, *_), _) in run.readings.with_basis("unfit").items():
        if option != register[name].default and name not in causes and register[name].game in games:
            yield f"{name} looks like {option}, but a fault could make it look so."


def house_line(ruling: spec.Ruling, option: str, basis: str) -> str:
    # A slip can happen to be an option, so the author is asked about one that was not stated.
    query = " Did you mean that?" * (basis == "learnt")
    meaning = f"{ruling.question} {ruling.options[option]}{query}"
    return f"{ruling.name} = {option} ({basis}; the default is {ruling.default}). {meaning}"


_SKIPS: dict[Skip, str] = {
    "games or seat counts": "for other seat counts",
    "readings": "for other options",
    "not offered": "for servers",
}


def skip_lines(run: Run) -> Iterator[str]:
    kinds = Counter(verdict.skip for verdict in run.verdicts)
    games = run.hello.games if run.hello else ()
    unplayed = Counter(
        v.scenario.game for v in run.verdicts if v.skip and v.scenario.game not in games
    )
    parts = [f"{count:,} of {game}, which it does not play" for game, count in unplayed.items()]
    kinds["games or seat counts"] -= unplayed.total()
    for kind, words in _SKIPS.items():
        parts += [f"{kinds[kind]:,} {words}"] * (kinds[kind] > 0)
    if parts:
        yield f"Skipped for this engine: {'; '.join(parts)}."
    if count := kinds["left to it"]:
        yield f"Skipped {count:,} in which the engine's own answers leave nothing to check."
    skipped = (v.message for v in run.verdicts if v.status == "skipped" and not v.skip)
    yield from (f"Skipped {n:,}: {one_line(why)}" for why, n in Counter(skipped).most_common())


def coverage_lines(run: Run) -> Iterator[str]:
    """What the run did not check."""
    if run.legal_unchecked:
        ran = counted(run.legal_unchecked, "scenario")
        yield f"{ran} ran without the check of `legal`, which the engine omits."
    games = {verdict.scenario.game for verdict in run.verdicts if verdict.was_checked}
    offers = run.hello.games if run.hello else {}
    lacking = {each.scenario.game for each in run.verdicts if each.skip == "not offered"}
    yield from not_offered([offer for name, offer in offers.items() if name in lacking])
    rules = [rule for rule in run.rules_not_run if spec.all_rules()[rule].game in games]
    if rules and run.is_whole:
        yield f"No scenario ran for: {', '.join(rules)}"


def proof_lines(run: Run) -> Iterator[str]:
    """For each game: the seat counts, the reading, and what was left to the engine."""
    seats = defaultdict(set)
    for verdict in run.verdicts:
        if verdict.was_checked:
            seats[verdict.scenario.game].add(verdict.scenario.players)
    for game, counts in seats.items():
        verb = ("Conforms" if run.is_whole else "Passed in part") if run.ok else "Checked"
        known = sum(v.status == "known" and v.scenario.game == game for v in run.verdicts)
        verb = f"Passed, but for {counted(known, 'known failure')}" if run.ok and known else verb
        players = ", ".join(map(str, sorted(counts)))
        yield f"{verb}: {game} for {players} seats, {_reading(run, game)}."


def _reading(run: Run, game: str) -> str:
    rulings, known = spec.rulings(game), run.readings.as_told
    own = [name for name in run.readings.own if name in rulings]
    house = {name: option for name, option in run.house_readings.items() if name in rulings}
    if len(own) > len(rulings) / 2:
        pins = {
            name: known[name].options[0]
            for name in rulings
            if name not in own and known[name].options
        }
        others = f" and {spec.spelled(pins)}" * bool(pins)
        return f"by the source alone{others}; all else is left to the engine"
    if any(len(known[name].options) > 1 for name in rulings):
        reading = "under every option that the engine declares"
    else:
        reading = f"under the defaults{f' but for {spec.spelled(house)}' * bool(house)}"
    unfit = [name for name in rulings if known[name].basis == "unfit" and not run.ok]
    reading += f"; not settled: {', '.join(unfit)}" * bool(unfit)
    return reading + f"; left to the engine: {', '.join(own)}" * bool(own)


def _at_most(limit: int, lines: Sequence[str]) -> Sequence[str]:
    """The middle is left out, since a step's outcome comes last."""
    if len(lines) <= limit:
        return lines
    first = limit // 2
    return [*lines[:first], f"  ... {len(lines) - limit + 1} more", *lines[first + 1 - limit :]]
