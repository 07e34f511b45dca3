"""A line of a log that is wrong, and what is behind it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from cardlaw.checks.audit.breaches import Breach
from cardlaw.checks.audit.replay import Hearing, Log, follow
from cardlaw.games import Game
from cardlaw.games.fields import Field
from cardlaw.referee.blame import Clue, clue_in
from cardlaw.referee.bounds import moment
from cardlaw.referee.comparison import Difference
from cardlaw.referee.mismatches import Mismatch, least_sets
from cardlaw.referee.replay import Step


def place_of(log: Log, line: int) -> str:
    return f"{log.path}:{line}"


@dataclass
class Fault:
    id: str
    """Its file and line."""
    rule: str
    clue: Clue
    message: str
    log: Log | None = None
    """As far as the move that is wrong. A fault of the shuffle is of no one game."""
    breach: Breach | None = None
    unpinned: Sequence[str] = ()
    pinned: Sequence[str] = ()
    """The rulings of which it may turn out to be a fair answer."""
    games: int = 1
    """How many games it stands for: itself, and later ones like it that were not kept."""
    saved: Path | None = None
    """Its scenario file."""

    @property
    def size(self) -> tuple[int, ...]:
        """The simplest shows at once, and with little arithmetic."""
        if self.breach is None:
            return ()
        step = self.breach.step
        return self.breach.line != step.number, len(self.clue.at_work), len(step.events)

    def blurs(self, ruling: str) -> tuple[bool, ...]:
        return ()

    @cached_property
    def unlisted(self) -> Sequence[frozenset[str]]:
        if not self.unpinned or not self._is_excused_by(self.unpinned):
            return ()
        return list(least_sets(self._is_excused_by, list(self.unpinned), self.unpinned))

    @cached_property
    def departs_from(self) -> Sequence[str]:
        return [name for name in self.pinned if not self.unlisted and self._is_excused_by([name])]

    def _is_excused_by(self, rulings: Collection[str]) -> bool:
        assert self.log
        assert self.breach
        referee = self.breach.step.referee
        breach = follow(referee.leaving({*referee.own, *rulings}), self.log, self._sure).breach
        return breach is None or breach.line > self.breach.line

    @cached_property
    def _sure(self) -> Hearing | None:
        """The game, as far as no own answer can bear on the fault. That saves most of the time."""
        assert self.log
        assert self.breach
        log, start = self.log, self.breach.step
        # After an own answer, it may not even be clear that a new round has begun.
        for _ in range(1 if self.breach.key == "scores" else 2):
            start = start.before or start
            while start.before and start.position.to_move is not None:
                start = start.before
        earlier = [move for move in log.moves if move.line <= start.number]
        if log.game.tracker.log_keys and self.breach.key in (
            "out",
            "phase",
            *log.game.tracker.log_keys,
        ):
            # These add up over the rounds, from when they were last told.
            while earlier and log.game.tracker.log_keys.keys().isdisjoint(earlier[-1].said):
                earlier.pop()
        is_plain = len(earlier) > 1 and not start.referee.own
        return follow(start.referee, log._replace(moves=earlier)) if is_plain else None


def fault_in(log: Log, breach: Breach) -> Fault:
    clue = _clue(breach)
    message = breach.reason or "; ".join(map(_in_words, breach.differences))
    rule = (*clue.listed, *clue.deciding, *sorted(clue.at_work))[0]
    return Fault(place_of(log, breach.line), rule, clue, message, log, breach)


def _in_words(difference: Difference) -> str:
    if difference.key == "final_scores" and difference.expected is None:
        return "`final_scores` are claimed, but nothing has just been decided"
    return str(difference)


def shown_at(breach: Breach) -> Step:
    """The step with its cards still on the table, if it ended a round."""
    step = breach.step
    if step.refusal or not step.action or step.position.to_move is not None:
        return step
    return step.with_position(step.referee.game.tracker().last_table(moment(step)).position)


def as_mismatch(breach: Breach) -> Mismatch:
    """What a report of the step would have had wrong."""
    step, key, game = breach.step, breach.key, breach.step.referee.game
    own = [each for each in breach.differences if each.key == key]
    if key == "final_scores" and step.final_scores:
        table = replace(shown_at(breach), events=())
        return Mismatch(table, {}, [d._replace(field=d.field._replace(key="scores")) for d in own])
    if key in game.layout.position_keys or key in ("scores", "legal"):
        return Mismatch(step, {}, own or [Difference(Field(key), [], [])])
    key = {"final_scores": "phase", **game.layout.step_keys, **game.tracker.log_keys}.get(key, key)
    return Mismatch(step, {}, [Difference(Field(key), [], [])])


def _clue(breach: Breach) -> Clue:
    """A log seldom shows the table, so a card that is laid wrongly shows first in the scores."""
    step, game = breach.step, breach.step.referee.game
    clue = clue_in(as_mismatch(breach))
    changed = {*(step.before or step).reckoning} ^ {*step.reckoning}
    named = [game.rules[breach.rule].id] if breach.rule else []
    at_work = {*clue.at_work, *named, *(game.rules[event.rule].id for event in changed)}
    able = [
        game.rules[rule].id for rule in game.judging.deciders if _may_spoil(game, rule, clue.key)
    ]
    deciding = [rule for rule in able if rule in at_work] or able
    return Clue(clue.key, at_work or able, deciding, named)


def _may_spoil(game: Game, rule: str, key: str) -> bool:
    keys = game.judging.deciders[rule]
    # A rule that also passes the turn is at work in every move, and so tells nothing.
    lays_cards = not {*keys}.isdisjoint(game.layout.card_keys) and "to_move" not in keys
    return key in keys or (key == "scores" and lays_cards)
