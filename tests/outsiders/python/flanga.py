"""Flanga rules engine. See DECISIONS.md for interpretations.

Each battle: every player calls choose_opening(); if the phase becomes
OPENING_KING, `current` calls aim_opening_king(); then `current` calls play()
until the hands are empty. Scoring and the next draw are automatic.
"""

import random
from dataclasses import dataclass
from enum import Enum, IntEnum, auto

HAND_SIZE = 7
ACE, JACK, QUEEN, KING = 1, 11, 12, 13


class IllegalMove(Exception):
    """The move is not allowed. The game is left unchanged."""


class Suit(IntEnum):
    CLUBS = 1
    HEARTS = 2
    DIAMONDS = 3
    SPADES = 4


class Zone(Enum):
    LEFT = 0
    MIDDLE = 1
    RIGHT = 2

    @property
    def neighbours(self):
        return [z for z in Zone if abs(z.value - self.value) == 1]


class Phase(Enum):
    OPENING = auto()
    OPENING_KING = auto()
    PLAY = auto()
    OVER = auto()


@dataclass(frozen=True)
class Card:
    rank: int
    suit: Suit

    @property
    def value(self):
        return self.rank if self.rank < JACK else 0

    @property
    def opening_strength(self):
        return self.value, self.suit, self.rank

    def __repr__(self):
        name = {ACE: "A", JACK: "J", QUEEN: "Q", KING: "K"}.get(self.rank, self.rank)
        return f"{name}{self.suit.name[0]}"


@dataclass
class PlayedCard:
    card: Card
    owner: int
    face_up: bool = True


@dataclass
class ZoneResult:
    totals: dict[int, int]
    winner: int | None


class Player:
    def __init__(self, reserve):
        self.reserve = reserve
        self.hand = []
        self.opening = None
        self.out = False


def points(cards):
    """Total of one player's face-up cards in a zone, without side support."""
    doubled, plain = [], []
    for suit in Suit:
        values = sorted(c.value for c in cards if c.suit is suit and c.value)
        doubled += values[:-1]
        plain += values[-1:]
    jacks = sum(c.rank == JACK for c in cards)
    return 2 * sum(doubled) + sum(plain) + sum(sorted(plain)[:jacks])


