"""Expanding a question with `cases` into one scenario for each case."""

from collections.abc import Callable
from typing import Any

from cardlaw.files.schemas import Violation
from cardlaw.files.tree import Where
from cardlaw.suite.scenario import Scenario
from cardlaw.text import Json

Build = Callable[[Json, Where, list[Violation]], Scenario | None]
"""Makes the scenario that stands at a place in an entry, or adds to the list of its violations."""


def scenarios_of(question: Json, build: Build) -> tuple[list[Scenario], list[Violation]]:
    """Return a scenario for each case of an entry with `cases`, and all their violations.

    A violation's path starts at the entry, `question`. One that all cases share is given once.
    """
    scenarios, found = [], []
    for index, case in enumerate(question["cases"]):
        own: list[Violation] = []
        if scenario := build(_case_as_scenario(question, case, own), ("cases", index), own):
            scenarios.append(scenario)
        found.append(own)

    violations = []
    for index, (case, own) in enumerate(zip(question["cases"], found, strict=True)):
        for violation in own:
            if where := _place_in_case(question, case, violation.where):
                violations.append(Violation(("cases", index, *where), violation.message))
            elif not violation.where or not all(violation in each for each in found):
                # The shared part is sound for another case, so this one is to blame.
                violations.append(Violation(("cases", index), str(violation)))
            elif index == 0:
                violations.append(violation)
    return scenarios, violations


def _case_as_scenario(question: Json, case: Json, violations: list[Violation]) -> Json:
    """Return a whole scenario entry: the question's keys, with the case's added.

    Anything that clashes is added to `violations`.
    """
    steps = [*question.get("steps", ()), *case.get("steps", ())]
    entry = question | {
        "id": case.get("id", ""),
        "why": " ".join(part["why"].strip() for part in (question, case) if "why" in part),
        "rules": case.get("rules") or question.get("rules", ()),
        "rulings": question.get("rulings", {}) | case.get("rulings", {}),
        "steps": steps,
    }
    if "expect" in case:
        last, where = entry, _place_of_last_expect(question, case)
        if steps:
            last = {"do": steps[-1]} if isinstance(steps[-1], str) else dict(steps[-1])
            steps[-1] = last
        if "illegal" in last:
            violations.append(Violation(where, "cannot follow an `illegal` step"))
        else:
            last["expect"] = _merge_expectations(
                last.get("expect", {}), case["expect"], where, violations
            )
    return entry


def _merge_expectations(earlier: Any, added: Any, where: Where, violations: list[Violation]) -> Any:
    """Return the `earlier` expectations merged with the `added` ones of a case.

    Where they clash, the earlier value stays and `violations` gains one, placed under `where`.
    """
    if not isinstance(added, dict):
        if earlier != added:
            violations.append(
                Violation(where, "clashes with what is already expected of this report")
            )
        return earlier
    return earlier | {
        key: _merge_expectations(earlier.get(key, value), value, (*where, key), violations)
        for key, value in added.items()
    }


def _place_of_last_expect(question: Json, case: Json) -> Where:
    """Return the path to the last `expect` of a case's scenario, which takes the case's own."""
    count = len(question.get("steps", ())) + len(case.get("steps", ()))
    return ("steps", count - 1, "expect") if count else ("expect",)


def _place_in_case(question: Json, case: Json, where: Where) -> Where | None:
    """Turn `where`, a path in a case's whole scenario, into the path in the case as written.

    Return None if that part was written in the question instead.
    """
    last = _place_of_last_expect(question, case)
    head, tail = where[: len(last)], where[len(last) :]
    if head == last and "expect" in case and _has_part(case["expect"], tail):
        return ("expect", *tail)
    shared = len(question.get("steps", ()))
    match where:
        case ("steps", int(index), *rest) if index >= shared:
            return ("steps", index - shared, *rest)
    return None


def _has_part(expect: Any, where: Where) -> bool:
    """Say whether the path of keys `where` leads to something in an `expect`."""
    if not where or not isinstance(expect, dict):
        return True
    return where[0] in expect and _has_part(expect[where[0]], where[1:])
