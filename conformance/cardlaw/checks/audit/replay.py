"""Replaying a logged game on the reference, for as long as it keeps to the rules."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from cardlaw.checks.audit.bounded import BoundedBranch, Stretch, split_totals
from cardlaw.checks.audit.branches import fair_steps, may_branch, ruling_beyond_reach
from cardlaw.checks.audit.claims import Tracker, last_logged, last_move, untrue_claims
from cardlaw.checks.audit.logs.log import Log, Move
from cardlaw.checks.audit.wrong_lines import WrongLine, illegal_action, misplaced_card, out_of_turn
from cardlaw.games.game import Position
from cardlaw.games.tracker import Misplaced
from cardlaw.referee.bounds import moment_of
from cardlaw.referee.replay import Referee, Step
from cardlaw.text import Json
from cardlaw_reference import Illegal

_MOST_BRANCHES = 300
_MOST_BRANCHES_AGAIN = 30
"""The lower limit once a game has passed `_MOST_BRANCHES`, as it would again in every round."""
_OPEN_CLAIMS = frozenset({"scores", "final_scores", "out"})
"""The claims that show no hidden card, and that no action of chance changes."""
TOO_MANY_WAYS = "too many"


class Branch(NamedTuple):
    """One way in which the game may have gone. There are more if the log leaves that open."""

    step: Step
    tracker: Tracker


class Pause(NamedTuple):
    """All that a replay knows between two rounds."""

    next_move: int
    states: list[tuple[Position, Tracker]]
    """The position and the tracker of each branch."""


class LogReplay(NamedTuple):
    """What came of replaying a logged game: how far it got, and the wrong line if there is one."""

    followed: int
    """How many of the log's moves come before the wrong line, the start included."""
    last: Branch
    wrong_line: WrongLine | None
    stretches: list[Stretch]
    """The runs of moves that the rules could not follow."""
    is_over: bool = False
    """Whether the game has ended under the engine's reading, even if only the bounds show it."""

    @property
    def unchecked_lines(self) -> tuple[int, ...]:
        """The line of each move that was checked neither by the rules nor against the bounds."""
        return tuple(line for each in self.stretches for line in each.unchecked_lines)

    @property
    def moves_within_bounds(self) -> int:
        """How many of the moves that could not be followed were checked against the bounds."""
        return sum(len(each.moves) for each in self.stretches) - len(self.unchecked_lines)


def replay_log(
    referee: Referee,
    log: Log,
    earlier: LogReplay | None = None,
    skip: Callable[[Pause], Pause] | None = None,
) -> LogReplay:
    """Replay a logged game up to its first wrong line, going on from an earlier replay if given.

    `skip` is shown each pause between rounds, and returns it or a later one to go on from.
    """
    if earlier:
        step, tracker = earlier.last
        steps = [replace(step, referee=referee)]
    else:
        tracker = log.game.tracker()
        starts = tracker.starts(log.game.reference.start(log.players))
        steps = [Step(referee, each, log.moves[0].line) for each in starts]
    branches = [Branch(step, tracker.copy()) for step in steps]
    follower, last = _Follower(referee, log), branches[0]
    index = earlier.followed if earlier else 0
    while index < len(log.moves):
        if skip and follower.is_at_a_pause(branches, index):
            pause = skip(Pause(index, [(step.position, each.copy()) for step, each in branches]))
            if pause.next_move > index:
                index, line = pause.next_move, log.moves[pause.next_move - 1].line
                branches = [Branch(Step(referee, p, line), each.copy()) for p, each in pause.states]
                last = branches[0]
        branches = follower.follow(branches, index)
        if not (branches or follower.bounded):
            return follower.outcome(index, last, follower.likeliest_wrong_line())
        last, index = follower.likeliest(branches), index + 1
    replay = follower.outcome(len(log.moves), last, None)
    if referee.own and replay.unchecked_lines:
        listed = replay_log(referee.with_own(()), log)
        if not listed.wrong_line:
            return listed  # The listed options explain what was lost among all the fair answers.
    return replay._replace(is_over=any(each.step.position.phase == "over" for each in branches))


def _how_far(wrong: WrongLine) -> tuple[int, ...]:
    """Rank a branch's wrong line by how long it fitted. The longest is likeliest the engine's."""
    return wrong.line, wrong.is_breach, wrong.step.number, -len(wrong.differences)


