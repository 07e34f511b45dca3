#!/usr/bin/env python3
"""Flanga, a war game for two. See DECISIONS.md for how I read the rules."""

import argparse
import random
from collections import Counter

SUITS = ["clubs", "hearts", "diamonds", "spades"]  # weakest first
ZONES = ["left", "middle", "right"]
NEIGHBOURS = [[1], [0, 2], [1]]
JACK, QUEEN, KING = 11, 12, 13
NAMES = {1: "ace", JACK: "jack", QUEEN: "queen", KING: "king"}
HAND = 7

quiet = False
stats = Counter()


def say(text=""):
    if not quiet:
        print(text)


def ask(question, options):
    """Show a numbered menu and return the index picked."""
    print(question)
    for i, option in enumerate(options, 1):
        print(f"  {i}) {option}")
    while True:
        try:
            n = int(input("> "))
            if 1 <= n <= len(options):
                return n - 1
        except ValueError:
            pass
        print(f"Please type a number from 1 to {len(options)}.")


def shuffle(cards):
    for i in range(len(cards) - 1, 0, -1):
        j = random.randint(0, i)
        cards[i], cards[j] = cards[j], cards[i]


class Card:
    def __init__(self, rank, suit):
        self.rank = rank
        self.suit = suit
        self.value = rank if rank <= 10 else 0

    def strength(self):
        return self.value, self.rank, SUITS.index(self.suit)

    def __str__(self):
        return f"{NAMES.get(self.rank, self.rank)} of {self.suit}"


def listing(cards):
    return ", ".join(map(str, cards)) or "nothing"


class Player:
    def __init__(self, name, human):
        self.name = name
        self.human = human
        self.reserve = []
        self.clear()

    def clear(self):
        self.hand = []
        self.up = [[], [], []]
        self.down = [[], [], []]

    def show_hand(self, other):
        if other.human:
            input(f"{self.name}, take the keyboard and press Enter. ")
        print(f"{self.name}, you hold: {listing(self.hand)}.")

    def hide_hand(self, other):
        if other.human:
            print("\n" * 60)

    def choose_opener(self, other):
        if not self.human:
            return random.choice(self.hand)
        self.show_hand(other)
        i = ask("Which card goes face down in the middle?", self.hand)
        self.hide_hand(other)
        return self.hand[i]

    def choose_play(self, other):
        if self.human:
            show_table(self, other)
            self.show_hand(other)
            card = self.hand[ask("Which card?", self.hand)]
            zone = ask("Into which zone?", ZONES)
            self.hide_hand(other)
            return card, zone
        card = random.choice(self.hand)
        if random.random() < 0.35:
            return card, random.randrange(3)
        lead = [total(self, other, z) - total(other, self, z) + random.random() for z in range(3)]
        if card.rank in (QUEEN, KING):
            return card, lead.index(min(lead))  # spoil the worst zone
        return card, min(range(3), key=lambda z: abs(lead[z] + card.value - 3))

    def choose_victim(self, cards):
        if self.human:
            return cards[ask("Which card does your king destroy?", cards)]
        if random.random() < 0.3:
            return random.choice(cards)
        return max(cards, key=Card.strength)


def zone_sum(cards):
    numbers = sorted((c for c in cards if c.value), key=Card.strength)
    highest = {c.suit: c for c in numbers}
    doubled = [c for c in numbers if c is not highest[c.suit]]
    plain = [c for c in numbers if c not in doubled]
    doubled += plain[: sum(c.rank == JACK for c in cards)]
    return sum(c.value for c in numbers + doubled)


def flankers(me, other, zone):
    """My cards in this zone that act on the zones next to it."""
    return [] if other.up[zone] else [c for c in me.up[zone] if c.value]


def flank_points(me, other, zone):
    if any(c.rank == JACK for c in other.up[zone]):
        return 0
    return sum(c.value for z in NEIGHBOURS[zone] for c in flankers(me, other, z))


def total(me, other, zone):
    return zone_sum(me.up[zone]) + flank_points(me, other, zone)


def show_table(a, b):
    say()
    for z, name in enumerate(ZONES):
        say(f"In the {name} zone:")
        for p, other in ((a, b), (b, a)):
            text = f"  {p.name} has {listing(p.up[z])}"
            if p.down[z]:
                text += f" and {len(p.down[z])} face down"
            text += f", for a total of {total(p, other, z)}"
            if flank_points(p, other, z):
                text += f" ({flank_points(p, other, z)} from the flank)"
            say(text + ".")


