"""Flanga as the runner sees it: `GAME`, put together from the modules of this folder."""

from cardlaw.games.flanga import bot, display, generator, judging, layout, simplifier
from cardlaw.games.flanga.arising import cannot_arise
from cardlaw.games.flanga.notation import NOTATION
from cardlaw.games.flanga.slips import slips
from cardlaw.games.flanga.tracker import FlangaCardTracker
from cardlaw.games.flanga.words import FlangaWords
from cardlaw.games.game import Game, Generator, Secrecy
from cardlaw_reference import flanga
from cardlaw_reference.flanga.secrecy import view

GAME = Game[flanga.Position, flanga.Rulings](
    name="flanga",
    reference=flanga,
    load=layout.load,
    dump=layout.dump,
    layout=layout.LAYOUT,
    notation=NOTATION,
    judging=judging,
    secrecy=Secrecy(
        view,
        secrets={
            "reserves": "the order of seat {}'s reserve",
            "hands": "which cards are in seat {}'s hand",
            "bids": "seat {}'s sealed bid",
        },
        in_sight={"hands": "its own hand", "up": "seat {}'s face-up cards"},
    ),
    generator=Generator(
        generator.compose, generator.near_miss, generator.why_unreachable, simplifier.simpler
    ),
    display=display,
    bot=bot,
    tracker=FlangaCardTracker,
    words=FlangaWords(),
    cannot_arise=cannot_arise,
    slips=slips,
    usual_seats=2,
    how_to_move=(
        "To bid, name a card: `bid 7H`, or just `7h`.",
        "To play, name a card and a zone: `play 10S left`, or just `ts l`.",
        "A King also names his target: `play KD center 9C`, or just `kd c 9c`.",
    ),
)
