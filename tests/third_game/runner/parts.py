"""The least that Snatch needs for each job. This module is its `Judging`, `Display` and `Bot`."""

from cardlaw.games.table import Card, Pile, Seat, Table, status
from cardlaw_reference import snatch


def expand(given, players, spare):
    """Return the whole position for a short form, with the spare cards under the deck."""
    empty = {"phase": "play", "to_move": None, "out": [], "piles": [[]] * players}
    return empty | given | {"deck": given.get("deck", []) + spare}


def load(position):
    """Return the reference's position for JSON that fits the schema."""
    out, deck, piles = position["out"], position["deck"], map(tuple, position["piles"])
    return snatch.Position(position["phase"], position["to_move"], (*out,), (*deck,), (*piles,))


def dump(position):
    """Return the reference's position as JSON."""
    lists = {"out": [*position.out], "deck": [*position.deck]}
    return position._asdict() | lists | {"piles": list(map(list, position.piles))}


# Generator


def compose(rng, seat_counts, rulings):
    """Return the start of a game, to be played to its end."""
    return snatch.start(rng.choice(seat_counts)), len(snatch.DECK)


def near_miss(rng, position):
    """Return any verb with up to two cards."""
    cards = rng.sample(snatch.DECK, rng.randrange(3))
    return " ".join([rng.choice(["shuffle", "take", "give"]), *cards])


# Judging

keys_by_rule = {
    "end": ("out", "phase"),
    "score": ("scores",),
    "turn": ("rejected", "legal", "piles", "deck", "to_move"),
    "shuffle": ("rejected", "deck"),
}
bounds = {}
table_flaws = snatch.flaws


def reckon(position, rulings):
    """Return the scores and their arithmetic."""
    return snatch.scores(position, rulings), snatch.reckoning(position, rulings)


def with_turn(position, seat):
    """Return the position if it is this seat's turn."""
    return position if seat == position.to_move else None


def off_limits(before, after):
    """Allow every step."""


def without_round_end(position):
    """Offer no way to put off the end."""


def if_ended(position, rulings):
    """Give no verdict before the end."""
    return []


# Display

round_name = "round"


def card(name):
    """Draw a card as its name."""
    return Card(name, name, name)


def table(position, scores):
    """Draw each seat's pile."""
    piles = [Pile("pile", list(map(card, pile))) for pile in position["piles"]]
    seats = [Seat(n, n == position["to_move"], "", [pile], []) for n, pile in enumerate(piles)]
    return Table(status(position, len(seats), "Waiting for the shuffle"), seats)


# Bot

effort = 100


def payoff(after, seat):
    """Return the seat's share of the win."""
    return 0 if seat in after.out else 100 / (after.seats - len(after.out))


def shortlist(view, actions, rulings):
    """Play out every action, with no head start."""
    return dict.fromkeys(actions, 0)


def quick_action(position, actions, luck):
    """Choose at random."""
    return max(actions, key=luck)
