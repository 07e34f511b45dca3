"""A question with `cases`: each case is a scenario, made of the question's keys and its own."""

from collections.abc import Callable
from typing import Any

from cardlaw.files.documents import Where
from cardlaw.files.schemas import Violation
from cardlaw.suite.scenario import Scenario
from cardlaw.text import Json

Build = Callable[[Json, Where, list[Violation]], Scenario | None]
"""Makes the scenario that stands at a place in an entry, or adds to the list of its faults."""


def scenarios_of(question: Json, build: Build) -> tuple[list[Scenario], list[Violation]]:
    """The cases that could be built, and each fault at its place in the question."""
    scenarios, found = [], []
    for index, case in enumerate(question["cases"]):
        own: list[Violation] = []
        if scenario := build(_written_out(question, case, own), ("cases", index), own):
            scenarios.append(scenario)
        found.append(own)

    faults = []
    for index, (case, own) in enumerate(zip(question["cases"], found, strict=True)):
        for fault in own:
            if where := _place_in_case(question, case, fault.where):
                faults.append(Violation(("cases", index, *where), fault.message))
            elif not fault.where or not all(fault in each for each in found):
                # The shared part is sound for another case, so this one is to blame.
                faults.append(Violation(("cases", index), str(fault)))
            elif index == 0:
                faults.append(fault)
    return scenarios, faults


def _written_out(question: Json, case: Json, faults: list[Violation]) -> Json:
    steps = [*question.get("steps", ()), *case.get("steps", ())]
    entry = question | {
        "id": case.get("id", ""),
        "why": " ".join(part["why"].strip() for part in (question, case) if "why" in part),
        "rules": case.get("rules") or question.get("rules", ()),
        "rulings": question.get("rulings", {}) | case.get("rulings", {}),
        "steps": steps,
    }
    if "expect" in case:
        last, where = entry, _last_expect(question, case)
        if steps:
            last = steps[-1] = {"do": steps[-1]} if isinstance(steps[-1], str) else dict(steps[-1])
        if "illegal" in last:
            faults.append(Violation(where, "cannot follow an `illegal` step"))
        else:
            last["expect"] = _merged(last.get("expect", {}), case["expect"], where, faults)
    return entry


def _merged(earlier: Any, added: Any, where: Where, faults: list[Violation]) -> Any:
    if not isinstance(added, dict):
        if earlier != added:
            faults.append(Violation(where, "clashes with what is already expected of this report"))
        return earlier
    return earlier | {
        key: _merged(earlier.get(key, value), value, (*where, key), faults)
        for key, value in added.items()
    }


def _last_expect(question: Json, case: Json) -> Where:
    """Where the case's `expect` goes in its scenario."""
    count = len(question.get("steps", ())) + len(case.get("steps", ()))
    return ("steps", count - 1, "expect") if count else ("expect",)


def _place_in_case(question: Json, case: Json, where: Where) -> Where | None:
    """Where a part of the case's scenario was written, or None if the question has it."""
    last = _last_expect(question, case)
    head, tail = where[: len(last)], where[len(last) :]
    if head == last and "expect" in case and _has(case["expect"], tail):
        return ("expect", *tail)
    shared = len(question.get("steps", ()))
    match where:
        case ("steps", int(index), *rest) if index >= shared:
            return ("steps", index - shared, *rest)
    return None


def _has(expect: Any, where: Where) -> bool:
    if not where or not isinstance(expect, dict):
        return True
    return where[0] in expect and _has(expect[where[0]], where[1:])
