"""Finding out whether an engine's wrong answers come of state that it keeps between requests."""

from collections.abc import Iterable
from time import monotonic

from cardlaw.engines.engine import Engine
from cardlaw.engines.worker import Exchange
from cardlaw.errors import CardlawError
from cardlaw.games import Game
from cardlaw.referee.comparison import contradictions, facts
from cardlaw.results.causes import Cause
from cardlaw.results.finding import Finding

# Each example costs a start of the engine, so no further one is tried after either of these.
_MOST_EXAMPLES = 8
_MOST_SECONDS = 3


class StateChecker:
    """Asks for some of an engine's findings again, each time in a fresh process."""

    def __init__(self, engine: Engine) -> None:
        self.has_found_state = False
        self._engine = engine
        self._examples, self._seconds = 0, 0.0

    def mark_causes(self, causes: Iterable[Cause]) -> None:
        """Mark the findings of each cause whose simplest example comes of kept state."""
        for cause in causes:
            if self.is_from_state(cause.findings[0]):
                for finding in cause.findings:
                    finding.is_from_state = True

    def is_from_state(self, finding: Finding) -> bool:
        """Say whether two fresh processes agree on another answer than the one in a finding.

        Once that has been so, it is taken to be so of findings that there is no time to ask for.
        """
        first, error = finding.exchange, finding.error
        if not finding.was_sent:
            return self.has_found_state
        # Views may vary by right, and a crash or a hang has been met again in a restarted engine.
        if first is None or finding.leaks or (error and error.breaks_link):
            return False
        if self._examples >= _MOST_EXAMPLES or self._seconds > _MOST_SECONDS:
            return self.has_found_state
        self._examples += 1
        game, second = finding.line.game, self._ask_afresh(first)
        if second is None or _agree(game, first, second):
            return False
        third = self._ask_afresh(first)
        if third is None or not _agree(game, second, third):
            return False
        self.has_found_state = True
        return True

    def _ask_afresh(self, old: Exchange) -> Exchange | None:
        """Send a request alone to a new process. Return None if none starts, or if it breaks."""
        fresh, started = self._engine.fresh(), monotonic()
        if fresh is None:
            return None
        try:
            with fresh:
                if old.request["game"] not in fresh.hello.games:
                    return None
                [new] = fresh.play([old.request])
        except CardlawError:  # A second copy may not be able to run beside the first.
            return None
        finally:
            self._seconds += monotonic() - started
        return None if new.error and new.error.breaks_link else new


def _agree(game: Game, one: Exchange, other: Exchange) -> bool:
    """Say whether two exchanges have the same kind of error, or reports that mean the same."""
    if one.error and other.error:
        return one.error.kind == other.error.kind
    if one.error or other.error:
        return False
    pairs = zip(one.reports, other.reports, strict=True)
    return not any(any(contradictions(game, facts(game, a), facts(game, b))) for a, b in pairs)
