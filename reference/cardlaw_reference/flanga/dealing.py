"""Rules `deal`, `reshuffle` and `draw`: where chance comes in."""

from cardlaw_reference.events import Event
from cardlaw_reference.flanga.cards import DECK
from cardlaw_reference.flanga.position import HAND_SIZE, Outcome, Position
from cardlaw_reference.flanga.rulings import Rulings
from cardlaw_reference.table import Cards, check_whole_deck


def deal(position: Position, deck: Cards, rulings: Rulings) -> Outcome:
    """Deal `deck` into the reserves, one card at a time from seat 0, by rule `deal`.

    Return the next position and the events.
    """
    check_whole_deck("deal", deck, DECK)
    if (odd := len(deck) % position.seats) and rulings.odd_cards == "set_aside":
        deck = deck[:-odd]
    reserves = tuple(deck[seat :: position.seats] for seat in range(position.seats))
    events = [
        Event("deal", f"Seat {seat} is dealt {len(reserve)} cards", seat)
        for seat, reserve in enumerate(reserves)
    ]
    return position._replace(phase="shuffle", reserves=reserves), events


def reshuffle(position: Position, order: Cards) -> Outcome:
    """Sort each reserve by `order`, a shuffled deck, and then draw hands, by rule `reshuffle`.

    Return the next position and the events.
    """
    check_whole_deck("reshuffle", order, DECK)
    reserves = tuple(
        tuple(filter(set(reserve).__contains__, order)) for reserve in position.reserves
    )
    drawn, events = draw(position._replace(reserves=reserves))
    return drawn, [Event("reshuffle", "Each reserve is shuffled"), *events]


def draw(position: Position) -> Outcome:
    """Give each seat still in the top seven cards of its reserve as a hand, by rule `draw`.

    Return the next position and the events.
    """
    hands, reserves, events = list(position.hands), list(position.reserves), []
    still_in = position.still_in
    for seat in still_in:
        hands[seat], reserves[seat] = reserves[seat][:HAND_SIZE], reserves[seat][HAND_SIZE:]
        events.append(Event("draw", f"Seat {seat} draws {HAND_SIZE} cards", seat))
    drawn = position._replace(
        phase="bid", to_move=still_in[0], hands=tuple(hands), reserves=tuple(reserves)
    )
    return drawn, events
