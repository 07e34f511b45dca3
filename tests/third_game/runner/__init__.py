"""Snatch as a `Game`, with nothing that is optional."""

from cardlaw.games.game import Game, Generator, Notation, Secrecy
from cardlaw.games.layout import Layout
from cardlaw.games.tracker import CardTracker
from cardlaw.games.words import Words
from cardlaw_reference import snatch

from . import parts

GAME = Game(
    name="snatch",
    reference=snatch,
    load=parts.load,
    dump=parts.dump,
    layout=Layout(
        deck=snatch.DECK,
        fewest_seats=snatch.SEATS[0],
        position_keys=snatch.Position._fields,
        card_keys=("deck", "piles"),
        by_seat_keys=("piles", "scores"),
        seat_keys=("to_move", "out"),
        step_keys={},
        zones=(),
        causes_first=("rejected", "piles", "deck", "scores", "out", "phase", "to_move", "legal"),
        is_ordered=lambda field, position: False,
    ),
    notation=Notation(
        verbs=("shuffle", "take", "give"),
        chance_verbs=("shuffle",),
        spellings={card.lower(): card for card in snatch.DECK},
        expand=parts.expand,
    ),
    judging=parts,
    secrecy=Secrecy(view=lambda position, seat: position, secrets={}, in_sight={}),
    generator=Generator(
        parts.compose,
        parts.near_miss,
        why_unreachable=lambda position, rulings: None,
        simpler=lambda line: (),
    ),
    display=parts,
    bot=parts,
    tracker=CardTracker,
    words=Words(),
    usual_seats=2,
    how_to_move=(),
)
