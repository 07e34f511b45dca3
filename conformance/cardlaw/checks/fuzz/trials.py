"""A trial, which is one request of the fuzzer, and the scope from which trials are drawn."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardlaw.games import Game
from cardlaw.referee.replay import Line, under_every_reading
from cardlaw.results.finding import bare_scenario
from cardlaw.spec import Options
from cardlaw.suite.scenario import Scenario
from cardlaw.text import Json


class Trial(NamedTuple):
    """One request of the fuzzer. A generated one keeps its right reports, to spare a replay."""

    line: Line
    options: Options
    """An option for each ruling on which the engines can be asked the same."""
    reports: Sequence[Json] = ()
    """Those that are due under the first engine's reading."""
    rules: Sequence[list[str]] = ()
    """The rules at work in each step."""
    has_views: bool = False
    """Whether the seats' views of it are checked too."""

    def until(self, step: int) -> "Trial":
        """Return the trial cut short after this step."""
        line, end = self.line.until(step), step + 1
        return Trial(line, self.options, self.reports[:end], self.rules[:end], self.has_views)

    @property
    def scenario(self) -> Scenario:
        """The trial as a scenario with no name or expectations, as a finding holds it."""
        return bare_scenario(self.line, self.options, self.has_views)

    @property
    def is_fair(self) -> bool:
        """Whether the engines may be sent this, whatever they make of the other rulings."""
        start = self.line if self.line.has_seats else self.line.until(1)
        readings = under_every_reading(start.game, self.options, lambda r: r.why_unfair(start))
        return not any(objections for _, objections in readings)

    @property
    def keeps_invariants(self) -> bool:
        """Whether its position keeps the invariants of real play, under any of those readings."""
        game, position = self.line.game, self.line.game.load(self.line.position)
        readings = under_every_reading(
            game, self.options, lambda each: game.generator.why_unreachable(position, each.rulings)
        )
        return not any(reason for _, reason in readings)


class Scope(NamedTuple):
    """The seat counts, options and parts of the protocol that trials of one game may use."""

    game: Game
    players: list[int]
    choices: Mapping[str, list[str]]
    """For each ruling, the options that every engine plays, if there are any."""
    usual: Options
    """What the first engine plays unless it is asked for another option."""
    parts: Sequence[str] = ()
    """The optional parts of the protocol that every engine offers."""

    @property
    def preferred(self) -> Options:
        """For each ruling, the first of the options that every engine plays."""
        return {name: options[0] for name, options in self.choices.items()}
