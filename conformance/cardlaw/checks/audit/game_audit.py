"""One pass over the logs of one game, under one reading."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from cardlaw.checks.audit.findings import WrongGame, findings_for
from cardlaw.checks.audit.known_rounds import KnownRounds
from cardlaw.checks.audit.learner import Learner
from cardlaw.checks.audit.logs.log import Log
from cardlaw.checks.audit.replay import LogReplay, replay_log
from cardlaw.checks.audit.shuffles import ShuffleTest
from cardlaw.errors import Gap
from cardlaw.referee.readings import Reading
from cardlaw.referee.replay import Step, WatchedReferee
from cardlaw.results.causes import Cause
from cardlaw.results.finding import Finding
from cardlaw.text import counted

_ALL_KEPT = 20
"""Past so many wrong games, one is kept only if it is the first to go wrong in its way."""
_MOST_RIGHT_STEPS = 3_000
_ALL_PROBED = 40
_THEN_EVERY = 200
"""Of the games in which a ruling arises, those that are tried under its other options."""
ENOUGH_EVIDENCE = 5
"""An option is tried no more once so many games have ruled it out."""


class NeedsBounds(Exception):
    """A game is not explained by listed options, and may be by an answer of the engine's own."""


@dataclass
class _Places:
    """A count of lines of the logs, with the place of the first."""

    count: int = 0
    first: str = ""

    def add(self, place: str, count: int = 1) -> None:
        """Count so many more lines, which begin at this place."""
        self.count, self.first = self.count + count, self.first or place


