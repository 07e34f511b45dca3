"""A whole run of the fuzzer: batches of trials, each followed by the shrinking of what it found.

A batch depends only on the seed, its number and the findings of earlier batches, and the engine is
idle between batches. So neither `--jobs` nor the engine's speed changes what is sent or found.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from math import ceil, inf
from time import monotonic
from typing import NamedTuple

from cardlaw.checks.fuzz.batches import batches
from cardlaw.checks.fuzz.findings import breaks_engine
from cardlaw.checks.fuzz.known import KnownMistakes
from cardlaw.checks.fuzz.mistakes import blame, describe
from cardlaw.checks.fuzz.shrinker import Shrinker
from cardlaw.checks.fuzz.target import FuzzTarget
from cardlaw.checks.fuzz.triage import Triage
from cardlaw.checks.fuzz.trials import Trial
from cardlaw.checks.session.skips import parts_not_checked
from cardlaw.errors import Gap
from cardlaw.results.finding import Finding
from cardlaw.results.result import Coverage, Result
from cardlaw.results.verdict import Verdict
from cardlaw.suite.scenario import Scenario
from cardlaw.text import counted, one_line

_STEPS_A_RULE = 50
"""A game's batch has so many steps for each of its rules."""
_GRACE_SECONDS = 5
"""How long shrinking may go on after the time is up."""
_BEHIND_KNOWN_FAULTS = "a new fault that shows only in a field which a known one spoils too"


class FuzzOptions(NamedTuple):
    """What to fuzz and for how long, and whom to tell as it goes. Give steps, seconds or both."""

    steps: int | None
    seed: int = 1
    seconds: float | None = None
    games: Collection[str] = ()
    players: Collection[int] = ()
    on_finding: Callable[[Finding], None] = lambda finding: None
    """Is given each new mistake that has a scenario to save, as soon as it is shrunk."""
    on_steps: Callable[[int], None] = lambda steps: None

    def covers(self, scenario: Scenario) -> bool:
        """Say whether a scenario is of a game and a seat count that are to be fuzzed."""
        is_of_game = not self.games or scenario.game in self.games
        return is_of_game and (not self.players or scenario.players in self.players)


@dataclass
class GameProgress:
    """How far the fuzzing of one game has got."""

    target: FuzzTarget
    triage: Triage
    compared: int = 0
    rules: Counter[str] = field(default_factory=Counter)
    stopped: str | None = None
    """Why no more of the game is sent."""
    known: list[str] = field(default_factory=list)
    """A sentence on each known mistake that play has met."""

    @property
    def batch_size(self) -> int:
        """The steps in a full batch of this game."""
        return _STEPS_A_RULE * len(self.target.game.rules_under())