def take_turn(me, other):
    card, z = me.choose_play(other)
    me.hand.remove(card)
    me.up[z].append(card)
    say(f"{me.name} plays the {card} into the {ZONES[z]} zone.")
    stats[f"plays {ZONES[z]}"] += 1
    if card.rank == QUEEN:
        for p in (me, other):
            p.down[z] += p.up[z]
            p.up[z] = []
        say("Everything there is turned face down.")
        stats["queens"] += 1
    elif card.rank == KING:
        me.down[z].append(me.up[z].pop())
        if other.up[z]:
            victim = me.choose_victim(other.up[z])
            other.up[z].remove(victim)
            other.down[z].append(victim)
            say(f"The king destroys the {victim}; both are turned face down.")
            stats["king kills"] += 1
        else:
            say("The king finds nobody to fight and is turned face down.")
            stats["kings wasted"] += 1
    elif card.rank == JACK:
        stats["jacks"] += 1


def settle(a, b):
    show_table(a, b)
    for z, name in enumerate(ZONES):
        ta, tb = total(a, b, z), total(b, a, z)
        winner = a if ta > tb else b if tb > ta else None
        if winner:
            say(f"{winner.name} takes the {name} zone, {max(ta, tb)} to {min(ta, tb)}.")
        else:
            say(f"The {name} zone is tied at {ta}; both take their cards back.")
            stats["tied zones"] += 1
        for p, other in ((a, b), (b, a)):
            safe = flankers(p, other, z)
            stats["flanking cards"] += len(safe)
            for card in p.up[z] + p.down[z]:
                taker = p if winner is None or card in safe else winner
                taker.reserve.append(card)
    for p in (a, b):
        p.clear()
        shuffle(p.reserve)


def battle(a, b):
    for p in (a, b):
        p.hand = [p.reserve.pop() for _ in range(HAND)]
    ca, cb = a.choose_opener(b), b.choose_opener(a)
    for p, card in ((a, ca), (b, cb)):
        p.hand.remove(card)
        p.up[1].append(card)
        say(f"{p.name} turns up the {card}.")
    first, second = (a, b) if ca.strength() > cb.strength() else (b, a)
    say(f"{first.name} goes first.")
    while first.hand:
        take_turn(first, second)
        take_turn(second, first)
    settle(a, b)


def play_game(a, b):
    deck = [Card(rank, suit) for suit in SUITS for rank in range(1, 14)]
    shuffle(deck)
    a.reserve, b.reserve = deck[0::2], deck[1::2]
    battles = 0
    while len(a.reserve) >= HAND and len(b.reserve) >= HAND:
        battles += 1
        say(
            f"\n=== Battle {battles}. {a.name} has {len(a.reserve)} cards, "
            f"{b.name} has {len(b.reserve)}. ==="
        )
        battle(a, b)
        assert len(set(a.reserve + b.reserve)) == 52
    winner, loser = (a, b) if len(a.reserve) >= HAND else (b, a)
    say(f"\n{loser.name} cannot draw seven cards. {winner.name} wins!")
    return winner, battles


def main():
    global quiet
    parser = argparse.ArgumentParser(description="Flanga, a war game for two.")
    parser.add_argument("--humans", type=int, choices=[0, 1, 2], default=1)
    parser.add_argument("--bots", type=int, metavar="N", help="play N games between bots")
    parser.add_argument("--seed", type=int)
    args = parser.parse_args()
    random.seed(args.seed)
    if args.bots is None:
        play_game(
            *[
                Player(f"Player {i}" if i <= args.humans else f"Bot {i}", i <= args.humans)
                for i in (1, 2)
            ]
        )
        return
    if args.bots < 1:
        parser.error("--bots needs at least 1 game")
    quiet = True
    wins = Counter()
    for n in range(1, args.bots + 1):
        winner, battles = play_game(Player("Bot 1", False), Player("Bot 2", False))
        wins[winner.name] += 1
        stats["battles"] += battles
        print(f"Game {n}: {winner.name} wins after {battles} battles.")
    for title, counts in (("Wins", wins), ("Seen", stats)):
        print(f"{title}: " + ", ".join(f"{k}: {v}" for k, v in sorted(counts.items())))


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print("\nGame abandoned.")
