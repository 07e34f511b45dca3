"""Learning from the witnesses which option an engine plays, where it declares none."""

from collections.abc import Callable, Iterable

from cardlaw import spec
from cardlaw.referee.readings import Reading, Readings
from cardlaw.spec import Options, Ruling
from cardlaw.suite.witnesses import WitnessSet, leans_on, witnesses

Try = Callable[[list[WitnessSet]], Iterable[set[str]]]
"""Sends each set to the engine, and gives the options whose scenario it passes."""


def learn(game: str, players: tuple[int, ...], readings: Readings, try_sets: Try) -> None:
    """Adds a reading for each of the game's rulings that has none."""
    known = readings.by_ruling
    unknown = [ruling for name, ruling in spec.rulings(game).items() if name not in known]
    if not unknown:
        return
    sets = {ruling.name: _with_seats(ruling, players) for ruling in unknown}
    while unknown:
        # A witness may lean on another ruling, which must then be learnt first.
        ready = [
            ruling
            for ruling in unknown
            if all(_leans_on(ruling, each).keys() <= known.keys() for each in sets[ruling.name])
        ]
        for ruling in ready or unknown[:1]:
            usable = [s for s in sets[ruling.name] if not readings.obstacle(_leans_on(ruling, s))]
            known[ruling.name] = _reading(ruling, list(try_sets(usable)))
            unknown.remove(ruling)


def _with_seats(ruling: Ruling, players: tuple[int, ...]) -> list[WitnessSet]:
    return [each for each in witnesses(ruling) if each[ruling.default].players in players]


def _leans_on(ruling: Ruling, cases: WitnessSet) -> Options:
    return leans_on(ruling, cases[ruling.default])


def _reading(ruling: Ruling, passed: list[set[str]]) -> Reading:
    if not passed:
        return Reading("open", ())
    # A vote keeps an unrelated bug, which spoils one witness, from hiding an honest reading.
    most = {o for o in ruling.options if 2 * sum(o in each for each in passed) > len(passed)}
    fitting = most or passed[0]
    if not fitting:
        return Reading("unfit", (ruling.default,))
    return Reading("learnt", tuple(fitting)) if len(fitting) == 1 else Reading("open", ())
