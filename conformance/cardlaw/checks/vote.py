"""Learning from the witnesses which option an engine plays, where it declares none."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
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
    passes = Counter(option for each in ballots for option in each.passed)
    failures = Counter(option for each in ballots for option in each.failed)
    # An unlisted answer can agree with an option now and then, so any but the default needs most.
    seen = [o for o in options if passes[o] > (0 if o == ruling.default else failures[o])]
    unbeaten = [o for o in seen if all(wins(o, other) >= wins(other, o) for other in options)]
    # Options that no witness parts play alike at these seat counts, so the first stands for all.
    for option in unbeaten:
        is_firm = option in ruling.no_variants and passes[option] > failures[option]
        return Reading("learnt", (option,), is_firm)
    return Reading("unfit", (ruling.default,))


def doubted(readings: Readings, causes: Sequence[Cause]) -> Readings:
    """The readings, with each learnt one marked unfit if one of these causes may have faked it."""
    faulty = {cause.rule for cause in causes if cause.kind == "fault"}
    unlisted = {cause.ruling for cause in causes if cause.kind == "unlisted"}
    known = dict(readings.by_ruling)
    for name, reading in readings.with_basis("learnt").items():
        ruling = spec.all_rulings()[name]
        is_house = reading.preferred != ruling.default
        is_suspect = is_house and faulty and faulty & _rules_that_differ(ruling, reading.options[0])
        if name in unlisted or is_suspect:
            known[name] = reading._replace(basis="unfit")
    return Readings(known, readings.own)


def _rules_that_differ(ruling: Ruling, option: str) -> set[str]:
    """Those that act otherwise in the witnesses under this option than under the default."""
    rules = {ruling.rule}
    for case in map(first, witnesses(ruling)):
        one, other = (
            {
                event
                for step in Referee(case.line.game, {**case.rulings, ruling.name: each}).replay(
                    case.line
                )
                for event in (*step.events, *step.reckoning)
            }
            for each in (option, ruling.default)
        )
        rules |= {event.rule for event in one ^ other}
    return {f"{ruling.game}/{rule}" for rule in rules}
