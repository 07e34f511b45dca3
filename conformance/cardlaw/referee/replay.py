"""The one replay: what the reference makes of a position and some actions, under a reading."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeVar

from cardlaw.games.game import Game, Position, Scores
from cardlaw.referee.seats import split_seat
from cardlaw.spec import Options
from cardlaw.text import Json
from cardlaw_reference import Event, Illegal
from cardlaw_reference.table import check_turn

T = TypeVar("T")


class Line(NamedTuple):
    """A line of play: a position, and actions to try on it."""

    game: Game
    position: Json
    actions: tuple[str, ...] = ()

    def until(self, step: int) -> "Line":
        return self._replace(actions=self.actions[:step])

    @property
    def has_seats(self) -> bool:
        return any(split_seat(action)[1] is not None for action in self.actions)

    def request(self, rulings: Options) -> Json:
        """Without its `id`, which whoever sends it adds."""
        asked: Json = {"rulings": rulings, "position": self.position, "actions": list(self.actions)}
        if self.has_seats:
            asked["actions"], asked["seats"] = map(
                list, zip(*map(split_seat, self.actions), strict=True)
            )
        return {"op": "play", "game": self.game.name, **asked}


@dataclass(eq=False)
class Step:
    """The position as loaded, which is step 0, or after an action.

    The rest is worked out when it is asked for, so that no ruling is consulted needlessly.
    """

    referee: "Referee"
    position: Position
    number: int = 0
    action: str = ""
    events: Sequence[Event] = ()
    refusal: Illegal | None = None
    before: "Step | None" = None
    """The step that made the position in which the action was tried."""
    reference_step: "Step | None" = None
    """The step that it stands in for, if it has an answer of the engine's own."""
    granted: Json | None = None
    """The parts of the report that are as the engine has them, and not as the reference would."""
    is_last: bool = False
    """Whether that answer leads to play that the reference cannot follow."""

    @property
    def move(self) -> str:
        """The action without its seat, unless that is the wrong one."""
        action, seat = split_seat(self.action)
        return action if self.before and seat == self.before.position.to_move else self.action

    def with_position(self, position: Position) -> "Step":
        return Step(
            self.referee, position, self.number, self.action, self.events, None, self.before
        )

    @cached_property
    def _reckoned(self) -> tuple[Scores, list[Event]]:
        if self.refusal and self.before and self.before.referee is self.referee:
            return self.before._reckoned
        return self.referee.game.judging.reckon(self.position, self.referee.rulings)

    @cached_property
    def _standing(self) -> Json:
        if self.refusal and self.before and self.before.referee is self.referee:
            return self.before._standing
        position = self.referee.game.dump(self.position)
        return {"position": position, "legal": self.legal, "scores": self._reckoned[0]}

    @property
    def legal(self) -> list[str]:
        return self.referee.game.reference.legal(self.position, self.referee.rulings)

    @property
    def report(self) -> Json:
        """What an engine must say of this step."""
        if self.is_last and self.granted:
            return self.granted
        report = self._standing | self.granted if self.granted else self._standing
        return report | {"rejected": True} if self.refusal else report

    @property
    def reckoning(self) -> list[Event]:
        """The arithmetic of the scores in the report."""
        return self._reckoned[1]

    @property
    def rules(self) -> set[str]:
        """The rules at work in the action and in the scores."""
        if self.refusal:
            return {self.refusal.rule}
        return {event.rule for event in (*self.events, *self.reckoning)}

    @property
    def is_played_out(self) -> bool:
        """Whether it is a round with no move to come. That is a table, but no engine's position."""
        position, waiting = self.position, self.referee.game.notation.chance_verbs
        return position.to_move is None and position.phase not in (*waiting, "over")

    @property
    def final_scores(self) -> Scores | None:
        """Those on which a round was decided, if this step decided one or is its last table."""
        terms = [event for event in self.events if event.points is not None]
        if not terms:
            return self._reckoned[0] if self.is_played_out else None
        zones = self.referee.game.layout.zones
        by_zone = {zone: [0] * self.position.seats for zone in zones or [""]}
        for _, _, seat, zone, _, points in terms:
            by_zone[zone or ""][seat or 0] += points or 0
        return by_zone if zones else by_zone[""]

    @cached_property
    def if_ended(self) -> list[Event]:
        return self.referee.game.judging.if_ended(self.position, self.referee.rulings)


