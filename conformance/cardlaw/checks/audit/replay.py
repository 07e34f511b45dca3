"""Following a logged game on the reference, for as long as it keeps to the rules."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardlaw.checks.audit.branches import beyond_reach, fair_steps
from cardlaw.checks.audit.breaches import Breach, misplaced, out_of_turn, refused
from cardlaw.checks.audit.claims import last_action, untrue_claims
from cardlaw.games import Game
from cardlaw.games.game import Position
from cardlaw.games.tracker import CardTracker, Misplaced
from cardlaw.referee.bounds import moment
from cardlaw.referee.replay import Referee, Step
from cardlaw.text import Json
from cardlaw_reference import Illegal

_MOST_BRANCHES = 300
_OPEN_CLAIMS = frozenset({"scores", "final_scores", "out"})
"""Those that show no hidden card, and that no action of chance changes."""
TOO_MANY_WAYS = "too many"


class Move(NamedTuple):
    line: int
    seat: int | None
    action: str
    claims: list[tuple[int, Json]]
    """All that is claimed between this action and the next, each with its line."""

    @property
    def said(self) -> Json:
        return {key: value for _, claims in self.claims for key, value in claims.items()}


class Log(NamedTuple):
    """One game. Its first move has no action: it is the record that starts the game."""

    path: Path
    game: Game
    players: int
    moves: list[Move]

    def until(self, index: int) -> "Log":
        return self._replace(moves=self.moves[: index + 1])


class Branch(NamedTuple):
    """One way in which the game may have gone. There are more if the log leaves that open."""

    step: Step
    tracker: CardTracker[Position, object]


class Hearing(NamedTuple):
    followed: int
    """How many of the log's moves come before its breach, the start included."""
    last: Branch
    breach: Breach | None
    gaps: list[tuple[str, range]]
    """The moves that could not be followed: after which own answer, or `TOO_MANY_WAYS`."""


def follow(referee: Referee, log: Log, earlier: Hearing | None = None) -> Hearing:
    """From the start, or from where an earlier hearing of the log's first moves came to."""
    if earlier:
        step, tracker = earlier.last
        steps = [replace(step, referee=referee)]
    else:
        tracker = log.game.tracker()
        starts = tracker.starts(log.game.reference.start(log.players))
        steps = [Step(referee, each, log.moves[0].line) for each in starts]
    branches = [Branch(step, tracker.copy()) for step in steps]
    follower, index = _Follower(referee, log), earlier.followed if earlier else 0
    gaps: list[tuple[str, range]] = []
    lost: tuple[str, int, Branch] | None = None
    last = branches[0]
    while index < len(log.moves) and branches:
        last, follower.index = branches[0], index
        branches = follower.followed(branches, log.moves[index])
        if follower.unreachable:
            lost = follower.unreachable, index, last
        elif lost and any(each.step.position.to_move is None for each in branches):
            lost = None  # A round has ended in a way that could be followed after all.
        if len(branches) > _MOST_BRANCHES:
            branches, lost = [], (TOO_MANY_WAYS, index, last)
        if not branches:
            if lost is None:
                return Hearing(index, last, max(follower.breaches, key=_depth), gaps)
            reason, since, last = lost
            (index, branches), lost = _resumed(log, since, last), None
            gaps.append((reason, range(since + 1, index + 1)))
        index += 1
    return Hearing(len(log.moves), branches[0] if branches else last, None, gaps)


def _resumed(log: Log, since: int, last: Branch) -> tuple[int, list[Branch]]:
    """The move that plainly ends the round, and how play may go on from there."""
    step, tracker = last
    for index in range(since, len(log.moves)):
        said = log.moves[index].said
        out = {int(seat) for seat in said.get("out", step.position.out)}
        is_told = "out" in said and ("final_scores" in said or out != {*step.position.out})
        if is_told and {*step.position.out} <= out < {*range(log.players)}:
            line, positions = log.moves[index].line, tracker.resumed(step.position, out, said)
            steps = (Step(step.referee, each, line, before=step) for each in positions)
            if branches := [Branch(each, tracker.copy()) for each in steps]:
                return index, branches
            break
    return len(log.moves) - 1, []


def _depth(breach: Breach) -> tuple[int, ...]:
    """Of several branches, the one that fitted longest is likeliest to be the engine's."""
    return breach.line, breach.step.number, -len(breach.differences)


