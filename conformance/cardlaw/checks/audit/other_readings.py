"""Noticing that logs play another reading than their adapter, or than each other."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from cardlaw import spec
from cardlaw.checks.audit.game_audit import GameAudit
from cardlaw.checks.audit.replay import replay_log
from cardlaw.results.causes import rule_of
from cardlaw.results.finding import Finding


def unlike_the_adapter(audit: GameAudit, adapter: Mapping[str, Sequence[str]]) -> Iterator[Finding]:
    """Yield a finding for each option that the logs play, and the adapter does not.

    There is none beside a wrong game, since a fault could make the logs look so.
    """
    learner = audit.learner
    for name in learner.free:
        option = audit.options[name]
        if audit.wrong_games or name not in adapter or option in adapter[name]:
            continue
        place, ruling = f"{name}={option}", audit.game.rulings[name]
        notes = [ruling.question, f"the logs: {ruling.options[option]}"]
        notes.append(f"the adapter: {ruling.options[adapter[name][0]]}")
        options = {**audit.options, name: adapter[name][0]}
        for log in learner.wrong_logs(options)[:1]:
            if wrong := replay_log(learner.referee(options), log).wrong_line:
                notes.append(f"The logs first show it at {log.place(wrong.line)}.")
        notes.append("Have the adapter call the same code, with the same settings, as real play.")
        message = f"the logs play {place}, but the adapter plays {' or '.join(adapter[name])}"
        yield Finding(
            f"the logs: {place}",
            message,
            rule=rule_of(name),
            forbidden=name,
            is_unlike_the_adapter=True,
            notes=notes,
        )


def mixed_engines(audit: GameAudit) -> Iterator[str]:
    """Yield a warning if a file of wrong games fits a reading that another file rules out."""
    learner = audit.learner
    wrong = Counter(each.log.path for each in audit.wrong_games)
    for path, count in wrong.most_common(1):
        theirs = learner.reading_of(path) if count > 1 else None
        if theirs and (others := learner.wrong_logs(theirs)):
            differing = {n: option for n, option in theirs.items() if option != audit.options[n]}
            yield (
                f"these logs seem to come from engines with different readings: {path} fits "
                f"{spec.spelled(differing)}, and {others[0].path} does not. Audit each engine's "
                "logs alone, with --report NAME.json, and give the reports to `cardlaw compare`"
            )