class Campaign:
    """Fuzzes some games by turns, until the steps or the seconds are used up."""

    def __init__(
        self,
        targets: Sequence[FuzzTarget],
        options: FuzzOptions,
        known: KnownMistakes | None = None,
    ) -> None:
        self.sent = 0
        self._games = {t.game: GameProgress(t, Triage(t, self._add_mistake)) for t in targets}
        self._sides = targets[0].sides
        self._verdicts: list[Verdict] = []
        self._seed = options.seed
        self._steps, self._seconds = options.steps or inf, options.seconds or inf
        self._on_finding, self._on_steps = options.on_finding, options.on_steps
        self._known = known or KnownMistakes(Result("run"))
        self._started = monotonic()
        self._deadline = self._started + self._seconds

    def run(self) -> Result:
        """Fuzz to the end, or until Ctrl-C. The result has a verdict for each new mistake."""
        games, session = self._games.values(), self._sides[0].session
        result = Result("fuzz", session.info, verdicts=self._verdicts, readings=session.readings)
        try:
            self._play()
        except KeyboardInterrupt:
            result.interrupted = True
        for each in games:
            each.triage.record_waiting()
        rival = self._sides[1].session.info if len(self._sides) > 1 else "the reference"
        result.against = f"{rival}, with seed {self._seed}"
        result.coverage = [_coverage(each) for each in games]
        offers = [
            each.target.offers[0]._replace(parts=(*each.target.scope.parts,)) for each in games
        ]
        result.not_checked = parts_not_checked(offers)
        if any(each.known for each in games):
            result.not_checked.append(_BEHIND_KNOWN_FAULTS)
        result.warnings = [each for side in self._sides for each in side.session.engine.warnings]
        result.stderr, result.seconds = session.engine.stderr(), monotonic() - self._started
        result.gaps = [each for side in self._sides for each in side.session.engine.gaps]
        if not result.interrupted:
            result.gaps += self._games_cut_short()
        return result

    def _games_cut_short(self) -> Iterator[Gap]:
        """Yield a gap for each game that was cut short, or had no step compared."""
        for game, progress in self._games.items():
            if progress.stopped:
                cause = f"it was stopped early: {progress.stopped}"
                yield Gap(game.name, cause, "mend that, and fuzz again")
            elif count := progress.triage.unexamined:
                cause = f"time ran out before {counted(count, 'finding')} could be told from known"
                yield Gap(game.name, f"{cause} faults", "give it more time, or --steps instead")
            elif not progress.compared:
                yield Gap(game.name, "nothing was compared", "give it more steps or time")

    def _play(self) -> None:
        """Give each game a batch in turn, and shrink what was found after each round of them."""
        games = self._games.values()
        supply = {
            game: batches(each.target.scope, self._seed, self._batch_size(each))
            for game, each in self._games.items()
        }
        try:
            for each in games:
                for finding in each.target.early_errors():
                    each.triage.notice(finding, 0)
            for turns in self._rounds():
                for each, until in turns:
                    self._send_batch(each, next(supply[each.target.game]), until)
                for each in games:
                    each.triage.shrink_waiting(self._deadline + _GRACE_SECONDS)
                    if each.triage.is_worn_out and not each.stopped:
                        times = counted(each.triage.breaks.total(), "time")
                        each.stopped = f"the engine hung or crashed {times}"
        finally:
            for generator in supply.values():
                generator.close()

    def _rounds(self) -> Iterator[Iterator[tuple[GameProgress, float]]]:
        """Yield, for each round, the games that get a batch in it, each with its deadline.

        In the first round each game has only its share of the time, so that all get a turn.
        """
        games = self._games.values()
        yield ((each, monotonic() + self._seconds * self._share(each)) for each in games)
        while any(map(self._goes_on, games)):
            yield ((each, self._deadline) for each in games if self._goes_on(each))

    def _goes_on(self, progress: GameProgress) -> bool:
        """Say whether steps and time are left, and this game has not been stopped."""
        return self.sent < self._steps and monotonic() < self._deadline and not progress.stopped

    def _send_batch(self, progress: GameProgress, trials: list[Trial], until: float) -> None:
        """Send a batch of trials, count what is compared, and queue what is found for shrinking."""
        target, compared_before = progress.target, progress.compared
        errors = (side.session.breaks.given_up.get(target.game.name) for side in target.sides)
        if given_up := next(filter(None, errors), None):
            # Its readings were not learnt, so all that can be looked for is what it cannot answer.
            progress.stopped = given_up.message
        with closing(target.examine(self._trim(progress, trials))) as comparisons:
            for trial, (compared, findings) in comparisons:
                self.sent += len(trial.reports)
                self._on_steps(len(trial.reports))
                progress.compared += compared
                progress.rules.update([rule for rules in trial.rules[:compared] for rule in rules])
                for finding in findings:
                    if finding.error or not given_up:
                        progress.triage.notice(finding, self.sent)
                # The trials sent ahead might each break the engine too, so they are called back.
                if any(map(breaks_engine, findings)) or monotonic() > until:
                    return
        if progress.compared == compared_before and self.sent < self._steps:
            progress.stopped = progress.stopped or "nothing is left that the engine answers usably"

    def _batch_size(self, progress: GameProgress) -> int:
        """Return the steps in each batch of a game, so that even a short run is shared out."""
        return ceil(min(progress.batch_size, self._steps * self._share(progress)))

    def _share(self, progress: GameProgress) -> float:
        """Return the fraction of all steps that goes to this game."""
        return progress.batch_size / sum(each.batch_size for each in self._games.values())

    def _trim(self, progress: GameProgress, trials: list[Trial]) -> Iterator[Trial]:
        """Yield the trials, cut to the steps that are left and to what the engine can bear."""
        left, size = self._steps - self.sent, self._batch_size(progress)
        if size < progress.batch_size:
            left = min(left, size)
        for trial in trials:
            if length := int(min(progress.triage.safe_length(trial), left)):
                yield trial.until(length - 1)
            left -= length

    def _add_mistake(self, shrinker: Shrinker, step: int, deadline: float) -> bool:
        """Give a shrunk finding its verdict, or only note it if known; and say whether it is."""
        rule, known = blame(shrinker, deadline), self._known.match(shrinker.target, shrinker.best)
        if known and shrinker.recurs:
            like = f"like {known.place} ({one_line(known.reason or 'no reason given')})"
            self._games[shrinker.game].known.append(f"Known: {rule}, met at step {step:,}, {like}")
            return True
        checker = shrinker.target.side_of(shrinker.best).state_checker
        is_state_told = checker.has_found_state
        shrinker.best.is_from_state = checker.is_from_state(shrinker.best)
        if shrinker.best.is_from_state and is_state_told:
            return False
        finding = describe(shrinker, self._known.blame_new(shrinker.best) or rule, step)
        assert finding.scenario
        self._verdicts.append(Verdict(finding.scenario, finding))
        if not finding.is_from_state:  # Its file would pass.
            self._on_finding(finding)
        return False


def _coverage(progress: GameProgress) -> Coverage:
    """Sum up what the fuzzing of one game has covered."""
    game, scope = progress.target.game, progress.target.scope
    rules = {rule: progress.rules[rule] for rule in game.rules_under(scope.parts)}
    notes = [*_reading_notes(progress.target), *progress.known]
    if progress.triage.avoided:
        avoided = ", ".join(progress.triage.avoided)
        notes.append(f"Play was kept clear of what breaks the engine: {avoided}.")
    return Coverage(game, scope.players, {"steps": progress.compared}, rules, notes=notes)


def _reading_notes(target: FuzzTarget) -> Iterator[str]:
    """Yield a sentence on each way in which the engines' readings limit what is compared."""
    readings = [side.session.readings.with_own_options for side in target.sides]
    for name in target.game.rulings:
        first, last = readings[0][name].options, readings[-1][name].options
        if not (first and last):
            yield f"No scenario tells the engine's option of {name}, so any is right."
        elif set(first).isdisjoint(last):
            how = f"--engine as {first[0]}, --against as {last[0]}"
            yield f"The engines read {name} differently: {how}."
    if any(offer.omits_legal for offer in target.offers):
        yield "`legal` is omitted, so legality is checked only by trying actions."
