"""How a check tells whoever called it of its progress."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

Progress = Callable[[str, int | None], AbstractContextManager[Callable[[int], None]]]
"""Takes a label and a total, and gives a function to call with each amount that is done."""


def no_progress(label: str, total: int | None) -> AbstractContextManager[Callable[[int], None]]:
    """Tell nobody."""
    return nullcontext(lambda amount: None)