class Referee:
    """The reference under one reading. With no option, or `own`, a ruling plays its default."""

    def __init__(self, game: Game, options: Options) -> None:
        self.game = game
        self.options: Options = {name: options[name] for name in game.rulings if name in options}
        self.own = frozenset(
            n for n, option in self.options.items() if option == game.rulings[n].own
        )
        """The rulings that are left to the engine, which is then held only to their bounds."""
        listed = {name: option for name, option in self.options.items() if name not in self.own}
        self.played: Options = {**game.defaults, **listed}
        self.rulings = game.reference.Rulings(**listed)

    def leaving(self, names: Iterable[str]) -> "Referee":
        """The same reading, but with just these rulings left to the engine."""
        other = copy(self)
        other.own = frozenset(names)
        return other

    def under(self, options: Options) -> "Referee":
        return Referee(self.game, {**self.options, **options}).leaving(self.own)

    def alternatives(self) -> Iterator[tuple[str, str, "Referee"]]:
        """Each other option of each ruling, with a referee that differs in just that."""
        for name, ruling in self.game.rulings.items():
            for option in ruling.options:
                if option != self.played[name]:
                    yield name, option, self.under({name: option})

    def at(self, position: Position) -> Step:
        return Step(self, position)

    def play(self, last: Step, action: str) -> Step:
        number, before = last.number + 1, last.before if last.refusal else last
        try:
            move, seat = split_seat(action)
            if seat is not None:
                check_turn(last.position.to_move, seat)
            position, events = self.game.reference.apply(last.position, move, self.rulings)
        except Illegal as refusal:
            bare = refusal.with_traceback(None)
            return Step(self, last.position, number, action, (), bare, before)
        return Step(self, position, number, action, events, None, before)

    def replay(self, line: Line) -> list[Step]:
        steps = [self.at(self.game.load(line.position))]
        for action in line.actions:
            steps.append(self.play(steps[-1], action))
        return steps

    def flaws(self, position: Json) -> list[str]:
        return self.game.reference.flaws(self.game.load(position), self.rulings)

    def table_flaws(self, position: Json) -> list[str]:
        return self.game.judging.table_flaws(self.game.load(position), self.rulings)

    def objections(self, line: Line) -> list[tuple[int, str]]:
        """Why an engine with this reading may not be sent the line, by the number of the step."""
        if flaws := self.flaws(line.position):
            return [(0, ill_formed([flaw])) for flaw in flaws]
        has_seats, found = line.has_seats, []
        for step in self.replay(line)[1:]:
            assert step.before
            reason = self.game.judging.off_limits(step.before.position, step.position)
            if has_seats and not reason:
                reason = self._unfair_seat(step.before.position, step)
            if reason:
                found.append((step.number, reason))
        return found

    def _unfair_seat(self, position: Position, step: Step) -> str | None:
        action, seat = split_seat(step.action)
        if action.partition(" ")[0] in self.game.notation.chance_verbs:
            return None if seat is None else "an action of chance is `by` no seat"
        if seat is None:
            return "it needs `by SEAT`, since another step has that"
        if seat >= position.seats:
            return f"the seats are numbered from 0 to {position.seats - 1}, and there is no {seat}"
        is_free = seat != position.to_move and self.game.judging.acting(position, seat) is not None
        return f"an engine may let seat {seat} act here, or not" if is_free else None


def ill_formed(flaws: Iterable[str]) -> str:
    """The reference words a flaw as the condition that is not met."""
    return f"ill-formed position: the rules require that {'; '.join(flaws)}"


class WatchedReferee(Referee):
    """Notes which rulings the reference reads."""

    def __init__(self, game: Game, options: Options) -> None:
        super().__init__(game, options)
        self.consulted: dict[str, str] = {}
        self.rulings = _Watch(self.played, self.consulted)


class _Watch:
    def __init__(self, options: Options, consulted: dict[str, str]) -> None:
        self._options, self._consulted = options, consulted

    def __getattr__(self, name: str) -> str:
        return self._consulted.setdefault(name, self._options[name])


def under_every_reading(
    game: Game, fixed: Options, work: Callable[[Referee], T]
) -> Iterator[tuple[Options, T]]:
    """Does the work under every combination of the options not fixed, the defaults first.

    Each result comes with the options in it that are not the default. Only the rulings that the
    work consults are varied, which covers every combination at a small part of the cost.
    """
    defaults = game.defaults
    pending: list[dict[str, str]] = [{}]
    while pending:
        chosen = pending.pop()
        referee = WatchedReferee(game, {**fixed, **chosen})
        result = work(referee)
        yield {name: option for name, option in chosen.items() if option != defaults[name]}, result
        for name in referee.consulted:
            if name not in fixed and name not in chosen:
                others = (each for each in game.rulings[name].options if each != defaults[name])
                pending += [chosen | {name: option} for option in others]
                chosen = chosen | {name: defaults[name]}
