"""All the logs of an audit as games, each with whether it should have come to its end."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from copy import deepcopy
from itertools import chain, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from cardlaw.checks.audit.interleaving import JumbledRecords, KeyFinder
from cardlaw.checks.audit.logs.files import LogFile, in_no_order, is_older, log_files
from cardlaw.checks.audit.logs.lines import Record, read_records
from cardlaw.checks.audit.logs.log import Log
from cardlaw.checks.audit.logs.notes import LogNotes, Unread
from cardlaw.checks.audit.logs.reader import abandons, read_game, split_into_games
from cardlaw.checks.audit.logs.rooms import Rooms
from cardlaw.checks.progress import Progress
from cardlaw.errors import CardlawError, Gap, InvalidFiles
from cardlaw.settings import Settings

IsOver = Callable[[Log], bool]

_NEVER_BEGAN = Unread(
    "record{s} whose game never began",
    'start each game with {"game": NAME, "players": N}, and give rotated files oldest first or as '
    "their folder; or say --allow-unfinished if an older file has been deleted",
)
_ALLOWED = Unread(_NEVER_BEGAN.words, aside="record{s} with no start passed over")
_NAME_THEM = "name the files of one log, oldest first, in place of their folder"
_IN_NO_ORDER = Unread(
    f"{_NEVER_BEGAN.words}, in files whose names do not give their order", _NAME_THEM
)
_LATE_MOVE = Unread("move{s} of abandoned games", aside="move{s} of abandoned games passed over")
_LATE_CLAIM = Unread("other record{s} of abandoned games")
_UNREAD_START = Unread(
    "start{s} of a game that is no record", "log `game` and `players` at the top level, as JSON"
)


@contextmanager
def open_archive(
    paths: Sequence[Path], settings: Settings, progress: Progress
) -> Iterator["Archive"]:
    """Yield the archive that these paths name, whose temporary files last as long as the block."""
    with TemporaryDirectory(prefix="cardlaw-") as folder:
        archive = Archive(log_files(paths, Path(folder)), settings.allow_unfinished, progress)
        if settings.group_by is None:
            yield archive
            return
        try:
            with closing(Rooms(Path(folder, "rooms"))) as rooms:
                archive.sort_into(rooms, settings.group_by)
                yield archive
        except sqlite3.OperationalError as error:
            raise CardlawError(f"--group-by cannot keep the records in {folder}: {error}") from None


class Archive:
    """The files of an audit, whose games can be gone through any number of times."""

    def __init__(self, files: list[LogFile], allow_unfinished: bool, progress: Progress) -> None:
        self.notes = LogNotes()
        """What the latest pass over the games has passed over."""
        self._files, self._allow_unfinished, self._progress = files, allow_unfinished, progress
        self._size = sum(file.path.stat().st_size for file in files if file.path.is_file())
        self._in_folders = {str(file.name) for file in files if file.name != file.given}
        self._in_no_order = set(map(str, in_no_order(files)))
        self._rooms: Rooms | None = None
        self._first_notes = LogNotes()

    def sort_into(self, rooms: Rooms, key: str) -> None:
        """Read all the records once and for all, and sort them into games by this key."""
        with self._progress("Sorting", self._size) as advance:
            notes = self._first_notes
            rooms.add(read_records(self._files, notes, advance), key, notes)
        self._rooms = rooms

    def games(self, is_over: IsOver) -> Iterator[tuple[Log, bool]]:
        """Yield each game, and whether it should be finished. `is_over` asks the rules.

        After a problem it only looks for more, and then raises `InvalidFiles`.
        """
        notes = self.notes = deepcopy(self._first_notes)
        finder = KeyFinder()
        for records, is_past in self._in_turn() if self._rooms is None else self._by_room(is_over):
            finder.check(records)
            if "game" not in records[0].fields:
                kind = self._kind_without_start(records[0])
                for record in records:
                    notes.pass_over(kind, record.place)
                continue
            log = read_game(_until_abandoned(records, is_over, notes), notes)
            if log and not notes.problems:
                yield log, is_past and not (log.abandoned or self._allow_unfinished)
        if notes.problems:
            raise InvalidFiles(notes.problems)
        if notes.unread_start and any(
            notes.counts[k] for k in (_LATE_MOVE, _NEVER_BEGAN, _ALLOWED)
        ):
            notes.pass_over(_UNREAD_START, notes.unread_start)

    def check_order(self, log: Log, wrong_line: int | None) -> None:
        """Raise `JumbledRecords` if a game may be unexplained only because files are out of order.

        One sign is a newer file named before an older one, as a shell lists `games.log*`. The other
        is a game that goes wrong after it changes files in a folder, while some moves had no start.
        """
        for earlier, later in pairwise([log.path, *(path for _, path in log.later_files)]):
            if is_older(later, earlier):
                cause = "it begins in mid-game, and is named after a newer file"
                advice = "name the oldest first, or name the folder"
                raise JumbledRecords(Gap(str(later), cause, advice))
        if wrong_line is None:
            return
        reached = [str(path) for added, path in log.later_files if wrong_line > added]
        has_strays = any(self.notes.counts[k] for k in (_NEVER_BEGAN, _ALLOWED, _IN_NO_ORDER))
        if has_strays and self._in_folders.intersection(reached):
            cause = "the files may be out of order: this game goes wrong after it changes files"
            raise JumbledRecords(Gap(log.place(wrong_line), cause, _NAME_THEM))

    def _kind_without_start(self, first: Record) -> Unread:
        """Return how to report the records from this one on, whose game has no start."""
        if first.place.file in self._in_no_order:
            return _IN_NO_ORDER
        return _ALLOWED if self._allow_unfinished else _NEVER_BEGAN

    def _in_turn(self) -> Iterator[tuple[list[Record], bool]]:
        """Yield the records of each game, and whether it can no longer be in play."""
        with self._progress("Auditing", self._size) as advance:
            games = split_into_games(read_records(self._files, self.notes, advance))
            for records, following in pairwise(chain(games, [[]])):
                yield records, bool(following) or self.notes.has_crashed

    def _by_room(self, is_over: IsOver) -> Iterator[tuple[list[Record], bool]]:
        """Yield the sorted records of each game, and whether it can no longer be in play."""
        assert self._rooms is not None
        horizon = self._start_of_last_finished(self._rooms, is_over)
        with self._progress("Auditing", len(self._rooms)) as advance:
            for game in self._rooms.games():
                is_past = game.is_replaced or game.last < horizon
                yield game.records, is_past or self.notes.has_crashed
                advance(1)

    @staticmethod
    def _start_of_last_finished(rooms: Rooms, is_over: IsOver) -> float:
        """Return the number of the record from which a silent game is taken to be still in play.

        That is where the newest finished game began. If none of several finished, there is none.
        """
        begun = 0
        for game in rooms.games(newest_first=True):
            notes = LogNotes()
            if log := read_game(game.records, notes):
                begun += 1
                if notes.problems or is_over(log):
                    return game.first
        return float("inf") if begun > 1 else 0


def _until_abandoned(records: list[Record], is_over: IsOver, notes: LogNotes) -> list[Record]:
    """Return a game's records without those after it was abandoned, which are noted.

    A game that is over cannot be abandoned, so it keeps them all.
    """
    end = next((n for n, each in enumerate(records, 1) if abandons(each.fields)), len(records))
    if end == len(records) or ((log := read_game(records[:end], LogNotes())) and is_over(log)):
        return records
    for record in records[end:]:
        notes.pass_over(_LATE_MOVE if "do" in record.fields else _LATE_CLAIM, record.place)
    return records[:end]
