"""The report for programs. Its schema is `run-report`, or for an audit `audit-report`."""

import json

from cardlaw.results.finding import Finding
from cardlaw.results.result import Coverage, Result
from cardlaw.results.verdict import Verdict
from cardlaw.shell import command_line
from cardlaw.suite.scenario import suite_hash
from cardlaw.text import Json, printable
from cardlaw.version import VERSION

MARK = r'\s*\{\s*"format":\s*1,\s*"kit":\s*\{\s*"name":\s*"cardlaw",[^}]*\},\s*"(engine|logs)"'


def render(result: Result) -> str:
    """Return a result as the text of a JSON report, with each of its `results` on one line."""
    report = {
        "format": 1,
        "kit": {"name": "cardlaw", "version": VERSION},
        **_subject(result),
        "check": result.check,
        "rerun": command_line(result.command) or None,
        "date": result.date.isoformat(timespec="seconds"),
        "ok": result.ok,
        "outcome": result.outcome,
        "gaps": [gap._asdict() for gap in result.gaps],
        "not_checked": result.not_checked,
        "error": "\n".join(map(str, result.gaps)) or None,
        "interrupted": result.interrupted,
        "summary": result.summary,
        "rulings": result.rulings,
        "ruling_bases": {name: each.basis for name, each in result.readings.reported.items()},
        "fitting": {
            name: [each.options[0], *each.rivals]
            for name, each in result.readings.with_own_options.items()
            if each.rivals
        },
        "strained": result.strained,
        "causes": [
            {"kind": each.kind, "rule": each.rule, "ruling": each.ruling, "results": each.results}
            for each in result.causes
        ],
        "suspects": result.suspects,
        "simplest_failures": {
            rule: result.simplest_finding(rule).place for rule in result.suspects
        },
        "games": {each.game.name: _coverage(each) for each in result.coverage},
        "warnings": result.warnings,
    }
    found = (each for cause in result.causes for each in cause.findings)
    in_logs = (each for each in found if each.is_in_a_log)
    entries = (*map(_verdict, result.verdicts), *map(_log_finding, dict.fromkeys(in_logs)))
    # Indenting all the results would take ten times the report's size in memory.
    results = ",\n".join(f"  {json.dumps(entry)}" for entry in entries)
    head = json.dumps(report, indent=1).removesuffix("\n}")
    return f'{head},\n "results": [\n{results}\n ]\n}}\n'


def _subject(result: Result) -> Json:
    """Return the JSON report's keys for what was checked: the logs, or the engine and suite."""
    logs = {"logs": [printable(str(path)) for path in result.logs], "group_by": result.group_by}
    if result.check == "audit":
        return logs
    engine = {"name": result.name, "version": result.version, "command": result.engine.description}
    return {
        "engine": engine,
        "suite": {"hash": suite_hash(result.suite), "scenarios": len(result.suite)},
        "stale": result.stale,
        "rules_not_run": result.rules_not_run,
        "legal_unchecked": result.legal_unchecked,
        **({"checks": result.checks, **logs} if result.check == "check" else {}),
    }


def _coverage(coverage: Coverage) -> Json:
    """Give the entry under `games` for what was covered of one game."""
    rules = {coverage.game.rules[rule].id: count for rule, count in coverage.rules.items()}
    return {
        **coverage.counts,
        "players": sorted(coverage.players),
        "rules": rules,
        **coverage.details,
    }


def _verdict(verdict: Verdict) -> Json:
    """Give the entry under `results` for a scenario, with only the keys that apply to it."""
    entry: Json = {"id": verdict.id, "status": verdict.status, "rules": verdict.scenario.rule_ids}
    optional: Json = {"message": printable(verdict.message), "answer": verdict.answer}
    if finding := verdict.finding:
        optional |= {"change": finding.change, "reason": finding.reason}
        optional["leaks"] = [leak.as_json() for leak in finding.leaks]
        optional["saved"] = finding.saved and str(finding.saved)
        if finding.error:
            optional |= {"fault": finding.error.kind, "stderr": printable(finding.error.stderr)}
        if finding.step is not None:
            entry["step"] = finding.step
            entry["differences"] = [each.as_json() for each in finding.differences]
            entry["explained_by"] = [{"ruling": n, "option": o} for n, o in finding.explained_by]
    return entry | {key: value for key, value in optional.items() if value}


def _log_finding(finding: Finding) -> Json:
    """Give the entry under `results` for a wrong line of a log, or an unfair shuffle."""
    file, _, line = finding.place.rpartition(":")
    return {
        "id": finding.place,
        "status": "failed",
        "file": file,
        "line": int(line),
        "message": printable(finding.message),
        "differences": [each.as_json() for each in finding.differences],
        "games": finding.count,
        "saved": finding.saved and str(finding.saved),
    }
