"""How people write Batang's cards, and its positions in short form."""

from cardlaw.games.batang.words import PENNIES, SIGNED
from cardlaw.games.fields import cards_in
from cardlaw.games.game import BadShortForm, Notation
from cardlaw.text import Json
from cardlaw_reference.batang import DECK
from cardlaw_reference.batang.cards import SUIT
from cardlaw_reference.batang.position import STASH_SIZE

_SUITS = {"G": "g", "E": "e\N{CYRILLIC SMALL LETTER IE}", "N": "n\N{CYRILLIC SMALL LETTER EN}"}
_SPELLINGS = {
    typed: card
    for card in DECK
    for suit in _SUITS[SUIT[card]]
    for typed in (suit + card[1:], card[1:] + suit)
}


def _expand(given: Json, players: int, spare: list[str]) -> Json:
    """Return the whole position for a scenario's `given`.

    The `spare` cards, which it does not name, go to the bottom of the deck.
    """
    out = given.get("out", [])
    lowest_in = next((seat for seat in range(players) if seat not in out), 0)
    position = {
        "phase": given.get("phase", "play"),
        "to_move": given.get("to_move"),
        "starter": given.get("starter", lowest_in),
        "out": out,
        "penny": given.get("penny"),
        "deck": given.get("deck", []) + spare,
        "stashes": given.get("stashes", [[] for _ in range(players)]),
        "abacuses": given.get("abacuses", [[] for _ in range(players)]),
    }
    if position["penny"] in PENNIES:
        return _with_penny(position, PENNIES[position["penny"]], spare)
    return position


def _with_penny(position: Json, suit: str, spare: list[str]) -> Json:
    """Return the position with the penny on a card of this suit in an abacus or a stash.

    If there is none, a `spare` card of the suit moves to a stash, or `BadShortForm` is raised.
    """
    laid = cards_in([position["abacuses"], position["stashes"]])
    if penny := next((card for card in reversed(laid) if SUIT[card] == suit), None):
        return position | {"penny": penny}
    penny = next((card for card in spare if SUIT[card] == suit), None)
    stashes = [[*stash] for stash in position["stashes"]]
    open_stashes = (each for seat, each in enumerate(stashes) if seat not in position["out"])
    stash = next((each for each in open_stashes if len(each) < STASH_SIZE), None)
    if penny is None or stash is None:
        raise BadShortForm("no card of the penny's suit is on the table, or fits in a stash")
    stash.append(penny)
    deck = [card for card in position["deck"] if card != penny]
    return position | {"penny": penny, "stashes": stashes, "deck": deck}


NOTATION = Notation(
    verbs=("shuffle", "stash", "abacus", "fill"),
    chance_verbs=("shuffle",),
    spellings=_SPELLINGS,
    expand=_expand,
    signs=SIGNED,
    markers={"penny": PENNIES},
)
