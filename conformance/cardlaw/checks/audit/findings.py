"""Making a finding of a wrong line of a log: its clue, its table, and the rulings behind it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from cardlaw.checks.audit.examples import example_of
from cardlaw.checks.audit.logs.log import Log
from cardlaw.checks.audit.replay import LogReplay, replay_log
from cardlaw.checks.audit.wrong_lines import WrongLine
from cardlaw.games import Game
from cardlaw.games.fields import Field
from cardlaw.games.table import Table
from cardlaw.referee.blame import Clue, clue_from_report
from cardlaw.referee.bounds import moment_of
from cardlaw.referee.comparison import Difference
from cardlaw.referee.mismatches import JudgedReport, smallest_sufficient_sets
from cardlaw.referee.replay import Referee, Step
from cardlaw.results.finding import Finding, LogExcerpt
from cardlaw.text import one_line


def finding_for(
    log: Log, whole_log: Log, wrong: WrongLine, unpinned: list[str], pinned: Sequence[str]
) -> Finding:
    """Make the finding for a log's wrong line, trying whether these rulings would excuse it.

    If they would, but a later line of `whole_log` is wrong under any reading, that is the finding.
    """
    excuses = _Excuses(log, wrong)
    unlisted = excuses.smallest_sets(unpinned)
    if unlisted:
        unlisted, fault = _look_ahead(whole_log, wrong.step.referee, unlisted, unpinned)
        if fault:
            log, wrong, unlisted = whole_log, fault, []
            excuses = _Excuses(log, wrong)
    elif excuses.breach:
        wrong = excuses.breach  # It says what is impossible, and not only what is unusual.
    finding = _describe(log, wrong)
    finding.unlisted = unlisted
    if not (unlisted or wrong.is_breach):
        finding.find_pinned = lambda: [name for name in pinned if excuses.is_excused_by([name])]
    return finding


def _look_ahead(
    log: Log, referee: Referee, unlisted: list[tuple[str, ...]], unpinned: list[str]
) -> tuple[list[tuple[str, ...]], WrongLine | None]:
    """Replay a whole game with each of these sets of rulings left to the engine.

    Returns the sets that get furthest and leave least to the bounds alone, and any later wrong
    line that no ruling excuses.
    """
    replays = {each: replay_log(referee.with_own({*referee.own, *each}), log) for each in unlisted}
    merits = {names: (each.followed, -each.moves_within_bounds) for names, each in replays.items()}
    unlisted = [names for names in unlisted if merits[names] == max(merits.values())]
    replay = replays[unlisted[0]]
    while wrong := replay.wrong_line:
        more = _Excuses(log.until(replay.followed + 1), wrong).smallest_sets(unpinned)
        own = wrong.step.referee.own
        if not more or own.issuperset(more[0]):
            return unlisted, None if more else wrong
        replay = replay_log(referee.with_own({*own, *more[0]}), log)
    return unlisted, None


def _describe(log: Log, wrong: WrongLine) -> Finding:
    """Make a finding of a wrong line, with its clue, its table and a scenario that shows it."""
    step, clue = wrong.step, clue_of(wrong)
    moves = [each for each in log.moves if each.line <= wrong.line]
    heading = (
        f"in the game of {log.game.name} for {log.players} from {log.line_name(moves[0].line)}"
    )
    actions = [each.action for each in moves[1:]]
    scenario, mismatch = example_of(wrong, _as_mismatch(wrong))
    return Finding(
        log.place(wrong.line),
        wrong.reason or "; ".join(map(str, wrong.differences)),
        scenario,
        LogExcerpt(log.game, heading, actions, log.line_name(moves[-1].line), _draw_table(wrong)),
        differences=wrong.differences,
        find_mismatch=lambda: mismatch,
        clue=clue,
        # The simplest shows at once, and with little arithmetic.
        size=(wrong.line != step.number, len(clue.at_work), len(step.events)),
        notes=list(_notes(log, wrong, moves[-1].line)),
    )


class _Excuses:
    """Tries whether a log gets past its wrong line, if further rulings are left to the engine."""

    def __init__(self, log: Log, wrong: WrongLine) -> None:
        self._log, self._wrong = log, wrong
        self.breach: WrongLine | None = None
        """A breach of the bounds at or before the wrong line, if a trial has found one."""

    def smallest_sets(self, rulings: list[str]) -> list[tuple[str, ...]]:
        """List the smallest sets of these rulings that excuse the wrong line."""
        if not (rulings and self.is_excused_by(rulings)):
            return []
        sets = smallest_sufficient_sets(self.is_excused_by, rulings, rulings)
        return [tuple(names) for names in sets]

    def is_excused_by(self, rulings: Collection[str]) -> bool:
        """Say whether the wrong line is a fair one once these rulings are left to the engine."""
        referee = self._wrong.step.referee
        lenient = referee.with_own({*referee.own, *rulings})
        wrong = replay_log(lenient, self._log, self._earlier_rounds).wrong_line
        if wrong and wrong.is_breach and wrong.line <= self._wrong.line:
            self.breach = wrong
        return wrong is None or wrong.line > self._wrong.line

    @cached_property
    def _earlier_rounds(self) -> LogReplay | None:
        """The replay of the rounds too early to bear on the wrong line, kept to save time."""
        log, key, start = self._log, self._wrong.key, self._wrong.step
        # After an own answer, it may not even be clear that a new round has begun.
        for _ in range(1 if key == "scores" else 2):
            start = start.before or start
            while start.before and start.position.to_move is not None:
                start = start.before
        earlier = [move for move in log.moves if move.line <= start.number]
        log_keys = log.game.tracker.log_keys
        if log_keys and key in ("out", "phase", *log_keys):
            # These add up over the rounds, from when they were last told.
            while earlier and log_keys.keys().isdisjoint(earlier[-1].said):
                earlier.pop()
        if len(earlier) <= 1 or start.referee.own:
            return None
        return replay_log(start.referee, log._replace(moves=earlier))


def _notes(log: Log, wrong: WrongLine, last_line: int) -> Iterator[str]:
    """Yield any hint on how to log what was claimed, and the earlier line that is behind it."""
    step, noun = wrong.step, wrong.step.referee.game.display.round_name
    if step.final_scores and any(each.key == "scores" for each in wrong.differences):
        yield f"The {noun} is over, so the table is empty. Log its last as `final_scores`."
    elif step.final_scores and not step.referee.game.layout.is_compared(wrong.key, "over"):
        model = "as it was left, or empty" if step.position.phase == "over" else "the next one's"
        yield f"The {noun} is over, so `{wrong.key}` must be {model}."
    if wrong.is_breach:
        yield f"No reading allows it. The table shown is that after {log.line_name(step.number)}."
    elif step.before and step.number != last_line:
        yield f"That goes back to {log.line_name(step.number)}, `{one_line(step.action, 60)}`."


def _before_clearing(step: Step) -> Step:
    """Return the step with its cards still on the table, if it ended a round."""
    if step.refusal or not step.action or step.position.to_move is not None:
        return step
    return step.with_position(step.referee.game.tracker().last_table(moment_of(step)).position)


def _draw_table(wrong: WrongLine) -> Table:
    """Draw the table as the rules have it at the step where the engine went wrong."""
    step = _before_clearing(wrong.step)
    game, position = step.referee.game, step.position
    scores = game.reference.scores(position, step.referee.rulings)
    table = game.display.table(game.dump(position), scores)
    if step.final_scores is None:
        return table
    seats = [seat._replace(is_to_move=False) for seat in table.seats]
    return table._replace(status=f"As the {game.display.round_name} ended", seats=seats)


def _as_mismatch(wrong: WrongLine) -> JudgedReport:
    """Return what an engine's report of the wrong step would have had wrong."""
    step, key, game = wrong.step, wrong.key, wrong.step.referee.game
    own = [each for each in wrong.differences if each.key == key]
    if key == "final_scores" and step.final_scores:
        as_scores = [each._replace(field=each.field._replace(key="scores")) for each in own]
        return JudgedReport(replace(_before_clearing(step), events=()), {}, as_scores)
    if key in game.layout.position_keys or key in ("scores", "legal"):
        return JudgedReport(step, {}, own or [Difference(Field(key), [], [])])
    key = {"final_scores": "phase", **game.layout.step_keys, **game.tracker.log_keys}.get(key, key)
    return JudgedReport(step, {}, [Difference(Field(key), [], [])])


def clue_of(wrong: WrongLine) -> Clue:
    """Work out which rules a wrong line points to.

    A log seldom shows the table, so a card that is laid wrongly shows first in the scores.
    """
    step, game = wrong.step, wrong.step.referee.game
    clue = clue_from_report(_as_mismatch(wrong))
    changed = {*(step.before or step).reckoning} ^ {*step.reckoning}
    named = [game.rules[wrong.rule].id] if wrong.rule else []
    at_work = {*clue.at_work, *named, *(game.rules[event.rule].id for event in changed)}
    able = [game.rules[r].id for r in game.judging.keys_by_rule if _may_spoil(game, r, clue.key)]
    deciding = [rule for rule in able if rule in at_work] or able
    return Clue(clue.key, at_work or able, deciding, named)


def _may_spoil(game: Game, rule: str, key: str) -> bool:
    """Say whether a mistake in this rule could first show in this key of a log."""
    keys = game.judging.keys_by_rule[rule]
    # A rule that also passes the turn is at work in every move, and so tells nothing.
    lays_cards = not {*keys}.isdisjoint(game.layout.card_keys) and "to_move" not in keys
    return key in keys or (key == "scores" and lays_cards)
