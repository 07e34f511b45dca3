"""Holding an engine's reports to what a scenario, or another report, says they must be."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from cardlaw.games import Game, game_named
from cardlaw.suite.scenario import Scenario, Step
from cardlaw.text import Json, plain


class Difference(NamedTuple):
    """One field that is not what it must be."""

    field: str
    expected: Any
    actual: Any

    @property
    def key(self) -> str:
        """The key of a report, or of its position, under which the field lies."""
        return self.field.partition(".")[0].partition("[")[0]

    def __str__(self) -> str:
        if self.field == "rejected":
            due, done = ("rejected", "accepted") if self.expected else ("accepted", "rejected")
            return f"the action must be {due}, but the engine {done} it"
        expected, actual = self.expected, self.actual
        if _is_long_list(expected, actual) or self.field == "legal":
            lacks = Counter(expected) - Counter(actual)
            extra = Counter(actual) - Counter(expected)
            repeats = Counter({item: extra[item] for item in extra if item in expected})
            kinds = {"lacks": lacks, "should not have": extra - repeats, "repeats": repeats}
            parts = [f"{word} {plain(list(items))}" for word, items in kinds.items() if items]
            if parts:
                return f"{self.field}: {'; '.join(parts)}"
        return f"{self.field}: expected {plain(expected)}, got {plain(actual)}"


class Mismatch(NamedTuple):
    """The first report that is wrong: 0 is the position as loaded, 1 follows the first action."""

    step: int
    differences: list[Difference]


def fields(game: Game, report: Json) -> Json:
    """A report that fits its schema, flattened and sorted so that equal means the same."""
    flat = game.canonical(report["position"])
    flat["scores"] = game.known_scores(report["scores"])
    if "legal" in report:
        flat["legal"] = sorted(report["legal"])
    return flat


def differences(game: Game, due: Json, report: Json) -> list[Difference]:
    """Where a report departs from another, in all that the rules fix and that both give."""
    was_rejected, is_rejected = due.get("rejected", False), report.get("rejected", False)
    if was_rejected != is_rejected:
        return [Difference("rejected", was_rejected, is_rejected)]
    expected = _fixed(game, due["position"]["phase"], fields(game, due))
    return _compare(expected, fields(game, report)) or _card_differences(game, report["position"])


def load_differences(game: Game, position: Json, report: Json) -> list[Difference]:
    """Where the first report's position is not the one that was sent."""
    if report["position"] == position:
        return []
    sent = _fixed(game, position["phase"], game.canonical(position))
    return _compare(sent, game.canonical(report["position"]))


def first_mismatch(
    scenario: Scenario, reports: list[Json], true_phase: Callable[[int], str]
) -> Mismatch | None:
    """The first report that breaks the scenario. Later ones follow from it, and are not judged.

    `true_phase` gives the reference's phase at a step. It is asked only when the engine reports a
    phase in which something expected would not be compared.
    """
    game = game_named(scenario.game)
    loading = Step("", scenario.expect)
    for index, (step, report) in enumerate(zip((loading, *scenario.steps), reports, strict=True)):
        position, expect, before = report["position"], step.expect, reports[max(index - 1, 0)]
        if report.get("rejected", False) != step.illegal:
            return Mismatch(index, [Difference("rejected", step.illegal, not step.illegal)])
        if step.illegal:
            unchanged = before | {"rejected": True}
            found = [] if report == unchanged else differences(game, unchanged, report)
        else:
            if (fixed := _fixed(game, position["phase"], expect)) != expect:
                expect = fixed | {"phase": true_phase(index)}
            found = _unmet(game, expect, before, report) if expect else []
        if found := found or _card_differences(game, position) or _repeats(report):
            return Mismatch(index, found)
    return None


def _unmet(game: Game, expect: Json, before: Json, report: Json) -> list[Difference]:
    actual = fields(game, report)
    gains = {key: list(map(sorted, expect[key])) for key in game.step_keys if key in expect}
    if gains:
        actual |= game.changes(before["position"], report["position"])
    # What is expected, laid over the report, is a whole report that can be sorted like any other.
    stated = {key: expect[key] for key in expect if key in actual}
    whole = actual | {k: actual[k] | v if isinstance(v, dict) else v for k, v in stated.items()}
    if whole == actual:
        return []
    due = fields(game, whole | {"position": whole}) | gains
    return _compare({key: due[key] for key in stated}, actual)


def _fixed(game: Game, phase: str, flat: Json) -> Json:
    keys = game.compared_keys(phase)
    return flat if keys is None else {key: flat[key] for key in flat if key in keys}


def _compare(expected: Json, actual: Json) -> list[Difference]:
    if expected == actual:
        return []
    shared = (key for key in expected if key in actual)
    return [found for key in shared for found in _narrowed(key, expected[key], actual[key])]


def _narrowed(field: str, expected: Any, actual: Any) -> Iterator[Difference]:
    """The zones and piles that differ, rather than the whole of a field."""
    if expected == actual:
        return
    if isinstance(expected, dict):
        for key in expected:
            yield from _narrowed(f"{field}.{key}", expected[key], actual[key])
    elif isinstance(expected, list) and expected and isinstance(expected[0], list):
        for seat, piles in enumerate(zip(expected, actual, strict=True)):
            yield from _narrowed(f"{field}[{seat}]", *piles)
    else:
        yield Difference(field, expected, actual)


def _card_differences(game: Game, position: Json) -> list[Difference]:
    # The schema admits no other cards, so it is enough to count.
    cards, deck = game.cards(position), game.reference.DECK
    if len(cards) == len(deck) == len(set(cards)) or not game.is_dealt(position):
        return []
    return [Difference("cards", list(deck), cards)]


def _repeats(report: Json) -> list[Difference]:
    legal = report.get("legal", ())
    if len(set(legal)) == len(legal):
        return []
    return [Difference("legal", sorted(set(legal)), sorted(legal))]


def _is_long_list(expected: Any, actual: Any) -> bool:
    both_lists = isinstance(expected, list) and isinstance(actual, list)
    return both_lists and len(expected) > 8
