"""Spelling what an engine said, in place of what was due, as one line that a baseline stores.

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
from cardlaw.referee.views import WrongView
from cardlaw.text import plain

_WIDTH = 200
_CUT = "; and more, digest "
_PART = re.compile(r"step (\d+) (\w+)(?:\.(\w+))?(?:\[(\d+)\])? (?:lacks (.*) adds )?(.*)")


class Part(NamedTuple):
    """One field of a stored answer. A long list is told by the items that it lacks and adds."""

    step: int
    field: Field
    value: object
    lacks: object = None


def spell_differences(steps: Iterable[tuple[int, Iterable[Difference]]]) -> str:
    """Spell as a stored answer what the engine said at each numbered step where it differs."""
    return _join(["; ".join(_spell(number, each) for each in found) for number, found in steps])


def spell_leaks(leaks: Iterable[WrongView]) -> str:
    """Spell as a stored answer the kinds of leak that an engine's views have."""
    return _join(sorted({leak.kind for leak in leaks}))


def spell_error(error: EngineError) -> str:
    """Spell as a stored answer the kind of error that came in place of an answer."""
    return " ".join([error.kind, *error.topic.split()])


def _join(parts: list[str]) -> str:
    """Join the parts of an answer. Those that do not fit the width stand as a digest."""
    beginnings = list(accumulate(filter(None, parts), "{}; {}".format))
    whole = beginnings[-1] if beginnings else ""
    if len(whole) <= _WIDTH or len(beginnings) == 1:
        return whole
    import hashlib

    start = max((each for each in beginnings if len(each) <= _WIDTH), default=beginnings[0])
    return start + _CUT + hashlib.sha256(whole.encode()).hexdigest()[:8]


def _spell(step: int, difference: Difference) -> str:
    """Spell one wrong field as its step, its name and the engine's value."""
    value = plain(difference.actual, 10_000)
    if difference.is_by_items:
        lacks, adds = (plain(sorted(items), 10_000) for items in difference.items())
        value = f"lacks {lacks} adds {adds}"
    value = re.sub(r"(?<=\d)\.0\b", "", value)
    return f"step {step} {difference.field} {value}"


def parts_of(answer: str) -> Iterator[Part]:
    """Read back the fields that a stored answer spells out. Raises `ValueError` for other text."""
    import yaml

    for text in answer.partition(_CUT)[0].split("; "):
        if not (found := _PART.fullmatch(text)):
            raise ValueError(text)
        step, key, zone, seat, lacks, value = found.groups()
        try:
            field = Field(key, zone, int(seat) if seat else None)
            yield Part(int(step), field, yaml.safe_load(value), yaml.safe_load(lacks or ""))
        except (yaml.YAMLError, KeyError, AttributeError):  # The last two are for a bad `!!tag`.
            raise ValueError(text) from None


def is_cut(answer: str) -> bool:
    """Say whether a stored answer was too long, and so ends in a digest."""
    return _CUT in answer


def in_place_of(due: object, part: Part) -> object:
    """Work out the engine's value of a field, from the right value and the stored part."""
    if isinstance(due, list) and isinstance(part.lacks, list) and isinstance(part.value, list):
        return [*(Counter(due) - Counter(part.lacks)).elements(), *part.value]
    return part.value
