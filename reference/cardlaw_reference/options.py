"""What each game's `Rulings` is built on."""

from functools import cache
from typing import get_args, get_type_hints


class Options:
    """A dataclass in which each field is a ruling, and its `Literal` type lists the options."""

    def __post_init__(self) -> None:
        """Raise `ValueError` if a ruling is set to an option that is not listed for it."""
        for ruling, options in self._listed().items():
            if (option := getattr(self, ruling)) not in options:
                raise ValueError(f"{ruling} has no option {option!r}; it has {', '.join(options)}")

    @classmethod
    @cache
    def _listed(cls) -> dict[str, tuple[str, ...]]:
        """Return the options of each ruling, as its `Literal` type lists them."""
        return {ruling: get_args(kind) for ruling, kind in get_type_hints(cls).items()}
