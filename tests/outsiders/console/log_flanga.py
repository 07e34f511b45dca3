"""Usage: log_flanga.py GAMES"""

import json
import random
import sys

import flanga as f

ZONES = ["left", "center", "right"]


def log(**record):
    print(json.dumps(record))


def code(c):
    return f"{f.NAMES.get(c.rank, '')[:1] or c.rank}{c.suit[0]}".upper()


class Logged(f.Player):
    def choose_opener(self, other):
        card = super().choose_opener(other)
        log(seat=seats.index(self), do=f"bid {code(card)}")
        return card

    def choose_play(self, other):
        card, z = super().choose_play(other)
        self.words = f"play {code(card)} {ZONES[z]}"
        return card, z

    def choose_victim(self, cards):
        card = super().choose_victim(cards)
        self.words += " " + code(card)
        return card


def take_turn(me, other, real=f.take_turn):
    real(me, other)
    log(seat=seats.index(me), do=me.words)


def settle(a, b, real=f.settle):
    scores = {name: [f.total(a, b, z), f.total(b, a, z)] for z, name in enumerate(ZONES)}
    real(a, b)
    counts = [len(p.reserve) for p in seats]
    log(final_scores=scores, counts=counts, out=[i for i, n in enumerate(counts) if n < f.HAND])


f.take_turn, f.settle, f.quiet = take_turn, settle, True
random.seed(1)
for _ in range(int(sys.argv[1])):
    seats = [Logged("A", False), Logged("B", False)]
    log(game="flanga", players=2)
    f.play_game(*seats)