class GameAudit:
    """Checks the logs of one game under the learner's present reading, and keeps the counts."""

    def __init__(self, learner: Learner, is_seeded: bool) -> None:
        self.game, self.learner, self.options = learner.game, learner, learner.options
        self.games = self.moves = 0
        self.players: set[int] = set()
        self.at_work: Counter[str] = Counter()
        """In how many of the moves that were found right each rule was at work."""
        self.claims: Counter[str] = Counter()
        self.endings: Counter[str] = Counter()
        """How many games were finished, abandoned and unfinished."""
        self.stopped = _Places()
        """The last line of each game that should have gone on, and has no wrong line."""
        self.unchecked = _Places()
        """The moves that were checked neither by the rules nor against a ruling's bounds."""
        self.within_bounds = 0
        """How many moves were checked against the bounds alone."""
        self.not_followed: Counter[str] = Counter()
        """How many moves the rules could not follow, by the reason."""
        self.arisen: Counter[str] = Counter()
        """In how many games the rules asked each ruling."""
        self.wrong_games: list[WrongGame] = []
        self._right_steps: list[Step] = []
        """The first moves that were found right, to set beside the wrong ones."""
        self.shuffles = None if is_seeded else ShuffleTest(self.game)
        self._referee = learner.referee(self.options)
        if not learner.needs_bounds:
            self._referee.own = frozenset()  # Listed options keep every bound, and are far quicker.
        self.refuted: dict[tuple[str, str], _Places] = {}
        """For an option of a ruling, the games that it cannot explain and the reading can."""

    def check(self, log: Log, should_finish: bool) -> bool:
        """Check one logged game, add it to the counts, and say whether the reading explains it.

        Raises `NeedsBounds` if it is not explained, and own answers have not been allowed for.
        """
        rounds = KnownRounds(log)
        replay = rounds.replay(self._referee)
        is_unexplained = replay.wrong_line or (should_finish and not replay.is_over)
        if is_unexplained and self.learner.own and not self._referee.own:
            raise NeedsBounds
        self._rule_out_options(rounds, replay)
        self._count(log, replay)
        if self.shuffles:
            end = replay.last.step.position
            self.shuffles.add(log.place(log.moves[0].line), replay.last.tracker, end)
        if wrong := replay.wrong_line:
            self._keep(WrongGame(log, wrong))
        elif should_finish and not replay.is_over:
            self.stopped.add(log.place(log.moves[-1].line))
        # Under another reading, the round at whose end a game stops may have been its last.
        may_be_over = not replay.is_over and replay.last.step.position.to_move is None
        return not wrong and not (should_finish and may_be_over)

    def _count(self, log: Log, replay: LogReplay) -> None:
        """Add a game's end, moves, claims and rules at work to the counts."""
        right = log.moves[: replay.followed]
        for stretch in reversed(replay.stretches):
            self.not_followed[stretch.reason] += len(stretch.moves)
            del right[stretch.moves.start : stretch.moves.stop]
        self.games += 1
        unless_over = "abandoned" if log.abandoned else "unfinished"
        self.endings["finished" if replay.is_over else unless_over] += 1
        self.within_bounds += replay.moves_within_bounds
        if lines := replay.unchecked_lines:
            self.unchecked.add(log.place(lines[0]), len(lines))
        # The record that starts the game is no move, but a wrong move has been checked too.
        self.moves += len(right) if replay.wrong_line else len(right) - 1
        self.moves += replay.moves_within_bounds
        self.players.add(log.players)
        self.claims.update([key for move in right for _, claims in move.claims for key in claims])
        self.claims["seat"] += len([move for move in right if move.seat is not None])
        rules: list[str] = []
        if right and "scores" in right[-1].said:  # The round has not ended, so no event has them.
            rules += {event.rule for event in replay.last.step.reckoning}
        step: Step | None = replay.last.step
        while step:
            rules += {event.rule for event in step.events}
            is_move = step.before and step.before.position.to_move is not None and step.action
            is_right = not replay.wrong_line or step.number < replay.wrong_line.step.number
            if is_move and is_right and len(self._right_steps) < _MOST_RIGHT_STEPS:
                self._right_steps.append(step)
            step = step.before
        self.at_work.update(rules)

    def _rule_out_options(self, rounds: KnownRounds, replay: LogReplay) -> None:
        """Replay a game under the other options of each ruling in it, to see which it rules out."""
        for name in self._referee.consulted:
            self.arisen[name] += 1
            ruling, count = self.game.rulings[name], self.arisen[name]
            if name in self.learner.pins or name in self.learner.own:
                continue
            for option in ruling.options:
                is_due = count <= _ALL_PROBED or not count % _THEN_EVERY or option == ruling.default
                against = self.refuted.get((name, option), _Places())
                if is_due and option != self.options[name] and against.count < ENOUGH_EVIDENCE:
                    other = rounds.replay(self._referee_with(name, option))
                    if other.wrong_line and other.followed < replay.followed:
                        against.add(rounds.log.place(other.wrong_line.line))
                        self.refuted[name, option] = against

    def _referee_with(self, name: str, option: str) -> WatchedReferee:
        """Return a referee for the present reading, but with this option of one ruling."""
        return self.learner.referee({**self.options, name: option})

    def _keep(self, new: WrongGame) -> None:
        """Keep a wrong game; or once many are kept, count it with one that went wrong alike."""
        alike = [each for each in self.wrong_games if each.wrong_line.kind == new.wrong_line.kind]
        if alike and len(self.wrong_games) >= _ALL_KEPT:
            min(alike, key=lambda each: each.count).count += 1
        else:
            self.wrong_games.append(new)

    def findings(self) -> list[Finding]:
        """List a finding for each wrong game that was kept, and for each test the shuffle fails."""
        learner = self.learner
        unpinned = [
            name
            for name, ruling in self.game.rulings.items()
            if name not in learner.pins and name not in learner.own
            # A settled option that has no variants leaves no room for an unlisted answer.
            if len(self.fitting(name)) > 1 or self.options[name] not in ruling.no_variants
        ]
        unpinned.sort(key=lambda name: name not in learner.free)
        found = findings_for(self.wrong_games, self._right_steps, unpinned, list(learner.pins))
        return found + (self.shuffles.findings(not found) if self.shuffles else [])

    def gaps(self) -> Iterator[Gap]:
        """Yield a gap for the games that stop with no reason given, and one for unchecked moves."""
        if count := self.stopped.count:
            yield Gap(
                self.stopped.first,
                f"{counted(count, 'game')} of {self.game.name} stopped before the end, the first "
                "here, as when an engine crashes or ends its games early",
                'log "phase": "over" when the engine ends a game, and {"abandoned": true} when '
                "one is given up; or say --allow-unfinished if such games are expected",
            )
        if count := self.unchecked.count:
            yield Gap(
                self.unchecked.first,
                f"{counted(count, 'move')} from here on could not be checked after an own answer",
                "log `seat`, `scores`, `final_scores` and `out`, or pin more rulings",
            )

    def fitting(self, name: str) -> list[str]:
        """List the options of a ruling that no line was found to rule out."""
        return [o for o in self.game.rulings[name].options if (name, o) not in self.refuted]

    def evidence(self, name: str) -> int:
        """Count the games seen to rule out the best rival of the present option of a ruling."""
        rivals = self.game.rulings[name].options.keys() - {self.options[name]}
        return min((self.refuted.get((name, o), _Places()).count for o in rivals), default=0)

    def reading(self, name: str, unlisted: Cause | None) -> Reading:
        """Return what the logs show of the engine's option of a ruling.

        `unlisted` is the cause, if there is one, that is an unlisted answer to this ruling.
        """
        option, fitting = self.options[name], self.fitting(name)
        if name in self.learner.pins:
            return Reading("pinned", (option,))
        if name in self.learner.own and (shown := self.learner.shown_options(name)):
            return Reading("open" if shown[1:] else "learnt", shown[:1], rivals=shown[1:])
        if unlisted:
            default = self.game.defaults[name]
            return Reading("unfit", (default,), refuted=self._contradictions(name, unlisted))
        ruling = self.game.rulings[name]
        if len(ruling.options) == 1 or (len(fitting) > 1 and ruling.default in fitting):
            return Reading("open", ())
        if rivals := tuple(each for each in fitting if each != option):
            caveat = f"The logs fit {' and '.join(rivals)} as well."
            return Reading("open", (option,), caveat=caveat, rivals=rivals)
        caveat = "It looks so, but a fault could make it look so." if self.wrong_games else ""
        return Reading("learnt", (option,), caveat=caveat)

    def _contradictions(self, name: str, unlisted: Cause) -> dict[str, str]:
        """Find, for each option of a ruling that none fits, a line that it cannot explain."""
        found, places = {}, unlisted.results
        logs = [g.log for g in self.wrong_games if g.log.place(g.wrong_line.line) in places]
        for option in self.game.rulings[name].options:
            referee = self._referee_with(name, option)
            replays = ((log, replay_log(referee, log).wrong_line) for log in logs)
            wrong_places = (log.place(wrong.line) for log, wrong in replays if wrong)
            against = self.refuted.get((name, option), _Places())
            if place := against.first or next(wrong_places, None):
                found[option] = place
        return found