class Flanga:
    def __init__(self, num_players=2, seed=None):
        if not 2 <= num_players <= 7:
            raise ValueError("Flanga takes 2 to 7 players")
        self._rng = random.Random(seed)
        deck = [Card(r, s) for s in Suit for r in range(ACE, KING + 1)]
        self._rng.shuffle(deck)
        self.players = [Player(deck[i::num_players]) for i in range(num_players)]
        self.removed = []
        self.battle = 0
        self.last_result = None  # Zone -> ZoneResult
        self.winner = None
        self._start_battle()

    @property
    def active(self):
        return [i for i, p in enumerate(self.players) if not p.out]

    @property
    def to_move(self):
        """Seats that may act now (several during the opening)."""
        if self.phase is Phase.OPENING:
            return [i for i in self.active if self.players[i].opening is None]
        return [] if self.phase is Phase.OVER else [self.current]

    def king_targets(self, seat, zone):
        return [p.card for p in self.zones[zone] if p.face_up and p.owner != seat]

    def legal_plays(self):
        """The (card, zone, target) triples that play() accepts now."""
        if self.phase is not Phase.PLAY:
            return []
        plays = []
        for card in self.players[self.current].hand:
            for zone in Zone:
                targets = self.king_targets(self.current, zone) if card.rank == KING else []
                plays += [(card, zone, t) for t in targets or [None]]
        return plays

    def total(self, seat, zone):
        """A player's total in a zone as things stand, with side support."""
        total = points(self._face_up(seat, zone))
        for source in zone.neighbours:
            if self._supports(seat, source, zone):
                total += sum(c.value for c in self._face_up(seat, source))
        return total

    def choose_opening(self, seat, card):
        self._require(seat, Phase.OPENING)
        self._require_card(seat, card)
        self.players[seat].hand.remove(card)
        self.players[seat].opening = card
        if not self.to_move:
            self._reveal()

    def aim_opening_king(self, seat, target):
        self._require(seat, Phase.OPENING_KING)
        if target not in self.king_targets(seat, Zone.MIDDLE):
            raise IllegalMove("the King must hit a face-up opposing card")
        self._turn_down(Zone.MIDDLE, [*self._face_up(seat, Zone.MIDDLE), target])
        self._next_opening_king()

    def play(self, seat, card, zone, target=None):
        self._require(seat, Phase.PLAY)
        self._require_card(seat, card)
        if (card, zone, target) not in self.legal_plays():
            raise IllegalMove(f"cannot play {card} to {zone} with target {target}")
        self.players[seat].hand.remove(card)
        self.zones[zone].append(PlayedCard(card, seat))
        if card.rank == QUEEN:
            self._turn_down(zone, [p.card for p in self.zones[zone]])
        elif card.rank == KING:
            self._turn_down(zone, [card, target])
        self.current = self._order_from(seat)[1]
        if not self.players[self.current].hand:
            self._settle()

    def _require(self, seat, phase):
        if self.phase is not phase:
            raise IllegalMove(f"not allowed in phase {self.phase.name}")
        if seat not in self.to_move:
            raise IllegalMove(f"player {seat} may not act now")

    def _require_card(self, seat, card):
        if card not in self.players[seat].hand:
            raise IllegalMove(f"{card} is not in hand")

    def _order_from(self, seat):
        return sorted(self.active, key=lambda i: (i - seat) % len(self.players))

    def _face_up(self, seat, zone):
        return [p.card for p in self.zones[zone] if p.face_up and p.owner == seat]

    def _turn_down(self, zone, cards):
        for played in self.zones[zone]:
            if played.card in cards:
                played.face_up = False

    def _supports(self, seat, source, destination):
        unopposed = {p.owner for p in self.zones[source] if p.face_up} == {seat}
        blocked = any(
            p.face_up and p.owner != seat and p.card.rank == JACK for p in self.zones[destination]
        )
        return unopposed and not blocked

    def _start_battle(self):
        self.zones = {z: [] for z in Zone}
        self.leader = self.current = None
        for player in self.players:
            if len(player.reserve) < HAND_SIZE:
                player.out = True
                self.removed += player.reserve
                player.reserve = []
        if len(self.active) == 1:
            self.winner = self.active[0]
            self.phase = Phase.OVER
            return
        for seat in self.active:
            player = self.players[seat]
            player.hand = [player.reserve.pop() for _ in range(HAND_SIZE)]
        self.battle += 1
        self.phase = Phase.OPENING

    def _reveal(self):
        self.leader = max(self.active, key=lambda i: self.players[i].opening.opening_strength)
        for seat in self._order_from(self.leader):
            self.zones[Zone.MIDDLE].append(PlayedCard(self.players[seat].opening, seat))
            self.players[seat].opening = None
        cards = [p.card for p in self.zones[Zone.MIDDLE]]
        if any(c.rank == QUEEN for c in cards):
            self._turn_down(Zone.MIDDLE, cards)
        self._next_opening_king()

    def _next_opening_king(self):
        for played in self.zones[Zone.MIDDLE]:
            if played.face_up and played.card.rank == KING:
                if self.king_targets(played.owner, Zone.MIDDLE):
                    self.phase, self.current = Phase.OPENING_KING, played.owner
                    return
                played.face_up = False
        self.phase, self.current = Phase.PLAY, self.leader

    def _settle(self):
        self.last_result = {}
        for zone in Zone:
            totals = {i: self.total(i, zone) for i in self.active}
            best = [i for i in totals if totals[i] == max(totals.values())]
            winner = best[0] if len(best) == 1 else None
            self.last_result[zone] = ZoneResult(totals, winner)
            for p in self.zones[zone]:
                supported = (
                    p.face_up
                    and p.card.value
                    and any(self._supports(p.owner, zone, n) for n in zone.neighbours)
                )
                taker = p.owner if winner is None or supported else winner
                self.players[taker].reserve.append(p.card)
        for player in self.players:
            self._rng.shuffle(player.reserve)
        self._start_battle()
