"""Plays goblins.py at random, and prints a log for `cardlaw audit`. The engine is not edited."""

import json
import random
import sys

import goblins


def log(**record):
    print(json.dumps(record))


class Logged(goblins.Match):
    """The engine takes a turn in several calls. A log has one action for them all."""

    def stash(self):
        super().stash()
        self.words = ["stash", self.drawn]

    def lay(self):
        super().lay()
        self.words = ["abacus", self.drawn]

    def unload(self, card):
        super().unload(card)
        self.words.append(card)

    def end_turn(self):
        log(seat=self.turn, do=" ".join(self.words))
        super().end_turn()

    def end_round(self):
        scores = [self.score(seat) for seat in range(self.players)]
        super().end_round()
        log(final_scores=scores, out=[s for s in range(self.players) if s not in self.alive])


def take_a_turn(match):
    stash, row = match.stashes[match.turn], match.rows[match.turn]
    if len(stash) < 3 and random.random() < 0.6:
        match.stash()
    else:
        match.lay()
    while match.may_unload and stash and len(row) < 4 and random.random() < 0.5:
        match.unload(random.choice(stash))
    match.end_turn()


for _ in range(int(sys.argv[1])):
    log(game="batang", players=3)
    match = Logged(3)
    while len(match.alive) > 1:
        take_a_turn(match)
    log(phase="over")
