"""Learns the noise in an engine's views: what differs between two answers to the same request.

As little as possible is left out, since a leak may lie beside the noise, or within it.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

import orjson

from cardlaw.text import Json

ViewPath = tuple[str | int, ...]
"""The keys and indexes that lead to a part of a view."""
Pairs = Sequence[tuple[object, object]]
Leaf = tuple[str | int | None, str]
"""A single value within a view, spelt out, after the key or index that it has."""

_BLANK = "(varies)"
"""Stands for a value that is left out."""
_ANY = "*"
"""The key for every entry of a shuffled list, and for the values under an object's random keys."""
_MOST_PASSES = 50

_CLOCK = r"\d\d?:\d\d(:\d\d([.,]\d+)?)?(\s?[AP]M)?( ?(Z|UTC|GMT))?( ?[-+]\d\d:?\d\d)?"
_DATE = r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|(\w{3},? )?(\d\d? \w{3}|\w{3} +\d\d?,?) \d{4}"
_TIME = re.compile(rf"(({_DATE})(T|,? ))?{_CLOCK}( \([A-Za-z ]+\))?|{_DATE}")
_LABEL = r"((id|[a-z]|[a-z]{3,16})[-_:#]?)?"
_HEX = r"(?i:[\da-f]{6,64}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})"
_PLAIN_ID = re.compile(rf"{_LABEL}(-?\d{{1,24}}(\.\d+)?( ?m?s)?|{_HEX})")
"""A number, a hash or a UUID, perhaps after a word, as in `worker-12`."""
_RUNS = r"[A-Za-z\d]{4,}([-_.][A-Za-z\d]{4,})*"
_TOKEN = re.compile(rf"(?a)(?=.{{6,48}}$){_LABEL}({_RUNS}|[-\w]{{20,22}}|[\w+/]{{10,}}==?)")
"""Letters and digits such as a random id has."""
_WORD = re.compile(r"[a-z_$][A-Za-z_]+")
_REMARK = re.compile(r"[A-Za-z][a-z ,.'!?]{3,80}")


def differences(
    one: object, other: object, path: ViewPath = ()
) -> Iterator[tuple[ViewPath, object, object]]:
    """Yield the path and both values wherever two views differ.

    A list or an object is one difference if its size, its keys or only its order differs.
    """
    # `==` alone takes true for 1, and ignores the order of keys.
    if one == other and orjson.dumps(one) == orjson.dumps(other):
        return
    if isinstance(one, dict) and isinstance(other, dict) and list(one) == list(other):
        for key in one:
            yield from differences(one[key], other[key], (*path, key))
    elif isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        if _is_reordered(one, other):
            yield path, one, other
        else:
            for index, pair in enumerate(zip(one, other, strict=True)):
                yield from differences(*pair, (*path, index))
    elif one != other or isinstance(one, dict | bool) or isinstance(other, bool):
        yield path, one, other


class Noise:
    """How one part of a view varies, with a `Noise` for each part within it that does."""

    def __init__(self) -> None:
        self.is_left_out = False
        """Whether a number, a time or an id at this place is left out."""
        self.is_shuffled = False
        """Whether the order of this list or object is left out."""
        self.has_random_keys = False
        self.is_gap = False
        """Whether it varies in a way that could hide a leak, and so cannot be compared at all."""
        self._is_optional = False
        self._remark: object = None
        """The one text that comes and goes here, such as a tip."""
        self._fixed_keys: set[str] = set()
        self._parts: defaultdict[str | int, Noise] = defaultdict(Noise)

    @property
    def has_gap(self) -> bool:
        """Whether this part, or any within it, cannot be compared."""
        return any(part.is_gap for _, part in self.places())

    def places(self, path: ViewPath = ()) -> Iterator[tuple[ViewPath, "Noise"]]:
        """Yield this part and each part within it, with their paths."""
        yield path, self
        if not self.is_gap:
            for key, part in self._parts.items():
                yield from part.places((*path, 0 if key == _ANY else key))

    def remove_from(self, value: object) -> object:
        """Return a view without the noise that has been learnt."""
        if self.is_gap:
            return _BLANK
        if not (self._parts or self.is_left_out or self.is_shuffled or self.has_random_keys):
            return value
        if isinstance(value, dict):
            return self._remove_from_object(value)
        if not isinstance(value, list):
            is_noise = self.is_left_out and (_may_be_noise(value) or value == self._remark)
            return _BLANK if is_noise else value
        entries = []
        for index, entry in enumerate(value):
            part = self._parts.get(_ANY if self.is_shuffled else index)
            entries.append(part.remove_from(entry) if part else entry)
        return sorted(entries, key=repr) if self.is_shuffled else entries

    def _remove_from_object(self, value: Json) -> Json:
        """Return an object without its noise. The values under random keys become one list."""
        if self.has_random_keys:
            ids = {key for key in value.keys() - self._fixed_keys if _may_be_noise(key)} | {_ANY}
            listed = [value[key] for key in value if key in ids]
            value = {key: value[key] for key in value if key not in ids} | {_ANY: listed}
        kept = {}
        for key in sorted(value) if self.is_shuffled else value:
            part = self._parts.get(key)
            kept[key] = part.remove_from(value[key]) if part else value[key]
            if part and part._is_optional and kept[key] == _BLANK:
                del kept[key]
        return kept

    def learn(self, view: object, again: object) -> None:
        """Record whatever differs between two views that answer the same request."""
        for _ in range(_MOST_PASSES):
            one, other = self.remove_from(view), self.remove_from(again)
            if not any(differences(one, other)):
                return
            self._explain(one, other)
        self.is_gap = True

    def _explain(self, one: object, other: object) -> None:
        """Record why two values differ, from which the known noise has been removed."""
        if not any(differences(one, other)):
            return
        if isinstance(one, dict) and isinstance(other, dict):
            self._explain_objects(one, other)
        elif isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
            self._explain_lists(one, other)
        elif one is None or other is None:
            self._explain_absence(other if one is None else one)
        elif _are_noise(one, other):
            self.is_left_out = True
        else:
            self.is_gap = True

    def _explain_absence(self, value: object) -> None:
        """Record a value that comes and goes. Plain words are noise only if they never change."""
        is_words = isinstance(value, str) and _REMARK.fullmatch(value)
        if value == _BLANK or _may_be_noise(value):
            self.is_left_out = True
        elif is_words and self._remark in (None, value):
            self.is_left_out, self._remark = True, value
        else:
            self.is_gap = True

    def _explain_objects(self, one: Json, other: Json) -> None:
        """Record why two objects differ: in their keys, the order of those, or their values."""
        gone, come = sorted(one.keys() - other.keys()), sorted(other.keys() - one.keys())
        shared = [key for key in one if key in other]
        are_ids = len(gone) == len(come) and all(map(_are_noise, gone, come))
        if gone and are_ids and not self.has_random_keys:
            self.has_random_keys, self._fixed_keys = True, set(filter(_WORD.fullmatch, shared))
        elif not all(map(_WORD.fullmatch, gone + come)):
            self.is_gap = True
        else:
            self.is_shuffled |= shared != [key for key in other if key in one]
            for key in gone + come:
                part = self._parts[key]
                part._is_optional = True
                part._explain_absence(one.get(key, other.get(key)))
            for key in shared:
                if any(differences(one[key], other[key])):
                    self._parts[key]._explain(one[key], other[key])

    def _explain_lists(self, one: list[object], other: list[object]) -> None:
        """Record why two lists of one length differ: in their order, or within their entries."""
        partners = _partners(one, other)
        pairs = [(one[index], other[partner]) for index, partner in partners.items()]
        if not self.is_shuffled and any(index != partner for index, partner in partners.items()):
            self.is_shuffled = True
            self._parts.clear()
        elif _is_dealt_anew(pairs):
            self.is_gap = True
        else:
            for index, pair in zip(partners, pairs, strict=True):
                self._parts[_ANY if self.is_shuffled else index]._explain(*pair)


