"""One pass over the logs of one game, under one reading."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from cardlaw.checks.audit.faults import Fault, fault_in, place_of
from cardlaw.checks.audit.learner import Learner
from cardlaw.checks.audit.replay import Hearing, Log, follow
from cardlaw.checks.audit.shuffles import Shuffles
from cardlaw.checks.causes import Cause, grouped
from cardlaw.referee.blame import Clue, Evidence, likeness
from cardlaw.referee.replay import Step, WatchedReferee

_ALL_KEPT = 20
_MOST_KEPT = 40
_UNLIKE = 1.6
"""Past the first few, a fault is kept only if its likeness to every kept one is below this."""
_ALL_PROBED = 40
_THEN_EVERY = 200
"""Of the games in which a ruling arises, those that are tried under its other options."""


class Inquiry:
    def __init__(self, learner: Learner, is_seeded: bool) -> None:
        self.game, self.learner, self.options = learner.game, learner, learner.options
        self.referee = learner.referee(self.options)
        self.games = self.moves = self.faulty_games = 0
        self.seats: set[int] = set()
        self.at_work: Counter[str] = Counter()
        """In how many of the moves that were found right each rule was at work."""
        self.claims: Counter[str] = Counter()
        self.lost: Counter[str] = Counter()
        """How many moves could not be followed, by the reason."""
        self.arisen: Counter[str] = Counter()
        self.refuted: dict[tuple[str, str], str] = {}
        """For an option of a ruling, a line that it cannot explain and the present reading can."""
        self.faults: list[Fault] = []
        self.shuffles = None if is_seeded else Shuffles()
        self._others: dict[tuple[str, str], WatchedReferee] = {}

    def hear(self, log: Log) -> bool:
        """Says whether the game is right."""
        self.referee.consulted.clear()
        hearing = follow(self.referee, log)
        self._probe(log, hearing)
        self._count(log, hearing)
        if self.shuffles:
            self.shuffles.add(place_of(log, log.moves[0].line), hearing.last.tracker)
        if hearing.breach:
            self.faulty_games += 1
            self._keep(fault_in(log.until(hearing.followed + 1), hearing.breach))
        return not hearing.breach

    def _count(self, log: Log, hearing: Hearing) -> None:
        right = log.moves[: hearing.followed]
        for reason, gap in reversed(hearing.gaps):
            self.lost[reason] += len(gap)
            del right[gap.start : gap.stop]
        self.games += 1
        self.moves += len(right) - (not hearing.breach)
        self.seats.add(log.players)
        self.claims.update([key for move in right for _, claims in move.claims for key in claims])
        if right and not (hearing.breach or hearing.gaps):
            phase = hearing.last.step.position.phase
            self.claims.subtract(
                k for k in right[-1].said if not self.game.layout.is_compared(k, phase)
            )
        self.claims["seat"] += sum([move.seat is not None for move in right])
        rules: list[str] = []
        step: Step | None = hearing.last.step
        while step:
            rules += {event[0] for event in step.events}
            step = step.before
        self.at_work.update(rules)

    def _probe(self, log: Log, hearing: Hearing) -> None:
        """Looks for the lines that rule out the other options."""
        for name in self.referee.consulted:
            self.arisen[name] += 1
            ruling, count = self.game.rulings[name], self.arisen[name]
            if name in self.learner.pins or name in self.learner.own:
                continue
            for option in ruling.options:
                is_due = count <= _ALL_PROBED or not count % _THEN_EVERY or option == ruling.default
                if is_due and option != self.options[name] and (name, option) not in self.refuted:
                    other = follow(self._under(name, option), log)
                    if other.breach and other.followed < hearing.followed:
                        self.refuted[name, option] = place_of(log, other.breach.line)

    def _under(self, name: str, option: str) -> WatchedReferee:
        if (name, option) not in self._others:
            self._others[name, option] = self.learner.referee({**self.options, name: option})
        return self._others[name, option]

    def _keep(self, fault: Fault) -> None:
        if len(self.faults) >= _ALL_KEPT:
            nearest = max(self.faults, key=lambda each: likeness(each.clue, fault.clue))
            if len(self.faults) >= _MOST_KEPT or likeness(nearest.clue, fault.clue) >= _UNLIKE:
                nearest.games += 1
                return
        self.faults.append(fault)

    def fitting(self, name: str) -> list[str]:
        """The options that no line was found to rule out."""
        return [o for o in self.game.rulings[name].options if (name, o) not in self.refuted]

    @cached_property
    def chances(self) -> dict[tuple[str, str], tuple[float, str]]:
        """Who owns what is unsure after a fault, and repeats are no fair sample."""
        shuffles = self.shuffles
        return (
            shuffles.chances() if shuffles and not (self.faults or any(shuffles.repeats())) else {}
        )

    @property
    def shuffle(self) -> Literal["seeded", "unfair", "untested", "too few", "no fault"]:
        if self.shuffles is None:
            return "seeded"
        if any(self._of_chance()):
            return "unfair"
        return "untested" if self.faults else "no fault" if self.chances else "too few"

    def causes(self) -> list[Cause[Fault]]:
        learner, rulings = self.learner, self.game.rulings
        is_firm = {
            n: self.fitting(n)[1:] == [] and o in rulings[n].no_variants
            for n, o in self.options.items()
        }
        unpinned = [n for n in rulings if not (n in learner.pins or n in learner.own or is_firm[n])]
        for fault in self.faults:
            fault.unpinned, fault.pinned = unpinned, list(learner.pins)
        return [*grouped(self.faults, (), learner.free), *self._of_chance()]

    def _of_chance(self) -> Iterator[Cause[Fault]]:
        by_rule: dict[str, list[Fault]] = {}
        shuffles = self.shuffles
        for name, message, places in (
            (*shuffles.repeats(), *shuffles.biases(self.chances)) if shuffles else ()
        ):
            rule = self.game.rules[name].id
            fault = Fault(places[-1], rule, Clue("shuffle", [rule], [rule]), message)
            by_rule.setdefault(rule, []).append(fault)
        return (Cause("fault", rule, None, faults) for rule, faults in by_rule.items())

    @property
    def suspects(self) -> list[str]:
        return Evidence([each.clue for each in self.faults]).suspects

    def contradictions(self, cause: Cause[Fault]) -> dict[str, str]:
        """For each option of the ruling that no option fits, a line that it cannot explain."""
        name, found = cause.ruling or "", {}
        for option in self.game.rulings[name].options:
            logs = (each.log for each in cause.verdicts if each.log)
            breaches = ((log, follow(self._under(name, option), log).breach) for log in logs)
            places = (place_of(log, breach.line) for log, breach in breaches if breach)
            if place := self.refuted.get((name, option)) or next(places, None):
                found[option] = place
        return found
