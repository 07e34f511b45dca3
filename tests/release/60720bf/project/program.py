"""Uses what docs/python-api.md names of audits, causes and `source_only`."""

from pathlib import Path

import house

import cardlaw

right = cardlaw.audit("logs/play-batang.jsonl", Path("logs/play-flanga.jsonl"))
assert isinstance(right, cardlaw.Audit)
assert right.ok is True
assert right.summary.items() >= {"games": 3, "moves": 96, "faults": 0}.items()
assert (list(right.causes), list(right.suspects)) == ([], [])
assert (right.rulings["match"], right.rulings["empty_deck"]) == ("last_standing", None)

wrong = cardlaw.audit("logs/wrong/noisy.log", rulings={"tie": "nobody"}, defaults=True, seeded=True)
[cause] = wrong.causes
assert wrong.ok is False
assert (cause.kind, cause.rule, cause.ruling) == ("fault", "batang/score", None)
assert cause.results == ["logs/wrong/noisy.log:22"]
assert "batang/score" in wrong.suspects
assert (wrong.rulings["tie"], wrong.rulings["empty_deck"]) == ("nobody", "fill")
assert {type(warning) for warning in wrong.warnings} == {str}

assert cardlaw.audit("logs/right/onlooker.jsonl", source_only=True).rulings["tie"] == "own"

try:
    cardlaw.audit("missing.jsonl")
except cardlaw.CardlawError:
    pass
else:
    raise AssertionError("a missing log has no verdict")

LOWEST, START = "batang/lowest-score-there-is", "batang/start-comes-back-to-seat-zero"
scenarios = [each for each in cardlaw.load_scenarios() if each.id in (LOWEST, START)]

run = cardlaw.run(house.answer, [each for each in scenarios if each.id == START])
[cause] = run.causes
assert (cause.kind, cause.ruling, cause.results) == ("unlisted", "starter", [START])

run = cardlaw.run(house.answer, scenarios, source_only=True)
[cause] = run.causes
assert (cause.kind, cause.rule, cause.results) == ("fault", "batang/score", [LOWEST])
assert run.rulings["starter"] == "own"

run = cardlaw.run(house.answer, scenarios, baseline="baseline.yaml")
assert (run.ok, run.summary["known"], run.summary["passed"]) == (True, 1, 1)
