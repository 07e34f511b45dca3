"""Sorting the records of games that were played at the same time, by a key of the user's own."""

import marshal
import sqlite3
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from cardlaw.checks.audit.logs.lines import Record
from cardlaw.checks.audit.logs.notes import LogNotes, Place
from cardlaw.checks.audit.logs.reader import check_length
from cardlaw.text import shown


class RoomGame(NamedTuple):
    """The records of one game, and where it lies among all the records."""

    records: list[Record]
    first: int
    last: int
    is_replaced: bool
    """Whether another game began in its room."""


class Rooms:
    """All records by the value of one key, kept in a database on disk so that memory stays flat.

    Only a replay can tell when a game is over, so no game could be let go while they are read.
    """

    def __init__(self, path: Path) -> None:
        self._database = sqlite3.connect(path)
        self._database.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"
            "CREATE TABLE records (room TEXT, starts INTEGER, record BLOB)"
        )

    def close(self) -> None:
        """Close the database."""
        self._database.close()

    def add(self, records: Iterable[Record | None], key: str, notes: LogNotes) -> None:
        """Store all the records, each in the room that this key of it names."""
        self._database.executemany("INSERT INTO records VALUES (?,?,?)", _rows(records, key, notes))
        self._database.executescript(
            "CREATE INDEX by_room ON records (room);"
            "CREATE TABLE games AS SELECT rowid AS first, room FROM records"
            " WHERE starts OR rowid IN (SELECT min(rowid) FROM records GROUP BY room)"
        )

    def __len__(self) -> int:
        return int(self._database.execute("SELECT count(*) FROM games").fetchone()[0])

    def games(self, newest_first: bool = False) -> Iterator[RoomGame]:
        """Yield the records of each game, in the order in which the games began."""
        order = "DESC" if newest_first else "ASC"
        for first, room in self._database.execute(f"SELECT * FROM games ORDER BY first {order}"):
            yield self._game(first, room)

    def _game(self, first: int, room: str) -> RoomGame:
        """Fetch a room's records, from the one with this number up to the next start."""
        query = "SELECT rowid, starts, record FROM records WHERE room = ? AND rowid >= ? ORDER BY 1"
        records: list[Record] = []
        last = first
        for number, starts, packed in self._database.execute(query, (room, first)):
            if starts and records:
                return RoomGame(records, first, last, True)
            file, line, fields, labels = marshal.loads(packed)
            records.append(Record(Place(file, line), fields, labels))
            check_length(records)
            last = number
        return RoomGame(records, first, last, False)


def _rows(
    records: Iterable[Record | None], key: str, notes: LogNotes
) -> Iterator[tuple[str, bool, bytes]]:
    """Yield the row of each record. A file with the key on none of its records is one room."""
    breaks = 0
    has_key: dict[str, bool] = {}
    for record in records:
        if record is None:
            breaks += 1
            continue
        place, fields, labels = record
        if has_key.setdefault(place.file, key in labels) != (key in labels):
            cause = f"only some records of this file have a number or a text under {shown(key)}"
            notes.stop(place, f"{cause}; --group-by needs it on each")
        packed = marshal.dumps((*place, fields, labels))
        yield ascii((breaks, labels.get(key))), "game" in fields, packed
