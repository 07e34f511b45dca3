"""Batches of lines, each a function of the seed and its number alone.

Making a batch costs twice as much as judging it. So once a run has proved long, another process
makes the next batch while this one judges the last.
"""

import gc
import json
import marshal
import subprocess
import sys
from collections.abc import Generator, Iterator
from contextlib import suppress
from itertools import count
from random import Random

from cardlaw.checks.fuzz import generator
from cardlaw.checks.fuzz.lines import Case, Due, Line
from cardlaw.checks.fuzz.scope import Scope
from cardlaw.errors import CardlawError
from cardlaw.spec import Options
from cardlaw.text import Json

MADE_HERE = 3
_SIZE_BYTES = 8

# Plain tuples, since `marshal` takes nothing else and is several times as quick as `pickle`.
_Draft = tuple[tuple[Options, Json, tuple[str, ...]], list[tuple[Json, set[str]]]]


def batches(scope: Scope, seed: int, steps: int) -> Generator[list[Line], None, None]:
    """Batches without end, each of at least so many steps."""
    for number in range(MADE_HERE):
        yield _lines(_drafts(scope, seed, number, steps))
    order = json.dumps([scope.game.name, scope.players, scope.choices, scope.own, seed, steps])
    words = [sys.executable, "-P", "-m", __name__, order]
    pipe, nothing = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(words, stdin=nothing, stdout=pipe, start_new_session=True) as process:
        assert process.stdout
        try:
            while size := int.from_bytes(process.stdout.read(_SIZE_BYTES)):
                if len(data := process.stdout.read(size)) == size:
                    yield _lines(marshal.loads(data))
        finally:
            process.kill()
    raise CardlawError("the process that makes the fuzzer's play has stopped")


def _drafts(scope: Scope, seed: int, number: int, steps: int) -> list[_Draft]:
    drafts: list[_Draft] = []
    lines = generator.lines(scope, Random(f"{seed} {scope.game.name} {number}"))
    while steps > 0:
        case, played = next(lines)
        drafts.append(
            ((case.options, case.position, case.actions), [(s.report, s.rules) for s in played])
        )
        steps -= len(played)
    return drafts


def _lines(drafts: list[_Draft]) -> list[Line]:
    return [Line(Case(*case), list(map(Due._make, steps))) for case, steps in drafts]


def _later_batches(order: str) -> Iterator[bytes]:
    *scope, seed, steps = json.loads(order)
    for number in count(MADE_HERE):
        data = marshal.dumps(_drafts(Scope(*scope), seed, number, steps))
        yield len(data).to_bytes(_SIZE_BYTES) + data


if __name__ == "__main__":
    gc.disable()  # A batch is many small lists. Once it is gone, there is little to look through.
    with suppress(BrokenPipeError), open(1, "wb") as output:
        for batch in _later_batches(sys.argv[1]):
            output.write(batch)
            output.flush()
            gc.collect(0)
