"""What an export needs to know of a game that has `step_keys`: its module `gains`."""

from collections.abc import Mapping
from typing import Protocol


class Gains(Protocol):
    GAINED_IN: Mapping[str, str]
    """For each step key, the position's list by seat whose new items it names."""
