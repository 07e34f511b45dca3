"""What the runner needs to know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping
from types import MappingProxyType
from typing import Any, Protocol

from cardlaw.text import Json
from cardlaw_reference import Event


class Reference(Protocol):
    """A game's package in `cardlaw_reference`. Its positions and rulings are opaque here."""

    DECK: tuple[str, ...]
    SEATS: range

    @property
    def Rulings(self) -> Callable[..., Any]: ...
    def start(self, seats: int) -> Any: ...
    def flaws(self, position: Any, rulings: Any) -> list[str]: ...
    def legal(self, position: Any, rulings: Any) -> list[str]: ...
    def apply(self, position: Any, action: str, rulings: Any) -> tuple[Any, list[Event]]: ...
    def scores(self, position: Any, rulings: Any) -> Any: ...
    def reckoning(self, position: Any, rulings: Any) -> list[Event]: ...


class BadShortForm(Exception):
    """A `given` from which no position can be made."""


class Game(ABC):
    name: str
    reference: Reference
    verbs: Collection[str]
    chance_verbs: Collection[str]
    """The verbs that name the whole deck. Each is legal in the phase of its name."""
    spellings: Mapping[str, str]
    """Each card and zone, by the lower-case ways that people type it."""
    card_keys: Collection[str]
    """The keys of a position under which cards lie."""
    by_seat_keys: Collection[str]
    """The keys of a position or an expectation that hold a list by seat, or one for each zone."""
    zones: Collection[str] = ()
    step_keys: Mapping[str, str] = MappingProxyType({})
    """Further keys of a step's expectation: each names the cards that some piles by seat gained."""

    @abstractmethod
    def expand(self, given: Json, players: int, spare: list[str]) -> Json:
        """The whole position for a short form. The caller finds a missing `to_move`."""

    @abstractmethod
    def load(self, position: Json) -> Any:
        """The reference's position for one that fits the schema."""

    @abstractmethod
    def dump(self, position: Any) -> Json:
        """The reference's position as JSON."""

    @abstractmethod
    def canonical(self, position: Json) -> Json:
        """The position without unknown keys, and sorted wherever order has no meaning."""

    @abstractmethod
    def cards(self, position: Json) -> list[str]:
        """Every card in the position, as often as it stands there."""

    @abstractmethod
    def players(self, position: Json) -> int:
        """The seat count."""

    def known_scores(self, scores: Any) -> Any:
        """A report's scores without unknown keys."""
        return {zone: scores[zone] for zone in self.zones} if self.zones else scores

    def is_dealt(self, position: Json) -> bool:
        """Whether the position must hold the whole deck."""
        return True

    def compared_keys(self, phase: str) -> Collection[str] | None:
        """The only keys that the rules fix in this phase, or None for all of them."""
        return None

    def changes(self, before: Json, after: Json) -> Json:
        """What a step did, under the `step_keys`."""
        return {
            key: [sorted({*now} - {*then}) for then, now in zip(before[at], after[at], strict=True)]
            for key, at in self.step_keys.items()
        }

    def off_limits(self, before: Any, after: Any) -> str | None:
        """Why no engine may be asked to step between these positions of the reference."""
        return None

    def lists_by_seat(self, fields: Json) -> Iterator[tuple[tuple[str, ...], list[Any]]]:
        """Each list by seat in part or all of a position, with the keys that lead to it."""
        for key in self.by_seat_keys:
            value = fields.get(key)
            if isinstance(value, list):
                yield (key,), value
            elif isinstance(value, dict):
                for zone in self.zones:
                    if zone in value:
                        yield (key, zone), value[zone]