class _Follower:
    def __init__(self, referee: Referee, log: Log) -> None:
        self.referee, self.game, self.moves = referee, log.game, log.moves
        self.index = 0
        self.breaches: list[Breach] = []
        self.unreachable: str | None = None
        """A ruling whose own answer may have left the reference behind in the last move."""

    def followed(self, branches: list[Branch], move: Move) -> list[Branch]:
        self.breaches, self.unreachable = [], None
        if move.action:
            if len(branches) > 1 or branches[0].step.position.to_move is None:
                verb = move.action.partition(" ")[0]
                branches = [self._past_chance(each, verb) for each in _merged(branches)]
            moved = []
            for branch in branches:
                try:
                    moved += self._moved(branch, move)
                except Breach as breach:
                    self.breaches.append(breach.with_traceback(None))
            branches = moved
        for line, claims in move.claims:
            branches, unchecked = [], branches
            for branch in unchecked:
                branches += self._claimed_in_time(branch, line, claims)
        return branches

    def _past_chance(self, branch: Branch, verb: str) -> Branch:
        while later := self._by_chance(branch, verb):
            branch = later
        return branch

    def _by_chance(self, branch: Branch, verb: str) -> Branch | None:
        """After an action of chance that is due before one with this verb, and was not logged."""
        step, tracker = branch
        position, phase = step.position, step.position.phase
        is_due = position.to_move is None and phase not in ("over", verb)
        if is_due and (outcome := tracker.unlogged(position, self.referee.rulings)):
            due = Step(self.referee, outcome[0], step.number, phase, outcome[1], None, step)
            return self._noted(due, tracker)[0]
        return None

    @property
    def _next_seat(self) -> int | None:
        return next(self._ahead(self.index + 1), (None, ""))[0]

    @property
    def _next_verb(self) -> str:
        return next(self._ahead(self.index + 1), (None, ""))[1].partition(" ")[0]

    def _ahead(self, start: int) -> Iterator[tuple[int | None, str]]:
        for index in range(start, len(self.moves)):
            yield self.moves[index][1:3]

    def _moved(self, branch: Branch, move: Move) -> list[Branch]:
        (last, tracker), (line, seat, action, _) = branch, move
        referee, position = self.referee, last.position
        if seat is not None and seat != position.to_move and position.phase != "over":
            if (turned := self.game.judging.acting(position, seat)) is None:
                raise out_of_turn(last, line, seat)
            position = turned
        try:
            position = tracker.before(position, action, self._ahead(self.index), referee.rulings)
        except Illegal as refusal:
            raise refused(Step(referee, position, line, action, (), refusal, last)) from None
        last.position = position
        due = referee.play(last, action)
        due.number = line
        if referee.own:
            return self._each_fair(due, tracker)
        if due.refusal:
            raise refused(due)
        return self._noted(due, tracker)

    def _each_fair(self, due: Step, tracker: CardTracker[Position, object]) -> list[Branch]:
        said = {"phase": self._next_verb or "over"} | self.moves[self.index].said
        steps = fair_steps(due, tracker)
        self.unreachable = self.unreachable or beyond_reach(due, said)
        if not steps:
            raise refused(due)
        if (mover := self._next_seat) is not None:
            # The next line would rule out the others, but only after their claims were worked out.
            ways = (each for each in steps if self._lets_move(each.position, mover))
            steps = list(ways) or steps
        trackers = [tracker, *(tracker.copy() for _ in steps[1:])]
        return [each for pair in zip(steps, trackers, strict=True) for each in self._noted(*pair)]

    def _lets_move(self, position: Position, seat: int) -> bool:
        return position.to_move is None or self.game.judging.acting(position, seat) is not None

    def _noted(self, step: Step, tracker: CardTracker[Position, object]) -> list[Branch]:
        assert step.before
        step.position = tracker.after(step.before.position, step.action, step.position, step.events)
        if not self.referee.own or step.position.to_move is not None:
            return [Branch(step, tracker)]
        return [Branch(step.with_position(p), each) for p, each in tracker.doubting(moment(step))]

    def _claimed_in_time(self, branch: Branch | None, line: int, claims: Json) -> list[Branch]:
        """Many engines shuffle as soon as a round ends, and their claims are then of the next."""
        while branch:
            step, tracker = branch
            may_be_early = step.position.to_move is None and not claims.keys() <= _OPEN_CLAIMS
            untouched = tracker.copy() if may_be_early else None
            try:
                self._check(step, tracker, line, claims)
                return [branch]
            except Breach as breach:
                self.breaches.append(breach.with_traceback(None))
            branch = (
                self._by_chance(Branch(step, untouched), self._next_verb) if untouched else None
            )
        return []

    def _check(
        self, step: Step, tracker: CardTracker[Position, object], line: int, claims: Json
    ) -> None:
        if not claims.keys() <= _OPEN_CLAIMS:
            step.position = self._told(step, tracker, line, claims)
        if wrong := untrue_claims(step, tracker, claims):
            keys = [each.key for each in wrong]
            game = self.game
            order = (
                "final_scores",
                *game.layout.step_keys,
                *game.tracker.log_keys,
                *game.layout.causes_first,
            )
            key = next(key for key in order if key in keys)
            is_of_the_ending = key in ("final_scores", "out", *self.game.tracker.log_keys)
            raise Breach(line, last_action(step, is_by_a_seat=is_of_the_ending), key, "", wrong)

    def _told(
        self, step: Step, tracker: CardTracker[Position, object], line: int, claims: Json
    ) -> Position:
        position, mover = step.position, claims.get("to_move", self._next_seat)
        if mover is not None and ("to_move" in claims or "legal" in claims):
            position = self.game.judging.acting(position, int(mover)) or position
        try:
            return tracker.told(position, claims, self._ahead(self.index + 1))
        except Misplaced as refusal:
            raise misplaced(step, line, refusal) from None
        except Illegal as refusal:
            key = (
                "legal" if "legal" in claims else min(claims.keys() & {*self.game.layout.card_keys})
            )
            raise Breach(line, last_action(step), key, refusal.reason, [], refusal.rule) from None


def _merged(branches: list[Branch]) -> list[Branch]:
    """Those that have come to the same. Between rounds, little is left of how the last one went."""
    kept: list[Branch] = []
    for branch in branches:
        if (theirs := branch.step.position).to_move is not None:
            kept += [branch] * all(theirs != step.position for step, _ in kept)
        elif not any(each.absorb(step.position, branch.tracker, theirs) for step, each in kept):
            kept.append(branch)
    return kept
