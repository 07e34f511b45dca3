"""Grouping the records of a log into games, and refusing records that are not valid."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from cardlaw import spec
from cardlaw.checks.audit.logs.files import LogSource
from cardlaw.checks.audit.logs.keys import (
    ABANDONED,
    MOVE,
    START,
    claim_keys,
    is_claim_key,
    meant_by,
)
from cardlaw.checks.audit.logs.lines import records
from cardlaw.checks.audit.logs.log import Log, Move
from cardlaw.checks.audit.logs.notes import LogNotes, Unread
from cardlaw.checks.audit.logs.strays import stray_claim
from cardlaw.errors import InvalidFiles, Problem
from cardlaw.files import schemas
from cardlaw.games import Game, all_games
from cardlaw.suite.notation import action_problem, canonical_action, canonical_fields, folded
from cardlaw.suite.short_forms import expect_violations
from cardlaw.text import Json, shown, unknown

_NO_GAME = Unread(
    "file{s} in which no game begins",
    "a log is plain text with a record a line: mend it or drop it",
)
_MISSPELT = Unread("misspelt claim{s}", "spell the key so, or give it a name unlike any claim's")
_STRAY = Unread(
    "key{s} with a move or claim that is not compared",
    "drop it, or say it at a record's top level by `do`, `scores`, or `out` for the beaten seats",
)
_AFTER_ABANDONING = Unread("record{s} of a game that had been abandoned")


class _BadRecord(Exception):
    """The reason why a record cannot be used."""


def read_logs(
    sources: Sequence[LogSource], notes: LogNotes, on_read: Callable[[int], None]
) -> Iterator[Log]:
    """Yield each logged game of these sources in turn.

    After a problem it only looks for more, and then raises `InvalidFiles`.
    """
    for source in sources:
        found = records(source, notes, on_read)
        yield from (log for log in _LogReader(source, notes).logs(found) if not notes.problems)
    if notes.problems:
        raise InvalidFiles(notes.problems)


class _LogReader:
    """A reader of the games in one file, which notes each invalid record as a problem."""

    def __init__(self, source: LogSource, notes: LogNotes) -> None:
        self.path, self.notes = source.name, notes
        self.log: Log | None = None
        self.known = START | MOVE
        self.has_begun = False

    def logs(self, records: Iterator[tuple[int, object]]) -> Iterator[Log]:
        """Yield each game that these numbered records hold, once it is complete."""
        for line, record in records:
            try:
                if not isinstance(record, dict):
                    raise _BadRecord(
                        f"a record is a mapping, as in {{do: ...}}, not {shown(record)}"
                    )
                if "game" in record or "players" in record:
                    if self.log:
                        yield self.log
                    self._begin_game(line, record)
                elif self.log and self.log.abandoned:
                    self._pass_over_late_record(line, record)
                elif self.log:
                    self._add_record(self.log, line, record)
                elif not self.has_begun:
                    self._check_before_any_game(line, record)
            except _BadRecord as invalid:
                self.notes.refuse(Problem(self.path, line, str(invalid)))
        if self.log:
            yield self.log
        if not self.has_begun:
            self.notes.pass_over(_NO_GAME, self.path)

    def _pass_over_late_record(self, line: int, record: Json) -> None:
        """Count a record that comes after its game was abandoned."""
        if "do" in record:
            self.notes.late_moves += 1
        if not self.known.isdisjoint(record):
            self.notes.pass_over(_AFTER_ABANDONING, self.path, line)
        self._drop_unknown_keys(line, record)

    def _check_before_any_game(self, line: int, record: Json) -> None:
        """Refuse a record before the first game if it looks like ours; pass over any other."""
        for key in record:
            if (meant := meant_by(key)) in START:
                self.has_begun = True
                raise _BadRecord(f"unknown key {shown(key)}; did you mean {meant}?")
        if any(map(meant_by, record)):
            self.has_begun = True
            raise _BadRecord('no game has begun; start one with {"game": NAME, "players": N}')
        self._drop_unknown_keys(line, record)

    def _begin_game(self, line: int, record: Json) -> None:
        """Start a new game from a record that has `game` or `players`."""
        self.log, self.has_begun = None, True
        if missing := START - record.keys():
            typo = (f", not {shown(key)}" for key in record if meant_by(key) in missing)
            raise _BadRecord(f"a record that starts a game needs `{min(missing)}`{next(typo, '')}")
        name = folded(str(record["game"]))
        if name not in all_games():
            raise _BadRecord(unknown("game", record["game"], spec.game_names()))
        game = all_games()[name]
        players, seats = _read_number(game, record["players"]), game.reference.SEATS
        if players not in seats:
            raise _BadRecord(
                f"{name} is for {seats[0]} to {seats[-1]} players, not {shown(record['players'])}"
            )
        if not MOVE.isdisjoint(record):
            raise _BadRecord("a record that starts a game has no move; log that on the next line")
        self.log = Log(self.path, game, players, [Move(line, None, "", [])])
        self.known = MOVE | claim_keys(game) | {ABANDONED}
        self._add_record(self.log, line, {key: record[key] for key in record if key not in START})

    def _add_record(self, log: Log, line: int, record: Json) -> None:
        """Add a record's move and claims to the game. Claims alone go with the last move."""
        if not record.keys() <= self.known:
            record = self._drop_unknown_keys(line, record)
        seat = record.pop("seat", None)
        is_abandoned = ABANDONED in record and _read_abandoned(record.pop(ABANDONED))
        if is_abandoned:
            self.log = log._replace(abandoned=True)
        if "do" in record:
            action = record.pop("do")
            if type(action) is not str:
                raise _BadRecord(f"do: must be text, not {shown(action)}")
            action = _read_action(log.game, action)
            verb = action.partition(" ")[0]
            is_chance = verb in log.game.notation.chance_verbs
            if seat is not None:
                if type(seat) is not int or not 0 <= seat < log.players:
                    seat = _read_seat(log, seat)
                if is_chance:
                    raise _BadRecord(f"`{verb}` is done by chance, and has no `seat`")
            elif not is_chance:
                self.notes.seatless_moves += 1
            log.moves.append(Move(line, seat, action, []))
        elif seat is not None and not is_abandoned:
            raise _BadRecord("`seat` says who took an action, and there is no `do`")
        if record:
            log.moves[-1].claims.append((line, _read_claims(log, record)))

    def _drop_unknown_keys(self, line: int, record: Json) -> Json:
        """Return the record without its unknown keys, and note each of them.

        A misspelt key of a move or a start is refused, since all later play would be misread.
        """
        for key in [key for key in record if key not in self.known]:
            if (meant := meant_by(key)) == key and self.log:
                raise _BadRecord(f"`{key}` is no key of {self.log.game.name}")
            if is_claim_key(meant):
                self.notes.pass_over(_MISSPELT, self.path, line, f"{shown(key)} for `{meant}`")
            elif meant:
                raise _BadRecord(f"unknown key {shown(key)}; did you mean {meant}?")
            elif path := stray_claim(key, record[key]):
                self.notes.pass_over(_STRAY, self.path, line, f"`{path}`")
            else:
                self.notes.pass_over_key(key)
        return {key: value for key, value in record.items() if key in self.known}


