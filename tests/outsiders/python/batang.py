"""Batang rules engine. See DECISIONS.md for interpretations.

A turn: `current` calls draw(), then place(). If the phase becomes UNLOAD or
FILL, `current` calls unload(). Scoring and the next round are automatic.
"""

import random
from dataclasses import dataclass
from enum import Enum, auto

STASH_SIZE = 3
TALLY_SIZE = 4


class IllegalMove(Exception):
    """The move is not allowed. The game is left unchanged."""


class Suit(Enum):
    GOOD = "+"
    EVIL = "-"
    NEUTRAL = "*"


class Pile(Enum):
    STASH = auto()
    TALLY = auto()


class Phase(Enum):
    DRAW = auto()
    PLACE = auto()
    UNLOAD = auto()  # optional stash moves after a forced placement
    FILL = auto()  # compulsory stash moves when the deck is empty
    OVER = auto()


@dataclass(frozen=True)
class Card:
    suit: Suit
    value: int

    def __repr__(self):
        return f"{self.suit.value}{self.value}"


@dataclass
class RoundResult:
    tallies: dict[int, list[Card]]
    scores: dict[int, int]
    coin: Card
    eliminated: list[int]


class Player:
    def __init__(self):
        self.stash = []
        self.tally = []
        self.out = False

    @property
    def room(self):
        return TALLY_SIZE - len(self.tally)

    @property
    def score(self):
        score = 0
        for card in self.tally:
            if card.suit is Suit.GOOD:
                score += card.value
            elif card.suit is Suit.EVIL:
                score -= card.value
            else:
                score *= card.value
        return score


class Batang:
    def __init__(self, num_players=3, seed=None):
        if not 2 <= num_players <= 5:
            raise ValueError("Batang takes 2 to 5 players")
        self._rng = random.Random(seed)
        self.players = [Player() for _ in range(num_players)]
        self.results = []
        self.winner = None
        self._start_round(self._rng.randrange(num_players))

    @property
    def active(self):
        return [i for i, p in enumerate(self.players) if not p.out]

    def legal_piles(self):
        if self.phase is not Phase.PLACE:
            return []
        full = len(self.players[self.current].stash) == STASH_SIZE
        return [Pile.TALLY] if full else list(Pile)

    def legal_unload_counts(self):
        if self.phase not in (Phase.UNLOAD, Phase.FILL):
            return []
        player = self.players[self.current]
        most = min(player.room, len(player.stash))
        return [most] if self.phase is Phase.FILL else list(range(most + 1))

    def draw(self, seat):
        self._require(seat, Phase.DRAW)
        self.drawn = self.deck.pop()
        if self.drawn.suit is not Suit.NEUTRAL:
            self.coin = self.drawn
        self.phase = Phase.PLACE
        return self.drawn

    def place(self, seat, pile):
        self._require(seat, Phase.PLACE)
        if pile not in self.legal_piles():
            raise IllegalMove(f"the card cannot go to {pile}")
        player = self.players[seat]
        forced = len(player.stash) == STASH_SIZE
        (player.stash if pile is Pile.STASH else player.tally).append(self.drawn)
        self.drawn = None
        if forced and player.room:
            self.phase = Phase.UNLOAD
        else:
            self._next_turn()

    def unload(self, seat, cards=()):
        """Move stash cards to the tally in the given order and end the turn."""
        self._require(seat, Phase.UNLOAD, Phase.FILL)
        player, cards = self.players[seat], list(cards)
        if any(c not in player.stash for c in cards) or len(set(cards)) != len(cards):
            raise IllegalMove("choose distinct cards from your stash")
        if len(cards) not in self.legal_unload_counts():
            raise IllegalMove(f"number of cards must be in {self.legal_unload_counts()}")
        for card in cards:
            player.stash.remove(card)
            player.tally.append(card)
        self._next_turn()

    def _require(self, seat, *phases):
        if self.phase not in phases:
            raise IllegalMove(f"not allowed in phase {self.phase.name}")
        if seat != self.current:
            raise IllegalMove(f"it is not player {seat}'s turn")

    def _seats_after(self, seat):
        return sorted(self.active, key=lambda i: (i - seat - 1) % len(self.players))

    def _start_round(self, starter):
        self.deck = [Card(s, v) for s in Suit for v in range(1, 14, 2)]
        self._rng.shuffle(self.deck)
        for player in self.players:
            player.stash, player.tally = [], []
        self.coin = self.drawn = None
        self.starter = self.current = starter
        self.phase = Phase.DRAW

    def _next_turn(self):
        for seat in self._seats_after(self.current):
            player = self.players[seat]
            if player.room and (self.deck or player.stash):
                self.current = seat
                self.phase = Phase.DRAW if self.deck else Phase.FILL
                return
        self._end_round()

    def _end_round(self):
        scores = {i: self.players[i].score for i in self.active}
        worst = (min if self.coin.suit is Suit.GOOD else max)(scores.values())
        losers = [i for i in scores if scores[i] == worst]
        if len(losers) == len(scores):
            losers = []
        tallies = {i: list(self.players[i].tally) for i in scores}
        self.results.append(RoundResult(tallies, scores, self.coin, losers))
        for seat in losers:
            self.players[seat].out = True
        if len(self.active) == 1:
            self.winner, self.current = self.active[0], None
            self.phase = Phase.OVER
        else:
            self._start_round(self._seats_after(self.starter)[0])
