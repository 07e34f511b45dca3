"""The report for programs. Its schema is `run-report`."""

import json

from cardlaw.checks.run import Run
from cardlaw.checks.verdicts import Verdict
from cardlaw.text import Json, printable
from cardlaw.version import VERSION

MARK = r'\s*\{\s*"format":\s*1,\s*"kit":\s*\{\s*"name":\s*"cardlaw",[^}]*\},\s*"(engine|logs)"'


def render(run: Run) -> str:
    report = {
        "format": 1,
        "kit": {"name": "cardlaw", "version": VERSION},
        "engine": {"name": run.name, "version": run.version, "command": run.engine},
        "suite": {"hash": run.suite_hash, "scenarios": len(run.suite)},
        "date": run.date.isoformat(timespec="seconds"),
        "ok": run.ok,
        "error": run.error,
        "interrupted": run.interrupted,
        "summary": run.summary,
        "rulings": run.rulings,
        "ruling_bases": {name: each.basis for name, each in run.readings.as_told.items()},
        "causes": [
            {"kind": each.kind, "rule": each.rule, "ruling": each.ruling, "results": each.results}
            for each in run.causes
        ],
        "suspects": run.suspects,
        "simplest_failures": {rule: simplest.id for rule, simplest in run.diagnosis.items()},
        "stale": run.stale,
        "rules_not_run": run.rules_not_run,
        "legal_unchecked": run.legal_unchecked,
        "warnings": run.warnings,
    }
    # A result to a line: indenting them all would take ten times the report's size in memory.
    results = ",\n".join(f"  {json.dumps(_result(verdict))}" for verdict in run.verdicts)
    head = json.dumps(report, indent=1).removesuffix("\n}")
    return f'{head},\n "results": [\n{results}\n ]\n}}\n'


def _result(verdict: Verdict) -> Json:
    result: Json = {"id": verdict.id, "status": verdict.status, "rules": verdict.scenario.rule_ids}
    if verdict.message:
        result["message"] = printable(verdict.message)
    if verdict.answer:
        result["answer"] = verdict.answer
    if verdict.change:
        result["change"] = verdict.change
    if verdict.reason:
        result["reason"] = verdict.reason
    if failure := verdict.failure:
        result["step"] = failure.step
        result["differences"] = [each.as_json() for each in failure.differences]
        result["explained_by"] = [{"ruling": n, "option": o} for n, o in failure.explained_by]
    if verdict.leaks:
        result["leaks"] = [leak.as_json() for leak in verdict.leaks]
    if fault := verdict.error:
        result["fault"] = fault.kind
        if fault.stderr:
            result["stderr"] = printable(fault.stderr)
    return result
