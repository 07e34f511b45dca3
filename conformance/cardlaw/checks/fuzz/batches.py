"""Batches of trials, each a function of the seed and its number alone.

Making a batch costs twice as much as judging it. So once a run has proved long, another process
makes the next batch while this one judges the last.
"""

import gc
import json
import marshal
import subprocess
import sys
from collections.abc import Generator
from contextlib import suppress
from itertools import count
from random import Random

from cardlaw.checks.fuzz import generator
from cardlaw.checks.fuzz.trials import Scope, Trial
from cardlaw.errors import CardlawError
from cardlaw.games import all_games
from cardlaw.referee.replay import Line

MADE_HERE = 3
# Checking a line's views takes some twenty requests more, and most leaks show on any line.
_WITH_VIEWS_AT_FIRST, _WITH_VIEWS_LATER = 0.03, 0.002
_BATCHES_AT_FIRST = 9


def batches(scope: Scope, seed: int, steps: int) -> Generator[list[Trial], None, None]:
    """Yield batches of trials without end, each of at least so many steps."""
    for number in range(MADE_HERE - 1):
        yield _make_batch(scope, seed, number, steps)
    order = json.dumps([scope.game.name, *scope[1:], seed, steps])
    words = [sys.executable, "-P", "-m", __name__, order]
    pipe, nothing = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(words, stdin=nothing, stdout=pipe, start_new_session=True) as process:
        assert process.stdout
        try:
            yield _make_batch(scope, seed, MADE_HERE - 1, steps)  # The other is starting up.
            while True:
                plain = marshal.loads(marshal.load(process.stdout))
                yield [Trial(Line(scope.game, *line), *rest) for line, rest in plain]
        except EOFError:
            raise CardlawError("the process that makes the fuzzer's play has stopped") from None
        finally:
            process.kill()


def _make_batch(scope: Scope, seed: int, number: int, steps: int) -> list[Trial]:
    """Generate the batch of this number, with at least so many steps in its trials."""
    with_views = _WITH_VIEWS_AT_FIRST if number < _BATCHES_AT_FIRST else _WITH_VIEWS_LATER
    batch, random = [], Random(f"{seed} {scope.game.name} {number}")
    trials = generator.trials(scope, random, with_views)
    while steps > 0:
        batch.append(next(trials))
        steps -= len(batch[-1].reports)
    return batch


def _write_later_batches(order: str) -> None:
    """Be the second process: write each batch after the first few to standard output."""
    name, *limits, seed, steps = json.loads(order)
    scope = Scope(all_games()[name], *limits)
    gc.disable()  # A batch is many small lists. Once it is gone, there is little to look through.
    with suppress(BrokenPipeError), open(1, "wb") as output:
        for number in count(MADE_HERE):
            # `marshal` is several times as quick as `pickle`, if it is given no set to sort.
            data = marshal.dumps(
                [(t.line[1:], t[1:]) for t in _make_batch(scope, seed, number, steps)]
            )
            marshal.dump(data, output)  # As one string, since `load` reads each part by itself.
            output.flush()
            gc.collect(0)


if __name__ == "__main__":
    _write_later_batches(sys.argv[1])
