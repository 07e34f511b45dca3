"""Deciding when an engine has crashed or hung so often that a game is given up."""

from collections import defaultdict

from cardlaw.engines.link import EngineError

# How many requests in a row may break the engine. One that has answered before gets longer, since
# a bug in one rule may well break it on a whole file of scenarios.
_MOST_BREAKS_AT_FIRST = 3
_MOST_TIMEOUTS = 6
MOST_BREAKS = 40


class Breaks:
    """Counts, for each game, the requests in a row that have crashed or hung the engine."""

    def __init__(self) -> None:
        self.given_up: dict[str, EngineError] = {}
        """Why no more is sent of a game."""
        self._answered: set[str] = set()
        self._in_a_row: dict[str, list[EngineError]] = defaultdict(list)

    def count(self, game: str, error: EngineError | None) -> None:
        """Take note of how one request ended, and give the game up after too many breaks."""
        breaks = self._in_a_row[game]
        if error is None or not error.breaks_link:
            self._answered.add(game)
            breaks.clear()
            return
        breaks.append(error)
        limit = MOST_BREAKS if game in self._answered else _MOST_BREAKS_AT_FIRST
        timeouts = [each for each in breaks if each.kind == "timeout"]
        if len(breaks) >= limit or len(timeouts) >= _MOST_TIMEOUTS:
            message = f"gave up on {game} after {len(breaks)} in a row like this: {error}"
            self.given_up[game] = EngineError("not-run", message, error.stderr)
