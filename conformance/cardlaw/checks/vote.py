"""Learning from the witnesses which option an engine plays, where it declares none."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from cardlaw import spec
from cardlaw.checks.causes import Cause
from cardlaw.engines.answers import Offer
from cardlaw.referee.readings import Reading, Readings
from cardlaw.referee.replay import Referee
from cardlaw.spec import Ruling
from cardlaw.suite.witnesses import WitnessSet, first, leans_on, witnesses

Try = Callable[[list[WitnessSet]], Iterable[set[str]]]
"""Sends each set to the engine, and gives the options whose case it passes."""

_ROUNDS = 3
"""A witness may lean on a ruling whose own witnesses lean on a third."""


class Ballot(NamedTuple):
    passed: set[str]
    failed: set[str]


def learn(offer: Offer, readings: Readings, try_sets: Try) -> None:
    """Adds a reading for each of the game's rulings that has none."""
    known = readings.by_ruling
    unknown = [ruling for name, ruling in offer.game.rulings.items() if name not in known]
    for ruling in unknown * _ROUNDS:
        sets = [each for each in witnesses(ruling) if first(each).players in offer.players]
        sets = [each for each in sets if readings.is_settled(leans_on(ruling, each))]
        votes = zip(sets, try_sets(sets), strict=True)
        known[ruling.name] = _reading(ruling, [Ballot(won, {*each} - won) for each, won in votes])


def _reading(ruling: Ruling, ballots: Sequence[Ballot]) -> Reading:
    """A vote keeps an unrelated bug, which spoils some witnesses, from hiding an honest reading."""

    def wins(option: str, other: str) -> int:
        return sum(option in each.passed and other in each.failed for each in ballots)

    options = list(ruling.options)
    if len(options) == 1:
        return Reading("learnt", (ruling.default,))
    if not ballots:
        return Reading("open", ())
    seen = [option for option in options if any(option in each.passed for each in ballots)]
    unbeaten = [o for o in seen if all(wins(o, other) >= wins(other, o) for other in options)]
    # Options that no witness parts play alike at these seat counts, so the first stands for all.
    return Reading("learnt", (unbeaten[0],)) if unbeaten else Reading("unfit", (ruling.default,))


def doubted(readings: Readings, causes: Sequence[Cause]) -> Readings:
    """The readings, with each learnt one marked unfit if one of these causes may have faked it."""
    faulty = {cause.rule for cause in causes if cause.kind == "fault"}
    unlisted = {cause.ruling for cause in causes if cause.kind == "unlisted"}
    known = dict(readings.by_ruling)
    for name, reading in readings.with_basis("learnt").items():
        ruling = spec.all_rulings()[name]
        is_house = reading.preferred != ruling.default
        if name in unlisted or (is_house and not faulty.isdisjoint(_rules_in_witnesses(ruling))):
            known[name] = reading._replace(basis="unfit")
    return Readings(known)


def _rules_in_witnesses(ruling: Ruling) -> Iterator[str]:
    for case in (case for cases in witnesses(ruling) for case in cases.values()):
        steps = Referee(case.line.game, case.rulings).replay(case.line)
        yield from (f"{case.game}/{rule}" for step in steps for rule in (*step.rules, *case.rules))
