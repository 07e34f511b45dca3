"""A whole run of the fuzzer: batches of trials, each followed by the shrinking of what it found.

A batch depends only on the seed, its number and the findings of earlier batches, and the engine is
idle between batches. So neither `--jobs` nor the engine's speed changes what is sent or found.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from math import ceil, inf
from time import monotonic
from typing import NamedTuple

from cardlaw.checks.fuzz.batches import batches
from cardlaw.checks.fuzz.findings import breaks_engine
from cardlaw.checks.fuzz.known import KnownMistakes
from cardlaw.checks.fuzz.mistakes import Mistakes
from cardlaw.checks.fuzz.target import FuzzTarget
from cardlaw.checks.fuzz.triage import Triage
from cardlaw.checks.fuzz.trials import Trial
from cardlaw.checks.session.skips import parts_not_checked
from cardlaw.errors import Gap
from cardlaw.results.finding import Finding
from cardlaw.results.result import Coverage, Result
from cardlaw.results.verdict import Verdict
from cardlaw.suite.scenario import Scenario
from cardlaw.text import counted

_STEPS_A_RULE = 50
"""A game's batch has so many steps for each of its rules."""
_GRACE_SECONDS = 5
"""How long shrinking may go on after the time is up."""
_BEHIND_KNOWN_FAULTS = "a new fault in a value that a known fault already makes wrong"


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
    players: set[int] = field(default_factory=set)
    """The seat counts at which some step was compared."""
    rules: Counter[str] = field(default_factory=Counter)
    stopped: str | None = None
    """Why no more of the game is sent."""

    @property
    def full_batch(self) -> int:
        """The steps in each batch of this game, unless the run is very short."""
        return _STEPS_A_RULE * len(self.target.game.rules_under())

    def count(self, trial: Trial, steps: int) -> None:
        """Add the first steps of a trial, which were compared, to what has been covered."""
        self.compared += steps
        self.rules.update([rule for rules in trial.rules[:steps] for rule in rules])
        if steps:
            self.players.add(self.target.game.layout.players(trial.line.position))

    def coverage(self) -> Coverage:
        """Sum up what has been covered."""
        game, scope = self.target.game, self.target.scope
        rules = {rule: self.rules[rule] for rule in game.rules_under(scope.parts)}
        notes = [*_reading_notes(self.target), *self.triage.mistakes.known_notes]
        if avoided := ", ".join(self.triage.avoided):
            notes.append(f"Play was kept clear of what breaks the engine: {avoided}.")
        return Coverage(game, self.players, {"steps": self.compared}, rules, notes=notes)

    def gaps(self, named_players: Collection[int]) -> Iterator[Gap]:
        """Yield a gap if the game was cut short, or it or a named seat count was not compared."""
        game = self.target.game.name
        if self.stopped:
            yield Gap(game, f"it was stopped early: {self.stopped}", "mend that, and fuzz again")
        elif count := self.triage.unexamined:
            cause = f"time ran out before {counted(count, 'finding')} could be told from known"
            yield Gap(game, f"{cause} faults", "give it more time, or --steps instead")
        elif not self.compared:
            yield Gap(game, "nothing was compared", "give it more steps or time")
        elif missed := sorted({*named_players} & {*self.target.scope.players} - self.players):
            cause = f"nothing was compared for {missed[0]} seats"
            yield Gap(game, cause, "give it more steps or time")


