"""What an engine said in place of what was due, as one line that a baseline stores.

The spelling is part of the baseline's format, and must not change.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from cardlaw.engines.link import EngineError
from cardlaw.games.fields import Field
from cardlaw.referee.comparison import Difference
from cardlaw.referee.views import Leak
from cardlaw.text import plain

_WIDTH = 200
_CUT = "; and more, digest "
_PART = re.compile(r"step (\d+) (\w+)(?:\.(\w+))?(?:\[(\d+)\])? (?:lacks (.*) adds )?(.*)")


class Part(NamedTuple):
    """One field of an answer. A long list is told by the items that it lacks and adds."""

    step: int
    field: Field
    value: object
    lacks: object = None


def answer_in(steps: Iterable[tuple[int, Iterable[Difference]]]) -> str:
    """Past the width, the later steps stand as a digest."""
    return _cut(["; ".join(_told(number, each) for each in found) for number, found in steps])


def answer_in_views(leaks: Iterable[Leak]) -> str:
    return _cut(sorted({leak.kind for leak in leaks}))


def _cut(told: list[str]) -> str:
    beginnings = list(accumulate(filter(None, told), "{}; {}".format))
    if not beginnings or len(whole := beginnings[-1]) <= _WIDTH or not beginnings[1:]:
        return "".join(beginnings[-1:])
    import hashlib

    start = max((each for each in beginnings if len(each) <= _WIDTH), default=beginnings[0])
    return start + _CUT + hashlib.sha256(whole.encode()).hexdigest()[:8]


def _told(step: int, difference: Difference) -> str:
    def spelled(value: object) -> str:
        return re.sub(r"(?<=\d)\.0\b", "", plain(value, 10_000))

    value = spelled(difference.actual)
    if difference.is_by_items:
        lacks, adds = map(sorted, difference.items())
        value = f"lacks {spelled(lacks)} adds {spelled(adds)}"
    return f"step {step} {difference.field} {value}"


def answer_without_reports(fault: EngineError) -> str:
    return " ".join([fault.kind, *fault.topic.split()])


def parts_of(answer: str) -> Iterator[Part]:
    """As far as they are spelled out. Raises `ValueError` for any other text."""
    import yaml

    for text in answer.partition(_CUT)[0].split("; "):
        if not (found := _PART.fullmatch(text)):
            raise ValueError(text)
        step, key, zone, seat, lacks, value = found.groups()
        try:
            field = Field(key, zone, int(seat) if seat else None)
            yield Part(int(step), field, yaml.safe_load(value), yaml.safe_load(lacks or ""))
        except yaml.YAMLError:
            raise ValueError(text) from None


def is_cut(answer: str) -> bool:
    return _CUT in answer


def in_place_of(due: object, part: Part) -> object:
    """The engine's value, given the right one."""
    if isinstance(due, list) and isinstance(part.lacks, list) and isinstance(part.value, list):
        return [*(Counter(due) - Counter(part.lacks)).elements(), *part.value]
    return part.value
