"""An immutable mapping for the face-up or the face-down piles of the three zones."""

from typing import NoReturn

from cardlaw_reference.table import Piles


class Zones(dict[str, Piles]):
    """The piles by zone: a dict that cannot be changed, though a copy of it can."""

    __slots__ = ()

    def _refuse(self, *args: object, **entries: object) -> NoReturn:
        """Raise `TypeError`, in place of any method that would change the dict."""
        raise TypeError("a position cannot be changed; make another with `_replace`")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        """Return a hash of the zones and their piles."""
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[type, tuple[dict[str, Piles]]]:
        """Pickle and copy as a plain dict, which can be changed."""
        return dict, (self.copy(),)
