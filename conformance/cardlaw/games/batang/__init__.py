"""Batang as the runner sees it: `GAME`, put together from the modules of this folder."""

from cardlaw.games.batang import bot, display, generator, judging, layout, simplifier
from cardlaw.games.batang.arising import cannot_arise
from cardlaw.games.batang.notation import NOTATION
from cardlaw.games.batang.slips import slips
from cardlaw.games.batang.tracker import BatangCardTracker
from cardlaw.games.batang.words import BatangWords
from cardlaw.games.game import Game, Generator, Secrecy
from cardlaw_reference import batang
from cardlaw_reference.batang.secrecy import view

GAME = Game[batang.Position, batang.Rulings](
    name="batang",
    reference=batang,
    load=layout.load,
    dump=layout.dump,
    layout=layout.LAYOUT,
    notation=NOTATION,
    judging=judging,
    secrecy=Secrecy(
        view,
        secrets={"deck": "the order of the deck"},
        in_sight={"stashes": "seat {}'s stash", "abacuses": "seat {}'s abacus"},
    ),
    generator=Generator(
        generator.compose,
        generator.near_miss,
        generator.why_unreachable,
        simplifier.simpler,
        simplifier.repair,
    ),
    display=display,
    bot=bot,
    tracker=BatangCardTracker,
    words=BatangWords(),
    slips=slips,
    usual_seats=3,
    how_to_move=(
        "Say where the drawn card goes: `stash G7` or `abacus G7`, or just `s` or `a`.",
        "Name any stashed cards that follow it, in order: `abacus G7 N3 E1`, or just `a n3 e1`.",
        "When the deck is empty, fill your abacus from your stash: `fill N3 E1`, or just `n3 e1`.",
    ),
    cannot_arise=cannot_arise,
)
