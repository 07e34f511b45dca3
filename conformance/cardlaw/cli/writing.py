"""Writing a command's files, so that neither a signal nor one bad path costs the others."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cardlaw.errors import CardlawError


@contextmanager
def signals_deferred() -> Iterator[list[int]]:
    """Hold off Ctrl-C and other signals within a block, and give it a list of those that came."""
    received: list[int] = []
    is_main = threading.current_thread() is threading.main_thread()
    heeded = [n for n in signal.valid_signals() if is_main and callable(signal.getsignal(n))]
    before = {n: signal.signal(n, lambda number, _: received.append(number)) for n in heeded}
    try:
        yield received
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


class Attempts:
    """Runs pieces of work that may fail, and keeps their errors until the verdict is given."""

    def __init__(self) -> None:
        self._errors: dict[str, None] = {}

    def make(self, work: Callable[[], object]) -> bool:
        """Do a piece of work and say whether it succeeded. A `CardlawError` is kept, not raised."""
        try:
            work()
        except CardlawError as error:
            self._errors[str(error)] = None
            return False
        return True

    def raise_errors(self) -> None:
        """Raise all the errors that were kept, as one `CardlawError`."""
        if self._errors:
            raise CardlawError("\n".join(self._errors))