class _Follower:
    """Takes the branches of a logged game through one move and its claims at a time.

    A branch that the reference cannot follow is held to the bounds until its round ends.
    """

    def __init__(self, referee: Referee, log: Log) -> None:
        self._referee, self._game, self._moves = referee, log.game, log.moves
        self._index, self._most_branches = 0, _MOST_BRANCHES
        self.wrong_lines: list[WrongLine] = []
        """Why each branch that the last move ended could not go on."""
        self.bounded: list[BoundedBranch] = []
        self._last_breach: WrongLine | None = None
        self._openings: dict[Step, BoundedBranch] = {}
        """For each step that opens a round, a bounded branch in case too many others follow."""
        self._stretches: dict[Step, Stretch] = {}
        """For each step that stands for moves which were not followed, those moves."""
        self._has_borrowed_options = False
        """Whether some step was played under other options than the referee's."""
        self._next_seat: int | None = None
        """The seat of the move after the present one, if the log says."""

    def is_at_a_pause(self, branches: list[Branch], index: int) -> bool:
        """Say whether all from this move on depends only on the branches' positions and trackers.

        A logged shuffle may carry claims about the round before it.
        """
        if self.bounded or any(step.position.to_move is not None for step, _ in branches):
            return False
        _, _, action, claims = self._moves[index]
        looks_back = claims and action.partition(" ")[0] in self._game.notation.chance_verbs
        has_strayed = self._stretches or self._most_branches < _MOST_BRANCHES
        return not (looks_back or has_strayed or self._has_borrowed_options)

    def follow(self, branches: list[Branch], index: int) -> list[Branch]:
        """Play the move with this index in each branch, and return the branches that fit it."""
        self._index, self.wrong_lines = index, []
        move = self._moves[index]
        self._next_seat = self._moves[index + 1].seat if index + 1 < len(self._moves) else None
        if move.action:
            moved = []
            for branch in self._ready_to_move(branches, move.action.partition(" ")[0]):
                with self._noting_wrong_lines():
                    moved += self._play(branch, move)
            branches = moved
        for line, claims in move.claims:
            fitted = [self._fit_claims(branch, line, claims) for branch in branches]
            branches = [branch for branch in fitted if branch]
        bounded, self.bounded = self.bounded, []
        for each in bounded:
            with self._noting_wrong_lines():
                each.play(*move[:3])
                branches += self._end_round(each, move)
                if each.round.may_go_on:
                    for line, claims in move.claims:
                        each.check_claims(line, claims)
                    self.bounded.append(each)
        return branches

    def likeliest(self, branches: list[Branch]) -> Branch:
        """Return the first of these branches, or else one that stands for a bounded branch."""
        if branches:
            return branches[0]
        first = self.bounded[0]
        step = Step(self._referee, first.step.position, first.step.number, before=first.step)
        self._stretches[step] = first.stretch
        return Branch(step, first.tracker)

    def likeliest_wrong_line(self) -> WrongLine:
        """Return the line at which the engine went wrong, once every branch has ended.

        A second deck looks like a new round, until the log ends that round too early.
        """
        wrong, breach = max(self.wrong_lines, key=_how_far), self._last_breach
        start = wrong.step
        while start.before and start.position.to_move is not None:
            start = start.before
        ends_early = wrong.key in ("final_scores", "out") and start is not wrong.step
        return breach if breach and ends_early and breach.line > start.number else wrong

    def outcome(self, followed: int, last: Branch, wrong: WrongLine | None) -> LogReplay:
        """Sum up a replay that has come to this branch, with the stretches on the way to it."""
        stretches: list[Stretch] = []
        step = last.step if self._stretches else None
        while step:
            if step in self._stretches:
                stretches.insert(0, self._stretches[step])
            step = step.before
        return LogReplay(followed, last, wrong, stretches)

    @contextmanager
    def _noting_wrong_lines(self) -> Iterator[None]:
        """Catch a `WrongLine`, and keep it as the reason why a branch has ended."""
        try:
            yield
        except WrongLine as wrong:
            self.wrong_lines.append(wrong.with_traceback(None))
            if wrong.is_breach:
                self._last_breach = wrong

    def _ready_to_move(self, branches: list[Branch], verb: str) -> list[Branch]:
        """Return the branches in which to play an action with this verb, after unlogged chance."""
        if len(branches) > 1 or (branches and branches[0].step.position.to_move is None):
            going_on = [each for each in branches if each.step.position.phase != "over"]
            merged = _merge_branches(going_on or branches)
            branches = [self._skip_chance(each, verb) for each in merged]
        if not self._referee.own:
            return branches
        in_round = [each for each in branches if each.step.position.to_move is not None]
        is_first = not self._openings
        for step, tracker in in_round:
            if is_first or not step.before or step.before.position.to_move is None:
                opening = BoundedBranch(step, tracker.copy(), TOO_MANY_WAYS, self._index)
                self._openings[step] = opening
        if len(in_round) <= self._most_branches:
            return branches
        self._leave_to_bounds(in_round)
        return [each for each in branches if each.step.position.to_move is None]

    def _leave_to_bounds(self, branches: list[Branch]) -> None:
        """Put the few bounded branches that start with the round in place of these many."""
        self._most_branches = _MOST_BRANCHES_AGAIN
        openings: dict[Step, BoundedBranch] = {}
        for step, _ in branches:
            while step.before and step not in self._openings:
                step = step.before
            openings[step] = self._openings[step]
        for each in openings.values():
            with self._noting_wrong_lines():
                for move in self._moves[each.stretch.moves.stop : self._index]:
                    each.play(*move[:3])
                self.bounded.append(each)

    def _end_round(self, bounded: BoundedBranch, move: Move) -> list[Branch]:
        """List the branches in which a bounded round ends with this move, and its claims fit."""
        branches = [Branch(*each) for each in bounded.endings(move.line)]
        self._stretches |= {each.step: bounded.stretch for each in branches}
        for line, claims in move.claims if branches else ():
            totals, others = split_totals(self._game, claims)
            with self._noting_wrong_lines():
                checked, branches = branches, []
                bounded.check_table(line, totals, may_be_cleared=True)
                branches = [b for each in checked if (b := self._fit_claims(each, line, others))]
        return branches

    def _skip_chance(self, branch: Branch, verb: str) -> Branch:
        """Play every unlogged action of chance that is due before an action with this verb."""
        while later := self._play_unlogged(branch, verb):
            branch = later
        return branch

    def _play_unlogged(self, branch: Branch, verb: str) -> Branch | None:
        """Play one action of chance that is due, unless it has this verb and so was logged."""
        step, tracker = branch
        position, phase = step.position, step.position.phase
        is_due = position.to_move is None and phase not in ("over", verb)
        if is_due and (outcome := tracker.play_unlogged_chance(position, self._referee.rulings)):
            due = Step(self._referee, outcome[0], step.number, phase, outcome[1], None, step)
            return self._track(due, tracker)[0]
        return None

    @property
    def _next_verb(self) -> str:
        """The verb of the move after this one, or nothing at the end of the log."""
        return next(self._moves_from(self._index + 1), (None, ""))[1].partition(" ")[0]

    def _moves_from(self, start: int) -> Iterator[tuple[int | None, str]]:
        """Yield the seat and action of each move from this index on."""
        for index in range(start, len(self._moves)):
            yield self._moves[index][1:3]

    def _play(self, branch: Branch, move: Move) -> list[Branch]:
        """Play a logged action in one branch, and list what may come of it. Raises `WrongLine`."""
        (last, tracker), (line, seat, action, _) = branch, move
        referee, position = self._referee, last.position
        if seat is not None and seat != position.to_move and position.phase != "over":
            if (turned := self._game.judging.with_turn(position, seat)) is None:
                raise out_of_turn(last, line, seat, self._moves[self._index - 1].said)
            position = turned
        try:
            ahead = self._moves_from(self._index)
            last.position = tracker.reveal_action(position, action, ahead, referee.rulings)
        except Illegal as refusal:
            raise illegal_action(Step(referee, position, line, action, (), refusal, last)) from None
        due = referee.play(last, action)
        due.number = line
        if referee.own:
            return self._branch_on_own_answers(due, tracker)
        if due.refusal:
            raise illegal_action(due)
        return self._track(due, tracker)

    def _branch_on_own_answers(self, due: Step, tracker: Tracker) -> list[Branch]:
        """List a branch for each fair way of playing a step. Raises `WrongLine` if none is."""
        assert due.before
        if not may_branch(due, tracker):
            return self._track(due, tracker)
        said: Json = {"phase": self._next_verb or "over"}
        if self._next_seat is not None and due.position.to_move is not None:
            said["to_move"] = self._next_seat
        steps = fair_steps(due, tracker)
        if ruling := ruling_beyond_reach(due, said | self._moves[self._index].said):
            self.bounded.append(BoundedBranch(due.before, tracker.copy(), ruling, self._index))
        if any(each.referee is not self._referee for each in steps):
            self._has_borrowed_options = True
        if not steps:
            raise illegal_action(due)
        if (mover := self._next_seat) is not None:
            # The next line would rule out the others, but only after their claims were worked out.
            steps = [each for each in steps if self._lets_move(each.position, mover)] or steps
        trackers = [tracker, *(tracker.copy() for _ in steps[1:])]
        return [each for pair in zip(steps, trackers, strict=True) for each in self._track(*pair)]

    def _lets_move(self, position: Position, seat: int) -> bool:
        """Say whether this seat may be the next to move from a position."""
        return position.to_move is None or self._game.judging.with_turn(position, seat) is not None

    def _track(self, step: Step, tracker: Tracker) -> list[Branch]:
        """Show a step to the tracker, and list the branches in which play goes on from it."""
        assert step.before
        step.position = tracker.record_action(
            step.before.position, step.action, step.position, step.events
        )
        if not self._referee.own or step.position.to_move is not None:
            return [Branch(step, tracker)]
        return [
            Branch(step.with_position(p), each)
            for p, each in tracker.branch_on_own_answers(moment_of(step))
        ]

    def _fit_claims(self, branch: Branch | None, line: int, claims: Json) -> Branch | None:
        """Return the branch if a line's claims are true in it, now or after an unlogged shuffle.

        Many engines shuffle as soon as a round ends, and their claims are then of the next.
        """
        while branch:
            step, tracker = branch
            may_be_early = step.position.to_move is None and not claims.keys() <= _OPEN_CLAIMS
            untouched = tracker.copy() if may_be_early else None
            try:
                self._check_claims(step, tracker, line, claims)
                return branch
            except WrongLine as wrong:
                self.wrong_lines.append(wrong.with_traceback(None))
            if untouched is None:
                break
            branch = self._play_unlogged(Branch(step, untouched), self._next_verb)
        return None

    def _check_claims(self, step: Step, tracker: Tracker, line: int, claims: Json) -> None:
        """Raise `WrongLine` unless all the claims of a line are true after this step."""
        if not claims.keys() <= _OPEN_CLAIMS:
            step.position = self._place_claimed_cards(step, tracker, line, claims)
        if wrong := untrue_claims(step, tracker, claims):
            layout, log_keys = self._game.layout, self._game.tracker.log_keys
            order = "final_scores", *layout.step_keys, *log_keys, *layout.causes_first
            key = next(key for key in order if any(each.key == key for each in wrong))
            is_of_the_ending = key in ("final_scores", "out", *log_keys)
            cause = last_move(step) if is_of_the_ending else last_logged(step)
            is_early = key == "final_scores" and wrong[0].expected is None
            reason = "`final_scores` are claimed, but nothing has just been decided"
            raise WrongLine(line, cause, key, reason if is_early else "", wrong)

    def _place_claimed_cards(
        self, step: Step, tracker: Tracker, line: int, claims: Json
    ) -> Position:
        """Return the step's position with the hidden cards that the claims show put in place."""
        position, mover = step.position, claims.get("to_move", self._next_seat)
        if mover is not None and ("to_move" in claims or "legal" in claims):
            position = self._game.judging.with_turn(position, int(mover)) or position
        try:
            return tracker.reveal_claims(position, claims, self._moves_from(self._index + 1))
        except Misplaced as refusal:
            raise misplaced_card(step, line, refusal) from None
        except Illegal as refusal:
            piles = claims.keys() & self._game.layout.card_keys
            key = "legal" if "legal" in claims else min(piles)
            raise WrongLine(
                line, last_logged(step), key, refusal.reason, [], refusal.rule
            ) from None


def _merge_branches(branches: list[Branch]) -> list[Branch]:
    """Merge branches that have reached the same position.

    Between rounds they may also differ in who owns a card, which then becomes unknown.
    """
    kept: list[Branch] = []
    seen: set[Position] = set()
    for branch in branches:
        position = branch.step.position
        if position.to_move is not None:
            is_merged = position in seen
            seen.add(position)
        else:
            is_merged = any(
                t.try_merge(step.position, branch.tracker, position) for step, t in kept
            )
        if not is_merged:
            kept.append(branch)
    return kept
