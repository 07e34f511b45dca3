"""Telling when a log mixes the records of several games, so that no rule is blamed."""

from collections import Counter, deque
from collections.abc import Iterable
from contextlib import suppress

from cardlaw.checks.audit.logs.lines import Record
from cardlaw.checks.audit.logs.log import Log
from cardlaw.checks.audit.logs.notes import LogNotes
from cardlaw.checks.audit.logs.reader import read_game, split_into_games
from cardlaw.checks.audit.replay import replay_log
from cardlaw.errors import Gap, InvalidFiles
from cardlaw.referee.replay import Referee
from cardlaw.shell import command_line
from cardlaw.text import one_line, shown

_RECENT_GAMES = 20
_MOST_TRIALS = 10
"""How often a key is tried in vain, as a nickname or a duration may be."""


class JumbledRecords(Exception):
    """The records are not in the order of each game's play, so none of them can be judged."""

    def __init__(self, gap: Gap) -> None:
        self.gap = gap


class KeyFinder:
    """Looks for a key of the user's own by which the records fall into better games."""

    def __init__(self) -> None:
        self._recent: deque[list[Record]] = deque(maxlen=_RECENT_GAMES)
        self._trials: Counter[str] = Counter()

    def check(self, game: list[Record]) -> None:
        """Raise `JumbledRecords` if some of these records belong to a recent game, by some key."""
        for key, own in game[0].labels.items():
            others = {record.labels.get(key) for record in game} - {own, None}
            if not others or self._trials[key] >= _MOST_TRIALS:
                continue
            if earlier := [each for each in self._recent if others & _names_of(each, key)]:
                self._trials[key] += 1
                _try_key(key, [*earlier, game])
        self._recent.append(game)


def _names_of(game: list[Record], key: str) -> set[str | None]:
    """Return a game's value of a key: that of its start, or without one, those of its moves."""
    naming = game[:1] if "game" in game[0].fields else [r for r in game if "do" in r.fields]
    return {record.labels.get(key) for record in naming}


def _try_key(key: str, games: list[list[Record]]) -> None:
    """Raise `JumbledRecords` if sorting by this key lets these games keep to the rules longer."""
    rooms: dict[str | None, list[Record | None]] = {}
    for game in games:
        for record in game:
            rooms.setdefault(record.labels.get(key), []).append(record)
    regrouped = [game for room in rooms.values() for game in split_into_games(room)]
    start = games[-1][0]
    if _right_moves(regrouped) > _right_moves(games):
        stray = next(each for each in games[-1] if each.labels.get(key) != start.labels[key])
        cause = f"games are interleaved: by its {shown(key)}, this record is of another game"
        flag = one_line(command_line(["--group-by", key]))
        raise JumbledRecords(Gap(str(stray.place), cause, f"add {flag}"))


def _right_moves(games: Iterable[list[Record]]) -> int:
    """Count the moves of these games that come before a wrong line, under the defaults."""
    count = 0
    for records in games:
        with suppress(InvalidFiles):
            notes = LogNotes()
            if (log := read_game(records, notes)) and not notes.problems:
                count += replay_log(Referee(log.game, log.game.defaults), log).followed
    return count


def check_against_earlier(earlier: Log, log: Log, referee: Referee) -> None:
    """Raise `JumbledRecords` if a wrong move would be right in the unfinished game before its own.

    This needs no key. A move that the rules forbid to the seat whose turn it is, is left a fault.
    """
    replay = replay_log(referee, log)
    wrong = replay.wrong_line
    is_alike = (earlier.game, earlier.players) == (log.game, log.players)
    if not is_alike or not wrong or wrong.key == "rejected" or not replay.followed:
        return
    move = log.moves[replay.followed]
    longer = earlier._replace(moves=[*earlier.moves, move])
    if wrong.line == move.line and not replay_log(referee, longer).wrong_line:
        begun = earlier.place(earlier.moves[0].line)
        cause = f"games seem interleaved: this move is wrong here, and fits the game from {begun}"
        advice = (
            "log a key such as `room` on each record, and add --group-by room; "
            "or, if that game broke off, add --allow-unfinished"
        )
        raise JumbledRecords(Gap(log.place(move.line), cause, advice))
