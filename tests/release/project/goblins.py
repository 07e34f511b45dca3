"""A Batang engine for two or three, of the kind that is written with no thought of cardlaw.

It deals as it is made, shuffles for itself, and draws the next card as soon as a turn ends. It has
one house rule and, for the guide to find, one bug.
"""

import random

CARDS = [f"{suit}{value}" for suit in "GEN" for value in range(1, 14, 2)]


class IllegalMove(Exception):
    pass


class Match:
    def __init__(self, players, rng=random):
        self.players, self.rng = players, rng
        self.alive, self.starter = list(range(players)), 0
        self.clear_table()
        self.start_round()

    def clear_table(self):
        self.deck, self.penny, self.turn = list(CARDS), None, None
        self.stashes = [[] for _ in range(self.players)]
        self.rows = [[] for _ in range(self.players)]

    def start_round(self):
        self.rng.shuffle(self.deck)
        self.turn = self.starter
        self.draw()

    def draw(self):
        self.drawn = self.deck.pop(0)
        self.may_unload = len(self.stashes[self.turn]) == 3
        if self.drawn[0] != "N":
            self.penny = self.drawn

    def stash(self):
        if len(self.stashes[self.turn]) == 3:
            raise IllegalMove("your stash is full")
        self.stashes[self.turn].append(self.drawn)

    def lay(self):
        self.rows[self.turn].append(self.drawn)

    def unload(self, card):
        stash, row = self.stashes[self.turn], self.rows[self.turn]
        if not self.may_unload or card not in stash or len(row) == 4:
            raise IllegalMove("you cannot unload that")
        stash.remove(card)
        row.append(card)

    def end_turn(self):
        waiting = [player for player in self.after(self.turn) if len(self.rows[player]) < 4]
        if waiting:
            self.turn = waiting[0]
            self.draw()
        else:
            self.end_round()

    def end_round(self):
        pick = min if self.penny[0] == "G" else max
        worst = pick(self.score(player) for player in self.alive)
        losers = [player for player in self.alive if self.score(player) == worst]
        if len(losers) == 1:
            self.alive.remove(losers[0])
        self.clear_table()
        if len(self.alive) > 1:
            self.starter = self.after(self.starter)[0]
            self.start_round()

    def after(self, player):
        return sorted(self.alive, key=lambda other: (other - player - 1) % self.players)

    def score(self, player):
        total = 0
        for card in self.rows[player]:
            value = int(card[1:])
            total = {"G": total + value, "E": total - value, "N": abs(total) * value}[card[0]]
        return total
