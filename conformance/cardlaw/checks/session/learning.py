"""Starting a session: a quick probe of the adapter, then learning the engine's readings."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from cardlaw.checks.session.session import Session
from cardlaw.checks.session.skips import skipped
from cardlaw.engines.answers import Offer
from cardlaw.engines.engine import Engine
from cardlaw.engines.link import EngineError
from cardlaw.referee.bounds import decided_fields
from cardlaw.referee.readings import Basis, OwnRuling, Reading, Readings
from cardlaw.spec import Options, Ruling, all_rulings
from cardlaw.suite import loader
from cardlaw.suite.scenario import Scenario
from cardlaw.suite.witnesses import WitnessSet, first, other_rulings_of, witnesses

_PROBES = 7
_ROUNDS = 3
"""A witness may lean on a ruling whose own witnesses lean on a third."""


class Ballot(NamedTuple):
    """The options whose cases an engine passed, and those it failed, in one set of witnesses."""

    passed: set[str]
    failed: set[str]


def start_session(engine: Engine, pins: Options, games: Collection[str] = ()) -> Session:
    """Greet an engine, and settle its reading of each ruling: pinned, declared or else learnt.

    If `games` are named, the engine is asked nothing of any other.
    """
    session = Session(engine)
    for game, offer in session.hello.games.items():
        if game in games or not games:
            session.readings = _with_stated_readings(session.readings, offer, pins)
            _probe_adapter(session, game)
            _learn_readings(session, offer)
    return session


def _with_stated_readings(readings: Readings, offer: Offer, pins: Options) -> Readings:
    """Return the readings with those that the user has pinned or the engine has declared."""
    by_ruling, own = dict(readings.by_ruling), dict(readings.own)
    for name, ruling in offer.game.rulings.items():
        declared = [option for option in offer.rulings.get(name, ()) if option != ruling.own]
        basis: Basis = "pinned" if name in pins else "declared"
        options = [pins[name]] if name in pins else offer.rulings.get(name, [])
        if options and options[0] == ruling.own:
            # An engine that has said which options it plays may refuse any other.
            sent = declared[0] if declared and ruling.default not in declared else ruling.default
            own[name] = OwnRuling(basis, sent)
        elif options:
            by_ruling[name] = Reading(basis, tuple(options if name in pins else declared))
    return Readings(by_ruling, own)


def _probe_adapter(session: Session, game: str) -> None:
    """Send a few positions, and give the game up if most do not come back as they were loaded."""
    plain = (each for each in loader.shipped() if not each.rulings and each.game == game)
    usable = [each for each in plain if not (each.needs or skipped(session, each))]
    probes = usable[:: len(usable) // _PROBES + 1]
    errors = [exchange.error for exchange in session.ask_early(probes) if exchange.error]
    of_adapter = [error for error in errors if error.kind == "adapter"]
    if 2 * len(of_adapter) > len(probes):
        message = f"the adapter is at fault, since {of_adapter[0]}"
        session.breaks.given_up[game] = EngineError("not-run", message, topic="adapter")
        # What such an adapter makes of a position that it happens to load says nothing.
        for probe in probes:
            if not session.early[probe].error:
                del session.early[probe]


def _learn_readings(session: Session, offer: Offer) -> None:
    """Learn from the witnesses each of a game's rulings that is neither pinned nor declared."""
    stated = session.readings.by_ruling
    unknown = [each for name, each in offer.game.rulings.items() if name not in stated]
    for _ in range(_ROUNDS):
        for ruling in unknown:
            readings = session.readings
            sets = [each for each in witnesses(ruling) if first(each).players in offer.players]
            sets = [each for each in sets if readings.is_settled(other_rulings_of(ruling, each))]
            if ruling.name in offer.game.cannot_arise(_only_options(readings), offer.players):
                sets = []
            elected = _elect(ruling, list(_cast_ballots(session, sets)))
            session.readings = readings.with_reading(ruling.name, elected)


def _only_options(readings: Readings) -> Options:
    """Return the option of each ruling of which the engine is known to play just one."""
    known = readings.with_basis("pinned", "declared", "learnt")
    return {name: each.options[0] for name, each in known.items() if len(each.options) == 1}


def confirm_sole_options(session: Session, passed: Sequence[Scenario]) -> None:
    """Mark a ruling that has one option as learnt, if it arose in a scenario that passed."""
    for name, reading in session.readings.with_basis("learnt").items():
        ruling = all_rulings()[name]
        about_it = (s for s in passed if s.game == ruling.game and ruling.rule in s.rules)
        if len(ruling.options) == 1 and any(_arises(session, name, each) for each in about_it):
            session.readings = session.readings.with_reading(
                name, reading._replace(is_assumed=False)
            )


def _arises(session: Session, name: str, scenario: Scenario) -> bool:
    """Say whether another answer to a ruling could have shown at some step of a scenario."""
    steps = session.referee(scenario).with_own([name]).replay(scenario.line)
    return any(any(decided_fields(step)) for step in steps)


def _cast_ballots(session: Session, sets: Sequence[WitnessSet]) -> Iterator[Ballot]:
    """Send each set's question once, and yield which options' cases the answer passes."""
    exchanges = session.ask_early([first(cases) for cases in sets])
    for cases, exchange in zip(sets, exchanges, strict=True):
        ballot = Ballot(set(), set())
        for option, scenario in cases.items():
            session.early[scenario] = exchange
            if exchange.error or any(scenario.unmet(session.referee(scenario), exchange.reports)):
                ballot.failed.add(option)
            else:
                ballot.passed.add(option)
        yield ballot


def _elect(ruling: Ruling, ballots: Sequence[Ballot]) -> Reading:
    """Return the reading that wins the witnesses' vote, or an open or unfit one if none does.

    A vote keeps an unrelated bug, which spoils some witnesses, from hiding an honest reading.
    """

    def wins(option: str, other: str) -> int:
        """Count the ballots that pass the one option and fail the other."""
        return sum(option in each.passed and other in each.failed for each in ballots)

    if len(ruling.options) == 1:
        return Reading("learnt", (ruling.default,), is_assumed=True)
    if not ballots:
        return Reading("open", ())
    passes = Counter(option for each in ballots for option in each.passed)
    failures = Counter(option for each in ballots for option in each.failed)
    # Options that no witness parts play alike at these seat counts, so the first stands for all.
    for option in ruling.options:
        has_majority = passes[option] > failures[option]
        # An unlisted answer can agree with an option now and then, so only the default needs less.
        is_seen = has_majority or (option == ruling.default and passes[option] > 0)
        if is_seen and all(wins(option, other) >= wins(other, option) for other in ruling.options):
            alike = [each for each in ruling.options if each != option and not wins(option, each)]
            caveat = f"No answer tells it from {' or '.join(alike)}." if alike else ""
            is_firm = has_majority and option in ruling.no_variants
            return Reading(
                "learnt", (option,), is_firm, caveat, is_assumed=bool(alike), rivals=tuple(alike)
            )
    return Reading("unfit", (ruling.default,))
