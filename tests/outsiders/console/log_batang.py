"""Usage: log_batang.py GAMES SEATS"""

import json
import random
import sys

import batang as b


def log(**record):
    print(json.dumps(record))


def code(card):
    return f"{card[0][0]}{card[1]}"


class Logged(b.Round):
    def draw(self):
        self.drawn = super().draw()
        return self.drawn

    def turn(self, p):
        before = len(p.abacus)
        super().turn(p)
        laid = p.abacus[before:]
        verb = "fill" if not self.drawn else "abacus" if laid else "stash"
        if laid or self.drawn:
            log(seat=seats.index(p), do=" ".join([verb, *map(code, laid or [self.drawn])]))

    def play(self):
        losers = super().play()
        gone = losers if len(losers) < len(self.players) else []
        log(
            final_scores=[b.score(p.abacus) if p in self.players else 0 for p in seats],
            out=[i for i, p in enumerate(seats) if p in gone or p not in self.players],
        )
        return losers


b.Round, b.quiet = Logged, True
random.seed(sys.argv[2])
for _ in range(int(sys.argv[1])):
    seats = b.seat(int(sys.argv[2]), 0)
    log(game="batang", players=len(seats))
    b.play_game(seats)
