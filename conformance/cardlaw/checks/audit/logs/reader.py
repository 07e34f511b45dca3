"""Making logged games of records, and refusing records that are not valid for their game."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from cardlaw import spec
from cardlaw.checks.audit.logs.lines import Record
from cardlaw.checks.audit.logs.log import Log, Move
from cardlaw.checks.audit.logs.notes import LogNotes
from cardlaw.checks.audit.logs.shapes import ABANDONED, START, claim_keys, is_claim
from cardlaw.errors import CardlawError
from cardlaw.files import schemas
from cardlaw.games import Game, all_games
from cardlaw.suite.notation import action_problem, canonical_action, canonical_fields, folded
from cardlaw.suite.short_forms import expect_violations
from cardlaw.text import Json, shown, unknown

MAX_RECORDS = 200_000


class _BadRecord(Exception):
    """The reason why a record cannot be used."""


def split_into_games(records: Iterable[Record | None]) -> Iterator[list[Record]]:
    """Yield the records of each game in turn. After a break, the first may be no start."""
    game: list[Record] = []
    for record in records:
        if game and (record is None or "game" in record.fields):
            yield game
            game = []
        if record:
            game.append(record)
            check_length(game)
    if game:
        yield game


def check_length(game: list[Record]) -> None:
    """Raise `CardlawError` if a game has more records than may be held in memory."""
    if len(game) > MAX_RECORDS:
        limit = f"the limit of {MAX_RECORDS:,} records"
        raise CardlawError(f"{game[0].place}: from here, no new game starts within {limit}")


def read_game(records: list[Record], notes: LogNotes) -> Log | None:
    """Make a logged game of its records, noting each bad one. Returns None if it has no start."""
    first = records[0]
    if "game" not in first.fields:
        return None
    try:
        log = _begin_game(first)
    except _BadRecord as invalid:
        notes.refuse(first.place, str(invalid))
        return None
    if _is_doubled(records[1:]):
        notes.stop(records[2].place, "every record stands twice, as when a logger has two handlers")
    file, added, line = first.place.file, 0, 0
    for place, fields, _ in records:
        if place.file != file:
            file, added = place.file, line
            log = log._replace(later_files=(*log.later_files, (added, Path(file))))
        line = added + (place.line or 0)
        try:
            _add_record(log, line, fields, notes)
        except _BadRecord as invalid:
            notes.refuse(place, str(invalid))
    return log._replace(abandoned=any(abandons(each.fields) for each in records))


def _is_doubled(records: list[Record]) -> bool:
    """Say whether there are several different records, and each is followed by its copy."""
    pairs = zip(records[::2], records[1::2], strict=False)
    is_varied = len(records) > 3 and records[0].fields != records[2].fields
    return is_varied and all(one.fields == other.fields for one, other in pairs)


def abandons(fields: Json) -> bool:
    """Say whether a record with these fields gives its game up."""
    return ABANDONED in fields and str(fields[ABANDONED]).lower() == "true"


def _begin_game(record: Record) -> Log:
    """Start a new game from a record that has `game` and `players`."""
    fields = record.fields
    name = folded(str(fields["game"]))
    if name not in all_games():
        raise _BadRecord(unknown("game", fields["game"], spec.game_names()))
    game = all_games()[name]
    players, seats = _read_number(game, fields["players"]), game.reference.SEATS
    if players not in seats:
        raise _BadRecord(
            f"{name} is for {seats[0]} to {seats[-1]} players, not {shown(fields['players'])}"
        )
    if "do" in fields:
        raise _BadRecord("a record that starts a game has no move; log that on the next line")
    file, line = record.place
    return Log(Path(file), game, players, [Move(line or 0, None, "", [])])


def _add_record(log: Log, line: int, fields: Json, notes: LogNotes) -> None:
    """Add a record's move and claims to the game. Claims alone go with the last move."""
    keys, claims = claim_keys(log.game), {}
    for key, value in fields.items():
        if key in keys:
            claims[key] = value
        elif key not in ("do", "seat", ABANDONED, *START) and is_claim(key, value):
            raise _BadRecord(f"`{key}` is no key of {log.game.name}")
    if abandons(fields) and claims.get("phase") == "over":
        del claims["phase"]  # The record itself says that it is not the rules which end the game.
    if "do" in fields:
        if type(fields["do"]) is not str:
            raise _BadRecord(f"do: must be text, not {shown(fields['do'])}")
        action, seat = _read_action(log.game, fields["do"]), fields.get("seat")
        verb = action.partition(" ")[0]
        is_chance = verb in log.game.notation.chance_verbs
        if seat is not None:
            seat = _read_seat(log, seat)
            if is_chance:
                raise _BadRecord(f"`{verb}` is done by chance, and has no `seat`")
        elif not is_chance:
            notes.seatless_moves += 1
        log.moves.append(Move(line, seat, action, []))
    elif fields.keys() == {"seat"}:
        raise _BadRecord("`seat` says who took an action, and there is no `do`")
    if claims:
        log.moves[-1].claims.append((line, _read_claims(log, claims)))
    if ABANDONED in fields and not is_claim(ABANDONED, fields[ABANDONED]):
        raise _BadRecord(f"{ABANDONED}: must be true or false, not {shown(fields[ABANDONED])}")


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
    if type(number) is float and number.is_integer():
        return int(number)
    return number if type(number) is int else -1


def _read_seat(log: Log, value: object) -> int:
    """Return the seat that a value stands for, or refuse it if the game has no such seat."""
    if not 0 <= (seat := _read_number(log.game, value)) < log.players:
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
