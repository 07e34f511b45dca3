"""A slip: one way in which an engine might misread a rule, with what it would do to a claim."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from cardlaw_reference.bounds import Place


class Slip(NamedTuple):
    """A way to misread a rule, and the numbers of one claim that it could put wrong."""

    rule: str
    words: str
    """Ends a sentence such as "left is too high ...". With the rule, it tells the slips apart."""
    zone: str | None = None
    """The zone whose numbers it could put wrong, or None for any."""
    seat: int | None = None
    """The seat whose numbers it could put wrong, or None for any."""
    amounts: Collection[int] | None = None
    """What it could add to such a number, or None if that cannot be worked out."""
    is_telling: bool = False
    """Whether its rule is to blame even if it shows only where a more particular one is at work."""


def by_place(numbers: Mapping[str, Sequence[int]] | Sequence[int]) -> dict[Place, int]:
    """Return numbers that are listed by seat, and perhaps first by zone, as one flat mapping."""
    by_zone = numbers.items() if isinstance(numbers, Mapping) else [(None, numbers)]
    return {(zone, seat): each for zone, by_seat in by_zone for seat, each in enumerate(by_seat)}


def slips_between(
    rule: str, words: str, due: Mapping[Place, int], instead: Mapping[Place, int]
) -> Iterator[Slip]:
    """Yield a slip for each number that would be `instead` of what is due."""
    for place, number in instead.items():
        if number != due[place]:
            yield Slip(rule, words, *place, [number - due[place]])