@lru_cache(maxsize=4096)
def _read_action(game: Game, typed: str) -> str:
    """Return an action in its canonical spelling, or refuse it for an unknown word."""
    action = canonical_action(game, typed)
    if problem := action_problem(game, action):
        raise _BadRecord(problem)
    return action


def _read_number(game: Game, value: object) -> int:
    """Return the whole number that a value stands for, even as text, or else -1."""
    number = canonical_fields(game, value) if isinstance(value, str) else value
    if isinstance(number, bool) or not isinstance(number, int | float):
        return -1
    return int(number) if number == int(number) else -1


def _read_abandoned(value: object) -> bool:
    """Return the truth that a value of `abandoned` stands for, even as text, or refuse it."""
    if (word := str(value).lower()) not in ("true", "false"):
        raise _BadRecord(f"{ABANDONED}: must be true or false, not {shown(value)}")
    return word == "true"


def _read_seat(log: Log, value: object) -> int:
    """Return the seat that a value stands for, or refuse it if the game has no such seat."""
    if (seat := _read_number(log.game, value)) not in range(log.players):
        raise _BadRecord(
            f"seat: the seats are numbered from 0 to {log.players - 1}, not {shown(value)}"
        )
    return seat


def _read_claims(log: Log, claims: Json) -> Json:
    """Return a record's claims in their canonical spelling, or refuse them for their shape."""
    game, schema = log.game, f"{log.game.name}/claims"
    if "legal" in claims or not schemas.fits(schema, claims):
        try:
            claims = canonical_fields(game, claims)
        except RecursionError:
            raise _BadRecord("is nested too deeply") from None
        if violation := next(schemas.violations(schema, claims), None):
            raise _BadRecord(violation)
    scores = claims.get("scores") if len(claims) == 1 else None
    if type(scores) is list and len(scores) == log.players:
        return claims  # The commonest record, for which the general check is a tenth of the time.
    if violation := next(expect_violations(game, claims, log.players, ()), None):
        raise _BadRecord(violation)
    return claims
