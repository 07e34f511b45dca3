"""What the fuzzer needs of a game: positions to try, ways to simplify one, and rules to blame."""

from collections.abc import Collection, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from cardlaw.games import part
from cardlaw.text import Json
from cardlaw_reference import Event


class Sketch(NamedTuple):
    """A position in short form, with the actions that follow it."""

    given: Json
    players: int
    actions: tuple[str, ...]


class Blame(NamedTuple):
    """The key of a position that went wrong first, and the rule that sets it."""

    key: str
    rule: str


class Fuzzing(Protocol):
    """A game's `fuzzing` package. Positions and rulings are the reference's, unless JSON."""

    SEAT_KEYS: tuple[str, ...]
    """The keys of a short form that hold a seat, or a list of seats."""
    TABLE_KEYS: tuple[str, ...]
    """The keys, as `blame_position` names them, that decide how a battle or a round ends."""
    ACTION_RULES: tuple[str, ...]
    """The rules that make an action legal, the most particular first."""
    RULES: tuple[str, ...]
    """Every rule, the most particular first."""

    def compose(self, rng: Random, seat_counts: Sequence[int], rulings: Any) -> tuple[Any, int]:
        """A well-formed position near to real play, and how many actions to play from it."""

    def near_miss(self, rng: Random, position: Any) -> str:
        """A seat's action that a careless engine might allow. It may happen to be legal."""

    def reckon(self, position: Any, rulings: Any) -> tuple[Any, list[Event]]:
        """The reference's scores and their arithmetic, without doing the work twice."""

    def simpler(self, sketch: Sketch) -> Iterator[Sketch]:
        """Simplifications that need the game's rules, the boldest first. Any may be ill-formed."""

    def mended(self, given: Json) -> Json:
        """The short form, put right after cards or seats were taken from it."""

    def postponed(self, position: Any) -> Any:
        """Nearly this position, but the next action ends no battle or round; or None."""

    def blame_position(
        self, keys: Collection[str], due: Json, actual: Json, events: list[Event]
    ) -> Blame:
        """Accounts for positions that differ in these keys, after an action with these events."""

    def blame_scores(self, due: Any, actual: Any, reckoning: list[Event]) -> str:
        """The rule behind scores that differ."""


def fuzzing_of(game: str) -> Fuzzing:
    found: Fuzzing = part(game, "fuzzing")
    return found


def first_at_work(rules: Sequence[str], events: Collection[Event]) -> str:
    """The first of these rules that has an event; failing that, the last of them."""
    at_work = {event.rule for event in events}
    return next((rule for rule in rules if rule in at_work), rules[-1])


def shuffled(rng: Random, cards: Collection[str]) -> list[str]:
    # Twice as quick as `rng.shuffle`, and the fuzzer shuffles for every position.
    draw = rng.random
    return sorted(cards, key=lambda card: draw())


def some_out(rng: Random, seats: int) -> tuple[int, ...]:
    """The seats that are out of a game that goes on: most often none."""
    if seats == 2 or rng.random() < 0.6:
        return ()
    return tuple(sorted(rng.sample(range(seats), rng.choice((1, rng.randint(1, seats - 2))))))
