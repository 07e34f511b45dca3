"""The random choices that the generators of all games make."""

from collections.abc import Collection
from random import Random


def shuffled(rng: Random, cards: Collection[str]) -> list[str]:
    """Return the cards in a random order."""
    # Twice as quick as `rng.shuffle`, and the fuzzer shuffles for every position.
    draw = rng.random
    return sorted(cards, key=lambda card: draw())


def some_out(rng: Random, seats: int) -> tuple[int, ...]:
    """Return random seats to be out, most often none. At least two seats stay in."""
    if seats == 2 or rng.random() < 0.6:
        return ()
    return tuple(sorted(rng.sample(range(seats), rng.choice((1, rng.randint(1, seats - 2))))))
