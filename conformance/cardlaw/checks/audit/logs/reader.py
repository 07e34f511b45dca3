"""From records to games, with all that is not a valid record refused."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from cardlaw import spec
from cardlaw.checks.audit.logs.keys import MOVE, START, claim_keys, meant_by
from cardlaw.checks.audit.logs.sources import Notes, Source, records
from cardlaw.checks.audit.replay import Log, Move
from cardlaw.errors import InvalidFiles, Problem
from cardlaw.files import schemas
from cardlaw.games import Game, all_games
from cardlaw.suite.notation import action_flaw, canonical_action, canonical_fields, folded
from cardlaw.suite.short_forms import expect_faults
from cardlaw.text import Json, shown, unknown


class _Invalid(Exception):
    """A record that cannot be used."""


def read(sources: Sequence[Source], notes: Notes, on_read: Callable[[int], None]) -> Iterator[Log]:
    """Each game in turn. After a problem it only looks for more, and then raises `InvalidFiles`."""
    for source in sources:
        found = records(source, notes, on_read)
        yield from (log for log in _Reader(source, notes).logs(found) if not notes.problems)
    if notes.problems:
        raise InvalidFiles(notes.problems)


class _Reader:
    def __init__(self, source: Source, notes: Notes) -> None:
        self.path, self.notes = source.name, notes
        self.log: Log | None = None
        self.known = START | MOVE
        self.has_begun = False

    def logs(self, records: Iterator[tuple[int, object]]) -> Iterator[Log]:
        for line, record in records:
            try:
                if not isinstance(record, dict):
                    raise _Invalid(f"a record is a mapping, as in {{do: ...}}, not {shown(record)}")
                if "game" in record or "players" in record:
                    yield from [self.log] if self.log else ()
                    self._begin(line, record)
                elif self.log:
                    self._add(self.log, line, record)
                elif not self.has_begun:
                    self._before_any_game(line, record)
            except _Invalid as invalid:
                self.notes.refuse(Problem(self.path, line, str(invalid)))
        yield from [self.log] if self.log else ()
        if not self.has_begun:
            self.notes.remarks.append(f"{self.path}: there is no game in it")

    def _before_any_game(self, line: int, record: Json) -> None:
        for key in record:
            if (meant := meant_by(key)) in START:
                self.has_begun = True
                raise _Invalid(f"unknown key {shown(key)}; did you mean {meant}?")
        if any(map(meant_by, record)):
            self.has_begun = True
            raise _Invalid('no game has begun; start one with {"game": NAME, "players": N}')
        self._sifted(line, record)

    def _begin(self, line: int, record: Json) -> None:
        self.log, self.has_begun = None, True
        if missing := START - record.keys():
            typo = (f", not {shown(key)}" for key in record if meant_by(key) in missing)
            raise _Invalid(f"a record that starts a game needs `{min(missing)}`{next(typo, '')}")
        name = folded(str(record["game"]))
        if name not in all_games():
            raise _Invalid(unknown("game", record["game"], spec.game_names()))
        game = all_games()[name]
        players, seats = _number(game, record["players"]), game.reference.SEATS
        if players not in seats:
            raise _Invalid(
                f"{name} is for {seats[0]} to {seats[-1]} players, not {shown(record['players'])}"
            )
        if not MOVE.isdisjoint(record):
            raise _Invalid("a record that starts a game has no move; log that on the next line")
        self.log = Log(self.path, game, players, [Move(line, None, "", [])])
        self.known = MOVE | claim_keys(game)
        self._add(self.log, line, {key: record[key] for key in record if key not in START})

    def _add(self, log: Log, line: int, record: Json) -> None:
        if not record.keys() <= self.known:
            record = self._sifted(line, record)
        seat = record.pop("seat", None)
        if "do" in record:
            action = record.pop("do")
            if type(action) is not str:
                raise _Invalid(f"do: must be text, not {shown(action)}")
            action = _action(log.game, action)
            if seat is not None:
                if type(seat) is not int or not 0 <= seat < log.players:
                    seat = _seat(log, seat)
                if action.partition(" ")[0] in log.game.notation.chance_verbs:
                    raise _Invalid(f"`{action.split()[0]}` is done by chance, and has no `seat`")
            log.moves.append(Move(line, seat, action, []))
        elif seat is not None:
            raise _Invalid("`seat` says who took an action, and there is no `do`")
        if record:
            log.moves[-1].claims.append((line, _claims(log, record)))

    def _sifted(self, line: int, record: Json) -> Json:
        for key in record.keys() - self.known:
            if (meant := meant_by(key)) == key and self.log:
                raise _Invalid(f"`{key}` is no key of {self.log.game.name}")
            if meant:
                raise _Invalid(f"unknown key {shown(key)}; did you mean {meant}?")
        for key in record:
            if key not in self.known:
                self.notes.pass_over("unknown key{s}", self.path, line, key)
        return {key: value for key, value in record.items() if key in self.known}


@lru_cache(maxsize=4096)
def _action(game: Game, typed: str) -> str:
    action = canonical_action(game, typed)
    if flaw := action_flaw(game, action):
        raise _Invalid(flaw)
    return action


def _number(game: Game, value: object) -> int:
    """A whole number, however it is typed; or else -1."""
    number = canonical_fields(game, value) if isinstance(value, str) else value
    if isinstance(number, bool) or not isinstance(number, int | float):
        return -1
    return int(number) if number == int(number) else -1


def _seat(log: Log, value: object) -> int:
    if (seat := _number(log.game, value)) not in range(log.players):
        raise _Invalid(
            f"seat: the seats are numbered from 0 to {log.players - 1}, not {shown(value)}"
        )
    return seat


def _claims(log: Log, claims: Json) -> Json:
    game, schema = log.game, f"{log.game.name}/claims"
    if "legal" in claims or not schemas.fits(schema, claims):
        try:
            claims = canonical_fields(game, claims)
        except RecursionError:
            raise _Invalid("is nested too deeply") from None
        if violation := next(schemas.violations(schema, claims), None):
            raise _Invalid(violation)
    scores = claims.get("scores") if len(claims) == 1 else None
    if type(scores) is list and len(scores) == log.players:
        return claims  # The commonest record, for which the general check is a tenth of the time.
    if violation := next(expect_faults(game, claims, log.players, ()), None):
        raise _Invalid(violation)
    return claims
