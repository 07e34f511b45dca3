"""A line of play: what an engine is sent, and what the reference makes of it."""

from typing import Any, NamedTuple

from cardlaw.games import Game
from cardlaw.games.fuzzing import fuzzing_of
from cardlaw.referee import replay as oracle
from cardlaw.spec import Options
from cardlaw.text import Json
from cardlaw_reference import Event, Illegal


class Case(NamedTuple):
    """What one request asks."""

    options: Options
    """An option for each ruling on which the engines can be asked the same."""
    position: Json
    actions: tuple[str, ...]

    def until(self, step: int) -> "Case":
        return self._replace(actions=self.actions[:step])


class Step(NamedTuple):
    """The reference's position as loaded, or after an action, and the report that is due."""

    position: Any
    report: Json
    events: list[Event]
    reckoning: list[Event]
    refusal: Illegal | None = None

    @property
    def rules(self) -> set[str]:
        """The rules at work in the action and in the scores."""
        if self.refusal:
            return {self.refusal.rule}
        return {event.rule for event in self.events + self.reckoning}


class Referee:
    """The reference under one reading."""

    def __init__(self, game: Game, rulings: Any) -> None:
        self.game = game
        self.rulings = rulings
        self._reckon = fuzzing_of(game.name).reckon

    @classmethod
    def under(cls, game: Game, options: Options) -> "Referee":
        return cls(game, oracle.rulings_for(game, options))

    def load(self, position: Any, events: list[Event] | None = None) -> Step:
        scores, reckoning = self._reckon(position, self.rulings)
        legal = self.game.reference.legal(position, self.rulings)
        report = {"position": self.game.dump(position), "legal": legal, "scores": scores}
        return Step(position, report, events or [], reckoning)

    def play(self, before: Step, action: str) -> Step:
        try:
            return self.load(*self.game.reference.apply(before.position, action, self.rulings))
        except Illegal as refusal:
            report = before.report | {"rejected": True}
            return Step(before.position, report, [], before.reckoning, refusal.with_traceback(None))


class Due(NamedTuple):
    """All that is needed of a step while the engine gets it right."""

    report: Json
    rules: set[str]


class Line(NamedTuple):
    """A case, with what is due under the first engine's reading, if that is known."""

    case: Case
    steps: list[Due]

    def first(self, count: int) -> "Line":
        """The line cut to so many steps, the position as loaded being one."""
        return Line(self.case.until(count - 1), self.steps[:count])
