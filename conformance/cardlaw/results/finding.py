"""A finding: one wrong answer or one error of the engine, with the place where it showed."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cardlaw.engines.link import EngineError
from cardlaw.engines.worker import Exchange
from cardlaw.games import Game
from cardlaw.games.table import Table
from cardlaw.referee.blame import Clue
from cardlaw.referee.comparison import Difference
from cardlaw.referee.mismatches import JudgedReport
from cardlaw.referee.replay import Line
from cardlaw.referee.views import WrongView
from cardlaw.spec import Options
from cardlaw.suite.scenario import Scenario
from cardlaw.text import Json

BOTH = "both"
"""The `side` of a finding in which two engines differ, and each is right by its own reading."""


class LogExcerpt(NamedTuple):
    """The part of a logged game that leads up to a wrong line."""

    game: Game
    heading: str
    """Says which game of the log it is."""
    actions: Sequence[str]
    last_line: str
    """Names the line of the last of those actions, as in `line 12`."""
    table: Table
    """The table as the rules have it there."""


class Diagnosis(NamedTuple):
    """What a group of wrong lines in a log, taken together, say of the rule behind them."""

    likely: tuple[str, ...]
    """The rules that may be behind them, the likeliest first."""
    is_sure: bool
    """Whether the first of those is far enough ahead to be named."""
    pattern: str
    """A sentence on what the wrong numbers have in common, if there is one."""


@dataclass(eq=False, slots=True, repr=False)
class Finding:
    """One wrong answer or one error of the engine, with the place where it showed.

    Every check yields these, and every report is written from them.
    """

    place: str
    """A scenario's id, `FILE:LINE` in a log, or `RULING=OPTION`."""
    message: str

    # How it came about. A biased shuffle or a forbidden option has no scenario and no excerpt.
    is_in_a_log: bool = field(default=False, kw_only=True)
    """Whether its place is a line of a log."""
    scenario: Scenario | None = None
    """A position and actions that show it."""
    excerpt: LogExcerpt | None = None

    # What is wrong.
    differences: Sequence[Difference] = ()
    step: int | None = None
    """The step of the scenario that has those differences."""
    find_mismatch: Callable[[], JudgedReport] | None = None
    """Works out the wrong step in full. A run may have a great many findings, and shows few."""
    error: EngineError | None = None
    leaks: Sequence[WrongView] = ()
    exchange: Exchange | None = None
    side: str = ""
    """In fuzzing, the flag that names the engine which is wrong, or `BOTH`."""

    # What may be behind it.
    clue: Clue | None = None
    rule: str | None = None
    """The rule to blame, if the check knows it. Otherwise the clues of all findings decide."""
    diagnosis: Diagnosis | None = None
    """For a fault in a log, which is one cause with all others that have the same."""
    forbidden: str | None = None
    """A ruling, if what is wrong is only that the engine plays an option of it that it may not."""
    is_unlike_the_adapter: bool = False
    """Whether that option is one that the logs play, and is forbidden as not the adapter's."""
    unlisted: Sequence[tuple[str, ...]] = ()
    """Each smallest set of unpinned rulings to which it may be a fair answer."""
    find_pinned: Callable[[], Collection[str]] = tuple
    """Works out the pinned or declared rulings to which it would otherwise be a fair answer."""
    find_options: Callable[[], Sequence[tuple[str, str]]] = tuple
    """Works out each ruling and option under which the reference gives this same answer."""
    advice: Sequence[tuple[str, str]] = ()
    """Those of them under which the engine's other answers do better too."""
    is_from_state: bool = False
    """Whether it is put down to state that the engine keeps between requests."""
    size: tuple[int, ...] = ()
    """Orders findings from the simplest."""

    # How it stands with the baseline.
    answer: str = ""
    """What the engine said, spelled as a baseline stores it."""
    is_known: bool = False
    reason: str | None = None
    """The baseline's reason for a known finding."""
    change: str = ""
    """How it differs from the failure that the baseline knows."""

    # What else a report says of it.
    notes: list[str] = field(default_factory=list)
    count: int = 1
    """How many logged games it stands for: its own, and later ones like it."""
    entry: Json | None = None
    """Its scenario as a file has it, if the check wrote that scenario itself."""
    saved: Path | None = None

    def __repr__(self) -> str:
        return f"Finding({self.place!r}, {self.message!r})"

    @property
    def mismatch(self) -> JudgedReport:
        """The step that is due, beside what the engine said of it. Not every finding has one."""
        assert self.find_mismatch
        return self.find_mismatch()

    @property
    def explained_by(self) -> Sequence[tuple[str, str]]:
        """Each ruling and option under which the reference gives this same answer."""
        return self.find_options()

    @property
    def line(self) -> Line:
        """The position and actions of its scenario. Not every finding has them."""
        assert self.scenario
        return self.scenario.line

    @property
    def was_sent(self) -> bool:
        """Whether the engine was asked at all, rather than given up on beforehand."""
        return not (self.error and self.error.kind == "not-run")


def bare_scenario(line: Line, rulings: Options, has_views: bool = False) -> Scenario:
    """Wrap a line of play that a check has made up in a scenario with no name or expectations."""
    players = line.game.layout.players(line.position)
    return Scenario("", "", (), rulings, players, None, line, (), Path(), has_views=has_views)
