"""Replays a line of play on the reference, under one reading of the rulings."""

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
    """A line of play: a position, and actions to try on it in turn."""

    game: Game
    position: Json
    actions: tuple[str, ...] = ()

    def until(self, step: int) -> "Line":
        """Return the line cut off after this step, which keeps that many actions."""
        return self._replace(actions=self.actions[:step])

    @property
    def has_seats(self) -> bool:
        """Whether any action ends in `by SEAT`."""
        return any(split_seat(action)[1] is not None for action in self.actions)

    def request(self, rulings: Options) -> Json:
        """Return the `play` request for this line. Whoever sends it adds the `id`."""
        request: Json = {
            "op": "play",
            "game": self.game.name,
            "rulings": rulings,
            "position": self.position,
            "actions": list(self.actions),
        }
        if self.has_seats:
            attempts = [split_seat(action) for action in self.actions]
            request["actions"] = [action for action, _ in attempts]
            request["seats"] = [seat for _, seat in attempts]
        return request


@dataclass(eq=False)
class Step:
    """One point in a replay: the position as loaded (step 0), or the result of trying an action.

    Scores and legal actions are worked out on demand, so that no ruling is consulted needlessly.
    """

    referee: "Referee"
    position: Position
    number: int = 0
    action: str = ""
    events: Sequence[Event] = ()
    refusal: Illegal | None = None
    """Why the action is illegal, if it is. The position is then unchanged."""
    before: "Step | None" = None
    """The step that made the position in which the action was tried, so never a refused one."""
    reference_step: "Step | None" = None
    """If this step has the engine's answer to an own ruling: the step that the reference made."""
    own_answers: Json | None = None
    """The keys of the report that have the engine's answers in place of the reference's."""
    unfollowed_ruling: str | None = None
    """The own ruling, if any, whose answer has led to play that the reference cannot follow."""

    @property
    def ends_the_line(self) -> bool:
        """Whether this step is beyond the reference, so that only the bounds can judge it."""
        return self.unfollowed_ruling is not None

    @property
    def can_play_on(self) -> bool:
        """Whether the reference can play on from here, as it can again once a round has ended."""
        position = self.position
        if not self.ends_the_line or position.phase == "over":
            return True
        return position.to_move is None and not self.referee.flaws(self.report["position"])

    @property
    def ends_round(self) -> bool:
        """Whether the action was a seat's, and has left no seat to move."""
        was_in_round = self.before is not None and self.before.position.to_move is not None
        return bool(self.action) and was_in_round and self.position.to_move is None

    @property
    def move(self) -> str:
        """The action without its `by SEAT`. A seat that was not to move stays in the text."""
        action, seat = split_seat(self.action)
        return action if self.before and seat == self.before.position.to_move else self.action

    def with_position(self, position: Position) -> "Step":
        """Return a step in which the same action was accepted and led to this position."""
        return Step(
            self.referee, position, self.number, self.action, self.events, None, self.before
        )

    @cached_property
    def _scores_and_terms(self) -> tuple[Scores, list[Event]]:
        """The scores and their arithmetic. A refused step reuses those of the step before."""
        if self.refusal and self.before and self.before.referee is self.referee:
            return self.before._scores_and_terms
        return self.referee.game.judging.reckon(self.position, self.referee.rulings)

    @cached_property
    def _position_report(self) -> Json:
        """The reference's `position`, `legal` and `scores`, which a refused step also reuses."""
        if self.refusal and self.before and self.before.referee is self.referee:
            return self.before._position_report
        position = self.referee.game.dump(self.position)
        return {"position": position, "legal": self.legal, "scores": self._scores_and_terms[0]}

    @property
    def legal(self) -> list[str]:
        """The actions that the reference allows next."""
        return self.referee.game.reference.legal(self.position, self.referee.rulings)

    @property
    def report(self) -> Json:
        """The report that an engine must give for this step."""
        if self.ends_the_line and self.own_answers:
            return self.own_answers
        report = (
            self._position_report | self.own_answers if self.own_answers else self._position_report
        )
        return report | {"rejected": True} if self.refusal else report

    @property
    def reckoning(self) -> list[Event]:
        """The events whose points add up to the reference's scores."""
        return self._scores_and_terms[1]

    @property
    def rules(self) -> set[str]:
        """The rules at work in the action and the scores, or the one that refused the action."""
        if self.refusal:
            return {self.refusal.rule}
        return {event.rule for event in (*self.events, *self.reckoning)}

    @property
    def is_played_out(self) -> bool:
        """Whether the round's cards are still on the table, with no move to come.

        Such a position can be explained, but no engine is ever in it.
        """
        position, chance_phases = self.position, self.referee.game.notation.chance_verbs
        return position.to_move is None and position.phase not in (*chance_phases, "over")

    @property
    def final_scores(self) -> Scores | None:
        """The scores that decided the round, if this step ended one or is played out."""
        terms = [event for event in self.events if event.points is not None]
        if not terms:
            return self._scores_and_terms[0] if self.is_played_out else None
        zones = self.referee.game.layout.zones
        by_zone = {zone: [0] * self.position.seats for zone in zones or [""]}
        for term in terms:
            by_zone[term.zone or ""][term.seat or 0] += term.points or 0
        return by_zone if zones else by_zone[""]

    @cached_property
    def if_ended(self) -> list[Event]:
        """The events that say who would win or lose what, if the round ended as it stands."""
        return self.referee.game.judging.if_ended(self.position, self.referee.rulings)


