"""How people write Flanga's cards, and its positions in short form."""

from itertools import product

from cardlaw.games.game import BadShortForm, Notation
from cardlaw.text import Json
from cardlaw_reference.flanga import DECK, ZONES

# A Cyrillic letter is here only if it can mean nothing else. Te looks like the T of ten, but begins
# the Russian for ace; Es looks like the C of clubs, but sounds like the S of spades.
_SUITS = {"S": "s♠♤", "D": "d♦♢", "H": "h♥♡❤\N{CYRILLIC SMALL LETTER EN}", "C": "c♣♧"}
_RANKS = {
    "10": ("10", "t"),
    "A": "a\N{CYRILLIC SMALL LETTER A}",
    "J": "j\N{CYRILLIC SMALL LETTER JE}",
    "K": "k\N{CYRILLIC SMALL LETTER KA}",
}


def _spellings() -> dict[str, str]:
    """Return a map from each lower-case way to type a card or zone to its canonical name."""
    spellings = {zone: zone for zone in ZONES} | {"centre": "center"}
    for card in DECK:
        for rank, suit in product(_RANKS.get(card[:-1], card[:-1].lower()), _SUITS[card[-1]]):
            spellings[rank + suit] = card
            # In Serbian, DK and DT are Queens: dama karo and dama tref.
            if suit != "d" or rank.isdigit():
                spellings[suit + rank] = card
    return spellings


def _expand(given: Json, players: int, spare: list[str]) -> Json:
    """Return the whole position for a scenario's `given`.

    The `spare` cards, which it does not name, go into hands and reserves.
    """
    empty: list[list[str]] = [[]] * players
    phase, out = given.get("phase", "play"), given.get("out", [])
    bids = given.get("bids", [None] * players)
    still_in = [seat for seat in range(players) if seat not in out]

    hands = list(map(list, given.get("hands", empty)))
    if "hands" not in given and phase in ("bid", "play"):
        for seat in still_in:
            size = 2 if phase == "bid" and bids[seat] is None else 1
            hands[seat], spare = spare[:size], spare[size:]

    reserves = list(map(list, given.get("reserves", empty)))
    takers = [int(seat) for seat in given.get("spare_to", still_in)]
    if len(set(takers)) < len(takers) or any(seat >= players for seat in takers):
        raise BadShortForm(f"`spare_to` must name seats from 0 to {players - 1}, none twice")
    if phase != "deal":
        for turn, seat in enumerate(takers):
            reserves[seat] += spare[turn :: len(takers)]

    up, down = given.get("up", {}), given.get("down", {})
    return {
        "phase": phase,
        "to_move": given.get("to_move"),
        "out": out,
        "reserves": reserves,
        "hands": hands,
        "bids": bids,
        "up": {zone: list(map(list, up.get(zone, empty))) for zone in ZONES},
        "down": {zone: list(map(list, down.get(zone, empty))) for zone in ZONES},
    }


NOTATION = Notation(
    verbs=("deal", "shuffle", "bid", "play"),
    chance_verbs=("deal", "shuffle"),
    spellings=_spellings(),
    expand=_expand,
)