def _may_be_noise(value: object) -> bool:
    """Say whether a value is a number, true, false, null, or a text shaped like a time or an id."""
    if isinstance(value, str):
        shapes = _TIME, _PLAIN_ID, _TOKEN
        return len(value) < 100 and any(shape.fullmatch(value) for shape in shapes)
    return not isinstance(value, list | dict)


def _are_noise(one: object, other: object) -> bool:
    """Say whether two values that differ at one place may both be left out.

    Two random tokens differ all along. A clock that is run together with some cards does not.
    """
    if not (_may_be_noise(one) and _may_be_noise(other)):
        return False
    if not (isinstance(one, str) and isinstance(other, str)):
        return True
    if any(shape.fullmatch(one) and shape.fullmatch(other) for shape in (_TIME, _PLAIN_ID)):
        return True
    changed = [pair for pair in zip(one, other, strict=False) if pair[0] != pair[1]]
    return len(changed) >= min(len(one), len(other)) / 3


def _is_reordered(one: list[object], other: list[object]) -> bool:
    """Say whether two lists have the same entries, in any order."""
    return sorted(map(repr, one)) == sorted(map(repr, other))


def _leaves(value: object, key: str | int | None = None) -> Iterator[Leaf]:
    """Yield each single value within a value. One in a list comes with its index, and without."""
    if isinstance(value, dict):
        for name, member in value.items():
            yield from _leaves(member, name)
    elif isinstance(value, list):
        for index, entry in enumerate(value):
            yield from _leaves(entry, index)
    else:
        yield key, repr(value)
        if key is not None:
            yield None, repr(value)


def _partners(one: list[object], other: list[object]) -> dict[int, int]:
    """Match each entry that differs at its index with the most similar one of the other list."""
    indexes = [index for index in range(len(one)) if any(differences(one[index], other[index]))]
    are_numbers = all(isinstance(one[index], int | float) for index in indexes)
    if are_numbers and not _is_reordered(one, other):  # Any that are equal are so by chance.
        return {index: index for index in indexes}
    ours, theirs = (
        {index: set(_leaves(each[index])) for index in indexes} for each in (one, other)
    )

    def distance(pair: tuple[int, ...]) -> tuple[int, bool]:
        """Rank a pair of indexes by the values that their entries share, then by being equal."""
        return -len(ours[pair[0]] & theirs[pair[1]]), pair[0] != pair[1]

    partners: dict[int, int] = {}
    for index, partner in sorted(product(indexes, indexes), key=distance):
        if index not in partners and partner not in partners.values():
            partners[index] = partner
    return partners


def _is_dealt_anew(pairs: Pairs) -> bool:
    """Say whether the values under some key are the same, but have gone to other entries.

    They could be ids that are dealt to the cards, or cards that are dealt to the ids.
    """
    lost: defaultdict[object, Counter[str]] = defaultdict(Counter)
    gained: defaultdict[object, Counter[str]] = defaultdict(Counter)
    for one, other in pairs:
        ours, theirs = set(_leaves(one)), set(_leaves(other))
        for changes, leaves in (lost, ours - theirs), (gained, theirs - ours):
            for key, value in leaves:
                changes[key][value] += 1
    return any(len(values) > 2 and values == gained[key] for key, values in lost.items())