class Campaign:
    """Fuzzes some games by turns, until the steps or the seconds are used up."""

    def __init__(
        self,
        targets: Sequence[FuzzTarget],
        options: FuzzOptions,
        held: Sequence[Verdict] = (),
        is_update: bool = False,
    ) -> None:
        """`held` has the verdicts on the scenarios and a baseline's cases, under that baseline."""
        self._sides, self._options, self._sent = targets[0].sides, options, 0
        self._games = []
        for target in targets:
            mistakes = Mistakes(KnownMistakes(target, held, is_update), options.on_finding)
            self._games.append(GameProgress(target, Triage(target, mistakes)))
        self._steps, self._seconds = options.steps or inf, options.seconds or inf
        self._started = monotonic()
        self._deadline = self._started + self._seconds

    def run(self) -> Result:
        """Fuzz to the end, or until Ctrl-C. The result has a verdict for each new mistake."""
        games, session = self._games, self._sides[0].session
        result = Result("fuzz", session.info, readings=session.readings)
        try:
            self._play()
        except KeyboardInterrupt:
            result.interrupted = True
        for other in self._sides[1:]:
            result.warnings += other.session.engine.warnings
            result.gaps += other.session.engine.gaps
        for each in games:
            each.triage.record_waiting()
            result.verdicts += each.triage.mistakes.verdicts
            result.coverage.append(each.coverage())
            if not result.interrupted:
                result.gaps += each.gaps(self._options.players)
        result.left_out = parts_not_checked([each.target.offer for each in games])
        if any(each.triage.mistakes.known_notes for each in games):
            result.left_out.append(_BEHIND_KNOWN_FAULTS)
        rival = self._sides[1].session.info if len(self._sides) > 1 else "the reference"
        result.against = f"{rival}, with seed {self._options.seed}"
        result.seconds = monotonic() - self._started
        return result

    def _play(self) -> None:
        """Give each game a batch in turn, and shrink what was found after each round of them."""
        with ExitStack() as stack:
            supply = {}
            for each in self._games:
                made = batches(each.target.scope, self._options.seed, self._batch_size(each))
                supply[each.target] = stack.enter_context(closing(made))
                for finding in each.target.early_errors():
                    each.triage.notice(finding, 0)
            playing = self._games
            while playing:
                for each in playing:
                    if self._sent < self._steps:
                        self._send_batch(each, next(supply[each.target]))
                for each in playing:
                    each.triage.shrink_waiting(self._deadline + _GRACE_SECONDS)
                    each.stopped = each.stopped or each.triage.why_worn_out()
                is_over = self._sent >= self._steps or monotonic() > self._deadline
                playing = [each for each in playing if not (is_over or each.stopped)]

    def _send_batch(self, progress: GameProgress, trials: list[Trial]) -> None:
        """Send a batch of trials, count what is compared, and queue what is found for shrinking.

        No batch takes more than its game's share of the time, so that all games get a turn.
        """
        target, compared_before = progress.target, progress.compared
        until = min(monotonic() + self._seconds * self._share(progress), self._deadline)
        errors = (side.session.breaks.given_up.get(target.game.name) for side in target.sides)
        if given_up := next(filter(None, errors), None):
            # Its readings were not learnt, so all that can be looked for is what it cannot answer.
            progress.stopped = given_up.message
        with closing(target.examine(self._trim(progress, trials))) as comparisons:
            for trial, (compared, findings) in comparisons:
                self._sent += len(trial.reports)
                self._options.on_steps(len(trial.reports))
                progress.count(trial, compared)
                for finding in findings:
                    if finding.error or not given_up:
                        progress.triage.notice(finding, self._sent)
                # The trials sent ahead might each break the engine too, so they are called back.
                if any(map(breaks_engine, findings)) or monotonic() > until:
                    return
        if progress.compared == compared_before and self._sent < self._steps:
            progress.stopped = progress.stopped or "nothing is left that the engine answers usably"

    def _batch_size(self, progress: GameProgress) -> int:
        """Return the steps in each batch of a game, so that even a short run is shared out."""
        return ceil(min(progress.full_batch, self._steps * self._share(progress)))

    def _share(self, progress: GameProgress) -> float:
        """Return the fraction of all steps that goes to this game."""
        return progress.full_batch / sum(each.full_batch for each in self._games)

    def _trim(self, progress: GameProgress, trials: list[Trial]) -> Iterator[Trial]:
        """Yield the trials, cut to the steps that are left and to what the engine can bear."""
        left, size = self._steps - self._sent, self._batch_size(progress)
        if size < progress.full_batch:
            left = min(left, size)
        for trial in trials:
            if length := int(min(progress.triage.safe_length(trial), left)):
                yield trial.until(length - 1)
            left -= length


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
    if target.offer.omits_legal:
        yield "`legal` is omitted, so legality is checked only by trying actions."
