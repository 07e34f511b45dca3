"""Making a finding of a wrong line of a log: its table, and the rule or rulings behind it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from cardlaw.checks.audit.diagnosis import diagnose
from cardlaw.checks.audit.examples import example_of
from cardlaw.checks.audit.logs.log import Log
from cardlaw.checks.audit.replay import LogReplay, replay_log
from cardlaw.checks.audit.symptoms import Symptom, symptom_of
from cardlaw.checks.audit.wrong_lines import WrongLine
from cardlaw.games.fields import Field
from cardlaw.games.table import Table
from cardlaw.referee.blame import Clue
from cardlaw.referee.bounds import before_clearing
from cardlaw.referee.comparison import Difference
from cardlaw.referee.mismatches import JudgedReport, smallest_sufficient_sets
from cardlaw.referee.replay import Referee, Step
from cardlaw.results.finding import Finding, LogExcerpt
from cardlaw.text import one_line

_IF_LOGGED_TWICE = "It repeats the move before: the engine accepted that twice, or logged it twice."
_IF_A_PLAYER_LEFT = 'If a player left, or the match was capped, log {"abandoned": true} instead.'


@dataclass
class WrongGame:
    """A logged game with a wrong line, kept to be made into a finding."""

    log: Log
    wrong_line: WrongLine
    count: int = 1
    """How many games it stands for: itself, and later ones like it that were not kept."""


def findings_for(
    games: Sequence[WrongGame], right: Sequence[Step], unpinned: list[str], pinned: list[str]
) -> list[Finding]:
    """Make a finding of each wrong game, and diagnose the faults beside these right steps."""
    found = dict(_finding_for(each, unpinned, pinned) for each in games)
    logged = {key for each in games for move in each.log.moves for key in move.said}
    excusable = [symptom for symptom, finding in found.items() if finding.unlisted]
    for symptom, diagnosis, fits in diagnose(list(found), excusable, right):
        finding, likeliest = found[symptom], diagnosis.likely[:1]
        if hint := _what_else_to_log(symptom, logged):
            diagnosis = diagnosis._replace(is_sure=False, pattern=hint)
        finding.diagnosis, finding.unlisted = diagnosis, []
        finding.clue = Clue(symptom.claim, likeliest, diagnosis.likely, likeliest if fits else ())
    return list(found.values())


def _what_else_to_log(symptom: Symptom, logged: Collection[str]) -> str | None:
    """Advise claims to add, if the symptom is an outcome and the `logged` keys do not decide it."""
    game = symptom.step.referee.game
    if not symptom.step.final_scores or symptom.key not in ("out", game.layout.outcome_key):
        return None
    wanted = [*game.tracker.log_keys]
    if "scores" not in logged:
        wanted.insert(0, "final_scores")
    lacking = " and ".join(f"`{key}`" for key in wanted if key not in logged)
    return f"A wrong score would show here too. To tell, log {lacking}." if lacking else None


def _finding_for(
    game: WrongGame, unpinned: list[str], pinned: list[str]
) -> tuple[Symptom, Finding]:
    """Make the finding for a game's wrong line, trying whether these rulings would excuse it.

    If they would, but a later line is wrong under any reading, that is the finding.
    """
    log, wrong = game.log, game.wrong_line
    excuses = _Excuses(log, wrong)
    unlisted = excuses.smallest_sets(unpinned)
    if unlisted:
        unlisted, fault = _look_ahead(log, wrong.step.referee, unlisted, unpinned)
        if fault:
            wrong, unlisted, excuses = fault, [], _Excuses(log, fault)
    elif excuses.breach:
        wrong = excuses.breach  # It says what is impossible, and not only what is unusual.
    finding = _describe(log, wrong)
    finding.unlisted, finding.count = unlisted, game.count
    if not (unlisted or wrong.is_breach):
        finding.find_pinned = lambda: [name for name in pinned if excuses.is_excused_by([name])]
    if _is_repeated(log, wrong):
        finding.notes.append(_IF_LOGGED_TWICE)
    if _looks_abandoned(log, game.wrong_line):
        finding.notes.append(_IF_A_PLAYER_LEFT)
    return symptom_of(wrong), finding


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
        more = _Excuses(log, wrong).smallest_sets(unpinned)
        own = wrong.step.referee.own
        if not more or own.issuperset(more[0]):
            return unlisted, None if more else wrong
        replay = replay_log(referee.with_own({*own, *more[0]}), log)
    return unlisted, None


def _describe(log: Log, wrong: WrongLine) -> Finding:
    """Make a finding of a wrong line, with its table and a scenario that shows it."""
    step = wrong.step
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
        is_in_a_log=True,
        differences=wrong.differences,
        find_mismatch=lambda: mismatch,
        # The simplest shows at once, and with little arithmetic.
        size=(wrong.line != step.number, len(step.rules), len(step.events)),
        notes=list(_notes(log, wrong, moves[-1].line)),
    )


class _Excuses:
    """Tries whether a log gets past its wrong line, if further rulings are left to the engine."""

    def __init__(self, log: Log, wrong: WrongLine) -> None:
        # The next move is kept too, since it says whose turn it is.
        last = sum(move.line <= wrong.line for move in log.moves)
        self._log, self._wrong = log.until(last), wrong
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
        action = one_line(step.action, 60)
        yield f"The rules decided that at {log.line_name(step.number)}, `{action}`."


def _draw_table(wrong: WrongLine) -> Table:
    """Draw the table as the rules have it at the step where the engine went wrong."""
    step = before_clearing(wrong.step)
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
        return JudgedReport(replace(before_clearing(step), events=()), {}, as_scores)
    if key in game.layout.position_keys or key in ("scores", "legal"):
        return JudgedReport(step, {}, own or [Difference(Field(key), [], [])])
    key = {"final_scores": "phase", **game.layout.step_keys, **game.tracker.log_keys}.get(key, key)
    return JudgedReport(step, {}, [Difference(Field(key), [], [])])


def _is_repeated(log: Log, wrong: WrongLine) -> bool:
    """Say whether a wrong line has the same seat and action as the move before it."""
    return any(
        move.line == wrong.line and (move.seat, move.action) == (before.seat, before.action)
        for before, move in pairwise(log.moves)
    )


def _looks_abandoned(log: Log, wrong: WrongLine) -> bool:
    """Say whether a wrong line ends the game early, or puts a seat out in mid-round."""
    move = [each for each in log.moves if each.line <= wrong.line][-1]
    is_ending = dict(move.claims).get(wrong.line, {}).get("phase") == "over"
    is_mid_round = wrong.step.position.to_move is not None or wrong.step.number < move.line
    return is_ending if wrong.key == "phase" else wrong.key == "out" and (is_ending or is_mid_round)