class Referee:
    """Plays a game's reference under one reading.

    A ruling that is given no option, or is given `own`, is played with its default.
    """

    def __init__(self, game: Game, options: Options) -> None:
        self.game = game
        self.options: Options = {name: options[name] for name in game.rulings if name in options}
        """The options that were given, for this game's rulings only."""
        self.own = frozenset(
            name for name, option in self.options.items() if option == game.rulings[name].own
        )
        """The rulings that are left to the engine, which is then held only to their bounds."""
        listed = {name: option for name, option in self.options.items() if name not in self.own}
        self.played: Options = {**game.defaults, **listed}
        """The option that the reference plays, for every ruling."""
        self.rulings = self._make_rulings()

    def _make_rulings(self) -> object:
        """Return the options that are played, in the form that the reference takes."""
        return self.game.reference.Rulings(**self.played)

    def with_own(self, names: Iterable[str]) -> "Referee":
        """Return a referee that plays the same options, and leaves just these rulings as own."""
        other = copy(self)
        other.own = frozenset(names)
        return other

    def with_options(self, options: Options) -> "Referee":
        """Return a referee with these options changed, and the same own rulings."""
        return Referee(self.game, {**self.options, **options}).with_own(self.own)

    def alternatives(self) -> Iterator[tuple[str, str, "Referee"]]:
        """Yield each ruling and option that is not played, with a referee that plays it."""
        for name, ruling in self.game.rulings.items():
            for option in ruling.options:
                if option != self.played[name]:
                    yield name, option, self.with_options({name: option})

    def at(self, position: Position) -> Step:
        """Return step 0 of a replay from this position."""
        return Step(self, position)

    def play(self, last: Step, action: str) -> Step:
        """Try an action after a step, and return the next step. An illegal one has a `refusal`."""
        number = last.number + 1
        before = last.before if last.refusal else last
        try:
            if last.unfollowed_ruling and not last.can_play_on:
                raise self.own_refusal(last.unfollowed_ruling)
            move, seat = split_seat(action)
            if seat is not None:
                check_turn(last.position.to_move, seat)
            position, events = self.game.reference.apply(last.position, move, self.rulings)
        except Illegal as refusal:
            without_traceback = refusal.with_traceback(None)
            return Step(self, last.position, number, action, (), without_traceback, before)
        return Step(self, position, number, action, events, None, before)

    def own_refusal(self, ruling: str) -> Illegal:
        """Return the refusal of an action whose legality this ruling leaves to the engine."""
        return Illegal(self.game.rulings[ruling].rule, "by the engine's own reading")

    def replay(self, line: Line) -> list[Step]:
        """List the steps of a line: the position as loaded, then one step for each action."""
        steps = [self.at(self.game.load(line.position))]
        for action in line.actions:
            steps.append(self.play(steps[-1], action))
        return steps

    def flaws(self, position: Json) -> list[str]:
        """List the conditions of well-formedness that a position does not meet."""
        return self.game.reference.flaws(self.game.load(position), self.rulings)

    def table_flaws(self, position: Json) -> list[str]:
        """List a position's flaws, but allow a round that is played out, with no seat to move."""
        return self.game.judging.table_flaws(self.game.load(position), self.rulings)

    def why_unfair(self, line: Line) -> list[tuple[int, str]]:
        """List why the line may not be sent to an engine with this reading, as (step, reason)."""
        if flaws := self.flaws(line.position):
            return [(0, ill_formed([flaw])) for flaw in flaws]
        has_seats = line.has_seats
        reasons = []
        for step in self.replay(line)[1:]:
            assert step.before
            reason = self.game.judging.off_limits(step.before.position, step.position)
            if has_seats and not reason:
                reason = self._why_seat_is_unfair(step.before.position, step.action)
            if reason:
                reasons.append((step.number, reason))
        return reasons

    def _why_seat_is_unfair(self, position: Position, attempt: str) -> str | None:
        """Say what is wrong with an action's `by SEAT`, or its lack, in a line that has seats."""
        action, seat = split_seat(attempt)
        if action.partition(" ")[0] in self.game.notation.chance_verbs:
            return None if seat is None else "an action of chance is `by` no seat"
        if seat is None:
            return "it needs `by SEAT`, since another step has that"
        if seat >= position.seats:
            return f"the seats are numbered from 0 to {position.seats - 1}, and there is no {seat}"
        if seat != position.to_move and self.game.judging.with_turn(position, seat) is not None:
            return f"an engine may let seat {seat} act here, or not"
        return None


def ill_formed(flaws: Iterable[str]) -> str:
    """Return the message for a position with these flaws, each worded as a condition to meet."""
    return f"ill-formed position: the rules require that {'; '.join(flaws)}"


class WatchedReferee(Referee):
    """A referee that records in `consulted` each ruling that the reference reads."""

    def __init__(self, game: Game, options: Options) -> None:
        self.consulted: dict[str, str] = {}
        super().__init__(game, options)

    def _make_rulings(self) -> object:
        """Return a stand-in for the reference's rulings, which records what is read."""
        return _WatchedRulings(self.played, self.consulted)


class _WatchedRulings:
    """Stands in for the reference's `Rulings`, and records each one that is read."""

    def __init__(self, options: Options, consulted: dict[str, str]) -> None:
        self._options, self._consulted = options, consulted

    def __getattr__(self, name: str) -> str:
        return self._consulted.setdefault(name, self._options[name])


def under_every_reading(
    game: Game, fixed: Options, work: Callable[[Referee], T]
) -> Iterator[tuple[Options, T]]:
    """Call `work` under every reading that agrees with `fixed`, starting with the defaults.

    Yields the varied options that are not the default, and the result. Only the rulings that the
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
                # Later branches keep this ruling's default, so that no reading comes twice.
                chosen = chosen | {name: defaults[name]}
